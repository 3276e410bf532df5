# Monuments, graves, empty homes and ruins in open country.
features:
  open-turf-maze:
    kind: monument
    terrain: [open]
    name: "The {Shepherd's|Running} Maze"
    text: >-
      A **maze** is cut in the turf, {with walls only an inch high|marked out in white pebbles|no wider than a
      threshing floor|weeded by nobody}. {A hare|A hen|A fox} at the centre has been following the path out for some
      time, and so has {a traveller}, who calls out not to step in.
    secret: >-
      Those who enter {cannot cross the lines|find the lines as solid as walls|shrink until the grass is a hedge|are
      turned about at every step over a line}, and need {1d4+1} hours to get out. Anyone who reaches the centre
      first cannot be {tracked|lost|overtaken} for a day.
  open-horse-figure:
    kind: monument
    terrain: [open]
    name: "The {Scouring|Fading} Giant"
    text: >-
      A **giant** is outlined on the ground in {white stones|trenches|old bones}, too large to make out from close
      by. One old volunteer is weeding it, and says that it must be finished by the new moon or it will {get up|turn
      over|want feeding}.
    link:
      to: dungeon
      text: >-
        Seen from above, the giant points at {target} and holds {a key|a lamp|its nose}.
  open-duel-ground:
    kind: monument
    terrain: [open]
    name: "The {Twelve|Twenty} Paces"
    text: >-
      Two worn **stones** mark where {duellists|feuding cousins|rival suitors} stand, {out of reach of any town's
      law|with a row of graves handy|beside a stained bench|one of them much more chipped}. A trembling {trade} has
      come early to a meeting about {a hat|a pew|a review}, and has no second, no surgeon and no idea how to hold a
      sword.
    secret: >-
      The opponent is {equally terrified|just as hopeless|already writing a will|drunk for the first time}, and
      {hiding behind the other stone|lying flat in the grass|being sick behind the other stone}. Both challenges
      were forged by {a shared heir|a bored friend|an undertaker}, as comparing them will show.
  open-beacon:
    kind: monument
    terrain: [open]
    name: "The Ready {Beacon|Basket}"
    tall: 35
    text: >-
      An iron **fire basket** on a mast {is stacked and tarred|is stacked with the keeper's furniture|holds a
      stork's nest and a cask of pitch}, to be lit in case of {invasion|dragons|the old king's return}. Its keeper
      has seen {dust|banners|something} far off, {has been wrong twice before|will hang for a false alarm|has only
      one dry torch|has broken the only spectacles}, and asks the party to decide.
    link:
      to: settlement
      text: >-
        Lighting it brings {2d6x5} militia from {target} by morning, wanting {an enemy|their expenses|somebody to
        duck}.
  open-finger-post:
    kind: monument
    terrain: [open]
    name: "The {Spinning|Loose} Signpost"
    text: >-
      A **signpost** stands where no roads meet, with arms for "Home", "Money", "Trouble" and "{Supper|The
      Truth|Your Mother}". It swings round to suit whoever touches it, and {a traveller} is upset that two arms
      agree.
    secret: >-
      The arms are truthful, but {say nothing about distance|take no account of cliffs|mean whoever touched them
      last|point the long way round|tell one lie a year}. One pulled off keeps pointing for {1d4+1} days, while
      the post {screams|grows a ruder one|points at the thief}.
  open-barrow-door:
    kind: graveyard
    terrain: [open]
    name: "The {Hospitable|Lit} Barrow"
    text: >-
      A long **barrow** has a stone porch with {a bench|a boot scraper|an anvil}, and a worn slot where things are
      passed in. Broken tools left with a coin are found mended next day, and {a weapon} has been waiting
      uncollected for years.
    secret: >-
      The dead smith inside is out of {charcoal|iron|conversation}. Anyone who supplies some {has a blade made +1
      for a month|has armour mended for life|gets horseshoes that leave no track|gets a key to any one lock
      described}; anyone who peeps {is hit with a hammer for 1d6|gets a spark in the eye|is kept a day at the
      bellows}.
  open-battle-crop:
    kind: graveyard
    terrain: [open]
    name: "The Rank {Rows|Grass}"
    text: >-
      {Darker grass|Ranker growth|A crop of thistles} shows exactly where two **battle lines** fell, down to one
      patch {far off by itself|behind the rear rank|halfway to the horizon|where no fighting reached}. A veteran is
      walking the ground {with a stick|on a crutch|with a spade|with a map drawn on {a garment}}, and wants help
      finding {a brother|a buried standard|the spot where it all went wrong}.
    secret: >-
      The lone patch is the veteran's {captain|sergeant|paymaster|sworn friend}, killed from behind while
      {running|bringing the order to retreat|stealing the pay}. The veteran did it, and {has come for|wants a
      witness before giving up|cannot bear to dig for|will kill again for} the {2d6x10} gp underneath.
  open-shepherd-graves:
    kind: graveyard
    terrain: [open]
    name: "The Wool {Graves|Yard}"
    text: >-
      Herders are buried here {standing up|under their own hurdles|in sight of their grazing}, with a tuft of
      **wool** in hand, to show why they {missed their prayers|never came to temple|died unmarried}. {A dog lies|A
      lame dog howls|A small child sits|An old ram stands} on the newest mound, and a flock of {2d10+20} stands
      round it, waiting to be told {where to go|who is in charge}.
    link:
      to: beasts
      text: >-
        The flock loses one a night to {target}, and the dog will follow anyone who {stands a watch|whistles
        properly|brings back the bell}.
  open-crossed-grave:
    kind: graveyard
    terrain: [open]
    name: "The Staked {Stranger|Plot}"
    text: >-
      A lone **grave** has an iron stake through it, and {a kettle|a washing line|a horse's tether} hung on the
      stake. Campers have worked it loose over the years, and a voice below asks courteously for it to be {pulled
      out|knocked back in|moved an inch to the left}.
    secret: >-
      The occupant is {a wight|a harmless sleepwalker|a wronged midwife}, and will say where {2d6x10} gp lies in return for
      the favour. The offer is honest, {whatever else may be|but the coins are long out of date|but the place is now
      under a pigsty|and {a valuable} lies there too|though the money was stolen from {an official}}.
  open-hut-wheels:
    kind: dwelling
    terrain: [open]
    name: "The Wandering {Hut|Van}"
    text: >-
      A herder's **hut on wheels** stands at the end of two long ruts, {with no sign of anything that pulled it|with
      its shafts in the air|still creaking}. The stove is laid and the bunk is dry, and a card asks guests to {chock
      the wheels|wipe their feet|name no places}.
    secret: >-
      It rolls {1d4+2} miles in the night, {towards any place spoken of inside|towards the sleeper's birthplace|away
      from whatever its guests fear|towards any place dreamed of inside|back along its guests' own tracks}. Its
      owner got out to {fetch water|look at the stars|chase a hat} and has been following for a month.
  open-nailed-farm:
    kind: dwelling
    terrain: [open]
    name: "{house}'s Holding"
    text: >-
      A **farmhouse** has been boarded up from outside, {with care|in a hurry|with its own furniture|and sealed by
      {an official}}, and its key left {under a pot|in the lock|nailed to the gate}. Chalk on the door says "{back
      when it stops|do not feed it|it is only the wind}", and upstairs something {drags, pauses and drags
      again|thumps in threes|paces from wall to wall|scrapes at the shutters}.
    secret: >-
      The noise, which stops for {a knock|a lullaby|the smell of {food}}, is {a goat that got in by the roof|a
      grandparent, left behind and thriving|a loom, weaving by itself}. The family would pay {2d6x5} gp {to hear
      that it is safe|to learn what it is|to have {a valuable} fetched out|to keep the matter quiet}.
  open-fold:
    kind: dwelling
    terrain: [open]
    name: "The High-Walled {Fold|Pen}"
    text: >-
      An empty **stock pen** has had its walls raised three times, {each in more of a hurry|the last time with its
      own gate|by fewer hands each time}, and now stands {twelve feet high|higher than a barn|crowned with scythe
      blades}. The herder's bed is inside, along with {a bent spear|a sack of bells|a half-built roof}, and {it
      would make a good fort|a tally of losses ends at one|the scratches are all on the inner face|{a garment} hangs
      from the very top}.
    concealed: "by someone who follows a line of dropped sheep bells"
    link:
      to: beasts
      text: >-
        The walls were raised against {target}, which still {test the gate|circle it|dig at one corner} every night.
  open-weather-house:
    kind: dwelling
    terrain: [open]
    name: "The Wind-Seller's {Cot|Shop}"
    text: >-
      A deserted **cottage** is {roped to the ground|weighted with millstones|anchored like a ship}, and its
      {rafters|bedposts|meat hooks} are hung with knotted cords and tight, squirming bags. The price list runs from
      "drying day" to "{shipwreck|roof-lifter|regret}", but {mice|snails|children} have had the labels.
    secret: >-
      There are {1d4+2} bags left, and {one is fraying|a note asks for payment in {goods}|they are all tied to one
      string}. On a d6 each holds: 1-3 {a breeze|a smell of the sea|a warm, drying wind}, 4-5 a gust that fells
      everyone within 30 feet, 6 {a day's gale|a whirlwind that takes the roof|an hour of hail}.
  open-lost-village:
    kind: ruin
    terrain: [open]
    name: "The {Grassed|Cleared} Village"
    text: >-
      Low **humps** in the turf mark the houses of a village cleared to make room for {livestock}. One old tenant
      comes back to sit in the outline of a kitchen, and insists that visitors use the doors and {knock|stay to
      eat|hear the names}.
    link:
      to: settlement
      text: >-
        The landlord's heir lives in {target}, unaware that the tenant holds {the true deed|a curse, unspent|proof
        of a swapped cradle}.
  open-aqueduct:
    kind: ruin
    terrain: [open]
    name: "The {Striding|Dry} Arches"
    tall: 60
    text: >-
      Seven **arches** of an aqueduct {stand alone|rise on greased piers|rise from a heap of thrown peelings}, with
      a ribbon of {garden|orchard|hen runs} along the top. Whoever lives up there lowers a basket of
      {eggs|onions|herbs} for trade, and has just sent down a note saying "{ladder stolen|need a midwife|look behind
      you}".
    secret: >-
      The gardener is {a deposed abbot|a retired poisoner|a missing heir}, and is worth {2d4x50} gp {to certain
      people|to a nervous successor|to {an official}, dead or alive|to a family that wants only a signature}. The
      channel holds {forty years of letters that say which|a bundle of letters that prove it|a signet that proves
      it|{a valuable} that any of them would recognise|a memoir that names them all}.
  open-racecourse:
    kind: ruin
    terrain: [open]
    name: "The Old {Course|Circus}"
    text: >-
      Banks of turf seating surround a **chariot track**, with a stone {turning post|dolphin|lap counter} at each
      end. Hoofbeats go round it at intervals, always ending in a crash at the far turn, where {a wheel rim|a lead
      tablet|a gilt helmet} shows through the soil.
    secret: >-
      A curse is buried at the turn, naming the {colour} team. Digging it up lets the race finish, and the winner's
      purse of {2d6x20} gp drops from the air.
  open-gatehouse:
    kind: ruin
    terrain: [open]
    name: "The Park {Gates|Lodge}"
    text: >-
      Splendid iron **gates** stand locked in open country, {with no wall on either side|with no house behind
      them|hung with a bankrupt's arms}. A porter in rotted livery takes it very hard when people walk round, and
      rewards those who {send in a card|wait to be announced|oil the hinges} with tea and directions.
    link:
      to: dungeon
      text: >-
        The porter's ring still holds a key to {target}, where the family {kept its wine|was buried|sent difficult
        sons}.
  open-marching-camp:
    kind: ruin
    terrain: [open]
    name: "The Square {Camp|Bank}"
    text: >-
      An army's **earthwork camp** is still sharp enough to defend, {with four gates|with its stakes in place|with
      its flag still up} and {rows of tent pegs|a parade ground|a full woodpile}. The ovens are full of {charred
      loaves|stacked boots|unsent letters}, and the tracks cut in the turf all lead in.
    secret: >-
      The army lies asleep a yard under the grass, {waiting for reinforcements|drugged by its own cook|by order of
      its wizard|to save on rations}, as {a faint snoring betrays|the last order of the day records|any tent peg
      driven deep will show}. A trumpet {in the commander's plot|under the north gate|in the cook's ash heap|hung on
      the flagpole} wakes {1d4+1} soldiers, who obey the blower until they learn {the date|who won|that there is no
      pay}.
