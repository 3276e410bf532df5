# People met on any ground.
features:
  land-measurer:
    kind: person
    terrain: [land]
    name: "{person}'s Chain"
    text: >-
      A **surveyor** with a sixty-foot chain is measuring {the whole world|a disputed border|the way to the
      afterlife} for {an official}, and has just lost count. The last sure mark is {1d4+1} miles back, beyond
      {something that growled|a stretch best not repeated|an angry former assistant}, and company would be paid for
      with {a trinket}.
    link:
      to: dungeon
      text: >-
        The surveyor's figures prove that there is a large hollow under {target}, about {twice|five times|ten times}
        the size that anyone supposes.
  land-prisoner-escort:
    kind: person
    terrain: [land]
    name: "The {Long|Slow} Arrest"
    text: >-
      A **bailiff** and a prisoner wanted for {crime} sit chained together, sharing {food}. They have been lost so
      long that they have {swapped clothes|lost the warrant|grown to look alike}, and each now claims to be the
      bailiff and offers {a trinket} for help.
    secret: >-
      The real one has {the key, swallowed|a warrant in one boot|blisters from the staff of office}, and can name the
      {official} who ordered the arrest. The reward is {2d6x10} gp, and neither really wants to arrive, for they have
      been planning to {deal in|smuggle|corner the market in} {goods} together.
  land-door-seller:
    kind: person
    terrain: [land]
    name: "The Door {Pedlar|Merchant}"
    text: >-
      A **pedlar** is resting under a load of three full-sized doors, complete with frames, taken from the house of a
      bankrupt {trade}. They are priced at {2d6x5} gp each, or the same in {goods}, and the pedlar will not discuss
      the one that is {nailed shut|warm|being knocked on} except to offer a discount.
    secret: >-
      Set against any wall, the cheap door opens once on the far side, to anyone who {knocks twice|wipes their
      feet|says that they are expected|goes in backwards} while holding {a tool}. It also lets out {a furious
      wizard's cat|the previous customer, {a trade}|a great deal of seawater|a stampede of {livestock}}.
  land-exiled-court:
    kind: person
    terrain: [land]
    name: "The Court in {Exile|Waiting}"
    text: >-
      A deposed **monarch** holds court under an awning, attended by one loyal {trade}. Titles are for sale at {2d6}
      gp, payable now and good upon the restoration, and a dukedom goes to anyone who will {errand}.
    link:
      to: settlement
      text: >-
        An agent in {target} pays for news of the exile, and has been sent {a pardon|poison|the real crown} to
        deliver.
  land-penitent:
    kind: person
    terrain: [land]
    name: "{person}'s Burden"
    text: >-
      A **penitent** is dragging {an anvil|a church door|a millstone} across the country, as the sentence for
      {crime}. Help is forbidden, but the {official} said nothing about robbery, and the penitent keeps mentioning
      which way a robber ought to take it.
    secret: >-
      Sealed inside the burden is {a valuable}, which the judge is smuggling across the country by this means. The
      penitent has no idea, but {a traveller} keeps them in sight.
  land-dentist:
    kind: person
    terrain: [land]
    name: "The Wandering {Pincers|Chair}"
    text: >-
      A **tooth-drawer** has set up a chair in the open, under a sign that also promises to cure {ailment}, and is
      {boiling|sharpening|hiding the worst of} the instruments. Treatment and a mug of {drink} are free to anyone who
      will help hold the next patient, who is expected shortly and is described as "{large|not strictly a
      person|bringing family}".
    link:
      to: folk
      text: >-
        The patient is the eldest of {target}, who will pay in {goods} if it goes well.
  land-challenger:
    kind: person
    terrain: [land]
    name: "The {Hundredth|Last} Bout"
    text: >-
      A rusty **knight** has vowed to {a kin} to stay on this spot until a hundred passers-by have been
      {fought|unhorsed|disarmed}, and has reached ninety-nine in {2d6+4} years. The knight now keeps finding reasons
      to put it off, such as {the light|a stiff shoulder|lunch|a touch of {ailment}|a mislaid {weapon}}.
    secret: >-
      The knight, a 4th-level fighter, dreads going home to {a marriage arranged by|an estate ruined by|a desk kept
      warm by} {a kin}. Offered anything else to do, even a mission to {errand}, they fight, lose gracefully and come
      along.
  land-monster-scholar:
    kind: person
    terrain: [land]
    name: "The {Patient|Hidden} Observer"
    text: >-
      A **naturalist** lives on {food} inside a wicker dummy of a boulder, {taking notes|sketching|imitating mating
      calls}. The work lacks only {a sample of dung|a tooth|an account of being chased}, for which {a valuable} and a
      mention in the preface are offered.
    concealed: "by someone who hears a rock sneeze"
    link:
      to: beasts
      text: >-
        The notebooks give the numbers and habits of {target}, including their dread of {bells|smoke|flapping
        cloaks}.
  land-runaway:
    kind: person
    terrain: [land]
    name: "The {Bolted|Missing} Betrothed"
    text: >-
      Someone in ruined **wedding clothes** is sitting on a box of presents, {eating the cake|reading the
      labels|sawing off a ring} and explaining why marriage to {a trade} would not do. The pursuit is about {an
      hour|half a day|a day} behind, and {a valuable} is on offer for a disguise, an escort or a convincing report of
      death.
    link:
      to: settlement
      text: >-
        The jilted family in {target} offers {2d4x50} gp, and cares only about the return of the
        {presents|ring|dress}.
  land-map-seller:
    kind: person
    terrain: [land]
    name: "{person}'s True Maps"
    text: >-
      A **map-seller** with a tray, lately {a trade}, is {asking the way|walking in circles|holding a map upside
      down}. The stock costs {1d6+2} gp a sheet and is beautifully coloured, with {whales|cherubs|prose} wherever
      knowledge ran out, and any correction is paid for in {food}.
    secret: >-
      One sheet, copied from a dead explorer's {garment}, is accurate and shows the nearest lair. It is the only one
      that the seller {apologises for|has marked down|uses as a napkin}, since {a trade} who bought its twin never
      came back.
  land-wrong-messenger:
    kind: person
    terrain: [land]
    name: "The {Spent|Fallen} Runner"
    text: >-
      A **messenger** with {a broken ankle|a snakebite|an arrow in the calf} has a message for {an official} by heart
      and is sworn to tell nobody. It concerns a shipment of {goods} and must arrive within {1d4+2} days, so either
      the messenger is carried or the listener must {take the guild oath|be legally adopted|overhear it in a song}.
    link:
      to: settlement
      text: >-
        The message warns {target} that {its grain is tainted|its new priest is false|an inspector is coming}.
  land-curse-broker:
    kind: person
    terrain: [land]
    name: "The {Sin|Curse} Carrier"
    text: >-
      A cheerful **wanderer**, once {a trade} and now covered in warts and followed by {flies|a small
      raincloud|distant booing}, takes on other people's curses for {2d4x50} gp each. There is no room for more until
      somebody accepts a minor one, such as {rhyming|honesty|attracting {livestock}|a craving for {food}}.
    secret: >-
      The carrier is honest but nearly spent, kept going only by {drink}, and at death all {2d10+10} curses go home
      to their owners. Several of those, including {an official}, would pay for a bodyguard.
  land-last-speaker:
    kind: person
    terrain: [land]
    name: "The Last {Speaker|Word}"
    text: >-
      An **old traveller** is the last to speak a certain language, and talks it all day to {a bird} in a cage. The
      bird is a poor pupil, and anyone who will sit for {1d4+1} days of lessons is promised an inheritance, which
      includes {a valuable}.
    link:
      to: dungeon
      text: >-
        The inheritance is the language itself, in which the {warnings|passwords|labels} at {target} are written.
  land-lost-tour:
    kind: person
    terrain: [land]
    name: "The Grand {Tour|Excursion}"
    text: >-
      A young **noble** sits in a folding bath while three servants hold a screen and a fourth
      {pours|warms|apologises for} the {drink}. The guide left {two days|a week|an hour} ago with the money, and the
      noble offers {a valuable} to be shown something really dangerous.
    secret: >-
      The servants privately offer {2d6x5} gp and the last of the {food} for a {staged|mild|brief} fright that will
      send their employer home. One of them, once {a trade}, has the guide's purse and {knows where the guide is tied
      up|means to leave tonight|has planted it on another}.
  land-digger:
    kind: person
    terrain: [land]
    name: "{person}'s Hole"
    text: >-
      A sunken-eyed **digger**, lately {a trade}, has dreamed three times of treasure on this spot, and is {2d6+8}
      feet down. A half share and some {food} are offered for a day's work, though the digger admits that in the
      dream there was also {a smell|screaming|a second person, lying down}.
    secret: >-
      Four feet further lies {a valuable}, in the grip of a ghoul that has been sending the dreams because it {is
      stuck|is hungry|cannot dig upward}.
  land-soup-seller:
    kind: person
    terrain: [land]
    name: "The {Farthest|Remotest} Stall"
    text: >-
      A **cook** keeps a stall with four stools here, having been told by {an official} that {a highway is planned|an
      army is coming|gold will be found}. The dish of {food} is excellent, the party are the first customers in {a
      month|a season|two years}, and advice on the business is anxiously sought.
    link:
      to: folk
      text: >-
        The only regulars are {target}, who {never pay|come after dark|send everything back} and talk freely over
        their bowls.
