# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  centaur:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 12
        hp: 45
        speeds: "50 ft."
        scores: "Str +4 Dex +2 Con +2 Int −1 Wis +1 Cha +0"
        senses: "Perception 13"
        offence: ""
        routine: "pike +6 (1d10+4, reach 10 ft.) and hooves +6 (2d6+4); or 2 × longbow +4 (1d8+2, range 150/600 ft.)"
        abilities:
          - { name: "Charge", text: "After 30 ft., its pike does 3d6 more." }
  dryad:
    systems:
      5e:
        mark: "SRD"
        cr: 1
        xp: "200"
        ac: 11
        hp: 22
        speeds: "30 ft."
        scores: "Str +0 Dex +1 Con +0 Int +2 Wis +2 Cha +4"
        senses: "Perception 14, Stealth +5, darkvision 60 ft."
        offence: ""
        routine: "club +2 (1d4)"
        abilities:
          - { name: "Charm", text: "One person at a time, within 30 ft.: Wis DC 14 or her friend for a day, saving again when her side harms them." }
          - { name: "Tree stride", text: "Once a turn, for 10 ft. of her move, she steps between trees up to 60 ft. apart." }
          - { name: "Spells (DC 14)", text: "Entangle thrice a day; barkskin and shillelagh once." }
          - magic-resistance
  sprite:
    systems:
      5e:
        mark: "SRD"
        cr: "1/4"
        xp: "50"
        ac: 15
        hp: 2
        speeds: "10 ft. fly 40 ft."
        scores: "Str −4 Dex +4 Con +0 Int +2 Wis +1 Cha +0"
        senses: "Perception 13, Stealth +8"
        offence: ""
        routine: "longsword +2 (1) or shortbow +6 (1, range 40/160 ft.)"
        abilities:
          - { name: "Arrows", text: "Whoever is shot: Con DC 10 or poisoned for 1 minute; on a 5 or less, asleep too, until hurt or shaken." }
          - { name: "Invisibility", text: "As an action, until it attacks." }
  treant:
    systems:
      5e:
        mark: "SRD"
        cr: 9
        xp: "5,000"
        ac: 16
        hp: 138
        speeds: "30 ft."
        scores: "Str +6 Dex −1 Con +5 Int +1 Wis +3 Cha +1"
        senses: "Perception 13"
        offence: ""
        routine: "2 × slam +10 (3d6+6) or rock +10 (4d10+6, range 60/240 ft.)"
        abilities:
          - { name: "Animate trees", text: "Once a day, two trees within 60 ft. fight as treants with one slam, for a day, while it lives and is within 120 ft." }
          - { name: "Defences", text: "Resists bludgeoning and piercing; vulnerable to fire." }
  unicorn:
    systems:
      5e:
        mark: "SRD"
        cr: 5
        xp: "1,800"
        ac: 12
        hp: 67
        speeds: "50 ft."
        scores: "Str +4 Dex +2 Con +2 Int +0 Wis +3 Cha +3"
        senses: "Perception 13, darkvision 60 ft."
        offence: ""
        routine: "hooves +7 (2d6+4) and horn +7 (1d8+4)"
        abilities:
          - { name: "Charge", text: "After 20 ft., its horn does 2d8 more, and Str DC 15 or prone." }
          - { name: "Healing touch", text: "Thrice a day, 2d8+2 hp, and cures poison and disease." }
          - { name: "Teleport", text: "Once a day, up to a mile, with three willing others." }
          - { name: "Legendary actions (3)", text: "Hooves (1); +2 AC to one within 60 ft. until its next turn ends (2); regain 2d8+2 hp (3)." }
          - { name: "Defences", text: "Immune to poison; cannot be charmed, paralysed or poisoned." }
          - magic-resistance
  satyr:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 14
        hp: 31
        speeds: "40 ft."
        scores: "Str +1 Dex +3 Con +0 Int +1 Wis +0 Cha +2"
        senses: "Perception 12, Stealth +5"
        offence: ""
        routine: "ram +3 (2d4+1) or shortbow +5 (1d6+3, range 80/320 ft.) or shortsword +5 (1d6+3)"
        abilities:
          - { name: "Pipes", text: "As an action, one tune for all within 60 ft.: Wis DC 13 or charmed, frightened or asleep for 1 minute, saving again each turn. Harm or shaking wakes a sleeper." }
          - magic-resistance
  will-o-the-wisp:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 19
        hp: 22
        speeds: "fly 50 ft."
        scores: "Str −5 Dex +9 Con +0 Int +1 Wis +2 Cha +0"
        senses: "Perception 12, darkvision 120 ft."
        offence: ""
        routine: "shock +4 (2d8 lightning)"
        abilities:
          - { name: "Invisibility", text: "As an action, until it attacks." }
          - { name: "Consume", text: "As a bonus action, one at 0 hp within 5 ft.: Con DC 10 or die, and it regains 3d6 hp." }
          - { name: "Defences", text: "Resists acid, cold, fire, necrotic, thunder and nonmagical weapons; immune to lightning and poison; cannot be exhausted, grappled, paralysed, poisoned, knocked prone, restrained or knocked out." }
          - incorporeal
