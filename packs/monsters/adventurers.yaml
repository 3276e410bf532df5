# Figures for adventurers of B/X.
monsters:
  basic-adventurers:
    name: novice adventurer
    plural: novice adventurers
    source: bx
    stats: { ac: by class, hd: by level, attacks: by weapon or spell, thac0: by level, move: 120, saves: by class, morale: 9, alignment: any, special: NPC party of levels 1-3 }
    number: 1d4+4
    inLair: 20
    size: medium
    mind: clever
    organisation: group
    terrain: [forest, wetland, farmland, city]
    traits: [men, hands]
    treasure: U+V
    leader: { titles: [captain, guide, paymaster], names: person }
    classes:
      - { class: fighter, level: 1d3, count: 1 }
      - { class: [cleric, magic-user], level: 1d3, count: 1 }
      - { class: [thief, dwarf, elf, halfling], level: 1d3, count: 1 }
    ours: [move, morale, inLair, size, classes]
  expert-adventurers:
    name: seasoned adventurer
    plural: seasoned adventurers
    source: bx
    stats: { ac: by class, hd: by level, attacks: by weapon or spell, thac0: by level, move: 120, saves: by class, morale: 9, alignment: any, special: NPC party of levels 3-12; 75% mounted }
    number: 1d6+3
    inLair: 20
    size: medium
    mind: clever
    organisation: group
    terrain: [land, city]
    traits: [men, hands]
    treasure: U+V
    leader: { titles: [captain, guide, paymaster], names: person }
    classes:
      - { class: fighter, level: 1d6+5, count: 1 }
      - { class: [cleric, magic-user], level: 1d6+3, count: 1 }
      - { class: thief, level: 1d6+4, count: 1 }
      - { class: [elf, halfling], level: 1d6+2, count: 1 }
    ours: [move, morale, inLair, size, classes]
  high-level-cleric:
    name: crusader
    plural: crusaders
    source: bx
    stats: { ac: by class, hd: by level, attacks: by weapon or spell, thac0: by level, move: 120, saves: by class, morale: 9, alignment: any, special: high-level cleric and party; 75% mounted }
    number: 1d6+2
    inLair: 25
    size: medium
    mind: clever
    organisation: group
    terrain: [land]
    traits: [men, hands]
    treasure: U+V
    leader: { titles: [bishop, prelate, preceptor], names: person }
    classes:
      - { class: cleric, level: 1d6+6, count: 1 }
      - { class: cleric, level: 1d4+1, count: 1 }
      - { class: fighter, level: 1d6, count: 1 }
    ours: [move, morale, number, inLair, size, classes]
  high-level-fighter:
    name: sellsword
    plural: sellswords
    source: bx
    stats: { ac: by class, hd: by level, attacks: by weapon or spell, thac0: by level, move: 120, saves: by class, morale: 9, alignment: any, special: high-level fighter and retainers of levels 3-6; 75% mounted }
    number: 2d4+1
    inLair: 25
    size: medium
    mind: clever
    organisation: group
    terrain: [land, city]
    traits: [men, hands]
    treasure: U+V
    leader: { titles: [champion, banneret, captain], names: person }
    classes:
      - { class: fighter, level: 1d4+6, count: 1 }
      - { class: [fighter, cleric, thief], level: 1d4+2, count: 2 }
    ours: [move, morale, inLair, size, classes]
  high-level-magic-user:
    name: arcanist
    plural: arcanists
    source: bx
    stats: { ac: by class, hd: by level, attacks: by weapon or spell, thac0: by level, move: 120, saves: by class, morale: 9, alignment: any, special: "high-level magic-user, apprentices and guards; 75% mounted" }
    number: 2d4+1
    inLair: 25
    size: medium
    mind: clever
    organisation: group
    terrain: [land]
    traits: [men, hands]
    treasure: U+V
    leader: { titles: [magister, wizard, adept], names: person }
    classes:
      - { class: magic-user, level: 1d4+6, count: 1 }
      - { class: magic-user, level: 1d3, count: 1 }
      - { class: fighter, level: 1d4+1, count: 1 }
    ours: [move, morale, number, inLair, size, classes]
