# How undead look, behave and fight.
bestiary:
  ghoul:
    text: "A grey, crouching corpse-eater with a long tongue."
    tactics: "They claw each foe still, then move to the next, and feed afterwards."
    abilities: [ghoul-paralysis, undead]
  mummy:
    text: "A tall, dry figure in brown linen, smelling of resin."
    tactics: "It walks at whoever holds its goods, and never hurries."
    abilities: [dread, mummy-rot, mummy-ward, undead]
    stats: { attacks: touch 1d12 + rot }
  skeleton:
    text: "Clean bones in the rags of a uniform."
    tactics: "They keep their last order, in step and in silence."
    abilities: [undead]
    stats: { attacks: spear 1d6 }
    everyday: true
  spectre:
    text: "A clear, cold likeness of someone proud, drifting above the floor."
    tactics: "It comes through the wall at the strongest, and leaves the same way."
    abilities: [double-drain, magic-only, undead, bodiless]
  vampire:
    text: "A pale, courteous host who casts no shadow."
    tactics: "It charms one guest, parts the others, and never fights far from its coffin."
    abilities: [double-drain, charm-gaze, vampire, magic-only, undead]
    stats: { attacks: charm or touch 1d10 + energy drain }
  wight:
    text: "A shrunken corpse in grave finery, with pinpoint eyes."
    tactics: "It guards its barrow, and reaches for the liveliest."
    abilities: [drain, silver-only, undead]
    stats: { attacks: touch (energy drain only) }
  wraith:
    text: "A hooded smoke with nothing in the hood."
    tactics: "It rises from the ground among its foes, and shuns the sun."
    abilities: [drain, wraith-ward, undead, bodiless]
  zombie:
    text: "A slack, swollen corpse that shuffles."
    tactics: "They are slow, and never stop coming."
    abilities: [undead, slow]
    stats: { attacks: clubbing arm 1d8 }
  shadow:
    text: "A shadow with nobody to cast it."
    tactics: "It slides along a wall, and joins a victim's own."
    abilities: [hidden, strength-drain, magic-only, sleepless]
    everyday: true
  banshee:
    text: "A grey woman with streaming hair, combing it and weeping."
    tactics: "She wails as soon as several are near, then claws the living."
    abilities: [wail, magic-only, undead]
  ghast:
    text: "A ghoul grown fat and clever, with a dreadful smell."
    tactics: "It leads ghouls, and lets its stench go first."
    abilities: [stench, paralysis, undead]
    stats: { attacks: "2 claws 1d4 + paralysis, bite 1d8 + paralysis" }
  ghost:
    text: "A faint figure, still doing what it did when it died."
    tactics: "It wants one wrong put right, and withers those who hinder it."
    abilities: [terror, ageing, magic-only, undead, bodiless]
    stats: { attacks: touch (withering only) }
    everyday: true
  lich:
    text: "A crowned skeleton in rotted robes, with lights for eyes."
    tactics: "It has planned for this. It opens with its worst spell, and leaves if at risk."
    abilities: [terror, paralysis, magic-only, undead]
    spells: [ magic missile, mirror image, fire ball, dispel magic, dimension door, cloudkill, disintegrate ]
    stats: { attacks: touch 2d6 + paralysis }
  poltergeist:
    text: "Nothing, but the crockery is rising."
    tactics: "It throws things until it is left alone, and cannot leave its place."
    abilities: [haunting, invisible, undead]
    stats: { attacks: thrown object (haunting only) }
  spectral-troll:
    text: "A troll-shaped gap in the mist, and sudden footprints."
    tactics: "It claws unseen from behind, and fades at dawn."
    abilities: [invisible, troll-healing, magic-only, strength-drain]
    stats: { attacks: "2 claws 1d3 + strength drain, bite 1d6" }
