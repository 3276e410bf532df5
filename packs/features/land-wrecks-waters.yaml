# Wrecks, wells and springs for any ground.
features:
  land-sky-boat:
    kind: wreck
    terrain: [land]
    name: "The Fallen {Gondola|Basket}"
    text: >-
      A wicker **boat** lies on its side under an acre of torn {colour} silk. The ballast, the {food} and the boots
      were all thrown out before it struck, and lie in a line leading back towards {a small figure waving|a column of
      smoke|circling birds}.
    secret: >-
      The silk is worth {2d4x50} gp, and tangled in the rigging is {a valuable}. The pilot was thrown out too, by {a
      partner|a pupil|a passenger}, who is hiding under the silk with a broken leg and {a weapon}.
  land-siege-tower:
    kind: wreck
    terrain: [land]
    name: "The Lost {Engine|Belfry}"
    tall: 40
    text: >-
      A **siege tower** with {an emblem} on its hides leans here on broken wheels, {with nothing in sight to
      besiege|still flying a rebel flag|facing the way it came}. The upper floor is dry and defensible, and holds
      sealed orders, a keg of {drink}, {2d10+10} sound arrows and a nest of {hornets|rats|biting ants}.
    link:
      to: settlement
      text: >-
        The orders describe a weak place in the defences of {target}, behind the {tannery|shrine|midden}, which has
        never been mended.
  land-stranded-ship:
    kind: wreck
    terrain: [land]
    name: "The {Misplaced|Dry} Ship"
    tall: 50
    text: >-
      A two-masted **ship** with {a bird} for a figurehead sits upright on dry land, and has {weed still wet on her
      hull|gulls still following her|her anchor neatly dropped}. The log ends with the cook finding {a bottle|a
      ring|a talking fish} and a seasick {trade} wishing aloud to be ashore; the hatches are battened.
    secret: >-
      The crew are below, afraid to look, with a cargo of {goods}. One wish remains, to be granted just as
      {literally|spitefully|carelessly}, and the cook means to spend it on {food}.
  land-tax-cart:
    kind: wreck
    terrain: [land]
    name: "The {Assessor's|Collector's} Load"
    text: >-
      A **strongbox** too heavy for four to lift lies between the poles of {a broken litter|a bearers' frame|a
      collapsed sledge}, where {a trade} is eyeing it. It carries the seal of {an official}, the marks of {three
      crowbars|a bonfire|large teeth}, and a label promising a tenth to whoever brings it in unopened.
    secret: >-
      It holds {2d4x1000} copper pieces, paid by a district that wished to make a point, and {a valuable} that the
      collector had hidden among them.
  land-menagerie:
    kind: wreck
    terrain: [land]
    name: "The {Burst|Broken} Cages"
    text: >-
      A showman's **cages** lie {scattered and open|in a burnt ring|upended in a row}, each with a painted board, and
      {a trade} is peering into them. All the boards exaggerate, but the one for the "{Man-Eating Hen|Living
      Carpet|Weeping Horror}" belongs to a cage whose bars are bent outward, and {a valuable} is offered for its
      return.
    link:
      to: beasts
      text: >-
        The star exhibit has joined {target}, and can be told by its {spangled collar|habit of bowing|gilded claws}.
  land-bell-dropped:
    kind: wreck
    terrain: [land]
    name: "The {Undelivered|Dumb} Bell"
    text: >-
      A **temple bell** taller than a man, cast with {an emblem}, sits mouth down {among the splinters of its
      sledge|where its haulers dropped it|in a ring of snapped ropes}. The delivery note promises {2d4x100} gp on
      arrival, payable by {an official}, and something underneath is {tapping|asking what day it is|scraping at the
      rim}.
    link:
      to: settlement
      text: >-
        The people of {target} paid for it in advance, and meanwhile make do with {a frying pan|a loud child|a
        cracked horn}.
  land-wings:
    kind: wreck
    terrain: [land]
    name: "{person}'s Wings"
    text: >-
      A pair of **wings** made of cane and {goose feathers|bedsheets|parchment} lies at the end of a long furrow, dug
      by the chin of {a trade}. Their inventor, splinted and undaunted, has worked out the mistake and offers {a
      trinket} to a volunteer who is {lighter|braver|less inclined to scream}.
    secret: >-
      The wings now work, for a glide of {2d3x100} yards from any height, provided that the flier {wears no
      metal|never looks down|flaps throughout|carries no pack} and they are kept {dry|oiled|out of the sun|away from
      goats}. They {turn only left|cannot land gently|attract amorous eagles}, as the inventor's {kin} found out.
  land-iron-giant:
    kind: wreck
    terrain: [land]
    name: "The {Toppled|Rusted} Champion"
    text: >-
      An **iron warrior** twenty feet long lies {on its face|curled on its side|with its head in its hands}, with a
      hatch marked by {an emblem} between the shoulders. Inside are a seat, six levers and the bones of the driver,
      who has taken {a tool} and scratched "not the {red one|left pedal|third}" on the wall.
    secret: >-
      It has {1d4+1} rounds of movement left, and twice that if its tank is filled with {drink}. One lever
      {crawls|rolls it over|makes it sit up|salutes}, one {punches|kicks|butts} for 4d6 damage, and the forbidden one
      {throws out the seat|locks the hatch|sounds a horn heard for miles}.
  land-library-spill:
    kind: wreck
    terrain: [land]
    name: "The {Spilt|Scattered} Library"
    text: >-
      Burst **{book chests|crates of law books|trunks of a poet's papers}** lie in a heap, and loose pages stamped
      with {an emblem} are plastered over everything for a hundred yards. A lone clerk is putting them back in order,
      and pays a silver piece a page, or {2d6x10} gp for the end of {a romance|a proof|a prophecy|a confession} by a
      famous {trade}.
    secret: >-
      One page, stuck to the back of {a document}, is a spell scroll, and has been reading itself aloud in the wind.
      That is why the {ants are marching in squares|stones are warm|clerk casts no shadow}, and it will get worse
      until the page is {burnt|folded shut|read backwards|put back in its book}.
  land-smuggler-drop:
    kind: wreck
    terrain: [land]
    name: "The {Ditched|Dropped} Consignment"
    text: >-
      Six **pack saddles** branded with {an emblem} lie under a weighted net, {cut loose in a hurry|slashed by
      swords|still damp with sweat}. The bales are stencilled as {goods}, but they {clink|slosh|are warm}, and a
      forked stick beside them points the way their owners ran.
    concealed: "by someone who pokes at a heap that is too regular"
    secret: >-
      They hold untaxed {brandy|spice|dye} worth {2d6x20} gp, and a tally of bribes paid to {an official}. The owners
      return in {1d4+1} days, and would sooner hire the finders to {errand} than fight them.
  land-toll-well:
    kind: water
    terrain: [land]
    name: "The Honest {Bucket|Well}"
    text: >-
      A deep **well** has a windlass but no rope, the last having been {stolen by|sold by|borrowed to hang} {a
      trade}. On a ledge twenty feet down sit {a vessel} and {a skeleton|a stranded toad|the thief, who would like a
      word}, and below that the water is sweet.
    secret: >-
      The rope is coiled on the ledge too, beside a crawlway marked with a chalk {emblem}. At its end are {2d6x5} gp
      in wishing coins, {a trinket} and {a giant toad|a sleeping ghoul|a second, deeper well}.
  land-forget-spring:
    kind: water
    terrain: [land]
    name: "The {Easing|Blank} Spring"
    text: >-
      A clear **spring** rises beside a slab covered in {notes|warnings|family trees} that drinkers have left for
      themselves, one pinned down with {a trinket}. One says "you are {person}, you are {a trade}, do not drink
      again", and its author is just now kneeling down with a cup.
    secret: >-
      A mouthful wipes out the past {hour|day|week}, along with any fear or charm from that time, and {an official}
      sends for it by the jug. It keeps for {1d4+1} days in {a stoppered flask|a silver cup|an eggshell|a wet
      sponge}, and cannot be tasted in {drink}.
  land-truce-hole:
    kind: water
    terrain: [land]
    name: "The {Common|Truce} Water"
    text: >-
      A **waterhole** is ringed with posts on which all comers hang their {weapons|weapons and boots|arms and badges
      of rank} before drinking, as {a trade} is quick to point out. Tracks of hunter and prey lie side by side, and
      {a weapon} has been left hanging by someone whose footprints {go in and stop|leave at a run|turn into paws}.
    link:
      to: folk
      text: >-
        The truce is enforced by {target}, who {duck|fine|shave} anyone who breaks it.
  land-hot-pool:
    kind: water
    terrain: [land]
    name: "The {Steaming|Scalding} Basins"
    text: >-
      Three **pools** step down from a hot spring, the first for cooking, the second for bathing and the third for
      {socks|{livestock}|sufferers from {ailment}}. A set of {fine|clerical|very large} clothes lies folded by the
      second, with {a trinket} on top and no bather in sight.
    secret: >-
      An hour's soak heals 1d3 hit points and eases {ailment}, but {turns the hair green|leaves a smell of
      eggs|tarnishes silver}. The bather, {a trade}, is under the overhang, breathing through a reed, and hiding from
      {a spouse|bailiffs|the party}.
  land-puzzle-cistern:
    kind: water
    terrain: [land]
    name: "The {Thinker's|Riddling} Cistern"
    text: >-
      A sealed **cistern**, the gift of a spiteful {official}, has {a bronze tap|a tap like a sneering face|a tap
      that tuts} and two chained jugs, of three pints and five. It runs freely for anyone who sets exactly four pints
      on the scale, and a parched {trade} has been at it since {dawn|yesterday|the food ran out}.
    secret: >-
      The small jug has been dented with {a tool} and holds too little, so that the right method fails. Knocking it
      out cures that, and the first success also releases {a valuable}.
  land-wish-well:
    kind: water
    terrain: [land]
    name: "The {Returning|Refunding} Well"
    text: >-
      {Coins|Rings and coins|Pins and pennies} lie all round this **well**, each wrapped in a damp note of refusal,
      and on the rim is {a trinket} returned twice. Anything thrown in with a wish comes back within a turn, marked
      "{too vague|already granted to another|try asking nicely}", though the water is free and {a trade} is trying a
      new wording.
    secret: >-
      A modest wish on somebody else's behalf is granted, once: the last cured {a trade} of {ailment}. Pocketing the
      {3d10+5} gp in refused coins brings a trace of each wish, such as {a beard|an admirer|a following goat|a twin|a
      fine tenor voice}, until they are {thrown back|given to a beggar|spent on somebody else}.
  land-dye-spring:
    kind: water
    terrain: [land]
    name: "The {Staining|Painter's} Spring"
    text: >-
      A **spring** runs bright {colour}, and so do the stones, the insects and the tongue of anything that drinks.
      It is wholesome, but the stain lasts {1d4+1} weeks, and a line of dyed footprints leads away from {a cut
      purse|a dropped knife|an empty cradle}.
    link:
      to: folk
      text: >-
        Among {target} the colour marks {an envoy|a leper|a bride}, and anyone so stained is treated accordingly.
  land-fouled-pool:
    kind: water
    terrain: [land]
    name: "The {Spoiled|Bitter} Pool"
    text: >-
      A good **pool** is fouled by a dead {ox|horse|lizard as long as a boat}, lying in the middle under a load of
      {goods}. Thirsty {livestock} and wild things wait all round the edge, and hauling it out would take ropes and
      {1d4+1} hours.
    secret: >-
      The pool clears in a day, and a grateful {trade} turns up with {food} for whoever did the work. The saddlebag
      underneath holds {a valuable} and a poisoner's receipt, made out to {an official}.
  land-lidded-seep:
    kind: water
    terrain: [land]
    name: "The Carriers' {Secret|Cup}"
    text: >-
      Under a flat stone lies a **basin** of cold water, with {a cup on a chain|a jar of {drink} cooling in it|a frog
      to keep it clean}, and {an emblem} scratched on the rim. Those who know of it leave warnings on the underside
      of the lid, and the newest says "{do not camp here|the {trade} lies|count your party|hide your {goods} from the
      {official}}".
    concealed: "by someone who watches where the insects settle"
    link:
      to: beasts
      text: >-
        The scent of the open basin draws {target} within {a turn|an hour|the night}.
  land-clock-geyser:
    kind: water
    terrain: [land]
    name: "The Punctual {Spout|Kettle}"
    tall: 60
    text: >-
      A **geyser** throws scalding water sixty feet up, once every ten minutes, and feeds {a drinkable pool|a bathing
      pool|an egg-boiling basin} tended by {a trade}. Between bursts its throat is empty, and {a valuable} can be
      seen lodged {twelve|twenty|thirty} feet down the slippery shaft.
    secret: >-
      Every {fifth|seventh|ninth} burst comes four minutes early, as an hour or two of watching shows, and {a
      gurgle|a whiff of sulphur|a rattle of pebbles|a sudden draught} gives one round's warning. Anyone caught in the
      shaft takes 3d6 damage and is delivered to the surface, followed by {a tool} that the last climber left.
