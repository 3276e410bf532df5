# Ways into forts, and reasons to go in.
features:
  dungeon-siege-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Unrelieved|Holding} Redoubt"
    text: >-
      A half-buried **blockhouse** still flies the rags of {a flag|a shirt|both sides' flags}, with a besiegers'
      camp mouldering all round it. {Neither side left|The cooking fires are still laid|No graves were ever dug}. A
      basket hangs from a loophole with a message asking for {terms|the relief column|a surgeon}, and offering the
      pay chest.
    secret: >-
      The gate opens to anyone who {blows the right call|wears the old colours|claims to bring the armistice}. What
      is needed lies in {the largest of the fallen tents|a herald's saddlebag|the latrine trench}.
  dungeon-inward-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Inward|Backward} Fort"
    text: >-
      This ring **fort** has its battlements on the inside, and all its engines aim at {a trapdoor|a chained
      trapdoor|a scorched trapdoor} in the yard. The garrison {is gone|has left its boots|lies dead at its posts}.
      Their last order, nailed to the gate, says {"one more night"|"do not accept its surrender"|"count each
      other"}, and the trapdoor's bolts are drawn.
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
      A **keep** has sunk so far that the way in is by {a fourth-floor window|the belfry|a privy seat}, with a
      turret still high above. Everything inside {slopes|has slid to one wall|creaks}. The treasury was in the
      cellar, and the heir, now {a trade}, is camped here offering {a third|half|a knighthood} for help.
    tall: 60
  dungeon-robber-hold:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Toll-Lord's|Robber's} Cellars"
    text: >-
      Fire has levelled a robber baron's **castle**, leaving a stair and a portcullis raised two feet on {a
      barrel|a shield|a suit of armour, occupied}. The ransoms of {2d6+4} captives {were never found|lie somewhere
      below|were paid, and nobody was freed}. Their names are scratched on the steps, {with one added lately|with
      their prices|all in the same hand}.
    secret: >-
      The prop gives way when {the third person|anyone in plate|anything heavy on the way out} passes under, for 2d6
      damage (save vs paralysis). The winch is {inside|just out of reach|jammed with a thigh bone}.
  dungeon-sally-port:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Sappers'|Postern} Way"
    text: >-
      A slab {painted to look like rock|on a pivot|of turf and canvas} hides an **iron door**, the back way into a
      fortress of which nothing remains above ground. The hinges have been {oiled|wrapped in rags|taken out and put
      back}. A slate inside lists {watchwords, all crossed out but one|rations for forty|the party, by description}.
    concealed: "by someone who notices a chimney's warmth rising from bare ground"
  dungeon-toy-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Prince's|Birthday} Castle"
    text: >-
      A perfect **castle** built at {two-thirds scale|half scale|the height of a barn} guards a stair into the
      ground. It was made for {a royal child|twin princes|a princess who bit}, with real traps. A tin sentry at the
      gate demands {the password|a present|to know who is It}, and tall visitors must stoop throughout.
    secret: >-
      The password is {"please"|"because I say so"|a rude noise}, and is scrawled low on the wall in crayon. The
      child's {regalia|toy soldiers|christening spoons}, worth {2d4x50} gp, were real too.
  dungeon-pass-gate:
    kind: dungeon
    theme: fort
    terrain: [highland, badlands]
    name: "The {Barred|Shut} Gallery"
    text: >-
      Arrow slits dot a **cliff face**, above a gate with its {drawbridge up|bridge burnt|drawbridge stuck halfway}.
      The gap is twenty feet wide and {very deep|full of stakes|roaring with wind}. On the far sill lie {a dropped
      key ring|a strongbox, half dragged out|the bones of someone who nearly made it}, and one chain hangs within a
      good throw.
