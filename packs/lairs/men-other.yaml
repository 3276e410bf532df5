# Lairs of pirates, buccaneers, acolytes, veterans, mediums and common folk.
lairs:
  pirate:
    names:
      - "{leader}'s {Revenge|Bargain|Welcome}"
      - "The {Red|Grinning|Hungry} {Widow|Gull|Eel}"
      - "The Brethren of the {Emblem}"
    signs:
      - "a drifting hatch cover with a hand still nailed to it"
      - "empty casks and slashed bales, thrown overboard"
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
          {nuns|fishwives|a wedding party}, and have not shaved well.
      - text: >-
          They have lost their **navigator** and have been circling for {2d6} days. Anyone who can read a chart will
          be made {rich|an officer|fast to the wheel}.
        secret: >-
          The navigator is hidden in {the bilge|a water cask|the cook's locker}, having steered them here to meet a
          naval squadron that is late.
      - text: >-
          {leader} has a third of a **chart** tattooed on one shoulder. The other two shipmates are {in
          prison|buried ashore|respectable now}, and someone presentable must go and look at them.
        secret: >-
          The three parts together mark {a reef, out of spite|a church crypt|the spot where a fourth shipmate was
          marooned alive}.
      - text: >-
          The crew vote on everything, under written **articles**. A captive who cites the right one may claim
          {single combat|a boat and a biscuit|to stand for captain}.
        secret: >-
          The only copy is kept by the {cook|surgeon|cabin boy}, who alone can read and has been making them up for
          years.
      - text: >-
          They hold {an official} for **ransom**, who is insulted by the sum and has made them double it. Now nobody
          will pay, and supplies are short.
      - text: >-
          Since they drowned a **priest**, no port has stayed in sight long enough to reach. They offer {everything
          aboard|their prisoners|their ship} to whoever gets them ashore.
        secret: >-
          The body is fouled in the {rudder|anchor cable|weed of the keel}. It wants burial on land, carried by
          {leader}.
  buccaneer:
    names:
      - "{leader}'s {Venture|Commission|Ferry}"
      - "The {Lawful|Merry|Prudent} {Otter|Pike|Prize}"
      - "The {house} Privateers"
    signs:
      - "a mooring stake freshly chafed, and a smell of smoked meat"
      - "a sunken keg, marked by a cork float"
    dens:
      - >-
        Their shallow **longship** lies moored under {nets|cut branches|drying hides}, with the oars run out and a
        plundered cargo of {goods} {weighing it down|towed behind|being quarrelled over}.
      - >-
        They live aboard a stolen **{ferry|customs boat|pleasure barge}**, with a smokehouse built on the stern and
        {the old master still at the helm|the fares still painted up|a hold full of {goods}|a captive {trade} to
        cook}.
    situations:
      - text: >-
          They hold a **licence** to plunder the enemies of {a dead king|a town that denies it|both sides in a
          war}, and ask travellers leading questions about their loyalties.
      - text: >-
          They charge {2d6} gp a head for **pilotage** past a hazard that only they can see. Those who decline meet
          with {a sunken chain|a false marker|an accident by night}.
        secret: >-
          There is a real hazard too, {a wreck|a serpent|a whirlpool}, and they do keep their customers clear of
          it.
      - text: >-
          They run untaxed **{drink}**, and take passengers anywhere without questions. Passengers must {row|travel
          in a barrel|pose as the owners} if the boat is stopped.
        secret: >-
          The mate informs for the excise, and has promised them {a ringleader|a full cargo|some foreigners to
          hang} this trip.
      - text: >-
          Their boat is **sinking** by inches, from {a ram wound|shipworm|a hole bored by a prisoner|the weight of
          their {goods}}, and they {pump in shifts|bail with hats|have drawn lots for the skiff}. They want {pitch|a
          shipwright|the party's vessel}, and will try asking first.
  acolyte:
    names:
      - "The Novices of {saint}"
      - "{leader}'s Little Flock"
      - "The {Barefoot|Silent|Lesser} Chapter"
    signs:
      - "sandal prints in single file, all in step"
      - "a prayer copied out many times, with the same mistake"
    dens:
      - "They lodge in a **tithe barn**, with {a blanket|a plank|a beehive} doing duty as the altar."
      - >-
        They keep a small **shrine**, swept hourly, and sleep {in the loft|across the doorway|in their future
        coffins}.
    situations:
      - text: >-
          Their master told them to **wait** here, {1d4+1} years ago. They ask all travellers for news of someone
          {tall and cross|with a white mule|who owed money}.
        secret: "The master is keeping a tavern under another name, and would pay {2d4x10} gp not to be found."
      - text: >-
          Each must do one **good deed** before ordination, and travellers are scarce. They compete fiercely to
          {carry packs|bandage the unhurt|forgive people}.
      - text: >-
          They have lost the **relic** that they were trusted to carry, and are making another from {a mutton
          bone|candle wax|a horse's tooth}. They would value an opinion.
        secret: >-
          The copy has begun to work small cures (1 hp a day). They are more frightened by this than by the loss.
      - text: >-
          They have been sent to lay a **ghost**, with one flask of holy water and {half the rite|a borrowed bell|no
          training}. They would gladly hold the lamp for somebody else.
        secret: >-
          Their superior knows that it is a wraith, and chose the novices who had seen {the accounts|a certain
          visitor|what is in the crypt}.
  veteran:
    names:
      - "The Old {Third|Ninth|Rearguard}"
      - "{leader}'s Mess"
      - "The Pensioners of the {Emblem}"
    signs:
      - "hobnailed prints in step, one of them a peg"
      - "a small, smokeless fire pit, neatly filled in"
    dens:
      - >-
        Their **billet** is a row of turf huts, with kit laid out for an inspection that {never comes|they take
        turns to give|a goat conducts}.
      - "They have made a **mess hall** of an old {barn|guardhouse|limekiln}, with the colours hung over the fire."
    situations:
      - text: >-
          They were paid off with **land**, and this is it. They would swap the deeds for {steady work|a cask of
          {drink}|an hour alone with the paymaster}.
      - text: >-
          They meet yearly to drink to a **tontine**, which goes to the last alive. This year there have been {three
          accidents|two poisonings|some very odd falls}.
        secret: >-
          The killer is no member, but the {banker|widow|son} of one. The fund of {1d6x100} gp was spent long ago.
      - text: >-
          They are walking a dead comrade's **{sword|boots|pay}** home, and have taken {1d4+1} years about it. None
          of them can face the widow, and they would hire someone who can.
        secret: >-
          They killed him themselves, for {sleeping on watch|wanting to surrender|his water}. She has guessed, and
          only wants to hear it said.
      - text: >-
          They will drill any rabble into a **militia** for {1d4+1} gp a day each. They refuse only to {go
          underground|fight at night|serve under anyone with a plume}, and will not say why.
  medium:
    names:
      - "{leader}'s Circle"
      - "The {Expelled|Unlicensed|Evening} Class"
      - "The College of the {Emblem}"
    signs:
      - "a chalk circle, rubbed out and redrawn several times"
      - "a singed cuff and a page of crossed-out sums"
    dens:
      - "Their **school** is a leaning shed, with {stars|warnings|rude verses} chalked on every plank."
      - "They lodge in a disused **{dovecote|kiln|gatehouse}**, lit by one spell that nobody can put out."
    situations:
      - text: >-
          {leader} was expelled for {crime}, and knows exactly one **spell**. It is for hire at {2d6} gp, along with
          a great deal of theory.
      - text: >-
          {leader} has a dead master's **spell book**, and wants a bodyguard present for the turning of the next
          page. The last one {bit|screamed|let out wasps}.
        secret: >-
          The master is not dead but {pressed between the last two leaves|on holiday|the bookworm}, and is keeping a
          list.
  normal-human:
    names:
      - "{house}'s {Holding|Folly|Chance}"
      - "{leader}'s Steading"
      - "New {Hope|Plenty|Beginning}"
    signs:
      - "a snare, a dropped clog and a bundle of kindling"
      - "a scarecrow dressed to look like an archer"
    dens:
      - "Home is a low **cabin** with {a ditch|a thorn fence|a row of charms} round it and a very stout door."
      - >-
        The **homestead** is built from the wagon that came here, with {the wheels for windows|the shafts for a
        porch|the ox's skull over the door}.
    situations:
      - text: >-
          {leader} fled here from {serfdom|a debt|a marriage}, and trades **bed and supper** for news. Anyone in
          livery finds the place empty and the pot still warm.
      - text: >-
          Nothing dangerous ever troubles this place. {leader} puts it down to {clean living|a horseshoe|luck}, and
          urges travellers to stay the **night**.
        secret: >-
          There is an arrangement: one guest a year, left {unbarred in the outhouse|drugged by the gate|with a bell
          on the bed}. It is nearly due.
