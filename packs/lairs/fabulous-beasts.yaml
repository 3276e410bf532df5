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
      - >-
        The den is on top of a sheer **rock**, strewn with {bones|stolen slippers|sticks} and quite unclimbable,
        with {{a trinket}|{a tool}|a bunch of keys} belonging to {a trade} in plain sight at the edge.
      - >-
        The den is a sunny **bank**, worn into hollows, with no paths between them and {a lookout|a water bowl|an
        old shepherd's grave} above; {{a trinket}|{a tool}|a glove} keeps turning up in a different hollow, as
        part of {a game|a quarrel|the pups' lessons}.
    situations:
      - text: >-
          {leader} **herds** travellers away from {danger|a hidden pit|something's hunting ground}, without being
          able to explain. Those who insist on going {north|downhill|underground} are nipped, and then mournfully
          accompanied.
      - text: >-
          {leader} is on the trail of a **warp beast**, and needs allies with {hands|bows|a net}. The dog keeps
          bringing {a torn collar|a black whisker|somebody's spear} and laying it at their feet.
        secret: >-
          The dogs can tell where the beast really is, and point. Anyone who strikes where they point ignores its
          displacement.
      - text: >-
          A **pup** has blinked into {a sealed tomb|a hollow pillar|a locked chest} and is too frightened to blink
          out. It can be heard, and has been there {two days|since yesterday|nearly too long}.
      - text: >-
          {leader} **fetches** things for people who {seem sad|sigh|share their supper}, from wherever they happen
          to be. The last gift was {a valuable}, and its owner is on the way.
      - text: >-
          A **thief** has befriended {leader}, and is teaching a game with {keys and purses|rings and windows|jewel
          boxes}. The dog is honest, and would be horrified to have it explained.
        secret: >-
          It understands Common perfectly, if spoken to as an equal, and would lead the way to {the thief's
          cache|the thief's bed|every house robbed}.
      - text: >-
          {leader} is old and blinks in **sleep**, waking in {worse and worse places|other creatures' dens|mid-air}.
          The dog would settle with anyone who owned {a silver chain|a lead-lined basket|a warm fire and patience}.
      - text: >-
          {leader} still keeps {a dead|a jailed|a vanished} shepherd's **flock**, and has for {2d6} years. The
          sheep badly need shearing, and the dog will pay in {mutton|guiding|night watches}.
      - text: >-
          {leader} can smell **shape-changers**, and growls at one of every party, on principle, {to see who runs|to
          see who sweats|as a test}. Just once the growl has been in earnest.
        secret: "It is in earnest now, at {a hireling|a mule|the next person whom the party meets}."
      - text: >-
          A wizard's **trap** has caught {leader} halfway, and the dog flickers between two spots, {starving|howling
          in halves|growing fainter}. Both {collars|snares|chalk rings} must be broken at the same instant.
      - text: >-
          {leader} carries a **flask** to {anyone hurt|any cry for help|every fallen rider} within five miles, and
          arrives at once. It has been empty for years, and the dog cannot see why nobody gets better.
        secret: >-
          Whoever refills it with something useful will be found by the dog, once, {when at their last hit
          point|when hopelessly lost|when buried or locked in}.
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
        nose-guard} to prove it, and {a trade} has {chalked the true outline|strung a guide rope|left a hat in what
        seems solid rock}.
      - >-
        The den is a ruined hall of **mirrors**, built for {a duchess|a fair|a cult}, with most of the glass still
        up.
      - >-
        The den is a **thicket** that hurts the eyes, where the shadows {point different ways|arrive late|have too
        many legs}.
      - >-
        The den is a **gully** where the air shakes, and thrown stones {land oddly|are heard twice|come back};
        {{a weapon}|{a vessel}|a lantern} lies a yard from where it seems to.
    situations:
      - text: >-
          {~It seems|Each seems} to be a yard from where it is, but **{rain|dust|smoke}** gives it away. A one-eyed
          hunter knows this, and sells bags of {flour|soot|chalk dust} at 10 gp.
      - text: >-
          {~It kills|They kill} every **dog** for miles, and {~ignores|ignore} the owners unless they interfere.
          {Shepherds|Huntsmen|Drovers} offer {1d4x50} gp, and one has started barking at night as a lure.
      - text: >-
          A **furrier** offers {1d4x200} gp for a whole pelt. The last one bought is somewhere in the workshop, and
          nobody can lay a hand on it.
        secret: >-
          A cloak of it gives -2 to be hit, but the wearer misses {door handles|stairs|cups}, stirrups and
          handshakes.
      - text: >-
          {~It likes|They like} to seem to be lying just beyond a **{pit|cliff edge|bog}**, asleep. Those who charge
          find out {where the ground really is|too late|why the bones are all in one place}.
      - text: >-
          {~Its|One beast's} **image** has come adrift, and now wanders up to a mile off. People have grown used to
          {walking through it|throwing things at it|showing it to visitors}, and the beast has noticed.
        secret: >-
          The image makes no sound, and birds ignore it. The real one is always {directly downwind|facing the same
          way|on higher ground}.
      - text: >-
          An orphaned **kitten** from this den is being raised by {a trade}, who keeps missing it with the milk. Its
          kin are searching, {one camp at a time|by night|and have found the trail}.
      - text: >-
          {~It was|They were} bred for {a duke's|a sorcerer's|an elf queen's} **hunt**, and still {~wears|wear} the
          collar. A certain {horn call|whistle|word} brings {~it|them} to heel, and another means "kill".
        secret: >-
          Both are written in the huntsman's book, which lies in the den. {Damp|A mouse|Blood} has taken the
          headings.
      - text: >-
          {~It plays|They play} with prey for days, taking a **{hat|pack|bootlace}** at a time. Victims who {stop
          reacting|play dead|turn and fight} are either dropped or finished, at even odds.
      - text: >-
          Things left long {in the den|near the den|where the beast sleeps} become **displaced** too. A survivor,
          {a trade}, is a yard from where anyone can see, and badly wants {a cure|a bandage put on|to be hugged}.
      - text: >-
          {~It goes|They go} mad at a high **note** that people can barely hear. A child with a {tin whistle|wet
          finger and a glass|squeaking barrow} has crossed here daily, unharmed.
        secret: >-
          While the note sounds, the beast and its image are in the same place, and it must {check morale|flee or
          cower|fight at -2}.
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
          {~It charges|They charge} anything that **flaps**, and {cannot turn quickly|never stops in time|will
          follow it over any edge}. A line of stone people holding stone cloaks shows how nearly this can be made to
          work.
        secret: >-
          It must breathe in for a full round first, with a noise like bellows. {A sack|A bucket|A wet cloak} over
          the muzzle then turns the breath inward.
      - text: >-
          The bull is **rusting**, and {shrieks at every step|can barely turn its neck|leaves red flakes
          everywhere}. It will stand quietly for anyone who comes from upwind with {oil|goose grease|a wire brush},
          until it sighs with pleasure.
      - text: >-
          {~It has|The bull has} fallen for a herd of ordinary **cows**, and keeps turning them to stone by
          {lowing|nuzzling|sighing at them}. The owner offers {1d4x100} gp, or {the statues|a calf, if there is
          one|a share of the farm}.
      - text: >-
          A **builder** drives wicker hurdles and straw shapes past the den, and collects them as {finished
          stonework|carved screens|church ornaments}. A driver is needed, the last being now {a gatepost|a
          caryatid|part of the stock}.
      - text: >-
          {~It eats|They eat} **iron**, and can smell {mail|a horseshoe|a needle} a mile off. Travellers who drop
          {a helmet|a pan|a sword} gain a turn for each ten pounds.
      - text: >-
          {~It has|One has} a **cold**, and sneezes without warning {in all directions|every few minutes|at dust or
          pepper}. The ground is littered with stone {flies|raindrops|sparrows}, which sell as curios at 5 gp.
        secret: >-
          The breath is weak at present. Its victims turn back by themselves in {2d6} days, and {several|two
          bandits|a bear and its hunter} are about due.
      - text: >-
          A **ring** hangs in {~its|the bull's} nose, with a yard of {gold chain|red cord|plaited hair}. Whoever
          holds the chain can lead it like a lamb, according to {a ballad|a dying priest|a man who will not try}.
        secret: >-
          It is true, so long as the holder never lets go, {even to sleep|even to fight|and never looks back}.
      - text: >-
          A troop of **cavalry** stands here in stone, {in mid-charge|lances levelled|in the act of turning to run}.
          Their pay chest is on a stone mule at the rear, and is {still wood|guarded by a live, mad sergeant|used as
          a scratching post}.
      - text: >-
          Youths come to **leap** over the horns, as their ancestors did, {holding their breath|to win a spouse|to
          be counted adults}. One who has lost the nerve would pay for {a masked stand-in|a distraction|the custom
          to end}.
      - text: >-
          A **smith** wants the hide, for armour of AC 2, and would make two suits and {keep one|keep the
          better|name both after the hunter}. No blade will skin it but {its own horn|a diamond|one quenched in its
          breath}.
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
      - >-
        The roost is an abandoned **henhouse**, with a stone {farmwife|dog|boy} at the door holding out a hand, and
        {a basket of stone eggs|a stone fox|a pair of long tongs|the purse of {a trade}} just inside.
      - "The nest is a warm **dunghill**, ringed by stone {beetles|rats|toads} like a rockery."
      - "The roost is a dead **tree**, whose lower branches have snapped under stone {squirrels|owls|cats}."
      - >-
        The nest is in the pulpit of a ruined **chapel**, above a small, attentive congregation of stone
        {mice|pilgrims|goats}.
    situations:
      - text: >-
          {~It was|The first was} hatched by a **farmwife**, who still calls it Chuck and feeds it with {a long
          spoon|tongs|her best gloves on}. She will not hear a word against it, and has had {three|four|six}
          husbands.
      - text: >-
          {~It dies|They die} of fright at a true **cock's crow**, or so says {a pedlar|a friar|a small girl} with
          a crate of cockerels at 20 gp each.
        secret: >-
          It only {forces a morale check|starts a crowing match|brings a challenge}. The birds in the crate are
          {hens|mute|capons}, with combs glued on.
      - text: >-
          {~It is|They are} not fierce, only **friendly**, and {~runs|run} up {to be fed|to be stroked|to perch on
          people}. Scattered {grain|crumbs|gravel} buys one round for each handful.
      - text: >-
          A **gambler** wants one for a cockfight, {disguised|by next week|and no questions}. The fee is {1d4x100}
          gp, and the gambler provides {a sack|tongs|a pot of brown dye}.
        secret: >-
          The rival owner has had the same idea, and has hired {another party|a gang of halflings|a blind poacher}
          for the same night.
      - text: >-
          Moulted **feathers** {lie everywhere|blow about|drift against every stone}, and keep their power for a
          day. {Scribes|Fletchers|Milliners} pay {2d4x10} gp for stale ones, and assassins much more for fresh.
        secret: >-
          A fresh one turns {a fallen leaf|a drop of milk|a hair} grey. The gatherers who knew this test are
          standing about with their baskets.
      - text: >-
          {~It attacks|They attack} **{buttons|toes|anything red}**, and nothing else. The statues round about all
          have this in common, as {a careful eye|a turn's study|any child} will see.
      - text: >-
          {~It has|One has} got into a traveller's **pack** and {gone to sleep|started to nest|laid an egg}. The
          owner is still wearing it, has stood still since {dawn|yesterday|breakfast}, and whispers for help.
      - text: >-
          A **toad** sits on a new clutch here, with {an air of duty|a look of triumph|a tiny ring on one toe}.
          There will be {2d6} more in a week, unless someone can get past the {monster} with {a ladle|a weasel|a
          spade}.
        secret: >-
          The toad is a transformed wizard, {raising an army|plotting revenge|trying to attract a rescuer} by the
          only means available.
      - text: >-
          A poor **parish** brings its dead here, to be touched and stood in the churchyard as {their own
          monuments|saints|a wall}. The sexton needs a new pole-bearer, and the next client is {not quite dead|a
          murder victim, with the proof still on|very large}.
      - text: >-
          {~It crows|They crow} at all hours, and the sound curdles **milk** and {cracks pots|loosens teeth|addles
          eggs} for a mile. A sleepless {hermit|wizard|ogre} offers anything for one quiet night.
