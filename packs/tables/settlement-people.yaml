# People to meet in a settlement, each with a trade and a want.
tables:
  settlement-person:
    - "**{person}**, {a trade} with {a stammer|a loud laugh|one eyebrow}, will pay {2d6} gp for someone to {errand}."
    - >-
      **{person}**, the smith, longs to work {star iron|dragon scale|elven silver} once, and would do it for
      nothing.
    - "**{person}**, {a trade}, wants to join an expedition, and brings {a mule|a frying pan|an unwelcome mother}."
    - "**{person}**, a retired scout, trades directions for {drink}, and gets {better|worse|sadder} with each cup."
    - "**{person}**, {a trade} suffering from {ailment}, will try any cure and pay for it."
    - >-
      **{person}**, the priest of {saint}, needs {a new roof|a congregation|one good sermon} and heals those who
      help.
    - "**{person}**, {a trade}, is looking for {a kin} who left {1d6+1} years ago with {a instrument}."
    - "**{person}**, a child who runs errands, knows every {loose board|back door|dog's name} and wants a real knife."
    - "**{person}**, {a trade}, has inherited {a document} and wants it read aloud somewhere private."
    - "**{person}**, a herbalist, pays {2d6} gp for {moss from a tomb|a harpy's feather|mud from a monster's den}."
    - "**{person}**, {a trade} once fined for {crime}, wants a witness to clear the record."
    - "**{person}**, a map-maker who has never left home, buys {sketches|place names|paced distances} at 1 gp each."
    - >-
      **{person}**, {a trade}, is in love with {a official} and needs {a poem|a rival removed|a brave deed to
      claim}.
    - >-
      **{person}**, a gravedigger, offers cheap plots in advance and wants {a better spade|a day off|company at
      night}.
    - "**{person}**, {a trade} deep in debt, must sell {a valuable} by tomorrow and will take half its worth."
    - >-
      **{person}**, a one-armed soldier, teaches {a dirty trick|shield work|how to run away} for the price of
      supper.
    - >-
      **{person}**, a cook, wants to serve {giant crab|wyvern's egg|something with tentacles} before dying, and pays
      by the pound.
    - "**{person}**, {a trade}, collects {teeth|buttons|last words} and will swap {a trinket} for a new one."
    - >-
      **{person}**, a ballad-singer short of matter, will make the party {famous|feared|sound taller} for a true
      story.
    - "**{person}**, {a trade}, has a shed full of {goods} and wants guards to take it anywhere else."
    - "**{person}**, a failed wizard's apprentice, can cast *{light|sleep|read languages}* and wants a second spell."
    - >-
      **{person}**, {a trade} aged ninety, wants to be carried to see {a dragon|a battlefield|the sea} before the
      end.
    - >-
      **{person}**, a rat-catcher, has met something in the drains that {talks|wears a ring|sets traps}, and wants a
      second opinion.
    - "**{person}**, {a trade}, lost {a trinket} to a cheat and cares far more than it is worth."
    - >-
      **{person}**, a horse-dealer, is anxious to sell a fine mare that {bites priests|only turns left|goes home at
      night}.
    - "**{person}**, {a trade}, wants {a kin} talked out of {becoming an adventurer|a marriage|a pilgrimage}."
    - "**{person}**, a midwife, needs an escort on night calls and pays in {gossip|stitches|hot meals}."
    - >-
      **{person}**, {a trade}, is building {wings|a diving barrel|a better crossbow} and needs someone to try the
      invention.
    - >-
      **{person}**, a scribe, copies anything for 1 gp a page and wants {spectacles|red ink|to see a real spell
      book}.
    - >-
      **{person}**, {a trade}, has bet {2d4x10} gp that the party will {come back alive|be dead in a month|bring
      home a head}, and takes an interest.
    - >-
      **{person}**, a beggar who was once {a official}, sells advice on the law and wants clean clothes for a
      hearing.
    - >-
      **{person}**, {a trade}, wants lessons with the {weapon} before {a reunion|a duel|a brother gets out of
      gaol}.
    - >-
      **{person}**, a tanner, buys any hide and dreams of {working a dragon's|stuffing a basilisk|smelling of
      nothing}.
    - >-
      **{person}**, {a trade}, keeps {a bird} that repeats {half a password|a dying speech|a list of numbers}, and
      wants it explained.
    - >-
      **{person}**, a dwarf mason, finds fault with every wall and pays for rubbings of {old carvings|masons'
      marks|dungeon doors}.
    - "**{person}**, {a trade} newly widowed, wants a spouse's {weapon} put to good use and to hear how it does."
    - "**{person}**, a tooth-puller, wants {a troll's|an ogre's|a crocodile's} tooth for a shop sign."
    - "**{person}**, {a trade}, is sure that the world ends in {2d6} days, and is giving away {goods}."
    - "**{person}**, a halfling carrier, knows what everyone orders and wants {a guard dog|a partner|a softer seat}."
    - "**{person}**, {a trade}, needs a respectable stranger to pose as {a kin} for one dinner."
    - "**{person}**, a locksmith, pays {2d6} gp for any lock that takes more than a minute."
    - "**{person}**, {a trade}, swore to {errand} and is too {old|frightened|busy} to do it."
    - >-
      **{person}**, an elf who mends instruments, is waiting for a friend {sixty|eighty|a hundred} years late, and
      asks for news.
    - >-
      **{person}**, {a trade}, breeds {livestock} and wants a rival's prize animal {bought|borrowed|insulted in
      public}.
    - >-
      **{person}**, a schoolteacher, offers supper to anyone who will {frighten|inspire|mind} the pupils for an
      hour.
    - "**{person}**, {a trade}, dug up {a vessel} sealed with lead, and wants someone else to open it."
    - >-
      **{person}**, a pawnbroker, has an unclaimed {weapon} that {hums|weeps rust|points at the door}, and wants it
      gone.
    - >-
      **{person}**, {a trade}, is the sole survivor of an expedition, and wants {the bodies fetched|its leader named
      a coward|never to be asked}.
    - >-
      **{person}**, a brewer, wants water from {a holy spring|a cave pool|a giant's well} and will name the ale
      after whoever brings it.
    - "**{person}**, {a trade}, plays the {instrument} beautifully and wants an escort to a contest."
    - >-
      **{person}**, a painter, needs a model for {a dying hero|a devil|a saint's executioner} and pays 1 gp a
      sitting.
    - "**{person}**, {a trade}, has been left {a kin} to look after, and would pay for one quiet day."
    - "**{person}**, a dog-breeder, will lend {a tracker|a mastiff|a terrier} to anyone who will cure it of cowardice."
    - >-
      **{person}**, {a trade}, claims descent from the {house} family and pays for {epitaphs|old seals|portraits}
      that help the case.
    - >-
      **{person}**, a fortune-teller, has seen {the same death|a crown|nothing at all} in every palm this week, and
      wants to check a stranger's.
    - "**{person}**, {a trade}, wants a lodger evicted who {keeps snakes|chants|has not moved for a week}."
    - >-
      **{person}**, a bone-setter, charges nothing to those who let {students watch|the wound be sketched|a new
      method be tried}.
    - >-
      **{person}**, {a trade}, speaks {goblin|orcish|the giants' tongue} from years as a captive, and wants work as
      an interpreter.
    - >-
      **{person}**, a tailor, will dress the party at cost if they {wear the shop's name|bring back spider silk|tell
      people who made it}.
    - >-
      **{person}**, {a trade}, cannot sleep for {a neighbour's bell|a guilty memory|scratching in the wall}, and
      begs for help.
    - >-
      **{person}**, a well-digger, has struck {a roof|a stair|warm air} at forty feet and wants somebody armed to
      go first.
    - "**{person}**, {a trade}, is saving to buy {a kin} out of bondage and is {2d6x5} gp short."
    - >-
      **{person}**, a wrestler, offers 10 gp to anyone who lasts three rounds, and wants {a worthy match|to
      retire|a manager}.
    - "**{person}**, {a trade}, has a craving for {food} as made at home, and will pay absurdly."
    - >-
      **{person}**, a novice, must beg {2d6} gp before being let back in, and is {too shy|too rude|too honest} to
      manage it.
    - >-
      **{person}**, {a trade}, writes to a sweetheart never yet seen, and wants someone to go and {look|explain the
      portrait|propose}.
    - >-
      **{person}**, a trapper, has had {every snare sprung|a trap bitten in half|a thank-you note left in a snare}
      and wants company on the round.
    - >-
      **{person}**, {a trade}, is standing for office and pays 1 sp a head for {cheering|heckling the rival|looking
      like bodyguards}.
    - >-
      **{person}**, an astrologer, needs a star sighted from {a high place|a deep shaft|open water} on a certain
      night.
    - >-
      **{person}**, {a trade}, was cursed to {speak in rhyme|walk backwards on holy days|attract moths} and seeks
      whoever did it.
    - >-
      **{person}**, a cobbler, reads people's travels from their soles and wants {a strip of monster hide|to hear
      if the guess is right|an apprentice}.
    - "**{person}**, {a trade}, holds half of {a document} and will go shares with whoever finds the rest."
    - "**{person}**, a bell-ringer gone deaf, reads lips across the street and sells the results for {drink}."
    - "**{person}**, {a trade}, wants to be {kidnapped|reported dead|arrested} for a week, to see who cares."
    - "**{person}**, a retired burglar, advises on {locks|traps|dogs} for a tenth of the take, and misses the work."
    - "**{person}**, {a trade}, has twins who {fight|steal|prophesy}, and will pay to apprentice one far away."
    - >-
      **{person}**, a candle-maker, wants to know how long each sort burns underground, and gives {1d6+2} free for a
      report.
    - "**{person}**, {a trade}, lent {a tool} to an adventurer last year and asks every armed stranger about it."
    - >-
      **{person}**, a falconer, has lost a bird wearing {a ruby bell|a secret message|the ruler's ring} and has two
      days to find it.
    - >-
      **{person}**, {a trade}, recognises one of the party as {a lost cousin|an old debtor|a hero from a ballad},
      wrongly, and wants a word.
    - >-
      **{person}**, a porter, can carry double and asks only {double rations|never to go first|to be called a
      squire}.
    - "**{person}**, {a trade}, is making a book of {monsters|inns|epitaphs} and pays 2 gp an entry."
    - >-
      **{person}**, a washer of the dead, has found the same {tattoo|puncture|coin} on three bodies and wants
      someone to tell.
    - "**{person}**, {a trade}, won {a valuable} at dice and has been followed ever since, and wants a guard."
    - >-
      **{person}**, a glassblower, pays for {black sand|lightning glass|a look at a crystal ball} and throws in
      empty vials.
    - "**{person}**, {a trade}, owes a life to {an ogre|a goblin|a witch} and wants a gift delivered."
    - "**{person}**, a drover, has {2d6} {livestock} too many, and wants their owner found before there is talk."
    - "**{person}**, {a trade}, is to be married in {1d6+1} days and lacks {a ring|a witness|the nerve}."
    - >-
      **{person}**, a lawyer without clients, drafts {wills|company charters|threats} for 1 gp and hopes for a
      murder.
    - >-
      **{person}**, {a trade}, has vowed not to {wash|sit down|cut a hair} until {a kin} is avenged, and the
      neighbours will contribute.
    - "**{person}**, a fletcher, gives a dozen arrows for each {griffon|harpy|giant eagle} feather."
    - >-
      **{person}**, {a trade}, dreams nightly of a room with {a red door|seven chairs|a dry fountain}, and pays to
      hear if it exists.
    - >-
      **{person}**, a toymaker, wants true descriptions of monsters, the last batch having been {laughed at|too
      frightening|recognised}.
    - "**{person}**, {a trade}, is banned from the inn for {singing|prophesying|winning} and wants {drink} fetched."
    - >-
      **{person}**, a ferret-keeper, hires out an animal that will {carry a line through a pipe|fetch keys|smell out
      gold}, and wants it back.
    - "**{person}**, {a trade}, wants a stone from every {ruin|shrine|lair} that the party visits, for a garden wall."
    - >-
      **{person}**, a former cultist, knows {three passwords|the hymns|where the robes are made} and wants a new
      name.
    - "**{person}**, {a trade}, has outlived {three|four|five} spouses and is looking over the party."
    - >-
      **{person}**, a night watchman, has seen {lights|a second moon|the statue move} and wants one person to
      believe it.
    - "**{person}**, {a trade}, means to open an inn and seeks a partner with {2d4x50} gp and a trophy for the wall."
