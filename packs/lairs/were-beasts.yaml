# Lairs of werewolves, wererats and wereboars.
lairs:
  werewolf:
    names:
      - "{leader}'s {Pack|Kin|Household}"
      - "The {house} family"
      - "{Moon|Grey|Long-Tooth} {Farm|Fold|Lodge}"
    signs:
      - "wolf prints that lengthen into bare feet"
      - "a set of clothes, neatly folded under a stone"
      - "a patch where all the wolfsbane has been dug out"
    dens:
      - >-
        They keep a lonely **farm** with no dog, no horse and {no silver|very thick shutters|scratches on the inside
        of the doors}.
      - >-
        Their **cave** has beds at the front and bones at the back, with {a row of pegs|a wash tub|a calendar}
        between.
      - >-
        They run a **hunting lodge**, hung with the heads of everything except {wolves|one empty shield|the last
        guests}, and guests are urged to {stay for the full moon|leave their silver in the strongroom|try the
        pie|take a head start}.
      - "They live in a ruined **priory**, whose cells have {new chains|chewed doors|bolts on the outside}."
    situations:
      - text: >-
          They lock themselves up at each full **moon**, and their old keyholder {has died|has run off|has been
          bitten}. They offer {2d4x10} gp for three nights' work, whatever their gaoler may hear.
        secret: >-
          They plead most convincingly {in their children's voices|that the moon has set|that the place is on
          fire}. One of them has also been {loosening a hinge|digging|copying the key}.
      - text: >-
          They hire out as **wolf-hunters**, and always get results, for the killings stop as soon as {they are
          paid|they move on|some poor dog is hanged}. They wear {gloves|high collars|their eyebrows shaved}, and
          take only gold.
      - text: >-
          They are very **hospitable**, and press travellers to stay for {the hunt|the full moon|a family birthday}.
          Guests are given {a big supper|a distinctive scarf|a ten-minute start}.
      - text: >-
          One of them has been bitten by a **man**, and claims to be {turning into one for good|craving bread|losing
          the taste for the chase}. The rest want a cure before it {takes up a trade|gets religion|tells someone}.
      - text: >-
          They have bitten a **{baron's heir|bishop|judge}**, and are waiting for the moon to bring them a friend in
          high places. The victim is travelling home, and {thinks it was a dog|remembers nothing|is off vegetables
          already}.
        secret: >-
          There are {2d6} days left. A cleric of great power could stop it, and the pack is {shadowing|frightening
          off|sending false summonses to} every one in the district.
      - text: >-
          They buy up all the **silver** that they can, at double, and handle it {with tongs|in mittens|at arm's
          length}. They say that it is for {a bell|a shrine|a dowry}.
        secret: >-
          It goes {down a shaft|into a bog|abroad, by night}. When the district has none left, they mean to stop
          being careful.
      - text: >-
          {leader} is {growing old|losing teeth|going lame}, and the young ones want to hunt **people**. The chief
          would quietly give a stranger {a silver knife|their sleeping place|one name}.
      - text: >-
          They are raising a human **child**, unbitten, who is to choose {at twelve|on coming of age|at the next
          birthday}. The birthday is in {2d6} days, and they want someone to {put the other side fairly|show the
          child a town|take the child away if it says no}.
      - text: >-
          {Someone|A prankster|An enemy} has stolen their **clothes**, and they cannot change back without them.
          They follow travellers about, whining and {scratching letters|tugging at sleeves|staring at trousers}.
        secret: >-
          {leader}'s spouse has the bundle, and {a new lover|the deeds to the land|a silver carving knife}, and has
          just posted a bounty on wolves.
      - text: >-
          They are all that is left of a **village**, and keep up {its customs|its church services|its market day}
          between hunts. They want {a priest|new blood|a miller}, and mean to bite one.
      - text: >-
          They are **shepherds**, and have never lost a lamb to {anything else|fox or thief|the weather}. They take
          only {one traveller a year|rustlers|their own sheep, and pay for them}, and think this reasonable.
  wererat:
    names:
      - "{leader}'s {Nest|Exchange|Cellars}"
      - "The {Whisker|Wainscot|Crumb} Guild"
      - "The {house} Brothers, Dealers"
    signs:
      - "rat tracks, and among them one small shoe"
      - "a pack gnawed open, and only the letters taken"
      - "a rat that watches, and seems to be counting"
    dens:
      - >-
        They keep a shabby **inn**, with holes in every skirting and {no cat|excellent cheese|beds that tip};
        the only other guest is {a trade} who {has begun to twitch|cannot pay and cannot leave|sleeps in boots}.
      - >-
        They live in the **drains** of a vanished town, which still run {for miles|under every ruin|to one locked
        door}, and whose {gratings|sluices|ladders} they work from {below|a dry room full of stolen {goods}}.
      - >-
        Their **nest** fills a ruined granary, and is made of shredded {deeds|love letters|banknotes of a fallen
        state}.
      - >-
        They run a **rag-and-bone yard**, with tunnels through the heaps and {a bell on the gate|eyes in every
        gap|a very clean office}.
    situations:
      - text: >-
          They sell **information**, gathered from behind every {wainscot|pantry wall|bed curtain} in the province.
          A fact costs {2d4x10} gp, or one of equal weight about {the buyer's friends|the buyer's employer|the
          buyer}.
      - text: >-
          They work as **rat-catchers**, with {a pipe and a striped coat|a stuffed terrier|glowing references}, and
          bring their own rats. They want an honest-looking partner to {collect the fee|go ahead and scream|play the
          pipe}.
        secret: >-
          One town refused to pay. Its {2d6} children are here, well fed, and {starting to grow whiskers|learning to
          pick locks|unwilling to go home}.
      - text: >-
          Their elders' **tails** have knotted together, and the resulting council {cannot agree or change shape|has
          to be carried|speaks in chorus}. A neutral party with {a silver knife|butter|patience} is wanted.
        secret: >-
          The knot is far cleverer than its members, and {does not wish to be undone|wants more tails|is planning a
          kingdom}.
      - text: >-
          They pose as **refugees**, and ask only to sleep near the fire. By morning every {bowstring|strap|silver
          thing} has been gnawed or taken, and then they ask for more.
      - text: >-
          They are tunnelling into a distant **{mint|granary|prison}**, and have met a cat. They describe it as the
          size of {a pony|a cart|a bad dream}, and will pay {1d4x100} gp.
        secret: "It is a weretiger, employed as night watchman, and {open to a better offer|bored|expecting them}."
      - text: >-
          They hold {an official} for **ransom**, and have bitten the captive for luck. They intend to be paid, and
          then to have {a friend in office|the keys to a town|the cat tax doubled}.
      - text: >-
          They were born **rats**, and caught humanity {from a bite|by biting a scholar|in a wizard's bin}. They
          find it horrible, above all {the worry|the shoes|knowing about death}, and seek a cure.
      - text: >-
          They carry a **plague** that does not harm them, and are paid by {three towns|a guild|a bishop} to stay
          here. The money is late, and they have {begun packing|sent one cousin ahead|bought a map}.
        secret: >-
          The courier was {robbed|waylaid|cheated at dice} a day from here, by people who have no idea what the bag
          was for.
      - text: >-
          They will guide anyone into any **dungeon** by the small ways, for {a third of the take|all the food
          found|first pick of the papers}. Clients must be {thin|greased|bitten first}.
      - text: >-
          They **desert** any place {a week|three days|a fortnight} before disaster, and are never wrong. They are
          leaving now, and will say why for {a cart|100 gp|an escort}.
        secret: >-
          They do not know why. It is {a sinkhole|an army|something hatching}, and the signs are there for anyone
          who searches a day.
  wereboar:
    names:
      - "{leader}'s {Sounder|Trough|Temper}"
      - "The {Bristle|Tusk|Mast} Brothers"
      - "{house}'s Piggery"
    signs:
      - "ground rooted up, with a burst shirt lying in it"
      - "trotter marks that turn into broad bare feet"
      - "a boar spear, bitten through"
    dens:
      - >-
        Their **hovel** has been knocked down and rebuilt many times, and stands beside a {wallow|midden|heap of
        broken furniture}.
      - >-
        They keep a **piggery**, where the pigs have the better house and {sit at table|are called cousin|post
        sentries}; {a trade} who came to buy bacon is {shut in the sty|being fattened|hiding in the loft}.
      - "They live in a **thicket** pierced by low tunnels, with {a still|a mud bath|a rubbing post} in the middle."
      - >-
        They have taken over a **banqueting hall**, and replaced the tables with {troughs|straw|one long puddle};
        any caller must {eat a rival under the bench|propose a toast|bring {food}|wrestle for a place}.
    situations:
      - text: >-
          They change whenever they lose their **tempers**, and are {trying very hard|counting to ten a great
          deal|on their last set of clothes}. Visitors are asked not to mention {bacon|manners|the smell}, or to
          disagree with anything.
      - text: >-
          They dig the finest **truffles** in the land, and sell them at {2d6} gp each. {A buyer|A royal cook|A
          grocer} has cheated them, and they want him invited to dinner.
      - text: >-
          A lord's **hunt** killed their mother, and served her {with an apple|at a wedding|in jelly}. They are
          practising for his next feast, and need {invitations|livery|someone to carry the dish}.
        secret: >-
          She turned back into a woman on the table. The lord has not eaten since, and would {give anything to
          atone|welcome death|pay any blood-price}.
      - text: >-
          They invite travellers to **dinner**, and take offence at {small appetites|anything left on a plate|slow
          eaters}. They also take offence at {large ones|cutlery|thanks}, and the brawl is considered the last
          course.
      - text: >-
          They have rooted up an old **{battlefield|cemetery|temple floor}**, and eaten something that talks. It
          speaks from inside {leader}, and is {giving orders|asking for books|criticising the diet}.
        secret: >-
          It is a ring, with {a dead wizard|a bishop's ghost|a minor devil} in it. An emetic would do the trick, if
          anyone dared to offer one.
      - text: >-
          They hire out as **shock troops**, {for beer|for turnips|for the fun of it}. They cannot tell friend from
          foe once started, and ask employers to {wear yellow|stand behind a wall|pay in advance}.
      - text: >-
          They free **pigs** from every farm they pass, and now have {hundreds|three hundred|a starving multitude}
          to feed. They demand {acorns|turnips|swill} of all travellers, or anything that can be eaten by a pig.
        secret: >-
          Anything can be eaten by a pig. {Buckles and teeth|Boot nails|Spectacles and buttons} in the yard show
          what became of those who had no turnips.
      - text: >-
          One of them is **engaged** to {a trade}, who does not know. The family is learning manners for the
          wedding, and needs {someone to practise on|a dancing master|a stand-in for the uncle}.
      - text: >-
          They claim every **fallen** thing as theirs by right, {from nuts to riders|from fruit to luggage|sleepers
          included}. They are not above {shaking the tree|digging a hole|a shove}.
      - text: >-
          {leader} has a silver **spearhead** lodged {near the heart|in the spine|behind one eye}, and has been in a
          rage for {2d6} years. The others would {hold the chief down|pay in truffles|dig a pit and wait} for a
          surgeon.
        secret: "Without it {leader} is gentle, rather shy, and no longer able to control the rest."
