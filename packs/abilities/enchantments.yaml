# Charms, terrors and changes of shape.
abilities:
  charm-song: { name: Song, text: "All who hear it within {300 feet} must {save vs spells} or walk to it and obey it, until it dies. One who resists is safe for that fight." }
  charm-gaze: { name: Charm, text: "One within {30 feet} who meets its eye must {save vs spells} or serve it, until it dies or the charm is dispelled." }
  charm-swine: { name: Charm, text: "Thrice a day, one person within {120 feet} must {save vs spells} or serve it, until it dies or the charm is dispelled." }
  charm-tree: { name: Charm, text: "One within {60 feet} must {save vs spells} or walk into her tree, and is lost unless pulled out that round. She can step into it herself, and dies if it does." }
  charm-nixie: { name: Charm, text: "Ten together make one person within {120 feet} {save vs spells} or serve them for a year, able to breathe water. Once a day, each can call one giant bass, which comes in 1d4 rounds.", summons: [giant-bass] }
  prank: { name: Curse, text: "Five together make one person within {60 feet} {save vs spells} or suffer a comic mishap, such as tripping or a foot of nose, for a day." }
  cyclops-eye: { name: One eye, text: "It has {−2 to hit}. One in twenty can curse a foe in sight once a week: {save vs spells} or have {−4 to hit} until the curse is lifted." }
  dread: { name: Dread, text: "All who see it within {60 feet} must {save vs paralysis} or stand frozen until it attacks or leaves." }
  terror: { name: Terror, text: "All who see it within {60 feet} must {save vs spells} or flee for 2d6 rounds." }
  haunting: { name: Haunting, text: "Whoever is hit by what it throws (up to {30 feet}) must {save vs spells} or flee for 2d6 rounds." }
  wail: { name: Wail, text: "Once a night, all within {30 feet} must {save vs spells} or die." }
  ticking: { name: Ticking, text: "Once a fight, all within {30 feet} must {save vs death} or die. Those who live take {4d6 damage}." }
  roar: { name: Roar, text: "Thrice a day, all within {300 feet} must {save vs spells}. Those who fail flee for 30 minutes at the first, are frozen for 1d4 rounds at the second, and take {2d8 damage} at the third." }
  beauty: { name: Beauty, text: "Whoever looks on her within {30 feet} must {save vs spells} or be blind until cured." }
  pipes: { name: Pipes, text: "In place of attacking: all who hear within {60 feet} must {save vs spells} or, as it chooses, follow it, sleep or flee, for an hour." }
  hag-looks: { name: Evil eye, text: "All who see her must {save vs spells} or do half damage for an hour. Thrice a day, one within {30 feet} must {save vs poison} or die." }
  kiss: { name: Kiss, text: "Whoever lets her kiss them must {save vs breath} or drown at once. She can raise a wave that does {1d4 damage} to all within {30 feet}." }
  conch: { name: Conch, text: "Once a day, it calls 1d4 hippocampi, which come in 1d6 rounds.", summons: [hippocampus] }
  mind-powers: { name: Mind powers, text: "It reads thoughts within {60 feet}. Thrice a day one foe there must {save vs spells} or be stunned for 1d6 rounds." }
  illusions: { name: Illusions, text: "At will it makes a scene within {60 feet}, which lasts while it attends. Whoever tests it may {save vs spells} to see through it." }
  filch: { name: Filch, text: "One within {10 feet} must {save vs wands} or lose a small valuable." }
  lure: { name: Lure, text: "It dims to nothing or shines as a lantern at will, and is seen for {300 yards}." }
  any-shape: { name: Shapechange, text: "In a round, it takes the shape of any person or beast, for as long as it likes, and keeps its figures." }
  mimic: { name: Mimic, text: "In a round, it takes the likeness of any person whom it has seen, until it dies." }
  were-shape: { name: Shapechange, text: "In a round, it turns human ({AC 9}, a weapon for {1d6 damage}, and any weapon harms it) or back." }
  call-bears: { name: Call, text: "Once a day, it calls 1d2 bears, which come in 1d4 rounds.", summons: [grizzly-bear] }
  call-boars: { name: Call, text: "Once a day, it calls 1d2 boars, which come in 1d4 rounds.", summons: [boar] }
  call-rats: { name: Call, text: "Once a day, it calls 1d2 giant rats, which come in 1d4 rounds.", summons: [giant-rat] }
  call-tigers: { name: Call, text: "Once a day, it calls 1d2 tigers, which come in 1d4 rounds.", summons: [tiger] }
  call-wolves: { name: Call, text: "Once a day, it calls 1d2 wolves, which come in 1d4 rounds.", summons: [wolf] }
  vampire: { name: Vampire, text: "It regains {3 hp} a round. In a round it becomes a wolf (bite for {2d4 damage}), a bat ({1d4 damage}), or a mist that cannot strike or be struck. If slain it drifts as mist to its coffin, and is helpless there until the next dusk. Once a day it calls 3d6 wolves, which come in 1d4 rounds. Garlic, mirrors and holy symbols hold it off; sunlight, running water or a stake as it lies destroys it.", summons: [wolf] }
  teleport: { name: Teleport, text: "Once a day, it and a rider jump up to {360 feet}." }
  wake-trees: { name: Waken trees, text: "It wakes two trees at a time within {60 feet}, which fight as it does, at half its speed, while it wills." }
  whirlwind: { name: Whirlwind, text: "As it moves, foes under 2 HD in its path must {save vs death} or be flung {20 feet}. Fliers take {1d8 damage} more from it." }
  earth-might: { name: Earthbound, text: "Foes on the ground take {1d8 damage} more from it. It cannot cross water wider than its height." }
  fire-might: { name: Blaze, text: "Creatures of cold take {1d8 damage} more from it. It cannot cross water wider than itself." }
  water-might: { name: Flood, text: "Foes in water take {1d8 damage} more from it. It must stay within {60 feet} of water." }
  djinn-magic: { name: Magic, text: "Each thrice a day: invisibility, mist shape, lasting illusions, making food or goods, and a {70-foot} whirlwind that takes 5 rounds to raise and does {2d6 damage} to all in its path." }
  efreet-magic: { name: Magic, text: "Each thrice a day: invisibility, lasting illusions, making food or goods, a {60-foot} wall of flame ({1d6 fire damage} to cross), and 3 rounds as a pillar of fire that adds {1d8 fire damage} to its blows." }
