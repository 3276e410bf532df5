# Figures for giants of B/X.
monsters:
  cloud-giant:
    name: cloud giant
    plural: cloud giants
    source: bx
    stats: { ac: 4, hd: 12+3, attacks: weapon 6d6 or boulder 3d6, thac0: 10, move: 120, saves: 6 7 8 8 10, morale: 10, alignment: neutral, xp: 1100, special: "keen senses; throws rocks; hoard holds a further 5,000 gp" }
    number: 1d3
    inLair: 40
    size: large
    mind: clever
    organisation: powerful
    terrain: [highland, moor, badlands]
    traits: [hands]
    treasure: E
    leader: { titles: [lord, sky-reeve, householder], names: name-giant }
  cyclops:
    name: cyclops
    plural: cyclopes
    source: bx
    stats: { ac: 5, hd: 13*, attacks: club 3d10 or rock 3d6, thac0: 10, move: 90, saves: 4 5 6 5 8, morale: 9, alignment: chaotic, xp: 2300, special: "throws rocks; curse; hoard holds a further 5,000 gp" }
    number: 1d4
    inLair: 80
    size: large
    mind: dim
    organisation: powerful
    terrain: [wooded, highland]
    traits: [hands, ill-tempered]
    treasure: E
    leader: { titles: [herder, smith, eldest], names: name-giant }
  fire-giant:
    name: fire giant
    plural: fire giants
    source: bx
    stats: { ac: 4, hd: 11+2, attacks: weapon 5d6 or boulder 3d6, thac0: 10, move: 120, saves: 6 7 8 8 10, morale: 9, alignment: chaotic, xp: 1100, special: "throws rocks; fire immunity; hoard holds a further 5,000 gp" }
    number: 1d3
    inLair: 35
    size: large
    mind: clever
    organisation: powerful
    terrain: [dry, jungle, mountains]
    climate: [temperate, tropical, arid]
    traits: [hands]
    treasure: E
    leader: { titles: [forge-lord, smith, warlord], names: name-giant }
  frost-giant:
    name: frost giant
    plural: frost giants
    source: bx
    stats: { ac: 4, hd: 10+1, attacks: weapon 4d6 or boulder 3d6, thac0: 11, move: 120, saves: 6 7 8 8 10, morale: 9, alignment: chaotic, xp: 900, special: "throws rocks; cold immunity; hoard holds a further 5,000 gp" }
    number: 1d4
    inLair: 30
    size: large
    mind: clever
    organisation: powerful
    terrain: [highland, moor, badlands]
    climate: [cold]
    traits: [hands]
    treasure: E
    leader: { titles: [jarl, hunt-lord, reaver], names: name-giant }
  hill-giant:
    name: hill giant
    plural: hill giants
    source: bx
    stats: { ac: 4, hd: 8, attacks: weapon 2d8, thac0: 12, move: 120, saves: 8 9 10 10 12, morale: 8, alignment: chaotic, xp: 650, special: "hoard holds a further 5,000 gp" }
    number: 2d4
    inLair: 25
    size: large
    mind: dim
    organisation: powerful
    terrain: [open, wooded, highland, badlands, city]
    traits: [hands]
    treasure: E
    leader: { titles: [chief, eldest, big one], names: name-giant }
  stone-giant:
    name: stone giant
    plural: stone giants
    source: bx
    stats: { ac: 4, hd: 9, attacks: weapon 3d6 or boulder 3d6, thac0: 12, move: 120, saves: 8 9 10 10 12, morale: 9, alignment: neutral, xp: 900, special: "throws rocks; hoard holds a further 5,000 gp" }
    number: 1d6
    inLair: 30
    size: large
    mind: clever
    organisation: powerful
    terrain: [highland, moor, badlands]
    traits: [hands, darksight]
    treasure: E
    leader: { titles: [elder, carver, mason], names: name-giant }
  storm-giant:
    name: storm giant
    plural: storm giants
    source: bx
    stats: { ac: 2, hd: 15, attacks: "weapon 8d6, lightning bolt", thac0: 9, move: 150, saves: 4 5 6 5 8, morale: 10, alignment: lawful, xp: 1350, special: "summon storm; lightning; lightning immunity; hoard holds a further 5,000 gp" }
    number: 1d3
    inLair: 30
    size: huge
    mind: clever
    organisation: powerful
    terrain: [highland, moor, badlands]
    traits: [hands]
    treasure: E
    leader: { titles: [lord, seer, weather-keeper], names: name-giant }
  ogre:
    name: ogre
    plural: ogres
    source: bx
    stats: { ac: 5, hd: 4+1, attacks: club 1d10, thac0: 15, move: 90, saves: 10 11 12 13 14, morale: 10, alignment: chaotic, xp: 125, special: "hoard holds a further 1,000 gp" }
    number: 2d6
    inLair: 20
    size: large
    mind: dim
    organisation: group
    terrain: [wooded, wetland, plains, farmland, desert, city]
    traits: [hands, ill-tempered]
    treasure: C
    young: 1d3
    leader: { titles: [boss, cook, big one], names: name-giant }
    ours: [young]
  troll:
    name: troll
    plural: trolls
    source: bx
    stats: { ac: 4, hd: 6+3*, attacks: "2 talons 1d6, bite 1d10", thac0: 13, move: 120, saves: 10 11 12 13 14, morale: 10, alignment: chaotic, xp: 650, special: regeneration; fears fire }
    number: 1d8
    inLair: 40
    size: large
    mind: dim
    organisation: powerful
    terrain: [wooded, highland, wetland, plains, moor, badlands]
    traits: [hands, darksight, ill-tempered]
    treasure: D
    leader: { titles: [eldest, gaffer, glutton], names: name-giant }
