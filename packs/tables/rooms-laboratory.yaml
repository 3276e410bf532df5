# Dungeon rooms in a wizard's laboratory.
tables:
  entrance-laboratory:
    - name: "Talking Knocker"
      text: >-
        A brass **knocker** shaped like {a toad|an ear|a scowling baby} asks your business, and says that the master
        has not come out for {2d4x10} years.
      secret: "The knocker screams at a lie (check for wandering monsters). For the truth it describes one room within."
      tone: [whimsical, heroic, eerie]
    - name: "Waiting Room"
      text: >-
        Hard chairs face a **sandglass** that runs upward. On one chair lie an infant's bones, inside {an old man's
        clothes|a knight's armour|a merchant's furs}.
      secret: "Anyone who sits grows a year younger each round, and must {save vs spells} to get up."
      tone: [eerie, grim]
    - name: "Delivery Hatch"
      text: >-
        Under a hatch lie unopened **crates** marked "{Do not shake|Keep from light|Keep cold}". One is breathing.
      secret: >-
        That crate holds a starved {giant centipede|stirge|spitting cobra}. The rest hold glassware worth {{2d6x5} gp}.
      tone: [whimsical, heroic, eerie]
      shows: [chest]
    - name: "Rinsing Room"
      text: "**Nozzles** stud the walls above a drain, and {leather suits|beaked masks|very long gloves} hang on pegs."
      secret: >-
        Crossing sets off a harmless drench that puts out flames and dyes everyone {blue|green|purple|yellow} for a
        week.
      tone: [whimsical]
    - name: "Scorched Threshold"
      text: >-
        A brass **threshold** is engraved "{Speak your name|Knock and wait|Ask leave}". The floor beyond is scorched
        in the shape of a person.
      secret: "Anyone who crosses without doing as it says takes {1d6 damage} from a spark."
    - name: "Portrait Hall"
      text: "Six **portraits** show the same wizard growing {younger|less human|fainter}. The eyes of the last are wet."
      secret: >-
        Part of the wizard is trapped in the last. It answers three questions by blinking, if the party swears to burn
        it afterwards.
      tone: [heroic, eerie, grim]
    - name: "Blown Door"
      text: >-
        The iron **door** lies twenty feet from its frame, bent outward round the shape of {a fist|a barrel|a running
        person}.
      secret: >-
        The door still holds a charge, and gives the first to touch it with metal a shock of {1d6 damage}. Under it are
        the doorkeeper's bones and keys that open any stuck or locked door here.
      shows: [rubble]
    - name: "Cloakroom"
      text: "A wooden **hand** on a jointed arm reaches for your {cloaks|packs|weapons}, and offers a numbered token."
      secret: >-
        The hand gives all back, mended, for the right token. An old token lies in a crack of the floor, and is good
        for {a valuable} ({{2d4x10} gp}).
      tone: [whimsical, heroic]
  room-laboratory:
    - name: "Specimen Jars"
      text: "**Jars** of {eyes|heads|unborn things} fill the shelves, and the contents turn to follow the light."
      secret: "One jar holds a finger with a ring worth {{2d4x20} gp}. The fluid numbs an arm for 1d6 turns."
      tone: [eerie, grim]
      shows: [jars, shelves]
    - name: "Still Room"
      text: >-
        A maze of **glass pipes** is still dripping into a thimble, after all these years. The drop is
        {gold|black|humming}.
      secret: >-
        The thimbleful is a potion of {healing|levitation|speed}. Jogging the pipes bursts them for {1d6 damage}.
      shows: [table]
    - name: "Summoning Floor"
      text: >-
        A **circle** of {silver dust|salt|chalk} has been broken by {a mouse's track|a dragged heel|a drip from the
        roof}. It is empty, and the room is very cold.
      secret: >-
        What was summoned follows the party unseen, putting out one light each turn. Mending the circle draws it back
        in.
      tone: [heroic, eerie, grim]
    - name: "Upside-Down Room"
      text: "The **furniture** stands on the ceiling, with {a full cup|a hat|an open book} undisturbed on the table."
      secret: >-
        Anyone past the threshold falls up ten feet ({1d6 damage}). The table drawer holds a scroll of *levitate*.
      tone: [whimsical, heroic, eerie]
    - name: "Library"
      text: "The **books** are chained, and some are {muzzled|straining|facing the wall}."
      secret: >-
        A turn's search finds one worth {{2d4x25} gp}. Anyone who speaks aloud must {save vs spells} or be mute for an
        hour.
      tone: [whimsical, heroic, eerie]
      shows: [shelves]
    - name: "Apprentice's Cupboard"
      text: >-
        A cot is wedged beneath a list of **chores**, ending with "{feed it|do not let it see you|never answer it}".
      secret: "A diary in the mattress gives the secret of the deepest room."
    - name: "Cage Row"
      text: >-
        **Cages** are labelled {"dog", "man" and "both"|"before", "during" and "after"|from one to nine, in order of
        size}. The last has been torn open.
      secret: >-
        A feeding chart hangs by the last cage. What got out answers to the name written there, and any wandering
        monster met within is that creature on 2-in-6.
      shows: [bars]
    - name: "Growing Vats"
      text: "Three **vats** of warm broth hold half-made {faces|limbs|copies of one person}."
      secret: "A wound dipped in heals {1d8 hp}, but on 1-in-6 grows {feathers|scales|an eye}."
      tone: [eerie, grim]
      shows: [jars]
    - name: "Orrery"
      text: >-
        Brass **planets** whirl on long arms through the whole room. There is one more of them than {the sky has|there
        was a moment ago|the chart shows}.
      secret: >-
        Anyone crossing must {save vs paralysis} or be struck for {1d6 damage}. The gilt sun is worth {{2d4x25} gp}.
      shows: [wheel]
    - name: "Mirror Pair"
      text: "Two tall **mirrors** face each other."
      detail: "In the {fifth|seventh|ninth} reflection, one of you is missing."
      secret: "Whatever is pushed into one comes out of the other reversed: writing, keys, poisons into cures."
      tone: [heroic, eerie, grim]
    - name: "Numbered Ingots"
      text: "**Ingots** of dull {lead|tin|iron} are stacked in rows, each stamped with a number."
      detail: "They are the wizard's attempts at gold."
      secret: "Number {3d20} is gold inside, and worth {200 gp}. It is much the heaviest."
    - name: "Dissecting Room"
      text: >-
        Something with **{too many joints|two spines|no inside}** is pinned open on a slab, with each part labelled.
        It is still breathing.
      secret: "The creature begs for death in a whisper, and pays by telling what guards the deepest room."
      tone: [eerie, grim]
      shows: [table]
    - name: "Slow Room"
      text: "A dropped **flask** hangs a foot above the floor, and {a moth|a splash|a thrown shoe} hangs near it."
      secret: >-
        Time stands still here until someone enters, and then each round inside is an hour outside. The flask holds
        alchemist's fire, and lands in two rounds ({2d6 damage}).
    - name: "Herb Cellar"
      text: "**Plants** grow under a ball of cold light, stirring without a draught. One pot is chained down."
      detail: "The plants lean towards {voices|warm blood|whoever is lying}."
      secret: >-
        There are {1d4+1} doses of wolfsbane. The plant in the chained pot screams if touched, stunning all for a turn
        ({save vs paralysis}).
    - name: "Lightning Jars"
      text: >-
        Copper wires link rows of **jars** to a chair with straps. Hair stands on end, and the air tastes of
        {tin|storms|burning}.
      secret: >-
        Metal armour within five feet draws a spark for {2d6 damage}. One jar can be carried off and thrown, for the
        same.
      shows: [jars]
    - name: "Chalked Walls"
      text: >-
        A **calculation** covers three walls, and ends in {a scorch mark|a smear of blood|a line that runs down to
        the floor}.
      secret: >-
        A magic-user who spends three turns finds the slip, and can cast one first-level spell tomorrow at no cost.
    - name: "Tiny House"
      text: "A **doll's house** on a table is an exact model of this room."
      detail: >-
        On its floor is {a tiny skeleton|the ash of a tiny campfire|"help", scratched very small}.
      secret: "Touching the model's door shrinks a person to an inch high for 1d6 turns ({save vs spells})."
      tone: [whimsical, eerie]
      shows: [table]
    - name: "Brass Head"
      text: >-
        A **brass head** on a stand says "{Ask|Ask, and be quick|Ask, and let me sleep}". Its clockwork has nearly
        run down.
      secret: "The head has three answers left, about this place only, and counts every question."
      shows: [statue]
    - name: "Reagent Store"
      text: >-
        Hundreds of **drawers** are labelled from "ash" to "{wormwood|wolf's gall|widow's tears}".
      secret: >-
        A turn's rummage finds stuff worth {{2d6x10} gp}, and on 2-in-6 opens a drawer of screams: check for wandering
        monsters.
      shows: [shelves]
    - name: "Test Range"
      text: >-
        **Dummies** at the far end are burnt, frozen and {turned to glass|in flower|inside out}. A bucket holds
        charred wands.
      secret: "One wand has a last charge of *{magic missile|web|sleep}*, which strikes the user on 1-in-6."
      shows: [statue]
    - name: "Busy Kitchen"
      text: >-
        **Knives** chop by themselves, though the food ran out long ago. They have whittled away {the table|the
        shelves|most of the cook}.
      secret: >-
        The knives fly at anyone who lingers ({1d8 damage} a round). A day's rations, thrown down, keep them busy for
        a turn.
      tone: [whimsical, grim]
      shows: [table]
    - name: "Statue Store"
      text: >-
        Very lifelike **statues** of {thieves|pedlars|apprentices} prop up the shelves, all with one arm raised to
        shield the eyes.
      secret: >-
        A pot on the top shelf has salve to restore one. That person knows two rooms here, as they were {2d4x10}
        years ago.
      shows: [statue]
    - name: "Bare Study"
      text: >-
        The room is **bare**, but dust lies in flat sheets at table height and {a candle|a quill|a cup} rests on
        nothing.
      secret: "Groping finds an unseen box with {{2d6x10} gp}, and an unseen open razor ({1 damage})."
      shows: [table]
    - name: "Golem Parts"
      text: "Clay **limbs** hang in pairs, and a head on the bench mouths \"{finish me|please|behind you}\"."
      secret: "A paper under the tongue makes any golem or living statue obey one order."
      shows: [table]
    - name: "Bottled Weather"
      text: "Corked **flasks** hold small {storms|fogs|blizzards}, each with a place and date."
      secret: >-
        There are {1d4+1} flasks. Breaking one fills a room with weather for a turn, blinding all and putting out
        flames.
      shows: [jars]
    - name: "Familiar's Room"
      text: "A tiny **bed** stands under a shelf of very small books."
      detail: >-
        They belonged to the wizard's {cat|toad|monkey}. The margins are full of notes on poisons, and on the wizard's
        habits.
      secret: "The familiar was planning a murder. One hollow book holds a dose of poison ({save vs poison} or die)."
      tone: [whimsical]
      shows: [bed]
    - name: "Three Taps"
      text: "**Taps** marked with a sun, a moon and {a fish|a skull|a question mark} drip into a stained sink."
      secret: >-
        The sun tap gives lamp oil, and the moon a sleeping draught. The third turns the drinker's eyes
        {white|yellow|black} and gives darksight for a day.
    - name: "Scrying Basin"
      text: "A **basin** of ink shows {a burning city|the backs of your own heads|an empty throne}."
      secret: "Any place named aloud appears for one round, once a day. Whoever is there sees the viewer too."
      shows: [well]
    - name: "Waste Pit"
      text: "Bright stains run down into a **hole**, whose rim has grown {teeth|fur|small flowers that hum}."
      detail: "Failed potions were poured away here."
      secret: >-
        Anything lowered in comes back changed in substance. Roll 1d6: 1-3 cork, 4-5 glass, 6 silver. It works three
        times.
      tone: [whimsical, heroic, eerie]
      shows: [pit]
    - name: "Two Chairs"
      text: "Two **chairs** are joined by a cable and a lever. One has {claw marks|a perch|a dish of oats} on it."
      secret: "Pulling the lever makes two sitters exchange minds for a day ({save vs spells} to resist)."
      tone: [whimsical]
      shows: [table]
    - name: "Wizard's Bedroom"
      text: >-
        The bed is buried in **notes**, and the pillow has a dent that {is slowly deepening|rises and falls|is not
        shaped like a head}.
      secret: "An unseen servant lies there, out of work. It obeys the first person to give it an order, for one day."
      shows: [bed]
    - name: "Letter Wall"
      text: "**Letters** are nailed all over the wall, and from each nail hangs a wax doll."
      detail: >-
        The letters, from a college of magic, beg the wizard to give up the work on {the plague|the souls of
        children|immortality}. Each doll is a likeness of the writer.
      secret: "One writer still lives, in constant pain, and would give {{2d4x50} gp} for the doll."
      tone: [eerie, grim]
  goal-laboratory:
    - name: "Great Work"
      text: "A **furnace** still burns beneath a sealed glass egg, with wealth stacked alongside."
      detail: "The treasure was meant to feed the egg."
      secret: >-
        Without the treasure the egg cools, and hatches in {1d4+1} days. A half-made, hungry copy of the wizard then
        tracks the takers, and fights as a ghoul.
      shows: [fire]
    - name: "Sanctum"
      text: >-
        The **wizard** sits at a desk, turned to {glass|salt|lead}, one finger on a line of a book. The valuables are
        in plain view.
      secret: >-
        Reading that line aloud does the same to the reader ({save vs petrify}). The next line undoes it, for both.
    - name: "Floating Vault"
      text: >-
        The treasure **hangs** in the air twenty feet up, turning slowly above {1=a ring of runes|a humming stone|a
        plain rug}.
      secret: >-
        Disturbing the {1=runes|stone|rug} drops everything at once: {2d6 damage} to those beneath, and potions break
        on 3-in-6.
    - name: "Spare Bodies"
      text: >-
        Glass **coffins** hold {three|four|five} copies of the wizard, each with clothes and a purse laid ready. One
        coffin is empty and wet.
      secret: "The woken copy has no spells and no memory. It hides close by, and follows whoever first speaks kindly."
      tone: [heroic, eerie, grim]
      shows: [tomb]
    - name: "Painted Room"
      text: "A **painting** of a treasure room fills one wall, and a draught comes out of it."
      secret: >-
        The painting can be walked into. Once a coin is moved its colours start to dull, and in {1d4+2} turns it
        dries shut on anyone inside.
    - name: "Small Vault"
      text: "**{A snuffbox|A walnut shell|A thimble}** full of glittering dust sits under a lens."
      detail: "The dust is the whole hoard, shrunk."
      secret: "The hoard regains its size an hour after leaving the room, wherever it then is."
      tone: [whimsical, heroic]
    - name: "Bargain Room"
      text: >-
        A **contract** lies on a lectern, with treasure heaped on one side and an empty {cradle|jar|chair} on the
        other.
      secret: >-
        The last clause passes the wizard's debt to whoever takes the last coin. A devil calls for it in a year and a
        day.
      tone: [heroic, eerie, grim]
      shows: [table]
    - name: "Stopped Blast"
      text: >-
        An **explosion** stands frozen in the middle of the room, like a great {orange|violet|white} flower, with the
        treasure round it.
      secret: >-
        A sandglass lying among the coins holds the blast still. If it is jogged, all have one round to get out or
        take {4d6 damage}.
    - name: "Heirs' Trial"
      text: >-
        A **desk** faces the hoard, and a dead voice asks one question of its heirs: "{What will you do with it?|Whom
        have you wronged?|What do you fear?}"
      secret: >-
        Any honest answer passes. Whoever takes from the hoard without one is struck dumb for a month ({save vs
        spells}).
      shows: [table]
    - name: "Observatory"
      text: "A great **telescope** points at the floor, and the wizard's goods lie beside it, half packed."
      secret: >-
        The eyepiece shows {an eye|a vast hand|a city}, miles down and rising. Whoever looks must {save vs spells} or
        flee for a turn.
      tone: [eerie, grim]
