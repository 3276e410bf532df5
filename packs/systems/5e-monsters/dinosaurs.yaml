# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  triceratops:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 13
        hp: 95
        speeds: "50 ft."
        scores: "Str +6 Dex −1 Con +3 Int −4 Wis +0 Cha −3"
        senses: "Perception 10"
        offence: ""
        routine: "gore +9 (4d8+6) or stomp +9 (3d10+6, prone foes only)"
        abilities:
          - { name: "Charge", text: "After 20 ft., its gore knocks prone (Str DC 13), and it may then stomp as a bonus action." }
  tyrannosaurus-rex:
    systems:
      5e:
        mark: "SRD"
        cr: 8
        xp: "3,900"
        ac: 13
        hp: 136
        speeds: "50 ft."
        scores: "Str +7 Dex +0 Con +4 Int −4 Wis +1 Cha −1"
        senses: "Perception 14"
        offence: ""
        routine: "bite +10 (4d12+7, reach 10 ft.) and tail +10 (3d8+7, reach 10 ft., at another foe)"
        abilities:
          - { name: "Grip", text: "Its bite grapples and restrains one foe (escape DC 17)." }
  plesiosaurus:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 13
        hp: 68
        speeds: "20 ft. swim 40 ft."
        scores: "Str +4 Dex +2 Con +3 Int −4 Wis +1 Cha −3"
        senses: "Perception 13, Stealth +4"
        offence: ""
        routine: "bite +6 (3d6+4, reach 10 ft.)"
        abilities: []
