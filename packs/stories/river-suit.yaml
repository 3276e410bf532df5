# A river that was put underground has been given a lawyer, and is suing for its old bed. The town is in it.
premises:
  river-suit:
    name: The River Against Everybody
    tone: [whimsical, heroic]
    words:
      realm: "the {Disputed|Reclaimed|Litigious} {Country|Levels}"
      fallen: "the {Ditch|Culvert|Sluice} Kings"
      stake: the Wet Survey
      river: "the {Old Meander|Long Maunder|Great Dawdle}"
    text: >-
      {Fallen} put {river} underground, and people have farmed its bed ever since. Now it has a lawyer, and wants the
      bed back, with three hundred years' rent. {Town} stands in the deepest part. The river's case is very strong.
    detail: >-
      Nobody admits to having started it. In five months the court will award whatever course is shown on {stake}, a
      clay map at {stake-site} that has never dried. A thumb could change it. The river must go somewhere, and it feeds
      every well in {realm}.
    scene: >-
      A damp person serves the party with a writ in {town}, as occupiers of the river's bed, and starts chalking a
      waterline above the door. A mob comes round the corner to duck him. He offers {25 gp} for an escort to the court,
      and they offer the same for his satchel.
    history:
      - ago: Three hundred years ago
        text: >-
          {Fallen} asked {river} to step underground for a few days while they saw to the banks, and bricked it in.
        hex: "{Plughole|Culvert} Head"
        site:
          kind: monument
          name: The Bung
          text: >-
            A stone **stopper**, as big as a house, is sunk in the ground with a ring on top. The earth round it hums. A
            carved king points politely downward.
          detail: >-
            The inscription says "Back shortly". Both sides want it as evidence, one to show and one to lose, and either
            pays {200 gp} for the slab.
          secret: >-
            Twenty oxen could draw the stopper, and flood this hex for a day. An ear laid to it hears whatever is being
            said beside any well.
      - ago: Two hundred years ago
        text: "The last person who remembered the river died, and people began to build cellars."
        hex: "{Dry Bridge|Stranded} Reach"
        site:
          kind: ruin
          name: The Bridge over Nothing
          text: >-
            A **bridge** of nine arches crosses level ground. Each arch has been walled in and has a family living in
            it. The mooring rings are used for goats.
          detail: >-
            The families have been served with notice. They have a troll upstairs, who has waited three centuries to get
            back underneath, and has begun bringing his things down.
          secret: >-
            The troll has kept the toll all this time, {{2d6x50} gp}, for whoever owns the bridge. He would accept any
            paper that said so.
      - ago: Last autumn
        text: "Every bucket in {realm} came up with a writ in it. The court has since ruled that a river is a person."
        hex: "{Summons|Writ} Wells"
        site:
          kind: water
          name: The Witness Box
          text: >-
            A **well** has been fitted with a rail, a cushion and a holy book on a string. Benches face it. A clerk sits
            by with a mop.
          detail: >-
            The river gives evidence here: one gurgle for yes and two for no. It cannot lie, and knows whatever has been
            dropped, poured or drowned in {realm}. The clerk allows three questions for {10 gp}, and none about the
            suit.
          secret: >-
            Being a person, it can also be married, adopted, challenged to a duel or made to serve on a jury. The clerk
            is longing for someone to notice.
    stake:
      hex: "{Record|Waterworks} Hollow"
      site:
        kind: dungeon
        theme: mine
        name: The Old Waterworks
        text: >-
          A brick **archway** leads underground, with a rope across it and a court seal on the rope. Cold air comes out,
          and a sound like a crowd.
        detail: >-
          {Stake} fills a table in the lowest gallery. Both sides are forbidden to enter, and both are hiring. The
          galleries flood for one turn in every six.
        secret: >-
          The ground follows the map within the hour. A dropped glove would make a hill, and a sneeze has already made a
          marsh.
        dungeon:
          size: 1d5+9
          floors: 2
          rooms:
            last:
              name: "Model Gallery"
              text: "A **table** forty feet long carries a country in little, with running water."
              detail: "It is {stake}. This floor floods chest deep for one turn in six."
              shows: [table, water]
powers:
  rivers-counsel:
    premise: river-suit
    role: claimant
    name: "the River's {Advocates|Learned Friends}"
    monster: [nixie, lizard-man, goblin]
    leader: "Advocate {name-woman}"
    text: "The river's lawyers go about with damp clerks and a jar of the client. They have not lost a motion yet."
    detail: >-
      {Leader} once got a fox acquitted, with costs against the hens. She consults the jar in a whisper, and says that
      it is not prepared to settle.
    sign: a blue line painted at head height
    wants: "Every inch of the old bed, and the precedent. She has had enquiries from the sea."
    fears: "That somebody will talk to the client without her."
    offer: "{50 gp} for each writ served on a dangerous defendant, and a dry acre afterwards."
    rivalry: "They have joined {rival} as defendants, for having drunk some of the plaintiff."
    guilt: >-
      The river never hired anyone. {Leader} was out of work, heard a well go "glug", and took it as instructions. If
      the river is asked in open court whether she acts for it, the suit falls, though it now knows its rights.
    tell:
      text: "A **letter** of engagement is pegged out to dry, with a dozen spoilt copies. Each is signed with a splash."
      detail: "A dropper lies beside them. The splashes were practised, with ditchwater, on the paper of {leader}."
    seat:
      name: The Wet Chambers
      text: >-
        A **houseboat** stands on dry ground, moored at both ends. Papers hang along the rigging. Small dripping figures
        hurry up and down the plank.
      detail: >-
        They bail it daily, from habit. {Leader} sees anyone, and has usually got an admission out of them by the second
        cup.
      secret: >-
        The jar was knocked over a month ago, and refilled from a puddle. Nothing that it has sworn since is valid.
    outpost:
      name: The High-Water Mark
      text: >-
        A row of blue **posts** runs across country, through a house and out the other side. People with a paint pot are
        arguing with the householder.
      detail: >-
        Everything below the line is the river's. They will bend it round a property for {100 gp}, which puts it through
        the neighbour's.
    clock:
      - at: town
        rumour: "Fill every pot you have. They're asking for an order about the wells in {town}."
        text: "{Power} win an order that nobody in {town} may drink the plaintiff."
        after: >-
          A clerk sits on each well. Water from outside fetches {1 gp} a skin, and the beer is being held as evidence.
      - at: wild
        rumour: "The court's letting it have {place} to be going on with. Get the beasts off."
        text: "The river takes possession of {place}, on account."
        after: >-
          It stands six feet deep, with straight sides. {2d6} people are on a roof, and to touch the water is assault.
      - at: rival
        rumour: "They say {place} is built on a tributary. There's a clerk gone to look at the cellars."
        text: "{Power} put the river into the cellars of {place}, as a lodger."
        after: "{Rival} have carried their valuables up to the roof. A swimmer could come in from any well."
      - at: town
        rumour: "It's to be let into {town} a step a day, so as to be reasonable."
        text: "{Power} are granted the ground floors of {town}."
        after: >-
          Trade is done from upstairs windows, and the mud walls are softening. An appeal needs {500 gp} and a defendant
          who has never had a drink of water.
  bed-dwellers:
    premise: river-suit
    role: victim
    name: "the {Defendants|Bed-Dwellers}"
    monster: [normal-human, bandit, halfling]
    leader: "{name-man} of the Low Field"
    text: >-
      Everyone who lives in the old bed has clubbed together. They have spent the fund on three lawyers, and are now
      trying spades.
    detail: >-
      {Leader} conducts the defence himself, and has been fined nine times for what he calls the plaintiff. He has not
      washed since the writ, on principle.
    sign: a sandbag with a rude word on it
    wants: "To stay put, and to see the river go through somebody else."
    fears: "Deep water. Not one of them can swim."
    offer: "A farm, in the bed, and {{2d4x50} gp} for putting a thumb to {stake} where they say."
    rivalry: "They have surveyed a much better course for the river, through the home of {rival}."
    guilt: >-
      {Leader} sued the river first, over a damp cellar, and won {3 sp}. To be sued it had to be a person, and so the
      court found it a lawyer. If he gives back the money and says in public that he was wrong, it is only water again.
    tell:
      text: "A framed **judgment** has been thrown into a thicket. Three silver coins are still glued to the mount."
      detail: >-
        It is a year older than the present suit, and awards damages against {river}, "being a person", to {leader}.
    seat:
      name: The Great Bank
      text: >-
        An earth **rampart** rings a few farms, and has furniture, carts and a statue built into it. Everyone on top is
        wearing inflated bladders.
      detail: >-
        They dig by day and rehearse their evidence by night. {Leader} has visitors wrung out at the gate, in case they
        are carrying any of the other side.
      secret: "The bank encloses a spring. When the river comes, this will be the only place that fills."
    outpost:
      name: The Relief Channel
      text: >-
        A raw **trench** heads across country, with diggers in it. When anyone looks at them they say that it is for
        beans.
      detail: >-
        It is aimed at the next village, whose own trench is coming the other way. They will meet in {1d6+1} days, with
        shovels.
    clock:
      - at: wild
        rumour: "Don't drink at {place}. They've been tipping things down the well, to teach it a lesson."
        text: "{Power} foul the springs at {place}."
        after: >-
          Drinkers must {save vs poison} or be ill for a week. The river has added wounding to its claim, and would drop
          it if someone went down and cleared the muck.
      - at: outpost
        rumour: "There's an old party in a red gown shut in a shed at {place}. They say he's an uncle."
        text: "{Power} kidnap the judge, and keep him at {place}."
        after: >-
          Every motion now goes to the river by default. He is enjoying the rest, and will owe a ruling to whoever lets
          him finish his book first.
      - at: rival
        rumour: "That bean trench has got to within a bowshot of {place}."
        text: "{Power} break into a conduit, and turn it on {place}."
        after: >-
          It is an island, and its stores are spoilt. {Rival} will pay {{2d4x50} gp} to have the hole stopped, from
          below.
      - at: stake
        rumour: "They've bought every barrel of lime in {realm}, and they're carting it to {place}."
        text: "{Power} wall up the river's outfall at {place}."
        after: >-
          It has nowhere to go. Wells spout, graves rise and the ground quakes like a custard. The wall has one
          keystone, and a guard of {3d6}.
  dry-ferrymen:
    premise: river-suit
    role: profiteer
    name: "the Hereditary {Ferrymen|Watermen}"
    monster: [bandit, normal-human]
    leader: "Commodore {name-woman}"
    text: >-
      Their charter gives them every crossing of the river, for ever. They have kept up the boats and the songs for
      three hundred years, on dry land.
    detail: "{Leader} has a rolling walk and has never been afloat. She has been quietly buying hilltops."
    sign: "a tarred rope, tied in a knot that is slightly wrong"
    wants: "The widest possible river, and no bridges."
    fears: "That the boats will not float. Nobody has liked to try."
    offer: "Free passage for life, and {100 gp} for each bridge, ford or swimming teacher put out of action."
    rivalry: "They have told {rival} that there will be no room in the boats."
    guilt: >-
      {Leader} pays the river's lawyers, out of the sale of places in the boats. Funding another's suit for gain voids
      both the suit and her charter. The proof is her log, in which she cannot help entering everything.
    tell:
      text: >-
        A **sea chest** has fallen from a cart and burst. It held purses, each labelled "Counsel, for the week of".
      detail: "The labels are tied with tarred twine and written up like a ship's log, with the wind, by {leader}."
    seat:
      name: The Landing Stage
      text: >-
        A **jetty** sticks out from a rise, twelve feet above the grass. Barges hang from it in slings. Crews sit in
        them, rowing.
      detail: >-
        They shout "Man overboard" when anyone walks underneath, and rescue him with hooks. {Leader} sells places at
        {20 gp}, and has sold each one four times.
      secret: "The hulls are three centuries of paint with no wood left inside. One girl has been to a lake, and knows."
    outpost:
      name: The Dry Ferry
      text: >-
        A **boat** on wheels waits at a post, beside a bell. A second post stands two hundred paces off, across a field.
      detail: "The fare is {1 gp}. Those who walk across are held to be drowning, and are salvaged, with their goods."
    clock:
      - at: town
        rumour: "They're selling boat places in {town}. My {kin} has given the house for two."
        text: "{Power} take the savings of {town}, in advance fares."
        after: >-
          Nobody has coin, and tickets pass for money. Two neighbours have just noticed that they have the same seat.
      - at: wild
        rumour: "They've fenced the high ground at {place}, and they're calling it an island."
        text: "{Power} seize the only high ground at {place}."
        after: >-
          Standing room costs {5 gp} a month. The herders who lived there know a way up the back, and want company.
      - at: rival
        rumour: "{Power} are going to board {place}. They've been waiting for a wind."
        text: "{Power} blockade {place} with barges on wheels."
        after: "Nothing gets in without paying harbour dues. The fleet is on a slope, and held by chocks."
      - at: town
        rumour: "Keep hold of your doors in {town}. They're after anything that floats."
        text: "{Power} burn every plank, barrel and trough in {town}, as unlicensed shipping."
        after: >-
          There is nothing to cling to. A coffin-maker has hidden sixty, well caulked, and needs them moved before the
          search.
threads:
  ask-the-client:
    premise: river-suit
    name: What the River Wants
    text: "Everybody speaks for the river, and it can only answer yes or no. Has it been asked the right question?"
    rumour: "If you put your head down the hole at {site}, you can hear someone crying. It's all one long word."
    secret: >-
      The river cares nothing for the bed. It used to meet a small brook here, and has been running past on the other
      side of a wall for three hundred years. Let the two join, and it will sign anything. The brook is all that waters
      one village, and would go with it.
    site:
      kind: dungeon
      theme: cave
      name: The Old Confluence
      text: >-
        A small **brook** runs up to a brick wall in a hollow, feels along it, and turns away. Beside it a shaft goes
        down, breathing mist.
      detail: >-
        At the bottom the river has a face, and can talk. It does so without stopping, and wanders. Breaking the wall
        from below is a day's work, and whoever strikes last needs a rope.
      secret: >-
        It has heard at the wells who began the suit, and will get round to naming {culprit-leader} in about an hour.
      dungeon:
        size: 1d5+9
        rooms:
          last:
            name: "Confluence"
            text: "A **face** forms and re-forms in the water, talking, below a dressed wall."
            detail: "Each turn of patient listening gets one answer."
            shows: [water, rubble]
    clues:
      - in: town
        text: "Each morning the town **well** has a flower floating in it. The stalks are all bent one way."
        detail: "The river is trying to send them somewhere. Put in any water, they swim towards {site}."
      - text: "A **dowser** is lying down with a wet cloth on her head. Her rod has tied itself in a lover's knot."
        detail: "It happened as she passed {site}. She says that she has never felt so much like an intruder."
      - text: >-
          An old **carving** shows a big bearded river and a little smooth one, pouring their jars into the same pot.
        detail: "The little one has been chiselled off. The landmark behind them is {site}."
      - text: "A sacked **clerk** is burning his notes, which are too damp to catch."
        detail: >-
          He took down the client's first statement, and was told to lose it. It is the name of a brook at {site}, nine
          hundred times.
  oldest-witness:
    premise: river-suit
    name: The Last Witness
    text: >-
      The court would take the word of anyone who saw the old river. They have all been dead for centuries, surely?
    rumour: "Both sides are digging at {site}, with nets. One lot has brought a frying pan."
    secret: >-
      A mudfish went to sleep when the river left, and is still alive. It can swear that the river had already left the
      site of {town}, of its own accord, a week before. Its evidence saves the town and drowns three hamlets. It is
      willing to remember differently.
    site:
      kind: person
      name: The Cracked Pool
      text: "A **pan** of baked mud is dotted with small excavations. From under the middle comes a slow snore."
      detail: >-
        The fish is as long as a man, and wakes if wetted. It needs a fresh bucket every hour on the way to {town}, and
        all the water in {realm} is the plaintiff, who may not approach a witness.
      secret: "Milk or beer will do. On beer it becomes very positive."
    clues:
      - in: town
        text: "A **potter** has a lump of clay with the print of a huge scale in it. The clay was warm when she dug it."
        detail: "She gets it from {site}, and has been asked by something to keep the noise down."
      - text: "A **process-server** is wandering about with a summons and a bucket."
        detail: >-
          It is addressed to "The Occupant, the mud, {site}". He will give {10 gp} to be rid of it.
      - text: "A **cook** with a bodyguard is sharpening a very long filleting knife."
        detail: "{Culprit} have engaged him for one dinner, at {site}. He was told to leave nothing that could talk."
      - text: "An ancient **angler's stone** records the one that got away, with a life-size outline."
        detail: >-
          It adds that the brute said "Better luck next time", and was last seen burrowing at {site}.
  drowned-countersuit:
    premise: river-suit
    name: The Other Injured Parties
    text: "Why did {fallen} go to the trouble of burying a river?"
    rumour: >-
      There's wet footprints round {site} every morning, dozens, and it's not rained. They walk up and down like people
      waiting.
    secret: >-
      The river drowned four hundred people in its day, and they would love to give evidence. Their damages come to the
      value of the bed. They must sit in {town} for the trial, each with a descendant. If they win, they mean to have
      the river locked up where no well can reach it.
    site:
      kind: graveyard
      name: The Found-Drowned
      text: >-
        Rows of small **graves** lie along what was once a bank. Each marker has a date and a description of the
        clothes. The ground squelches.
      detail: >-
        At dusk they rise, dripping, and ask if there is any news. They need a living person to act for them, who will
        cough water until the verdict.
      secret: >-
        The mere threat of them would make the river settle for half. They would never forgive an advocate who used them
        so.
    clues:
      - in: town
        text: "A **skipping rhyme** here counts off the people that the river took, and goes on for an hour."
        detail: >-
          The last verse says that they are all at {site}, "and they haven't had their say".
      - text: "A **flood pillar** is notched far above head height. Someone has lately plastered over the writing."
        detail: >-
          The plaster comes away. Each notch has a number of dead, and the words "carried to {site}".
      - text: >-
          A dripping **ghost** in old-fashioned clothes asks the way to the court. It can get no further than this
          before dawn.
        detail: >-
          It has tried every night since the writs came. It begs the party to call at {site} and meet the others.
      - text: "A line of **puddles** crosses dry ground, a stride apart. There is a minnow in one."
        detail: "They lead to {site}, and the minnow has been dead for three hundred years."
