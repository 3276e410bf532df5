# Lairs of metal-scaled dragons, pseudo-dragons and behirs.
lairs:
  brass-dragon:
    names:
      - "{leader}'s {Court|Audience|Long Afternoon}"
      - "The {Listening|Brazen} Pit"
    signs:
      - "a warm yellow scale, thin as a cymbal"
      - "animals lying asleep in the open, sunburnt"
    dens:
      - "The lair is a dry **cistern**, shaped so that every {whisper|footfall} for a mile arrives at the bottom."
      - >-
        The lair is a half-buried **theatre**, its seats filled with {statues|sun-dried travellers|skeletons}
        facing the stage.
    situations:
      - text: >-
          {leader} cannot bear a **conversation** to end, and breathes sleep on guests who rise to go. One, {a
          trade}, came for water {1d6+2} years ago.
        secret: "The dragon lets anyone leave who breaks off a story at the crisis and swears to fetch the ending."
      - text: >-
          {leader} trades in **secrets**, one for one, and never keeps any. Three people have been
          {hanged|ruined|walled up} this year for things said here in confidence.
        secret: >-
          The dragon has never learned to doubt what it hears. A lie told here is known everywhere within a month.
      - text: >-
          {leader} keeps a dead {hermit|queen|caravan master} propped in the shade, and speaks for the corpse in its
          old **voice**. Visitors who address it kindly are given water, and those who call it dead are put to sleep
          in the sun.
  bronze-dragon:
    names:
      - "{leader}'s {Watch|Muster|Blockade}"
      - "The {Green|Verdigris} Guard"
    signs:
      - "a green-edged scale that makes the hair stand up"
      - "weapons fused into a lump by lightning"
    dens:
      - >-
        The lair is a broken **fort** on a rock, its walls hung with {rams from warships|captured flags|scorched
        shields}.
      - >-
        The lair is a **cavern** entered under water, where {blue sparks crawl on the roof|drowned soldiers lie in
        rows}.
    situations:
      - text: >-
          {leader} still holds this post for a **kingdom** that fell centuries ago, and demands the password. Those
          without it are {imprisoned|disarmed|pressed into the garrison}.
        secret: >-
          The order to stand down lies unopened on the bones of a courier in the lair. The dragon knows, and cannot
          face reading it.
      - text: >-
          {leader} once chose the wrong side in a **war**, and is returning the dead to their homes. Bearers are
          paid {1d4x50} gp a coffin.
        secret: >-
          Each coffin holds a signed confession. The families who read it are apt to take revenge on the bearer.
      - text: >-
          {leader} goes about as a ragged {veteran|beggar}, asking travellers what their **weapons** have done. Any
          blade with a bad history is melted that night, wherever it lies.
  copper-dragon:
    names:
      - "{leader}'s {Jest|Last Laugh|Forfeit}"
      - "The {Etched|Pitted} Halls"
    signs:
      - "a smiling face etched into rock, still fuming"
      - "a cairn rebuilt upside down"
    dens:
      - >-
        The lair is a **maze** etched into a cliff, with {false doors|misleading arrows|a grinning face} at every
        turn.
      - >-
        The lair is a worked-out **mine**, stained green, where every {ladder|prop|handrail} is a clever stone
        imitation.
    situations:
      - text: >-
          {leader} plays **jokes** that take decades, and forgets how soon people die. A greybeard is still digging
          here for {a crown|a magic sword} that never existed.
        secret: "The dragon is ashamed, and will pay well to have something convincing buried in the hole by night."
      - text: >-
          {leader} has not **laughed** since a mate died, and offers {a gold torc|a ruby|a jewelled cup} to whoever
          can raise a laugh. Those who fail forfeit {their boots|a year's service|their hair}.
        secret: >-
          Wit is useless. Only a real and painful accident to someone dignified will do, and the laugh sprays acid.
      - text: >-
          {leader} hides one {ruby|emerald|sapphire} among a hundred **fakes**, and gives each visitor one pick.
          A right choice keeps the stone, and a wrong one costs {a finger|a horse|a year's service}.
        secret: >-
          The true stone is worth 500 gp. It is the only one that the dragon's acid breath has left unpitted.
  silver-dragon:
    names:
      - "{leader}'s {Mourning|Vigil|High Seat}"
      - "The {Rimed|Bright|Quiet} Gallery"
    signs:
      - "a bright scale, too cold to hold"
      - "a circle of frost around a freshly tended grave"
    dens:
      - >-
        The lair is a summit **cave** glazed with ice, and furnished with {one human chair|a cradle|a small, neat
        bed}.
      - >-
        The lair is a ruined **hospice** in the clouds, its yard lined with {graves, all lettered by one claw|frozen
        roses}.
    situations:
      - text: >-
          {leader} keeps dying friends **frozen** until cures are found. Dozens stand in blocks of ice, and the
          dragon wants a remedy for {spotted fever|lockjaw|the wasting sickness|plague} fetched.
        secret: "None of the sleepers can be thawed alive. The dragon suspects it, and has never dared to try."
      - text: >-
          {leader} swore nine generations ago to guard one **family**, and the last of the line is a
          {poisoner|slaver|wrecker}. The dragon wants that person stopped, but not hurt.
        secret: >-
          The heir knows of the oath, and calls the dragon by breaking a silver ring. The dragon must then come, and
          fight even those whom it sent.
      - text: >-
          {leader} takes one traveller for a dead **{spouse|pupil}** born again, and offers every comfort. Leaving
          is treated as a passing illness, and the way down is iced over.
  pseudo-dragon:
    names:
      - "{leader}'s {Nook|Perch|Hideaway}"
      - "The {Little|Thimble} Wyrmhole"
    signs:
      - "a red scale no bigger than a fingernail"
      - "a fox lying as if dead, but warm"
    dens:
      - "The nest is a **hollow bough**, lined with {buttons|pages from a spell book|locks of hair}."
      - "The nest is in a **helmet** lodged high in a tree, with {the skull still in it|a plume of living moss}."
    situations:
      - text: >-
          {leader} stung its dying **master** to sleep, and renews the dose every few days. The little dragon tugs
          at the sleeve of anyone who looks like a {healer|priest}.
        secret: >-
          The sleeper is a magic-user with one hit point and an arrow in the lung. The archer is still searching.
      - text: >-
          {leader} puts **pictures** into travellers' heads: {a spade|a shut lid|a row of mourners}, over and over.
          It has seen someone it stung being carried off for burial.
        secret: >-
          The victim, {a trade}, wakes tomorrow, six feet down. The dragon can lead the way, and it is a hard march.
      - text: >-
          {leader} wants a new **companion**, and tests candidates by {feigning a broken wing|stealing their
          supper}. The chosen one's friends are stung, one by one, out of jealousy.
  behir:
    names:
      - "{leader}'s {Coil|Gallery|Storm}"
      - "The {Glazed|Crackling} Rocks"
    signs:
      - "the prints of twelve clawed feet, in a winding double row"
      - "a streak of rock melted to glass"
    dens:
      - >-
        The haunt is a sheer **gorge**, with claw marks spiralling {up both walls|under every overhang|round a
        pinnacle}.
      - >-
        The haunt is a lightning-struck **crag**, where loose iron {hums|crawls with sparks|clings together} before
        every storm.
    situations:
      - text: >-
          {leader} hates **dragons**, and swallows anyone bearing the picture of one, on shield or coin. News of a
          real one buys {safe passage|a ride|the death of one enemy}.
        secret: "False news is checked. The behir remembers a liar's smell, and will cross {2d6} hexes to find it."
      - text: >-
          {leader} has swallowed a **knight**, and the armour has stuck in its gullet. The behir, in agony, swears
          to spare whoever will crawl in with {a rope|a boathook|a pot of grease}.
        secret: >-
          The oath holds only until the armour is out. The suit is +1 plate, and the behir cannot breathe lightning
          past it.
      - text: >-
          {leader} lies along the **cliffs** in storms, drinking lightning, and is forcing {2d4} captives to haul {a
          copper spire|an iron mast} to the top. The last gang was still holding it when the storm broke.
