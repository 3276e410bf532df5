# Things worth working on any ground.
features:
  land-ochre:
    kind: resource
    terrain: [land]
    name: "The {Paint|Ochre} Pits"
    value: 2d6x10
    text: >-
      Bands of {red and yellow|purple|blood-red} **ochre** show in the sides of a shallow pit, good enough for
      {painters|dyers|potters|embalmers}. Hundreds of diggers have left handprints {on the rock|in a spiral|in rows},
      {parents beside children|some missing fingers|the oldest barely human}. The newest {has six fingers|ends in
      claws|is two feet across|is in blood} and {is still wet|covers three others|stands twelve feet up}.
    link:
      to: folk
      text: >-
        The pit supplies {target} with their {war paint|sacred colour|grave paint}, and they {will trade for it but
        not share it|demand a handprint and a gift from every digger|track thieves by the stain}.
  land-whetstone:
    kind: resource
    terrain: [land]
    name: "The {Honing|Keen} Ledge"
    value: 2d6x10
    text: >-
      A ledge of fine **whetstone** is grooved by generations of {reapers' scythes|soldiers' swords|hunters' knives},
      and an hour's work gives a blade {+1 damage on its next hit|+1 to hit for one fight|an edge that parts rope at
      a touch}. Blocks of it would sell to {barbers|armourers|butchers}, if {a nest of wasps|an old soldier's ghost|a
      squatter with a very sharp knife} could be shifted. One groove is {a foot wide|as long as a boat|knee-deep} and
      {quite fresh|still wet|full of bright filings|clotted with hair}.
    secret: >-
      The great groove is the work of a giant, who comes every {new moon|ninth day|feast day} to sharpen {an axe|a
      scythe|a carving knife|a razor}. He pays {a gold piece|a haunch of meat|a dead man's purse} to anyone who will
      pour the water, and {kills|eats|tests the edge on} anyone caught quarrying.
  land-salted-claim:
    kind: resource
    terrain: [land]
    name: "{person}'s Bonanza"
    value: 1d6x10
    text: >-
      A **prospector** will part with this trench for only {2d4x25} gp, owing to {a bad back|a religious vow|a dying
      {kin}|a bout of {ailment}}. Flecks of gold shine in the grey spoil, and buyers may borrow {a pan|a sieve|a
      shovel} and try their luck {at the near end|where the peg is|for ten minutes only}.
    secret: >-
      The gold was filed from {a ring|a stolen chalice|a foreign coin|a false tooth}, the rest of which is in the
      seller's {boot|bedroll|stewpot|hat}. Unknown to the seller, the grey muck is good {1=fuller's earth|pipe
      clay|polishing grit}, which {1=a cloth merchant|a potter|an armourer} would buy by the cartload.
  land-bat-cleft:
    kind: resource
    terrain: [land]
    name: "The {Reeking|Squeaking} Cleft"
    value: 3d6x10
    text: >-
      Centuries of **bat dung** fill {a rock cleft|a split crag|a deep fissure}, and {growers|tanners|alchemists}
      will buy it by the sack. Diggers who {breathe the dust|work unmasked|stay over an hour} must save vs poison or
      {be sick|go half blind|lose their voices|run a fever} for a day. Far back in the fumes, {a shovel handle|a
      sword hilt|a booted foot} sticks out of the heap, {crawling with beetles|green with mould|just beyond reach}.
    secret: >-
      A dead {digger|outlaw|tax-gatherer|knight} lies under the heap, with {2d6x10} gp and {a knife in the back|a
      ring of keys|a stolen seal|{a trinket}}. A naked flame in the back of the cleft sets off the fumes for
      {1d6|2d6|3d6} damage, and {brings out every bat|drops the roof|opens a second chamber}.
  land-lodestone:
    kind: resource
    terrain: [land]
    name: "The {Clinging|Pointing} Rocks"
    value: 2d6x20
    text: >-
      Black **lodestones** lie about {in furry coats of rust|clinging in chains|in long curving rows}, and {ships'
      pilots|conjurors|quack doctors} pay well for good ones. Hung on a thread here, each ignores the north and
      points at {the same low mound|one bare patch|one split boulder}.
    secret: >-
      Six feet under that spot is {an iron coffin|a hollow iron idol|a giant's helmet}, holding {a valuable}. The
      stones make {lockpicks|arrowheads|blades and buckles} cling uselessly together, unless carried in {raw
      fleece|lead foil|red flannel}.
  land-stone-bones:
    kind: resource
    terrain: [land]
    name: "The {Physic|Giant} Bones"
    value: 3d6x10
    text: >-
      Enormous **stone bones** weather out of the ground, and apothecaries buy them powdered as a cure for {ailment}.
      A scholar camped {inside the ribs|in the skull|under a hip bone} begs for {1d4+1} weeks' grace to {draw
      them|measure them|write to a patron|find a buyer for the whole}. A dealer with {a sledgehammer|six mules|a
      royal licence} is hiring hands to smash the bones {today|tomorrow|as soon as the scholar sleeps}.
    secret: >-
      The scholar is really guarding {two|three|a clutch of} stone eggs, hidden under {the bedding|a heap of
      drawings|the tent floor}. One {is warm|ticks|has a crack}, and will hatch within the month into a dragonet that
      {follows the first face it sees|eats only iron|doubles in size weekly|cries for its mother all night}.
  land-mourners-onions:
    kind: resource
    terrain: [land]
    name: "The {Mourners'|Tearful} Patch"
    value: 2d6x10
    text: >-
      Wild **onions** grow here, so strong that hired mourners buy them by the string. Pickers are blind with tears
      for {1d4+1} turns. An heir who inherits only by weeping at {an uncle's|a stepmother's} funeral offers {2d6x5} gp
      for one bulb, and dares not be seen picking it.
    secret: >-
      A cousin who is next in the will has 1d4 ruffians waiting upwind, to fall on the pickers while they cannot see.
      A bulb crushed and thrown blinds for a round (save vs poison).
  land-battle-scrap:
    kind: resource
    terrain: [land]
    name: "The Iron {Harvest|Crop}"
    value: 2d4x10
    text: >-
      Two armies fought here over {a crown|a border|a tax on {goods}}, and left so many **arrowheads** and
      {buckles|horseshoes|mail rings} that a rake fills a sack in an hour. The gleaners' rule is to leave anything
      with {a name on it|a prayer on it|a crest on it}, and such things lie {in a heap|on an upturned shield|in a pit},
      untouched.
    secret: >-
      Among the forbidden things is {a gold signet ring|a jewelled dagger|a gilded spur|a silver gorget} worth
      {2d4x25} gp. Whoever takes it dreams the owner's {last hour|last ride|death} nightly, and by the third
      night knows {which great lord ran|where the pay was buried|who sold the army to the enemy}.
  land-gem-roost:
    kind: resource
    terrain: [land]
    name: "The {Jewellers'|Glittering} Roost"
    value: 2d6x20
    text: >-
      Wild fowl here swallow chips of **{garnet|opal|turquoise|topaz|amethyst|peridot}** for grit, and drop them
      polished at their roost. {An old woman lives|Two orphans live|A lame soldier lives} by sweeping them up. {A
      trade} has just arrived with {nets|birdlime|six young slingers}, meaning to open every gizzard.
    concealed: "by someone who sees a glitter among bird droppings"
    secret: >-
      Killing the flock yields {2d4x100} gp and ends the supply. Followed at dawn, the birds lead to {a seam in a
      crumbling bank|a nest of giant ants|the jewelled door of a tomb}.
  land-dye-bugs:
    kind: resource
    terrain: [land]
    name: "The Crimson {Scale|Crust}"
    value: 3d6x10
    text: >-
      The scrub is crusted with tiny **insects** that crush to a dye fit for {princes|bishops|royal shrouds|battle
      flags}, and stain a picker's {hands|nails|arms} for {a week|a month|a year}. A notice reserves the colour to
      {the crown|the temple|the house of {house}}, on pain of {losing both hands|a year in the vats|a fine of 100
      gp}.
    link:
      to: settlement
      text: >-
        The gatekeepers of {target} check every visitor's fingers, though {a dyer|a glover|a priest} there buys
        after dark.
  land-old-bricks:
    kind: resource
    terrain: [land]
    name: "The Emperor's {Bricks|Order}"
    value: 2d6x10
    text: >-
      A million good **bricks**, each stamped with {an emblem}, stand in stacks, delivered for {a palace|a prison|a
      tower to the moon} that was never begun. The watchman, {third of his family in the post|unpaid for thirty
      years|born among the stacks}, will release them to anyone who {signs for the lot|pays the back wages|looks like
      an architect}.
    secret: >-
      Most of the stacks are hollow, the watchmen having sold the insides to {passing carters|an abbey|a robber
      baron|a rival builder}. {Climbing|Unloading|Leaning on} one brings it down on 3-in-6, for 2d6 damage, and
      reveals {the family's savings of {2d6x10} gp|a still|a comfortable parlour|the grave of an inspector}.
  land-mineral-water:
    kind: resource
    terrain: [land]
    name: "The {Bottler's|Nasty} Spring"
    value: 2d6x10
    text: >-
      A **mineral spring** tastes so strongly of {bad eggs|rust|tar|old pennies} that {city invalids|gouty
      bishops|ageing beauties|court physicians} will pay {1d4+1} gp a bottle for it. Crates of empties stand ready,
      labelled as a cure for {ailment}, beside the grave of {the proprietor|the best customer|a doubter}.
    secret: >-
      The water {cures nothing|only loosens the bowels|makes the sick worse}, but a spill shows that it {1=strips
      rust|kills lice|lifts ink from parchment|blackens false gold}. {1=An armourer|A quartermaster|A forger|A
      money-changer} would pay {2d4x10} gp to learn of it.
