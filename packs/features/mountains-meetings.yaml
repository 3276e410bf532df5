# Wonders and people, in mountains and hills.
features:
  mountains-tethered-rock:
    kind: wonder
    terrain: [highland]
    name: "The {Tethered|Floating} Crag"
    text: >-
      A **boulder** as big as a barn floats a hundred feet up, {straining at|circling on|tugging in the wind at} an
      iron chain. Chips of it collect {under an overhang nearby, on the ceiling|in a net strung above the
      ground|under the branches of a tree}. A sackful lightens a load by half, and the chain can be climbed to {a
      hut|a nest|a door} on top.
    secret: >-
      Up there are {a valuable} and the last climber, who lost the nerve to come down. The chain's
      {ninth|lowest|topmost} link is almost worn through.
    tall: 120
  mountains-stone-organ:
    kind: wonder
    terrain: [highland]
    name: "The {Wind|Mountain's} Organ"
    text: >-
      Wind blows through **holes in a ridge** and sounds {a slow chord|a dirge|three cheerful notes}. {Wooden
      bungs|Stone plugs|Rolled fleeces} lie about, so that the tune can be changed. A chart scratched on the rock
      gives settings for {rain|sleep|calling goats} and for one other thing, shown only as a row of falling figures.
    secret: >-
      The first setting works {within an hour|at the next dawn|for three days on end}. The other sounds a note too low to
      hear, and all within a mile must save vs paralysis or {lie dizzy|weep|be sick} for {1d4+1} turns.
  mountains-cloud-pen:
    kind: wonder
    terrain: [mountains]
    name: "The {Cloud|Weather} Fold"
    text: >-
      Small **clouds** come down to this walled hollow to sleep, and {jostle like sheep|rumble as they dream|graze
      on the dew}. One can be led away on {a woollen thread|a cobweb halter|a trail of sprinkled water}. It gives
      shade and {1d4+1} gallons a day for a week, but {thunders when left alone|follows the wrong person|rains when
      frightened}.
    secret: >-
      Their shepherd counts them every {1d4+2} days, and is {about forty feet tall|a very short-tempered wind|a girl
      of six who throws lightning}. {A fair price|A cheese|A new crook} left on the gatepost is accepted.
  mountains-heart-stone:
    kind: wonder
    terrain: [highland]
    name: "The {Beating|Warm} Rock"
    text: >-
      One patch of this cliff is as warm as skin, and has {a slow|a quick|an uneven} **pulse**. Sleeping against it
      {heals 2 extra hit points|keeps off any cold|brings dreams a thousand years long}. Someone has driven {an
      iron spike|a miner's drill|a sword} into it, and the beat stumbles every so often, shaking down grit.
    secret: >-
      Drawing it takes a combined Strength of 30 and brings out {2d4} drops that harden into {garnets|rubies|beads
      of red gold} worth 50 gp each. {No stone in this hex will ever fall on|No slope in this hex will ever
      tire|Springs in this hex will open for} those who helped.
    concealed: "by someone who leans on the cliff to rest"
  mountains-toll-guide:
    kind: person
    terrain: [highland]
    name: "{person} the Carrier"
    text: >-
      A bow-legged **porter** waits at the foot of the steep part, with {a chair|a padded basket|a small sofa}
      strapped on. The fare is {1d4+1} gp a passenger, {gossip included|by weight|double for screamers}. The porter
      has carried one person up this week who has not come down, and would like {company to go and look|the return
      fare|a witness}.
    secret: >-
      The missing fare, {a official}, is alive on a ledge with a broken ankle and {a valuable}, and had gone up to
      {meet a lover|bury evidence|see the view}.
  mountains-mountain-mover:
    kind: person
    terrain: [highland]
    name: "The {Patient|Basket} Grudge"
    text: >-
      An old woman is removing this **hill** in baskets, because it {shades her beans|killed her husband|was rude}.
      After {2d6+20} years there is {a visible notch|a gap that a cart could use|ten more minutes of daylight}. She
      feeds anyone who {carries for an hour|insults the hill|mends a basket}, and throws the shiny bits on a
      separate heap.
    secret: >-
      The heap is {silver|copper|lead} ore worth {2d6x20} gp. She will give it to anyone who {takes it right out of
      her sight|calls it rubbish|brings a new shovel}.
  mountains-pass-knight:
    kind: person
    terrain: [highland]
    name: "The {Vowed|Waiting} Champion"
    text: >-
      A **knight** has sworn to hold {this gap|a footbridge|one flat rock} until beaten, and nobody has come for
      {1d4+2} years. The knight is {desperate to lose|longing to go home|overdue at a wedding}, but may not fight
      badly on purpose. Any contest will do, and the knight lets slip a weakness at {riddles|hopping|cookery}.
    secret: >-
      The winner gets {a weapon} of fine make and a grateful follower for a month. Strictly, the winner also
      inherits {the vow|the debts|an elderly squire}.
  mountains-peak-namer:
    kind: person
    terrain: [highland]
    name: "The {Lost|Royal} Mapmaker"
    text: >-
      A **mapmaker** is naming every summit, and has run out of {relatives|saints|words for pointed}. For 10 gp or
      {a hot meal|a dry pair of socks|holding a pole on top of that one}, a peak will bear the donor's name for
      ever. One valley on the map has been {left carefully blank|covered by a drawing of a whale|scraped clean}.
    link:
      to: folk
      text: >-
        The blank is the home of {target}, who {paid|threatened|nursed} the mapmaker and asked to be left off.
