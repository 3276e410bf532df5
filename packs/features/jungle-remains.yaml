# Empty dwellings, ruins and wrecks, in jungle.
features:
  jungle-tree-house:
    kind: dwelling
    terrain: [jungle]
    name: "The {Naturalist's|Topmost} Perch"
    text: >-
      A {naturalist's|mapmaker's|stargazer's} **cabin** sits in a tree that overtops the forest, with {a
      counterweighted chair|a counterweighted barrel|a counterweighted sling} to go up in. Inside are
      {hammocks|sketchbooks|butterfly nets} and {2d6x10} labelled jars of {beetles|venom|seeds|eyes}, {one of them
      ticking|one broken from within|all in a private cipher}. The diary {ends with a plan|is chewed, and ends with
      a vow|blames {a kin} for everything, and ends with a plan} to get a closer look at {the big one|the
      eggs|"whatever keeps copying my cough"}.
    secret: >-
      The counterweight is set for someone of {nine stone|eight stone|ten stone}, and is {a sack of river stones|a
      crate of {goods}|the owner's anvil|a cask that leaks}. Anyone heavier {sticks halfway|sticks halfway, beside a
      wasps' nest|rises ten feet and drops|jams the pulley near the top}; the jars would fetch {2d6x10} gp from {a
      scholar|a poisoner|a showman}.
    link:
      to: beasts
      text: >-
        The diary gives the habits of {target} in detail, including {what they will not eat|when they sleep|a call
        that calms them}.
    tall: 130
  jungle-planters-house:
    kind: dwelling
    terrain: [jungle]
    name: "{house}'s {Folly|Prospect}"
    text: >-
      A **planter's mansion** stands with trees growing through {the ballroom|the dining table|the chapel}.
      {Termites|Beetles|White ants} have eaten everything from within, leaving only the paint. The furniture looks
      perfect and collapses at a touch, as will the staircase, at the top of which is {an iron safe|a silver-framed
      portrait|a closed door with a light under it}.
    secret: >-
      Upstairs there is {3d6x20} gp in {silver|spoons|plate}. The only sound way to it is {the chimney|a fig
      tree|the bell rope}; any other drops a climber twenty feet.
  jungle-long-house:
    kind: dwelling
    terrain: [jungle]
    name: "The {Quiet|Swept} Longhouse"
    text: >-
      A **longhouse** on stilts stands empty, with {forty hammocks hung|the cooking pots still full|a feast laid
      out|every spear still in its rack} and its ladder {laid neatly on the ground|hidden in the bushes|turned with
      its steps inward}. A knotted cord across the door means {sickness|a death|back after the fishing}, and someone
      has {cut it|retied it from inside|hung {a trinket} on it}. The garden {is full of ripe food|is being eaten by
      ants|has been weeded this morning|has one long, fresh mound}, and a tame {parrot|piglet|monkey} begs to be let
      in.
    link:
      to: folk
      text: >-
        The household has gone to {pay tribute to|make war on|a wedding among} {target}, and will count the yams on
        its return.
  jungle-fig-room:
    kind: dwelling
    terrain: [jungle]
    name: "The {Lattice|Strangler's} Tower"
    text: >-
      A strangler fig has outlived its tree, leaving a **hollow lattice** that {climbs like a ladder|creaks as it
      tightens|is full of green light}. Someone has put in {three floors and a door|a stove and a stair|shelves all
      the way up}. The gaps are closing as it grows, and the top room, with {a sea chest|a shelf of books|a seated
      figure} in it, now admits only an arm.
    secret: >-
      Cutting in takes {1d3+1} hours and rouses {wasps|tree snakes|biting ants}. The tenant left {a valuable} and a
      note about meaning to move out soon.
  jungle-mission-school:
    kind: dwelling
    terrain: [jungle]
    name: "The {Abandoned|Forest} Schoolroom"
    text: >-
      A thatched **schoolroom** has a sound roof, benches and {a bell|a bell and a globe|a bell and a dunce's cap}.
      Its teacher {is buried outside|sits at the desk, all bones|has left a note saying "carry on"}. When the bell
      is touched, {2d6} apes come in, sit down and wait, and one hands the tallest visitor {the chalk|a piece of
      fruit|the cane}.
    secret: >-
      They have got as far as the letter {F|K|P}. An hour's lesson earns an escort across the hex, and {warnings
      scratched in the mud, badly spelt|a daily gift of fruit|one pupil who will not go home}.
  jungle-hill-boat:
    kind: wreck
    terrain: [jungle]
    name: "The {Portage|Admiral's} End"
    text: >-
      A **river galley** sits on rollers halfway up a forested slope, where its crew {stopped hauling|mutinied|lie
      buried in a row}. {One cable|One cable, green with moss,|One cable, much gnawed,} still holds it. The cabin
      has {a chandelier|a harpsichord|a full set of charts for the wrong country}, and everything aboard creaks
      towards the stern when anyone moves.
    secret: >-
      {Fittings|Brass and cordage|Gilding and glass} worth {2d6x20} gp can be stripped. Each hour the cable parts on
      1-in-6, and the ship {goes down the hill|rolls over|breaks its back} with all aboard (3d6 damage).
  jungle-hung-balloon:
    kind: wreck
    terrain: [jungle]
    name: "The {Silk|Fallen} Moon"
    text: >-
      An acre of **striped silk** is draped over the treetops, with a wicker boat hanging beneath it, {seventy feet
      up|upside down|just above a hornets' nest}. The silk is worth {2d6x20} gp to {a dressmaker|a tentmaker|a rival
      inventor}, {if got down whole|less the monkeys' share|but is all that holds the basket up}. Someone in the
      basket has been lowering a boot on a string, with a note asking for {water|a ladder|the name of this country}.
  jungle-gold-litter:
    kind: wreck
    terrain: [jungle]
    name: "The {Governor's|Bride's} Litter"
    text: >-
      A curtained **litter** stands on the forest floor with {vines through its poles|a tax demand pinned to
      it|wedding ribbons on its poles|a strap dangling from each pole}, exactly where eight bearers {put it down and
      left|ran for their lives|went to ask about their pay}. The skeleton of the {official} inside is {still holding
      a little bell|dressed for court, and holds a bell|leaning out, bell in hand}. Its {gemstone} jewellery is
      worth {2d6x20} gp, and the bell {rings by itself|has been rung flat|is pointed at the visitors}.
    secret: >-
      Whoever takes a jewel hears the bell {each night|at every meal and at midnight|whenever they lie down|an hour
      before each dawn} and {gets no rest|feels bound to make tea|wakes with aching shoulders}. Carrying the litter
      {for one mile, in any direction,|to the nearest water|out into the sunlight} {pays for the lot|ends the
      ringing|earns the jewels as wages|buys one jewel for each bearer}.
  jungle-armour-trail:
    kind: wreck
    terrain: [jungle]
    name: "The {Rusted|Shining} Expedition"
    text: >-
      A line of **plate armour** lies along an old cut trail, shed piece by piece {in the heat|in flight|as its
      wearers sickened}. {Orchids grow from|Frogs breed in|Wasps nest in} the helmets. One suit could be made up
      from it in {1d4+1} hours, and at the end of the line one is still complete, and {standing|kneeling|pointing}.
    secret: >-
      It is held up by {a sapling|a termite mound|a bees' nest}. Its gauntlet grips a map to a city of gold, with
      {"no"|"sorry"|"try the other way"} written across it.
  jungle-ball-court:
    kind: ruin
    terrain: [jungle]
    name: "The {Ball|Players'} Court"
    text: >-
      Two sloping walls flank an overgrown **ball court**, with {a stone ring|a carved parrot's beak|a hoop of
      jade} high on each. A heavy black ball lies on the centre mark, {free of moss|still rolling slightly|warm to
      the touch}. Carvings show the winners receiving {jade collars|the spectators' cloaks|a jar each}, and the
      losers' panel has been smashed.
    secret: >-
      If the ball is struck, {unseen opponents|the carved players|a team of monkeys} return it. The first side to
      hit AC 2 three times wins; the prize is worth {2d6x20} gp, and losers {take 1d6 damage each|lose their
      hair|must sweep the court for a day}.
  jungle-root-library:
    kind: ruin
    terrain: [jungle]
    name: "The {Held|Embraced} Gate"
    text: >-
      A carved **gatehouse** is held together entirely by {the roots that broke it|one enormous fig|a net of
      creepers}. One root has grown round {a gold-hilted sword|a jade lintel mask|a bronze casket} and lifted it
      out of the floor. That root also appears to be carrying {the arch|a ten-ton lintel|the whole upper floor}.
    secret: >-
      The prize is worth {2d6x25} gp, and {bears the builder's curse|shows the marks of an earlier saw|is known by
      sight to every dealer|is stamped with {an emblem}}. Cutting it free drops the arch for 3d6 damage, unless
      {1d3+1} hours are first spent on {props|a rope cradle|unloading the stones above}.
  jungle-white-road:
    kind: ruin
    terrain: [jungle]
    name: "The {White|Straight} Causeway"
    text: >-
      A raised **road of white stone** comes out of the undergrowth, {runs dead straight for a mile|crosses a mile
      of mire|passes between rows of headless statues} and {stops|ends at a drop|goes into the ground}. {Nothing
      grows on it|No leaf lies on it|No animal will cross it}. At each end is a runner's shelter with {a water jar|a
      rack of rotted sandals|a seated skeleton|a cracked gong}, and in one {a knotted cord|a clay tablet|a sealed
      tube} still waits in the message slot.
    secret: >-
      Anyone who carries the message to the other shelter at a run {feels a hand take it|hears a gong|is thanked in
      a dead language|finds a cup of water waiting}, and {does not tire|cannot be lost|needs no sleep} for {1d4+1}
      days.
    link:
      to: dungeon
      text: >-
        The road points exactly at {target}, and a carving in the shelter shows {its gate|who was sent there|how to
        knock}.
  jungle-bath-queens:
    kind: ruin
    terrain: [jungle]
    name: "The {Queen's|Mossy} Baths"
    text: >-
      Stone **spouts** shaped like animals pour into {a tiled pool|a lily-choked basin|a bath with seats} among the
      trees. One of the seven {is dry|only gurgles|runs rusty}. The mosaic shows bathers hanging their jewels on
      {the frog|the tapir|the heron}, which is that one, and something has built a nest in its throat.
    secret: >-
      Behind the nest, and its {snake|centipede|hornets} (save vs poison or 1d6 damage), is a plug of necklaces
      worth {2d6x20} gp.
  jungle-mud-city:
    kind: ruin
    terrain: [jungle]
    name: "The {Little|Copied} City"
    text: >-
      Termites have built {a waist-high|a half-finished|a rain-worn} **city** here, with {streets, squares and a
      palace|walls and seven gates|canals and a market}, over the buried remains of a real one that
      {burned|starved|was sacked}. The copy {is exact|even shows a fire|includes the gallows}, and {a trade} has
      left {a half-drawn plan of it|pegs and string all over it|a sign begging people to tread lightly}. One tiny
      building has {a guard of soldier termites|flecks of gold in its walls|been walled up}, and the ground beneath
      it {sounds hollow|has sunk a foot|has been probed with a rod|gives off a cold draught}.
    secret: >-
      Six feet down, under {a fallen vault|the bones of {an official}|a slab that takes three to lift}, is the real
      {treasury's last jar|mint's strongbox|tax chest}, holding {3d6x20} gp. Diggers who wreck the model lose {every
      wooden thing they own|their boots and maps|their spear shafts} overnight, unless they {rebuild it|leave a log
      in payment|sleep in a ring of ash}.
