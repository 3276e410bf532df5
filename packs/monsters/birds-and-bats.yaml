# Figures for birds and bats of B/X.
monsters:
  hawk:
    name: hawk
    plural: hawks
    source: bx
    stats: { ac: 8, hd: 1/2, attacks: talons or beak 1d2, thac0: 19, fly: 480, saves: 14 15 16 17 18, morale: 7, alignment: neutral, xp: 5, special: swoop }
    number: 1d6
    inLair: 20
    size: small
    mind: animal
    organisation: group
    terrain: [forest, highland, dry, farmland, moor]
  giant-hawk:
    name: giant hawk
    plural: giant hawks
    source: bx
    stats: { ac: 6, hd: 3+3, attacks: talons or beak 1d6, thac0: 16, fly: 450, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 50, special: swoop; carries prey }
    number: 1d3
    inLair: 20
    size: medium
    mind: animal
    organisation: group
    terrain: [land, water]
  bat:
    name: bat
    plural: bats
    source: bx
    stats: { ac: 6, hd: 1hp, attacks: swarm + confusion, thac0: 20, move: 9, fly: 120, saves: 14 15 16 17 18, morale: 6, alignment: neutral, xp: 5, special: echolocation; swarm }
    number: 1d100
    inLair: 10
    size: small
    mind: animal
    organisation: group
    terrain: [wooded, highland, farmland, badlands]
    climate: [temperate, tropical, arid]
    traits: [harmless, darksight, light-shy]
  giant-bat:
    name: giant bat
    plural: giant bats
    source: bx
    stats: { ac: 6, hd: 2, attacks: bite 1d4, thac0: 18, move: 30, fly: 180, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 20, special: echolocation }
    number: 1d10
    inLair: 10
    size: small
    mind: animal
    organisation: group
    terrain: [highland, heavy-forest, jungle, badlands]
    climate: [temperate, tropical, arid]
    traits: [darksight, light-shy]
  giant-vampire-bat:
    name: giant vampire bat
    plural: giant vampire bats
    source: bx
    stats: { ac: 6, hd: 2, attacks: bite 1d4 + unconsciousness, thac0: 18, move: 30, fly: 180, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 20, special: echolocation; knockout bite; blood drain }
    number: 1d10
    inLair: 10
    size: small
    mind: animal
    organisation: group
    terrain: [highland, heavy-forest, jungle, swamp]
    climate: [temperate, tropical, arid]
    traits: [darksight, light-shy]
    ours: [inLair, size]
