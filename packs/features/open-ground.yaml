# Waters, resources, hazards and delays in open country.
features:
  open-dew-pond:
    kind: water
    terrain: [open]
    name: "The {Dew|Mist} Pond"
    text: >-
      A round, clay-lined **pond** stays full {with no stream to feed it|in the worst drought|on nothing but mist}.
      Its maker lives under a tarpaulin alongside, and charges nothing but is desperate to keep {hooves|spear
      butts|a certain heron} from piercing the lining, with a herd now approaching.
    secret: >-
      The maker has sealed {a valuable} under the clay, and could not care less about the water. It shows as a lump
      when {the pond is low|someone wades in|the light is slanting}.
  open-moon-pond:
    kind: water
    terrain: [open]
    name: "The {Raked|Moon} Pond"
    text: >-
      Three rustics are dragging a **pond** with rakes, and explain that they are trying to get the
      {moon|sun|reflection of a cow} out. They grin a good deal, and hope that {the gentlefolk|their honours|such
      busy people} will not be delayed on their account.
    secret: >-
      They are smugglers, recovering {1d4+2} kegs of {drink}. One keg buys silence; one more buys the name of every
      bribable officer in the district.
  open-winterbourne:
    kind: water
    terrain: [open]
    name: "The Woe {Water|Bourne}"
    text: >-
      A **stream** that runs only before {a disaster|a war|a great death} has just begun to flow, clear and cold. A
      list of its past warnings is cut on a stone, and the watcher, who has {gout|a new baby|been laughed at
      before}, needs someone to carry word.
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
      A handsome **horse trough** is fed by a pump, the gift of someone who {preferred animals|was once saved by a
      mule|had been a horse}. The inscription forbids people to drink before their beasts have, and a muddy
      {official} who ignored it is now {braying|eating grass|unable to stand upright} and wants help.
    secret: >-
      The change is complete in {1d4+1} days, unless the victim {carries a horse's load for a mile|is forgiven by a
      donkey|grooms ten animals}. The cure is written underneath, where only a beast would look.
  open-sunk-stream:
    kind: water
    terrain: [open]
    name: "The {Swallow|Buried} Brook"
    text: >-
      A **brook** runs under the turf, reached through a hole with {a knotted rope|a ladder|a bucket on a chain}.
      Things lost upstream collect on a grating there, at present {a trinket} and a run of little bark boats, each
      marked "{help|still here|day ninety}".
    concealed: "by someone who lies with an ear to the ground"
    link:
      to: dungeon
      text: >-
        The boats are launched by {a prisoner|a lost guide|something lonely} in {target}.
  open-flower-sea:
    kind: terrain
    terrain: [open]
    climate: [temperate, tropical]
    name: "The {Poppy|Drowsing} Mile"
    text: >-
      A mile of waist-high **seed heads and blooms** gives off a heavy scent, and going round takes an hour.
      Sleeping animals lie all through it, among them {a saddled horse|a lion|a whole patrol}, and walkers must
      save vs poison or join them.
  open-sarsens:
    kind: terrain
    terrain: [open]
    name: "The Grey {Flock|Wethers}"
    text: >-
      Hundreds of **boulders** lie in the grass like sheep, giving cover enough for {an army|an ambush|a hundred
      thieves}. A short-sighted herder has lost {1d6+3} real sheep among them and pays in {food}, warning that one
      of the stones {bites|is warm|was not there yesterday}.
    secret: >-
      The odd stone is a young {troll|gargoyle|earth spirit} that thinks it is a sheep. It has not eaten the strays
      but is sitting on them, to keep them warm.
  open-sunken-lane:
    kind: terrain
    terrain: [open]
    name: "The Hollow {Way|Drove}"
    text: >-
      An abandoned **cattle track** has worn itself fifteen feet deep, and is roofed with {brambles|hurdles and
      turf|matted roots}. It hides travellers for a mile but has no way out at the sides, and {fresh dung|a dropped
      torch|a tripwire} lies just inside the entrance.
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
      Dry **thistles** eight feet tall cover {an abandoned estate|a lost deer park|a bankrupt's gardens}, rattling
      at every movement. Donkeys have eaten winding lanes through them, and somewhere in the middle {a
      weathervane|a statue's head|a washing line} shows above the tops.
    secret: >-
      The lanes lead to a summerhouse where {a trade} lives on the donkeys' milk, guarding {a valuable} for owners
      who are never coming back.
  open-lark-mirror:
    kind: resource
    terrain: [open]
    name: "The {Quail|Fowlers'} Ground"
    value: 2d4x10
    text: >-
      Fat **quail** run through the grass in such numbers that {a net fills in an hour|they trip the horses|they
      can be taken with a hat}. The last fowler's gear is still here, with a warning never to take the
      {white|crowned|talking} one, which is the first to walk into any net.
    secret: >-
      If released, it leads the way to {a lost purse|water|a safe camp}. If it is eaten, the quail leave for good
      and the eater can only whistle for {1d4+1} days.
  open-warren:
    kind: resource
    terrain: [open]
    name: "The Lord's {Warren|Coneys}"
    value: 2d6x10
    text: >-
      Long mounds swarm with **black rabbits**, bred for their fur by an owner who {has died without heirs|has fled
      abroad|has turned holy}. The warrener will hand over the keys to anyone who recovers {a favourite ferret|a
      wedding ring|an apprentice} from the biggest hole.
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
      Dimples in the turf mark old shafts to a seam of perfect **black flint**, which {every tinderbox needs|masons
      prize|surgeons prefer to steel}. An antler pick lies at the face, and beside it a fat chalk idol with {a
      fresh offering|its hand out|a bite missing}.
    secret: >-
      Miners who leave the idol {a crust|a candle|their first flint} hear a cough before any fall. Those who take
      it home find their own ceilings dropping, a little each night.
  open-woad:
    kind: resource
    terrain: [open]
    name: "The {Blue|Stinking} Rows"
    value: 2d6x10
    text: >-
      A dyer's crop of **blue-leaf** has run wild here, beside vats that {could be working in a week|need only
      scrubbing|are full of frogs}. The stench of the process got the last owner {banished|divorced|buried at a
      distance}, and clings to workers for {1d4+1} days.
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
      A slipped bank shows fine **white clay**, and a potter is trying to hide it with {branches|a blanket|a
      picnic}. The potter has no money to register a claim, and offers half shares for {2d4x10} gp or for {a decoy
      dug elsewhere|an escort|a forged date}.
  open-butts:
    kind: hazard
    terrain: [open]
    name: "The Long {Butts|Shot}"
    text: >-
      {Arrows|Blunt arrows|Whistling arrows} stand in the turf all round, and more are arriving. A company of
      **archers** is practising from beyond a rise, too far off to hear, and each round in the open risks a hit on
      1-in-6; {a trade} is pinned behind the target.
    secret: >-
      Their captain knows, and is paid {2d6x5} gp to arrange an accident. The victim witnessed {an official} in the
      act of {crime}.
  open-old-well:
    kind: hazard
    terrain: [open]
    name: "The {Lidless|Blind} Wells"
    text: >-
      The grass hides a dozen old **{well shafts|grain pits|trial shafts}**, and anyone not probing ahead finds one
      on 1-in-6. From one of them comes a voice {singing|counting|offering a reward}, but the echoes make it hard to
      say which.
    secret: >-
      The fall is 20 feet. The voice belongs to {a trade}, who has found a side niche holding {a valuable} and will
      not mention it until safely up.
  open-feral-dogs:
    kind: hazard
    terrain: [open]
    name: "The Masterless {Pack|Hunt}"
    text: >-
      Some {2d6+6} **hunting dogs** in rotting collars have run wild, and trail travellers {at a bowshot|in perfect
      silence|wagging uncertainly}. They still know their calls, and the horn lies in plain view among {their
      master's bones|a heap of chewed saddles|their puppies}.
    secret: >-
      Three notes bring them to heel, for as long as they are fed meat. Given their heads, they run down the
      {groom|heir|huntsman} who murdered their master.
  open-whirlwind:
    kind: hazard
    terrain: [open]
    name: "The {Thieving|Resident} Whirlwind"
    text: >-
      A small **whirlwind** patrols this stretch, full of {hats, washing and papers|thatch and feathers|somebody's
      entire camp}. It snatches one loose thing from each passer-by, and anyone who dives in for {the sealed
      letter|the map|the silk shawl} that goes round at head height takes 1d4 damage a round.
    secret: >-
      It will drop everything for a better toy, such as {a bag of feathers|a kite|a whistle}. Its hoard includes {a
      document} and {2d6} hats.
  open-adders:
    kind: hazard
    terrain: [open]
    name: "The Basking {Stones|Wall}"
    text: >-
      A tumbled wall is alive with **{vipers|small brown asps|banded snakes}**, which lie in every gap and keep warm
      underneath. A snake-catcher with a swollen arm directs operations from the ground, and needs someone to fetch
      {the antidote|the sack|a dropped purse} from the middle.
    secret: >-
      The snakes are drawn by a warm stone deep in the wall, carved with {an emblem}. It keeps a sleeper snug in any
      frost, and brings every snake within a mile.
  open-enclosure:
    kind: delay
    terrain: [open]
    name: "{house}'s New Fence"
    text: >-
      A brand-new **fence** runs for miles across what was always {common|free grazing|a fairground}, and the gate
      is {1d4+1} hours out of the way. A single watchman takes names, while a row of commoners sits nearby with
      {saws|a battering ram|a lawyer}, waiting for somebody else to start.
    link:
      to: settlement
      text: >-
        The grant was sealed in {target} by {an official}, who had no right to and knows it.
  open-ball-game:
    kind: delay
    terrain: [open]
    name: "The Great {Match|Scrimmage}"
    text: >-
      Two hundred herders are fighting over {a stuffed bladder|a dead goat|a small keg} in a **game** with goals
      three miles apart. Getting round takes {1d4+1} hours, and the prize has just landed at the party's feet.
    secret: >-
      Whoever carries it to either goal takes 1d6 damage and is owed hospitality by that side for life. Sewn inside
      it is {a stolen ring|a spy's report|the deed to the pasture}.
  open-gumbo:
    kind: delay
    terrain: [open]
    name: "The {Clinging|Boot-Eating} Clay"
    text: >-
      A flat of **wet clay** builds up on feet and wheels until they will not lift, costing {1d4+1} hours.
      {Abandoned boots|Lost clogs and boots|An army's boots} stand in a line across it, and the farthest pair, with
      {silver spurs|jewelled buckles|legs in them}, is only halfway.
  open-nesting:
    kind: delay
    terrain: [open]
    name: "The {Sitting|Sacred} Birds"
    text: >-
      Ground-roosting **birds** cover the land {so thickly|in such a temper|so invisibly} that picking a way through
      takes {1d4+1} hours. Hurrying sends them all up in a cloud that shows for miles, and their warden fines {a
      silver piece|a prayer|a day's labour} for each one trodden on.
    link:
      to: folk
      text: >-
        The rising of the birds is how {target} know when to {lay an ambush|hide the goods|put the kettle on}.
