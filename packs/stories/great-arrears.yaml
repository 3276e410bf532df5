# A dead empire's tax rolls have come to light, and its collectors have not been told that it fell.
premises:
  great-arrears:
    name: The Great Arrears
    tone: [whimsical, eerie, grim]
    words:
      realm: "the {Assessed|Tallied|Owing} {Country|Hundreds|Marches}"
      fallen: "the {Ninth|Everlasting|Orderly} Satrapy"
      stake: the Final Roll
      clerk: "{person} the Assessor"
    text: >-
      {Fallen} has been dust for six hundred years. Since last harvest, clay tablets have been found on doorsteps all
      over {realm}, each with a sum, and the sums are correct.
    detail: >-
      The dead have begun to collect: goods first, then beasts, then children. Every debt is set down in {stake}, at
      {stake-site}, and whoever holds it can strike out any name, or write one in.
    scene: >-
      Three dead bailiffs are leading a child out of a house in {town}, against a tablet for {64 gp}. They are quite
      polite, and will take the sum from anyone. The mother has nine. The party's own tablet is lying on the step of
      the inn.
    history:
      - ago: Six hundred and ten years ago
        text: "{Clerk} counted every hearth, hen and spoon, and swore that the count would outlive the state."
        hex: "{Hearthcount|Spoon-Tally} {Rise|Reach}"
        site:
          kind: monument
          name: The Standard Measures
          text: >-
            A row of stone **basins** stands on a plinth, from a thimble to a bath. Grain is heaped exactly level in
            each, and no bird touches it.
          detail: >-
            What is poured in here counts as paid, and is gone by dawn. A clay receipt is left, which any collector
            honours.
          secret: "The largest basin has a false floor, cut by an old cheat: it takes a bushel and credits ten."
      - ago: Six hundred years ago
        text: >-
          The last ruler of {fallen} taxed {shade|whistling|stairs}, and left office by a window. The collectors were
          walled up at their desks.
        hex: "Satrap's {Drop|Leap}"
        site:
          kind: ruin
          name: The High Window
          text: >-
            One **wall** of a palace stands alone, with a window at the top. Below it is a dent in the pavement, with
            its arms out. Something glints on the sill.
          detail: >-
            The satrap's signet caught on the latch, {60 feet} up. It is worth {300 gp}, and any collector will obey one
            order sealed with it before asking to see the satrap.
          secret: "Whoever wears it overnight is the satrap, and receives a tablet for the debts of the state."
      - ago: Last harvest
        text: >-
          The first tablet came to {a trade}, who used it as a doorstop. Thirty nights later the dead came for the door,
          and went on from there.
        hex: "{Doorstop|First Notice} Field"
        site:
          kind: ruin
          name: The Paid-Up House
          text: >-
            A **doorstep** lies at the edge of a clean square of earth. A family sits in the square, in the places where
            the furniture was.
          detail: >-
            They are still {{3d6} gp} short, and the youngest has a clay tag on her ankle. She is due tonight. The
            collectors will take coin, or any other person of the same weight.
          secret: >-
            Collectors must knock before they seize, and have already taken the door. They are bringing one with them,
            and can do nothing if it is lost on the way.
    stake:
      hex: "{Reckoning|Last Quarter} {Ground|Hollow}"
      site:
        kind: dungeon
        theme: tomb
        name: The Counting House
        text: "A **stair** goes down between two stone scales. A queue of skeletons waits on it, each holding a hat."
        detail: "{Stake} lies in the deepest room, chained to its desk. Those who queue are let in after three days."
        secret: "A name struck out passes its debt to whoever held the pen."
        dungeon:
          size: 1d10+16
          rooms:
            1:
              name: "Queue"
              text: "A **rail** winds to and fro before a shuttered hatch."
              shows: [bars]
            last:
              name: "Ledger Room"
              text: "A dead **clerk** turns the pages of a great book."
              detail: "{Stake} is chained to the desk. The chain takes three turns to file."
              shows: [table, shelves]
              occupants:
                monster: wight
                number: 1
                text: "This is the clerk, who attacks at the sound of a file."
powers:
  bailiffs-in-clay:
    premise: great-arrears
    role: claimant
    name: "the {Clay|Patient} Bailiffs"
    monster: [skeleton, zombie, wight, gargoyle]
    leader: "{clerk}"
    text: "Dead officers in clay masks come by night with a tablet, knock, wait politely, and take what it says."
    detail: >-
      {Leader} speaks through a reed in a jar of ashes, is never angry, and has never been known to round a figure.
    sign: a clay mask with a sum where the mouth should be
    wants: "To close the accounts, and so be allowed to lie down."
    fears: "Proof of a single error in the count, which would void all of it."
    offer: "A tenth of whatever the party collects, about {{2d4x50} gp} a village, and a pass that the dead obey."
    rivalry: "They have assessed {rival} at double, for obstruction, and mean to take it in people."
    guilt: >-
      Nobody woke them. {Leader} has been adding up in the dark the whole time, and last harvest reached the end. Made
      to doubt one figure, the Assessor would recall every collector and check it all, for six hundred years.
    tell:
      text: "A **tally** of scratches covers a buried wall, laid bare by a slip. The last marks are still sharp."
      detail: "There are six hundred years of days, in one hand. The same hand signs the tablets: {leader}."
    seat:
      name: The Pound
      text: "A **stockyard** of leaning stones holds goats, looms, cradles and a bell, each with a clay tag."
      detail: >-
        Seized goods wait here ninety days, and seized people too, fed and tagged. {Leader} hears appeals at midnight,
        and must halt all collection while one is being argued.
      secret: "There is no limit to the length of an appeal."
    outpost:
      name: The Toll Bar
      text: >-
        A striped **pole** bars the way, with open ground on either side. Masked figures stand by it in all weathers.
      detail: >-
        They take {1 sp} a leg. Those who walk round are not stopped, but are followed, and billed with interest.
    clock:
      - at: town
        rumour: "The tablets in {town} have turned red. My {kin} says that means {power} are coming for the beasts."
        text: "{Power} drive off every beast in {town}."
        after: >-
          There is no mount or meat to be had. The owners offer one beast in five to whoever brings them from {seat}.
      - at: wild
        rumour: "Fill your skins if you're going by {place}. They've been measuring the water."
        text: "{Power} seal every spring and well at {place}, for arrears of rain."
        after: >-
          A drink costs {1 gp}. Breaking a seal brings {2d4} collectors by dusk, but the seals are only clay, and a
          potter could copy them.
      - at: rival
        rumour: >-
          There's a tablet the size of a door being dragged to {place}. I'd not be indoors there when it arrives.
        text: "{Power} take an inventory of {place}, and tag everyone in it."
        after: >-
          Visitors are tagged as fixtures. {Rival} will pay {{2d4x50} gp} for the inventory, which is on its way to
          {seat}.
      - at: town
        rumour: "They came round {town} last night with scales, and only wanted to weigh the little ones."
        text: "{Power} take the eldest child of each house in {town}, and leave receipts."
        after: >-
          The children are learning to be clerks at {seat}, and grow greyer each week. Each receipt is redeemable by the
          bearer, and someone is buying them up.
  debtors-friends:
    premise: great-arrears
    role: profiteer
    name: "the Debtor's {Friends|Comforters}"
    monster: [bandit, wererat, normal-human]
    leader: "{name-woman} the Obliging"
    text: "These well-dressed people will pay anyone's tablet on the spot. They ask only for a thumbprint."
    detail: >-
      {Leader} remembers every birthday, and brings a cake when she forecloses. The thumbprint pledges the debtor's
      labour for forty years.
    sign: an inky thumbprint and some cake crumbs
    wants: "To own everybody in {realm}, and to be liked."
    fears: "An audit. She pays the dead in gilded lead, and they have not yet bitten one."
    offer: "The party's own tablets paid, and {25 gp} for each runaway debtor brought back in working order."
    rivalry: "She has bought the debts of half the followers of {rival}, and calls in one a day."
    guilt: >-
      {Leader} bought the debts of {fallen} from its last heir, for a drink, and sent out one reminder as a joke. The
      dead took it for orders. Her deed of purchase, marked "paid" in her own thumbprint, would send them back.
    tell:
      text: >-
        A **beggar** in the remains of a very old crown sits by the way, telling everyone how he once sold an empire.
      detail: >-
        He sold its debts, the week before the first tablet, to a kind lady who brought cake. His copy of the deed is
        signed by {leader}.
    seat:
      name: The Helping Hand
      text: >-
        A freshly painted **hall** has flowers at the door and a kettle on. A wide path leads in. The windows at the
        back are barred.
      detail: >-
        In front, they lend. At the back, {4d10} debtors gild lead slugs. {Leader} gives callers the best chair and asks
        what they have always wanted.
      secret: "The pledges are kept inside the cushion of the best chair."
    outpost:
      name: The Advice Booth
      text: "A striped **awning** shades a desk and a row of stools. A board says that the first question is free."
      detail: >-
        Their dodges work: a goat in a hat is a dependant, and a house on rollers is a cart. Each costs {20 gp}. They
        sell the list of customers to the dead.
    clock:
      - at: town
        rumour: "There are some nice people in {town} paying off tablets. Get there early, and bring a clean thumb."
        text: "{Power} pay the arrears of every shop in {town}, and put in their own managers."
        after: >-
          Prices double. The old shopkeepers sleep under their counters, and would hide anyone who went after the
          pledges at {seat}.
      - at: wild
        rumour: "My {kin} only borrowed a little, and has been marched off to {place} with a pick."
        text: "{Power} set their debtors to digging lead at {place}."
        after: "{3d10} debtors cough in the trench, under {1d6+1} overseers. None will run while the pledges exist."
      - at: outpost
        rumour: "They've started selling tablets at {place}. Blank ones. You put in whoever you like."
        text: "{Power} sell forged tablets at {place}, which the dead enforce."
        after: >-
          Any enemy can be ruined for {50 gp}. One has been bought in the name of a party member, and the buyer is in
          the day book.
      - at: seat
        rumour: "All of {realm} is up for auction at {place}, in lots, with us in it."
        text: "{Power} auction their debtors to buyers from abroad."
        after: >-
          A roped column leaves {place} each week. The buyers pay real gold, which would clear a village if it went
          astray.
  legally-dead:
    premise: great-arrears
    role: victim
    name: "the {Late|Lamented} Householders"
    monster: [normal-human, bandit]
    leader: "the late {name-man}"
    text: >-
      The dead pay no tax, so these families have held their own funerals. They go about in shrouds, and are offended if
      greeted.
    detail: >-
      {Leader} was the most honest man in {town}, and lies very badly. He holds his breath whenever he is looked at. The
      real dead are beginning to wonder about the cooking.
    sign: a shroud with pockets
    wants: "Food, which the dead cannot be seen to buy, and some way to explain a baby that is due."
    fears: "Death duties, which nobody has yet thought of."
    offer: "A funeral, a headstone and freedom from all collectors, for each load of food brought in a coffin."
    rivalry: "Someone among {rival} has seen them eating, and is charging to keep quiet."
    guilt: >-
      {Leader} dug up an ancestor's tablet for {2 cp}, and could not sleep until he had paid it. That reopened the books
      for everybody. If he asks for his money back at {stake-site} they close again, but he must first admit to being
      alive.
    tell:
      text: "A clay **receipt** lies on a midden, where someone has tried to break it with a rock. It is numbered one."
      detail: >-
        It thanks {leader} for {2 cp}, "with which business is resumed". It is dated the day before the first tablet
        came.
    seat:
      name: The New Cemetery
      text: >-
        Rows of fresh **tombs** stand behind a low wall. Several have chimneys. A line of small shrouds has been hung
        out to dry.
      detail: >-
        They lie down when the lookout coughs. {Leader} receives visitors from his bier, through a widow. Callers must
        come as mourners, and leave the offerings where they can be reached.
      secret: "One resident really is dead, and reports to {stake-site} weekly."
    outpost:
      name: The Long Funeral
      text: "A **procession** rests by the way, with six coffins and no sign of grief. One coffin is clucking."
      detail: >-
        This is how they fetch the shopping. A collector has fallen in behind, out of respect, and they must bury the
        week's food unless somebody draws it off.
    clock:
      - at: town
        rumour: "Half of {town} is expecting to be taken ill on market day. If you want your boots mended, go now."
        text: "The smith, the healer and the watch of {town} join {power}, with full honours."
        after: "Their arrears fall on the living. Their services can be had only by seance, at {seat}."
      - at: wild
        rumour: "Don't carry food past {place}. It's haunted, and the ghosts bring a sack."
        text: "Hunger drives {power} to haunt the way at {place}."
        after: >-
          {2d6} shrouded figures rob each traveller of rations. The carriers have hired an exorcist, who uses an axe.
      - at: rival
        rumour: "They're digging graves all round {place}, and nobody there is even poorly."
        text: "{Power} run out of tombs, and bury themselves on the doorstep of {rival}."
        after: "Nobody reaches {place} except through their bedrooms. One new vault has broken into the cellars."
      - at: seat
        rumour: "The ones at {place} have stopped cheating. They've not lit a fire for a week."
        text: "The collectors enter {power} as dead in good earnest, and it begins to come true."
        after: >-
          They are cold to the touch, and have a month. Anyone who can be made to lose their temper recovers, and owes
          again.
threads:
  miscounted-hen:
    premise: great-arrears
    name: The House That Owes Nothing
    text: "One family has had no tablet. Why were they passed over?"
    rumour: "Everyone has had a tablet but the hen-wife out at {site}. Somebody should ask her why."
    secret: >-
      Her ancestor hid one hen from {clerk}, and the house was never entered. Its descendants are living proof of an
      error, which voids every debt if it is shown at {stake-site}. The agents of {culprit} are close to finding her.
    site:
      kind: dwelling
      name: The Hen-Wife's
      text: "A low **hut** is roofed with nests. The hens are blue, of a breed seen only on ancient pots."
      detail: >-
        The hen-wife has a pedigree of every bird, knotted in string, back to the fall. She will not leave the flock, so
        all {3d20} must come too.
      secret: >-
        The dead cannot see these hens, or anyone who is carrying one. To be shown the error, they must be read the
        pedigree.
    clues:
      - in: town
        text: >-
          {A trade} here sells blue **eggs**, and says that the collectors walked past the basket as if it were empty.
        detail: "The eggs come each week from {site}."
      - text: >-
          A masked **skeleton** stands stock still over a blue feather, its reed scratching the same figure again and
          again.
        detail: "It has found something that is not in the count. A trail of such feathers leads to {site}."
      - text: >-
          A **thief** sits laughing by the way, with a blue hen under one arm. Two collectors have just walked round
          him.
        detail: "He does not know why it works, and will rent the hen for {5 gp} a day. He took it from {site}."
      - text: >-
          An ancient **boundary stone** shows every house in the district, with its hens. One house has been rubbed out
          with a thumb.
        detail: "It was done while the mason's chalk was still wet. The gap is where {site} stands."
  unsigned-dispatch:
    premise: great-arrears
    name: The News of the Fall
    text: "Did nobody ever tell the collectors that {fallen} fell?"
    rumour: "There's a ghost at {site} who asks everyone if they can sign for something. Don't, is my advice."
    secret: >-
      A courier was sent with the news, and was told to wait. Read out by a sworn officer, the dispatch dismisses every
      collector who hears it. It also ends their orders to feed prisoners and to knock, and one in six stays on as a
      common horror.
    site:
      kind: ruin
      name: The Enquiry Hatch
      text: >-
        A **gatehouse** has lost its walls and kept its shutter, which is down. A transparent woman in riding boots sits
        on the bench, holding a numbered pebble.
      detail: "She is next. Anyone who goes round, raises the shutter and calls her number may sign for the dispatch."
      secret: >-
        Signing makes one an officer of {fallen}: able to read out the news, and bound to answer every complaint made in
        one's hearing.
    clues:
      - in: town
        text: >-
          Children here play a **game** in which one gallops up with terrible news and the rest shout "We're shut!"
        detail: "The rhyme is very old, and gives the way to {site}, turn by turn."
      - text: "A ghostly **horse** crops the ground, saddled and lathered. Its reins trail."
        detail: "It was left for a moment, six hundred years ago. Mounted, it bolts back to its rider at {site}."
      - text: >-
          A dead **collector** stops travellers to ask if there is any word from the capital. It has not been paid
          lately.
        detail: "It accepts no news without a seal. It recalls seeing a courier at {site}, on its way to lunch."
      - text: "A fallen **posting house** has its register cut into the one sound wall. The last entry is in a hurry."
        detail: >-
          It reads: "Capital burnt, satrap flat, all staff dismissed. Courier gone on to {site}. No receipt yet."
  office-of-works:
    premise: great-arrears
    name: What the Tax Was For
    text: "One stretch of ancient road has been mended overnight. Who asked for that?"
    rumour: >-
      My {kin} chalked "disgraceful" beside a pothole at {site}. Next morning the hole was gone.
    secret: >-
      {Fallen} owes six hundred years of roads, wells and famine relief, and its Office of Works acts on any written
      complaint. Each job is set against the arrears. A hundred complaints, in different hands, would put the state in
      debt and its bailiffs to digging.
    site:
      kind: dungeon
      theme: mine
      name: The Works Yard
      text: >-
        A perfect **pavement**, twenty paces long, leads to a tunnel. Shovels lean in a row beside a stone box with a
        slot in it.
      detail: >-
        The box is blocked by a wasps' nest, and has passed one complaint since the fall. The dead foreman, far below,
        will accept them by hand.
      secret: >-
        The gangs restore things to the old plan, on which {town} is a reservoir. Complaints should be worded with care.
      dungeon:
        size: 1d5+9
        floors: 2
        rooms:
          last:
            name: "Foreman's Hut"
            text: "A dead **foreman** sits ready at a clean desk, with his gang drawn up behind him."
            detail: "He takes complaints in writing, and sends the gang out the same day. Crossed, they fight as skeletons."
            shows: [table]
    clues:
      - in: town
        text: "An old **pedant** has read the back of her tablet, where the writing is very small."
        detail: "It says that the payer is entitled to roads, water and bread, and should apply to {site}."
      - text: "Five **skeletons** lean on shovels round a hole, watching a sixth."
        detail: "They wear no masks, and want nothing. Asked who is in charge, they all point to {site}."
      - text: "A new **milestone** stands in trackless country, giving the distance to a city that is gone."
        detail: "Fresh barrow ruts run from it to {site}."
      - text: "A **herder** is staring at a tablet. The sum has gone down, and the well beside her has a new rim."
        detail: "The work was deducted. She had only scratched something rude on a potsherd and thrown it at {site}."
