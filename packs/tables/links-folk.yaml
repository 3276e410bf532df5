# Feuds and jobs that tie a lair of speaking creatures to another.
tables:
  link-feud:
    - "{~{leader}|They} and {target} both claim the same {spring|hunting ground|burial place}, and foul it rather than share."
    - >-
      {~{leader}|They} and {target} each hold half of {a valuable}, and each side {calls the other thieves|has made
      a false second half|has promised the whole to a buyer|thinks its own half cursed}.
    - "{~{leader}|They} and {target} exchanged hostages, and both hostages {have died|refuse to go home|were impostors}."
    - >-
      {~{leader}|They} and {target} have been at war since a feast at which {the meat was someone's pet|the seating went
      wrong|both sides brought poison}.
    - >-
      {~{leader}|They} and {target} steal the same {idol|banner|cooking pot} back and forth, {with more deaths each
      time|and it is now mostly patches|not knowing that it is a copy|and hire outsiders when they are busy}.
    - "{~{leader}|They} and {target} both take toll from {pedlars|pilgrims|smugglers}, who can no longer afford to come."
    - >-
      {~{leader}|They} and {target} each blame the other for an outbreak of {ailment}, and {burn each other's
      bedding|hoard the only remedy|send their sick to visit|have taken each other's healers}.
    - "{~{leader}|They} and {target} worship the same {stone|star|skull} under different names, and kill over it."
    - "{~{leader}|They} and {target} robbed {a trade} together, and each side believes that the other kept the best."
    - >-
      {~{leader}|They} and {target} keep a tally of {heads|ears|insults}, and {both reckon themselves one
      behind|both pad it with strangers|the side behind at the new moon must leave}.
    - >-
      {~{leader}|They} and {target} are to settle things by {single combat|a riddle match|an eating contest}, and both are
      looking for an outsider to enter.
    - "{~{leader}|They} and {target} move the same boundary {stone|pole|skull} every night."
    - "{~{leader}|They} and {target} both paid {a trade} to spy on the other, and both have been told to expect attack."
    - >-
      {~{leader}|They} and {target} have a truce that ends {at the new moon|when one old witness dies|when a certain candle
      burns out}, and both are arming.
    - >-
      {~{leader}|They} and {target} each hold a prisoner to swap, but cannot agree on {the place|who goes first|the difference
      in weight}.
    - >-
      {~{leader}|They} and {target} both claim to have killed the same {giant|knight|dragon}, and will fight anyone who takes
      the other's word.
    - "{~{leader}|They} and {target} fell out over a debt of {goods}, which each says that the other owes."
    - >-
      {~{leader}|They} and {target} once served one master, and each side says that the other {ran first|opened the gate|took
      the spoons}.
    - >-
      {~{leader}|They} and {target} leave {carcasses|rude carvings|cursed dolls} at each other's doors, and are running out of
      ideas.
    - "{~{leader}|They} and {target} both want the services of one {healer|smith|soothsayer}, who is kidnapped to and fro."
    - "{~{leader}|They} and {target} have each been promised the other's home by the same {prophet|wizard|talking bird}."
    - >-
      {~{leader}|They} and {target} each lost a youngster on the same night, and neither will believe that the two {ran off
      together|are friends|fell down one hole}.
    - >-
      {~{leader}|They} and {target} are searching for the same buried {vessel}, and {fill in|set traps in|spy
      on|plant fakes in} each other's diggings.
    - "{~{leader}|They} and {target} {drum|howl|sing} at each other all night, and neither side has slept properly for weeks."
    - "{~{leader}|They} and {target} both use {a emblem} as their sign, and deface the other's wherever they find it."
    - >-
      {~{leader}|They} and {target} swore peace on {a weapon}, which has {vanished|been pawned|turned up in a
      corpse|snapped in two}, and the peace is over.
    - "{~{leader}|They} and {target} hunt the same {white stag|great eel|golden boar}, and spoil each other's every attempt."
    - "{~{leader}|They} and {target} each drive {vermin|wild beasts|adventurers} towards the other, with helpful signs."
    - >-
      {~{leader}|They} and {target} dispute a wager on {a race|a wrestling bout|how long a captive would last}, and want a
      neutral judge.
    - >-
      {~{leader}|They} and {target} have forgotten the cause of their war, and each would pay {2d4x10} gp for {proof
      that it was the other's fault|a witness old enough to remember|a fresh grievance|a way to stop without losing
      face}.
    - "{~{leader}|They} and {target} both lay claim to a wrecked cargo of {goods}, which is spoiling while they watch each other."
    - >-
      {~{leader}|They} and {target} have cursed each other with {boils|bad aim|nightmares}, and neither will lift the curse
      first.
    - >-
      {~{leader}|They} and {target} both call their leader {king|high priest|the eldest}, and kill messengers who use the wrong
      title.
    - >-
      {~{leader}|They} and {target} raid each other for the same few {livestock}, {now very thin from the
      travel|which a third party really owns|one of which has swallowed a gem|which now make the trip unasked}.
    - >-
      {~{leader}|They} and {target} were to be joined by {a marriage|an adoption|a blood oath}, until each saw the other's
      gift.
    - "{~{leader}|They} and {target} each keep the bones of the other's founder, and use them as {cups|dice|drumsticks}."
    - "{~{leader}|They} and {target} both sell {captives|hides|stolen goods} to one dealer, who plays them off."
    - >-
      {~{leader}|They} and {target} fight on every {new moon|feast day|ninth day} by fixed rules, which both have started to
      break.
    - >-
      {~{leader}|They} and {target} each shelter a traitor from the other side, and demand {the other's head|a swap|an apology}
      first.
    - "{~{leader}|They} and {target} have each sworn to {eat|sell|shave} the other's leader before the year is out."
    - >-
      {~{leader}|They} and {target} both mean to own the only {salt lick|forge|safe crossing} for miles, and it changes hands
      monthly.
    - "{~{leader}|They} and {target} bought the same {document} from one swindler, and each thinks the other's a forgery."
    - >-
      {~{leader}|They} and {target} each think that the other has {a wizard|a plague|a dragon's favour}, and only that keeps
      them to skirmishes.
    - "{~{leader}|They} and {target} ambushed the same {caravan|envoy|pilgrim} at the same moment, and mostly hit each other."
    - >-
      {~{leader}|They} and {target} both raised one foundling, now {a trade}, and fight over {where it should
      live|whom it should marry|its earnings|which side it must fight for}.
    - "{~{leader}|They} and {target} want peace, but each side {shoots|robs|mocks} the other's envoys out of habit."
    - >-
      {~{leader}|They} and {target} each demand a yearly tribute of {food} from the other, and both {keep count of
      the arrears|seize travellers as payment on account|want a bailiff|send back the same spoiled basket}.
    - >-
      {~{leader}|They} and {target} hold the {lock and key|map and cipher|bell and clapper} of one treasure between them, and
      neither will lend.
    - >-
      {~{leader}|They} and {target} commit their raids {in each other's colours|leaving each other's tokens|shouting each
      other's war cry}, and both are outraged.
    - >-
      {~{leader}|They} and {target} await the same {comet|hatching|god}, and agree that only one people can be there to greet
      it.
  link-job:
    - "{leader} will pay {2d4x25} gp to have {a valuable} stolen back from {target}."
    - "{leader} offers {2d6} gp for each {ear|weapon|tooth} taken from {target}, and does not check closely."
    - "{leader} wants {a kin} rescued from {target}, and will give {a valuable} for it."
    - "{leader} will pay {2d4x10} gp for a true count of {target} and their {sentries|stores|wounded}."
    - "{leader} offers safe passage to anyone who will carry {an insult|a peace offer|a covered basket} to {target}."
    - "{leader} wants the {food|water|bedding} of {target} fouled, and supplies the jar and {2d4x10} gp."
    - "{leader} will give {a valuable} for the leader of {target}, alive and {unmarked|shaved|in a sack}."
    - "{leader} pays {2d4x20} gp to have {target} lured {into the open|away for one night|into a pit already dug}."
    - >-
      {leader} wants {a trinket} planted among {target}, and pays {2d4x10} gp, meaning to {frame their leader|pass
      on a curse|have an excuse for war|start a romance}.
    - >-
      {leader} offers a share of the loot to any who will {open the way|go in first|guard the rear} in a raid on
      {target}.
    - "{leader} will pay {2d4x20} gp to learn who has been selling {weapons|secrets|drink} to {target}."
    - "{leader} wants a deserter fetched back from {target}, along with the {valuable} that went too."
    - >-
      {leader} needs a go-between to ransom {1d4+1} followers from {target}, and the purse is {short|half
      lead|marked}.
    - >-
      {leader} will pay {2d4x25} gp to have {target} convinced that their home is {haunted|plague-struck|about to be
      besieged}.
    - "{leader} wants the {idol|banner|great drum} of {target} brought here, and offers its weight in copper."
    - >-
      {leader} offers {2d4x10} gp for the return of a forebear's skull, which {target} use as {a lamp|a cup|a
      ball}.
    - >-
      {leader} wants a marriage proposed to {target}, and pays {2d4x10} gp, or double for {a yes|a polite no|a
      dowry}.
    - "{leader} will free a captive {trade} in return for {a hostage|a map|a prisoner} from {target}."
    - >-
      {leader} wants a debt of {goods} collected from {target}, and offers {a third|whatever is over|the next debt
      too|a guide and no pay}.
    - "{leader} pays {2d4x20} gp for a champion to meet the best of {target} at {wrestling|riddles|knives}."
    - "{leader} wants to know what {target} are {digging for|building|singing about}, and will pay {2d4x10} gp."
    - "{leader} offers a guide for a month to anyone who {burns|floods|steals} the stores of {target}."
    - "{leader} will pay {2d4x25} gp to see {target} blamed for {crime}."
    - "{leader} wants a spy among {target} {brought out|paid|silenced}, and can describe the spy only by smell."
    - >-
      {leader} offers {a valuable} for the secret of how {target} {brew their drink|cure wounds|always know of
      raids}.
    - >-
      {leader} wants {target} moved on without bloodshed, because of {an oath|an omen|an old kindness}, and offers
      {2d4x50} gp.
    - "{leader} pays {2d4x10} gp to have a gift of {food} taken to {target}, and advises against tasting it."
    - >-
      {leader} will pay {2d4x20} gp for a back way into the home of {target}, {drawn|marked with chalk|shown in
      person}.
    - >-
      {leader} wants a rival escorted to {target} as an envoy, and pays {2d4x20} gp if the rival {stays there|is
      disgraced|never arrives}.
    - "{leader} offers {2d4x25} gp to whoever gets back {a document} before {target} find someone who can read."
    - >-
      {leader} wants the body of {a kin} brought back from {target}, and {will owe a life for it|needs what is sewn
      in the shroud|wants to see the wounds|has not been told that it is still breathing}.
    - >-
      {leader} will pay {2d4x10} gp to have a rude {song sung|picture painted|name shouted} where {target} cannot
      miss it.
    - >-
      {leader} wants {1d6+2} {livestock} recovered from {target}, and {lets the finders keep one|knows each by
      name|did not own them to begin with|cares only for the one that swallowed a key}.
    - "{leader} offers {2d4x20} gp for someone to join {target} and {report weekly|start a quarrel|leave a way open}."
    - >-
      {leader} believes that {target} have sent {ailment} by witchcraft, and pays {2d4x20} gp for the charm that did
      it.
    - >-
      {leader} wants an escort to a parley with {target}, at 5 gp a head, and means to {keep faith|strike
      first|surrender}.
    - "{leader} will trade {a valuable} for the {healer|cook|smith} whom {target} keep."
    - "{leader} pays {2d4x10} gp to have the {traps|alarms|lookouts} of {target} dealt with on a named night."
    - >-
      {leader} wants {target} told, convincingly, that {leader} is {dead|gone|twice as strong}, and offers {2d4x10}
      gp.
    - "{leader} offers {2d4x25} gp to stop an alliance between {target} and {a wizard|a slaver|a band of outlaws}."
    - >-
      {leader} wants this year's tribute carried to {target}, and pays {2d4x10} gp to whoever explains why it is
      {half|late|alive}.
    - >-
      {leader} will tell where {a valuable} is buried, once {target} have been {humbled|driven off|made to
      apologise}.
    - "{leader} pays {2d4x20} gp for a cast of the {key|seal|footprint} of whoever leads {target}."
    - >-
      {leader} has a child fostered with {target}, and pays {2d4x10} gp for {honest news|a lock of hair|a
      quiet kidnapping}.
    - "{leader} offers {2d4x20} gp to have {a wasps' nest|a sack of rats|a cursed coin} let loose among {target}."
    - >-
      {leader} wants a load of {goods} sold to {target} by someone who will not say where it came from, for a fifth
      of the price.
    - >-
      {leader} will pay {2d4x25} gp for proof that {target} {broke the truce|killed a messenger|serve a hidden
      master}, true or not.
    - "{leader} lost {a weapon} to {target} at dice, and will stake anyone 50 gp to win it back."
    - >-
      {leader} offers shelter for good to those who hold off {target} for {one night|three days|the length of a
      funeral}.
    - >-
      {leader} wants one of {target} caught for questioning about {a missing scout|a buried chest|a dream}, and
      pays {2d4x10} gp.
    - "{leader} pays {2d4x20} gp to have a dead {trade} moved to where {target} will get the blame."
    - >-
      {leader} wants {target} warned of {a plague|a traitor|a coming army} without their learning who sent word,
      and offers {2d4x10} gp.
    - "{leader} will give {2d4x25} gp for the {pet|mascot|oracle} of {target}, unharmed."
    - >-
      {leader} wants the boundary with {target} {paced out|marked with stakes|moved a mile} by neutral parties, at
      10 gp a day.
    - >-
      {leader} has a sweetheart among {target}, and pays {2d4x10} gp for each {letter|token|meeting} managed in
      secret.
    - "{leader} offers {2d4x20} gp for the ruin of the {feast|rite|games} that {target} hold in {1d6+1} days."
    - "{leader} wants to learn the {war cry|passwords|burial customs} of {target}, and pays 10 gp a lesson."
    - >-
      {leader} will pay {2d4x25} gp to have an heir, now with {target}, {brought home|kept there|tested for
      courage}.
    - >-
      {leader} wants a forged {treaty|treasure map|challenge} to fall into the keeping of {target}, and pays
      {2d4x10} gp to whoever will be robbed of it.
    - >-
      {leader} plans to go over to {target}, and offers {a valuable} for {an introduction|terms in advance|help in
      getting away}.
