# Woods that are particular to a cold, hot or dry climate.
features:
  forest-bear-skulls:
    kind: shrine
    terrain: [forest]
    climate: [cold]
    name: "The {Honoured|Grandfather} Skulls"
    text: >-
      Painted **bear skulls** sit high in the firs, sent home with {apologies|gifts of berries|songs} after each
      hunt. One has fallen, and the hunter who killed it dares not touch it, but offers {furs|a sledge|smoked meat}
      to a stranger who will put it back.
    secret: >-
      The skull asks the climber who killed it. Blaming {a foreigner|the cold|a falling tree}, as is the custom,
      satisfies it; the truth sends its ghost after the hunter.
  forest-steam-hut:
    kind: dwelling
    terrain: [forest]
    climate: [cold]
    name: "The {Third|Last} Steam"
    text: >-
      A log **bathhouse** stands among the spruces with {wood laid ready|the stones still warm|birch whisks
      soaking}. A sign allows two rounds of steam and reserves the third for the owner, whose {very
      small|webbed|backward} footprints lead under the bench.
    secret: >-
      Bathers who leave it soap and hot water ignore cold for a day. Those who stay for the third round are {scalded
      for 1d6|shaved bald|locked out naked}.
  forest-frost-crack:
    kind: hazard
    terrain: [forest]
    climate: [cold]
    name: "The {Bursting|Cracking} Pines"
    text: >-
      In this frost hollow the **pines** freeze until they burst, throwing splinters for 1d6 damage at anyone who
      brings {warmth|a flame|a sweating horse} near. A trapper's line runs through the middle, with {1d4+2} prime
      {sables|silver foxes|ermines} in it that nobody dares to fetch.
    secret: >-
      A walker {rolled in snow|wrapped in frozen hides|breathing through a long reed} gives off too little warmth to
      matter. The trapper is in the middle too, with {2d6x10} gp.
  forest-stilt-cache:
    kind: resource
    terrain: [forest]
    climate: [cold]
    name: "The Silent {Market|Trade}"
    value: 3d6x10
    text: >-
      Bundles of **furs** hang in a larch, left by people who {are never seen|leave no tracks|come only in
      blizzards}. Traders put goods beneath and go away, and the furs are lowered if it is enough; the last trader
      left {bad knives|watered spirits|nothing}, and hangs beside them.
  forest-drunken-firs:
    kind: delay
    terrain: [forest]
    climate: [cold]
    name: "The {Drunken|Leaning} Firs"
    text: >-
      The frozen ground has thawed beneath this wood, and the **firs** lean every way over pits of {slush|black
      water|bubbling mud}. Getting through takes {1d4+1} hours, and the thaw has brought up {a sledge|a row of
      coffins|a woolly carcass} in the middle.
  forest-monkey-toll:
    kind: hazard
    terrain: [forest]
    climate: [tropical]
    name: "The {Monkeys'|Ransom} Market"
    text: >-
      **Monkeys** drop from the fig trees, snatch {one small thing|a hat or purse|something shiny} from each
      traveller and sit just out of reach. They sell it back for fruit, and know what things are worth; their chief
      is holding out for a great deal on {a valuable}.
    secret: >-
      They were trained by {a retired thief|a temple|a fruit-seller}, who sits in a tree nearby and takes the best.
      A bait rubbed with hot pepper ends the business for good.
  forest-teak-elephant:
    kind: person
    terrain: [forest]
    climate: [tropical]
    name: "The {Retired|Masterless} Hauler"
    text: >-
      An old **elephant** is stacking teak logs by itself, while its {bedridden|blind|very old} driver watches from
      a hammock. The company stopped sending wages {2d4+1} years ago, and the driver wants someone to {take a
      letter|learn the commands|tell the elephant}.
    link:
      to: settlement
      text: >-
        The company's agent in {target} still draws pay for both, and has {a fine house|forty such names|an audit
        coming}.
  forest-bamboo:
    kind: delay
    terrain: [forest]
    climate: [tropical]
    name: "The {Knocking|Caged} Bamboo"
    text: >-
      Giant **bamboo** grows so densely that cutting through takes {1d4+1} hours, and the gap closes {in a
      day|overnight|almost as one watches}. Shoots have lifted {a cart|a shrine|a skeleton in armour} thirty feet
      overhead, and each stem holds a pint of good water.
  forest-pepper:
    kind: resource
    terrain: [forest]
    climate: [tropical]
    name: "The {Pepper|Serpent} Vines"
    value: 3d6x20
    text: >-
      Wild **pepper** climbs {every trunk|a ruined stockade|sixty feet into the trees}, and painted boards warn of
      flying serpents. The boards are the work of the only picker, who offers {2d6x5} gp for silence and more for
      {a convincing bite mark|some loud screaming|a stuffed specimen}.
    secret: >-
      There is one real flying serpent, newly arrived and drawn by the pictures. It is courting the
      {largest|newest|worst} board and attacks anyone who stands near it.
  forest-banyan:
    kind: ruin
    terrain: [forest]
    climate: [tropical]
    name: "The One-Tree {Bazaar|Town}"
    text: >-
      A single **banyan** has swallowed {a market|a caravan halt|a street of shops}, and its hanging roots bar each
      stall like a cage. The brass and pottery are still on the shelves, and fruit bats shriek at anyone who takes
      something without {paying|haggling|greeting the stallholder's bones}.
    secret: >-
      A fair price left on a counter opens the roots of that stall. The {jeweller's|apothecary's|mapmaker's} is at
      the very centre, and its prices are three hundred years old.
  forest-goat-trees:
    kind: resource
    terrain: [forest]
    climate: [arid]
    name: "The {Goat|Oil} Trees"
    value: 2d6x10
    text: >-
      Goats stand in the tops of these dry, thorny **nut trees**, spitting out stones that press to {a costly oil|a
      cure for baldness|a smokeless lamp oil}. The woman who gathers them has lost her best climber to {an eagle|a
      tax-gatherer|a higher branch}, and offers a season's share for its return.
  forest-cork-oven:
    kind: hazard
    terrain: [forest]
    climate: [arid]
    name: "The {Tinder|Oily} Wood"
    text: >-
      The grey trees here sweat **{scented oil|camphor|turpentine}**, and the air shimmers with it. One spark would
      fire the lot, so a warden makes travellers wrap their {horseshoes|blades|hobnails} in rags, and is looking for
      whoever has just dropped a warm pipe.
  forest-deep-root:
    kind: water
    terrain: [forest]
    climate: [arid]
    name: "The {Ladder|Sounding} Root"
    text: >-
      One green **tamarisk** stands in a wood of dead ones, and a shaft follows its root down {eighty feet|past
      three old buckets|through solid rock} to water. The climb is narrow, and whoever went last has left {a full
      skin|a sandal|a child} waiting at the top since yesterday.
    secret: >-
      The climber is alive at the bottom, unwilling to leave {a vein of opal|a talking fish|the cool}, and has been
      drinking for two days.
  forest-last-cedars:
    kind: shrine
    terrain: [forest]
    climate: [arid]
    name: "The Last {Cedars|Twelve}"
    tall: 90
    text: >-
      A wall surrounds twelve great **cedars**, each with {a name|a title|a vote in the chapter} and a monk to
      carry its water. One monk has died, and the tree will go to {a shipwright|a king's coffin|the bailiffs}
      unless somebody takes the buckets for {1d4+2} days.
