# Things that hold up a march on any ground, and what hurrying costs.
features:
  wild-sleeping-bulk:
    kind: delay
    terrain: [land]
    name: "The Sleeper in the {Gap|Way}"
    text: >-
      A **{giant|dragon|boar the size of a barn}** lies asleep across the only gap in a long wall of rock, with {a
      broken lance in its side|fresh blood on its jaws|birds walking about on it}. The way round takes {1d4+2}
      hours. Each time it breathes out, a space opens beside it just wide enough for {one person|a led mule}.
    secret: >-
      Anyone in metal armour wakes it on 2-in-6. It is lying on {a flattened strongbox|a dead knight's saddlebags}
      with {2d6x50} gp inside, and rolls over if {tickled|it smells meat on the other side}.
  wild-battle-lines:
    kind: delay
    terrain: [land]
    name: "The {Drawn|Waiting} Battle"
    text: >-
      Two small **armies** face each other across the line of march, quarrelling over {an inheritance|a stolen
      bride|a dead man's banner}. Each shoots at anything that moves between them, and going round their pickets
      takes {1d4+2} hours. Both would pass a party that agreed to {bring in the wounded|carry terms across|fetch a
      fallen captain's body}.
  wild-fleeing-town:
    kind: delay
    terrain: [land]
    name: "The {Long|Great} Flight"
    text: >-
      A **column of refugees** with {handcarts|thin cattle|their sick on doors} chokes the only firm going for
      {1d4+1} hours. They are leaving a far country because of {a war|a sickness of the wells|something that came
      out of a mine}. One woman is pushing back against the stream, calling for {a lost boy|her blind father|her
      twin}.
    link:
      to: folk
      text: >-
        The straggler was picked up by {target}, who {want a ransom in food|have been kind, and want to keep their
        guest|are asking how well the column is armed}.
  wild-silk-drift:
    kind: delay
    terrain: [land]
    name: "The {Grey|Floating} Veil"
    text: >-
      Acres of **gossamer** have come down here, laid by {spiderlings|tiny caterpillars} in sheets as high as a
      rider. Cutting through takes {1d4+1} hours. Fire would clear it in a moment, but several man-sized bundles
      hang deep inside, and one of them is {kicking|praying aloud|feebly offering 60 gp}.
  wild-slow-time:
    kind: delay
    terrain: [land]
    name: "The {Slow|Long} Acre"
    text: >-
      Across this stretch, **birds hang** almost still in the air. A {rider|runner|woman with a child} is halfway
      over, in mid-stride, with {a flight of arrows|a leaping wolf|a thrown spear} a yard behind. Even skirting the
      edge, which seems to take a minute, costs {1d4+3} hours.
    secret: >-
      Anyone who runs in has one round in which to save the fugitive. The fugitive fled {a palace murder|a lost
      battle|a burning temple} forty years ago, and carries {the true will|the royal seal|a relic long given up for
      lost}.
  wild-great-chain:
    kind: delay
    terrain: [land]
    name: "The {Great|Endless} Chain"
    text: >-
      An iron **chain**, each link as long as a {wagon|barn|boat}, lies half sunk across the country, holding down
      something beyond the horizon. People can climb it, but getting animals over takes {1d4+1} hours of
      {ramp-building|digging}. Now and then it {draws a yard tighter|shivers from end to end|goes slack}, and the
      gap under one link opens or shuts.
    secret: >-
      A dash through the gap is safe on 5-in-6, and otherwise does 4d6 damage. One link has been
      {filed|chiselled|sawn} nearly through, by {a cult that wants the captive loose|a smith who wants the iron}.
  wild-burr-bank:
    kind: delay
    terrain: [land]
    name: "The {Rolling|Blowing} Burrs"
    text: >-
      Barrel-sized **burrs** have {rolled|blown|drifted} into a bank a mile long, all hooked together. Picking a way
      through takes {1d4+1} hours and ruins {cloaks|sacks|harness}. The bank has gathered up {tents and washing|a
      whole flock|a royal standard} on its travels, and {a live pedlar|a furious goose-girl|a friar} hangs near the
      top, asking where this is.
    link:
      to: settlement
      text: >-
        The passenger was picked up outside {target}, and {has been declared dead there|saw a murder done on the
        way|has the keys of its gate}.
  wild-kneeling-mile:
    kind: delay
    terrain: [land]
    name: "The {Barefoot|Unshod} Mile"
    text: >-
      Masked **guardians** ask that nobody cross this ground {shod|mounted|with a weapon in hand}, since {a god died
      on it|their ancestors lie just beneath}. Doing it their way, with {a prayer at every ninth step|each footprint
      swept away behind}, takes {1d4+1} hours. If refused, they only {step well back|climb onto rocks|begin a prayer
      for the dead}.
    secret: >-
      The rite {keeps the tread light|passes the walkers off as mourners}. Any other crossing wakes {2d4}
      {skeletons|zombies|ghouls}, which {catch at ankles from below|follow the offenders by night}.
  wild-hail-belt:
    kind: delay
    terrain: [land]
    name: "The {Stone|Rattling} Rain"
    text: >-
      **Pebbles** fall from the empty sky on this mile of ground, in showers that last {1d4+1} hours. Travellers
      wait under {a leaning slab|a roof of dented shields|an upturned iron cauldron}. Going on does 1d4 damage a
      turn to anyone without {a shield overhead|a door or the like to carry}.
    secret: >-
      One pebble in thousands is {a rough garnet|an opal|a lump of silver}, worth {2d4x10} gp. These sink within
      minutes, so only those who brave the shower find one, on 1-in-6 a turn.
  wild-lightless-mile:
    kind: delay
    terrain: [land]
    name: "The {Lightless|Black} Mile"
    text: >-
      A **wall of darkness** stands across the way, in which no flame gives light. A guide rope leads in, {knotted
      every yard|greasy with handling|hung with rags}, and groping along it takes {1d4+1} hours. A {blind
      woman|blind boy|blind old soldier} will take people over in a quarter of the time, for {a hot meal|a song|5
      gp}.
    secret: >-
      The rope has been retied to end at {a pit|a den of ghouls|a robbers' net}. The guide {has said so, and is
      never believed|knows, and tells only customers}.
  wild-manhunt:
    kind: delay
    terrain: [land]
    name: "The {Beaten|Closing} Line"
    text: >-
      A line of **soldiers** is searching every {hole|thicket and hollow|crack} for {an escaped prince|a poisoner|a
      runaway witch}, and holds all travellers for {1d4+1} hours until it has passed. Their captain will shorten the
      wait for anyone who {joins the line|lends a dog or a spell|has a noble's word to give}.
    secret: >-
      The fugitive, who is {twelve years old|wounded|plainly innocent}, has crept in among the party's baggage, and
      offers {a ruby ring|a state secret} in a whisper.
  wild-moulting-ground:
    kind: delay
    terrain: [land]
    name: "The {Cast|Empty} Skin"
    text: >-
      The cast **skin** of a serpent lies across the way, {twelve|fifteen|twenty} feet high and tough as
      {horn|boiled leather}. Walking round takes {1d4+1} hours, and hacking through makes a noise like a drum. The
      inside is a dry tunnel, {still supple|still faintly warm|smelling of musk}.
    secret: >-
      The two clear eye scales, at the far end, would make {shields +1|windows for which a prince would give 500
      gp}. The owner is {lying soft and hungry a mile off|long gone, but its ticks, as big as dogs, are not}.
  wild-shaking-ground:
    kind: delay
    terrain: [land]
    name: "The {Shivering|Restless} Ground"
    text: >-
      The ground here **shakes** so hard that nobody can stand, in fits that last {1d4+1} hours. {Boulders wander
      about|Cracks open and shut|Buried bones work to the surface} while it goes on. Travellers crawl or wait, and
      in the lulls can hear {hammering|groans|a slow chant} from underneath.
    link:
      to: dungeon
      text: >-
        The shaking starts in {target}, and has just opened {a crawlway that leads there|a crack from which its
        stale air blows|a hole with one of its doors at the bottom}.
  wild-wrong-sky:
    kind: delay
    terrain: [land]
    name: "The {Wrong|Lying} Sky"
    text: >-
      Over this tract the **sun and stars** stand in the wrong places, and {shadows point two ways|there is a second
      moon}. Anyone who steers by them loses {1d4+2} hours. {A pilot|An astrologer|A caravan master} has camped here
      to chart them, and will lead the party out in return for {ink|a night's help with the sightings|an escort
      home}. The chart shows {a comet drawing nearer|the stars going out one by one}.
  wild-ring-of-horns:
    kind: delay
    terrain: [land]
    name: "The {Ring|Wall} of Horns"
    text: >-
      Hundreds of **wild {cattle|goats|asses}** stand in a ring across the only good going, facing out, and charge
      whatever comes near. Skirting them takes {1d4+1} hours. At the centre, where their young should be, lies {a
      human child|a wounded hermit|a white foal with one horn}.
    secret: >-
      The herd opens for anyone who comes {unarmed and on hands and knees|carrying water|singing}. It is holding off
      {three hunters|a werewolf|a black-clad rider}, close by and downwind, and would welcome help.
  wild-asking-gate:
    kind: delay
    terrain: [land]
    name: "The {Asking|Questioning} Gate"
    text: >-
      A stone **face** beside the one gap in a long {cliff|wall of boulders|wall of thorn} asks each traveller for
      {something never told to anyone|their worst deed|their best-kept secret}. The gap {closes on a liar|drops
      stones on a liar}, for 2d6 damage. The way round takes {1d4+2} hours.
    secret: >-
      The face repeats all that it has heard to anyone who {pours wine into its mouth|asks it politely at
      midnight|cleans out its ears}. It knows where {a murdered heir lies|a bandit buried 400 gp|a bishop keeps a
      family}.
  wild-hauling-team:
    kind: delay
    terrain: [land]
    name: "The {Great|Long} Haul"
    text: >-
      Two hundred **labourers** are dragging {a stone god|a bronze gate|a whole tomb} on rollers, and their ropes
      bar the way for {1d4+1} hours. The overseer {flogs anyone who steps over a rope|pays 1 gp a head for fresh
      backs}. A hauler mutters that {the main cable is half cut already|they will rise at the next halt|they were
      all taken from their beds}, and asks for a knife.
    link:
      to: settlement
      text: >-
        The load is meant for {target}, where {nobody has ordered it|houses are being pulled down to let it in|the
        haulers are to be buried under it}.
  wild-stilt-crossing:
    kind: delay
    terrain: [land]
    name: "The {Stilt|Burning} Crossing"
    text: >-
      A mile of **{caustic slime|stinging mould|smoking lye}** covers the ground ankle-deep, and eats through boots
      in a turn. A rack holds {three|four|five} pairs of glazed stilts, to be sent back by whoever crosses. Ferrying
      a party takes {1d4+1} hours, and animals must be {shod with pots|dragged on a sledge|taken round}.
    link:
      to: folk
      text: >-
        The far rack is watched by {target}, who {show themselves when the party is evenly split|keep the stilts and
        name a price|only want to see someone fall}.
