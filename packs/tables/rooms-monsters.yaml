# What creatures are doing when found in a dungeon room.
tables:
  room-monster:
    - "The {monster} {~is|are} worrying at {a boot|a shield|a saddlebag}, and {~has|have} not noticed you yet."
    - "The {monster} {~lies|lie} quite still under {dust|rubbish|fallen plaster} until someone comes within ten feet."
    - "The {monster} {~circles|circle} a ledge on which {a trade} has been trapped for {1d4+1} days."
    - >-
      The {monster} {~is|are} scraping at one patch of {wall|floor}, behind which something {ticks|drips|scrapes
      back}.
    - "The {monster} {~crouches|crouch} over a dead {trade}, whose pack is still buckled."
    - "The {monster} {~is|are} tangled in {a net|old rope|a fallen hanging}, and will be free in {1d4+1} rounds."
    - >-
      The {monster} {~follows|follow} the same track round the room, with a gap that {a quick|a quiet|an unlit}
      party could use.
    - >-
      The {monster} {~shrinks|shrink} from a dropped {lantern|holy symbol|bunch of herbs}, and {~keeps|keep} to the
      far side.
    - "The {monster} {~has|have} been hurt by {arrows|fire|a trap}, and {~is|are} at half hit points."
    - >-
      The {monster} {~blocks|block} the middle of the room, and will shift only for {meat|fire|a loud noise
      elsewhere}.
    - "The {monster} {~is|are} pushing {a helmet|a skull|a pot} about the floor, with a noise that covers footsteps."
    - >-
      The {monster} {~turns|turn} towards whoever carries {the most food|the brightest light|the most iron},
      ignoring the rest.
    - "The {monster} {~is|are} dragging a sack of {goods} into a corner, and it has split."
    - "The {monster} {~waits|wait} beneath a hole in the roof, through which {scraps|drips|bones} sometimes fall."
    - >-
      The {monster} {~is|are} held by {a chain|a rusted grating|a line of runes} that will stand {1d4+1} more
      lunges.
    - >-
      The {monster} {~is|are} coated in {flour|soot|glowing mould}, and {~leaves|leave} a trail that shows
      everywhere {~it has|they have} been.
    - "The {monster} {~rests|rest} in a heap of {rags|straw|torn books}, stirring on 2-in-6 at each noise."
    - "The {monster} {~is|are} battering at {a chest|a cupboard|an upturned tub}, inside which someone is sneezing."
    - >-
      The {monster} {~trails|trail} {a bell|a string of pans|a length of chain} that someone tied on, and cannot
      surprise.
    - >-
      The {monster} {~has|have} just killed {a mule|a large rat|a robber}, and will not pursue anyone who leaves it
      alone.
    - "The {monster} {~presses|press} against {a warm|a damp|a humming} stone, and {~is|are} slow to leave it."
    - "The {monster} {~comes|come} in behind you, {1d4+1} rounds after you enter."
    - "The {monster} {~is|are} stuck at the bottom of a shallow pit, along with {a trinket} and {2d6} gp."
    - "The {monster} {~lurks|lurk} behind {a curtain|stacked barrels|a fallen slab}, not quite hidden."
    - "The {monster} {~is|are} fixed on a swinging {lamp|rope|cage}, and will be until it stops."
    - "The {monster} {~bears|bear} a daub of {colour} paint, and {~holds|hold} back from anyone wearing that colour."
    - "The {monster} {~is|are} floundering in spilt {oil|tar|grease}, at −2 to hit and very easy to set alight."
    - >-
      The {monster} {~backs|back} away at first, towards {a weak floor|a dark corner|a heap of bones}, and
      {~fights|fight} only there.
    - >-
      The {monster} {~is|are} heaping {stones|bones|bits of armour} in a corner, and {~attacks|attack} only if the
      heap is touched.
    - "The {monster} {~has|have} cornered {a goat|a dog|a goose}, which is holding its own."
    - "The {monster} {~is|are} dazed by fumes from a broken {vessel}, and {~acts|act} last for three rounds."
    - "The {monster} {~rushes|rush} past you, fleeing {smoke|a noise|a smell} from deeper in."
    - "The {monster} {~stirs|stir} only while someone is {speaking|moving|holding a light}."
    - "The {monster} {~is|are} half through a crack in the wall, {coming in|going out|and wedged}."
    - "The {monster} {~keeps|keep} close to the body of {a trade}, as though waiting for it to get up."
    - "The {monster} {~is|are} tearing up {a bedroll|a tent|a pack}, and {a document} is about to go the same way."
    - >-
      The {monster} {~has|have} learned to avoid one {flagstone|corner|stretch of wall}, where a loose block waits
      to fall (1d10 damage).
    - >-
      The {monster} {~trails|trail} after you at twenty feet, and {~closes|close} in when anyone {falls|bleeds|is
      alone}.
    - "The {monster} {~is|are} drawn up before {a mirror|a puddle|a polished shield}, threatening the reflection."
    - "The {monster} {~sprawls|sprawl} across {a weapon} whose last owner is still holding the other end."
