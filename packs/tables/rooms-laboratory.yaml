# Dungeon rooms in a wizard's laboratory.
tables:
  entrance-laboratory:
    - name: "Talking Knocker"
      text: "A brass **knocker** shaped like {a toad|an ear|a scowling baby} asks whether you have an appointment."
      secret: "It believes anything said firmly, and for flattery will describe one room within."
    - name: "Waiting Room"
      text: >-
        Hard chairs face a **sandglass** that runs upward. One caller has waited long enough to become {a
        skeleton|a heap of dust|a small tree}.
    - name: "Delivery Hatch"
      text: "Unopened **parcels** are piled under a notice: \"{Do not shake|Leave and run|No more newts}\"."
      secret: "One holds {2d6} glass vials, one a bill for 300 gp, and one is breathing."
    - name: "Rinsing Room"
      text: >-
        **Nozzles** stud the walls above a drain, and {leather suits|beaked masks|very long gloves} hang on pegs.
      secret: "Crossing sets off a harmless drench that puts out flames and dyes everyone {colour} for a week."
    - name: "Doormat"
      text: >-
        A mat reading "**{Go away|Wipe your feet|You were warned}**" lies in a scorched passage, quite unmarked
        itself.
      secret: "Anyone who steps over it without wiping takes 1d6 damage from a spark."
    - name: "Portrait Hall"
      text: >-
        Six **portraits** show the same wizard growing {younger|less human|fainter}. The eyes of the last are real
        glass.
    - name: "Blown Door"
      text: >-
        The iron **door** lies twenty feet from its frame, bent outward round the shape of {a fist|a barrel|a
        running person}.
    - name: "Cloakroom"
      text: "A wooden **hand** on a jointed arm reaches for your {cloaks|hats|weapons}, and offers a ticket."
      secret: >-
        It gives all back, cleaned and mended, for the right ticket. Ticket nine lies on the floor, and is good for
        {a valuable}.
  room-laboratory:
    - name: "Specimen Jars"
      text: "**Jars** of {eyes|hands|unborn things} fill the shelves, and the contents turn to follow the light."
      secret: "One holds a ring worth {2d4x20} gp, still on its finger. The fluid numbs an arm for 1d6 turns."
    - name: "Still Room"
      text: >-
        A maze of **glass pipes** is still dripping into a thimble, after all these years. The drop is
        {gold|black|humming}.
      secret: >-
        The thimbleful is a potion of {healing|levitation|speed}. Jogging the pipes bursts them for 1d6 damage.
    - name: "Summoning Floor"
      text: >-
        A **circle** of {silver|salt|chalk} is broken at one point by {a mouse hole|a dropped slipper|a drip from
        the roof}. It is empty.
    - name: "Upside-Down Room"
      text: "The **furniture** stands on the ceiling, with {a full cup|a hat|an open book} undisturbed on the table."
      secret: >-
        Anyone past the threshold falls up ten feet (1d6 damage). The table drawer holds a scroll of *levitate*.
    - name: "Library"
      text: "The **books** are chained, and some are {muzzled|straining|facing the wall}."
      secret: >-
        A turn's search finds one worth {2d4x25} gp. Anyone who speaks aloud must save vs spells or be mute for an
        hour.
    - name: "Apprentice's Cupboard"
      text: "A cot is wedged beneath a list of **chores**, ending with \"{feed it|do not feed it|apologise to it}\"."
      secret: "A diary in the mattress gives the trick of one other room here."
    - name: "Cage Row"
      text: >-
        **Cages** are labelled {owl, bear and "both"|"before", "during" and "after"|one to nine, without a seven}.
        The last is open.
    - name: "Growing Vats"
      text: "Three **vats** of warm broth hold half-made {faces|limbs|copies of one person}."
      secret: "A wound dipped in heals 1d8 hp, but on 1-in-6 grows {feathers|scales|an eye}."
    - name: "Orrery"
      text: >-
        Brass **planets** whirl on long arms through the whole room, one more of them than {the sky has|there was a
        moment ago|the chart shows}.
      secret: "Crossing takes a save vs paralysis, or 1d6 damage. The sun is gilt, and worth {2d4x25} gp."
    - name: "Mirror Pair"
      text: "Two tall **mirrors** face each other. In the {fifth|seventh|ninth} reflection, somebody is missing."
      secret: "Whatever is pushed into one comes out of the other reversed: writing, keys, poisons into cures."
    - name: "Failed Gold"
      text: "**Ingots** are stacked by attempt number, and are {lead|cheese|wood} gone slightly yellow."
      secret: "Number {3d20} worked, unnoticed, and is worth 200 gp. It is the heaviest."
    - name: "Dissecting Room"
      text: >-
        Something with **{too many joints|two spines|no inside}** is pinned open on a slab, with each part flagged.
        One flag says "ask it".
    - name: "Slow Room"
      text: "A dropped **flask** hangs a foot above the floor, and {a moth|a splash|a thrown shoe} hangs near it."
      secret: >-
        A round inside is an hour outside. The flask is fire oil, and lands two rounds after anyone enters (2d6
        damage).
    - name: "Herb Cellar"
      text: "**Plants** grow under a ball of cold light, and lean towards {voices|warm blood|whoever is lying}."
      secret: >-
        There are {1d4+1} doses of wolfsbane. The pot marked "earplugs first" stuns all for a turn if pulled.
    - name: "Lightning Jars"
      text: >-
        Copper wires link rows of **jars** to a chair with straps. Hair stands on end, and the air tastes of
        {tin|storms|burnt toast}.
      secret: >-
        Metal armour within five feet draws a 2d6 spark. A jar can be carried off and thrown, once, for the same.
    - name: "Blackboard"
      text: "A **calculation** covers three walls and ends in \"{Oh no|Check this|Therefore I do not exist}\"."
      secret: >-
        A magic-user who spends three turns finds the slip, and may prepare one extra first-level spell tomorrow.
    - name: "Tiny House"
      text: >-
        A **doll's house** on a table is an exact model of this room, with {tiny footprints|a tiny campfire|a tiny
        "help"} in it.
      secret: "Touching the model's door shrinks one to an inch for 1d6 turns (save vs spells)."
    - name: "Brass Head"
      text: "A **brass head** on a stand says \"{Ask|Not again|You are late}\". Its key is nearly run down."
      secret: "It has three answers left, about this place only, and counts every question."
    - name: "Reagent Store"
      text: "Hundreds of **drawers** are labelled from \"ash\" to \"{yawns|zeal|yesterday}\"."
      secret: >-
        A turn's rummage finds stuff worth {2d6x10} gp, and on 2-in-6 the drawer of sneezes: check for wandering
        monsters.
    - name: "Test Range"
      text: >-
        **Dummies** at the far end are burnt, frozen and {turned to glass|in flower|inside out}. A bucket holds
        spent wands.
      secret: "One has a charge left, of *{magic missile|web|sleep}*. It comes out of the wrong end on 1-in-6."
    - name: "Busy Kitchen"
      text: >-
        **Spoons** stir and knives chop by themselves, though the food ran out long ago. They are now preparing {the
        table|a boot|the last of the shelves}.
      secret: "Anything laid on the board is diced (1d8 damage). Real ingredients yield a fine meal in a turn."
    - name: "Statue Store"
      text: "Very lifelike **statues** of {mice|pedlars|apprentices} are used to hold coats and prop shelves."
      secret: "A pot marked \"undo\" has salve for one. The person restored is {a trade}, sixty years out of date."
    - name: "Invisible Study"
      text: >-
        The room looks **bare**, but dust lies in flat sheets at table height and {a candle|a quill|a cup} rests on
        nothing.
      secret: "Groping finds an unseen box with {2d6x10} gp, and an unseen open razor (1 damage)."
    - name: "Golem Parts"
      text: "Clay **limbs** hang in pairs, and a head on the bench mouths \"{legs|please|not that one}\"."
      secret: "A paper under its tongue would make any statue obey one order."
    - name: "Bottled Weather"
      text: "Corked **flasks** hold small {storms|fogs|blizzards}, each with a place and date."
      secret: "There are {1d4+1}. A broken one fills a room for a turn, blinding all and putting out flames."
    - name: "Familiar's Room"
      text: >-
        A tiny **bed**, a dish and a shelf of very small books belong to someone called {Mister Soot|Pudding|Your
        Grace}. The books have been annotated.
    - name: "Three Taps"
      text: "**Taps** marked with a sun, a moon and {a fish|a skull|a question mark} drip into a stained sink."
      secret: >-
        Sun is lamp oil and moon is a sleeping draught. The third turns the drinker's skin {colour} and gives
        darksight for a day.
    - name: "Scrying Basin"
      text: "A **basin** of ink shows {a kitchen far away|the backs of your own heads|an empty throne}."
      secret: "A named place appears for one round, once a day. Whoever is there sees the viewer too."
    - name: "Waste Pit"
      text: "Failed potions have been poured down a **hole**, whose rim has grown {teeth|fur|small flowers that hum}."
      secret: >-
        Anything lowered in comes back changed in substance. Roll 1d6: 1-3 cork, 4-5 glass, 6 silver. It works three
        times.
    - name: "Swapping Chairs"
      text: "Two **chairs** are joined by a cable and a lever. One has {claw marks|a perch|a dish of oats} on it."
      secret: "Two sitters exchange minds for a day when it is pulled (save vs spells to resist)."
    - name: "Wizard's Bedroom"
      text: >-
        The bed is buried in **notes**, and the pillow has a dent that {is still warm|rises and falls|is not shaped
        like a head}.
    - name: "Rejection Wall"
      text: >-
        Framed **letters** from a college of magic refuse the same treatise, on {bees|the souls of doors|living for
        ever}, with growing alarm.
  goal-laboratory:
    - name: "Great Work"
      text: >-
        A **furnace** still burns beneath a sealed glass egg, and the wealth meant to feed it is stacked alongside.
      secret: >-
        Removing the treasure lets it cool, and it hatches in {1d4+1} days. What comes out follows the takers,
        calling them parent.
    - name: "Sanctum"
      text: >-
        The **wizard** sits at a desk, turned to {glass|salt|cork}, one finger on a line of a book. The valuables
        are in plain view.
      secret: >-
        Reading that line aloud does the same to the reader (save vs petrify). The next line undoes it, for both.
    - name: "Floating Vault"
      text: >-
        The treasure **hangs** in the air twenty feet up, turning slowly above {a ring of runes|a humming stone|a
        plain rug}.
      secret: >-
        Disturbing what lies below drops it all at once: 2d6 damage to those beneath, and potions break on 3-in-6.
    - name: "Spare Bodies"
      text: >-
        Glass **coffins** hold {three|four|five} copies of the wizard, each with clothes and a purse laid ready. One
        coffin is empty and wet.
    - name: "Painted Room"
      text: "A **painting** of a treasure room fills one wall, and a draught comes out of it."
      secret: >-
        It can be walked into. It dries shut {1d4+2} turns after the first coin is moved, the colours dulling as it
        does.
    - name: "Small Vault"
      text: "The whole hoard sits in **{a snuffbox|a walnut shell|a thimble}**, shrunk as fine as dust, under a lens."
      secret: "It regains its size an hour after leaving the room, wherever it then is."
    - name: "Bargain Room"
      text: >-
        A **contract** lies on a lectern, with the payment heaped on one side and an empty {cradle|jar|chair} on the
        other.
      secret: "The small print passes the wizard's debt to whoever takes the last coin."
    - name: "Stopped Blast"
      text: >-
        An **explosion** stands frozen in the middle of the room, like a great {orange|violet|white} flower, with
        the treasure round it.
      secret: "A sandglass on its side holds it still. If that is jogged, all have one round to flee 4d6 damage."
    - name: "Examination Hall"
      text: >-
        A **desk** faces the hoard, and a voice says that the candidate may begin. The paper has one question:
        "{What is it for?|What did I do wrong?|Why you?}"
      secret: "Any honest answer passes. Taking the prize without one leaves ass's ears for a month (save vs spells)."
    - name: "Observatory"
      text: >-
        A great **telescope** points at the floor. The wizard's goods are packed beside it, labelled for {the
        moon|somewhere lower|last year}.
