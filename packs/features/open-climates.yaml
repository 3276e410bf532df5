# Open country that is particular to a cold, hot or dry climate.
features:
  open-frozen-post:
    kind: wreck
    terrain: [open]
    climate: [cold]
    name: "The Frozen {Mail|Sledge}"
    text: >-
      A **post sledge** stands in a drift that never melts, its dead driver {upright and white|still holding the
      reins|pointing ahead}. The dogs have chewed free, but come back daily to sit in their places. The bag is marked
      "{wages|pardons|physic}, without delay".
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
      Curled **tusks** stick out of a bank of frozen mud, with {whole hairy beasts|a whole frozen herd|walls of red
      wool} behind them. Thawing one loose takes a day's fire and brings down the overhang on 1-in-6.
    secret: >-
      The deepest beast wears a harness, and its rider is still aboard, wearing {a gold torc|an amber breastplate|an
      ivory crown}. Thawed slowly, {the rider|the beast|each of them} wakes on 2-in-6.
  open-stone-man:
    kind: monument
    terrain: [open]
    climate: [cold]
    name: "The Pointing {Cairns|Men}"
    text: >-
      Man-shaped **cairns** cross the waste, and a window in the chest of one frames {a cache of dried meat|a pit of
      dried fish|a store of tallow}. Custom lets the starving take from it, if they refill it when they can. Only
      {one meal is|three days' food is|scraps are} left, and {a child|a lame hunter|a family} is trudging towards it
      from far off.
  open-ice-heave:
    kind: hazard
    terrain: [open]
    climate: [cold]
    name: "The {Groaning|Swollen} Mound"
    text: >-
      A turf **mound** with a core of ice has doubled in size this year, and {creaks|ticks|weeps at the seams}. A
      crack in the top shows {1=a sledge|a kneeling figure|a chest} frozen deep inside, and blocks the size of cows
      lie where the last such mound stood.
    secret: >-
      Each turn of chipping bursts the mound on 1-in-6, for 3d6 damage within 30 feet. Boring a drain first makes it
      safe. The {1=sledge carries furs|figure wears amber|chest holds ivory} worth {2d6x20} gp.
  open-termite-oracle:
    kind: shrine
    terrain: [open]
    climate: [tropical]
    name: "The Termite {Judge|Oracle}"
    tall: 25
    text: >-
      A red **termite mound** taller than a house wears {a cloth and a necklace|a chief's hat|a painted mask}. It
      tries lawsuits: each side leaves a stick in it overnight, and the liar's is eaten. A herder accused of
      {murder|witchcraft|poisoning a well} begs the party to guard tonight's trial.
    secret: >-
      The accuser has already soaked the herder's stick in {honey|cane juice|sweet sap}, as a lick will show. Given
      clean sticks, the termites have never yet been wrong.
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
      centuries, and this one searches the climber afterwards.
  open-thorn-kraal:
    kind: dwelling
    terrain: [open]
    climate: [tropical]
    name: "The Thorn {Ring|Camp}"
    text: >-
      A ring of **cut thorn** surrounds six empty huts and {a cold hearth|a full milk gourd|one tethered kid}. The
      barrier is whole but for one small gap, pushed from the inside. After dark, {a dry whisper|a laughing voice|a
      child's voice} beyond the thorns counts whoever is within.
    secret: >-
      The voice calls one sleeper by name, who must save vs spells or crawl out through the gap and {vanish|be found
      witless at dawn|wake a mile off}. Closing the gap silences the voice.
    link:
      to: beasts
      text: >-
        The herders fled towards {target}, and left their silver under the {hearth|milking stool|grain bin}.
  open-locusts:
    kind: delay
    terrain: [open]
    climate: [tropical, arid]
    name: "The Walking {Hunger|Carpet}"
    text: >-
      Wingless young **locusts** cover the ground for miles, and wading through costs {1d4+1} hours and every scrap
      of {rope and straw|cloth|bread and leather}. They will fly in {1d4+2} days. A few families are digging a trench
      to trap them, and beg for {oil to burn|more hands|any magic that kills}.
  open-dust-farm:
    kind: dwelling
    terrain: [open]
    climate: [arid]
    name: "The Buried {Farm|Homestead}"
    text: >-
      Blown **dust** has filled this farm to the eaves, and the way in is by {the chimney|the dovecote|a hole in the
      thatch}. The family's goods are all below, and so is the rainmaker's contract, which promises {double the fee
      back|a new farm|a hundred in gold} should no rain fall within the year.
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
      have been torn by {a stray camel|a rival water-seller|a sandstorm}, and the blind keeper gives a full jar for
      each one mended.
  open-gum-scrub:
    kind: resource
    terrain: [open]
    climate: [arid]
    name: "The Weeping {Thorns|Scrub}"
    value: 2d6x10
    text: >-
      Grey thorn bushes ooze beads of **{incense gum|ink gum|healing balm}** wherever they are cut. Each bush has an
      owner's knot on it except the best, where years of gum hang unpicked around {a hornets' nest|a knot of small
      vipers|a sleeping leopard}.
