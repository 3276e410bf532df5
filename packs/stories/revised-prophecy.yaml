# The prophecy has been translated afresh, and names somebody else. The doom is still coming on the same day.
premises:
  revised-prophecy:
    name: The Revised Version
    tone: [whimsical, heroic]
    words:
      realm: "the {Foretold|Promised|Appointed} {Country|Marches}"
      fallen: "the {Dotted|Breathless} {Oracles|Sibyls}"
      stake: the Original
      doom: "the {Brass|Ash|Iron} {Bull|Boar|Serpent}"
      golden: "{name-man}"
      nobody: "{name-woman}"
    text: >-
      {Doom} wakes in five months, and one person is fated to stop it. For twenty years {realm} has spent all it had on
      raising Prince {golden}. A fresh translation shows that "the son of the morning" should read "the woman who does
      the mending".
    detail: >-
      It turns on one dot, which was not there before. The prophecy is cut on a slab called {stake}, at {stake-site},
      and fate follows the text. Anyone with a chisel and some grammar can choose who is named.
    scene: >-
      A woman mending the party's socks in {town} is seized by heralds, who kneel to her. Across the street, a young
      man in golden armour is being turned out of his lodgings. She begs the party to hide her, and he begs them for
      work.
    history:
      - ago: Nine hundred years ago
        text: >-
          {Doom} laid waste to the country until it was tired. {Fallen} foretold its return, in a script where
          everything depends on the dots.
        hex: "{Scorched|Last Time} Ground"
        site:
          kind: ruin
          name: The Oracles' Schoolroom
          text: >-
            Stone **benches** face a wall of carved words, in pairs that look exactly alike. Beside each word is a
            little picture: a king and a ladle, a victory and a rash.
          detail: >-
            A day's study lets anyone read the old script, and alter one word with two chances in three of getting what
            was meant.
          secret: "Short sentences cut on the practice wall come true within the hex, once. There is room for two more."
      - ago: Twenty years ago
        text: >-
          A baby was found who fitted the first translation, if one counted a rash as a birthmark. A tax was laid for
          his education.
        hex: "{Cradle|Portent} {Rise|Field}"
        site:
          kind: monument
          name: The Victory Monument
          text: >-
            A colossal **statue** shows a young man with his foot on a monster. It is dated later this year. Masons on
            ladders are trying to give it a bosom.
          detail: >-
            They have not been paid since the news, and will sell the gilt sword for {100 gp}. The monster was carved
            from the old accounts, at full size, and is hollow.
          secret: "The sculptor did her research. A plate behind the left ear is shown loose, and it is."
      - ago: Last new year
        text: >-
          A new rubbing was taken for the souvenir edition. The correction was read out at the Prince's send-off, after
          the speeches.
        hex: "Erratum {Ground|Reach}"
        site:
          kind: wreck
          name: The Send-Off
          text: >-
            A **grandstand** stands in open country, hung with faded flags. A triumphal car has been left at the start
            of a mile of carpet.
          detail: >-
            The band was never told to stop or go home, and {2d6} are still here. They will follow any hero for their
            keep, and give {+1 to hit} while playing, at the cost of all surprise.
          secret: "The car holds the Prince's packed lunch, with three *potions of healing* and a note from his mother."
    stake:
      hex: "{Oracle|Scripture} Hollow"
      site:
        kind: dungeon
        theme: temple
        name: The Sibyls' Vault
        text: >-
          A **doorway** is cut in a rock. Over it, in worn letters, are the names of the party, and the word "late".
        detail: >-
          {Stake} is in the lowest room, and {doom} (15 HD, {AC 2}, {4d6 damage}, MV 120’, ML 11) sleeps under the floor. Every trap was laid by someone who
          knew what each visitor would do, and is beaten by acting on the toss of a coin.
        secret: >-
          The slab will bear one more cut before it splits. If it splits, nobody is fated at all, and anyone may try who
          is good enough.
        dungeon:
          size: 1d5+9
          floors: 2
          rooms:
            last:
              name: "Lowest Room"
              text: "The **floor** rises and falls slowly, round a lectern."
              detail: "{Stake} lies on it. Each loud noise wakes the sleeper on 1-in-6."
              shows: [table]
powers:
  former-companions:
    premise: revised-prophecy
    role: claimant
    name: "the {Destined|Foretold} Companions"
    monster: [bandit, veteran, berserker, normal-human]
    leader: "Dowager {name-woman}"
    text: >-
      The Prince's household were each picked to match a verse: the Faithful Friend, the Wise Tutor, the One Who Dies
      First. They do not accept the new reading.
    detail: >-
      {Leader} is the Prince's mother, has managed his career since he was a day old, and wears his first tooth. She
      refers to the new heroine as "the misprint".
    sign: "a sunrise badge, much polished"
    wants: "The old reading restored, and the pensions that go with it."
    fears: "That he will ask her what he is for."
    offer: "One of the Prince's nine magic swords, for bringing in the mending woman. It need not be all of her."
    rivalry: "They have identified {rival} as the Lesser Foes of verse twelve, who are scattered on the way."
    guilt: >-
      {Leader} learnt the script in secret, and read the line that the translators left out: the hero dies. She cut the
      dot herself, and protests so loudly in order not to be suspected. She would pay anything to someone who could mend
      that line instead.
    tell:
      text: "A **grammar** of the old script is hidden in a cairn, wrapped in a baby's shawl, with a small chisel."
      detail: >-
        It falls open at the verb "to perish", where the page has been wept on. The shawl was worked by {leader}.
    seat:
      name: The Hero's School
      text: >-
        A **training yard** surrounds a wooden monster on rails, hacked nearly through. Splendidly dressed people sit
        about it, and one bedroom window is shuttered.
      detail: >-
        They still do the drills, round a gap. {Leader} tells callers that the Prince has a cold. They are the only
        people who know how to fight {doom}.
      secret: "The One Who Dies First is delighted with the new version, and will open any door to keep it."
    outpost:
      name: The Place of Trial
      text: "A **sword** stands in an anvil, under an awning. Attendants keep a rope round it and an oil can behind it."
      detail: >-
        It is worked by a pedal. They are staging fresh omens for the Prince, and pay {20 gp} a head for amazed
        bystanders. The sword is real, and is +1.
    clock:
      - at: town
        rumour: "Hide your needles if you're in {town}. They're taking up anyone who can darn."
        text: "{Power} arrest every woman in {town} who does mending."
        after: >-
          {3d10} are held at {seat}, and everyone's clothes are coming apart. The men have begun sewing in public, in
          protest, badly.
      - at: wild
        rumour: "It says the hero comes when {place} is in flames. They've gone over with some oil, to help it along."
        text: "{Power} fulfil verse six by burning {place}."
        after: "The people are homeless. Verse seven concerns a flood, and a copy would show where."
      - at: rival
        rumour: "They've got to win a great victory by the new moon, and {place} is nearest."
        text: "{Power} attack {place}, with a stand-in wearing the Prince's armour."
        after: "The siege is going badly. The stand-in is a stable boy, and has thrown out a note asking for help."
      - at: seat
        rumour: "They're casting a great gong at {place}. They say if it's woken early, the old version still counts."
        text: "{Power} begin sounding a gong to wake {doom}."
        after: >-
          It turns over at each stroke, and walls fall across {realm}. Its fleas are already abroad, as big as dogs. The
          gong hangs by one strap.
  prophecy-revisers:
    premise: revised-prophecy
    role: profiteer
    name: "the {Revisers|Learned Commentators}"
    monster: [medium, acolyte, bandit, normal-human]
    leader: "Doctor {person}"
    text: >-
      The scholars who made the new translation have found that people will pay to be mentioned in the notes, and more
      to be left out.
    detail: >-
      {Leader} has never been sure of anything, and has done very well by it. Asked to pass the salt, the Doctor says
      that it depends on what is meant.
    sign: >-
      a slip of paper headed "For … read …"
    wants: "A third edition, and a fourth."
    fears: "The event, which will settle the question."
    offer: >-
      {{2d4x50} gp} for any fresh rubbing from {stake-site}, and a footnote proving that one of the party survives.
    rivalry: >-
      They have discovered that an obscure word for "dung" may refer to {rival}, and are taking offers.
    guilt: >-
      {Leader} set a hot pan on the slab while taking the rubbing, and a chip flew out. A whole career now rests on that
      dot. The chip is in a locket round the Doctor's neck, and would glue back.
    tell:
      text: >-
        A scholar's **frying pan** has been buried here, with some ceremony. Its base has part of a word printed in the
        soot, backwards.
      detail: >-
        It is the disputed word, without the dot. The handle is labelled "{leader}, do not borrow".
    seat:
      name: The Scriptorium
      text: >-
        A long **hall** is propped up with stacks of one book. Two people in gowns are rolling on the ground outside,
        disputing a vowel.
      detail: >-
        They copy day and night. {Leader} will prove anything for {100 gp}, and the opposite for {150 gp}. The guards
        are students, and need the marks.
      secret: >-
        Only the old woman who grinds the ink can really read the script. They take her the hard bits as if for a joke.
    outpost:
      name: The Candidates' Tent
      text: "A **tent** has a queue of people outside it, each holding something unusual about themselves."
      detail: >-
        For {10 gp} they certify anyone as a possible reading. {3d6} have been sent off to try their luck on the
        monster, and their effects are for sale at the back.
    clock:
      - at: town
        rumour: "There's a list going up in {town} of who's foretold to perish. You can see it early, for a fee."
        text: "{Power} publish the names of those in {town} who will not survive."
        after: >-
          The listed can get no credit, and have stopped obeying the law. Corrections cost {50 gp}. The list was copied
          from a laundry book.
      - at: wild
        rumour: "They've worked out that {place} is the only spot that's spared. They bought it first."
        text: "{Power} sell refuge at {place}."
        after: >-
          Hundreds are camped there, without water. The verse really says that it is trodden on first, and the sellers'
          own copy has a note to that effect.
      - at: rival
        rumour: "It seems the Great Betrayer lives at {place}. It's in the new appendix."
        text: "{Power} name {rival} as the traitors of verse nine."
        after: >-
          A mob sits outside {place}. A retraction needs a rival scholar, or anyone with a beard and enough confidence.
      - at: town
        rumour: >-
          Now they say "hero" might be "offering". They've been counting the girls in {town}.
        text: "{Power} bring out an edition in which {doom} is bought off, with twelve young people."
        after: >-
          {Town} has drawn lots, and the twelve are locked in the granary. The author would withdraw it if personally
          included.
  dooms-household:
    premise: revised-prophecy
    role: victim
    name: "the {Harbingers|Servants of the End}"
    monster: [goblin, orc, kobold]
    leader: "Under-Herald {name-goblin}"
    text: >-
      The monster's hereditary servants have spent twenty years preparing for the Prince. They know his every weakness,
      and it is all wasted.
    detail: >-
      {Leader} has sent the Prince an assassin on each birthday, and has kept the drawings he did as a child. They will
      be eaten first if the master wakes to find things in a muddle.
    sign: "a small black banner, with the date on it"
    wants: "To be told who the enemy is, by somebody responsible, in writing."
    fears: "Winning. Their family has had a steady living out of the end being near."
    offer: >-
      A look at the sleeping monster, and a place at the back of the queue to be eaten, for a full report on the mending
      woman.
    rivalry: "They have offered {rival} the post of Dupes, and were hurt by the answer."
    guilt: >-
      The Prince had become alarmingly good, so {leader} crept in and changed him for somebody easy. Since then every
      plot against her has failed by pure accident, and they are terrified. They would guide anyone to the slab who
      would change it back.
    tell:
      text: "A practice **slab** lies in a ditch, with one word cut on it many times, dotted in different places."
      detail: >-
        Each has a note: "a baby (too hard to find)", "a cheese", "mending woman (YES)". The work is initialled by
        {leader}.
    seat:
      name: The Dread Lodge
      text: >-
        A black **gatehouse** is hung with skulls, some of them knitted. The pit in front is cut to the exact outline of
        a tall young man.
      detail: >-
        Every trap is set for someone six feet tall, left-handed and brave, and ignores anybody else. {Leader} gives
        tours.
      secret: "They have the key that winds the master's jaw. It could be mislaid, if they were promised other work."
    outpost:
      name: The Ambush
      text: >-
        A **rock** overhangs the way. Behind it are huts, a vegetable patch and a school. A sentry is holding a
        portrait.
      detail: >-
        They have lain in wait here for twenty years. Now they stop everybody and hand them a torn shirt, and attack
        anyone who tuts.
    clock:
      - at: wild
        rumour: "It's raining beetles at {place}. You can see the little fellows up the tree with the bucket."
        text: "{Power} put on the first of the portents at {place}."
        after: >-
          The water is dyed black and undrinkable. They are behind with the plague, and will pay for something that only
          looks like one.
      - at: town
        rumour: "Somebody's buying up all the thread in {town}. Short people, three to a coat."
        text: "{Power} poison every thimble in {town}."
        after: >-
          {2d6} people lie in a green sleep. The antidote is at {seat}, and is issued to anyone who can prove not to be
          the heroine.
      - at: rival
        rumour: "The master's to have breakfast when he wakes, and they've been laying a very big cloth round {place}."
        text: "{Power} salt and garnish {place}."
        after: >-
          The monster will go there first, by smell. {Rival} will pay {{2d4x100} gp} to have the garnish moved to
          someone else.
      - at: outpost
        rumour: "Every horrible thing for a hundred miles has had a card, asking it to {place}."
        text: "{Power} muster the hosts of darkness at {place}."
        after: >-
          Far more have come than were catered for, and raid nightly. They would go home if told that it had been put
          off, on the proper stationery.
threads:
  mending-woman:
    premise: revised-prophecy
    name: The Woman Who Does the Mending
    text: >-
      The new words fit one person, {nobody}, aged fifty-eight. She said "Certainly not", and has not been seen since.
    rumour: "I left my coat on a bush at {site}, and in the morning it had been patched."
    secret: >-
      Fate has taken hold, and she cannot be killed or lost for long. She has looked at the pictures and thinks that
      {doom} is in pain from a split seam. She could mend it, given an escort, forty feet of wire, and someone to look
      after her father.
    site:
      kind: dwelling
      name: The Lean-To
      text: >-
        A **shelter** of very neat patchwork is tucked under a bank. A shaft of sunlight stays on it whatever the
        weather. Someone has been throwing things at an eagle.
      detail: >-
        {Nobody} is here with her father, who is ninety and difficult. Swords keep turning up, and she uses them to
        stake beans. She will listen to anyone who does the washing-up.
      secret: "Her luck covers only herself. Whatever is aimed at her hits the nearest companion."
    clues:
      - in: town
        text: >-
          A **basket** of finished mending has been left on a step, with every item labelled. A comet is hanging about
          over the house.
        detail: >-
          One label says: "Yours will be late. Am at {site}. Tell nobody, I mean it."
      - text: >-
          A white **horse** with a jewelled saddle stands in the way, looking rejected. Its blanket has been darned.
        detail: "It has offered itself three times. It will lead anyone to {site} who might put in a word."
      - text: >-
          A line of **flowers** has sprung up across barren ground, in the shape of footprints. Someone has gone back
          and tried to weed them.
        detail: "She gave up after a mile. They go on to {site}."
      - text: >-
          An **assassin** lies groaning under a fallen bough, with a bee sting, a snake bite and his own dart in him.
        detail: "He got within ten paces of her, at {site}. She set his leg, and told him what she thought of his hems."
  spare-prince:
    premise: revised-prophecy
    name: The Spare Prince
    text: "Prince {golden} has not been seen at his window since the correction. Is he still behind it?"
    rumour: "There's a new lad at {site} who's no use at all, but he killed a wasp with a thrown spoon at forty paces."
    secret: >-
      The Prince has run off to learn a trade, and is happy for the first time. He is a 9th-level fighter who cannot
      boil water. With no fate to protect him he could still beat {doom}, one time in two. He will go if asked, since he
      has never been told that he may refuse.
    site:
      kind: dwelling
      name: The Pottery
      text: >-
        A **kiln** smokes beside a shed. Along the wall stand some hundreds of very bad pots, each a little less bad
        than the last.
      detail: >-
        He goes by another name, and answers to it slowly. The potter has guessed, and meets visitors with a shovel. The
        Prince's armour, *plate +2*, is being used to keep the clay damp.
      secret: >-
        On the eve of the new rubbing he was praying at the vault, and saw {culprit-leader} go in. He has never been so
        grateful to anyone.
    clues:
      - in: town
        text: "A lopsided **jug** is for sale here. The thumbprint in its handle has a birthmark like a sunrise."
        detail: "The stallholder takes them out of pity, from {site}."
      - text: "A heap of golden **curls** lies by a pool, with a pair of shears. Birds are building with them."
        detail: "Boot prints go on to {site}. The stride is a hero's, with attempts at a slouch."
      - text: "Nine **robbers** sit tied up in a row, in order of size."
        detail: >-
          They tried to take a load of clay from a boy bound for {site}. He apologised, and asked them not to mention
          it.
      - text: "A **letter** has been left under a stone, where its writer lost his nerve."
        detail: >-
          "Dear Mother, I am not dead and I have made a bowl. Please do not come to {site}."
  sibyls-parrot:
    premise: revised-prophecy
    name: The Bird That Was There
    text: "The prophecy was spoken before it was written. Did anyone hear it?"
    rumour: >-
      There's a bald old bird at {site} that shouts in no language. The scholars have offered a lot of money to have it
      stuffed.
    secret: >-
      The oracle's parrot has the prophecy by heart, with what came after: "…or anyone, really, so long as they all
      help." The mason ran out of slab. Said before {stake}, this becomes part of the text. Everyone who then turns out
      has {+2 to hit} against {doom}, and nobody is safe.
    site:
      kind: ruin
      name: The Perch
      text: >-
        One **column** stands in a drift of nutshells twenty feet deep. On top sits something like a plucked fist, with
        one feather.
      detail: >-
        It is fated to live until the prophecy is fulfilled, and knows it, so it is in no hurry to help. It says one
        line for each new kind of food. {2d4} hired fowlers are sinking slowly in the shells.
      secret: "It also repeats whatever it has heard lately, including who hired the fowlers: {culprit-leader}."
    clues:
      - in: town
        text: "A **nut-seller** has a standing order, paid in advance nine hundred years ago."
        detail: >-
          Her family takes a sack a month to {site}. She can do the noise that it makes, and a scholar who heard her
          fainted.
      - text: "A wild **starling** is reciting something solemn in a dead language, with a cough in the middle."
        detail: "All the birds here do it, and more clearly the nearer they nest to {site}."
      - text: "An old **relief** shows the oracle in full flow, and a mason holding up his hand for her to stop."
        detail: "She has not stopped, and a bird on her shoulder is listening. Its perch is shown at {site}."
      - text: "A green **feather** lies in the open, beside a crossbow that has burst."
        detail: >-
          The bolt has a tag: "One parrot, at {site}, {200 gp} dead." This was the fourth attempt.
