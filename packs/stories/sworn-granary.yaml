# In a famine year the great granary is full, and sworn to stay shut while anyone has food put by.
premises:
  sworn-granary:
    name: "The Last Resort"
    tone: [heroic, grim]
    words:
      realm: "the {Lean|Gleaned|Fasting} {Country|Hundreds}"
      fallen: "the {Provident|Seven Lean} Queens"
      stake: "the {Common|Everlasting} Store"
      swearer: "Queen {name-woman}"
    text: >-
      Two harvests have failed in {realm}, and {stake} holds grain for seven years. Its doors are sworn to open when
      nobody in the land has a month's food hidden. They have not opened, and everyone is looking at the neighbours.
    detail: >-
      One great hoard keeps them shut. Food that is shared or openly declared does not count. The grain at {stake-site}
      turns to chaff if it is taken by force, and a party that caches a month's rations will hold the doors shut too.
    scene: >-
      Searchers stop the party at the edge of {town}, and lay out its rations on a blanket before a silent, thin crowd.
      It may share them, declare them or fight. Meanwhile a child is licking white flour from the rut of a cart that
      passed in the night.
    history:
      - ago: "Three hundred years ago"
        text: >-
          The rich of the realm ate through a famine behind shutters. {Swearer}, first of {fallen}, built a granary and
          swore that next time all would go hungry together.
        hex: "{Shuttered|Fat Street} {End|Rise}"
        site:
          kind: ruin
          name: "The Shuttered Street"
          text: >-
            Six fine **mansions** stand in a row with their doors bricked up from outside. A line of writing runs across
            all six.
          detail: >-
            It is the oath: "Shut, while any hides a month's bread." The owners were walled in with their stores, and
            are still at table as {1d6+1} ghouls. Their plate is worth {{2d6x50} gp}.
          secret: >-
            The word is "hides". A hoard need only be confessed aloud at the granary doors.
      - ago: "Ninety years ago"
        text: >-
          In a lesser dearth, a captain broke into one bin. His men ate all that they could hold, and starved with full
          bellies.
        hex: "{Chaff|Captain's} {Drift|Down}"
        site:
          kind: hazard
          name: "The Chaff Drifts"
          text: >-
            Golden **dunes** of what looks like wheat lie across the ground. No bird lands on them. Helmets stick out
            here and there.
          detail: >-
            It looks, bakes and tastes like grain, and gives no nourishment. {2d6} people are living on it, very happy
            and very thin, and fight anyone who says so.
          secret: "The captain's tunnel starts under the largest drift, and still leads into {stake-site}."
      - ago: "Last harvest"
        text: "The whole realm carried its last sacks to the doors, shared them out, and waited. The doors stayed shut."
        hex: "{Sharing|Empty Sack} {Green|Ground}"
        site:
          kind: graveyard
          name: "The Great Picnic"
          text: >-
            Hundreds of empty **sacks** are pegged out in rows, each with a family's name. New graves fill the spaces
            between.
          detail: >-
            The sexton has the roll of who brought what, and lets it be read in return for a day's digging. Three
            companies brought suspiciously little, {culprit} among them.
          secret: >-
            The first killing was here, over one cheese. The victim's child is listening to everyone who reads the roll.
    stake:
      hex: "{Granary|Sealed} {Mound|Rock}"
      site:
        kind: dungeon
        theme: fort
        name: "The Great Bins"
        text: >-
          Twelve stone **silos** rise behind a pair of bronze doors. The air smells of warm wheat. The ground in front
          is worn into hollows by people sitting.
        detail: >-
          The air shafts can be climbed. Inside are fat vermin, clay watchmen and the bolt of {stake}, which is a bronze
          arm. It points always at the largest hidden hoard in {realm}.
        secret: >-
          Someone who takes the oath in the founder's place may reword it, and must then sit by the bolt, fasting, for
          as long as it holds.
        dungeon:
          size: 1d10+16
          rooms:
            watch:
              name: "Watch Floor"
              text: "Clay **watchmen** pace between bins."
              shows: [jars]
              occupants:
                monster: crystal-living-statue
                number: 2
                text: "They are of clay, with these figures."
            last:
              name: "Great Door"
              text: "A bronze **arm** lies across the inside of the doors, pointing."
              detail: "It is the bolt of {stake}, and takes four to lift."
              shows: [bars, jars]
powers:
  door-sworn:
    premise: sworn-granary
    role: keeper
    name: "the {Doorsworn|Sworn} Ushers"
    monster: [acolyte, veteran, bandit]
    leader: "Almoner {name-man}"
    text: "They guard the granary against the starving, because one forced door would spoil it all."
    detail: >-
      {Leader} eats one spoonful a day, in public, and has ordered arrows loosed at his own village. He is
      argumentative, and enjoys being hated more than he should.
    sign: "a wooden spoon with a hole bored through the bowl"
    wants: "The doors to open by themselves, with every rule kept."
    fears: "That the bins are empty, and have been for years. They have never looked."
    offer: "First place in the queue for any village that the party names, for stopping a tunnel or a ram."
    rivalry: "They believe that {rival} are digging, and have set bowls of water on the ground to find out where."
    guilt: >-
      {Leader} has a crypt full of meal, skimmed from the tithe so that his guards would have the strength to hold the
      doors. He knows what it is doing, and cannot face saying so after the people he has had shot. One sentence from
      him at the doors would open them.
    tell:
      text: "A **coffin** has slid off a cart and split. It is full of barley, and mice are dancing in it."
      detail: "The plate names one of {power}, who is alive. The burial order, one of sixty, is signed by {leader}."
    seat:
      name: "The Porters' Lodge"
      text: >-
        A **barracks** stands inside a ring of white posts, with arrows stuck in the ground along it. A great pair of
        scales hangs at the gate.
      detail: >-
        They are weighed daily, and the figures are posted. {Leader} will debate the oath with anyone, and lends a plan
        of the air shafts to whoever beats him.
      secret: "The archers have agreed among themselves to miss, and he has not yet noticed."
    outpost:
      name: "The Head of the Queue"
      text: >-
        A **rope** on stakes winds to and fro across empty ground. Guards patrol it. Shoes, pots and a few bodies are
        keeping places.
      detail: >-
        They issue numbered tokens for the day of opening. Low numbers sell for {50 gp}, and people are killed for them.
    clock:
      - at: stake
        rumour: "They've moved the white posts out at {place}, and not told the people sleeping there."
        text: "{Power} clear the ground before the granary with spears."
        after: "Nobody may come within bowshot by day. {2d6} who were too weak to move are still lying there, alive."
      - at: town
        rumour: "{Leader} says that the doors aren't convinced. He's coming to {town} to put out the ovens."
        text: "{Power} proclaim a total fast in {town}, three days in seven."
        after: "Food is seized at the gate. A midwife is running a secret kitchen, and needs it supplied over the wall."
      - at: wild
        rumour: "Someone's been seen carrying earth away from {place} in their pockets, and the guards have heard."
        text: "{Power} collapse a tunnel at {place}, with the diggers in it."
        after: "Knocking can be heard. A day's work would save {2d4} people, who will start digging again at once."
      - at: outpost
        rumour: "Check your number at {place}. They've done a sum."
        text: "{Power} strike the old and the sick from the queue."
        after: >-
          The struck-off are walking into the wild in parties. They would hear any other plan, and have nothing to lose.
  larder-searchers:
    premise: sworn-granary
    role: victim
    name: "the {Searchers|Rod-Bearers}"
    monster: [berserker, normal-human, gnoll]
    leader: "{name-woman} the Nose"
    text: "Starving villagers go from house to house with iron rods, prodding floors and pinching children."
    detail: >-
      {Leader} buried four of her own, and can now smell a crust through a wall. She is never wrong about the crust, and
      hangs people for it as if it were the hoard.
    sign: "an iron rod with flour on its tip"
    wants: "The hoarder found, and then the doors open."
    fears: "Finishing the search, with the doors still shut."
    offer: "Sixty willing hands and no questions, for proof of any hidden store."
    rivalry: "They have noticed that {rival} still have the strength to sing."
    guilt: >-
      {Leader} has hidden everything that her people ever seized, in a dry cistern, laid out as meals for four children.
      She does not think of it as food, since it is theirs. If someone she trusted got her to say that they are dead,
      she would give it out herself.
    tell:
      text: "A trail of spilt **meal** ends at a stone lid. On it are four small bowls, freshly filled."
      detail: >-
        The shaft below has been emptied and the store moved on. The bowls bear the names of the children of {leader}.
    seat:
      name: "The Turned-Out Farm"
      text: >-
        A **farm** has had its floors lifted, its thatch pulled and its yard dug into pits. Thin people sit about with
        rods across their knees, sniffing the wind.
      detail: >-
        Visitors' packs are emptied and shared, with scrupulous fairness. {Leader} then smells their breath. A map shows
        every house searched, and the few places that they have not dared.
      secret: "Most would go home for one honest meal and permission."
    outpost:
      name: "The Pinching Gate"
      text: >-
        A **hurdle** bars the track. Beside it two posts are set close together, and a well-nourished body hangs from a
        third.
      detail: >-
        Anyone who cannot pass between the posts must explain why. Armour is no excuse. They are weak, and run if three
        fall.
    clock:
      - at: wild
        rumour: "They're going to do {place} next. My {kin} is there, and has always been big-boned."
        text: "{Power} tear {place} apart, and find one jar of beans."
        after: >-
          Its owner is to hang when the rope has been fetched. The beans were declared, and the witness is two hexes
          off.
      - at: town
        rumour: "Leave your doors open in {town} tonight. It saves the hinges."
        text: "{Power} ransack {town}, and take off every door."
        after: >-
          Nothing can be stored or locked up. Denunciations are chalked on a wall, and the party's names are on it.
      - at: rival
        rumour: "{Leader} stood downwind of {place} for an hour yesterday, and smiled."
        text: "{Power} surround {place} in hundreds, and demand to search it."
        after: >-
          Both sides would accept the party as searchers. Both have something that they want left out of the report.
      - at: stake
        rumour: "They've given up looking. They're cutting the biggest tree they can find, and taking it to {place}."
        text: "{Power} ram the granary, and one silo bursts into chaff."
        after: >-
          A twelfth of the store is lost, and people are gorging on the chaff. The ram is being mended, and has only one
          chain.
  crust-lenders:
    premise: sworn-granary
    role: profiteer
    name: "the {Crust|Ladle} Lenders"
    monster: [trader, wererat, hobgoblin, bandit]
    leader: "{Goodman|Uncle} {name-man}"
    text: "They bring in a little food from abroad each week, and sell it for land."
    detail: >-
      {Leader} wears clothes two sizes too large, so as to look wasted. He has bought a third of {realm} for soup, and
      honestly expects a statue.
    sign: "a title deed with a ring of soup on it"
    wants: "Three more months of famine, by when they will own the rest."
    fears: "The doors opening before the deeds are registered."
    offer: "Full rations, and a farm for each member of the party, for seeing their carts safe through."
    rivalry: "They feed the sentries of {rival} on the quiet, and will call in the favour."
    guilt: >-
      No food comes from abroad. {Leader} bought up the last good harvest and hid it on purpose, having read the oath
      with a lawyer; his carts go out full by night and come back by day. The doors open if anyone who has seen the
      store declares it there.
    tell:
      text: "**Cart ruts** run towards the border, go round a rock, and come back. They are equally deep both ways."
      detail: >-
        A spilt sack has a foreign stamp, still wet, over a local one. The stamp lies near by, with the name of {leader}
        on the handle.
    seat:
      name: "The Soup Hall"
      text: >-
        A long **shed** with one tall chimney can be smelt a mile off. People go in at one end carrying papers, and come
        out at the other wiping their mouths.
      detail: >-
        A month's soup costs a field. {Leader} keeps the deeds in the dry, over the boiler, and there are no copies.
      secret: "The cooks are paid in soup too, and have all signed away their homes."
    outpost:
      name: "The Tasting Stall"
      text: >-
        A **cauldron** simmers by the track, ringed by large guards. A clerk is fanning the steam towards the road.
      detail: >-
        The first spoonful is free. They buy heirlooms at a loaf apiece, and have {{2d6x50} gp} worth in a sack, with
        something magical that they have not noticed.
    clock:
      - at: town
        rumour: "They're taking houses for soup in {town} now. Sell last, if you can."
        text: "{Power} become landlords of all {town}, and put up the rents."
        after: "Lodging costs a day's food. The evicted sleep in the temple, and have a plan that needs a burglar."
      - at: wild
        rumour: "There's fish and roots at {place} still. Go before the fence is finished."
        text: "{Power} enclose the last foraging ground, at {place}."
        after: "Keepers with dogs patrol it. Children get under the fence nightly, and one has not come back."
      - at: outpost
        rumour: "They'll feed your little ones at {place}, and all you do is sign. There's a covered cart behind."
        text: "{Power} begin taking children as apprentices, for service abroad."
        after: "A cart leaves {place} each week with {2d6} aboard. Whoever stops it must find some way to feed them."
      - at: stake
        rumour: "{Leader} has bought the strip of ground in front of the doors at {place}. Now why?"
        text: "{Power} build a toll house across the granary doors."
        after: >-
          They will take half of all that ever comes out. The title rests on one forged deed, and the forger is hungry.
threads:
  granary-seed:
    premise: sworn-granary
    name: "The Seed Keeper"
    text: "If the doors opened tomorrow there would still be nothing to sow. The old grain is too old to sprout."
    rumour: >-
      The old man at {site} is dying on his feet, and yet he sets mousetraps. What's he got that a mouse would want?
    secret: >-
      He is starving beside the last seed grain in {realm}. It does not count against the oath, since he would never eat
      it. The agents of {culprit} are spreading word that he is the hoarder, and a mob is two days off.
    site:
      kind: dwelling
      name: "The Seedsman's"
      text: >-
        A **hut** stands on mushroom-shaped stones, ringed with mousetraps. A very thin man sits in the doorway with a
        scythe across his knees.
      detail: >-
        Forty sacks lie under the floor. They would feed the coming mob for a week, or the realm for ever. He needs them
        moved, defended or explained, and has {1d4+1} days to live unless he is fed.
      secret: "One sack is a quick barley, which ripens in six weeks."
    clues:
      - in: town
        text: "A well-spoken **stranger** is telling the bread queue about a miser, with directions."
        detail: "The directions are to {site}. The stranger was paid by {culprit}, in cake."
      - text: "A single row of green **shoots** grows in a hidden corner, each with a label."
        detail: >-
          It is a sprouting test. The labels say "Sack 31, {site}".
      - text: >-
          A woman's **grave** has a wooden marker: "She did not touch it either."
        detail: "It is tended daily. The dragging footprints come from {site}."
      - text: "A line of **ants** crosses the track, each with one plump grain."
        detail: "They are coming from {site}. Three people on their knees have begun to follow them back."
  granary-plump:
    premise: sworn-granary
    name: "The Plump Children"
    text: "In one hamlet the children have round cheeks. Their parents are skin and bone, and will not say a word."
    rumour: "Look at the little ones at {site}, if they'll let you. Then tell me there's no way into that granary."
    secret: >-
      The founder left a flaw on purpose: grain taken by a child, in its own hands, stays grain. The hamlet sends its
      children through a drain into {stake-site}, and one in five does not come back.
    site:
      kind: dwelling
      name: "The Quiet Hamlet"
      text: >-
        Six **huts** face inwards. Gaunt adults stand in the gaps between them. From somewhere behind comes the
        unfamiliar noise of children running about.
      detail: >-
        They will show the drain to anyone who kills what lives in it, and brings out {1d4} missing children. If the
        secret spreads, every child in {realm} will be sent down.
      secret: >-
        The children know the inside well, and have seen a bronze arm there that points. It points towards {culprit}.
    clues:
      - in: town
        text: "A **tailor** has been asked to let out a child's smock, and has not stopped thinking about it."
        detail: "It came from {site}, with wheat in the hem and a tooth mark through the shoulder."
      - text: "A **milk tooth** is stuck in a crust of real white bread, dropped by the path."
        detail: "Small, firm footprints lead to {site}."
      - text: "A haggard **father** is trying to force himself into a culvert, for practice."
        detail: "His daughter went somewhere narrow and has not come out. He will say no more until they are at {site}."
      - text: "A fallen **slab** shows a queen looking the other way while a child reaches through a wall."
        detail: >-
          It reads "I never swore against these". Someone has tried to deface it, with a mattock marked as from {site}.
  granary-founder:
    premise: sworn-granary
    name: "The Queen Who Swore"
    text: "An oath lasts as long as the one who swore it. This one has lasted three hundred years."
    rumour: "They never buried {swearer}, you know. They only shut the door, at {site}. You can hear her stomach."
    secret: >-
      The oath keeps her alive, and she feels every hunger in {realm}. If she eats, she dies and the doors open for
      good, to whoever is strongest. She can also feel who is full, and it is {culprit}.
    site:
      kind: dungeon
      theme: tomb
      name: "The Fasting Cell"
      text: >-
        A plain **tomb** has a serving hatch in its door. Three centuries of dishes are stacked outside, untouched. The
        ground rumbles now and then.
      detail: >-
        {Swearer} sits at the bottom, light as a wasps' nest and as angry as ever. She names the hoarders to anyone who
        has fasted three days. Her old courtiers still try to bring her dinner, and are not particular what.
      secret: "She could not refuse bread from a starving child. She knows it, and begs that none be brought."
      dungeon:
        size: 1d4+4
        level: 2
        rooms:
          court:
            name: "Kitchen"
            text: "Dead **courtiers** are garnishing something on a dish."
            shows: [table, fire]
            occupants:
              monster: ghoul
              number: 3
              text: "They are the courtiers, and would like a second course."
          last:
            name: "Cell"
            text: "A tiny, dry **woman** sits among untouched dinners."
            detail: "She can smell whether a visitor has eaten."
            shows: [throne]
    clues:
      - in: town
        text: "The **temple cook** still draws an allowance for one royal meal a year, and has been eating it."
        detail: >-
          It is meant to go to {site}. The last one to deliver it heard a voice say "Not yet."
      - text: "A royal **statue** by the track has grown thin. Its stone rings have dropped off."
        detail: "It has turned its head, and looks towards {site}."
      - text: "A dead **courier** lies with a honey cake in a locked box, and a knife in his back."
        detail: >-
          His note says "Get her to eat it, at {site}, and we can all go in." Whoever stopped him dropped
          {culprit-sign}.
      - text: "A fasting **hermit** is holding one half of a conversation."
        detail: >-
          After the third day, she says, anyone can hear the queen. The voice comes from {site}, and is asking for
          someone with a sword.
