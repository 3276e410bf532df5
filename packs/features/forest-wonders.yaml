# Marvels and people under the trees.
features:
  forest-door-tree:
    kind: wonder
    terrain: [forest]
    name: "The {Knocking|Lodgers'} Tree"
    text: >-
      A broad trunk has dozens of **tiny doors**, with {tiny doorsteps|tiny knockers|tiny washing lines} and a tiny
      notice of a room to let. A tiny voice complains of {a woodpecker|the top-floor tenant|damp}, and offers a
      very small fortune to have it seen to.
    secret: >-
      The fortune is {2d6} gold coins the size of lentils. More usefully, the tenants will {pick one lock from
      inside|mend any mail overnight|spy on a camp} for a friend.
  forest-moving-trees:
    kind: wonder
    terrain: [forest]
    name: "The {Flitting|Migrant} Copse"
    text: >-
      Forty **trees** are walking through the wood {at a yard an hour|away from the sound of axes|in search of
      better soil|to attend a funeral}, leaving {a ploughed track|a trail of nests|a row of holes}. They have a
      beehive, a gibbet and {a hermit|a treehouse|a tethered goat} with them, and a sapling at the back has caught
      its root.
    link:
      to: settlement
      text: >-
        They are making for {target}, about a matter of {a felled parent|an unpaid rent|an invitation}, and will
        arrive within the year.
  forest-sword-fruit:
    kind: wonder
    terrain: [forest]
    name: "The {Smith's|Iron} Orchard"
    text: >-
      A tree rooted in {an old forge|a smith's grave|a buried armoury} bears **iron fruit**: nails on the low boughs
      and knives higher up. A single {sword|helmet|key} is ripening at the very top, and {windfalls stand quivering
      in the ground all round|a smith's apprentice waits below under a shield|the ladder against the trunk is cut to
      ribbons|a dead crow is pinned to the roots}.
    secret: >-
      {Climbing|Any shout|Each gust|A tug at any bough} shakes down 1d4 knives, each attacking as a 1 HD monster,
      {unless a door is held overhead|and they rust by morning|and they sell for 1 gp apiece}. The prize is
      {enchanted|proof against rust|worth 200 gp} if left {1d4+1} more weeks, and {bends like lead|shatters at the
      first use|bleeds rust for ever|snaps} if picked now.
  forest-night-glade:
    kind: wonder
    terrain: [forest]
    name: "The {Midnight|Benighted} Glade"
    text: >-
      In this one **glade** it is always night, with stars overhead that {match no chart|wheel too fast|are going
      out one by one}. Things that hate the sun queue politely at its edge for a turn, and a pale {trade} takes
      bookings and needs {a doorkeeper|change|someone to move a sleeper}.
    secret: >-
      It is the same night every time, and towards its end {a murder is done|a star falls|a child is left} at the
      north side. Nobody has yet {stayed long enough|dared|thought} to interfere, and whoever does {brings on the
      dawn|takes a part in it nightly|is owed a favour by the dark}.
  forest-beast-feast:
    kind: wonder
    terrain: [forest]
    name: "The {Beasts'|Midwood} Table"
    text: >-
      Wild animals sit round a **laid table**, eating badly with {spoons|stolen forks|napkins round their necks}.
      They are practising to be people, and beg visitors by signs to show them how to {carve|propose a toast|quarrel
      about money}, watching very closely.
    concealed: "by someone who follows a badger carrying a napkin"
    secret: >-
      One pupil {graduates each year|is chosen each spring|qualifies with each good lesson} and {goes to live in a
      town|takes holy orders|marries well|goes into the law}. A good teacher is given the name of one, now {an
      official}, who will be anxious to oblige.
  forest-stone-wood:
    kind: wonder
    terrain: [forest]
    name: "The {Stopped|Flint} Thicket"
    text: >-
      A patch of wood has been turned to **stone** down to {the last leaf|the gnats|the dew}, with a stone archer
      and a leaping stone deer. The arrow hangs between them, and has moved {an inch|a foot|a hand's breadth} since
      somebody chalked its place.
    secret: >-
      They are only slowed, and the deer is {the archer's child|a prince|a god} under a spell. Hanging twenty pounds
      on the arrow will spoil the shot and end the enchantment.
  forest-amber:
    kind: wonder
    terrain: [forest]
    name: "The Amber {Guest|Sleeper}"
    text: >-
      A drop of **amber** as big as a wardrobe hangs from a wounded tree, with {a trade} inside in {the fashion of
      long ago|a nightshirt|full armour}. The eyes {follow visitors|blink about once an hour|are fixed on something
      overhead|plead}, and one hand is holding up {a warning finger|a key|a half-written note}.
    secret: >-
      {A slow fire|Hot oil|Careful chiselling} frees the prisoner, {deaf for a week|ravenous|still finishing a
      sentence}, in {1d4+2} hours and ruins amber worth {2d4x100} gp. They were {stealing sap|fleeing a
      wedding|holding something else in}, and {say so too late|deny it|want to go back in|offer {a valuable} for
      silence}.
  forest-mimic-birds:
    kind: wonder
    terrain: [forest]
    name: "The {Repeating|Tattling} Wood"
    text: >-
      The **birds** here repeat {whatever they last heard|anything said in anger|only whispers}, in the speaker's
      voice. At present the whole canopy is saying "{put it down slowly|nobody will look here|you said it was
      dead}", followed by a thud, and it is loudest towards one thicket.
    link:
      to: folk
      text: >-
        The voices are those of {target}, and in time the birds also give their {watchword|plans for the
        week|opinion of their chief}.
  forest-bottle-spirits:
    kind: wonder
    terrain: [forest]
    name: "The Bottle {Tree|Bough}"
    text: >-
      {Blue|Green|Old physic} **bottles** cover a dead tree, each humming with some nuisance that it has trapped.
      They are labelled "{the cough|the night hag|envy}" and the like, and the bough that holds the largest is
      nearly rotted through.
    concealed: "by someone who tracks down a faint humming"
    secret: >-
      The largest holds {a month of rain|a very small demon|a family quarrel}, and falls in {1d4+1} days. Any
      bottle can be carried off and thrown, afflicting those within ten feet for a day.
  forest-lamp-fungus:
    kind: wonder
    terrain: [heavy-forest]
    name: "The {Shining|Foxfire} Aisle"
    text: >-
      Under the thickest canopy, **glowing fungus** lights an avenue bright enough to {read by|sew by|cast shadows}.
      A piece shines for {1d4+2} days after picking, and some has been arranged on a trunk to spell "{this way|not
      this way|who is reading this}".
    link:
      to: beasts
      text: >-
        Anyone who carries a piece is followed by {target}, which have learned that the glow means {food|a lost
        traveller|a mate}.
  forest-hermit-crowd:
    kind: person
    terrain: [forest]
    name: "The {Popular|Pestered} Hermit"
    text: >-
      A **hermit** sits up a tree {with the ladder drawn in|with both ears stopped|behind a screen of washing|with a
      supply of things to throw}, while {2d4+2} disciples camp below and {write down|set to music|argue over}
      everything shouted at them. The hermit lowers a note offering {a relic|a real prophecy|a cheese} to whoever
      {gets rid of them|finds them another master|starts a schism|fakes an ascension}.
    secret: >-
      The hermit is a mere {trade} who came here to hide when caught {crime}, and whose curses have been taken for
      wisdom. One disciple is {a constable|a bounty hunter|a creditor|the hermit's own {kin}}, {slowly being
      converted|waiting for the fruit to fall|selling the sayings on the side}.
  forest-truffler:
    kind: person
    terrain: [forest]
    name: "{person}'s Pig"
    text: >-
      A **truffle-hunter** is in despair over a pig that has stopped finding truffles and started finding
      {bodies|coins|buried doors}. It is pointing at the ground again now, and its owner would rather sell for
      {2d6x5} gp than look.
    link:
      to: dungeon
      text: >-
        Given its head, the pig trots to {target} and begins digging {ten|forty|a hundred} yards from the entrance,
        above a passage.
  forest-poacher:
    kind: person
    terrain: [forest]
    name: "The {Stout|Expectant} Walker"
    text: >-
      A **poacher** with a whole {deer|boar|swan} badly hidden under a cloak falls in with the party and begins
      calling them cousin. A keeper is a hundred yards behind, and {a haunch|a secret path|a set of snares} is
      offered for playing along.
  forest-wild-child:
    kind: person
    terrain: [forest]
    name: "The {Wolf's|Sow's|Owl's} Foundling"
    text: >-
      A **wild youth** {in a collar of old lace|in the rags of a page's livery|in one outgrown silk shoe|wrapped in
      a christening shawl} watches from a branch, and {copies whatever visitors do|throws nuts at the tallest|sniffs
      at the baggage}. The youth leads people {to water|to honey|round any ambush|to a dry cave} in return for
      {buttons|cooked food|being combed}, and wears a signet ring on a thong.
    link:
      to: settlement
      text: >-
        The ring is that of the house of {house} in {target}, where the present heir would pay to have it
        {lost|brought in quietly|proved false}.
  forest-tree-counter:
    kind: person
    terrain: [forest]
    name: "The Royal {Teller|Enumerator}"
    text: >-
      A **clerk** with a pot of paint is numbering every tree for {the crown|a tax on shade|a bet}, and has reached
      {2d6x1000}. Some of the trees have been {swapping numbers|rubbing them off|turning up twice}, and the clerk
      will pay for a night's watch.
    secret: >-
      The trees know that every tenth number is to be felled for {ships|gallows|a palace}, which the clerk does not.
      They will pay in {amber|safe paths|lost property} to have the ledger mislaid.
  forest-chained-man:
    kind: person
    terrain: [forest]
    name: "The {Monthly|Prudent} Prisoner"
    text: >-
      A mild **{trade}** is chained to a tree with {a picnic|a good book|a change of clothes}, and explains that it
      is only until after the full moon. The friend who keeps the key is {1d4+1} days late, and the tree is {nearly
      gnawed through|rotten|smaller than last time's}.
    secret: >-
      The prisoner {is no werewolf and never was|is no werewolf, only a heavy sleeper|was bitten by an ordinary
      dog|is no werewolf, but is drugged with {drink}}. The friend fakes the claw marks each month in order to
      {visit the prisoner's spouse|rob the shop|get some peace}.
  forest-bowyer:
    kind: person
    terrain: [forest]
    name: "The {Patient|Slow} Bowyer"
    text: >-
      A {blind|one-handed|very old|talkative} **bowyer** is tending living saplings, each tied into the shape of a
      bow and labelled for {a customer|a child not yet grown|someone with a grudge}. One is ready after {2d6+8}
      years, but its buyer has since {been outlawed|lost an arm|taken vows}, and it goes to whoever will break the
      news.
    secret: >-
      The bow is +1 and still alive, and {must be stood in water nightly|comes into leaf each spring|takes root if
      left on the ground|creaks at the sight of an axe|must winter in a pot of earth}. It was grown to kill one
      person, the buyer's {kin}, and pulls a little in that direction.
  forest-lost-army:
    kind: person
    terrain: [forest]
    name: "The {Confident|Native} Guide"
    text: >-
      A **guide** offers to lead the party anywhere for a gold piece a day, and {knows every tree by name|has
      glowing references|asks nothing in advance}. The previous clients, {1d4+1} thin
      {pilgrims|merchants|surveyors}, trail behind and mouth the word "no".
    secret: >-
      The guide cannot leave the wood {and is lonely|and is paid by the day|and fears being alone after dark|until
      someone takes over the job|and is in love with one of the clients}, so that every route is a circle. Asked
      outright for {the way out|a farewell|a written map}, the guide must give it.
