# Graves, monuments and shrines, in mountains and hills.
features:
  mountains-climbers-yard:
    kind: graveyard
    terrain: [mountains]
    name: "The {Climbers'|Short} Churchyard"
    text: >-
      Graves face an unclimbed **peak**, each marked with {the height its owner reached|its owner's last words|what
      went wrong}. An iron box holds a prize for the first to the top, and every challenger adds {10 gp|a gold
      tooth|a month's pay}. There are {2d6+8} graves, and one dug ready, with {a spade|a rope|a packed lunch}
      beside it.
    secret: >-
      The box opens to a key that is on the summit, so {somebody has been there|the prize has a catch|the founder
      must have climbed it}. The route starts behind the {oldest|smallest|only blank} headstone.
  mountains-coffin-rest:
    kind: graveyard
    terrain: [highland]
    name: "The {Bearers'|Resting} Stone"
    text: >-
      A flat stone was set here for resting **coffins** {on their way over the hills|between parishes|while the
      bearers drank}. So many bearers {went no further|gave up here|died of the climb} that a graveyard has grown
      round it. A coffin lies on the stone now, with {2d6} gp on the lid and a label saying {"onward,
      please"|"anywhere sunny"|"not next to my brother"}.
    link:
      to: settlement
      text: >-
        The dead {trade} is expected in {target}, where the will leaves 100 gp to whoever carries the coffin in.
  mountains-painted-skulls:
    kind: graveyard
    terrain: [highland]
    name: "The {Painted|Garland} Skulls"
    text: >-
      For want of soil, the dead are kept in a **bone house**, each skull painted with its name and {a wreath|its
      trade|its worst fault}. The paints {stand ready|are still wet|have been knocked over}. One skull has been {put
      out on the step|turned to the wall|given two names}, and is back that way however often it is tidied.
    secret: >-
      It has been mislabelled as {its own worst enemy|its own mother-in-law|the hangman}. The register {under the
      altar|in the rafters|inside the largest skull} gives the right name, {person}, and repainting earns a dream of
      where {2d6x10} gp lies.
  mountains-count-cairns:
    kind: graveyard
    terrain: [highland]
    name: "The {Uncollected|Soldiers'} Stones"
    text: >-
      Each soldier of an army left a **stone** here {on the way to war|before a siege|when marching out}, to take it
      off again coming home. The heap is {twenty feet high|as big as a church|hardly smaller than it was}. An old
      {trade} has just arrived, {3d6+30} years late, and wants help finding one with {a white stripe|a hole in it|a
      face scratched on it}.
    secret: >-
      Finding it takes {1d4+1} hours. The veteran then tells where {the pay chest was buried|the general really
      died|the army's plunder lies}, and is not there when anyone looks round.
  mountains-eagle-table:
    kind: graveyard
    terrain: [mountains]
    name: "The {Sky|Eagles'} Table"
    text: >-
      The dead are left on this **high slab** for the great birds, which {wait in a row|circle all day|have grown
      bold}. They take anyone {lying down|asleep|dressed in white} for an offering. Beads, rings and {gold
      teeth|belt buckles|coins for the journey} have washed into a crack along one side, reachable only by someone
      lying flat.
    secret: >-
      Each turn yields 2d10 gp, for {1d4+2} turns, and brings a beak for 1d6 damage unless a friend keeps
      {singing|moving the searcher's legs|waving a cloak}.
  mountains-half-face:
    kind: monument
    terrain: [highland]
    name: "The {Unfinished|Altered} King"
    text: >-
      A **face** two hundred feet high is carved in the cliff, and has been recut for each new
      {ruler|conqueror|bishop} until little nose remains. Rotten scaffolding climbs to {one eye|an ear|the upper
      lip}. It now looks very like {a sheep|a turnip|one of the party}, and smoke stains run up from the left
      nostril.
    secret: >-
      The masons' lodge is inside, with tools worth {2d6x10} gp and {a gilded pupil|a marble tooth|a spare nose}
      that was never fitted. The scaffold {fails|sheds a plank|swings out} on 1-in-6 for each climber.
    tall: 200
  mountains-rocking-stone:
    kind: monument
    terrain: [highland]
    name: "The {Judging|Nodding} Stone"
    text: >-
      A ninety-ton **boulder** is so finely balanced that {a finger|a child|a perching crow} rocks it. It is said
      not to move for {the guilty|a liar|anyone with blood on their hands}. An accused {trade} is pushing at it now
      with both hands, watched by {2d4} neighbours with a rope, and it will not stir.
    secret: >-
      A pebble has been wedged underneath by the accuser, who is the one guilty of {crime}. Anyone who {walks round
      the back|lies down to look|sweeps under it} can see it.
  mountains-hill-figure:
    kind: monument
    terrain: [highland]
    name: "The {White|Scoured} Hound"
    text: >-
      A huge **hound** is cut into the slope in white stone, {running|jaws open|nose to the ground}. {Old marker
      pegs|Rows of dated stones|Scars in the turf} show that it has moved about {2d6} yards since they were set. Far
      ahead of it, nearly grown over, is the figure of {a hare|a child|a man looking back}, and tools for scouring
      lie by both.
    secret: >-
      Whichever figure is {scoured|weeded|given fresh stone} gains ground. A day's work on the quarry earns +1 on
      all attempts to flee for {a month|a week|one chase}; on the hound, +1 to hit anything fleeing.
  mountains-summit-chair:
    kind: monument
    terrain: [highland]
    name: "The {Surveyor's|High} Chair"
    text: >-
      A **stone seat** on a summit faces a ring of notches, each labelled with {what can be seen through it|a name
      and a distance|a place and a warning}. One label has been {chiselled off|plugged with clay|changed to
      "nothing"}. That notch shows {a roof where none should be|a patch of the wrong colour|a thin, steady smoke},
      but only to someone sitting on a cushion.
    link:
      to: dungeon
      text: >-
        The nameless notch points exactly at {target}, and {the distance|a warning|the name of its builder} is cut
        under the seat.
  mountains-tunnel-mouth:
    kind: monument
    terrain: [highland]
    name: "The {Widow's|One-Hammer} Cut"
    text: >-
      A **passage** thirty feet deep has been cut through a ridge by one person with {a hammer|a hammer and no
      help|a hammer and a grudge}, over {2d6+15} years. It lacks {the last yard|only a hand's breadth|so little that
      voices come through}. The hammer {lies on the cutter's grave|is still in the cutter's bony hand|hangs on a
      peg}, and {1d4+2} hours' work would finish the job.
    secret: >-
      Whoever breaks through may keep the hammer, which cracks {any stone or lock|any chain|any shield} at the third
      blow, {1d4+2} more times.
  mountains-wind-wheels:
    kind: shrine
    terrain: [highland]
    name: "The {Turning|Rattling} Prayers"
    text: >-
      Hundreds of little **windmills** turn on a ridge, each grinding out someone's {prayer|apology|thanks}. {A pot
      of grease and spare vanes|Blank vanes and a brush|Tools and a book of owners} are kept in a niche. One has
      been {jammed with a twig|set to run backwards|tied down with hair}, and bears the name {person}.
    link:
      to: settlement
      text: >-
        Its owner, {a trade} in {target}, has had nothing but ill luck, and would like to know whose work this is.
  mountains-carried-stone:
    kind: shrine
    terrain: [highland]
    name: "The {Burden|Penitents'} Chapel"
    text: >-
      A **chapel** is being built on the summit from stones carried up by {sinners|debtors and sinners|pardoned
      convicts}, sized to the sin. A heap waits at the bottom, with {a tariff|a pair of scales|a rack of shoulder
      pads}. The altar stone, marked for {regicide|betraying a guest|a sin left blank}, has lately been moved about
      halfway.
    secret: >-
      Carrying a fitting stone takes {1d3+1} hours and {lifts one minor curse|ends bad dreams|gives +1 on the next
      save}. The person moving the altar stone {works by night|wears a sack for a hood|sleeps under it}, and has a
      price of 500 gp on their head.
  mountains-boot-saint:
    kind: shrine
    terrain: [highland]
    name: "The {Cobbler|Footsore} Saint"
    text: >-
      A niche holds a figure of {saint}, almost hidden by **worn-out boots**. Travellers leave their own and {take
      any better pair|limp on in someone else's|pray for the next ten miles}. One very fine pair has been here for
      years, because it {is pointing the wrong way|is still warm|always comes back}.
    secret: >-
      The fine boots {never slip on rock|make no sound|never tire uphill}. Each night they walk {a hundred
      yards|half a mile} towards their first owner's unburied bones, with or without the wearer.
  mountains-echo-oracle:
    kind: shrine
    terrain: [highland]
    name: "The {Answering|Contrary} Cliff"
    text: >-
      A stone **pulpit** faces a cliff that returns every shout with {one word changed|a "not" put in|the last word
      improved}. Pilgrims call out their {plans|suitors' names|prices} and take the alteration as advice. The fee is
      {food}, left on a ledge, and the echo is {hoarse today|slow at mealtimes|known to giggle}.
    secret: >-
      {A herder's child|A bored outlaw|A retired judge} in a cave does the voice, and knows the country well. The
      advice about {paths|weather|what lives where} is sound; the rest is mischief.
  mountains-rock-flame:
    kind: shrine
    terrain: [highland]
    name: "The {Unfed|Everlasting} Hearth"
    text: >-
      A **flame** burns from a crack in bare rock, inside {a ring of seats|a roofless chapel|a circle of cooking
      pots}. Whoever shares it is kin until morning, by a custom that even {brigands|wolves|bailiffs} keep.
      Tonight's company so far is {a traveller} and {a bounty hunter|a large, quiet bear|two people in one set of
      shackles}.
    secret: >-
      The flame can be smothered with {a wet cloak|a flat stone|a helmet}, which ends the truce. The gas then
      gathers, and explodes for 3d6 damage if relit after {1d4+1} turns.
