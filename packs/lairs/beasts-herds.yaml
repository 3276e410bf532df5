# Lairs and haunts of grazing herds, horses and mules.
lairs:
  small-herd-animal:
    names: ["{Nanny|Billy|Kid} {Fold|Leap|Rest}", "The {Nibbled|Bleating} {Garden|Ground}"]
    signs:
      - "every bush nibbled bare to chest height"
      - "small, neat, split hoofprints in unlikely places"
      - "a rank smell and a scatter of black pellets"
    dens:
      - >-
        The herd beds down on a steep **knoll**, with a sentry posted on {the topmost stone|a dead tree|a broken
        pillar}. The sentry {whistles at any glint of metal|ignores anyone on all fours|is old and deaf}.
      - >-
        The herd shelters in a roofless **chapel**, standing about on the {altar|window sills|tops of the walls}. It
        has eaten {the bell rope|the hangings|the prayer books}.
      - >-
        The herd keeps to a **salt lick**, a bank of {grey|pink|yellow} clay hollowed into caves by generations of
        tongues.
    situations:
      - text: >-
          The goats **mob** travellers to chew the sweat from their {straps|shirts|bowstrings}. They are not at all
          afraid, and there is always another behind.
      - text: >-
          The old billy carries a {purse|jewelled hat|wreath of silver leaves} tangled in his **horns**, and takes
          any approach as a challenge.
        secret: >-
          The prize is worth {2d6x10} gp. He stands quiet for anyone who has met his charge and stayed upright (save
          vs paralysis).
      - text: >-
          The goats eat a {blue thistle|grey creeper|bitter root} that would kill a horse, and seek it out when
          **snake-bitten**. They have left very little.
        secret: >-
          An old goat's stomach holds a stone on 1-in-6, which gives +2 to one save vs poison and sells for 100 gp.
      - text: >-
          One goat wears a **red cord** and a label listing the sins of a whole
          {parish|garrison|guild|nunnery|market town}, which drove it out. It wants very much to be friends, and
          {follows whoever reads the label|eats any other paper|butts anyone who prays|sleeps against the guiltiest
          person present}.
        secret: >-
          The label names names. {A official} would pay {1d4x25} gp to see the line about {crime} destroyed.
      - text: >-
          At any loud noise the whole herd **faints**, stiff-legged, for a moment. A {butcher|tanner|poacher} with a
          drum and a barrow wants partners.
      - text: >-
          The goats vanish each day by a **way** that nobody has found, and come back with {1=wet feet|flour on
          their beards|garden flowers in their mouths}.
        secret: >-
          A kid with a bell on can be followed. The crawl leads to a hermit's hidden {1=spring|store|plot}, and the
          hermit wants it stopped.
  medium-herd-animal:
    names: ["{Hart's|Hind|Antler} {Lawn|Lie|Rest}", "The {Belling|Shy} {Ground|Herd}"]
    signs:
      - "narrow slots pressed in the ground, all heading one way"
      - "a sapling frayed bare by antlers"
      - "oval beds in the growth, still warm"
    dens:
      - >-
        The herd lies up in a sheltered **hollow**, with the wind behind it and {three|four|five} worn ways out. One
        of them {is snared|passes an old hunter's hide|ends at a drop}.
      - >-
        The herd gathers at a **seep**, where the mud is trodden fine and {cast antlers|tufts of hair|old arrows}
        lie about. There is good cover on the downwind side.
      - >-
        The herd keeps within the broken **pale** of a forgotten hunting park, near {a toppled stand|a dry
        fountain|the keeper's grave}.
    situations:
      - text: >-
          Two stags have locked **antlers** and cannot part. One is {dead|failing|still full of fight}, and the
          noise will bring every hunter and meat-eater for miles.
      - text: >-
          A **white hind** {runs with the herd|leads the herd|limps behind the herd|is kept in the middle of the
          herd}. A {noble|bishop|rich widow}'s huntsman offers {1d4x100} gp for her alive, and a hermit promises a
          curse on whoever tries.
        secret: >-
          She is {whitewashed monthly by the hermit, who lives on pilgrims|truly white, and walks towards the
          nearest water when followed}.
      - text: >-
          Every deer has a **notch** in one ear, the mark of the {house} family, and a board promises {the noose|the
          loss of a thumb|a 50 gp fine} to poachers.
        secret: >-
          The keeper, {person}, has not been paid for years, and will sell a deer for 5 gp or a pair of boots.
      - text: >-
          The herd **stampedes** at the least alarm, always by the same gap. A flat, inviting camping place lies
          just beyond it, with a trampled {tent|kettle|lute}.
      - text: >-
          A stag carries a **lantern** tied to one antler with {a scarf|a stocking|a bootlace}. Something white has
          been stuffed inside in place of the candle.
        secret: >-
          Rolled inside the lantern is a plea from {a trade} with a broken leg, who lies in a gully a mile along the
          herd's trail.
      - text: >-
          An orphaned **fawn** attaches itself to anyone who smells of {milk|bread|horse}. It freezes and stares a
          full minute before any hunting beast appears.
  large-herd-animal:
    names: ["{Bull|Horn|Bellow} {Stamp|Ground|Stand}", "The {Trampled|Horned} {Ring|Acre}"]
    signs:
      - "split hoofprints as wide as bowls"
      - "a boulder rubbed greasy at shoulder height"
      - "broad pats of dung, loud with flies"
    dens:
      - >-
        The herd rests in a wide, trampled **wallow**, under a haze of {flies|dust|its own steam}. {A cart|A
        hunter's hide|Somebody's tent} has been trodden flat at the edge of it.
      - >-
        The herd gathers round a leaning **standing stone**, and has rubbed away {half its carving|its painted
        face|all but one word of its inscription}.
      - >-
        The herd shelters among the walls of a deserted **steading**, where its forebears' {yokes|stalls|troughs}
        are still rotting. The one gateway is {just wide enough for a bull|guarded by the oldest cow|about to fall}.
    situations:
      - text: >-
          When threatened the oxen form a **ring**, horns outward, round the weakest. {A traveller} has somehow
          ended up inside, and is being protected too.
      - text: >-
          The lead bull wears half a **yoke** and drags a {plough|chain|gatepost}. He charges anyone who
          {whistles|carries a stick|says gee up}.
        secret: >-
          He lets whoever frees him lead him, and the herd follows.
      - text: >-
          One cow has gilded **horns** and the remains of a garland. Two priests of {saint} have been trying to
          finish the sacrifice for {1d4+2} weeks.
        secret: >-
          The gilding is worth 40 gp. The priests would pay {1d4x25} gp for any pair of horns that could pass for
          hers.
      - text: >-
          A **murrain** is in the herd, and the sick stand apart, drooling. Any {horse|mule|pack beast} that grazes
          here may catch it.
        secret: >-
          The cause is a sack of {tanner's waste|poisoned bait|spoiled ore} in their drinking place. With that gone
          they mend in a week.
      - text: >-
          Hunters have built two long **fences** that narrow towards a pit, and need more people to {wave
          blankets|carry torches|stand at the narrow end}. The pay is {a carcass|two hides|a week's dried meat}.
          {The last helper is still limping|The fence is rotten at one point|A rival band claims the herd}.
      - text: >-
          The bulls paw one spot for its salt, and have laid bare the top of a **vault**. It booms under them, and
          {a crack is spreading|dust spurts from the joints}.
        secret: >-
          It is a salter's buried store, with {2d6x10} gp in sound casks. It will bear people, but not the next
          stampede.
  mule:
    names: ["{Bray|Long-Ear|Deserters'} {Common|Halt|Pasture}", "The {Stubborn|Unpaid} {Mile|Train}"]
    signs:
      - "small, narrow hoofprints, one with a loose shoe"
      - "a chewed-through halter"
      - "a bray like a rusty pump"
    dens:
      - >-
        The mules loaf round a fallen **wagon**, which they once had to pull, and scratch themselves on its
        {wheels|shafts|tailboard}.
      - >-
        The mules graze about a worked-out **mine**, and keep well away from the {winding gear|ore carts|harness
        shed}.
      - >-
        The mules favour a bare **rise** with a dust bath on top, littered with {burst girths|cast shoes|scraps of
        pack saddle}.
    situations:
      - text: >-
          The mules still walk their dead master's **round** in single file, halting for an hour at each place where
          he used to {drink|trade|pray}.
        secret: >-
          One halt is on bare ground, for no reason that shows. He buried his takings there: {3d6x10} gp, two feet
          down.
      - text: >-
          One mule still carries its **load**, a locked pannier that has rubbed it raw. It has kicked {1d4+1} people
          who tried to help.
        secret: >-
          It stands for anyone who {sings|offers an apple|swears like a muleteer}. The pannier holds {a valuable},
          worth {2d6x20} gp.
      - text: >-
          The mules bear an army's **brand**, and form up smartly at a bugle call. A quartermaster named {person}
          must return with all of them or {hang|pay for them|be sent to the front}.
      - text: >-
          The mules will follow a **grey mare** anywhere, or anything like one. They fall in behind any {grey
          horse|grey cloak|ringing bell}, and cannot be driven off.
      - text: >-
          The mules refuse to cross one stretch of level ground, and go half a mile round. {A trade} who has just
          caught one is **beating** it forward.
        secret: >-
          The mules are right: the ground is a crust over {a sinkhole|an old shaft|a cavern}, and drops anyone on it
          20 feet.
      - text: >-
          The mules have kicked a {wolf|wild cat|jackal} to death, and lost all fear. They now run down any **dog**
          that they see, and anyone who stands in the way.
      - text: >-
          An old muleteer lies dying among the mules, and wants each one promised a good home, **by name**, before
          telling where the {wages|takings|savings} went.
        secret: >-
          The money, {2d6x20} gp, is stitched into the collar of the worst-tempered mule.
  wild-horse:
    names: ["{Stallion's|Mane|Thunder} {Run|Lea|Gallop}", "The {Unshod|Free} {Mile|Range}"]
    signs:
      - "a broad trail of unshod hoofprints"
      - "a heap of dung, added to daily, as high as a knee"
      - "long tail hairs caught on a thorn"
    dens:
      - >-
        The herd ranges round a shallow **pool**, its banks trodden to {paste|hard ruts|bare stone} by daily visits.
      - >-
        The herd grazes an old **racecourse**, and still wheels at the {turning post|fallen stand|judge's stone}
        when it runs.
      - >-
        The herd shelters behind a long **earthwork**, with a lookout on {the crest|the gate mound|a grassed-over
        tower}.
    situations:
      - text: >-
          The stallion **steals** tame mares by night, biting through their tethers. Several in the herd still wear
          {bridles|plaited ribbons|halters}.
        secret: >-
          One is a racer of the {house} family, worth {1d4x100} gp in reward. She comes to the rattle of a bucket.
      - text: >-
          A riderless **warhorse** in rusty barding has joined the herd, and has taught it to charge in line at
          {banners|spears|anyone on foot}.
        secret: >-
          Its rider lies where it returns each dusk, with {a sword|a lance|a mace} and a letter. It will serve
          whoever buries him.
      - text: >-
          **Horse-catchers** have built a blind pen and are short of riders. They offer one horse in {five|six|ten},
          unbroken, to anyone who will turn the herd.
      - text: >-
          A **foal** is stuck to the belly in a mire, and the herd circles it, keeping off {wolves|crows|foxes} and
          rescuers alike.
        secret: >-
          If it is hauled out, the lead mare allows one person to mount, and carries them for a day where she thinks
          best.
      - text: >-
          A **black mare** has thrown everyone who has tried her. Their {spurs|hats|teeth} are nailed to a post,
          with a purse for the first to last a mile.
        secret: >-
          The purse holds {3d6x5} gp. She is only afraid of her shadow, and goes quietly if ridden towards the sun.
      - text: >-
          The herd smells **storms** half a day ahead, and bolts for the only good shelter, straight through any
          {camp|caravan|fence} on the way.
  camel:
    names: ["{Hump|Spitting|Grumbler's} {Halt|Rest}", "The {Lost|Masterless} Caravan"]
    signs:
      - "broad, soft, two-toed prints in a line"
      - "thorn bushes cropped ten feet up, and hung with wool"
    dens:
      - >-
        The camels kneel in the shade of a ruined **caravan halt**, beside {a dry trough|a choked well|a row of
        tethering rings}.
      - >-
        The camels browse a line of **thorn trees** in a dry watercourse, strewn with {rotten packs|moulted wool|old
        bones}.
    situations:
      - text: >-
          The camels are still **roped** nose to tail, and still loaded. The leader carries a dried-up rider, who
          {nods at every step|points ahead|holds a parasol}.
        secret: >-
          The loads are {salt|pepper|incense|carpets|dye}, worth {3d6x10} gp. The rider's belt holds the name of {a
          kin} who is waiting for them.
      - text: >-
          Every {third|fourth|fifth} day the camels walk off {in file|by night|behind the oldest cow} and come back
          with **wet** muzzles. They {lose|turn and spit at|lead in circles|kneel and outwait} any follower who
          {presses close|is mounted|carries a rope}.
        secret: >-
          Trailed from a mile behind, they lead to {a sweet spring under a rock shelf|a cracked cistern|a seep that
          must be dug for|a well with its own steps}, known to {nobody|one smuggler|a hermit who wants it kept
          quiet}.
      - text: >-
          The bull was once beaten by a driver with {a red turban|a black beard|a loud voice}, and bears a
          **grudge**. He runs down anyone at all like that, and kneels on them.
