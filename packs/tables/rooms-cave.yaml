# Dungeon rooms in a cave.
tables:
  entrance-cave:
    - name: "Breathing Mouth"
      text: "The cave **breathes** out for a minute and in for a minute, smelling of {wet stone|musk|old smoke}."
      detail: "Unshielded flames blow out on 2-in-6."
    - name: "Old Hearth"
      text: >-
        Soot blackens the roof above a ring of **stones**, where someone has left {firewood|a cooking pot|bedrolls}.
      detail: "The last campers never came back."
      secret: >-
        Under a hearthstone are {three|four|six} names on a scrap of cloth, and {{2d6} gp} "for whoever buries us".
      shows: [fire]
    - name: "Bone Slope"
      text: >-
        A ramp of **bones** and rubble slides down into the dark, with {a rope|a chain|a knotted hide} for a handhold.
      secret: "The spike that holds the line is loose, and pulls out under the second climber ({1d6 damage})."
      shows: [rubble]
    - name: "Low Crawl"
      text: "The roof drops to **two feet**, polished by {bellies|water|something scaly}."
      detail: "Packs must be pushed ahead."
    - name: "Hand Wall"
      text: "**Handprints** in {red|white|black} cover the rock, all with the fingers pointing out."
      secret: "One hand has six fingers. It marks a crack that hides {1d4+1} torches and a flint knife."
    - name: "Drip Curtain"
      text: "A sheet of **drips** falls across the way, and has turned {a hat|a basket|a dead bird} to stone."
      detail: "Uncovered torches go out."
      shows: [water]
    - name: "Offering Ledge"
      text: "Bowls of **{meat|milk|blood}**, some fresh and some long dry, stand in a row just inside the cave."
      secret: "Those who leave food get +1 on their first reaction roll within."
      shows: [altar]
    - name: "Wedged Boulder"
      text: "A huge **boulder** hangs jammed overhead, held by one bowed prop of {timber|lashed spears|bone}."
      secret: "A hard blow knocks out the prop, and the boulder shuts the way behind. Digging past takes six hours."
      shows: [rubble]
  room-cave:
    - name: "Stone Organ"
      text: "**Stalactites** hang in a long row, and {three|four|five} are worn bright."
      detail: "They ring when tapped."
      secret: >-
        Striking the bright ones from longest to shortest shakes down a bundle that holds {a valuable} ({{2d4x10} gp}).
        Any playing calls for a wandering check.
      shows: [pillars]
    - name: "Mirror Pool"
      text: >-
        A clear **pool** lies perfectly still. Coins and {bones|buckles|white pebbles} show sharp and close on the
        bottom.
      secret: >-
        The water is {twenty|thirty} feet deep, and numbing: {save vs paralysis} each round or sink. There are {{3d6}
        gp} in the silt.
      shows: [water]
    - name: "Painted Hunt"
      text: "Ochre **hunters** chase {bison|elk|giant birds} round the wall, and in the last scene run the other way."
      secret: "The last scene hides a crack, stopped with clay, that holds a flint spearhead +1."
    - name: "Glow Roof"
      text: "Threads of **{blue|green|amber} light** hang from the roof, bright enough to read by."
      detail: "They go dark at any loud noise."
      secret: "A jarful of the threads gives candlelight for {1d4+1} days."
    - name: "Guano Floor"
      text: >-
        **Droppings** lie knee-deep, and the air stings the eyes. {A helmet|A pack strap|A hand} sticks out of the
        middle.
      secret: >-
        A naked flame in the middle sets off the fumes for {2d6 damage} ({save vs breath} for half). A body lies there
        with {{2d6x5} gp}.
    - name: "The Squeeze"
      text: "The walls close to a **slot**, beside a heap of {mail|breastplates|helms and shields}, red with rust."
      detail: "Nobody in metal armour can pass, and those who went ahead left theirs behind."
    - name: "Crystal Pocket"
      text: "**Crystals** as long as swords jut from every side, {milky|smoky|violet} and very sharp."
      secret: >-
        A turn's careful work frees one worth {{1d4x25} gp}. Running or fighting here costs {1d4 damage} a round.
    - name: "Stone Crust"
      text: "A smooth **crust** of stone spans the chamber from wall to wall."
      detail: "It {sounds hollow|booms like a drum|gives a different note at each step}."
      secret: >-
        The crust bears one unarmoured person. More weight breaks it, for a fall of twenty feet ({2d6 damage}). The
        edges are solid.
      shows: [trap]
    - name: "Mushroom Beds"
      text: >-
        **Mushrooms** grow in rows too straight for nature, {white|purple|spotted} on the left and grey on the right.
      secret: >-
        The grey are a day's food each. The others bring an hour of {screaming visions|blindness|helpless retching}
        ({save vs poison}).
    - name: "Flood Line"
      text: "**Sticks** and foam are stuck to the roof, and the floor is {rippled sand|scoured bare|still wet}."
      secret: >-
        The chamber floods every {1d4+2} hours for one turn. A gurgle and a cold wind give three rounds' warning.
    - name: "Stone Sleeper"
      text: "A seated **body** has been glazed over by dripping stone, with {a lamp|a sword|a box} in its lap."
      secret: "Two turns of noisy chipping free the body, which wears a ring worth {{2d4x10} gp}."
      tone: [heroic, eerie, grim]
      shows: [statue]
    - name: "Littered Hollow"
      text: "The floor dips, and the hollow is littered with dead **{moths|mice|beetles}**."
      secret: >-
        Flames shrink and die at waist height. Anyone who stoops or is short must {save vs poison} or faint until
        dragged clear.
    - name: "Whisper Gallery"
      text: "**Sounds** come clearly out of a hole the size of {a fist|a coin|a plate}."
      detail: "They are from elsewhere in the caves."
      secret: "A turn's listening tells what is in the nearest occupied room. The hole works both ways."
    - name: "Mud Wallow"
      text: "Warm **mud** plops in a basin, ringed with {bare footprints|claw marks|little clay figures}."
      secret: "A turn's soak heals {1d4 hp}, once a day, and hides the bather's scent."
      shows: [water]
    - name: "Hermit's Nook"
      text: >-
        A bed of moss and a shelf of **{pebbles|snail shells|candle ends}** fill an alcove. Tally marks cover the
        wall, and end in one long scrape.
      detail: "The marks run to {2d10} years."
      secret: "Under the moss are {{2d6} gp} and a plan, scratched on bone, of the two nearest rooms."
    - name: "Rimstone Steps"
      text: "Brimming **basins** descend like stairs, each with {blind shrimps|a skin of crystal|a different tint}."
      secret: >-
        The lowest holds {2d4} cave pearls worth {10 gp} each. The rims are slick: {save vs paralysis} or slide for
        {1d4 damage}.
      shows: [water, steps]
    - name: "Stone Bones"
      text: >-
        The stone **ribs** of something longer than a ship arch out of the wall. Someone has begun to chisel out {a
        tooth|the eye|the crowned skeleton in its belly}.
      secret: "Six turns of noisy work finish the job. A wizard or collector would pay {{2d4x25} gp} for the piece."
    - name: "Chasm"
      text: >-
        A **crack** twelve feet wide splits the floor, crossed by {a rotten ladder|a fallen pillar of stone|one taut
        rope}.
      detail: "The drop is {sixty|ninety} feet."
      shows: [bridge]
    - name: "Hanging Hair"
      text: >-
        Pale **strands** of fungus hang to the floor like hair, tangled with {buttons|small bones|scraps of cloth}.
      secret: >-
        The strands tighten on anything warm that pushes through: {save vs paralysis} or be held until cut free. They
        shrink from flame.
      tone: [heroic, eerie, grim]
    - name: "Smugglers' Shelf"
      text: "Rotten **kegs** and bales of {silk|spice|furs} are stacked on a dry ledge, marked with {a emblem}."
      secret: "One keg is sound, and holds old wine worth {{2d4x10} gp}."
      shows: [jars]
    - name: "String's End"
      text: "A **guide string** runs in along the floor and stops, {cut clean|chewed|tied to a boot}."
      secret: "Followed back, the string leads into a crevice, where its owner left a lantern and {{2d6} gp}."
    - name: "Needle Roof"
      text: >-
        Thousands of thin **stone spikes** hang overhead, and tremble at each footfall. Broken ones litter the floor.
      secret: "A shout or a fight brings them down: {1d8 damage} to all without a shield raised."
      shows: [trap]
    - name: "Skull Niche"
      text: "**{Bear|Lion|Wolf} skulls** are set in a ring, facing inward to a flat stone."
      secret: "Meat left on the stone is gone when next seen, and the giver cannot be surprised by animals for a day."
    - name: "Steam Vent"
      text: "A **crack** puffs steam, and has coated the rock with {yellow sulphur|a red crust|white crystals}."
      secret: "Every tenth puff is a jet, for {2d4 damage}. Anyone who watches for a turn learns the count."
      shows: [well]
    - name: "Sump"
      text: >-
        The roof dips into black **water** at one side, where a rope leads under, tied to {a spike|a stalagmite|a
        skeleton's wrist}.
      secret: >-
        Twenty feet along is an air pocket, where a dead explorer still clutches {a gemstone} worth {{1d4x50} gp}. The
        rope is frayed nearly through.
      shows: [water]
    - name: "Sand Drift"
      text: >-
        Fine dry **sand** covers the floor, and keeps every track. The newest are of {bare feet going
        backwards|something dragged|one boot and one peg}.
      secret: "The tracks end at a soft patch. A foot down is a pack with {{3d6} gp} and {a trinket}."
    - name: "Lodestone"
      text: "A black **boulder** bristles with {nails|arrowheads|buckles} and rusty blades, and tugs at your gear."
      secret: "Within ten feet iron weapons are {−2 to hit}. Among the scrap is a dagger +1."
      shows: [rubble]
    - name: "Pillar Forest"
      text: >-
        Stone **columns** stand so thickly that nobody can see ten feet, or shoot. Some have been {given faces|dressed
        in rags|hung with scalps}.
      tone: [eerie, grim]
      shows: [pillars]
    - name: "Cold Larder"
      text: "The air is **bitterly cold**, and joints of {goat|horse|something with fingers} are wedged in the cracks."
      secret: "{An ogre|A troll|A minotaur} keeps this larder. It returns in {1d4+2} hours, and tracks any thief."
      tone: [heroic, eerie, grim]
    - name: "Clay Figures"
      text: >-
        Two **beasts** modelled in clay lean on a rock, the thumb marks still sharp. Small heel prints circle them in
        {a dance|a spiral|two lines}.
      secret: "Anyone who treads the same steps gets {+1 to hit} animals for a day. Harming a figure gives {−1 to hit} instead."
      shows: [statue]
    - name: "Balanced Rock"
      text: >-
        A **slab** as big as a wagon is poised on one point, and {something glints|a strap shows|a paper lies} beneath
        it.
      detail: "It rocks at a touch."
      secret: >-
        A satchel there holds {{3d6} gp} and {a gemstone} worth {50 gp}. Unless the slab is wedged, it crushes a
        reaching arm for {2d6 damage} on 2-in-6.
      shows: [rubble, trap]
    - name: "Arrows"
      text: >-
        Soot **arrows** on the wall point every way, all signed by one person. The last is drawn {in blood|at floor
        level|with a fingernail}, and points at a narrow crack.
      secret: "The lost explorer lies dead in the crack, with {{3d6} gp} and a map that shows three rooms correctly."
      tone: [eerie, grim]
  goal-cave:
    - name: "Sunless Beach"
      text: >-
        Black water laps a **beach** strewn with gear, all sorted by {weight|size|colour}. Bodies are laid out in a
        row.
      detail: "Everything lost in these caves has washed up here."
      secret: >-
        The sorter, a blind thing (4 HD, {AC 6}, {1d10 damage}, MV 60’, ML 8), watches from the water by ear. It trades piece for piece, and attacks
        anyone who spoils the order.
      tone: [eerie, grim]
      shows: [water]
    - name: "Great Geode"
      text: >-
        The chamber is one hollow **crystal**, and a single flame lights it like noon. The hoard lies in the bowl of
        the floor.
      secret: "More than one light dazzles: {save vs wands} or be at {−4 to hit} for a turn."
    - name: "Stone Throne"
      text: >-
        Dripping stone has formed a **throne**, with gifts heaped before it. The seat is worn by someone {very
        large|very small|with a tail}.
      secret: >-
        Whoever sits sees every room of the caves for a moment, and must {save vs petrify} or stick fast for a turn.
      shows: [throne]
    - name: "Island"
      text: "A **rock** stands in a pool of black water, with the treasure piled on top."
      detail: "The water is {scalding|caustic|bitterly cold}."
      secret: >-
        Swimming costs {1d6 damage} a round. Stepping stones lie an inch under the surface, and a pole finds them.
      shows: [water]
    - name: "First Shrine"
      text: >-
        A fat, faceless **figure** of {clay|ivory|black stone} sits among the offerings of every age, flints at the
        bottom and coins on top.
      secret: "Those who leave something of their own may take freely. Others lose their way out, adding 1d6 turns."
      shows: [statue]
    - name: "Old Nest"
      text: >-
        A **nest** twenty feet across is woven from {spears|ships' ribs|whole saplings} and lined with bright
        things. The eggshells are as thick as plates.
      secret: >-
        One egg at the bottom is whole. Pulling anything out of the weave brings the nest down on it, and the
        hatchling's cry calls for a wandering check.
      shows: [rubble]
    - name: "Outlaws' Hall"
      text: >-
        A table and **twelve stools** have been cut from the rock. The loot lies in twelve shares, and eleven
        skeletons sit over them, {cups in hand|each with a bolt in the ribs|bound to their seats}.
      secret: >-
        The twelfth outlaw killed the rest, then died of a poisoned needle hidden in the largest bag. The needle is
        still there ({save vs poison} or die).
      tone: [heroic, eerie, grim]
      shows: [table]
    - name: "Glazed Hoard"
      text: "The treasure lies under a skin of clear **stone**."
      detail: "The stone was laid down by {centuries of drips|a spring now dry}."
      secret: "Freeing it takes {1d4+2} turns of hammering, with a wandering check each turn. Vinegar does it quietly."
    - name: "Offering Shaft"
      text: "Far overhead is a **crack** of open sky. Beneath it lies a heap of gifts and broken bones."
      detail: "The gifts were thrown down for {luck|a god|the dead}, and the bones are of those thrown after them."
      secret: >-
        The custom is still kept. Each turn spent on the heap, a new offering falls on 1-in-6, for {1d6 damage}, and a
        voice overhead asks for a sign.
      tone: [heroic, eerie, grim]
      shows: [well]
    - name: "Hanging Hoard"
      text: "Bags and chests **hang** from the roof on {ropes|sinews|chains}, above a floor of stone spikes."
      secret: >-
        The loads balance one another. Cutting one down drops the rest, and any climber, on the spikes ({2d6 damage}).
