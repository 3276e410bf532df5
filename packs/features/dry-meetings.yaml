# Wonders and people, in desert and badlands.
features:
  dry-booming-slope:
    kind: wonder
    terrain: [dry]
    name: "The {Booming|Talking} Slope"
    text: >-
      This slope of fine sand **roars** like {a great horn|a bull|a hundred drums} when anyone slides down it, and
      {can be heard for miles|stampedes any animal near|brings down sand on those below|is answered from far off}.
      Different {lines|speeds|weights} give different notes, and {a trade} has left {a scale marked out in pegs|a
      waxed plank|a page of failed tunes}. Stakes at the top mark out {a call for help|a challenge|the start of a
      drinking song}, {needing three sliders|needing two sliders and a mule|with the last note missing|to be slid
      head first}.
    link:
      to: folk
      text: >-
        The call is known to {target}, who answer on {drums|a slope of their own} and then come in person.
  dry-sailing-stones:
    kind: wonder
    terrain: [dry]
    name: "The {Racing|Creeping} Stones"
    text: >-
      Boulders stand at the ends of long **tracks** on a dry lake bed, though {nobody has seen one move|there is no
      slope at all|each weighs a ton}. Each has {a name|a number|racing colours} painted on it. A bookmaker under
      an awning takes bets on the year's running, and wants a watch kept on {the favourite|a rival's mule|the
      finishing line} tonight.
    secret: >-
      The stones are heading for {a buried lodestone|the quarry they came from|the bookmaker}, and make {1d4+1}
      yards whenever nobody looks. The watch pays {20 gp|a skin of water|a tip for next year}.
  dry-instant-garden:
    kind: wonder
    terrain: [dry]
    name: "The {Sleeping|One-Hour} Garden"
    text: >-
      Wherever {water|any drink|even a tear} is spilt on this grey flat, **flowers** spring up within a minute and
      die within the hour. A gallon raises {a bed of them|a knee-deep patch|enough to feed a mule}. The {colour}
      ones cure {ailment} if picked fresh, and old splashes of dead stalks seem to form letters.
    secret: >-
      Five gallons would reveal the whole message, sown by {a lover|a dying courier|a banished gardener}. It tells
      where {a valuable} is buried, forty paces off.
    concealed: "by someone who spills water here"
  dry-true-mirage:
    kind: wonder
    terrain: [dry]
    name: "The {Far|Borrowed} Street"
    text: >-
      A **mirage** of {a busy street|a fish market|a street in the rain} hangs here, {so close that faces can be
      made out|upside down|with sounds arriving a moment late|a yard above the ground}. It is a real place, {a
      month's journey off|across the sea|under siege}, and its people can {see the party too|be seen pointing
      back|evidently see the desert}. One of them, {a trade}, is holding up a slate that asks {"where are
      you?"|"have you seen my son?"|"what price salt?"}.
    link:
      to: settlement
      text: >-
        The street is in {target}, and {a message|a warning|an order for supplies} can be passed by signs for about
        a turn.
  dry-left-shadows:
    kind: wonder
    terrain: [dry]
    name: "The {Shadow|Noon} Wall"
    text: >-
      A white cliff keeps the **shadows** of all who have rested against it, {hundreds of them|camels and all|a
      whole army among them|some centuries old}, {going quietly about their business|queuing for something|dozing in
      heaps}. The shadow of {a trade} beckons, and mimes {digging|a warning about the way ahead|that it would like
      to swap}. A visitor's own shadow starts to {stick|wander off|make friends} {after a turn|as soon as its owner
      sits|when its owner's back is turned|if its owner touches the rock}.
    secret: >-
      A shadow left behind can be replaced, for {a drop of blood|a night's vigil|the asking}, by {any other from the
      wall|whichever volunteers|the nearest, like it or not}. The new one {points to water|picks other shadows'
      pockets|belongs to a wanted murderer}, and {lags a step behind|hides from priests|still carries {a weapon}}.
  dry-frost-hole:
    kind: wonder
    terrain: [dry]
    name: "The {Winter|Frost} Hole"
    text: >-
      A crack in the rock breathes **freezing air**, and {icicles hang|frost ferns grow|a snowdrift lies} round it
      in any heat. They melt to {1d4+1} gallons a day, {tasting of pine|with a fish scale in every cup|which the
      foxes know about}. An arm's length inside, frozen into the wall, is {a mitten with a hand in it|a sledge
      bell|a blue glass bottle}.
    secret: >-
      The cold comes from {a white pebble|a giant's milk tooth|a sliver of blue glass} just behind it, which
      freezes a bucket in a turn. Bare skin that touches it {takes 1d6 damage|sticks fast|is numb for a day};
      carried off, it lasts {2d6} days.
  dry-fish-stone:
    kind: wonder
    terrain: [dry]
    name: "The {Swimming|Remembered} Sea"
    text: >-
      The **stone fish** in this cliff move, {about a foot an hour|with a faint grinding|shedding a little
      dust|whenever nobody is looking}, through the solid rock. A shoal is passing now, with something {much
      larger|all teeth|as long as a barge} behind it. A fish chiselled out {flaps, and is good to eat|turns to point
      at water|sells for 10 gp}, but the work takes a turn.
    secret: >-
      The large shape turns towards {hammering|warm hands|voices}, and speeds up. After {1d3+2} turns it
      {bites|butts|snaps at} whoever is touching the cliff, for 2d6 damage.
  dry-water-seller:
    kind: person
    terrain: [dry]
    name: "{person}'s Fair Price"
    text: >-
      A **water seller** sits under an awning with six barrels and {a crossbow|a chained hyena|two large sons}. The
      price is 1 gp a gallon to those who look fresh, and rises with {thirst|the heat|every complaint}. The seller
      would give a whole barrel for {a night's unbroken sleep|news of a runaway partner|a cure for toothache}.
    secret: >-
      Five barrels are full of {sand|brine|stones}. The sixth is refilled from a seep {under the seller's stool|half
      a mile off|behind a false grave}, which anyone might use for nothing.
  dry-buried-neck:
    kind: person
    terrain: [dry]
    name: "The {Planted|Patient} Man"
    text: >-
      A man is **buried to the neck** here, with {a hat|a basket|a wet cloth} thoughtfully placed on his head. He
      says that it is {a cure for backache|a misunderstanding|a religious matter}, but that he has had enough now.
      {A spade|A ladle|A garden trowel} stands just out of reach of his teeth.
    secret: >-
      He was sentenced for {crime}, and is standing on the proceeds, {3d6x10} gp. He will try to {fill in the
      hole|sit in the hole|send everyone for water} before anyone looks.
    link:
      to: folk
      text: >-
        He was put there by {target}, who return {at dusk|tomorrow} to see whether he is sorry.
  dry-dowser:
    kind: person
    terrain: [dry]
    name: "The {Hundredth|Next} Hole"
    text: >-
      A **dowser** is digging a well, amid {ninety-nine|forty|two hundred} dry ones. The rod has {never been so
      sure|just snapped with excitement|a ribbon on it for luck}. Anyone who digs for {1d4+2} hours is promised half
      the water, and meanwhile is asked not to trip over the heaps of {old coins|yellow metal|bronze pots} that keep
      getting in the way.
    secret: >-
      The rod finds metal, not water, and the dowser {cares only for water|will not hear of it|thinks it a curse}.
      The spoil heaps hold {3d6x10} gp, to be had for a full skin and {some tact|a new rod|a kind lie}.
  dry-sweeper:
    kind: person
    terrain: [dry]
    name: "The {Road|Royal} Sweeper"
    text: >-
      An old servant is **sweeping** forty yards of paved road, all that shows of {a royal highway|a triumphal
      avenue|a road to a drowned port}. The post is {hereditary|a punishment|held for life} and the wages are
      {2d6+20} years late. The sweeper knows every track that has crossed, and will tell in exchange for {a new
      broom|an official-looking inspection|a day off}.
    link:
      to: beasts
      text: >-
        Every {third|fourth} night the road is dirtied by {target}, always going the same way.
  dry-oar-carrier:
    kind: person
    terrain: [dry]
    name: "The {Inland|Walking} Sailor"
    text: >-
      A **sailor** trudges along with a small boat on wheels, having been told by a fortune-teller that {a flood is
      coming|he will drown here|his ship will come in}. He is nearly out of {water|patience|axle grease}. He offers
      places aboard, in advance, at {a gallon each|5 gp each|an hour's pulling each}.
    secret: >-
      The boat's locker holds good charts, sixty feet of rope and {a valuable}. The fortune-teller was paid by his
      {kin}, who wanted the house.
  dry-crowded-hermit:
    kind: person
    terrain: [dry]
    name: "The {Crowded|Popular} Hermit"
    text: >-
      A **hermit** {came here for solitude|came here to escape {a kin}|came here to finish a book|stopped here with
      a bad foot} and has attracted {2d6+3} disciples, who write down everything, including {"go away"|the
      snores|complaints about the food}. They have plenty of {water|dates|lentils} and share with anyone who
      {attends a lecture|brings a new saying|takes a turn at fanning the master}. The hermit whispers an offer of {a
      valuable} to anyone who can {stage a miracle elsewhere|smuggle out one old man|disgrace him}.
  dry-lost-bride:
    kind: person
    terrain: [dry]
    name: "The {Late|Wandering} Wedding"
    text: >-
      A **wedding party** in ruined finery has been lost for {1d4+1} days, and has eaten {the cake|the doves|the
      dowry goat}. The band still {plays when told to|expects to be paid|knows only one tune}. The bride's mother
      offers {2d6x10} gp for a guide, while the bride {offers more for a bad one|has taken command|is getting on
      well with the drummer}.
    link:
      to: settlement
      text: >-
        The groom is waiting in {target}, and will {marry someone else|forfeit the dowry|set out to search, and get
        lost} in three days.
