# Lairs of hydras, sea hydras and the dragons of the sea.
lairs:
  hydra:
    names: ["The {Parliament|Jury|Choir}", "{Manyneck|Tangle|Gnash} {Hole|Den|Hollow}", "{house}'s Last Count"]
    signs:
      - "one broad drag mark, with bites taken on both sides"
      - "a carcass pulled apart in several directions at once"
      - "shed skin like the fingers of a huge glove"
      - "hissing in several keys"
    dens:
      - >-
        The hydra lies in a **cave** with many small mouths, and keeps a head at {each|all but one}. The only
        opening big enough for its body is {choked with bones|behind a rockfall|round the back}.
      - >-
        The hydra wallows in a broken **cistern**, with its necks laid up the steps like {roots|mooring ropes|fallen
        columns}.
      - >-
        The hydra lairs in a ruined **{tower|dovecote|gatehouse}**, and can look out of all the windows at once. It
        comes and goes by {the cellar|a breach in the wall|the broken roof}.
      - text: >-
          The hydra soaks in a black **pool**, where its raised necks pass for {dead trees|mooring posts|giant
          ferns}. {A causeway of planks|A line of stepping stones} leads right between them.
        terrain: [wetland, wooded]
      - text: >-
          The hydra fills the end of a blind **gully**, whose walls are rubbed smooth and {streaked with old
          blood|stuck with scales|scored by teeth}. {A ledge runs just above its reach|A loose boulder is poised
          overhead|There is no cover on the way in}.
        terrain: [highland, dry]
      - text: >-
          The hydra has trampled a **hollow** inside an old {sheepfold|stone circle|moat}, and rests its chins along
          the edge, facing every way at once.
        terrain: [open]
    situations:
      - text: >-
          The heads sleep by **turns**, and one is always on watch. The {smallest|greyest|one-eyed} head takes the
          hours before dawn, and is known to nod.
        secret: >-
          That head is {bullied at meals|always last to the carcass|too short in the neck to get its share}. If
          quietly fed {meat|cheese|fish} it will watch a thief walk by and wake nobody.
      - text: >-
          Two of the heads **hate** each other, and are {scarred to the bone|each short of an eye|never both looking
          ahead}. Anything thrown between them, such as {a ham|a hare|a bloody rag}, starts a fight that stops the
          whole beast.
      - text: >-
          One head is **dead** and drags behind, with {a sword|an axe|a lance} still through it. The rot is
          spreading, and the rest are {feverish and reckless|trying to gnaw it off|half blind with fever}.
        secret: >-
          The weapon is +1 and bears the {house} arms. The beast would hold still for an amputation, if it were
          first {made drunk|fed poppies|fed to bursting}.
      - text: >-
          Each head wears a **collar** with a name on it, {deeply cut|in gilt letters|picked out in studs}. The
          beast was once the pride of {a menagerie|a temple|a duke's moat}, and still looks up at a dinner bell.
        secret: >-
          A head called by its name {will not bite that round|lies down for a turn|expects a titbit and defends the
          giver}. The names are those of {the months|the virtues|dead kings}, legible at ten feet.
      - text: >-
          The master of an **arena** is camped at a safe distance with {an iron cage|a wagonload of chain|twenty
          nets}, having lost a whole crew to the beast. The offer is {1d6x100} gp for it alive, less a tenth for
          each dead head.
      - text: >-
          Pilgrims consult the beast as an **oracle**, setting out two {goats|hams|baskets of fish} for yes and no.
          A {one-armed|masked|blind} priest takes 10 gp, and declares which was eaten first.
        secret: >-
          The priest rubs one offering with {aniseed|wormwood|lamp oil}, according to who has paid more. A question
          of {war|succession|a prisoner's guilt} is to be put next week.
      - text: >-
          One head has swallowed a {**lantern** that never goes out|**bell** that rings by itself|**shield** that
          hums}, and it has stuck halfway. That head cannot bite, and the beast can surprise nobody.
        secret: >-
          The thing is magical, and its owner's {kin} will pay 300 gp for it. {A hard blow on that neck|A pint of
          lamp oil|A faceful of pepper} brings it up.
      - text: >-
          The beast has wound its own **necks** in {an anchor chain|a hunter's cable|a net of wire}, and is slowly
          choking. It can bite only straight ahead, and its thrashing is heard a mile off.
        secret: >-
          Freeing it takes three turns and {three people|a crowbar|a good file}. It afterwards follows its rescuers
          at a distance, and falls on whatever attacks them.
      - text: >-
          The beast once ate a grey **knight's** {son|bride|whole company}. The knight has fought it three times
          since, and been carried away each time. The squire begs strangers to {join the fourth attempt|kill it
          first|talk the old fool home}.
        secret: >-
          The knight means to be swallowed, and wears a flask of poison strong enough to kill {two|three|four}
          heads.
      - text: >-
          The beast is **shedding**, and each head {goes blind|is maddened by itching|sleeps} for a day in turn. It
          rubs against anything upright, including {tent poles|wagons|people who keep still}.
        secret: >-
          A whole skin is worth {2d4x100} gp to {an armourer|a tent-maker to kings|a college}, but must be eased off
          the living beast to come in one piece.
      - text: >-
          The beast guards a low iron **door**, beside which it was chained as a hatchling. The chain has long since
          snapped, but the hydra still turns back at the old length of {thirty|forty|sixty} feet.
        secret: >-
          Behind the door is {a wine cellar|a dry tomb|its keeper's room, with the keeper in it}. The key {hangs
          from the middle neck|is under its belly|is in the lock}.
      - text: >-
          The heads all **sing** {at dusk|before rain|after a kill}, in something like harmony. The beast falls
          silent to listen to {a flute|a harp|a human voice}, and attacks when the music stops.
      - text: >-
          The beast has adopted a **{calf|goat|lost child}**, which sleeps among its necks unharmed. One head
          disagrees, and the others have to {keep watching it|sit on it|drive it back}.
        secret: >-
          The dissenting head will get its chance within {1d4+1} days. If the foundling is taken away safely, the
          beast {follows the scent for ever|pines and stops eating|adopts the rescuer instead}.
      - text: >-
          The beast's **spittle** is worth {2d4x10} gp a flask to {physicians|etchers|rat-catchers}. A collector
          gathers it with a sponge on a long pole, and needs a new assistant to {hold the lure|work the pole|watch
          the other heads}.
      - text: >-
          The beast once ate a wagonload of **{brandy|poppy cake|fermented plums}** and now raids for more. It
          smells out any drink or drug in a party's baggage from {a mile|two miles} off.
        secret: >-
          A cartload leaves it {at -4 to hit|asleep|unable to walk straight} for six hours. The
          {smallest|leftmost|oldest} head never indulges, and stays perfectly sharp.
      - text: >-
          {A trade} has been trapped for {1d4+2} days in a **crevice** just out of the beast's reach, living on
          drips and scraps, and shouts advice to would-be rescuers.
        secret: >-
          The prisoner has learned that every head follows {a moving light|a thrown stone|the colour red} together,
          and that nothing then watches the rear.
      - text: >-
          The beast's shed **teeth** litter the ground, and people say that they grow into {soldiers|faithful
          guards|an army} if sown. A {pretender|widow|dispossessed farmer} with a grievance pays 5 gp each for fresh
          ones.
        secret: >-
          One in twenty comes up, after a month, as {a skeleton|a very small hydra|a soldier with no idea whose side
          to take}.
      - text: >-
          The beast often lies {buried|under rubbish|in hiding} with one head showing, like a common **snake**. That
          head {feigns a broken back|basks|steals from packs} and, when chased, draws slowly back towards the
          others.
      - text: >-
          A **pedlar** has told the whole district that a hydra's heads grow back, so {nobody will fight it|the
          bounty goes unclaimed|hunters waste their blows on its body}. The pedlar sells {fire-pots|charms against
          it|branding irons} at 20 gp each.
        secret: >-
          The heads do not grow back. The pedlar {feeds the beast at night|raised the beast from the egg|drives the
          beast on when trade is slack}.
      - text: >-
          The beast is heavy with **eggs** and is digging trial nests everywhere, each {ten feet deep|big enough to
          swallow a cart|left half finished}. The spoil has turned up {old coins|a mosaic floor|coffins}, and
          {treasure-seekers are creeping closer|an antiquary has climbed in|a bailiff has come to claim the finds}.
        secret: >-
          The latest pit has cracked the roof of {a vault|a forgotten chapel|a smugglers' cellar}. The roof will
          bear {one person|two people|a loaded mule} but not a hydra, and the drop is thirty feet.
  sea-hydra:
    names:
      - "The {Oarsmen|Hungry Sisters|Reef That Moves}"
      - "{Tangle|Manyneck|Gnash} {Shoal|Race|Deep}"
      - "{house}'s Last Catch"
    signs:
      - "several wakes that turn together"
      - "a net bitten through in many places at once"
      - "an oar with three different sets of tooth marks"
    dens:
      - >-
        The hydra lies in a drowned **cave**, breathing through {blowholes|cracks|an old shaft} with one head at a
        time. The way in is {a long dive|through a wreck|marked by a snapped harpoon}.
      - >-
        The hydra lairs in a sunken **galley**, with a neck through each {oar port|hatch|gap in the planks}.
      - >-
        The hydra rests in a bed of **weed**, its heads bobbing like {otters|net floats|swimmers} round {an empty
        skiff|a floating cask|the only clear channel}.
      - >-
        The hydra coils round a lone **rock**, where {a beacon|a shrine|a mooring ring} tempts boats to stop. The
        last to do so left {one oar|a cut cable|its dog}.
    situations:
      - text: >-
          The beast takes one **rower** for each head and then {lets a boat go|sleeps for a day|sinks to feed}. Old
          hands carry {straw dummies|pigs in shirts|condemned men} along the rail.
      - text: >-
          The beast has fouled an **anchor chain**, and tows an empty {fishing boat|barge|pilot boat} wherever it
          goes. The boat is sound, and shows where the beast is.
        secret: >-
          {A trade} has been hiding under the boat's deck for {2d6} days, living on {raw fish|rainwater and
          biscuit|the bait}.
      - text: >-
          Fishers follow the beast for the **shoals** that it drives up, and will {cut the cables of|give false
          bearings to|refuse water to|inform on} anyone who hunts it. It eats {one or two|three or four} of them a
          year, which they think a fair price.
      - text: >-
          The beast rises to the sound of a **bell**, having been fed by {monks|a lighthouse keeper|wreckers} who
          rang one. It attacks any ship that {strikes the hours|rings for fog|carries belled goats} and throws it
          nothing.
        secret: >-
          It follows the bell-ringer tamely for as long as {fish are thrown|the ringing never stops|the ringer wears
          a hood}, and could be led anywhere that is deep enough.
      - text: >-
          The beast's necks are crusted with **{mussels|leeches|lampreys}**, and it scrapes them on passing hulls
          (1d6 hull damage). It means no harm by this until somebody {stabs it|screams|lights a lamp}, and would
          {follow|spare|guard} a crew that scraped it clean.
      - text: >-
          Each head trails a **harpoon** line, all from the same hunter, who is out here again in {a coracle|a
          borrowed barge|a boat with no crew left}.
        secret: >-
          The hunter's {kin} was swallowed wearing {a valuable}. One harpoon is +1: {the only one without rust|the
          one in the head that hangs back|the one with a red line}.
      - text: >-
          The beast's heads wave above the surface like **drowning people**, and it has learned a noise very like
          "{help|ahoy|mother}". It does best {at dusk|in fog|after storms|on moonless nights}.
      - text: >-
          The beast has laid its **eggs** on a sunken {cargo of wine|load of copper|treasure chest}, and will not
          leave them. Divers offer {a third of the salvage|a boat|their best pearls} to whoever will draw it off
          {for an hour|until dark}.
        secret: >-
          The divers want the eggs, at 400 gp each, and plan to {leave one hidden in the decoy boat|sail off without
          paying|hole the decoy boat|blame the party to their buyer}.
  sea-dragon:
    names:
      - "{leader}'s {Deep|Anchorage|Tithe}"
      - "{Brine|Pearl|Undertow} {Hall|Court}"
      - "The Drowned {Kingdom|Treasury}"
    signs:
      - "a slick of poisoned fish, belly up"
      - "a sea-green scale, floating like a dish"
    dens:
      - >-
        The lair is a **grotto** ten fathoms down, with a pocket of air kept for {guests|prisoners|books}. It is
        {reached by a weighted rope|lit by jars of glowing fish|hung with ships' lanterns}.
      - >-
        The lair is a ring of **wrecks**, stood on their sterns and roofed with {sails|coral|a whale's ribs}. {A
        ship's bell|A drowned lookout|A chain of skulls} hangs in the one gap.
      - >-
        The lair is a sunken **{temple|harbour fort|palace}**, whose highest weathercock shows at low tide, hung
        with {a tribute basket|a drowned sailor's coat|a bell for callers}.
    situations:
      - text: >-
          {leader} collects **figureheads**, and takes one from each new ship. A vessel that has none must give up
          {its mast|its tallest sailor|its captain} instead.
      - text: >-
          {leader} owns whatever **sinks**, and sells it back at half its worth. Lately the dragon has been {moving
          buoys|loosening planks|putting out lights} to improve trade.
        secret: >-
          The dragon forgets nothing, and can say where any ship of the last {two|three|five} centuries lies, and
          who was paid to lose her.
      - text: >-
          {leader} has never seen the **land** beyond the shore, and stops ships to ask about
          {horses|mountains|bread}. Dull answers are punished, and so are ones that sound made up.
      - text: >-
          {leader} keeps a wrecked ship's **musician** alive in an air pocket. The dragon wants {new strings|new
          tunes|a second for duets}, and the musician wants the sun.
        secret: >-
          The tunes carry through any hull. They are in a sailors' code, and give the depth, the way in and the
          dragon's hours of sleep.
      - text: >-
          {leader} glides over ships by night and takes the **lookout** from the masthead, without a sound. A crew
          that hangs out {a side of beef|a silver cup|a cask of wine} is spared, and towed if becalmed.
      - text: >-
          {leader} was promised a **bride** by a port, a century ago, and is still waiting. Every ship is asked if
          she is aboard, and searched if the answer is no.
        secret: >-
          The port has forgotten, and would pay {1d4x500} gp to settle. The dragon does not know what a bride is,
          and might accept {a bell|a statue|a cow}.
  dragon-turtle:
    names:
      - "{leader}'s {Shoal|Kettle|Waters}"
      - "The Isle That {Was Not There|Comes and Goes|Breathes}"
      - "{Scald|Simmer} Bank"
    signs:
      - "a patch of warm water, and fish floating ready boiled"
      - "a keel, bitten through"
    dens:
      - >-
        The turtle rests on a **shoal**, where its shell passes for an island, complete with {gulls|reeds|a beach of
        shingle}.
      - >-
        The turtle floats over a sunken **crater**, in water that {steams|bubbles|is as warm as a bath}. {Boiled
        fish drift|An empty boat turns|Wreckage circles} in the eddy.
      - >-
        The turtle has scraped a bed in the lee of a **reef**, with its back above water and {masts|anchors|whole
        hulls} swept into a heap under its chin.
    situations:
      - text: >-
          {leader} has slept so long that {2d6} **castaways** have {settled|planted beans|built a chapel|raised a
          hut} on the shell. They {light no fires|go barefoot|have eaten their cockerel}, speak softly, and beg
          visitors not to {drive in a stake|drop anchor|shout}.
      - text: >-
          {leader} takes a toll of one **cask** in ten, and capsizes cheats. The turtle is fondest of
          {wine|honey|oil}, and will give warning of storms for extra.
        secret: >-
          One port has been paying in casks of {poison|bilge|sand with an inch of honey on top|sleeping draught} for
          a year. The turtle has noticed, and {is asking every captain for directions there|sinks whatever flies
          that flag|wants someone to deliver the casks back}.
      - text: >-
          A ship's **ram** is wedged in {leader}'s shell, {out of its reach|where it has begun to fester|with half
          the ship attached}. Whoever works it loose may ask {one voyage|one sinking|one thing from the bottom}.
        secret: >-
          The job takes six hours, and the turtle forgets and dives every 1d4 hours unless someone keeps {talking to
          it|singing|scratching its neck}.
      - text: >-
          {leader} has lost a **mate** to the harpoons of a ship with {a red sail|a gilded stern|a swan at the
          prow}, and boils the water under any vessel like her. It offers {a wreck's cargo|safe passage for life|a
          chest of pearls} for news of her harbour.
