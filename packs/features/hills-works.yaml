# What people have built, dug and left in the hills.
features:
  hills-hillfort:
    kind: ruin
    terrain: [hills]
    name: "The {Triple|Winding} Ramparts"
    tall: 60
    text: >-
      Three earthen **banks** ring a hilltop, with an entrance that {doubles back under the walls|ends in a pit|is
      one cow wide}. Heaps of sling stones lie ready, and one old {goatherd|widow|deserter} holds the place against
      all comers and will parley for {drink}.
    link:
      to: folk
      text: >-
        The defender has beaten off {target} {twice|five times|every year}, and knows just how they attack.
  hills-signal-tower:
    kind: ruin
    terrain: [hills]
    name: "The {Waving|Last} Signal"
    tall: 50
    text: >-
      A **signal tower** with two wooden arms stands on a crest, its code book {chained to the lever|half eaten by
      mice|open at the sign for surrender}. The line was given up years ago, but anyone who works the arms is
      answered from a far summit with "{at last|who is that|hold until relieved}".
    link:
      to: dungeon
      text: >-
        The answers come from above {target}, and go on to ask for {food|the password|the names of the party}.
  hills-terraces:
    kind: ruin
    terrain: [hills]
    name: "The Giant's {Stairs|Shelves}"
    text: >-
      Abandoned **terraces** climb a whole hillside, and {one family|a lone widow|a band of freed slaves} has begun
      rebuilding from the bottom. Each wall they open has a jar in it, holding {seed corn|a tiny skeleton|a tax
      receipt}, and they want someone else to open the big sealed one.
    secret: >-
      The big jar holds the spirit of the hill, put there for {causing slips|souring the wine|frightening goats}. It
      will rebuild every wall in a night if promised the top terrace.
  hills-slid-village:
    kind: ruin
    terrain: [hills]
    name: "The {Slipped|Sliding} Hamlet"
    text: >-
      Six **houses** have slid down the hill together, and stand at a slant on {somebody else's land|a rival's
      pasture|the wrong side of a border}. Both owners have sent bailiffs, and neither will go into the
      {tavern|chapel|counting house}, which is still moving and has the deeds in it.
    secret: >-
      The house goes over a drop in {1d4+1} turns, sooner with more than two inside. The deeds show that both
      estates belong to {the tenants|a convent|one of the bailiffs}.
  hills-lime-kiln:
    kind: ruin
    terrain: [hills]
    name: "The {Cold|White} Kiln"
    text: >-
      A **lime kiln** is built into the slope, with its last load {never drawn|bricked in|fired out of season}.
      Tramps sleep in the arch, and have chalked a warning about the {buckles|teeth|spurs} that show in the lime,
      and about a gentleman who calls to ask if anyone has noticed.
    link:
      to: settlement
      text: >-
        The gentleman is {an official} in {target}, whose {partner|elder brother|predecessor} is said to be
        travelling abroad.
  hills-cave-house:
    kind: dwelling
    terrain: [hills]
    name: "The {Burrowed|Growing} House"
    text: >-
      A **house** is cut into the hillside, with a new room dug for each {child|quarrel|new in-law}. There are
      {2d6+8} rooms, all empty, and the last breaks through into somebody else's {pantry|staircase|tomb}, where a
      chair has been wedged against the hole.
    link:
      to: dungeon
      text: >-
        Beyond the chair, a {crawl|stair|drain} runs for miles and comes out in {target}.
  hills-shieling:
    kind: dwelling
    terrain: [hills]
    name: "The High {Dairy|Shieling}"
    text: >-
      A herders' **hut** stands empty, with forty {cheeses|crocks of butter|hams} ripening in the cleft behind it.
      Somebody is still turning them daily, and a very small stool, a very small apron and {a bowl licked clean|a
      list of grievances|a notice to quit} are by the door.
    secret: >-
      The dairy sprite has not been paid in years. A dish of {cream|ale|porridge} buys a cheese; a gift of clothes
      frees it, and it follows the giver, tidying.
  hills-watch-hut:
    kind: dwelling
    terrain: [hills]
    name: "The Watcher's {Slot|Hide}"
    text: >-
      A turf-roofed **hide** commands the whole valley, and holds a stool, a bed and eleven years of
      {notes|sketches|unsent reports}. They record everyone who passed below, and the final entry describes {the
      party, yesterday|someone climbing up|the watcher, walking by}.
    concealed: "by someone who sees a glint on the hillside"
  hills-hill-barrows:
    kind: graveyard
    terrain: [hills]
    name: "The {Seven|Nine} Sleepers"
    tall: 30
    text: >-
      A row of **barrows** lines the ridge, each robbed from the top except {the smallest|the plainest|the last}.
      That one has {1d4+2} rusty spades standing round it, and a fresh one, and a jacket folded on the grass with
      lunch in the pocket.
    secret: >-
      Anyone who breaks the turf must save vs spells or shrink to an inch for a week. The diggers are all in the
      grass, at war with {ants|a shrew|each other}.
  hills-cliff-coffins:
    kind: graveyard
    terrain: [hills]
    name: "The {Pegged|Climbing} Ancestors"
    text: >-
      **Coffins** rest on pegs up a cliff, the {most honoured|richest|longest dead} highest. A newly rich {trade}
      offers {2d6x10} gp to have a grandmother moved up three places by night, and mentions that the neighbours may
      {object|be heavy|have had the same idea}.
    secret: >-
      The top coffin is full of stones and {2d6x20} gp, being a miser's bank. Its pegs are sawn half through, and
      drop a climber {twenty|thirty|forty} feet on 2-in-6.
  hills-count-cairn:
    kind: graveyard
    terrain: [hills]
    name: "The {Uncollected|Muster} Stones"
    text: >-
      Each fighter put a stone on this **cairn** before {a battle|a raid|a hopeless siege}, and the survivors took
      theirs away. Some three hundred remain, and a very old soldier has come at last to take one, but {cannot tell
      which|is ashamed to|finds it gone}.
    secret: >-
      The soldier ran, and the dead have kept a place. If the stone is lifted they call the roll, and somebody must
      {answer for the runaway|speak in defence|take the place}.
  hills-rolling-cheese:
    kind: monument
    terrain: [hills]
    name: "The {Breakneck|Champions'} Slope"
    text: >-
      A **pillar** at the top of a fearsome slope lists those who have won the {race|cheese race|barrel race} down
      it, and another at the foot lists the dead. The holder is here practising, and stakes {a silver belt|a ram|a
      barrel} against anyone who will risk 2d6 damage.
  hills-rock-king:
    kind: monument
    terrain: [hills]
    name: "The {Boasting|Graven} Cliff"
    tall: 80
    text: >-
      A **king** is carved eighty feet up a cliff, {treading on his enemies|strangling a lion|counting prisoners},
      above a text in three scripts. A scholar on a fraying rope is copying it, and the person who held the other
      end has left over {wages|a remark|lunch}.
    link:
      to: dungeon
      text: >-
        The third script is the mason's own, and tells where in {target} the king {hid the tribute|is really
        buried|keeps his enemies}.
  hills-topped-hill:
    kind: monument
    terrain: [hills]
    name: "The {Added|Borrowed} Summit"
    tall: 25
    text: >-
      A huge **cairn** has been heaped on this hill to make it higher than {the next one|a rival parish's|the one
      that a neighbour owns}, which has a cairn too. A team with baskets pays a copper a stone, or {2d6+3} gp for
      each one fetched from {the rival's top|the rival's bottom course}.
  hills-wind-harp:
    kind: shrine
    terrain: [hills]
    name: "The {Wind's|Singing} Harp"
    tall: 30
    text: >-
      A **harp** thirty feet tall stands in a notch of the ridge, and its priest {tells fortunes|tells sailors'
      fortunes|tells brides' fortunes} from the chords. One string has snapped, so that all the fortunes are bad,
      and the spare must be {carried up the frame|plaited from horsehair|won back from a pedlar}.
    secret: >-
      The priest cut the string, having heard a chord that means {war|the priest's own death|the end of the shrine}.
      Restrung, the harp plays it again, and adds a date.
  hills-knee-stair:
    kind: shrine
    terrain: [hills]
    name: "The {Thousand|Penitents'} Steps"
    text: >-
      A **stair** climbs to a hilltop shrine of {saint}, and pilgrims go up it {on their knees|backwards|carrying a
      rock for each sin}. A stout {official} at step forty offers {2d6x5} gp for a proxy, and confides the sin,
      which is {crime}, and then another.
    secret: >-
      The shrine forgives the person who climbs and nobody else. A proxy arrives free of any one curse, and with
      full knowledge of a third and hanging matter.
  hills-oracle-crack:
    kind: shrine
    terrain: [hills]
    name: "The {Fuming|Giddy} Seat"
    text: >-
      A **three-legged stool** stands over a crack that breathes {sweet fumes|yellow smoke|a smell of burnt hair}.
      The oracle has retired with a cough, and enquirers who have come a long way about {a war|a marriage|a lost
      cow} will pay anyone who sits there and says something.
    secret: >-
      The sitter saves vs poison. On a failure they speak one true prophecy and remember nothing; on a success they
      must {make it up|be sick|do their best}.
  hills-lead-mine:
    kind: resource
    terrain: [hills]
    name: "The {Knockers'|Tapping} Level"
    value: 3d6x20
    text: >-
      A **mine** runs into the hill on a good vein of {lead|tin|copper}, with tools dropped at the face. The miners
      left when the knocking began, and will go back if someone finds out whether it means {ore or ruin|come or
      go|help}.
    secret: >-
      Small miners are working the vein from the other end. They will agree a boundary for {a daily pie|candles|an
      end to the whistling}, and warn of falls thereafter.
  hills-slate:
    kind: resource
    terrain: [hills]
    name: "The {Printed|Leaved} Quarry"
    value: 2d6x10
    text: >-
      The **slate** here splits into perfect sheets, and {roofers|schoolmasters|tomb-carvers} would take any amount.
      Some sheets have {ferns|fish|lines of writing} inside, and the quarry's one worker has been laying those out
      in order and refuses to sell or to sleep.
    secret: >-
      The sheets are a diary, kept by the hill. The last one quarried mentions {the party|an itch|an intention to
      stand up}, and the next is still in the face.
  hills-fleece-stream:
    kind: resource
    terrain: [hills]
    name: "The Golden {Fleeces|Gully}"
    value: 2d6x20
    text: >-
      {Sheepskins|Goatskins|Greased blankets} are pegged in a gully to catch **gold dust** from the storm water, and
      they glitter. Their owner lies beside them with {an arrow in the back|a broken hip|a fever}, and a claim paper
      on which the name is blank.
    concealed: "by someone who traces tufts of wet wool up a gully"
    link:
      to: folk
      text: >-
        Higher up, {target} have the mother lode and use it for {sling shot|doorstops|fishing weights}.
  hills-wild-vines:
    kind: resource
    terrain: [hills]
    climate: [temperate, arid]
    name: "The {Lost|Abbot's} Vineyard"
    value: 2d6x10
    text: >-
      Old **vines** still bear on a sunny slope, above a cellar door blocked by {a slip|a fallen tree|a landlord's
      bricks}. A vintner has traced a famous wine to this spot, and needs {diggers|a guard|a sober witness} before a
      rival arrives in {1d4+1} days.
    secret: >-
      The cellar holds {2d6+6} bottles worth 50 gp each. The flavour comes from what lies under the vines, which is
      {a battlefield|a dragon|the first vintner}, and the roots have come through the ceiling.
  hills-ore-bucket:
    kind: wreck
    terrain: [hills]
    name: "The {Stuck|Hanging} Bucket"
    text: >-
      A **ropeway** crosses a deep valley, and its bucket has stuck halfway with {something shining|a glittering
      load|a heavy sack} in it. The winch is rusted, the rope is {frayed|greasy|lined with crows}, and an arm hangs
      over the side and sometimes waves.
    secret: >-
      The arm is a sleeve, moved by the wind. The bucket holds silver ore worth {2d6x20} gp, and the rope bears {one
      person|one person, unarmoured|the ore or a person, but not both}.
  hills-millstone:
    kind: wreck
    terrain: [hills]
    name: "The {Poised|Runaway} Millstone"
    text: >-
      A new **millstone** has broken from its sledge and stopped on edge against {a sapling|a thistle root|a
      molehill}, above a long slope. The carrier is holding it too, and has been since morning; below are {a
      picnic|beehives|the carrier's own tents}.
