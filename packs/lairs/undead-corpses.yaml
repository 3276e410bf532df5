# Lairs of ghouls, skeletons, zombies, wights and mummies.
lairs:
  ghoul:
    names:
      - "{leader}'s {Table|Supper Club|Parish}"
      - "The {Late|Lean|Thankful} {Diners|Mourners}"
      - "{Marrow|Shroud|Sexton's} End"
    signs:
      - "a coffin lid, gnawed through from outside"
      - "long-nailed handprints, going on all fours"
      - "a shroud, tied round like a napkin"
    dens:
      - >-
        They have tunnelled a **burial ground** from below, so that the graves open downwards like {cupboards|larder
        shelves|trapdoors}.
      - >-
        They live in a **charnel house**, with the bones sorted by {flavour|vintage|family}, and {a table laid for
        guests|a tunnel behind the skulls|the sexton's keys on a nail|a live {trade} put by to ripen}.
      - >-
        They den in a **plague pit**, under a slab that reads {DO NOT OPEN|ALL OF THEM|NOT QUITE DEAD} and {has been
        lifted from below|is propped on a thigh bone|hides the sack of {a trade} who came to rob it|is chained at
        one corner only}.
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
          They remember whatever their **meals** knew, for {about a week|three nights|a month}, and last dined on
          {{a trade}|{a official}}. For {a fresh body|a pint of blood|news of a battle|a night's carrying of
          coffins} they will {answer three questions|dictate a will|name the killer} in its voice.
        secret: >-
          They have just eaten {a murdered steward|a spy|a mapmaker}, and are being hunted by someone who knows
          what that means.
      - text: >-
          They were a **besieged** garrison who ate their dead, and they still keep the watch. They ask all comers
          whether the relief has come, and {weep|salute|drool}.
        secret: "If told with authority that they are relieved, they lie down and do not get up."
      - text: >-
          They go veiled as **mourners**, and offer to carry any fallen companion to burial. Their rates are low,
          and their {gloves are too long|hymns are all graces|stomachs rumble}.
      - text: >-
          One of them is new, and still has a **family**. It wants a letter taken home, saying that it {died well|is
          abroad|will visit soon}.
        secret: "The others want the address."
      - text: >-
          They cannot paralyse **elves**, and hold them in religious dread. Anyone with {pointed ears|a song|a
          superior manner} can walk through them, once.
      - text: >-
          They keep paralysed **captives** in open graves, and turn them daily. {A trade} has been there for {1d4+1}
          days, and can move one eyelid.
      - text: >-
          They are **starving**, since people took to burning the dead. They would like someone to {preach against
          it|start a war|put out the pyres}, and can pay in grave goods.
  skeleton:
    names:
      - "The {Last|Rattling|Thin} {Patrol|Shift|Procession}"
      - "The {house} Levy"
      - "The Unrelieved"
    signs:
      - "bony footprints, worn into a rut by endless repetition"
      - "a finger bone, with a twist of wire through it"
    dens:
      - "They return always to a fallen **standard**, and stand round it in {ranks|a square|order of height}."
      - >-
        They lie in a shallow **trench** between rounds, each in its own place, with {hands folded|weapons piled|a
        gap for the missing}.
      - >-
        They circle a ruined **{gatehouse|shrine|pay office}**, on a path worn knee-deep, and {halt for a
        bell|salute anyone in a helmet|leave one gap in the file|step round the same fallen {tool} each time}.
    situations:
      - text: >-
          They are still **digging** a canal for a dead king, and it is now {2d6} miles long. They attack only those
          who {stand in the line|take a spade|fill it in}.
        secret: "The overseer's rod lies at the starting end. Whoever holds it can point them in a new direction."
      - text: >-
          They carry an empty **litter**, and kneel beside each traveller. Anyone who gets in is borne off at a
          trot, and those who decline are {insisted upon|followed|fought}.
        secret: "It goes to a sealed tomb, whose door opens for the litter alone."
      - text: >-
          They **drill** at dawn, to a drummer with no drumskin. Anyone who falls in and keeps step is ignored,
          until {roll call|the inspection|the charge}.
      - text: >-
          They have been mending themselves with the wrong **bones**, and are now part {goat|heron|crocodile}. They
          look closely at visitors' {legs|hands|skulls}.
      - text: >-
          They act out their last **battle** nightly, and lose. They pause and look round at the moment when {the
          reserve|a horn call|a messenger} should have come.
        secret: >-
          If someone supplies it they win, and fall to pieces. The captain's sword, +1, is held out hilt first.
      - text: >-
          Each has a **number** painted on the skull and a ticket on the wrist. A college of
          {surgeons|necromancers|painters} offers 10 gp a head for their return, unchipped.
  zombie:
    names:
      - "The {Slow|Patient|Unpaid} {Gang|Harvest|Congregation}"
      - "{house}'s Labourers"
      - "The Walking Wake"
    signs:
      - "dragging footprints that go through obstacles, never round"
      - "a rag of shroud, and a smell that stays in the clothes"
    dens:
      - "They stand about in a ruined **{mill|salt works|brickyard}**, facing the wall, when there is nothing to do."
      - "They gather at the **pit** that they were buried in, and sometimes {lie down in it|tidy it|try to fill it}."
      - >-
        They crowd round a dead necromancer's **hut**, waiting for orders, with {flies|crows|small crabs} in
        attendance.
    situations:
      - text: >-
          Their master's last order was "**fetch** {water|wood|stones}", and nobody said stop. The result can be
          seen from a mile away, and they take it from travellers too.
      - text: >-
          They are a **wedding** party, poisoned at the feast, and still go in procession. They are short of a
          {bride|groom|priest}, and seize anyone of the right size.
        secret: >-
          If the service is gone through to the end, they drop. The missing one was the poisoner, and is alive and
          prosperous.
      - text: >-
          A **contractor** works them without pay, and sends wages to nobody. A widow has recognised her husband,
          and wants {him buried|his back pay|a word with the owner}.
        secret: "A taste of salt wakes each one to what it is. It then goes straight for the contractor."
      - text: >-
          They **follow** the last living person they saw, at a walk, for ever. That is at present {a trade}, who
          has not slept properly in {2d6} days and wants to pass them on.
      - text: >-
          They were **smugglers'** mules, and have packets sewn inside them. The owners have lost the
          {whistle|bell|flag} that steers them, and will go halves.
      - text: >-
          They form a **queue** at a shuttered hatch, and are peaceable unless someone pushes in. Each holds {a
          bowl|a token|a petition}.
        secret: "Anyone who opens the hatch and gives each something, however small, sees them go off and lie down."
  wight:
    names:
      - "{leader}'s {Barrow|Howe|Long Home}"
      - "The {Cold|Grasping|Wakeful} Mound"
      - "The Old Landlord's"
    signs:
      - "a line of dead, grey footprints where nothing regrows"
      - "a corroded coin of no known king, very cold"
    dens:
      - >-
        The **barrow** has a stone door, worn smooth on the inside, and {no birds|a ring of dead turf|a spade
        dropped} before it.
      - "The **tomb** is a buried ship, with the dead at the oars and {a lamp|a hound|a steersman} at the stern."
      - >-
        The **vault** lies under a toppled statue, down steps that are {swept nightly|furred with frost|scattered
        with dropped loot}.
    situations:
      - text: >-
          {leader} still claims **rent** for all the land in sight, and comes to camps to collect. The sum is {one
          copper|a hen|a day's ploughing}, and those who pay are left in peace.
      - text: >-
          One **{brooch|cup|ring}** was stolen from the grave, and {leader} walks further each night in search of
          it. The wight stops all travellers and feels their hands.
        secret: "It has been sold four times, and each owner has died. It is now on its way to a royal christening."
      - text: >-
          {leader} dresses sleepers in **grave clothes** and lays them out as a lost family. They are safe until the
          {third night|candle fails|roles are all filled}, and one is there now.
      - text: >-
          {leader} wants to know whether the old **enemy** is dead, and cannot rest until shown the grave. It is
          {2d6} miles off, and the wight would have to be carried.
        secret: "The enemy is a wight too, and has been asking the same thing."
  mummy:
    names:
      - "The {Rest|House|Long Reign} of {leader}"
      - "The {Sealed|Spiced|Painted} Tomb"
      - "The Linen Court"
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
          {leader} woke expecting **paradise**, and wants to speak to the priests. Failing that, the mummy will
          accept {a refund|their descendants|directions}.
      - text: >-
          {leader}'s **heart** was taken in its jar, and sold as {medicine|a curio|paint}. The mummy can feel where
          it is, and will lift the rot from whoever fetches it.
        secret: "About a third has been swallowed by {an official}, who has begun to dream in a dead language."
      - text: >-
          {leader} is coming **unwrapped**, and needs forty yards of good linen and a steady hand. The fee is {a
          scarab|a lost word|the way past the traps}, and gloves are advised.
      - text: >-
          {leader} was **sacrificed** to keep off a disaster, and asks each visitor whether it worked. A kind lie
          and the truth are both dangerous.
        secret: "It did not. The mummy can smell a lie, but will rest if told the truth and that somebody is sorry."
