# Hazards and delays, in jungle.
features:
  jungle-ant-column:
    kind: hazard
    terrain: [jungle]
    name: "The {Black|Marching} Ribbon"
    text: >-
      A column of **soldier ants** ten yards wide {pours across the way|is bridging a stream with its own bodies|has
      just stripped a tapir}, with {everything that can run|a wave of spiders|rats and lizards} fleeing before it.
      Crossing costs {1d6 damage|1d4 damage and all food|an hour of painful grooming}. In its path, {1d4+1} turns
      away, is {a hammock containing|a litter containing|a cage containing} {a fevered traveller|a sound sleeper|a
      prisoner, tied in}.
    secret: >-
      The occupant is {a trade}, who repays rescue with {a valuable}. The ants will not cross {ash|lamp
      oil|vinegar}, and {turn aside for a carcass|scatter in smoke|follow a trail of honey anywhere}.
  jungle-falling-fruit:
    kind: hazard
    terrain: [jungle]
    name: "The {Helmet|Thudding} Grove"
    text: >-
      Spiked **fruit** as heavy as anvils drop from a great height here, {every minute or so|whenever the wind
      stirs|helped by monkeys}. Each person crossing is hit on 1-in-6 {for 1d8 damage|and stunned for a turn|and
      loses a shield or pack}. One fruit feeds four and smells {of drains|of old feet|like a battlefield}, and a
      dented helmet lies beside the ripest.
    link:
      to: beasts
      text: >-
        Anyone who {carries|has eaten|has trodden in} the fruit is followed by {target}, from up to {1d4+1} miles
        away.
  jungle-sting-leaves:
    kind: hazard
    terrain: [jungle]
    name: "The {Velvet|Soft} Leaves"
    text: >-
      Broad, **furry leaves** crowd both sides of the way, just right for {wiping a brow|bedding|a private purpose}.
      {No insect has bitten them|They shimmer with fine hairs|Animal trails bend round them}. A sword, a pack and
      {a pair of breeches|one gauntlet|a bedroll} lie abandoned among them, and a trail of broken branches leads
      off at a run.
    secret: >-
      A touch burns for {1d4+1} days (-2 to hit), unless the hairs are pulled out with {wax|resin|honey}. The pack
      holds {3d6x5} gp, {a document} and {no spare clothes|a herbal with one page missing|a pot of useless salve}.
  jungle-old-traps:
    kind: hazard
    terrain: [jungle]
    name: "The {Forgotten|Old} War"
    text: >-
      This stretch is sown with **traps** from a war long over: {pits, spring spears and hanging logs|nooses and
      spiked gates|deadfalls and dart tubes}. Most {have rotted|have already caught something|are furred with moss}.
      Each traveller sets off a sound one on 1-in-6, for 1d8 damage, and some have been repaired with {new
      cord|strips of uniform|grey human hair}.
    secret: >-
      One soldier is still at his post, and has marked the safe way with {knotted grass|snail shells|split leaves}.
      He will stand down for anyone who {outranks him|brings written orders|can name his old captain}.
  jungle-corpse-flower:
    kind: hazard
    terrain: [jungle]
    name: "The {Butcher's|Carrion} Bloom"
    text: >-
      A **flower** two yards across lies open on the ground, stinking of {dead meat|bad fish|an opened grave}. The
      smell clings for {1d3+1} days to anyone who comes within ten feet, and {doubles encounter checks|spoils any
      parley|brings a cloud of flies}. In its central well, among the flies, lies {a valuable}.
    link:
      to: beasts
      text: >-
        The scent is irresistible to {target}, who will {roll on|follow|try to bury} whoever carries it.
  jungle-leaf-floor:
    kind: hazard
    terrain: [jungle]
    name: "The {Springy|False} Floor"
    text: >-
      {The ground turns springy|The ground sways at each step|A staff pushed into the ground drops out of sight},
      and {treetops poke up through it|birds are heard underfoot|a cool draught rises from it}. It is a **mat of
      roots** grown {a yard thick|thin as a basket|over old rope netting} across {a ravine|a sinkhole|a buried
      courtyard}. Walkers are safe if they {keep ten feet apart|crawl|follow the thickest root|go one at a time},
      but {a mule|anyone in plate|a fight} would go through, and one ragged hole already shows a long drop.
    secret: >-
      Fifty feet below lies the last expedition's baggage, with {goods} worth {2d6x10} gp and {a document}.
  jungle-sleep-trumpets:
    kind: hazard
    terrain: [jungle]
    name: "The {Nodding|Trumpet} Arbour"
    text: >-
      {White|Apricot|Violet} **trumpet flowers** roof a dry, level, inviting glade. Their scent is {heavy and
      sweet|like warm bread|like clean linen}. Several animals lie about in it, breathing slowly, with creepers
      grown over their legs, and so does {a traveller}, who appears to have been there for {a week|a month|some
      years}.
    secret: >-
      Each turn here needs a save vs poison to {stay awake|remember why to leave|keep from lying down}. Sleepers
      neither age nor starve, and {wake an hour after being dragged clear|can be woken with pepper|share one long
      dream}.
  jungle-hook-palms:
    kind: delay
    terrain: [jungle]
    name: "The {Wait-a-Bit|Fish-Hook} Brake"
    text: >-
      Climbing palms trail **hooked whips** across every gap, and can be got through {only backwards|only on the
      belly|one barb at a time}, in {1d4+1} hours. They have collected a good deal from earlier travellers,
      including hats, {a wig|an ear|a bridal veil} and a purse that hangs just too far in.
    secret: >-
      The purse holds {4d6} gp. Whoever goes for it is held fast, and takes {an hour and 1d4 damage|two friends and
      most of a shirt|a haircut and 1d4 damage} to cut out.
  jungle-fallen-giant:
    kind: delay
    terrain: [jungle]
    name: "The {Fallen|Toppled} Grandfather"
    text: >-
      A **fallen tree** {thirty feet thick|split by lightning|with an axe still in its stump|undermined by treasure
      hunters} has brought down a wall of {wreckage|vines and hornets|splintered trunks} that takes {1d4+1} hours to
      get round. It is hollow, {wide enough for a mule|with room to crawl|with a rope strung through it}, and
      {daylight shows|a draught blows in|something blocks the light now and then} at the far end. The inside is
      {carpeted with bats|knee-deep in beetles|hung with someone's washing}, and {takes one turn|takes a turn to get
      through|has one rotten place in the floor|rolls a little under any weight}.
    secret: >-
      The crown, which nobody has ever reached before, holds {2d4} {orchids|rare ferns|golden snails} worth 20 gp
      each to {a collector|a poisoner|a perfumer|a court physician}, if {kept damp|kept in the dark|delivered within
      a week}.
  jungle-monkey-toll:
    kind: delay
    terrain: [jungle]
    name: "The {Thieves'|Chattering} Mile"
    text: >-
      **Monkeys** drop on every party here and make off with {one small, vital thing|the map|the tinderbox}.
      {Chasing it|Coaxing it back|Waiting for them to tire of it} takes {1d4+1} hours. They will swap it at once for
      {a mirror|a hat|anything that the owner pretends to prize more}, and their chief wears {a trinket} with great
      dignity.
    secret: >-
      Their hoard is in a fork sixty feet up: {2d6} keys, eleven spoons and {a valuable}.
  jungle-red-slide:
    kind: delay
    terrain: [jungle]
    name: "The {Red|Buttered} Hill"
    text: >-
      A slope of wet **red clay**, {scored by fingers|with one root for a handhold|below a dangling rope}, sends
      climbers back to the bottom {again and again|on their faces|in a heap}, for {1d4+1} hours. Everyone ends up
      {the same colour from head to foot|unrecognisable|ten pounds heavier}. Each slide {uncovers a little
      more|knocks a piece off what is left|polishes another yard} of {a stone staircase|a huge carved lip|a buried
      cart}.
    link:
      to: folk
      text: >-
        Red clay is the dress of {envoys|mourners|suitors} among {target}, who will treat the party accordingly.
  jungle-root-bridge:
    kind: delay
    terrain: [jungle]
    name: "The {Growing|Unready} Bridge"
    text: >-
      A **bridge of living roots** is being trained across {a gorge|a ravine full of thorns|a torrent}, and needs
      about {2d6} more years, {by its gardener's reckoning|if the goats let it alone|since someone cut the best
      strand}. The climb down and up, {through leeches|past the last bridge's wreck|by a ladder of vines}, takes
      {1d4+1} hours. Its gardener will {allow a rope across the gap|lend a swinging vine|show a hidden ford|work the
      basket hoist}, if travellers {go barefoot|tie in a few shoots on the way|promise to come back for the
      opening}.
  jungle-moth-storm:
    kind: delay
    terrain: [jungle]
    name: "The {Yellow|Blinding} Drift"
    text: >-
      Millions of **butterflies** fill the forest so thickly that {nobody can see a yard|torches are smothered|it is
      hard to breathe|the ground is slick with them}, and the way takes {1d3+1} hours longer. They settle on
      {anything salty|eyes and lips|anything blue}. A person-shaped mass of them stands a little way off, and
      {waves|is slowly walking this way|has not moved at all}.
    secret: >-
      Underneath is {a salt carrier who would like some help|a statue with pearl eyes, worth 100 gp|nothing, once
      they lift}.
