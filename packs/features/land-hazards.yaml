# Natural and leftover dangers for any ground.
features:
  land-bad-air:
    kind: hazard
    terrain: [land]
    name: "The {Drowsy|Sleepers'} Dip"
    text: >-
      A steep-sided **hollow** is scattered with dead {birds|bats|mice} and {foxes|goats|hares}, none of them marked.
      At the bottom lies the body of {a trade}, with a full pack. The flame of any lamp shrinks as it is lowered.
    secret: >-
      Foul air fills the hollow above head height: save vs poison each round or faint, dying in a turn unless
      {dragged clear|hauled out on a rope}. The pack holds {2d6x10} gp and {a document}, and could be hooked from the
      rim.
  land-thin-crust:
    kind: hazard
    terrain: [land]
    name: "The {Drum|Hollow} Ground"
    text: >-
      The ground here **booms** underfoot, and has three black holes where {carts|oxen|pack mules} have gone through.
      A line of {pegs|rags|white stones} marks a way across, but halfway over a second, newer line forks from it.
    secret: >-
      The newer line was laid by a ruined {trade}, who waits below to {strip the dead|rob the injured|sell the use of
      a ladder}. Off the true line each walker falls 20 feet on 2-in-6, landing among {bones|bats|broken cartwheels}.
  land-old-traps:
    kind: hazard
    terrain: [land]
    name: "The Trapper's {Legacy|Round}"
    text: >-
      A board warns that {2d6+6} **spring traps** are set hereabouts, and that the writer {has forgotten where|has
      lost the map|is not sorry}. Each bites for 1d6 damage and would sell for 5 gp. One has caught {a trade}, who is
      {calling weakly|too faint to call|sawing at the chain} forty yards in.
    link:
      to: folk
      text: >-
        The traps were meant for {target}, who have moved several and {watch from cover|come running at a
        scream|collect the catch daily}.
  land-lightning-posts:
    kind: hazard
    terrain: [land]
    name: "The {Struck|Smitten} Ground"
    text: >-
      Fused **scars** cover this patch, where lightning falls {even from a clear sky|without any thunder|by day and
      night}. Hair stands on end at the edge. Sixty yards in, a blackened corpse still holds aloft {a jewelled
      sword|a gold sceptre|a silver standard} that is quite undamaged.
    secret: >-
      Anyone carrying metal is struck on 1-in-6 each round for 3d6 damage, but {a planted spear|a thrown helmet|a
      staked-out chain} draws off {the first bolt|every other bolt|the bolts for three rounds}. The prize is worth
      {2d4x100} gp, and counts as metal on the way back.
  land-wasp-city:
    kind: hazard
    terrain: [land]
    name: "The {Humming|Paper} Towers"
    text: >-
      Man-high **{wasp nests|hornet nests|nests of stinging flies}** stand on both sides of the only easy ground,
      which is littered with {dropped baggage|the bones of pack animals|shoes}. A walker who is slow and silent
      passes safely. {A traveller} is stuck halfway, {fighting back a sneeze|too frightened to move|crawling with the
      insects}, and signals for help.
    secret: >-
      Any noise brings out a swarm, for 1d4 damage a round until its victims {run a furlong|raise thick smoke|lie
      still under blankets}.
  land-stray-spell:
    kind: hazard
    terrain: [land]
    name: "The Wizards' {Leavings|Quarrel}"
    text: >-
      Spells left over from {a duel of magic|a feud between two sorcerers|a battle of master and pupil} drift here as
      **coloured bubbles**, at about head height. They follow {noise|warmth|anyone who runs}, and the ground beneath
      is littered with {stone birds|two-headed mice|glass beetles} and the rags of two robes.
    secret: >-
      A touched bubble bursts as *{sleep|light|darkness|hold person}* or a day's transformation into {a bird}, with a
      save vs spells. One can be caught in {a wet sack|a silk scarf|a glass jar} and thrown {later that day|within
      the week}.
  land-tick-ground:
    kind: hazard
    terrain: [land]
    name: "The {Tempting|Perfect} Camp"
    text: >-
      A level, sheltered **campsite** has a fire ring and {fuel ready stacked|a fine view|soft bedding ready cut}. It
      also has {2d4+1} abandoned bedrolls, a {curry comb|scrubbing brush|back-scratcher} worn to a stub, and {a
      shirt|a blanket|a wig} that somebody has tried to burn.
    secret: >-
      The site swarms with mites. Anyone who lies down here fights at -1 and gets no rest until they and their gear
      are {smoked|scrubbed with lye|rubbed with vinegar}. One bedroll hides {2d6x5} gp.
  land-fire-seep:
    kind: hazard
    terrain: [land]
    name: "The {Breathing|Whistling} Cracks"
    text: >-
      Stinking **vapour** whistles from cracks in the ground, and a ring of {scorch marks|charred bones|soot} shows
      how far it spreads. Any flame inside the ring would set it off for 2d6 damage. In the middle, {a traveller} is
      patiently trying to light {a pipe|a stove|a lantern}.
  land-ballista:
    kind: hazard
    terrain: [land]
    name: "The Last {Sentry|Bolt}"
    text: >-
      A weathered **ballista**, still wound, covers a stretch of {level ground|trampled earth|old paving} crossed by
      trip cords. Its crew are long dead. Their {pay chest|strongbox|chest of plunder} sits exactly where the bolt is
      pointing, with {one cord|three cords|a cat's cradle of cords} tied round it.
    secret: >-
      The bolt strikes for 3d6 damage, unless {the trigger is wedged|the bowstring is cut|the engine is heaved aside}
      first. The prize is {2d6x10} gp.
    link:
      to: folk
      text: >-
        The cords are kept in repair by {target}, who come to look every {morning|third day|time it goes off}.
  land-tar-pit:
    kind: hazard
    terrain: [land]
    name: "The Black {Mirror|Larder}"
    text: >-
      Dust and litter disguise the edge of a **tar pit**, in which {a loaded mule|{an official}|{a trade}} is stuck
      to the {knees|thighs|belly} and crying out. Anyone who wades in sinks a foot a turn, and needs {three on a
      rope|a beast and a rope|to leave all armour behind} to get out.
    link:
      to: beasts
      text: >-
        The cries bring {target} in {1d4+1} turns, and they know {the firm places|how to wait|that rescuers have
        their hands full}.
  land-spore-bed:
    kind: hazard
    terrain: [land]
    name: "The {Puffing|Laughing} Ground"
    text: >-
      Leathery **puffballs** as big as heads cover an acre, and burst {at a touch|at a heavy tread|at any loud
      noise}. The skeletons among them all lie {holding their sides|with their jaws wide open|doubled up}, and the
      one farthest in has a satchel stamped with {an emblem}.
    secret: >-
      Breathing the dust means a save vs poison or {1d4+1} hours of helpless laughter, which bursts more puffballs.
      {A hard slap|Cold water|Strong drink} cuts it short, and a wet cloth keeps the dust out. The satchel holds
      {2d6x10} gp and {a document}.
