# Ruins, graves, shrines, wonders and people of desert and badlands.
features:
  dry-caravan-inn:
    kind: dwelling
    terrain: [dry]
    name: "The {Shut|Last} Caravanserai"
    text: >-
      A walled **inn** stands empty, with stabling for sixty and a gate that still bars. Every room has been swept.
      The tariff board has been altered to read {"one story a night"|"leave before the second bell"|"no charge for
      the living"}, and the cistern is padlocked.
    secret: >-
      The key is in the till, with {4d6} gp. Guests who pay as asked wake to find their skins filled; others find
      {their boots|one beast|the gate} gone.
  dry-dugout-home:
    kind: dwelling
    terrain: [dry]
    name: "The {Chimney|Cool} House"
    text: >-
      A **chimney pot** sticks out of bare ground, above a comfortable home dug in the rock. The owner kept adding
      rooms, each smaller than the last. The final one is a crawlway, with { a pick|a pair of feet in boots|a plate
      of food} at its mouth.
    secret: >-
      The owner was following a thread of {gemstone}, and {2d6x10} gp of it is in the teapot. The crawlway's roof
      falls on 2-in-6 if anything is pulled out.
    concealed: "by someone who smells old soot, or trips on the chimney"
  dry-dry-farm:
    kind: dwelling
    terrain: [dry]
    name: "{house}'s {Promise|Meadows}"
    text: >-
      A **farmhouse** stands among ploughed fields of dust, with a boat ready in the yard. On the table is a deed
      describing {water meadows|a trout lake|forty inches of rain}. A note asks the finder to look up the seller and
      {hit him|get the money back|say that it did rain once}.
    link:
      to: settlement
      text: >-
        The seller is now a respected {official} in {target}, and has more land for sale.
  dry-cliff-rooms:
    kind: dwelling
    terrain: [dry]
    name: "The {Swallows'|Ladder} Houses"
    text: >-
      Mud-brick **rooms** fill a ledge sixty feet up a cliff, with their ladders pulled in after them. Sealed grain
      jars can be seen from below. The handholds cut in the rock are arranged so that a climber who starts with the
      wrong foot is {stranded|facing outward|upside down} halfway.
    secret: >-
      Start with the {left|right}, as the wear shows. The jars hold {3d6} weeks of sound grain, and one has {a
      valuable} at the bottom.
  dry-pitched-camp:
    kind: dwelling
    terrain: [dry]
    name: "The {Standing|Silk} Pavilion"
    text: >-
      A nobleman's **hunting tent** stands fully furnished, bleached white on one side. The carpets alone are worth
      {2d6x10} gp. A hooded falcon on the perch is alive and well fed, and the bath is {still wet|full of
      sand|occupied by a lizard wearing a ring}.
    secret: >-
      The owner was turned into { a lizard|a jackal|the tent pole} by an offended guest, and does what can be done
      for the bird. Lifting the curse earns {2d4x100} gp.
  dry-bottle-house:
    kind: dwelling
    terrain: [dry]
    name: "The {Bottle|Glass} House"
    text: >-
      A prospector built this **hut** entirely from empty bottles, and it moans in the wind. It is sound shelter for
      four. One bottle, low in the wall and bearing much of the weight, contains { a rolled paper|gold
      dust|something that taps}.
    secret: >-
      Drawing it brings down the wall unless another takes its place. Besides what shows, it holds the claim to a
      seam of {metal}, good for {2d6x20} gp.
  dry-stranded-ship:
    kind: wreck
    terrain: [dry]
    name: "The {Dry|Beached} Galley"
    text: >-
      A **war galley** sits upright on the plain, oars out, with no sign that there was ever water here. The timber
      is the only firewood for miles. Its anchor cable runs {straight down into the ground|taut towards the
      horizon|a little way up into the air}, and the bilge sloshes.
    secret: >-
      The bilge refills with {2d6} gallons of sea water a day, and the odd live fish. The captain's locker holds {a
      valuable} and a log ending in an insult to a wizard.
    tall: 50
  dry-land-yacht:
    kind: wreck
    terrain: [dry]
    name: "The {Sailing|Wind} Wagon"
    text: >-
      A **wagon with a mast** lies on its side at the end of a very long pair of ruts. Righted and given { a new
      wheel|a sail|a brake}, it would carry six at a gallop over flat ground. The inventor's notes stop at the
      heading "Turning".
    secret: >-
      Each hour under sail it overturns on 1-in-6, for 1d6 damage all round. The inventor is {1d4+1} miles back
      along the ruts, {limping|delighted|under a small cairn}.
  dry-ring-caravan:
    kind: wreck
    terrain: [dry]
    name: "The {Kneeling|Circled} Caravan"
    text: >-
      Thirty dead **pack beasts** kneel in a ring, dried hard, still loaded with {goods}. Of the drivers there are
      only {their sandals, in pairs|their clothes, folded|footprints going to the centre}. One beast's load has been
      opened, and tied up again with a different knot.
    secret: >-
      That load holds a stoppered {vessel} with {2d6+10} tiny voices in it. The rest of the cargo is worth {3d6x20}
      gp, and they will want it back.
  dry-obelisk-sledge:
    kind: wreck
    terrain: [dry]
    name: "The {Undelivered|Halted} Colossus"
    text: >-
      A forty-foot **statue** lies on a broken sledge, with the hauling ropes stretched out ahead. It gives good
      shade. The delivery tablet promises {2d4x500} gp on arrival at a city nobody has heard of, and the hauliers
      have carved {their opinion|a game board|a door} on its back.
    secret: >-
      The eye on the underside is still in place, {a gemstone} worth {2d4x50} gp. Tunnelling to it takes three
      hours, and the sledge settles on 2-in-6.
  dry-ice-wagon:
    kind: wreck
    terrain: [dry]
    name: "The {Sherbet|Prince's} Wagon"
    text: >-
      A thick-walled **wagon** stands with a snapped axle, dripping. It holds a ton of ice packed in straw, meant
      for a prince's table. The driver will not part with a chip, but offers {2d6x10} gp for a repair within {1d4+2}
      hours.
    secret: >-
      Frozen in the middle block is { a royal corpse|an egg as big as a keg|an assassin, who expects to thaw
      indoors}. The driver has not been told.
  dry-siege-tower:
    kind: wreck
    terrain: [dry]
    name: "The {Lost|Strayed} Siege Tower"
    text: >-
      A wheeled **siege tower** stands alone, facing nothing. Its hides still keep off the weather and the top gives
      a long view. The sealed orders nailed inside are {still unopened|upside down on their map|addressed to whoever
      finds them}, and the lowest ladder has been {burnt|sawn through|pulled up}.
    link:
      to: folk
      text: >-
        The top floor is a lookout post for {target}, who keep { a signal mirror|six gallons of water|a list of
        passers-by} there.
    tall: 50
  dry-dry-harbour:
    kind: ruin
    terrain: [dry]
    name: "The {Dry|Waiting} Quays"
    text: >-
      Stone **quays** and bollards line the edge of a vanished sea. Everything ever dropped off them lies in the
      dust below, and a day's sifting yields {2d6} gp. The harbour bell still hangs, under a notice that forbids
      ringing it {except for ships|at night|in jest}.
    secret: >-
      Ringing it brings the sound of surf, and then ten feet of phantom water for {1d4+1} rounds. Those below the
      quay must save vs spells or start to drown.
  dry-broken-aqueduct:
    kind: ruin
    terrain: [dry]
    name: "The {Striding|Thirsty} Arches"
    text: >-
      Eleven arches of an **aqueduct** cross the waste, and a green tuft grows on top of the ninth. The piers can be
      climbed by {old scaffold holes|a dead vine|a rope of unknown age}. Between the eighth arch and the ninth is a
      gap of {1d4+7} feet.
    secret: >-
      The tuft marks a silt trap holding {3d6} gallons of rainwater and centuries of small offerings, worth {2d6x10}
      gp.
    tall: 70
  dry-lone-gate:
    kind: ruin
    terrain: [dry]
    name: "The {Customs|Lonely} Gate"
    text: >-
      A tiled **city gate** stands with no city and no wall. All the tracks for miles bend to pass through it, even
      those of animals. A stone bowl waits for a toll of {one copper|a mouthful of water|a hair}, and the doors are
      wedged open with { a skull|a crown|a shoe}.
    secret: >-
      Those who go round are treated as trespassers by the vanished city, and kept awake by its watchmen for {1d3+1}
      nights.
  dry-tablet-house:
    kind: ruin
    terrain: [dry]
    name: "The {Baked|Clay} Archive"
    text: >-
      The fire that destroyed this **record house** baked its ten thousand clay tablets hard. Most are receipts for
      {goods}. A scholar living in the porch pays 1 gp for each that mentions { a well|a certain queen|a joke}, and
      dares not go under the sagging vault.
    link:
      to: dungeon
      text: >-
        One tablet under the vault is a builder's bill for {target}, itemising { a secret door|two pits|a false
        treasury}.
  dry-dam-ruin:
    kind: ruin
    terrain: [dry]
    name: "The {King's|Useless} Dam"
    text: >-
      A great **dam** closes a valley with nothing behind it but cracked silt. The sluice wheel is bronze, worth
      {2d6x10} gp, and chained shut. The foot of the wall is {damp|furred with moss|crowded with butterflies}, and a
      carved warning forbids opening the gate.
    secret: >-
      The silt is wet beneath. A quarter turn gives a steady trickle of good water; removing the wheel lets out { a
      wall of mud|the whole valley floor}, for 3d6 damage.
  dry-wind-tower:
    kind: ruin
    terrain: [dry]
    name: "The {Wind|Whistling} Tower"
    text: >-
      A slotted **tower** catches the breeze and sends it down to a cellar, all that remains of a palace. It is
      deliciously cool there. Something blocks one of the four flues, and makes the tower {say a word like
      "go"|whistle for dogs|drop a coin now and then}.
    secret: >-
      The blockage is a long-dead burglar, thirty feet up, with a sack holding {3d6x10} gp and {a valuable}. Both
      come down together.
    tall: 60
  dry-arena-floor:
    kind: ruin
    terrain: [dry]
    name: "The {Sanded|Empty} Theatre"
    text: >-
      A half-buried **theatre** carries a whisper from the stage to the top row. Lizards fill the seats, all facing
      the front. Anyone who performs for a turn gets { a rustle of applause|a thrown coin, very old|heckled in a
      dead language}, and the trapdoor in the stage unlatches for an encore.
    secret: >-
      Below is the property room, with {2d4} gilt masks worth 25 gp each. A bad performer is dropped into it, ten
      feet.
  dry-sitting-dead:
    kind: graveyard
    terrain: [dry]
    name: "The {Seated|Sociable} Dead"
    text: >-
      Dried **ancestors** sit in rows along a rock shelf, dressed in their best. Visitors are expected to greet them
      and tell them the news. One has {fallen on its face|been given a new hat|a gap beside it, with a cushion}, and
      another holds out an empty cup.
    secret: >-
      Whoever fills the cup dreams of {the nearest water|tomorrow's danger|where that ancestor hid 100 gp}. Their
      jewellery is worth {2d6x10} gp, and all the heads turn when it is touched.
  dry-almost-there:
    kind: graveyard
    terrain: [dry]
    name: "The {Nearly|Last Mile} Graves"
    text: >-
      A dozen **graves** hold travellers who died of thirst here, each buried by the next to come along. Every
      marker has an arrow showing which way its owner meant to try. They point in all directions except
      {north|uphill|towards a dull grey rock}.
    secret: >-
      There is a covered well {2d4x100} yards that way. Its lid is hard to see, and a pot of paint has been left
      inside by someone who meant to mark it.
  dry-bird-tower:
    kind: graveyard
    terrain: [dry]
    name: "The {Vultures'|Open} Tower"
    text: >-
      The dead are laid on top of this round **tower** for the birds. Two bearers stand at the bottom with a body,
      arguing, because {the ladder is gone|the birds refuse to come|it has just sneezed}. They would pay {2d6} gp
      for practical help.
    secret: >-
      The deceased, {a trade}, was given {poison|a sleeping draught} by an heir. The bearers know who brought the
      last meal.
    tall: 45
  dry-beast-cemetery:
    kind: graveyard
    terrain: [dry]
    name: "The {Mules'|Carriers'} Rest"
    text: >-
      Caravan drivers bury their best **beasts** here, under stones far finer than they get themselves. Each is hung
      with a harness bell. A live mule stands at one grave and {will not be led away|has a full load on|has been
      there for days}, though it might follow the bell.
    secret: >-
      With that bell on the lead animal, the mule follows for life and {smells water a mile off|never bolts|kicks
      liars}.
  dry-army-line:
    kind: graveyard
    terrain: [dry]
    name: "The {Marching|Thirsty} Column"
    text: >-
      An **army** lies where it dropped, in column, over a mile of ground. It threw away its shields first, then its
      loot, then its clothes. The loot is in the middle stretch, {2d6x20} gp for a day's search, and the standard
      still stands at the front.
    secret: >-
      Looters wake to find the column lying {around their camp|a mile nearer|in their tracks}. Pouring a gallon of
      water at the standard buys the army's consent.
  dry-jar-burials:
    kind: graveyard
    terrain: [dry]
    name: "The {Potted|Jar} Field"
    text: >-
      Wind has uncovered hundreds of tall **burial jars**, each with a face painted on the lid. They hum when it
      blows. One is { a modern water jar|knocking|painted with a face that someone in the party knows}, and its seal
      is soft.
    secret: >-
      It is a smuggler's cache of {goods}, worth {2d6x10} gp, guarded by { a live snake|a live and furious
      accomplice|a spring blade (1d6 damage)}.
  dry-ground-figure:
    kind: monument
    terrain: [dry]
    name: "The {Long|Scraped} Heron"
    text: >-
      Paths of cleared stones run dead straight and turn for no reason. From a height they make a **vast bird**,
      with one foot {pointing at a low mound|unfinished|holding a key}. Walking the whole outline takes {1d3+1}
      hours, and is said to bring rain.
    secret: >-
      It brings a ten-minute shower, once a year. Under the foot is buried {a vessel} worth {2d6x20} gp.
    concealed: "by someone who looks down from a height, or maps the paths"
  dry-name-rock:
    kind: monument
    terrain: [dry]
    name: "The {Register|Callers'} Rock"
    text: >-
      Every traveller for centuries has cut a **name** on this rock, with a date and a destination. Those who came
      back have underlined theirs. A chisel hangs on a chain. The latest entry, {person}, is {1d4+1} weeks old and
      adds {"follow if not back"|"tell nobody"|"owes me a mule"}.
    link:
      to: dungeon
      text: >-
        The last {1d4+2} names that give {target} as their destination are none of them underlined.
  dry-great-ear:
    kind: monument
    terrain: [dry]
    name: "The {Listening|Buried} King"
    text: >-
      Only the **ear** and cheek of a fallen colossus show above the ground. People come to whisper grievances into
      it, and leave {a trinket}. The ear hole is wide enough to crawl down, and the stone round it is {worn
      smooth|slightly warm|marked by a rope}.
    secret: >-
      A blackmailer lives in the head, with a month's water and a notebook. It holds {2d6} secrets, including that
      of {a official} guilty of {crime}.
  dry-shadow-needle:
    kind: monument
    terrain: [dry]
    name: "The {Hour|Pointing} Needle"
    text: >-
      A red **obelisk** stands in a ring of numbered flagstones. Its inscription says to dig where the shadow falls
      at {the king's dinner time|the hour of regret|midnight}, and eleven of the twelve stones have been dug up
      already. The twelfth is under { a boulder|a hornets' nest|somebody's tent}.
    secret: >-
      There is nothing under any of them. The capstone, which casts the shadow's tip, is solid {electrum|silver}
      under its paint, worth {2d4x100} gp.
    tall: 80
  dry-half-way-post:
    kind: monument
    terrain: [dry]
    name: "The {Halfway|No-Return} Stone"
    text: >-
      A **pillar** announces the middle of the waste, and advises anyone with less than half their water to
      {pray|turn round anyway|read the other side}. Around it lies everything that people decided here they could do
      without, including {a instrument}, an anvil and {a garment}.
    secret: >-
      The pillar has been moved {2d4} miles by { a dealer who collects the leavings|a surveyor hiding an error}. An
      hour's search finds {a valuable}.
  dry-last-tree:
    kind: monument
    terrain: [dry]
    name: "The {Only|Last} Tree"
    text: >-
      One **thorn tree** grows here, the only one for days, fenced and hung with ribbons. Every passer-by gives it a
      cup of water. A branch has just been {sawn off|broken by a wagon|burnt}, and the culprit's tracks are plain.
    link:
      to: folk
      text: >-
        The tree is dear to {target}, who are {an hour|half a day} away and will blame whoever they find beside it.
  dry-cup-shrine:
    kind: shrine
    terrain: [dry]
    name: "The {Brimming|Stranger's} Cup"
    text: >-
      In a niche, a figure of {saint} holds out a **stone cup** with a mouthful of water in it. The words beneath
      say "for one who needs it more". It can be drunk, or topped up, and { a lizard|a small bird|a thin dog} is
      watching to see which.
    secret: >-
      Whoever adds water finds their own skin holds one more drink, the next time it is empty. The drinker suffers
      nothing at all.
  dry-rain-drums:
    kind: shrine
    terrain: [dry]
    name: "The {Rain|Thunder} Debt"
    text: >-
      A mud **shrine** to a rain god has been put in chains by its worshippers, and the idol stood on its head. A
      notice lists {2d6+3} years of unanswered prayers. The idol's painted eyes seem to appeal to visitors, and the
      padlock is {cheap|enormous|wet}.
    secret: >-
      Setting it upright brings a cloudburst within the hour, and floods every gully. The worshippers arrive next
      day, {overjoyed|furious at the leniency|wanting it done weekly}.
  dry-shade-chapel:
    kind: shrine
    terrain: [dry]
    name: "The {Parasol|Shade} Chapel"
    text: >-
      This **shrine** is only a roof on four posts, and its god is the shadow. Worshippers shuffle round to stay in
      it. The keeper lends blessed parasols against a deposit of {5 gp|a secret|one boot}, and asks for help in
      replacing a post without {waking|spilling|creasing} the god.
  dry-snake-altar:
    kind: shrine
    terrain: [dry]
    name: "The {Shedding|Cast-Skin} Altar"
    text: >-
      Hundreds of **snakeskins** are pinned round a low altar with a tunnel through it. Pilgrims crawl through naked
      to leave behind { a disease|a bad name|an oath}, and abandon their old clothes. The tunnel is twenty feet long
      and by no means empty.
    secret: >-
      The snakes bite only those who {hurry|carry iron|turn back} (save vs poison). The rite works once, and {a
      valuable} lies forgotten among the clothes.
  dry-sand-picture:
    kind: shrine
    terrain: [dry]
    name: "The {Poured|Unfinished} Picture"
    text: >-
      In a windless hollow, a monk is finishing a **picture in coloured sand** after {2d6} years. It is a map of the
      country round, exact to the boulder. The monk needs a pinch of {colour} to complete it, and will then sweep it
      away.
    link:
      to: dungeon
      text: >-
        A turn's study shows {target}, with { a second entrance|a tiny figure waving|a warning sign} beside it.
  dry-mirror-shrine:
    kind: shrine
    terrain: [dry]
    name: "The {Sun's|Burning} Kitchen"
    text: >-
      A bowl of **bronze mirrors** focuses daylight on an altar, where offerings burst into flame. Pilgrims also use
      it for cooking. {1d4+1} mirrors have been knocked askew, so that by day a spot of fierce heat wanders over
      {the steps|the offering box|the only shade}.
    secret: >-
      Realigning them (1d4 damage without gloves) melts a wax plug in the altar, freeing {a gemstone} worth {2d4x25}
      gp.
  dry-booming-slope:
    kind: wonder
    terrain: [dry]
    name: "The {Booming|Talking} Slope"
    text: >-
      This slope of fine sand **roars** like a great horn when anyone slides down it, and can be heard for miles.
      Different lines give different notes. Stakes at the top mark out { a call for help|a challenge|the start of a
      drinking song}, needing three sliders.
    link:
      to: folk
      text: >-
        The call is known to {target}, who answer on {drums|a slope of their own} and then come in person.
  dry-sailing-stones:
    kind: wonder
    terrain: [dry]
    name: "The {Racing|Creeping} Stones"
    text: >-
      Boulders stand at the ends of long **tracks** on a dry lake bed, though nobody has seen one move. Each has a
      name painted on it. A bookmaker under an awning takes bets on the year's running, and wants a watch kept on
      {the favourite|a rival's mule|the finishing line} tonight.
    secret: >-
      The stones are heading for { a buried lodestone|the quarry they came from|the bookmaker}, and make {1d4+1}
      yards whenever nobody looks. The watch pays 20 gp.
  dry-instant-garden:
    kind: wonder
    terrain: [dry]
    name: "The {Sleeping|One-Hour} Garden"
    text: >-
      Wherever water is spilt on this grey flat, **flowers** spring up within a minute and die within the hour. A
      gallon raises a bed of them. The {colour} ones cure {ailment} if picked fresh, and old splashes of dead stalks
      seem to form letters.
    secret: >-
      Five gallons would reveal the whole message, sown by { a lover|a dying courier|a banished gardener}. It tells
      where {a valuable} is buried, forty paces off.
    concealed: "by someone who spills water here"
  dry-true-mirage:
    kind: wonder
    terrain: [dry]
    name: "The {Far|Borrowed} Street"
    text: >-
      A **mirage** of a busy street hangs here, so close that faces can be made out. It is a real place, and its
      people can see the party too. One of them, {a trade}, is holding up a slate that asks {"where are you?"|"have
      you seen my son?"|"what price salt?"}.
    link:
      to: settlement
      text: >-
        The street is in {target}, and { a message|a warning|an order for supplies} can be passed by signs for about
        a turn.
  dry-left-shadows:
    kind: wonder
    terrain: [dry]
    name: "The {Shadow|Noon} Wall"
    text: >-
      A white cliff keeps the **shadows** of all who have rested against it, hundreds of them, going quietly about
      their business. One beckons, and mimes {digging|a warning about the way ahead|that it would like to swap}. A
      visitor's own shadow starts to stick after a turn.
    secret: >-
      A shadow left behind can be replaced by any other from the wall. The new one {points to water|picks other
      shadows' pockets|belongs to a wanted murderer}.
  dry-frost-hole:
    kind: wonder
    terrain: [dry]
    name: "The {Winter|Frost} Hole"
    text: >-
      A crack in the rock breathes **freezing air**, and icicles hang round it in any heat. They melt to {1d4+1}
      gallons a day. An arm's length inside, frozen into the wall, is { a mitten with a hand in it|a sledge bell|a
      blue glass bottle}.
    secret: >-
      The cold comes from a white pebble just behind it, which freezes a bucket in a turn. Bare skin that touches it
      takes 1d6 damage; carried off, it lasts {2d6} days.
  dry-fish-stone:
    kind: wonder
    terrain: [dry]
    name: "The {Swimming|Remembered} Sea"
    text: >-
      The **stone fish** in this cliff move, about a foot an hour, through the solid rock. A shoal is passing now,
      with something much larger behind it. A fish chiselled out {flaps, and is good to eat|turns to point at
      water|sells for 10 gp}, but the work takes a turn.
    secret: >-
      The large shape turns towards hammering, and speeds up. After {1d3+2} turns it bites whoever is touching the
      cliff, for 2d6 damage.
  dry-water-seller:
    kind: person
    terrain: [dry]
    name: "{person}'s Fair Price"
    text: >-
      A **water seller** sits under an awning with six barrels and a crossbow. The price is 1 gp a gallon to those
      who look fresh, and rises with thirst. The seller would give a whole barrel for { a night's unbroken
      sleep|news of a runaway partner|a cure for toothache}.
    secret: >-
      Five barrels are full of sand. The sixth is refilled from a seep {under the seller's stool|half a mile
      off|behind a false grave}, which anyone might use for nothing.
  dry-buried-neck:
    kind: person
    terrain: [dry]
    name: "The {Planted|Patient} Man"
    text: >-
      A man is **buried to the neck** here, with a hat thoughtfully placed on his head. He says that it is { a cure
      for backache|a misunderstanding|a religious matter}, but that he has had enough now. A spade stands just out
      of reach of his teeth.
    secret: >-
      He was sentenced for {crime}, and is standing on the proceeds, {3d6x10} gp. He will try to fill in the hole
      before anyone looks.
    link:
      to: folk
      text: >-
        He was put there by {target}, who return {at dusk|tomorrow} to see whether he is sorry.
  dry-dowser:
    kind: person
    terrain: [dry]
    name: "The {Hundredth|Next} Hole"
    text: >-
      A **dowser** is digging a well, amid ninety-nine dry ones. The rod has never been so sure. Anyone who digs for
      {1d4+2} hours is promised half the water, and meanwhile is asked not to trip over the heaps of {old
      coins|yellow metal|bronze pots} that keep getting in the way.
    secret: >-
      The rod finds metal, not water, and the dowser cares only for water. The spoil heaps hold {3d6x10} gp, to be
      had for a full skin and some tact.
  dry-sweeper:
    kind: person
    terrain: [dry]
    name: "The {Road|Royal} Sweeper"
    text: >-
      An old servant is **sweeping** forty yards of paved road, all that shows of a royal highway. The post is
      hereditary and the wages are {2d6+20} years late. The sweeper knows every track that has crossed, and will
      tell in exchange for { a new broom|an official-looking inspection|a day off}.
    link:
      to: beasts
      text: >-
        Every {third|fourth} night the road is dirtied by {target}, always going the same way.
  dry-oar-carrier:
    kind: person
    terrain: [dry]
    name: "The {Inland|Walking} Sailor"
    text: >-
      A **sailor** trudges along with a small boat on wheels, having been told by a fortune-teller that { a flood is
      coming|he will drown here|his ship will come in}. He is nearly out of water. He offers places aboard, in
      advance, at a gallon each.
    secret: >-
      The boat's locker holds good charts, sixty feet of rope and {a valuable}. The fortune-teller was paid by his
      {kin}, who wanted the house.
  dry-crowded-hermit:
    kind: person
    terrain: [dry]
    name: "The {Crowded|Popular} Hermit"
    text: >-
      A **hermit** came here for solitude and has attracted {2d6+3} disciples, who write down everything, including
      "go away". They have plenty of water and share it. The hermit whispers an offer of {a valuable} to anyone who
      can {stage a miracle elsewhere|smuggle out one old man|disgrace him}.
  dry-lost-bride:
    kind: person
    terrain: [dry]
    name: "The {Late|Wandering} Wedding"
    text: >-
      A **wedding party** in ruined finery has been lost for {1d4+1} days, and has eaten the cake. The band still
      plays when told to. The bride's mother offers {2d6x10} gp for a guide, while the bride {offers more for a bad
      one|has taken command|is getting on well with the drummer}.
    link:
      to: settlement
      text: >-
        The groom is waiting in {target}, and will {marry someone else|forfeit the dowry|set out to search, and get
        lost} in three days.
