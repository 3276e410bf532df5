# Lairs of goblins and orcs.
lairs:
  goblin:
    names:
      - "The {clan} Band"
      - "{leader}'s {Warren|Kingdom|Heap}"
      - "{Snicker|Rag|Gristle|Soot} {Hole|Town|Delving}"
      - "The {clan} Rabble"
    signs:
      - "small flat footprints, with wolf tracks among them"
      - "a rude drawing of {a dwarf|the sun|a knight}, done in soot"
      - "a snare baited with a painted wooden coin"
      - "a heap of gnawed {rat tails|candle ends|boot soles}"
    dens:
      - >-
        Their **warren** has a dozen holes, each shut with a stolen {door|shutter|coffin lid}. All but one are
        trapped, and that one is marked {by greasy handprints|by a heap of bones|with a skull and a warning}.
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
          They have swapped one of their babies for a **human** one, and it is failing. It {will not eat rats|coughs
          in the smoke|cries for the light}, and they will pay a go-between to swap it back.
        secret: >-
          The human parents have come to love the one that they have, and will {fight to keep it|hide it|try to keep
          both}.
      - text: >-
          They own one suit of **plate armour**, worked by {three goblins|four goblins and a rat|two goblins and some
          string}. As "Sir {person}" it {demands tolls|challenges travellers|is courting a widow}, and the legs want
          a turn on top.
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
          They worship a stolen **{weathercock|compass needle|hanged man's hand}**, and kill whatever it points to.
          Captives are stood in a ring round it {at moonrise|at every feast|before each raid}.
        secret: >-
          The shaman moves it with {a thread|a hidden treadle|a horsehair}. Anyone who finds the trick could steer
          the whole band.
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
          The rest follow a mile behind. On the second night the prisoners {cut the horse lines|douse the fire|hide
          the weapons} and whistle.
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
          Two **twins** each claim to be {leader}, and the band {cannot tell them apart|obeys both|has stopped
          caring}. Both offer {a wolf cub|a sack of spoons|safe passage} to whoever will mark the other permanently.
      - text: >-
          They strip **battlefields**, and can say {who is fighting whom|where every army is|which captains pay their
          men} for fifty miles. They pay {1d4+1} gp for news of a coming fight, and are not above {arranging
          one|forging a challenge|moving a boundary stone}.
  orc:
    names:
      - "The {clan} {Tribe|Host|Warband}"
      - "{leader}'s {Horde|Spears|Muster}"
      - "Fort {Gristle|Grudge|Tusk|Offal}"
      - "The {Split|Burnt|Nailed} {Shield|Hand|Banner}"
    signs:
      - "iron-shod prints, trampling whatever could be trampled"
      - "a skull on a stake, daubed with a tribal mark"
      - "a crude black arrow and a rind of stolen cheese"
      - "another tribe's mark, hacked out and fouled"
    dens:
      - >-
        Their **stockade** is roofed over against the sun with {hides|turf|captured shields}, and stinks for a mile
        of {tanning|burnt fat|pigs|the last besiegers}.
      - >-
        They hold a broken **{fort|monastery|toll-house}**, and have mended it with iron spikes and
        {bones|tombstones|cart wheels}. They have overlooked {the postern|the well shaft|a drain|a crack behind the
        woodpile}.
      - >-
        They live in covered **trenches**, dug in rings round {a forge|an idol|the chief's pit}, and roofed with
        {turf that will not bear a horse|dry brushwood|stolen doors}.
      - text: >-
          Their **caves** open behind a gate made from {a siege tower|mine props|a giant's shield}, with a drum
          beside it.
        terrain: [highland, dry]
      - text: >-
          They have felled a ring of **trees** outwards, and live in the smoky middle among {stumps|pigsties|charcoal
          heaps}.
        terrain: [wooded]
      - text: >-
          Their **crannog** is built on sunken {wagons|logs|enemies}, at the end of a causeway just under the water.
        terrain: [wetland]
    situations:
      - text: >-
          Their sorcerer **lord** was {killed|banished|sealed in a jar} years ago, and no new orders have come. They
          still {polish his chair|post his sentries|send reports}, and look hopefully at anyone in black.
        secret: >-
          They would follow whoever knows the old password. It is on the back of {the last dispatch|his portrait|the
          pay chest's label}, which none of them can read.
      - text: >-
          {leader} rules by being the biggest, and a **nephew** is {still growing|catching up|winning friends}. The
          chief will pay {1d4x100} gp to have him {lamed|lured away|killed by outsiders} before he makes his
          challenge.
      - text: >-
          They are for **hire**, at {1d4+1} sp a day and {the boots|the teeth|the eating} of the slain. They will
          march {tonight|by night only|as soon as they are fed}, and swear to it on {a dog's skull|their own blood|a
          broken sword}.
        secret: >-
          They are already in the pay of someone who wants them to {learn the party's errand|cut the party's
          throats|desert at the worst moment}. The advance was paid in {house} family silver.
      - text: >-
          They are trying **farming**, with {2d4} captive peasants to teach them. {leader} has staked everything on
          it, and they will go back to raiding if the {turnips|beans|oats} fail.
        secret: >-
          The peasants have been {spoiling|salting|secretly eating} the seed, not seeing what must follow. One honest
          harvest would {settle the tribe for good|end the raids|bring other tribes to learn}.
      - text: >-
          A rival tribe has taken their **standard**, and until it is back they may not {sit down|eat meat|use their
          names}. Whoever returns it may ask for {a year's peace|ten spears for a month|any captive that they take}.
        secret: >-
          {leader} sold the standard. The rival chief will say so at once, and has {a thumbprint on the
          bargain|witnesses|the chief's own dagger as a pledge}.
      - text: >-
          They keep a **forge** going day and night, making {spearheads|ladders|manacles} by the thousand for a
          customer who comes masked. They are behind, and are seizing {anyone who can swing a hammer|all the iron
          that passes|every smith for miles}.
        secret: "The customer is {an official}, whose seal is on the order. Delivery is in {2d6} days."
      - text: >-
          Their **shaman** says that a hero will come from outside to lead them, known by {a burn scar|a white
          horse|a missing finger}. {leader} has such people {killed on sight|turned back|brought in quietly}.
      - text: >-
          They have **plague**, and have {walled their sick into a pit|burned their own healer|driven the sick
          outside}. The mothers will trade {captives|the gate key|the chief's head} for a healer, whatever {leader}
          says.
      - text: >-
          They give **safe passage** to anyone who beats their champion at {head-butting|wrestling over
          coals|knife-fighting}. Losers {carry the tribe's baggage|muck out the pigs|serve as the champion's stool}
          for a month.
        secret: >-
          The champion is {going deaf|in love|sick of it} and would throw the match for a way out of the tribe.
      - text: >-
          {leader} has a **half-human** child, clever and despised, and wants it {schooled|apprenticed|made a priest}
          in a town. The fee is {1d4x100} gp, and {a year's peace|a freed captive|a pig} for each good report.
        secret: "The child is to study the {gates|wells|watch rota}, and has not decided whether to tell."
      - text: >-
          They were driven from their old **caves** by something that they will not name, and have their wounded and
          grandmothers with them. They will {draw a map|lend a guide|give the back-door key} if anyone is fool enough
          to go there.
        secret: >-
          They fled from {a party of adventurers, who are still following|a single child with white eyes|their own
          dead}. Their idol, with its {gold teeth|ruby eye|silver skull}, was left behind.
      - text: >-
          They breed **war boars**, and {armour them in scrap|name them after dead chiefs|feed them on prisoners}.
          The best sow has {strayed|been stolen|broken out}, and they will burn a farm a week until she is brought
          back.
      - text: >-
          They have a **troll** in a pit, and {cut steaks from it daily|live on slices of it|use it for spear
          practice and soup}. It talks pleasantly to {the children|the sentries|visitors} about what it will do.
        secret: >-
          The troll has been digging, and will be out in {1d4+1} nights. Those who have eaten most of it have begun
          to {heal quickly|hear it thinking|grow extra fingers}.
      - text: >-
          They hold {2d6} **captives** for a sacrifice at the dark of the moon, which is {1d6+1} nights off. They
          will trade any two for {an elf|a priest|a willing victim}, whom their god likes better.
      - text: >-
          They have captured a **catapult**, and practise daily on {an empty ruin|a ring of stakes|tethered cattle}.
          They lack only someone who can {aim it|mend the winch|mix fire pots} before they march on a town, and will
          pay or kidnap.
      - text: >-
          {leader} wants a **treaty** {for the sake of the young|before the food runs out|after burying three sons}.
          Three envoys have been sent to the humans and all were {shot|hanged|put in a fair}, so a go-between is
          needed.
        secret: >-
          The offer is honest. A lieutenant means to wreck it by {killing the go-between|burning a farm on the
          day|poisoning the feast}.
      - text: >-
          Only fear of {leader} holds them together, and they will rout if the chief falls. There are therefore
          {1d4+1} **doubles**, in {matching helmets|false tusks|the same red cloak}.
        secret: >-
          The real one is the {cook|drummer|small one holding the horses}. The doubles {glance that way|wait for that
          one's cough|look to that one for a nod} before every answer.
      - text: >-
          They keep the **skulls** of worthy enemies, and {tell their deeds with respect|pour them beer|ask them for
          advice}. A relative who comes unarmed may take one home, after {hearing the whole tale|a bout|leaving a
          tooth}.
      - text: >-
          The warriors went off to {a war|raid a city|serve a stranger} and never returned. Those here are **widows**
          and striplings in oversized helmets, making as much {noise|smoke|stink} as they can.
        secret: >-
          The warriors are alive, in {a salt mine|an arena|a wizard's service}. The tribe would {swear to
          anything|give up raiding|hand over its idol} for their return.
      - text: >-
          They take **toll** in iron, {a pound a head|a nail for every finger|a blade in every three}, and do not
          care what shape it is in. Those who have none {work the bellows|leave their horseshoes|go into the pot}.
