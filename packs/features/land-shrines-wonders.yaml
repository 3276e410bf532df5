# Shrines and marvels for any ground.
features:
  land-swap-shrine:
    kind: shrine
    terrain: [land]
    name: "The {Fair|Even} Exchange"
    text: >-
      A **niche** sacred to {saint} and carved with {an emblem} holds one object at a time, and whoever takes it must
      leave something that they will miss. At present it holds {a trinket}, and the plinth is
      {scorched|scratched|stained} where somebody tried to cheat.
    secret: >-
      What is taken proves to be just the thing needed, once, {within a month|before the next moon|on the way home},
      in dealing with {a trade}. Cheats lose {a boot|their voice|their sense of direction} for {1d4+1} days, or until
      they bring an offering of {food}.
  land-complaint-shrine:
    kind: shrine
    terrain: [land]
    name: "The Complaining {Stone|Ear}"
    text: >-
      A carved **ear** the height of a door receives complaints against {the gods|the weather|the dead}, and {a
      trade} is shouting one into it. Hundreds more are wedged in it, on scraps and potsherds, and one about {dead
      {livestock}|a faithless {trade}|{ailment}} has been pushed back out with an answer and an address.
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
      bearers set it down. A plate asks each passer-by to carry it a mile, with its ration of {drink}, towards {the
      sunrise|the sea|its sister}, and records that it has been {2d4x10} years on the way.
    secret: >-
      Its bearers get +1 on saves against {poison|spells|paralysis|dragon breath} until {the next dawn|they next tell
      a lie|they next sleep under a roof|they next draw blood}. Anyone who carries it the wrong way finds it
      {doubling in weight|wailing|in their bed each morning}, until it is appeased with {food}.
  land-weapon-rack:
    kind: shrine
    terrain: [land]
    name: "The {Laying|Setting} Down"
    text: >-
      Hundreds of **weapons** rust round an altar where {fighters|duellists|hired killers} come to give up the trade
      before a carved {emblem}. A scarred veteran has been standing here for {two days|a week|hours} with {a weapon},
      and asks to be talked into it or out of it.
    secret: >-
      Under the heap lies a +1 {sword|mace|spear}, the only thing not rusted, wrapped in {a garment}. Whoever takes
      it inherits a feud over {livestock}, and is recognised by the other side within the month.
  land-lamp-shrine:
    kind: shrine
    terrain: [land]
    name: "The {Unfailing|Thousand-Year} Lamp"
    text: >-
      In a stone hutch, a **lamp** shaped like {a bird} has burned without a break since the days of {saint}. It is
      now guttering, the oil jar is {cracked|empty|full of mice}, and the keeper's {garment} lies some way off.
    secret: >-
      A flask of oil saves it, and the giver's own light {cannot be blown out|burns under water|turns blue near the
      undead|needs no fuel} for {a week|a month|as long as they tell no lie|as long as they kill nobody}. The keeper
      has {eloped with {a trade}|gone to swap {goods} for oil and got lost|relit it twice already and fled in shame}.
    link:
      to: beasts
      text: >-
        The flame is all that keeps {target} off this ground, and they {circle|creep closer|call to each other}
        whenever it dips.
  land-thief-shrine:
    kind: shrine
    terrain: [land]
    name: "The {Open|Light} Hand"
    text: >-
      A grinning **statue** of {a trade} holds out a purse, and is hung all over with {tiny bells|balanced
      spoons|sleeping bats}. Thieves worship here by taking a coin without a sound, and must put in {ten|their
      shoes|their best tool|a stolen {trinket}|a written confession to {crime}} if one rings; the purse is fat.
    secret: >-
      It holds {3d6x5} gp. Taking one coin cleanly grants a reroll of the next failed thief skill; taking more makes
      the thief {jingle|squeak|smell of {food}} for a week.
  land-vacant-shrine:
    kind: shrine
    terrain: [land]
    name: "The {Vacant|Spare} Altar"
    text: >-
      A **shrine** built by a repentant {trade} has an altar, {a bell|an endowment|a trained choir} and no god. The
      builder's notice offers it to any deity of good character, and {a traveller} is waiting with an offering of
      {food} for someone to propose one.
    link:
      to: folk
      text: >-
        Among {target} there is a plan to install {their late chief|a large turnip|something that they dug up} here
        at the new moon.
  land-knot-shrine:
    kind: shrine
    terrain: [land]
    name: "The Knotted {Post|Rail}"
    text: >-
      {Pilgrims|Old soldiers|Widows} tie their troubles to this **post** in lengths of cord, and walk away lighter,
      as {a trade} has just done. Whoever unties a knot takes on what is in it, and one cord, labelled "{my temper|my
      nightmares|my luck at dice}", is threaded through {a valuable}.
    concealed: "by someone who follows a pilgrim with a knotted cord"
    secret: >-
      The trouble lasts until it is tied up here again, with something of equal value and a splash of {drink}.
      Cutting the cord releases it on everyone present for {a day|a week|as long as they stay together}, and its
      first owner, {a trade}, comes to ask for it back.
  land-two-faced:
    kind: shrine
    terrain: [land]
    name: "The {Quarrelling|Rival} Twins"
    text: >-
      Two **idols** carved with {an emblem} {sit back to back|share one plinth and do not speak|are chained at the
      ankle}, one for setting out and one for coming home. The first is heaped with {food} and the second has almost
      nothing, and its carved expression has {soured|turned thoughtful|begun to slip}.
    secret: >-
      Anyone who gives the neglected twin {food} cannot {get lost|be surprised|be robbed} on their next journey home.
      Giving only to the other {snaps a strap|lames a mount|spoils a day's food} before nightfall, as {a traveller}
      has just found.
  land-silent-ring:
    kind: shrine
    terrain: [land]
    name: "The {Hushed|Quiet} Ground"
    text: >-
      Inside a ring of **{white posts|tongueless bells|stuffed owls}** no sound can be made at all, and {a
      instrument} lies smashed at the edge. An anchorite at the centre, once {a trade}, has been trying for some time
      to tell visitors something about {their packs|the ground behind them|a trapped foot}, and is poor at mime.
    secret: >-
      The silence comes from {a trinket} under the anchorite's mat, and travels with it. It is all that keeps {a
      banshee|a cursed bell|a terrible singer} buried here from being heard, and the ground {trembles|cracks|grows
      cold|bulges} as soon as it is {lifted|carried ten paces|taken out of the ring}.
  land-outlawed-altar:
    kind: shrine
    terrain: [land]
    name: "The {Forbidden|Banished} Saint"
    text: >-
      A tiny **chapel** of {saint}, whose worship is banned, is fitted inside a hollow boulder and tended by a
      nervous {trade}. Its candles are fresh, and its roll of members, which includes {an official}, lies open beside
      a box for {the poor|bribes|funerals}.
    concealed: "by someone who follows the drips of candle wax"
    link:
      to: settlement
      text: >-
        Half the names on the roll live in {target}, where the list would fetch {2d4x50} gp and cause {hangings|a
        riot|several divorces}.
  land-hanging-rock:
    kind: wonder
    terrain: [land]
    name: "The {Tethered|Moored} Stone"
    tall: 30
    text: >-
      A **boulder** as big as a cottage floats thirty feet up, with {a garment} flying from it, held by {a fraying
      rope|a rusted chain|a plait of human hair}. Something on top {glints|is smoking|snores}, and a notice at the
      stake asks climbers to go one at a time and bring {food}.
    secret: >-
      Up there is the camp of {a trade} avoiding creditors, with {2d6x10} gp. The tether parts on 1-in-6 under two
      climbers, and the stone {rises a foot each round|drifts off downwind|turns slowly over|sinks on whoever is
      below} until {it is told to stop|it is roped again|the next dawn|somebody jumps off}.
  land-yesterday:
    kind: wonder
    terrain: [land]
    name: "The {Slow|Late} Glass"
    text: >-
      A **sheet of crystal** stands on edge in a frame of {metal}, and shows what happened behind it {a day|a week|a
      year} ago. Just now it shows {a trade} burying something, looking round, and being approached by a person with
      a spade.
    secret: >-
      An hour's watching shows the blow, the spot and the face of the killer, who is now {an official}. Both the
      victim and {a valuable} are still there, three feet down.
  land-shadow-yard:
    kind: wonder
    terrain: [land]
    name: "The Shadow {Fair|Pound}"
    text: >-
      Dozens of **shadows** {with no owners|lost at dice|left by the hanged} mill about round a discarded {garment},
      plain by sun or torch. They crowd round visitors' feet hopefully, and one belonging to {a trade} is especially
      pressing.
    secret: >-
      A willing visitor may swap by {standing still for a turn|shaking hands with it|taking off both boots|lying down
      on it}, and the old shadow {sulks|runs off at once|follows at a distance|seems relieved}. The new shadow
      {points at hidden doors|waves when someone lies|keeps watch at night}, but its first owner, now {an official},
      wants it back.
  land-small-rain:
    kind: wonder
    terrain: [land]
    name: "The {Private|Little} Storm"
    text: >-
      A **thundercloud** the size of a haystack hangs just overhead, {drizzling|hailing|grumbling and dripping} on
      one spot and a sodden {garment}. It is tied by a thread to the wrist of a dead {trade}, whose
      {diary|will|placard} offers it to anyone who {needs water|deserves it|can bear it}.
    secret: >-
      It gives a gallon a day, {rusts armour|puts out torches|spoils rations|mutters at night} and cannot be untied,
      only {given away|lost at dice|sold at a loss|left in a will}. If {insulted|taken indoors|shown a bigger cloud}
      it strikes its owner for 1d6 damage, but the sound of {a instrument} soothes it.
  land-walking-stones:
    kind: wonder
    terrain: [land]
    name: "The {Slow|Long} Race"
    text: >-
      Five painted **boulders**, the favourite marked with {an emblem}, stand at the ends of long grooves, having
      moved {a foot a year|a yard at each eclipse|only when cheered} towards a finishing post. The {colour} one is an
      inch from winning, and the heirs of the original gamblers are camped here, hiring {guards|judges|people with
      crowbars}.
    secret: >-
      The stake, once {a trinket}, has grown to {2d4x500} gp. The leading boulder is {hollow|on rollers|a sleeping
      earth spirit}, as a close look will show, and {an official} has ruled that exposing it would start the whole
      race
      again.
  land-word-hollow:
    kind: wonder
    terrain: [land]
    name: "The {Keeping|Hoarding} Echo"
    text: >-
      This **hollow** returns each {shout|question|oath} to the next visitor instead of the one who made it, and {a
      trade} is leaving, looking shaken. The first words spoken here are answered by a stranger's voice crying "{it
      is under the {vessel}|tell my {kin} I tried|run, it has seen us}", and then it waits.
    concealed: "by someone who calls out and gets the wrong answer"
    link:
      to: folk
      text: >-
        Messages are left here by {target}, and a patient listener hears {their password|the date of a raid|a
        proposal of marriage}.
  land-great-hand:
    kind: wonder
    terrain: [land]
    name: "The {Open|Buried} Hand"
    text: >-
      A stone **hand** as big as a barn rises from the ground, palm up and {faintly warm|missing a finger|lined like
      a labourer's}, with {a bird} perched on the thumb. It closes slowly on anything laid there and opens an hour
      later on something else; at present it offers {a tool}.
    secret: >-
      What comes back has the same weight, and comes from a far country where {a trade} is doing likewise. Notes can
      be passed; the other party wants {goods} and has {pearls|medicine|maps}.
  land-light-place:
    kind: wonder
    terrain: [land]
    name: "The {Leaping|Giddy} Ground"
    text: >-
      Within a ring of **{floating pebbles|drifting bones|warning flags}**, everything weighs a tenth of what it
      should, and {livestock} are bounding about like fleas. A pack, {a hat|a kettle|an indignant goat} and {a
      valuable} are drifting forty feet up, close to where the effect visibly stops.
    secret: >-
      The effect comes from a buried lump of {blue metal|cloud-stone|angel's bone} the size of a fist, planted by {a
      trade} with a bad back. Dug up, it halves one person's load, and everything aloft comes down at once, including
      {a vessel} too high to have been noticed.
  land-iron-sentry:
    kind: wonder
    terrain: [land]
    name: "The {Stopped|Wound-Down} Courier"
    text: >-
      A **brass runner** stands {in mid-stride|with one foot raised|braced against a long-gone wind}, with a keyhole
      in its back and in its fist a tube sealed with {an emblem}. The key lies just behind it, and the tube is marked
      "{most urgent|pardon enclosed|do not attack}" in a very old style and addressed to {an official}.
    link:
      to: dungeon
      text: >-
        Once wound, it {trots|sprints|limps} straight to {target}, and the first door there opens for it.
  land-true-mirror:
    kind: wonder
    terrain: [land]
    name: "The {Other|Second} Camp"
    text: >-
      A slab of **black glass** reflects the party as they would be had they {stayed at home|married sensibly|taken
      the other job|gone into {goods}|been apprenticed to {a trade}}. The reflections look {fatter|happier|bored to
      tears}, and hold up a slate asking to trade {a day|news|their {trinket}} through the glass.
    secret: >-
      Whatever is passed through arrives {reversed|a year older|slightly better}, as the {tool} lying at its foot
      shows. Anyone who puts a whole arm in is seized, since one reflection is wanted at home for {crime} and wants
      to swap.
  land-sleeper:
    kind: wonder
    terrain: [land]
    name: "The {Long|Royal} Nap"
    text: >-
      A sleeper in {colour} silk lies in a **glass case**, {breathing once a minute|snoring faintly|with hair grown
      down to the feet}. The plate asks that they be woken when {the war is over|the tax on {goods} is lifted|a
      certain {kin} is dead|there is a cure for {ailment}}, and earlier callers have scratched "not yet" and a date.
    secret: >-
      Woken, they are a 3rd-level magic-user with {a valuable} and no living friends. They hold the waker responsible
      if the condition has not been met, and demand {a new sleeping draught|a year's board|an escort home|a duel} and
      a breakfast of {food}.
  land-seam:
    kind: wonder
    terrain: [land]
    name: "The {Loose|Dropped} Stitch"
    text: >-
      A **seam** runs across the ground for twenty yards, sewn with {cord as thick as a wrist|gold wire|living root},
      and {a trade} is keeping well back from it. Three stitches have burst, showing {stars|grey stuffing|another
      sky|cogwheels|an eyelid} underneath, and a needle the length of a spear lies {ready|bent double|threaded and
      waiting}.
    concealed: "by someone who trips on it, or searches on hands and knees"
    secret: >-
      An hour's sewing closes it, and the mender's {clothes never tear|boots never leak|purse cannot be cut|wounds
      never scar} {for a year|for life|until they next break a promise|while they keep the thread's end}. Anything
      dropped through falls from the sky {a minute|a day|a week} later, and {a valuable} lost by the last caller is
      about due.
