# Lairs of giant spiders, rhagodessas and scorpions.
lairs:
  crab-spider:
    names: ["{Sidelong|Eight-Eye|Deadfall} {Nook|Corner|Bower}", "The {Patient|Painted|Quiet} {Host|Shade}", "{person}'s Rest"]
    signs:
      - "a shed skin with eight legs, patterned exactly like {bark|lichen|dry grass}"
      - "a dead {deer|goat|dog} with two punctures in the back of its neck"
      - "a single thread, thick as twine, hanging from above"
    dens:
      - >-
        The lair is the underside of a **leaning tree**, where {moss|peeling bark|dead creeper} hangs in ragged,
        leg-like folds above {a dry place to sleep|the only easy way past|a ring of cold hearthstones}.
      - >-
        The lair is a lone stone **archway**, blotched with lichen, over {a mounting block|a dry bench|a heap of
        clean bones}.
      - >-
        The lair is a thicket of tall {white|yellow|purple} **flowers** that arch overhead, with no web to be seen
        and no birdsong either.
      - >-
        The lair is a herder's **shelter** of {wattle|planks|turf}, dry and inviting, whose rafters are lost in
        shadow. The last guest left {one shoe|half a meal|a fire laid ready}.
    situations:
      - text: >-
          {~The spider takes|The spiders take} a day to change colour, and lately sat on a
          {scarlet|sky-blue|chequered} **cloak**. For now {~it is|they are} easy to see, and so is the cloak.
        secret: >-
          The cloak is lined with {fur|silk}, worth {2d4x10} gp, and has a {letter of credit|safe-conduct|list of
          informers} sewn into the hem.
      - text: >-
          {A traveller} sits in the lair, quite at ease, and does not answer a greeting. The wind **rocks** the body
          more than it should.
        secret: >-
          The body is an empty skin, with {3d6} gp in its purse. A spider drops on whoever bends over it.
      - text: >-
          An **egg sac** as big as a bolster is lashed overhead, and the {monster} will not go ten feet from it,
          even after {meat|fleeing prey}.
        secret: >-
          The sac hatches in {1d6+1} days, and the young {scatter on the wind|eat whatever is nearest|follow the
          first thing that they see}. Unwound whole before then, it gives silk worth {2d6x10} gp.
      - text: >-
          **LOOK UP** has been chalked on a stone here many times, and each time someone has {rubbed it out|smeared
          it with mud|turned the stone over}.
        secret: >-
          {A trade} called {person} hides within earshot to rob the dead, and carries {2d6x10} gp of their money.
      - text: >-
          {~The spider has|One spider has} lost three legs to a **sword**, which is still stuck in its back. It
          {turns only to the left|falls short when it leaps|scrapes as it moves}.
      - text: >-
          A **dyer** named {person} offers {1d4x50} gp for a spider taken alive, to learn how it changes colour, and
          has brought {a wicker hamper|a bolt of sacking|a weighted net}.
        secret: >-
          A spider's fresh blood, painted on {a cloak|bare skin|armour}, hides the wearer on 4-in-6 for a day.
      - text: >-
          Hunters hang their **game** here to keep it from thieves, paying one {hare|duck|haunch} in three to the
          {monster}. Several days' meat hangs within reach.
      - text: >-
          Spiderlings the size of a hand leave here on **threads** whenever {the wind blows|smoke reaches
          them|something warm goes by}. They settle on {hats|packs|shoulders}, and at once match the colour.
        secret: >-
          Each traveller carries one away on 2-in-6, found {at the next meal|at bedtime}. Fed on {flies|bacon|mice},
          it grows tame; ignored, it bites for 1 damage in the night.
      - text: >-
          A painted **statue** of {saint} stands in the lair. From a distance it seems to have too many arms, and a
          full offering bowl lies at its feet.
        secret: >-
          A spider clings to its back, coloured to match. The bowl holds {6d10} sp and a {silver ring|pilgrim's
          badge|string of coral}.
      - text: >-
          {~The spider hunts|The spiders hunt} by the **tremor** of footsteps. A {goat|goose|lame dog} that treads
          out of rhythm has wandered through the lair unharmed for weeks.
      - text: >-
          A bitten {trade} lies just outside, grey and sweating, and begs someone to fetch the **satchel** that fell
          {in the middle of the lair|when the spider struck|a few yards in}.
        secret: >-
          The satchel holds {1d3+1} doses of antidote and a warrant for its owner's arrest, on a charge of {crime}.
      - text: >-
          A row of straw **dummies** stands before the lair, each with fang holes in its hat. An orphan called
          {person} is testing which {colour|smell|height} draws the strike, and means to have revenge.
  black-widow:
    names: ["{Widow's|Hourglass|Mourning} {Veil|Loom|Parlour}", "The {Grey|Hanging} {Laundry|Curtains}"]
    signs:
      - "a strand of web that twangs like a bowstring"
      - "a {bird|bat|hare} wrapped in grey silk and sucked flat"
    dens:
      - >-
        A tangle of **web** as tough as cord fills a roofless {cottage|granary|chapel} from the floor to the gables.
        {A wrapped dog|A rusty billhook|A child's kite} hangs just inside the door.
      - >-
        Grey **web** is slung between dead trees, sagging with {leaves|rainwater|old bundles} and guyed to the
        ground on every side.
      - >-
        A funnel of **web** leads down into a dry {cistern|kiln|root cellar}, with trip lines spread for twenty
        paces round, one of them tangled in {a goat's bell|a dropped spear|an empty boot}.
    situations:
      - text: >-
          The web holds {1d3+2} man-sized **bundles**. One of them {coughs|starts praying|twists and moans} whenever
          footsteps come near.
        secret: >-
          Inside is {a trade}, not yet bitten. Fire would clear the web in two rounds, and kill the prisoner in one.
      - text: >-
          A small **male** waits at the edge, plucking one thread in a steady beat of {two|three|five}. While he
          plays, nothing in the web stirs.
        secret: >-
          Anyone who plucks the same beat can cross the web unattacked for {1d4+1} rounds, but is set upon when
          turning to leave.
      - text: >-
          A **bowyer** named {person} winds silk off the outer lines with a reel, and needs someone to {shake the
          far side|dangle a ham|keep watch} meanwhile, for a third share.
      - text: >-
          A bridal **veil** and a wreath hang in the web. People who want to be rid of a spouse leave
          {coins|rings|locks of hair} beneath it.
        secret: >-
          A poisoner collects the names left with the offerings, and calls on each. The latest slip names the
          {wife|husband} of {a official}.
      - text: >-
          The web has caught a **strongbox**, which hangs ten feet up with {an arm|a saddle|a length of chain}
          still attached. It turns slowly in any breeze.
        secret: >-
          The box holds {2d6x20} sp and a {deed to a mill|ledger of bribes|map of a silver mine}. Cutting any one of
          its three lines rings the whole web.
      - text: >-
          Wind has torn the web, and loose **strands** drift at head height for a hundred yards, each leading back
          to the hungry {monster}.
  tarantella:
    names: ["The {Dancing|Jigging|Trodden} {Floor|Ring|Green}", "{Caper|Reel|Fiddler's} {Hole|End}"]
    signs:
      - "a ring of footprints, danced deep into the ground"
      - "a pair of shoes worn right through"
      - "coarse {black|rust-red|banded} hairs that make the skin itch"
    dens:
      - >-
        A silk-lined **burrow** opens beside a circle of ground stamped flat and strewn with {shoe
        leather|buttons|small bones}.
      - >-
        The lair is under the boards of an old {threshing floor|stage|wagon bed}, which **drums** at every step. One
        plank is {broken|missing|fringed with coarse hair}.
      - >-
        The lair is a hair-lined **hollow** beneath {a split boulder|a fallen pillar|a mass of dead roots},
        curtained with dusty silk, in which hang {dancing shoes|small bells|finger bones|a fiddle and a hat}.
    situations:
      - text: >-
          {A trade} is **dancing** outside the lair, weeping with tiredness, and shouts at all comers to shut their
          eyes.
        secret: >-
          Watchers must save vs spells or join in. The dancer drops in {1d4+1} turns, unless {pinned under a
          blanket|carried off by someone blindfolded|magic is dispelled}.
      - text: >-
          A **dancing master** named {person} watches bitten beasts in a mirror and writes down the steps. The new
          dance lacks an ending, and {2d6x10} gp is offered to anyone who will be bitten.
        secret: >-
          The mirror does make watching safe. The master has one dose of antidote, and {means to keep it|has let it
          spoil|will sell it for 100 gp}.
      - text: >-
          Bitten {goats|hares|foxes} jerk and **caper** round the lair until they drop. {Some rats|Two stray dogs|A
          pedlar's mules} that stopped to watch are now hopping in time, {nearer and nearer to the lair|and cannot
          stop|with foam at their mouths}.
      - text: >-
          A circle of **skeletons** lies hand in hand in holiday clothes, around a {fiddle|drum|bagpipe} and an
          unopened cask of {ale|wine|cider}.
        secret: >-
          The dead wear jewellery worth {3d6x10} gp in all. Trip threads run from {every ankle|the cask|all but the
          smallest} back to the lair, and {show in a low light|can be burnt through|can be seen if dusted with
          flour}.
      - text: >-
          Devotees of {saint} come to be bitten, believing that the dance cures {palsy|gout|grief|madness}. They
          need strong, **blindfolded** helpers to {haul them out afterwards|hold their ropes|keep the fangs off once
          they fall}.
      - text: >-
          {~The spider rushes|The spiders rush} out at any regular **beat**. A {broken bough|hanging bucket|dangling
          bone} knocks in the wind nearby, and has worn {~its|their} temper thin.
        secret: >-
          {A drum beaten|A pot hammered|A mule trotted|A stake driven} at a distance empties the lair for {1d4+1}
          rounds. An attack comes at once on anyone who {marches in step|chops wood|taps ahead with a
          pole|limps|knocks}.
  rhagodessa:
    names: ["{Sucker|Clutch|Jaw} {Hole|Den|Haunt}", "The {Night|Bristling} {Stable|Larder}"]
    signs:
      - "round sucker marks, as wide as plates, climbing a sheer surface"
      - "a heap of {bone|hide|horn} chewed to wet meal"
      - "a rasp like a saw in damp wood"
    dens:
      - >-
        The lair is a low **scrape** as wide as a stable, its mouth plugged with {dead leaves|chewed hide|loose
        earth}.
      - >-
        The lair is the inside of a broken {windmill|tower|kiln}, whose walls are printed to the top with **sucker
        marks**, which lead to {a hole in the roof|a mule wedged in the beams|a ledge heaped with bones}.
      - >-
        The lair runs under a raft of **fallen trunks**, where {yellow bristles|scraps of harness|tufts of wool}
        catch on every splinter.
    situations:
      - text: >-
          {~The rhagodessa hates|The rhagodessas hate} the sun and will run in a traveller's **shadow** by day,
          keeping pace exactly. The biting starts {at dusk|under cloud|in any shade}.
      - text: >-
          {~The rhagodessa has|One rhagodessa has} a {door|shield|cauldron} stuck fast to one **sucker**, and has
          been beating it against things for days.
        secret: >-
          {Oil|Soap|Warm wine} loosens a sucker at once, and will free a seized victim just as well.
      - text: >-
          {~The rhagodessa|One rhagodessa} lies at the entrance, too gorged to walk. The outline of {a helmet|a
          casket|a hand} shows through its **belly**.
        secret: >-
          It can still grab anyone within reach. Its last meal had {3d6x5} gp and a {silver ring|brass key|lead
          seal}.
      - text: >-
          A **burglar** named {person} wants two fresh suckers for climbing, and offers {1d4x50} gp or a share in
          the job that they are for.
        secret: >-
          Kept damp, the suckers hold a person's weight on any wall for {1d4+1} days. Then they let go without
          warning.
      - text: >-
          Sleepers within a mile wake with their **hair** cropped to the scalp. The lair is lined with it, including
          one long {red|white|golden} braid.
        secret: >-
          The braid is bound with the ribbon of a missing heir of the {house} family, who was therefore alive and
          here this month.
      - text: >-
          Pack animals are dragged here from far off, harness and all. The **bells** of a {mule|bullock|pony} team
          now jingle whenever anything stirs inside.
  giant-scorpion:
    names: ["{Sting|Pincer|Venom} {Hole|Crack|Den}", "The {Barbed|Crooked} {Door|Hearth}"]
    signs:
      - "a hollow, amber cast of a claw as long as a leg"
      - "rows of stabbed footprints with a groove dragged between"
      - "a {jackal|goat|dog} snipped in three"
    dens:
      - >-
        The lair is a flat **slot** under a great slab, swept smooth and fringed with {beetle shells|snipped
        bones|cast skins}.
      - >-
        The lair is a collapsed {tomb|kiln|granary}, whose low **doorway** has been scratched wider from inside, and
        is half blocked by {a shed skin|a dead mule|fallen bricks|the shield of someone who tried to hold it}.
      - >-
        A crescent-shaped **burrow** slants into a dry bank, behind a fan of {gravel|red earth|broken pots} in which
        {an old coin|a finger bone|a spur} has been turned up.
    situations:
      - text: >-
          {~The scorpion carries|A female carries} dozens of soft white **young** on her back. They drop off in any
          scuffle and make for {boots|bedrolls|open packs}.
        secret: >-
          Their sting only numbs a limb for a day. A {snake-charmer|poisoner|surgeon} pays 10 gp apiece for them
          alive.
      - text: >-
          A perfect **cast skin** stands before the lair with its tail raised, stuck full of
          {arrows|javelins|crossbow bolts} by earlier visitors.
        secret: >-
          Its owner is still soft (AC 8) for {1d4+1} days. One of the missiles is silver-headed.
      - text: >-
          A **venom-milker** named {person} has lost {a partner|three fingers|all nerve}, and offers half of 200 gp
          to whoever will hold the tail.
      - text: >-
          By moonlight the {monster} can be seen to **glow** a faint green, as can everything touched: stones, bones
          and {a dropped pack|a line of footprints|somebody's spade}.
        secret: >-
          The glow shows that one corner of the lair is never entered. A casket of {2d6x10} gp lies there, made of
          cedar, which scorpions shun.
      - text: >-
          People accused of {murder|perjury|witchcraft|poisoning a well} are made to spend a night at the lair's
          mouth. One is **staked** there now, keeping extremely still.
        secret: >-
          The prisoner is {guilty, and will pay 200 gp to be freed|innocent, and knows the culprit}. A scorpion
          cannot sense what does not move.
      - text: >-
          {~The scorpion hides|The scorpions hide} from heat and cold alike, and will follow travellers to creep
          under a {tent|wagon|heap of baggage} before dawn.
