# The second sentence read aloud in a hex of moor or mountains.
tables:
  hex-going:
    - text: >-
        You go from tussock to tussock, and {every third one rolls|the gaps are knee-deep|they are just too far
        apart|each hides a hole}, which is hardest on {the short-legged|the ponies|anyone in mail|whoever has the
        pot}.
      terrain: [moor]
    - text: >-
        A fire must be laid on {a flat stone|bare gravel|a shield|upturned sods}, or the peat will {catch and burn
        for weeks|smoulder under the bedding|carry it underground|smoke you out}.
      terrain: [moor]
    - text: >-
        Moor fowl {explode|whirr|go cackling|rocket} from under your feet, too suddenly for {a bow|a sling|the
        ponies' nerves|anyone carrying eggs}.
      terrain: [moor]
    - text: >-
        The driest line follows {the stony ribs|the tallest heath|the deer trails|the old burns}, and {wanders
        badly|keeps you on the skyline|blackens you to the knee|gives out every half mile}.
      terrain: [moor]
    - text: >-
        Turves cut easily here, for {a low wall|a seat|an oven|covering a cache}, but the scar {shows for
        years|fills with black ooze|can be seen from afar|crawls with grubs}.
      terrain: [moor]
    - text: >-
        There is no sound but {a thin piping|the scratch of heath on boots|one raven|your own breathing}, and {a
        sneeze|a clinking pot|a laugh|a pony's snort} lifts heads a mile away.
      terrain: [moor]
    - text: >-
        The ponies find {a little sweet grass|only rushes|moss and twigs|young heath tips} to eat, and {stray far
        for it|must be watched near soft ground|come back full of ticks|lose flesh by the day}.
      terrain: [moor]
    - text: >-
        Peat stains {boots|hands|blankets|hems} {black|the brown of old ale|a dull red|past all washing}, and {keeps
        every footprint|smells faintly of smoke|gets under the nails|dries to an itch}.
      terrain: [moor]
    - text: >-
        A sleeper in the deep heath is {out of sight at three paces|well sprung|soon found by beetles|liable to be
        trodden on}, but the sentry has {nothing to lean on|nowhere to hide|only a stone to sit on|miles to watch}.
      terrain: [moor]
    - text: >-
        Trenches in the peat let you {travel unseen|walk on firm grit|hide a pony|light a fire unnoticed}, but
        {never run your way|end in black slop|are hard to climb out of|twist until you are lost}.
      terrain: [moor]
    - text: >-
        Hours of picking yield {a cupful of berries|a hat of edible lichen|a few bitter roots|a handful of herb
        tips}, and {purple fingers|an aching back|a close look at an adder|a crop of bites}.
      terrain: [moor]
    - text: >-
        Midges rise from {the rushes|the moss|every hollow|the trodden heath} whenever you {stop|unpack food|take
        off a helmet|bend to a bootlace}, and only {smoke|walking|mud on the face|rancid fat} deters them.
      terrain: [moor]
    - text: >-
        The skyline {retreats as you climb|is always ten minutes off|hides a second one|looks the same all round},
        and {a boulder|a bush|a grazing beast|a peat bank} on it is easily taken for a watcher.
      terrain: [moor]
    - text: >-
        Stones lurk under the {heath|moss|dead grass|fern}, placed to {bark a shin|break a wheel|bend every peg|find
        a sleeper's spine}.
      terrain: [moor]
    - text: >-
        A staff pushed into the ground {goes in to the hand|strikes old timber|comes out smelling of eggs|grates on
        gravel}, and one pace further on {will not go in at all|meets nothing|is hard to pull back|sets the turf
        trembling}.
      terrain: [moor]
    - text: >-
        Old roots dug from the peat burn {like candles|with a blue flame|with a smell of tar|hot and fast}, and
        repay {an hour's hacking|a blunted axe|the carrying|a search along the banks}.
      terrain: [moor]
    - text: >-
        Hares {sit tight until trodden on|lope off and turn to stare|keep to the same narrow runs|show on every
        rise}, and could be had with {a wire|a good dog|a thrown stick|a net and patience}.
      terrain: [moor]
    - text: >-
        Crushed underfoot, the scrub smells of {honey|resin|cough physic|pepper}, and leaves {twigs in every
        boot|dust on every hem|a trail that springs shut|scratches to the knee}.
      terrain: [moor]
    - text: >-
        A {raven|harrier|fox|lone pony} keeps you company {at a bowshot|from rock to rock|for an hour|on the
        skyline}, in hope of {scraps|an accident|what you flush|salt}.
      terrain: [moor]
    - text: >-
        The only firm places to camp are {slabs of rock|knolls of gravel|old burns|the tops of peat banks}, where
        {pegs are useless|a fire shows for miles|there is room for one tent|the ants have had the same idea}.
      terrain: [moor]
    - text: >-
        The party must climb {one at a time|well spread out|close on each other's heels|on a slant}, because of
        {loose blocks|stones kicked from above|a slope that creeps|holds that come away}.
      terrain: [mountains]
    - text: >-
        The way up is {a chimney|a slanting crack|a stair of ledges|a rib of sound rock}, where {packs must be
        hauled|shields are a curse|a rope saves an hour|the mules need another route}.
      terrain: [mountains]
    - text: >-
        Fuel has to be {carried up|pulled from cracks|scraped together from goat dung|begged from one dead tree},
        and gives {one hot drink each|more smoke than comfort|a lukewarm stew|a spark seen three valleys off}.
      terrain: [mountains]
    - text: >-
        A dropped {stone|cup|peg|crust} {bounces for a full minute|makes no sound at all|starts a slide|puts up
        birds far below}, and everyone moves a little nearer the wall.
      terrain: [mountains]
    - text: >-
        Going down is worse than going up, on account of {grit over slabs|drops hidden from above|trembling
        knees|steep, slick turf}, and is best done {facing in|roped|sitting|behind the goats}.
      terrain: [mountains]
    - text: >-
        Sleepers lie {head to foot on a ledge|curled round boulders|on a bed of flakes|in a slot under a rock}, and
        listen to {stones falling|the cliff ticking|rats at the packs|each other not sleeping}.
      terrain: [mountains]
    - text: >-
        The only greens are {sour sorrel|wild leeks|fleshy rock plants|leathery lichen}, growing {just out of
        reach|on the worst ledges|a pinch at a time|where the goats have missed them}.
      terrain: [mountains]
    - text: >-
        An eagle {inspects the party|passes below you|drops a bone on the rocks|stoops at the smallest of you}, near
        enough to {hear its feathers|frighten the mules|tempt an archer|make someone miss a step}.
      terrain: [mountains]
    - text: >-
        Rope {frays on every edge|jams in cracks|dislodges stones|is always ten feet short} here, and {boot
        nails|fingertips|mule shoes|the knees of breeches} wear out almost as fast.
      terrain: [mountains]
    - text: >-
        From below, each gully looks like the way, but most end in {a jammed boulder|an overhang|a wall of rotten
        rock|a drop on the far side}, at the price of {an hour|half a day|a nasty retreat|a spike left behind}.
      terrain: [mountains]
    - text: >-
        Wild sheep come to the camp for {salt|sweaty straps|spilt meal|the ashes}, and {chew what they find|wake the
        sentry|show a way up as they leave|could be taken with a noose}.
      terrain: [mountains]
    - text: >-
        Iron in the rock {stains the hands|strikes sparks from boot nails|makes the slabs ring|reddens every crack},
        and the edges are {sharp as knives|rounded and holdless|brittle as biscuit|all sloping the wrong way}.
      terrain: [mountains]
    - text: >-
        The mules {walk on the very edge|stop dead at each corner|scrape their loads on the wall|test every stone},
        and are best {left to choose|led on a long rein|lightened by half|not tied together}.
      terrain: [mountains]
    - text: >-
        Height brings {a pounding head|a dry cough|a dislike of food|short tempers}, first to {the strongest|the
        eldest|whoever hurries|the most heavily laden}.
      terrain: [mountains]
    - text: >-
        You can see {tomorrow's march|yesterday's camp|three valleys|anything that moves for miles} from here, but
        not {the next fifty feet|the foot of this slope|what is above you|a way down}.
      terrain: [mountains]
    - text: >-
        Fresh {white scars|splinters|craters|smears of rock dust} show where stones come down, and such places are
        crossed {at a run|singly|under shields|in silence}.
      terrain: [mountains]
    - text: >-
        A ledge offers quick going until it {narrows to a hand|tilts outward|is blocked by a nest|turns a blind
        corner}, with {a long drop|steep scree|treetops|circling birds} beneath.
      terrain: [mountains]
    - text: >-
        Gaps among the boulders would {hide a cache|shelter three|conceal a fire|pen the animals}, though they smell
        of {cat|goat|old meat|bats} and go back further than you can see.
      terrain: [mountains]
    - text: >-
        Fine scree lets you {run down in minutes|slide on your heels|descend in great strides|ride down on a
        shield}, at the cost of {boots full of stones|a din heard for miles|any hope of climbing back|some skin}.
      terrain: [mountains]
    - text: >-
        Small {whistling beasts|black birds|rock mice|grey foxes} haunt every resting place, and will {unpick a
        pack|take food from the hand|drag off a glove|give the alarm before your sentry does}.
      terrain: [mountains]
