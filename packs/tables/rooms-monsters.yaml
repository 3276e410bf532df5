# What creatures are doing when found in a dungeon room.
tables:
  room-monster:
    - "The {monster} {~is|are} tearing at {a boot|a shield|a saddlebag}, and {~has|have} not noticed you yet."
    - "The {monster} {~lies|lie} quite still under {dust|rubbish|fallen grit} until someone comes within ten feet."
    - >-
      The {monster} {~circles|circle} a ledge on which {a tomb robber|a lost porter|a treasure hunter|a wounded
      dwarf} has been trapped for {1d4+1} days.
    - >-
      The {monster} {~is|are} scraping at one patch of {wall|floor}, behind which something {ticks|drips|scrapes
      back}.
    - >-
      The {monster} {~crouches|crouch} over a dead {explorer|thief|torchbearer|soldier}, whose pack is still
      buckled.
    - "The {monster} {~is|are} tangled in {a net|old rope|a robber's snare}, and will be free in {1d4+1} rounds."
    - >-
      The {monster} {~follows|follow} the same track round the room, with a gap that {a quick|a quiet|an unlit}
      party could slip through.
    - "The {monster} {~shrinks|shrink} from a dropped {lantern|torch}, which will burn for {1d4+1} more rounds."
    - "The {monster} {~has|have} been hurt by {arrows|fire|a trap}, and {~is|are} at half hit points."
    - >-
      The {monster} {~blocks|block} the middle of the room, and will shift only for {meat|fire|a loud noise
      elsewhere}.
    - >-
      The {monster} {~is|are} grinding {a helmet|a skull|a breastplate} against the floor, with a noise that covers
      footsteps.
    - >-
      The {monster} {~turns|turn} towards whoever carries {the most food|the brightest light|the most iron},
      ignoring the rest.
    - >-
      The {monster} {~is|are} dragging {a porter|a robber|a man-at-arms} into a corner. The victim is alive, and has
      {1d4+1} rounds left.
    - "The {monster} {~waits|wait} beneath a hole in the roof, through which {scraps|drips|bones} sometimes fall."
    - >-
      The {monster} {~is|are} held behind {a rusted grating|a barricade of shields|a line of fading runes} that will
      stand {1d4+1} more rounds.
    - >-
      The {monster} {~is|are} coated in {flour|soot|glowing mould}, and {~leaves|leave} a trail that shows
      everywhere {~it has|they have} been.
    - "The {monster} {~rests|rest} in a heap of {rags|straw|torn books}, stirring on 2-in-6 at each noise."
    - >-
      The {monster} {~is|are} battering at a crack in the wall, where {a torchbearer|a thief|a goblin} has squeezed
      just out of reach and is begging for help.
    - >-
      The {monster} {~trails|trail} {a snare wire|a torn net|a length of chain} hung with bells, and cannot surprise
      anyone.
    - >-
      The {monster} {~has|have} just killed {a mule|a large rat|a robber}, and will not pursue anyone who keeps
      clear of the body.
    - "The {monster} {~presses|press} against {a warm|a damp|a humming} stone, and {~is|are} slow to leave it."
    - "The {monster} {~comes|come} in behind you, {1d4+1} rounds after you enter."
    - >-
      The {monster} {~is|are} stuck at the bottom of a shallow pit, along with a {dead robber|torn pack|split purse}
      and {3d6} gp.
    - >-
      The {monster} {~lurks|lurk} behind {a heap of rubble|a bank of old bones|a fallen slab}, and
      {~surprises|surprise} on 4-in-6 anyone who has not looked there.
    - >-
      The {monster} {~is|are} intent on a {lantern|cage|corpse} that swings from the roof, and will come to rest in
      {1d4+1} rounds.
    - "The {monster} {~bears|bear} a daub of {colour} paint, and {~holds|hold} back from anyone wearing that colour."
    - "The {monster} {~is|are} floundering in spilt {oil|tar|grease}, at −2 to hit and very easy to set alight."
    - >-
      The {monster} {~backs|back} away at first, towards {a weak floor|a dark corner|a heap of bones}, and
      {~fights|fight} only there.
    - >-
      The {monster} {~is|are} heaping {stones|bones|bits of armour} in a corner, and {~attacks|attack} only if the
      heap is touched.
    - "The {monster} {~has|have} cornered {a pack mule|a war dog|a lost hound}, which will follow whoever saves it."
    - >-
      The {monster} {~is|are} slowed by {a burst pot of glue|a fading spell|a coat of wet clay}, and {~acts|act}
      last for three rounds.
    - "The {monster} {~rushes|rush} past you, fleeing {smoke|a noise|a smell} from deeper in."
    - "The {monster} {~stirs|stir} only while someone is {speaking|moving|holding a light}."
    - "The {monster} {~is|are} half through a crack in the wall, and will need {1d4+1} rounds to get clear."
    - >-
      The {monster} {~keeps|keep} close to the body of {a wizard|a priest|a robed stranger}, as though waiting for
      it to get up.
    - >-
      The {monster} {~is|are} tearing up {a bedroll|a tent|a pack}, and {a map of these rooms|a letter of credit for
      100 gp|a scroll of *light*} is about to go the same way.
    - >-
      The {monster} never {~crosses|cross} one {patch of floor|corner}, where a loose block waits to fall (1d10
      damage).
    - >-
      The {monster} {~trails|trail} after you at twenty feet, and {~closes|close} in when anyone {falls|bleeds|is
      alone}.
    - >-
      The {monster} {~is|are} striking at {~its|their} own image in {a puddle|a polished shield}, and can be taken
      from behind.
    - >-
      The {monster} {~sprawls|sprawl} across a dead warrior, whose {sword|mace|spear} shines as if new. It is
      silvered.
