# Altars, idols and holy places for any ground.
features:
  land-sanctuary-ring:
    kind: shrine
    terrain: [land]
    name: "The {Sanctuary|Mercy} Ring"
    text: >-
      Someone is clinging to the **iron ring** on this altar, while three armed people sit a few yards off, eating.
    detail: >-
      No blood can be shed within reach of the ring. The fugitive, a {horse thief|deserter|young poisoner}, has been
      holding it for {1d4+2} days, and the three are avengers. The fugitive offers {a buried purse|a year's
      service|the name of an accomplice} for a rescue, and the avengers offer {{2d4x10} gp} for prising the fingers
      loose.
    aftermath:
      days: 7
      text: "An **iron ring** is set in this altar, with a rag tied to it. There is a new grave a few yards off."
      detail: >-
        No blood can be shed within reach of the ring, but the last fugitive fell asleep and let go. The rag bears
        directions to a buried purse, and a plea to take it to a child.
  land-wound-saint:
    kind: shrine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Wounded|Scarred} Saint"
    text: >-
      A wooden **image** of {saint} is covered in gashes, burns and bites, and is almost cut through at the
      {neck|waist|knees}. A long way off, a {shepherd|soldier|pedlar} is staggering towards it, carrying {a child|a
      friend|an old man}.
    detail: "The image takes on the wounds of anyone who touches it, and can bear only one more cure."
  land-borrowed-eyes:
    kind: shrine
    terrain: [land]
    name: "The {Blind|Eyeless} Watcher"
    text: >-
      A seated **idol** has two empty sockets at the height of a kneeling person's face. Its plinth promises a sight
      of any one {person|place|lost thing}, as it is now, in return for {a day|three days|a week} of blindness. A rack
      of canes stands ready, and the last worshipper's tracks wander off {in circles|towards a drop|with a beast's
      prints over them}.
  land-beast-offerings:
    kind: shrine
    terrain: [land]
    name: "The {Beasts'|Wild} Altar"
    text: >-
      This low **altar** is made of {mud|packed hair and clay|gnawed bones}, and shows no mark of any tool. The tracks
      of many kinds of animal lead up to it, in file. On top lie {feathers and eggs|the best parts of several
      kills|bright pebbles}, and {a hunter's hand|a broken snare|a silver dog collar}.
    detail: "No human hand made it."
    concealed: "by someone who follows an animal that is carrying food and not eating it"
    link:
      to: animals
      text: >-
        Anyone who leaves {a bow|a day's meat|a fur cloak} here is let alone by {target} until they next shed an
        animal's blood.
  land-starved-god:
    kind: shrine
    terrain: [land]
    tone: [whimsical, eerie, grim]
    name: "The {Fallen|Forgotten} God"
    text: "A squat **idol** with a stained mouth lies on its back in the wreck of its canopy. It speaks, in a whisper."
    detail: >-
      It once had {a thousand oxen a year|nine cities|kings for servants}, and would now be grateful for {a mouse|a
      drop of blood|an egg}.
    secret: >-
      Once fed, it grants {{+1 to hit}|warning of ambush|+1 on saves} for a day. It asks twice as much each time, and
      can walk after the {fifth|sixth|seventh} meal.
  land-pillar-hermit:
    kind: shrine
    terrain: [land]
    name: "The {Hermit's|High} Pillar"
    text: "A hermit's **pillar** has a basket on a rope, and a shape wrapped in a blanket sits at the top."
    detail: >-
      Pilgrims fill the basket with {bread|dates|cheese} in return for shouted advice. Of late the advice has been to
      {bring meat|come alone|come back after dark}. Anyone who studies the shape sees that it is rather too large.
    secret: >-
      A {harpy|gargoyle|doppelganger} ate the hermit. It hauls up anyone who takes hold of the rope, and has {{2d6x20}
      gp} in offerings.
    tall: 50
  land-birthing-shelter:
    kind: shrine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Birthing|Mothers'} Shelter"
    text: >-
      Tiny {shirts|shoes|cradles} hang all over a **shelter** sacred to {saint}. From inside come the cries of a woman
      in labour.
    detail: >-
      No mother has ever died here. This one is alone, and needs {hot water|a steady pair of hands|a fire}. Between
      pains she says that six of her {husband's kin|former master's men|creditors} are two hours behind, and mean to
      take the child.
  land-name-eater:
    kind: shrine
    terrain: [land]
    name: "The {Murmuring|Whispering} Jar"
    text: >-
      A tall **stone jar** murmurs with many voices. A {grey-haired woman|young warrior|beggar} has an ear to the rim.
    detail: >-
      It holds the names that hunted people have whispered into it. No curse, writ or hound can find them afterwards,
      and no friend knows them. The listener will pay {{2d4x10} gp} for help in picking out {a name given up too
      hastily|a lost child's name|a murderer's name}.
  land-storm-mast:
    kind: shrine
    terrain: [land]
    name: "The {Thunder|Storm} Altar"
    text: >-
      An **iron mast** rises from an altar of fused stone. A warrior is chained to it in thick shackles, shouting for
      help, and the mast has begun to hum.
    detail: >-
      Warriors chain themselves here to be judged by lightning, and the few who live are {proof against it ever
      after|never afraid again|followed as prophets}. This one has {thought better of it|been tricked into it|dropped
      the key}.
    tall: 60
    aftermath:
      days: 1
      text: "An **iron mast** rises from an altar of fused stone. Blackened armour hangs from it in thick shackles."
      detail: >-
        Warriors chain themselves here to be judged by lightning, and the few who live are proof against it. The last
        was unwilling, and the family would pay {100 gp} to learn who turned the key.
  land-hearth-gods:
    kind: shrine
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Orphaned|Homeless} Gods"
    text: "Hundreds of thumb-sized **household gods** crowd a ledge. Each has a smoke-blackened face."
    detail: >-
      They were left by families who {died out|fled a war|took up a new faith}. Whenever nobody is looking they are
      nearer the edge, and one is already in {a pack|a hood|the cooking pot}.
    secret: >-
      Given a crumb at each meal, the stowaway {keeps the fire in|wakes its owner when thieves come|keeps food from
      spoiling}. If neglected, it {hides small things|sours the water|lets the fire wander}.
    concealed: "by someone who lights a fire close by, and hears a sigh"
  land-scapegoat-post:
    kind: shrine
    terrain: [land]
    tone: [whimsical]
    name: "The {Sleek|Tethered} Goat"
    text: >-
      A sleek goat stands by a **horned altar**. The {headman|priest|butcher} who holds its rope {has a broken arm|has
      been scorched by lightning|has been robbed to the shirt}.
    detail: >-
      A distant town loads its ill luck on to a goat here, and turns it loose. This year's has walked home
      {twice|three times|five times}. Its keeper has just dragged it back, and offers {{2d6x10} gp} to be rid of it
      alive.
    secret: >-
      The goat's keepers save at -1. It will go with anyone who {feeds it salt|scratches its ears|sings to it},
      including an enemy of the party.
  land-deaths-chair:
    kind: shrine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Last Guest's|Grey} Table"
    text: >-
      In a roofless **shrine**, two stools face each other over a {chess|dice|card} table. On one slumps a feverish
      {girl|old soldier|priest}, who begs someone to take over the game.
    detail: >-
      The dying are brought here to play for more time, and this one is too weak to go on. The other stool is always
      cold.
    secret: >-
      A stand-in rolls 2d6 against the unseen player's 7, adding 1 if they are {clever|wise|charming}. A win buys
      the patient ten more years, and a loss ages the stand-in as much.
  land-fire-walk:
    kind: shrine
    terrain: [land]
    tone: [heroic, eerie]
    name: "The {Ember|Burning} Aisle"
    text: >-
      Thirty feet of **live coals**, which nobody feeds, lead between low walls to an altar. On it lies {a red-bladed
      knife|a copper circlet|a glowing ring}. At the near end stand {2d4+1} pairs of unclaimed sandals, and the rule
      over the arch is "{1=carry nothing|do not hurry|carry another}".
    secret: >-
      The coals do {3d6 damage}, except to one who {1=goes empty-handed and barefoot|takes a full minute|bears a
      companion across}. The relic gives +2 to saves against fire.
  land-rival-faces:
    kind: shrine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Plastered|Twice-Holy} Shrine"
    text: >-
      The mild plaster face of {saint} is flaking from this **statue**, and an older one with {tusks|three eyes|a
      beak} looks out from beneath. A pilgrim with a pail of fresh plaster stands well back.
    detail: >-
      The pilgrim dares not go near. Since the crack opened, prayers here have been answered {promptly and cruelly|to
      the letter|at a neighbour's cost}.
    link:
      to: folk
      text: >-
        The older god is still worshipped by {target}, who will {pay well to see it uncovered|attack anyone who mends
        it|come for it at the new moon}.
  land-war-door:
    kind: shrine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Doors|Gates} of War"
    text: >-
      The bronze doors of a small square **temple** stand open, and a lone priest is straining to shut one. From the
      dark inside come {hoofbeats|the smell of smoke|distant screams} and a wind that {pushes outward|is hot as
      breath|carries arrows}.
    detail: "The doors stand open in wartime and shut in peace."
    secret: >-
      Closing them takes a combined Strength of {30|40|50}, and costs each helper {1d6 damage}. For a week after, all
      have +2 to reactions in the hex.
  land-hair-rope:
    kind: shrine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Shorn|Widows'} Rope"
    text: >-
      One great **rope** of plaited hair lies coiled round an altar, {streaked with grey|thick as an arm|white at the
      core} and hundreds of feet long. The free end {lifts and points|twitches|creeps along the ground} when a
      stranger comes in.
    detail: "Those who wait for someone missing cut off their hair here, and plait it on."
    link:
      to: dungeon
      text: >-
        A length cut with a promise to search will tug towards {target}, where one of the missing is {still
        alive|lying unburied|serving a new master}.
      inside: >-
        One of the missing of {target} has been here, and the rope tugs to a hollow behind the wall, where they are now.
  land-luck-scales:
    kind: shrine
    terrain: [land]
    tone: [whimsical, grim]
    name: "The {Even|Borrower's} Scales"
    text: >-
      A blindfolded **goddess** holds scales full of pebbles. Her plinth says to take the pebbles in pairs: a white
      lets its owner try one failed deed again, and a black undoes one success. Beside her lies a
      {gambler|thief|soldier}, killed by {a falling tortoise|a swallowed bee|a loose bootlace}.
    detail: "The body has a pocket full of white ones."
  land-serpent-sleep:
    kind: shrine
    terrain: [land]
    name: "The {Dreamers'|Sleepers'} Porch"
    text: >-
      Stone couches line a **porch** hung with clay {ears|hands|eyes}, and the floor is alive with
      {yellow|white|banded} vipers. A sick {child|soldier|merchant} hesitates at the steps.
    detail: >-
      The clay offerings are the thanks of the cured. The vipers make way for bare feet, and heap themselves on anyone
      who lies down. A night without flinching ({save vs paralysis}) ends any disease. The sufferer dares not try it
      alone.
  land-prayer-kites:
    kind: shrine
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Tethered|High} Prayers"
    text: >-
      Dozens of **kites** fly from a stone altar, in wind or calm, painted with prayers for {1=the
      sick|children|travellers}. One cord is as taut as a bar, and goes up out of sight. Something is tugging on it,
      {in threes|harder every minute|like a fish}.
    secret: >-
      An hour's hauling brings down the kite with an answer tied to it: {1=a potion of healing|a living baby, and a
      mother's name|a scroll of *bless*, addressed to the party}.
  land-robbed-reliquary:
    kind: shrine
    terrain: [land]
    tone: [heroic, eerie, grim]
    culture: [lowland]
    name: "The {Empty|Robbed} Reliquary"
    text: >-
      The grille of this **wayside shrine** has been wrenched off, and the {hand|jaw|heart} of {saint} is gone. The
      painted saint has turned to face the way that it went, and {weeps|points|has drawn a sword}. Sick pilgrims are
      camped round about, too weak to go home.
    link:
      to: folk
      text: >-
        The relic is with {target}, who {cannot sleep for its knocking|are using it to cure their own sick|bought it
        in good faith}. Its return earns one *cure disease* for each bearer.
  land-lent-years:
    kind: shrine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Twin|Joined} Beds"
    text: >-
      Two **stone beds** lie side by side under a canopy, joined by a channel. Carvings show a corpse laid on one and
      a {friend|parent|lover} on the other, and then both walking away, the second {with a stick|white-haired|bent
      double}. A skeleton lies on each bed, and they are holding hands.
    secret: "The beds raise anyone dead less than {three days|a week|a month}, at a cost of 4d10 years to the giver."
    concealed: "by someone who has carried a dead companion for a day"
  land-hunters-due:
    kind: shrine
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Huntress's|Horned} Mast"
    text: >-
      A **mast** crowned with {horns|jawbones|skulls} has bare meat hooks, and its offering stone has been
      {split|fouled|overturned}. Fine hunting clothes lie in a heap, and among them huddle {1d4+2} frightened
      {hares|goats|pigs}.
    detail: >-
      Hunters owe a goddess a share of each kill here, and the clothes are a noble party's. One of the animals wears a
      signet ring. They look from the visitors' weapons to the hooks and back.
