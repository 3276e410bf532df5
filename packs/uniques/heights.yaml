# Unique monsters and persons of hills and mountains.
monsters:
  bell-eater:
    name: bell-eater
    plural: bell-eaters
    stats:
      { ac: 1, hd: 12*, attacks: "bite 3d8", thac0: 10, move: 90,
        saves: 6 7 8 8 10, morale: 9, alignment: neutral, xp: 1900,
        special: "toll stuns all within 60 feet (save vs paralysis), thrice a day" }
    number: 1
    inLair: 40
    size: huge
    mind: dim
    organisation: solitary
    terrain: [highland, moor]
    traits: [darksight, unique]
    treasure: E
    leader: { titles: [], names: name-giant }
  cairn-wife:
    name: cairn wife
    plural: cairn wives
    stats:
      { ac: 2, hd: 8*, attacks: "2 stones 2d6", thac0: 12, move: 60,
        saves: 8 9 10 10 12, morale: 10, alignment: neutral, xp: 1200,
        special: "gaze adds a stone's weight to the load each round (save vs spells)" }
    number: 1
    inLair: 60
    size: large
    mind: clever
    organisation: solitary
    terrain: [highland, moor, badlands]
    traits: [hands, unique]
    treasure: D
    leader: { titles: [], names: name-giant }
  rope-saint:
    name: rope saint
    plural: rope saints
    stats:
      { ac: 6, hd: 6**, attacks: "4 ropes 1d4 + hoist", thac0: 14, move: 150,
        saves: 10 11 12 13 14, morale: 10, alignment: chaotic, xp: 725,
        special: "climbs anything; hoists a victim 20 feet a round (save vs paralysis)" }
    number: 1
    inLair: 50
    size: medium
    mind: clever
    organisation: solitary
    terrain: [highland, badlands]
    traits: [undead, hands, unique]
    treasure: C
    leader: { titles: [], names: person }
  lode-mother:
    name: lode mother
    plural: lode mothers
    stats:
      { ac: 2, hd: 13*, attacks: "2 claws 2d8", thac0: 10, move: 60,
        saves: 4 5 6 5 8, morale: 9, alignment: neutral, xp: 2300,
        special: "burrows; breath of choking damp (save vs poison or faint)" }
    number: 1
    inLair: 85
    size: huge
    mind: dim
    organisation: solitary
    terrain: [highland, dry]
    traits: [darksight, light-shy, unique]
    treasure: G
    leader: { titles: [], names: name-giant }
  weather-gaoler:
    name: weather gaoler
    plural: weather gaolers
    stats:
      { ac: 4, hd: 10**, attacks: "keys 2d6", thac0: 11, move: 120,
        saves: 6 7 8 8 10, morale: 9, alignment: lawful, xp: 2300,
        special: "looses a caged storm thrice a day (6d6, save vs breath for half)" }
    number: 1
    inLair: 80
    size: medium
    mind: clever
    organisation: solitary
    terrain: [highland, plains, desert]
    traits: [men, hands, unique]
    treasure: E
    leader: { titles: [], names: person }
  stair-builder:
    name: stair builder
    plural: stair builders
    stats:
      { ac: 3, hd: 11, attacks: "mallet 4d6", thac0: 11, move: 90,
        saves: 6 7 8 8 10, morale: 9, alignment: neutral, xp: 1100,
        special: "never sleeps; throws dressed stone 3d6" }
    number: 1
    inLair: 75
    size: large
    mind: clever
    organisation: solitary
    terrain: [highland, jungle, desert]
    traits: [hands, unique]
    treasure: E
    leader: { titles: [], names: name-giant }
lairs:
  bell-eater:
    names:
      - "{leader} the Bell-Eater"
      - "{leader} Bronze-Belly"
    signs:
      - "a clapper, spat out like a fruit stone"
      - "a muffled chime with every distant footfall"
    dens:
      - "The lair is a **cave** that hums, littered with {bell ropes|belfry beams|green droppings}."
      - "The lair is a toppled **steeple**, dragged here whole, with {the weathercock|a ringer} still attached."
    situations:
      - text: >-
          {leader}, a toad as big as a chapel, swallowed a bell that kept the **dead** down. They now follow it
          about, {dozens|hundreds} of them, yawning.
        secret: "The bell still works from inside. A hard blow to the belly at midnight lays them for a week."
      - text: >-
          {leader} has a cracked bell lodged in its **throat**, and offers {a silver one|a ride} to whoever climbs
          in with a hammer.
        secret: "Each stroke tolls. The climber must save every round, or slide further down."
      - text: >-
          {leader} has heard a great **cathedral** bell on the wind, and asks the way. It repays {directions|a
          mule's bell} handsomely, and remembers lies.
  cairn-wife:
    names:
      - "{leader} the Burdened"
      - "{leader} Stone-Apron"
    signs:
      - "a waymark that was not there at dusk"
      - "a pebble in every pack, warm"
    dens:
      - "The lair is a field of **cairns**, each the height of a person, some with {hair|a staff} showing."
      - "The lair is a drystone **hut** without a door, rebuilt each night around {its owner|a guest}."
    situations:
      - text: >-
          {leader} takes travellers' **guilt** as stones, and is made of them. She can bear no more, and wants {a
          murder|a betrayal} carried back to its owner.
        secret: "The owner is now {an official}, and has been much worse since being relieved of it."
      - text: >-
          {leader} builds cairns over those about to **die**, to save time. She has reached the waist of a
          protesting {trade}.
        secret: "She is never wrong, but the death comes only at this spot. Dragged away, the victim is safe."
      - text: >-
          {leader} has moved the **waymarks** to lead everyone past her, for company. She puts them right for {a
          night's talk|a sincere confession}.
  rope-saint:
    names:
      - "{leader} the Cut Loose"
      - "{leader} of the Frayed End"
    signs:
      - "a sound rope, hanging from nothing that can be seen"
      - "three tugs on a line that nobody holds"
    dens:
      - "The lair is an **overhang**, webbed with old ropes in which {climbers|goats} hang like washing."
      - "The lair is the foot of a **chasm**, where a shrine has been built of {pitons|broken lanterns}."
    situations:
      - text: >-
          {leader} was cut loose by a friend, and now tests **companions**. Two are hung on one fraying rope, and
          given {a knife|a knife each}.
        secret: "The rope never breaks. Those who hold on for an hour are set down wherever they wished to go."
      - text: "{leader} hauls travellers up any **cliff**, in return for word of {person}, who held the knife."
        secret: "The saint shouted \"Cut it\", and has forgotten. The survivor has mourned for thirty years."
      - text: >-
          {leader} ties sleeping parties together at the **waist**, with knots that hold for {a week|three days}.
          Whatever harms one is shared by all.
  lode-mother:
    names:
      - "{leader} the Veined"
      - "{leader} Under-the-Hill"
    signs:
      - "a seam of silver that has scabbed over"
      - "a pick, bitten through"
    dens:
      - "The lair is a **mine** whose lowest gallery is warm, and {rises and falls|bleeds when struck}."
      - "The lair is a **sinkhole**, lined with bright ore and with {miners|pit ponies} pressed flat."
    situations:
      - text: >-
          Miners have been working a **vein** in {leader}'s back for years, and she is waking. They are hiring
          {singers|guards} for one more week.
        secret: "She likes it, as a cure for an itch. It is their stopping that will bring her up."
      - text: >-
          {leader} wants back her **egg**, which was minted. She smells it in travellers' purses, and takes {the
          coins|the hand too}.
        secret: "A thousand of those coins, heaped together and kept warm, will still hatch."
      - text: >-
          {leader} has adopted some trapped **miners**, and feeds them {ore|blind fish}. They tap for rescue
          whenever she sleeps.
  weather-gaoler:
    names:
      - "{leader} the Turnkey"
      - "{leader} of the Still Air"
    signs:
      - "a patch of rain a yard wide, in fetters"
      - "a key, fused by lightning"
    dens:
      - "The lair is a squat **tower**, with barred windows through which {hail|fog|thunder} leaks."
      - "The lair is a row of **pits** under gratings, each labelled with a year and {a death toll|a sentence}."
    situations:
      - text: >-
          {leader} imprisons **storms** for murder. A hurricane has served its {forty|hundred} years, and is due out
          tomorrow, unreformed.
        secret: "A new charge would hold it. One witness survives, and must be fetched by dawn."
      - text: >-
          {leader} has locked up the **rain** for drowning a child, and a province is dying. Farmers want {an
          advocate|a burglar}.
        secret: "The child was the gaoler's own, left unwatched. The rain will say so, if anyone asks it."
      - text: >-
          A small, vicious **whirlwind** has escaped. {leader} lends {a jar|a leather bag}, and offers a month of
          fair weather for its return.
  stair-builder:
    names:
      - "{leader} the Climber"
      - "{leader} of the Next Step"
    signs:
      - "a house with only its doorstep missing"
      - "a mason's mark, the size of a cartwheel"
    dens:
      - "The lair is a **stair** that climbs unsupported into the sky, built of {gravestones|doorsteps|altars}."
      - "The lair is a mason's **yard**, under a fallen spiral of steps {a mile|half a mile} long."
    situations:
      - text: >-
          {leader}, a gaunt giant, is building up to heaven to fetch back a **{wife|son}**. Passers-by must each
          carry one stone to the top.
        secret: "Something has begun building down to meet it. The gap is now about forty feet."
      - text: >-
          {leader} has run out of **stone**, and asks politely about the nearest {castle|city wall}. An honest
          answer earns a gem.
        secret: "The stair is cracked at the ninth step. Any dwarf can see it, and nobody has dared to say."
      - text: >-
          {leader} has grown afraid of **heights**, and pays {2d6x10} gp to anyone who will go up and say what is
          knocking.
