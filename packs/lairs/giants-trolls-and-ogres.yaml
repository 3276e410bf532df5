# Lairs of trolls and ogres.
lairs:
  troll:
    names:
      - "{leader}'s {Toll|Larder|Crossing}"
      - "{Gristle|Knuckle|Gnaw|Wart} {Hole|Arch|Bottom}"
      - "The {clan} Leavings"
    signs:
      - "long, splayed prints, and knuckle marks beside them"
      - "a green finger, inching along by itself"
      - "a campfire, smothered from a distance with thrown mud"
      - "a horse's skeleton, still saddled, sucked clean"
    dens:
      - >-
        The den is under a **bridge** that no longer crosses anything, behind a curtain of {hides|harness|roots},
        with the toll chalked up as {one leg|one mule|a load of {food}|the smallest of the party|a good scratch}.
      - >-
        The den is a dripping **cave**, kept wet on purpose, with {buckets|sodden fleeces|a mud wallow} by the door
        and {{a weapon}|{a tool}|a lantern} lying where the last visitor {dropped it|tried to strike a light}.
      - >-
        The den is a fallen-in **{mill|cottage|chapel}**, with its hearth bricked up and {spat on|buried|full of
        bones}.
      - text: "The den is the pit under an uprooted **tree**, lined with {hair|moss|chewed saddles}."
        terrain: [wooded]
      - text: "The den is a **hole** in a peat bank, half full of brown water and {ripening meat|eels|boots}."
        terrain: [wetland]
      - text: >-
          The den is a **crack** behind a rockfall, so narrow that getting in means {breaking a shoulder|leaving
          skin|going in pieces}.
        terrain: [highland, dry]
    situations:
      - text: >-
          {leader} has built a **bridge** on dry, level ground, and demands a toll of {a goat|a ham|a toe}. Walking
          round it is {thought very rude|charged double|the only thing that makes the troll cry}.
      - text: >-
          {leader} was {cut in half|split by a giant|pulled apart by horses} once, and both halves got better. The
          other one lives elsewhere and has {the good ear|all the happy memories|the name too}, and **{leader}**
          wants it fetched.
        secret: >-
          If the two are held together for a night they join, into a troll of 9 HD with {a grateful disposition|two
          minds|a long memory} and twice the appetite.
      - text: >-
          {leader} has healed round a **{sword|lance|ploughshare}**, and it catches on things. Whoever pulls it out
          {may keep it|is promised not to be eaten|may ask one favour}, but must be quicker than the flesh.
        secret: >-
          It takes a combined Strength of 30 in one round. The troll lashes out by reflex, and {apologises|does not
          apologise|then faints}.
      - text: >-
          {leader} lets travellers pass if they {hand over|drown|give up and stamp on} every **tinderbox**, torch
          and flask. There is a great heap of these, and the nights here are {long|cold|full of trolls}.
        secret: >-
          The heap is soaked in years of leaked oil, and lies against {the only way out of the den|the troll's own
          bed|the larder door}.
      - text: >-
          {leader} sells **meat**, {cheap and always fresh|green but tender|by the yard}, to anyone who asks no
          questions. The troll is often seen {limping|short of an arm|sitting down carefully}.
        secret: >-
          Unless it is {cooked black|pickled|boiled twice}, the eater must save vs poison a day later or have a
          small troll to get rid of.
      - text: >-
          {leader}'s **head** was carried off by {a hero|a bounty hunter|a travelling surgeon}, and a new one has
          grown. The old one is on a wall somewhere, and the troll still {hears what it hears|tastes the smoke|gets
          its headaches}.
        secret: >-
          It hangs in the {council room|bedchamber|counting house} of the {house} family. The troll repeats their
          plans without understanding them.
      - text: >-
          {leader} cannot be killed by anything hereabouts and is {very|dangerously|tearfully} **bored**. Travellers
          who can inflict a new sensation go free, and {drowning|beheading|poetry} has been done.
      - text: >-
          {leader} has a **burn** that will not heal, {the first pain ever to last|from a dropped lantern|in the
          shape of a holy sign}. The troll is terrified, and will do anything for someone with {goose grease|a
          bandage|a soothing voice}.
      - text: >-
          {leader} keeps a **goat**, and is afraid of it, {having heard stories|with good reason|since it ate a
          finger}. Anyone who {bleats|wears horns|mentions a bigger brother} is treated with great caution.
      - text: >-
          An **alchemist** pays {leader} {in sheep|in cheeses|in stray dogs} for a weekly pint of blood. The
          alchemist has missed two visits, and the troll wants someone to {go and ask|bring the sheep|take the
          pint}.
        secret: >-
          The alchemist has been drinking it, and {no longer fits through the workshop door|has eaten the
          apprentice|cannot stop growing fingers}.
      - text: >-
          {leader} leaves an **arm** lying where travellers camp, with {a gold ring|a purse|a bracelet} on it. It
          holds on to whoever takes the bait, and {the rest follows|drags the catch home|pinches until the owner
          comes}.
        secret: >-
          The arm {drums its fingers|scratches itself|brushes off flies} when it thinks that nobody is looking.
      - text: >-
          {leader} has adopted a lost **{child|pedlar|friar}**, and cannot grasp that its pieces would not grow
          back. So far the games have been gentle, but {a birthday is coming|the troll has found an axe|the next is
          called Wishbone}.
      - text: >-
          {leader} will put off eating anyone who promises a **fatter** traveller behind. The troll has been told
          this {2d6} times running, and is {starting to think|keeping a tally|now asking for a deposit}.
        secret: "A real fat traveller, {an official}, is about an hour behind the party."
      - text: >-
          {leader} wants to try **cooked** food, and {dares not go near|screams at the sight of|cannot be within a
          bowshot of} a fire. A cook is wanted, to work a long way off, and the ingredients are {tied up ready|still
          arguing|best not examined}.
      - text: >-
          A knight left {leader} **nailed** to a rock {for years|through nine winters|as a signpost}, and the troll
          has only lately pulled free. It remembers the {crest|voice|smell}, and asks everyone for directions.
        secret: >-
          The knight is now {old and blind|a gentle abbot|bedridden}, and a friend to the poor. The troll wants only
          to return the nails, {one at a time|politely|to the same places}.
      - text: >-
          {leader} plays a **game** of turn and turn about: the visitor {cuts off|breaks|bites off} something, and
          then the troll does. Those who decline must {wrestle|pay a mule|think of a better game}.
      - text: >-
          {leader} has grown back **wrong** so often as to have {three arms|a face on each side|feet that point both
          ways}, and is vain of it. Admirers are safe while they keep {asking how each happened|sketching|finding
          new things to praise}.
      - text: >-
          {leader} eats {everything|travellers whole|packs and all}, and things stay inside. The troll **clanks**,
          and for {a cow|a barrel of beer|a good scratch} will reach in and pull out something at random.
        secret: "Roll 1d6: 1-3 a horseshoe, 4 {a trinket}, 5 {a valuable}, 6 a live and angry snake."
      - text: >-
          The {monster} {~keeps|keep} {worse things|wolves and raiders|the tax-gatherers} away, and the local
          **herders** know it. They leave out their dead stock, and give hunters {wrong directions|damp
          torches|watered oil}.
      - text: >-
          {leader} believes that **sunlight** turns trolls to stone, and {has never risked it|carries a parasol to
          be safe|has an uncle-shaped rock to prove it}. Captives who keep the talk going until near dawn are
          {dropped in the rush|left for tomorrow|asked to close the door}.
        secret: >-
          It does nothing of the kind. {A cloudy morning|One late night|A careless remark} will one day show this,
          and the troll's range will double.
  ogre:
    names:
      - "{leader}'s {Kitchen|Table|Pot}"
      - "The {clan} {family|brothers}"
      - "{Dripping|Suet|Marrowbone} Hall"
    signs:
      - "huge bare footprints, and the furrow of a dragged sack"
      - "a shinbone used as a toothpick"
      - "a breastplate, prised open like a mussel"
    dens:
      - >-
        They live in a **{barn|chapel|tollhouse}** with the door knocked wider, and a cauldron made from {a bell|a
        bath|a font}.
      - >-
        Their **cave** is shut with a millstone, and hung inside with {hams|sacks|cages}, one of which
        {wriggles|calls for help|holds nothing but {goods}|hides a way out|is labelled with tomorrow's date}.
      - >-
        Their **hut** is built of whole wagons, and thatched with {cloaks|hair|hides with the legs on}, and one
        still holds {its load of {goods}|its driver, in hiding|a crate of live hens|a strongbox that they use as a
        stool}.
      - >-
        They squat in a **pit** roofed with a stolen sail, beside a spit big enough for {an ox|a horse and rider|two
        friars}, which is turned by {a captive {trade}|a dog in a wheel|the smallest of them|whoever came last to
        dinner}.
    situations:
      - text: >-
          {leader} fancies being a **cook**, and lets captives live while they {suggest improvements|praise the
          gravy|peel things}. The present one has been recommending rarer and rarer {herbs|spices|mushrooms} for a
          month.
        secret: >-
          The latest ingredient on the list would {put them all to sleep|give them cramps|blind them} for a day. The
          captive needs someone to supply it.
      - text: >-
          They are terrified of their **mother**, who is {coming to stay|due any day|on her way with a ladle}. They
          need the place cleaned and {a bride|a respectable job|a fat bishop} to show her.
      - text: >-
          They hire out to **lift** things, for {a sheep a day|a sheep a load|two sheep and a song}. They are
          honest workers until the sheep are late, and their last employer's {hat|boots|foreman} can be seen by the
          pot.
      - text: >-
          They take a toll of "**half**", and have {an axe|a saw|a strong pull} for things that do not divide. They
          can be confused by {fractions|odd numbers|being offered the bigger half}.
      - text: >-
          They are fattening {2d4} **captives**, and test a finger {daily|each morning, with a pinch|against a
          ring}. The captives have been poking out {a bone|a candle|a stick}, and the ogres are getting worried
          about their health.
        secret: >-
          The ogres would let in {a physician|any passing cleric|anyone in spectacles}, and follow any
          prescription, including fresh air and long walks.
      - text: >-
          {leader} wears a **{baron's|judge's|bishop's}** robes, having eaten the owner, and believes that the
          office came too. Those who use the title get a hearing, and {sometimes justice|a head start|the less
          painful sentence}.
      - text: >-
          They challenge travellers to an **eating** match, the loser to be {pudding|the next course|salted for
          later}. The dish is {porridge|tripe|{food}}, and they have never thought to look under a shirt for a bag.
      - text: >-
          Their **baby** is teething, weighs as much as {a calf|a pony|a full barrel}, and has not let them sleep
          for a week. Anyone who quiets it may have {a captive|the sack|whatever they like}.
        secret: >-
          It settles only when chewing {a shield|a holy symbol|one particular party member}, and screams when this
          is taken away.
      - text: >-
          One of them has gone off **meat**, after a meal {spoke kindly to it|sang to it|turned out to be a friend}.
          The others are ashamed, and want it {cured|taken away|tricked with a pie}.
        secret: >-
          It would make a loyal {porter|doorkeeper|nursemaid}. It has a lapse on a 1-in-6 whenever someone is
          bleeding.
      - text: >-
          They each carry a **sack** and swap them unopened, as {a form of gambling|a courtship custom|their only
          religion}. Strangers may join in with {a sack of their own|any closed bag|a friend in a blanket}.
        secret: >-
          The sacks now in play hold {a beehive|a live wolf|turnips}, {a tax-gatherer|an anvil|a smaller sack},
          and {a valuable}.
