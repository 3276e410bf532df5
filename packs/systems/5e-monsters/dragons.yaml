# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  dragon-turtle:
    systems:
      5e:
        mark: "SRD"
        cr: 17
        xp: "18,000"
        ac: 20
        hp: 341
        speeds: "20 ft. swim 40 ft."
        scores: "Str +7 Dex +0 Con +5 Int +0 Wis +1 Cha +1"
        trained: "Dex +6 Con +11 Wis +7"
        senses: "Perception 11, darkvision 120 ft."
        offence: ""
        routine: "bite +13 (3d12+7, reach 15 ft.) and 2 × claw +13 (2d8+7, reach 10 ft.)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 60-ft. cone: 15d6 fire, Con DC 18 for half." }
          - { name: "Defences", text: "Resists fire." }
  chimera:
    systems:
      5e:
        mark: "SRD"
        cr: 6
        xp: "2,300"
        ac: 14
        hp: 114
        speeds: "30 ft. fly 60 ft."
        scores: "Str +4 Dex +0 Con +4 Int −4 Wis +2 Cha +0"
        senses: "Perception 18, darkvision 60 ft."
        offence: ""
        routine: "bite +7 (2d6+4) and horns +7 (1d12+4) and claws +7 (2d6+4)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "In place of its bite or horns, a 15-ft. cone: 7d8 fire, Dex DC 15 for half." }
  hydra:
    systems:
      5e:
        mark: "SRD"
        cr: 8
        xp: "3,900"
        ac: 15
        hp: 172
        speeds: "30 ft. swim 30 ft."
        scores: "Str +5 Dex +1 Con +5 Int −4 Wis +0 Cha −2"
        senses: "Perception 16, darkvision 60 ft."
        offence: ""
        routine: "5 × bite +8 (1d10+5, reach 10 ft.)"
        abilities:
          - { name: "Heads", text: "Five, with a bite and an opportunity attack each. 25 damage in a turn kills one, and it dies with the last. At the end of its turn, two grow for each lost since its last, each healing it 10 hp, unless it took fire in that time." }
  wyvern:
    systems:
      5e:
        mark: "SRD"
        cr: 6
        xp: "2,300"
        ac: 13
        hp: 110
        speeds: "20 ft. fly 80 ft."
        scores: "Str +4 Dex +0 Con +3 Int −3 Wis +1 Cha −2"
        senses: "Perception 14, darkvision 60 ft."
        offence: ""
        routine: "bite +7 (2d6+4, reach 10 ft.) and stinger +7 (2d6+4, reach 10 ft.)"
        abilities:
          - { name: "Poison", text: "Its sting adds 7d6 poison, Con DC 15 for half." }
  basilisk:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 15
        hp: 52
        speeds: "20 ft."
        scores: "Str +3 Dex −1 Con +2 Int −4 Wis −1 Cha −2"
        senses: "Perception 9, darkvision 60 ft."
        offence: ""
        routine: "bite +5 (2d6+3 + 2d6 poison)"
        abilities:
          - { name: "Gaze", text: "Starting a turn within 30 ft. and not looking away: Con DC 12 or restrained; fail again next turn and be petrified until restored. Whoever looks away cannot see it for a round. A mirror turns the gaze on its owner." }
  behir:
    systems:
      5e:
        mark: "SRD"
        cr: 11
        xp: "7,200"
        ac: 17
        hp: 168
        speeds: "50 ft. climb 40 ft."
        scores: "Str +6 Dex +3 Con +4 Int −2 Wis +2 Cha +1"
        senses: "Perception 16, Stealth +7, darkvision 90 ft."
        offence: ""
        routine: "bite +10 (3d10+6, reach 10 ft.) and constrict +10 (2d10+6 + 2d10+6 slashing)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 20-ft. line: 12d10 lightning, Dex DC 16 for half." }
          - { name: "Grip", text: "Its coil grapples and restrains one foe (escape DC 16)." }
          - { name: "Swallow", text: "One at a time. As its action, a bite on a grappled foe, Medium or smaller, swallows it: blind, restrained, and 6d6 acid a turn. 30 damage from within in a turn will make it retch, unless it saves (Con DC 14)." }
          - { name: "Defences", text: "Immune to lightning." }
  black-dragon:
    systems:
      5e:
        mark: "SRD"
        cr: 7
        xp: "2,900"
        ac: 18
        hp: 127
        speeds: "40 ft. fly 80 ft. swim 40 ft."
        scores: "Str +4 Dex +2 Con +3 Int +1 Wis +0 Cha +2"
        trained: "Dex +5 Con +6 Wis +3 Cha +5"
        senses: "Perception 16, Stealth +5, darkvision 120 ft., blindsight 30 ft."
        offence: ""
        routine: "bite +7 (2d10+4 + 1d8 acid, reach 10 ft.) and 2 × claw +7 (2d6+4)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 30-ft. line: 11d8 acid, Dex DC 14 for half." }
          - { name: "Defences", text: "Immune to acid." }
  blue-dragon:
    systems:
      5e:
        mark: "SRD"
        cr: 9
        xp: "5,000"
        ac: 18
        hp: 152
        speeds: "40 ft. fly 80 ft. burrow 40 ft."
        scores: "Str +5 Dex +0 Con +4 Int +2 Wis +1 Cha +3"
        trained: "Dex +4 Con +8 Wis +5 Cha +7"
        senses: "Perception 19, Stealth +4, darkvision 120 ft., blindsight 30 ft."
        offence: ""
        routine: "bite +9 (2d10+5 + 1d10 lightning, reach 10 ft.) and 2 × claw +9 (2d6+5)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 60-ft. line: 10d10 lightning, Dex DC 16 for half." }
          - { name: "Defences", text: "Immune to lightning." }
  gold-dragon:
    systems:
      5e:
        mark: "SRD"
        cr: 10
        xp: "5,900"
        ac: 18
        hp: 178
        speeds: "40 ft. fly 80 ft. swim 40 ft."
        scores: "Str +6 Dex +2 Con +5 Int +3 Wis +1 Cha +5"
        trained: "Dex +6 Con +9 Wis +5 Cha +9"
        senses: "Perception 19, Stealth +6, darkvision 120 ft., blindsight 30 ft."
        offence: ""
        routine: "bite +10 (2d10+6, reach 10 ft.) and 2 × claw +10 (2d6+6)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 30-ft. cone: 10d10 fire, Dex DC 17 for half." }
          - { name: "Weakening breath", text: "In place of its other breath, a 30-ft. cone: Str DC 17 or disadvantage on all that uses Strength for 1 minute, saving again each turn." }
          - { name: "Defences", text: "Immune to fire." }
  green-dragon:
    systems:
      5e:
        mark: "SRD"
        cr: 8
        xp: "3,900"
        ac: 18
        hp: 136
        speeds: "40 ft. fly 80 ft. swim 40 ft."
        scores: "Str +4 Dex +1 Con +3 Int +3 Wis +1 Cha +2"
        trained: "Dex +4 Con +6 Wis +4 Cha +5"
        senses: "Perception 17, Stealth +4, darkvision 120 ft., blindsight 30 ft."
        offence: ""
        routine: "bite +7 (2d10+4 + 2d6 poison, reach 10 ft.) and 2 × claw +7 (2d6+4)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 30-ft. cone: 12d6 poison, Con DC 14 for half." }
          - { name: "Defences", text: "Immune to poison; cannot be poisoned." }
  red-dragon:
    systems:
      5e:
        mark: "SRD"
        cr: 10
        xp: "5,900"
        ac: 18
        hp: 178
        speeds: "40 ft. fly 80 ft. climb 40 ft."
        scores: "Str +6 Dex +0 Con +5 Int +2 Wis +0 Cha +4"
        trained: "Dex +4 Con +9 Wis +4 Cha +8"
        senses: "Perception 18, Stealth +4, darkvision 120 ft., blindsight 30 ft."
        offence: ""
        routine: "bite +10 (2d10+6 + 1d6 fire, reach 10 ft.) and 2 × claw +10 (2d6+6)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 30-ft. cone: 16d6 fire, Dex DC 17 for half." }
          - { name: "Defences", text: "Immune to fire." }
  white-dragon:
    systems:
      5e:
        mark: "SRD"
        cr: 6
        xp: "2,300"
        ac: 17
        hp: 133
        speeds: "40 ft. fly 80 ft. swim 40 ft. burrow 20 ft."
        scores: "Str +4 Dex +0 Con +4 Int −2 Wis +0 Cha +1"
        trained: "Dex +3 Con +7 Wis +3 Cha +4"
        senses: "Perception 16, Stealth +3, darkvision 120 ft., blindsight 30 ft."
        offence: ""
        routine: "bite +7 (2d10+4 + 1d8 cold, reach 10 ft.) and 2 × claw +7 (2d6+4)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 30-ft. cone: 10d8 cold, Con DC 15 for half." }
          - { name: "Defences", text: "Immune to cold." }
  brass-dragon:
    systems:
      5e:
        mark: "SRD"
        cr: 6
        xp: "2,300"
        ac: 17
        hp: 110
        speeds: "40 ft. fly 80 ft. burrow 20 ft."
        scores: "Str +4 Dex +0 Con +3 Int +1 Wis +0 Cha +2"
        trained: "Dex +3 Con +6 Wis +3 Cha +5"
        senses: "Perception 16, Stealth +3, darkvision 120 ft., blindsight 30 ft."
        offence: ""
        routine: "bite +7 (2d10+4, reach 10 ft.) and 2 × claw +7 (2d6+4)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 40-ft. line: 12d6 fire, Dex DC 14 for half." }
          - { name: "Sleep breath", text: "In place of its other breath, a 30-ft. cone: Con DC 14 or asleep for 5 minutes, or until hurt or shaken." }
          - { name: "Defences", text: "Immune to fire." }
  bronze-dragon:
    systems:
      5e:
        mark: "SRD"
        cr: 8
        xp: "3,900"
        ac: 18
        hp: 142
        speeds: "40 ft. fly 80 ft. swim 40 ft."
        scores: "Str +5 Dex +0 Con +4 Int +2 Wis +1 Cha +3"
        trained: "Dex +3 Con +7 Wis +4 Cha +6"
        senses: "Perception 17, Stealth +3, darkvision 120 ft., blindsight 30 ft."
        offence: ""
        routine: "bite +8 (2d10+5, reach 10 ft.) and 2 × claw +8 (2d6+5)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 60-ft. line: 10d10 lightning, Dex DC 15 for half." }
          - { name: "Repelling breath", text: "In place of its other breath, a 30-ft. cone: Str DC 15 or pushed 40 ft. away." }
          - { name: "Defences", text: "Immune to lightning." }
  copper-dragon:
    systems:
      5e:
        mark: "SRD"
        cr: 7
        xp: "2,900"
        ac: 17
        hp: 119
        speeds: "40 ft. fly 80 ft. climb 40 ft."
        scores: "Str +4 Dex +1 Con +3 Int +3 Wis +1 Cha +2"
        trained: "Dex +4 Con +6 Wis +4 Cha +5"
        senses: "Perception 17, Stealth +4, darkvision 120 ft., blindsight 30 ft."
        offence: ""
        routine: "bite +7 (2d10+4, reach 10 ft.) and 2 × claw +7 (2d6+4)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 40-ft. line: 9d8 acid, Dex DC 14 for half." }
          - { name: "Slowing breath", text: "In place of its other breath, a 30-ft. cone: Con DC 14 or half speed, no reactions and one attack a turn for 1 minute, saving again each turn." }
          - { name: "Defences", text: "Immune to acid." }
  silver-dragon:
    systems:
      5e:
        mark: "SRD"
        cr: 9
        xp: "5,000"
        ac: 18
        hp: 168
        speeds: "40 ft. fly 80 ft."
        scores: "Str +6 Dex +0 Con +5 Int +2 Wis +0 Cha +4"
        trained: "Dex +4 Con +9 Wis +4 Cha +8"
        senses: "Perception 18, Stealth +4, darkvision 120 ft., blindsight 30 ft."
        offence: ""
        routine: "bite +10 (2d10+6, reach 10 ft.) and 2 × claw +10 (2d6+6)"
        abilities:
          - { name: "Breath (recharge 5–6)", text: "A 30-ft. cone: 12d8 cold, Con DC 17 for half." }
          - { name: "Paralysing breath", text: "In place of its other breath, a 30-ft. cone: Con DC 17 or paralysed for 1 minute, saving again each turn." }
          - { name: "Defences", text: "Immune to cold." }
  pseudo-dragon:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 13
        hp: 7
        speeds: "15 ft. fly 60 ft."
        scores: "Str −2 Dex +2 Con +1 Int +0 Wis +1 Cha +0"
        senses: "Perception 13, Stealth +4, darkvision 60 ft., blindsight 10 ft."
        offence: ""
        routine: "bite +4 (1d4+2) or sting +4 (1d4+2)"
        abilities:
          - { name: "Poison", text: "The stung: Con DC 11 or poisoned for an hour; if failed by 5, asleep too, until hurt or shaken." }
          - magic-resistance
  flame-salamander:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 15
        hp: 90
        speeds: "30 ft."
        scores: "Str +4 Dex +2 Con +2 Int +0 Wis +0 Cha +1"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "spear +7 (2d6+4 + 1d6 fire, melee or range 20/60 ft.) and tail +7 (2d6+4 + 2d6 fire, reach 10 ft.)"
        abilities:
          - { name: "Grip", text: "Its tail grapples and restrains one foe (escape DC 14), and then hits that foe with no roll." }
          - { name: "Heat", text: "A touch or melee hit on it costs 2d6 fire." }
          - { name: "Defences", text: "Resists nonmagical weapons; immune to fire; vulnerable to cold." }
