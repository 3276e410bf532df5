# Rooms with nothing to do in them, and the traps that may be set there. A trap's text is its tell, and its damage is
# for the first level.
tables:
  room-built:
    - name: "Pillared Hall"
      text: >-
        Squat **pillars** hold up the roof, each {scarred by blades|carved as a crouching figure|ringed with rusted
        chain}.
      shows: [pillars]
    - name: "Flooded Room"
      text: >-
        The middle of the floor has sunk, and holds knee-deep **water** as {black as ink|cold as ice|warm as blood}.
      shows: [water]
    - name: "Fallen Roof"
      text: >-
        A third of the ceiling lies in a **heap**, which gives cover and {shifts underfoot|still trickles dust}.
      shows: [rubble]
    - name: "Dry Well"
      text: "A **well** goes down thirty feet to {sand|broken buckets|a dog's bones}."
      shows: [well]
    - name: "Faceless Statue"
      text: "A **statue** with its face {chiselled off|worn smooth|bound in rags} points at the floor."
      shows: [statue]
    - name: "Cold Hearth"
      text: "An iron **brazier** holds {charred dice|the buckle of a belt|fuel for an hour, ready laid}."
      shows: [fire]
    - name: "Broken Floor"
      text: "A **pit** ten feet across and as deep is bridged by {a door|a bent ladder|one cracked beam}."
      shows: [pit]
    - name: "Small Shrine"
      text: "A stone **altar** bears {a ring of candle stubs|one dried apple|a bowl of milk teeth}."
      shows: [altar]
    - name: "Store"
      text: "Great **jars** stand along the wall, all empty, each large enough to hide in."
      shows: [jars]
    - name: "Long Table"
      text: "A stone **table** has been scratched with {a game board|a count of days|half a map of this floor}."
      shows: [table]
    - name: "Barred Alcove"
      text: >-
        Rusted **bars** shut off an empty alcove. Their gate {still locks|hangs by one hinge|shrieks when moved}.
      shows: [bars]
    - name: "Stepped Floor"
      text: "Broad **steps** rise to a platform, from which every way in can be watched."
      shows: [steps]
    - name: "Bare Shelves"
      text: "Stone **shelves** show clean rings in the dust, where {bottles|helmets|lamps} once stood."
      shows: [shelves]
    - name: "Sleeping Place"
      text: >-
        Three stone **benches** have been used as beds. The room is dry, and {easily barred|free of draughts}.
      shows: [beds]
    - name: "Cracked Room"
      text: "A **crack** four feet wide and twenty deep crosses the floor, breathing cold air."
      shows: [chasm]
    - name: "Mosaic Floor"
      text: "A **mosaic** of {a sea fight|a harvest|a hunt} has had all its faces picked out."
    - name: "Dry Fountain"
      text: "A **fountain** in the shape of {a fish|a weeping child|a lion} holds an inch of dust."
      shows: [well]
    - name: "Old Camp"
      text: "Someone has camped here, and left {a split boot|a pan|a broken lantern} by a ring of **ash**."
      shows: [fire]
    - name: "Root Fall"
      text: "**Roots** have burst through one wall, and hang thick enough to hide behind."
      shows: [rubble]
    - name: "Open Chest"
      text: >-
        An iron-bound **chest** lies open and empty, with {its key in the lock|a mouse's nest in it|one hinge cut}.
      shows: [chest]
    - name: "Scrawled Room"
      text: >-
        Earlier visitors have chalked their **names** on a pillar. The latest adds "{back soon|not worth it|we were
        five}".
      shows: [pillar]
  room-natural:
    - name: "Columns"
      text: >-
        Dripstone **columns** join floor and roof, {ringing when struck|slick with wet|banded red and white}.
      shows: [pillars]
    - name: "Shallows"
      text: "A sheet of **water**, ankle deep, shows every ripple from the far side."
      shows: [water]
    - name: "Boulder Choke"
      text: "Fallen **blocks** give cover everywhere, and halve everyone's pace."
      shows: [rubble]
    - name: "Pot"
      text: "A smooth **hole** drops fifteen feet to {gravel|a nest of twigs|a goat's bones}."
      shows: [pit]
    - name: "Terraces"
      text: "The floor climbs in rippled **ledges**, each waist high."
      shows: [steps]
    - name: "Rift"
      text: "A **crack** four feet wide and twenty deep crosses the floor, breathing cold air."
      shows: [chasm]
    - name: "Old Fire"
      text: "A ring of **stones** holds ash gone hard as rock. The cave is dry, and fit to sleep in."
      shows: [fire]
    - name: "The Watcher"
      text: >-
        A lone **stalagmite** looks, by moving light, very like {a hooded woman|a kneeling child|a man with a spear}.
      shows: [statue]
    - name: "Spring"
      text: "Sweet **water** wells up in a basin and drains away through a crack."
      shows: [water]
    - name: "Flat Stone"
      text: "A level **slab** is stained with {ochre|old fat|something darker}."
      shows: [altar]
    - name: "Root Hall"
      text: "Pale **roots** as thick as trunks come through the roof and go on through the floor."
      shows: [pillars]
    - name: "Scree"
      text: "The floor is a slope of loose **flakes**, on which nobody can move quietly."
      shows: [rubble]
    - name: "Plunge Hole"
      text: "A round **shaft** is brim full of clear water, with no bottom in sight."
      shows: [well]
    - name: "Crayfish Pool"
      text: "White crayfish creep about a **pool**. A turn's work catches a meal for two."
      shows: [water]
  trap-built:
    - text: "One flagstone is clean, and the wall facing it is pocked with small holes."
      secret: "Treading on the clean stone looses darts: {1d6 damage} ({save vs wands} to dodge)."
    - text: "A strip of floor sounds hollow, and dust has sifted into a square seam."
      secret: >-
        The hollow strip drops whoever treads on it into a spiked pit, ten feet deep: {1d6 damage} ({save vs paralysis}
        to dodge). It shuts again unless wedged.
    - text: "A thin slot runs along one wall at chest height, with a brown stain below it."
      secret: "Passing the slot upright swings a blade: {1d8 damage} ({save vs paralysis} to dodge)."
    - text: "The ceiling is black with soot in one round patch, and the air smells of oil."
      secret: >-
        Treading under the soot spouts flame from the floor: {1d6 fire damage} ({save vs breath} to dodge). Water clogs
        the jet.
    - text: "Dead beetles lie in a fan before a carved mouth in the wall."
      secret: "Speech above a whisper makes the mouth breathe on all here: {save vs poison} or sleep for 1d6 turns."
    - text: "A wire glints at shin height, and one roof block hangs lower than the rest."
      secret: "The wire drops the block: {1d10 damage} ({save vs petrify} to dodge)."
    - text: "A row of square sockets crosses the floor, under a dark slit in the roof."
      secret: "The third person to pass drops a portcullis, splitting the party. It takes a combined Strength of 25 to lift."
    - text: "A gold coin lies by itself, with a fine copper thread running from under it."
      secret: "Touching the coin with skin or metal deals {1d6 lightning damage}. Wood is safe."
    - text: "Old footprints all hug the walls, and the middle of the floor shines."
      secret: "The middle is greased, and tilts toward spikes: {1d6 damage} ({save vs paralysis} to dodge)."
    - text: "Hooks in the ceiling hold something grey and folded, with lead weights at its corners."
      secret: "A loose tile drops the net and rings a gong: 1d4 rounds to cut free, and a wandering check."
    - text: "Every crack in the floor is white with salts, round a drain cover, and below a row of small pipes."
      secret: "Weight on the drain cover sprays the room: {1d6 acid damage} ({save vs breath} to dodge)."
    - text: "A skeleton lies pinned by a spear, opposite two holes, of which one still shows a point."
      secret: "Stepping over the bones fires the second spear: {1d8 damage} ({save vs wands} to dodge)."
    - text: "A painted eye on the wall has a clean, wet pupil."
      secret: "The eye screams at any light that is not hooded, and brings a wandering monster in 1d4 rounds."
    - text: "The mortar here is new, and crumbles like bread."
      secret: "Leaning or fighting brings down the wall: {1d6 damage} ({save vs petrify} to dodge)."
    - text: "A bright brass handle is set in one wall, with a pinhole beneath it."
      secret: "The handle opens nothing. A bare hand on it is pricked: {save vs poison} or take {1d6 poison damage}."
    - text: "A rug lies quite flat in the middle, nailed down at two corners only."
      secret: "The rug covers a spiked pit, ten feet deep: {1d6 damage} ({save vs paralysis} to dodge)."
    - text: "A log hangs in chains against the roof, and the far wall is cracked at the same width."
      secret: "A tile under the log lets it swing: {1d8 damage} to all in line ({save vs petrify} to dodge)."
    - text: "Frost furs a ring of small vents in the floor."
      secret: "Stepping inside the ring looses a freezing blast: {1d6 cold damage} ({save vs breath} for half)."
    - text: "The floor is chequered, and only the white squares are worn."
      secret: "Each black square trodden sends up a spike: {1d4 damage} ({save vs wands} to dodge)."
    - text: "Scraps of iron cling to a black slab in the ceiling."
      secret: >-
        Anyone in metal armour who passes under the slab must {save vs paralysis} or be stuck to it, until two others
        pull together or a turn is spent on the buckles.
    - text: "A purse hangs from a hook, on a cord that goes on up through the roof."
      secret: "The purse holds gravel. Tugging it tips down quicklime: {save vs breath} or be blind for an hour."
    - text: "Two long scrapes run across the floor from one wall, which stands on rollers."
      secret: >-
        A plate between the scrapes shoots the wall forward: {1d10 damage} ({save vs petrify} to dodge). A spike stops
        the rollers.
  trap-natural:
    - text: "The roof is hung with cracked spikes, and the floor is littered with their points."
      secret: "A shout brings more down: {1d6 damage} ({save vs petrify} to dodge)."
    - text: "One stretch of floor is smooth as icing, and rings hollow."
      secret: "The smooth floor is a crust, and drops anyone in metal armour ten feet onto sharp rocks: {1d6 damage}."
    - text: "Flames burn low and blue near the floor, where dead moths lie."
      secret: "Whoever stoops or falls must {save vs poison} or faint, and dies in a turn if left."
    - text: "A bent root is pegged down beside a loop of gut."
      secret: "The snare hoists its catch against the roof: {1d6 damage} ({save vs wands} to dodge)."
    - text: "Fat grey puffballs crowd the easiest path."
      secret: "Trodden puffballs burst: {save vs breath} or be blind for a turn."
    - text: "A boulder on a ledge rests on a peeled stick, from which a cord runs down."
      secret: "Tripping the cord drops it: {1d10 damage} ({save vs petrify} to dodge)."
    - text: "A patch of mud has a helmet lying in the middle, crown up."
      secret: "The mud swallows a walker in four rounds, unless two others pull."
    - text: "There is a reek of bad eggs, and the walls are scorched."
      secret: "A bare flame sets off the air: {1d6 fire damage} to all here ({save vs breath} to dodge)."
    - text: "A vent in the floor is ringed with wet, bleached stone, and gurgles."
      secret: "The vent spouts steam a round after each gurgle: {1d6 damage} to anyone beside it."
    - text: "Bones hang on strings across the way, almost touching."
      secret: "The bones clatter unless crawled under, and bring a wandering monster in 1d4 rounds."
    - text: "The drips here have eaten little holes in a dropped shield."
      secret: "Crossing without cover overhead deals {1d4 acid damage}."
    - text: "A slope of green slime runs down to a row of sharp stumps of stone."
      secret: "Anyone unroped slides: {1d6 damage} ({save vs paralysis} to dodge)."
    - text: "Fine, sticky threads hang from the roof, some with bats' bones in them."
      secret: "A touch numbs: {save vs paralysis} or drop what is held, and lose that arm for an hour."
    - text: "Fresh grit trickles from a seam overhead."
      secret: "Running or fighting brings down the seam: {1d8 damage} ({save vs petrify} to dodge)."
