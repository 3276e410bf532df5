# Lairs of hydras and sea hydras.
lairs:
  hydra:
    names: ["The {Parliament|Jury|Choir}", "{Manyneck|Tangle|Gnash} {Hole|Den|Hollow}", "{house}'s Last Count"]
    signs:
      - "one broad drag mark, with bites taken on both sides"
      - "a carcass pulled apart in several directions at once"
      - "shed skin like the fingers of a huge glove"
      - "hissing in several keys"
      - "a shield with {three|four|five} different bites out of its rim"
      - "a row of hollows where many chins have rested"
      - "a head as big as a calf's, cut off and left to the flies"
    dens:
      - text: >-
          The hydra lies in a **cave** {in a low bank|under a shelf of rock|among boulders|beneath a ruined wall},
          which has many small openings.
        detail: >-
          The beast keeps a head {at each|at all but one|just inside each} of the cave's small openings. The only hole
          big enough for its body is {choked with bones|behind a rockfall|round the back|on top|screened by scrub},
          and {can be smelt from fifty yards|is left unwatched while it feeds|could be blocked in an hour|is too tight
          for it to turn in}.
      - >-
        The hydra wallows in a broken **{cistern|bath|fountain basin|tanning pit}**, with its necks laid {up the
        steps|over the rim|along the gutters} like {roots|mooring ropes|fallen columns}.
      - text: >-
          The hydra lairs in a ruined **{tower|granary|gatehouse|shrine|toll-house}**, and {can look out of all the
          windows at once|has a head at every loophole|hangs its necks over the top like creepers|has cracked the
          walls by growing}.
        detail: >-
          The beast goes in and out of the building by {the cellar|a breach in the wall|the burst doorway|a hole under
          the footings}, {bringing down stones each time|and must back in|which takes it a full minute|along a trough
          worn by its belly}.
      - guise: "{1=dead trees|mooring posts|giant ferns}"
        text: >-
          A clump of {1=dead trees|mooring posts|giant ferns} stands in a {black|scummed|steaming|weed-choked}
          **pool**. {2=A causeway of planks|A line of stepping stones|A fallen trunk|A strip of firm ground} leads
          across.
        detail: >-
          The {1=trees|posts|ferns} in the pool are the raised necks of the hydra, which soaks there. The
          {2=causeway|line of stones|trunk|only firm ground} leads {right between them|just within their reach|to
          within a yard of the nearest}.
        terrain: [wetland, wooded]
      - text: >-
          The hydra fills the end of a blind **gully**, whose walls are rubbed smooth and {streaked with old
          blood|stuck with scales|scored by teeth}.
        detail: >-
          {A ledge runs along the gully, just above the beast's reach|A loose boulder is poised above the gully|There
          is no cover on the way up the gully}.
        terrain: [highland, dry]
      - text: >-
          The hydra has trampled a **hollow** inside an old {sheepfold|stone circle|moat}, and rests its chins along
          the edge, facing every way at once.
        terrain: [open]
      - text: >-
          The hydra has dug in beneath a toppled **{statue|obelisk|keep}**, and its necks come out from under {both
          sides|every corner|either end}.
        detail: >-
          The ground within reach of the necks is {beaten as hard as a threshing floor|littered with split
          shields|black with old blood|swept bare of cover}.
      - text: >-
          The hydra lies coiled in a roofless **{shrine|granary|bath-house|guardroom}**, round a pillar that it has
          {rubbed to a polish|gnawed half through|pushed out of true}.
        detail: >-
          In the ruin, {a cracked gallery|the top of one wall|a stair that leads nowhere} gives footing for {two
          archers|one person at a time|anyone out of armour}, just above the beast's bite.
      - text: >-
          The hydra has broken into a long **barrow**, and shoved out {the burial urns|a rotten chariot|the bones of a
          king's horses|a stone coffin} to make room.
        detail: >-
          The beast lies along the barrow's passage, with its heads {bunched in the doorway|thrust up through the
          roof|drawn back into the dark}.
      - text: >-
          The hydra shelters inside the **ribs** of a long-dead giant, which are {hung with its cast skins|sunk to
          half their height|split for the marrow|crusted with lichen}.
        detail: >-
          A person can slip between the ribs, {and so can any one of the heads|though not with a shield|but the hydra
          must go round by the end}.
      - text: >-
          The hydra lives down a sloping **{mine shaft|drain|sinkhole}**, and its heads come up {one at a time|in
          pairs|all together} to taste the air.
        detail: >-
          The lip of the hole is {greasy from the beast's belly|crumbling|ringed with snapped spears|undercut on one
          side}.
      - text: >-
          The hydra sprawls in the wreck of a **{siege camp|wagon train|hunting lodge}**, on a bed of {crushed
          barrels|rotten canvas|splintered beams}.
        detail: >-
          Anyone creeping into the wreck must cross {a litter of tin plates|a drift of dry bones|twenty yards of open
          ground|the end of the beast's tail}.
    situations:
      - detail: >-
          The heads sleep by **turns**, and the one on watch {is reared twenty feet high|sways to keep awake|bites its
          neighbour to be relieved|wakes the rest with a hiss}. The {smallest|greyest|one-eyed} head takes the hours
          before dawn, and is known to nod.
        secret: >-
          That head is {bullied at meals|always last to the carcass|too short in the neck to get its share}. If
          quietly fed {meat|cheese|fish} it will watch a thief walk by and wake nobody.
      - detail: >-
          Two of the heads **hate** each other, and are {scarred to the bone|each short of an eye|never both looking
          ahead}. Anything thrown between them, such as {a joint of meat|a hare|a bloody rag}, starts a fight that
          stops the whole beast.
        tone: [whimsical, heroic]
      - detail: >-
          One head is **dead** and drags behind, with {a sword|an axe|a lance} still through it. The rot is spreading,
          and the rest are {feverish and reckless|trying to gnaw it off|half blind with fever}.
        secret: >-
          The weapon is +1, and {bears the arms of|was stolen from the tomb of|is still sought by|was lost with the
          heir of} the {house} family. The beast would hold still for {an amputation|the weapon to be drawn|the wound
          to be seared}, if it were first {made drunk|fed poppies|fed to bursting}.
        tone: [heroic, eerie, grim]
      - detail: >-
          Each head wears a **collar** with a name on it, {deeply cut|in gilt letters|picked out in studs}. The beast
          was once the pride of {a menagerie|a temple|a prince's moat}, and still looks up at a dinner bell.
        secret: >-
          A head called by its name {will not bite that round|lies down for a turn|expects a titbit and defends the
          giver}. The names are those of {the months|the virtues|dead kings}, legible at ten feet.
        tone: [whimsical, heroic]
      - detail: >-
          The master of an **arena** is camped at a safe distance with {an iron cage|a wagonload of chain|twenty
          nets}, having lost a whole crew to the beast. The offer is {{1d6x100} gp} for it alive, {less a tenth for
          each dead head|and double if it is unmarked|with a share of the first day's gate|or half for the carcass}.
        tone: [heroic, grim]
      - detail: >-
          Pilgrims consult the beast as an **oracle**, setting out two {goats|piglets|baskets of fish} for yes and no.
          A {one-armed|masked|blind} priest takes {10 gp}, and declares which was eaten first.
        secret: >-
          The priest rubs one offering with {aniseed|wormwood|lamp oil}, according to who has paid more. A question of
          {war|succession|a prisoner's guilt} is to be put next week.
      - detail: >-
          Only one head is a **man-eater**, known by {a white scar|a split jaw|an arrow through the crest}, and it
          drags the rest after travellers. A {widow|drover|headman} offers {{1d4x50} gp} for that head alone, since
          the others keep down {wolves|snakes|wild dogs}.
        secret: >-
          The other heads fight at -2, and {break off|lie down|turn on the stump} when that one dies, unless they have
          been wounded too.
        tone: [heroic, eerie, grim]
      - detail: >-
          The beast has wound its own **necks** in {a trapper's chain|a hunter's cable|a net of wire}, and is slowly
          choking. It can bite only {straight ahead|to its left|at ground level}, and its thrashing {is heard a mile
          off|has flattened everything near|draws the knot tighter|has brought the crows}.
        secret: >-
          Freeing it takes three turns and {three people|a crowbar|a good file}. It afterwards follows its rescuers
          {at a distance|for a week|by night}, and {falls on whatever attacks them|leaves them half of each
          kill|scares off friend and foe alike}.
      - text: "A grey **knight** sits sharpening a sword nearby, watched by an unhappy squire."
        detail: >-
          The beast once ate the knight's {son|bride|whole company}. The knight has fought it three times since, and
          has lost {an arm|an eye|three horses|a whole estate} by it. The squire begs strangers to {join the fourth
          attempt|kill it first|talk the old fool home}.
        secret: >-
          The knight means to be swallowed, and wears a flask of poison strong enough to kill {two|three|four} heads.
        tone: [heroic, grim]
        culture: [lowland, northern]
      - detail: >-
          The beast is **shedding**, and each head {goes blind|is maddened by itching|sleeps} for a day in turn. It
          rubs against anything upright, including {tent poles|wagons|people who keep still}.
        secret: >-
          A whole skin is worth {{2d4x100} gp} to {an armourer|a tent-maker to kings|a college}, but must be eased off
          the living beast to come in one piece.
      - detail: >-
          The beast guards {a low iron|a sunken bronze|a barred stone} **door**, beside which {a wizard|a miser|a
          priesthood|a robber king} chained it as a hatchling. The chain has long since snapped, but the hydra still
          turns back at the old length of {thirty|forty|sixty} feet.
        secret: >-
          Behind the door is {a wine cellar|a dry tomb|its keeper's room, with the keeper in it}. The key {hangs from
          the middle neck|is under its belly|is in the lock}.
        tone: [heroic, eerie]
      - detail: >-
          The heads all **sing** {at dusk|before rain|after a kill}, in something like harmony. The beast falls silent
          to listen to {a flute|a harp|a human voice}, and attacks when the music stops.
        tone: [whimsical, eerie]
      - detail: >-
          The beast has adopted a **{calf|goat|lost child}**, which sleeps among its necks unharmed. One head
          disagrees, and the others have to {keep watching it|pin it down|drive it back}.
        secret: >-
          The dissenting head will get its chance within {1d4+1} days, when the others {are gorged|sleep together|are
          busy with a fight|shed their skins}. If the foundling is taken away safely, the beast {follows the scent for
          ever|pines and stops eating|adopts the rescuer instead}.
        aftermath:
          days: 5
          detail: >-
            One head has eaten a **foundling** that the others loved, and they have mauled it and will not let it
            feed. That head will turn on the rest for anyone who throws it meat.
        tone: [whimsical, heroic]
      - text: "Guards are unchaining a youth, and handing over {an axe|a spear|a rusty sword}."
        detail: >-
          A court sends its **condemned** here with one weapon apiece, and pardons any who bring back a head. Today's
          is a {poacher|debtor|runaway slave} of fifteen, and the guards admit that the law does not forbid help.
        tone: [heroic, grim]
      - detail: >-
          The beast once got at a wagonload of **{brandy|poppy cake|fermented plums}** and now raids for more. It
          smells out any drink or drug in a party's baggage from {a mile|two miles} off.
        secret: >-
          A cartload leaves it {at {−4 to hit}|asleep|unable to walk straight} for six hours. The
          {smallest|leftmost|oldest} head never indulges, and stays perfectly sharp.
        tone: [whimsical]
      - detail: >-
          {A trade} has been trapped for {1d4+2} days in a **crevice** just out of the beast's reach, living on drips
          and scraps, and shouts advice to would-be rescuers.
        secret: >-
          The prisoner has learned that every head follows {a moving light|a thrown stone|the colour red} together,
          and that nothing then watches the rear.
        aftermath:
          days: 14
          detail: >-
            A traveller starved in a **crevice** just out of the beast's reach, and scratched notes on the rock. They
            say that every head follows a moving light together, and that nothing then watches the rear.
      - text: "Long, curved **teeth** litter the ground."
        detail: >-
          The beast sheds them, and people say that they grow into {soldiers|faithful guards|an army} if sown. A
          {pretender|widow|dispossessed farmer} with a grievance pays {5 gp} each for fresh ones.
        secret: >-
          One in twenty comes up, after a month, as {a skeleton|a very small hydra|a soldier with no idea whose side
          to take}.
        tone: [whimsical, heroic, eerie]
      - guise: "{~a snake|snakes}"
        text: "A big **snake** lies with its head and neck out in the open, hardly moving."
        detail: >-
          It is one head of the beast, which often lies {buried|under rubbish|in hiding} like this. That head {feigns
          a broken back|basks|steals from packs} and, when chased, draws slowly back towards the others.
        tone: [heroic, eerie, grim]
      - detail: >-
          A **pedlar** has told the whole district that a hydra's heads grow back, so {nobody will fight it|the bounty
          goes unclaimed|hunters waste their blows on its body}. The pedlar sells {fire-pots|charms against
          it|branding irons} at {20 gp} each.
        secret: >-
          The heads do not grow back, as {an old stump shows|a count of them would show|one maimed hunter could tell}.
          The pedlar {feeds the beast at night|raised the beast from the egg|drives the beast on when trade is slack}.
        tone: [whimsical, heroic]
      - text: "Huge, fresh pits have been dug all round."
        detail: >-
          The beast is heavy with **eggs** and is digging trial nests everywhere, each {ten feet deep|big enough to
          swallow a cart|left half finished}. The digging has turned up {old coins|a mosaic floor|coffins}, and
          {treasure-seekers are creeping closer|an antiquary has climbed in|a bailiff has come to claim the finds}.
        secret: >-
          The latest pit has cracked the roof of {a vault|a forgotten shrine|a smugglers' cellar}. The roof will bear
          {one person|two people|a loaded mule} but not a hydra, and the drop is thirty feet.
      - text: >-
          A dead **hunter** lies in the open, beside {a great crossbow, still cocked|a cask of lamp oil, unbroached|a
          rope made fast to a harpoon}.
        detail: >-
          The body is just within reach of the hydra, which has left it uneaten, and {watches it with one head|shifts
          it a little nearer each day|has killed two friends who came for it}.
        secret: >-
          The hunter's notebook says that the beast {cannot bite behind its own shoulders|shuts every eye against
          smoke|always strikes first at the tallest}, and is right.
        tone: [heroic, eerie, grim]
      - detail: >-
          The beast is **splitting** in two, and has {a second spine|a raw furrow down its back|the buds of four new
          legs}. It eats {a horse a day|day and night|even carrion and harness} to feed the change, and the heads on
          each side have begun to snap at the others.
        secret: >-
          In {2d6} days there will be two hydras, sharing the heads between them. For the last {hour|night|day} of the
          parting neither can {walk|bite|see}.
        tone: [eerie, grim]
      - detail: >-
          The newest head has a **human** cast to its face, and {weeps while the others feed|mouths words without a
          voice|turns away from every kill}. {A trade} comes daily to the edge of its reach, and calls it by the name
          of {a daughter|a brother|a sweetheart} whom the beast ate.
        secret: >-
          The head does remember. It will {foul the others' bites|hiss a warning|turn on its neighbour} for anyone who
          {uses the name|wears the mourner's cloak|comes in the mourner's company}, and it longs to be cut off.
        tone: [eerie, grim]
      - text: "A young **warrior** sits alone among fresh cairns, {binding a torn arm|singing a death song|shaking}."
        detail: >-
          The youths of a far-off people come here to {slap the beast's flank|tie a ribbon round one neck|steal a bone
          from under its chins}, and may not go home until they have. This is the last of this year's band, with {2d4}
          dead, and is allowed to accept help.
        tone: [heroic, grim]
      - detail: >-
          The beast has **gorged** on {a mule train|a column of pilgrims|a lord's hunting party}, and lies too swollen
          to {walk|turn round|lift its belly}, though every head can still bite. It will be fit again in {1d4+1} days,
          and sooner if it is provoked into disgorging.
        secret: >-
          In its stomach is {a courier's steel case|a paymaster's belt|a silver reliquary} with {gems|pearls|gold
          rings} inside, worth {{1d4x100} gp}.
        stays: true
        aftermath:
          days: 5
          detail: >-
            The beast has slept off a great **meal**, and is hungry again. What it could not digest lies in a heap
            just inside the den, with valuables worth {{1d4x100} gp}.
        tone: [heroic, grim]
      - detail: >-
          A wounded **mercenary** captain has prepared {a staked pit|a deadfall of boulders|a trench of pitch} for the
          beast, and has nobody left who can run. Whoever will lead the hydra there, over {two hundred yards of open
          ground|a furlong of rubble|a quarter of a mile}, is promised {half the bounty|the dead men's horses|a suit
          of plate}.
        secret: >-
          The trap will {kill three heads and no more|hold it for six rounds|work only if the runner stays in it to
          the last moment}, as the captain knows.
        tone: [heroic, grim]
  sea-hydra:
    names:
      - "The {Oarsmen|Hungry Sisters|Reef That Moves}"
      - "{Tangle|Manyneck|Gnash} {Shoal|Race|Deep}"
      - "{house}'s Last Catch"
    signs:
      - "several wakes that turn together"
      - "a net bitten through in many places at once"
      - "an oar with three different sets of tooth marks"
      - "a boat adrift, with a bite out of the gunwale at every seat"
      - "a long tube of shed skin, floating like weed"
      - "birds that will not settle on one stretch of water"
    dens:
      - text: "Great breaths snort up through {blowholes|cracks|an old shaft} from a drowned **cave**."
        detail: >-
          The hydra lies in the cave, and breathes with one head at a time. The way in is {a long dive|through a
          wreck|marked by a snapped harpoon}.
      - >-
        The hydra lairs in a sunken **{galley|troopship|grain barge|slaver}**, with a neck through each
        {port|hatch|gap in the planks}.
      - guise: "{1=otters|net floats|swimmers}"
        text: >-
          Some {1=otters|net floats|swimmers} are bobbing in a bed of **weed**, round {an empty skiff|a floating
          cask|the only clear channel}.
        detail: "The {1=otters|floats|swimmers} are the heads of the hydra, which rests in the weed."
      - guise: "a lone rock"
        text: "A lone **rock** stands out of the water, with {a beacon|a shrine|a mooring ring} on it."
        detail: >-
          The hydra coils round the rock, where boats are tempted to stop. The last to do so left {one oar|a cut
          cable|its dog}.
      - guise: "a drifting raft"
        text: "A **raft** of {drift timber|broken hulls|lost nets and floats} lies on the water, heaving gently."
        detail: >-
          The hydra lies under the raft, and breathes through the gaps. The raft {will bear a person out of
          armour|turns slowly as the beast turns|has a mast still standing on it|is white with birds' bones}.
      - guise: "a drowned ruin"
        text: >-
          The top of a drowned **{bridge|boathouse|water gate}** stands {a yard|a man's height|a hand's breadth} clear
          of the water.
        detail: >-
          The hydra fills the ruin's sunken arches. The current sets {straight through them|boats against the
          piers|wreckage circling before them}.
      - text: >-
          The hydra basks on a **shoal**, with its necks spread round it like {the spokes of a wheel|stranded
          eels|cables laid out to dry}.
        detail: >-
          The water on the shoal is {waist-deep|too shallow for a keel|clouded with the beast's last meal}, and the
          bottom drops sheer on one side.
    situations:
      - detail: >-
          The beast takes one **rower** for each head and then {lets a boat go|sleeps for a day|sinks to feed}. Old
          hands line the rail with {straw dummies|pigs in shirts|condemned men}.
        tone: [whimsical, heroic, grim]
      - guise: "an empty boat"
        text: "An empty {fishing boat|barge|pilot boat} is moving against the wind."
        detail: >-
          The beast has fouled the **anchor chain**, and tows the boat everywhere. The boat {is sound|is half
          swamped|still carries a riding light|is loud with gulls}, and {shows where the beast is|dips just before the
          beast rises|runs thirty yards behind the jaws}.
        secret: >-
          {A trade} has been hiding under the boat's deck for {2d6} days, living on {raw fish|rainwater and
          biscuit|candle ends}.
        aftermath:
          days: 14
          text: "An empty boat is moving against the wind."
          detail: >-
            The beast has fouled the **anchor chain**, and tows the boat everywhere. A castaway died under the deck,
            leaving a log of where the beast feeds and when it sleeps.
      - detail: >-
          Fishers follow the beast for the **shoals** that it drives up, and will {cut the cables of|give false
          bearings to|refuse water to|inform on} anyone who hunts it. It eats {one or two|three or four} of them a
          year, which they think a fair price.
        tone: [heroic, grim]
      - detail: >-
          The beast rises to the sound of a **bell**, having been fed by {monks|a lighthouse keeper|wreckers} who rang
          one. It attacks any ship that {strikes the hours|rings for fog|carries belled goats} and throws it nothing.
        secret: >-
          It follows the bell-ringer tamely for as long as {fish are thrown|the ringing never stops|the ringer wears a
          hood}, and could be led anywhere that is deep enough.
      - detail: >-
          The beast's necks are thick with **{mussels|leeches|lampreys}**, and it scrapes them on passing hulls ({1d6
          damage} to the hull). It means no harm by this until somebody {stabs it|screams|lights a lamp}, and would
          {follow|spare|guard} a crew that scraped it clean.
        tone: [whimsical, heroic]
      - detail: >-
          Each head trails a **harpoon** line, all from the same hunter, who is out here again in {a coracle|a
          borrowed barge|a boat with no crew left}.
        secret: >-
          The hunter's {kin} was swallowed wearing {a valuable}. One harpoon is +1: {the only one without rust|the one
          in the head that hangs back|the one with a red line}.
        tone: [heroic, grim]
      - guise: "drowning people"
        text: >-
          **People** are struggling in the water some way off, and a cry of "{help|ahoy|mother}" comes faintly.
        detail: >-
          They are the beast's heads, waving above the surface, and the cry is a noise that it has learned. It does
          best {at dusk|in fog|after storms|on moonless nights}.
        tone: [eerie, grim]
      - detail: >-
          The beast has laid its **eggs** on a sunken {cargo of wine|load of copper|treasure chest}, and will not
          leave them. Divers offer {a third of the salvage|a boat|their best pearls} to whoever will draw it off {for
          an hour|until dark}.
        secret: >-
          The divers want the eggs, at {400 gp} each, and plan to {leave one hidden in the decoy boat|sail off without
          paying|hole the decoy boat|leave the party to face the beast}.
        stays: true
      - text: "A **ship** lies aground close by, flying a shirt for a flag."
        detail: >-
          She is within the beast's reach, with {2d6} of the crew alive {up the mast|under the hatches|in the stern
          cabin}. It takes one whenever it is hungry, and they have {drunk the last of the water|begun drawing
          lots|put the captain outside already}.
        secret: >-
          The ship would float if her cargo of {lead|marble|millstones} went over the side, which is {an hour's|two
          hours'|half a night's} work on the open deck.
        tone: [heroic, grim]
      - >-
        The beast hunts by **sound**, and comes to {the creak of oars|a voice on the water|the knock of a hull} from a
        mile off. Boats cross by drifting, with {the crew lying flat|every mouth gagged|fleeces hung over the sides}.
        One is halfway over now, and {a baby aboard is waking|its helmsman has a cough|it has begun to leak}.
      - detail: >-
          The beast sends one head to the **bow** of a boat, to {hiss and weave|worry the anchor|loll as if wounded}.
          When the crew have crowded forward, the rest come over the stern and take {the helmsman|the rudder|whoever
          has hung back}. A lone survivor, clinging to {a hatch cover|a cask|an upturned skiff}, is too hoarse to
          shout the warning.
        tone: [heroic, eerie, grim]
      - detail: >-
          **Wreckers** drop {offal|dead dogs|drowned sailors} along the channel to keep the beast there, and board the
          vessels that it has emptied. They hail newcomers and offer {a pilot|a tow|a chart of the safe way} for
          {{2d6} gp}.
        secret: >-
          Their own hull is painted with {tar and wormwood|rancid fish liver|the gall of another hydra}, which the
          beast will not come near. There is a spare keg {under the stern seat|towed astern|among their drinking
          water}.
        tone: [heroic, grim]
