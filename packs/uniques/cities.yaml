# Unique monsters and persons of city streets.
monsters:
  extra-lodger:
    name: extra lodger
    plural: extra lodgers
    stats:
      { ac: 6, hd: 6**, attacks: "strangle 2d4", thac0: 14, move: 120,
        saves: 10 11 12 13 14, morale: 7, alignment: chaotic, xp: 725,
        special: "everyone remembers it as family (save vs spells)" }
    number: 1
    inLair: 90
    size: medium
    mind: clever
    organisation: solitary
    terrain: [city, farmland]
    traits: [hands, trackless, unique]
    treasure: D
    leader: { titles: [], names: person }
  drain-oracle:
    name: drain oracle
    plural: drain oracles
    stats:
      { ac: 5, hd: 9*, attacks: "3 tendrils 1d8", thac0: 11, move: 60, swim: 90,
        saves: 8 9 10 10 12, morale: 8, alignment: neutral, xp: 1600,
        special: "disease; knows whatever has been washed away" }
    number: 1
    inLair: 95
    size: huge
    mind: clever
    organisation: solitary
    terrain: [city, swamp]
    traits: [amphibious, darksight, light-shy, unique]
    treasure: B
    leader: { titles: [], names: name-sea }
  tallow-notary:
    name: tallow notary
    plural: tallow notaries
    stats:
      { ac: 7, hd: 7**, attacks: "touch 1d8 + seal", thac0: 13, move: 90,
        saves: 8 9 10 10 12, morale: 8, alignment: lawful, xp: 1250,
        special: "seals mouths and eyes with wax (save vs paralysis); oaths before it are fatal to break" }
    number: 1
    inLair: 90
    size: medium
    mind: clever
    organisation: solitary
    terrain: [city]
    traits: [hands, unique]
    treasure: E
    leader: { titles: [], names: person }
  roof-shepherd:
    name: roof shepherd
    plural: roof shepherds
    stats:
      { ac: 4, hd: 5**, attacks: "crook 1d8", thac0: 15, move: 180,
        saves: 10 11 12 13 14, morale: 8, alignment: neutral, xp: 425,
        special: "calls sleepers to walk (save vs spells); never falls" }
    number: 1
    inLair: 40
    size: medium
    mind: clever
    organisation: solitary
    terrain: [city, hills]
    traits: [hands, darksight, light-shy, unique]
    treasure: C
    leader: { titles: [], names: name-fey }
  pest-piper:
    name: pest piper
    plural: pest pipers
    stats:
      { ac: 6, hd: 8**, attacks: "touch 1d6 + disease", thac0: 12, move: 120,
        saves: 8 9 10 10 12, morale: 9, alignment: chaotic, xp: 1750,
        special: "carries a plague; cannot pass a chalked door" }
    number: 1
    inLair: 35
    size: medium
    mind: clever
    organisation: solitary
    terrain: [city, open]
    traits: [hands, unique]
    treasure: C
    leader: { titles: [], names: person }
  door-collector:
    name: door collector
    plural: door collectors
    stats:
      { ac: 2, hd: 10**, attacks: "slam 2d10", thac0: 11, move: 90,
        saves: 6 7 8 8 10, morale: 9, alignment: neutral, xp: 2300,
        special: "opens a door in any surface; shuts a foe elsewhere for 1d6 turns (save vs spells)" }
    number: 1
    inLair: 70
    size: large
    mind: clever
    organisation: solitary
    terrain: [city, light-forest]
    traits: [hands, unique]
    treasure: E
    leader: { titles: [], names: name-giant }
lairs:
  extra-lodger:
    names:
      - "{leader} the Relation"
      - "{leader} of the Back Room"
    signs:
      - "one more place laid than there are people"
      - "a family portrait with a wet patch of paint"
    dens:
      - >-
        The lodger, a soft, smiling thing with very long hands, has a **back room** full of other families'
        {keepsakes|keys}.
      - >-
        The lodger, grey and smiling, has the best bed in a fine **house** whose owners sleep in the
        {scullery|yard}.
    situations:
      - text: >-
          {leader} passes for one of the **family**, and each month a real member is forgotten. A
          {child|grandmother} is weeping on the step, and nobody inside knows the face.
        secret: >-
          The lodger is missing from everything written down, and loses its hold if the family's names are read
          aloud.
      - text: >-
          {leader} feeds by making people forgotten, and has nearly used up this family. It greets one traveller as
          a **cousin**, with fond stories of {a wedding|a shared childhood}, and asks to come along.
        secret: "Animals are not fooled. The lodger's first act is always to get rid of the dog."
      - text: >-
          {leader} feeds by making people **forgotten**, but has come to love this family and is starving. It offers
          its hoard to whoever will bring it into a household that {deserves it|has children to spare}.
  drain-oracle:
    names:
      - "{leader} the Well-Informed"
      - "{leader} Under-the-Grating"
    signs:
      - "a rope of hair and tallow, withdrawing down a hole"
      - "a gurgle that pronounces a name"
    dens:
      - >-
        The oracle, a speaking mass of fat and hair, plugs the mouth of a miles-long **sewer**, and is studded with
        lost {rings|teeth|coins}.
      - >-
        The oracle, a speaking mass of fat and hair, lies under a sunken **wash house**, with a kneeler set before
        {the drain|a grating}.
    situations:
      - text: >-
          {leader} has tasted the blood from every washed **hand**, and sells murderers' names for {a tub of lard|a
          dead horse}. A cart of quicklime is on its way to silence it.
        secret: >-
          The lime is paid for by {an official}, who washed off a {brother's|wife's|rival's} blood nine years ago.
      - text: >-
          {leader} can taste a **plague** coming, in one house, and nobody will listen to a drain. It offers {a
          bucket of lost rings|any one secret} to whoever will get that house shut up.
        secret: "The oracle is right, and there are {1d6+2} days left. The house is the physician's."
      - text: >-
          {leader} has raised the **foundlings** that were washed down to it, and wants {apprenticeships|homes}
          found for {three|five} of them. They are pale and silent, and know everyone's secrets.
  tallow-notary:
    names:
      - "{leader} the Witness"
      - "{leader} of the Short Wick"
    signs:
      - "a trail of wax drops, each stamped with a seal"
      - "a corpse with a wick in its mouth"
    dens:
      - >-
        The notary, a figure of tallow with a lit wick in its skull, keeps a shuttered **office** where {hundreds
        of|a thousand} candles burn, each with a name.
      - >-
        The notary, a figure of tallow with a lit wick in its skull, works in a chandler's **cellar**, over a vat
        that {sighs|has a hat floating in it}.
    situations:
      - text: >-
          {leader} renders down **oath-breakers**, and adds them to its own body. It is burning low, and is paying
          agents to tempt {a bride|a guardian|a knight} to break a vow.
        secret: "The notary once swore to be impartial. Proof of the agents, read aloud, melts it on the spot."
      - text: >-
          {A trade} swore to repay a **loan** by tonight, and the lender is hiding so as not to be paid. {leader}
          renders down all who break an oath, and is already warming the vat.
        secret: "Payment to the notary is equally good, but it will not say so unless asked."
      - text: >-
          {leader} has an **inch** of wick left, and every oath sworn before it will lapse when it goes out. It
          wants guards while a new wick is threaded, for {debtors|a prince's assassins} are gathering to snuff it.
  roof-shepherd:
    names:
      - "{leader} the Night Drover"
      - "{leader} of the Ridge Tiles"
    signs:
      - "bare footprints along the top of a wall"
      - "a sleeper's heel, marked with red dye"
    dens:
      - >-
        The shepherd, a long grey figure with a crook, keeps a **fold** of hurdles on the roof of an empty tower,
        snagged with {nightcaps|tufts of hair}.
      - >-
        The shepherd, a long grey figure with a crook, sleeps in a disused **dovecote**, hung with fleeces that
        {weigh nothing|murmur}.
    situations:
      - text: >-
          {leader} drives **sleepwalkers** over the heights each night, and shears their dreams. One sleeper's
          {mother|husband|sister} wants it stopped, but waking them means a fall.
        secret: "The shepherd takes only nightmares. Left unshorn, that sleeper will kill someone within the month."
      - text: >-
          {leader} herds **sleepwalkers** over the heights, and each dawn now one is found fallen. It offers {a
          month of sweet sleep|a true dream} to whoever will walk with the flock and catch the killer.
        secret: "The killer is one of the flock, {a trade} who only pretends to sleep."
      - text: >-
          {leader} has gathered {2d6+6} **sleepwalkers**, and will drive them to a market underground in {1d4+1}
          nights. None has ever come back, but the shepherd would listen to a better bid.
  pest-piper:
    names:
      - "{leader} the Spared"
      - "{leader} of the Yellow Rag"
    signs:
      - "a line of dead rats, all facing one way"
      - "a posy, black on the side that was held"
    dens:
      - >-
        The piper, a thin youth who carries plague and never sickens, lives in a boarded-up **house** where only
        {one bed|one cup} is used.
      - >-
        The piper, a thin youth who carries plague and never sickens, lives in a **corpse cart** with {yellow
        curtains|its bell muffled in rag}.
    situations:
      - text: >-
          {leader} has emptied nine **cities**, and only wants company. The piper has heard of a {fair|wedding}
          {1d4+1} days from now, and is practising for it.
        secret: "The plague sleeps while the piper does. A drugged cup would keep both asleep until the day is past."
      - text: >-
          {leader} has a **pension** for keeping away from people, but the payments have stopped. In {1d4+1} days
          the piper will go to the nearest market to ask why.
        secret: "The money is being pocketed by {an official}, whose own family has been sent far away."
      - text: >-
          {leader}'s **blood** cures the plague, and a physician offers {1d4x100} gp for a phial. The piper will
          give it only for {one dance|a kiss}, unmasked.
        secret: "The partner catches the plague, and the phial holds one dose."
  door-collector:
    names:
      - "{leader} the Unhinger"
      - "{leader} of the Thousand Keys"
    signs:
      - "smooth wall where a doorway used to be"
      - "a hinge pin, drawn and left on the step"
    dens:
      - >-
        The collector, a stooping giant hung with keys, keeps a **yard** of doors standing in rows, with
        {knocking|light} coming from some.
      - >-
        The collector, a stooping giant hung with keys, has a **shed** built wholly of doors, each opening on a
        distant {kitchen|cell|bedroom}.
    situations:
      - text: >-
          {leader} takes doors, and the **doorways** go with them. A family has been walled in for {1d3+1} days, and
          their door is here somewhere.
        secret: "Each door still opens on its own room. Theirs has children's heights notched in the edge."
      - text: >-
          {leader} covets the door of a certain **{treasury|condemned cell}**, and will lend any door in the
          collection for a night to whoever brings it.
        secret: "The collector shuts borrowed doors at dawn exactly, whoever is on the wrong side."
      - text: >-
          One door in the collection is **opening** by itself, an inch a day. {leader} cannot recall where it came
          from, and offers {a key to any lock|the pick of the other doors} to whoever will go through and stop what
          is pushing.
