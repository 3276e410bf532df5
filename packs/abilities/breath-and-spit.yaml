# Breath, spit and other things thrown.
abilities:
  breath-acid-line: { name: Breath, text: "Thrice a day, a {60-foot} line of acid {5 feet} wide: damage equal to its hit points, {save vs breath} for half. Acid cannot harm it." }
  breath-lightning-line: { name: Breath, text: "Thrice a day, a {100-foot} line of lightning {5 feet} wide: damage equal to its hit points, {save vs breath} for half. Lightning cannot harm it." }
  breath-fire-cone: { name: Breath, text: "Thrice a day, a {90-foot} cone of fire {30 feet} wide: damage equal to its hit points, {save vs breath} for half. Fire cannot harm it." }
  breath-gas-cloud: { name: Breath, text: "Thrice a day, a {50-foot} cloud of choking gas {40 feet} wide: damage equal to its hit points, {save vs breath} for half. Gas cannot harm it." }
  breath-cold-cone: { name: Breath, text: "Thrice a day, an {80-foot} cone of frost {30 feet} wide: damage equal to its hit points, {save vs breath} for half. Cold cannot harm it." }
  breath-gold: { name: Breath, text: "Thrice a day, a {90-foot} cone of fire {30 feet} wide or {50-foot} cloud of gas {40 feet} wide: damage equal to its hit points, {save vs breath} for half. Fire and gas cannot harm it." }
  breath-venom: { name: Breath, text: "Thrice a day, a gob of venom {20 feet} wide, spat up to {100 feet}: {save vs breath} or die." }
  breath-steam: { name: Breath, text: "Thrice a day, a {90-foot} cloud of steam {30 feet} wide: damage equal to its hit points, {save vs breath} for half." }
  breath-brass: { name: Breath, text: "Thrice a day, a {70-foot} cone of gas {20 feet} wide: {save vs breath} or sleep for an hour, or (as it chooses) flee for 10 minutes." }
  breath-chimera: { name: Breath, text: "Thrice a day, a {50-foot} cone {10 feet} wide: {3d6 fire damage}, {save vs breath} for half." }
  breath-hound: { name: Breath, text: "One round in three, a jet at one foe within {10 feet}: {1d6 fire damage} for each of its hit dice, {save vs breath} for half. Fire cannot harm it." }
  breath-behir: { name: Breath, text: "Once a fight, a {20-foot} bolt: {7d6 lightning damage}, {save vs breath} for half." }
  breath-wolf: { name: Breath, text: "Once a fight, a {10-foot} cone {10 feet} wide: {6d4 cold damage}, {save vs breath} for half. Cold cannot harm it." }
  breath-lizard: { name: Breath, text: "In place of biting, a {15-foot} cone {10 feet} wide: {2d6 fire damage}, {save vs breath} for half. Fire cannot harm it." }
  breath-stone: { name: Breath, text: "A cloud {60 feet} long and {10 feet} wide: {save vs petrify} or turn to stone for good." }
  blinding-spit: { name: Spit, text: "One foe hit within {6 feet} must {save vs poison} or be blind until cured." }
  long-spit: { name: Spit, text: "One foe within {30 feet} must {save vs poison} or be blind until cured." }
  venom-spit: { name: Spit, text: "One foe within {30 feet} must {save vs poison} or die." }
  brine-spit: { name: Spit, text: "One foe hit within {20 feet} is blind for 2d6 rounds, or until rinsed." }
  acid-spit: { name: Acid, text: "Once a fight, at one foe within {30 feet}: {4d8 acid damage}, {save vs breath} for half." }
  locust-spit: { name: Spit, text: "One foe hit within {10 feet} must {save vs poison} or retch, unable to act, for 10 minutes." }
  oil-spray: { name: Spray, text: "It scalds one foe that it hits within {5 feet}, who has {−2 to hit} for a day or until healed by magic." }
  termite-spray: { name: Spray, text: "Once a fight, in air, one foe within {10 feet} must {save vs poison} or be stunned for 10 minutes." }
  acid-cloud: { name: Cloud, text: "Twice a day, all within {10 feet} take {3d4 acid damage}, and must {save vs paralysis} or be stunned for 2d4 rounds." }
  spores: { name: Spores, text: "If touched or struck, an even chance of a {10-foot} cloud: {1d6 damage}, and {save vs death} or choke to death in 6 rounds. No blow misses it, but only fire harms it (a torch does {1d4 damage})." }
  rocks: { name: Rocks, text: "It throws them up to {200 feet}." }
  far-rocks: { name: Rocks, text: "It throws them up to {300 feet}." }
  spikes: { name: Spikes, text: "It has 24, and throws them up to {180 feet}." }
  storm: { name: Lightning, text: "After 10 minutes raising a storm, a {60-foot} bolt every 5 rounds: damage equal to its hit points, {save vs spells} for half. Lightning cannot harm it." }
  shock: { name: Shock, text: "Once an hour, all in the water within {15 feet} take {3d8 lightning damage}, {save vs breath} for half." }
  ink: { name: Ink, text: "Twice a day, it blots out {60 feet} of water for 10 minutes, and flees." }
