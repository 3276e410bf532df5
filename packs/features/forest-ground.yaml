# Clearings, waters and wrecks under the trees.
features:
  forest-blowdown:
    kind: terrain
    terrain: [forest]
    name: "The {Flattened|Combed} Mile"
    text: >-
      Every tree for a mile lies **{flat|flat and stripped of bark|snapped at the root}**, all pointing away from
      one spot. The trunks make raised roads to the centre, where there is {a small brass horn|a rattle|a pepper
      pot} and a pair of empty boots.
    secret: >-
      Used again, the thing {knocks down everyone|deafens and fells everyone|flings back everyone|strips and
      flattens everyone} within 100 yards, including its user, for 1d6 damage. It has {1d2+1} uses left and goes off
      {if dropped|if it gets wet|if anyone sneezes near it|if shaken|if a child so much as touches it}.
  forest-lawn:
    kind: terrain
    terrain: [forest]
    name: "The {Mown|Kept} Lawn"
    text: >-
      The trees open on a perfect **lawn**, {edged and rolled|set out for bowls|mown in stripes}, with no house near
      it. A notice asks visitors to keep off, and the way round is through thorns; {a pair of shears|a roller|a
      rake} stands in the middle, turning to follow them.
    secret: >-
      Trespassers are attacked by the tools, as 2 HD monsters. Anyone who {pulls a weed|oils them|goes barefoot} is
      taken for the owner, and shown where the house key and the silver are buried.
  forest-dead-stand:
    kind: terrain
    terrain: [forest]
    name: "The {Ringed|Grey} Wood"
    text: >-
      Hundreds of **dead trees** stand bare, each with a ring of bark cut away by a settler who {never came
      back|meant to grow barley|left in mid-stroke}. They are dry as tinder and drop limbs in any wind, and the
      settler's {plough|seed chest|strongbox} is chained to the middle one.
    link:
      to: folk
      text: >-
        The settler was taken by {target}, and is made to plant {a tree a day|ten for each one killed|nothing but
        thorns}.
  forest-canopy-road:
    kind: terrain
    terrain: [heavy-forest]
    name: "The {Upper|Squirrels'} Road"
    text: >-
      The boughs here are so woven that a **second floor** runs through the wood, with {soil and puddles|flowers and
      anthills|paths and stiles} of its own. Walkers up there leave no tracks below, but a {milestone|toll
      box|skeleton in a harness} suggests that they are not the first.
    concealed: "by someone who climbs forty feet"
    link:
      to: beasts
      text: >-
        It is the hunting trail of {target}, whose {droppings|leavings|scratch marks} show where they drop on
        things.
  forest-black-wood:
    kind: terrain
    terrain: [heavy-forest]
    name: "The {Lightless|Blind} Acre"
    text: >-
      The canopy closes so tightly that **lamps** are needed at noon, and everything that lives here is
      {white|eyeless|silent}. A cord runs from trunk to trunk for a guide, but it has been {cut|retied|chewed} in
      the middle and now leads two ways.
    secret: >-
      One branch leads out. The other ends at a pit, dug by a blind {trapper|hermit|deserter} who lives on what
      falls in and has {2d6x10} gp and no use for it.
  forest-wild-orchard:
    kind: terrain
    terrain: [light-forest]
    name: "The {Drunken|Windfall} Orchard"
    text: >-
      An **orchard** has gone wild here, and years of windfalls have fermented in {an old stone press|a horse
      trough|a sunken vat}. Every animal in the place is drunk, including {a bear|a boar|a stag}, which is maudlin
      and lying on somebody's {pack|legs|tent}.
  forest-ride:
    kind: terrain
    terrain: [light-forest]
    name: "The {Straight|Huntsman's} Ride"
    text: >-
      A grassy **avenue** runs dead straight through the trees, and {no seedling ever takes in it|no deer will cross
      it|no bird sings along it}. Hoofprints scorch the turf, and there are stout refuges every hundred yards, one
      holding {a traveller} who advises against being out after {dusk|the horn|the dogs go quiet}.
    secret: >-
      A spectral hunt passes nightly. Whoever holds a gate or cheers is thrown {a gold piece|a haunch|a severed
      hand with a ring}; whoever runs is the quarry until dawn.
  forest-stump-field:
    kind: terrain
    terrain: [forest]
    name: "The {Shorn|Stolen} Wood"
    text: >-
      Fifty acres of **stumps** were all cut in {a single night|one lunch hour|the course of a fog}, and the timber
      is gone {without a drag mark|with the nests set neatly on the ground|with the sawdust swept into heaps}. The
      owner is walking about with a ledger, and offers {2d4x25} gp for news of {the thief|the method|one particular
      tree}.
    link:
      to: dungeon
      text: >-
        A thin trail of sawdust leads to {target}, where something is being {built|propped up|kept warm}.
  forest-mirror-pool:
    kind: water
    terrain: [forest]
    name: "The {Other|Under} Wood"
    text: >-
      A still **pool** reflects the trees {in a different season|as saplings|hung with lanterns}, with a cottage
      that is not on the bank. Things dropped in can be seen lying on the grass there, and a woman comes out to
      {collect them|throw them back|hold up a price}.
    concealed: "by a party that is lost"
    secret: >-
      A diver comes out on her lawn, six months ago. She sends visitors back after {a meal|a day's chores|one
      warning posted to themselves}, and does not allow it twice.
  forest-beaver-lake:
    kind: water
    terrain: [forest]
    climate: [temperate, cold]
    name: "The {Engineers'|Rising} Pond"
    text: >-
      **Beavers** have dammed a stream with everything to hand, including {a cart|a chapel door|a coffin}. The pond
      is creeping up on {an old woman's bean rows|a hermit's cell|a charcoal burner's stack|the grave of somebody's
      {kin}}, and a notice offers {food} for lowering it by a foot without upsetting them.
    link:
      to: folk
      text: >-
        A breach would flood out {target}, who would pay {2d6x10} gp to {prevent it|be warned|have it aimed
        elsewhere}.
  forest-stump-water:
    kind: water
    terrain: [forest]
    name: "The {Wart|Stump} Water"
    text: >-
      Black **rainwater** stands in a hollow stump, and takes away any {blemish|scar or stain|mark on the skin}
      washed in it. The warts, scars and tattoos of past users cover the bark, and a visitor is searching them for
      {1=a birthmark that proves a title|a map|a convict's brand}.
    secret: >-
      Whoever touches a mark on the bark takes it on, and people who knew its owner know them by it. The visitor
      means to {1=claim the title by fraud|follow the map to a dead sailor's savings|serve a friend's sentence}.
  forest-bathers-pool:
    kind: water
    terrain: [forest]
    name: "The {Bathers'|Feather} Pool"
    text: >-
      Clear water fills a **rock basin** under the trees, and three feather cloaks lie {on the bank|over a
      branch|neatly folded}. A young {trade} is hiding in a bush, working up the courage to steal one, and asks in a
      whisper for {advice|a diversion|a good opening remark}.
    secret: >-
      The bathers are {geese|herons|vultures} by nature and stay so in temper. They know about the bush, and give a
      feather that {slows one fall|turns one arrow|calls them once|writes only the truth|keeps its wearer dry} to
      whoever talks the fool out of it.
  forest-tea-brook:
    kind: water
    terrain: [forest]
    name: "The {Brown|Steeping} Brook"
    text: >-
      A warm **brook** runs through fallen leaves of one particular tree and comes out as {excellent tea|a bitter
      black brew|something like broth}. A cup does instead of a night's sleep, and the regulars, who have not slept
      for {weeks|months|a year}, would like to discuss {a theory|the spiders|who is following them}.
  forest-root-well:
    kind: water
    terrain: [forest]
    name: "The {Root|Weeping} Cellar"
    text: >-
      Between two roots, steps lead down to a **spring** in a chamber of {living wood|woven roots|pale, pulsing
      bark}. A dipper hangs there with a request to water the tree before drinking, and a {boot|sleeve|helmet}
      sticks out of the wall where somebody did not.
    secret: >-
      Those who water the tree first heal 1d4 hit points. The others must save vs paralysis as the walls close, and
      are let go only for {a night's singing|a buried fish|all the water that they carry}.
    concealed: "by someone who notices one tree greener than the rest"
  forest-leech-ford:
    kind: water
    terrain: [forest]
    name: "The {Doctor's|Letting} Pool"
    text: >-
      A shaded **pool** is thick with leeches of a superior kind, which draw out poison and leave the blood. They
      allow a second save to anyone who wades in, and their keeper asks only {a silver piece|that none be taken
      away|to watch}.
    secret: >-
      The leeches keep what they draw. The keeper sells them to {a poisoner|a jealous courtier|an assassins'
      school}, and has a buyer's letter and {2d6x10} gp under the bank.
  forest-treetop-boat:
    kind: wreck
    terrain: [forest]
    name: "The {Roosting|Treed} Barge"
    tall: 60
    text: >-
      A **barge** is wedged {sixty feet up in a fork|between two treetops|bow downward in a great tree}, left by {a
      flood or something worse|a whirlwind|a giant's child}. Its mooring rope hangs to within ten feet of the
      ground, and {goods} can be seen through the sprung planks.
    secret: >-
      It falls {if more than 400 pounds comes aboard|if two people stand at the same end|a turn after the cargo is
      shifted|if anyone hauls hard on the rope|by a yard with each new boarder}. The cabin holds {2d6x10} gp and a
      family of {owls|squirrels|wildcats} who have been wearing the captain's things.
  forest-timber-wagon:
    kind: wreck
    terrain: [forest]
    name: "The {Runaway|Jammed} Load"
    text: >-
      A **timber wagon** lies against a tree with six great logs straining at {one chain|a fraying rope|a cracked
      stake}. The carter is underneath, unhurt so far, and gives very calm instructions about {which wedge to leave
      alone|who gets the horses|not sneezing}.
    secret: >-
      One log is hollow and much too heavy, being packed with {stolen plate|smuggled swords|a stowaway}. The carter
      {would rather stay where they are than have that one moved first|offers 20 gp to have that one left
      alone|swears that it is only wet|will bolt the moment it is opened}.
  forest-litter:
    kind: wreck
    terrain: [forest]
    name: "The {Curtained|Dropped} Litter"
    text: >-
      {A gilded|A lacquered|A bridal} **litter** stands on the forest floor with creepers through its poles and its
      curtains tied. The bearers' bones lie at the four corners, and a cross voice inside asks {why they have
      stopped|whether this is the palace|for the window to be shut}.
    secret: >-
      The passenger is a parrot, which has outlived its mistress and sits on her jewels, worth {2d4x100} gp. It
      screams "{thief|murder|guards}" at whoever carries them, for life.
  forest-log-ram:
    kind: wreck
    terrain: [forest]
    name: "The Sprouted {Ram|Engine}"
    text: >-
      A **battering ram** {abandoned on the march|cut too green|left by mutineers} has taken root and put out
      branches. Its bronze head, shaped like {a goat|a fist|a bishop}, is now twenty feet up and worth {2d4x50} gp,
      and butts anyone who climbs near.
  forest-tinker-van:
    kind: wreck
    terrain: [forest]
    name: "The {Chiming|Hung} Van"
    text: >-
      A tinker's **van** has been taken apart and hung piece by piece in the branches, sorted by {size|colour|the
      note that they ring}. The tinker hangs among the {kettles|wheels|spoons} by the belt, alive, and did not see
      who did it.
    link:
      to: folk
      text: >-
        It is how {target} mark {a border|a bad bargain|a holiday}, and they will be offended if anything is taken
        down.
  forest-bird-nest:
    kind: wreck
    terrain: [forest]
    name: "The Fallen {Nest|Eyrie}"
    text: >-
      A **nest** twelve feet across has come down {with its branch|in a gale|under its own weight|across the way},
      and is woven partly from {spears|fence rails|rigging}. One egg the size of a keg is {whole and still
      warm|cracked but alive|wedged in the wreck|rolling slowly towards the edge}, and {a shadow keeps passing over
      the canopy|a weasel is at work on it|something inside is tapping}.
    secret: >-
      The egg would fetch {2d4x100} gp, but hatches in {1d4+1} days and {adores the first face it sees|eats a goat a
      week|screams for its parent|copies the first voice it hears}. If it is hoisted back, the parent {drops a gift
      of dead cow|brings a gift of dead {livestock}|drops {a valuable} in thanks|escorts the party for a day,
      scaring off game}.
