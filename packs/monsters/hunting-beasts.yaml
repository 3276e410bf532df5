# Figures for hunting beasts of B/X.
monsters:
  black-bear:
    name: black bear
    plural: black bears
    source: bx
    stats: { ac: 6, hd: 4, attacks: "2 claws 1d3, bite 1d6", thac0: 16, move: 120, saves: 12 13 14 15 16, morale: 7, alignment: neutral, xp: 75, special: bear hug }
    number: 1d4
    inLair: 10
    size: medium
    mind: animal
    organisation: group
    terrain: [forest, highland]
    climate: [temperate, cold]
    treasure: U
    young: 1d2
    ours: [young]
  cave-bear:
    name: cave bear
    plural: cave bears
    source: bx
    stats: { ac: 5, hd: 7, attacks: "2 claws 1d8, bite 2d6", thac0: 13, move: 120, saves: 12 13 14 15 16, morale: 9, alignment: neutral, xp: 450, special: bear hug; keen senses }
    number: 1d2
    inLair: 10
    size: large
    mind: animal
    organisation: powerful
    terrain: [highland, moor, badlands]
    climate: [temperate, cold]
    traits: [ill-tempered]
    treasure: V
  grizzly-bear:
    name: grizzly bear
    plural: grizzly bears
    source: bx
    stats: { ac: 6, hd: 5, attacks: "2 claws 1d4, bite 1d8", thac0: 15, move: 120, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 175, special: bear hug }
    number: 1d4
    inLair: 10
    size: large
    mind: animal
    organisation: powerful
    terrain: [forest, highland, moor]
    climate: [temperate, cold]
    traits: [ill-tempered]
    treasure: U
  polar-bear:
    name: polar bear
    plural: polar bears
    source: bx
    stats: { ac: 6, hd: 6, attacks: "2 claws 1d6, bite 1d10", thac0: 14, move: 120, swim: 120, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 275, special: bear hug; swims }
    number: 1d2
    inLair: 0
    size: large
    mind: animal
    organisation: powerful
    terrain: [plains, moor, marsh, ocean]
    climate: [cold]
    traits: [amphibious, ill-tempered]
    treasure: U
    ours: [swim]
  dire-wolf:
    name: dire wolf
    plural: dire wolves
    source: bx
    stats: { ac: 6, hd: 4+1, attacks: bite 2d4, thac0: 15, move: 150, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 125 }
    number: 2d4
    inLair: 10
    size: medium
    mind: animal
    organisation: herd
    terrain: [forest, highland, moor, badlands]
    young: 1d4
    ours: [young]
  wolf:
    name: wolf
    plural: wolves
    source: bx
    stats: { ac: 7, hd: 2+2, attacks: bite 1d6, thac0: 17, move: 180, saves: 12 13 14 15 16, morale: 6, alignment: neutral, xp: 25 }
    number: 3d6
    inLair: 10
    size: medium
    mind: animal
    organisation: herd
    terrain: [forest, highland, farmland, moor, badlands]
    young: 1d6
    ours: [size, young]
  lion:
    name: lion
    plural: lions
    source: bx
    stats: { ac: 6, hd: 5, attacks: "2 claws 1d4+1, bite 1d10", thac0: 15, move: 150, saves: 12 13 14 15 16, morale: 9, alignment: neutral, xp: 175 }
    number: 1d8
    inLair: 25
    size: large
    mind: animal
    organisation: herd
    terrain: [plains, desert]
    climate: [temperate, tropical, arid]
    treasure: U
    young: 1d4
    ours: [young]
  mountain-lion:
    name: mountain lion
    plural: mountain lions
    source: bx
    stats: { ac: 6, hd: 3+2, attacks: "2 claws 1d3, bite 1d6", thac0: 16, move: 150, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 50 }
    number: 1d4
    inLair: 15
    size: medium
    mind: animal
    organisation: group
    terrain: [highland, moor, badlands]
    treasure: U
  panther:
    name: panther
    plural: panthers
    source: bx
    stats: { ac: 4, hd: 4, attacks: "2 claws 1d4, bite 1d8", thac0: 16, move: 210, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 75 }
    number: 1d6
    inLair: 15
    size: medium
    mind: animal
    organisation: group
    terrain: [wooded]
    climate: [temperate, tropical, arid]
    treasure: U
    ours: [inLair, size]
  tiger:
    name: tiger
    plural: tigers
    source: bx
    stats: { ac: 6, hd: 6, attacks: "2 claws 1d6, bite 2d6", thac0: 14, move: 150, saves: 12 13 14 15 16, morale: 9, alignment: neutral, xp: 275, special: surprise }
    number: 1d3
    inLair: 7
    size: large
    mind: animal
    organisation: powerful
    terrain: [forest, farmland]
    treasure: U
  sabre-toothed-tiger:
    name: sabre-toothed tiger
    plural: sabre-toothed tigers
    source: bx
    stats: { ac: 6, hd: 8, attacks: "2 claws 1d8, bite 2d8", thac0: 12, move: 150, saves: 10 11 12 13 14, morale: 10, alignment: neutral, xp: 650 }
    number: 1d4
    inLair: 15
    size: large
    mind: animal
    organisation: powerful
    terrain: [plains, moor, light-forest, hills]
    traits: [ill-tempered]
    treasure: V
  giant-ferret:
    name: giant ferret
    plural: giant ferrets
    source: bx
    stats: { ac: 5, hd: 1+1, attacks: bite 1d8, thac0: 18, move: 150, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 15 }
    number: 1d12
    inLair: 20
    size: small
    mind: animal
    organisation: group
    terrain: [plains, farmland]
    ours: [inLair, size]
  giant-weasel:
    name: giant weasel
    plural: giant weasels
    source: bx
    stats: { ac: 7, hd: 4+4, attacks: bite 2d4 + blood sucking, thac0: 15, move: 150, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 125, special: infravision; blood drain; tracking }
    number: 1d6
    inLair: 10
    size: medium
    mind: animal
    organisation: group
    terrain: [plains, farmland, light-forest]
    traits: [darksight, ill-tempered]
    treasure: V
  giant-shrew:
    name: giant shrew
    plural: giant shrews
    source: bx
    stats: { ac: 4, hd: 1, attacks: 2 bites 1d6, thac0: 19, move: 180, saves: 12 13 14 15 16, morale: 10, alignment: neutral, xp: 10, special: fear; climbing; echolocation }
    number: 1d8
    inLair: 25
    size: small
    mind: animal
    organisation: group
    terrain: [farmland, jungle]
    traits: [ill-tempered]
    ours: [inLair, size]
  giant-rat:
    name: giant rat
    plural: giant rats
    source: bx
    stats: { ac: 7, hd: 1/2, attacks: bite 1d3 + disease, thac0: 19, move: 120, swim: 60, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 5, special: disease; fears fire }
    number: 3d10
    inLair: 10
    size: small
    mind: animal
    organisation: group
    terrain: [wetland, farmland, jungle, city]
    traits: [darksight]
    treasure: C
    ours: [size]
  rat:
    name: rat
    plural: rats
    source: bx
    stats: { ac: 9, hd: 1hp, attacks: bite per pack 1d6 + disease, thac0: 19, move: 60, swim: 30, saves: 14 15 16 17 18, morale: 5, alignment: neutral, xp: 5, special: engulf; disease; fears fire }
    number: 2d10
    inLair: 10
    size: small
    mind: animal
    organisation: group
    terrain: [wetland, plains, farmland, city]
    traits: [darksight]
    treasure: L
    ours: [inLair, size]
  rock-baboon:
    name: rock baboon
    plural: rock baboons
    source: bx
    stats: { ac: 6, hd: 2, attacks: "club 1d6, bite 1d3", thac0: 18, move: 120, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 20 }
    number: 5d6
    inLair: 10
    size: medium
    mind: animal
    organisation: herd
    terrain: [highland, plains, moor, badlands]
    climate: [temperate, tropical, arid]
    traits: [ill-tempered]
    treasure: U
    young: 2d4
    ours: [inLair, size, young]
  white-ape:
    name: white ape
    plural: white apes
    source: bx
    stats: { ac: 6, hd: 4, attacks: 2 claws 1d4 or thrown rock 1d6, thac0: 16, move: 120, saves: 12 13 14 15 16, morale: 7, alignment: neutral, xp: 75 }
    number: 2d4
    inLair: 25
    size: medium
    mind: animal
    organisation: herd
    terrain: [highland, moor, badlands]
    traits: [darksight]
    young: 1d3
    ours: [inLair, size, young]
