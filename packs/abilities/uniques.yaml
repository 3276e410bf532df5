# The powers of creatures that are one of a kind.
abilities:
  family: { name: One of the family, text: "Whoever meets it must {save vs spells} or remember it as kin, and not harm it until it is seen to kill." }
  drain-lore: { name: Oracle, text: "It knows whatever has been washed down the drains. Its tendrils reach {20 feet}." }
  wax-seal: { name: Seal, text: "Whoever it hits must {save vs paralysis} or be blind and mute until a round is spent with a flame. One who breaks an oath sworn before it dies by dawn." }
  sleepwalk: { name: Call, text: "Sleepers within {300 yards} must {save vs spells} or walk to it, until shaken awake. It never falls." }
  plague: { name: Plague, text: "Whoever it touches must {save vs poison} or take {1d6 damage} each dawn for a week, with no healing. It cannot pass a chalked door." }
  doors: { name: Doors, text: "It opens a door in any surface. In place of a blow, one foe within {10 feet} must {save vs spells} or be shut elsewhere for 1d6×10 minutes." }
  toll: { name: Toll, text: "Thrice a day, all within {60 feet} must {save vs paralysis} or be stunned for 1d4 rounds." }
  burden: { name: Gaze, text: "Each round one foe within {60 feet} must {save vs spells} or carry a stone's weight more until dawn. Three halve speed, and six pin the bearer down." }
  hoist: { name: Hoist, text: "Whoever a rope hits must {save vs paralysis} or rise {20 feet} a round. Ropes reach {40 feet}, and a cut of {4 damage} parts one. It climbs anything." }
  damp: { name: Breath, text: "Thrice a day, a cloud of mine damp {30 feet} wide, just before her: {save vs poison} or faint for 10 minutes." }
  caged-storm: { name: Caged storm, text: "Thrice a day, all within {20 feet} of a spot within {120 feet} take {6d6 lightning damage}, {save vs breath} for half." }
  dressed-stone: { name: Masonry, text: "It throws blocks up to {200 feet}. It never sleeps." }
  noose: { name: Noose, text: "After a hit it strangles for {1d8 damage} a round, until a round is spent to cut it. Only those who have never stolen can harm the judge." }
  glean: { name: Glean, text: "Whatever falls within {30 feet} is hers. Whoever she hits must {save vs spells} or drop what they hold, and eat double for a week." }
  furrow: { name: Furrow, text: "It ploughs as it moves. For a day, whoever would cross the furrow must {save vs spells}, with one try an hour." }
  straw: { name: Straw, text: "Fire does double damage to her. She returns in a year unless her ring is taken." }
  drum: { name: Drum, text: "All who hear within {120 feet} must {save vs spells} or do nothing but march behind it, with a new try each dawn or when the drum is silenced." }
  bell: { name: Bell, text: "Herd beasts and hirelings within {120 feet} must {save vs spells} or follow it, until the bell is stilled." }
  ledger: { name: Ledger, text: "A ship whose true name it writes, which takes a round, sinks within a week unless the page is burnt." }
  helm: { name: Command, text: "A hull that she fastens to, which takes a round, sails where she wills until she is cut away with {20 damage}." }
  meshes: { name: Entangle, text: "Whoever it hits must {save vs paralysis} or be dragged under, and drown in 6 rounds unless freed by a cut of {4 damage}. Only edges and fire harm it." }
  gale: { name: Calm and gale, text: "No wind blows within a league. Once a day it belches a {120-foot} cone {40 feet} wide: {3d6 damage} and thrown overboard, {save vs breath} to avoid both." }
  lure-child: { name: Lure, text: "The child is bait on a stalk. Whoever comes within {20 feet} of it is surprised on 1–5 on a d6." }
  crust: { name: Crust, text: "Whoever he hits must {save vs petrify} or be cemented to the deck, until 10 minutes are spent with a chisel." }
  parch: { name: Parch, text: "At will it dries all water within {30 feet}. It heals by as much as its touch harms." }
  salt: { name: Salt, text: "Whoever she touches must {save vs petrify} or turn to salt for good. A bucket of water does {1d8 damage} to her." }
  lens: { name: Glass, text: "Foes have {−2 to hit} against it. In sunshine it may burn one within {60 feet} for {3d6 fire damage}, {save vs wands} to avoid it. When slain it bursts, for {3d6 damage} to all within {10 feet}." }
  mirage: { name: Mirage, text: "It is {30 feet} further off than it seems, and cannot be hit until it has struck in that round." }
  last-rites: { name: Last rites, text: "In place of attacking, one foe within {30 feet} who is down to half their hit points must {save vs death} or die." }
  years: { name: Sand, text: "Each hit steals a year of life. Edged weapons do only {1 damage} to him." }
  mire: { name: Mire, text: "Each round, all within {30 feet} must {save vs paralysis} or sink a third of their height, and be stuck until pulled out. The third time, they go under. Weapons do half damage to him." }
  physic: { name: Physic, text: "By a bite it draws out any disease or curse. Its next patient catches this, unless they {save vs poison}." }
  stilts: { name: Stilts, text: "It always strikes first, reaches {30 feet}, and wades any depth. In mist it surprises on 1–4 on a d6." }
  flood-song: { name: Song, text: "Each round, all who hear within {60 feet} must {save vs spells} or take {1d6 damage}, as their lungs fill." }
  mirrored: { name: Reflection, text: "It strikes the image of anyone within {10 feet} of calm water, and the wound is real, as are blows at its own. In broken water it can do nothing." }
  eels: { name: Eels, text: "Piercing weapons do only {1 damage} to it. If slain, it gathers again in a day." }
  graft: { name: Graft, text: "Whoever it wounds must {save vs poison} or take root in 10 minutes, until dug out for {1d6 damage}." }
  returned-arrows: { name: Hunter's due, text: "Whoever shoots her must {save vs spells} or take the wound in her place." }
  voice-theft: { name: Voice theft, text: "Whoever answers it within {60 feet} must {save vs spells} or be mute until their gourd is broken." }
  moth-dust: { name: Dust, text: "Whoever a wing hits must {save vs breath} or forget the last day, and all prepared spells. She must fly to any flame within {60 feet}." }
  embers: { name: Embers, text: "Whoever it hits catches light, for {1d4 fire damage} a round until a round is spent to put it out. Fire heals it, and a bucket of water does {1d8 damage}." }
  bone-due: { name: Bone due, text: "On a natural 20 it draws out a bone, and that limb is useless until healed by magic. It moves through earth as through air." }
