# Hazards and delays, in jungle.
features:
  jungle-ant-column:
    kind: hazard
    terrain: [jungle]
    name: "The {Black|Marching} Host"
    text: >-
      A swarm of **soldier ants** {is advancing on a front of fifty yards|is bridging a stream with its own bodies|is
      pouring down every trunk}, with {everything that can run|a wave of spiders|rats and lizards} fleeing before it.
      In the ants' path, {a fevered traveller lies in a hammock|a prisoner is staked to the ground|a hunter is pinned
      under a fallen bough}.
    detail: "They will be there in {1d4+1} turns. Anyone caught by the ants takes {1d6 damage} a round."
    secret: >-
      The victim repays rescue with {7=a valuable}. The ants will not cross {ash|lamp oil|vinegar}, and {turn aside for
      a carcass|scatter in smoke|follow a trail of honey anywhere}.
    aftermath:
      days: 1
      text: "A **lane** fifty yards wide has been cleared of every living thing. A clean skeleton lies in the middle."
      detail: >-
        Soldier ants passed here, and now hang in a great ball in a hollow tree nearby. Under it, dragged off with the
        scraps, lies {7=a valuable}; smoke scatters them.
  jungle-falling-fruit:
    kind: hazard
    terrain: [jungle]
    tone: [whimsical, heroic]
    name: "The {Helmet|Thudding} Grove"
    text: >-
      Spiked **fruit** as heavy as anvils drop from a great height here, {every minute or so|whenever the wind
      stirs|helped by monkeys}. They smell {of drains|of old feet|like a battlefield}, and a dented helmet lies beside
      the ripest.
    detail: >-
      Each person crossing is hit on 1-in-6 {for {1d8 damage}|and stunned for a turn|for {1d6 damage}, unless under a
      shield}. One fruit feeds four.
    link:
      to: beasts
      text: >-
        Anyone who {carries|has eaten|has trodden in} the fruit is followed by {target}, from up to {{1d4+1} miles}
        away.
  jungle-sting-leaves:
    kind: hazard
    terrain: [jungle]
    name: "The {Velvet|Soft} Leaves"
    text: >-
      Broad, **furry leaves** crowd both sides of the way, {soft as velvet|cool and inviting|just right for bedding}.
      A sword, a pack and {a torn-off shirt|one gauntlet|a bedroll} lie abandoned among them.
    detail: >-
      A trail of broken branches shows where the owner ran. {No insect has bitten the leaves|The leaves shimmer with
      fine hairs|Animal trails bend round the leaves}.
    secret: >-
      A touch burns for {1d4+1} days ({−2 to hit}), unless the hairs are pulled out with {wax|resin|honey}. The pack
      holds {{3d6x5} gp} and {a document}.
  jungle-old-traps:
    kind: hazard
    terrain: [jungle]
    tone: [heroic, grim]
    name: "The {Forgotten|Old} War"
    text: >-
      Rotted shields and the stumps of a **stockade** lie along this stretch, furred with moss, from a war long over.
    detail: >-
      The ground is sown with traps: {pits, spring spears and hanging logs|nooses and spiked gates|deadfalls and dart
      tubes}. Most {have rotted|have already caught something|are choked with roots}. Each traveller sets off a live
      one on 1-in-6, for {1d8 damage}, and some have been repaired with {new cord|strips of uniform|grey human hair}.
    secret: >-
      One soldier is still at his post, and has marked the safe way with {knotted grass|snail shells|split leaves}. He
      will stand down for anyone who {outranks him|brings written orders|can name his old captain}.
  jungle-corpse-flower:
    kind: hazard
    terrain: [jungle]
    name: "The {Butcher's|Carrion} Bloom"
    text: "A **flower** two yards across lies open on the ground, stinking of {dead meat|bad fish|an opened grave}."
    detail: >-
      The smell clings for {1d3+1} days to anyone who comes within ten feet, and {doubles encounter checks|spoils any
      parley|brings a cloud of flies}. In its central well lies {a valuable}.
    link:
      to: beasts
      text: >-
        The scent draws {target} from miles away, and they {follow whoever reeks of it|mistake anyone who reeks of it
        for carrion|arrive within the hour}.
  jungle-vine-crossing:
    kind: hazard
    terrain: [jungle]
    name: "The {Leaper's|Hanging} Crossing"
    text: >-
      A **ravine** twenty feet wide is hung with vines, just right for swinging across. {A hat|A dropped sword|One
      sandal} lies at the brink.
    detail: "A few of the vines {are prettily mottled|sway when there is no wind|are free of moss}."
    secret: >-
      Those few are rock pythons, and anyone who swings without choosing takes hold of one on 2-in-6. Fifty feet below
      lies the last victim's pack, with {trade knives|silver plate|spices} worth {{2d6x10} gp}.
  jungle-sleep-trumpets:
    kind: hazard
    terrain: [jungle]
    name: "The {Nodding|Trumpet} Arbour"
    text: >-
      {White|Apricot|Violet} **trumpet flowers** roof a dry, level glade, and their scent is {heavy and sweet|like
      warm bread|like clean linen}. Several animals lie asleep in it, and so does {a traveller}.
    detail: >-
      All are breathing slowly, and have creepers grown over their legs. The traveller appears to have been there for
      {a month|a year|many years}.
    secret: >-
      Each turn here needs a {save vs poison} to stay awake. Sleepers neither age nor starve, and {wake an hour after
      being dragged clear|can be woken with pepper|wake only when the creepers are cut}.
  jungle-seated-porters:
    kind: delay
    terrain: [jungle]
    tone: [whimsical]
    name: "The {Seated|Unpaid} Porters"
    text: >-
      A hundred **porters** have sat down along the only path, on loads that include {a harpsichord|a marble bath|a
      four-poster bed}, and let nobody by until they are paid.
    detail: >-
      Cutting a way round takes {1d4+1} hours. Their employer offers {{2d6x5} gp} to anyone who can get them moving.
    secret: >-
      The pay chest holds only stones, as the employer knows. The porters would settle for {the mules|the employer's
      boots and a ride in the litter}, and will then carry for the party for a day.
    aftermath:
      days: 7
      text: >-
        A hundred **loads** lie abandoned along the only path, with fine furniture rotting among them. One traveller
        sits guard.
      detail: >-
        The porters went home unpaid. Their employer offers a third of anything carried out, and the best of it is
        worth {{2d6x20} gp}.
  jungle-fallen-giant:
    kind: delay
    terrain: [jungle]
    name: "The {Fallen|Toppled} Grandfather"
    text: >-
      A **giant tree** has just come down, dragging with it a wall of {wreckage|vines|splintered trunks}. Its crown is
      within reach for the first time, bright with flowers and guarded by {a broken-winged eagle|a troop of dazed
      apes|a cloud of homeless hornets}.
    detail: "Getting round takes {1d4+1} hours."
    secret: >-
      The flowers include {2d4} orchids worth {20 gp} each to {a collector|a poisoner|a court physician}, if {kept
      damp|kept in the dark|delivered within a week}.
  jungle-ape-war:
    kind: delay
    terrain: [jungle]
    tone: [whimsical, heroic]
    name: "The {Apes'|Screaming} War"
    text: >-
      Two troops of **apes** are fighting across the way over {a fig tree|a salt lick|a stolen infant}, and the air is
      thick with sticks and stones. One chief is fiddling with {a loaded crossbow|a tinderbox|a wand}.
    detail: >-
      The chief has nearly worked out its use. The apes pelt all comers for {1d4 damage} a round. Going round takes
      {1d4+1} hours.
    secret: "Either troop repays allies with its hoard of {2d6} keys and {a valuable}."
  jungle-red-slide:
    kind: delay
    terrain: [jungle]
    tone: [whimsical, heroic]
    name: "The {Red|Buttered} Hill"
    text: >-
      A steep slope of wet **red clay** rises across the way, {scored by fingers|with one root for a handhold|below a
      dangling rope}.
    detail: >-
      It sends climbers back to the bottom {again and again|on their faces|in a heap}, and takes {1d4+1} hours to get
      up. Everyone ends up red from head to foot. Each slide uncovers a little more of {a stone staircase|a huge
      carved face|a painted wall}.
    link:
      to: folk
      text: "Red clay is the dress of {envoys|mourners|suitors} among {target}, who will treat the party accordingly."
  jungle-root-bridge:
    kind: delay
    terrain: [jungle]
    name: "The {Growing|Unready} Bridge"
    text: >-
      A **bridge of living roots** is being trained across {a gorge|a ravine full of thorns|a torrent}, and its two
      halves do not yet meet. A gardener is at work on the near end.
    detail: >-
      It needs about {2d6} more years. The climb down and up, {through leeches|past the last bridge's wreck|by a
      ladder of vines}, takes {1d4+1} hours. The bridge's gardener will {lend a swinging vine to|show a hidden way
      to|work a basket hoist for} travellers who first {crawl out and tie in the farthest shoots|drive off the apes
      that eat the shoots}.
  jungle-butterfly-drift:
    kind: delay
    terrain: [jungle]
    name: "The {Yellow|Blinding} Drift"
    text: >-
      Millions of **butterflies** fill the forest so thickly that {nobody can see ten yards|torches are smothered|it
      is hard to breathe|the ground is slick with them}. A person-shaped mass of them stands close by, and {raises an
      arm|is slowly walking this way|sways from side to side}.
    detail: >-
      The butterflies settle on {anything salty|eyes and lips|any open wound}, and the way takes {1d3+1} hours longer.
    secret: >-
      Underneath is {a salt carrier, blinded and half smothered|a corpse, kept upright by the wings|nothing at all,
      once they lift}. {Smoke|A splash of vinegar|Salt thrown to one side} shifts them.
