# Lairs of goblins.
lairs:
  goblin:
    names:
      - "The {clan} Band"
      - "{leader}'s {Mob|Kingdom|Heap}"
      - "{Snicker|Rag|Gristle|Soot} {Hole|Town|End}"
      - "The {clan} Rabble"
    signs:
      - "small flat footprints, with wolf tracks among them"
      - "a rude drawing of {a dwarf|the sun|a knight}, done in soot"
      - "a snare baited with a painted wooden coin"
      - "a heap of gnawed {rat tails|candle ends|boot soles}"
      - "a dog's collar, hung on a stick with the dog's tail"
      - "a whistle from one side, answered from two others"
    dens:
      - >-
        Their **warren** has a dozen holes {in a bank|among heaps of spoil|under a ruined wall}, each shut with a
        stolen {door|shutter|coffin lid}. All but one are trapped with {deadfalls|spiked pits|nooses|jars of
        hornets}, and the safe one is marked {by greasy handprints|by a heap of bones|with a skull and a warning}.
      - >-
        They infest the cellars of a burnt **{inn|manor|abbey}**, and have stuffed every chink against the daylight
        with {pages of books|wet turf|the owners' clothes|straw that would burn well}.
      - >-
        Their **shanties** are heaped under one great awning, sewn from {stolen shirts|flour sacks|battle flags} and
        held up by {one pole|a ship's mast|a single knotted rope}.
      - text: "They hold a worked-out **mine**, and ride its {ore carts|bucket chain|spoil chute} at terrible speed."
        terrain: [highland, dry]
      - text: >-
          They have tunnelled among the **roots** of a dead tree, whose trunk serves as a {chimney|watchtower|gaol}.
        terrain: [wooded]
      - text: >-
          They live in **mud domes** joined by planks, some of which are {sawn through|greased|only painted on}.
        terrain: [wetland]
      - >-
        They have burrowed into a great **midden**, left by {an army|a vanished town|a giant}, and shored the runs
        with {bones|broken crockery|barrel staves}. The roofs are four feet high, and have slots in them for
        {spears|boiling fat|dropping nooses}.
      - >-
        They hold the **drains** of a ruined {bath-house|palace|fortress}, and come up through {any of twenty
        gratings|the old privies|a dry fountain}. Their wolves are kennelled in {the furnace room|the great
        cistern|the main outfall}, which is the only way in for anyone {tall|in armour|with a shield}.
      - >-
        They have hollowed out a **barrow**, and hung the way in with {wet hides|stolen blankets|grave cloths}, one
        behind another, to keep out the day. The old occupant {holds the lamp|is propped up as a sentry|has been made
        into furniture}, and the smoke leaves by {a badger hole|a robbers' shaft|a crack that could be stopped with a
        cloak}.
    situations:
      - text: >-
          Whoever wears the **{iron pot|bishop's hat|badger skin}** rules them, and reigns last about a week.
          {leader} has had it six days, and is {pressing it on visitors|trying to lose it|offering it as a prize}.
        secret: >-
          The old ruler is {eaten|buried alive|thrown to the wolves} at each crowning. Nothing in the law forbids a
          ruler to {abolish the custom|name a substitute|go abroad} first.
      - text: >-
          They hold a night **market** of stolen {odds and ends|boots and spoons|keys and dolls}, where travellers
          can often buy back their own. Prices are in {teeth|buttons|candle ends}, and no blade may be drawn until
          dawn.
        secret: >-
          Among the rubbish is {a wand, sold as a spoon|a royal seal|the key to a real dungeon}. Any show of interest
          multiplies the price by {a hundred|ten|the number of goblins watching}.
      - text: >-
          They mean to put out the **sun**, and are stacking {pitch|green timber|stolen thatch} for a smoke that will
          hide it. Once the heap is lit, in {2d6} days, they will raid by day for as long as it burns.
      - text: >-
          Their **wolves** have stopped obeying, and now {eat first|sleep in the best beds|choose the raids}.
          {leader} would pay a stranger to {kill the old she-wolf|negotiate|find out who is teaching them}.
        secret: >-
          The new pack leader is a werewolf, lying low from {the hangman|its own kin|a hunter}. It means to make an
          army of them.
      - text: >-
          They have kidnapped {a smith|a bowyer|a locksmith} to teach them the **craft**, and are learning fast. The
          captive, who has been lamed, hides a plea for help in every piece that they {sell|drop|carry on raids}.
      - text: >-
          They have swapped one of their babies for a **human** one, which is failing. It {will not eat rats|coughs
          in the smoke|cries for the light}, and they will pay a go-between to swap it back.
        secret: >-
          The human parents have come to love the one that they have, and will {fight to keep it|hide it|try to keep
          both}.
      - text: >-
          They own one suit of **plate armour**, worked by {three goblins|four goblins and a rat|two goblins and some
          string}. As "Sir {person}" it {demands tolls|challenges travellers|is courting a widow}, but the goblin in
          the legs wants a turn on top, and would betray the whole band to get it.
      - text: >-
          Something in the old **shaft** beneath them takes {a goblin|a sentry|whoever fetches the water} every
          night. They have begun telling travellers about the {gold|captive princess|magic sword} down there.
        secret: >-
          The taker is {a carcass crawler|a black widow|a grey ooze}. {leader} {has never dared look|sends rivals to
          look|hopes that a few travellers will sate it}.
      - text: >-
          A **hobgoblin** captain is due in {1d4+1} days, and will hang one in five, for they have
          {eaten|lost|gambled away} the tribute. They want help {faking a plague|faking a massacre|laying an ambush}.
      - text: >-
          They worship a stolen **{weathercock|compass needle|signpost}**, and kill whatever it points to.
          Captives are stood in a ring round it {at moonrise|at every feast|before each raid}.
        secret: >-
          The shaman moves it with {a thread|a hidden treadle|a horsehair}. Anyone who finds the trick could {steer
          the whole band|have it point at the chief|name any price for silence|turn it on the shaman}.
      - text: >-
          They brew a **toadstool beer** that lets the drinker see in the dark {for a night|until dawn|for three
          days}. They trade it for {boots|sugar|dwarf beards}, and laugh a good deal as they do.
        secret: >-
          It works. It also {turns the drinker green for a week|makes daylight agony until noon|draws every wolf for
          miles}.
      - text: >-
          They creep into camps by night and take only **{boots|waterskins|bowstrings}**. Then they follow at a
          distance for a day or two, until the loss has done their work for them.
      - text: >-
          They keep an **ogre** drunk and chained as their {secret weapon|god|executioner}. The {ale|brandy|mead} is
          running out, and the chain was never much good.
        secret: >-
          The ogre has been sober for days and {is listening|has picked the lock|is counting them}. It will spare
          anyone who {brings it a club|points out {leader}|has not joined in the baiting}.
      - text: >-
          A few of them **surrender** to every party that passes, {weeping|showing their ribs|begging to be tied up}.
          They make willing prisoners, and offer to {carry packs|tend the fire|show where the treasure is}.
        secret: >-
          The rest follow a mile behind, {on wolves|by a trail of dropped beans|with empty sacks}. On the second
          night the prisoners {cut the horse lines|douse the fire|hide the weapons} and whistle.
      - text: >-
          {leader} has learned to **read**, from one book, and {runs the band by it|quotes it in battle|tries
          prisoners by it}. It is {a cook's manual|a guide to courtly manners|a nuns' rule}.
        secret: >-
          The last pages are {missing|eaten|stuck together}, and {leader} would give anything to know how it ends. A
          forged ending would become law.
      - text: >-
          They have ringed their home with **pits** and snares, and {lost the plan|burnt the markers|killed the only
          one who knew the way}. They have been starving inside for {2d6} days, and shout offers to anyone who can
          find a path.
      - text: >-
          They are **tunnelling** towards a far-off {wine cellar|treasury|tomb}, and have been at it for {2d6} years.
          They offer a tenth of the loot to anyone who can tell them how near they are.
        secret: >-
          The tunnel curves. It is about to break into {a ghouls' larder|an underground lake|a dwarf barracks}, as
          any dwarf can tell by pacing it.
      - text: >-
          They raid for **children**, to work the crawlways that are too tight even for goblins. They have {2d4} at
          present, who are exchanged only for {thinner ones|their weight in salt|a dwarf}.
        secret: >-
          The children have found a way out and {a vein of silver|a sleeping monster|a dwarf's tomb}, and have told
          the goblins about neither.
      - text: >-
          A pair of **twins** both claim to be {leader}, and the band {cannot tell them apart|obeys both|has stopped
          caring}. Each twin offers {a wolf cub|a sack of spoons|safe passage} to whoever will mark the other
          permanently.
      - text: >-
          They strip **battlefields**, and know, for fifty miles around, {who is fighting whom|where every army
          is|which captains pay their men}. They pay {1d4+1} gp for news of a coming fight, and are not above
          {arranging one|forging a challenge|moving a boundary stone}.
      - text: >-
          They put out **lights**. A party that camps near here loses its {lanterns to slung stones|fire to a bladder
          of water|torches to small hands}, and then hears goblins {counting aloud|giggling on every side|calling
          each member by name} in the dark. They take one sleeper a night, and never fight while anything burns.
        secret: >-
          Faced with a light that they cannot put out, such as {a spell|a pool of burning oil|a fire ringed with
          shields}, they check morale.
      - text: >-
          They have dug away the ground under a **camping place**, and left it on props, with {firewood stacked
          ready|a ring of hearthstones|a full water butt} on top. At midnight they pull the ropes. The last party is
          still below, {sorting its own goods for them|digging the next pit|being eaten in order of size}.
        secret: >-
          The ground {drums underfoot|swallows a tent peg|makes horses shy}, and the ropes run to a hole thirty yards
          off.
      - text: >-
          An old goblin **midwife** waits outside under {a white rag|a sacking hood|a stolen parasol}, with {2d4}
          infants in a handcart. {leader} has ordered the weakest {fed to the wolves|left out for the sun|given to the
          shaman}. She will trade {the back way in|the night's password|the place of the next raid} for a promise to
          take them somewhere safe.
      - text: >-
          They have a captured **knight**, whom they {ride with a bit and spurs|keep in a barrel|lead about
          blindfolded} and bring out to parley. The knight calls on travellers to {lay down their arms|come in and be
          welcome|pay what is asked}, in a dead voice, while a goblin stands very close behind.
        secret: >-
          In {hand signs|scraps of a church tongue|a soldiers' cant}, the knight gives the goblins' true number, and
          adds that {the wolves are away|the left flank is dummies|a squire is held below}.
