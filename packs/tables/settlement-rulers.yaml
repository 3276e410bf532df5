# Who rules a settlement, and what they want.
tables:
  settlement-ruler:
    - >-
      Reeve **{1=person}** hears cases {while shelling beans|from a bathtub|at a brisk walk}, and wants someone to
      {errand}.
    - >-
      Warden **{1=person}** is curt, fair and short of sleep, and wants {a night watch that stays awake|the walls
      surveyed|a deputy who can read}.
    - >-
      Mayor **{1=person}** {embraces|lectures|sketches} every visitor, and longs for {a royal charter|a famous
      resident|a bigger bell than the neighbours have}.
    - >-
      Elder **{1=person}** speaks only through {a kin}, and wants {an old boundary walked|a feud ended before the
      funeral|one more sight of the sea}.
    - >-
      Captain **{1=person}** took the place by force and has grown fond of it, and now wants {a lawful title|the
      old company paid off|to be liked}.
    - >-
      Provost **{1=person}** fines people for {swearing|idling|running}, and is saving the proceeds for {a school|a
      gallows|a bridge to nowhere in particular}.
    - >-
      Steward **{1=person}** rules for a lord absent {2d6} years, and will pay for {proof of death|a letter
      delivered|someone to play the lord for a day}.
    - >-
      Judge **{1=person}** settles every suit by {dice|wrestling|who can stay silent longest}, and needs an outsider
      to try {a kin} for {crime}.
    - >-
      Prior **{1=person}** governs in the name of {saint}, {gently|by the ledger|with a stick}, and covets a relic
      to draw pilgrims.
    - >-
      Guildmaster **{1=person}** prices everything aloud, and wants {a rival's recipe|a buyer for far too much
      stock|an escort for the takings}.
    - >-
      The heir, **{1=person}**, is nine years old and {bored|alarmingly shrewd|fond of sentencing}, and demands {a
      live monster|a real sword|a true account of a parent's death}.
    - >-
      Speaker **{1=person}** was chosen by lot, {weeps at meetings|has taken to it|still works as a cobbler}, and
      wants {advice from anyone|the next draw fixed|one thing built before the year ends}.
    - >-
      Marshal **{1=person}** drills the people daily against {an invasion|a dragon|a rising of the dead}, and pays
      for any news that supports the idea.
    - >-
      Bailiff **{1=person}** is {jovial|mournful|deaf when it suits}, and must find {2d4x100} gp of back taxes by
      the quarter's end.
    - >-
      Alderman **{1=person}** eats throughout every audience, and will trade favours for {a new dish|a cure for
      gout|a cook who can keep a secret}.
    - >-
      Thane **{1=person}** boasts of one battle, {hourly|with diagrams|in verse}, and wants {a lost banner back|a
      witness found|one more fight}.
    - >-
      Magistrate **{1=person}** was posted here in disgrace, is {drunk|icily correct|writing a memoir}, and wants a
      triumph to report.
    - >-
      Castellan **{1=person}** wears all the keys and trusts nobody, and hires strangers to {test the locks|follow
      the guards|taste the soup}.
    - >-
      Headborough **{1=person}** knows every person's grandparents, and wants {new blood to settle here|a match for
      an awkward heir|a runaway coaxed home}.
    - >-
      Doctor **{1=person}** came to treat {ailment} and was never let go, and wants {a successor|fresh medicines|a
      week's leave}.
    - >-
      The old adventurer **{1=person}** rules with {one hand|a wooden leg|a parrot's advice}, and pays for {good
      maps|news of former comrades|tales with no lies in them}.
    - >-
      Burgess **{1=person}** owns every roof in the place, {apologises for it|mentions it often|mends them
      personally}, and wants a tenant {evicted|traced|frightened a little}.
    - >-
      Abbot **{1=person}** has vowed never to {go indoors|touch money|say no}, and needs someone practical to
      {errand}.
    - >-
      Chief **{1=person}** holds office until beaten at {wrestling|riddles|drinking}, and is looking for someone to
      lose to.
    - >-
      Regent **{1=person}** consults {a caged cricket|the stars|a dead spouse's portrait} on everything, and has
      been told to expect {strangers|a gift|a thief in armour}.
    - >-
      Constable **{1=person}** writes down everything, slowly, and wants help with the only unsolved case, one of
      {crime}.
    - >-
      Factor **{1=person}** runs the place for a distant company, {ruthlessly|with shame|at a loss}, and wants a new
      source of {goods}.
    - >-
      Lawspeaker **{1=person}** has the whole law by heart and is starting to forget, and seeks {a scribe|an
      apprentice|a herb for the memory}.
    - >-
      Seneschal **{1=person}** keeps court manners in a leaking hall, and would give much for {a titled guest|a
      dancing-master|this year's fashions}.
    - >-
      Tribune **{1=person}** led the rising against the last ruler, {sleeps in a different bed each night|hates the
      paperwork|is growing just as bad}, and wants arms.
    - text: >-
        Reeve **{1=person}** is {open-handed|pious|full of jokes}, and wants the coming {2=audit|bishop's
        visit|census} put off by any peaceful means.
      secret: >-
        It would show that {2=the treasury is sand under a layer of coin|the holy relic is a mutton bone|thirty dead
        people still draw alms}. The clerk will say so if made drunk.
    - text: >-
        Mayor **{1=person}** receives callers {through a screen|in a darkened room|only by letter}, and wants a
        supply of {goods}.
      secret: >-
        {1=person} died {1d6+1} months ago. The {cook|clerk|widowed spouse} is governing, rather better, and has
        ink-stained fingers to show for it.
    - text: >-
        Warden **{1=person}** is grim and tireless, and offers {2d4x25} gp for the beast that kills {livestock} at
        the full moon.
      secret: >-
        The warden is the werewolf and {suspects it|has no idea|hopes to be stopped}. Torn nightshirts are buried
        behind the house.
    - text: >-
        Baron **{1=person}** is {gracious|haughty|vague}, and is buying up every old {portrait|parish
        register|letter} to be had.
      secret: >-
        The baron is really {a trade} who took a dead traveller's papers. Calloused hands give it away, and silence
        is worth {2d4x100} gp.
    - text: >-
        Elder **{1=person}** smiles a great deal, and presses visitors to {stay for the feast|take the best room|put
        off leaving}.
      secret: >-
        Each year one stranger is {left bound outside for whatever comes|named ruler and handed the debts|married to
        the well}. The children know a skipping rhyme about it.
    - text: >-
        Provost **{1=person}** thunders against {smuggling|gambling|strong drink}, and pays informers 5 gp a name.
      secret: >-
        The provost runs the trade and is weeding out rivals. The stock is under {the courtroom|the pulpit|the
        gaol}, where the floor sounds hollow.
    - text: >-
        Captain **{1=person}** is famed for killing {a giant|a dragon|a troll}, changes the subject, and wants a
        discreet escort for a yearly trip.
      secret: "The creature is alive, and takes {2d4x25} gp a year to stay away. This year the purse is short."
    - text: >-
        Judge **{1=person}** is severe with everyone but one young {trade}, and wants that person {taken on as a
        retainer|got out of the district|taught to fight}.
      secret: "It is the judge's unacknowledged child, who is guilty of {crime}. They have the same crooked finger."
    - text: >-
        Steward **{1=person}** is {meek|brisk|always cold}, and asks for someone to carry meals up to the sick lord.
      secret: >-
        The lord is well, and {locked in|hiding from a creditor|turned to stone from the waist down}. A note comes
        back under the dish.
    - text: >-
        Prior **{1=person}** works a small miracle every holy day, looks ill with worry, and wants {a locksmith|an
        alchemist|a discreet tinker}.
      secret: >-
        The {weeping statue|self-lighting lamp|speaking skull} is a machine, and has broken. Lately it has gone on
        working anyway.
    - text: "Guildmaster **{1=person}** spends freely, wears {a valuable} in the street, and wants bodyguards."
      secret: >-
        It is all borrowed from {three lenders, each on the same pledge|the orphans' fund|a dragon's agent}. The
        collector comes in {1d6+1} days.
    - text: >-
        Thane **{1=person}** is {loud|gloomy|courtly}, has letters read aloud by strangers, and wants a private
        secretary.
      secret: >-
        The thane is going blind, which by custom ends the office. {A kin} has guessed and keeps moving the
        furniture.
    - text: >-
        Speaker **{1=person}** agrees with whoever spoke last, and wants {a ring cut off|a headache cured|a dream
        explained}.
      secret: >-
        The speaker is charmed by {a trade}, who calls every week to renew it. Keeping them apart for eight days
        ends it.
    - text: >-
        Bailiff **{1=person}** is gentle and well liked, and wants a stranger {found|turned away|bought off} who has
        been asking questions.
      secret: >-
        The bailiff was once {a hangman|a pirate|a poisoner} under another name. The stranger {wants revenge|brings
        a legacy|only wants to say thank you}.
    - text: >-
        Magistrate **{1=person}** works all night, {never dines|shuns the temple|keeps no mirror}, and wants a crate
        fetched unopened.
      secret: >-
        The magistrate is mortal, and spreads the vampire rumour to frighten thieves. The crate holds
        {romances|sugared plums|face powder}.
    - text: >-
        Alderman **{1=person}** is {hearty|fussy|tearful}, and offers {2d4x25} gp for the return of a kidnapped
        {kin}.
      secret: >-
        The victim ran away and wrote the ransom note, and is hiding {in the alderman's own loft|with a
        sweetheart|among the beggars}. The handwriting matches the household accounts.
    - text: >-
        Chief **{1=person}** carries {a weapon} as the badge of rule, lets nobody touch it, and asks after good
        smiths.
      secret: >-
        It is a painted copy. The real one was {lost at dice|dropped down the well|buried with a lover}, and a rival
        has begun to wonder.
    - text: "Castellan **{1=person}** is {correct|charming|slovenly}, and pays well for maps and counts of armed men."
      secret: >-
        Copies go to a foreign power by {pigeon|a pedlar|the laundry}. The castellan's {kin} is held hostage there.
    - text: >-
        Burgess **{1=person}** is buying every {cellar|dry well|worthless plot} in the place, cheerfully, and wants
        diggers who do not gossip.
      secret: >-
        An old letter puts {2d4x500} gp under one of them. It was forged by the {trade} who is doing the selling.
    - text: >-
        Regent **{1=person}** dotes on the young heir, and wants {a tutor|a food taster|a bodyguard} from outside.
      secret: >-
        The child is {a swapped peasant|a changeling|forty years old and under a curse}. The old nurse, dismissed
        without a pension, will tell.
    - text: >-
        Headborough **{1=person}** is {slow-spoken|sharp|forever knitting}, and wants the old {ice house|chapel|lime
        kiln} left strictly alone.
      secret: >-
        It shelters {1d6+2} {deserters|lepers|goblin orphans}, fed from the common store. A trail of spilt meal
        leads there.
    - text: >-
        Marshal **{1=person}** shows off a garrison of sixty, {at a distance|a few at a time|on paper}, and is eager
        to hire more.
      secret: "There are nine, who change hats. The pay of the rest goes {to the poor|on a lover|to a blackmailer}."
    - text: >-
        Doctor **{1=person}** treats everyone free, {briskly|with real tenderness|and takes notes}, and wants rare
        {fungi|venoms|glands}.
      secret: >-
        The doctor is testing a cure for {ailment} in the drinking water. A locked casebook lists three deaths and
        one success.
    - text: >-
        Lawspeaker **{1=person}** is never wrong about a lie, sits with {a cat|a covered cage|an old hound} at
        hand, and wants a thief caught.
      secret: >-
        The animal is a transformed {trade} who does the detecting, and wants to be changed back. It scratches
        messages for visitors.
    - text: "Factor **{1=person}** is {affable|harried|newly devout}, and wants every household's mark on a paper."
      secret: >-
        It is not a petition but a deed selling {the common|the water|their labour for seven years}. Anyone who
        reads the old legal tongue can tell.
    - text: >-
        Seneschal **{1=person}** is {merry on some days and sour on others|oddly forgetful|seen everywhere}, and
        wants a message taken in strict confidence.
      secret: >-
        There are two of them, twins, sharing one office. Each is hiring help to send the other abroad, and one is
        left-handed.
    - text: >-
        Tribune **{1=person}** lives in one bare room, {preaches thrift|goes barefoot|eats with the poor}, and wants
        a burglar found without fuss.
      secret: >-
        The burglar took {a valuable} from a hidden room full of such things, and is leaving them one by one on
        doorsteps.
    - text: >-
        Abbot **{1=person}** is very old, {serene|peevish|sharp as a tack}, and wants a certain lamp kept in oil.
      secret: >-
        The abbot will live as long as it burns, and has for {2d4x20} years. The next in line has been {watering the
        oil|opening windows|guarding it in terror}.
    - text: >-
        Constable **{1=person}** is {bluff|weary|eager}, and wants a prisoner escorted far away before the trial.
      secret: "The prisoner is innocent of {crime} and can name the constable's {kin}. An ambush has been paid for."
    - text: >-
        Mayor **{1=person}** has won every election for twenty years, {modestly|to general surprise|by one vote},
        and wants the graveyard wall raised.
      secret: >-
        The dead vote, in person, by night. They were promised {a new lychgate|music on feast days|drier graves}
        and are losing patience.
