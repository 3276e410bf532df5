# Every figure is worked out from the B/X-style ones. Nothing is taken from that game's own bestiary.
systems:
  cairn:
    figures:
      hp: { from: { hd: 1 }, plus: 2, most: 18 }
      armor: { from: { ac: 1 }, steps: { -20: 3, 1: 2, 4: 1, 7: "" } }
      str: { from: { hd: 0.6, size: 2 }, plus: 6, most: 18 }
      dex: { from: { move: 0.025, size: -1.5 }, plus: 10, least: 3, most: 18 }
      wil: { from: { morale: 1, mind: 1, powers: 1 }, plus: -1, least: 3, most: 18 }
    line: ["HP {hp}", "Armor {armor}", "STR {str}", "DEX {dex}", "WIL {wil}", "can {speeds}", "{attacks}"]
    key: >-
      Figures are converted from B/X-style ones. A creature with several attacks rolls them all against one foe and keeps
      the highest, or shares them among foes. Whatever fills a cone, cloud or line is a blast. A save that follows a loss of STR
      comes after the one against critical damage. Morale is a WIL save. One who is blind, sick or coughing is impaired, and one
      who is stunned, frozen or helpless cannot act. A magic weapon with no die given rolls the next larger than a plain one.
    spread: 0.5
    danger: [a fair fight, a hard fight, needs a plan, needs a trick or allies, do not fight]
    measures:
      damage: { steps: { 0: 1, 2: d4, 3: d6, 4: d8, 7: d10, 12: d12 }, text: "{n} {kind} damage" }
      blow: { steps: { 0: d4, 2.5: d6, 4.5: d8, 7: d10, 12: d12 }, text: "({n})" }
      hp: { steps: { 0: 1, 2.5: d4, 4: d6, 8: d8 }, text: "{n} STR" }
      hd: { text: "{hp} HP, {str} STR" }
      level: { steps: { 1: novice, 3: seasoned, 6: hardened, 9: master }, text: "{n} {kind}" }
      ac: { steps: { -20: 3, 1: 2, 4: 1, 7: 0 }, text: "Armor {n}" }
      hit: { steps: { -20: impaired attacks, 0: enhanced attacks } }
      speed: { text: "" }
      move: { times: 0.025, plus: 8, most: 18, text: "{n} DEX" }
      morale: { plus: 1, text: "{n} WIL" }
      yards: { times: 3, text: "{n} feet" }
      turns: { times: 10, text: "{n} minutes" }
      pp: { times: 5, text: "{n} gp in platinum" }
      ep: { times: 0.5, least: 1, text: "{n} gp in electrum" }
    saves: { death: (STR), poison: (STR), petrify: (STR), paralysis: (STR), wands: (DEX), breath: (DEX), spells: (WIL) }
    phrases:
      every two turns: every 20 minutes
      # Nerve and surprise
      check morale: save (WIL) or flee
      checks morale: saves (WIL) or flees
      never check morale: never flee
      never checks morale: never flees
      a morale check: a save (WIL)
      "+# {morale|to morale}": a second try at saves against fear
      morale: WIL
      "surprises on {1–3 on a d6|1–4 on a d6}": strikes first unless foes save (WIL)
      "{surprise|surprises} on 4-in-6": "usually {1}"
      surprises on 1–5 on a d6: always strikes first
      is surprised only on a 1 on a d6: is never surprised
      # Nobody rolls to hit
      "on a {natural 20|natural 19 or 20|natural 18 or more|hit by 4 or more|roll of 19 or 20|20}": on critical damage
      ally on a 1: ally on a damage roll of 1
      an attack roll of 1: a damage roll of 1
      "whoever it {hits|stings|wounds}": whoever loses STR to it
      whoever she hits: whoever loses STR to her
      whoever he hits: whoever loses STR to him
      after a hit: once a foe loses STR to it,
      with no roll: ignoring Armor
      "attacks as # HD{,|, for| for} {# damage}": "attacks for {2}"
      "{is|are|be|fight|fights} {at |}−# to hit": "{1} impaired"
      "{fight|fights|attacking|is} at −#": "{1} impaired"
      "at −# to hit": impaired
      "{is|are} +# to hit": "{1} enhanced against"
      "fights at +#": gives enhanced attacks
      "+# to hit {animals|anything}": "enhanced attacks on {1}"
      deals double damage on a 20: adds a second die when it rolls its highest
      do double damage: are enhanced
      "{does|deals} double damage": is enhanced
      takes double damage from fire: is hurt by fire as by an enhanced attack
      "{take|takes} half damage from fire": "{1} only d4 from fire"
      infravision: dark sight
      damage equal to its hit points: d12 blast damage
      # A save is all or nothing, and has no bonus
      "{save vs breath|save vs spells|save vs poison} for half": "{1} to avoid it"
      "save vs {paralysis|petrify} for half": save (DEX) to avoid it
      "{# damage} (save vs {petrify|paralysis|wands|breath})": "{1} (DEX save to dodge)"
      "save vs {paralysis|petrify|death} {to dodge|to avoid|to catch hold|to let go|or take|or fall|or slide|or go|or hang|or be struck|or be kicked|or be swept|or be buried|or lose a boot|or # damage|each round or take|every round, or slide|or lose a knife|or lose a helmet}": "save (DEX) {2}"
      saves vs paralysis three times: "saves (DEX) three times"
      "save vs {paralysis|petrify} or {be held|be stuck|be pinned|be gripped|be caught|be dragged|stick|sink}": "save (STR) or {2}"
      "+# {to|on} {saves|the save|the next save|the first save}": "a second try at {2}"
      "+# to {one|the} save vs {poison|petrify}": "a second try at {1} save (STR)"
      "+# to saves vs {poison|spells}": "a second try at saves against {1}"
      "+# to saves vs breath": a second try at saves against blasts
      "{is|are} at −# to saves": must pass each save twice
      "save at −#": must pass each save twice
      "{a save|save} at +#": two tries to save
      # Magic arms have a larger die, and magic armour one more point
      "{dagger|daggers|knife|club|cudgel|sickle|staff|whip|crook|sling|bow|longbow|javelin|stones|bullets} +#": "{1} (magic, d8)"
      "{sword|spear|spearhead|mace|axe|flail|crossbow|trident|harpoon|pick|pitchfork|lance|pike|weapon} +1": "{1} (magic, d10)"
      "{sword|spear|spearhead|mace|axe|flail|crossbow|trident|harpoon|pick|pitchfork|lance|pike|weapon} +{2|3}": "{1} (magic, d12)"
      "{two-handed sword|halberd|war hammer} +#": "{1} (magic, d12)"
      "{arrow|arrows|bolts} +#": "{1} (magic, enhanced)"
      "leather armour +#": leather armour (magic, Armor 2)
      "{mail|plate} +#": "{1} (magic, Armor 3)"
      "shield +#": shield (magic, +2 Armor)
      "ring of protection +#": ring of protection (+1 Armor)
      "shield −#": shield (no Armor)
      "{sword|spear|mace|dagger|axe|bow|longbow|crossbow} −#": "{1} (impaired)"
      "shield +#, +# against missiles": shield (magic, +1 Armor, or +3 against missiles)
      "ring of protection +#, +# against": ring of protection (+1 Armor) that turns the first blow of
      ", +# {against|while|when|in|on any|under}": ", enhanced {1}"
      "is +# against": is enhanced against
      "+# {sword|spear|mace|dagger|daggers|axe|weapon|shield|plate|arrowheads}": "magic {1}"
      "{is|are|made|seems|weapon,|sword,|forge,} +#": "{1} magic"
      "+# to turn undead": a second try at saves against undead
      # Nor are there levels, hit dice or spells by heart
      ", for {level #|levels # to #}": ""
      "{cleric|magic-user} #:": "{1}:"
      "first-level {spell|scroll}": "{1}"
      memorised spell: spell
      # What these do is in the rules of B/X-style games, and not in this one's
      "wand of fire balls ({#} charges)": "wand of fire (d12 blast, within 20 feet of a spot in sight; {1} charges)"
      "wand of lightning bolts ({#} charges)": "wand of lightning (d12 to all in a 60-foot line; {1} charges)"
      "wand of cold ({#} charges)": "wand of cold (d12 to all in a 60-foot cone; {1} charges)"
      "wand of magic missiles ({#} charges)": "wand of darts (d8 to one in sight, ignoring Armor; {1} charges)"
      "wand of fear ({#} charges)": "wand of fear (all in a 60-foot cone save WIL or flee the fight; {1} charges)"
      "wand of paralysis ({#} charges)": "wand of paralysis (one in sight saves STR or is helpless for an hour; {1} charges)"
      "wand of sleep ({#} charges)": "wand of sleep (one in sight saves WIL or sleeps until shaken; {1} charges)"
      "wand of webs ({#} charges)": "wand of webs (one in sight saves DEX or is stuck, until a STR save; {1} charges)"
      "wand of negation ({#} charges)": "wand of negation (stops one spell or relic for a round; {1} charges)"
      "wand of polymorph ({#} charges)": "wand of transformation (one in sight saves WIL or is changed for good; {1} charges)"
      potion of giant strength: potion of giant strength (STR 18 and enhanced blows for an hour)
      potion of speed: potion of speed (two actions a round for a fight)
      potion of heroism: potion of heroism (enhanced attacks for a fight)
      "{hit points|hit point}": HP
      "a hit die": a point of HP
      hit dice: HP
      "strength {of #|#}": "STR {1}"
      a point of Dexterity: a point of DEX
    abilities:
      poison: Whoever loses STR to it must save (STR) or lose d12 more.
      slow-poison: Whoever loses STR to it must save (STR) or lose d12 more in 10 minutes.
      lingering-poison: Whoever loses STR to it must save (STR) or lose d10 more an hour later.
      dancing-poison: Whoever loses STR to its bite must save (STR) or dance for an hour, impaired, and then faint for as long. Onlookers must save (WIL), once, or join in.
      disease: Critical damage also brings a sickness, and its victim is deprived for a month or until cured.
      fever: Whoever loses STR to it must save (STR) or fall sick next day, and be deprived for 2d4 weeks or until cured.
      mummy-rot: Whoever loses STR to it rots, and regains none until the rot is lifted by magic.
      lycanthropy: A human who takes critical damage from its teeth or claws becomes one in 2d12 days, unless the curse is lifted.
      drain: Critical damage also takes d6 WIL, which only magic restores. One left with none rises as its kind.
      double-drain: Critical damage also takes d12 WIL, which only magic restores. One left with none rises as its kind.
      strength-drain: Its damage goes straight to STR, which returns in 80 minutes. One left with none becomes a shadow.
      wisdom-drain: In place of a blow, its touch takes d6 WIL from one who fails a DEX save. One left with none is its slave.
      stone-touch: Whoever touches it, or loses STR to it, must save (STR) or turn to stone for good.
      stilts: It always strikes first, reaches 30 feet, and wades any depth.
      knockout: Whoever loses STR to its bite must save (STR) or faint for 1d10 rounds, while it drinks d4 STR a round.
      rust: Metal that strikes it crumbles at once, as does one metal thing of its target's unless they save (DEX). Magic metal lasts two touches.
      tentacles: Whoever loses STR to an arm is held, impaired, and takes its damage each round ignoring Armor. An action and a STR save break free, or a blow of 4 or more severs it.
      coils: Whoever loses STR to it is held, impaired, and squeezed for d8 a round ignoring Armor. An action and a STR save break free.
      holds: It holds on to one foe who loses STR to it, and may drag them. An action and a STR save break free.
      grab: Its sucker holds one foe who fails a DEX save, and its bites then ignore Armor. An action and a STR save break free.
      hag-grip: Whoever loses STR to her is held, and her attacks then ignore Armor. An action and a STR save break free.
      smother: Whoever loses STR to it is engulfed, and loses d6 STR a round. An action and a STR save break free.
      sucks-blood: It clings to whoever loses STR to it, and drinks d4 STR a round. An action and a STR save pull it off.
      noose: Whoever loses STR to it is strangled for d6 STR a round. An action with a blade, or a STR save, frees them. Only those who have never stolen can harm the judge.
      ooze-acid: It clings to whoever loses STR to it, ruins plain armour, and does d10 a round. An action and a STR save tear free. Fire and cold cannot harm it.
      webs: Whoever blunders in is stuck. An action and a STR save break free, as does flame, for d6 damage.
      swallow: On critical damage it gulps its foe, who stays awake, impaired, and loses d4 STR a round until it dies or they crawl out with a STR save.
      swallow-small: On critical damage it gulps a foe of child's size, who stays awake, impaired, and loses d4 STR a round until it dies or they crawl out with a STR save.
      swallow-fish: On critical damage it gulps its foe, who stays awake, impaired, and loses d6 STR a round until it dies or they crawl out with a STR save.
      swallow-great: On critical damage it gulps its foe, who stays awake, impaired, and loses d8 STR a round until it dies or they crawl out with a STR save.
      snatch: A dive on a surprised foe is enhanced, and smaller prey who lose STR are carried off. An action and a STR save break free.
      hoist: Whoever loses STR to a rope must save (DEX) or rise 20 feet a round. Ropes reach 40 feet, and any cut or a STR save parts one. It climbs anything.
      meshes: Whoever loses STR to it is dragged under, and drowns in 6 rounds unless freed by a cut or a STR save. Only edges and fire harm it.
      mire: Each round, all within 30 feet must save (DEX) or sink a third of their height, stuck until pulled out with a STR save. The third time, they go under. Weapons are impaired against him.
      crust: Whoever loses STR to him is cemented to the deck, until a STR save or 10 minutes with a chisel.
      graft: Whoever loses STR to it must save (STR) or take root in 10 minutes, until dug out, or torn up with a STR save, for d6 damage.
      traps-weapons: Plain metal that strikes it is stuck fast, until it dies or an action and a STR save free it.
      helm: A hull that she fastens to, which takes a round, sails where she wills until she takes critical damage.
      hug: On critical damage it crushes, for d8 more STR.
      charge: After a run of 60 feet, its horns or tusks are enhanced.
      trample: Its trampling is enhanced against foes of human size or less.
      stampede: Twenty or more in flight trample all in their path, for d10 blast damage.
      rage: Its attacks on people are enhanced, and it never flees.
      tail-sweep: The target of its tail must save (DEX) or fall, and lose their next action.
      ram: In place of biting, it rams one foe, who must save (DEX) or be stunned for 3 rounds.
      rat-swarm: Each 5 to 10 attack as one. Their victim must save (DEX) or fall, and lose a round.
      insect-swarm: All within its 30 feet take d4 a round, ignoring Armor. Only fire (a torch does d6) and great cold harm it. Smoke or a dive drives it off, and magical sleep stills it.
      blinding-spit: One foe within 6 feet must save (DEX) or be blind until cured.
      brine-spit: One foe within 20 feet must save (DEX) or be blind for 2d6 rounds, or until rinsed.
      spores: "If touched or struck, an even chance of a 10-foot cloud: d6 damage, and save (STR) or choke to death in 6 rounds. Only fire harms it (a torch does d6)."
      storm: "After 10 minutes raising a storm, a 60-foot bolt every 5 rounds: d12 blast damage, save (DEX) to avoid it. Lightning cannot harm it."
      locust-spit: One foe within 10 feet must save (DEX) or retch, unable to act, for 10 minutes.
      oil-spray: One foe within 5 feet must save (DEX) or blister, and be impaired for a day or until healed.
      haunting: Whoever loses STR to what it throws (up to 30 feet) must save (WIL) or flee for 2d6 rounds.
      dread: All who see it within 60 feet must save (WIL) or stand frozen until it attacks or leaves.
      hag-looks: All who see her must save (WIL) or be impaired for an hour. Thrice a day, one within 30 feet must save (STR) or lose d12 STR.
      breath-hound: One round in three, a jet at one foe within 10 feet does d10 fire damage, ignoring Armor. Fire cannot harm it.
      pincers: If both claws go for one foe, its sting is enhanced.
      dive: Its first attack is enhanced.
      backstab: Its attacks from hiding are enhanced.
      resistant: It rolls saves against magic twice, and keeps the better.
      heads: A blow that would reach its STR kills a head instead, and ends one bite. It takes no critical damage, and dies with the last head.
      shrew-fury: It always strikes first. Hirelings must save (WIL) or flee for 1d6 rounds.
      whirlwind: As it moves, foes on foot in its path must save (STR) or be flung 20 feet. Its attacks on fliers are enhanced.
      earth-might: Its attacks on foes on the ground are enhanced. It cannot cross water wider than its height.
      fire-might: Its attacks on creatures of cold are enhanced. It cannot cross water wider than itself.
      water-might: Its attacks on foes in water are enhanced. It must stay within 60 feet of water.
      troll-healing: It regains d4 STR a round, and if slain rises in 2d6 rounds, unless burnt. Harm from fire or acid does not mend.
      wraith-ward: Only magic and magic weapons harm it fully. Silver is impaired, and all else does nothing.
      mummy-ward: Only fire, magic and magic weapons harm it, and they are impaired.
      flammable: Any fire, magic or not, harms it, and is enhanced.
      straw: Fire is enhanced against her. She returns in a year unless her ring is taken.
      spellproof: No spell touches it but a dart of force or a ward against evil.
      last-rites: In place of attacking, one foe within 30 feet who has lost STR must save (STR) or die.
      lure-child: The child is bait on a stalk. It always strikes first at whoever comes within 20 feet of that.
      ghoul-paralysis: Whoever loses STR to it must save (STR) or be helpless for 2d4×10 minutes.
      undead: Poison, and magic that works on the mind, do nothing to it.
      golem: Only magic and magic weapons harm it. Gas, and magic that works on the mind, do nothing.
      sleepless: Magic that works on the mind does nothing to it.
      kiss: Whoever lets her kiss them must save (STR) or drown at once. She can raise a wave that does d4 damage to all within 30 feet.
      years: Each wound steals a year of life. Edged weapons do only 1 damage to him.
      wax-seal: Whoever loses STR to it is blind and mute until a round is spent with a flame. One who breaks an oath sworn before it dies by dawn.
      moth-dust: Whoever loses STR to a wing must save (WIL) or forget the last day. She must fly to any flame within 60 feet.
      were-shape: In a round, it turns human (a d6 weapon, and any weapon harms it) or back.
      mirage: It is 30 feet further off than it seems, and cannot be harmed until it has struck in that round.
    rulings:
      hazards: >-
        A snare, blade, rockfall or other peril catches all within {10 feet}, once. They save (DEX) to dodge it,
        or with STR if it is a fume, poison or venom. It does d6 damage; or d10 if it is as heavy as a horse, or is said to maim; or d12 twice if it is a boulder or a roof, or is said to kill. Outside a fight, damage comes off STR.
      falls: A fall costs d4 STR from a roof or into a pit, d8 from a wall or tree, and d20 from a cliff or any height over {30 feet}.
      bad footing: >-
        Cords, chains, ice, mud, leaps and fights on a narrow way call for a save (DEX), and a shove for STR. Whoever fails goes over any edge, or is down, and impaired until they give up a move to rise.
        Such ground halves a move, except for those who live there.
      held: >-
        A net, vine, bog or grip holds whoever fails a save (DEX). They cannot move, and are impaired. They or a friend may end it with an action and a STR save.
      fire and smoke: >-
        Flame, acid or scalding does d6 damage a round, ignoring Armor, until an action is spent in getting clear. Fire spreads {10 feet} a round through
        what is dry. In smoke or fumes, save (STR) each round or spend that round in coughing.
      water: >-
        In deep water, those in metal armour sink, and all but its natives are impaired. Anyone without air lasts 3 rounds, and then loses d6 STR a round.
      unseen foes: >-
        Attacks by the blind, in darkness or fog, or on the unseen, are impaired. A foe that is hidden or disguised strikes first, enhanced, unless its victim saves (WIL), and
        shows where it is by striking. Monsters see in their own lairs; ordinary people need light.
      cover: Attacks on those behind a wall, in thickets or on a height are impaired.
      ailments: The drunk, sick or lame are impaired. Sleepers wake if shaken or hurt, and lose a round in doing so.
      contests: >-
        In a bout, race or match, each saves with the fitting ability, which is 12 if none is given. One who passes while the other fails wins the round,
        and the first to win two rounds wins.
      casters: Foes need no spellbook, and take no Fatigue.
      weaknesses: >-
        A foe whose weakness is used against it, be it sunlight, cold, a dread or a lure, loses a round, and then is impaired while that lasts.
        One that is cramped, chained or burdened cannot fly or charge, and moves at half speed. To be hurt is to take any damage.
      odd leaders: >-
        One who is changed in shape keeps their HP and WIL, takes the rest from the nearest stand-in, and casts no spell without hands and speech.
        One who is old, maimed or a child has half the HP and STR. Any other oddity changes no figure.
      other magic: >-
        A curse, charm or glamour reaches {60 feet}, takes an action, and allows a save (WIL). It lasts for a day, or until
        its source is destroyed. One that only brings weakness or bad luck leaves its victim impaired.
      breaking things: A rope or net has 3 HP, a door or idol 8 HP and Armor 1, and a gate or chain 12 HP and Armor 3.
      boats: >-
        A boat breaks like a door, and a ship like three gates. When something as big as a horse rams or grips a boat, in place of an attack, all aboard must
        save (DEX) or go overboard. A holed hull sinks in 10 minutes unless it is plugged.
      magic arms: >-
        Figures leave out magic items. Leaders use those after their names, but nobody uses a hoard. A magic weapon's die takes the place of the printed one, and
        magic armour's Armor does so if it is higher. Then add a shield's or ring's, to 3 at most.
      pace: All move {40 feet} a round, and the higher DEX wins a chase.
    # A blank is an item whose phrase, above, says what it does.
    items:
      any potion: It takes an action to drink, and lasts for an hour.
      any wand or scroll: It takes an action to use, and brings no Fatigue.
      any other item: >-
        It takes an action to use, unless it is always at work or answers what a foe does, which takes no time. Unless it says otherwise, it works once a day,
        reaches {60 feet}, lasts for 10 minutes, moves whatever it moves {40 feet} a round, and allows the unwilling a save (WIL).
      fire resistance: Plain fire does no harm, and other fire only d4.
      potion of giant strength: ""
      potion of growth: Its drinker is twice as tall, and blows are enhanced.
      potion of heroism: ""
      potion of speed: ""
      rod of cancellation: A foe who holds the item may save (DEX) to keep it clear.
      staff of striking: It does the damage shown, for a charge, and counts as a magic weapon.
      staff of withering: It does d6. For a charge, whoever loses STR to it also ages, and is impaired for the rest of the fight.
      wand of cold: ""
      wand of fear: ""
      wand of fire balls: ""
      wand of lightning bolts: ""
      wand of magic missiles: ""
      wand of negation: ""
      wand of paralysis: ""
      wand of polymorph: ""
      wand of sleep: ""
      wand of webs: ""
    mostSpells: 3
    casting: "A day's castings: {spells}."
    spells:
      sleep: Sleep (one in sight saves WIL or sleeps until shaken)
      magic missile: Dart (d8 to one in sight, ignoring Armor)
      charm person: Charm (one person in sight saves WIL or is a friend for a day)
      charm monster: Tame (one creature in sight saves WIL or is a friend for a day)
      snake charm: Pipe (snakes in sight sway harmlessly for 10 minutes)
      shield: Shield (attacks on the caster are impaired for 3 rounds)
      web: Web (all within 10 feet of a spot in sight save DEX or are stuck, until a STR save)
      mirror image: Double (the next two attacks hit a copy)
      invisibility: Vanish (unseen until attacking)
      phantasmal force: Illusion (a silent scene, while the caster attends)
      fire ball: Fire (d12 blast, within 20 feet of a spot in sight)
      lightning bolt: Lightning (d12 to all in a 60-foot line)
      fly: Flight (for an hour)
      haste: Haste (two actions a round for a fight)
      dispel magic: Unmake (ends one spell)
      confusion: Befuddle (foes within 30 feet save WIL or strike at random for 3 rounds)
      dimension door: Step (to any place in sight)
      cloudkill: Miasma (for 3 rounds, all within 15 feet of a spot in sight lose d6 STR a round)
      hold monster: Hold (one in sight saves WIL or is helpless for 10 minutes)
      hold person: Hold (one in sight saves WIL or is helpless for 10 minutes)
      disintegrate: Unravel (one in sight saves STR or is dust)
      cure light wounds: Mend (a touch restores d4 STR)
      cure serious wounds: Heal (a touch restores d8 STR)
      cause fear: Dread (one in sight saves WIL or flees the fight)
      remove fear: Hearten (a touch ends fear)
      bless: Bless (allies' next attacks are enhanced)
      silence: Hush (no sound or spell within 15 feet of a spot in sight, for a fight)
      striking: Smite (one weapon is enhanced for a fight)
      remove curse: Absolve (lifts one curse)
      cure disease: Cleanse (ends one disease)
      neutralise poison: Purge (ends one poisoning)
      sticks to snakes: Serpents (for a fight, d4 sticks become snakes of 3 HP and 6 STR that bite for d6)
      insect plague: Locusts (foes within 60 feet are impaired for a fight)
      dispel evil: Banish (one unholy thing in sight saves WIL or is gone)
      light: Glow (one thing shines like a torch for an hour)
      continual light: Lamp (one thing shines like a torch for ever)
      detect magic: Sense (magic in sight glows for 10 minutes)
      detect invisible: Reveal (the unseen shows for 10 minutes)
      find traps: Beware (traps within 30 feet glow for 10 minutes)
      locate object: Seek (points to one known thing within 100 feet)
      knock: Open (one lock or bar)
      hold portal: Bar (one door stays shut for an hour)
      wizard lock: Seal (one door opens only to the reader)
      levitate: Rise (straight up or down, for an hour)
      floating disc: Tray (bears one load behind the reader for an hour)
      ventriloquism: Throw (the voice comes from anywhere in sight, for 10 minutes)
      water breathing: Gills (for a day)
      polymorph self: Shift (any beast's shape, for an hour)
      wizard eye: Eye (a flying eye scouts for 10 minutes)
      clairvoyance: Peer (see through one nearby creature's eyes for 10 minutes)
      infravision: Owl (see in the dark for a day)
      teleport: Leap (to any place that the reader knows)
      pass-wall: Tunnel (a way through 10 feet of stone, for 30 minutes)
      wall of stone: Rampart (a lasting wall, 30 feet long)
      wall of fire: Hedge (30 feet of flame for a fight, d8 to cross)
      protection from normal missiles: Ward (plain missiles miss for an hour)
      resist fire: Cool (fire does no harm for an hour)
      resist cold: Warm (cold does no harm for an hour)
      read languages: Read (any writing, for 10 minutes)
      speak with animals: Parley (talk with beasts for an hour)
      create water: Spring (a day's water for twelve)
      purify food and water: Sweeten (a day's food and drink for twelve)
      commune: Ask (a god answers three questions, yes or no)
      animate dead: Raise (d4 corpses serve for a day, with 3 HP and d6)
      raise dead: Recall (one who died this week lives, with 1 STR)
      stone to flesh: Soften (frees one who was turned to stone)
# These do no damage by B/X-style rules, but here a power needs a wound.
bestiary:
  wight: { systems: { cairn: { attacks: touch (d8) + energy drain } } }
  ghost: { systems: { cairn: { attacks: withering touch (d8) } } }
  carcass-crawler: { systems: { cairn: { attacks: 8 tentacles (d4) + paralysis } } }
  giant-centipede: { systems: { cairn: { attacks: bite (d4) + poison } } }
  pseudo-dragon: { systems: { cairn: { attacks: "bite (d4), sting (d4) + poison" } } }
  poltergeist: { systems: { cairn: { attacks: thrown object (d4) + haunting } } }
