# Hazards and delays, in desert and badlands.
features:
  dry-flood-slot:
    kind: hazard
    terrain: [dry]
    name: "The {Smooth|Scoured} Narrows"
    text: >-
      A shady **slot canyon** {with a floor of rippled sand|just wide enough for a mule|strewn with drowned
      {livestock}} cuts {1d4+1} hours off the way. {Its walls are polished|Dried mud coats its walls|Names and dates
      climb its walls|Its walls are scored by fingernails}, and a tree trunk is jammed across it thirty feet
      overhead with {a saddle|a cradle|a pack} hanging from it. There are {only two places|just three ledges|very
      few places} where a person could climb out, {marked with paint|hung with rotten rope|and thorns guard the way
      up}.
    secret: >-
      On 1-in-6 a flood comes from {rain far away|a burst natural dam|a storm out of sight} (4d6 damage, save vs
      breath for half), and {sweeps off the baggage|leaves the way choked with mud|carries its victims back to the
      start}. {A cold wind|A smell of mud|A rush of lizards} gives {two|three|five} rounds' warning to {anyone in
      front|anyone who has stopped to listen|the animals, who bolt}. The hanging thing holds {3d6x5} gp and {a
      trinket}.
  dry-dust-sink:
    kind: hazard
    terrain: [dry]
    name: "The {Flour|Soft} Bowl"
    text: >-
      A hollow is filled with **dust** so fine that it ripples like water and swallows {a thrown stone|a spear
      without a sound|a lizard now and then}. It {looks just like|is a shade paler than|is only smoother than} the
      firm ground around. {A lance|A tent pole|A banner} sticks up from the middle, and lizard tracks cross by one
      crooked line only.
    secret: >-
      The tracks follow {a rock rib|a buried wall|the spine of something} a foot wide. At the bottom, twelve feet
      down, sits a rider with {a valuable}; anyone who falls in chokes in {1d4+2} rounds.
  dry-false-lake:
    kind: hazard
    terrain: [dry]
    name: "The {Liar's|Promised} Lake"
    text: >-
      A **lake** with {trees and white walls|sails on it|people bathing} shimmers to one side, always about a mile
      off. {Beasts|Hirelings|Thirsty animals} pull towards it and must be held. Many tracks turn that way, and a
      cairn at the turning bears the words {"it is not"|"we checked"|"count to a thousand and look again"}.
    secret: >-
      Following wastes {1d4+2} hours and {a day's water|a pack animal's strength|everyone's temper}. It leads past
      those who kept going, whose packs hold {goods} worth {2d6x10} gp.
  dry-only-shade:
    kind: hazard
    terrain: [dry]
    name: "The {Welcome|Only} Shade"
    text: >-
      One great **overhang** {offers the only shelter for miles|keeps off sun and wind|could hide twenty
      riders|shelters a stack of cut thorn}, with {a soft, sandy floor|a ready-built hearth|paintings of people
      dancing}. The roof is pocked with thousands of {small holes|cracks|little mud tubes}, and {is oddly free of
      soot|rustles faintly|has been half plugged with rags}. Earlier campers, carrying {goods}, have left {a ring of
      ash right round their beds|their boots on poles|in a hurry, without their kettle}.
    secret: >-
      {Scorpions|Centipedes|Pale spiders} drop from the holes {when a fire warms the rock|at the smell of cooking|as
      soon as all is dark and still|at the sound of snoring}. Each sleeper is stung on 2-in-6 (save vs poison or {be
      helpless for a day|lose the use of an arm for a day|rave until noon|swell too much to wear armour}); {a
      stretched blanket|a cold camp|a live hen} prevents it.
  dry-hollow-clay:
    kind: hazard
    terrain: [dry]
    name: "The {Piped|Rotten} Ground"
    text: >-
      Rain has tunnelled {this clay slope|the only way up this slope|this inviting ridge|the floor of this gully}
      into **hidden pipes** under {a thin lid|a crust like pastry|a skin of gravel}. Each rider breaks through on
      2-in-6 and {falls ten feet|lames a mount|is wedged to the waist}; {walkers who probe are safe but slow|a line
      of goat droppings marks firm ground|the ground is sound wherever thorn grows}. From one fresh hole comes
      {braying|swearing in a foreign tongue|a cool draught}, and beside it lies {a garment}.
    link:
      to: dungeon
      text: >-
        One pipe has been {shored|swept|marked with arrows} by someone, and holds a dropped sketch of the way into
        {target}.
  dry-burning-seam:
    kind: hazard
    terrain: [dry]
    name: "The {Smoking|Baked} Ridge"
    text: >-
      **Smoke** leaks from a ridge where {a coal seam|a bed of oily shale|a buried forest} has burnt for centuries.
      The ground is warm enough to {cook on|dry boots|hatch eggs} and inviting on a cold night. Dead
      {birds|foxes|moths} lie in the hollows, and yellow crystals worth {2d6} gp grow round each vent.
    secret: >-
      Anyone sleeping in a hollow must save vs poison or {never wake|wake blind for a day|wake too weak to stand}.
      The crest is safe, as {a ring of old tent pegs|a living bush|an ants' nest} shows.
    tall: 150
  dry-devil-yard:
    kind: hazard
    terrain: [dry]
    name: "The {Dancing|Spinning} Floor"
    text: >-
      Half a dozen **dust devils** circle this flat at all times, and drift towards anything that
      {flaps|shines|runs}. One will snatch a loose item and {blind its owner for a turn|fling it a hundred
      yards|leave another in its place}. The tallest has been carrying {a garment} and a purse round for years.
    secret: >-
      A thrown {knife|cupful of water|shoe} collapses a devil for one round. The purse holds {4d6} gp, and the
      others {give chase for a mile|scatter the camp that night|fall flat, as if shocked}.
  dry-jumping-thorn:
    kind: delay
    terrain: [dry]
    name: "The {Clinging|Wait-a-While} Acres"
    text: >-
      A belt of **barbed scrub** sheds joints that seem to leap at {passers-by|ankles|anything warm}. Picking a way
      through takes {1d4+1} hours, or one hour and {1d4 damage each|everyone's cloak|a lamed mule}. In the thick of
      it stands {a traveller}, keeping perfectly still and asking quietly for a comb.
  dry-walking-dune:
    kind: delay
    terrain: [desert]
    name: "The {Walking|Hungry} Dune"
    text: >-
      A **dune** two hundred feet high lies across the way, and takes {1d4+1} hours to climb. It {moves a few yards
      a year|hums as it goes|smokes at the crest}. At the front it is swallowing a stone house, and at the back it
      is giving up {another|an orchard|a wagon, still loaded}.
    secret: >-
      What is emerging has been buried for a century, along with {a valuable}. Digging for it brings down a slide on
      2-in-6 (save vs paralysis or {be buried|lose the spade|be swept to the bottom}).
  dry-gully-maze:
    kind: delay
    terrain: [dry]
    name: "The {Thousand|Wrinkled} Gullies"
    text: >-
      Identical **gullies** {branch and rejoin|end in blank walls|double back on themselves} for miles, costing
      {1d4+1} hours. Three earlier {travellers|surveyors|fugitives} have marked routes, in chalk, in charcoal and
      with little heaps of stones. The {chalk|charcoal} marks grow shakier as they go, and begin to include remarks.
    secret: >-
      The stone heaps lead out {in half the time|by way of a seep|after one nasty climb}. The shaky marks end at
      their maker, who has {a trinket}, {3d6} gp and {a last request|a pulse, just}.
  dry-locust-march:
    kind: delay
    terrain: [dry]
    name: "The {Marching|Crawling} Carpet"
    text: >-
      Wingless **locusts** cross the way in a column {half a mile wide|ankle deep|that rustles like rain}, and take
      {1d4+1} hours to pass. Wading through costs every scrap of {rope|fodder|linen} not shut in a box. Roasted,
      they {are good eating|taste of nuts|keep for a month}, and a sack can be filled in minutes.
    link:
      to: settlement
      text: >-
        The column will reach the fields of {target} in {1d4+2} days, and a warning would be {worth
        something|laughed at|paid for in grain}.
  dry-grit-wind:
    kind: delay
    terrain: [dry]
    name: "The {Scouring|Rasp} Gap"
    text: >-
      Wind drives **grit** {through this gap|between two leaning crags|down this cutting|under this natural arch}
      hard enough to {strip paint|frost a glass|draw blood}, dropping only once in {1d4+1} hours. {A walled
      shelter|A rack of leather masks|A cairn worn to a spike} stands at each end, with {a tally of the lulls|a rope
      to haul along|a warning to blindfold the animals|the polished bones of a mule}. Travellers peg out rusty gear
      to be polished, and {a trade} has not come back for {a breastplate|a set of pans|a sword worn thin as a leaf}.
  dry-cut-bank:
    kind: delay
    terrain: [dry]
    name: "The {Sudden|Long} Drop"
    text: >-
      A dry **gorge** only twenty feet wide runs for miles in both directions, and going round takes {1d4+2} hours.
      The bridge is {down to one rope|lying at the bottom|two posts and a memory}. On the far side sits {a trade}
      with a plank, who wants {5 gp a head|a gallon of water|to hear a good reason}.
  dry-boulder-shells:
    kind: delay
    terrain: [dry]
    name: "The {Clinker|Cinder} Field"
    text: >-
      Black **clinker** as sharp as broken pots covers the ground, and beasts must be led across in {1d4+1} hours
      {with their feet wrapped|over spread blankets|one at a time}. {Worn-out shoes|Bloody rags|Mule skeletons} line
      the way. A cleared path starts off well, but its maker {died halfway|was walking in a curve|has put up a toll
      gate}.
