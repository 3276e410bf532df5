# Figures for fey of B/X.
monsters:
  centaur:
    name: centaur
    plural: centaurs
    source: bx
    stats: { ac: 5, hd: 4, attacks: "2 hooves 1d6, weapon 1d6", thac0: 16, move: 180, saves: 10 11 12 13 14, morale: 8, alignment: neutral, xp: 75 }
    number: 2d10
    inLair: 5
    size: large
    mind: clever
    organisation: humanoid
    terrain: [forest, plains, moor, hills, badlands]
    traits: [hands]
    treasure: A
    young: 1d6
    leader: { titles: [herd-leader, elder, stargazer], names: name-fey }
    ours: [young]
  dryad:
    name: dryad
    plural: dryads
    source: bx
    stats: { ac: 5, hd: 2*, attacks: magic + charm, thac0: 18, move: 120, saves: 10 11 12 13 14, morale: 6, alignment: neutral, xp: 25, special: tree meld; charm }
    number: 1d6
    inLair: 10
    size: medium
    mind: clever
    organisation: group
    terrain: [wooded]
    traits: [hands, trackless]
    treasure: D
    leader: { titles: [grove-keeper, eldest], names: name-fey }
  nixie:
    name: nixie
    plural: nixies
    source: bx
    stats: { ac: 7, hd: 1, attacks: weapon 1d4 or group spell + charm, thac0: 19, move: 120, swim: 120, saves: 12 13 13 15 15, morale: 6, alignment: neutral, xp: 10, special: charm; summon fish; water breathing }
    number: 2d20
    inLair: 95
    size: small
    mind: clever
    organisation: humanoid
    terrain: [wetland, lake]
    traits: [amphibious, hands]
    treasure: B
    leader: { titles: [spring-keeper, queen, eldest], names: name-fey }
    ours: [swim]
  pixie:
    name: pixie
    plural: pixies
    source: bx
    stats: { ac: 3, hd: 1*, attacks: dagger 1d4, thac0: 19, move: 90, fly: 180, saves: 12 13 13 15 15, morale: 7, alignment: neutral, xp: 13, special: invisible; surprise }
    number: 1d4x10
    inLair: 5
    size: small
    mind: clever
    organisation: humanoid
    terrain: [wooded, wetland, plains, farmland, desert, city]
    traits: [hands, trackless]
    carried: R+S
    leader: { titles: [queen, revel-master, captain], names: name-fey }
    ours: [size]
  sprite:
    name: sprite
    plural: sprites
    source: bx
    stats: { ac: 5, hd: 1/2*, attacks: spell + curse, thac0: 19, move: 60, fly: 180, saves: 12 13 13 15 15, morale: 7, alignment: neutral, xp: 6, special: curse }
    number: 5d8
    inLair: 20
    size: small
    mind: clever
    organisation: humanoid
    terrain: [wooded, wetland, plains, farmland, desert, city]
    traits: [hands, trackless]
    carried: S
    leader: { titles: [queen, jester, captain], names: name-fey }
    ours: [size]
  treant:
    name: treant
    plural: treants
    source: bx
    stats: { ac: 2, hd: 8, attacks: 2 fists 2d6, thac0: 12, move: 60, saves: 8 9 10 10 12, morale: 9, alignment: lawful, xp: 650, special: surprise; animate trees }
    number: 1d8
    inLair: 10
    size: large
    mind: clever
    organisation: powerful
    terrain: [wooded, plains, hills]
    traits: [hands]
    treasure: C
    leader: { titles: [elder, wood-warden], names: name-fey }
  unicorn:
    name: unicorn
    plural: unicorns
    source: bx
    stats: { ac: 2, hd: 4*, attacks: "2 hooves 1d8, horn 1d8", thac0: 16, move: 240, saves: 8 9 10 10 12, morale: 7, alignment: lawful, xp: 125, special: teleport }
    number: 1d8
    inLair: 5
    size: large
    mind: clever
    organisation: group
    terrain: [forest]
    leader: { titles: [guardian, herd-leader], names: name-fey }
