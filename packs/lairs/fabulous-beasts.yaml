# Lairs of blink dogs, warp beasts, gorgons and cockatrices.
lairs:
  blink-dog:
    names:
      - "{leader}'s {Rest|Watch|Round}"
      - "The {Here-and-Gone|Flicker|Elsewhere} Kennel"
      - "The Good {Dog's|Shepherd's} Den"
    signs:
      - "paw prints in groups of four, thirty feet apart"
      - "a bark from the left, finished on the right"
      - "a bone, buried inside a sealed jar"
      - "a hare, caught in the middle of a thorn thicket without a twig broken"
      - "a small clap of air, and a smell of warm fur"
      - "a line of prints that goes up to a wall and carries on beyond it"
    dens:
      - "The den is a **cave** with no entrance, from which {barking|snoring|a smell of wet dog} comes through a crack."
      - text: "The den is a ruined {mansion|toll-house|temple}, where muffled barking comes through the **walls**."
        detail: "The sleeping place is the ruin's locked strongroom, whose door has never been forced."
      - >-
        The den is on top of a sheer **rock**, strewn with {bones|gnawed antlers|sticks} and reached by no path at
        all.
      - >-
        The den is a {sunny|sandy|sheltered} **bank**, {worn into hollows|pocked with sleeping places|dotted with
        buried bones}, with no tracks between one and the next. {A water bowl|An old shepherd's grave|A worn collar}
        lies at the top.
      - text: >-
          The den is a sealed **{1=tomb|cistern|ice-house}**, with no opening bigger than {a fist|a keyhole|a drain}.
          The ground outside is {scuffed in round patches|littered with chewed sticks|worn bare in one spot}.
        detail: >-
          An eye put to the hole in the {1=tomb|cistern|ice-house} {meets another|is licked|sees straw and old
          blankets}.
      - text: >-
          The den is a dry **ledge** on the far side of a chasm, {twenty|thirty|forty} feet across and never bridged.
        detail: >-
          On the near side of the chasm callers have left {marrowbones|a bowl|scraps of a sick child's clothing},
          beside {a cairn|a post rubbed smooth|a dog's figure scratched on a stone}.
      - text: "The den is a **thicket** of {thorn|briar|dead scrub}, too dense for a weasel."
        detail: >-
          Tufts of {sandy|red|grey} hair hang deep inside the thicket and none at the edge, where {a wolf|some larger
          hunter|a man with a billhook} has tried to force a way and given up.
    situations:
      - >-
        {leader} **herds** travellers away from {danger|a hidden pit|something's hunting ground}, without being able
        to explain. Those who press on are {nipped|barked at|tugged by the cloak}, and then accompanied.
      - detail: >-
          {leader} is on the trail of a **warp beast**, and needs allies with {hands|bows|a net}. The dog keeps
          bringing {a torn collar|a black whisker|somebody's spear} and laying it at their feet.
        secret: >-
          The dog can tell by {smell|ear|some sense of its own} where the beast really is, and points. Anyone who
          {strikes|shoots|casts a net} where it points ignores the displacement.
      - text: "A dog runs up, whines, runs off a little way and comes back."
        detail: >-
          A **pup** has blinked into {a sealed tomb|a hollow pillar|a locked chest} and is too frightened to blink
          out. It can be heard, and has been there {for two days|since yesterday}. {leader} runs from any traveller to
          the spot and back.
        aftermath:
          days: 5
          text: "Dogs sit in a ring, howling."
          detail: >-
            A **pup** blinked into a sealed place, and died there. {leader} will follow for a month whoever breaks in
            and brings out the body.
      - detail: >-
          {leader} **fetches** things for people who {seem sad|sigh|share their supper}, with no thought of whose they
          are. The dog is now carrying {a valuable}, and the owner is an hour behind.
        tone: [whimsical]
      - detail: >-
          A **thief** has befriended {leader}, and is teaching the dog a game of fetch with {keys and purses|rings
          left on windowsills|jewel boxes}. It is an honest beast, and {has no idea that this is stealing|is proud of
          its new trick|believes that the things were lost}.
        secret: >-
          The dog understands Common, and once told the truth would lead the way to {the thief's cache|the thief's
          bed|every house robbed}.
        tone: [whimsical, heroic]
      - detail: >-
          {leader} is old and blinks in its **sleep**, and has woken {in a river|in a bear's den|in mid-air}. The dog
          is battered and afraid to rest, and comes to strangers for help.
        secret: >-
          A collar of {silver|lead|cold iron} stops the blinking while it is worn. The dog will serve whoever thinks
          of it.
        tone: [whimsical, heroic, eerie]
      - text: "Sheep graze nearby, so overgrown with wool that they can hardly see."
        detail: >-
          {leader} still keeps {a dead|a jailed|a vanished} shepherd's **flock**, as it has for {2d6} years. The sheep
          badly need shearing, and the dog will repay the work with {a fat lamb|guiding|a week of night watches}.
      - detail: >-
          {leader} can smell **shape-changers**, and bears the scars of killing one. The dog sniffs every traveller in
          turn, and will let nobody pass until it has done.
        secret: "It growls at {a hireling|a pack animal|the next person whom the party meets}, and it is right."
        tone: [heroic, eerie, grim]
      - text: "A dog flickers between two spots, {starving|howling|growing fainter}."
        detail: >-
          A wizard's **trap** has caught {leader} halfway. The {silver snares|chalk rings|iron pegs} at both spots
          must be broken at the same instant.
        stays: true
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} carries a **flask** to {anyone hurt|any cry for help|every fallen rider} within five miles, and
          arrives at once. The flask has been empty for years, and the dog stays with each sufferer until the end.
        secret: >-
          Whoever refills it with something useful will be found by the dog, once, {when at their last hit point|when
          hopelessly lost|when buried or locked in}.
      - detail: >-
          {leader} has stood over a lost **child** for {two|three|four} nights, blinking from side to side to face
          {wolves|a panther|something that walks upright (as a bugbear)}. The dog is {bitten to the bone|too tired to
          blink straight|swaying on its feet}, and the child cannot walk. The attack will come again at dark.
        aftermath:
          days: 2
          detail: >-
            {leader} was maimed in guarding a lost **child**, who now lives with the pack and is forgetting how to
            speak. The dogs will give the child up only to someone who smells of its home.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} brings travellers a scrap of **cloth** with {"HELP"|a row of tally marks|a rough map} on it in
          {blood|soot|candle grease}, and waits for an answer. The dog can carry anything that fits in its mouth, and
          is back in a minute.
        secret: >-
          The writer is {walled up in a cell|trapped by a roof fall|shut in an oubliette} under a ruin a mile off, and
          has lived for {2d6} weeks on what the dog brings.
      - detail: >-
          A **furrier** has learned that blink dogs appear behind their enemy, and sets {nets|steel traps|stakes} at
          his back before he picks a fight. He wears {two|three|four} of the pelts, and flickers a little himself.
          {leader} has lost a mate to him, and follows any armed party, {whining|carrying her collar|looking back
          towards his fire}.
        tone: [eerie, grim]
      - text: "The dogs have **cornered** a lone {pilgrim|pedlar|old woman}, who begs for rescue."
        detail: >-
          They will neither bite nor let the traveller stir. The captive offers {gold|a blessing|a fine ring}.
          {leader} puts itself between, and {growls without turning round|shows a fresh wound|lays a small shoe on the
          ground}.
        secret: >-
          The captive is {a poisoner|a child-stealer|a doppelganger}, with the proof {in a pack|sewn into a hem|buried
          a hundred yards back}.
        many: true
        tone: [heroic, eerie, grim]
  warp-beast:
    names: ["The {Wrong|Sidelong|Crooked} {Shadow|Den|Place}", "{Squint|Shimmer|Near-Miss} Hollow", "{house}'s Error"]
    signs:
      - "six-legged prints, a yard from where the grass is bent"
      - "a ring of arrows in the ground, all near misses"
      - "a carcass flayed by something like a toothed whip"
    dens:
      - text: "The den is a **cave**, with {bloodstains|scrapes|chalk marks} on the bare rock beside its mouth."
        detail: "The cave's mouth is a yard to the left of where it looks."
      - text: "The den is a ruined hall of **mirrors**, with most of the glass still up."
        detail: "The hall was built for {a queen|a fair|a cult}."
        tone: [whimsical, heroic, eerie]
      - >-
        The den is a **thicket** that hurts the eyes, where the shadows {point different ways|arrive late|have too
        many legs}.
      - text: "The den is a **gully** where the air shakes as it does over a fire."
        detail: "Stones thrown in the gully {land oddly|are heard twice|fall short}."
    situations:
      - >-
        {~The beast seems|Each beast seems} to be a yard from where it is, but **{1=flour|soot|chalk dust}** thrown in
        the air gives it away. A one-eyed hunter knows this, and sells {1=flour|soot|chalk dust} at {10 gp} a bag.
      - detail: >-
          {~The beast kills|The beasts kill} every **dog** for miles, and {~ignores|ignore} the owners unless they
          interfere. {Shepherds|Huntsmen|Drovers} offer {{1d4x50} gp}, and will lend their last hound as a lure.
        tone: [heroic, eerie, grim]
      - detail: >-
          A **furrier** offers {{1d4x200} gp} for a whole pelt. The last hunters to try came back {with every arrow
          spent|two men short|with each other's blood on their spears}.
        secret: >-
          Attacks on one who wears a cloak of the fur are at {−2 to hit}, but the wearer is apt to miss {stairs|stirrups|a rope
          thrown to save them}.
      - text: "{~The beast lies|One beast lies} in the open with its eyes shut."
        detail: >-
          It seems to be **asleep**, an easy kill. The ground in front of it is {strewn with dead branches|oddly
          smooth|buzzing with flies}.
        secret: >-
          The image lies on the far lip of a hidden {pit|crevice|sinkhole} ({2d6 damage}). The beast is awake, and a
          yard away.
      - detail: >-
          {~The beast's|One beast's} **image** has come adrift, and now wanders up to a mile off. People have grown
          used to {walking through it|throwing things at it|showing it to visitors}, and the beast has begun to take
          its place.
        secret: >-
          The image makes no sound, and birds ignore it. The real one is always {directly downwind|facing the same
          way|on higher ground}.
        tone: [whimsical, eerie, grim]
      - >-
        A **kitten** stolen from this den is being raised by {a trade}, who camps nearby and means to sell it. {~The
        mother is|The beasts are} searching, {one camp at a time|night after night|in narrowing circles}.
      - text: "{~The beast wears a collar|The beasts wear collars} of tarnished silver."
        detail: >-
          {~It was|They were} bred for {a king's|a sorcerer's|an elf queen's} **hunt**. A certain {horn
          call|whistle|word} brings {~it|them} to heel, and another means "kill".
        secret: >-
          Both are given in the huntsman's book, which lies in the den. {Damp|A mouse|Blood} has taken the words that
          say which is which.
      - detail: >-
          {~The beast plays|The beasts play} with **prey** for days, taking {a hat|a pack|a strip of skin} one night
          and something more the next. {A trade} has been followed for {1d4+2} nights, and begs to share a fire.
        tone: [eerie, grim]
      - detail: >-
          Whatever lies long in the den becomes **displaced** too. A survivor, {a trade}, seems to stand a yard from
          the true spot, and is bleeding from a wound that nobody can find to bind.
        tone: [eerie, grim]
      - detail: >-
          {~The beast flees|The beasts flee} from a certain high **note**. A child with a {tin whistle|bone
          pipe|squeaking barrow} passes the den daily, unharmed.
        secret: >-
          While the note sounds, the beast and its image are in the same place, and it must {check morale|flee or
          cower|fight at -2}.
        tone: [whimsical, heroic, eerie]
  gorgon:
    names:
      - "The {Iron|Brazen|Clanking} {Pasture|Byre|Fold}"
      - "{Greybreath|Flintgrass|Stillfield} Lea"
      - "{house}'s {Ruin|Last Stand}"
    signs:
      - "a swathe of grass turned to stone needles"
      - "cloven prints sunk inches deep, with rust in them"
      - "an iron scale, and a distant clang of hooves"
    dens:
      - "The **pasture** is grey and crunches underfoot, with stone {thistles|larks|cowherds} standing about in it."
      - >-
        The byre is a ruined **temple** with bulls on the frieze, and {garlands|priests|doves} in stone finer than any
        chisel could cut.
      - text: "The den is a **hollow** where green vapour lies, up to the {ankle|knee|height of a dog}."
        detail: "The vapour in the hollow is thickest on still mornings."
      - "The den is an old **ironworks**, where the slag has been {licked smooth|grazed down|trodden into a wallow}."
    situations:
      - text: "Stone people stand in a line, each holding out a stone cloak."
        detail: >-
          {~The gorgon charges|The gorgons charge} anything that **flaps**, and cannot {turn quickly|stop short}. The
          stone people are those who have tried to use this.
        secret: >-
          Before breathing, a gorgon must draw air for a full round, with a noise like bellows. {A sack|A bucket|A wet
          cloak} over the muzzle then turns the breath inward.
      - text: >-
          {~The gorgon|The oldest gorgon} is **rusting**, and {shrieks at every step|can barely turn its neck|leaves
          red flakes everywhere}.
        detail: "It will stand quietly for anyone who brings {oil|goose grease|tallow}."
        secret: "Once eased it gives a great sigh, and anyone in front of it is caught in the breath."
      - >-
        {~The gorgon follows|One gorgon follows} a herd of common **cattle** as if it were their bull, and turns one
        or two to stone each day. Their owner faces ruin, and offers {{{1d4x100} gp}|the pick of the herd|a share of
        the farm}.
      - detail: >-
          A **builder** drives wicker hurdles and straw shapes past the den, and when they have been breathed on sells
          them as {finished stonework|carved screens|temple ornaments}. A driver is needed, the last being now {a
          gatepost|a caryatid|part of the stock}.
        tone: [whimsical, grim]
      - text: "Chewed {helmets|pans|sword hilts} lie in a long trail."
        detail: >-
          {~The gorgon eats|The gorgons eat} **iron**, and can smell {mail|a horseshoe|a needle} a mile off. The trail
          shows how earlier travellers bought time.
        secret: "Every ten pounds of iron dropped delays the pursuit by a turn."
      - detail: >-
          {~The gorgon is|One gorgon is} sick, and its **breath** comes thin and pale. Its latest victims, {1=a pair
          of bandits|a bear and its hunter|a warrior and a page}, are stone, but colour is creeping back into them.
        secret: >-
          Those petrified by the sick beast turn back by themselves after {2d6} days. These are due within the hour.
        aftermath:
          days: 1
          detail: >-
            A gorgon has been sick, and those whom its thin **breath** petrified came back to life. One of them hides
            nearby, still stone from the knees down, and offers {100 gp} to be carried to a healer.
      - text: >-
          A **ring** hangs in {~the gorgon's|the largest gorgon's} nose, with a yard of {1=gold chain|red cord|plaited
          hair}.
        detail: >-
          Whoever holds the {1=chain|cord|plait} can lead the beast like a lamb, according to {a ballad|a dying
          priest|a man who will not try}.
        secret: "The tale is true, so long as the holder {never lets go, even to sleep|never looks back|never speaks}."
        tone: [whimsical, heroic, eerie]
      - text: >-
          A troop of **cavalry** stands here in stone, {in mid-charge|lances levelled|in the act of turning to run}.
        detail: >-
          Their pay chest lies at the rear, {where it fell from a stone mule|guarded by a live, mad sergeant|in full
          view of the den}.
        secret: "The chest holds {{2d6x20} gp} in small coin, and takes two to carry."
        tone: [heroic, eerie, grim]
      - >-
        Youths come to **leap** over a gorgon's horns, as their ancestors did, {holding their breath|to win a
        spouse|to be counted adults}. One who has lost the nerve would pay for {a masked stand-in|a distraction|the
        custom to end}.
      - detail: >-
          A **smith** wants a gorgon's hide, for armour of {AC 2}, and would make two suits and {keep one|keep the
          better|name both after the hunter}. No blade will skin it but one {made from its own horn|edged with
          diamond|quenched in its breath}.
        tone: [heroic, eerie, grim]
  cockatrice:
    names: ["The {Stone|Silent|Grey} {Roost|Run}", "{Peck|Gravel|Cockcrow} Yard", "{house}'s Poultry"]
    signs:
      - "a stone worm, half out of the ground"
      - "hen's tracks, with the line of a snake's tail"
      - "a stone fox, with a feather in its jaws"
    dens:
      - "The roost is an abandoned **henhouse**, with a stone {maid|pedlar|boy} at the door holding out a hand."
      - "The nest is a warm **dunghill**, ringed by stone {beetles|rats|toads}."
      - "The roost is a dead **tree**, whose lower branches have snapped under stone {squirrels|owls|cats}."
      - text: >-
          The roost is a ruined **shrine**, with a small, attentive congregation of stone {mice|pilgrims|goats} at its
          door.
        detail: "The nest is on the shrine's altar."
        tone: [whimsical, eerie]
    situations:
      - detail: >-
          {~The cockatrice was|The eldest cockatrice was} hatched by a **farmwife**, who still comes to feed it with
          {a long spoon|tongs}. She will not hear a word against it, and has had {three|four|six} husbands.
        tone: [whimsical, grim]
      - detail: >-
          A cockatrice dies of fright at a true **cock's crow**, or so says {a pedlar|a holy beggar|a small girl} with
          a crate of cockerels at {20 gp} each.
        secret: >-
          Crowing would only {force a morale check|bring a cockatrice running|start a fight}. {Half the birds are
          hens|The seller will be gone by morning|The birds are too frightened to make a sound}.
        tone: [whimsical]
      - text: "A stone figure stands close by, holding a bag of {grain|crumbs|dried peas}."
        detail: >-
          {~The cockatrice was|The cockatrices were} reared by **hand**, and {~runs|run} up {to be fed|to be
          stroked|to perch on people}. The figure was the keeper.
        secret: "Each handful of food scattered buys one round."
        tone: [whimsical, eerie, grim]
      - detail: >-
          A **gambler** wants a live cockatrice to pass off as a gamecock. The fee is {{1d4x100} gp}, and the gambler
          provides {a sack|tongs|a pot of brown dye}.
        secret: >-
          The rival owner has had the same idea, and has hired {another party|a gang of halflings|a blind poacher} for
          the same night.
        tone: [whimsical, heroic]
      - text: "Moulted **feathers** {lie everywhere|blow about|drift against every stone}."
        detail: >-
          They keep their power for a day. {Scribes|Fletchers|Milliners} pay {{2d4x10} gp} for stale ones, and
          assassins much more for fresh.
        secret: >-
          A fresh feather turns {a fallen leaf|a drop of milk|a blade of grass} grey. Touched with bare skin, it
          petrifies as the beak does.
        tone: [heroic, eerie, grim]
      - detail: >-
          {~The cockatrice lets|The cockatrices let} some travellers walk by, and {~flies|fly} at others. Every one of
          the **statues** along the way wears {1=bright buttons|a feathered hat|spurs}.
        secret: "Only those with {1=bright buttons|feathers|spurs} are attacked, being taken for rivals."
      - text: "Someone with a pack on stands very still, and whispers for help."
        detail: >-
          {~The cockatrice has|One cockatrice has} got into a traveller's **pack** and {gone to sleep|started to
          nest|laid an egg}. The owner has not moved since {dawn|yesterday}.
        aftermath:
          days: 1
          text: "A stone traveller stands very still, wearing a real **pack**."
          detail: >-
            A cockatrice got into it, and still nests there. The family offers {100 gp} to have the statue brought
            home unchipped.
        tone: [whimsical, heroic]
      - detail: >-
          A **toad** with {a ring on one toe|human eyes|a scrap of velvet round its neck} broods a clutch of {2d6}
          leathery eggs here. They will hatch in a week, unless someone can get past the {monster} and smash them.
        secret: >-
          The toad is a transformed wizard, {raising an army|plotting revenge|trying to attract a rescuer} by the only
          means available.
      - detail: >-
          A poor **parish** carts its dead here, to be pecked to stone and stood in the churchyard as {their own
          monuments|saints|a wall}. The sexton needs a new pole-bearer, and the next client is {not quite dead|a
          murder victim, with the marks still plain}.
        tone: [eerie, grim]
        culture: [lowland, northern]
      - >-
        {~The cockatrice crows|The cockatrices crow} at all hours, and the **sound** {cracks pots|loosens
        teeth|curdles milk} for a mile around. A sleepless {hermit|wizard|herbalist} offers {a healing
        potion|{{2d6x10} gp}|a map} for an end to it.
