# Lairs of serpents, squid, octopuses and lesser things of the sea.
lairs:
  sea-snake:
    names: ["{Ribbon|Banded|Tangle} {Reach|Roads|Calm}", "The {Knotted|Living} {Water|Rope}"]
    signs:
      - "a banded skin, tied in a knot, floating by"
      - "a small head that rises, breathes and sinks"
      - "dead fish adrift, each with two pinpricks"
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
          face. Only those who {thrash|squeeze|scream} are bitten.
      - text: >-
          After rain the {monster} will rise to drink the **fresh water** lying on the sea. In dry spells {~it
          comes|they come} aboard, and may be found in any {open cask|fold of wet sail|drinking cup}.
        secret: >-
          {~It keeps|They keep} returning to one spot, where a sweet spring rises from the sea bed, and casks can be
          filled at it.
      - text: >-
          A **castaway** on a hatch cover has drifted here, and has not dared to paddle for {1d3+1} days. Something
          banded is asleep in the castaway's {shirt|hat|lap}.
        secret: >-
          The snake slides off by itself if the hatch is gently sunk. The castaway is {a pilot who knows these
          waters|a mutineer worth 100 gp to a magistrate|an heir whose family will pay 200 gp}.
  sea-serpent:
    names: ["{Coil|Hoop|Mastbreaker} {Deep|Sound|Race}", "The {Seven|Moving} {Humps|Reef}"]
    signs:
      - "a row of humps that sink one after another"
      - "a piece of hull, crushed inward from both sides"
      - "a scale as broad as a plate, afloat"
    dens:
      - >-
        The serpents lie wound about the foot of a **sea stack**, which is {grooved in a spiral|worn to a waist|hung
        with sloughed skin}.
      - >-
        The serpents nest in a drowned **forest of kelp**, among {crushed boats|whale ribs|lost anchors} held up by
        the stems. The one clear lane through is {a boat's width|marked by casks|shut at low water}.
      - >-
        The serpents lair in a round **blue hole** in a reef, with {a mast|a figurehead|a keel} wedged across its
        mouth.
    situations:
      - text: >-
          The serpents scrape off their old **skins** against passing hulls. They mean no harm by it, but {a
          rudder|a plank|an oar bank} goes each time.
        secret: >-
          A whole skin is left behind on 2-in-6, and is worth {2d4x25} gp as sailcloth that never rots.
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
          The serpents rise to the beat of an **oar drum** and swim alongside in time. They keep it up for a mile,
          and attack if the beat {stops|falters|quickens} before then.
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
  giant-squid:
    names: ["{Ink|Beak|Longarm} {Deep|Gulf|Sound}", "The {Staring|Black} {Water|Well}"]
    signs:
      - "a slick of ink a hundred yards across"
      - "a plank printed with toothed rings"
      - "a dead whale calf, scarred all over with circles"
    dens:
      - >-
        The lair is a **trench** where the sea turns from green to black, and {wreckage|foam|dead weed} circles
        slowly above.
      - >-
        The lair is under a capsized **merchantman**, which floats keel up with {its boats still lashed|air knocking
        inside|gulls along its length}.
      - >-
        The lair is a cave in a drowned **cliff**, below a ledge littered with {anchors|ballast|sharks' jaws}. {A
        ship's bell|A marble statue|A bronze ram} lies on the very brink.
    situations:
      - text: >-
          {~The squid rises|The squid rise} to any **light** at night. A dark ship lies becalmed here, whose crew
          hiss at newcomers to put out {that lantern|the galley fire|their pipes}.
        secret: >-
          A lamp set adrift on a raft draws off the {monster} for an hour. The crew will pay {2d6x10} gp for oil and
          a volunteer.
      - text: >-
          The {monster} will feel along a deck with a long **arm**, take one thing and leave. Crews that know the
          place set out {a pig|a cask of herring|a straw sailor}.
      - text: >-
          An **ink-seller** named {person} pays 20 gp a bucket for squid ink, and needs a crew to frighten it out of
          the {monster} with {a wooden whale|a long pike|a swimmer on a rope}.
        secret: >-
          The ink cannot be scraped or washed from parchment, and scribes of scrolls pay five times as much.
      - text: >-
          A severed **arm**, twenty feet long, floats here with its suckers still fast to {a sea chest|a ship's
          bell|a gilt figurehead}. Its owner is not far off.
        secret: >-
          The prize is worth {2d6x25} gp. The arm still grips whoever touches it, for 1d4 damage a round until
          salted or burnt.
      - text: >-
          Waves of **colour** pass over the {monster} after dark, in answer to any signal lamp. A
          {scholar|lamplighter|retired pilot} has rowed out with a lantern, and claims to be holding a conversation.
        secret: >-
          Three long flashes do mean peace, and work for any ship. Four are a challenge, and the rower is about to
          try four.
      - text: >-
          A **whale** comes daily to fight the {monster}, and the sea boils for an hour. Boats wait at the edge to
          gather {ambergris|torn flesh|stunned fish}, and squabble.
  giant-octopus:
    names: ["{Eight-Arm|Sucker|Shell-Heap} {Hole|Garden|Den}", "The {Tidy|Borrowed} {House|Door}"]
    signs:
      - "crab shells, neatly opened and stacked"
      - "a lobster pot with its catch gone and its door latched again"
      - "a rock that changes colour"
    dens:
      - >-
        The den is a **grotto** three fathoms down, with {a hatch cover|a shield|a millstone} pulled across it for a
        door and a {diver's knife|silver cup|string of beads} set outside as bait.
      - >-
        The den is a great sunken **bell**, lying on its side in a garden of {arranged shells|wine jars|sorted
        bones}. It {booms when anything moves inside|is still chained to its beam|holds a pocket of air}.
      - >-
        The den is the cabin of a **wreck** on a shoal, with {one window|the stovepipe|a sprung plank} for its way
        in.
    situations:
      - text: >-
          {~The octopus collects|The octopuses collect} things that are {blue|round|shiny}, and will reach aboard
          for them. Something from the **collection** is always left on the deck in exchange.
        secret: >-
          The gift is {a gemstone} worth 100 gp on 1-in-6, and otherwise a shell. A crew that snatches its goods
          back {is attacked|loses an oar|finds the anchor wedged under a rock|has the bung pulled}.
      - text: >-
          {~The octopus has|One octopus has} learned to draw **pegs and pins**, and does it for pleasure. Boats that
          anchor here lose their {rudders|thole pins|bungs} by morning.
      - text: >-
          {~The octopus|One octopus} is starving herself over curtains of **eggs** in the den. Behind them can be
          seen {a strongbox|a marble head|a gilt idol}.
        secret: >-
          The prize is worth {2d6x50} gp. She fights to the death for the eggs, but will die anyway when they hatch
          in {2d6} days.
      - text: >-
          A **salvager** named {person} pays the {monster} in crabs to fetch things up, but has lately been sent
          only {skulls|ballast|the same boot}, and wants someone to go and see.
        secret: >-
          All the silver within reach, {3d6x20} gp, has been moved to the den. It will be given up for lobsters, but
          no longer for crabs.
      - text: >-
          A sailor **waves** from the water to passing boats, but never calls out. The {head lolls|face is very
          white|arm bends in the wrong place}.
        secret: >-
          The sailor is long drowned, with a tentacle up the back of the coat. Whoever leans out to help is seized.
      - text: >-
          {~The octopus wears|One octopus wears} a **helmet** and carries a {knife|trident|harpoon} in each of three
          arms, all taken from divers. It squares up to anyone armed.
        secret: >-
          It only wants to add to the set. Offered a new kind of weapon, it drops an old one worth {2d6x10} gp.
  saltwater-termite:
    names: ["{Sawdust|Shipworm|Sieve} {Water|Reach|Roads}", "The {Hollow|Chewed|Riddled} Timbers"]
    signs:
      - "wet sawdust spread on the swell"
      - "a spar that crumbles in the hand like biscuit"
      - "a rasping heard through the hull"
    dens:
      - >-
        The nest is a floating **mound** of chewed timber, as big as a barn, with {a figurehead|a rudder|a name
        board} sticking out and {a sea chest|a ship's bell|an anchor} built into one side.
      - >-
        The termites infest a **hulk** on a sandbar, eaten so thin that {light shows through|it hums in the wind|it
        sways with each wave}. Its cargo of {wine jars|iron bars|glassware|roof tiles} is about to drop through the
        bottom.
      - >-
        The termites cling to the piles of a lost **beacon**, which now stands on {three legs|two legs and a chain|a
        few splinters} and {is still lit by a keeper who will not leave|leans further with each tide|has a store of
        oil at the top}.
    situations:
      - text: >-
          A ship lies here, settling slowly, with her crew at the **pumps**. The master offers {a tenth|a
          fifth|half} of the cargo of {goods} to anyone who will dive and clear the hull.
        secret: >-
          The termites leave her at once for any sounder hull that comes alongside. The master knows this.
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
          about {a minute|ten breaths} before starting on the hull.
      - text: >-
          {A trade} is netting termites alive into a **stone jar**, and asks for passage to any busy harbour, with
          no questions.
        secret: >-
          The jar is meant for the fleet of the {house} family. Its lid is cork, and will last {1d4+1} days.
      - text: >-
          The colony is **breeding**, and has coated every floating thing with eggs like {grey
          pearls|frogspawn|barley}. A hull that passes through needs an hour's scraping, or will be riddled in {2d4}
          days.
  giant-rockfish:
    names: ["{Spine|Barefoot|Lumpy} {Reef|Shallows}", "The {Frowning|Wrong} Stones"]
    signs:
      - "a boulder with a downturned mouth"
      - "a dead seal, stiff and swollen, with four holes in a row"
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
