# Lairs of hill giants, stone giants and cyclopes.
lairs:
  hill-giant:
    names:
      - "{leader}'s {Steading|Sprawl|Midden}"
      - "The {clan} {Lads|Lumps|family}"
      - "{Belch|Thump|Mutton} {Hall|Hollow}"
    signs:
      - "a footprint with a flattened sheep in it"
      - "a barrel, bitten open"
      - "a hollow where something huge sat down for a rest"
      - "an uprooted gatepost, used as a back-scratcher"
    dens:
      - >-
        Their **hall** is a heap of boulders and whole trees, with {a barn door|a ship's sail|a row of cowhides}
        over the gap and {stolen {livestock}|a captive {trade}|a tethered bear} kept {just inside|on the roof|in the
        porch}.
      - >-
        They sleep in a roofless **{church|keep|tithe barn}**, with their feet sticking out of the {door|windows|far
        end}.
      - >-
        They sprawl round a **fire pit** as wide as a pond, walled in by their own {rubbish|gnawed bones|empty
        barrels}, in which {a trade} {is hiding|has dug a spyhole|has lost a cart of {goods}}.
      - text: >-
          Their **cave** has a greasy patch on the roof from their heads, and {a pen of sheep|a chained bear|a
          boulder} at the mouth.
        terrain: [highland, dry]
      - text: >-
          They have tied the tops of living **trees** together, and thatched them with {hayricks|stolen
          roofs|hides}.
        terrain: [wooded]
      - text: >-
          They have scooped out a **barrow** for a bed, and use its capstone as {a table|a pillow|a frying pan}.
        terrain: [open]
    situations:
      - text: >-
          They have stolen a **{windmill|bell|bathtub}** and cannot make it work. They want a small clever person to
          explain, and have already worn out {two|three|five}.
      - text: >-
          They play **skittles** with {boulders|millstones|frozen pigs}, and are short of pins. Travellers who stand
          for one round are paid {a sheep|a cheese|a fistful of somebody's coins} each.
        secret: >-
          A pin must save vs paralysis or take 3d6 damage. Nothing in the rules forbids {falling over
          early|ducking|shuffling sideways}, and the bowler is delighted by it.
      - text: >-
          {leader} has a raging **toothache**, and is {flattening things|howling all night|chewing trees}. Whoever
          climbs in with {a pick|a rope and a mule|a crowbar} can name a fee.
        secret: >-
          The trouble is {a valuable}, wedged in the gum. The giant bites by reflex on a 2-in-6 unless the jaw is
          {propped|roped open|numbed with brandy}.
      - text: >-
          They were once beaten by a **{tailor|goose-girl|small boy}**, through a trick, and now dread all such
          people. They ask each traveller's {trade|trade and height|business, nervously,} before attacking.
      - text: >-
          They keep **people** as pets, {in a pen|in a dry well|on strings}, and mean well. The {2d4} they have now
          are fed on {raw turnips|whole cows|gravel and beer} and made to wear bonnets.
        secret: >-
          One pet is the favourite, has never lived so well, and {raises the alarm at|informs on|sabotages} every
          escape.
      - text: >-
          {leader} is **courting** a stone giant, and wants {a poem|a love letter|a serenade}. It must mention {her
          size|mutton|his club}, and the poet will be thrown as far as she throws it.
      - text: >-
          They have discovered **brewing**, and the first batch fills {a pond|a stolen boat|a horse trough the size
          of a barn}. They want tasters, and take {refusal|criticism|falling in} badly.
        secret: >-
          It will be ready in {1d4+1} days, after which they will all be {helpless|asleep|singing} for two, and then
          in the worst temper of their lives.
      - text: >-
          A sly **{trade}** lives in {leader}'s hood, whispering advice and taking a cut. The giants believe that
          their chief has become {a genius|a prophet|haunted}.
        secret: >-
          The adviser is {tied there|sewn in|too scared to climb down}, and has been steering them towards anyone
          who looks capable of a rescue.
      - text: >-
          They have {eaten everything|drunk every well dry|burnt all the fuel} for miles, and are getting ready to
          **move**. They ask travellers the way to somewhere with plenty of {cows|bakers|thatch}, and will believe
          the answer.
      - text: >-
          Their **toddler**, seven feet tall, has {wandered off|chased a cart out of sight|run away from a bath}.
          They are lifting the roof of every building they find, and would accept help from anyone who can
          {track|count|think}.
        secret: >-
          It is working in {a fair|a quarry|a baron's guard}, where it is taken for a simple adult and is quite
          happy.
      - text: >-
          They think that **knights** are a kind of shellfish, and that the rest of a party is {garnish|the
          salad|what they feed on}. Anyone who gets out of armour before their eyes causes {horror|awe|a theological
          dispute}.
      - text: >-
          They hold that the **fattest** must be chief, and {leader} has been {losing weight|off the
          mutton|tightening the belt}. The chief will pay for {padding|a cure|the rival to be given worms}.
        secret: >-
          The cause is a swallowed halfling's {ring|dagger|curse}, or so the giant fears. In fact it is
          {love|worry|a tapeworm forty feet long}.
      - text: >-
          They have been paid by one lord to {throw rocks at|sit on|steal the roof of} another, and have
          **forgotten** which. They ask passers-by to look at the {badge|coin|note} and tell them.
      - text: >-
          They herd stolen **{livestock}**, and count them every night up to four. Any number may be taken so long
          as four are left, but the beasts {are noisy|do not want to leave|have bells on}.
      - text: >-
          Their **grandmother** has died, and they are building her a cairn out of {the nearest
          masonry|milestones|other people's chimneys}. They would stop if shown {better stone|a quarry|a ready-made
          hill}, or if somebody said some proper words.
        secret: >-
          She is only asleep, as anyone who listens at the stones can tell, and will wake in {1d4+1} days,
          {extremely angry|very hungry|wanting to know whose idea it was}.
      - text: >-
          They challenge all comers to feats of **strength**, and are {easily cheated|always surprised to lose|good
          sports}. They have lost so often to {squeezed cheeses|thrown birds|hidden levers} that they now pay
          tribute to a pedlar.
        secret: >-
          The pedlar, {fearing competition|who hides nearby|who has grown greedy}, will tell them how the tricks are
          done if anyone else tries one.
  stone-giant:
    names:
      - "{leader}'s {Gallery|Quarry|Stillness}"
      - "The {Grey|Slow|Listening} {Kin|Masons}"
      - "{Cairn|Menhir|Echo} Hall"
    signs:
      - "boulders balanced in a stack, twenty feet high"
      - "a thumbprint pressed into solid rock"
      - "a round stone, polished by handling, at the end of a long furrow"
    dens:
      - >-
        The **cave** is carved all over in low relief, which can be read only {by touch|at sunrise|from thirty feet
        up} and shows {a war not yet fought|every visitor so far|the way to a buried door|one joke, in ninety
        panels}.
      - >-
        The home is a ring of **standing stones**, not all of which are stones, roofed with {one slab|turf|nothing},
        and a guest is expected to {sit still for an hour|bring an unusual pebble|catch a thrown rock|guess which is
        the host}.
      - >-
        A squared **cleft** leads into the rock, past a sleeping-place for {a cave bear|goats|guests, cut like a
        shelf}.
      - >-
        The home is a worked-out **quarry**, its face half carved into {a sleeping woman|a wave|a map of somewhere
        underground}.
    situations:
      - text: >-
          {leader} greets strangers by throwing a **boulder**, gently, to be caught. Those who dodge are thought
          cold, and those who {throw something back|applaud|try} are friends.
      - text: >-
          {leader} has been carving one **{face|frieze|word}** for {2d4x10} years, and needs small hands for the
          fine work. The pay is a raw gem a week.
        secret: >-
          The carving records a thing buried here, and how to let it out. A week's work is enough to learn it.
      - text: >-
          {leader} holds that the world under the sky is a **dream**, where nothing done matters. Promises bind, and
          killing counts, only {under a roof|in shadow|below ground}.
      - text: >-
          {leader} is having a **conversation** with a giant on a far peak, by knocking, at a word a day. The other
          has stopped in mid-sentence, and someone should go and see.
        secret: >-
          The other is {dead, and being quarried|offended|thinking}. The unfinished sentence began "Run, because".
      - text: >-
          Masons have carted off {leader}'s sleeping **{mother|child|spouse}** and built a bridge pier of the body.
          The giant asks courteously for its return before it wakes.
        secret: "It will wake in {2d6} weeks. The bridge's owner knows, and is trying to sell the bridge."
      - text: >-
          {leader} listens to the **rock**, and can tell what is hollow for miles. One answer costs {a day of total
          silence|a fossil|a stone from far away}.
      - text: >-
          {leader}'s **bear** is old and off its food. The giant will move any one thing, of any size, for whoever
          brings {honey|salmon|a healer}.
      - text: >-
          {leader} is holding up the **roof** of a gallery, by turns with a cracked pillar, and is very tired. Props
          of {oak|iron|dwarf work} would earn a lifelong friend.
        secret: >-
          Above the gallery is {a tarn|a graveyard of kings|a sleeping purple worm}, which is why the giant does
          not simply leave.
      - text: >-
          {leader} puts back every **stone** that people move, including walls and milestones. The giant remembers
          where each belongs, and has lately noticed {a castle|a cathedral|the party's gems}.
      - text: >-
          {leader} wants a worthy opponent at a **board game** played with half-ton pieces. The stake is {passage|a
          year's service|an opal}, and players must make their own moves.
  cyclops:
    names:
      - "{leader}'s {Fold|Vineyard|Dairy}"
      - "{One-Eye|Squint|Whey} {Cave|Hollow}"
      - "The Lonely Flock"
    signs:
      - "a boulder lying well to the left of a shattered target"
      - "the droppings of very large sheep"
      - "a cheese rind as big as a cartwheel"
    dens:
      - >-
        The **cave** is half sheepfold and half dairy, and closed by a slab that {twenty men|six oxen|a good lever}
        might shift.
      - >-
        The home is a **tower** of huge unmortared blocks, among {vines|beehives|goat pens} planted in wandering
        rows.
      - "The home is a cold **forge**, built for making {thunderbolts|anchors|a god's armour} and now full of lambs."
    situations:
      - text: >-
          {leader} has heard about the trick with the **name**, and the one with the sheep. Visitors must show
          written proof of identity, and leave {stakes|wine|clever people} outside.
      - text: >-
          {leader}'s eye is **clouding**, and the flock is straying. The giant would give {a ram|a year's cheese|a
          curse on anyone named} for a lens two feet across.
        secret: >-
          The giant already cannot tell a person in a fleece from a sheep, and is too ashamed to check by hand.
      - text: >-
          {leader} traded the other eye for knowledge of the day of **death**, and it is {1d6+1} days off. The giant
          is looking for someone kind to take the sheep.
        secret: >-
          The vision showed people very like the party. The giant bears no grudge, but does intend to go down
          fighting.
      - text: >-
          {leader} makes terrible **wine**, and curses anyone who says so. Those who praise it are given {a barrel
          to carry|more|a job treading}.
      - text: >-
          {leader} honours **guests** by eating them last. The present guest, {a trade}, is anxious for new arrivals
          and waves them in warmly.
