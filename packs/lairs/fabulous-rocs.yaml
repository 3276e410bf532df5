# Lairs of rocs and harpies.
lairs:
  small-roc:
    names:
      - "{Thunderwing|Ox-Drop|Longshadow} {Eyrie|Nest|Perch}"
      - "The {Great|High} Rookery"
      - "{house}'s Lift"
    signs:
      - "a brown feather as long as an oar"
      - "cattle tracks that simply stop"
      - "a pellet the size of a barrel, full of horns"
    dens:
      - >-
        The **nest** is a cartload of timber on a pillar of rock, with {a door|an oar|a ladder} woven into it and {a
        net of {goods}|a ship's anchor|a live goat|a tent|a cart wheel} hanging over the {edge|only way up}.
      - text: >-
          The **nest** caps a ruined {tower|dome|windmill} like a hat, and {sparrows|wasps|bats|two runaways} live
          in its underside, among {dropped bones|spilt {goods}|scraps of harness}.
        terrain: [land]
      - text: >-
          The **eyrie** fills a notch in the skyline, above a cliff {white with droppings|hung with hides|scored by
          talons}.
        terrain: [highland, dry]
      - text: >-
          The **nest** is laid across three living trees, which {creak|have bent into an arch|drip with whitewash}.
        terrain: [wooded, wetland]
      - text: >-
          The **nest** is a ring of fence rails and thatch on the bare ground, easily taken for {a fort|a
          sheepfold|a bonfire}.
        terrain: [open]
      - text: >-
          The **nest** covers a skerry, and is built of {masts|driftwood|whole rowing boats} and lined with sail.
        terrain: [water]
    situations:
      - text: >-
          {~It knows|They know} the **wicked** {at sight|by smell|from a mile up}, and {~drops|drop} things on them.
          A magistrate brings suspects here, and has lately taken to {wearing a helmet|staying in the coach|sending
          a deputy}.
      - text: >-
          {~It rescues|They rescue} people who look **lost**, {whether they are or not|such as anyone with a map|or
          merely tired}. Some {2d4} travellers sit in the nest, being offered {raw goat|live eels|half a cow}.
        secret: >-
          Anyone who {flaps and jumps|wears feathers and jumps|finishes a whole meal and jumps} is judged to have
          fledged, and is caught and set down wherever they were pointing.
      - text: >-
          {Gem-hunters|Two old sisters|Convicts} throw **meat** into a chasm, and rob the nest of the stones that
          stick to it. They need someone to {climb up|go down|be sewn into the meat}.
      - text: >-
          {~It has|One has} a **chain** on its leg, with ten feet of {a giant's perch|a ship's bowsprit|a temple
          pillar} attached. It cannot hunt well, and has been watching travellers use {tools|files|their hands} with
          interest.
        secret: >-
          Once freed it leaves a feather. {Burning|Whistling through|Throwing up} this brings it, once, within the
          hour.
      - text: >-
          {~It is|One is} brooding a **{boulder|church bell|cauldron}**, and has been for two years. The real egg
          rolled out, and is being used by someone as {a hut|a font|a boat}.
      - text: >-
          {~It takes|They take} one **ox** a week, and {~leaves|leave} something {in payment|in its place|on the
          owner's roof}. So far this has included {a rowing boat|a live bishop|{a valuable}}.
      - text: >-
          A **snake** {as thick as a mast|forty feet long|with a taste for eggs} raids the nest whenever it is left.
          Whoever kills it will be found beside the chicks with a drawn sword, and must {explain quickly|stand very
          still|look innocent}.
        secret: >-
          The chicks will speak up for their rescuer, after one round. The parent then owes {a flight of any
          length|one rescue|a stolen treasure}.
      - text: >-
          {~It is|They are} building, and {~wants|want} {long straight things|timber|anything like a stick}.
          **{Pikes|Masts|Tent poles}** are plucked from their owners, who are advised to let go.
      - text: >-
          A **child** raised in the nest rides on {~its|the largest one's} neck, and speaks only in
          {screams|whistles|three words of Common}. The child robs travellers of {combs|bread|shoes}, and studies
          them wistfully.
        secret: >-
          The child wears {a christening bracelet|the baby ring|the swaddling band} of the {house} family, and is
          getting too heavy to carry.
      - text: >-
          {~It is|They are} plagued by **lice** as big as {lobsters|cats|dinner plates}, and will lie flat for
          anyone with a crowbar. The job takes an afternoon, and the lice {fight back|are good eating|look for a new
          home}.
      - text: >-
          {~It leaves|They leave} for {the far south|another continent|an island on no chart} in {2d6} days, and
          will not be back for a year. An **exile** is sewing a harness, and wants {a companion|ballast|someone to
          test it}.
      - text: >-
          An archer of the {house} family shot {~its mate|one of them}, and anyone in that **livery** is now
          {carried very high|dropped in the nearest water|stripped and left on a crag}. {A pedlar|The family's
          steward|A deserter} has been selling the coats off cheap.
      - text: >-
          {~It bathes|They bathe} daily, and the **downdraught** flattens {tents and boats|everything loose|anyone
          standing} for a furlong. Afterwards there are feathers to be had, worth {2d4x10} gp to
          {fan-makers|thatchers|wizards}.
  large-roc:
    names:
      - "{Stormwing|Wagon-Drop|Noonshade} {Eyrie|Crown}"
      - "The Timber Crown"
      - "{house}'s Last Voyage"
    signs:
      - "a feather that would roof a shed"
      - "a wagon, upside down, miles from any wheel rut"
    dens:
      - >-
        The **nest** is a stack of whole trees on a bare peak, with {a wagon|a fishing boat|a cottage roof} worked
        into the rim.
      - >-
        The **nest** fills the shell of a ruined fort, whose walls are {buried in droppings|split by the weight|just
        the right size}.
      - >-
        The **eyrie** is a flat rock, swept by wingbeats of everything lighter than {an anvil|a skull|a man in
        mail}, and {a chain|a crack|a dead tree} on the windward side gives the only handhold.
    situations:
      - text: >-
          {~It has|One has} carried off a **coach** with the passengers inside. They have lived in it for {2d6}
          days, and signal with {a petticoat|a mirror|a post horn}.
        secret: "One of them is a murderer, whom the bird is waiting for. It has no quarrel with the others."
      - text: >-
          A caravan's cook has broken an **egg**, and the {monster} now {~drops|drop} boulders on anything with
          {wheels|sails|a cooking fire}. Handing over the cook might end it.
      - text: >-
          A family of **scavengers** lives in the lower storeys of the nest, and has for generations. They sell
          {feathers|dropped cargo|lodging}, and speak of the landlord with respect.
      - text: >-
          {~It hunts|They hunt} **wyverns** and young dragons, and the land below is the safer for it. Someone has
          been leaving poisoned {oxen|camels|whales} about.
        secret: "The poisoner is paid by a dragon, in coins that are slightly melted."
      - text: >-
          A **chick** the size of a bull has fallen, and cannot get back. It would take {a crane|forty fathoms of
          rope|a levitation}, and the parent is watching to see who tries.
  giant-roc:
    names:
      - "The {Eclipse|Second Night|Sky's Roof}"
      - "{Whale|Elephant|Steeple}-Drop"
      - "The Mountain's Hat"
    signs:
      - "a shadow that takes a full minute to pass"
      - "three furrows, each deep enough to stand in"
    dens:
      - >-
        Its **nest** is a felled forest, wound round a summit, with {a ship|a steeple|a whale's spine} for a
        lining.
      - >-
        It roosts in a **crater**, which it fills, beside a white dome that is {an egg|half of an egg|often taken
        for a temple}.
      - "Its **perch** is a natural arch, worn smooth, over a hill of {tusks|whalebone|crushed wagons}."
    situations:
      - text: >-
          It does not notice anything as small as a person. Travellers tie themselves to its **leg** for a passage
          of {three hundred|five hundred|a thousand} miles, direction unknown.
        secret: >-
          A hermit below has logged its flights for thirty years, and can predict the next with a 5-in-6 chance.
      - text: >-
          It has brought home a **ship**, with the crew aboard. They have kept discipline for {2d6} weeks, and the
          captain refuses to abandon her.
      - text: >-
          Its one **egg** of the century is about to hatch. Three kings have sent {agents|armies|cooks}, and the
          chick's first meal will be whatever is nearest.
      - text: >-
          It is **dying** of age, and whatever it falls on will be destroyed. It has taken to circling {a city|a
          holy place|its birthplace, now a port}, and might be lured elsewhere.
        secret: >-
          It follows the call of its own kind. A horn made from its eggshell would do, and there is shell in the
          nest.
      - text: >-
          Its **down** drifts for miles, and a whole trade lives by gathering it. The gatherers' best ground is
          under the nest, where {the lice|the pellets|the wind} killed six last year.
  harpy:
    names:
      - "{leader}'s {Choir|Perch|Table}"
      - "The {Sweet|Filthy|Hungry} Sisters"
      - "{Lullaby|Descant|Carrion} Rock"
    signs:
      - "greasy feathers and a stench of old meat"
      - "two plugs of wax, dropped a little too soon"
      - "footprints that walk straight towards a drop"
    dens:
      - "Their **roost** is a fouled ledge above a drop, with a well-worn path leading {to the edge|halfway|off it}."
      - "They nest in a ruined **{choir loft|theatre|lighthouse}**, chosen for its echo and crusted with filth."
      - >-
        They perch on a **rock** ringed by bones, all of which {face inwards|are sitting comfortably|seem to be
        smiling}.
    situations:
      - text: >-
          They have lost their **{alto|top note|best singer}**, and the song now only makes people irritable. They
          are holding auditions among their captives.
      - text: >-
          They snatch or foul every **meal** of one old blind man, and have for years. He knows {the future|a safe
          way through|their true names}, and will tell it for one clean dinner.
        secret: "He earned it, by what he did to {his daughters|a guest|their nest}. They will explain if asked."
      - text: >-
          A **deaf** servant keeps house for them, and goes through the pockets. The servant sells {wax|safe
          hours|keepsakes to the bereaved}, and thinks that they are only yawning.
      - text: >-
          {leader} wants to be admired without **magic**, just once. A listener with stopped ears who
          {weeps|applauds|offers useful criticism} may ask for any prisoner.
      - text: >-
          A **composer** has been chained to a post at his own request, and is writing it all down. The score is
          nearly done, and is to be performed in {a cathedral|a palace|a crowded square}.
        secret: "It works just as well with human singers. The harpies have asked for seats near the doors."
