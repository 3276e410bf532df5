# Water, ground and resources, in mountains and hills.
features:
  mountains-black-tarn:
    kind: water
    terrain: [highland]
    name: "The {Touchy|Black} Tarn"
    text: >-
      A deep **tarn** lies under a crag, and every loose stone on its shore has been carried back a hundred yards and
      stacked behind a sign that {forbids throwing|begs travellers not to splash|says "do not wake it"}. The water is
      good, and {1=a gilded sword|a silver cup|a copper crown} glints on a ledge just under the surface.
    secret: >-
      Any splash brings {hail|fog|a gale} within a turn, lasting {1d4+1} hours. The {1=sword|cup|crown} is worth
      {2d6x10} gp, and can be had safely {with a slow, steady hand|on a noose|by asking the tarn's leave}.
  mountains-stone-well:
    kind: water
    terrain: [highland]
    name: "The {Waiting|Crusted} Figure"
    text: >-
      A thread of {good|cold|chalky} water falls from the roof of a shallow cave, on to a seated **figure** that it
      has cased in glittering stone. The figure faces the entrance, with {a withered garland|a packed bag|a lantern}
      in its lap, and the drinking pool has formed between its feet.
    secret: >-
      It is the body of {a trade} who sat down to wait for {a lover|a twin|a child lost on the hill}. The crust chips
      away in an hour, freeing {a valuable}, but the ghost follows whoever takes that, asking for news.
  mountains-hot-terraces:
    kind: water
    terrain: [highland]
    name: "The {Stepped|Steaming} Baths"
    text: >-
      Hot **pools** descend a slope in {white|orange|scalloped} basins, scalding at the top and tepid at the bottom.
      A night by them {heals 1 extra hit point|keeps off any cold|cures saddle sores}. The best is occupied by {a
      troop of grey apes|a very old bear|a scarred ogre}, who will keep the peace with anyone bringing {food}.
    link:
      to: folk
      text: >-
        By old custom {target} keep a truce here every {new moon|seventh day}, and will talk to anyone who comes
        unarmed.
  mountains-two-seas:
    kind: water
    terrain: [highland]
    name: "The {Parting|Undecided} Spring"
    text: >-
      A **spring** rises on the very crest, and {one flat stone|a stone paddle|one stone plug} decides which of two
      valleys gets the water. The stone has been {shifted so often that it has worn a groove|fought over, to judge by
      the bloodstains|chained, and the chain cut}. A purse lies on either side, each with a note begging travellers
      to turn the stream that way.
    secret: >-
      Each purse holds {2d6} gp, and is watched by a child hidden in the rocks. Anyone who takes a purse without
      sending the water is met on the way down by {2d6} farmers with {flails|slings|dogs}.
  mountains-wind-fall:
    kind: water
    terrain: [mountains]
    name: "The {Unfinished|Mare's-Tail} Fall"
    text: >-
      A **waterfall** drops so far that it {blows away|turns to mist|is lost in rainbows} before it lands.
      {Cloths|Fleeces|Old sails} spread below catch a gallon an hour. Things come over the lip now and then, and
      today's are {apple cores|wood shavings|pages of a hymn book}, though there is no visible way up.
    secret: >-
      A cleft behind the spray climbs to a hanging valley, where {a trade} has lived alone for {2d6} years with a
      stolen {valuable} and a bad conscience.
    tall: 400
  mountains-ebbing-well:
    kind: water
    terrain: [highland]
    name: "The {Oath|Judging} Basin"
    text: >-
      A **rock basin** fills and empties at uneven intervals, with {a gulp|a groan|a long hiss}. People swear oaths
      with one arm down its drain, and are believed if the water stays low. {1=Rings|Coins|Silver pins} glint deep in
      the hole, beside {a finger bone|a torn sleeve|a wrist bone in a bracelet}.
    secret: >-
      Anyone who reaches in having {broken an oath|lied that day|come to steal} must save vs paralysis or be held as
      the water rises over their head. Confessing aloud frees the arm. The {1=rings|coins|pins} within reach come to
      {3d6x5} gp.
  mountains-fizzing-spring:
    kind: water
    terrain: [highland]
    name: "The {Sour|Sneezing} Spring"
    text: >-
      A rust-red **spring** comes up fizzing, and is {sour but wholesome|cold enough to hurt|said to cure {ailment}}.
      A crate of {stone bottles|wired flasks|clay jars} stands by it. Filled, corked and shaken, one bursts like a
      thunderclap {1d4+1} rounds later. Herders use them to {scare off wolves|signal across the valley|bring down
      loose rock}.
  mountains-hanging-meadow:
    kind: terrain
    terrain: [mountains]
    name: "The {Lost|Hanging} Pasture"
    text: >-
      Behind a crack {one mule wide|hidden by a thorn|that looks like a shadow} lies a sheltered **meadow**, walled
      by cliffs, where {goats|sheep|ponies|cattle} have run wild for generations. It would hide a hundred people, and
      a row of {tent rings|graves|archery butts} shows that it once did.
    link:
      to: folk
      text: >-
        The place is the last refuge planned by {target}, who have buried {spears|grain|a strongbox} under the
        largest stone.
    concealed: "by someone who follows a stray animal into the cliff"
  mountains-stone-pavement:
    kind: terrain
    terrain: [highland]
    name: "The {Fluted|Whistling} Table"
    text: >-
      A plateau of bare **limestone** is pierced by hundreds of round shafts, {hidden by tufts of grass|each a yard
      across|all breathing cold air}. Running or riding here means a 20-foot fall on 1-in-6. From one shaft comes {a
      smell of cooking|the sound of hammering|a glow of lamplight}.
    secret: >-
      The shafts all join in one low cave, by which {2d4} {outlaws|runaway miners|goblins} can come up anywhere on
      the plateau.
  mountains-knife-ridge:
    kind: terrain
    terrain: [mountains]
    name: "The {Razor|Straddle}"
    text: >-
      A **ridge** {one boot wide|as sharp as a roof|of loose plates} joins two summits and saves {1d4+2} hours. Most
      people cross {sitting down|on all fours|roped together}. Halfway along, facing this way, sits {a traveller} who
      has lost all nerve and can go neither forward nor back.
    secret: >-
      Talking the traveller across takes a turn and a good reaction roll; on a bad one the traveller {grabs the
      helper|drops a pack on someone|faints}. The reward is {a valuable}.
  mountains-crater-wood:
    kind: terrain
    terrain: [highland]
    name: "The {Bowl|Cauldron} Garden"
    text: >-
      An old **crater** shelters a pocket of {warm, dripping greenery|tree ferns|fruit trees}, whatever the weather
      outside. {Fruit grows|Bees fly|Melons ripen} here all year. The walls are loose cinder, ten minutes to descend
      and {1d3+1} hours to climb, and {a thread of smoke|a mown path|a scarecrow} shows among the leaves.
    secret: >-
      The gardener is {a trade}, too lame to climb out and presumed dead for years. A lift to the rim is repaid with
      {2d4} doses of {a salve|a cordial|a green snuff} that heals 1d4 hit points.
  mountains-boulder-town:
    kind: terrain
    terrain: [highland]
    name: "The {Tumbled|Giants'} Dice"
    text: >-
      **Boulders** as big as {houses|barns|ships} lie heaped together, with dry rooms and crawlways between them, so
      that {a scout|a whole company|anyone without a pack} could cross the field unseen. Soot marks the best chamber,
      where someone has left {firewood|a child's bed|a map of the gaps} and a warning to {block the hole in the
      floor|sleep on the high shelf|keep the fire in}.
    link:
      to: beasts
      text: >-
        The lower gaps are a run used by {target}, which {can smell a camp|can hear a whisper|come up at night}
        through the floor.
  mountains-dwarf-wood:
    kind: terrain
    terrain: [highland]
    name: "The {Little|Crooked} Forest"
    text: >-
      A **wood** of wind-bent trees, centuries old, comes up to a walker's {waist|knee|belt}. Anyone crossing it
      {looks like a giant from afar|is seen for miles|wades as if through surf}. Among the roots run {tiny paved
      paths|snares of gold wire|little ladders}, and it is hard to put a foot down without breaking something.
    secret: >-
      Tiny folk live here. Those who take an extra hour to step carefully find their {boots mended|blades
      sharpened|packs refilled} next morning. Those who trample wake with {every lace and strap cut|their hair
      knotted to the ground|their waterskins pricked}.
  mountains-ice-window:
    kind: terrain
    terrain: [mountains]
    climate: [cold, temperate]
    name: "The {Blue|Slow} River"
    text: >-
      A **glacier** fills the valley, {groaning|ticking|dripping}. Twenty feet inside its clear snout hangs {a
      merchant with a mule train|a knight on horseback|a lady in a sledge}, due to melt out in about {2d6} years.
      Someone has pitched {a tent|a fine pavilion|a very patched tent} in front, and is waiting.
    secret: >-
      The watcher is the heir, and needs {a signet|a will|a key} from the body. Tunnelling takes two days, with a
      2-in-6 chance of {a fall of ice|a flood of meltwater} (3d6 damage), and earns {2d4x50} gp.
  mountains-crystal-pocket:
    kind: resource
    terrain: [mountains]
    name: "The {Glittering|Crystal} Oven"
    text: >-
      A cleft high on a rock face is lined with **clear crystals** as long as {fingers|forearms|candles}, and a day
      on a rope gathers {3d6} gp worth. By custom a tool left in a cleft holds the claim for a year, and there is {a
      pick|a chisel|a hammer|a crowbar} here, very rusty.
    secret: >-
      The claimant is at the foot of the cliff, under the scree, with a crystal worth {2d4x25} gp and a rope that
      was {cut|too short|badly knotted}.
    concealed: "by someone who sees a flash on the cliff at sunrise"
    value: 4d6x10
  mountains-slate-face:
    kind: resource
    terrain: [highland]
    name: "The {Roofers'|Scholars'} Cliff"
    text: >-
      Fine **slate** splits from this face in sheets as big as {doors|tables|sails}. A sledge run goes down from it
      {at a fearful angle|in three hairpins|along the lip of a gorge}. The sledge is still at the top, loaded, and
      would reach the bottom in {a minute|forty breaths}, saving {1d3+1} hours for anyone who understands the brake.
    secret: >-
      The brake is {a strap that has perished|a pole that has been sawn through|worked by pushing, not pulling}.
      Riders who have not checked must save vs paralysis or {take 2d6 damage|be flung off, for 1d6 damage|arrive
      without their baggage}.
    value: 2d6x10
  mountains-fleece-stream:
    kind: resource
    terrain: [highland]
    name: "The {Yellow|Unclaimed} Sluice"
    text: >-
      A wooden **sluice** has run untended for a year beside {a torrent|a gravelly stream|a waterfall}, and its
      riffles are packed with gold dust. Clearing them takes half a day and yields {3d6x5} gp, and the water drowns
      every other sound. Of the owner there remains only {one boot|a bent shovel|a hat with a bite out of it}.
    link:
      to: beasts
      text: >-
        The prospector was taken from behind by {target}, which pass this way daily at {dawn|dusk|noon}.
    value: 5d6x10
  mountains-falcon-ledge:
    kind: resource
    terrain: [highland]
    name: "The {Falconers'|King's} Crag"
    text: >-
      {Pale|Black|Red-winged} **falcons** breed on this crag, and a young one is worth {2d4x10} gp. The ledge is
      {eighty feet below the top|under an overhang|shared with a wasps' nest}. An iron stake for the rope is already
      in place, though it {turns in its hole|has been filed half through|bears a royal mark and a picture of a
      noose}.
    value: 2d6x10
  mountains-brimstone-vents:
    kind: resource
    terrain: [highland]
    name: "The {Yellow|Stinking} Slope"
    text: >-
      Vents on this slope are crusted with pure **brimstone**, which {alchemists|vintners|rat-catchers} buy at
      {1d4+1} gp a basket. The fumes {blacken silver in a minute|have killed every plant|rot cloth in a day}. A laden
      basket stands {ten|twenty|thirty} paces inside them, beside the body of its owner.
    secret: >-
      Each round in the fumes after the third needs a save vs poison to avoid collapse, unless {the wind is
      behind|the face is wrapped in wet cloth|one breathes through a vinegar sponge}. Under the brimstone in the
      basket is {a valuable}.
    value: 3d6x10
  mountains-black-lead:
    kind: resource
    terrain: [highland]
    name: "The {Smudged|Scribes'} Lode"
    text: >-
      {A fallen tree|A landslip|A scraping ram} has laid bare a lump of soft **black lead**, prized by scribes and
      founders. It {marks everything that touches it|is as slippery as soap|frees any stiff lock}. Black handprints
      lead away from the hole, showing that someone has carried off {a sackful|a piece as big as a head|all they
      could} and stopped often to rest.
    link:
      to: settlement
      text: >-
        The finder is {a trade} in {target}, who is trying to buy this hillside without saying why.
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
      A poisonous twin grows with it, which the goats leave alone; it has {a hairy stem|five petals|no smell}. One
      root in six is the twin, if picked carelessly: save vs poison or {take 2d6 damage|go blind for a day|lie awake
      for three nights}.
    value: 2d4x10
  mountains-millstone-edge:
    kind: resource
    terrain: [highland]
    name: "The {Millers'|Wheel} Edge"
    text: >-
      Finished **millstones** lie all along a gritstone edge, {never collected|marked with buyers' names|left when
      the masons fled}. Each is worth {2d4x5} gp on level ground. One red stone has been {chained|pinned|roped} to
      the rock, and is turning slowly by itself.
    secret: >-
      A miller would give {2d4x100} gp for the red stone. Left a day without grain, it rolls after
      {sleepers|livestock|children} to grind their bones (4d6 damage, save vs paralysis to dodge).
    value: 2d6x10
  mountains-pitch-seep:
    kind: resource
    terrain: [mountains]
    name: "The Mountain's {Sweat|Tears}"
    text: >-
      A black **healing wax** oozes from {a cliff|a crack in an overhang|the roof of an arch}, fifty feet up. It
      halves the mending time of {broken bones|burns|cracked hooves}, and pedlars pay well for it. Gatherers shoot it
      down with blunt arrows, {2d6} of which are stuck in it, along with {a glove|a live falcon|the top half of a
      ladder}.
    value: 2d6x10
