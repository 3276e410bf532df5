# Monuments, graves, empty homes and ruins in open country.
features:
  open-turf-maze:
    kind: monument
    terrain: [open]
    name: "The {Shepherd's|Running} Maze"
    text: >-
      A **maze** is cut in the turf, {with walls only an inch high|marked out in white pebbles|no wider than a
      threshing floor|and never needs weeding}. A haggard {shepherd|pedlar|pilgrim} is stumbling round inside it, a few
      yards from open grass, and calls out not to step in.
    secret: >-
      Those who enter {cannot cross the lines|find the lines as solid as walls|are turned about at every step over a
      line}, and need {1d4+1} hours to get out. Anyone who goes by way of the centre cannot be
      {tracked|lost|overtaken} for a day.
  open-outlined-giant:
    kind: monument
    terrain: [open]
    name: "The {Fettered|Fading} Giant"
    text: >-
      A **giant** is outlined on the ground in {white stones|trenches|old bones}, too large to make out from close
      by. The last of its keepers is weeding it alone, and says that the outline is a fetter. If it is not whole by
      the new moon, the giant will {get up|turn over|want feeding}.
    link:
      to: dungeon
      text: >-
        Seen from above, the giant points at {target} and holds {a key|a lamp|a severed head}.
  open-duel-ground:
    kind: monument
    terrain: [open]
    name: "The {Twelve|Twenty} Paces"
    text: >-
      Two worn **stones** mark where {duellists|feuding cousins|rival suitors} stand, {out of reach of any town's
      law|with a row of graves handy|beside a stained bench|one stone much more chipped than the other}. A trembling
      {trade} has come early to a meeting about {a hat|a pew|an insulting verse}, and has no second, no surgeon and no
      idea how to hold a sword.
    secret: >-
      The opponent, {an hour away|already in sight|waiting in a closed coach}, is a hired blade who has provoked and
      killed {1d4+2} such people. Beaten or outbid, the killer names {an heir|a business partner|the victim's own
      betrothed} as paymaster.
  open-beacon:
    kind: monument
    terrain: [open]
    name: "The {Doubtful|Keeper's} Beacon"
    tall: 35
    text: >-
      An iron **fire basket** on a mast {is stacked and tarred|is piled with dry thorn|holds a cask of pitch}, to be
      lit in case of {invasion|raiders|rebellion}. Its keeper has seen {dust|banners|a glint of steel} far off, but
      {has been wrong twice before|will hang for a false alarm|is going blind}, and asks the party to decide whether
      to light it.
    secret: >-
      The strangers are {sixty raiders|refugees, with raiders a day behind|a lord's funeral party}, and arrive in
      {1d4+1} hours.
    link:
      to: settlement
      text: >-
        Lighting it brings {2d6x5} militia from {target} by morning, wanting {an enemy|their expenses|somebody to
        blame}.
  open-finger-post:
    kind: monument
    terrain: [open]
    name: "The {Spinning|Loose} Signpost"
    text: >-
      A **signpost** stands where no roads meet, with arms for "Home", "Money", "Trouble" and "{Supper|The Truth|Your
      Grave}". It swings round to suit whoever touches it, and {a young soldier|a pedlar|a runaway bride} sits
      beneath, troubled that two of the arms agree.
    secret: >-
      The arms are truthful, but {say nothing about distance|take no account of cliffs|point the long way round|tell
      one lie a year}. One pulled off keeps pointing for {1d4+1} days, while the post {screams|grows a ruder
      one|points at the thief}.
  open-barrow-door:
    kind: graveyard
    terrain: [open]
    name: "The {Mending|Obliging} Barrow"
    text: >-
      A long **barrow** has a stone porch with {a bench|a quenching trough|an anvil}, and a worn slot where things
      are passed in. Broken tools left with a coin are found mended next day, and {a sword|a boar spear|a child's
      helmet} has been waiting uncollected for years.
    secret: >-
      The dead smith inside is out of {charcoal|iron|oil}. Anyone who supplies some {has a blade made +1 for a
      month|has armour mended for life|gets horseshoes that leave no track|gets a key to any one lock described};
      anyone who peeps {is hit with a hammer for 1d6|gets a spark in the eye|is kept a day at the bellows}.
  open-battle-crop:
    kind: graveyard
    terrain: [open]
    name: "The Rank {Rows|Grass}"
    text: >-
      {Darker grass|Ranker growth|A crop of thistles} shows exactly where two **battle lines** fell, down to one
      patch {far off by itself|behind the rear rank|halfway to the horizon|where no fighting reached}. A veteran is
      walking the ground {with a stick|on a crutch|with a spade|with a tattered map}, and wants help finding {an old
      comrade|one grave among so many|a man who died alone}.
    secret: >-
      Under the lone patch lies the veteran's {captain|sergeant|paymaster|sworn friend}, killed from behind while
      {running|bringing the order to retreat|stealing the pay}. The knife in the bones bears the name of the veteran,
      who {has come for|wants a witness before giving up|cannot bear to dig for|will kill again for} the {2d6x10} gp
      underneath.
  open-shepherd-graves:
    kind: graveyard
    terrain: [open]
    name: "The Wool {Graves|Yard}"
    text: >-
      Herders are buried here {standing up|under their own hurdles|in sight of their grazing}, each with a tuft of
      **wool** in hand to show the gods why they missed their prayers. {A thin|A lame|A grey-muzzled} dog lies on the
      newest mound. A flock of {2d10+20} stands round it, and will go wherever the dog does.
    link:
      to: beasts
      text: >-
        The flock loses one a night to {target}, and the dog will follow anyone who {stands a watch|whistles
        properly|brings back a stray alive}.
  open-staked-grave:
    kind: graveyard
    terrain: [open]
    name: "The Staked {Stranger|Plot}"
    text: >-
      A lone **grave** has an iron stake through it, worked loose by years of {tethered horses|rubbing cattle|frost
      and wind}. A voice below asks, {very courteously|in a dry whisper|between sobs}, for it to be pulled out, and
      offers to tell where money is buried.
    secret: >-
      The occupant is {a wight, which hunts its rescuer last|a wronged midwife, who wants only to sleep|a murderer,
      who sets off after the jury}. The offer is honest: {2d6x10} gp lies {under a flat stone nearby|beneath the
      coffin|forty paces to the north}.
  open-hut-wheels:
    kind: dwelling
    terrain: [open]
    name: "The Wandering {Hut|Van}"
    text: >-
      A herder's **hut on wheels** stands at the end of two long ruts, {with no sign of anything that pulled it|with
      its shafts in the air|still creaking}. The stove is laid and the bunk is dry, and a card asks guests to {chock
      the wheels|wipe their feet|name no places}.
    secret: >-
      The hut rolls {1d4+2} miles in the night, {towards any place spoken of inside|towards the sleeper's
      birthplace|away from whatever its guests fear|towards any place dreamed of inside|back along its guests' own
      tracks}. Its owner got out to {fetch water|look at the stars|chase a hat} and has been following for a month.
  open-nailed-farm:
    kind: dwelling
    terrain: [open]
    name: "{house}'s Holding"
    text: >-
      A **farmhouse** has been boarded up from outside, {with care|in a hurry|with its own furniture}. Chalk on the
      door says "{back when it stops|do not feed it|it is only the wind}", and upstairs something {drags, pauses and
      drags again|thumps in threes|paces from wall to wall|scrapes at the shutters}.
    secret: >-
      The family's {grandfather|eldest son|mother} died and would not lie still, and is upstairs yet, as a zombie
      that quietens for {a lullaby|its own name|a knock}. They would pay {2d6x5} gp {to have it decently buried|to
      have the deeds fetched out|to keep the matter quiet}.
  open-fold:
    kind: dwelling
    terrain: [open]
    name: "The High-Walled {Fold|Pen}"
    text: >-
      An empty **stock pen** has had its walls raised three times, {each in more of a hurry|with ever rougher
      stone|by fewer hands each time}, and now stands {twelve feet high|higher than a barn|crowned with scythe
      blades}. The herder's bed is inside, with {a bent spear|a sack of bells|a heap of throwing stones}. {It would
      make a good fort|A tally of the flock runs down to one|A bloody smock hangs from the very top}.
    concealed: "by someone who follows a line of dropped sheep bells"
    link:
      to: beasts
      text: >-
        The walls were raised against {target}, which still {test the gate|circle the pen|look in} every
        night.
  open-wind-shop:
    kind: dwelling
    terrain: [open]
    name: "The Wind-Seller's {Cot|Shop}"
    text: >-
      A deserted **cottage** is {roped to the ground|weighted with millstones|anchored like a ship}, and its
      {rafters|bedposts|meat hooks} are hung with knotted cords and tight, squirming bags. The price list runs from
      "drying day" to "{shipwreck|roof-lifter|regret}", but {mice|snails|moths} have eaten the labels.
    secret: >-
      There are {1d4+2} bags left, and {one is fraying|one is warm to the touch|they are all tied to one string}. On
      a d6 each holds: 1-3 {a breeze|a smell of the sea|a warm, drying wind}, 4-5 a gust that fells everyone within
      30 feet, 6 {a day's gale|a whirlwind that takes the roof|an hour of hail}.
  open-lost-village:
    kind: ruin
    terrain: [open]
    name: "The {Grassed|Cleared} Village"
    text: >-
      Low **humps** in the turf mark the houses of a village cleared to make room for {a lord's flocks|a hunting
      park|a lord's horses}. One old tenant comes back to sit in the outline of a kitchen, and insists that visitors
      use the doors and {greet the dead neighbours|stay to eat|hear the names of those who starved}.
    link:
      to: settlement
      text: >-
        The landlord's heir lives in {target}, unaware that the tenant holds {the true deed|an unspent curse|proof
        that the heir was swapped at birth}.
  open-aqueduct:
    kind: ruin
    terrain: [open]
    name: "The {Tenanted|Basket} Arches"
    tall: 60
    text: >-
      Seven **arches** of an aqueduct {stand alone|rise on greased piers|rise from a heap of thrown peelings}, with a
      ribbon of {garden|orchard|hen runs} along the top. Whoever lives up there lowers a basket of
      {eggs|onions|herbs} for trade, and has just sent down a note saying "{need a physician|who is king now|riders
      behind you}".
    secret: >-
      The tenant is {a deposed abbot|a retired poisoner|a missing heir}, for whom {a nervous successor|a magistrate|a
      vengeful family} would pay {2d4x50} gp. The proof of identity is {a bundle of letters|a signet|a memoir} hidden
      in the water channel.
  open-racecourse:
    kind: ruin
    terrain: [open]
    name: "The Old {Course|Circus}"
    text: >-
      Banks of turf seating surround a **chariot track**, with a stone {turning post|dolphin|lap counter} at each
      end. Unseen teams thunder round it every hour, always ending in screams at the far turn, where {a wheel rim|a
      horse's skull|a gilt helmet} shows through the soil.
    secret: >-
      A lead tablet is buried at the turn, cursing the {red|green|blue|white} team. Digging it up lets the race
      finish, and the winner's purse of {2d6x20} gp drops from the air.
  open-gatehouse:
    kind: ruin
    terrain: [open]
    name: "The {Porter's|Park} Lodge"
    text: >-
      Only the **gate lodge** is left of a mansion that {burnt|was sacked|sank} forty years ago. Its porter, in
      rotted livery, takes one of the party for the lost heir, and begs to be {paid|released from service|forgiven
      for opening the gate that night}.
    link:
      to: dungeon
      text: >-
        The porter hands over a key to {target}, where the family {kept its wine|was buried|sent difficult sons}.
  open-marching-camp:
    kind: ruin
    terrain: [open]
    name: "The Square {Camp|Bank}"
    text: >-
      An army's **earthwork camp** is still sharp enough to defend, {with four gates|with its stakes in place|with its
      flag still up} and {rows of tent pegs|a parade ground|a full woodpile}. {The ovens are full of charred
      loaves|Boots lie stacked by the hundred|Unsent letters fill a chest}, and the tracks cut in the turf all lead
      in.
    secret: >-
      The army lies asleep a yard under the grass, {until its king has need of it|under an enemy's curse|by order of
      its wizard}. A trumpet {on the site of the commander's tent|under the north gate|in the cook's ash heap|hung on
      the flagpole} wakes {1d4+1} soldiers, who obey the blower until they learn {the year|who won|that their children
      are long dead}.
