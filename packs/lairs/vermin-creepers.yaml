# Lairs of centipedes, locusts, oozes and moulds.
lairs:
  giant-centipede:
    names: ["{Hundred-Foot|Scuttle} {Heap|Corner}", "The {Crawling|Damp} Bed"]
    signs:
      - "a ribbon of tiny prints, like stitching"
      - "a jointed brown husk as long as a forearm"
      - "a {mouse|frog|nestling} lying stiff, with two black punctures"
      - "a dry pattering under the dead leaves"
    dens:
      - >-
        The usual haunt is a **rotten log**, soft as cake, whose bark comes away in {sheets|handfuls|one piece}.
      - >-
        The usual haunt is a heap of damp **roof tiles**, all that is left of a {shrine|bath house|lodge}.
    situations:
      - text: >-
          A row of good **boots** stands outside an empty tent. Their owners lie a little way off, bitten in the
          foot and too sick to {stand|call out a warning|fetch water}.
        secret: >-
          The sickness lasts ten days. The sufferers offer {2d6x5} gp to anyone who will finish their errand, which is
          to {errand}.
      - text: >-
          A **distiller** named {person} pays 2 gp for each live centipede, to steep in {brandy|gin|rum} as a cure
          for {gout|ague|palsy}, and lends {tongs|one thick glove|a stone jar}.
  cave-locust:
    names: ["{Shrill|Jumping|Spittle} {Hole|Cleft}", "The {Leaping|Grey} Stones"]
    signs:
      - "a brown splash that stinks beyond belief"
      - "fungus grazed down to the rock"
      - "a spiny grey leg as long as an arm"
      - "a shrill rasping that seems to come out of the {stones|ground|cliff}"
    dens:
      - >-
        The lair is a damp **cave** mouth, floored with grey stones, {~one of which has|some of which have}
        {knees|feelers|jaws}.
      - >-
        The lair is an old **mine level**, where the {yellow mould|grey fungus|pale moss} on the props has been
        nibbled into stripes.
    situations:
      - text: >-
          {~The locust shrieks|The locusts shriek} and {~leaps|leap} blindly at any light. A
          {smuggler|hermit|deserter} sleeps further in, and relies on the **alarm**.
        secret: >-
          A handful of mushrooms keeps any locust quiet. The sleeper's pillow is a bag of {3d6x5} gp.
      - text: >-
          {A traveller}, stinking of locust **spit**, has been abandoned here by companions, and offers {2d6} gp for
          {soap|vinegar|a change of clothes} from a considerate distance.
  grey-ooze:
    names: ["The {Wet|Clean|Pitted} {Stone|Step}", "{Rust|Slick} Seep"]
    signs:
      - "a strip of ground scoured bare and shining"
      - "leather straps lying in order, with every buckle gone"
      - "a {sword|spade|helmet} eaten into lace, and still wet"
      - "the bones of a {frog|hare|dog}, gone as soft as cheese"
    dens:
      - >-
        The lair is a dripping **hollow** paved with grey slabs, one of them {wetter than the rest|smoother than the
        rest|nearer than it was}.
      - >-
        The lair is a line of **stepping stones** over a seep, beside {an empty scabbard|a heap of boot soles|a
        wooden shield}.
    situations:
      - text: >-
          The ooze has eaten every scrap of {iron|bronze|steel} from a dead company, and left their **gems** lying
          on what looks like wet rock.
        secret: >-
          There are {1d4+1} gems, worth 50 gp each, and they lie on the ooze itself. A wooden scoop on a pole lasts
          just long enough to lift them off.
      - text: >-
          An escaped **convict** named {person} means to let the ooze eat through a pair of leg irons, and needs
          someone to pull at the right moment.
  yellow-mould:
    names: ["The {Golden|Mustard|Velvet} {Shroud|Bed}", "{Spore|Choke} Hollow"]
    signs:
      - "a dead {bird|mouse|fox} furred with yellow"
      - "a taste of stale flour on the air"
      - "yellow dust on the leaves, all on one side"
      - "a line of footprints that stagger, and then a dropped {pack|staff|torch}"
    dens:
      - >-
        The mould lines a sunken **hut**, lying over {table and bed|loom and stool|cradle and chair} like yellow
        velvet.
      - >-
        The mould fills the hollow of a **dead tree**, and spills out over {the roots|a pack|a seated skeleton}.
    situations:
      - text: >-
          A heap of mould-furred {cups|plates|ingots} looks just like **gold**. Several bodies lie around it with their
          hands at their throats.
        secret: >-
          The heap is pewter, but the dead carry {4d6x5} gp between them. Fire kills the mould; a wet cloth over the
          face gives +2 to save.
      - text: >-
          A masked **collector** named {person} wants a jar filled without a puff escaping, and offers {2d4x10} gp
          and no explanation.
        secret: >-
          The jar is meant for the {wardrobe|pillow|prayer book} of {a official}, whose name is on the label inside
          the lid.
