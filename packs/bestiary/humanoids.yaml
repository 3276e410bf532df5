# How humanoids look, behave and fight.
bestiary:
  bugbear:
    text: "A big, hairy goblin that moves without a sound."
    tactics: "They stalk a party, and take the last in line."
    abilities: [surprise]
    stats: { attacks: morning star 2d4 }
  dwarf:
    text: "A broad, bearded miner in good mail."
    tactics: "They lock shields on chosen ground, and remember every injury."
    stats: { attacks: axe 1d8 }
    everyday: true
  elf:
    text: "A slight, ageless hunter in grey and green."
    tactics: "They cast and shoot from cover, then are somewhere else."
    spells: [ sleep ]
    stats: { attacks: sword 1d8 or bow 1d6 }
    everyday: true
  gnoll:
    text: "A tall, stooping raider with a hyena's head."
    tactics: "They cackle round a camp, and rush the weakest side."
    stats: { attacks: flail 2d4 }
  gnome:
    text: "A small, long-nosed tinkerer with a neat beard."
    tactics: "They shoot from burrow mouths, and lead pursuers over pits."
    stats: { attacks: hammer 1d6 or crossbow 1d6 }
    everyday: true
  goblin:
    text: "A small, grey, sharp-toothed sneak, whose eyes glow red in the dark."
    tactics: "They attack by night and in numbers, and scatter if the chief falls."
    abilities: [day-shy]
    stats: { attacks: spear 1d6 }
  halfling:
    text: "A plump, barefoot countryman half a man's height."
    tactics: "They vanish into hedges, and sling stones from there."
    abilities: [stealth]
    stats: { attacks: short sword 1d6 or sling 1d4 }
    everyday: true
  hobgoblin:
    text: "A man-sized goblin with a red face and well-kept armour."
    tactics: "They post sentries, keep ranks and retreat in order."
    stats: { attacks: sword 1d8 }
  kobold:
    text: "A scaly, yapping, dog-faced thing of a child's size."
    tactics: "They trust to traps and slings, and close only at five to one."
    abilities: [surprise]
    stats: { attacks: dagger 1d4 or sling 1d4 }
  lizard-man:
    text: "A green, crested reptile that walks upright with a club."
    tactics: "They rise from water on both sides, and drag captives off to a feast."
    called: [lizardmen]
    stats: { attacks: club 1d6+1 }
  orc:
    text: "A thickset, tusked soldier in scavenged gear."
    tactics: "They rush in while their leader watches, and break when he dies."
    abilities: [day-shy]
    stats: { attacks: spear 1d6 }
  thoul:
    text: "It looks like a hobgoblin, but for its long, grey nails."
    tactics: "It hides among hobgoblins, and claws one foe still before turning to the next."
    abilities: [ghoul-paralysis, slow-healing]
    stats: { attacks: spear 1d6 or 2 claws 1d3 + paralysis }
  troglodyte:
    text: "A spiny reptile-man whose hide takes the colour of rock."
    tactics: "They stand flat against walls, and begin to reek as they spring."
    abilities: [stealth, stench]
  minotaur:
    text: "A huge man with a bull's head and a butcher's breath."
    tactics: "It attacks anything its size or less, and follows while it can see them."
    stats: { attacks: "gore 1d6, bite 1d6 or axe 1d6+2" }
  doppelganger:
    text: "A grey, smooth, unfinished figure, when it is nobody else."
    tactics: "It kills one who is alone, takes that place, and waits."
    abilities: [mimic, sleepless]
    called: [doppelganger, doppelgangers]
  batrachian:
    text: "A squat frog-man with a reed spear."
    tactics: "They wait under duckweed, and all spring at a croak."
    abilities: [sickening-poison, leap]
  grimlock:
    text: "A grey, eyeless savage with matted hair."
    tactics: "They put out the lights, and close in by ear."
    abilities: [echoes]
    stats: { attacks: stone axe 1d6 }
  ogre-mage:
    text: "A blue, horned ogre in fine silks."
    tactics: "It scouts in disguise, strikes from the air unseen, and flees if matched."
    abilities: [any-shape, slow-healing, vanish]
    spells: [ charm person, sleep, mirror image, lightning bolt ]
    stats: { attacks: glaive 1d12 }
  yeti:
    text: "A white-furred ape with pale, staring eyes."
    tactics: "It walks within a blizzard, and seizes the last on the rope."
    abilities: [hug, stealth, coldproof]
  ettercap:
    text: "A stooped, pot-bellied thing with a spider's face."
    tactics: "It strings trip lines and nooses, and bites what is caught."
    abilities: [poison, webs]
    stats: { attacks: "2 claws 1d4, bite 1d8 + poison" }
