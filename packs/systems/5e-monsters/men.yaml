# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  acolyte:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 10
        hp: 9
        speeds: "30 ft."
        scores: "Str +0 Dex +0 Con +0 Int +0 Wis +2 Cha +0"
        senses: "Perception 12"
        offence: ""
        routine: "club +2 (1d4)"
        abilities:
          - { name: "Spells (DC 12)", text: "Sacred flame at will; three castings a day among bless, cure wounds and sanctuary." }
  bandit:
    systems:
      5e:
        mark: "SRD"
        cr: "1/8"
        xp: "25"
        ac: 12
        hp: 11
        speeds: "30 ft."
        scores: "Str +0 Dex +1 Con +1 Int +0 Wis +0 Cha +0"
        senses: "Perception 10"
        offence: ""
        routine: "light crossbow +3 (1d8+1, range 80/320 ft.) or scimitar +3 (1d6+1)"
        abilities: []
  berserker:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 13
        hp: 67
        speeds: "30 ft."
        scores: "Str +3 Dex +1 Con +3 Int −1 Wis +0 Cha −1"
        senses: "Perception 10"
        offence: ""
        routine: "greataxe +5 (1d12+3)"
        abilities:
          - { name: "Reckless", text: "It may take advantage on its melee attacks for a turn. Attacks on it then have advantage until its next." }
  noble:
    systems:
      5e:
        mark: "SRD"
        cr: "1/8"
        xp: "25"
        ac: 15
        hp: 9
        speeds: "30 ft."
        scores: "Str +0 Dex +1 Con +0 Int +1 Wis +2 Cha +3"
        senses: "Perception 12"
        offence: ""
        routine: "rapier +3 (1d8+1)"
        abilities:
          - { name: "Parry", text: "As a reaction, +2 AC against one melee attack." }
  veteran:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 17
        hp: 58
        speeds: "30 ft."
        scores: "Str +3 Dex +1 Con +2 Int +0 Wis +0 Cha +0"
        senses: "Perception 12"
        offence: ""
        routine: "2 × longsword +5 (1d8+3) and shortsword +5 (1d6+3); or heavy crossbow +3 (1d10+1, range 100/400 ft.)"
        abilities: []
  tribal-warrior:
    systems:
      5e:
        mark: "SRD"
        cr: "1/8"
        xp: "25"
        ac: 12
        hp: 11
        speeds: "30 ft."
        scores: "Str +1 Dex +0 Con +1 Int −1 Wis +0 Cha −1"
        senses: "Perception 10"
        offence: ""
        routine: "spear +3 (1d6+1, melee or range 20/60 ft.)"
        abilities:
          - pack-tactics
  normal-human:
    systems:
      5e:
        mark: "SRD"
        cr: 0
        xp: "10"
        ac: 10
        hp: 4
        speeds: "30 ft."
        scores: "Str +0 Dex +0 Con +0 Int +0 Wis +0 Cha +0"
        senses: "Perception 10"
        offence: ""
        routine: "club +2 (1d4)"
        abilities: []
