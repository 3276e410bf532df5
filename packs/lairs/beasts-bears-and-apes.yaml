# Lairs of bears, apes and baboons.
lairs:
  cave-bear:
    names: ["{Old Shaggy's|Skull|Snoring} {Cave|Hall|Hole}", "The {Polished|Warm} Door"]
    signs:
      - "claw marks twelve feet up a rock face"
      - "a boulder rolled over for the sake of what lived under it"
      - "a pigeon-toed print as long as a forearm"
    dens:
      - >-
        The den is a deep **cave**, its walls polished by shaggy flanks and its floor {dished with old
        beds|crunching with bones|slick with clay}.
      - >-
        The den is an abandoned **mine**, whose props have been {scratched half through|shouldered crooked|chewed
        for the salt}.
      - >-
        The den is a stone **tomb** with the door torn off, bedded with {heather|grave clothes|dry bracken}.
    situations:
      - text: >-
          Bear **skulls** are ranged in niches at the back of the den, each with {amber|a red stone|a river pearl}
          in one eye. Someone still dusts them.
        secret: >-
          The stones are worth {2d6x25} gp in all. Their keeper creeps in wearing a bearskin, and tracks down
          thieves.
      - text: >-
          {~The bear is|The bears are} nearly blind, and {~hunts|hunt} by the smell of **blood**. Anyone
          {wounded|carrying fresh meat|in a butcher's apron} is followed for a day.
      - text: >-
          A rotten **tooth** keeps {~the bear|one bear} awake and roaring. A travelling tooth-drawer named {person}
          sees the chance of a lifetime's advertisement, and needs {four|six} assistants.
        secret: >-
          The trouble is {a gold ring|a silver arrowhead|a jewelled pin} wedged in the gum, worth {2d6x10} gp.
      - text: >-
          {A traveller} crept into the den for shelter and woke with the way out blocked. **Notes** come out now and
          then, tied to {a mouse|thrown bones|the bear's fur}.
        secret: >-
          The prisoner has found a chimney at the back, and needs only thirty feet of rope let down from above.
      - text: >-
          Drifts of moulted **wool** line the den, and spinners pay {1d4+1} gp a sack for it. The best is still on
          the {monster}.
  black-bear:
    names: ["{Bruin's|Honey|Berry} {Hollow|Stump|Pantry}", "The {Robbed|Sticky} Camp"]
    signs:
      - "a rotten log ripped open for grubs"
      - "a {pot|flask|ration tin} bitten through and licked clean"
    dens:
      - >-
        The den is a **hollow tree**, entered ten feet up, with {claw marks|torn sacking|bits of honeycomb} all the
        way to the hole.
      - >-
        The den is under the floor of a trapper's **cabin**, whose {door|larder|chimney} has been taken apart.
    situations:
      - text: >-
          {~The bear has|The bears have} learned to open **packs**, and to cut down those hung from branches. The
          litter includes {a tool}, {a garment} and many spoons.
        secret: >-
          One pack, smelling only of {soap|ink|tar}, is untouched. It holds {3d6x5} gp and {a document}.
      - text: >-
          {~The bear wears|One bear wears} the rags of a **ruff**, and rises to dance whenever it hears
          {music|clapping|coins shaken}. It turns nasty if it is not paid in food.
  grizzly-bear:
    names: ["{Humpback|Grizzled|Old Grey's} {Bank|Dig|Ground}", "The {Scratching|Measuring} Post"]
    signs:
      - "a hillock torn open for one marmot"
      - "silver-tipped hair stuck to a rubbing post, nine feet up"
    dens:
      - >-
        The den is dug deep into a steep **bank**, above a ramp of {spoil|torn roots|fish bones and gravel}.
      - >-
        The den is a gap under two leaning **boulders**, stuffed with {moss|branches|the remains of a tent}.
    situations:
      - text: >-
          A dead {horse|ox|mule} lies under a heap of earth by the den, **saddlebags** and all. Nothing that touches
          the heap is forgiven.
        secret: >-
          The bags hold {4d6x5} gp and {a document}. A riper carcass dragged past upwind buys {1d4+1} turns.
      - text: >-
          The first **charge** is always a bluff, says a one-armed {trade} camped nearby, who will bet {2d6} gp that
          nobody can stand still for it.
        secret: >-
          The first charge is indeed a bluff. The second is not, and comes if anyone {cheers|turns away|laughs}.
  polar-bear:
    names: ["{White|Seal-Eater's|Blacknose} {Beat|Landing}", "The {Red|Greasy} Stones"]
    signs:
      - "broad, furry prints that go into water and do not come out"
      - "a skin peeled off whole, with only the fat eaten"
    dens:
      - >-
        The usual haunt is a shelf of **bare rock** beside cold water, stained with {blubber|old blood|fish oil}.
      - >-
        The usual haunt is a stranded **hull**, its {hatches|casks|stern cabin} broken open and licked clean of
        grease.
    situations:
      - text: >-
          {~The bear can|The bears can} smell {frying fat|lamp oil|a wound} from ten miles off, and will follow it
          for days at a steady walk.
      - text: >-
          A castaway {trade} lives on the leavings of the {monster}, and moves camp every night to keep
          **downwind**. The wind is changing.
        secret: >-
          The castaway has hidden {1d4+1} walrus tusks, worth 50 gp each, and will give them all for a way home.
  rock-baboon:
    names: ["{Barking|Cudgel|Blue-Face} {Rocks|Crag|Steps}", "The {Rowdy|Thieves'} {Parliament|Gallery}"]
    signs:
      - "stones turned over in rows, and scorpions with the stings pulled off"
      - "a thigh bone worn smooth at one end by gripping"
      - "a double bark from a lookout"
    dens:
      - >-
        The troop sleeps on a stepped **outcrop**, with the best ledges at the top and {rinds|bones|stolen rags} at
        the bottom; rank goes to whoever holds {{a tool}|{a trinket}|{a garment}|a pilgrim's hat}.
      - >-
        The troop holds a ruined **theatre**, and sits along the {tiers|cornice|stage} in strict order of rank,
        watching {two youngsters fight|a terrified {trade}|an empty stage|anyone who will perform}.
      - >-
        The troop roosts in an old **quarry**, among half-cut {columns|millstones|statues} and heaps of handy
        throwing stones.
    situations:
      - text: >-
          The chief male wears a stolen {helmet|mitre|chain of office}, and the troop obeys whoever has it. He
          sleeps with **both hands** on it.
        secret: >-
          That includes a person. The troop will follow its new chief for {1d4+1} days before somebody steals it
          back.
      - text: >-
          The baboons have grasped **trade**. They snatch {a hat|a map|a waterskin}, retire out of reach, and hold
          it out until offered enough food.
        secret: >-
          Their unredeemed stock is in a crack near the top: {a valuable} worth {2d6x10} gp, and eleven odd shoes.
      - text: >-
          Having watched soldiers, the troop **drills** each morning with sticks. It falls in behind anyone who
          {shouts orders|beats a drum|carries a flag}, and mutinies at mealtimes.
      - text: >-
          A bereaved female has carried off a {puppy|kid|piglet} and nurses it on the highest perch. Its owner, {a
          trade}, stands below, being **pelted**.
        secret: >-
          She would trade it for {a doll|a mirror|anything smaller that cries}. The owner can pay only with a true
          rumour.
      - text: >-
          The baboons dig for **water** and hide the hole with a flat stone. They will not go near it while watched,
          and can outwait most people.
        secret: >-
          A baboon given salt runs straight there within the hour. The hole is an old well shaft, with {3d10} sp at
          the bottom.
      - text: >-
          A lookout barks once for beasts and twice for people. {A traveller} camps below for the sake of the
          **warnings**, and pays rent in {food}.
      - text: >-
          The troop has got hold of a **tinderbox**, and one young male has nearly worked it out. Scorched patches
          surround the {sleeping place|only way up|last camp made here}.
  white-ape:
    names: ["{Pale|Moon|Chalk} {Caves|Hollow|Gallery}", "The {Ghosts'|Stone-Throwers'} {Stair|Door}"]
    signs:
      - "long white hairs on a thorn"
      - "knuckle prints that come out only after dark"
      - "fist-sized stones stacked in neat heaps"
    dens:
      - >-
        The apes sleep in a dry **cave**, behind a breastwork of {piled stones|thorn branches|gnawed roots}, with
        {throwing stones|gourds of water|stolen {goods}} stacked ready behind it.
      - >-
        The apes live in the crypt of a fallen **temple**, and peer out between {broken columns|stone faces|the bars
        of a gate}, and fling {skulls|roof tiles|old offerings|pieces of the idol} at anyone who {shows a
        light|nears the stair|looks back}.
      - >-
        The apes lodge in a **sinkhole**, climbing in and out by {a dead tree|a miner's chain|handholds worn
        smooth}; the floor is heaped with {fruit rinds|fallen cattle|stolen {goods}|stones for throwing}.
    situations:
      - text: >-
          The apes give three **warnings**: a hoot, a drumming of chests and one stone thrown wide. A {cairn|dented
          helmet|skeleton} marks where the fourth thing happens.
      - text: >-
          Seen by night, the apes pass for **ghosts**. Mourners leave {food} here and call out questions to their
          dead, and take the hoots for answers.
        secret: >-
          {A trade} hides nearby to overhear, and sells what is learned. A notebook of family secrets lies under a
          flat stone.
      - text: >-
          The apes lay their dead in a row and cover them with **white things**: {chalk|quartz|eggshell}, linen and
          bones. They will mug a traveller for {a shirt|a sheet of paper|a bag of flour|a grey horse|a bandage}.
        secret: >-
          Among the coverings are {2d4} pearls worth 50 gp each. {Anything whiter|A pound of salt|A clean sheet|A
          set of teeth} is accepted in exchange, if {laid down slowly|offered to the eldest}.
      - text: >-
          A lost {trade} has lived with the apes for a year, and is **groomed** daily and not allowed to leave.
          Signals are made to passers-by.
        secret: >-
          The captive knows {a dry way under the hill|where the apes find silver|twenty words of ape}, and will
          want to come back within a month.
      - text: >-
          A **youngster** wears a manacle and a yard of chain. Since its escape the troop stones anyone who carries
          {rope|a net|keys} on sight.
      - text: >-
          The apes copy whatever they last saw people do. At present they {dig a grave|hold a trial|fight a duel}
          every evening, with great solemnity.
        secret: >-
          They are acting out a real crime. Followed, they lead to the spot, where {a weapon} with an owner's mark
          lies buried.
