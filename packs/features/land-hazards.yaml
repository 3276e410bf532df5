# Natural and leftover dangers for any ground.
features:
  land-bad-air:
    kind: hazard
    terrain: [land]
    name: "The {Still|Silent} Dip"
    text: >-
      A steep-sided **hollow** is scattered with dead {birds|bats|mice} and {foxes|goats|hares}, none of them marked.
      At the bottom lies the body of {a trade}, with a full pack.
    detail: >-
      {A lamp|A torch|A candle} lowered from the rim {shrinks to a spark|burns blue and dies|goes out halfway down}.
    secret: >-
      Foul air fills the hollow deeper than a man is tall: {save vs poison} each round or {faint|sit down
      smiling|forget the way up}, and die in {a turn|six rounds|five minutes} unless dragged clear. The pack holds
      {{2d6x10} gp} and {a document}, and could be hooked from the rim.
  land-thin-crust:
    kind: hazard
    terrain: [land]
    name: "The {Drum|Hollow} Ground"
    text: >-
      The ground here **booms** underfoot, and has holes where {carts|oxen|pack mules} have gone through. A line of
      {pegs|rags|white stones} marks a way across.
    detail: >-
      Beneath lie {old mine workings|the depths of a great cavern|the streets of a buried city}. {Halfway over|At the
      worst place|Near the far side}, a newer line forks from the first.
    secret: >-
      The newer line was laid by a ruined {trade}, who waits below to {strip the dead|rob the injured|sell the use of
      a ladder}. Off the true line each walker falls {20 feet} on 2-in-6, {into darkness|into black water|under a
      shower of rock}, among {bones|bats|broken cartwheels}.
  land-old-traps:
    kind: hazard
    terrain: [land]
    tone: [whimsical, heroic, grim]
    name: "The Trapper's {Legacy|Round}"
    text: >-
      A board warns that {2d6+6} **spring traps** are set here for {wolves|thieves|a man-eater|bailiffs}, and that the
      writer {has lost count|has lost the map|is not sorry}. Forty yards in, one has caught {a trade}, who is {calling
      weakly|too faint to call|sawing at the chain}.
    detail: >-
      Each trap {bites for {1d6 damage}|breaks an ankle|holds fast until two people open it}, and would fetch {5 gp}
      from {a trapper|a smith|a gamekeeper}.
    link:
      to: folk
      text: >-
        Several have been moved by {target}, who {watch from cover|come running at a scream|collect the catch daily}.
  land-lightning-flat:
    kind: hazard
    terrain: [land]
    name: "The {Struck|Smitten} Ground"
    text: >-
      Fused **scars** cover {a wide flat|a bare rise|an old parade ground}. At the edge, {hair rises|buckles
      spark|spears glow|teeth ache} and {animals bolt|blades hum|coins grow hot}. Sixty yards in, a blackened
      {warrior|priest|king|thief} still holds aloft {1=a jewelled sword|a gold sceptre|a silver standard|a gilded war
      horn}, quite undamaged.
    detail: "Lightning falls here {even from a clear sky|without any thunder|by day and night}."
    secret: >-
      Anyone carrying metal is struck on 1-in-6 each round for {3d6 damage}, but {a planted spear|a thrown helmet|a
      staked-out chain} draws off {the first bolt|every other bolt|the bolts for three rounds}. The
      {1=sword|sceptre|standard|horn} is worth {{2d4x100} gp}, and {draws bolts all the way back|is fused to the
      hand|can be dragged out safely on a rope|draws lightning in every later storm}.
  land-wasp-city:
    kind: hazard
    terrain: [land]
    name: "The {Humming|Paper} Towers"
    text: >-
      Man-high **{wasp nests|hornet nests|nests of stinging flies}** stand on both sides of the only easy ground,
      which is littered with {dropped baggage|the bones of pack animals|shoes}. {A traveller} is stuck halfway,
      {fighting back a sneeze|too frightened to move|covered in insects}, and signals for help.
    detail: >-
      The insects ignore anyone {crawling|barefoot|moving slowly|caked in mud}, if {nothing clinks|nobody
      speaks|nothing is dropped}.
    secret: >-
      Any noise brings out a swarm, which {does {1d4 damage} a round|blinds and stings for {1 damage} a
      round|stampedes beasts and stings for {1d3 damage} a round} until its victims {run a furlong|raise thick
      smoke|lie still under blankets}.
    aftermath:
      days: 2
      text: >-
        Man-high **nests** hum on both sides of the only easy ground. A swollen body lies halfway across, with its
        pack on.
      detail: >-
        The insects ignore anyone who crawls in silence, and otherwise sting for {1d4 damage} a round. The pack holds
        {{3d6} gp} and a letter that is still awaited.
  land-stray-spell:
    kind: hazard
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Drifting|Coloured} Bubbles"
    text: >-
      **Coloured bubbles** drift here, {at head height|in a slow shoal|low among the stones}. The ground beneath is
      littered with {stone birds|two-headed mice|glass beetles} and the rags of two robes.
    detail: >-
      They are spells left over from {a duel of magic|a feud between two sorcerers|a battle of master and pupil}, and
      they follow {noise|warmth|anyone who runs}.
    secret: >-
      A touched bubble casts *{sleep|light|darkness|hold person}*, or turns its victim into {a bird} for a day ({save
      vs spells}). One can be caught in {a wet sack|a silk scarf|a glass jar} and thrown {later that day|within the
      week}.
  land-tick-ground:
    kind: hazard
    terrain: [land]
    tone: [whimsical, grim]
    name: "The {Ready|Perfect} Camp"
    text: >-
      A {level|dry|sheltered} **campsite** has a fire ring and {fuel ready stacked|a view all round|soft bedding ready
      cut|a stout windbreak}. Earlier campers have left {2d4+1} bedrolls behind.
    detail: >-
      Among them are a {curry comb|scrubbing brush|back-scratcher} worn to a stub, and {a shirt|a blanket|a wig} that
      somebody has tried to burn.
    secret: >-
      The site swarms with {mites|ticks|sand fleas|red lice}. Anyone who lies down here {fights at -1|gets no
      rest|cannot bear armour|heals no wounds} until they and their gear are {smoked|scrubbed with lye|rubbed with
      vinegar}. {Sewn into|Rolled inside|Buried under} the {worst|cleanest|farthest} bedroll are {{2d6x5} gp} and {a
      trinket}.
  land-bower-bird:
    kind: hazard
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {1=Blue|Red|Yellow} Bower"
    text: >-
      A flightless **bird** ten feet tall has built an avenue of sticks here, and decks it with everything
      {1=blue|red|yellow} that it can find.
    detail: >-
      It takes such things from travellers by kicking (4 HD, {AC 7}, {2d6 damage}, MV 180’, ML 8). Among the rags and bones lies {1=a sapphire|a
      ruby|a topaz} worth {{2d4x25} gp}.
    secret: >-
      The bird cannot bear anything of the wrong colour in its bower, and spends {1d3+1} rounds carrying each such
      thing away.
  land-ballista:
    kind: hazard
    terrain: [land]
    name: "The Last {Sentry|Bolt}"
    text: >-
      A weathered **ballista** stands over a stretch of {level ground|trampled earth|old paving}. The bones of its
      crew lie {at their posts|in a row|where they fought}, {headless|still in armour|full of arrows}. Their {1=pay
      chest|strongbox|sack of plunder} sits out in the open.
    detail: >-
      The engine is still wound, and the ground is crossed by trip cords. The {1=chest|box|sack} is exactly where the
      bolt is pointing, with {one cord|three cords|a cat's cradle of cords} tied round it.
    secret: >-
      The bolt {strikes for {3d6 damage}|skewers two people for {2d6 damage} each|pins its victim down, for {2d6
      damage}}, unless {the trigger is wedged|the bowstring is cut|the engine is heaved aside} first. The
      {1=chest|box|sack} holds {{2d6x10} gp} and {a muster roll|an order to withdraw|{a trinket}}.
    link:
      to: folk
      text: "The cords are kept in repair by {target}, who come to look every {morning|third day|time it goes off}."
  land-tar-pit:
    kind: hazard
    terrain: [land]
    name: "The Black {Mirror|Pool}"
    text: >-
      {A loaded mule|{An official}|{A trade}} is sunk to the {knees|thighs|belly} in a pool of black **tar**, and
      crying out.
    detail: >-
      Dust and litter disguise the edge of the pit. Anyone who wades in {sinks a foot a turn|sticks at the second
      step|grows dizzy with the fumes}, and needs {three on a rope|a beast and a rope|to leave all armour behind} to
      get out.
    aftermath:
      days: 1
      text: "A pool of black **tar** lies under dust and litter. A pack is stuck on the surface, ten feet out."
      detail: >-
        Whatever bore the pack has gone under. It holds {{2d6x5} gp}, but anyone who wades in sticks, and needs three
        on a rope to get out.
    link:
      to: animals
      text: >-
        The cries bring {target} in {1d4+1} turns, and they know {the firm places|how to wait|that rescuers have their
        hands full}.
  land-spore-bed:
    kind: hazard
    terrain: [land]
    tone: [whimsical, eerie, grim]
    name: "The {Puffball|Leathery} Acre"
    text: >-
      Leathery **puffballs** as big as {heads|barrels|sheep} cover an acre. The skeletons among them all lie
      {1=holding their sides|with their boots worn through|doubled up|with their jaws wide open}, and the one farthest
      in has a satchel stamped with {an emblem}.
    detail: "The puffballs burst {at a touch|at a heavy tread|at any loud noise}."
    secret: >-
      Breathing the {yellow|black|violet} dust means a {save vs poison} or {1d4+1} hours of {1=helpless laughter|wild
      dancing|sneezing fits|raving terror}, bursting more puffballs. {A hard slap|Cold water|Strong drink} cuts it
      short, and {a wet cloth|a rag soaked in vinegar|keeping upwind|a veil of silk} prevents it. The satchel holds
      {{2d6x10} gp} and {a document}.
