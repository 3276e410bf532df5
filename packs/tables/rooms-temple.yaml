# Dungeon rooms in a temple.
tables:
  entrance-temple:
    - name: "Shoe Porch"
      text: "Rows of **{sandals|clogs|slippers}** wait in pigeonholes for worshippers who never came out."
      secret: "Those who go barefoot set off the temple's floor traps only on a 1."
    - name: "Low Lintel"
      text: >-
        The way in is only **four feet** high, so that all must bow. The stone above is {greasy with hair
        oil|chipped by helmets|carved with a laughing face}.
    - name: "Gong Court"
      text: "A green **gong** hangs beside the words \"{Announce yourself|Wake the god|Once only}\"."
      secret: "One stroke gives +1 to reactions within but ends all surprise. A second gives −2."
    - name: "Two Guardians"
      text: "Stone **{lions|cranes|wrestlers}** flank the way, one with its mouth open and one shut."
      secret: "The open mouth holds {2d6} gp in offerings, and closes on a hand that takes them (1d6 damage)."
    - name: "Hawkers' Arcade"
      text: >-
        Stone **stalls** still display {clay ears and feet|tin charms|empty dove cages}, with the prices cut above.
    - name: "Foot Bath"
      text: "A shallow **trough** spans the whole passage, and is {still full|full of dead leaves|stained red}."
      secret: "Wading it washes off one day's weariness. Those who jump it itch until they leave."
    - name: "Rule Stone"
      text: >-
        A **tablet** forbids {iron|laughter|leather}, lies and leaving early. One further rule has been chiselled
        off.
    - name: "Pilgrims' Steps"
      text: >-
        The **steps** are worn into pairs of hollows by knees. {Crutches|Chains|Plaits of hair} hang on both sides.
  room-temple:
    - name: "Vestry"
      text: >-
        **Robes** of {colour} hang in order of rank, the grandest with {a burn|a knife hole|a tail slit} in the
        back.
      secret: "Wearers pass for clergy with mindless guardians. A pocket holds {a trinket}."
    - name: "Oracle's Mouth"
      text: "A huge stone **face** has a slot for coins and {soot|lip paint|cobwebs} round its mouth."
      secret: "A panel in its ear opens on a stool, a speaking tube, a list of safe answers and {3d6x5} gp."
    - name: "Votive Wall"
      text: "Hundreds of wax and tin **{hands|eyes|hearts}** are nailed up in thanks for cures. A few are silver."
      secret: "Those come to {2d6x5} gp. The thief must save vs spells or ache in that part for a month."
    - name: "Incense Store"
      text: "Bins of **resin** scent the air with {cedar|cloves|burnt sugar}. One is padlocked."
      secret: >-
        Its contents bring a true vision of another room here, then a turn of sleep (save vs poison). There are
        {1d4+1} doses.
    - name: "Penitents' Cells"
      text: >-
        Stone **boxes** too short to lie in line the wall, each labelled with a sin. The one for
        {gluttony|doubt|singing flat} is much the most worn.
    - name: "Bell Pit"
      text: >-
        A fallen **bell** sits mouth down on the floor, with {scratches|candle stubs|a strip of cloth} round the
        rim.
      secret: "Under it (combined Strength 40) are a skeleton and {a valuable}."
    - name: "Maze Floor"
      text: >-
        A **labyrinth** is set in the floor in {black and white|red and gold|bone and slate}, with one winding path.
      secret: "Walking it takes a turn and gives +1 to the next save. Cutting across gives a shock for 1d4 damage."
    - name: "Refectory"
      text: >-
        Long tables are set with **wooden bowls**, and one of {silver|gold leaf|skull}. A book on the lectern is
        open at a passage about sharing.
    - name: "Scriptorium"
      text: >-
        Desks hold copies of one **scripture**, each a little different. A margin says "{This is not what it said
        yesterday|My hand hurts|Who keeps adding this?}".
    - name: "Sacrifice Stone"
      text: "A channelled **block** has rings at the corners, spaced for {a goat|an ox|a person}."
      secret: "The channels drain to a jar under a loose flag, where the priests kept {2d6x10} gp."
    - name: "Sacred Pool"
      text: "Steps go down into a **tank** of {green|milky|perfectly clear} water, with a chained cup."
      secret: "It is holy water, {1d4+2} flasks' worth, until anyone steps in wearing boots."
    - name: "Choir"
      text: >-
        Tiers of **stalls** face each other, and any note sung here {lasts a full minute|comes back as a chord|is
        corrected}.
      secret: "A whole hymn opens the precentor's seat, which holds a scroll of *{bless|silence|resist fire}*."
    - name: "Older God"
      text: >-
        Fallen plaster shows an **earlier painting** beneath the holy one, in the same pose but with {more arms|a
        beast's head|the worshippers running}.
    - name: "Confessional"
      text: >-
        A **booth** has a grille and a worn kneeler. Behind the grille are {a desk and ink|a heap of bones|only
        more grilles}.
      secret: "A hidden ledger lists old sins by family. The {house} heirs would pay {2d4x25} gp for their page."
    - name: "Swinging Censer"
      text: >-
        A **censer** as big as a barrel is hooked back to the wall, on a chain from the roof. The floor is
        {scraped|stained|swept} in a long line.
      secret: "A flagstone on that line frees it: save vs paralysis or take 2d6 damage."
    - name: "Idol Store"
      text: >-
        Spare **idols** stand under sheets, some with {changeable heads|prices chalked on|hinged jaws}. One sheet is
        on the floor, with nothing near it.
    - name: "Three Bowls"
      text: >-
        A blindfolded statue holds **three bowls**, marked "what I drink", "what I breathe" and "what I become".
      secret: >-
        Water, smoke and dust open its breast, on {a gemstone} worth {1d4x100} gp. Each wrong gift blinds the giver
        for a turn.
    - name: "Dormitory"
      text: "Thirty hard **cots** are neatly made. Under one is a hoard of {love letters|plum stones|dice}."
    - name: "Calendar Wheel"
      text: "A stone **wheel** shows the feasts of the year, with an extra day marked in {black|gold|tooth marks}."
      secret: "Turning it to that day puts out every light in the temple, and calls for a wandering check."
    - name: "Anchorite's Slot"
      text: "A **slot** in the wall opens on a sealed cell, with {a dish|a dead flower|a folded note} on the sill."
      secret: >-
        A question left with food is answered in writing within the hour. The answers are honest, and a century out
        of date.
    - name: "Relic Cabinet"
      text: "Labelled boxes hold **{three skulls|eleven fingers|two left feet}** of {saint}."
      secret: "One is real, and faintly warm. It gives a cleric +1 to turn undead."
    - name: "Fire Walk"
      text: "A bed of **coals** twenty feet long still glows, with {a cup|a wreath|a key} on a stand in the middle."
      secret: "It does not harm the barefoot and unhurried. Others take 1d6 damage. The prize is worth {2d4x10} gp."
    - name: "Schism Hall"
      text: >-
        A **wall** of benches divides the room, with rival slogans on each side about {the number of the god's
        eyes|which way to face|one vowel}.
    - name: "Beast Pen"
      text: >-
        A gilded **stall** has a velvet cushion, a manger and a collar {a yard across|with six neck holes|bitten
        through}.
      secret: "The collar's studs are worth {2d6x10} gp."
    - name: "Prayer Wheels"
      text: >-
        A row of **drums** turns at a touch, each muttering a blessing. One {runs backwards|is chained still|never
        stops}.
      secret: "That one curses whoever meddles: −1 to hit until all the others are set spinning at once."
    - name: "Tithe Room"
      text: >-
        **Bins** are labelled for grain, wool and {firstborn|teeth|apologies}. The measuring tub has a false bottom,
        in the temple's favour.
    - name: "Kneeling Hall"
      text: >-
        Cushions lie before a line of text cut **very low** on the wall: "{The humble are spared|Lower|Blessed are
        the small}".
      secret: "A blade sweeps the room at chest height a round after anyone reaches the middle (1d10 damage)."
    - name: "Dream Beds"
      text: >-
        Stone **couches** surround a statue with a finger to its lips. Tablets record dreams of {snakes|stairs|the
        same stranger}.
      secret: "A night's sleep here cures disease, and lays on the sleeper a duty to {errand}."
    - name: "Defaced Chapel"
      text: "Every carved **face** has been smashed but one, a minor {donor|cherub|donkey} in a corner."
    - name: "Mask Room"
      text: "Festival **masks** of {sun, moon and famine|beasts|the seven ages} hang at head height."
      secret: "One clings when worn (save vs spells), and for a day its wearer can only speak its part."
    - name: "High Priest's Bath"
      text: >-
        A sunken **bath** and a shelf of {scents|wine jars|romances} lie behind a door painted to look like a bare
        cell.
    - name: "Candle Forest"
      text: >-
        Thousands of dead **candles** cover the floor, each with a name. {One is|Three are|A handful are} still
        alight.
      secret: >-
        They belong to living people, who sicken if they are put out. Lighting a new one gives its namesake 1 extra
        hp for a week.
  goal-temple:
    - name: "Holy of Holies"
      text: >-
        Behind seven **veils** is an empty plinth, with the treasure laid round it. The dust on top shows {two
        footprints|a coil|that something sat here lately}.
    - name: "Great Idol"
      text: >-
        A seated **idol** thirty feet high holds the offerings in its lap. Its {four|six|eight} hands are jointed.
      secret: >-
        Weight on the lap closes them: save vs paralysis or be pinned for 1d6 damage a round. A spike in the elbow
        jams each one.
    - name: "Undying Flame"
      text: "A **fire** burns on nothing, and the treasure lies unharmed inside it."
      secret: "It does 2d6 damage to anyone who has {lied|killed|eaten} since dawn, as a worn inscription warns."
    - name: "God's Bedroom"
      text: >-
        A **bed** twelve feet long is turned down, with {slippers|supper|a nightlight} beside it and gifts on every
        shelf.
      secret: "Anyone who lies in it wakes fully healed a day later, and cannot be roused sooner."
    - name: "Last Service"
      text: >-
        The **congregation** still kneels in rows, dry as paper, with its wealth piled on the altar. The book lies
        open at {the last line|a page torn in half|a response not yet given}.
      secret: >-
        Saying "so be it" lets them crumble, and the treasure is freely given. Otherwise their heads turn to follow
        it.
    - name: "Treasury of Vows"
      text: >-
        Every gift here is tagged with the **prayer** that it paid for, and stamped "{granted|refused|pending}".
    - name: "Well of Offerings"
      text: >-
        A dry **well** twenty feet deep is floored with gifts, and its sides are lined with {downward spikes|carved
        ears|mirrors}.
      secret: "Going down is easy. Climbing out laden takes a save vs paralysis, or costs 1d6 damage and the load."
    - name: "Chained God"
      text: "A small, plain **statue** is held down by chains of every metal, with riches set just beyond its reach."
      secret: >-
        It whispers an offer of one *{cure disease|remove curse|commune}* for each chain broken. There are five, and
        it should not be freed.
    - name: "Sky Room"
      text: >-
        A painted **heaven** covers the dome, and the treasure hangs from it on wires as {stars|rain|the wings of
        spirits}.
      secret: "A winch behind the altar lowers it all. The ladder left so handily is rotten (2d6 damage)."
    - name: "Priests' Bolt-Hole"
      text: >-
        The temple's wealth is **packed** in travelling trunks, with {lay clothes|false beards|a farewell sermon}
        laid out on top.
