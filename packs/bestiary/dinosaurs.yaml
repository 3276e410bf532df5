# How dinosaurs look, behave and fight.
bestiary:
  pteranodon:
    text: "A crested, leathery glider with a beak as long as a spear."
    tactics: "It skims water and cliff paths, stabbing at whatever stands alone."
  pterodactyl:
    text: "A furry, bat-winged reptile no bigger than a goose."
    tactics: "Flocks mob small prey, and steal food from hands."
  stegosaurus:
    text: "A hump-backed grazer with a double row of plates and a spiked tail."
    tactics: "It turns its back on a threat, and swings."
    abilities: [trample]
  triceratops:
    text: "A beaked grazer with three horns and a bony ruff."
    tactics: "It charges anything that stares, and circles round its young."
    abilities: [charge, trample]
  tyrannosaurus-rex:
    text: "A tower of muscle on two legs, nearly all jaws."
    tactics: "It takes the largest thing that moves, usually a horse, and leaves with it."
  allosaurus:
    text: "A two-legged hunter with red brow horns."
    tactics: "It rushes from the trees, bites, and waits for blood loss."
  ankylosaurus:
    text: "A low, studded dome with a club for a tail."
    tactics: "It squats and swings at shins."
  apatosaurus:
    text: "A grey hill with a long neck and a longer tail."
    tactics: "It browses on, and harms people mostly by not seeing them."
  brachiosaurus:
    text: "A high-shouldered giant that crops the treetops."
    tactics: "It fears nothing, and walks through camps."
  ceratosaurus:
    text: "A lean, two-legged hunter with a horn on its snout."
    tactics: "It haunts river banks, and steals other hunters' kills."
  deinonychus:
    text: "A man-high, feathered runner with a sickle on each foot."
    tactics: "One holds the eye while the others come from the sides."
  dimetrodon:
    text: "A sprawling reptile with a tall, ribbed sail."
    tactics: "It is torpid at dawn, and quick and greedy by noon."
  iguanodon:
    text: "A beaked browser with a spike on each thumb."
    tactics: "The herd honks and runs. One at bay rears and stabs."
  velociraptor:
    text: "A stiff-tailed, bright-plumed runner with hooked claws."
    tactics: "They leap on a victim's back together."
  elasmosaurus:
    text: "A flippered sea reptile that is more than half neck."
    tactics: "It picks sailors off a deck as it would fish."
    abilities: [long-neck]
  mosasaurus:
    text: "A crocodile's head on a whale-sized eel."
    tactics: "It attacks anything afloat that is smaller than itself."
    abilities: [wrecker]
  plesiosaurus:
    text: "A round-bodied swimmer with four paddles and a snake's neck."
    tactics: "It surfaces beside boats, and snaps at oars and arms."
