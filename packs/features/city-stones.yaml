# Monuments, ruins, graves and shrines in a city.
features:
  city-talking-statue:
    kind: monument
    terrain: [city]
    name: "Old {Noseless|Stumpy|Gossip}"
    text: >-
      A battered **statue** is pasted every night with rude verses about {the great|the clergy|the judges}, and the
      whole city comes to read them. The {official} offers {2d4x50} gp for the poet, and today's verse is about the
      party.
    secret: >-
      The verses are by {that same officer's spouse|a school of nuns|the guard set to watch it}, who has excellent
      sources and will trade one scandal for another.
  city-swap-head:
    kind: monument
    terrain: [city]
    name: "The {Current|Thrifty} Ruler"
    text: >-
      A bronze **horseman** has a head that unscrews, to save money when {the government changes|there is a coup|a
      ruler falls from favour}. The spares are kept in a shed, and the custodian is alarmed to find that someone has
      {polished an old one|delivered a new one|stolen the next}.
    link:
      to: settlement
      text: >-
        The order came from {target}, paid in advance by {a trade} with surprising amounts of money.
  city-clock:
    kind: monument
    terrain: [city]
    name: "The {Moral|Judging} Clock"
    tall: 100
    text: >-
      At each hour the **great clock** sends out figures of Death, {a miser|a drunkard|a judge} and a fool. Lately
      the fool has had the face of a real citizen, who then {goes bankrupt|falls in love|disappears}, and the next
      to appear wants it looked into.
    secret: >-
      The clock-winder carves the faces, and only means them as warnings. They come from overhearing {a
      fortune-teller|a moneylender|a gang}, whose room shares a wall with the works.
  city-bankrupt-stone:
    kind: monument
    terrain: [city]
    name: "The {Bare|Bankrupts'} Stone"
    text: >-
      Any debtor who sits three times on this **stone**, {bare|in a nightshirt|shouting the total} and at noon, goes
      free of all debts. A once-great {merchant|abbess|general} means to try tomorrow, and needs guards for the
      walk, as the creditors have hired {wrestlers|a tailor|dogs}.
  city-nail-post:
    kind: monument
    terrain: [city]
    name: "The {Journeymen's|Iron} Stump"
    text: >-
      Every travelling {smith|locksmith|farrier} has driven a nail into this **post**, which is bound with a lock
      that has never been picked. The guild offers {2d4x50} gp and its freedom to whoever succeeds, at a gold piece
      a try.
    secret: >-
      The lock is solid, with no works at all. The guild pays the prize quietly to anyone who notices and {keeps
      silent|fakes a near miss|joins the committee}.
  city-arena-homes:
    kind: ruin
    terrain: [city]
    name: "The {Lodgers'|Tenanted} Arena"
    tall: 80
    text: >-
      Two hundred families live in the arches of a ruined **arena**, and {grow beans|keep goats|dry washing} on the
      sand. The old beast lifts have begun working again by themselves, and last night brought up {fresh straw|a
      gnawed helmet|a keeper asking for the lions}.
    link:
      to: beasts
      text: >-
        The cages below connect with the den of {target}, which are learning to {ride the lift|work the latch|come
        at feeding time}.
  city-old-gate:
    kind: ruin
    terrain: [city]
    name: "The {Stranded|Inner} Gate"
    text: >-
      The city has outgrown this **gate**, which stands in {a market|a schoolyard|somebody's garden} with no wall.
      Its hereditary porter still locks it nightly, and says that what it keeps out does not know how to go round;
      the key has just been {stolen|pawned|bent}.
    secret: >-
      The porter is right. If it stands open at midnight, {1d6+2} {skeletons|wolves|drowned soldiers} from an old
      siege come through the arch, from nowhere, in good order.
  city-baths:
    kind: ruin
    terrain: [city]
    name: "The Emperor's {Baths|Furnace}"
    text: >-
      Roofless **baths** serve as {a goat market|a rope walk|a rag fair}, though one pool is still hot and nobody
      knows who stokes it. The stallholders would like it {warmer|cooler|explained}, and have opened a hatch, from
      which comes the sound of a shovel.
    secret: >-
      A bronze stoker has run out of fuel and is burning {the foundations|old coffins|the city archives}, from
      below. It obeys anyone wearing a towel.
  city-half-temple:
    kind: ruin
    terrain: [city]
    name: "The {Unfinished|Endless} Dome"
    tall: 90
    text: >-
      A **temple** has been building for {two centuries|nine reigns|longer than the records go}, and one end is a
      ruin while the other is not begun. The fund is always just short, and a new clerk of works wants protection
      while {counting the masons|opening the strongroom|measuring the treasurer's house}.
    secret: >-
      Every stone laid by day is taken down by night and sold back to the fund. The whole ward lives by it,
      including {the bishop|the watch|the clerk's own mother}.
  city-razed-plot:
    kind: ruin
    terrain: [city]
    name: "The Traitor's {Gap|Plot}"
    text: >-
      A **gap** in a fine street marks a house {pulled down by law|razed for treason|demolished on a king's oath},
      where nothing may ever be built. People avoid walking through where the walls were, and a cat has been seen
      going up the stairs and {sleeping|hunting|being stroked} on the second floor.
    secret: >-
      The house is still there to anyone who {knocks|walks in backwards|carries the cat}. The upstairs study holds
      {a valuable} and the names of the other plotters.
  city-bone-cellar:
    kind: graveyard
    terrain: [city]
    name: "The {Arranged|Patterned} Dead"
    text: >-
      The **bones** of forty thousand citizens line a crypt in patterns, with {a chandelier|a working clock|a coat
      of arms}. The artist needs just one more {very tall thighbone|perfect skull|left hand} to finish, and keeps
      looking at one of the party and offering a deposit.
    secret: >-
      The patterns are a summoning circle, copied from a book by someone who just liked the design. Any magic-user
      sees it; when finished it will {raise them all|open a door|ring like a bell for a year}.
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
        The carts are emptied at {target}, where somebody {pays for them|sorts them|sends back the ones that will
        not do}.
  city-cage-graves:
    kind: graveyard
    terrain: [city]
    name: "The {Caged|Guarded} Graves"
    text: >-
      Iron **cages** cover the newer graves, against {the anatomy students|the surgeons' porters|a college of
      physicians}. A family too poor for one offers {a trinket} for {1d4+2} nights' watch, and a polite young person
      with a sack offers {2d6+5} gp for one night's inattention.
    secret: >-
      The deceased sold the body in advance, to {two|three|five} different surgeons, and is not in the grave or
      dead.
  city-strangers-slab:
    kind: graveyard
    terrain: [city]
    name: "The {Strangers'|Unclaimed} Window"
    text: >-
      The city's **unclaimed dead** lie behind a grille for three days, with {their belongings|their clothes|the
      contents of their pockets} hung above. One has {a valuable} and has been claimed by {1d4+2} weeping widows,
      and the keeper wants help in devising a test.
    secret: >-
      All the widows are genuine. Each holds one line of the directions to {2d4x100} gp, and they could be brought
      to {share|form a company|blows} by anyone who introduces them properly.
  city-wall-tomb:
    kind: graveyard
    terrain: [city]
    name: "The {Foundation|Walled} Guest"
    text: >-
      A small **tomb** is built into the footing of the city wall, with a hole for passing in {toys|sweets|picture
      books}. The voice inside has held the wall up for three centuries, and would like {a day off|someone its own
      age|to know if it may come out yet}.
    concealed: "by someone who follows the children at dusk"
    secret: >-
      A willing stand-in can take the weight for a day, at the cost of 1d6 hit points. The grateful child knows
      every {tunnel|crack|hidden door} in the city.
  city-god-street:
    kind: shrine
    terrain: [city]
    name: "The {Small|Penny} Gods"
    text: >-
      Sixty **shrines** the size of {cupboards|hat boxes|kennels} line an alley, each to a god of one thing. The god
      of {lost buttons|dry socks|second helpings} is down to a single dying worshipper, and is making remarkable
      offers to passers-by.
    secret: >-
      A convert gets one small miracle a week, strictly within the god's field. The god next door, of {stubbed
      toes|sour milk|wrong change}, takes it personally.
  city-sanctuary-ring:
    kind: shrine
    terrain: [city]
    name: "The Sanctuary {Ring|Knocker}"
    text: >-
      Whoever holds the **bronze ring** on this temple door cannot be {arrested|touched by the law|served with a
      writ}. {A trade} wanted for {crime} has held it for {1d4+2} days, watched by two constables, and a second
      fugitive is now running up the street.
    secret: >-
      The ring is held on by one worn bolt, and the law says nothing about the door. The {sexton|elder
      constable|fugitive's mother} has noticed, and will lend pincers for a consideration.
  city-foundling-wheel:
    kind: shrine
    terrain: [city]
    name: "The Turning {Cradle|Hatch}"
    text: >-
      A **revolving hatch** in {a convent|a hospital|a priory} wall takes in foundlings with no questions asked. Last
      night it received {a dragon's egg|a very small old man|a baby with a crown}, and the sisters want the
      depositor traced from half a playing card.
    link:
      to: folk
      text: >-
        The other half is held by one of {target}, who {watches the wall nightly|wants it back|was only the
        courier}.
  city-rat-chapel:
    kind: shrine
    terrain: [city]
    name: "The Rats' {Chapel|Tithe}"
    text: >-
      In a cellar **chapel**, the ward pays its rats a weekly cheese to stay out of {the houses|the cradles|the
      granary}. The treaty has held for years, but someone has {brought in a cat|watered the cheese|killed an
      envoy}, and a rat in a small chain of office is waiting.
    concealed: "by someone who follows a cheese being carried downstairs with candles"
    secret: >-
      The breach was arranged by {a rat-catcher|a cheesemonger|a younger rat}, whose prints are in the butter. War
      begins in {1d4+1} nights; a peacemaker may ask the rats one question a year.
  city-curse-box:
    kind: shrine
    terrain: [city]
    name: "The {Denouncing|Lion's} Mouth"
    text: >-
      A stone **mouth** in a temple wall takes written accusations, which are read out each week before {saint}. A
      frantic {trade} posted one in anger last night, and offers {2d6x5} gp to anyone with a thin arm.
    secret: >-
      The box also holds an accusation against the party, of {crime}, in the handwriting of {their landlord|a
      hireling|someone they have yet to meet}.
