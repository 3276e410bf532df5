# Ways into temples, and reasons to go in.
features:
  dungeon-buried-dome:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Buried|Sunken} Dome"
    text: >-
      What seems a low, round hill is the **dome** of a buried temple, with {a round opening|a cracked skylight|a
      smoke hole} at the crown. A dropped torch shows {a gilded head|rows of seated figures|a floor that crawls}
      fifty feet below. There is nothing to tie a rope to except {a cracked finial|a dead bush|a rusted spike}.
  dungeon-god-to-let:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Vacant|Empty} Pedestal"
    text: >-
      A **temple porch** leads back into the ground, past a plinth from which the idol has {stepped down|wrenched
      itself free|climbed down on all fours}. Its tracks go inside, cracking the flags. The last priest will give {a
      valuable} to anyone who can {coax it back|learn what angered it|bring out the novices}.
    secret: >-
      The priest {sold the idol's eyes|has been eating the sacrifices|has been praying to another god}. The idol
      will say so, and wants the priest brought down to it.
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
      The temple's dwellers {ignore|bow to|make way for} anyone masked, until attacked. A mask worn for more than
      {1d4+2} hours {will not come off until dawn|answers questions by itself|leaves its features behind}.
  dungeon-debt-temple:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Lenders'|Counting} Sanctuary"
    text: >-
      The **temple** of a god of debts stands with its doors {chained|nailed up|walled shut}, and tablets of what is
      owed stacked to the eaves. The crypt is said to be full of pledged {crowns|jewels|firstborn children}. A
      burglar's rope hangs from a side window, {bitten through|wet with blood|still swinging}.
    link:
      to: settlement
      text: >-
        The people of {target} would pay {2d4x25} gp to have the tablet of their debt smashed.
  dungeon-walled-up:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Unspoken|Nameless} God"
    text: >-
      Every carving on this squat **temple** has been {chiselled blank|plastered over|smeared with pitch}, and the
      door is sealed with the lead stamps of {1d4+2} different faiths. One corner of the lead has been {peeled
      back|melted|gnawed}. Fresh offerings of {meat|teeth|honey|hair} have been pushed into the gap.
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
      An underground **sanctuary** vents its sacred fire through a stone lantern, beside a stair. The flame is
      {sinking|turning green|coming in gasps}, and might last {1d4+1} more days. An inscription begs any passer-by
      to carry oil down, and {promises the pick of the treasury|promises one true answer|warns of what the light
      keeps asleep}.
  dungeon-jaw-temple:
    kind: dungeon
    theme: temple
    terrain: [jungle]
    name: "The {Stepped|Strangled} Pyramid"
    text: >-
      A **stepped temple** lifts its top above the trees, where a doorway is carved as {a frog's|a bat's|a laughing
      child's} mouth. Monkeys run in and out wearing {gold bangles|scraps of vestment|strings of jade}. Every
      {hour|few hours} a gong sounds below, and they all pour out screaming, one fewer than went in.
    tall: 110
  dungeon-pilgrim-maze:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Pilgrims'|Winding} Floor"
    text: >-
      A worn **pavement maze** lies {open to the sky|half under drifted dirt|inside a ring of broken columns}. At
      its centre a slab sinks to show a stair, lit from below by {candles|a green glow|what looks like daylight}.
      Beside it are the staffs and bundles of {2d6} pilgrims, labelled {to be called for|for the next of kin|with
      dates a century apart}.
    concealed: "by someone who walks the faint pattern in the paving from end to end"
