# Ways into temples, forts and laboratories, and reasons to go in.
features:
  dungeon-buried-dome:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Buried|Sunken} Dome"
    text: >-
      What seems a low, round hill is the **dome** of a buried temple, with an opening at the crown. A dropped torch
      shows { a gilded head|rows of seated figures|a floor that moves} fifty feet below. There is nothing to tie a
      rope to except { a cracked finial|a dead bush|each other}.
  dungeon-god-to-let:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Vacant|Empty} Pedestal"
    text: >-
      A **temple porch** leads back into the ground, past a plinth from which the idol has evidently walked. Its
      footprints go inside. The last priest sits on the steps and will give {a valuable} to anyone who can {coax it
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
      Clay **masks** hang on pegs beside a stair going down, under the words "none may enter as themselves". There
      are {2d4+2} left, among them a fool, a judge and { a hare|a widow|a very good likeness of one of the party}.
      Several pegs are bare.
    secret: >-
      The door guardians ignore anyone masked. A mask worn for more than {1d4+2} hours {will not come off until
      dawn|answers questions by itself|leaves its expression behind}.
  dungeon-debt-temple:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Lenders'|Counting} Sanctuary"
    text: >-
      A **temple of debts** stands with its doors chained, and tablets of what is owed stacked to the eaves. The
      pledges were never returned and lie in the crypt. A side window has been forced by {a trade}, who is stuck in
      it and {offers a share|claims to be an auditor|is being tickled from within}.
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
      Every carving on this squat **temple** has been chiselled blank, and the door is sealed with the lead stamps
      of {1d4+2} different faiths. One corner of the seal has been peeled back. Fresh offerings of {food} lie there,
      and {small|bare|hoofed} footprints.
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
      sinking. An inscription begs any passer-by to carry oil down, promising {the pick of the treasury|one true
      answer|that the alternative is worse}. It might last {1d4+1} more days.
  dungeon-jaw-temple:
    kind: dungeon
    theme: temple
    terrain: [jungle]
    name: "The {Stepped|Strangled} Pyramid"
    text: >-
      A **stepped temple** lifts its top above the trees, where a doorway is carved as { a frog's|a bat's|a laughing
      child's} mouth. Monkeys run in and out wearing {gold bangles|scraps of vestment|little painted masks}. They
      will not go in after the gong sounds, which it does at noon.
    tall: 110
  dungeon-pilgrim-maze:
    kind: dungeon
    theme: temple
    terrain: [land]
    name: "The {Pilgrims'|Winding} Floor"
    text: >-
      A worn **pavement maze** lies open to the sky. At its centre a slab has sunk to show a stair, lit from below
      by {candles|a green glow|what looks like daylight}. Staffs and bundles are stacked beside it, {2d6} of them,
      each labelled to be called for.
    concealed: "by someone who walks the faint pattern in the paving from end to end"
  dungeon-siege-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Unrelieved|Holding} Redoubt"
    text: >-
      A half-buried **blockhouse** still flies the rags of a flag, with a besiegers' camp mouldering all round it.
      Neither side left. A basket hangs from a loophole with a message asking for {terms|the relief column|a
      surgeon}, and offering the pay chest.
    secret: >-
      The gate opens to anyone who {blows the right call|wears the old colours|claims to bring the armistice}. What
      is needed lies in the largest of the fallen tents.
  dungeon-inward-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Inward|Backward} Fort"
    text: >-
      This ring **fort** has its battlements on the inside, and all its engines aim at a trapdoor in the yard. The
      garrison is gone. Their last order, nailed to the gate, says {"one more night"|"do not accept its
      surrender"|"count each other"}, and the trapdoor's bolts are drawn.
    link:
      to: settlement
      text: >-
        The garrison's wages are still paid out in {target}, to {a official} who would hate an inspection.
  dungeon-leaning-keep:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Sinking|Settling} Keep"
    text: >-
      A **keep** has sunk so far that the way in is by a fourth-floor window, with a turret still high above.
      Everything inside slopes. The treasury was in the cellar, and the heir, now {a trade}, is camped here offering
      { a third|half|a knighthood} for help.
    tall: 60
  dungeon-robber-hold:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Toll-Lord's|Robber's} Cellars"
    text: >-
      Fire has levelled a robber baron's **castle**, leaving a stair and a portcullis raised two feet on { a
      barrel|a shield|a suit of armour, occupied}. The ransoms of {2d6+4} captives were never found. Their names are
      scratched on the steps, with one added lately.
    secret: >-
      The prop gives way when {the third person|anyone in plate|anything heavy on the way out} passes under, for 2d6
      damage (save vs paralysis). The winch is inside.
  dungeon-sally-port:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Sappers'|Postern} Way"
    text: >-
      A slab painted to look like rock hides an **iron door**, the back way into a fortress of which nothing remains
      above ground. The hinges have been oiled. A slate inside lists {watchwords, all crossed out but one|rations
      for forty|the party, by description}.
    concealed: "by someone who notices a chimney's warmth rising from bare ground"
  dungeon-toy-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Prince's|Birthday} Castle"
    text: >-
      A perfect **castle** built at two-thirds scale guards a stair into the ground. It was made for a royal child,
      with real traps. A tin sentry at the gate demands {the password|a present|to know who is It}, and tall
      visitors must stoop throughout.
    secret: >-
      The password is {"please"|"because I say so"|a rude noise}, and is scrawled low on the wall in crayon. The
      child's regalia, worth {2d4x50} gp, were real too.
  dungeon-pass-gate:
    kind: dungeon
    theme: fort
    terrain: [highland, badlands]
    name: "The {Barred|Shut} Gallery"
    text: >-
      Arrow slits dot a **cliff face**, above a gate with its drawbridge up. The gap is twenty feet wide and very
      deep. On the far sill lie { a dropped key ring|a strongbox, half dragged out|the bones of someone who nearly
      made it}, and one chain hangs within a good throw.
  dungeon-delivery-lab:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Tradesmen's|Delivery} Hatch"
    text: >-
      Crates are piled by a **brass hatch** in the ground, years of them, all addressed to Doctor {house}. They hold
      {glass eyes|live snails|left boots} and sulphur. A carrier with one more needs a signature, and will split the
      {2d6x10} gp owed with whoever gets it.
  dungeon-wrong-hares:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Leaking|Dripping} Door"
    text: >-
      {A colour} **fluid** seeps from under a lead door in a mound. The beetles that drink it {have too many
      heads|walk in formation|are as big as loaves}. A plate on the door reads "in the event of a leak, turn the
      third tap", without saying where that is.
    link:
      to: beasts
      text: >-
        The stuff is also being drunk by {target}, who are growing {cleverer|larger|luminous}.
  dungeon-lightning-mast:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Copper|Thunder} Mast"
    text: >-
      A **copper mast** hums above a stone hut, with a cable running down the cellar stairs. The ground around is
      fused to glass. Each time lightning strikes it, {something below cheers|the hut's door unlocks|a counter over
      the door drops by one}, and the next storm cannot be far off.
    secret: >-
      Touching the cable does 2d6 damage. Cutting it yields {2d6x10} gp in copper and puts out every light below,
      which {wakes|frees|greatly annoys} the experiment.
    tall: 100
  dungeon-apprentice-lab:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Locked-Out|Apprentice's} Step"
    text: >-
      A grey-haired **apprentice** sits by a round door in a rock, sent out {2d6+10} years ago to fetch { a
      newt|milk|a left-handed spoon}. The door has only now swung open. The apprentice dares not go in empty-handed,
      and will draw a plan from memory for anyone who goes first.
    secret: >-
      The plan is right except for {left and right|one pit|the room where the apprentice broke something}.
  dungeon-menagerie-lab:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Open|Numbered} Cages"
    text: >-
      A ramp leads underground between twelve **cages** of increasing size, each labelled with two animals' names
      joined by a hyphen. Eleven have been {unlocked|melted|bent open from outside}. In the smallest, something like
      { a feathered mouse|a furred toad|a snail with ears} begs to be taken to its maker.
  dungeon-twin-door:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Copyist's|Second} Door"
    text: >-
      Two identical **doors** stand in a stone bank, with two identical dead burglars before them. Each has the same
      {trinket} and the same note, which says that the machine is {on the lowest floor|good for coins too|not to be
      leaned on}. Both doors open on the same stair.
    secret: >-
      One burglar is made of {wax|wet clay|pressed paper} under the skin. Copied coins last {1d4+1} days before
      going the same way.
  dungeon-star-pit:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Noon-Star|Astronomer's} Well"
    text: >-
      A great **lens** is set flush in the ground, and through it a cluttered study can be seen far below, hugely
      magnified. A spiral stair descends beside it. The page open on the desk predicts {an eclipse|a king's
      death|visitors} for today, and continues overleaf.
    secret: >-
      The lens is worth {2d4x100} gp and weighs as much as three people. Around noon it makes the foot of the stair
      a furnace (2d6 damage), unless covered.
