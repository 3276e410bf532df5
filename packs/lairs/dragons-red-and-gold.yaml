# Lairs of red and gold dragons.
lairs:
  red-dragon:
    names:
      - "{leader}'s {Furnace|Throne|Hearth}"
      - "{Cinder|Clinker|Ember|Slag} {Roost|Seat|Hall}"
      - "The Burning of {house}"
    signs:
      - "a long scorch, straight as a ruled line"
      - "a red scale as broad as a shield, still warm"
      - "a helmet melted into a puddle"
      - "flakes of soot, drifting down from a clear sky"
    dens:
      - >-
        The lair is a **cave** whose mouth has run like candle wax, and breathes out {smoke|sparks|a smell of hot
        pennies}; {{a weapon}|{a tool}|a ladder} has been {fused into the threshold|left outside, neatly|dropped a
        few steps in}.
      - text: >-
          The lair is a gutted **{cathedral|keep|mint}**, with the lead of its roof lying in pools on the floor and
          the way to the vault {sealed under it|still too hot to tread|marked by the bones of {a trade}|hung with
          loose slates}.
        terrain: [land]
      - text: >-
          A **pit** has been melted into the ground, its glassy sides set with {spearheads|horseshoes|half-sunk
          armour}, and the way down is by {an anchor chain|steps chipped by {a trade}|a ramp of slag|sliding}.
        terrain: [land]
      - text: >-
          The lair is a smoking **vent** near the summit, above a stair cut by {tribute-bearers|slaves|a forgotten
          cult}.
        terrain: [highland]
      - text: >-
          The lair is a **{brickworks|foundry|glassworks}**, its chimney drawing again for the first time in a
          century, and the way in is by {the flue|the furnace door|a yard full of scorched {goods}|a chute that {a
          trade} has greased}.
        terrain: [land]
      - text: >-
          A black **cinder island** steams at the waterline, ringed by {burnt hulls|boiled fish|floating pumice}.
        terrain: [water]
    situations:
      - text: >-
          {leader} is having a **portrait** painted, and has eaten {1d4+1} {painters|artists and a critic|members of
          the academy}. The present one has spun out the {tail|background|left nostril} for a year and is running
          out of canvas.
        secret: >-
          The dragon has {a broken horn|a squint|a bald patch}. Those who showed it died for insolence, and those
          who hid it for lying. Nobody has tried {the other profile|a silhouette|adding a hat}.
      - text: >-
          One **{cup|spoon|button}** has been stolen, and {leader} burns something every week until it comes back.
          Travellers are stopped and asked to {turn out their packs|swear on their lives|name a likely thief}.
        secret: >-
          It is lodged {under the dragon's own chin|between two belly scales|in a back tooth}, in plain view.
          Pointing this out will {take tact|be taken as mockery|oblige the dragon to apologise}.
      - text: >-
          {leader} claims to be lawful **sovereign** here, and has {a chancellor|a flag|a coinage} to prove it.
          Subjects pay {a tenth|a beast a month|in gold leaf}, and may petition to have their enemies burned.
      - text: >-
          {leader} lets any visitor live for as long as the **flattery** lasts, and cannot bear to hear {the same
          compliment twice|a pause for breath|any comparison with a lizard}. The record is {two hours|a night|three
          days}.
        secret: >-
          Praise of {a rival dragon|the dragon's mother|the dragon's youth} brings on a rant with closed eyes,
          lasting 1d6 turns.
      - text: >-
          A **lance-head** has festered under {leader}'s {wing|jaw|breastbone} for {2d6} years. Whoever draws it is
          promised {their weight in silver|one burning of their choice|a day's start}.
        secret: >-
          The promise will be kept, {resentfully|to the letter only|once the dragon has been reminded}. The
          lance-head is +2 against dragons, and the hole that it leaves is AC 7 for a month.
      - text: >-
          {leader} keeps a captive **{princess|bishop|judge}** for conversation. The captive has sent away three
          rescue parties, and is said to be {writing a book|winning at chess|choosing the targets}.
        secret: >-
          The captive has been talking the dragon out of burning {a city|a fleet|the captive's own home}, one
          evening at a time, and dares not stop until replaced.
      - text: >-
          {leader}'s **fire** has gone out, and the smoke is kept up with {damp straw|burning tar|a hired
          charcoal-burner}. {The threats have grown louder|The tribute has been doubled|The dragon has taken up
          biting} to compensate.
        secret: >-
          The dragon has no breath weapon until it swallows {a live coal from a temple|a flame salamander|a barrel
          of naphtha}, and will kill to keep that quiet.
      - text: >-
          Smiths come to have {blades|spearheads|axes} **tempered** in {leader}'s breath. The fee is {every second
          sword|a year's polishing|an apprentice}, and someone must hold the tongs.
        secret: >-
          The holder saves vs breath or {loses the hand|takes 4d6 damage|drops it in the fire}. The blade is +1, and
          will never {cut a dragon|cool|go into a sheath quietly}.
      - text: >-
          {leader} is brooding an **egg** and cannot leave it {for long|to hunt|even to drink}. Hunger has made the
          dragon willing to trade {safe passage|old secrets|shed scales} for {livestock}.
        secret: >-
          The egg is {stone cold|a painted boulder, left by a thief|a roc's}. The dragon half knows, and whoever
          says so had better {name a culprit|offer hope of another|be standing near the door}.
      - text: >-
          A **cult** has gathered, and feeds one member to {leader} {each month|at every eclipse|on feast days} by
          lot. There is a waiting list, and visitors are {urged to join|resented as queue-jumpers|entered as a
          courtesy}.
        secret: >-
          The high priest rigs the draw with {a warmed pebble|a double-bottomed bag|a trained finch}, and is heir
          to everyone chosen.
      - text: >-
          {leader} collects **heroes**, and keeps {their armour on stands|their shields in rows|their ashes in jars}
          with labels. There is a gap for {a dwarf|a cleric|a matched pair}, and the rest of a party may go free.
      - text: >-
          {leader} has woken from a sleep of {2d4x10} years and is calling in **debts** from {people long dead|a
          fallen empire|banks that failed}. A guide is wanted to find {the heirs|a vanished town|a bank}.
      - text: >-
          {leader} sends a polite **notice** {a month|a week|a year and a day} before burning any place, and needs
          a herald to deliver the next. The post carries {a tabard|100 gp|immunity for one house}.
        secret: >-
          The dragon is {too old|too fat|too torn in the wing} to fly so far, and lives on what people send to buy
          it off. No town has yet called the bluff.
      - text: >-
          {leader}'s grown **child** has been driven off, and sends {insults|challenges|demands for an inheritance}
          by way of travellers. The bearer is expected to {repeat them exactly|do the voice|carry back a worse one}.
        secret: >-
          Each would pay for the other's death, and then hunt the killers for ever. {An apology|A birthday gift|A
          plea for help} from either, even forged, would be believed.
      - text: >-
          {leader} offers everyone the same **wager**: an hour to {hide|run|think of a riddle}, against any one
          favour. Nobody has {collected yet|lasted past noon|been seen afterwards}.
        secret: >-
          The dragon hunts by the smell of {gold|fear-sweat|iron}, and is nearly blind. Whoever is free of it can
          stand in plain sight.
      - text: >-
          A knight of the {house} family comes yearly to **fight** {leader}, and both always survive. The knight's
          lands pay {a heavy tax|a fifth of the harvest|a penny a chimney} for this protection.
        secret: >-
          They split the tax. The knight has died, and the {heir|widow|squire} is on the way, knowing nothing of the
          arrangement and very well armed.
      - text: >-
          {leader} is **moulting**, and is raw, itchy and {murderous|tearful|scraping down the walls}. Anyone with
          {a rake|a barrel of oil|a long-handled brush} and steady nerves may keep what comes off.
        secret: >-
          The new hide is AC 5 for {2d6} days more. The old scales will make {one shield|two helmets|a cloak} that
          gives +2 to saves against fire.
      - text: >-
          {leader} has heard of a **larger dragon**, and {cannot rest|has been eating double|wants facts}.
          Travellers are handed a knotted rope and sent to measure {its wings|its tail|its bed}, leaving one friend
          as a pledge.
      - text: >-
          {leader} keeps {2d6} captives to **count** things, and eats one whenever {the totals differ|anything is
          missing|the sum is not larger than last year's}. They have become the best accountants alive, and beg for
          {chalk|spectacles|rescue}.
        secret: >-
          They agreed on a number years ago and have not counted since. {A newcomer who can really add|An honest
          audit|One coin removed} would doom them all.
      - text: >-
          {leader} is dying, and wants a **funeral** that will be remembered, with {a city|a fleet|a royal wedding}
          for the pyre. {A better idea|A grand enough tomb|An offer of an epic poem} would be listened to.
  gold-dragon:
    names:
      - "{leader}'s {Rest|Court|Long Watch}"
      - "The {Bright|Quiet|Patient} {House|Seat}"
      - "{Noon|Candle|Marigold} Hall"
    signs:
      - "a thin gold scale, left where a poor person would find it"
      - "great clawed prints that dwindle into those of sandals"
      - "a robber's sword, tied in a neat knot"
    dens:
      - >-
        The lair is a swept **cavern** with a bell to ring, and {a bench|a boot-scraper|a jug of water} for those
        waiting, who today include {a trade} with {a petition|a grievance|a gift of {food}|a hidden knife}.
      - text: >-
          A hermit's **hut** hides the head of a stair, whose steps grow {wider|warmer|more deeply scratched} as
          they descend, and visitors are asked to leave {their weapons|their boots|their names|a gift of {food}|one
          of their number} at the top.
        terrain: [land]
      - text: >-
          The lair is a domed **{library|law court|bath-house}**, all that is left of a city, and kept in perfect
          repair by {a trade} who {owes the dragon a life|is serving a sentence|came to steal and stayed}.
        terrain: [land]
      - text: >-
          The lair is a walled **garden** with no gate, where {pears|roses|lemons} grow out of all season and {a
          trade} {works off a debt with a hoe|waits for a verdict|is recovering from {ailment}}.
        terrain: [land]
      - text: >-
          The lair is a high **terrace** facing the dawn, worn into a hollow and littered with
          {books|chessmen|petitions}.
        terrain: [highland]
      - text: "A **lighthouse** stands on a bare rock, and shines all night though nobody delivers {oil|wood|food}."
        terrain: [water]
    situations:
      - text: >-
          {leader} goes about as {a beggar|a lame pedlar|a lost child}, **testing** travellers. The generous are
          {rewarded|guarded for a night|left a pearl}, and the mean are followed for weeks and disappointed in.
        secret: >-
          The disguise is poor: the dragon {casts a huge shadow|never blinks|pays in coins a thousand years old}. It
          is {hurt|crushed|delighted} if anyone lets on.
      - text: >-
          {leader} holds goods in **trust** for heirs who have not come, and will release them {on proof|for half of
          a broken ring|to whoever knows a lullaby}. One {valuable} has been waiting {2d4x10} years.
        secret: >-
          The description of the heir fits one of the party, {as far as it goes|apart from the height|birthmark and
          all}. The bequest comes with {a feud|a ward|a ruinous castle and its debts}.
      - text: >-
          {leader} **judges** any dispute brought here, perfectly fairly, and {enforces the verdict|sets the costs
          against both sides|looks into everything else while at it}. Few come twice, and a bailiff is needed to
          fetch {a reluctant baron|a witness|a ghost}.
      - text: >-
          {leader} keeps a wicked **{sorcerer|king|general}** prisoner, and has been reforming the wretch for {2d6}
          years. Visitors are asked to {give an opinion on the progress|sit as a parole board|offer a small
          temptation}.
        secret: >-
          The prisoner, whose only other visitor is {a trade}, {really has changed, and is not believed|is faking,
          and will be freed next month|has been slowly winning the arguments}. {An hour alone together|A door left
          open|The prisoner's diary} reveals it.
      - text: >-
          {leader} once saved {a child|a drowning boy|a beggar girl} who grew up to be a **tyrant**, and has sworn
          never to meddle again. Hypothetical questions are answered in great detail.
        secret: >-
          The dragon leaves {maps|keys|a labelled potion} lying about and looks out of the window. It wants the
          tyrant {stopped, but alive|brought here|frightened into mercy}.
      - text: >-
          {leader} pays for good deeds in **advance**, at {1d4x100} gp each, and names the deed {afterwards|once the
          money is spent|by letter, at a bad moment}. The last taker had to {errand}.
      - text: >-
          {leader} has outlived a mortal **spouse**, and {has not spoken|has not flown|has lain on the grave} in
          {2d6} years. Wrongs go unrighted, and the petitions are {knee-deep|nested in|being answered by a fraud}.
        secret: >-
          There is a grandchild, {a trade}, of whom the dragon knows nothing. {A locket on the grave|An unopened
          letter|A sketch among the petitions} gives the likeness.
      - text: >-
          {leader} confiscates **dangerous things** from passers-by, {for their own good|until they are older|with
          real regret}, and gives a receipt. This covers {magic swords|all poisons and most oil|anything that
          talks}.
        secret: >-
          Goods are returned to anyone who passes {an examination in ethics|a test of temper|an hour's
          questioning}. The answers are scratched {under the bench|on the receipt|by the door} by earlier
          candidates.
      - text: >-
          {leader} has been a **{cat|mule|shepherd}** for so long as to forget being anything else. Dreams of flying
          trouble the creature, and it {sneezes sparks|hoards buttons|melts frost where it sleeps}.
        secret: >-
          {Its true name, spoken aloud,|A fall from a height|The taste of a pearl} restores it. It hid from itself
          on purpose, after {a wrong verdict|a battle|killing a friend}, and will not be grateful.
      - text: >-
          {leader} lies across a **shaft** each night to keep something down, and has not slept for {a century|nine
          years|longer than it can recall}. One night's relief would be worth {a spell book|a ride anywhere|a
          life's friendship}.
        secret: >-
          What comes up is {2d4} wraiths, speaking in the voices of {children|the watchers' mothers|the dragon
          itself}. They cannot pass a watcher who does not {answer|look down|let the lamp fail}.
      - text: >-
          {leader} runs a **school** for {2d4} orphans, who are fluent in dead languages and have never seen {a
          shop|money|another child}. Someone is needed to {take them to a town|teach them to lie a little|find them
          apprenticeships}.
      - text: >-
          {leader} eats only the **guilty**, {after a full hearing|on a free confession|when all appeals have
          failed}, and is very hungry. Visitors are asked, hopefully, whether they have done anything {dreadful|to a
          widow|in a tomb} lately.
      - text: >-
          A dragon-slayer has come to kill {leader}, who is nursing the fool through **{fever|a broken
          leg|despair}**. Both would be glad of {a way out with honour|a third party to blame|someone else to talk
          to}.
        secret: >-
          The slayer needs proof of the deed to ransom {a sister|a village|a father}. The dragon would part with
          {a horn|a tooth|the tip of its tail}, if anybody thought to ask.
      - text: >-
          {leader} gave a **promise** to {a trade} long ago, and the heirs abuse it. The dragon now {hauls their
          freight|heats their baths|frightens their tenants}, and cannot ask for help.
        secret: >-
          The promise runs "while this {ring|rope|candle} lasts". The family keep it in {a guarded cellar|a bank
          vault|the baby's cradle}, and the dragon mentions this often, apropos of nothing.
      - text: >-
          {leader} is writing a true **history** of {the world|the late war|every ruin in the land}, and pays {2d6}
          gp for each eyewitness account. Lies are detected, and {recorded with the liar's name|fined|corrected
          aloud}.
      - text: >-
          {leader} has a weakness for **{pearls|opals|amber}**, eats them in secret and is ashamed. A gift of some
          buys any favour, followed by {a long sulk|a lecture on greed|a week's fasting}.
        secret: >-
          The dragon has eaten part of a treasure left in its care, and the owner is due in {2d6} days. It needs
          {discreet help|replacements|someone to hear it confess}.
      - text: >-
          Someone is robbing travellers in {leader}'s **name**, with {a gilded wyvern|a puppet and a bellows|forged
          letters}. The dragon wants it stopped {without anyone being hurt|and the victims repaid|before a real hero
          turns up}.
      - text: >-
          {leader} foresees that one of the next visitors will do great **harm**, and cannot tell which. All are
          invited to stay, in comfort, {for a year|until it is clear|for good}.
        secret: >-
          The vision showed only {a cloak|a ring|a scar}. Whoever {gives it up|destroys it|swaps it with the
          dragon}, or accounts for it, may go.
      - text: >-
          {leader} offers **sanctuary** to anyone at all, and the present guests include {a poisoner|a deposed
          queen|an ogre} and those hunting the same. {Mealtimes are tense|Someone has broken the truce|One of them
          needs smuggling out}.
      - text: >-
          {leader} wishes to understand **fear**, and asks to join an expedition in the shape of {a porter|a mule|a
          linkboy}, vowing to use no powers.
        secret: >-
          The vow will be kept even if {the party is dying|it is sold as a slave|it means the dragon's own death}.
          Only {a child's danger|a direct plea by name|real terror} breaks it.
