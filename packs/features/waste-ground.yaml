# Landforms, hazards and delays, in desert, badlands and plains.
features:
  waste-dead-ground:
    kind: terrain
    terrain: [dry, plains]
    tone: [heroic, eerie, grim]
    name: "The {Sudden|Deep} Fold"
    text: >-
      The land looks level to the horizon, yet here a **hollow** opens that is big enough for two hundred horse. It
      holds {picket lines|fire pits|heaps of fodder}, and nobody is about.
    detail: >-
      All is ready for use. A model of {some streets|a market place|a gateway} has been built in the dirt, with
      pebbles for the attackers.
    concealed: "by someone who sees a bird fly into the ground and not come out"
    link:
      to: settlement
      text: >-
        A slate by the model lists the sentries of {target}, and names {the one who has been bribed|a night next
        week|the houses to be spared}.
  waste-keeping-ground:
    kind: terrain
    terrain: [dry]
    tone: [heroic, eerie, grim]
    name: "The {Long Memory|Witness Ground}"
    text: >-
      A skin of dark pebbles covers pale dust, and shows every **footprint**. Someone grey-haired stands over one
      trail, staring along it.
    detail: >-
      Prints keep here for centuries. This trail shows two people walking out with {a laden mule|a handcart|a chest
      between them}, and one walking back. The missing one's {daughter|son|nephew} has traced it this far, and is
      afraid to go on alone.
    secret: >-
      The trail ends in a mile, at a skeleton and {{2d6x20} gp}. The killer {dragged one foot|had six toes|used a
      crutch}, like the person who raised the searcher.
  waste-black-spine:
    kind: terrain
    terrain: [dry, plains]
    name: "The {Black|Devil's} Spine"
    text: "A natural **wall** of black rock, a yard thick and twenty feet high, runs for miles."
    detail: >-
      Its top makes a fast path in single file, out of reach of {lances|wolves|anything that cannot climb}, but in
      sight of everyone. Halfway along is a ten-foot gap, where {the plank has been drawn back to the far side|a rope
      hangs cut|a dead bowman sits among forty good arrows}.
  waste-mud-cones:
    kind: terrain
    terrain: [dry, plains]
    tone: [whimsical, heroic, eerie]
    name: "The {Muttering|Grey} Cones"
    text: >-
      Dozens of waist-high **cones** gulp and dribble cold mud. A scholar with a long rope is peering into the widest.
    detail: >-
      The cones bring things up from far below, lately {blind white crabs|square coins|painted roof tiles} and {a
      doll|a door key|a sandal for a webbed foot}. The scholar offers {{2d4x10} gp} to anyone who will be lowered in,
      {breathing through a hose|holding a net|head first, with a rake}.
  waste-wind-lanes:
    kind: terrain
    terrain: [dry]
    name: "The {Hulls|Keels}"
    text: "Wind has carved the ground into **ridges** like upturned ships, with straight lanes between."
    detail: >-
      Travel along the grain is quick, and across it takes thrice as long. Someone in the next lane is keeping pace
      with the party, betrayed only by {a lance tip|a thread of dust|a cough}. The lanes join in half a mile.
    secret: >-
      The stranger is {a lost child on a warhorse|a scout for twenty slavers|a wounded courier, ready to shoot first}.
  waste-spike-flat:
    kind: hazard
    terrain: [dry, plains]
    tone: [heroic, eerie, grim]
    name: "The {Stabbing|Pincushion} Flat"
    text: >-
      Half a mile of bare flat is pocked with round holes, from which **stone spikes** shoot up ten feet and slowly
      sink. Halfway over, one has stuck fast, with {a pack mule|a dead pilgrim|a dead lancer} on its point and a full
      bag dangling.
    secret: >-
      Anyone crossing is struck on 2-in-6, for {2d6 damage}. Each hole {puffs dust|whistles|sucks in air} just
      beforehand, as a turn's watching shows. The bag holds {silk|silver wire|saffron} worth {{2d4x10} gp}.
  waste-anvil-rock:
    kind: hazard
    terrain: [dry, plains]
    name: "The {Littered|Flat} Stone"
    text: >-
      One flat **rock** lies amid a litter of {burst tortoise shells|split ox bones|flattened armour}. Among the
      pieces, well out in the open, shines {1=a silver-bound horn|a gilt helmet|a jewelled stirrup}. Very high up, a
      speck is circling.
    secret: >-
      A great bird drops things here to break them, and aims at thieves: each round a stone falls on 2-in-6, for {2d6
      damage} ({save vs breath} to dodge). The {1=horn|helmet|stirrup} takes three rounds to free, and is worth {{2d4x20} gp}.
  waste-bone-weeds:
    kind: hazard
    terrain: [dry, plains]
    tone: [heroic, eerie, grim]
    name: "The {Rolling|Rattling} Thorns"
    text: >-
      Balls of **dry thorn** as tall as a rider roll about this flat, not always with the wind. Each rattles with
      {bones|bits of harness|buckles and teeth}.
    detail: >-
      They gather downwind of anything that {bleeds|sweats|carries water}, strike (2 HD, {AC 8}, {1d6 damage}, MV 120’, ML 12)
      and cling. They burn well, but keep rolling while they do. Inside the largest is a skeleton in {silvered mail|a
      gold collar|a jewelled belt} worth {{2d4x20} gp}.
  waste-listening-ground:
    kind: hazard
    terrain: [dry, plains]
    tone: [heroic, eerie, grim]
    name: "The {Stepping|Castaways'} Rocks"
    text: >-
      {Three drovers|Two pilgrims with a goat|A merchant and her guard} crouch on a **boulder**, making frantic signs
      for silence. The loose soil around is ridged as if by a great mole, and {half a cart|a saddle|a horse's leg}
      sticks out of it. Smaller rocks, a long jump apart, lead to hard ground.
    secret: >-
      The burrower (6 HD, {AC 5}, {2d8 damage}, MV 90’, ML 9) bites at any steady tread. It can be drawn off by {a drum|a rolled barrel|thrown
      stones}, but only twice.
  waste-mad-pasture:
    kind: hazard
    terrain: [plains]
    tone: [whimsical, heroic, eerie]
    name: "The {Dancing|Crazy} Pasture"
    text: >-
      A silvery **vetch** grows thick here, and mounts drag at their reins to reach it. Gaunt horses in rotting
      saddles wander through it, {leaping over nothing|walking backwards|staring at the sun}. Among them is a fine
      {warhorse|racer|saddle horse}, still sleek.
    detail: >-
      It is newly come, and worth {{2d4x20} gp} if it can be caught and kept from the weed for a week. Any beast that
      grazes will {bear no rider|keep bolting back here|refuse all other food} for {1d4+1} days.
  waste-cursed-grazing:
    kind: hazard
    terrain: [plains]
    tone: [eerie, grim]
    name: "The {Ringed|Shunned} Grazing"
    text: >-
      Skulls on poles ring the best **grass** for miles. Inside, a flock of sheep lies dead, unmarked and untouched by
      crows. A stranger is cheerfully skinning them.
    detail: >-
      The skinner offers {{2d4} gp} a day for help in getting the fleeces to {market|a fair|an army's quartermaster}.
    secret: >-
      The ground holds a murrain. Whoever handles a fleece must {save vs poison} or {lie fevered for a week|lose {1d4
      hit points} daily until cured|infect every beast they touch}. The skinner's wrist already has a black sore.
  waste-scalding-wind:
    kind: hazard
    terrain: [dry, plains]
    tone: [heroic, eerie, grim]
    name: "The {Scorched|Shorn} Flat"
    text: "Every **bush** on this flat is scorched off level at knee height. A line of shallow trenches runs across it."
    detail: >-
      Several times a day a burning wind comes through, with a red haze a minute ahead, and does {2d6 damage} to
      whatever is standing. Earlier travellers dug the trenches to lie in. Something is already crouching in the
      middle one.
    secret: >-
      It is {a hyena with cubs|a robber, who charges {5 gp} a place|a lost child, who has not dared move for a day}.
      Mounts must be thrown and held down, or they bolt.
  waste-giant-furrows:
    kind: delay
    terrain: [plains]
    tone: [whimsical, heroic, eerie]
    name: "The {Great|Giant's} Ploughland"
    text: >-
      The plain has been ploughed in **furrows** fifteen feet deep. Along the bottom of each, at even spaces,
      something has been planted: {teeth as big as loaves|iron helmets, crown up|leathery eggs}.
    detail: >-
      Scrambling over the furrows takes {1d4+2} hours. A few of the seeds have begun to {push up the soil|turn towards
      footsteps|put down red roots}. Lifting the whole crop would take twenty people a week.
  waste-standing-storm:
    kind: delay
    terrain: [dry, plains]
    tone: [heroic, eerie]
    name: "The {Tethered|Standing} Storm"
    text: >-
      A wall of **whirling dust** a mile wide stands roaring on one spot. In the calm centre, glimpsed through rents,
      {a tent|a litter|a chariot} stands untouched.
    detail: >-
      The storm never moves. Going round takes {1d4+1} hours; groping through, roped together, costs {1d4 damage}
      each.
    secret: >-
      Inside lies a dead wizard, whose thumb has slipped from the neck of a {flask|leather bag|gourd}. Stopping the
      neck traps the storm, which can be loosed once more, {to rage for a day|to stand for ever on the new spot|to
      chase a named enemy}.
  waste-forbidden-ride:
    kind: delay
    terrain: [dry, plains]
    tone: [heroic, eerie, grim]
    culture: [desert, steppe]
    name: "The {Standards'|Unridden} Silence"
    text: >-
      A line of **horsetail standards** crosses the way, and masked riders wait beside it. Beyond it the ground is
      without a track.
    detail: >-
      A conqueror lies somewhere within, his grave unknown. Going round takes {1d4+2} hours. The riders will lead
      travellers across in one hour, provided that they go {blindfold|barefoot and gagged|face down over a saddle} and
      afterwards {shake out their clothes|wash the dust from their feet|swear that they saw nothing}. Those caught
      inside unescorted {lose their mounts|lose an eye|must join the guard for life}.
  waste-staked-sands:
    kind: delay
    terrain: [dry, plains]
    tone: [heroic, eerie, grim]
    name: "The {Staked|Crusted} Sands"
    text: >-
      A dry **watercourse** a mile wide lies under a smooth crust. A line of stakes wanders across it, and a child of
      seven sits by the first.
    detail: >-
      There is quicksand beneath, and probing a way over takes {1d4+1} hours. The child stakes out a quicker line each
      day, and asks {a loaf|a copper a head|a story} for the use of it. The father did the work until he {fell
      sick|went blind|was pressed for a soldier}.
    secret: >-
      The child is honest, but too light to test the crust. Adults break through on 2-in-6, and laden beasts on
      4-in-6.
  waste-horse-panic:
    kind: delay
    terrain: [dry, plains]
    name: "The {Moaning|Howling} Ground"
    text: >-
      A **noise** like {wolves|a burning stable|a lion} rises and falls with the wind on this empty flat, and horses
      lay back their ears.
    detail: >-
      It comes from hundreds of buried jars, set here by some old army to scatter cavalry. Every mount bolts on
      4-in-6, and rounding them up takes {1d4+1} hours. Beasts with {stopped ears|a singing rider|bagged heads} stay
      calm. Bolters all end in the same gully, among old saddles and {a courier's satchel|a knight's bones and
      spurs|the snares of a horse thief}.
