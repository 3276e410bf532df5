# Water, ground and resources, in desert and badlands.
features:
  dry-short-rope:
    kind: water
    terrain: [dry]
    name: "The {Deep|Hundred-Foot} Well"
    text: >-
      A stone **well** has good water ninety feet down and {a rope of seventy|a rope of sixty|no more than fifty
      feet of rope}. Generations have lengthened it with belts, reins and {plaited hair|a bishop's
      stole|bowstrings}, and thieves have shortened it again. The rim asks each drinker to {add a yard|cover the
      hole|shout first}.
    secret: >-
      A niche just above the water holds {a valuable}, hidden by {a trade} who is the reason that the rope keeps
      being shortened.
  dry-truce-pool:
    kind: water
    terrain: [dry]
    name: "The {Truce|Quiet} Pool"
    text: >-
      {Hunters and hunted|Jackals and gazelles|Feuding clans|Bailiffs and debtors} drink side by side at this **rock
      pool**, and no blood has been shed within the ring of {white stones|skulls|planted spears}. Just inside it
      sits {a traveller}. Just outside, for the {third|fifth|ninth} day, sits someone with {a weapon}.
    secret: >-
      The quarrel is over {crime}, and both are sick of it. Whoever {sheds blood|draws a blade|strikes a blow} in
      the ring finds that water {tastes of blood|shrinks from their lips} for {1d4+1} days.
    link:
      to: beasts
      text: >-
        At dusk {target} come to drink, and keep the truce as far as {the stones|a bowshot beyond}.
  dry-bee-seep:
    kind: water
    terrain: [dry]
    name: "The {Bees'|Wasps'} Seep"
    text: >-
      Behind {a leaning slab|a dead thorn bush|a wasps' nest}, **water** beads on the rock and fills a hollow the
      size of a hat, a gallon every {1d3+1} hours. {Insects|Tiny frogs|Finches} crowd the rim. Someone has left a
      cup here, and a chisel with a tag saying {"do not be tempted"|"I was wrong"|"one tap only"}.
    secret: >-
      Widening the crack gives {3d6+10} gallons at once, and then {nothing ever again|only brine|a month of dust}.
    concealed: "by someone who follows the insects flying low and straight"
  dry-twin-springs:
    kind: water
    terrain: [dry]
    name: "The {Two|Unlike} Sisters"
    text: >-
      Two **springs** rise {ten paces apart|from one rock|on either side of a grave}. One is clear as glass, with
      nothing living in it; the other is green, stinking and full of {wrigglers|tadpoles|leeches}. A sign that once
      said which to drink has {fallen between them|been used for firewood|been turned round several times}.
    secret: >-
      The clear one is poison (save or lose {1d4+1} days to {cramps|blindness|raving}). A victim lies behind a rock
      with {a valuable} and a full, sparkling flask.
  dry-dew-towers:
    kind: water
    terrain: [dry]
    name: "The Dew {Hives|Cairns}"
    text: >-
      {Nine hollow|Nine beehive-shaped|A dozen lichened|Seven soot-black} **stone heaps** gather {the night's
      damp|the dawn mist|dew} and drip it into {jars|a trough|old helmets}. Only {1d3+1} still work, giving {two
      gallons each|a gallon each, tasting of lizard|a hatful each}, and {a trade} has chalked a claim on the best.
      Another could be restored in half a day by someone willing to {crawl in|be lowered in head first|unstack the
      top} and evict {the scorpions|a snake|a mummified goat}.
  dry-under-canal:
    kind: water
    terrain: [dry]
    name: "The {String|Line} of Shafts"
    text: >-
      A line of **shafts** crosses the waste, and cool water can be {heard running|seen glinting|smelt, flowing}
      along the tunnel that joins them. {Footholds lead|A rotten windlass leads|A palm-fibre rope leads} down. A
      walker could travel a mile in the shade there, as far as {a roof fall|a locked grating|a place where the
      water is dammed with bones}.
    link:
      to: settlement
      text: >-
        Clearing the blockage restores a fountain in {target}, and ruins {a trade} who has been selling water there.
  dry-jar-depot:
    kind: water
    terrain: [dry]
    name: "The {Lenders'|Buried} Jars"
    text: >-
      The necks of forty sealed **water jars** stick out of the ground, each marked with {a emblem}. A tablet
      {sealed by {an official}|in a child's writing|weighted with a skull} says that {a caravan's life|a pilgrim
      caravan's life|a salt caravan's life} depends on finding them full, and gives a date {1d6+2} days from now.
      Six have already been {drunk|cracked|refilled with sand}, by {someone who left a coin in each|a party with
      shod horses|a thief who dropped {a trinket}}.
    secret: >-
      The caravan is real, carries {goods} and arrives {on time|a day early|late and desperate}. It pays {2d6x10} gp
      to anyone found guarding the jars, and has {a good tracker|a long memory|forty spears} for anyone else.
  dry-tortoise-ground:
    kind: terrain
    terrain: [dry]
    name: "The {Cracked|Tiled} Pan"
    text: >-
      A dead-flat **clay pan**, {cracked into tiles|scored by old wheel ruts|white with salt}, offers fast going and
      {no cover at all|a blinding glare|a dust trail seen for miles}. Far out on it stands {a single chair|a door in
      its frame|a tethered mule}, {with no tracks leading there|with something glinting beside it|hung with a full
      waterskin|under a small flag}. The crust sounds {hollow|wet|like a drum} towards the middle, and {birds will
      not land there|is patched with fresh clay|a dropped {tool} is slowly sinking}.
    secret: >-
      The thing is bait, set by {a bandit who calls weekly|a scavenging {trade}|something that lives below}, on
      crust that drops anyone heavier than a child into ten feet of {mud|brine|black slime}. {Earlier victims'
      gear|A drowned pedlar's stock|A lost patrol's armour|The baggage of {an official}}, worth {2d6x10} gp, can be
      {fished for|raked up|seen through the cracks}.
    link:
      to: folk
      text: >-
        The bait is set by {target}, who visit every {1d4+1} days with {long hooks|a sledge|fresh paint}.
  dry-green-slot:
    kind: terrain
    terrain: [dry]
    name: "The {Green|Hidden} Crack"
    text: >-
      At the bottom of a **ravine** six feet wide grows a ribbon of ferns and {wild fruit trees|figs|vines and nut
      trees}, in cool, damp air. The climb down is {forty feet|by a chimney|down a living root}. Someone has been
      {pruning the trees|setting snares|counting the fruit, and numbering it}, and has left a hammock.
    concealed: "by someone who stops to wonder where the birdsong is coming from"
  dry-hoodoo-court:
    kind: terrain
    terrain: [dry]
    name: "The {Hatted|Stone} Aldermen"
    text: >-
      Dozens of **rock pillars** stand close together, each balancing a boulder {like a hat|on a neck as thin as a
      wrist|that hums in the wind}. There is shade among them, and {endless room for ambush|a confusing echo|old
      bones in every corner}. One hat {rocks in the wind|has a rope ladder|is on upside down}, and the pillar
      beneath it is carved with {a emblem}.
    secret: >-
      A hollow on top holds {a lookout's bed|an eagle's leavings|a hermit's mat} and {3d6x5} gp. {One good shove|A
      crowbar|Pulling one wedge} sends the boulder down on the only way in, for 4d6 damage.
    tall: 80
  dry-glass-field:
    kind: terrain
    terrain: [dry]
    name: "The {Glazed|Shining} Mile"
    text: >-
      The ground has been melted to **green glass** {in a perfect ring|in one long streak|in the shape of a hand},
      {slick to walk on|ringing underfoot|blinding to look at} and sharp where broken. Unshod beasts {cannot
      cross|go lame in a mile|must be dragged across on hides}. At the centre is an unburnt circle holding {two
      footprints|a three-legged stool|a small flowering plant}, and {dark shapes can be made out under the
      glaze|shapes under the glaze all reach towards it|shapes under the glaze are running from it|shapes lie in
      ranks under the glaze}.
    secret: >-
      The shapes are {an army|a caravan guard|two wizards' retinues}, caught {at breakfast|in mid-charge|signing a
      truce|round an opened box}. An hour's chipping frees {a weapon} or a helmet worth {2d6x5} gp, and costs 1d4
      damage in cuts.
  dry-stone-forest:
    kind: terrain
    terrain: [dry]
    name: "The {Agate|Fallen} Wood"
    text: >-
      Whole **trees of stone** lie where they fell, bark and all, banded {red and yellow|blue and white|like bacon}
      inside. A polished slice {fetches 5 gp|makes a fine table|passes for a charm against fire}. One trunk has {a
      stone axe stuck in it|a stone door|a stone squirrel halfway into a hole}, and rings hollow when struck.
    secret: >-
      Inside is a stone woodcutter's hoard of {2d6} real {garnets|opals|topazes}, worth 25 gp each. Breaking in
      takes three hours and {is heard for a mile|ruins a pick|showers the worker with splinters}.
  dry-table-top:
    kind: terrain
    terrain: [dry]
    name: "The {High|Giant's} Table"
    text: >-
      A sheer-sided **mesa**, {ringed with fallen potsherds|streaked by an overflow|with a midden at its foot},
      carries a fringe of {grass that nothing has ever grazed|fruit trees|what looks like a fence}. {A line of pegs
      climbs|A chain ladder climbs|A row of cut holds climbs} one corner, with {the last ten feet missing|every
      third step loose|a skeleton two-thirds up}. From the top comes {a cock's crow|a thread of smoke|the flash of a
      mirror}, and callers are answered with {a thrown turnip|a hymn|a sudden hush|a lowered basket}.
    secret: >-
      A family has {farmed up there|kept {livestock} up there|guarded a shrine up there} for {1d4+2} generations,
      believing that {the world below ended|the flood is still on|they are the only people}. They have a cistern,
      and would trade {gold beads|{food}|{a valuable}|a night's lodging} for {iron|salt|a marriageable stranger}.
    tall: 300
  dry-painted-beds:
    kind: resource
    terrain: [dry]
    name: "The {Painted|Dyers'} Banks"
    text: >-
      Stripes of red, yellow and violet **earth** run through these banks, and {painters|potters|actors} pay well
      for it. The violet is worth {2d4} gp a bag, and lies {under an overhang|at the top of a crumbling face|in a
      seam one arm deep}. It {stains skin for a month|makes everyone sneeze|never washes out of cloth}.
    link:
      to: folk
      text: >-
        The violet is {sacred|the colour of mourning|a declaration of war} to {target}, who will notice stained
        hands.
    value: 2d6x10
  dry-salt-slabs:
    kind: resource
    terrain: [dry]
    name: "The {Salt|Slab} Cutting"
    text: >-
      Slabs of **rock salt** lie ready cut beside a pit, and the cutters' {huts|beds and tables|chapel and gaol} are
      built of the same. A slab is half a mule's load and worth {1d4+2} gp. The last cutter, too stiff to work, will
      show the best seam for {fresh fruit|a ride out|an hour's conversation}.
    secret: >-
      Deep in that seam {a trade} in antique dress can be seen, perfectly kept, wearing {a valuable}. The cutter
      {has grown fond of the face|says that it is a relative|swears that it has moved}.
    value: 4d6x10
  dry-tear-trees:
    kind: resource
    terrain: [dry]
    name: "The Weeping {Thorns|Scrub}"
    text: >-
      Stunted thorn bushes bleed a **fragrant gum** that {temples burn|embalmers need|ladies chew}. A day's scraping
      gathers {2d6} gp worth. Each bush is tied with a thread of {colour} wool, and small {vipers|scorpions|hornets}
      shelter in the best of them.
    link:
      to: settlement
      text: >-
        The threads mark the claim of a shrine in {target}, which {buys from poachers anyway|pays for news of
        poachers|has forgotten where the bushes are}.
    value: 3d6x10
  dry-sky-iron:
    kind: resource
    terrain: [dry]
    name: "The {Star|Thunder} Scatter"
    text: >-
      Lumps of black **sky iron** lie about a shallow crater, {easy to see on the pale ground|pitted like thumbed
      clay|each under a little tuft of rust}. {Smiths|Astrologers|Charm sellers} give {2d4} gp a pound. The main
      mass is as big as a calf, and {is still warm|ticks|has a chisel broken off in it}.
    secret: >-
      A blade forged from the main mass can {wound things that only magic harms|never rust|point to the pole star}.
      Moving it takes {a wagon and six|twelve porters|a sledge and a week}, and it draws lightning.
    value: 3d6x10
  dry-ant-garnets:
    kind: resource
    terrain: [dry]
    name: "The {Jewellers'|Glittering} Anthills"
    text: >-
      Waist-high **anthills** sparkle with chips of {opal|garnet|turquoise} that the ants {bring up from below|throw
      out with their rubbish|are mining from some buried necklace|lay on the sunny side}. {Sieving one|Raking one
      over|Breaking one open|Picking one over by hand} yields 2d6 gp and {as many bites|a swollen hand|a sleeve full
      of ants}. The ants will leave a hill for {1d3+1} turns to fetch anything {sweet|dead|greasy} {that is put down
      nearby|that is dragged past on a string|that is left downwind|that is smeared on a far rock}.
    concealed: "by someone who looks closely at an anthill, or sits on one"
    value: 2d6x10
  dry-soda-shore:
    kind: resource
    terrain: [dry]
    name: "The {Washers'|Embalmers'} Flat"
    text: >-
      A crust of **white soda** rings a dead lake bed, wanted by {glassmakers and embalmers|washerwomen|bakers and
      dyers}. It {burns wet skin|rots boots|blinds in a wind}. Birds that landed here stand about perfectly
      preserved, and so does {a mule with full panniers|a tax-gatherer|a kneeling figure with a map}, some way out.
    secret: >-
      The crust bears only those who {crawl or use planks|follow the grey streaks|go out in the cold before dawn};
      beneath is lye (1d6 damage a round). The remains carry {3d6x5} gp and {a document}.
    value: 2d4x10
  dry-dragon-bones:
    kind: resource
    terrain: [dry]
    name: "The {Apothecary's|Bone} Bank"
    text: >-
      Huge **stone bones** weather out of a gully wall, and apothecaries buy them ground as a cure for {ailment}. A
      scholar {with a small brush|with a crossbow|with sunstroke|who has sold her boots for plaster} is guarding
      {the skull|one claw|a stone egg}. She will pay {2d4x10} gp {to get it out whole|for a week's careful
      digging|to have it carried to a city|for the piece that was stolen last night}, and {fight|lecture|set her
      mule on} anyone with a hammer.
    value: 2d6x10
