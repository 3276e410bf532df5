# Lairs of blue and white dragons.
lairs:
  blue-dragon:
    names:
      - "{leader}'s {Anvil|Prospect|Dominion}"
      - "{Thunder|Glass|Spark|Azure} {Hold|Roost|Seat}"
      - "The {Humming|Stricken|Crackling} Court"
    signs:
      - { text: "a forked root of glass where lightning has struck", terrain: [land] }
      - "a prickle in the air that lifts the hair"
      - "a blue scale that makes pins cling to it"
      - "one clap of thunder out of an empty sky"
      - { text: "a line of scorched ground, straight as a spear and a hundred feet long", terrain: [land] }
      - { text: "a dead rider with the buckles welded shut", terrain: [land] }
      - { text: "a drifting mast, split from truck to heel", terrain: [water] }
    dens:
      - text: "The lair is a split **pinnacle** of rock, where {pale flames|sparks|blue lights} flicker about the top."
        detail: >-
          The lights on the pinnacle gather thickest before a storm. The way up is marked by {fused armour|scorched
          ropes|blackened handholds}.
      - text: "The lair is a roofless **{tower|keep|beacon|temple}**, bristling with {lances|spits|iron rods}."
        detail: >-
          The ironwork on the lair is set up to draw the lightning. {A chain runs down from it into the cellar|The
          stones are glazed by the strikes|Dead birds lie all round}.
        terrain: [land]
      - text: >-
          A **tunnel** of fused glass slants into the ground, {ringing in the wind|as smooth as a bottle|with shapes
          caught in its walls}.
        terrain: [dry, open]
      - text: >-
          The lair is a ruined **{arena|palace court|observatory}**, the ground all about it spread evenly with {fine
          sand|ash|powdered glass}.
        detail: "The ground in and round the ruin is kept smooth so that every footprint shows."
        terrain: [land]
      - text: "The lair is a fallen bronze **colossus**, which hums and crackles."
        detail: >-
          The colossus spits sparks at {armour|wet hands|drawn steel} ({1d4 damage}). The way in is {through the
          mouth|under one knee|by a split in the heel}.
        terrain: [land]
      - text: >-
          The lair is a **sea stack** under a standing thundercloud, with {split masts|anchors|ships' bells} heaped
          round its foot.
        terrain: [water]
      - text: >-
          The lair is a worked-out **copper mine**, at whose mouth sparks crawl along {the veins in the rock|the old
          rails|every puddle}.
        detail: >-
          Anyone in metal armour {glows faintly|crackles at each step|is stung on touching the rock} once inside the
          mine.
        terrain: [land]
      - text: >-
          The lair is a **stepped tomb** with its top blasted off, and a view {of every approach|to the horizon|for a
          day's march all round}.
        detail: >-
          The tomb's one stair is {fused as smooth as ice|lined with iron stakes|broken by a ten-foot gap}, and
          callers are {watched all the way|made to climb bareheaded|kept waiting halfway}.
        terrain: [land]
      - text: >-
          The lair is a cleft in a great **lodestone**, furred with {arrowheads|nails|the blades of earlier visitors}.
        detail: >-
          Iron grows heavier towards the mouth of the cleft, where {a suit of mail hangs with its owner inside|a sword
          needs both hands|an anchor is stuck ten feet up}. Iron weapons are at {−2 to hit} there.
    situations:
      - detail: >-
          {leader} deals only by written **contract**, and {keeps to the letter|has never broken one|hunts defaulters
          to the grave}. Safe passage runs to {nine|forty|two hundred} clauses and costs {{2d6} gp} a head.
        secret: >-
          A late clause makes over the signer's {firstborn|bones|next great find}. Any {deletion|objection|amendment}
          made before signing is accepted, with respect.
        tone: [whimsical, heroic]
      - text: "Charred {eagles|geese|vultures} lie all around."
        detail: >-
          {leader} claims the **sky**, and strikes down whatever rises into it. {A thread of smoke|An arrow shot
          high|A raised banner} within a mile brings the dragon within the turn.
        terrain: [land]
      - detail: >-
          {leader} sells **rain**, and has been paid by {1=one district|one lord|one town} to send it and by another
          to keep it off. Both have sent {1=priests|their eldest sons|envoys}, and the dragon offers {{1d4x100} gp} to
          whoever sees that one party {never gets home|is arrested for theft|is frightened off without its money}.
        secret: >-
          The dragon has no power over weather, only {an aching wing|a captive shepherd|a stolen almanac} to foretell
          it.
      - detail: >-
          {leader} and a rival dragon each hold an **egg** of the other's as a hostage. Neither dares fly near the
          other, so {{1d4x100} gp} is offered for bearers to {make the exchange|carry this one home and bring back the
          other}.
        secret: >-
          The egg here has {died in the shell|been cracked and glued|been swapped for a wyvern's}, and the bearers are
          meant to take the blame.
        tone: [heroic, grim]
      - detail: >-
          {leader} studies **lightning**, and pays volunteers {{1d4x50} gp} to hold {a chain|a kite string|two copper
          rods}. Those who {save vs breath} live, {with white hair|stone deaf|scarred like ferns|and a few come back for
          more}.
        secret: >-
          The dragon is working up to reviving its dead mate, which lies under {salt|wax|a shroud of sailcloth} in the
          lair. Last time {a claw moved|an eye opened|it said one word}.
        tone: [whimsical, eerie, grim]
      - detail: >-
          {leader} once led an **army** and was beaten, and refights the battle daily with {painted skulls|figures of
          fused glass|dead men's helmets}. Visitors must command the dragon's side, and are killed if they do not try.
        secret: >-
          Whoever finds a way to win is offered {a captaincy|a province|a share of the sack}. The dragon has {2d4x100}
          sworn soldiers, waiting for {a letter|a beacon|one king to die}.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} takes **tribute** from merchants and swears that nothing else shall touch them. Something has now
          {wrecked|burned|plundered} three of their ventures, and the dragon offers {{2d4x100} gp} for its name.
        secret: >-
          The culprit is {the dragon's own grown child|a merchant who wants the tribute ended|a wizard who fakes the
          marks of lightning}.
      - detail: >-
          {leader} wears a **sapphire** for every century of life, and one has been {prised off|swapped for
          glass|stolen in the night}. The dragon will kill one servant each dawn until it is found, and {1d4+1} are
          left.
        secret: >-
          The youngest servant has sewn it into {a hem|a boot|a plait of hair}, and is too frightened to confess. The
          stone is worth {1,000 gp}, and {sparks in the dark|hums near its owner|draws lightning in a storm}.
        tone: [heroic, grim]
      - detail: >-
          {leader} cannot abide **iron** being carried past, as it {draws off the lightning|sets the dragon's horns
          ringing|once made a wound that never healed}. Travellers have a count of twenty to {drop it|throw it
          away|wrap it in cloth}, or be struck.
        tone: [whimsical, heroic, eerie]
      - detail: >-
          {leader} hangs all day at a great height, **watching**, and knows {who has gone where|every camp and
          sail|what is buried where} for fifty miles. Answers cost {a secret|a jewel|{100 gp}} each.
        secret: >-
          The dragon also sells the news of who has been asking, and will mention this only if {paid to|asked
          directly|it wants them frightened}.
      - detail: >-
          {leader} keeps {2d4} **servants**, all {half deaf|scarred by lightning|grey before their time}, and none has
          ever been let go. One has just died, and the dragon looks over every visitor for a new
          {scale-polisher|reader|cupbearer}.
        secret: >-
          {The steward|The cook|The youngest} has run a copper wire from the dragon's bed deep into the ground. If it
          is hooked on a scale overnight, the dragon wakes with {no lightning for a day|no lightning for an
          hour|barely a spark ({1d6 damage})}.
        tone: [heroic, grim]
      - text: "{Skulls|Shields|Sword hands} are set out in a neat row."
        detail: >-
          {leader} grants every intruder a **duel**, with choice of weapons, and the trophies are from the losers. A
          winner may ask for any one thing in the lair.
        secret: >-
          The dragon is bound to accept any contest at all, and is poor at {singing|dice|keeping silent}. So far
          everyone has chosen steel.
        tone: [whimsical, heroic]
      - detail: >-
          {leader} conjures a **mirage** of {a lighted house|a safe haven|a walled town} and keeps it always a mile
          ahead. When the travellers who follow are too worn out to fight, the dragon comes down.
        secret: "The mirage {casts no shadow|has flags that blow against the wind|flickers at each roll of thunder}."
      - detail: >-
          {leader} has been struck **deaf** by years of thunder, and {will not admit it|thinks that everyone
          mumbles|has eaten two physicians for saying so}. The dragon guesses at what visitors say, and usually
          guesses {an insult|a threat|a challenge}.
        secret: >-
          The dragon reads well. Anyone who offers a written note as if that were ordinary good manners earns {lasting
          favour|a post as secretary|one free question}.
        tone: [whimsical]
      - detail: >-
          {leader} is **courting** another dragon, and means to offer {a burning fleet|a king's crown|a hundred
          captives} as a love gift. Visitors are asked to name something finer, and the last to fail is a scorch on
          the ground.
        secret: >-
          The beloved wants only {the return of a stolen egg|the head of a certain hero|to be left alone}, and has
          told any number of travellers so.
        tone: [whimsical, heroic]
      - detail: >-
          {leader} lies coiled round a **spring** of sweet water, and sells it {by the cup|by the mouthful|by the
          skin}. The price starts at {a tenth of one's goods|a day's labour|a pack animal}, and rises with the buyer's
          thirst.
        terrain: [land]
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} lost a bet to {a trade}, and must grant three **services**. Two are spent, and the winner has {gone
          into hiding|taken a false name|fled abroad} rather than name the third.
        secret: >-
          The dragon may {eat|enslave} the winner once all three are done. It offers {{1d4x100} gp} for the hiding
          place, and the winner would sell the last service.
        tone: [whimsical, heroic]
      - text: "Branching shapes of **glass** stand about, each with a light trapped inside."
        detail: >-
          {leader} makes them by breathing on sand. Travellers must {buy a piece for {{2d4x10} gp}|take a piece in
          exchange for their best weapon|swear to carry a piece to a king}.
        secret: >-
          Each piece holds a charge. Smashed, it does {3d6 damage} within ten feet, and the dragon {hears it from any
          distance|comes to learn why|knows who broke it}.
        tone: [heroic, eerie]
      - detail: >-
          {leader} takes one **tenth** of everything that passes: coin, beasts and people. A party of fewer than ten
          must make up its share {in fingers|in blood|with a year's service from one of them}.
        tone: [grim]
      - detail: >-
          A lone **bailiff** has served {leader} with a summons for {murder|burning a town|a century of theft}, and
          lived. The dragon means to answer it in person, and wants {an advocate|a herald|a guide} who knows the
          court.
        secret: >-
          The suit is a ruse by the {house} family to empty the lair for one day. They are {hiring porters|buying
          sacks|lining up buyers} now.
        tone: [whimsical]
        culture: [lowland]
      - text: "A mirror flashes from under {an overhang|a broken arch|a fallen wall} nearby."
        detail: >-
          {leader} has pinned down a **company** of {2d6+6} {lancers|crossbowmen|treasure-hunters} there, and strikes
          whatever shows. They have {no water left|one day's food|a dying captain}. The dragon lets anyone go in to
          them, and nobody out.
        secret: >-
          The dragon wants only the one who {broke its egg|shot its mate|carries its stolen eye-tooth}. The rest {do
          not know who that is|have sworn not to tell|are about to vote on giving that one up}.
        aftermath:
          days: 7
          text: "Fused armour lies scattered round a patch of cover nearby."
          detail: >-
            {leader} pinned down a **company** there until thirst drove them out. One survivor has dug in deep, knows
            the dragon's hours, and will trade them for an escort.
        terrain: [land]
        tone: [heroic, grim]
      - detail: >-
          {leader} **brands** those whom it spares with a fern-shaped scar, and calls on each for one task. A branded
          {trade} has been summoned here and told to {open a city gate|poison a cistern|bring a firstborn}, and is
          looking for any way out.
        secret: >-
          The scar lets the dragon strike its bearer {from any cloud|anywhere under open sky|in any storm}. It can be
          {cut away, for {2d6 damage}|passed to someone willing|earthed by a copper anklet}.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} flies up into every **storm** to feed, and comes down {blind for an hour|too drunk to stand|so
          charged that it dares not touch its own gold}. A one-armed {thief|warrior|servant} who has watched it for a
          season has a plan that needs four more people. The next storm is {building now|a day off|overdue}.
        tone: [heroic]
      - detail: >-
          The dragons hunt in **line** abreast, a mile apart, and signal a sighting with {a spark|a clap of thunder|a
          roll of the wings}. {leader} takes {the first bite|all the metal|whatever tries to run}. Travellers who are
          seen have one turn before the line closes.
        secret: >-
          The youngest, on the {left|right|sunward side}, is {half blind|lazy|at odds with its elder}, and lets things
          through.
        many: true
        tone: [heroic, eerie, grim]
  white-dragon:
    names:
      - "{leader}'s {Larder|Icehouse|Winter}"
      - "{Rime|Sleet|Frostbite} {Hole|Roost|Gallery}"
      - "The {Still|Frozen|Glazed} {Hall|Deep}"
    signs:
      - "a fan of hoar frost that the sun does not shift"
      - "a bird frozen solid with its wings spread"
      - "a white scale that burns the fingers with cold"
    dens:
      - text: >-
          The lair is a **cave** glazed with ice, its floor sloping {steeply inwards|towards a drop|down into the
          dark}.
        detail: "{A hunter|A warrior|A whole dog team} is frozen into one wall of the cave."
        terrain: [land]
      - text: "The lair is a **{hall|shrine|fort}**, sheathed in frost from roof to threshold."
        detail: "The building's last occupants are still {at table|at prayer|on watch}."
        terrain: [land]
      - text: >-
          The lair is a **trench** clawed into ground that never thaws, and roofed with {ribs|frozen hides|sledges}.
        terrain: [land]
      - text: >-
          The lair lies behind a frozen **waterfall**, through which {a huge eye|a row of figures|a blue light} can
          dimly be seen.
        terrain: [highland]
      - text: >-
          The lair is a towering **iceberg**, with {a whole ship|a drowned giant|a flight of steps} frozen into one
          side.
        detail: "The iceberg is hollow."
        terrain: [water]
      - text: "The lair is a **ship** locked in ice, with her crew still {at the oars|in the rigging|kneeling on deck}."
        detail: >-
          The ice is of the dragon's own making, and the way into the ship is {by the main hatch|through a hole torn
          in the stern}.
        terrain: [water]
    situations:
      - detail: >-
          {leader} keeps victims **frozen** in lifelike poses, and talks to them. The group lacks {a musician|a
          bride|someone to be the king}, and visitors are asked what they do.
        secret: "The newest, {a trade}, could still be thawed alive, with a slow fire and a day's care."
        tone: [eerie, grim]
      - detail: >-
          {leader} cannot **count** past {1=three|four|five}, and demands {1=three|four|five} of everything as toll,
          including people. Any talk of larger numbers is taken for cheating, and brings on a killing rage.
        tone: [whimsical, grim]
      - detail: >-
          {leader} never forgets a **smell**, and has hunted one thief for {2d6} years. Anyone wearing
          {fur|second-hand boots|perfume} is taken for an accomplice.
        secret: >-
          The thief lies dead in a crevice twenty feet from the dragon's bed, still holding {a valuable}. That is why
          the scent never fades.
      - detail: >-
          {leader} hunts inside a **blizzard** of its own breath. The only warning is {a sudden hush|frost racing over
          metal|the dogs lying down}, and then the last in the line is gone.
        secret: >-
          The dragon is as blind in it as anyone, and strikes at sound. {A thrown bell|A loosed pack animal|A shout
          from far off} draws the attack.
        terrain: [land]
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} breathes on **sleepers** from afar, very gently, so that they wake {frozen into their blankets|with
          their swords iced into the sheaths|too numb to stand} for 1d4 rounds. It then takes its pick. One
          {trapper|pilgrim|fisher} has been left for later, and is still calling.
        tone: [eerie, grim]
      - detail: >-
          {leader} has lately tasted **hot food** for the first time, and now thinks of nothing else. A cook is safe
          for as long as the {stew|porridge|fuel} holds out.
        secret: >-
          A hot meal puts the dragon to sleep for {1d6+1} hours, and stops its breath for a day. It has not noticed.
        tone: [whimsical]
      - detail: >-
          {leader} wears a giant's broken **collar**, and flinches at {whistles|horns|deep voices}. Whoever gets it
          off will have a friend, of a stupid and dangerous kind.
        secret: >-
          The collar bears a word in runes. Spoken firmly, it makes the dragon lie down, and hate the speaker for
          life.
        tone: [whimsical, heroic]
      - detail: >-
          {leader} takes half of every **kill** made by the hunters of these parts, and has begun to take the other
          half too. Their children are starving, and they offer {their sledges|a winter's furs|a carved tusk worth
          {300 gp}} for help.
        tone: [heroic, grim]
        culture: [northern, steppe]
      - text: "A dull crash comes again and again, and shakes the ground."
        detail: >-
          {leader} batters daily at a wall of **ice**, taking its own reflection for a rival. The dragon is bloody and
          half mad, and forces visitors to {join the attack|dig towards the enemy|carry its challenge}.
        secret: >-
          Behind that wall of ice is {another dragon, asleep|a lost army's baggage|enough water to flood the lair},
          and the cracks are spreading.
      - detail: >-
          {leader} sleeps for weeks after feeding, under a drift of **rime**. Travellers have kept it quiet by leaving
          {a carcass|a pony|their dead} within reach, but nobody has come lately, and the drift is stirring.
        terrain: [land]
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} wounds one member of a party and then **follows**, just in sight, for days. The dragon {scatters
          every fire|kills the pack animals one by one|screams whenever they sleep}, and waits for them to leave the
          weakest behind.
        terrain: [land]
        tone: [eerie, grim]
      - detail: >-
          {leader} prizes **diamonds** as ice that never melts, and will give {a sack of gold|a captive|a dead hero's
          armour} for one. It cannot tell them from {glass|crystal|quartz}.
        secret: >-
          The last trader sold it real ice. Sellers must now grip each stone for an hour, and are eaten if the palm is
          wet, even with sweat.
        tone: [whimsical, heroic]
