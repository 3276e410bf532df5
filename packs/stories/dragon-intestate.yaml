# A dragon counted the whole realm as its hoard, and nobody dared steal from it. It has died without a will.
premises:
  dragon-intestate:
    name: "The Dragon's Estate"
    tone: [whimsical, heroic]
    words:
      realm: "the {Hoarded|Chattel|Kept} {Country|Vales}"
      fallen: "the {Robber|Quarrelling} Kings"
      stake: "the {Signet|Owning} Claw"
      wyrm: "Old {name-dragon}"
      herder: "{name-woman}"
    text: >-
      For three centuries everything in {realm} belonged to the dragon, {wyrm}, and so nobody dared to steal a hen. The
      dragon has dropped dead and left no will. There is not a lock, a wall or a soldier in the country, and word is
      getting round.
    detail: >-
      She was murdered. Whoever wears {stake}, at {stake-site}, owns all that she did, people included, and knows at
      once when any of it is harmed. If nobody has it a year from her death, her relations will come and divide the
      estate with their teeth.
    scene: >-
      A stranger walks out of a house in {town} with its silver in his arms, while the family watches, puzzled. One of
      them asks the party whether this is what is called stealing, and what one does next. Six of his friends are
      coming up the road with a cart.
    history:
      - ago: "Three hundred years ago"
        text: "{Wyrm} ate {fallen}, found their country too big to carry home, and declared it hoard where it lay."
        hex: "{Seven Crowns|Kings' Dinner} {Rise|Field}"
        site:
          kind: monument
          name: "The Notice"
          text: >-
            A **cliff** of melted armour stands by itself. One word is gouged in it, in letters ten feet high, and the
            word is MINE.
          detail: >-
            Raiders have always come as far as this and gone home. {2d6} bandits are camped here now, daring each other
            to go on. Any convincing roar would buy a month.
          secret: >-
            Seven crowns are fused into the top, worth {300 gp} each. Every one removed makes the word harder to read.
      - ago: "Ninety years ago"
        text: >-
          A foreign prince stole one goose. {Wyrm} brought it back, with his castle, and the realm gave up its last
          locks.
        hex: "{Goose|Dropped Keep} {Green|Acre}"
        site:
          kind: ruin
          name: "The Dropped Castle"
          text: >-
            A foreign **castle** lies on its side, a long way from its foundations. Geese go in and out of the chimneys.
          detail: >-
            It is the only fortification in {realm}, and would hold five hundred people who did not mind ladders. The
            geese, used to being untouchable, attack everyone.
          secret: "The armoury is under what is now the floor, with spears for sixty."
      - ago: "Last autumn"
        text: "{Wyrm} fell out of a clear sky on her yearly round of counting, and did not get up."
        hex: "{Long Furrow|Downfall} {Reach|End}"
        site:
          kind: wreck
          name: "The Deceased"
          text: >-
            A dead **dragon** lies at the end of a mile-long furrow, still too warm to lean on. Wreaths are heaped at
            one end of her and ladders at the other.
          detail: >-
            Mourners and looters have come to blows, and both want help. A scale makes a shield that halves fire damage,
            and takes a day to cut. She has no wound that shows from outside.
          secret: >-
            Anyone who crawls down the throat finds it blistered blue with poison. She took it in her morning meal.
    stake:
      hex: "{Smoking|Cold Chimney} {Height|Hollow}"
      site:
        kind: dungeon
        theme: cave
        name: "The Late Residence"
        text: >-
          A **cave** mouth is polished smooth by scales, and hung with black cloth. Birds have begun to nest in it.
        detail: >-
          There is little gold, since she kept her wealth where it lay. She left {stake} by her bed when she flew, and
          her traps are all still set. It fits a human arm like a gauntlet.
        secret: >-
          The wearer grows a scale for each thing that they call "mine". Anything that they give away is free for good.
        dungeon:
          size: 1d5+9
          level: 3
          rooms:
            last:
              name: "Her Bed"
              text: "A **hollow** as big as a barn is worn smooth, and lined with shed scales."
              detail: "{Stake} lies on a ledge beside it."
              secret: >-
                The ledge is a balance, and its pivot shows. Lifting the weight drops a boulder: {3d6 damage} ({save vs
                petrify} to dodge).
              shows: [altar, trap]
powers:
  dragon-household:
    premise: dragon-intestate
    role: keeper
    name: "the {Household|Upper} Servants"
    monster: [kobold, goblin]
    leader: "{name-goblin} the Butler"
    text: "The dragon's staff maintain that their mistress is resting, and go on issuing her orders."
    detail: >-
      {Leader} is three feet tall and has never been contradicted. They work a dragon of canvas and bellows, which has
      so far kept two armies at home.
    sign: >-
      a black-edged card reading "Not At Home"
    wants: "To keep up appearances until a suitable dragon can be engaged."
    fears: "Rain, which makes the paint run."
    offer: >-
      {{2d4x25} gp} and a reference, for burning something conspicuous near the border and leaving large footprints.
    rivalry: "They regard {rival} as part of the furniture, and have noticed it moving about."
    guilt: >-
      {Leader} poisoned her breakfast, on learning that she meant to free the whole estate and turn off the staff. No
      killer can wear {stake} or serve its wearer. The other servants would give up the butler at once if shown the
      unwashed dish.
    tell:
      text: "A silver **dish** the size of a cart has been buried, and dug up by foxes. The foxes lie round it, blue."
      detail: >-
        It is the dragon's breakfast dish. It was wrapped for burial in a napkin, folded into a swan as only {leader}
        can.
    seat:
      name: "The Tradesmen's Entrance"
      text: >-
        A vast scaly **head** looks out of a barn, smoking and rolling one eye. A small door beside it has a boot
        scraper.
      detail: >-
        They work the head, which can breathe fire once for {3d6 fire damage}. {Leader} interprets its remarks. They
        hold the inventory of every object in {realm}.
      secret: "The one who did the voice has a cold, and they are desperate for a bass."
    outpost:
      name: "The Fresh Tracks"
      text: >-
        Huge clawed **tracks** cross the ground and stop at a shed. Something on rollers is being hurried under a sheet.
      detail: >-
        They stamp out a fresh trail each week. Anyone who has seen the foot must swear secrecy or stay to pull it.
    clock:
      - at: town
        rumour: "The dragon's sent to {town} for her dinner, same as ever. Only now she wants it in small portions."
        text: "{Power} demand a double tribute from {town}, in the dragon's name."
        after: "Meat is not to be had. The elders know perfectly well, and want someone else to be the one who says so."
      - at: wild
        rumour: "They say she'll fly again at {place}, on the first windy day."
        text: "{Power} launch a canvas dragon, which crashes at {place} in front of foreign scouts."
        after: >-
          The wreck can be seen for miles. {1d4+1} scouts are riding home with the news, and could still be caught.
      - at: rival
        rumour: "The little ones have been round {place} with a list and a pot of labels."
        text: "{Power} enter {place} by night and repossess every weapon as estate property."
        after: "The owners are nearly helpless, and will pay a third of the value to have them back from {seat}."
      - at: seat
        rumour: "They've advertised the position, and something's answered. Keep your beasts away from {seat}."
        text: "{Power} engage a young dragon on a month's trial."
        after: >-
          It hunts for a day's walk around, and does not understand about not eating the hoard. It is vain, and could be
          poached by a better offer.
  natural-heirs:
    premise: dragon-intestate
    role: claimant
    name: "the Natural {Heirs|Children}"
    monster: [noble, brigand, bandit]
    leader: "{Prince|Duke} {name-man}"
    text: "A troop of adventurers has arrived, each claiming descent from the dragon on the wrong side of the blanket."
    detail: >-
      {Leader} has a skin complaint, which he exhibits, and drinks lamp oil before audiences. He is a fraud, and also
      the only competent general in {realm}.
    sign: "a fish scale, gilded and stuck on with glue"
    wants: "To be put in possession before any real relation turns up."
    fears: "Being asked to pick something out of a fire."
    offer: "A village apiece, when he comes into his own, for any document or witness that helps the claim."
    rivalry: "They are suing {rival} for trespass, and serve the papers with a battering ram."
    guilt: >-
      {Leader} sent her a poisoned ox, with a card from a loving son. He had borrowed on his expectations for twenty
      years, and the lenders would wait no longer. No killer can wear {stake}, and his company would desert if they knew
      that.
    tell:
      text: "An ox's gilded **horns** lie in a patch of dead blue grass, with a ribbon and a scorched card."
      detail: >-
        The card reads "To Mother, for her breakfast, from {leader}". It is dated the morning that she fell.
    seat:
      name: "The Family Seat"
      text: >-
        Scarlet **tents** surround a heap of brass pots and small change. Someone is lying on top of it, trying to look
        comfortable.
      detail: >-
        They drill well and quarrel about precedence. {Leader} will recognise any useful stranger as a cousin, with a
        share.
      secret: "The cook's girl really can pick things out of the fire, and has told nobody."
    outpost:
      name: "The Lodge"
      text: >-
        A new **gatehouse** stands on the track, with a winged family tree painted over the arch. The sentries have
        singed eyebrows.
      detail: >-
        They collect {1 gp} a head in death duties. They also beat off real raiders about once a week, and could use
        help tonight.
    clock:
      - at: outpost
        rumour: "{Power} have caught some raiders at {place}, and they're dining with them."
        text: "{Power} adopt a raiding band into the family."
        after: >-
          The garrison at {place} is doubled, and robs travellers as an advance on the inheritance. The old cousins
          resent the new.
      - at: town
        rumour: "{Leader} is bringing his own judge to {town}. Anyone with an objection had better be there."
        text: "{Power} obtain a ruling that the people of {town} are movable goods."
        after: "Nobody may leave without a label. An appeal lies by combat, and the town is looking for a champion."
      - at: wild
        rumour: "There's to be an auction at {place}, and my {kin} is lot thirty."
        text: "{Power} sell {place}, with its inhabitants, to a foreign lender."
        after: >-
          {2d6} bailiffs are roping the people for the road. The sale fails if anyone outbids {400 gp}, or the deed is
          lost.
      - at: stake
        rumour: "They're taking a flock of sheep to {place}, to walk in front."
        text: "{Power} occupy the mouth of the dragon's cave, and begin springing its traps."
        after: >-
          They have run out of sheep and started on tenants. Volunteers may take a tenant's place, and keep what they
          find.
  dragon-knackers:
    premise: dragon-intestate
    role: profiteer
    name: "the {Worshipful|Flying} Knackers"
    monster: [dwarf, ogre, orc]
    leader: "{name-woman} Cleaver"
    text: "They have come to cut up the dragon, and sell her by the ounce."
    detail: >-
      {Leader} has rendered whales and a giant, and thinks that this is the job she will be remembered for. She samples
      everything, and her breath now lights her pipe.
    sign: >-
      a jar of something, labelled "Genuine"
    wants: "To sell every scrap, down to the smell, which is all that still keeps the monsters off."
    fears: "A glut, should a second dragon die anywhere."
    offer: "A draught of the blood, which gives the speech of birds for a week, for each load escorted out."
    rivalry: "They sold {rival} a barrel of dragon's gall that was mostly mule, and expect to hear about it."
    guilt: >-
      {Leader} salted the dragon's morning ox with blue vitriol, having already sold the carcass in advance. No killer
      can wear {stake}. Her order book would ruin her, and bring the dragon's relations down on her alone, sparing the
      realm.
    tell:
      text: >-
        A stack of empty **barrels** is hidden under turf, each labelled for a part of a dragon. Last summer's weeds
        have died on top.
      detail: "They were put here months before she fell. One held blue poison, and all are consigned to {leader}."
    seat:
      name: "The Rendering Yard"
      text: >-
        **Cauldrons** smoke under a rack of ribs like the frame of a ship. The flies here are as big as plums, and give
        off sparks.
      detail: >-
        They sell teeth, hide and tallow, one part in three genuine. {Leader} buys any monster's carcass, at {10 gp} a
        hit die.
      secret: "The heart is in the ice pit. It beats once a day, and answers one question if it is warmed."
    outpost:
      name: "The Offcuts Stall"
      text: >-
        A **stall** is roofed with a piece of wing. Jars glow along the counter, and the guard dog is floating slightly.
      detail: >-
        A pot of dragon grease, at {30 gp}, keeps wild beasts off for a week. They scrape it from the boundary stones,
        and hire help for that.
    clock:
      - at: wild
        rumour: "They've been scrubbing the dragon's rubbing-stone at {place}, and bottling the water."
        text: "{Power} strip the dragon's scent from {place}."
        after: "{1d4+1} trolls have moved in, the first in three centuries. The locals keep trying to reason with them."
      - at: town
        rumour: "There's cheap pies in {town}. I'd ask what's in them, if I were you."
        text: "{Power} sell dragon meat in {town}, and those who eat it start hoarding."
        after: >-
          Half the town is lying on its goods and will sell nothing. Being robbed cures it, and the families will pay
          for that.
      - at: rival
        rumour: "A wagon's gone to {place}, very slowly, with wet sacks over it."
        text: "{Power} sell the dragon's fire gland to {rival}."
        after: "It sits in a tub at {place}, good for three blasts of {6d6 fire damage}. It bursts if it is let dry."
      - at: seat
        rumour: "{Leader} has sent price lists to the dragon's own sisters. Somebody should stop the post."
        text: "An enraged relation burns a ring round {seat}, and promises to return with the family."
        after: >-
          {Power} are arming anyone who will stay, in dragon hide. Returning the skull to the body would count as an
          apology.
threads:
  dragon-last-words:
    premise: dragon-intestate
    name: "The Last Words"
    text: "The dragon lived for an hour after she fell, and somebody was seen sitting by her head."
    rumour: >-
      {Herder} the goatherd was there when the dragon came down. She's been at {site} ever since, and won't see a soul.
    secret: >-
      The dragon spoke a will, leaving everything in {realm} to itself. It binds dragons if the witness repeats it with
      a hand on {stake}. She also named {culprit} as her killers, and they have guessed as much.
    site:
      kind: dwelling
      name: "The Scorched Fold"
      text: >-
        A stone **goat pen** has been roofed over and barricaded. Now and then a voice far too large for it says a few
        words, and the goats all lie down.
      detail: >-
        The will is lodged in {herder}, and comes out in the dragon's voice whenever she opens her mouth. She wants rid
        of it. She cannot whisper, and must be got to {stake-site} past every listener.
      secret: "She can be coached to alter one name. The voice would make it law."
    clues:
      - in: town
        text: "A **boy** is buying honey for a sore throat, by the bucket."
        detail: "It is for his sister at {site}, who said good morning and brought down the chimney."
      - text: >-
          A flock of **starlings** is repeating "being of sound mind" in a very deep voice.
        detail: "They picked it up at {site}, and go back there to roost."
      - text: "A goatherd's **crook** lies on the ground with a tear as big as a loaf set hard round it."
        detail: "The tear is worth {100 gp}. Small scorched footprints run from it towards {site}."
      - text: "Two **strangers** with a sack and a gag are counting goats."
        detail: >-
          They are paid by {culprit} to find a herder with a loud voice. They have just heard something from {site}.
  dragon-egg:
    premise: dragon-intestate
    name: "The Item Not Listed"
    text: "The dragon ordered a hundred loads of charcoal last year, and she had never been cold in her life."
    rumour: "The charcoal still goes to {site} every week, paid in advance. The money runs out this month."
    secret: >-
      She left an egg, which is the lawful heir. Hatched, it would keep her relations away, and be no use against
      anything else for thirty years. It takes its character from whoever it first sees, and {culprit} mean to be there.
    site:
      kind: wonder
      name: "The Warm Kiln"
      text: "A domed **kiln** smokes by itself, with no pots anywhere near. An old man is singing into the flue."
      detail: >-
        The egg hatches {1d4+1} weeks after the party finds it, unless the fire fails for a night. He is burning his
        furniture. It weighs as much as a calf, and a wizard would give {3000 gp}.
      secret: "It can already hear, and has his songs by heart. Promises made to it now will be remembered exactly."
    clues:
      - in: town
        text: "A **charcoal-seller** has a standing order signed with a claw, and wonders whether to go on filling it."
        detail: >-
          It is for {site}, "until further notice or cracking".
      - text: "A **nest** of boulders has been lined with a hundred feather beds, and abandoned."
        detail: "A round dent is left in the middle. Something was rolled from here, with great care, towards {site}."
      - text: "A **slab** is scratched with a list of dragons' names, all but two crossed out."
        detail: >-
          Underneath is a reminder: "Turn it on the first of the month. {Site}."
      - text: "A column of **lizards** is crossing the track, each carrying a twig."
        detail: "They are taking fuel to {site}, and bow when they get there."
  dragon-creditor:
    premise: dragon-intestate
    name: "The Standing Appointment"
    text: "Every new year the dragon flew off alone, and came home with a black eye."
    rumour: "There's a big fellow sitting at {site}, asking if she's running late. Somebody ought to tell him. Not me."
    secret: >-
      A giant king wrestled her every year for the realm, and always lost. His people wait beyond the border on the
      result. If nobody meets him he wins by default; he was also her only friend, and {culprit} dread his learning how
      she died.
    site:
      kind: person
      name: "The Wrestling Ring"
      text: >-
        A **ring** of flattened ground is two hundred yards across. A grey-bearded giant sits at the edge, with two cups
        set out.
      detail: >-
        {Name-giant} will accept a substitute, who may choose the contest. If beaten, he keeps his people out for
        another year. If told of her death he weeps for a day, and then wants a name.
      secret: "He has been losing on purpose for two centuries, and needs only a decent excuse."
    clues:
      - in: town
        text: "A **brewer** has two vats of liniment that were ordered as usual and never fetched."
        detail: >-
          They go to {site} every year: one for the dragon and one "for the other gentleman".
      - text: "A **boulder** has landed in the track, with a message cut in it."
        detail: >-
          It reads "Am at {site}. Where are you?". There are more further on, getting shorter.
      - text: "Enormous **footprints** pace up and down, beside an uprooted tree tied with a bow."
        detail: "He came this far to look for her, lost his nerve, and went back to {site}."
      - text: "A young **giantess** is measuring a cottage with her thumb, and apologises for being early."
        detail: "Her people move in as soon as her grandfather wins at {site}. She explains the rules to anyone."
