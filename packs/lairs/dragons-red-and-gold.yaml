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
        iron}. {A sword|A helmet|A length of chain} is fused into the threshold.
      - text: >-
          The lair is a gutted **{cathedral|keep|mint}**, with the lead of its roof lying in pools on the floor. The
          stair to the vault is {half sealed with it|too hot to tread barefoot|choked with charred bones}.
        terrain: [land]
      - text: >-
          A **pit** has been melted into the ground, its glassy sides set with {spearheads|horseshoes|half-sunk
          armour}. The way down is by {an anchor chain|steps chipped in the glass|a ramp of slag}.
        terrain: [land]
      - text: >-
          The lair is a smoking **vent** near the summit, above a stair cut by {tribute-bearers|slaves|a forgotten
          cult}.
        terrain: [highland]
      - text: >-
          The lair is a **{brickworks|foundry|glassworks}**, its chimney drawing again for the first time in a
          century. Anyone smaller than a dragon can get in by {the flue|the furnace door|the ash pit}.
        terrain: [land]
      - text: >-
          A black **cinder island** steams at the waterline, ringed by {burnt hulls|boiled fish|floating pumice}.
        terrain: [water]
    situations:
      - text: >-
          {leader} is having a **portrait** painted, and has eaten {1d4+1} painters. The present one has spun out
          the {tail|background|left nostril} for a year and is running out of canvas.
        secret: >-
          The dragon has {a broken horn|a blind eye|a scarred jaw}. Those who showed it died for insolence, and
          those who hid it for lying. Nobody has tried painting it {from the other side|wreathed in smoke|by its own
          firelight}.
      - text: >-
          One **{ring|pearl|coin}** is missing from the hoard, and {leader} burns something every week until it
          comes back. Travellers are stopped and asked to {turn out their packs|swear on their lives|name a likely
          thief}.
        secret: >-
          The missing piece is lodged {under the dragon's own chin|between two belly scales|in a back tooth}, in
          plain view. Pointing this out will {take tact|be taken as mockery|oblige the dragon to apologise}.
      - text: >-
          {leader} claims to be lawful **sovereign** here, and has {a chancellor|a dead king's crown|a coinage} to
          prove it. Subjects pay {a tenth|a beast a month|in gold leaf}, and may petition to have their enemies
          burned.
      - text: >-
          {leader} lets visitors live for as long as they can sing its **praises**, and cannot bear to hear {the
          same compliment twice|a pause for breath|a word of doubt}. The longest that anyone has lasted is {two
          hours|a night|three days}.
        secret: >-
          Praise of {a rival dragon|the dragon's mother|the dragon's youth} brings on a rant with closed eyes,
          lasting 1d6 turns.
      - text: >-
          A **lance-head** has festered under {leader}'s {wing|jaw|breastbone} for {2d6} years. Whoever draws it is
          promised {their weight in silver|one burning of their choice|a day's start}.
        secret: >-
          The promise will be kept, {resentfully|to the letter only|once, and never spoken of}. The lance-head is +2
          against dragons, and the hole that it leaves is AC 7 for a month.
      - text: >-
          {leader} keeps a captive **{princess|bishop|judge}** for conversation. The captive has sent away three
          rescue parties, and is called {a traitor|bewitched|the dragon's counsellor} at home.
        secret: >-
          The captive has been talking the dragon out of burning {a city|a fleet|a whole province}, one evening at a
          time, and dares not stop until replaced.
      - text: >-
          {leader} has burned nothing for a year, though more **smoke** than ever pours from the lair. The dragon
          {has doubled the tribute|now kills with its teeth|lets no visitor near}, and buys {damp straw|tar|green
          wood} by the load.
        secret: >-
          Its fire has gone out. It has no breath weapon until it swallows {a live coal from a temple|a flame
          salamander|a barrel of naphtha}, and will kill to keep that quiet.
      - text: >-
          Smiths come to have {blades|spearheads|axes} **tempered** in {leader}'s breath. The fee is {one in every
          two|a year's service|an apprentice}, and the smith now waiting needs someone to hold the tongs.
        secret: >-
          The holder saves vs breath or {loses the hand|takes 4d6 damage|is blind for a week}. The weapon becomes
          +1, but will never {cut a dragon|cool|lose the smell of smoke}.
      - text: >-
          {leader} is brooding an **egg** and cannot leave it {for long|to hunt|even to drink}. Hunger has made the
          dragon willing to trade {safe passage|old secrets|shed scales} for {cattle|horses|fresh meat of any kind}.
        secret: >-
          The egg is {dead|a painted boulder, left by a thief|a roc's}. The dragon half knows, and whoever says so
          had better {name a culprit|offer hope of another|be standing near the door}.
      - text: >-
          A **cult** has gathered, and feeds one member to {leader} {each month|each quarter|on feast days} by lot.
          The lot falls tomorrow, and visitors are {urged to join|entered whether they will or no|begged by one
          mother to take her son away}.
        secret: >-
          The high priest rigs the draw with {a warmed pebble|a double-bottomed bag|a trained finch}, and is heir to
          everyone chosen.
      - text: >-
          {leader} collects **heroes**, and keeps {their armour on stands|their shields in rows|their ashes in
          jars}. It still lacks {a dwarf|a cleric|a matched pair}, and the rest of a party may go free if one is
          handed over.
      - text: >-
          {leader} has woken from a sleep of {2d4x10} years and is calling in **debts** from {people long dead|a
          fallen empire|a line of kings}. It wants a guide to the heirs, and will burn one town for each year of
          arrears.
      - text: >-
          {leader} sends **warning** {a month|a week|a year and a day} before burning any place, and needs a herald
          to carry the next one. The herald is paid {100 gp|with a ruby|with the sparing of one house}.
        secret: >-
          The dragon is {too old|too fat|too torn in the wing} to fly so far, and lives on what people send to buy
          it off. No town has yet called the bluff.
      - text: >-
          {leader} has driven out a grown **child**, and the two burn each other's hunting grounds by turns.
          Travellers are seized and made to carry {threats|challenges|curses} between them, and few survive the
          delivery.
        secret: >-
          Each would pay for the other's death, and then hunt the killers for ever. {An apology|A birthday gift|A
          plea for help} from either, even forged, would be believed.
      - text: >-
          {leader} offers everyone the same **wager**: an hour in which to hide, with their lives staked against
          {any one favour|all the gold that they can lift|the life of an enemy}. Nobody has yet won.
        secret: >-
          The dragon hunts by the smell of {gold|leather|iron}, and is nearly blind. Whoever carries none can stand
          in plain sight.
      - text: >-
          A knight of the {house} family comes yearly to **fight** {leader}, and both always survive. The knight's
          lands pay {a heavy tax|a fifth of the harvest|a penny a chimney} for this protection.
        secret: >-
          Knight and dragon split the tax. The knight has died, and the {heir|widow|squire} is on the way, knowing
          nothing of the arrangement and very well armed.
      - text: >-
          {leader} is **moulting**, and scrapes itself on {the rocks|the walls|anything that stands}, roaring with
          the pain. Anyone with {a rake|a barrel of oil|an iron bar} and the nerve to help may keep what comes off.
        secret: >-
          The new hide is AC 5 for {2d6} days more. The old scales will make {one shield|two helmets|a cloak} that
          gives +2 to saves against fire.
      - text: >-
          {leader} has heard of a **larger dragon**, and means to kill it. Travellers are sent to learn {where it
          sleeps|where its hide is thin|when it feeds}, leaving one of their number as a pledge.
      - text: >-
          {leader} keeps {2d6} captives to **count** the hoard, and eats one whenever {the totals differ|anything is
          missing|the sum is not larger than last year's}. Their fingers are worn raw, and the next reckoning is in
          {1d6+1} days.
        secret: >-
          They agree the figures beforehand, and have been hiding a shortfall for years. Smuggling in {1d4x100} gp
          would save them; one coin taken out could doom them all.
      - text: >-
          {leader} is dying, and wants a **funeral** that will be remembered, with {a city|a fleet|a royal wedding}
          for the pyre. It has strength for one more flight, and only {a grander plan|the promise of a royal tomb|a
          poem that will outlast the fire} might turn it aside.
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
        The lair is a swept **cavern** with a bell to ring, and {a bench|a fire|a jug of water} for those who must
        wait.
      - text: >-
          A hermit's **hut** hides the head of a stair, whose steps grow {wider|warmer|more deeply scratched} as
          they descend. Visitors leave {their weapons|their boots|their names} at the top.
        terrain: [land]
      - text: >-
          The lair is a domed **{library|law court|bath-house}**, all that is left of a city, and kept in perfect
          repair. {Its lamps are always lit|Its door has no lock|Its steps are worn by claws}.
        terrain: [land]
      - text: >-
          The lair is a walled **garden** with no gate, where {pears|roses|lemons} grow out of all season. Callers
          {are lifted over the wall|climb by an old vine|ring a bell and wait}.
        terrain: [land]
      - text: >-
          The lair is a high **terrace** facing the dawn, worn into a hollow and littered with
          {books|chessmen|petitions}.
        terrain: [highland]
      - text: >-
          A **lighthouse** stands on a bare rock, and shines all night though nobody delivers {oil|wood|food}.
        terrain: [water]
    situations:
      - text: >-
          {leader} goes about as {a beggar|a lame pedlar|a lost child}, **testing** travellers. The generous are
          {healed|guarded for a night|left a pearl}, and the cruel see the dragon's true shape.
        secret: >-
          The disguise is poor: the dragon {casts a huge shadow|never blinks|pays in coins a thousand years old}.
          Anyone who guesses and keeps quiet is thought the better of.
      - text: >-
          {leader} holds goods in **trust** for heirs who have not come, and will release them {on proof|for half of
          a broken ring|to whoever knows a lullaby}. One bequest, {a valuable}, has been waiting {2d4x10} years.
        secret: >-
          The description of the heir fits one of the party, {as far as it goes|scar for scar|birthmark and all}.
          With it comes {a feud|a ward|a ruinous castle and its debts}.
      - text: >-
          {leader} **judges** any dispute brought here, perfectly fairly, and {enforces the verdict|sets the costs
          against both sides|looks into everything else while at it}. The present case cannot go on until someone is
          found to fetch {a reluctant baron|a witness|a ghost}.
      - text: >-
          {leader} keeps a wicked **{sorcerer|king|general}** prisoner, and has been reforming the wretch for {2d6}
          years. Visitors are asked to {judge whether it has worked|share a meal with the prisoner|offer a
          temptation, as a test}.
        secret: >-
          The prisoner {really has changed, and is not believed|is faking, and will be freed next month|has been
          slowly winning the arguments}. {An hour alone together|A door left open|The prisoner's diary} would reveal
          the truth.
      - text: >-
          {leader} once saved {a child|a drowning boy|a beggar girl} who grew up to be a **tyrant**, and has sworn
          never to meddle again. Yet it answers any question about the tyrant's {castle|guards|habits}, fully and at
          once.
        secret: >-
          The dragon leaves {maps|keys|a labelled potion} where visitors will find them. It wants the tyrant
          {stopped, but alive|brought here|frightened into mercy}.
      - text: >-
          {leader} pays for good deeds in **advance**, at {1d4x100} gp each, and names the deed {afterwards|once the
          money is spent|by letter, at a bad moment}. The last taker had to {nurse a plague town|hold a bridge
          alone|forgive a brother's murderer}.
      - text: >-
          {leader} has outlived a mortal **spouse**, and {has not spoken|has not flown|has not left the grave} in
          {2d6} years. Wrongs go unrighted, and the petitions lie {knee-deep|unopened|rotting} at the door.
        secret: >-
          There is a grandchild, {a trade}, of whom the dragon knows nothing. {A locket on the grave|An unopened
          letter|A sketch among the petitions} gives the likeness.
      - text: >-
          {leader} guards a **{sword|crown|book}** that has ruined everyone who owned it, and has begun to hear it
          speak at night. The dragon wants it carried to {a volcano|the deepest sea|the smith's tomb} by someone who
          will not listen.
        secret: >-
          Each night the thing promises its bearer a heart's desire (save vs spells or refuse to part with it). At
          the last moment the dragon will try to take it back.
      - text: >-
          {leader} has been a **{cat|mule|hound}** for so long as to forget being anything else. It cries out in
          dreams of flying, and {breathes sparks|gathers bright things|scorches the ground where it sleeps}.
        secret: >-
          {Its true name, spoken aloud,|A fall from a height|The taste of a pearl} restores it. It hid from itself
          on purpose, after {a wrong verdict|a battle|killing a friend}, and will not be grateful.
      - text: >-
          {leader} lies across a **shaft** each night to keep something down, and has not slept for {a century|nine
          years|longer than it can recall}. One night's relief would be worth {a spell book|a ride anywhere|a life's
          friendship}.
        secret: >-
          Up it come {2d4} wraiths, speaking in the voices of {children|the watchers' mothers|the dragon itself}.
          They cannot pass unless the watcher {answers|looks down|lets the lamp fail}.
      - text: >-
          {leader} has raised {2d4} **orphans** of a war, who are fluent in dead languages and have never seen {a
          market|money|a stranger}. They are nearly grown, and need someone to {take them to a town|teach them whom
          not to trust|find them trades}.
      - text: >-
          {leader} eats only the **guilty**, {after a full hearing|on a free confession|when all appeals have
          failed}, and has not fed for a year. Each visitor is asked for the worst thing that they have ever done,
          and the dragon knows a lie.
      - text: >-
          A dragon-slayer has come to kill {leader}, who is nursing the would-be killer through **{fever|a broken
          leg|despair}**. The slayer swears to try again once able to stand, and the dragon asks visitors to find
          out why.
        secret: >-
          The slayer needs proof of the deed to ransom {a sister|a village|a father}. The dragon would part with {a
          horn|a tooth|the tip of its tail}, if anybody thought to ask.
      - text: >-
          {leader} gave a **promise** to {a trade} long ago, and the heirs abuse it. The dragon now {hauls their
          cargoes|fights their feuds|terrifies their tenants}, and is forbidden to ask for help.
        secret: >-
          The promise runs "while this {ring|rope|candle} lasts". The family keep it in {a guarded cellar|their
          chapel|the baby's cradle}, as the dragon will say if asked.
      - text: >-
          {leader} is writing a true **history** of {the world|the late war|every ruin in the land}, and pays {2d6}
          gp for each eyewitness account. Lies are detected, and {recorded with the liar's name|fined|corrected
          aloud}.
      - text: >-
          {leader} has a weakness for **{pearls|opals|amber}**, eats them in secret and is ashamed. A gift of some
          buys any favour, even one that the dragon knows to be wrong.
        secret: >-
          The dragon has eaten part of a treasure left in its care, and the owner is due in {2d6} days. It needs
          {discreet help|replacements|someone to hear it confess}.
      - text: >-
          Someone is robbing travellers in {leader}'s **name**, with {a gilded wyvern|a puppet and a bellows|forged
          letters}. The dragon wants it stopped {without bloodshed|and the victims repaid|before an army is sent}.
      - text: >-
          {leader} foresees that one of the next visitors will do great **harm**, and cannot tell which. All are
          invited to stay, in comfort, {for a year|until it is clear|for good}.
        secret: >-
          The vision showed only {a cloak|a ring|a sword} like one that the party carries. If that is {given
          up|destroyed|left with the dragon}, all may go.
      - text: >-
          {leader} offers **sanctuary** to anyone at all, and now shelters {a poisoner|a deposed queen|a
          child-stealing ogre}. The pursuers are camped outside, and both sides ask visitors to {carry terms|break
          the deadlock|take their part}.
      - text: >-
          {leader} wishes to understand **fear**, and asks to join an expedition in the shape of {a porter|a mule|a
          linkboy}, vowing to use no powers.
        secret: >-
          The vow will be kept even if {the party is dying|it is sold as a slave|it means the dragon's own death}.
          Only {a child's danger|a direct plea by name|real terror} breaks it.
