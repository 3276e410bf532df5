# Lairs of blue and white dragons.
lairs:
  blue-dragon:
    names:
      - "{leader}'s {Anvil|Prospect|Tollgate}"
      - "{Thunder|Glass|Spark|Azure} {Spire|Roost|Seat}"
      - "The {Humming|Stricken|Crackling} Court"
    signs:
      - "a forked root of glass where lightning has struck"
      - "a prickle in the air that lifts the hair"
      - "a blue scale that makes pins cling to it"
      - "one clap of thunder out of an empty sky"
    dens:
      - >-
        The lair is a split **pinnacle** of rock, where {pale flames|sparks|dead birds} gather before every storm,
        and the climb is {safe only without metal|marked by fused armour|roped by {a trade}, now dead|watched from
        above}.
      - text: >-
          The lair is a roofless **tower**, bristling with {lances|weathercocks|iron railings} set up to draw the
          lightning, one of which {is loose|leads down to the hoard|is the lost standard of the {house} family|still
          has {a trade} attached}.
        terrain: [land]
      - text: >-
          A **tunnel** of fused glass slants into the ground, {ringing underfoot|too smooth to climb|with shapes
          caught in its walls}.
        terrain: [dry, open]
      - text: >-
          The lair is a ruined **{arena|palace court|observatory}**, raked smooth every day so that footprints show,
          by {a trade} who {walks backwards|is chained to the rake|will overlook a few for a price}.
        terrain: [land]
      - text: >-
          The lair is under a fallen bronze **colossus**, whose {head|hand|shield} hums and bites anyone who touches
          it {in metal armour|with wet hands|before a storm}, and the way in is {through the mouth|under one knee|by
          a hatch in the heel}.
        terrain: [land]
      - text: >-
          The lair is a **sea stack** under a standing thundercloud, with {split masts|anchors|ships' bells} heaped
          round its foot.
        terrain: [water]
    situations:
      - text: >-
          {leader} deals only by written **contract**, and {keeps to the letter|has never lost a lawsuit|charges for
          the ink}. Safe passage runs to {nine|forty|two hundred} clauses and costs {2d6} gp a head.
        secret: >-
          A late clause makes over the signer's {firstborn|bones|next great find}. Anything {struck
          out|queried|amended} before signing is accepted, with respect.
      - text: >-
          {leader} claims the **sky**, and {fines|licenses|sends bills to} anyone who uses it. This covers
          {smoke|arrows|tall hats}, and the dragon is seeking a bailiff to serve notice on some birds.
      - text: >-
          {leader} sells **rain**, and has been paid by {one district|the barley growers|a besieged town} to send it
          and by another to keep it off. An arbitrator is wanted, or {a scapegoat|a forged omen|a way to do both}.
        secret: >-
          The dragon has no power over weather, only {an aching wing|a captive shepherd|a strip of seaweed} to
          foretell it.
      - text: >-
          {leader} has a rival's **egg** as a hostage, and the rival has one of {leader}'s. {Neutral bearers|Steady
          hands|Expendable envoys} are needed for the exchange, at {1d4x100} gp.
        secret: >-
          The egg here has {hatched|been dropped and glued|been sold}, and the bearers are meant to take the blame.
      - text: >-
          {leader} studies **lightning**, and pays volunteers {1d4x50} gp to hold {a chain|a kite string|two copper
          rods}. Most live, and one {can now find north|has been cured of a stammer|now glows}.
        secret: >-
          The dragon is working up to reviving its dead mate, which lies under {salt|wax|tarpaulins} at the back.
          Last time {a claw moved|an eye opened|it said one word}.
      - text: >-
          {leader} is a retired **general** of someone else's wars, and refights them with {painted
          skulls|captives|model ships}. Visitors must take {the losing side|the part of the rebels|command of the
          doomed left wing}, and try properly.
        secret: >-
          Whoever finds a way to win is offered {a commission|a province|the dragon's own baton}. The dragon has
          {2d4x100} soldiers on half pay, waiting for {a letter|a beacon|one king to die}.
      - text: >-
          {leader} **insures** caravans and ships against dragons, and {honours every claim|is close to ruin|pays
          out within the week}. Some other beast has been attacking the customers, and investigators are wanted at
          {5|10|20} gp a day.
      - text: >-
          {leader} wears a **sapphire** for every century, and one has {fallen out|been prised off|been swapped for
          glass}. Until it is found the dragon is legally younger than a hated {sister|cousin|neighbour}.
        secret: "A servant, {a trade}, swallowed it in a panic and has been doing so again daily ever since."
      - text: >-
          {leader} cannot abide **metal** being carried past, as it {makes the teeth ache|draws off the
          lightning|sets the horns ringing}. Travellers may {leave it|wrap it in fleece|be struck}, and are given a
          count of twenty.
      - text: >-
          {leader} hangs all day at a great height, **watching**, and knows {who has gone where|every camp and
          sail|what is buried where} for fifty miles. Answers cost {a horse|a camel-load of salt|100 gp} each.
        secret: >-
          The dragon also sells the news of who has been asking, and will mention this only if {paid to|asked
          directly|it would be amusing}.
      - text: >-
          {leader} keeps a **household** of {2d4} servants, all well paid and {slightly deaf|without eyebrows|in
          cork-soled shoes}. There is a vacancy for {a scale-polisher|a reader|a taster}, and no way to resign.
        secret: >-
          {The butler|The cook|The boot boy} has run a copper wire from the bed to a well. While it is attached, the
          dragon wakes with {no lightning|no breath for an hour|barely a spark (1d6 damage)}.
      - text: >-
          {leader} grants every intruder {a formal|a strictly refereed|an honourable} **duel**, with choice of
          weapons. Nobody has yet thought to choose {spelling|dancing|anything but swords}, though the rules plainly
          allow it.
      - text: >-
          {leader} conjures **mirages** of {an inn|a harbour|a fair} and watches travellers hurry towards them.
          Those who take the joke well are given {water and directions|a real dinner|a part in the next one}.
      - text: >-
          {leader} has been struck **deaf** by years of thunder, and {will not admit it|thinks that everyone
          mumbles|has eaten two physicians}. The dragon guesses at what visitors say, and usually guesses {an
          insult|a tribute|a proposal}.
        secret: >-
          It reads well. Anyone who offers a written note as if that were ordinary good manners earns {lasting
          favour|a post as secretary|one free question}.
      - text: >-
          {leader} is **courting**, and needs {a gift|a compliment|a spectacle} that a dragon of taste has not seen
          before. The last adviser suggested {gold|a maiden|flowers}, and is that mark on the wall.
        secret: >-
          The beloved is {a thunderstorm|a bronze statue|a reflection in a far-off lake}. Nobody has dared to say
          so.
      - text: >-
          {leader} holds the only sweet **water** for miles, and sells it {by the cup|by the mouthful|at auction}.
          The price is {a tenth of one's goods|a day's labour|a true story}, and rises with thirst.
      - text: >-
          {leader} lost a bet to {a trade}, and must grant three **services**. Two are spent, and the winner has
          {gone into hiding|taken a vow of silence|fled abroad} rather than name the third.
        secret: >-
          The dragon may {eat|ruin|own} the winner once all three are done. It pays {1d4x100} gp for the address,
          and the winner would sell the last service.
      - text: >-
          {leader} makes **glass** by breathing on sand, and thinks it {great art|misunderstood|a sound investment}.
          Travellers must buy a piece at {2d4x10} gp, carry it unbroken, and {say what it means|show it to a
          king|write a notice of it}.
        secret: >-
          Each piece holds a charge. Smashed, it does 3d6 damage within ten feet, and the dragon {hears it from any
          distance|comes to ask why|sends a bill}.
      - text: >-
          {leader} demands one **tenth** of everything, exactly, and has scales and {a saw|a cleaver|a clerk for
          the fractions}. Parties of ten are advised to {split up|hire an eleventh|bring a goat and call it a
          partner}.
      - text: >-
          {leader} has been served with a **summons** by a {very brave|very short-sighted|terminally ill} clerk, and
          is intrigued. The dragon means to attend court, and needs {counsel|character witnesses|lodgings}.
        secret: >-
          The suit is a ruse by the {house} family to empty the lair for one day. They are {hiring porters|buying
          mules|measuring the door} now.
  white-dragon:
    names:
      - "{leader}'s {Larder|Icehouse|Sulk}"
      - "{Rime|Hoar|Chilblain} {Hole|Roost|Gallery}"
      - "The {Still|Frozen|Glazed} Company"
    signs:
      - "a fan of hoar frost that the sun does not shift"
      - "a bird frozen solid with its wings spread"
      - "a white scale that burns the fingers with cold"
    dens:
      - >-
        The lair is a **cave** glazed with ice, its floor sloping {inwards|towards a drop|just enough to matter},
        and {a trade} stands frozen into one wall, {pointing|holding a rope|clutching {a valuable}}.
      - text: >-
          The lair is a **{hall|chapel|fort}** sheathed in frost, with its last occupants still {at table|at
          prayer|on watch}, and one of them holds {a key|{a valuable}|an unsent warning|the rope of an alarm bell}.
        terrain: [land]
      - text: >-
          The lair is a **trench** clawed into ground that never thaws, and roofed with {ribs|frozen hides|sledges}.
        terrain: [land]
      - text: >-
          The lair lies behind a frozen **waterfall**, through which {a huge eye|a row of figures|a blue light} can
          sometimes be seen.
        terrain: [highland]
      - text: >-
          The lair is a hollow **iceberg**, with {a whole ship|a whale|a flight of steps} frozen into one side.
        terrain: [water]
    situations:
      - text: >-
          {leader} keeps victims **frozen** in lifelike poses, and talks to them. The group lacks {a musician|a
          bride|someone to be the king}, and visitors are asked what they do.
        secret: "The newest, {a trade}, could still be thawed alive, with a slow fire and a day's care."
      - text: >-
          {leader} cannot **count** past {three|four|five}, and demands that many of everything as toll. Larger
          numbers cause suspicion, and then rage.
      - text: >-
          {leader} never forgets a **smell**, and has hunted one thief for {2d6} years. Anyone wearing
          {fur|second-hand boots|perfume} is taken for an accomplice.
        secret: >-
          The thief lies dead in a crevice twenty feet from the bed, with {a valuable}. The dragon is smelling the
          corpse.
      - text: >-
          {leader} believes **ice** to be diamonds, and is tormented by thieves whenever it thaws. A watchman who
          could catch them would be richly paid, in ice.
      - text: >-
          {leader} has been told that other dragons ask **riddles**, and has made one up. The answer is always
          "{meat|snow|me}", and getting it too quickly gives offence.
      - text: >-
          {leader} has never tasted **hot food** until lately, and now thinks of nothing else. A cook is safe for as
          long as the {stew|porridge|fuel} holds out.
        secret: >-
          A hot meal puts the dragon to sleep for 1d6 hours, and stops its breath for a day. It has not noticed.
      - text: >-
          {leader} wears a giant's broken **collar**, and flinches at {whistles|horns|deep voices}. Whoever gets it
          off will have a friend, of a stupid and dangerous kind.
        secret: >-
          The collar bears a word in runes. Spoken firmly, it makes the dragon lie down, and hate the speaker for
          life.
      - text: >-
          {leader} freezes **meat** for hunters and fishers, and keeps half. The dragon's idea of half has been
          growing, and the customers want someone to explain fractions.
      - text: >-
          {leader} is at war with a **reflection** in the ice, and is covered in bruises. Allies are wanted for an
          attack from {behind|below|both sides}.
        secret: >-
          Behind that wall of ice is {another dragon, asleep|a lost army's baggage|a great depth of water}, and the
          cracks are spreading.
      - text: >-
          {leader} sleeps for weeks after feeding, under a drift of **rime**. Travellers have taken to {leaving a
          carcass|muffling their boots|daring each other to touch it}, and a meal is overdue.
      - text: >-
          {leader} has got a **tongue** frozen to {an iron anchor|a bell|a knight's breastplate}, and drags it
          everywhere. The dragon's threats are hard to follow, but help is evidently wanted.
      - text: >-
          {leader} is sitting on a clutch of **snowballs**, in place of eggs that were stolen. Anyone carrying
          something {round|white|in a sack} is chased for miles.
        secret: >-
          The real eggs went to {an alchemist|a fair|a prince's ice-house}. The thief dropped a receipt, which the
          dragon keeps but cannot read.
