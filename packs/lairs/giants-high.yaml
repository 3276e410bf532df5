# Lairs of cloud, storm, frost and fire giants.
lairs:
  cloud-giant:
    names:
      - "{leader}'s {Belvedere|Folly|High Table}"
      - "Castle {Aloft|Vapour|Disdain}"
      - "The {Upper|Lofty} House"
    signs:
      - "a silk handkerchief the size of a sail"
      - "a vast slipper print, filled with mist"
      - "a hawk's jess as thick as a ship's cable"
    dens:
      - >-
        The **castle** stands in a cloud that never shifts, above steps {four feet high|of packed fog|with a
        tradesmen's ladder beside them}.
      - >-
        The white **villa** has a terrace overhanging the drop, from which {slops|peach stones|unsatisfactory
        servants} are thrown.
      - "A **cloud** is moored to the highest rock by a chain, with {a basket|a bell pull|a vine} hanging from it."
      - >-
        The **tower** is all windows, with a mews for giant hawks and a garden of {huge beans|ice flowers|captured
        weathercocks}.
    situations:
      - text: >-
          {leader} was once **burgled** by a boy, and has never got over it. The giant can smell humans at a hundred
          yards, and wants {a harp|a hen|an apology} back.
        secret: "The boy is now {an official}, elderly and respected, and still has it in the attic."
      - text: >-
          {leader} **bets** with other giants on the doings of small folk, and has a large sum on the party. The
          giant will not say which way, but keeps {sending gifts|moving landmarks|asking after their health}.
        secret: "The wager is that exactly one of them will be alive at the year's end."
      - text: >-
          {leader} keeps a **doll's house**, fully furnished, and wants a family for it. The food is superb, and the
          engagement is {for a month|for one party|described as temporary}.
      - text: >-
          {leader} is deep in **debt**, and has sold all but the front rooms. The giant will pay small folk to pose
          as {servants|a banquet|a tribute embassy} when a rival calls.
        secret: "The rival is just as poor, and has hired adventurers to steal the spoons during the visit."
      - text: >-
          The **cloud** under the east wing is thinning, and furniture has begun to drop through. {leader} wants it
          all fetched back, above all {a bath|a diary|a sleeping aunt}.
      - text: >-
          {leader} has a delicate **nose**, and cannot bear visitors until they have been boiled a little. Rare
          scents buy {an audience|a lift to anywhere in sight|a golden egg}.
      - text: >-
          {leader}'s **hawks** keep bringing home people, and the giant is tired of apologising. Some {2d4} are
          waiting on a high shelf for someone to take them down.
      - text: >-
          {leader} has planted the country below as a **picture**, to be seen from above. A {farm|camp|shrine} is
          spoiling the nose, and will be removed unless it can be made to match.
      - text: >-
          {leader}'s **spouse** hides visitors in the oven and feeds them cake, out of pity. The oven is also used
          for baking, and the spouse is forgetful.
        secret: "The two are in it together, and find that the meat is sweeter for the cake."
      - text: >-
          {leader} **drops** things on people, as philanthropy: {gold plates|whole roast oxen|improving statues}. A
          survivor is wanted to give a speech of thanks.
  storm-giant:
    names:
      - "{leader}'s {Watch|Anvil|Solitude}"
      - "{Thunder|Gale|Levin} {Head|Seat|Hall}"
      - "The Eye of the Weather"
    signs:
      - "a footprint fused into glass"
      - "hailstones lying in a neat spiral"
      - "thunder that sounds very like muttering"
    dens:
      - >-
        The **hall** is open to the sky on the highest ground, with {copper pillars|a harp for the wind|rain falling
        upwards} at its centre.
      - >-
        The **tower** stands in the still eye of a storm, which {circles it for ever|parts for the truthful|drops
        fish}.
      - >-
        The home is a **cavern** behind a waterfall, furnished with {whale ribs|whole ships|sea-bed marble} from a
        former life, and the way in is {a slippery ledge|a dive|opened when the giant parts the water}.
      - >-
        A great stone **chair** faces the weather, with a dwelling beneath it and {griffons|lightning
        scars|pilgrims' rags} on the arms.
    situations:
      - text: >-
          {leader} is in **mourning**, and it has rained here for {2d6} months. Anyone who could raise a smile would
          be blessed for fifty miles round.
        secret: >-
          The dead one left a last message with {a griffon|a hermit|a sea captain}, who has been too frightened of
          the weather to deliver it.
      - text: >-
          {leader} reads the **future** in lightning, and answers one question for each visitor. The asker must
          stand on the high rock and hold {the rod|still|the giant's coat}.
        secret: >-
          The asker takes 4d6 damage (save vs spells for half). The answer is true, and stays printed on the skin in
          a fern-shaped scar.
      - text: >-
          {leader} keeps the **winds** in jars, and one has been stolen. Until the {west|south|small warm} wind is
          back, no ship of a certain port will come home.
      - text: >-
          {leader} strikes down **oath-breakers** who swear by the sky, and is far behind with the list. A helper would earn {one thunderbolt, boxed|fair weather for life|one name struck off}.
        secret: "One of the party, or a parent, is on the list, about three years down."
      - text: >-
          {leader} once wrecked a **fleet** in a temper, and is repaying the widows one by one. Small, honest hands
          are needed to deliver {pearls|the bodies|the apologies}.
      - text: >-
          {leader} is composing a **symphony** of storms, and the last movement will flatten a province. It has not
          occurred to the giant that anyone lives there.
      - text: >-
          {leader}'s child has run away to live among humans, shrunk by a **potion**. The giant wants only news, and
          says to look for someone {whose moods bring rain|very clumsy|who laughs at thunder}.
        secret: "The child is {a trade}, happily married, and the potion has {2d6} weeks to run."
      - text: >-
          {leader} has not **slept** in a year, for a small noise somewhere in the house. The weather shows it, and
          someone little is wanted to go behind the walls.
        secret: >-
          It is {a family of gnomes, mining|a trapped air elemental|a hero who came to slay the giant and got
          lost}.
      - text: >-
          {leader} is waiting for an **omen** before acting against a great evil, and has rejected thousands. A
          convincing one could be arranged with {a few birds|a mirror|a dyed sheep}.
      - text: >-
          {leader} gives shelter to all, and asks each guest for the **truth** about one thing. Thunder follows any
          lie, a little closer each time.
  frost-giant:
    names:
      - "{leader}'s {Hall|Meadbench|Winter}"
      - "{Rime|Icicle|Whalebone} {Garth|Hold}"
      - "The {clan} Raiders"
    signs:
      - "sledge ruts twelve feet apart"
      - "a yellow hair as thick as a bowstring, hung with ice"
      - "a huge boot print that has not thawed"
    dens:
      - >-
        The **hall** is built of ice blocks and whale ribs, with {white bears|wolves|frozen enemies} flanking the
        door.
      - "The home is a **longship**, dragged far from any sea and {turned over|frozen in|set on runners}."
      - "The **cave** is blue ice throughout, with no hearth, and {meat|captives|ale} stacked like firewood."
      - >-
        A **stockade** of tusks surrounds a feasting pit, where the benches are {ten feet high|tombstones|stolen
        boats}.
    situations:
      - text: >-
          {leader} welcomes guests with **contests**, all rigged: a horn that cannot be drained, {a cat that cannot
          be lifted|a crone who cannot be thrown|a race against an echo}. Good losers go free.
        secret: >-
          Each trick depends on a rune under the table. Scuffing it out wins the contest and the giant's real
          respect.
      - text: >-
          {leader} **boasts** nightly, and must do whatever was boasted. Last night it was to {steal a cathedral
          bell|wrestle a dragon|put out a volcano}, and the giant would welcome a loophole.
      - text: >-
          {leader} keeps {2d4} **thralls** for fiddly work, and allows them no fire. They are dying by inches, and
          have hidden {one ember|a sledge|a giant's skate} against the day.
      - text: >-
          {leader} believes that **summer** is a thief who can be caught, and questions travellers about where it
          lives. A confident answer will send the giant there.
      - text: >-
          {leader}'s **hammer** has been stolen, and the thief demands the giant's hand in marriage. Someone is
          wanted to wear the veil and get close.
        secret: >-
          The thief is {a troll|a very ambitious dwarf|an old flame}, and is not deceived, but is lonely enough to
          go along with it.
      - text: >-
          {leader} has a **fever**, and is dripping. The giant will give {a white bear cub|a tusk of gold|a year
          without raids} to be hauled somewhere colder.
  fire-giant:
    names:
      - "{leader}'s {Forge|Furnace|Foundry}"
      - "{Slag|Bellows|Brand} {Hold|Keep}"
      - "The Black Anvil"
    signs:
      - "a boot print baked hard as brick"
      - "a lump of slag as big as a sheep, still warm"
    dens:
      - "The **keep** is of black iron and baked mud, with a moat of {hot ash|tar|slag}."
      - "The **forge** is built over a volcanic vent, with bellows worked by {captives|hellhounds|a chained hydra}."
    situations:
      - text: >-
          {leader} is forging a **chain** for something very large, and will not say what. The giant buys iron at
          triple price, including {armour|anchors|whatever visitors are wearing}.
        secret: "The customer is the thing itself, which knows what it will do when it next wakes."
      - text: >-
          {leader} **ransoms** captives by weight, against the same weight of {charcoal|tin|pepper}. They are well
          fed meanwhile.
      - text: >-
          {leader} will reforge any broken **magic weapon**, if the owner works the bellows for three days. The
          result is always {larger|hot to hold|a little cruel}.
      - text: >-
          {leader}'s furnace is going **cold**, and with it the giant. Someone small must go down the flue and see
          what is {blocking it|drinking the heat|singing there}.
        secret: >-
          A flame salamander has nested in it. It would move for a better fire, and the giant must never learn that
          it was so simple.
