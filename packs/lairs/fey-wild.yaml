# Lairs of treants, centaurs, unicorns and dryads.
lairs:
  treant:
    names:
      - "{leader}'s {Stand|Nursery|Long Thought}"
      - "The {Walking|Listening|Slow} Grove"
      - "Old {Mossback|Knot|Crookbough}'s Ground"
    signs:
      - "a line of root holes, five yards apart"
      - "an axe, pushed into a boulder up to the haft"
      - "a sapling, neatly splinted"
      - "a campfire, stamped a foot into the ground"
    dens:
      - >-
        The **grove** stands in rows too straight for chance, and has lately closed round {a woodcutter's cart|a
        hunter's hut|a lime kiln|a surveyor's pegs}.
      - text: "The home is a **hollow** of deep black loam, with a spring at the bottom and seedlings all round."
        detail: >-
          The spring in the hollow is for {soaking roots|drinking|watering the seedlings}, and visitors must leave
          {axes|tinderboxes|goats|anything made of green wood} at the rim.
      - >-
        A ring of great **trees** has grown through a {sawmill|fort|charcoal-burners' camp}, and holds the pieces up
        for all to see.
      - guise: "an old orchard"
        text: "An old **orchard** has gone wild here, and its trees are huge and grey with lichen."
        detail: "The orchard's trees {lean together|creak without wind|turn to follow the talk} when strangers enter."
    situations:
      - text: "A broad furrow of torn earth runs back out of sight."
        detail: >-
          {leader} is moving a **wood** to safer ground, at {a furlong a night|a mile a week|a bowshot a day}. A
          distant {farm|temple|graveyard} lies in its path, and someone quick is wanted to carry the warning.
      - detail: >-
          {leader} is being eaten hollow by **grubs**, which can be heard {ticking|rasping|turning over} inside.
          Someone small must go in by a knothole with {a knife|a spear|a pot of tar}, and the treant will not allow a
          flame.
        secret: >-
          The grubs are as long as an arm, and there are 2d4 of them (1 HD, {AC 8}, {1d4 damage}, MV 30’, ML 7). In the heartwood is {a gold torc|a silver crown|a
          jewelled dagger} worth {300 gp}, hidden there centuries ago.
      - detail: >-
          {leader} asks after the **history** of every wooden thing that visitors carry, and {knew some as
          saplings|weeps over the arrows|can name the hill that each grew on}. Each must be paid for with {ten acorns
          planted|a night's vigil|an apology by name}.
        tone: [whimsical, eerie]
      - detail: >-
          {leader} began a **sentence** {2d6} days ago, and {a scholar|a patient priestess|a surveyor} is taking it
          down. It is plainly a warning, and the scribe is out of {ink|food|paper}.
        secret: >-
          The warning is that {the ground here is hollow|the water here is poisoned|something buried here wakes
          tomorrow}. Asking yes-or-no questions gets there in an hour.
        aftermath:
          days: 14
          detail: >-
            {leader} has finished a **sentence** of warning, but the scribe ran out of supplies and left before the
            end. It has begun again, and asking yes-or-no questions gets there in an hour: the ground here is hollow.
        tone: [whimsical]
      - detail: >-
          {leader}'s oldest friend was felled for a **{mast|roof beam|gallows}**, and is still alive in it. The treant
          wants {a cutting brought home|a message taken|the timber decently burnt}.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} has grown round a **woodcutter**, who is fed on {nuts|sap|rainwater and fungus} through a gap in
          the bark. The sentence is a year for each ring of a felled tree, {unless someone pleads the case|unless
          another takes the place|and {2d4x10} are left}.
        secret: >-
          The woodcutter took the blame for {a child|a lord's forester|lightning}, and can prove it if someone will
          look at the stump.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} is turning into an ordinary **tree**, and {is afraid|is not ready|half welcomes it}. The treant
          stays awake only while {argued with|sung to|told news}, and has secrets to pass on first.
        secret: >-
          The treant knows the place of {a battle's buried standard|a king's grave|a spring that cures blight}, and a
          word that makes any tree lean aside.
      - detail: >-
          {leader} will not stir while **{a wren|an owl|a dove}** is sitting on eggs in its branches. Meanwhile
          {poachers|goblins|charcoal-burners} fell trees in plain view, and the treant will give {healing sap|a living
          staff|safe passage} to have them stopped.
        stays: true
        tone: [whimsical, heroic]
      - detail: >-
          {leader} knows that the old wood needs a **fire** to seed, and cannot bear to light one. Careful strangers
          are asked to do it, and to {run afterwards|guard the edges|carry out the nests first}.
        secret: >-
          Once it sees flames, the treant cannot help attacking those who lit them. It has had itself {chained|roped
          to a boulder|buried to the knees}, but will be loose in 1d6 rounds.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} hates **{goats|bark beetles|strangling vines}** far more than axes, and pays in sap for their
          killing. Each flask cures {1d6 hit points} and {tastes of turpentine|glues the teeth shut for a turn|leaves
          a patch of bark}.
        tone: [whimsical, heroic]
      - text: "Ends of rotten rope hang from the greatest tree."
        detail: >-
          {leader}'s boughs were used for **hangings** {by a mob|by a magistrate|in a civil war}, and the treant heard
          every last word. There are {2d6} messages, and nobody has yet agreed to deliver them.
        secret: >-
          One message clears a hanged man's name, and another tells {where the money is|where a child was hidden|who
          opened the gate}.
        tone: [heroic, eerie, grim]
  centaur:
    names:
      - "{leader}'s {Herd|Run|Gallop}"
      - "The {Dun|Roan|Piebald} {Archers|Kindred}"
      - "The Stargazers' Paddock"
    signs:
      - "unshod hoofprints round a fire, and no boot marks"
      - "a long arrow, shot from higher than a man could hold a bow"
      - "a smashed wine jar and much trampling"
      - "a star chart, scratched on a rock nine feet up"
    dens:
      - text: "Their tall, open-ended **shelters** stand among {thorn|folds of the ground|winding trails}."
        detail: >-
          The shelters are hard to find from a distance. Guests are expected to {run a race|name their birth
          star|drink from the common bucket}.
      - >-
        They keep a **running track** round a knoll, with {star charts|prizes|the skulls of horse-breakers} set on
        posts.
      - "Their **camp** surrounds a warm spring, with {rubbing posts|a forge|drying herbs} under a long roof."
      - text: "They live in a ruined **hippodrome**, whose track is freshly churned by hooves."
        detail: "The centaurs sleep standing in the {royal box|starting gates|shade of the arches}."
    situations:
      - detail: >-
          They regard riding as **slavery**, and free every horse that they meet. An owner may have the beast back if
          it {comes when called|speaks up for its rider|bears no mark of whip or spur}.
        secret: >-
          They can talk with horses, and will learn from the party's mounts {who is cruel|where the party has
          been|what was said round the fire}.
      - text: "They stand round an unopened cask, sweating."
        detail: >-
          It is a gift of **wine**, and the last one ended in {a massacre|a burnt village|their grandfathers' deaths}.
          They beg strangers to {take it away|stave it in|hobble them before dark}.
        secret: >-
          The cask was sent by {a land-hungry lord|a horse-dealer|a hostile priest}, who has witnesses waiting for the
          outrage.
      - detail: >-
          {leader} **tutors** the children of the great in {archery and ethics|music and surgery|law and running}. The
          present pupil is {a coward|a brute|plainly a changeling}, and needs companions for a first real danger.
        tone: [whimsical, heroic]
      - detail: >-
          They have read in the **stars** that one of the party will do them {a great wrong|a great service, and then
          a wrong|harm by accident}. {leader} favours {killing the culprit first|taking a hostage|an oath on iron},
          and the rest would hear the accused.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} is **lame** from {a caltrop|a snare wire|a festering hoof}, and custom says that the lame are left
          behind. They have no skill that helps, and are too proud to ask a two-legged healer. The hurt would mend in
          a week if one offered.
        stays: true
        tone: [heroic, eerie, grim]
      - detail: >-
          They will carry a **message** anywhere in a day, but never a person. The one exception is for whoever beats
          {leader} at {archery|a footrace, given a head start|astronomy}.
        tone: [whimsical, heroic]
      - detail: >-
          A **foal** has been taken for {a circus|a prince's stable|a college}, and they cannot enter a town
          unnoticed. They offer {a master's bow|healing herbs|a year's escort} for two-legged help.
        secret: >-
          The foal has been {lamed to keep it from running|told that the herd sold it|promised to a buyer overseas},
          and will not be easy to bring away.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} knows the cure for every **poison** but one, and is slowly dying of that one. The centaur treats
          all comers, and asks each for news of {a hydra's lair|the archer who did it|a blue-flowered herb}.
        tone: [heroic, eerie, grim]
      - text: "Among them trots a person with the back half of a wicker **horse** strapped on."
        detail: >-
          This {castaway|scholar|foundling} hopes to pass for a centaur. They are too kind to say anything, but the
          great {migration|race|battle} is coming, and they want a stranger to break the news.
        tone: [whimsical]
      - detail: >-
          They hold the only good **grazing** by yearly combat with a human champion, {who has not come|who is a week
          late|who has sent only a broken lance}. Without a contest the treaty lapses, so anyone will do.
        secret: >-
          The humans stayed away on purpose, wanting the war. Any bout at all would prevent it, and earn the party {a
          lord's hatred|a visit from hired killers|a name for treachery}.
  unicorn:
    names:
      - "The {White|Still|Unhunted} {Mile|Ride|Acre}"
      - "{leader}'s Sanctuary"
      - "{Horn|Maiden|Lily} Walk"
    signs:
      - "small cloven prints, each with a flower in it"
      - "a long white hair that will not take dirt"
      - "a spiral groove scored in a tree trunk"
      - "a muddy pool with one perfectly clear patch"
    dens:
      - text: >-
          The **glade** lies round a spring so clean that {the water is hard to see|it casts light on the leaves|old
          coins in it look new}.
        detail: "Scratches washed in the spring close at once."
      - text: >-
          The covert is a **thicket** of white thorn. It is hung with {the rags of those who pushed|hunters' broken
          nets|ribbons left in thanks}.
        detail: "The thicket opens only for {children|the barefoot|the unarmed}."
      - text: >-
          The haunt is a ruined **pleasure garden**. The fence is down, and {a gold chain lies|a burst collar lies|a
          huntsman's bones lie} in the grass.
        detail: "The garden was built to cage a unicorn."
    situations:
      - text: "A **hunt** is camped close by, with nets, hounds and a girl in white."
        detail: >-
          It is {a king's|a high priest's|a guild's|a dowager's}, and the girl is a hired maiden. She is
          {frightened|sick of the work|on the quarry's side}, and would like a word with the party.
        secret: >-
          A horn is wanted for {a poisoned child|an envoy bitten by a snake|a stricken food-taster|a midwife with
          blood poisoning}, who really will die {within the week|in three days}. {leader} would come and work the cure
          freely if {anybody asked|the nets were burnt|the hounds were sent home|the hunt's leader came barefoot}.
        aftermath:
          days: 7
          text: "Torn nets and the ashes of a **hunt's** camp lie close by."
          detail: >-
            The hunt failed, and the patient for whom it wanted a horn has died. The mourners have put {500 gp} on
            {leader}, who would have come if asked, and needs someone to tell them so.
      - detail: >-
          {leader} has chosen a most unsuitable **companion**, {a retired hangman|a foul-mouthed drover|an old orc},
          as the purest heart in the land. The companion would like {to be left alone|to know why|help in committing
          some small sin}.
        tone: [whimsical]
      - detail: >-
          {leader} cleanses a poisoned **well** every dawn, and is turning grey with the work. The cause lies {deep
          underground|behind an iron door|in a flooded crypt}, where a unicorn cannot go.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader}'s **horn** has been sawn off by {a poacher|an apothecary|a king's cupbearer}, and the stump will
          not stop bleeding. The unicorn has the thief's scent, and needs someone who can follow it into a town.
        secret: "Held to the stump, the horn knits at once. It is to be ground for medicine in {1d4+2} days."
        aftermath:
          days: 6
          detail: >-
            {leader}'s **horn** was sawn off, and has been ground and sold in twelve doses. The unicorn is wasting,
            but would grow another if even three were brought back.
        tone: [heroic, eerie, grim]
      - text: "{Bones|Horns and hunting spears|Green coats} lie here and there in the grass."
        detail: >-
          {leader} gores anyone who has ever killed for **sport**, and can tell. The guilty lie where they fell, and
          the blameless are {herded out|allowed to drink|watched to the boundary}.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} will carry one wounded person to **safety**, anywhere, in a blink. The price is that the rider
          never again {eats meat|tells a lie|strikes the first blow}.
        secret: "A rider who breaks the promise is returned to the same spot and the same wounds."
  dryad:
    names:
      - "{leader}'s {Tree|Shade|Bower}"
      - "The {Sighing|Jealous|Green} Grove"
      - "Lost Lovers' Stand"
    signs:
      - "a rusted axe, laid down gently, with a lunch beside it"
      - "a face in the bark that is not there on a second look"
      - "a lover's name in the bark, grown there and not carved"
      - "a man's footprints that walk up to a tree and stop"
    dens:
      - "The **grove** is of vast old trees, with the {boots|axes|lutes} of many generations lying among the roots."
      - text: "The **glade** is ringed by deadfalls and briars, and a soft gold light shows through them."
        detail: "Within the ring of briars {no leaf ever drops|the air is like wine|it is always afternoon}."
      - >-
        The oldest **tree** grows through the roof of a ruined {shrine|cottage|tomb}, and holds the door shut with a
        root.
    situations:
      - detail: >-
          {leader} has tired of a charmed **lover**, who has grown {old|fat|talkative}, and wants the poor thing taken
          home. A replacement would be welcome but is not a condition.
        secret: >-
          The lover left home {2d4x10} years ago to fetch firewood, and is the rightful owner of a good deal of land.
        tone: [whimsical, heroic]
      - text: "One great trunk bears a daub of red paint."
        detail: >-
          It is a shipwright's **mark**, on {leader}'s own tree, and the fellers come in {2d6} days. The dryad will
          die with it, and offers {a map of the wood|a buried purse|a charmed servant} to whoever turns them away.
        aftermath:
          days: 12
          text: "One great trunk is hacked half through, and its leaves are browning."
          detail: >-
            It is {leader}'s own **tree**, and the fellers lie charmed beneath it. The dryad is failing, and offers a
            buried purse to whoever binds the wound and persuades the shipwright to send no more.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} has never been more than eighty yards from one spot, and longs to see **{the sea|a city|snow on a
          mountain}**. The dryad could travel in a potted seedling, if someone would carry it.
        secret: "If the pot is broken or goes dry for a day, the dryad dies, and the whole wood will know who had it."
      - >-
        {leader} hears all that is said under **leaves** for ten miles, and trades it for {good dung|the killing of a
        vine|a handsome visitor's afternoon}.
      - text: "Gaunt {carpenters|masons|woodcutters} stand with their backs braced against a leaning trunk."
        detail: >-
          {leader}'s tree is **rotten**, and will fall in the next gale. The dryad has charmed {2d4} of them to hold
          it up, and they have not eaten for days.
        tone: [whimsical, eerie, grim]
