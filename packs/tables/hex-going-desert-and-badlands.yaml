# The second sentence read aloud in a hex of desert or badlands.
tables:
  hex-going:
    - text: >-
        Firm going lies along {the dune crests|the gravel strips|the darker patches|the edges of the pans}, and a
        step to either side sinks you to the {ankle|shin|knee|thigh}.
      terrain: [desert]
    - text: >-
        Fine dust works into {locks and hinges|the flour|scabbards|every seam}, and turns {hair to felt|spit to
        mud|everyone the same colour|a sore into an ulcer}.
      terrain: [desert]
    - text: >-
        The animals smell out {a buried root|a patch of salt|one dry tuft|old dung} from far off, and {fight over
        it|drag their leaders to it|will not be moved on|paw a pit to reach it}.
      terrain: [desert]
    - text: >-
        Nothing rots here, and {a dead lizard|a cast feather|a heap of droppings|a strip of hide} by your foot may
        be {a week|a year|ten years|a century} old.
      terrain: [desert]
    - text: >-
        You steer by {a notch in the skyline|the grain of the ripples|a far black rock|stones set up behind you},
        which {never seems to change|is lost in every dip|takes constant checking|two of you read differently}.
      terrain: [desert]
    - text: >-
        A sleeper needs {a trench scraped in the grit|a wall of packs|a cloth over the face|a patch cleared of
        stones}, and wakes with {sand in both ears|a beetle for company|split lips|small tracks all round}.
      terrain: [desert]
    - text: >-
        The crust {crunches like eggshell|rings like a pot|breaks in sharp plates|squeaks}, so that {no one can come
        up unheard|the animals go gingerly|boots wear through in days|talk is hardly worth it}.
      terrain: [desert]
    - text: >-
        A thread-thin stalk marks {a swollen root|a bitter gourd|a cluster of bulbs|a nest of honey ants}, to be had
        for {an arm's length of digging|an hour's work|skinned knuckles|more sweat than it repays}.
      terrain: [desert]
    - text: >-
        Tracks here {last for years|blur in minutes|show from a mile off|vanish on the stony stretches}, which is
        worth knowing if you {are followed|mean to come back|lose a companion|have a mule stray}.
      terrain: [desert]
    - text: >-
        Flies appear from nowhere to drink at {your eyes|the stoppers of the skins|every scratch|the animals'
        nostrils}, and {ride along for miles|will not be waved off|have to be wiped away|settle three deep}.
      terrain: [desert]
    - text: >-
        Wheels {sink to the hub|shed their rims|jolt to pieces|need boards laid for them}, and loads go better {on a
        sledge|on camels|on your backs|left behind}.
      terrain: [desert]
    - text: >-
        A fire of {dead twigs|dug-up roots|dry droppings|brittle scrub} takes an hour to gather, and lasts long
        enough to {boil one pot|scorch a flat loaf|be seen for leagues|draw every moth alive}.
      terrain: [desert]
    - text: >-
        The dry air {shrinks the casks|cracks shield leather|makes noses bleed|draws sparks from wool}, and talk
        turns again and again to {beer|melons|baths|who drank last}.
      terrain: [desert]
    - text: >-
        Under every third stone is {a scorpion|a pale spider|a coiled snake|a knot of beetles}, so you learn to
        {kick before lifting|sit on your pack|wear gloves|tap out your boots}.
      terrain: [desert]
    - text: >-
        The stillness lets you hear {a cough|a clinking bit|a stone splitting|a fox digging} from {half a mile|the
        far end of the file|beyond the next rise|so far off that you see nothing}.
      terrain: [desert]
    - text: >-
        Each slope of loose sand must be {taken at a slant|climbed on all fours|trodden into steps|rushed}, and the
        far side {drops like a roof|swallows the legs|slides with a groan|shows another}.
      terrain: [desert]
    - text: >-
        Bitter dust {stings the eyes|whitens the lips|burns in every cut|sours the bread}, and the only remedy is {a
        wrapped face|mutton fat|walking well apart|water you cannot spare}.
      terrain: [desert]
    - text: >-
        The stones are {too sharp to kneel on|just too big to ignore|set like teeth|loose as marbles}, and the
        animals' feet need {binding in hide|picking out hourly|greasing|a rest at every patch of sand}.
      terrain: [desert]
    - text: >-
        With nothing to give a scale, {an hour's march|a morning's effort|a mile|a long stage} seems to gain no
        ground, and the file {straggles|falls silent|starts counting steps|bends without noticing}.
      terrain: [desert]
    - text: >-
        Small burrows promise a meal of {jumping mice|fat-tailed lizards|sand snakes|grubs}, but {each has five
        exits|the sand runs back as you dig|some hold stinging things|it takes a dozen to feed one}.
      terrain: [desert]
    - text: >-
        The clay wears a crust like {eggshell|burnt sugar|dry porridge|old plaster}, over {powder|grease-slick
        mud|hollow pipes|rolling grit} that takes your feet from under you.
      terrain: [badlands]
    - text: >-
        Each ridge must be {straddled|crawled|crossed singly|cut with steps}, and the way down is usually {on your
        seat|by rope|the way you came|quicker than you meant}.
      terrain: [badlands]
    - text: >-
        The ravines all look alike, so you mark the turnings with {stacked stones|scratched arrows|rags|daubs of
        coloured clay}, and {soon meet one again|run short|hope nothing moves them|still dispute them}.
      terrain: [badlands]
    - text: >-
        A spike driven into this rock {pulls out by hand|splits off a slab|holds for one climber|sinks as if into
        cheese}, so ropes are better tied to {a boulder|a buried pack|a mule|two stout companions}.
      terrain: [badlands]
    - text: >-
        Whatever seeps from the banks is {white as milk|red with rust|slick as soap|bitter with salts}, and {gripes
        the stomach|takes the hair off a hide|offends the mules|leaves a crust on the cup}.
      terrain: [badlands]
    - text: >-
        A camp in a blind gully can be {held by one sentry|hidden completely|closed with a rope|warmed by a tiny
        fire}, but {has no back door|lies under loose rock|is open to anyone above|would flood in minutes}.
      terrain: [badlands]
    - text: >-
        Grit {trickles|rattles|hisses|spills} down the walls {ahead of you|after you pass|whenever you speak|at
        every halt}, and keeps all eyes on the rim.
      terrain: [badlands]
    - text: >-
        A place a bowshot away takes {an hour|three climbs|a mile of walking|half the rope} to reach, because of {a
        hidden slot|an undercut ledge|a dry waterfall|a slope too rotten to stand on}.
      terrain: [badlands]
    - text: >-
        The only game is {rock rats|cliff doves|lizards|a stringy hare}, and whatever you hit {falls into a
        crack|lodges on a ledge|costs you the arrow|is taken by a hawk}.
      terrain: [badlands]
    - text: >-
        Holes open in the gully floors, {as wide as a barrel|deeper than a spear|lidded with dried mud|joined
        underground}, and {a dropped stone rattles a long way|the animals smell them first|the leader goes
        roped|each breathes a smell of clay}.
      terrain: [badlands]
    - text: >-
        The narrows are so tight that {packs must be passed overhead|shields scrape both walls|a mule cannot
        turn|you go sideways}, and they smell of {bats|old floods|fox|bad eggs}.
      terrain: [badlands]
    - text: >-
        Flakes of {shale|flint|ironstone|baked clay} {clink|slither|snap|chime} under every step, and {slice through
        soles|betray anyone moving|work into the hooves|make poor bedding}.
      terrain: [badlands]
    - text: >-
        Flood wrack provides {bleached sticks|whole dead bushes|splintered roots|mats of dry stalk} for the fire,
        once you have {climbed to it|evicted the snakes|knocked off the mud|levered it free}.
      terrain: [badlands]
    - text: >-
        From the rims you can see {the way but not reach it|miles of the same|every gully but the one you need|your
        own tracks below}, and from the floors only {a strip of sky|the next bend|walls|what is about to fall}.
      terrain: [badlands]
    - text: >-
        The dust is {as fine as flour|sharp as ground glass|greasy|salty}, and {clogs the nostrils|hangs behind you
        in a plume|takes a perfect print|scours armour bright}.
      terrain: [badlands]
    - text: >-
        A whisper runs {along the curved walls|round two bends|up to the rim|into the next ravine}, while a shout
        {brings down pebbles|goes nowhere|returns as several|empties the cliffs of birds}.
      terrain: [badlands]
    - text: >-
        Ledges that start {a cart wide|level and sound|as broad as a bed|with goat droppings on them} dwindle to {a
        toehold|a slope of grit|nothing|a gap and a guess} round the corner.
      terrain: [badlands]
    - text: >-
        The animals have to be {lowered on ropes|pushed from behind|unloaded|coaxed with food} at every {dry
        fall|rock step|slide|squeeze}, and remember it at the next.
      terrain: [badlands]
    - text: >-
        The little that grows is {all spines|rank with sulphur|poison to horses|rooted out of reach}, so fodder must
        be {carried|rationed|cut from the rims|picked over by hand}.
      terrain: [badlands]
    - text: >-
        Pebbles of {agate|rusty iron|clear crystal|fool's gold} catch the eye in every runnel, and {slow the
        greedy|prove worthless|weigh down pockets|make good sling shot}.
      terrain: [badlands]
