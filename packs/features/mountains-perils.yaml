# Hazards and delays, in mountains and hills.
features:
  mountains-running-scree:
    kind: hazard
    terrain: [highland]
    name: "The {Running|Hissing} Slope"
    text: >-
      A long **scree** lies so steep that {one footstep|a sneeze|a dropped crust} sets an acre moving. It ends at
      {a drop|a deep pool|a wall of thorns}. Crossing singly takes {1d3+1} hours; {crossing together|running
      it|leading animals} is quick, and starts a slide on 3-in-6. {A pack|A shield|A strongbox} lies halfway down,
      where it stopped last time.
    secret: >-
      Those caught in a slide must save vs paralysis or {go over, for 3d6 damage|be buried, for 2d6 damage|lose
      their packs and take 1d6 damage}. With the lost gear is {a valuable}.
  mountains-humming-top:
    kind: hazard
    terrain: [highland]
    name: "The {Humming|Anvil} Top"
    text: >-
      On this bare summit {hair stands on end|blue fire runs along spears|teeth ache} and **metal hums**. The rocks
      are {glazed|split|drilled} by lightning. A heap of swords and helmets lies at the foot of the last slope, left
      by {prudent climbers|pilgrims|soldiers}, {2d4} of whom have evidently not come back for them.
    secret: >-
      Each turn on top, anyone {carrying metal|standing upright|holding anything above the head} is struck on 1-in-6
      (4d6 damage, save vs spells for half). The summit cairn holds {a glass dagger|a wand-shaped stone|a jar of
      blue sparks} worth {2d4x25} gp.
  mountains-whisper-slope:
    kind: hazard
    terrain: [mountains]
    name: "The {Whispering|Tiptoe} Mile"
    text: >-
      A **cracked cliff** leans over the only way through, {dribbling pebbles|ticking|propped with one pit prop}.
      Boards at each end ask for silence, and provide {rags for hooves|felt slippers|a list of the dead}. Coming the
      other way is {a pedlar hung with pans|a deaf pilgrim who likes to chat|a nurse with a baby about to wake}.
    secret: >-
      {A loud noise|Any shout|A dropped pan} brings a fall on 3-in-6, for 3d6 damage (save vs breath for half). It
      also lays bare a vein of {silver|copper|tin} worth {2d6x20} gp.
  mountains-plank-walk:
    kind: hazard
    terrain: [mountains]
    name: "The {Pegged|Plank} Mile"
    text: >-
      A **plank walk** is pegged across a sheer face, {two hundred feet up|above a cataract|and round a blind
      corner}. It saves {half a day|three hours|a climb of two thousand feet}. The builders marked unsound boards
      with {red paint|a notch|a nail}, but some boards have since been turned over, and a box of spare pegs stands
      at the start.
    secret: >-
      Anyone who does not {feel under|stamp on|rope up and test} each board falls through on 1-in-6 (save vs
      paralysis to catch hold).
    link:
      to: folk
      text: >-
        The boards were turned by {target}, who keep {a net|a cart|a list of takings} at the bottom.
  mountains-bad-hollow:
    kind: hazard
    terrain: [highland]
    name: "The {Sleepy|Sheltered} Hollow"
    text: >-
      A snug **hollow** {out of the wind|with soft turf|with a ready-laid fire} looks the best camp for miles. A
      tent is already pitched in it, with {two pairs of feet showing|its flap tied shut|supper uncooked outside}. No
      insects stir there, and {a lantern lowered into it goes out|a dog will not go down|dead birds ring the
      bottom}.
    secret: >-
      Bad air lies {four feet|waist|chest} deep. Anyone who stoops or lies down must save vs poison each round or
      {pass out|grow too drowsy to rise|wander deeper in}. The tent holds {3d6x5} gp and {a document}.
  mountains-salt-goats:
    kind: hazard
    terrain: [highland]
    name: "The {Licking|Toll} Ledge"
    text: >-
      Wild **goats** hold a narrow ledge and are {mad for salt|afraid of nothing|in the middle of a feud}. They
      crowd anyone who sweats, and eat {straps and axe handles|maps|bowstrings}. Each traveller must save vs
      paralysis or be shoved down {1d3x10} feet, unless {salt is thrown behind|someone goes ahead as bait|the old
      nanny is stared down}.
  mountains-stride-gorge:
    kind: hazard
    terrain: [highland]
    name: "The {Easy|Six-Foot} Stride"
    text: >-
      A whole **torrent** squeezes through a gap six feet wide, between {mossy|polished|undercut} rocks. It looks
      {an easy jump|a mere step|as if a child could do it}, and going round takes {1d3+1} hours. There are {2d6+3}
      small memorials on this side, and on the other {a dropped purse|a fine hat|a sign saying "told you"}.
    secret: >-
      The far rock is {slick|loose|lower than it looks, and slimy}; a jumper without a rope or bare feet must save
      vs paralysis or be swept under. {A pothole below|A ledge under the lip|A drowned jumper's belt} holds
      {3d6x10} gp from earlier attempts.
  mountains-cloud-giant:
    kind: hazard
    terrain: [mountains]
    name: "The {Grey|Walking} Companion"
    text: >-
      Cloud always fills the gulf beside this ridge, and any light throws a **huge figure** on it, {ringed with
      colour|with very long arms|wearing a hat that nobody has}. It {copies|is a moment ahead of|mocks} the
      traveller's movements. After a while it {beckons|points ahead|steps sideways} on its own, and the edge is hard
      to see.
    secret: >-
      The figure {means well|died here|is an old guide's ghost}, and is showing where the ledge has fallen. Those
      who ignore it come on the gap unawares (save vs paralysis or fall {1d4x10} feet).
  mountains-false-summits:
    kind: delay
    terrain: [highland]
    name: "The {Seven|Endless} Brows"
    text: >-
      Each crest of this slope reveals **another crest**, and the climb takes {1d4+1} hours longer than it looks.
      Travellers have named them on marker stones, with {worsening language|shorter and shorter prayers|apologies}.
      At the sixth sits {a traveller}, who has given up and is offering a heavy pack to anyone.
    secret: >-
      The pack holds {goods} worth {2d6x5} gp. It also holds {a stolen relic|a summons|a live, venomous pet}, which
      the giver does not mention.
  mountains-basket-crossing:
    kind: delay
    terrain: [highland]
    name: "The {Basket|Dangling} Ferry"
    text: >-
      A **basket on a cable** crosses a gorge, {one person at a time|by hand winch|in a series of jerks}, taking
      {1d3+1} hours for a party with baggage. Beasts must be {slung and blindfolded|made drunk first|sent round by
      the bottom}. The basket is at present stuck in the middle, containing {a cheese|a sleeping monk|a goat}, and
      someone must go out hand over hand.
  mountains-mule-standoff:
    kind: delay
    terrain: [highland]
    name: "The {Narrow|Stubborn} Turn"
    text: >-
      Two **mule trains** have met on a ledge where neither can turn, and have been there since {yesterday|the day
      before yesterday}. Nobody can pass for {1d4+2} hours. Custom says that the cheaper load {goes over the
      edge|must back down a mile|is forfeit to the other}, so both drivers want an outside valuer.
    secret: >-
      One carries {goods} and lies about their quality. The other carries {turnips|charcoal|dung}, with {2d4x100} gp
      of smuggled silver beneath, and cannot say so.
  mountains-thin-air:
    kind: delay
    terrain: [mountains]
    name: "The {Gasping|Fools'} Saddle"
    text: >-
      The air on this **high saddle** is so thin that travellers must rest for {1d4+1} hours or {grow stupid|see
      double|start to sing}. Those who pressed on have left a trail of {neatly folded clothes|coins set out in
      patterns|boots}. A stone hut at the bottom has {"SIT DOWN"|"SLOWLY"|"YOU ARE NOT FINE"} carved over the door.
    secret: >-
      Anyone who hurries must save vs poison or {quietly throw away one valued item|wander off the path|give away a
      secret}. An hour's search along the way finds {a valuable}.
  mountains-fresh-slip:
    kind: delay
    terrain: [highland]
    name: "The {Moved|Slipped} Hillside"
    text: >-
      A **landslip** has carried {half a slope|a whole wood|three fields} into the valley, and takes {1d4+1} hours
      to clamber over. A cottage has ridden down on top, {unharmed|with its fire still lit|back to front}. Its owner
      and the owner of the ground beneath are disputing {the rent|who is trespassing|the cabbages}, and both appeal
      to passers-by.
  mountains-squeeze-gap:
    kind: delay
    terrain: [highland]
    name: "The {Alderman's|Abbot's} Grief"
    text: >-
      The way runs through a **cleft** {fourteen inches wide|as narrow as a coffin|with a kink in the middle}.
      Armour and packs must be {hauled over the top by rope|passed through in pieces|lowered down a side crack},
      which takes {1d3+1} hours. A pot of grease is provided, and {a breastplate|a barrel|a stout skeleton} is
      wedged at the tightest part.
    link:
      to: folk
      text: >-
        The spot is watched by {target}, who like to {open talks|collect a toll|sell grease} when half a party is
        through and unarmed.
  mountains-white-cap:
    kind: delay
    terrain: [highland]
    name: "The {Tablecloth|Nightcap}"
    text: >-
      **Cloud** sits on this shoulder in all weathers, and travellers grope from {cairn to cairn|one stone heap to
      the next|cairn to cairn on a rope} for {1d4+1} hours. Each is meant to {add a stone|shout the count|leave a
      crust}. Somebody has been building extra cairns, {neater|taller|warmer to the touch} than the real ones, and
      leading off to the left.
    secret: >-
      They end at the hut of a lonely {trade}, who has soup ready and will be very slow to explain the way back.
