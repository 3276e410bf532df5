# A cold coast in eight-mile hexes, with its own calendar, printed small and in black ink.
title: The Skerry Coast
seed: long night
map:
  columns: 6
  rows: 4
  climate: cold
  miles: 8
  orientation: pointy
  terrain: |
    ocean  ocean  moor   mountains     mountains     mountains
    ocean  moor   ocean  hills         forest+hills  mountains
    ocean  ocean  moor   heavy-forest  ?             ?
    hills  ocean  marsh  forest        lake          ?
roll: { lairs: 1d3, features: 1d4 }
rules: { otherBooks: true }
calendar:
  start: autumn
  months:
    - { name: Thaw, days: 40, season: spring }
    - { name: Eggtide, days: 30, season: spring }
    - { name: Nightless, days: 45, season: summer }
    - { name: Herring, days: 35, season: autumn }
    - { name: Slaughter, days: 35, season: autumn }
    - { name: Lamplight, days: 60, season: winter }
    - { name: Hunger, days: 60, season: winter }
    - { name: Icebreak, days: 60, season: winter }
weather: { days: 72 }
party: { size: 5, move: 120, ranger: true, navigator: true }
book:
  subtitle: Seventy days until the harbour freezes
  paper: a5
  theme: modern
  ink: black
hexes:
  0303:
    known: true
    name: Keel Ness
    text: |
      Brown heather runs down to a black beach. Every roof in sight is an **upturned boat**.
    settlement:
      name: Winterhithe
      size: village
      trouble: |
        The grain ship is nine days late, and the light on [[0104]] has been showing in the wrong place.
  0104:
    name: Widow Skerry
    roll: { lairs: 0 }
    features:
      F1:
        kind: wreck
        name: The Grain Ship
        subhex: 703
        text: |
          A fat **merchantman** sits on the rocks with her back broken. Gulls stand on the hatches, too full to fly.
        secret: |
          Half the barley is dry, and would see [[Winterhithe]] through the winter. The next violent storm breaks her up.
    lairs:
      L1:
        monster: berserker
        name: The Lamp Carriers
        subhex: 604
        number: 14
        text: |
          Outlaws in sealskins live in the **beacon house**, and walk its lamp along the cliff on a pony.
        secret: |
          They were put out of [[Winterhithe]] last winter, to save food. Each has kin there, and asks after them.
