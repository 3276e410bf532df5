# How sea folk look, behave and fight.
bestiary:
  merman:
    text: "A sea-dweller with a fish's tail, kelp-dark hair and a trident."
    tactics: "They parley from the water, and foul the rudders of the rude."
    stats: { attacks: trident 1d6 }
  crabman:
    text: "A nine-foot, shelled biped with pincers for hands."
    tactics: "They keep to their caves, but will raid for silver."
  hippocampus:
    text: "A horse with a finned mane and a fish's tail."
    tactics: "It outswims trouble, and bears those who ask kindly."
  kraken:
    text: "A squid as big as a ship, with an old and clever eye."
    tactics: "It demands tribute, and drags down vessels that refuse."
    abilities: [tentacles, ink, wrecker]
    stats: { ac: 5, attacks: "2 barbed tentacles 2d6 + constriction, 6 tentacles 2d4 + constriction, bite 5d4" }
  locathah:
    text: "A yellow-scaled fish-man, often riding an eel."
    tactics: "They net trespassers, and trade them back."
    stats: { attacks: trident 1d6 or crossbow 1d6 }
  nereid:
    text: "A woman made half of foam, with a white shawl."
    tactics: "She teases and slips away, and obeys whoever holds the shawl."
    abilities: [brine-spit, kiss]
    stats: { attacks: spit (blindness only) }
  sahuagin:
    text: "A black-green, finned devil with a shark's teeth."
    tactics: "They board by night, and go mad at blood."
    abilities: [frenzy]
    stats: { attacks: "trident 1d6+1 or 2 claws 1d2, bite 1d4" }
  sea-hag:
    text: "A slimy crone with weed for hair and a fish's eyes."
    tactics: "She shows her face suddenly, and picks off the stricken."
    abilities: [hag-looks]
    stats: { attacks: 2 claws 1d3+3 }
  triton:
    text: "A silver-blue noble of the sea, with two finned legs."
    tactics: "They challenge formally, and sound the conch before a fight."
    abilities: [conch]
    stats: { attacks: trident 1d8 }
  water-naga:
    text: "An emerald serpent with a sleepy human face."
    tactics: "It is curious, and casts only if provoked."
    abilities: [poison]
    spells: [ sleep, magic missile, web, lightning bolt ]
    stats: { attacks: bite 1d4 + poison }
