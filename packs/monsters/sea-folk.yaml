# Figures for sea folk of B/X.
monsters:
  merman:
    name: merman
    plural: mermen
    source: bx
    stats: { ac: 6, hd: 1, attacks: weapon 1d6, thac0: 19, swim: 120, saves: 12 13 14 15 16, morale: 8, alignment: neutral, xp: 10 }
    number: 1d20
    inLair: 25
    size: medium
    mind: clever
    organisation: humanoid
    terrain: [water]
    traits: [aquatic, hands]
    treasure: A
    young: 1d6
    leader: { titles: [chief, shoal-leader, elder], names: name-sea }
    ours: [young]
