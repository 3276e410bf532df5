# A khan cannot be buried until the great herd tramples his grave. It has not come, and the funeral goes round.
premises:
  circling-khan:
    name: "The Long Funeral"
    tone: [heroic, eerie, grim]
    culture: [steppe]
    words:
      realm: "the {Ungrazed|Waiting|Circled} {Grass|Pastures}"
      fallen: "the {Horned|Hoofborne} Khans"
      stake: "the {Leading|Calling} Bell"
      khan: "{name-man} Khan"
      girl: "{name-woman}"
    text: >-
      {Khan} died three years ago, and cannot be buried until the great herd comes to trample his grave. It has not
      come. His funeral is still going round {realm}, eating as it goes, and until it stops there can be no new khan and
      no other burial.
    detail: >-
      The herd winters under the earth, and takes the year's dead down with it. Somebody has shut it in, by tying the
      clapper of {stake} at {stake-site}. Rung, the bell brings a million head after it, wherever it is carried.
    scene: >-
      The funeral reaches {town} for the ninth time, and its stewards begin counting the food, the party's included. A
      widow pushes a long bundle among their baggage. It is her husband, whom she begs them to bury in secret.
    history:
      - ago: "In the first days"
        text: >-
          The first of {fallen} spared a calf, and its mother made terms: her people would feed his, and carry them when
          they died.
        hex: "{Calf|Bargain} {Spring|Stone}"
        site:
          kind: shrine
          name: "The Kneeling Stone"
          text: >-
            A **boulder** shaped like a cow is black with old butter. A hoofprint and a handprint are sunk side by side
            in the rock before it.
          detail: >-
            Whoever sets a hand in the print hears the herd, milling in the dark, and knows the direction of
            {stake-site}. Those who have killed a calf this year are kicked for {1d6 damage}.
          secret: >-
            The terms are cut under the butter. They say nothing about khans going first, or households going with them.
      - ago: "Twenty years ago"
        text: "{Khan} drove ten thousand of the herd over a cliff, to feast an ambassador who did not come."
        hex: "{Wasted|Ten Thousand} {Leap|Drop}"
        site:
          kind: graveyard
          name: "The Ambassador's Dinner"
          text: >-
            A slope of horned **skulls** lies under a bluff, higher than a tent. Carpets and dishes are still laid out
            at the bottom.
          detail: >-
            Everyone says that this is why the herd stays away, and {1d6+1} penitents are burying the bones one by one.
            But it came for seventeen years afterwards, as the oldest will admit.
          secret: "A bull's hide from the heap, worn with an apology, lets one person walk through the herd unharmed."
      - ago: "Three years ago"
        text: >-
          The khan's grave was dug on the herd's road, and the clans stood back to wait. The grass grew over their
          stirrups.
        hex: "{Open Grave|Stirrup Grass} {Way|Flat}"
        site:
          kind: monument
          name: "The Open Grave"
          text: >-
            A square **pit** lies in the middle of a track a mile wide, which has grown over. Lesser bundles wait round
            it on platforms, in hundreds.
          detail: >-
            These are three years' dead, who cannot go before their khan. They sit up at night and ask for news. They
            know everything that has passed this way, and trade it for messages home.
          secret: "They have begun to talk of fetching the herd themselves, or else of going home."
    stake:
      hex: "{Herd Gate|Hoofworn} {Sink|Mouth}"
      site:
        kind: dungeon
        theme: cave
        name: "The Winter Pasture"
        text: >-
          A **ramp** half a mile wide goes down into the earth, polished by hooves. Warm breath rises from it, and the
          ground trembles without stopping.
        detail: >-
          The lead cow stands at the bottom, with {stake} muffled at her neck and the herd packed behind her. The wolves
          that followed them down have had three years in the dark.
        secret: >-
          Whoever frees the bell has a hundred heartbeats' start. A rider can lead the herd over any camp in {realm}.
        dungeon:
          size: 1d5+9
          rooms:
            wolves:
              name: "Wolves' Gallery"
              text: "Cattle **bones** lie gnawed to splinters."
              shows: [rubble]
              occupants:
                monster: wolf
                number: 6
                text: "They are white and blind, and hunt by ear."
            last:
              name: "Bottom Pasture"
              text: "The **herd** stands packed in the dark behind one old cow."
              detail: "{Stake} is at her neck, stuffed with wool. She follows anyone who offers salt."
powers:
  khans-mourners:
    premise: circling-khan
    role: keeper
    name: "the {Ash-Faced|Unwashed} Mourners"
    monster: [nomad, berserker, bandit]
    leader: "the Widow {name-woman}"
    text: >-
      The khan's guard and household follow his cart, and may not wash, marry or turn back. Whoever meets the funeral
      must join it.
    detail: >-
      {Leader} gives orders in the khan's name, with her ear to the coffin, and has governed better than he did. By
      custom she and all the household go into the grave with him.
    sign: "a strip of white felt, grey with ash"
    wants: "To keep moving, with dignity, for as long as possible."
    fears: "The sound of hooves."
    offer: >-
      Leave to quit the procession, and a horse from the grave goods, for finding them a month's grazing and meat.
    rivalry: "{Rival} have not yet paid their respects, and the route is being altered to let them."
    guilt: >-
      {Leader} went down and tied the bell, on the night he died, because she was twenty-two and there were sixty others
      to be buried with her. She will tell the way to anyone who can get the custom lifted. The khan's own word would do
      it.
    tell:
      text: >-
        A **slipper** sewn with pearls is trodden into old dung, beside the track of one horse ridden hard both ways.
      detail: >-
        A length has been cut from the white veil that lies with it. {Leader} wears a short veil, and the other slipper.
    seat:
      name: "The Turning Camp"
      text: >-
        Grey **tents** stand where a deep circular rut passes, round a cart as big as a house. Everyone is wailing, in
        shifts, while getting on with their work.
      detail: >-
        The cart goes out from here on each round, and returns. Visitors are handed ashes and told that they have
        joined. {Leader} frees those who do her a service, by declaring them dead.
      secret: >-
        Eleven children have been born in the procession, and are hidden among the grave goods. They count as household.
    outpost:
      name: "The Forerunners"
      text: >-
        Ash-smeared **riders** sit beside a pole hung with white horsetails, facing away from the track. They are
        counting aloud.
      detail: >-
        They give travellers a count of a hundred to be out of sight. Anyone still visible has met the funeral. They
        count slowly for a present.
    clock:
      - at: wild
        rumour: "The funeral's coming by {place}. Get your beasts away, and don't look round."
        text: "{Power} pass through {place}, and take everyone in it along."
        after: "The tents stand empty, but for a baby that was put in a chest. Its mother is at {seat}."
      - at: town
        rumour: "They've swung wide this round. It'll bring them to the gate of {town}."
        text: "{Power} hold the funeral feast in {town}, for the ninth time, at its expense."
        after: >-
          Food and fodder cost treble, and laughter is fined. A bride and groom will pay {50 gp} to be married
          unnoticed.
      - at: outpost
        rumour: "The household's been buying strangers of about their own height. Ask at {place}."
        text: "{Power} begin keeping substitutes to be buried in their places."
        after: >-
          {2d6} captives at {place} are being taught to answer to other names. Each is guarded by the person they are to
          be.
      - at: rival
        rumour: "{Leader} says that the khan wishes to visit {place}. He never did when he was alive."
        text: "{Power} park the khan's cart at the door of {place}."
        after: >-
          Nobody may leave without joining, or draw a weapon in its presence. {Rival} offer {{2d4x50} gp} to have it
          moved.
  khans-sons:
    premise: circling-khan
    role: claimant
    name: "the {Waiting|Unraised} Sons"
    monster: [nomad, brigand, bandit]
    leader: "{name-man} the Youngest"
    text: >-
      The khan's nine sons may not choose a successor or shed each other's blood until he is buried. There are now five.
    detail: >-
      {Leader} was sixteen at the death and nobody's choice. He has used the time. He is friendly, asks good questions,
      and is always elsewhere when a brother falls off a horse.
    sign: "a saddle girth, cut half through"
    wants: "The burial, on the day when he is the only candidate."
    fears: "His father's opinion."
    offer: "Fifty horses, and a place at his right hand, for a day's warning of the herd's return."
    rivalry: "They have each separately promised the tents of {rival} to their followers."
    guilt: >-
      {Leader} tied the bell with his own sash, since a prompt election would have gone to the eldest. He means to loose
      it when the last brother is dead, and ride in before the herd as its finder. The other four would drag him there
      tomorrow if they knew.
    tell:
      text: >-
        A boy's **bow** and coat are cached under stones, with a burnt-out lantern. The coat has no sash, and is stiff
        with cow hair.
      detail: >-
        It is three years old, and sewn with the name of {leader}. Nine knots are tied in the bowstring, and four have
        been cut off, one of them lately.
    seat:
      name: "The Five Tents"
      text: >-
        Nine great **tents** stand in a ring, each exactly as far from the middle. Four have been let fall. Every horse
        has a guard sleeping under it.
      detail: >-
        The brothers dine together nightly, each with his own cook. All five will try to hire the party before morning.
        {Leader} offers least, and pays.
      secret: "The eldest wants only to breed hawks, and would withdraw if he could do so and live."
    outpost:
      name: "The Counting Post"
      text: >-
        A **rail** is hung with bridles in five colours. Riders wait beside it with a heap of presents and a heap of
        sticks.
      detail: >-
        Travellers are asked which son they favour, and get a present or a beating. The riders change sides daily, and
        have a lame witness to an accident tied up behind.
    clock:
      - at: wild
        rumour: "There's to be a friendly horse race at {place}. Everyone's bringing armour."
        text: "{Power} fight a battle at {place} with clubs and lassos, so as to shed no blood."
        after: "{3d6} riders lie there with broken bones. One saw who cut a girth, and someone is coming back for him."
      - at: town
        rumour: "Every house in {town} is to send a rider, to each of the five."
        text: "{Power} levy all the horses and youths of {town}."
        after: "No mount can be bought. The smith has hidden twelve youths in a pit, and needs them taken somewhere."
      - at: rival
        rumour: "{Leader} has sent a white mare to {place}. That's either a wedding or a warning."
        text: "{Power} take hostages from {place}, and call it fostering."
        after: "{Rival} must now ride with them. They would change sides for whoever brings the hostages out of {seat}."
      - at: stake
        rumour: "They're digging pits and planting stakes at {place}. They mean to be first when it comes."
        text: "{Power} build a vast pen across the herd's gate."
        after: "A herd let out now would pile up and die in it. The fence is a mile long and tinder dry."
  mutton-lords:
    premise: circling-khan
    role: profiteer
    name: "the {Fold|Mutton} Masters"
    monster: [trader, gnoll, hobgoblin, bandit]
    leader: "{name-woman} Ten-Flocks"
    text: "With the wild herd gone, those who own sheep own everything. They are fencing the herd's road."
    detail: >-
      {Leader} grew up following the herd, and lost a mother and a foot to it. She feeds a thousand hungry hunters, in
      return for their bows, and thinks that she is civilising them.
    sign: "a hank of ruddled wool"
    wants: "Every hunter a shepherd, and every shepherd in her debt."
    fears: "What a million head would do to her fences."
    offer: "{30 gp} for each wild calf or tracker brought in, and mutton for the road."
    rivalry: "They have let their rams loose on the grazing of {rival}, and will call any reply theft."
    guilt: >-
      {Leader} tied the bell with a fleece, so that nobody need ever again starve or be trampled at a wild beast's whim.
      She had not thought about the dead, and her own son now lies unburied. If he were brought to her tent to ask, she
      would give way.
    tell:
      text: >-
        A shepherd's **crook** is wedged across a crack in the ground, with a knotted rope hanging from it into warm
        darkness.
      detail: >-
        The way below has fallen in. The prints at the edge, baked hard, are of one boot and one peg, like those of
        {leader}.
    seat:
      name: "The Great Fold"
      text: >-
        A turf **wall** encloses more sheep than can be counted. Hundreds of unstrung bows have been woven into the
        gate.
      detail: >-
        They feed all comers for three days, and then present a crook or a bill. {Leader} has the only surplus in
        {realm}, and can provision any venture.
      secret: "The shepherds each know exactly where in the gate their own bow is."
    outpost:
      name: "The Long Fence"
      text: "A **fence** of horns and wire-grass runs out of sight both ways. There is one stile, with dogs."
      detail: >-
        They charge {1 sp} a leg, and take any hunting weapon. They stop the dead here too, with poles, and are badly
        frightened.
    clock:
      - at: wild
        rumour: "They're walling the spring at {place}. It was always everyone's."
        text: "{Power} fence the water at {place}."
        after: >-
          A drink costs {1 sp}. A band of hunters is dying of pride within sight of it, and would follow anyone over the
          wall.
      - at: town
        rumour: "Sell your bow in {town} while it's legal."
        text: "{Power} have hunting outlawed in {town}, and the herd declared a fable."
        after: "Bows are seized at the gate. The old singer who knows the herd's road is in the stocks for singing it."
      - at: seat
        rumour: "The sheep at {seat} are walking in circles, and some have been heard to use names."
        text: "The unburied dead begin getting into the flocks."
        after: >-
          {2d6} sheep at {seat} are somebody's kin, and are due for slaughter. The families want them bought or stolen.
      - at: stake
        rumour: "There's a hundred carts of stone going to {place}. They say that it's to stop lambs falling in."
        text: "{Power} begin filling the herd's gate with rubble."
        after: >-
          The way in is now a crawl. The carters are old hunters, and need only a reason to tip their loads elsewhere.
threads:
  khan-calf:
    premise: circling-khan
    name: "The One Calf"
    text: "A calf of the great herd has been seen, and it is not three years old."
    rumour: >-
      {Girl} at {site} has a pet that she keeps under a blanket. It's white as a root, and it's afraid of the sky.
    secret: >-
      The calf was born below, and squeezed out by a crack that leads straight to the lead cow, its mother. It could
      guide a party past every danger. The agents of {culprit} have orders to kill it.
    site:
      kind: dwelling
      name: "The Blanket Tent"
      text: >-
        One patched **tent** stands far from any other. Something inside is lowing, and a child is coughing loudly to
        cover it.
      detail: >-
        {Girl} is nine, and her family has not eaten meat for a month. Her father has sharpened the knife. She will lend
        the calf only if she comes too.
      secret: "It came out with one hoof tangled in something dropped by whoever tied the bell: {culprit-sign}."
    clues:
      - in: town
        text: "A **child** is trying to buy milk with a ball of white hair."
        detail: "Old hunters go quiet at the smell of it. She has walked from {site}."
      - text: "Small cloven **prints** wander out from a rock face, keeping to the shadows."
        detail: "A child's prints meet them, and both go on to {site}."
      - text: "Forty **wolves** are sitting in a row, thin as rakes, with their noses pointing one way."
        detail: "They have smelt the herd for the first time in three years, at {site}. They will move at dusk."
      - text: "A **butcher** is riding along with a new knife and a drawing of a calf."
        detail: "He has been paid by {culprit} to buy one at {site}, at any price, and leave nothing of it."
  khan-missing:
    premise: circling-khan
    name: "The Light Coffin"
    text: "The oxen that draw the khan's cart have been putting on weight."
    rumour: >-
      There's an old fellow at {site} who helps with the lambing and never eats. He's got very good boots for a tramp.
    secret: >-
      The khan got bored and climbed out two years ago. He is dead, and happier than he ever was. He can lift any
      funeral custom or name an heir by saying so, but must then get back in, and {culprit} want him never found.
    site:
      kind: person
      name: "The Hired Man's Fire"
      text: >-
        A dried-up **old man** in the rags of a gold coat is mending a bucket, downwind of a small camp. He smells
        strongly of spices.
      detail: >-
        {Khan} will go back for the sake of the other dead, if he is taken to see them. First he wants one thing that he
        was never allowed: to lose fairly at wrestling. He fights as a mummy.
      secret: "He will grant just three decrees, and takes the party's advice on all of them."
    clues:
      - in: town
        text: "A **dealer** has a jade plug of the kind put in royal nostrils, and swears that it was a tip."
        detail: "He had it from an old man at {site}, for a ride on his cart."
      - text: "A long linen **bandage** is caught on a thorn, beside the funeral's rut."
        detail: "More has unwound further on. It leads away at a stroll, towards {site}."
      - text: "An old **warhorse** with a gilded bridle has broken its tether, and is trotting with its ears up."
        detail: "It has smelt its master, and goes to {site}."
      - text: "A deserter from the **funeral** is laughing and cannot stop."
        detail: >-
          He dropped a corner of the coffin, and a note fell out: "Gone to {site}. Carry on."
  khan-fire:
    premise: circling-khan
    name: "The Standing Hay"
    text: "Three years' grass stands uneaten, as high as a rider and as dry as paper."
    rumour: >-
      The old women at {site} are cutting a line across the whole country with sickles. They could use some backs, and
      they know something.
    secret: >-
      The first lightning of autumn will burn {realm} from end to end, unless the herd has eaten it. A firebreak would
      save the camps. The agents of {culprit} have laid fires of their own, to cover their tracks if they are found out.
    site:
      kind: hazard
      name: "The Mown Line"
      text: >-
        A **strip** of stubble, a bowshot wide, runs through towering dead grass and stops. A few bent figures are
        working at the end. Nobody has a cooking fire.
      detail: >-
        They have enough strength to carry the line round {town} or round the waiting dead, and ask the party which.
        Fifty more hands would do both. A dropped torch here does {3d6 fire damage} to everyone.
      secret: "They have dug up six pots of oil and tinder. Beside the last, at the herd's gate, lay {culprit-sign}."
    clues:
      - in: town
        text: "Every **sickle** in the market has been bought by one grandmother, on credit."
        detail: "She left word that anyone with sense should bring water to {site}."
      - text: "**Marmots** are crossing the track in thousands, carrying their young."
        detail: "They are making for the only short grass in the country, at {site}."
      - text: "A buried **pot** has been kicked open by a horse. It holds oil, tinder and a long fuse."
        detail: >-
          A scratched map shows six more, and a cross at {site}, marked "stop these women".
      - text: "A **weather-reader** sits on a black patch an acre wide, with no eyebrows."
        detail: "That was one spark, on a still day. He has told them at {site} how many weeks are left."
