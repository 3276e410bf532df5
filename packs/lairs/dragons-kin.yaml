# Lairs of basilisks and chimeras.
lairs:
  basilisk:
    names:
      - "The {Statue|Stone|Quiet} {Garden|Yard|Company}"
      - "{house}'s Last Look"
      - "{Blink|Stare|Flint-Eye} Hollow"
    signs:
      - "a stone {sparrow|mouse|moth}, perfect to the last detail"
      - "a dragging trail, with gravel in the droppings"
      - "a stone hand, snapped off, still shading absent eyes"
      - "a dropped mirror, cracked across"
    dens:
      - >-
        The den is a low **burrow** amid statues of {hares|hunters|dogs}, all facing the same way except for {a
        trade}, who is {running|pointing|tying a blindfold|still asleep}.
      - >-
        The den is under the floor of a ruined **{shrine|villa|mason's yard}**, which has more statues than it was
        built with; the newest is {a trade} {in mid-stride|holding a lantern|looking over one shoulder|unwrapping a
        mirror}.
      - >-
        The den is a warm **slab** with a crack beneath, and stone {flies|birds|bats} lie round it like hail,
        thickest {at the way in|where it basks|round the stone boots of {a trade}|beside a dropped lantern}.
      - text: >-
          The den is an old **quarry**, reached by a ledge with a blind corner and {a warning in chalk|a statue in
          the way|no handhold}; among the cut blocks stands {a trade}, {chisel marks on one arm|with a price
          chalked on|crated for delivery}.
        terrain: [highland, dry]
      - text: >-
          The den is a hollow **log** hung with stone {spiders|tree frogs|snails}, at the end of a tunnel through
          the undergrowth.
        terrain: [wooded, wetland]
      - text: >-
          The den is a dry **culvert**, with a stone {shepherd|surveyor|terrier} bending down to look into it and {a
          stone arm|a lantern|a purse|{a tool}} lying just inside.
        terrain: [open]
    situations:
      - text: >-
          A blind **hermit** keeps the {monster} like poultry, and sells the statues as {garden ornaments|tomb
          figures|saints for poor churches}. The hermit believes, or says, that they are all of
          {animals|volunteers|wicked people}.
        secret: >-
          The hermit is not blind, only very disciplined, and steers well-dressed visitors to the den for the sake
          of the {lace|armour|expressions}.
      - text: >-
          A famous **sculptor** camps at a safe distance with a cart and {no chisels|a great deal of straw|spotless
          hands}. Models are hired at {2d6} gp a day, and told to {look noble|look over there|hold the pose}.
        secret: >-
          The sculptor's masterpiece, in a city square, is the missing {kin} of {an official}, who would pay 500 gp
          to know it.
      - text: >-
          A whole **wedding party** stands here {in stone|in stone, glasses raised|in stone, halfway through a
          dance}. One guest who was {late|drunk|tying a shoe} has come every year since to clean them, and is saving
          for a cure.
        secret: >-
          There is enough saved for one. The guest cannot choose, and has not mentioned {who suggested this spot for
          the picnic|being in love with the bride|standing to inherit from them all}.
      - text: >-
          A stone **courier** holds out a real satchel, {a few yards from the den|at the very mouth of the den|in
          mid-stride}. The seal is {royal|a bishop's|a bank's}, and the strap is whole and will need cutting.
        secret: >-
          It holds {a pardon, with days left to run|a declaration of war, never delivered|a draft for 800 gp}. The
          den's tenant sleeps {in the statue's shadow|between the statue's feet|with its chin on the statue's boot}.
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
          The owner is {an assassin|a judge|a child of nine}. It comes to {a double whistle|a rattled dish|the
          name Pudding} and holds still for the hood if given an egg.
      - text: >-
          The {monster} {~eats|eat} what {~it petrifies|they petrify}, slowly, {from the feet up|a limb at a
          time|with a noise like a millstone}. A stone **{bishop|knight|girl with a basket}** has about a week left
          before there is no point in a cure.
        secret: >-
          The family has {a scroll of stone to flesh|a wizard on retainer|the price of a cure} and no idea where to
          look. The name is on {a ring|a prayer book|a collar} lying below.
      - text: >-
          Rich invalids are carried here to be **petrified** until {a cure is found|their creditors die|better
          times}. An attendant with {a smoked glass|a long pole|a ledger} takes 200 gp and dusts them weekly.
        secret: >-
          {The heirs|The creditors|Several spouses|The physicians} pay the attendant more, to {be careless with a
          mallet|lose the labels|leave them out in the frost}. Some {2d4} clients have already lost {a nose|their
          fingers|their labels|their rings|a head}, and one is due to be woken {this week|for a wedding|to give
          evidence}.
      - text: >-
          Earlier hunters have left **mirrors** {on stakes|hung on strings|propped on stones} all round the den. The
          {monster} {~has|have} learned to go about with eyes shut, opening them at {a footstep|a voice|a smell of
          oil}.
      - text: >-
          A line of stone **adventurers** shows how not to do it: one with a mirror, one with a blindfold, one with
          {a bag|a weasel|a plan, pointing}. Their dropped gear {lies just beyond|is there for the taking|includes
          a lit, everlasting lamp}.
        secret: >-
          The last in line has {a stone dagger in the back|ankles tied together|been pushed, by the look of it}.
          The survivor took the map, and is now {a mayor|a famous hero|the party's patron}.
      - text: >-
          An **alchemist** wants the eyes, {fresh and unbruised|packed in honey|with the lids on}, at {1d4x100} gp
          the pair. The alchemist supplies {a lead box|a spoon|smoked spectacles} and waits a mile off.
        secret: >-
          The eyes work for {three days|four days|a week} after death. The buyer has an invitation to {a
          coronation|a guild dinner|a family reunion} in two.
      - text: >-
          The {monster} {~is|are} torpid {until the sun is well up|until mid-morning|in the cold of early day}. A
          family of **{egg-thieves|herb-gatherers|stone-carters}** works the ground at dawn, roped together, and is
          a member short.
      - text: >-
          A stone **giant** kneels over the den, with {one arm down the hole|an eye to the hole|a club half raised}.
          Birds nest in its ear, and {a ladder|a rope|cut steps} can be seen going up to its pouch.
        secret: >-
          The pouch is leather and holds {a valuable}. The statue is badly undermined, and one good shove would
          {seal the den|flatten whatever is at home|break open the den's roof}.
      - text: >-
          A condemned **prisoner** is brought here each quarter day, {as a mercy|to save on bread|by a thrifty
          baron}, with the term of years chalked on the chest. Several sentences have run out, and {nobody has
          come|the rain is washing off the numbers|the court has lost its list}.
        secret: >-
          One of them, {a trade} guilty only of {crime}, knows where {a treasury's drain comes out|the true heir
          was sent|a judge buried a rival}.
      - text: >-
          {~The basilisk follows|The basilisks follow} anyone who carries **{eggs|cheese|a lantern}**, at a slow
          walk, for days. It is easy to stay ahead, until {one has to sleep|someone turns an ankle|the path doubles
          back}.
      - text: >-
          A stone **wizard** stands by the den with a real scroll {half unrolled|held out in both hands|open at the
          last line}. It can be read only from where the wizard is standing, facing {the hole|the basking place|the
          nest}.
        secret: >-
          It is stone to flesh. The wizard, if restored, is {grateful|two centuries out of date|the one who bred the
          things} and of level 7.
      - text: >-
          A tame **weasel** lives here, {quite immune|sleek and insolent|wearing a tiny collar}, and steals from the
          {monster} daily. It will fetch small things out of the den in exchange for {eggs|bacon|anything shiny}.
        secret: >-
          It eats {a bitter grey herb|a yellow lichen|a certain blue beetle} first. A mouthful gives anyone +4 to
          save against the gaze for an hour, and there are {1d4+1} mouthfuls, which {wilt by tomorrow|cause
          cramps|keep for a month|turn the tongue grey}.
      - text: >-
          Two **armies' heralds** met here to make peace, and are still {shaking hands|bowing to each other|holding
          the treaty between them}. The war has gone on for {2d6} years, each side believing that the other
          {murdered|bribed|ate} its envoy.
      - text: >-
          A **lime-burner** has been {carting off|breaking up|buying} the statues and putting them in the kiln. The
          mortar is excellent, but houses built with it {mutter|weep|are always cold}, and the customers want
          answers.
      - text: >-
          Somebody has turned all the **statues** to face away from the den, and set up a sign saying {SAFE
          PATH|WATER|THIS WAY}. {The paint is fresh|The spelling is poor|A path has been swept}.
        secret: >-
          {A trade} hides nearby with a hooked pole, and fishes for what the victims drop. The hide has a periscope,
          and {a month's takings|a list of expected travellers|a second, stone, accomplice}.
  chimera:
    names:
      - "The {Three Tempers|Ill-Made Beast|Quarrel}"
      - "{Bleat|Scorch|Motley} {Crag|Roost|Den}"
      - "{house}'s Mistake"
    signs:
      - "lion's prints in front and cloven hooves behind"
      - "a carcass part raw, part roasted, and the grass beside it cropped"
      - "a tuft of mane, goat hair and scales, all singed"
      - "a roar, a hiss and a bleat, from the same direction"
    dens:
      - >-
        The den is a sooty **cave** with three heaps at the door: bones, cinders and {chewed rope|thistle
        stalks|cud}; {{a weapon}|{a tool}|{a vessel}} lies on top of the {first|second|third}.
      - >-
        The den is the top of a broken **{tower|aqueduct|triumphal arch}**, streaked with soot and droppings;
        the way up is {an open stair|a builder's crane|a heap of fallen stone|a rope tied by {a trade}}, {scorched
        black|in full view|strewn with loose bones}.
      - >-
        The den is a wizard's burnt-out **workshop**, where {a split vat|a huge needle|a cage, bent open} still
        stands and the shelves hold {jars of spare eyes|scorched notebooks|nothing but {goods}|a fourth head, never
        used|bottles that burst if jogged}.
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
          {~Its|In each beast the} **goat** head is in charge, and is {much the nastiest|always hungry|afraid of
          nothing}. It can be bought off with {salt|cabbages|washing}, while the other two look on in despair.
      - text: >-
          {~Its|The largest one's} **lion** head has toothache and will not eat, so the dragon head {kills twice as
          much|burns things out of temper|is fat and sleepless}. The face is swollen round {a spur|an arrowhead|a
          buckle}.
        secret: >-
          The other two heads would allow {a dentist|a pair of tongs|a bold stranger}, being kept awake. The lion
          head would not, and has to be {held|drugged|distracted}.
      - text: >-
          The **wizard** who made the {monster} lives in a hole close by, badly scarred, and leaves out
          {milk|blankets|toys}. Hunters are begged to be gentle, and then {misdirected|drugged|offered money to
          leave}.
        secret: >-
          The wizard knows a word that unpicks the seams, leaving a lion, a goat and a small dragon, {all
          furious|all bewildered|none of which lives long}.
      - text: >-
          A **herald** wants the beast {drawn from life|measured|described on oath}, to settle a lawsuit over the
          {house} arms. The question is {which head is in the middle|the colour of the tongues|whether it is a he}.
        secret: >-
          The other party to the suit has hired people to {alter|dye|kill} the animal before it can be inspected.
      - text: >-
          {~It has|They have} taken over a flock of wild **goats**, and {~guards|guard} it fiercely while {eating
          one a week|singeing the strays|driving off every billy}. The goats have grown {arrogant|fat|used to fire},
          and attack travellers.
      - text: >-
          {~Its|The eldest's} **dragon** head knows a few words, learned from {victims|its maker|hunters}. It says
          "{Good boy|Run|Is it dead?}" and "Over here", in a variety of voices.
        secret: >-
          It also repeats the last words of {a trade}, which are most of the directions to a buried {valuable}.
      - text: >-
          The three heads **sleep** at different hours: the lion by day, the goat by night, and the dragon after
          meals. {A hunter's chart|A shepherd's tally|A dead knight's timetable} of this is for sale at {2d6} gp.
        secret: >-
          All three overlap for one turn, at {dawn|dusk|noon in hot weather}, if the beast has just fed. The chart
          has it {an hour wrong|upside down|right, under a bloodstain}.
      - text: >-
          Three **sects** each worship one head, and leave {meat|hay|charcoal} on separate altars. Each would pay to
          have the other two heads {removed|muzzled|made to bow}.
      - text: >-
          {~It has|They have} learned to start **fires** upwind and wait where {the game runs out|the smoke
          thins|the only path leads}. Travellers who see smoke have {a turn|a few minutes|one guess} to choose a
          direction.
        secret: >-
          The safe way is through the flames, which are thin (1d6 damage). The beast always waits {at the obvious
          gap|downwind|beside the nearest cover}.
      - text: >-
          {~It gives|One of them gives} **milk**, and a cheesemaker will pay {1d4x50} gp {a pail|a pint|a jug,
          still warm}. The cheesemaker has {a stool|a padded suit|one arm} and a theory.
      - text: >-
          {~It bleats|They bleat} like a lost **kid** from behind cover, and {~has|have} emptied the district of
          {kind-hearted people|goatherds|wolves and good neighbours}. Those who are left {shoot at goats|ignore all
          cries|are hiring}.
      - text: >-
          A golden **bridle** hangs from {~its|one beast's} middle neck, with {part of a hero|a hero's boot|most of
          a hero} still in the reins. The hero's {kin} wants the remains, and says nothing about the bridle.
        secret: >-
          Whoever holds the reins commands one head. It is {the goat|whichever is asleep|a different one each day}.
      - text: >-
          {~It is|One is} coming apart at the **seams**, and leaves {stitches|sawdust|a clear oil} wherever it lies.
          Pain has made it attack anything that carries {a staff|a book|a smell of chemicals}.
        secret: >-
          It is looking for its maker. Anyone in a robe who approaches with needle and thread will find it {lying
          down for them|rolling over|following them home}.
      - text: >-
          A **cub** from this den was sold to a fair, and the {monster} now {~burns|burn} every {striped
          tent|painted wagon|house where music is played} within a day's flight.
        secret: >-
          The showman would give it back for nothing, since it has started to {breathe fire|eat the ponies|fly}, but
          dares not come near.
      - text: >-
          {~Its|Their} heads can never agree on which **prey** {to chase|looks tastiest|started it}. A party that
          scatters {three ways|shouting|in different colours} is usually safe, and one that keeps together is not.
      - text: >-
          A **prophecy** says that the {house} family {will last|will keep its lands|will bear heirs} as long as a
          chimera lairs here. They send {cattle|a physician|guards} every month, and their enemies send hunters.
        secret: >-
          Both sides are hiring, from tents a mile apart. The two agents {dine together|are brothers|split their
          expenses} and are in no hurry for a result.
      - text: >-
          {~It hoards|They hoard} **bells**, cut from the necks of {flocks|mules|lepers and cattle}, and
          {~rolls|roll} in them. Anyone wearing one is {taken for livestock|followed|sat on until it comes off}.
      - text: >-
          {~Its|The largest one's} dragon head has **hiccups**, and lets off fire without warning {every few
          minutes|whenever it lies down|at any surprise}. Nothing near the den is unburnt, and the other heads have
          no {whiskers|eyebrows|patience} left.
        secret: >-
          It has used up its breath by {mid-morning|noon|sunrise} each day. {A real fright|A bucket of water|A
          spoonful of honey} would cure it.
