# The second sentence read aloud in a hex of plains or hills.
tables:
  hex-going:
    - text: >-
        Matted grass hides {old horns|sharp stones|collapsed burrows|sleeping snakes}, so the leader does well to
        {probe with a staff|go on foot|follow the game trails|keep to a walk}.
      terrain: [plains]
    - text: >-
        {Crickets|Small brown birds|Moths|Mice} scatter ahead of your feet, and {a hawk|a fox|a pair of crows|a
        half-wild dog} has learned to {follow and pick them off|wait just in front|work along your flank|expect you
        to share}.
      terrain: [plains]
    - text: >-
        A cooking fire needs {a ring of bare earth|a pit cut in the sod|a wall of turves|someone standing by with a
        blanket}, or it will {run through the dead grass|creep along the roots|show for ten miles|bring every
        curious beast}.
      terrain: [plains]
    - text: >-
        The animals {snatch at the grass|roll whenever they can|pull towards every wild herd|shy at old bones}, and
        will need {hobbles|a picket line|a firm hand|a watcher of their own} at the halt.
      terrain: [plains]
    - text: >-
        With no landmark to steer by, you keep your line by {sighting back along the file|planting a spear ahead|the
        lie of the grass|knotting tufts as you go}, and still drift {left|right|downhill|towards the easier ground}.
      terrain: [plains]
    - text: >-
        Digging turns up {sweet tubers|a mouse's hoard of seed|fat grubs|bitter bulbs}, but the sod {bends a
        knife|must be cut like leather|is full of biting ants|takes two to lift}.
      terrain: [plains]
    - text: >-
        Bruised stems give off a smell of {aniseed|onion|new bread|tomcat|camphor}, which {clings to boots|sets the
        mules sneezing|keeps the flies off|any hound could follow}.
      terrain: [plains]
    - text: >-
        A cart could roll for miles here, were it not for {hidden ruts|ant heaps|sudden soft patches|stalks that
        wind round the axle}, which cost {a halt every hour|a spoke now and then|much swearing|a wide detour}.
      terrain: [plains]
    - text: >-
        Anyone who lies flat {vanishes at ten paces|hears hooves a mile off|is soon crawling with ticks|draws a
        circling bird}, and anyone who stands can be {seen for a league|counted from far off|smelt by every
        herd|taken for a tree}.
      terrain: [plains]
    - text: >-
        Grazing beasts {snort|stamp|bark|whistle} a warning long before bowshot, so a hunter must {crawl|wear a
        hide|dig in and wait|have them driven past}.
      terrain: [plains]
    - text: >-
        The ground is {hard as brick|spongy with old roots|pitted by hooves|riddled by voles} under the grass, and
        {jars the knees|tires the horses|loosens horseshoes|turns a march into a stumble}.
      terrain: [plains]
    - text: >-
        Armfuls of {dead grass|wild hay|feathery weed|dry stalks} make a soft bed, though it {crackles at every
        turn|is full of earwigs|brings up a rash|gets eaten by the mules}.
      terrain: [plains]
    - text: >-
        From somewhere out on the flat comes {a booming bird call|the yipping of wild dogs|a bull's bellow|the clash
        of horns}, which {never gets nearer|is answered from behind you|stops when you stop|makes the animals
        fidget}.
      terrain: [plains]
    - text: >-
        Seed heads can be {rubbed out for porridge|parched on a shield|chewed on the march|used to bait bird
        snares}, if you {pick out the black ones|do not mind the husks|can spare an hour|get there before the
        finches}.
      terrain: [plains]
    - text: >-
        The best footing is along {the game trails|strips of gravel|the low swells|old burns}, where you also meet
        {fresh dung|coiled snakes|the prints of hunting beasts|bad-tempered old bulls}.
      terrain: [plains]
    - text: >-
        Grass blades {saw at bare shins|polish boot soles smooth|stain everything to the knee|wind round spurs}, and
        by the first halt someone has lost {a buckle|a glove|a tent peg|a knife} in them.
      terrain: [plains]
    - text: >-
        There is nothing to tie a horse to but {a buried bone|a knot of grass|a saddle|your own wrist}, and nothing
        to hang a pot from but {three spears|a shield rim|a pair of antlers|a bent tent pole}.
      terrain: [plains]
    - text: >-
        Flies rise from {old dung|the long grass|a picked carcass|every wallow} and ride along on {your backs|the
        horses' eyelids|the food sacks|whoever is last}.
      terrain: [plains]
    - text: >-
        Standing on a saddle shows you {a mile more of the same|your own crooked trail|the backs of distant
        grazers|dips that hide whole herds}, and shows you to {every hawk|anything lying in the grass|the herds'
        sentinels|anyone who cares to look}.
      terrain: [plains]
    - text: >-
        Colonies of {ground squirrels|burrowing birds|fat rats|digger wasps} have undermined the turf, which {gives
        way to the knee|drums underfoot|will not bear a wagon|has to be crossed on foot}.
      terrain: [plains]
    - text: >-
        Following the contour saves {the legs|the animals|your breath|an hour's climbing}, but leads into {one gully
        after another|thorn brakes|sliding shale|dead ends above crags}.
      terrain: [hills]
    - text: >-
        The climbs are {short and steep|long and even|broken by ledges|greasy with clay}, and at the top of each
        someone must {tighten the girths|wait for the stragglers|repack a mule|go back for something dropped}.
      terrain: [hills]
    - text: >-
        Anything dropped {rolls out of sight|bounds to the bottom|starts a small slide|lodges in a thorn bush}, and
        sends up {partridges|a hare|a scolding crow|a family of wild pigs}.
      terrain: [hills]
    - text: >-
        A camp on the tops has {a wide view|dry ground|few flies|stones for a wall}, while one in the bottoms has
        {firewood|grazing|a hidden fire|soft earth}, and nowhere has both.
      terrain: [hills]
    - text: >-
        Wild goats have left {narrow trails|beds under the rocks|a powerful stink|every bush bitten short}, and
        {watch from above|kick stones down as they go|will come to a lick of salt|keep just out of range}.
      terrain: [hills]
    - text: >-
        The soil is {a skin over rock|stiff red clay|loose and gritty|full of flints}, so that {pegs bend|a fire pit
        takes an hour|every hoof leaves a scar|nothing can be buried deep}.
      terrain: [hills]
    - text: >-
        Bees work the slopes from nests in {the crags|old burrows|hollow thorns|cracks in the banks}, which could be
        robbed with {a rope|smoke|a long pole|a thick skin}.
      terrain: [hills]
    - text: >-
        Each valley has its own smell, this one of {wild mint|fox|damp stone|bitter herbs} and the last of {dead
        sheep|resin|dust|sour earth}.
      terrain: [hills]
    - text: >-
        A {whistle|dropped pan|hammered peg|barking fox} can be heard {two valleys off|on every top around|clearly
        from above|twice over}, though it is hard to say from where.
      terrain: [hills]
    - text: >-
        Riders must dismount for {the descents|every gully|the shale|the side slopes}, where the animals {sit down
        and slide|lean on whoever leads them|pick their own way|shed their loads}.
      terrain: [hills]
    - text: >-
        Firewood means {dead thorn|old roots|goat-killed saplings|brittle scrub}, and has to be {dragged up from the
        bottoms|kicked out of the banks|gathered a stick at a time|shaken free of ants}.
      terrain: [hills]
    - text: >-
        Walking aslant for so long {blisters one foot|drags the packs sideways|wears boots on one edge|galls the
        mules}, and the only relief is {a ledge|a goat track|the ridge top|to zigzag}.
      terrain: [hills]
    - text: >-
        Shallow overhangs would sleep {two|three|four at a squeeze|one in comfort}, once cleared of {goat
        dung|wasps|old bones|fallen flakes|thorn}.
      terrain: [hills]
    - text: >-
        The hollows hide {snails|wild roots|rabbits|edible thistles} enough for a meal, along with
        {vipers|nettles|ticks|ankle-deep holes}.
      terrain: [hills]
    - text: >-
        From each top you can pick out {the next hour's route|your last halt|three ways forward|every beast on the
        far slope}, and lose it all again {in the first thicket|a hundred paces down|behind the next spur|among the
        rocks}.
      terrain: [hills]
    - text: >-
        What looks like smooth turf from below turns out to be {waist-high scrub|tussocks and holes|moss over
        rubble|a mat of prickles}, and takes {twice as long|the skin off your shins|all your breath|a stick in each
        hand}.
      terrain: [hills]
    - text: >-
        Boulders sit so loosely on the slopes that {a shove|a spear butt|a stumbling mule|one strong child} could
        send them down on {the trail below|a pursuer|your own rearguard|anything camped at the foot}.
      terrain: [hills]
    - text: >-
        A {hawk|crow|rock dove|wild ram} calls from each height as you {reach its foot|come over the skyline|stop to
        rest|leave the last one}, and passes the news along.
      terrain: [hills]
    - text: >-
        The banks are of {soft chalk|crumbling shale|packed sand|sticky marl}, in which it is easy to {cut
        steps|scoop an oven|leave a mark|hide a bundle}.
      terrain: [hills]
    - text: >-
        The straight way crosses {three|four|five|six} ridges to the mile, and the level way {doubles back on
        itself|is choked with scrub|is overlooked from both sides|ends in a landslip}.
      terrain: [hills]
