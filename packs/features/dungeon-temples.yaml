# Ways into temples, and reasons to go in.
features:
  dungeon-buried-dome:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Buried|Sunken} Dome"
    text: >-
      What seems a low, round hill is the **dome** of a buried temple, with {an opening|a cracked skylight|a smoke
      hole} at the crown. A dropped torch shows {a gilded head|rows of seated figures|a floor that moves} fifty
      feet below. There is nothing to tie a rope to except {a cracked finial|a dead bush|each other}.
  dungeon-god-to-let:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Vacant|Empty} Pedestal"
    text: >-
      A **temple porch** leads back into the ground, past a plinth from which the idol has evidently {walked|been
      dragged|climbed down on all fours}. Its footprints {go inside|pace about and then go inside|go in, come out
      and go in again}. The last priest sits on the steps and will give {a valuable} to anyone who can {coax it
      back|find out what offended it|deliver a resignation}.
    secret: >-
      The priest {sold its eyes|skipped the long prayers for years|has been seeing another god}, and the idol will
      say so.
  dungeon-mask-porch:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The Porch of {Masks|Faces}"
    text: >-
      {Clay|Wicker|Tin} **masks** hang on pegs beside a stair going down, under the words "none may enter as
      themselves". There are {2d4+2} left, among them a fool, a judge and {a hare|a widow|a very good likeness of
      one of the party}. Several pegs {are bare|hold only straps|hold what look like real faces}.
    secret: >-
      The door guardians {ignore|bow to|question, but admit,} anyone masked. A mask worn for more than {1d4+2} hours
      {will not come off until dawn|answers questions by itself|leaves its expression behind}.
  dungeon-debt-temple:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Lenders'|Counting} Sanctuary"
    text: >-
      A **temple of debts** stands with its doors {chained|sealed by bailiffs|mortgaged, says a notice}, and tablets
      of what is owed stacked to the eaves. The pledges were never returned and lie {in the crypt|labelled in the
      vaults|below, some of them alive}. A side window has been forced by {a trade}, who is stuck in it and {offers
      a share|claims to be an auditor|is being tickled from within}.
    link:
      to: settlement
      text: >-
        Half of {target} would pay to see one tablet smashed, and {a official} would pay more to have it whole.
  dungeon-walled-up:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Unspoken|Cancelled} God"
    text: >-
      Every carving on this squat **temple** has been {chiselled blank|plastered over|turned to face the wall}, and
      the door is sealed with the lead stamps of {1d4+2} different faiths. One corner of the seal has been {peeled
      back|melted|gnawed}. Fresh offerings of {food} lie there, and {small|bare|hoofed} footprints.
    link:
      to: folk
      text: >-
        The offerings come from {target}, whose {prayers have begun to be answered|leader hears a voice|young have
        started sleepwalking}.
  dungeon-candle-stair:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Thousand-Year|Tended} Flame"
    text: >-
      An underground **sanctuary** vents its sacred fire through a stone lantern at the surface, and the flame is
      {sinking|turning green|coming in gasps}. An inscription begs any passer-by to carry oil down, promising {the
      pick of the treasury|one true answer|that the alternative is worse}. It might last {1d4+1} more days.
  dungeon-jaw-temple:
    kind: dungeon
    theme: temple
    terrain: [jungle]
    name: "The {Stepped|Strangled} Pyramid"
    text: >-
      A **stepped temple** lifts its top above the trees, where a doorway is carved as {a frog's|a bat's|a laughing
      child's} mouth. Monkeys run in and out wearing {gold bangles|scraps of vestment|little painted masks}. They
      will not go in after the gong sounds, which it does at {noon|dusk|odd hours}.
    tall: 110
  dungeon-pilgrim-maze:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Pilgrims'|Winding} Floor"
    text: >-
      A worn **pavement maze** lies {open to the sky|half under drifted dirt|inside a ring of stumps}. At its centre
      a slab has sunk to show a stair, lit from below by {candles|a green glow|what looks like daylight}. Staffs and
      bundles are stacked beside it, {2d6} of them, each labelled {to be called for|for the next of kin|with the
      same date}.
    concealed: "by someone who walks the faint pattern in the paving from end to end"
