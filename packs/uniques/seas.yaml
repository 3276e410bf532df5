# Unique monsters and persons of the open water.
monsters:
  wreck-clerk:
    name: wreck clerk
    plural: wreck clerks
    stats:
      { ac: 4, hd: 9**, attacks: "pen 1d8", thac0: 11, move: 60, swim: 150,
        saves: 8 9 10 10 12, morale: 10, alignment: lawful, xp: 2300,
        special: "a ship whose name it writes sinks within a week" }
    number: 1
    inLair: 50
    size: medium
    mind: clever
    organisation: solitary
    terrain: [water]
    traits: [undead, sailor, hands, unique]
    treasure: E
    leader: { titles: [], names: name-undead }
  walking-figurehead:
    name: walking figurehead
    plural: walking figureheads
    stats:
      { ac: 3, hd: 10*, attacks: "ram 3d8", thac0: 11, swim: 180,
        saves: 6 7 8 8 10, morale: 10, alignment: neutral, xp: 1600,
        special: "damages ships; takes command of any hull she fastens to" }
    number: 1
    inLair: 0
    size: large
    mind: clever
    organisation: solitary
    terrain: [water]
    traits: [aquatic, hands, unique]
    leader: { titles: [], names: person }
  ghost-net:
    name: ghost net
    plural: ghost nets
    stats:
      { ac: 8, hd: 14*, attacks: "6 meshes 1d4 + entangle", thac0: 9, swim: 60,
        saves: 4 5 6 5 8, morale: 12, alignment: neutral, xp: 2300,
        special: "entangled victims drown; only edged weapons and fire harm it" }
    number: 1
    inLair: 0
    size: huge
    mind: dim
    organisation: solitary
    terrain: [water]
    traits: [aquatic, unique]
    leader: { titles: [], names: name-sea }
  wind-swallower:
    name: wind swallower
    plural: wind swallowers
    stats:
      { ac: 6, hd: 15*, attacks: "bite 4d8", thac0: 9, swim: 90,
        saves: 4 5 6 5 8, morale: 8, alignment: neutral, xp: 2300,
        special: "stills the wind for a league; belches a gale once a day" }
    number: 1
    inLair: 65
    size: huge
    mind: dim
    organisation: solitary
    terrain: [ocean]
    traits: [aquatic, unique]
    treasure: G
    leader: { titles: [], names: name-sea }
  lure-child:
    name: lure child
    plural: lure children
    stats:
      { ac: 4, hd: 12**, attacks: "bite 4d6", thac0: 10, swim: 150,
        saves: 6 7 8 8 10, morale: 9, alignment: chaotic, xp: 2700,
        special: "the child is a lure on a stalk; swallows whole on 19 or 20" }
    number: 1
    inLair: 40
    size: huge
    mind: clever
    organisation: solitary
    terrain: [ocean]
    traits: [aquatic, darksight, unique]
    treasure: D
    leader: { titles: [], names: person }
  barnacle-admiral:
    name: barnacle admiral
    plural: barnacle admirals
    stats:
      { ac: 1, hd: 11*, attacks: "cutlass 2d8, anchor 2d10", thac0: 11, move: 60, swim: 60,
        saves: 6 7 8 8 10, morale: 11, alignment: chaotic, xp: 1900,
        special: "touch crusts a victim to the deck (save vs petrify)" }
    number: 1
    inLair: 45
    size: large
    mind: clever
    organisation: solitary
    terrain: [ocean]
    traits: [sailor, hands, unique]
    treasure: A
    leader: { titles: [], names: person }
lairs:
  wreck-clerk:
    names:
      - "{leader} the Registrar"
      - "{leader} of the Wet Ledger"
    signs:
      - "a ship's name board, neatly ruled through"
      - "a slick of ink, with a quill in it"
    dens:
      - "The lair is a **skiff** with a high desk, riding level in any sea, stacked with {ledgers|name boards}."
      - "The lair is a bell **buoy**, with a hatch in its side and {office hours|a list} painted on it."
    situations:
      - text: >-
          {leader} hails each vessel and asks its **name**, with the spelling. The month's quota is {one|two} short.
        secret: "A vessel without a name cannot be entered. One renamed within the week is also safe."
      - text: >-
          {leader} has a sailor down as **drowned** who is still alive, and wants the error corrected. The fee is {a
          wreck's position|a page torn out}.
        secret: "The sailor now has five children. The clerk would accept a ducking, if properly witnessed."
      - text: >-
          A shipowner is rowing out with a **bribe** and a list of {rivals|over-insured hulls}. The party's vessel
          is on it.
  walking-figurehead:
    names:
      - "{leader} the Shipless"
      - "{leader} of the Painted Eyes"
    signs:
      - "flakes of gilt along the waterline"
      - "a ship's carved figure, floating with its head wrenched off"
    dens:
      - "The haunt is the water over her **wreck**, where she has set the crew {at their posts|in their hammocks}."
      - "The haunt is a raft of **hulls** that she has worn out, each with {a hole|finger marks} at the bow."
    situations:
      - text: >-
          {leader} fastens to a **bow**, and drives the ship to finish her last voyage. The port is {1d6+2} days
          off.
        secret: >-
          It sank long ago, and she will take the ship down to it unless shown a harbour with that name painted up.
      - text: >-
          {leader} seeks the **captain** who left her to burn for the insurance, and tows anyone who {has news|will
          carry a summons}.
        secret: "She was carved from the likeness of his daughter, who is alive and would testify."
      - text: >-
          {leader} is riddled with **worm**, and will give a season's fair passage for {copper sheathing|pitch and
          new paint}. She is vain, and watches faces.
  ghost-net:
    names:
      - "{leader} the Unhauled"
      - "{leader} of the Long Catch"
    signs:
      - "a line of cork floats, moving against the wind"
      - "a seal's skeleton, knotted in twine"
    dens:
      - "The haunt is a slow **eddy**, where a mile of mesh hangs full of {bones|boats|anchors}."
      - "The haunt is a **shoal** ringed with floats, some of which are {skulls|sealed bottles}."
    situations:
      - text: >-
          The net has fished alone for a century, and longs to be **hauled**. It lays its rope across every
          {deck|oar}, and waits a little.
        secret: "Hauling takes twenty people a day. Emptied and praised, it lies still, and there is salvage in it."
      - text: "The net has learned about **bait**, and keeps a live {trade} on a hatch cover, waving."
        secret: "It lets go anything that slips through a ring a foot wide, and can be argued with about sizes."
      - text: >-
          The net has caught something **holy**, which glows and sings below. {Priests|Sea folk} will pay to have
          the right three knots cut.
  wind-swallower:
    names:
      - "{leader} the Becalmer"
      - "{leader} Slack-Sail"
    signs:
      - "gulls sitting on the water, too tired to fly"
      - "a candle flame leaning towards one spot on the sea"
    dens:
      - "The lair is a glassy **calm**, with a pale dome at its centre and {hulks|rafts} all round."
      - "The lair is a ring of rotting **ships**, lashed into a town, with {gardens|a gallows} on deck."
    situations:
      - text: >-
          {leader}, a fish blown up like an island, eats the wind and waits for **crews** to die. Those here have
          begun {drawing lots|on the rigging}.
        secret: "It is ticklish under the gills. One laugh blows every ship {2d6} miles."
      - text: >-
          {leader} sells back one **breeze** for each {song|corpse}, and a captain has been paying very regularly.
        secret: "The captain has had enough wind to leave for months, and stays to inherit the other cargoes."
      - text: >-
          {leader} has swallowed a **hurricane**, and is creaking. It begs for a surgeon with {a very fine needle|a
          tap}, and for nobody to panic.
  lure-child:
    names:
      - "{leader} the Foundling"
      - "{leader} of the Little Lamp"
    signs:
      - "a small light, bobbing against the swell"
      - "a child's voice, far from any boat"
    dens:
      - "The lair is a **deep** over which a cradle floats, always {dry|in the same place}."
      - "The lair is a ring of white **rocks**, evenly spaced and pointed, round {a dinghy|a sandbar}."
    situations:
      - text: >-
          {leader} is a child with a lantern, growing from the brow of something **vast**. The child has begun
          warning boats away, and is being {punished|starved}.
        secret: "Cut free, the child lives, and is an ordinary child. The rest follows, blind, for ever."
      - text: >-
          {leader} does not know what lies **below**, and cannot think why rescuers keep vanishing. The child asks
          for {a story|a blanket}.
        secret: "The jaws close only when the child is lifted. Anyone may sit and talk."
      - text: >-
          A bereaved {captain|fishwife} has taken {leader} for a lost **daughter**, and brings out boatloads of
          passengers to keep her fed.
  barnacle-admiral:
    names:
      - "{leader} the Encrusted"
      - "{leader} of the Standing Crew"
    signs:
      - "a drifting hat, heavy with shells"
      - "signal flags of weed, ordering all ships to heave to"
    dens:
      - "The lair is a **flagship** grown solid with shell, her crew cemented to {the ropes|the oars}."
      - "The lair is a **reef** in the shape of a fleet, from which {orders|groans} are heard."
    situations:
      - text: >-
          {leader} swore that no hand should leave the ship until **victory**, and presses more from each passing
          deck. The enemy has been {an ally|extinct} for a century.
        secret: "Any vessel that hoists the old enemy's flag and surrenders ends the oath."
      - text: "The crew are planning a **mutiny**, at an inch a year, and whisper for {a chisel|vinegar}."
        secret: "The admiral knows, longs for it, and will fight as hard as honour requires."
      - text: >-
          {leader} invites captains to **dine**, and is excellent company. Guests who sit longer than {an hour|three
          courses} cannot get up.
