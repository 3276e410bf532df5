# More of what is wrong in a settlement, and what lies behind it.
tables:
  settlement-trouble:
    - text: >-
        A **wall** has fallen and shown a skeleton wearing {a valuable}, which several old people refuse to look at.
      secret: >-
        They killed a cruel {official} together {3d10} years ago. One now wants to confess, and the others are
        discussing it.
    - text: >-
        The **watch** has resigned in a body, after {something spoke to them from a drain|a cut in their beer|the
        sergeant's arrest}.
      secret: >-
        They have been promised a share in a robbery, and need only stay home. The youngest is sick with guilt.
    - text: "**Bees** have swarmed in the {courtroom|shrine|only oven}, and it is unlawful to move them."
      secret: "{A trade} smeared the place with honey to gain {1d6+2} days, and is using them to forge {a document}."
    - text: "A travelling **show** has lost its {bear|ape|great snake}, and the owner is in the stocks."
      secret: >-
        The beast is a cursed {trade}, and has gone to its old home, where it sits sadly in the kitchen. The family
        are hiding it.
    - text: "**Debts** have all been bought by one quiet {trade}, who is calling them in."
      secret: >-
        The buyer wants just one {cellar|garden|back room}, and is ruining everyone to hide which. {A valuable} lies
        under it.
    - text: "People who cross the **graveyard** come out {an hour late|left-handed|speaking an old dialect}."
      secret: >-
        A wizard was buried last month with a ring still working. The widow has the word that stops it, and a
        grievance.
    - text: "A **prisoner** too dangerous to move is in the lock-up, and the escort has {died|deserted|not come}."
      secret: "The prisoner and the last guard changed clothes. The helpful officer at the inn has fetter sores."
    - text: >-
        The **lamp** that has burnt since the founding went out last night, and people are
        {packing|confessing|looking for a culprit}.
      secret: >-
        It has gone out often, and the keeper always relit it. This time the keeper lies {drunk|stabbed|trapped} in
        the oil cellar.
    - text: "Someone is leaving **gold** on doorsteps, and those passed over are turning ugly."
      secret: "{A trade} robbed a cursed hoard and is sharing out the curse. Each who spends a coin gets {ailment}."
    - text: >-
        A **lawsuit** over {a borrowed donkey|a fallen tree|a swarm of bees} has split the place, and is to be
        settled by champions.
      secret: "Both parties long to drop it, but their lawyers, who are secretly married, carry the messages."
    - text: "**Wolves** or worse are heard each night, and a hunter is charging {2d6} gp a day to keep them off."
      secret: "The hunter's {kin} does the howling through a horn. Last night something answered."
    - text: >-
        The **school** is shut, since the children began writing in {a script nobody knows|each other's hands|the
        voice of a dead clerk}.
      secret: >-
        Their new slates were cut from a tomb. Put in order, the exercises give directions to {a murderer|a buried
        strongbox|a second, sealed tomb}.
    - text: "A **pilgrimage** of {3d6x10} people has arrived by mistake, and is eating everything."
      secret: "Their guide cannot read the map and dares not admit it. Any convincing miracle would let them go home."
    - text: >-
        The **moneylender** is dead, the ledger is missing, and everyone is {very cheerful|claiming to be
        owed|avoiding each other's eyes}.
      secret: >-
        The death was natural. The {cook|priest|undertaker} has the ledger, and will start collecting after the
        funeral.
    - text: "A **crack** runs across the street and through {1d4+2} houses, and widens by a finger a day."
      secret: >-
        {A trade} has been mining silver from a cellar, and has cut away the pillars. The spoil goes out in laundry
        baskets.
    - text: "The **healer's** cures have started to kill, and {1d4+1} are dead."
      secret: "The healer is losing the sense of smell, and an apprentice who cannot read has tidied the jars."
    - text: >-
        A **knight** has camped at the gate and fights all who would {leave|enter|bring in wine}, because of a vow.
      secret: >-
        The vow ends at the first defeat, and the knight is desperate to go home but too proud to lose on purpose.
    - text: "**Crows** have learned to {lift latches|steal coins|cry \"fire\"}, and nothing is safe."
      secret: "A bedridden {trade} trains them from an attic, and has {2d4x20} gp in the gutter. It began as company."
    - text: "The yearly **lot** has fallen on a well-loved {trade}, who must walk out alone and never return."
      secret: >-
        The draw was rigged with a warmed pebble. Earlier exiles live together a day away, comfortably, and want
        news.
    - text: >-
        A **press gang** is expected, and every fit adult is {feigning illness|in hiding|dressed as a grandmother}.
      secret: >-
        The warning came from {a trade}, who is selling forged exemptions at 5 gp. A real gang is coming by chance.
    - text: "One **house** has been sealed from inside for {2d6} days, though the chimney still smokes."
      secret: >-
        The family has caught {a doppelganger|a wererat|a possessing spirit} among them, and will not come out
        until they know which one it is.
    - text: "The **weights** in the market have all been found light, and {a trade} has been beaten for it."
      secret: >-
        They are true. The inspector's own standard has been plugged with lead by a clerk who shares the fines.
    - text: >-
        A **foundling** with {small horns|golden eyes|webbed hands} was left at the shrine, and opinion is divided.
      secret: "Its mother is watching from hiding, wounded, and will repay exactly the treatment that it gets."
    - text: "**Masked riders** come monthly for {goods}, and are due in {1d4+1} days."
      secret: "They are {1d6+3} residents, who join loudly in the complaints. One horse has a painted-over blaze."
    - text: >-
        The **dead** will not stay buried, and are found each morning {at their old doors|in their old seats|queuing
        at the shrine}, quite still.
      secret: >-
        The gravedigger carries them there, in protest at {2d4} years without pay. One of them, though, was not
        moved by anybody.
    - text: "A **song** mocking the ruler is on every lip, and all will be fined unless its maker is named."
      secret: >-
        It was made by {the ruler's own child|the priest|the ruler, who wanted to be talked about}. The last verse
        has a detail that only the household could know.
    - text: "The **cistern** is dropping a foot a day, and water is being {rationed|stolen|sold}."
      secret: >-
        {A trade} has tapped it to grow {dream poppies|a carnivorous vine|eels} in a cellar. One wall of that house
        is green with damp.
    - text: "An **alchemist's** shed has blown up, and everything downwind is turning {colour}."
      secret: >-
        It is harmless, and hides the real loss: a jar of green slime is missing from the wreck. A child has it.
    - text: "A **hostage** lodged here under a treaty has gone, and the yearly inspection is in {1d6+1} days."
      secret: "The hostage has married {a trade} and lives two streets off in a wig. Everyone under twenty knows."
    - text: "**Travellers** who leave here have been failing to arrive, and the place is getting a name."
      secret: >-
        The {ostler|baker|farrier} marks rich guests' baggage with chalk for a gang of {1d6+3}. The party's is
        marked already.
    - text: >-
        The **champion** who guards the place has {taken to bed|taken to drink|taken vows}, and a challenger is
        coming.
      secret: "The champion's luck lay in {a trinket}, now stolen. It has no magic, and any good copy would do."
    - text: >-
        A **will** leaves a fortune to whoever {sleeps a night in the vault|marries the cook|cares best for the
        cat}, and the rivalry has drawn blood.
      secret: >-
        The testator is alive and watching, disguised as {a trade}. One rival has noticed, and means to make the
        death real.
    - text: "**Mirrors** here show {the room a day late|one person too many|everyone's back}, and are being smashed."
      secret: "All were resilvered with metal from a seer's coffin. The last whole one will show a murder."
    - text: "The **guild** has expelled {a trade} for working too well, and the customers are rioting."
      secret: >-
        A captive {sprite|gnome|imp} does the work at night, and scratches "help" on the underside of each piece.
    - text: "A **relic** of {saint} has begun to {bleed|hum|grow}, and two priests are fighting over the takings."
      secret: "It is not a saint's bone but a troll's, and someone has stopped scorching it each week."
    - text: "The **gate** has been found unbarred three mornings running, and the watch accuse each other."
      secret: >-
        A sleepwalking {trade} opens it, called by a dead {kin} who stands outside and cannot enter until invited.
    - text: "**Beggars** are vanishing, and only {a trade} seems to care."
      secret: "A lonely noble is keeping them as dinner guests, washed, well fed and locked in. Half want rescue."
    - text: "A **wagon** stands abandoned in the street, {ticking|dripping|breathing}, and nobody will go near."
      secret: >-
        It holds {a clockwork soldier|a chained ghoul packed in ice|a drugged ogre}, addressed to the ruler. The
        carter is drunk in a loft and has the key.
    - text: "An **election** is tied, and by old law the next stranger to arrive has the casting vote."
      secret: >-
        One candidate is a thief and able, the other honest and a fool. Each will send {a valuable} tonight, and a
        threat tomorrow.
    - text: "The **ale** has failed three brews running, and tempers are short."
      secret: >-
        A house spirit has gone unpaid since the old brewer died. It wants {cream|a new hat|its name said nightly},
        as the brewer's widow could tell.
    - text: "A **veteran** has barricaded the {tower|mill|shrine} and shoots at anyone in {colour}."
      secret: "The veteran has recognised {a trade} as the officer who ordered a massacre, and is right."
    - text: "**Sneezing** has seized the whole place, and a pedlar's cure is selling at 1 gp."
      secret: >-
        The pedlar's partner puts powder in the {temple incense|street sweepings|lamp oil}, and wears nose plugs.
    - text: >-
        A **surveyor** has pegged out a line through {1d6+2} houses, which are to come down for a lord's new wall.
      secret: >-
        The line moves for whoever pays. There is no wall, and the surveyor leaves in {1d4+1} days with {2d4x50} gp.
    - text: "The **hangman** refuses to work, the lock-up is full, and the prisoners are being boarded with families."
      secret: >-
        The last person hanged was innocent, and sits on the hangman's bed each night. It wants {a trade}
        questioned.
    - text: "A **treasure map** has been found in an old wall, and everyone has left work to dig."
      secret: >-
        {A trade} drew it to get {a field dug|a well sunk|the street emptied} for nothing. The diggers are a yard
        from a real plague pit.
    - text: "**Shadows** here have started to lag behind their owners, beginning with the children."
      secret: >-
        A puppeteer is stealing them for a show, and keeps them in {a vessel}. Opening it in daylight sends them
        home.
