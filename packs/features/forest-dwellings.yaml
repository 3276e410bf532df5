# Empty homes and ruins under the trees.
features:
  forest-lifted-house:
    kind: dwelling
    terrain: [forest]
    name: "The {Lifted|Risen} Cottage"
    tall: 70
    text: >-
      A tree {has grown up under|has sprouted through the floor of|planted for shade has got under} a **cottage**
      and carried it {seventy feet into the air|above the canopy|aloft, garden and all}. Its owner added a rung to
      the ladder each year, up to {1d6+4} years ago, and {washing|a bucket|a signal flag} still hangs from the
      window.
    secret: >-
      The owner lies in bed with {a valuable} and a will in favour of the first caller. The house tilts if two
      people stand by the {stove|window|bed}.
  forest-charcoal-camp:
    kind: dwelling
    terrain: [forest]
    name: "The {Untended|Smoking} Clamp"
    text: >-
      A charcoal-burner's **mound** is smoking beside an empty hut, and will burst into flame unless somebody
      {patches it|damps it|stops the vents}. The one-legged stool has fallen over, and a trail of {spilt
      porridge|dropped tools|small bare footprints} leads off between the trees.
    link:
      to: folk
      text: >-
        The burner has been borrowed by {target} to {fire a forge|settle a bet|dispose of something}, and is
        fretting about the mound.
  forest-sweet-house:
    kind: dwelling
    terrain: [forest]
    name: "The Stale {Cottage|Lure}"
    text: >-
      A **cottage** built of {biscuit|barley sugar|pie crust} has gone soft and green, and ants are taking it away.
      Inside are a child-sized cage, a large oven bolted from without, and a shelf of {jars|recipe books|little
      shoes} that nobody has dared to clear.
    secret: >-
      The occupant of the oven {is charred but talkative|has lived on crumbs and spite|is charred, and claims to be
      the child|is done on one side and very polite|has kept count of the days by scratching}. She offers {a potion
      of healing|her savings|the names of her sisters} for release, and has not reformed at all.
  forest-hunting-lodge:
    kind: dwelling
    terrain: [forest]
    name: "{house}'s Lodge"
    text: >-
      A shuttered **hunting lodge** is lined with mounted heads, each with {a date|a pet name|its last words}. The
      last shield is bare but already labelled "{a poacher|a guest|the host}", and the heads have all been turned
      to face the {cellar door|chimney|guest bed}.
    secret: >-
      The heads talk after midnight, {mostly about how they died|mostly about the host's bad aim|all at once|if
      given a sip of {drink}}. They tell where {2d6x10} gp is hidden to anyone who promises to {bury them|hang them
      outdoors|burn the place}.
  forest-hollow-home:
    kind: dwelling
    terrain: [forest]
    name: "The {Trunk|Bole} Room"
    text: >-
      A **hollow tree** has been fitted with {a round bed|a hammock|a tiny stove}, curved shelves and a door. The
      door is growing shut and is now ten inches wide, and on the table inside lie {a valuable} and a note beginning
      "must trim the door".
    secret: >-
      The owner is still inside, grown into the wall and quite content. The tree shuts on anyone who {cuts it|takes
      without asking|stays past dusk}, but opens wide if tickled with a feather.
  forest-outlaw-camp:
    kind: dwelling
    terrain: [forest]
    name: "The {Merry|Green} Camp"
    text: >-
      Rope walks and **sleeping platforms** hang overhead, left by outlaws who {took a pardon|fell out over a
      woman|were hanged together}. Their account book shows what was taken from the rich and what was given to the
      poor, and the difference is marked "{expenses|see hollow stump|ask the friar}".
    concealed: "by someone who looks straight up"
    secret: >-
      The missing {3d6x20} gp is in {a vessel} at the end of the longest rope walk, which has been {half cut
      through|greased|colonised by hornets}.
  forest-three-chairs:
    kind: dwelling
    terrain: [forest]
    name: "The {Tidy|Shaggy} Household"
    text: >-
      A neat **cabin** has furniture in three sizes, all of it {deeply scratched|covered in brown hair|recently
      mended}. Nobody is home, but {food} is cooling on the table, and a new sign on the door says "{not again|we
      know your smell|please just knock}".
    link:
      to: beasts
      text: >-
        The household is out visiting its wilder cousins, {target}, and returns in {1d4+1} turns {with them|in a
        temper|by the back door}.
  forest-witch-sale:
    kind: dwelling
    terrain: [forest]
    name: "The Herbwife's {Leavings|Hut}"
    text: >-
      A **hut** hung with dry bundles has been left to {a cat|a one-eyed cat|a very fat cat}, according to the will
      on the door. Customers are to help themselves and pay the cat, which sits on the only jar marked
      {antidote|love|for emergencies} and has views on price.
    secret: >-
      The cat is the herbwife, who {finds that business is better this way|took the wrong jar|is hiding from {an
      official}|is waiting out a charge of {crime}}. Those who underpay get a jar that causes {ailment}; those who
      scratch her ears get a discount.
  forest-pig-hut:
    kind: dwelling
    terrain: [forest]
    name: "The Swineherd's {Hall|Hovel}"
    text: >-
      A swineherd's **hut** has been taken over by the pigs, who {sleep in the bed|keep it very tidy|have barred the
      sty against people|sit up at the table} and have learned {the latch|to light the stove|to use the pump}. The
      largest wears the swineherd's {hat|whistle|ring}, and keeps {pushing a slate|nudging a basket|rolling a spoon}
      towards visitors with its snout.
    secret: >-
      It is the swineherd, changed {a week ago|last year|on the eve of a wedding} by eating {a blue truffle|a
      witch's windfalls|from the wrong trough}. The cure grows {forty feet up a nearby tree|under a wasps'
      nest|inside a wild boar's wallow}, and {the other pigs want some too|the other pigs want it destroyed|there is
      only enough for one}.
  forest-plague-children:
    kind: dwelling
    terrain: [forest]
    name: "The {Little|Low} Village"
    text: >-
      Six **huts** stand in a clearing, well made but only four feet high. The children who built them {grew up and
      left|were fetched home|held one war too many}, and their laws, which forbid {baths|adults|the word "bedtime"},
      are still posted over a buried treasury and its guardian doll.
    link:
      to: settlement
      text: >-
        Their former monarch is now {an official} in {target}, and will do any favour for someone who knows the old
        password.
  forest-root-temple:
    kind: ruin
    terrain: [forest]
    name: "The {Gripped|Strangled} Hall"
    text: >-
      Roots have taken a **{stone hall|treasury|law court}** apart and hold every block in the air, {a hand's
      breadth from its neighbours|still in its proper order|with the door still locked|turning slightly in the
      wind}. Something gilded shows inside, past a gap that needs {one root cut|a very thin person|a block eased
      out}, and {the whole thing creaks|one flattened hat lies beneath|grit trickles down at every word}.
    secret: >-
      It is {a valuable}. {Cutting anything|Any jolt|Lifting the prize} drops a block on 3-in-6 for 2d6 damage, but
      the roots relax for a turn if {watered|sung to|warmed}.
  forest-sawmill:
    kind: ruin
    terrain: [forest]
    name: "The {Idle|Rusted} Saw"
    text: >-
      A roofless **sawmill** has a great log still on the carriage, {cut halfway|with the blade stuck in it|tied
      down with chains}. The cut has bled {red|black|gold} and never dried, and a worker's chalk note on the
      treadwheel asks whoever comes next to finish it or mend it.
    secret: >-
      A tree spirit is trapped in the uncut half, and {knocks when spoken to|has lost her voice to the saw|can be
      seen in the grain|hums to keep her courage up}, {furious|half asleep|begging for news of her stump}. Binding
      the log with {clay|bandages|honey} frees her, and she owes a favour; sawing on yields planks that scream when
      walked on.
  forest-glassworks:
    kind: ruin
    terrain: [forest]
    name: "The Forest {Glasshouse|Furnace}"
    text: >-
      The ground round a fallen **glass furnace** glitters with {spoiled work|coloured beads|glass eyes}. One shelf
      of stoppered bottles is whole, each holding the last breath of a master blower, and labelled with what it
      {said|knew|regretted}; a sapling is slowly tipping it over.
    link:
      to: settlement
      text: >-
        A glazier in {target} would give {2d4x50} gp for the breath that knows how to make {ruby glass|mirrors|glass
        that bends}.
  forest-folly:
    kind: ruin
    terrain: [forest]
    name: "{house}'s Prospect"
    tall: 80
    text: >-
      A **tower** built {for the view|to watch a neighbour|to be nearer the stars} has been raised twice as the
      trees caught up, {each time more cheaply|by three different heirs|the second time by the butler|on borrowed
      money}. The top stage is of {wicker|old doors|barrels} and sways, but it clears the canopy and somebody has
      left {a spyglass|a signal lamp|a map of the treetops|a half-eaten meal of {food}} there.
    link:
      to: dungeon
      text: >-
        The spyglass is clamped to bear on {target}, and a log records {lights|deliveries|who goes in} there for a
        year.
  forest-street-trees:
    kind: ruin
    terrain: [forest]
    name: "The {Wooded|Planted} Street"
    text: >-
      Trees {stand in two straight rows|stand round an old market square|line a lost street}, one inside the
      **ruin** of each house, and each about the shape of {a person|somebody running|a person at work}. Some have
      {an apron|a chain of office|a child's hoop} grown into the bark, and {an axe lies rusting in the roadway|a
      two-handed saw hangs between a pair of them|their leaves turn to follow visitors|one has been freshly ringed
      with a knife}.
    secret: >-
      They are the townsfolk, changed for {felling a holy grove|burning out a dryad|selling a sacred oak for
      masts|hanging a druid|making a gallows of a wishing tree}. Planting {a hundred seeds|the axe|a cutting from
      each} where it stood wakes one a year, starting with the {official}, who is {unrepentant|very sorry|owed money
      by all the rest}.
  forest-bridge-dry:
    kind: ruin
    terrain: [forest]
    name: "The {Needless|Dry} Bridge"
    text: >-
      A fine **stone bridge** crosses {nothing|a bed of nettles|a dry ditch full of saplings}, its river having
      {moved long ago|been stolen for a canal|gone underground}. The very old troll beneath has lost its teeth and
      {its living|its nerve|most of its sight}, and would be grateful if somebody would {cross over|pretend to be
      frightened|say where the river went}.
    secret: >-
      The troll has {3d6x10} gp in old tolls, and would spend it all on {having the bridge moved|getting the water
      back|a signpost to bring in custom|one fat goat, minced|a letter to its mother}. Anyone who {laughs|refuses
      the toll|mentions goats|goes round instead} learns that it {still has claws|has a large daughter|keeps its
      teeth in a jar}.
  forest-aviary:
    kind: ruin
    terrain: [forest]
    name: "The Queen's {Aviary|Birdcage}"
    text: >-
      A rusted **cage** as big as {a church|a barn|a ballroom} stands open among the trees. The descendants of its
      talking birds still repeat court gossip two centuries old, including half of a conversation about {poison|a
      hidden stair|the real heir}; the other half roosts higher up.
    link:
      to: dungeon
      text: >-
        Put together, the halves tell how to {open the inner door|pass the first guardian|find the strongroom} at
        {target}.
  forest-deer-tower:
    kind: ruin
    terrain: [forest]
    name: "The Keeper's {Stand|Gaol}"
    text: >-
      A stone **lock-up** for {poachers|wood thieves|charcoal smugglers} has lost its roof but kept its collection
      of mantraps. Chained to the wall is a book of offenders, and a visitor with {a false beard|a coronet|a guilty
      look} is trying to tear out one page.
    secret: >-
      The page shows that a present-day {judge|baron|bishop} was branded for poaching under another name. It is
      worth {2d4x50} gp to its subject, and one mantrap under the leaves is set.
