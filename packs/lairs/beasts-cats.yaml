# Lairs of the great cats.
lairs:
  tiger:
    names: ["{Stripe|Man-Eater's|Ember-Eye} {Covert|Couch|Walk}", "The {Quiet|Barred} {Shade|Ground}"]
    signs:
      - "claw marks on a trunk, higher than a man can reach"
      - "a round pug mark as wide as a plate"
      - "a half-eaten {deer|ox|boar}, neatly covered with grass"
    dens:
      - >-
        The lair is a flattened **couch** deep in tall canes, beside a pool {printed round with pug marks|green with
        weed|where nothing drinks}. The one path in passes {a half-eaten ox|a dropped bow|a sprung trap}.
      - >-
        The lair is a fallen **summerhouse**, where light comes in stripes through the {lattice|rafters|creepers}. A
        tiger lying there cannot be seen from the door.
      - >-
        The lair is a dry **gully** roofed with thorn, smelling strongly of cat and of {old meat|wet fur|crushed
        mint}. There is no room in it to {swing a sword|draw a bow|turn a horse}.
    situations:
      - text: >-
          {~The tiger attacks|The tigers attack} only from behind. Woodcutters pass with **masks** on the backs of
          their heads, and have left {1d3+1} spares on a post.
        secret: >-
          The masks work until one is seen to {slip|be taken off|blow away}. After that they never work here again.
      - text: >-
          {~The tiger has|One tiger has} a **quill** festering in its paw and has turned to slower prey. The
          {sandals|hats|baskets} of {1d4+2} people lie about the lair.
        secret: >-
          Meat dosed with {poppy|strong spirits} would quiet it for long enough. Healed, it goes back to deer; dead,
          it earns a 200 gp bounty.
      - text: >-
          A noble **hunter** has sat on a platform for {1d6+2} nights above a goat, which has grown fat. The hunter
          now offers {2d6x5} gp to anyone who will sit in the goat's place.
        secret: >-
          Pug marks show that a tiger comes every night while the hunter sleeps, and tries the {ladder|ropes|props}.
          The platform will not last another visit.
      - text: >-
          {~The tiger once|One tiger once} belonged to {a **showman**|a **prince**|a **temple**|a **pirate**}, and
          will still {sit up|roll over|leap through a hoop} for anyone who cracks a whip. It expects {meat|a live
          hen|a bowl of milk} at once, and otherwise {takes the whip hand|pins the performer down|helps itself to a
          mule}.
      - text: >-
          {~The tiger mimics|The tigers mimic} the **call** of a stag well enough to bring deer in, and hunters too.
          {A bow|A boar spear|A crossbow} and a {horn|game bag|feathered cap} lie near the lair.
      - text: >-
          A **debtor** named {person} lives in a hut a stone's throw from the lair, where no bailiff will come, and
          badly needs {salt|news|a letter carried}.
        secret: >-
          The debtor is safe through smelling of {civet|tiger dung|camphor}, and will sell a potful. The creditor
          offers {1d4x50} gp for {delivery|a signature|proof of death|the debtor's seal ring}.
  panther:
    names: ["{Sable|Soot|Velvet} {Perch|Larder|Lair}", "The {Hanging|High} {Pantry|Shambles}"]
    signs:
      - "the leg of a {deer|pig|dog} dangling from a high fork"
      - "a cough like a saw, twice, and then nothing"
      - "black hairs on a well-scratched trunk"
    dens:
      - >-
        The lair is a broad, sloping **bough** thirty feet up, with {hides|ribcages|hooves} hanging from the forks
        around it.
      - >-
        The lair is the upper floor of a stairless **tower**, reached by {a leaning tree|thick creepers|a
        fifteen-foot leap}. {A saddlebag|A dead goat|A hunter's bow} hangs from the sill.
      - >-
        The lair is a black **hollow** behind hanging roots, where {two green points|a wet gleam|a twitching tail}
        may be all that shows. {A goat|A hound|Half a deer} has been hauled into the branches above.
    situations:
      - text: >-
          A dead {trade} has been stored high above the ground, and **coins** drop from the torn purse whenever the
          wind blows.
        secret: >-
          There are {2d6} gp below and {4d6x5} gp above. Whoever stoops to gather them is in just the place for a
          pounce.
      - text: >-
          The **scream** of a panther is very like {a woman's|a child's}. {A traveller} has been searching for the
          victim since yesterday, is now close to the lair, and begs for help.
      - text: >-
          {~The panther has|The panthers have} a passion for **dogs**, and will walk past a sleeping man to take
          one. Below the lair lie {1d6+3} collars.
        secret: >-
          One is set with {garnets|turquoises|seed pearls} worth {1d6x50} gp. Its owner would rather hear that the
          dog ran away happy.
      - text: >-
          A **cub** has got itself into a poacher's {cage|net|pit} nearby and cries without stopping. The poacher is
          up a sapling, with a panther below, and offers {a season's pelts|the cub|{2d6} gp} for a rescue.
      - text: >-
          {~The panther rolls|The panthers roll} in any **perfume**, helpless with joy. A scent-pedlar's smashed
          {tray|pack|handcart} lies by the lair, much rubbed against.
        secret: >-
          In the wreck are {1d3+1} whole phials, at 20 gp each. One, thrown, holds any cat for a turn; a leaking one
          draws it for miles.
      - text: >-
          {~The panther shadows|One panther shadows} each party to the edge of its ground, and takes only someone
          who {strays alone|sleeps apart|turns back}. Notches on a warning post keep the score.
        secret: >-
          A panther will not spring while it is being looked at. A rear guard who walks backwards is enough.
  lion:
    names: ["{Pride|Mane|Roaring} {Rest|Shade|Seat}", "The {Tawny|Idle} {Court|Throne}"]
    signs:
      - "a roar at dusk that carries five miles"
      - "tawny hair caught on thorns"
      - "vultures waiting in a ring, none daring to land"
    dens:
      - >-
        The lair is a heap of warm **boulders** with a long view, and {one thorn tree|a deep overhang|a fallen
        obelisk} for shade. The only cover on the way to it is {a dry gully|a strip of thorn|a wrecked cart}.
      - >-
        The lair is the porch of a buried **palace**, between two stone lions {with no heads|worn to lumps|much
        smaller than life}. The door behind them is {choked with sand|walled up|scored by claws}.
      - >-
        The lair is a trampled hollow in **thorn scrub**, loud with flies and ringed with {horns|ribcages|scraps of
        hide}. {There is one crawlway in|A herder's spear stands in the entrance|The dry grass all round would
        burn}.
    situations:
      - text: >-
          A **waterhole** lies under the eye of the {monster}. A thirsty {trade} has been waiting for a turn since
          yesterday.
        secret: >-
          Anything may drink in peace {for a day after a kill|for an hour at noon|in the hour before dawn}. A gift
          of {a goat|a mule|thirty pounds of meat} has the same effect.
      - text: >-
          {~The lion is|The oldest lion is} toothless, and lives by **roaring** until {travellers drop their
          packs|mules throw their loads|pedlars abandon their barrows|campers leave their supper}. It has grown fond
          of {cheese|dried fish|porridge}, and will {follow the smell for a day|let itself be stroked for some|see
          off other beasts for a share}.
        secret: >-
          Its claws are {perfectly good|good, but it tires in three rounds|kept for those who come back for their
          things}. The abandoned goods are worth {2d6x10} gp.
      - text: >-
          A youth named {person} must pluck a **hair** from a living lion's tail in order to {marry|inherit|come of
          age}, and asks only for {advice and a diversion|a witness|the loan of a shield|someone to tell the
          family}.
      - text: >-
          {~The lion has|One lion has} escaped from an **arena**, and still wears gilt claw sheaths. It spares
          anyone who {lies flat|drops a weapon|salutes}, and looks round for applause.
        secret: >-
          The sheaths are worth {2d4x20} gp. If it is cheered loudly it lies down and lets them be unbuckled.
      - text: >-
          **Hyenas** rob the {monster} of every kill, and there is a running fight most nights. The one good camping
          place, {beside a cairn|under a lone tree|in a ring of stones}, lies on the ground that they fight over.
      - text: >-
          A royal **parasol** lies in the lair, dragged here with an envoy and the envoy's baggage. {A treaty|A
          marriage contract|A sealed letter} shows among the bones.
        secret: >-
          The envoy's gift, {a valuable} worth {2d6x50} gp, lies under the bedding. Two courts each believe that the
          other stole it.
  mountain-lion:
    names: ["{Screamer's|Catamount|Tawny} {Lookout|Leap|Lair}", "The {Watching|Narrow} Place"]
    signs:
      - "round prints without claw marks, laid on top of your own"
      - "a {deer|goat|sheep} buried under scraped-up grit"
      - "a scream from the rocks, almost human"
    dens:
      - >-
        The den is a **ledge** under an overhang, twenty feet above {a game trail|a dry stream bed|a spill of
        bones}.
      - >-
        The den is a gap in a **boulder fall**, with a second way out {above|behind a thorn bush|too narrow for
        armour}.
      - >-
        The den is the loft of a deserted herder's **hut**, entered through {the smoke hole|a fallen gable|torn
        thatch}.
    situations:
      - text: >-
          {~The cat springs|The cats spring} at whatever runs or crouches. {A trade} has been **standing** near the
          den for hours with coat held wide, and cannot last much longer.
      - text: >-
          A dead **prospector** lies half buried near the den, saved for later. One hand sticks out, closed round a
          lump of {silver|copper|tin|gold} ore.
        secret: >-
          A sketch in the boot shows the vein, {1d3+1} miles off. Moving the body sets the {monster} on the mover's
          trail.
      - text: >-
          A spotted **kitten** has strayed from the den and follows the last walker in any party, {mewing|pouncing
          on heels|riding on the baggage}. Its mother is not far behind.
      - text: >-
          A herder has put a **bounty** of {2d4x10} gp on the {monster} for killing {sheep|goats|calves|foals}, and
          will guide any hunter to the den.
        secret: >-
          The bones here are all of wild game. The herder's {kin} has been selling the stock and leaving false
          prints with a stuffed paw.
      - text: >-
          {~The cat has|One cat has} learned to start **rockfalls** on to passing game. A row of loose stones sits
          ready along the edge above the easiest way by.
        secret: >-
          Those below must save vs breath or take 1d6 damage. Earlier falls cover {a pedlar's pack|a mule's load|a
          tinker's stock} worth {3d6x5} gp.
  sabre-toothed-tiger:
    names: ["{Sabre|Longtooth|Dagger} {Den|Lair}", "The Ivory {Gate|Grin}"]
    signs:
      - "a great carcass with two holes in its throat, a hand apart"
      - "a broken fang as long as a dagger"
    dens:
      - >-
        The den is a shallow **cave** whose walls bear {ochre handprints|paintings of the same cat|claw marks at
        head height}.
      - >-
        The den is a thicket beside a **tar seep**, where {ribs|horns|tusks} stick up from the black crust.
    situations:
      - text: >-
          {~The cat has|One cat has} driven a **fang** through a {shield|breastplate|saddle} and cannot shake it
          off. It has not eaten for days, and attacks with claws alone.
        secret: >-
          A whole fang is worth {1d4x50} gp to a carver. The cat flees at once if anyone frees it.
      - text: >-
          {~The cat hunts|The cats hunt} only **big game**, and {~ignores|ignore} people on foot. A
          {drover|carter|horse-dealer} waits nearby with {an ox|a fine horse|two mules}, and offers {2d6} gp to be
          got safely past.
