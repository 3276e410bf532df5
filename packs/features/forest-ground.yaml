# Clearings, waters and wrecks under the trees.
features:
  forest-blowdown:
    kind: terrain
    terrain: [forest]
    name: "The {Flattened|Combed} Mile"
    text: >-
      Every tree for a mile lies **{flat|flat and stripped of bark|snapped at the root}**, all pointing away from one
      spot. The trunks make raised roads to the centre, where {1=a small brass horn|a hand drum|a silver bell} lies
      beside a pair of empty boots.
    secret: >-
      Sounding the {1=horn|drum|bell} again throws down everyone within {100 yards}, including its user, for {2d6
      damage}. It has {1d2+1} uses left, and goes off on 1-in-6 if {dropped|it gets wet|its bearer is struck}.
  forest-lawn:
    kind: terrain
    terrain: [forest]
    tone: [whimsical]
    culture: [lowland]
    name: "The {Mown|Kept} Lawn"
    text: >-
      The trees open on a perfect **lawn**, {edged and rolled|set out for bowls|mown in stripes}, with no house near
      it. A notice asks visitors to keep off, and the way round is through thorns. {1=A pair of shears|A scythe|A
      rake} stands upright in the middle, turning to follow them.
    secret: >-
      Trespassers are attacked by the {1=shears|scythe|rake}, which moves by itself (2 HD, {AC 5}, {1d6 damage}, MV 90’, ML 12). Anyone who {pulls a weed|brings
      oil|goes barefoot} is taken for the owner, and led to {{2d6x10} gp} in buried silver.
  forest-dead-stand:
    kind: terrain
    terrain: [forest]
    tone: [heroic, grim]
    name: "The {Ringed|Grey} Wood"
    text: >-
      Hundreds of **dead trees** stand bare, each with a ring of bark cut away. A {tool chest|seed chest|strongbox} is
      chained to the middle one.
    detail: >-
      They were ringed by a settler who {never came back|meant to grow barley|left in mid-stroke}. They drop limbs in
      any wind, for {1d6 damage}.
    link:
      to: folk
      text: >-
        The settler was taken by {target}, and is being kept until {a tree is planted for each one killed|a ransom of
        {100 gp} is paid|the next sacrifice}.
  forest-root-tunnel:
    kind: terrain
    terrain: [heavy-forest]
    name: "The {Arched|Straddling} Trees"
    text: >-
      A row of trees took root along a fallen giant, which has rotted away and left a **tunnel** under their roots.
    detail: >-
      It runs dry and hidden for a hundred yards, one person wide, and is littered with {tufts of hair|gnawed
      bones|droppings}.
    concealed: "by someone who wonders why the trees stand in a line"
    link:
      to: beasts
      text: >-
        The tunnel is a regular run of {target}, which come through at {dawn|dusk|midnight} and could be fought there
        one at a time.
  forest-black-wood:
    kind: terrain
    terrain: [heavy-forest]
    tone: [heroic, eerie, grim]
    name: "The {Lightless|Blind} Acre"
    text: >-
      The canopy closes so tightly that **lamps** are needed at noon, and everything that lives here is
      {white|eyeless|silent}. A guide cord runs from trunk to trunk.
    detail: >-
      Halfway along, it forks, at a knot that is {newer than the rest|greasy with handling|bound with human hair}.
    secret: >-
      One branch leads out. The other, tied on later, ends at a staked pit ({2d6 damage}), dug by a blind
      {trapper|hermit|deserter} who eats what falls in and has {{2d6x10} gp}.
  forest-wild-orchard:
    kind: terrain
    terrain: [light-forest]
    tone: [whimsical]
    culture: [lowland, northern]
    name: "The {Drunken|Windfall} Orchard"
    text: >-
      An **orchard** has gone wild here, and reeks of windfalls fermenting in {an old stone press|a horse trough|a
      sunken vat}. Every animal in the place is drunk. The largest, {a bear|a boar|a stag}, has gone to sleep across
      the legs of {a pedlar|a pilgrim|a tax-gatherer}.
    detail: "The victim whispers an offer of {{2d6+3} gp} for help."
  forest-ride:
    kind: terrain
    terrain: [light-forest]
    tone: [heroic, eerie, grim]
    culture: [lowland, northern]
    name: "The {Straight|Huntsman's} Ride"
    text: >-
      A grassy **avenue** runs dead straight through the trees, and {no seedling ever takes in it|no deer will cross
      it|no bird sings along it}. The turf is scorched by hooves. In a stone refuge crouches {a traveller}, who warns
      against being out after {dusk|the horn sounds|the first hound bays}.
    secret: >-
      A spectral hunt passes nightly. Whoever stands still and cheers it is thrown {a gold piece|a haunch of venison|a
      severed hand with a ring}; whoever runs is the quarry until dawn of {2d4} hounds (as dire wolves).
  forest-stump-field:
    kind: terrain
    terrain: [forest]
    tone: [whimsical, heroic, eerie]
    name: "The {Shorn|Stolen} Wood"
    text: >-
      Fifty acres of trees have been cut to fresh **stumps**, and the timber is gone {without a drag mark|without a
      wheel rut|to the last twig}. Someone sits on one of the stumps, head in hands.
    detail: >-
      It was done in {a single night|one hour|the course of a fog}. The ruined owner offers {{2d4x25} gp} for {the
      name of the thief|the timber's return|the one tree in which a will was hidden}.
    link:
      to: dungeon
      text: "A thin trail of sawdust leads to {target}, where something is being {built|propped up|kept warm}."
      inside: "The timber from {target} is behind a screen here: half a great cradle, propped over a slow fire."
  forest-mirror-pool:
    kind: water
    terrain: [forest]
    name: "The {Other|Under} Wood"
    text: >-
      A still **pool** reflects the trees {in a different season|in another light|hung with lanterns}, and a cottage
      that is not on the bank.
    detail: >-
      Things dropped in can be seen lying on the grass there, and a woman comes out to {collect them|throw them
      back|beckon}.
    secret: >-
      A diver comes out at her door, six months in the past. She sends visitors back after {a meal|a day's chores|a
      night's sleep}, but will deliver one short note to their earlier selves.
    concealed: "by a party that is lost"
  forest-beaver-lake:
    kind: water
    terrain: [forest]
    climate: [temperate, cold]
    tone: [whimsical, heroic]
    name: "The {Engineers'|Rising} Pond"
    text: >-
      **Beavers** have dammed a stream with everything to hand, including {a cart|a barn door|a coffin}. The pond is
      creeping up on {an old woman's bean rows|a hermit's cell|a widow's family graves}, and a notice offers {{2d6+3}
      gp} for lowering it by a foot without bursting the dam.
    link:
      to: folk
      text: >-
        A breach would flood out {target}, who would pay {{2d6x10} gp} to {prevent it|be warned|have it aimed
        elsewhere}.
  forest-stump-water:
    kind: water
    terrain: [forest]
    name: "The {Wart|Stump} Water"
    text: >-
      Black **rainwater** stands in a hollow stump whose bark is covered with warts, scars and tattoos. A visitor is
      going over it inch by inch.
    detail: >-
      The water takes away any mark on the skin that is washed in it, and the bark keeps them. The visitor is
      searching for {1=a crown-shaped birthmark|a tattooed map|a convict's brand}.
    secret: >-
      Whoever touches a mark on the bark takes it on. The visitor means to {1=claim a throne by fraud|follow the map
      to a dead sailor's savings|go to the galleys in a friend's place}.
  forest-bathers-pool:
    kind: water
    terrain: [forest]
    tone: [whimsical, heroic]
    name: "The {Bathers'|Feather} Pool"
    text: >-
      Three women are bathing in a clear **rock basin**, and three feather cloaks {lie on the bank|hang over a
      branch|lie folded on a stone}.
    detail: >-
      A young {shepherd|hunter|fowler} hides in a bush, meaning to steal one and win a wife, and whispers a request
      for {advice|a diversion|a lookout}.
    secret: >-
      The bathers are {swans|herons|hawks} in human shape, and blinded the last thief. Whoever talks the young man out
      of it is given a feather that {slows one fall|turns one arrow|calls them once}.
  forest-tea-brook:
    kind: water
    terrain: [forest]
    name: "The {Wakeful|Steeping} Brook"
    text: >-
      A warm **brook** steeps in fallen leaves and runs {black and bitter|red and sweet|brown and steaming}. Camped
      beside it are {1d4+2} red-eyed people, who keep prodding one another.
    detail: >-
      A cup does instead of a night's sleep. The drinkers have been awake for {weeks|months|a year}, and are terrified
      of dozing off.
    secret: >-
      After three days' use, the missed dreams all come with the next sleep: {save vs spells} or {never wake|wake
      mad|let a nightmare loose}.
  forest-root-well:
    kind: water
    terrain: [forest]
    tone: [heroic, eerie, grim]
    name: "The {Root|Weeping} Cellar"
    text: >-
      Between two roots, steps lead down to the sound of a **spring**. A dipper hangs at the top, with a carved
      request to water the tree before drinking.
    detail: >-
      The spring rises in a chamber of {living wood|woven roots|pale, pulsing bark}. A {boot|bony hand|helmet} sticks
      out of the wall.
    secret: >-
      Those who water the tree first heal {1d4 hit points}. The others must {save vs paralysis} or be gripped by the
      walls, and are let go only for {a pint of blood|a fresh carcass|all the water that they carry}.
    concealed: "by someone who notices one tree greener than the rest"
  forest-leech-pool:
    kind: water
    terrain: [forest]
    name: "The {Doctor's|Letting} Pool"
    text: >-
      A shaded **pool** is thick with {white|golden|striped} leeches, and a keeper sits beside it with a row of jars.
    detail: >-
      The leeches draw out poison and leave the blood. A poisoned person who wades in may save again. Their keeper
      asks only {a silver piece|that none be taken away|to know what the poison was}.
    secret: >-
      The leeches keep what they draw. The keeper sells them to {a poisoner|a jealous courtier|a school of assassins},
      and has a buyer's letter and {{2d6x10} gp} under the bank.
  forest-treetop-boat:
    kind: wreck
    terrain: [forest]
    name: "The {Roosting|Treed} Barge"
    text: >-
      A **barge** is wedged sixty feet up {in a fork|between two treetops|in a great tree}. Its mooring rope hangs to
      within ten feet of the ground, and a cargo of {goods} shows through the sprung planks.
    detail: "It was left there by {a flood|a whirlwind|a giant's child}."
    secret: >-
      The barge falls {if more than 400 pounds comes aboard|if two people stand at the same end|a turn after the cargo
      is shifted}. The cabin holds {{2d6x10} gp}, the captain's bones and a family of {owls|martens|wildcats}.
    tall: 60
  forest-timber-wagon:
    kind: wreck
    terrain: [forest]
    name: "The {Runaway|Jammed} Load"
    text: >-
      A **timber wagon** lies against a tree with six great logs straining at {one chain|a fraying rope|a cracked
      stake}. The carter is trapped underneath, unhurt so far, and says very calmly that the logs must come off {from
      the top|one at a time|before the wagon is moved}.
    secret: >-
      One log is hollow, and packed with {stolen plate|smuggled swords|untaxed silver} worth {{2d6x20} gp}. The carter
      {offers {20 gp} to have it left alone|swears that it is only rotten|bolts the moment that it is opened}.
    aftermath:
      days: 3
      text: >-
        A **timber wagon** lies crushed against a tree, with six great logs spilled round it and a hand showing under
        one.
      detail: >-
        One log is hollow, and packed with contraband worth {{2d6x20} gp}. A letter on the carter names the buyer, who
        is looking for it.
  forest-wedged-coach:
    kind: wreck
    terrain: [forest]
    tone: [whimsical]
    culture: [lowland]
    name: "The {Wedged|Impatient} Coach"
    text: >-
      {A gilded|A lacquered|A bridal} **coach** is jammed between two trunks, which have grown over both its doors.
      The horses' bones lie in the traces, and a cross voice inside asks {why they have stopped|whether this is the
      palace|for the window to be shut}.
    secret: >-
      The passenger is a {parrot|raven|jackdaw}, which has outlived its mistress and sits on her jewels, worth
      {{2d4x100} gp}. It screams "{thief|murder|guards}" at whoever carries them, for life.
  forest-log-ram:
    kind: wreck
    terrain: [forest]
    tone: [whimsical, heroic]
    name: "The Sprouted {Ram|Engine}"
    text: >-
      A **battering ram** has taken root and grown upright. Its bronze head, shaped like {a goat's|a bull's|a boar's},
      is now twenty feet up.
    detail: >-
      The ram was {abandoned on the march|cut too green|left by mutineers}, and the head is worth {{2d4x50} gp}. It
      butts anyone who climbs near, for {1d8 damage} and a fall.
  forest-tinker-van:
    kind: wreck
    terrain: [forest]
    tone: [whimsical, heroic, eerie]
    name: "The {Chiming|Hung} Wagon"
    text: >-
      A tinker's **wagon** has been taken apart and hung piece by piece in the branches, sorted by {size|colour|the
      note that each piece rings}. The tinker hangs by the belt among the {kettles|wheels|knives}, gagged but alive.
    link:
      to: folk
      text: "This is how {target} punish {a trespass|a bad bargain|a broken promise}. One of them is watching."
  forest-bird-nest:
    kind: wreck
    terrain: [forest]
    name: "The Fallen {Nest|Eyrie}"
    text: >-
      A **nest** twelve feet across has come down {with its branch|in a gale|under its own weight}, and is woven
      partly from {spears|fence rails|human ribs}. One egg the size of a keg is whole, and {a great shadow keeps
      passing over the canopy|a weasel is at work on it|something inside is tapping}.
    detail: "The egg is still warm."
    secret: >-
      The egg would fetch {{2d4x100} gp}, but hatches in {1d4+1} days, and the chick {adores the first face it
      sees|eats a goat a week|screams for its parent}. If the egg is hoisted back, the parent {drops a dead cow in
      thanks|drops a dead warrior's purse in thanks|guards the party from above for a day}.
    aftermath:
      days: 5
      text: >-
        A **nest** twelve feet across lies on the forest floor, with the halves of a huge eggshell in it. Something is
        cheeping in the bushes.
      detail: >-
        The chick is as big as a calf and cannot fly. Its parent drops carcasses through the canopy, and would repay
        anyone who hoisted it to a treetop.
