# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  crocodile:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 12
        hp: 19
        speeds: "20 ft. swim 20 ft."
        scores: "Str +2 Dex +0 Con +1 Int −4 Wis +0 Cha −3"
        senses: "Perception 10, Stealth +2"
        offence: ""
        routine: "bite +4 (1d10+2)"
        abilities:
          - { name: "Grip", text: "Its bite grapples and restrains one foe (escape DC 12)." }
  giant-crocodile:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 14
        hp: 85
        speeds: "30 ft. swim 50 ft."
        scores: "Str +5 Dex −1 Con +3 Int −4 Wis +0 Cha −2"
        senses: "Perception 10, Stealth +5"
        offence: ""
        routine: "bite +8 (3d10+5) and tail +8 (2d8+5, reach 10 ft., not at the grappled)"
        abilities:
          - { name: "Grip", text: "Its bite grapples and restrains one foe (escape DC 16)." }
          - { name: "Knock down", text: "Whoever its tail hits: Str DC 16 or prone." }
  giant-crab:
    systems:
      5e:
        mark: "SRD"
        cr: "1/8"
        xp: "25"
        ac: 15
        hp: 13
        speeds: "30 ft. swim 30 ft."
        scores: "Str +1 Dex +2 Con +0 Int −5 Wis −1 Cha −4"
        senses: "Perception 9, Stealth +4, blindsight 30 ft."
        offence: ""
        routine: "claw +3 (1d6+1)"
        abilities:
          - { name: "Grip", text: "Each claw grapples one foe (escape DC 11)." }
  giant-octopus:
    systems:
      5e:
        mark: "SRD"
        cr: 1
        xp: "200"
        ac: 11
        hp: 52
        speeds: "10 ft. swim 60 ft."
        scores: "Str +3 Dex +1 Con +1 Int −3 Wis +0 Cha −3"
        senses: "Perception 14, Stealth +5, darkvision 60 ft."
        offence: ""
        routine: "tentacles +5 (2d6+3, reach 15 ft.)"
        abilities:
          - { name: "Grip", text: "Its tentacle grapples and restrains one foe (escape DC 16)." }
          - { name: "Ink", text: "Once a rest, a 20-ft. radius of water is dark for 1 minute, and it may Dash as a bonus action." }
  killer-whale:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 12
        hp: 90
        speeds: "swim 60 ft."
        scores: "Str +4 Dex +0 Con +1 Int −4 Wis +1 Cha −2"
        senses: "Perception 13, blindsight 120 ft."
        offence: ""
        routine: "bite +6 (5d6+4)"
        abilities: []
  great-white-shark:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 13
        hp: 126
        speeds: "swim 50 ft."
        scores: "Str +6 Dex +0 Con +5 Int −5 Wis +0 Cha −3"
        senses: "Perception 13, blindsight 60 ft."
        offence: ""
        routine: "bite +9 (3d10+6)"
        abilities:
          - blood-frenzy
  mako-shark:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 12
        hp: 45
        speeds: "swim 40 ft."
        scores: "Str +4 Dex +1 Con +2 Int −5 Wis +0 Cha −3"
        senses: "Perception 12, blindsight 30 ft."
        offence: ""
        routine: "bite +6 (2d8+4)"
        abilities:
          - blood-frenzy
  bull-shark:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 12
        hp: 22
        speeds: "swim 40 ft."
        scores: "Str +2 Dex +1 Con +1 Int −5 Wis +0 Cha −3"
        senses: "Perception 12, blindsight 30 ft."
        offence: ""
        routine: "bite +4 (1d8+2)"
        abilities:
          - pack-tactics
  giant-seahorse:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 13
        hp: 16
        speeds: "swim 40 ft."
        scores: "Str +1 Dex +2 Con +0 Int −4 Wis +1 Cha −3"
        senses: "Perception 11"
        offence: ""
        routine: "ram +3 (1d6+1)"
        abilities:
          - { name: "Charge", text: "After 20 ft., 2d6 more damage, and Str DC 11 or prone." }
