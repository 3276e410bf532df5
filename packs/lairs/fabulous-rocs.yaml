# Lairs of rocs, harpies, gargoyles and manticores.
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
      - "The **nest** is a cartload of timber on a pillar of rock, with { a door|an oar|a ladder} woven into it."
      - text: "The **nest** caps a ruined {tower|dome|windmill} like a hat, and sparrows live in its underside."
        terrain: [land]
      - text: >-
          The **eyrie** fills a notch in the skyline, above a cliff {white with droppings|hung with hides|scored by
          talons}.
        terrain: [highland, dry]
      - text: >-
          The **nest** is laid across three living trees, which {creak|have bent into an arch|drip with whitewash}.
        terrain: [wooded, wetland]
      - text: >-
          The **nest** is a ring of fence rails and thatch on the bare ground, easily taken for { a fort|a
          sheepfold|a bonfire}.
        terrain: [open]
      - text: >-
          The **nest** covers a skerry, and is built of {masts|driftwood|whole rowing boats} and lined with sail.
        terrain: [water]
    situations:
      - text: >-
          {~It knows|They know} the **wicked** at sight, and {~drops|drop} things on them. A magistrate brings
          suspects here, and has lately taken to {wearing a helmet|staying in the coach|sending a deputy}.
      - text: >-
          {~It rescues|They rescue} people who look **lost**, whether they are or not. {2d4} travellers sit in the
          nest, being offered {raw goat|live eels|half a cow}.
        secret: >-
          Anyone who flaps and jumps is judged to have fledged, and is caught and set down wherever they were
          pointing.
      - text: >-
          Gem-hunters throw **meat** into a chasm, and rob the nest of the stones that stick to it. They need
          someone to {climb up|go down|be sewn into the meat}.
      - text: >-
          {~It has|One has} a **chain** on its leg, with ten feet of a giant's perch attached. It cannot hunt well,
          and has been watching travellers use {tools|files|their hands} with interest.
        secret: "Once freed it leaves a feather. Burning this brings it, once, within the hour."
      - text: >-
          {~It is|One is} brooding a **{boulder|church bell|cauldron}**, and has been for two years. The real egg
          rolled out, and is being used by someone as { a hut|a font|a boat}.
      - text: >-
          {~It takes|They take} one **ox** a week, and {~leaves|leave} something in payment. So far this has
          included { a rowing boat|a live bishop|{a valuable}}.
      - text: >-
          A **snake** as thick as a mast raids the nest whenever it is left. Whoever kills it will be found beside
          the chicks with a drawn sword, and must explain quickly.
        secret: >-
          The chicks will speak up for their rescuer, after one round. The parent then owes a flight of any length.
      - text: >-
          {~It is|They are} building, and {~wants|want} long straight things. **{Pikes|Masts|Tent poles}** are
          plucked from their owners, who are advised to let go.
      - text: >-
          A **child** raised in the nest rides on {~its|the largest one's} neck, and speaks only in screams. The
          child robs travellers of {combs|bread|shoes}, and studies them wistfully.
        secret: "The child wears a christening bracelet of the {house} family, and is getting too heavy to carry."
      - text: >-
          {~It is|They are} plagued by **lice** as big as lobsters, and will lie flat for anyone with a crowbar. The
          job takes an afternoon, and the lice {fight back|are good eating|look for a new home}.
      - text: >-
          {~It leaves|They leave} for the far south in {2d6} days, and will not be back for a year. An **exile** is
          sewing a harness, and wants { a companion|ballast|someone to test it}.
      - text: >-
          An archer of the {house} family shot {~its mate|one of them}, and anyone in that **livery** is now carried
          very high. A pedlar has been selling the coats off cheap.
      - text: >-
          {~It bathes|They bathe} daily, and the **downdraught** flattens tents and boats for a furlong. Afterwards
          there are feathers to be had, worth {2d4x10} gp to {fan-makers|thatchers|wizards}.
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
        The **nest** is a stack of whole trees on a bare peak, with { a wagon|a fishing boat|a cottage roof} worked
        into the rim.
      - >-
        The **nest** fills the shell of a ruined fort, whose walls are {buried in droppings|split by the weight|just
        the right size}.
      - >-
        The **eyrie** is a flat rock, swept by wingbeats of everything lighter than {an anvil|a skull|a man in
        mail}.
    situations:
      - text: >-
          {~It has|One has} carried off a **coach** with the passengers inside. They have lived in it for {2d6}
          days, and signal with { a petticoat|a mirror|a post horn}.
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
          A **chick** the size of a bull has fallen, and cannot get back. It would take { a crane|forty fathoms of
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
        Its **nest** is a felled forest, wound round a summit, with { a ship|a steeple|a whale's spine} for a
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
          It is **dying** of age, and whatever it falls on will be destroyed. It has taken to circling { a city|a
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
          nearly done, and is to be performed in { a cathedral|a palace|a crowded square}.
        secret: "It works just as well with human singers. The harpies have asked for seats near the doors."
  gargoyle:
    names:
      - "{leader}'s {Parapet|Cornice|Gutter}"
      - "The {Leering|Spouting|Patient} {Chapter|Gallery}"
      - "The Uncounted Carvings"
    signs:
      - "claw marks in stone, with grit in them"
      - "a statue's plinth, with a clean patch on top"
      - "a carcass, mauled for fun and not eaten"
    dens:
      - >-
        They perch along a lone **wall**, all that is left of a cathedral, among {real carvings|headless
        saints|pigeons' bones}.
      - text: >-
          They squat on the roofs of a **cemetery**, one to each tomb, and {change places nightly|all face the
          gate|have mossy backs}.
        terrain: [land]
      - text: "They roost in a **mason's yard**, among unfinished work marked {SOLD|REJECTED|DO NOT UNCRATE}."
        terrain: [land]
      - text: >-
          They cling under an **overhang**, where the wind has carved a hundred shapes {just like them|like
          screaming faces|to hide among}.
        terrain: [highland, dry]
      - text: "They ring the top of a doorless **tower**, and spout {rainwater|gravel|abuse} on anyone below."
        terrain: [land]
      - text: >-
          They crouch on a drowned **spire**, which stands out of the water with {its bell|its weathercock|a wreck}
          still attached.
        terrain: [water]
    situations:
      - text: >-
          Their **cathedral** fell down, and they want another. They have kidnapped {2d4} masons, and stolen { a
          spire|a rose window|a bishop} to be going on with.
      - text: >-
          They play a game of moving only when **unwatched**, and keep strictly to the rules. A party that never all
          looks away can walk right through.
        secret: >-
          They have a confederate, { a crow|a beggar|a very small gargoyle}, whose job is to make a sudden noise
          behind.
      - text: >-
          They were set to guard a **door**, and still do, though it now lies flat on the ground. They would be free
          if someone {opened it|gave the password|carried it off}.
        secret: "It still opens, on a stair that is not there when the door is lifted."
      - text: >-
          They hate **pigeons** beyond reason, and pay a bounty in {roof lead|stolen rings|old coins}. Anyone who
          scrubs them clean may ask a favour.
      - text: >-
          They **sell** themselves as ornaments through a crooked dealer, and fly home after a week with the silver.
          The dealer needs carters who {ask no questions|look honest|will take the blame}.
      - text: >-
          They are **weathering**, and {leader} has lost most of a face. A sculptor is wanted, and will be dropped
          from a height if the result is {handsome|a good likeness|cherubic}.
      - text: >-
          They listened to **sermons** for three centuries, and have got them muddled. Travellers are examined on
          {sin|tithes|the roof fund}, and the wrong answers are the orthodox ones.
      - text: >-
          Each was carved as a **caricature** of a real person, and they want to meet the originals' heirs. One
          looks remarkably like a member of the party.
        secret: "It regards that person as family, and will follow, protect and embarrass them."
      - text: >-
          Ordinary weapons cannot hurt them, and they like to let people **try**. Each visitor gets three free
          blows, and then it is their turn.
        secret: "One has a fresh chip, and hangs back. They scatter at the first blow from anything magical."
      - text: >-
          They **repeat** whatever was said beneath their old roof, in the original voices. Someone has sent {an
          assassin|a wizard|a man with a sledgehammer} to stop one particular conversation.
        secret: >-
          It is {an official} arranging a death. They perform it on request, for { a live rat|a compliment|a bucket
          of rainwater}.
      - text: >-
          They carry people up to high **places** and leave them there, to see what they do. {A trade} has been on a
          pinnacle for {1d4+1} days.
      - text: >-
          One of them is an ordinary **statue**, and the rest have not realised. They think it very wise, and do
          whatever its silence seems to {advise|forbid|threaten}.
        secret: "A hidden speaker could give it a voice, and they would obey at least three orders."
      - text: >-
          They cannot speak with their **mouths** full of rain, and in wet weather are fixed to their posts,
          spouting. They know this, and are worst just before a storm.
  manticore:
    names:
      - "{leader}'s {Table|Pincushion|Welcome}"
      - "The {Smiling|Fluting|Courteous} Death"
      - "{Quill|Spike|Grin} Ledge"
    signs:
      - "an iron-hard spike, driven through a shield"
      - "a heap of clothes and buckles, with no bones at all"
      - "lion's prints, following a line of human ones"
    dens:
      - "The den is a **cave** with a low wall in front, over which only a {kindly|bearded|smiling} face shows."
      - "The den is a ruined **{toll-house|hermitage|watchtower}**, its door and shutters bristling with spikes."
      - "The den is a **ledge** commanding a defile, with the ranges marked out by {skulls|cairns|spiked helmets}."
      - "The den is a **hollow** among boulders, carpeted with the {hats|boots|wigs} of people eaten whole."
    situations:
      - text: >-
          {leader} shows only a face over a rock, and asks travellers for help with **{ a trapped leg|a heavy
          basket|a sick wife}**. The voice is like a flute, and there are too many teeth.
      - text: >-
          {leader} has shot off every **spike**, and they take a week to grow. Until then the beast is all for
          {conversation|a truce|philosophy}, and keeps its tail out of sight.
        secret: "It has gathered up some old ones and stuck them in with mud. They drop out if it is startled."
      - text: >-
          {leader} follows parties at a distance and eats the **last** in line, one a day. The beast is open about
          this, and will discuss the marching order.
      - text: >-
          {leader} is a **gourmet**, and has never tried {halfling|elf|a really old wizard}. Those who are of a kind
          already tasted may buy their lives with an introduction.
      - text: >-
          {leader} has the face of a missing **{king|judge|abbot}**, and some of the memories. Old retainers bring
          food, and are divided on whether this is their master.
        secret: >-
          It takes the face of whoever it last ate whole. It has been dieting to keep this one, and the perquisites.
      - text: >-
          {leader} hires out as **artillery**, for one prisoner a day. The last employer has fallen behind, and the
          beast would like { a letter written|a new post|directions to his house}.
      - text: >-
          {leader} challenges archers to a **match**, at a hundred and eighty feet. The targets are {apples on
          heads|captives|each other}, and a winner may ask for one life.
        secret: "The beast always pulls to the left, from an old wound, and sulks rather than cheats."
      - text: >-
          {leader} has **toothache** in all three rows, and can only suck things. The beast is living on
          {eggs|broth|honey} extorted from travellers, and keeps a list of those who smirked.
      - text: >-
          {leader} sells **safe-conducts**, in the form of a spike through the hat. They are honoured until
          {sunset|the beast is hungry|the hat comes off}.
