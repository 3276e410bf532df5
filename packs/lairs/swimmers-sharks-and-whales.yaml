# Haunts of sharks and whales.
lairs:
  mako-shark:
    names: ["{Blue|Leaping|Quickfin} {Water|Run|Reach}", "The {Bitten|Stolen} Catch"]
    signs:
      - "a blue fin, keeping pace without effort"
      - "the front half of a big fish, still swimming"
      - "a blue shape that leaps mast-high, far off"
      - "an oar blade with a row of thin, hooked teeth left in it"
      - "a seal that tries to climb aboard"
      - "a net hauled up in ribbons"
    dens:
      - >-
        The hunting ground is a **tide race**, where {herring|mackerel|tunny} are driven up against {a reef|a wall of
        cold water|a sunken breakwater}.
      - >-
        A raft of **wreckage** drifts here, with the sharks circling in the shade of {a trailing sail|a hatch|lashed
        casks}.
      - "The hunting ground is the edge of a **bank**, under a cloud of screaming {gulls|terns|gannets}."
      - >-
        The hunting ground is a **seamount**, where the water turns {pale green|cold|lumpy} over a peak three fathoms
        down. Fins circle {a snagged mast|a lost marker buoy|a tangle of lost lines}.
      - text: >-
          A dead **whale** drifts here, {white with gulls|blown up like a hill|trailing harpoon lines}, and shudders
          as the sharks strike it.
        detail: "The dead whale's slick {calms the sea for a mile|clings to any hull|draws more sharks daily}."
      - text: >-
          A mile of lost **drift net** hangs here from its corks, full of {rotting tunny|drowned seals|live,
          struggling fish}.
        detail: "The sharks work along the net, which {fouls any rudder|is hard to see except in a calm|has one gap}."
    situations:
      - text: >-
          A shark is thrashing in a fishing boat, whose crew are {up the mast|perched on the gunwale|crowded in the
          stern}.
        detail: "The sharks **leap** when excited. This one is knocking the planks loose, while more fins circle."
        tone: [whimsical, heroic]
      - text: "One shark trails a length of silver chain from its {jaw|gills|tail}."
        detail: >-
          The sharks chase anything that **flashes**, and will tear at {wet oar blades|a gilded rudder|a mailed arm on
          the gunwale}.
        secret: >-
          The chain ends in the badge of a drowned {admiral|harbour master|envoy}, worth {{2d6x10} gp}. {A spoon|A
          mirror|A polished buckle} on a line will bring that shark {alongside|leaping aboard|within reach of a
          boathook}.
      - detail: >-
          A rich **angler** named {person} has been towed about by one of them for {1d3+1} days, and refuses to cut
          the line. The boatman {signals for rescue|is bailing with a hat|has a knife behind his back}.
        secret: >-
          The angler has wagered {{1d4x100} gp} on landing it unaided, and will share with helpers who can keep quiet.
        aftermath:
          days: 5
          detail: >-
            One of them trails a line and a gilded **rod**, worth {50 gp}. The angler went overboard with it, and the
            heirs offer {{1d4x100} gp} to learn whether the boatman pushed.
        tone: [whimsical]
      - >-
        The sharks follow ships for the galley **slops**, and turn savage if none come. They begin with the
        {rudder|ship's boat|sounding line}, and then leap at anyone by the rail.
      - detail: >-
          The sharks herd a shoal into a **ball** each day, so dense that it can be dipped out with {buckets|hats|a
          sail}. A hungry crew lies off, afraid to try.
        secret: "A turn's work feeds a crew for a week. One cut hand in the water starts a frenzy."
      - text: >-
          Survivors stand **waist-deep** on a sunken deck, in a ring, beating the water with {planks|their shirts|one
          oar}.
        detail: >-
          They have the {children|wounded|passengers} in the middle. The wreck is settling, and its spars keep any
          ship {thirty|fifty} yards off.
        tone: [heroic, grim]
      - text: "A ship is towing someone astern on a **rope**, and the first fin has appeared."
        detail: >-
          The captain has sentenced a {thief|mutineer|stowaway} to one turn of the glass. The crew stand silent, and
          {the mate|the cook|a boy} signals to passing ships behind the captain's back.
        secret: >-
          The victim is {innocent|the ship's true owner|the only one who can navigate}, and the crew will rise if
          anyone else moves first.
        tone: [heroic, grim]
      - text: "A lone **swimmer** is crossing, with a boat rowing behind."
        detail: >-
          The swim is for {a vow|a crown|a bride}, and all is forfeit by touching a boat. The rowers are the judges.
          Nothing forbids others to {draw the sharks off|swim alongside|fight in the water}, and the swimmer's
          {mother|trainer|sister} offers {{1d4x50} gp} for such help.
        secret: "One judge is trailing a punctured bladder of blood."
      - text: >-
          A **dolphin** with {a calf|a bitten tail|a rope round its flukes} presses against passing hulls, and the
          sharks are close behind.
        detail: >-
          It could be {hoisted in a sail|screened with oars|covered by bowmen} for the hour that they take to lose
          interest.
        secret: >-
          If saved, it {leads the ship through the next reef|drives fish to the nets for a week|brings back the next
          person to fall overboard}.
  great-white-shark:
    names: ["{Widow|Whitebelly|Old Scar's} {Ground|Water|Beat}", "The {Grey|Red} Gauntlet"]
    signs:
      - "an oar with a bite out of it two feet across"
      - "seals crowded on a rock, none willing to swim"
      - "a three-cornered tooth, saw-edged, stuck in a plank"
      - "a grey shadow under the keel, longer than the ship's boat"
    dens:
      - >-
        The usual haunt is the deep channel beside a **seal rock**, where the water is {cloudy|very clear|streaked
        with oil}.
      - >-
        The usual haunt is beside an abandoned **fish trap**, whose nets {are full of fish|are torn in great round
        holes|have snared an empty skiff}.
      - text: "The usual haunt is off a **skerry**, where {shrouds|wreaths|ballast stones} litter the bottom."
        detail: "Ships bury their dead at the skerry."
    situations:
      - text: >-
          A boat with a piece missing is sinking, and its {one rower is|two passengers are|last three sailors are}
          bailing with bare hands.
        detail: "{~The shark tests|The sharks test} everything with one **bite**, and seldom {~takes|take} a second."
        aftermath:
          days: 1
          text: "Half of a boat floats here, with a curved piece missing."
          detail: >-
            {~The shark tests|The sharks test} everything with one **bite**, and seldom {~takes|take} a second. A bag
            tied to the thwart holds {{3d6} gp} and the crew's last messages.
      - text: "Sailors are swimming happily beside their ship, and a keg bobs far off."
        detail: >-
          They once put a **harpoon** in {~the shark|the biggest shark}, with the keg on the line to show where it is,
          and so have no fear today.
        secret: >-
          The line parted yesterday, and the keg now merely drifts. The harpoon head is silver, worth {{2d4x10} gp}.
      - detail: >-
          A one-legged **captain** offers {{1d4x100} gp} for a look inside {~the shark|the biggest shark}, where {a
          key|a signet|a map case} went along with the leg.
        secret: >-
          The thing is still there, with most of a suit of mail. The captain stole it from {an admiral|a pirate|a
          temple}, and keeps no witnesses.
        tone: [whimsical, heroic, grim]
      - text: "Two **castaways** sit on a rock, with a boat adrift {thirty|fifty|eighty} yards off."
        detail: "The boat is sound, and the rock covers at high water. The two are drawing lots for who will swim."
        tone: [heroic, grim]
      - detail: >-
          Fishers **feed** the {monster} daily and call it the sea's rent. They demand {a cheese|a goat|a day's catch}
          from strangers for the same purpose.
        secret: "Boats that pay are daubed with a paste of rotten shark, which truly keeps all sharks off for a day."
  bull-shark:
    names: ["{Butting|Muddy|Blunt-Nose} {Water|Shoal|Roads}", "The {Brown|Bruising} Water"]
    signs:
      - "a thump on the hull, then another"
      - "a stubby grey fin in very shallow water"
      - "half a turtle, rolling in the wash"
      - "a floating basket, butted along from below"
    dens:
      - "The sharks cruise a **sandbar** where the water is chest-deep and brown with {silt|stirred sand|rotted weed}."
      - >-
        The sharks haunt the streets of a drowned **harbour**, between {chimneys|mooring posts|gateposts} that break
        the surface, and circle {the watchtower|the customs house|the temple roof}.
      - >-
        The sharks gather where a **current** drops its rubbish, under a scum of {peelings|drowned rats|broken
        baskets}.
    situations:
      - text: "A ferry drifts here with {1d4+2} passengers lying flat in the bottom."
        detail: "The sharks **ram** small boats in turn until someone falls out."
        tone: [heroic, eerie, grim]
      - detail: >-
          A **trader** has run aground close by, and must be lightened by people wading. The master pays {{1d4+1} gp}
          for every bale of {wool|silk|hides|linen} carried to the boats.
        secret: >-
          The sharks come to splashing. {An oar|A pump|A paddle} worked noisily on the far side draws them off for 2d4
          rounds.
      - detail: >-
          Smugglers moor their **kegs** on the bottom here, and throw in offal to keep the sharks on guard. The corks
          that mark {2d4+2} kegs bob in plain view.
        secret: >-
          Each keg holds {brandy|dye|attar} worth {40 gp}, and must be unhooked by a diver. The smugglers first draw
          the sharks off with a dead goat, towed behind a second boat.
      - detail: >-
          Youths come here to prove themselves by **swimming** between two stakes. One called {person} is about to
          try, with a badly bandaged {foot|hand|knee}.
        tone: [heroic, grim]
      - text: "An old **swimmer** is calmly gathering shellfish among the fins."
        detail: >-
          The sharks leave this {diver|widow|castaway} strictly alone, day after day, and nobody is told how it is
          done.
        secret: >-
          The swimmer ties to each ankle a flatfish that sweats a bitter milk, and will show where such fish lie, in
          return for {a keg of rum|a new knife|a passage home}.
  killer-whale:
    names: ["{Blackfin|Piebald|Hunters'} {Sound|Gap}", "The {Tall|Black} Sails"]
    signs:
      - "a black fin as tall as a man"
      - "a sealskin, turned neatly inside out"
      - "a seal flung high in the air, far off"
      - "a black and white head that stands up out of the sea to look"
    dens:
      - >-
        The home water is a deep **sound** between skerries, with a beach of {round pebbles|black sand} where whales
        scratch their bellies.
      - "The home water lies off a lone **rock**, where {seals|sea birds|sea otters} crowd the highest ledge."
    situations:
      - detail: >-
          {~The whale leads|The whales lead} boats to bigger prey, and {~expects|expect} the **tongue** of the kill as
          a fee. The last crew cheated, and their {keel|mast|figurehead} is still being tossed about.
        tone: [heroic, eerie, grim]
      - text: "A **seal** comes racing for the boat, with a tall black fin behind it."
        detail: >-
          The seal leaps aboard and will not leave. A whale's black head rises alongside and looks at {the seal|the
          helmsman|each person in turn}.
        secret: >-
          The whale next raises a wave to wash the deck ({save vs paralysis} or go overboard). It will accept the
          seal's weight in fish instead.
        tone: [whimsical, heroic]
      - text: "{1d3+1} boats drift here helpless, and their crews are bidding for a tow."
        detail: "{~The whale has|The whales have} taken to breaking **rudders** for sport."
        secret: "A {barrel|bright buoy|spare oar} thrown over makes a better toy, and buys an hour to get clear."
        tone: [whimsical, heroic]
      - text: "{~The whale is|One whale is} wound in an anchor **cable**, and can barely rise to breathe."
        detail: "It lies alongside any ship, and rolls to show the knot."
        secret: >-
          Whoever cuts it free is brought {a tunny|a dead seal|a live turtle} daily, and will not be left to drown in
          this hex.
  narwhal:
    names: ["{Lance|Ivory|Tilting} {Sound|Pool}", "The Crossed {Horns|Spears}"]
    signs:
      - "a spiral tusk that rises, turns and sinks"
      - "whistles and clicks heard through the hull"
      - "a stunned cod, with one long bruise across it"
      - "a clacking like quarterstaffs, out in the fog"
    dens:
      - text: "The home water is an open, faintly steaming **pool**, ringed with {black rocks|drifting ice|fog}."
        detail: "A warm current keeps the pool from freezing."
      - >-
        The home water is a deep **cleft** between two skerries, which {echoes with whistles|smokes with cold|swarms
        with cod}.
    situations:
      - detail: >-
          A narwhal's horn is said to **quiver** near evil, and a captain has anchored here to parade the crew past
          the {monster}, in search of a {murderer|thief|poisoner}.
        secret: >-
          The tale is true, and the one who sets a horn quivering is the captain. The crew have noticed, and would
          welcome outside help.
      - text: "Hunters' boats have ringed the place with **nets**."
        detail: >-
          The hunters are after ivory, and wait for the {monster} to tire. They offer {{1d4x50} gp} for help, and
          sleep without a watch.
        tone: [heroic, grim]
      - detail: >-
          A dead narwhal's **tusk** stands upright in the bottom, five fathoms down, and the {monster} will not leave
          it for long. Divers are {nudged away|circled|driven up at horn's point}.
        secret: "The tusk is worth {{1d4x500} gp}, and is yielded freely to anyone who has done a narwhal a kindness."
  sperm-whale:
    names: ["{Spouting|Old Anvil's|Sounding} {Ground|Deep}", "The {Breathing|Grey} Island"]
    signs:
      - "a slanting spout, far off"
      - "a clicking that makes the hull ring"
      - "a round, glassy patch on the sea, where something huge has dived"
      - "a whaleboat's stern, with a row of blunt holes in it"
    dens:
      - text: "The usual haunt is over a great **deep**, where the swell runs {long|oily|almost black}."
        detail: "No line has ever sounded the deep."
      - >-
        The usual haunt is a stretch of slack water strewn with **scraps** of {giant squid|stove boats|peeled grey
        skin}.
    situations:
      - guise: "a smooth grey rock"
        text: "Some castaways have {moored their boat to|climbed on to|lit a signal fire on} a smooth grey rock."
        detail: >-
          {~The whale sleeps|The whales sleep} **upright**, with only the snout showing, and {~is|are} easily taken
          for rock. The castaways have chosen {~its|the biggest one's} head.
        tone: [whimsical]
      - text: "A grey lump floats close beside the {monster}, and two boats lie off."
        detail: "The lump is **ambergris**, and each boat is waiting for the other to go first."
        secret: >-
          The lump is worth {{2d6x100} gp}. Oars provoke a charge, since whalers use them; a boat under sail is
          ignored.
      - text: "{~The whale bristles|The old bull bristles} with **harpoons**."
        detail: >-
          Each is marked with a lost ship's name. The whale rams anything that smells of {whale oil|tar smoke|boiling
          fat}.
        secret: >-
          The widows of those ships have pooled {{1d4x100} gp} for the irons, and do not ask that the whale be killed.
        tone: [heroic, eerie, grim]
      - text: "Somebody aboard a drifting **hulk** is waving {a shirt|an empty water cask|a bandaged arm}."
        detail: "{~The whale has|The youngest whale has} mistaken the hulk for kin, and will let no boat near."
