# Wonders and people, in jungle.
features:
  jungle-mimic-glade:
    kind: wonder
    terrain: [jungle]
    name: "The {Talking|Gossips'} Glade"
    text: >-
      The **birds** here repeat whole {conversations|sermons and quarrels|confessions}, {handed down from parent to
      chick|taking one part each|with the pauses and coughs|and fall silent for applause}. Some are {in dead
      languages|centuries old|badly garbled}. A turn's listening yields {a marriage proposal|an argument about a
      map|a murder, with names}, and {whatever the party says will be added to the stock|a crumb buys the next
      instalment|a hawk always interrupts the ending|one voice is known to somebody in the party}.
    link:
      to: folk
      text: >-
        The newest piece is in the voices of {target}, and gives away {a password|a grudge against their
        leader|where a guard sleeps}.
  jungle-walking-palms:
    kind: wonder
    terrain: [jungle]
    name: "The {Walking|Restless} Palms"
    text: >-
      These **palms** stand on stilt roots and walk, about {2d6} yards a night, {all in one direction|in single
      file|with a noise like knitting}. Anything {tied to|leaning on|slung between} them goes too. One is carrying
      {a hammock with a skeleton in it|a boundary marker|a signpost}, and a camp made here will be surrounded by
      different trees at dawn.
    secret: >-
      They are making for {a spring|a buried bell|a gap where a giant fell}, and walk round one patch of ground,
      where {a valuable} is buried with its murdered owner.
  jungle-firefly-clock:
    kind: wonder
    terrain: [jungle]
    name: "The {Winking|Signal} Tree"
    text: >-
      In the deep shade, every **firefly** on {one huge tree|a wall of creepers|a dead trunk} flashes at the same
      instant. They will take up any rhythm shown to them with {a lantern|a mirror|a shuttered candle}, and pass it
      from tree to tree for miles. Just now they are repeating {three short and three long|a slow count downwards|a
      dance tune}.
    secret: >-
      The sender is {a trade}, trapped in a pit {1d3+1} miles off with a candle end. {Following the flashes
      upstream|Flashing a reply, and following the answer,|Walking towards whichever tree lights first} leads there.
  jungle-pitcher-inn:
    kind: wonder
    terrain: [jungle]
    name: "The {Great|Brimming} Pitchers"
    text: >-
      **Pitcher plants** as tall as doors stand in a row {with their lids up|smelling of honey|gurgling}. Their
      liquor eats flesh and leather but {leaves metal bright|spares glass and gold|only polishes metal}. Against the
      light, one shows {coins and a buckle|a complete mail shirt|something still kicking} at the bottom.
    secret: >-
      Slitting it releases forty gallons at once, for 1d6 damage and the loss of {boots|all leather below the
      waist|a week's sense of smell}. Its contents include {3d6x5} gp; {a glass flask|a waxed gourd|a gold cup}
      will hold the liquor.
  jungle-orchid-hunter:
    kind: person
    terrain: [jungle]
    name: "The {Orchid|Collector's} Camp"
    text: >-
      {A fever-yellow|A half-starved|A moss-grown} **collector** has sat under one tree for {1d4+1} years, waiting for a
      bud to open. It is {due within days|swelling by the hour|showing a line of colour}. The collector is now too
      weak to climb, and offers {2d4x25} gp to whoever will {fetch it down|keep the monkeys off|describe it
      truthfully}.
    secret: >-
      The flower is {small and brown|glorious, and lasts a minute|the same as those all over the ground}. A rival
      {is camped on the other side of the trunk|has replaced it with a paper one|is already up there}.
  jungle-reluctant-god:
    kind: person
    terrain: [jungle]
    name: "The {Reluctant|Garlanded} Guest"
    text: >-
      A lost {trade} sits on a platform, **garlanded** and very well fed, with nobody else in sight. {Gifts
      appear|Roast pigs appear|New robes appear} every night, {to the sound of drums|with no footprints round
      them|and the leftovers are counted}. The guest has begun to wonder about {the daily weighing|the calendar with
      one day ringed|the size of the new pot}, and asks to be taken along.
    link:
      to: folk
      text: >-
        The gifts come from {target}, who {only want a fat judge for their games|mean exactly what it looks
        like|think that this is how one keeps a pet}.
  jungle-drum-post:
    kind: person
    terrain: [jungle]
    name: "The {Drum|Talking} Post"
    text: >-
      A **drummer** {lives beside|sleeps inside|has inherited|rents} a hollow log as long as a boat, and passes
      {messages|news and insults|market prices} across the forest. It costs {1 gp|a twist of salt|a good joke} to
      send word and {2 gp|a knife|a meal} to hear {what is being said about the party|who else is on the
      move|tomorrow's weather from upwind}. The drummer has {a sprained wrist|a feud with the next drummer|gone
      rather deaf}, and {mistakes are creeping in|an apprentice is doing the work|has begun to improve the
      stories|wants a message carried by hand}.
    secret: >-
      The party has been reported as {forty strong|carrying plague|rich and slow}, and {a welcome|an ambush|a toll|a
      hiding place} is being prepared ahead. A correction costs {10 gp|a new drumstick|a day's hunting}, and {a
      flattering one|a frightening one|silence} costs {20 gp|{a weapon}|a secret}.
