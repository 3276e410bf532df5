# Ways into mines, and reasons to go in.
features:
  dungeon-strike-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The {Idle|Downed-Tools} Pit"
    text: >-
      Picks are stacked at the head of a **mine shaft**, under {a list of demands|a black flag|an effigy of the
      owner}. The miners want shorter hours, more candles and something done about {the knocking|the extra man on
      each shift|the warm wall}. The owner's agent offers {2d4x25} gp for {the third|the last item|a quiet end to
      the third}.
    secret: >-
      The agent has been below and come back with {a valuable}, which is what started the trouble. It is in the
      agent's {boot|lunch pail|bedroll}.
  dungeon-pony-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The {Last|Faithful} Shift"
    text: >-
      A blind **pit pony** walks out of an abandoned adit, {tips a cart of ore|tips a cart of slag|tips a cart of
      carved stone} on a great heap, and walks back in. It is {well groomed|newly shod|wearing a fresh ribbon}.
      Today's load includes {a boot|a note asking what year it is|a nugget like a hen's egg}, and there is room in
      the cart.
    link:
      to: folk
      text: >-
        The heap is quietly collected by {target}, who do not want anyone {stopping the pony|asking who loads
        it|staking a claim}.
  dungeon-salted-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "{house}'s {Hope|Certainty}"
    text: >-
      A freshly painted **mine entrance** bears a sign offering {shares|guided tours|naming rights} at 10 gp. The
      promoter, lately {a trade}, is pale and packing. The workings were meant to go back only twenty feet, but the
      diggers broke into {older galleries|a paved road|someone's pantry} and have not come out.
  dungeon-tally-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The {Tally|Token} Board"
    text: >-
      At a ruined pithead hangs a board of **brass tokens**, {one taken down by each miner going below|each stamped
      with a miner's name|one for every miner on the roll}. The mine closed {3d6+20} years ago with {2d4+1} hooks
      empty. One of the missing tokens has just been {hung back up|left on the step|pushed up through the soil},
      still warm.
    secret: >-
      Anyone who carries a token below is taken for {a workmate|the foreman|the relief shift} by the dead. Each
      missing one returned to its hook is worth {1d4x25} gp in back pay, found in {the wages box|a lunch tin|the
      finder's boot}.
  dungeon-convict-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The {Sentence|Long Stretch}"
    text: >-
      An iron grille seals a **penal mine**, and the guardhouse is {long empty|burnt out|full of sleeping bats}. Ore
      is still pushed out through a hatch, with a slate asking for {food} and {news of the appeal|smaller
      shackles|more prisoners}. The key hangs on a nail, {just out of reach from inside|polished by longing
      fingertips|under a label saying "think first"}.
  dungeon-song-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The Silent {Finches|Linnets}"
    text: >-
      Forty **birdcages** hang at the mouth of a sloping tunnel, their birds {alive and fed|sleek and watchful|all
      facing the dark} but perfectly silent. A notice says to take one, and to run if it {sings|speaks|lays}. Lumps
      of {silver ore|raw turquoise|rough opal} lie where the last miners dropped them.
    secret: >-
      The birds do give a round's warning of {any ambush|bad air|anything dead that walks}. Each one not brought
      back is charged for, by something that {visits the camp at night|takes a finger's length of hair|leaves a bill
      in the ashes}.
  dungeon-chimney-mine:
    kind: dungeon
    theme: mine
    terrain: [highland, dry, moor]
    name: "The {Smelter's|Lead} Chimney"
    text: >-
      A tall **chimney** stands over a collapsed mine, and is now {the only way in|home to a colony of swifts and
      the only way in|the one shaft still open}. {Rungs run|A chain runs|Footholds run} up the outside and down the
      inside. The soot is thick with {silver|lead|arsenic}, and marked by {hands going up|something wide going
      down|a child's drawings}.
    link:
      to: dungeon
      text: >-
        The deepest gallery was being driven towards {target}, and a plan of {its entrance|one of its traps} hangs
        in the overseer's niche.
    tall: 90
  dungeon-peat-mine:
    kind: dungeon
    theme: mine
    terrain: [wetland]
    name: "The {Caulked|Barrel} Shaft"
    text: >-
      A **shaft** lined like a barrel goes down through the bog to dry rock, its rim {a hand above the
      water|patched with shields|ringed with sandbags}. The diggers were after {bog silver|a sunken treasury|black
      amber}. One stave is weeping, and a mallet and {a tub of pitch|a bag of rags|a prayer} have been left beside
      it.
