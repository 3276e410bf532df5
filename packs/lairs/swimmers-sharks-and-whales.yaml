# Haunts of sharks and whales.
lairs:
  mako-shark:
    names: ["{Blue|Leaping|Quickfin} {Race|Rip|Bank}", "The {Bitten|Short} Catch"]
    signs:
      - "a blue fin, keeping pace without effort"
      - "the front half of a big fish, still swimming"
    dens:
      - >-
        The sharks patrol a **tide race**, where shoals are driven up against {a reef|a wall of cold water|a sunken
        mole}.
      - >-
        The sharks circle beneath a raft of **wreckage**, in the shade of {a trailing sail|a hatch|lashed casks}.
      - >-
        The sharks hunt along the edge of a **bank**, under a cloud of screaming {gulls|terns|gannets}.
    situations:
      - text: >-
          The sharks **leap** when excited, and one has landed in a fishing boat. The crew are {up the mast|in the
          water|all on the stern post}, and want advice.
      - text: >-
          They chase anything that **flashes**, and have taken the {log line|oar blades|gilt rudder} of every boat
          this month. One trails a length of silver chain.
        secret: >-
          The chain ends in the badge of {a official}, worth {2d6x10} gp. A spoon on a line will bring that shark
          alongside.
      - text: >-
          A rich **angler** named {person} has been towed about by one for {1d3+1} days, and refuses to cut the
          line. The boatman signals for rescue.
        secret: >-
          The angler has wagered {1d4x100} gp on landing it unaided, and will share with helpers who can keep quiet.
      - text: >-
          The sharks follow ships for the galley **slops**, and grow pushing if none come. They begin by bumping the
          {rudder|ship's boat|leadsman's line}.
      - text: >-
          They herd a shoal into a **ball** each day, so dense that it can be dipped out with {buckets|hats|a sail}.
          The dipping must be quick.
        secret: >-
          A turn's work feeds a crew for a week. One cut hand in the water starts a frenzy.
  great-white-shark:
    names: ["{Widow|Whitebelly|Old Scar's} {Rock|Water|Beat}", "The {Seals'|Red} Gauntlet"]
    signs:
      - "an oar with a bite out of it two feet across"
      - "seals crowded on a rock, none willing to swim"
    dens:
      - >-
        The usual haunt is the deep channel beside a **seal rock**, where the water is {cloudy|very clear|streaked
        with oil}.
      - >-
        The usual haunt is round a dead **whale**, which drifts high and white under {a cloud of birds|its own
        stench|a claimant's flag}.
      - >-
        The usual haunt is off a **skerry** where ships bury their dead, and {shrouds|wreaths|ballast stones} litter
        the bottom.
    situations:
      - text: >-
          {~The shark tests|The sharks test} everything with one **bite**, and seldom {~takes|take} a second. A boat
          with a piece missing is being bailed nearby by {a trade}.
      - text: >-
          {~The shark carries|The biggest shark carries} a **harpoon** and tows a keg, which shows where it is.
          Sailors here watch the keg and swim without fear.
        secret: >-
          The line parted yesterday, and the keg now merely drifts. The harpoon head is silver, worth {2d4x10} gp.
      - text: >-
          A one-legged **captain** offers {1d4x100} gp for a look inside the {monster}, where {a key|a signet|a map
          case} went along with the leg.
        secret: >-
          It is still there, with {a vessel} and most of a suit of mail. It does not belong to the captain.
      - text: >-
          Two **castaways** sit on a rock that covers at high water, with a sound boat adrift {thirty|fifty|eighty}
          yards off. They are drawing lots.
      - text: >-
          Fishers **feed** the {monster} daily and call it tribute to Grandfather. They demand {a ham|a goat|a
          day's catch} from strangers for the same purpose.
        secret: >-
          Boats that pay are daubed with a paste of rotten shark, which truly keeps all sharks off for a day.
  bull-shark:
    names: ["{Butting|Muddy|Blunt-Nose} {Bar|Shoal|Roads}", "The {Brown|Bruising} Water"]
    signs:
      - "a thump on the hull, then another"
      - "a stubby grey fin in very shallow water"
    dens:
      - >-
        The sharks cruise a **sandbar** where the water is chest-deep and brown with {silt|stirred sand|rotted
        weed}.
      - >-
        The sharks haunt the streets of a drowned **harbour**, between {chimneys|mooring posts|gateposts} that break
        the surface, and circle {the bell tower|the customs house|a roof where {a trade} is stranded|a warehouse of
        {goods}}.
      - >-
        The sharks gather where a **current** drops its rubbish, under a scum of {peelings|drowned rats|broken
        baskets}.
    situations:
      - text: >-
          The sharks **ram** small boats in turn until someone falls out. A ferry drifts here with {1d4+2}
          passengers lying flat in the bottom.
      - text: >-
          A **trader** has run aground, and must be lightened by people wading. The master pays {1d4+1} gp for every
          bale of {goods} carried to the boats.
        secret: >-
          The sharks come to splashing. A {cask|pump|paddle} worked noisily on the far side draws them off for 2d4
          rounds.
      - text: >-
          Each shark has a brass **ring** through its fin. They were a sea lord's moat guards, and still gather at
          the sound of {a gong|a dinner bell|a scream}.
        secret: >-
          The rings are worth 10 gp each. Two strokes of the same sound send the sharks away, as they were taught.
      - text: >-
          Youths come here to prove themselves by **swimming** between two stakes. One called {person} is about to
          try, with a badly bandaged {foot|hand|knee}.
      - text: >-
          The sharks leave one **swimmer** strictly alone, an old {trade} who gathers shellfish among them daily and
          will not say how it is done.
        secret: >-
          A flat fish that sweats a bitter milk is tied to each ankle. The secret can be had for {drink} and
          patience.
  killer-whale:
    names: ["{Blackfin|Piebald|Hunters'} {Sound|Gap}", "The {Tall|Black} Sails"]
    signs:
      - "a black fin as tall as a man"
      - "a sealskin, turned neatly inside out"
    dens:
      - >-
        The home water is a deep **sound** between skerries, with a beach of {round pebbles|black sand} used for
        rubbing.
      - >-
        The home water lies off a lone **rock**, where {seals|sea birds|castaways' marks} crowd the highest ledge.
    situations:
      - text: >-
          {~The whale leads|The whales lead} boats to bigger prey, and {~expects|expect} the **tongue** as a fee.
          The last crew cheated, and their {keel|mast|figurehead} is still being tossed about.
      - text: >-
          A **seal** leaps aboard any passing boat and will not leave. A black head rises alongside and looks at
          {it|the helmsman|each person in turn}.
        secret: >-
          A wave is raised next, to wash the deck (save vs paralysis). Fish of the seal's weight are accepted in its
          place.
      - text: >-
          Breaking **rudders** is the fashion with the {monster} this year. Already {1d3+1} boats drift here
          helpless, and their crews are bidding for a tow.
        secret: >-
          A {barrel|bright buoy|spare oar} thrown over makes a better toy, and ends the fashion in a day.
      - text: >-
          {~The whale is|One whale is} wound in an anchor **cable** and can barely rise to breathe. It lies
          alongside any ship, and rolls to show the knot.
        secret: >-
          Whoever cuts it free is brought {a tunny|a drowned man's purse|a live turtle} daily, and will not be left
          to drown in this hex.
  narwhal:
    names: ["{Lance|Ivory|Tilting} {Sound|Pool}", "The Crossed {Horns|Spears}"]
    signs:
      - "a spiral tusk that rises, turns and sinks"
      - "whistles and clicks heard through the hull"
    dens:
      - >-
        The home water is a **pool** kept open by a warm current, and ringed with {black rocks|drifting ice|fog}.
      - >-
        The home water is a deep **cleft** between two skerries, which {echoes with whistles|smokes with cold|swarms
        with cod}.
    situations:
      - text: >-
          A horn is said to **quiver** near evil, and a captain has anchored here to parade the crew past the
          {monster}, in search of a {murderer|thief|poisoner}.
        secret: >-
          It is true, and it quivers at the captain. The crew have noticed, and would welcome outside help.
      - text: >-
          Ivory hunters have **netted** the way out, and wait for the {monster} to tire. They offer {1d4x50} gp for
          help, and sleep without a watch.
      - text: >-
          A shed **tusk** stands upright in the bottom, five fathoms down, and is visited daily like a grave. Divers
          are {nudged away|watched closely|fenced with}.
        secret: >-
          It is worth {1d4x500} gp. It is yielded freely to anyone who has done a narwhal a kindness.
  sperm-whale:
    names: ["{Spouting|Old Anvil's|Sounding} {Ground|Deep}", "The {Breathing|Grey} Island"]
    signs:
      - "a slanting spout, far off"
      - "a clicking that makes the hull ring"
      - "a squid's beak as big as a bucket"
    dens:
      - >-
        The usual haunt is over a **deep** that no line has sounded, where the swell runs {long|oily|almost black}.
      - >-
        The usual haunt is a stretch of slack water strewn with **scraps** of {giant squid|stove boats|peeled grey
        skin}.
    situations:
      - text: >-
          {~The whale sleeps|The whales sleep} **upright**, just under the surface, and {~is|are} easily taken for
          rock. Someone has {moored a boat to|planted a flag on|charted} one.
      - text: >-
          A grey lump of **ambergris** floats close beside the {monster}. Two boats lie off, each waiting for the
          other to go first.
        secret: >-
          It is worth {2d6x100} gp. Oars provoke a charge, since whalers use them; a boat under sail is ignored.
      - text: >-
          {~The whale bristles|The old bull bristles} with **harpoons**, each marked with a lost ship's name. It
          rams anything that smells of {whale oil|tar smoke|boiling fat}.
        secret: >-
          The widows of those ships have pooled {1d4x100} gp for the irons, and do not ask that it be killed.
      - text: >-
          {~The whale has|A calf has} mistaken a drifting **hulk** for kin, and will let no boat near. Somebody
          aboard is waving {a shirt|a lantern|a saucepan}.
