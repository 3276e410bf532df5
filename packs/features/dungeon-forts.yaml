# Ways into forts, and reasons to go in.
features:
  dungeon-siege-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Unrelieved|Holding} Redoubt"
    text: >-
      A half-buried **blockhouse** stands ringed by the rotting camp of its besiegers. Both sides {died at their
      posts|starved here|were taken by one plague} a lifetime ago. A note hung from a loophole offers the pay chest
      for {a surgeon|food|word of the relief column}.
    secret: >-
      The gate opens to anyone who {1=blows the garrison's horn call|shows the garrison's colours|reads out the
      armistice}. The {1=call is noted on a slate|captured banner lies|undelivered paper lies} in the largest of the
      fallen tents.
  dungeon-rooftop-garrison:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Rooftop|Last-Floor} Garrison"
    text: >-
      This **fort** is besieged from its own cellars. The garrison has retreated upward floor by floor, and the last
      {1d4+2} now live on the roof, eating {pigeons|boiled harness|moss}. They offer {the armoury|the commander's
      plate|their back pay} to anyone who will go in at the gate and take the enemy in the rear.
    link:
      to: settlement
      text: >-
        The whole garrison's wages are still drawn in {target}, by {a paymaster|a captain|a steward} who would kill
        to prevent a rescue.
  dungeon-sinking-keep:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Sinking|Settling} Keep"
    text: >-
      A **keep** has sunk so far that the way in is by {a fourth-floor window|a hole in the roof|a hatch on the
      battlements}, and only one turret still stands high. The treasury was in the cellar. The heir, now {a trade},
      is camped here and offers {a third|half|a quarter} of the gold for help.
    tall: 60
  dungeon-robber-hold:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Toll-Lord's|Robber's} Cellars"
    text: >-
      Fire has levelled a robber baron's **castle**, leaving only a cellar stair and a portcullis propped two feet
      open on {a barrel|a buckled shield|an armoured corpse}. The ransoms of {2d6+4} captives were never found. The
      captives' names are scratched on the steps, {with one added lately|each with its price|each with a tally of
      days}.
    secret: >-
      The prop gives way when {the third person|anyone in plate|anyone laden with treasure} crawls under, for 2d6
      damage (save vs paralysis). The winch is {just inside|on the floor below|inside, jammed with a thigh bone}.
  dungeon-sally-port:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Sappers'|Postern} Way"
    text: >-
      A {slab on a pivot|screen of painted canvas|heap of brushwood} hides an **iron door**, the back way into a
      fortress of which nothing remains above ground. The hinges have been {oiled|muffled with rags|newly replaced}.
      A slate just inside lists {watchwords, all crossed out but one|rations for forty|the party, by description}.
    concealed: "by someone who notices warm air rising from bare ground"
  dungeon-toy-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Nursery|Birthday} Castle"
    text: >-
      A perfect **castle** at {two-thirds|half|one-third} scale guards a stair into the ground. It was made for {a
      boy king|twin princes|a princess who bit}, with real traps. A tin sentry at the gate levels a real crossbow
      and demands the password.
    secret: >-
      The password is "{please|because I say so|no baths}", chalked low on the wall. The royal {toy
      soldiers|dolls|building blocks}, somewhere below, are solid silver and worth {2d4x50} gp.
  dungeon-pass-gate:
    kind: dungeon
    theme: fort
    terrain: [highland, badlands]
    name: "The {Barred|Shut} Gallery"
    text: >-
      Arrow slits dot a **cliff face**, above a gate with its {drawbridge burnt|bridge fallen|drawbridge rotted
      away}. The ditch is twenty feet wide and {a hundred deep|full of stakes|heaped with rusted armour}. On the far
      sill {lies a ring of keys|lies a strongbox, half dragged out|lie the bones of someone who nearly got out}, and
      one bridge chain hangs within reach of a grapnel.
  dungeon-treaty-arsenal:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Peace|Two-Seal} Armoury"
    text: >-
      Two kingdoms ended a war by locking their best weapons in this buried **arsenal**, under a seal apiece. One
      seal has been {cut and glued back|replaced with a wax copy|melted}. The other side's warden, {a very old
      knight|a frightened herald|a one-armed veteran}, may not enter, and offers {2d4x25} gp for a count of what is
      missing.
    secret: >-
      The thief is {the warden's own child|arming a third power|still inside}. A true report means war.
  dungeon-hostage-hold:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Pledges'|Fosterlings'} Keep"
    text: >-
      A tyrant kept his nobles' children as **hostages** under this squat keep, and fell without telling anyone the
      way in. Now a wall has slipped. {Small handprints|Chalk drawings|Rows of little shoes} line the stair. An aged
      {countess|bishop|general} waits in a litter, and will give {2d4x50} gp for the bones of a twin, known by {a
      coral necklace|half a coin|a crooked finger}.
  dungeon-loaded-engine:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Watchful|Sleepless} Bastion"
    text: >-
      A **catapult** on this half-buried bastion still winds itself and shoots at whatever {moves in the
      open|shines|makes a noise}, for 2d6 damage on 2-in-6. The door is three rounds' run away, past {a smashed
      wagon|a line of craters|a dead knight}. Having run out of stones, the engine has begun throwing
      {helmets|furniture|silver plate} from the stores below.
    secret: >-
      It shoots only every other round, and never at anyone {carrying a white cloth|walking in step|wearing the
      garrison's red}.
  dungeon-melted-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Melted|Tallow} Keep"
    text: >-
      Dragon fire has made this **fort** run like wax, sealing every door and window. A crack has lately opened in the
      {gatehouse|chapel wall|stump of the tower}, breathing out {stale smoke|a smell of cooking|warm air}. The
      garrison chose to die rather than give back {1=an egg|a golden cup|a ruby} from the dragon's hoard, and it is
      still inside.
    secret: >-
      The dragon lives, far away, and will know within {1d4+1} days if the {1=egg|cup|ruby} sees daylight.
  dungeon-peoples-refuge:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Bolt|Harvest} Hole"
    text: >-
      A whole district once fled into this **underground stronghold** with its herds and savings, and rolled a
      millstone across the door. The raiders left in a week, but nobody came out. The stone can be moved only from
      within, and it now stands {a foot open|wide open|open, with a child's stool in the gap}. The air shafts {are
      stuffed with rags|whisper|smell of cattle}.
    link:
      to: settlement
      text: >-
        The heirs live in {target}, and offer {a third of the savings|a farm|lifelong board} for the truth.
  dungeon-rival-flags:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Disputed|Claimants'} Hold"
    text: >-
      Two **claimants** are camped before a ruined hold, which the law gives to whoever first {lights a fire in its
      lowest hearth|brings out its seal|sleeps a night in its deepest room}. Each has lost a party of retainers
      inside. One offers {2d4x25} gp; the other, who is {penniless|twelve years old|the rightful heir}, offers {a
      knighthood|half the cellars' contents|a home here for ever}.
  dungeon-mutiny-fort:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Mutineers'|Torn-Flag} Barracks"
    text: >-
      Officers' **breastplates** are nailed over the gate of a sunken fort, each {shot through from behind|daubed
      with a sum of back pay|with its owner's skull above it}. The mutineers never got into the strongroom, and fell
      to killing each other. The last of them, now {a beggar|a monk|blind and eighty}, sits outside with the key, and
      wants {a comrade buried|an apology made to the colonel's bones|one share in ten}.
  dungeon-stuck-ram:
    kind: dungeon
    theme: fort
    terrain: [land]
    name: "The {Ram's|Broken} Gate"
    text: >-
      A **battering ram** is still lodged in the gate of an earth-covered fort, and its hollow trunk is the only way
      in. The outer end is {charred|hung with shields|polished by something's passing}. The attackers wanted {a
      captive queen's crown|a stolen relic|a traitor's letters}, for which their lord's heirs still offer {2d4x50}
      gp.
    secret: >-
      The ram holds up the arch. Dragging anything bulky through brings it down on 2-in-6, for 2d6 damage.
