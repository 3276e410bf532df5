# Wonders and people, in swamp and marsh.
features:
  wetland-past-pool:
    kind: wonder
    terrain: [wetland]
    name: "The {Dry|Remembering} Reflection"
    text: >-
      This still pool **reflects** the country as it was before the water came, with fields and a farmhouse. The
      same day passes in it over and over. Towards its evening, a figure comes out and buries { a crock|a small
      coffin|a sword} beside a rock that is still here.
    secret: >-
      It lies under four feet of mud, and with it are {3d6x10} gp. Afterwards the figure in the pool finds the hole
      empty, and looks up.
  wetland-telling-reeds:
    kind: wonder
    terrain: [wetland]
    name: "The {Telltale|Gossiping} Reeds"
    text: >-
      People come here to whisper **secrets** into the mud, and the reeds that grow from it repeat them in the wind.
      A pipe cut from one tells its secret whenever it is blown. The nearest is saying that {a official} is guilty
      of {crime}.
    link:
      to: settlement
      text: >-
        That secret belongs to someone in {target}, who is on the way here with { a scythe|a torch|a purse}.
  wetland-bubble-post:
    kind: wonder
    terrain: [wetland]
    name: "The {Slow|Great} Bubbles"
    text: >-
      Every few minutes the mire swells and lets go a **bubble** as big as a haystack, with a skin like leather. It
      drifts off at head height for about a mile. A net would hold one, and it could lift { a child|a pack|an
      unarmoured thief}, provided that nobody has a flame.
    secret: >-
      A bubble bursts for 2d6 damage if lit. One in six has something from the bottom rattling inside it, such as {a
      valuable}.
  wetland-crane-dance:
    kind: wonder
    terrain: [wetland]
    name: "The {Cranes'|Bowing} Floor"
    text: >-
      Tall **wading birds** dance in a ring on a trodden island, and there is one gap in the figure. They bow to
      anyone who approaches. Keeping up takes {1d3+1} turns and no armour, and one of the birds is wearing { a
      wedding ring|spectacles|the remains of a collar}.
    secret: >-
      A good dancer is led across the hex by the firmest ground. One who stays for a second dance must save vs
      spells or start growing feathers.
  wetland-lost-and-found:
    kind: wonder
    terrain: [wetland]
    name: "The {Giving|Returning} Slough"
    text: >-
      Whatever is lost in any bog comes up in this **slough** at last. The edge is lined with boots, and { a
      cartwheel|a church bell|a surprised sheep} is surfacing now. Anyone who names something that they have lost
      will see it within {1d4+1} hours, on 2-in-6.
    secret: >-
      The slough keeps its books balanced. For each thing taken, something else of the taker's is missing by
      morning.
  wetland-stilt-post:
    kind: person
    terrain: [wetland]
    name: "The {Stilt|Long-Legged} Post"
    text: >-
      A **letter carrier** on ten-foot stilts strides up, knitting. The carrier will guide a party for {1d4+1} gp a
      day but cannot go slowly, and has one packet that has been undeliverable for years, addressed to {"the tall
      one"|"whoever is left"|a name very like one of the party's}.
    link:
      to: dungeon
      text: >-
        The packet holds { a key|half a map|a warning, rather late}, and the sender's address is {target}.
  wetland-sinking-sage:
    kind: person
    terrain: [wetland]
    name: "The {Calm|Sinking} Philosopher"
    text: >-
      A **scholar** is waist deep in the mire and going down an inch a turn, taking notes. The scholar declines
      rescue until someone can prove that {the bog exists|life is preferable|a rope is not a kind of snake}. A
      servant on the bank offers 20 gp for any method.
    secret: >-
      Any argument, however bad, is accepted at chin level. The scholar knows {1d3+1} dead languages and will
      translate for life, with objections.
  wetland-frog-kisser:
    kind: person
    terrain: [wetland]
    name: "The {Thorough|Hopeful} Suitor"
    text: >-
      A muddy **noble** is working through the frogs of this swamp, kissing each and marking it with paint. The
      betrothed vanished here {1d4+2} years ago. There is 1 gp for every unmarked frog brought in, and {2d4x100} gp
      for the right one.
    secret: >-
      The betrothed is not a frog, but {ran off with an eel-catcher|is the servant holding the paint pot|lives a
      mile away and washes the paint off at night}.
  wetland-tax-wader:
    kind: person
    terrain: [wetland]
    name: "The {Wet|Last} Assessor"
    text: >-
      A **tax assessor** has been hunting for a village for {1d4+2} years, to serve a demand. It is said to be on
      rafts, and to move. The assessor offers a tenth of the arrears for a sighting, and is kept alive by {food}
      that someone leaves out each night.
    secret: >-
      The villagers are fond of the assessor and never more than a mile away. They offer { a punt|a guide|3 gp each}
      for a false report.
  wetland-bog-widow:
    kind: person
    terrain: [wetland]
    name: "The {Mud|Probing} Widow"
    text: >-
      A woman in waders is **probing** the bog in rows with a long rod, looking for her husband, who went down with
      {the rent|the only key|her good ladle}. She has found eleven other people so far, and sells their effects from
      a tray.
    secret: >-
      On the tray, priced at a few coppers, are {a valuable} and {a document}. She knows every safe step for three
      miles, and guides anyone who probes a row.
