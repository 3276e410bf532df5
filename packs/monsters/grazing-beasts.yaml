# Figures for grazing beasts of B/X.
monsters:
  boar:
    name: boar
    plural: boars
    source: bx
    stats: { ac: 7, hd: 3, attacks: tusk 2d4, thac0: 17, move: 150, saves: 12 13 14 15 16, morale: 9, alignment: neutral, xp: 35 }
    number: 1d6
    inLair: 20
    size: medium
    mind: animal
    organisation: herd
    terrain: [wooded, plains, farmland, marsh]
    traits: [ill-tempered]
    young: 1d6
    ours: [young]
  camel:
    name: camel
    plural: camels
    source: bx
    stats: { ac: 7, hd: 2, attacks: "bite 1, hoof 1d4", thac0: 18, move: 150, saves: 12 13 14 15 16, morale: 7, alignment: neutral, xp: 20 }
    number: 2d4
    inLair: 0
    size: large
    mind: animal
    organisation: herd
    terrain: [dry]
    young: 1d3
    ours: [young]
    traits: [harmless]
  elephant:
    name: elephant
    plural: elephants
    source: bx
    stats: { ac: 5, hd: 9, attacks: 2 tusks 2d4 or trample 4d8, thac0: 12, move: 120, saves: 10 11 12 13 14, morale: 8, alignment: neutral, xp: 900, special: charge; trample; valuable tusks }
    number: 1d20
    inLair: 0
    size: huge
    mind: animal
    organisation: herd
    terrain: [plains, light-forest, jungle]
    climate: [tropical, arid]
    young: 1d3
    ours: [young]
  mastodon:
    name: mastodon
    plural: mastodons
    source: bx
    stats: { ac: 3, hd: 15, attacks: 2 tusks 2d6 or trample 4d8, thac0: 9, move: 120, saves: 8 9 10 10 12, morale: 8, alignment: neutral, xp: 1350, special: charge; trample; valuable tusks }
    number: 2d8
    inLair: 0
    size: huge
    mind: animal
    organisation: herd
    terrain: [forest, plains, moor]
    climate: [cold]
    young: 1d3
    ours: [young]
  small-herd-animal:
    name: wild goat
    plural: wild goats
    source: bx
    stats: { ac: 7, hd: 1 to 2, attacks: butt 1d4, thac0: 19/18, move: 240, saves: 12 13 14 15 16, morale: 5, alignment: neutral, xp: 10/20, special: small herd animal; stampede }
    number: 3d10
    inLair: 25
    size: small
    mind: animal
    organisation: herd
    terrain: [open, wooded, highland, dry]
    young: 2d4
    ours: [inLair, size, young]
    traits: [harmless]
  medium-herd-animal:
    name: deer
    plural: deer
    source: bx
    stats: { ac: 7, hd: 3, attacks: butt 1d6, thac0: 17, move: 240, saves: 12 13 14 15 16, morale: 5, alignment: neutral, xp: 35, special: medium herd animal; stampede }
    number: 3d10
    inLair: 25
    size: medium
    mind: animal
    organisation: herd
    terrain: [open, wooded, highland, dry]
    young: 2d4
    ours: [inLair, size, young]
    traits: [harmless]
  large-herd-animal:
    name: wild ox
    plural: wild oxen
    source: bx
    stats: { ac: 7, hd: 4, attacks: butt 1d8, thac0: 16, move: 240, saves: 12 13 14 15 16, morale: 5, alignment: neutral, xp: 75, special: large herd animal; stampede }
    number: 3d10
    inLair: 25
    size: large
    mind: animal
    organisation: herd
    terrain: [open, wooded, highland, dry]
    young: 2d4
    ours: [inLair, size, young]
    traits: [harmless]
  mule:
    name: mule
    plural: mules
    source: bx
    stats: { ac: 7, hd: 2, attacks: kick 1d4 or bite 1d3, thac0: 18, move: 120, saves: 14 15 16 17 18, morale: 8, alignment: neutral, xp: 20 }
    number: 2d6
    inLair: 0
    size: large
    mind: animal
    organisation: herd
    terrain: [highland, plains, moor, badlands]
    traits: [harmless]
  wild-horse:
    name: wild horse
    plural: wild horses
    source: bx
    stats: { ac: 7, hd: 2, attacks: 2 hooves 1d4, thac0: 18, move: 240, saves: 12 13 14 15 16, morale: 7, alignment: neutral, xp: 20, special: stampede }
    number: 1d10x10
    inLair: 0
    size: large
    mind: animal
    organisation: herd
    terrain: [plains, moor]
    young: 2d6
    ours: [young]
    traits: [harmless]
  rhinoceros:
    name: rhinoceros
    plural: rhinoceroses
    source: bx
    stats: { ac: 5, hd: 6, attacks: horn 2d4 or trample 2d8, thac0: 14, move: 120, saves: 12 13 14 15 16, morale: 6, alignment: neutral, xp: 275, special: charge; trample }
    number: 1d12
    inLair: 0
    size: large
    mind: animal
    organisation: herd
    terrain: [plains, jungle]
    climate: [tropical, arid]
    traits: [ill-tempered]
  woolly-rhinoceros:
    name: woolly rhinoceros
    plural: woolly rhinoceroses
    source: bx
    stats: { ac: 4, hd: 8, attacks: horn 2d6 or trample 2d12, thac0: 12, move: 120, saves: 10 11 12 13 14, morale: 6, alignment: neutral, xp: 650, special: charge; trample }
    number: 1d8
    inLair: 0
    size: large
    mind: animal
    organisation: herd
    terrain: [plains, moor]
    climate: [cold]
    traits: [ill-tempered]
  titanothere:
    name: titanothere
    plural: titanotheres
    source: bx
    stats: { ac: 5, hd: 12, attacks: butt 2d6 or trample 3d8, thac0: 10, move: 120, saves: 10 11 12 13 14, morale: 7, alignment: neutral, xp: 1100, special: trample }
    number: 1d6
    inLair: 0
    size: huge
    mind: animal
    organisation: herd
    terrain: [plains, light-forest]
    climate: [temperate, tropical, arid]
