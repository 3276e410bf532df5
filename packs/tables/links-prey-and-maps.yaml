# What beasts mean to the folk nearby, and maps found in hoards. The beasts may be anything from rats to golems.
tables:
  link-prey:
    - >-
      A friend of {target} died in a fight with the {monster}, and they offer {a valuable} for {vengeance|the
      body|proof of a kill}.
    - >-
      The {monster} {~is|are} left in peace by {target}, who value a guard that asks no pay and {resent|punish|look
      into} any attack on {~it|them}.
    - >-
      Among {target}, it is a test of nerve to {touch|steal from|spend a night beside} the {monster} here, and they
      respect outsiders who pass it.
    - "The {monster} {~is|are} sacred to {target}, who {fine|hunt down|curse} anyone who does {~it|them} harm."
    - >-
      One of {target} comes every {1d6+2} days to stalk the {monster}, and {resents competition|wants someone for
      bait|will hire help}.
    - >-
      The {monster} {~has|have} spoiled a secret store kept by {target}, who blame {each other|a curse|passing
      travellers}.
    - >-
      Those who offend {target} are left bound near the {monster}, and one is {here now|due tomorrow|free and hiding
      close by}.
    - >-
      The {monster} once belonged to {target}, who will pay {2d4x20} gp to have {~it|them} back unharmed before {a
      buyer calls|the new moon|a sacrifice falls due}.
    - >-
      A thief who robbed {target} of {a valuable} died close to the {monster}, and they {are still searching for
      it|will claim it from any finder|offer half its worth for its return}.
    - >-
      Omens are read from the {monster} by {target}, who will {go to war|leave their home|make a sacrifice} if {~it
      is|they are} destroyed.
    - >-
      The {monster} {~has|have} settled on a spot that is {holy|dear|useful} to {target}, who will pay {2d4x20} gp
      to have it cleared.
    - >-
      A plan is afoot among {target} to lure an enemy to the {monster}, and they will pay {2d4x10} gp for someone to
      {lay the bait|carry the false message|act as guide}.
    - >-
      The haunt of the {monster} is searched every few days by {target}, who {rob the dead|lost a key here|question
      anyone that they find}.
    - >-
      The {monster} {~is|are} watched from a distance by {target}, who mean to {rob|ransom|question} whoever comes
      away hurt.
    - >-
      Strangers who ask {target} the way are sent here to the {monster}, and {their gear is|their purses are|their
      bodies are} collected later.
    - >-
      One of {target} has lain hurt near the {monster} for {1d4+1} days, and a rescue would earn {a guide|safe
      passage|a lasting friend|the hatred of a rival}.
    - >-
      The leader of {target} was {scarred|shamed|put to flight} in a meeting with the {monster}, and will give
      {2d4x25} gp to be in at the kill.
    - >-
      A chest of {2d4x50} sp has been hidden here by {target}, who {check it weekly|have marked every coin} and trust
      the {monster} to keep thieves off.
    - >-
      The {monster} will not harm anyone who wears {a grease|a charm|a scent} made by {target}, who sell it for
      {2d6x5} gp.
    - >-
      Traps set for the {monster} by {target} lie all round: there is a 1-in-6 chance of blundering into {a snare|a
      net|a baited hook}.
    - >-
      The {monster} {~is|are} believed by {target} to have been sent {by an ancestor|as a judgement|by a god}, and
      their offerings, worth {2d6x5} gp, lie nearby.
    - >-
      Whoever rids {target} of the {monster} is promised {a sworn alliance|one favour|a safe refuge}, and the
      promise will be {kept|kept to the letter|regretted}.
    - >-
      The {monster} {~was|were} forced out of an older haunt by {target}, and {~attacks|attack} anyone who has
      lately been among them.
    - >-
      One of {target} watches from hiding, having wagered {2d4x10} gp {on|against} the next strangers to face the
      {monster}.
    - >-
      One of {target} slips away to {tend|watch|talk to} the {monster}, and would betray the rest to protect
      {~it|them}.
    - >-
      The {monster} {~has|have} disturbed the grave of a friend of {target}, who want {the remains gathered|the
      grave goods found|revenge}.
    - >-
      Poison laid for the {monster} by {target} is killing everything else, and {game taken|anything foraged} here
      is unsafe to eat.
    - >-
      Any fight with the {monster} is noticed by {target}, and {one of them comes|two of them come|they all come} to
      look within the hour.
    - "A trophy from the {monster} is the price of {an audience|safe passage|a captive's freedom} among {target}."
    - "The {monster} {~gets|get} the blame for {thefts|killings|disappearances} that are the work of {target}."
    - >-
      Attempts by {target} to master the {monster} have all failed, and they {would hire anyone who claims the
      skill|now send captives to try|offer {2d4x25} gp for the secret}.
    - >-
      An oath bars {target} from coming near the {monster}, and they would pay {2d4x10} gp to have {a lost ring
      fetched|an offering left|a grave tended} here.
    - >-
      A curse on {target} can be lifted, they think, only with {a fresh piece|the ashes} of the {monster}, and they
      offer {2d4x25} gp.
    - >-
      The {monster} {~has|have} been marked as quarry by {target}, who claim sole right to the kill and {demand a
      fine from|hunt down|challenge} poachers.
    - >-
      A seer has told {target} that the {monster} will be their ruin, and they will {pay|threaten|trick} strangers
      into dealing with {~it|them}.
    - >-
      A charm set by {target} to keep off the {monster} is failing, and they want it {renewed|moved nearer|replaced}
      within {1d6+1} days.
    - >-
      The {monster} can be {roused|quieted} by a certain {horn call|drumbeat|whistle}, which {target} know and would
      teach for a favour.
    - >-
      One of {target} claims to have destroyed the {monster}, and will pay {2d4x10} gp to have it quietly made true.
    - >-
      A wizard has offered {target} {2d4x50} gp for the {monster}, unharmed, and they will give {a third|half} to
      whoever does the catching.
    - >-
      Some old dread of the {monster} is all that keeps {target} from {raiding this way|settling here|searching this
      place for a tomb}.
  link-map:
    - >-
      With the hoard is a map on {hide|sailcloth|a strip of linen} that shows the way to {target}, marked "{gold|the
      rest of it|twice as much here}".
    - >-
      Scratched inside {a cup|a bowl|a helmet} in the hoard are directions to {target}, with {a count of its
      guards|a plea for rescue|a list of its treasures}.
    - >-
      A dead {trade}'s diary lies with the hoard. Its last page gives the route to {target} and {names a false
      guide|tells of the riches there|begs the reader to finish the journey}.
    - >-
      A key in the hoard has a tag that reads "{target}, {the iron box|the small chest|my share}".
    - "The lining of a {cloak|coat|hood} in the hoard is stitched with a plan of the approach to {target}."
    - >-
      One piece of {copper|brass|lead} in the hoard is filed flat and engraved with {a emblem} and the way to
      {target}.
    - >-
      A letter in the hoard tells the writer's {kin} that {the rest of the money|the proof of the marriage|the
      stolen seal} is at {target}, {under a flat stone|in a dead man's boot|in a lead box}.
    - >-
      A prisoner's drawing, left with the hoard, shows {target}, the way there and {a heap of coins|an open chest|a
      figure in chains}.
    - >-
      A knotted cord in the hoard gives the {distances|halts|turnings} on the way to {target}, as any
      {sailor|surveyor|guide} can tell.
    - >-
      Rolled inside a {flute|horn|reed pipe} in the hoard is a song about treasure, whose verses are the landmarks
      on the way to {target}.
    - >-
      A tally kept with the hoard records {2d6} payments of tribute to {target}, with directions and a warning to
      {go unarmed|come by day|leave before dark}.
    - >-
      With the hoard is {a document}, and on its back a sketch of the way to {target}, marking {a place to hide|a
      lookout to avoid|where the treasure lies}.
    - >-
      A strip of tattooed skin, {tanned and rolled|stretched on a hoop|wrapped in oilcloth}, lies with the hoard and
      shows the route to {target}.
    - >-
      A needle in a phial of oil, found with the hoard, always swings towards {target}, and {trembles within a mile
      of it|sinks when anything dies there}.
    - >-
      A notice in the hoard offers {2d4x25} gp for {a thief|a false steward|a deserter} who fled with a fortune to
      {target}.
    - >-
      A wax tablet in the hoard lists supplies for {1d6+2} people going to {target}, including {return rations for
      one|twenty empty sacks|a coffin|a cage}.
    - >-
      The hollow haft of {an axe|a spade|a broken spear} in the hoard holds a chart with {target} ringed in
      {red|soot|blood}.
    - >-
      A will in the hoard leaves "all that I hid at {target}" to {a kin}, and says {how to get there|what guards
      it|that half is owed to a temple}.
    - >-
      A painted {plate|panel|shield} in the hoard shows {target} well enough to find it by, with {a hidden way in|a
      figure hiding a chest|a gleam of gold} in one corner.
    - >-
      A pilgrim's guide to the shrines of {saint} lies with the hoard. A note in the margin says that the {altar
      plate|offerings|relics} went to {target}.
    - >-
      Half a map in the hoard shows {target}, a drawing of a chest and the words "{bring rope|not by night|trust no
      guide}".
    - >-
      A gaming board in the hoard is really a map, on which {a gilt nail|a chip of red glass|an inlaid crown} marks
      {target}.
    - >-
      A {bloodstained|scorched|faded} letter in the hoard invites a friend to share in the plunder of {target}, and
      gives directions.
    - >-
      A {robber's|pirate's|steward's} confession, kept with the hoard, names {target} as the hiding place of the
      loot.
    - >-
      A {belt|tin plate|strip of hide} in the hoard is punched with holes that, laid on a map, mark {the safe
      halts|the places of ambush} between here and {target}.
    - >-
      A treasure-seeker's notebook in the hoard fixes {target} by three bearings, and ends in the middle of {a
      word|a sum|a prayer}.
    - >-
      A ransom note in the hoard asks for {2d4x50} gp to be left at {target}, and encloses a map and {a lock of
      hair|a child's ring|a finger bone}.
    - >-
      A shell in the hoard, held to the ear, whispers the way to {target} in the voice of {a child|an old
      soldier|the listener}.
    - >-
      Sealed orders in the hoard send six soldiers to {target} to {recover stolen taxes|seize a treasure|deliver a
      bribe}, by a route marked in pinpricks.
    - >-
      A clay model of {target} lies with the hoard. The way there is cut in its base, and {a thumbprint|a cross|a
      gold pin} marks where the treasure is.
