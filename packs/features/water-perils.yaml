# Hazards and delays, on a lake or at sea.
features:
  water-slow-whirl:
    kind: hazard
    terrain: [water]
    name: "The {Slow|Miller's} Spoon"
    text: >-
      A broad **whirlpool** turns at walking pace, with {years of wreckage|a drowned orchard|a ring of empty boats}
      circling in it. {A sea chest|A sound dinghy|A crate of live hens} rides near the middle. Each lap inward needs
      {one more rower|another hour|a bale thrown overboard} to pull out again, and the prize is {1d4+2} laps in.
    secret: >-
      The centre does not sink a boat but {spins it for a day|strips off its rudder|spits it out a mile away,
      swamped}. Tangled with the prize is {a valuable}.
  water-moved-marks:
    kind: hazard
    terrain: [water]
    name: "The {Harrow|Comb|Rake}"
    text: >-
      Rows of **rocks** lie just under the surface, with a channel through them marked by {painted poles|poles with
      brooms on top|poles hung with kettles}. Going round, {against the current|out of all shelter|past two older
      wrecks|by a line of faded buoys}, takes {1d4+1} hours. The third pole {is newer than the rest|leans against
      the current|has weed on its top end}, and planks litter the reef beyond it.
    secret: >-
      The third pole {has been moved|marks a rock, not the channel|has been set adrift on a float}, thanks to
      {wreckers|a careless barge|a pilot who wants custom|a salvager's children}. Trusting it holes a boat on
      4-in-6; the true channel lies {two lengths to the left|where the water is darkest|under a line of floating
      birds}.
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
      A patch of water a bowshot wide **fizzes** {like new beer|and smells of eggs|loudly enough to drown
      speech|under a low, cold haze}, and {driftwood|any duck|even cork} that enters it sinks. {Dead birds|Dead
      fish|Warning floats} ring the edge, where {a grapnel line trails inward|an empty skiff circles|somebody has
      chalked a tally on a buoy}. In the centre a rock holds {a bronze tripod|{a valuable}|a skeleton in fine
      armour|a strongbox}, quite dry.
    secret: >-
      The gas {stops|thins enough to bear a boat|shifts to the far side} for one turn in every {1d4+2}, just after
      {a deep thud|a great belch|the water turns brown}. Otherwise {boats founder in three rounds|boats settle to
      the gunwales|only a raft of casks stays up}, and {flame sets the air alight|swimmers sink like stones|rowers
      faint at their oars}. The prize fetches {2d6x25} gp, {or double from the family that lost it|but stinks for
      ever|and {a trade} has already sold shares in it}.
  water-deadheads:
    kind: hazard
    terrain: [water]
    name: "The {Nodding|Sunken} Forest"
    text: >-
      Waterlogged **tree trunks** float upright here, rising and sinking {without warning|in slow rotation|whenever
      a wake passes}. A boat under way {is struck|loses its rudder|springs a plank} on 2-in-6; poling through takes
      {1d3+1} hours. One trunk, {carved with a face|trailing a chain|daubed red}, comes up each time with {an axe|a
      lantern|a ship's nameboard} stuck in its top.
  water-squall-gap:
    kind: hazard
    terrain: [water]
    name: "The {Bellows|Sneeze}"
    text: >-
      {Between two steep islets|Under a split crag|Between a cliff and its fallen arch} the wind falls in sudden
      **gusts** that {lay a boat flat|split sails|pluck people off decks}. The gap saves {1d4+1} hours, and {is too
      narrow to turn in|has one ledge to moor at|is littered with broken spars|hides a boat from pursuit}. {Rags
      tied on both cliffs lift|Pennants on both cliffs snap out|Streamers on both cliffs lift} a few breaths before
      each blast, except on the {left|right} side, where someone has {stolen them|tied them down|hung wet sacks
      instead}.
  water-boom-chain:
    kind: hazard
    terrain: [water]
    name: "The {Forgotten|Old War} Chain"
    text: >-
      A spiked **boom chain**, left from {a forgotten war|a toll dispute|a plague year|a pirate's siege}, hangs a
      foot under the surface between two rocks, shown only by {a line of weed|a row of perching birds|a long
      ripple}. It will {rip out any keel|unship any rudder|stop any boat dead}. The windlass on one rock is {rusted
      solid|missing its handle|the nest of something that hisses}, and {needs an hour's work|needs four strong
      backs|screeches loudly enough to be heard a mile off}.
    secret: >-
      Winding the chain up instead of down raises {a snagged longboat|a net of old helmets|a drowned courier}, with
      {a valuable} caught in the tangle.
  water-needle-rock:
    kind: hazard
    terrain: [water]
    name: "The {Pulling|Thirsty} Stone"
    text: >-
      A black rock bristles with **nails**, {hooks and anchors|helmets and kettles|arrowheads and keys}, all stuck
      fast. Within a bowshot, iron drags towards it, and {a nailed boat starts to leak|knives slide from their
      sheaths|the anchor stands out on its cable}. Among the scrap hangs {a weapon} without a speck of rust, {ten
      feet up|just under water|in a mailed fist}.
    secret: >-
      Anyone in iron armour must save vs paralysis or {be pinned to the rock|be dragged overboard|lose a helmet}. A
      chip of it points {north|back here|at the nearest iron}, and sells for {2d4x10} gp.
  water-leaping-fish:
    kind: hazard
    terrain: [water]
    name: "The {Pelting|Jumping} Shoal"
    text: >-
      Heavy **silver fish** leap at any {light|splash of oars|raised voice} here, hundreds at a time. Everyone
      standing must save vs breath or {take 1d4 damage|be knocked overboard|drop whatever they hold}. A boat that
      lingers gains {2d6} days of food, and is in danger of {sinking under it|capsizing|stinking for a month}.
    link:
      to: beasts
      text: >-
        The shoal is being driven by {target}, {a few minutes|an hour|half a mile} behind.
  water-ghost-net:
    kind: hazard
    terrain: [water]
    name: "The {Lost|Widow's} Net"
    text: >-
      A mile of **abandoned net** drifts just under the surface, {still fishing|heavy with bones|hung with little
      bells}. It wraps any rudder or oar, and a diver sent to clear it must save vs paralysis or {be caught|lose a
      knife and a boot|be dragged along underneath}. Further along, {an otter|a diving bird|something with hands}
      is struggling in the mesh.
    secret: >-
      If freed, the creature follows the boat for {1d4+1} days and then leaves {a valuable} on the stern.
  water-sudden-wave:
    kind: hazard
    terrain: [water]
    name: "The {Sloshing|Tilting} Narrows"
    text: >-
      Without wind or warning the water here **drains away**, leaving a quarter mile of wet bed strewn with flapping
      fish and {old anchors|spilt coins|the cargo of a wreck}. The rocks on either side are {scoured bare|hung with
      splinters|stripped of nests} to a height of twenty feet.
    secret: >-
      The water returns in {1d4+2} minutes as a wall, {from behind|from both sides|full of timber} (3d6 damage, save
      vs breath for half). Each minute's gleaning yields 2d10 gp; {a rising hum|the birds lifting|a cold draught}
      gives one minute's warning.
  water-rotten-arch:
    kind: hazard
    terrain: [water]
    name: "The {Lucky|Wedding} Arch"
    text: >-
      A natural **stone arch** spans a channel, and sailing through is said to bring {a rich marriage|safety from
      drowning|a fair wind home}. {Fresh rubble|A crushed boat|A snapped mast} lies beneath it. Crews pass under in
      silence with muffled oars, and leave {a trinket} on the ledge.
    secret: >-
      {Any loud noise|A mast touching the roof|Any cheer or song} brings down rock on 3-in-6, for 2d6 damage. Each
      person who passes in silence may reroll one save against {water|poison|a spell} this month.
    tall: 90
  water-drowsy-bloom:
    kind: hazard
    terrain: [water]
    name: "The {Green|Painted} Water"
    text: >-
      {A sweet-smelling|An almond-scented|A bright blue} **scum**, thick as paint, {covers a mile of water|spreads
      from a sunken cask|clogs the only channel|drifts slowly downwind}. {Rowers who breathe it|Those splashed by
      it|Any who stir it with an oar} save vs poison or {sleep|giggle helplessly|row in circles} for {1d4+1} hours.
      In the middle {lies a boat|turns a gilded barge|drifts a skiff full of {goods},} with {a snoring crew|its sail
      flapping|one arm trailing over the side}.
    secret: >-
      The sleepers are {tax collectors|pirates|wedding guests} with {3d6x10} gp aboard, and {will be dead of thirst
      by tomorrow|are slowly sinking|will blame whoever wakes them|are drifting towards rocks}. {A wet cloth over
      the face|Chewing a raw onion|Pipe smoke} gives +4 on the save, as {one wakeful child aboard has found|a note
      on their mast explains|any old boatman knows}.
  water-ice-shelf:
    kind: hazard
    terrain: [water]
    climate: [cold]
    name: "The Grinding {Floes|Plates}"
    text: >-
      Slabs of **old ice** jostle here the year round, {opening lanes and closing them|rearing and toppling|groaning
      like cattle}. A boat caught between two is crushed in a turn unless {hauled out on top|fended with spars|sawn
      a dock}. One slab carries {a sledge and its load|a pitched tent|a line of bare footprints}.
  water-weed-mat:
    kind: delay
    terrain: [water]
    name: "The {Clinging|Rowers'} Meadow"
    text: >-
      Floating **weed** lies so thick that {birds walk on it|bushes have rooted in it|oars stand up in it}, and
      cutting a lane takes {1d4+1} hours. {Another boat|A mail packet|A pilgrim barge} is stuck a hundred yards in.
      Its crew have {given up and planted beans|only one knife|been cutting in a circle}, and propose joining
      forces.
  water-fog-bank:
    kind: delay
    terrain: [water]
    name: "The {Standing|Tethered} Fog"
    text: >-
      A **fog bank** {sits on this one patch of water|hides the only channel|stands inside a ring of buoys},
      {whatever the wind|its edges as straight as a wall|and smells of woodsmoke}. Crossing {by lead line|by
      shouting and listening|behind a swimmer} takes {1d4+1} hours, and {soaks every bowstring|rusts all bare
      iron|brings the boat out facing backwards}. Somewhere inside, {a bell|a cow|a voice calling depths} can be
      heard, and {steering towards it seems much the easiest course|it stops whenever the oars do|it answers any
      hail|it seems to be getting weaker}.
    secret: >-
      The sound comes from {an anchored hulk|a bare rock|a raft} where {a trade} has been stranded for a week,
      living on {food}. Rescue earns {a purse|a promised reward|a grudging payment} of {3d6} gp, and {a warning
      about the next shoal|a passenger who never stops talking|the gift of {a trinket}}.
  water-dead-water:
    kind: delay
    terrain: [water]
    name: "The {Holding|Dead} Water"
    text: >-
      {No weed shows|The lead finds no bottom|Driftwood sails past} and {the oars bite well|the sail draws|nothing
      fouls the rudder}, yet any boat here **slows to a crawl** for {1d4+1} hours. Old hands say that {the drowned
      are|unpaid rowers are|drowned children are|the ghosts of ships' cats are} hanging on the keel, and that they
      let go for {a song|a cup of something strong|the names of all aboard}.
    secret: >-
      It is only {a layer of colder water|a mat of clear jelly|a shoal of sucking fish|a sunken net} dragging at the
      hull, and {lightening the boat|rowing in short bursts|turning side-on} halves the delay. {The
      offering|Humouring the old hands|Doing it with a straight face} {does no harm to morale|raises hirelings'
      morale by 1|is answered, once, by a knock}.
  water-log-raft:
    kind: delay
    terrain: [water]
    name: "The {Broken|Scattered} Boom"
    text: >-
      A burst **timber raft** has spread {logs|ship's masts|roof beams} {across a mile of water|across the only
      channel|among a maze of rocks|round an angry fishing boat}. Its foreman {hops from one to another|paddles
      after them on a door|sits on the largest with a cookpot|is roping them one at a time},
      {swearing|weeping|counting aloud}. Pushing through takes {1d4+1} hours; {helping to round them up|making up
      the raft again|towing the strays back} takes twice that, and earns {a new mast|20 gp|a lesson in log-walking}.
    secret: >-
      One log is hollow and packed with {goods} on which no duty is paid. The foreman {counts it twice|never steps
      on it|has marked it with a ribbon}, and offers {a tenth|a tow|a ducking} to anyone who notices.
  water-shifting-bars:
    kind: delay
    terrain: [water]
    name: "The {Shuffling|Restless} Sands"
    text: >-
      A maze of **sandbars** {changes with every blow|is staked with out-of-date markers|has already trapped one
      barge}, and a boat must be {walked|dragged|rocked and levered} through it in {1d4+1} hours. {Wading birds|Pale
      ripples|Stranded branches} show {where it is shallowest|the worst of it|where the sand is quick|a short cut
      for anything drawing under a yard}. The last storm has uncovered {a row of ribs|the corner of a crate|a
      statue's raised hand} {some way off the channel|on the farthest bar|beside a stranded {trade}|where birds are
      squabbling}.
    secret: >-
      An hour's digging frees {a valuable} worth {2d6x10} gp. Meanwhile {the channel closes|the boat settles
      fast|the markers wash out} on 2-in-6, and {the delay starts again|the cargo must be unloaded|the diggers are
      cut off|a night must be spent here}.
  water-bird-raft:
    kind: delay
    terrain: [water]
    name: "The {Sitting|Feathered} Parliament"
    text: >-
      Tens of thousands of **waterfowl** {sit on the water|roost on a raft of weed|crowd round a spilt cargo of
      grain} and {will not move|hiss at oars|climb aboard anything that stops}. Nosing through takes {1d3+1} hours,
      and {yields a basket of eggs|leaves the boat full of lice|turns up a fowler's empty punt|hides the boat from
      all pursuit}. Startling them is quicker, but {fouls every sail and ration|blinds the steersman|breaks
      something aloft} and {can be seen for miles|brings an angry fowler|draws every hawk for miles|knocks someone
      overboard on 1-in-6}.
    link:
      to: folk
      text: >-
        A rising flock tells {target} exactly where to {look for a boat|lay their ambush|bring their wares}.
  water-fishers-line:
    kind: delay
    terrain: [water]
    name: "The {Disputed|Quarrelled} Ground"
    text: >-
      Two fleets of **fishing boats** have shot their nets across each other, and {neither will haul first|the
      knives are out|have begun throwing fish}. The tangle blocks the way for {1d4+2} hours. Both sides would accept
      a stranger's ruling, and both send over {food} with a meaning look.
  water-back-eddy:
    kind: delay
    terrain: [water]
    name: "The {Second|Same} Rock"
    text: >-
      A wide **eddy** brings boats back to the same {pointed rock|split rock|rock with a hat on it}, {however they
      steer|along with a drowned cow|a little faster each time|behind an empty dinghy}, for {1d4+1} hours. Earlier
      crews have {painted|scratched|chalked} tallies on it, {a map of the current|their names|their last wishes} and
      {advice|prayers|insults}. The {largest lettering|newest scrawl|only polite message} says to {ship oars and
      wait|go round stern first|follow a thrown cork}.
    secret: >-
      The advice works {at once|on the second try|only if nobody argues}, and lets the boat out {a mile ahead|facing
      backwards|with somebody else's oar aboard}. One tally runs to {3d6+40} laps and ends by a crevice holding {a
      trinket} and a very short will.
  water-midge-calm:
    kind: delay
    terrain: [water]
    name: "The {Whistlers'|Idle} Calm"
    text: >-
      The wind dies in the lee of {a long island|a tall rock|a line of stacks}, and sails hang for {1d4+2} hours.
      Other **becalmed boats** have rafted together to play {dice|cards|a game with fish heads}. The stake on the
      table is {a valuable}, and there is room for one more.
    secret: >-
      The host anchors here on purpose and cheats with {a mirror in the bilge|a child up the mast|a trained bird}.
      If exposed, the host {buys silence with|dives overboard, leaving|hires the accuser for} {3d6x5} gp.
