# Hazards, delays and things worth working under the trees.
features:
  forest-widowmakers:
    kind: hazard
    terrain: [forest]
    tone: [whimsical, heroic]
    name: "The {Hanging|Loose} Limbs"
    text: >-
      Huge **dead boughs** hang overhead, caught in creepers. Under the largest stands {a woodcutter|a pedlar|a
      poacher}, gripping one creeper with both hands and keeping very still.
    detail: >-
      It was the wrong creeper to pull, and cannot now be let go. Each walker brings down a bough on 2-in-6, for {2d6
      damage}.
  forest-spear-pits:
    kind: hazard
    terrain: [forest]
    name: "The {Tidy|Swept} Path"
    text: >-
      An inviting **path** runs for two hundred yards, carpeted with {leaves|ferns|fresh moss}. From further on comes
      the sound of somebody {swearing|groaning|saying prayers}.
    detail: >-
      The carpet is spread very evenly in two places, and deer tracks swerve round both. The voice comes from a hole.
    secret: >-
      The pits are {10 feet} deep and {staked, for {2d6 damage}|half full of water|floored with thorns, for {1d6
      damage}}. The victim is the trapper's {landlord|creditor|rival in love}, and the trapper is watching from a
      tree.
  forest-webs:
    kind: hazard
    terrain: [forest]
    tone: [heroic, eerie, grim]
    name: "The {Grey|Curtained} Walk"
    text: >-
      Old, dusty **webs** hang between the trunks like {sails|shrouds|bed curtains}, and nothing stirs in them.
      Several wrapped bundles dangle in them, one with {a jewelled scabbard|a purse|a mailed foot} sticking out.
    detail: "Every strand runs back to the same hollow."
    link:
      to: beasts
      text: "The spider is dead, but any twitch of the strands brings {target} to feed."
  forest-poison-shade:
    kind: hazard
    terrain: [forest]
    tone: [heroic, eerie, grim]
    name: "The {Kindly|Restful} Shade"
    text: >-
      One glossy **tree** stands in a ring of bare earth, with {sweet-smelling fruit|scented leaves|no insect anywhere
      on it} and a seat cut in its roots. {A traveller} has dozed off in the seat.
    detail: "Seen close to, the sleeper is turning {blue at the lips|grey|cold}."
    secret: >-
      A turn in its shade means a {save vs poison} or death in an hour. The seat was cut by {a robber|a respectable
      {trade}|a monk}, who calls weekly to go through the pockets. Under it are {{2d6x10} gp} and the antidote.
  forest-boar-sow:
    kind: hazard
    terrain: [forest]
    tone: [whimsical, heroic]
    name: "The {Rooted|Ploughed} Glade"
    text: >-
      Striped **piglets** come trotting up to visitors and {will not be shooed away|start on the baggage|squeal if
      ignored}. Something heavy can be heard moving about in the undergrowth.
    detail: >-
      It is their mother, looking for them. She is the size of {a pony|a haystack|a small cart}, and has several
      spearheads in her already.
    secret: >-
      She fights as a boar with double hit points, but stops if the young are {fed|petted|driven back to her}. One
      spearhead is silver, and engraved with a lord's promise of {{2d4x25} gp} for her head.
  forest-snare-wood:
    kind: hazard
    terrain: [forest]
    name: "The {Upside-Down|Dangling} Company"
    text: >-
      Among bent **saplings**, {1d4+1} {armed|masked|soot-faced} strangers hang by the ankle. They say that they are
      {pilgrims|foresters|lost pedlars}, and beg to be cut down before the owners come.
    detail: "Every sapling that is still bent has a noose in the leaves: {save vs paralysis} or hang until cut down."
    link:
      to: folk
      text: "The snares belong to {target}, whom the strangers came to {rob|spy on|murder}."
  forest-strangler:
    kind: hazard
    terrain: [forest]
    tone: [heroic, eerie, grim]
    name: "The {Soft|Green} Carpet"
    text: >-
      A soft-leaved **creeper** carpets a dry, level place that looks ideal for camping. Several long green mounds lie
      about.
    detail: >-
      The creeper's tips turn slowly towards {warmth|the sound of breathing|any footfall}. One of the mounds is
      {breathing|wearing spurs|holding a lantern}.
    secret: >-
      Sleepers wake bound, and lose {1 hit point} an hour until cut free. The vine shrinks from {salt|ash|vinegar}; the mounds hold
      {{2d6x10} gp} and one survivor.
  forest-hollow-floor:
    kind: hazard
    terrain: [heavy-forest]
    name: "The {Mossy|Springy} Floor"
    text: "The ground here is deep, springy **moss**, lying in long ridges, with one ragged hole in it."
    detail: >-
      It is really a mat of fallen trunks, with a twenty-foot drop beneath. {Anyone in metal armour|Any mount|Anyone
      who runs} goes through on 2-in-6, and the hole shows {a lantern still burning|a paved road|a pair of eyes} far
      below.
    secret: >-
      Below is a dry, dim level where one can walk for miles unseen. Its only resident, {a trade} who fell in years
      ago and now fears the sky, guides people in return for {salt|lamp oil|conversation}.
  forest-briar-wall:
    kind: delay
    terrain: [forest]
    tone: [whimsical, heroic, eerie]
    culture: [lowland]
    name: "The {Suitors'|Hundred-Year} Hedge"
    text: >-
      A **briar hedge** thirty feet thick bars the way, and the bones of several {young nobles|princes|knights} hang
      in it. One more, caught fast but alive, calls for help.
    detail: >-
      He is certain that {a sleeping heiress|an enchanted castle|a crown} waits on the other side. Cutting through
      takes {1d4+2} hours.
    secret: >-
      There is only the hut of an old woman, who spreads the tale because the briar {feeds on blood|needs fresh
      bones|gives her the years of those it kills}. She has {{2d6x10} gp} in rings.
  forest-false-blazes:
    kind: delay
    terrain: [forest]
    tone: [whimsical, heroic]
    name: "The {Helpful|Many} Blazes"
    text: >-
      Every tree here bears a **{trail mark|painted arrow|carved hand}**, and no two agree. Somebody can be heard at
      work just ahead.
    detail: >-
      Sorting the old marks from the new takes {1d4+1} hours. The {boy|imp|old woman} who is making them knows the
      true way.
    link:
      to: folk
      text: "The marks are paid for by {target}, to keep strangers from their {graves|stores|back door}."
  forest-great-log:
    kind: delay
    terrain: [forest]
    name: "The Fallen {Giant|Monarch}"
    text: >-
      A **fallen trunk** twenty feet thick lies across the way. A passage chopped through it is {dark and
      crooked|strewn with dropped baggage|noisy with rustling}, and has "{go round|look up|run}" cut over the
      entrance.
    detail: "{Cutting steps over the trunk|Skirting its roots|Forcing a way through its crown} takes {1d4+1} hours."
    secret: >-
      The roof hides {1d4+1} {giant centipedes|arm-long grubs (as giant centipedes)|fire beetles}, which drop on the
      last in line. Earlier victims left {{3d6} gp} in the passage.
  forest-beaters:
    kind: delay
    terrain: [forest]
    tone: [whimsical, heroic]
    culture: [lowland]
    name: "The Duke's {Drive|Beat}"
    text: >-
      A line of **beaters** {a mile long|with pans and rattles|in a duke's livery} is moving through the trees, and
      shouts at everyone to stand and wait.
    detail: >-
      They are driving {a man-eating bear|a great boar|a wolf pack} towards hidden archers, and will be {1d4+1} hours
      about it. Those who will not wait may join the line for {a silver piece each|a share of the bounty|their
      dinner}, or go on and be shot at by mistake on 2-in-6, for {1d6 damage}.
  forest-caterpillars:
    kind: delay
    terrain: [forest]
    tone: [whimsical, heroic]
    name: "The {Silk|Itching} Curtain"
    text: >-
      Millions of **hairy caterpillars** {hang on threads from every branch|swarm over every trunk|drop from the
      leaves at any noise}. {A pedlar|A child|A very blotchy pilgrim} at the edge has {oiled capes|sacks with
      eyeholes|smoke pots} for hire.
    detail: >-
      The price is {1 gp} each. The caterpillars' touch raises {a rash|blisters|welts} ({−1 to hit} for a day).
      {Skirting the stripped trees|Smoking a way through|Waiting for them to settle} takes {1d4+1} hours.
  forest-polite-trees:
    kind: delay
    terrain: [forest]
    tone: [whimsical, heroic, eerie]
    name: "The {Close|Shy} Ranks"
    text: >-
      The **trees** of this grove stand in ranks, creaking although there is no wind. Hatchets lie in a heap at its
      edge, and one is {silver|finely engraved|still gripped by a crushed hand}.
    detail: >-
      The trees close up before anyone who carries an axe, until {there is no way through|a cat could not pass|their
      bark groans}. {Skirting the grove|Hunting for a gap|Crawling under the roots} costs {1d4+2} hours.
    secret: >-
      An axe passes if it is {wrapped in green leaves|buried in a sack of earth|taken off its haft}. The trees are
      guarding {a seedling with golden leaves|the last acorn of their king|a sapling that sings}, worth {{2d4x100} gp}
      and their lasting hatred.
  forest-wild-honey:
    kind: resource
    terrain: [forest]
    name: "The {Dripping|Humming} Tree"
    text: >-
      Combs of **wild honey** as long as doors hang inside {a split trunk|a lightning scar|a hollow limb}, fifty feet
      up. Pegs lead most of the way. The last gatherer {lies at the bottom, swollen with stings|still hangs from the
      top one|has left a smoke pot and a broken rope}.
    secret: >-
      Honey from the top comb is {red|black|green}, and a spoonful brings {true dreams|an hour's paralysis|helpless
      honesty}. Alchemists pay {{2d4x10} gp} a pot. Without smoke, the bees do {1d4 damage} a round.
    concealed: "by someone who follows the bees"
    value: 2d6x10
  forest-mast-timber:
    kind: resource
    terrain: [forest]
    name: "The {Straight|Tall} Sisters"
    text: "A stand of flawless **timber** rises far above the rest, every trunk as straight as a mast."
    detail: >-
      Each is worth {a year's wages|a farm|a small dowry} to a shipwright, but all have been spiked with iron to ruin
      saws. The {forester|hermit|druid} who did it will draw the spikes from half, for an oath to spare the others.
    secret: >-
      The trees enforce the oath. No ship built of an oath-breaker's timber will {answer the helm|stay afloat a
      month|leave sight of land}.
    tall: 110
    value: 3d6x20
  forest-resin:
    kind: resource
    terrain: [forest]
    tone: [whimsical]
    name: "The {Bleeding|Cupped} Trees"
    text: >-
      {Clay|Tin|Horn} **cups** hang under cuts in a hundred trunks, overflowing with {resin that nobody has
      collected|resin and drowned wasps|long strings of resin}. A weak voice is calling from the last tree.
    detail: >-
      The tapper is stuck fast to it, has lived for days on {rain and beetles|one cheese|bark}, and offers a half
      share to anyone with hot water or oil.
    value: 2d6x10
    aftermath:
      days: 7
      text: >-
        **Cups** hang under cuts in a hundred trunks, overflowing with resin. A human shape is glazed to the last
        tree.
      detail: >-
        The tapper stuck fast and died there. The resin is anyone's who brings hot water or oil, and the tapper's
        family would give the grove for the body.
  forest-galls:
    kind: resource
    terrain: [forest]
    tone: [whimsical, heroic]
    culture: [lowland]
    name: "The {Ink|Scriveners'} Wood"
    text: "The twigs here are knobbed with **galls**, and a monk with inky fingers is tying up a sackful."
    detail: >-
      They make {the blackest ink known|a fine purple ink|an ink prized by wizards}. The monk offers {{2d6+5} gp} for
      an escort past the {cudgel men (as bandits)|hired bandits|mastiffs (as wolves)} of a rival abbey, who are
      waiting behind the next trees.
    secret: >-
      Whatever is written in this ink {cannot be scraped off|fades if it is false|can be read in the dark}. It is
      wanted for {a treaty|a king's will|a spy's letters}.
    value: 2d4x10
  forest-mandrakes:
    kind: resource
    terrain: [forest]
    tone: [whimsical, heroic, eerie]
    name: "The {Grumbling|Muttering} Bed"
    text: >-
      Forked **roots** {grumble|snore|whisper} under a patch of dark leaves. A gatherer lies here senseless, {with wax
      in one ear|at the end of a short rope|with a root in his fist}.
    detail: >-
      {Wizards|Midwives|Poisoners} pay well for the roots. Each shrieks when pulled, and hearers must {save vs
      paralysis} or {faint for a day|sleep for a week|drop in a fit}.
    concealed: "by someone who lies still and hears the ground grumbling"
    value: 2d6x20
    link:
      to: settlement
      text: >-
        A buyer in {target} takes all that come, and is {raising them as children|planting them under the ruler's
        windows|brewing a sleeping draught by the barrel}.
  forest-silk-moths:
    kind: resource
    terrain: [forest]
    name: "The Wild {Silk|Cocoons}"
    text: "Golden **cocoons** hang in the upper branches, and moths as big as hawks rest among them."
    detail: >-
      The cocoons reel off into a thread {stronger than wire|that takes no stain|fit for bowstrings}. The moths follow
      a gatherer for days and eat every scrap of {wool|parchment|rope} in the camp.
    value: 3d6x10
  forest-coppice:
    kind: resource
    terrain: [light-forest]
    name: "The {Straight|Pole} Coppice"
    text: >-
      An old **coppice** has thrown up thousands of straight poles, just right for {spears|pikes|scaling ladders}.
      Many of the stools are freshly cut.
    detail: >-
      Five hundred poles have been bundled and hidden under {bracken|brushwood|turf}, with a tag bearing {a date next
      month|a noble's badge|a captain's name}.
    value: 2d4x10
    link:
      to: folk
      text: >-
        The bundles are for {target}, who mean to {raid their neighbours|attack at the new moon|storm the nearest
        walls}.
  forest-dye-bark:
    kind: resource
    terrain: [forest]
    tone: [heroic, eerie, grim]
    name: "The {Barkers'|Peeled} Grove"
    text: >-
      A dozen trunks here have been stripped bare of their **bark**. The peeler {hangs overhead, peeled|lies half
      under the roots|begs for help from a cage of branches}.
    detail: >-
      The bark {tans leather in half the usual time|yields a scarlet dye|breaks a fever}, and a share can be taken
      each year without harm.
    value: 2d6x10
    link:
      to: beasts
      text: "The smell of fresh peeling brings {target} to the sap by nightfall."
