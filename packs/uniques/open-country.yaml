# Unique monsters and persons of plains, farmland and moor.
monsters:
  hanging-judge:
    name: hanging judge
    plural: hanging judges
    stats:
      { ac: 4, hd: 8**, attacks: "noose 1d8 + strangling", thac0: 12, move: 120,
        saves: 8 9 10 10 12, morale: 11, alignment: lawful, xp: 1750,
        special: "noose does 1d8 a round until cut; only harmed by those who have never stolen" }
    number: 1
    inLair: 40
    size: medium
    mind: clever
    organisation: solitary
    terrain: [open, hills]
    traits: [undead, hands, unique]
    treasure: E
    leader: { titles: [], names: name-undead }
  last-gleaner:
    name: last gleaner
    plural: last gleaners
    stats:
      { ac: 6, hd: 6**, attacks: "sickle 2d6", thac0: 14, move: 120,
        saves: 10 11 12 13 14, morale: 9, alignment: neutral, xp: 725,
        special: "keeps whatever is dropped; touch starves (save vs spells or eat double for a week)" }
    number: 1
    inLair: 30
    size: medium
    mind: clever
    organisation: solitary
    terrain: [open]
    traits: [hands, trackless, unique]
    treasure: C
    leader: { titles: [], names: person }
  boundary-ox:
    name: boundary ox
    plural: boundary oxen
    stats:
      { ac: 3, hd: 11*, attacks: "gore 3d6, ploughshare 2d8", thac0: 11, move: 90,
        saves: 6 7 8 8 10, morale: 12, alignment: neutral, xp: 1900,
        special: "its furrow cannot be crossed for a day (save vs spells)" }
    number: 1
    inLair: 0
    size: huge
    mind: animal
    organisation: solitary
    terrain: [open, badlands]
    traits: [unique]
    leader: { titles: [], names: name-beast }
  straw-bride:
    name: straw bride
    plural: straw brides
    stats:
      { ac: 7, hd: 5**, attacks: "embrace 2d4", thac0: 15, move: 150,
        saves: 10 11 12 13 14, morale: 10, alignment: chaotic, xp: 425,
        special: "charming gaze; double damage from fire; returns in a year unless her ring is taken" }
    number: 1
    inLair: 50
    size: medium
    mind: clever
    organisation: solitary
    terrain: [open, light-forest]
    traits: [hands, unique]
    treasure: D
    leader: { titles: [], names: person }
  recruiting-drummer:
    name: recruiting drummer
    plural: recruiting drummers
    stats:
      { ac: 5, hd: 7**, attacks: "2 drumsticks 1d6", thac0: 13, move: 120,
        saves: 8 9 10 10 12, morale: 12, alignment: chaotic, xp: 1250,
        special: "drum compels marching (save vs spells); mundane weapon immunity" }
    number: 1
    inLair: 0
    size: medium
    mind: clever
    organisation: solitary
    terrain: [open, dry]
    traits: [undead, hands, unique]
    leader: { titles: [], names: name-undead }
  bellwether:
    name: bellwether
    plural: bellwethers
    stats:
      { ac: 6, hd: 6*, attacks: "butt 2d8", thac0: 14, move: 150,
        saves: 10 11 12 13 14, morale: 8, alignment: chaotic, xp: 500,
        special: "bell makes herd beasts and hirelings follow (save vs spells)" }
    number: 1
    inLair: 35
    size: large
    mind: clever
    organisation: solitary
    terrain: [open, highland]
    traits: [unique]
    treasure: C
    leader: { titles: [], names: name-beast }
lairs:
  hanging-judge:
    names:
      - "{leader} the Impartial"
      - "{leader} of the Long Drop"
    signs:
      - "two furrows, as of toes dragged along the ground"
      - "a crow, hanged with a bootlace"
    dens:
      - "The court is a **gallows** with a bench on top, and a jury of {sacks|skulls|scarecrows} below."
      - "The court is a prison **cart** without horses, stuffed with {verdicts|confiscated boots|coils of rope}."
    situations:
      - text: >-
          {leader}, hanged in error, is retrying everyone. Today it is {a trade}, charged with {crime}, and there is
          one **sentence**. Any passer-by may speak for the defence.
        secret: "The judge is bound by precedent, and cannot check it. A confidently invented case will do."
      - text: >-
          {leader} needs a **hangman**, and offers {2d6} gp a neck, with the clothes. Refusal is contempt of court.
        secret: >-
          The hangman may demand to see any warrant. The judge's own was never signed, and saying so ends the
          sitting.
      - text: >-
          {leader} has run out of **rope**, and the condemned have queued for {a week|a month}. They beg travellers
          to hide theirs.
  last-gleaner:
    names:
      - "{leader} the Gleaner"
      - "{leader} Empty-Apron"
    signs:
      - "ground picked clean of every seed and straw"
      - "rations turned to chaff in the bag"
    dens:
      - "The lair is a famine **barn**, crammed to the rafters with single {grains|buttons|teeth}, sorted."
      - "The lair is a hollow **rick**, black with age, beside a row of {small|unfinished} graves."
    situations:
      - text: >-
          {leader} walks bent double behind travellers, and owns whatever **falls**. This includes the wounded, and
          {a trade} who merely tripped.
        secret: >-
          Anything dropped on purpose is charity, which the gleaner has never had and must repay with a captive.
      - text: >-
          {leader} is still gathering for **children** who starved a century ago, and has taken {a district's|an
          army's} seed corn.
        secret: "One loaf baked from the hoard and laid on the graves frees all the rest."
      - text: >-
          {leader} has picked up a lost **{name|birthright|voice}**, and will swap it for something that a traveller
          will truly miss.
  boundary-ox:
    names:
      - "{leader} the Divider"
      - "{leader} of the One Furrow"
    signs:
      - "a single furrow, running from one horizon to the other"
      - "a hut cut neatly in half"
    dens:
      - "The ox rests by a heap of uprooted **boundary stones**, still yoked to {a bronze plough|its dead fellow}."
      - "The ox circles a **camp** long dead, whose people starved inside {a ring|a spiral} of furrows."
    situations:
      - text: >-
          The ox is ploughing a ring round some **{pilgrims|drovers}**, who have not understood. It will close in an
          hour.
        secret: "The furrow can be crossed by anyone who owns no land and carries no coin."
      - text: >-
          Law gives a claimant all that the ox **encloses**, and {an official} is luring it along with salt, around
          other people's wells.
        secret: "The dead ploughman's goad lies in the first furrow. The ox obeys whoever holds it."
      - text: >-
          The **yoke** has worn to the bone. Whoever lifts it frees the ox, and must save vs spells or pull the
          plough for {a day|a week}.
  straw-bride:
    names:
      - "{leader} the Unwed"
      - "{leader} of the Dry Veil"
    signs:
      - "a plait of straw, tied round a sleeper's finger"
      - "a dead man, light as a husk"
    dens:
      - "The lair is a wedding **bower**, its table laid with {clay loaves|mouse-eaten cakes} for forty."
      - "The lair is a **threshing floor**, ringed with bridegrooms on poles, in {good coats|order of height}."
    situations:
      - text: >-
          {leader} was plaited to be burnt, and ran. She takes a **spouse** each year for fresh stuffing, and has
          chosen {a trade}.
        secret: "She must stop at any lawful objection. She is still married to the first, who is alive."
      - text: "{leader} wants someone to **give her away**, and pays with {a valuable}. The groom is tied to a chair."
        secret: "Whoever does it becomes her parent, and is visited, and obeyed once a year."
      - text: >-
          **Mice** have nested in {leader}'s breast, and she takes it for a heartbeat. She spares everyone while it
          lasts, and they are {leaving|starving}.
  recruiting-drummer:
    names:
      - "{leader} the Recruiter"
      - "{leader} of the Last Muster"
    signs:
      - "many footprints in step, some of them bone"
      - "a bright coin at the bottom of a cup"
    dens:
      - "The haunt is a **parade ground**, stamped hard as brick, under a {bleached|blank} flag."
      - "The haunt is an old **battlefield**, where graves have been dug ready, and {numbered|named}."
    situations:
      - text: >-
          {leader} needs a **thousand** for a war long lost, and marches them until they drop. The count never
          passes {forty|sixty}.
        secret: "Any officer can sign a discharge. The drummer judges rank entirely by the hat."
      - text: >-
          A mother has followed the **column** for {1d6+2} days, spooning food into her marching son. She asks for
          one person to take his place.
        secret: "The drumskin slackens when wet, and everyone is free until it dries."
      - text: >-
          {leader} leaves a **coin** in travellers' {boots|bread}. Whoever keeps it until dawn has enlisted, unless
          it can be passed on.
  bellwether:
    names:
      - "{leader} the Shepherd"
      - "{leader} of the Red Fleece"
    signs:
      - "hoof prints leading, and bare human feet following"
      - "a hank of human hair, neatly shorn"
    dens:
      - "The lair is a stone **fold**, with the latch outside and a trough full of {turnips|porridge}."
      - "The lair is a ruined **slaughterhouse**, where the hooks have been {lowered|polished}."
    situations:
      - text: >-
          {leader}, a huge sheep, led thousands to the knife and learned the trade. It now keeps a flock of
          **people**, and culls in {1d4+1} days.
        secret: "The power is all in the bell. With the clapper muffled, the flock remembers itself."
      - text: >-
          {leader} offers to lead any **enemy** over a cliff, in return for one {butcher|wool merchant}, delivered
          alive.
        secret: "It cannot resist leading its employers there too, and suggests that they come and watch."
      - text: >-
          {leader} is blind with unshorn **wool**, and will free {two|three} captives for a shearing. It knows just
          how near the throat the shears go.
