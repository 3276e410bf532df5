# Lairs of ghouls, skeletons, zombies, wights and mummies.
lairs:
  ghoul:
    names:
      - "{leader}'s {Table|Larder|Parish}"
      - "The {Late|Lean|Thankful} {Guests|Mourners}"
      - "{Marrow|Shroud|Sexton's} End"
    signs:
      - "a coffin lid, gnawed through from outside"
      - "long-nailed handprints, going on all fours"
      - "a shroud, torn open and licked clean"
    dens:
      - >-
        They have tunnelled a **burial ground** from below, so that the graves open downwards like {cupboards|larder
        shelves|trapdoors}.
      - >-
        They live in a **charnel house**, with the bones all split for the marrow, and {a table laid for guests|a
        tunnel behind the skulls|the sexton's keys on a nail}.
      - >-
        They den in a **plague pit**, under a slab that reads {DO NOT OPEN|ALL OF THEM|NOT QUITE DEAD} and {has been
        lifted from below|is propped on a thigh bone|is scored by nails on the underside|is chained at one corner
        only}.
      - text: >-
          They lie in a half-sunk **funeral barge**, among coffins {moored like punts|stacked to ripen|used as
          tables}.
        terrain: [wetland]
      - text: >-
          They haunt a dead **caravan**, still sitting in its circle, and have {kept the tents up|put on the
          clothes|lit the lamps}.
        terrain: [desert]
    situations:
      - text: >-
          They like their meat **aged**, and will not touch the living if offered better. They pay for corpses in
          {rings|gold teeth|coffin plates}, and ask no questions.
      - text: >-
          They remember whatever their **meals** knew, for {about a week|three nights|a month}, and last dined on {a
          murdered steward|a poisoned envoy|a strangled spy}. For {a fresh body|a pint of blood|news of a battle|a
          night's carrying of coffins} they will answer three questions in the dead one's voice.
        secret: >-
          The killer knows of their gift, and is {1d4+1} days away with {oil and torches|hired swords|a priest}.
      - text: >-
          They were a **besieged** garrison who ate their dead, and they still keep the watch. They ask all comers
          whether the relief has come, and {weep|salute|beg pardon} as they close in.
        secret: "If told with authority that they are relieved, they lie down and do not get up."
      - text: >-
          They go veiled as **mourners**, and offer to carry any fallen companion to burial. Their rates are low, and
          their {gloves are too long in the finger|veils are wet at the mouth|feet are bare and black}.
      - text: >-
          One of them is new, and still has a **family**. It wants a letter taken home, saying that it {died well|is
          abroad|will visit soon}.
        secret: "The others mean to follow the messenger to the house."
      - text: >-
          They cannot paralyse **elves**, and hold them in religious dread. Anyone with {pointed ears|an elven
          cloak|a few words of Elvish} can walk among them, until one dares a touch.
      - text: >-
          They keep paralysed **captives** in open graves, and turn them daily. {A trade} has been there for {1d4+1}
          days, and can move one eyelid.
      - text: >-
          They are **starving**, since people took to burning the dead. They have begun to {dig into cellars|stalk
          the sick|attack by daylight}, and will pay in grave gold for the way to a battlefield.
  skeleton:
    names:
      - "The {Last|Rattling|Thin} {Muster|Company|Procession}"
      - "The {house} Levy"
      - "The Unrelieved"
    signs:
      - "bony footprints, worn into a rut by endless repetition"
      - "a finger bone, with a twist of wire through it"
    dens:
      - "They return always to a fallen **standard**, and stand round it in {ranks|a square|a ring, facing out}."
      - >-
        They lie in a shallow **trench** between rounds, each in its own place, with {hands folded|weapons piled|a
        gap for the missing}.
      - >-
        They circle a ruined **{gatehouse|shrine|pay office}**, on a path worn knee-deep, and {halt for a bell long
        gone|salute anyone in a helmet|leave one gap in the file}.
    situations:
      - text: >-
          They are still **digging** a canal for a dead king, and it is now {2d6} miles long. They attack only those
          who {stand in the line|take a spade|fill it in}.
        secret: "The overseer's rod lies at the starting end. Whoever holds it can point them in a new direction."
      - text: >-
          They carry an empty **litter**, and kneel beside each traveller. Anyone who gets in is borne off at a trot,
          and those who decline are {seized|followed day and night|cut down}.
        secret: "The litter goes to a sealed tomb, whose door opens for the litter alone."
      - text: >-
          They **drill** at dawn, to a drummer with no drumskin. Anyone who falls in and keeps step is taken for one
          of them, and anyone who {falls out|speaks|drops a weapon} is executed.
      - text: >-
          They have been mending themselves with the wrong **bones**, and are now part {goat|heron|crocodile}. They
          want human ones, and take the {legs|hands|skulls} of those that they catch.
      - text: >-
          They act out their last **battle** nightly, and lose. They pause and look round at the moment when {the
          reserve|a horn call|a messenger} should have come.
        secret: >-
          If someone plays that part they win, and fall to pieces. The captain's sword, +1, is held out hilt first.
      - text: >-
          Each has a **name** cut into its skull, and they were raised as a punishment for {mutiny|desertion|opening
          a gate}. Their descendants offer 10 gp for each skull brought home unbroken.
  zombie:
    names:
      - "The {Slow|Patient|Sleepless} {Gang|Company|Congregation}"
      - "{house}'s Dead"
      - "The Walking Wake"
    signs:
      - "dragging footprints that go through obstacles, never round"
      - "a rag of shroud, and a smell that stays in the clothes"
    dens:
      - "They stand about in a ruined **{mill|salt works|brickyard}** for hours at a time, facing the wall."
      - "They gather at the **pit** that they were buried in, and sometimes {lie down in it|tidy it|try to fill it}."
      - "They crowd round a dead necromancer's **hut**, under a cloud of {flies|crows|gnats}."
    situations:
      - text: >-
          Their master's last order was "**fetch** {1=iron|wood|bones}", and nobody said stop. The heap is thirty
          feet high, and they tear {1=mail and blades|shields and spears|the limbs} from travellers to add to it.
      - text: >-
          They are a **wedding** party, poisoned at the feast, and still go in procession. They are short of a
          {bride|groom|priest}, and seize anyone of the right size.
        secret: >-
          If the service is gone through to the end, they drop. The missing one was the poisoner, and is alive and
          prosperous.
      - text: >-
          An **overseer** marches them out to {dig|haul stone|turn a wheel} for hire, with their mouths sewn shut. A
          widow has recognised her husband, and offers {2d6x10} gp to have him buried.
        secret: "A taste of salt wakes each one to what it is. It then goes straight for the overseer."
      - text: >-
          They **follow** one living person at a walk, until that person touches another. Their quarry is {a trade},
          who has barely slept in {2d6} days, and greets strangers with a hand held out.
      - text: >-
          **Smugglers** used them as carriers, and sewed {pearls|poppy gum|gold dust} worth {1d4x100} gp inside them.
          The smugglers have lost the {whistle|bell|flag} that steers them, and offer half for help.
      - text: >-
          They died in a **famine**, and each still holds out {a bowl|a cupped hand|an empty sack}. They crowd round
          anyone who carries food, and tear at those who refuse.
        secret: "Each one that is given something, even a crumb, lies down for good."
  wight:
    names:
      - "{leader}'s {Rest|Bed|Long Home}"
      - "The {Cold|Grasping|Wakeful} Grave"
      - "The Old Lord's Door"
    signs:
      - "a line of dead, grey footprints where nothing regrows"
      - "a corroded coin of no known king, very cold"
    dens:
      - >-
        The **barrow** has a stone door, worn smooth on the inside, and {a litter of dead birds|a patch of dead
        ground|a dropped spade} before it.
      - "The **tomb** is a buried ship, with bones at the oars and {a lamp|a hound|a steersman} at the stern."
      - >-
        The **vault** lies under a toppled statue, down steps that are {swept nightly|furred with frost|scattered
        with dropped loot}.
    situations:
      - text: >-
          {leader} still claims **rent** for all the land in sight, and comes to camps to collect. The sum is {one
          coin of the wight's own reign|a black hen|a cup of blood}, and those who cannot pay are taken by the
          throat.
      - text: >-
          One **{brooch|cup|ring}** was stolen from the grave, and {leader} walks further each night in search of it.
          The wight stops all travellers and searches them with freezing hands.
        secret: >-
          The piece has been sold four times, and each owner has died. It is now on its way to a royal christening.
      - text: >-
          {leader} dresses sleepers in **grave clothes** and lays them out as a lost family. One lies there now, and
          will live until {the third night|the candle fails|the last place is filled}.
      - text: >-
          {leader} wants to know whether the old **enemy** is dead, and cannot rest until shown the grave. It is
          {2d6} miles off, and the wight would have to be carried.
        secret: "The enemy is a wight too, and has been asking the same thing."
  mummy:
    names:
      - "The {Rest|House|Long Reign} of {leader}"
      - "The {Sealed|Spiced|Silent} Grave"
      - "The Withered Court"
    signs:
      - "a strip of brown linen, smelling of resin"
      - "one dragging footprint, filled with dust"
    dens:
      - >-
        The **tomb** is painted with scenes of daily life, and the last panel shows {robbers dying|the party|a door
        left open}.
      - text: >-
          A small **pyramid** sticks out of the sand, its door {plastered over many times|ajar|blocked from within}.
        terrain: [desert]
      - text: >-
          The grave is a black **peat cutting**, where the dead lie tanned like leather, with {ropes at their
          necks|stakes through their sleeves|gold at their throats}.
        terrain: [wetland]
    situations:
      - text: >-
          {leader} was promised **paradise**, and woke in the dark instead. The mummy takes every cleric for one of
          the priests who lied, and spares others who {point one out|curse the gods|promise to bring one}.
      - text: >-
          {leader}'s **heart** was stolen, and sold as {medicine|a charm for long life|a love philtre}. The mummy
          lays its rot on one traveller, and will lift it when the others fetch the heart.
        secret: "About a third has been swallowed by {an official}, who has begun to dream in a dead language."
      - text: >-
          {leader} is **crumbling**, and needs forty yards of good linen and a living hand to bind it on. The fee is
          {a gold collar|a word that opens tombs|the place of a rival's grave}.
        secret: "Bare skin that touches the mummy takes the rot. Three earlier binders lie close by."
      - text: >-
          {leader} was **sacrificed** to keep off a disaster, and asks each visitor whether it worked. Those who said
          yes lie dead at its feet, and so do those who said no.
        secret: >-
          It did not work. The mummy kills liars, and kills the truthful too unless they show sorrow. One who weeps
          lays it to rest.
