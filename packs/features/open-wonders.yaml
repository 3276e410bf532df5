# Shrines, marvels, wrecks and people in open country.
features:
  open-hare-chapel:
    kind: shrine
    terrain: [open]
    name: "The Hare's {Sanctuary|Chapel}"
    text: >-
      No hunted thing may be {harmed|seized|so much as shouted at} within the **ring of stones** round this little
      chapel. It currently holds {2d6+3} hares, a fox and {a trade} wanted for {crime}, while the pursuers picnic
      outside and offer money for ideas.
    secret: >-
      The stones are not fixed, and {the peace goes wherever they do|the peace covers whatever they enclose|the ring
      may be any shape|each carries an arm's length of the peace with it}. Moving them a foot at a time would take
      {the fugitive|everybody|the fox, at least,} to safety in about a week.
  open-rag-thorn:
    kind: shrine
    terrain: [open]
    name: "The Rag {Thorn|Bush}"
    text: >-
      A wind-bent **thorn** is tied with {rags|stockings|bandages}, each holding somebody's illness until it rots.
      The servant of a rich {official} with {ailment} is trying to attach {a whole quilt|a silk gown|forty
      bandages}, and the poorer pilgrims want it stopped before the branch breaks.
    secret: >-
      If it breaks, all within 30 feet save vs poison or catch {ailment}. {A prop would do|A forked pole would save
      it|A rope to the trunk would hold it|Moving the load to a lower bough would do}, and the thorn drops a spine
      that {lances any boil|draws poison once} for the helper.
  open-plough-altar:
    kind: shrine
    terrain: [open]
    name: "The First {Furrow|Plough}"
    text: >-
      A stone **plough** {stands under a roof|stands at the end of one deep furrow|is hung with withered garlands},
      sacred to {saint}. Anyone who can drag it its own length is promised {a good harvest|a strong child|a debt
      forgiven}, and {a frail old couple have|two small orphans have|a pair of feuding brothers have} been pulling
      since dawn and are too proud to ask.
    secret: >-
      It moves easily for any team that includes {two strangers|two enemies|a child}, {as the worn carving shows|as
      a rhyme on the share hints|and for no other, however strong|or anyone going barefoot}. Under it lie {2d6x5} gp
      in offerings, {meant for whoever needs them|which turn to seed corn if stolen|and {a trinket}|and {a
      document}}.
  open-wind-shrine:
    kind: shrine
    terrain: [open]
    name: "The Four {Doors|Winds}"
    text: >-
      A square **shrine** has a door for each wind and {an offering bowl|a whistle|a weathercock} at each. The
      {north|east|west} door has been bricked up by somebody with a grudge, and that wind is now {howling round the
      walls|picking at the mortar|following visitors about}.
    secret: >-
      Unblocking it takes an hour and earns one favour: {a gust at a moment of the helper's choosing|a message
      carried to any ear|one volley of arrows blown aside|a fog cleared on request}. The bricklayer lost {a roof|a
      ship|a wig}, and comes back weekly.
  open-mushroom-ring:
    kind: wonder
    terrain: [open]
    name: "The {Trodden|Dancing} Ring"
    text: >-
      A **ring** is worn in the grass, and one exhausted {trade} is dancing round it to no music. Between breaths
      the dancer asks {what day it is|who is king|whether the cows are in}, and begs to be {lassoed|replaced|left
      for just one more tune}.
    secret: >-
      Anyone with a foot inside {hears the band|sees the other dancers|is offered a cold hand|tastes the wine} and
      must save vs spells or join {until dawn|until dragged out|for seven tunes}. The dancer began {2d6+2} years
      ago, and has pockets full of {gold leaves|fairy cake|other people's teeth}.
  open-cloud-anchor:
    kind: wonder
    terrain: [open]
    name: "The {Fouled|Sky} Anchor"
    tall: 200
    text: >-
      An **anchor** is hooked under {a boulder|an old millstone|the lid of a tomb}, and its cable {rises taut into
      the sky|runs humming up into a cloud|slants up out of sight, hung with washing}. A sailor has climbed down to
      free it and is {drowning in the thick air|too weak to lift it|refusing to go back}, while {a bell rings
      impatiently overhead|someone above pays out curses|the cable begins to fray|a second sailor starts down with
      an axe}.
    secret: >-
      If it is freed, the crew drop {a valuable} in thanks. If the cable is cut they drop {ballast|slops|the
      sailor's belongings}, and 300 feet of {weightless rope|rope that falls upward|rope that is always wet with
      cloud|rope as light as thread} remains.
  open-fish-rain:
    kind: wonder
    terrain: [open]
    name: "The {Fish|Herring} Fall"
    text: >-
      Live **fish** fall on this one acre {every day|at each dawn|whenever anyone sneezes}, out of any sort of sky.
      A family with baskets and helmets has the rights, and wants someone to look into the {hooks|messages|much
      larger teeth} that have started turning up in the catch.
    secret: >-
      A wizard's net, far out at sea, has been emptying here by mistake. Something has now found the other end, and
      {a shark|a drowned sailor|a furious mermaid} arrives in {1d4+1} days.
  open-hare-parliament:
    kind: wonder
    terrain: [open]
    name: "The {Hares'|Long-Eared} Moot"
    text: >-
      Two hundred **hares** sit in a ring, attending to {one in the middle|a one-eared elder|a prisoner, who is a
      stoat}. They make room for anyone who {sits quietly|brings greens|lays down all weapons|takes off any fur},
      and then all turn to look, as though it were the newcomer's turn to speak on {dogs|the weather|the war}.
    concealed: "by someone who crawls upwind at dawn or dusk"
    link:
      to: folk
      text: >-
        A civil speech is repaid with a dumb show of {the numbers|the sentries|the back door} of {target}.
  open-players-wagon:
    kind: wreck
    terrain: [open]
    name: "The Stranded {Players|Tragedy}"
    text: >-
      A **players' wagon** has shed a wheel, and {crowns|wooden swords|angels' wings} and thunder sheets lie all
      over the grass. The company will give {2d6+3} gp for a repair, or a share of the takings to anyone who can
      replace {the villain|the back of the dragon|the corpse}.
    link:
      to: folk
      text: >-
        They are booked to perform before {target}, who believe that everything on a stage {is real|may be eaten|is
        about them}.
  open-megalith-sledge:
    kind: wreck
    terrain: [open]
    name: "The {Late|Dropped} Stone"
    text: >-
      A forty-ton **standing stone**, {carved with a warning hand|tapered like a bung|bound in rusted iron}, lies on
      {rotten rollers|a crushed sledge|the foreman, it is said}, a few hundred yards short of the socket dug for it.
      Descendants of the hauliers {still come to give it a pull|move it an inch each feast day|are camped beside
      it|are bound by the old contract}, and need only {ten more backs|a better rope|someone who knows the song}.
    secret: >-
      The socket is {a hole into something|a shaft with no bottom|the mouth of something asleep|the chimney of a
      buried hall}, and the stone was meant for a stopper{, as its underside says|, and is an inch too small|, point
      downward}. Each year of delay lets out {one bad dream|a colder wind|a few more pale moths}, {as anyone who
      looks in will feel|and the rim is crumbling|and this year something has left a handprint|and a dropped stone
      is thrown back}.
  open-pedlar-pack:
    kind: wreck
    terrain: [open]
    name: "The {Scattered|Blown} Pack"
    text: >-
      A pedlar's **handcart** {lies smashed|lies upside down|stands with its kettle still warm}, and {ribbons|ballad
      sheets|bits of lace} are caught on every stalk downwind. The stock of {goods} and the cash box are untouched,
      and the pedlar's footprints run on for thirty yards, growing {farther apart|fainter|smaller}, and stop.
    link:
      to: beasts
      text: >-
        The pedlar's {hat|wooden leg|account book} now lies among {target}, with a list of who owes what.
  open-war-chariot:
    kind: wreck
    terrain: [open]
    name: "The Scythed {Car|Chariot}"
    text: >-
      A bronze **chariot** with {blades|bells|spiked bosses} on its hubs {is sunk to the axle in the turf|lies
      tilted in an old ditch|has a thorn bush growing through it}. It could be dug out in {1d4+1} hours and wants
      only {a team|a linchpin and two horses|new traces and a pair of mules}, but the skeleton at the reins {will
      not let go|turns to watch|holds out a hand for the fare}.
    secret: >-
      Left aboard, the skeleton {drives superbly and obeys pointing|doubles the pace but never brakes|steers by
      night as well as by day|drives well for anyone who tips|avoids every ambush and hits every rut}. It charges
      anything bearing the sign of the {emblem}, whatever its passengers may say.
  open-mole-catcher:
    kind: person
    terrain: [open]
    name: "The {Gentleman|Velvet} Trapper"
    text: >-
      A **mole-catcher** {in a coat of four hundred skins|with a bandaged hand|with a trap the size of a gate} is
      listening to the ground through {a stick|an ear trumpet|a buried jug}. For {drink} the catcher will tell what
      is moving below, and for a bodyguard will go after the one that throws up hills {six feet high|in straight
      lines|with coins in them}.
    link:
      to: dungeon
      text: >-
        The catcher has heard {hammering|marching|singing} under {target}, and can say on which days it stops.
  open-recruiter:
    kind: person
    terrain: [open]
    name: "The Sergeant's {Drum|Shilling}"
    text: >-
      A **recruiting sergeant** sits by a drum with a keg, {one name short of the quota|two pikemen short|deserted
      by the drummer|holding a blank muster roll} and {due back tomorrow|facing a flogging|one day from a pension}.
      There is free {drink}, and the sergeant will pay {2d6+3} gp for {a loan of somebody until the count|a likely
      address|a scarecrow that can pass}.
    secret: >-
      There is a coin at the bottom of every mug, and drinking down to it means {seven years in the pikes|a season
      digging siege mines|service in a war already lost|a berth in the galleys|garrison duty in a plague town}. The
      three recruits already roped behind the tent would {pay|fight|carry bags} for release.
  open-star-counter:
    kind: person
    terrain: [open]
    name: "The {Flat|Level} Experiment"
    text: >-
      A **philosopher** {with a spyglass|with a plumb line|on a stepladder|with a bet to win} is proving that the
      world is {flat|hollow|slightly saddle-shaped}, and needs someone to carry a striped pole three miles off. The
      pay is {2d6} gp, and the two earlier poles can be seen out there, {lying down|one of them running|with crows
      circling them|sinking}.
    link:
      to: beasts
      text: >-
        The line of sight runs straight through the {feeding ground|dust bath|nursery} of {target}.
  open-herd-child:
    kind: person
    terrain: [open]
    name: "The {Youngest|Smallest} Drover"
    text: >-
      A **child** of eight is in sole charge of a great many {livestock}, and counts them in {a language of their
      own|rhyme|knots}. The count has come out one too high {for three nights running|ever since the last storm|each
      dusk, and right each dawn|since a pedlar passed}, and the child would like {an adult to look|a second
      opinion|to borrow {a weapon}|it settled before father hears}.
    secret: >-
      The extra animal is {an enchanted {official}|a runaway {trade} in disguise|something that eats the others'
      shadows}. It is the one that {avoids the dog|tries to write in the dirt|never lies down}, and it {bolts|gives
      itself up|turns nasty} if {counted aloud|offered {food}|touched with iron}.
  open-stilt-walker:
    kind: person
    terrain: [open]
    name: "The Stilt {Post|Carrier}"
    text: >-
      A **letter-carrier** on ten-foot stilts has been unable to get down since {a strap jammed|something began
      following|the ladder was stolen}. From up there the carrier can see for miles, and will {trade all of
      it|report every camp in sight|read out other people's letters|point out a column of smoke} for {food} passed
      up on a pole.
