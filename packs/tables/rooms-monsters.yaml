# What creatures are doing when found in a dungeon room. Each line follows a head count, such as "7 zombies."
tables:
  room-monster:
    - "{~It is|They are} tearing at {a boot|a shield|a saddlebag}, and {~has|have} not noticed you yet."
    - "{~It lies|They lie} quite still under {dust|rubbish|fallen grit} until someone comes within ten feet."
    - >-
      {~It circles|They circle} a ledge on which {a tomb robber|a lost porter|a treasure hunter|a wounded dwarf} has
      been trapped for {1d4+1} days.
    - "{~It is|They are} scraping at one patch of {wall|floor}, behind which something {ticks|drips|scrapes back}."
    - >-
      {~It crouches|They crouch} over a dead {explorer|thief|torchbearer|soldier}, whose pack holds rope, three torches
      and {{2d6} gp}.
    - "{~It is|They are} held in a ring of {salt|burning oil|chalked signs}, which will fail in {1d4+1} rounds."
    - >-
      {~It follows|They follow} the same track round the room, and {a quick|a quiet|an unlit} party could slip past
      behind {~it|them}.
    - "{~It shrinks|They shrink} from a dropped {lantern|torch}, which will burn for {1d4+1} more rounds."
    - "{~It has|They have} been hurt by {arrows|fire|a trap}, and {~is|are} at half the hit points listed."
    - "{~It blocks|They block} the middle of the room, and will shift only for {meat|fire|a loud noise elsewhere}."
    - >-
      {~It is|They are} grinding {a helmet|a skull|a breastplate} against the floor, with a noise that covers
      footsteps.
    - >-
      {~It turns|They turn} towards whoever carries {the most food|the brightest light|the most iron}, ignoring the
      rest.
    - text: >-
        {~It is|They are} dragging {a porter|a robber|a man-at-arms} into a corner. The victim is alive, and has
        {1d4+1} rounds left.
      tone: [heroic, eerie, grim]
    - "{~It waits|They wait} beneath a hole in the roof, through which {scraps|live rats|bones} sometimes fall."
    - >-
      {~It is|They are} trapped behind {a rusted grating|a barricade of shields|a line of fading runes} that will hold
      for {1d4+1} more rounds.
    - >-
      {~It is|They are} coated in {flour|soot|glowing mould}, and {~leaves|leave} a trail that shows everywhere {~it
      has|they have} been.
    - "{~It rests|They rest} in a heap of {rags|straw|torn books}, stirring on 2-in-6 at each noise."
    - >-
      {~It is|They are} battering at a crack in the wall, where {a torchbearer|a thief|a goblin} has squeezed just
      out of reach and is begging for help.
    - >-
      {~It has|They have} been splashed with {glowing paint|reeking scent|luminous slime}, and cannot surprise
      anyone.
    - >-
      {~It has|They have} just killed {a mule|a large rat|a robber}, and will not pursue anyone who keeps clear of
      the body.
    - "{~It presses|They press} against {a warm|a damp|a humming} stone, and {~is|are} slow to leave it."
    - "{~It comes|They come} in behind you after {1d4+1} rounds, drawn by {light|voices|your scent}."
    - >-
      {~It is|They are} stuck in the tar at the bottom of a shallow pit, along with a {dead robber|torn pack|split
      purse} and {{3d6} gp}.
    - >-
      {~It lurks|They lurk} behind {a heap of rubble|a bank of old bones|a fallen slab}, and {~surprises|surprise}
      on 4-in-6 anyone who has not looked there.
    - >-
      {~It is|They are} intent on a {lantern|cage|corpse} that swings overhead, and the swinging will stop in {1d4+1}
      rounds.
    - "{~It bears|They bear} a daub of {colour} paint, and {~holds|hold} back from anyone wearing that colour."
    - "{~It is|They are} floundering in spilt {oil|tar|grease}, at {−2 to hit} and very easy to set alight."
    - >-
      {~It backs|They back} away at first, towards {a weak floor|a dark corner|a heap of bones}, and {~fights|fight}
      only there.
    - >-
      {~It is|They are} heaping {stones|bones|bits of armour} in a corner, and {~attacks|attack} only if the heap is
      touched.
    - "{~It has|They have} cornered {a pack mule|a war dog|a lost hound}, which will follow whoever saves it."
    - >-
      {~It is|They are} slowed by {a burst pot of glue|a fading spell|a coat of wet clay}, and {~acts|act} last for
      three rounds.
    - >-
      {~It rushes|They rush} past you, fleeing {smoke|a cloud of dust|a smell} that reaches you a round later
      ({save vs breath} or cough for a round).
    - "{~It stirs|They stir} only while someone is {speaking|moving|holding a light}."
    - >-
      {~It is|They are} half through {a crack in the wall|a grating|a hole in the floor}, and will need {1d4+1}
      rounds to get clear.
    - >-
      {~It keeps|They keep} close to the body of {a wizard|a priest|a robed stranger}, as though waiting for orders.
    - >-
      {~It is|They are} tearing up {a bedroll|a tent|a pack}, and {a map of these rooms|a letter of credit for {100
      gp}|a scroll of *light*} is about to go the same way.
    - >-
      {~It never crosses|They never cross} one {patch of floor|corner}, where a loose block will fall on whoever does
      ({1d10 damage}).
    - >-
      {~It trails|They trail} after you at twenty feet, and {~closes|close} in when anyone {falls|bleeds|is alone}.
    - >-
      {~It is|They are} striking at {~its|their} own image in {a puddle|a polished shield}, and can be taken from
      behind.
    - "{~It sprawls|They sprawl} across a dead warrior, whose {sword|mace|spear} is silvered, and shines as if new."
    - >-
      {~It is|They are} at the foot of a teetering stack of {old armour|empty barrels|shields}. Pulling out the
      bottom piece would bury {~it|them} for {1d4+1} rounds.
    - >-
      {~It has|They have} been circling {an iron box|a stone jar|a small coffin}, which holds
      {{3d6} gp}.
    - >-
      {~It is|They are} wedged against {a cracked prop|a leaning pillar|a bulging wall}. Any blow that misses brings
      down stones on 2-in-6 ({1d6 damage} to all).
    - "{~It lies|They lie} under a crust of {lime|salt|dried mud}, and {~needs|need} two rounds to break out."
    - >-
      {~It is|They are} on the far side of {a gap in the floor|a trench of stakes|a deep drain}, crossed by one plank (a
      fall does {1d6 damage}).
    - "{~It drops|They drop} from {a ledge|a shaft|a niche} over the way in, on whoever enters {first|second|last}."
    - >-
      {~It circles|They circle} {a ring of keys|a full purse|a silver whistle}, dropped in the very middle of the
      floor.
    - >-
      {~It comes|They come} straight through {a cooking fire|a pool of burning oil|a bed of embers} left by someone
      who has just fled, scattering flames for ten feet ({1d4 damage}, {save vs breath} to dodge).
    - >-
      {~It crawls|They crawl} under waist-deep {mist|smoke|chaff}, and {~shows|show} only as a ripple heading for
      the {nearest|heaviest|loudest} intruder.
    - >-
      {~It ignores|They ignore} {a thief|a lost child|a hermit} smeared with {grave mould|tar|bitter oil}, who sits
      very still and points to a jar of the stuff.
    - >-
      {~It is|They are} sealed in a great glass case, whose catch is tied by a cord to {a lamp bracket|a tempting
      purse|a loose step}.
    - >-
      {~It is|They are} dusted with {yellow spores|quicklime|powdered glass}. Whoever lands a blow at close quarters
      must {save vs breath} or cough for a round.
    - >-
      {~It is|They are} pushing at {an upturned tub|a shut chest|a fallen cupboard}, from which comes {a sneeze|a
      whispered prayer|a dog's whine}.
    - >-
      {~It follows|They follow} a trail of {blood|meat scraps|lamp oil} that someone has laid from here to the
      entrance.
    - "{~It stays|They stay} inside a ring of {salt|chalk|iron filings}, which one careless boot would break."
    - >-
      {~It is|They are} heaped with {cobwebs|sacking|fallen plaster}, and might be taken for {baggage|old
      furniture|rubbish}.
    - >-
      {~It is|They are} dragging away {a rope|a ladder|a knotted sheet}, whose owner is shouting from the bottom of
      a pit.
    - >-
      {~It strikes|They strike} once, then {~withdraws|withdraw} into {a crawlway|a drain|a hole in the wall} and
      {~returns|return} {1d4+1} rounds later.
    - >-
      {~It is|They are} lying low under {1=a fallen grating|a toppled rack|a heap of roof beams}, which must be
      {1=walked over|crawled over|climbed} by anyone crossing the room.
    - >-
      {~It has|They have} been fighting {rats|a rival party|a gang of robbers}, and the last survivor of the other
      side bolts past you.
    - >-
      {~It jerks|They jerk} towards every {echo|drip|falling pebble}, and a thrown coin would send {~it|them} across
      the room.
    - >-
      {~It is|They are} crossing a floor of {rotten boards|cracked slabs|thin stone}, which will not bear an
      armoured fighter as well (a ten-foot fall).
    - >-
      {~It is|They are} tethered by an old spell to one carved stone, and can reach all but {a foot-wide strip along
      one wall|the corners|a row of high ledges}.
    - >-
      {~It glows|They glow} with a coat of {green|blue|white} mould, and can be seen coming from sixty feet if
      lights are covered.
    - >-
      {~It moves|They move} to cut off the way you came, leaving {the rest of the room|a dropped pack|a dead
      explorer's lantern} unguarded.
    - >-
      {~It is|They are} burrowing into a heap of {grain sacks|old clothes|spoil}, and {~has|have} turned up {a silver
      cup|a gilt spur|a string of amber} worth {{2d6x5} gp}.
    - >-
      {~It lies|They lie} still, stuck with {arrows|darts|crossbow bolts}, and {~rises|rise} when anyone pulls one
      out.
    - >-
      {~It is|They are} directly under {a hanging basket of stones|a loose slab|a slung beam}, held by a rope tied off
      beside you ({2d6 damage}).
    - >-
      {~It gives|They give} way before {a smoking torch|a ringing blade|a raised shield}, but only as far as the
      wall.
    - "{~It is|They are} soaked in {brine|sewage|muddy water}, and {~takes|take} half damage from fire."
    - >-
      {~It is|They are} closing on {a sleeping robber|a blindfolded captive|a scholar copying marks from the wall},
      who has not noticed.
    - >-
      {~It has|They have} knocked over {a keg of nails|a sack of dried peas|a crate of bottles}. Anyone who runs here
      must {save vs paralysis} or fall.
    - >-
      {~It bursts|They burst} out of {a huge crate|a plastered niche|a hollow wall} as soon as anything in the room
      is {touched|lifted|struck}.
    - >-
      {~It is|They are} worrying at a rope, from which {a full pack|a bound prisoner|a cask of oil} hangs overhead.
      The rope will part in {1d4+1} rounds.
    - >-
      {~It goes|They go} for {mules and dogs|the wounded|spell-casters} first, and will pass others to
      get there.
    - >-
      {~It is|They are} stiff with {cold|long stillness|some wizard's drug}, and {~moves|move} at half speed until
      first hurt.
    - >-
      {~It waits|They wait} by {a dead guide's whistle|a cracked gong|a tin horn}. Whoever sounds it, anywhere in
      these rooms, brings {~it|them} at once.
    - >-
      {~It keeps|They keep} to the dark behind {a row of props|hanging rags|a heap of baskets}, where missiles are at
      {−2 to hit}.
    - >-
      {~It is|They are} leaving through a hole in the far wall, and will be gone in {1d4+1} rounds if nobody
      {speaks|shows a light|draws steel}.
    - >-
      {~It is|They are} in the midst of {dry bones|broken pots|loose scrap iron}, so that any fight here brings a
      check for wandering monsters.
