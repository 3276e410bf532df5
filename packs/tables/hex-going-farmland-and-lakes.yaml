# The second sentence read aloud in a hex of farmland or lake.
tables:
  hex-going:
    - text: >-
        Any field hand will tell you who has passed this week, for {a drink|a copper|news of your own}, and will tell
        the next comer about you.
      terrain: [farmland]
    - text: >-
        Half a day spent {ditching|picking stones|mending fences} will earn anyone a meal and {a night under a roof|a
        loaf for the journey}, with no questions asked.
      terrain: [farmland]
    - text: >-
        All the grazing is owned, and a mount that strays is {penned|led off|locked up} until you pay {a silver
        piece|for what it ate, twice over}.
      terrain: [farmland]
    - text: >-
        Any pasture that offers a short cut is apt to hold {a bull|a savage ram|an old boar}, so it is wise to {choose
        a way out before you go in|look for fresh dung first|throw a stone in ahead of you}.
      terrain: [farmland]
    - text: >-
        Armed strangers are taken for {tax gatherers|recruiters|a lord's foragers} here, and everything worth buying
        is hidden unless one of you goes ahead {unarmed|with coin in plain sight}.
      terrain: [farmland]
    - text: >-
        A farm cart can usually be found to carry {your packs|the wounded|a heavy load} for a few coppers, though only
        {at an ox's pace|as far as its owner's last field|on top of the dung}.
      terrain: [farmland]
    - text: >-
        Stock is moved from field to field each {morning|evening}, and anyone who walks ahead of {a herd|a flock} will
        have every footprint trodden out.
      terrain: [farmland]
    - text: >-
        Old storage pits lie about the fields under lids of {rotten plank|straw and earth}, and are deep enough to
        {break a horse's leg|hide two people|trap anyone without a rope}.
      terrain: [farmland]
    - text: >-
        By stooping along the field boundaries you could cross this land unseen, at {half your pace|the cost of an
        aching back}, but {mounts|long spears} would give you away.
      terrain: [farmland]
    - text: >-
        {A horn|A beaten pan|A cry of fire} will bring {a dozen|twenty} farmers with {flails|hayforks|billhooks} in a
        quarter of an hour, whoever raises the alarm.
      terrain: [farmland]
    - text: >-
        The farmers have little use for coin, and {salt|a few needles|a scrap of good iron} will buy twice its worth
        in {eggs|cheese|fodder}.
      terrain: [farmland]
    - text: >-
        Most farmers here can {reset a horseshoe|haft an axe|stitch a harness}, and will do it for {an hour of your
        labour|a copper or two}, though the work is ugly.
      terrain: [farmland]
    - text: >-
        On ploughed ground a horse can canter along the furrows but only stumble across them, so {a chase goes to
        whoever picks the better line|anyone fleeing a rider should run crosswise}.
      terrain: [farmland]
    - text: >-
        Vagrants have left {chalk marks|knotted straws|little piles of pebbles} at the field corners, and an hour's
        study shows which mean {free bread|a safe bed} and which mean {a beating|a loose dog}.
      terrain: [farmland]
    - text: >-
        {Rats|Crows|Moles} plague these fields, and any farmer will pay {a copper|an egg|a heel of bread} for every
        {three|five} that you bring in dead.
      terrain: [farmland]
    - text: >-
        Watchmen lie out in the fields at night with {slings|cudgels|old crossbows}, and go for anyone who moves
        without {a light|calling out a name}.
      terrain: [farmland]
    - text: >-
        Poisoned meat has been laid along the boundaries for {foxes|wild dogs}, marked only by {a peeled stick|a twist
        of red wool}, so any dog of yours needs a leash.
      terrain: [farmland]
    - text: >-
        For fear of {cattle plague|foot rot|blight}, strangers are expected to {walk through a trough of lime|stand in
        the smoke of a fire} at each holding, and are blamed for the next loss if they do not.
      terrain: [farmland]
    - text: >-
        A blown-up water skin will keep {a poor swimmer|a pack|a wounded companion} afloat in this water, but it takes
        {three|four} to hold up anyone in mail.
      terrain: [lake]
    - text: >-
        A boat shows for miles on this water in clear weather, but with everyone lying flat under {a grey blanket|a
        heap of weed|old sacking} it passes for a drifting log.
      terrain: [lake]
    - text: >-
        After dark, a lantern held over the side draws fish within reach of {a spear|a hand net}, and shows your place
        to everything else on the lake.
      terrain: [lake]
    - text: >-
        Any breeze here tends to turn about at {dusk|dawn}, so a crew that will wait for it may be spared {hours of
        rowing|a long beat to windward}.
      terrain: [lake]
    - text: >-
        When fog lies on the lake, a long line towed astern will show whether you are {holding a straight
        course|rowing in a circle}.
      terrain: [lake]
    - text: >-
        Unpractised rowers {blister|cramp|lose the stroke} within the hour on this water, and a boat goes furthest if
        they take {short|quarter-hour} turns at the oars.
      terrain: [lake]
    - text: >-
        Fishing nets are set here {just under the surface|with hardly a mark}, and a fouled oar must be either freed
        in {half an hour|an hour} or cut loose at the cost of a quarrel.
      terrain: [lake]
    - text: >-
        The deeper holes of the lake are cold all year, and {meat|fish|butter} lowered into one in a sealed pot will
        keep for {a week|days on end}.
      terrain: [lake]
    - text: >-
        Goods can be hidden here by sinking them on a cord tied to {a dead branch|a scrap of bark|a fish bladder},
        which thieves will take for drift, and so will you unless you notch it.
      terrain: [lake]
    - text: >-
        The whole lake rocks slowly in its bed, rising and falling {a hand|a foot} in the hour, so a boat that runs
        aground may float off if you wait.
      terrain: [lake]
    - text: >-
        At dusk the {gulls|terns|herons} fly straight for the nearest land, and a lost crew can take a bearing from
        them.
      terrain: [lake]
    - text: >-
        A good diver can bring up a meal of mussels from the shallower places in {an hour|a dozen dives}, and one
        shell in {a hundred|two hundred} holds a seed pearl.
      terrain: [lake]
    - text: >-
        The fish of this lake carry {a thread-like worm|white cysts in the flesh}, and bring on {a week of gripes|a
        wasting flux} unless they are cooked right through.
      terrain: [lake]
    - text: >-
        Boats that you meet here will {sell fish|trade news|give you a bearing} if you come up with {oars raised|empty
        hands showing}, and make off if you do not.
      terrain: [lake]
    - text: >-
        A swimmer must be hauled in over the stern, for in the lake's short waves a small boat {ships water|rolls
        over} as soon as {two people lean out together|anyone in armour hangs on its side}.
      terrain: [lake]
    - text: >-
        Lightning seeks out anything tall on this water, so at the first thunder it is wise to {lay all spears
        flat|lower any mast} and {crouch in the bilge|take off your helmets}.
      terrain: [lake]
    - text: >-
        Ranges look shorter than they are over the lake, and a first arrow usually falls short, though {the splash
        shows how to mend your aim|it floats and can be picked up}.
      terrain: [lake]
    - text: >-
        An untended boat drifts faster here than {anyone can swim|a swimmer can follow}, so someone must stay aboard
        whenever the rest {dive|go over the side}.
      terrain: [lake]
