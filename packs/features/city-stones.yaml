# Monuments, ruins, graves and shrines in a city.
features:
  city-talking-statue:
    kind: monument
    terrain: [city]
    name: "Old {Noseless|Stumpy|Gossip}"
    text: >-
      A battered **statue** is pasted every night with rude verses about {1=the great|the clergy|the judges}, and the
      whole city comes to read them. A stung {1=treasurer|archdeacon|magistrate} offers {2d4x50} gp for the poet's name.
      The latest verse mocks the party.
    secret: >-
      The poet is {married to the one who offers the reward|a nun who nurses the rich|the guard set to watch the
      statue}, and will trade one scandal for another.
  city-swap-head:
    kind: monument
    terrain: [city]
    name: "The {Bronze|Changing} Ruler"
    text: >-
      The head of this bronze **horseman** is changed whenever a ruler dies. The present ruler is {in good
      health|only twenty|newly crowned}, yet a new head has just been delivered, and the frightened custodian offers
      {2d6x5} gp to learn whose face it is.
    link:
      to: settlement
      text: >-
        The head shows {the ruler's exiled cousin|a dismissed general|the ruler's bastard son}, who is hiring
        assassins in {target}.
  city-clock:
    kind: monument
    terrain: [city]
    name: "The {Moral|Judging} Clock"
    tall: 100
    text: >-
      At each hour the **great clock** sends out a figure of Death, leading {a miser|a drunkard|a fool}. Three times
      lately that second figure has worn the face of a real citizen, who soon {drowned|died of poison|disappeared}.
      The owner of the fourth face begs for guards.
    secret: >-
      The clock-winder carves the faces as warnings, having overheard the murder plans of {hired killers|a cult|the
      captain of the watch}.
  city-bankrupt-stone:
    kind: monument
    terrain: [city]
    name: "The {Bare|Bankrupts'} Stone"
    text: >-
      Any debtor who sits on this **stone** at noon and {names every creditor|shouts the total|strips to the shirt}
      goes free of all debts. A ruined {merchant|abbess|general} means to try tomorrow and offers one last ring for
      an escort, since the creditors have hired {wrestlers|kidnappers|a crossbowman}.
  city-nail-post:
    kind: monument
    terrain: [city]
    name: "The {Journeymen's|Iron} Stump"
    text: >-
      Every travelling {smith|armourer|farrier} has driven a nail into this **post**, which is bound with a lock that
      has never been picked. The locksmiths' guild offers {2d4x50} gp to whoever opens it, and charges 1 gp a try.
    secret: >-
      The lock is solid, with no works at all. Anyone who notices is {paid to keep silent|offered a share|followed by
      the guild's bruisers}.
  city-arena-homes:
    kind: ruin
    terrain: [city]
    name: "The {Lodgers'|Tenanted} Arena"
    tall: 80
    text: >-
      Two hundred families live in the arches of a ruined **arena**, and {grow beans|keep goats|dry washing} on the
      sand. The old beast lifts have begun working again, and last night brought up {warm, bloody straw|a freshly
      gnawed helmet|the shoe of a missing child}. The families want someone to ride one down.
    link:
      to: beasts
      text: >-
        A tunnel joins the cages below to the den of {target}, which have learned to {tread on the lift's lever|wait
        under the shafts|come when the chains rattle}.
  city-old-gate:
    kind: ruin
    terrain: [city]
    name: "The {Stranded|Inner} Gate"
    text: >-
      The city has outgrown this **gate**, which stands in {a market|a schoolyard|a garden} with no wall on either
      side. Its porter locks it nightly, saying that what it keeps out cannot go round. The key has just been
      {stolen|pawned by the porter's son|dropped down a drain}.
    secret: >-
      The porter is right. If the gate is still unlocked at midnight, {1d6+2} {skeletons|zombies|wights} from an old
      siege march out of the empty arch and begin the sack.
  city-baths:
    kind: ruin
    terrain: [city]
    name: "The Emperor's {Baths|Furnace}"
    text: >-
      Roofless **baths** serve as {a goat market|a rope walk|a rag fair}. One pool is still hot, though nobody stokes
      it, and lately the paving has begun to {sag|crack|smoke}. Under a hatch, a shovel can be heard at work.
    secret: >-
      A bronze stoker has run out of fuel and is burning {the piles that hold up the floor|the roof props of its own
      tunnels|the cellar beams of the whole street}. It obeys whoever holds the bath-master's rod, which lies in the
      hot pool.
  city-half-temple:
    kind: ruin
    terrain: [city]
    name: "The {Unfinished|Endless} Temple"
    tall: 90
    text: >-
      This **temple** has been {two centuries|nine reigns|five lifetimes} in the building, and one end is a ruin
      while the other is not begun. The last clerk of works {fell from the scaffold|was crushed by a block|was found
      in the lime pit}, and the new one wants a bodyguard.
    secret: >-
      Every stone laid by day is taken down by night and sold back to the builders. The whole ward lives by the
      fraud, and {the bishop|the watch captain|the master mason} kills to keep it going.
  city-razed-plot:
    kind: ruin
    terrain: [city]
    name: "The Traitor's {Gap|Plot}"
    text: >-
      A **gap** in a fine street marks where a plotter's house was {pulled down by law|burnt by the hangman|razed on a
      king's oath}. Nothing may be built there. A cat often climbs stairs that are not there, to {sleep|wash itself|be
      stroked by unseen hands} in mid-air.
    secret: >-
      The house is still there to anyone who {knocks|walks in backwards|carries the cat}. The upstairs study holds
      {a valuable} and the names of the other plotters.
  city-bone-cellar:
    kind: graveyard
    terrain: [city]
    name: "The {Arranged|Patterned} Dead"
    text: >-
      The **bones** of forty thousand citizens line a crypt, set out in rings and spirals under {a chandelier of
      ribs|a dome of jawbones|a canopy of spines}. The sexton who arranges them needs one more {long
      thighbone|perfect skull|left hand} to finish, and offers 50 gp for it.
    secret: >-
      The pattern came to the sexton in dreams, and any magic-user knows it for a summoning circle. When finished it
      will {raise all forty thousand|open a door for a demon|call up the plague that killed them}.
  city-stacked-yard:
    kind: graveyard
    terrain: [city]
    name: "The {Risen|Brimming} Churchyard"
    text: >-
      This **burial ground** has been filled so often that it stands level with {the bedroom windows|the gutters|the
      temple roof}. Its wall is bulging over {a bakery|a school|a law court}, and the sexton pays by the cartload
      for removals, after dark and without questions.
    link:
      to: dungeon
      text: >-
        The carts are emptied at {target}, where a hooded buyer {pays by the skull|is wiring the bones
        together|searches every load for one particular corpse}.
  city-cage-graves:
    kind: graveyard
    terrain: [city]
    name: "The {Uncaged|Poor Man's} Grave"
    text: >-
      Iron **cages** cover the newer graves, to keep out {anatomy students|surgeons' porters|body snatchers}. A poor
      family offers {a week's suppers|a wedding ring|its only blanket} for {1d4+2} nights' watch on an uncaged one. A
      stranger with a sack offers {2d6+5} gp for one night's inattention.
    secret: >-
      The buried man took a sleeping draught to escape {the gallows|his creditors|a gang}, and will wake in his
      coffin tonight. The stranger is his accomplice.
  city-strangers-slab:
    kind: graveyard
    terrain: [city]
    name: "The {Strangers'|Widows'} Grille"
    text: >-
      The city's **unclaimed dead** lie behind a grille for three days, with their belongings on show. One man, found
      with {a ruby ring|a purse of foreign gold|a jewelled dagger}, has been claimed by {1d4+2} weeping widows, and
      the keeper asks how to choose.
    secret: >-
      He married them all. Each holds one line of the directions to {2d4x100} gp, and {none knows what the line
      means|the eldest has guessed as much|one of them poisoned him}.
  city-wall-tomb:
    kind: graveyard
    terrain: [city]
    name: "The {Foundation|Walled} Guest"
    text: >-
      A child's **tomb** is built into the footing of the city wall, with a hole through which people pass
      {toys|sweets|candle ends}. The voice inside says that it has held the wall up for three centuries, and asks {for
      one day's rest|whether its mother is coming|whether it may come out yet}.
    concealed: "by someone who follows the street children to the foot of the wall"
    secret: >-
      A willing stand-in can take the weight for a day, at the cost of 1d6 hit points. The grateful ghost knows
      every {tunnel|buried strongroom|hidden door} in the city.
  city-god-street:
    kind: shrine
    terrain: [city]
    name: "The {Pocket|Penny} Gods"
    text: >-
      Sixty **shrines** the size of {cupboards|hat boxes|kennels} line an alley, each to a god of one thing. The god
      of {lost buttons|dry socks|second helpings} is down to a single dying worshipper, and is making remarkable
      offers to passers-by.
    secret: >-
      A convert gets one small miracle a week, strictly within the god's field. The god next door, of {stubbed
      toes|sour milk|wrong change}, takes any conversion personally.
  city-sanctuary-ring:
    kind: shrine
    terrain: [city]
    name: "The Sanctuary {Candle|Walk}"
    text: >-
      A fugitive may walk unharmed from this **temple** to the city gate, for as long as one holy candle stays
      alight. {A trade} wanted for {crime} offers {2d6x5} gp for an escort. The accuser's kin line the route with
      {bellows|buckets|wet sheets}.
    secret: >-
      The {sexton|chandler|priest} has been bribed to cut the wick an inch down, and a seam shows in the wax.
  city-foundling-wheel:
    kind: shrine
    terrain: [city]
    name: "The Turning {Cradle|Hatch}"
    text: >-
      A **revolving hatch** in {a convent|a hospital|a priory} wall takes in foundlings with no questions asked.
      Last night it received a baby {with a crown in its blanket|that casts no shadow|with scales down its spine},
      and half a coin. The sisters want the other half traced.
    link:
      to: folk
      text: >-
        The other half is held by one of {target}, who {watches the wall nightly|now wants the child back|was paid
        to kill the child and could not}.
  city-rat-chapel:
    kind: shrine
    terrain: [city]
    name: "The Rats' {Chapel|Tithe}"
    text: >-
      In a cellar **chapel**, the ward pays its rats a weekly cheese to stay out of {the houses|the cradles|the
      granary}. The treaty has held for years, but someone has {brought in a cat|watered the cheese|killed an envoy},
      and a rat in a small chain of office is waiting for an explanation.
    concealed: "by someone who follows a cheese being carried downstairs with candles"
    secret: >-
      The breach was arranged by {a rat-catcher short of work|a grain dealer with stock to sell|a younger rat that
      wants the chain}. War begins in {1d4+1} nights; whoever prevents it may ask the rats one question a year.
  city-lions-mouth:
    kind: shrine
    terrain: [city]
    name: "The {Denouncing|Lion's} Mouth"
    text: >-
      A stone **lion's mouth** in a temple wall takes unsigned accusations, and those named are {arrested|put to the
      question|branded} at the week's end. {A trade} denounced {a brother|a daughter|an old friend} in anger last
      night, and offers {2d6x5} gp to get the paper back.
    secret: >-
      Another paper inside accuses the party of {crime}, in the handwriting of {their landlord|a hireling|a rival}.
