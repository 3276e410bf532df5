# How reptiles look, behave and fight.
bestiary:
  giant-draco:
    text: "A six-foot lizard with ribbed flaps along its sides."
    tactics: "It glides down on prey, and must climb to try again."
  giant-gecko:
    text: "A pale blue, orange-spotted lizard with padded toes."
    tactics: "It waits overhead by night, and drops."
    abilities: [cling]
  giant-horned-chameleon:
    text: "A seven-foot, swivel-eyed lizard, the colour of whatever is behind it."
    tactics: "It keeps still, shoots its tongue, and sweeps rescuers off their feet."
    abilities: [hidden, tongue, tail-sweep]
    stats: { attacks: "bite 2d4, horn 1d6, tail (knock-down only)" }
  giant-tuatara:
    text: "An olive, toad-like lizard with white spines, eight feet long."
    tactics: "It hunts slowly, in full dark."
  pit-viper:
    text: "A grey-green snake with a head like a spear point."
    tactics: "It senses warmth in the dark, and strikes without warning."
    abilities: [poison, quick]
    called: [viper, vipers, adder, adders]
  giant-rattler:
    text: "A ten-foot, diamond-backed snake with a dry rattle."
    tactics: "It warns once, then strikes twice."
    abilities: [lingering-poison]
  rock-python:
    text: "A mottled snake twenty feet long and as thick as a thigh."
    tactics: "It drops on one victim, and ignores the others."
    abilities: [coils]
    called: [python, pythons]
  spitting-cobra:
    text: "A small, grey snake that rears and spreads a hood."
    tactics: "It aims for the eyes, and bites only if trodden on."
    abilities: [blinding-spit, lingering-poison]
    called: [cobra, cobras]
    stats: { attacks: spit (blindness only) or bite 1d3 + poison }
  giant-toad:
    text: "A warty toad as big as a calf, coloured like its ground."
    tactics: "It sits until something small walks by."
    abilities: [surprise, tongue, swallow-small]
  cave-lizard:
    text: "A pale, twenty-foot lizard with sucker feet."
    tactics: "It runs along the roof, and clamps on from above."
    abilities: [cling, holds]
  fire-lizard:
    text: "A grey and red lizard like a wingless dragon."
    tactics: "It sleeps for weeks, and wakes hungry and breathing fire."
    abilities: [breath-lizard]
  giant-adder:
    text: "A thick, zigzagged snake as long as a boat."
    tactics: "It basks on paths, and strikes if stepped near."
    abilities: [poison]
  giant-boa:
    text: "A patterned snake of thirty feet, draped in a tree."
    tactics: "It lowers a loop round whoever passes beneath."
    abilities: [coils]
    stats: { attacks: bite 1d4 + constriction }
  giant-cobra:
    text: "A hooded snake that rears above a rider."
    tactics: "It sways, spits, and strikes the blinded."
    abilities: [long-spit, poison]
    stats: { attacks: spit or bite 1d4 + poison }
  giant-frog:
    text: "A green frog as big as a dog or a pig."
    tactics: "It snaps at anything that moves, and leaps off if hurt."
    abilities: [tongue, leap]
    stats: { attacks: bite 1d6 }
  giant-lizard:
    text: "A dusty, fifteen-foot lizard with a flicking tongue."
    tactics: "It basks, dashes, and hangs on."
    abilities: [holds]
  giant-monitor-lizard:
    text: "A forty-foot lizard with a swaying walk and ropes of drool."
    tactics: "It follows a scent for days, and rushes from cover."
    abilities: [tracker]
  poisonous-giant-toad:
    text: "A great toad, gaudy with orange warts."
    tactics: "It does not hide, and bites whatever touches it."
    abilities: [poison]
