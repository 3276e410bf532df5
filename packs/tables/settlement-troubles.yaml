# What is wrong in a settlement, and what lies behind it.
tables:
  settlement-trouble:
    - text: >-
        The **well** has begun to taste of {1=wine|blood|perfume}, and people are {drinking nothing else|afraid to
        wash|blaming strangers}.
      secret: >-
        A dead {1=smuggler's casks have|ox and its rustler have|pedlar's wares have} lain in a side tunnel for a
        month. It opens just above the waterline.
    - text: >-
        Something takes **{livestock}** from locked pens, and leaves {a coin|a neat receipt|a flower} each time.
      secret: "{A trade} is feeding a young {griffon|wyvern|owlbear} in a cellar. It has nearly outgrown the door."
    - text: "The temple's **{bell|chalice|holy book}** is gone, and no one can be wed or buried until it is back."
      secret: >-
        It was hidden by {a trade} who is due to be married in {1d6+1} days, and who is the only one not searching.
    - text: >-
        A **fever** has shut {1d4+2} houses, and the neighbours talk of {burning them|nailing the doors|leaving}.
      secret: >-
        It comes from {blankets|old clothes|bandages} robbed from a tomb and sold cheap. Burning those ends it.
    - text: >-
        Two families have not stopped fighting since **{a pig|a bride|a boundary stone}** went missing, and both are
        hiring.
      secret: >-
        {A official} takes a fee from each side, and renews the insults whenever peace threatens. Both sets of notes
        are in one handwriting.
    - text: >-
        Everyone has had the same **dream** of {a door|a drowned bell|a voice counting} for a week, and work is
        suffering.
      secret: "The {baker|brewer} is using grain found in an old tomb. Those who eat at home sleep soundly."
    - text: "**Fires** break out every {third|fifth|seventh} night, always in an empty building."
      secret: >-
        {A trade} is sifting the ashes for a dead miser's gold, and is working through the miser's properties in
        order. Two remain, both lived in.
    - text: >-
        A **child** has come home after {2d6} years, no older, and {will not eat salt|speaks like a courtier|keeps
        asking the time}.
      secret: >-
        The child is real, and ran from the fey with {a valuable}. They will call for one or the other at the new
        moon.
    - text: "False **coin** is everywhere, and traders now {bite everything|take only goods|search strangers}."
      secret: >-
        The dies are under the hearth of {a official}. The false coins hold more silver than the true ones, which is
        the real scandal.
    - text: "The **graves** are being opened, and {nothing|only the boots|only the left hands} taken."
      secret: >-
        {A trade} was told that a key was buried with someone, but not with whom. Muddy ladders stand in the
        culprit's yard.
    - text: "A hired **company** of {2d6+6} soldiers has finished its job and will not leave."
      secret: >-
        Their captain has gambled away their pay of {2d4x50} gp and dares not tell them. Either the money or the
        truth would move them.
    - text: "**{A trade}** is to hang in {1d4+1} days for a killing, and will not say a word in defence."
      secret: >-
        The prisoner is shielding {a kin}, who did not do it either. The victim is alive and hiding from debts in
        {a loft|the crypt|a barrel store}.
    - text: "**Rats** have left every building and sit in rows {on the roofs|outside the gate|round the shrine}."
      secret: >-
        {Foul air is rising in|A great snake has moved into|Floodwater is undermining} the cellars. There are
        {1d4+2} days before people start to die.
    - text: >-
        The **tax chest** was found full of {pebbles|buttons|onions}, with its seals whole, and the collector is
        due.
      secret: "It is a twin, made by the carpenter for {a official}. The real chest is being used as a window seat."
    - text: >-
        A **preacher** has persuaded half the people to give up {meat|money|speech}, and the rest are losing
        patience.
      secret: >-
        The preacher is sincere, but a disciple is buying up what the converts throw away, and has {2d4x100} gp
        hidden in a handcart.
    - text: "**Knocking** comes from under the {market|temple|inn} each night, a little louder."
      secret: >-
        It is {1d4+1} {dwarves|escaped convicts|tomb robbers}, lost in old tunnels and nearly out of food. They
        answer if anyone knocks back.
    - text: >-
        Unsigned **letters** are telling everyone's secrets, one each morning, on the {temple door|pump|gallows}.
      secret: >-
        The writer is the {laundry maid|bell-ringer|invalid at the upstairs window}, working towards one real crime
        that nobody would hear about.
    - text: "The **midwife** has vanished, with {two|three|four} births due this month."
      secret: >-
        She was fetched blindfold to a hard labour among {goblins|outlaws|the fey}, and dropped a trail of
        {pins|dried beans|red thread}. They mean to keep her.
    - text: "A **stranger** died at the inn, leaving {a valuable} and a note saying \"Do not bury me\"."
      secret: >-
        The stranger took a drug that feigns death, and wakes in {1d4+1} days. Those it was meant to fool arrive a
        day sooner.
    - text: "Every **dog** has run off, and can be heard {howling|barking happily} a long way away."
      secret: >-
        Thieves lured them off with aniseed, and will rob {the temple|the strongroom|every house} on the next dark
        night. One lodges here and reeks of it.
    - text: "The **granary** is full of {weevils|black mould|sand}, and there is bread for {2d6} days."
      secret: >-
        The keeper sold the good grain to {a trade}, who has it under a false floor and is waiting for the price to
        treble.
    - text: "A **ghost** walks the street {weeping|measuring things|calling one name}, and trade stops at dusk."
      secret: >-
        It is {a trade} in flour and a sheet, clearing the way for smugglers. A real ghost has lately begun to
        follow behind.
    - text: "Two people claim to be the lost **heir** of the {house} family, and both have the birthmark."
      secret: >-
        Both were coached and tattooed by the same lawyer. The true heir is {a trade} here, and would rather not be
        found.
    - text: >-
        The **young people** have all gone to follow {a piper|a recruiting sergeant|a prophet}, camped an hour
        away.
      secret: >-
        They are to be sold to {a galley|a mine|a wizard} in {1d4+1} days. The fetters are in the wagon marked
        "hymn books".
    - text: "A **sinkhole** has swallowed {the pillory|a privy|half the inn}, and shows dressed stone at the bottom."
      secret: >-
        It is the founder's vault, with {2d4x100} gp, {1d4+1} skeletons and proof that the land belongs to the
        poorest family here.
    - text: "**Iron** rusts overnight here, and the smith is {ruined|suspected|drinking}."
      secret: >-
        A child keeps a young rust monster in {a hutch|a dry cistern}, and walks it after dark. It leaves feathery
        scrape marks.
    - text: >-
        The **{baker|brewer|smith}** has shut up shop until someone apologises, and will not say who or for what.
      secret: >-
        Everyone has something to confess, and the list grows daily. The real offence was {a forgotten birthday|a
        remark about a hat|a poisoned cat}.
    - text: "People are waking with **{shaved heads|muddy feet|blistered hands}** and no memory of the night."
      secret: >-
        A buried {idol|crown|skull} is calling sleepers to dig it out and serve it. Anyone who stays awake can
        follow them to the pit.
    - text: "A **bounty hunter** has taken a room and announced that one resident is wanted for {crime}."
      secret: "The hunter has no name and no warrant, and waits to see who offers a bribe. So far {1d6+2} have."
    - text: "The statue of **{saint}** has turned to face {the wall|one house|the gate}, and people are frightened."
      secret: >-
        The sexton turned it to get at a hollow in the base, and put out a hip doing so. Inside is {a document}.
    - text: "A **duel** is fixed for {1d4+1} days hence between the only healer and {a trade} who has never lost."
      secret: "The challenger was paid by a quack who wants the practice, and would take {2d4x10} gp more to miss."
    - text: "All the **{hens|goats|cows}** have stopped giving, and an old {trade} is being called a witch."
      secret: >-
        The feed is tainted by a merchant's bad salt. The accused really is a witch, and has been keeping off
        something worse.
    - text: "**Tolls** have been doubled by {a official} who arrived last month with six guards."
      secret: "The commission is forged, and misspells the monarch. The guards believe in it and have not been paid."
    - text: "A **wedding** that would end a feud is days away, and the {bride|groom} has disappeared."
      secret: >-
        The runaway is {locked in a chest by accident|hiding with the priest|held by the cook, who is owed money}. A
        dropped {trinket} marks the way.
