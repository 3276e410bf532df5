# The first sentence read aloud in a hex of plains or hills.
tables:
  hex-view:
    - text: >-
        The grass is combed into {long whorls|waves|flattened rings|standing crests} around {slabs of white rock|old
        ant heaps|patches of bare clay|clumps of thorn|the ribs of dead grazers}.
      terrain: [plains]
    - text: >-
        A single {gravel ridge|flat-topped knoll|bank of red earth|hump of bare stone} interrupts the level, with
        {hawks|wild dogs|a few thin deer|carrion birds|burrowing owls} keeping watch from it.
      terrain: [plains]
    - text: >-
        Shallow pans of {white clay|black silt|fine gravel|cracked mud} lie about the grassland, rimmed with {coarse
        tussocks|bleached horns|low grey bushes|moulted feathers|hoof-cut ledges}.
      terrain: [plains]
    - text: >-
        Far out on the flat, {wild horses|horned cattle|long-legged birds|small brown deer|wild asses} are {strung
        out in single file|bunched and facing outward|drifting slowly away|staring at something you cannot see}.
      terrain: [plains]
    - text: >-
        Acres of the plain have been {rooted up by pigs|stripped by the wind|torn by hooves|scraped bare by floods},
        exposing {yellow sand|a bed of pebbles|a net of white roots|soil as black as soot|chalky rubble}.
      terrain: [plains]
    - text: >-
        Dead stalks {as tall as lances|as stiff as wire|as thick as thumbs} stand in patches across the plain, hung
        with {empty husks|old webs|tufts of shed wool|small woven nests|cast snakeskins}.
      terrain: [plains]
    - text: >-
        Belts of {thorn|grey sage|broom|dwarf scrub} divide the grass into {long avenues|natural paddocks|narrowing
        funnels|ragged bays}, {a bowshot wide|littered with droppings|crossed by hoofprints|each hidden from the
        next}.
      terrain: [plains]
    - text: >-
        The plain {sags into a bowl|swells into a dome|breaks into low steps|narrows between gravel banks} ahead,
        and its grass changes from {yellow|grey|brown|dull green} to {rust red|silver|near black|bone white}.
      terrain: [plains]
    - text: >-
        Boulders of {pink granite|black glassy stone|pebbly rock|pitted limestone} sit alone in the grass, each
        {rubbed smooth by cattle|white with droppings|in a trodden hollow|split clean in two|undercut by burrows}.
      terrain: [plains]
    - text: >-
        A tableland of {short turf|wiry bunch grass|matted weeds|stones and stubble} runs out to {a dead level
        horizon|a row of low humps|a thin dark line of scrub|a rim of pale rock}.
      terrain: [plains]
    - text: >-
        Game trails {fan out|braid together|run side by side|wander in loops} across the flat, worn {knee-deep|down
        to the stone|as smooth as a floor|to fine powder} by generations of hooves.
      terrain: [plains]
    - text: >-
        Nothing here stands higher than {your knee|a stirrup|a sitting dog|your belt}, except for {one dead tree|a
        few spires of weed|a heap of weathered rock|a lone thorn full of nests|a solitary wild bull}.
      terrain: [plains]
    - text: >-
        Rings of {darker grass|bare earth|pale moss|low thorn} mark the plain, {some a bowshot across|overlapping
        like mail|one inside another|each round a single stone}.
      terrain: [plains]
    - text: >-
        The plain has slumped here and there into {long trenches|round pits|crooked steps|shallow pockets}, where
        {nettles|dwarf trees|rank weeds|thorn bushes} grow out of reach of {the herds|grass fires|the wind}.
      terrain: [plains]
    - text: >-
        Old dunes lie asleep under {thin turf|creeping weed|tussocks|low scrub}, showing {white|orange|grey|brown}
        sand wherever {a hoof has broken through|a fox has dug|the crest has slipped|beasts have rolled}.
      terrain: [plains]
    - text: >-
        Acres of {thistle|wild oats|bitter herbs|feathery grass|dock} stand between stretches cropped short by
        {hares|wild sheep|geese|passing herds}.
      terrain: [plains]
    - text: >-
        Bones of {wild cattle|horses|deer|some very large grazer} lie across the grassland, {in a long straggling
        line|in scattered heaps|half sunk in the turf|cracked for their marrow|with weeds growing through them}.
      terrain: [plains]
    - text: >-
        Bedrock shows through the plain in {flat grey plates|low ribs|rounded backs|broken scales}, with {cushions of
        moss|tufts of red grass|drifts of seed husks|the nests of mice} along every seam.
      terrain: [plains]
    - text: >-
        Scattered bushes, {browsed into cones|flat on top|dead on one side|bristling with thorns}, dwindle across the
        flat like {a routed army|grazing sheep|pieces on a board|a straggling crowd}.
      terrain: [plains]
    - text: >-
        A step of {clay|gravel|soft rock|bare turf} no higher than {your waist|a rider|a cottage|your shoulder}
        crosses the whole plain, {riddled with nest holes|notched by game trails|fringed with scrub|crumbling at the
        lip}.
      terrain: [plains]
    - text: >-
        The hills are heaped like {loaves|sleeping hounds|upturned boats|burial mounds}, with {thorn|tall weeds|grey
        rubble|stunted trees|bare clay} in the creases.
      terrain: [hills]
    - text: >-
        A ring of {bald|craggy|brushy|flat-topped} summits encloses a basin of {coarse grass|tumbled stones|low
        thicket|red earth|dead bracken}.
      terrain: [hills]
    - text: >-
        Each hill wears a cap of {black rock|pale gravel|dense scrub|bent trees} above flanks {scored by
        gullies|stepped by grazing beasts|streaked with scree|honeycombed with burrows}.
      terrain: [hills]
    - text: >-
        One hillside has {slumped in folds|split open|slid away}, leaving {trees at all angles|a wall of raw
        clay|boulders poised on the slope|a tongue of rubble below}.
      terrain: [hills]
    - text: >-
        Spurs {interlock like fingers|drop away in steps|run out like roots|end in blunt cliffs} ahead, hiding all
        but {the next bend|one far summit|a wedge of sky|a strip of stony bottom}.
      terrain: [hills]
    - text: >-
        A saddle of {thin turf|loose shale|bare rock|trampled earth} joins two hills, one
        {wooded|sheer|pointed|split in two} and the other {bald|low and round|strewn with boulders|shaggy with
        scrub}.
      terrain: [hills]
    - text: >-
        Ledges of {limestone|red sandstone|slate|pebbly rock} wind round the slopes, lined with {wild goats|roosting
        birds|small twisted trees|hanging roots|old nests}.
      terrain: [hills]
    - text: >-
        Boulders have rolled from the tops and lie {in long heaps|stacked against trees|half buried|at the ends of
        long furrows} among {thistles|low bushes|hummocks of turf|their own splinters}.
      terrain: [hills]
    - text: >-
        The high ground is pocked with {funnel-shaped hollows|narrow clefts|shallow scoops|fox earths}, most of them
        hidden by {briars|long grass|leaning slabs|mats of creeper}.
      terrain: [hills]
    - text: >-
        A {narrow|crooked|broad|broken} crest runs ahead for miles, with {scrub|scree|smooth grass|crags} falling
        away to the left and {thick woods|bare clay|a sheer drop|a tangle of gullies} to the right.
      terrain: [hills]
    - text: >-
        Knolls {no bigger than barns|as steep as roofs|as alike as eggs|of bare gravel} crowd so close that the way
        between is {a winding trench|a string of small hollows|choked with thorn|never straight for ten paces}.
      terrain: [hills]
    - text: >-
        Trees keep to {the gullies|the very tops|one side of each hill|a single band halfway up}, and leave the rest
        to {grass|stones|thistles|knee-high scrub}.
      terrain: [hills]
    - text: >-
        A seam of {white quartz|black stone|rusty ore|green shale} runs from hill to hill, {standing up like a
        wall|sunk like a ditch|broken into blocks|bare of all growth}.
      terrain: [hills]
    - text: >-
        The valley ahead is {shaped like a trough|pinched to a slot|blocked by an old landslip|split by a lone
        crag}, and its sides are {hung with bushes|striped with scree|grazed to the root|too steep to ride}.
      terrain: [hills]
    - text: >-
        Low hills swell into higher ones, {grey|tawny|dark green|rust-brown} at the foot and {stony|black with
        scrub|bleached|broken into crags} at the crown.
      terrain: [hills]
    - text: >-
        Weathered rocks stand along the skyline like {a row of teeth|hunched watchers|ruined towers|chessmen}, above
        slopes of {tussock|sliding gravel|matted thorn|cropped turf}.
      terrain: [hills]
    - text: >-
        Gullies have clawed the hillsides down to {yellow clay|white chalk|blue shale|bare slabs}, sparing {islands
        of turf|a few stranded trees|thin grassy ribs|only the summits}.
      terrain: [hills]
    - text: >-
        Natural terraces climb the slope, each {a few paces wide|backed by a low cliff|tilted outward|smaller than
        the last} and covered in {wild herbs|fallen stone|thicket|coarse grass}.
      terrain: [hills]
    - text: >-
        One hill stands apart from the rest, {perfectly round|cleft to the base|ringed with cliffs|darker than its
        fellows}, with {crows circling it|a tuft of trees on top|a skirt of boulders|game trails winding up it}.
      terrain: [hills]
    - text: >-
        The slopes are patched with {bramble|dark thicket|tall weeds|thorn} like a beggar's coat, and {deer|wild
        pigs|partridges|foxes} slip from one patch to the next.
      terrain: [hills]
