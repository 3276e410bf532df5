# How fey look, behave and fight.
bestiary:
  centaur:
    text: "A sunburnt hunter to the waist, and a horse below."
    tactics: "They warn from a distance, then gallop past in turn."
    stats: { attacks: "2 hooves 1d6, spear 1d6" }
  dryad:
    text: "A shy woman with bark-brown skin and leaves in her hair."
    tactics: "She hides from most, and charms the handsome and those with axes."
    abilities: [charm-tree]
    stats: { attacks: charm }
  nixie:
    text: "A green-haired water sprite, three feet tall, with webbed hands."
    tactics: "They gather to charm a servant, and leave fighting to their fish."
    abilities: [charm-nixie]
    stats: { attacks: trident 1d4 or charm }
  pixie:
    text: "A knee-high person with moth wings, seen only when it chooses."
    tactics: "It pricks and pilfers unseen, and must rest after half an hour aloft."
    abilities: [invisible]
  sprite:
    text: "A winged manikin a foot tall, always giggling."
    tactics: "They follow the pompous, and curse them for fun."
    abilities: [prank]
    stats: { attacks: curse }
  treant:
    text: "An old tree with a long face in its bark."
    tactics: "It watches for hours, and wakes the wood against fire or axe."
    abilities: [surprise, wake-trees]
  unicorn:
    text: "A slight, white horse with a goat's beard and a spiral horn."
    tactics: "It shuns all but the gentle, charges the cruel, and vanishes if outmatched."
    abilities: [teleport]
  brownie:
    text: "A brown, wrinkled manikin in a tidy coat."
    tactics: "It mends things for the polite, and misleads the rest."
    abilities: [vanish]
    spells: [ mirror image, confusion, dimension door ]
  leprechaun:
    text: "A two-foot cobbler with a sly look."
    tactics: "It snatches something and runs, and pays only if caught."
    abilities: [vanish, illusions, filch]
    stats: { attacks: none }
  nymph:
    text: "A woman too beautiful to look at, beside clear water."
    tactics: "She flees the rude, and helps those who tend her place."
    abilities: [beauty]
    spells: [ cure light wounds, charm person, dimension door ]
    stats: { attacks: strike 1d2 }
  satyr:
    text: "A goat-legged reveller with curling horns."
    tactics: "It pipes intruders to sleep, and takes their wine."
    abilities: [pipes]
  sylph:
    text: "A slender woman with a dragonfly's wings."
    tactics: "She keeps aloft and unseen, and is curious about travellers."
    abilities: [vanish]
    spells: [ sleep, magic missile, mirror image, lightning bolt ]
  annis-hag:
    text: "A blue-black crone, eight feet tall, with iron nails."
    tactics: "She begs help as an old woman, and then takes hold."
    abilities: [hag-grip, mimic]
  will-o-the-wisp:
    text: "A pale light, like a lantern just ahead."
    tactics: "It leads travellers into bogs, and feeds as they drown."
    abilities: [lure, spellproof]
