# Lairs of goblins and orcs.
lairs:
  goblin:
    names:
      - "The {clan} band"
      - "{leader}'s {Warren|Kingdom|Heap}"
      - "{Snicker|Rag|Gristle|Soot} {Hole|Town|Delving}"
      - "The {clan} Under-Market"
    signs:
      - "small flat footprints, with wolf tracks among them"
      - "a rude drawing of {a dwarf|the sun|a knight}, done in soot"
      - "a snare baited with a painted wooden coin"
      - "a heap of gnawed {rat tails|candle ends|boot soles}"
    dens:
      - >-
        Their **warren** has a dozen holes, each with a stolen {front door|shutter|coffin lid} and a ceiling four
        feet high; the one that they really use is marked {KEEP OUT|PRIVY|with a stolen {emblem} sign|by a heap of
        spoilt {food}}.
      - >-
        They infest the cellars of a burnt **{inn|manor|abbey}**, and have stuffed every chink against the daylight
        with {pages of accounts|stolen {goods}|wet turf|the owners' clothes|straw that would burn well}.
      - >-
        Their **shanties** are heaped under one great awning, sewn from {stolen shirts|flour sacks|battle flags} and
        held up by {one pole|a ship's mast|a single knot|a stack of stolen {goods}|ropes that the children swing
        on}.
      - text: "They hold a worked-out **mine**, and ride its {ore carts|bucket chain|spoil chute} at terrible speed."
        terrain: [highland, dry]
      - text: >-
          They have tunnelled among the **roots** of a dead tree, whose trunk serves as {chimney|watchtower|gaol}.
        terrain: [wooded]
      - text: >-
          They live in **mud domes** joined by planks, some of which are {sawn through|greased|only painted on}.
        terrain: [wetland]
    situations:
      - text: >-
          Their king is whoever wears the **{saucepan|bishop's hat|dead badger}**, and reigns last about a week.
          {leader} has had it six days and is {pressing it on visitors|trying to lose it|offering it as a prize}.
        secret: >-
          The old king is {eaten|thrown down a shaft|stuffed} at each coronation. Nothing in the law says that a
          king cannot first {abolish this|declare war|go abroad}.
      - text: >-
          They hold a night **market** of stolen {odds and ends|boots and spoons|keys and dolls}, where travellers
          can often buy back their own. Prices are in {teeth|buttons|candle ends}, and the rate changes hourly.
        secret: >-
          Among the rubbish is {a wand, sold as a spoon|a royal seal|the key to a real dungeon}. Any show of
          interest multiplies the price by {a hundred|ten|the number of goblins watching}.
      - text: >-
          They have a plan to put out the **sun**, involving {a very long ladder|a wet blanket|a catapult}. They
          are stealing {rope|nails|buckets}, and will pay for technical advice.
      - text: >-
          Their **wolves** have stopped obeying, and now {eat first|sleep in the best beds|choose the raids}.
          {leader} would pay a stranger to {kill the old she-wolf|negotiate|find out who is teaching them}.
        secret: >-
          The new pack leader is a werewolf, lying low from {a murder charge|a marriage|a hunter}, and enjoying
          being in charge.
      - text: >-
          They have kidnapped {a trade} to teach them the **craft**, and are dreadful pupils. The captive will be
          freed when one of them {passes the examination|does it properly once|stops eating the materials}.
      - text: >-
          They have swapped one of their babies for a **human** one, and {regret it|want a refund|are exhausted}. It
          {will not eat rats|keeps growing|is awake all day}, and they want help swapping back.
        secret: >-
          The human parents prefer the one that they have now, and will {fight to keep it|hide it|pay to be left
          alone}.
      - text: >-
          They own one suit of **plate armour**, worked by {three goblins|four goblins and a rat|two goblins and
          some string}. As "Sir {person}" it {demands tolls|challenges travellers|is courting a widow}, and the legs
          want a turn on top.
      - text: >-
          Something in the lowest **tunnel** takes {a goblin|a sentry|whoever fetches the water} every night. They
          have begun telling travellers about the {gold|captive princess|magic sword} down there.
        secret: >-
          It is {a carcass crawler|a hole, quite an ordinary one|a way out to a better tribe}. {leader} {has never
          dared look|sends rivals to look|knows, and finds it useful}.
      - text: >-
          A **hobgoblin** tax-collector is due in {1d4+1} days, and they have {eaten|lost|gambled away} the tribute.
          They want help {faking a plague|faking a massacre|robbing the same collector on the way}.
      - text: >-
          They worship a stolen **{weathercock|spinning wheel|stuffed pike}**, and do whatever it seems to indicate.
          It has lately been indicating {war|a move to the seaside|human sacrifice}.
        secret: >-
          The shaman moves it with {a thread|a lodestone|a trained rat}. Anyone who finds the trick could steer the
          whole band.
      - text: >-
          They brew a **toadstool beer** that lets the drinker see in the dark {for a night|until dawn|for three
          days}. They trade it for {boots|sugar|dwarf beards}, and laugh a good deal as they do.
        secret: >-
          It works. It also {turns the drinker green for a week|makes daylight agony until noon|draws every wolf for
          miles}.
      - text: >-
          They take only **left boots**, by night, from {sleeping camps|under sentries' noses|anyone who snores}. In
          the morning a goblin turns up with a barrow, selling {odd boots|crutches|foot ointment}.
      - text: >-
          They keep an **ogre** drunk and chained as their {secret weapon|god|landlord}. The {drink} is running out,
          and the chain was never much good.
        secret: >-
          The ogre has been sober for days and {is listening|has picked the lock|is counting them}. It would like
          {its mother|a word with {leader}|a job with someone taller}.
      - text: >-
          They have been **surrendering** to every party that passes, and demanding to be {fed|housed|ransomed} as
          prisoners. They know their rights, and {follow their captors for miles|complain in writing|bring their
          families}.
      - text: >-
          {leader} has learned to **read**, from one book, and {runs the band by it|quotes it in battle|tries
          prisoners by it}. The book is {a cookery book|a manual of etiquette|a nuns' rule}.
        secret: >-
          The last pages are {missing|eaten|stuck together}, and {leader} would give anything to know how it ends. A
          forged ending would become law.
      - text: >-
          They have dug **traps** all round, and {lost the plan|eaten the map|executed the only one who knew where}.
          Nobody has gone in or out for {2d6} days except by {catapult|drawing lots|walking on the fallen}, and they
          shout offers to passers-by.
      - text: >-
          They are digging towards a rich **{wine cellar|treasury|tomb}**, and sell shares in the tunnel at 5 gp. It
          has been going for {2d6} years.
        secret: >-
          The tunnel curves. It is about to break into {their own larder|an underground river|a dwarf barracks}, as
          any dwarf can tell by pacing it.
      - text: >-
          They raid for **children**, to work the crawlways that are too tight even for goblins. Some {2d4} are
          below now, and are exchanged only for {thinner ones|their weight in salt|a dwarf}.
        secret: >-
          The children have found a way out and {a vein of silver|a sleeping monster|a dwarf's tomb}, and have told
          the goblins about neither.
      - text: >-
          Two **twins** each claim to be {leader}, and the band {cannot tell them apart|obeys both|has stopped
          caring}. Both offer {a wolf cub|a sack of spoons|safe passage} to whoever will mark the other
          permanently.
      - text: >-
          They strip **battlefields**, and can say {who is fighting whom|where every army is|which captains pay
          their men} for fifty miles. They pay {1d4+1} gp for news of a coming fight, and are not above {arranging
          one|forging a challenge|moving a boundary stone}.
  orc:
    names:
      - "The {clan} {tribe|host|warband}"
      - "{leader}'s {Stockade|Spears|Muster}"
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
        of {tanning|burnt {food}|pigs|lamp oil, which is stored by the gate|the last besiegers}.
      - >-
        They hold a broken **{fort|monastery|toll-house}**, and have mended it with iron spikes and
        {bones|tombstones|cart wheels}, all but {the postern|the well shaft|a drain|one tower, which they think
        haunted|the wall behind their store of {goods}}.
      - >-
        They live in covered **trenches**, dug in rings round {a forge|an idol|the chief's pit}, and roofed with
        {turf that will not bear a horse|dry brushwood|stolen doors|sacks of {goods}}.
      - text: >-
          Their **caves** open behind a gate made from {a siege tower|mine props|a giant's shield}, with a drum
          beside it.
        terrain: [highland, dry]
      - text: >-
          They have felled a ring of **trees** outwards, and live in the smoky middle among
          {stumps|pigsties|charcoal heaps}.
        terrain: [wooded]
      - text: >-
          Their **crannog** is built on sunken {wagons|logs|enemies}, at the end of a causeway just under the water.
        terrain: [wetland]
    situations:
      - text: >-
          Their dark **lord** was {killed|banished|sealed in a jar} years ago and no new orders have come. They
          still {polish his chair|post his sentries|send reports}, and look hopefully at anyone in black.
        secret: >-
          They would follow whoever knows the old password. It is on the back of {the last dispatch|his portrait|the
          pay chest's label}, which none of them can read.
      - text: >-
          {leader} rules by being the biggest, and a **nephew** is {still growing|catching up|eating double}. The
          chief wants him {sent on a quest|stunted|measured wrongly} before the yearly weighing.
      - text: >-
          They are for **hire**, at {1d4+1} sp a day and {the boots|the teeth|the eating} of the slain. They have
          references, though most of the writers {are dead|were under duress|mention the running away}.
        secret: >-
          They are already hired, by someone who wants them {taken on by the party|inside the party's camp|to desert
          at the worst moment}. The advance was paid in {house} family silver.
      - text: >-
          They are trying **farming**, by {shouting at the ground|flogging the seed|burying bread}. They have {2d4}
          captive peasants as advisers, and will go back to raiding if the {turnips|beans|oats} fail.
        secret: >-
          The peasants have been {sabotaging|salting|secretly eating} the crop, not seeing what must follow. One
          honest season would {settle the tribe for good|end the raids|make them a market's best customers}.
      - text: >-
          A rival tribe has taken their **standard**, and until it is back they may not {sit down|eat meat|use their
          names}. They would even {ask humans|pay humans|be polite to an elf}.
        secret: >-
          {leader} sold it. The buyer will say so at once, and has {a receipt with a thumbprint|witnesses|the
          chief's own sword as a makeweight}.
      - text: >-
          They keep a **forge** going day and night, making {spearheads|ladders|manacles} by the thousand for a
          customer who comes masked. They are behind, and are seizing {anyone with arms|all the iron that
          passes|every smith for miles}.
        secret: "The customer is {an official}, whose seal is on the order. Delivery is in {2d6} days."
      - text: >-
          Their **shaman** says that a hero will come from outside to lead them, known by {a burn|a bald head|a
          particular sneeze}. {leader} has such people {killed on sight|turned back|brought in quietly}.
      - text: >-
          They have **plague**, and have {walled their sick into a pit|burned their own healer|driven the sick
          outside}. The mothers will trade {captives|the gate key|the chief's head} for a healer, whatever {leader}
          says.
      - text: >-
          They give **safe passage** to anyone who beats their champion at {head-butting|eating|insults}. Losers
          {carry the tribe's baggage|muck out the pigs|serve as the champion's stool} for a month.
        secret: >-
          The champion is {going deaf|in love|sick of it} and would throw the match for a way out of the tribe.
      - text: >-
          {leader} has a **half-human** child, clever and despised, and wants it {schooled|apprenticed|made a
          priest} in a town. The fee is {1d4x100} gp, and {a year's peace|a freed captive|a pig} for each good
          report.
        secret: "The child is to study the {gates|wells|watch rota}, and has not decided whether to tell."
      - text: >-
          They were driven from their old **caves** by something that they will not name, and have their wounded and
          grandmothers with them. They will {draw a map|lend a guide|give the back-door key} if anyone is fool
          enough to go there.
        secret: >-
          It was {a party of adventurers, who are still following|a single child with white eyes|their own dead}.
          Their idol, with its {gold teeth|ruby eye|silver skull}, was left behind.
      - text: >-
          They raise prize **pigs**, and {love them|name them after dead chiefs|feed them better than the young}.
          The best sow has {strayed|been stolen|stopped eating}, and they are burning things until the matter is put
          right.
      - text: >-
          They have a **troll** in a pit, and {cut steaks from it daily|live on slices of it|use it for spear
          practice and soup}. It has been digging, and talks pleasantly to {the children|the sentries|visitors}
          about the weather.
        secret: >-
          It will be out in {1d4+1} nights. Those who have eaten most of it have begun to {heal quickly|hear it
          thinking|grow extra fingers}.
      - text: >-
          They hold {2d6} **captives** for a sacrifice at the dark of the moon, and are {one short|unsure of the
          words|arguing over the order}. They will trade any two for {an elf|a priest|a volunteer}, arithmetic
          being weak.
      - text: >-
          They have captured a **catapult** and are besieging {an empty ruin|a large rock|their own latrine} with
          it, for practice. They want someone who understands {aiming|which end is which|why it killed the last
          crew}.
      - text: >-
          {leader} wants a **treaty**, {with ribbons|with a seal|and a state visit}, like a real ruler. Three envoys
          have been sent to the humans and all were {shot|hanged|put in a fair}, so a go-between is needed.
        secret: >-
          The offer is honest. A lieutenant means to wreck it by {killing the go-between|burning a farm on the
          day|serving the wrong meat at the feast}.
      - text: >-
          They are more afraid of their **leader** than of anything else, and will rout if {leader} falls. The chief
          therefore has {2d4} doubles, in {matching helmets|false tusks|the same red cloak}.
        secret: >-
          The real one is the {cook|drummer|small one holding the horses}. The others {glance that way|wait for a
          cough from there|touch their caps in that direction} before every answer.
      - text: >-
          They keep the **skulls** of worthy enemies, and {tell their deeds with respect|pour them beer|ask them for
          advice}. A relative who comes unarmed may take one home, after {hearing the whole tale|a bout|leaving a
          tooth}.
      - text: >-
          The warriors went off to {a war|raid a city|serve a stranger} and never returned. Those here are
          **widows** and striplings in oversized helmets, making as much {noise|smoke|stink} as they can.
        secret: >-
          The warriors are alive, in {a salt mine|an arena|a wizard's service}. The tribe would {swear to
          anything|give up raiding|hand over its idol} for their return.
      - text: >-
          They take **toll** in iron, {a pound a head|a nail for every finger|a blade in every three}, and do not
          care what shape it is in. Those who have none {work the bellows|leave their horseshoes|are weighed for
          other purposes}.
