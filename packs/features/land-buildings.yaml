# Empty dwellings and ruins for any ground.
features:
  land-labelled-hut:
    kind: dwelling
    terrain: [land]
    name: "The Labelled {Hut|Home}"
    text: >-
      Everything in this **hut** has a label, from the door to {the spoon|the stuffed {bird}|a child's empty cot}, in
      writing that grows steadily shakier. The last one, on the bed, reads "gone to find {my name|my {kin}|the way
      home|what this key is for}". Fresh {barefoot|slippered|wandering} tracks lead away.
    secret: >-
      The owner, an old {trade} whose memory is failing, sits lost a mile off. A label in one pocket says that
      {2d6x10} gp is buried under the {hearth|doorstep|woodpile}, and is to be shared with whoever helps.
  land-halved-house:
    kind: dwelling
    terrain: [land]
    name: "The {Divided|Halved} House"
    text: >-
      A painted line runs through this empty **house**, across the floor, the table and {the bed|a stale loaf|the
      family portrait}. One half is spotless and the other filthy, and on the line sits {a valuable} with a string
      tied to each side.
    secret: >-
      Two heirs have each set a trap for the other: moving the prize or cutting one string looses {a crossbow bolt|a
      roof beam|a pot of lye} for 1d6 damage. Cutting both at once is safe, but {rings a loud bell|frees a homing
      pigeon}, and both heirs arrive {within the hour|within the day|with armed friends}.
  land-refuge:
    kind: dwelling
    terrain: [land]
    name: "The Wayfarers' {Box|Refuge}"
    text: >-
      A one-room **refuge** holds bunks, fuel and {1d6+2} days' rations, mostly {hard cheese|biscuit|dried fish|salt
      pork}, on the rule that guests replace what they use. Guest after guest has written in the visitors' book {to
      bar the shutter on the north side|not to answer a knock after midnight|that something walks on the roof}.
    link:
      to: folk
      text: >-
        The last three entries are by {target}, who have paid in {teeth|foreign coin|dead travellers' rings} and say
        that they will be back shortly.
  land-many-locks:
    kind: dwelling
    terrain: [land]
    name: "{person}'s Precaution"
    text: >-
      A windowless **hut** has eleven bolts, all shot from inside, and a ragged hole in the {roof|back wall}, with {a
      torn nightshirt|a hank of grey hair|dried blood} on its edge. Through the hole can be seen an overturned bed,
      {a weapon} and a strongbox that nobody has touched.
    secret: >-
      The box holds {2d6x10} gp and a diary of {scratchings at the door|tracks circling the hut|sleepless nights}.
    link:
      to: beasts
      text: >-
        The hole was made by {target}, which come back {most nights|whenever smoke rises here|at the sound of the
        bolts}.
  land-warm-supper:
    kind: dwelling
    terrain: [land]
    name: "The {Laid|Waiting} Table"
    text: >-
      In an empty **cabin** the table is laid for exactly the number of people who come in, with {food} and {drink}.
      One place is unlike the rest, having {a cracked plate|a black napkin|no knife|the only chair with arms}.
    concealed: "by a party that has gone a day without food"
    secret: >-
      The meal is wholesome. Whoever takes the odd place is the host, and cannot leave until they have {washed
      up|told a true story about their {kin}|laid the table for the next comers}.
  land-painter-hut:
    kind: dwelling
    terrain: [land]
    name: "The Painter's {Hut|Shed}"
    text: >-
      The walls of this **hut** carry forty paintings of the view from its door. In each a distant figure in
      {grey|red|yellow|white} stands a little closer. The canvas on the easel is blank except for {a thumbprint|a
      date|a long smear}, and the painter is gone.
    secret: >-
      The set is worth {2d4x50} gp. Whoever keeps even one sees the figure on the horizon, nearer each day. It
      arrives on the fortieth and carries the owner off, unless {all the paintings are burnt|it is painted out of
      every one|the last canvas is finished to show it leaving}.
  land-quarantine:
    kind: dwelling
    terrain: [land]
    name: "The Forty Days"
    text: >-
      A **cabin** with a yellow door has {a food hatch|a bell on a long string|a ring of lime round it} and a wall of
      tally marks that stops at thirty-nine. A note on the sill promises {2d6x5} gp to whoever will unbar the door on
      the fortieth day of the {plague|spotted fever|sweating sickness}. The {roof|back wall|shutter} has been broken
      open from inside.
    link:
      to: settlement
      text: >-
        The patient sickened on the last night, fled, and is now working as {a cook|a barber|a children's nurse} in
        {target}.
  land-dugout:
    kind: dwelling
    terrain: [land]
    name: "The Deserter's {Burrow|Hole}"
    text: >-
      A cramped **hideout** holds a bedroll, a uniform with {an emblem} on the buttons and a calendar kept for
      {2d6+5} years. Its owner is out {digging roots|setting snares|gathering fuel}, and has left a list headed "ask
      somebody". The first question is whether {the war is over|the old king lives|anyone is still looking}.
    concealed: "by someone who smells smoke where there is no fire"
  land-model-house:
    kind: dwelling
    terrain: [land]
    name: "The {Little|Lodger's} Likeness"
    text: >-
      An abandoned **cottage** contains a perfect model of itself, {with a roof that lifts off|correct to the
      cobwebs|with real ash in the grate}. Inside stand small {clay|wax|peg} figures of everyone present, and one
      extra, which is {under the bed|behind the door|in the rafters|up the chimney} and holds {a knife|a hatchet|a
      cord}.
    secret: >-
      Moving a thing in the model moves the real one, and a tiny {casket|purse|strongbox} (really {2d6x10} gp) lies
      under its {hearthstone|doorstep|mattress}. The extra figure is a runaway {trade}, hiding in just that spot, who
      uses the model to {frighten off visitors|rob sleepers|pitch intruders out of doors}.
  land-claim-shack:
    kind: dwelling
    terrain: [land]
    name: "{person}'s Claim"
    text: >-
      A **shack** the size of a wardrobe has {a toy chimney|one brick for a hearth|a doll's bed} and a painted
      window, being the least that counts as a house in law. The paper on its door, signed by {a magistrate|a
      sheriff|a royal surveyor}, gives the surrounding {2d4x10} acres to whoever {sleeps here seven nights
      running|keeps a fire alight here for ten nights}.
    secret: >-
      The acres include a seam of {silver|copper|tin|lead}, which shows in the privy pit. The next claimant in line,
      {a trade}, has seen it, and will try {ghost noises|smoking the tenant out|carrying the shack off} on the last
      night.
  land-lone-door:
    kind: ruin
    terrain: [land]
    name: "The {Last|Standing} Door"
    text: >-
      Nothing remains of {a great house|a palace|a burnt mansion} but its **front door**, upright and locked, with a
      knocker shaped like {an emblem}. At a knock, slow footsteps approach from the other side, and a voice asks {the
      caller's name and business|who is calling so late|for news of the owner's {kin}}.
    secret: >-
      A polite answer opens it on the hall as it was, good for one night's lodging and a supper of {food}. Guests who
      {steal so much as a spoon|go upstairs|speak of the house's ruin} wake outdoors {without their boots|a week
      later|smelling of smoke}, and are never admitted again.
  land-stair:
    kind: ruin
    terrain: [land]
    name: "The Stair to {Nothing|Nowhere}"
    tall: 50
    text: >-
      A **spiral stair** climbs fifty feet into the air, its tower having been {carted off for the stone|thrown down
      by an earthquake|burnt away around it}. On the top step sits {a casket|a sealed urn|a brass pot}, and the
      {tenth|twentieth|thirtieth} step rocks whenever the wind blows.
    secret: >-
      Anyone who treads on the loose step {in metal armour|with a full pack|in a hurry} tips it on 2-in-6, and falls
      into {thorns|rubble|the old cellar} for 2d6 damage. The prize is {2d6x10} gp, left as a dare, with a note
      asking the winner to leave something better.
    link:
      to: folk
      text: >-
        From the top one can watch the comings and goings of {target}, and {count them at leisure|learn when their
        home is least guarded}.
  land-mint:
    kind: ruin
    terrain: [land]
    name: "The {Pretender's|Usurper's} Mint"
    text: >-
      A roofless **strongroom** is littered with the spoiled coins of {a trade} who held the throne for {nine
      days|one summer|a year of civil war}. The press still works and its dies are cut with {an emblem}, but it needs
      {four at the bar|a mule to turn it|a pint of oil} and can be heard for a mile.
    link:
      to: settlement
      text: >-
        A secret loyalist in {target} pays {1d4+1} gp apiece for up to fifty clean strikes, though owning one is
        treason there.
  land-archive:
    kind: ruin
    terrain: [land]
    name: "The Baked {Archive|Accounts}"
    text: >-
      A burnt-out **record office** is knee-deep in clay tablets, fired hard by the blaze. Most are tallies of
      {barley|wool|copper|oil}, but a scholar has sorted out one pile, marked it "{still owed|never collected|worth a
      fortune}" and left a glossary on top.
    secret: >-
      A day's reading turns up a deposit receipt for {2d4x100} gp, payable to the bearer by the house of {house}. The
      family is still in trade, and {will contest it|will pay in {goods}|would kill to see it smashed}.
  land-theatre:
    kind: ruin
    terrain: [land]
    name: "The {Empty|Broken} Theatre"
    text: >-
      Stone **benches** curve round a cracked stage, from which {a whisper|a dropped pin|a drawn breath} carries to
      the back row. Anyone who steps on to it hears {coughing|a cracking of nuts|an expectant murmur|a slow handclap}
      from the empty seats, and finds {a mask|a wooden sword|a paper crown|a dog-eared script} at their feet.
    secret: >-
      Make a reaction roll for any performance, at +2 if it features {a trade} {drunk|in love|dying at length|being
      cheated}. A friendly house throws {3d6} gp in old coin and {a trinket}; a hostile one throws
      {masonry|tiles|petrified fruit} for 1d4 damage.
  land-customs:
    kind: ruin
    terrain: [land]
    name: "The Old {Frontier|Customs}"
    text: >-
      A **customs house** guards the border between two countries that {no longer exist|have long since been
      united|were both emptied by plague}. Its barrier is down, and a board still forbids the import of
      {1=brandy|pepper|silk}. The cage of seized goods is full, and its lock {has rusted solid|needs two keys|ticks}.
    secret: >-
      The cage holds {1=brandy|pepper|silk} worth {2d6x20} gp. Forcing it {drops a portcullis across the door|rings
      an alarm heard for a mile|wakes the skeletons of four customs guards}.
    link:
      to: folk
      text: >-
        Lately {target} have taken over the barrier, and demand {a tenth of all food|a gold piece a head|one weapon
        from every party}.
  land-mosaic:
    kind: ruin
    terrain: [land]
    name: "The {Map|Picture} Floor"
    text: >-
      A **mosaic floor** lies open to the sky, showing this country {as it once was|before its cities fell|as a
      tyrant meant it to be}, with {an emblem} marking this spot. A thief has prised out the {gilt|blue glass|coral}
      pieces and then dropped the bag. They could be fitted back with a few hours' patience.
    link:
      to: dungeon
      text: >-
        Once mended, the floor shows {target} in its prime, with a {side door|well shaft|chimney} that is on no
        later plan.
  land-gaol:
    kind: ruin
    terrain: [land]
    name: "The Last {Cell|Prisoner}"
    text: >-
      In a fallen **gaol**, {one cell|the deepest cell|the gentlemen's cell} is still whole and locked. Its walls are
      covered with {a chess problem|a tally of thirty years|one name, over and over}. The skeleton on the bunk points
      firmly at one stone, well out of reach of anyone outside the bars.
    secret: >-
      Behind the stone are the cell key and {2d6x10} gp. The prisoner could have left at any time, but stayed, a note
      explains, {to keep a guilty {kin} from being suspected|for fear of what waited outside|because the sentence was
      just}.
  land-wall-end:
    kind: ruin
    terrain: [land]
    name: "The Wall's {End|Gap}"
    text: >-
      Two lengths of a huge **wall** arrive from opposite directions and miss each other by {forty feet|a bowshot|the
      width of a cart}. The builders' empty camps still face one another across the gap, each with a locked pay chest
      and a placard blaming the other's {arithmetic|drinking|gods}.
    secret: >-
      Each chest holds {2d6x10} gp and a copy of the same secret order. The gap was left on purpose, for {a god's
      yearly procession|a beast that no wall would stop|an army of the dead}, which is due through again in {1d6+1}
      days.
  land-observatory:
    kind: ruin
    terrain: [land]
    name: "The {Stargazer's|Reckoner's} Stump"
    tall: 40
    text: >-
      A split **tower** holds a heap of star charts and a bronze sighting tube {too heavy to steal|bolted to the
      floor|as long as a boat}. The tube has been cranked down from the sky and locked on a patch of ground a mile
      off. The last entry in the log reads "{it moved again|nearer tonight|it has seen me}".
    secret: >-
      At the spot lies a fallen star the size of a loaf, worth {2d4x100} gp to a smith. Each night it creeps a yard
      towards {the nearest iron|whoever last looked at it|the nearest sleeper}, {humming as it goes|scorching a
      track|growing a little hotter}.
