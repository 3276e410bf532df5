# The beasts have elected a sovereign and sent an ambassador. Nobody has been allowed to see Her Majesty.
premises:
  beasts-election:
    name: Her Majesty's Beasts
    tone: [whimsical, heroic]
    words:
      realm: "the {Restive|Unbridled|Petitioning} {Country|Pastures}"
      fallen: "the First {Herders|Tamers}"
      stake: the Bitten Bone
      envoy: "{Lady|Dame|Countess} {Nibble|Thistle|Tether}"
    text: >-
      The beasts of {realm} have begun to talk, held an election, and sent a goat to {town} as ambassador. Their new
      Queen asked at first for one day off in seven. Her latest decree asks for the houses.
    detail: >-
      The old bargain between people and beasts has run out. It is recorded on {stake}, at {stake-site}. Whatever terms
      are next bitten into that, by one person and one beast, bind every creature in {realm} for three thousand years.
    scene: >-
      A mule has sat down across the way into {town}, and demands a hearing. Its driver has a whip raised, and thirty
      other beasts have stopped to watch. Both turn to the party, as the only ones here with no stake in it.
    history:
      - ago: Three thousand years ago
        text: >-
          {Fallen} offered the beasts shelter and salt, in return for silence and everything else. The dog negotiated
          for the beasts.
        hex: "{Bargain|First Fire} Ground"
        site:
          kind: monument
          name: The Painted Rock
          text: >-
            An **overhang** is painted with animals queuing before a seated figure. The dog is already sitting beside
            the figure. The cat is shown leaving.
          detail: >-
            Each beast's terms are pictured, and pilgrim cattle come to be angry at them. No blood may be shed in sight
            of the rock, so hunted things of every kind are camped here, and so are their hunters.
          secret: >-
            The cat never signed. Cats are bound by nothing, could always talk, and know the way into every place in
            {realm}.
      - ago: Two years ago
        text: "The bargain lapsed, unnoticed. A carter asked his mule what it thought it was doing, and was told."
        hex: "{Answering|First Word} {Field|Rise}"
        site:
          kind: wreck
          name: The Stopped Cart
          text: >-
            A loaded **cart** has stood here so long that weeds grow through it. A mule sits in the driver's seat. A man
            stands between the shafts.
          detail: >-
            They agreed to swap until the man saw the point. He saw it long ago, but will not say so. Either would give
            the load, {150 gp} of salt, for a way to end it with dignity.
          secret: "Salt buys almost any beast. A pound is a bribe, and a sack is a policy."
      - ago: Last midsummer
        text: >-
          Every creature that came was given one vote. The lion, the bull and the eagle all lost, and the winner was
          carried off under a leaf.
        hex: "{Polling|Hustings} Ground"
        site:
          kind: terrain
          name: The Count
          text: >-
            A trampled **field** is dotted with heaps of seeds, each beside a footprint in clay. Most would fill a
            bucket. One is the size of a house.
          detail: >-
            An owl is conducting the ninth recount, and will swear in anyone with fingers. Helpers get a feather that
            gives safe conduct among beasts.
          secret: >-
            The clay by the great heap looks blank. A lens shows six tiny feet. Nobody had thought about how many
            insects there are.
    stake:
      hex: "{Covenant|Marrow} Hollow"
      site:
        kind: dungeon
        theme: cave
        name: The First Kennel
        text: >-
          A **cave** mouth is worn smooth at the height of a dog's shoulder. Handprints and pawprints go in together, in
          red ochre.
        detail: >-
          {Stake} is buried at the far end, since the dog had charge of it. The ghosts of extinct signatories walk the
          passages, and have a grievance.
        secret: >-
          Any beast's bite will do, however small or stupid, and any person's. There is room left on the bone for about
          twelve words.
        dungeon:
          size: 1d5+9
          rooms:
            ghosts:
              name: "Lapsed Members"
              text: "Pale **beasts** of kinds that no longer live stand across the way."
              detail: "They let pass whoever promises to speak for them, and chill the rest for {1d6 damage}. No weapon touches them."
            last:
              name: "Dog's Corner"
              text: "The **floor** has been dug and filled in many times, by paws."
              detail: "{Stake} is a foot down, and takes a turn to find."
              shows: [rubble]
powers:
  privy-teeth:
    premise: beasts-election
    role: claimant
    name: "the Privy {Teeth|Carnivores}"
    monster: [wolf, lion, panther, werewolf]
    leader: "Chancellor {name-beast}"
    text: "The hunting beasts lost the election and have accepted all the offices. They are sworn not to eat any voter."
    detail: >-
      {Leader} has lived on fruit since midsummer, and stares at people's legs while talking. It points out, often, that
      humans did not vote.
    sign: "a paw print in a blob of wax, slightly chewed"
    wants: "People declared game, with a close season."
    fears: "That people will be given the vote, and there will be nothing left to eat at all."
    offer: "Honorary beasthood, and the location of any lair in {realm}, for a steady supply of meat that never spoke."
    rivalry: "They have looked into it, and {rival} are not on the electoral roll."
    guilt: >-
      {Leader} has been writing the Queen's decrees, each worse than the last, so that people will strike first and be
      lawful prey. The drafts are scratched on the wall of its den. One look at them would turn the grass-eaters against
      it.
    tell:
      text: >-
        A **tree stump** is scored with claw marks that turn out to be writing. There is a heap of plum stones beside
        it, spat with force.
      detail: >-
        It is next month's royal decree, with "and eaten" put in and crossed out three times. Any beast can smell that
        {leader} wrote it.
    seat:
      name: The Ministry
      text: >-
        A shelf of **rock** is strewn with rinds and peel. Lean shapes lie along it, wearing chains of office. A rabbit
        goes by, unhurriedly, and every head follows.
      detail: >-
        They receive petitioners upwind. {Leader} keeps the law to the letter, and anyone who can prove to have voted
        for anything is safe.
      secret: "A back cave is full of fresh bones. Each minister thinks that it is the only one who goes there."
    outpost:
      name: The Frontier Post
      text: >-
        A line of scent-marked **stones** crosses the way. Something large lies beside it, with one paw on an ink pad.
      detail: >-
        Travellers must declare all leather, and say who it was. They are then licked, for identification. Those who
        have a beast to vouch for them pass freely, so the party's mule is asked.
    clock:
      - at: wild
        rumour: "{Place} is to be given back to nature on the first of the month. There's still folk in it."
        text: "{Power} declare {place} a wilderness."
        after: >-
          Anything on two legs may be chased there. {2d6} people are up a tree, and a few are getting by on all fours.
      - at: town
        rumour: "There's eyes all round {town} at night. They say it's a guard of honour."
        text: "{Power} put {town} under curfew, for its own protection."
        after: >-
          Anyone out after dark is a stray. {1d6+1} have been taken to {seat}, and will be kept for a week in case they
          are claimed.
      - at: rival
        rumour: "The Queen's ministers have been asking how many live at {place}, and whether they get much exercise."
        text: "{Power} open the season on {rival}."
        after: >-
          {Place} is ringed, and nobody can fetch water. Game may not be taken while nesting, and the ministers go by
          appearances.
      - at: town
        rumour: "They're putting a fence round {town}, with the spikes on the inside, and a trough."
        text: "{Power} begin to farm {town}."
        after: >-
          The food is good, and the first cull is in a month. The gate has a latch that needs thumbs, and one
          collaborator works it.
  unyoked-union:
    premise: beasts-election
    role: victim
    name: "the {Unyoked|Amalgamated Hooves}"
    monster: [medium-herd-animal, wild-cattle, camel, mule]
    leader: "Old {Patience|Number Four|Get-On}"
    text: >-
      The working beasts have walked out. Nothing has been ploughed, carried or milked, and the last is becoming urgent.
    detail: >-
      {Leader} turned a well-wheel for nineteen years, and still walks in a circle when thinking. It knows what became
      of each of its young, and who had which part.
    sign: "a broken yoke, with a demand chewed into it"
    wants: "Wages, old age, and to be asked."
    fears: "The lean season. None of them knows where fodder comes from."
    offer: "Willing mounts that will scout and keep watch, for opening one locked byre."
    rivalry: "They have heard that {rival} still keep beasts, and mean to fetch them out by force."
    guilt: >-
      {Leader} has been issuing the Queen's decrees, on the principle of asking for more than one expects. It keeps
      waiting for a counter-offer, and raising the demand when none comes. Any serious bid, made to its face, would be
      taken at once.
    tell:
      text: >-
        A **circle** has been trodden deep into the ground in a lonely place. Scraps of bark lie round it, stamped with
        a hoof.
      detail: >-
        They are drafts of the royal decrees, with notes such as "they will beat us down to half". Only {leader} paces
        like this.
    seat:
      name: The Standing Committee
      text: >-
        A great **herd** stands in a ring, facing inward. One animal is speaking. Now and then all the rest say "Moved".
      detail: >-
        Nothing is decided until it has been chewed twice. {Leader} will hear any person who wears a bridle for the
        occasion.
      secret: >-
        They have eaten everything within a day's walk. A few slip home at night to be scratched, and could be followed
        or shamed.
    outpost:
      name: The Picket
      text: "A row of **beasts** lies across the way, beside a brazier that none of them can light."
      detail: >-
        They let nothing pass that is ridden or loaded, and put it to the party's animals, who check morale. Anyone who
        lights the brazier is heard with sympathy.
    clock:
      - at: town
        rumour: "If you've a beast stabled in {town}, be nice to it tonight. There's a meeting."
        text: "{Power} call out every animal in {town}, down to the bees."
        after: >-
          People pull their own carts. Mounts can be hired at {1 gp} a day, paid to the mount, and it chooses the route.
      - at: wild
        rumour: "They've found out that the crops at {place} are what they used to get the stalks of."
        text: "{Power} eat the standing harvest at {place}."
        after: >-
          Half are down with bloat, and the farmers are coming with knives. A person with a sharp reed and steady hands
          could save them, and name a price.
      - at: rival
        rumour: "There's a lot of dust on the way to {place}, and it's singing."
        text: "{Power} lie down against every door of {place}."
        after: >-
          {Rival} cannot get out without killing, which would mean war. Both would accept an arbitrator, and both will
          offer bribes.
      - at: outpost
        rumour: >-
          They've taken the butcher and six drovers to {place}. There's to be a trial, and they've built a sort of ramp.
        text: "{Power} put the meat trade on trial at {place}."
        after: "One is heard each week, and they did it. No one has yet been found to speak for the defence."
  court-interpreters:
    premise: beasts-election
    role: profiteer
    name: "the Queen's {Hands|Thumbs}"
    monster: [bandit, goblin, normal-human]
    leader: "Latch-Master {name-man}"
    text: >-
      Some two-legged folk have gone over to the beasts, to do their writing and undo their knots. They wear false ears.
    detail: >-
      {Leader} was a rat-catcher, and now holds nine offices. He says "we beasts", and has had a tail made. All business
      with the throne goes through him, at {5 gp} a time.
    sign: "a false ear, of felt"
    wants: "A crisis that never ends, with himself in the middle of it."
    fears: "The rats, who remember, and are waiting until he is no longer useful."
    offer: >-
      Papers certifying the bearer to be a kind of ape, and {{2d4x20} gp} for each peace mission that loses its way.
    rivalry: "They have told the beasts that {rival} wear fur, and told {rival} that the beasts are coming."
    guilt: >-
      {Leader} makes up the Queen's decrees, and then sells exemptions from them. He has to keep making them worse, as
      everyone has bought the old ones. His stock includes exemptions from three decrees that she has not yet issued.
    tell:
      text: "A dropped **satchel** is full of sealed exemptions, from a royal decree against roofs."
      detail: "There has been no such decree. It is dated next month, and the spelling is corrected by {leader}."
    seat:
      name: The Palace Gate
      text: >-
        A gilded **gate** stands before a thick hedge. Attendants in fur hoods lounge outside it, scratching themselves
        in a studied way.
      detail: >-
        They take presents for the Queen, who is always resting. {Leader} lives behind the gate in some style, and eats
        sausages with the shutters closed.
      secret: "There is nothing behind the hedge but the presents, worth {{2d6x100} gp}."
    outpost:
      name: The Naturalisation Office
      text: "A **booth** is hung with horns, tails and snouts on strings. A farmer is being taught to low."
      detail: >-
        For {25 gp} they register anyone as a beast. It works, but the papers give a species, and some customers have
        since been milked or hunted.
    clock:
      - at: town
        rumour: "You'll need a paper to keep so much as a flea in {town}. Get it before the price goes up."
        text: "{Power} license all dealings with beasts in {town}."
        after: >-
          Speaking to an animal without one of them present costs {10 gp}. They mistranslate, although everyone can hear
          both sides.
      - at: wild
        rumour: "Some farmers and some cows are meeting at {place} to sort it out themselves. Don't spread it about."
        text: "{Power} wreck a peace meeting at {place}, by serving veal."
        after: "Each side holds {1d6+1} hostages. The cook has kept the written order, and is hiding in the oven."
      - at: rival
        rumour: "They've been putting up a lot of stuffed heads round {place}, by night."
        text: "{Power} frame {rival} for trophy-hunting."
        after: "Birds mob all who enter {place}. Each head has the same dealer's ticket behind it, showing who paid."
      - at: town
        rumour: "The Queen's to have a governor in {town}, and guess who's being measured for the antlers."
        text: "{Power} take over {town} in the Queen's name."
        after: >-
          They are quartered in the best houses, behind a guard of bears. The bears have not been paid, and have never
          seen the Queen either.
threads:
  mayfly-queen:
    premise: beasts-election
    name: The Queen Who Is Resting
    text: "No beast that one meets has actually seen the Queen. What kind of animal is she?"
    rumour: "There's a bit of ground at {site} where the ants go by in single file with their feelers down."
    secret: >-
      The insects elected a mayfly. She reigned for an afternoon, wisely, and died of old age. {Culprit} hid the body
      and have spoken for her since. Her one egg is about to hatch, and the heir will have a day in which to make any
      law, and to be brought to {stake-site} to bite it.
    site:
      kind: shrine
      name: The Smallest Palace
      text: >-
        A **puddle** lies under a canopy of one leaf. Beetles stand round it in ranks. On a pebble in the middle is a
        crown that would fit a pin.
      detail: >-
        The late Queen lies in a nutshell. The beetles are sworn to silence, but not forbidden to point. The puddle is
        drying, and the heir in it will hatch on the first warm day after being moved.
      secret: >-
        She is a child at dawn, a firebrand at noon and set in her ways by dusk. What she signs depends on the hour.
    clues:
      - in: town
        text: "A **jeweller** has ruined his eyes on two royal orders, placed on the same day."
        detail: "The first was a crown and the second a coffin. Both went to {site}, in one thimble."
      - text: "A line of **ants** crosses the path, each carrying a black petal."
        detail: "They have been told to say that it is for a party. They are going to {site}."
      - text: "A **swallow** sits by itself, not eating. It has the look of one who has nearly done something dreadful."
        detail: >-
          It swerved just in time, at the coronation. It saw the Queen carried to {site}, and thought her looking very
          old by then.
      - text: "The first royal **decree** is pricked on a leaf, in writing almost too small to see."
        detail: >-
          It says: "Let us all be kind, there is so little time. Given at {site}, in the fourth hour of our reign."
          Later decrees are much larger.
  wrong-goat:
    premise: beasts-election
    name: The Ambassador's Manner
    text: "{Envoy} arrived full of eloquence. Since the welcome banquet she has only stared, and eaten the treaty."
    rumour: "A dealer out at {site} has had to gag a goat. It kept demanding to see somebody in authority."
    secret: >-
      The real ambassador was put in the yard with the other goats, and sold. {Town} has been passing off a stupid one
      ever since. If the beasts find out, it is war. She has full powers to make peace, and after a month in the pens
      her terms depend on how she is got out.
    site:
      kind: dwelling
      name: The Fattening Pens
      text: >-
        High **hurdles** enclose some hundreds of goats, all with their mouths tied. One has climbed on a trough, and is
        addressing the rest with her eyebrows.
      detail: >-
        The dealer is deaf, by choice, and has {2d4} drovers. He sells over the border, where meat does not talk, and
        leaves within the week. {Envoy} will not go without the others.
      secret: "She ate her credentials, to keep them safe, and can prove who she is only by reciting them."
    clues:
      - in: town
        text: "The **ambassador** sits in the best chair, with a white blaze that comes off on the cushions."
        detail: >-
          The {official} who paints it on will break down at a hard look. The real one went to {site}, in a lot of
          twelve.
      - text: >-
          A purple **sash** hangs on a thorn, beside the tracks of a driven flock. One set of hooves has been dragged.
        detail: "The sash bears the royal seal. The tracks go to {site}."
      - text: "A **message** has been nibbled along the top of a hedge, in capitals."
        detail: >-
          It reads: "THIS IS AN OUTRAGE. AM BEING TAKEN TO" and then a passable map of the way to {site}.
      - text: "A **billy goat** in a small hat is walking to town with a bunch of flowers, eating them."
        detail: >-
          He is the ambassador's husband, and will know at a glance. A crow told him that it saw her at {site}, which is
          absurd.
  dogs-conclave:
    premise: beasts-election
    name: Where the Dogs Went
    text: "Every dog in {realm} left home on the same night, looking back. They have not declared for either side."
    rumour: "I heard my Captain barking, over by {site}. I'd know him anywhere. I'd go, only I don't know what I'd say."
    secret: >-
      The dogs sold the beasts into the first bargain, for a place by the fire, and are meeting to decide whether it was
      worth it. Whichever side they join will win. They will judge by one witness, and have chosen the worst master in
      {town}. His dog means to speak for him.
    site:
      kind: person
      name: The Great Sit
      text: >-
        A thousand **dogs** sit in a hollow, in silence. As a person comes into view, one tail thumps, and is glared at.
      detail: >-
        They will hear the party, and can smell a lie. They ask how each has treated animals, and then ask the animals.
        Won over, they guard every village, and will show where {stake} is buried.
      secret: "A thrown stick would break up the meeting and bring them all home, undecided and ashamed, for good."
    clues:
      - in: town
        text: "A **child** puts out a full bowl every night, and every morning it is empty, with a flower in it."
        detail: "She has sat up, and seen her dog creep in and out. He goes back towards {site}."
      - text: >-
          Hundreds of **collars** hang on a dead tree, each carefully unbuckled and placed where it can be found again.
        detail: "A broad road of paw prints goes on to {site}."
      - text: "A very old **lapdog** is toiling across country, and has been for weeks."
        detail: "She has the casting vote, and is late. She asks to be carried to {site}, and notices how it is done."
      - text: "A **cat** is lying on a wall, in an unusually good mood."
        detail: >-
          It volunteers that the dogs are at {site}, about to make the same mistake twice, and that it has left them
          some evidence.
