# A bridge to another country stands one year in a hundred. It is a balance, and this side is growing light.
premises:
  bridge-year:
    name: "The Bridge Year"
    tone: [heroic, whimsical, eerie]
    words:
      realm: "the {Hither|Near} {Bank|Country|Side}"
      fallen: "the {Bridge Wrights|Even Kings|Lords of the Span}"
      stake: "the Keystone"
      yonder: "{Overby|Yonderland|Thither}"
    text: >-
      For one year in a hundred a bridge stands between {realm} and the country of {yonder}, and this is the year. Since
      it came, everything on this side has been getting lighter.
    detail: >-
      The bridge is a balance, and weighs what crosses by how much it will be missed. Something very dear has gone over
      with no return. Loads and falls are already halved, and leaps doubled. In six months the bridge goes, and whatever
      is then loose will fall upward. {Stake} can be drawn, to end it for ever, or pinned, to keep it; either is safe
      only when it hangs level.
    scene: >-
      A child in {town} jumps for an apple and does not come down. She is drifting over the roofs at a walking pace,
      with a yard of washing line trailing from her foot. Her father offers all that he has, {12 gp}.
    history:
      - ago: "Nine hundred years ago"
        text: >-
          After a war of raids, {fallen} built the bridge so that neither country could take from the other without
          giving as much.
        hex: "{Fair Trade|Level} Rise"
        site:
          kind: monument
          name: "The Two Pans"
          text: >-
            A bronze **balance** stands taller than a house. One pan holds a model of this country, and is high in the
            air. The other rests on the ground.
          detail: >-
            It shows how matters stand. A test pan at the side weighs by the bridge's rule: a bag of gold barely stirs
            it, and a dead child's shoe sends it down with a clang. Anything may be tried here before it is carried.
          secret: "A dent in the low pan has the shape of whatever went over, very small."
      - ago: "A hundred years ago"
        text: >-
          The bridge faded a day before it was expected, in the middle of the farewell fair, with four hundred people on
          the wrong sides.
        hex: "{Last Fair|Parting} Ground"
        site:
          kind: ruin
          name: "The Farewell Fair"
          text: >-
            Rotten **booths** line a road to nowhere. Thousands of letters have been nailed to them, one over another,
            and are now lifting on their nails like fur.
          detail: >-
            They were written by those left behind, for delivery this year, and nobody has had the heart. Carried over,
            each brings back an answer from some grandchild. A sackful of answers gives one village its full weight for
            a month.
          secret: "A fortune-teller's booth holds the true calendar. The bridge will go a day early again."
      - ago: "This spring"
        text: >-
          A week after the bridge came, something crossed it by night under a cloth. Next morning the lambs had to be
          tied down.
        hex: "{Tethered|Light Lamb} Reach"
        site:
          kind: dwelling
          name: "The Tethered Farm"
          text: >-
            A **farm** is roped to the ground at every corner. Sheep bob above it on long strings, and a woman with
            stones in her apron is reeling one in.
          detail: >-
            This is the lightest ground in {realm}, since the load rested here on its way. She heard someone say "It's
            for the best." Her husband went up on the morning after, and is caught in the top of a cloud, {400 feet}
            above the longest string.
          secret: "From up there he saw which way the carriers went home."
    stake:
      hex: "{Bridgefoot|Great Span} Reach"
      site:
        kind: dungeon
        theme: fort
        name: "The Bridge"
        text: >-
          A white **bridge** springs from dry ground and goes up into haze, with a gatehouse at its foot. The near end
          hangs a yard clear of the earth, creaking.
        detail: >-
          The way to the crown is through the galleries inside, where things of both countries have nested. {Stake} is
          there. Beyond lies an hour's walk to {yonder}, whose people crawl under double weight and will gladly give
          back what came, if told which of a thousand crates it is.
        secret: "People count. One person who would be missed by everybody could level it by coming over to stay."
        dungeon:
          size: 1d10+16
          rooms:
            last:
              name: "Crown of the Bridge"
              text: "The gallery opens on **haze**, and the road slopes away on the other side."
              detail: "{Stake} is here. The way on leads to {yonder}."
              shows: [wheel, steps]
powers:
  bridge-tellers:
    premise: bridge-year
    role: keeper
    name: "the {Tellers|Sworn Weighers}"
    monster: [dwarf, gnome, acolyte, normal-human]
    leader: "Comptroller {person}"
    text: >-
      These officers have trained for three generations to keep the bridge level for one year. They ask travellers what
      they love, and write it down.
    detail: >-
      They wear lead shoes. {Leader} can tell by eye how much a thing would be missed, and has been asked not to do it
      to people's husbands.
    sign: "a lead seal on a length of red string"
    wants: >-
      To level the bridge by seizing what the people of {yonder} hold dear, and then to pin {stake} and be needed
      always.
    fears: "An audit of the first week."
    offer: "Lead boots, free crossing and {{2d4x50} gp}, for each smuggler's route closed."
    rivalry: "They have {rival} down for eleven undeclared keepsakes, and mean to search them to the skin."
    guilt: >-
      {Leader} has an only daughter, who was dying, and the doctors of {yonder} are better. She went over unentered, and
      is missed so much that it is lifting a country. She is well now; the bridge would level if she came home, or if
      the comptroller gave up office and went to her.
    tell:
      text: >-
        A child's **bed** lies abandoned under a cloth, with carrying poles. It is so heavy that it has sunk into the
        rock.
      detail: >-
        Its lead seal has been passed without a number, which only {leader} can do. A medicine spoon lies in the
        blankets.
    seat:
      name: "The Customs House"
      text: "A square **hall** is weighted with anvils along its eaves. A queue waits outside, holding on to a rail."
      detail: >-
        Their strongroom is full of worthless things of great weight: dolls, love letters, an old dog. They can say to
        the ounce what is owing, and it is about one broken heart.
      secret: "The night book for the first week has had a page cut out. Any of three people might have paid for that."
    outpost:
      name: "The Declaring Post"
      text: >-
        A **bar** crosses the path beside a small pair of scales. A traveller is sitting on the ground there, crying
        over a spoon.
      detail: >-
        They take each passer's dearest thing as a deposit against good behaviour. They always know which it is, and the
        owner is sometimes surprised.
    clock:
      - at: town
        rumour: "Don't be seen being fond of anything in {town}. They're going door to door."
        text: "{Power} impound every keepsake in {town}, in case it should cross."
        after: >-
          The people are listless and nothing gets done. An old man offers his house for the return of a comb from
          {seat}.
      - at: wild
        rumour: "They've built a pen at {place}, and it's full of foreigners' children."
        text: "{Power} hold {2d6} visitors from {yonder} at {place}, as ballast."
        after: >-
          The hex has its full weight again, and the neighbours are grateful. The parents are on their way, armed.
      - at: rival
        rumour: "There's a search on at {place}. They've had the floors up."
        text: "{Power} strip the lead and the door bolts from {rival}, as unlicensed weight."
        after: >-
          The roof is going, and the inmates sleep tied to a post. They will owe a favour to whoever brings a load of
          stone.
      - at: stake
        rumour: "If you're crossing, go now. They're hanging a portcullis at {stake-site}."
        text: "{Power} close {stake-site} to all outward traffic."
        after: >-
          Nobody can go to fetch anything back. The underside is unguarded, and at this weight could be crossed hand
          over hand.
  feather-merchants:
    premise: bridge-year
    role: profiteer
    name: "the {Ballast|Sandbag} Merchants"
    monster: [trader, halfling, goblin, bandit]
    leader: "{Big|Solid} {person}"
    text: "These traders bought up all the lead and rope in {realm} last winter. They now hire it out by the week."
    detail: >-
      {Leader} was too stout to leave a chair for twenty years, and now dances everywhere, and would sooner die than go
      back.
    sign: "a sandbag stencilled with a price"
    wants: "To keep {realm} just light enough, for ever, by pinning {stake} at a tilt."
    fears: "A strong wind before the rents are in."
    offer: "A pair of wicker wings, which really work at present, for collecting {{2d4x50} gp} of arrears."
    rivalry: "They have let ballast to {rival} on credit, and are thinking of calling it in on a gusty day."
    guilt: >-
      {Leader} stole the hearthstone of the first house in {realm}, on which every child here has been named, and sold
      it over the bridge as a doorstep. They had expected a tenth of the effect. The receipt, at {seat}, names the
      buyer, and the bridge would level if the stone came back.
    tell:
      text: >-
        An old **hearth** has been dug out of a shrine, and a painted cork slab left in its place. The slab is floating.
      detail: >-
        Everyone thinks that the real stone is merely light, and grieves without knowing why. The cork is stamped with
        the trade mark of {leader}.
    seat:
      name: "The Mooring"
      text: >-
        A **warehouse** floats ten feet up, on four chains. Heaps of sandbags lie beneath it, and people in wicker wings
        go in and out.
      detail: >-
        They do business from above. Their fighters drop things. The building holds {{2d6x100} gp} in rents and a year's
        food, and has a sail folded on the roof.
      secret: "One pin releases all four chains."
    outpost:
      name: "The Rope Toll"
      text: >-
        A **handline** runs across a bare, windy stretch, from post to post. There is a hut at the near end. Hats and a
        goat circle far overhead.
      detail: >-
        They charge {5 gp} to hold the rope. Those who cross without must {save vs breath} or be blown a mile. They stop
        in the middle to discuss a supplement.
    clock:
      - at: town
        rumour: "Lead's going up again in {town}. Fill your pockets on the way, they've fenced the gravel."
        text: "{Power} buy every loose stone round {town}."
        after: >-
          The poor go about roped together. A string of {1d4+2} children is caught on the highest roof, and fraying.
      - at: wild
        rumour: "They're cutting round the best field at {place}, with long saws."
        text: "{Power} cut loose the ground at {place}, to tow away and sell."
        after: >-
          Nine acres hang on a cable, with the farmer still aboard and throwing turnips. The tow starts in {1d6+1} days.
      - at: rival
        rumour: "There's a shadow over {place}, and it's the shape of a barn."
        text: "{Power} moor a raft of boulders above {rival}, and ask for their custom."
        after: >-
          If true weight returns, it falls. Those below will now fight anyone who tries to level the bridge, until it is
          towed off.
      - at: stake
        rumour: "They're buying grandmothers' rings, any price, and carting them to {stake-site}."
        text: "{Power} send a hundred heirlooms over {stake-site}, to steepen the tilt."
        after: >-
          The bridge foot is thirty feet up, and they own the ladder. Anyone unladen in {realm} now drifts off in a
          gale.
  wrong-siders:
    premise: bridge-year
    role: victim
    name: "the {Wrong-Siders|Left Behind}"
    monster: [elf, halfling, normal-human]
    leader: "{Grandam {name-woman}|Gaffer {name-man}}"
    text: >-
      Their forebears came over from {yonder} for the fair, and were stranded. They have sat on their luggage for a
      century, and are now forbidden to go home, since it would worsen the tilt.
    detail: >-
      They keep up an accent that nobody over there has any more. {Leader} was carried to the fair as a baby, and is
      staying alive on purpose.
    sign: "a luggage label, handed down"
    wants: "To cross, all six hundred of them, whatever it does to {realm}, and draw {stake} behind them."
    fears: "That nobody here would miss them, and they would weigh nothing at all."
    offer: >-
      A phrase book, a map of the bridge's galleries and {{2d4x20} gp} in odd coin, for each family smuggled over.
    rivalry: "They have been told to go home by {rival} for a hundred years, and are now being stopped by them."
    guilt: >-
      {Leader} sent their dead over first, four generations in one wagon, by night. They had no idea that their
      neighbours had loved those people. The bones are in a shed at the far end; the bridge would level if they were
      brought back, or if the neighbours were let hold a proper farewell.
    tell:
      text: >-
        A **graveyard** has been neatly emptied. Local people are still leaving flowers, and the flowers lie as heavy as
        iron.
      detail: >-
        Wagon ruts go towards the bridge. Tied to the gate is a label from {leader}: "Gone on ahead."
    seat:
      name: "The Waiting Room"
      text: >-
        A **village** has been built entirely of trunks and crates. Nothing is planted that takes more than a year to
        grow, and everyone has a coat on.
      detail: >-
        They give guests the national dish, made with the wrong ingredients. They have a ram hidden for the bridge gate.
        Half of the young have local sweethearts, and have not said so.
      secret: >-
        Their scout has been over, and was taken for a foreigner. She is being kept in a trunk until she changes her
        story.
    outpost:
      name: "The Kite Ground"
      text: "Huge **kites** are pegged out on a slope, each with a chair under it. Old people are being strapped in."
      detail: >-
        They mean to fly over the gate. The last one went straight up, and they need someone nimble to go and get him.
    clock:
      - at: town
        rumour: "The bridge folk are selling up in {town}. Who's going to do the baking?"
        text: "{Power} shut their shops in {town}, and give back their neighbours' keys."
        after: >-
          The town has lost its midwife and its baker. Either would stay if asked by one particular person, who is too
          proud.
      - at: wild
        rumour: "There's six hundred people on the road at {place}, and the wind's getting up."
        text: "{Power} set out for the bridge, and a gale scatters them over {place}."
        after: "Families hang in every thorn. Whoever gathers them in can ask one promise of {leader}."
      - at: rival
        rumour: "They've got hold of somebody's darling at {place}. They say it's for a swap."
        text: "{Power} carry off the person whom {rival} would miss most, to bargain for an escort."
        after: "The captive is in a padded trunk at {seat}, and is to be taken across if terms are refused."
      - at: stake
        rumour: "They've got the ram out, and the old one's riding on it. It's {stake-site} tonight."
        text: "{Power} storm the gatehouse of {stake-site}, and start sending over a family a day."
        after: >-
          Each makes {realm} lighter, to their astonishment. They would stop if their neighbours came and told them why.
threads:
  over-bride:
    premise: bridge-year
    name: "The Volunteer"
    text: "A stranger has come over the bridge alone, and the ground is firm wherever she goes."
    rumour: >-
      My pots stayed on the shelf all the time she was in the house. Foreign girl, good boots. She went on to {site}.
    secret: >-
      She is the best-loved person in {yonder}, its queen's heir, and has run away to level the bridge by staying. She
      makes up half the debt. Her mother's soldiers are coming for her, and she is so homesick that she would not
      resist.
    site:
      kind: dwelling
      name: "The Heavy Hut"
      text: >-
        A shepherd's **hut** sits squarely on the ground, with no ropes. Rain falls straight here. Birds come down with
        a thump, and look round.
      detail: >-
        She is burning porridge under a false name. Everything within a mile of her has its true weight, so she could
        anchor {town} if it came to the worst. {2d4} soldiers arrive in {1d4+1} days, bounding, and twice as strong as
        anyone here.
      secret: "She would stay gladly if she had one friend. Nobody has ever had to make friends with her."
    clues:
      - in: town
        text: "One **stool** at the inn is as heavy as it used to be. People are paying to sit on it."
        detail: >-
          A veiled girl sat there, and left a coin with her own face on it. She asked for somewhere lonely, and was told
          of {site}.
      - text: >-
          A line of **footprints** is pressed deep into the turf. Fallen leaves have settled in them, and nowhere else.
        detail: "They come from the bridge and go to {site}. Every mile or so they turn round and stand for a while."
      - text: "A foreign **officer** goes by in thirty-foot bounds, showing everyone a portrait."
        detail: >-
          He weeps as he describes her, and so do his men. He has searched everywhere but {site}, and asks the way.
      - text: "A **letter** lies on the grass, and takes two people to lift."
        detail: >-
          "Mother, you can hardly breathe, and I can mend it. Do not look for me." It is written on the back of a sketch
          of {site}.
  third-bank:
    premise: bridge-year
    name: "The Things That Fall Down"
    text: "Old-fashioned objects have begun to drop out of a clear sky, with messages tied to them."
    rumour: "A churn came down at {site}, with a note in it. That's the third this week. Somebody up there wants rope."
    secret: >-
      The bridge once had a third arm, to a country that grew light and fell upward. Its people live on, a mile
      overhead, and now that {realm} is rising they can reach it. They know how to lash a town so that it survives, and
      want to come down.
    site:
      kind: dungeon
      theme: temple
      name: "The Hanging Spire"
      text: >-
        The tip of a **spire** pokes down out of a cloud, to within a ladder's length of the ground. Its bell hangs
        upward.
      detail: >-
        The temple is upside down, and leads to a country of bare roots and thin, long people. They have been missed for
        five hundred years by nobody, and weigh nothing. For land to settle on, they will rig {town} against the worst.
      secret: "They watched the load go over from above, and saw {culprit-sign} on the cloth."
      dungeon:
        size: 1d5+9
        entrances: 1
        rooms:
          1:
            name: "Belfry"
            text: "The **bell** hangs upward, and the stair climbs towards the crypt."
            shows: [bell, steps]
          last:
            name: "Crypt, Topmost"
            text: "A **door** opens on bare roots and sky. Thin, long people are looking in."
            detail: "Their elder makes the bargain here, and tells what they saw."
            shows: [tomb]
    clues:
      - in: town
        text: "A **weathercock** of an unknown pattern is stuck in the market place, point first."
        detail: >-
          The label reads "You are going the way we went. Come to {site}, and bring a ladder."
      - text: "A **pit** a mile wide has smooth sides and nothing in it. A paved road runs up to the edge."
        detail: >-
          A milestone gives the distance to a city that nobody has heard of. Its shadow still lies here, and points to
          {site}.
      - text: "A **fish hook** comes down on a very long line, and takes somebody's hat."
        detail: "It returns with a note, asking for earth, any amount. The line slants away towards {site}."
      - text: "A **goat** is drifting gently down, wearing a collar of woven cloud grass."
        detail: >-
          It blew away from here a month ago, and has been milked. "Returned with thanks, {site}" is on the collar.
  weightless-man:
    premise: bridge-year
    name: "The Man Nobody Would Miss"
    text: "Somebody crosses the bridge every night, and the scales do not move."
    rumour: >-
      There's a fellow at {site} who'll get anything over for you, or back. I forget his name. I forget his face, come
      to that.
    secret: >-
      Having nobody, he weighs nothing, and the bridge's guards and gates overlook him. He guided the great load over
      for {culprit}, and knows which crate it is in. If anyone comes to care about him, he loses the knack.
    site:
      kind: dwelling
      name: "The Ceiling House"
      text: >-
        A **shack** has no path to it. Through the window, a bed, a table and one plate can be seen fixed to the
        ceiling.
      detail: >-
        He will take the party over unseen for {100 gp}. He keeps clients' secrets from anyone but a friend, and has
        never had to apply the exception. One kind evening brings him down to the floor, and then he will tell
        everything, and can guide nobody.
      secret: "It is his birthday, and he has written it on the wall."
    clues:
      - in: town
        text: "The **innkeeper** has a slate with nine years of suppers on it, all paid, and cannot think whose it is."
        detail: >-
          There are boot marks on the ceiling over one corner. The slate says "Deliver to {site} if ill."
      - text: "A **spider's web** across the path is unbroken, but has a muddy boot print on it."
        detail: "More prints cross the tops of the grass, between the bridge and {site}."
      - text: "A **smuggler** is counting her gang, and keeps getting one share left over."
        detail: >-
          She knows that there was a guide, and that he once took something big across for somebody else. Her wrist is
          inked "Pay him. {Site}."
      - text: >-
          A **notice** is pinned very high on a dead tree: "Missing, a man. Has anyone noticed?"
        detail: "He put it up himself. Replies are to go to {site}, and none of the tabs has been taken."
