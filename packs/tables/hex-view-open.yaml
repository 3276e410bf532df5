# The first sentence read aloud on entering a hex of open, dry or high country.
tables:
  hex-view:
    - text: >-
        Grass runs {knee-high|waist-high|close-cropped} to the edge of sight, broken only by {ant hills|grey
        boulders|lone thorn bushes|old wallows}.
      terrain: [plains]
    - text: >-
        The land {rolls in long, low swells|lies as flat as a table|tilts gently away}, and { a line of grazing
        beasts|a single bent tree|a wheeling hawk} is all there is to judge distance by.
      terrain: [plains]
    - text: >-
        Fire has crossed this plain, leaving {black stubble|islands of tall grass|charred bushes} and a scatter of
        {cracked bones|bared stones|empty snail shells}.
      terrain: [plains]
    - text: >-
        {Burrow mounds|Tussocks|Flat white stones} dot the plain by the thousand, and {small brown
        birds|hares|ground squirrels} start from among them as you pass.
      terrain: [plains]
    - text: >-
        Herds have {trampled a belt half a mile wide|grazed the turf to the root|worn dusty hollows} here, and left
        behind {tufts of hair on every thorn|their dead, picked clean|a crop of thistles}.
      terrain: [plains]
    - text: >-
        The plain {climbs|drops} in broad shelves, each edged with {crumbling clay|dark scrub|a lip of bare rock}.
      terrain: [plains]
    - text: >-
        What looks like level grass hides {folds deep enough for a horseman|a web of dry gullies|round, steep-sided
        dips}, each choked with {briars|dead stalks|loose stones}.
      terrain: [plains]
    - text: >-
        Bands of {red|silver|yellow} grass stripe the flat, parted by strips of {bare gravel|cracked clay|low grey
        scrub}.
      terrain: [plains]
    - text: >-
        Thick turf stretches away, studded with {molehills|dead teasels|hawthorn bushes} and watched by {rooks|a
        pair of kestrels|tall, wary bustards}.
      terrain: [plains]
      climate: [temperate]
    - text: >-
        {Flat-topped trees|Termite towers|Fan palms} stand far apart in grass taller than a rider, with
        {vultures|egrets|baboons} perched on top.
      terrain: [plains]
      climate: [tropical]
    - text: >-
        Bunches of {wiry grass|saltbush|grey sage} grow a pace apart on {red earth|white hardpan|sheets of pebbles},
        all the way to the horizon.
      terrain: [plains]
      climate: [arid]
    - text: >-
        The treeless flat is {cracked into great polygons|heaved into mounds|ringed with frost-sorted stones} and
        patched with {grey lichen|creeping willow|old snow}.
      terrain: [plains]
      climate: [cold]
    - text: >-
        Fields lie in {long narrow strips|small crooked squares|great open wedges}, divided by {thorn hedges|banks
        of cleared stones|weedy ditches}.
      terrain: [farmland]
    - text: >-
        Half the land is {under the plough|fenced for stock|planted with fruit trees}, and the rest has gone back to
        {thistles|scrub|rough grazing}.
      terrain: [farmland]
    - text: >-
        Every field has its scarecrow, each {wearing a real helmet|facing the same way|holding a wooden sword}, and
        {crows|sparrows|doves} sit on most of them.
      terrain: [farmland]
    - text: >-
        Low terraces step across the land, {neatly walled|slumping with neglect|no wider than a cart} and given over
        to {beans|vines|grain|onions}.
      terrain: [farmland]
    - text: >-
        {Goats|Oxen|Geese} have the run of the fallow here, kept off the tilled ground by {woven hurdles|ropes hung
        with rags|heaps of cut thorn}.
      terrain: [farmland]
    - text: >-
        The soil is {black and deep|red and sticky|pale and full of flints}, and has been tilled {right up to every
        rock|in curves as long as a bowshot|by someone who cannot keep a line}.
      terrain: [farmland]
    - text: >-
        Boundary {stakes|stones|posts} crowd the fields, many of them {freshly moved|daubed with rival marks|lying
        on their sides}.
      terrain: [farmland]
    - text: >-
        {Straw ricks|Dung heaps|Stacks of bean poles} stand in rows across a patchwork of {small, jealously fenced
        plots|wide, well-kept acres|thin and stony fields}.
      terrain: [farmland]
    - text: >-
        {Apple orchards|Hop poles|Sheep pastures} alternate with barley land, under lines of {pollard willows|tall
        elms|ivy-heavy oaks}.
      terrain: [farmland]
      climate: [temperate]
    - text: >-
        {Rice paddies|Yam mounds|Stands of sugar cane} fill every level place, fringed with {banana plants|leaning
        palms|bamboo}.
      terrain: [farmland]
      climate: [tropical]
    - text: >-
        Dusty plots of {millet|melons|lentils} huddle behind {mud walls|cactus hedges|rows of date palms}, with bare
        earth between.
      terrain: [farmland]
      climate: [arid]
    - text: >-
        Small fields of {oats|turnips|rye} have been prised from the stones, between {head-high walls|empty drying
        racks|belts of stunted spruce}.
      terrain: [farmland]
      climate: [cold]
    - text: >-
        Dunes {as high as a keep|shaped like horseshoes|in long straight ranks} march across a floor of {black
        gravel|white salt|cracked clay}.
      terrain: [desert]
    - text: >-
        A pavement of {polished pebbles|red grit|flat, ringing stones} runs to the horizon, with {not one living
        thing on it|a dead bush every mile|tongues of sand creeping over it}.
      terrain: [desert]
    - text: >-
        Blown sand has carved the rocks into {mushrooms|keels|honeycombs}, and heaped itself behind them in
        {orange|white|grey} drifts.
      terrain: [desert]
    - text: >-
        The ground is a crust of {salt|gypsum|dried mud}, broken into {plates that curl at the edges|knee-high
        ridges|tiles as neat as a floor}.
      terrain: [desert]
    - text: >-
        {Seashells|Stone tree trunks|Beads of dark glass} litter the sand, in a basin rimmed by {low red ledges|pale
        dunes|banks of shingle}.
      terrain: [desert]
    - text: >-
        Each {thorn bush|boulder|tuft of dead grass} sits on its own hummock of sand, ringed by the tracks of
        {beetles|mice|something that hops}.
      terrain: [desert]
    - text: >-
        Ribs of {black|rust-red|yellow} rock break through the sand, {evenly spaced as furrows|sharp as broken
        pots|bent like a dog's back}.
      terrain: [desert]
    - text: >-
        The sand lies in {ripples|smooth sheets|deep bowls}, and here and there uncovers {the bones of pack
        animals|the roots of dead trees|patches of blue clay}.
      terrain: [desert]
    - text: >-
        A long slope of {gravel|shattered slate|coarse sand} leads down into an empty basin, streaked with
        {soda|rust|the marks of old floods}.
      terrain: [desert]
    - text: >-
        {Cactus columns|Thorn trees|Spiked aloes} stand well apart on the baked ground, each with { a lizard at its
        foot|a nest in its arms|a skirt of its own dead growth}.
      terrain: [desert]
      climate: [tropical, arid]
    - text: >-
        Frost has split the bare stones into {leaves|cubes|needles}, and {old snow|grey dust|dirty ice} lies in the
        cracks.
      terrain: [desert]
      climate: [cold]
    - text: "{Grey sagebrush|Wiry broom|Dead tumbleweed} thins out into bare {shingle|sand hills|alkali flats}."
      terrain: [desert]
      climate: [temperate]
    - text: >-
        Gullies cut the land into {knife-edged ridges|flat-topped islands|a maze of blind ends}, banded {red and
        white|grey and purple|yellow and black}.
      terrain: [badlands]
    - text: >-
        Pillars of {clay|soft sandstone|packed ash} crowd together, {each capped with a boulder|leaning like
        drunks|riddled with nest holes}.
      terrain: [badlands]
    - text: >-
        Bare slopes, wrinkled like {old hide|a wet sheet|knuckles}, shed {stone bones|glittering crystals|iron-brown
        pebbles} into every runnel.
      terrain: [badlands]
    - text: >-
        The ground falls away in { a stair of ledges|sudden slots|crumbling bowls}, with {dead brush|fallen
        slabs|drifts of grit} heaped at the bottom.
      terrain: [badlands]
    - text: >-
        Old lava lies in {ropes|clinkered heaps|tilted plates}, with {lichen|a few thorns|nothing at all} growing in
        the cracks.
      terrain: [badlands]
    - text: >-
        Boulders the size of {barns|wagons|sheep} lie tumbled across {bare bedrock|mounds of blue clay|fans of red
        gravel}.
      terrain: [badlands]
    - text: >-
        Walls of {striped|pitted|scorched-looking} rock close in, until the way ahead is { a cart's width|a choice
        of three cracks|a ramp of rubble}.
      terrain: [badlands]
    - text: >-
        Flat-topped buttes stand {in a row|far apart|shoulder to shoulder}, skirted with {scree|grey mud|dead
        scrub}.
      terrain: [badlands]
    - text: >-
        Seams of {coal|white chalk|green shale} run level through every slope, above a floor {pocked with
        sinkholes|paved with cracked mud|strewn with round stones}.
      terrain: [badlands]
    - text: >-
        {Prickly pear|Thorn scrub|Bleached grass} clings to the canyon rims, and {vultures|rock lizards|wild goats}
        keep the ledges.
      terrain: [badlands]
      climate: [tropical, arid]
    - text: >-
        Frost has shattered the ridges into {blades|loose blocks|grey flakes}, and {old ice|frozen mud|crusted snow}
        plugs the gullies.
      terrain: [badlands]
      climate: [cold]
    - text: >-
        {Junipers|Twisted pines|Briars} grip the edges of raw ravines, {their roots hanging in the air|half of them
        dead|some already slid to the bottom}.
      terrain: [badlands]
      climate: [temperate]
    - text: >-
        {Round-backed|Steep, narrow|Flat-topped} hills crowd one behind another, their hollows full of {scrub|fallen
        stones|rank grass}.
      terrain: [hills]
    - text: >-
        A long ridge, {notched like a saw|smooth as a whale|crowned with bare rock}, throws out spurs covered in
        {thorn|thin turf|loose scree}.
      terrain: [hills]
    - text: >-
        The slopes are {ribbed with animal tracks|scarred by landslips|dotted with boulders}, and every crest shows
        {another just like it|a tuft of bent trees|a rim of broken stone}.
      terrain: [hills]
    - text: >-
        {White|Red|Slate-blue} rock breaks through the hillsides in {level ledges|tilted slabs|knobs like knuckles}.
      terrain: [hills]
    - text: >-
        The land rises in {one great scarp|three broad steps|a jumble of knolls}, with {wild goats|hares|hunting
        hawks} on the high ground.
      terrain: [hills]
    - text: >-
        Dry valleys {fork and fork again|run side by side|curl like fingers} between hills that are {bald on
        top|brushy on one side only|strewn with flints}.
      terrain: [hills]
    - text: >-
        Conical hills stand {in clusters|each by itself|in a ragged line}, their flanks {pitted with burrows|grooved
        by gullies|shaggy with bushes}.
      terrain: [hills]
    - text: >-
        The hills lean all one way, {gentle|grassy|brush-covered} on the near side and {sheer|crumbling|undercut} on
        the far.
      terrain: [hills]
    - text: "{Bracken|Cropped turf|Gorse} covers the hills, with {ash trees|hazels|old yews} tucked into the folds."
      terrain: [hills]
      climate: [temperate]
    - text: >-
        Steep green hills rise out of {bamboo|head-high grass|wild bananas}, slashed with {red landslips|black
        cliffs|trails of creeper}.
      terrain: [hills]
      climate: [tropical]
    - text: >-
        Tawny hills, speckled with {wild olives|thorn|grey herbs}, are split by ravines full of {white
        boulders|oleander|dry sand}.
      terrain: [hills]
      climate: [arid]
    - text: >-
        {Dwarf birch|Black spruce|Lichen} creeps halfway up the hills, and gives way to {bare rubble|streaks of old
        snow|ice-scratched rock}.
      terrain: [hills]
      climate: [cold]
    - text: >-
        Low, dark scrub rolls away to { a bare skyline|a row of stony knolls|one long ridge}, blotched with {black
        peat|pale grass|old burns}.
      terrain: [moor]
    - text: >-
        {Stacks of weathered granite|Lone grey boulders|Tilted slabs} stand about the moor like {cattle|a waiting
        crowd|dropped luggage}.
      terrain: [moor]
    - text: >-
        The peat has split into {trenches|islands|steep-sided pits}, showing {bleached tree roots|white gravel|bands
        of old ash} underneath.
      terrain: [moor]
    - text: >-
        A treeless upland {swells like a loaf|sags in the middle|climbs by slow steps}, covered in {tussocks|wiry
        heath|cushions of moss}.
      terrain: [moor]
    - text: >-
        One {thorn tree|split rock|dead pine} stands on the skyline, above miles of {brown heath|bleached
        grass|stony turf}.
      terrain: [moor]
    - text: >-
        Fire has left the heath in patches of {black twigs|grey ash|short new growth}, where {hares|plovers|ravens}
        show from far off.
      terrain: [moor]
    - text: >-
        Bare rock lies across the moor in {cracked pavements|long whalebacks|spills of rubble}, with {ferns|stunted
        bushes|small bones} in every gap.
      terrain: [moor]
    - text: >-
        The moor is {dimpled with hollows|ridged like a ploughed field|flat as a lid}, and {wild ponies|shaggy
        goats|thin deer} keep a bowshot away.
      terrain: [moor]
    - text: >-
        {Heather|Gorse|Bracken} stands thigh-deep on every side, and {grouse|curlews|snipe} burst out of it
        underfoot.
      terrain: [moor]
      climate: [temperate]
    - text: >-
        {Giant groundsels|Tree heathers|Woolly rosettes} stand about the high moor, {taller than a rider|bearded
        with lichen|wrapped in their own dead leaves}.
      terrain: [moor]
      climate: [tropical]
    - text: >-
        Brittle {thyme|broom|thorn cushions} and bare stones cover a tableland {cut by dry cracks|dusted with
        salt|scoured to the rock}.
      terrain: [moor]
      climate: [arid]
    - text: >-
        {Crowberry|Reindeer moss|Dwarf willow} mats the frozen ground between {snow patches|frost mounds|stripes of
        broken stone}.
      terrain: [moor]
      climate: [cold]
    - text: >-
        Peaks like {broken teeth|axe heads|hooded figures} wall in a valley floored with {scree|house-sized
        boulders|thin turf}.
      terrain: [mountains]
    - text: >-
        A cliff of {black|red|banded} rock rises a thousand feet, crossed by {one slanting ledge|veins of quartz|the
        scars of rockfalls}.
      terrain: [mountains]
    - text: >-
        Ridge stands behind ridge, each {sharper|barer|higher} than the last, joined by {narrow saddles|crests one
        boot wide|ramps of rubble}.
      terrain: [mountains]
    - text: >-
        Half a mountain has {slid into the valley|split from the rest|been scooped away}, baring {folded layers|raw
        yellow stone|a face as smooth as a wall}.
      terrain: [mountains]
    - text: >-
        Rock {needles|domes|towers} stand above long fans of scree, with {eagles|ravens|wild goats} about their
        ledges.
      terrain: [mountains]
    - text: >-
        The way lies along {the floor of a gorge|a shelf above a gulf|a stony trough}, under {overhanging
        crags|slopes of poised boulders|walls streaked with rust}.
      terrain: [mountains]
    - text: >-
        One great {horn|table|cone} of a mountain fills the view, its lower slopes {ribbed with gullies|dark with
        scrub|buried in its own rubble}.
      terrain: [mountains]
    - text: >-
        The rock here is {stood on end|folded like cloth|split into six-sided columns}, and climbs in {giant
        stairs|leaning fins|sheer bays} to the summits.
      terrain: [mountains]
    - text: >-
        {Pines|Larches|Rowans} straggle up to the crags, and above them hang {steep meadows|grey screes|gullies of
        old snow}.
      terrain: [mountains]
      climate: [temperate]
    - text: >-
        {Tree ferns|Bamboos|Mossy thickets} cling to the steeps, below summits {fluted like organ pipes|of bare
        black rock|as flat as altars}.
      terrain: [mountains]
      climate: [tropical]
    - text: >-
        Naked {ochre|purple|white} ranges rise straight from their own gravel, with {one juniper to a mile|dry
        chutes between them|salt streaking their feet}.
      terrain: [mountains]
      climate: [arid]
    - text: >-
        Ice {hangs in blue shelves|fills the valleys|caps every summit}, {split by crevasses|striped with
        rubble|pierced by black spires}.
      terrain: [mountains]
      climate: [cold]
