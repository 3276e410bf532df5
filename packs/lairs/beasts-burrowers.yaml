# Lairs of weasels, ferrets, shrews, rats and bats.
lairs:
  giant-weasel:
    names: ["{Stoat|Bloodsuck|Slink} {Hole|Bank|Run}", "The {Red|Dancing} {Burrow|Warren}"]
    signs:
      - "a dead {sheep|deer|calf}, unmarked but for one bite and quite bloodless"
      - "bounding prints in pairs, two yards apart"
      - "a choking reek of musk"
    dens:
      - text: >-
          The den is a **tunnel** just wide enough to crawl down, with tufts of {wool|fur|feather} caught round its
          mouth.
        detail: "The tunnel is lined with the leavings of old kills."
      - text: "The den is a collapsed **hay barn**, which reeks of musk."
        detail: "The runs wind all through the barn, with bolt holes under {the eaves|the threshold|a rusted plough}."
        culture: [lowland, northern]
      - text: >-
          The den is a dry stone **drain**, running far into a bank from a mouth {stained brown|hung with
          feathers|stinking of musk}.
        detail: "{A terrier's collar|A poacher's net|A dropped lantern} lies at the drain's first bend."
    situations:
      - detail: >-
          {~The weasel dances|The weasels dance} before a kill, leaping and tumbling ever closer. Whatever watches,
          {hare or shepherd|bird or hunter|deer or dog}, tends to go on watching until it is too late.
        tone: [whimsical, eerie]
      - text: "A **larder** of {1d6+3} bloodless carcasses is stacked by the den."
        detail: >-
          {~The weasel kills|The weasels kill} far more than {~it eats|they eat}. A {butcher|pie-seller|poacher} has
          been quietly selling the surplus.
        secret: >-
          One of the carcasses is a person, with {{3d6} gp} and {a trinket}. The seller has now been scented, and is
          followed nightly.
        tone: [grim]
      - >-
        {~The weasel has|One weasel has} a pure **white** coat. A furrier offers {{2d4x50} gp} for it, to trim a
        {judge's|bride's|prince's} robe, provided that there is no hole in it.
      - detail: >-
          Once it has tasted someone's **blood**, a weasel follows until one of the two is dead. {A traveller}, bitten
          {1d3+1} days ago, has been walking in circles ever since.
        secret: >-
          The weasel follows the scent of the bandage. Tying that to {a deer|a cart|an enemy} would lead the beast
          away for good.
        tone: [heroic, eerie, grim]
      - text: "{Silver spoons|Coins|Scraps of gilt} glint in the spoil."
        detail: "The den breaks into an old **strongroom**."
        secret: "Forty feet in lie {{2d6x20} sp} and a cup worth {100 gp}. Only a dagger can be used in the crawl."
      - detail: >-
          {~The weasel eats|The weasels eat} a bitter **herb** before fighting {snakes|spiders|anything venomous}, and
          a bed of it grows at the very mouth of the den.
        secret: "Chewed beforehand, it gives +2 to {saves vs poison} for an hour. There are {2d4} doses."
  giant-ferret:
    names: ["{Filcher's|Polecat|Tumble} {Warren|Burrow|Bank}", "The {Musky|Chuckling} Holes"]
    signs:
      - "one boot, dragged a long way through the grass"
      - "a musky smell and a soft chuckling underground"
      - "the tail of a giant rat, and nothing else"
    dens:
      - >-
        The den is a captured **warren** with a dozen holes, each with {a stolen rag|a heap of fur|a chewed boot} at
        its mouth.
      - >-
        The den is under a rat-catcher's overturned **wagon**, among burst cages and {rotten nets|painted
        signboards|leather muzzles}.
      - text: "The den is a disused **granary**, whose {stone legs|steps|doorposts} are greasy with musk."
        detail: "The runs lie beneath the granary, and go in and out between its {fallen bins|floor joists}."
    situations:
      - detail: >-
          {~The ferret steals|The ferrets steal} anything {made of leather|that jingles|with a handle} and
          {~hides|hide} it underground. {A trade} sits outside, robbed in the night and afraid to crawl in.
        secret: >-
          The hoard is twenty feet in: a heap of chewed gear and a purse of {{4d6} gp}. {A dragged sack|A squeaking
          hinge|A rabbit skin on a string|A rolled helmet} lures any ferret away.
        tone: [whimsical, heroic]
      - detail: >-
          {~The ferret was|The ferrets were} trained to hunt giant rats, and will still come to a **whistle** of
          {two|three} notes. The trainer's bones lie by the den.
        secret: "The whistle is in the ribcage. Its holder is obeyed on 4-in-6, and on a 6 is bitten."
        tone: [heroic, eerie, grim]
      - detail: >-
          {~The ferret sleeps|One ferret sleeps} so deeply that it seems **dead**. A {tinker|pedlar|poacher} has just
          found it, and is dragging it off by the tail to be skinned.
        tone: [whimsical]
      - detail: >-
          {~The ferret plays|The ferrets play} at **ambush** with anyone, and cannot grasp how easily people bleed.
          Those who {squeal|run|wave a cloak} are the favourites.
        tone: [whimsical, grim]
      - detail: >-
          A **smuggler** named {person} uses the {monster} to carry packets through the burrows, and the last packet
          never came out. The smuggler will pay someone thin to crawl in after it.
        secret: >-
          The packet holds {gems|forged seals|poison} worth {{2d6x20} gp}. It is snagged on a root, beside the
          sleeping chamber.
      - detail: >-
          Something has driven the {monster} out of the deepest **chamber**, which is now stopped up with
          {earth|stolen blankets|old bones} and hissed at in passing.
        secret: >-
          The digging broke into a grave. One skeleton, wearing a torc worth {{1d6x50} gp}, is patiently digging back.
        tone: [heroic, eerie]
  giant-shrew:
    names: ["{Twitch|Squeak|Needle-Tooth} {Run|Nest}", "The {Hungry|Frantic} Ground"]
    signs:
      - "a squeak so high that it hurts the teeth"
      - "ground turned over in a frenzy, and emptied of every worm"
      - "a heap of {beetle cases|snail shells|toad skins}, still wet"
      - "a {snake|cat|dog} bitten a hundred times, and eaten to the spine"
    dens:
      - text: >-
          The nest is a ball of **leaves** as big as a hut, wedged under {a fallen trunk|a broken cart|an old wall}.
        detail: >-
          The nest's lining of {straw|shredded tent|stolen clothes|old accounts} {rustles if touched|burns at a
          spark}.
      - text: "The nest lies at the hub of many shallow **runs**, which show as ridges of {moss|dead grass|litter}."
        detail: "The roofs of the runs give underfoot."
    situations:
      - text: "The ground all round is eaten bare."
        detail: >-
          A giant shrew starves in **three hours**. A {joint of meat|sack of meal|dead hen} thrown down buys a moment
          to run.
      - detail: >-
          {~The shrew finds its|The shrews find their} way by **echoes**, and will not go near a {wind chime|rattling
          scarecrow|cracked bell} that hangs close by.
        secret: >-
          Any steady noise blinds a shrew ({−4 to hit}). Whoever hung the thing there has buried {{2d6x10} gp}
          directly beneath.
      - detail: >-
          The nest holds a **larder** of living things, numbed by bites: toads, beetles and {a trade}, who can move
          only the eyes.
        secret: >-
          The numbness wears off in {1d4+1} hours, unless renewed. The victim has {a purse of {{3d6} gp} to give|a
          companion deeper in|a wealthy {kin}}.
        tone: [eerie, grim]
  giant-rat:
    names: ["{Gnaw|Scabtail|Whisker} {Heap|Holes|Warren}", "The {Squeaking|Rats'} {Kingdom|Inn}"]
    signs:
      - "greasy smears along a run at knee height"
      - "droppings the size of plums"
      - "a {boot|bucket|lead pipe} gnawed right through"
    dens:
      - "The rats swarm in an old **midden**, tunnelled through layers of {oyster shell|broken pots|rags and bones}."
      - text: "The rats nest in a burnt **storehouse**, and run along its blackened beams."
        detail: "The storehouse's cellar is full of burst casks of {tallow|salt fish|barley|lamp oil}."
      - >-
        The rats have undermined a **burial plot**, where the {headstones|grave boards|urns} lean together over their
        holes.
    situations:
      - detail: >-
          Several rats are knotted together by the **tails**, and the rest {feed them|carry them about|obey them|bring
          them coins}. The knot is tied round {a gold chain|a sceptre|a ring of silver keys}.
        secret: >-
          The prize in the knot is worth {{2d6x20} gp}. Cut the knot apart and the whole colony {scatters within the
          hour|falls to fighting|follows the cutter}.
        tone: [whimsical, eerie, grim]
      - detail: >-
          A **rat-catcher** named {person} is paid by the tail, and wants guards for the day's work at {{2d6} sp}
          each.
        secret: >-
          The catcher breeds them here, and takes only the tails. Half the rats have none, and all come when called.
        tone: [whimsical, grim]
      - text: "The rats are **leaving**, a few at a time, carrying their young."
        detail: "They go round anyone who stands still, and through anyone who {runs|hits out|blocks the way}."
        secret: >-
          The lair will {flood|collapse|fill with foul air} in {1d4+1} hours, with whatever they have hoarded still
          inside.
        tone: [heroic, eerie, grim]
      - detail: >-
          The nest is made of shredded **documents**, and more are dragged from a buried chest daily. A
          {notary|steward|magistrate} offers {{1d4+1} gp} for each that is still whole.
        secret: "The chest is twenty feet down a rat run. Near the bottom of it is {a document}."
  rat:
    names: ["{Nibble|Scurry} {Corner|Heap}", "The {Rustling|Moving} Heap"]
    signs:
      - "a dusting of small black droppings"
      - "a sack with one neat hole, and nothing in it"
      - "tiny handprints in the mud, with a tail line drawn between"
      - "a {candle|cake of soap|bone} grooved all over by small teeth"
    dens:
      - >-
        The rats nest in a rotten stack of **straw**, which {rustles|steams|sags} and is riddled with holes from top
        to bottom.
      - "The rats live under a toppled **shrine**, and grow fat on {candle ends|offerings|spilt lamp oil}."
    situations:
      - text: "Some of the rats wear tiny {hats|ruffs|swords}."
        detail: "They were a showman's **troupe**. They perform for crumbs while the others go through the packs."
        secret: "They were taught to fetch coins, and have {{3d10} gp} put by for a master who is not coming."
        tone: [whimsical]
      - >-
        The rats gnaw every {bowstring|strap|rope} left near the ground overnight. {A trade} sits by a **pack** that
        has fallen to pieces, and will trade news for twine.
  bat:
    names: ["{Flitter|Dusk|Guano} {Hole|Vault}", { text: "The Evening Smoke", many: true }]
    signs:
      - "a drift of moth wings under a perch"
      - "a sharp stink of droppings"
      - "a thin squeaking, at the very edge of hearing"
      - "something small and ragged, flickering round the {lantern|campfire} at dusk"
    dens:
      - "The roost is a **cleft** in the rock, breathing warm, sour air over a slope of {droppings|beetles|tiny bones}."
      - "The roost is a half-buried {crypt|cistern|kiln}, its opening black with **stains**."
    situations:
      - detail: >-
          The **droppings** lie a yard deep, and a {tanner|gardener|saltpetre-boiler} will pay {1 gp} a sack. Any
          shout or flame brings {~the colony's last bat|the bats} down in a panic.
        secret: >-
          At the bottom of the droppings lies {a silver bowl|a bronze lamp|an inlaid casket} worth {{2d6x10} gp}.
          Diggers {save vs poison} or cough for a week.
      - detail: >-
          {~The bat leaves|The bats leave} by a crack at the back of the roost, and {~comes|come} home smelling of
          {1=incense|wood smoke|wine}. A warm **draught** blows from the crack.
        secret: >-
          An hour with a pick opens a crawl to {1=a hidden shrine, still in use|a coiners' workshop|a smugglers'
          cellar}.
  giant-bat:
    names: ["{Leather|Cloak|Hanging} {Hall|Vault}", "The {Black|Folded} Cloaks"]
    signs:
      - "a leathery clap overhead after dark"
      - "the bones of {an owl|a hare|a lamb}, dropped from a height"
      - "a torn scrap of wing, like a piece of a {black|brown|grey} glove"
      - "droppings as big as walnuts, spattered under a high {bough|ledge}"
    dens:
      - >-
        The roost is a tall **cavern** mouth, where {~a shape like a wet cloak hangs|shapes like wet cloaks hang}
        above {a black pool|a hill of dung|broken stalactites}.
      - text: "The roost is a tall, hollow **tower**, from whose top comes a leathery rustling."
        detail: "The roost is high inside, among the tower's {bell ropes|last joists|lamp chains}."
    situations:
      - detail: >-
          {~The bat dives|The bats dive} at any high, thin **sound**. A {pedlar|carter|tinker} with a squeaking
          {barrow|axle|pack frame} has been pinned down here for two nights.
        tone: [whimsical, heroic]
      - detail: >-
          {~The bat wears|One bat wears} a message **harness**, strapped on so long ago that it has rubbed the fur
          away. The letter in it is sealed with {a emblem} in black wax.
        secret: >-
          The letter begs {a official} for a ransom, and tells where its writer is held. The prisoner is still
          waiting.
        tone: [heroic, eerie, grim]
  giant-vampire-bat:
    names: ["{Lapping|Drowsy|Red} {Dark|Roost}", "The {Pale|Sleepers'} Porch"]
    signs:
      - "tarry black droppings that smell of iron"
      - "a {deer|boar|wild ox} asleep on its feet, with blood running down its neck"
      - "the marks of two thumbs and two feet, hopping round an old camp"
      - "a blanket, stiff with blood at the {neck|foot}"
    dens:
      - "The roost is a low, warm **cave**, its walls streaked with {black tar|rust-red drips|old handprints}."
      - guise: "a travellers' shelter"
        text: "A travellers' **shelter** stands here, with a sound roof and an open door."
        detail: >-
          The roost is the shelter's loft. In the ceiling is a gap in the boards, above {clean bunks|a laid fire|a
          heap of unclaimed boots}.
    situations:
      - text: "A very pale {trade} is camped close by."
        detail: >-
          The camper is here by choice, since the bite brings the only **sleep** that eases {an old wound|the gout|a
          year of night terrors}. There is not much blood left to pay with.
        secret: >-
          One more night will be fatal, and the sleeper may rise undead. Any other sleeping draught would be taken
          gladly.
        tone: [eerie, grim]
      - >-
        {~The bat comes|The bats come} on **foot**, hopping softly, and always to the same sleeper as before. A bitten
        {drover|tinker|pilgrim} has tethered {goats|ponies|dogs} all round as decoys, in vain, and begs for a night's
        guard.
