# Lairs of stirges, great worms, crawlers and rust monsters.
lairs:
  stirge:
    names: ["{Needle|Bloodbeak|Siphon} {Roost|Perch|Haunt}", "The {Red|Thirsty} {Roost|Rookery}"]
    signs:
      - "a {sheep|deer|dog} drained white through a dozen neat holes"
      - "rust-red feathers stuck in black droppings"
      - "a whirr of small wings that stops overhead"
      - "a bird's nest of mud and hair, stinking of old blood"
      - "cattle or deer standing neck-deep in {water|mud|thorn}, and refusing to come out"
      - "a hollow beak, snapped off in {a saddle|a shield|a door}"
    dens:
      - >-
        The roost is a {leaning|lightning-struck|huge} **hollow tree**, whose bark is streaked {black|rust-red} below
        every knothole.
      - >-
        The roost is a {stone|timber|leaning} **dovecote**, and {the doves|the keeper's bones|the husks of rats} lie
        dry on its floor.
      - >-
        Mud **nests** like long purses crowd the eaves of a deserted {inn|barn|chapel}, dripping on whatever stands
        below.
      - >-
        The roost is down a {dry|foul|half-covered} **well**, from which the flock rises past {a rotten bucket|a
        broken windlass|a fringe of ferns}.
      - >-
        The roost is the **chimney** of a vanished house, packed from hearth to pot. The flock {pours from the top
        like smoke|leaves by the oven door|rustles at any footstep}, and the hearth is heaped with {black
        droppings|dead chicks|dry rats}.
      - >-
        The roost is the underside of a stone **bridge** over a dry bed, where the flock hangs {in rows|in one great
        clot|among the roots}. {Hoofbeats|Voices|Wheels} overhead bring it out on both sides at once.
      - >-
        The roost is a **thorn thicket**, hung with nests of {wool|hair|bloody rag} too deep inside for a spear to
        reach. A crawlway leads in, past {a dry fox|a dropped billhook|a ring of burnt-out torches}.
    situations:
      - text: >-
          After feeding, the stirges are too **heavy** to fly, and waddle home in a line. A {drover|shepherd|goose
          girl} who has lost stock to them waits with {a mallet|a sack|a rake}.
        secret: >-
          Only half the flock feeds at a time. The hungry half {follows the walkers home, overhead|waits in the
          roost|comes at the first squeal}.
      - text: >-
          The stirges mistake any **wineskin** for a living thing. Some lie drunk around a pedlar's punctured load,
          the rest are still sober, and the pedlar is hiding under a {tub|handcart|saddle blanket}.
      - text: >-
          A **barber** named {person} traps stirges for bleeding patients, and pays {1d4+2} gp each for them with
          beaks unbent.
        secret: >-
          The barber uses each on many patients, and has spread {ague|jaundice|spotted fever} to them all. The names
          in the barber's book are the names of the dead.
      - text: >-
          A straw **dummy** in a red coat stands near the roost, with {two|three} stirges stuck in it by the beak.
          Under the straw is {a slab of cork|a pine board}.
        secret: >-
          The trick works for anyone: a board worn under a cloak traps a stirge on any roll that misses by 1 or 2.
      - text: >-
          An old {ox|horse|ram} lies **tethered** by the roost, drained dry, beside the bones of many more. Someone
          has been feeding the stirges and has stopped, and they are ravenous.
        secret: >-
          A distiller kept the flock off a hidden still this way, and now lies dead there, among {2d4} kegs of
          spirits.
      - text: >-
          The stirges will not touch one {beggar|goatherd|pilgrim}, who sleeps by the roost for safety from robbers
          and **reeks** of {garlic|wormwood|bog myrtle}.
        secret: >-
          The herb must be eaten, not worn, for {1d3+1} days running. The sleeper will fetch things from the roost
          for a coin apiece.
      - text: >-
          The stirges take bright **red** things for blood, and carry them home. {Ribbons|Berries|Scraps of uniform}
          hang all over the roost, with a glint among them.
        secret: >-
          The glint is a garnet earring worth {1d6x25} gp. A red cloak, thrown, draws the whole flock for a round.
      - text: >-
          A {poacher|farmhand|friar} has caught half the flock in a **sack**, and dares not let go. Beaks are sawing
          through the cloth, and the other half is {waking|on its way home|gathering overhead}.
      - text: >-
          The stirges find prey by its **breath**. A line of dry bodies shows how far people can run while holding
          it: about {thirty|forty|fifty} yards.
        secret: >-
          The furthest body has {3d6} gp and an undelivered {pardon|ransom note|love letter}. Smouldering green
          leaves hide breath entirely.
      - text: >-
          Naked **chicks** fill the roost, and the parents hunt day and night for miles around. A
          {reeve|drover|bereaved father} offers {1d4+1} sp a beak.
      - text: >-
          A {goshawk|polecat|great owl} has been raiding the roost, and the stirges rise in a **cloud** at any
          shadow. They settle only after feeding.
        secret: >-
          The raider is tame, and its owner sends it in to stir them up whenever well-laden travellers are passing.
      - text: >-
          The flock has fed on something **enchanted**, and now {glows faintly|sheds sparks|casts no shadow}. A trail
          of {silver|smoking|bright blue} drops leads away from the roost.
        secret: >-
          The trail ends at a half-drained {elf|hedge wizard}, who will trade a spell scroll for water, bandages and
          an escort.
      - text: >-
          A {drover|nurse|soldier} is staggering away from the roost with {three|four|five} stirges **attached**, and
          both arms wrapped round {a child|a lamb|a wounded friend}. The bearer will not let go to pull them off, and
          has {1d3+1} rounds left.
      - text: >-
          A pale company of {penitents|lepers|nuns} comes here to bare their arms and be **bled**, believing that it
          draws out {sin|sickness|grief}. One newcomer {has fainted|is screaming to go home|is only a child}, and is
          being held in place by the rest.
        secret: >-
          Their leader is never bitten, thanks to {a salve|mail sleeves painted like skin|having been dead for a year}.
      - text: >-
          A camp of {drovers|surveyors|refugees} lies under one great **net**, with beaks poking through it
          everywhere. Their smudge fire is nearly out. Green wood lies {thirty|fifty|eighty} yards off, and they
          offer {a bullock|their map|all their blankets} to whoever brings an armful.
      - text: >-
          Dead stirges lie in a trail, each **swollen** and black. It leads to a {pedlar|pilgrim|young noble}, asleep
          and much bitten, who seems otherwise well.
        secret: >-
          The sleeper is being slowly poisoned by {a servant|a physician|a spouse}, and does not know it. The
          bleeding has done good, and the next dose is in {the wine flask|a box of sweets|the medicine}.
  purple-worm:
    names: ["{Gullet|Deepmaw|Tremor} {Pit|Shaft}", "The {Hollow|Swallowing} Ground"]
    signs:
      - "a heap of worm cast as high as a house"
      - "pebbles dancing on level ground"
      - "a long ridge of freshly broken ground, as high as a wall"
      - "{a helmet|a breastplate|an anvil} lying in the open, scoured bright"
    dens:
      - >-
        The lair is a round **shaft** ten feet wide, glazed with slime and slanting down through {clay|solid rock|an
        old cellar}.
      - >-
        The lair lies under a field of **sinkholes**, one of which holds {a chimney|half a wagon|a tree, upside
        down}.
    situations:
      - text: >-
          **Gems** pass through the {monster} unharmed, and {a trade} in felt slippers sieves the fresh casts, speaking
          only in whispers.
        secret: >-
          A day's sieving finds a stone worth {1d6x50} gp on 2-in-6. Any dropped tool or raised voice is heard
          below.
      - text: >-
          Miners have been steering the {monster} with **drums**, to drive a tunnel towards a lode of
          {silver|copper|gold}. Their last drummer missed a beat and was swallowed, and they offer a tenth share to
          the next.
  caecilia:
    names: ["{Blindworm|Grey Gullet} {Bank|Hole}", "The {Heaving|Soft} Ground"]
    signs:
      - "a ringed furrow in the mud, a yard wide"
      - "a slimy pellet of {fur|feathers|boot leather}"
      - "a hump in the mud that travels ten yards and sinks"
      - "{deer|pig|boot} prints that end at a patch of churned slime"
    dens:
      - >-
        The lair is a bank of soft **loam**, holed like a cheese and slick with {grey slime|seeping water|rotten
        leaves}.
      - >-
        The lair runs under a sunken **pavement**, whose slabs {tilt|rise and fall|ooze} when something passes
        beneath.
    situations:
      - text: >-
          The {monster} will rise to any patter like **rain**. A bait-digger who drums the ground for worms has left
          {a bucket|two boots|a stool} and nothing else.
        secret: >-
          The digger went down whole, with {3d6} gp. Drumming in one place leaves the lair empty for {1d4+1} turns.
      - text: >-
          Lengths of shed **skin** lie deep in the lair, and no water will pass through them. A
          {tanner|glover|boat-builder} offers {2d4x5} gp for each, and will hold the rope.
  carcass-crawler:
    names: ["{Carrion|Stillness|Feeler} {Pit|Hole}", "The {Staring|Quiet} Larder"]
    signs:
      - "a trail of many small feet, going straight up {a rock|a trunk|a bank}"
      - "a {fox|deer|crow} lying rigid, with its eyes still moving"
      - "a grave dug open, with a sticky trail leading {into it|away}"
      - "a severed tentacle two feet long, which numbs the fingers"
    dens:
      - >-
        The lair is an old **plague pit**, opened from below, with {shrouds|lime|ribs} trodden into its sides.
      - >-
        The lair is a ledge under the roof of a damp **cave**, above a heap of {hides|rags|bones} at every stage of
        decay.
    situations:
      - text: >-
          The {monster} will eat only what is well rotted, and fresher stock is kept **paralysed**. {A traveller} is
          propped in the lair, blinking urgently.
        secret: >-
          The captive is stung afresh every hour, and can move {2d4} turns after the last. The blinks mean "behind
          you".
      - text: >-
          A **surgeon** named {person} pays {2d4x5} gp for each fresh tentacle, to keep patients still, and has
          brought a dead {goat|mule|dog} as a lure.
  rust-monster:
    names: ["{Rust|Red Dust|Ironbane} {Hole|Delve}", "The {Hingeless|Crumbling} Gate"]
    signs:
      - "a sword hilt with a stain where the blade was"
      - "drifts of fine red dust"
      - "a {door|chest|cart} fallen to planks, with a red hole for every nail"
      - "the tracks of a horse, shod at first and then barefoot"
    dens:
      - >-
        The den is a worked-out **iron mine**, whose {picks|chains|buckets} survive only as red lines on the floor.
      - >-
        The den is a fallen **smithy**, where the anvil has been licked down to {a stump|the size of a loaf|a
        stain}.
    situations:
      - text: >-
          The {monster} will bound up to armoured people like {~a dog|dogs} to a butcher. A **knight** sits nearby in
          padded underclothes, asking for {an escort|discretion|the loan of a club}.
        secret: >-
          A trail of {nails|horseshoes|spikes} will lead a rust monster anywhere. The knight's gems, worth {2d6x10}
          gp, lie in the dust of the armour.
      - text: >-
          A **locksmith** named {person} wants a rust monster on a rope leash, for {1d4x50} gp, and grows vague when
          asked about {a certain vault|a brother in gaol|the reason}.
