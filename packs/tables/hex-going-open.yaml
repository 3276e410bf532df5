# The second sentence read aloud (sound, smell, footing, forage, camping) in open, dry or high country.
tables:
  hex-going:
    - text: >-
        The going is {firm and quick|lumpy with old hoofprints|springy}, but {burrows wait for a horse's leg|barbed
        seeds work into every sock|hidden stones turn the ankle}.
      terrain: [plains]
    - text: >-
        There is nothing to burn but {dried dung|twisted grass|dead thistles}, and a fire would be seen for miles.
      terrain: [plains]
    - text: "The air smells of {crushed herbs|old burning|cattle|dry earth}, and sound carries a long way."
      terrain: [plains]
    - text: >-
        A forager can {dig wild onions|snare hares|rob ground nests|find starchy roots} here, given {an
        hour|patience|a sharp eye}.
      terrain: [plains]
    - text: >-
        The only cover for a camp is {a shallow dip|a patch of thorn|a trampled wallow}, and {mice|ants|biting
        flies} have found it first.
      terrain: [plains]
    - text: >-
        {Stalks hiss against your legs|Small birds pipe alarms ahead of you|Something whistles from a burrow} at
        every step.
      terrain: [plains]
    - text: >-
        Your trail stays {pressed in the grass|printed in the soft soil|marked by circling birds} long after you
        have passed.
      terrain: [plains]
    - text: >-
        Tent pegs {go in like nails into cheese|strike stone at a finger's depth|need a mallet}, and the grazing is
        {rich|thin|sour}.
      terrain: [plains]
    - text: "An ear to the ground picks up {far-off hooves|the scrape of burrowers|nothing but your own pulse}."
      terrain: [plains]
    - text: >-
        {Burrs|Ticks|Sharp grass seeds} collect on {the animals|every hem|the blankets} and take an hour to pick
        off.
      terrain: [plains]
    - text: >-
        The air smells of {dung|woodsmoke|turned earth|rotting straw}, and somewhere {a dog is barking|a gate is
        banging|a cow wants milking}.
      terrain: [farmland]
    - text: "You must {climb a fence|jump a ditch|skirt a planted field} every few hundred paces."
      terrain: [farmland]
    - text: >-
        There is food all round, {roots in clamps|hens laying astray|grain in bins}, and all of it is somebody's.
      terrain: [farmland]
    - text: >-
        {A haystack|An empty fold|The lee of a wall} would make a bed, if {the dogs allow|you are gone early|you
        can bear the fleas}.
      terrain: [farmland]
    - text: "Ploughed soil {clogs your boots|takes a clear print|hides sharp flints}, so the field edges are quicker."
      terrain: [farmland]
    - text: "{Bird-scarers clack|Goat bells clank|Geese raise the alarm} from one field to the next as you pass."
      terrain: [farmland]
    - text: "Every stick of firewood has been {gathered already|stacked and counted|woven into a fence}."
      terrain: [farmland]
    - text: "The field margins offer {wild greens|rabbits|snails|gleanings} to anyone not too proud."
      terrain: [farmland]
    - text: "{Snares|Forgotten harrows|Tethering stakes} lie in the long grass, so it pays to watch your feet."
      terrain: [farmland]
    - text: >-
        Gates are tied with {elaborate knots|charms against theft|bits of old harness}, and {bullocks|goats|pigs}
        wait to slip through behind you.
      terrain: [farmland]
    - text: >-
        The surface {bears you for ten steps and then breaks|slides back at each stride|is hard as a threshing
        floor}, and grit gets into {the bread|every buckle|your teeth}.
      terrain: [desert]
    - text: "It is so quiet that you hear {your own blood|each strap creak|grains of sand rolling}."
      terrain: [desert]
    - text: >-
        There is no fuel but {dead roots|old dung|what you carry}, and no grazing {at all|but thorn|worth the name}.
      terrain: [desert]
    - text: >-
        The sand {booms|squeaks|hisses} underfoot, and {fills your tracks within the hour|keeps every print for
        weeks}.
      terrain: [desert]
    - text: >-
        The air {cracks your lips|tastes of salt|smells of flint}, and {leather stiffens|bread turns to stone|wooden
        hafts work loose} in a day.
      terrain: [desert]
    - text: "Turning stones yields {beetles|a lizard or two|withered bulbs}, which is all the food there is."
      terrain: [desert]
    - text: "Pegs will not hold, so a tent must be {weighted with stones|tied to the baggage|dug into a hollow}."
      terrain: [desert]
    - text: >-
        Distances deceive: what seems {a hill|a tower|a crouching figure} turns out to be {a stone|a dead bush|an
        old skull} close by.
      terrain: [desert]
    - text: "{Sharp stones|Salt crusts|Buried thorns} lame any animal that is not {shod|led with care|rested often}."
      terrain: [desert]
    - text: "Bedding needs shaking out, for {spiders|small snakes|stinging beetles} seek the warmth of sleepers."
      terrain: [desert]
    - text: >-
        The slopes {crumble like stale cake|roll with pebbles|ring hollow}, and every climb needs {both hands|a
        rope|three tries}.
      terrain: [badlands]
    - text: >-
        Each sound comes back {twice|from the wrong side|as a whisper}, and {pebbles trickle down|birds clatter
        off|something scuttles} after it.
      terrain: [badlands]
    - text: >-
        The gully floors make easy walking, but {stranded driftwood|a line of dried mud|a wedged carcass} overhead
        shows how high they flood.
      terrain: [badlands]
    - text: >-
        The air smells of {sulphur|wet clay|struck flint}, and the dust dyes everyone {red|grey|yellow} to the
        thigh.
      terrain: [badlands]
    - text: >-
        Overhangs offer shelter, floored with {bat dung|soft dust|old bones} and {easy to defend|blind on both
        sides|roofed with loose blocks}.
      terrain: [badlands]
    - text: "One way in three ends at {a drop|a blank wall|a choke of boulders} and has to be retraced."
      terrain: [badlands]
    - text: >-
        A forager finds {pigeon eggs|bitter roots|a thin rabbit} at best, and {dead thorn|soft coal|dry roots} for
        the fire.
      terrain: [badlands]
    - text: >-
        The rock {shreds boot soles|comes away in the hand|powders at a touch}, and mules {must be led|balk at every
        ledge|do better than horses}.
      terrain: [badlands]
    - text: "The only level places to sleep are {on the exposed tops|in the flood beds|ledges a yard wide}."
      terrain: [badlands]
    - text: >-
        Cracks in the ground {breathe cold air|swallow dropped things|hum faintly}, and some are {hidden by
        crust|too wide to jump|full of roosting bats}.
      terrain: [badlands]
    - text: >-
        The {ridges|valley floors|animal tracks} give the best going, though they {wander|double the distance|end
        without warning}.
      terrain: [hills]
    - text: >-
        Every crest shows you against the sky to {whatever is below|the next three hills|the hawks and anything else
        that watches}.
      terrain: [hills]
    - { text: "{Loose stones|Slick grass|Burrows} make the descents worse than the climbs.", terrain: [hills] }
    - text: >-
        The slopes smell of {wild herbs|goat|bruised leaves}, and {a bird's alarm|a rolling stone|a cough} carries
        across the valley.
      terrain: [hills]
    - text: >-
        There are snug hollows to camp in, with {dead brush for a fire|a rock at your back|grazing close by} but {no
        view|one way out|a tilt that rolls sleepers together}.
      terrain: [hills]
    - text: >-
        A sling would bring down {partridges|rabbits|rock doves} here, and {wild garlic|bitter greens|thyme} would
        season them.
      terrain: [hills]
    - text: >-
        The ground {drums hollow|is thin over rock|slumps in steps} underfoot, and {carts must be roped|packs work
        loose|calves ache by the second climb}.
      terrain: [hills]
    - text: >-
        Voices {carry from one top to the next|die in the hollows|echo off the scarps}, so a party soon loses touch.
      terrain: [hills]
    - text: >-
        {Thorn scrub|Fallen rock|Rank growth} blocks the bottoms and forces you {up and over|along the slant|into
        single file}.
      terrain: [hills]
    - text: >-
        The {flints|slates|round cobbles} lying everywhere would make {a low wall|a hearth|a marker cairn} in
        minutes.
      terrain: [hills]
    - text: >-
        The ground is {springy|tussocky|ridged with roots}, and the {greenest|smoothest|reddest} patches will not
        bear your weight.
      terrain: [moor]
    - text: >-
        {Dry peat|Dead heath|Old root wood} makes a fire that {smoulders for hours|smokes badly|is gone in minutes}.
      terrain: [moor]
    - text: "One bird {pipes|croaks|wails} {ahead of you|behind you|out of sight} for mile after mile."
      terrain: [moor]
    - text: "Wiry stems {drag at your shins|untie your laces|hide ankle-deep holes}, and every mile feels like two."
      terrain: [moor]
    - text: "The air smells of {peat|bruised myrtle|old smoke}, and the water skins soon taste of it."
      terrain: [moor]
    - text: >-
        Cut heath makes a good bed, apart from the {ticks|adders|spiders}, but the only shelter is {a boulder|a
        peat bank|each other}.
      terrain: [moor]
    - { text: "There are {hares|moor fowl|shrivelled berries} for the pot, and little else.", terrain: [moor] }
    - text: >-
        Sheep-wide trails {lead off confidently and vanish|cross and recross|run in knee-deep grooves} through the
        scrub.
      terrain: [moor]
    - text: >-
        Each rise looks like the last, and {a dropped glove|a sitting companion|a tethered pony} is lost to sight
        in twenty paces.
      terrain: [moor]
    - text: >-
        Something {gurgles|ticks|sighs} under the turf, which {quakes|sinks a little|sounds hollow} where you stand.
      terrain: [moor]
    - text: >-
        The air is thin enough to {bring on headaches|slow the cooking pot|stop all talk}, and you rest every
        hundred steps.
      terrain: [mountains]
    - text: >-
        Stones {clatter down|whirr past|crack like whips} from above, {loosened by goats|for no reason you can
        see|whenever anyone shouts}.
      terrain: [mountains]
    - text: >-
        Scree {gives back one step in two|shifts in whole sheets|cuts boots to ribbons}, and animals must be
        {led|unloaded|blindfolded} at the worst places.
      terrain: [mountains]
    - text: >-
        A camp here means {a ledge and a rope|a hole among boulders|an hour of shifting stones}, with {no fuel|only
        roots to burn|nothing for the animals}.
      terrain: [mountains]
    - text: >-
        A shout returns {five times|after a long wait|in a deeper voice}, and tells the whole valley where you are.
      terrain: [mountains]
    - text: >-
        The rock is {sound and rough|rotten|polished smooth}, and {takes a spike well|smells of flint when
        struck|skins the knuckles}.
      terrain: [mountains]
    - text: >-
        {Wild sheep|Marmots|Fat rock birds} would feed you, if you could {get within bowshot|reach where they
        fall|spare half a day}.
      terrain: [mountains]
    - text: >-
        Each summit proves to be {a shoulder of the next|cut off by a cleft|a heap of loose blocks}, and an hour's
        climb gains {a bowshot|very little|only a view}.
      terrain: [mountains]
    - text: >-
        Goat tracks offer a way across the faces, {two hands wide|slippery with droppings|with gaps that a goat can
        jump}.
      terrain: [mountains]
    - text: "Boulders {rock|boom|grind} underfoot, over gaps that would swallow {a leg|a pack|a child}."
      terrain: [mountains]
