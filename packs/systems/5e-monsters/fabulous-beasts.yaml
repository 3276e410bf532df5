# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  blink-dog:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 13
        hp: 22
        speeds: "40 ft."
        scores: "Str +1 Dex +3 Con +1 Int +0 Wis +1 Cha +0"
        senses: "Perception 10, Stealth +5"
        offence: ""
        routine: "bite +3 (1d6+1)"
        abilities:
          - { name: "Teleport (recharge 4–6)", text: "As its action, up to 40 ft., with a bite before or after." }
  cockatrice:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 11
        hp: 27
        speeds: "20 ft. fly 40 ft."
        scores: "Str −2 Dex +1 Con +1 Int −4 Wis +1 Cha −3"
        senses: "Perception 11, darkvision 60 ft."
        offence: ""
        routine: "bite +3 (1d4+1)"
        abilities:
          - { name: "Petrifying bite", text: "The bitten: Con DC 11 or restrained; fail again next turn and be petrified for 24 hours." }
  gargoyle:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 15
        hp: 52
        speeds: "30 ft. fly 60 ft."
        scores: "Str +2 Dex +0 Con +3 Int −2 Wis +0 Cha −2"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "bite +4 (1d6+2) and claws +4 (1d6+2)"
        abilities:
          - { name: "False appearance", text: "While still, it passes for a statue." }
          - { name: "Defences", text: "Resists nonmagical weapons; immune to poison; cannot be exhausted, petrified or poisoned." }
  gorgon:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 19
        hp: 114
        speeds: "40 ft."
        scores: "Str +5 Dex +0 Con +4 Int −4 Wis +1 Cha −2"
        senses: "Perception 14, darkvision 60 ft."
        offence: ""
        routine: "gore +8 (2d12+5) or hooves +8 (2d10+5)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 30-ft. cone: Con DC 13 or restrained; fail again next turn and be petrified until restored." }
          - { name: "Charge", text: "After 20 ft., its gore knocks prone (Str DC 16), and it may then use its hooves as a bonus action." }
          - { name: "Defences", text: "Cannot be petrified." }
  griffon:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 12
        hp: 59
        speeds: "30 ft. fly 80 ft."
        scores: "Str +4 Dex +2 Con +3 Int −4 Wis +1 Cha −1"
        senses: "Perception 15, darkvision 60 ft."
        offence: ""
        routine: "beak +6 (1d8+4) and claws +6 (2d6+4)"
        abilities: []
  harpy:
    systems:
      5e:
        mark: "SRD"
        cr: 1
        xp: "200"
        ac: 11
        hp: 38
        speeds: "20 ft. fly 40 ft."
        scores: "Str +1 Dex +1 Con +1 Int −2 Wis +0 Cha +1"
        senses: "Perception 10"
        offence: ""
        routine: "claws +3 (2d4+1) and club +3 (1d4+1)"
        abilities:
          - { name: "Song", text: "As an action, people who hear within 300 ft.: Wis DC 11 or charmed, incapacitated and walking to it, while it sings on (a bonus action). They save again each turn, when hurt by another, and before a drop or other peril." }
  hippogriff:
    systems:
      5e:
        mark: "SRD"
        cr: 1
        xp: "200"
        ac: 11
        hp: 19
        speeds: "40 ft. fly 60 ft."
        scores: "Str +3 Dex +1 Con +1 Int −4 Wis +1 Cha −1"
        senses: "Perception 15"
        offence: ""
        routine: "beak +5 (1d10+3) and claws +5 (2d6+3)"
        abilities: []
  manticore:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 14
        hp: 68
        speeds: "30 ft. fly 50 ft."
        scores: "Str +3 Dex +3 Con +3 Int −2 Wis +1 Cha −1"
        senses: "Perception 11, darkvision 60 ft."
        offence: ""
        routine: "bite +5 (1d8+3) and 2 × claw +5 (1d6+3); or 3 × tail spike +5 (1d8+3, range 100/200 ft.)"
        abilities:
          - { name: "Spikes", text: "It has 24 a day." }
  medusa:
    systems:
      5e:
        mark: "SRD"
        cr: 6
        xp: "2,300"
        ac: 15
        hp: 127
        speeds: "30 ft."
        scores: "Str +0 Dex +2 Con +3 Int +1 Wis +1 Cha +2"
        senses: "Perception 14, Stealth +5, darkvision 60 ft."
        offence: ""
        routine: "snake hair +5 (1d4+2 + 4d6 poison) and 2 × shortsword +5 (1d6+2); or 2 × longbow +5 (1d8+2 + 2d6 poison, range 150/600 ft.)"
        abilities:
          - { name: "Gaze", text: "Starting a turn within 30 ft. and not looking away: Con DC 14 or restrained; fail by 5, or again next turn, and be petrified until restored. Whoever looks away cannot see it for a round. A mirror turns the gaze on its owner." }
  pegasus:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 12
        hp: 59
        speeds: "60 ft. fly 90 ft."
        scores: "Str +4 Dex +2 Con +3 Int +0 Wis +2 Cha +1"
        trained: "Dex +4 Wis +4 Cha +3"
        senses: "Perception 16"
        offence: ""
        routine: "hooves +6 (2d6+4)"
        abilities: []
  rust-monster:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 14
        hp: 27
        speeds: "40 ft."
        scores: "Str +1 Dex +1 Con +1 Int −4 Wis +1 Cha −2"
        senses: "Perception 11, darkvision 60 ft."
        offence: ""
        routine: "bite +3 (1d8+1)"
        abilities:
          - { name: "Rust", text: "As an action it touches worn or held iron within 5 ft.: Dex DC 11 or the item takes a lasting -1. Metal weapons that hit it take the same, to damage. At -5, or AC 10, the item is ruined. Magic metal is safe." }
  purple-worm:
    systems:
      5e:
        mark: "SRD"
        cr: 15
        xp: "13,000"
        ac: 18
        hp: 247
        speeds: "50 ft. burrow 30 ft."
        scores: "Str +9 Dex −2 Con +6 Int −5 Wis −1 Cha −3"
        trained: "Con +11 Wis +4"
        senses: "Perception 9, blindsight 30 ft., tremorsense 60 ft."
        offence: ""
        routine: "bite +14 (3d8+9, reach 10 ft.) and tail stinger +14 (3d6+9, reach 10 ft.)"
        abilities:
          - { name: "Swallow", text: "The bitten: Dex DC 19 or swallowed, blind and restrained, with 6d6 acid a turn. 30 damage from within in a turn will make it retch, unless it saves (Con DC 21)." }
          - { name: "Poison", text: "Its sting adds 12d6 poison, Con DC 19 for half." }
  stirge:
    systems:
      5e:
        mark: "SRD"
        cr: "1/8"
        xp: "25"
        ac: 14
        hp: 2
        speeds: "10 ft. fly 40 ft."
        scores: "Str −3 Dex +3 Con +0 Int −4 Wis −1 Cha −2"
        senses: "Perception 9, darkvision 60 ft."
        offence: ""
        routine: "blood drain +5 (1d4+3)"
        abilities:
          - { name: "Blood drain", text: "After a hit it clings, and drains 1d4+3 hp a turn with no roll, and leaves once it has had 10. An action pulls it off." }
  androsphinx:
    systems:
      5e:
        mark: "SRD"
        cr: 17
        xp: "18,000"
        ac: 17
        hp: 199
        speeds: "40 ft. fly 60 ft."
        scores: "Str +6 Dex +0 Con +5 Int +3 Wis +4 Cha +6"
        trained: "Dex +6 Con +11 Int +9 Wis +10"
        senses: "Perception 20, truesight 120 ft."
        offence: ""
        routine: "2 × claw +12 (2d10+6)"
        abilities:
          - { name: "Roar", text: "Thrice a day, all who hear within 500 ft. save at DC 18. First, Wis or frightened; second, Wis or paralysed (each for 1 minute, saving again each turn); third, 8d10 thunder and prone, Con for half." }
          - { name: "Spells (DC 18)", text: "Command (4), dispel magic (3), banishment (3), flame strike (2)." }
          - { name: "Legendary actions (3)", text: "Claw (1); teleport 120 ft. (2); a spell (3)." }
          - { name: "Defences", text: "Immune to psychic and nonmagical weapons; cannot be charmed or frightened." }
  gynosphinx:
    systems:
      5e:
        mark: "SRD"
        cr: 11
        xp: "7,200"
        ac: 17
        hp: 136
        speeds: "40 ft. fly 60 ft."
        scores: "Str +4 Dex +2 Con +3 Int +4 Wis +4 Cha +4"
        senses: "Perception 18, truesight 120 ft."
        offence: ""
        routine: "2 × claw +8 (2d8+4)"
        abilities:
          - { name: "Spells (DC 16)", text: "Shield (4), darkness or suggestion (3), dispel magic (3), banishment or greater invisibility (3)." }
          - { name: "Legendary actions (3)", text: "Claw (1); teleport 120 ft. (2); a spell (3)." }
          - { name: "Defences", text: "Resists nonmagical weapons; immune to psychic; cannot be charmed or frightened." }
  couatl:
    systems:
      5e:
        mark: "SRD"
        cr: 4
        xp: "1,100"
        ac: 19
        hp: 97
        speeds: "30 ft. fly 90 ft."
        scores: "Str +3 Dex +5 Con +3 Int +4 Wis +5 Cha +4"
        trained: "Con +5 Wis +7 Cha +6"
        senses: "Perception 15, truesight 120 ft."
        offence: ""
        routine: "bite +8 (1d6+5) or constrict +6 (2d6+3, reach 10 ft.)"
        abilities:
          - { name: "Poison", text: "The bitten: Con DC 13 or unconscious for a day, or until shaken." }
          - { name: "Grip", text: "Its coil grapples and restrains one foe (escape DC 15)." }
          - { name: "Spells (DC 14)", text: "Thrice a day each, bless, cure wounds, sanctuary, shield. As an action it takes any humanoid or beast shape." }
          - { name: "Defences", text: "Resists radiant; immune to psychic and nonmagical weapons." }
  guardian-naga:
    systems:
      5e:
        mark: "SRD"
        cr: 10
        xp: "5,900"
        ac: 18
        hp: 127
        speeds: "40 ft."
        scores: "Str +4 Dex +4 Con +3 Int +3 Wis +4 Cha +4"
        trained: "Dex +8 Con +7 Int +7 Wis +8 Cha +8"
        senses: "Perception 14, darkvision 60 ft."
        offence: ""
        routine: "bite +8 (1d8+4, reach 10 ft.) or spit +8 (poison only, range 15/30 ft.)"
        abilities:
          - { name: "Poison", text: "Its bite or spit carries 10d8 poison, Con DC 15 for half." }
          - { name: "Spells (DC 16)", text: "Command or cure wounds (4), hold person (3), bestow curse (3), banishment (3), flame strike (2)." }
          - { name: "Undying", text: "If slain, it returns in 1d6 days." }
          - { name: "Defences", text: "Immune to poison; cannot be charmed or poisoned." }
  spirit-naga:
    systems:
      5e:
        mark: "SRD"
        cr: 8
        xp: "3,900"
        ac: 15
        hp: 75
        speeds: "40 ft."
        scores: "Str +4 Dex +3 Con +2 Int +3 Wis +2 Cha +3"
        trained: "Dex +6 Con +5 Wis +5 Cha +6"
        senses: "Perception 12, darkvision 60 ft."
        offence: ""
        routine: "bite +7 (1d6+4, reach 10 ft.)"
        abilities:
          - { name: "Poison", text: "Its bite adds 7d8 poison, Con DC 13 for half." }
          - { name: "Spells (DC 14)", text: "Charm person or sleep (4), hold person (3), lightning bolt (3), blight or dimension door (3), dominate person (2)." }
          - { name: "Undying", text: "If slain, it returns in 1d6 days." }
          - { name: "Defences", text: "Immune to poison; cannot be charmed or poisoned." }
  lamia:
    systems:
      5e:
        mark: "SRD"
        cr: 4
        xp: "1,100"
        ac: 13
        hp: 97
        speeds: "30 ft."
        scores: "Str +3 Dex +1 Con +2 Int +2 Wis +2 Cha +3"
        senses: "Perception 12, Stealth +3, darkvision 60 ft."
        offence: ""
        routine: "claws +5 (2d10+3) and dagger +5 (1d4+3)"
        abilities:
          - { name: "Touch", text: "In place of the dagger, +5 to hit: the victim has disadvantage on Wis saves and all checks for an hour." }
          - { name: "Spells (DC 13)", text: "Disguise self and major image at will; charm person, mirror image and suggestion thrice a day each." }
  rakshasa:
    systems:
      5e:
        mark: "SRD"
        cr: 13
        xp: "10,000"
        ac: 16
        hp: 110
        speeds: "40 ft."
        scores: "Str +2 Dex +3 Con +4 Int +1 Wis +3 Cha +5"
        senses: "Perception 13, darkvision 60 ft."
        offence: ""
        routine: "2 × claw +7 (2d6+2)"
        abilities:
          - { name: "Curse", text: "The clawed gain nothing from rests until it is removed." }
          - { name: "Spellproof", text: "Spells of 6th level or less do nothing to it, and it has advantage against others." }
          - { name: "Spells (DC 18)", text: "Disguise self at will; charm person, invisibility, major image and suggestion thrice a day each; dominate person and fly once." }
          - { name: "Defences", text: "Immune to nonmagical weapons; vulnerable to magic piercing weapons in good hands." }
  bulette:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 17
        hp: 94
        speeds: "40 ft. burrow 40 ft."
        scores: "Str +4 Dex +0 Con +5 Int −4 Wis +0 Cha −3"
        senses: "Perception 16, darkvision 60 ft., tremorsense 60 ft."
        offence: ""
        routine: "bite +7 (4d12+4)"
        abilities:
          - { name: "Leap", text: "As its action, it jumps 15 to 30 ft. on to all in a 10-ft. square: 6d6+8 damage and prone; Str or Dex DC 16 for half and to keep standing." }
  ankheg:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 14
        hp: 39
        speeds: "30 ft. burrow 10 ft."
        scores: "Str +3 Dex +0 Con +1 Int −5 Wis +1 Cha −2"
        senses: "Perception 11, darkvision 60 ft., tremorsense 60 ft."
        offence: ""
        routine: "bite +5 (2d6+3 + 1d6 acid)"
        abilities:
          - { name: "Acid (recharge 6)", text: "A 30-ft. line: 3d6 acid, Dex DC 13 for half." }
          - { name: "Grip", text: "Its bite grapples (escape DC 13), and has advantage against that foe." }
  remorhaz:
    systems:
      5e:
        mark: "SRD"
        cr: 11
        xp: "7,200"
        ac: 17
        hp: 195
        speeds: "30 ft. burrow 20 ft."
        scores: "Str +7 Dex +1 Con +5 Int −3 Wis +0 Cha −3"
        senses: "Perception 10, darkvision 60 ft., tremorsense 60 ft."
        offence: ""
        routine: "bite +11 (6d10+7 + 3d6 fire, reach 10 ft.)"
        abilities:
          - { name: "Grip", text: "Its bite grapples and restrains one foe (escape DC 17)." }
          - { name: "Swallow", text: "A bite on a grappled foe, Medium or smaller, swallows it: blind, restrained, and 6d6 acid a turn. 30 damage from within in a turn will make it retch, unless it saves (Con DC 15)." }
          - { name: "Heat", text: "A touch or melee hit on it costs 3d6 fire." }
          - { name: "Defences", text: "Immune to cold and fire." }
  shambling-mound:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 15
        hp: 136
        speeds: "20 ft. swim 20 ft."
        scores: "Str +4 Dex −1 Con +3 Int −3 Wis +0 Cha −3"
        senses: "Perception 10, Stealth +2, blindsight 60 ft."
        offence: ""
        routine: "2 × slam +7 (2d8+4)"
        abilities:
          - { name: "Engulf", text: "If both slams hit, one foe at a time is carried inside it, blind, restrained and unable to breathe (escape DC 14); each turn, Con DC 14 or 2d8+4 damage. Lightning heals it by its damage." }
          - { name: "Defences", text: "Resists cold and fire; immune to lightning; cannot be blinded, deafened or exhausted." }
  winter-wolf:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 13
        hp: 75
        speeds: "50 ft."
        scores: "Str +4 Dex +1 Con +2 Int −2 Wis +1 Cha −1"
        senses: "Perception 15, Stealth +3"
        offence: ""
        routine: "bite +6 (2d6+4)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 15-ft. cone: 4d8 cold, Dex DC 12 for half." }
          - { name: "Knock down", text: "Whoever its bite hits: Str DC 14 or prone." }
          - { name: "Defences", text: "Immune to cold." }
          - pack-tactics
  worg:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 13
        hp: 26
        speeds: "50 ft."
        scores: "Str +3 Dex +1 Con +1 Int −2 Wis +0 Cha −1"
        senses: "Perception 14, darkvision 60 ft."
        offence: ""
        routine: "bite +5 (2d6+3)"
        abilities:
          - { name: "Knock down", text: "Whoever its bite hits: Str DC 13 or prone." }
  giant-roc:
    systems:
      5e:
        mark: "SRD"
        cr: 11
        xp: "7,200"
        ac: 15
        hp: 248
        speeds: "20 ft. fly 120 ft."
        scores: "Str +9 Dex +0 Con +5 Int −4 Wis +0 Cha −1"
        trained: "Dex +4 Con +9 Wis +4 Cha +3"
        senses: "Perception 14"
        offence: ""
        routine: "beak +13 (4d8+9, reach 10 ft.) and talons +13 (4d6+9)"
        abilities:
          - { name: "Grip", text: "Its talon grapples and restrains one foe (escape DC 19)." }
  owl-bear:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 13
        hp: 59
        speeds: "40 ft."
        scores: "Str +5 Dex +1 Con +3 Int −4 Wis +1 Cha −2"
        senses: "Perception 13, darkvision 60 ft."
        offence: ""
        routine: "beak +7 (1d10+5) and claws +7 (2d8+5)"
        abilities: []
  hellhound:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 15
        hp: 45
        speeds: "50 ft."
        scores: "Str +3 Dex +1 Con +2 Int −2 Wis +1 Cha −2"
        senses: "Perception 15, darkvision 60 ft."
        offence: ""
        routine: "bite +5 (1d8+3 + 2d6 fire)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 15-ft. cone: 6d6 fire, Dex DC 12 for half." }
          - { name: "Defences", text: "Immune to fire." }
          - pack-tactics
