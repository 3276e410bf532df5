# Who rules a settlement, and what they want.
tables:
  settlement-ruler:
    - >-
      Reeve **{1=person}** hears cases {while shelling beans|from a sickbed|on horseback}, and promises a favour to
      anyone who will {errand}.
    - >-
      Warden **{1=person}** is curt, fair and short of sleep, and wants {a night watch trained|the defences tested|a
      missing patrol found}.
    - >-
      Mayor **{1=person}** {embraces|lectures|sketches} every visitor, and longs for {a royal charter|a famous
      resident|a bigger bell than the neighbours have}.
    - >-
      Elder **{1=person}** is near death and speaks only through a grandchild. The elder's last wish is to have {an
      old boundary walked|a feud ended|an exiled heir brought home}.
    - >-
      Captain **{1=person}** took the place by force and has grown fond of it, and now wants {a lawful title|the old
      company paid off|warning of the old lord's return}.
    - >-
      Provost **{1=person}** hangs thieves {without trial|in pairs|at the way in}, and pays {2d4x25} gp for the one
      who cut the rope and got away.
    - >-
      Steward **{1=person}** rules for a lord absent {2d6} years, and will pay for {proof of death|a letter
      delivered|someone to play the lord for a day}.
    - >-
      Judge **{1=person}** has never {taken a bribe|shown mercy|been overruled}, and needs an outsider to try the
      judge's own {son|daughter|brother} for {murder|arson|treason}.
    - >-
      Canon **{1=person}** governs in the name of {saint}, {gently|by the ledger|with a stick}, and covets a relic
      to draw pilgrims.
    - >-
      The merchant **{1=person}** rules by holding everyone's debts, and wants {a rival's trade ruined|a lost
      caravan traced|an escort for the takings}.
    - >-
      The heir, **{1=person}**, is nine years old and {bored|alarmingly shrewd|fond of sentencing}, and demands {a
      live monster|a real sword|a true account of a parent's death}.
    - >-
      Speaker **{1=person}** was chosen by lot, like the last three, who all {died in office|vanished|went mad}. A
      bodyguard could name any price.
    - >-
      Marshal **{1=person}** drills the people daily against {an invasion|a dragon|a rising of the dead}, and pays
      for any news that supports the idea.
    - >-
      Bailiff **{1=person}** must find {2d4x100} gp of back taxes within the month, or the overlord will {take
      hostages|send soldiers|seize the seed corn}.
    - >-
      Alderman **{1=person}** eats throughout every audience, and will trade favours for {a new dish|a cure for
      gout|a cook who can keep a secret}.
    - >-
      Thane **{1=person}** came home alone from a great battle, and wants {the lost banner back|the dead buried|the
      traitor found}.
    - >-
      Magistrate **{1=person}** was posted here in disgrace, is {drunk|icily correct|writing a memoir}, and wants a
      triumph to report.
    - >-
      Castellan **{1=person}** wears all the keys and trusts nobody, and hires strangers to {test the locks|follow
      the guards|watch the heir}.
    - >-
      Headborough **{1=person}** knows every family's history, and wants {new blood to settle here|a match for an
      awkward heir|a runaway coaxed home}.
    - >-
      Doctor **{1=person}** came to treat {a plague|the wounded of a raid|spotted fever} and was never let go, and
      wants {a successor|fresh medicines|a week's leave}.
    - >-
      The old adventurer **{1=person}** bought the place with one great haul, which cost {a hand|a leg|six friends},
      and pays for {good maps|news of former comrades|word that the pit it came from is still sealed}.
    - >-
      Burgess **{1=person}** owns half the roofs in the place, and wants help with a tenant who {has barred the
      door|has fled owing a year's rent|pays in grave gold}.
    - >-
      Archdeacon **{1=person}** has vowed never to {shed blood|bear arms|harm any creature}, and so needs outsiders to
      deal with {a gang of extortioners|a man-eater|a murderer in sanctuary}.
    - >-
      Chief **{1=person}** holds office until beaten at {wrestling|the spear|knife-play}, and fears the brute who
      means to challenge next.
    - >-
      Regent **{1=person}** consults {thrown bones|the stars|a dead spouse's skull} on everything, and has been told
      that armed strangers will {save the place|bring a gift|burn the place down}.
    - >-
      Constable **{1=person}** is slow and thorough, and wants help with a killer who has struck {three|four|five}
      times, always {on a feast day|behind a locked door|among newcomers}.
    - >-
      Factor **{1=person}** runs the place for a distant company, {ruthlessly|with shame|at a loss}, and wants a new
      source of {goods}.
    - >-
      Lawspeaker **{1=person}** has the whole law by heart and is starting to forget, and seeks {a scribe|an
      apprentice|a herb for the memory}.
    - >-
      Seneschal **{1=person}** keeps court manners in a leaking hall, and would give much for {a titled guest|a
      friend at court|the pawned family sword}.
    - >-
      Tribune **{1=person}** led the rising against the last ruler, {sleeps in a different bed each night|has hanged
      two old comrades|is growing just as bad}, and wants arms.
    - text: >-
        Reeve **{1=person}** is {open-handed|pious|full of jokes}, and wants the coming {2=audit|bishop's
        visit|census} put off by any peaceful means.
      secret: >-
        Any close look would show that {2=the treasury is sand under a layer of coin|the holy relic is a mutton
        bone|thirty dead people still draw alms}. The clerk will say so if made drunk.
    - text: >-
        Mayor **{1=person}** receives callers {through a screen|in a darkened room|only by letter}, and wants a
        supply of {incense|quicklime|strong scent}.
      secret: >-
        {1=person} died {1d6+1} months ago. The {cook|clerk|widowed spouse} governs in secret, with the body still
        in its chair.
    - text: >-
        Warden **{1=person}** is grim and tireless, and offers {2d4x25} gp for the beast that kills herders and
        their animals at the full moon.
      secret: >-
        The warden is a werewolf and {suspects it|has no idea|hopes to be stopped}. A loyal servant buries the torn
        nightshirts behind the house.
    - text: >-
        Castellan **{1=person}** is {gracious|haughty|vague}, and is buying up every old {portrait|parish
        register|letter} to be had.
      secret: >-
        The castellan is really {a ploughman|a quarryman|a mule-driver} who took a dead traveller's papers. Calloused
        hands give it away, and silence is worth {2d4x100} gp.
    - text: >-
        Elder **{1=person}** smiles a great deal, and presses visitors to {stay for the feast|take the best room|put
        off leaving}.
      secret: >-
        Each year one stranger is {left bound outside for whatever comes|crowned at the feast and burnt after
        it|lowered into the well}. The children know a skipping rhyme about it.
    - text: >-
        Provost **{1=person}** thunders against {smuggling|gambling|strong drink}, and pays informers 5 gp a name.
      secret: >-
        The provost runs that very trade and is weeding out rivals. The takings are under {the provost's hall|the
        shrine|the lock-up}, where the floor sounds hollow.
    - text: >-
        Captain **{1=person}** is famed for killing {a giant|a dragon|a troll}, will not talk about it, and wants a
        discreet escort for a yearly trip.
      secret: "The creature is alive, and takes {2d4x25} gp a year to stay away. This year the purse is short."
    - text: >-
        Judge **{1=person}** is severe with everyone but one young {trade}, and wants that person {taken on as a
        retainer|got out of the district|taught to fight}.
      secret: >-
        The youngster is the judge's unacknowledged child, and has {killed a man|robbed the shrine|joined a gang}.
        They have the same crooked finger.
    - text: >-
        Steward **{1=person}** is {meek|brisk|always cold}, and asks for someone to carry meals up to the sick lord.
      secret: >-
        The lord is not sick but {chained to the bed|a prisoner|half turned to stone}, by the steward's
        doing. A note comes back under the dish.
    - text: >-
        Canon **{1=person}** works a small miracle every holy day, looks ill with worry, and wants {a locksmith|an
        alchemist|a discreet tinker}.
      secret: >-
        The {weeping statue|self-lighting lamp|speaking skull} is a machine, and has broken. It goes on working
        because an imp has moved in, and the imp wants a live offering every holy day.
    - text: >-
        The merchant **{1=person}** spends freely, wears {rubies|ermine|cloth of gold} in the street, and wants
        bodyguards.
      secret: >-
        The money is all borrowed from {three lenders, each on the same pledge|the orphans' fund|a dragon's agent}.
        The collector comes in {1d6+1} days.
    - text: >-
        Thane **{1=person}** is {loud|gloomy|courtly}, has letters read aloud by strangers, and wants a private
        secretary.
      secret: >-
        The thane is going blind, which by custom ends the office. An ambitious {nephew|niece|cousin} has guessed,
        and is arranging a public test.
    - text: >-
        Speaker **{1=person}** has lately reversed every old policy, and wants {a lost week accounted for|a headache
        cured|a dream explained}.
      secret: >-
        The speaker is under a charm, renewed every week by a visiting {physician|astrologer|confessor}. Keeping
        them apart for eight days ends it.
    - text: >-
        Bailiff **{1=person}** is gentle and well liked, but wants a stranger who has been asking questions to be
        {found|turned away|bought off}.
      secret: >-
        The bailiff was once {a hangman|a pirate|a poisoner} under another name. The stranger {wants revenge|brings
        a legacy|only wants to say thank you}.
    - text: >-
        Magistrate **{1=person}** works all night, {never dines|shuns the temple|keeps no mirror}, and wants a crate
        fetched unopened.
      secret: >-
        The magistrate {1=is a vampire|serves a vampire|is hunting a vampire, and posing as one to draw it out}. The
        crate holds {1=grave earth|the master, asleep|stakes and holy water}.
    - text: >-
        Alderman **{1=person}** is {hearty|fussy|tearful}, and offers {2d4x25} gp for the return of a kidnapped
        {son|daughter|ward|spouse}.
      secret: >-
        The victim ran away and wrote the ransom note, and is hiding {in the alderman's own loft|with a
        sweetheart|among the beggars}. The handwriting matches the household accounts.
    - text: >-
        Chief **{1=person}** carries {a sword|a mace|a spear|an axe} as the badge of rule, lets nobody touch it, and
        asks after good smiths.
      secret: >-
        The weapon is a painted copy. The real one was {lost at dice|dropped down the well|buried with a lover}, and
        a rival has begun to wonder.
    - text: "Castellan **{1=person}** is {stiff|charming|haggard}, and pays well for maps and counts of armed men."
      secret: >-
        Copies go to a foreign power {by pigeon|in a pedlar's pack|with the laundry}. The castellan's
        {son|daughter|spouse|mother} is held hostage there.
    - text: >-
        Burgess **{1=person}** is buying every {cellar|dry well|worthless plot} in the place, cheerfully, and wants
        diggers who do not gossip.
      secret: >-
        An old letter puts {2d4x500} gp under one of them. The letter was forged by the agent who arranges the
        sales.
    - text: >-
        Regent **{1=person}** dotes on the young heir, and wants {a tutor|a food taster|a bodyguard} from outside.
      secret: >-
        The child is {a swapped peasant|a changeling|forty years old and under a curse}. The old nurse, dismissed
        without a pension, will tell.
    - text: >-
        Headborough **{1=person}** is {slow-spoken|sharp|forever knitting}, and wants the old
        {storehouse|chapel|lime kiln} left strictly alone.
      secret: >-
        The building shelters {1d6+2} {deserters|lepers|goblin orphans}, fed from the common store. A trail of spilt
        meal leads there.
    - text: >-
        Marshal **{1=person}** shows off the garrison only {at a distance|a few at a time|by torchlight}, and is
        eager to hire more.
      secret: >-
        Five in six of the soldiers exist only on the roll, and raiders have found out. The pay goes {to the poor|on
        a lover|to a blackmailer}.
    - text: >-
        Doctor **{1=person}** treats everyone free, {briskly|with real tenderness|notebook in hand}, and wants rare
        {fungi|venoms|glands}.
      secret: >-
        The doctor is testing a cure for {ailment} in the drinking water. A locked casebook lists three deaths and
        one success.
    - text: >-
        Lawspeaker **{1=person}** is never wrong about a lie, sits with {a cat|a caged crow|an old hound} at hand,
        and wants a thief caught.
      secret: >-
        The animal is a transformed {priest|seer|wizard}, forced to signal each lie. It scratches pleas for help
        where visitors will see.
    - text: >-
        Factor **{1=person}** is {affable|harried|newly devout}, and wants help getting every household's mark on a
        petition.
      secret: >-
        The paper is really a deed selling {the common|the water|everyone's labour for seven years}. Anyone who reads
        the old legal tongue can tell.
    - text: >-
        Seneschal **{1=person}** is {merry on some days and sour on others|oddly forgetful|seen everywhere}, and
        wants a message taken in strict confidence.
      secret: >-
        There are two of them, twins, sharing one office. Each is hiring help to send the other abroad, and only one
        is left-handed.
    - text: >-
        Tribune **{1=person}** lives in one bare room, {preaches thrift|goes barefoot|eats with the poor}, and wants
        a burglar found without fuss.
      secret: >-
        The burglar emptied the tribune's hidden room of {2d4x100} gp in bribes, and is leaving the money on
        doorsteps.
    - text: >-
        Archdeacon **{1=person}** is very old and {serene|peevish|sharp as a tack}, and wants a certain lamp kept in
        oil.
      secret: >-
        The archdeacon will live as long as the lamp burns, and is now {2d4x20} years past a natural death. The next in
        line has been {watering the oil|opening windows|shortening the wick}.
    - text: >-
        Constable **{1=person}** is {bluff|weary|eager}, and wants a prisoner escorted far away before the trial.
      secret: >-
        The prisoner is innocent of the {murder|robbery|burning} and can prove that the constable's
        {brother|son|daughter} did it. An ambush has been paid for.
    - text: >-
        Mayor **{1=person}** has won every election for twenty years, {modestly|to general surprise|by one vote},
        and wants the graveyard wall raised.
      secret: >-
        The dead vote, in person, by night. They were promised {a new lychgate|music on feast days|drier graves} and
        are losing patience.
