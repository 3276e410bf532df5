# Ways into laboratories, and reasons to go in.
features:
  dungeon-delivery-lab:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Tradesmen's|Delivery} Hatch"
    text: >-
      Crates are piled by a **brass hatch** in the ground, {years of them|some still twitching|none of them opened},
      all addressed to Doctor {house}. They hold {glass eyes|live snails|left boots} and sulphur. A carrier with one
      more needs {a signature|a receipt|the empties back}, and will split the {2d6x10} gp owed with whoever gets
      it.
  dungeon-wrong-hares:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Leaking|Dripping} Door"
    text: >-
      {A colour} **fluid** seeps from under a lead door in a mound. The beetles that drink it {have too many
      heads|walk in formation|are as big as loaves}. A plate on the door reads "in the event of a leak, {turn the
      third tap|pull the red chain|use the other door}", without saying where that is.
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
      The ground around is {fused to glass|littered with cooked birds|warm through boot soles}. Each time lightning
      strikes it, {something below cheers|the hut's door unlocks|a counter over the door drops by one}, and the next
      storm cannot be far off.
    secret: >-
      Touching the cable {does 2d6 damage|stuns for a turn|welds mail solid}. Cutting it yields {2d6x10} gp in
      copper and puts out every light below, which {wakes|frees|greatly annoys} the experiment.
    tall: 100
  dungeon-apprentice-lab:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Locked-Out|Apprentice's} Step"
    text: >-
      A grey-haired **apprentice** sits by a round door in a rock, sent out {2d6+10} years ago to fetch {a
      newt|milk|a left-handed spoon}. The door has only now {swung open|begun to smoke|been unbolted from inside}.
      The apprentice dares not go in empty-handed, and will {draw a plan from memory|sketch the rooms on a
      cuff|model the rooms in mud} for anyone who goes first.
    secret: >-
      The plan is right except for {left and right|one pit|the room where the apprentice broke something}.
  dungeon-menagerie-lab:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Open|Numbered} Cages"
    text: >-
      A ramp leads underground between twelve **cages** of increasing size, each labelled with {two animals' names
      joined by a hyphen|a feeding time|a number and an apology}. Eleven have been {unlocked|melted|bent open from
      outside}. In the smallest, something like {a feathered mouse|a furred toad|a snail with ears} begs to be
      taken to its maker.
  dungeon-twin-door:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Copyist's|Second} Door"
    text: >-
      Two identical **doors** stand in a stone bank, with two identical dead {burglars|tax inspectors|nuns with
      crowbars} before them. Each has the same {trinket} and the same note, which says that the machine is {on the
      lowest floor|good for coins too|not to be leaned on}. Both doors open on {the same stair|stairs that mirror
      each other|one landing}.
    secret: >-
      One burglar is made of {wax|wet clay|pressed paper} under the skin. Copied coins last {1d4+1} days before
      {going the same way|melting|growing the burglar's face}.
  dungeon-star-pit:
    kind: dungeon
    theme: laboratory
    terrain: [land]
    name: "The {Noon-Star|Astronomer's} Well"
    text: >-
      A great **lens** is set flush in the ground, and through it {a cluttered study|a brass model of the heavens
      and a desk|a bed, a desk and an orrery} can be seen far below, hugely magnified. {A spiral stair|A
      counterweighted chair|A brass pole} descends beside it. The page open on the desk predicts {an eclipse|a
      king's death|visitors} for today, and continues overleaf.
    secret: >-
      The lens is worth {2d4x100} gp and {weighs as much as three people|cracks if dropped an inch|sets fire to any
      cart that carries it bare}. Around noon it makes the study floor a furnace (2d6 damage), {unless
      covered|as the scorch marks show|for one turn}.
