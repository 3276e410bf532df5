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
  dungeon-empty-pedestal:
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
    name: "The {Guests'|Candle} Stair"
    text: >-
      **Candles** line the stair of a buried temple, and light by themselves when anyone descends. The lintel says
      that visitors are the god's guests while they burn, and afterwards its {meat|quarry|property}. The candles are
      down to {stubs|the last inch|their sockets}.
    secret: >-
      Nothing below attacks for {1d4+2} turns, and then everything comes hunting. Fresh candles {double the time|buy
      a turn for each dozen|end the truce at once}.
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
  dungeon-last-voice:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Unbroken|Failing} Hymn"
    text: >-
      A **hymn** rises from a stair between fallen columns. The lintel says that it has not paused in nine hundred
      years, and that {the ground will open|the god will wake|the dead will hear their names} if it does. It was
      written for sixty voices, and only one is left, {cracked with thirst|a child's|stumbling over the words}. The
      tune can be learnt in a turn.
  dungeon-returned-loot:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Thieves'|Penitents'} Step"
    text: >-
      A **robber** with {a hand turned to stone|eyes sealed over with gold|moths coming from his mouth} sits at the
      door of a buried temple, hugging {a jewelled lamp|an ivory idol|a silver censer}. It must go back on its
      altar, and he cannot face the way again. He offers the {2d4x25} gp that he has hidden, and a warning of two
      traps.
    secret: >-
      The curse passes to whoever {accepts the thing from his hand|carries it over the threshold|speaks of selling
      it}, and lifts at the altar.
  dungeon-oath-ring:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Oath|Swearing} House"
    text: >-
      Oaths sworn on the **iron ring** in this ruined temple's crypt cannot be broken. {A knight|A young widow|A
      headsman} waits at the stair, unable to enter, having sworn as a child to {kill a friend|serve a lord who has
      turned monster|hunt down a man who has since died}. Only someone else can go down and unsay it, with a hand
      on the ring. The fee is {a warhorse|a manor's rent for a year|a sword with a name}.
  dungeon-fettered-god:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Fettered|Deserting} God"
    text: >-
      The priests of this buried **temple** chained up their idol, to stop it from going over to the enemy. Their
      city fell all the same. {An envoy|A high priestess|An old general} of the victors waits at the stair with a
      gilded cart, having dreamt nightly of the god begging to be fetched, and offers {2d4x25} gp to have it cut
      loose.
    secret: >-
      The god has {left three cities, each on the eve of its fall|changed its mind, and wants revenge|already picked
      one of the party as its next home}, as it boasts to whoever files the chain.
  dungeon-under-altar:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Under|Older} Altar"
    text: >-
      The floor of a little **chapel** has fallen in, showing that its altar is the top of a far bigger idol's head.
      A temple spreads away below. The priest has realised who has been {answering the prayers|taking the
      offerings|blessing the infants} all these years, and offers the chapel's plate, worth {2d4x20} gp, to learn
      what it {expects in return|is called|has been promised}.
  dungeon-lowered-bride:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {God's|Yearly} Bridal"
    text: >-
      A **wedding procession** waits at the stair of a sunken temple, where each year a bride spends one night and
      comes up with a dowry. This year {only her veil|only her lamp|a different woman} came up. The priests call it an
      honour. The bride's {sweetheart|mother|twin} offers {a farm|a team of oxen|a lifetime's savings}, and knows
      when the guard changes.
    secret: >-
      The bride {is locked up for seeing that the god is a priest in a mask|is hiding, with the whole treasury|has
      been asked to stay, and is tempted}.
  dungeon-dead-god-wake:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Dead God's|Mourned} House"
    text: >-
      Priests in sackcloth are leaving a **temple** cut into the ground, for their god died {last night|three days
      ago|at the new moon}. The body lies in the sanctum, and things have begun to {gather to feed on it|hatch from
      it|pray to it from below}. The youngest priest wants an escort to close its eyes, and says that a cup of its
      blood will {raise the dead, once|cure any madness|make a barren field bear for ever}.
  dungeon-stolen-voices:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Tongue-Tied|Silent} Cloister"
    text: >-
      Novices of this buried **monastery** gave up their voices at the door, to be kept in jars until their vows
      were served. The order has died out, but for one mute old {monk|nun|porter}, who writes in the dust an offer
      of {the abbot's ring|the way to the treasury|a book of cures} for jar number {2d20+10}. From the stair comes a
      babble.
    secret: >-
      The old one's voice will {name the abbot's killer|still be a child's|finish a spell begun fifty years ago}.
