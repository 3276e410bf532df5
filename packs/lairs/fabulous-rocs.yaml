# Lairs of rocs and harpies.
lairs:
  small-roc:
    names: ["{Thunderwing|Ox-Drop|Longshadow} {Eyrie|Nest|Perch}", "The {Great|Wide} Rookery", "{house}'s Lift"]
    signs:
      - "a brown feather as long as an oar"
      - { text: "cattle tracks that simply stop", terrain: [land] }
      - "a pellet the size of a barrel, full of horns"
      - "a shadow like a sail's, gone in a moment"
      - { text: "three talon holes in the ground, a stride apart", terrain: [land] }
      - "a piece of eggshell that would do for a shield"
    dens:
      - >-
        The **nest** is a cartload of {timber|driftwood|uprooted thorn} on a pillar of rock, with {a door|an oar|a
        ladder} woven into it and {a net|a tent|a cart wheel} hanging over the edge.
      - text: >-
          The **nest** caps a ruined {tower|dome|windmill} like a hat, and {sparrows|wasps|bats} live in its
          underside.
        terrain: [land]
      - text: >-
          The **eyrie** fills a notch in the skyline, above a cliff {white with droppings|hung with hides|scored by
          talons}.
        terrain: [highland, dry]
      - text: >-
          The **nest** is laid across three living trees, which {creak|have bent into an arch|drip with whitewash}.
        terrain: [wooded, wetland]
      - text: >-
          The **nest** is a ring of fence rails and thatch, piled twenty feet high on the bare ground and easily
          taken for {a fort|a sheepfold|a bonfire}.
        terrain: [open]
      - text: >-
          The **nest** covers a skerry, and is built of {masts|driftwood|whole rowing boats} and lined with sail.
        terrain: [water]
      - text: >-
          The **nest** fills the bowl of a ruined {theatre|beacon|cistern}, and is built of {roof beams|whole
          saplings|hurdles and gates}. A person could crawl up through the weave, among {rats|old bones|the nests of
          smaller birds}, and come out {under the lining|at the rim|beside the larder}.
        terrain: [land]
      - >-
        The **nest** sits on a leaning crag, and has been added to until it {overhangs on every side|is taller than a
        house|has begun to slip}. {A ship's cable|A strip of ox hide|A tangle of harness} hangs from it to within
        {ten feet|a spear's length|a good jump} of the bottom.
      - text: >-
          The **nest** is heaped between the {horns|wings|raised hands} of a huge stone idol, which is white to the
          waist with droppings. Worshippers once climbed it by {iron rungs|a stair inside|notches in the back}, and
          the ground beneath is strewn with {ox skulls|burst pellets|fallen timber}.
        terrain: [land]
    situations:
      - text: >-
          {~The roc knows|The rocs know} the **wicked** {at sight|by smell|from a mile up}, and {~drops|drop} stones
          on them. A magistrate brings suspects here, and has lately taken to {wearing a helmet|staying in the
          coach|sending a deputy}.
        terrain: [land]
      - text: >-
          {~The roc carries|The rocs carry} home anyone who looks **lost**, and {~tends|tend} them as chicks.
          Already {1d4+1} travellers sit in the nest, being offered {raw goat|live eels|half a cow}.
        secret: >-
          Anyone who {flaps both arms|puts on feathers|finishes a whole meal} and then leaps from the rim is judged
          to have fledged, and is carried a mile and set free.
      - text: >-
          {Gem-hunters|Two old sisters|Convicts} throw **meat** into a gem-strewn {chasm|snake pit}. {~The roc
          fetches|The rocs fetch} it out with stones sticking to it, and a third share is offered to whoever will
          rob the nest.
        terrain: [land]
      - text: >-
          {~The roc has|One roc has} a **chain** on its leg, with ten feet of {a giant's perch|a ship's bowsprit|a
          temple pillar} attached. It cannot hunt well, and lands near travellers to hold out the
          {raw|bleeding|swollen} leg.
        secret: >-
          Once freed it leaves a feather. {Burning|Whistling through|Snapping} this brings the bird, once, within
          the hour.
      - text: >-
          {~The roc has|One roc has} brooded a **{boulder|church bell|cauldron}** for two years, and is wasting away.
          {Old cart ruts|Scraps of packing straw|The marks of rollers} show which way the real egg {went|was
          hauled|was carried off}.
        secret: >-
          The egg was sold to {a temple|a duke|a travelling fair}, and is still alive. The roc would {carry its
          restorer anywhere|fight one battle for its restorer|bring its restorer an ox a week for life}.
        terrain: [land]
      - text: >-
          {~The roc takes|The rocs take} one **ox** a week from the herders, and {~leaves|leave} something in
          payment. The latest gift was {a rowing boat|a live bishop|a chest with a royal seal}, and the herders want
          advice.
        terrain: [land]
      - text: >-
          A **snake** {as thick as a mast|forty feet long|with a taste for eggs} raids the nest whenever the chicks
          are alone. It is on its way there now, and they are screaming.
        secret: >-
          A roc returns just as the snake dies, and attacks whoever is beside the chicks. The chicks call it off after
          one round, and it repays the deed with {a flight of any length|one rescue|a treasure from the nest}.
      - text: >-
          {~The roc is|The rocs are} adding to the nest, and {~wants|want} anything long and straight.
          **{Pikes|Spears|Tent poles}** are snatched from travellers, and those who hold on are carried off too.
      - text: >-
          A **child** raised in the nest rides on {~the roc's|the largest roc's} neck, and speaks only {in screams|in
          whistles|three words of Common}. The child robs travellers of {combs|bread|shoes}, and studies them
          wistfully.
        secret: >-
          The child wears {a christening bracelet|the baby ring|the swaddling band} of the {house} family, and is
          getting too heavy to carry.
      - text: >-
          {~The roc is|The rocs are} plagued by **lice** as big as {lobsters|cats|dinner plates}, and will lie flat
          for anyone with a crowbar. The job takes an afternoon, and is repaid with {a day's flight|a whole
          ox|something bright from the nest}.
      - text: >-
          {~The roc leaves|The rocs leave} for {the far south|another continent|an island on no chart} in {2d6}
          days, and will not be back for a year. An **exile** is sewing a harness, and wants {a companion|a second
          rider for balance|someone to test it}.
      - text: >-
          An archer of the {house} family shot {~the roc's mate|one of the rocs}, and anyone in that **livery** is
          now {carried very high and let go|dropped in the nearest water|stripped and left on a crag}. {A pedlar|The
          family's steward|A deserter} has been selling the coats off cheap.
      - text: >-
          {~The roc takes|The rocs take} off each dawn with a **downdraught** that flattens {tents|everything
          loose|anyone standing} within a furlong. The feathers shaken out are worth {2d4x10} gp to
          {thatchers|shield-makers|boat-builders}.
      - text: >-
          {~The roc has|One roc has} taken a **bait** on an anchor hook, and the chain runs to {a windlass|a
          great boulder|an iron post}. The trappers sit out of reach, waiting for it to tire, and mean to {sell it
          to an arena|pluck it alive|blind it and train it}. There are {2d4} of them, and they {keep no watch at
          night|are quarrelling over shares|will pay for help with the chain}.
        secret: >-
          The hook is lodged {under the tongue|in the beak's hinge|an arm's length down}, and the bird would let it
          be drawn.
      - text: >-
          A **chick** as big as a pony has fallen from the nest, and is too heavy to be carried back in talons
          without harm. It is {fed where it lies|growing weaker|beset by vermin every night}, and anything that comes
          near is attacked from above. With {a sling and tackle|a sail and six strong backs|a ramp of nest timber} it
          could be got back, under the eye of its parent.
      - text: >-
          {~The roc screams and circles|The rocs scream and circle} over one spot each dusk, and will not land there.
          Anyone who goes to look is {herded onward by wingbeats|brought a dead goat|shaded all the way}.
        secret: >-
          {A wight|A cursed idol|A murderer} lies hidden in a crack too small for talons. Whoever drags the evil into
          the open is given {one flight|a bright thing from the nest|an escort to the edge of the district}.
        terrain: [land]
      - text: >-
          An old **{shepherd|sailor|nun}** has come here to die, and wishes to be carried up by {~the roc|the rocs},
          as {a parent was|the custom of the family requires|a dream foretold}. The last mile is too hard to walk, and
          the heirs are an hour behind with a litter. Whoever helps is left {a ring|a purse|the key of a house}.
        terrain: [land]
  large-roc:
    names: ["{Stormwing|Wagon-Drop|Noonshade} {Eyrie|Crown}", "The Timber Crown", "{house}'s Last Journey"]
    signs:
      - "a feather that would roof a shed"
      - { text: "a wagon, upside down, miles from any wheel rut", terrain: [land] }
      - "a gust out of a still sky, and then another"
      - "a pellet as big as a haystack, with a saddle in it"
    dens:
      - >-
        The **nest** is a stack of whole trees on a bare peak, with {a wagon|a fishing boat|a cottage roof} worked
        into the rim.
      - >-
        The **nest** fills the shell of a ruined fort, whose walls are {buried in droppings|split by the
        weight|scored by talons}.
      - >-
        The **nest** is a ring of tree trunks on a flat rock, which wingbeats have swept of everything lighter than
        {an anvil|a millstone|a man in mail}.
    situations:
      - text: >-
          {~The roc has|One roc has} carried home a **coach** with the passengers inside. They have lived in it for
          {2d6} days, and signal with {a petticoat|a mirror|a post horn}.
        secret: >-
          One of them is a murderer, and the bird is waiting for that one to come out. It has no quarrel with the
          others.
      - text: >-
          A travelling cook has broken an **egg** from the nest, and {~the roc now drops|the rocs now drop} boulders
          on {any column of smoke|anyone in an apron|every cooking fire}. The cook is hiding nearby, hunted by those
          who have suffered.
      - text: >-
          A family of **scavengers** lives in the lower storeys of the nest, and has for generations. They sell
          {feathers|dropped cargo|lodging}, and kill anyone who threatens the eggs.
      - text: >-
          {~The roc hunts|The rocs hunt} **wyverns** and young dragons, and travellers are the safer for it. Someone
          has been leaving poisoned {oxen|horses|carcasses} near the nest.
        secret: >-
          The poisoner is paid by a dragon, in coins that are slightly melted.
      - text: >-
          {~The roc bathes|The rocs bathe} in **smoke**, and will leave the nest to crouch over any big fire. A
          {thief|collector|ruined knight} has built a pyre a mile off, and offers half of the plunder to someone who
          will keep it fed.
        secret: >-
          The bath lasts as long as the smoke does. The last stoker was {trodden flat|fanned into the flames|eaten
          afterwards}, and the bones are under the pyre.
        terrain: [land]
  giant-roc:
    names: ["The {Eclipse|Second Night|Sky's Roof}", "{Whale|Elephant|Steeple} Drop", "The Great Shadow's Rest"]
    signs:
      - "a shadow that takes a full minute to pass"
      - { text: "three furrows, each deep enough to stand in", terrain: [land] }
      - "a feather as long as a ship"
      - "a whale's tail, dropped from the clouds"
    dens:
      - >-
        The roc's **nest** is a felled forest, wound round a summit, with {a ship|a steeple|a whale's spine} caught in
        the weave.
      - >-
        The roc's nest fills a **crater**, whose slopes are white with {droppings|old eggshell|the bones of whales}.
      - >-
        The roc nests on a natural **arch**, above a hill of {tusks|whalebone|crushed wagons}.
    situations:
      - text: >-
          The bird does not notice anything as small as a person. Travellers tie themselves to its **leg** for a
          passage of {three hundred|five hundred|a thousand} miles, direction unknown.
        secret: >-
          A hermit below has logged its flights for thirty years, and can predict the next with a 5-in-6 chance.
      - text: >-
          The bird has brought home a **ship**, with the crew aboard. They have kept discipline for {2d6} weeks, and
          the captain refuses to abandon her.
      - text: >-
          The bird's one **egg** of the century is about to hatch. Three kings have sent {agents|soldiers|wizards}
          to claim it, and the chick's first meal will be whatever is nearest.
      - text: >-
          The bird is **dying** of age, and whatever it falls on will be destroyed. It has taken to circling {a
          city|a holy place|its birthplace, now a port}, and might be lured elsewhere.
        secret: >-
          It follows the call of its own kind. A horn made from its eggshell would do, and there is shell in the
          nest.
      - text: >-
          The bird's **down** drifts for miles, and gatherers sell it at {1d4+1} gp a sack. They need guards for the
          best ground, right beside the nest, where {giant lice|falling bones|the wind of its wings} killed six last
          year.
  harpy:
    names: ["{leader}'s {Choir|Perch|Table}", "The {Sweet|Filthy|Hungry} Sisters", "{Lullaby|Descant|Carrion} Roost"]
    signs:
      - "greasy feathers and a stench of old meat"
      - "two plugs of wax, dropped a little too soon"
      - { text: "footprints that walk straight towards a drop", terrain: [land] }
    dens:
      - text: >-
          The **roost** is a fouled ledge above a drop, with a well-worn path leading {to the edge|straight off it}.
        terrain: [land]
      - >-
        The harpies nest in a ruined **{choir loft|theatre|bell tower}**, chosen for its echo and crusted with
        filth.
      - >-
        The harpies perch on a **rock** ringed by skeletons, all of which {face inwards|sit as if listening|lie with
        arms outstretched}.
    situations:
      - text: >-
          The harpies have lost their **{lowest voice|highest voice|best singer}**, and their song has no power
          without her. They are trying their captives one by one for the part, and eating those who fail.
      - text: >-
          The harpies snatch or foul every **meal** of one old blind man, and have for years. He knows {the
          future|where a king is buried|their true names}, and will tell all for one clean dinner.
        secret: >-
          He earned the torment by what he did to {his daughters|a guest|their nest}. The harpies will explain if asked.
      - text: >-
          A **deaf** servant keeps house for the harpies, strips their victims, and will sell {wax for the ears|word
          of when they sleep|keepsakes to the bereaved}.
      - text: >-
          {leader} wants to be admired without **magic**, just once. She {recites|tells her life|plays a stolen
          harp} instead of singing, and a listener who is truly moved may ask for any prisoner.
      - text: >-
          A **composer** has been chained to a post at his own request, and is writing down the harpies' song. The
          score is nearly done, and is to be performed in {a cathedral|a palace|a crowded square}.
        secret: >-
          The song charms just as well from human throats. The harpies mean to be waiting on the rooftops.
