# People met on any ground.
features:
  land-measurer:
    kind: person
    terrain: [land]
    tone: [whimsical]
    name: "{person}'s Chain"
    text: >-
      A **surveyor** with a sixty-foot chain is {counting on both hands|hunting through the tally sticks|going over it
      link by link}, and swearing.
    detail: >-
      The surveyor is measuring {the whole world|a disputed border|the way to the afterlife}, and has just lost count.
      The last sure {mark|peg|cairn} is {{1d4+1} miles} back, beyond {something that growled|the place where the
      chain-boy vanished|an angry former assistant}. {An escort there|Measuring back to it} would earn {{2d6+3} gp}
      and {a good map|a lodestone|a night's supper}.
    link:
      to: dungeon
      text: >-
        The surveyor's figures prove that the hollow under {target} is {twice|five times|ten times} the size that
        anyone supposes.
      inside: >-
        A cold draught from a crack proves the surveyor at {target} right: a vast, empty cavern lies a month's digging
        below.
  land-prisoner-escort:
    kind: person
    terrain: [land]
    tone: [whimsical, grim]
    name: "The {Long|Slow} Arrest"
    text: >-
      Two people sit **chained together**, sharing {food}. {Their clothes are the same rags|Their hair is the same
      length|They look much alike|Each finishes the other's sentences|Both have shackle sores}.
    detail: >-
      They are a bailiff and a prisoner wanted for {crime}, and have been lost for a very long time. Each claims to be
      the bailiff, and offers {half the reward|a pardon|a pair of good boots} for {a guide|the loan of a file|a look
      at a map}.
    secret: >-
      The real bailiff is the {taller|quieter|ruder|sicker} one, and has {the key sewn into a hem|the warrant in one
      boot|a badge inside the shirt}. The reward is {{2d6x10} gp}, but neither really wants to arrive, for they have
      been planning to {deal in|smuggle|corner the market in} {goods} together.
  land-door-seller:
    kind: person
    terrain: [land]
    tone: [whimsical]
    name: "The Door {Pedlar|Merchant}"
    text: >-
      A **pedlar** is {resting under|dragging|trying to reload} three full-sized doors. The third is {nailed
      shut|steaming slightly|being knocked on from inside|wet along the sill}.
    detail: >-
      The doors come from the house of a {dead|vanished|bankrupt|banished} wizard. Two, from the
      {library|kitchen|nursery|cellar} and the {privy|tower|bedroom|strongroom}, cost {{2d6x5} gp} each. The third is
      going for {{1 gp}|a meal|nothing, if taken today}.
    secret: >-
      Set against any {wall|rock face|locked gate}, the third door opens a way through, once, for anyone who {knocks
      twice|wipes their feet|says that they are expected|goes in backwards}. It also lets out {the wizard's furious
      familiar|the previous customer|a great deal of seawater|a stampede of {livestock}}.
  land-exiled-court:
    kind: person
    terrain: [land]
    tone: [whimsical, heroic]
    culture: [lowland]
    name: "The Court in {Exile|Waiting}"
    text: >-
      A shabby **monarch** holds court under {an awning|a patched banner|a horse blanket on poles}, attended by one
      {trade}.
    detail: >-
      The monarch has been deposed, and has no other loyal subject. {Knighthoods|Baronies|Pardons|Bishoprics} are for
      sale at {{2d6} gp}, good {upon the restoration|when the usurper dies|once the army comes}. A dukedom goes to
      anyone who will {steal back the great seal|bring the royal heir out of prison|carry a call to arms to an old
      general|unmask the spy who follows the court|bring the late consort's bones from the capital}.
    link:
      to: settlement
      text: >-
        An agent in {target} pays for news of the exile, and has been sent {a pardon|poison|the real crown} to
        deliver.
  land-penitent:
    kind: person
    terrain: [land]
    tone: [whimsical, grim]
    name: "{person}'s Burden"
    text: >-
      A **penitent** in sackcloth is dragging {an iron-bound chest|a lead coffin|a plaster saint} across the country,
      a yard at a time.
    detail: >-
      This is the sentence for {crime}. Help is forbidden, but the judge said nothing about {1=robbery|wagers|hiring
      it out|arrest}, and the penitent keeps mentioning which way {1=a robber|a winner|a hirer|a constable} ought to
      {take|drag|cart} it.
    secret: >-
      Sealed inside the burden is {a valuable}, which the judge is smuggling by this means. {Two hired swords|The
      judge's sons|Three bailiffs} follow a mile behind, to {guard it|see it delivered|silence the penitent at the
      end}.
  land-dentist:
    kind: person
    terrain: [land]
    tone: [whimsical]
    name: "The Wandering {Pincers|Chair}"
    text: >-
      A **tooth-drawer** has {set up|staked down|chained down} a chair in the open, and is {boiling|oiling|laying out}
      a set of blacksmith's tongs.
    detail: >-
      Anyone who will {hold down|distract|pour brandy into} the next patient earns {{2d6} gp}. The patient is due
      shortly, and is described as "{hasty|not strictly a person|bringing family}".
    link:
      to: folk
      text: >-
        The patient is the eldest of {target}, who will {owe a favour to all concerned|pay in gold|grant safe passage}
        if it goes well.
  land-challenger:
    kind: person
    terrain: [land]
    tone: [whimsical, heroic]
    culture: [lowland]
    name: "The {Rusty|Wayside} Knight"
    text: "A rusty **knight** stands in the way, beside a post cut with ninety-nine notches."
    detail: >-
      The knight has promised {a dead lover|a saint|a scornful queen|an old teacher} to stay here until a hundred
      passers-by have been {fought|disarmed|wrestled}, but keeps {putting off|breaking off|begging off} the last bout
      because of {the light|a stiff shoulder|an ill omen|a loose strap|a saint's day}.
    secret: >-
      The knight, a 4th-level fighter, dreads going home to {an arranged marriage|a ruined estate|a house where
      everyone has died|a father's contempt|a murder charge|a child now grown}. Offered {any other quest|a monster to
      hunt|someone to protect|a new vow}, they fight at last, and {come along|serve the party for a month|follow the
      party for bed and board}.
  land-monster-scholar:
    kind: person
    terrain: [land]
    tone: [whimsical]
    name: "The {Sneezing|Sniffing} Boulder"
    text: "A lumpy grey **boulder** sits by itself among the tracks of large animals. It sneezes."
    detail: >-
      It is a {wicker|canvas|plaster} dummy, and a naturalist lives inside, {taking notes on|sketching|learning the
      calls of} the most dangerous beasts in the country. The book lacks only {a sample of fresh dung|a tooth|a
      first-hand account of being chased}, for which {{2d6x5} gp} and {a mention in the preface|a free copy|a pot of
      antidote} are offered.
    concealed: "by someone who hears a rock sneeze"
    link:
      to: animals
      text: >-
        The notebooks give the numbers and habits of {target}, including their dread of {bells|smoke|flapping cloaks}.
  land-runaway:
    kind: person
    terrain: [land]
    tone: [whimsical, heroic, grim]
    name: "The {Ruined|Muddy} Finery"
    text: >-
      Someone in ruined **wedding clothes** is sitting on a box of presents, {binding up bare feet|hacking off their
      hair|filing through a ring}.
    detail: >-
      They have fled a match with {a man three times widowed|a cruel old lord|the family's chief creditor}. {Six
      horsemen|Two brothers|Hounds|Both mothers} are {an hour|half a day|a day} behind. {A valuable} is on offer for a
      disguise, an escort or a convincing report of death.
    link:
      to: settlement
      text: >-
        The jilted family in {target} offers {{2d4x50} gp}, and cares only about the return of the
        {presents|ring|bride-price}.
  land-map-seller:
    kind: person
    terrain: [land]
    tone: [whimsical]
    name: "{person}'s True Maps"
    text: >-
      A **map-seller** with {a tray|a handcart|a blind donkey} is {asking the way|walking in circles|holding a map
      upside down|inking in a new mountain}.
    detail: >-
      The stock costs {{1d6+2} gp} a sheet and is beautifully {coloured|gilded|lettered}, with {whales|cherubs|sea
      monsters} wherever knowledge ran out. One {bloodstained|scorched|much-folded|water-stained} sheet has no
      ornament at all, and is {half price|being used to wrap cheese|free with any other|patching the seller's hat}.
    secret: >-
      The plain sheet, taken from a dead {explorer|scout|thief}, truly shows {the nearest lair|the nearest water|a
      short cut that saves half a day}. {A trade} who bought a copy last month has not come back.
  land-fallen-runner:
    kind: person
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Spent|Fallen} Runner"
    text: >-
      A **messenger** lies by the way with {a broken ankle|a festering bite|an arrow in the calf}, and keeps trying to
      get up.
    detail: >-
      The messenger has a message by heart, and is {sworn|under orders|bound by a curse} to tell it to nobody on the
      way. {Many lives depend|A child's life depends|The messenger's own neck depends|A truce depends} on its arriving
      {within {1d4+2} days|before the new moon|ahead of a rival rider|before the next feast}. Either the messenger
      must be {carried|healed|lent a mount}, or someone must {take the couriers' oath|swear blood kinship|happen to
      overhear it} and run on.
    link:
      to: settlement
      text: >-
        The message warns {target} that {its grain is tainted|its new priest is an assassin|raiders have bought the
        key to its gate}.
  land-curse-broker:
    kind: person
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Gaunt|Woeful} Wanderer"
    text: >-
      A gaunt **wanderer** comes slowly on, covered in {sores|scales|tattooed names} and followed by {flies|a small
      raincloud|a sound of weeping}.
    detail: >-
      The wanderer takes on other people's curses for {{2d4x50} gp} each. There is no room for another until somebody
      accepts a small one, such as {never being able to lie|being hated by dogs|casting no reflection|always being
      cold|souring milk|talking in their sleep|being forgotten by innkeepers}.
    secret: >-
      The wanderer is honest but has {a month|a season|only days} to live, and at death all {2d10+10} curses go back
      to their owners {at once|doubled|one a night}. Several owners, including {an official}, would pay well for a
      cure or a bodyguard.
  land-last-speaker:
    kind: person
    terrain: [land]
    name: "The {Caged|Bird's} Lesson"
    text: "An **old traveller** sits talking, in an unknown tongue, to {a starling|a raven|a crow} in a cage."
    detail: >-
      This is the last speaker of the language of {a drowned country|a slaughtered people|a fallen priesthood}, and
      the lessons go on all day. The bird has {learnt only|mastered nothing but} {the curses|a lullaby|the word for
      supper|the prayer for the dead|the teacher's cough}. Anyone who will sit for {1d4+1} weeks of lessons is
      promised {a valuable}, which is all the teacher has left.
    link:
      to: dungeon
      text: "The {warnings|passwords|inscriptions} at {target} are written in that language."
      inside: "An inscription in the language of {target} tells truly of the nearest trap and the nearest secret door."
  land-lost-tour:
    kind: person
    terrain: [land]
    tone: [whimsical]
    name: "The Grand {Tour|Excursion}"
    text: >-
      A young **noble** sits in {a folding bath|a barber's chair|a hammock} while three servants hold a screen and a
      fourth {pours the wine|reads aloud|keeps off the flies}.
    detail: >-
      The guide vanished {two days|a week|an hour} ago with the money, and the noble offers {a valuable} to be shown
      something really dangerous.
    secret: >-
      The servants privately offer {{2d6x5} gp} for {a staged ambush|a false ghost|a pretended monster|a brief
      kidnapping} that will send their employer home. The {valet|cook|groom} has the missing money, and {knows where
      the guide is tied up|means to leave tonight|will plant the empty purse on the party}.
  land-digger:
    kind: person
    terrain: [land]
    tone: [whimsical, eerie, grim]
    name: "{person}'s Hole"
    text: "Earth flies from a hole {{2d6+8} feet} deep, where a sunken-eyed **digger** is hard at work."
    detail: >-
      The digger, lately {a trade}, has dreamed three times of treasure on this spot. A half share is offered for {a
      day's work|a rope and bucket|company after dark}, though the digger admits that in the dream there was also {a
      smell|screaming|a second person, lying down}.
    secret: >-
      Four feet further lies {a valuable}, in the grip of a ghoul that has been sending the dreams because it {is
      pinned by a stake|is starving|cannot dig upward}.
  land-soup-seller:
    kind: person
    terrain: [land]
    tone: [whimsical]
    name: "The {Farthest|Remotest} Stall"
    text: >-
      A **cook** keeps a stall with four empty stools here, miles from anywhere, and calls out that the
      {stew|soup|pie|roast} is {excellent|cheap|always hot}.
    detail: >-
      The cook was told by {an official} that {a highway is planned|an army is coming|gold will be found}, but nobody
      has paid for a meal in {a month|a season|two years}. The cook offers {free meals|a week's rations|the recipe} in
      return for {honest advice|an escort home|a dozen customers|news of what went wrong}.
    link:
      to: folk
      text: >-
        The only regulars are {target}, who never pay but {talk freely over their food|protect the cook fiercely|come
        every evening}.
