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
      - "The lair is a **back room** that is not on the plans, full of other families' {keepsakes|keys}."
      - "The lair is a fine **house**, whose owners sleep in the {scullery|yard} and think it natural."
    situations:
      - text: >-
          {leader} joins a **household**, and each month one real member is forgotten. A {child|grandmother} on the
          step says that nobody will let them in.
        secret: "The lodger is missing from everything written down, and cannot bear a roll to be called."
      - text: >-
          {leader} has used up a family, and greets one traveller as a **cousin**, with fond stories of {a wedding|a
          shared bed}.
        secret: "Animals are not fooled. The lodger's first act is always to get rid of the dog."
      - text: >-
          {leader} has come to love the present **victims**, and is starving. It asks to be introduced to some
          people who {deserve it|have plenty}.
  drain-oracle:
    names:
      - "{leader} the Well-Informed"
      - "{leader} Under-the-Grating"
    signs:
      - "a rope of hair and tallow, withdrawing down a hole"
      - "a gurgle that pronounces a name"
    dens:
      - "The lair is a brick **culvert**, plugged by a mass of fat set with {rings|teeth|spectacles}."
      - "The lair is a sunken **wash house**, with a kneeler placed before {the drain|a grating}."
    situations:
      - text: >-
          {leader} has tasted the blood from every washed **hand**, and sells names for {a tub of lard|a dead
          horse}. Someone is carting quicklime this way.
        secret: "The lime is paid for by {an official}, who washed very thoroughly nine years ago."
      - text: >-
          {leader} can taste a **plague** coming, in one house, and nobody will listen to a drain. It needs {a
          respectable mouthpiece|a door marked}.
        secret: "It is right, and there are {1d6+2} days left. The house is the physician's."
      - text: >-
          {leader} has raised the **infants** that were put down to it, and wants {apprenticeships|shoes} found for
          them. They know everything about everyone.
  tallow-notary:
    names:
      - "{leader} the Witness"
      - "{leader} of the Short Wick"
    signs:
      - "a trail of wax drops, each stamped with a seal"
      - "a corpse with a wick in its mouth"
    dens:
      - "The lair is a shuttered **office**, where hundreds of named candles burn in {pigeonholes|skulls}."
      - "The lair is a chandler's **cellar**, with contracts hung to dry over a vat that {sighs|has a hat in it}."
    situations:
      - text: >-
          {leader} renders down **oath-breakers**, and burns them to stay alive. Honesty is ruining it, so it pays
          agents to tempt {a bride|a guardian}.
        secret: "It once swore to be impartial. Proof of the agents, read aloud, melts it on the spot."
      - text: >-
          {A trade} swore to repay a **loan** by tonight, and the lender is hiding so as not to be paid. {leader} is
          warming the vat.
        secret: "Payment to the notary is equally good, but it need not say so unless asked."
      - text: >-
          {leader} has an **inch** of wick left, and every oath will lapse with it. {Debtors|Two princes} are
          gathering, some with snuffers.
  roof-shepherd:
    names:
      - "{leader} the Night Drover"
      - "{leader} of the Ridge Tiles"
    signs:
      - "bare footprints along the top of a wall"
      - "a sleeper's heel, marked with red dye"
    dens:
      - "The lair is a **fold** of hurdles on a high roof, with {nightcaps|tufts of hair} caught in them."
      - "The lair is a disused **dovecote**, hung with fleeces of something {grey and weightless|that murmurs}."
    situations:
      - text: >-
          {leader} drives **sleepwalkers** over the heights each night, and shears their dreams. {A kin} of one
          wants it stopped, but waking them means a fall.
        secret: "The shepherd takes only nightmares. Left unshorn, that sleeper will kill someone within the month."
      - text: >-
          Something is **worrying** the flock, and one is found fallen each dawn. {leader} offers {a cloak of
          sleep|a true dream} to hunters who can work with their eyes shut.
        secret: "One of the flock, {a trade}, is awake and only pretending."
      - text: >-
          {leader} is taking the flock to **market** in {1d4+1} nights, and will not say who buys. It would listen
          to a better bid.
  pest-piper:
    names:
      - "{leader} the Spared"
      - "{leader} of the Yellow Rag"
    signs:
      - "a line of dead rats, all facing one way"
      - "a posy, black on the side that was held"
    dens:
      - "The lair is a bricked-up **lane**, where every table is still laid and {one bed|one cup} is used."
      - "The lair is a **dead cart**, fitted up as a home, with {curtains|a bell muffled in rag}."
    situations:
      - text: >-
          {leader} has outlived nine **cities**, and only wants company. There is a {fair|wedding} soon, and the
          piper has been practising.
        secret: "The plague sleeps while the piper does. A drugged cup would give a month's safety."
      - text: >-
          {leader} is paid a **pension** to stay here, and it has stopped. The piper will come and ask for it in
          {1d4+1} days.
        secret: "It is being pocketed by {an official}, who has already sent the family abroad."
      - text: >-
          {leader}'s **blood** would cure the sickness, if anyone could draw it and live. The price is {one dance|a
          kiss}, unmasked.
  door-collector:
    names:
      - "{leader} the Unhinger"
      - "{leader} of the Thousand Keys"
    signs:
      - "smooth wall where a doorway used to be"
      - "a hinge pin, drawn and left on the step"
    dens:
      - "The lair is a **yard** of doors standing in rows, with {knocking|light} coming from some."
      - "The lair is a **shed** built wholly of doors, each opening on a different {kitchen|cell|bedroom}."
    situations:
      - text: >-
          {leader} takes doors, and the **doorways** go with them. A family has been walled in for {1d3+1} days, and
          their door is here somewhere.
        secret: "Each door still opens on its own room. Theirs has children's heights notched in the edge."
      - text: >-
          {leader} covets the door of a certain **{treasury|condemned cell}**, and will lend any other for a night
          to whoever oils its hinges.
        secret: "The collector shuts borrowed doors at dawn exactly, whoever is on the wrong side."
      - text: >-
          One door in the collection is **opening** by itself, an inch a day. {leader} cannot recall where it came
          from, and wants someone to {look|lean on it}.
