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
      - "a thigh bone, split lengthwise and sucked dry"
      - "a wedding ring, spat out"
      - "a sweetish stink, and earth thrown up as if by a big dog"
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
          merchants' clothes|lit the lamps}.
        terrain: [desert]
      - >-
        They nest in a family **vault**, and have {pushed the owners off the shelves|lined the coffins with
        hair|gnawed the names from the plates}. The door is still locked, and they come and go by {a burrow under the
        step|the air shaft|a split in the back wall}, which is {a tight crawl|greasy with use|hung with scraps of
        shroud}.
      - >-
        They have dug their runs under a **gallows** mound, where {the chains hang empty|the ground gives underfoot|a
        ladder is worn smooth by bare feet}. The holes are {too low to swing a sword in|hidden under old
        clothes|joined below, so that ghouls can come up behind intruders}.
      - >-
        They keep to the cellars of a **{pest house|leper hospital|ruined almshouse}**, and go up to the wards to
        {sit in the beds|watch from the shutters|lay out their meals}. The warning on the door has been {scratched
        off|painted over with a welcome|renewed, to keep off the law}.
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
          They were a **besieged** garrison who ate {their dead|their prisoners|the townsfolk}, and they still {keep
          the watch|wear their badges|share out every ration by weight}. They ask all comers whether the relief has
          come, and {weep|salute|beg pardon} as they close in.
        secret: >-
          If told that they are relieved, by anyone {with a banner|in an officer's sash|who sounds used to command},
          they {lie down and do not get up|hand over the keys and crumble|march out into the daylight and are seen no
          more}.
      - text: >-
          They go veiled as **mourners**, and offer to carry any fallen companion to burial. Their rates are low, and
          their {gloves are too long in the finger|veils are wet at the mouth|feet are bare and black}.
        secret: >-
          The body is eaten within the hour. If there is none to be had, they follow the party and arrange one.
      - text: >-
          One of them is new, and still has a **family**. It wants a letter taken home, saying that it {died well|is
          abroad|will visit soon}.
        secret: >-
          The others want to find the house and eat the family. They {will trail the messenger|have rubbed the letter
          with a scent that they can follow}.
      - text: >-
          They cannot paralyse **elves**, and hold them in religious dread. Anyone with {pointed ears|an elven
          cloak|a few words of Elvish} can walk among them, until a ghoul dares a touch.
      - text: >-
          They keep paralysed **captives** in open graves, and {turn them daily|scratch them afresh each hour|drip
          water into their mouths}. {A trade} has been there for {1d4+1} days, and can move one eyelid.
      - text: >-
          They are **starving**, since {people took to burning the dead|the war moved on|the plague ended|the graves
          were sealed with iron}. They have begun to {dig into cellars|stalk the sick|attack by daylight}, and will
          pay in grave gold for the way to a battlefield.
      - text: >-
          A **{1=mother|husband|priest}** brings them meat every night, because one of them was once {1=her
          daughter|his wife|his pupil}. It began with {goats|stolen corpses|dogs}, but now they want living people.
          The provider falls in with travellers, and {offers a dry place to sleep|asks for help with a heavy
          sack|begs for help to end it}.
      - text: >-
          They hunt from **below**, lying under {a few inches of loose earth|old grave cloths|a crust of dried filth}
          with one hand out. Whoever is scratched on the ankle and falls is drawn under in two rounds, while the rest
          {rise on the far side|shriek to drown the cries|go for the light}.
        secret: >-
          Their hiding places are marked by {flies|a row of fingertips like mushrooms|ground that no animal will
          cross}, and {a path of planks|probing with a spear|iron greaves} will defeat the trick.
      - text: >-
          A starving **{deserter|pilgrim|runaway}** has lived among them for {2d6} days, unharmed, and they set down
          a dish of corpse meat each night. They are waiting for it to be eaten. The guest has {held out so
          far|begun to look at it|tasted it once}, and whispers to passers-by for bread.
        secret: >-
          Three meals make a ghoul. If the guest is taken away they {follow for three nights|offer grave gold to
          have the guest back|call softly outside every camp}.
      - text: >-
          They have dug up a **saint**, whose flesh {has not decayed|burns their mouths|grows back by morning}, and
          they can neither finish it nor leave it. Those who have eaten most have begun to {weep|remember their
          names|pray}. A temple offers {1d4x100} gp for the body.
        secret: >-
          {leader} will give it up to any cleric who {hears their confessions|buries them properly|stays with them
          until sunrise}.
  skeleton:
    names:
      - "The {Last|Rattling|Thin} {Muster|Company|Procession}"
      - "The {house} Levy"
      - "The Unrelieved"
    signs:
      - "bony footprints, worn into a rut by endless repetition"
      - "a finger bone, with a twist of wire through it"
      - "a dry clicking, in perfect time"
      - "a rusted helmet, with a jawbone caught in the strap"
      - "a rib, lately dropped, with an arrowhead lodged in it"
      - "a strip of banner, too rotten to show its colour"
    dens:
      - "They return always to a fallen **standard**, and stand round it in {ranks|a square|a ring, facing out}."
      - >-
        They lie in a shallow **trench** between rounds, each in its own place, with {hands folded|weapons piled|a
        gap for the missing}.
      - >-
        They circle a ruined **{gatehouse|shrine|pay office}**, on a path worn knee-deep, and {halt for a bell long
        gone|salute anyone in a helmet|leave one gap in the file}.
      - >-
        Between tasks they stand in the niches of a sunken **{ossuary|crypt|catacomb}**, among bones that do not
        move. Only {the dirt on the feet|the lack of cobwebs|a shine on the finger joints} tells one sort from the
        other, and the way through is {one person wide|knee-deep in loose ribs|within reach of the niches}.
      - >-
        They come and go from a wrecked **{catapult|siege tower|wagon train}**, sunk to half its height, and still
        {mend it with bones|post a lookout on it|stack their shields along it}. They step carefully round {a rotted
        flag|a burst pay chest|the place where their captain fell}.
      - >-
        They rise from a **field** of {rusted spears|toppled grave markers|low mounds}, each from its own place, and
        go back to it afterwards. The holes are {neat as beds|hidden by drifted rubbish|deep enough to break a leg},
        and one, larger than the rest, {is never used|has a step cut in it|is kept swept}.
    situations:
      - text: >-
          They are still **digging** a canal for a dead king, and it is now {2d6} miles long. They attack only those
          who {stand in its path|take one of their spades|fill it in}.
        secret: "The overseer's rod lies at the starting end. Whoever holds it can point them in a new direction."
      - text: >-
          They carry an empty **litter**, {hung with rotten silk|of black wood and ivory|with a dent in its
          cushions}, and kneel beside {each traveller|the best-dressed traveller|anyone who limps}. Anyone who gets
          in is borne off at a trot, and those who decline are {seized|followed day and night|cut down}.
        secret: >-
          The litter goes to {a sealed tomb|a buried palace|a treasury under a ruin}, whose door opens for the litter
          alone and {shuts behind it|stays open for an hour|lets it out again at dawn}.
      - text: >-
          They **drill** at dawn, to a drummer with no drumskin. Anyone who falls in and keeps step is taken for one
          of them, and anyone who {falls out|speaks|drops a weapon} is executed.
      - text: >-
          They have been mending themselves with the wrong **bones**, and are now part {goat|dog|mule}. They want
          human ones, and take the {legs|hands|skulls} of those that they catch.
      - text: >-
          They act out their last **battle** nightly, and lose. They pause and look round at the moment when {the
          reserve|a horn call|a messenger} should have come.
        secret: >-
          If someone plays that part they win, and fall to pieces. The captain's sword, +1, is held out hilt first.
      - text: >-
          Each has a **name** cut into its skull, and they were raised as a punishment for {mutiny|desertion|opening
          a gate}. Their descendants offer 10 gp for each skull brought home unbroken.
      - text: >-
          They pass **buckets** from hand to hand, from a dry well to a house that burned {a century|two centuries|an
          age} ago. There is a gap in the line, and they try to fill it by {seizing|beckoning to|dragging in} anyone
          who comes near.
        secret: >-
          If one bucket of real water reaches the end, they all fall. Under the ashes is what they were trying to
          save: {a child's bones, with a gold rattle|a chest of charters|a silver altar lamp} worth {1d4x100} gp.
      - text: >-
          They carry {a **child**|an **old woman**|a wounded **soldier**} alive in their midst, and shelter the
          captive with their shields. They bring {raw roots|dead birds|live beetles} for food, and cut down anyone who
          approaches.
        secret: >-
          They were a royal guard, and the captive picked up {a small crown|a signet|a purple cloak}. They will
          transfer their care to whoever takes it, and {never let that person go|obey no orders|march towards a
          fallen capital}.
      - text: >-
          They are roped together at the **neck**, as they were when they were {marched to the mines|drowned|left to
          starve}, and sweep the ground in a long line. Whoever is caught is {tied on at the end|dragged until
          dead|given the place of one that has worn out}. The last three are {still wearing boots|not yet
          clean|recent, and one is breathing}.
        secret: >-
          If the rope is cut, all those behind the cut {drop lifeless|stand still for ever|turn on those in front}.
      - text: >-
          They are building a **wall** of whatever they can find, and have run out of stone. The upper courses are
          {1=carts and saddles|armour|bones}, and travellers are stripped of {1=their baggage|their
          shields|everything hard} to raise it. It faces {north|the sunset|the sunrise}, and they work faster
          every night.
        secret: >-
          The wall is meant to keep out {a giant|a great worm|a basilisk}, which is {long dead|a month away|already
          on this side}. A tablet round the foreman's neck names this enemy, and gives the word that stops them.
  zombie:
    names:
      - "The {Slow|Patient|Sleepless} {Gang|Company|Congregation}"
      - "{house}'s Dead"
      - "The Walking Wake"
    signs:
      - "dragging footprints that go through obstacles, never round"
      - "a rag of shroud, and a smell that stays in the clothes"
      - "a low cloud of flies, moving at a walk"
      - "a boot, left stuck fast with the foot still in it"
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
          They **follow** one living person at a walk, day and night. Their quarry is {a trade}, who has barely slept
          in {2d6} days, and greets strangers with a hand held out.
        secret: >-
          The curse passes by touch. Whoever shakes that hand is followed instead.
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
      - "a shrivelled corpse, with black finger marks at the throat"
      - "a scrap of rotten cloth of gold, stiff with frost"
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
          {leader} dresses sleepers in **grave clothes** and lays them out in the places of a long-dead family. One
          lies there now, and will live until {the third night|the candle fails|the last place is filled}.
      - text: >-
          {leader} wants to know whether the old **enemy** is dead, and cannot rest until shown that enemy's grave.
          It is {2d6} miles off, and the wight would have to be carried there in a box, out of the light.
        secret: "The enemy is a wight too, and has been asking the same thing."
  mummy:
    names:
      - "The {Repose|House|Long Reign} of {leader}"
      - "The {Sealed|Spiced|Silent} Grave"
      - "The Withered Court"
    signs:
      - "a strip of brown linen, smelling of resin"
      - "one dragging footprint, filled with dust"
      - "a handprint on a post, round which the wood has rotted"
      - "a clay amulet, shaken loose from old wrappings"
    dens:
      - >-
        The **tomb** is painted with scenes of daily life, and the last panel shows {robbers dying|whoever is looking
        at it|a door left open}.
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
        secret: >-
          The buyer is {an official}, who has swallowed about a third of it, and has begun to dream in a dead
          language.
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
