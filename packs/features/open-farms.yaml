# What is found among worked fields.
features:
  open-scarecrow-court:
    kind: wonder
    terrain: [farmland]
    name: "The Straw {Assize|Jury}"
    text: >-
      Twelve **scarecrows** sit on a bench in a field, facing a thirteenth {in a wig|in a black cap|with a mallet}.
      A live {crow|hare|goat} is tethered before them on a charge of {trespass|theft|insolence}, and the stool for
      the defence is empty.
    secret: >-
      They nod or shake their heads when nobody is looking. A winning advocate is warned of ambush by every
      scarecrow passed; a loser's {hat|coat|left boot} is forfeit.
  open-unploughed:
    kind: terrain
    terrain: [farmland]
    name: "The {Goodman's|Owed} Corner"
    text: >-
      One **corner** of a rich field has never been ploughed, and stands head high in {weeds|thistles|flowers that
      nobody sowed}. The new tenant offers {2d6x5} gp to anyone who will cut the first furrow, since {the oxen
      kneel|the labourers have left|the plough keeps turning up on the roof}.
    secret: >-
      The corner is rent paid to something under the soil. It will take {a better corner|a yearly cheese|the
      tenant's hair} instead, if anyone thinks to ask down the hole.
  open-bull:
    kind: hazard
    terrain: [farmland]
    name: "{person}'s Bull"
    text: >-
      The short way lies through the pasture of {a prize|a famous|a borrowed} **bull**, who charges for 2d4 damage and
      is worth 200 gp unharmed. On his horn hangs {a satchel|a bridal wreath|a bailiff's chain}, whose owner is up
      on the shed.
    secret: >-
      He is {blind in the left eye|soothed by hymns|terrified of hens}, as any local child will reveal for a copper.
      The real prize bull was sold, and this one is dyed.
  open-moved-stone:
    kind: monument
    terrain: [farmland]
    name: "The Creeping {Mark|Boundary}"
    text: >-
      Two families with pitchforks face each other over a **boundary stone**, which has moved {1d6+2} yards in the
      night. Each accuses the other, although it has moved sideways, and both will pay in {food} for a stranger to
      sit up and watch.
    secret: >-
      It is moved by the ghost of {a surveyor|their common grandmother|a cheating tenant}, who cannot rest until it
      is back in place and cannot remember where that was.
  open-tithe-barn:
    kind: ruin
    terrain: [farmland]
    name: "The {Tithe|Abbot's} Barn"
    text: >-
      A vast **barn** sags on its posts, its doors still sealed with {a dead collector's|a dissolved abbey's|a
      deposed king's} wax. The walls rustle from end to end, and the neighbouring tenants would pay a share of {the
      grain|the timber|whatever is left} to whoever opens it first.
    secret: >-
      Several hundred rats leave at once, for 1d6 damage to anyone in the doorway. Behind the husks are {2d6+2}
      sound casks of {drink} and the collector.
  open-dovecote:
    kind: dwelling
    terrain: [farmland]
    name: "The Postmaster's {Cote|Loft}"
    text: >-
      The keeper of this **dovecote** {is gone|has been arrested|has eloped}, but the pigeons keep arriving. Some
      {2d10+10} unread messages are walking about on the rafters, and the bird with the {red|black|gilt} capsule is
      the hardest to catch.
    link:
      to: settlement
      text: >-
        That message comes from {target}, and reads "{send the money or else|they know, burn everything|it is
        twins}".
  open-last-sheaf:
    kind: shrine
    terrain: [farmland]
    name: "The {Corn|Straw} Mother"
    text: >-
      A **straw figure** twice life size sits in a shed, holding a sickle and a bowl. By custom the first stranger
      of the month must {dance with her|sleep at her feet|give her a lock of hair}, and the field hands have stopped
      work to watch.
    secret: >-
      A good sport finds their rations never spoil that season. Anyone who refuses finds straw in their
      {boots|food|mouth} each morning until they come back.
  open-mill:
    kind: ruin
    terrain: [farmland]
    name: "The {Runaway|Mad} Mill"
    tall: 45
    text: >-
      A derelict **windmill** turns furiously with its brake burnt out, and the dry stones are starting to smoke.
      The brake chain is on the top floor, above {sacks of old flour|a sleeping tramp|the miller's hidden savings},
      and the ladder shakes badly.
    secret: >-
      The stones catch fire in {1d4+1} turns. The brake was let off on purpose by {the miller's heir|a rival|the
      landlord}, whose glove is caught in the chain.
  open-hiring:
    kind: person
    terrain: [farmland]
    name: "The {Short|Missing} Hands"
    text: >-
      A **farmer** stands on a gate, offering triple wages and {drink} for one day's work at
      {ditching|carting|threshing}. The usual labourers are sitting along the wall in plain view, and will say only
      that {they are resting|it is a saint's day|they have bad backs}.
    link:
      to: folk
      text: >-
        The labourers have seen {target} {measuring the field|counting the workers|burying something there}, and
        want danger money.
  open-giant-gourd:
    kind: wonder
    terrain: [farmland]
    name: "The Champion {Gourd|Marrow}"
    text: >-
      A **gourd** the size of a cottage lies under an awning, guarded by {its sleepless grower|two armed aunts|a
      ring of geese}. It must be got to the judging without a bruise, and night watchmen are wanted against {a
      jealous cousin|slugs like dogs|whatever is knocking inside}.
    secret: >-
      It has been fed on {a stolen potion|holy water|the grower's blood} through a wick, which a night watchman
      will notice. By the day of the judging it will be able to roll by itself.
  open-sluice:
    kind: water
    terrain: [farmland]
    name: "The {Shared|Disputed} Sluice"
    text: >-
      One **sluice** feeds two farms, turn and turn about, timed by {1=a leaking bowl|a marked candle|the length of a
      hymn}. The water-judge has {died|absconded|married into one side}, and both households offer {food} and a bed
      to a stranger who will hold the key until morning.
    secret: >-
      Each side comes privately in the night with {2d6+3} gp. The {1=bowl|candle|hymn} has been tampered with by both, and
      the two frauds cancel exactly.
  open-geese:
    kind: delay
    terrain: [farmland]
    name: "The {Great|Long} Drove"
    text: >-
      Two thousand **geese** in little tar boots fill the gap between two fields, and take {1d4+1} hours to pass.
      The drover is {asleep on the move|nine years old|hoarse}, and pays a goose for every ten strays turned back.
    link:
      to: beasts
      text: >-
        The drove has been trailed for two days by {target}, which take {the stragglers|a dozen a night|only the
        white ones}.
  open-marl-pit:
    kind: resource
    terrain: [farmland]
    name: "The {Marl|Sweetening} Pit"
    value: 2d6x10
    text: >-
      A pit of **marl** that {doubles any crop|cures sour land|makes barley shoulder high} lies idle, with barrows
      standing ready. The diggers walked off on uncovering {a huge closed eye|a bronze door|a row of helmets,
      occupied}, and the owner will give a lease to whoever deals with it.
    secret: >-
      It is only part of a toppled {idol|tomb|fountain}, worth {2d4x50} gp to an antiquary. The foreman knows, and
      spread the fright to get the lease cheaply.
  open-plough-grave:
    kind: graveyard
    terrain: [farmland]
    name: "The Awkward {Furrow|Acre}"
    text: >-
      Every furrow in this field swerves round one **{grave|unmarked grave|soldier's grave}**. The ploughman has
      turned up {a jawbone|a spur|a ring} ten yards from it, then another farther on, and would like someone to
      tell him which way the occupant is heading.
    link:
      to: settlement
      text: >-
        The finds make a line towards {target}, where the dead person's {kin} still lives in comfort.
  open-hay-wain:
    kind: wreck
    terrain: [farmland]
    name: "The {Toppled|Spilt} Wain"
    text: >-
      An overturned **wagon** has buried a gateway in {straw|turnip tops|fleeces}, and its carter is refusing all
      offers of help with great urgency. The heap {coughs|clinks|has a boot sticking out}, and {an official} is
      riding this way.
    secret: >-
      Under it are {1d4+1} runaway bondsmen and their savings. The carter gives {2d6x5} gp for a distraction, which
      is {half|twice|exactly} the reward for turning them in.
  open-bee-wall:
    kind: resource
    terrain: [farmland]
    name: "The Untold {Bees|Hives}"
    value: 2d6x10
    text: >-
      Forty **hives** stand in a wall, heavy with honey and tied with {black ribbon|mourning knots|the keeper's
      garters}. Their keeper is dead and the bees attack all comers, since nobody has dared to go close and tell
      them {the news|who inherits|how it happened}.
    secret: >-
      Once told, the bees fly to the keeper's {kin} and settle on that door in the shape of an accusing hand. They
      then work for whoever told them.
  open-still:
    kind: dwelling
    terrain: [farmland]
    name: "The Hollow {Rick|Stack}"
    text: >-
      One **haystack** has a door in it, and a room inside with a bunk and {a copper still|a tub of illegal
      spirits|a very large brewing kettle}. The mash is ready and will spoil by tomorrow, and a note says "{taken up
      by the law|gone to be married|blind again}, please stir".
    concealed: "by someone who notices that the field birds are drunk"
    link:
      to: folk
      text: >-
        A standing order for {1d4+1} kegs is collected by {target}, who {pay in gold|accept no excuses|are due
        tonight}.
  open-blight:
    kind: hazard
    terrain: [farmland]
    name: "The Black {Ears|Rows}"
    text: >-
      The grain stacked in this field is flecked with **black spurs**, and the family who own it are {dancing on the
      roof|barking|preaching to the pigs}. They press fresh bread on all visitors, and a loaded cart stands ready
      for {market|an orphanage|the barracks}.
    link:
      to: settlement
      text: >-
        The cart is bound for the baker in {target}, where {a feast|a muster|a trial} is to be held in {1d4+1}
        days.
