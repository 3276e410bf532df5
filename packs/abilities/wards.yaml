# What keeps a creature from harm.
abilities:
  undead: { name: Undead, text: "Poison, sleep, charm and hold do nothing to it." }
  magic-only: { name: Warded, warded: true, text: "Only magic and magic weapons harm it." }
  silver-only: { name: Warded, warded: true, text: "Only silver, magic and magic weapons harm it." }
  wraith-ward: { name: Warded, warded: true, text: "Only magic and magic weapons harm it fully. Silver does half damage, and all else none." }
  mummy-ward: { name: Warded, warded: true, text: "Only fire, magic and magic weapons harm it, and they do half damage." }
  golem: { name: Golem, warded: true, text: "Only magic and magic weapons harm it. Gas, sleep, charm and hold do nothing." }
  sleepless: { name: Unsleeping, text: "Sleep and charm do nothing to it." }
  fireproof: { name: Fireproof, text: "Fire cannot harm it." }
  coldproof: { name: Coldproof, text: "Cold cannot harm it." }
  elementproof: { name: Proof, text: "Fire, cold and lightning cannot harm it." }
  stormproof: { name: Sodden, text: "Fire cannot harm it, and lightning heals it." }
  poisonproof: { name: Hardy, text: "Poison cannot harm it." }
  bluntproof: { name: Boneless, text: "Blunt weapons cannot harm it." }
  spellproof: { name: Spellproof, text: "No spell but a magic missile or a ward against evil touches it." }
  flammable: { name: Flammable, text: "Any fire, magic or not, harms it, and does half as much damage again." }
  resistant: { name: Resistant, text: "It has +2 on saves against magic." }
  troll-healing: { name: Regeneration, text: "From 3 rounds after a wound it regains {3 hp} a round, and if slain rises in 2d6 rounds, unless burnt. Harm from fire or acid does not mend." }
  slow-healing: { name: Regeneration, text: "While it lives, it regains {1 hp} a round." }
  traps-weapons: { name: Clinging iron, text: "Whoever hits it with plain metal must {save vs spells}, or the weapon sticks fast until it dies." }
  displaced: { name: Displaced, text: "It is never quite where it seems: foes have {−2 to hit} against it." }
  blink: { name: Blink, text: "It appears beside a foe, bites, and is at once up to {40 feet} away. If it acts first, it cannot be struck back. It may blink without biting." }
  phase: { name: Phase, text: "It is solid only as it bites, so only those who act before it, or wait for it, can strike it." }
  bodiless: { name: Bodiless, text: "It passes through walls and ground." }
  invisible: { name: Invisible, text: "It cannot be attacked in the first round, and after that foes have {−2 to hit} against it." }
  vanish: { name: Vanishing, text: "It turns invisible at will, until it attacks." }
  true-sight: { name: True sight, text: "It sees the invisible within {60 feet}." }
