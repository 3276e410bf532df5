# Freed thralls have built a commonwealth. The seal has been cut from their deed, and the collars are coming back.
premises:
  freed-deed:
    name: "The Deed of Freedom"
    tone: [heroic, grim, eerie]
    words:
      realm: "the {Free|Unbound|Bare-Necked} {Commons|Hundreds|Country}"
      fallen: "the {Collar Lords|Nine Owners|Great Proprietors}"
      stake: "the Deed"
      lady: "{name-dead-lady} the Last"
      speaker: "{name-man} {Crookneck|Nine-Stripes}"
    text: >-
      Thirty years ago the thralls of {realm} were freed by deed, and made a commonwealth with no masters. Now {stake}
      has been challenged, and their old collars are crawling home through the grass.
    detail: >-
      The collars obey the law, whatever it is, and somebody has cut the seal from {stake}. A collar reaches a freed
      person or their child on 1 night in 6; its wearer must {save vs spells} to refuse any order from anybody. In six
      months a bronze judge will rule. It will uphold the deed if shown the seal, a witness or the price paid, and
      whoever brings the deed to its bench may add a line.
    scene: >-
      An iron collar comes in under the door of the inn in {town}, and makes for the cook's child. It has {AC 2} and {8
      hp}, and will be there in three rounds. A well-dressed guest remarks that it is private property, and takes out a
      notebook.
    history:
      - ago: "Three hundred years ago"
        text: >-
          {Fallen} had collars forged that enforced the law of property, and a bronze judge to say what the law was.
          After that they needed no guards.
        hex: "{Collar Forge|Rivet} Hollow"
        site:
          kind: ruin
          name: "The Fitting Shop"
          text: >-
            A roofless **workshop** has a row of stone chairs, each with a notch for the neck. They go down in size to
            one a foot high.
          detail: >-
            The pattern book is cut on the wall. A collar cannot cross running water unaided, cannot find someone who
            answers to a new name, and must take the latest order given. A friend can therefore countermand anything.
          secret: >-
            The maker's own collar is under the smallest chair. It has no owner's name, and will close on anyone at whom
            it is thrown.
      - ago: "Thirty years ago"
        text: >-
          {Speaker} went in to {lady} with a paper, and came out with her seal on it. Eleven thousand collars fell open
          at once.
        hex: "{Open Ring|First Morning} Rise"
        site:
          kind: monument
          name: "The Collar Tree"
          text: >-
            A great dead **tree** is hung with iron rings, and its bark is rubbed raw where thousands more have slid
            down. Those that remain are slowly turning.
          detail: >-
            {3d20} are left, each with a name inside. An old couple come daily to wire them on tighter, and have found
            their own two gone. Whoever carries a collar keeps it from its owner, and feels it try them for size at
            night.
          secret: "One bears the name of a party member's mother or father."
      - ago: "Last {harvest|spring}"
        text: >-
          On Freedom Day {stake} was held up to the people as usual, and its seal was gone. That night a baker woke with
          iron on her neck.
        hex: "{Moot|Raised Hands} Ground"
        site:
          kind: dwelling
          name: "The Baker's House"
          text: >-
            A **bakehouse** has a ditch of running water dug round it, too late. A sign on the gate says "Ask. Do not
            tell." The family all speak in questions.
          detail: >-
            She was a leader of the assembly, until a child said "go away" and she walked for two days. She will speak
            for the deed at the trial if someone comes along to countermand the other side.
          secret: >-
            On the night of the theft someone at her window said "Forget that you saw me." She can be told to remember
            the clothes, though she never saw the face.
    stake:
      hex: "{Judgement|Bronze Bench} Ground"
      site:
        kind: dungeon
        theme: temple
        name: "The Court of Title"
        text: >-
          A pillared **court** is sunk to its eaves. Grooves in the dust run to it from every side, and from below comes
          a slow sound of pages turning.
        detail: >-
          {Stake} has been drawn here as evidence, and lies in the registry among three centuries of bills of sale. The
          bronze ushers admit only owners and goods. The judge sits in the lowest hall, and cannot be bribed, moved or
          hurried.
        secret: >-
          The judge is on the inventory of {fallen}, and has a collar under its robe. Nobody has ever asked it to
          declare an interest.
        dungeon:
          size: 1d10+16
          floors: 2
          rooms:
            ushers:
              name: "Ushers' Lobby"
              text: "Two bronze **ushers** ask each comer: \"Owner, or goods?\""
              shows: [statue]
              occupants:
                monster: iron-living-statue
                number: 2
                text: "They fight only those who will not say."
            registry:
              name: "Registry"
              text: "**Bills** of sale are racked to the roof."
              detail: "{Stake} is tagged as an exhibit, and takes an hour to find."
              shows: [shelves]
            last:
              name: "Court"
              text: "The **judge** sits behind a pair of scales, and is nowhere near the end of the day's cases."
              detail: "Any owner may plead, and is heard in a day. Attacked, the judge fights as a mummy."
              shows: [throne, pillars]
powers:
  bare-necks:
    premise: freed-deed
    role: keeper
    name: "the {Bare Necks|Assembly Pikes}"
    monster: [veteran, berserker, normal-human]
    leader: "Delegate {person}"
    text: "The commonwealth's militia elects its officers weekly, and votes before it charges. It has never lost."
    detail: >-
      They go open-throated in all weathers. {Leader} was freed at twelve, will not say "please" or be called anything,
      and has been re-elected four hundred times.
    sign: "an open ring, chalked or tattooed"
    wants: "To smash the judge and burn {stake}, so that their freedom rests on nobody's signature."
    fears: "Being given an order in front of their children, and obeying."
    offer: "A vote, a plot of land and {5 gp} a collar, brought in alive and wriggling."
    rivalry: "They have voted that {rival} are owners at heart, by a majority of nine."
    guilt: >-
      The young had stopped coming to drill, and spoke of thraldom as an old people's story. {Leader} cut off the seal
      to give them one bad week, and then could not face the assembly. It is sewn into the militia's flag, and would
      knit to the deed at a touch.
    tell:
      text: >-
        A bundle of recruiting **bills** lies in a hollow tree, headed "They Are Coming Back".
      detail: "The copyist's note to {leader} is dated three days before the seal was missed."
    seat:
      name: "The Round Camp"
      text: >-
        A **camp** is laid out in a perfect circle, so that no tent is at the head. A moat runs round it, and its outer
        bank glitters with iron.
      detail: >-
        Everything is debated, and visitors may speak. A good speech can borrow forty pikes for a week. Nobody here will
        do anything that is put as a command, even "look out".
      secret: "{2d6} of them are collared already, under neck bandages that they say are for boils."
    outpost:
      name: "The Collar Pits"
      text: >-
        **Trenches** cross the ground, with people standing over them holding tongs. Something clinks along the bottom.
      detail: >-
        They catch fifty a night and cannot break them. The chest is full, and they need it taken to deep water by
        someone whose name is not in it.
    clock:
      - at: town
        rumour: "You'll have to show your neck at the gate of {town} now. Leave off the scarf."
        text: "{Power} take the vote from all collared people in {town}, since they can be told how to use it."
        after: >-
          A fifth of the town is shut in a barn with wax in its ears. They ask for someone free to speak for them.
      - at: wild
        rumour: "They're burning the old overseers' cottages at {place}. Those people are eighty."
        text: "{Power} round up everyone at {place} who ever served the owners for pay."
        after: >-
          There will be a show of hands on hanging them. One used to leave the gate unlocked, and a witness to it lives
          in {town}.
      - at: rival
        rumour: "The pikes have voted to march on {place}. It took three days, so they'll be expected."
        text: "{Power} besiege {rival}, to search for the seal."
        after: >-
          The defenders have found that some of the besiegers are collared, and shout orders over the wall. A drummer
          could drown them out.
      - at: stake
        rumour: "They're dragging a ram to {stake-site}, to give the judge their opinion."
        text: "{Power} begin breaking into {stake-site}, and are found in contempt."
        after: >-
          Bronze ushers seize anyone near with a bare neck. If the judge is broken before it rules, the collars stay as
          they are for ever.
  entailed-heirs:
    premise: freed-deed
    role: claimant
    name: "the {Heirs at Law|Returning Owners}"
    monster: [noble, medium, veteran, bandit]
    leader: "the Honourable {person}"
    text: >-
      The children of {fallen} have come back from exile with lawyers. They say that they only want what is theirs, and
      have brought a list.
    detail: >-
      They grew up over a dye shop, on stories. {Leader} has a soft, carrying voice, practises the imperative in a
      mirror, and expects to be loved.
    sign: "a price ticket with a person's name on it"
    wants: "To have {stake} declared void, and eleven thousand people returned, with their increase."
    fears: "Going back to the dye shop, and their creditors."
    offer: >-
      {{2d6x50} gp} and a paper of exemption for any one family, for each witness to the deed who fails to appear.
    rivalry: "They have found several of {rival} on the list, and have written to ask when it would be convenient."
    guilt: >-
      {Leader} wrote to the old nurse who dusts the deed, calling her by a baby name, and she cut off the seal for love.
      She was the first to be sent for. The seal cannot be destroyed, so the heir wears it in a locket; it would knit to
      the deed at a touch.
    tell:
      text: >-
        An old **woman** in a collar is scrubbing a rock in the wilderness. She was told to go and make herself useful.
      detail: >-
        She has been forbidden to speak, but not to show her scissors, with red wax on them, or a loving letter from
        {leader}.
    seat:
      name: "The Great House"
      text: >-
        One wing of a burnt **mansion** has been roofed with tents. People in collars are rolling a lawn, and smiling
        without a pause.
      detail: >-
        They give excellent dinners. The servants have been told to be happy and to defend the house, and will stop for
        anyone who tells them otherwise, until told again.
      secret: "The lawyers have not been paid, and would change sides for {500 gp}."
    outpost:
      name: "The Lost Property Office"
      text: >-
        A neat **tent** stands by the road, with a desk and a speaking trumpet. A line of people stands behind it,
        perfectly still.
      detail: >-
        They call "Come here" at everyone who passes, and keep those who do. The line was told to wait four days ago,
        and has not been told to drink.
    clock:
      - at: wild
        rumour: "There's a whole village hoeing at {place}, by moonlight. They won't stop to talk."
        text: "{Power} put the collared to work on the old estate at {place}."
        after: "One overseer with a trumpet holds two hundred. The order is repeated hourly, and he has a sore throat."
      - at: town
        rumour: "They're offering terms in {town}. Sign now, and you get to keep your children till twelve."
        text: "{Power} open an office in {town}, for those who will settle out of court."
        after: >-
          {3d6} have signed, and such papers will stand whatever the judge rules. They are kept in a box under the
          clerk's bed.
      - at: rival
        rumour: >-
          Somebody stood outside {place} last night and said "Open the gate", and somebody did.
        text: "{Power} call out every collared person among {rival}."
        after: "Those left trust nobody. They will pay {20 gp} a head to have their people fetched from {seat}."
      - at: town
        rumour: "There's foreign buyers at the inn in {town}, and a platform going up."
        text: "{Power} auction the people of {town}, for delivery after the verdict."
        after: >-
          The buyers have brought three hundred guards. They would go home if convinced that the title was bad, and sue.
  left-off-list:
    premise: freed-deed
    role: victim
    name: "the {Left Off|Unlisted}"
    monster: [kobold, troglodyte, orc, goblin]
    leader: "Number {Forty|Nineteen|Six}"
    text: >-
      The thralls of the deep mines were entered in the books as equipment, and {stake} did not mention them. The
      commonwealth has been meaning to see to it for thirty years.
    detail: >-
      It needed the salt. {Leader} has sent a polite petition every year, and can recite all thirty answers. They have
      come up, now that nobody remembers to tell them not to.
    sign: "a collar polished bright, on purpose"
    wants: "A line added to {stake} that frees them too, or else to see it fail for everyone."
    fears: "Being thanked for their patience."
    offer: >-
      Tunnels to any hex, and the knack of obeying an order so as to wreck it, for reading their petition aloud in
      {town}.
    rivalry: "They have been told by {rival} to wait until things are calmer, and have had to."
    guilt: >-
      Nobody had ever ordered them not to. {Leader} tunnelled under the deed's chest and took the seal, so that it would
      have to be sealed again, with their names in. It is in a block of salt at {seat}, and they will give it to anyone
      who has first written the line.
    tell:
      text: >-
        The ground has fallen in, and shows a small, neat **tunnel**, crusted with salt. A crumb of red wax lies in it.
      detail: "It runs from under the assembly's chest. The props are marked with the shift number of {leader}."
    seat:
      name: "The Pithead"
      text: >-
        White **spoil heaps** surround a shaft. Small, stooped figures sit on top of them with their fingers in their
        ears, looking at the sky.
      detail: >-
        They post deaf sentries and talk by signs, so that nobody can give an order. A visitor who speaks one is thrown
        down the shaft. They have thirty years of receipts for salt, signed by heroes.
      secret: "They have undermined every seat in {realm}, having been told to dig and never told where to stop."
    outpost:
      name: "The Salt Stall"
      text: >-
        A **stall** by the track is stacked with white blocks. A slate reads "Now We Charge". The sellers have rags
        stuffed in their ears.
      detail: >-
        They sell lessons to the newly collared, in mishearing, going slowly and asking which left. A day's study gives
        +4 to saves against orders. The fee is an apology.
    clock:
      - at: town
        rumour: "Buy salt in {town} while there is any. The mines have stopped."
        text: "{Power} deliver no more salt to {town}."
        after: >-
          The winter's meat is spoiling. Some elders want a loud person sent to order them back, and offer {200 gp};
          others offer thanks for stopping that.
      - at: wild
        rumour: "There's little folk at {place} carrying collars over the stream. Carrying them!"
        text: "{Power} build a footbridge for the collars at {place}."
        after: >-
          Three safe villages lie beyond. The builders will take it down if one of those villages votes for their
          petition.
      - at: rival
        rumour: "The floor's been sounding hollow at {place}."
        text: "{Power} drop the storehouse of {rival} into a pit, to get a hearing."
        after: "A shaft now leads inside the walls. They will return the goods for a promise of support, in writing."
      - at: stake
        rumour: "They've come up through the floor at {stake-site}, and asked to be sworn."
        text: "{Power} offer to testify at {stake-site} that the commonwealth has kept thralls itself."
        after: >-
          It is true, and would lose the case. They wait at the door, and will go home for a vote of the assembly, if it
          is taken within the month.
threads:
  last-witness:
    premise: freed-deed
    name: "The Man Who Went In"
    text: >-
      {Speaker} won the deed, and was offered every honour. He walked off the next day, and has not been seen since.
    rumour: "They say he's dead, but somebody at {site} sends for liniment, the kind for old whip cuts."
    secret: >-
      He is the only witness. She sealed it freely, but her price was his little son, whom she took abroad as her own.
      The boy is now one of the heirs. His testimony would save the deed, and tell the world who that heir is, and a
      collar is waiting.
    site:
      kind: dwelling
      name: "The Island Hut"
      text: >-
        A **hut** stands on a scrap of ground with water led all round it. On the bank, a large collar and a very small
        one go round and round.
      detail: >-
        He will not testify unless the small collar is first destroyed, or carried for life by someone else. Killers
        sent by {culprit} are {1d4+1} days away. He has a child's shoe on the shelf, and does not explain it.
      secret: "The son has a crooked neck like his father's, and has always wondered."
    clues:
      - in: town
        text: >-
          The **statue** of the liberator holds a child by the hand. The child has been chiselled away, except for the
          fingers.
        detail: "The mason did it at the man's own request, and still sends him liniment, at {site}."
      - text: >-
          Two **collars** are crossing the path together. The larger stops now and then to let the tiny one catch up.
        detail: >-
          The large one bears the name of {speaker}, so he is alive. Their grooves show that they go to and from {site}.
      - text: "An exile's **trunk** has burst by the road. An old woman's diary lies on top."
        detail: >-
          "Sealed their paper. Got the boy. The father is to keep to {site} and never write."
      - text: "A **ferrywoman** is hauling her boat overland, and asks whether anyone has followed her."
        detail: >-
          Strangers have been asking whom she takes flour to. She is moving the boat so that they cannot use it to reach
          {site}.
  penny-hoard:
    premise: freed-deed
    name: "The Price"
    text: "Old people say that nobody gave them anything, and that they paid. They were sworn never to say more."
    rumour: >-
      My {kin} put by a copper a year, all through the bad times, and it went to {site}. Everyone's did. Ask where it is
      now.
    secret: >-
      Six generations of thralls saved their own price, and it was paid in full. The owners' steward hid it and wrote
      "gift" in the book. Laid before the judge, it proves a sale, which needs no seal. It weighs nine tons.
    site:
      kind: dungeon
      theme: tomb
      name: "The Steward's Vault"
      text: "A showy **tomb** has sunk on one side, as though overloaded. Green stains run from under its door."
      detail: >-
        It holds {9000 gp}, all in coppers, each scratched with a saver's mark. The steward sits on the heap as a wight,
        with the receipt in his mouth. Every coin must reach the court, and the judge will count.
      secret: "If the people are told, thousands will come and carry a handful each, and not one will go astray."
      dungeon:
        size: 1d4+4
        level: 3
        rooms:
          last:
            name: "The Heap"
            text: "**Coppers** fill the vault to the height of a man."
            detail: "They come to {9000 gp}, and would load a train of wagons."
            shows: [chest]
            occupants:
              monster: wight
              number: 1
              text: "He sits on top, with the receipt in his mouth."
    clues:
      - in: town
        text: "A dying **woman** keeps asking if it was enough. She has a groove in her thumb from one coin."
        detail: >-
          She was a collector, and will break her oath now. She saw the last sack counted, and the steward's carts go to
          {site}.
      - text: "A rut in an old road is full of green **coppers**, each scratched with a different mark."
        detail: "A cart was overloaded here thirty years ago. The spill can be followed to {site}."
      - text: "An estate **ledger** is being used to patch a herder's roof."
        detail: >-
          In the last entry "received in full" is scraped out and "gift" written over. The next line is for
          strengthening the floor at {site}.
      - text: "A **grave robber** sits by a fire, with a sack of small change, looking ill."
        detail: >-
          He took it from {site}, and found his own mother's mark on one. He wants company while he puts it back.
  river-names:
    premise: freed-deed
    name: "The Village of Strangers"
    text: "In one place the collars go straight past. Nobody there seems to be anyone."
    rumour: "I saw my own {kin} at {site}, and was told I'd made a mistake. Not a collar in the place, though."
    secret: >-
      A midwife has found that she can bear people again, through a hole in a rock, with new names that no collar knows.
      It is certain and lasts. They lose all claim to kin, land and vote, and each one makes the commonwealth a voice
      weaker at the trial.
    site:
      kind: shrine
      name: "The Second Birth"
      text: >-
        A **rock** with a hole through it stands beside a camp of new huts. Grown people in white are being introduced
        to each other.
      detail: >-
        She can do ten a day, and it frees even those already collared. The collar must be left on someone, however, and
        she has taken them all herself. She wears ninety, and needs a successor, or a guard who will keep anyone from
        speaking to her.
      secret: "Anyone who answers once to their old name is found that night."
    clues:
      - in: town
        text: "A **man** is holding a funeral for his wife, who is standing at the back with a bundle."
        detail: >-
          She may not speak to him. He says that it was that or the iron, and that he is saving up to go to {site} and
          court her again.
      - text: "Dozens of **collars** are going round in a slow ring, like dogs that have lost a scent."
        detail: "Their owners' footprints go on from here to {site}, and the prints that come away are the same size."
      - text: "A **cairn** is built of name boards, the kind that hang over doors."
        detail: >-
          A direction is painted on the top one: "Leave it here. Do not look round if called. {Site}, one day."
      - text: "A grey-haired **traveller** says that he is three weeks old, and has to check his name on his sleeve."
        detail: "He has been sent from {site} to find ointment for a woman with a very sore neck."
