# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  giant-scorpion:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 15
        hp: 52
        speeds: "40 ft."
        scores: "Str +2 Dex +1 Con +2 Int −5 Wis −1 Cha −4"
        senses: "Perception 9, blindsight 60 ft."
        offence: ""
        routine: "2 × claw +4 (1d8+2) and sting +4 (1d10+2)"
        abilities:
          - { name: "Grip", text: "Each claw grapples one foe (escape DC 12)." }
          - { name: "Poison", text: "Its sting adds 4d10 poison, Con DC 12 for half." }
  giant-centipede:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 13
        hp: 4
        speeds: "30 ft. climb 30 ft."
        scores: "Str −3 Dex +2 Con +1 Int −5 Wis −2 Cha −4"
        senses: "Perception 8, blindsight 30 ft."
        offence: ""
        routine: "bite +4 (1d4+2)"
        abilities:
          - { name: "Poison", text: "The bitten: Con DC 11 or 3d6 poison. At 0 hp they are stable, but paralysed for an hour." }
  giant-spider:
    systems:
      5e:
        mark: "SRD"
        cr: 1
        xp: "200"
        ac: 14
        hp: 26
        speeds: "30 ft. climb 30 ft."
        scores: "Str +2 Dex +3 Con +1 Int −4 Wis +0 Cha −3"
        senses: "Perception 10, Stealth +7, darkvision 60 ft., blindsight 10 ft."
        offence: ""
        routine: "bite +5 (1d8+3)"
        abilities:
          - { name: "Poison", text: "Its bite adds 2d8 poison, Con DC 11 for half. At 0 hp the victim is stable, but paralysed for an hour." }
          - { name: "Web (recharge 5–6)", text: "+5 to hit within 30 ft.: restrained (escape Str DC 12; the web has AC 10 and 5 hp)." }
          - cling
  giant-wasp:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 12
        hp: 13
        speeds: "10 ft. fly 50 ft."
        scores: "Str +0 Dex +2 Con +0 Int −5 Wis +0 Cha −4"
        senses: "Perception 10"
        offence: ""
        routine: "sting +4 (1d6+2)"
        abilities:
          - { name: "Poison", text: "Its sting adds 3d6 poison, Con DC 11 for half. At 0 hp the victim is stable, but paralysed for an hour." }
  phase-spider:
    systems:
      5e:
        mark: "SRD"
        cr: 3
        xp: "700"
        ac: 13
        hp: 32
        speeds: "30 ft. climb 30 ft."
        scores: "Str +2 Dex +2 Con +1 Int −2 Wis +0 Cha −2"
        senses: "Perception 10, Stealth +6, darkvision 60 ft."
        offence: ""
        routine: "bite +4 (1d10+2)"
        abilities:
          - { name: "Poison", text: "Its bite adds 4d8 poison, Con DC 11 for half. At 0 hp the victim is stable, but paralysed for an hour." }
          - { name: "Jaunt", text: "As a bonus action it enters or leaves the Ethereal Plane, where it cannot be seen or touched." }
          - cling
  grey-ooze:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 8
        hp: 22
        speeds: "10 ft. climb 10 ft."
        scores: "Str +1 Dex −2 Con +3 Int −5 Wis −2 Cha −4"
        senses: "Perception 8, Stealth +2, blindsight 60 ft."
        offence: ""
        routine: "pseudopod +3 (1d6+1 + 2d6 acid)"
        abilities:
          - { name: "Corrosion", text: "Metal armour that it hits, and metal weapons that hit it, take a lasting -1 to AC or damage, unless magic. At -5, or AC 10, they are ruined. While still, it passes for wet stone." }
          - { name: "Defences", text: "Resists acid, cold and fire; cannot be blinded, charmed, deafened, exhausted, frightened or knocked prone." }
  fire-beetle:
    systems:
      5e:
        mark: "SRD"
        cr: 0
        xp: "10"
        ac: 13
        hp: 4
        speeds: "30 ft."
        scores: "Str −1 Dex +0 Con +1 Int −5 Wis −2 Cha −4"
        senses: "Perception 8, blindsight 30 ft."
        offence: ""
        routine: "bite +1 (1d6−1)"
        abilities: []
  insect-swarm:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 12
        hp: 22
        speeds: "20 ft. climb 20 ft."
        scores: "Str −4 Dex +1 Con +0 Int −5 Wis −2 Cha −5"
        senses: "Perception 8, blindsight 10 ft."
        offence: ""
        routine: "bites +3 (4d4)"
        abilities:
          - { name: "Swarm", text: "It bites only a foe whose space it shares, cannot heal, and does half damage once at half its hp." }
          - { name: "Defences", text: "Resists bludgeoning, piercing and slashing; cannot be charmed, frightened, grappled, paralysed, petrified, knocked prone, restrained or stunned." }
