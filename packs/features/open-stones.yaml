# Monuments, graves, empty homes and ruins in open country.
features:
  open-turf-maze:
    kind: monument
    terrain: [open]
    name: "The {Shepherd's|Running} Maze"
    text: >-
      A **maze** is cut in the turf, with walls only an inch high. {A hare|A hen|A fox} at the centre has been
      following the path out for some time, and so has {a traveller}, who calls out not to step in.
    secret: >-
      Those who enter cannot cross the lines, and need {1d4+1} hours to get out. Anyone who reaches the centre first
      cannot be {tracked|lost|overtaken} for a day.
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
      Two worn **stones** mark where {duellists|feuding cousins|rival suitors} stand, out of reach of any town's
      law. A trembling {trade} has come early to a meeting about {a hat|a pew|a review}, and has no second, no
      surgeon and no idea how to hold a sword.
    secret: >-
      The opponent is equally terrified, and hiding behind the other stone. Both challenges were forged by {a
      shared heir|a bored friend|an undertaker}, as comparing them will show.
  open-beacon:
    kind: monument
    terrain: [open]
    name: "The Ready {Beacon|Basket}"
    tall: 35
    text: >-
      An iron **fire basket** on a mast is stacked and tarred, to be lit in case of {invasion|dragons|the old king's
      return}. Its keeper has seen {dust|banners|something} far off, has been wrong twice before, and asks the party
      to decide.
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
      The arms are truthful, but say nothing about distance. One pulled off keeps pointing for {1d4+1} days, while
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
      The dead smith inside is out of {charcoal|iron|conversation}. Anyone who supplies some has a blade made +1 for
      a month; anyone who peeps is hit with a hammer for 1d6.
  open-battle-crop:
    kind: graveyard
    terrain: [open]
    name: "The Rank {Rows|Grass}"
    text: >-
      {Darker grass|Ranker growth|A crop of thistles} shows exactly where two **battle lines** fell, down to one
      patch far off by itself. A veteran is walking the ground with a stick, and wants help finding {a brother|a
      buried standard|the spot where it all went wrong}.
    secret: >-
      The lone patch is the veteran's captain, killed from behind while {running|bringing the order to
      retreat|stealing the pay}. The veteran did it, and has come for the {2d6x10} gp underneath.
  open-shepherd-graves:
    kind: graveyard
    terrain: [open]
    name: "The Wool {Graves|Yard}"
    text: >-
      Herders are buried here with a tuft of **wool** in hand, to show why they {missed their prayers|never came to
      temple|died unmarried}. A dog lies on the newest mound, and a flock of {2d10+20} stands round it, waiting to
      be told {where to go|who is in charge}.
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
      The occupant is {a wight|a harmless sleepwalker|a wronged midwife}, and offers the place of {2d6x10} gp for
      the favour. The offer is honest, whatever else may be.
  open-hut-wheels:
    kind: dwelling
    terrain: [open]
    name: "The Wandering {Hut|Van}"
    text: >-
      A herder's **hut on wheels** stands at the end of two long ruts, {with no sign of anything that pulled it|with
      its shafts in the air|still creaking}. The stove is laid and the bunk is dry, and a card asks guests to {chock
      the wheels|wipe their feet|name no places}.
    secret: >-
      It rolls {1d4+2} miles in the night, towards any place spoken of inside. Its owner got out to {fetch
      water|look at the stars|chase a hat} and has been following for a month.
  open-nailed-farm:
    kind: dwelling
    terrain: [open]
    name: "{house}'s Holding"
    text: >-
      A **farmhouse** has been boarded up from outside, with care, and its key left {under a pot|in the lock|nailed
      to the gate}. Chalk on the door says "{back when it stops|do not feed it|it is only the wind}", and upstairs
      something drags, pauses and drags again.
    secret: >-
      The noise is {a goat that got in by the roof|a grandparent, left behind and thriving|a loom, weaving by
      itself}. The family would pay {2d6x5} gp to hear that it is safe.
  open-fold:
    kind: dwelling
    terrain: [open]
    name: "The High-Walled {Fold|Pen}"
    text: >-
      An empty **stock pen** has had its walls raised three times, each in more of a hurry, and now stands {twelve
      feet high|higher than a barn|crowned with scythe blades}. The herder's bed is inside, along with {a bent
      spear|a sack of bells|a half-built roof}, and it would make a good fort.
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
      A deserted **cottage** is {roped to the ground|weighted with millstones|anchored like a ship}, and its rafters
      are hung with knotted cords and tight, squirming bags. The price list runs from "drying day" to
      "{shipwreck|roof-lifter|regret}", but {mice|damp|children} have had the labels.
    secret: >-
      There are {1d4+2} bags left. On a d6 each holds: 1-3 a breeze, 4-5 a gust that fells everyone within 30 feet,
      6 a day's gale.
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
      Seven **arches** of an aqueduct stand alone, with a ribbon of {garden|orchard|hen runs} along the top. Whoever
      lives up there lowers a basket of {eggs|onions|herbs} for trade, and has just sent down a note saying "{ladder
      stolen|need a midwife|look behind you}".
    secret: >-
      The gardener is {a deposed abbot|a retired poisoner|a missing heir}, and is worth {2d4x50} gp to certain
      people. The channel holds forty years of letters that say which.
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
      An army's **earthwork camp** is still sharp enough to defend, with four gates and {rows of tent pegs|a parade
      ground|a full woodpile}. The ovens are full of {charred loaves|stacked boots|unsent letters}, and the tracks
      cut in the turf all lead in.
    secret: >-
      The army lies asleep a yard under the grass. A trumpet in the commander's plot wakes {1d4+1} soldiers, who
      obey the blower until they learn {the date|who won|that there is no pay}.
