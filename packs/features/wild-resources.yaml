# Things worth gathering on any ground, and what stands in the way.
features:
  wild-glow-grubs:
    kind: resource
    terrain: [land]
    name: "The {Lamp|Shining} Burrows"
    value: 2d6x10
    text: >-
      Thumb-sized **grubs** in this bank give a steady {green|blue|amber} light, and live a month in a jar if fed on
      {crumbs|leather|blood}. {Miners|Burglars|Divers} pay 2 gp each for a lamp with no flame. The last collector's
      jars stand {full and unclaimed|empty in a row} beside a hole a yard wide.
    secret: >-
      The mother is a giant beetle, which follows the light of her young {for miles|even underground}. She overlooks
      any that are {kept hooded|taken while she feeds}.
  wild-black-glass:
    kind: resource
    terrain: [land]
    name: "The {Knappers'|Razor} Knoll"
    value: 3d6x10
    text: >-
      A knoll of **black glass** splits into blades that {surgeons|barbers|priests} buy by the dozen. The chips lie
      so deep that they {cut through boots in an hour|lame any animal}. One polished slab shows the viewer {as a
      corpse, with the wound plain|beside whoever will betray them}, and the knappers will not work until it is
      {carried off|broken by someone else}.
  wild-lightning-roots:
    kind: resource
    terrain: [land]
    name: "The {Thunder|Storm} Roots"
    value: 2d6x10
    text: >-
      Blue **tubers** crackle in the ground here, and {physicians|duellists|old kings} buy them, since one laid on
      the chest will restart a heart that has just stopped. Digging with metal brings a shock of 1d6 damage. The
      {deaf|scarred|hairless} owner offers half shares for raising the mother root, which {is as big as a calf|has
      killed two diggers}.
  wild-earth-wax:
    kind: resource
    terrain: [land]
    name: "The {Candle|Tallow} Seam"
    value: 2d6x10
    concealed: "by someone who smells candles in the open air"
    text: >-
      A seam of brown **earth wax** can be cut from this bank like cheese, and makes candles that burn {for a whole
      day|in any wind|under water}. The diggings are {slowly squeezing shut|slumping over their props}. At the back
      {a boot|a hand|a face} shows through the wax, perfectly kept.
    secret: >-
      The body is that of the first owner, {stabbed|strangled} by a partner. That partner, now {a magistrate|a rich
      chandler|an abbot}, would pay or kill to keep it there.
  wild-beast-bane:
    kind: resource
    terrain: [land]
    name: "The {Beast-Bane|Stinking} Patch"
    value: 2d6x10
    text: >-
      No {wild creature|hunting beast} will come near this patch of oily **{shrubs|creepers|lichen}**, and drovers
      buy it to burn round their camps. Pickers reek for {1d4+1} days, during which {their own mounts bolt from
      them|no inn will have them|every dog howls at them}.
    link:
      to: beasts
      text: >-
        The patch is all that keeps {target} from ranging this way, and it is {already half stripped|dying back at
        one end|about to be sold to a dealer with ten carts}.
  wild-cast-feathers:
    kind: resource
    terrain: [land]
    name: "The {Moulting|Preening} Rock"
    value: 4d6x10
    tall: 80
    text: >-
      Some huge bird preens on this **pinnacle**, and its {bronze|scarlet|white} feathers, each as long as an oar,
      lodge in the cracks. {Fan-makers|Heralds|Wizards} pay 20 gp for a perfect one. The best are at the top, beside
      {a frayed rope|a gatherer's empty basket|one boot}.
    secret: >-
      The bird comes on 1-in-6 each hour. It ignores anyone who {keeps perfectly still|wears its feathers}, and is
      grateful to whoever {draws the harpoon from its wing|cuts the chain from its leg}.
  wild-healing-clay:
    kind: resource
    terrain: [land]
    name: "The {Surgeon's|Healing} Clay"
    value: 3d6x10
    concealed: "by someone who follows the trail of a wounded animal"
    text: >-
      Hurt beasts come to roll in this pocket of **{blue|white|green} clay**, which heals 1d4 hit points a day as a
      poultice. It keeps {a week|a month} in a sealed pot. Just now the pit is filled by {a speared bear|a burnt
      ogre|a great cat with a crushed paw}, too weak to leave and strong enough to kill. It cannot reach its worst
      wound, and {goes quiet|whimpers} when anyone picks up clay.
  wild-coiners-vein:
    kind: resource
    terrain: [land]
    name: "The {Coiners'|Hidden} Vein"
    value: 5d6x10
    concealed: "by someone who notices slag among the stones"
    text: >-
      Behind {a screen of hides|a dry-stone wall|a painted canvas} a thin vein of **silver** runs into the rock. A
      furnace stands ready, with dies for {the king's coin|a temple's coin|a foreign emperor's coin}. The {2d4x25}
      pieces in the tray are better than the real ones.
    link:
      to: settlement
      text: >-
        The coiners are {the watchmen|the priests|respected elders} of {target}, and come every {new moon|tenth day}
        with six guards. They would rather take a partner than leave a witness.
  wild-scorpion-wall:
    kind: resource
    terrain: [land]
    name: "The {Milking|Venom} Wall"
    value: 4d6x10
    text: >-
      An old wall is alive with **{scorpions|small vipers|black spiders}**, whose venom physicians buy at 10 gp a
      thimble. The {swollen-handed|half-paralysed|nearly blind} milker needs an apprentice, as the last one {lies
      under a cairn|ran off with the stock}. A month's service, with its small daily doses, gives +2 on saves
      against poison and costs {a point of Dexterity|the sense of taste}.
  wild-famine-bread:
    kind: resource
    terrain: [land]
    name: "The {Famine|Beggars'} Bread"
    value: 1d6x10
    text: >-
      A grey **crust** grows back on these stones every {night|week}, and bakes into a bread that keeps for a year.
      One person can gather {1d4+2} rations a day. Some {starving families|runaway serfs|burnt-out farmers} live on
      it, and have just been shown a paper granting it all to {an army contractor|an abbey|a distant earl}.
    secret: >-
      Scraped with iron, the crust never returns. The new owner's {twelve|twenty} men come tomorrow with iron rakes,
      and {do not know this|will not believe a warning}.
  wild-ivory-pit:
    kind: resource
    terrain: [land]
    name: "The {Tusk|Ivory} Shaft"
    value: 6d6x10
    concealed: "by someone who wonders why the tent pegs left here are of ivory"
    text: >-
      Beasts have been falling down this **natural shaft** since the world was young, and its floor is a tangle of
      {tusks|ivory and great horns|ivory and sabre teeth}. The drop is {2d4x10} feet, and the rim
      {crumbles|overhangs|cuts ropes}. The latest to fall in is {a troll|a cave bear|an owl bear}, still alive,
      which would sooner {climb out than fight|be fed than fight}.
  wild-ink-caps:
    kind: resource
    terrain: [land]
    name: "The {Scribes'|Black} Garden"
    value: 3d6x10
    text: >-
      Black **fungus** in this overhang melts into an ink that {1=shows only by moonlight|fades after exactly a
      month|runs when a lie is written}. {1=Spies|Debtors|Judges} pay 15 gp a bottle. It grows only on
      {carrion|rotting books|old leather}, and somebody has been keeping it well supplied.
    link:
      to: settlement
      text: >-
        The grower is a clerk in {target}, who {has used it on the town's charter|sells to both sides of a feud|will
        pay 100 gp to keep the place secret}.
  wild-slow-coals:
    kind: resource
    terrain: [land]
    name: "The {Everlasting|Slow} Coals"
    value: 3d6x10
    text: >-
      Lumps of **red stone** from this pit stay as hot as {a fresh loaf|a stove} for a month, and
      {cooks|bath-keepers|rich invalids} buy all that they can get. The deeper ones are hotter and rounder, and the
      diggers have lately {refused to go down|heard tapping}.
    secret: >-
      The deepest are the eggs of {salamanders|fire beetles|a red dragon}. One in {ten|twenty} of those already sold
      will hatch, and the diggers' tally shows {who bought them|that a palace took six}.
  wild-float-stone:
    kind: resource
    terrain: [land]
    name: "The {Cork|Swimming} Quarry"
    value: 5d6x10
    tall: 90
    text: >-
      This crag is quarried for a **pale stone** that floats. A piece like a loaf holds up a swimmer in mail, and
      {sea captains|smugglers|nervous nobles} pay 30 gp for it. The pit has just flooded, and its floor has risen in
      one tilting slab, with {a hurt quarryman|the foreman's child|the pay chest} in the middle.
    secret: >-
      The slab turns over unless rescuers step on from opposite sides together. Buyers are not told that the stone
      {soaks full in an hour|crumbles in salt water|draws biting fish}.
  wild-musk-stones:
    kind: resource
    terrain: [land]
    name: "The {Rubbing|Musk} Stones"
    value: 3d6x10
    text: >-
      Something large marks these **boulders** with a {black|yellow|waxy} musk, which perfumers buy for its weight
      in silver. The smears are twelve feet up, and {still wet|full of coarse hairs|scored by claws}. A scraper and
      a ladder lie at the foot, with {a torn coat|a half-filled pot|a note that reads "wash afterwards"}.
    link:
      to: beasts
      text: >-
        Anyone who carries the musk unsealed is {taken for a rival and hunted|given a wide berth|followed at a
        distance} by {target}.
  wild-arrow-canes:
    kind: resource
    terrain: [land]
    name: "The {Archers'|Straight} Grove"
    value: 2d6x10
    text: >-
      A stand of **iron-hard canes** grows dead straight from an old mass grave, and arrows made of them {fly a
      third farther|never break|are +1 to hit armoured foes}. An old {fletcher|bowman|camp follower} lets each comer cut
      twenty, after hearing whom they are meant for.
    secret: >-
      The dead were {massacred prisoners|a betrayed rearguard|peasant rebels}, and no arrow from here will hit
      {anyone unarmed|anyone who is running away}. Against the house of {house}, which killed them, the arrows
      {never miss|do double damage}.
  wild-touchstones:
    kind: resource
    terrain: [land]
    name: "The {Honest|Tasters'} Gravel"
    value: 2d6x10
    concealed: "by someone who follows the marks of a heavy barrow"
    text: >-
      A pocket of **{grey|milky|banded} pebbles** lies under a ledge, and each one {sweats|cracks|turns black} when
      dropped in poisoned drink. A pebble works once, and nervous lords pay 25 gp for it. Someone has been {smashing
      them with a hammer|carting them off to bury|mixing in common ones}, and has nearly finished.
    secret: >-
      The spoiler is a poisoner's servant, who is {asleep close by|due back within the hour} and carries {the
      seating plan of a royal feast|a list of three names, one crossed out}.
