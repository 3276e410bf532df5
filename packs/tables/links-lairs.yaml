# Feuds, jobs, prey and maps that tie one lair to another place.
tables:
  link-feud:
    - "They and {target} both claim the same {spring|hunting ground|burial place}, and foul it rather than share."
    - "They and {target} each hold half of {a valuable}, and each side calls the other thieves."
    - "They and {target} exchanged hostages, and both hostages {have died|refuse to go home|were impostors}."
    - >-
      They and {target} have been at war since a feast at which {the meat was someone's pet|the seating went
      wrong|both sides brought poison}.
    - "They and {target} steal the same {idol|banner|cooking pot} back and forth, with more deaths each time."
    - "They and {target} both take toll from {pedlars|pilgrims|smugglers}, who can no longer afford to come."
    - "They and {target} each blame the other for an outbreak of {ailment}."
    - "They and {target} worship the same {stone|star|skull} under different names, and kill over it."
    - "They and {target} robbed {a trade} together, and each side believes that the other kept the best."
    - "They and {target} keep a tally of {heads|ears|insults}, and both reckon themselves one behind."
    - >-
      They and {target} are to settle things by {single combat|a riddle match|an eating contest}, and both are
      looking for an outsider to enter.
    - "They and {target} move the same boundary {stone|pole|skull} every night."
    - "They and {target} both paid {a trade} to spy on the other, and both have been told to expect attack."
    - >-
      They and {target} have a truce that ends {at the new moon|when one old witness dies|when a certain candle
      burns out}, and both are arming.
    - >-
      They and {target} each hold a prisoner to swap, but cannot agree on {the place|who goes first|the difference
      in weight}.
    - >-
      They and {target} both claim to have killed the same {giant|knight|dragon}, and will fight anyone who takes
      the other's word.
    - "They and {target} fell out over a debt of {goods}, which each says that the other owes."
    - >-
      They and {target} once served one master, and each side says that the other {ran first|opened the gate|took
      the spoons}.
    - >-
      They and {target} leave {carcasses|rude carvings|cursed dolls} at each other's doors, and are running out of
      ideas.
    - "They and {target} both want the services of one {healer|smith|soothsayer}, who is kidnapped to and fro."
    - "They and {target} have each been promised the other's home by the same {prophet|wizard|talking bird}."
    - >-
      They and {target} each lost a youngster on the same night, and neither will believe that the two {ran off
      together|are friends|fell down one hole}.
    - "They and {target} are searching for the same buried {vessel}, and fill in each other's diggings."
    - "They and {target} {drum|howl|sing} at each other all night, and neither side has slept properly for weeks."
    - "They and {target} both use {a emblem} as their sign, and deface the other's wherever they find it."
    - "They and {target} swore peace on {a weapon}, which has vanished, and the peace with it."
    - "They and {target} hunt the same {white stag|great eel|golden boar}, and spoil each other's every attempt."
    - "They and {target} each drive {vermin|wild beasts|adventurers} towards the other, with helpful signs."
    - >-
      They and {target} dispute a wager on { a race|a wrestling bout|how long a captive would last}, and want a
      neutral judge.
    - >-
      They and {target} have forgotten the cause of their war, and each would pay {2d4x10} gp to be told that it was
      the other's fault.
    - "They and {target} both lay claim to a wrecked cargo of {goods}, which is spoiling while they watch each other."
    - >-
      They and {target} have cursed each other with {boils|bad aim|nightmares}, and neither will lift the curse
      first.
    - >-
      They and {target} both call their leader {king|high priest|the eldest}, and kill messengers who use the wrong
      title.
    - "They and {target} raid each other for the same few {livestock}, now very thin from the travel."
    - >-
      They and {target} were to be joined by { a marriage|an adoption|a blood oath}, until each saw the other's
      gift.
    - "They and {target} each keep the bones of the other's founder, and use them as {cups|dice|drumsticks}."
    - "They and {target} both sell {captives|hides|stolen goods} to one dealer, who plays them off."
    - >-
      They and {target} fight on every {new moon|feast day|ninth day} by fixed rules, which both have started to
      break.
    - >-
      They and {target} each shelter a traitor from the other side, and demand {the other's head|a swap|an apology}
      first.
    - "They and {target} have each sworn to {eat|sell|shave} the other's leader before the year is out."
    - >-
      They and {target} both mean to own the only {salt lick|forge|safe crossing} for miles, and it changes hands
      monthly.
    - "They and {target} bought the same {document} from one swindler, and each thinks the other's a forgery."
    - >-
      They and {target} each think that the other has { a wizard|a plague|a dragon's favour}, and only that keeps
      them to skirmishes.
    - "They and {target} ambushed the same {caravan|envoy|pilgrim} at the same moment, and mostly hit each other."
    - "They and {target} both raised one foundling, now {a trade}, and fight over where it should live."
    - "They and {target} want peace, but each side {shoots|robs|mocks} the other's envoys out of habit."
    - "They and {target} each demand a yearly tribute of {food} from the other, and both keep count of the arrears."
    - >-
      They and {target} hold the {lock and key|map and cipher|bell and clapper} of one treasure between them, and
      neither will lend.
    - >-
      They and {target} commit their raids {in each other's colours|leaving each other's tokens|shouting each
      other's war cry}, and both are outraged.
    - >-
      They and {target} await the same {comet|hatching|god}, and agree that only one people can be there to greet
      it.
  link-job:
    - "{leader} will pay {2d4x25} gp to have {a valuable} stolen back from {target}."
    - "{leader} offers {2d6} gp for each {ear|weapon|tooth} taken from {target}, and does not check closely."
    - "{leader} wants {a kin} rescued from {target}, and will give {a valuable} for it."
    - "{leader} will pay {2d4x10} gp for a true count of {target} and their {sentries|stores|wounded}."
    - "{leader} offers safe passage to anyone who will carry { an insult|a peace offer|a covered basket} to {target}."
    - "{leader} wants the {food|water|bedding} of {target} fouled, and supplies the jar and {2d4x10} gp."
    - "{leader} will give {a valuable} for the leader of {target}, alive and {unmarked|shaved|in a sack}."
    - "{leader} pays {2d4x20} gp to have {target} lured {into the open|away for one night|into a pit already dug}."
    - "{leader} wants {a trinket} planted among {target}, and pays {2d4x10} gp without explaining."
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
      {leader} offers {2d4x10} gp for the return of a forebear's skull, which {target} use as { a lamp|a cup|a
      ball}.
    - >-
      {leader} wants a marriage proposed to {target}, and pays {2d4x10} gp, or double for { a yes|a polite no|a
      dowry}.
    - "{leader} will free a captive {trade} in return for { a hostage|a map|a prisoner} from {target}."
    - "{leader} wants a debt of {goods} collected from {target}, and offers a third."
    - "{leader} pays {2d4x20} gp for a champion to meet the best of {target} at {wrestling|riddles|knives}."
    - "{leader} wants to know what {target} are {digging for|building|singing about}, and will pay {2d4x10} gp."
    - "{leader} offers a guide for a month to anyone who {burns|floods|steals} the stores of {target}."
    - "{leader} will pay {2d4x25} gp to see {target} blamed for {crime}."
    - "{leader} wants a spy among {target} {brought out|paid|silenced}, and can describe the spy only by smell."
    - >-
      {leader} offers {a valuable} for the secret of how {target} {brew their drink|cure wounds|always know of
      raids}.
    - >-
      {leader} wants {target} moved on without bloodshed, because of { an oath|an omen|an old kindness}, and offers
      {2d4x50} gp.
    - "{leader} pays {2d4x10} gp to have a gift of {food} taken to {target}, and advises against tasting it."
    - >-
      {leader} will pay {2d4x20} gp for a back way into the home of {target}, {drawn|marked with chalk|shown in
      person}.
    - >-
      {leader} wants a rival escorted to {target} as an envoy, and pays {2d4x20} gp if the rival {stays there|is
      disgraced|never arrives}.
    - "{leader} offers {2d4x25} gp to whoever gets back {a document} before {target} find someone who can read."
    - "{leader} wants the body of {a kin} brought back from {target}, and will owe a life for it."
    - >-
      {leader} will pay {2d4x10} gp to have a rude {song sung|picture painted|name shouted} where {target} cannot
      miss it.
    - "{leader} wants {1d6+2} {livestock} recovered from {target}, and lets the finders keep one."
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
    - "{leader} offers {2d4x25} gp to stop an alliance between {target} and { a wizard|a slaver|a band of outlaws}."
    - >-
      {leader} wants this year's tribute carried to {target}, and pays {2d4x10} gp to whoever explains why it is
      {half|late|alive}.
    - >-
      {leader} will tell where {a valuable} is buried, once {target} have been {humbled|driven off|made to
      apologise}.
    - "{leader} pays {2d4x20} gp for a cast of the {key|seal|footprint} of whoever leads {target}."
    - >-
      {leader} wants a child fostered with {target} visited, and pays {2d4x10} gp for {honest news|a lock of hair|a
      quiet kidnapping}.
    - "{leader} offers {2d4x20} gp to have { a wasps' nest|a sack of rats|a cursed coin} let loose among {target}."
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
      {leader} wants one of {target} caught for questioning about { a missing scout|a buried chest|a dream}, and
      pays {2d4x10} gp.
    - "{leader} pays {2d4x20} gp to have a dead {trade} moved to where {target} will get the blame."
    - >-
      {leader} wants {target} warned of { a plague|a traitor|a coming army} without their learning who sent word,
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
      {leader} plans to go over to {target}, and offers {a valuable} for { an introduction|terms in advance|help in
      getting away}.
  link-prey:
    - "The {monster} {~has|have} killed {1d4+1} of {target}, who offer {a valuable} for an end to it."
    - "The {monster} {~is|are} fed on {scraps|captives|spoiled meat} by {target}, who value a guard that asks no pay."
    - "Among {target}, nobody is counted grown until they have {touched|stolen from|slept beside} the {monster} here."
    - "The {monster} {~is|are} sacred to {target}, who {fine|hunt|adopt} anyone who does {~it|them} harm."
    - "Hunters from {target} come every {1d6+2} days to try for the {monster}, and resent competition."
    - >-
      The {monster} {~raids|raid} the stores of {target}, who have been blaming {each other|a ghost|passing
      travellers}.
    - >-
      Wrongdoers among {target} are left here for the {monster}, and one is {tied up now|due tomorrow|still alive
      nearby}.
    - "The {monster} escaped from {target}, who will pay {2d4x20} gp to have {~it|them} back alive."
    - >-
      The {monster} carried off {a valuable} along with its wearer, and {target} want {the thing|the bones|both}
      back.
    - >-
      Omens are read from the movements of the {monster} by {target}, who will {go to war|leave|make a sacrifice} if
      {~it vanishes|they vanish}.
    - "The {monster} {~keeps|keep} {target} from their best {water|hunting|salt}, and they are getting desperate."
    - "A plan is afoot among {target} to drive the {monster} onto their enemies with {fire|drums|bait}."
    - "Leavings of the {monster} are gathered by {target} for {medicine|dye|poison}, and fetch {2d6} gp a sack."
    - >-
      The {monster} {~has|have} learned to follow {target} for their {leavings|wounded|pack animals}, and
      {~trails|trail} other parties too.
    - >-
      Strangers who ask {target} the way are sent here to the {monster}, and their {gear is|boots are|coins are}
      collected later.
    - "One of {target} has been trapped near the {monster} for {1d4+1} days, and a rescue would be remembered."
    - >-
      The leader of {target} was {maimed|shamed|widowed} by the {monster}, and will give {2d4x25} gp to be in at the
      kill.
    - "A chest of {goods} has been hidden here by {target}, who trust the {monster} to keep thieves off."
    - "The {monster} {~shuns|shun} {a grease|whistle|smoke} made by {target}, who sell it for {2d6} gp."
    - "Traps set for the {monster} by {target} lie all round: 1-in-6 to blunder into { a snare|a net|a baited hook}."
    - >-
      The {monster} {~is|are} thought by {target} to be { an ancestor's doing|a judgement|a wizard's spies}, and
      offerings pile up nearby.
    - >-
      Whoever rids {target} of the {monster} is promised {the leadership|a marriage|a seat at every feast}, wanted
      or not.
    - >-
      The {monster} {~was|were} driven from an older haunt by {target}, and {~attacks|attack} anything that
      {smells|sounds|dresses} like them.
    - "Wagers are laid by {target} on how long {captives|goats|champions} last against the {monster}."
    - >-
      One of {target} slips away to {feed|watch|sing to} the {monster}, and would betray the rest to protect
      {~it|them}.
    - >-
      The {monster} {~has|have} been at the dead of {target}, who want { a guard for the next funeral|the remains
      gathered|revenge}.
    - "Poisoned {meat|bait|water} left for the {monster} by {target} is killing everything else."
    - >-
      The noise of the {monster} warns {target} of strangers, and { a scout comes|two spies come|an armed band
      comes} within the hour.
    - "A trophy from the {monster} is the price of { an audience|safe passage|a captive's freedom} among {target}."
    - "The {monster} {~gets|get} the blame for {thefts|killings|vanished travellers} that are the work of {target}."
    - >-
      Attempts by {target} to tame the {monster} have cost {1d4+1} lives, and they would hire anyone who claims the
      skill.
    - >-
      Messengers of {target} go a day out of their way to avoid the {monster}, and would pay {2d4x10} gp for { an
      escort|a safe route|a parcel run through}.
    - >-
      A sickness among {target} can be cured, they think, only with { a scraping|a fresh piece|the bedding} of the
      {monster}.
    - "The {monster} {~bears|bear} the {paint|brand|broken weapons} of {target}, who claim sole right to the kill."
    - >-
      Twice {target} have moved house because of the {monster}, and they will {pay|fight|beg} rather than move
      again.
    - >-
      A barrier built by {target} to keep off the {monster} is failing, and they need {timber|labour|a decoy} within
      {1d6+1} days.
    - "The {monster} {~comes|come} to a certain {horn call|drumbeat|smell}, as {target} know and use in war."
    - >-
      A champion of {target} claims to have destroyed the {monster}, and will pay {2d4x10} gp to have it quietly
      made true.
    - "A buyer has offered {target} {2d4x50} gp for the {monster}, and they are short of {nets|nerve|a cage}."
    - "The {monster} {~is|are} all that keeps {target} from {raiding this way|settling here|reaching an old tomb}."
  link-map:
    - "A map on {hide|a shirt|birch bark} shows the way to {target}, with one word: \"{Tomorrow|Never|Mine}\"."
    - "Scratched inside {a vessel} are directions to {target}."
    - "A dead {trade} left a diary here, whose last page gives the route to {target}."
    - "A key is tied to a label that reads \"{target}, {second door|under the step|ask for nobody}\"."
    - "The lining of {a garment} is embroidered with a plan of the approach to {target}."
    - "One coin is filed flat and engraved with {a emblem} and the way to {target}."
    - "A letter promises {a kin} that the rest of the money is at {target}."
    - >-
      A child's drawing shows {target}, the way there, and { a smiling monster|a heap of yellow|someone waving from
      a hole}.
    - "A knotted cord gives the distances to {target}, as any {sailor|surveyor|drover} can tell."
    - "Rolled inside {a instrument} is a song whose verses are the landmarks on the way to {target}."
    - "A receipt records {2d6} loads of {goods} delivered to {target}, with the carter's directions."
    - "On the back of {a document} someone has sketched the way to {target}."
    - "A strip of tattooed skin, {tanned|pickled|framed}, shows the route to {target}."
    - "A needle in {a vessel} of oil always swings towards {target}."
    - "A reward notice offers {2d4x25} gp for {a trade} last seen at {target}, and gives the way."
    - "A wax tablet lists supplies for {1d6+2} people going to {target}, with bearings, and return rations for one."
    - "The hollow haft of {a tool} holds a chart with {target} ringed in {red|soot|blood}."
    - "A will leaves \"all that I hid at {target}\" to {a kin}, and says how to get there."
    - "A painted {plate|fan|shield} shows {target} so exactly that the skyline would lead a traveller there."
    - "A pilgrim's guide to the shrines of {saint} has {target} added in the margin, and then struck out."
    - "Half a map, cut in a zigzag, shows {target} and the words \"{bring rope|not by night|trust the second one}\"."
    - "A gaming board is really a map, with {a gemstone} chip marking {target}."
    - "An invitation, {gilt-edged|bloodstained|a century old}, gives directions to {target}."
    - "A confession to {crime} names {target} as the hiding place, and tells the way."
    - "A belt is punched with holes that, laid on a map, lead from here to {target}."
    - "A surveyor's notebook fixes {target} by three bearings, and ends in the middle of { a word|a sum|a prayer}."
    - "A ransom note asks for {2d4x50} gp to be left at {target}, and includes a helpful map."
    - "A shell, held to the ear, whispers the way to {target} in the voice of { a child|an old soldier|the listener}."
    - "Orders under the seal of {a official} send six soldiers to {target}, by a route marked in pinpricks."
    - >-
      A clay model of {target} has the way there pressed into its base, with { a thumbprint|a cross|a tooth} at one
      spot.
