# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  air-elemental:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 15
        hp: 90
        speeds: "fly 90 ft."
        scores: "Str +2 Dex +5 Con +2 Int −2 Wis +0 Cha −2"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "2 × slam +8 (2d8+5)"
        abilities:
          - { name: "Whirlwind (recharge 4–6)", text: "All in its space, which it may share: Str DC 13 or 3d8+2 damage, flung 20 ft. and prone; half damage on a save." }
          - { name: "Defences", text: "Resists lightning, thunder and nonmagical weapons; immune to poison; cannot be exhausted, grappled, paralysed, petrified, poisoned, knocked prone, restrained or knocked out." }
  earth-elemental:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 17
        hp: 126
        speeds: "30 ft. burrow 30 ft."
        scores: "Str +5 Dex −1 Con +5 Int −3 Wis +0 Cha −3"
        senses: "Perception 10, darkvision 60 ft., tremorsense 60 ft."
        offence: ""
        routine: "2 × slam +8 (2d8+5, reach 10 ft.)"
        abilities:
          - { name: "Earth glide", text: "It burrows through unworked earth and stone." }
          - { name: "Defences", text: "Resists nonmagical weapons; immune to poison; cannot be exhausted, paralysed, petrified, poisoned or knocked out; vulnerable to thunder." }
  fire-elemental:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 13
        hp: 102
        speeds: "50 ft."
        scores: "Str +0 Dex +3 Con +3 Int −2 Wis +0 Cha −2"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "2 × touch +6 (2d6+3 fire)"
        abilities:
          - { name: "Fire form", text: "Whoever it hits or passes through burns for 1d10 a turn until doused by an action. A melee hit on it costs 1d10 fire. Each gallon of water, or 5 ft. waded, does it 1 damage." }
          - { name: "Defences", text: "Resists nonmagical weapons; immune to fire and poison; cannot be exhausted, grappled, paralysed, petrified, poisoned, knocked prone, restrained or knocked out." }
  water-elemental:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 14
        hp: 114
        speeds: "30 ft. swim 90 ft."
        scores: "Str +4 Dex +2 Con +4 Int −3 Wis +0 Cha −1"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "2 × slam +7 (2d8+4)"
        abilities:
          - { name: "Whelm (recharge 4–6)", text: "All in its space, which it may share: Str DC 15 or 2d8+4 damage. It holds two who fail, restrained and unable to breathe (escape DC 14), for 2d8+4 each turn." }
          - { name: "Defences", text: "Resists acid and nonmagical weapons; immune to poison; cannot be exhausted, grappled, paralysed, petrified, poisoned, knocked prone, restrained or knocked out." }
  djinni:
    systems:
      5e:
        mark: "SRD"
        cr: 11
        xp: "7,200"
        ac: 17
        hp: 161
        speeds: "30 ft. fly 90 ft."
        scores: "Str +5 Dex +2 Con +6 Int +2 Wis +3 Cha +5"
        trained: "Dex +6 Wis +7 Cha +9"
        senses: "Perception 13, darkvision 120 ft."
        offence: ""
        routine: "3 × scimitar +9 (2d6+5 + 1d6 lightning)"
        abilities:
          - { name: "Whirlwind", text: "A 5-ft. radius within 120 ft., while it concentrates. Whoever enters: Str DC 18 or restrained (escape Str DC 18). An action moves it, and them, 60 ft." }
          - { name: "Spells (DC 17)", text: "Thunderwave at will; once a day each, conjure elemental, gaseous form, invisibility, major image, plane shift." }
          - { name: "Defences", text: "Immune to lightning and thunder." }
  efreeti:
    systems:
      5e:
        mark: "SRD"
        cr: 11
        xp: "7,200"
        ac: 17
        hp: 200
        speeds: "40 ft. fly 60 ft."
        scores: "Str +6 Dex +1 Con +7 Int +3 Wis +2 Cha +3"
        trained: "Int +7 Wis +6 Cha +7"
        senses: "Perception 12, darkvision 120 ft."
        offence: ""
        routine: "2 × scimitar +10 (2d6+6 + 2d6 fire) or 2 × hurl flame +7 (5d6 fire, range 120 ft.)"
        abilities:
          - { name: "Spells (DC 15)", text: "Enlarge/reduce thrice a day; once each, conjure elemental, gaseous form, invisibility, major image, plane shift, wall of fire." }
          - { name: "Defences", text: "Immune to fire." }
  invisible-stalker:
    systems:
      5e:
        mark: "SRD"
        cr: 6
        xp: "2,300"
        ac: 14
        hp: 104
        speeds: "50 ft. fly 50 ft."
        scores: "Str +3 Dex +4 Con +2 Int +0 Wis +2 Cha +0"
        senses: "Perception 18, Stealth +10, darkvision 60 ft."
        offence: ""
        routine: "2 × slam +6 (2d6+3)"
        abilities:
          - { name: "Invisible", text: "Always. It knows where its quarry is." }
          - { name: "Defences", text: "Resists nonmagical weapons; immune to poison; cannot be exhausted, grappled, paralysed, petrified, poisoned, knocked prone, restrained or knocked out." }
