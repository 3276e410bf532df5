# Lairs of driver ants and giant beetles.
lairs:
  driver-ant:
    names: ["The {Marching|Seething|Clean-Picked} {City|Ground}", "{Mandible|Soldier|Black} {Heap|Barracks|Nest}"]
    signs:
      - "a bare strip a yard wide, running dead straight through the growth"
      - "the skeleton of {a deer|an ox|a dog}, clean and still joined together"
      - "a sharp smell of vinegar"
    dens:
      - >-
        The **nest** is a cone of chewed earth as high as a house, studded with {bones|potsherds|snail shells}.
        Sentries stand at {its one gate|every vent|the summit}.
      - >-
        The ants have undermined a {farmstead|watch post|shrine}, and its **roof** now sits on the ground over their
        galleries. The {chimney|smoke hole|gable window} is their gate.
      - >-
        The ants lodge under a huge **fallen tree**, behind a rampart of {clay pellets|beetle shells|sawdust} with
        three gates. {The one for rubbish is unguarded|Two are shut at dusk|Only one would admit a person}.
      - >-
        A ring of **spoil heaps** surrounds a shaft as wide as a barrel, its lip {polished by feet|roofed with
        leaves|paved with pebbles}. The newest heap is full of {old bones|blue clay|mosaic tiles|mail links}.
    situations:
      - text: >-
          The diggers bring up **yellow grains** with the spoil and dump them outside. {A trade} watches from a
          distance with a sieve, working up courage.
        secret: >-
          The stuff is {gold, worth 1d10 × 10 gp for each turn of sieving|fool's gold, but one real nugget worth 200
          gp lies among it}. Each turn brings soldiers on 2-in-6.
      - text: >-
          A column is bringing home somebody's **camp** piece by piece: pegs, spoons, {a kettle|a saddle|a lantern},
          and a rolled tent that {kicks|groans|calls for help}. It will be underground in {1d4+2} rounds.
      - text: >-
          The ants carry their dead to a tidy **midden**, along with everything that they cannot eat: buckles,
          {coins|keys|teeth} and {a good sword|a steel cap|spearheads}.
        secret: >-
          Anyone rubbed with dead ant is taken for a corpse, and is carried unharmed to the midden from anywhere in
          the nest.
      - text: >-
          The ants keep a herd of **aphids** as big as {piglets|loaves|lapdogs}, and drive them out daily to graze.
          Stragglers {are easily picked up|follow anyone in green|squeal when lifted}.
        secret: >-
          An aphid gives a pint of syrup a day, worth 2 gp to {a brewer|a pastry-cook|an apothecary|a fly-catcher}.
          Whoever handles one has a scent that draws {soldier ants|wasps|bears} for {1d4+1} days.
      - text: >-
          Water has got into the lower galleries. The ants are moving their **brood** out, and stack the white
          bundles in any dry {pack|cart|bedroll} left unwatched, which their soldiers then defend to the death.
      - text: >-
          Part of the column has joined its own tail and marches in a **circle**, dying as it goes. In the middle
          sits {a traveller}, unable to cross.
        secret: >-
          A yard of ground scrubbed with {vinegar|wine|lamp oil} breaks the ring. The freed ants then march off
          along the scrubber's own trail.
      - text: >-
          The ants cross a flooded ditch by a **bridge** of their own bodies. Beyond it lies a dropped
          {strongbox|saddlebag|reliquary}, which they walk round.
        secret: >-
          The bridge bears {one unarmoured person at a run|a halfling, crawling|anyone smeared with crushed ant}.
          The prize holds {3d6x10} gp and the {camphor|pepper|brimstone} that ants detest.
      - text: >-
          A **bone-seller** called {person} leaves carcasses here to be cleaned, and needs help to fetch back the
          skeleton of {a bear|a warhorse|a dead abbot} before the ants take it below.
      - text: >-
          Two **queens** have split the nest, and the factions fight daily at the entrance. Severed heads, still
          able to bite, lie about like {caltrops|windfalls|cobbles}.
        secret: >-
          A fresh head {clamps a wound shut, healing 1d3 hit points|will shear through a rope or a thin chain|bites
          for 1d4 if thrown}. During the {dawn|noon|dusk} battle the galleries stand empty.
      - text: >-
          The ants have eaten everything within a mile, and are about to **march**. Scouts test each traveller's
          {boots|rations|mount} with their feelers and hurry home.
        secret: >-
          The whole column follows the party's trail next day, unless the scouts are killed or the trail {crosses
          running water|is burnt|is salted}.
      - text: >-
          A **beetle** as big as a dog lives among the ants, and is fed and groomed by them. It often wanders
          outside, unguarded, to {bask|dig|feed}.
        secret: >-
          Its back sweats a wax that smells of the queen. One scraping lets {1d3+1} people walk the nest for an
          hour.
      - text: >-
          The ants will not cross a line of white **powder** round a tiny camp. The {trade} inside has food for two
          more days, and fears {rain|wind|sleepwalking}.
  fire-beetle:
    names: ["{Ember|Lantern|Glim} {Patch|Ground|Walk}", "The {False|Creeping|Red} {Campfires|Lamps}"]
    signs:
      - "a smear on a stone that glows red in shadow"
      - "rotten wood chewed to {crumbs|lace|wet pulp}"
      - "paired scratches, like two combs dragged through mud"
    dens:
      - >-
        The beetles graze a tumble of **rotten logs**, lighting the {toadstools|puddles|cobwebs} from beneath with a
        steady red glow.
      - >-
        The beetles haunt a sunken {cellar|saw pit|ice house}, which glows through its weeds like a **banked
        hearth** and shows {a rotten ladder|a heap of sacks|a skeleton|a low, barred door} at the bottom.
      - >-
        The beetles wander a patch of **burnt ground**, among {black stumps|fallen beams|charcoal heaps} that seem
        to be still alight.
    situations:
      - text: >-
          By night the beetles' glow passes for {a **camp**|an **inn**|a **forge**|a **shrine**}, and {the lost|the
          hungry|benighted drovers} make straight for it. The latest, {a traveller}, is now ringed by them, and
          fending them off with a {stick|saddle|cooking pot}.
      - text: >-
          A **lamp-seller** named {person} pays 2 gp for each glowing gland, cut out whole, and lends a {spoon|pair
          of tongs|bent knife} for the purpose.
        secret: >-
          The glands shine for 1d6 days. The seller passes them off as everlasting, and {two buyers|a mine
          foreman|an angry abbot} will arrive shortly.
      - text: >-
          The beetles take any **lantern** for {a mate|their mother|a rival|the head of the column}. They follow it
          in a bobbing line for miles, and bite whoever {shutters it|puts it out|carries it}.
      - text: >-
          One beetle has a **note** tied to its back with thread. It {keeps to the thick of the others|bolts from
          any other light|will come for bread|has nearly scraped the thing off}.
        secret: >-
          The note begs for {1=a splint|water|a light|a rope, quickly}, and promises {a gold ring|a year's
          service|{2d6x10} gp}. Its writer is down a {well|sinkhole|pit trap} three hundred yards back along the
          beetle's glowing trail, with {1=a broken leg|an empty flask|one candle left|the water rising}.
      - text: >-
          Pilgrims of {saint} hold the lights to be **souls**, and leave {bread|honey cakes|porridge} for them. The
          beetles now rush at anyone who {kneels|sings a hymn|opens a bag|wears a pilgrim's hat}.
        secret: >-
          Coins are left too, for {dead children|the drowned|the unburied|the hanged}, and {4d10} sp lie trodden
          into the litter. A {pilgrim|warden|mourner} watches from hiding, and meets thieves with {a sling|a curse|a
          dog}.
      - text: >-
          The beetles gather on one buried **slab**, for its warmth, and their light picks out a carved
          {sun|salamander|flame|hammer} that daylight does not show.
        secret: >-
          Under the slab is {an urn of ashes that never cool|a brick that is always hot|a coal that has never gone
          out|an iron egg too warm to hold}, worth {1d4x100} gp to {an alchemist|a baker|a smith}. Lifting the slab
          takes {two people|a crowbar|a mule}, and {scorches bare hands|brings every beetle running|lets out a gust
          of sparks}.
  oil-beetle:
    names: ["{Blister|Reek|Tar} {Nest|Burrow|Patch}", "The {Greasy|Weeping} Holes"]
    signs:
      - "leaves blistered brown by a spray of oil"
      - "a rainbow film on a puddle, and a smell of {mustard|burnt hair|bad fat}"
    dens:
      - >-
        The beetles' **burrows** riddle a clay bank, each mouth ringed with {dead grass|yellow grease|blistered
        toads}.
      - >-
        The beetles live under the floor of a ruined {tannery|olive press|wash-house}, where every stone is
        **slick** with oil. The way in is down {a sloping drain|a flight of steps|the side of an empty vat}.
      - >-
        The beetles have hollowed a heap of {rotten thatch|fallen timber|old turf}, which **sweats** dark drops in
        all weathers and {has half swallowed a cart|stinks of mustard|slides underfoot}.
    situations:
      - text: >-
          Years of oil have soaked the ground for thirty paces round, so that it {squelches|shines like a pond|bears
          no weed}. A weary {pedlar|drover|pilgrim} with no sense of smell is laying a **fire** at the edge.
        secret: >-
          One spark sets it all alight for {1d4+1} turns (1d8 damage a round). The blaze {drives every beetle out
          towards the party|raises smoke seen for ten miles|runs along any oily footprints}.
      - text: >-
          A **quack** named {person} pays 10 gp a flask for the oil, as a cure for {baldness|warts|gout}. It must be
          {caught as it is sprayed|wiped from a live beetle|delivered warm|tried on the collector first}.
      - text: >-
          {A trade} sits close by with both hands **blistered** shut, having reached into the nest after a dropped
          {gold ring|silver locket|garnet brooch}. Half its worth is offered to whoever gets it out.
        secret: >-
          The jewel lies two arm-lengths in, is worth {2d6x10} gp, and {is stolen|is a pledge for a debt|was meant
          for a bride}. A coat of {lard|wet clay|beeswax} keeps the oil off skin.
      - text: >-
          The beetles spray at any **shadow** that falls on {them|the nest}. Scarred {crows|hares|dogs} have learned
          to pass on the side away from the light.
      - text: >-
          The beetles' tiny **grubs** wait on every stalk round the nest, and climb on to passing
          {cloaks|horses|packs} by the dozen to be carried off.
        secret: >-
          Unless {smoked|combed|washed} out that night, the grubs {eat {1d4+1} days of rations|ruin a rope|chew
          through a girth} and raise blisters that give -1 to hit for a day.
      - text: >-
          A suit of **plate mail** lies across the nest, beautifully oiled and {free of rust|short of one
          gauntlet|still gripping {a weapon}|sized for a dwarf|pierced once from behind}. The beetles go in and out
          by the {visor|armpits|knees}.
        secret: >-
          The armour is sound, and its crest names a family who would pay {1d4x50} gp for the bones inside. Worn
          before it is boiled, it {blisters the wearer|draws every beetle within a mile|catches fire at a
          spark|drops grubs into the bedding}.
  tiger-beetle:
    names: ["{Pincer|Sprint|Shear} {Run|Flat|Ground}", "The {Striped|Snapping} {Yard|Course}"]
    signs:
      - "a {hare|fox|robber fly} cut cleanly in half"
      - "tracks that dash straight, stop dead, and dash again"
      - "a striped wing case as big as a buckler"
    dens:
      - >-
        The beetles hold a patch of **bare earth**, beaten hard by their running and littered with {fly wings|split
        bones|shreds of hide}. The only refuge is {a tall rock|a dead tree|a stub of wall} at the far side.
      - >-
        The beetles shelter under a tilted {millstone|grave slab|barn door}, with straight **runs** cut through the
        growth on every side, the longest ending at {a torn pack|a dead mule|a trampled tent|a spear bitten in two}.
      - >-
        Round **shafts** as wide as buckets pit a low rise, and {a striped leg|a jawbone|a chewed boot} sticks out
        of the nearest. The ground between {rings hollow|gives way under anyone in armour|is safe only along a line
        of pegs}.
    situations:
      - text: >-
          The beetles run so fast that they go **blind**, and must stop {every thirty feet|at every corner|after
          each miss} to look again. A {hare|fox|goat} lives among them by {stepping aside at each charge|lying flat
          when they start|keeping a rock at its back}.
      - text: >-
          The beetles' **larvae** wait in {a dozen|a score of|seven} narrow burrows, with flat heads plugging the
          tops. The heads look very like a line of stepping stones leading to {a dropped pack|a spring|dry ground}.
        secret: >-
          Each bites for 1d6 and {holds on until burnt|drags a leg in to the hip|keeps the boot|holds on while the
          adults come}. A {pole tapped ahead|rolled stone|dragged sack} sets them off, and one burrow holds {a purse
          of {4d6} gp|a silver spur|a ring of keys|a boot with {2d6} gp in the heel}.
      - text: >-
          Two {gamblers|bored officers|students|rival heirs} have marked out a **racecourse** here and painted
          numbers on the beetles. They offer {2d6x5} gp to someone who can {run|ride} in front.
        secret: >-
          One of the two has rubbed the runner's sash with {liver|fish oil|crushed fly} so that the race will be
          short.
      - text: >-
          An **armourer's** apprentice wants {two|three|four} unscratched wing cases for {a parade shield|a child's
          breastplate|a horse's frontlet|a masterpiece}, at 15 gp each. Edged weapons spoil them, and so does
          {fire|a mace|a fall}.
      - text: >-
          One beetle has its jaws locked through a **shield** bearing {a emblem}, and drags it everywhere. The
          clatter has scared off all the game, and can be heard {a bowshot away|long before a charge|all night}.
        secret: >-
          The beetles are starving, and will leave any fight for {thrown meat|a loosed mule|anything that bleeds}. A
          {dying knight's last letter|map of a silver mine|letter of credit for 100 gp} is tucked behind the
          shield's grip.
      - text: >-
          The beetles cannot climb, and have kept {a trade} on top of a **post** since yesterday. The prisoner has
          thrown them {both boots|a whole cheese|a week's takings} already.
        secret: >-
          The beetles grow torpid {in the chill before dawn|if drenched|in thick smoke|after a heavy meal}, and then
          {move at a third of their speed|can be stepped over|bite only if touched}.
