# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  ghoul:
    systems:
      5e:
        mark: "SRD"
        cr: 1
        xp: "200"
        ac: 12
        hp: 22
        speeds: "30 ft."
        scores: "Str +1 Dex +2 Con +0 Int −2 Wis +0 Cha −2"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "bite +2 (2d6+2) or claws +4 (2d4+2)"
        abilities:
          - { name: "Paralysis", text: "Anyone clawed but an elf: Con DC 10 or paralysed for 1 minute, saving again each turn." }
          - { name: "Defences", text: "Immune to poison; cannot be charmed, exhausted or poisoned." }
  mummy:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 11
        hp: 58
        speeds: "20 ft."
        scores: "Str +3 Dex −1 Con +2 Int −2 Wis +0 Cha +1"
        trained: "Wis +2"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "rotting fist +5 (2d6+3 + 3d6 necrotic)"
        abilities:
          - { name: "Glare", text: "With its attack, one within 60 ft. who sees it: Wis DC 11 or frightened for a round; if failed by 5, paralysed too." }
          - { name: "Rot", text: "Whoever it hits: Con DC 12 or cannot heal, and loses 3d6 maximum hp a day until the curse is removed. At 0 they are dust." }
          - { name: "Defences", text: "Resists nonmagical weapons; immune to necrotic and poison; cannot be charmed, exhausted, frightened, paralysed or poisoned; vulnerable to fire." }
  skeleton:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 13
        hp: 13
        speeds: "30 ft."
        scores: "Str +0 Dex +2 Con +2 Int −2 Wis −1 Cha −3"
        senses: "Perception 9, darkvision 60 ft."
        offence: ""
        routine: "shortbow +4 (1d6+2, range 80/320 ft.) or shortsword +4 (1d6+2)"
        abilities:
          - { name: "Defences", text: "Immune to poison; cannot be exhausted or poisoned; vulnerable to bludgeoning." }
  vampire:
    systems:
      5e:
        mark: "SRD"
        cr: 13
        xp: "10,000"
        ac: 16
        hp: 144
        speeds: "30 ft."
        scores: "Str +4 Dex +4 Con +4 Int +3 Wis +2 Cha +4"
        trained: "Dex +9 Wis +7 Cha +9"
        senses: "Perception 17, Stealth +9, darkvision 120 ft."
        offence: ""
        routine: "unarmed strike +9 (1d8+4) and bite +9 (1d6+4 + 3d6 necrotic)"
        abilities:
          - { name: "Bite", text: "Only on the grappled (a strike may grapple instead, escape DC 18), charmed or helpless; otherwise it strikes twice. The necrotic damage heals it, lowers maximum hp until a long rest, and kills at 0." }
          - { name: "Charm", text: "One person within 30 ft. who sees it: Wis DC 17 or its friend for a day, saving again when its side harms them." }
          - { name: "Vampire", text: "It regains 20 hp a turn, unless at 0 hp or just hurt by radiance or holy water. Sun or running water does it 20 damage a turn, and stops its healing and changing. Once a day it calls 3d6 wolves, which come in 1d4 rounds.", summons: [wolf] }
          - { name: "Shapes", text: "As an action, a bat (fly 30 ft., bite only) or mist (fly 20 ft., no actions, harmed only by magic and sun). At 0 hp it dies unless it reaches its coffin as mist in 2 hours. It lies helpless there for an hour, or while staked." }
          - { name: "Legendary resistance", text: "Thrice a day it turns a failed save into a success." }
          - { name: "Legendary actions (3)", text: "Move (1); strike (1); bite (2)." }
          - { name: "Defences", text: "Resists necrotic and nonmagical weapons." }
          - cling
  wight:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 14
        hp: 45
        speeds: "30 ft."
        scores: "Str +2 Dex +2 Con +3 Int +0 Wis +1 Cha +2"
        senses: "Perception 13, Stealth +4, darkvision 60 ft."
        offence: ""
        routine: "longsword +4 (1d8+2) and life drain +4 (1d6+2 necrotic); or 2 × longsword; or 2 × longbow +4 (1d8+2, range 150/600 ft.)"
        abilities:
          - { name: "Life drain", text: "Whoever this hits: Con DC 13 or maximum hp fall by the damage until a long rest. At 0 they die." }
          - { name: "Defences", text: "Resists necrotic and weapons neither magic nor silver; immune to poison; cannot be exhausted or poisoned." }
          - sun-shy
  wraith:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 13
        hp: 67
        speeds: "fly 60 ft."
        scores: "Str −2 Dex +3 Con +3 Int +1 Wis +2 Cha +2"
        senses: "Perception 12, darkvision 60 ft."
        offence: ""
        routine: "life drain +6 (4d8+3 necrotic)"
        abilities:
          - { name: "Life drain", text: "Whoever it hits: Con DC 14 or maximum hp fall by the damage until a long rest. At 0 they die." }
          - { name: "Defences", text: "Resists acid, cold, fire, lightning, thunder and weapons neither magic nor silver; immune to necrotic and poison; cannot be charmed, exhausted, grappled, paralysed, petrified, poisoned, knocked prone or restrained." }
          - incorporeal
          - sun-shy
  zombie:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 8
        hp: 22
        speeds: "20 ft."
        scores: "Str +1 Dex −2 Con +3 Int −4 Wis −2 Cha −3"
        trained: "Wis +0"
        senses: "Perception 8, darkvision 60 ft."
        offence: ""
        routine: "slam +3 (1d6+1)"
        abilities:
          - { name: "Fortitude", text: "At 0 hp, a Con save (DC 5 + the damage) leaves it at 1, unless the hit was radiant or critical." }
          - { name: "Defences", text: "Immune to poison; cannot be poisoned." }
  shadow:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 12
        hp: 16
        speeds: "40 ft."
        scores: "Str −2 Dex +2 Con +1 Int −2 Wis +0 Cha −1"
        senses: "Perception 10, Stealth +4, darkvision 60 ft."
        offence: ""
        routine: "strength drain +4 (2d6+2 necrotic)"
        abilities:
          - { name: "Strength drain", text: "Each hit takes 1d4 Strength until a rest, and kills at 0." }
          - { name: "Shade", text: "It may Hide as a bonus action in dim light, and has disadvantage on all rolls in sunlight." }
          - { name: "Defences", text: "Resists acid, cold, fire, lightning, thunder and nonmagical weapons; immune to necrotic and poison; cannot be exhausted, frightened, grappled, paralysed, petrified, poisoned, knocked prone or restrained; vulnerable to radiant." }
  ghast:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 13
        hp: 36
        speeds: "30 ft."
        scores: "Str +3 Dex +3 Con +0 Int +0 Wis +0 Cha −1"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "bite +3 (2d8+3) or claws +5 (2d6+3)"
        abilities:
          - { name: "Paralysis", text: "The clawed: Con DC 10 or paralysed for 1 minute, saving again each turn." }
          - { name: "Stench", text: "Starting a turn within 5 ft.: Con DC 10 or poisoned for a round." }
          - { name: "Defences", text: "Resists necrotic; immune to poison; cannot be charmed, exhausted or poisoned." }
  ghost:
    systems:
      5e:
        mark: "SRD"
        cr: 4
        xp: "1,100"
        ac: 11
        hp: 45
        speeds: "fly 40 ft."
        scores: "Str −2 Dex +1 Con +0 Int +0 Wis +1 Cha +3"
        senses: "Perception 11, darkvision 60 ft."
        offence: ""
        routine: "withering touch +5 (4d6+3 necrotic)"
        abilities:
          - { name: "Visage", text: "As an action, all within 60 ft. who see it: Wis DC 13 or frightened for 1 minute, saving again each turn; if failed by 5, aged 1d4×10 years." }
          - { name: "Possession (recharge 6)", text: "One person within 5 ft.: Cha DC 13 or it vanishes into them and works their body, without their class features. Nothing can target it, but it is cast out if they drop to 0 hp, if it is turned, or by dispel evil and good." }
          - { name: "Defences", text: "Resists acid, fire, lightning, thunder and nonmagical weapons; immune to cold, necrotic and poison; cannot be charmed, exhausted, frightened, grappled, paralysed, petrified, poisoned, knocked prone or restrained." }
          - incorporeal
  lich:
    systems:
      5e:
        mark: "SRD"
        cr: 21
        xp: "33,000"
        ac: 17
        hp: 135
        speeds: "30 ft."
        scores: "Str +0 Dex +3 Con +3 Int +5 Wis +2 Cha +3"
        trained: "Con +10 Int +12 Wis +9"
        senses: "Perception 19, truesight 120 ft."
        offence: ""
        routine: "paralysing touch +12 (3d6 cold)"
        abilities:
          - { name: "Paralysis", text: "The touched: Con DC 18 or paralysed for 1 minute, saving again each turn." }
          - { name: "Spells (DC 20, +12)", text: "Ray of frost at will; magic missile or shield (4), mirror image (3), counterspell or fireball (3), blight or dimension door (3), cloudkill (3); once each, disintegrate, finger of death, power word stun, power word kill." }
          - { name: "Legendary resistance", text: "Thrice a day it turns a failed save into a success." }
          - { name: "Legendary actions (3)", text: "Cantrip (1); touch (2); 6d6 necrotic to all within 20 ft., Con DC 18 for half (3)." }
          - { name: "Defences", text: "Resists cold, lightning and necrotic; immune to poison and nonmagical weapons; cannot be charmed, exhausted, frightened, paralysed or poisoned." }
  spectre:
    systems:
      5e:
        mark: "SRD"
        cr: 1
        xp: "200"
        ac: 12
        hp: 22
        speeds: "fly 50 ft."
        scores: "Str −5 Dex +2 Con +0 Int +0 Wis +0 Cha +0"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "life drain +4 (3d6 necrotic)"
        abilities:
          - { name: "Life drain", text: "Whoever it hits: Con DC 10 or maximum hp fall by the damage until a long rest. At 0 they die." }
          - { name: "Defences", text: "Resists acid, cold, fire, lightning, thunder and nonmagical weapons; immune to necrotic and poison; cannot be charmed, exhausted, grappled, paralysed, petrified, poisoned, knocked prone, restrained or knocked out." }
          - incorporeal
          - sun-shy
