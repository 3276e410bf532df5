# Islets and the people who live on them, on a lake or at sea.
features:
  water-one-tree:
    kind: terrain
    terrain: [water]
    name: "{One-Tree|Gallows-Tree|Mooring-Tree} Island"
    text: >-
      A single **tree** grips an islet no bigger than a threshing floor. Boat crews have nailed messages all over
      the trunk, and the newest offers {2d6x5} gp for { a lost anchor|news of a runaway cook|a tow, urgently}, with
      a bearing to follow.
    link:
      to: settlement
      text: >-
        One packet is addressed to {a official} in {target}, and marked to be paid for on delivery.
  water-floating-acre:
    kind: terrain
    terrain: [water]
    name: "The {Wandering|Strayed} Acre"
    text: >-
      A raft of **living turf** drifts by with a gate, a scarecrow and some {livestock} on it. The ground bears a
      walker but {quakes at every step|has soft places|tips if four stand together}. A notice offers {1d4x25} gp for
      its return, without saying where to.
  water-gull-stack:
    kind: terrain
    terrain: [water]
    name: "The {White|Screaming} Stack"
    text: >-
      A sheer **rock stack** is white with nesting birds. A knotted rope hangs to within { a tall man's reach|ten
      feet|an oar's length} of the water, and from the top a climber could see {every sail for miles|how the shoals
      lie|the weather half a day ahead}.
    secret: >-
      The rope is {pecked half through|tied to a skeleton's belt|held by one rusty spike}, and fails on 2-in-6 under
      anyone in armour. A lookout's satchel at the top holds a spyglass.
    tall: 140
  water-hidden-pool:
    kind: terrain
    terrain: [water]
    name: "The {Pocket|Keyhole} Harbour"
    text: >-
      Inside a ring of cliffs lies a **hidden anchorage**, flat calm in any weather, with room for three boats.
      Mooring rings are set in the rock, and one holds { a skiff painted black|a net of cooling bottles|a cut rope,
      still dripping}.
    secret: >-
      Smugglers keep {goods} worth {2d6x20} gp on a ledge under a rock-coloured sail. They call every {1d4+2} days
      and would sooner recruit a witness than drown one.
    concealed: "by a boat that follows the birds in behind the rock"
  water-two-kings:
    kind: terrain
    terrain: [water]
    name: "The {Divided|Halved} Isle"
    text: >-
      A **wall** cuts this little island in two, with one hut on each side. One householder has the only
      {1=well|landing|firewood} and the other the only {1=bucket|boat|flint}. They have not spoken for {2d6+2}
      years, and each asks visitors to carry an insulting offer.
  water-cat-island:
    kind: terrain
    terrain: [water]
    name: "The Isle of {Mousers|Whiskers}"
    text: >-
      Some two hundred **ships' cats** watch from a low island, sleek on fish. They gather at any landing to inspect
      the boat, and one may sign on if offered {food} and {the best bunk|a name it likes|the removal of any dog}.
    secret: >-
      A cat that joins yowls an hour before {any storm|any attack from below|a leak shows}. It leaves at the first
      port where someone makes a better offer.
  water-sand-tongue:
    kind: terrain
    terrain: [water]
    name: "The {Duelling|Neutral} Bank"
    text: >-
      A long **sandbank** belongs to no lord, so people row out here to fight. Two seconds wait beside a case of
      swords, their principals having both {failed to come|fainted|eloped together}. They need { a witness to a
      false report|two stand-ins|a lift home}, and will pay 30 gp.
  water-basalt-steps:
    kind: terrain
    terrain: [water]
    name: "The {Black|Six-Sided} Stairs"
    text: >-
      An island of **stone columns** climbs from the water in steps, each ringing a different note underfoot. A line
      of music is chalked at the landing, with {the last bar rubbed out|one note circled|the words "not this one"}
      and an arrow pointing up.
    secret: >-
      Walking the tune shakes loose a column top that hides {a instrument} worth {2d4x25} gp. A wrong ending tips
      the walker into the water.
  water-goat-larder:
    kind: terrain
    terrain: [water]
    name: "{Castaways'|Boatmen's} Larder"
    text: >-
      A green islet is stocked with **goats**, left to breed for the use of the shipwrecked. A board asks the
      well-fed to {take none|leave a kid for each one taken|mend the trough}. The old billy has { a key|a purse|a
      spyglass} hung on one horn and defends it.
  water-shingle-ring:
    kind: terrain
    terrain: [water]
    name: "The {Horseshoe|Sickle} Bank"
    text: >-
      A curve of **shingle** makes a beach where a boat can be hauled out and mended. Earlier crews have left a
      pitch kettle, {2d4} sound planks and { a half-built dinghy|a grave with an oar on it|a warning about the north
      end}.
    link:
      to: folk
      text: >-
        Smoke from the beach is a signal to {target}, who come to {sell nails|claim a landing fee|see how weak the
        crew is}.
  water-marooned-mate:
    kind: person
    terrain: [water]
    name: "{Short|Last} Commons Rock"
    text: >-
      A **marooned officer** waves {a garment} from a bare rock, beside an empty water jar. The castaway claims to
      have been put off for {refusing to turn pirate|snoring|finding an error in the accounts}, and offers to
      navigate for nothing.
    secret: >-
      The real reason was {crime}, and the habit persists. The navigation is excellent, and lowers the chance of
      being lost by 1.
  water-fish-counter:
    kind: person
    terrain: [water]
    name: "The {Reckoner's|Surveyor's} Punt"
    text: >-
      A **surveyor** in a very small boat is sounding the whole water with a lead line, and is {2d6+4} years in. The
      chart is perfect for a mile around. A copy costs { a hot meal|a day's rowing|a new lead}, and shows one spot
      marked "no bottom".
    link:
      to: dungeon
      text: >-
        The lead once came up from that spot tied to a key, with a label reading {target} in {chalk|a child's
        writing|mirror script}.
  water-bumboat:
    kind: person
    terrain: [water]
    name: "{person}'s Floating Shop"
    text: >-
      A **bumboat** hung with pans and onions pulls alongside unasked. Its owner sells {goods}, rope and {drink} at
      double the town price, and gives a discount for {gossip|a tow to windward|anyone who can draw a tooth}.
    link:
      to: folk
      text: >-
        The owner also supplies {target}, and will {describe their numbers|carry them a message|tell them about the
        party} for 10 gp.
  water-long-swimmer:
    kind: person
    terrain: [water]
    name: "The {Wager|Long} Swim"
    text: >-
      A greased **swimmer** is plodding across the open water for a bet, the escort boat having {sunk|gone home|been
      bribed}. Touching a hull forfeits {2d4x100} gp. A tenth of it goes to anyone who will keep alongside and throw
      {food}.
    link:
      to: beasts
      text: >-
        The swimmer's course runs straight through the {feeding|breeding} ground of {target}.
  water-hooked-angler:
    kind: person
    terrain: [water]
    name: "The {Three-Day|Endless} Bite"
    text: >-
      An **angler** is being towed slowly past in a skiff, red-eyed, having hooked something {1d3+1} days ago. The
      angler will not cut the line, but begs someone to {hold the rod for an hour|pass over some food|take a message
      home}.
    secret: >-
      On the hook is { a sturgeon as long as a barge|a drowned ox in a circling current|a water sprite who is
      enjoying this}. Landing it takes a combined Strength of 40.
  water-eloping-pair:
    kind: person
    terrain: [water]
    name: "The {Borrowed|Midnight} Skiff"
    text: >-
      Two **runaway lovers** sit at opposite ends of a skiff with one oar between them. They have not spoken since
      {the other oar went|the food ran out|one mentioned a previous marriage}. Each asks privately to be rescued
      first, and offers {a trinket}.
    link:
      to: settlement
      text: >-
        The {house} family of {target} will pay {1d4x50} gp for either one back, and nothing for both.
  water-old-pilot:
    kind: person
    terrain: [water]
    name: "The Pilot's {Perch|Stool}"
    text: >-
      A blind **pilot** lives in a hut on a rock and finds the channels by tasting the water. The fee for a day's
      guiding is {5 gp and no whistling|a cask of something good|being read to}, and a boat so guided cannot be
      lost.
    secret: >-
      The pilot always steers by way of one wreck, to {drop a flower|listen for a bell|ask someone to dive for a
      ring}. It was the pilot's own command.
  water-exile-court:
    kind: person
    terrain: [water]
    name: "The {Smallest|Pocket} Kingdom"
    text: >-
      A **deposed monarch** holds court on half an acre of rock, attended by one {trade}. Visitors who bow are given
      dinner and a title. Those who bring {boots|a sack of soil|news of the usurper's ill health} are made admirals,
      and asked about their plans.
    secret: >-
      The attendant is paid to keep the exile here, and has {burnt|sunk|written the replies to} every letter. The
      crown, used as a fish trap, is worth {2d4x100} gp.
  water-yellow-flag:
    kind: person
    terrain: [water]
    name: "The {Fortieth|Waiting} Day"
    text: >-
      A ship lies at anchor under a **sickness flag**, her crew lined along the rail looking well and bored. They
      lower a bucket with {2d6x5} gp in vinegar, and ask for {drink} and for someone to {post their letters|certify
      them healthy|take off one passenger}.
    secret: >-
      One sailor is hidden below with { a fever|a rash|a cough} that visitors catch unless they save vs poison. It
      costs {1d4+2} days in bed.
  water-wind-seller:
    kind: person
    terrain: [water]
    name: "The Knotwife's {Raft|Tub}"
    text: >-
      An old woman on a moored raft sells **winds**, tied up in lengths of cord. Each knot gives half a day's breeze
      and costs {10 gp|a lock of hair|a true story of cowardice}. She will not discuss the {colour} cord round her
      own wrist.
    secret: >-
      One knot in six holds { a flat calm|a squall|the smell of a tannery} instead. The cord on her wrist holds a
      gale that she caught as a girl, and it is fraying.
  water-stilt-hut:
    kind: dwelling
    terrain: [water]
    name: "The {Eeler's|Netter's} Stilts"
    text: >-
      An empty **hut on piles** stands over a shoal, with its ladder drawn up from above. Through the floor slats
      can be seen a stove, dry bunks and { a side of smoked fish|a cradle rocking|a crossbow aimed at the trapdoor}.
    secret: >-
      The owner left by the roof, and drew on it a picture of {what climbed the piles|a boat with no rowers|a very
      large eye}. Savings of {3d6} gp hang in a sock down the stovepipe.
  water-raft-town:
    kind: dwelling
    terrain: [water]
    name: "The {Lashed|Tethered} Hamlet"
    text: >-
      Nine **houseboats** are roped round a floating yard, all deserted, with washing still on the lines. One berth
      in the ring is empty, its ropes {cut|chewed|stretched to twice their length}. The soundest boat could be freed
      in {1d4+1} hours.
    link:
      to: folk
      text: >-
        The families are {working for|hiding from|held to ransom by} {target}, and will want their boats back.
  water-refuge-box:
    kind: dwelling
    terrain: [water]
    name: "The Castaways' {Cupboard|Barrel}"
    text: >-
      An iron **refuge hut** is bolted to a reef, stocked with blankets and {2d6} days of biscuit. Its book asks
      each guest to leave something for the next. The last entry reads {"took everything, sorry"|"do not answer the
      knocking"|"back by dark"}, though nothing is missing.
  water-keepers-house:
    kind: dwelling
    terrain: [water]
    name: "The {Cold|Unlit} Lamp"
    text: >-
      A **light tower** stands dark on its rock, with the door open and oil for {2d6} nights in the store. A notice
      promises the keeper's wage to whoever tends it. The stair is blocked halfway by { a bed|a rowing boat|all the
      furniture}, wedged from above.
    secret: >-
      The keeper is dead in the lamp room, with {4d6x5} gp in wages and a log of {wreckers' bribes refused|lights
      answering from under the water|footsteps, one stair higher each night}.
    link:
      to: folk
      text: >-
        Relighting the lamp spoils the trade of {target}, who come with { a bribe|buckets|axes} on the second night.
    tall: 80
  water-summer-house:
    kind: dwelling
    terrain: [water]
    name: "{Lady|Lord} {house}'s Retreat"
    text: >-
      A shuttered **pleasure pavilion** fills a tiny island, its furniture under sheets. The roof is sound and the
      cellar holds {drink}. A clockwork footman still meets each boat, and will not let anyone past without { a
      visiting card|clean boots|giving up all weapons}.
    secret: >-
      The footman runs down after {1d4+1} hours unless wound. It knows where the silver is ({2d4x50} gp) and brings
      it out for anyone who orders dinner.
  water-hull-house:
    kind: dwelling
    terrain: [water]
    name: "The {Upturned|Keel-Roof} House"
    text: >-
      A castaway has made a neat **cottage** from half a ship, with a garden in barrels, and gone. On the slip
      stands a boat lacking only { a rudder|a sail|six planks}. A calendar on the door stops at a day marked
      {"visitors"|"tomorrow"|with a drawing of a cake}.
  water-hermit-cell:
    kind: dwelling
    terrain: [water]
    name: "The {Basket|Windlass} Cell"
    text: >-
      A **hermit's cave** opens forty feet up an island cliff, with a basket on a rope below. Passing boats still
      put in {food}, and the basket still goes up, though the hermit's grave is in plain view at the waterline.
    secret: >-
      The tenant is { a deserter|an ape off a wreck|the hermit, who dug the grave to stop people talking}. Anyone
      who rides the basket up is given {a valuable} to go away.
  water-customs-raft:
    kind: ruin
    terrain: [water]
    name: "The {Tithing|Searchers'} Stage"
    text: >-
      A rotting **customs post** stands on piles, far from anywhere it could be useful. Its seals and blank passes
      are still on the desk. The bonded store, reached along {one beam|a slack chain|a row of bare pile-heads}, has
      its lock unbroken.
    secret: >-
      The store holds seized {goods} worth {2d6x20} gp, and its floor bears {one person|nobody in armour|weight for
      three rounds}. The passes would fool most officials.
  water-drowned-street:
    kind: ruin
    terrain: [water]
    name: "{Steeple|Chimney} Shallows"
    text: >-
      The **roofs of a town** lie a fathom under the keel, and chimneys break the surface in rows. A boat can follow
      the high street as far as the {goldsmith's|bank's|judge's} signboard. One chimney is {smoking|warm|freshly
      swept}.
    secret: >-
      That flue leads down to a sealed, dry room where {a valuable} worth {3d6x20} gp lies by the hearth. Opening
      any door or shutter floods it in three rounds.
  water-bridge-piers:
    kind: ruin
    terrain: [water]
    name: "The {Emperor's|Unfinished} Span"
    text: >-
      Three **arches** of a huge bridge stand in open water, joined to nothing at either end. A tollhouse sits on
      top, with a chain ladder hanging from it. The tariff charges { a penny|a song|one shoe} for passing under, and
      a cup is lowered on a string.
    secret: >-
      The collector is {a trade}, stranded for {1d4+1} years and too proud to say so. Those who pay are warned about
      the fallen arch just below the surface.
    tall: 60
  water-mill-ship:
    kind: ruin
    terrain: [water]
    name: "The {Moored|Floating} Mill"
    text: >-
      A **ship mill** swings at anchor in a strong current, its wheel turning and its stones grinding on nothing.
      They have worn hot enough to smoke. Throwing the brake would save the place, but the lever is {beyond the
      gears|under a wasps' nest|snapped off short}.
    secret: >-
      The miller's box is under the hopper, with {4d6x5} gp and {a document}. Reaching it while the wheel turns
      means a save vs paralysis or 1d8 damage.
  water-crannog:
    kind: ruin
    terrain: [lake]
    name: "The {Burnt|Staked} Crannog"
    text: >-
      A ring of charred **stakes** surrounds a man-made island and the shell of a round hall. The one gap is marked
      by { a horse's skull|a bronze gong|two carved posts}. Inside, the hearthstone has been {half levered up|swept
      clean|laid with fresh kindling}.
    secret: >-
      The marked gap is a trap, spiked below the waterline; the true way in is opposite. Under the hearthstone is {a
      weapon} inlaid with {metal}, worth {2d6x10} gp.
  water-slipway:
    kind: ruin
    terrain: [water]
    name: "The {Great|King's} Keel"
    text: >-
      The ribs of an **unfinished ship**, four hundred feet long, stand on an island far too small to have supplied
      the timber. Copper bolts worth {2d6x10} gp can be drawn in a day. One wedge, marked {"not yet"|with a red
      hand|"last"}, holds it all on the slip.
  water-signal-stump:
    kind: ruin
    terrain: [water]
    name: "The {Fallen|Broken} Beacon"
    text: >-
      The stump of a **signal tower** stands on a skerry, its great bronze mirror face up in the shallows. The code
      is painted round the wall, with flashes for {"send wine"|"plague here"|"the king is dead"} and "come at once".
      Four people could raise the mirror.
    link:
      to: folk
      text: >-
        The old code is still read by {target}, who {answer politely|obey it to the letter|ask for the password}.
