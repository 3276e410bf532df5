# Ways into mines, and reasons to go in.
features:
  dungeon-strike-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The {Idle|Downed-Tools} Pit"
    text: >-
      Picks are stacked at the head of a **mine shaft**, under {a black flag|a row of dead men's caps|an effigy of
      the owner}. The miners will not go down because of {the knocking|the extra man on each shift|the wall that
      breathes}. The owner's agent offers {2d4x25} gp for a quiet end to it.
    secret: >-
      The trouble began when the agent broke into a walled-up gallery and took {a valuable}. {Its dead owner|The
      thing walled up there|Its guardian} wants it back.
  dungeon-pony-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The {Last|Faithful} Shift"
    text: >-
      A blind **pit pony** walks out of an abandoned mine, tips a cart of {ore|slag|carved stone} on a great heap,
      and walks back in. It is {well groomed|newly shod|wearing a fresh ribbon}. The latest load includes {a boot|a
      note asking what year it is|a nugget like a hen's egg}, and there is room to ride in the cart.
    link:
      to: folk
      text: >-
        The heap is quietly picked over by {target}, who do not want anyone {stopping the pony|asking who loads
        it|staking a claim}.
  dungeon-salted-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "{house}'s {Hope|Certainty}"
    text: >-
      A freshly painted **mine entrance** bears a sign offering shares at 10 gp. It was a sham, says the pale
      promoter, until the diggers broke into {older galleries|someone else's workings|a hall full of rusted picks}.
      They have not come out, and there is {2d6x10} gp for a rescue.
  dungeon-tally-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The {Tally|Token} Board"
    text: >-
      At a ruined pithead hangs a board of **brass tokens**, one to be taken by each miner going below. The mine
      {caved in|flooded|caught fire} {3d6+20} years ago, and {2d4+1} hooks are still empty. One of the missing
      tokens has just been {left on the step|thrown up out of the shaft|pushed up through the soil}, still warm.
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
      An iron grille seals a **penal mine**, whose guardhouse has been {empty|roofless|burnt out} for {3d6+40}
      years. Ore is still pushed out through a hatch, with a slate asking for {news of a pardon|smaller shackles,
      for the children|more prisoners}. The key hangs on a nail, just out of reach from inside.
  dungeon-song-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The Silent {Finches|Linnets}"
    text: >-
      Forty **birdcages** hang at the mouth of a sloping tunnel, their birds {alive and fed|sleek and watchful|all
      facing the dark} but perfectly silent. A notice says to take one, to run if it sings, and to bring it back.
      Lumps of {silver ore|raw turquoise|rough opal} lie where the last miners dropped them.
    secret: >-
      The birds do give a round's warning of {any ambush|bad air|anything dead that walks}. Whoever fails to bring
      one back {is struck dumb for a month|wakes in its cage, feathered, until a friend opens it|is followed by its
      song, and never surprises a foe again}.
  dungeon-chimney-mine:
    kind: dungeon
    theme: mine
    terrain: [highland, dry, moor]
    name: "The {Smelter's|Lead} Chimney"
    text: >-
      A tall **chimney** stands over a collapsed mine, and is now the only way in. {Rungs run|A chain runs|Footholds
      run} up the outside and down the inside. The soot in the flue glitters with {silver|gold dust|tin}, and bears
      the marks of {small hands|something wide going down|long claws}.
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
      A **shaft** lined like a barrel goes down through the bog to dry rock, its rim {a hand above the water|patched
      with shields|ringed with sandbags}. The diggers were after {silver|a sunken treasury|black amber}. One stave
      is weeping, and a mallet and {a tub of pitch|a bag of rags|some wedges} lie beside it.
    secret: >-
      Unless it is caulked, the stave bursts {1d6+2} hours after anyone climbs down, and the shaft begins to fill.
