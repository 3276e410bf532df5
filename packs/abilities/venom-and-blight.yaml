# Poisons, diseases and the touch of the dead.
abilities:
  poison: { name: Poison, text: "Whoever it wounds must {save vs poison} or die." }
  slow-poison: { name: Poison, text: "Whoever it wounds must {save vs poison} or die in 10 minutes." }
  lingering-poison: { name: Poison, text: "Whoever it wounds must {save vs poison} or die an hour later." }
  sickening-poison: { name: Poison, text: "Whoever it wounds must {save vs poison} or be sick for 10 days, unable to fight and at half speed." }
  sleep-poison: { name: Poison, text: "Whoever it stings must {save vs poison} or sleep like the dead for 1d6 days." }
  dancing-poison: { name: Poison, text: "The bitten must {save vs poison} or dance for an hour, with {−4 to hit}, and then faint for as long. Onlookers must {save vs spells}, once, or join in." }
  bee-sting: { name: Lodged stinger, text: "After a hit the bee dies, and its sting burrows in, under any armour, for {1 damage} a round until a round is spent to draw it." }
  disease: { name: Disease, text: "One bite in twenty is foul: {save vs poison} or lie sick for a month, and one in four die in 1d6 days." }
  fever: { name: Disease, text: "Whoever it wounds must {save vs poison} or fall sick next day, and heal nothing for 2d4 weeks or until cured." }
  mummy-rot: { name: Rot, text: "Whoever it hits gains nothing from healing magic, and mends ten times slower, until the rot is lifted by magic." }
  paralysis: { name: Paralysis, text: "Whoever it hits must {save vs paralysis} or be helpless for 2d4×10 minutes." }
  ghoul-paralysis: { name: Paralysis, text: "Whoever it hits, if no elf, must {save vs paralysis} or be helpless for 2d4×10 minutes." }
  knockout: { name: Knockout, text: "The bitten must {save vs paralysis} or faint for 1d10 rounds, while it drinks {1d4 hp} a round." }
  stone-touch: { name: Petrification, text: "Whoever it hits or touches must {save vs petrify} or turn to stone for good." }
  stone-gaze: { name: Gaze, text: "Each round, any within {30 feet} who look at it must {save vs petrify} or turn to stone for good. Those who look away have {−4 to hit}. A mirror is safe, and if shown one it must save too." }
  drain: { name: Energy drain, text: "Whoever it hits loses a level for good. One drained of all rises as its kind." }
  double-drain: { name: Energy drain, text: "Whoever it hits loses two levels for good. One drained of all rises as its kind." }
  strength-drain: { name: Strength drain, text: "Each hit takes 1 Strength for 80 minutes. One left with none becomes a shadow." }
  wisdom-drain: { name: Touch, text: "In place of a blow, a touch that hits takes 1 Wisdom for good. One left with 2 is its slave." }
  ageing: { name: Withering, text: "Whoever it hits ages 1d4×10 years. A human dies at 100." }
  sucks-blood: { name: Blood drain, text: "After a hit it clings, and does its damage each round with no roll, until it or its victim is slain." }
  stench: { name: Stench, text: "All within {10 feet} must {save vs poison} or have {−2 to hit} while they stay near." }
  musk: { name: Musk, text: "Once a fight, all within {20 feet} behind it must {save vs poison} or be blind for 1d8 rounds." }
  lycanthropy: { name: Lycanthropy, text: "A human who loses over half their hit points to its teeth and claws becomes one in 2d12 days." }
  rust: { name: Rust, text: "Metal that hits it, or that it hits, crumbles at once. Magic metal loses one plus instead." }
  ooze-acid: { name: Acid, text: "After a hit it clings, ruins plain armour at once, and does {2d8 acid damage} a round until it dies. Fire and cold cannot harm it." }
  heat-aura: { name: Heat, text: "All within {20 feet} take {1d8 fire damage} a round, however many of them are near. Fire cannot harm it." }
  cold-aura: { name: Cold, text: "All within {20 feet} take {1d8 cold damage} a round, however many of them are near. Cold cannot harm it." }
  burning-blood: { name: Burning blood, text: "Whoever cuts it must {save vs death} or take {2d6 fire damage}." }
  burning-back: { name: Burning back, text: "Whoever touches it takes {5d6 fire damage}, and plain weapons that strike it from behind melt." }
