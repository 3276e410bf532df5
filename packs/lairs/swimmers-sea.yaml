# Lairs of sea snakes, sea serpents, termites and rockfish.
lairs:
  sea-snake:
    names: ["{Ribbon|Banded|Tangle} {Reach|Roads|Calm}", "The {Knotted|Living} {Water|Rope}"]
    signs:
      - "a banded skin, tied in a knot, floating by"
      - "a small head that rises, breathes and sinks"
      - "dead fish adrift, each with two pinpricks"
      - "a striped ribbon, rippling along beside the hull"
    dens:
      - >-
        The lair is a long **slick** of drifting weed and {foam|pumice|broken cane}, where two currents meet.
      - >-
        The lair is a shallow **reef** full of holes, marked by {a leaning beacon|a ship's ribs|one tuft of scrub}.
      - >-
        The lair is a swamped **longboat**, drifting just awash, with {its oars still shipped|a rag on a pole|coils
        of what may be rope}.
    situations:
      - text: >-
          {~The snake climbs|The snakes climb} any **anchor cable** by night, to lie in the warm among the
          {ropes|hammocks|cooking pots}. A deserted fishing boat swings at anchor nearby.
        secret: >-
          The bite is painless and takes 1d4+2 turns to tell. The boat is sound, and a tin collar on the cable is
          protection enough.
      - text: >-
          **Pearl oysters** lie thick on the bottom here. A diver named {person} offers half shares to anyone who
          will keep the {monster} busy with {a lamp|a dead eel|a splashing oar}.
        secret: >-
          Each dive finds a 50 gp pearl on 1-in-6. The diver has already been bitten today, and has not felt it.
      - text: >-
          A lost **net** has caught the {monster} along with a good haul of fish. The net's {glass floats|bronze
          weights|silk cords} are worth {2d6x5} gp to anyone who dares to haul it in.
      - text: >-
          {~The snake is|The snakes are} merely **curious**, and will wind round a swimmer's limbs and look into the
          face. Only those who {thrash|squeeze|scream} are bitten. A ship's boy who fell overboard is being looked at
          now, and is about to panic.
      - text: >-
          After rain the {monster} will rise to drink the **fresh water** lying on the sea. In dry spells {~it
          comes|they come} aboard, and may be found in any {open cask|fold of wet sail|water bucket}.
        secret: >-
          {~It keeps|They keep} returning to one spot, where a sweet spring rises from the sea bed, and casks can be
          filled at it.
      - text: >-
          A lone **rower** sits rigid in a drifting skiff, and has not dared to move for {1d3+1} hours. Something
          banded is asleep in the rower's {shirt|hat|lap}.
        secret: >-
          The snake slides off by itself if offered somewhere warmer, such as a pot of heated sand. The rower is {a
          pilot who knows these waters|a mutineer worth 100 gp to a magistrate|an heir whose family will pay 200 gp}.
  sea-serpent:
    names: ["{Coil|Hoop|Mastbreaker} {Deep|Sound|Race}", "The {Sinking|Moving} {Humps|Reef}"]
    signs:
      - "a row of humps that sink one after another"
      - "a piece of hull, crushed inward from both sides"
      - "a scale as broad as a plate, afloat"
      - "a wake a furlong long, with no ship at its head"
      - "a {whale|shark|seal} afloat, with every rib broken"
      - "a head on a long neck, far off, that turns to watch"
    dens:
      - >-
        The lair is the foot of a {tall|leaning|split} **sea stack**, which is {grooved in a spiral|worn to a
        waist|hung with sloughed skin}.
      - >-
        The nest is in a drowned **forest of kelp**, among {crushed boats|whale ribs|lost spars} held up by the
        stems. The one clear lane through is {a boat's width|marked by casks|shut at low water}.
      - >-
        The lair is a round **blue hole** in {a reef|a sandbank|a shelf of rock}, with {a mast|a figurehead|a keel}
        wedged across its mouth.
      - >-
        The lair is a **sea cave** that runs right through an islet, with {a coil always showing at one end|walls
        worn as smooth as glass|a roof too low for a mast}. The swell {booms in it|carries wreckage out of it|draws
        boats towards it}.
      - >-
        The lair is a **warm upwelling**, where the sea {smokes|bubbles|is milky with sulphur} and the serpents lie
        knotted together below. {Dead fish|Crushed casks|Rags of sloughed skin} collect round its edge.
      - >-
        The lair is a drowned **colonnade**, through which the serpents thread themselves. The tops of the pillars
        {stand just awash|carry the nests of gulls|are hung with wreckage}, and the channel between is {barely a ship
        wide|dog-legged|deep and very clear}.
    situations:
      - text: >-
          The serpents scrape off their old **skins** against {passing hulls|anchored ships|any keel with barnacles
          on it}. They mean no harm by it, but {a rudder|a plank|a yard of keel} is torn off each time.
        secret: >-
          A whole skin is left behind on 2-in-6, and is worth {2d4x25} gp as {sailcloth that never rots|armourer's
          leather|a temple hanging}.
      - text: >-
          The serpents take any slim hull for a **rival**, and crush it. Fishers cross here with {barrels lashed
          along the sides|thorn bushes hung overboard|a second boat towed as a decoy}.
      - text: >-
          One serpent is caught in the **chain** of a bell buoy, and tolls wherever it goes. Ships that steer by the
          bell are {never seen again|wrecked|led in among the rest}.
        secret: >-
          The pilots' guild offers {1d4x100} gp for the bell. The serpent lies quiet at slack water, and the shackle
          is only pinned.
      - text: >-
          The serpents rise to the beat of {an **oar drum**|a **hauling song**|a ship's **pump**} and keep time with
          it, swimming {alongside|under the keel|round the ship}. They stay for a mile, and attack if the beat
          {stops|falters|quickens} before then.
      - text: >-
          A string of leathery **eggs** is moored to a drifting wreck. The one survivor aboard, {a trade}, has been
          eating them.
        secret: >-
          The serpents can smell the theft, and will follow any ship that takes the survivor off. An egg is worth
          {1d4x50} gp.
      - text: >-
          A **chart-maker** named {person} is anchored here to draw the serpents from life, and needs someone to row
          out and {give a sense of scale|make one rear|count the teeth}.
        secret: >-
          The fee is a true chart of the waters for {1d3+1} hexes round, which shows one wreck that no other does.
      - text: >-
          A dead serpent is still wound round a **ship**, and is all that holds her together. It was killed
          {yesterday|three days ago|with the last harpoon}, and the rest are circling. The crew beg to be taken off,
          with {1=their wounded|a cargo of glass|a prisoner in irons}.
        secret: >-
          Everything aboard reeks of its blood. The serpents follow {1=anyone unwashed|any cargo taken off|whoever
          struck the blow}.
      - text: >-
          A **young** serpent, no longer than an oar, has been netted by a {fishing boat|showman's sloop|naval
          cutter}, and is shrilling in a tub. Humps are rising all round. The master will not let it go, and hails
          passing ships to {come alongside|buy it for 100 gp|take the tub aboard for a moment}.
      - text: >-
          Two great males are **wrestling**, reared mast-high and falling together, and their wake churns a ring a
          mile wide. A {pilgrim ship|fishing boat|small trader} is caught inside it, and {1=is filling with each
          wave|has lost her rudder|is about to run for it}.
        secret: >-
          The serpents ignore anything that {1=drifts|is towed on a long line|moves only while the two are under water}.
      - text: >-
          An old **harpooner** waits here alone in a skiff, to avenge {a son|a ship|a whole crew} on the serpent with
          {one eye|a white crest|an iron in its neck}. The line is made fast to {a dozen casks|an anchor|the
          harpooner's own waist}, and a second rower is wanted.
        secret: >-
          The harpooner does not mean to survive. A will in the locker leaves {a house|the chart of a wreck|a spear
          +1} to whoever rows.
  saltwater-termite:
    names: ["{Sawdust|Shipworm|Sieve} {Water|Reach|Roads}", "The {Hollow|Chewed|Riddled} Timbers"]
    signs:
      - "wet sawdust spread on the swell"
      - "a spar that crumbles in the hand like biscuit"
      - "a rasping heard through the hull"
      - "a ship's nails and hinges, afloat in a mat of brown pulp"
      - "a cask that has been eaten down to its hoops"
      - "fish floating stunned in a stain of {black|violet|brown} water"
    dens:
      - >-
        The nest is a floating **mound** of chewed timber, as big as a barn, with {a figurehead|a rudder|a name
        board} sticking out and {a sea chest|a ship's bell|an anchor} built into one side.
      - >-
        The nest is a **hulk** on {a sandbar|a reef|a rusted mooring}, eaten so thin that {light shows through|it
        hums in the wind|it sways with each wave}. Its cargo of {wine jars|iron bars|glassware|roof tiles} is about
        to drop through the bottom.
      - >-
        The nest clings to the piles of a lost **beacon**, which now stands on {three legs|two legs and a chain|a few
        splinters} and {is still lit by a keeper who will not leave|leans further with each tide|has a store of oil
        at the top}.
      - >-
        The nest is a lost **timber raft**, acres wide and {riddled like a sponge|awash from end to end|grown over
        with weed}. The raftsmen's hut still stands on it, {with a signal flying|over the main gallery|on the last
        sound logs}.
      - >-
        The nest is a drowned **forest**, whose tops stand out of a shoal, {gnawed to points|cased in grey
        pulp|hollow as pipes}. The channels between are {thick with sawdust|roofed with covered runs|barely an oar's
        length wide}.
      - >-
        The nest binds {two|three|four} wrecked **warships** into one lump, still locked as they fought. Their
        {rams|shields|catapult irons} hang from the pulp, and the decks {look sound|sag like wet cloth|tick with
        chewing}.
    situations:
      - text: >-
          A {cog|carrack|galley} lies here, settling {slowly|by the head|by the stern}, with her crew at the
          **pumps**. The master offers {a tenth|a fifth|half} of the cargo of {goods} to anyone who will dive and
          clear the hull.
        secret: >-
          The termites leave her at once for any {sounder|untarred|newer} hull that {comes alongside|takes her in
          tow}. The master knows this.
      - text: >-
          The termites eat wood and drop the rest. The bottom here glitters with **nails**, {hinges|ring bolts|lamp
          brass} and the contents of many sea chests.
        secret: >-
          Each dive of four fathoms brings up {2d6} gp, and on 1-in-6 {a ring worth 50 gp|a silver whistle worth 20
          gp|a good axe head}. Anyone carrying a wooden haft or shield is attacked.
      - text: >-
          One **plank** floats untouched among the termites, painted with something {green|black|that stinks of
          garlic}. A shipwright would give much to know what.
        secret: >-
          The maker's mark is on the back. The plank is worth {1d4x100} gp to any shipyard, and more to the maker's
          rival.
      - text: >-
          Regular traders tow a **log** astern and cut it loose here. The termites now rise for every ship, and wait
          about {a minute|ten breaths} for their log before starting on the hull.
      - text: >-
          {A trade} in a hide boat is netting live termite grubs into a **stone jar**, and asks for passage to any
          busy harbour, with no questions.
        secret: >-
          The jar is meant for the fleet of the {house} family. Its lid is cork, and will last {1d4+1} days.
      - text: >-
          The colony is **breeding**, and has coated every floating thing with eggs like {grey
          pearls|frogspawn|barley}. A hull that passes through needs {an hour's scraping|a coat of hot tar|a day in
          fresh water}, or will be riddled in {2d4} days.
      - text: >-
          A ship's company sits on a raft of {inflated hides|wool bales|empty jars}, the only things aboard that
          were not **wood**. They beg to be picked up, and shout at rescuers to {keep moving|stand off and throw a
          line|send no boat}.
        secret: >-
          One has hidden {a carved saint|a fiddle|a wooden box holding 200 gp} under a coat, and it is riddled with
          termite eggs.
      - text: >-
          A **pilot** in a boat of {stitched hide|beaten copper|tarred reeds} offers to lead ships round the nest for
          {1d4x10} gp. The pilot wears {1=several rings|a captain's coat|a bishop's cross}, {1=none of which
          fits|stiff with salt|green from the sea}.
        secret: >-
          The course runs straight over the termites. The pilot comes back to dive for the cargo, and has {3d6x20} gp
          buoyed {under a cork float|beneath the boat|off the nest}.
      - text: >-
          A **prison ship** has been towed here and cut adrift, with the hatches nailed down. The termites have
          started on her, and {rebels|debtors|plague suspects} are calling through the gratings. She has {1d4+2}
          turns left, and a guard boat {watches from a mile off|warns all comers away|is sinking too}.
      - text: >-
          Winged termites are **swarming** off the water, and settle on {masts|spars|anything tall} to shed their
          wings and bore in. A {cog|galley|fishing boat} downwind has just lost her mast. {Smoke|Wet sailcloth|Fresh
          tar} would keep them off, and her master will trade {a bale of cargo|half the water|a chart} for the means.
  giant-rockfish:
    names: ["{Spine|Barefoot|Lumpy} {Reef|Shallows}", "The {Frowning|Wrong} Stones"]
    signs:
      - "a boulder with a downturned mouth"
      - "a dead seal, stiff and swollen, with four holes in a row"
      - "a hollow spine as long as a dagger, stuck through a boot"
      - "a small fish that vanishes as it passes a stone"
    dens:
      - >-
        The lair is a waist-deep **shoal** of weedy stones, the only footing near {a stranded boat|a beacon|a
        freshwater seep}.
      - >-
        The lair is a spill of **ballast** from an old wreck, lumpy with {coral|sponges|barnacles} and easily waded.
    situations:
      - text: >-
          An **anchor** of {bronze|fine steel} lies in plain view among the stones. A wader who went for it is still
          there, face down.
        secret: >-
          The anchor is worth {2d6x10} gp. The fish move aside if prodded gently with a pole, and attack only when
          trodden on.
      - text: >-
          A shell-gatherer on **stilts** has snapped one, and has been balancing on the other for {an hour|most of
          a tide}, calling for a boat.
