# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  werebear:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 10
        hp: 135
        speeds: "30 ft."
        scores: "Str +4 Dex +0 Con +3 Int +0 Wis +1 Cha +1"
        senses: "Perception 17"
        offence: ""
        routine: "2 × claw +7 (2d8+4) or 2 × greataxe +7 (1d12+4) or bite +7 (2d10+4)"
        abilities:
          - { name: "Lycanthropy", text: "A person hurt by its teeth: Con DC 14 or becomes one of its kind at each full moon, until remove curse. It changes shape as an action, and uses teeth and claws only as beast or hybrid." }
          - { name: "Defences", text: "Immune to weapons neither magic nor silver." }
  wereboar:
    systems:
      5e:
        mark: "SRD"
        cr: 4
        xp: "1,100"
        ac: 10
        hp: 78
        speeds: "30 ft."
        scores: "Str +3 Dex +0 Con +2 Int +0 Wis +0 Cha −1"
        senses: "Perception 12"
        offence: ""
        routine: "maul +5 (2d6+3) and tusks +5 (2d6+3); or 2 × maul"
        abilities:
          - { name: "Lycanthropy", text: "A person hurt by its tusks: Con DC 12 or becomes one of its kind at each full moon, until remove curse. It changes shape as an action, and uses tusks only as beast or hybrid." }
          - { name: "Charge", text: "After 15 ft., its tusks do 2d6 more, and Str DC 13 or prone." }
          - { name: "Relentless", text: "Once a rest, a hit of 14 or less cannot take it below 1 hp." }
          - { name: "Defences", text: "Immune to weapons neither magic nor silver." }
  wererat:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 12
        hp: 33
        speeds: "30 ft."
        scores: "Str +0 Dex +2 Con +1 Int +0 Wis +0 Cha −1"
        senses: "Perception 12, Stealth +4, darkvision 60 ft."
        offence: ""
        routine: "any two, with one bite at most, of bite +4 (1d4+2), shortsword +4 (1d6+2) and hand crossbow +4 (1d6+2, range 30/120 ft.)"
        abilities:
          - { name: "Lycanthropy", text: "A person hurt by its teeth: Con DC 11 or becomes one of its kind at each full moon, until remove curse. It changes shape as an action, and uses teeth and claws only as beast or hybrid." }
          - { name: "Defences", text: "Immune to weapons neither magic nor silver." }
  weretiger:
    systems:
      5e:
        mark: "SRD"
        cr: 4
        xp: "1,100"
        ac: 12
        hp: 120
        speeds: "30 ft."
        scores: "Str +3 Dex +2 Con +3 Int +0 Wis +1 Cha +0"
        senses: "Perception 15, Stealth +4, darkvision 60 ft."
        offence: ""
        routine: "2 × claw +5 (1d8+3) or 2 × scimitar +5 (1d6+3) or 2 × longbow +4 (1d8+2, range 150/600 ft.) or bite +5 (1d10+3)"
        abilities:
          - { name: "Lycanthropy", text: "A person hurt by its teeth: Con DC 13 or becomes one of its kind at each full moon, until remove curse. It changes shape as an action, and uses teeth and claws only as beast or hybrid." }
          - { name: "Pounce", text: "After 15 ft., its claw knocks prone (Str DC 14), and it may then bite as a bonus action." }
          - { name: "Defences", text: "Immune to weapons neither magic nor silver." }
  werewolf:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 11
        hp: 58
        speeds: "30 ft."
        scores: "Str +2 Dex +1 Con +2 Int +0 Wis +0 Cha +0"
        senses: "Perception 14, Stealth +3"
        offence: ""
        routine: "bite +4 (1d8+2) and claws +4 (2d4+2); or, as a human, 2 × spear +4 (1d6+2, melee or range 20/60 ft.)"
        abilities:
          - { name: "Lycanthropy", text: "A person hurt by its teeth: Con DC 12 or becomes one of its kind at each full moon, until remove curse. It changes shape as an action, and uses teeth and claws only as beast or hybrid." }
          - { name: "Defences", text: "Immune to weapons neither magic nor silver." }
