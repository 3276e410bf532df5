# Lairs and haunts of giant beetles.
lairs:
  fire-beetle:
    names: ["{Ember|Lantern|Glim} {Patch|Ground|Walk}", "The {False|Creeping|Red} {Campfires|Lamps}"]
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
      - >-
        A sunken {cellar|saw pit|ice house} full of beetles glows through its weeds like a **banked hearth** and
        shows {a rotten ladder|a heap of sacks|a skeleton|a low, barred door} at the bottom.
      - >-
        A patch of **burnt ground** seems to be still alight, where beetles {wander|burrow|cluster} among {black
        stumps|fallen beams|charcoal heaps|the ribs of a wagon}.
      - >-
        A hollow **stump** as wide as a room is the beetles' haunt, and shines through {every crack|its wormholes|one
        tall split} like a lantern. The wood is {as soft as cake|hung with fungus|ready to fall in}.
      - >-
        Red light wavers among the **graves** of a forgotten burial ground, where the beetles feed on {coffin
        wood|fallen grave boards|the roots of a dead tree}. Their tunnels {give way underfoot|light the names from
        below|have brought up teeth}.
      - >-
        A sagging **boardwalk** winds through {rank weeds|dead scrub|standing puddles}, lit from beneath by the
        beetles that are eating it. The planks {bear one person at a time|are sound only where it is dark|end at a
        sunken hut}.
    situations:
      - text: >-
          By night the beetles' glow passes for {a **camp**|an **inn**|a **forge**|a **shrine**}, and {the lost|the
          weary|the benighted} make straight for it. The latest, {a traveller}, is now ringed by beetles, and is fending
          them off with a {stick|saddle|cooking pot}.
      - text: >-
          A **lamp-seller** named {person} pays 2 gp for each glowing gland, cut out whole, and lends a {spoon|pair
          of tongs|bent knife} for the purpose.
        secret: >-
          The glands shine for 1d6 days, and then {fade|burst|begin to stink|draw live beetles}. The seller passes
          them off as everlasting, and {two buyers|a mine foreman|an angry abbot} will arrive shortly.
      - text: >-
          The beetles take any **lantern** for {a mate|their mother|a rival|the head of the column}. They follow it
          in a bobbing line for miles, and bite whoever {shutters it|puts it out|carries it}.
      - text: >-
          One beetle has a **note** tied to its {back|horn|hind leg} with {thread|a bootlace|a lock of hair}. It
          {keeps to the thick of the others|bolts from any other light|will come for bread|has nearly scraped the
          thing off}.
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
      - text: >-
          A party of {1=miners|sappers|tomb robbers} needs light without **flame**, to reach friends trapped in foul
          air a mile off. They have {only one sack|no weapons|all been bitten already}, and beg for help to take some
          beetles alive.
        secret: >-
          The trapped have {1d4+2} hours. They were digging {1=for silver|into an old vault|into a barrow}, and
          will share what they found.
      - text: >-
          A lost **child** sleeps among the beetles, having crept to them as to a fire. They are {grazing all
          round|eating the child's clogs|crawling over the child's legs}, and bite whatever moves suddenly. The child
          {is stirring|is about to roll over|will scream on waking}.
      - text: >-
          Robbers have tied beetles to **stakes** in the pattern of a large camp, and demand {a tenth of all
          goods|every horse|ten gold pieces a head} in the name of the army there. By day the lights are hidden under
          tents.
        secret: >-
          The robbers number only {three|four|five}, {half starved|one a child|with one bow}, and the beetles have
          nearly chewed through their tethers.
      - text: >-
          Every beetle goes **dark** at the same moment, stays so for {ten breaths|a minute|a full turn}, and slowly
          lights again. A {trapper|herbalist|deserter} who camps among them douses the fire and lies flat each time,
          and urges others to do the same.
        secret: >-
          The beetles feel the tread of {an owl bear|a troll|a ghoul} that makes its round here, and give {1d4+1}
          rounds' warning.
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
      - >-
        The nest is under the floor of a ruined {tannery|oil press|wash-house|dye works}, where every
        {stone|beam|board} is **slick** with oil. The way in is down {a sloping drain|a flight of steps|the side of
        an empty vat}, {in choking fumes|past a dead dog|with nothing to hold}.
      - >-
        The nest is a hollowed heap of {rotten thatch|fallen timber|old turf}, which **sweats** dark drops in all
        weathers and {has half swallowed a cart|stinks of mustard|slides underfoot}.
      - >-
        The nest is a **ditch** roofed with dead brambles, and floored with {black sludge|cast shells|a skin of
        yellow oil}. The only way across is {a greasy plank|a fallen gate|a long jump}.
      - >-
        The nest fills the root hollow of a dead **tree**, which has drunk so much oil that it {drips from every
        twig|shines as if varnished|would burn like a torch}. {Dead birds|Dead moths|Strips of shed bark} lie in a
        ring below.
      - >-
        Low **tunnels** run in under a sunken {tomb slab|threshing floor|cattle trough}. The air over them {makes the
        eyes stream|shimmers|catches in the throat}, and the ground is {bare for ten paces|as slippery as
        soap|littered with dead flies}.
    situations:
      - text: >-
          Years of oil have soaked the ground for thirty paces round, so that it {squelches|shines like a pond|bears
          no weed}. A weary {pedlar|drover|pilgrim} with no sense of smell is laying a **fire** at the edge.
        secret: >-
          {One spark|A dropped coal} sets {the whole patch|the ground and the nest|everything downwind} alight for
          {1d4+1} turns (1d8 damage a round). The blaze {drives every beetle out towards the party|raises smoke seen
          for ten miles|runs along any oily footprints}.
      - text: >-
          A **quack** named {person} pays 10 gp a flask for the oil, as a cure for {baldness|warts|gout}. It must be
          {caught as it is sprayed|wiped from a live beetle|delivered warm|tried on the collector first}.
      - text: >-
          {A trade} sits close by with both hands **blistered** shut, having reached into the nest after a dropped
          {gold ring|silver locket|garnet brooch}. Whoever gets it out is offered {half its worth|a mule|a week's
          labour|a bed for life}.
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
          by the {visor|armpits|knees}, and {make it twitch|have laid eggs in the helmet|spray from every joint if it
          is moved}.
        secret: >-
          The armour is sound, and its crest names {a family|an order|a guild} that would pay {1d4x50} gp for {the
          bones inside|the helmet alone|word of how the wearer died}. Worn before it is boiled, it {blisters the
          wearer|draws every beetle within a mile|catches fire at a spark|drops grubs into the bedding}.
      - text: >-
          A {scout|hunter|goose girl} sprayed full in the **eyes** is groping about among the beetles, calling for {a
          dog|a brother|water}. Each step leads nearer to the nest, and {any shout sets them spraying|the ground
          between is crawling|a drawn knife greets any touch}.
        secret: >-
          The sight can be saved by washing with {milk|weak wine|a gallon of clean water} within {1d4+1} turns.
      - text: >-
          Two cloaked servants are **milking** the beetles with sponges on poles, into jars labelled as {1=bath
          oil|holy oil|liniment}. They offer {2d6} gp for {another pair of hands|a spare flask|silence}.
        secret: >-
          The jars are meant for {1=a bride|a bishop|a champion on the eve of a duel}, as a letter in their
          {cart|tent|basket} shows. The intended victim would pay {1d4x50} gp to see it.
      - text: >-
          A fugitive {bondsman|thief|heretic} lies beside the nest, where no hound will follow, cased in dried
          **clay** against the oil. The hunters are {an hour behind|casting about nearby|cutting brush to burn the
          place}, and the clay is {cracking|flaking from the face|washing off with sweat}.
      - text: >-
          The beetles' oil has seeped into a **spring**, which looks clear but {smells faintly of mustard|has no
          frogs|is ringed with dead grass}. A party of {drovers|pilgrims|soldiers} has just filled every skin there,
          and is moving off.
        secret: >-
          A draught {closes the throat|raises blisters in the mouth|brings a day of cramps} unless a save vs poison
          is made. {Charcoal|Wool|Fine sand} strains it clean.
  tiger-beetle:
    names: ["{Pincer|Sprint|Shear} {Run|Flat|Ground}", "The {Striped|Snapping} {Yard|Course}"]
    signs:
      - "a {hare|fox|robber fly} cut cleanly in half"
      - "tracks that dash straight, stop dead, and dash again"
      - "a striped wing case as big as a buckler"
      - "a spear shaft sheared through at one bite"
      - "a flash of {green|copper|blue} crossing a gap faster than a horse"
      - "a ball of chewed {fur|feathers|wool}, squeezed dry"
    dens:
      - >-
        The burrows ring {a patch|a long strip|a shallow bowl} of **bare earth**, beaten hard by running and littered
        with {fly wings|split bones|shreds of hide}. The best refuge is {a tall rock|a dead tree|a stub of wall} {at
        the far side|in the very middle|ringed with old boots}.
      - >-
        The nest is under a tilted {millstone|grave slab|barn door}, with straight **runs** cut through the growth on
        every side, the longest ending at {a torn pack|a dead mule|a trampled tent|a spear bitten in two}.
      - >-
        Round **shafts** as wide as buckets pit {a low rise|an old camp ground|the floor of a hollow}, and {a striped
        leg|a jawbone|a chewed boot} sticks out of the nearest. The ground between {sounds hollow|gives way under
        anyone in armour|caves in under a runner}, except along {a line of pegs|a buried wall|the roots of a dead
        tree}.
      - >-
        The hunting ground is a stretch of old **paving**, {a furlong|a bowshot|a hundred paces} long and bare of
        cover. Burrows gape {along both kerbs|under every tilted slab|round a fallen milestone}, and {a cart|a sedan
        chair|a dead horse} lies halfway across.
      - >-
        The burrows open on a dried-up **pond**, whose crust {bears a beetle but not a person|crackles at every
        step|is scored with straight tracks}. In the middle stands {a stump|a stranded punt|a mooring post}, with
        {rags|bones|a pair of boots} beside it.
      - >-
        The burrows line an old **sandpit**, whose sides {slide under any climber|overhang|are twice a man's height}.
        The one ramp out is {strewn with wing cases|blocked by a handcart|where the tracks are thickest}.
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
          One of the two has rubbed the volunteer's sash with {liver|fish oil|crushed fly} so that the race will be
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
      - text: >-
          A {mother|carter|shepherd} and a child are stranded on separate **boulders**, forty feet apart, with
          beetles racing between. The child {is falling asleep|has begun to climb down|is bleeding from one foot},
          and the grown-up has {a rope but no weight for it|one arrow|resolved to run as a decoy}.
      - text: >-
          A knight in **plate** lies in the open, with beetles worrying at the joints. They have sheared off {both
          spurs|the sword belt|one gauntlet} and are cutting the straps one by one. A muffled voice offers {a horse|a
          ransom|a year's service}.
        secret: >-
          The breastplate comes off in {1d4+2} rounds. The beetles leave the knight for anything that {runs|is rolled
          past them|is dragged on a line}.
      - text: >-
          Prisoners are made to **run** this ground by a {border lord|bandit chief|mercenary captain}, and go free if
          they reach the far side. Today's are {three poachers|two monks|a family of tinkers}, and anyone may {run in
          their place|buy one for 20 gp|lend them a weapon}.
        secret: >-
          The only one who ever crossed did it {walking very slowly|on stilts|smeared with crushed beetle}, and is
          now among the guards.
      - text: >-
          Newly **moulted** beetles lie about the burrows, white, soft and helpless, guarded by one that has not yet
          shed. The empty shells stand all round, {looking just like the living|rocking in the wind|with jaws agape}.
        secret: >-
          The soft ones are AC 9 for {1d4+1} hours more. A whole shell fetches 30 gp from {an armourer|a showman|a
          jeweller}, and {shatters if dropped|takes two to carry|must be oiled within a day}.
