# Figures for dragons of B/X.
monsters:
  black-dragon:
    name: black dragon
    plural: black dragons
    source: bx
    stats: { ac: 2, hd: 7**, attacks: "2 claws 1d4+1, bite 2d10 or breath", thac0: 13, move: 90, fly: 240, saves: 8 9 10 10 12, morale: 8, alignment: chaotic, xp: 1250, special: breath weapon; spells; immune to its own breath }
    number: 1d4
    inLair: 30
    size: large
    mind: clever
    organisation: powerful
    terrain: [land, lake]
    climate: [temperate, tropical, arid]
    traits: [dragon, darksight, ill-tempered]
    treasure: H
    leader: { titles: [wyrm, tyrant, devourer], names: name-dragon }
    ours: [size]
  blue-dragon:
    name: blue dragon
    plural: blue dragons
    source: bx
    stats: { ac: 0, hd: 9**, attacks: "2 claws 1d6+1, bite 3d10 or breath", thac0: 12, move: 90, fly: 240, saves: 8 9 10 10 12, morale: 9, alignment: neutral, xp: 2300, special: breath weapon; spells; immune to its own breath }
    number: 1d4
    inLair: 50
    size: large
    mind: clever
    organisation: powerful
    terrain: [land, ocean]
    climate: [temperate, tropical, arid]
    traits: [dragon, darksight]
    treasure: H
    leader: { titles: [wyrm, tyrant, storm-lord], names: name-dragon }
    ours: [size]
  gold-dragon:
    name: gold dragon
    plural: gold dragons
    source: bx
    stats: { ac: -2, hd: 11**, attacks: "2 claws 2d4, bite 6d6 or breath", thac0: 11, move: 90, fly: 240, saves: 6 7 8 8 10, morale: 10, alignment: lawful, xp: 2700, special: breath weapon; spells; shapechange; immune to its own breath }
    number: 1d4
    inLair: 65
    size: large
    mind: clever
    organisation: powerful
    terrain: [land, water]
    traits: [dragon, darksight]
    treasure: H
    leader: { titles: [wyrm, judge, sage], names: name-dragon }
    ours: [size]
  green-dragon:
    name: green dragon
    plural: green dragons
    source: bx
    stats: { ac: 1, hd: 8**, attacks: "2 claws 1d6, bite 3d8 or breath", thac0: 12, move: 90, fly: 240, saves: 8 9 10 10 12, morale: 9, alignment: chaotic, xp: 1750, special: breath weapon; spells; immune to its own breath }
    number: 1d4
    inLair: 40
    size: large
    mind: clever
    organisation: powerful
    terrain: [land, lake]
    climate: [temperate, tropical, arid]
    traits: [dragon, darksight]
    treasure: H
    leader: { titles: [wyrm, tyrant, deceiver], names: name-dragon }
    ours: [size]
  red-dragon:
    name: red dragon
    plural: red dragons
    source: bx
    stats: { ac: -1, hd: 10**, attacks: "2 claws 1d8, bite 4d8 or breath", thac0: 11, move: 90, fly: 240, saves: 6 7 8 8 10, morale: 10, alignment: chaotic, xp: 2300, special: breath weapon; spells; immune to its own breath }
    number: 1d4
    inLair: 60
    size: large
    mind: clever
    organisation: powerful
    terrain: [land, ocean]
    traits: [dragon, darksight, ill-tempered]
    treasure: H
    leader: { titles: [wyrm, tyrant, burner], names: name-dragon }
    ours: [size]
  white-dragon:
    name: white dragon
    plural: white dragons
    source: bx
    stats: { ac: 3, hd: 6**, attacks: "2 claws 1d4, bite 2d8 or breath", thac0: 14, move: 90, fly: 240, saves: 10 11 12 13 14, morale: 8, alignment: neutral, xp: 725, special: breath weapon; spells; immune to its own breath }
    number: 1d4
    inLair: 30
    size: large
    mind: clever
    organisation: powerful
    terrain: [land, water]
    climate: [cold]
    traits: [dragon, darksight, ill-tempered]
    treasure: H
    leader: { titles: [wyrm, tyrant, hunter], names: name-dragon }
    ours: [size]
  sea-dragon:
    name: sea dragon
    plural: sea dragons
    source: bx
    stats: { ac: 1, hd: 8**, attacks: bite 3d8 or breath, thac0: 12, fly: 180, swim: 180, saves: 8 9 10 10 12, morale: 9, alignment: neutral, xp: 1750, special: breath weapon; spells; gliding; immune to its own breath }
    number: 1d4
    inLair: 30
    size: large
    mind: clever
    organisation: powerful
    terrain: [ocean]
    traits: [aquatic, glides, dragon, darksight]
    treasure: H
    leader: { titles: [wyrm, tide-lord, wrecker], names: name-dragon }
    ours: [inLair, size]
  dragon-turtle:
    name: dragon turtle
    plural: dragon turtles
    source: bx
    stats: { ac: -2, hd: 30*, attacks: "2 claws 1d8, bite 1d6x10 or breath", thac0: 5, move: 30, swim: 90, saves: 4 5 6 5 8, morale: 10, alignment: chaotic, xp: 9000, special: breath weapon; damages ships }
    number: 1
    inLair: 5
    size: huge
    mind: clever
    organisation: solitary
    terrain: [water]
    traits: [amphibious, dragon]
    treasure: H
    leader: { titles: [wyrm, toll-taker, old one], names: name-dragon }
  chimera:
    name: chimera
    plural: chimeras
    source: bx
    stats: { ac: 4, hd: 9**, attacks: "2 claws 1d3, goat gore 2d4, lion bite 2d4, dragon bite 3d4 or breath 3d6", thac0: 12, move: 120, fly: 180, saves: 8 9 10 10 12, morale: 9, alignment: chaotic, xp: 2300, special: breath weapon }
    number: 1d4
    inLair: 40
    size: large
    mind: animal
    organisation: powerful
    terrain: [land]
    traits: [ill-tempered]
    treasure: F
  hydra:
    name: hydra
    plural: hydras
    source: bx
    stats: { ac: 5, hd: 5 to 12, attacks: 5 to 12 bites 1d10, thac0: 15 to 10, move: 120, saves: 10 11 12 13 14, morale: 9, alignment: neutral, xp: 175/275/450/650/900/900/1100/1100, special: many heads; 8 hp per head }
    number: 1
    inLair: 20
    size: large
    mind: animal
    organisation: solitary
    terrain: [land]
    traits: [ill-tempered]
    treasure: B
  sea-hydra:
    name: sea hydra
    plural: sea hydras
    source: bx
    stats: { ac: 5, hd: 5 to 12, attacks: 5 to 12 bites 1d10, thac0: 15 to 10, swim: 120, saves: 10 11 12 13 14, morale: 9, alignment: neutral, xp: 175/275/450/650/900/900/1100/1100, special: many heads; 8 hp per head; swims }
    number: 1
    inLair: 20
    size: large
    mind: animal
    organisation: solitary
    terrain: [water]
    traits: [aquatic, ill-tempered]
    treasure: B
    ours: [inLair, size]
  wyvern:
    name: wyvern
    plural: wyverns
    source: bx
    stats: { ac: 3, hd: 7*, attacks: "bite 2d8, sting 1d6 + poison", thac0: 13, move: 90, fly: 240, saves: 10 11 12 13 14, morale: 9, alignment: chaotic, xp: 850, special: poison }
    number: 1d6
    inLair: 30
    size: huge
    mind: animal
    organisation: powerful
    terrain: [land, ocean]
    traits: [ill-tempered]
    treasure: E
  basilisk:
    name: basilisk
    plural: basilisks
    source: bx
    stats: { ac: 4, hd: 6+1**, attacks: "bite 1d10 + petrification, gaze + petrification", thac0: 13, move: 60, saves: 10 11 12 13 14, morale: 9, alignment: neutral, xp: 950, special: surprise; petrification; gaze }
    number: 1d6
    inLair: 40
    size: medium
    mind: animal
    organisation: group
    terrain: [land]
    traits: [ill-tempered]
    treasure: F
  flame-salamander:
    name: flame salamander
    plural: flame salamanders
    source: bx
    stats: { ac: 2, hd: 8*, attacks: "2 claws 1d4, bite 1d8, heat aura 1d8", thac0: 12, move: 120, saves: 8 9 10 10 12, morale: 8, alignment: neutral, xp: 1200, special: heat aura; immune to mundane weapons and fire }
    number: 2d4
    inLair: 25
    size: large
    mind: clever
    organisation: powerful
    terrain: [open, wooded, highland, dry]
    climate: [temperate, tropical, arid]
    traits: [ill-tempered]
    treasure: F
    leader: { titles: [ember-lord, eldest], names: name-reptile }
    ours: [inLair, size]
  frost-salamander:
    name: frost salamander
    plural: frost salamanders
    source: bx
    stats: { ac: 3, hd: 12*, attacks: "4 claws 1d6, bite 2d6, cold aura 1d8", thac0: 10, move: 120, saves: 6 7 8 8 10, morale: 9, alignment: chaotic, xp: 1900, special: cold aura; immune to mundane weapons and cold }
    number: 1d3
    inLair: 25
    size: large
    mind: animal
    organisation: powerful
    terrain: [land]
    climate: [cold]
    traits: [ill-tempered]
    treasure: E
    ours: [inLair, size]
