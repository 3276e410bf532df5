# The last monster-warden died without saying what she guarded against. It becomes whatever people guess.
premises:
  last-warden:
    name: "What the Warden Kept"
    tone: [heroic, eerie, whimsical]
    words:
      realm: "the {Warded|Watched|Unharmed} {Country|Bounds}"
      fallen: "the {Mum|Close-Mouthed|Grey} Wardens"
      stake: "the Blank Leaf"
      warden: "Warden {name-woman}"
      it: "the {Whatever|Other Thing|You-Know}"
    text: >-
      {Warden}, the last of {fallen}, has died without saying what she guarded {realm} against. Now something is taking
      the herds. People call it {it}, and every guess about it turns out to be right.
    detail: >-
      It has no shape but what is said of it, which is why the wardens never said. So far it has long arms (5 HD, {AC
      6}, {2d6 damage}, MV 150’, ML 9) and a way with latches. Each month it gains {5 hp} and the most repeated rumour, the party's included.
      Killed, it is back as soon as someone doubts it. A sentence written on {stake} would be true of it for ever.
    scene: >-
      A herder runs into the inn at {town}, crying that it has had six sheep. Everyone turns to the party, as people
      who know monsters, and asks what it is likely to be. Whatever they answer is outside the door by midnight.
    history:
      - ago: "Seven hundred years ago"
        text: >-
          A poet described the thing at a feast, for three hours. The founders of {fallen} ended it by forbidding the
          survivors to speak until all had died of age.
        hex: "{Long Verse|Poet's} Ground"
        site:
          kind: ruin
          name: "The Bitten Hall"
          text: >-
            A stone **hall** has had one end bitten off. The tooth marks are of nine different kinds, and get larger
            from left to right.
          detail: >-
            The poem was being carved as it was sung, and every noun has since been chiselled out. Each verse stands
            beside the damage that it did. Anyone who guesses a missing word aloud gives it to {it} by nightfall.
          secret: >-
            The poet's skull is under the hearth, gagged with gold wire worth {300 gp}. Ungagged, it goes on from where
            it stopped.
      - ago: "Sixty years ago"
        text: >-
          Since nothing had happened for centuries, the villages stopped paying {fallen}. The order could not explain
          what it was for, and dwindled to one.
        hex: "{Empty Bowl|Unpaid} Rise"
        site:
          kind: graveyard
          name: "The Wardens' Rest"
          text: >-
            Rows of blank **headstones** stand round a school with one desk in it. The newest grave is very neat, and
            its owner's spade stands beside it.
          detail: >-
            The school's only lesson is on the wall: forty ways to change the subject. The warden's round is chalked under it,
            and is all calls on gossips, nurses and drunks. An hour's study lets a character kill one rumour a month, by
            buying a village drinks.
          secret: "She was buried in her cloak, whose wearer nobody can afterwards describe."
      - ago: "Last {spring|autumn}"
        text: >-
          At the funeral of {warden}, somebody gave out a description. That night a herdsman's door was unlatched from
          thirty feet away.
        hex: "First Latch {Hollow|Reach}"
        site:
          kind: dwelling
          name: "The Unlatched House"
          text: >-
            A herder's **house** has its door nailed shut and a ladder to the roof. A line of tracks passes it,
            beginning as faint dents and ending with claws.
          detail: >-
            The herder saw only a patch where it was hard to look. Each time that he is asked, he remembers more, and
            the tracks change to agree. He has noticed, and begs not to be asked; {1d4+1} sightseers are on their way.
          secret: "He once said in a temper that it was lame in the left foot. It still is."
    stake:
      hex: "{Shut Book|Hushed} Hollow"
      site:
        kind: dungeon
        theme: fort
        name: "The Chapter House"
        text: >-
          A round **keep** is carved all over with beasts, each with a spear through it. Over the door is one smooth
          panel, with a spear beside it.
        detail: >-
          The wardens' bestiary lies in the lowest room, beyond the cages of all that they could name. Its last page is
          {stake}, with room for twelve words. What is written cannot take away anything that {it} already has, and
          whoever opens the book is visited within the hour.
        secret: >-
          No warden dared to write, since it keeps the worst meaning that the words will bear. Read the players'
          sentence accordingly.
        dungeon:
          size: 1d5+9
          floors: 2
          rooms:
            cages:
              name: "Named Things"
              text: "Labelled **cages** line the walls. The last has no label, and is open."
              shows: [bars]
              occupants:
                monster: gargoyle
                number: 1
                text: "It is caged, and its name is on the door."
            last:
              name: "Library"
              text: "A **bestiary** lies shut on a lectern, beside a pen."
              detail: "Its last page is {stake}."
              shows: [table, shelves]
powers:
  trophy-lodge:
    premise: last-warden
    role: claimant
    name: "the {Trophy|Lodge} Hunters"
    monster: [veteran, berserker, noble, bandit]
    leader: "Huntmaster {person}"
    text: >-
      Monster-slayers have come from six countries to take the warden's place. They sit up every night telling each
      other what they are up against.
    detail: >-
      They are brave and very good. {Leader} has killed one of everything, has a wall with one space left, and cannot
      tell a story without improving it.
    sign: "a trophy shield with nothing mounted on it"
    wants: "To have {it} written down as the greatest beast that ever lived, and mortal, and then to kill it."
    fears: "That it will turn out to be small."
    offer: "A +1 spear and a place in the line, for a first-hand sighting. They pay {10 gp} more for each horn."
    rivalry: "They accuse {rival} of spoiling the scent, and have begun setting their pits on that side."
    guilt: >-
      {Leader} had heard what the thing was, and had run out of things to hunt. The speech at the funeral was planned,
      and more is added at each supper. If the huntmaster admits before a crowd to making it up, {it} loses all that it
      has gained, and cannot return for a month.
    tell:
      text: "A **taxidermist** is resting by the way, with a wire frame on a sledge. It has very long arms."
      detail: "{Leader} ordered it, with measurements, a month before the warden died."
    seat:
      name: "The Hall of Heads"
      text: >-
        A **lodge** of poles and hides bristles with horned skulls. Laughter comes from it, and a voice saying "bigger
        than that".
      detail: >-
        Guests must tell a tale of {it} to earn their supper, and the best is repeated all over {realm}. They keep nets,
        hounds and a bolt-thrower, and lend them to anyone who has made them gasp.
      secret: "A tale of its weakness would spread as well as any, if it were exciting enough."
    outpost:
      name: "The Baited Stake"
      text: "A **goat** is tethered in a clearing, ringed by pits. Several bushes near it are wearing boots."
      detail: >-
        They have heard that it prefers people, and are drawing straws. They offer {100 gp} for a night at the stake.
    clock:
      - at: town
        rumour: "The hunters are giving a talk in {town}, with drawings. Everybody's going."
        text: "{Power} tell all {town} that no common blade can pierce {it}."
        after: >-
          It is now so. One of them added "except in the armpit", but was drowned by applause, and needs help in being
          heard.
      - at: wild
        rumour: "They want two hundred beaters at {place}, a penny a day and bring a pan."
        text: "{Power} drive {it} into a ring of nets at {place}, and someone shouts that it can fly."
        after: "It can. {2d4} beaters have been left alive on top of a crag, and it comes back for one each night."
      - at: rival
        rumour: "The hounds have been laid on towards {place}. I'd not be under that roof."
        text: "{Power} announce that {it} dens with {rival}."
        after: "It has moved into their cellar. They will give nearly anything to have it rumoured somewhere else."
      - at: stake
        rumour: "They've hired a poet, and they're taking him to {stake-site}."
        text: "{Power} camp at {stake-site}, and hold a contest for the finest description."
        after: >-
          Each night's winner comes true. Anyone may enter, and the judges are partial to rhyme and a tragic flaw.
  charm-criers:
    premise: last-warden
    role: profiteer
    name: "the {Charm Criers|Amulet Sellers}"
    monster: [trader, goblin, medium, bandit]
    leader: "{Professor|Doctor} {person}"
    text: "Pedlars sell charms against {it}, and the charms work. It is a pity that it keeps developing new habits."
    detail: >-
      They cry a terror one week and its remedy the next. {Leader} began as a plain fraud, is still astonished, and
      sleeps in forty amulets.
    sign: "a blue bead on a printed card"
    wants: "To write on {stake} that it spares those who have paid."
    fears: "A remedy that anyone can pick for nothing."
    offer: >-
      This month's charm, which keeps it ten feet off, for each village in which the party tells this month's story.
    rivalry: "They have had no orders from {rival}, and are putting it about that it likes the taste of them."
    guilt: >-
      The warden had spent forty years spoiling their trade, by telling people that there was nothing to fear. {Leader}
      hired mourners to murmur about long arms, having a stock of latch charms to shift. If the mourners' script is read
      out in {town}, {it} loses all that it has gained, and cannot return for a month.
    tell:
      text: >-
        A hired **mourner** is walking home, still rehearsing under her breath: "Arms like well ropes, my dear."
      detail: "She has the part written out, on the back of a price list. {Leader} gave it to her before the funeral."
    seat:
      name: "The Bead Works"
      text: >-
        A ring of painted **wagons** is hung so thickly with beads and little mirrors that it rattles. A kiln smokes in
        the middle.
      detail: >-
        They sell at the steps and invent in the end wagon. A board there plans the next four months: venom, mimicry,
        keyholes, young.
      secret: "They have the remedy for each written down already. It would work today, if cried."
    outpost:
      name: "The Warning Booth"
      text: >-
        A striped **booth** stands by the track, under a board reading "Last Charms Before Danger". A bandaged man lies
        groaning beside it.
      detail: >-
        The victim is staff. Last night he described his attacker rather well, and now none of them dares to sleep.
    clock:
      - at: town
        rumour: "They say it can come up a well now. There's a man selling lids in {town}."
        text: "{Power} cry in {town} that {it} travels by water."
        after: "It does. A blessed lid costs {20 gp}, and the poor quarter has one well and no lid."
      - at: wild
        rumour: "The folk at {place} say a bunch of nettles keeps it off, free. Go and get some before they're stopped."
        text: "{Power} spread word that nettles enrage it, and {it} falls on the farms at {place}."
        after: "The survivors are up a tower. They kept the handbill, which foretells the attack to the day."
      - at: outpost
        rumour: "Don't answer if your mother calls you after dark. They've got earplugs at {place}."
        text: "{Power} give out from {place} that {it} can do voices."
        after: >-
          It has learnt to talk, and has come here to ask what it is. The sellers are hiding, and it will listen to
          anyone.
      - at: town
        rumour: "It's laid eggs, they're saying in {town}. It's to be a charm for each child, and no credit."
        text: "{Power} announce in {town} that {it} has bred."
        after: >-
          There are {2d4} eggs under the market. Nobody has yet said what hatches from them, and the criers start at
          dawn.
  stopped-mouths:
    premise: last-warden
    role: keeper
    name: "the {Stopped Mouths|Pebble Sworn}"
    monster: [acolyte, dwarf, normal-human]
    leader: "{person} the Cook"
    text: >-
      The wardens' old servants have taken up the work without being told what it was. They carry pebbles in their
      mouths, and beat people for gossiping.
    detail: >-
      They know only that talk makes it worse. {Leader} cooked for the warden for thirty years, gives orders by pointing
      a ladle, and has bought a pair of shears.
    sign: "a wet pebble left on a doorstep"
    wants: "To silence {realm} for a lifetime, as the founders did, and keep {stake} blank."
    fears: "Talking in their sleep."
    offer: >-
      The key of the bestiary, and the warden's {{2d4x50} gp} savings, for bringing in the three worst talkers alive.
    rivalry: "They hold that {rival} talk too much, and have a pebble picked out for each."
    guilt: >-
      {Leader} could not bear to hear the warden called a useless old woman at her own graveside, and stood up and
      invented what she had saved them from. Every gagging since has been to cover that. If the cook unsays it before a
      crowd, {it} loses all that it has gained, and cannot return for a month.
    tell:
      text: "A **wreath** has blown into a thorn bush. A speech is folded into it, spotted with gravy."
      detail: >-
        It begins "You ungrateful pigs, it had arms as long as" and is in the hand of {leader}.
    seat:
      name: "The Quiet Kitchen"
      text: >-
        A low **farmstead** has felt on its gate and rags round the feet of its hens. Many people are working there,
        without a sound.
      detail: >-
        They keep {2d6} storytellers, nurses and children here, gagged and well fed. It cannot come within a mile, since
        nobody here has mentioned it. A spoken word brings them all running.
      secret: "The prisoners have worked out a finger language, and are telling each other about it in that."
    outpost:
      name: "The Pebble Gate"
      text: >-
        A **barrel** of pebbles stands beside a bar across the path. The guards hold up a picture of an open mouth,
        crossed out.
      detail: >-
        They pass anyone who takes a pebble and keeps it in until out of sight. One has urgent news for the party, and
        will only mime.
    clock:
      - at: wild
        rumour: "They took the ballad singer at {place}, in the middle of a verse. Her boy's still there with the hat."
        text: "{Power} seize every singer and pedlar who passes {place}."
        after: >-
          No news crosses this country. A warning to the next village, that it is coming tonight, has been stopped with
          the rest.
      - at: town
        rumour: "Drink up. They're coming to shut the inn at {town}, and the wash-house too."
        text: "{Power} forbid any three people to meet in {town}."
        after: >-
          People whisper in cellars, and imagine far worse. The elders want one dull, convincing story to put about.
      - at: stake
        rumour: "They're carrying felt and mortar to {stake-site}, and not saying why. Well, they wouldn't."
        text: "{Power} wall up the door of {stake-site}."
        after: "The way in is now the kitchen chimney. They guard it, but cannot shout for help."
      - at: town
        rumour: "The grinder in {town} has had forty pairs of shears to sharpen. Take the children somewhere."
        text: "{Power} post a list in {town} of those who are to lose their tongues."
        after: >-
          It is to be done at the new moon, and the party is on it. They would wait a month if shown that talk can also
          weaken the thing.
threads:
  skipping-rhyme:
    premise: last-warden
    name: "The Skipping Rhyme"
    text: "No child has been harmed by {it}. The children do not seem surprised."
    rumour: >-
      It walked right past my youngest, and she only counted at it. They all get that game from the ones who play at
      {site}.
    secret: >-
      Children have a rhyme which says that it must stop and count to a hundred when told, and they all believe it. A
      new verse would be true in a week. Only their chief can add one, and the agents of {culprit} have begun bringing
      her sweets.
    site:
      kind: dwelling
      name: "The Den"
      text: >-
        A **fort** of hurdles and old baskets stands on a bank, with a rag for a flag. Huge clawed footprints go round
        it, hopping.
      detail: >-
        A girl of nine rules {3d6} herd children here. Her price for a verse is a real sword and her brother back from
        {town}, where he is bound to a tanner. The verse must scan, and be fair to both sides.
      secret: "It comes here to play, and she will allow nothing that kills it."
    clues:
      - in: town
        text: >-
          **Children** are skipping to a rhyme: "Long arms, wrong arms, hide your eyes and count." They stop when adults
          come near.
        detail: "For a sweet, one says that it only works if you were taught it properly, at {site}."
      - text: "Two enormous **handprints** are pressed into a rock, with the mark of a forehead between them."
        detail: "It stood here for some time with its eyes hidden. Small bare footprints stroll away towards {site}."
      - text: >-
          A **toddler** sits unhurt in the wreck of a sheepfold, and says "ninety-nine, a hundred".
        detail: "She says that it is not allowed to peep. Her big sister made the rules, at {site}."
      - text: "A **hopscotch** is scratched in the earth, with squares ten feet long."
        detail: >-
          A small one runs beside it. The score is written underneath, with "again tomorow at {site}".
  failed-prentice:
    premise: last-warden
    name: "The Apprentice Who Talked"
    text: "{Warden} once had an apprentice, and turned him out. Nobody was told why."
    rumour: "She did have a lad, twenty years back. He lives at {site} with some sort of pet, and won't have visitors."
    secret: >-
      As a boy he whispered to it that it was a dog, and a piece came off and was one. Any part that is called by a
      name, to its face and without fear, comes away as that thing and takes {5 hp} with it. It could be whittled into a
      farmyard.
    site:
      kind: dwelling
      name: "The Kennel"
      text: >-
        A tidy **hut** stands behind a high hedge. A brown dog lies at the gate. It is hard to say what kind, or how
        many legs it has.
      detail: >-
        He has thought himself a traitor for twenty years, and will teach the trick if persuaded otherwise. It takes a
        round within reach and a {save vs spells}. Whoever names a piece must keep it for life.
      secret: "The dog can lead the way to the rest of itself, and may be swallowed up again if it does."
    clues:
      - in: town
        text: "The **butcher** has sold bones for the same puppy for twenty years."
        detail: >-
          Its owner wears a grey cloak with the badge cut off, and says that he never thought to mention its growing up.
          He lives at {site}.
      - text: "A line of **paw prints** crosses the mud. They are just like a child's drawing of paw prints."
        detail: "They meet the tracks of {it}, where both sat down for a while, and return to {site}."
      - text: "A **letter** is wedged in a cairn, worn soft with carrying. It is in a stiff, elderly hand."
        detail: >-
          "I was wrong to send you off. It has been smaller ever since." The warden addressed it to {site}, and died on
          the way there.
      - text: "A **hunter** is pulling her arrows out of a tree, and swearing."
        detail: >-
          She put three through a dog, which wagged. Its master called out from {site} that it was a good dog and could
          not be hurt, and the holes closed.
  suspect-beasts:
    premise: last-warden
    name: "The Monsters' Refuge"
    text: "All the ordinary monsters are leaving their lairs, and going the same way."
    rumour: "I met a troll with its bedding on its head, and it asked me the way to {site}. It said please."
    secret: >-
      Whatever {it} is said to have, it takes from some creature that really has it: the ogre's arms have withered, and
      the goblins cannot work a latch. The monsters are hiding in terror of being mentioned. Whatever is done to a
      robbed creature's part is done to the thing's as well.
    site:
      kind: dungeon
      theme: cave
      name: "The Crowded Cave"
      text: >-
        Tracks of every sort run into one **cave**. A notice at the mouth says, in several alphabets, "Nothing Here. Do
        Not Describe."
      detail: >-
        They keep a bad-tempered truce. An ogre with arms like string speaks for them, and will let his wrists be
        chained, which binds {it} too. In return he wants a year without hunting, sworn in {town}.
      secret: "The deepest tenant turns things to stone by looking. Nobody outside must hear of her."
      dungeon:
        size: 1d4+4
        level: 2
        rooms:
          last:
            name: "Common Room"
            text: "**Monsters** of many kinds sit well apart, behind chalk lines."
            detail: "None attacks first."
            shows: [fire]
            occupants:
              monster: ogre
              number: 1
              text: "He speaks for them all."
    clues:
      - in: town
        text: "A **goblin** has walked into the lock-up and asked to be kept. It cannot work out how to shut the door."
        detail: "It lost the knack of latches on the night of the funeral. The rest of its tribe have gone to {site}."
      - text: "A great **club** lies in the path. Beside it are marks where something tried many times to pick it up."
        detail: "An ogre's tracks go on to {site}, with two thin lines trailing on either side."
      - text: "A **wolf** sits in the open, trying to howl. Far off, something else does it perfectly."
        detail: >-
          People began saying last week that {it} howls. The wolf slinks off towards {site}, and does not mind being
          followed.
      - text: "A **waymark** has been clawed into a boulder, higher than a rider can reach."
        detail: >-
          It shows an open mouth eating a horn, a wing and a tail, then an arrow. More such arrows lead to {site}.
