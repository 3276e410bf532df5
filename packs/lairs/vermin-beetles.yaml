# Lairs and haunts of giant beetles.
lairs:
  fire-beetle:
    names: ["{Ember|Lantern|Glim} {Patch|Ground|Walk}", "The {Low|Creeping|Red} {Campfires|Lamps}"]
    signs:
      - "a smear on a stone that glows red in shadow"
      - "rotten wood chewed to {crumbs|lace|wet pulp}"
      - "paired scratches, like two combs dragged through mud"
      - "a dead {owl|fox|stoat} whose jaws glow faintly"
      - "red points of light, low down, moving in threes"
      - "a jar with air holes in its lid, bitten open from inside"
    dens:
      - >-
        The feeding ground is a tumble of rotten **{logs|roof beams|fence rails|barrels}**, where the beetles light
        the {toadstools|puddles|cobwebs} from beneath with a steady red glow.
      - text: "A sunken {cellar|saw pit|store pit} full of beetles glows through its weeds like a **banked hearth**."
        detail: >-
          The glow shows {a rotten ladder|a heap of sacks|a skeleton|a low, barred door} at the bottom of the pit.
      - >-
        A patch of **burnt ground** seems to be still alight, where beetles {wander|burrow|cluster} among {black
        stumps|fallen beams|charcoal heaps|the ribs of a wagon}.
      - text: >-
          A hollow **stump** as wide as a room is the beetles' haunt, and shines through {every crack|its
          wormholes|one tall split} like a lantern.
        detail: "The wood of the stump is {as soft as cake|hung with fungus|ready to fall in}."
      - text: "Red light wavers among the **graves** of a forgotten burial ground."
        detail: >-
          The beetles feed among the graves on {coffin wood|fallen grave boards|the roots of a dead tree}. Their
          tunnels {give way underfoot|light the names from below|have brought up teeth}.
      - text: "A sagging **boardwalk** winds through {rank weeds|dead scrub|standing puddles}, lit red from beneath."
        detail: >-
          The beetles are eating the boardwalk, whose planks {bear one person at a time|are sound only where it is
          dark|end at a sunken hut}.
    situations:
      - text: "{A traveller}, ringed by beetles, is fending them off with a {stick|saddle|cooking pot}."
        detail: >-
          By night the beetles' glow passes for {a **camp**|an **inn**|a **forge**|a **shrine**}, and {the lost|the
          weary|the benighted} make straight for it. This traveller is the latest.
        tone: [whimsical, heroic]
      - detail: >-
          A **lamp-seller** named {person} pays {2 gp} for each glowing gland, cut out whole, and lends a {spoon|pair
          of tongs|bent knife} for the purpose.
        secret: >-
          The glands shine for 1d6 days, and then {fade|burst|begin to stink|draw live beetles}. The seller passes
          them off as everlasting, and {two buyers|a mine foreman|an angry priest} will arrive shortly.
        tone: [whimsical, heroic]
      - detail: >-
          The beetles take any **lantern** for {a mate|their mother|a rival|the head of the column}. They follow it in
          a bobbing line for miles, and bite whoever {shutters it|puts it out|carries it}.
        tone: [whimsical, heroic]
      - text: "One beetle has a **note** tied to its {back|horn|hind leg} with {thread|a bootlace|a lock of hair}."
        detail: >-
          The beetle {keeps to the thick of the others|bolts from any other light|will come for bread|has nearly
          scraped the thing off}.
        secret: >-
          The note begs for {1=a splint|water|a light|a rope, quickly}, and promises {a gold ring|a year's
          service|{{2d6x10} gp}}. Its writer is down a {well|sinkhole|pit trap} three hundred yards back along the
          beetle's glowing trail, with {1=a broken leg|an empty flask|one candle left|the water rising}.
      - detail: >-
          Pilgrims of {saint} hold the lights to be **souls**, and leave {bread|honey cakes|porridge} for them. The
          beetles now rush at anyone who {kneels|sings a hymn|opens a bag|wears a pilgrim's hat}.
        secret: >-
          Coins are left too, for {dead children|the drowned|the unburied|the hanged}, and {{4d10} sp} lie trodden
          into the litter. A {pilgrim|warden|mourner} watches from hiding, and meets thieves with {a sling|a curse|a
          dog}.
      - detail: >-
          The beetles gather on one buried **slab**, for its warmth, and their light picks out a carved
          {sun|salamander|flame|hammer} that daylight does not show.
        secret: >-
          Under the slab is {an urn of ashes that never cool|a brick that is always hot|a coal that has never gone
          out|an iron egg too warm to hold}, worth {{1d4x100} gp} to {an alchemist|a baker|a smith}. Lifting the slab
          takes {two people|a crowbar|a mule}, and {scorches bare hands|brings every beetle running|lets out a gust of
          sparks}.
      - detail: >-
          A party of {1=miners|sappers|tomb robbers} needs light without **flame**, to reach friends trapped in foul
          air a mile off. They have {only one sack|no weapons|all been bitten already}, and beg for help to take some
          beetles alive.
        secret: >-
          The trapped have {1d4+2} hours. They were digging {1=for silver|into an old vault|into a barrow}, and will
          share what they found.
        tone: [heroic, grim]
      - text: "A **child** lies asleep among the beetles."
        detail: >-
          The child is lost, and crept to them as to a fire. They are {grazing all round|eating the child's
          shoes|crawling over the child's legs}, and bite whatever moves suddenly. The child {is stirring|is about to
          roll over|will scream on waking}.
        tone: [heroic, eerie, grim]
      - guise: "an encamped army"
        text: >-
          Pickets before a large camp demand {a tenth of all goods|every horse|{10 gp} a head} in the name of their
          army.
        detail: >-
          They are robbers (as bandits), and have tied beetles to **stakes** in the pattern of campfires. By day the
          lights are hidden under tents.
        secret: >-
          The robbers number only {three|four|five}, {half starved|one a child|with one bow}, and the beetles have
          nearly chewed through their tethers.
        tone: [whimsical, heroic]
      - detail: >-
          Every beetle goes **dark** at the same moment, stays so for {ten breaths|a minute|a full turn}, and slowly
          lights again. A {trapper|herbalist|deserter} who camps among them douses the fire and lies flat each time,
          and urges others to do the same.
        secret: >-
          The beetles feel the tread of {an owl bear|a troll|a ghoul} that makes its round here, and give {1d4+1}
          rounds' warning.
        tone: [eerie, grim]
  oil-beetle:
    names: ["{Blister|Reek|Tar} {Nest|Burrow|Patch}", "The {Greasy|Weeping} Holes"]
    signs:
      - "leaves blistered brown by a spray of oil"
      - "a rainbow film on a puddle, and a smell of {mustard|burnt hair|bad fat}"
      - "a {fox|dog|hare} with a bald, weeping muzzle"
      - "a pair of gloves thrown down, eaten into holes"
      - "yellow beads of grease along a trail of small, hooked prints"
      - "a blue-black shell that stings the fingers"
    dens:
      - >-
        Greasy **burrows** riddle {a clay bank|an old dung heap|a grave mound}, each mouth ringed with {dead
        grass|yellow grease|blistered toads}.
      - text: "Every {stone|beam|board} of a ruined {tannery|oil press|wash-house|dye works} is **slick** with oil."
        detail: >-
          The nest is under the ruin's floor. The way in is down {a sloping drain|a flight of steps|the side of an
          empty vat}, {in choking fumes|past a dead dog|with nothing to hold}.
      - text: >-
          The nest is a heap of {rotten thatch|fallen timber|old turf}, which **sweats** dark drops and {has half
          swallowed a cart|stinks of mustard|gleams with grease}.
        detail: "The heap is hollow, sweats in all weathers, and slides underfoot."
      - text: >-
          The nest is a **ditch** roofed with dead brambles, and floored with {black sludge|cast shells|a skin of
          yellow oil}.
        detail: "The only way across the ditch is {a greasy plank|a fallen gate|a long jump}."
      - text: >-
          A dead **tree** {drips oil from every twig|shines as if varnished|is black with oil}. {Dead birds|Dead
          moths|Strips of shed bark} lie in a ring below.
        detail: >-
          The nest fills the tree's root hollow, and the wood has drunk so much oil that it would burn like a torch.
      - >-
        Low **tunnels** run in under a sunken {tomb slab|threshing floor|cattle trough}. The air over them {makes the
        eyes stream|shimmers|catches in the throat}, and the ground is {bare for ten paces|shiny with grease|littered
        with dead flies}.
    situations:
      - text: "A weary {pedlar|drover|pilgrim} is laying a **fire** close by."
        detail: >-
          Years of oil have soaked the ground for thirty paces round, so that it {squelches|shines like a pond|bears
          no weed}. The traveller, who is at the edge of it, has no sense of smell.
        secret: >-
          {One spark|A dropped coal} sets {the whole patch|the ground and the nest|everything downwind} alight for
          {1d4+1} turns ({1d8 damage} a round). The blaze {drives every beetle out towards the party|raises smoke seen
          for ten miles|runs along any oily footprints}.
      - detail: >-
          A **quack** named {person} pays {10 gp} a flask for the oil, as a cure for {baldness|warts|gout}. It must be
          {caught as it is sprayed|wiped from a live beetle|delivered warm|tried on the collector first}.
        tone: [whimsical]
      - text: "{A trade} sits close by with both hands **blistered** shut."
        detail: >-
          The sufferer reached into the nest after a dropped {gold ring|silver locket|garnet brooch}. Whoever gets it
          out is offered {half its worth|a mule|a week's labour|a bed for life}.
        secret: >-
          The jewel lies two arm-lengths in, is worth {{2d6x10} gp}, and {is stolen|is a pledge for a debt|was meant
          for a bride}. A coat of {lard|wet clay|beeswax} keeps the oil off skin.
      - >-
        The beetles spray at any **shadow** that falls on {them|the nest}. Scarred {crows|hares|dogs} have learned to
        pass on the side away from the light.
      - detail: >-
          The beetles' tiny **grubs** wait on every stalk round the nest, and climb on to passing
          {cloaks|horses|packs} by the dozen to be carried off.
        secret: >-
          Unless {smoked|combed|washed} out that night, the grubs {eat {1d4+1} days of rations|ruin a rope|chew
          through a girth} and raise blisters that give {−1 to hit} for a day.
      - text: >-
          A suit of **plate mail** lies across the nest, beautifully oiled and {free of rust|short of one
          gauntlet|still gripping {a weapon}|sized for a dwarf|pierced once from behind}.
        detail: >-
          The beetles go in and out by the {visor|armpits|knees}, and {make it twitch|have laid eggs in the
          helmet|spray from every joint if it is moved}.
        secret: >-
          The armour is sound, and its crest names {a family|an order|a guild} that would pay {{1d4x50} gp} for {the
          bones inside|the helmet alone|word of how the wearer died}. Worn before it is boiled, it {blisters the
          wearer|draws every beetle within a mile|catches fire at a spark|drops grubs into the bedding}.
        culture: [lowland, northern]
      - text: "A {scout|hunter|herd girl} is groping blindly among the beetles, calling for {a dog|a brother|water}."
        detail: >-
          The spray went full in the **eyes**. Each step leads nearer to the nest, and {any shout sets them
          spraying|the ground between is crawling|a drawn knife greets any touch}.
        secret: "The sight can be saved by washing with {milk|weak wine|a gallon of clean water} within {1d4+1} turns."
        tone: [heroic, grim]
      - text: "Two cloaked figures are **milking** the beetles with sponges on poles."
        detail: >-
          They are servants, and their jars are labelled as {1=bath oil|holy oil|liniment}. They offer {{2d6} gp} for
          {another pair of hands|a spare flask|silence}.
        secret: >-
          The jars are meant for {1=a bride|a high priest|a champion on the eve of a duel}, as a letter in their
          {cart|tent|basket} shows. The intended victim would pay {{1d4x50} gp} to see it.
        tone: [heroic, eerie, grim]
      - detail: >-
          A fugitive {bondsman|thief|heretic} lies beside the nest, where no hound will follow, cased in dried
          **clay** against the oil. The hunters are {an hour behind|casting about nearby|cutting brush to burn the
          place}, and the clay is {cracking|flaking from the face|washing off with sweat}.
        tone: [heroic, grim]
      - text: "A party of {drovers|pilgrims|soldiers} is moving off from a spring with full waterskins."
        detail: >-
          The beetles' oil has seeped into the **spring**, which looks clear but {smells faintly of mustard|has no
          frogs|is ringed with dead grass}.
        secret: >-
          A draught {swells the throat|blisters the mouth|brings cramps} ({−2 to hit} for a day) unless a {save vs
          poison} is made. {Charcoal|Wool|Fine sand} strains it clean.
  tiger-beetle:
    names: ["{Pincer|Sprint|Shear} {Run|Flat|Ground}", "The {Striped|Snapping} {Yard|Course}"]
    signs:
      - "a {hare|fox|robber fly} cut cleanly in half"
      - "tracks that dash straight, stop dead, and dash again"
      - "a striped wing case as big as a buckler"
      - "a spear shaft sheared through at one bite"
      - "a flash of {green|copper|blue} crossing a gap too fast to follow"
      - "a ball of chewed {fur|feathers|wool}, squeezed dry"
    dens:
      - text: >-
          The burrows ring {a patch|a long strip|a shallow bowl} of **bare earth**, beaten hard by running and
          littered with {fly wings|split bones|shreds of hide}.
        detail: >-
          The best refuge on the bare ground is {a tall rock|a dead tree|a stub of wall} {at the far side|in the very
          middle|ringed with old boots}.
      - text: "Straight **runs** are cut through the growth on every side of a tilted {millstone|grave slab|barn door}."
        detail: >-
          The nest is where the runs meet, and the longest of them ends at {a torn pack|a dead mule|a trampled tent|a
          spear bitten in two}.
      - text: >-
          Round **shafts** as wide as buckets pit {a low rise|an old camp ground|the floor of a hollow}, and {a
          striped leg|a jawbone|a chewed boot} sticks out of the nearest.
        detail: >-
          The ground between the shafts {sounds hollow|gives way under anyone in armour|caves in under a runner},
          except along {a line of pegs|a buried wall|the roots of a dead tree}.
      - text: >-
          Burrows gape {along the kerbs|under the slabs|round a fallen milestone} of a stretch of old **paving**. {A
          cart|A litter|A dead horse} lies halfway across.
        detail: "The paving is the hunting ground, {a furlong|a bowshot|a hundred paces} long and bare of cover."
      - text: >-
          The burrows open on a dried-up **pond**. In the middle stands {a stump|a stranded punt|a mooring post}, with
          {rags|bones|a pair of boots} beside it.
        detail: >-
          The pond's crust {bears a beetle but not a person|crackles at every step|is scored with straight tracks}.
      - text: >-
          The burrows line an old **sandpit**, whose sides {trickle with loose sand|overhang|are twice a man's
          height}.
        detail: >-
          The sandpit's sides slide under any climber, and the one ramp out is {strewn with wing cases|blocked by a
          handcart|where the tracks are thickest}.
    situations:
      - >-
        The beetles run so fast that they go **blind**, and must stop {every thirty feet|at every corner|after each
        miss} to look again. A {hare|fox|goat} lives among them by {stepping aside at each charge|lying flat when they
        start|keeping a rock at its back}.
      - guise: "a line of stepping stones"
        text: "A line of flat stepping stones leads to {a dropped pack|a spring|dry ground}."
        detail: >-
          The beetles' **larvae** wait in {a dozen|a score of|seven} narrow burrows, with flat heads plugging the
          tops. The heads are the stepping stones.
        secret: >-
          Each bites for {1d6 damage} and {holds on until burnt|drags a leg in to the hip|keeps the boot|holds on
          while the adults come}. A {pole tapped ahead|rolled stone|dragged sack} sets them off, and one burrow holds
          {a purse of {{4d6} gp}|a silver spur|a ring of keys|a boot with {{2d6} gp} in the heel}.
        tone: [heroic, eerie, grim]
      - text: "The beetles have numbers painted on their backs."
        detail: >-
          Two {gamblers|bored officers|students|rival heirs} have marked out a **racecourse** here. They offer
          {{2d6x5} gp} to someone who can {run|ride} in front.
        secret: >-
          One of the two has rubbed the volunteer's sash with {liver|fish oil|crushed fly} so that the race will be
          short.
        tone: [whimsical, grim]
      - detail: >-
          An **armourer's** apprentice wants {two|three|four} unscratched wing cases for {a parade shield|a child's
          breastplate|a horse's frontlet|a masterpiece}, at {15 gp} each. Edged weapons spoil them, and so does
          {fire|a mace|a fall}.
        tone: [whimsical, heroic]
      - text: "One beetle has its jaws locked through a **shield** bearing {a emblem}, and drags it everywhere."
        detail: >-
          The clatter has scared off all the game, and can be heard {a bowshot away|long before a charge|all night}.
        secret: >-
          The beetles are starving, and will leave any fight for {thrown meat|a loosed mule|anything that bleeds}. A
          {dying captain's last letter|map of a silver mine|letter of credit for {100 gp}} is tucked behind the
          shield's grip.
      - text: "{A trade} is perched on top of a **post**, with beetles circling below."
        detail: >-
          The beetles cannot climb, and have kept up the siege since yesterday. The prisoner has thrown them {both
          boots|a whole cheese|a week's takings} already.
        secret: >-
          The beetles grow torpid {in the chill before dawn|if drenched|in thick smoke|after a heavy meal}, and then
          {move at a third of their speed|can be stepped over|bite only if touched}.
        tone: [whimsical, heroic]
      - text: >-
          A {mother|carter|shepherd} and a child are stranded on separate **boulders**, forty feet apart, with beetles
          racing between.
        detail: >-
          The child {is falling asleep|has begun to climb down|is bleeding from one foot}, and the grown-up has {a
          rope but no weight for it|one arrow|resolved to run as a decoy}.
        aftermath:
          days: 1
          text: "Beetles race round two **boulders**, on one of which lies a small shoe."
          detail: >-
            A grown-up ran as a decoy, and a child got away. The child is living wild close by, and kin have offered
            {50 gp}.
        tone: [heroic, grim]
      - text: "A knight in **plate** lies in the open, with beetles worrying at the joints."
        detail: >-
          They have sheared off {both spurs|the sword belt|one gauntlet} and are cutting the straps one by one. A
          muffled voice offers {a horse|a ransom|a year's service}.
        secret: >-
          The breastplate comes off in {1d4+2} rounds. The beetles leave the knight for anything that {runs|is rolled
          past them|is dragged on a line}.
        aftermath:
          days: 1
          text: "A suit of **plate** lies in pieces in the open, picked clean."
          detail: >-
            It needs only new straps, and the knight's family would pay {100 gp} for the signet. The beetles chase
            anything that is rolled or dragged past them.
        tone: [whimsical, heroic, grim]
        culture: [lowland, northern]
      - detail: >-
          Prisoners are made to **run** this ground by a {border lord|bandit chief|mercenary captain}, and go free if
          they reach the far side. Today's are {three poachers|two pilgrims|a family of tinkers}, and anyone may {run
          in their place|buy one for {20 gp}|lend them a weapon}.
        secret: >-
          The only one who ever crossed did it {walking very slowly|on stilts|smeared with crushed beetle}, and is now
          among the guards.
        tone: [grim]
      - detail: >-
          Newly **moulted** beetles lie about the burrows, white, soft and helpless, guarded by one that has not yet
          shed. The empty shells stand all round, {looking just like the living|rocking in the wind|with jaws agape}.
        secret: >-
          The soft ones are {AC 9} for {1d4+1} hours more. A whole shell fetches {30 gp} from {an armourer|a showman|a
          jeweller}, and {shatters if dropped|takes two to carry|must be oiled within a day}.
        aftermath:
          days: 1
          text: "Empty beetle **shells** stand all round the burrows."
          detail: >-
            The beetles have moulted and hardened, and some stand still among the shells. A whole one fetches {30 gp},
            and shatters if dropped.
