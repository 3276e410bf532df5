# Figures for dinosaurs of B/X.
monsters:
  pteranodon:
    name: pteranodon
    plural: pteranodons
    source: bx
    stats: { ac: 6, hd: 5, attacks: bite 1d12, thac0: 15, fly: 240, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 175 }
    number: 1d4
    inLair: 20
    size: large
    mind: animal
    organisation: group
    terrain: [jungle, mountains, ocean]
    climate: [tropical]
    treasure: V
    ours: [inLair]
  pterodactyl:
    name: pterodactyl
    plural: pterodactyls
    source: bx
    stats: { ac: 7, hd: 1, attacks: bite 1d3, thac0: 19, fly: 180, saves: 12 13 14 15 16, morale: 7, alignment: neutral, xp: 10 }
    number: 2d4
    inLair: 20
    size: small
    mind: animal
    organisation: group
    terrain: [jungle, hills, swamp]
    climate: [tropical]
    ours: [inLair]
  stegosaurus:
    name: stegosaurus
    plural: stegosauruses
    source: bx
    stats: { ac: 3, hd: 11, attacks: tail 2d8 or trample 2d8, thac0: 11, move: 60, saves: 10 11 12 13 14, morale: 7, alignment: neutral, xp: 1100, special: trample }
    number: 1d4
    inLair: 0
    size: huge
    mind: animal
    organisation: herd
    terrain: [plains, jungle]
    climate: [tropical]
  triceratops:
    name: triceratops
    plural: triceratops
    source: bx
    stats: { ac: 2, hd: 11, attacks: gore 3d6 or trample 3d6, thac0: 11, move: 90, saves: 10 11 12 13 14, morale: 8, alignment: neutral, xp: 1100, special: charge; trample }
    number: 1d4
    inLair: 0
    size: huge
    mind: animal
    organisation: herd
    terrain: [plains, jungle]
    climate: [tropical]
    traits: [ill-tempered]
  tyrannosaurus-rex:
    name: tyrannosaur
    plural: tyrannosaurs
    source: bx
    stats: { ac: 3, hd: 20, attacks: bite 6d6, thac0: 6, move: 120, saves: 6 7 8 8 10, morale: 11, alignment: neutral, xp: 2000 }
    number: 1
    inLair: 15
    size: huge
    mind: animal
    organisation: solitary
    terrain: [plains, jungle]
    climate: [tropical]
    traits: [ill-tempered]
    treasure: V+V+V
