# Lairs of pirates, buccaneers, acolytes, veterans, mediums and common folk.
lairs:
  pirate:
    names:
      - "{leader}'s {Revenge|Bargain|Welcome}"
      - "The {Red|Grinning|Hungry} {Widow|Gull|Eel}"
      - "The Brethren of the {device}"
    signs:
      - "a drifting hatch cover with a hand still nailed to it"
      - "empty casks and slashed bales, thrown overboard"
      - "a ship's boat adrift, with its oars taken and its crew tied in"
      - "a sail on the horizon that copies every change of course"
    dens:
      - >-
        Their **ship** lies at anchor under a false flag, with {a new name over the old|hides along the rail|a cage
        at the yardarm}.
      - >-
        They lie up in a raft of **captured hulls**, one serving as {a tavern|a prison|a chapel} and one kept ready
        to sail.
      - "Their lean **galley** waits with its mast down, painted {grey|black|like a rock} to the waterline."
    situations:
      - text: >-
          They fly **distress** signals and keep most of the crew lying flat. Those on show are dressed as
          {nuns|fishwives|a wedding party}, but {wear sea boots|are all bearded|have tar on their hands}.
      - text: >-
          They have lost their **navigator** and have not known where they are for {2d6} days. Anyone who can read a
          chart will be {made rich|made an officer|chained to the helm}.
        secret: >-
          The navigator is hidden in {the bilge|a water cask|the cook's locker}, having steered them here to meet a
          naval squadron that is late.
      - text: >-
          {leader} has a third of a **chart** tattooed on one shoulder. The shipmates who bear the rest are {in
          prison|buried ashore|respectable now}, and someone presentable is wanted to go and copy their pieces.
        secret: >-
          The three parts together mark {only a reef, the tattooist's revenge|a church crypt|the spot where a fourth
          shipmate was marooned alive}.
      - text: >-
          The crew vote on everything, under written **articles**. A captive who cites the right one may claim
          {single combat|a boat and a biscuit|a chance to stand for captain}.
        secret: >-
          The only copy is kept by the {cook|surgeon|cabin boy}, who alone can read and has been making up the
          articles for years.
      - text: >-
          They hold {an official} for a **ransom** of {2d4x100} gp, and send ashore a finger for each week's delay.
          They need a stranger to carry the {third|fourth|fifth}, and bring back the money.
      - text: >-
          Since they drowned a **priest**, no port has stayed in sight long enough to reach. They offer {everything
          aboard|their prisoners|their ship} to whoever gets them ashore.
        secret: >-
          The body is fouled in the {rudder|anchor cable|weed of the keel}. It wants burial on land, carried by
          {leader}.
  buccaneer:
    names:
      - "{leader}'s {Venture|Commission|Fancy}"
      - "The {Lawful|Merry|Prudent} {Otter|Pike|Prize}"
      - "The {house} Privateers"
    signs:
      - "a mooring stake freshly chafed, and a smell of smoked meat"
      - "a sunken keg, marked by a cork float"
      - "a channel marker, lately moved"
      - "a customs pennant, knotted round a floating bottle"
    dens:
      - >-
        Their shallow **longship** lies moored under {nets|cut branches|drying hides}, with the oars run out and
        plundered {wine|wool|salt} stacked between the benches.
      - >-
        They live aboard a stolen **{ferry|customs boat|pleasure barge}**, with a smokehouse built on the stern and
        {the old master still at the helm|the old name still painted up|a catapult on the bow}.
    situations:
      - text: >-
          They hold a **licence** to plunder the enemies of {a dead king|a town that denies it|both sides in a war},
          and question travellers until they find grounds to use it.
      - text: >-
          They charge {2d6} gp a head for **pilotage** past a hazard that they will not name. Those who decline meet
          with {a sunken chain|a false marker|an accident by night}.
        secret: >-
          There is a real hazard too, {a wreck|a serpent|a whirlpool}, and they do keep their customers clear of it.
      - text: >-
          They run untaxed **{brandy|salt|silk}**, and take passengers anywhere without questions. Passengers must
          {pose as rowers|hide in barrels|pose as the owners} if the boat is stopped.
        secret: >-
          The mate informs for the excise, and has promised its officers {a ringleader|a full cargo|some foreigners
          to hang} this trip.
      - text: >-
          Their boat is **sinking** by inches, from {1=a ram wound|shipworm|a hole bored by a prisoner|the weight of
          their plunder}, and they {pump in shifts|bail with hats|have drawn lots for the skiff}. They want {1=pitch|a
          shipwright|a carpenter|the party's vessel}, and will try asking first.
  acolyte:
    names:
      - "The Novitiate of {saint}"
      - "{leader}'s {Vigil|Penance}"
      - "The {Barefoot|Silent|Lesser} Chapter"
    signs:
      - "sandal prints in single file, all in step"
      - "a prayer copied out many times, with the same mistake"
      - "a hymn, sung flat and started again"
      - "a begging bowl, set out where nobody passes"
    dens:
      - >-
        {~The acolyte lodges|They lodge} in a **tithe barn**, with {a blanket|a plank|a beehive} doing duty as the
        altar.
      - >-
        {~The acolyte keeps|They keep} a small **shrine**, and {~sleeps|sleep} {in the loft|across the doorway|on the
        bare flags}.
    situations:
      - text: >-
          {leader} was told to **wait** here by an old teacher, {1d4+1} years ago, and still does. Every traveller is
          asked for news of a priest {with a burnt hand|on a white mule|who limps}.
        secret: >-
          The teacher has lost all faith and keeps a tavern under another name, and would pay {2d4x10} gp not to be
          found.
      - text: >-
          Each must do one **good deed** before ordination, and travellers are scarce. They compete fiercely to
          {carry packs|bandage the unhurt|forgive people}.
        many: true
      - text: >-
          {leader} was robbed of a **relic** held in trust, and has made another from {a mutton bone|candle wax|a
          horse's tooth}. The bishop comes for it in {2d6} days, and the thieves went {north|east|west}.
        secret: >-
          The copy has begun to work small cures (1 hp a day). This frightens {leader} more than the loss did.
      - text: >-
          {~The acolyte has|They have} been sent to lay a **ghost**, with one flask of holy water and {half the
          rite|a borrowed bell|no training}. {leader} would gladly hold the lamp for somebody else.
        secret: >-
          The abbot knows that it is a wraith, and wants {leader} dead for having seen {the accounts|a certain
          visitor|what is in the crypt}.
  veteran:
    names:
      - "The Old {Third|Ninth|Rearguard}"
      - "{leader}'s Mess"
      - "The Pensioners of the {device}"
    signs:
      - "hobnailed prints in step, one of them a peg"
      - "a small, smokeless fire pit, neatly filled in"
      - "an old marching song, with gaps left for missing voices"
      - "a boot, resoled so often that it is all patches"
    dens:
      - >-
        Their **billet** is a row of turf huts, with kit laid out for an inspection that {never comes|they take turns
        to give|they hold every dawn}.
      - "They have made a **mess hall** of an old {barn|guardhouse|limekiln}, with the colours hung over the fire."
    situations:
      - text: >-
          They were paid off with this **land**, and nothing will grow on it. They would swap the deeds for {steady
          work|a passage home|an hour alone with the paymaster}.
      - text: >-
          They put their plunder in a **common fund**, which goes to the last alive. This year {three have had
          accidents|two have been poisoned|four have died in their sleep}, and the rest want a stranger to find out
          why.
        secret: >-
          The killer is the {banker|notary|innkeeper} who holds the fund, and who spent all {1d6x100} gp of it long
          ago.
      - text: >-
          They swore to take a dead comrade's **{sword|ring|pay}** home, {1d4+1} years ago. None of them can face the
          widow, and they would hire someone who can.
        secret: >-
          They killed him themselves, for {sleeping on watch|wanting to surrender|his water}. She has guessed, and
          only wants to hear it said.
      - text: >-
          They will drill any rabble into a **militia** for {1d4+1} gp a day each. They refuse only to {go
          underground|fight at night|serve under anyone with a plume}, and will not say why.
  medium:
    names:
      - "{leader}'s {Circle|Study}"
      - "The {Leaning|Unlicensed|Candle-End} School"
      - "The College of the {device}"
    signs:
      - "a chalk circle, rubbed out and redrawn several times"
      - "a singed cuff and a page of crossed-out sums"
      - "a pebble that glows faintly, thrown away in disgust"
      - "a {cat|hen|goat} in a sleep from which nothing can shake it"
    dens:
      - "The **school** is a leaning shed, with {stars|warnings|rude verses} chalked on every plank."
      - >-
        {~The medium lodges|They lodge} in a disused **{dovecote|kiln|gatehouse}**, lit by one spell that nobody can
        put out.
    situations:
      - text: >-
          {leader} was expelled from a college for {robbing a grave|copying a key|reading a chained book}, and casts
          **spells** for hire at {2d6} gp. The fees are being saved to pay a thief to go back for the notes.
      - text: >-
          {leader} has a dead master's **spell book**, and wants a bodyguard present for the turning of the next
          page. The page before {bit|screamed|let out wasps}.
        secret: >-
          The master is alive, {pressed between the last two leaves|trapped in a picture|turned into a bookworm},
          and will {reward|apprentice|change places with} whoever reads to the end.
  normal-human:
    names:
      - "{house}'s {Holding|Folly|Chance}"
      - "{leader}'s Steading"
      - "New {Hope|Plenty|Beginning}"
    signs:
      - "a snare, a dropped clog and a bundle of kindling"
      - "a scarecrow dressed to look like an archer"
      - "a thread of smoke, and the sound of one axe"
      - "a boundary of heaped stones, half finished"
    dens:
      - "Home is a low **cabin** with {a ditch|a thorn fence|a row of charms} round it and a very stout door."
      - >-
        The **homestead** is built from the wagon that brought {leader} here, with {the wheels for windows|the shafts
        for a porch|the ox's skull over the door}.
    situations:
      - text: >-
          {leader} fled here from {serfdom|a debt|a press gang}, and trades **bed and supper** for news. Anyone in
          livery finds the place empty and the pot still warm.
      - text: >-
          Nothing dangerous ever troubles this place. {leader} puts it down to {clean living|a horseshoe|luck}, and
          urges travellers to stay the **night**.
        secret: >-
          {A troll|A werewolf|A hag} guards the place for one guest a year, left {in the unbarred outhouse|drugged by
          the gate|asleep by an open window}. The next is nearly due.
