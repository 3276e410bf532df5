# Ways into forts, and reasons to go in.
features:
  dungeon-siege-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Unrelieved|Holding} Redoubt"
    text: >-
      A half-buried **blockhouse** stands ringed by a besiegers' rotting camp. Both sides {died at their
      posts|starved here|were taken by one plague} a lifetime ago. A note hung from a loophole offers the pay chest
      for {a surgeon|food|word of the relief column}.
    secret: >-
      The gate opens to anyone who {1=blows the garrison's horn call|shows the garrison's colours|reads out the
      armistice}. The {1=call is noted on a slate|captured banner lies|undelivered paper lies} in the largest of the
      fallen tents.
  dungeon-inward-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Inward|Backward} Fort"
    text: >-
      This ring **fort** has its battlements on the inside, and all its engines aim at {an iron|a dented|a scorched}
      trapdoor in the yard. The garrison {is gone|has left only its boots|lies dead at its posts}. The last order,
      nailed to the gate, says "{hold one more night|do not accept its surrender|count each other}". The trapdoor's
      bolts are drawn.
    link:
      to: settlement
      text: >-
        The garrison's wages are still paid out in {target}, to {a paymaster|a captain|a steward} who would kill to
        prevent an inspection.
  dungeon-leaning-keep:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Sinking|Settling} Keep"
    text: >-
      A **keep** has sunk so far that the way in is by {a fourth-floor window|a hole in the roof|a hatch on the
      battlements}, and only one turret still stands high. The treasury was in the cellar. The heir, now {a trade},
      is camped here and offers {a third|half|a quarter} of the gold for help.
    tall: 60
  dungeon-robber-hold:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Toll-Lord's|Robber's} Cellars"
    text: >-
      Fire has levelled a robber baron's **castle**, leaving only a cellar stair and a portcullis propped two feet
      open on {a barrel|a buckled shield|an armoured corpse}. The ransoms of {2d6+4} captives were never found.
      Their names are scratched on the steps, {with one added lately|each with its price|each with a tally of days}.
    secret: >-
      The prop gives way when {the third person|anyone in plate|anyone laden with treasure} crawls under, for 2d6
      damage (save vs paralysis). The winch is {just inside|on the floor below|inside, jammed with a thigh bone}.
  dungeon-sally-port:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Sappers'|Postern} Way"
    text: >-
      A {slab on a pivot|screen of painted canvas|heap of brushwood} hides an **iron door**, the back way into a
      fortress of which nothing remains above ground. The hinges have been {oiled|muffled with rags|newly replaced}.
      A slate just inside lists {watchwords, all crossed out but one|rations for forty|the party, by description}.
    concealed: "by someone who notices warm air rising from bare ground"
  dungeon-toy-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Prince's|Birthday} Castle"
    text: >-
      A perfect **castle** at {two-thirds|half|one-third} scale guards a stair into the ground. It was made for {a
      boy king|twin princes|a princess who bit}, with real traps. A tin sentry at the gate levels a real crossbow
      and demands the password.
    secret: >-
      The password is "{please|because I say so|no baths}", chalked low on the wall. The royal {toy
      soldiers|dolls|building blocks}, somewhere below, are solid silver and worth {2d4x50} gp.
  dungeon-pass-gate:
    kind: dungeon
    theme: fort
    terrain: [highland, badlands]
    name: "The {Barred|Shut} Gallery"
    text: >-
      Arrow slits dot a **cliff face**, above a gate with its {drawbridge burnt|bridge fallen|drawbridge rotted
      away}. The ditch is twenty feet wide and {a hundred deep|full of stakes|heaped with rusted armour}. On the far
      sill {lies a ring of keys|lies a strongbox, half dragged out|lie the bones of someone who nearly got out}, and
      one bridge chain hangs within reach of a grapnel.
