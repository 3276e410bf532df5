# Lairs of blink dogs, warp beasts, gorgons and cockatrices.
lairs:
  blink-dog:
    names:
      - "{leader}'s {Pack|Watch|Round}"
      - "The {Here-and-Gone|Flicker|Elsewhere} Kennel"
      - "The Good {Dogs|Shepherds}"
    signs:
      - "paw prints in groups of four, thirty feet apart"
      - "a bark from the left, finished on the right"
      - "a bone, buried inside a sealed jar"
    dens:
      - >-
        The den is a **cave** with no entrance, from which {barking|snoring|a smell of wet dog} comes through a
        crack.
      - >-
        The den is the locked **strongroom** of a ruined {manor|toll-house|temple}, whose door has never been
        forced.
      - "The den is on top of a sheer **rock**, strewn with {bones|stolen slippers|sticks} and quite unclimbable."
      - >-
        The den is a sunny **bank**, worn into hollows, with no paths between them and { a lookout|a water bowl|an
        old shepherd's grave} above.
    situations:
      - text: >-
          {leader} **herds** travellers away from danger, without being able to explain. Those who insist on going
          {north|downhill|underground} are nipped, and then mournfully accompanied.
      - text: >-
          {leader} is on the trail of a **warp beast**, and needs allies with hands. The dog keeps bringing { a torn
          collar|a black whisker|somebody's spear} and laying it at their feet.
        secret: >-
          The dogs can tell where the beast really is, and point. Anyone who strikes where they point ignores its
          displacement.
      - text: >-
          A **pup** has blinked into { a sealed tomb|a hollow pillar|a locked chest} and is too frightened to blink
          out. It can be heard, and has been there two days.
      - text: >-
          {leader} **fetches** things for people who seem sad, from wherever they happen to be. The last gift was
          {a valuable}, and its owner is on the way.
      - text: >-
          A **thief** has befriended {leader}, and is teaching a game with keys and purses. The dog is honest, and
          would be horrified to have it explained.
        secret: >-
          It understands Common perfectly, if spoken to as an equal, and would lead the way to the thief's cache.
      - text: >-
          {leader} is old and blinks in **sleep**, waking in worse and worse places. The dog would settle with
          anyone who owned { a silver chain|a lead-lined basket|a warm fire and patience}.
      - text: >-
          {leader} still keeps a dead shepherd's **flock**, and has for {2d6} years. The sheep badly need shearing,
          and the dog will pay in {mutton|guiding|night watches}.
      - text: >-
          {leader} can smell **shape-changers**, and growls at one of every party, on principle, to see who runs.
          Just once the growl has been in earnest.
        secret: "It is in earnest now, at { a hireling|a mule|the next person whom the party meets}."
      - text: >-
          A wizard's **trap** has caught {leader} halfway, and the dog flickers between two spots, starving. Both
          {collars|snares|chalk rings} must be broken at the same instant.
      - text: >-
          {leader} carries a **flask** to anyone hurt within five miles, and arrives at once. It has been empty for
          years, and the dog cannot see why nobody gets better.
        secret: >-
          Whoever refills it with something useful will be found by the dog, once, when at their last hit point.
  warp-beast:
    names:
      - "The {Wrong|Sidelong|Crooked} {Shadow|Den|Place}"
      - "{Squint|Shimmer|Near-Miss} Hollow"
      - "{house}'s Error"
    signs:
      - "six-legged prints, a yard from where the grass is bent"
      - "a ring of arrows in the ground, all near misses"
      - "a carcass flayed by something like a toothed whip"
    dens:
      - >-
        The den is a **cave** whose mouth is a yard to the left of where it looks, with {bloodstains|dents|a broken
        nose-guard} to prove it.
      - >-
        The den is a ruined hall of **mirrors**, built for { a duchess|a fair|a cult}, with most of the glass still
        up.
      - >-
        The den is a **thicket** that hurts the eyes, where the shadows {point different ways|arrive late|have too
        many legs}.
      - "The den is a **gully** where the air shakes, and thrown stones {land oddly|are heard twice|come back}."
    situations:
      - text: >-
          {~It seems|Each seems} to be a yard from where it is, but **{rain|dust|smoke}** gives it away. A one-eyed
          hunter knows this, and sells bags of flour at 10 gp.
      - text: >-
          {~It kills|They kill} every **dog** for miles, and {~ignores|ignore} the owners unless they interfere.
          Shepherds offer {1d4x50} gp, and one has started barking at night as a lure.
      - text: >-
          A **furrier** offers {1d4x200} gp for a whole pelt. The last one bought is somewhere in the workshop, and
          nobody can lay a hand on it.
        secret: "A cloak of it gives -2 to be hit, but the wearer misses door handles, stirrups and handshakes."
      - text: >-
          {~It likes|They like} to seem to be lying just beyond a **{pit|cliff edge|bog}**, asleep. Those who charge
          find out where the ground really is.
      - text: >-
          {~Its|One beast's} **image** has come adrift, and now wanders up to a mile off. People have grown used to
          walking through it, and the beast has noticed.
        secret: "The image makes no sound, and birds ignore it. The real one is always directly downwind."
      - text: >-
          An orphaned **kitten** from this den is being raised by {a trade}, who keeps missing it with the milk. Its
          kin are searching, one camp at a time.
      - text: >-
          {~It was|They were} bred for a duke's **hunt**, and still {~wears|wear} the collar. A certain {horn
          call|whistle|word} brings {~it|them} to heel, and another means "kill".
        secret: "Both are written in the huntsman's book, which lies in the den. Damp has taken the headings."
      - text: >-
          {~It plays|They play} with prey for days, taking a **{hat|pack|bootlace}** at a time. Victims who stop
          reacting are either dropped or finished, at even odds.
      - text: >-
          Things left long in the den become **displaced** too. A survivor, {a trade}, is a yard from where anyone
          can see, and badly wants { a cure|a bandage put on|to be hugged}.
      - text: >-
          {~It goes|They go} mad at a high **note** that people can barely hear. A child with a {tin whistle|wet
          finger and a glass|squeaking barrow} has crossed here daily, unharmed.
        secret: "While the note sounds, the beast and its image are in the same place, and it must check morale."
  gorgon:
    names:
      - "The {Iron|Brazen|Clanking} {Pasture|Byre|Bull Ring}"
      - "{Greybreath|Flintgrass|Stillfield} Lea"
      - "{house}'s Prize Bull"
    signs:
      - "a swathe of grass turned to stone needles"
      - "cloven prints sunk inches deep, with rust in them"
      - "an iron scale, and a sound like a dropped tray"
    dens:
      - "The **pasture** is grey and crunches underfoot, with stone {thistles|larks|cowherds} standing about in it."
      - >-
        The byre is a ruined **temple** with bulls on the frieze, and {garlands|priests|doves} of suspiciously fine
        carving.
      - "The den is a **hollow** where green vapour lies on still mornings, up to the {ankle|knee|height of a dog}."
      - "The den is an old **ironworks**, where the slag has been {licked smooth|grazed down|trodden into a wallow}."
    situations:
      - text: >-
          {~It charges|They charge} anything that **flaps**, and cannot turn quickly. A line of stone people holding
          stone cloaks shows how nearly this can be made to work.
        secret: >-
          It must breathe in for a full round first, with a noise like bellows. A sack over the muzzle then turns
          the breath inward.
      - text: >-
          {~It is|The bull is} **rusting**, and shrieks at every step. It will stand quietly for anyone who comes
          from upwind with {oil|goose grease|a wire brush}, until it sighs with pleasure.
      - text: >-
          {~It has|The bull has} fallen for a herd of ordinary **cows**, and keeps turning them to stone by lowing.
          The owner offers {1d4x100} gp, or the statues.
      - text: >-
          A **builder** drives wicker hurdles and straw shapes past the den, and collects them as finished
          stonework. A driver is needed, the last being now { a gatepost|a caryatid|part of the stock}.
      - text: >-
          {~It eats|They eat} **iron**, and can smell mail a mile off. Travellers who drop { a helmet|a pan|a sword}
          gain a turn for each ten pounds.
      - text: >-
          {~It has|One has} a **cold**, and sneezes without warning in all directions. The ground is littered with
          stone {flies|raindrops|sparrows}, which sell as curios at 5 gp.
        secret: >-
          The breath is weak at present. Its victims turn back by themselves in {2d6} days, and several are about
          due.
      - text: >-
          A **ring** hangs in {~its|the bull's} nose, with a yard of gold chain. Whoever holds the chain can lead it
          like a lamb, according to { a ballad|a dying priest|a man who will not try}.
        secret: "It is true, so long as the holder never lets go, even to sleep."
      - text: >-
          A troop of **cavalry** stands here in stone, in mid-charge. Their pay chest is on a stone mule at the
          rear, and is {still wood|guarded by a live, mad sergeant|used as a scratching post}.
      - text: >-
          Youths come to **leap** over the horns, as their ancestors did, holding their breath. One who has lost the
          nerve would pay for { a masked stand-in|a distraction|the custom to end}.
      - text: >-
          A **smith** wants the hide, for armour of AC 2, and would make two suits and keep one. No blade will skin
          it but {its own horn|a diamond|one quenched in its breath}.
  cockatrice:
    names:
      - "The {Stone|Silent|Bad} {Henhouse|Roost|Run}"
      - "{Peck|Gravel|Cockcrow} Yard"
      - "{house}'s Poultry"
    signs:
      - "a stone worm, half out of the ground"
      - "hen's tracks, with the line of a snake's tail"
      - "a stone fox, looking very surprised"
    dens:
      - "The roost is an abandoned **henhouse**, with a stone {farmwife|dog|boy} at the door holding out a hand."
      - "The nest is a warm **dunghill**, ringed by stone {beetles|rats|toads} like a rockery."
      - "The roost is a dead **tree**, whose lower branches have snapped under stone {squirrels|owls|cats}."
      - >-
        The nest is in the pulpit of a ruined **chapel**, above a small, attentive congregation of stone
        {mice|pilgrims|goats}.
    situations:
      - text: >-
          {~It was|The first was} hatched by a **farmwife**, who still calls it Chuck and feeds it with a long
          spoon. She will not hear a word against it, and has had {three|four|six} husbands.
      - text: >-
          {~It dies|They die} of fright at a true **cock's crow**, or so says a pedlar with a crate of cockerels at
          20 gp each.
        secret: "It only forces a morale check. The birds in the crate are {hens|mute|capons}, with combs glued on."
      - text: >-
          {~It is|They are} not fierce, only **friendly**, and {~runs|run} up to be fed. Scattered
          {grain|crumbs|gravel} buys one round for each handful.
      - text: >-
          A **gambler** wants one for a cockfight, disguised. The fee is {1d4x100} gp, and the gambler provides { a
          sack|tongs|a pot of brown dye}.
        secret: "The rival owner has had the same idea, and has hired another party for the same night."
      - text: >-
          Moulted **feathers** lie everywhere, and keep their power for a day. Scribes pay {2d4x10} gp for stale
          ones, and assassins much more for fresh.
        secret: >-
          A fresh one turns a fallen leaf grey. The gatherers who knew this test are standing about with their
          baskets.
      - text: >-
          {~It attacks|They attack} **{buttons|toes|anything red}**, and nothing else. The statues round about all
          have this in common, as a careful eye will see.
      - text: >-
          {~It has|One has} got into a traveller's **pack** and gone to sleep. The owner is still wearing it, has
          stood still since {dawn|yesterday|breakfast}, and whispers for help.
      - text: >-
          A **toad** sits on a new clutch here, with an air of duty. There will be {2d6} more in a week, unless
          someone can get past the {monster} with { a ladle|a weasel|a spade}.
        secret: "The toad is a transformed wizard, raising an army by the only means available."
      - text: >-
          A poor **parish** brings its dead here, to be touched and stood in the churchyard as their own monuments.
          The sexton needs a new pole-bearer, and the next client is not quite dead.
      - text: >-
          {~It crows|They crow} at all hours, and the sound curdles **milk** and cracks pots for a mile. A sleepless
          {hermit|wizard|ogre} offers anything for one quiet night.
