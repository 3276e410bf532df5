# Lairs of the great cats.
lairs:
  tiger:
    names: ["{Stripe|Man-Eater's|Ember-Eye} {Covert|Couch|Walk}", "The {Quiet|Barred} {Brake|Garden}"]
    signs:
      - "claw marks on a trunk, higher than a man can reach"
      - "a round pug mark as wide as a plate"
      - "a half-eaten {deer|ox|boar}, neatly covered with grass"
    dens:
      - >-
        The lair is a flattened **couch** deep in tall canes, beside a pool {printed round with pug marks|green with
        weed|where nothing drinks}, and the one path in passes {a half-eaten buffalo|an empty hunter's platform|a
        dropped load of {goods}|a sprung trap}.
      - >-
        The lair is a fallen **summerhouse**, where light comes in stripes through the {lattice|rafters|creepers}
        and hides everything but {a tail|a torn hammock|a table still laid|{a instrument} on the floor|the hat of {a
        trade}}.
      - >-
        The lair is a dry **gully** roofed with thorn, smelling strongly of cat and of {old meat|wet fur|crushed
        mint}, with {a goat tethered at the mouth|a hunter's platform overhead|a pack of {goods} dragged inside|no
        room to swing a sword}.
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
          A noble **hunter** has sat on a platform for {1d6+2} nights above a goat, which has grown fat. A livelier
          bait is now being sought.
        secret: >-
          Pug marks show that the hunter is visited every night while asleep. The platform's {ladder|ropes|props}
          will not last another.
      - text: >-
          {~The tiger once|One tiger once} belonged to {a **showman**|a **prince**|a **temple**|a **pirate**}, and
          will still {sit up|roll over|leap through a hoop} for anyone who cracks a whip. It expects
          {meat|applause|a bowl of milk|a chin rub} at once, and otherwise {takes the whip hand|sits on the
          performer|helps itself to a mule|roars until it is paid}.
      - text: >-
          The {monster} can mimic the **bell** of a stag well enough to bring deer in, and hunters too. {A weapon}
          and a {horn|game bag|feathered cap} lie near the lair.
      - text: >-
          A **debtor** named {person} lives in a hut a stone's throw from the lair, where no bailiff will come, and
          badly needs {salt|news|a letter carried}.
        secret: >-
          The debtor is safe through smelling of {civet|tiger dung|camphor}, and will sell a potful. The creditor
          offers {1d4x50} gp for {delivery|a signature|proof of death|the debtor's {valuable}}.
  panther:
    names: ["{Sable|Soot|Velvet} {Bough|Larder|Loft}", "The {Hanging|High} {Pantry|Shambles}"]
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
        fifteen-foot leap}, and {a saddlebag|a goat|{a garment}|a hunter's bow} hangs from {the sill|a beam end} to
        show it.
      - >-
        The lair is a black **hollow** behind hanging roots, where {two green points|a wet gleam|a twitching tail}
        may be all that shows, and {a goat|a hound|the pack of {a trade}|half a deer} has been hauled into {the
        branches|a cleft} above.
    situations:
      - text: >-
          A dead {trade} has been stored high above the ground, and **coins** drop from the torn purse whenever the
          wind blows.
        secret: >-
          There are {2d6} gp below and {4d6x5} gp above. Whoever stoops to gather them is in just the place for a
          pounce.
      - text: >-
          A panther's **scream** is very like {a woman's|a child's|a cry for help}. {A traveller} has been hunting
          for the victim since yesterday, and demands help.
      - text: >-
          {~The panther has|The panthers have} a passion for **dogs**, and will walk past a sleeping man to take
          one. Below the lair lie {1d6+3} collars.
        secret: >-
          One is set with {a gemstone} worth {1d6x50} gp. Its owner would rather hear that the dog ran away happy.
      - text: >-
          A **cub** has got itself into a poacher's {cage|net|pit} nearby and cries without stopping. The poacher is
          up a sapling, and would like to discuss terms.
      - text: >-
          The {monster} will roll in any **perfume**, helpless with joy. A scent-pedlar's smashed
          {tray|pack|handcart} lies by the lair, much rubbed against.
        secret: >-
          Only {1d3+1} phials are whole, at 20 gp each. One, thrown, holds any cat for a turn; a leaking one draws
          it for miles.
      - text: >-
          {~The panther shadows|One panther shadows} each party to the edge of its ground, and takes only someone
          who {strays alone|sleeps apart|turns back}. Notches on a warning post keep the score.
        secret: >-
          It will not spring while it is being looked at. A rear guard who walks backwards is enough.
  lion:
    names: ["{Pride|Mane|Roaring} {Rocks|Shade|Seat}", "The {Tawny|Idle} {Court|Throne}"]
    signs:
      - "a roar at dusk that carries five miles"
      - "tawny hair caught on thorns"
      - "vultures waiting in a ring, none daring to land"
    dens:
      - >-
        The lair is a heap of warm **boulders** with a long view, and {one thorn tree|a deep overhang|a fallen
        obelisk} for shade; the only covered approach is {a dry gully|through a thicket of thorns|from
        upwind|past a half-eaten mule|behind a wrecked cart of {goods}}.
      - >-
        The lair is the porch of a buried **palace**, between two stone lions {with no heads|worn to lumps|much
        smaller than life}, and behind the bedding is {a sealed door|a stair choked with sand|a crack that blows
        cold|the pack of {a trade}|a bronze gong}.
      - >-
        The lair is a trampled hollow in **thorn scrub**, loud with flies and ringed with {horns|ribcages|scraps of
        hide}, with {one crawlway in|a herder's spear stuck in the entrance|a pack of {goods} dragged to the
        middle|dry grass all round that would burn}.
    situations:
      - text: >-
          The only **waterhole** for miles lies under the eye of the {monster}. A thirsty {trade} has been waiting
          for a turn since yesterday.
        secret: >-
          For {a day after a kill|an hour at noon|as long as the cubs are feeding|the hour before dawn},
          {anything|anything on all fours|one creature at a time} may drink in peace. A gift of {a goat|a
          mule|thirty pounds of meat} has the same effect.
      - text: >-
          {~The lion is|The oldest lion is} toothless, and lives by **roaring** until {travellers drop their
          packs|mules throw their loads|pedlars abandon their barrows|campers leave their supper}. It has grown fond
          of {cheese|dried fish|porridge}, and will {follow the smell for a day|let itself be stroked for some|see
          off other beasts for a share}.
        secret: >-
          Its claws are {perfectly good|good, but it tires in three rounds|kept for those who laugh|kept for those
          who come back for their things}. The dropped packs hold {goods} worth {2d6x10} gp.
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
          **Hyenas** rob the {monster} of every kill, and the two sides fight most nights. Anyone camped between
          will be {blamed by both|trampled|taken for the prize}.
      - text: >-
          Cubs have been left under a royal **parasol**, dragged here with the rest of an envoy's baggage. {A
          document} is being slowly chewed.
        secret: >-
          The envoy's gift, {a valuable} worth {2d6x50} gp, lies under the bedding. Two courts each believe that the
          other stole it.
  mountain-lion:
    names: ["{Screamer's|Catamount|Tawny} {Ledge|Leap|Shelf}", "The {Watching|Narrow} Rock"]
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
          {~The cat springs|The cats spring} at whatever runs or crouches. {A trade} has been standing on **tiptoe**
          nearby, coat held wide, for most of a day.
      - text: >-
          A dead **prospector** lies half buried near the den, saved for later. One hand sticks out, closed round a
          lump of {metal} ore.
        secret: >-
          A sketch in the boot shows the vein, {1d3+1} miles off. Moving the body sets the {monster} on the mover's
          trail.
      - text: >-
          A spotted **kitten** has strayed from the den and follows the last walker in any party, {mewing|pouncing
          on heels|riding on the baggage}. It is being looked for.
      - text: >-
          A herder has put a **bounty** of {2d4x10} gp on the {monster} for killing {livestock}, and has hung the
          notice in sight of the den.
        secret: >-
          The bones here are all of wild game. The herder's {kin} has been selling the stock and leaving false
          prints with a stuffed paw.
      - text: >-
          {~The cat has|One cat has} learned to start **rockfalls** on to passing game. A row of loose stones sits
          ready along the edge above the easiest way by.
        secret: >-
          Those below must save vs breath or take 1d6 damage. Earlier falls cover {a pedlar's pack|a mule and its
          load|a tinker's cart} worth {3d6x5} gp.
  sabre-toothed-tiger:
    names: ["{Sabre|Longtooth|Dagger} {Den|Rocks}", "The Ivory {Gate|Grin}"]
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
          A whole fang is worth {1d4x50} gp to a carver. The cat flees at once if the thing is pulled free.
      - text: >-
          The {monster} will take only **big game**, and cannot be troubled with people on foot. {A trade} waits
          nearby with {an ox|a fine horse|two mules}, wondering how to pass.
