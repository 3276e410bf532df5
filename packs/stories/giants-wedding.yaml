# Two giants are to be married here. The guests have begun to arrive, and there will be dancing.
premises:
  giants-wedding:
    name: The Great Match
    tone: [whimsical, heroic]
    words:
      realm: "the {Bidden|Garlanded|Trodden} {Country|Lands}"
      fallen: "the {Seven|Nine} {Spires|Tall Towns}"
      stake: "the {Great|Family} Ring"
      bride: "{name-giantess}"
      groom: "{Dorgrum|Balgrum|Drummel|Fargrum}"
    text: >-
      The giants {bride} and {groom} are to be married in five months' time in {realm}, which was not asked. Guests
      arrive daily, in the best of tempers, and eat a herd apiece. After the vows there will be dancing.
    detail: >-
      Giants marry wherever {stake} lies, and somebody has rolled it down a hole at {stake-site}, where no giant can
      reach. It is gold, and as tall as a man. Whoever brings it out chooses what country is danced flat.
    scene: >-
      A wedding guest leans over the roofs of {town}, and asks the party, very kindly, whether that barn is the
      refreshments. Forty people are hiding in it. He will take directions to anywhere else, and will be back if they
      prove wrong.
    history:
      - ago: Five hundred years ago
        text: "The bride's parents were married in {fallen}. It is still spoken of as a lovely day, by the giants."
        hex: "{Dancing|Level} Floor"
        site:
          kind: ruin
          name: The Flat City
          text: >-
            A **mosaic** of a city covers forty acres, correct to the last roof tile. On a closer look it is the city.
          detail: >-
            Flat coins as wide as plates can be peeled up, {{2d6x10} gp} a day. One shrine stands untouched, in the
            middle of a ring of heel marks.
          secret: >-
            A giant's handbag had been put down on the shrine. No giant will tread on a handbag, and its clasp is still
            here to copy.
      - ago: Ninety years ago
        text: >-
          {Groom} began courting {bride} in the usual way, by throwing rocks. After sixty years she threw one back.
        hex: "{Courting|Sweethearts'} {Ground|Reach}"
        site:
          kind: terrain
          name: The Love Letters
          text: >-
            Hundreds of **boulders** lie half sunk in the ground, all from one direction. Each has a few huge letters on
            it. The nearest is still warm.
          detail: >-
            He writes every day at noon: those here must {save vs breath} or take {3d6 damage} from splinters. In order,
            the stones make a poem about her elbows. Any giant who hears it recited is helpless with laughter for a
            turn.
          secret: >-
            The latest stones ask why she has stopped answering. He would do a great deal for anyone who could tell him.
      - ago: Three months ago
        text: "{Stake} rolled through {realm} by night. In the morning the invitation landed."
        hex: "Invitation {Field|Rise}"
        site:
          kind: monument
          name: The Invitation
          text: >-
            A gilt-edged **slab** stands at a slant through the roof of a barn. The lettering is beautiful, and a yard
            high.
          detail: >-
            It names the people of {realm} as hosts, and lists what they are to provide. The barn's owner will let the
            gilt be scraped, for {200 gp}, by anyone who gets her goats out from underneath.
          secret: >-
            The last line says that guests must do as a host asks in small things. Giants count as small anything under
            ten feet, and nobody here has read so far.
    stake:
      hex: "Ring's {End|Rest}"
      site:
        kind: dungeon
        theme: cave
        name: The Narrow Hole
        text: >-
          A **cave** mouth is hung with garlands made of whole trees. The rock round it is scored by enormous
          fingernails, and has been buttered.
        detail: >-
          {Stake} lies at the very bottom, and weighs as much as six oxen. It is worth {6000 gp}. It rolls well, and is
          hard to stop.
        secret: >-
          The wedding need only be held where it lies. Every neighbouring country knows this, and has posted men at the
          border with levers.
        dungeon:
          size: 1d5+9
          entrances: 1
          rooms:
            last:
              name: "Very Bottom"
              text: "Something round and **golden** is wedged in the floor, as tall as a door."
              detail: "It is {stake}. Freeing it takes levers and an hour, and it goes uphill only with ropes."
              shows: [pit]
powers:
  brides-aunts:
    premise: giants-wedding
    role: keeper
    name: "the Bride's {Aunts|Relations}"
    monster: [ogre, hill-giant]
    leader: "Aunt {name-giantess}"
    text: >-
      The bride's relations have come early to get the country ready. They have already moved a hill, and moved it back.
    detail: >-
      {Leader} was jilted three hundred years ago and has been planning this day since. She calls all humans "dear", and
      picks them up by the head.
    sign: "a pin as long as a spear, with a scrap of lilac ribbon"
    wants: "A perfect wedding, with nothing in view that clashes. {Town} clashes."
    fears: "That the groom's mother will say it was all very nice, considering."
    offer: "One village left where it is, for each errand: a thousand doves, say, or something blue."
    rivalry: "{Rival} are not on the list, and are to be put somewhere until it is over."
    guilt: >-
      {Leader} bowled the ring here herself. The man who jilted her has a quiet cave next door to {realm}, and she means
      him to hear every note. She would move the wedding for his apology, or on being convinced that he has gone deaf.
    tell:
      text: "A deep **rut** begins here, out of nothing. Behind it is the print of one huge knee, and a long skid."
      detail: >-
        The ring was bowled, underarm, by someone in a hemmed skirt. A thimble like a bucket lies near, engraved
        "{leader}".
    seat:
      name: The Dressing Tent
      text: >-
        A white **veil** has been spread to air over half a mile of ground. Large shapes move about under it, talking
        with their mouths full of pins.
      detail: >-
        They keep {4d10} borrowed villagers to do the fine stitching. {Leader} hears petitions while she tries things on
        the petitioner.
      secret: "A hole in the veil would put the wedding back a month. They are terrified of moths."
    outpost:
      name: The Top Table
      text: >-
        A **table** the height of a temple stands in the open. Cottages have been set along it at even intervals, with
        smoke coming from the chimneys.
      detail: >-
        The cottages are place markers, and their people want to get down. The guards count them nightly, but only the
        cottages.
    clock:
      - at: wild
        rumour: "Get your things out of {place}. I heard one of them say it would make a nice aisle."
        text: "{Power} weed {place}, of everything."
        after: >-
          It is raked smooth, and footprints are punished. The inhabitants are on a heap at the edge, and want help
          digging for their seed.
      - at: town
        rumour: "They've been holding bits of ribbon up against {town} and shaking their heads."
        text: "{Power} paint {town} lilac, in one coat, with the doors shut."
        after: "Half the houses are sealed, with people inside. Any house with a scratch on it is to be thrown away."
      - at: rival
        rumour: "There's a big upturned bowl being carried towards {place}. Finish any business you have there."
        text: "{Power} put a bowl over {place}."
        after: >-
          It is dark inside, and getting close. A chip in the rim admits one person at a time, and {rival} will pay well
          for lamps and drills.
      - at: town
        rumour: "They want forty small ones from {town} to stand on the cake. I asked what happens to the cake."
        text: "{Power} take the forty best-looking people in {town} for decorations."
        after: >-
          They stand at {seat}, set to the knees in icing. Warm water frees them, but their places must be filled with
          something.
  wedding-purveyors:
    premise: giants-wedding
    role: profiteer
    name: "the {Sworn|Appointed} Purveyors"
    monster: [bandit, halfling, normal-human]
    leader: "Provisioner {name-man}"
    text: >-
      These local people have the contract for the feast. They take what they need, and explain that it is for the
      giants.
    detail: >-
      {Leader} ran a pie stall until this year. He has been paid in advance, has done the sum at last, and knows that
      there is not enough meat in {realm} unless one counts everybody.
    sign: "a requisition, stamped with a pie"
    wants: "Nine thousand head of anything, by the day."
    fears: "The clause by which any shortfall is made up from the caterer."
    offer: "A giant's gold penny, worth {400 gp} and as heavy as an anvil, for any monster delivered fresh."
    rivalry: "They have {rival} down on the menu, as a remove between the fish and the roast."
    guilt: >-
      {Leader} stole the ring with forty oxen and brought it here to get the contract. His tender promised "a level,
      empty country". A giant who was shown that word "empty" would be mortified, and help to move the wedding.
    tell:
      text: >-
        A broken **sledge** lies among the droppings of forty oxen. Its bed has a curved dent, with gold rubbed into the
        grain.
      detail: >-
        Under the seat is a copy of a tender for a wedding, dated a month before the ring came. It is signed by
        {leader}.
    seat:
      name: The Great Kitchen
      text: >-
        A **pie dish** as wide as a village stands over a trench of coals. People with shovels are lining it. Pens
        stretch away on every side.
      detail: >-
        They work in shifts, and weep from the onions. {Leader} will hire anyone. A row of empty pens has been built
        with benches and a privy.
      secret: >-
        Giants cannot tell meat from spiced beans. One kitchen girl has proved it, and has been locked in the flour
        store for contradicting.
    outpost:
      name: The Weighing Station
      text: "A great **balance** hangs from a tripod beside the way. Carts wait in line, and leave empty."
      detail: >-
        They take all food, for a receipt. Travellers are weighed too, "for the seating", and the plump are asked where
        they live.
    clock:
      - at: town
        rumour: "Eat what you've got. {Power} are coming to {town} with sixty carts."
        text: "{Power} empty every larder in {town}."
        after: >-
          Rations cost five times the usual. The carts travel slowly to {seat}, and the drivers have families in town.
      - at: wild
        rumour: "They've run out of cattle, and they're building a very strong pen at {place}."
        text: "{Power} drive every wild thing for miles into a pen at {place}."
        after: >-
          It holds {2d4} monsters, which are eating the rest. One peg holds the gate, and a lane of hurdles could aim
          them at anyone.
      - at: outpost
        rumour: >-
          There's free dinners at {place}, as much as you can hold. They won't let you help wash up, or walk about.
        text: "{Power} open a home for the hungry at {place}."
        after: >-
          {4d10} guests lie on soft beds, and are turned daily. They will not be rescued until they have seen the menu.
      - at: town
        rumour: "They're giving out numbers in {town}. Odd numbers are waiters. They won't say what even is."
        text: "{Power} draw lots in {town} for the second course."
        after: >-
          Half the people wear a sprig of herbs, and may not leave. Odd numbers sell for {100 gp}. The list is carried
          to {seat} by one rider.
  grooms-friends:
    premise: giants-wedding
    role: claimant
    name: "the Groom's {Friends|Old Comrades}"
    monster: [ogre, bugbear, orc]
    leader: "{Brogmar|Dunmog|Arnvog} the Best Man"
    text: >-
      The groom's friends, of all sizes, have been seeing him off for three months. They regard the country as a
      present.
    detail: >-
      {Leader} is the smallest of the groom's foster-brothers and the author of all the ideas. He wears a fishing boat
      as a hat, and has not started his speech.
    sign: "a signpost, uprooted and left somewhere funny"
    wants: "To keep the party going for good, with {realm} as the place to have it."
    fears: "That {groom} will settle down and stop coming out."
    offer: >-
      A truce for any village named, and the loan of {1d4+1} friends for a fight, in return for a speech with three good
      jokes.
    rivalry: "They think that {rival} need cheering up, and go round most nights."
    guilt: >-
      {Leader} was minding the ring, and lost it down the hole in a game of quoits. He has told everyone that he chose
      the spot for the view. If it is returned to him quietly, he will swear that he meant some empty waste all along.
    tell:
      text: >-
        A lone **pillar** has been rammed into the ground, and is ringed with bright gold scrapes. Empty barrels lie all
        round.
      detail: >-
        A score is chalked on it. The last throw is marked "{leader}, blindfold, with the ring", and then a word that
        giants do not use before aunts.
    seat:
      name: The Last Night
      text: >-
        A **heap** of barrels rises round a bonfire of carts. Somebody's watchtower has been brought here and dressed in
        a skirt. The singing carries for miles.
      detail: >-
        They are harmless from dawn to noon, if nobody shouts. Guests must drink a bucket or do a dare. {Leader} keeps
        any promise that he can be shown to have made.
      secret: "He remembers nothing after dusk, and believes whatever he is told about it."
    outpost:
      name: The Skittle Alley
      text: "A long **furrow** ends at nine posts. Each post has a person tied to it, wearing a helmet."
      detail: >-
        They have not hit one yet. The skittles are released when somebody beats the house, at {AC 5} with a boulder or
        anything else that will roll.
    clock:
      - at: wild
        rumour: "Don't trust the signs round {place}. I walked two days and came to my own back door."
        text: "{Power} rearrange the landmarks at {place}."
        after: "Travellers always lose their way. A well has been put back upside down, and there is someone in it."
      - at: town
        rumour: "They've drunk the countryside dry, and somebody has told them about the cellars in {town}."
        text: "{Power} drink {town} dry, and one of them falls asleep across the gate."
        after: "All traffic goes over him, barefoot. He could be moved by tickling, but would roll either in or out."
      - at: rival
        rumour: "They're off to {place} tonight with a sack and a pot of glue. They could hardly walk for giggling."
        text: "{Power} steal the doors and weapons from {place}, and glue them to a crag."
        after: >-
          The place lies open for once. {Rival} offer {{2d4x50} gp} for their things, and will remember who came calling
          meanwhile.
      - at: stake
        rumour: "They mean to practise the dance at {place}. Just the first few steps, they say."
        text: "{Power} begin nightly rehearsals at {place}."
        after: >-
          Each dusk, walls fall all over {realm}, and those underground must {save vs paralysis} or take {1d6 damage}.
          They cannot keep time without their drummer, who can be bought.
threads:
  bride-in-hiding:
    premise: giants-wedding
    name: The Bride's Headache
    text: "Nobody has seen {bride} for a month. Her family says that she is resting."
    rumour: "There's a new hill at {site}, and my {kin} says it sighed."
    secret: >-
      {Bride} loves {groom} and dreads the wedding, having once trodden on a village. She would elope. A giant's vows
      need only the couple, two witnesses, and {stake} within earshot. The guests would then go home offended, unless
      they were given a fight or a dinner.
    site:
      kind: person
      name: The New Hill
      text: "A long **mound** has been carelessly turfed. Two springs run from one end, and the water is warm and salt."
      detail: >-
        {Bride} is under it. She asks the party to take word to {groom}, past all his friends, and to find a way of
        getting two giants to {stake-site} unnoticed.
      secret: "Her aunts offer {1000 gp} for news of her, and would carry her back in a sack."
    clues:
      - in: town
        text: "A **gardener** has been paid with a pearl like a cabbage, for six acres of turf and no questions."
        detail: "He is bursting to be asked. He laid it at {site}, over something that said thank you."
      - text: "A line of giant **footprints** crosses the country on tiptoe, going round every anthill."
        detail: "They are barefoot, with a trace of lilac on the nails, and end at {site}."
      - text: "A satin **shoe** lies on its side. A family has moved in, and is putting up shelves."
        detail: >-
          It was kicked off a month ago by someone running towards {site}. She came back to ask if it had hit anyone.
      - text: "A flat **boulder** has been written on and crossed out many times, and never thrown."
        detail: >-
          It reads: "Dear {groom}, could we not just go somewhere. I am at {site}. Do not bring your friends."
  uninvited-granny:
    premise: giants-wedding
    name: The One Who Was Not Asked
    text: "Each of the giants thinks that somebody else has invited Grandmother."
    rumour: >-
      It's been thundering over {site} for weeks, out of a clear sky. It sounds like "nobody tells me anything".
    secret: >-
      The eldest of giants was left off the list by {culprit}, since she would ask how the ring got here. Uninvited, she
      will come anyway and curse the ground barren. Brought an invitation and an apology, she will hold the wedding
      wherever the bringer suggests, and no giant will dare to argue.
    site:
      kind: dungeon
      theme: fort
      name: Grandmother's Cupboard
      text: >-
        A stone **door**, sixty feet high, stands ajar in the ground. A ball of wool as big as a hut has rolled out of
        it.
      detail: >-
        She sits at the far end, knitting the curse. She is nearly blind, and treats anything small as a mouse until it
        speaks up and wipes its feet.
      secret: >-
        A dropped stitch sets the curse back a month. She knows from the guest list's wording that {culprit-leader} is
        behind all this.
      dungeon:
        size: 1d5+9
        rooms:
          last:
            name: "Chimney Corner"
            text: "An enormous **old woman** sits knitting something black, beside a doormat."
            detail: >-
              She swats at mice for {3d6 damage}, at {−4 to hit}. Those who wipe their feet and speak up are given tea,
              and the whole grievance. Roused, she fights as a cloud giant.
            shows: [throne, fire]
    clues:
      - in: town
        text: "The **mason** who cut the guest list was paid extra to let the chisel slip over the first name."
        detail: "The money came wrapped up with {culprit-sign}. The address beside the name was {site}."
      - text: >-
          A strand of black **wool**, as thick as a cable, lies across the country. Grass dies under it. Now and then it
          is tugged.
        detail: "It is being knitted into something, at {site}."
      - text: "A young **giant** sits with his head in his hands, beside a jar of honey the size of a vat."
        detail: >-
          He visits his grandmother at {site} every year, and has just let slip about the wedding. He dares not go back
          for his hat.
      - text: "A wrapped **present**, as big as a house, has been flung here with great force."
        detail: >-
          It is a cradle. The label reads: "Since I am evidently dead. From Grandmother, {site}."
  wedding-piper:
    premise: giants-wedding
    name: The Band
    text: "The giants will dance to one family of pipers only, and the last of them has disappeared."
    rumour: "Somebody's practising at {site}, nights. Four notes, and then the rocks fall down, and then crying."
    secret: >-
      The piper has inherited the Stamping Reel, which flattened {fallen}. Giants must dance whatever she plays. Her
      ancestor also wrote a slow air, danced standing still, and was thrown over the horizon for it. It would save the
      country, if she had a bodyguard for the encore.
    site:
      kind: dwelling
      name: The Practice Room
      text: >-
        A **tent** of mattresses stands in a litter of shaken-down stones. Pipes as long as masts stick out through the
        top.
      detail: >-
        The piper is fourteen, and needs four people on the bellows. Eight bars will set any giant within a mile
        dancing. She has sworn not to play, and {2d4} ogres are out with a sack to fetch her.
      secret: "The slow air is written inside the bag, where someone will have to crawl with a candle."
    clues:
      - in: town
        text: "A **tanner** has just patched a bag made of thirty hides. Since then his dog will not stop hopping."
        detail: "It was for a set of pipes. A girl with no appetite had it carted to {site}."
      - text: "An **ogre** lies exhausted in a trampled ring, with his feet still going."
        detail: "He heard a few bars on the wind from {site}, two days ago. He would like to be sat on until it stops."
      - text: "A **gravestone** stands at the end of a very long skid."
        detail: >-
          It reads: "A piper, who played them something slow. Nothing was broken but him. His pipes are kept at {site}."
      - text: "Fresh **cracks** run through the ground here, in groups of four."
        detail: "They are in strict time, and widen all the way to {site}."
