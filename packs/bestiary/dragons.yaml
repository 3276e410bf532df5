# How dragons look, behave and fight.
bestiary:
  black-dragon:
    text: "A lean, tar-black dragon with a skull-like face, reeking of marsh gas."
    tactics: "It lies under water, breathes along a path, and leaves its kills to ripen."
    abilities: [breath-acid-line]
    spells: [ sleep, charm person ]
  blue-dragon:
    text: "A dragon of deep blue, whose horn crackles in dry air."
    tactics: "It strikes from high up, and may be flattered into taking a toll instead."
    abilities: [breath-lightning-line]
    spells: [ magic missile, sleep, mirror image, phantasmal force ]
  gold-dragon:
    text: "A whiskered, sinuous dragon, as bright as new coin."
    tactics: "It tests strangers in a humble shape, and warns once before it breathes."
    abilities: [breath-gold, any-shape]
    spells: [ sleep, charm person, web, invisibility, dispel magic, haste ]
  green-dragon:
    text: "A crested dragon, mottled like leaves, that stings the eyes from afar."
    tactics: "It talks to learn what it can, lies freely, and breathes when foes bunch."
    abilities: [breath-gas-cloud]
    spells: [ charm person, sleep, invisibility, phantasmal force ]
  red-dragon:
    text: "A vast, ember-red dragon, with smoke curling from its nostrils."
    tactics: "It breathes first, but never over its hoard. Praise delays it."
    abilities: [breath-fire-cone]
    spells: [ charm person, magic missile, web, mirror image, dispel magic, haste ]
  white-dragon:
    text: "A small-headed, frost-white dragon with splayed claws."
    tactics: "It hunts like a beast, breathing from a snow squall and then pouncing."
    abilities: [breath-cold-cone]
    spells: [ sleep, magic missile ]
  sea-dragon:
    text: "A green, finned dragon that skips over waves like a flying fish."
    tactics: "It spits at a crowded deck, then dives and waits."
    abilities: [breath-venom]
    spells: [ charm person, sleep, phantasmal force ]
  dragon-turtle:
    text: "A weed-grown shell like an islet, and a dragon's head beneath."
    tactics: "It rises under a ship, and scalds those who cling to the wreck."
    abilities: [breath-steam, wrecker]
  chimera:
    text: "A winged lion with a goat's head and a dragon's beside its own."
    tactics: "The heads quarrel until they see prey. It breathes every other round, while it can."
    abilities: [breath-chimera]
    stats: { attacks: "2 claws 1d3, goat gore 2d4, lion bite 2d4, dragon bite 3d4 (or breath in its place)" }
  hydra:
    text: "A barrel-bodied reptile with a thicket of snapping necks."
    tactics: "Each head picks its own foe. It is too stupid to retreat early."
    abilities: [heads]
    perDie: 8
  sea-hydra:
    text: "A knot of finned necks, rising from one sunken body."
    tactics: "It surrounds a boat with heads, and plucks out the rowers."
    abilities: [heads]
    perDie: 8
  wyvern:
    text: "A two-legged dragon, dun and stinking, with a barbed tail."
    tactics: "It lands on its prey, stings over its own head, and flies off with the body."
    abilities: [poison]
  basilisk:
    text: "A sluggish, many-legged lizard with pale, lamp-like eyes."
    tactics: "It waddles up and stares, and has never needed to hurry."
    abilities: [stone-gaze, stone-touch]
    stats: { attacks: "bite 1d10 + petrification, gaze" }
  flame-salamander:
    text: "A long, orange lizard in a haze of heat."
    tactics: "It crawls into the midst of its foes and lets them cook."
    abilities: [heat-aura, magic-only]
    stats: { attacks: "2 claws 1d4, bite 1d8" }
  frost-salamander:
    text: "A six-legged, blue-white lizard, furred with rime."
    tactics: "It rears to rake with four claws, and goes first for anyone with fire."
    abilities: [cold-aura, magic-only]
    stats: { attacks: "4 claws 1d6, bite 2d6" }
  brass-dragon:
    text: "A warm, yellow dragon with a broad frill, fond of basking."
    tactics: "It wants conversation, and puts to sleep those who try to leave."
    abilities: [breath-brass]
    spells: [ charm person, sleep, phantasmal force ]
  bronze-dragon:
    text: "A ribbed, sea-green and bronze dragon with webbed feet."
    tactics: "It watches in a beast's shape, and joins the juster side."
    abilities: [breath-lightning-line, any-shape]
    spells: [ sleep, magic missile, mirror image, dispel magic ]
    stats: { attacks: "2 claws 1d6, bite 4d6" }
  copper-dragon:
    text: "A ruddy, long-legged dragon, green at the joints."
    tactics: "It taunts from ledges, and forgives much for a new joke."
    abilities: [breath-acid-line]
    spells: [ charm person, web, phantasmal force ]
  silver-dragon:
    text: "A mirror-bright dragon that smells of rain."
    tactics: "It lives among people in their shape, and fights to protect them."
    abilities: [breath-cold-cone, any-shape]
    spells: [ sleep, magic missile, invisibility, dispel magic ]
    stats: { attacks: "2 claws 1d6, bite 5d6" }
  pseudo-dragon:
    text: "A red-brown dragon of a cat's size and temper."
    tactics: "It hides, watches, and stings those who grab."
    abilities: [stealth, sleep-poison]
    stats: { attacks: "bite 1d3, sting (poison only)" }
  behir:
    text: "A blue, twelve-legged serpent with a crocodile's head."
    tactics: "It runs down a cliff, looses its bolt, and rakes one foe with six claws."
    abilities: [breath-behir, swallow, cling]
    stats: { attacks: "bite 2d4, 6 claws 1d6" }
