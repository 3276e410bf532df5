# Water and things worth gathering, in desert, badlands and plains.
features:
  waste-long-haul:
    kind: water
    terrain: [dry, plains]
    name: "The {Long|Hundred-Pace} Haul"
    text: >-
      The hide bucket of this **deep well** is so big that it takes {a mule|two ponies|four people} to raise it,
      walking away with the rope down a trench a hundred paces long. A board advises leaving {packs|armour|all
      burdens} at the well-head.
    secret: >-
      {Two boys|An old woman and her son|Three deserters} hide on a ledge in the shaft. They rifle whatever is left,
      and escape by {a side tunnel|a crawlway to a fox's earth|an old drain}.
  waste-ass-wells:
    kind: water
    terrain: [dry, plains]
    name: "The {Hoof|Scraped} Wells"
    text: >-
      Wild {asses|ponies|goats} have pawed **pits** in a dry gravel bed, down to clear water. A trapper has penned the
      whole herd to sell {for hides|for meat|to the mines}, and already the pits are {caving in|silting up|ringed with
      parched birds}. The trapper would take {2d4x10} gp to open the pen, or {a good horse|a suit of mail|a share in
      the party's next haul}.
  waste-shared-well:
    kind: water
    terrain: [dry, plains]
    name: "The {Other|Far} Well"
    text: >-
      The water in this **well** reflects a different well-head, ringed by the gaunt faces of {a besieged
      garrison|townsfolk shut up for plague|prisoners in a yard}. Anything dropped in comes up in their bucket. They
      hold out a slate begging for {bread|bandages|news of the world}.
    secret: >-
      They repay each gift with {a silver spoon|a wedding ring|a gold button} worth {1d4x10} gp. On the third day
      they start sending {their wounded|their sick|their old people} through.
  waste-spear-spring:
    kind: water
    terrain: [dry, plains]
    name: "The {Lancer's|Struck} Spring"
    text: >-
      A bright **spear** stands upright in bare rock, and cold water wells out round the blade.
      {Herders|Pilgrims|Caravan guides} have heaped the place with {horseshoes|clay cups|plaits of hair} in thanks.
      Beside it, {a young knight|a penniless heir|a hired champion} has sat for two days, trying to decide whether
      to pull.
    secret: >-
      The weapon is a spear +1. Drawing it stops the spring until {the spear is put back|the thief's blood is shed
      here|a year has passed}.
  waste-giants-shield:
    kind: water
    terrain: [dry, plains]
    name: "The {Giant's|Bronze} Dish"
    text: >-
      A **shield** thirty feet across lies face down, and its hollow holds the rain of years. The
      {straps|rivets|bearer's arm bones} still show under the water. Smiths have been cutting bronze from the rim,
      {2d4x10} gp to the mule load, and one more load will {drain it|let out half the water|open a crack to the boss}.
      {A goatherd|A widow with a sling|An old guide} stands guard alone.
  waste-barrel-roots:
    kind: water
    terrain: [dry, plains]
    name: "The {Buried|Digger's} Casks"
    text: >-
      Threads of dry vine each lead down to a **root** as big as a cask. An hour's digging yields {1d4+1} gallons of
      {bitter|milky|peppery} juice, safe to drink. Earlier diggers have {replanted every crown|left a bead on every
      stump|marked the young ones with rags}, and a scratched stone asks the same courtesy.
    concealed: "by someone who wonders what the wild pigs have been digging for"
  waste-wet-birds:
    kind: water
    terrain: [dry]
    name: "The {Birds'|Feathered} Well"
    text: >-
      Thousands of small **birds** fly in from some far lake with their breasts soaked, to water their chicks. {An old
      woman|A hermit|A lame boy} lives by netting them, pressing each gently over a jar and letting it go. There are
      {1d4+2} gallons of water for anyone who will get rid of {the falcons|the fowlers|the huge snake}
      now scattering the flock.
  waste-changing-pool:
    kind: water
    terrain: [plains]
    name: "The {Grazing|Forgetful} Pool"
    text: >-
      Wild {1=horses|cattle|antelope} stand round a clear **pool**, and come to meet strangers. One wears {a wedding
      ring on a cord|the rags of a shirt|a sword belt}. They put themselves between the party and the water, and
      herd the thirsty towards a muddy seep nearby.
    secret: >-
      The seep is safe. Whoever drinks at the pool must save vs spells or become one of the
      {1=horses|cattle|antelope}, until {called three times by name|fed bread by a relative|led under a roof}.
  waste-thunder-glass:
    kind: resource
    terrain: [dry, plains]
    name: "The {Glass|Lightning} Roots"
    text: >-
      Branching **tubes of glass** run down into a sandy rise, wherever lightning has struck it. Wizards buy them
      whole for {wands|pens|alembics}, but each takes a day to free and {snaps on 2-in-6|must be packed in wool|cuts
      through gloves}. A digger with {no eyebrows|one scorched boot|a fern-shaped scar} wants partners to help plant
      iron rods before the next storm.
    value: 3d6x10
  waste-shed-wool:
    kind: resource
    terrain: [dry, plains]
    name: "The {Combing|Scratching} Thorns"
    text: >-
      Wild {goats|oxen|camels} rub against this thicket, and leave it hung with **wool** so fine that a shawl of it
      passes through a ring. {Three sisters|Two old nuns|Some orphans} live by picking it. They want someone to turn
      back {a dealer|a lord's huntsman|a furrier} who is coming with bowmen to take it all at once, on the hide.
    value: 3d6x10
  waste-nitre-floor:
    kind: resource
    terrain: [dry, plains]
    name: "The {White|Bitter} Fold"
    text: >-
      Ages of penned flocks have left this hollow furred with **saltpetre**, which {alchemists|ham-curers|dyers} buy
      by the sack. The scrapers' {hut is|cart is|boiling shed is} now a black ring on the ground. Their last
      customer waits at a distance with {six|ten|twenty} empty sacks and an offer of 5 gp for each one filled.
    secret: >-
      Any flame in the hollow sets the crust flaring, for 2d6 damage. {Iron tools|Shod hooves|Hobnails} strike a
      spark on 1-in-6.
    value: 2d6x10
  waste-great-eggs:
    kind: resource
    terrain: [dry, plains]
    name: "The {Shell|Cup-Makers'} Beds"
    text: >-
      Wind is uncovering the **eggs** of some vanished bird, each as big as a bucket. Goldsmiths mount the whole ones
      as {cups|lamps|reliquaries}, and give {2d4} gp apiece. They lie in rings of nine, and in one ring the shells
      {are warm|have been turned over lately|are bedded in fresh down}.
    secret: >-
      Something long dead still broods that ring, and follows anyone who digs there, {pecking holes in
      waterskins|stampeding the mounts|calling all night}, until an egg is brought back.
    value: 2d6x10
  waste-manna-scrub:
    kind: resource
    terrain: [dry]
    name: "The {Sugar|Ants'} Scrub"
    text: >-
      These bushes are beaded with **sugar**, which {confectioners|apothecaries|palace cooks} buy by the jar. It is
      made by greenfly, which are herded by ants as long as a finger. The ants allow one jar for each {carcass|skin
      of water|live scorpion} brought to them. The bones of a gatherer who took two lie beside {both jars|a purse of
      {2d4x10} gp|a very clean mule}.
    value: 2d4x10
  waste-heart-root:
    kind: resource
    terrain: [plains]
    name: "The {Staked|Red-Thread} Acre"
    text: >-
      Red threads tied to the grass mark plants of **heart-root**, which physicians buy to {rouse the dying|ease
      childbirth|break a fever}. Each needs ten years to ripen. The gatherer who tied them lies here with {a broken
      hip|a festering bite|an arrow in the thigh}, and offers half the patch to anyone who will {carry her
      home|stand off her rivals for a week|teach her grandson to fight}.
    value: 4d6x10
