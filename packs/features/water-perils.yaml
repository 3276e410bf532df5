# Hazards, delays and currents, on a lake or at sea.
features:
  water-slow-whirl:
    kind: hazard
    terrain: [water]
    name: "The {Slow|Miller's} Spoon"
    text: >-
      A broad **whirlpool** turns at walking pace, with years of wreckage circling in it. {A sea chest|sound
      dinghy|crate of live hens} rides near the middle. Each lap inward needs one more rower to pull out again, and
      the prize is {1d4+2} laps in.
    secret: >-
      The centre does not sink a boat but {spins it for a day|strips off its rudder|spits it out a mile away,
      swamped}. Tangled with the prize is {a valuable}.
  water-moved-marks:
    kind: hazard
    terrain: [water]
    name: "The {Harrow|Comb|Rake}"
    text: >-
      Rows of **rocks** lie just under the surface, with a channel through them marked by painted poles. Going round
      takes {1d4+1} hours. The third pole {is newer than the rest|leans against the current|has weed on its top
      end}, and planks litter the reef beyond it.
    secret: >-
      The third pole has been moved. Trusting it holes a boat on 4-in-6; the true channel lies {two lengths to the
      left|where the water is darkest|under a line of floating birds}.
    link:
      to: folk
      text: >-
        The poles are tended by {target}, who arrive to {offer salvage terms|loot|sell planks to the survivors} an
        hour after any wreck.
  water-bubble-water:
    kind: hazard
    terrain: [water]
    name: "The {Seething|Thin} Water"
    text: >-
      A patch of water a bowshot wide **fizzes** like new beer, and driftwood that enters it sinks. Dead birds ring
      the edge. In the centre a rock holds { a bronze tripod|a skeleton in fine armour|a strongbox}, quite dry.
    secret: >-
      The gas stops for one turn in every {1d4+2}, just after { a deep thud|a great belch|the water turns brown}.
      Otherwise boats founder in three rounds, and flame sets the air alight. The prize fetches {2d6x25} gp.
  water-deadheads:
    kind: hazard
    terrain: [water]
    name: "The {Nodding|Sunken} Forest"
    text: >-
      Waterlogged **tree trunks** float upright here, rising and sinking without warning. A boat under way is struck
      on 2-in-6; poling through takes {1d3+1} hours. One trunk comes up each time with {an axe|a lantern|a ship's
      nameboard} stuck in its top.
  water-squall-gap:
    kind: hazard
    terrain: [water]
    name: "The {Bellows|Sneeze}"
    text: >-
      Between two steep islets the wind falls in sudden **gusts** that lay a boat flat. The gap saves {1d4+1} hours.
      Rags tied on both cliffs lift a few breaths before each blast, except on the {left|right} side, where someone
      has {stolen them|tied them down|hung wet sacks instead}.
  water-boom-chain:
    kind: hazard
    terrain: [water]
    name: "The {Forgotten|Old War} Chain"
    text: >-
      A spiked **boom chain** hangs a foot under the surface between two rocks, shown only by a line of weed. It
      will rip out any keel. The windlass on one rock is {rusted solid|missing its handle|the nest of something that
      hisses}, and needs an hour's work.
    secret: >-
      Winding the chain up instead of down raises { a snagged longboat|a net of old helmets|a drowned courier}, with
      {a valuable} caught in the tangle.
  water-needle-rock:
    kind: hazard
    terrain: [water]
    name: "The {Pulling|Thirsty} Stone"
    text: >-
      A black rock bristles with **nails**, hooks and anchors, all stuck fast. Within a bowshot, iron drags towards
      it, and a nailed boat starts to leak. Among the scrap hangs {a weapon} without a speck of rust, {ten feet
      up|just under water|in a mailed fist}.
    secret: >-
      Anyone in iron armour must save vs paralysis or be pinned to the rock. A chip of it points {north|back here|at
      the nearest iron}, and sells for {2d4x10} gp.
  water-leaping-fish:
    kind: hazard
    terrain: [water]
    name: "The {Pelting|Jumping} Shoal"
    text: >-
      Heavy **silver fish** leap at any {light|splash of oars|raised voice} here, hundreds at a time. Everyone
      standing must save vs breath or take 1d4 damage. A boat that lingers gains {2d6} days of food, and is in
      danger of sinking under it.
    link:
      to: beasts
      text: >-
        The shoal is being driven by {target}, { a few minutes|an hour|half a mile} behind.
  water-ghost-net:
    kind: hazard
    terrain: [water]
    name: "The {Lost|Widow's} Net"
    text: >-
      A mile of **abandoned net** drifts just under the surface, still fishing. It wraps any rudder or oar, and a
      diver sent to clear it must save vs paralysis or be caught. Further along, {an otter|a diving bird|something
      with hands} is struggling in the mesh.
    secret: >-
      If freed, the creature follows the boat for {1d4+1} days and then leaves {a valuable} on the stern.
  water-sudden-wave:
    kind: hazard
    terrain: [water]
    name: "The {Sloshing|Tilting} Narrows"
    text: >-
      Without wind or warning the water here **drains away**, leaving a quarter mile of wet bed strewn with flapping
      fish and {old anchors|spilt coins|the cargo of a wreck}. The rocks on either side are scoured bare to a height
      of twenty feet.
    secret: >-
      The water returns in {1d4+2} minutes as a wall (3d6 damage, save vs breath for half). Each minute's gleaning
      yields 2d10 gp; { a rising hum|the birds lifting|a cold draught} gives one minute's warning.
  water-rotten-arch:
    kind: hazard
    terrain: [water]
    name: "The {Lucky|Wedding} Arch"
    text: >-
      A natural **stone arch** spans a channel, and sailing through is said to bring { a rich marriage|safety from
      drowning|a fair wind home}. Fresh rubble lies beneath it. Crews pass under in silence with muffled oars, and
      leave {a trinket} on the ledge.
    secret: >-
      Any loud noise brings down rock on 3-in-6, for 2d6 damage. Each person who passes in silence may reroll one
      save against {water|poison|a spell} this month.
    tall: 90
  water-drowsy-bloom:
    kind: hazard
    terrain: [water]
    name: "The {Green|Painted} Water"
    text: >-
      A sweet-smelling **scum**, thick as paint, covers a mile of water. Rowers who breathe it save vs poison or
      sleep for {1d4+1} hours. In the middle lies a boat with { a snoring crew|its sail flapping|one arm trailing
      over the side}.
    secret: >-
      The sleepers are {tax collectors|pirates|wedding guests} with {3d6x10} gp aboard, and will be dead of thirst
      by tomorrow. A wet cloth over the face gives +4 on the save.
  water-ice-shelf:
    kind: hazard
    terrain: [water]
    climate: [cold]
    name: "The Grinding {Floes|Plates}"
    text: >-
      Slabs of **old ice** jostle here the year round, opening lanes and closing them. A boat caught between two is
      crushed in a turn unless hauled out on top. One slab carries { a sledge and its load|a pitched tent|a line of
      bare footprints}.
  water-weed-mat:
    kind: delay
    terrain: [water]
    name: "The {Clinging|Rowers'} Meadow"
    text: >-
      Floating **weed** lies so thick that birds walk on it, and cutting a lane takes {1d4+1} hours. Another boat is
      stuck a hundred yards in. Its crew have {given up and planted beans|only one knife|been cutting in a circle},
      and propose joining forces.
  water-fog-bank:
    kind: delay
    terrain: [water]
    name: "The {Standing|Tethered} Fog"
    text: >-
      A **fog bank** sits on this one patch of water whatever the wind. Crossing by lead line takes {1d4+1} hours.
      Somewhere inside, { a bell|a cow|a voice calling depths} can be heard, and steering towards it seems much the
      easiest course.
    secret: >-
      The sound comes from {an anchored hulk|a bare rock|a raft} where {a trade} has been stranded for a week,
      living on {food}. Rescue earns a purse of {3d6} gp.
  water-dead-water:
    kind: delay
    terrain: [water]
    name: "The {Holding|Dead} Water"
    text: >-
      The surface is smooth and the wind fair, yet any boat here **slows to a crawl** for {1d4+1} hours. Old hands
      say that the drowned are hanging on the keel, and that they let go for { a song|a cup of something strong|the
      names of all aboard}.
    secret: >-
      It is only a layer of colder water dragging at the hull, and {lightening the boat|rowing in short
      bursts|turning side-on} halves the delay. The offering does no harm to morale.
  water-log-raft:
    kind: delay
    terrain: [water]
    name: "The {Broken|Scattered} Boom"
    text: >-
      A burst **timber raft** has spread logs across a mile of water. Its foreman hops from one to another,
      swearing. Pushing through takes {1d4+1} hours; helping to round them up takes twice that, and earns { a new
      mast|20 gp|a lesson in log-walking}.
    secret: >-
      One log is hollow and packed with {goods} on which no duty is paid. The foreman {counts it twice|never steps
      on it|has marked it with a ribbon}.
  water-shifting-bars:
    kind: delay
    terrain: [water]
    name: "The {Shuffling|Restless} Sands"
    text: >-
      A maze of **sandbars** changes with every blow, and a boat must be walked through it in {1d4+1} hours. Wading
      birds show where it is shallowest. The last storm has uncovered { a row of ribs|the corner of a crate|a
      statue's raised hand} some way off the channel.
    secret: >-
      An hour's digging frees {a valuable} worth {2d6x10} gp. Meanwhile the channel closes on 2-in-6, and the delay
      starts again.
  water-bird-raft:
    kind: delay
    terrain: [water]
    name: "The {Sitting|Feathered} Parliament"
    text: >-
      Tens of thousands of **waterfowl** sit on the water and will not move. Nosing through takes {1d3+1} hours.
      Startling them is quicker, but {fouls every sail and ration|blinds the steersman|breaks something aloft} and
      can be seen for miles.
    link:
      to: folk
      text: >-
        A rising flock tells {target} exactly where to {look for a boat|lay their ambush|bring their wares}.
  water-fishers-line:
    kind: delay
    terrain: [water]
    name: "The {Disputed|Quarrelled} Ground"
    text: >-
      Two fleets of **fishing boats** have shot their nets across each other, and neither will haul first. The
      tangle blocks the way for {1d4+2} hours. Both sides would accept a stranger's ruling, and both send over
      {food} with a meaning look.
  water-back-eddy:
    kind: delay
    terrain: [water]
    name: "The {Second|Same} Rock"
    text: >-
      A wide **eddy** brings boats back to the same pointed rock, however they steer, for {1d4+1} hours. Earlier
      crews have painted tallies on it, and advice. The most emphatic says to {ship oars and wait|go round stern
      first|follow a thrown cork}.
    secret: >-
      The advice works at once. One tally runs to {3d6+40} laps and ends by a crevice holding {a trinket} and a very
      short will.
  water-midge-calm:
    kind: delay
    terrain: [water]
    name: "The {Whistlers'|Idle} Calm"
    text: >-
      The wind dies in the lee of a long island, and sails hang for {1d4+2} hours. Other **becalmed boats** have
      rafted together to play {dice|cards|a game with fish heads}. The stake on the table is {a valuable}, and there
      is room for one more.
    secret: >-
      The host anchors here on purpose and cheats with { a mirror in the bilge|a child up the mast|a trained bird}.
      If exposed, the host buys silence with {3d6x5} gp.
  water-fast-lane:
    kind: water
    terrain: [water]
    name: "The {Carrier's|Post} Current"
    text: >-
      A ribbon of **darker water** slides past at twice a rower's pace, edged with foam and sticks. Joining it saves
      {1d3+1} hours. People use it for post, and {2d4} sealed jars are going by now, one marked {"urgent"|"not for
      my wife"|with a black ribbon}.
    link:
      to: settlement
      text: >-
        The marked jar holds {a document} for someone in {target}, who will pay 20 gp if the seal is whole.
  water-sweet-boil:
    kind: water
    terrain: [water]
    name: "The {Sweet|Cold} Boil"
    text: >-
      A **spring** wells up from the bottom so hard that it raises a low dome of pure, cold water. Casks can be
      filled from the boat, if someone can hold it on the slope. Now and then the spring throws up { a potsherd|a
      blind white fish|a small coin}.
    link:
      to: dungeon
      text: >-
        The water comes underground from {target}, and today brings up { a scrap of map|a corked plea for help|a
        wooden key tag}.
  water-warm-patch:
    kind: water
    terrain: [water]
    name: "The {Bathers'|Kettle} Reef"
    text: >-
      Hot **springs** rise inside a ring of rocks, making a bath in open water. An hour's soak heals 1d3 hit points.
      Iron rings are provided for boats, and a painted notice says to get out when {the bubbles stop|the crabs
      leave|the rock whistles}.
    secret: >-
      The sign comes on 1-in-6 each hour, and scalding water follows in two rounds (2d6 damage). A bather who
      ignored it left {a valuable} on a ledge.
  water-rock-cistern:
    kind: water
    terrain: [water]
    name: "The {Rain|Boatmen's} Cup"
    text: >-
      Steps cut in a bare islet lead to a **rock cistern** of clean rainwater under a wooden lid. Custom allows one
      cask to each boat. The level is low, and { a ship's boy|a nun|an armed cook} from another crew is there
      already, with {1d4+2} casks.
  water-two-waters:
    kind: water
    terrain: [water]
    name: "The {Seam|Hem}"
    text: >-
      Brown water and clear meet along a **sharp line** and do not mix. Everything lost for miles around collects on
      it: oars, hats, { a birdcage|a church door|a wooden leg}. An hour's search along the seam turns up any
      ordinary boat gear on 3-in-6.
    secret: >-
      The third hour's search finds an oilskin packet holding {a document} and {2d6} gp. Its owner, {a trade}, is
      searching from the other end.
  water-blue-hole:
    kind: water
    terrain: [water]
    name: "The {Blue|Unplumbed} Eye"
    text: >-
      In the midst of pale shallows lies a round **shaft** of very deep, very clear water. A knotted line goes down
      from a float, with tags where divers have turned back. Far below the last tag, {something gold|a lit window|a
      second float} can be seen.
    secret: >-
      At ninety feet a ledge holds the divers' prize, {a vessel} worth {2d4x50} gp. Reaching it takes a heavy stone
      and a save vs death to stay conscious.
  water-island-fall:
    kind: water
    terrain: [water]
    name: "The {Boatwash|Long Spout}"
    text: >-
      A **waterfall** drops from an island cliff straight into deep water, so that a bold crew can fill casks
      without landing. A moment too long swamps the boat. Behind the fall is { a mooring ring|a painted arrow|the
      stern of another boat}.
    secret: >-
      A ledge behind the water holds a runaway's camp, with {goods} worth {2d6x10} gp and a note promising to be
      back by {spring|the new moon|supper}.
    tall: 100
  water-mussel-bed:
    kind: resource
    terrain: [water]
    name: "The {Pearl|Shell} Shallows"
    text: >-
      A bed of **pearl mussels** covers a shoal two fathoms down. A day's diving yields a seed pearl on 2-in-6.
      Someone has staked a claim with a buoy marked with {a emblem}, but the buoy {has not been painted for years|is
      tied to a skeleton|is a few yards off the best part}.
    link:
      to: beasts
      text: >-
        Divers here are watched by {target}, who {want the opened shells|come closer each day|take the last one out
        of the water}.
    value: 3d6x10
  water-fat-bank:
    kind: resource
    terrain: [water]
    name: "The {Teeming|Dinner} Bank"
    text: >-
      Fish crowd so thickly over a **sunken hill** that a bare hook takes them. An hour's work feeds the crew for
      {1d4+1} days. By custom the first fish goes back, and so does any that {has a ring in its fin|speaks|is
      looking at you}.
    concealed: "by a crew that trails a line, or steers for the diving birds"
    value: 2d6x10
  water-egg-ledges:
    kind: resource
    terrain: [water]
    name: "{Eider|Feather} Rock"
    text: >-
      Wild ducks have lined every hollow of this islet with **down**, worth its weight in silver. Little stone
      shelters have been built for them, each marked with {a emblem}. A sack can be filled in {1d3+1} hours, though
      {rats have lately landed|the landing is awash|the drakes are fearless}.
    value: 2d4x10
  water-sunk-timber:
    kind: resource
    terrain: [water]
    name: "The {Black|Pickled} Timber"
    text: >-
      A lost fleet's worth of **sunken logs** lies in three fathoms, turned hard and black. Instrument makers pay
      {2d4x5} gp a trunk. Raising one takes two boats and a windlass, and the only windlass here belongs to {a
      trade} who wants { a third|a half|a partner in marriage}.
    value: 3d6x10
  water-white-droppings:
    kind: resource
    terrain: [water]
    name: "The {Reeking|Farmers'} Isle"
    text: >-
      This islet is capped with twenty feet of **bird dung**, which farmers buy by the sack. Shovels stand in an
      abandoned cutting. The diggers stopped on reaching { a slate roof|a row of stone heads|a mast top}, and nobody
      can work an hour without a cloth over the face.
    secret: >-
      Another day's digging uncovers a votive store of {metal} worth {2d6x25} gp. The face of the cutting collapses
      on 2-in-6 unless shored.
    value: 4d6x10
  water-whet-skerry:
    kind: resource
    terrain: [water]
    name: "{Hone|Razor} Skerry"
    text: >-
      The rock of this reef splits into perfect **whetstones**, and a blade dressed here does +1 damage on its next
      hit. The same edges cut {mooring ropes|boots|hull planks} to ribbons. A boat lies off to one side, its owner
      {bandaging both feet|asleep|selling fenders}.
    value: 2d6x10
  water-anchor-ground:
    kind: resource
    terrain: [water]
    name: "{Anchor-Thief|Snag} Roads"
    text: >-
      This inviting anchorage has a bottom that never gives an **anchor** back, and hundreds lie there in plain
      view. A diver with a crowbar can free one in {1d3+1} hours. The largest is {gilded|made of stone|still
      attached to a taut cable}.
    link:
      to: settlement
      text: >-
        A smith in {target} buys them, and pays double for any stamped with {a emblem}.
    value: 2d4x10
  water-amber-strand:
    kind: resource
    terrain: [water]
    name: "The {Yellow|Honey} Strand"
    text: >-
      Lumps of **amber** wash out of a clay islet after every blow, and an hour's wading finds 2d6 gp in pieces. A
      gibbet on the beach states that it all belongs to {the crown|a bishop|a guild of bead-makers}. The watchman's
      hut appears to be empty.
    secret: >-
      The watchman is {under the upturned boat|out gathering for himself|a coat on a stick}. One lump in the cliff
      holds { a tiny key|a winged finger-long man|a wasp with two heads}, and is worth 200 gp.
    concealed: "by someone who lands and turns over the washed-up weed"
    value: 3d6x10
