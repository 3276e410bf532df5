# Lairs of griffons, hippogriffs and pegasi.
lairs:
  griffon:
    names:
      - "{Talon|Saddle|Bridle|Gilt} {Eyrie|Crag|Perch}"
      - "The Horse-Eaters' Roost"
      - "{house}'s Crest"
    signs:
      - "a horseshoe, with the hoof still in it"
      - "a tawny feather as long as an arm"
      - "eagle's prints in front and a lion's behind"
    dens:
      - >-
        Their **eyrie** is a platform of sticks and {harness|ribs|lances} on top of a sheer rock; {a saddle|a
        pack of {goods}|a rider's boot|a coil of rope} has caught on a ledge {halfway down|just beneath it}.
      - text: >-
          They nest on the roof of a ruined **{keep|temple|gatehouse}**, among stone carvings of themselves, and the
          stair comes up {under the nest|behind a locked hatch|ten feet short|through a heap of horse bones|beside
          the skeleton of {a trade}}.
        terrain: [land]
      - text: "Their **cave** opens halfway up a cliff, above a slope of {horse skulls|saddles|bright quartz}."
        terrain: [highland, dry]
      - text: >-
          They have broken the top out of a giant **tree**, and nest there under {flapping hides|a cloud of crows|a
          snagged banner}.
        terrain: [wooded, wetland]
      - text: >-
          They lie up on a **barrow** like cats on a wall, with the ground about it {white with bones|raked by
          claws|strewn with stirrups}.
        terrain: [open]
      - text: "They hold a **sea stack**, and bring to it {seals|dolphins|the cargo of horse transports}."
        terrain: [water]
    situations:
      - text: >-
          They take **horses** and {ignore the riders|spit out the saddles|set the riders down unhurt}. A sad little
          camp of the dismounted has formed, with {saddles for sale|a plan|a knight who refuses to walk}.
      - text: >-
          A **falconer** wants one egg, and offers {1d4x200} gp. It must be carried against the skin for {2d6} days,
          and the parents can hear it cheep.
        secret: >-
          The chick bonds with whoever carried it, and will {have nothing to do with|attack|scream until parted
          from} the buyer.
      - text: >-
          They line their nest with raw **gold**, dug from somewhere nearby. Prospectors try to follow them, using
          {kites|a donkey as bait|a dyed pigeon}, and are hiring replacements.
        secret: >-
          The seam is in {the roof of an overhang|the side of a chasm|the top of a rock needle}, and can be reached
          only by flying or by a very long rope.
      - text: >-
          The eldest wears a war **harness**, and still guards {the bones|the unburied body|the helmet and bones} of
          its rider. It lets nobody near but those who {salute|wear the same colours|come on foot and bareheaded}.
        secret: >-
          If the rider is decently buried it will carry the gravedigger on one journey, to {wherever the dispatches
          were going|the rider's home|any place named}.
      - text: >-
          One has a broken **wing**, and the rest feed it and {will not move on|guard it in shifts|grow bolder
          daily}. They are eating the district bare, and the graziers would pay for {a bonesetter|a killing|a very
          large cart}.
      - text: >-
          The young are learning to **hunt**, and the adults bring them {live things|unhurt travellers|slow, noisy
          prey} to practise on. {A trade} has been caught and released {three|five|eight} times so far.
      - text: >-
          A **horse-dealer** keeps them fed on {worn-out nags|stolen ponies|knacker's scraps}, and sells fresh
          mounts a mile further on. Travellers are assured that the way is {perfectly safe|clear this year|guarded}.
        secret: >-
          The dealer's own horses are rubbed with {wormwood|lion dung|fish oil}, which griffons loathe. It washes
          off {in the first rain|with sweat|within a day}.
      - text: >-
          They are the living **arms** of the {house} family, and it is {death|outlawry|a fine of 1,000 gp} to harm
          one. The family pays for what they eat, on production of {the hooves|two witnesses|the survivor}.
      - text: >-
          They mate {for life|once only|for life, and grieve loudly}, and one has been caged by a **menagerie**. The
          other attacks every {wagon|cage|striped awning} that it sees, and the whole pride follows.
      - text: >-
          They have learned that a **whinny** means dinner, and one can {imitate it|do it perfectly|mimic a mare in
          season}. Any horse that answers is found within a turn, so old hands travel with {muzzles|oxen|a decoy}.
      - text: >-
          They are **moulting** and can barely fly, so they hunt on foot, {in long cover|by night|from ambush}, like
          lions. Their dropped quills fetch {2d6} gp each from {fletchers|scribes|hatters}.
      - text: >-
          They have hatched a **hippogriff** {by mistake|from a stolen egg|among their own}, and are beginning to
          look at it oddly. It has perhaps {1d4+1} days, and would go with anyone who had {oats|a ladder|a kind
          voice}.
      - text: >-
          An old **nun** lives under the eyrie and {scolds them|preaches to them|picks their ticks}, and they bring
          her the best cuts. She will lend her {shawl|bell|stick} to travellers whom she approves of.
        secret: "It does keep them off. She approves of those who {stay for prayers|fetch her water|argue back}."
      - text: >-
          They cannot abide **shining** things in their sky or under it, and stoop on {polished armour|mirrors and
          helmets|any drawn blade}. The wise go by {muddied|at night|behind someone vainer}.
  hippogriff:
    names:
      - "The {Wild|High|Skittish} {Stud|Paddock|Drove}"
      - "{Feather|Hoof|Gale} {Ledge|Roost}"
      - "{house}'s Fall"
    signs:
      - "hoofprints that begin in the middle of nowhere"
      - "horse dung, fallen from a great height"
      - "a grey feather tangled with mane hair"
    dens:
      - >-
        They nest on a flat-topped **rock**, cropped bare and scattered with {eggshell|hare bones|broken lassos},
        whose one path {is a foot wide|ends in a jump|has been roped by {a trade}|is watched by the oldest mare|is
        loose scree}.
      - text: >-
          They have taken over the upper floor of a ruined **{stable|granary|barracks}**, and kicked out one wall,
          so that {the roof sags|old stores of {goods} spill out|the stair ends in air|the foals must be fenced in
          with rafters}.
        terrain: [land]
      - text: >-
          They graze a hanging **meadow** with cliffs above and below, and {a frayed rope|a rider's skeleton|no way
          up}.
        terrain: [highland, dry]
      - text: >-
          They have trampled a long **ride** for taking off, with nests of {reeds|boughs|stolen hay} at one end and
          {a ditch|a sheer drop|a wrecked cart|a horse-catcher's net} at the other.
        terrain: [wooded, wetland]
      - text: >-
          They nest in great **scrapes** on the open ground, like plovers, with {a stallion|an old mare|a yearling}
          always aloft.
        terrain: [open]
      - text: >-
          They breed on a grassy **islet**, and come in low over the water with {fish|gulls|somebody's washing}.
        terrain: [water]
    situations:
      - text: >-
          A **horse-breaker** has been trying to ride one for {2d6} months, and has {few bones left to break|lost
          every tooth|begun sending others up}. There is {1d4x100} gp for whoever stays on to {a count of fifty|the
          far ridge|the end of one song}.
        secret: >-
          They throw anyone who touches the feathers against the grain. A rider who {sits far back|goes
          barefoot|sings} and holds the mane has a 4-in-6 chance.
      - text: >-
          The **stallion** steals {tame mares|plough horses|prize fillies}, and herds them to a place from which
          they cannot get down. The owners offer {50 gp a head|a foal|their thanks}, and no ideas.
      - text: >-
          They are {at feud with|jealous of|still smarting from a fight with} every **pegasus**, and attack anything
          white that flaps. This has included {tents|a bishop|a wedding}.
      - text: >-
          One was a **courier's** mount, and still flies {its old round|the same circuit|to a burnt post-house
          daily} with the bags on. It lands for {a whistle|an apple|anyone in a red cap}, and waits exactly one
          minute.
        secret: >-
          {Two lovers, or spies,|Two conspirators|A pair of assassins} have been using it for years. Today's letter
          names a place, a night and a victim.
      - text: >-
          They are mad for **{salt|sugar|beer}**, and will tear open packs to get it. A steady supply would keep one
          near enough to bridle in about {a week|three days|a month}.
      - text: >-
          A **foal** has fallen from the nest and is unhurt, {hungry|shrieking|very affectionate} and following the
          party. The herd is overhead, and has {not yet noticed|drawn the wrong conclusion|begun to circle lower}.
      - text: >-
          A **colonel** means to raise flying cavalry, and has {2d6} recruits here, {with saddles|in splendid
          uniforms|all afraid of heights}. None has been off the ground, and they would pay to have the herd {scared
          away|declared unfit|blamed for a plague}.
      - text: >-
          They carry off **{scarecrows|straw hats|thatch}** for their nests, and are careless about what is
          attached. {A trade} is up there now, keeping very still among the eggs.
      - text: >-
          They go up in a screaming **spiral** an hour before any storm or large flier comes. {Locals|Herders and
          fishers|Carriers} rely on the warning, and will fight anyone who sets a snare.
        secret: >-
          A thief has learned to set them off with {a kite|a mirror|a griffon's feather}, and goes through the baggage
          while everyone is under cover.
      - text: >-
          An old **mare** is too stiff to hunt, and will carry anyone who {chews her meat|grooms her daily|brings
          hot mash} for her. She flies {low|only downhill|home at dusk, whatever the rider wants}.
      - text: >-
          One wears a **bridle** that has grown into its face, and is {savage with pain|slowly starving|always
          looking one way}. The bit is {silver|gold|engraved with a spell}, and the herd defends the sufferer.
        secret: >-
          Its owner, {a sorcerer|a spymaster|a hag}, can see through the beast's eyes while the bridle is on.
      - text: >-
          The young males **race** round a set course {each dawn|before storms|every evening}, a few feet off the
          ground. Gamblers watch from a trench, and will pay someone to {mark the runners|move a turning post|stand
          at the finish}.
      - text: >-
          They dig up and eat a certain **root**, and {fly drunk|reel about the sky|loop and hiccup} for the rest of
          the day. They can be mounted easily then, but {steer badly|sing|fall asleep in the air}.
  pegasus:
    names:
      - "The {White|Cloud|Morning} {Pasture|Drove|Lawn}"
      - "{Hoofspring|Featherfall|Skylark} {Mead|Rise}"
      - "{house}'s Leap"
    signs:
      - "a long white feather that takes a minute to fall"
      - "four hoofprints, deeply stamped, and no more"
      - "fruit bitten from the very top of a tree"
    dens:
      - >-
        The pasture is a flat **summit** with no path up, and a spring that {rises from a hoofprint|falls off the
        edge|tastes of apples}; {a trade} who was {thrown off there|carried up for a joke|let down from a kite}
        waves from the top.
      - >-
        The roost is a roofless **temple**, where {oats|garlands|golden bridles} are still left by the hopeful, and
        {collected nightly by {a trade}|kicked down the steps|sniffed for drugs}.
      - >-
        The grazing is a hidden **lawn** ringed by {thorn|bog|broken ground}, and easy to leave only by air, as {a
        trade} with {a halter|a net|a bag of apples} has been finding for days.
      - text: >-
          The haunt is a round **clearing**, with the treetops about it {nibbled flat|hung with white hairs|full of
          old nets}.
        terrain: [wooded]
      - text: >-
          The nest is a **ledge** lined with mane and down, above {the clouds|a sheer drop|a heap of would-be
          riders' gear}.
        terrain: [highland]
    situations:
      - text: >-
          {~It|The herd} will carry only the **honest**, {and can tell|or so it is said|and throws the rest}.
          Suitors, judges and heirs are brought here to be tested, and there is a brisk trade in
          {excuses|bribes|soft landings}.
        secret: >-
          The test is really for the smell of {onions|tobacco|dog}. {A stable boy|A laundress|The presiding priest}
          knows, and has been making and breaking reputations.
      - text: >-
          {~It has|One has} been caught and **clipped** by a farmer, and escaped with {the plough collar on|a cart
          shaft trailing|a brand on its flank}. It cannot fly for {2d6} weeks, and the farmer is coming with {dogs|a
          bill of sale|six sons}.
      - text: >-
          **Poets** camp here to drink where the {monster} {~drinks|drink}, and have {fouled the spring|trampled the
          grazing|recited all night}. They would have to be {frightened|reviewed|found a patron} before they would
          leave.
      - text: >-
          {~It keeps|One keeps} landing before travellers, {stamping|screaming|tugging at sleeves}, and flying a
          little way off. It has a bloody **saddle**, and {one boot in the stirrup|an arrow in the cantle|a note
          pinned on}.
        secret: "The rider is alive on a ledge {1d4+1} miles away, with a broken leg and a stolen {valuable}."
      - text: >-
          **Netters** have limed {every perch|the drinking place|the salt lick}, for a lady who wants wings for a
          costume. They offer {2d4x10} gp for {beaters|a decoy mare|someone with a gentle voice}, and do not mention
          that she wants only the wings.
      - text: >-
          {~It is|The finest is} **vain**, and will spend hours before {a mirror|a polished shield|any still
          puddle}. It gives one short ride in exchange for {a thorough grooming|ribbons|being painted}, and bites
          critics.
      - text: >-
          {~It comes|They come} to every **battlefield**, to carry off {one of the fallen|the bravest corpse|the
          youngest of the dead}. The bodies lie here in a row, undecayed, with {their swords|their boots off|room
          for one more}.
        secret: >-
          They are not quite dead, and are being saved for {some later war|the world's last day|a king not yet
          born}. A horn hangs nearby.
      - text: >-
          {~It is|A mare is} in **foal**, too heavy to fly, and {wolves|goblin trappers|wild dogs} have found the
          place. She will let strangers stand guard for the {1d4+1} nights, if they put away {ropes|spurs|iron}.
        secret: >-
          The foal will know them all its life, and in two years will come looking for the one who {stayed
          awake|first touched it|was wounded for it}.
      - text: >-
          A fallen **hero** lives in a hut below, lame and bitter, and puts out {oats|apples|sugar} daily. The old
          mount comes near and never lands, and the hero wants {to apologise|one more flight|it shot}.
      - text: >-
          {~It raids|They raid} **orchards** and grain carts, {beautifully|at dawn|with perfect grace}. Nobody dares
          harm so holy a thief, and the sufferers would pay for {a scarecrow that works|a net|someone foreign to do
          it}.
      - text: >-
          Wherever {~it stamps|the stallion stamps}, a **spring** breaks out. A dry parish has sent {2d4} people
          with {a bag of apples|a borrowed halter|their last silver} and no plan.
      - text: >-
          {~It was|One was} ridden by a **murderer** in a stolen bridle, and now tramples anyone who carries
          {tack|spurs|a rope}. The bridle's marks are still on its {face|neck|tongue}.
        secret: >-
          The bridle lies where it was thrown, along with the rider. It commands {any horse|anything with hooves|any
          winged beast}, and every horse afterwards knows.
      - text: >-
          {~It flies|They fly} to the same far **island** at each full moon, and back by dawn, smelling of
          {cinnamon|snow|smoke}. A scholar wants someone light to {go along|take a jar|bring back a leaf}.
