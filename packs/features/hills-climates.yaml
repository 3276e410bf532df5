# Hills that are particular to a cold, hot or dry climate.
features:
  hills-cornice:
    kind: hazard
    terrain: [hills]
    climate: [cold]
    name: "The {Curling|White} Eave"
    text: >-
      The easy walking along this {ridge|crest|cliff top} is a **snow cornice**, with nothing under its outer half.
      Ski tracks run along it to a neat hole, and a voice from below calls weakly for {a rope|help|someone by name}.
    secret: >-
      {A trapper|A courier|A herder} lies on a ledge thirty feet down. The cornice breaks on 2-in-6 under anyone who
      goes to the hole upright.
  hills-reindeer-sorting:
    kind: delay
    terrain: [hills]
    climate: [cold]
    name: "The {Sorting|Antler} Pass"
    text: >-
      Herders are {parting|counting|earmarking} two thousand **reindeer** in the only pass, and it will take {1d4+2}
      hours. Knives are out over a white calf whose ear bears {two families' marks|the mark of a dead family|a gold
      ring}. If a stranger will rule on it, they will open a way at once.
  hills-waiting-dead:
    kind: graveyard
    terrain: [hills]
    climate: [cold]
    name: "The {Waiting|Winter} Dead"
    text: >-
      The ground is too hard to dig, so the **dead** are stacked in a hillside porch until a thaw that has not come
      for {1d4+2} years. The sexton has counted them twice and is one short, and offers {a bed and supper|a fur
      cloak|{2d6} gp} for help in following the barefoot tracks.
    secret: >-
      The missing one was not dead. He woke, walked home to find {his wife remarried|his house sold|the door barred
      against his ghost}, and is now freezing behind the sexton's woodpile.
  hills-tea-slope:
    kind: resource
    terrain: [hills]
    climate: [tropical]
    name: "The {Cloud|Overgrown} Garden"
    value: 3d6x10
    text: >-
      A hillside of **tea**, planted for {an emperor|a temple|a queen}, has grown into trees, and the best leaves are
      out of reach. The last planter trained monkeys to pick them. They still bring down a basket daily, and
      {riot|bite|rob the camp} unless paid in fruit.
  hills-rice-stairs:
    kind: water
    terrain: [hills]
    climate: [tropical]
    name: "The {Mirror|Thirsty} Stairs"
    text: >-
      **Rice terraces** step down the hill, all fed by {one bamboo pipe|a carved spout|a single stone channel}. The
      flow has stopped, and the lowest are already cracking. The farmers dare not climb to the spring because of {a
      giant python|a holy hermit's ban|a curse on their families}, but will feed for a week anyone who clears it.
  hills-red-mud:
    kind: delay
    terrain: [hills]
    climate: [tropical]
    name: "The {Red|Sucking} Gap"
    text: >-
      {A burst spring|A cloudburst|The passing of elephants} has turned the only gap in these hills to waist-deep
      **red mud**, and laying a way across takes {1d4+1} hours. An ox cart of {rice|salt|pepper|cloth} is sinking in
      the middle. Its owner offers half the load to whoever saves the oxen.
  hills-qanat:
    kind: water
    terrain: [hills]
    climate: [arid]
    name: "The {Threaded|Failing} Wells"
    text: >-
      A line of **shafts** marks a water tunnel under the dry hills, and the flow has {dwindled to a thread|slowed
      and turned red|all but stopped}. The old digger is too stiff to go down, and pays {2d6x5} gp to have the
      blockage cleared. Something can be heard {breathing|scraping|splashing} down there.
    link:
      to: beasts
      text: >-
        The tunnel has been broken into by {target}, and the blockage is {their nest|a fall of their making|a heap of
        their leavings}.
  hills-dove-cones:
    kind: dwelling
    terrain: [hills]
    climate: [arid]
    name: "The {Hollow|Sugarloaf} Cones"
    tall: 50
    text: >-
      Soft rock **cones** have been hollowed into houses five floors high, now left to the pigeons. Each has a round
      stone door that rolls shut from inside. One is shut, with {a thread of smoke|a waving rag|a basket on too short
      a cord} at its tiny top window.
    secret: >-
      Behind the door are {2d4+2} people who went in to escape a raid and have broken the lever. They have a day's
      water left, and will pay {2d6x5} gp to be dug out.
  hills-flash-wadi:
    kind: hazard
    terrain: [hills]
    climate: [arid]
    name: "The {Swept|Sudden} Wadi"
    text: >-
      A dry **gorge** gives level, shady walking, but {driftwood|a dead camel|a broken cart} is jammed thirty feet up
      its walls. Thunder is muttering over the far hills, and a caravan has stopped in the bed {to cook|to sleep|to
      celebrate a wedding}.
    secret: >-
      A flood arrives in {1d4+1} turns, doing 3d6 damage to all in the gorge. The only way up is {a goat track|an old
      stair|a side gully}, ten minutes back.
