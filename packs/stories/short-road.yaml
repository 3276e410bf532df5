# An old road that makes a thousand miles into a day's walk is coming back. Somebody has to walk the difference.
premises:
  short-road:
    name: "The Short Road"
    tone: [heroic, eerie, grim]
    words:
      realm: "the {Wayside|Tithed|Milestone} {Country|Marches}"
      fallen: "the Empire of the {Near Horizon|One Day}"
      stake: "the {Golden|First} Milestone"
      faroff: "{Ombrasse|Ketterakh|Ysmarand}"
      walker: "{name-woman}"
    text: >-
      A white road is rising out of the ground of {realm}, and by it the city of {faroff}, a thousand miles off, is one
      day's walk. Trade is wonderful. The old toll has come back too, which is twelve people a quarter.
    detail: >-
      The miles still have to be walked. Those taken are shut in the milestones, where they walk for every traveller
      until they wear out. {Stake}, at {stake-site}, opens and shuts the road, and settles who bears the distance.
    scene: >-
      It is quarter day in {town}, and the toll-takers have eleven people on a rope. They are looking for a twelfth,
      and strangers are preferred. The youngest on the rope says that she knows a way to cheat the stones, if anyone
      will cut it.
    history:
      - ago: "Eight hundred years ago"
        text: "{Fallen} brought every province within a day of the throne. This one supplied the legs."
        hex: "{Levy|Barefoot} {Halt|Cross}"
        site:
          kind: monument
          name: "The Shoe Wall"
          text: "A **wall** a hundred yards long is built entirely of shoes, gone hard as brick. The top course is new."
          detail: >-
            Those taken leave their shoes here. Put to the ear, a shoe gives the breathing of its owner, if still alive,
            and it creeps towards the right milestone when set down.
          secret: >-
            Anyone who wears a pair takes over half the owner's walking, and wakes exhausted, having been thanked.
      - ago: "Five hundred years ago"
        text: "The wayside villages rose, and buried the road with baskets. An imperial legion was half way along it."
        hex: "{Basket|Buried Mile} {Bank|Ridge}"
        site:
          kind: ruin
          name: "The Basket Bank"
          text: >-
            A long **mound** has split down its spine, showing white paving. Spear points stick up through the turf in
            ranks, and are a little further along each day.
          detail: >-
            The legion is marching out at a yard a day, and the front rank's heads are clear. They ask the date, and
            will serve anyone who digs them out: {1d6+1} veterans for a week's work.
          secret: >-
            Their officer carries the road's rule book. It says that the miles may be shared among any number of the
            willing.
      - ago: "Last spring"
        text: >-
          Somebody dug down to {stake} and gave it a person. By morning there was a mile of road, and a pedlar on it
          selling oranges.
        hex: "{First Mile|Orange} {Reach|Gap}"
        site:
          kind: wonder
          name: "The New Mile"
          text: >-
            Spotless white **paving** runs dead straight, and the view along it makes the eyes ache. A stone at the
            verge is warm, and wet with sweat.
          detail: >-
            A step on the paving covers fifty, and the stone gasps each time. An hour with a hammer frees a young
            drover, with legs like an old horse's. The next stone then takes a double share.
          secret: >-
            The drover was seized from behind, and saw only a token that had been left to mark the spot: {culprit-sign}.
    stake:
      hex: "{Mile Nought|All Roads} {Cross|Rise}"
      site:
        kind: dungeon
        theme: temple
        name: "The Posting House"
        text: >-
          White roads meet at a domed **hall**, from more directions than there is room for. A sound of many bare feet
          comes from under the floor.
        detail: >-
          {Stake} stands at the bottom, and the corridors are longer going in than coming out. Whoever lays a hand on it
          can shut the road, or name who shall walk for it.
        secret: >-
          Shut suddenly, it strands every traveller and prisoner somewhere along a thousand miles. A day's warning would
          bring them in.
        dungeon:
          size: 1d5+9
          rooms:
            last:
              name: "First Milestone"
              text: "A worn **stone** stands where all the corridors end."
              detail: "It is {stake}. The way out takes half as long as the way in."
              shows: [statue]
powers:
  road-paviours:
    premise: short-road
    role: keeper
    name: "the {Imperial|White} Paviours"
    monster: [hobgoblin, gnome, skeleton]
    leader: "the Surveyor of Ways"
    text: >-
      The road's old work gang came up with it, white with dust. They collect the toll, and mend what they are given to
      mend.
    detail: >-
      {Leader} has been worn smooth, like a step, and speaks in distances. The gang takes whoever is handed over, checks
      the feet, and gives a receipt.
    sign: "a white cobble"
    wants: "The road open to every old province, which will need six hundred people a year."
    fears: "Grass."
    offer: "A pass that takes the bearer to any stone on the road in an hour, for each runaway returned."
    rivalry: "{Rival} lie on the line of a proposed branch, and have been sent notice."
    guilt: >-
      {Leader} dug upwards for five hundred years with a trowel, and took the first drover who passed. The last order
      received was to keep the road open. Any order to stop, from a living officer or heir of {fallen}, would be obeyed
      at once.
    tell:
      text: "A narrow **shaft** opens in the turf, dug from below. A trowel lies by it, worn down to the handle."
      detail: >-
        White footprints go from it to a drover's cold fire, and return deeper. The trowel bears the badge of {leader}.
    seat:
      name: "The Mason's Yard"
      text: >-
        Rows of new **milestones** stand in a dusty yard. Each is hinged, and hollowed to the shape of someone in
        mid-stride.
      detail: >-
        This quarter's twelve are kept here, well fed and exercised. {Leader} accepts substitutes, and rates a centaur
        or an ogre at four people.
      secret: "Nothing in the rules says that a walker must be alive. Nobody has offered them a zombie."
    outpost:
      name: "The Road Head"
      text: >-
        The white **paving** stops here, at a row of pegs. Dusty figures kneel at the edge, tapping. A string runs on
        ahead, through a cottage.
      detail: "They lay a furlong a day, and follow the string without question. It is not guarded at night."
    clock:
      - at: town
        rumour: "There's white cobbles on twelve doorsteps in {town}. They've got until the new moon."
        text: "{Power} take the quarter's toll from {town}, including its only smith."
        after: >-
          Nothing can be shod or mended. The twelve are held at {seat} for a month first, and their families have raised
          {300 gp}.
      - at: wild
        rumour: "They've run their string through {place}, right over the graves."
        text: "{Power} drive a branch road through {place}."
        after: >-
          It can be crossed in a minute, and has {1d4+1} new milestones with local voices. The mortar is soft for a
          week.
      - at: rival
        rumour: "That string is heading straight for {place}. I'd like to see their faces."
        text: "{Power} pave up to the door of {place}, and demand twelve for the upkeep."
        after: >-
          {Rival} are out catching strangers to make up the number, and would pay to have the stones thrown down
          instead.
      - at: stake
        rumour: >-
          They're scrubbing a second archway at {place}. It has a word over it that means "Frontier".
        text: "{Power} open the road to a second province, where something has eaten everybody."
        after: "{1d6+1} ghouls a night come down it to {place}. The arch has a keystone, on the far side."
  orange-carriers:
    premise: short-road
    role: profiteer
    name: "the {Orange|Overnight} Carriers"
    monster: [trader, bandit]
    leader: "{Mistress|Dame} {name-woman}"
    text: "They run silk, fruit and physic down the road, and have made half the realm comfortable."
    detail: >-
      {Leader} has worked out that the medicine she brings saves thirty lives a quarter, and will show anyone the sum.
      She has never once walked on the road herself.
    sign: "a curl of orange peel"
    wants: "The toll paid smoothly, by people whom nobody will miss."
    fears: "A customer hearing a milestone speak."
    offer: "{40 gp} a head for bandits, goblins or anyone else with legs, delivered alive."
    rivalry: "They have counted the legs of {rival}, and make it two years' toll."
    guilt: >-
      {Leader} found the road in an old itinerary when her son was dying of something curable in {faroff}, and put a
      drover in the stone. The boy lived, and has not been told. He keeps her books, and would shut the business and
      lead the way to {stake} if he knew.
    tell:
      text: "An abandoned **dig** has a rich woman's travelling chair beside it, and a child's sickbed on poles."
      detail: >-
        A marked itinerary lies in the chair, with a note: "Needs one to start. Ask for a drover with no family." It is
        the writing of {leader}.
    seat:
      name: "The Bonded Warehouse"
      text: >-
        A new **warehouse** smells of oranges and cloves. Wagons leave it at a trot, with their wheels muffled and their
        drivers' ears stopped with wax.
      detail: >-
        Anything from a great city can be had here in two days, at list price. {Leader} gives medicine free to the poor.
        The cellar holds {2d6} vagrants.
      secret: "Her loads are three times what the stones were built for, which is why walkers now last only a year."
    outpost:
      name: "The Travellers' Rest"
      text: >-
        A bright **hostel** offers free beds to anyone travelling alone. There is a basket of fruit at the door, and no
        window at the back.
      detail: >-
        They ask guests who is expecting them. Those who say nobody are given the good wine, and must {save vs poison}
        or wake in a cart.
    clock:
      - at: town
        rumour: "Don't get drunk in {town}, or owe anyone. They've changed what you get for it."
        text: "{Power} have every crime in {town} made punishable by the road."
        after: >-
          The gaol is paid by the head, and strangers are arrested for spitting. The judge's own nephew has just been
          taken by mistake.
      - at: wild
        rumour: "{Power} are hiring beaters for {place}, and it isn't for deer."
        text: "{Power} net the whole population of {place}."
        after: "The captives are driven to {seat} over three days. One escaped child knows where the column will sleep."
      - at: outpost
        rumour: "There's to be a night coach from {place}, twenty wagons at a time. You can hear the stones from here."
        text: "{Power} double the traffic, and the walkers begin to die."
        after: >-
          Where a stone fails, wagons drop into a wilderness hundreds of miles off. {Leader} offers {200 gp} for each
          one fetched back.
      - at: seat
        rumour: "There's foreign officers at {seat}, asking how many can march abreast."
        text: "{Power} sell the right of way to a foreign army."
        after: >-
          Its vanguard of forty is camped at {seat}. The rest would kill every walker in one crossing, unless someone
          tells their general a convincing lie.
  basket-folk:
    premise: short-road
    role: victim
    name: "the {Basket|Limping} Clans"
    monster: [tribal-warrior, nomad, bandit]
    leader: "{name-man} Halt-Foot"
    text: "The old toll always fell on the same few villages. They buried the road once, and have got out the baskets."
    detail: >-
      They lame their children at seven, so that the road will not want them. {Leader} does it himself, quickly and
      well, and thinks that people who walk straight were not loved.
    sign: "a little basket of earth"
    wants: "The road buried, with whoever happens to be on it or in it."
    fears: "That they have crippled twenty generations for nothing."
    offer: >-
      Guides, and the old song that gives the turnings of {stake-site}, for each of their people broken out of a stone.
    rivalry: "{Rival} have never given one child to the road, and they think it is time."
    guilt: >-
      {Leader} woke the road. The young had begun to refuse the mallet and to call him a butcher, and he meant to show
      them one mile of it. He knows the words that put it to sleep, and will say them only if nobody is ever to know why
      he can.
    tell:
      text: >-
        A neat **pit** has been dug down to white paving. The spoil is in basket-shaped heaps, and all the footprints
        drag one leg.
      detail: >-
        There is only one set. A small padded mallet has been dropped at the edge, and any lame child can say that it
        belongs to {leader}.
    seat:
      name: "The Crooked Village"
      text: >-
        No path in this **village** runs straight for three steps. Every door has a rail beside it, and baskets are
        stacked as high as the roofs.
      detail: >-
        They are fine archers, and hide any runaway who will submit to the mallet. {Leader} offers it to guests as a
        kindness.
      secret: "{1d4+1} children turn seven this month, and their mothers are looking for someone to take them away."
    outpost:
      name: "The Tip"
      text: >-
        A line of limping figures passes **baskets** from a pit to a stretch of white paving. The earth slides off as
        fast as they pour.
      detail: >-
        Everyone who passes must carry ten loads. They shoot at wagons, and have a wounded carter whom they cannot agree
        what to do with.
    clock:
      - at: outpost
        rumour: "Don't ride by {place} with a load. They've stopped aiming at the wheels."
        text: "{Power} wreck a caravan at {place}, and burn the goods."
        after: "A chest of fever medicine survived, and is needed in {town} within the week. They mean to bury it."
      - at: wild
        rumour: "They've found a quicker way to stop a milestone than opening it. They're at {place} with long spikes."
        text: "{Power} begin killing the walkers in their stones."
        after: "They do one a day, with prayers. {2d4} are left at {place}, and can hear them coming."
      - at: town
        rumour: "Keep your children in, in {town}. The limpers say that they're coming to save them."
        text: "{Power} enter {town} by night and lame {2d6} children."
        after: >-
          The town is raising a mob to burn {seat}. The children could still be mended, by a bone-setter who lives
          there.
      - at: rival
        rumour: "They're handing in a list for next quarter's toll, and everyone on it lives at {place}."
        text: "{Power} lay white cobbles at every door of {place}."
        after: >-
          Collectors are on their way. The cobbles bind whoever holds them at the new moon, and {rival} will pay to have
          them moved.
threads:
  road-lot:
    premise: short-road
    name: "The Fair Lot"
    text: "The toll is drawn by lot, in public, from a sealed urn. It has never yet fallen on anyone with a tiled roof."
    rumour: "The potter at {site} made that urn, and she's had a new kiln, a new cow and no sleep since."
    secret: >-
      The urn has two throats, and the elders of {town} sell places in the safe one. The agents of {culprit} know, and
      use it to have awkward witnesses drawn. The party's names go in next.
    site:
      kind: dwelling
      name: "The Pottery"
      text: "A **kiln** stands among heaps of broken urns, all of one pattern. Each has been smashed very small."
      detail: >-
        The potter has kept one whole, and the list of who paid. She will show both in {town} if her sister is first got
        out of a milestone. An honest lot would fall on the elders' children too, and turn them against the road.
      secret: "She can make an urn that draws any twelve names that the party likes."
    clues:
      - in: town
        text: "The keeper of the **urn** has one sleeve cut wider than the other, and a new ring."
        detail: "The urn gurgles twice when it is washed. The stamp on its foot is that of {site}."
      - text: "A curved **potsherd** lies in the track, with a second wall inside the first."
        detail: "More have been used to fill ruts, all the way back to {site}."
      - text: "A **milestone** is saying the same thing over and over, between breaths."
        detail: >-
          "My name wasn't in. I'd paid. I only said I'd tell. Ask my sister at {site}."
      - text: "A well-dressed **youth** is running away from home, with a receipt for his own life."
        detail: "He found it in his father's desk, and his friend was drawn instead. It mentions a fee to {site}."
  road-walker:
    premise: short-road
    name: "The One Who Finished"
    text: "One of the old milestones has been found open from the inside."
    rumour: >-
      There's a woman at {site} who goes round and round and can't stop. She talks like a tombstone, and she knows that
      road.
    secret: >-
      {Walker} was taken under {fallen}, and has outwalked her term. She knows that the miles can be shared: if every
      traveller and villager took one a day, nobody need be shut in. The agents of {culprit} want her back in a stone.
    site:
      kind: person
      name: "The Trodden Ring"
      text: >-
        A circular **trench** has been worn waist deep. A barefoot woman strides round it, eating from a bowl that a
        child holds out on each lap.
      detail: >-
        She talks only to those who keep pace, and takes six hours to tell it. The sharing needs a hundred willing
        names, read out at {stake}. She can walk any ally a hundred miles in a night, once.
      secret: "If she stops she will die, and she would like to, as soon as the others are out."
    clues:
      - in: town
        text: "A **cobbler** has sold eleven pairs of sandals this month to one small boy."
        detail: "They are for a lady at {site}, who gets through them. He pays in coins of {fallen}."
      - text: "An ancient **milestone** hangs open, kicked out from within. Its floor is worn into two deep hollows."
        detail: "Footprints leave it with a five-foot stride, and make for {site}."
      - text: "A **cloth** is pegged by the way, with eleven thumbprints on it and room for many more."
        detail: >-
          It says "I will walk one mile a day for a stranger", and asks to be returned to {site}.
      - text: "{1d4+1} **hunters** lie by the track with burst boots, and a net."
        detail: "They were sent by {culprit} to catch a woman at {site}. They kept up for a day."
  road-far-end:
    premise: short-road
    name: "The Letters Home"
    text: "Families of those taken get cheerful letters from {faroff}, about good places in service."
    rumour: >-
      My girl's written to say how well she is, and she never learnt her letters. The post comes by way of {site}.
    secret: >-
      A scribe writes them all, paid by {culprit}. The people of {faroff} know nothing of the toll, and think the road a
      miracle. Their law forbids forced labour, and one true letter would bring a magistrate and stop the trade.
    site:
      kind: dwelling
      name: "The Post Hut"
      text: >-
        A **hut** is hung with bunches of quills. Smoke rises from it, smelling of orange peel, and someone inside is
        trying out voices.
      detail: >-
        The scribe has invented forty happy lives and is proud of them. He has every true name, with the number of its
        stone. He will give up the list if he may finish the stories.
      secret: >-
        He has also been holding back letters from a magistrate of {faroff}, who has begun to ask about the noise.
    clues:
      - in: town
        text: "Two **mothers** are comparing letters from abroad, and have reached the same joke."
        detail: "The paper is local, and is sold by the ream to {site}."
      - text: "A **postbag** lies burst in a ditch. The letters are dated next month."
        detail: "They are from people who have not yet been drawn. The bag is marked for return to {site}."
      - text: "A foreign **gentlewoman** is sketching a milestone, and asks why they are made to sob."
        detail: "She has written three times to the authorities, care of {site}, and had charming replies."
      - text: "A flock of **geese** goes by, plucked of every wing feather."
        detail: >-
          The goose-girl sells the quills at {site}, to a man who asks her what dead people used to call their mothers.
