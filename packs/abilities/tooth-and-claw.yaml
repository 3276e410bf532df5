# Holds, charges and ambushes.
abilities:
  hug: { name: Hug, text: "If both claws hit one foe, it does {2d8 damage} more." }
  charge: { name: Charge, text: "After a run of {60 feet}, its horns or tusks do double damage." }
  holds: { name: Grip, text: "After a hit it holds on to one foe, whom it may drag at half speed, until it is next wounded." }
  trample: { name: Trample, text: "It has {+4 to hit} when trampling foes of human size or less." }
  stampede: { name: Stampede, text: "Twenty or more in flight trample all in their path, with {+4 to hit}, for {1d20 damage}." }
  swoop: { name: Swoop, text: "A dive on a surprised foe does double damage." }
  snatch: { name: Swoop, text: "A dive on a surprised foe does double damage, and on a natural 18 or more carries off prey smaller than itself." }
  dive: { name: Dive, text: "Its first attack has {+2 to hit}." }
  leap: { name: Leap, text: "It can spring {30 feet} and attack." }
  swallow: { name: Swallow, text: "On a natural 19 or 20 it gulps a foe, who takes {1d8 damage} a round until the beast dies, and has {−4 to hit} from within." }
  swallow-small: { name: Swallow, text: "On a natural 20 it gulps a foe of a child's size, who takes {1d6 damage} a round until the beast dies, and has {−4 to hit} from within." }
  swallow-fish: { name: Swallow, text: "On a natural 18 or more it gulps a foe, who takes {2d6 damage} a round until the beast dies, and has {−4 to hit} from within." }
  swallow-great: { name: Swallow, text: "On a hit by 4 or more it gulps a foe, who takes {3d6 damage} a round until the beast dies, and has {−4 to hit} from within." }
  tongue: { name: Tongue, text: "It strikes at up to {15 feet}, and drags prey of a child's size to its jaws in the same blow." }
  tail-sweep: { name: Tail, text: "Whoever it hits is knocked down, and cannot attack that round." }
  coils: { name: Constriction, text: "After a hit it squeezes for {2d4 damage} a round with no roll, until it or its victim is slain. They can fight, but not move." }
  tentacles: { name: Constriction, text: "Each arm that hits holds on, does its damage each round with no roll, and gives its victim {−1 to hit}. A cut of {6 damage} severs it." }
  long-arms: { name: Reach, text: "Its arms reach {10 feet}, and the long pair {30 feet}." }
  long-neck: { name: Reach, text: "It strikes at up to {20 feet}, even out of the water." }
  spines: { name: Spines, text: "Whoever grasps it takes the harm of every spine." }
  grab: { name: Grab, text: "Whoever its sucker hits is held, and bitten each round with no roll. Only killing the beast frees them." }
  pincers: { name: Grab, text: "If a claw hits, its sting has {+2 to hit}." }
  hag-grip: { name: Grapple, text: "If all three attacks hit one foe, they hit each round with no roll until the foe can {save vs paralysis}." }
  smother: { name: Smother, text: "If both arms hit one foe, that foe is engulfed and helpless, and dies in 2d4 rounds unless the mound does first." }
  webs: { name: Webs, text: "Whoever blunders in is stuck for 2d4×10 minutes. Flame frees them in 2 rounds, for {1d6 fire damage}." }
  ram: { name: Ram, text: "Whoever its ram hits must {save vs paralysis} or be stunned for 3 rounds." }
  frenzy: { name: Frenzy, text: "It smells blood at {300 feet}, and then never flees." }
  relentless: { name: Relentless, text: "Once it is in a fight, it never flees." }
  rage: { name: Rage, text: "It has {+2 to hit} against people, and never flees." }
  surprise: { name: Ambush, text: "It surprises on 1–3 on a d6." }
  stealth: { name: Ambush, text: "It surprises on 1–4 on a d6." }
  hidden: { name: Ambush, text: "It surprises on 1–5 on a d6." }
  wary: { name: Wary, text: "It is surprised only on a 1 on a d6." }
  cling: { name: Climber, text: "It walks on walls and ceilings." }
  burrow: { name: Burrower, text: "It digs through earth at half its speed." }
  wrecker: { name: Wrecker, text: "It may attack a hull instead, and holes a boat in one round or a ship in five. Unless plugged, the hull sinks in 10 minutes." }
  bat-swarm: { name: Swarm, text: "A foe with ten round their head has {−2 to hit}, and cannot cast." }
  rat-swarm: { name: Pack, text: "Each 5 to 10 attack as one. Their victim must {save vs death} or fall, and lose a round." }
  insect-swarm: { name: Swarm, text: "All within its {30 feet} take {2 damage} a round with no roll, or double if unarmoured. Only fire (a torch does {1d4 damage}) and great cold harm it. Smoke or a dive drives it off, and magical sleep stills it." }
  heads: { name: Heads, text: "Each {8 damage} that it takes kills a head, and ends one bite. It dies with the last." }
  shrew-fury: { name: Fury, text: "It always strikes first. A foe of 3 HD or less must {save vs death} or flee for 1d6 rounds." }
  quick: { name: Quick, text: "It always strikes first, and senses warmth within {60 feet}." }
  slow: { name: Slow, text: "It always strikes last." }
  shriek: { name: Shriek, text: "When frightened it screams, and each round has 1 chance in 5 of drawing another encounter." }
  day-shy: { name: Day-shy, text: "It has {−1 to hit} in full daylight." }
  fears-fire: { name: Fears fire, text: "It keeps {10 feet} from an open flame." }
  echoes: { name: Unseeing, text: "It senses all within {60 feet} without eyes. If deafened it has {−4 to hit}." }
  glows: { name: Glands, text: "Three glands each light {10 feet}, and last 1d6 days once cut out." }
  tracker: { name: Tracker, text: "It never loses a trail less than a day old." }
  backstab: { name: Backstab, text: "From behind and unseen, {+4 to hit} and double damage." }
