# Lairs of wyverns and salamanders.
lairs:
  wyvern:
    names:
      - "{Sting|Gibbet|Carrion|Barb} {Roost|Perch|Stack}"
      - "The {Shrike's|Butcher's} Larder"
      - "{house}'s Drop"
    signs:
      - "a swollen black carcass with a single puncture"
      - "two-toed prints, and a furrow where a tail has dragged"
      - "a saddle, dropped from a great height"
      - "a pellet of wool, bone and buckles"
    dens:
      - >-
        The nest is a reeking heap of {ribs|wreckage|hides and poles} on top of a bare **rock**, climbed by {a
        chimney on the blind side|a stair of old kills|a rope left by {a trade}|a ledge in full view}.
      - text: >-
          The nest fills the **belfry** of a ruined church, with {a tail|a horse's leg|a bell rope} hanging out of
          it; {the stair is sound|the stair has fallen|the bell still rings|the floor is about to give}, and the
          nave is full of {bones|stolen {goods}|stray {livestock}}.
        terrain: [land]
      - text: >-
          The nest weighs down a dead **tree**, with carcasses spiked on {every branch|the lower limbs|the snapped
          top} to ripen.
        terrain: [wooded]
      - text: >-
          The roost is a **cleft** in a cliff, above a fan of {white droppings|broken bones|dropped harness} in
          which {{a weapon}|{a tool}|a strongbox|a shed sting} lies {in plain view of the ledge|half buried}.
        terrain: [highland, dry]
      - text: >-
          The nest is on an old **{gallows|beacon|burial} mound**, with a clear view for miles and no cover near it
          but {a ditch|a dead horse|an overturned cart of {goods}|a robbers' trench}.
        terrain: [open, wetland]
      - text: >-
          The nest is in the rigging of a stranded **hulk**, whose deck is {slick with venom|heaped with seal
          bones|holed by dropped prey}.
        terrain: [water]
    situations:
      - text: >-
          The {monster} {~kills|kill} armoured prey by **dropping** it on {one flat rock|an old altar|a stranded
          anchor stone}. The cracks round about are full of {coins|rings|buckles and teeth}, and gleaners dart in
          between meals.
        secret: >-
          The gleaners have begun sending travellers this way, with advice to {wear all their armour|travel at
          noon|polish their helmets}.
      - text: >-
          {~It wears|One wears} the rags of a **saddle**, and still circles when it hears {a horn|a
          whistle|marching songs}. The rider's {boots|legs|dispatch case} can be seen in the straps.
        secret: >-
          It lands for three short blasts and will bear a rider, stinging only those who {use spurs|forget to feed
          it|touch the left wing}.
      - text: >-
          Prey is stung and hung up to **ripen**, and {not all of it is dead|some of it lingers|the venom is not
          always quick}. {A trade} has been calling faintly from the larder since {yesterday|dawn|the day before
          last}.
        secret: >-
          The victim survived through {years of small doses|a charm under the tongue|a thick book in the shirt}, and
          will part with the method when safely down.
      - text: >-
          A **poisoner** pays {1d4x100} gp for a full sting, and lends out a dummy stuffed with {sponges|wool and
          liver|cork}. Someone has to {make it move convincingly|wear it|row or drag it into view}.
      - text: >-
          {~It has|The largest has} lost its **sting**, and {does not know|keeps forgetting|is growing a soft new
          one}. It wastes every first attack on a harmless thump, and has grown {thin|puzzled|very free with its
          teeth}.
        secret: "The sting is stuck in {a shield|a door|a mast} below the nest, with three doses left in it."
      - text: >-
          The {monster} {~attacks|attack} anything **{colour}**, and {~ignores|ignore} nearly everything else.
          Someone has been giving away {cloaks|hats|tents} of that shade to travellers.
        secret: "The giver is {a trade}, who goes through the droppings afterwards and has lately bought a house."
      - text: >-
          There are **eggs** in the nest, and {a lord|a mad abbot|a foreign general} has offered {1d4x200} gp
          apiece. Two rival gangs of climbers are camped below, each waiting for the other to {go first|fall|run out
          of food}.
        secret: >-
          The eggs are {1d4+1} days from hatching, and the chicks {can sting at once|can glide at once|eat their
          weight daily|are heard by their mother a mile off}. They {follow|attack|scream for} the first face that
          they see.
      - text: >-
          {~It|The flock} cannot take off from level ground after a **full meal**, and must {waddle to a
          height|climb something first|sleep it off}. Old hands travel with a spare {goat|pig|side of beef}.
      - text: >-
          A local **lord** passes the {monster} off as a true dragon, and levies {a tax|a tribute of cattle|a
          yearly maiden, who is sold abroad,} for keeping it away. Naturalists, and anyone else who counts legs, are
          {arrested|bribed|invited to look closer}.
      - text: >-
          {~It is|One is} tangled in a **net** with {floats and bells|lead weights|a fisherman's boot} on it, and
          can fly only in circles. It has stung everything within reach, including {itself|two rescuers|the net's
          owner}.
        secret: >-
          The net is woven with silver wire, worth 300 gp, and whoever threw it is coming back with {a cage|twenty
          men|a bigger one}.
      - text: >-
          A true **dragon** once cuffed the {monster} out of {a better lair|its birthplace|a fine carcass and a
          finer cave}. Anything like its {roar|shadow|smell} still causes a morale check, as a local {trade} has
          found.
      - text: >-
          The {monster} {~follows|follow} **armed parties**, high up, having learned that they leave {bodies|dead
          mules|wounded behind}. {Every creature for miles|Any bandit with eyes|Whoever is hunting them} can see
          where the party is.
        secret: "After {three days|two days|a week} without a corpse, {~it makes|they make} one."
      - text: >-
          A **madman** lives under the nest, dressed in {shed skin|eggshell and hide|a stitched wing}, and is fed
          along with the chicks. He {screeches|has a wooden sting|speaks beautifully}, and does not want rescuing.
        secret: >-
          He is {the missing head|the lost heir|the disgraced chaplain} of the {house} family. His smell is the
          trick, and he has a spare skin.
      - text: >-
          {~It steals|They steal} **{sails|tents|laundry}** to line the nest, with whatever is attached. The last
          haul included {a document}, and its owner is frantic.
      - text: >-
          Venom dripping from the roost has made a **pool** where {nothing lives|flies die in rings|the stones have
          turned black}. Arrows dipped in it {sicken|numb|blister} for a day, and someone has been leaving jugs to
          fill.
        secret: >-
          The jugs bear the kitchen mark of the {house} family, who are giving {a feast|a wedding|a peace
          conference} in {2d6} days.
      - text: >-
          It is the **mating** flight, or the {monster} {~thinks|think} so, and anything that flaps is {courted or
          attacked|danced at|brought dead seals and sheep}. This includes {banners|cloaks|sails and awnings}, and
          courtship is the more dangerous.
      - text: >-
          An old **hunter** has been stung so often as to be immune, and sells blood as {an antidote|a tonic
          against venom|a cure for any sting} at 50 gp a cup. The hunter is looking {pale|for an apprentice|for one
          last fight}.
        secret: >-
          It works, if drunk {within the day|within the hour|beforehand} (+4 to the save). There is about a pint to
          spare, and some buyers have thought of {taking it all|kidnapping the source|watering it}.
      - text: >-
          The {monster} {~hunts|hunt} {only on a rising|only into the|only in a stiff} **wind**, and {~sulks|sulk}
          in calms. Travellers wait at a marker with {a feather on a thread|a wet finger|a hired weather-witch},
          then run for it.
  flame-salamander:
    names:
      - "{leader}'s {Forge|Kiln|Hearth}"
      - "The {Ember|Clinker|Tinder} {Brood|Court|Nest}"
      - "The Everlasting Bonfire"
    signs:
      - "a winding line of scorched ground, with small clawed prints"
      - "a shed skin like woven ash, too hot to hold"
      - "a puddle boiled dry, and pebbles cracked by heat"
    dens:
      - >-
        They bask in a burning **seam** of coal, reached by a crack that {glows at night|whistles|roasts passing
        birds} and that is {cool enough to enter only after rain|shored with charred props|marked by the melted
        tools of miners|wide enough for one, unarmoured}.
      - >-
        They have moved into an abandoned **{kiln|smeltery|bell foundry}**, and keep it hotter than its builders
        ever did, so that {the roof is sagging|the last batch is perfect|{a trade} pays to have things pushed in on
        a pole|the store of {goods} next to it is smoking}.
      - >-
        They coil round a **jet** of flaming vapour, which roars from the ground amid {yellow crusts|old
        offerings|melted statues}, and which {could be capped with a slab|flares every turn|sinks at dawn|has cooked
        {a trade} who came too near}.
      - text: >-
          They live in the heart of a huge **tree**, which has been smouldering for {a year|ten years|a lifetime}.
        terrain: [wooded]
      - text: >-
          They swim in a **pool of lava**, under a crust that bears {a cat|a child|a running man} and no more, with
          {{a weapon}|an anvil|{a vessel}} sitting unharmed {in the middle|ten feet out}.
        terrain: [highland, dry]
      - text: >-
          They lie deep in a burning **peat bank**, under ground that {smokes|sags|cooks eggs} for a furlong round.
        terrain: [open]
    situations:
      - text: >-
          They are running out of **fuel** and have begun to {dull at the edges|quarrel over embers|eat their own
          bedding}. They pay for {timber|oil|coal} in lumps of melted coin, and eye wagons hungrily.
      - text: >-
          They were called up by a **smith** who has {since died|fled|forgotten them}, and are still waiting to be
          sent home. Any magic-user is mobbed, at a painful distance of {five|ten|twenty} feet.
        secret: >-
          The dismissal is written on the smith's {anvil|apron|tombstone}. They cannot get near enough to read it
          without destroying it.
      - text: >-
          They long to **read**, but {every book burns first|ink boils at their glance|no tutor lasts}. They will
          forge or melt anything for someone who will stand upwind and shout {a romance|a history|the news}.
      - text: >-
          Their **egg** must be kept {white-hot|glowing|from ever touching the ground}, and has to be moved to a
          bigger fire. They want bearers with {an iron cart|long tongs|no fear}, since their own route is blocked
          by wet ground.
        secret: "The bigger fire does not exist yet. They have picked out {a town|a shipyard|a forest}."
      - text: >-
          They weave a **cloth** from their own shed skins that {no flame can mark|is cool to the touch|shines like
          coals}. A cloak costs {a cartload of charcoal|a ruby|a night spent keeping the rain off}.
        secret: >-
          It gives +2 to saves against fire, and must be washed in flames. {Water|Wine|One shower of rain} dissolves
          it.
      - text: >-
          They regard **rain** as {a personal attack|a curse|an act of war}, and want to know who is responsible.
          Meanwhile they will pay for a roof of {slate|copper|anything that lasts a week}.
      - text: >-
          They have sworn war on the **frost salamanders**, whom none of them {has ever seen|could describe|knows
          where to find}. Travellers with {cold hands|white cloaks|a sniffle} are questioned as spies.
      - text: >-
          {leader} has befriended {a trade}, and cannot understand why the **friend** keeps backing away. The
          salamanders would like someone to {find out what they have done wrong|carry a present|pass on a hug}.
        secret: >-
          The friend is blistered, terrified and growing rich on their gifts, and will pay to {keep the
          misunderstanding going|be declared dead|be smuggled away with the gifts}.
      - text: >-
          People bring their **dead** here to be burned, and the salamanders {take the task seriously|charge one log
          a head|weep sparks}. They speak afterwards in the voices of the departed, for about {an hour|a day|a
          week}.
        secret: >-
          The last corpse {named its murderer|accused its doctor of murder|told who held the pillow}. They have been
          repeating this to everyone, and the murderer is coming with {a water cart|hired wizards|a diverted
          stream}.
      - text: >-
          They eat **{copper|tin|silver}** for the colour that it turns their flames, and are vain about it. Fashion
          has just changed, and they will swap last year's metal at {two for one|a heavy loss|any price}.
      - text: >-
          One of their young has gone off in somebody's **{lantern|tinderbox|warming pan}**. They stop all
          travellers and inspect every flame, {calling it by name|cooing|weeping sparks}.
        secret: >-
          It is living in {a baker's oven|a temple lamp|a smithy} a few days away, and will outgrow it in {2d6}
          days.
      - text: >-
          They are **creeping** towards the nearest {woodland|cornland|thatched town} at ten yards a day, burning as
          they go. They would turn aside for {a better offer|a ditch of water|a trail of pitch}.
      - text: >-
          A **glassblower** works beside them in a wet leather suit, and makes {marvels|lenses for wizards|bottles
          that hold sunlight}. The salamanders hold the artist to be their {pet|prisoner|god}, and block the way out
          whenever the tools are packed.
        secret: >-
          The glassblower has made a hollow globe big enough to hide in, and needs someone to {buy it|order it for
          export|roll it away}.
      - text: >-
          They test all visitors by a **handshake** (1d8 damage), and {trust nobody who refuses|think gloves an
          insult|respect those who do not scream}. The scar is a safe-conduct among {their kind|efreet|smiths}
          everywhere.
  frost-salamander:
    names:
      - "The {Cold|Creeping|Blue} {Spot|Lodger|Sink}"
      - "{Rime|Shiver|Numb} Hollow"
      - "{house}'s Icehouse"
    signs:
      - "six-legged tracks, each print filled with ice"
      - "a campfire frozen with the sticks half burnt"
    dens:
      - "The den is a **hollow** furred with frost, where breath {tinkles|falls as snow|freezes in the beard}."
      - "The den is a frozen **spring**, burst upwards into {pillars|a dome|a thicket of spikes}."
      - >-
        The den is an old **{icehouse|cellar|mine}**, its door split by cold and {hanging|lying in shards|frozen
        ajar}.
      - "The den is a **tunnel** of blue ice, with {fish|ravens|a sledge team} set in its walls."
    situations:
      - text: >-
          The {monster} {~hates|hate} **fire**, and will cross miles to lie on one. Travellers here eat cold food,
          or light a decoy {downwind|on a raft|in an enemy's camp}.
      - text: >-
          A **merchant** stores {meat|butter|a dead relative} at the edge of the cold, and needs it fetched back.
          The den has shifted since, and the goods are now well inside.
        secret: >-
          Steel turns brittle that close in, and breaks on an attack roll of 1. The merchant knows, and has not
          mentioned it.
      - text: >-
          Wherever the {monster} {~walks|walk}, water and mire freeze hard for an hour. **Smugglers** follow behind
          with {sledges|muffled ponies|skates}, as close as they dare.
      - text: >-
          A frozen **traveller** stands near the den with one arm out, holding {a key|a map|{a valuable}}. The
          fingers will snap off at a touch, loudly.
        secret: "The traveller is alive, thanks to a ring, and will want the fingers."
      - text: >-
          {~It is|One is} sick from swallowing a **{burning lamp|flaming sword|fire beetle}**, and drips as it goes.
          It rolls and bellows, and the ice of the den is rotting.
        secret: >-
          The thaw is uncovering {a door|a ship's prow|something with tusks}, which will be clear in {2d6} days.
      - text: >-
          A **physician** wants a shed scale to break a child's fever, and has {1d4+1} days. It must be carried in
          {fleece|sawdust|a box of snow}, and never in the hand.
