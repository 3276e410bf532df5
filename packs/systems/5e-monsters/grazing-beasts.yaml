# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  boar:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 11
        hp: 11
        speeds: "40 ft."
        scores: "Str +1 Dex +0 Con +1 Int −4 Wis −1 Cha −3"
        senses: "Perception 9"
        offence: ""
        routine: "tusk +3 (1d6+1)"
        abilities:
          - { name: "Charge", text: "After 20 ft., 1d6 more damage, and Str DC 11 or prone." }
          - { name: "Relentless", text: "Once a rest, a hit of 7 or less cannot take it below 1 hp." }
  camel:
    systems:
      5e:
        mark: "SRD"
        cr: "1/8"
        xp: "25"
        ac: 9
        hp: 15
        speeds: "50 ft."
        scores: "Str +3 Dex −1 Con +2 Int −4 Wis −1 Cha −3"
        senses: "Perception 9"
        offence: ""
        routine: "bite +5 (1d4)"
        abilities: []
  elephant:
    systems:
      5e:
        mark: "SRD"
        cr: 4
        xp: "1,100"
        ac: 12
        hp: 76
        speeds: "40 ft."
        scores: "Str +6 Dex −1 Con +3 Int −4 Wis +0 Cha −2"
        senses: "Perception 10"
        offence: ""
        routine: "gore +8 (3d8+6) or stomp +8 (3d10+6, prone foes only)"
        abilities:
          - { name: "Charge", text: "After 20 ft., its gore knocks prone (Str DC 12), and it may then stomp as a bonus action." }
  mule:
    systems:
      5e:
        mark: "SRD"
        cr: "1/8"
        xp: "25"
        ac: 10
        hp: 11
        speeds: "40 ft."
        scores: "Str +2 Dex +0 Con +1 Int −4 Wis +0 Cha −3"
        senses: "Perception 10"
        offence: ""
        routine: "hooves +2 (1d4+2)"
        abilities: []
  rhinoceros:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 11
        hp: 45
        speeds: "40 ft."
        scores: "Str +5 Dex −1 Con +2 Int −4 Wis +1 Cha −2"
        senses: "Perception 11"
        offence: ""
        routine: "gore +7 (2d8+5)"
        abilities:
          - { name: "Charge", text: "After 20 ft., 2d8 more damage, and Str DC 15 or prone." }
  giant-boar:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 12
        hp: 42
        speeds: "40 ft."
        scores: "Str +3 Dex +0 Con +3 Int −4 Wis −2 Cha −3"
        senses: "Perception 8"
        offence: ""
        routine: "tusk +5 (2d6+3)"
        abilities:
          - { name: "Charge", text: "After 20 ft., 2d6 more damage, and Str DC 13 or prone." }
          - { name: "Relentless", text: "Once a rest, a hit of 10 or less cannot take it below 1 hp." }
  mammoth:
    systems:
      5e:
        mark: "SRD"
        cr: 6
        xp: "2,300"
        ac: 13
        hp: 126
        speeds: "40 ft."
        scores: "Str +7 Dex −1 Con +5 Int −4 Wis +0 Cha −2"
        senses: "Perception 10"
        offence: ""
        routine: "gore +10 (4d8+7, reach 10 ft.) or stomp +10 (4d10+7, prone foes only)"
        abilities:
          - { name: "Charge", text: "After 20 ft., its gore knocks prone (Str DC 18), and it may then stomp as a bonus action." }
  wild-horse:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 10
        hp: 13
        speeds: "60 ft."
        scores: "Str +3 Dex +0 Con +1 Int −4 Wis +0 Cha −2"
        senses: "Perception 10"
        offence: ""
        routine: "hooves +5 (2d4+3)"
        abilities: []
  small-herd-animal:
    systems:
      5e:
        mark: "SRD"
        cr: 0
        xp: "10"
        ac: 13
        hp: 4
        speeds: "50 ft."
        scores: "Str +0 Dex +3 Con +0 Int −4 Wis +2 Cha −3"
        senses: "Perception 12"
        offence: ""
        routine: "bite +2 (1d4)"
        abilities: []
  large-herd-animal:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 10
        hp: 13
        speeds: "50 ft."
        scores: "Str +3 Dex +0 Con +1 Int −4 Wis +0 Cha −2"
        senses: "Perception 10"
        offence: ""
        routine: "ram +5 (1d6+3) or hooves +5 (2d4+3, prone foes only)"
        abilities:
          - { name: "Charge", text: "After 20 ft., its ram does 2d6 more, and Str DC 13 or prone." }
