# Lairs of kobolds, troglodytes, lizard men, minotaurs and mermen.
lairs:
  kobold:
    names:
      - "The {clan} {burrow|litter}"
      - "{leader}'s {Diggings|Works|Maze}"
      - "{Yap|Tripwire|Candle} {Warren|Deep}"
    signs:
      - "tiny clawed prints that carefully step round one spot"
      - "a length of gut, stretched at ankle height"
      - "faint yapping and tapping from under the ground"
    dens:
      - >-
        Their **burrows** are two feet wide, apart from one inviting passage with {a carpet|a handrail|very clean
        walls}.
      - >-
        They have honeycombed an old **mine**, and rigged its props to {one long rope|a treadle|fall on a password}.
      - "They live inside the **walls** of a ruined fort, leaving the rooms to {traps|scorpions|visitors}."
      - "Their **mound** bristles with little chimneys, and is ringed by {pits|jars of wasps|signs in bad Common}."
    situations:
      - text: >-
          They serve a **dragon** that has been dead for years, and work its {jaw|wings|smoke} with ropes. They
          collect tribute in its name, and are running out of varnish.
      - text: >-
          They are proud of their **traps**, and pay {2d6} gp to anyone who will try the new corridor and give an
          opinion. Survivors are asked {what hurt most|to sign a book|back}.
        secret: "The safe tiles are the dirty ones. Kobolds never clean where they walk."
      - text: >-
          They are at war with some **gnomes** over {a joke|a garnet|an inch of tunnel}, and have been for
          centuries. Short visitors must prove that their beards come off.
      - text: >-
          Their **eggs** are going cold, since the warm vent failed. They will trade {ore|a captive|a map of the
          deeps} for fuel, blankets, or large warm people to sit still.
        secret: >-
          The vent was blocked on purpose, from below, by {a fat salamander|dwarves|{leader}'s rival}. A small
          person on a rope could reach the place.
      - text: >-
          They dig a blue **ore** that poisons smelters, and leave it in other people's mines for spite. A
          {glassmaker|potter|painter} would pay well for it, if anyone told them.
      - text: >-
          They steal **candles** and nothing else, to keep something in the deepest gallery from moving. They are
          down to {2d6} nights' supply.
        secret: >-
          It is {a shadow|a statue, nearer each time|a black pudding}, and after the kobolds it will come up.
      - text: >-
          They have caught a **knight** in a pit and cannot get at the meat. The siege of the armour is in its
          {third|fifth|ninth} day, and both sides would accept mediation.
      - text: >-
          {leader} has made a pair of **wings**, and will prove on the next feast day that kobolds are dragons. The
          chief's mother wants them {stolen|made to work|tested on someone else}.
      - text: >-
          They **mend** anything left outside overnight with a bowl of {milk|beer|offal}. Things left without the
          bowl are also worked on.
        secret: "Unpaid work fails at the worst moment: on the first attack roll of 1 to 3, or halfway up a cliff."
      - text: >-
          They have been robbed by so many **beginners** that they now put out a chest of coppers and hide. Anyone
          who comes further in meets the real defences.
  troglodyte:
    names:
      - "The {clan} {brood|stink}"
      - "{leader}'s {Wallow|Deep}"
      - "{Reek|Musk|Sallow} {Hole|Caves}"
    signs:
      - "a greasy smear that makes the eyes water"
      - "webbed, clawed prints and a tail mark"
      - "a patch of rock that you could swear just blinked"
    dens:
      - >-
        Their **caves** can be smelt a mile off, and the walls are {greasy|hung with skins|not all wall}; the way in
        is {a wet crawl|a drop of ten feet|behind a heap of spoilt {food}|marked by a fainted dog}.
      - "They live down a **sinkhole**, climbing by {notched poles|a rope of gut|holds that only they can see}."
      - >-
        They have fouled a buried **{bath-house|temple|cistern}**, and lie against its mosaics, matching the
        pattern.
      - "Their **mud tunnels** open under an overhang, beside a heap of {shells|skulls|rusted helmets}."
    situations:
      - text: >-
          They covet **steel**, and rank themselves by how much they own. {leader} rules by virtue of {a ladle|half
          a saw|one gauntlet}, and anyone with a sword is a constitutional crisis.
      - text: >-
          They talk by **smell**, and find humans to be shouting obscenities. A visitor smeared with {mud|ash|their
          own grease} can be civil, and even trade.
        secret: "Soap is a declaration of war. {Garlic|Wine|Lamp oil} is a proposal of marriage."
      - text: >-
          They raid on **moonless** nights, and take everyone, leaving doors shut and tables laid. The next such
          night is {1d6+1} days off, and they have been seen counting a camp.
      - text: >-
          One of their young was born without **stench** or colour-change, and is to be eaten. Its mother creeps
          after travellers, trying to {give it away|sell it|hide it in their packs}.
      - text: >-
          They feed a blind white **god** in a pool, and it is outgrowing them. They want larger offerings, such as
          {horses|ogres|a party in armour}, and will pay for delivery.
        secret: >-
          It is a giant {catfish|leech|toad}. Generations of gold ornaments have gone into the pool on the victims.
      - text: >-
          A **perfumer** is camped upwind, and pays {2d4x10} gp for each fresh gland. The troglodytes have noticed,
          and are curious about what is in the perfumer's neck.
        secret: >-
          The finished scent is the rage at court. Any troglodyte that smells it attacks the wearer before all
          others.
      - text: >-
          They stand for hours against the walls of a **shelter** that they keep stocked with dry fuel. They hold in
          their smell until the guests have {unarmed|gone to sleep|said how lucky this is}.
      - text: >-
          They have been driven up from the **deeps**, and hate the sky. They would go back tomorrow if someone
          dealt with the {worm|flood|singing} below.
        secret: "They know a way under the whole district, three days' walk, and will guide whoever helps them."
      - text: >-
          They are **shedding**, and cannot hide or bear to be touched. For {2d6} days they will agree to nearly
          anything, and afterwards they will remember the terms.
      - text: >-
          They keep captives to tend their **fungus beds**, and never guard them. After a month the smell is
          permanent, and no town will have them back.
        secret: >-
          A bath of {vinegar and ashes|sour milk|crushed mint} lifts it. The captives would rise at once if they
          believed that.
  lizard-man:
    names:
      - "The {clan} {clutch|spears}"
      - "{leader}'s {Bank|Weir|Basking}"
      - "The People of the {Warm Mud|Long Tail|Still Water}"
    signs:
      - "a tail groove between webbed prints"
      - "a fish trap woven from reeds and human hair"
      - "a bone-tipped spear, stuck upright as a boundary"
    dens:
      - >-
        Their **lodges** are domes of mud and reed with underwater doors, and {skulls|drying fish|basking mats} on
        top.
      - "They hold a half-sunken **{pyramid|temple|villa}**, and bask on its steps in order of rank."
      - >-
        They live on a floating **island** of matted rushes, which they {pole about by night|anchor with idols|sink
        when threatened}, and on which they keep {a tame crocodile|a captive {trade}|their eggs|a heap of salvaged
        {goods}}.
      - >-
        Their **stilt huts** stand over a fish weir, guarded by {a tame crocodile|geese|a sentry with only its eyes
        showing}.
    situations:
      - text: >-
          They eat the **dead** as a courtesy, and are shocked by burial. They have been digging up and honouring a
          certain family's relatives, and expect {thanks|payment|the same in return}.
      - text: >-
          A trader has stolen their **eggs** to sell as curios. They hold {2d4} travellers against their return, and
          will eat one for each that {hatches abroad|is broken|goes cold}.
        secret: >-
          The trader is among the hostages, unrecognised, since all humans look alike. The eggs are buried in a warm
          dunghill a day away.
      - text: >-
          They are sluggish until they have **basked**, and do all their bargaining at dawn so as to seem calm. By
          noon they are {quick|hungry|liable to reconsider}.
      - text: >-
          They have lately discovered **{fire|cheese|hats}**, and the elders are against it. The young will guide
          strangers anywhere in exchange for more.
      - text: >-
          They **ferry** travellers across deep water on their backs, for {a knife|a pig|a finger}. The price is
          sometimes raised halfway.
        secret: >-
          They cannot lie, having no word for it. Anyone who asks whether the price is final gets a true answer.
      - text: >-
          {leader} wears a drowned **knight's** helmet and has sworn the oath engraved in it. The tribe is puzzled,
          but is now looking for {maidens to rescue|a king|a dragon}.
      - text: >-
          Someone is **draining** their water, and they have pulled up the surveyor's pegs and the surveyor. They
          want the {map|contract|prisoner's noises} explained to them.
        secret: "The scheme belongs to the {house} family, who have been told that nobody lives here."
      - text: >-
          They hunt people once a year, for a **feast**, and are good neighbours otherwise. It is in {2d6} days, and
          they mention this to friends.
  minotaur:
    names:
      - "{leader}'s {Maze|Round|Turnings}"
      - "The {Winding|Bellowing} House"
      - "{Horn|Thread} Hall"
    signs:
      - "cloven prints, made by something on two legs"
      - "a length of thread, snapped"
    dens:
      - >-
        The lair is a **maze** of dry-stone walls, still being added to, with {horn scrapes|arrows, all wrong|bones}
        at every corner.
      - >-
        The lair is a tangle of **quarry galleries**, where a bellow seems to come from {behind|every side|just
        ahead}.
    situations:
      - text: >-
          {leader} is **lost** in the maze, and has been for years, and is too proud to say so. Intruders are chased
          in the hope that they will run for the exit.
      - text: >-
          {leader} is owed seven **youths** a year by a city that has stopped sending them, and wants a letter
          written. The tone should be {firm|hurt|legal}.
        secret: >-
          The earlier youths were never eaten. They live at the centre, grown up, and do the
          {building|cooking|bellowing}.
  merman:
    names:
      - "The {Pearl|Kelp|Conch|Eelgrass} {Court|Shoal|Folk}"
      - "{leader}'s {Pastures|Reach}"
      - "The {house} Wreck-Wardens"
    signs:
      - "a net, neatly unpicked and returned with a rude knot"
      - "a shell comb, drifting on a raft of weed"
      - "singing that comes up through the hull"
    dens:
      - >-
        Their **village** is cut into a reef five fathoms down, and lit by {jellyfish|glowing weed|a stolen ship's
        lamp that never fails}.
      - >-
        They live in a drowned **town**, and use its {belfry as a front door|chimneys as larders|market as a fish
        pen}, and would like to be told what the {stairs|ovens|stocks|hats} were for.
      - >-
        They have roofed a hollow with upturned **hulls**, and meet visitors at {a buoy|a flat rock|a moored door}.
      - >-
        Their **weed gardens** lie in rows below clear water, with {shell fences|scarecrows for turtles|herds of fat
        fish}, and {an anchor has ploughed through one|a spilt cargo of {goods} is smothering one|a notice on a
        float forbids nets}.
    situations:
      - text: >-
          Dropped **anchors** keep wrecking their roofs. They now cut every cable, and sell the anchors back at
          {2d4x10} gp with a lecture.
      - text: >-
          They pay in pearls for things made with **fire**, above all {glass|bronze knives|toast}. They do not
          believe the explanations of how it is done.
        secret: >-
          The pearls come from beds that belong to {a sea dragon|a storm giant|another tribe}, who can recognise
          them.
      - text: >-
          {leader}'s child has been netted and is shown in a **tank** at fairs. Until the child is back no boat
          passes without giving a hostage, who is kept {in a bell|on a rock|in a barrel}.
      - text: >-
          They rescue the **drowning**, and consider them salvage. They have {2d4} on a rock at present, and will
          sell them singly or as a lot.
        secret: >-
          One of these has married among them and keeps hiding when buyers come. That one's family offers 500 gp.
      - text: >-
          People keep **burying** their dead in this water, and the mermen have had enough. They are returning them,
          by night, to {passing decks|the nearest beach|the addresses on the labels}.
      - text: >-
          A sunken ship is leaking **{quicksilver|dye|something from a sealed jar}** over their fish pastures. They
          cannot go near it, and will lend {breathing weed|dolphins|a diving bell} to those who can.
        secret: "The ship was scuttled on purpose, and a second is on its way with the same cargo."
      - text: >-
          They **herd** fish, and call fishing theft. They will drive a shoal into the nets of anyone who brings
          them the {head|boat|written apology} of one particular captain.
      - text: >-
          They have a **dry room** in a wreck, furnished from guesswork, and long to have a guest in it. The air is
          changed {daily|when they remember|by the bucket}.
