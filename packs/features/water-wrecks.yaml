# Wrecks and ruins, on a lake or at sea.
features:
  water-crows-nest:
    kind: wreck
    terrain: [water]
    name: "The {Lone|Standing|Last} Masthead"
    text: >-
      A **mast** rises from the water, its ship upright on the bottom and {a garment} tied aloft for a signal.
      Someone has scratched {2d6+3} days into the wood, then {a curse on the cook|the word "boat"|half a will}.
    secret: >-
      The cabin is twenty feet down, its door {wedged from outside|blocked by a cask|tied shut}. Inside is {a
      valuable} worth {2d4x50} gp.
  water-knocking-hull:
    kind: wreck
    terrain: [water]
    name: "The {Turned|Keel-Up} {Ferry|Trader}"
    text: >-
      A **capsized hull** {floats keel upward|drifts in a slick of lamp oil|wallows among floating {goods}}, and
      {knocking|hoarse singing|a dog's bark} comes from inside. {Cutting through|Breaking a plank|Any attempt to
      right it} lets the air out and sinks it in {1d4+2} rounds, so whoever goes in must {take a line|choose what to
      leave|be quick in the dark}.
    secret: >-
      The one living passenger is {a trade}, chained to a beam for {crime}. The key {went down with the mate|is in
      the drowned mate's pocket|hangs just out of reach}.
  water-laid-table:
    kind: wreck
    terrain: [water]
    name: "The {Patient|Dutiful} {Widow|Daughter}"
    text: >-
      A sound little **trader** sails in circles with its tiller lashed and {food} laid out for four. The ship's
      boat is gone, and the hold has been {nailed shut|chalked with prayers|covered with wet blankets}.
    secret: >-
      The cargo of {goods} is smouldering. Opening the hatch sets the deck alight in {1d4+1} rounds; {flooding the
      hold first|stopping every vent for a day|a bucket chain standing ready} saves the ship.
    link:
      to: settlement
      text: >-
        The owner, {a trade} in {target}, will pay {2d4x50} gp to have the vessel back.
  water-stock-barge:
    kind: wreck
    terrain: [water]
    name: "The {Hungry|Noisy} Barge"
    text: >-
      A **barge** full of {livestock} sits on a shoal with its tow rope trailing. The only person aboard is {a
      seasick drover|a child of nine|a clerk who cannot swim}, who offers one beast in five for a tow and has fodder
      for {1d3+1} days.
  water-locked-galleys:
    kind: wreck
    terrain: [water]
    name: "The Two {Rivals|Brothers|Claimants}"
    text: >-
      Two **war galleys**, {stripped for firewood|green with weed|still flying their flags}, lie locked together {on
      a reef|on a sandbar|and slowly turning}, each with its ram in the other. {One greybeard lives on each|One
      admiral survives on each|A cook lives on one and a drummer on the other}, and they still dispute {who
      surrendered|who had right of way|whose prisoner the other is}. Both want a ruling, and offer {a weapon} for
      the right one.
  water-pay-boat:
    kind: wreck
    terrain: [water]
    name: "{Paymaster's|Bursar's} Loss"
    text: >-
      An **iron chest** shows plainly three fathoms down, in the ribs of {a small boat|a pay cutter|a burnt yacht}.
      Around it lie {2d4} grapnels with their ropes {bitten through|neatly untied|burnt off short}, and one more
      rope still leads up to a float.
    secret: >-
      The chest holds {3d6x20} gp and is bolted to {the keel|a millstone|a mooring chain}. A diver needs three
      rounds to free it, and each has a 1-in-6 chance of fouling in {old line|lost netting|thick weed}.
    link:
      to: beasts
      text: >-
        Any {splashing|blood in the water|hammering} here draws {target} within the hour.
  water-bell-cargo:
    kind: wreck
    terrain: [water]
    name: "The Undelivered Bell"
    text: >-
      A foundered lighter lies awash with a **temple bell** still lashed amidships, {humming at each wave|its
      clapper tied|with ducks nesting inside}. The bell is cast with {a emblem} and would fetch {2d4x100} gp, but it
      weighs as much as {six oxen|thirty men|a loaded wagon}.
    link:
      to: settlement
      text: >-
        The people of {target} paid for the bell in advance, and blame {a official} for its loss.
  water-players-raft:
    kind: wreck
    terrain: [water]
    name: "The {Last|Final} Tour"
    text: >-
      Seven **strolling players** sit on a raft of painted scenery, dressed as {kings|devils|the seven virtues}
      because nothing else is dry. They want passage and {food}, and can pay only by {teaching a disguise|forging a
      letter|praising their rescuers in every port}.
  water-swollen-hold:
    kind: wreck
    terrain: [water]
    name: "The {Groaning|Bursting} Hulk"
    text: >-
      A grounded **hulk** {creaks without pause|is bulging like a barrel|has been roped round the middle|is lifting
      its own deck} as its cargo of {dried peas|barley|pressed sponges} swells in the wet. Pegs shoot from the
      planks now and then, and through the stern window {a valuable} can be seen sliding about.
    secret: >-
      The prize is worth {2d6x20} gp, and {the owner's agent has a list|a drowned hand is still tied to it|is about
      to slide into the hold|the cabin door has swollen shut}. Each turn aboard there is a 2-in-6 chance that {the
      deck|the cabin wall|the ladder well} bursts {in a hail of splinters|under a wave of cargo|and lets in the
      water}, for 2d6 damage (save vs breath for half).
  water-prison-hulk:
    kind: ruin
    terrain: [water]
    name: "The {Mercy|Clemency|Pardon} Hulk"
    text: >-
      A mastless **prison ship** {rides on four chains|drags its last anchor|has grounded on its own rubbish}, its
      warders {long gone|dead of fever|gone ashore for their pay}. The {2d6+2} convicts have elected {a trade} as
      governor and keep the decks spotless. They will trade {dried fish|bone carvings|a day's caulking|the name of a
      good fence} for {a file|news of an amnesty|any book at all}.
    secret: >-
      One warder remains, living as {a convict|the cook|the governor's secretary} {under a dead man's name|behind a
      new beard|with one blackmailer to feed|and never speaking}. He {slips a note to|tries to stow away with|offers
      200 gp in hidden wages to} the first visitors, because {his tattoo is wearing off|he talks in his sleep|an old
      prisoner has begun to stare}.
  water-cask-trail:
    kind: wreck
    terrain: [water]
    name: "The {Bobbing|Strewn} Mile"
    text: >-
      A line of **casks** stretches across the water, each branded with {a emblem}. The nearest hold {drink}, and an
      hour's work would recover {2d6} of them; the farthest has {a shirt on a stick|a cat on it|an arm over it}.
    link:
      to: folk
      text: >-
        The cargo was thrown over to distract {target}, who are {still collecting it|counting the casks|coming back
        with nets}.
  water-figurehead:
    kind: wreck
    terrain: [water]
    name: "The Wooden {Lady|Bishop|Queen}"
    text: >-
      Only the bow of this wreck stands clear, and its **figurehead**, {a crowned mermaid|a stout admiral|a gilded
      goose|a saint with no nose}, turns its eyes to {follow passing boats|the best-dressed stranger|any sound of
      carpentry}. It asks, in a creak, to be {fitted to a new vessel|taken to see a forest|given a coat of paint},
      and offers to {call out shoals|keep the night watch and call out shoals|name every shoal ahead} in return.
    secret: >-
      It does know every shoal, {having struck most of them|as it lay fifty years ago|and one wreck full of
      {goods}|but gives depths in a measure nobody uses}. It also {screams at the sight of an axe|repeats whatever
      the crew say in private|sulks if anyone praises another boat}, {which is how its last voyage ended|and admits
      it if asked directly|as the wreck's log complains at length}.
  water-paper-ship:
    kind: wreck
    terrain: [water]
    name: "The {Underwriter's|Merchant's} Grief"
    text: >-
      A **merchantman** {lies on its side on a bank|sits upright on a reef|has broken her back on a bar}, {hatches
      open|stripped of her sails|with no boats left aboard}. Every crate is stencilled as {goods}, and the one that
      has split is full of {sand|cobbles|wet straw}. {The log is still in the cabin|The log is in the mate's sea
      chest|The log is wrapped in {a garment} in the galley}, {under a foot of water|behind a jammed door|beneath a
      nesting bird}.
    secret: >-
      The hull was {bored|sawn|burnt through} from inside, {as anyone in the hold can see|under a tidy stack of
      crates|and the culprit's {tool} lies by the hole}. Tucked in the log is an order to scuttle, signed by {the
      head|the heir|the steward} of the {house} family, who would pay {2d4x100} gp for it, {as would the
      underwriters|and then send a knife after it|through a nervous {trade}}.
    link:
      to: settlement
      text: >-
        In {target}, {a trade} is about to be ruined by paying out on this cargo.
  water-treadwheel:
    kind: wreck
    terrain: [water]
    name: "{person}'s Improvement"
    text: >-
      A boat with a **treadwheel** on each side {is jammed|has thrashed itself fast|is wedged, paddles smoking,}
      {between two rocks|on a sunken tree|in a fish trap}. Its inventor, once {a trade}, needs four strong walkers
      and {a new axle|a pot of grease|someone small to go underneath} to back it off, and will then tow the helpers
      for a day.
  water-customs-raft:
    kind: ruin
    terrain: [water]
    name: "The {Tithing|Searchers'} Stage"
    text: >-
      A rotting **customs post** {stands on piles|stands on stone legs|clings to a rock}, {far from anywhere it
      could be useful|leaning badly|with its barrier still lowered}. Its seals and {blank passes|pilots'
      licences|search warrants} {are still on the desk|lie under a dead clerk's elbow|are being shredded for a
      nest|are in a drawer that has swollen shut}. The bonded store, reached along {one beam|a slack chain|a row of
      bare pile-heads}, {has its lock unbroken|smells of spice|is sealed with {an emblem}|has a saw stuck in its
      door}.
    secret: >-
      The store holds seized {goods} worth {2d6x20} gp, and its floor bears {one person|nobody in armour|weight for
      three rounds}. The papers, {once dried|with the date altered|if stamped}, would fool {most officials|anyone
      who cannot read well|all but the clerk who numbered them}.
  water-drowned-street:
    kind: ruin
    terrain: [water]
    name: "{Steeple|Chimney} Shallows"
    text: >-
      The **roofs of a town** {lie a fathom under the keel|drowned for its debts lie under the keel|that sank in a
      night lie under the keel}, and chimneys break the surface {in rows|in a crescent|under a crowd of birds}. A
      boat can {follow the high street|be poled up the market street|squeeze along a back lane} as far as the
      {goldsmith's|bank's|judge's} signboard. One chimney is {smoking|warm|freshly swept}.
    secret: >-
      That flue leads down to a sealed, dry room where {a valuable} worth {3d6x20} gp lies by the hearth. Opening
      any {door or shutter|cupboard|curtained window} {floods it in three rounds|floods it in a turn|lets in the
      water and a large eel|sends the air, and everyone, up the flue}.
  water-bridge-piers:
    kind: ruin
    terrain: [water]
    name: "The {Emperor's|Unfinished} Span"
    text: >-
      Three **arches** of a huge bridge stand in open water, {joined to nothing at either end|all that a bankrupt
      king could finish|with a cart still stranded on the roadway|left by an army that changed its mind}. A
      tollhouse {sits on top|smokes on top|with a vegetable plot sits on top|leans from the parapet}, with {a chain
      ladder|a bosun's chair|a rope of knotted shirts} hanging from it. The tariff charges {a penny|a song|one shoe}
      for passing under, and a cup is lowered on a string.
    secret: >-
      The collector is {a trade}, stranded for {1d4+1} years and too proud to say so. {Those who pay|Those who pay
      double|Those who send up {food}|Those who ask after the collector's health} are warned about {the fallen
      arch|the iron spikes|the sunken crane} just below the surface.
    tall: 60
  water-mill-ship:
    kind: ruin
    terrain: [water]
    name: "The {Moored|Floating} Mill"
    text: >-
      A **ship mill** swings at anchor in a strong current, its wheel turning and its stones grinding on
      {nothing|the last of a sack|a dropped shovel}. They have worn hot enough to {smoke|spit sparks|scorch the
      deck}. Throwing the brake would save the place, but the lever is {beyond the gears|under a wasps' nest|snapped
      off short}.
    secret: >-
      The miller's box is under the hopper, with {4d6x5} gp and {a document}. Reaching it while the wheel turns
      means a save vs paralysis or {1d8 damage|a crushed hand|a trip through the gears for 2d4 damage}.
  water-crannog:
    kind: ruin
    terrain: [lake]
    name: "The {Burnt|Staked} Crannog"
    text: >-
      A ring of charred **stakes** surrounds a man-made island and the shell of {a round hall|a watchtower|a smithy}.
      The one gap is marked by {a horse's skull|a bronze gong|two carved posts}. Inside, the hearthstone has been
      {half levered up|swept clean|laid with fresh kindling}.
    secret: >-
      The marked gap is a trap, {spiked|chained|netted} below the waterline; the true way in is opposite. Under the
      hearthstone is {a weapon} inlaid with {metal}, worth {2d6x10} gp.
  water-slipway:
    kind: ruin
    terrain: [water]
    name: "The {Great|King's} Keel"
    text: >-
      The ribs of an **unfinished ship**, four hundred feet long, stand on an island {far too small to have supplied
      the timber|with no trees at all|littered with dropped tools}. {Copper bolts|Bronze nails|Lead sheets} worth
      {2d6x10} gp can be drawn in a day. One wedge, marked {"not yet"|with a red hand|"last"}, holds it all on the
      slip.
  water-signal-stump:
    kind: ruin
    terrain: [water]
    name: "The {Fallen|Broken} Beacon"
    text: >-
      The stump of a **signal tower** stands on a skerry, its great bronze mirror {face up in the shallows|wedged on
      the stair|hanging by one pin}. The code is painted round the wall, with flashes for {"send wine"|"plague
      here"|"the king is dead"} and "come at once". Four people could raise the mirror.
    link:
      to: folk
      text: >-
        The old code is still read by {target}, who {answer politely|obey it to the letter|ask for the password}.
