# People to meet in a settlement, each with a trade and a want.
tables:
  settlement-person:
    - "**{person}**, {a trade} with {a stammer|a loud laugh|one eyebrow}, will pay {2d6} gp for someone to {errand}."
    - "**{person}**, a smith, longs to work {star iron|dragon scale|elven silver} once, and would do it for nothing."
    - >-
      **{person}**, {a trade}, wants to join an expedition, and brings {a mule|a dead brother's sword|a good
      lantern}.
    - >-
      **{person}**, a retired scout, trades directions for {ale|brandy|wine}, and will not speak of {the last
      patrol|one valley|the missing hand} until the fifth cup.
    - "**{person}**, {a trade} suffering from {ailment}, will try any cure and pay for it."
    - >-
      **{person}**, a priest of {saint}, needs {a new roof|a stolen bell found|a guard for a night's vigil} and
      heals those who help.
    - >-
      **{person}**, {a trade}, asks every traveller about a {son|daughter|brother|sister} who left {1d6+1} years ago
      with {a instrument}.
    - "**{person}**, a child who runs errands, knows every {loose board|back door|dog's name} and wants a real knife."
    - >-
      **{person}**, a {carter|shepherd|porter|cook}, cannot read, and wants a dead parent's {letter|will|confession}
      read aloud somewhere private.
    - "**{person}**, a herbalist, pays {2d6} gp for {moss from a tomb|a harpy's feather|mud from a monster's den}."
    - "**{person}**, {a trade} wrongly convicted of {crime}, wants the one witness traced who can clear the record."
    - "**{person}**, a map-maker who has never left home, buys {sketches|place names|paced distances} at 1 gp each."
    - >-
      **{person}**, {a trade}, is in love above their station, and needs {a letter carried|a rival frightened off|a
      brave deed to claim}.
    - >-
      **{person}**, a gravedigger, has {heard digging from below|found a grave emptied|seen a buried neighbour
      walking}, and wants company at night.
    - "**{person}**, {a trade} deep in debt, must sell {a valuable} by tomorrow and will take half its worth."
    - >-
      **{person}**, a one-armed soldier, teaches {a dirty trick|knife work|the art of running away} for the price of
      supper.
    - >-
      **{person}**, a cook, wants to serve {giant crab|wyvern's egg|something with tentacles} before dying, and pays
      by the pound.
    - "**{person}**, {a trade}, collects {monsters' teeth|old coins|arrowheads} and pays {2d6} gp for any new kind."
    - >-
      **{person}**, a ballad-singer short of a subject, will make the party {famous|feared|welcome at any inn} in
      return for a true story.
    - "**{person}**, {a trade}, has a shed full of {goods} and wants guards to take the lot to any other market."
    - "**{person}**, a wizard's failed apprentice, can cast *{light|sleep|read languages}* and wants a second spell."
    - >-
      **{person}**, {a trade} aged ninety, wants to be carried to see {a dragon|a battlefield|the sea} before the
      end.
    - >-
      **{person}**, a rat-catcher, has met something under the floors that {talks|wears a ring|sets traps}, and will
      not go back alone.
    - >-
      **{person}**, {a trade}, lost a dead child's {locket|ring|silver spoon} to a cheat, and offers a month's wages
      for it.
    - >-
      **{person}**, a horse-dealer, is anxious to sell a fine mare that {screams at priests|came home without its
      rider|will not be stabled after dark}.
    - >-
      **{person}**, {a trade}, wants {a son|a daughter|a twin|an old friend} talked out of {becoming an adventurer|a
      marriage|a pilgrimage}.
    - "**{person}**, a midwife, needs an escort on night calls and pays in {gossip|stitches|hot meals}."
    - >-
      **{person}**, {a trade}, is building {wings|a diving barrel|a better crossbow} and needs someone to try the
      invention.
    - >-
      **{person}**, a scribe, copies anything for 1 gp a page and wants {spectacles|red ink|to see a real spell
      book}.
    - >-
      **{person}**, {a trade}, has bet {2d4x10} gp that the party will {1=come back alive|be dead in a month|bring
      home a monster's head}, and {1=presses rope and bandages on them|recommends the worst places|wants to know
      when}.
    - >-
      **{person}**, a beggar who was once {a official}, sells advice on the law and wants clean clothes for a
      hearing.
    - >-
      **{person}**, {a trade}, wants lessons with the {sword|knife|crossbow} before {a creditor calls|a duel|an
      enemy gets out of gaol}.
    - "**{person}**, a tanner, buys any hide and would give {2d4x25} gp for a {dragon's|basilisk's|wyvern's}."
    - >-
      **{person}**, {a trade}, keeps a {raven|starling|crow} that repeats {half a password|a dying speech|a list of
      numbers}, and wants to know who taught it.
    - >-
      **{person}**, a dwarf mason, finds fault with every wall and pays for rubbings of {old carvings|masons'
      marks|dungeon doors}.
    - >-
      **{person}**, {a trade} widowed by raiders, will give the dead spouse's {sword|spear|crossbow|mace} to anyone
      who swears to use it on the killers.
    - "**{person}**, a tooth-puller, wants {a troll's|an ogre's|a crocodile's} tooth for a shop sign."
    - "**{person}**, {a trade}, is sure that the world ends in {2d6} days, and is giving away {goods}."
    - >-
      **{person}**, a halfling carrier, knows what everyone sends and receives, and will tell in return for {a guard
      dog|an escort|a new mule}.
    - "**{person}**, {a trade}, needs a stranger to pose as {a rich cousin|a suitor|a bodyguard} for one dinner."
    - "**{person}**, a locksmith, pays {2d6} gp for any lock or trap brought whole out of a ruin."
    - "**{person}**, {a trade}, swore to {errand} but is too {old|frightened|ill}, and offers {2d6} gp to a stand-in."
    - >-
      **{person}**, an elf who mends instruments, is waiting for a friend {sixty|eighty|a hundred} years late, and
      asks for news.
    - >-
      **{person}**, {a trade}, breeds {livestock} and wants a rival's prize animal {bought|borrowed for a
      night|proved to be stolen}.
    - >-
      **{person}**, a schoolteacher, has lost a pupil who went looking for {treasure|a dragon|a missing father}, and
      offers {2d6} gp, which is all there is.
    - "**{person}**, {a trade}, dug up {an urn|a casket|a jar} sealed with lead, and wants someone else to open it."
    - >-
      **{person}**, a pawnbroker, has an unclaimed {sword|dagger|axe} that {hums|weeps rust|points at the door}, and
      wants it gone.
    - >-
      **{person}**, {a trade}, is the sole survivor of an expedition, and wants {the bodies fetched|its leader named
      a coward|revenge}.
    - >-
      **{person}**, a brewer, wants water from {a holy spring|a cave pool|a giant's well} and will name the ale
      after whoever brings it.
    - "**{person}**, {a trade}, plays the {instrument} beautifully and wants an escort to a contest."
    - >-
      **{person}**, a painter, needs a model for {a dying hero|a devil|a saint's executioner} and pays 1 gp a
      sitting.
    - >-
      **{person}**, {a trade}, nurses a {brother|daughter|father} who came back from a ruin unable to speak, and
      wants to know what happened there.
    - >-
      **{person}**, a dog-breeder, will lend {a tracker|a mastiff|a terrier} to anyone who will hunt what killed the
      rest of the pack.
    - >-
      **{person}**, {a trade}, claims descent from the {house} family and pays for {epitaphs|old seals|portraits}
      that help the case.
    - >-
      **{person}**, a fortune-teller, has seen {the same death|a crown|the same journey} in every palm this week, and
      wants to check a stranger's.
    - >-
      **{person}**, {a trade}, is afraid to evict a lodger who {keeps snakes|chants all night|has not moved for a
      week}, and will pay to have it done.
    - >-
      **{person}**, a bone-setter, charges nothing to those who let {students watch|the wound be sketched|a new
      method be tried}.
    - >-
      **{person}**, {a trade}, speaks {goblin|orcish|the giants' tongue} from years as a captive, and wants work as
      an interpreter.
    - >-
      **{person}**, a tailor, will dress the party at cost if they {recover a lord's unpaid bill|bring back spider
      silk|guard the next load of cloth}.
    - >-
      **{person}**, {a trade}, cannot sleep for {a voice in the chimney|a face at the shutter|scratching in the
      wall}, and begs someone to sit up one night.
    - >-
      **{person}**, a well-digger, has struck {a roof|a stair|warm air} at forty feet and wants somebody armed to
      go first.
    - "**{person}**, {a trade}, is saving to buy {a kin} out of bondage and is {2d6x5} gp short."
    - >-
      **{person}**, a wrestler, offers 10 gp to anyone who lasts three rounds, and will serve for a month anyone who
      wins.
    - >-
      **{person}**, {a trade}, is dying in exile, and offers {2d4x10} gp to have {a ring|a lock of hair|a last
      letter} carried home.
    - >-
      **{person}**, a novice, must beg {2d6} gp before being let back into the cloister, and is {too shy|too
      rude|too honest} to manage it.
    - >-
      **{person}**, {a trade}, writes to a sweetheart never yet seen, and wants someone to go and {see why the
      replies have stopped|deliver a ring|propose}.
    - >-
      **{person}**, a trapper, has found {every snare sprung|a trap bitten in half|a human finger in a snare}, and
      wants company on the round.
    - >-
      **{person}**, {a trade}, is to testify against {a lord's son|a gang of smugglers|a priest}, and pays 1 gp a
      day to be kept alive until then.
    - >-
      **{person}**, an astrologer, pays {2d4x10} gp to have a new star sighted from {a peak|a deep shaft|a ruined
      tower}, and fears what it means.
    - >-
      **{person}**, {a trade}, was cursed to {taste only ash|be forgotten by every friend|bleed at each new moon}
      and seeks whoever did it.
    - "**{person}**, a cobbler, will make boots that never wear out for whoever brings {troll|basilisk|wyvern} hide."
    - >-
      **{person}**, {a trade}, holds half of a {map of a silver mine|plan of a tomb|robber's last letter} and will
      go shares with whoever finds the rest.
    - "**{person}**, a bell-ringer gone deaf, reads lips across the street and sells what is said for {1d4+1} sp."
    - >-
      **{person}**, {a trade}, wants to be reported dead, to escape {a cruel master|a blood feud|a sworn oath}, and
      needs witnesses.
    - "**{person}**, a retired burglar, advises on {locks|traps|dogs} for a tenth of the take, and misses the work."
    - "**{person}**, {a trade}, has twins who {fight|steal|prophesy}, and will pay to apprentice one far away."
    - >-
      **{person}**, a candle-maker, wants to know how long each sort burns underground, and gives {1d6+2} free for a
      report.
    - >-
      **{person}**, {a trade}, lent {a mule|a life's savings|a father's sword} to an adventurer last year, and
      offers a reward for news.
    - >-
      **{person}**, a falconer, has lost a bird that carries {a ruby bell|a secret message|the ruler's ring}, and has
      two days to find it.
    - >-
      **{person}**, {a trade}, takes one of the party for {1=a lost cousin|an old debtor|a brother's killer}, and
      has {1=a room ready|sent for the bailiff|bought a knife}.
    - >-
      **{person}**, a porter, can carry double and asks only {for double rations|never to go first|to be called a
      squire}.
    - "**{person}**, {a trade}, is making a book of {monsters|inns|epitaphs} and pays 2 gp an entry."
    - >-
      **{person}**, a washer of the dead, has found the same {tattoo|puncture|coin} on three bodies and dares tell
      only a stranger.
    - "**{person}**, {a trade}, has been followed ever since winning {a valuable} at dice, and wants a guard."
    - >-
      **{person}**, a glassblower, pays for {black sand|lightning glass|a look at a crystal ball} and throws in
      empty vials.
    - "**{person}**, {a trade}, owes a life to {an ogre|a goblin|a witch} and wants a gift delivered."
    - >-
      **{person}**, a drover, has found {2d6} stray {mules|ponies|oxen} with blood on their harness, and wants the
      owner traced before there is talk.
    - "**{person}**, {a trade}, is to be married in {1d6+1} days and lacks {a ring|a witness|the nerve}."
    - >-
      **{person}**, a lawyer without clients, drafts {wills|company charters|threats} for 1 gp and will defend
      anyone for a share of their next find.
    - >-
      **{person}**, {a trade}, has vowed not to {sleep in a bed|eat meat|enter a shrine} until a murdered
      {brother|sister|father|child} is avenged, and has {2d4x10} gp for whoever does it.
    - "**{person}**, a fletcher, gives a dozen arrows for each {griffon|harpy|giant eagle} feather."
    - >-
      **{person}**, {a trade}, dreams nightly of a room with {a red door|seven chairs|a dry fountain}, and pays to
      hear if it exists.
    - >-
      **{person}**, a toymaker, carves {monsters|ruins|faces} seen only in dreams, and wants to know why travellers
      recognise them.
    - >-
      **{person}**, {a trade}, has been shunned since correctly foretelling {a fire|a drowning|a murder}, and
      begs the party not to {leave before dawn|sleep at the inn|trust their next guide}.
    - >-
      **{person}**, a ferret-keeper, hires out an animal that will {carry a line through a pipe|fetch keys|smell out
      gold}, at {1d4+1} sp a day.
    - "**{person}**, {a trade}, wants a stone from every {ruin|shrine|lair} that the party visits, for a garden wall."
    - >-
      **{person}**, a former cultist, knows {three passwords|who the others are|the night of the next sacrifice} and
      wants safe passage far away.
    - "**{person}**, {a trade}, has outlived {three|four|five} spouses and is looking over the party for the next."
    - >-
      **{person}**, a night watchman, has seen {lights among the graves|a second moon|someone climbing out of the
      well} and wants one person to believe it.
    - "**{person}**, {a trade}, means to open an inn and seeks a partner with {2d4x50} gp and a trophy for the wall."
