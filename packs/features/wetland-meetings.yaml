# Wonders and people, in swamp and marsh.
features:
  wetland-wisp-catcher:
    kind: person
    terrain: [wetland]
    name: "The {Lamp|Jar} Pedlar"
    text: >-
      A **pedlar** wades by under a yoke of jars, each holding a marsh light that {taps on the glass|sulks|spells
      out letters}. One burns for a month and costs {5 gp|a dry pair of socks|a night's help with the net}. The
      buyer must never {open it|name it|follow where it leans}.
    secret: >-
      A freed light leads its rescuer to {a drowned purse of 60 gp|firm ground|its own bones}, and then goes after
      the pedlar with {all its relatives|a will|something large in tow}.
  wetland-past-pool:
    kind: wonder
    terrain: [wetland]
    name: "The {Dry|Remembering} Reflection"
    text: >-
      This still pool **reflects** the country as it was before the water came, with {fields and a farmhouse|an
      orchard and a mill|a fair and a gallows}. {The same day|One harvest day|The last day before the flood} passes
      in it over and over. Towards its evening, a figure comes out and buries {a crock|a small coffin|a sword}
      beside a rock that is still here.
    secret: >-
      It lies under {four feet of mud|a mat of roots|a sunken doorstep}, and with it are {3d6x10} gp. Afterwards the
      figure in the pool finds the hole empty, and {looks up|sits down and weeps|starts walking towards the
      surface}.
  wetland-telling-reeds:
    kind: wonder
    terrain: [wetland]
    name: "The {Telltale|Gossiping} Reeds"
    text: >-
      People come here to {whisper|shout|sob} **secrets** into the mud, and the reeds that grow from it repeat them
      in the wind. A pipe cut from one {tells its secret|names the whisperer|sings the whole story} whenever it is
      blown. The nearest is saying that {a official} is guilty of {crime}.
    link:
      to: settlement
      text: >-
        That secret belongs to someone in {target}, who is on the way here with {a scythe|a torch|a purse}.
  wetland-bubble-post:
    kind: wonder
    terrain: [wetland]
    name: "The {Slow|Great} Bubbles"
    text: >-
      Every few minutes the mire swells and lets go a **bubble** as big as a haystack, with a skin like {leather|a
      drum|wet silk}. It drifts off at head height for {about a mile|an hour, downwind|as long as the air is cool}.
      A net would hold one, and it could lift {a child|a pack|an unarmoured thief}, provided that nobody has a
      flame.
    secret: >-
      A bubble bursts for 2d6 damage {if lit|at any spark|if an arrow strikes it}. One in six has something from the
      bottom rattling inside it, such as {a valuable}.
  wetland-crane-dance:
    kind: wonder
    terrain: [wetland]
    name: "The {Cranes'|Bowing} Floor"
    text: >-
      Tall **wading birds** dance in {a ring|two lines|a figure of eight} on a trodden island, and there is one gap
      in the figure. They {bow to|toss a stick to|make room for} anyone who approaches. Keeping up takes {1d3+1}
      turns and no armour, and one of the birds is wearing {a wedding ring|spectacles|the remains of a collar}.
    secret: >-
      A good dancer is {led across the hex by the firmest ground|warned of danger by their cries for a week|given a
      feather that breaks one fall}. One who stays for a second dance must save vs spells or start {growing
      feathers|craving frogs|longing to fly south}.
  wetland-lost-and-found:
    kind: wonder
    terrain: [wetland]
    name: "The {Giving|Returning} Slough"
    text: >-
      Whatever is lost in any bog comes up in this **slough** {at last|after seven years|cleaned and mended}. The
      edge is lined with boots, and {a cartwheel|a church bell|a surprised sheep} is surfacing now. Anyone who
      {names|describes|weeps for} something that they have lost will see it within {1d4+1} hours, on 2-in-6.
    secret: >-
      The slough {keeps its books balanced|only ever swaps|charges for the service}. For each thing taken, something
      else of the taker's {is missing by morning|sinks at the next ford|turns up here, a year on}.
  wetland-stilt-post:
    kind: person
    terrain: [wetland]
    name: "The {Stilt|Long-Legged} Post"
    text: >-
      A **letter carrier** on ten-foot stilts strides up, {knitting|reading someone's letter|eating an eel pie}. The
      carrier will guide a party for {1d4+1} gp a day but cannot go slowly, and has one packet that has been
      undeliverable for years, addressed to {"the tall one"|"whoever is left"|a name very like one of the party's}.
    link:
      to: dungeon
      text: >-
        The packet holds {a key|half a map|a warning, rather late}, and the sender's address is {target}.
  wetland-sinking-sage:
    kind: person
    terrain: [wetland]
    name: "The {Calm|Sinking} Philosopher"
    text: >-
      A **scholar** is waist deep in the mire and going down an inch a turn, {taking notes|lecturing|timing it}. The
      scholar declines rescue until someone can prove that {the bog exists|life is preferable|a rope is not a kind
      of snake}. {A servant|A pupil|A weary spouse} on the bank offers 20 gp for any method.
    secret: >-
      Any argument, however bad, is accepted {at chin level|once the notes get wet|if put in verse}. The scholar
      knows {1d3+1} dead languages and will translate for life, {with objections|for board and lodging|adding
      improvements}.
  wetland-frog-kisser:
    kind: person
    terrain: [wetland]
    name: "The {Thorough|Hopeful} Suitor"
    text: >-
      A muddy **noble** is working through the frogs of this swamp, kissing each and {marking it with paint|dabbing
      it with blue paint|painting a number on it}. The betrothed {vanished here|was cursed, says a note,|left only a
      wet shoe here} {1d4+2} years ago. There is 1 gp for every {unmarked frog|new frog|frog with a noble look}
      brought in, and {2d4x100} gp for the right one.
    secret: >-
      The betrothed is not a frog, but {ran off with an eel-catcher|is the servant holding the paint pot|lives a
      mile away and washes the paint off at night}.
  wetland-tax-wader:
    kind: person
    terrain: [wetland]
    name: "The {Wet|Last} Assessor"
    text: >-
      A **tax assessor** has been hunting for a village for {1d4+2} years, to {serve a demand|count its
      chimneys|seize its boats}. It is said to be {on rafts|on sledges|built on one floating island}, and to move.
      The assessor offers a tenth of the arrears for a sighting, and is kept alive by {food} that someone leaves out
      each night.
    secret: >-
      The villagers {are fond of|bet on|have named a baby after} the assessor, and are never more than a mile away.
      They offer {a punt|a guide|3 gp each} for a false report.
  wetland-bog-widow:
    kind: person
    terrain: [wetland]
    name: "The {Mud|Probing} Widow"
    text: >-
      A woman in waders is **probing** the bog in rows with a long rod, looking for her husband, who went down with
      {the rent|the only key|her good ladle}. She has found {eleven other people|nine strangers and a horse|two
      earlier husbands} so far, and sells their effects from a tray.
    secret: >-
      On the tray, priced at a few coppers, are {a valuable} and {a document}. She knows every safe step for three
      miles, and guides anyone who {probes a row|carries the tray|agrees that he was a fool}.
