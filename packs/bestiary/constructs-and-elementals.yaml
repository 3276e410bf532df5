# How constructs and elementals look, behave and fight.
bestiary:
  air-elemental:
    text: "A howling funnel of dust and leaves."
    tactics: "It scatters the weak and plucks fliers from the sky. It hates whoever bound it."
    abilities: [whirlwind, magic-only]
  earth-elemental:
    text: "A hill of soil and boulders, walking on two stumps."
    tactics: "It goes straight at its foe, battering at any wall between."
    abilities: [earth-might, magic-only]
  fire-elemental:
    text: "A pillar of flame that leans towards whatever will burn."
    tactics: "It runs from fuel to fuel, and halts at a stream."
    abilities: [fire-might, magic-only]
  water-elemental:
    text: "A standing wave, with weed and fish turning inside."
    tactics: "It sweeps foes off the bank, and pounds them in the shallows."
    abilities: [water-might, magic-only]
  djinni:
    text: "A tall, laughing figure whose legs trail off into cloud."
    tactics: "It prefers tricks and gifts to blows, and leaves as mist when bored or hurt."
    abilities: [djinn-magic, magic-only]
    stats: { attacks: fists 2d8 or magic }
  efreeti:
    text: "A horned, brass-skinned giant in a shimmer of heat."
    tactics: "It keeps the letter of a bargain. In a fight it walls foes apart and burns them singly."
    abilities: [efreet-magic, magic-only]
    stats: { attacks: fists 2d8 or magic }
  invisible-stalker:
    text: "Nothing but a draught, and grass bending where no foot is."
    tactics: "It follows one quarry without rest, and ignores all who do not hinder it."
    abilities: [hidden, invisible, tracker]
  amber-golem:
    text: "A great cat carved from amber, with flies caught in its flanks."
    tactics: "It runs down whoever crossed its threshold, however far they go."
    abilities: [golem, tracker, true-sight]
  bone-golem:
    text: "A four-armed frame wired together from many skeletons."
    tactics: "It holds a doorway, and fences with two foes at once."
    abilities: [golem, elementproof]
    stats: { attacks: 4 swords 1d6 }
  bronze-golem:
    text: "A giant of bronze, glowing at the seams."
    tactics: "It walks slowly after intruders, and crushes the nearest."
    abilities: [golem, fireproof, burning-blood]
    stats: { attacks: fist 3d10 + heat 1d10 }
  wood-golem:
    text: "A child-sized puppet of rough timber, with no strings."
    tactics: "It creaks forward, always last to strike, and obeys its one order."
    abilities: [golem, flammable, slow]
  crystal-living-statue:
    text: "A graceful figure of clouded quartz."
    tactics: "It stands as an ornament until its charge is touched."
    abilities: [sleepless]
    called: [living statue, living statues]
  iron-living-statue:
    text: "A black iron figure, bristling with other people's blades."
    tactics: "It lets foes strike first, then beats the disarmed."
    abilities: [sleepless, traps-weapons]
  rock-living-statue:
    text: "A lumpish stone figure, warm to the hand, with holes for fingertips."
    tactics: "It keeps its place, and squirts molten rock at any who come close."
    abilities: [sleepless]
    stats: { attacks: 2 magma jets 2d6 (out to ten paces) }
