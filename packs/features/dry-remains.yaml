# Empty dwellings, ruins and wrecks, in desert and badlands.
features:
  dry-caravan-inn:
    kind: dwelling
    terrain: [dry]
    name: "The {Shut|Last} Caravanserai"
    text: >-
      A walled **inn** stands empty, with stabling for sixty and {a gate that still bars|a dry fountain|a
      watchtower}. Every room has been {swept|laid for supper|numbered twice}. The tariff board has been altered to
      read {"one story a night"|"leave before the second bell"|"no charge for the living"}, and the cistern is
      padlocked.
    secret: >-
      The key is in {the till|a slipper|the oven}, with {4d6} gp. Guests who pay as asked wake to find their skins
      filled; others find {their boots|one beast|the gate} gone.
  dry-dugout-home:
    kind: dwelling
    terrain: [dry]
    name: "The {Chimney|Cool} House"
    text: >-
      A **chimney pot** {sticks out of bare ground|smokes in the bare ground|serves as a hitching post|pokes up
      beside a trapdoor}, above {a comfortable home|a tiled parlour|a snug bedroom and kitchen} dug in the rock. The
      owner, {a trade}, kept adding rooms, each {smaller|deeper|more crooked} than the last. The final one is a
      crawlway {barely two feet high|propped with chair legs|full of fresh dust}, with {a pick|a pair of feet in
      boots|a plate of food} at its mouth.
    secret: >-
      The owner was following a thread of {opal|garnet|turquoise}, and {2d6x10} gp of it is in {the teapot|the
      mattress|the flour bin|{a vessel} under the bed}. The crawlway's roof falls on 2-in-6, {sealing it for
      good|for 2d6 damage|laying bare more of the vein}, if {anything is pulled out|anyone shouts|a prop is
      knocked}.
    concealed: "by someone who smells old soot, or trips on the chimney"
  dry-dry-farm:
    kind: dwelling
    terrain: [dry]
    name: "{house}'s {Promise|Meadows}"
    text: >-
      A **farmhouse** stands among ploughed fields of dust, with {a boat|a duck house|a water wheel} ready in the
      yard. On the table is a deed describing {water meadows|a trout lake|forty inches of rain}. A note asks the
      finder to look up the seller and {hit him|get the money back|say that it did rain once}.
    link:
      to: settlement
      text: >-
        The seller is now a respected {official} in {target}, and has more land for sale.
  dry-cliff-rooms:
    kind: dwelling
    terrain: [dry]
    name: "The {Swallows'|Ladder} Houses"
    text: >-
      Mud-brick **rooms** fill a ledge sixty feet up a cliff, with their ladders {pulled in after them|burnt at the
      foot|lying broken below}. {Sealed grain jars|Jars and a loom|Painted jars} can be seen from below. The
      handholds cut in the rock are arranged so that a climber who starts with the wrong foot is {stranded|facing
      outward|upside down} halfway.
    secret: >-
      Start with the {left|right}, as the wear shows. The jars hold {3d6} weeks of sound grain, and one has {a
      valuable} at the bottom.
  dry-pitched-camp:
    kind: dwelling
    terrain: [dry]
    name: "The {Standing|Silk} Pavilion"
    text: >-
      A nobleman's **hunting tent** stands fully furnished, {bleached white on one side|with dinner laid|its ropes
      newly tightened}. The {carpets|cushions|silver tent pegs} alone are worth {2d6x10} gp. A hooded falcon on the
      perch is alive and well fed, and the bath is {still wet|full of sand|occupied by a lizard wearing a ring}.
    secret: >-
      The owner was turned into {a lizard|a jackal|the tent pole} by an offended guest, and does what can be done
      for the bird. {Lifting the curse|Finding that guest|Wringing a pardon from that guest} earns {2d4x100} gp.
  dry-bottle-house:
    kind: dwelling
    terrain: [dry]
    name: "The {Bottle|Glass} House"
    text: >-
      {A prospector|A drunkard|A glass pedlar} built this **hut** entirely from empty bottles, and it moans in the
      wind. It is {sound shelter for four|like an oven by day|full of green light}. One bottle, low in the wall and
      bearing much of the weight, contains {a rolled paper|gold dust|something that taps}.
    secret: >-
      Drawing it brings down the wall unless {another takes its place|a prop is set first|it is turned like a
      screw}. Besides what shows, it holds the claim to a seam of {silver|copper|tin}, good for {2d6x20} gp.
  dry-stranded-ship:
    kind: wreck
    terrain: [dry]
    name: "The {Dry|Beached} Galley"
    text: >-
      A **war galley** sits upright on the plain, {oars out|sail set|dressed with flags}, with no sign that there
      was ever water here. The timber is {the only firewood for miles|crusted with barnacles|damp to the touch}. Its
      anchor cable runs {straight down into the ground|taut towards the horizon|a little way up into the air}, and
      the bilge sloshes.
    secret: >-
      The bilge refills with {2d6} gallons of sea water a day, and the odd {live fish|crab|message in a bottle}. The
      captain's locker holds {a valuable} and a log ending in an insult to a wizard.
    tall: 50
  dry-land-yacht:
    kind: wreck
    terrain: [dry]
    name: "The {Sailing|Wind} Wagon"
    text: >-
      A **wagon with a mast** {lies on its side|lies upside down|has its nose in a thorn bush} at the end of {a very
      long pair of ruts|a trail of luggage|a single wheel track}. Righted and given {a new wheel|a sail|a brake}, it
      would carry six at a gallop over flat ground. The inventor's notes, {pinned to the tiller|scattered
      downwind|addressed to a king}, stop at the heading {"Turning"|"Stopping"|"Hills"}.
    secret: >-
      Each hour under sail it {overturns|sheds a wheel|throws its steersman} on 1-in-6, for 1d6 damage all round.
      The inventor is {1d4+1} miles back along the ruts, {limping|delighted|under a small cairn}.
  dry-ring-caravan:
    kind: wreck
    terrain: [dry]
    name: "The {Kneeling|Circled} Caravan"
    text: >-
      Thirty dead **pack beasts** kneel in a ring, dried hard, still loaded with {goods}. Of the drivers there are
      only {their sandals, in pairs|their clothes, folded|footprints going to the centre}. One beast's load has been
      opened, and {tied up again with a different knot|sealed again with wax|hastily sat on}.
    secret: >-
      That load holds a stoppered {vessel} with {2d6+10} tiny voices in it. The rest of the cargo is worth {3d6x20}
      gp, and they will {want it back|expect a share|haggle over it}.
  dry-obelisk-sledge:
    kind: wreck
    terrain: [dry]
    name: "The {Undelivered|Halted} Colossus"
    text: >-
      A forty-foot **statue** lies on a broken sledge, with the hauling ropes {stretched out ahead|neatly coiled|cut
      through}. It {gives good shade|wears a sulky look|has owls in its beard}. The delivery tablet promises
      {2d4x500} gp on arrival {at a city nobody has heard of|at a palace long since burnt|by a date three centuries
      past|with the nose intact}, and the hauliers have carved {their opinion|a game board|a door} on its back.
    secret: >-
      The eye on the underside is still in place, {a gemstone} worth {2d4x50} gp. Tunnelling to it takes three
      hours, and {the sledge settles|the sand runs in|a snake objects} on 2-in-6.
  dry-ice-wagon:
    kind: wreck
    terrain: [dry]
    name: "The {Sherbet|Prince's} Wagon"
    text: >-
      A thick-walled **wagon** stands with {a snapped axle|a lost wheel|its team dead}, dripping, {ringed by thirsty
      birds|under a tent of blankets|while a mule licks the boards}. It holds a ton of ice {packed in straw|packed
      in sawdust|sewn into fleeces|under the seal of {an official}}, meant for {a prince's table|a sick queen|a
      wager}. The driver {will not part with a chip|sells the drips by the cup|guards it with {a weapon}|weeps at
      every drip}, but offers {2d6x10} gp for {a repair|a tow|any way of moving on} within {1d4+2} hours.
    secret: >-
      Frozen in {the middle block|the bottom block|a block marked "do not serve"|the block that is melting fastest}
      is {a royal corpse|an egg as big as a keg|an assassin, who expects to thaw indoors}. The driver {has not been
      told|is terrified of it|talks to it}, and is to be met by {a masked buyer|{an official}|{a trade}}.
  dry-siege-tower:
    kind: wreck
    terrain: [dry]
    name: "The {Lost|Strayed} Siege Tower"
    text: >-
      A wheeled **siege tower** stands alone, {facing nothing|its ramp lowered on to air|stuck full of arrows}. Its
      hides still keep off the weather and the top {gives a long view|catches any breeze|sways alarmingly}. The
      sealed orders nailed inside are {still unopened|upside down on their map|addressed to whoever finds them}, and
      the lowest ladder has been {burnt|sawn through|pulled up}.
    link:
      to: folk
      text: >-
        The top floor is a lookout post for {target}, who keep {a signal mirror|six gallons of water|a list of
        passers-by} there.
    tall: 50
  dry-dry-harbour:
    kind: ruin
    terrain: [dry]
    name: "The {Dry|Waiting} Quays"
    text: >-
      Stone **quays** and {bollards|cranes|fish stalls} line the edge of a sea that {dried up|was cursed
      away|drained in one night}. {Everything ever dropped off them|A whole spilt cargo of {goods}|Every bribe ever
      thrown from a deck} lies in the dust below, and {a day's sifting|raking by the steps|a search under the crane}
      yields {2d6} gp. The harbour bell {still hangs|is tied up in sacking|is green with damp|drips salt water},
      under a notice that forbids ringing it {except for ships|at night|in jest}.
    secret: >-
      Ringing it brings the sound of {surf|gulls|oars}, and then {ten feet of phantom water|a phantom tide full of
      fish|a phantom flood with a ship on it} for {1d4+1} rounds. {Those below the quay|Those not holding a mooring
      ring|Those who hold their breath} must save vs spells or {start to drown|be swept a mile out|float, and then
      fall}.
  dry-broken-aqueduct:
    kind: ruin
    terrain: [dry]
    name: "The {Striding|Thirsty} Arches"
    text: >-
      Eleven arches of an **aqueduct** {cross the waste|stride towards a dead city|cross a dry gorge|lean over a
      line of graves}, and {a green tuft|a small fig tree|a clump of rushes} grows on top of the ninth. The piers
      can be climbed by {old scaffold holes|a dead vine|a rope of unknown age}, but only {at the first arch|at the
      fifth, past a hawk's nest|on the side where the stone is rotten}. Between the eighth arch and the ninth is a
      gap of {1d4+7} feet, {spanned by one cracked plank|with a loose slab on the far side|where hornets nest|with a
      frayed rope across it}.
    secret: >-
      The greenery marks a silt trap holding {3d6} gallons of {rainwater|green water|sweet water} and centuries of
      {small offerings|lost rings|lead curse tablets}, worth {2d6x10} gp.
    tall: 70
  dry-lone-gate:
    kind: ruin
    terrain: [dry]
    name: "The {Customs|Lonely} Gate"
    text: >-
      {A tiled|A bronze-bound|A lion-headed} **city gate** stands with no city and no wall, {its portcullis half
      down|its guardroom swept|a list of banished persons still nailed up}. All the tracks for miles bend to pass
      through it {in single file|on the left|after a pause at the sill}, even those of {animals|snakes|beetles}. A
      stone bowl waits for a toll of {one copper|a mouthful of water|a hair}, and the doors are wedged open with {a
      skull|a crown|a shoe}.
    secret: >-
      Those who go round are treated as {trespassers|smugglers|besiegers|plague carriers|runaway servants} by the
      vanished city, and {kept awake by its watchmen|barked at by its dogs|jostled by its crowds} for {1d3+1}
      nights.
  dry-tablet-house:
    kind: ruin
    terrain: [dry]
    name: "The {Baked|Clay} Archive"
    text: >-
      The {fire|siege|lightning} that destroyed this **record house** baked its ten thousand clay tablets hard. Most
      are receipts for {goods}. A scholar living in the porch pays 1 gp for each that mentions {a well|a certain
      queen|a joke}, and dares not go under the sagging vault.
    link:
      to: dungeon
      text: >-
        One tablet under the vault is a builder's bill for {target}, itemising {a secret door|two pits|a false
        treasury}.
  dry-dam-ruin:
    kind: ruin
    terrain: [dry]
    name: "The {King's|Useless} Dam"
    text: >-
      A great **dam** closes a valley with nothing behind it but {cracked silt|stranded boats|a plain of dead
      reeds}. The sluice wheel is bronze, worth {2d6x10} gp, and {chained shut|wedged with a spear|sealed with a
      royal stamp}. The foot of the wall is {damp|furred with moss|crowded with butterflies}, and a carved warning
      forbids opening the gate.
    secret: >-
      The silt {is wet beneath|hides ten feet of slurry|is only a crust}. A quarter turn gives a steady trickle of
      good water; removing the wheel lets out {a wall of mud|the whole valley floor}, for 3d6 damage.
  dry-wind-tower:
    kind: ruin
    terrain: [dry]
    name: "The {Wind|Whistling} Tower"
    text: >-
      A slotted **tower** {of mud brick|faced with blue tiles|with a stork's nest on top} catches the breeze and
      sends it down to a cellar, all that remains of {a palace|a bath house|a wine merchant's}. It is {deliciously
      cool|cold enough to keep meat|so cool that foxes sleep} there. Something blocks {one of the four flues|the
      windward flue|the flue above the wine racks|the only flue without a grating}, and makes the tower {say a word
      like "go"|whistle for dogs|drop a coin now and then}.
    secret: >-
      The blockage is a long-dead burglar, thirty feet up, with a sack holding {3d6x10} gp and {a valuable}. Both
      come down {together|at the first poke|only if climbed to}.
    tall: 60
  dry-arena-floor:
    kind: ruin
    terrain: [dry]
    name: "The {Sanded|Empty} Theatre"
    text: >-
      A half-buried **theatre**, {its last playbill still carved up|with a tyrant's box|built for a garrison},
      carries {a whisper|a dropped pin|a stomach's rumble} from the stage to the top row. {Lizards|Owls|Ground
      squirrels} fill the seats, {all facing the front|and fall silent when anyone takes the stage|leaving the royal
      box empty|sorted by size}. Anyone who {performs for a turn|sings a whole song|tells a joke|dies
      convincingly|recites a grievance} gets {a rustle of applause|a thrown coin, very old|heckled in a dead
      language}, and the trapdoor in the stage unlatches for an encore.
    secret: >-
      Below is the property room, with {2d4} {gilt masks|tinsel crowns|ivory flutes} worth 25 gp each, and {an
      unfinished play|an actor's bones, in costume|a thunder machine in working order}. {A bad performer|Anyone who
      forgets the words|Anyone who talks during a performance|Anyone who refuses the encore} is {dropped into it,
      ten feet|pelted with gravel|followed by booing for a day}.
