# How men look, behave and fight.
bestiary:
  acolyte:
    text: "A novice in borrowed clothes, with a new holy symbol."
    tactics: "They preach at strangers, and stand firm while their elder does."
  bandit:
    text: "A ragged thief dressed as a harmless traveller."
    tactics: "They get close by a hard-luck tale, and want purses more than blood."
    stats: { attacks: short sword 1d6 or bow 1d6 }
    called: [deserters, outlaws, robbers, thugs, smugglers, poachers, cut-throats, ruffians, bailiffs]
  berserker:
    text: "A bare-chested warrior, gnawing the rim of a shield."
    tactics: "They howl, charge, and take no prisoners."
    abilities: [rage]
    stats: { attacks: axe 1d8 }
  brigand:
    text: "A deserter in the remains of several uniforms."
    tactics: "Archers pin a party down while riders come round behind."
    stats: { ac: 6, attacks: sword 1d6 or bow 1d6 }
    called: [raiders, slavers, armed men, crossbowmen]
  buccaneer:
    text: "A barefoot river raider with a tarred pigtail."
    tactics: "They shoot, grapple and board, and spare those who yield."
    stats: { ac: 7, attacks: sword 1d6 or crossbow 1d6 }
  pirate:
    text: "A sea robber in stolen silks, stiff with salt."
    tactics: "They close under false colours, and sell whom they do not drown."
    stats: { ac: 7, attacks: sword 1d6 or crossbow 1d6 }
  dervish:
    text: "A lean, white-robed rider with a fixed gaze."
    tactics: "They ask what a stranger believes, and charge at the wrong answer."
    stats: { ac: 6, attacks: lance 1d6 or bow 1d6 }
  medium:
    text: "A student of magic, in a singed gown."
    tactics: "Each has one spell, casts it too early and runs."
    spells: [ sleep ]
    everyday: true
  merchant:
    text: "A stout trader in mail, among wagons and hired swords."
    tactics: "They ring the wagons, and offer to pay before they fight."
    stats: { attacks: short sword 1d6 }
  neanderthal:
    text: "A squat, heavy-browed hunter with a stone axe."
    tactics: "They avoid strangers, and ambush ogres and any who follow them home."
    stats: { attacks: stone axe 2d4 }
  noble:
    text: "A lord or lady in fine plate, with a squire."
    tactics: "They expect deference, fight by the rules, and are worth a ransom."
    stats: { attacks: sword 1d8 }
    everyday: true
  nomad:
    text: "A weathered herder who is seldom out of the saddle."
    tactics: "They trade gladly. In war they shoot, feign flight and turn."
    stats: { ac: 7, attacks: lance 1d6 or bow 1d6 }
    called: [riders]
  normal-human:
    text: "A farmer, drover or servant, with the tools of that trade."
    tactics: "They run for help, and fight only for their homes."
    stats: { attacks: cudgel 1d6 }
  trader:
    text: "A fur-clad pedlar with an axe and a string of mules."
    tactics: "They swap news for custom, and stand back to back if robbed."
    stats: { attacks: hand axe 1d6 }
  veteran:
    called: [soldiers, mercenaries, men-at-arms, guards]
    text: "A soldier going to or from a war, in dented plate."
    tactics: "They weigh the odds coolly, and would rather be hired."
    stats: { attacks: sword 1d8 }
  tribal-warrior:
    text: "A painted hunter with a hide shield."
    tactics: "They shadow strangers for a day, then greet or ambush them."
