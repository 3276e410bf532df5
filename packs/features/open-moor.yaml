# What is found on bleak heath and peat.
features:
  open-bog-body:
    kind: graveyard
    terrain: [moor]
    climate: [temperate, cold]
    name: "The Leather {Sleeper|Guest|King}"
    text: >-
      Peat-cutters have uncovered a **tanned body** with {a cord round its neck|its hands tied|a stake across its
      chest} and a pale band at its throat. They have stopped work, because it has the face of {their foreman|the
      youngest of them|whoever looks at it}, and want it {reburied|taken away|questioned}.
    secret: >-
      It was given to the bog with a collar of {gold|amber|silver wire} worth {2d4x50} gp, which {one cutter has
      pocketed|the foreman has hidden|the cook has sewn into a coat}. {The ground softens|Brown water rises|Wet
      footprints appear|Fires go out} each night wherever the collar is kept, until it is {returned|sunk
      in the bog|paid for in blood}.
  open-peat-bank:
    kind: resource
    terrain: [moor]
    climate: [temperate, cold]
    name: "The {Marked|Dead Man's} Banks"
    value: 2d4x10
    text: >-
      Good **peat** stands cut and stacked here, each stack marked with {a family's sign|a curse on thieves|a
      sheep's skull}. One bank has gone unclaimed for a year and a day, and belongs to whoever {cuts a row by
      dusk|feeds the other cutters|takes on the dead owner's dog}.
  open-creeping-mire:
    kind: hazard
    terrain: [moor]
    name: "The {Creeping|Hungry} Mire"
    text: >-
      A smooth **green mire** creeps about the moor at a few yards an hour, leaving a wake of clean bones. It has
      nearly closed round a knoll where {a pedlar is asleep|two children are playing|a lame knight sits}.
    secret: >-
      Walkers sink in {1d4+2} rounds, but a crawler is safe. The mire makes for {singing|voices|the smell of food}
      and shrinks from {fire|lime|ashes}. An hour's search of its wake finds {3d6} gp.
  open-gibbet:
    kind: monument
    terrain: [moor]
    name: "{person}'s Gibbet"
    tall: 30
    text: >-
      A **gibbet** on the skyline holds the bones of someone hanged for {murder|sheep-stealing|burning a
      granary|robbing a coach}. Splinters of the post are held to cure {toothache|warts|jealousy}, and so many have
      been cut that the next knife will bring it down.
    link:
      to: settlement
      text: >-
        The real culprit lives in {target}, and walks out each month to {oil the chain|beg pardon|leave bread under
        the bones}.
  open-lost-bell:
    kind: shrine
    terrain: [moor]
    name: "The {Dusk|Strays'} Bell"
    text: >-
      A **bell** hangs over a stone hut with {a soup pot|a stack of turf|one dry bunk}. A board requires whoever
      sleeps here to ring at dusk for {the lost|strayed herders|overdue carriers}, and to let in everything that
      comes, "whatever it looks like".
    secret: >-
      Three come: a lost {pedlar|drover|midwife}, a stray pony and a dripping child who died years ago. The child
      only wants {to be counted|a place by the fire|to be called by name}, and is gone by dawn. Turned away, it takes
      the bell's voice with it.
  open-tor:
    kind: terrain
    terrain: [moor]
    name: "The {Held|Lookout|Cleft} Tor"
    tall: 70
    text: >-
      A stack of **granite slabs** gives a view for miles, and has one narrow way up. {A shepherd girl|An old
      turf-cutter|A pedlar} is holding it with stones against {1d4+2} riders, who offer 20 gp for help in bringing
      down a thief.
    secret: >-
      The "thief" saw them {sink a body in the bog|rob a courier|bury a tax chest}, and will shout as much. They mean
      to leave no witness, hired or not.
  open-hags:
    kind: delay
    terrain: [moor]
    name: "The {Black|Broken} Hags"
    text: >-
      The moor breaks up into **trenches** of wet black earth, deeper than a rider, which take {1d4+1} hours to
      thread. A wild pony crosses easily by some way of its own, and might be bribed with {salt|bread|an apple}.
    link:
      to: folk
      text: >-
        The trenches let {target} move unseen, and they have cached {ladders|stolen boots|dried meat} in one.
  open-black-tarn:
    kind: water
    terrain: [moor]
    name: "The {Unplumbed|Blind} Pool"
    text: >-
      A round black **pool** {has no stream in or out|never ripples|is shunned by birds}. A scholar has let down
      {2d4x100} feet of line without finding the bottom, and wants help with the winch now that something has {tied on
      more line|begun to pull|sent up a note}.
    secret: >-
      The line has come up in another pool, on the far side of the world, where somebody has hold of it. Small things
      cross in a day. The stranger {asks for medicine|pays in square gold coins|is besieged, and begs for arrowheads}.
  open-false-inn:
    kind: dwelling
    terrain: [moor]
    name: "The {Last|Welcome} Light"
    text: >-
      An empty **inn** stands on the moor with its sign creaking and {its beds made|its tables laid|its door wedged
      open}. The register shows many more arrivals than departures, and the best bed is {bolted to the floor|set on
      iron pivots|ringed by a crack in the boards}.
    secret: >-
      The bed tips sleepers into a cellar full of bones, for 1d6 damage, and swings shut. The landlord fell in while
      {oiling it|changing the sheets|testing it}, and starved there with {3d6x10} gp of his guests' money.
  open-smelter-flue:
    kind: ruin
    terrain: [moor]
    name: "{house}'s Venture"
    tall: 50
    text: >-
      The **chimney** of a failed {smelter|silver works|alchemist's furnace} stands over {heaps where nothing grows|a
      pond of dead frogs|a row of workers' graves}. Its flue runs along the ground for two hundred yards, just big
      enough to crawl through. A {silvery|white|yellow} crust lines it, and somebody's sack lies at the mouth.
    secret: >-
      The crust is worth {2d6x20} gp to {a glassmaker|a rat-catcher|a maker of face powder|an impatient heir} and is
      poisonous: save each hour without a wet mask. The sack's owner is {dead halfway along|wedged at the far
      end|inside, and still just alive}.
  open-coach:
    kind: wreck
    terrain: [moor]
    name: "The Bogged {Coach|Carriage}"
    text: >-
      A **coach** has sunk to its windows, and {the horses and driver|the servants|the armed guards} are gone. Its
      elderly passenger declines to get out until {a step is brought|properly introduced|the luggage is saved}, and
      the coach is going down an inch a turn.
    link:
      to: settlement
      text: >-
        The passenger is expected in {target} to {alter a will|forbid a marriage|judge a case}, and somebody there
        paid for the wrong turning.
  open-hound-maker:
    kind: person
    terrain: [moor]
    name: "The Kennel on the {Heath|Waste}"
    text: >-
      A **dog-keeper** lives in a hollow with a huge {mastiff|wolfhound|boarhound}, starved, chained and daubed with
      something that glows. It has been given {a glove|a nightshirt|a riding boot} to worry. The keeper says that the
      dog is for foxes.
    secret: >-
      The dog is to be loosed in {1d4+1} nights on {an heir|a stubborn tenant|a witness}, whose death will be blamed
      on a ghost. It would turn on its keeper for one good meal.
    concealed: "by someone who follows the shining paw prints after dark"
  open-corpse-lights:
    kind: wonder
    terrain: [moor]
    name: "The Walking {Candles|Lights}"
    text: >-
      Small **{blue flames|green flames|candle flames}** file across the heath at knee height, faint by day and
      bright by night. They halt at a {boundary ditch|fallen wall|line of iron stakes} that they cannot pass, and
      have been piling up there for years.
    secret: >-
      They are the dead on their way to burial. Helped across, they leave one of their number to light the helper
      for {1d4+1} nights; it dims near the undead.
  open-coffin-rest:
    kind: graveyard
    terrain: [moor]
    name: "The Bearers' {Rest|Halt}"
    text: >-
      A **coffin** lies on a resting stone, with three bearers {sitting on it|playing dice on it|listening at the
      lid}. The fourth has {run off|turned an ankle|left on learning what is in the will}, and they offer a share of the
      funeral meats to anyone who will take a corner.
    link:
      to: settlement
      text: >-
        The burial is in {target}, where the deceased is {under sentence of banishment|still thought to be alive|owed
        a great deal}.
  open-sundew:
    kind: resource
    terrain: [moor]
    name: "The {Sticky|Glistening} Acre"
    value: 2d6x10
    text: >-
      Red **sundews** as wide as plates cover the wet ground, and their glue sells to {fowlers|bookbinders|surgeons}
      and burglars alike. They grow larger towards the middle, where one has closed on {a sheep|a gatherer's arm|a
      pair of boots} and is still working.
    secret: >-
      At the very centre lie a thief's bones and {a silver flask|a gold ring|a full purse}. The plants let go of
      anything smeared with {ash|butter|soap}; otherwise tearing free takes a Strength of 15 and some skin.
  open-uncounted-stones:
    kind: monument
    terrain: [moor]
    name: "The Uncounted {Dancers|Maidens}"
    text: >-
      A ring of low **stones** {never gives the same count twice|counts differently from each side|cannot be counted
      aloud}. A baker is setting a loaf on each to settle a bet of {2d6x5} gp, and needs watchers, since the loaves
      keep {vanishing|turning up bitten|changing places}.
    secret: >-
      One stone is a very old, very slow troll-wife in a grey shawl, who moves when bored. She will keep still in
      return for {gossip|the rest of the bread|a scratch between the shoulders}.
