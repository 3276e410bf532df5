# What is found on wide grassland.
features:
  open-lone-tree:
    kind: terrain
    terrain: [plains]
    name: "The Only Tree"
    tall: 60
    text: >-
      The one **tree** in a day's walk is nailed all over with {messages|wanted notices|offers of marriage}, since
      everybody steers by it. A newcomer with an axe and {a broken axle|a sick child to warm|a coffin to make} is
      being held off by {a traveller}, and both appeal for help.
    link:
      to: folk
      text: >-
        One fresh message, from {target}, offers {goods} for the return of {a runaway|a drum|a stolen idol}.
  open-tall-grass:
    kind: terrain
    terrain: [plains]
    name: "The {Drowning|Overhead} Grass"
    text: >-
      The **grass** here stands ten feet tall, dead or living, and those who enter carry {a flag on a pole|a
      pennant on a lance|a shirt on a stick}. Three such flags are moving about in it now, and one has just
      {stopped|gone down|begun to move very fast}.
    link:
      to: beasts
      text: >-
        Runs made by {target} cross the grass, and all lead to a flattened place full of {flagpoles|bones|lost
        hats}.
  open-herd:
    kind: delay
    terrain: [plains]
    name: "The Great {Crossing|Herd}"
    text: >-
      A herd of **wild cattle** a mile wide {is walking past|is crossing the way nose to tail|is plodding by in its
      own dust}, and will be for {1d4+2} hours. One could cross under a hide at their own pace, and somewhere in the
      middle {a calf wears a gold bell|a child is riding|a tent is being carried off}.
    secret: >-
      The herd is steered by {1d4+2} rustlers who live inside it under hides, and {have not been outside for a
      year|have forgotten how to stop it|are being robbed by a second gang further back|have begun to chew the cud}.
      They trade {meat|news|safe passage} for anything that is not beef.
  open-burrows:
    kind: hazard
    terrain: [plains]
    name: "The {Whistling|Riddled} Town"
    text: >-
      Thousands of **burrows** undermine the turf, and {any mount above a walk|any running beast|a laden mule}
      breaks a leg on 2-in-6. The whistling occupants decorate their doorways with finds, among them
      {teeth|buttons|scraps of mail} and a few gold coins.
    secret: >-
      The coins come from a rider who lies under the largest mound with {2d6x10} gp. Digging there sets off whistles
      that bring {a wandering monster|the nearest hunters} within the hour.
  open-land-yacht:
    kind: wreck
    terrain: [plains]
    name: "The {Grass|Wind} Schooner"
    text: >-
      A **wagon with a mast** lies on its side, {one wheel spinning|its sail still flapping|its cargo of hens
      escaping}. Righted and patched, it would carry six at a gallop wherever the wind is going, and its owner will
      swap it for {a mule|any sort of brake|a splint}.
    secret: >-
      The owner stole it from {an inventor|a prince|a travelling circus}, who is following in a faster one. A sail
      shows on the horizon {1d4+1} hours after any deal.
  open-horse-mound:
    kind: graveyard
    terrain: [plains]
    name: "The Riders' {Ring|Mound}"
    text: >-
      Dead **horses**, stuffed and propped on stakes, stand in a ring round {a chieftain's|a queen's|a horse
      thief's} mound. Each has a bridle of {metal} and a dead groom in the saddle, except one, whose stirrups have
      been {freshly oiled|shortened|tied with ribbon}.
    secret: >-
      Whoever mounts it is carried thirty miles in a night with the whole dead troop, {in any direction
      named|towards the nearest battle|towards their worst enemy|towards wherever they were born}. The fare is {a
      living horse|a year of life|one night's service, later}.
  open-stone-wives:
    kind: monument
    terrain: [plains]
    name: "The Stone {Aunts|Wives}"
    text: >-
      A line of {squat|scowling|big-bellied} **stone women** crosses the plain, each holding a cup and each just in
      sight of the next. Travellers fill the cups with {milk|fat|grain}, and one has been turned round to face a
      different way.
    link:
      to: dungeon
      text: >-
        The turned figure looks straight at {target}, and her cup holds {a key|a warning in knots|a finger bone}.
  open-buffalo-jump:
    kind: resource
    terrain: [plains]
    name: "The {Bone|Horn} Drop"
    value: 2d6x10
    text: >-
      Below a sudden low cliff lies a bank of **horn and bone** {twenty feet deep|studded with flint points|with a
      path dug through it|crawling with beetles}, left by ages of {driven herds|autumn hunts|stampedes}.
      {Comb-makers|Glue-boilers|Button-makers|Lime-burners} would buy it all, but the funnel of cairns above {is in
      good repair|has fresh flags on it|has just been mended|is lined with crouching figures}, and {dust is
      rising|the ground is trembling|drums have started}.
    secret: >-
      The drive arrives in {1d4+1} turns, and {a niche under the lip|a cleft behind the skulls|a burrow in the bone
      heap|a hollow halfway down} is the only shelter. In it are {a valuable} and the bones of the last person to
      think so.
  open-felt-tent:
    kind: dwelling
    terrain: [plains]
    name: "The {Shut|Forsaken} Tent"
    text: >-
      A fine **felt tent** stands alone with a spear planted before its door, from which hangs {a black rag|a
      horse's tail|a child's shoe}. Everything that a family owns is inside, and {their hobbled mare is still
      grazing nearby|a pot of {food} is still warm|their dog keeps glancing at the horizon|the beds have been
      stuffed to look occupied}.
    secret: >-
      The sign means sickness, but the family only feigned it to escape {a tax|a wedding|a guest who would not
      leave}. They are watching from {a fold in the ground|under a heap of fodder|among their own herd}, and will
      {rush out at any theft|pay for silence|groan if anyone comes near}.
  open-sky-altar:
    kind: shrine
    terrain: [plains]
    name: "The Kite {Altar|Ground}"
    text: >-
      {Prayers|Complaints|Letters to the dead} here are flown on **kites**, tethered by the dozen to a stone ring.
      One string goes up out of sight and is being {tugged in threes|slowly reeled in from above|plucked like a
      harp}, and the attendant would like help hauling.
    secret: >-
      Three hours' hauling brings down a kite with an answer tied to it, addressed to one of the haulers: a true
      hint about {their next fight|a lost relative|something that they carry}.
  open-wallow:
    kind: water
    terrain: [plains]
    name: "The {Great|Old} Wallow"
    text: >-
      A muddy **pool** is the only water in sight, and one enormous old {buffalo|boar|wild bull} is lying in all of
      it. He has {a spear|three arrows|a lady's parasol} stuck in his shoulder, and a temper to match.
    secret: >-
      Whoever draws it out, with a save vs paralysis to dodge, has a friend for life. He has been lying on {a
      strongbox|the spring's mouth|a flattened hunter's purse}.
  open-planned-city:
    kind: ruin
    terrain: [plains]
    name: "The Pegged {City|Capital}"
    text: >-
      Kerbstones and **street names** lay out a whole city in the grass, {without one house|with one lamp
      post|complete with a gallows}. A buyer has just arrived with the deed to {a corner shop|a mansion|the public
      baths} and a wagon of furniture, and asks for directions.
    link:
      to: settlement
      text: >-
        The seller is still at work in {target}, under the name of {person}, and has moved on to
        {harbours|tombs|islands}.
  open-horse-race:
    kind: person
    terrain: [plains]
    name: "The Standing {Wager|Race}"
    text: >-
      A **herder's child** on {a shaggy pony|a bald donkey|a riding ox} offers to race anyone to a distant pole and
      back. The stake is {a saddle|a knife|ten gold pieces}, and a heap of other people's belongings suggests how
      it usually goes.
    secret: >-
      The straight line crosses {a hidden bog|a sunken ditch|soft sand}, which the child bends round. A winner {is
      adopted by the family|is feasted on {food}|must race the child's grandmother next|is given a new name} and can
      claim {1d4+1} remounts.
  open-fire-front:
    kind: hazard
    terrain: [plains]
    name: "The Smouldering {Mile|Turf}"
    text: >-
      A **fire** creeps through the roots of the turf, showing only as {threads of smoke|fleeing mice|a warmth
      underfoot}, and flares with any wind. A lone herder is cutting a break to save {a winter's fodder|a lame
      parent's tent|a family grave}, and has {1d4+1} spare spades.
    secret: >-
      The fire was set to drive the herder off, by {a cattle lord|a land agent|a brother}, whose marked tinderbox
      lies at the upwind end. The wind {rises at dusk|will turn within the hour|is getting up already}, and will
      drive the fire {over the break|back on whoever set it|across the party's way}.
  open-pit-house:
    kind: dwelling
    terrain: [plains]
    name: "The Sod {Parlour|Palace}"
    text: >-
      A **house** is dug under the turf, with a great harp in it and a hole in the roof the shape of {a cow|a
      rider|a cartwheel}. The settlers' diary, open on the table, lists what they buried before leaving but gives
      the places as {riddles|hymn numbers|family jokes}.
    concealed: "by someone who sees a chimney pot standing in the grass"
  open-wild-horses:
    kind: resource
    terrain: [plains]
    name: "The {Dun|Grey} Herd"
    value: 3d6x10
    text: >-
      Sixty **wild horses** graze round a ruined catching pen that {a week's work|forty poles|a good carpenter}
      would mend. They are led by a runaway {warhorse|circus mare|mule}, still in the rags of a harness, who knows
      every trick and opens gates.
    link:
      to: settlement
      text: >-
        A retired {groom|trooper|acrobat} in {target} can call the leader with one whistle, and wants a third of the
        profits.
  open-long-ditch:
    kind: delay
    terrain: [plains]
    name: "The King's {Ditch|Dyke}"
    text: >-
      A **ditch and bank** run {from one horizon to the other|along a dead king's border|dead straight for twenty
      miles}, too steep for animals without {1d4+1} hours of digging. The only ramp is held by a family who charge
      {a copper a leg|a song a head|one true piece of news} and count very carefully.
    secret: >-
      The family dug away the other ramps themselves. One survives half a mile off, disguised as {a shrine|a plague
      pit|a dung heap}, and their own tracks lead to it.
