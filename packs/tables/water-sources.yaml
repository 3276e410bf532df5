# Where a hex's water is found. Each phrase may be followed by ", and more in every sub-hex".
tables:
  water-source:
    - { text: "a spring that rises {under a flat stone|between two roots|through clean sand}", terrain: [land] }
    - { text: "a seep that fills a cup in {a minute|five minutes}", terrain: [land] }
    - { text: "an old well with {no rope|a cracked lid|a bucket chained to it}", terrain: [land] }
    - { text: "a pool {trampled by animals|ringed with bird tracks|tasting of iron}", terrain: [land] }
    - { text: "a stone trough fed by {a clay pipe|a crack in the ground}", terrain: [land] }
    - { text: "a hollow rock that holds {a barrelful|a few gallons} of rain", terrain: [land] }
    - { text: "a dug pit covered with {hides|branches|a slab}", terrain: [land] }
    - { text: "a warm spring that smells of {sulphur|rust}", terrain: [land] }
    - { text: "a dew pond lined with {clay|flints}", terrain: [open], culture: [lowland] }
    - { text: "a wallow, drinkable once {strained|boiled}", terrain: [open] }
    - { text: "a sinkhole with water {ten|twenty|thirty} feet down", terrain: [plains] }
    - { text: "a cattle pond with {a broken fence|a stone ramp}", terrain: [farmland] }
    - { text: "a well among the fields, worked by {a sweep|a treadwheel}", terrain: [farmland] }
    - { text: "a peat pool, {brown but sweet|black and very cold}", terrain: [moor] }
    - { text: "a trickle heard under {the stones|the turf}", terrain: [moor, highland] }
    - { text: "a spout of water from {a cleft|a mossy ledge}", terrain: [highland] }
    - { text: "a drip at the back of {an overhang|a shallow cave}", terrain: [highland] }
    - { text: "a small tarn behind {a rockfall|a lip of bare stone}", terrain: [mountains] }
    - { text: "a line of springs marked by {rushes|greener grass}", terrain: [hills] }
    - { text: "water a yard under {the bend of a dry wash|a patch of dark sand}", terrain: [dry] }
    - { text: "a rain-filled rock basin {in a shaded cleft|reached by cut footholds}", terrain: [dry] }
    - { text: "a cache of sealed jars under {a cairn|a painted stone}", terrain: [dry] }
    - { text: "a {bitter|brackish} pool, just fit to drink", terrain: [dry] }
    - { text: "a shaft {forty|sixty|ninety} feet deep, grooved by ropes", terrain: [desert] }
    - { text: "a pothole of {red|milky} water that clears if left to stand", terrain: [badlands] }
    - { text: "a hollow tree full of {rainwater|brown, sweet water}", terrain: [wooded] }
    - { text: "a pool in the pit of an uprooted tree", terrain: [wooded] }
    - { text: "a spring choked with {leaves|fallen branches}", terrain: [forest] }
    - { text: "a thicket of {vines that run with water when cut|bamboo with water in its joints}", terrain: [jungle] }
    - { text: "a rock basin under {a dripping bank|a mat of ferns}", terrain: [jungle] }
    - { text: "a clear upwelling in {the brown water|a ring of white sand}", terrain: [wetland] }
    - { text: "a hummock where a dug hole fills with clean water", terrain: [wetland] }
    - { text: "a bed of moss that can be wrung out by the {cupful|potful}", terrain: [wetland] }
    - { text: "a sunken barrel that strains the water through {sand|charcoal}", terrain: [wetland] }
    - { text: "a bank of clean old snow in {a hollow|the lee of a rock}", terrain: [land], climate: [cold] }
    - { text: "a spring that steams and never freezes", terrain: [land], climate: [cold] }
    - { text: "a rain pool full of {tadpoles|fallen petals}", terrain: [land], climate: [tropical] }
    - text: "a cistern under {a low dome|a slab with an iron ring}"
      terrain: [plains, dry, hills]
      climate: [arid]
    - { text: "a spring thick with {watercress|wild mint}", terrain: [land], climate: [temperate] }
    - { text: "a public pump with {a long queue|a chained cup}", terrain: [city], culture: [lowland] }
    - { text: "a conduit spouting from a stone {lion|fish|face}", terrain: [city], culture: [lowland, desert] }
    - { text: "a water-seller's cart, at a copper {a jug|a bucket}", terrain: [city] }
    - { text: "a courtyard well {kept by a widow|shared by forty households}", terrain: [city] }
    - { text: "a spring so noisy that nobody beside it can hear {footsteps|a shout}", terrain: [land] }
    - text: "a fizzing spring whose water bursts any skin stoppered too soon"
      terrain: [land]
      tone: [whimsical, heroic]
    - { text: "a spring that runs for only an hour after {dawn|dusk}", terrain: [land] }
    - { text: "a pool that will be fit to drink a day after the dead {goat|pig} is hauled out", terrain: [land] }
    - text: "a waterhole where a hunter has hidden {a noose|a foot trap} at the easiest place to kneel"
      terrain: [land]
    - { text: "a spring that is safe to drink, but so rank that only a parched horse will touch it", terrain: [land] }
    - { text: "a spring where travellers leave warnings scratched on {slates|potsherds|bits of bone}", terrain: [land] }
    - { text: "a pool that turns to mud once {three|four} skins have been filled", terrain: [land] }
    - { text: "a well whose windlass can be heard shrieking {a bowshot|half a mile} away", terrain: [land, city] }
    - text: "a spring whose drinkers are known for a week by their {black|red} teeth"
      terrain: [land, city]
      tone: [whimsical, eerie]
    - { text: "a well with a stone lid that takes {two|three} people to shift", terrain: [land, city] }
    - { text: "a walled spring where custom forbids anyone to draw a weapon", terrain: [land, city] }
    - { text: "a pond with no cover for {a hundred|two hundred} paces around it", terrain: [open] }
    - { text: "a herders' well where strangers must wait until every beast has drunk", terrain: [open] }
    - { text: "a waterhole that {a wild bull|a stray stallion} holds against all comers", terrain: [open] }
    - { text: "a spring betrayed from a mile off by the birds circling over it", terrain: [open] }
    - { text: "a flooded {clay|gravel} pit too steep to climb out of without a rope", terrain: [open] }
    - { text: "a spring in a dip where {six|a dozen} riders could wait unseen", terrain: [open] }
    - { text: "a buried field drain that runs clear once its mouth is dug out", terrain: [open], culture: [lowland] }
    - { text: "a spring ringed by {nettles|thorns} that take ten minutes to cut through", terrain: [wooded] }
    - { text: "a pool under a level bough scored by the claws of a big cat", terrain: [wooded] }
    - { text: "a cupped fork holding {five|ten} gallons of rain {twenty|thirty} feet up a tree", terrain: [wooded] }
    - { text: "a stand of trees that fill a skin with thin sap if tapped overnight", terrain: [wooded] }
    - { text: "a woodcutters' water trough whose owners expect to be paid in {firewood|news}", terrain: [wooded] }
    - { text: "a pool so covered with dead leaves that the first to find it usually falls in", terrain: [wooded] }
    - { text: "a spring that a nest of wasps makes unsafe until dark", terrain: [wooded] }
    - { text: "a spring where {deer|wild pigs} come within easy bowshot at dusk", terrain: [wooded] }
    - { text: "a thin waterfall that can be reached only along a ledge {a foot|two feet} wide", terrain: [highland] }
    - { text: "a pool {twenty|thirty} feet inside a crack too narrow for anyone in armour", terrain: [highland] }
    - { text: "a flooded mine shaft whose ladder will bear one person without a pack", terrain: [highland] }
    - { text: "a spring on a shelf that overlooks every approach", terrain: [highland] }
    - { text: "a spring at the foot of a slope where loud voices bring down stones", terrain: [highland] }
    - { text: "a pool ringed by slimy slabs that tip the careless into deep water", terrain: [highland] }
    - { text: "a spring-fed chute of hollow logs that can be swung round to flood the slope", terrain: [highland] }
    - { text: "a damp rock face that fills one skin a night by way of a rag wick", terrain: [dry] }
    - text: "a well marked with the sign of a clan that hunts down those who do not pay"
      terrain: [dry]
      tone: [heroic, eerie, grim]
    - { text: "a waterhole that wild asses trample shut every night", terrain: [dry] }
    - { text: "a pool at the bottom of {forty|sixty} steps too narrow for two to pass", terrain: [dry] }
    - text: "a hatch into a trickling water tunnel just high enough to crawl along"
      terrain: [dry]
      culture: [lowland, desert, steppe]
    - text: "a sweet spring ten paces from a poisonous one that looks just like it"
      terrain: [dry]
      tone: [heroic, eerie, grim]
    - { text: "a hidden seep that can be found by following {doves|finches} at dusk", terrain: [dry] }
    - text: "a rain barrel on stilts whose ladder has been hidden nearby"
      terrain: [wetland]
      culture: [lowland, northern, steppe]
    - { text: "a pool of sweet water beyond {ten|twenty} yards of waist-deep mud", terrain: [wetland] }
    - { text: "a layer of fresh water that must be skimmed gently off the foul", terrain: [wetland] }
    - { text: "a clean pool whose whereabouts the eel-catchers trade for fish hooks", terrain: [wetland] }
    - { text: "an abandoned boat whose load of rainwater is lost if anyone leans on the side", terrain: [wetland] }
    - { text: "a drowned well whose rim stands just clear of the muck except after heavy rain", terrain: [wetland] }
    - { text: "a hollow pole in the mud that spouts clean water when its bung is drawn", terrain: [wetland] }
    - { text: "a sluice-fed ditch whose owner counts the beasts and sends a boy for payment", terrain: [farmland] }
    - { text: "a chain of puddles in a herd trail where any camp risks being trampled", terrain: [plains] }
    - { text: "a spring in a patch of quaking moss that must be crossed lying flat", terrain: [moor] }
    - { text: "a gush of meltwater that stops whenever the heights freeze", terrain: [mountains] }
    - { text: "a bank of pitcher plants whose water must be strained of drowned flies", terrain: [jungle] }
    - { text: "a sanded-up well that takes {two|three} hours to dig out", terrain: [desert] }
    - { text: "a plunge pool below a dry fall where a flood would leave no way out", terrain: [badlands] }
    - text: "a fountain where the servants of every great house come to gossip"
      terrain: [city]
      culture: [lowland, desert, tropical]
    - text: "a cistern under the street with a boat moored at the foot of its stairs"
      terrain: [city]
      culture: [lowland, desert]
    - { text: "a temple tap that is free to anyone who sits through the sermon", terrain: [city], tone: [whimsical] }
    - { text: "a bathhouse pipe that runs only when the stoker is bribed", terrain: [city], culture: [lowland, desert] }
    - { text: "a street well whose bucket is hired out by the local gang", terrain: [city] }
