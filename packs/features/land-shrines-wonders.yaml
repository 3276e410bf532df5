# Shrines and marvels for any ground.
features:
  land-swap-shrine:
    kind: shrine
    terrain: [land]
    name: "The {Fair|Even} Exchange"
    text: >-
      A **niche** sacred to {saint} holds one object at a time, and whoever takes it must leave something that they
      will miss. At present it holds {a trinket}. The plinth is {scorched|cracked|bloodstained} where somebody tried
      to cheat.
    secret: >-
      What is taken proves to be just the thing needed, once, {within a month|when a life is at stake|on the way
      home}. Cheats lose {the use of a hand|their voice|their sense of direction} for {1d4+1} days, or until they pay
      fairly.
  land-complaint-shrine:
    kind: shrine
    terrain: [land]
    name: "The Complaining {Stone|Ear}"
    text: >-
      A carved **ear** the height of a door receives complaints against {the gods|fate|the dead}, and hundreds are
      wedged in it on scraps and potsherds. One, about {a dead child|a faithless lover|a stolen inheritance}, has
      been pushed back out. It is sealed, with an answer inside in letters of {gold|soot|frost}.
    link:
      to: settlement
      text: >-
        The answer is for {a trade} in {target}, and reads "{granted|look under the hearth|you know what you did}".
  land-carried-god:
    kind: shrine
    terrain: [land]
    name: "The Travelling {God|Saint|Idol}"
    text: >-
      A small, heavy **idol** with the head of {a bird} sits on {a litter|a handcart|a child's sledge} where its last
      bearers set it down. A plate asks each passer-by to carry it a mile towards {the sunrise|the sea|the pole
      star}, and records that it has been {2d4x10} years on the way.
    secret: >-
      Its bearers get +1 on saves against {poison|spells|paralysis|dragon breath} until {the next dawn|they next tell
      a lie|they next sleep under a roof|they next draw blood}. Anyone who carries it the wrong way finds it
      {doubling in weight|wailing aloud|stuck to their hands} until they turn round.
  land-weapon-rack:
    kind: shrine
    terrain: [land]
    name: "The {Laying|Setting} Down"
    text: >-
      Hundreds of **weapons** rust round an altar where {fighters|duellists|hired killers} come to give up the trade.
      A scarred veteran has been standing here for {two days|a week|hours} with {a weapon}, and asks to be talked
      into laying it down, or out of it.
    secret: >-
      Under the heap lies a +1 {sword|mace|spear}, the only thing not rusted. Whoever takes it inherits its owner's
      blood feud with the house of {house}, and is recognised by them within the month.
  land-lamp-shrine:
    kind: shrine
    terrain: [land]
    name: "The {Unfailing|Thousand-Year} Lamp"
    text: >-
      In a stone hutch, a **lamp** shaped like {a bird} has burned without a break since the days of {saint}. It is
      now guttering, the oil jar is {cracked|empty|overturned}, and the keeper's {staff|shawl|sandal} lies some way
      off.
    secret: >-
      A flask of oil saves it, and the giver's own light {cannot be blown out|burns under water|turns blue near the
      undead|needs no fuel} for {a week|a month|as long as they tell no lie}. The keeper {lies a mile off with a
      broken hip|went for oil and was killed|has lost faith and fled}.
    link:
      to: beasts
      text: >-
        The flame is all that keeps {target} off this ground, and they {circle|creep closer|gather} whenever it dips.
  land-thief-shrine:
    kind: shrine
    terrain: [land]
    name: "The {Open|Light} Hand"
    text: >-
      A grinning **statue** holds out a fat purse, and is hung all over with {tiny bells|balanced spoons|glass
      chimes}. Thieves worship here by taking one coin without a sound. Any who make a noise must put in {ten
      coins|their best lockpick|the last thing that they stole|a signed confession}.
    secret: >-
      The purse holds {3d6x5} gp. Taking one coin cleanly grants a reroll of the next failed thief skill; taking more
      makes the thief {jingle at every step|leave glowing footprints|cry out on touching anything stolen} for a week.
  land-vacant-shrine:
    kind: shrine
    terrain: [land]
    name: "The {Vacant|Spare} Altar"
    text: >-
      A **shrine** built by a repentant {trade} has an altar, {a bell|a fine tiled floor|a chest of vestments} and no
      god. The builder's inscription offers it to any power that will come. Lately {the altar has been warm|offerings
      have begun to vanish|candles have lit themselves}, and the builder will pay {2d6x5} gp to learn what has
      accepted.
    secret: >-
      It is {a small, starved god of {wells|hearths|lost travellers}|a demon, on its best behaviour|the ghost of the
      person whom the builder wronged}, and it speaks to anyone who sleeps by the altar.
    link:
      to: folk
      text: >-
        Among {target} there is a plan to seize the shrine for {their dead chief|an idol of their own|something that
        they dug up} at the new moon.
  land-knot-shrine:
    kind: shrine
    terrain: [land]
    name: "The {Knotted|Trouble} Post"
    text: >-
      {Pilgrims|Old soldiers|Widows} tie their troubles to this **post** in lengths of cord, and walk away lighter.
      Whoever unties a knot takes on what is in it. One cord, labelled "{my temper|my nightmares|my luck at dice|my
      fear of the dark}", is knotted round {a valuable}.
    concealed: "by someone who follows a pilgrim with a knotted cord"
    secret: >-
      The trouble lasts until it is tied up here again, with something of equal value. Cutting the cord releases it
      on everyone present for {a day|a week|a month}.
  land-two-faced:
    kind: shrine
    terrain: [land]
    name: "The {Quarrelling|Rival} Twins"
    text: >-
      Twin **idols** {sit back to back|share one plinth|are chained at the ankle}, one the god of setting out and the
      other of coming home. The first is heaped with {bread|coins|ribbons|candles}. The second has almost nothing,
      since so few return, and its face {has soured|is streaked as if with tears|is turned away}.
    secret: >-
      Anyone who leaves the neglected twin a gift cannot {get lost|be surprised|be robbed} on their next journey
      home. Giving only to the other {snaps a strap|lames a mount|spoils a day's food} within the day.
  land-silent-ring:
    kind: shrine
    terrain: [land]
    name: "The {Hushed|Quiet} Ground"
    text: >-
      Inside a ring of **{white posts|tongueless bells|iron stakes}** no sound can be made at all. An anchorite sits
      on a mat at the centre, {thin as a rake|grey with dust|too old to stand}, and begs in mime for
      {food|water|someone to take over the watch}.
    secret: >-
      The silence comes from {a trinket} under the mat, and travels with it. It is all that keeps {a banshee|a bell
      that wakes the dead|a demon's voice} buried here from being heard. The ground {trembles|cracks|grows
      cold|bulges} as soon as the charm is lifted.
  land-outlawed-altar:
    kind: shrine
    terrain: [land]
    name: "The {Forbidden|Banished} Saint"
    text: >-
      A tiny **chapel** of {saint}, whose worship is banned, is fitted inside a hollow boulder and tended by a
      nervous {trade}. The candles are fresh, and the roll of the faithful lies open {on the altar|beside the alms
      box|under a martyr's skull}.
    concealed: "by someone who follows the drips of candle wax"
    link:
      to: settlement
      text: >-
        Half the people on the roll live in {target}, where the list would fetch {2d4x50} gp and cause {hangings|a
        riot|a burning}.
  land-hanging-rock:
    kind: wonder
    terrain: [land]
    name: "The {Tethered|Moored} Stone"
    tall: 30
    text: >-
      A **boulder** as big as a cottage floats thirty feet up, tethered by {a fraying rope|a rusted chain|a plait of
      human hair}. Something on top {glints|is smoking|snores}, and a notice at the stake asks climbers to go one at
      a time.
    secret: >-
      On top is the camp of {a trade} hiding from {creditors|the hangman|a blood feud}, with {2d6x10} gp. The tether
      parts on 2-in-6 under two climbers, and the stone {rises a foot each round|drifts off downwind|turns slowly
      over} until it is roped again.
  land-yesterday:
    kind: wonder
    terrain: [land]
    name: "The {Slow|Late} Glass"
    text: >-
      A **sheet of crystal** stands on edge in a frame of {bronze|black iron|carved stone}, and shows what happened
      behind it {a day|a week|a year} ago. Just now it shows {a trade} burying something, while a hooded figure comes
      up behind with {a spade|a cudgel|a drawn knife}.
    secret: >-
      An hour's watching shows the blow, the grave and the face of the killer, a well-known {official}. The victim
      still lies there, three feet down, on top of {a valuable} that the killer missed.
  land-shadow-yard:
    kind: wonder
    terrain: [land]
    name: "The Shadow {Fair|Pound}"
    text: >-
      Dozens of **shadows** {cut from their owners|lost at dice|sold to pay debts} mill about on the bare ground,
      plain by sun or torch. They crowd hopefully round visitors' feet, and that of {a child|a soldier|a stooped old
      woman|someone in a crown} tugs at the party's own.
    secret: >-
      A willing visitor may swap shadows by {standing still for a turn|taking off both boots|lying down on the new
      one}. The new shadow {points at hidden doors|waves when someone lies|keeps watch at night}, but its first
      owner, now {an official}, is hunting for it.
  land-small-rain:
    kind: wonder
    terrain: [land]
    name: "The {Private|Little} Storm"
    text: >-
      A **thundercloud** the size of a haystack hangs just overhead, {drizzling|raining|grumbling and dripping} on
      one spot. It is tied by a thread to the wrist of a dead {trade}, whose {diary|will|last note} offers it to
      anyone who {needs water|deserves it|can bear it}.
    secret: >-
      It gives a gallon a day and {rusts armour|puts out torches|spoils rations|mutters at night}. A living owner
      cannot be rid of it except by {giving it to someone willing|losing it at dice|selling it at a loss}. If
      {insulted|taken indoors|tugged} it strikes its owner for 1d6 damage.
  land-walking-stones:
    kind: wonder
    terrain: [land]
    name: "The {Slow|Long} Race"
    text: >-
      Five painted **boulders** stand at the ends of long grooves, having crept {a foot a year|a yard at each
      eclipse|an inch with every storm} towards a finishing post. The {colour} one is a hair from winning. The heirs
      of the original gamblers are camped here, hiring {guards|judges|people with crowbars}.
    secret: >-
      The stake has grown to {2d4x500} gp. The leading boulder is {hollow|on hidden rollers|a sleeping earth spirit},
      as a close look will show, and its backers would {pay 100 gp|fight|do murder} to keep that quiet.
  land-word-hollow:
    kind: wonder
    terrain: [land]
    name: "The {Keeping|Hoarding} Echo"
    text: >-
      This **hollow** keeps each {shout|cry|call} and returns it to the next visitor instead of the one who made it.
      The first words spoken here are answered by a stranger's voice, crying "{the gold is under the split stone|tell
      my {kin} that I tried|run, it has seen us|do not drink the water}".
    concealed: "by someone who calls out and gets the wrong answer"
    link:
      to: folk
      text: >-
        Messages are left here by {target}, and a patient listener hears {their password|the date of a raid|where
        they have hidden their wealth}.
  land-great-hand:
    kind: wonder
    terrain: [land]
    name: "The {Open|Buried} Hand"
    text: >-
      A stone **hand** as big as a barn rises from the ground, palm up and {faintly warm|missing a finger|lined like
      a labourer's}. It closes slowly on anything laid there, and opens an hour later on something else. At present
      it offers {a foreign coin|a fruit that nobody can name|a wet seashell|a sandal full of red sand}.
    secret: >-
      The hand has a fellow in a far country, and the two swap things of equal weight. {A trade} there will answer
      notes, and offers {pearls|medicine|maps} for {salt|needles|lamp oil|iron nails|honey}.
  land-light-place:
    kind: wonder
    terrain: [land]
    name: "The {Leaping|Giddy} Ground"
    text: >-
      Within a ring of **{floating pebbles|drifting bones|warning flags}**, everything weighs a tenth of what it
      should, and {hares|goats|mice} bound about like fleas. A pack and {a valuable} hang forty feet up, just where
      the effect ends. Anyone who leaps too hard will overshoot it and fall outside the ring.
    secret: >-
      The cause is a fist-sized lump of {blue metal|cloud-stone|angel's bone}, buried at the centre. Dug up, it
      halves one person's load, and everything aloft comes down at once, including {an anvil|a millstone|an armoured
      corpse} too high to have been noticed.
  land-iron-sentry:
    kind: wonder
    terrain: [land]
    name: "The {Stopped|Wound-Down} Courier"
    text: >-
      A **brass runner** stands {in mid-stride|with one foot raised|braced against a long-gone wind}, with a keyhole
      in its back and the key on the ground behind it. Its fist is locked round a tube sealed with {an emblem} and
      marked "{most urgent|pardon enclosed|do not attack}" in letters centuries out of date.
    link:
      to: dungeon
      text: >-
        Once wound, it {trots|strides|limps} straight to {target}, and the first door there opens for it.
  land-true-mirror:
    kind: wonder
    terrain: [land]
    name: "The {Other|Second} Camp"
    text: >-
      A slab of **black glass** reflects the party as they would be had they {stayed at home|married young|turned to
      robbery|taken holy orders}. The reflections look {fatter|older|badly frightened}, and hold up a slate asking to
      trade {food|news|keepsakes} through the glass.
    secret: >-
      Whatever is passed through arrives {reversed left to right|a year older|ice cold}. One reflection is about to
      be {hanged|murdered|sold for debt} on its own side, and will seize any arm put through, meaning to change
      places.
  land-sleeper:
    kind: wonder
    terrain: [land]
    name: "The {Long|Royal} Nap"
    text: >-
      A sleeper in {colour} silk lies in a **glass case**, {breathing once a minute|grey with dust|with hair grown
      down to the feet}. The plate asks that the case be opened when {the war is over|the usurper's line has
      failed|the sleeper's {kin} is dead|there is a cure for the wasting sickness}. Earlier callers have each
      scratched "not yet" and a date.
    secret: >-
      The sleeper is a 3rd-level magic-user with {a valuable} and no living friends. If woken too soon, they demand
      {a new sleeping draught|a year's board|an escort home|help in bringing the day about}.
  land-seam:
    kind: wonder
    terrain: [land]
    name: "The {Loose|Dropped} Stitch"
    text: >-
      A **seam** runs across the ground for twenty yards, sewn with {cord as thick as a wrist|copper wire|living
      root}. Three stitches have burst, showing {stars|a bottomless dark|another sky|clouds, far below} underneath. A
      needle the length of a spear lies {ready|where it was dropped|threaded and waiting}.
    concealed: "by someone who trips on it, or searches on hands and knees"
    secret: >-
      An hour's sewing closes it, and the mender's {clothes never tear|boots never leak|purse is never cut|wounds
      never fester} again. Anything dropped through falls from the sky {a day|a week|a month} later, and {a valuable}
      lost by the last caller is about due.
