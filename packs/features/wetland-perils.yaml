# Hazards and delays, in swamp and marsh.
features:
  wetland-bright-green:
    kind: hazard
    terrain: [wetland]
    name: "The {Fair|Level} Green"
    text: >-
      A level stretch of bright **green** lies {straight ahead|temptingly close|between two dead trees}, with a
      hat in the middle of it. Going round by the {tussocks|thickets|pools} takes {1d3+1} hours. The hat {has a
      silver buckle|is moving slightly|is still dry}.
    secret: >-
      The green swallows a walker in {1d4+2} rounds, or half that in armour; {lying flat|a spear held crosswise|a
      shield underfoot} stops the sinking. Under the hat, at arm's depth, is {a rider|a bishop|a courier} with {3d6x5}
      gp.
  wetland-marsh-gas:
    kind: hazard
    terrain: [wetland]
    name: "The {Belching|Barefoot} Flats"
    text: >-
      The mud here lets go **bubbles** that smell of {bad eggs|cabbage|tar}, and the reeds are scorched. The only
      firm way is a causeway of flints, where any flame, hobnail or horseshoe sets off a blast on 3-in-6, for 2d6
      damage. {A troop of horse|A mule train|A knight} is starting across from the far end.
  wetland-false-lamps:
    kind: hazard
    terrain: [wetland]
    name: "The {Kindly|Leading} Lamps"
    text: >-
      A row of small **lights** marks a way across the mire, burning {white|green|steadily} even by day. A row of
      {plain sticks|old boots on canes|mossy stakes} marks another. The lights look much the better route, and {move
      up a little when watched|wait for stragglers|are at just the height of a carried lantern}.
    secret: >-
      The lights lead into deep mud (save vs paralysis or lose a boot and an hour), where the bones of {their
      bearers|a search party|a wedding party} lie with {3d6x10} gp. The other way is safe. {Burial puts the lights
      out|A blessing turns the lights honest}.
  wetland-rotten-walk:
    kind: hazard
    terrain: [wetland]
    name: "The {Gift|Cheap} Causeway"
    text: >-
      A handsome **boardwalk** crosses a mile of slime, with a plaque thanking the {sheriff|provost|alderman} who
      paid for it. After the first hundred yards the planks are {mere bark|rotten through|not nailed down}. Each
      traveller who does not test the way falls through on 2-in-6, and loses {something from a pocket|a boot|a day's
      food}.
    link:
      to: settlement
      text: >-
        The builder lives well in {target}, and would pay {2d4x10} gp to {keep a sample plank out of sight|have the
        walk burnt|silence a drowned man's widow}.
  wetland-fever-air:
    kind: hazard
    terrain: [wetland]
    name: "The {Shaking|Yellow} Mile"
    text: >-
      A yellow **haze** lies waist deep over this hollow, {whining with gnats|smelling of wet hay|perfectly level}.
      Those who wade through must save vs poison or have {the shakes|double vision|no voice} for {1d4+1} days. A rack
      at the edge holds {1d3+1} pairs of stilts, and {a mule lies dead halfway over|a wader is crawling in circles
      halfway over|the rest have all been left on the far side}.
  wetland-smoulder-peat:
    kind: hazard
    terrain: [wetland]
    name: "The {Warm|Smoking} Moss"
    text: >-
      This stretch is pleasantly dry and **warm underfoot**, with {wisps rising from it|snakes basking all over it|a
      smell of smoke}. The peat has been burning below {for years|since a camp fire was left|since a lightning
      strike}. A pole pushed in comes out alight, and in the middle {1=a hut|a loaded sledge|a stone shrine} is
      tilting slowly into the ground.
    secret: >-
      Each walker breaks through on 2-in-6, for 2d6 damage; the crust is sound wherever {rushes still grow|the moss is
      still green}. The {1=hut|sledge|shrine} hides {a valuable}.
  wetland-swollen-bog:
    kind: hazard
    terrain: [wetland]
    name: "The {Swollen|Ripe} Moss"
    text: >-
      The bog has risen into a **dome** thirty feet high, tight as a drum and {groaning|ticking|quivering}. {Black
      water weeps|Gas whistles|Porridge-thick peat bulges} from a split in the side. The quick way lies along its
      foot, and someone has {stuck a spade in the split|pitched a tent there|tethered goats there}.
    secret: >-
      {A deep cut or heavy blow|A galloping horse|An hour's rain} bursts the dome (3d6 damage, save vs breath for
      half). It leaves bare {an old lake bed|a ring of wooden idols|a paved ford}, with offerings worth {2d6x25} gp.
  wetland-log-ford:
    kind: hazard
    terrain: [wetland]
    name: "The {Stepping|Handy} Logs"
    text: >-
      Nine {mossy|knobbly|half-sunk} **logs** lie across a channel, nicely spaced for stepping. A sign on the bank
      says that there are {seven|six|five}. Wading round takes {1d3+1} hours, and on the middle log someone has
      dropped {a satchel|a sword|half a fishing rod}.
    secret: >-
      The extra ones are alive, and {bite for 1d8 damage|roll over|dive} when trodden on.
      {Birds perch|Toadstools grow|Frogs sit} only on the real ones. With the dropped gear are {4d6} gp.
  wetland-pitcher-pits:
    kind: hazard
    terrain: [wetland]
    name: "The {Sweet|Sunken} Pitchers"
    text: >-
      **Pitcher plants** as deep as {wells|cellars|graves} are sunk to their lips in the moss,
      and smell of {honey|new bread|wine}. Their lids look much like the ground. One has shut, and something inside
      it is {calling for help|kicking feebly|barking}.
    secret: >-
      Anyone not probing ahead drops into one on 2-in-6, and takes 1d4 damage a turn until hauled out. Metal is not
      digested, and the oldest plant holds {3d6x5} gp in {buckles and coin|rings|silver buttons}.
  wetland-boot-mud:
    kind: delay
    terrain: [wetland]
    name: "The {Cobbler's|Sucking} Mile"
    text: >-
      Knee-deep **clay** takes {1d4+1} hours to cross, and pulls off a boot from each traveller on 3-in-6. At the far
      side a stall sells odd boots, {washed|unwashed|still wet}, at {1d4+1} gp each. The stallholder owns a long rake
      and a pair of mud boards, which are {not for hire|5 gp an hour|hidden when customers come}.
  wetland-ditch-grid:
    kind: delay
    terrain: [wetland]
    name: "The {Drainers'|Chequered} Levels"
    text: >-
      Old **ditches**, each just too wide to jump, cut the ground into squares and cost {1d4+1} hours. {Vaulting
      poles|Vaulting poles, one of them cracked,|Vaulting poles, on hire for a penny,} lean by the first. With a pole,
      a traveller crosses in an hour but must save vs paralysis or {go in head first|be left clinging upright in
      midstream|lose a pack}.
  wetland-tussock-field:
    kind: delay
    terrain: [wetland]
    name: "The {Nodding|Old Men's} Heads"
    text: >-
      Waist-high **tussocks** {wobble|turn over|squeak} when stood on and trip those who walk between. Crossing takes
      {1d4+1} hours. Each tussock has a mop of {grass like hair|grey sedge like a wig|rushes like a beard}. One has
      been given {a parting|a plait and ribbon|a hat}, and so has another, further on.
    secret: >-
      The dressed tussocks mark a firm path that {halves the delay|will bear a horse|stays dry in any weather}. They
      lead past the hut of a lonely {eel-catcher|reed-cutter|widow}, who has named each tussock for {a drowned
      neighbour|one of a lost family|an old sweetheart}.
  wetland-shifting-isles:
    kind: delay
    terrain: [wetland]
    name: "The {Shuffling|Drifting} Holms"
    text: >-
      Floating **islands** open and close the channels here {with every breeze|like doors|behind each traveller},
      and the way takes {1d4+1} hours. It is quicker to board one and {pole it|rig a cloak for a sail|be blown
      across}. The handiest already carries {a cow|a nesting swan|a hermit who does not want to go that way}.
  wetland-dam-flood:
    kind: delay
    terrain: [wetland]
    name: "The {Builders'|New} Water"
    text: >-
      A long **dam** of {sticks|logs and mud|gnawed fence rails} has drowned the way, and {skirting the pond|wading
      the shallows|building a raft} takes {1d4+1} hours. Breaching it would {drain the way in an hour|empty the pond
      and strand its fish|drain the way, and enrage the beasts that built it}. Worked into the dam are {a
      signpost|several spears|a wooden leg} and the lid of a chest.
    secret: >-
      The rest of the chest is in the lodge of the {giant voles|giant water rats} that built the dam, with {3d6x10}
      gp {pressed into the walls as gravel|lining the nursery|plugging a leak}.
    link:
      to: folk
      text: >-
        A breach sends the water down on {target}, who {will come to see why|have been praying for it}.
  wetland-stuck-ox:
    kind: delay
    terrain: [wetland]
    name: "The {Stuck|Settling} Ox"
    text: >-
      An **ox** is sunk to the shoulders in the only firm passage, {chewing calmly|bellowing|with a hen on its head}.
      Its owner has tried {threats and a plank|prayer and turnips|pulling the tail}. Hauling it out takes {1d3+1}
      hours, going round takes as long, and the owner can offer only {a cheese|a song|the loan of the ox}.
    secret: >-
      The ox has stopped sinking because it stands on a stone lid. Under that lie {a gold armlet|an amber cup|a
      bronze sword} and the ashes of a chief.
  wetland-frog-exodus:
    kind: delay
    terrain: [wetland]
    name: "The {Frogs'|Hopping} Exodus"
    text: >-
      So many **frogs** are pouring across the only firm path that it is as slick as soap, and takes {1d3+1} hours to
      walk. All are going one way, and the {snakes|herons|otters} that should be eating them are fleeing too. Behind
      them {the reeds are shaking|the swamp is silent|the water is rocking}.
    link:
      to: beasts
      text: >-
        They are running from {target}, which will be here in {1d4+1} hours.
