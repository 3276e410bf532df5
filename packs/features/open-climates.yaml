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
      Curled **tusks** stick out of a bank of frozen mud, with {whole hairy beasts|a whole frozen herd|huge,
      red-woolled beasts} behind them. Thawing one loose takes a day's fire and brings down the overhang on 1-in-6.
    secret: >-
      The deepest beast wears a harness, and its rider is still in the saddle, with {a gold torc|an amber
      breastplate|an ivory crown}. Thawed slowly, {the rider|the beast|each of them} wakes on 2-in-6.
  open-stone-man:
    kind: monument
    terrain: [open]
    climate: [cold]
    name: "The Pointing {Cairns|Men}"
    text: >-
      Man-shaped **cairns** point across the waste, and a window in the chest of one frames {a cache of dried meat|a
      pit of dried fish|a store of tallow}. Custom lets the starving take from it, if they refill it when they can.
      Only {one meal is|three days' food is|scraps are} left, and {a child|a lame hunter|a family} is trudging
      towards it from far off.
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
    name: "The {Dowry|Seven} Trees"
    tall: 50
    text: >-
      Seven fat **trees**, hollowed out as cisterns, are the whole dowry of {a herder's daughter|an orphan girl|a
      young widow}, who sells their water by the gourd. Somebody is draining them by night, and she offers free water
      for life to whoever catches the thief.
    secret: >-
      A trail of drips at dawn leads to {her betrothed, who wants to be out of the match|a wild ass that has learned
      to draw the bungs|a runaway slave with five more in hiding}.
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
    name: "The {Hatching|Trampled} Ground"
    text: >-
      Miles of soil are packed with **locust eggs**, due to hatch in {1d4+2} days. Desperate herders make all comers
      {stamp|dig|drag rollers} for {1d4+1} hours, and would give {ten goats|their best mount|all their silver} for a
      quicker way to kill the brood.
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
        The rainmaker is now performing in {target}, with the family's {mule|dog|eldest} as part of the act.
  open-fog-nets:
    kind: water
    terrain: [open]
    climate: [arid]
    name: "The Dew {Nets|Harps}"
    text: >-
      Tall **{nets|veils|horsehair screens}** comb the night air and drip into jars. Last night the mesh also caught
      {a small, furious cloud|a ghost, which is drying out|a sprite with a torn wing}, and the keeper offers a week's
      water to whoever gets it out.
  open-rolling-gourds:
    kind: resource
    terrain: [open]
    climate: [arid]
    name: "The {Rolling|Runaway} Harvest"
    value: 2d6x10
    text: >-
      Wild **gourds** full of {lamp oil|scented oil|red dye} bowl about here in the wind. The last gatherer's pen is
      half built, and a sign on it warns that a few gourds {hold hornets|burst into flame if dropped|roll upwind, and
      bite}.
