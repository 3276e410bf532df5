# A campaign ten game nights in. Its lock file, beside it, keeps the journal true.
title: The Wending Vale
seed: wending
map:
  columns: 5
  rows: 4
  terrain: |
    forest    heavy-forest  forest+hills  hills   mountains
    farmland  forest        hills         hills   moor
    farmland  plains        plains        forest  moor
    plains    marsh         swamp         forest  hills
  rivers:
    - { name: The Wend, through: [0501, 0401, 0302, 0303, 0304] }
  roads:
    - { name: The Drove, through: [0103, 0203, 0303, 0403] }
roll: { lairs: 1d4, settlements: false }
party: { size: 6, move: 90, woodsman: true }
hexes:
  0103:
    known: true
    settlement: { name: Hatherby, size: village }
  0302:
    name: Gallows Edge
    lairs:
      L1: { monster: goblin, name: The Ash-Ear band, subhex: 404, number: 32 }
      L4: { monster: kobold }
  0202:
    lairs:
      L1: { monster: wolf, subhex: 605 }
  0203:
    lairs:
      L2: { monster: bandit }
  0204:
    lairs:
      L1: { monster: robber-fly }
      L3: { monster: sprite }
  0402:
    lairs:
      L1: { monster: ogre, name: The Toll Brothers, number: 3 }
journal:
  # First night
  - { day: 1, at: 0103, note: "The reeve of [[Hatherby]] offers 10 gp for a wolf's ears." }
  - { day: 1, heard: 0202-L1 }
  - { day: 2, at: 0202, via: [0203] }
  # Second night
  - { day: 3, visited: 0202-L1, note: Only cubs at home. The party waits in a tree. }
  - { day: 4, cleared: 0202-L1 }
  - { day: 5, at: 0103, via: [0203] }
  - { day: 5, heard: 0302-L1, note: "The reeve pays, and says that the wolves came down from Gallows Edge." }
  # Third night
  - { day: 7, at: 0302, via: [0203] }
  - { day: 9, explored: 0302, subhexes: [206, 306, 305, 405, 404] }
  - { day: 9, visited: 0302-L1 }
  - { day: 9, change: 0302-L1, number: 18, treasure: none, note: A night raid. Brother Osk is left behind. }
  # Fourth night
  - { day: 10, visited: 0302-L4 }
  - { day: 10, change: 0302-L4, stance: truce, note: "The kobolds will show a back way in, for the goblins' spoons." }
  - { day: 11, visited: 0302-L1 }
  - { day: 11, moved: 0302-L1, to: 0301, note: They flee north with Osk. }
  - { day: 12, secured: 0302-L1, note: Four hirelings hold the cave. }
  # Fifth night
  - { day: 13, at: 0402 }
  - { day: 15, visited: 0402-L1 }
  - { day: 16, cleared: 0402-L1, note: The last ogre goes off the bridge with it. }
  - { day: 22, explored: 0402 }
  # Sixth night
  - { day: 24, at: 0203, via: [0303] }
  - { day: 25, cleared: 0203-L2, note: The drovers can use the road again. }
  - { day: 26, at: 0103 }
  - { day: 26, change: 0103-S, trouble: "The **reeve** has run out of bounty money, and is paying in geese." }
  # Seventh night
  - { day: 40, note: Two weeks of rest and training. }
  - { day: 41, at: 0204, via: [0203] }
  - { day: 41, found: 0204-F3 }
  - { day: 42, cleared: 0204-L1 }
  - { day: 43, change: 0204-L3, stance: allied, note: The sprites hated the flies more than anyone. }
  - { day: 45, at: 0103, via: [0203] }
  # Eighth night
  - { day: 60, at: 0402, via: [0203, 0303] }
  - {
      day: 68,
      added: 0402-F7,
      name: The Company's Tower,
      kind: dwelling,
      subhex: 403,
      known: true,
      text: "A **timber tower** stands over the ogres' bridge, flying a goose.",
    }
  - { day: 68, patrolled: 0402 }
  # Ninth night
  - { day: 72, abandoned: 0302-L1, note: "The hirelings leave, unpaid." }
  - { day: 76, at: 0403 }
  - { day: 77, added: 0403-L7, spare: light-forest-1, note: Something has followed the timber carts. }
  - { day: 77, heard: 0403-L7 }
  # Tenth night
  - { day: 80, at: 0203, via: [0303] }
  - { day: 80, note: "A ransom note for Brother Osk, in his own hand: 300 gp, to be left at [[0302-F1]]." }
