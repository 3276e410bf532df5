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
      - >-
        The lair is a split **pinnacle** of rock, where {pale flames|sparks|blue lights} gather before every storm.
        The way up is marked by {fused armour|scorched ropes|blackened handholds}.
      - text: >-
          The lair is a roofless **{tower|keep|windmill|temple}**, bristling with {lances|weathercocks|iron railings}
          set up to draw the lightning. {A chain runs down from them into the cellar|The stones are glazed by the
          strikes|Dead birds lie all round it}.
        terrain: [land]
      - text: >-
          A **tunnel** of fused glass slants into the ground, {ringing underfoot|too smooth to climb|with shapes
          caught in its walls}.
        terrain: [dry, open]
      - text: >-
          The lair is a ruined **{arena|palace court|observatory}**, its floor spread with {fine sand|ash|powdered
          glass} so that every footprint shows.
        terrain: [land]
      - text: >-
          The lair is inside a fallen bronze **colossus**, which hums, and spits sparks at {armour|wet hands|drawn
          steel}. The way in is {through the mouth|under one knee|by a split in the heel}.
        terrain: [land]
      - text: >-
          The lair is a **sea stack** under a standing thundercloud, with {split masts|anchors|ships' bells} heaped
          round its foot.
        terrain: [water]
      - text: >-
          The lair is a worked-out **copper mine**, where sparks crawl along {the veins in the walls|the old
          rails|every puddle}. Anyone in metal armour {glows faintly|crackles at each step|is stung on touching the
          rock} once past the entrance.
        terrain: [land]
      - text: >-
          The lair is a **stepped tomb** with its top blasted off, and a view {of every approach|to the horizon|for a
          day's march all round}. The one stair is {fused as smooth as ice|lined with iron stakes|broken by a
          ten-foot gap}, and callers are {watched all the way|made to climb bareheaded|kept waiting halfway}.
        terrain: [land]
      - >-
        The lair is a cleft in a great **lodestone**, furred with {arrowheads|nails|the blades of earlier visitors}.
        Iron grows heavier towards the mouth, where {a suit of mail hangs with its owner inside|a sword needs both
        hands|an anchor is stuck ten feet up}.
    situations:
      - text: >-
          {leader} deals only by written **contract**, and {keeps to the letter|has never broken one|hunts
          defaulters to the grave}. Safe passage runs to {nine|forty|two hundred} clauses and costs {2d6} gp a head.
        secret: >-
          A late clause makes over the signer's {firstborn|bones|next great find}. Any {deletion|objection|amendment}
          made before signing is accepted, with respect.
      - text: >-
          {leader} claims the **sky**, and strikes down whatever rises into it. Charred {eagles|geese|vultures} lie
          for a mile around, and {a thread of smoke|an arrow shot high|a raised banner} brings the dragon within the
          turn.
        terrain: [land]
      - text: >-
          {leader} sells **rain**, and has been paid by {1=one district|one baron|one town} to send it and by
          another to keep it off. Both have sent {1=priests|their eldest sons|envoys}, and the dragon offers {1d4x100}
          gp to whoever sees that one party {never gets home|is arrested for theft|is frightened off without its
          money}.
        secret: >-
          The dragon has no power over weather, only {an aching wing|a captive shepherd|a stolen almanac} to
          foretell it.
      - text: >-
          {leader} and a rival dragon each hold an **egg** of the other's as a hostage. Neither dares fly near the
          other, so {1d4x100} gp is offered for bearers to {make the exchange|carry this one home and bring back the
          other}.
        secret: >-
          The egg here has {died in the shell|been cracked and glued|been swapped for a wyvern's}, and the bearers
          are meant to take the blame.
      - text: >-
          {leader} studies **lightning**, and pays volunteers {1d4x50} gp to hold {a chain|a kite string|two copper
          rods}. About half of them live, {with white hair|stone deaf|scarred like ferns|and a few come back for
          more}.
        secret: >-
          The dragon is working up to reviving its dead mate, which lies under {salt|wax|a shroud of sailcloth} in
          the lair. Last time {a claw moved|an eye opened|it said one word}.
      - text: >-
          {leader} once led an **army** and was beaten, and refights the battle daily with {painted skulls|figures
          of fused glass|dead men's helmets}. Visitors must command the dragon's side, and are killed if they do not
          try.
        secret: >-
          Whoever finds a way to win is offered {a captaincy|a province|a share of the sack}. The dragon has
          {2d4x100} sworn soldiers, waiting for {a letter|a beacon|one king to die}.
      - text: >-
          {leader} takes **tribute** from merchants and swears that nothing else shall touch them. Something has now
          {wrecked|burned|plundered} three of their ventures, and the dragon offers {2d4x100} gp for its name.
        secret: >-
          The culprit is {the dragon's own grown child|a merchant who wants the tribute ended|a wizard who fakes the
          marks of lightning}.
      - text: >-
          {leader} wears a **sapphire** for every century of life, and one has been {prised off|swapped for
          glass|stolen in the night}. The dragon will kill one servant each dawn until it is found, and {1d4+1} are
          left.
        secret: >-
          The youngest servant has sewn it into {a hem|a boot|a plait of hair}, and is too frightened to confess. The
          stone is worth 1,000 gp, and {sparks in the dark|hums near its owner|draws lightning in a storm}.
      - text: >-
          {leader} cannot abide **iron** being carried past, as it {draws off the lightning|sets the dragon's horns
          ringing|once made a wound that never healed}. Travellers have a count of twenty to {drop it|throw it
          away|wrap it in cloth}, or be struck.
      - text: >-
          {leader} hangs all day at a great height, **watching**, and knows {who has gone where|every camp and
          sail|what is buried where} for fifty miles. Answers cost {a secret|a jewel|100 gp} each.
        secret: >-
          The dragon also sells the news of who has been asking, and will mention this only if {paid to|asked
          directly|it wants them frightened}.
      - text: >-
          {leader} keeps {2d4} **servants**, all {half deaf|scarred by lightning|grey before their time}, and none
          has ever been let go. One has just died, and the dragon looks over every visitor for a new
          {scale-polisher|reader|cupbearer}.
        secret: >-
          {The steward|The cook|The youngest} has run a copper wire from the dragon's bed deep into the ground. If
          it is hooked on a scale overnight, the dragon wakes with {no lightning for a day|no lightning for an
          hour|barely a spark (1d6 damage)}.
      - text: >-
          {leader} grants every intruder a **duel**, with choice of weapons, and keeps the losers'
          {skulls|shields|sword hands} in a row. A winner may ask for any one thing in the lair.
        secret: >-
          The dragon is bound to accept any contest at all, and is poor at {singing|dice|keeping silent}. So far
          everyone has chosen steel.
      - text: >-
          {leader} conjures a **mirage** of {a lighted house|a safe haven|a walled town} and keeps it always a mile
          ahead. When the travellers who follow are too worn out to fight, the dragon comes down.
        secret: >-
          The mirage {casts no shadow|has flags that blow against the wind|flickers at each roll of thunder}.
      - text: >-
          {leader} has been struck **deaf** by years of thunder, and {will not admit it|thinks that everyone
          mumbles|has eaten two physicians for saying so}. The dragon guesses at what visitors say, and usually
          guesses {an insult|a threat|a challenge}.
        secret: >-
          The dragon reads well. Anyone who offers a written note as if that were ordinary good manners earns
          {lasting favour|a post as secretary|one free question}.
      - text: >-
          {leader} is **courting** another dragon, and means to offer {a burning fleet|a king's crown|a hundred
          captives} as a love gift. Visitors are asked to name something finer, and the last to fail is a scorch on
          the ground.
        secret: >-
          The beloved wants only {the return of a stolen egg|the head of a certain knight|to be left alone}, and has
          told any number of travellers so.
      - text: >-
          {leader} lies coiled round a **spring** of sweet water, and sells it {by the cup|by the mouthful|by the
          skin}. The price starts at {a tenth of one's goods|a day's labour|a pack animal}, and rises with the
          buyer's thirst.
        terrain: [land]
      - text: >-
          {leader} lost a bet to {a trade}, and must grant three **services**. Two are spent, and the winner has
          {gone into hiding|taken a false name|fled abroad} rather than name the third.
        secret: >-
          The dragon may {eat|enslave} the winner once all three are done. It offers {1d4x100} gp for the hiding
          place, and the winner would sell the last service.
      - text: >-
          {leader} makes **glass** by breathing on sand, in branching shapes with a light trapped inside. Travellers
          must {buy a piece for {2d4x10} gp|take a piece in exchange for their best weapon|swear to carry a piece to
          a king}.
        secret: >-
          Each piece holds a charge. Smashed, it does 3d6 damage within ten feet, and the dragon {hears it from any
          distance|comes to learn why|knows who broke it}.
      - text: >-
          {leader} takes one **tenth** of everything that passes: coin, beasts and people. A party of fewer than ten
          must make up its share {in fingers|in blood|with a year's service from one of them}.
      - text: >-
          A lone **bailiff** has served {leader} with a summons for {murder|burning a town|a century of theft}, and
          lived. The dragon means to answer it in person, and wants {an advocate|a herald|a guide} who knows the
          court.
        secret: >-
          The suit is a ruse by the {house} family to empty the lair for one day. They are {hiring porters|buying
          sacks|lining up buyers} now.
      - text: >-
          {leader} has pinned down a **company** of {2d6+6} {lancers|crossbowmen|treasure-hunters} under {an
          overhang|a broken arch|a fallen wall}, and strikes whatever shows. They have {no water left|one day's
          food|a dying captain}, and signal with a mirror. The dragon lets anyone go in to them, and nobody out.
        secret: >-
          The dragon wants only the one who {broke its egg|shot its mate|carries its stolen eye-tooth}. The rest {do
          not know who that is|have sworn not to tell|are about to vote on giving that one up}.
        terrain: [land]
      - text: >-
          {leader} **brands** those whom it spares with a fern-shaped scar, and calls on each for one task. A branded
          {trade} has been summoned here and told to {open a city gate|poison a cistern|bring a firstborn}, and is
          looking for any way out.
        secret: >-
          The scar lets the dragon strike its bearer {from any cloud|anywhere under open sky|in any storm}. It can be
          {cut away, for 2d6 damage|passed to someone willing|earthed by a copper anklet}.
      - text: >-
          {leader} flies up into every **storm** to feed, and comes down {blind for an hour|too drunk to stand|so
          charged that it dares not touch its own gold}. A one-armed {thief|knight|servant} who has watched it for a
          season has a plan that needs four more people. The next storm is {building now|a day off|overdue}.
      - text: >-
          The dragons hunt in **line** abreast, a mile apart, and signal a sighting with {a spark|a clap of thunder|a
          roll of the wings}. {leader} takes {the first bite|all the metal|whatever tries to run}. Travellers who are
          seen have one turn before the line closes.
        secret: >-
          The youngest, on the {left|right|sunward side}, is {half blind|lazy|at odds with its elder}, and lets
          things through.
        many: true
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
          dark}. {A hunter|A knight|A whole dog team} is frozen into one wall.
        terrain: [land]
      - text: >-
          The lair is a **{hall|chapel|fort}** sheathed in frost, with its last occupants still {at table|at
          prayer|on watch}.
        terrain: [land]
      - text: >-
          The lair is a **trench** clawed into ground that never thaws, and roofed with {ribs|frozen hides|sledges}.
        terrain: [land]
      - text: >-
          The lair lies behind a frozen **waterfall**, through which {a huge eye|a row of figures|a blue light} can
          sometimes be seen.
        terrain: [highland]
      - text: >-
          The lair is a hollow **iceberg**, with {a whole ship|a drowned giant|a flight of steps} frozen into one
          side.
        terrain: [water]
      - text: >-
          The lair is a **ship** locked in ice of the dragon's own making, with her crew still {at the oars|in the
          rigging|kneeling on deck}. The way in is {by the main hatch|through a hole torn in the stern}.
        terrain: [water]
    situations:
      - text: >-
          {leader} keeps victims **frozen** in lifelike poses, and talks to them. The group lacks {a musician|a
          bride|someone to be the king}, and visitors are asked what they do.
        secret: >-
          The newest, {a trade}, could still be thawed alive, with a slow fire and a day's care.
      - text: >-
          {leader} cannot **count** past {1=three|four|five}, and demands {1=three|four|five} of everything as toll,
          including people. Any talk of larger numbers is taken for cheating, and brings on a killing rage.
      - text: >-
          {leader} never forgets a **smell**, and has hunted one thief for {2d6} years. Anyone wearing
          {fur|second-hand boots|perfume} is taken for an accomplice.
        secret: >-
          The thief lies dead in a crevice twenty feet from the dragon's bed, still holding {a valuable}. That is
          why the scent never fades.
      - text: >-
          {leader} hunts inside a **blizzard** of its own breath. The only warning is {a sudden hush|frost racing
          over metal|the dogs lying down}, and then the last in the line is gone.
        secret: >-
          The dragon is as blind in it as anyone, and strikes at sound. {A thrown bell|A loosed pack animal|A shout
          from far off} draws the attack.
        terrain: [land]
      - text: >-
          {leader} breathes on **sleepers** from afar, very gently, so that they wake {frozen into their
          blankets|with their swords iced into the sheaths|too numb to stand}. It then takes its pick. One
          {trapper|pilgrim|fisher} has been left for later, and is still calling.
      - text: >-
          {leader} has lately tasted **hot food** for the first time, and now thinks of nothing else. A cook is safe
          for as long as the {stew|porridge|fuel} holds out.
        secret: >-
          A hot meal puts the dragon to sleep for 1d6 hours, and stops its breath for a day. It has not noticed.
      - text: >-
          {leader} wears a giant's broken **collar**, and flinches at {whistles|horns|deep voices}. Whoever gets it
          off will have a friend, of a stupid and dangerous kind.
        secret: >-
          The collar bears a word in runes. Spoken firmly, it makes the dragon lie down, and hate the speaker for
          life.
      - text: >-
          {leader} takes half of every **kill** made by the hunters of these parts, and has begun to take the other
          half too. Their children are starving, and they offer {their sledges|a winter's furs|a carved tusk worth
          300 gp} for help.
      - text: >-
          {leader} batters daily at a wall of **ice**, taking its own reflection for a rival. The dragon is bloody
          and half mad, and forces visitors to {join the attack|dig towards the enemy|carry its challenge}.
        secret: >-
          Behind that wall of ice is {another dragon, asleep|a lost army's baggage|enough water to flood the lair},
          and the cracks are spreading.
      - text: >-
          {leader} sleeps for weeks after feeding, under a drift of **rime**. Travellers have kept it quiet by
          leaving {a carcass|a pony|their dead} within reach, but nobody has come lately, and the drift is stirring.
        terrain: [land]
      - text: >-
          {leader} wounds one member of a party and then **follows**, just in sight, for days. The dragon {scatters
          every fire|kills the pack animals one by one|screams whenever they sleep}, and waits for them to leave the
          weakest behind.
        terrain: [land]
      - text: >-
          {leader} prizes **diamonds** as ice that never melts, and will give {a sack of gold|a captive|a dead
          knight's armour} for one. It cannot tell them from {glass|crystal|quartz}.
        secret: >-
          The last trader sold it real ice. Sellers must now grip each stone for an hour, and are eaten if the palm
          is wet, even with sweat.
