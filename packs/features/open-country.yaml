# What is found on plains, farmland and moor alike.
features:
  open-turf-maze:
    kind: monument
    terrain: [open]
    name: "The {Shepherd's|Running} Maze"
    text: >-
      A **maze** is cut in the turf, with walls only an inch high. A hare at the centre has been following the path
      out for some time, and so has {a traveller}, who calls out not to step in.
    secret: >-
      Those who enter cannot cross the lines, and need {1d4+1} hours to get out. Anyone who reaches the centre first
      cannot be {tracked|lost|overtaken} for a day.
  open-horse-figure:
    kind: monument
    terrain: [open]
    name: "The {Scouring|Fading} Giant"
    text: >-
      A **giant** is outlined on the ground in white stones, too large to make out from close by. One old volunteer
      is weeding it, and says that it must be finished by the new moon or it will {get up|turn over|want feeding}.
    link:
      to: dungeon
      text: >-
        Seen from above, the giant points at {target} and holds { a key|a lamp|its nose}.
  open-duel-ground:
    kind: monument
    terrain: [open]
    name: "The {Twelve|Twenty} Paces"
    text: >-
      Two worn **stones** mark where duellists stand, out of reach of any town's law. A trembling {trade} has come
      early to a meeting about { a hat|a pew|a review}, and has no second, no surgeon and no idea how to hold a
      sword.
  open-beacon:
    kind: monument
    terrain: [open]
    name: "The Ready {Beacon|Basket}"
    tall: 35
    text: >-
      An iron **fire basket** on a mast is stacked and tarred, to be lit in case of invasion. Its keeper has seen
      {dust|banners|something} far off, has been wrong twice before, and asks the party to decide.
    link:
      to: settlement
      text: >-
        Lighting it brings {2d6x5} militia from {target} by morning, wanting {an enemy|their expenses|somebody to
        duck}.
  open-finger-post:
    kind: monument
    terrain: [open]
    name: "The {Spinning|Loose} Signpost"
    text: >-
      A **signpost** stands where no roads meet, with arms for "Home", "Money", "Trouble" and "{Supper|The
      Truth|Your Mother}". It swings round to suit whoever touches it, and {a traveller} is upset that two arms
      agree.
  open-barrow-door:
    kind: graveyard
    terrain: [open]
    name: "The {Hospitable|Lit} Barrow"
    text: >-
      A long **barrow** has a stone porch with a bench, and a worn slot where things are passed in. Broken tools
      left with a coin are found mended next day, and {a weapon} has been waiting uncollected for years.
    secret: >-
      The dead smith inside is out of {charcoal|iron|conversation}. Anyone who supplies some has a blade made +1 for
      a month; anyone who peeps is hit with a hammer for 1d6.
  open-battle-crop:
    kind: graveyard
    terrain: [open]
    name: "The Rank {Rows|Grass}"
    text: >-
      Darker grass shows exactly where two **battle lines** fell, down to one patch far off by itself. A veteran is
      walking the ground with a stick, and wants help finding { a brother|a buried standard|the spot where it all
      went wrong}.
    secret: >-
      The lone patch is the veteran's captain, killed from behind while {running|bringing the order to
      retreat|stealing the pay}. The veteran did it, and has come for the {2d6x10} gp underneath.
  open-shepherd-graves:
    kind: graveyard
    terrain: [open]
    name: "The Wool {Graves|Yard}"
    text: >-
      Herders are buried here with a tuft of **wool** in hand, to show why they missed their prayers. A dog lies on
      the newest mound, and a flock of {2d10+20} stands round it, waiting to be told {where to go|who is in charge}.
    link:
      to: beasts
      text: >-
        The flock loses one a night to {target}, and the dog will follow anyone who {stands a watch|whistles
        properly|brings back the bell}.
  open-crossed-grave:
    kind: graveyard
    terrain: [open]
    name: "The Staked {Stranger|Plot}"
    text: >-
      A lone **grave** has an iron stake through it, and a kettle hung on the stake. Campers have worked it loose
      over the years, and a voice below asks courteously for it to be {pulled out|knocked back in|moved an inch to
      the left}.
  open-hut-wheels:
    kind: dwelling
    terrain: [open]
    name: "The Wandering {Hut|Van}"
    text: >-
      A herder's **hut on wheels** stands at the end of two long ruts, with no sign of anything that pulled it. The
      stove is laid and the bunk is dry, and a card asks guests to {chock the wheels|wipe their feet|name no
      places}.
    secret: >-
      It rolls {1d4+2} miles in the night, towards any place spoken of inside. Its owner got out to {fetch
      water|look at the stars|chase a hat} and has been following for a month.
  open-nailed-farm:
    kind: dwelling
    terrain: [open]
    name: "{house}'s Holding"
    text: >-
      A **farmhouse** has been boarded up from outside, with care, and its key left under a pot. Chalk on the door
      says "{back when it stops|do not feed it|it is only the wind}", and upstairs something drags, pauses and drags
      again.
    secret: >-
      The noise is { a goat that got in by the roof|a grandparent, left behind and thriving|a loom, weaving by
      itself}. The family would pay {2d6x5} gp to hear that it is safe.
  open-fold:
    kind: dwelling
    terrain: [open]
    name: "The High-Walled {Fold|Pen}"
    text: >-
      An empty **stock pen** has had its walls raised three times, each in more of a hurry, and now stands twelve
      feet high. The herder's bed is inside, along with { a bent spear|a sack of bells|a half-built roof}, and it
      would make a good fort.
    link:
      to: beasts
      text: >-
        The walls were raised against {target}, which still {test the gate|circle it|dig at one corner} every night.
  open-weather-house:
    kind: dwelling
    terrain: [open]
    name: "The Wind-Seller's {Cot|Shop}"
    text: >-
      A deserted **cottage** is roped to the ground, and its rafters are hung with knotted cords and tight,
      squirming bags. The price list runs from "drying day" to "{shipwreck|roof-lifter|regret}", but
      {mice|damp|children} have had the labels.
    secret: >-
      There are {1d4+2} bags left. On a d6 each holds: 1-3 a breeze, 4-5 a gust that fells everyone within 30 feet,
      6 a day's gale.
  open-lost-village:
    kind: ruin
    terrain: [open]
    name: "The {Grassed|Cleared} Village"
    text: >-
      Low **humps** in the turf mark the houses of a village cleared to make room for {livestock}. One old tenant
      comes back to sit in the outline of a kitchen, and insists that visitors use the doors and {knock|stay to
      eat|hear the names}.
    link:
      to: settlement
      text: >-
        The landlord's heir lives in {target}, unaware that the tenant holds {the true deed|a curse, unspent|proof
        of a swapped cradle}.
  open-aqueduct:
    kind: ruin
    terrain: [open]
    name: "The {Striding|Dry} Arches"
    tall: 60
    text: >-
      Seven **arches** of an aqueduct stand alone, with a ribbon of garden along the top. Whoever lives up there
      lowers a basket of {eggs|onions|herbs} for trade, and has just sent down a note saying "{ladder stolen|need a
      midwife|look behind you}".
  open-racecourse:
    kind: ruin
    terrain: [open]
    name: "The Old {Course|Circus}"
    text: >-
      Banks of turf seating surround a **chariot track**, with a stone turning post at each end. Hoofbeats go round
      it at intervals, always ending in a crash at the far turn, where { a wheel rim|a lead tablet|a gilt helmet}
      shows through the soil.
    secret: >-
      A curse is buried at the turn, naming the {colour} team. Digging it up lets the race finish, and the winner's
      purse of {2d6x20} gp drops from the air.
  open-gatehouse:
    kind: ruin
    terrain: [open]
    name: "The Park {Gates|Lodge}"
    text: >-
      Splendid iron **gates** stand locked in open country, with no wall on either side. A porter in rotted livery
      takes it very hard when people walk round, and rewards those who {send in a card|wait to be announced|oil the
      hinges} with tea and directions.
    link:
      to: dungeon
      text: >-
        The porter's ring still holds a key to {target}, where the family {kept its wine|was buried|sent difficult
        sons}.
  open-marching-camp:
    kind: ruin
    terrain: [open]
    name: "The Square {Camp|Bank}"
    text: >-
      An army's **earthwork camp** is still sharp enough to defend, with four gates and rows of tent pegs. The ovens
      are full of {charred loaves|stacked boots|unsent letters}, and the tracks cut in the turf all lead in.
    secret: >-
      The army lies asleep a yard under the grass. A trumpet in the commander's plot wakes {1d4+1} soldiers, who
      obey the blower until they learn {the date|who won|that there is no pay}.
  open-hare-chapel:
    kind: shrine
    terrain: [open]
    name: "The Hare's {Sanctuary|Chapel}"
    text: >-
      No hunted thing may be harmed within the **ring of stones** round this little chapel. It currently holds
      {2d6+3} hares, a fox and {a trade} wanted for {crime}, while the pursuers picnic outside and offer money for
      ideas.
  open-rag-thorn:
    kind: shrine
    terrain: [open]
    name: "The Rag {Thorn|Bush}"
    text: >-
      A wind-bent **thorn** is tied with rags, each holding somebody's illness until it rots. A rich invalid's
      servant is trying to attach { a whole quilt|a silk gown|forty bandages}, and the poorer pilgrims want it
      stopped before the branch breaks.
    secret: >-
      If it breaks, all within 30 feet save vs poison or catch {ailment}. A prop would do, and the thorn drops a
      spine that {lances any boil|draws poison once} for the helper.
  open-plough-altar:
    kind: shrine
    terrain: [open]
    name: "The First {Furrow|Plough}"
    text: >-
      A stone **plough** stands under a roof, sacred to {saint}. Anyone who can drag it its own length is promised
      { a good harvest|a strong child|a debt forgiven}, and a frail old couple have been pulling since dawn and are
      too proud to ask.
  open-wind-shrine:
    kind: shrine
    terrain: [open]
    name: "The Four {Doors|Winds}"
    text: >-
      A square **shrine** has a door for each wind and an offering bowl at each. The {north|east|west} door has been
      bricked up by somebody with a grudge, and that wind is now {howling round the walls|picking at the
      mortar|following visitors about}.
    secret: >-
      Unblocking it takes an hour and earns one favour: a gust at a moment of the helper's choosing. The bricklayer
      lost { a roof|a ship|a wig}, and comes back weekly.
  open-mushroom-ring:
    kind: wonder
    terrain: [open]
    name: "The {Trodden|Dancing} Ring"
    text: >-
      A **ring** is worn in the grass, and one exhausted {trade} is dancing round it to no music. Between breaths
      the dancer asks what day it is, and begs to be {lassoed|replaced|left for just one more tune}.
    secret: >-
      Anyone with a foot inside hears the band and must save vs spells or join. The dancer began {2d6+2} years ago,
      and has pockets full of {gold leaves|fairy cake|other people's teeth}.
  open-cloud-anchor:
    kind: wonder
    terrain: [open]
    name: "The {Fouled|Sky} Anchor"
    tall: 200
    text: >-
      An **anchor** is hooked under a boulder, and its cable rises taut into the sky. A sailor has climbed down to
      free it and is {drowning in the thick air|too weak to lift it|refusing to go back}, while a bell rings
      impatiently overhead.
    secret: >-
      If it is freed, the crew drop {a valuable} in thanks. If the cable is cut they drop {ballast|slops|the
      sailor's belongings}, and 300 feet of weightless rope remains.
  open-fish-rain:
    kind: wonder
    terrain: [open]
    name: "The {Fish|Herring} Fall"
    text: >-
      Live **fish** fall on this one acre every day, out of any sort of sky. A family with baskets and helmets has
      the rights, and wants someone to look into the {hooks|messages|much larger teeth} that have started turning up
      in the catch.
  open-hare-parliament:
    kind: wonder
    terrain: [open]
    name: "The {Hares'|Long-Eared} Moot"
    text: >-
      Two hundred **hares** sit in a ring, attending to one in the middle. They make room for anyone who sits
      quietly, and then all turn to look, as though it were the newcomer's turn to speak on {dogs|the weather|the
      war}.
    concealed: "by someone who crawls upwind at dawn or dusk"
    link:
      to: folk
      text: >-
        A civil speech is repaid with a dumb show of {the numbers|the sentries|the back door} of {target}.
  open-players-wagon:
    kind: wreck
    terrain: [open]
    name: "The Stranded {Players|Tragedy}"
    text: >-
      A **players' wagon** has shed a wheel, and crowns and thunder sheets lie all over the grass. The company will
      give {2d6+3} gp for a repair, or a share of the takings to anyone who can replace {the villain|the back of the
      dragon|the corpse}.
    link:
      to: folk
      text: >-
        They are booked to perform before {target}, who believe that everything on a stage {is real|may be eaten|is
        about them}.
  open-megalith-sledge:
    kind: wreck
    terrain: [open]
    name: "The {Late|Dropped} Stone"
    text: >-
      A forty-ton **standing stone** lies on rotten rollers, a few hundred yards short of the socket dug for it.
      Descendants of the hauliers still come to give it a pull, and need only {ten more backs|a better rope|someone
      who knows the song}.
  open-pedlar-pack:
    kind: wreck
    terrain: [open]
    name: "The {Scattered|Blown} Pack"
    text: >-
      A pedlar's **handcart** lies smashed, and ribbons are caught on every stalk downwind. The stock of {goods} and
      the cash box are untouched, and the pedlar's footprints run on for thirty yards, growing {farther
      apart|fainter|smaller}, and stop.
    link:
      to: beasts
      text: >-
        The pedlar's {hat|wooden leg|account book} now lies among {target}, with a list of who owes what.
  open-war-chariot:
    kind: wreck
    terrain: [open]
    name: "The Scythed {Car|Chariot}"
    text: >-
      A bronze **chariot** with blades on its hubs is sunk to the axle in the turf. It could be dug out in {1d4+1}
      hours and wants only a team, but the skeleton at the reins {will not let go|turns to watch|holds out a hand
      for the fare}.
    secret: >-
      Left aboard, the skeleton drives superbly and obeys pointing. It charges anything bearing the sign of the
      {emblem}, whatever its passengers may say.
  open-dew-pond:
    kind: water
    terrain: [open]
    name: "The {Dew|Mist} Pond"
    text: >-
      A round, clay-lined **pond** stays full with no stream to feed it. Its maker lives under a tarpaulin
      alongside, and charges nothing but is desperate to keep {hooves|spear butts|a certain heron} from piercing the
      lining, with a herd now approaching.
  open-moon-pond:
    kind: water
    terrain: [open]
    name: "The {Raked|Moon} Pond"
    text: >-
      Three rustics are dragging a **pond** with rakes, and explain that they are trying to get the
      {moon|sun|reflection of a cow} out. They grin a good deal, and hope that the gentlefolk will not be delayed on
      their account.
    secret: >-
      They are smugglers, recovering {1d4+2} kegs of {drink}. One keg buys silence; one more buys the name of every
      bribable officer in the district.
  open-winterbourne:
    kind: water
    terrain: [open]
    name: "The Woe {Water|Bourne}"
    text: >-
      A **stream** that runs only before a disaster has just begun to flow, clear and cold. A list of its past
      warnings is cut on a stone, and the watcher, who has {gout|a new baby|been laughed at before}, needs someone
      to carry word.
    link:
      to: settlement
      text: >-
        This time it runs towards {target}, where {the granary floor is rotten|a well is turning bad|a guest is not
        what they seem}.
  open-trough:
    kind: water
    terrain: [open]
    name: "{person}'s Trough"
    text: >-
      A handsome **horse trough** is fed by a pump, the gift of someone who preferred animals. The inscription
      forbids people to drink before their beasts have, and a muddy {official} who ignored it is now {braying|eating
      grass|unable to stand upright} and wants help.
  open-sunk-stream:
    kind: water
    terrain: [open]
    name: "The {Swallow|Buried} Brook"
    text: >-
      A **brook** runs under the turf, reached through a hole with a knotted rope. Things lost upstream collect on a
      grating there, at present {a trinket} and a run of little bark boats, each marked "{help|still here|day
      ninety}".
    concealed: "by someone who lies with an ear to the ground"
    link:
      to: dungeon
      text: >-
        The boats are launched by { a prisoner|a lost guide|something lonely} in {target}.
  open-flower-sea:
    kind: terrain
    terrain: [open]
    climate: [temperate, tropical]
    name: "The {Poppy|Drowsing} Mile"
    text: >-
      A mile of waist-high **seed heads and blooms** gives off a heavy scent, and going round takes an hour.
      Sleeping animals lie all through it, among them { a saddled horse|a lion|a whole patrol}, and walkers must
      save vs poison or join them.
  open-sarsens:
    kind: terrain
    terrain: [open]
    name: "The Grey {Flock|Wethers}"
    text: >-
      Hundreds of **boulders** lie in the grass like sheep, giving cover enough for an army. A short-sighted herder
      has lost {1d6+3} real sheep among them and pays in {food}, warning that one of the stones {bites|is warm|was
      not there yesterday}.
  open-sunken-lane:
    kind: terrain
    terrain: [open]
    name: "The Hollow {Way|Drove}"
    text: >-
      An abandoned **cattle track** has worn itself fifteen feet deep, and is roofed with brambles. It hides
      travellers for a mile but has no way out at the sides, and {fresh dung|a dropped torch|a tripwire} lies just
      inside the entrance.
    concealed: "by someone who hears footsteps below ground level"
    link:
      to: folk
      text: >-
        It is used by {target} to move {stolen cattle|captives|their sick} out of sight.
  open-thistle-waste:
    kind: terrain
    terrain: [open]
    name: "The Thistle {Forest|Waste}"
    text: >-
      Dry **thistles** eight feet tall cover an abandoned estate, rattling at every movement. Donkeys have eaten
      winding lanes through them, and somewhere in the middle { a weathervane|a statue's head|a washing line} shows
      above the tops.
    secret: >-
      The lanes lead to a summerhouse where {a trade} lives on the donkeys' milk, guarding {a valuable} for owners
      who are never coming back.
  open-lark-mirror:
    kind: resource
    terrain: [open]
    name: "The {Quail|Fowlers'} Ground"
    value: 2d4x10
    text: >-
      Fat **quail** run through the grass in such numbers that a net fills in an hour. The last fowler's gear is
      still here, with a warning never to take the {white|crowned|talking} one, which is the first to walk into any
      net.
    secret: >-
      If released, it leads the way to { a lost purse|water|a safe camp}. If it is eaten, the quail leave for good
      and the eater can only whistle for {1d4+1} days.
  open-warren:
    kind: resource
    terrain: [open]
    name: "The Lord's {Warren|Coneys}"
    value: 2d6x10
    text: >-
      Long mounds swarm with **black rabbits**, bred for their fur by an owner who has died without heirs. The
      warrener will hand over the keys to anyone who recovers { a favourite ferret|a wedding ring|an apprentice}
      from the biggest hole.
    link:
      to: dungeon
      text: >-
        The deepest burrow comes out in {target}, and the rabbits bring back {coins|finger bones|a smell of
        incense}.
  open-flint-pits:
    kind: resource
    terrain: [open]
    name: "The Knappers' {Pits|Floor}"
    value: 2d4x10
    text: >-
      Dimples in the turf mark old shafts to a seam of perfect **black flint**, which every tinderbox needs. An
      antler pick lies at the face, and beside it a fat chalk idol with { a fresh offering|its hand out|a bite
      missing}.
  open-woad:
    kind: resource
    terrain: [open]
    name: "The {Blue|Stinking} Rows"
    value: 2d6x10
    text: >-
      A dyer's crop of **blue-leaf** has run wild here, beside vats that could be working in a week. The stench of
      the process got the last owner {banished|divorced|buried at a distance}, and clings to workers for {1d4+1}
      days.
    link:
      to: beasts
      text: >-
        The smell {attracts|repels|enrages} {target}, as the state of the vats shows.
  open-clay-bed:
    kind: resource
    terrain: [open]
    name: "The Potter's {Bank|Luck}"
    value: 2d6x10
    text: >-
      A slipped bank shows fine **white clay**, and a potter is trying to hide it with branches. The potter has no
      money to register a claim, and offers half shares for {2d4x10} gp or for { a decoy dug elsewhere|an escort|a
      forged date}.
  open-butts:
    kind: hazard
    terrain: [open]
    name: "The Long {Butts|Shot}"
    text: >-
      Arrows stand in the turf all round, and more are arriving. A company of **archers** is practising from beyond
      a rise, too far off to hear, and each round in the open risks a hit on 1-in-6; {a trade} is pinned behind the
      target.
    secret: >-
      Their captain knows, and is paid {2d6x5} gp to arrange an accident. The victim witnessed {an official} in the
      act of {crime}.
  open-old-well:
    kind: hazard
    terrain: [open]
    name: "The {Lidless|Blind} Wells"
    text: >-
      The grass hides a dozen old **well shafts**, and anyone not probing ahead finds one on 1-in-6. From one of
      them comes a voice {singing|counting|offering a reward}, but the echoes make it hard to say which.
    secret: >-
      The fall is 20 feet. The voice belongs to {a trade}, who has found a side niche holding {a valuable} and will
      not mention it until safely up.
  open-feral-dogs:
    kind: hazard
    terrain: [open]
    name: "The Masterless {Pack|Hunt}"
    text: >-
      Some {2d6+6} **hunting dogs** in rotting collars have run wild, and trail travellers at a bowshot. They still
      know their calls, and the horn lies in plain view among {their master's bones|a heap of chewed saddles|their
      puppies}.
  open-whirlwind:
    kind: hazard
    terrain: [open]
    name: "The {Thieving|Resident} Whirlwind"
    text: >-
      A small **whirlwind** patrols this stretch, full of hats, washing and papers. It snatches one loose thing from
      each passer-by, and anyone who dives in for {the sealed letter|the map|the silk shawl} that goes round at head
      height takes 1d4 damage a round.
    secret: >-
      It will drop everything for a better toy, such as { a bag of feathers|a kite|a whistle}. Its hoard includes {a
      document} and {2d6} hats.
  open-adders:
    kind: hazard
    terrain: [open]
    name: "The Basking {Stones|Wall}"
    text: >-
      A tumbled wall is alive with **vipers**, which lie in every gap and keep warm underneath. A snake-catcher with
      a swollen arm directs operations from the ground, and needs someone to fetch {the antidote|the sack|a dropped
      purse} from the middle.
  open-enclosure:
    kind: delay
    terrain: [open]
    name: "{house}'s New Fence"
    text: >-
      A brand-new **fence** runs for miles across what was always common, and the gate is {1d4+1} hours out of the
      way. A single watchman takes names, while a row of commoners sits nearby with {saws|a battering ram|a lawyer},
      waiting for somebody else to start.
    link:
      to: settlement
      text: >-
        The grant was sealed in {target} by {an official}, who had no right to and knows it.
  open-ball-game:
    kind: delay
    terrain: [open]
    name: "The Great {Match|Scrimmage}"
    text: >-
      Two hundred herders are fighting over { a stuffed bladder|a dead goat|a small keg} in a **game** with goals
      three miles apart. Getting round takes {1d4+1} hours, and the prize has just landed at the party's feet.
  open-gumbo:
    kind: delay
    terrain: [open]
    name: "The {Clinging|Boot-Eating} Clay"
    text: >-
      A flat of **wet clay** builds up on feet and wheels until they will not lift, costing {1d4+1} hours. Abandoned
      boots stand in a line across it, and the farthest pair, with {silver spurs|jewelled buckles|legs in them}, is
      only halfway.
  open-nesting:
    kind: delay
    terrain: [open]
    name: "The {Sitting|Sacred} Birds"
    text: >-
      Ground-roosting **birds** cover the land so thickly that picking a way through takes {1d4+1} hours. Hurrying
      sends them all up in a cloud that shows for miles, and their warden fines { a silver piece|a prayer|a day's
      labour} for each one trodden on.
    link:
      to: folk
      text: >-
        The rising of the birds is how {target} know when to {lay an ambush|hide the goods|put the kettle on}.
  open-mole-catcher:
    kind: person
    terrain: [open]
    name: "The {Gentleman|Velvet} Trapper"
    text: >-
      A **mole-catcher** in a coat of four hundred skins is listening to the ground through a stick. For {drink} the
      catcher will tell what is moving below, and for a bodyguard will go after the one that throws up hills {six
      feet high|in straight lines|with coins in them}.
    link:
      to: dungeon
      text: >-
        The catcher has heard {hammering|marching|singing} under {target}, and can say on which days it stops.
  open-recruiter:
    kind: person
    terrain: [open]
    name: "The Sergeant's {Drum|Shilling}"
    text: >-
      A **recruiting sergeant** sits by a drum with a keg, one name short of the quota and due back tomorrow. The
      drinks are free, and the sergeant will pay {2d6+3} gp for { a loan of somebody until the count|a likely
      address|a scarecrow that can pass}.
    secret: >-
      There is a coin at the bottom of every mug, and drinking down to it is enlistment. The three recruits already
      roped behind the tent would {pay|fight|carry bags} for release.
  open-star-counter:
    kind: person
    terrain: [open]
    name: "The {Flat|Level} Experiment"
    text: >-
      A **philosopher** with a spyglass is proving that the world is {flat|hollow|slightly saddle-shaped}, and needs
      someone to carry a striped pole three miles off. The pay is {2d6} gp, and the two earlier poles can be seen
      out there, lying down.
    link:
      to: beasts
      text: >-
        The line of sight runs straight through the {feeding ground|dust bath|nursery} of {target}.
  open-herd-child:
    kind: person
    terrain: [open]
    name: "The {Youngest|Smallest} Drover"
    text: >-
      A **child** of eight is in sole charge of a great many {livestock}, and counts them in a language of their
      own. The count has come out one too high for three nights running, and the child would like an adult to look.
    secret: >-
      The extra animal is {an enchanted magistrate|a thief under a hide|something that eats the others' shadows}. It
      is the one that {avoids the dog|tries to write in the dirt|never lies down}.
  open-stilt-walker:
    kind: person
    terrain: [open]
    name: "The Stilt {Post|Carrier}"
    text: >-
      A **letter-carrier** on ten-foot stilts has been unable to get down since { a strap jammed|something began
      following|the ladder was stolen}. From up there the carrier can see for miles, and will trade all of it for
      food passed up on a pole.
