# Hills that are particular to a cold, hot or dry climate.
features:
  hills-cornice:
    kind: hazard
    terrain: [hills]
    climate: [cold]
    name: "The {Curling|White} Eave"
    text: >-
      The easy walking along this {ridge|crest|cliff top} is a **snow cornice**, with nothing under its outer half.
      Ski tracks run along it to a neat hole, and a voice from below asks for {a rope|the other ski|people to stand
      further back}.
  hills-reindeer-fence:
    kind: delay
    terrain: [hills]
    climate: [cold]
    name: "The {Sorting|Antler} Fence"
    text: >-
      Herders are {parting|counting|earmarking} two thousand **reindeer** in the only pass, and it will take {1d4+2}
      hours. They would finish sooner with a stranger to rule on a calf whose ear bears {both marks|the mark of a
      dead family|a gold ring}.
  hills-ice-cellar:
    kind: graveyard
    terrain: [hills]
    climate: [cold]
    name: "The {Waiting|Winter} Dead"
    text: >-
      The ground is too hard to dig, so the **dead** are stacked in a hillside porch until a thaw that has not come
      for {1d4+2} years. The sexton has seated them round a table, and needs {a fourth for cards|firewood|help to
      find one who is missing}.
    secret: >-
      The missing one was not dead, and has gone home to find {a spouse remarried|the house sold|nobody pleased}.
      Tracks lead there and back, and the corpse is now hiding behind the woodpile.
  hills-tea-slope:
    kind: resource
    terrain: [hills]
    climate: [tropical]
    name: "The {Cloud|Overgrown} Garden"
    value: 3d6x10
    text: >-
      A hillside of **{tea bushes|rare white tea|an emperor's private tea}** has grown into trees, and the best
      leaves are now out of reach. The last planter trained monkeys to pick them, and they still bring down a basket
      daily and {riot|bite|go on strike} when nobody pays.
  hills-rice-stairs:
    kind: water
    terrain: [hills]
    climate: [tropical]
    name: "The {Mirror|Flooded} Stairs"
    text: >-
      Flooded **rice terraces** step down the hill, all fed by {one bamboo pipe|a carved spout|a single stone
      channel}. It has stopped, and the farmers will not climb to the spring because of {a python|a holy hermit|a
      curse on locals}, but will feed for a week anyone who does.
  hills-red-mud:
    kind: delay
    terrain: [hills]
    climate: [tropical]
    name: "The {Red|Buttered} Hill"
    text: >-
      {Daily rain|A burst spring|The passing of elephants} has made this slope of **red clay** too slick to stand
      on, and cutting steps takes {1d4+1} hours. A heap of merchants and {goods} has collected at the bottom, and
      they are bidding against each other for a rope.
  hills-qanat:
    kind: water
    terrain: [hills]
    climate: [arid]
    name: "The {Threaded|Failing} Wells"
    text: >-
      A line of **shafts** marks a water tunnel under the dry hills, and the flow has {dwindled to a thread|slowed
      and turned red|all but stopped}. The old digger is too stiff to go down, and pays {2d6x5} gp to have the
      blockage cleared, whatever is {breathing|singing|nesting} in it.
    link:
      to: beasts
      text: >-
        The tunnel has been broken into by {target}, which {wallow|drink|store their kills} there.
  hills-dove-cones:
    kind: dwelling
    terrain: [hills]
    climate: [arid]
    name: "The {Hollow|Sugarloaf} Cones"
    tall: 50
    text: >-
      Soft rock **cones** have been hollowed into houses five floors high, now left to {the pigeons|the bees|the
      bats}. Each has a round stone door that rolls shut from inside, and one is shut, with {smoke|a lowered
      basket|a bedsheet rope} at its top window.
    secret: >-
      Behind the door are {2d4+2} people who went in to escape a raid and have lost the lever. They have {goods} to
      pay with, and are very tired of pigeon.
  hills-flash-wadi:
    kind: hazard
    terrain: [hills]
    climate: [arid]
    name: "The {Swept|Sudden} Wadi"
    text: >-
      A dry **gorge** gives level, shady walking, but {driftwood|a dead camel|a broken cart} is jammed thirty feet
      up its walls. Thunder is muttering over the far hills, and a caravan has just unloaded {goods} in the bed and
      is {cooking|asleep|holding a wedding}.
