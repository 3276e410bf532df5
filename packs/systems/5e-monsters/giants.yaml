# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  cloud-giant:
    systems:
      5e:
        mark: "SRD"
        cr: 9
        xp: "5,000"
        ac: 14
        hp: 200
        speeds: "40 ft."
        scores: "Str +8 Dex +0 Con +6 Int +1 Wis +3 Cha +3"
        trained: "Con +10 Wis +7 Cha +7"
        senses: "Perception 17"
        offence: ""
        routine: "2 × morningstar +12 (3d8+8, reach 10 ft.) or rock +12 (4d10+8, range 60/240 ft.)"
        abilities:
          - { name: "Spells", text: "Fog cloud at will; fly, misty step and telekinesis (DC 15) thrice a day each." }
  fire-giant:
    systems:
      5e:
        mark: "SRD"
        cr: 9
        xp: "5,000"
        ac: 18
        hp: 162
        speeds: "30 ft."
        scores: "Str +7 Dex −1 Con +6 Int +0 Wis +2 Cha +1"
        trained: "Dex +3 Con +10 Cha +5"
        senses: "Perception 16"
        offence: ""
        routine: "2 × greatsword +11 (6d6+7, reach 10 ft.) or rock +11 (4d10+7, range 60/240 ft.)"
        abilities:
          - { name: "Defences", text: "Immune to fire." }
  frost-giant:
    systems:
      5e:
        mark: "SRD"
        cr: 8
        xp: "3,900"
        ac: 15
        hp: 138
        speeds: "40 ft."
        scores: "Str +6 Dex −1 Con +5 Int −1 Wis +0 Cha +1"
        trained: "Con +8 Wis +3 Cha +4"
        senses: "Perception 13"
        offence: ""
        routine: "2 × greataxe +9 (3d12+6, reach 10 ft.) or rock +9 (4d10+6, range 60/240 ft.)"
        abilities:
          - { name: "Defences", text: "Immune to cold." }
  hill-giant:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 13
        hp: 105
        speeds: "40 ft."
        scores: "Str +5 Dex −1 Con +4 Int −3 Wis −1 Cha −2"
        senses: "Perception 12"
        offence: ""
        routine: "2 × greatclub +8 (3d8+5, reach 10 ft.) or rock +8 (3d10+5, range 60/240 ft.)"
        abilities: []
  stone-giant:
    systems:
      5e:
        mark: "SRD"
        cr: 7
        xp: "2,900"
        ac: 17
        hp: 126
        speeds: "40 ft."
        scores: "Str +6 Dex +2 Con +5 Int +0 Wis +1 Cha −1"
        trained: "Dex +5 Con +8 Wis +4"
        senses: "Perception 14, darkvision 60 ft."
        offence: ""
        routine: "2 × greatclub +9 (3d8+6, reach 15 ft.) or rock +9 (4d10+6, range 60/240 ft.)"
        abilities:
          - { name: "Knock down", text: "Whoever its rock hits: Str DC 17 or prone." }
  storm-giant:
    systems:
      5e:
        mark: "SRD"
        cr: 13
        xp: "10,000"
        ac: 16
        hp: 230
        speeds: "50 ft. swim 50 ft."
        scores: "Str +9 Dex +2 Con +5 Int +3 Wis +4 Cha +4"
        trained: "Str +14 Con +10 Wis +9 Cha +9"
        senses: "Perception 19"
        offence: ""
        routine: "2 × greatsword +14 (6d6+9, reach 10 ft.) or rock +14 (4d12+9, range 60/240 ft.)"
        abilities:
          - { name: "Lightning (recharge 5–6)", text: "All within 10 ft. of a point within 500 ft.: 12d8 lightning, Dex DC 17 for half." }
          - { name: "Defences", text: "Resists cold; immune to lightning and thunder." }
  ogre:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 11
        hp: 59
        speeds: "40 ft."
        scores: "Str +4 Dex −1 Con +3 Int −3 Wis −2 Cha −2"
        senses: "Perception 8, darkvision 60 ft."
        offence: ""
        routine: "greatclub +6 (2d8+4) or javelin +6 (2d6+4, melee or range 30/120 ft.)"
        abilities: []
  troll:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 15
        hp: 84
        speeds: "30 ft."
        scores: "Str +4 Dex +1 Con +5 Int −2 Wis −1 Cha −2"
        senses: "Perception 12, darkvision 60 ft."
        offence: ""
        routine: "bite +7 (1d6+4) and 2 × claw +7 (2d6+4)"
        abilities:
          - { name: "Regeneration", text: "10 hp at the start of its turn, unless it took fire or acid since its last. It dies only if it starts a turn at 0 hp and cannot regenerate." }
  ettin:
    systems:
      5e:
        mark: "SRD"
        cr: 4
        xp: "1,100"
        ac: 12
        hp: 85
        speeds: "40 ft."
        scores: "Str +5 Dex −1 Con +3 Int −2 Wis +0 Cha −1"
        senses: "Perception 14, darkvision 60 ft."
        offence: ""
        routine: "battleaxe +7 (2d8+5) and morningstar +7 (2d8+5)"
        abilities:
          - { name: "Two heads", text: "One is always awake. Advantage against being blinded, charmed, frightened or stunned." }
