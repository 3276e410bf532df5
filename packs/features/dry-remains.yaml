# Empty dwellings, ruins and wrecks, in desert and badlands.
features:
  dry-caravan-inn:
    kind: dwelling
    terrain: [dry]
    name: "The {Shut|Last} Caravanserai"
    text: >-
      A walled **inn** stands empty, with stabling for sixty and {a gate that still bars|a dry fountain|a
      watchtower}. Every room has been {swept|laid for supper|freshly lit}, though no footprint marks the dust
      outside. The cistern is padlocked, and the board gives the price of a night as {one true story|a prayer for
      the host|a cup of blood}.
    secret: >-
      The dead {host|cook|stable boy} still keeps the house. Guests who pay as asked wake to find {their waterskins
      filled|their beasts rested and shod|a map by the bed}; others find {their boots|one beast|all their water}
      gone.
  dry-dugout-home:
    kind: dwelling
    terrain: [dry]
    name: "The {Chimney|Cool} House"
    text: >-
      A **chimney pot** sticks out of bare ground beside a trapdoor, above {a comfortable home|a tiled parlour|a
      snug kitchen} dug in the rock. Further rooms lead off it, each {smaller|rougher|more crooked} than the last.
      The final one is a crawlway propped with chair legs, from which stick two booted feet.
    secret: >-
      The owner died following a thread of {opal|garnet|turquoise}, and {2d6x10} gp of it is in {the kettle|the
      mattress|the flour bin}. {Pulling the body out|Jogging a prop|Digging any further} brings the roof down on
      2-in-6, {for 2d6 damage|sealing the trapdoor|burying the last two rooms}.
    concealed: "by someone who smells old soot, or trips on the chimney"
  dry-dry-farm:
    kind: dwelling
    terrain: [dry]
    name: "{house}'s {Promise|Meadows}"
    text: >-
      A **farmhouse** stands among ploughed fields of dust, with {three|four|five} graves in the yard, most of them
      small. On the table is a deed describing {water meadows|a trout lake|forty inches of rain}. A note leaves the
      last {2d6+5} gp, under the hearth, to whoever will {find the seller|make the seller see this place|warn the
      next buyers}.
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
      foot|lying broken below}. {Sealed|Painted|Tall} jars can be seen {in the doorways|along the brink|beside a
      seated corpse}. The holds in the rock are cut so that a climber who starts with the wrong foot is {stranded
      halfway|led out on to an overhang|left facing a loose block}.
    secret: >-
      {The wear on the first hold|A child's drawing at the base|A painted toe mark} shows that the {left|right} foot
      goes first. The jars hold {3d6} weeks of sound grain, and one has {a valuable} at the bottom.
  dry-pitched-camp:
    kind: dwelling
    terrain: [dry]
    name: "The {Standing|Silk} Pavilion"
    text: >-
      A nobleman's **hunting tent** stands fully furnished, {bleached white on one side|with dinner laid|half drifted
      over}. The {carpets|cushions|silver tent pegs} alone are worth {2d6x10} gp. The falcon on the perch is alive
      and well fed, and a {1=lizard|jackal|monkey} with a signet ring hung round its neck watches from the bed.
    secret: >-
      The {1=lizard|jackal|monkey} is the owner, cursed for refusing water to {a witch|a holy woman|a sorceress in
      rags}. She will relent for {a well dug in her name|a year of his service|a cup carried ten miles unspilt}, and
      he pays {2d4x100} gp once restored.
  dry-bottle-house:
    kind: dwelling
    terrain: [dry]
    name: "The {Bottle|Glass} House"
    text: >-
      {A prospector|A drunkard|A glass pedlar} built this **hut** entirely from empty bottles, and it moans in the
      wind. It is {sound shelter for four|like an oven by day|proof against any sandstorm}. One bottle, low in the
      wall and bearing much of the weight, holds a rolled paper.
    secret: >-
      Drawing that bottle brings down the wall (1d6 damage) unless a prop is set first. The paper is a map to a
      pocket of {silver|gold dust|opal} within a mile, good for {2d6x20} gp.
  dry-stranded-ship:
    kind: wreck
    terrain: [dry]
    name: "The {Dry|Beached} Galley"
    text: >-
      A **war galley** sits upright on dry ground, {oars out|sail set|with its rowers' bones at the benches}, where
      there has never been a sea. Its planks are {hung with dead weed|crusted with barnacles|damp to the touch}. The
      anchor cable runs taut and straight down into the earth, and {the bilge sloshes|the deck rocks gently|something
      tugs on it|live crabs climb it}.
    secret: >-
      The captain's locker holds {a valuable} and a log that ends with {the drowning of a wizard's son|the sack of a
      sea god's temple|the netting of a mermaid}. Cutting the cable returns the galley to mid-ocean, with all
      aboard.
    tall: 50
  dry-land-yacht:
    kind: wreck
    terrain: [dry]
    name: "The {Sailing|Wind} Wagon"
    text: >-
      A **wagon with a mast** {lies on its side|lies upside down|has its nose in a thorn bush} at the end of a very
      long pair of ruts. Righted and given {a new wheel|a sail|a new tiller}, it would carry six at a gallop over
      flat ground. The inventor's notes, pinned to the seat, stop at the heading "{Turning|Stopping|Hills}".
    secret: >-
      Each hour under sail it {overturns|sheds a wheel|hits a rock} on 1-in-6, for 1d6 damage all round. The
      inventor is {1d4+1} miles back along the ruts, {limping|delighted|unconscious}.
  dry-ring-caravan:
    kind: wreck
    terrain: [dry]
    name: "The {Kneeling|Circled} Caravan"
    text: >-
      Thirty dead **pack beasts** kneel in a ring, dried hard, still loaded with {silk|pepper|carpets|copper}. Of
      the drivers there are only {their sandals, in pairs|their empty clothes|footprints going to the centre}. In
      the middle stands a stoppered brass {jar|flask|bottle}, and tiny voices are shouting inside it.
    secret: >-
      The {2d6+10} drivers are inside, {with their cook fire|with a day's air left|with the bandit who tricked them}.
      Whoever draws the stopper must save vs spells or join them; smashing the brass frees them all. The cargo is
      worth {3d6x20} gp, and they give {half|a third|all} of it in thanks.
  dry-obelisk-sledge:
    kind: wreck
    terrain: [dry]
    name: "The {Undelivered|Halted} Colossus"
    text: >-
      A forty-foot **statue** of {a king|a goddess|a conqueror} lies on its side on a broken sledge. The hauling
      ropes stretch out ahead, with {the bones of two hundred slaves still in the traces|every harness cut
      through|the overseer's skeleton knotted into them}. The upper eye has been gouged out, and the lower is
      pressed into the ground.
    secret: >-
      The lower eye is still in place, {a ruby|an emerald|a sapphire} worth {2d4x50} gp. Tunnelling to it takes three
      hours, and on 2-in-6 {the sledge settles|the tunnel caves in|the head rolls} for 2d6 damage.
  dry-ice-wagon:
    kind: wreck
    terrain: [dry]
    name: "The {Sherbet|Prince's} Wagon"
    text: >-
      A thick-walled **wagon** stands dripping, with {a snapped axle|a broken wheel|its team dead}. It holds a ton of
      ice packed in {straw|sawdust|fleeces}, meant for {a prince's table|a fevered queen|a temple}. The driver {will
      not part with a chip|sells the drips|keeps everyone back with a whip}, and offers {2d6x10} gp for any way of
      moving on {within {1d4+2} hours|before the next noon|before the core shows}.
    secret: >-
      Frozen in the middle block is {a royal corpse|a dragon's egg|a troll}, bound for a masked buyer. The driver
      {has not been told|is terrified of it|will be killed if it thaws}.
  dry-siege-tower:
    kind: wreck
    terrain: [dry]
    name: "The {Lost|Strayed} Siege Tower"
    text: >-
      A wheeled **siege tower** stands alone, {stuck full of arrows|with its ramp lowered on to air|scorched down one
      side}, facing a city of which no stone is left. Its {hides|iron plates|wicker screens} still keep off the
      weather, and the top {gives a view for miles|mounts a sound catapult|shows the lost streets as lines in the
      dust}. The lowest ladder has been {burnt|sawn through|pulled up}.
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
      Stone **quays** line the edge of a sea that {dried up|was cursed away|drained in one night}. The dust below is
      full of {anchors|broken wine jars|fish bones|chained skeletons}, and a day's sifting yields {2d6} gp and {a
      trinket}. The harbour bell {is tied up in sacking|is green with damp|drips salt water}, under a notice that
      forbids ringing it.
    secret: >-
      Ringing it brings the sound of {surf|gulls|oars}, and then the ghost of the sea for {1d4+1} rounds. Anyone
      below the quay must save vs spells or {start to drown|be swept a mile out|float up twenty feet, and then
      fall}.
  dry-broken-aqueduct:
    kind: ruin
    terrain: [dry]
    name: "The {Striding|Thirsty} Arches"
    text: >-
      Eleven arches of an **aqueduct** {cross the waste|stride over a dry gorge|lean above a line of graves}, and {a
      green tuft|a small fig tree|a clump of rushes} grows on top of the ninth. Only the first can be climbed, by
      {old scaffold holes|a dead vine|a broken stair}. After the eighth comes a gap of {1d4+7} feet, {spanned by one
      cracked plank|with a loose slab on the far side|where hornets nest}.
    secret: >-
      The greenery marks a silt trap holding {3d6} gallons of rainwater, and {2d6x10} gp in {old coins|lost
      rings|silver offerings} that the channel once carried down.
    tall: 70
  dry-lone-gate:
    kind: ruin
    terrain: [dry]
    name: "The {Customs|Lonely} Gate"
    text: >-
      {A tiled|A bronze-bound|A lion-headed} **city gate** stands open, with no city and no wall. All the tracks for
      miles bend to pass through it, even those of {jackals|snakes|beetles}. A stone bowl in the arch is carved with
      a demand for {one copper|a mouthful of water|a drop of blood}.
    secret: >-
      Those who go round or do not pay are taken for {smugglers|spies|plague carriers} by the vanished city. Its
      dead {watchmen|hounds|citizens} hunt them through their dreams, and they get no rest for {1d3+1} nights.
  dry-tablet-house:
    kind: ruin
    terrain: [dry]
    name: "The {Baked|Clay} Archive"
    text: >-
      When {raiders|rioters|lightning|a new king} burnt this **record house**, its ten thousand clay tablets were
      baked hard. Those in the porch are {receipts for barley|school exercises|lists of omens|complaints about
      rations}. A scholar camped there offers {2d6x10} gp for the {royal letters|list of wells|temple inventory},
      shelved under a vault that sags and trickles dust.
    secret: >-
      The vault falls on 1-in-6 for each turn of searching (3d6 damage), unless {it is propped|nobody speaks|the sand
      is first dug off it}. The search takes {1d3+1} turns, or one for {a reader of the script|anyone who finds the
      shelf list|the scholar in person}.
    link:
      to: dungeon
      text: >-
        One tablet under the vault is a builder's bill for {target}, itemising {a secret door|two pits|a false
        treasury}.
  dry-dam-ruin:
    kind: ruin
    terrain: [dry]
    name: "The {King's|Silted} Dam"
    text: >-
      A great **dam** closes a valley with nothing behind it but {cracked silt|boats stranded on silt|a bed of dead
      reeds}. The sluice wheel is bronze, worth {2d6x10} gp, and {chained shut|wedged with a spear|sealed with a
      royal stamp}. The foot of the wall is {damp|furred with moss|crowded with butterflies}, and a carved warning
      forbids opening the gate.
    secret: >-
      The lake bed is only a crust over deep water and slurry. A quarter turn of the wheel gives a steady trickle fit
      to drink; removing it lets out {a wall of mud|a flood that fills the valley}, for 3d6 damage.
  dry-wind-tower:
    kind: ruin
    terrain: [dry]
    name: "The {Wind|Whistling} Tower"
    text: >-
      A slotted **tower** {of mud brick|faced with blue tiles|of white stone} catches the breeze and sends it down to
      a cold cellar, all that remains of {a palace|a treasury|a merchant's house}. Something blocks one of the four
      flues, and every strong gust brings down {a coin|a finger bone|a scrap of black cloth}.
    secret: >-
      The blockage is a long-dead burglar, wedged thirty feet up with a sack holding {3d6x10} gp and {a valuable}. A
      climber must save vs paralysis or stick in the same place.
    tall: 60
  dry-arena-floor:
    kind: ruin
    terrain: [dry]
    name: "The {Sanded|Empty} Theatre"
    text: >-
      A **theatre** {cut from a cliff|half buried in dust|of cracked marble} carries {a whisper|a footfall|a sigh} to
      the top row. {The dust on every seat is pressed flat|Shadows fill every bench|Sandals stand under every seat},
      as if {the house were full|a crowd were waiting}. Anyone who steps on stage hears {a thousand people fall
      silent|a rustle of robes|one expectant cough}, and the trapdoor there has no handle.
    secret: >-
      The dead audience opens it for anyone who {sings a whole song|tells a true grief|acts a death well}. Below are
      {2d4} {gilt masks|silver crowns|ivory flutes} worth 25 gp each. Whoever leaves the stage without finishing is
      {stoned for 1d6 damage|struck dumb for a day|hissed at for a week}.
