# Lairs of griffons, hippogriffs and pegasi.
lairs:
  griffon:
    names: ["{Talon|Saddle|Bridle|Gilt} {Eyrie|Nest|Perch}", "The Horse-Eaters' Roost", "{house}'s Crest"]
    signs:
      - "a horseshoe, with the hoof still in it"
      - "a tawny feather as long as an arm"
      - "eagle's prints in front and a lion's behind"
    dens:
      - >-
        The **eyrie** is a platform of sticks and {harness|ribs|lances} on top of a sheer rock. {A saddle|A rider's
        boot|A coil of rope} has caught on a ledge halfway down.
      - text: >-
          The griffons nest on the roof of a ruined **{keep|temple|gatehouse}**, among stone carvings of their own
          kind. The stair comes up {under the nest|behind a locked hatch|ten feet short|through a heap of horse
          bones}.
        terrain: [land]
      - text: >-
          The griffons' **cave** opens halfway up a cliff, above a slope of {horse skulls|saddles|bright quartz}.
        terrain: [highland, dry]
      - text: >-
          The griffons have broken the top out of a giant **tree**, and nest there under {flapping hides|a cloud of
          crows|a snagged banner}.
        terrain: [wooded, wetland]
      - text: >-
          The griffons lie up on a **barrow** like cats on a wall, with the ground about it {white with bones|raked
          by claws|strewn with stirrups}.
        terrain: [open]
      - text: >-
          The griffons hold a sheer **stack** of rock, littered with the remains of {seals|great fish|horses taken
          from ships' decks}.
        terrain: [water]
    situations:
      - text: >-
          They take **horses** and {ignore|shake off|seldom harm} the riders. Several stranded travellers are camped
          nearby, among them {a courier with urgent news|a knight who refuses to walk|a merchant with a chest too
          heavy to carry}.
        terrain: [land]
      - text: >-
          A **falconer** wants one egg, and offers {1d4x200} gp. It must be carried against the skin for {2d6} days,
          and the parents can hear it cheep.
        secret: >-
          The chick bonds with whoever carried it, and will {have nothing to do with|attack|starve rather than be
          fed by} the buyer.
      - text: >-
          They line their nest with raw **gold**, dug from a seam that nobody else has found. Prospectors try to
          follow them, using {kites|a donkey as bait|a dyed pigeon}, and have lost {two|three} of their number doing
          it.
        secret: >-
          The seam is in {the roof of an overhang|the side of a chasm|the top of a rock needle}, and can be reached
          only by flying or by a very long rope.
      - text: >-
          The eldest wears a war **harness**, and still guards the unburied {bones|body} of its rider. It lets
          nobody near but those who {salute|wear the same colours|come on foot and bareheaded}.
        secret: >-
          If the rider is decently buried, the griffon will carry the gravedigger on one journey, to {wherever the
          dispatches were going|the rider's home|any place named}.
      - text: >-
          One has a broken **wing**, and the rest feed it and {will not move on|guard it in shifts|grow bolder
          daily}. They are eating the district bare, and the graziers would pay for {a bonesetter|a killing}.
        terrain: [land]
      - text: >-
          The young are learning to **hunt**, and the adults bring them {live things|unhurt travellers|slow, noisy
          prey} to practise on. {A trade} has been caught and released {three|five|eight} times so far.
      - text: >-
          A **horse-dealer** keeps them fed on {worn-out nags|stolen ponies|knacker's scraps}, and sells fresh
          mounts a mile further on. Travellers are assured that the way is {perfectly safe|clear this year|guarded}.
        secret: >-
          The dealer's own horses are rubbed with {wormwood|lion dung|fish oil}, which griffons loathe. It washes
          off {in the first rain|with sweat|within a day}.
        terrain: [land]
      - text: >-
          They are the living **arms** of the {house} family, and it is {death|outlawry|a fine of 1,000 gp} to harm
          one. The family pays for whatever they eat, on sight of {the hooves|the saddle}, and its warden is
          watching from a hide.
      - text: >-
          One of a mated pair has been carried off in a **cage** to a menagerie. The other attacks every {covered
          wagon|barred cart|striped awning} that it sees, and the rest follow its lead.
      - text: >-
          One of them can **whinny** like {a mare in season|a lost foal|a stallion}. Any horse that answers is found
          within a turn, so old hands travel with {muzzled mounts|oxen|a worn-out decoy}.
        terrain: [land]
      - text: >-
          They are **moulting** and can barely fly, so they hunt on foot, {in long cover|by night|from ambush}, like
          lions. Their dropped quills fetch {2d6} gp each from {fletchers|scribes|hatters}.
        terrain: [land]
      - text: >-
          They have hatched a **hippogriff** {by mistake|from a stolen egg|among their own}, and have begun to smell
          the horse in it. It has perhaps {1d4+1} days, and would go with anyone who had {oats|a ladder|a kind
          voice}.
      - text: >-
          An old **nun** lives beside the lair and {scolds them|preaches to them|picks their ticks}, and they bring
          her the best cuts. She will lend her {shawl|bell|stick} to travellers whom she approves of.
        secret: >-
          Her token does keep the griffons off. She approves of those who {stay for prayers|fetch her water|argue
          back}.
      - text: >-
          They cannot abide **shining** things, and stoop on {polished armour|mirrors and helmets|any drawn blade}.
          Bright scraps of {plate|mail|helmet} lie all round the lair, each with a talon hole through it.
  hippogriff:
    names: ["The {Wild|High|Skittish} {Stud|Paddock|Drove}", "{Feather|Hoof|Gale} {Landing|Roost}", "{house}'s Fall"]
    signs:
      - "hoofprints that begin in the middle of nowhere"
      - "horse dung, fallen from a great height"
      - "a grey feather tangled with mane hair"
    dens:
      - >-
        The hippogriffs nest on a flat-topped **rock**, scattered with {eggshell|hare bones|broken lassos}. The one
        path up {is a foot wide|ends in a jump|is watched by the oldest mare|is loose scree}.
      - text: >-
          The hippogriffs hold the upper floor of a ruined **{stable|granary|barracks}**, and have kicked out one
          wall, so that {the roof sags|the stair ends in air|their nests can be seen from below}.
        terrain: [land]
      - text: >-
          The hippogriffs graze a hanging **meadow**, with cliffs above and below. {A frayed rope dangles from it|A
          rider's skeleton lies beneath it|No path leads to it}.
        terrain: [highland, dry]
      - text: >-
          The hippogriffs have trampled a long **ride** for taking off, with nests of {reeds|boughs|stolen hay} at
          one end and {a ditch|a fallen tree|a horse-catcher's torn net} at the other.
        terrain: [wooded, wetland]
      - text: >-
          The hippogriffs nest in great **scrapes** on the open ground, like plovers, with {a stallion|an old mare|a
          yearling} always aloft.
        terrain: [open]
      - text: >-
          The hippogriffs breed on a grassy **islet**, and come in low over the water with {fish|gulls|eels}.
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
          The **stallion** steals {tame mares|plough horses|prize fillies}, and keeps them under guard among his
          own. The owners offer {50 gp a head|the first winged foal} to have them back.
        terrain: [land]
      - text: >-
          They are at feud with every **pegasus**, and attack anything large and white. Their victims so far include
          {a grey horse and its rider|a pilgrims' tent|a bride in her veil}.
      - text: >-
          One was a **courier's** mount, and still flies {its old round|the same circuit|to a burnt post-house
          daily} with the bags on. It lands for {a whistle|an apple|anyone in a red cap}, and waits exactly one
          minute.
        secret: >-
          {Two spies|Two conspirators|Two assassins} have been using the bags for years. Today's letter names a
          place, a night and a victim.
      - text: >-
          They are mad for **{salt|sugar|beer}**, and will tear open packs to get it. A steady supply would keep one
          near enough to bridle in about {a week|three days|a month}.
      - text: >-
          A **foal** has strayed from the nest, and {trots|limps|flaps} after any traveller. The herd is overhead,
          and has {not yet noticed|drawn the wrong conclusion|begun to circle lower}.
      - text: >-
          A **prince** means to raise flying cavalry, and has {2d6} recruits here, {with saddles and nets|under a
          brutal sergeant}. Three have been killed already, and the rest would pay to have the herd {scared
          away|declared untameable}.
      - text: >-
          They carry off **{scarecrows|straw hats|thatch}** for their nests, and are careless about what is
          attached. {A trade} is in a nest now, keeping very still among the eggs.
      - text: >-
          They go up in a screaming **spiral** an hour before any storm or large flier comes. {Locals|Herders and
          fishers|Carriers} rely on the warning, and will fight anyone who sets a snare.
        secret: >-
          A thief has learned to set them off with {a kite|a mirror|a griffon's feather}, and goes through the
          baggage while everyone is under cover.
      - text: >-
          An old **mare** is too stiff to hunt, and will carry anyone who {cuts up her meat|grooms her daily|brings
          her hot mash}. She flies {only a mile at a time|no higher than a mast|home at dusk, whatever the rider
          wants}.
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
          They dig up and eat a certain **root**, and {fly drunk|reel about the sky} for the rest of the day. They
          can be mounted easily then, but {steer badly|sober up without warning|fall asleep in the air}.
  pegasus:
    names:
      - "The {White|Cloud|Morning} {Pasture|Haunt|Lawn}"
      - "{Hoofspring|Featherfall|Skylark} {Mead|Rest}"
      - "{house}'s Leap"
    signs:
      - "a long white feather that takes a minute to fall"
      - "four hoofprints, deeply stamped, and no more"
      - "fruit bitten from the very top of a tree"
    dens:
      - >-
        The pasture is a flat **summit** reached only by a hard climb, with a spring that {rises from a
        hoofprint|falls off the edge|tastes of apples}.
      - >-
        The roost is a roofless **temple**, where {oats|garlands|golden bridles} are still left by the hopeful.
      - >-
        The grazing is a hidden **lawn** ringed by {thorn|bog|broken ground}, and easy to leave only by air.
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
          It is said that the {monster} will carry only the **honest**. {Suitors|Witnesses|Heirs} are brought here
          to be tested, and one who was thrown and disgraced begs for help to clear their name.
        secret: >-
          A pegasus throws anyone who smells of {onions|tobacco|dog}, honest or not. {A stable boy|A laundress|The
          presiding priest} knows, and has been making and breaking reputations.
      - text: >-
          {~The pegasus has|One pegasus has} been caught and **clipped** by a farmer, and escaped with {the plough
          collar on|a cart shaft trailing|a brand on its flank}. It cannot fly for {2d6} weeks, and the farmer is
          coming with {dogs|a bill of sale|six sons}.
      - text: >-
          **Poets** camp here to drink where the {monster} {~drinks|drink}, and have {fouled the spring|trampled the
          grazing|recited all night}. They will not leave until they are {frightened|found a patron}, and whoever
          shifts them earns a ride.
      - text: >-
          {~The pegasus keeps|One pegasus keeps} landing before travellers, {stamping|screaming|tugging at sleeves},
          and flying a little way off. It has a bloody **saddle**, and {one boot in the stirrup|an arrow in the
          cantle|a note pinned on}.
        secret: >-
          The rider is alive on a ledge {1d4+1} miles away, with a broken leg and a stolen {valuable}.
      - text: >-
          **Netters** have limed {every perch|the drinking place|the salt lick}, on the orders of a great lady. They
          offer {2d4x10} gp for {beaters|a decoy mare|someone with a gentle voice}, and swear that the creature will
          be well kept.
        secret: >-
          The lady wants only the wings, to wear at a masque.
      - text: >-
          {~The pegasus is|The finest pegasus is} **vain**, and will spend hours before {a mirror|a polished
          shield|any still puddle}. It gives one short ride in exchange for {a thorough grooming|ribbons|having its
          portrait drawn}.
      - text: >-
          {~The pegasus flies|The pegasi fly} to every **battlefield**, to carry off {one of the fallen|the bravest
          corpse|the youngest of the dead}. The bodies lie here in a row, undecayed, with {their swords|their wounds
          washed|room for one more}.
        secret: >-
          The fallen are not quite dead, and are being saved for {some later war|the world's last day|a king not yet
          born}. The horn that hangs nearby would wake them, too soon.
      - text: >-
          {~The pegasus is|One mare is} in **foal**, too heavy to fly, and {wolves|goblin trappers|wild dogs} have
          found the place. She will let strangers stand guard for the {1d4+1} nights, if they put away
          {ropes|spurs|iron}.
        secret: >-
          The foal will know them all its life, and in two years will come looking for the one who {stayed
          awake|first touched it|was wounded for it}.
      - text: >-
          A fallen **hero** lives in a hut nearby, lame and bitter, and puts out {oats|apples|sugar} daily. The old
          mount comes near and never lands, and the hero wants {to apologise|one more flight|to see it once more
          before dying}.
      - text: >-
          {~The pegasus raids|The pegasi raid} distant **orchards** and granaries, and nobody there dares harm so
          holy a thief. The farmers have sent {a priest|their eldest|a reeve} with {2d6x5} gp, to hire strangers who
          will {drive the thief off|take the sin on themselves}.
      - text: >-
          Wherever {~the pegasus|the lead stallion} stamps in anger, a **spring** breaks out. A dry parish has sent
          {2d4} people with {a bag of apples|a borrowed halter|their last silver} to coax it home with them.
      - text: >-
          {~The pegasus was|One pegasus was} ridden by a **murderer** in a stolen bridle, and now tramples anyone
          who carries {tack|spurs|a rope}. The bridle's marks are still on its {face|neck|tongue}.
        secret: >-
          The bridle lies a mile off, with the thrown rider. It commands {any horse|anything with hooves|any winged
          beast}, which hates the rider ever after.
      - text: >-
          {~The pegasus flies|The pegasi fly} to the same far **island** at each full moon, and back by dawn,
          smelling of {cinnamon|snow|smoke}. A scholar wants someone light to {ride along|chart the way|bring back a
          leaf}.
