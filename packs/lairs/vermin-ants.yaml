# Lairs of driver ants.
lairs:
  driver-ant:
    names: ["The {Marching|Seething|Clean-Picked} {City|Ground}", "{Mandible|Soldier|Black} {Heap|Barracks|Nest}"]
    signs:
      - "a bare strip a yard wide, running dead straight through the growth"
      - "the skeleton of {a deer|an ox|a dog}, clean and still joined together"
      - "a sharp smell of vinegar"
      - "{rats|lizards|frogs} fleeing in the open, all in one direction"
      - "an ant's head as big as a loaf, its jaws locked in {a boot|a spade|a strip of hide}"
      - "a rustle like heavy rain, coming from the ground"
    dens:
      - >-
        The **nest** is a cone of chewed earth as high as a house, studded with {bones|potsherds|snail shells}.
        Sentries stand at {its one gate|every vent|the summit}.
      - >-
        An undermined {farmstead|watch post|shrine} has sunk until its **roof** sits on the ground over the
        galleries. The {chimney|smoke hole|gable window} is the ants' gate, and is {ringed with sentries|stopped with
        a soldier ant's head|slick with their passing}.
      - >-
        The nest lies under a huge **fallen {tree|pillar|idol}**, behind a rampart of {clay pellets|beetle
        shells|gnawed bones}. Of its {three|four|five} gates, {the one for rubbish is unguarded|all but one are shut
        at dusk|only one would admit a person}.
      - >-
        A ring of **spoil heaps** surrounds a {sheer|sloping|winding} shaft as wide as a barrel, its lip {polished by
        feet|roofed with leaves|paved with pebbles}. The newest heap is full of {old bones|blue clay|mosaic
        tiles|mail links}.
      - >-
        The nest lies under a paved **courtyard** whose house is gone, and the flags {tilt underfoot|have sunk into a
        funnel|are heaved up like tents}. The way in is by {the well|a drain|the cellar steps|a crack under the
        mounting block}.
      - >-
        Covered **runs** of dried mud, {knee|waist|chest} high, meet at a dome of {red clay|chewed stalks|cemented
        gravel}. Feet can be heard hurrying inside them, and {a kick would break through|all stop when anyone
        speaks|feelers poke from every crack}.
      - >-
        The galleries run through an old **burial mound**, and are shored with {coffin boards|long bones|rotten
        shields}. The entrance is {under the doorstone|a robbers' trench|a hole in the very top}, and breathes out
        {warm air|a sour reek|a fine dust}.
    situations:
      - text: >-
          The diggers bring up **yellow grains** with the spoil and dump them outside. {A trade} watches from a
          distance with a sieve, working up courage.
        secret: >-
          The stuff is {gold, worth 1d10 × 10 gp for each turn of sieving|fool's gold, but one real nugget worth 200
          gp lies among it}. Each turn brings soldiers on 2-in-6.
      - text: >-
          A column is bringing home somebody's **camp** piece by piece: pegs, spoons, {a kettle|a saddle|a lantern},
          and a rolled tent that {kicks|groans|calls for help}. That bundle will be {underground|cut up for
          carrying|among the soldiers} in {1d4+2} rounds.
      - text: >-
          The ants guard a tidy **midden** of everything that they cannot eat: buckles, {coins|keys|teeth} and {a
          good sword|a steel cap|spearheads}.
        secret: >-
          The guards ignore anyone who brings {bones|stones|rubbish} to the heap. They attack whoever leaves with
          more weight than was brought.
      - text: >-
          The ants keep a herd of **aphids** as big as {piglets|loaves|lapdogs}, and drive them out daily to graze.
          Stragglers {are easily picked up|follow anyone in green|squeal when lifted}.
        secret: >-
          An aphid gives a pint of syrup a day, worth 2 gp to {a brewer|a pastry-cook|an apothecary|a fly-catcher}.
          Whoever handles one has a scent that draws {soldier ants|wasps|bears} for {1d4+1} days.
      - text: >-
          Water has got into the lower galleries. The ants are moving their **brood** out, and stack the white
          bundles in any dry {pack|cart|bedroll} left unwatched, which their soldiers then defend to the death.
      - text: >-
          Part of the column has joined its own tail and marches in a **circle**, dying as it goes. In the middle
          sits {a traveller}, unable to cross.
        secret: >-
          A yard of ground scrubbed with {vinegar|wine|lamp oil} breaks the ring. The freed ants then march off
          along the scrubber's own trail.
      - text: >-
          The ants cross a flooded ditch by a **bridge** of their own bodies. Beyond it lies a dropped
          {1=strongbox|saddlebag|reliquary}, which they walk round.
        secret: >-
          The bridge bears {one unarmoured person at a run|a halfling, crawling|anyone smeared with crushed ant}.
          Inside the dropped {1=strongbox|saddlebag|reliquary} are {3d6x10} gp and the {camphor|pepper|brimstone} that
          ants detest.
      - text: >-
          A **bone-seller** called {person} leaves carcasses here to be cleaned, and needs help to fetch back the
          skeleton of {a bear|a warhorse|an abbot} before the ants take it below.
      - text: >-
          Two **queens** have split the nest, and the factions fight daily {at the entrance|over every carcass|for
          the brood|on top of their own dead}. Severed heads, still able to bite, lie about like
          {caltrops|windfalls|cobbles}.
        secret: >-
          A fresh head {clamps a wound shut, healing 1d3 hit points|will shear through a rope or a thin chain|bites
          for 1d4 if thrown}. During the {dawn|noon|dusk} battle the galleries stand empty.
      - text: >-
          The ants have eaten {every living thing|all the game|the last herd} within a mile, and are about to
          **march**. Scouts test each traveller's {boots|rations|mount} with their feelers and hurry home.
        secret: >-
          The whole column follows the party's trail next day, unless the scouts are killed or the trail {crosses
          running water|is burnt|is salted}.
      - text: >-
          A **beetle** as big as a dog lives among the ants, and is fed and groomed by them. It often wanders
          outside, unguarded, to {bask|dig|feed}.
        secret: >-
          Its back sweats a wax that smells of the queen. One scraping lets {1d3+1} people walk the nest for an
          hour.
      - text: >-
          The ants will not cross a line of white **powder** round a tiny camp. The {trade} inside has food for two
          more days, and fears {rain|wind|sleepwalking}.
      - text: >-
          A man convicted of {crime} has been **staked out** near the nest and smeared with {honey|dripping|blood}.
          The first scouts have found him, and he screams that he can {name the real culprit|pay|lead the way to a
          hoard}.
        secret: >-
          He is {telling the truth|lying, but is a fine tracker|telling the truth, but will bolt at the first
          chance}. The column arrives in {1d4+2} rounds, and follows {whoever has touched him|the drips|the slowest
          runner}.
      - text: >-
          Workers file home with pieces of {leaf|bark|sailcloth} for a **fungus garden** below. A
          {midwife|surgeon|leper} named {person} offers {2d4x10} gp for a basket of the fungus, which {stops a wound
          from rotting|breaks a fever|clears clouded eyes}.
        secret: >-
          Anyone bent under a load of what the workers carry is let in, but {is attacked on leaving with anything|must
          leave by the rubbish chute|is bitten at the first word spoken}.
      - text: >-
          The diggers have broken into something below, and are **sealing** the gallery with {stones|clay|their own
          dead}. Soldier ants are carried up {white with frost|scorched|withered to husks}, and the gates are half
          guarded.
        secret: >-
          They have opened a {priest's|sorcerer's|child king's} tomb, where a warded {mask|sceptre|breastplate} worth
          {2d6x50} gp does 1d6 damage a round to all within ten feet. {Covering it with a cloth|Speaking the name on
          the coffin|Holy water} stills it.
      - text: >-
          A young **queen** has torn off her wings and is digging in alone, {a bowshot|half a mile} from the nest. A
          {siege engineer|mine owner|banished noble} wants her taken alive in {an iron chest|a sealed cask|a copper
          boiler}. Her distress brings soldier ants {in three rounds|from under the ground|after her captors for a
          week}.
