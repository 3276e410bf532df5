# No figures: comparisons in plain words.
systems:
  none:
    figures:
      toughness:
        from: { hd: 1 }
        steps: { 0: frailer than a person, 0.9: as tough as a soldier, 2: as tough as a wolf, 4: as tough as a bear, 7: as tough as an elephant, 12: as tough as a whale }
      guard:
        from: { ac: 1 }
        steps: { -20: harder to hurt than a knight, 2: as hard to hurt as a knight in plate, 4: as hard to hurt as one in mail, 6: as hard to hurt as one in leather, 8: unprotected }
      pace:
        from: { move: 1 }
        steps: { 0: unmoving, 1: slower than a walker, 90: as fast as a person, 150: as fast as a dog, 210: as fast as a horse }
      force:
        from: { damage: 1 }
        steps: { 0: no great hitter, 3: as deadly as a swordsman, 7: as deadly as a wolf pack's leader, 12: as deadly as a lion, 22: able to kill a horse in moments }
      nerve: { from: { morale: 1 }, steps: { 0: timid, 7: wary, 9: bold, 12: fearless } }
    line: ["{toughness}", "{guard}", "{pace}", "{force}", "{nerve}", "fights with {attacks}"]
    key: Creatures are compared with familiar things. To save is to resist, by whatever test your game uses.
    danger: [a match for novices, a match for the seasoned, a match for veterans, a match for heroes, a match for an army]
    measures:
      damage: { steps: { 0: slight, 3: moderate, 7: heavy, 14: terrible }, text: "{n} {kind} damage" }
      blow: { text: "" }
      hp: { steps: { 0: a little health, 5: much health } }
      hd: { steps: { 0: a soldier's strength, 2: a wolf's strength, 4: a bear's strength, 7: an elephant's strength } }
      ac: { steps: { -20: the worth of plate, 4: the worth of mail, 6: the worth of leather, 8: no armour } }
      hit: { steps: { -20: worse odds to hit, 0: better odds to hit } }
      level: { steps: { 1: novice, 3: seasoned, 6: hardened, 9: master }, text: "{n} {kind}" }
      move: { steps: { 0: slow, 90: as fast as a person, 150: swift } }
      morale: { steps: { 0: timid, 7: wary, 9: bold, 12: fearless } }
      turns: { times: 10, text: "{n} minutes" }
    saves:
      death: against death
      poison: against poison
      petrify: against turning to stone
      paralysis: against being held
      wands: by dodging
      breath: by dodging
      spells: against magic
    phrases:
      every two turns: every 20 minutes
      check morale: test their nerve
      checks morale: tests its nerve
      never checks morale: never flees
      a morale check: a test of nerve
      morale: nerve
      damage equal to its hit points: terrible damage, less once it is hurt
      on a natural 20: on a perfect hit
      on a natural 19 or 20: on a very good hit
      on a natural 18 or more: on a very good hit
      on a hit by 4 or more: on a good hit
      surprises on 1–3 on a d6: often takes foes by surprise
      surprises on 1–4 on a d6: usually takes foes by surprise
      surprises on 1–5 on a d6: nearly always takes foes by surprise
      "{surprise|surprises} on 4-in-6": "usually {1}"
      is surprised only on a 1 on a d6: is seldom surprised
      "save vs {paralysis|petrify|death|wands|breath} {to dodge|to avoid|to catch hold|to let go|for half|or take|or fall|or slide|or go|or hang|or turn|or be struck|or be kicked|or be swept|or be buried|or # damage}": "save {2}"
      "{# damage} (save vs {petrify|paralysis|wands|breath})": "{1} (save to dodge)"
      "{# damage} more": "{1} besides"
      never check morale: never flee
      "on a {roll of 19 or 20|20}": on a very good hit
      "attacks as # HD{,|, for| for} {# damage}": "attacks for {2}"
      "{is|are|be} {at |}−# to hit": "{1} hampered"
      "{fight|fights} at −# to hit": "{1} hampered"
      "{fight|fights|attacking|is} at −#": "{1} hampered"
      "at −# to hit": hampered
      "{is|are} +# to hit": "{1} better against"
      "fights at +#": fights well
      "+# {morale|to morale}": better nerve
      "+# {to|on} {saves|the save|the next save|the first save}": "better odds on {2}"
      "+# to {one|the} {save vs poison|save vs petrify}": "better odds on {1} {2}"
      "+# to saves vs {poison|spells|breath}": "better odds against {1}"
      "{is|are} at −# to saves": "{1} unlucky"
      "{save at −#}": are unlucky
      "{a save|save} at +#": a good chance to save
      "{dagger|daggers|knife|club|cudgel|sickle|staff|whip|crook|sling|bow|longbow|javelin|stones|bullets|sword|spear|spearhead|mace|axe|flail|crossbow|trident|harpoon|pick|pitchfork|lance|pike|weapon|halberd|hammer|arrow|arrows|bolts|armour|mail|plate|shield|protection} +#": "{1} (magic)"
      "{sword|spear|mace|dagger|axe|bow|longbow|crossbow|shield} −#": "{1}"
      ", +# {against|while|when|in|on any|under}": ", better {1}"
      "is +# against": is better against
      "+# {sword|spear|mace|dagger|daggers|axe|weapon|shield|plate|arrowheads}": "magic {1}"
      "{is|are|made|seems|weapon,|sword,|forge,} +#": "{1} magic"
      "+# to turn undead": more power over undead
      ", for {level #|levels # to #}": ""
      "{cleric|magic-user} #:": "{1}:"
      "first-level {spell|scroll}": "lesser {1}"
    abilities:
      drain: Whoever it hits loses some skill and vigour for good. One drained of all rises as its kind.
      double-drain: Whoever it hits loses much skill and vigour for good. One drained of all rises as its kind.
      strength-drain: Each hit weakens for over an hour. One left with no strength becomes a shadow.
      wisdom-drain: In place of a blow, it takes some good sense for ever. One left with none is its slave.
      resistant: Magic often fails against it.
      breath-hound: One round in three, a jet at one foe within 10 feet does heavy fire damage, save by dodging for half. Fire cannot harm it.
    rulings:
      falls: A fall from a roof or into a pit hurts, one from a wall or tree maims, and one from a cliff kills.
      bad footing: >-
        Cords, chains, ice, mud, shoves, leaps and fights on a narrow way call for a save. Whoever fails goes over any edge, or is down, and hampered until they take a moment to rise.
        Such ground halves speed, except for those who live there.
      held: >-
        A net, vine, bog or grip holds whoever fails a save. They cannot move or cast, and are hampered. They may
        try again in place of acting, or a friend can free them.
      water: In deep water, those in metal armour sink, and all but its natives are hampered. Anyone without air lasts about a minute.
      weaknesses: >-
        A foe whose weakness is used against it, be it sunlight, cold, a dread or a lure, loses a round, and then is hampered while that lasts.
        One that is cramped, chained or burdened cannot fly or charge, and moves at half speed. To be hurt is to take any damage.
      odd leaders: >-
        One who is changed in shape keeps their toughness and wits, is otherwise like the nearest stand-in, and casts no spell without hands and speech.
        One who is old, maimed or a child is half as tough.
      contests: A bout, race or match goes to the first who wins two rounds, by whatever test your rules give.
      casters: A monster's spells are as strong as it is tough.
      breaking things: A rope or net takes one good blow, a door or idol five, and a gate or chain ten.
      magic arms: Leaders use the magic items after their names, but nobody uses a hoard. Magic weapons make them a step deadlier, and magic armour a step harder to hurt.
    items:
      potion of heroism: Its drinker fights like a veteran, and shrugs off the first wound.
      rod of cancellation: An item that a foe holds must be struck.
