# Empty dwellings, ruins and wrecks, in desert and badlands.
features:
  dry-caravan-inn:
    kind: dwelling
    terrain: [dry]
    tone: [whimsical, heroic, eerie]
    culture: [desert, steppe]
    name: "The {Shut|Last} Caravanserai"
    text: >-
      A walled **inn** stands empty, with stabling for sixty and {a stout gate|a dry fountain|a watchtower}. No
      footprint marks the dust outside. A board gives the price of a night as {one true story|a prayer for the host|a
      cup of blood}.
    detail: >-
      Every {room has been swept|table has been laid for supper|bed has been made up with fresh linen}. The gate still
      bars, and the cistern is padlocked.
    secret: >-
      The dead {host|cook|stable boy} still keeps the house. Guests who pay as asked wake to find {their waterskins
      filled|their beasts rested and shod|a map by the bed}; others find {their boots|one beast|all their water} gone.
  dry-dugout-home:
    kind: dwelling
    terrain: [dry]
    name: "The {Chimney|Cool} House"
    text: "A sooty **chimney pot** sticks out of bare ground, beside a trapdoor with a mat in front of it."
    detail: >-
      Below is {a comfortable home|a tiled parlour|a snug kitchen} dug in the rock. Further rooms lead off it, each
      {smaller|rougher|more crooked} than the last. The final one is a crawlway propped with chair legs, from which
      stick two booted feet.
    secret: >-
      The owner died following a thread of {opal|garnet|turquoise}, and {{2d6x10} gp} of it is in {the kettle|the
      mattress|the flour bin}. {Pulling the body out|Jogging a prop|Digging any further} brings the roof down on
      2-in-6, {for {2d6 damage}|sealing the trapdoor|burying the last two rooms}.
    concealed: "by someone who smells old soot, or trips on the chimney"
  dry-dry-farm:
    kind: dwelling
    terrain: [dry]
    tone: [eerie, grim]
    name: "{house}'s {Promise|Meadows}"
    text: >-
      A **farmhouse** stands among ploughed fields of dust, with {three|four|five} graves in the yard, most of them
      small.
    detail: >-
      On the table indoors is a deed promising {water meadows|a trout lake|forty inches of rain a year}. A note leaves
      the last {{2d6+5} gp}, under the hearth, to whoever will {find the seller|make the seller see this place|warn
      the next buyers}.
    link:
      to: settlement
      text: "The seller is now a respected {official} in {target}, and has more land for sale."
  dry-cliff-rooms:
    kind: dwelling
    terrain: [dry]
    name: "The {Swallows'|Ladder} Houses"
    text: >-
      Mud-brick **rooms** fill a ledge sixty feet up a cliff, with their ladders {drawn up|burnt at the foot|lying
      broken below}. {Sealed|Painted|Tall} jars can be seen {in the doorways|along the brink|beside a seated corpse}.
    detail: >-
      The holds in the rock are cut so that a climber who starts with the wrong foot is {stranded halfway|led out on
      to an overhang|left facing a loose block}.
    secret: >-
      {The wear on the first hold|A child's drawing at the base|A painted toe mark} shows that the {left|right} foot
      goes first. The jars hold {3d6} weeks of sound grain, and one has {a valuable} at the bottom.
  dry-pitched-camp:
    kind: dwelling
    terrain: [dry]
    tone: [whimsical, heroic, eerie]
    culture: [desert, steppe]
    name: "The {Standing|Silk} Pavilion"
    text: >-
      A nobleman's **hunting tent** stands open and fully furnished, {bleached white on one side|with dinner laid|half
      drifted over}. A sleek falcon sits on a perch at the door.
    detail: >-
      The {carpets|cushions|silver tent pegs} alone are worth {{2d6x10} gp}. The falcon is well fed, and a
      {1=lizard|jackal|monkey} with a signet ring hung round its neck watches from the bed.
    secret: >-
      The {1=lizard|jackal|monkey} is the owner, cursed for refusing water to {a witch|a holy woman|a sorceress in
      rags}. She will relent for {a well dug in her name|a year of his service|a cup carried ten miles unspilt}, and
      he pays {{2d4x100} gp} once restored.
  dry-bottle-house:
    kind: dwelling
    terrain: [dry]
    tone: [whimsical, heroic]
    name: "The {Bottle|Glass} House"
    text: "This **hut** is built entirely from empty bottles, and it moans in the wind."
    detail: >-
      {A prospector|A drunkard|A glass pedlar} built it. It is {sound shelter for four|like an oven by day|proof
      against any sandstorm}. One bottle, low in the wall and bearing much of the weight, holds a rolled paper.
    secret: >-
      Drawing that bottle brings down the wall ({1d6 damage}) unless a prop is set first. The paper is a map to a
      pocket of {silver|gold dust|opal} within a mile, good for {{2d6x20} gp}.
  dry-cage-wagons:
    kind: wreck
    terrain: [dry]
    tone: [heroic, eerie, grim]
    name: "The {Tribute|Hunters'} Cages"
    text: >-
      A train of **cage wagons** stands axle-deep in dust, its {lions|apes|leopards} all dead of thirst. The last cage
      is hung with silk and locked with gold. From inside, a woman's voice asks for {water|the key|news of the king}.
    detail: "The voice is not at all hoarse."
    secret: >-
      She is {a medusa|a weretiger|a hag (as a troll)}, sent as a gift to kill a king, and will swear to spare her
      rescuers. The lock is worth {{2d6x20} gp}, and its key is on a driver who lies {{1d3+1} miles} on.
  dry-land-yacht:
    kind: wreck
    terrain: [dry]
    tone: [whimsical]
    name: "The {Sailing|Wind} Wagon"
    text: >-
      A **wagon with a mast** {lies on its side|lies upside down|lies tipped into a thorn bush} at the end of a very
      long pair of ruts.
    detail: >-
      Righted and given {a new wheel|a sail|a new tiller}, it would carry six at a gallop over flat ground. The
      inventor's notes, pinned to the seat, stop at the heading "{Turning|Stopping|Hills}".
    secret: >-
      Each hour under sail it {overturns|sheds a wheel|hits a rock} on 1-in-6, for {1d6 damage} all round. The
      inventor is {{1d4+1} miles} back along the ruts, {limping|delighted|unconscious}.
  dry-ring-caravan:
    kind: wreck
    terrain: [dry]
    tone: [whimsical, heroic, eerie]
    culture: [desert, steppe]
    name: "The {Kneeling|Circled} Caravan"
    text: >-
      Thirty dead **pack beasts** kneel in a ring, dried hard, still loaded with {silk|pepper|carpets|copper}. All
      that is left of the drivers is {a row of sandals|a heap of empty clothes|a trail of footprints going to the
      centre}. In the middle stands a stoppered brass {jar|flask|bottle}.
    detail: "Anyone who comes close hears tiny voices shouting inside it."
    secret: >-
      The {2d6+10} drivers are inside, {with their cook fire|with their dogs|with the bandit who tricked them}.
      Whoever draws the stopper must {save vs spells} or join them; smashing the brass frees them all. The cargo is
      worth {{3d6x20} gp}, and they give {half|a third|all} of it in thanks.
  dry-halted-colossus:
    kind: wreck
    terrain: [dry]
    tone: [heroic, eerie, grim]
    name: "The {Undelivered|Halted} Colossus"
    text: >-
      A forty-foot **statue** of {a king|a goddess|a conqueror} lies on its side on a broken sledge. The hauling ropes
      stretch out ahead, with {the bones of two hundred slaves still in the traces|every harness cut through|the
      overseer's skeleton knotted into them}. The statue's upper eye has been gouged out.
    detail: "The lower is pressed into the ground."
    secret: >-
      The lower eye is still in place, {a ruby|an emerald|a sapphire} worth {{2d4x50} gp}. Tunnelling to it takes
      three hours, and on 2-in-6 {the sledge settles|the tunnel caves in|the head rolls} for {2d6 damage}.
  dry-ice-wagon:
    kind: wreck
    terrain: [dry]
    tone: [whimsical, heroic, eerie]
    name: "The {Sherbet|Dripping} Wagon"
    text: >-
      A thick-walled **wagon** stands dripping, with {a snapped axle|a broken wheel|its team dead}. Its driver is
      piling blankets on the roof.
    detail: >-
      It holds a ton of ice packed in {straw|sawdust|fleeces}, supposedly for {a prince's table|a fevered queen|a
      temple}. The driver {will not part with a chip|sells the drips|keeps everyone back with a whip}, and offers
      {{2d6x10} gp} for any way of moving on {within {1d4+2} hours|before the next noon|before the core shows}.
    secret: >-
      Frozen in the middle block is {a royal corpse|a dragon's egg|a troll}, bound for a masked buyer. The driver {has
      not been told|is terrified of it|will be killed if it thaws}.
  dry-wheeled-cistern:
    kind: wreck
    terrain: [dry]
    tone: [heroic, eerie, grim]
    name: "The {Brass|Wheeled} Cistern"
    text: >-
      A **water tank** as big as a house lies on twelve broken wheels. Bones lie in a ring round the tap, which is
      {chained|sealed with lead|bent shut}.
    detail: >-
      The army that it served {fought over it|was cut off|mutinied} here. When struck, the tank {sloshes|sounds a
      quarter full|drips from one rivet}.
    secret: "Inside are {2d6x10} gallons of water, foul unless boiled, and the drowned quartermaster with {a valuable}."
    link:
      to: folk
      text: >-
        The tank is the secret reserve of {target}, who {measure it weekly|keep a watcher near|track down whoever
        draws from it}.
  dry-dry-harbour:
    kind: ruin
    terrain: [dry]
    name: "The {Dry|Waiting} Quays"
    text: >-
      Stone **quays** line the edge of a sea of dust, strewn with {anchors|broken wine jars|fish bones|chained
      skeletons}. The harbour bell {is tied up in sacking|is green with damp|drips salt water}, under a notice that
      forbids ringing it.
    detail: >-
      The sea {dried up|was cursed away|drained in one night}. A day's sifting of its bed yields {{2d6} gp} and {a
      trinket}.
    secret: >-
      Ringing it brings the sound of {surf|gulls|oars}, and then the ghost of the sea for {1d4+1} rounds. Anyone below
      the quay must {save vs spells} or {start to drown ({1d6 damage} a round)|be swept a mile out|float up twenty
      feet, and then fall}.
  dry-broken-aqueduct:
    kind: ruin
    terrain: [dry]
    name: "The {Striding|Thirsty} Arches"
    text: >-
      Eleven arches of an **aqueduct** {cross the waste|stride over a dry gorge|lean above a line of graves}, and {a
      green tuft|a small fig tree|a clump of rushes} grows on top of the ninth.
    detail: >-
      Only the first can be climbed, by {old scaffold holes|a dead vine|a broken stair}. After the eighth comes a gap
      of {{1d4+7} feet}, {spanned by one cracked plank|with a loose slab on the far side|where hornets nest}.
    secret: >-
      The greenery marks a silt trap holding {3d6} gallons of rainwater, and {{2d6x10} gp} in {old coins|lost
      rings|silver offerings} that the channel once carried down.
    tall: 70
  dry-lone-gate:
    kind: ruin
    terrain: [dry]
    tone: [whimsical, heroic, eerie]
    name: "The {Customs|Lonely} Gate"
    text: >-
      {A tiled|A bronze-bound|A lion-headed} **city gate** stands open, with no city and no wall. All the tracks for
      miles bend to pass through it, even those of {jackals|snakes|beetles}. A stone bowl in the arch is carved with a
      demand for {one copper|a mouthful of water|a drop of blood}.
    secret: >-
      Those who go round or do not pay are taken for {smugglers|spies|plague carriers} by the vanished city. Its dead
      {watchmen|hounds|citizens} hunt them through their dreams, and they get no rest for {1d3+1} nights.
  dry-curse-figures:
    kind: ruin
    terrain: [dry]
    tone: [heroic, eerie, grim]
    name: "The {Cursers'|Potsherd} House"
    text: "A roofless **temple** is heaped to the doorway with clay figures, each inscribed with a name and smashed."
    detail: >-
      They are a dead king's enemies. A few stand whole and unnamed on {a shelf|the altar|a window sill}, and a stylus
      and {a mallet|a stone club|a bronze pestle} lie ready.
    secret: >-
      There are {1d3+1} blanks. Naming and breaking one {lames|blinds|silences} that person for a week, at any
      distance, but a victim who {saves vs spells} turns it back on the sender.
    link:
      to: dungeon
      text: >-
        One broken figure names the builder of {target}, and is hollow, with {a key to|a plan of|a password for} that
        place inside.
      inside: >-
        The builder's name is cut over a hidden cupboard, which what is in the figure at {target} will open. It holds
        {{2d4x25} gp}.
  dry-dam-ruin:
    kind: ruin
    terrain: [dry]
    name: "The {King's|Silted} Dam"
    text: >-
      A great **dam** closes a valley with nothing behind it but {cracked silt|boats stranded on silt|a bed of dead
      reeds}. Its bronze sluice wheel is {chained shut|wedged with a spear|sealed with a royal stamp}, and a carved
      warning forbids opening the gate.
    detail: >-
      The wheel is worth {{2d6x10} gp}. The foot of the wall is {damp|furred with moss|crowded with drinking
      butterflies}.
    secret: >-
      The lake bed is only a crust over deep water and slurry. A quarter turn of the wheel gives a steady trickle fit
      to drink; taking the wheel off lets out {a wall of mud|a flood that fills the valley}, for {3d6 damage}.
  dry-wind-tower:
    kind: ruin
    terrain: [dry]
    culture: [desert]
    name: "The {Wind|Whistling} Tower"
    text: >-
      A slotted **tower** {of mud brick|faced with blue tiles|of white stone} stands alone among low ruins, whistling
      in the breeze.
    detail: >-
      It catches the wind and sends it down to a cold cellar, all that remains of {a palace|a treasury|a merchant's
      house}. Something blocks one of the four flues, and the last gust has brought down {a coin|a finger bone|a scrap
      of black cloth}.
    secret: >-
      The blockage is a long-dead burglar, wedged thirty feet up with a sack holding {{3d6x10} gp} and {a valuable}. A
      climber must {save vs paralysis} or stick in the same place.
    tall: 60
  dry-arena-floor:
    kind: ruin
    terrain: [dry]
    name: "The {Sanded|Empty} Arena"
    text: >-
      An **arena** {cut from a cliff|half buried in dust|of cracked marble} has a floor of freshly raked sand. A
      victor's wreath of {gold|silver|gilt bronze} lies in the centre. Three gates face it, marked with a lion, a bull
      and a swordsman, and each has a pull chain.
    secret: >-
      The wreath is worth {{2d4x50} gp}, and cannot be lifted until a gate is opened and its skeleton (4 HD, {AC 7}, {1d10 damage}, MV 120’, ML 12) beaten in
      single combat. The {lion|bull|swordsman} has crumbled with age, as the dust under that gate shows.
