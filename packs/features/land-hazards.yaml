# Natural and leftover dangers for any ground.
features:
  land-bad-air:
    kind: hazard
    terrain: [land]
    name: "The {Drowsy|Sleepers'} Dip"
    text: >-
      A shallow **hollow** is scattered with dead {livestock} and {foxes|bats|hares}, none of them marked. At the
      bottom lies {a trade} with a full pack, and the flame of any lamp shrinks as it is lowered.
    secret: >-
      Foul air lies {waist|chest|head} deep: save vs poison each round or faint, dying in a turn unless {dragged
      clear|lifted above it}. The pack holds {2d6x10} gp and {a document}, and could be hooked from the rim.
  land-thin-crust:
    kind: hazard
    terrain: [land]
    name: "The {Drum|Hollow} Ground"
    text: >-
      The ground here **booms** underfoot, and is holed in three places by the shapes of {carts|oxen|pack mules} and drivers that
      fell through. A line of {pegs|rags|white stones} marks a way across, but a second line forks from it halfway,
      beside a dropped {garment}.
    secret: >-
      The newer line was laid by a ruined {trade} who waits below for {boots|purses|company}. Off the true line each
      walker falls 20 feet on 2-in-6, landing among {bones|bats|broken cartwheels} and spoiled {goods}.
  land-old-traps:
    kind: hazard
    terrain: [land]
    name: "The Trapper's {Legacy|Round}"
    text: >-
      A board warns that {2d6+6} **spring traps** are set hereabouts for whatever is taking the {livestock}, and that
      the writer {has forgotten where|has lost the map|is not sorry}. Each bites for 1d6 damage and would sell for 5
      gp, and one has already caught {a trade}.
    link:
      to: folk
      text: >-
        The traps were meant for {target}, who have moved several and {watch from cover|take bets|collect the catch
        daily}.
  land-lightning-posts:
    kind: hazard
    terrain: [land]
    name: "The {Struck|Smitten} Ground"
    text: >-
      Fused **scars** cover this patch, where lightning falls {even from a clear sky|on the hour|whenever anyone
      swears|whenever anyone mentions {goods}}. Hair stands on end at the edge, and in the middle a blackened {trade}
      still holds aloft {a sword|a sceptre|a toasting fork} that is quite undamaged.
    secret: >-
      Anyone carrying metal is struck on 1-in-6 each round for 3d6 damage, but {a kite|a planted spear|a thrown
      helmet|a dragged chain} draws off {the first bolt|every other bolt|the bolts for three rounds}. The prize is
      worth {2d4x100} gp to the dead one's {kin}, and counts as metal on the way back.
  land-wasp-city:
    kind: hazard
    terrain: [land]
    name: "The {Humming|Paper} Towers"
    text: >-
      Man-high **{wasp nests|hornet nests|nests of stinging flies}** stand on both sides of the only easy ground,
      which is littered with dropped {goods}. A walker who is slow and silent passes safely, but {a traveller} is
      stuck halfway, with {hiccups|a squeaking barrow|a jar of jam}, signalling for help.
  land-stray-spell:
    kind: hazard
    terrain: [land]
    name: "The Wizards' {Leavings|Quarrel}"
    text: >-
      Spells left over from {a duel|an examination|a wizard's wedding|an attempt to cure {ailment}|a quarrel over {a
      trinket}} drift here as **coloured bubbles**, at about head height. They follow {noise|warmth|anyone who runs},
      and the ground beneath is littered with {stone birds|puzzled frogs|very small {livestock}} and two pointed
      hats.
    secret: >-
      A touched bubble bursts as {sleep|light|darkness|hold person} or a day's transformation into {a bird}, with a
      save vs spells. One can be caught in {a wet sack|either hat|{a vessel}} and thrown {later that day|within the
      week|once it has been shaken}.
  land-tick-ground:
    kind: hazard
    terrain: [land]
    name: "The {Tempting|Perfect} Camp"
    text: >-
      A level, sheltered **campsite** has a fire ring, a forgotten {vessel} and {fuel ready stacked|a fine view|soft
      bedding ready cut}. It also has {2d4+1} abandoned bedrolls, a {razor|comb|back-scratcher} worn to a stub, and
      {a garment} that somebody has tried to burn.
    secret: >-
      It swarms with mites. Sleepers fight at -1 and get no rest until they and their gear are {smoked|boiled|rubbed
      with vinegar}; one bedroll hides {2d6x5} gp and {a trinket}.
  land-fire-seep:
    kind: hazard
    terrain: [land]
    name: "The {Breathing|Whistling} Cracks"
    text: >-
      Stinking **vapour** whistles from cracks in the ground, and a ring of {scorch marks|roasted lizards|soot} shows
      how far it spreads, with a charred {garment} at the edge. Any flame inside the ring sets it off for 2d6 damage,
      and in the middle {a traveller} is patiently trying to light {a pipe|a stove|a lantern}.
  land-ballista:
    kind: hazard
    terrain: [land]
    name: "The Last {Sentry|Bolt}"
    text: >-
      A rotting **ballista**, still wound, covers a stretch of {open ground|easy going|old paving} crossed by trip
      cords, one with {a garment} snagged on it. Its crew are long dead, and their {pay chest|jar of {drink}|crate of
      {goods}} sits exactly where the bolt is pointing, with {one cord|three cords|a cat's cradle of cords} tied
      round it.
    link:
      to: folk
      text: >-
        The cords are kept in repair by {target}, who come to look every {morning|third day|time it goes off}.
  land-tar-pit:
    kind: hazard
    terrain: [land]
    name: "The Black {Mirror|Larder}"
    text: >-
      Dust and litter disguise the edge of a **tar pit**, in which {a mule|{an official}|{a trade}} is stuck and
      complaining. Anyone who wades in sinks a foot a turn, and needs {three on a rope|a mule and a rope|to leave all
      armour behind} to get out, though {a vessel} sunk near the middle makes it tempting.
    link:
      to: beasts
      text: >-
        The cries bring {target} in {1d4+1} turns, and they know the {firm places|way round|trick of waiting}.
  land-spore-bed:
    kind: hazard
    terrain: [land]
    name: "The {Puffing|Laughing} Ground"
    text: >-
      Leathery **puffballs** as big as heads cover an acre round a dropped load of {goods}, and burst {at a touch|at
      a heavy tread|at any loud noise}. The skeletons among them are all {holding their sides|in dancing
      attitudes|neatly undressed}, and one has a satchel stamped with {an emblem}.
    secret: >-
      Breathing the dust means a save vs poison or {1d4+1} hours of helpless {merriment|singing|affection|boasting},
      which {a slap|cold water|bad news|strong drink} cuts short. A wet cloth is proof against it, and the satchel
      holds {a document}.
