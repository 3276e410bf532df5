# Empty dwellings and ruins for any ground.
features:
  land-labelled-hut:
    kind: dwelling
    terrain: [land]
    name: "The Labelled {Hut|Home}"
    text: >-
      Everything in this **hut** has a label, from the door to {the {tool}|the stuffed {bird}|the other labels}, in
      writing that grows steadily shakier. The last one, on the empty bed, reads "gone to find {my name|my {kin}|my
      {trinket}|what this key is for}", and the tracks are clear.
    secret: >-
      The owner, a forgetful {trade}, sits a mile off. The label inside one boot says where {2d6x10} gp is buried in
      {a vessel}, and to share it with whoever helps.
  land-halved-house:
    kind: dwelling
    terrain: [land]
    name: "The {Divided|Halved} House"
    text: >-
      A painted line runs through this empty **house**, across the floor, the table and a dish of {food}. One half
      is spotless and the other filthy, and on the line sits {a valuable} with a string tied to each side.
    secret: >-
      Each string works a trap set by one heir of a dead {trade} for the other: {a crossbow|a falling beam|a pot of
      lye} for 1d6 damage. Cutting both at once is safe, but {rings a bell|frees a homing pigeon|lights a
      beacon|spills red dye on the cutter}, and both heirs come looking {within the hour|by nightfall|with lawyers|as
      allies at last}.
  land-refuge:
    kind: dwelling
    terrain: [land]
    name: "The Wayfarers' {Box|Refuge}"
    text: >-
      A one-room **refuge** holds bunks, fuel and {1d6+2} days' rations, mostly {food}, on the rule that guests
      replace what they use. The visitors' book has a long feud in it about {a stolen {tool}|snoring|who finished the
      {drink}}, and ends with a challenge.
    link:
      to: folk
      text: >-
        The last three entries are by {target}, who have paid in {teeth|buttons|foreign coin} and say they will be
        back shortly.
  land-many-locks:
    kind: dwelling
    terrain: [land]
    name: "{person}'s Precaution"
    text: >-
      A windowless **hut** has eleven bolts, all shot from inside, and a neat hole in the {roof|floor|back wall},
      with {a garment} caught on its edge. Through a crack can be seen a made bed, {a weapon} and a strongbox that
      nobody has touched.
    link:
      to: beasts
      text: >-
        Marks round the hole were left by {target}, which come back to {sleep in the bed|lick the pots|scratch on
        the doorpost}.
  land-warm-supper:
    kind: dwelling
    terrain: [land]
    name: "The {Laid|Waiting} Table"
    text: >-
      In an empty **cabin** the table is laid for exactly the number of people who come in, with {food} and {drink}.
      One place has {a cracked plate|a black napkin|no knife}, and its stool has {a garment} on it.
    concealed: "by a party that has gone a day without food"
    secret: >-
      The meal is wholesome. Whoever takes the odd place is the host, and cannot leave until they have {washed
      up|told a true story about their {kin}|laid the table for the next comers}.
  land-painter-hut:
    kind: dwelling
    terrain: [land]
    name: "The Painter's {Hut|Shed}"
    text: >-
      The walls of this **hut** carry forty paintings of the view from its door, done on the lids of crates of
      {goods}. In each a distant figure in {colour} stands a little closer, and the last canvas is blank except for
      {a thumbprint|a date|a long smear}.
    secret: >-
      The figure was {an official}, walking slowly, and the painter fled sooner than answer for {crime}. The set is
      worth {2d4x50} gp, but a {writ|summons|bill} pinned under the easel claims half for an unpaid {trade}.
  land-quarantine:
    kind: dwelling
    terrain: [land]
    name: "The Forty Days"
    text: >-
      A **cabin** with a yellow door has {a food hatch|a bell on a long string|a ring of lime round it} and a wall of
      tally marks that stops at thirty-nine, left by someone shut up with {ailment}. The occupant's {trinket} lies on
      the sill, beside a promise of {2d6x5} gp for whoever comes on the fortieth day.
    link:
      to: settlement
      text: >-
        The patient bolted a day early and is now working as {a cook|a barber|a children's nurse} in {target}.
  land-dugout:
    kind: dwelling
    terrain: [land]
    name: "The Deserter's {Burrow|Hole}"
    text: >-
      A cramped **hideout** holds a bedroll, a uniform with {an emblem} on the buttons and a calendar kept for
      {2d6+5} years. Its owner is out after {roots|eggs|firewood} with {a weapon}, and has left a list headed "ask
      somebody", which begins with whether {the war is over|the old king lives|anyone is still looking}.
    concealed: "by someone who smells smoke where there is no fire"
  land-model-house:
    kind: dwelling
    terrain: [land]
    name: "The {Little|Lodger's} Likeness"
    text: >-
      An abandoned **cottage**, once home to {a trade}, contains a perfect model of itself, {with a lid|correct to
      the cobwebs|with a real fire in the grate}. Inside stand small {clay|wax|peg} figures of everyone present, and
      one extra, which is {under the bed|behind the door|on the roof|up the chimney} and holds {a tool}.
    secret: >-
      Moving a thing in the model moves the real one, and a tiny {valuable} lies under its
      {hearthstone|doorstep|mattress}. The extra figure is a terrified {trade}, who has been using the trick to
      {frighten off visitors|do the housework|rob sleepers}.
  land-claim-shack:
    kind: dwelling
    terrain: [land]
    name: "{person}'s Claim"
    text: >-
      A **shack** the size of a wardrobe, built from crates marked "{goods}", has {a toy chimney|one brick for a
      hearth|a doll's bed} and a painted window, being the least that counts as a house in law. The paper on its
      door, signed by {an official}, gives the surrounding {2d4x10} acres to whoever {sleeps here seven nights|is
      found at home by the assessor|keeps a fire in for a month}.
    secret: >-
      The acres include a seam of {metal}, which shows in the privy pit. The claimant next in line, {a trade}, will
      try {ghost noises|smoke|carrying the shack off} on the last night.
  land-lone-door:
    kind: ruin
    terrain: [land]
    name: "The {Last|Standing} Door"
    text: >-
      Nothing remains of {a great house|a palace|a burnt mansion} but its **front door**, upright and locked, with a
      knocker shaped like {an emblem}. A bell pull hangs beside it, and when it is tugged slow footsteps approach and
      a voice asks for {a name and business|an invitation|the tradesmen to go round the back|news of the owner's
      {kin}}.
    secret: >-
      A polite answer opens it on a warm hall, good for one night's lodging and a supper of {food}. Guests who {steal
      a spoon|go upstairs|ask after the family} wake outdoors without their boots, and with a bill for the {drink}.
  land-stair:
    kind: ruin
    terrain: [land]
    name: "The Stair to {Nothing|Nowhere}"
    tall: 50
    text: >-
      A **spiral stair** climbs fifty feet, the tower of a proud {trade} having been {carted off for the
      stone|repossessed|wished somewhere else}. On the top step sits {a vessel}, and the {ninth|twentieth|last} step
      rocks visibly whenever the wind blows.
    secret: >-
      Anyone {in metal armour|with a full pack|climbing in a hurry|who looks down} tips the loose step on 2-in-6, and
      falls into {thorns|rubble|the old cellar|a wasps' nest}. The prize holds {2d6x10} gp, left as a dare by {a
      trade}, and a note asking the winner to leave something better.
    link:
      to: folk
      text: >-
        From the top one can watch {target} at their {drill|cooking|burials} and count them at leisure.
  land-mint:
    kind: ruin
    terrain: [land]
    name: "The {Pretender's|Usurper's} Mint"
    text: >-
      A roofless **strongroom** is littered with spoiled coins of {a trade} who held the throne for {nine days|one
      summer|an afternoon}. The press still works and the dies, cut with {an emblem}, are in it, but it needs {four
      at the bar|a mule to turn it|a pint of oil} and makes a tremendous noise.
    link:
      to: settlement
      text: >-
        A collector in {target} pays {1d4+1} gp for each clean strike, where the {official} calls owning one
        treason.
  land-archive:
    kind: ruin
    terrain: [land]
    name: "The Baked {Archive|Accounts}"
    text: >-
      A burnt-out **record office** is knee-deep in clay tablets, fired hard by a blaze that the last of them blames
      on {a trade}. Most concern {goods}, but a scholar's abandoned sorting has left one pile marked "{still
      owed|never collected|do not translate}", with a glossary on top.
    secret: >-
      A day's reading turns up a deposit receipt for {2d4x100} gp, payable to any bearer who {shows|can draw|swears
      by} the sign of the {emblem}. The house of {house} still trades in {goods}, and {will contest it|will pay in
      kind|has dreaded this for centuries}.
  land-theatre:
    kind: ruin
    terrain: [land]
    name: "The {Empty|Broken} Theatre"
    text: >-
      Stone **benches** curve round a cracked stage carved with {an emblem}, where {a whisper|a dropped pin|a
      rumbling stomach} carries to the back row. Anyone who steps on to it hears {coughing|a cracking of nuts|a
      hush|a slow handclap} from the seats, and finds {a mask|a wooden sword|a paper crown|a dog-eared script|a false
      nose} at their feet.
    secret: >-
      Make a reaction roll for any performance, at +2 if it features {a trade} {drunk|in love|dying at length|being
      cheated}. A friendly house throws {3d6} gp in old coin and {a trinket}; a hostile one throws
      {masonry|tiles|petrified fruit} for 1d4 damage.
  land-customs:
    kind: ruin
    terrain: [land]
    name: "The Old {Frontier|Customs}"
    text: >-
      A **customs house** guards the border between two countries that {no longer exist|have since married|both deny
      owning it}, and still forbids the import of {goods}. Its barrier is down, its tariff for {livestock} is still
      legible, and the cage of seized goods has a lock that {has rusted solid|needs two keys|ticks}.
    link:
      to: folk
      text: >-
        Lately {target} have taken to manning the barrier, and demand {a tenth of all cheese|one boot in
        ten|papers, which they eat}.
  land-mosaic:
    kind: ruin
    terrain: [land]
    name: "The {Map|Picture} Floor"
    text: >-
      A **mosaic floor** lies open to the sky, showing this country {as it once was|under a sea|as a tyrant meant it
      to be}, with {an emblem} marking this spot. Someone with {a tool} has been prising out the {gilt|blue
      glass|coral} pieces, and has left a bagful that could be fitted back with a few hours' patience.
    link:
      to: dungeon
      text: >-
        Once mended, the floor shows {target} in its prime, with a {side door|well shaft|chimney} that is on no
        later plan.
  land-gaol:
    kind: ruin
    terrain: [land]
    name: "The Debtors' {Cage|Tower|Hold}"
    text: >-
      A fallen **gaol** has {one cell|the condemned cell|the gentlemen's cell} still whole and locked, with the name
      of {a trade} on the door. Its walls are covered in the working of {a chess problem|a tunnel's bearings|compound
      interest}, and its skeleton points {a tool} firmly at one stone, well out of reach of the bars.
    secret: >-
      Behind the stone are the cell key, {a trinket} and {2d6x10} gp. The prisoner could have left at any time, and a
      note to the {official} explains about {the relatives|the creditors|the cooking at home}.
  land-wall-end:
    kind: ruin
    terrain: [land]
    name: "The Wall's {End|Gap}"
    text: >-
      Two lengths of a huge **wall**, each stamped with a royal {emblem}, arrive from opposite directions and miss
      each other by {forty feet|a bowshot|the width of a cart}. The builders' camps still face one another across the
      gap, each with a locked pay chest, a heap of mouldered {goods} and a placard blaming the other's
      {arithmetic|drinking|gods}.
    secret: >-
      Each chest holds {2d6x10} gp, and one also has {a document} under a false bottom. The gap was left on purpose
      for {a god's procession|something that migrates|smugglers}, as a bribe to {an official}, listed in both account
      books shows.
  land-observatory:
    kind: ruin
    terrain: [land]
    name: "The {Stargazer's|Reckoner's} Stump"
    tall: 40
    text: >-
      A split **tower** holds a heap of star charts, {a vessel} and a bronze sighting tube {too heavy to steal|bolted
      to the floor|full of nesting birds}. It has been cranked down from the stars and locked on a patch of ground a
      mile off, and the last log entry, addressed to the watcher's {kin}, reads "{it moved again|nearer tonight|they
      have seen me}".
    secret: >-
      At the spot lies a fallen star the size of a loaf, worth {2d4x100} gp to a smith, with a dead {bird} stuck to
      it. Each night it creeps a yard towards {the tower|the nearest iron|its last handler|the nearest sleeper},
      {humming|scorching a track|stopping when watched|growing a little warmer}.
