# A child queen was hidden among the peasants. Three have been found, and all of them are her.
premises:
  thrice-hidden:
    name: "The Thrice-Hidden Queen"
    tone: [heroic, eerie, grim]
    words:
      realm: "the {Fostering|Crownless|Cradle} {Country|Hundreds}"
      fallen: "the House of {house}"
      stake: "the {Parting|Partition} Glass"
      heiress: "{name-woman}"
      nurse: "Nurse {name-woman}"
    text: >-
      When {fallen} was murdered, the baby Queen {heiress} was hidden among the peasants. Ten years on, three girls have
      been brought forward, with one face and one birthmark. Each has an army, and when one is cut all three bleed.
    detail: >-
      She was divided with {stake}, at {stake-site}: one has her courage, one her wits and one her heart. If one dies,
      all do. The glass could make one queen of them again, but three girls would go in, and none of them has been
      asked.
    scene: >-
      A girl of ten asks to hide under the party's table in {town}. A cut opens on her cheek, though nothing has
      touched her. Three sets of soldiers come in by three doors, and each offers {50 gp} for their queen.
    history:
      - ago: "Four hundred years ago"
        text: >-
          The founder of {fallen} won a war by being in three places. Only two of him came back to be joined, and he was
          never known to laugh again.
        hex: "{Three Kings'|Founder's} {Stand|Field}"
        site:
          kind: monument
          name: "The Three Statues"
          text: >-
            Three **statues** of one man stand back to back, with a sword, a book and a loaf. The one with the loaf has
            been turned a little, as if leaving.
          detail: >-
            The plinth shows a king stepping into a mirror at {stake-site}. Anyone who sleeps here dreams three dreams
            at once, and learns which of the three they could best spare.
          secret: >-
            Small letters on the loaf read "I kept bees and was happy". The parts can live out whole lives.
      - ago: "Ten years ago"
        text: >-
          The royal family was killed at table by its own guests. {Nurse} went out through the scullery with one baby.
        hex: "{Red Table|Scullery} {Lawn|Close}"
        site:
          kind: ruin
          name: "The Summer Palace"
          text: >-
            A burnt **palace** stands open to the sky. Peasants have left small shoes along the front step, always in
            threes.
          detail: >-
            The family's ghosts sit down to dinner nightly, and ask visitors for news of the baby. Good news is paid for
            with {a valuable}. They cannot be made to understand the number.
          secret: "The nursery holds one cradle, and a height mark for one child. There were never triplets."
      - ago: "At midsummer"
        text: >-
          The usurper died childless. Three girls were led to the crowning stone on the same morning, and it cried out
          for each.
        hex: "{Crowning|Three Cries} {Rise|Ground}"
        site:
          kind: monument
          name: "The Hoarse Stone"
          text: >-
            A seat-shaped **boulder** has split in three. The ground is littered with banners, broken staves and
            trampled garlands.
          detail: >-
            The stone shouts for a rightful monarch, and now mutters all day. It answers yes or no to any question of
            parentage, and {1d6+1} anxious people are queueing.
          secret: "The three pieces would seat three. Asked whether that is lawful, it says yes."
    stake:
      hex: "{Looking|Threefold} {Hollow|Court}"
      site:
        kind: dungeon
        theme: temple
        name: "The Three Doors"
        text: "A three-sided **shrine** has a door in each wall. Three paths lead away from it, and only one leads up."
        detail: >-
          {Stake} stands at the bottom, among the cast-off parts of kings: their cowardice, their lusts and a great deal
          of pity. One who steps in comes out as three, and three who step in together come out as one.
        secret: "It works on anybody. Each third has a third of the hit points, and opinions about going back."
        dungeon:
          size: 1d5+9
          floors: 2
          rooms:
            last:
              name: "Three Doors"
              text: "A **cabinet** has one door in front and three behind. Pale shapes cringe round it."
              detail: "It is {stake}."
              shows: [altar]
              occupants:
                monster: shadow
                number: 3
                text: "They are cast-off parts, and want to be taken in."
powers:
  queens-own:
    premise: thrice-hidden
    role: claimant
    name: "the Queen's Own {Lances|Exiles}"
    monster: [veteran, brigand, bandit]
    leader: "Lord {name-man}"
    text: >-
      The old nobles are back from exile with the Bold Queen, who is afraid of nothing and has to be kept from cliffs.
    detail: >-
      {Leader} has lived ten years on other people's charity, and kept a list. He thinks the other two are witchcraft,
      and that a quick blade would free his girl of them.
    sign: "a steel gauntlet made for a child"
    wants: "Their estates back, and the other two queens dead."
    fears: "That their queen will lead the charge herself, as she keeps trying to."
    offer: "A title and {{2d4x100} gp} for either pretender, delivered quietly."
    rivalry: "They remember what {rival} did under the usurper, or can find someone who does."
    guilt: >-
      {Leader} took the baby to the glass, wanting an heir with no caution or mercy to spoil his revenge, and left the
      other two on doorsteps as scraps. He does not know that they share one life. Proof of that would make him their
      fiercest guard, and he knows the way down.
    tell:
      text: >-
        An old **cloak** is stuffed in a cleft, with two strips torn from it. Splinters of mirror glitter in the hem.
      detail: "Two of the queens were found swaddled in those strips. The clasp bears the arms of {leader}."
    seat:
      name: "The Court in Exile"
      text: >-
        Faded **pavilions** stand in strict order of rank. A small girl in armour is walking along the ridge rope of the
        tallest, with people holding a blanket below.
      detail: >-
        They are poor, touchy and very good with weapons. The Bold Queen will run off with anyone who promises danger.
        {Leader} sleeps across her door.
      secret: "She has never cried, and would like to know what it is for."
    outpost:
      name: "The Oath Post"
      text: "A **portrait** of a scowling child hangs from a gallows, above a kneeling-mat."
      detail: >-
        Travellers must swear that this one is the queen. Those who have sworn elsewhere lose a finger, and the sergeant
        is running out of stomach for it.
    clock:
      - at: wild
        rumour: "The old lord's back at {place}, wanting ten years' rent."
        text: "{Power} reclaim {place}, and turn out everyone who cannot pay the arrears."
        after: >-
          {3d6} families are living in a ditch. They have receipts, but need someone of rank or with a sword to present
          them.
      - at: rival
        rumour: "{Power} have been buying soft shoes and a plan of {place}."
        text: "{Power} send killers into {place} after a rumoured queen, and wound a servant's child."
        after: >-
          Every stranger there is searched and held. One killer is still hiding inside, and would name a price to be got
          out.
      - at: town
        rumour: "They're putting up a stand in {town}, with a block on it."
        text: "{Power} hold treason trials in {town}, of all who cheered the wrong girl."
        after: >-
          {2d6} people await the axe. The Bold Queen pardons anyone whose champion does something that she would not
          dare.
      - at: seat
        rumour: "All three queens fell down at the same moment yesterday. Ask at {seat} what theirs was doing."
        text: "The Bold Queen takes a spear wound in a skirmish, and all three sicken with it."
        after: >-
          {Leader} offers {500 gp} for a healer. It will close only if all three are dressed within the same hour.
  privy-clerks:
    premise: thrice-hidden
    role: profiteer
    name: "the Privy {Clerks|Stewards}"
    monster: [medium, hobgoblin, bandit]
    leader: "Chancellor {name-woman}"
    text: >-
      The usurper's officials have kept their desks by producing the Clever Queen, who reads everything and likes
      nobody.
    detail: >-
      {Leader} has served three governments and drafted the denunciation of each. She sells offices in the new reign,
      most of them twice, and has begun to suspect that the child checks her figures.
    sign: "a warrant signed in a round, childish hand"
    wants: "A long minority, with the other two queens safe in a cellar."
    fears: "Their queen's coming of age."
    offer: "Any office in the realm, with {20 gp} a month, for a pretender brought in without a scratch."
    rivalry: "They have a file on {rival}, and send a page of it now and then."
    guilt: >-
      {Leader} caught the nurse and put the baby through the glass, so as to have an heir to sell to whichever side won.
      Two were stolen from her on the way home. She kept notes, which give the safe road to the glass and the words that
      let three go in and three come out, each whole.
    tell:
      text: "A rotted **pannier** lies off the track, fitted with three small padded compartments. Each has a label."
      detail: >-
        The labels read "Nobles", "Commons" and "Retain". They are ten years old, in the hand of {leader}.
    seat:
      name: "The Travelling Chancery"
      text: >-
        A square of **wagons** is stuffed with paper to the roofs. In the one barred window a small girl is reading, and
        does not look up.
      detail: >-
        They will seal anything for a fee. The Clever Queen has worked out what she is, and passes the party a costed
        plan for her own abduction. {Leader} searches visitors on the way out.
      secret: "The plan ends with the joining, and assumes that the other two will not be told."
    outpost:
      name: "The Registry of Girls"
      text: "A **booth** stands by the track, with a measuring rod and a jar of sweets. Armed ushers lounge behind it."
      detail: >-
        Every girl of about ten is examined for the birthmark, and any near miss is kept. {1d4+1} are in the back, being
        trained as spares.
    clock:
      - at: town
        rumour: "Change your money before the new coins reach {town}. They've a little girl on them, and they bend."
        text: "{Power} call in the silver of {town}, and issue tin with their queen's head."
        after: "Prices double. The silver leaves for {seat} in one cart, by a route that three people know."
      - at: outpost
        rumour: "Cut your daughters' hair and say they're boys. They're taking all of them to {place}."
        text: "{Power} take every girl of ten into wardship."
        after: >-
          {3d6} are penned at {place}, at {20 gp} each to redeem. The parents have raised half, and would as soon spend
          it on swords.
      - at: stake
        rumour: "The clerks have sent masons to {place}. What's there that they don't want used?"
        text: "{Power} wall up the three doors of the old shrine, and post a guard."
        after: "Entry needs a warrant. The masons were not paid, and left one wall without mortar."
      - at: seat
        rumour: "There's a foreign envoy at {seat}, with a ring and a very small veil."
        text: "{Leader} pledges the crown by treaty to a foreign king, as security for troops."
        after: >-
          Fifty foreign spears guard {seat}, and more are promised. The Clever Queen has put a flaw in the treaty, and
          needs it carried to a judge.
  foster-folk:
    premise: thrice-hidden
    role: keeper
    name: "the Foster {Mothers|Kin}"
    monster: [normal-human, halfling, bandit]
    leader: "{name-woman} Longspoon"
    text: >-
      The villages that hid the Kind Queen have taken up their flails, and say that she is theirs and is not going
      anywhere.
    detail: >-
      {Leader} lost two sons to the usurper's questioners, and never told. She holds that the child is paid for. Their
      queen gives away her dinner, and weeps for days if a mouse is killed.
    sign: "a straw crown, small enough for a doll"
    wants: "To be left alone with their girl, and no more lords."
    fears: "The joining, and a stranger coming out of it with her face."
    offer: "Food and a hiding place in any hamlet, for life, for breaking {stake}."
    rivalry: "They have fed {rival} for years, and know just what could be put in the sacks."
    guilt: >-
      {Leader} carried the baby to the glass, to make two decoys for the usurper's knives, and kept the one that smiled.
      She has never asked what became of the others. One hour in a room with them would finish her resistance, and she
      remembers the way down.
    tell:
      text: >-
        A wayside **shrine** holds two straw dolls with their faces turned to the wall. There are ten years of candle
        stubs.
      detail: "A splinter of mirror is bound into each. Any herder can say who comes on the queen's birthday: {leader}."
    seat:
      name: "The Hedged Village"
      text: >-
        A **village** has pulled thorn across every gap. Thirty girls in identical smocks are playing inside, all with
        the same mark painted on their necks.
      detail: >-
        They will die before saying which is the queen. She is the one who runs to anybody hurt. {Leader} feeds all
        guests, and has them watched in their beds.
      secret: "The Kind Queen feels how lonely the other two are, and has packed a bundle."
    outpost:
      name: "The Scarecrows"
      text: "Far too many **scarecrows** stand round one small plot. Some of them have turned their heads."
      detail: >-
        They are pickets, who send strangers the wrong way and signal with washing. Anyone in livery is led into a pit.
    clock:
      - at: wild
        rumour: "Don't ask the way near {place}. They've moved all the marks, and some who asked haven't come back."
        text: "{Power} break the tracks and dig pits all round {place}."
        after: >-
          Travellers are lost on 3 in 6. A harmless pedlar is in one of the pits, and nobody will take responsibility.
      - at: town
        rumour: "Not a bean's coming to {town} until they stop calling our girl a fraud."
        text: "{Power} stop all food going to {town}."
        after: >-
          Meals cost treble, and the poor go first. The Kind Queen would end it in a moment, if anyone could tell her.
      - at: seat
        rumour: >-
          The Kind Queen cried over a sick man, and he mended. There's sick folk walking to {seat} from all over.
        text: "The Kind Queen is proclaimed a healer, and pilgrims swamp the hedge."
        after: >-
          Anyone can get in on a crutch. {1d4} of the pilgrims have knives, and {leader} wants them picked out quietly.
      - at: stake
        rumour: "Every smith in the villages has lent out his big hammer. They're meeting at {place}."
        text: "{Power} go down to smash {stake}, and come out divided."
        after: >-
          Thirds of peasants wander round {place}: the brave attack, the clever plot and the kind beg to be put back
          together.
threads:
  queen-nurse:
    premise: thrice-hidden
    name: "The Nurse's Silence"
    text: "{Nurse} carried one baby out of the palace. Nobody has been able to ask her how it became three."
    rumour: "There's an old body at {site} who sings the royal lullaby, and only ever every third word."
    secret: >-
      She fought {culprit} for the baby, fell through the glass and was divided too. Her thirds live together, and can
      testify only in chorus. They have shown that parts kept under one roof slowly grow whole.
    site:
      kind: dwelling
      name: "The Three Aunts"
      text: >-
        A **hovel** has three chairs outside it. Three old women with one face are shelling beans, and quarrelling
        without a gap.
      detail: >-
        One attacks visitors with a ladle, one bargains and one puts the kettle on. They will name {culprit} only when
        they have seen all three girls safe.
      secret: >-
        After ten years together the fierce one has begun to be kind. The queens need never be joined, if they can be
        kept together.
    clues:
      - in: town
        text: "A **shoemaker** makes three pairs a year on one last, each with the same bunion."
        detail: "The last is stamped with the palace mark. The shoes go to {site}."
      - text: "A silver **rattle** hangs on a string over a bean row, to scare birds."
        detail: >-
          It bears the royal arms. The grower had it for a sack of seed, from one or other of the aunts at {site}.
      - text: "Three sets of **footprints** go along together, with the same limp in the same step."
        detail: "They lead from a firewood copse to {site}."
      - text: "An old **warrant** is nailed to a post, for a nurse. Three sightings are noted, on one day."
        detail: >-
          A later hand has added "All now at {site}. Leave them unless they talk", and {culprit-sign} hangs from the
          nail.
  fourth-queen:
    premise: thrice-hidden
    name: "The Remainder"
    text: "A fourth girl has been seen, at dusk, looking in at windows. Nobody has claimed her."
    rumour: "Something with the queen's face is taking hens at {site}. Leave a light out, and don't shout at it."
    secret: >-
      The glass left a remainder, which {culprit} threw away: her fear, with the memory of the murders. A queen joined
      without it would be a fearless tyrant. She too shares the one life, and has a bad cough.
    site:
      kind: dungeon
      theme: cave
      name: "The Hiding Hole"
      text: >-
        A **burrow** under a rock is just wide enough to crawl into. Stolen blankets have been dragged down it, and a
        doll's arm lies outside.
      detail: >-
        She lives at the far end, behind things that her nightmares have made solid. She runs from armour and loud
        voices, and comes to the royal lullaby.
      secret: "She knows the face of everyone who was at the glass, and always knows when danger is a minute off."
      dungeon:
        size: 1d5+9
        rooms:
          last:
            name: "Far End"
            text: "A **girl** in a torn gown watches from a crack too narrow for armour."
            detail: "She comes out for the lullaby, or after an hour of quiet talk."
            shows: [beds]
    clues:
      - in: town
        text: >-
          A **healer** has been called to all three queens for the same cough, and can find nothing wrong with any
          chest.
        detail: "Somebody else must be sleeping in the wet. A child was heard coughing at {site}."
      - text: "A flat **rock** is covered in charcoal drawings of a dinner table, with everyone lying down."
        detail: "The last shows three girls holding hands, and a small one under a stone. The stone is plainly {site}."
      - text: "A **trapper** is setting a very large snare, baited with a bun."
        detail: "He has been paid by {culprit} to kill a changeling at {site}, and does not know what else would die."
      - text: "Small bare **footprints** dart from cover to cover, never crossing open ground."
        detail: "They have the queen's crooked toe, and go to earth at {site}."
  usurpers-knife:
    premise: thrice-hidden
    name: "The Standing Order"
    text: >-
      The usurper paid in advance to have the child killed. The usurper is dead, and the order was never cancelled.
    rumour: >-
      A quiet man's taken lodging at {site}. He asks which of the three is least well guarded, as if it were the
      weather.
    secret: >-
      He has learnt that any one will do, and strikes at the next new moon. He is scrupulous, and would take a
      cancellation from the lawful monarch; to be safe, he requires all three signatures on one page, made in his
      presence.
    site:
      kind: dwelling
      name: "The Swept Hut"
      text: >-
        A very clean **hut** stands alone. Three small straw figures are set up behind it at different ranges, and only
        one has been used.
      detail: >-
        He fights as a 7th-level thief, and offers refreshment. He will explain his terms, and has sent a second, his
        daughter, to act if he is killed.
      secret: >-
        He has studied all three camps for months, and would sell the way into each. He once trailed {culprit} to the
        glass.
    clues:
      - in: town
        text: >-
          A **banker** is still paying a dead tyrant's standing order, marked "vermin".
        detail: >-
          It is collected quarterly and taken to {site}. The last receipt says "Final instalment".
      - text: "A **hide** of woven grass overlooks the track. Inside are a stool and a notebook."
        detail: >-
          It records that a nosebleed struck three children at one hour. The flyleaf asks the finder to return it to
          {site}.
      - text: "A **taster** in royal colours is being sick behind a bush, and expects to live."
        detail: >-
          The sweets were a trial, and came with a note of apology. The boy who brought them was hired at {site}.
      - text: "A **crossbow bolt** has pinned a falling leaf to a post. There is no cover for three hundred yards."
        detail: "It is numbered 412. The lower numbers lie along a line that leads back to {site}."
