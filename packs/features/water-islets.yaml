# Islets and empty dwellings, on a lake or at sea.
features:
  water-one-tree:
    kind: terrain
    terrain: [water]
    name: "{One-Tree|Gallows-Tree|Mooring-Tree} Island"
    text: >-
      A single **tree** grips an islet {no bigger than a threshing floor|of bare ballast stones|shaped like a boot}.
      Boat crews have nailed messages all over the trunk, and the newest offers {2d6x5} gp for {a lost anchor|news
      of a runaway cook|a tow, urgently}, with a bearing to follow.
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
      its return, {without saying where to|in good condition|signed by an angry farmer}.
  water-gull-stack:
    kind: terrain
    terrain: [water]
    name: "The {White|Screaming} Stack"
    text: >-
      A sheer **rock stack**, {split by lightning|undercut all round|topped with a flagpole|shaped like a thumb}, is
      white with {nesting birds|old droppings|painted boat names}. A knotted rope hangs to within {a tall man's
      reach|ten feet|an oar's length} of the water, and from the top a climber could see {every sail for miles|how
      the shoals lie|the weather half a day ahead}.
    secret: >-
      The rope is {pecked half through|tied to a skeleton's belt|held by one rusty spike}, and fails on 2-in-6
      {under anyone in armour|under a second climber|on the way down|if jerked}. {A lookout's satchel|A pirate's sea
      chest|A dead excise officer's coat|An egg-gatherer's basket} at the top holds {a spyglass|a book of flag
      signals|a list of ships and their cargoes}.
    tall: 140
  water-hidden-pool:
    kind: terrain
    terrain: [water]
    name: "The {Pocket|Keyhole} Harbour"
    text: >-
      Inside a ring of cliffs lies a **hidden anchorage**, flat calm in any weather, with room for {three boats|one
      ship|a dozen canoes}. Mooring rings are set in the rock, and one holds {a skiff painted black|a net of
      cooling bottles|a cut rope, still dripping}.
    secret: >-
      Smugglers keep {goods} worth {2d6x20} gp on a ledge under a rock-coloured sail. They call every {1d4+2} days
      and would sooner {recruit|bribe|maroon} a witness than drown one.
    concealed: "by a boat that follows the birds in behind the rock"
  water-two-kings:
    kind: terrain
    terrain: [water]
    name: "The {Divided|Halved} Isle"
    text: >-
      A **wall** cuts this little island in two, with one {hut|tower|upturned boat} on each side. One householder
      has the only {1=well|landing|firewood} and the other the only {1=bucket|boat|flint}. They have not spoken for
      {2d6+2} years, and each asks visitors to carry {an insulting offer|a dead fish next door|a list of
      grievances}.
  water-cat-island:
    kind: terrain
    terrain: [water]
    name: "The Isle of {Mousers|Whiskers}"
    text: >-
      Some two hundred **ships' cats** {watch from a low island|have taken over a stranded hulk|line a ruined
      jetty|sun themselves on a reef}, {sleek on fish|all facing one way|ranked by size}. They gather at any landing
      to inspect the boat, and one may sign on if offered {food} and {the best bunk|a name it likes|the removal of
      any dog}.
    secret: >-
      A cat that joins yowls an hour before {any storm|any attack from below|a leak shows}. It {leaves|deserts with
      the cook's supper|swaps places with another cat} at the first port where {someone makes a better offer|it
      smells a fish market|it has had its kittens}.
  water-sand-tongue:
    kind: terrain
    terrain: [water]
    name: "The {Duelling|Neutral} Bank"
    text: >-
      A long **sandbank** belongs to no lord, so people row out here to {fight|settle wagers in blood|end feuds}.
      Two seconds wait beside a case of swords, their principals having both {failed to come|fainted|eloped
      together}. They need {a witness to a false report|two stand-ins|a lift home}, and will pay 30 gp.
  water-basalt-steps:
    kind: terrain
    terrain: [water]
    name: "The {Black|Six-Sided} Stairs"
    text: >-
      An island of **stone columns** {climbs from the water in steps|rises like organ pipes|winds up to a bare
      platform}, each ringing a different note {underfoot|when tapped|in the wind}. A line of music {is chalked at
      the landing|is cut into the lowest|has been left under a stone by {a trade}}, with {the last bar rubbed
      out|one note circled|the words "not this one"} and an arrow pointing up.
    secret: >-
      Walking the tune shakes loose a column top that hides {a instrument} worth {2d4x25} gp. {A wrong ending|A
      missed step|Walking it backwards|A second walker} {tips the walker into the water|sets every bird
      screaming|locks the stones for a day}.
  water-goat-larder:
    kind: terrain
    terrain: [water]
    name: "{Castaways'|Boatmen's} Larder"
    text: >-
      A green islet is stocked with **goats**, left to breed for the use of {the shipwrecked|a navy long
      disbanded|any crew in want}. A board asks the well-fed to {take none|leave a kid for each one taken|mend the
      trough}. The old billy has {a key|a purse|a spyglass} hung on one horn and defends it.
  water-shingle-ring:
    kind: terrain
    terrain: [water]
    name: "The {Horseshoe|Sickle} Bank"
    text: >-
      A curve of **shingle**, {out of the wind|behind a screen of rocks|with a trickle of sweet water|under a rusty
      capstan}, makes a beach where a boat can be hauled out and {mended|scraped|hidden}. Earlier crews have left a
      pitch kettle, {2d4} sound planks and {a half-built dinghy|a grave with an oar on it|a warning about the north
      end}.
    link:
      to: folk
      text: >-
        Smoke from the beach is a signal to {target}, who come to {sell nails|claim a landing fee|see how weak the
        crew is}.
  water-stilt-hut:
    kind: dwelling
    terrain: [water]
    name: "The {Eeler's|Netter's} Stilts"
    text: >-
      An empty **hut on piles** stands over a shoal, with its ladder {drawn up from above|chopped away|floating
      beneath it}. Through the floor slats can be seen a stove, dry bunks and {a side of smoked fish|a cradle
      rocking|a crossbow aimed at the trapdoor}.
    secret: >-
      The owner left by the roof, and drew on it a picture of {what climbed the piles|a boat with no rowers|a very
      large eye}. Savings of {3d6} gp hang in {a sock down the stovepipe|an eel trap|a bottle under the floor}.
  water-raft-town:
    kind: dwelling
    terrain: [water]
    name: "The {Lashed|Tethered} Hamlet"
    text: >-
      Nine **houseboats** are roped round a floating yard, all deserted, with {washing still on the lines|hens still
      in the coops|a feast half laid}. {One berth in the ring is empty|The headman's boat is missing|The boat that
      held the school is missing|Only the chapel boat has gone}, its ropes {cut|chewed|stretched to twice their
      length}. The soundest boat could be {freed|bailed out|rigged} in {1d4+1} hours.
    link:
      to: folk
      text: >-
        The families are {working for|hiding from|held to ransom by} {target}, and will want their boats back.
  water-refuge-box:
    kind: dwelling
    terrain: [water]
    name: "The Castaways' {Cupboard|Barrel}"
    text: >-
      An iron **refuge hut** {is bolted to a reef|stands on legs over a shoal|is chained to a bare rock}, stocked
      with blankets and {2d6} days of {biscuit|smoked eel|dried apples}. Its book, {chained to the bunk|begun by {a
      trade}|half used for kindling}, asks each guest to {leave something for the next|record the weather|name their
      next of kin}. The last entry reads {"took everything, sorry"|"do not answer the knocking"|"back by dark"},
      though {nothing is missing|the stove is warm|the door was barred from inside|the writer's boots are still
      here}.
  water-keepers-house:
    kind: dwelling
    terrain: [water]
    name: "The {Cold|Unlit} Lamp"
    text: >-
      A **light tower** {stands dark on its rock|stands with a blanket tied over its lantern|stands unlit above a
      fresh wreck}, with the door {open|off its hinges|scratched all over} and oil for {2d6} nights in the store. A
      notice promises {the keeper's wage|a pardon|free harbour dues} to whoever {tends it|tends it for a
      month|relights it|finds the keeper}. The stair is blocked halfway by {a bed|a rowing boat|all the furniture},
      {wedged from above|nailed in place|roped tight and smeared with tar|with a boathook thrust through from
      above}.
    secret: >-
      The keeper is {dead in the lamp room|raving under the lamp|dead on the gallery|gone, leaving a locked chest},
      with {4d6x5} gp in wages and a log of {wreckers' bribes refused|lights answering from under the
      water|footsteps, one stair higher each night}.
    link:
      to: folk
      text: >-
        Relighting the lamp spoils the trade of {target}, who come with {a bribe|buckets|axes} on the second night.
    tall: 80
  water-summer-house:
    kind: dwelling
    terrain: [water]
    name: "{Lady|Lord} {house}'s Retreat"
    text: >-
      The shuttered **pleasure pavilion** of {a banished duke|a ruined banker|a dead singer|a disgraced bishop}
      fills a tiny island, its furniture {under sheets|stacked for a dance|gnawed by rats}. The roof is sound and
      the cellar holds {drink}. A clockwork footman {still meets each boat|with a cracked face meets each boat|wades
      out to take the painter|announces each arrival wrongly}, and will not let anyone past without {a visiting
      card|clean boots|giving up all weapons}.
    secret: >-
      The footman runs down after {1d4+1} hours unless wound, and the key is {in its own back|in the punch bowl|in a
      rat's nest|on its dead master's belt}. It knows where {the silver|the card-table money|the mistress's jewel
      case} is ({2d4x50} gp) and brings it out for anyone who {orders dinner|claims to be the heir|complains about
      the spoons}.
  water-hull-house:
    kind: dwelling
    terrain: [water]
    name: "The {Upturned|Keel-Roof} House"
    text: >-
      A castaway {trade} has made a neat **cottage** from half a ship, with {a garden in barrels|a chimney of pots|a
      wife carved from a spar}, and gone. On the slip stands {a boat|a raft of casks|a canoe made of doors} lacking
      only {a rudder|a sail|six planks}. {A calendar on the door|A tally on the bedpost|A diary written on
      shingles|A row of notched sticks} stops at a day marked {"visitors"|"tomorrow"|with a drawing of a cake}.
  water-hermit-cell:
    kind: dwelling
    terrain: [water]
    name: "The {Basket|Windlass} Cell"
    text: >-
      A **hermit's cave** {opens forty feet up an island cliff|shows a curl of smoke high on a stack|has a curtain
      across its mouth, high on an islet}, with {a basket|a bucket|a fishing creel} on a rope below. Passing boats
      still put in {food}, and the basket still goes up, though the hermit's grave is in plain view at the
      waterline.
    secret: >-
      The tenant is {a runaway {trade}|an ape off a wreck|the hermit, who dug the grave to stop people talking}.
      Anyone who rides the basket up is given {a valuable} to go away.
