# Hazards, delays and things worth working under the trees.
features:
  forest-widowmakers:
    kind: hazard
    terrain: [forest]
    name: "The {Hanging|Loose} Limbs"
    text: >-
      Huge **dead boughs** hang overhead, caught in creepers, and {any shout|a sneeze|any noise above a whisper}
      brings one down on 2-in-6 for 2d6 damage. A family is tiptoeing through from the other side with {a baby
      about to wake|a donkey drawing breath|a deaf grandfather}.
  forest-spear-pits:
    kind: hazard
    terrain: [forest]
    name: "The {Tidy|Swept} Path"
    text: >-
      An inviting **path** runs for two hundred yards, with {leaves|ferns|fresh moss} spread very evenly in three
      places. Deer tracks leave it at each one, and from under the third comes the sound of somebody
      {swearing|sawing|saying prayers}.
    secret: >-
      The pits are 10 feet deep and {staked, for 2d6 damage|smeared with birdlime|half full of water|floored with
      thorns, for 1d6 damage}. The victim is the trapper's {landlord|tax assessor|new spouse}, and the trapper is in
      no hurry.
  forest-webs:
    kind: hazard
    terrain: [forest]
    name: "The {Grey|Curtained} Walk"
    text: >-
      Old **webs** hang between the trunks like {sails|washing|bed curtains}, dusty and apparently deserted. Several
      wrapped bundles dangle in them, one with {a scabbard|a purse|a moving foot} sticking out, and every strand
      runs back to the same hollow.
    link:
      to: beasts
      text: >-
        The spinner is dead, but {target} have learned to come when the strands {twitch|hum|ring a caught bell}.
  forest-poison-shade:
    kind: hazard
    terrain: [forest]
    name: "The {Kindly|Restful} Shade"
    text: >-
      One glossy **tree** stands in a ring of bare earth, with {sweet-smelling fruit|scented flowers|no insects at
      all} and a seat cut in its roots. The drip from its leaves blisters for 1d4 damage and its smoke blinds, and
      {a traveller} is gathering the sticks for a fire.
    secret: >-
      The seat was cut by {a robber, who calls weekly|a respectable {trade}, who calls weekly|two children, who come
      each morning|a friar, who buries the dead and stays} to go through the pockets. The takings, {2d6x10} gp, are
      under it, with {the antidote|a pot of arrow poison|very thick gloves}.
  forest-boar-sow:
    kind: hazard
    terrain: [forest]
    name: "The {Rooted|Ploughed} Glade"
    text: >-
      Striped **piglets** come trotting up to visitors and {will not be shooed away|start on the baggage|squeal if
      ignored}. Their mother is the size of {a pony|a haystack|a small cart}, has several spearheads in her
      already, and can be heard looking for them.
    secret: >-
      She fights as a boar with double hit points, but stops if the young are {fed|set down gently|between her and
      the foe}. One spearhead is silver and inscribed with a reward.
  forest-snare-wood:
    kind: hazard
    terrain: [forest]
    name: "The {Upside-Down|Dangling} Company"
    text: >-
      Bent **saplings** stand all about, each with a noose in the leaves, and {1d4+1} {armed strangers|masked
      strangers|strangers with sacks of {goods}|strangers in stolen livery} already hang by the ankle. They say that
      they are {pilgrims|foresters|a choir}, and ask to be cut down before the owner comes.
    link:
      to: folk
      text: >-
        The snares belong to {target}, whom the strangers came to {rob|spy on|convert}.
  forest-strangler:
    kind: hazard
    terrain: [forest]
    name: "The {Fond|Clinging} Vine"
    text: >-
      A soft-leaved **creeper** carpets a dry, level place that is ideal for camping. It grows a foot an hour
      towards {warmth|the sound of breathing|the smell of food}, and several long green mounds lie about, one of
      them {snoring|wearing spurs|holding a lantern}.
    secret: >-
      Sleepers wake bound, and lose 1 hit point an hour. The vine shrinks from {salt|ash|vinegar}; the mounds hold
      {2d6x10} gp and one survivor.
  forest-hollow-floor:
    kind: hazard
    terrain: [heavy-forest]
    name: "The {False|Rotten} Floor"
    text: >-
      The mossy ground is really a **mat of fallen trunks**, with a twenty-foot drop beneath. {Anyone in metal
      armour|Any mount|Anyone who runs} goes through on 2-in-6, and an earlier hole shows {a lantern still
      burning|a paved road|a pair of eyes} far below.
    secret: >-
      Below is a dry, dim level where one can walk for miles unseen. Its only resident, {a trade} who fell in years
      ago, guides people in return for {salt|a ladder|conversation}.
  forest-briar-wall:
    kind: delay
    terrain: [forest]
    name: "The {Suitors'|Hundred-Year} Hedge"
    text: >-
      A **briar hedge** thirty feet thick takes {1d4+2} hours to cut through, and holds the remains of several
      {well-dressed young people|princes|hopeful knights}. The latest is still alive, and is certain that there is
      {a sleeping heiress|a castle|a crown} on the other side.
    secret: >-
      There is only more wood, and a gardener's shed. The gardener began the rumour to get {free pruning|bone
      meal|company}, and has {2d6x10} gp in lost rings.
  forest-false-blazes:
    kind: delay
    terrain: [forest]
    name: "The {Helpful|Many} Blazes"
    text: >-
      Every tree here bears a **{trail mark|painted arrow|carved hand}**, and no two agree. Sorting old cuts from
      new takes {1d4+1} hours, unless one catches the {apprentice|imp|woodpecker} who is making them and can be
      heard at work just ahead.
    link:
      to: folk
      text: >-
        The marks are paid for by {target}, to keep callers from their {graves|gardens|back door}.
  forest-great-log:
    kind: delay
    terrain: [forest]
    name: "The Fallen {Giant|Monarch}"
    text: >-
      A **fallen trunk** twenty feet thick lies across the way, and {getting animals round|climbing it with
      baggage|finding the end} takes {1d4+1} hours. A passage has been chopped through it, {with a gate, a
      tariff|with a turnstile, an honesty box|with a portcullis, a bell pull|with a counter, a cold stove} and a
      sign saying "{back soon|ring and run|mind the grubs}".
  forest-beaters:
    kind: delay
    terrain: [forest]
    name: "The Duke's {Drive|Beat}"
    text: >-
      A line of **beaters** {a mile long|with pans and rattles|in a duke's livery|after a man-eater} is coming
      through the wood, and orders everyone to {stand still|lie flat|get up a tree} for {1d4+1} hours. Those who
      will not wait may join the line {at a silver piece each|for a share of the bag|for a dinner of {food}}, or
      risk the archers, who are {drunk|short-sighted|six years old and royal}.
  forest-caterpillars:
    kind: delay
    terrain: [forest]
    name: "The {Silk|Itching} Curtain"
    text: >-
      Millions of **hairy caterpillars** {hang on threads from every branch|march nose to tail over every trunk|drop
      from the leaves at any noise}, and their touch raises {a rash|blisters|a fit of sneezing} worth -1 to hit for
      a day. Going round takes {1d4+1} hours; {a pedlar|a child|a very blotchy {trade}} at the edge hires out
      {parasols|sacks with eyeholes|hungry ducks}.
  forest-polite-trees:
    kind: delay
    terrain: [forest]
    name: "The {Closing|Shy} Ranks"
    text: >-
      The **trees** stand closer together wherever an axe is carried, until {there is no way through|a cat could not
      pass|their bark squeaks}. Going round costs {1d4+2} hours, and a heap of abandoned hatchets, one of them
      {silver|engraved|still held}, shows the other solution.
    secret: >-
      An axe passes if it is {wrapped like a baby|carried head down|wooden-hafted and apologised for}. The trees are
      guarding {a seedling with golden leaves|the last acorn of their king|a sapling that sings|a graft that bears
      pearls|a stump that weeps amber}, worth {2d4x100} gp and their lasting hatred.
  forest-wild-honey:
    kind: resource
    terrain: [forest]
    name: "The {Dripping|Humming} Tree"
    value: 2d6x10
    text: >-
      Combs of **wild honey** as long as doors hang inside {a split trunk|a lightning scar|a hollow limb}, fifty
      feet up. Pegs lead most of the way, and stop at the point where the last gatherer {met the bees|met a bear|ran
      out of pegs}.
    concealed: "by someone who follows the bees"
    secret: >-
      Honey from the top comb {is red|is black|is green and smokes a little|tastes of iron}, and a spoonful brings
      {true dreams|an hour's paralysis|helpless honesty}. Alchemists pay {2d4x10} gp a pot, {and magistrates more|if
      it is still in the comb|and ask who else knows the tree|but test it on the seller}.
  forest-mast-timber:
    kind: resource
    terrain: [forest]
    name: "The {Straight|Tall} Sisters"
    tall: 110
    value: 3d6x20
    text: >-
      A stand of flawless **timber** rises far above the rest, each trunk worth {a year's wages|a farm|a small
      dowry}. All have been spiked with iron to ruin saws, and the person who did it, {a trade}, will draw the
      spikes from half in return for an oath.
    secret: >-
      The oath is to spare the other half, and the trees enforce it. No ship built by an oath-breaker {steers|stays
      afloat|will leave sight of land}, as a wrecked merchant could confirm.
  forest-resin:
    kind: resource
    terrain: [forest]
    name: "The {Bleeding|Cupped} Trees"
    value: 2d6x10
    text: >-
      {Clay|Tin|Horn} **cups** hang under cuts in a hundred trunks, overflowing with {resin that nobody has
      collected|resin and drowned wasps|resin promised to a shipyard|gum that sets harder by the day}. The tapper is
      stuck fast to the ninety-first, has lived for days on {rain and beetles|one cheese|hope}, and is ready to
      discuss a partnership.
  forest-galls:
    kind: resource
    terrain: [forest]
    name: "The {Ink|Scriveners'} Wood"
    value: 2d4x10
    text: >-
      The twigs here are knobbed with **galls** that make {the blackest ink known|a fine purple ink|an ink that mice
      will not eat}. A monk gathers them alone, and wants an escort home because of a rival house's
      {novices|lawyers|dogs}, who are waiting behind the next trees.
    secret: >-
      Whatever is written in this ink {cannot be scraped off|fades if it is false|can be read in the dark}. The monk
      has a trial bottle, and {has not yet noticed|has just signed a confession with it|would swap it for {food}|is
      keeping the abbey's accounts with it|means to try it on {a document}}.
  forest-mandrakes:
    kind: resource
    terrain: [forest]
    name: "The {Screaming|Muttering} Bed"
    value: 2d6x20
    text: >-
      Forked **roots** {grumble|snore|whisper|bicker} under a patch of dark leaves, and {wizards|midwives|poisoners}
      pay well for them. Whoever hears one pulled must save vs paralysis {or faint|or go deaf for a week|or run
      until exhausted|or lose the power of speech for a day}, and the last gatherer's {earplugs|long rope|deaf dog}
      can be seen beside the last gatherer.
    concealed: "by someone who lies still and hears the ground grumbling"
    link:
      to: settlement
      text: >-
        A buyer in {target} takes all that come, and is {raising them as children|drilling them|teaching them to
        sing}.
  forest-silk-moths:
    kind: resource
    terrain: [forest]
    name: "The Wild {Silk|Cocoons}"
    value: 3d6x10
    text: >-
      Golden **cocoons** hang in the upper branches, and reel off into a thread {stronger than wire|that takes no
      stain|fit for bowstrings}. The moths are as big as hawks and harmless, but they eat {wool|paper|hair}, and
      follow a gatherer home.
  forest-coppice:
    kind: resource
    terrain: [light-forest]
    name: "The {Spear|Pole} Coppice"
    value: 2d4x10
    text: >-
      An old **coppice** has thrown up thousands of straight poles, just right for {spears|pikes|scaling ladders}.
      Five hundred have been cut and bundled already, with a tag giving {a date next month|a false name|a noble's
      badge}, and nobody is guarding them.
    link:
      to: folk
      text: >-
        The bundles are for {target}, who mean to {arm their neighbours|rise at the new moon|build a very large
        cage}.
  forest-dye-bark:
    kind: resource
    terrain: [forest]
    name: "The {Tanners'|Peeled} Grove"
    value: 2d6x10
    text: >-
      The **bark** of these trees {tans leather in half the usual time|dyes sails red|breaks a fever}, and a share
      can be taken each year without harm. Somebody has been taking too much, and the stripped trunks have been
      bandaged with {shirts|flags|that somebody's clothes}.
    link:
      to: beasts
      text: >-
        The smell of fresh peeling brings {target} to {lick the sap|rub themselves|roll in the chips} by nightfall.
