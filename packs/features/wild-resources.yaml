# Things worth gathering on any ground, and what stands in the way.
features:
  wild-glow-grubs:
    kind: resource
    terrain: [land]
    name: "The {Lamp|Shining} Burrows"
    text: >-
      Thumb-sized **grubs** in this bank give a steady {green|blue|amber} light. A collector's jars stand {full and
      unclaimed|empty in a row} beside a hole a yard wide.
    detail: >-
      The grubs live a month in a jar if fed on {crumbs|leather|blood}. {Miners|Burglars|Divers} pay {2 gp} each for a
      lamp with no flame.
    secret: >-
      The mother is a giant oil beetle, which follows the light of her young {for miles|even underground}. She overlooks
      any that are {kept hooded|taken while she feeds}.
    value: 2d6x10
  wild-black-glass:
    kind: resource
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Knappers'|Razor} Knoll"
    text: >-
      A knoll of **black glass** stands in a deep drift of its own chips. Knappers sit idle at the foot, with their
      backs to one polished slab.
    detail: >-
      The glass splits into blades that {surgeons|barbers|priests} buy by the dozen, and the chips {cut through boots
      in an hour|lame any animal}. The slab shows the viewer {as a corpse, with the wound plain|beside whoever will
      betray them}, and the knappers will not work until it is {carried off|broken by someone else}.
    value: 3d6x10
  wild-lightning-roots:
    kind: resource
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Thunder|Storm} Roots"
    text: >-
      Blue **tubers** crackle in the ground here, and the air smells of thunder. A {scarred|singed|hairless} grower
      works along the rows with a wooden spade.
    detail: >-
      {Physicians|Duellists|Old kings} buy the tubers, since one laid on the chest will restart a heart that has just
      stopped. Digging with metal brings a shock of {1d6 damage}. The grower offers half shares for raising the mother
      root, which {is as big as a calf|has killed two diggers}.
    value: 2d6x10
  wild-earth-wax:
    kind: resource
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Candle|Tallow} Seam"
    text: >-
      A seam of brown **earth wax** has been cut from this bank like cheese. The diggings are {slowly squeezing
      shut|slumping over their props}.
    detail: >-
      The wax makes candles that burn {for a whole day|in any wind|under water}. At the back of the diggings {a boot|a
      hand|a face} shows through it, perfectly kept.
    secret: >-
      The body is that of the first owner, {stabbed|strangled} by a partner. That partner, now {a magistrate|a rich
      chandler|a high priest}, would pay or kill to keep it there.
    concealed: "by someone who smells candles in the open air"
    value: 2d6x10
  wild-beast-bane:
    kind: resource
    terrain: [land]
    name: "The {Oily|Stinking} Patch"
    text: >-
      A patch of oily **{shrubs|creepers|lichen}** gives off an eye-watering reek. The game trails all bend wide
      around it.
    detail: >-
      No {wild creature|hunting beast} will come near the stuff, and drovers buy it to burn round their camps. Pickers
      reek for {1d4+1} days, during which {their own mounts bolt from them|no inn will have them|every dog howls at
      them}.
    value: 2d6x10
    link:
      to: beasts
      text: >-
        The patch is all that keeps {target} from coming this way, and it is {already half stripped|dying back at one
        end|about to be sold to a dealer with ten carts}.
  wild-cast-feathers:
    kind: resource
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Moulting|Preening} Rock"
    text: "{Bronze|Scarlet|White} feathers, each as long as an oar, are lodged in the cracks of this **pinnacle**."
    detail: >-
      Some huge bird preens here. {Fan-makers|Heralds|Wizards} pay {20 gp} for a perfect feather. The best are at the
      top, beside {a frayed rope|a gatherer's empty basket|one boot}.
    secret: >-
      The bird, a small roc, comes on 1-in-6 each hour. It ignores anyone who {keeps perfectly still|wears its
      feathers}, and is grateful to whoever {draws the harpoon from its wing|cuts the chain from its leg}.
    tall: 80
    value: 4d6x10
  wild-healing-clay:
    kind: resource
    terrain: [land]
    name: "The {Wallowing|Trodden} Clay"
    text: >-
      The tracks of limping beasts lead to a pocket of **{blue|white|green} clay**. Just now the pit is filled by {a
      speared bear|a burnt ogre|a great cat with a crushed paw}.
    detail: >-
      Hurt beasts come to roll in the clay, which heals {1d4 hit points} a day as a poultice. It keeps {a week|a
      month} in a sealed pot. The present patient is too weak to leave, but not to fight. It cannot reach its
      worst wound, and {goes quiet|whimpers} when anyone picks up clay.
    concealed: "by someone who follows the trail of a wounded animal"
    value: 3d6x10
    aftermath:
      days: 7
      text: >-
        The tracks of limping beasts lead to a pocket of **clay**. A great carcass lies in the pit, and hurt creatures
        wait round the edge.
      detail: >-
        The clay heals {1d4 hit points} a day as a poultice, but is fouled until the carcass is hauled out. The
        waiting beasts will not harm whoever does it.
  wild-coiners-vein:
    kind: resource
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Smoky|Slag} Rock"
    text: >-
      Slag and charcoal lie trodden into the ground before {a screen of hides|a dry-stone wall|a painted canvas}, set
      against a smoke-stained **rock face**.
    detail: >-
      Behind it a thin vein of silver runs into the rock. A furnace stands ready, with dies for {the king's coin|a
      temple's coin|a foreign emperor's coin}. The {2d4x25} pieces in the tray are better than the real ones.
    concealed: "by someone who notices slag among the stones"
    value: 5d6x10
    link:
      to: settlement
      text: >-
        The coiners are {the watchmen|the priests|respected elders} of {target}, and come every {new moon|tenth day}
        with six guards. They would rather take a partner than leave a witness.
  wild-scorpion-wall:
    kind: resource
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Milking|Venom} Wall"
    text: >-
      An old **wall** is alive with {scorpions|small vipers|black spiders}. A {swollen-handed|half-paralysed|nearly
      blind} figure works along it, milking them into a thimble.
    detail: >-
      Physicians buy the venom at {10 gp} a thimble. The milker needs an apprentice, as the last one {lies under a
      cairn|ran off with the stock}. A month's service, with its small daily doses, gives +2 to saves against poison
      and costs {a point of Dexterity|the sense of taste}.
    value: 4d6x10
  wild-famine-bread:
    kind: resource
    terrain: [land]
    tone: [heroic, grim]
    name: "The {Famine|Beggars'} Bread"
    text: >-
      A grey **crust** covers these stones, and some thin, ragged people are peeling it off into baskets with their
      fingernails.
    detail: >-
      It grows back every {night|week}, and bakes into a bread that keeps for a year. One person can gather {1d4+2}
      rations a day. The gatherers are {starving families|runaway slaves|burnt-out farmers} who live on it, and have
      just been shown a paper granting it all to {an army contractor|a temple|a distant lord}.
    secret: >-
      Scraped with iron, the crust never returns. The new owner's {twelve|twenty} ruffians come tomorrow with iron rakes,
      and {do not know this|will not believe a warning}.
    value: 1d6x10
    aftermath:
      days: 3
      text: >-
        These **stones** have been scraped bare with iron rakes. Thin, ragged people sit among them with empty
        baskets.
      detail: >-
        They lived on a crust that grew here, until a new owner's men ruined it. One patch survives on a high ledge,
        and could seed the rest if it were fetched down without iron.
  wild-ivory-pit:
    kind: resource
    terrain: [land]
    name: "The {Old|Sheer} Shaft"
    text: >-
      A **natural shaft** drops into the dark, with a few white tent pegs left in the ground beside it. Something
      large is breathing far below.
    detail: >-
      Beasts have been falling down it since the world was young, and its floor is a tangle of {tusks|ivory and great
      horns|ivory and sabre teeth}. The drop is {{2d4x10} feet}, and the rim {crumbles|overhangs|cuts ropes}. The
      latest to fall in is {a troll|a cave bear|an owl bear}, still alive, which would sooner {climb out than fight|be
      fed than fight}.
    concealed: "by someone who wonders why the tent pegs left here are of ivory"
    value: 6d6x10
  wild-ink-caps:
    kind: resource
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Inky|Black} Garden"
    text: >-
      Black **fungus** crowds this overhang, dripping like ink. It is bedded on {carrion|rotting books|old leather},
      some of it newly laid.
    detail: >-
      The fungus melts into an ink that {1=shows only by moonlight|fades after exactly a month|runs when a lie is
      written}. {1=Spies|Debtors|Judges} pay {15 gp} a bottle. It will grow on no other bed, and somebody has been
      keeping it well supplied.
    value: 3d6x10
    link:
      to: settlement
      text: >-
        The grower is a clerk in {target}, who {has used it on the town's charter|sells to both sides of a feud|will
        pay {100 gp} to keep the place secret}.
  wild-slow-coals:
    kind: resource
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Warm|Red} Stones"
    text: >-
      The air shimmers over a pit, where lumps of **red stone** lie stacked for carting. The diggers are all sitting
      on the rim.
    detail: >-
      The lumps stay as hot as {a fresh loaf|a stove} for a month, and {cooks|bath-keepers|rich invalids} buy all that
      they can get. The deeper ones are hotter and rounder, and the diggers have lately {refused to go down|heard
      tapping}.
    secret: >-
      The deepest are the eggs of {salamanders|fire beetles|a red dragon}. One in {ten|twenty} of those already sold
      will hatch, and the diggers' tally shows {who bought them|that a palace took six}.
    value: 3d6x10
  wild-float-stone:
    kind: resource
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Cork|Swimming} Quarry"
    text: >-
      A quarry of **pale stone** has just flooded, and its floor is afloat in one tilting slab, with {1=a hurt
      quarryman|a small child|an iron-bound chest} in the middle.
    detail: >-
      The foreman begs for help in saving {1=his best hand|his child|the wages}. All the stone of this crag floats. A
      piece like a loaf holds up a swimmer in mail, and {sea captains|smugglers|nervous nobles} pay {30 gp} for it.
    secret: >-
      The slab turns over unless rescuers step on from opposite sides together. Buyers are not told that the stone
      {soaks full in an hour|crumbles in salt water|draws biting fish}.
    tall: 90
    value: 5d6x10
  wild-musk-stones:
    kind: resource
    terrain: [land]
    name: "The {Rubbing|Musk} Stones"
    text: >-
      These **boulders** are smeared, twelve feet up, with a {black|yellow|waxy} musk that scents the whole place. A
      scraper and a ladder lie at the foot, with {a torn coat|a half-filled pot|a note that reads "wash afterwards"}.
    detail: >-
      Something large leaves the smears, which are {still wet|full of coarse hairs|scored by claws}. Perfumers buy the
      musk for its weight in silver.
    value: 3d6x10
    link:
      to: animals
      text: >-
        Anyone who carries the musk unsealed is {taken for a rival and hunted|given a wide berth|followed at a
        distance} by {target}.
  wild-arrow-canes:
    kind: resource
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Archers'|Straight} Grove"
    text: >-
      A stand of **canes** grows dead straight from a long, low mound. An old {1=fletcher|bowman|camp follower} sits
      beside it, trimming a shaft.
    detail: >-
      The mound is a mass grave. The canes are iron-hard, and arrows made of them {fly a third farther|never break|are
      {+1 to hit} armoured foes}. The {1=fletcher|bowman|camp follower} lets each comer cut twenty, after hearing whom
      they are meant for.
    secret: >-
      The dead were {massacred prisoners|a betrayed rearguard|peasant rebels}, and no arrow from here will hit {anyone
      unarmed|anyone who is running away}. Against the house of {house}, which killed them, the arrows {never miss|do
      double damage}.
    value: 2d6x10
  wild-touchstones:
    kind: resource
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Ledge|Barrowman's} Gravel"
    text: >-
      A pocket of **{grey|milky|banded} pebbles** lies under a ledge. Someone has been hard at work on it with a
      hammer, a shovel and a barrow.
    detail: >-
      Each pebble {sweats|cracks|turns black} when dropped in poisoned drink. A pebble works once, and nervous lords
      pay {25 gp} for it. Someone has been {smashing them|carting them off to bury|mixing in common ones}, and has
      nearly finished.
    secret: >-
      The spoiler is a poisoner's servant, who is {asleep close by|due back within the hour} and carries {the seating
      plan of a royal feast|a list of three names, one crossed out}.
    concealed: "by someone who follows the marks of a heavy barrow"
    value: 2d6x10
    aftermath:
      days: 2
      text: "A pit under a ledge has been cleared of all but a few odd **pebbles**. A barrow lies beside it."
      detail: >-
        Each of the {1d4+1} that are left betrays poison in a drink, once, and is worth {25 gp}. A poisoner's servant
        spoiled the rest, and dropped a list of three names.
