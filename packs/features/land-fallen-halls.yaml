# Ruined halls, towers and workshops for any ground.
features:
  land-knife-school:
    kind: ruin
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Quiet|Left-Handed|Night} School"
    text: >-
      In a roofless hall, jointed **dummies** sit {1=at dinner|at prayer|in council|round a sickbed}, each pocked with
      stabs in the same three places. The one dressed as {1=the host|the priest|the king|the physician} is unmarked,
      and rings glint on its fingers.
    detail: "The rings are real."
    secret: >-
      That dummy was the last test, and {stabs for {1d8 damage}|spits a needle ({save vs poison})|grips for
      {1d4 damage} a round} unless approached from {behind|the right|the left}, where the floor is worn. The rings
      fetch {{2d4x50} gp}.
  land-barred-inn:
    kind: ruin
    terrain: [land]
    tone: [grim]
    name: "The {Burnt|Barred} Inn"
    text: >-
      The stone shell of an **inn** is black to the eaves, and its doors are still {chained|wedged|spiked} shut from
      outside.
    detail: >-
      The bones lie heaped {under the windows|against the kitchen door|on the stairs}. The scorched guest book lists
      {2d4+9} names, one more than there are skulls.
    link:
      to: settlement
      text: >-
        The missing guest set the fire to {kill one witness|hide a theft|be thought dead}, and prospers in {target} as
        {a moneylender|a magistrate|an innkeeper}.
  land-fallen-dome:
    kind: ruin
    terrain: [land]
    name: "The {Fallen|Grounded} Heaven"
    text: "A temple's **dome** has come down whole, with one crack wide enough to crawl through."
    detail: >-
      Inside, any flame lights up a painted {night sky|paradise|day of judgement}, set with {2d4+2}
      {garnets|moonstones|topazes} worth {50 gp} each. They are twenty feet overhead, and a thief lies under the
      {slab|tiles|stone rib} that came down when one was prised out. Each theft brings down more on 2-in-6, for
      {2d6 damage}.
  land-sideways-tower:
    kind: ruin
    terrain: [land]
    name: "The {Toppled|Sleeping|Felled} Tower"
    text: "A **tower** lies full length without having broken, so that its floors are walls and its doors are pits."
    detail: >-
      In the farthest room, {1=an iron chest|a reliquary|an armoured coffin} is bolted to what was the floor. Only {a
      stump of masonry|a crushed statue|one boulder} keeps the tower from rolling.
    secret: >-
      The {1=chest|reliquary|coffin} holds {{2d6x50} gp}. Unbolted, it drops and starts the roll: all inside {save vs
      paralysis} or {take {2d6 damage}|are pinned under furniture|fall two rooms}.
  land-hoarders-granary:
    kind: ruin
    terrain: [land]
    tone: [eerie, grim]
    name: "{house}'s Granary"
    text: >-
      A windowless **granary** stands four storeys high, its iron door dented by {stones|bare fists and ladles|a
      makeshift ram}. Small graves surround it. A ladder leads to a hatch in the roof.
    detail: "From the hatch one looks down on grey {barley|millet|rice} and the corner of a strongbox."
    secret: >-
      The grain swallows a walker in {1d4+1} rounds, and its dust explodes at a flame, for {3d6 damage}. The box holds
      {{3d6x50} gp}, with the dead {miller|steward|merchant} still clinging underneath.
    tall: 50
  land-clay-garrison:
    kind: ruin
    terrain: [land]
    name: "The {Unfired|Clay} Company"
    text: >-
      A broken-backed **kiln** is stacked with {1d4+2} life-sized clay {spearmen|archers|porters}, shaped but never
      baked. The potter's bones lie at the stoke-hole, beside {a tinderbox|a burnt-out torch|an armful of kindling}.
      Every clay head has turned to look at the fuel.
    secret: >-
      Patching the kiln and firing it for two days wakes them as servants (2 HD, {AC 5}, {1d6 damage}, MV 60’, ML 12). They obey the stoker until {they are
      soaked|the next new moon|one is ordered to harm another}.
  land-worn-circle:
    kind: ruin
    terrain: [land]
    name: "The {Conjurer's|Inlaid} Circle"
    text: >-
      Of a conjurer's house only the floor is left, with a **circle** of {silver|red wax|lead} let into it. Inside
      sits {a barefoot child|an old woman|a white hound}, who asks politely to be let out.
    detail: "{A root|A crack|A mouse's burrow} has almost broken the ring."
    secret: >-
      The prisoner is a fiend (8 HD, {AC 2}, {2d8 damage}, MV 120’, ML 10), and will be loose in {2d6+2} days. It offers {three true answers|one enemy's
      death|the conjurer's spell book} to be freed today.
    aftermath:
      days: 14
      text: >-
        Of a conjurer's house only the floor is left, with a **circle** let into it. The ring is broken in one place,
        and scorched footprints lead away.
      detail: >-
        A fiend (8 HD, {AC 2}, {2d8 damage}, MV 120’, ML 10) has got out, and goes about in a harmless shape. Its name is written round the ring, and would
        call it back if the gap were mended.
  land-message-loft:
    kind: ruin
    terrain: [land]
    name: "The {Faithful|Unanswered} Loft"
    text: >-
      A **pigeon tower** stands alone among fallen walls, and birds with little tubes on their legs are still flying
      in.
    detail: >-
      It is all that is left of an army's headquarters, and the floor is deep in unread messages. The newest, its ink
      hardly faded, says that the garrison {is down to nine|has eaten the horses|can hear digging}, and asks {for
      orders|for relief|for leave to surrender}.
    tall: 40
    link:
      to: dungeon
      text: >-
        A bird released with a reply flies straight to {target}, and in by {an air shaft|a hidden postern|a crack wide
        enough for a thief}.
      inside: >-
        Birds from {target} come in by a gap overhead that a thief could use. Their unread replies litter a ledge.
  land-inward-fort:
    kind: ruin
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Inward|Backward} Fort"
    text: >-
      This ring **fort** was built inside out, with its battlements, arrow slits and stakes all facing the courtyard.
      Through the gate, nothing shows there but {1=a capped well|an iron trapdoor|a small black tree}.
    detail: "The armoury still holds {2d6+6} silver-headed {arrows|bolts|javelins}."
    secret: >-
      Taking any silver out of the gate wakes a wraith, which rises {1=through the cap|through the trapdoor|from the
      roots} at dusk and {follows the thief|makes for the nearest fire|calls the dead garrison after it}.
  land-propped-keep:
    kind: ruin
    terrain: [land]
    name: "The {Leaning|Groaning} Keep"
    text: >-
      One corner of this **keep** overhangs a great pit, choked with brambles. {A lord's banner|A gilded shield|A suit
      of plate} shows at the top window.
    detail: >-
      Besiegers dug the corner away, and left it standing on timber props packed round with {pitch|tallow|oiled
      brushwood}. The fire was never lit. Each step up the stairs makes the props groan.
    tall: 60
    link:
      to: folk
      text: >-
        Scouts sent by {target} {shelter here in bad weather|meet here at the full moon|count their takings here}, and
        have never looked underneath.
  land-roof-bearer:
    kind: ruin
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Patient|Last} Pillar"
    text: >-
      Every column of this {1=throne room|law court|temple} has fallen, and a **stone servant** holds up the roof on
      its shoulders. It asks whether {1=the children|the wounded|the novices} got out safely, since it cannot turn its
      head to see.
    secret: >-
      Their bones lie just behind it, among {{2d6x50} gp} in jewellery. Told the truth, it {lets go after a count of
      twenty|begs that they be buried|lets go at once}. Told a lie, it holds on gladly. The roof's fall does
      {4d6 damage}.
  land-nightly-fire:
    kind: ruin
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Charred|Warm} House"
    text: "The charred ribs of a **great house** stand against the sky, and the air round them is warm."
    detail: >-
      They never cool. Every midnight it stands whole again and burns for ten minutes, while {1=a child|an old man|a
      bride} beats on {an upstairs window|the attic shutters|a barred balcony door}.
    secret: >-
      The fire does {1d6 damage} a round, and the room is four rounds in. Carried out, the {1=child|old man|bride}
      {lives, a century late|fades, leaving a ring of fire resistance|names the fire-raiser and dies}.
  land-heirs-cell:
    kind: ruin
    terrain: [land]
    tone: [eerie, grim]
    name: "The {Short|Fallen} Lodge"
    text: "One end of a fallen **lodge** is a block of blind wall, with a food hatch in it and no door."
    detail: >-
      Behind is a windowless nursery. It holds four beds, each longer than the last. The walls are drawn all over with
      {horses|trees|birds}, by someone who had only heard them described, and a hole has been scraped out with {a
      spoon|a toy sword|a buckle}.
    concealed: "by someone who paces the lodge and finds it shorter inside than out"
    link:
      to: settlement
      text: >-
        The prisoner, a ruler's elder twin, now {sweeps a stable|carries water|begs} in {target}, and has the royal
        face.
  land-night-surgeon:
    kind: ruin
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Lantern|Last} Ward"
    text: "Rows of stone cots fill a ruined **army hospital**, and among them one lantern is burning."
    detail: >-
      On the table under it the {saws|knives|needles} lie ready, beside a basin of water that is still
      {warm|steaming|pink}.
    secret: >-
      Anyone wounded who sleeps here is tended by a dead surgeon, and wakes fully healed. On 1-in-6 the surgeon thinks
      it best to take off {two fingers|an ear|a foot}, and cannot be stopped except by {a cleric's turning|an
      officer's order|putting out the lantern}.
  land-unquenched-blade:
    kind: ruin
    terrain: [land]
    name: "The {Unquenched|Red} Blade"
    text: >-
      In a collapsed smithy, a **sword blade** lies on the anvil, still red-hot. The smith's skeleton has {an arrow in
      its back|a split skull|the tongs in its hand}.
    detail: >-
      Scratched on the empty trough is the last step of the work: "quench in {1=wine|the bearer's blood|milk|holy
      water}".
    secret: >-
      So quenched, it makes a sword +1 that {1=never lets its owner sleep through danger|costs one hit point for ever,
      and cannot be dropped|will not cut a friend|glows near the undead}. Anything else shatters it.
  land-under-floor:
    kind: ruin
    terrain: [land]
    name: "The {Vanished|Paved} Baths"
    text: >-
      Only the pavement of a **bath house** is left, with a low furnace mouth at one edge. A trail of dropped
      {spoons|earrings|coins} leads in.
    detail: >-
      Under the floor runs a crawlway two feet high, among hundreds of brick stacks. This is the way that the
      household fled from {raiders|their own slaves|the king's soldiers}.
    secret: >-
      Their bones lie at the far end with {{2d6x40} gp} in silverware, among {1d4+2} {giant centipedes|giant rats|pit
      vipers}. Only daggers can be used there.
    concealed: "by someone who sees smoke from the camp fire drawn into the ground"
  land-killing-gate:
    kind: ruin
    terrain: [land]
    name: "The {Welcoming|Open} Gate"
    text: >-
      A **gatehouse** has outlasted its castle. The passage is forty feet long, with {murder holes|arrow slits|oil
      spouts} all down it and a portcullis raised at each end.
    detail: >-
      One lever upstairs drops both, and needs only {grease|a new pin|a strong arm}. The scratches on the inner bars
      are {shoulder high|very deep|ten feet up}.
    link:
      to: animals
      text: "{A trail of bait|A decoy|A fast runner} would lead {target} straight in, since they pass most nights."
  land-unseen-tower:
    kind: ruin
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Unseen|Absent} Tower"
    text: >-
      {Bird droppings|Dust and cobwebs|Dead creepers} hang in the air, outlining part of an **invisible tower**. Its
      contents are plain to see: a bed at twenty feet, a skeleton at forty, and {a great open book|a wand on a stand|a
      rack of flasks} at sixty.
    detail: "The doorway can be found by touch. What lies at the top is a wizard's: spells, a working wand or potions."
    secret: >-
      The tower is as ruinous as any other. {The ninth stair|Half of the top floor|The outer wall of the last landing}
      is missing, as thrown grit will show.
    concealed: "by someone who sees a bird strike empty air"
  land-poison-court:
    kind: ruin
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Widow's|Physician's|Dowager's} Garden"
    text: >-
      Behind a broken wall, a **garden** has run wild among its lead labels. Dead {moths|finches|mice} carpet the
      paths.
    detail: >-
      It was a court poisoner's. The bed marked "antidote" is in the very middle, beyond thirty feet of {dripping
      thorns|drifting pollen|blistering leaves}.
    secret: >-
      Crossing with any skin bare means a {save vs poison} or {a day's blindness|{2d6 damage}|three days' sleep}. The
      bed yields {1d4+1} roots, each of which cures one poisoning.
  land-medusa-house:
    kind: ruin
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Veiled|Lonely} House"
    text: >-
      A fallen **villa** has every shutter closed, and stone {cats|songbirds|lapdogs} sit along its porch, very finely
      carved.
    detail: >-
      Inside, every polished surface has been scratched dull. More stone pets lie on cushions throughout, and a stone
      {suitor|nurse|physician} sits with the blindfold slipped from one eye. On the bed is a long shape under a sheet.
    secret: >-
      The shape is a dead medusa, whose face still petrifies (save at +2) until {sunlight touches it|it has taken
      three more victims|her eyes are closed}. She wears {{2d6x50} gp} in emeralds.
  land-kings-kennels:
    kind: ruin
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Royal|Empty} Kennels"
    text: >-
      Twenty chains lead out of a ruined **kennel**, each ending in a {spiked|silver-studded|gilded} collar. The
      collars hang at knee height, with nothing in them, and strain towards any visitor.
    detail: "{1=A hunting horn|A whip|A huntsman's coat} hangs on the back wall, within reach of every chain."
    secret: >-
      The unseen hounds fight as wolves, with foes at {−4 to hit}, but fawn on anyone holding the {1=horn|whip|coat}.
      Unchained, they {run
      down one named quarry|guard one camp|follow one scent to its end} and are gone.
  land-weighing-vault:
    kind: ruin
    terrain: [land]
    name: "The {Thieves'|Burnt} Treasury"
    text: >-
      A palace has burnt away from round its **strongroom**. The door is a raised slab, with {a pair of legs|half a
      skeleton|a flattened crowbar} in the groove beneath it. Beyond it, {2d4+2} bars of {1=silver|electrum|gold} lie
      in full view on a stone table.
    detail: "The table {creaks|sways|dips} at a touch."
    secret: >-
      The table is the counterweight, and the slab drops ({4d6 damage} to anyone under it) unless each bar taken is
      replaced with equal weight. A bar fetches {{1=20|60|100} gp}.
