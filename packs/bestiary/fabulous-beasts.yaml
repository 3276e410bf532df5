# How fabulous beasts look, behave and fight.
bestiary:
  blink-dog:
    text: "A tawny, big-eared dog with a thoughtful look."
    tactics: "The pack flickers in from all sides, and vanishes together if hurt."
    abilities: [blink]
  cockatrice:
    text: "A scrawny cockerel with a lizard's tail."
    tactics: "It flies at faces in a temper, whatever the odds."
    abilities: [stone-touch]
  gargoyle:
    text: "A horned, winged grotesque, the colour of old masonry."
    tactics: "It sits as a carving until the last of a party has passed."
    abilities: [stealth, magic-only, sleepless]
  gorgon:
    text: "A bull plated with iron scales, snorting green vapour."
    tactics: "It breathes on a group, and charges whoever still moves."
    abilities: [breath-stone, charge]
    stats: { attacks: gore 2d6 or breath }
  griffon:
    text: "An eagle's head and wings on a lion's body."
    tactics: "It cannot resist horseflesh, and fights to the death at its nest."
  harpy:
    text: "A filthy vulture with a woman's face and a lovely voice."
    tactics: "They sing from beyond a drop, and club those who survive the walk."
    abilities: [charm-song, resistant]
    stats: { attacks: "2 claws 1d4, club 1d6, song" }
  hippogriff:
    text: "A horse with an eagle's head, wings and forefeet."
    tactics: "It is shy, but rears and rakes if cornered or if it sees a pegasus."
  manticore:
    text: "A bat-winged lion with a man's face and a tail of iron quills."
    tactics: "It trails a party, shoots from above, and lands to eat the wounded."
    abilities: [spikes]
  medusa:
    text: "A veiled woman whose hood stirs by itself."
    tactics: "She talks until all are near and looking, and then unveils."
    abilities: [stone-gaze, slow-poison, resistant]
  pegasus:
    text: "A white, wild horse with a swan's wings."
    tactics: "It flies from strangers, and kicks only to save a foal."
  small-roc:
    text: "A golden eagle that could lift a calf."
    tactics: "It circles long, then drops on a straggler."
    abilities: [snatch]
  large-roc:
    text: "An eagle whose shadow covers a cottage."
    tactics: "It takes a horse at one pass, and seldom comes back for the rider."
    abilities: [snatch]
  giant-roc:
    text: "An eagle like a thundercloud, with feathers as long as oars."
    tactics: "It hunts elephants and whales, and notices people only in its nest."
    abilities: [snatch]
  warp-beast:
    text: "A six-legged black cat with two barbed tentacles, blurred at the edges."
    tactics: "It toys with prey from the length of its tentacles, and hates blink dogs."
    abilities: [displaced, resistant]
  owl-bear:
    text: "A shaggy bear with an owl's flat face and mad, round eyes."
    tactics: "It attacks on sight, and does not let go."
    abilities: [hug]
    called: [owlbear, owlbears]
  hellhound:
    text: "A rust-red hound as big as a pony, with coals for eyes."
    tactics: "The pack herds prey with fire, and pulls down whoever breaks away."
    abilities: [breath-hound, true-sight]
    stats: { attacks: bite 1d6 or breath }
    called: [hell hound, hell hounds]
  rust-monster:
    text: "A humped, plated creature with two feathery feelers."
    tactics: "It trots after the most metal, and stops to eat any that is dropped."
    abilities: [rust]
    stats: { attacks: feeler (rust only) }
  purple-worm:
    text: "A bruise-coloured worm as thick as a tunnel, ringed with teeth."
    tactics: "It bursts up under footsteps, gulps, and stings those behind."
    abilities: [swallow-great, poison, burrow]
    stats: { attacks: "bite 2d8, sting 1d8 + poison" }
  caecilia:
    text: "A grey, eyeless worm thirty feet long, with a wide, wet mouth."
    tactics: "It slides from soft ground, swallows one victim and withdraws."
    abilities: [swallow, burrow]
  carcass-crawler:
    text: "A pallid, many-legged grub with a beard of tentacles."
    tactics: "It drops from above, stills all that move, and then feeds."
    abilities: [paralysis, cling]
    stats: { attacks: 8 tentacles (paralysis only) }
  stirge:
    text: "A feathered thing like a small bat, with a needle for a beak."
    tactics: "A flock dives all at once, and each clings until full."
    abilities: [dive, sucks-blood]
    stats: { attacks: beak 1d3 + blood drain }
  androsphinx:
    text: "A winged lion with a grave, bearded face."
    tactics: "It sets a test, and roars at those who cheat."
    abilities: [roar]
    spells: [ cure light wounds, hold person, silence, remove curse ]
  criosphinx:
    text: "A winged lion with a ram's head."
    tactics: "It demands a toll, and butts defaulters off the road."
  gynosphinx:
    text: "A winged lioness with a woman's calm face."
    tactics: "She trades answers for riddles, and eats those who will not play."
    spells: [ charm person, invisibility, dispel magic, confusion ]
  hieracosphinx:
    text: "A winged lion with a hawk's head."
    tactics: "It screams, dives, and kills more than it can eat."
  couatl:
    text: "A serpent with rainbow wings."
    tactics: "It counsels in disguise, and fights from the air with spells."
    abilities: [poison, coils, any-shape]
    spells: [ cure light wounds, hold person, invisibility, dispel magic ]
    stats: { attacks: "bite 1d3 + poison, coils 2d4 + constriction" }
  guardian-naga:
    text: "A green-gold serpent with a serene human face."
    tactics: "It warns intruders twice, and then spits."
    abilities: [venom-spit, poison]
    spells: [ cure light wounds, hold person, silence, sticks to snakes ]
    stats: { attacks: "spit or bite 1d6 + poison, tail lash 2d8" }
  spirit-naga:
    text: "A black and crimson serpent with a lank-haired human head."
    tactics: "It charms the strongest, and casts from behind that shield."
    abilities: [poison, charm-gaze]
    spells: [ magic missile, sleep, mirror image, lightning bolt ]
    stats: { attacks: bite 1d3 + poison }
  lamia:
    text: "A lovely woman to the waist, and a beast below."
    tactics: "She dresses her ruin as a palace, and weakens guests by caresses."
    abilities: [wisdom-drain, charm-swine, illusions]
  lammasu:
    text: "A winged lion with a kindly, bearded face."
    tactics: "It watches unseen over the good, and heals before it fights."
    abilities: [vanish]
    spells: [ cure light wounds, bless, hold person, cure serious wounds, dimension door ]
  shedu:
    text: "A winged bull with a crowned human head."
    tactics: "It reads each stranger's mind, and stuns the wicked."
    abilities: [mind-powers]
  rakshasa:
    text: "A tiger in a noble's robes, with its hands on backwards."
    tactics: "It appears as someone trusted, and lets servants do the fighting."
    abilities: [illusions, magic-only, mimic]
    spells: [ charm person, magic missile, invisibility, lightning bolt ]
  bulette:
    text: "An armoured wedge, whose fin ploughs through the turf."
    tactics: "It erupts under horses, and leaps with all its claws."
    abilities: [burrow, leap]
    stats: { attacks: "2 claws 3d6, bite 4d12" }
  ankheg:
    text: "A brown, ten-foot insect with dripping mandibles."
    tactics: "It lies under a field, and bursts up at footsteps."
    abilities: [burrow, acid-spit]
  remorhaz:
    text: "An ice-blue, many-legged worm whose back glows red."
    tactics: "It melts up through the snow, rears, and gulps."
    abilities: [burning-back, swallow]
    stats: { ac: 2 }
  shambling-mound:
    text: "A heap of rotting weed that stands up."
    tactics: "It wades at the nearest, and folds them into itself."
    abilities: [smother, stormproof]
  winter-wolf:
    text: "A white wolf as big as a horse, with pale blue eyes."
    tactics: "It breathes on a group, and the pack takes the worst hurt."
    abilities: [breath-wolf]
  worg:
    text: "A black wolf with a sneering, almost human voice."
    tactics: "It calls for help in the dark, and falls on whoever comes."
  giant-lynx:
    text: "A big, tuft-eared cat with broad feet, which can talk."
    tactics: "It hides and listens, and fights only if trapped."
    abilities: [hidden]
  amphisbaena:
    text: "A thick snake with a head at each end."
    tactics: "It rolls up like a hoop, and bites two ways at once."
    abilities: [poison]
