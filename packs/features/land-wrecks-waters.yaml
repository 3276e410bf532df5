# Wrecks, wells and springs for any ground.
features:
  land-sky-boat:
    kind: wreck
    terrain: [land]
    name: "The Fallen {Gondola|Basket}"
    text: >-
      A wicker **boat** lies on its side under an acre of torn {colour} silk. Ballast, food and boots were all thrown
      out before it fell from the sky. They lie in a line leading back towards {a small figure waving|a body|circling
      birds}.
    secret: >-
      The silk is worth {2d4x50} gp. The pilot was thrown out too, by {a partner|a pupil|a passenger}, who is hiding
      under the silk with a broken leg, {a dagger|a loaded crossbow|a hatchet} and {a valuable}.
  land-siege-tower:
    kind: wreck
    terrain: [land]
    name: "The Lost {Engine|Belfry}"
    tall: 40
    text: >-
      A **siege tower** with {an emblem} on its hides leans here on broken wheels, {far from any castle|still flying
      a rebel flag|with its haulers' bones in the traces}. The upper floor is dry and defensible, and holds sealed
      orders, {2d10+10} sound arrows and a nest of {hornets|rats|biting ants}.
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
      A two-masted **ship** sits upright far from any harbour, with {weed still wet on her hull|gulls still circling
      her|her anchor neatly dropped} and her hatches battened. The log lies by the wheel. It ends with the cook
      finding {1=a sealed bottle|a ring|a talking fish} in a storm, and wishing aloud to be ashore.
    secret: >-
      The crew are below, afraid to look, with a cargo of {goods}. The {1=bottle|ring|fish} will grant one more wish,
      just as literally, and the cook is holding off the others with a cleaver.
  land-tax-cart:
    kind: wreck
    terrain: [land]
    name: "The {Assessor's|Collector's} Load"
    text: >-
      A **strongbox** too heavy for four to lift lies between the poles of {a broken litter|a bearers' frame|a
      collapsed sledge}. It carries a tax-gatherer's seal, the marks of {three crowbars|a bonfire|large teeth}, and a
      label promising a tenth to whoever brings it in unopened.
    secret: >-
      It holds {2d4x1000} copper pieces, paid by a district that wished to make a point. Among them is {a valuable},
      a bribe that the collector {will come back for|would kill to keep secret|has already reported stolen}.
  land-menagerie:
    kind: wreck
    terrain: [land]
    name: "The {Burst|Broken} Cages"
    text: >-
      A showman's **cages** lie {scattered and open|in a burnt ring|upended in a row}, each with a painted board. The
      bars of the one marked "{The Widow-Maker|The Terror of Three Kingdoms|The Weeping Horror}" are bent outward.
      The showman sits nursing {a mauled arm|a broken whip|a dead keeper's hat}, and offers {2d6x20} gp for the beast
      alive.
    link:
      to: beasts
      text: >-
        The star exhibit has joined its own kind, {target}, and can be told by its {spangled collar|whip
        scars|trailing chain}.
  land-bell-dropped:
    kind: wreck
    terrain: [land]
    name: "The {Undelivered|Dumb} Bell"
    text: >-
      A **temple bell** taller than a man, cast with {an emblem}, sits mouth down {among the splinters of its
      sledge|where its haulers dropped it|in a ring of snapped ropes}. A label promises {2d4x100} gp on delivery.
      Something underneath is {tapping|begging to be let out|scraping at the rim}.
    secret: >-
      Six people with levers can tip it. The haulers dropped it on purpose, to trap {a ghoul that came among
      them|their overseer|one of their number who had turned werewolf}.
    link:
      to: settlement
      text: >-
        The people of {target} ordered the bell, and meanwhile {have no way to sound an alarm|cannot bury their dead
        with due rites|make do with a cracked horn}.
  land-wings:
    kind: wreck
    terrain: [land]
    name: "{person}'s Wings"
    text: >-
      A pair of **wings** made of cane and {goose feathers|bedsheets|parchment} lies at the end of a long furrow.
      Their inventor, splinted and undaunted, has worked out the mistake, and offers {2d6} gp to a volunteer who is
      {lighter|braver|less inclined to scream}.
    secret: >-
      The wings now work, for a glide of {2d3x100} yards from any high place, provided that the flier {wears no
      metal|keeps them dry|carries no pack}. The inventor has not mentioned that they {turn only left|land hard, for
      1d6 damage|attract eagles}.
  land-iron-giant:
    kind: wreck
    terrain: [land]
    name: "The {Toppled|Rusted} Champion"
    text: >-
      An **iron warrior** twenty feet long lies {on its face|curled on its side|with its head in its hands}, with a
      hatch between the shoulders. Inside are a seat, three levers and the bones of the driver, who has scratched
      "not the {red|left|third} one" on the wall.
    secret: >-
      The machine has {1d4+1} rounds of movement left, and twice that if its tank is filled with {lamp
      oil|brandy|blood}. One lever makes it {crawl|walk|charge}, and one makes it {punch|kick|butt} for 4d6 damage.
      The forbidden one {throws out the seat|locks the hatch for good|sounds a horn heard for miles}.
  land-library-spill:
    kind: wreck
    terrain: [land]
    name: "The {Spilt|Scattered} Library"
    text: >-
      Burst **{book chests|crates of law books|trunks of a poet's papers}** lie in a heap, and loose pages are
      plastered over everything for a hundred yards. A lone clerk pays a silver piece for every ten gathered, and is
      trying to ignore the fact that {the ants are marching in squares|small stones are floating|nothing here casts a
      shadow}.
    secret: >-
      One page is a spell scroll, which has been reading itself aloud in the wind and can be traced by its whisper.
      The effect spreads {a hundred yards|a furlong|half a mile} a day until the page is {burnt|folded shut|read
      backwards|put back in its book}.
  land-smuggler-drop:
    kind: wreck
    terrain: [land]
    name: "The {Ditched|Dropped} Consignment"
    text: >-
      Six loaded **pack saddles** lie hidden under a weighted net, their girths {cut in a hurry|slashed by
      swords|still damp with sweat}. The bales are stencilled "{wool|rags|hides|flax}", but they {1=slosh|smell of
      cloves|leak purple}. A forked stick beside them points the way that their owners ran.
    concealed: "by someone who pokes at a heap that is too regular"
    secret: >-
      The bales hold untaxed {1=brandy|spice|dye} worth {2d6x20} gp, and a tally of bribes paid to {an official}. The
      smugglers return in {1d4+1} days, and would sooner {hire the finders as carriers|buy back the tally|offer a
      share} than fight.
  land-toll-well:
    kind: water
    terrain: [land]
    name: "The {Ropeless|Thief's} Well"
    text: >-
      A deep **well** has a windlass but no rope. On a ledge twenty feet down sit the bucket and {a skeleton|a heap
      of empty clothes|a stranded thief, who would like a word}, and below that the water is sweet.
    secret: >-
      The rope is on the ledge too, beside a crawlway marked with a chalk {emblem}. At the far end are {2d6x5} gp in
      wishing coins and {the giant toad that gathers them|a sleeping ghoul|a second, deeper shaft}.
  land-forget-spring:
    kind: water
    terrain: [land]
    name: "The {Easing|Blank} Spring"
    text: >-
      A clear **spring** rises beside a slab covered in {notes|warnings|reminders} that drinkers have left for
      themselves. One says "you are {person}, you are {a trade}, do not drink again". Its author is just now kneeling
      down with a cup.
    secret: >-
      A mouthful wipes out the past {day|week|month}, along with any fear or charm from that time; a cupful takes
      years. The water keeps for {1d4+1} days in {a stoppered flask|a silver bottle|a blown egg}, and cannot be
      tasted in {wine|ale|broth}.
  land-truce-hole:
    kind: water
    terrain: [land]
    name: "The {Common|Truce} Water"
    text: >-
      A **waterhole** is ringed with posts on which all comers hang their {weapons|weapons and helmets|arms and
      badges of rank} before drinking. Tracks of hunter and prey lie side by side. {A weapon} has been left hanging
      by someone whose footprints {go into the water and do not return|leave at a run|turn into paws}.
    link:
      to: folk
      text: >-
        The truce is enforced by {target}, who {drown|hunt down|brand} anyone who breaks it.
  land-hot-pool:
    kind: water
    terrain: [land]
    name: "The {Steaming|Scalding} Basins"
    text: >-
      Three **pools** step down from a hot spring, the first for cooking, the second for bathing and the third for
      {laundry|pack animals|the sick}. A set of {fine|priestly|very large} clothes lies folded by the second, with {a
      trinket} on top and no bather in sight.
    secret: >-
      An hour's soak heals 1d3 hit points, but {turns the hair green|leaves a smell that beasts can track|tarnishes
      silver}. The bather is under the overhang, breathing through a reed, having mistaken the party for {hired
      killers|bailiffs|a spouse's brothers}.
  land-puzzle-cistern:
    kind: water
    terrain: [land]
    name: "The {Thinker's|Riddling} Cistern"
    text: >-
      A sealed **cistern**, the gift of a spiteful {scholar|abbot|magistrate}, has a scale, a basin of undrinkable
      brine and two chained jugs, marked three pints and five. Its tap runs sweet for anyone who sets exactly four
      pints on the scale. A parched {trade} has been trying since {yesterday|the day before yesterday}.
    secret: >-
      The small jug is dented and holds too little, so that the right method fails until the dent is knocked out. The
      first success also releases {a valuable}.
  land-wish-well:
    kind: water
    terrain: [land]
    name: "The {Returning|Refunding} Well"
    text: >-
      {Coins|Rings and coins|Pins and pennies} lie all round this **well**, each wrapped in a damp note of refusal.
      Anything thrown in with a wish comes back within a turn, marked "{too vague|already granted to another|you
      would not like it}". The water is free, and {a trade} is trying a new wording.
    secret: >-
      The well grants each person one modest wish, if it is made on somebody else's behalf. Pocketing the {3d10+5} gp
      in refused coins brings a trace of an old wish, such as {a beard|an unwanted admirer|a following goat|a fine
      tenor voice}, until the money is {thrown back|given to a beggar|spent on somebody else}.
  land-dye-spring:
    kind: water
    terrain: [land]
    name: "The {Staining|Painter's} Spring"
    text: >-
      A **spring** runs bright {blue|green|yellow|crimson|violet|orange}, and stains the stones, the insects and the
      lips of anything that drinks. The water is wholesome, but the mark lasts {1d4+1} weeks. A line of dyed
      footprints leads away from {a cut purse|a bloody knife|an empty cradle}.
    link:
      to: folk
      text: >-
        Among {target} the colour marks {an envoy|a plague-carrier|a sacrifice}, and anyone so stained is treated
        accordingly.
  land-fouled-pool:
    kind: water
    terrain: [land]
    name: "The {Spoiled|Bitter} Pool"
    text: >-
      A good **pool** is fouled by a dead {ox|horse|mule}, lying in the middle with its packs still on. Thirsty
      {livestock} and wild things wait all round the edge. Hauling the carcass out would take ropes and {1d4+1}
      hours.
    secret: >-
      The pool then clears in a day. The pack underneath holds {a valuable} and a letter from {an official}, paying
      to have this water spoiled so as to {ruin a rival's herds|turn back an army|drive off the herders}.
  land-lidded-seep:
    kind: water
    terrain: [land]
    name: "The Carriers' {Secret|Cup}"
    text: >-
      Under a flat stone lies a **basin** of cold water, with {a cup on a chain|a flask of wine cooling in it|a frog
      to keep it clean}. Those who know of it scratch warnings on the underside of the lid. The newest says "{do not
      camp here|the guide with one ear lies|count your party|put the lid back, they can smell it}".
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
      pool|a chain of steaming basins}. Between bursts its throat is empty, and {a gold torc|a silver chalice|a
      jewelled dagger|a gold armlet} can be seen lodged {twelve|twenty|thirty} feet down the slippery shaft.
    secret: >-
      The prize is worth {2d4x50} gp. Every {fifth|seventh|ninth} burst comes four minutes early, as two hours of
      watching shows, and {a gurgle|a whiff of sulphur|a rattle of pebbles} gives one round's warning. Anyone caught
      in the shaft takes 3d6 damage and is flung out.
