# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  bugbear:
    systems:
      5e:
        mark: "SRD"
        cr: 1
        xp: "200"
        ac: 16
        hp: 27
        speeds: "30 ft."
        scores: "Str +2 Dex +2 Con +1 Int −1 Wis +0 Cha −1"
        senses: "Perception 10, Stealth +6, darkvision 60 ft."
        offence: ""
        routine: "javelin +4 (2d6+2, or 1d6+2 at range 30/120 ft.) or morningstar +4 (2d8+2)"
        abilities:
          - { name: "Surprise attack", text: "2d6 more against a surprised foe in the first round." }
  gnoll:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 15
        hp: 22
        speeds: "30 ft."
        scores: "Str +2 Dex +1 Con +0 Int −2 Wis +0 Cha −2"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "bite +4 (1d4+2) or longbow +3 (1d8+1, range 150/600 ft.) or spear +4 (1d6+2, melee or range 20/60 ft.)"
        abilities:
          - rampage
  goblin:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 15
        hp: 7
        speeds: "30 ft."
        scores: "Str −1 Dex +2 Con +0 Int +0 Wis −1 Cha −1"
        senses: "Perception 9, Stealth +6, darkvision 60 ft."
        offence: ""
        routine: "scimitar +4 (1d6+2) or shortbow +4 (1d6+2, range 80/320 ft.)"
        abilities:
          - { name: "Nimble", text: "It may Disengage or Hide as a bonus action." }
  hobgoblin:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 18
        hp: 11
        speeds: "30 ft."
        scores: "Str +1 Dex +1 Con +1 Int +0 Wis +0 Cha −1"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "longbow +3 (1d8+1, range 150/600 ft.) or longsword +3 (1d8+1)"
        abilities:
          - { name: "Martial advantage", text: "Once a turn, 2d6 more against a foe within 5 ft. of its ally." }
  kobold:
    systems:
      5e:
        mark: "SRD"
        cr: "1/8"
        xp: "25"
        ac: 12
        hp: 5
        speeds: "30 ft."
        scores: "Str −2 Dex +2 Con −1 Int −1 Wis −2 Cha −1"
        senses: "Perception 8, darkvision 60 ft."
        offence: ""
        routine: "dagger +4 (1d4+2) or sling +4 (1d4+2, range 30/120 ft.)"
        abilities:
          - pack-tactics
          - sun-shy
  orc:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 13
        hp: 15
        speeds: "30 ft."
        scores: "Str +3 Dex +1 Con +3 Int −2 Wis +0 Cha +0"
        senses: "Perception 10, darkvision 60 ft."
        offence: ""
        routine: "greataxe +5 (1d12+3) or javelin +5 (1d6+3, melee or range 30/120 ft.)"
        abilities:
          - aggressive
  minotaur:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 14
        hp: 76
        speeds: "40 ft."
        scores: "Str +4 Dex +0 Con +3 Int −2 Wis +3 Cha −1"
        senses: "Perception 17, darkvision 60 ft."
        offence: ""
        routine: "gore +6 (2d8+4) or greataxe +6 (2d12+4)"
        abilities:
          - { name: "Charge", text: "After 10 ft., its gore does 2d8 more, and Str DC 14 or pushed 10 ft. and prone." }
          - { name: "Reckless", text: "It may take advantage on its melee attacks for a turn. Attacks on it then have advantage until its next." }
  doppelganger:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 14
        hp: 52
        speeds: "30 ft."
        scores: "Str +0 Dex +4 Con +2 Int +0 Wis +1 Cha +2"
        senses: "Perception 11, darkvision 60 ft."
        offence: ""
        routine: "2 × slam +6 (1d6+4)"
        abilities:
          - { name: "Mimic", text: "As an action it takes any person's shape. It reads thoughts within 60 ft." }
          - { name: "Ambusher", text: "In the first round, it has advantage against a surprised foe, and each hit does 3d6 more." }
          - { name: "Defences", text: "Cannot be charmed." }
  grimlock:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 11
        hp: 11
        speeds: "30 ft."
        scores: "Str +3 Dex +1 Con +1 Int −1 Wis −1 Cha −2"
        senses: "Perception 13, Stealth +3, blindsight 30 ft."
        offence: ""
        routine: "spiked bone club +5 (1d4+3 + 1d4 piercing)"
        abilities:
          - { name: "Defences", text: "Cannot be blinded." }
  ettercap:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 13
        hp: 44
        speeds: "30 ft. climb 30 ft."
        scores: "Str +2 Dex +2 Con +1 Int −2 Wis +1 Cha −1"
        senses: "Perception 13, Stealth +4, darkvision 60 ft."
        offence: ""
        routine: "bite +4 (1d8+2 + 1d8 poison) and claws +4 (2d4+2)"
        abilities:
          - { name: "Poison", text: "The bitten: Con DC 11 or poisoned for 1 minute, saving again each turn." }
          - { name: "Web (recharge 5–6)", text: "+4 to hit within 30 ft.: restrained (escape Str DC 11; the web has AC 10 and 5 hp)." }
          - cling
  lizard-man:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 15
        hp: 22
        speeds: "30 ft. swim 30 ft."
        scores: "Str +2 Dex +0 Con +1 Int −2 Wis +1 Cha −2"
        senses: "Perception 13, Stealth +4"
        offence: ""
        routine: "bite +4 (1d6+2) and heavy club +4 (1d6+2); or javelin +4 (1d6+2, melee or range 30/120 ft.)"
        abilities: []
  ogre-mage:
    systems:
      5e:
        mark: "SRD"
        cr: 7
        xp: "2,900"
        ac: 16
        hp: 110
        speeds: "30 ft. fly 30 ft."
        scores: "Str +4 Dex +0 Con +3 Int +2 Wis +1 Cha +2"
        trained: "Dex +3 Con +6 Wis +4 Cha +5"
        senses: "Perception 14, darkvision 60 ft."
        offence: ""
        routine: "2 × glaive +7 (2d10+4, reach 10 ft.)"
        abilities:
          - { name: "Regeneration", text: "10 hp a turn, while it has any." }
          - { name: "Spells (DC 13)", text: "Darkness and invisibility at will; once a day each, charm person, cone of cold, gaseous form, sleep. As an action it takes a humanoid shape." }
