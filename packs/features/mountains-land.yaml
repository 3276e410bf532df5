# Water, ground and resources, in mountains and hills.
features:
  mountains-black-tarn:
    kind: water
    terrain: [highland]
    name: "The {Touchy|Black} Tarn"
    text: >-
      A deep **tarn** lies under a crag, with {not one loose stone|not a pebble or a stick|nothing that could be
      thrown} on its shore. They have all been carried back a hundred yards and stacked behind a sign that {forbids
      throwing|begs for quiet|says "it remembers"}. The water is good, and {a sword|a silver cup|a crown} glints on
      a ledge just under it.
    secret: >-
      Any splash brings {hail|fog|a gale} within a turn, lasting {1d4+1} hours. Lifted out {without a ripple|on a
      noose|after asking politely}, the prize is worth {2d6x10} gp.
  mountains-stone-well:
    kind: water
    terrain: [highland]
    name: "The {Petrifying|Crusting} Drip"
    text: >-
      Water dripping from a ledge coats everything in **stone** within {a season|a month|a year}. People have hung
      up hats, dolls and {a instrument} to be turned. It is {safe to drink|drinkable, if gritty|good for the bones}.
      At the back sits a life-sized figure with {a purse|a key|a letter} in its lap.
    secret: >-
      The figure is {a trade} who sat down to wait for someone. The crust chips away in an hour, and with the body
      is {a valuable}.
  mountains-hot-terraces:
    kind: water
    terrain: [highland]
    name: "The {Stepped|Steaming} Baths"
    text: >-
      Hot **pools** descend a slope in {white|orange|scalloped} basins, scalding at the top and tepid at the bottom.
      A night by them {heals 1 extra hit point|dries all gear|cures saddle sores}. The best one is occupied by {a
      family of apes|a very old bear|a retired general}, who will share with anyone bringing {food}.
    link:
      to: folk
      text: >-
        By old custom {target} bathe here unarmed every {new moon|seventh day}, and will talk to anyone equally
        naked.
  mountains-two-seas:
    kind: water
    terrain: [highland]
    name: "The {Parting|Undecided} Spring"
    text: >-
      A **spring** rises on the very crest, and {one flat stone|a stone paddle|one stone plug} decides which side of
      the range it runs down. The stone has been moved so often that {it has a handle|it has worn a groove|there is
      a rota}. Two purses lie beside it, each with a note asking for {the water|a week's flow|the other purse to be
      ignored}.
    secret: >-
      Each purse holds {2d6} gp, and each is watched by {a child hidden in the rocks|a child up a tree|a child
      pretending to herd goats}. The two children are {friends|sharing a lunch|planning to split the money}.
  mountains-wind-fall:
    kind: water
    terrain: [mountains]
    name: "The {Unfinished|Mare's-Tail} Fall"
    text: >-
      A **waterfall** drops so far that it {blows away|turns to mist|is lost in rainbows} before it lands.
      {Cloths|Fleeces|Old sails} spread below wring out a gallon an hour. Things come over the lip now and then, and
      today's are {apple cores|wood shavings|pages of a hymn book}, though there is no visible way up.
    secret: >-
      A cleft behind the spray climbs to a hanging valley, where {a trade} has lived alone for {2d6} years with {a
      valuable} and a bad conscience.
    tall: 400
  mountains-ebbing-well:
    kind: water
    terrain: [highland]
    name: "The {Ebbing|Fickle} Well"
    text: >-
      A **rock basin** fills and empties every few minutes with {a gulp|a groan|a noise like applause}. People put
      {questions|marriage offers|lawsuits} to it, taking a rise for yes. When it is empty, {a ring|a small lever|a
      coin slot} shows at the bottom of the drain, a little further than an arm can safely go.
    secret: >-
      Anyone reaching in must save vs paralysis or {be stuck as the water returns|lose a ring|be bitten by an eel}.
      Lodged there are {3d6} gp in offerings and {a trinket}.
  mountains-fizzing-spring:
    kind: water
    terrain: [highland]
    name: "The {Sour|Sneezing} Spring"
    text: >-
      A rust-red **spring** comes up fizzing, and is reputed to cure {ailment}. A crate of {stone bottles|wired
      flasks|empties} stands by it. Well corked, one sells for 2 gp in any town, and if shaken it {bursts like a
      thunderclap|fires its cork thirty feet|sprays a whole room}.
  mountains-hanging-meadow:
    kind: terrain
    terrain: [mountains]
    name: "The {Lost|Hanging} Pasture"
    text: >-
      Behind a crack {one mule wide|hidden by a thorn|that looks like a shadow} lies a sheltered **meadow**, walled
      by cliffs. Some {livestock} have run wild here for generations. It would hide a hundred people, and a row of
      {tent rings|graves|archery butts} shows that it once did.
    link:
      to: folk
      text: >-
        The place is the last refuge planned by {target}, who have buried {spears|grain|a strongbox} under the
        largest stone.
    concealed: "by someone who follows a stray animal into the cliff"
  mountains-stone-pavement:
    kind: terrain
    terrain: [highland]
    name: "The {Giant's|Cracked} Pavement"
    text: >-
      A plateau of bare **limestone** is split by cracks a foot wide and ten deep, with {small gardens|sheep
      bones|running water} at the bottom. Running or riding here {breaks a leg|turns an ankle|loses something down a
      crack} on 1-in-6. From one crack comes {a ticking|a lamb's bleat|a gleam of mail}, just out of reach.
  mountains-knife-ridge:
    kind: terrain
    terrain: [mountains]
    name: "The {Razor|Straddle}"
    text: >-
      A **ridge** {one boot wide|like a roof tree|of loose plates} joins two summits and saves {1d4+2} hours. Most
      people cross {sitting down|on all fours|with their eyes shut}. Halfway along, facing this way, sits {a
      traveller} who has lost all nerve and can go neither forward nor back.
    secret: >-
      Talking the traveller across takes a turn and a good reaction roll; on a bad one the traveller {grabs the
      helper|drops a pack on someone|faints}. The reward is {a valuable}.
  mountains-crater-wood:
    kind: terrain
    terrain: [highland]
    name: "The {Bowl|Cauldron} Garden"
    text: >-
      An old **crater** shelters a pocket of {warm, dripping greenery|tree ferns|orchard gone wild}, whatever the
      weather outside. {Fruit grows|Bees fly|Melons ripen} here all year. The walls are loose cinder, ten minutes to
      descend and {1d3+1} hours to climb, and {a thread of smoke|a mown path|a scarecrow} shows among the leaves.
    secret: >-
      The gardener is {a trade}, too lame to climb out and presumed dead for years. A lift to the rim is repaid with
      {2d4} doses of {a salve|a cordial|a green snuff} that heals 1d4.
  mountains-boulder-town:
    kind: terrain
    terrain: [highland]
    name: "The {Tumbled|Giants'} Dice"
    text: >-
      **Boulders** as big as {houses|barns|ships} lie heaped together, with dry rooms and crawlways between them.
      {A small person|A crawling army|Anyone without a pack} could cross the whole field unseen. Soot marks show
      the best chamber, where someone has left {firewood|a child's bed|a map of the gaps} and a warning about the
      one that rocks.
    link:
      to: beasts
      text: >-
        The lower gaps are a run used by {target}, who can {smell a camp|hear whispers|come up} through the floor.
  mountains-dwarf-wood:
    kind: terrain
    terrain: [highland]
    name: "The {Knee-High|Crooked} Forest"
    text: >-
      A **wood** of wind-bent trees, centuries old, comes up to a walker's {waist|knee|belt}. Anyone crossing it
      {looks like a giant from afar|is seen for miles|wades as if through surf}. Among the roots run {tiny paved
      paths|snares of gold wire|little ladders}, and it is hard to put a foot down without breaking something.
    secret: >-
      Those who take an extra hour over it find their {boots mended|blades sharpened|packs refilled} next morning.
      Those who trample find {every lace and strap cut|their hair knotted to the roots|a tiny bill pinned to each
      ear}.
  mountains-ice-window:
    kind: terrain
    terrain: [mountains]
    climate: [cold, temperate]
    name: "The {Blue|Slow} River"
    text: >-
      A **glacier** fills the valley, {groaning|ticking|dripping}. Twenty feet inside its clear snout hangs {a mule
      train|a knight on horseback|a woolly beast with tusks}, which will melt out in about {2d6} years. Someone has
      pitched {a tent|a tent and a flagpole|a very patched tent} in front, and is waiting.
    secret: >-
      The watcher is an heir, and needs {a signet|a will|proof of a death} that is in there. Tunnelling takes two
      days, with a 2-in-6 chance of {a fall|a collapse|a flood of meltwater} (3d6 damage), and earns {2d4x50} gp.
  mountains-crystal-pocket:
    kind: resource
    terrain: [mountains]
    name: "The {Glittering|Crystal} Oven"
    text: >-
      A cleft high on a rock face is lined with **clear crystals** as long as {fingers|forearms|candles}. {A day on
      a rope|A morning's chipping|One bold reach} gathers {3d6} gp worth. By custom a tool left in a cleft holds the
      claim for a year, and there is {a tool} here, very rusty.
    secret: >-
      The claimant is at the foot of the cliff, under the scree, with a crystal worth {2d4x25} gp and a rope that
      was {cut|too short|badly knotted}.
    concealed: "by someone who sees it flash at sunrise"
    value: 4d6x10
  mountains-slate-face:
    kind: resource
    terrain: [highland]
    name: "The {Roofers'|Scholars'} Cliff"
    text: >-
      Fine **slate** splits from this face in sheets as big as {doors|tables|sails}. A sledge run goes down from it
      {at a fearful angle|in three hairpins|over a small jump}. The sledge is still at the top, loaded, and would
      reach the bottom in {a minute|forty breaths}, saving {1d3+1} hours for anyone who understands the brake.
    secret: >-
      The brake is {a strap that has perished|on the other sledge|worked by pushing, not pulling}. Riders who have
      not checked must save vs paralysis or {take 2d6 damage|be flung into a bog|arrive without their baggage}.
    value: 2d6x10
  mountains-fleece-stream:
    kind: resource
    terrain: [highland]
    name: "The {Pegged|Yellow} Fleeces"
    text: >-
      Rotting **sheepskins** are pegged in the bed of {a torrent|a gravelly stream|a wooden sluice}, and the wool
      is heavy with gold dust. {Burning|Combing|Drying and beating} them would yield {3d6x5} gp. Whoever set them
      has not been back for a year, and left {one boot|a pot on the hearth|a claim notice with a bite out of it}.
    link:
      to: beasts
      text: >-
        The prospector was taken by {target}, who come to drink at {dawn|dusk|noon}.
    value: 5d6x10
  mountains-falcon-ledge:
    kind: resource
    terrain: [highland]
    name: "The {Falconers'|King's} Crag"
    text: >-
      {Pale|Black|Red-winged} **falcons** breed on this crag, and a young one is worth {2d4x10} gp. The ledge is
      {eighty feet below the top|under an overhang|shared with a wasps' nest}. An iron stake for the rope is already
      in place, though it {turns in its hole|has been filed|bears a royal mark and a picture of a noose}.
    value: 2d6x10
  mountains-brimstone-vents:
    kind: resource
    terrain: [highland]
    name: "The {Yellow|Stinking} Stair"
    text: >-
      Vents on this slope are crusted with pure **brimstone**, which {alchemists|vintners|rat-catchers} buy at
      {1d4+1} gp a basket. Gatherers {hold their breath and run in|use very long spoons|wait for a north wind}.
      Silver blackens here in a minute, and a laden basket stands {ten|twenty|thirty} paces inside the fumes, beside
      its owner.
    secret: >-
      Each round inside needs a save vs poison {after the third|unless the wind is behind|once breath runs out}. The
      body has {a valuable} and a wet mask that would have worked, in its pocket.
    value: 3d6x10
  mountains-black-lead:
    kind: resource
    terrain: [highland]
    name: "The {Shepherds'|Marking} Wad"
    text: >-
      {A fallen tree|A landslip|A scraping ram} has laid bare a lump of soft **black lead**, prized by scribes and
      founders. It {marks everything that touches it|is as slippery as soap|frees any stiff lock}. Black handprints
      lead away from the hole, showing that someone has carried off {a sackful|a piece as big as a head|all they
      could} and stopped often to rest.
    link:
      to: settlement
      text: >-
        The prints lead towards {target}, where {a trade} is trying to buy this hillside without saying why.
    value: 3d6x10
  mountains-bitter-root:
    kind: resource
    terrain: [highland]
    name: "The {Goats'|Climbers'} Physic"
    text: >-
      A **blue-flowered root** grows on ledges that {only goats can reach|crumble at a touch|overhang a long drop}.
      Chewing it lets a person march {1d4+1} extra hours, and {herbalists|couriers|recruiting sergeants} pay 3 gp
      apiece. The goats eat it constantly, and are tireless, sleepless and {very ready to fight|horribly alert|able
      to run up walls}.
    secret: >-
      A poisonous twin grows with it, which the goats leave alone; it has {a hairy stem|five petals|no smell}. A
      careless picker gets one in six (save vs poison or {2d6 damage|a day of blindness|three days without sleep}).
    value: 2d4x10
  mountains-millstone-edge:
    kind: resource
    terrain: [highland]
    name: "The {Millers'|Wheel} Edge"
    text: >-
      Finished **millstones** lie all along a gritstone edge, {never collected|each with a buyer's name|some with
      trees through them}. Each is worth {2d4x5} gp on level ground. One stands on its rim at the head of the slope,
      held by {a pebble|a rotten wedge|a sleeping goat}, and aimed at the only way up.
    value: 2d6x10
  mountains-pitch-seep:
    kind: resource
    terrain: [mountains]
    name: "The Mountain's {Sweat|Tears}"
    text: >-
      A black **healing wax** oozes from {a cliff|a crack in an overhang|the roof of an arch}, fifty feet up.
      Pedlars sell it for {broken bones|burns|cracked hooves}, and it does halve the mending time. Gatherers shoot
      it down with blunt arrows, {2d6} of which are stuck in it, along with {a glove|a live bird|the top half of a
      ladder}.
    value: 2d6x10
