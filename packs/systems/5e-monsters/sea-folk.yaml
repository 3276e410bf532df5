# Figures from SRD 5.1, under CC BY 4.0, with its rules in our own words.
bestiary:
  kraken:
    systems:
      5e:
        mark: "SRD"
        cr: 23
        xp: "50,000"
        ac: 18
        hp: 472
        speeds: "20 ft. swim 60 ft."
        scores: "Str +10 Dex +0 Con +7 Int +6 Wis +4 Cha +5"
        trained: "Str +17 Dex +7 Con +14 Int +13 Wis +11"
        senses: "Perception 14, truesight 120 ft."
        offence: ""
        routine: "3 × tentacle +17 (3d6+10, reach 30 ft.) or bite +17 (3d8+10)"
        abilities:
          - { name: "Grip", text: "Each of ten tentacles grapples and restrains one foe (escape DC 18)." }
          - { name: "Swallow", text: "A bite on a grappled foe, Large or smaller, swallows it: blind, restrained, and 12d6 acid a turn. 50 damage from within in a turn will make it retch, unless it saves (Con DC 25)." }
          - { name: "Lightning", text: "Three bolts, each at one foe within 120 ft.: 4d10 lightning, Dex DC 23 for half." }
          - { name: "Legendary actions (3)", text: "Tentacle (1); lightning (2); under water, a 60-ft. radius of blinding ink for a round, with 3d10 poison to whoever ends a turn there, Con DC 23 for half (3)." }
          - { name: "Defences", text: "Immune to lightning and nonmagical weapons; cannot be frightened or paralysed." }
  sahuagin:
    systems:
      5e:
        mark: "SRD"
        cr: "1/2"
        xp: "100"
        ac: 12
        hp: 22
        speeds: "30 ft. swim 40 ft."
        scores: "Str +1 Dex +0 Con +1 Int +1 Wis +1 Cha −1"
        senses: "Perception 15, darkvision 120 ft."
        offence: ""
        routine: "bite +3 (1d4+1) and spear +3 (1d6+1, melee or range 20/60 ft.)"
        abilities:
          - blood-frenzy
  sea-hag:
    systems:
      5e:
        mark: "SRD"
        cr: 2
        xp: "450"
        ac: 14
        hp: 52
        speeds: "30 ft. swim 40 ft."
        scores: "Str +3 Dex +1 Con +3 Int +1 Wis +1 Cha +1"
        senses: "Perception 11, darkvision 60 ft."
        offence: ""
        routine: "claws +5 (2d6+3)"
        abilities:
          - { name: "Horror", text: "People who start a turn within 30 ft. and see her: Wis DC 11 or frightened for 1 minute, saving again each turn, at disadvantage while she is in sight." }
          - { name: "Death glare", text: "One frightened foe within 30 ft. who sees her: Wis DC 11 or drop to 0 hp." }
  merman:
    systems:
      5e:
        mark: "SRD"
        cr: "1/8"
        xp: "25"
        ac: 11
        hp: 11
        speeds: "10 ft. swim 40 ft."
        scores: "Str +0 Dex +1 Con +1 Int +0 Wis +0 Cha +1"
        senses: "Perception 12"
        offence: ""
        routine: "spear +2 (1d6, melee or range 20/60 ft.)"
        abilities: []
