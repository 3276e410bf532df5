# Lairs of wraiths, spectres, shadows and vampires.
lairs:
  wraith:
    names:
      - "{leader}'s {Grudge|Vigil|Cold}"
      - "The {Hollow|Hooded|Withering} Watch"
      - "{Blight|Shiver} Cross"
    signs:
      - "a trail of withered plants, with no footprints"
      - "a lantern flame that leans away from something"
    dens:
      - "The haunt is a **gibbet**, whose cage is {empty|rimed with frost|still swinging} on the stillest day."
      - "The haunt is a burnt **manor**, where one upstairs room {still has its floor|shows a light|is always dark}."
      - "The haunt is a dry **well**, from which cold air spills with a sound of {counting|weeping|a name}."
    situations:
      - text: >-
          {leader} was hanged on false **witness**, and drains anyone who tells a lie here. Travellers are asked
          {three questions|their business|whether they are afraid}.
        secret: >-
          The witness is alive, and is now {an official}. A confession read aloud on this spot ends the haunting.
      - text: >-
          {leader} is only **cold**, and comes to camps to get warm, not understanding why people die. A {fire of
          coffin wood|cloak freely given|lamp from home} would do instead.
      - text: >-
          {leader} still hunts a stolen **{key|locket|seal}** for a mistress long dead, and searches all sleepers.
          Anything like it, handed over with enough reluctance, buys a month's peace.
      - text: >-
          {leader} cannot cross a line of **{salt|running water|iron filings}**, which an old woman renews daily.
          She is failing, and is looking for someone to take it on.
        secret: >-
          The wraith is her child. She could have ended it at any time by saying its name, and cannot bear to.
  spectre:
    names:
      - "{leader}'s {Walk|Return|Last Night}"
      - "The {Pale|Grey|Weeping} {Tenant|Host}"
      - "The House That Is Not Let"
    signs:
      - "a corpse with white hair and no wound"
      - "frost in the shape of a hand"
    dens:
      - "The haunt is a ruined **mansion**, which looks whole and lit {at midnight|in a mirror|to the dying}."
      - >-
        The haunt is a **tower** with its stair fallen, where a figure {climbs nonetheless|stands at the top|falls,
        every night}.
      - "The haunt is a sunken **court of law**, with {the dock|the bench|the scaffold} still standing."
    situations:
      - text: >-
          {leader} does not know about being **dead**, and receives guests graciously. The danger lies in {shaking
          hands|being asked to dance|mentioning the date}.
      - text: >-
          {leader} was **murdered**, never saw by whom, and is working through everyone who passes. The spectre
          would hold off for {a week|a month|one moon} for a competent investigator.
        secret: >-
          It was an accident, and the spectre's own fault. The evidence is plain, and will need careful presenting.
      - text: >-
          {leader} cannot leave until a **{book|game of chess|tapestry}** is finished, and cannot touch it. A living
          helper must sit very close, and take dictation.
      - text: >-
          {leader} is gathering a **household**, and everyone drained joins the staff. There are vacancies for {a
          cook|a musician|an heir}.
        secret: >-
          The servants hate their employer, and will show a visitor where the bones are, if asked out of hearing.
  shadow:
    names:
      - "The {Long|Loose|Extra} Shadows"
      - "{leader}'s Shade"
      - "The Place Without Noon"
    signs:
      - "one more shadow than there are people"
      - "a dark human outline on a rock, with nobody to cast it"
    dens:
      - >-
        The haunt is a windowless **ruin**, whose walls are marked with {dancing figures|a family at table|people
        running}.
      - >-
        The haunt is a deep **hollow** where the sun never reaches, and torches {shrink|burn brown|throw shapes that
        do not match}.
    situations:
      - text: >-
          {leader} has lost its **owner**, and tries on each traveller for size. One who fits is followed for life,
          and grows {a little weaker|very lucky in the dark|hard to notice}.
      - text: >-
          {leader} wants to be **seen**, and acts out its story on any lit wall. Those who {watch to the end|guess
          the name|applaud} are not touched.
        secret: >-
          The play shows where a body lies, and who put it there. The last scene points at the nearest way down.
  vampire:
    names:
      - "{leader}'s {Seat|Rest|Long Evening}"
      - "The {house} Vault"
      - "The Shuttered House"
    signs:
      - "a bloodless carcass, laid out tidily"
      - "a spill of grave earth from a heavy box"
      - "a wayside holy sign, turned to face the ground"
    dens:
      - "The **manor** is shuttered and spotless, with {no mirrors|no kitchen|a table laid for guests only}."
      - >-
        The **crypt** lies under a chapel from which every holy sign has been {chiselled|bought|removed by hired
        hands}.
      - >-
        The **tower** has no door, only a high window and {a chimney|a cloud of bats|a crack that mist goes in by}.
      - >-
        The lair is a stranded **hearse**, with curtains of lead and {six coffins|a sleepless coachman|fresh horses,
        always}.
    situations:
      - text: >-
          {leader} pays {2d6} gp a pint, and never takes too much. The **donors** are pale, prosperous and fiercely
          protective, and there is {a waiting list|a pension|a yearly outing}.
      - text: >-
          {leader} wishes to move to a **city**, and needs agents to buy a house and carry some boxes. The pay is
          excellent, and the last agent is {resting|eating flies|in one of the boxes}.
      - text: >-
          {leader} cannot enter anywhere **uninvited**, and stands at the edge of camps making conversation. The
          vampire is charming, well informed and {shivering|apparently wounded|holding a lost child}.
      - text: >-
          {leader} must **count** anything spilled, and an enemy has left a cartload of {millet|poppy seed|pins} at
          the door. The vampire has been at it for years, and begs for help.
        secret: "There are about {2d6} nights' counting left. The enemy's heirs have forgotten to send more."
      - text: >-
          {leader} wants to see one **sunrise**, and needs someone to hold the door and not listen to any pleading.
          The reward is {the house|a sword|the names of the others}.
        secret: >-
          This has been tried four times. The vampire always changes its mind, and the helpers are now the
          household.
      - text: >-
          {leader} has kept the same **hunter** alive for forty years, for the company. The hunter is now too frail
          to lift the mallet, and both want {an apprentice found|a decent ending|it kept quiet}.
