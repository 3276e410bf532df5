# People met on any ground.
features:
  land-measurer:
    kind: person
    terrain: [land]
    name: "{person}'s Chain"
    text: >-
      A **surveyor** with a sixty-foot chain is measuring {the whole world|a disputed border|the way to the
      afterlife}, and has just lost count. The last sure mark is {1d4+1} miles back, beyond {something that
      growled|the place where the chain-boy vanished|an angry former assistant}. An escort there would earn {2d6+3}
      gp.
    link:
      to: dungeon
      text: >-
        The surveyor's figures prove that the hollow under {target} is {twice|five times|ten times} the size that
        anyone supposes.
  land-prisoner-escort:
    kind: person
    terrain: [land]
    name: "The {Long|Slow} Arrest"
    text: >-
      A **bailiff** and a prisoner wanted for {crime} sit chained together, sharing {food}. They have been lost so
      long that {their clothes are the same rags|their hair has grown to the same length|they have come to look
      alike}. Each claims to be the bailiff, and offers half the reward for help.
    secret: >-
      The real bailiff has {the key sewn into a hem|the warrant in one boot|the older shackle sores, having been a
      convict too}. The reward is {2d6x10} gp, but neither really wants to arrive, for they have been planning to
      {deal in|smuggle|corner the market in} {goods} together.
  land-door-seller:
    kind: person
    terrain: [land]
    name: "The Door {Pedlar|Merchant}"
    text: >-
      A **pedlar** is resting under a load of three full-sized doors, complete with frames, from the house of a
      {dead|vanished|bankrupt} wizard. Two are priced at {2d6x5} gp each. The third, which is {nailed shut|warm to
      the touch|being knocked on from inside}, is going for 1 gp.
    secret: >-
      Set against any wall, the cheap door opens a way through it, once, for anyone who {knocks twice|wipes their
      feet|says that they are expected|goes in backwards}. It also lets out {the wizard's furious familiar|the
      previous customer|a great deal of seawater|a stampede of {livestock}}.
  land-exiled-court:
    kind: person
    terrain: [land]
    name: "The Court in {Exile|Waiting}"
    text: >-
      A deposed **monarch** holds court under {an awning|a patched banner|a horse blanket on poles}, attended by one
      loyal {trade}. Titles are for sale at {2d6} gp, good upon the restoration. A dukedom goes to anyone who will
      {steal back the great seal|bring the royal heir out of prison|carry a call to arms to an old general}.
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
      A **penitent** is dragging {an iron-bound chest|a lead coffin|a plaster saint} across the country, as the
      sentence for {crime}. Help is forbidden, but the judge said nothing about robbery, and the penitent keeps
      mentioning which way a robber ought to take it.
    secret: >-
      Sealed inside the burden is {a valuable}, which the judge is smuggling by this means. The penitent has no idea,
      but {two hired swords|the judge's sons|three bailiffs} follow a mile behind.
  land-dentist:
    kind: person
    terrain: [land]
    name: "The Wandering {Pincers|Chair}"
    text: >-
      A **tooth-drawer** has set up a chair in the open, and is {boiling|sharpening|laying out} a set of blacksmith's
      tongs. Treatment and {2d6} gp are offered to anyone who will help to hold the next patient, who is expected
      shortly and is described as "{hasty|not strictly a person|bringing family}".
    link:
      to: folk
      text: >-
        The patient is the eldest of {target}, who will {owe a favour to all concerned|pay in gold|grant safe
        passage} if it goes well.
  land-challenger:
    kind: person
    terrain: [land]
    name: "The {Hundredth|Last} Bout"
    text: >-
      A rusty **knight** has vowed to stay on this spot until a hundred passers-by have been {fought|met in single
      combat}, and has reached ninety-nine in {2d6+4} years. The knight now keeps finding reasons to put off the last
      bout, such as {the light|a stiff shoulder|an ill omen|a loose strap}.
    secret: >-
      The knight, a 4th-level fighter, dreads going home to {an arranged marriage|a ruined estate|a house where
      everyone has died}. Offered any other quest, they fight, lose gracefully and come along.
  land-monster-scholar:
    kind: person
    terrain: [land]
    name: "The {Patient|Hidden} Observer"
    text: >-
      A **naturalist** lives inside a wicker dummy of a boulder, {taking notes on|sketching|learning the calls of}
      the most dangerous beasts in the country. The book lacks only {a sample of fresh dung|a tooth|a first-hand
      account of being chased}, for which {2d6x5} gp and a mention in the preface are offered.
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
      Someone in ruined **wedding clothes** is sitting on a box of presents, {binding up bare feet|hacking off their
      hair|filing through a ring}, having fled a match with {a man three times widowed|a cruel old lord|the family's
      chief creditor}. The pursuit is {an hour|half a day|a day} behind. {A valuable} is on offer for a disguise, an
      escort or a convincing report of death.
    link:
      to: settlement
      text: >-
        The jilted family in {target} offers {2d4x50} gp, and cares only about the return of the
        {presents|ring|dowry}.
  land-map-seller:
    kind: person
    terrain: [land]
    name: "{person}'s True Maps"
    text: >-
      A **map-seller** with a tray is {asking the way|walking in circles|holding a map upside down}. The stock costs
      {1d6+2} gp a sheet and is beautifully coloured, with {whales|cherubs|sea serpents} wherever knowledge ran out.
      One stained sheet has no ornament at all, and is half price.
    secret: >-
      The plain sheet, taken from a dead {explorer|scout|thief}, is the only accurate one and shows the nearest lair.
      {A trade} who bought a copy last month has not come back.
  land-wrong-messenger:
    kind: person
    terrain: [land]
    name: "The {Spent|Fallen} Runner"
    text: >-
      A **messenger** with {a broken ankle|a festering bite|an arrow in the calf} has a message by heart, and is
      sworn to tell it to nobody on the way. Lives depend on its arriving within {1d4+2} days. Either the messenger
      must be carried, or someone must {take the couriers' oath|swear blood kinship|happen to overhear it} and run
      on.
    link:
      to: settlement
      text: >-
        The message warns {target} that {its grain is tainted|its new priest is an assassin|raiders have bought the
        key to its gate}.
  land-curse-broker:
    kind: person
    terrain: [land]
    name: "The {Sin|Curse} Carrier"
    text: >-
      A gaunt **wanderer**, covered in sores and followed by {flies|a small raincloud|a sound of weeping}, takes on
      other people's curses for {2d4x50} gp each. There is no room for another until somebody accepts a small one,
      such as {never being able to lie|being hated by dogs|casting no reflection|always being cold}.
    secret: >-
      The wanderer is honest but has {a month|a season|only days} to live, and at death all {2d10+10} curses go home
      to their owners. Several of those, including {an official}, would pay well for a cure or a bodyguard.
  land-last-speaker:
    kind: person
    terrain: [land]
    name: "The Last {Speaker|Word}"
    text: >-
      An **old traveller** is the last to speak the language of {a drowned country|a slaughtered people|a fallen
      priesthood}, and talks it all day to {a starling|a raven|a crow} in a cage. The bird is a poor pupil. Anyone
      who will sit for {1d4+1} weeks of lessons is promised {a valuable}, which is all the teacher has left.
    link:
      to: dungeon
      text: >-
        The {warnings|passwords|inscriptions} at {target} are written in that language.
  land-lost-tour:
    kind: person
    terrain: [land]
    name: "The Grand {Tour|Excursion}"
    text: >-
      A young **noble** sits in a folding bath while three servants hold a screen and a fourth {pours the wine|reads
      aloud|keeps off the flies}. The guide vanished {two days|a week|an hour} ago with the money, and the noble
      offers {a valuable} to be shown something really dangerous.
    secret: >-
      The servants privately offer {2d6x5} gp for a {staged|harmless|brief} fright that will send their employer
      home. One of them has the missing money, and {knows where the guide is tied up|means to leave tonight|will
      plant the empty purse on the party}.
  land-digger:
    kind: person
    terrain: [land]
    name: "{person}'s Hole"
    text: >-
      A sunken-eyed **digger**, lately {a trade}, has dreamed three times of treasure on this spot, and is {2d6+8}
      feet down. A half share is offered for a day's work, though the digger admits that in the dream there was also
      {a smell|screaming|a second person, lying down}.
    secret: >-
      Four feet further lies {a valuable}, in the grip of a ghoul that has been sending the dreams because it {is
      pinned by a stake|is starving|cannot dig upward}.
  land-soup-seller:
    kind: person
    terrain: [land]
    name: "The {Farthest|Remotest} Stall"
    text: >-
      A **cook** keeps a stall with four stools here, having been told by {an official} that {a highway is planned|an
      army is coming|gold will be found}. The {stew|soup|pie} is excellent, and the party are the first paying
      customers in {a month|a season|two years}. Advice on the business is anxiously sought.
    link:
      to: folk
      text: >-
        The only regulars are {target}, who never pay but {talk freely over their food|protect the cook fiercely|come
        every evening}.
