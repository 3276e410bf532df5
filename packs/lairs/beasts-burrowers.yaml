# Lairs of weasels, ferrets, shrews, rats and bats.
lairs:
  giant-weasel:
    names: ["{Stoat|Bloodsuck|Slink} {Hole|Bank|Run}", "The {Red|Dancing} {Burrow|Warren}"]
    signs:
      - "a dead {sheep|deer|calf}, unmarked but for one bite and quite bloodless"
      - "bounding prints in pairs, two yards apart"
      - "a choking reek of musk"
    dens:
      - >-
        The den is a **tunnel** just wide enough to crawl down, lined with the {wool|fur|hair} of whatever dug it.
      - >-
        The den winds through a collapsed **hay barn**, with bolt holes under {the eaves|the threshold|a rusted
        plough}.
      - >-
        The den is a dry stone **drain**, running far into a bank from a mouth {stained brown|hung with
        feathers|stinking of musk}, and {a terrier's collar|{a trinket}|a poacher's net} lies {an arm's length in|at
        the first bend}.
    situations:
      - text: >-
          {~The weasel dances|The weasels dance} before a kill, leaping and tumbling ever closer. A ring of
          {hares|sheep|travellers} often sits watching, quite unable to leave.
      - text: >-
          Far more is killed than is eaten. A **larder** of {1d6+3} bloodless carcasses is stacked by the den, and
          {a trade} has been quietly selling them.
        secret: >-
          One of the carcasses is a person, with {3d6} gp and {a trinket}. The seller has now been scented, and is
          followed nightly.
      - text: >-
          {~The weasel has|One weasel has} a pure **white** coat. A furrier offers {2d4x50} gp for it, to trim a
          {judge's|bride's|duke's} robe, provided that there is no hole in it.
      - text: >-
          Once it has tasted someone's **blood**, a weasel follows until one of them is dead. {A traveller}, bitten
          {1d3+1} days ago, has been walking in circles ever since.
        secret: >-
          It follows the bandage. Tied to {a deer|a cart|an enemy}, that would lead it away for good.
      - text: >-
          The den breaks into an old **strongroom**, and the kits roll {silver cups|coins|seal rings} out of the
          entrance in play.
        secret: >-
          Forty feet in lie {2d6x20} sp and a cup worth 100 gp. Only a dagger can be used in the crawl.
      - text: >-
          The {monster} will eat a bitter **herb** before fighting snakes, and a bed of it grows by the den, well
          {trodden|manured|watched}.
        secret: >-
          Chewed beforehand, it gives +2 to saves vs poison for an hour. There are {2d4} doses.
  giant-ferret:
    names: ["{Filcher's|Polecat|Tumble} {Warren|Burrow|Bank}", "The {Musky|Chuckling} Holes"]
    signs:
      - "one boot, dragged a long way through the grass"
      - "a musky smell and a soft chuckling underground"
      - "the tail of a giant rat, and nothing else"
    dens:
      - >-
        The den is a captured **warren** with a dozen holes, each with {a stolen rag|a heap of fur|a chewed boot}
        at its mouth.
      - >-
        The den is under a rat-catcher's overturned **van**, among burst cages and {rotten nets|painted
        signboards|small leather muzzles}; the catcher's {takings|ledger|boots} can be seen {under the
        axle|halfway down the hole}.
      - >-
        The den runs beneath a disused **granary**, in and out between the {stone legs|fallen bins|floor joists},
        past a hoard of {boots|spoons|stolen {goods}|rags and string}.
    situations:
      - text: >-
          {~The ferret steals|The ferrets steal} anything {made of leather|that jingles|with a handle} and
          {~hides|hide} it underground. {A traveller} sits outside, half dressed and close to tears.
        secret: >-
          The hoard is twenty feet in: {2d6} boots, {a tool} and a purse of {4d6} gp. {A dragged sack|A squeaking
          hinge|A rabbit skin on a string|A rolled helmet} lures any ferret away.
      - text: >-
          {~The ferret was|The ferrets were} trained to hunt giant rats, and will still come to a **whistle** of
          {two|three} notes. The trainer's bones lie by the den.
        secret: >-
          The whistle is in the ribcage. Its holder is obeyed on 4-in-6, and on a 6 is bitten.
      - text: >-
          A ferret sleeps so deeply that it seems **dead**. {A trade} has just found one, and is carrying it off
          round the neck as a fur.
      - text: >-
          The {monster} will **play** with anyone, by ambush, and cannot grasp that people tear. Those who
          {squeal|run|wave a cloak} are the favourites.
      - text: >-
          A **smuggler** named {person} uses the {monster} to carry packets through the burrows, and one has gone in
          and not come out. A thin volunteer is wanted.
        secret: >-
          The packet holds {gems|forged seals|poison} worth {2d6x20} gp. It is snagged on a root, beside a litter of
          kits.
      - text: >-
          Something has driven the {monster} out of the deepest **chamber**, which is now stopped up with
          {earth|stolen blankets|turnips} and hissed at in passing.
        secret: >-
          The digging broke into a grave. One skeleton, wearing a torc worth {1d6x50} gp, is patiently digging back.
  giant-shrew:
    names: ["{Twitch|Squeak|Needle-Tooth} {Run|Nest}", "The {Hungry|Frantic} Bank"]
    signs:
      - "a squeak so high that it hurts the teeth"
      - "ground turned over in a frenzy, and emptied of every worm"
    dens:
      - >-
        The nest is a ball of **leaves** as big as a haycock, wedged under {a fallen trunk|a broken cart|an old
        wall}. Its lining of {straw|shredded tent|stolen clothes|old accounts} {rustles if touched|burns at a spark}.
      - >-
        The nest lies at the hub of many shallow **runs**, roofed with {moss|dead grass|litter} that gives
        underfoot.
    situations:
      - text: >-
          A shrew starves in **three hours**, and the ground here is eaten bare. A {ham|sack of meal|dead hen}
          thrown down buys exactly one round.
      - text: >-
          {~The shrew finds its|The shrews find their} way by **echoes**, and will not go near a {wind
          chime|rattling scarecrow|cracked bell} that hangs close by.
        secret: >-
          Any steady ringing blinds a shrew (-4 to hit). Whoever hung it has buried {2d6x10} gp directly beneath.
      - text: >-
          The nest holds a **larder** of living things, numbed by bites: toads, beetles and {a trade}, who can move
          only the eyes.
        secret: >-
          The numbness wears off in {1d4+1} hours, unless renewed. The victim has heard everything that the party
          said about the purse.
  giant-rat:
    names: ["{Gnaw|Scabtail|Whisker} {Heap|Cellar|Warren}", "The {Squeaking|Rats'} {Granary|Inn}"]
    signs:
      - "greasy smears along a run at knee height"
      - "droppings the size of plums"
      - "a {boot|bucket|lead pipe} gnawed right through"
    dens:
      - >-
        The rats swarm in an old **midden**, tunnelled through layers of {oyster shell|broken pots|rags and bones},
        from which they have kicked out {{a trinket}|{a tool}|{a vessel}|a human jaw}.
      - >-
        The rats nest in the cellar of a burnt **storehouse**, among burst casks of {goods}.
      - >-
        The rats have undermined a **burial plot**, where the {headstones|grave boards|urns} lean together over
        their holes.
    situations:
      - text: >-
          Several rats are knotted together by the **tails**, and the rest {feed them|carry them about|obey
          them|bring them coins}. The knot is tied round {a gold chain|a sceptre|a ring of keys}.
        secret: >-
          It is worth {2d6x20} gp to {a trade} who has hunted it for years, and half that to anyone else. Cut the
          knot apart and the whole colony {scatters within the hour|falls to fighting|follows the cutter|moves into
          the nearest baggage}.
      - text: >-
          A **rat-catcher** named {person} is paid by the tail, and wants guards for the day's work at {2d6} sp
          each.
        secret: >-
          The catcher breeds them here, and takes only the tails. Half the rats have none, and all come when called.
      - text: >-
          The rats are **leaving**, a few each hour, carrying their young. They go round anyone who stands still,
          and through anyone who {runs|swats|blocks the way}.
        secret: >-
          The lair will {flood|collapse|fill with foul air} in {1d4+1} hours, with whatever they have hoarded still
          inside.
      - text: >-
          The nest is made of shredded **documents**, and more are dragged from a buried chest daily. {A official}
          will pay for any that are whole.
  rat:
    names: ["{Nibble|Scurry} {Corner|Heap}", "The {Rustling|Moving} Floor"]
    signs:
      - "a dusting of small black droppings"
      - "a sack with one neat hole, and nothing in it"
    dens:
      - >-
        The rats nest in a rotten **rick**, which {rustles|steams|sags} and is riddled with holes from top to
        bottom.
      - >-
        The rats live under a toppled **shrine**, and grow fat on {candle ends|offerings|spilt lamp oil}.
    situations:
      - text: >-
          The rats were a showman's **troupe**, and some still wear tiny {hats|ruffs|swords}. They perform for
          crumbs while the others go through the packs.
        secret: >-
          They were taught to fetch coins, and have {3d10} gp put by for a master who is not coming.
      - text: >-
          The rats gnaw every {bowstring|strap|rope} left near the ground overnight. {A traveller} sits nearby amid
          a heap of **loose parts**, begging for twine.
  bat:
    names: ["{Flitter|Dusk|Guano} {Hole|Vault}", "The Evening Smoke"]
    signs:
      - "a drift of moth wings under a perch"
      - "a sharp stink of droppings"
    dens:
      - >-
        The roost is a **cleft** in the rock, breathing warm, sour air over a slope of {droppings|beetles|tiny
        bones}.
      - >-
        The roost is the roof of a deserted {tithe barn|bell tower|kiln}, black with **stains** and soft underfoot.
    situations:
      - text: >-
          The **droppings** lie a yard deep, and {a trade} will pay 1 gp a sack. Any shout or flame brings the
          {monster} down in a panic.
        secret: >-
          Under the droppings is a tiled floor, and on it {a vessel} worth {2d6x10} gp. Diggers save vs poison or
          cough for a week.
      - text: >-
          The {monster} can be seen to leave by one hole at dusk and return by **another**, a long way off, smelling
          of {incense|smoke|wine}.
  giant-bat:
    names: ["{Leather|Cloak|Hanging} {Hall|Vault}", "The {Black|Folded} Washing"]
    signs:
      - "a leathery clap overhead after dark"
      - "the bones of {an owl|a hare|a lamb}, dropped from a height"
    dens:
      - >-
        The roost is a tall **cavern** mouth, where shapes like wet cloaks hang above {a black pool|a hill of
        dung|broken stalactites}.
      - >-
        The roost is inside a hollow **tower**, hung from the {bell frame|last joists|chains of a lost lamp}.
    situations:
      - text: >-
          {~The bat dives|The bats dive} at any high, thin **sound**. {A traveller} with squeaking {boots|cart
          wheels|armour} has been pinned here for two nights.
      - text: >-
          {~The bat wears|One bat wears} a message **harness**, and hangs a little lower than it should. The tube is
          sealed with {a emblem} in black wax.
        secret: >-
          The letter bids {a official} leave a window open on a night {1d6+2} days from now. It is unsigned.
  giant-vampire-bat:
    names: ["{Lapping|Drowsy|Red} {Cave|Roost}", "The {Pale|Sleepers'} Porch"]
    signs:
      - "tarry black droppings that smell of iron"
      - "a {deer|mule|goat} asleep on its feet, with blood running down its neck"
    dens:
      - >-
        The roost is a low, warm **cave**, its walls streaked with {black tar|rust-red drips|old handprints}.
      - >-
        The roost is the loft of a travellers' **shelter**, above {clean bunks|a laid fire|a visitors' book} and a
        gap in the boards.
    situations:
      - text: >-
          A pale {trade} camps here by choice, since the bite brings the only **sleep** that eases {ailment}. There
          is not much blood left to pay with.
        secret: >-
          One more night will be fatal, and the sleeper may rise undead. Any other sleeping draught would be taken
          gladly.
      - text: >-
          {~The bat comes|The bats come} on **foot**, hopping softly, and always to the same sleeper as before.
          Tethered {goats|ponies|dogs} nearby have been left as a decoy.
