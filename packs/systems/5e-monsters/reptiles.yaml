# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  giant-toad:
    systems:
      5e:
        mark: "SRD"
        cr: 1
        xp: "200"
        ac: 11
        hp: 39
        speeds: "20 ft. swim 40 ft."
        scores: "Str +2 Dex +1 Con +1 Int −4 Wis +0 Cha −4"
        senses: "Perception 10, darkvision 30 ft."
        offence: ""
        routine: "bite +4 (1d10+2 + 1d10 poison)"
        abilities:
          - { name: "Grip", text: "Its bite grapples and restrains one foe (escape DC 13)." }
          - { name: "Swallow", text: "One at a time. A bite on a grappled foe, Medium or smaller, swallows it: blind, restrained, and 3d6 acid a turn until the swallower dies." }
  giant-frog:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 11
        hp: 18
        speeds: "30 ft. swim 30 ft."
        scores: "Str +1 Dex +1 Con +0 Int −4 Wis +0 Cha −4"
        senses: "Perception 12, Stealth +3, darkvision 30 ft."
        offence: ""
        routine: "bite +3 (1d6+1)"
        abilities:
          - { name: "Grip", text: "Its bite grapples and restrains one foe (escape DC 11)." }
          - { name: "Swallow", text: "One at a time. A bite on a grappled foe, Small or smaller, swallows it: blind, restrained, and 2d4 acid a turn until the swallower dies." }
  giant-lizard:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 12
        hp: 19
        speeds: "30 ft. climb 30 ft."
        scores: "Str +2 Dex +1 Con +1 Int −4 Wis +0 Cha −3"
        senses: "Perception 10, darkvision 30 ft."
        offence: ""
        routine: "bite +4 (1d8+2)"
        abilities: []
  pit-viper:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 14
        hp: 11
        speeds: "30 ft. swim 30 ft."
        scores: "Str +0 Dex +4 Con +1 Int −4 Wis +0 Cha −4"
        senses: "Perception 12, blindsight 10 ft."
        offence: ""
        routine: "bite +6 (1d4+4, reach 10 ft.)"
        abilities:
          - { name: "Poison", text: "Its bite adds 3d6 poison, Con DC 11 for half." }
  rock-python:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 12
        hp: 13
        speeds: "30 ft. swim 30 ft."
        scores: "Str +2 Dex +2 Con +1 Int −5 Wis +0 Cha −4"
        senses: "Perception 10, blindsight 10 ft."
        offence: ""
        routine: "bite +4 (1d6+2) or constrict +4 (1d8+2)"
        abilities:
          - { name: "Grip", text: "Its coil grapples and restrains one foe (escape DC 14)." }
  giant-boa:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 12
        hp: 60
        speeds: "30 ft. swim 30 ft."
        scores: "Str +4 Dex +2 Con +1 Int −5 Wis +0 Cha −4"
        senses: "Perception 12, blindsight 10 ft."
        offence: ""
        routine: "bite +6 (2d6+4, reach 10 ft.) or constrict +6 (2d8+4)"
        abilities:
          - { name: "Grip", text: "Its coil grapples and restrains one foe (escape DC 16)." }
