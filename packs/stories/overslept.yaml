# A people went to sleep for one hungry winter, and nobody woke them for a hundred years. They want their farms back.
premises:
  overslept:
    name: The Morning After
    tone: [whimsical, heroic, eerie]
    words:
      realm: "the {Minded|Borrowed|Twice-Owned} {Country|Acres}"
      fallen: "the Old {Freeholds|Households}"
      stake: "the {Humming|Drowsy} Bowl"
      watcher: "{name-woman}"
    text: >-
      In a famine, the farmers of {realm} lay down to sleep until harvest, and left the hired hands to wake them. That
      was a hundred years ago. They are up now, and would like to know who all these people are.
    detail: >-
      The land will feed either lot, and not both. {Stake}, which put them under, lies at {stake-site}. Whoever rubs its
      rim and names a people and a term sends them to sleep for that long, or until it is struck. Nobody admits to
      having struck it.
    scene: >-
      A family in antique nightshirts is carrying the party's baggage out of the inn at {town}, saying that it is their
      house. They have the deed. The landlord has one too, and a cudgel, and each side offers a month's lodging for the
      party's help.
    history:
      - ago: A hundred years ago
        text: >-
          {Fallen} had food for one mouth in ten. They drew lots for who should stay up, and the servants were allowed
          to win.
        hex: "{Bedtime|Goodnight} Field"
        site:
          kind: monument
          name: The Note
          text: >-
            A standing **stone** is covered with small, bossy writing. It begins "While we are asleep", and is continued
            on two more stones.
          detail: >-
            It says what to feed the goats, and not to use the good plates. Both sides camp here and quote it. It ends
            "Help yourselves to anything", and there have been two deaths over what that covers.
          secret: >-
            A fourth stone lies face down. It gives the hands half the land for their trouble, and is signed by
            everyone.
      - ago: Ninety-nine years ago
        text: >-
          The harvest came in, and it was the first that the hands had ever had enough of. They agreed to give it
          another week.
        hex: "{Lie-In|Tiptoe} {Rise|Acre}"
        site:
          kind: shrine
          name: The Shrine of Another Week
          text: >-
            A small **shrine** is lined with felt. Its bell has a sock on. Thousands of notches cover the posts, in rows
            of fifty-two.
          detail: >-
            The people met here weekly to put it off, and in time it became their religion. The priest still asks "Shall
            we wake them?", and does not know what to do now. He has {300 gp}, collected for their breakfast.
          secret: >-
            The felt is soaked in a century of hush. A piece tied over each boot makes the wearer silent for a night.
      - ago: Last spring
        text: >-
          Somebody struck {stake}. Four thousand people sat up, in lofts and cupboards and the foundations of things.
        hex: "{Waking|Yawning} Ground"
        site:
          kind: ruin
          name: The Long Dormitory
          text: >-
            A **barn** a quarter of a mile long is shelved to the roof. Each shelf has a hollow worn in it. Pairs of
            shoes have rotted in rows below.
          detail: >-
            Over the years the sleepers were borrowed, as scarecrows, benches and jurors. The loans book is here, and
            {2d6} were never returned. Their families pay {50 gp} for each one traced.
          secret: >-
            One was sunk as a gatepost in {town}, head down, and has been awake since spring. The book gives the gate.
    stake:
      hex: "{Lullaby|Nodding} Hollow"
      site:
        kind: dungeon
        theme: temple
        name: The House of Hush
        text: >-
          A round **door** in a mound is padded with quilts. Birds that fly over it glide to the ground, and lie there
          breathing.
        detail: >-
          {Stake} stands in the lowest room, still faintly ringing. Anyone who sits down inside must {save vs spells} or
          sleep for a day, and it is full of comfortable chairs.
        secret: >-
          It accepts any fair description of a people, such as "everyone in a hat", and any term, such as "turn about,
          yearly".
        dungeon:
          size: 1d5+9
          floors: 2
          rooms:
            chairs:
              name: "Sitting Room"
              text: "Deep **armchairs** face a warm hearth. Some are occupied, and snoring."
              shows: [fire, beds]
            last:
              name: "Lowest Room"
              text: "A faint **ringing** comes from under a heap of quilts."
              detail: "{Stake} is beneath them."
              shows: [bell]
powers:
  early-risers:
    premise: overslept
    role: claimant
    name: "the {Risers|Rightful Owners}"
    monster: [normal-human, bandit, berserker]
    leader: "Goodwife {name-woman}"
    text: >-
      The sleepers march about in nightshirts, with antique pikes, counting the spoons. They have had enough sleep for
      life, and never stop.
    detail: >-
      {Leader} is thirty-one, and calls people of eighty "young man". She spent forty years as a hatstand, and has been
      told.
    sign: a nightcap on a gatepost
    wants: "Every farm back as it was left, and the present people in the servants' loft."
    fears: "Closing her eyes. None of them dares to blink for long."
    offer: "{{2d4x50} gp} in old coin, from under a hearth that somebody else is using, for each farm cleared."
    rivalry: >-
      They knew the great-grandparents of {rival}, who were no good either, and have a bill for a borrowed ladder.
    guilt: >-
      {Leader} lent {10 gp} at compound interest, told the hands privately that there was no hurry, and hung a mallet
      over the bowl on a hundred-year water clock. She now owns everything, on paper. Her followers would drop her, and
      share the land, if they saw the sum.
    tell:
      text: >-
        A **strongbox** has been dug up and emptied. A sum is scratched inside the lid, a hundred lines long, and ends
        in a very large number.
      detail: >-
        It was worked out before the sleep, for exactly a hundred years, beside a plan of a water clock with a mallet.
        The box has the mark of {leader}.
    seat:
      name: The Wide-Awake Camp
      text: >-
        A **camp** blazes with lamps at all hours, and has no tents or beds. People in nightshirts are drilling, or
        scrubbing things that are already clean.
      detail: >-
        They cannot be surprised. {Leader} receives callers at three in the morning, and thinks less of those who yawn.
      secret: >-
        Their years are waiting for them. Any who does doze off wakes ten years older, and they have hidden the ones who
        did.
    outpost:
      name: The Divided Farm
      text: >-
        A white **line** is painted across a farmyard, up the house and over a cow. Two families glare across it, and
        have the same ears.
      detail: >-
        The sleepers hold the well and the others the privy. Each side offers {30 gp} to have the line moved by night.
        The son of one wants to marry the daughter of the other, once somebody has worked out how they are related.
    clock:
      - at: wild
        rumour: "They're putting {place} back how it was. It was mostly thistles."
        text: "{Power} pull up a century of hedges, drains and orchards at {place}."
        after: >-
          {3d6} families are living in a ditch. They know where the sleepers' old coin is buried, and will tell for help
          in saving the last orchard.
      - at: town
        rumour: "The old headman of {town} has woken up, and says he's only served one year of his three."
        text: "{Power} resume their offices in {town}, and the laws of their day."
        after: >-
          Prices are fixed at a tenth, so nothing is sold. Buttons are a flogging matter. The only copy of the laws is
          in one old man's head.
      - at: rival
        rumour: "They say {place} was their summer pasture, and they're taking pots and pans to it."
        text: "{Power} surround {place}, and beat pans day and night."
        after: >-
          Nobody inside has slept or regained a spell for a week. {Rival} will pay {{2d4x50} gp} for one quiet night.
      - at: town
        rumour: "They've got the old hiring book, and they're going round {town} matching up the noses."
        text: "{Power} declare everyone in {town} to be a servant, by descent."
        after: >-
          People are led off to work in their own fields. The same book shows a century of wages owing, if anyone can
          get it and add.
  farm-minders:
    premise: overslept
    role: keeper
    name: "the {Minders|Sitting Tenants}"
    monster: [normal-human, bandit, halfling]
    leader: "Elder {name-man}"
    text: >-
      The hands' descendants have made the country twice what it was. They were brought up to dust the sleepers, and
      preferred them that way.
    detail: >-
      {Leader} learnt to walk by holding on to a sleeper, and told it all his secrets for sixty years. It heard them. He
      still speaks in a whisper, even when giving orders to burn things.
    sign: a pair of felt overshoes
    wants: "Everybody back in bed, kindly if possible."
    fears: "Being asked, straight out, why nobody woke them."
    offer: "The best bed in any house, and {{2d4x100} gp} for {stake}, with no questions about the term."
    rivalry: "They have been sending {rival} warm milk, and it is not only milk."
    guilt: >-
      The sleep was wearing thin, and {leader} crept in to give them another hundred years. He dropped the bowl. It has
      a crack that he has told nobody about, and until that is soldered it will also put to sleep whoever uses it, and
      all their kin.
    tell:
      text: >-
        A felt **overshoe** lies where someone has run through a thorn bush. Wrapped in it is a curved chip of bronze,
        which hums.
      detail: >-
        The chip is from {stake}. With it is a slip reading "the same again, please", in the writing of {leader}.
    seat:
      name: The Quiet Farm
      text: >-
        A prosperous **steading** has straw laid on all its paths. The cockerels wear little hoods. Armed people tiptoe
        along the wall.
      detail: >-
        They fight in silence, and say sorry. {Leader} has four thousand fresh pillows in the barn, and has not decided
        which way they are to be used.
      secret: "Half the household have a favourite sleeper, and are smuggling food to them."
    outpost:
      name: The Rest House
      text: >-
        A wayside **shelter** has a row of turned-down beds and a pot of something soothing. A sign says "You look
        tired".
      detail: >-
        The drink is poppy: {save vs poison} or sleep for {1d6+1} days. They take anyone in old-fashioned clothes, and
        have {2d6} in the loft, including an actor.
    clock:
      - at: town
        rumour: "They're not to be served in {town} any more. If you're asked who won the war, make sure you know."
        text: "{Power} close the market of {town} to anyone born over a century ago."
        after: >-
          Strangers are tested on recent events. Sleepers' children beg at the gate, and anyone with the answers could
          get them in.
      - at: wild
        rumour: "The barns at {place} are to be burnt sooner than handed over. They've started carrying out the cats."
        text: "{Power} burn the stores at {place}."
        after: >-
          Food doubles in price throughout {realm}. The grain was taken out first, and a trail of it leads to a cave.
      - at: rival
        rumour: "There's cartloads of poppy straw going to {place}, on the windward side."
        text: "{Power} try out a sleeping smoke on {place}."
        after: >-
          All there must {save vs poison} each hour or doze. It could be robbed with ease, though {rival} would reward
          whoever doused the stacks.
      - at: seat
        rumour: "They're digging a new dormitory at {place}. It's very deep, and I didn't see a door."
        text: "{Power} begin rounding up sleepers and putting them to bed by force."
        after: >-
          Three hundred lie strapped down under {place}, wide awake, being sung to. The masons come at the end of the
          month.
  evicted-dreams:
    premise: overslept
    role: victim
    name: "the {Turned-Out|Homeless} Dreams"
    monster: [pixie, shadow, goblin, doppelganger]
    leader: "the {Examiner|Aunt with the Wrong Face|Tall Horse}"
    text: >-
      A dream that runs for a hundred years becomes solid. These were put out of doors at the waking, and are looking
      for heads.
    detail: >-
      {Leader} was a nightmare, and is the only one with any gift for organising. It is never quite the same height.
      People who talk to it find that they have forgotten to dress.
    sign: "a handful of teeth, none of them missing from anyone"
    wants: "Four thousand people asleep for good. It does not mind which."
    fears: "Being described aloud at breakfast, which wears them away."
    offer: "One night of flying, or a look into anybody's dreams, for each week's lodging in a party member."
    rivalry: "They have been getting into {rival} at night, six to a head, and leaving a mess."
    guilt: >-
      {Leader} wondered what its dreamer did all day, and sleepwalked her to the bowl to find out. It has told the
      others that they were evicted. They could all go home if their own dreamers took one nap, but it would have to own
      up and ask.
    tell:
      text: >-
        Bare **footprints** cross the ground, with the even tread of a sleepwalker. Beside them go others, which change
        shape at every step.
      detail: >-
        They date from the night before the waking. Whoever lies down in them dreams of {leader}, holding a mallet and
        saying "only for a minute".
    seat:
      name: The House with the Extra Room
      text: >-
        A **house** stands here that each onlooker grew up in, except that it is also a boat. The path to it gets no
        shorter for running.
      detail: >-
        It is reached by strolling. They lie about in heaps, going transparent. {Leader} sets visitors a test, for which
        they have not prepared.
      secret: >-
        Anyone who says firmly "this is a dream" may fly while indoors, and is hated for it.
    outpost:
      name: The Endless Stair
      text: "A **staircase** stands in the open, with figures huddled on it. One is falling, slowly, and never lands."
      detail: >-
        They beg passers-by to take a nap. A host wakes with one true fact from a century ago, and must {save vs spells}
        or keep the lodger, and need twelve hours a night.
    clock:
      - at: wild
        rumour: "Allow an extra day if you're going by {place}. It's like wading, and there's something behind you."
        text: "{Power} settle on {place}, and it begins to go by their rules."
        after: >-
          Nobody can run or scream there. A carrier has been almost home for nine days, and a pinch would free him.
      - at: town
        rumour: "All the children in {town} had the same dream, and it asked if it could bring its family."
        text: "{Power} move into the children of {town}."
        after: >-
          {3d6} cannot be woken. Someone who sleeps holding their hands can go in after them, armed with whatever they
          can describe.
      - at: rival
        rumour: "There's something going round {place} at night, trying the ears."
        text: "{Power} take over the sentries at {place}."
        after: >-
          They walk with their eyes shut and obey whoever speaks softly. {Rival} have not noticed, and would pay to be
          told.
      - at: town
        rumour: "The sun was late in {town} today, and when it came it was my old teacher."
        text: "{Power} crowd into {town} so thickly that it is no longer quite awake."
        after: >-
          Doors lead to the wrong rooms, and coin turns to teeth. A cockerel clears one street for a day, and they have
          bought up all but one.
threads:
  girl-who-stayed-up:
    premise: overslept
    name: The Child Who Stayed Up
    text: "One young mother has been asking everyone for a girl of six, who was not on the shelf beside her."
    rumour: "There's a very old woman at {site} who's put ribbons in her hair since the waking, and won't come out."
    secret: >-
      {Watcher} stopped her ears, for a dare, and is a hundred and six. She alone was born a freeholder and raised by
      the hands, and both sides would accept her division of the land. She has a month to live, and will do nothing
      until she knows that she is not in trouble.
    site:
      kind: dwelling
      name: The Playhouse
      text: >-
        A child's **den** of sticks has been enlarged many times, and given a chimney and a handrail. A rag doll sits in
        the window.
      detail: >-
        {Watcher} brushed her mother's hair every day for a century, and ran away when she stirred. She will not be
        fetched. Her mother, who is twenty-five, would have to be told and brought.
      secret: >-
        She was there on the night of the waking, and knows what {culprit-leader} did. Someone has been sent to see that
        she dies on time.
    clues:
      - in: town
        text: "A young **woman** in a nightgown is showing everyone a very small shoe. Her hair is beautifully kept."
        detail: "She woke with a fresh flower in it, of a kind that any local knows grows only at {site}."
      - text: >-
          A **rock** has a child's height scratched on it year by year. The marks go up, stay level a long while, and
          start to come down.
        detail: >-
          Beside the first is written "To show Mother". The last says "Gone to {site}. Do not tell."
      - text: "A worn **path**, one person wide, has just begun to grow over. There are stick marks all along it."
        detail: "It was walked daily for a hundred years, between a sleeper's shelf and {site}."
      - text: "A **carrier** is resting with a basket of soft food and sweets."
        detail: >-
          He takes it weekly to {site}, to his great-great-grandmother, who lately asked him whether she had been good.
  sleeping-famine:
    premise: overslept
    name: The Other Sleeper
    text: "The famine ended on the very night that the people lay down. Where did it go?"
    rumour: "Don't take your lunch to {site}. Mine went to nothing in the bag, and I heard something turn over."
    secret: >-
      The Famine was living in {realm} at the time, and fell asleep with the other residents. It is a late riser. Once
      up, it will halve the crops for seven years. It can be carried over the border in its bed, put under again with
      {stake}, or ended by a meal that both sides give freely.
    site:
      kind: dungeon
      theme: tomb
      name: The Thin Man's Bed
      text: >-
        A long, narrow **barrow** lies in a ring of bare earth. The mice round it are all ribs. At intervals the ground
        rumbles, like a stomach.
      detail: >-
        Rations brought inside last an hour. The Famine is twelve feet long and weighs as much as a cat. It keeps asking
        for five more minutes, and each loud noise uses one.
      secret: "The lord of the next country would pay {1000 gp} to have it delivered to the one after."
      dungeon:
        size: 1d4+4
        rooms:
          last:
            name: "Thin Bed"
            text: "Someone twelve feet long lies under a **sheet**, and hardly lifts it."
            detail: "It has {1d4+2} lots of five minutes left to ask for."
            shows: [beds]
    clues:
      - in: town
        text: "A **baker** finds that her loaves weigh less each morning, on one side."
        detail: "It is always the side facing {site}. She has checked by turning them round."
      - text: "A strip of **crop** has withered in the shape of an arm, flung out as if in sleep. It is a mile long."
        detail: "The shoulder would be at {site}."
      - text: "A **sleeper** is counting heads from an old list, and is worried because it comes out right but for one."
        detail: >-
          The last entry is "Thin stranger, came with the bad weather, no trouble". They bedded him at {site}.
      - text: "A small, grey **dream** sits apart from any others. It consists of an empty plate."
        detail: >-
          It has not been turned out yet, and is only taking the air. Its dreamer lies at {site}, and is getting
          restless.
  lost-seed:
    premise: overslept
    name: The Hundredfold Seed
    text: "One sleeper went to bed saying that he had solved everything, and would explain in the morning."
    rumour: "There's a thicket at {site} that wasn't planted, and the birds that feed there can't take off."
    secret: >-
      A farmer bred a bean that yields a hundredfold, and fell asleep with it in his pocket. It would feed both peoples.
      It has grown through and round him for a century and is now a creature; it gives seed only while he sleeps, and he
      has just woken and would like to get out.
    site:
      kind: wonder
      name: The Bean Thicket
      text: >-
        A **tangle** of vines as big as a temple is hung with pods like canoes. From the middle, a voice is asking if
        anyone is there.
      detail: >-
        The vines fight as a treant if cut. Seed already set will plant one farm. The farmer, {name-man}, is proud of
        it, has cramp, and has a wife waiting.
      secret: >-
        Any sleeper would do in his place, a night at a time. It would take a rota, and someone whom both sides trusted
        to do the waking.
    clues:
      - in: town
        text: "A **bean** the size of a loaf is on show here. It fed a family for three days."
        detail: "It was taken from the crop of a bird, shot while walking away from {site}."
      - text: "A green **tendril** as thick as a wrist lies across the way, wearing a sleeve button."
        detail: "The button is a century old. The tendril can be followed to {site}, and flinches if trodden on."
      - text: "A woman in a **nightgown** is going about with a cold supper on a plate, calling a name crossly."
        detail: "Her husband missed bedtime. He had only popped out to {site}, to look at his beans."
      - text: "A garden **slate** lies in the ruins of a shed, covered with ninety crossed-out trials."
        detail: >-
          The ninety-first is ringed: "This one! Enough for all! Trying it at {site}. Why am I so tired"
