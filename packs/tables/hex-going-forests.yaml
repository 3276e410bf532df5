# The second sentence read aloud in a hex of light forest or heavy forest.
tables:
  hex-going:
    - text: >-
        Low branches {sweep off hats|pluck at the packs|whip the next in line|make riders duck}, but the ground is
        {firm|level|clear of roots|soft and silent} and the pace good.
      terrain: [light-forest]
    - text: >-
        Birds {mob a dozing owl|fall silent|scold|burst from cover} somewhere {ahead|behind you|off to the left|off
        to the right}, and then go back to feeding.
      terrain: [light-forest]
    - text: >-
        A hollow tree would yield {honey|dry tinder|a squirrel's hoard|a roosting bird} to anyone who will {climb
        for it|put an arm in|spend an hour with an axe|brave the ants}.
      terrain: [light-forest]
    - text: >-
        There are trees at just the right spacing for {hammocks|a picket line|a ridge rope|a tripwire}, and enough
        {dead thorn|fallen timber|brushwood|loose stone} to fence a camp.
      terrain: [light-forest]
    - text: >-
        Snares set in {the runs through the grass|gaps in the thickets|the forks of leaning trunks|the dust baths}
        would take {hares|ground birds|squirrels|rats}, unless a fox gets there first.
      terrain: [light-forest]
    - text: >-
        The trees look open, yet a companion is lost to sight at {fifty paces|a bowshot|the second glade|a stone's
        throw}, and {a shout|a whistle|a horn|an axe stroke} seems to come from the wrong side.
      terrain: [light-forest]
    - text: >-
        Fallen {nuts|pods|cones|twigs} {crack|roll|crunch|pop} underfoot, so that stalking is best done
        {barefoot|along the game trails|a step at a time|by someone else}.
      terrain: [light-forest]
    - text: >-
        An easy climb up {a forked tree|a leaning trunk|a dead snag|a ladder of low limbs} gives a view of {the next
        few glades|treetops and little else|game moving ahead|the way you came}.
      terrain: [light-forest]
    - text: >-
        The glades have good grazing, mixed with {a weed that bloats horses|burrs|hidden stumps|wasps' nests}, so
        the animals need {watching|short tethers|moving every hour|looking over afterwards}.
      terrain: [light-forest]
    - text: >-
        Gum oozes from the trunks, smelling of {pepper|turpentine|burnt sugar|incense}, and will {start a fire|patch
        a water skin|fix an arrowhead|never come out of a cloak}.
      terrain: [light-forest]
    - text: >-
        Deer have left {warm beds in the grass|frayed saplings|fresh droppings|a cast antler}, and a hunter who
        {sits still for an hour|circles wide|takes to a tree|leaves the party behind} should get a shot.
      terrain: [light-forest]
    - text: >-
        Patches of {briar|thorn|nettle|fallen timber} force small detours, which add up to {a mile in every five|a
        slow curve|a lost hour|an argument about the way}.
      terrain: [light-forest]
    - text: >-
        Bark peels off in sheets, fit for {roofing a shelter|kindling|scratching a map on|splinting a leg}, with
        {earwigs|grubs|flat spiders|sleeping moths} under every one.
      terrain: [light-forest]
    - text: >-
        The wood smells of {wild garlic|dry bark|old fires|crushed fern}, with now and then a whiff of
        {boar|carrion|stale honey|something's den}.
      terrain: [light-forest]
    - text: >-
        Pigs have ploughed the ground for {roots|bulbs|truffles|grubs}, and left {enough for a forager|holes to trip
        a horse|their fleas|a trail that hides your own}.
      terrain: [light-forest]
    - text: >-
        Dead limbs {creak|hang by a strip|lie balanced in the forks|drop without warning} over the best camping
        places, and the rest have {ant heaps|roots|a slope|thistles}.
      terrain: [light-forest]
    - text: >-
        Threads of {spider silk|caterpillar web|hanging lichen|sticky creeper} cross every gap at
        {face|chest|saddle|knee} height, so nothing large has passed lately.
      terrain: [light-forest]
    - text: >-
        Straight poles can be cut in minutes for {spear shafts|a drag sledge|tent frames|a ladder}, though the wood
        {warps as it dries|stains the hands|stinks when peeled|blunts a hatchet}.
      terrain: [light-forest]
    - text: >-
        A cart could be got through, by {felling a sapling here and there|going from glade to glade|sending a scout
        ahead|levering aside dead trunks}, at the cost of {a plain trail|half the day's pace|a torn cover|a good
        deal of noise}.
      terrain: [light-forest]
    - text: >-
        Something small {rustles in the litter|drops husks on you|keeps the trunk between itself and you|chatters
        overhead} at every halt, and makes off with {crusts|spoons|bootlaces|anything shiny}.
      terrain: [light-forest]
    - text: >-
        Rotten logs {burst underfoot|roll when trusted|shed their bark like soap|cave in to the thigh}, and let out
        {wasps|a reek of vinegar|clouds of spores|floods of woodlice}.
      terrain: [heavy-forest]
    - text: >-
        The only clear way is {along fallen trunks|down the boar runs|from root to root|on hands and knees}, which
        suits {nobody in armour|the dogs|the smallest of you|people better than mules}.
      terrain: [heavy-forest]
    - text: >-
        A companion {ten paces off|behind one trunk|round the next thicket|who stops for a moment} is lost entirely,
        so you keep together by {whistling|a rope|tapping on trees|counting heads}.
      terrain: [heavy-forest]
    - text: >-
        Smoke from a fire {spreads flat under the boughs|brings down spiders|creeps along the ground|never reaches
        the sky}, and the flames light up {a ring of trunks|pairs of small eyes|hanging webs|nothing past arm's
        length}.
      terrain: [heavy-forest]
    - text: >-
        There is nothing for the animals but {moss|bark|bitter evergreen|what can be lopped from above}, and they
        {gnaw their ropes|grow sullen|try the toadstools|raid the bread}.
      terrain: [heavy-forest]
    - text: >-
        Climbing for a view takes {an hour|spikes and a rope|the lightest of you|a head for heights}, and shows
        {only more treetops|a higher tree in the way|no break on any side|crows, much surprised}.
      terrain: [heavy-forest]
    - text: >-
        The hush is broken by {a falling cone|one bird with two notes|a far-off crash|the gnawing of grubs}, at
        which {everyone stops|the mules lay back their ears|hands go to hilts|someone always swears}.
      terrain: [heavy-forest]
    - text: >-
        Roots lie {in ladders|like coiled rope|just under the moss|knee-high} across the way, and {no wheel could
        pass|each step must be chosen|a horse can trap a hoof|the hindmost fall behind}.
      terrain: [heavy-forest]
    - text: >-
        A hollow trunk would sleep {two|three|four sitting up|one and a dog}, if the {bats|beetles|smell of
        bear|hornets|crumbling roof} can be put up with.
      terrain: [heavy-forest]
    - text: >-
        The mould is so deep that {a spear sinks to the grip|pegs pull straight out|a fire burns down into
        it|dropped coins are gone}, and it smells of {cellars|mushrooms|wet dog|sour wine}.
      terrain: [heavy-forest]
    - text: >-
        Thickets turn you aside so often that you come upon {your own footprints|a twig you broke|the same split
        tree|a thread from your own cloak} {within the hour|from the other side|more than once|with no idea how}.
      terrain: [heavy-forest]
    - text: >-
        Dead twigs {snap like bones|go for the eyes|rake the packs|shower down your neck}, and leave a trail of
        {white ends|torn wool|scattered bark|spilt meal} for anyone to follow.
      terrain: [heavy-forest]
    - text: >-
        A forager finds {shelf fungus|fern roots|snails|last year's nuts} in quantity, but they need {long boiling|a
        knowing eye|a strong stomach|more salt than you carry}.
      terrain: [heavy-forest]
    - text: >-
        There is no room to {swing an axe|draw a longbow|turn a mule|carry a spear upright}, and a clearing big
        enough for {a tent|a fire|everyone to lie down|a fair fight} takes an hour to find.
      terrain: [heavy-forest]
    - text: >-
        Trunks are marked {well above your head|at knee height|on one side only|every hundred paces} by
        {claws|tusks|antlers|rubbing hides}, and the sap is {still running|long dry|thick with flies|matted with
        hair}.
      terrain: [heavy-forest]
    - text: >-
        Moss {muffles every step|comes off the rocks in sheets|bridges deep holes|holds each footprint}, and grows
        on {every side of the trees alike|the thinnest twigs|old bones|anything that has stopped moving}.
      terrain: [heavy-forest]
    - text: >-
        Getting past each fallen tree means {unloading the animals|a crawl beneath it|a long cast to one
        side|cutting steps}, and there is one every {fifty paces|bowshot|few minutes|time you find your stride}.
      terrain: [heavy-forest]
    - text: >-
        Hands come away from the bark {black|sticky with resin|green|itching}, and soon the same goes for {the
        food|every face|the bowstrings|the bedding}.
      terrain: [heavy-forest]
    - text: >-
        Something {heavy|quick|short of breath|with a dragging step} moves in the undergrowth, and turns out to be
        {a hunting weasel|a ground bird|a rooting pig|your own rearguard}.
      terrain: [heavy-forest]
    - text: >-
        Food must be {hung from a high limb|slept on|shut in a pot|guarded in turns}, or it goes to {mice|bears|wild
        pigs|long, bold weasels}.
      terrain: [heavy-forest]
