# Waters, resources, hazards and delays in open country.
features:
  open-dew-pond:
    kind: water
    terrain: [open]
    name: "The {Dew|Mist} Pond"
    text: >-
      A round, clay-lined **pond** {on a rise|inside a thorn fence|under a lone tree} stays full {with no stream to
      feed it|in the worst drought|on nothing but mist}. One hoof through the lining would drain it. Its maker lives
      alongside, and begs for help in turning aside {a thirsty herd|a troop of horse|a mule train} that is now in
      sight.
    secret: >-
      The maker has sealed {a stolen chalice|a dead partner's gold|a box of temple silver} under the clay, and cares
      nothing for the water. The place shows {as a lump|as a square patch|as a paler ring} to anyone who wades in.
  open-moon-pond:
    kind: water
    terrain: [open]
    name: "The {Dragged|Moon} Pond"
    text: >-
      {Three rustics|Two old women|A sexton and his sons|Four grown brothers} are dragging a **pond** with {rakes|a
      harrow|a bed sheet}, and explain that they are trying to get the moon out. They {grin a good deal|stand in
      front of their cart|kick something back under|keep asking the time}, and hope that {the gentlefolk|their
      honours|such busy people} will not be delayed on their account.
    secret: >-
      They are smugglers, recovering {1d4+2} kegs of {brandy|rum|gin}. One keg buys silence; one more buys {the name
      of every bribable officer in the district|a password good at any toll|a share in the next run}.
  open-winterbourne:
    kind: water
    terrain: [open]
    name: "The Woe {Water|Bourne}"
    text: >-
      A **stream** that runs only before {1=a disaster|a war|a great death} has just begun to flow, {clear and cold|red
      with rust|warm as blood|for the first time in sixty years}. A list of its past warnings is cut on a stone, and
      the watcher, who has {a lame leg|a sick wife|been flogged for a false alarm}, needs someone to carry word to {a
      ruler who hates bad news|an abbess who keeps the alarm bell|a sheriff who calls it a fable}.
    link:
      to: settlement
      text: >-
        This time it runs towards {target}, where {1=a well is turning bad|a guest is plotting a massacre|a plague
        carrier has taken lodgings}.
  open-trough:
    kind: water
    terrain: [open]
    name: "{person}'s Trough"
    text: >-
      A handsome **horse trough** {is fed by a pump|is carved with {an emblem}|brims under a little roof|has a step
      for foals}, the gift of someone who {preferred animals|was once saved by a mule|had been a horse}. The
      inscription forbids people to drink before their beasts have, and a muddy {squire|tax-gatherer|friar} who
      ignored it is now {growing a tail|eating grass|unable to stand upright} and wants help.
    secret: >-
      The change into {a mule|a donkey|a carthorse|a pony} is complete in {1d4+1} days, unless the victim {carries a
      horse's load for a mile|is forgiven by a donkey|grooms ten animals}. The cure is written {underneath, where
      only a beast would look|on the bottom, under the water|inside the rim, at muzzle height|on a plate that the
      victim is sitting on|in the stonework, behind the moss}.
  open-sunk-stream:
    kind: water
    terrain: [open]
    name: "The {Swallow|Buried} Brook"
    text: >-
      A **brook** {runs under the turf|gurgles under old slabs|runs in a buried culvert}, and is reached through a
      hole with {a knotted rope|a ladder|a bucket on a chain}. A grating there has caught a run of little bark boats,
      each scratched with the words "{help us|still here|day ninety}".
    concealed: "by someone who lies with an ear to the ground"
    link:
      to: dungeon
      text: >-
        The boats are launched in {target} by {a prisoner|a lost guide|something that wants visitors}.
  open-flower-sea:
    kind: terrain
    terrain: [open]
    climate: [temperate, tropical]
    name: "The {Staring|Telltale} Mile"
    text: >-
      A mile of tall **sunflowers**, green or withered, all turn to face anyone who {hides among them|carries a bare
      blade|means harm}. One patch is staring at something that {creeps nearer|keeps pace with the party|lies in wait
      ahead}.
    secret: >-
      The lurker, {a bandits' scout|a starving deserter|a killer sent after someone else}, gives up if hailed.
  open-sarsens:
    kind: terrain
    terrain: [open]
    name: "The Grey {Flock|Wethers}"
    text: >-
      Hundreds of **boulders** lie in the grass like sheep, {some daubed with an owner's mark|one wearing a bell|all
      facing one way}, giving cover enough for {an army|an ambush|a hundred thieves}. A short-sighted herder has lost
      {1d6+3} real sheep among them and offers a cheese for each, warning that one of the stones {bites|is warm|was
      not there yesterday}.
    secret: >-
      The odd stone is a young {troll|gargoyle|earth spirit} that {thinks it is a sheep|thinks it is the sheepdog|has
      lost its mother|is hiding from a quarryman}. It has not eaten the strays but is sitting on them, {to keep them
      warm|hoping that they will hatch|to hide them from the butcher|and will swap them for a bell|and gets up for a
      lullaby}.
  open-sunken-lane:
    kind: terrain
    terrain: [open]
    name: "The Hollow {Way|Drove}"
    text: >-
      An abandoned **cattle track** has worn itself fifteen feet deep, and is roofed with {brambles|hurdles and
      turf|matted roots}. It {hides travellers for a mile|saves an hour|keeps off all weather} but has no way out at
      the sides, and {fresh dung|a dropped torch|a tripwire} lies just inside the entrance.
    concealed: "by someone who hears footsteps below ground level"
    link:
      to: folk
      text: >-
        It is used by {target} to move {their stores|captives|their sick} out of sight.
  open-thistle-waste:
    kind: terrain
    terrain: [open]
    name: "The Thistle {Forest|Waste}"
    text: >-
      Dry **thistles** eight feet tall cover {an abandoned estate|a lost deer park|a bankrupt's gardens}, rattling
      at every movement. Donkeys have eaten winding lanes through them, and somewhere in the middle {a
      weathervane|a statue's head|a washing line} shows above the tops.
    secret: >-
      The lanes lead to a summerhouse where an old {nurse|steward|gardener} lives on the donkeys' milk, guarding {a
      valuable} for owners who are never coming back.
  open-quail-ground:
    kind: resource
    terrain: [open]
    name: "The {Quail|Fowlers'} Ground"
    value: 2d4x10
    text: >-
      Fat **quail** {run through the grass|dust themselves in the ruts|crowd round a spilt sack} in such numbers that
      {a net fills in an hour|they trip the horses|they can be taken with a hat}. The last fowler's {gear is still
      here|nets hang on a thorn|hut stands open|cages lie about}, with a warning never to take the
      {white|crowned|talking} bird, which is the first to walk into any net.
    secret: >-
      {If released|If fed and let go|If given an apology}, that bird leads the way to {a lost purse|water|a safe
      camp}. If it is eaten, {the quail leave for good|every bird raises the alarm at the party} and the eater {can
      only whistle|must sleep in long grass|bolts at any shadow overhead} for {1d4+1} days.
  open-warren:
    kind: resource
    terrain: [open]
    name: "The Lord's {Warren|Coneys}"
    value: 2d6x10
    text: >-
      Long mounds swarm with **black rabbits**, bred for {their fur|a royal table|a sorcerer's sacrifices} by an
      owner who {has died without heirs|has fled abroad|has turned holy}. The warrener will {give up the lease|give a
      dozen pelts|sign over a half share} to anyone who recovers {a favourite ferret|a wedding ring|an apprentice}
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
      {Dimples in the turf|Rings of nettles|Heaps of white spoil} mark {shallow|half-flooded|crumbling} shafts that
      lead to a seam of perfect **black flint**, which {every tinderbox needs|masons prize|surgeons prefer to steel}.
      {An antler pick|A crushed basket|A lamp, still greasy,|A miner's skull} lies at the face, and beside it a fat
      chalk idol with {a fresh offering|its hand out|a bowl in its lap}.
    secret: >-
      Miners who leave the idol {a crust|a candle|their first flint} {hear a cough before any fall|strike a good vein
      at once|find that their lamps last twice as long}. Those who take the idol home find {their own ceilings
      dropping|their doorways narrowing|their beds filling with chalk|their floors sinking} {night by night|until it
      is returned|until it is fed}.
  open-woad:
    kind: resource
    terrain: [open]
    name: "The {Blue|Stinking} Rows"
    value: 2d6x10
    text: >-
      A dyer's crop of **blue-leaf** {has run wild here|is ready for cutting|has swallowed the drying racks}, beside
      vats that {could be working in a week|need only scrubbing|are full of frogs}. The stench of the process got the
      last owner {banished|stoned out of market|barred from every inn}, and clings to workers for {1d4+1} days.
    link:
      to: beasts
      text: >-
        The smell {attracts|repels|enrages} {target}, as the last owner's daybook records.
  open-clay-bed:
    kind: resource
    terrain: [open]
    name: "The Potter's {Find|Luck}"
    value: 2d6x10
    text: >-
      {A slipped bank|A badger's spoil heap|A new ditch|A cart rut} shows fine **white clay**, and a potter is trying
      to hide it with {branches|a blanket|turves}. The potter {is deep in debt|is being followed by a rival|has been
      robbed of one find already}, and offers half shares in return for {2d4x10} gp or {a decoy pit dug elsewhere|an
      escort to market|a week's guard}.
  open-butts:
    kind: hazard
    terrain: [open]
    name: "The Long {Butts|Shot}"
    text: >-
      {Arrows|War arrows|Whistling arrows} {stand in the turf all round|bristle in a straw giant|have pinned a hat to
      the turf}, and {more are arriving|another flight is in the air|each volley lands nearer}. **Archers** are
      practising from beyond a rise, and each round in the open risks a hit on 1-in-6. {A clerk|A pedlar|A
      maidservant} crouches behind the target, screaming for help.
    secret: >-
      The archers' captain has been promised {2d6x5} gp {to arrange an accident|to keep them shooting until one
      hits|for a death, and half for a bad fright}. The victim saw {a magistrate|a sheriff|a lord's son} {kill a
      man|take an enemy's gold|burn a will}.
  open-old-well:
    kind: hazard
    terrain: [open]
    name: "The {Hidden|Blind} Wells"
    text: >-
      {The grass hides|Rotten lids cover|Mats of bramble hide} a dozen old **{wells|well shafts|cisterns}**, and
      anyone not probing ahead falls into one on 1-in-6. From one of them comes a voice {singing|counting|offering a
      reward}, but {it is growing faint|it falls silent when hailed|the edge there is crumbling|it will not give a
      name}.
    secret: >-
      The fall is 20 feet, onto {rubble|old bones|a foot of water|sodden chaff}, and the sides {crumble|are too
      smooth to climb|have a few footholds}. The voice belongs to {a drover|a pedlar|a poacher}, who has found a side
      niche holding {a valuable} and will not mention it until safely up.
  open-feral-dogs:
    kind: hazard
    terrain: [open]
    name: "The Masterless {Pack|Hunt}"
    text: >-
      A pack of {2d6+6} **hunting dogs** {in rotting collars|in spiked collars|still coupled in pairs|branded with
      {an emblem}} has run wild, and trails travellers {at a bowshot|in perfect silence|from ridge to ridge}. The
      dogs still {know their calls|form up at dawn|bring game to their old camp}, and a hunting horn lies in plain
      view among {their master's bones|a heap of chewed saddles|their pups}.
    secret: >-
      Three blasts bring them to heel, for as long as {they are fed meat|nobody strikes one|they hunt every day|their
      leader sleeps in the blower's bed}. Given their heads, they run down the {groom|heir|huntsman} who murdered
      their master {over a debt|for his rings|to hide a theft}.
  open-long-pony:
    kind: hazard
    terrain: [open]
    name: "The {Obliging|Long} Pony"
    text: >-
      A glossy **pony** with a wet mane kneels to be mounted. Three {children|haymakers|pilgrims} already sit on its
      back, and somehow there is room for one more. They are crying, and none of them lifts a hand to wave.
    secret: >-
      Whoever touches it sticks fast. With a fourth rider it bolts for a deep pool a mile off, to drown them all. It
      fights as a 4 HD monster, and sheds its load if {bridled with iron|salt is thrown on it}.
  open-long-chain:
    kind: hazard
    terrain: [open]
    name: "The {Long|Slack} Tether"
    text: >-
      A **strongbox** is bolted to a post in the open, and a chain runs from the post to a hollow in the grass. Gnawed
      bones lie all about, none of them more than forty yards from the post. The chain has just twitched.
    secret: >-
      On the end is {a half-starved bear|a blind old lion}, left on guard by a miser who has since died. It can be
      baited to the far end of its chain and pinned there with a stake through a link. The box holds {2d6x20} gp, and
      takes a turn to force.
  open-enclosure:
    kind: delay
    terrain: [open]
    name: "{house}'s New Fence"
    text: >-
      A new **fence** runs for miles across what was always {common land|free grazing|the way to water}, and the gate
      is {1d4+1} hours out of the way. {Six hired crossbowmen|Four mounted bailiffs|Keepers with mastiffs} patrol it.
      Commoners whose beasts are starving have gathered with {saws|axes|torches}, and want a leader.
    link:
      to: settlement
      text: >-
        The grant was sealed in {target} by {a steward|a magistrate|a sheriff}, who had no right to do so and knows it.
  open-ball-game:
    kind: delay
    terrain: [open]
    name: "The Great {Match|Scrimmage}"
    text: >-
      Two hundred herders are fighting over {a stuffed bladder|a stuffed goatskin|a bundle of hides} in a **game**
      {with goals three miles apart|that settles the year's grazing|that has lasted since last week|of the married
      against the single}. Getting round takes {1d4+1} hours, and the "ball" {has just landed at the party's feet|is
      rolling towards the party|has lodged in the party's baggage|has just been thrust at the party by a limping
      player}.
    secret: >-
      Whoever carries it to either goal takes 1d6 damage and is owed {1=hospitality|a tenth of the lambs|a remount|an
      armed escort} by that side {1=for life|every year|on demand|until the next game}. Sewn inside it is {a stolen
      ring|a spy's report|the deed to the pasture|a ransom note}, which {the umpire|one captain|a mounted onlooker}
      means to recover.
  open-gumbo:
    kind: delay
    terrain: [open]
    name: "The {Clinging|Army's} Clay"
    text: >-
      A flat of **wet clay** {builds up on feet and wheels until they will not lift|sucks the shoes off
      horses|swallows wheels to the hub}, costing {1d4+1} hours. A retreating army shed its gear here, in a line that
      starts with cooking pots and ends, far out, with {1=an iron-bound chest|a furled standard|an officer's litter}.
    secret: >-
      Fetching the {1=chest|standard|litter} takes two more hours, and yields {2d6x10} gp in {1=coin|gold
      thread|silver fittings}. Anyone in armour sticks fast.
  open-nesting:
    kind: delay
    terrain: [open]
    name: "The {Sitting|Sacred} Birds"
    text: >-
      Ground-roosting **birds**, sacred to {saint}, sit {so thickly|so close together|in such numbers} that picking a
      way through takes {1d4+1} hours. A barefoot warden walks behind all who cross, and exacts {a gold piece|a lash
      of the whip|a day's labour} for each one trodden on.
    link:
      to: folk
      text: >-
        The warden has watched {target} {take birds by the sackful|set snares here|trample the roost}, and will guide
        anyone who means to punish them.
