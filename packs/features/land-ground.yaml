# Odd ground and delays for any terrain.
features:
  land-glass-ground:
    kind: terrain
    terrain: [land]
    name: "The {Glazed|Fused} Acre"
    text: >-
      The ground is melted to **green glass** in a circle two hundred yards wide, {too slick to run on|still
      warm|cracked into razor edges}, and {a trade} is collecting the splinters. At the centre stands an unharmed
      {vessel}, and things can be seen sealed a few inches beneath the surface.
    secret: >-
      An hour with a pick frees {a valuable} or a page of the spell responsible, on which someone has corrected {a
      number|one vowel|the word "small"}.
  land-foreign-patch:
    kind: terrain
    terrain: [land]
    name: "The {Borrowed|Misplaced} Garden"
    text: >-
      A perfect square of **foreign garden**, with gravel walks and {half a bench|half a fountain|a puzzled peacock},
      sits here under its own mild weather and a hedge clipped into {an emblem}. Its gardener was brought along too,
      and trades {pears|cut flowers|healing herbs} for any idea of where this is, or a taste of {food}.
    secret: >-
      A square of wilderness now stands in the garden of {an official} far away, along with {a hermit|an ants' nest|a
      hungry bear|half a bandit camp}. The two change back when {the sundial is turned|the last weed is pulled|the
      bench is sat on}, along with anyone standing there, as {a trade} who came to steal cuttings has guessed.
  land-pillar-field:
    kind: terrain
    terrain: [land]
    name: "The Stone {Crowd|Congregation}"
    text: >-
      Hundreds of man-high **rock pillars** stand so close that {riders must dismount|packs must be carried
      overhead|stout people stick} and nobody can see ten feet, so that {a trade} has been going round in them since
      yesterday. Some have been given {hats|chalk faces|names}, and someone among them is calling out {a roll|for a
      lost {kin}|warmer and colder}.
    link:
      to: folk
      text: >-
        The pillars are where {target} bring their young to practise {ambushes|picking pockets|keeping still}.
  land-crater:
    kind: terrain
    terrain: [land]
    name: "The Star's {Bed|Dent}"
    text: >-
      A round **crater** a quarter of a mile wide shelters {the camp|the bean rows|the strayed {livestock}} of {a
      trade} from wind and view alike. Iron things lean towards the middle, where {pans|horseshoes|helmets} are stuck
      in a ball around something, along with an armoured {skeleton|sergeant, still cross|boot}.
    secret: >-
      At the core is a lump of sky iron, enough for one +1 blade, for which {an official} would give {a valuable}. It
      lets go of everything for a turn if {heated|struck with stone|rubbed with garlic|doused with {drink}|played to
      on {a instrument}}.
  land-salted-ground:
    kind: terrain
    terrain: [land]
    name: "The Salted {Field|Estate}"
    text: >-
      Nothing grows on this **white square** of ground, which was sown with salt by {an official} to punish the house
      of {house}. The last of the family, {a trade}, is removing it with a spoon, and offers {a tenth of the land|a
      family secret|all the salt} for a better method.
    secret: >-
      The salt was put there to keep down {what the family grew|the family's founder|a hungry vine}, as {an official}
      wrote on a buried {tile|lead sheet|boundary stone}. In the cleared corner a pale shoot is already showing, with
      {a fingernail|an eyelid|a milk tooth|a pulse}, and it {leans towards voices|flinches from iron|has caught a
      mouse|grows an inch an hour}.
  land-giant-prints:
    kind: terrain
    terrain: [land]
    name: "The {Seven|Nine} Strides"
    text: >-
      A line of **footprints**, each the size of {a barnyard|a barge|a chapel}, is pressed deep into the ground, and
      {a trade} is pacing them out. Every one has its own thicket and its own vermin, and in the {third|last|deepest}
      lie the flattened remains of {a pay wagon|a shrine|a knight|a cartload of {goods}}.
    secret: >-
      A day's digging recovers {2d6x20} gp, every coin as wide as a saucer, and a perfectly flat {valuable}. The
      prints are not all of one age, and the next is due {this year|this month|very soon}, just where {a trade} has
      begun to build.
  land-ash-ring:
    kind: terrain
    terrain: [land]
    name: "The {Spared|Unburnt} Spot"
    text: >-
      Half a mile of ground is **burnt black** and strewn with the remains of {livestock}, and shows {every track|a
      line of small footprints|the marks of a dragged tail} like ink. In the middle is one untouched patch the size
      of a blanket, where {a cradle|a cooking pot|a sleeping dog} rests beside {a trinket}.
    secret: >-
      The keepsake gives +2 on saves against fire while it is {worn openly|kept dry|carried in the left hand|never
      mentioned}, and was made for {a trade}. {A young dragon|A fire cult|A jilted wizard|An efreeti} burnt the
      ground in trying to destroy it, and {can smell it|has hired help|will try again within the month}.
  land-ringing-stones:
    kind: terrain
    terrain: [land]
    name: "The {Ringing|Chiming} Pavement"
    text: >-
      A wide bed of **loose slabs** rings like {bells|anvils|dropped plates} at every step, so that nothing crosses
      it by stealth, least of all the strayed {livestock} now trying. It makes a safe camp, and someone has left {a
      instrument} and numbered {seven|nine|twelve} slabs in {chalk|tar|blood}, as if for a dance.
    link:
      to: beasts
      text: >-
        Stepping out the numbers plays a call that {fetches|scatters|lulls} {target}.
  land-sunk-garden:
    kind: terrain
    terrain: [land]
    name: "The {Sunken|Hidden} Pocket"
    text: >-
      A cleft opens into a **walled hollow**, mild and green, with room for {twenty people and their animals|a small
      army|one family and a cow}, where a few {livestock} have gone wild. Earlier tenants have left {a forge|a
      still|a row of hammocks} and a list of house rules, with the rent, in {goods}, due under a certain stone.
    concealed: "by someone who follows a bird that flies into solid rock"
  land-crack:
    kind: delay
    terrain: [land]
    name: "The Long {Crack|Split}"
    text: >-
      A **fissure** {twelve feet wide|full of warm smoke|too deep to sound} runs out of sight in both directions, and
      {a trade} who has tried it says that going round takes {1d4+1} hours. A plank lies on the far side, where {a
      traveller} is sitting on it.
    secret: >-
      A ledge ten feet down crosses by {a wedged boulder|a fallen pillar|a jammed wagon|the spine of some great
      beast}, and is seen by anyone who {leans out|lowers a light|watches where the lizards go|follows the old rope
      marks}. On it lies {a valuable}, dropped by someone who tried jumping.
  land-ant-column:
    kind: delay
    terrain: [land]
    name: "The Endless {Column|March}"
    text: >-
      A river of **{biting ants|earwigs|black beetles}**, ten yards wide, takes {1d4+2} hours to pass, and {a
      traveller} is marooned on a rock in it. They are carrying off the camp of {a trade} piece by piece, and {a
      map|a string of pearls|a sealed letter} is just going by in the middle.
    link:
      to: folk
      text: >-
        The camp belonged to {target}, some of whom are following the column {at a safe distance|to pick out their things|and
        arguing}.
  land-circling:
    kind: delay
    terrain: [land]
    name: "The {Same|Familiar} Rock"
    text: >-
      Whichever way they set out, walkers come back to this **{split rock|dead stump|grinning boulder}** within the
      hour, as does a weary {trade}. It is covered with tally marks and failed suggestions, of which only "{walk
      backwards|shut your eyes|ask it nicely|follow the next {bird}|leave it some {food}}" has not been crossed out.
    secret: >-
      The suggestion works, or the place tires of the joke after {1d4+2} hours and {trips the leader|keeps one
      boot|sulks audibly|picks on the next comer} as they {pass out of sight|say goodbye|start to cheer}. Anyone who
      chips off a piece can always find the way back here, and {a trade} with a hoard buried here would pay {2d4x10}
      gp for one.
  land-procession:
    kind: delay
    terrain: [land]
    name: "The Slowest {Funeral|Procession}"
    text: >-
      A **procession** of {veiled mourners|chained penitents|masked ancestors} bearing a dead {official} crosses the
      way at one step a breath, and to cut through it is a deadly insult. Waiting takes {1d4+1} hours, but anyone who
      {takes a turn at the bier|can weep on demand|can play {a instrument}} may cross as family.
    secret: >-
      The bier carries {untaxed {goods}|a living {trade}|weapons}, and the pace is meant to bore officials. A bearer
      feels it at once, and is offered {2d6+3} gp and {a trinket} to feel nothing.
  land-thorn-belt:
    kind: delay
    terrain: [land]
    name: "The {Wait-Awhile|Tailor's} Thorns"
    text: >-
      A belt of **hooked thorn** takes {1d4+1} hours to cut through, as {a traveller} is finding, and is hung with
      {scraps of everyone who hurried|the larder of some bird|a whole regiment's ribbons}. A low tunnel runs under
      it, just wide enough to crawl, with {coarse hair|a dropped {trinket}|a torn {garment}} at the mouth.
    link:
      to: beasts
      text: >-
        The tunnel was made by {target}, and one is {asleep in it|coming the other way|stuck in it} on 2-in-6.
  land-cordon:
    kind: delay
    terrain: [land]
    name: "The {Cordon|Smoking} Line"
    text: >-
      Two **wardens** with a rope and a brazier insist on smoking all travellers against {ailment}. It takes {1d4+1}
      hours and earns a certificate, and they have had no orders, pay or {drink} for {a year|three years|longer than
      they can agree on}.
    secret: >-
      The outbreak ended long ago, as the {elder|younger|fatter} warden knows from a letter hidden in {a vessel}. The
      certificate, sealed with {an emblem}, still impresses {gatekeepers|innkeepers|ferrymen|priests}, for +1 on
      reactions.
  land-balking:
    kind: delay
    terrain: [land]
    name: "The {Balking|Shying} Place"
    text: >-
      {No animal|No hoofed beast|No horse, mule or dog} will cross this **strip of ground**, which looks like any
      other, though {a trade} is trying {threats|turnips|prayer}. Blindfolding beasts and dragging them over takes
      {1d4+1} hours, and the edge is heaped with {goods} that earlier carriers gave up on.
    secret: >-
      A {horse-breaker|butcher|lion} lies buried beneath, in a shallow grave with {a valuable}. Moving the bones ends
      the trouble here and starts it wherever they are put, and {a trade} would pay {2d4x10} gp to have them under a
      rival's gate.
  land-caltrops:
    kind: delay
    terrain: [land]
    name: "The Sown {Ground|Retreat}"
    text: >-
      {A fleeing army|A jealous lord|A robber gang} sowed this ground with **caltrops** to cover the escape of {an
      official}, and sweeping a way through takes {1d4+1} hours. Hurrying lames a walker or mount on 2-in-6, and a
      child with wooden soles offers to lead the way for {a trinket}.
    secret: >-
      The child gathers them up after each crossing and sows them again, to support {a kin} who has {ailment}. One in
      fifty is {silver|gilded|poisoned}, meant for the enemy general's horse, and the child keeps those in {a
      vessel}.
  land-fog-bank:
    kind: delay
    terrain: [land]
    name: "The {Standing|Resident} Fog"
    text: >-
      A bank of **fog** that smells of {food} sits here in all weathers, so thick that crossing it takes {1d4+1}
      hours {on a rope|hand in hand|on all fours}. Voices inside ask {the way out|who is king now|to come along|for
      some {food}|after a lost {kin}}, and most of them sound harmless.
    secret: >-
      One more comes out than went in: {a trade} who entered {2d4x10} years ago, thinks that it was this morning,
      and has an urgent errand.
