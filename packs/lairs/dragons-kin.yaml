# Lairs of basilisks and chimeras.
lairs:
  basilisk:
    names: ["The {Statue|Stone|Quiet} {Garden|Yard|Company}", "{house}'s Last Look", "{Blink|Stare|Flint-Eye} Hollow"]
    signs:
      - "a stone {sparrow|mouse|moth}, perfect to the last detail"
      - "a dragging trail, with gravel in the droppings"
      - "a stone hand, snapped off, still shading absent eyes"
      - "a dropped mirror, cracked across"
    dens:
      - >-
        The den is a low **burrow** amid statues of {hares|hunters|dogs}, all facing the hole.
      - >-
        The den is under the floor of a ruined **{shrine|villa|mason's yard}**, which has more statues than it was
        built with. The newest is {in mid-stride|holding a lantern|looking over one shoulder|unwrapping a mirror}.
      - >-
        The den is a crack under a warm **slab**, round which stone {flies|birds|bats} lie like hail.
      - text: >-
          The den is an old **quarry**, reached by a ledge with a blind corner and {a warning in chalk|a statue in
          the way|no handhold}.
        terrain: [highland, dry]
      - text: >-
          The den is a hollow **log** hung with stone {spiders|tree frogs|snails}, at the end of a tunnel through
          the undergrowth.
        terrain: [wooded, wetland]
      - text: >-
          The den is a dry **culvert**, with a stone {shepherd|surveyor|terrier} bending down to look into it.
        terrain: [open]
    situations:
      - text: >-
          A **hermit** with bandaged eyes feeds the {monster} by hand, and sells the statues as {garden figures|tomb
          figures|saints for poor churches}. The hermit believes, or says, that they are all of {animals|wicked
          people}.
        secret: >-
          The hermit steers well-dressed visitors to the den, since they fetch a better price.
      - text: >-
          A famous **sculptor** camps at a safe distance with a cart and {no chisels|a great deal of straw|spotless
          hands}. Models are hired at {2d6} gp a day, and told to {look noble|look over there|hold the pose}.
        secret: >-
          The sculptor's masterpiece, in a city square, is the missing {kin} of {an official}, who would pay 500 gp
          to know it.
      - text: >-
          A whole **wedding party** stands here in stone, {cups raised|garlands and all|halfway through a dance}.
          One guest, who was {late|drunk|looking away}, has come every year since to clean them, and has been saving
          for a cure.
        secret: >-
          There is enough saved for one. The guest cannot choose, and has not mentioned {having chosen the
          spot|being in love with the bride|standing to inherit from them all}.
      - text: >-
          A stone **courier** holds out a real satchel, {a few yards from the den|at the very mouth of the den|in
          mid-stride}. The seal is {royal|a bishop's|a general's}, and the strap is whole and will need cutting.
        secret: >-
          The satchel holds {a pardon, with days left to run|a declaration of war, never delivered|a draft for 800
          gp}. A basilisk sleeps {in the statue's shadow|between the statue's feet}.
      - text: >-
          {~The basilisk is|The eldest basilisk is} going **blind**, and its gaze now only {stiffens|works by
          halves|numbs and greys}. Half-turned {hares|birds|goats} limp about the place, clicking.
        secret: >-
          Saves against that gaze are at +4, and failure petrifies {one limb|the hair and clothes|the tongue} for
          {1d4+1} days. The bite is as bad as ever.
      - text: >-
          {~The basilisk wears|One basilisk wears} a falconer's **hood**, half torn off, and trails {a gilt leash|a
          silk ribbon|a chain with a stone hand on it}. A reward of {1d6x100} gp is posted for {its return
          unharmed|the hood alone|its return before an inquest|word of who let it out}.
        secret: >-
          The owner is {an assassin|a judge|a sculptor}. The beast comes to {a double whistle|a rattled dish|a
          clicked tongue} and holds still for the hood if given an egg.
      - text: >-
          The {monster} {~eats|eat} what {~it petrifies|they petrify}, slowly, {from the feet up|a limb at a
          time|with a noise like a millstone}. A stone **{bishop|knight|girl with a basket}** lies by the den, and
          in a week will be past restoring.
        secret: >-
          The family has {a scroll of stone to flesh|a wizard on retainer|the price of a cure} and no idea where to
          look. The name is on {a ring|a prayer book|a collar} dropped close by.
      - text: >-
          Rich invalids are carried here to be **petrified** until {a cure is found|a great physician is born|a
          saint comes to heal them}. An attendant with {a smoked glass|a long pole|a ledger} takes 200 gp and dusts
          them weekly.
        secret: >-
          {The heirs|The creditors|Several spouses|The physicians} pay the attendant more, to {be careless with a
          mallet|let a few topple|sell a few for building stone}. Already {2d4} of the sleepers have lost {a
          nose|their fingers|a head}, and one is due to be woken {this week|for a wedding|to give evidence}.
      - text: >-
          Earlier hunters have left **mirrors** {on stakes|hung on strings|propped on stones} all round the den. The
          {monster} {~has|have} learned to go about with eyes shut, opening them at {a footstep|a voice|a smell of
          oil}.
      - text: >-
          A line of stone **adventurers** shows how not to do it: one with a mirror, one with a blindfold, one with
          {a sack|a net|a bow at full draw}. Their dropped packs lie {just beyond them|at the mouth of the den|still
          buckled, among their feet}.
        secret: >-
          The last in line has {a stone dagger in the back|both ankles tied|plainly been pushed}. A fourth companion
          took their treasure, and is now {a mayor|a famous hero|a rich merchant}.
      - text: >-
          An **alchemist** wants a basilisk's eyes, {fresh and unbruised|packed in honey|with the lids on}, at
          {1d4x100} gp the pair. The alchemist supplies {a lead box|a spoon|smoked spectacles} and waits a mile off.
        secret: >-
          The eyes still petrify for {three days|four days|a week} after death. In two days the buyer is to attend
          {a coronation|a guild dinner|a brother's wedding}.
      - text: >-
          The {monster} {~is|are} torpid {until the sun is well up|until mid-morning|in the cold of early day}. A
          family of **{egg-thieves|herb-gatherers|stone-carters}** works the ground at dawn, roped together, and
          lost one of its number yesterday.
      - text: >-
          A stone **giant** kneels over the den, with {one arm reaching in|an eye to the opening|a club half
          raised}. Birds nest in its ear, and {a ladder|a rope|cut steps} can be seen going up to its pouch.
        secret: >-
          The pouch is leather and holds {a valuable}. The statue is badly undermined, and one good shove would
          {seal the den|flatten whatever is at home|break the den open}.
      - text: >-
          A condemned **prisoner** is brought here to be petrified each quarter day, {as a mercy|to save on bread|by
          a thrifty baron}, with the term of years chalked on the chest. Several sentences have run out, and {nobody
          has come|the rain is washing off the numbers|the court has lost its list}.
        secret: >-
          One of them, {a trade} guilty only of {crime}, knows where {a treasury's drain comes out|the true heir was
          sent|a judge buried a rival}.
      - text: >-
          {~The basilisk follows|The basilisks follow} anyone who carries **{eggs|cheese|a lantern}**, at a slow
          walk, for days. It is easy to stay ahead, until {one has to sleep|someone turns an ankle|the path doubles
          back}.
      - text: >-
          A stone **wizard** stands by the den with a paper scroll {half unrolled|held out in both hands|open at the
          last line}. It can be read only over the wizard's shoulder, facing straight into the den.
        secret: >-
          The spell is stone to flesh. The wizard, if restored, proves to be of level 7, and {grateful|two centuries
          out of date|a breeder of basilisks}.
      - text: >-
          A tame **weasel** lives here, {quite immune|sleek and insolent|wearing a tiny collar}, and steals from the
          {monster} daily. It will fetch small things out of the den in exchange for {eggs|bacon|anything shiny}.
        secret: >-
          The weasel first eats {a bitter grey herb|a yellow lichen|a certain blue beetle}. A mouthful gives anyone
          +4 to save against the gaze for an hour, and {1d4+1} mouthfuls can be found.
      - text: >-
          The **heralds** of two armies met here to make peace, and still stand in stone, {shaking hands|bowing to
          each other|holding the treaty between them}. The war has gone on for {2d6} years, each side believing that
          the other {murdered|bribed|imprisoned} its envoy.
      - text: >-
          A **lime-burner** has been {carting off|breaking up|buying} the statues and putting them in the kiln. The
          mortar is excellent, but houses built with it {mutter|weep|are always cold}, and the customers want
          answers.
      - text: >-
          Somebody has dragged the nearest **statues** out of sight, and set up a sign pointing to the den that says
          {SAFE PATH|WATER|SHELTER}. {The paint is fresh|The drag marks still show|The path has been swept}.
        secret: >-
          {A trade} hides nearby with a hooked pole, and fishes for what the victims drop. In the hide are a mirror
          on a stick and {a month's takings|a list of expected travellers|an accomplice, turned to stone}.
  chimera:
    names: ["The {Three Tempers|Ill-Made Beast|Quarrel}", "{Bleat|Scorch|Motley} {Hold|Roost|Den}", "{house}'s Mistake"]
    signs:
      - "lion's prints in front and cloven hooves behind"
      - "a carcass part raw, part roasted, and the grass beside it cropped"
      - "a tuft of mane, goat hair and scales, all singed"
      - "a roar, a hiss and a bleat, from the same direction"
    dens:
      - >-
        The den is a sooty **cave** with three heaps at the door: bones, cinders and {chewed rope|thistle
        stalks|cud}.
      - >-
        The den is the top of a broken **{tower|aqueduct|triumphal arch}**, streaked with soot and droppings. The
        way up is {an open stair|a heap of fallen stone|a builder's ramp}, {scorched black|in full view|strewn with
        loose bones}.
      - >-
        The den is a wizard's burnt-out **workshop**, where {a split vat|a stained table|a burst cage} still stands
        among {jars of spare eyes|scorched notebooks|the bones of failed attempts}.
      - text: >-
          The den is a **ledge** that only a goat would choose, above a slope of {charred bones|loose scree|dented
          helmets}.
        terrain: [highland, dry]
      - text: >-
          The den is a burnt **clearing**, with one great stump used for {sharpening claws|butting|storing
          carcasses}.
        terrain: [wooded, wetland]
      - text: >-
          The den is a roofless **{barn|windmill|sheepfold}**, with the ground scorched and grazed for a bowshot
          around.
        terrain: [open]
    situations:
      - text: >-
          {~The chimera's|In each chimera the} **goat** head rules, and {kills for sport|never sleeps|is afraid of
          nothing}. It can be bought off with {salt|cabbages|a sack of oats}, and the other two heads obey it.
      - text: >-
          {~The chimera's|The largest chimera's} **lion** head is swollen round {a spur|an arrowhead|a spear point}
          and cannot eat. The pain drives the dragon head to burn {whatever moves|every camp that it sees|all the
          ground about the den}.
        secret: >-
          The other two heads would let a bold stranger draw it out, but the lion head must be
          {held|drugged|blindfolded}. The beast never afterwards attacks its healer.
      - text: >-
          The **wizard** who made the {monster} lives in a hole close by, badly scarred, and leaves out
          {milk|meat|salve for the seams}. Hunters are begged to be gentle, and then {misdirected|drugged|offered
          money to leave}.
        secret: >-
          The wizard knows a word that unpicks the seams, leaving a lion, a goat and a small dragon, {all
          furious|all bewildered|none of which lives long}.
      - text: >-
          A **herald** wants a chimera {drawn from life|measured|described on oath}, to settle a lawsuit over the
          {house} arms. The question is {which head is in the middle|the colour of the tongues|whether the tail is
          tufted}.
        secret: >-
          The other party to the suit has hired people to {alter|dye|kill} the animal before it can be inspected.
      - text: >-
          {~The chimera has|The chimeras have} taken over a flock of wild **goats**, and {~guards|guard} it fiercely
          while {eating one a week|singeing the strays|driving off every billy}. The goats graze far out, and bleat
          the alarm at any stranger.
      - text: >-
          {~The chimera's|The eldest chimera's} **dragon** head has learned a few words from its victims. It calls
          "{Help me|Run|Is it dead?}" and "Over here" in their own voices.
        secret: >-
          The head also repeats the last words of {a trade}, which are most of the directions to a buried
          {valuable}.
      - text: >-
          A chimera's three heads **sleep** at different hours: the lion by day, the goat by night, and the dragon
          after meals. {A hunter|A shepherd|A dead knight's squire} has charted them, and sells the chart for {2d6}
          gp.
        secret: >-
          All three are asleep for one turn at {dawn|dusk}, if the beast has just fed. The chart has it {an hour
          wrong|exactly right|right, under a bloodstain}.
      - text: >-
          Three **sects** each worship one of a chimera's heads, and leave meat, hay and charcoal on separate
          altars. Each would pay to have the other two heads {removed|muzzled|made to bow}.
      - text: >-
          {~The chimera has|The chimeras have} learned to start **fires** upwind and wait where {the game runs
          out|the smoke thins|the only path leads}. Travellers who see smoke have {a turn|a few minutes|one guess}
          to choose a direction.
        secret: >-
          The safe way is through the flames, which are thin (1d6 damage). The ambush is always {at the obvious
          gap|downwind|beside the nearest cover}.
      - text: >-
          {~The chimera hunts|The chimeras hunt} from the **air**, burning a ring round {~its|their} prey before
          landing inside it. Black circles mark the ground for miles, each with {bones|buckles|horseshoes} at the
          centre.
      - text: >-
          {~The chimera bleats|The chimeras bleat} like a lost **kid** from behind cover, and {~has|have} killed
          {1d4+2} herders who came to look. The rest offer {2d6x10} gp, and will not come out for any cry.
      - text: >-
          A golden **bridle** hangs from {~the chimera's|one chimera's} middle neck, with a dead hero's
          {arm|gauntlet|hand} still wound in the reins. The hero's {kin} will pay for the remains, and says nothing
          about the bridle.
        secret: >-
          Whoever holds the reins commands one head: {the goat|the lion|a different one each day}.
      - text: >-
          {~The chimera is|One chimera is} coming apart at the **seams**, and leaves {stitches|blood|a clear oil}
          wherever it lies. Pain has made it attack anything that carries {a staff|a book|a flask}.
        secret: >-
          It is looking for its maker. Anyone in a robe who approaches with needle and thread will find it {lying
          down for them|baring the wound|following them home}.
      - text: >-
          A **cub** from this den was sold to a fair, and the {monster} now {~burns|burn} every {striped
          tent|painted wagon|house where music is played} within a day's flight.
        secret: >-
          The showman would give it back for nothing, since it has started to {breathe fire|eat the ponies|fly}, but
          dares not come near.
      - text: >-
          A chimera's heads can never agree on which **prey** to chase. The tracks here show that those who
          scattered {three ways|left and right|at the first roar} got away, and those who kept together did not.
      - text: >-
          A **prophecy** says that the {house} family {will last|will keep its lands|will bear heirs} as long as a
          chimera lairs here. They send {cattle|a physician|guards} every month, and their enemies send hunters.
        secret: >-
          Both sides are hiring, from tents a mile apart. The two agents {dine together|are brothers|split their
          expenses} and are in no hurry for a result.
      - text: >-
          {~The chimera hoards|The chimeras hoard} **bells**, cut from the necks of {sheep|mules|cattle}, and
          {~comes|come} to any ringing as to a meal. Jingling {harness|mail|coin} is enough.
      - text: >-
          {~The chimera's|The largest chimera's} dragon head is **mad**, and breathes fire at {shadows|birds|the
          sunrise}. Nothing near the den is unburnt, and the other two heads are blistered and half blind.
        secret: >-
          The beast has used up its breath by {mid-morning|noon} each day, and has only teeth and horns until the
          next dawn.
