# Ways into forts, and reasons to go in.
features:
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
