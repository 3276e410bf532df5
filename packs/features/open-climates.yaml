# Open country that is particular to a cold, hot or dry climate.
features:
  open-frozen-post:
    kind: wreck
    terrain: [open]
    climate: [cold]
    name: "The Frozen {Mail|Sledge}"
    text: >-
      A **post sledge** stands in a drift that never melts, its driver {upright and white|still holding the
      reins|pointing ahead}. The dogs have chewed free, but come back daily to sit in their places, and the bag is
      marked "{wages|pardons|seed corn}, without delay".
    link:
      to: settlement
      text: >-
        The team will pull for anyone who takes the bag on to {target}, where the driver is thought {a thief|a
        deserter|merely late}.
  open-mammoth:
    kind: resource
    terrain: [open]
    climate: [cold]
    name: "The Ivory {Bank|Thaw}"
    value: 3d6x20
    text: >-
      Curled **tusks** stick out of a bank of frozen mud, with {whole hairy beasts|a whole frozen herd|acres of red
      wool} behind them. Thawing one loose takes a day's fire and brings down the overhang on 1-in-6, and the meat
      {is still edible|draws every fox for miles|twitches}.
    secret: >-
      The deepest beast wears a harness, and its rider is still aboard with {a valuable}. Thawed slowly, {the
      rider|the beast|each of them} wakes on 2-in-6.
  open-stone-man:
    kind: monument
    terrain: [open]
    climate: [cold]
    name: "The Pointing {Cairns|Men}"
    text: >-
      Man-shaped **cairns** cross the tundra, and one has a window in its chest that frames {a food cache|a pit of
      dried fish|a store of seal oil}. Custom lets the starving take from it, but the last user left only {a
      trinket} and {an apology|a finger|a promise to return with friends}.
  open-ice-heave:
    kind: hazard
    terrain: [open]
    climate: [cold]
    name: "The {Groaning|Swollen} Mound"
    text: >-
      A turf **mound** with a core of ice has doubled in size this year, and {creaks|ticks|weeps at the seams}. A
      crack in the top shows {a sledge|a kneeling figure|a chest} frozen deep inside, and blocks the size of cows
      lie where the last such mound stood.
    secret: >-
      Each turn of chipping bursts it on 1-in-6, for 3d6 damage within 30 feet. Boring a drain first makes it safe;
      the find is worth {2d6x20} gp.
  open-termite-oracle:
    kind: shrine
    terrain: [open]
    climate: [tropical]
    name: "The Termite {Judge|Oracle}"
    tall: 25
    text: >-
      A red **termite mound** taller than a house wears {a cloth and a necklace|a chief's hat|a judge's sash}.
      Questions are put by leaving two sticks in it overnight, and {a trade} accused of {crime} wants the sticks
      guarded against tampering.
    secret: >-
      The accuser has already soaked one in {honey|lamp oil|brine}, as a lick will show. Given clean sticks, the
      termites have never yet been wrong.
  open-bottle-tree:
    kind: water
    terrain: [open]
    climate: [tropical, arid]
    name: "The {Cistern|Fat} Tree"
    tall: 50
    text: >-
      A hugely fat **tree** holds a thousand gallons in its hollow trunk, drawn off by {a bung|a reed|a brass tap}.
      Its hereditary keeper sells by the gourd, and will give free water for life to whoever climbs in and removes
      {a drowned monkey|a live python|the previous keeper}.
    secret: >-
      Inside, above the waterline, are shelves. Keepers have been hiding {ivory|tax money|their dead} there for
      centuries, and this one counts everything before letting the climber go.
  open-thorn-kraal:
    kind: dwelling
    terrain: [open]
    climate: [tropical]
    name: "The Thorn {Ring|Camp}"
    text: >-
      A ring of **cut thorn** surrounds six empty huts and {a cold hearth|a full milk gourd|one tethered kid}. The
      barrier is whole but for one small gap, pushed from the inside, and each night's sleepers are counted by {a
      cough in the dark|a laughing voice|something that rattles the gate}.
    link:
      to: beasts
      text: >-
        The herders fled from {target}, and left {a valuable} under the {hearth|milking stool|grain bin}.
  open-locusts:
    kind: delay
    terrain: [open]
    climate: [tropical, arid]
    name: "The Walking {Hunger|Carpet}"
    text: >-
      Wingless young **locusts** cover the ground for miles, and wading through costs {1d4+1} hours and every scrap
      of {rope and straw|cloth|bread and leather}. They will fly in {1d4+2} days, and a handful of people digging a
      trench beg for {oil|hands|magic}.
  open-dust-farm:
    kind: dwelling
    terrain: [open]
    climate: [arid]
    name: "The Buried {Farm|Homestead}"
    text: >-
      Blown **dust** has filled this farm to the eaves, and the way in is by {the chimney|the dovecote|a hole in the
      thatch}. The family's goods are all below, and so is the rainmaker's contract, promising {a refund|a flood|a
      firstborn} if nothing fell within the year.
    link:
      to: settlement
      text: >-
        The rainmaker is now performing in {target}, with the family's {mule|savings|eldest} as part of the act.
  open-fog-nets:
    kind: water
    terrain: [open]
    climate: [arid]
    name: "The Dew {Nets|Harps}"
    text: >-
      Tall **{nets|veils|horsehair screens}** comb the night air and drip into jars, a gallon apiece by dawn. Half
      have been torn by {a blundering camel|a rival|kites}, and the blind keeper gives a full jar for each one
      mended.
  open-gum-scrub:
    kind: resource
    terrain: [open]
    climate: [arid]
    name: "The Weeping {Thorns|Scrub}"
    value: 2d6x10
    text: >-
      Grey thorn bushes ooze beads of **{incense gum|ink gum|healing balm}** wherever they are cut. Each bush has an
      owner's knot on it except the best, which has {a skull|a nest of small vipers|a sleeping leopard} in its fork
      and years of gum unpicked.
