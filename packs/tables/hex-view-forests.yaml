# The first sentence read aloud in a hex of light forest or heavy forest.
tables:
  hex-view:
    - text: >-
        Slender trees grow {in pairs|in rings round old stumps|in drifts|from shared roots}, with {fern|fine
        grass|low thorn|bare gravel|creeping herbs} between them.
      terrain: [light-forest]
    - text: >-
        The wood opens on a long {glade|strip of heath|bed of stones|bank of weeds}, where {deer|wild
        pigs|hares|ground birds} are {feeding|already running|resting|slow to take fright}.
      terrain: [light-forest]
    - text: >-
        Broad-crowned trees stand {a stone's throw apart|just touching|on low mounds|in crooked avenues}, each above
        a circle of {bare earth|fallen husks|its own seedlings|trampled dung}.
      terrain: [light-forest]
    - text: >-
        An old fire has left the trunks {black to head height|hollow at the foot|scarred on one side|bare of low
        branches}, and {saplings|tall weeds|briars|soft grasses} have sprung up between.
      terrain: [light-forest]
    - text: >-
        Half the trees are {dead on their feet|snapped at the waist|lying flat|leaning on their neighbours}, and the
        gaps are filling with {thorn|fern|whippy shoots|coarse grass|creeper}.
      terrain: [light-forest]
    - text: >-
        Thickets {as round as haystacks|as long as barns|no higher than a rider|too dense to enter} dot an open wood
        of {tall, straight|gnarled|forked grey|drooping} trees.
      terrain: [light-forest]
    - text: >-
        The trees climb {a gentle slope|a stair of ledges|a gravel bank|a run of hummocks}, growing {shorter|more
        crooked|further apart|thornier} as they go.
      terrain: [light-forest]
    - text: >-
        Bark hangs from the trees in {long ribbons|papery curls|thick plates|stringy mats}, baring wood that is
        {white|rust-red|scribbled by grubs|scored by claws|beaded with gum}.
      terrain: [light-forest]
    - text: >-
        One huge {dead|hollow|many-trunked|flat-topped} tree stands over a wood of {thin poles|low scrub|its own
        offspring|stunted, mossy thorns}.
      terrain: [light-forest]
    - text: >-
        Slabs of {grey|red|white|black} rock floor the wood, and the trees {spring from the cracks|grip them with
        bare roots|have heaved them on edge|keep to the pockets of soil}.
      terrain: [light-forest]
    - text: >-
        The wood is {thin|low|heavily browsed|full of gaps}, and its branches carry {balls of mistletoe|great stick
        nests|tents of old web|tufts of lichen|swollen galls}.
      terrain: [light-forest]
    - text: >-
        Strips of woodland alternate with strips of {tussock|bare sand|low heath|broken stone}, each about {a
        bowshot|twenty paces|a furlong|a spear's cast} across.
      terrain: [light-forest]
    - text: >-
        Beasts have {bent down the saplings|gnawed the bark|dug round the roots|beaten out dust baths} all through
        this open wood, and left {hair on every snag|heaps of droppings|a maze of trails|one of their number dead}.
      terrain: [light-forest]
    - text: >-
        Low, spreading trees {rest their limbs on the ground|twist like rope|fork at every yard|lean away from each
        other}, over a floor of {moss|dry pods|short turf|pebbles|brittle twigs}.
      terrain: [light-forest]
    - text: >-
        Tall trunks rise bare for {twenty|forty|sixty} feet out of {a sea of fern|waist-high scrub|matted grass|their
        own cast bark}, with {wide gaps|open sky|room for a wagon} between them.
      terrain: [light-forest]
    - text: >-
        The wood is dimpled with {root pits|sandy hollows|old wallows|stony dells}, each {ringed by saplings|bridged
        by a fallen trunk|drifted with leaves|screened by bushes}.
      terrain: [light-forest]
    - text: >-
        Two kinds of tree share the ground, the {pale|tall|smooth|straight} ones keeping to {the rises|the rocks|the
        glade edges|tight clumps} and the {dark|squat|thorny|shaggy} ones taking the rest.
      terrain: [light-forest]
    - text: >-
        Young trees {as thin as spears|no taller than a rider|all of one age|with bitten tops} are invading {an old
        meadow|a burnt heath|a field of boulders|a stretch of bare gravel}.
      terrain: [light-forest]
    - text: >-
        Fallen boughs lie {bleaching|crumbling|in tangled heaps|sunk in grass} beneath trees that are {dying from
        the top|sprouting from the base|mostly hollow|too wide for three to span}.
      terrain: [light-forest]
    - text: >-
        Under the boughs you can see across {rooted-up turf|knee-high seedlings|a spread of fern|drifts of husks} to
        {a bank of red earth|a wall of thicket|a tumble of rocks|a tree split in three}.
      terrain: [light-forest]
    - text: >-
        The trunks are {furred with moss|plated like armour|fluted like pillars|knotted with burrs}, and stand so
        close that {their roots are plaited|a laden mule could not pass|dead ones cannot fall|their bark has rubbed
        raw}.
      terrain: [heavy-forest]
    - text: >-
        A giant tree lies fallen across the way, {higher than a wall|hollow from end to end|soft with rot|snapped in
        three}, with {a row of saplings|shelves of fungus|a hedge of fern|claw marks} along its back.
      terrain: [heavy-forest]
    - text: >-
        Under the great trees grows a second forest of {evergreen shrubs|starved saplings|thorn|giant ferns}, and
        under that lies {black mould|a lattice of dead poles|moss-covered rubble|a mat of creepers}.
      terrain: [heavy-forest]
    - text: >-
        The roots of toppled trees stand up in the forest like {cartwheels|shields|broken gates|house ends}, each
        over a pit of {yellow clay|stones|dead leaves|old bones|pale seedlings}.
      terrain: [heavy-forest]
    - text: >-
        Boulders {as big as cottages|split by roots|muffled in moss|piled three high} lie wedged among {black
        trunks|leaning trees|thickets of dark scrub|heaps of fallen timber}.
      terrain: [heavy-forest]
    - text: >-
        The canopy is so tight that little grows below but {white fungi|threads of creeper|a skin of moss|leafless,
        waxy stalks}, on ground {ribbed with roots|deep in husks|as bare as a cellar|spiked with dead twigs}.
      terrain: [heavy-forest]
    - text: >-
        Dead lower branches {interlock|bristle|droop to the ground|jut like pikes} on every side, draped with {grey
        lichen|dusty webs|strips of bark|litter from above}.
      terrain: [heavy-forest]
    - text: >-
        The forest floor sinks into {a steep-sided bowl|a long trough|a chain of pits|a narrow cleft}, roofed by
        {fallen trunks|meeting boughs|a net of creeper|trees that lean from both sides}.
      terrain: [heavy-forest]
    - text: >-
        Many an old tree is {hollow enough to sleep in|split to the root|swollen with cankers|broken at the crown},
        and hemmed in by {its own suckers|thorn|shed limbs|younger rivals}.
      terrain: [heavy-forest]
    - text: >-
        Creepers {as thick as an arm|covered in hooks|long dead|with hairy stems} lash the trees together into {one
        mass|walls and passages|sagging arches|great lopsided bundles}.
      terrain: [heavy-forest]
    - text: >-
        One gap breaks the forest roof, where {a great tree has toppled|lightning has struck|a ledge of rock comes
        through|three trees have died together}, and it is crammed with {brambles|nettles|racing saplings|head-high
        fern}.
      terrain: [heavy-forest]
    - text: >-
        The trees stand on {stilts of root|mounds of their own litter|the rotted trunks of their parents|a slope of
        broken rock}, with {black holes|fox runs|pale toadstools|drifts of bark} beneath them.
      terrain: [heavy-forest]
    - text: >-
        Ranks of {grey|red|black|green-stained} trunks recede on all sides, so alike that {a snapped bough|a smear
        of resin|a patch of fungus|a single crooked one} counts as a landmark.
      terrain: [heavy-forest]
    - text: >-
        Great limbs {arch from tree to tree|cross and fuse|run level for thirty feet|hang half broken} overhead,
        carrying {ferns|whole young trees|ragged nests|cushions of moss}.
      terrain: [heavy-forest]
    - text: >-
        A belt of {dead, barkless trees|close-packed poles|thorn thicket|shattered timber} cuts through the older
        forest, {a bowshot deep|too long to go round|tunnelled by pigs|grey with lichen}.
      terrain: [heavy-forest]
    - text: >-
        Huge trunks crowd on every side, {streaked|crusted|blackened|beaded} with resin in which
        {flies|feathers|tufts of fur|beetles} are stuck fast.
      terrain: [heavy-forest]
    - text: >-
        Fungus climbs the crowded trees in {orange shelves|white frills|black knobs|grey fans}, and the sickest
        trunks have {burst open|dropped their crowns|shed their bark|slumped into red powder}.
      terrain: [heavy-forest]
    - text: >-
        A ridge of {mossy rock|tangled roots|rotten logs|bare clay} gives a short view over {unbroken treetops|a
        gulf of dark boughs|dead spires among the living|thicket upon thicket} before the forest shuts again.
      terrain: [heavy-forest]
    - text: >-
        The undergrowth stands {chest-high|higher than a rider|in solid banks|in dense islands} between massive
        trunks, and has been {tunnelled|flattened|torn up|browsed back} in places by {boar|deer|a bear|something
        wider than a cart}.
      terrain: [heavy-forest]
    - text: >-
        Trees of great girth {lean together|spiral as they rise|fork into a dozen stems|bulge over the rocks},
        leaving only {slots|crawlways|crooked aisles|room-sized pockets} between them.
      terrain: [heavy-forest]
