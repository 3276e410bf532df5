# Ways into laboratories, and reasons to go in.
features:
  dungeon-delivery-lab:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Tradesmen's|Delivery} Hatch"
    text: >-
      Years of uncollected crates are piled by a **brass hatch** in the ground, all addressed to Doctor {house}. They
      hold sulphur and {glass eyes|leeches|surgeons' knives}. A carrier with one more is owed {2d6x10} gp, and will
      split it with whoever fetches {a signature|the money|the doctor's seal on the bill}.
  dungeon-wrong-hares:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Leaking|Dripping} Door"
    text: >-
      A {green|violet|silvery|black} **fluid** seeps from under a lead door in a mound. The beetles that drink it
      {have too many heads|have human teeth|are as big as loaves}. A plate on the door reads "if it leaks, {close the
      third tap|pull the red chain|put out the furnace} on the lowest floor".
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
      A **copper mast** {hums|crackles|glows blue} above a stone hut, with a cable running down the cellar stairs.
      The ground around is {fused to glass|littered with burnt birds|warm through boot soles}. A dial over the door
      counts down the lightning strikes that something below still needs, and stands at {one|two|three}.
    secret: >-
      Touching the cable {does 2d6 damage|stuns for a turn|welds mail solid}. Cutting it yields {2d6x10} gp in
      copper, but puts out every light below and {wakes the experiment half made|unlocks every cage|brings the maker
      up the stairs}.
    tall: 100
  dungeon-apprentice-lab:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Locked-Out|Apprentice's} Step"
    text: >-
      A grey-haired **apprentice** sits by a round door in a rock, sent out {2d6+10} years ago to fetch {a
      newt|milk|a feather} and locked out ever since. The door has only now {swung open|fallen off its hinges|been
      unbolted from inside}. The apprentice will draw a plan from memory for anyone who goes in first.
    secret: >-
      The plan is right, except that it {swaps left and right|leaves out one pit|omits the room where the apprentice
      let something loose}.
  dungeon-menagerie-lab:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Open|Numbered} Cages"
    text: >-
      A ramp leads underground between twelve **cages** of increasing size, each labelled with {the names of two
      animals|a daily weight of meat|a count of keepers killed}. Eleven have been {unlocked|melted|bent open}. In the
      smallest, {a feathered mouse|a furred toad|a lizard with a child's hands} begs to be taken to its maker.
  dungeon-twin-door:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Copyist's|Second} Door"
    text: >-
      Two identical dead {burglars|soldiers|apprentices} lie before a **door** in a stone bank, each with the other's
      knife in the ribs. Each carries the same {trinket} and a note saying that the copying engine is {on the lowest
      floor|behind the third door|under a red cloth}, and works on gold.
    secret: >-
      One body is {1=wax|wet clay|pressed paper} under the skin. Copied coins turn to {1=wax|clay|paper} after
      {1d4+1} days, and a copied person tries at once to kill the original.
  dungeon-star-pit:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Noon-Star|Astronomer's} Well"
    text: >-
      A great **lens** is set flush in the ground, and shows {a cluttered study|a brass model of the heavens|a
      skeleton at a desk} far below, hugely magnified. {A spiral stair|A counterweighted chair|An iron ladder}
      descends beside it. A book lying open down there foretells {an eclipse|a king's death|the party's arrival},
      and continues overleaf.
    secret: >-
      The lens is worth {2d4x100} gp, but {weighs as much as three people|cracks at the least jolt|sets fire to any
      cart that carries it uncovered}. For an hour round noon it makes the room below a furnace (2d6 damage),
      sparing only the book.
