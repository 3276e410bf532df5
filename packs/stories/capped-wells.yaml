# Somebody is buying the wells and capping them. They were dug to bail out a buried sea.
premises:
  capped-wells:
    name: "The Capped Wells"
    tone: [heroic, eerie, grim]
    words:
      realm: "the {Bailed|Drawn|Windlass} {Country|Levels}"
      fallen: "the {First Bailers|Bucket Kings}"
      stake: "the {Great|Mother} Windlass"
      agent: "{name-man} the Notary"
      holdout: "{name-woman}"
    text: >-
      Somebody is buying the wells of {realm}, one by one, at ten times their worth. Each is capped with lead the same
      night. Water is now sold by the cup, and yet the cellars are damp and taste of salt.
    detail: >-
      The land was once a sea, which {fallen} drove underground. Every bucket drawn keeps it down, and comes up sweet;
      where it rises by itself it is brine. {Stake}, at {stake-site}, can do the work of all the wells, or be run
      backwards.
    scene: >-
      At dusk a crew is lowering a lead lid on the last open well of {town}, and a crowd with empty buckets is picking
      up stones. The foreman shouts that he will pay {20 gp} for guards. From down the well, a boy calls that he is not
      out yet.
    history:
      - ago: "A thousand years ago"
        text: "{Fallen} dug ninety wells and bailed a sea into the ground, with its people still in it."
        hex: "{Tidemark|Old Strand} {Rise|Edge}"
        site:
          kind: monument
          name: "The Dry Quay"
          text: >-
            A stone **quay** stands far from any shore, with mooring rings as big as cartwheels. A post beside it is
            notched from top to foot, and the foot is wet.
          detail: >-
            The post is a gauge, and the wet climbs a notch for every well capped. A carving shows ninety people hauling
            buckets, and a wave lying under them with its wrists tied.
          secret: "The top notch is labelled with a picture of the highest roof in {town}."
      - ago: "Sixty years ago"
        text: "The law that every soul must draw ten buckets a day, needed or not, was repealed as a superstition."
        hex: "{Ten Bucket|Idle Rope} {Green|Flat}"
        site:
          kind: ruin
          name: "The Bucket Court"
          text: >-
            A roofless **courthouse** is heaped with rotten pails. Outside stands a pillory, fitted so that the prisoner
            could still turn a crank.
          detail: >-
            The last magistrate's ghost fines every visitor sixty years of buckets. Those who draw ten from the yard
            cistern, without asking why, may put one question to him about any well.
          secret: "His badge lies in the cistern. Its wearer can break a lead cap with a word, once a day."
      - ago: "Last year"
        text: "{Agent} bought the first well for a client whom he would not name. The seller's village lasted a month."
        hex: "{First Sale|Good Price} {Hollow|End}"
        site:
          kind: ruin
          name: "The Rich Village"
          text: >-
            Every house in this empty **hamlet** has a new door. A disc of lead covers the well, bulging upwards, and
            small white crabs run about the street.
          detail: >-
            The seller sits alone on {{3d6x20} gp}, and will give it to anyone who gets a neighbour to speak to him.
            Cutting the cap looses a jet of brine for {2d6 damage}.
          secret: "After a hundred buckets the well runs sweet again. Any capped well can be won back so."
    stake:
      hex: "{Deep Rope|Ninetieth} {Head|Sink}"
      site:
        kind: dungeon
        theme: mine
        name: "The Last Shaft"
        text: >-
          A bronze **wheel** as tall as a tower stands idle over a pit. A chain of buckets, each the size of a boat,
          hangs down into the sound of surf.
        detail: >-
          The gears of {stake} are at the bottom, half drowned, and lack their pawl. With it, twenty people at the bars
          could keep the sea down for good. The lower rooms flood twice a day.
        secret: >-
          The sea can talk, in the lowest room. It would settle for a tenth of the land, and lets the party choose
          which.
        dungeon:
          size: 1d10+16
          floors: 2
          rooms:
            last:
              name: "Gear Pit"
              text: "Bronze **gears** stand half drowned, with bars for twenty."
              detail: >-
                This is {stake}. The seat of the pawl is empty. This floor floods waist deep twice a day, for two hours.
              shows: [wheel, water]
powers:
  cup-sellers:
    premise: capped-wells
    role: profiteer
    name: "the {Cup|Waterskin} Sellers"
    monster: [trader, bandit]
    leader: "{name-man} the Wet"
    text: "They cart sweet water from the last open wells, and the price goes up at every village."
    detail: >-
      {Leader} was born a water-boy, and was kicked in every street that he now owns. He bathes daily, out of doors,
      where people can see.
    sign: "a tin cup with a false bottom"
    wants: "One well left in {realm}, and a wall round it."
    fears: "A long spell of rain."
    offer: "Free water and {{2d4x10} gp} a trip for guarding a cart, with a bonus for not looking behind it."
    rivalry: "They supply {rival} on credit, and can stop on any day that they choose."
    guilt: >-
      {Leader} is the buyer, and each sale pays for the next. He thinks that the sea is a nursery tale. The deeds are in
      his bath-house, and he would uncap every well if he were once held under in the brine and made to listen.
    tell:
      text: "A broken-down **water cart** leans by the track. Nothing drips from it, and it has sunk very deep."
      detail: >-
        The barrels hold discs of lead, each chalked with the name of a well not yet sold. The waybill is from {leader}.
    seat:
      name: "The Cisterns"
      text: >-
        A walled **yard** is stacked with barrels three high. A fountain plays on the roof of the gatehouse, and people
        stand underneath with their mouths open.
      detail: >-
        They keep a month's water for the whole realm here. {Leader} does business from the bath, and thinks the better
        of anyone who refuses a drink.
      secret: "The bottom tier has turned salt, and the coopers are afraid to tell him."
    outpost:
      name: "The Halfway Tap"
      text: >-
        One **barrel** stands on a high trestle, under guard. A line of pots stretches away from it, keeping their
        owners' places.
      detail: >-
        A cup costs {1 sp}, or an hour's labour. The guards have orders to spill whatever is unsold at dusk, and hate
        it.
    clock:
      - at: town
        rumour: "Fill everything you own. {Power} have bought the right to the gutters of {town}."
        text: "{Power} have it made theft to catch rain or dew in {town}."
        after: >-
          Water costs {1 gp} a skin. Their inspectors smash pots, and {2d6} old women are in the lock-up for owning
          basins.
      - at: wild
        rumour: "I saw their carts going to {place} full of dead goats. There's a clean pool there."
        text: "{Power} foul the last clean pool at {place}."
        after: >-
          Drinkers must {save vs poison} or be sick for three days. The carcasses bear the carters' brand, and would
          convince a court.
      - at: outpost
        rumour: "They've a new price at {place}, for those with no money. Don't put your mark to it."
        text: "{Power} begin taking people in pawn for water."
        after: "{3d6} debtors pull the carts in harness. The pin that frees them all hangs round the driver's neck."
      - at: rival
        rumour: "Not a barrel has gone to {place} this week. Somebody means to have it without a fight."
        text: "{Power} cut off all water to {place}."
        after: >-
          Those inside will trade any secret or prisoner for a cartload, and attack any traveller with a full skin.
  rope-wardens:
    premise: capped-wells
    role: keeper
    name: "the {Rope|Bucket} Wardens"
    monster: [acolyte, dwarf, normal-human]
    leader: "Warden {name-woman}"
    text: "A few laughed-at families still draw water day and night, and pour it on the ground."
    detail: >-
      {Leader} has shoulders like an ox and no skin on her palms. She is right about everything, has been for forty
      years, and is unbearable.
    sign: "a coil of well rope, dark with blood at even spaces"
    wants: "The ten-bucket law restored, and an apology."
    fears: "That her own children will let go of the rope."
    offer: "A rope that no weight can break, and a bed at any well, for each cap brought to her."
    rivalry: "They reckon that {rival} owe sixty years of buckets, and mean to see them drawn."
    guilt: >-
      {Leader} is the buyer, using her order's ancient treasury. She meant one small flood, to teach people to listen,
      and has misjudged it. She will surrender the deeds to anyone who tells her, before a crowd, that she was right.
    tell:
      text: "A **strongbox** lies emptied in a thicket. Its handles are of well rope, worn to the shape of hands."
      detail: >-
        It held the repair fund of {power}. A slip lists withdrawals by {leader}, each on the eve of a sale and each for
        the price.
    seat:
      name: "The Wet Acre"
      text: >-
        Six **windlasses** creak round a single well, worked in shifts to a chant. The buckets are emptied straight down
        a bank, which is very green.
      detail: >-
        They give water free to anyone who draws ten buckets first. {Leader} has a chart of all ninety wells, and
        lectures on it.
      secret: >-
        They are dropping from lack of sleep. Whoever takes a whole night's shift can ask the young ones anything.
    outpost:
      name: "The Night Shift"
      text: >-
        A **lamp** burns by day over a small well. Those at the crank are tied to it, so as not to fall in when they
        doze.
      detail: >-
        They stop travellers with cudgels and demand an hour's work. If the crank rests for a turn, something knocks
        below.
    clock:
      - at: outpost
        rumour: "Go round by another way than {place}. My {kin} went to look and has been winding ever since."
        text: "{Power} begin pressing travellers to the crank."
        after: "Passers-by are held for {1d4+1} days. They will take a beast, a zombie or a clever machine in exchange."
      - at: wild
        rumour: "{Power} are off to {place} with picks. They've not asked whose graves those are."
        text: "{Power} sink a new well through a burial ground at {place}."
        after: "It gives sweet water. {2d4} of the evicted dead climb the rope each night, and want somewhere dry."
      - at: town
        rumour: "{Leader} is coming to {town} with sledgehammers, and the law says that it's hanging to touch a cap."
        text: "{Power} seize the market well of {town} and barricade the square."
        after: >-
          Water is free inside and trade has stopped. Both sides want a go-between, and both want the go-between to
          cheat.
      - at: stake
        rumour: "They need twenty backs for life at {place}, and they've stopped asking for volunteers."
        text: "{Power} chain twenty captives at the head of the great shaft."
        after: >-
          The captives heave at bars that will not catch, and one dies each week. Their families offer {{2d6x20} gp}.
  the-stranded:
    premise: capped-wells
    role: claimant
    name: "the {Stranded|Beached} Folk"
    monster: [lizard-man, troglodyte, hobgoblin, orc]
    leader: "{name-sea} the Unwatered"
    text: "They go about wrapped in wet sacking, and say that all this was theirs when it had fish in it."
    detail: >-
      {Leader} remembers the sea, having lain a thousand years in a mudbank, and gives directions by reefs. Bargains are
      kept to the letter, and sealed with spit.
    sign: "a dried starfish with a nail through it"
    wants: "Their country back, to a depth of ten fathoms."
    fears: "That their young, born in air, can no longer breathe water."
    offer: "A pearl worth {200 gp} for each barrel of true sea brought from below, and a place on a raft afterwards."
    rivalry: "They have marked the roof of {rival} as a good spot for oysters."
    guilt: >-
      {Leader} is the buyer, paying with the cargoes of wrecks that now lie under pasture. It seemed more decent than
      war. The deeds would be handed back for one valley, freely given and flooded.
    tell:
      text: "A **ship** has been dug out of dry ground, and its hold emptied. Strips of wet sacking hang on the ribs."
      detail: >-
        The few coins left are barnacled, like those paid for the wells. A starfish on the stem marks the claim of
        {leader}.
    seat:
      name: "The Last Pool"
      text: >-
        A **pit** of green brine is shaded with sails. Swaddled figures lie round it in rings, passing a ladle. Coral
        has been set out on the bank, like a garden.
      detail: >-
        They take turns in the pool, an hour a month each. {Leader} receives guests there, and shows them the dried eggs
        of a whole people.
      secret: "The eggs would hatch in any salt lake. They do not need the whole sea."
    outpost:
      name: "The Harbour Works"
      text: "Muffled figures are building a **jetty** off the side of a dry rise. A beacon at the end is already lit."
      detail: >-
        They charge anchorage, in salt, and warn travellers sincerely about the rocks. The height of the jetty shows how
        deep they expect it to be.
    clock:
      - at: wild
        rumour: "There's seaweed growing at {place}. Get your beasts off it."
        text: "{Power} open a seep at {place}, and the ground turns to salt mire."
        after: "Crossing takes twice as long, and {1d4} giant crabs hunt there. A cartload of clay would stop the hole."
      - at: seat
        rumour: "They're paying in pearls for salt at {seat}, any amount. What's it for?"
        text: "{Power} hatch a hundred of their eggs in a trough."
        after: >-
          The fry will die in a month without more room. Their parents raid for tubs, and would do anything for a pond.
      - at: town
        rumour: "There's a notice to quit on the gate of {town}, written on a fish."
        text: "{Power} tunnel under {town}, and brine fills every cellar."
        after: >-
          Stores are spoilt, and they come up through the floors by night. Their tunnel can be entered at low tide.
      - at: stake
        rumour: "The big wheel at {place} moved last night, and it went the wrong way."
        text: "{Power} lash a treadmill to the great wheel and begin winding the sea up."
        after: "A tide now crosses the low tracks twice a day. The treadmill hangs by four cables, each with its guard."
threads:
  wells-holdout:
    premise: capped-wells
    name: "The Well That Is Not for Sale"
    text: "One owner has refused every offer. The offers have stopped being money."
    rumour: >-
      {Holdout} at {site} still gives water to all comers. They've killed her dog, and she could do with some swords.
    secret: >-
      Her well is the keystone: while it is drawn, the sea cannot reach the surface in strength. Hirelings of {culprit}
      will come on the party's second night there, with a cap and a deed that lacks only a thumb.
    site:
      kind: dwelling
      name: "The Free Well"
      text: >-
        A **farmyard** is walled with carts and bedsteads. Inside, a well sweep dips and rises, and a cup hangs on the
        gate.
      detail: >-
        {Holdout} has {2d4} thirsty lodgers and one bow. She expects {3d6} attackers, and will neither leave nor shut
        the gate on anyone who asks for a drink.
      secret: "The counterweight on her sweep is the bronze pawl of {stake}. Taking it stops her well."
    clues:
      - in: town
        text: "A **child** is giving away water from a jar, and being followed by two men."
        detail: "She fetches it from {site}, and has been told to ask for fighters if she sees any who look kind."
      - text: "A **path** has been beaten across country by bare feet, and is strewn with broken pots."
        detail: "Everyone on it is going to {site}. Those coming back say that it cannot hold out long."
      - text: >-
          A **deed of sale** is pinned to a post with an arrow. The price has been raised five times, and then crossed
          out.
        detail: "It is for the well at {site}. The answer is written across it in one word."
      - text: "{1d4+1} **ruffians** are resting beside a disc of lead, which they have been rolling for days."
        detail: "It is for {site}. They were hired in the dark, and shown {culprit-sign} as a token."
  wells-notary:
    premise: capped-wells
    name: "The Notary's Thirst"
    text: "{Agent} signed for every well, and has not been seen for a month."
    rumour: "That notary's holed up at {site}, as high as he can get. He'd talk, if anyone could get near him."
    secret: >-
      He drank from each well to close the sale, and the sea has got into him. He knows that he acted for {culprit}, and
      holds a power of attorney that is still good for one more conveyance.
    site:
      kind: person
      name: "The Notary's Perch"
      text: >-
        A **platform** has been lashed to the top of three tall poles. Water runs off it in a steady string, and the
        ground below is white with salt.
      detail: >-
        {Agent} coughs brine and small fish, and shoots at climbers with a crossbow. For a cure, or a promise of dry
        burial, he will sign any ten wells over to anyone.
      secret: "If he touches the ground he bursts into a salt spring, which floods the hex in a week."
    clues:
      - in: town
        text: "A **landlady** is drying a mattress, and picking limpets off it."
        detail: "Her lodger the notary left owing rent. He asked the way to {site}, and whether it was high."
      - text: "A line of **footprints** crosses dry ground, each full of salt water. One has a shrimp in it."
        detail: "They are a town-dweller's shoes, and lead to {site}."
      - text: "A lawyer's **satchel** hangs on a bush, dripping."
        detail: >-
          A draft letter begs a healer to come to {site}: "I can pay in wells. I can tell you who has them."
      - text: "A **pole-cutter** is trying to spend a coin with a barnacle on it."
        detail: "A wet gentleman paid it to have three poles set up at {site}, and the ladder taken away."
  wells-ark:
    premise: capped-wells
    name: "The Inland Ship"
    text: "Every shipwright and plank for fifty miles has been hired, and there is nowhere to sail."
    rumour: "They're paying triple for carpenters at {site}, and none has come home to spend it."
    secret: >-
      The best families of {town} noticed the salt a year ago, and kept quiet so as to sell their wells at the top
      price. The agents of {culprit} have bought berths as well, in case.
    site:
      kind: wonder
      name: "The Dry Dock"
      text: >-
        A **ship** of three decks stands on stocks in open country, inside a fence. It has glazed windows and a stable.
      detail: >-
        {2d6} guards keep thirty carpenters at work, who think that they are going too. There are berths for sixty, at
        {500 gp}. The passenger list would hang half the elders of {town}.
      secret: >-
        The ship's pumps and timber would keep ten wells drawn without a hand, if the carpenters were told the truth.
    clues:
      - in: town
        text: "An **elder** who has just sold the family well is taking swimming lessons, behind a screen."
        detail: >-
          A brass token in the heap of clothes reads "Berth 12, {site}".
      - text: "An **anchor** lies in the track, beside a cart with a broken axle."
        detail: >-
          The carter will pay {20 gp} for help in getting it to {site}, and has been told to say that it is a plough.
      - text: "A runaway **carpenter** is hiding in a ditch, with tar to the elbows."
        detail: "She counted the bunks at {site}, and then she counted the carpenters."
      - text: "A broad **furrow** runs over the land, where something long and straight was dragged."
        detail: "It was a mast. Scraps of rope and dead oxen mark the way to {site}."
