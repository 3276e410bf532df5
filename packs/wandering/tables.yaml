# Wandering monsters: the twelve faces of each table. An inner list is a choice.
wandering:
  barren-animal:
    [white-ape, white-ape, cave-bear, mountain-lion, hawk, [medium-herd-animal, small-herd-animal,
      large-herd-animal], mule, rock-baboon, pit-viper, giant-rattler, wolf, dire-wolf]
  barren-flyer:
    [gargoyle, griffon, harpy, hawk, giant-hawk, hippogriff, manticore, manticore, pegasus, small-roc, large-roc,
      giant-roc]
  barren-human:
    [bandit, berserker, berserker, brigand, brigand, expert-adventurers, high-level-cleric, high-level-fighter,
      high-level-magic-user, merchant, neanderthal, neanderthal]
  barren-humanoid:
    [dwarf, cloud-giant, frost-giant, hill-giant, stone-giant, storm-giant, gnome, goblin, kobold, orc, troglodyte,
      troll]
  city-human:
    [acolyte, basic-adventurers, bandit, bandit, expert-adventurers, high-level-fighter, merchant, noble, trader,
      trader, trader, veteran]
  desert-animal:
    [camel, camel, lion, lion, hawk, [medium-herd-animal, small-herd-animal, large-herd-animal],
      [medium-herd-animal, small-herd-animal, large-herd-animal], giant-gecko, giant-tuatara, pit-viper,
      giant-rattler, tarantella]
  desert-flyer:
    [gargoyle, gargoyle, griffon, hawk, giant-hawk, giant-hawk, manticore, manticore, manticore, small-roc,
      large-roc, giant-roc]
  desert-human:
    [expert-adventurers, high-level-cleric, dervish, dervish, high-level-fighter, high-level-magic-user, merchant,
      noble, nomad, nomad, nomad, nomad]
  desert-humanoid:
    [fire-giant, goblin, hobgoblin, hobgoblin, ogre, ogre, ogre, orc, orc, pixie, sprite, thoul]
  dragon:
    [chimera, black-dragon, blue-dragon, gold-dragon, green-dragon, red-dragon, white-dragon, [hydra, sea-hydra],
      [hydra, sea-hydra], wyvern, basilisk, [flame-salamander, frost-salamander]]
  flyer:
    [cockatrice, gargoyle, griffon, giant-hawk, hippogriff, killer-bee, pegasus, pixie, robber-fly, small-roc,
      sprite, stirge]
  forest-animal:
    [boar, panther, tiger, hawk, [medium-herd-animal, small-herd-animal, large-herd-animal], giant-gecko,
      giant-tuatara, pit-viper, crab-spider, unicorn, wolf, dire-wolf]
  forest-human:
    [basic-adventurers, bandit, bandit, berserker, brigand, brigand, brigand, expert-adventurers, high-level-cleric,
      high-level-fighter, high-level-magic-user, merchant]
  forest-humanoid:
    [bugbear, cyclops, dryad, elf, hill-giant, gnoll, goblin, hobgoblin, ogre, orc, thoul, troll]
  grasslands-animal:
    [boar, lion, elephant, giant-ferret, giant-hawk, [medium-herd-animal, small-herd-animal, large-herd-animal],
      wild-horse, mule, rock-baboon, pit-viper, giant-rattler, giant-weasel]
  grasslands-human:
    [bandit, bandit, berserker, brigand, expert-adventurers, high-level-cleric, high-level-fighter,
      high-level-magic-user, merchant, merchant, noble, nomad]
  grasslands-humanoid:
    [bugbear, elf, hill-giant, gnoll, goblin, halfling, hobgoblin, ogre, orc, pixie, thoul, troll]
  insect:
    [fire-beetle, oil-beetle, tiger-beetle, driver-ant, driver-ant, killer-bee, rhagodessa, robber-fly,
      giant-scorpion, black-widow, crab-spider, tarantella]
  jungle-animal:
    [boar, panther, [medium-herd-animal, small-herd-animal, large-herd-animal], giant-draco, giant-gecko,
      giant-horned-chameleon, giant-rat, giant-shrew, pit-viper, rock-python, spitting-cobra, crab-spider]
  jungle-human:
    [bandit, berserker, brigand, brigand, brigand, expert-adventurers, expert-adventurers, high-level-cleric,
      high-level-fighter, high-level-magic-user, merchant, neanderthal]
  jungle-humanoid:
    [bugbear, cyclops, elf, fire-giant, hill-giant, gnoll, goblin, lizard-man, ogre, orc, troglodyte, troll]
  lake-animal:
    [boar, panther, tiger, giant-crab, crocodile, large-crocodile, giant-piranha, [medium-herd-animal,
      small-herd-animal, large-herd-animal], giant-leech, giant-rat, giant-shrew, giant-toad]
  lake-human:
    [basic-adventurers, bandit, brigand, buccaneer, buccaneer, buccaneer, expert-adventurers, high-level-cleric,
      high-level-fighter, high-level-magic-user, merchant, merchant]
  lake-humanoid:
    [bugbear, elf, gnoll, hobgoblin, lizard-man, lizard-man, nixie, ogre, orc, sprite, thoul, troll]
  lake-swimmer:
    [giant-crab, crocodile, crocodile, large-crocodile, giant-catfish, giant-piranha, giant-sturgeon, giant-leech,
      lizard-man, merman, nixie, freshwater-termite]
  ocean-human:
    [buccaneer, buccaneer, expert-adventurers, merchant, merchant, merchant, merchant, merchant, pirate, pirate,
      pirate, pirate]
  ocean-swimmer:
    [dragon-turtle, sea-hydra, merman, giant-octopus, sea-dragon, sea-serpent, [mako-shark, bull-shark,
      great-white-shark], [mako-shark, bull-shark, great-white-shark], sea-snake, giant-squid, saltwater-termite,
      [killer-whale, narwhal, sperm-whale]]
  prehistoric-animal:
    [cave-bear, sabre-toothed-tiger, giant-crocodile, mastodon, pteranodon, woolly-rhinoceros, pit-viper,
      stegosaurus, titanothere, triceratops, tyrannosaurus-rex, dire-wolf]
  settled-animal:
    [boar, tiger, giant-ferret, hawk, [medium-herd-animal, small-herd-animal, large-herd-animal],
      [medium-herd-animal, small-herd-animal, large-herd-animal], giant-rat, giant-shrew, pit-viper, tarantella,
      giant-weasel, wolf]
  settled-human:
    [acolyte, basic-adventurers, bandit, bandit, expert-adventurers, high-level-cleric, high-level-fighter,
      high-level-magic-user, merchant, noble, trader, veteran]
  settled-humanoid:
    [dwarf, elf, hill-giant, gnome, gnoll, goblin, halfling, hobgoblin, ogre, orc, pixie, sprite]
  swamp-human:
    [basic-adventurers, bandit, bandit, berserker, brigand, expert-adventurers, expert-adventurers,
      high-level-cleric, high-level-fighter, high-level-magic-user, merchant, trader]
  swamp-humanoid:
    [gnoll, goblin, hobgoblin, lizard-man, lizard-man, lizard-man, nixie, ogre, orc, troglodyte, troll, troll]
  swamp-swimmer:
    [giant-crab, crocodile, large-crocodile, giant-crocodile, giant-catfish, insect-swarm, insect-swarm,
      giant-leech, giant-leech, lizard-man, lizard-man, swamp-termite]
  undead:
    [ghoul, ghoul, ghoul, mummy, skeleton, skeleton, spectre, wight, wraith, vampire, zombie, zombie]
  unusual:
    [basilisk, blink-dog, centaur, gorgon, werebear, wereboar, wererat, weretiger, werewolf, medusa, treant,
      warp-beast]
