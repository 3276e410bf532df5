# How creatures that are one of a kind look, behave and fight.
bestiary:
  extra-lodger:
    text: "A soft, smiling person with very long hands."
    tactics: "It lets its family defend it, and strangles doubters in their beds."
    abilities: [family]
  drain-oracle:
    text: "A speaking plug of fat and hair, studded with lost things."
    tactics: "It sells secrets, and drags in those who will not pay."
    abilities: [drain-lore, fever, holds]
    stats: { attacks: 3 tendrils 1d8 + disease }
  tallow-notary:
    text: "A clerkly figure of tallow, with a wick alight in its skull."
    tactics: "It offers terms first, and seals the mouths of spell-casters."
    abilities: [wax-seal]
  roof-shepherd:
    text: "A long, grey figure with a crook, walking the ridge tiles."
    tactics: "It keeps its sleepers between itself and harm, close to the edge."
    abilities: [sleepwalk]
  pest-piper:
    text: "A thin, lonely youth with a pipe."
    tactics: "The piper means no harm, and clings to anyone who is kind."
    abilities: [plague]
    stats: { attacks: touch 1d6 + plague }
  door-collector:
    text: "A stooping giant, hung all over with keys."
    tactics: "It shuts away the strongest foe, and leaves by the floor if losing."
    abilities: [doors]
  bell-eater:
    text: "A toad as big as a house, that hums when it breathes."
    tactics: "It tolls, and then eats the stunned, metal first."
    abilities: [toll]
  cairn-wife:
    text: "A huge old woman made of heaped stones."
    tactics: "She stares foes to a standstill, and stones them at leisure."
    abilities: [burden]
  rope-saint:
    text: "A dead climber, trailing ropes that move by themselves."
    tactics: "It hoists two friends together, and watches what they do."
    abilities: [hoist]
  lode-mother:
    text: "A vast, blind mole, veined with silver."
    tactics: "She fills a gallery with damp, and claws towards any noise."
    abilities: [damp, burrow, echoes]
  weather-gaoler:
    text: "An old turnkey, scarred all over by lightning."
    tactics: "He quotes the law, and unlocks a cell when defied."
    abilities: [caged-storm]
  stair-builder:
    text: "A gaunt giant, white with stone dust."
    tactics: "It fights only those who shirk or harm the stair, and from above."
    abilities: [dressed-stone]
    stats: { attacks: mallet 4d6 or block 3d6 }
  hanging-judge:
    text: "A corpse in scarlet, with a stretched neck."
    tactics: "It hears the case in full, then throws the noose."
    abilities: [noose]
    stats: { attacks: noose 1d8 }
  last-gleaner:
    text: "A starved woman, bent double over a sickle."
    tactics: "She follows behind, and cuts at ankles to make things fall."
    abilities: [glean]
  boundary-ox:
    text: "An ox as tall as a barn, yoked to a plough."
    tactics: "It ploughs round its foes, and gores any who stand in the line."
    abilities: [furrow]
  straw-bride:
    text: "A woman of plaited straw, in a veil."
    tactics: "She charms a champion, and keeps far from lamps."
    abilities: [charm-gaze, straw]
  recruiting-drummer:
    text: "A skeleton in a rotted coat, with a fine drum."
    tactics: "It drums without pause, and lets the column trample objectors."
    abilities: [drum, magic-only]
  bellwether:
    text: "A talking sheep as big as a horse."
    tactics: "It leads off a party's beasts and servants, and butts those who follow."
    abilities: [bell]
  wreck-clerk:
    text: "A drowned man with a pen and a ledger."
    tactics: "It asks politely for names, and stabs whoever reaches for the book."
    abilities: [ledger]
  walking-figurehead:
    text: "A wooden woman, twelve feet tall, with flaking paint."
    tactics: "She makes for the bow, and rams a ship that fends her off."
    abilities: [helm, wrecker]
  ghost-net:
    text: "A mile of grey mesh, hung with bones."
    tactics: "It drapes itself over a deck, and draws slowly tight."
    abilities: [meshes]
  wind-swallower:
    text: "A fish blown up as big as an island."
    tactics: "It waits for crews to die, and belches at boats that row near."
    abilities: [gale]
  lure-child:
    text: "A child with a lantern, standing on the sea. Something vast hangs below."
    tactics: "It lets rescuers come right up to the child."
    abilities: [lure-child, swallow]
  barnacle-admiral:
    text: "An officer grown huge with shell."
    tactics: "He boards first, and fixes each foe to the deck as crew."
    abilities: [crust]
  thirst-pedlar:
    text: "A bloated, dripping pedlar, hung with waterskins."
    tactics: "It dries a party's flasks, and waits to name its price."
    abilities: [parch]
  salt-queen:
    text: "A crowned woman of white salt."
    tactics: "She reaches for whoever pleases her, and dreads rain."
    abilities: [salt]
    stats: { attacks: sceptre 2d8 or touch (salt only) }
  glass-hound:
    text: "A pony-sized hound, as clear as water."
    tactics: "It herds people towards its master, and burns those who stray."
    abilities: [lens]
  mirage-innkeeper:
    text: "A stout host, waving from a door that is never nearer."
    tactics: "It lets the desert do the work, and cuts only those who spoil the evening."
    abilities: [mirage, illusions]
  carrion-bishop:
    text: "A huge vulture with a solemn air and a crozier."
    tactics: "It wounds, withdraws, and reads the rites over the weakest."
    abilities: [last-rites]
  sand-debtor:
    text: "A man of sand, always trickling away."
    tactics: "He offers gold for years, and then goes for the youngest."
    abilities: [years]
    stats: { attacks: 2 fists 1d8 + sand }
  peat-king:
    text: "A leather-brown king with a cord round his neck."
    tactics: "He asks his question, and lets liars sink before he strikes."
    abilities: [mire]
  leech-physician:
    text: "A man-sized leech in a doctor's gown."
    tactics: "It prefers a consultation. If attacked, it passes on its worst case."
    abilities: [sucks-blood, physic]
  stilt-walker:
    text: "A cloaked figure on stilts as tall as masts."
    tactics: "It spears from the mist overhead, and strides off over deep water."
    abilities: [stilts]
  drowned-precentor:
    text: "A drowned choirmaster, beating time."
    tactics: "It sings from below, and pulls under the best voice."
    abilities: [flood-song, holds]
  stray-reflection:
    text: "A figure in still water, that nobody casts."
    tactics: "It bargains for a body, and stabs the image of one who refuses."
    abilities: [mirrored]
    stats: { attacks: mirrored blade 1d8 }
  eel-alderman:
    text: "A thousand eels in a furred robe."
    tactics: "It debates aloud, and attacks from both sleeves once the vote is carried."
    abilities: [eels]
  grafter:
    text: "An old gardener with twigs for fingers."
    tactics: "It nicks each foe once, and waits for them to root."
    abilities: [graft]
  antler-widow:
    text: "A great hind, crowned with many antlers."
    tactics: "She gives her quarry a start, and runs it down."
    abilities: [returned-arrows]
  echo-thief:
    text: "A bald thing like a heron."
    tactics: "It calls in a friend's voice, and flies off with the answer."
    abilities: [voice-theft]
  moth-abbess:
    text: "A grey moth as tall as a door."
    tactics: "She offers forgetting gently, and beats her wings at spell-casters."
    abilities: [moth-dust]
  charcoal-child:
    text: "A child of charcoal, glowing at the cracks."
    tactics: "It only wants to be picked up, and runs after those who back away."
    abilities: [embers]
  bone-assessor:
    text: "A tall knot of roots, with a tally stick."
    tactics: "It rises under the eldest, and sinks once it is paid."
    abilities: [bone-due]
