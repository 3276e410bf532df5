# The second sentence read aloud in a hex of jungle or ocean.
tables:
  hex-going:
    - text: >-
        The lead cutter lasts {a quarter of an hour|a hundred paces|until the first wasps' nest|as long as the edge
        does}, and then goes to the back to {pick out thorns|whet the blade|bind up blisters|burn off leeches}.
      terrain: [jungle]
    - text: >-
        Hooked vines catch at {ears|packs|sleeves|helmet straps}, and can only be escaped by {backing up|standing
        still for help|leaving some cloth|patient unpicking}.
      terrain: [jungle]
    - text: >-
        A column of ants {crosses the way|pours down a trunk|overruns the halt|bridges a gap with its own bodies},
        driving {spiders|cockroaches|small lizards|scorpions} before it.
      terrain: [jungle]
    - text: >-
        Palm hearts and {wild yams|green bananas|fern tips|fat grubs} would feed you, after {an hour's chopping|two
        boilings|a fight with the ants|someone has dared to try them}.
      terrain: [jungle]
    - text: >-
        Monkeys follow overhead, {throwing sticks|screaming your whereabouts|dropping half-eaten fruit|shaking down
        ants}, until {you stop looking|an eagle passes|someone strings a bow|the next troop takes over}.
      terrain: [jungle]
    - text: >-
        Every scratch {festers|draws flies|swells|itches like fire} unless it is {washed in spirits|bound at
        once|smeared with resin|held in smoke}.
      terrain: [jungle]
    - text: >-
        A bed means {a hammock|a platform of poles|a heap of cut fronds|a broad limb}, with {ash|grease|pitch|bitter
        sap} smeared about it against {ants|leeches|centipedes|ticks}.
      terrain: [jungle]
    - text: >-
        One unseen bird makes a noise like {an anvil|a saw|a child crying|a drawn cork|a man whistling}, {always
        just ahead|every few breaths|until tempers fray|on both sides at once}.
      terrain: [jungle]
    - text: >-
        Clay {balls up on boots|sucks off sandals|turns each slope to a slide|coats you to the hips}, and the roots
        across it are {slick as eels|set like snares|armed with spines|sometimes snakes}.
      terrain: [jungle]
    - text: >-
        Sweat brings {tiny bees|butterflies|blackflies|crawling wasps} to {your eyes|every strap|any bare skin|the
        mules' galls}, and never dries.
      terrain: [jungle]
    - text: >-
        Bamboo supplies {cooking pots|bed frames|a sip of stale water|sharp stakes}, but {splinters like
        glass|bursts in the fire|sheds itching hairs|rings out when cut}.
      terrain: [jungle]
    - text: >-
        The ridges are {more open|drier|trodden by game|free of leeches} than the bottoms, but {fork without
        warning|are barred by fallen trees|never run your way|end in cliffs of mud}.
      terrain: [jungle]
    - text: >-
        A reek of {cat|bats|fermenting figs|bad meat|cloves} hangs in one spot, and is gone in {three paces|a
        breath|the time it takes to draw a sword|the next thicket}.
      terrain: [jungle]
    - text: >-
        Mould takes {the biscuit|the stitching of boots|paper|the blankets} within days, and
        {termites|crickets|rats|cockroaches} take whatever {touches the ground|tastes of salt|is left unwrapped|the
        mould has spared}.
      terrain: [jungle]
    - text: >-
        Somewhere a tree {falls|sheds a limb|splits|gives way under its vines} with a noise like {a wall coming
        down|a ship striking|a long tearing of cloth|a drum roll}, and the {frogs|insects|parrots|monkeys} stop to
        listen.
      terrain: [jungle]
    - text: >-
        One harmless-looking {leaf|vine|caterpillar|kind of bark} {stings for hours|raises blisters|numbs the
        hand|stains the skin black}, and each of you finds it in turn.
      terrain: [jungle]
    - text: >-
        A cut trail {closes within days|bleeds white sap|bristles with sharp stubs|can be smelt a long way off}, and
        gains {a mile in three hours|less than going round|a few yards a minute|nothing if the mules balk}.
      terrain: [jungle]
    - text: >-
        Fruit as hard as {sling shot|cobbles|mallet heads|door knobs} drops from the heights, and draws {wild
        pigs|ground birds|drunken wasps|small deer} that {a hunter could wait for|scatter at your coming|dispute the
        way|larger things come to eat}.
      terrain: [jungle]
    - text: >-
        Tinder stays dry only {under a hat|in a waxed box|next to the skin|in a stoppered gourd}, and firewood has
        to be {split to the heart|shaved fine|pulled down from the vines|baked by the last fire}.
      terrain: [jungle]
    - text: >-
        The animals {find nothing fit to eat|bleed from bat bites|tangle in every loop of vine|sink to the hocks},
        and {porters would do better|need tending at each halt|must be dragged along|start at every rustle}.
      terrain: [jungle]
    - text: >-
        A seam {weeps|spits|has opened a straw's width|works} near the {bow|stern|keel|waterline}, and wants
        {oakum|tallow|a strip of shirt|watching} before it gets worse.
      terrain: [ocean]
    - text: >-
        Cooking is done {in a box of sand|with one hand on the pot|between rolls|by whoever is least sick}, and
        everything tastes of {tar|bilge|smoke|last week's fish}.
      terrain: [ocean]
    - text: >-
        A shark follows for {the slops|the fish guts|hours|no reason anyone likes}, and puts an end to
        {bathing|towing the laundry|trailing a hand|work over the side}.
      terrain: [ocean]
    - text: >-
        The biscuit has {weevils|gone soft|a green bloom|been found by a rat}, and is best eaten {unexamined|soaked
        in broth|after a good knock|with fresh fish}.
      terrain: [ocean]
    - text: >-
        The steering {pulls to one side|kicks at each swell|groans|needs two on the bigger seas}, and a moment's
        inattention {ships a bucketful|throws everyone flat|loses a cable's length|wakes the sleepers}.
      terrain: [ocean]
    - text: >-
        Wet rope {skins the palms|swells in its knots|chafes through at every edge|grows a green beard}, so spare
        hours go in {splicing|greasing|picking oakum|binding up hands}.
      terrain: [ocean]
    - text: >-
        Fish gather {under the hull|in the wake|round the steering oar|beneath any floating scrap}, and can be taken
        with {a spear|a bent nail|a basket|a feathered hook} by anyone {quick|patient|held by the belt|not too
        seasick}.
      terrain: [ocean]
    - text: >-
        A chip dropped at the bow {races astern|dawdles past|drifts off sideways|is snapped up}, which is all you
        have to reckon by, apart from {the run of the swell|the flight of birds|the colour of the water|guesswork}.
      terrain: [ocean]
    - text: >-
        The only dry place to sleep is {on the cargo|under a spare sail|in a coil of rope|against the stern post},
        and it goes by {turns|seniority|dice|force}.
      terrain: [ocean]
    - text: >-
        Rust blooms on {mail|sword blades|needles|buckles} within a day, unless they are {greased|wrapped in oiled
        cloth|scoured hourly|buried in the meal sack}.
      terrain: [ocean]
    - text: >-
        Something {rolls|knocks|slops|squeaks} below at every swell, and {no search has found it|keeps the sleepers
        awake|stops when anyone looks|has been blamed on everyone in turn}.
      terrain: [ocean]
    - text: >-
        Seabirds {settle on the stern|snatch the bait|foul the gear|fight over the slops}, and taste of {lamp
        oil|old herring|salt leather|nothing good} if you catch one.
      terrain: [ocean]
    - text: >-
        The fresh water is {measured by the cup|growing slimy|kept under guard|the colour of ale}, and washing is
        done {in brine|with a rag|at the end of a rope|by nobody}.
      terrain: [ocean]
    - text: >-
        Salt sores come up on {wrists|necks|knuckles|the seats of the rowers}, and the cure on offer is {tallow|fish
        oil|vinegar|more salt water}.
      terrain: [ocean]
    - text: >-
        A lookout can see {a few miles|only from the crests|birds before anything else|very little when seated}, and
        after an hour begins to report {rocks|sails|swimmers|smoke} where there is only sea.
      terrain: [ocean]
    - text: >-
        Anything not lashed down {finds the bilge|goes over the side|travels from end to end|lands on a sleeper}, as
        {a boot|the ladle|a cheese|someone's helmet} has just shown.
      terrain: [ocean]
    - text: >-
        Porpoises can be heard {breathing alongside|squeaking through the planks|slapping the water|rubbing on the
        keel}, and {spoil the fishing|are counted lucky|tempt the harpooner|leave as suddenly as they came}.
      terrain: [ocean]
    - text: >-
        A bucket drawn from the sea holds {darting specks|a small stinging jelly|one clear, staring fry|threads of
        weed}, and is {colder|warmer|saltier|cloudier} than the last.
      terrain: [ocean]
    - text: >-
        The load has {shifted to one side|settled by the stern|soaked up water|begun to smell}, and restowing it
        means {an hour adrift|crushed fingers|everyone on one rail|meeting the rats}.
      terrain: [ocean]
    - text: >-
        With so little room, {snoring|one person's whistling|the sharing of the bailer|a missing onion} has become
        {a standing quarrel|the only topic|a matter for wagers|the subject of a song}.
      terrain: [ocean]
