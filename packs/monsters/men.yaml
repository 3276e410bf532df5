# Figures for men of B/X.
monsters:
  acolyte:
    name: acolyte
    plural: acolytes
    source: bx
    stats: { ac: 2, hd: 1, attacks: mace 1d6, thac0: 19, move: 60, saves: 11 12 14 16 15, morale: 7, alignment: any, xp: 10 }
    number: 1d20
    inLair: 50
    size: medium
    mind: clever
    organisation: group
    terrain: [farmland, hills, city]
    traits: [men, hands]
    treasure: U
    leader: { titles: [prior, deacon, almoner], names: person }
    classes:
      - { class: cleric, level: 1d4+1, count: 1 }
    ours: [inLair, size, classes]
  bandit:
    name: bandit
    plural: bandits
    source: bx
    stats: { ac: 6, hd: 1, attacks: weapon 1d6, thac0: 19, move: 120, saves: 13 14 13 16 15, morale: 8, alignment: neutral or chaotic, xp: 10, special: trickery }
    number: 3d10
    inLair: 20
    size: medium
    mind: clever
    organisation: humanoid
    terrain: [open, wooded, highland, wetland, badlands, city]
    traits: [men, hands]
    treasure: A
    carried: U
    leader: { titles: [captain, chief, boss], names: person }
    classes:
      - { class: [fighter, thief], level: 1d4+1, count: 1 }
    ours: [classes]
  berserker:
    name: berserker
    plural: berserkers
    source: bx
    stats: { ac: 7, hd: 1+1*, attacks: weapon 1d8, thac0: 18, move: 120, saves: 12 13 14 15 16, morale: 12, alignment: neutral, xp: 19, special: battle rage }
    number: 3d10
    inLair: 10
    size: medium
    mind: clever
    organisation: humanoid
    terrain: [wooded, highland, wetland, plains, moor, badlands]
    traits: [men, hands, ill-tempered]
    treasure: B
    carried: P
    leader: { titles: [war-leader, shield-biter, chief], names: person }
    classes:
      - { class: fighter, level: 1d4+2, count: 1 }
    ours: [classes]
  brigand:
    name: brigand
    plural: brigands
    source: bx
    stats: { ac: 6/4/3, hd: 1, attacks: weapon 1d6, thac0: 19, move: 120, saves: 12 13 14 15 16, morale: 8, alignment: chaotic, xp: 10 }
    number: 1d4x10
    inLair: 20
    size: medium
    mind: clever
    organisation: humanoid
    terrain: [wooded, highland, wetland, plains, moor, badlands]
    traits: [men, hands]
    treasure: A
    leader: { titles: [captain, warlord, marshal], names: person }
    classes:
      - { class: fighter, level: 1d4+3, count: 1 }
      - { class: fighter, level: 2, count: 1d2 }
    ours: [classes]
  buccaneer:
    name: buccaneer
    plural: buccaneers
    source: bx
    stats: { ac: 7/5, hd: 1, attacks: weapon 1d6, thac0: 19, move: 120, saves: 12 13 14 15 16, morale: 6, alignment: neutral, xp: 10, special: one ship's crew }
    number: (1d3+2)x10
    inLair: 80
    size: medium
    mind: clever
    organisation: humanoid
    terrain: [water]
    traits: [sailor, men, hands]
    treasure: A
    leader: { titles: [captain, skipper, commodore], names: person }
    classes:
      - { class: fighter, level: 7, count: 1 }
      - { class: fighter, level: 4, count: 1 }
    ours: [number, classes]
  pirate:
    name: pirate
    plural: pirates
    source: bx
    stats: { ac: 7/5, hd: 1, attacks: weapon 1d6, thac0: 19, move: 120, saves: 12 13 14 15 16, morale: 7, alignment: chaotic, xp: 10, special: one ship's crew }
    number: (1d3+2)x10
    inLair: 80
    size: medium
    mind: clever
    organisation: humanoid
    terrain: [ocean]
    traits: [sailor, men, hands, ill-tempered]
    treasure: A
    leader: { titles: [captain, sea-reaver, commodore], names: person }
    classes:
      - { class: fighter, level: 1d4+4, count: 1 }
      - { class: fighter, level: 4, count: 1 }
    ours: [number, classes]
  dervish:
    name: dervish
    plural: dervishes
    source: bx
    stats: { ac: 6/4, hd: 1, attacks: weapon 1d6, thac0: 19, move: 120, saves: 12 13 14 15 16, morale: 10, alignment: lawful, xp: 10, special: mounted }
    number: (1d6+1)x10
    inLair: 5
    size: medium
    mind: clever
    organisation: humanoid
    terrain: [dry]
    traits: [men, hands]
    treasure: A
    leader: { titles: [elder, teacher, guide], names: person }
    classes:
      - { class: cleric, level: 1d4+6, count: 1 }
    ours: [classes]
  medium:
    name: medium
    plural: mediums
    source: bx
    stats: { ac: 9, hd: 1**, attacks: dagger 1d4 or spell, thac0: 19, move: 120, saves: 13 14 13 16 15, morale: 7, alignment: any, xp: 16, special: spells }
    number: 1d12
    inLair: 50
    size: medium
    mind: clever
    organisation: group
    terrain: [open, forest, hills, city]
    traits: [men, hands]
    treasure: V
    leader: { titles: [tutor, senior pupil, reader], names: person }
    classes:
      - { class: magic-user, level: 3, count: 1 }
    ours: [inLair, size, classes]
  merchant:
    name: merchant
    plural: merchants
    source: bx
    stats: { ac: 5, hd: 1, attacks: weapon 1d6, thac0: 19, move: 90, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 10, special: mounted }
    number: 1d20
    inLair: 0
    size: medium
    mind: clever
    organisation: humanoid
    terrain: [land, water, city]
    traits: [sailor, men, hands]
    treasure: A
    leader: { titles: [factor, trade-master, broker], names: person }
    classes:
      - { class: fighter, level: 5, count: 1 }
      - { class: fighter, level: 1d2+1, count: 2 }
    ours: [morale, classes]
  neanderthal:
    name: neanderthal
    plural: neanderthals
    source: bx
    stats: { ac: 8, hd: 2, attacks: weapon 2d4 (or by weapon+1), thac0: 18, move: 120, saves: 12 13 14 15 16, morale: 7, alignment: lawful, xp: 20 }
    number: 1d4x10
    inLair: 40
    size: medium
    mind: dim
    organisation: humanoid
    terrain: [highland, moor, jungle, badlands]
    traits: [men, hands]
    treasure: C
    young: 2d6
    leader: { titles: [elder, fire-keeper, hunt-leader], names: name-orc }
    classes:
      - { class: fighter, level: 6, count: 2 }
    ours: [young, classes]
  noble:
    name: noble
    plural: nobles
    source: bx
    stats: { ac: 2, hd: 3, attacks: weapon 1d8, thac0: 17, move: 60, saves: 12 13 14 15 16, morale: 8, alignment: any, xp: 35 }
    number: 2d6
    inLair: 40
    size: medium
    mind: clever
    organisation: group
    terrain: [plains, farmland, desert, city]
    traits: [men, hands]
    treasure: V+V+V
    leader: { titles: [heir, castellan, margrave], names: person }
    classes:
      - { class: fighter, level: 3, count: 1 }
      - { class: fighter, level: 2, count: 1 }
    ours: [inLair, size, classes]
  nomad:
    name: nomad
    plural: nomads
    source: bx
    stats: { ac: 7 to 4, hd: 1, attacks: weapon 1d6, thac0: 19, move: 120, saves: 12 13 14 15 16, morale: 8, alignment: any, xp: 10, special: mounted }
    number: 1d4x10
    inLair: 15
    size: medium
    mind: clever
    organisation: humanoid
    terrain: [dry, plains, moor]
    traits: [men, hands]
    treasure: A
    young: 2d8
    leader: { titles: [chief, elder, herd-master], names: person }
    classes:
      - { class: fighter, level: 1d4+3, count: 1 }
      - { class: fighter, level: 2, count: 1d2 }
    ours: [young, classes]
  normal-human:
    name: homesteader
    plural: homesteaders
    source: bx
    stats: { ac: 9, hd: 1/2, attacks: weapon 1d6, thac0: 20, move: 120, saves: 14 15 16 17 18, morale: 6, alignment: any, xp: 5 }
    number: 1d20
    inLair: 80
    size: medium
    mind: clever
    organisation: humanoid
    terrain: [land]
    traits: [men, hands]
    treasure: U
    young: 1d8
    leader: { titles: [elder, goodman, speaker], names: person }
    classes:
      - { class: fighter, level: 1, count: 1 }
    ours: [inLair, size, young, classes]
  trader:
    name: trader
    plural: traders
    source: bx
    stats: { ac: 6, hd: 1, attacks: weapon 1d6, thac0: 19, move: 120, saves: 12 13 14 15 16, morale: 7, alignment: any, xp: 10 }
    number: 3d6
    inLair: 25
    size: medium
    mind: clever
    organisation: group
    terrain: [wetland, farmland, city]
    traits: [men, hands]
    treasure: U+V
    leader: { titles: [factor, packmaster, dealer], names: person }
    classes:
      - { class: fighter, level: 1d3, count: 1 }
    ours: [inLair, size, classes]
  veteran:
    name: veteran
    plural: veterans
    source: bx
    stats: { ac: 2, hd: 1 to 3, attacks: weapon 1d8, thac0: 19, move: 60, saves: 12 13 14 15 16, morale: 9, alignment: any, xp: 10/20/35 }
    number: 2d6
    inLair: 25
    size: medium
    mind: clever
    organisation: group
    terrain: [farmland, city]
    traits: [men, hands]
    treasure: V
    leader: { titles: [sergeant, corporal, ensign], names: person }
    classes:
      - { class: fighter, level: 3, count: 1 }
    ours: [inLair, size, classes]
