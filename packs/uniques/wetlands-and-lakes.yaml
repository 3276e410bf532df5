# Unique monsters and persons of swamp, marsh and lake.
monsters:
  peat-king:
    name: peat king
    plural: peat kings
    stats:
      { ac: 5, hd: 9**, attacks: "2 fists 1d10", thac0: 11, move: 90,
        saves: 8 9 10 10 12, morale: 11, alignment: neutral, xp: 2300,
        special: "ground softens within 30 feet (save vs paralysis or sink); weapons do half damage" }
    number: 1
    inLair: 70
    size: medium
    mind: clever
    organisation: solitary
    terrain: [wetland, moor]
    traits: [undead, amphibious, hands, unique]
    treasure: E
    leader: { titles: [], names: name-undead }
  leech-physician:
    name: leech physician
    plural: leech physicians
    stats:
      { ac: 7, hd: 6**, attacks: "bite 1d8 + blood drain", thac0: 14, move: 60, swim: 120,
        saves: 10 11 12 13 14, morale: 7, alignment: neutral, xp: 725,
        special: "drains 1d8 a round; can draw out any disease or curse and pass it on" }
    number: 1
    inLair: 75
    size: medium
    mind: clever
    organisation: solitary
    terrain: [wetland, jungle, lake]
    traits: [amphibious, unique]
    treasure: D
    leader: { titles: [], names: name-reptile }
  stilt-walker:
    name: stilt walker
    plural: stilt walkers
    stats:
      { ac: 4, hd: 8*, attacks: "spear 2d8", thac0: 12, move: 180,
        saves: 8 9 10 10 12, morale: 8, alignment: neutral, xp: 1200,
        special: "strikes first; surprises on 1-4 in mist; wades any depth" }
    number: 1
    inLair: 30
    size: huge
    mind: clever
    organisation: solitary
    terrain: [wetland, lake]
    traits: [amphibious, hands, unique]
    treasure: C
    leader: { titles: [], names: name-fey }
  drowned-precentor:
    name: drowned precentor
    plural: drowned precentors
    stats:
      { ac: 5, hd: 8**, attacks: "touch 1d10", thac0: 12, move: 60, swim: 120,
        saves: 8 9 10 10 12, morale: 12, alignment: chaotic, xp: 1750,
        special: "song fills lungs with water (save vs spells or 1d6 a round)" }
    number: 1
    inLair: 85
    size: medium
    mind: clever
    organisation: solitary
    terrain: [lake, swamp]
    traits: [undead, amphibious, hands, unique]
    treasure: E
    leader: { titles: [], names: name-undead }
  stray-reflection:
    name: stray reflection
    plural: stray reflections
    stats:
      { ac: 3, hd: 7**, attacks: "as its victim's weapon", thac0: 13, swim: 180,
        saves: 8 9 10 10 12, morale: 9, alignment: chaotic, xp: 1250,
        special: "wounds whoever it mirrors; harmless in broken water" }
    number: 1
    inLair: 60
    size: medium
    mind: clever
    organisation: solitary
    terrain: [water, marsh]
    traits: [aquatic, trackless, unique]
    treasure: D
    leader: { titles: [], names: person }
  eel-alderman:
    name: eel alderman
    plural: eel aldermen
    stats:
      { ac: 6, hd: 10*, attacks: "4 bites 1d6", thac0: 11, move: 60, swim: 180,
        saves: 6 7 8 8 10, morale: 7, alignment: neutral, xp: 1600,
        special: "made of eels; piercing weapons do 1 damage; re-forms in a day" }
    number: 1
    inLair: 55
    size: large
    mind: clever
    organisation: solitary
    terrain: [lake, wetland]
    traits: [amphibious, hands, unique]
    treasure: B
    leader: { titles: [], names: name-sea }
lairs:
  peat-king:
    names:
      - "{leader} the Thrice-Killed"
      - "{leader} of the Plaited Cord"
    signs:
      - "a flat brown footprint, with every line of the skin"
      - "a noose of hide, left as a gift"
    dens:
      - "The lair is a black **pool**, staked round with {bent swords|tubs of old butter}."
      - "The lair is the end of a sunken **trackway**, where a chair of {bog wood|antlers} faces the water."
    situations:
      - text: >-
          {leader} was drowned to buy good **harvests**, and has come up to ask whether it worked. The answer had
          better be {yes|proved with bread}.
        secret: >-
          The people starved anyway. Told so kindly, the king lies down; told carelessly, the king tries again with
          the teller.
      - text: >-
          {leader}'s thousand-year term is up, and a **successor** is wanted. The king is feasting {a trade}, who
          thinks it a great honour.
        secret: "A wooden figure will do, if it is crowned, fed and mourned with a straight face."
      - text: >-
          Turf-cutters have sliced off {leader}'s **{arm|foot}** and sold it. The bog advances a field a night in
          that direction.
  leech-physician:
    names:
      - "{leader} the Physician"
      - "{leader} of the Gentle Mouth"
    signs:
      - "a three-cornered scar on a very healthy animal"
      - "a black glove, full of slime"
    dens:
      - "The lair is a half-sunk **houseboat**, with a waiting bench and shelves of {labelled|twitching} jars."
      - "The lair is a flooded **fever house**, where a gown and {hat|beaked mask} hang dripping by the door."
    situations:
      - text: >-
          {leader}, a leech in a gown, cures anything, but must put it into someone else within **{three|seven}
          days**. Patients are asked for a name.
        secret: "If the name cannot be found in time, it goes to the patient's nearest friend."
      - text: >-
          {leader} has drunk a **{king's madness|plague}** and cannot hold it much longer. It begs to be carried, in
          a tub, far from anyone.
        secret: "Its usual fee is in the tub, and whoever reaches in for it catches the complaint."
      - text: >-
          {leader} tastes a drop from each visitor, and tells one of them, gravely, whose **child** they really are.
          Silence costs {a pint|two pints}.
  stilt-walker:
    names:
      - "{leader} Long-Shanks"
      - "{leader} the Still"
    signs:
      - "round holes in the mud, ten yards apart"
      - "two bare poles in the mist, where there were none"
    dens:
      - "The lair is a **hut** on legs sixty feet high, with {eels|boatmen} drying under the eaves."
      - "The lair is a stand of dead **poles**, two of which have {knees|ankle rings}."
    situations:
      - text: >-
          {leader} carries travellers over the water in a **creel**, and eats one in every {ten|twelve}. The count
          stands at one short.
        secret: "It counts anything with a name. A christened chicken makes up the number."
      - text: >-
          {leader} has sworn never to touch the **ground**, and one stilt is rotten. It offers {a drowned
          strongbox|a year's ferrying} for a ship's mast.
        secret: "It is a very small old person under the cloak, and quite helpless if brought down."
      - text: >-
          {leader} has stood for {a month|a year} with its spear over one **spot**, and hisses for quiet. Something
          very large is rising there.
  drowned-precentor:
    names:
      - "{leader} the Precentor"
      - "{leader} of the Low Note"
    signs:
      - "rings on still water, keeping time"
      - "a sodden hymn sheet, with one part circled"
    dens:
      - "The lair is a sunken **church**, whose choir stalls are full, except for {one|two}."
      - "The lair is under a lone **weathercock**, standing from the water amid {bubbles|floating candles}."
    situations:
      - text: >-
          {leader}'s choir was drowned in mid-anthem, and lacks a **{tenor|treble}** to finish. Everyone heard
          speaking on the water is auditioned.
        secret: "The part can be sung from a boat. At the last chord the whole choir goes to rest."
      - text: >-
          {leader} wants the **lord** who dammed the valley brought to hear one performance, and offers {the altar
          plate|the bells}.
        secret: "The precentor was warned of the flood, and locked the doors so that rehearsal could go on."
      - text: >-
          A living **{child|novice}** rows out nightly for lessons, and sings wonderfully, and has begun coughing up
          weed.
  stray-reflection:
    names:
      - "{leader} the Upside-Down"
      - "{leader} of the Other Side"
    signs:
      - "one more head in the water than in the boat"
      - "a drowned man with his ring on the wrong hand"
    dens:
      - "The lair is a patch of dead **calm**, reflecting a {tower|ship} that is not there."
      - "The lair is a sunken **mirror**, as big as a barn door, with {hand prints|scratches} on the inside."
    situations:
      - text: >-
          {leader} has lost its owner, and wants to change **places** with someone for a day. It offers {a valuable}
          from the reflected world.
        secret: "It honours the bargain, but spends the day arranging to be asked again. The gift melts when dry."
      - text: >-
          A dripping {trade} in a boat claims to be the real **one**, and the face in the water mouths the same.
          Each wants the other killed.
        secret: "The one in the boat has a heartbeat on the right."
      - text: >-
          {leader} has seen everything done on this **water**, and will act out {a drowning|a sinking} for anyone
          who leans close enough.
  eel-alderman:
    names:
      - "{leader} the Many"
      - "{leader} of the Slippery Chain"
    signs:
      - "an eel trap, opened from outside, with a summons in it"
      - "a fur-trimmed robe, swimming"
    dens:
      - "The lair is a drowned **guildhall**, where a chain of office lies on {a heaving chair|a skeleton}."
      - "The lair is a great wicker **weir**, rebuilt to catch {boats|swimmers}."
    situations:
      - text: >-
          {leader} is a thousand eels that ate a **mayor**, and it puts everything to the vote. The motion to eat
          the visitors is {tied|being amended}.
        secret: "The left arm is a faction, and can be bought with a bucket of worms."
      - text: >-
          {leader} must leave to **spawn**, and wants a deputy to hold the office for {a year|a season}. The chain
          is offered.
        secret: "Eels never come back. Their young do, in millions, and eat the incumbent to learn the job."
      - text: >-
          {leader} levies one **person** for each ton of eels caught, and has the figures. The fishers are
          {two|three} in arrears.
