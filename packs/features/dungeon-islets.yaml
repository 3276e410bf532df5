# Dungeons on rocks and islets, reached by boat.
features:
  dungeon-ferry-tomb:
    kind: dungeon
    theme: tomb
    terrain: [water]
    name: "The {Oarsmen's|Ferryman's} Isle"
    text: >-
      A **water gate** opens in the side of a bare islet, just wide enough for a boat with {its oars shipped|its
      mast down|everyone lying flat}. Funeral skiffs are moored inside, {2d6} of them, and the newest holds {a dry
      cloak|a burning lamp|an open, empty coffin}.
    secret: >-
      A boat left here without {a coin on the thwart|a living watcher|a lamp at the bow} is drawn into the dark
      within the hour, and moored with the rest.
  dungeon-gulping-cave:
    kind: dungeon
    theme: cave
    terrain: [water]
    name: "The {Gulping|Swallowing} Rock"
    text: >-
      A **cave mouth** at the waterline closes with every {seventh|fifth|third} wave. On a ledge within lie {a sea
      chest|three good oars|a row of boots} and the foot of a worn stair, and a helmsman who miscounts will lose
      {the mast|the rudder|a plank or two}.
    link:
      to: folk
      text: >-
        For fear of the waves, {target} will pay in {goods} for someone else to fetch what they left inside.
  dungeon-under-mine:
    kind: dungeon
    theme: mine
    terrain: [water]
    name: "The {Wet|Deep} Venture"
    text: >-
      A **winding wheel** covers most of a tiny island, over {a shaft|a sloping tunnel|a ladderway} that runs out
      beneath the water. The pump still nods, though nobody tends it, and the last bucket to come up holds {rich
      silver ore|a note asking for candles|a miner's cap full of teeth}.
    secret: >-
      The pump's {chain|rod|leather} will fail {1d6+4} hours after anyone descends, as a careful look would show. A
      turn's repair prevents it; otherwise the bottom {floods to the waist|fills with bad air|is cut off by a sump}.
  dungeon-oar-temple:
    kind: dungeon
    theme: temple
    terrain: [water]
    name: "The House of Oars"
    text: >-
      Hundreds of **oars** are planted before a temple door on a hump of rock, each given for {a life saved|a crew
      lost|an oath kept}. The steps go down inside, well below the waterline yet dry, and a voice there {calls the
      boat by name|recites the drowned|asks who has come to pay}.
  dungeon-chain-fort:
    kind: dungeon
    theme: fort
    terrain: [water]
    name: "{Toll|Boom|Chain} Castle"
    text: >-
      A **round fort** rises sheer from the water, its landing stage {burnt|hauled up|sunk}. The only way in is {a
      cargo hoist|the privy chute|a giant chain running to a hawsehole}, thirty feet up. Forty years of tolls were
      never sent ashore, and {a flag is still raised daily|one chimney smokes|the tariff has been freshly painted}.
    link:
      to: settlement
      text: >-
        The council of {target} will let anyone who clears the fort keep {a tenth of the tolls|the title of
        Constable|whatever is not nailed down}.
    tall: 60
  dungeon-glass-stair:
    kind: dungeon
    theme: laboratory
    terrain: [water]
    name: "The Diver's {Study|Folly}"
    text: >-
      A **copper hatch** is set in a flat rock, beside {a pair of bellows|a hand pump|an air bladder} as big as a
      cow. Lit windows can be seen far down in the water, and a speaking tube repeats a request for {more air|a
      fresh assistant|someone to come and hold this}.
    secret: >-
      The voice is {a trained bird's|a wax cylinder's|an echo, years late}. The bellows need a turn's pumping every
      {1d3+1} hours, or flames below gutter and {everyone fights at -1|the inner doors lock|the windows start to
      weep}.
