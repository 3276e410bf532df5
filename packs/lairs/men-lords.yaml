# Camps of high-level clerics, fighters and magic-users.
lairs:
  high-level-cleric:
    names:
      - "{leader}'s {Mission|Pilgrimage|Visitation}"
      - "The Brethren of {saint}"
      - "The {Lamp|Bell|Rod} of {saint}"
    signs:
      - "candle stubs and the dents of many knees"
      - "a holy sign freshly cut over an older one"
      - "a crutch, thrown away, and footprints going on without it"
    dens:
      - >-
        Their tents surround a **travelling altar**, which {folds out of a chest|takes four to lift|is scarred by
        arrows}.
      - text: >-
          They are rebuilding a fallen **chapel**, and have got as far as {the door|the bell|one wall and a pulpit}.
          Every visitor is asked for {a day's labour|a stone|a coin for the roof}.
        terrain: [land]
      - text: >-
          They live in stone **cells** like beehives, within a boundary marked by {white pebbles|lamps|the graves of
          earlier missions}, inside which nobody may {raise a voice|draw a blade|eat meat|be arrested}.
        terrain: [land]
      - text: >-
          They have moved into another god's **temple**, and put {sacks|new heads|whitewash} on the idols, to the
          distress of {the old caretaker|its last worshipper|the pilgrims who keep arriving|something under the
          altar}.
        terrain: [land]
      - text: >-
          Their **hospice** is one long shed, with a lamp on a pole and {a bell|a loaf|a basin} left at the door. The
          beds are full of {lepers|wounded bandits|fevered drovers|soldiers of both sides}.
        terrain: [land]
    situations:
      - text: >-
          {leader} **heals** {all comers|even monsters|anyone who arrives on foot} and takes no money. The price is
          {a full confession, aloud|a year without wine|a vow to spare the next beaten enemy}.
        secret: >-
          A clerk writes down all that patients let slip, and sends it to {the bishop|a blackmailer|a locked archive}
          without {leader}'s knowledge.
      - text: >-
          They carry the **bones** of {saint}, and will build {an abbey|a leper house|a shrine with a yearly fair}
          wherever the bearers stumble. Rival landowners offer {1d4x50} gp to anyone who will {trip a bearer|steer
          them east|keep them upright for ten more miles}.
      - text: >-
          {leader} has had no answer to prayer for {2d6} weeks, and can cast no **spells**. The juniors hide it, and
          quietly ask visitors for {healing potions|news of omens|an escort home}.
        secret: >-
          The silence began when {leader} turned away {a beggar|a leper|an enemy's child}, who is still alive and
          could be found.
      - text: >-
          They are trying {a trade} for **witchcraft**, and the law requires someone to speak for the accused. An
          advocate who loses shares {the fine|the ducking|the sentence}.
        secret: >-
          The accused is innocent. The {dead cattle|wax dolls|marks on the doors} were the work of the youngest
          cleric, who {sleepwalks|has found a book|wants a promotion}.
      - text: >-
          {leader} means to **convert** the nearest monsters, and wants {an interpreter|a guide|a go-between} and an
          escort. The last sermon ended with {two deacons eaten|one doubtful baptism|the theft of the lectern}.
      - text: >-
          They chant in shifts over a sealed **{jar|coffin|iron box}**, and have not missed a beat in {2d4} years.
          They are hoarse, and {short of voices|down to three who know the words|willing to pay 10 gp a night}.
        secret: >-
          It holds {a spectre|nothing any more, as a crack underneath shows|{leader}'s twin, who was the holy one}.
          Ten minutes' silence breaks the seal.
      - text: >-
          {leader} has foretold the **end of the world** in {2d6} days, and has never yet been wrong. The followers
          are {giving away their horses|digging their own graves|freeing their servants}, and one begs for help in
          averting it.
        secret: >-
          The vision was true, but showed only this spot, where {the ground will open|a dragon will strike|a burning
          stone will fall}.
      - text: >-
          They gather the **unburied dead** of the wilds, and pay {1d4+1} gp a body, or double with {a name|a name
          and parish|the head}. They ask above all for {soldiers|children|the hanged}.
        secret: >-
          {leader} questions every skull, seeking a witness to {a royal murder|a sibling's death|where a relic fell},
          and has learned many other things on the way.
      - text: >-
          {leader} has been elected **high priest** and has {fled here|feigned death|taken a vow of wandering} to
          avoid it. Visitors are asked to swear that they saw {nobody|a grave|only a mad hermit}.
        secret: >-
          {The runner-up|The temple's banker|A disappointed nephew} has sent someone to make sure. The assassin is
          already here as {a penitent|the cook|a patient}, and is starting to have doubts.
      - text: >-
          They levy a **tithe** on everything taken from {tombs|ruins|monsters' hoards}, and can smell grave-gold.
          Those who pay get {a blessing|holy water|a promise of burial}, and those who refuse get a curse.
      - text: >-
          {leader} will raise one dead person for nothing, provided that a friend serves the **order** for {a
          year|three years|the length of one crusade}.
        secret: >-
          All the attendants are serving out such bargains. One has learned that the raised friend {never asked who
          paid|has turned robber|died again within a week}, and wants out.
      - text: >-
          They have split over whether {saint} {had a beard|ever laughed|owned a purse}. Both sides want **proof**
          fetched from {a tomb|a drowned library|a hermit who bites}, and each hints that it could be adjusted on the
          way.
  high-level-fighter:
    names:
      - "{leader}'s {Stand|Claim|Muster}"
      - "The Banner of the {device}"
      - "The {house} Lances"
    signs:
      - "the deep prints of a barded warhorse"
      - "a practice post, cut through at a single stroke"
      - "a boundary stake bearing {an emblem}, newly painted"
    dens:
      - >-
        Their **tents** stand in a square, with a rack of {captured shields|blunted lances|monsters' skulls} before
        the largest. A visitor is offered {a bout|a place in the ranks|a cup of wine} before being asked any name.
      - text: >-
          They have pegged out a **castle** in string, and so far built {the gate|the dungeon|half of one tower}.
        terrain: [land]
      - text: >-
          They hold a stump of **tower**, mended with {timber|gravestones|the doors of beaten enemies}, and callers
          must {strike a shield|name their last defeat|carry a stone up|leave a hostage} to be let in.
        terrain: [land]
      - text: >-
          Their **camp** lies beside a tilting ground, with {a quintain|a surgeon's tent|a short row of graves} at
          the far end.
        terrain: [land]
      - text: >-
          They keep a timber **hall** behind a ditch, with {a hound|a sentry|a skull on a pole} at each end of the
          plank bridge.
        terrain: [land]
    situations:
      - text: >-
          {leader} has vowed to fight every armed passer-by until {a hundred|three hundred|a thousand} have yielded,
          and lacks only {1d4+1}. Those beaten forfeit **{a spur|a shield|a week's service}** and stay to dinner.
        secret: >-
          The squire has been padding the count in order to {get home|be married|escape another winter here}, and
          will pay challengers {2d4x10} gp to fall over quickly.
      - text: >-
          {leader} has been granted this country on condition of **clearing** it {within the year|before a royal
          visit|at no cost to the crown}. There is {1d4x100} gp for each lair reported, and {a farm|a knighthood|a
          mill} for each one emptied.
        secret: >-
          The same grant was made to {a rival|two others|{leader}'s former squire}, whose agents are buying the same
          news for more.
      - text: >-
          {leader} is famous for killing a **{giant|dragon|vampire}**, and tells the story nightly. The retainers
          mouth the words, and beg guests not to {ask questions|ask to see the scar|mention the other version}.
        secret: >-
          The deed was done by the {groom|cook|squire}. The creature's kin have now sent a challenge, and {leader}
          needs {quiet help|a stand-in|lessons, fast}.
      - text: >-
          {leader} has laid down the **sword** and turned to {beekeeping|prayer|basket-making}. Old enemies have
          heard, and the retainers will pay {1d4x100} gp to anyone who can make their commander take it up again.
        secret: >-
          The sword talks, and had started {suggesting names|asking for children|giving the orders}. It lies wrapped
          in {a flour sack|lead sheet|a nun's habit}, calling softly to visitors.
      - text: >-
          They are hunting a **traitor** who {opened a gate|poisoned a well|sold the password} {2d6} years ago. All
          they have to go on is {a boot print|a scrap of handwriting|a dropped glove}, and they test every stranger.
        secret: >-
          The traitor is {leader}'s most trusted retainer, who did it to {save a child|end a famine|pay a debt} and
          has led the search ever since.
      - text: >-
          {leader} takes **pupils**, and {a month's bruises|a fortnight's drills|ten lost bouts} earn +1 to hit with
          one weapon for the next adventure. The fee is {a worthy trophy|all the camp's chores|a fight with the last
          pupil}.
      - text: >-
          A seer said that {leader} would be killed by **{a red-haired stranger|a pilgrim|a left-handed guest}**. Two
          travellers have been hanged on suspicion, and all others are {stripped and searched|kept at a spear's
          length|held overnight in irons}.
      - text: >-
          They guard a **pretender**, {aged nine|still losing milk teeth|who cries at night}, and are gathering
          swords for a return. Those who kneel now are promised {dukedoms|the salt tax|their pick of the palace}.
        secret: >-
          The true child died of {fever|a fall|a fishbone}. This one was bought from {a trade}, and wants to go home.
      - text: >-
          An old **wound** is killing {leader}, and will close only at {the touch|the breaking|the melting down} of
          the weapon that made it. That was last seen {in a troll's back|at a pawnshop|in a friend's grave}.
      - text: >-
          {leader} cannot get out of a suit of cursed **armour**, and has worn it for {1d4+1} years. It tightens a
          little each month, and {smiths|priests|lock-pickers} are seized on sight.
        secret: >-
          The armour opens when its wearer {yields|apologises|asks for help} and means it. This is {engraved on the
          back|written inside the visor in Elvish|stamped under one heel}, where no retainer dares read it out.
      - text: >-
          They are between wars and {eating their horses|pawning their armour|starting to eye the merchants}.
          {leader} will serve anyone for **{rations|a tenth share|a cause that sounds well}**, but takes no orders
          and never retreats.
      - text: >-
          {leader} has come here to fight an **old enemy** to the death. The enemy is {2d6} weeks late, and there is
          {50 gp|a good horse|a fine sword} for whoever finds out why.
        secret: >-
          The enemy is {held by brigands|in a debtors' prison|under siege}. {leader} would go to the rescue at once.
  high-level-magic-user:
    names:
      - "{leader}'s {Observatory|Retreat|Experiment}"
      - "The {Shuttered|Borrowed|Humming} {Study|School}"
      - "The {house} Survey"
    signs:
      - "a perfect circle of ground fused to glass"
      - "footprints that stop in mid-stride"
      - "a {beetle|lizard|mouse} with a numbered label tied to it"
    dens:
      - >-
        Their **tent** is much larger inside than out, and leaks {smoke|birdsong|someone else's rain} at the seams.
        Visitors are told not to {touch the pole|open the third flap|whistle}.
      - text: >-
          They occupy a thin **tower** with {no door below the third floor|its stairs on the outside|a shadow that
          points the wrong way}, and callers are {hauled up in a basket|questioned by the knocker|watched by a
          floating eye}.
        terrain: [land]
      - text: "Their **huts** stand well apart, round a crater where the {first|second|third} workshop used to be."
        terrain: [land]
      - text: >-
          They live in a **town house**, complete with {doorstep|railings|half of the neighbour's kitchen}, that was
          plainly built somewhere else and still gets {the smell of its old street|knocks from unseen callers|rain
          from another sky}.
        terrain: [land]
      - text: >-
          They work in a ring of **standing stones**, roofed over with {sailcloth|green glass|a small private cloud}.
        terrain: [land]
    situations:
      - text: >-
          {leader} pays {1d4x50} gp to anyone who will drink a **potion** and {describe the results|run a measured
          mile|be watched overnight}. The apprentices, who are {blue|slightly transparent|tethered to pegs}, no
          longer volunteer.
        secret: >-
          Save vs poison or {float for a day|speak only in questions for a week|grow a tail}. On a success it also
          {heals all wounds|gives a day's infravision|takes off five years}.
      - text: >-
          {leader} has been a **{heron|cat|cloud of moths}** since an accident, and cannot say the words to undo it.
          The apprentices are {in no hurry to help|enjoying the holiday|selling the furniture}.
        secret: >-
          The counter-spell is on a scroll that the senior apprentice keeps {in a hat|under the mattress|as a
          bookmark}. {leader} keeps trying to {lead visitors there|scratch a map|steal it}.
      - text: >-
          They are measuring the **world**, and need someone to hold {a pole|a mirror|a lamp} on a spot {2d6} miles
          off. It pays 100 gp, since {the last bearer was eaten there|the spot is haunted|it must be done at
          midnight}.
      - text: >-
          {leader} will identify any magic item in exchange for a **memory**, drawn out through {the ear|the nose|a
          silver straw}. Those of {childhood|first love|great fear} are preferred.
        secret: >-
          The memories are kept in labelled jars, and anyone may {sniff one|borrow one for 10 gp|take one in part
          payment}. Among them is {the way into a treasury|a murder|{leader}'s own reason for hiding here}.
      - text: >-
          Something that they **summoned** {cannot be sent back|is not what they called|has grown every night since}.
          It sits in its circle {smiling|weeping|calling the guards by their cradle names}, and they need fresh hands
          to renew the chalk every hour.
        secret: >-
          It was never bound at all, and stays because {it is hiding from its master|it is learning their faces|the
          real harm takes forty days}. It tells anyone who {asks politely|brings it blood|steps inside the circle}.
      - text: >-
          {leader} is fighting a **duel** with a distant rival, at {one spell a month|one curse a quarter|a move
          every full moon}. A courier is wanted to deliver the next, which is in {a lead box|a blown egg|a sealed
          jar} and must not be shaken.
        secret: >-
          The two were {once married|at school together|master and pupil}, and neither aims to hit. An ambitious
          apprentice has made this spell deadly.
      - text: >-
          They want a live **{cockatrice|stirge|giant centipede}**, unbruised, and will lend a cage and a pair of
          gloves. Payment is {a scroll of the catcher's choosing|three unlabelled potions|a wand with one charge}.
      - text: >-
          There are two of **{leader}**, since an affair with a mirror. Each privately offers {1d4x100} gp to have
          the other {killed|put back|sent on a long journey}.
        secret: >-
          Both are copies, and {write backwards|part their hair on the wrong side|cannot read ordinary print}. The
          original is still in the mirror, which is {face down under a bed|being used as a tray|packed for sale}.
      - text: >-
          The guards all wear the same **smile**, and {speak of|praise|defend} {leader} in the same fond words. One
          of them, sweating, asks visitors {what year it is|whether a certain farm still stands|to knock him
          senseless}.
        secret: >-
          They are charmed, and the spell is renewed every {new moon|pay day|seventh dawn}. If the spell book went
          missing that morning there would be {a massacre|a mutiny|a rush for home}.
      - text: >-
          {leader} is very old and casts **spells** while asleep, and last night {set the stores alight|turned a
          guard to salt|called something that is still outside}. The apprentices offer {1d4x50} gp to anyone who will
          sit up and wake their master in time.
      - text: >-
          They are waiting for a **star** to fall here in {2d6} days, and want help keeping off {rival
          claimants|dwarf prospectors|a cult that wants to catch it}. The fee is {a pound of the metal|a wand|a place
          in the book}.
        secret: >-
          The calculation is perfect, to the yard. An apprentice has realised what that means for the camp, and has
          {been told to hush|packed a bag|moved the marker}.
      - text: >-
          {leader} is choosing an **heir** by contest, and lets each apprentice {hire one outsider|bring a
          champion|buy one piece of help}. The task is to {steal the master's hat|open a certain box|stay awake for a
          week}.
        secret: >-
          The winner's body is to be {leader}'s next. The notes for the transfer are {sewn into the master's
          robe|hidden in the prize|in the hand of the last winner}.
