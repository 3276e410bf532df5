# Lairs of crocodiles, crabs, leeches and the fish of lakes and swamps.
lairs:
  crocodile:
    names: ["{Grinning|Log|Basking} {Bank|Bar|Shallows}", "The {Smiling|Floating} {Logs|Ford}"]
    signs:
      - "a smooth slide down a mud bank, with claw marks on each side"
      - "a pair of eyes that sink without a ripple"
    dens:
      - >-
        The usual haunt is a **mud bar** in slack water, strewn with logs and {things like logs|cracked turtle
        shells|one sandal}.
      - >-
        The usual haunt is a flight of drowned **steps**, where {washing stones|mooring rings|water jars} show that
        people once came daily.
      - >-
        The usual haunt is a green **backwater** under a bank, with {a ribcage|a swamped canoe|a fish trap} wedged
        among the roots.
    situations:
      - text: >-
          {~The crocodile learns|The crocodiles learn} habits, and will take whoever draws water **twice** at one
          spot. {A traveller} is camped close by, on a second day.
      - text: >-
          {~The crocodile wears|One crocodile wears} gold **earrings**, put in by a temple that has since closed. It
          opens its mouth for {cake|anyone in white|a hymn}.
        secret: >-
          The rings are worth {2d6x20} gp. It lies still for a turn after being fed, as it always did for the
          priests.
      - text: >-
          **Hatchlings** are chirping inside a mound of rotting weed, on which {a trade} has just {beached a
          boat|pitched a tent|lit a fire}. The mother has heard.
      - text: >-
          A **ferryman** named {person} crosses here unharmed, and charges {1d4+1} gp a head. Those who use their
          own boats are nearly always upset.
        secret: >-
          The ferryman ties offal under rival boats by night. A look beneath the keel shows the string.
      - text: >-
          Meat is left to soften in a **larder** under the water. A {mailed arm|saddle|boot} has floated up from it,
          with more below.
        secret: >-
          The larder has an air pocket, and in it a living {trade} with a broken leg and {3d6} gp.
  large-crocodile:
    names: ["{Old Snout's|Gape|Drowning} {Hole|Reach}", "The {Long|Mossy} {Jetty|Log}"]
    signs:
      - "a belly track as wide as a door"
      - "a bellow that makes the water dance"
    dens:
      - >-
        The den is a **tunnel** in a bank, entered under water, below {a dead tree|a ruined landing|a cattle skull
        on a pole}.
      - >-
        The den is the hold of a sunken **barge**, whose {deck|cabin roof|cargo of stone} makes a basking place.
    situations:
      - text: >-
          {~The crocodile has|One crocodile has} grown so **mossy** that ferns sprout along it. It lies against the
          landing place, and has been walked on by {several people|a whole wedding party}.
      - text: >-
          A **widow** sits out of reach with {a weapon}, and will give her {boat|house|savings} to whoever brings
          her the beast with the notched tail.
        secret: >-
          Her husband's ring is not inside it. He staged his death, and his initials are cut, freshly, on a stump
          nearby.
      - text: >-
          The {monster} will answer any **drum** or horn with a bellow, and come to fight it. A {war canoe|pleasure
          boat|funeral barge} lies bitten in two.
        secret: >-
          Its cargo lies in six feet of water: {a valuable} worth {2d6x25} gp. A drum beaten elsewhere clears the
          spot.
      - text: >-
          {~The crocodile has|One crocodile has} its jaws tied shut with a **rope**. The hunter who did that much is
          on its back, and dares not {let go|sleep|get off}.
  giant-crocodile:
    names: ["{Grandfather's|Barge-Biter} {Pool|Reach}", "The {Sinking|Toothed} Island"]
    signs:
      - "a channel ploughed through the reeds, as wide as a lane"
      - "a shed tooth as long as a hand"
    dens:
      - >-
        The usual haunt is a black **lagoon** with a long, ridged island that is {not on any chart|never in the same
        place|white with egrets}.
      - >-
        The usual haunt is a flooded **temple court**, whose gate has been {widened|worn smooth|knocked flat} by
        something going in and out.
    situations:
      - text: >-
          A small **shrine** was built on {~the crocodile's|one crocodile's} back during a long sleep. Its
          {bell|lamp|idol} still goes by above the reeds.
        secret: >-
          The offerings in it come to {3d6x20} gp. The beast cannot feel anyone lighter than a laden mule.
      - text: >-
          Marsh folk float out an **ox** each month to keep the peace. This month's has {died|been stolen|swum
          home}, and they are eyeing travellers' horses.
      - text: >-
          The {monster} will not trouble with anything smaller than a **boat**. A line of
          {traders|pilgrims|tax-gatherers} stands at the edge, baggage on their heads, each urging another to swim
          first.
  giant-crab:
    names: ["{Pincer|Sidelong|Clacking} {Flats|Bar}", "The {Walking|Armoured} Stones"]
    signs:
      - "rows of stab marks going sideways through the mud"
      - "a mooring rope snipped clean through"
    dens:
      - >-
        The usual haunt is a **mud bank** barely awash, holed with burrows and heaped with {mud balls|snipped
        reeds|split shells}.
      - >-
        The usual haunt is the ribs of a **wreck** in the shallows, picked clean of everything but
        {nails|ballast|its bell}.
    situations:
      - text: >-
          {~The crab dresses its shell|The crabs dress their shells} with **salvage**: weed, {a garment}, a skull,
          and {a weapon} worn upright like a mast.
        secret: >-
          One ornament is {a valuable} worth {2d6x20} gp. A crab will put down anything to pick up something
          gaudier.
      - text: >-
          A raised arm is a **challenge** here. {A traveller}, stranded on a post, has been waving for help all day
          and making matters worse.
      - text: >-
          A **cook** named {person} has a cauldron on the boil aboard a punt, and offers {2d6} gp a claw. The
          {butter|guest of honour|firewood} will not keep.
        secret: >-
          A crab gripped hard by one claw sheds it and flees. The cook knows, but hopes to get the bodies free.
      - text: >-
          A newly moulted crab hides here, **soft** as cheese, behind its own empty shell. The shell would make {a
          coracle|two shields|a roof}.
  giant-leech:
    names: ["{Sucking|Bloodletter's|Thirsty} {Pool|Shallows}", "The {Pale|Quiet} Wade"]
    signs:
      - "a drowned {deer|ox|dog}, white and flat, with one round wound"
      - "a ripple that turns towards each splash"
    dens:
      - >-
        The usual haunt is a warm, knee-deep **pool**, floored with {black leaves|soft grey ooze|pale bones} and
        empty of frogs.
      - >-
        The usual haunt is a sunken **causeway**, where the water comes to the thigh between {marker posts|beds of
        lilies|drowned statues}.
    situations:
      - text: >-
          A **physician** named {person} wants a giant leech alive for a very large patient, and offers {2d4x10} gp.
          The only known bait is a leg.
      - text: >-
          {~The leech rises|The leeches rise} and {~sways|sway} on the surface before a **storm**. An old {trade}
          sells forecasts on the strength of it, and pays in stray dogs.
        secret: >-
          The forecasts are never wrong. The supply of dogs has run out, and guests are now offered a drugged cup of
          {drink}.
      - text: >-
          People come here to have **poison** drawn, and a rope and a tub of salt hang ready. {A traveller} needs
          someone to count and pull.
        secret: >-
          Three rounds of draining give a new save against any poison. The salt, which makes a leech let go, has
          been {stolen|cut with sand}.
      - text: >-
          A pale **porter** wades in circles here, too dazed to say what is wrong. The hump under the porter's
          {cloak|pack|coat} is slowly growing.
  giant-catfish:
    names: ["{Whisker|Old Mudlip's|Gulping} {Hole|Pool}", "The {Bearded|Sucking} Deep"]
    signs:
      - "a swirl as wide as a cart, and one duck fewer"
      - "a pale feeler that touches the oar and withdraws"
    dens:
      - >-
        The lair is a deep **scour** under a jam of drowned trees, hung with {snapped lines|torn nets|duck
        feathers}.
      - >-
        The lair is the doorway of a sunken {mill|chapel|toll house}, just wide enough for a broad white **head**.
    situations:
      - text: >-
          {~The catfish has|One catfish has} a lip fringed with **hooks**, one from every angler who has tried. A
          club of them offers {1d4x50} gp for the set.
        secret: >-
          One hook is gold, and was baited with a finger. The fish lies still for anyone who rubs its belly.
      - text: >-
          The {monster} will thrash for an hour before any {flood|tremor|great storm}, so boat people bring
          **bread**, and deal harshly with anyone carrying a spear.
      - text: >-
          A local sport is to catch catfish by using an **arm** as bait. The champion, {person}, has gone in to the
          {waist|knees}, and friends are pulling.
        secret: >-
          The champion has hold of a {casket|chain|helmet} in the gullet, worth {2d6x20} gp, and is refusing to let
          go.
  giant-piranha:
    names: ["{Boiling|Razor|Red} {Bay|Shallows}", "The {Quick|Clean} Bones"]
    signs:
      - "a skeleton afloat, still in its harness"
      - "a paddle with its edge bitten into scallops"
    dens:
      - >-
        The shoal holds a still **bay**, whose clear bottom is white with the bones of {cattle|herons|larger fish}.
      - >-
        The shoal lurks under a mat of **lilies**, beside {a half-sunk raft|a broken jetty|a fallen tree} that
        offers tempting footing.
    situations:
      - text: >-
          The fish gather under a **rookery** for fallen chicks, and rush at any splash. A swimmer who makes none is
          {ignored|only nibbled}, or so a guide claims.
        secret: >-
          It is true, unless the swimmer has a wound. The guide's last client lies below with {3d6x5} gp.
      - text: >-
          A **coracle** of raw hide is being eaten from under {a trade}, who has perhaps {three|five|ten} minutes
          left and a cargo of {goods}.
      - text: >-
          A family brings its **dead** here to be cleaned, and hauls up the bones in a basket. The rope has parted,
          with {a kin} still below.
        secret: >-
          They will give {2d6x5} gp for the bones. A whole pig thrown in elsewhere buys 1d4+1 rounds.
  giant-sturgeon:
    names: ["{Old Armour's|Royal|Bony} {Deep|Reach}", "The {Plated|Leaping} Reef"]
    signs:
      - "a bony plate as big as a buckler, washed up"
      - "a crash like a falling tree, far out on calm water"
    dens:
      - >-
        The lair is the deepest **trough** of the lake, over a bed of {gravel|mussels|sunken boats} ploughed into
        furrows.
      - >-
        The lair is a drowned **avenue**, where the fish cruises between {columns|tree stumps|rooftops} just visible
        from a boat.
    situations:
      - text: >-
          The sturgeon is heavy with **roe** worth {2d4x100} gp, and belongs by law to the crown. {A official}
          follows it everywhere in a rowing boat.
        secret: >-
          The official is sick of the post, and would look away for a tenth share or a convincing report of its
          death.
      - text: >-
          It **leaps** at the sound of {bells|oars in time|singing}, all thirty feet of it, and does not look where
          it lands.
      - text: >-
          It sucks up whatever is thrown in for **luck**, and has done for a century. It can be heard to clink when
          it turns.
        secret: >-
          Its gizzard holds {4d6x10} gp in small coin, and {a trinket} that somebody now badly wants back.
  giant-bass:
    names: ["{Lunker|Bigmouth} {Hole|Ledge}", "The Rising {Rings|Water}"]
    signs:
      - "a ring on the water ten feet across"
      - "a dish-shaped nest swept in the gravel"
    dens:
      - >-
        The bass hang in the shade of a sunken **tree**, among {lost lures|trailing weed|the ribs of a skiff}.
      - >-
        The bass guard round **nests** on a gravel shoal, each swept clean of all but {white stones|mussel
        shells|old coins}.
    situations:
      - text: >-
          The bass strike at anything of **halfling** size or less on the surface. {A trade} wants to hire someone
          small, and is vague about the work.
      - text: >-
          The bass were trained by **nixies**, and still wear bridles of {plaited weed|silver wire}. They nose up to
          boats, looking for orders.
        secret: >-
          They will tow a boat all day for anyone who sings to them under water. Each bridle is a safe-conduct among
          nixies.
  freshwater-termite:
    names: ["{Sawdust|Gnawed|Leaky} {Landing|Boom}", "The {Legless|Hollow} Jetty"]
    signs:
      - "a skin of sawdust on the water"
      - "a floating branch, bored through like a flute"
    dens:
      - >-
        The nest is in a stray **log raft**, which looks sound from above and {is not|sheds bark|rides very low}.
      - >-
        The nest is under a **stilt house**, deserted and leaning, on {half its piles|piles gnawed to points|its
        last three legs}.
    situations:
      - text: >-
          A **ferry** has been patched so often that little of it is wood. Its owner offers free passage for life to
          whoever kills the {monster}.
        secret: >-
          A {boatwright|rival ferryman|timber merchant} put the first pair here, and the crate, with its label, is
          still in the nest.
      - text: >-
          Alarmed, a termite squirts **ink** that stuns fish. {A trade} beats the water daily to gather them, from a
          boat that is getting {damp|soft|lower}.
      - text: >-
          A cedar **chest** floats in the midst of the nest, the only wood left untouched. Reaching it means
          bringing a boat within {ten|twenty} feet.
        secret: >-
          It holds {a garment} sewn with pearls, worth {2d6x20} gp. Cedar shavings rubbed on a hull keep termites
          off for a day.
  swamp-termite:
    names: ["{Crumble|Punkwood|Rotten} {Walk|Stumps}", "The {Soft|Eaten} Planks"]
    signs:
      - "stumps gnawed to points below the waterline"
      - "a punt pole that snaps like a carrot"
    dens:
      - >-
        The nest is a grey **dome** of wood pulp in a pool, ringed by {toppled trees|gnawed stakes|the nails of a
        boat}.
      - >-
        The nest lies under an old **plank walk**, whose boards are {paper-thin|freshly tarred|neatly numbered} on
        the upper side.
    situations:
      - text: >-
          The {monster} will go for **spear shafts**, bows and shields before flesh. A patrol sits nearby with a
          sack of spearheads, afraid to report back.
      - text: >-
          A wooden **idol** of {saint} is being eaten from the feet up, and sinks a little daily. Its keeper wants
          it carried to dry ground.
        secret: >-
          It is hollow already, and {3d6x10} gp of old offerings will pour out of the bottom when it is lifted.
      - text: >-
          A pedlar with a wooden **leg** is marooned on a tussock, and getting shorter. The pack of {goods} is
          offered for a piggyback.
