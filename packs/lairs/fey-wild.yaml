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
    dens:
      - >-
        The **grove** stands in rows too straight for chance, and not in the same order as {yesterday|an hour ago|on
        the map}, and has closed round {a woodcutter's cart|a lost {trade}|a lime kiln|a surveyor's pegs}.
      - >-
        The home is a **hollow** of deep black loam, with a spring for {soaking roots|drinking|watering the
        seedlings}, and visitors must leave {axes|tinderboxes|goats|anything made of green wood} at the rim.
      - >-
        A ring of great **trees** has grown through a {sawmill|fort|charcoal-burners' camp}, and holds the pieces up
        for all to see.
      - >-
        An old **orchard** has gone wild here, apart from one tree that {has no fruit|breathes|turns to follow the
        talk}.
    situations:
      - text: >-
          {leader} is moving a **wood** to safer ground, at {a furlong a night|ten trees a week|the pace of a
          snail}. A {wall|camp|graveyard} lies in the way, and someone quick is wanted to go ahead and explain.
      - text: >-
          {leader} has **beetle**, and is {being eaten alive|going hollow|ticking audibly}. Someone small must go in
          by a knothole with {a lamp and a knife|a sack of woodpeckers|a pot of tar}, and the lamp is a sore point.
        secret: >-
          The grubs are as long as an arm (1 HD each, 2d4 of them). In the heartwood is {a valuable}, hidden there
          centuries ago.
      - text: >-
          {leader} asks after the **history** of every wooden thing that visitors carry, and {knew some of
          them|weeps over the arrows|can name the hill that each grew on}. Each must be paid for with {ten acorns
          planted|a night's vigil|an apology by name}.
      - text: >-
          {leader} began a **sentence** {2d6} days ago, and {a scholar|a patient nun|a surveyor} is taking it down.
          It appears to be a warning, and the scholar is out of {ink|food|patience}.
        secret: >-
          It ends "{under your tent|so do not drink it|and it wakes tomorrow}". Asking yes-or-no questions gets
          there in an hour.
      - text: >-
          {leader}'s oldest friend was felled for a **{mast|roof beam|gallows}**, and is still alive in it. The
          treant wants {a cutting brought home|a message taken|it given a decent burning}.
      - text: >-
          {leader} has grown round a **woodcutter**, who is fed on {nuts|sap|rainwater and fungus} and lectured. The
          sentence is one year for each ring of the felled tree, and {appeals are heard|a substitute would be
          accepted|it was a very old tree}.
        secret: >-
          The woodcutter took the blame for {a child|a lord's forester|lightning}, and can prove it if someone will
          look at the stump.
      - text: >-
          {leader} is turning into an ordinary **tree**, and {is afraid|is not ready|half welcomes it}. The treant
          stays awake only while {argued with|sung to|told news}, and has things to pass on.
        secret: >-
          Among them are the place of {a battle's buried standard|a king's grave|a spring that cures blight}, and a
          word that makes any tree lean aside.
      - text: >-
          {leader} will not stir while **{a bird}** is nesting in the left armpit. Meanwhile
          {poachers|goblins|charcoal-burners} do as they like in plain view, and the treant is making a list.
      - text: >-
          {leader} knows that the old wood needs a **fire** to seed, and cannot bear to light one. Careful strangers
          are asked to do it, and to {run afterwards|guard the edges|carry out the nests first}.
        secret: >-
          The treant will not be able to help attacking them. It has had itself {chained|roped to a crag|buried to
          the knees}, but has underestimated its strength.
      - text: >-
          {leader} hates **{goats|deer|ivy}** far more than axes, and pays a bounty in healing sap. Each flask cures
          1d6 hit points and {tastes of turpentine|glues the teeth shut for a turn|leaves a patch of bark}.
      - text: >-
          {leader} was used for **hangings** {while asleep|by a sheriff|in a civil war}, and heard every last word.
          The treant wants them delivered, {2d6} in all, to people who may be dead.
        secret: >-
          One is a confession to another's crime, and one tells {where the money is|where a child was hidden|who
          opened the gate}.
  centaur:
    names:
      - "{leader}'s {Herd|Run|Gallop}"
      - "The {Dun|Roan|Piebald} {Archers|Kindred}"
      - "The Stargazers' Paddock"
    signs:
      - "unshod hoofprints round a fire, and no boot marks"
      - "a long arrow, shot from higher than a man could hold a bow"
      - "a smashed wine jar and much trampling"
    dens:
      - >-
        Their **shelters** are tall, open-ended and without a single chair, in a meadow hidden by {thorn|a fold of
        ground|false trails}, where guests are {raced|lectured on the stars|given {drink} by the bucket|asked to
        pick out hooves}.
      - >-
        They keep a **running track** round a knoll, with {star charts|prizes|the skulls of horse-breakers} set on
        posts.
      - "Their **camp** surrounds a warm spring, with {rubbing posts|a forge|drying herbs} under a long roof."
      - >-
        They live in a ruined **hippodrome**, and sleep standing in the {royal box|starting gates|shade of the
        arches}.
    situations:
      - text: >-
          They regard riding as **slavery**, and free every horse that they meet. The owners may argue their case,
          with the horse as {witness|judge|the injured party}.
        secret: >-
          They can really talk with horses, and the party's mounts have views on each rider, which will be {read
          out|put to a vote|hard to hear}.
      - text: >-
          They have been given a cask of **wine**, and know {what happened last time|how their grandfathers
          died|that they should not}. They beg strangers to {take it away|drink it for them|stay and tie them up},
          while standing round it.
        secret: >-
          It was sent by {a land-hungry lord|a horse-dealer|a bishop who hates them}, who has witnesses waiting for
          the outrage.
      - text: >-
          {leader} **tutors** the children of the great in {archery and ethics|music and surgery|law and running}.
          The present pupil is {a coward|a brute|plainly a changeling}, and needs a small adventure arranged.
      - text: >-
          They have read in the **stars** that one of the party will do them {a great wrong|a great service, and
          then a wrong|harm by accident}. Half of them favour {killing|befriending|marrying} the culprit first.
      - text: >-
          Their **farrier** {has died|has eloped|has been kidnapped}, and half of them are lame. They are too proud
          to ask, and keep {admiring the party's horseshoes|mentioning nails|standing on three legs}.
      - text: >-
          They will carry a **message** anywhere in a day, but never a person. The one exception is for whoever
          beats {leader} at {archery|a footrace, with a start|astronomy}.
      - text: >-
          A **foal** has been taken for {a circus|a duke's stable|a college}, and they cannot enter a town
          unnoticed. They offer {a master's bow|healing herbs|a year's escort} for two-legged help.
        secret: "The foal is the star of the show, and has {signed a contract|made friends|no wish to leave}."
      - text: >-
          {leader} knows the cure for every **poison** but the one in {an old arrow wound|a pupil's careless
          scratch|a gift of honey}. The centaur treats all comers, and asks each about {hydras|a certain archer|a
          blue-flowered herb}.
      - text: >-
          A human has lived with them {for years|since a shipwreck|as a scholar} in the back half of a wicker
          **horse**. They are too kind to say anything, but the great {migration|race|battle} is coming.
      - text: >-
          They hold the only good **grazing** by yearly combat with a human champion, {who has not come|who is a
          week late|who has sent a sick note}. Without a contest the treaty lapses, so anyone will do.
        secret: >-
          The humans stayed away on purpose, wanting the war. {Losing gracefully|An honest draw|Any bout at all}
          would save both peoples.
  unicorn:
    names:
      - "The {White|Still|Unhunted} {Glade|Ride|Covert}"
      - "{leader}'s Spring"
      - "{Horn|Maiden|Lily} Water"
    signs:
      - "small cloven prints, each with a flower in it"
      - "a long white hair that will not take dirt"
      - "a spiral groove scored in a tree trunk"
    dens:
      - >-
        The **glade** lies round a spring so clean that {it is hard to see|wounds close in it|old coins look new},
        and {a trade} waits at the edge with {{a vessel}|a sick child|a lame horse}, not daring to go in.
      - >-
        The covert is a **thicket** of white thorn, which opens for {children|the barefoot|the sorry} and nobody
        else, and is hung with {the rags of those who pushed|hunters' broken nets|gifts of {food}|{a trinket} left
        in thanks}.
      - >-
        The haunt is a ruined **pleasure garden**, with a broken fence and {a gold chain|a jewelled collar|a
        huntsman's bones} in the grass, and a gate that opens only to {a child|an apology|someone unarmed|the
        gardener's heir}.
    situations:
      - text: >-
          {A royal|A bishop's|A guild's|A dowager's} **hunt** is camped close by, with nets and a hired maiden. She
          is {bored|on her ninth season|on the unicorn's side}, and would like a word with the party.
        secret: >-
          The horn is wanted for {a poisoned child|an envoy bitten by a snake|a food-taster|a midwife with blood
          poisoning}, who really will die {within the week|in three days}. The unicorn would come and cure it
          freely, if {anybody asked|the nets were burnt|the hounds were sent home|the hunt's leader came barefoot}.
      - text: >-
          {leader} has chosen a most unsuitable **companion**, {a retired hangman|a foul-mouthed drover|an old orc},
          as the purest heart in the land. The companion would like {it to stop|to know why|help in committing some
          small sin|to be let into a tavern alone}.
      - text: >-
          {leader} cleanses a poisoned **stream** every dawn, and is turning grey with the work. The cause lies
          upstream, {underground|behind iron|in a holy place}, where a unicorn cannot go.
      - text: >-
          {leader} has lost the **horn** to a saw, and passes for a bad-tempered pony. The creature follows anyone
          who has been near {an apothecary|a king's cup|the thief}.
        secret: "Held to the stump, the horn knits at once. It has so far been only a little shaved."
      - text: >-
          {leader} runs through anyone who has ever killed for **sport**, and can tell. Others are merely {stared
          at|herded out|made to feel grubby}.
      - text: >-
          {leader} will carry one wounded person to **safety**, anywhere, in a blink. The price is that the rider
          never again {eats meat|tells a lie|draws first}.
        secret: "A rider who breaks the promise is returned to the same spot and the same wounds."
  dryad:
    names:
      - "{leader}'s {Tree|Shade|Bower}"
      - "The {Sighing|Jealous|Green} Grove"
      - "Lost Lovers' Stand"
    signs:
      - "a rusted axe, laid down gently, with a lunch beside it"
      - "a face in the bark that is not there on a second look"
    dens:
      - "The home is one vast **tree**, with {boots|hats|lutes} of many periods lying among its roots."
      - >-
        The **grove** is ringed by deadfalls and briars, and inside it {no leaf ever drops|the air is like wine|it
        is always afternoon}.
      - "The **tree** grows through the roof of a ruined {shrine|cottage|tomb}, and holds its door shut with a root."
    situations:
      - text: >-
          {leader} has tired of a charmed **lover**, who has grown {old|fat|talkative}, and wants the poor thing
          taken home. A replacement would be welcome but is not a condition.
        secret: >-
          The lover left {2d4x10} years ago to fetch firewood, and is the rightful owner of a good deal of land.
      - text: >-
          A shipwright's **mark** has been painted on {leader}'s tree, and the fellers come in {2d6} days. The dryad
          cannot go far enough to move it to another.
      - text: >-
          {leader} has never been more than eighty yards from one spot, and longs to see **{the sea|a city|snow on a
          mountain}**. There is a seedling in a pot that might do.
        secret: >-
          It works. If the pot is broken or goes dry for a day, the dryad dies, and the whole wood will know who had
          it.
      - text: >-
          {leader} hears all that is said under **leaves** for ten miles, and trades it for {good dung|the killing
          of a vine|a handsome visitor's afternoon}.
      - text: >-
          {leader}'s tree is **hollow** and will fall in the next gale. The dryad has been charming
          {carpenters|masons|strong men} to hold it up, and their families have started to arrive.
