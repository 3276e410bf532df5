# Water, ground and resources, in jungle.
features:
  jungle-water-vines:
    kind: water
    terrain: [jungle]
    name: "The {Drinking|Weeping} Vines"
    text: >-
      Thick **vines** hang in a curtain, and a cut length pours out a pint of {clean water|sweet water|cold, pink
      water}. Two kinds grow together, alike but for {the twist of the stem|the smell of the bark|the ants on one}.
      {A monkey|A sloth|A parrot} is drinking from one kind and watching with interest.
    secret: >-
      The other kind numbs the tongue for {1d4+1} hours, which {stops speech and spells|turns all speech to
      mumbling|makes it too big for the mouth}. {A dart|A needle|A cup} dipped in it does the same (save vs
      poison).
  jungle-sink-pool:
    kind: water
    terrain: [jungle]
    name: "The {Green|Offering} Eye"
    text: >-
      A round **sinkhole** opens in the forest floor, with clear water sixty feet down and {roots|vines|old ropes}
      hanging all the way. {Gold discs|Jade masks|Copper bells} lie on the bottom among bones. The roots stop {ten
      feet|a tall man's reach|a spear's length} short of the surface, which matters more on the way back.
    secret: >-
      Each dive raises 2d10 gp, up to {2d4x50} gp. An underwater arch leads to a ledge, where {an intended
      sacrifice|a trapped diver|a priest who fell in} has scratched directions to a way out.
  jungle-boiling-creek:
    kind: water
    terrain: [jungle]
    name: "The {Kettle|Scalding} Creek"
    text: >-
      A **creek** runs too hot to touch, and whatever falls in {is cooked|comes out boiled|floats by, done to a
      turn}. Cooled, it is {the safest water in the forest|good for sores|bitter but wholesome}. The only crossing
      is {a slimy log|a swinging vine|five wobbling stones}, hidden by steam for one round in every three, and a
      fall does 2d6 damage.
    link:
      to: folk
      text: >-
        Parcels of {food} are simmering on strings here, and {target} will be back for them shortly.
  jungle-tree-cistern:
    kind: water
    terrain: [jungle]
    name: "The {Barrel|Tapped} Tree"
    text: >-
      A hollow **giant tree** holds a thousand gallons of rain, and has been fitted with {a wooden tap|a brass tap|a
      bamboo spout}. {A gourd|A tin mug|A skull cup} hangs ready. The flow has dwindled to a drip, and something
      inside {bumps|croaks|says "occupied"} when the trunk is knocked. There is {an opening|a woodpecker's hole,
      much enlarged,|a hatch} thirty feet up, {with a rope hanging inward|above a line of pegs|with a boot caught in
      it}.
    secret: >-
      The blockage is {a bag of 80 gp|a thief's bundle|a drowned hat}, dropped by {a trade} who hid in there and
      cannot climb out.
  jungle-nibble-pool:
    kind: water
    terrain: [jungle]
    name: "The {Doctors'|Nibbling} Pool"
    text: >-
      Tiny **fish** in this clear pool pick wounds clean, and a turn's bathing {heals 1d3 hit points|stops any
      festering|removes all ticks and leeches}. A line of {stones|stakes and stones|carved stones} divides it from a
      second pool just like it. The floods have {moved some of the stones|left a clean skeleton across the
      line|washed away the sign}.
    secret: >-
      The fish in the {left|right}-hand pool {do not stop|have been bred for executions|are the parents|go for sound
      flesh}, and do 1d6 damage a round. A scrap of meat tells which is which, and {a valuable} lies in the bad one.
  jungle-swift-fall:
    kind: water
    terrain: [jungle]
    name: "The {Swifts'|Curtain} Fall"
    text: >-
      {Swifts|Flocks of swifts|Swifts and bats} fly straight through this **waterfall** and do not come out. Behind
      it is a dry gallery where {a dozen could camp unheard|a fire cannot be seen|nests hang in hundreds}. Getting
      in means {a swim|a leap|a slippery ledge}, and someone has left {a garment} drying on a line there.
    concealed: "by someone who watches where the swifts go"
  jungle-ant-garden:
    kind: terrain
    terrain: [jungle]
    name: "The {Devil's|Swept} Orchard"
    text: >-
      In this **clearing** only one kind of tree grows, {evenly spaced|in rings|in dead straight rows} on bare
      earth. Ants living in the stems {kill every other seedling|sweep up each fallen leaf|patrol the edge in
      files}. It is the only open camp for miles, and free of snakes, so long as nobody {touches a trunk|drives a
      peg|hangs anything up}.
    secret: >-
      Offenders take 1d4 damage and {get no sleep|lose their food|swell too much for armour}. The ants have carried
      everything foreign to one heap at the edge, including {a trinket} and {3d6} gp.
  jungle-canopy-road:
    kind: terrain
    terrain: [jungle]
    name: "The {High|Monkeys'} Road"
    text: >-
      Huge **boughs** have grown together a hundred feet up, making a way that is {twice as quick as the ground|dry
      and free of leeches|invisible from below}. {Pegs climb|A hidden ladder climbs|Notches climb} one trunk. The
      gaps are bridged with {plaited vine|single poles|nothing but a swinging rope}, and no pack animal can follow.
    link:
      to: folk
      text: >-
        The way is kept up by {target}, whose toll is {a knife|salt|a song} and who can drop any span.
    concealed: "by someone who wonders why there are pegs in a tree"
  jungle-stone-knives:
    kind: terrain
    terrain: [jungle]
    name: "The {Stone|Grey} Knives"
    text: >-
      Blades of **limestone** fifty feet high stand out of the forest, sharp enough to {cut boots|shave with|part a
      rope}. The slots between are cool and full of {white animals|blind crabs|ringing echoes}. A route is marked
      with rags, which turn out to be {one person's shirt|bandages|strips of a map}, getting smaller.
    secret: >-
      The last rag is held by its owner, dead, beside {a valuable}. The way out is {thirty yards further on|directly
      overhead|behind the body}.
  jungle-drowned-wood:
    kind: terrain
    terrain: [jungle]
    name: "The {Swimming|Flooded} Wood"
    text: >-
      Clear **floodwater** {stands ten feet deep among the trees|has risen to the lowest boughs|covers a garden and
      its scarecrow}, and {fish pick fruit off the branches|pink dolphins nose between the trunks|the old path shows
      on the bottom}. {A dugout|A bark canoe|A raft of gourds} is tied to a bough, with {one paddle|a bailer and no
      paddle|a price list in knots|a cargo of {food}}. It holds {1d3+2} people and {is the only dry way across|saves
      half a day's wading|must be sent back on its line}, but {has a snake asleep in it|leaks at one end|has a fresh
      flower laid on each seat}.
  jungle-giant-grass:
    kind: terrain
    terrain: [jungle]
    name: "The {Clacking|Hollow} Grove"
    text: >-
      **Bamboo** as thick as barrels grows a yard a day here, and makes {rafts, pipes or ladders|cages, cups or
      spears|a hut or a bridge} in an hour. Sleepers should {choose their ground with care|expect to be prodded|use
      hammocks}. Forty feet up, {a pack|a tent|a suit of armour} has been lifted on the tip of a shoot.
    secret: >-
      It holds {a valuable} and {2d6} gp. The stem is under strain, and cutting it carelessly {flings the
      lot|catapults everything|whips the cutter and the load} {1d4x100} feet into the forest.
  jungle-rubber-grove:
    kind: resource
    terrain: [jungle]
    name: "The {Milk|Bleeding} Trees"
    text: >-
      {Slashed trees|Trees scored in a herringbone|Vines as thick as a leg|Trees clawed by some animal} drip a
      **white sap** that sets into something {waterproof and springy|like soft leather|that bounces}. A day's work
      proofs {1d4+1} cloaks or {makes a ball that would astonish any court|soles as many silent boots|seals a
      leaking boat}. The cups are full and overflowing, and the tapper's {hat|ladder|footprint} is stuck in the
      spill.
    link:
      to: beasts
      text: >-
        The tapper has been {up a tree|in a hollow log|glued inside a hut} for {1d3+1} days, hiding from {target}.
    value: 3d6x10
  jungle-pepper-vines:
    kind: resource
    terrain: [jungle]
    name: "The {Sneezing|Merchant's} Thicket"
    text: >-
      Wild **pepper** smothers {an acre of trees|a fallen giant|a row of old poles}, and a day's picking is worth
      {3d6} gp. Nobody who has handled it can {move quietly|be tracked by scent|rub an eye safely} until they wash.
      A scarecrow in {a garment} holds a sign claiming the lot for the {house} family.
    secret: >-
      The scarecrow has {a skeleton|a hornets' nest|the claimant's bones} in it. {Its pocket|Its hat|Its left boot}
      holds the only deed to the place, made out to the bearer.
    value: 4d6x10
  jungle-frog-bank:
    kind: resource
    terrain: [jungle]
    name: "The {Jewel|Painted} Nursery"
    text: >-
      Thumb-sized **frogs**, {bright as enamel|blue as glass|striped like sweets}, live in the cupped leaves here.
      One will poison {1d4+1} darts (save or {be paralysed for a turn|fall asleep|see things for an hour}), and
      hunters pay 5 gp for it alive. They must never be touched bare-handed, and they like to jump {at faces|into
      sleeves|towards lamps}.
    value: 2d6x10
  jungle-red-timber:
    kind: resource
    terrain: [jungle]
    name: "The {Crimson|Dyers'} Stand"
    text: >-
      A dozen trees here, {blazed with a merchant's mark|hung with warning gourds|ringed by old sawpits|claimed by a
      painted notice}, have **crimson heartwood**, worth {2d4x5} gp a porter's load. It sinks in water and {blunts
      an axe in an hour|smells of roses|dyes the hands for weeks}. One has been cut almost through and left
      standing, held up by {vines|its neighbour|nothing obvious}, with the woodcutters' kit lying beneath.
    secret: >-
      It falls {1d4+1} rounds after {anything is moved|anyone leans on it|the first loud word}, for 4d6 damage (save
      vs paralysis to avoid). The kit includes {a fine saw|a felling licence|a silver-mounted axe} and {3d6} gp.
    value: 5d6x10
  jungle-mad-honey:
    kind: resource
    terrain: [jungle]
    name: "The {Giddy|Red} Combs"
    text: >-
      **Honeycombs** as big as doors hang from {a bough|an overhang|a dead tree} eighty feet up, {above a broken
      ladder|over a cold smoke fire|beside a dangling basket}. A spoonful of the red honey {dulls pain|cures
      fear|loosens tongues}, and a jar sells for {2d6} gp to {soldiers|tooth-drawers|jealous spouses|priests}.
      Beneath them lies {a bear|an ape|a missionary|{a trade}}, {smiling|snoring|sticky to the ears}, who has
      evidently had more than a spoonful.
    secret: >-
      A cupful brings {1d4+1} {helpless hours|hours of blindness|hours of weeping|hours of dancing} and one true
      vision of {a place nearby|tomorrow's weather and dangers|whoever last lied to the eater}. {Smoke|A coat of
      mud|Low, steady humming} quiets the bees; without it a climber {takes 1d4 damage a round|must save vs poison
      or fall|comes down with both eyes swollen shut}.
    value: 2d6x10
  jungle-fever-bark:
    kind: resource
    terrain: [jungle]
    name: "The {Bitter|Fever} Trees"
    text: >-
      The **bark** of these slim trees {cures fever|stops the flux|draws snake venom}, and sells for {1d4+1} gp a
      pound. Stripping a tree yields ten pounds and {kills it|leaves it bleeding red|brings down its ants}; careful
      shaving yields one. Only {2d6+3} are left alive among the bare poles, and each has {a little clay face|a
      child's name|a string of teeth} tied to it.
    link:
      to: folk
      text: >-
        The trees are the only medicine of {target}, who will {track down whoever kills one|trade well with a
        careful stranger}.
    value: 3d6x10
  jungle-parrot-lick:
    kind: resource
    terrain: [jungle]
    name: "The {Scarlet|Screaming} Bank"
    text: >-
      Hundreds of **parrots** come to eat the clay of this bank, {watched by a fat snake|heedless of old
      snares|screaming at intruders}, and {drop feathers|shed tail plumes|leave moulted quills} worth {2d6} gp a
      day. {The clay itself|A pellet of the clay, baked,|The blue seam near the top|The clay, taken in {drink},}
      gives +2 on saves against {swallowed poison|bad water|gut worms}. One bird keeps saying {"mind the third
      step"|"under the left foot"|"he's not really dead"} {in a cultured voice|in a child's voice|between fits of
      human coughing|and then a name, {person}}.
    link:
      to: dungeon
      text: >-
        The bird's owner died in {target}, and it knows {1d4+1} more {remarks about the place|of the last things
        said there|directions, in no order}.
    value: 2d4x10
  jungle-green-boulders:
    kind: resource
    terrain: [jungle]
    name: "The {Ringing|Dull} Boulders"
    text: >-
      Brown **boulders** {fill a gully|choke a stream bed|have slid from a bank|lie among old claim stakes}, and
      about one in fifty is {jade|green jade|lavender jade} inside. The good ones are said to {ring when
      struck|sweat at dawn|feel cold to the tongue}. Sawing one open takes a day, and dozens lie about in halves,
      beside {a worn-out saw|a broken wedge|a tally of failures} and the grave of {a trade}.
    secret: >-
      The test {is sound|works one time in three|works only after rain}, and finds a stone worth {2d6x20} gp in
      {1d4+1} hours, {as heavy as a calf|with another's mark on it|under a nest of scorpions}. {The grave's
      headstone|The sawyer's seat|The hearthstone} is the best piece of all, {as one chipped corner shows|and shows
      green when wet|and would need a mule}.
    concealed: "by someone who chips a boulder, or slips on one"
    value: 4d6x10
