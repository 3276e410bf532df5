# Lairs of hydras, sea hydras and the dragons of the sea.
lairs:
  hydra:
    names:
      - "The {Parliament|Committee|Jury|Choir}"
      - "{Manyneck|Tangle|Gnash} {Hole|Wallow|Hollow}"
      - "{house}'s Last Count"
    signs:
      - "one broad drag mark, with bites taken on both sides"
      - "a carcass pulled apart in several directions at once"
      - "shed skin like the fingers of a huge glove"
      - "hissing in several keys"
    dens:
      - >-
        It lies in a **cave** with many small mouths, and keeps a head at {each|all but one|whichever smells of
        dinner}; the only one big enough for its body is {under water|choked with bones|behind a rockfall|blocked
        with a cartload of {goods}|round the back}.
      - >-
        It wallows in a broken **cistern**, with its necks laid up the steps like {roots|mooring ropes|drying hose},
        and {{a vessel}|{a tool}|{a weapon}} lies where the last visitor {dropped it|threw it|knelt to drink}.
      - >-
        It has grown up inside a ruined **{tower|dovecote|gatehouse}**, looks out of all the windows at once, and
        {can no longer fit through the door|leaves by the cellar|leaves by the roof|has been walled in by {a trade},
        to no effect}.
      - text: >-
          It soaks in a black **pool**, where its raised necks pass for {dead trees|mooring posts|a stand of giant
          ferns}, and {a punt|a causeway of planks|a raft of {goods}|a line of stepping stones} {leads right between
          them|waits invitingly at the edge}.
        terrain: [wetland, wooded]
      - text: >-
          It fills the end of a blind **gully**, whose walls are rubbed smooth and {streaked with old blood|stuck
          with scales|scored by teeth}, with {a ledge just above its reach|a way out behind its tail|a loose boulder
          poised overhead|a wrecked cart of {goods} across the mouth}.
        terrain: [highland, dry]
      - text: >-
          It has trampled a **hollow** inside an old {sheepfold|stone circle|moat}, and rests its chins along the
          edge, facing {the only gap|every way at once|a tethered goat|a cart of {goods} that nobody dares fetch}.
        terrain: [open]
    situations:
      - text: >-
          Its heads sleep by **turns**, and one is always {on watch|awake and sulking|counting the others}. The
          {smallest|greyest|one-eyed} head takes the hours before dawn, and is known to nod.
        secret: >-
          That head is {bullied at meals|always last to the carcass|too short in the neck to get its share}. If
          quietly fed {meat|cheese|fish} it will watch a thief walk by and wake nobody.
      - text: >-
          Two of its heads **hate** each other, and are {scarred to the bone|each short of an eye|never both looking
          ahead}. Anything thrown between them, such as {a ham|a hat|a halfling}, starts a fight that stops the
          whole beast.
      - text: >-
          One head is **dead** and drags behind, with {a sword|an axe|a lance} still through it. The rot is
          spreading, and the rest are {feverish and reckless|trying to gnaw it off|half blind with fever}.
        secret: >-
          The weapon is +1 and bears the {house} arms. The beast would hold still for an amputation, if it were
          first {made drunk|fed poppies|wedged in a gateway}.
      - text: >-
          Each head wears a **collar** with a name on it, {much too tight|in gilt letters|and a little bell}. It was
          once the pride of {a menagerie|a temple|a duke's moat}, and still looks up at a dinner bell.
        secret: >-
          A head called by its name {will not bite that round|lies down for a turn|expects a titbit and defends the
          giver}. The names are those of {the weekdays and months|virtues|the keeper's aunts}, legible at ten feet.
      - text: >-
          A **showman** is camped at a safe distance with a cage that is {plainly too small|made of wicker|already
          painted with its name}. The offer is {1d6x100} gp alive, less a tenth for each head {missing|bruised|that
          will not perform}.
      - text: >-
          Pilgrims consult it as an **oracle**, setting out two {goats|hams|baskets of fish} for yes and no. Its
          priest takes 10 gp, and {stands well back|has one arm|gives no refunds}.
        secret: >-
          The priest rubs one offering with {aniseed|wormwood|lamp oil}, according to who has paid more. A question
          of {war|succession|a prisoner's guilt} is to be put next week.
      - text: >-
          One head has swallowed a **{lantern|bell|shield}**, which has stuck halfway. That head cannot bite, and
          the beast can be {noticed|picked out|recognised} from a long way off.
        secret: >-
          The thing is magical, and its owner's {kin} will pay 300 gp for it. {A hard blow on that neck|A pint of
          lamp oil|A faceful of pepper} brings it up.
      - text: >-
          It has **knotted** its own necks in chasing {a stoat|a thief|a swallow}, and is slowly choking. It can
          reach only straight ahead, and {makes a pitiful noise|is turning blue|has not eaten for a week}.
        secret: >-
          Untying it takes {three people|a crowbar, a tub of lard|a sailor, two helpers} and three turns. It will
          afterwards follow them at a distance, leaving gifts of half-eaten {livestock}.
      - text: >-
          A **knight** has been killing it at the rate of one head a year, and {is due again|has just arrived, with
          gout|is late this year}. The squire is hiring people to {distract the rest|carry the ladder|say that it
          was single combat}.
        secret: >-
          The knight draws a pension until the beast is dead, and has been buying the heads from {a taxidermist|a
          crocodile hunter|a carnival}.
      - text: >-
          It is **shedding**, and each head {goes blind|is maddened by itching|sleeps} for a day in turn. It rubs
          against anything upright, including {tent poles|wagons|people who keep still}.
        secret: >-
          A whole skin is worth {2d4x100} gp to {an armourer|a tent-maker to kings|a college}, but must be eased
          off the living beast to come in one piece.
      - text: >-
          It guards a **door** that it was {chained|left|tethered by a priest} beside as a hatchling. The chain has
          long since snapped, but it still {turns back at the old length|sleeps on the step|waits to be fed there}.
        secret: >-
          Behind the door is {a wine cellar|a dry tomb|its keeper's room, with the keeper in it}. The key {hangs
          from the middle neck|is under its belly|has been swallowed, and is on a string}.
      - text: >-
          All its heads **sing** {at dusk|before rain|after a kill}, in something like harmony. It falls silent to
          listen to {an instrument}, and attacks when the player stops.
      - text: >-
          It has taken to a **{calf|goat|lost child}**, which sleeps among its necks unharmed. One head disagrees,
          and the others have to {keep watching it|sit on it|sleep in shifts}.
        secret: >-
          The dissenting head will get its chance within {1d4+1} days. If the pet is taken away safely, the beast
          {follows the scent for ever|pines and stops eating|adopts the rescuer instead}.
      - text: >-
          Its **spittle** is worth {2d4x10} gp a flask to {physicians|etchers|rat-catchers}. A collector works from
          {a crane|a barrel|stilts} with a sponge on a pole, and has a vacancy for an assistant.
      - text: >-
          It has eaten a wagonload of **{brandy|poppy cake|fermented plums}** and now raids for more. Only some of
          the heads indulge, but all of them {suffer next morning|fall over|get the blame}.
        secret: >-
          One cask leaves it {at -4 to hit|asleep, all but one head,|unable to walk straight} for six hours. The
          {smallest|leftmost|oldest} head never touches a drop, and stays perfectly sharp.
      - text: >-
          {A trade} has been trapped for {1d4+2} days in a **crevice** at the back of the lair, living on drips and
          scraps, and shouts advice to would-be rescuers.
        secret: >-
          The prisoner has learned that every head follows {a moving light|a thrown stone|the colour red} together,
          and that nothing then watches the rear.
      - text: >-
          Its **teeth** litter the ground, and people say that they grow into {soldiers|faithful guards|an army} if
          sown. A {pretender|widow|farmer} with a grievance pays 5 gp each for fresh ones.
        secret: >-
          One in twenty comes up, after a month, as {a skeleton|a very small hydra|a soldier with no idea whose
          side to take}.
      - text: >-
          It has learned to lie {buried|under rubbish|in hiding} with one head showing, like a common **snake**.
          That head {feigns a broken back|basks|steals from packs} and retreats slowly when chased.
      - text: >-
          Someone has told the district that its heads **grow back**, so {nobody will fight it|the bounty goes
          unclaimed|hunters waste their blows on its body}. The same person sells {fire-pots|charms|safe-conducts}
          at 20 gp each.
        secret: >-
          They do not grow back. The seller has been seen counting them, and {feeds it at night|raised it from the
          egg|moves it on when trade is slack}.
      - text: >-
          It is heavy with **eggs** and is digging trial nests everywhere, each {ten feet deep|big enough to swallow
          a cart|abandoned in disgust}. The spoil has turned up {old coins|a mosaic floor|coffins}, and
          {treasure-seekers are creeping closer|an antiquary has climbed in|{a official} has come to claim it}.
        secret: >-
          The latest pit has cracked the roof of {a vault|a forgotten chapel|a smugglers' cellar}. It will bear {a
          person's weight|two people|a loaded mule}, but not a hydra, and {creaks before it goes|goes without
          warning|the drop is thirty feet}.
  sea-hydra:
    names:
      - "The {Oarsmen|Nine Sisters|Reef That Moves}"
      - "{Tangle|Manyneck|Gnash} {Shoal|Race|Deep}"
      - "{house}'s Last Catch"
    signs:
      - "several wakes that turn together"
      - "a net bitten through in many places at once"
      - "an oar with three different sets of tooth marks"
    dens:
      - >-
        It lies in a drowned **cave**, breathing through {blowholes|cracks|an old well shaft} with one head at a
        time, and the way in is {open at low water|a long dive|through a wreck full of {goods}|marked by a snapped
        harpoon}.
      - >-
        It lives inside a sunken **galley**, with a neck through each {oar port|hatch|hole that it made}, and the
        cargo of {goods} is {still stowed beneath it|floating up bit by bit|wedging it in}.
      - >-
        It anchors itself in a bed of **weed**, its heads bobbing like {otters|net floats|swimmers} round {an empty
        skiff|a cask of {drink}|a raft of {goods}|a floating body|the only clear channel}.
      - >-
        It coils round a lone **rock**, on which {a beacon|a shrine|a mooring ring} tempts boats to stop, and the
        last to do so has left {one oar|a cut cable|a cargo of {goods}|a warning, half scratched|its dog}.
    situations:
      - text: >-
          It takes one **rower** for each head and then {lets a boat go|tows the boat a mile in thanks|sleeps for a
          day|sinks to chew}. Old hands carry {straw dummies|pigs in shirts|passengers} along the rail.
      - text: >-
          It has fouled an **anchor chain**, and tows an empty {fishing boat|yacht|customs cutter} wherever it goes.
          The boat is sound, and shows where the beast is.
        secret: "The boat is not quite empty. {A trade} has been living in the cabin for {2d6} days, on {food}."
      - text: >-
          Fishers follow it for the **shoals** that it drives up, and will {cut the cables of|give false bearings
          to|refuse water to|inform on} anyone who hunts it. It eats only {one or two|the careless|strangers} of a
          season.
      - text: >-
          It rises to the sound of a **bell**, having been fed by {monks|a lighthouse keeper|wreckers} who rang one.
          Any ship that {strikes the hours|rings for fog|carries belled goats|has a noisy cook} is at risk.
        secret: >-
          It follows the bell-ringer tamely for as long as {fish are thrown|the ringing never stops|the ringer wears
          a hood}, and could be led anywhere that is deep enough.
      - text: >-
          Its necks are crusted with **{mussels|leeches|lampreys}**, and it scrapes them on passing hulls (1d6 hull
          damage). It means no harm by this until somebody {stabs it|screams|rings a bell|lights a lamp}, and would
          {follow|spare|push along} any boat that scrubbed it.
      - text: >-
          Each head trails a **harpoon** line, all from the same hunter, who is out here again in {a coracle|a
          borrowed barge|a boat with no crew left}.
        secret: >-
          The hunter's {kin} was swallowed wearing {a valuable}. One harpoon is +1, and {the hunter no longer
          remembers which|is the only one without rust|is in the head that hangs back|was borrowed from {a
          official}}.
      - text: >-
          Its heads wave above the surface like **drowning people**, and it has learned a noise very like
          "{help|ahoy|mother}". It does best {at dusk|in fog|after storms|with naval ships, which must stop}.
      - text: >-
          It has laid its **eggs** in a wreck's {hold|cabin|cooking pot}, and circles there. Divers offer {a third
          of the cargo|a boat|their best pearls|a load of {goods}} to whoever will draw it off {for an hour|until
          the tide turns}.
        secret: >-
          The divers want the eggs, at 400 gp each, and plan to {leave one hidden in the decoy boat|sail off without
          paying|hole the decoy boat|blame the party to their buyer}.
  sea-dragon:
    names:
      - "{leader}'s {Deep|Anchorage|Tithe}"
      - "{Brine|Pearl|Undertow} {Hall|Grotto}"
      - "The Drowned Customs House"
    signs:
      - "a slick of poisoned fish, belly up"
      - "a sea-green scale, floating like a dish"
    dens:
      - >-
        The lair is a **grotto** ten fathoms down, with a pocket of air kept for {guests|prisoners|books}, {which is
        running stale|where {a trade} has been forgotten|reached by a weighted rope|lit by jars of glowing fish}.
      - >-
        The lair is a ring of **wrecks**, stood on their sterns and roofed with {sails|coral|a whale's ribs}; {a
        ship's bell|a drowned lookout|a net of {goods}|a figurehead} hangs at the one gap to {give warning|tempt
        divers}.
      - >-
        The lair is a sunken **{temple|harbour fort|palace}**, whose highest weathercock shows at low tide, hung
        with {a tribute basket|a drowned sailor's coat|a net of {goods}|a bell for callers}.
    situations:
      - text: >-
          {leader} collects **figureheads**, and takes one from each new ship. Vessels without must supply {a
          carving|a volunteer|a very good reason}.
      - text: >-
          {leader} owns whatever **sinks**, and sells it back at half its worth. Lately the dragon has been {moving
          buoys|loosening planks|putting out lights} to improve trade.
        secret: >-
          It keeps exact records, and can say where any ship of the last {two|three|five} centuries lies, and who
          was paid to lose her.
      - text: >-
          {leader} has never seen the **inland**, and stops ships to ask about {horses|mountains|bread}. Dull
          answers are punished, and so are ones that sound made up.
      - text: >-
          {leader} keeps a drowned ship's **musician** alive in an air pocket. The dragon wants {new strings|new
          tunes|a second for duets}, and the musician wants the sun.
        secret: >-
          The tunes carry through any hull. They are in a sailors' code, and give the depth, the way in and the
          dragon's hours of sleep.
      - text: >-
          {leader} glides over ships at night and licks the **{tar|salt|gilding}** off them. For a barrel of it the
          dragon will tow a becalmed vessel all day.
      - text: >-
          {leader} was promised a **bride** by a port, a century ago, and is still waiting. Every ship is asked if
          she is aboard, and searched if the answer is no.
        secret: >-
          The port has forgotten, and would pay {1d4x500} gp to settle. The dragon does not know what a bride is,
          and might accept {a bell|a statue|a cow}.
  dragon-turtle:
    names:
      - "{leader}'s {Shoal|Kettle|Back}"
      - "The Isle That {Was Not There|Comes and Goes|Breathes}"
      - "{Scald|Simmer} Bank"
    signs:
      - "a patch of warm water, and fish floating ready boiled"
      - "a keel, bitten through"
    dens:
      - >-
        It rests on a **shoal**, its shell passing for an island complete with {gulls|a hut|a flag}, where {a trade}
        {has landed to cook a meal|is waiting for rescue|has staked a claim}.
      - >-
        It lies in a sunken **crater**, under water that {steams|bubbles every quarter hour|is warm as a bath}, with
        {a raft of {goods}|boiled fish|an empty boat|a ship's mast} turning slowly above it.
      - >-
        It has scraped a bed beneath an overhanging **reef**, where {masts|anchors|whole hulls} are swept into a
        heap along with {a cargo of {goods}|a chained chest|a diver's bell|a bronze ram}, {right under its chin|just
        behind its tail}.
    situations:
      - text: >-
          {leader} has slept so long that {2d6} **castaways** have {settled|planted beans|built a chapel|elected a
          mayor|buried their captain} on the shell. They {light no fires|go barefoot|have eaten their cockerel},
          speak softly, and beg visitors not to {drive in a stake|drop anchor|dance}.
      - text: >-
          {leader} takes a toll of one **cask** in ten, and capsizes cheats. The dragon is fondest of
          {wine|honey|pickled cabbage}, and will give warning of storms for extra.
        secret: >-
          One port has been paying in casks of {poison|bilge|sand with an inch of honey on top|sleeping draught} for
          a year. The turtle has noticed, and {is asking every captain for directions there|sinks whatever flies
          that flag|wants someone to deliver the casks back}.
      - text: >-
          A ship's **ram** is wedged in {leader}'s shell, {out of reach|and has begun to fester|with half the ship
          attached|and makes it swim in circles}. Whoever works it loose may ask {one voyage|one sinking|one thing
          from the bottom}, {to be claimed within the year|but must also take the ram away|and is advised to word it
          carefully}.
        secret: >-
          The job takes six hours, and the turtle forgets and dives every 1d4 hours unless someone keeps {talking to
          it|singing|scratching its neck|feeding it {food}|losing to it at riddles}.
      - text: >-
          {leader} has fallen in love with a **{merchantman|lighthouse|bell buoy}**, and sinks {whatever comes
          between them|any boat that laughs|whoever brings it supplies|anything more brightly painted}. The dragon,
          being shy, would like {a message carried|a poem written|a gift of {goods} delivered|a rival pointed out},
          and {pays in salvage|will wait close by for the answer|takes refusal badly}.
