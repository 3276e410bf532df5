# Odd ground, hazards and delays for any terrain.
features:
  land-glass-ground:
    kind: terrain
    terrain: [land]
    name: "The {Glazed|Fused} Acre"
    text: >-
      The ground is melted to **green glass** in a circle two hundred yards wide, too slick to run on. At the centre
      stands an unharmed {stool|pair of boots|lectern}, and things can be seen sealed a few inches beneath the
      surface.
    secret: >-
      An hour with a pick frees {a valuable} or a page of the spell responsible, on which someone has corrected { a
      number|one vowel|the word "small"}.
  land-foreign-patch:
    kind: terrain
    terrain: [land]
    name: "The {Borrowed|Misplaced} Garden"
    text: >-
      A perfect square of **foreign garden**, with gravel walks and half a bench, sits here under its own mild
      weather. Its gardener was brought along too, and trades {pears|cut flowers|healing herbs} for any idea of
      where this is.
  land-pillar-field:
    kind: terrain
    terrain: [land]
    name: "The Stone {Crowd|Congregation}"
    text: >-
      Hundreds of man-high **rock pillars** stand so close that riders must dismount and nobody can see ten feet.
      Some have been given {hats|chalk faces|names}, and someone among them is calling out { a roll|for help|warmer
      and colder}.
    link:
      to: folk
      text: >-
        The pillars are where {target} bring their young to practise {ambushes|picking pockets|keeping still}.
  land-crater:
    kind: terrain
    terrain: [land]
    name: "The Star's {Bed|Dent}"
    text: >-
      A round **crater** a quarter of a mile wide shelters a camp from wind and view alike. Iron things lean towards
      the middle, where {pans|horseshoes|helmets} are stuck in a ball around something, along with an armoured
      {skeleton|sergeant, still cross|boot}.
  land-salted-ground:
    kind: terrain
    terrain: [land]
    name: "The Salted {Field|Estate}"
    text: >-
      Nothing grows on this **white square** of ground, which was sown with salt to punish the house of {house}. The
      last of the family is removing it with a spoon, and offers { a tenth of the land|a family secret|all the salt}
      for a better method.
  land-giant-prints:
    kind: terrain
    terrain: [land]
    name: "The {Seven|Nine} Strides"
    text: >-
      A line of **footprints**, each the size of a barnyard, is pressed deep into the ground. Every one has its own
      thicket and its own vermin, and in the {third|last|deepest} lie the flattened remains of { a pay wagon|a
      shrine|a knight}.
    secret: >-
      A day's digging recovers {2d6x20} gp, every coin as wide as a saucer. The prints are not all of one age, and
      the next is due {this year|this month|very soon}.
  land-ash-ring:
    kind: terrain
    terrain: [land]
    name: "The {Spared|Unburnt} Spot"
    text: >-
      Half a mile of ground is **burnt black**, and shows every track like ink. In the middle is one untouched patch
      the size of a blanket, where { a cradle|a cooking pot|a sleeping dog} rests beside {a trinket}.
    secret: >-
      The keepsake gives +2 on saves against fire. Whatever did the burning was trying to destroy it, and {can smell
      it|has hired help|will try again within the month}.
  land-ringing-stones:
    kind: terrain
    terrain: [land]
    name: "The {Ringing|Chiming} Pavement"
    text: >-
      A wide bed of **loose slabs** rings like bells at every step, so that nothing crosses it by stealth. It makes
      a safe camp, and someone has numbered {seven|nine|twelve} slabs in {chalk|tar|blood}, as if for a dance.
    link:
      to: beasts
      text: >-
        Stepping out the numbers plays a call that {fetches|scatters|lulls} {target}.
  land-sunk-garden:
    kind: terrain
    terrain: [land]
    name: "The {Sunken|Hidden} Pocket"
    text: >-
      A cleft opens into a **walled hollow**, mild and green, with room for twenty people and their animals. Earlier
      tenants have left { a forge|a still|a row of hammocks} and a list of house rules, with the rent due under a
      certain stone.
    concealed: "by someone who follows a bird that flies into solid rock"
  land-bad-air:
    kind: hazard
    terrain: [land]
    name: "The {Drowsy|Sleepers'} Dip"
    text: >-
      A shallow **hollow** is scattered with dead birds and small animals, none of them marked. At the bottom lies
      {a trade} with a full pack, and the flame of any lamp shrinks as it is lowered.
    secret: >-
      Foul air lies {waist|chest|head} deep: save vs poison each round or faint, dying in a turn. The pack holds
      {2d6x10} gp and could be hooked from the rim.
  land-thin-crust:
    kind: hazard
    terrain: [land]
    name: "The {Drum|Hollow} Ground"
    text: >-
      The ground here **booms** underfoot, and is holed in three places by the shapes of things that fell through. A
      line of {pegs|rags|white stones} marks a way across, but a second line forks from it halfway.
    secret: >-
      The newer line was laid by a scavenger who waits below for {boots|purses|company}. Off the true line each
      walker falls 20 feet on 2-in-6.
  land-old-traps:
    kind: hazard
    terrain: [land]
    name: "The Trapper's {Legacy|Round}"
    text: >-
      A board warns that {2d6+6} **spring traps** are set hereabouts, and that the writer has forgotten where. Each
      bites for 1d6 damage and would sell for 5 gp, and one has already caught { a pedlar|a yelping dog|the writer}.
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
      Fused **scars** cover this patch, where lightning falls even from a clear sky. Hair stands on end at the edge,
      and in the middle a blackened figure still holds aloft { a sword|a sceptre|a toasting fork} that is quite
      undamaged.
    secret: >-
      Anyone carrying metal is struck on 1-in-6 each round for 3d6 damage. The prize is worth {2d4x100} gp, and
      counts as metal on the way back.
  land-wasp-city:
    kind: hazard
    terrain: [land]
    name: "The {Humming|Paper} Towers"
    text: >-
      Man-high **wasp nests** stand on both sides of the only easy ground. A walker who is slow and silent passes
      safely, but {a traveller} is stuck halfway, with {hiccups|a squeaking barrow|a jar of jam}, signalling for
      help.
  land-stray-spell:
    kind: hazard
    terrain: [land]
    name: "The Wizards' {Leavings|Quarrel}"
    text: >-
      Spells left over from a duel drift here as **coloured bubbles**, at about head height. They follow
      {noise|warmth|anyone who runs}, and the ground beneath is littered with {stone birds|puzzled frogs|very small
      horses} and two pointed hats.
    secret: >-
      A touched bubble bursts as sleep, light or a day's transformation, with a save vs spells. One can be caught in
      { a wet sack|either hat|a glass jar} and thrown later.
  land-tick-ground:
    kind: hazard
    terrain: [land]
    name: "The {Tempting|Perfect} Camp"
    text: >-
      A level, sheltered **campsite** has a fire ring and fuel ready stacked. It also has {2d4+1} abandoned
      bedrolls, a {razor|comb|back-scratcher} worn to a stub, and a heap of clothes that somebody has tried to burn.
    secret: >-
      It swarms with mites. Sleepers fight at -1 and get no rest until they and their gear are {smoked|boiled|rubbed
      with vinegar}; one bedroll hides {2d6x5} gp.
  land-fire-seep:
    kind: hazard
    terrain: [land]
    name: "The {Breathing|Whistling} Cracks"
    text: >-
      Stinking **vapour** whistles from cracks in the ground, and a ring of scorch marks shows how far it spreads.
      Any flame inside the ring sets it off for 2d6 damage, and {a traveller} in the middle is patiently trying to
      light { a pipe|a stove|a lantern}.
  land-ballista:
    kind: hazard
    terrain: [land]
    name: "The Last {Sentry|Bolt}"
    text: >-
      A rotting **ballista**, still wound, covers a stretch of open ground crossed by trip cords. Its crew are long
      dead, and their {pay chest|wine jar|standard} sits exactly where the bolt is pointing, with {one cord|three
      cords|a cat's cradle of cords} tied round it.
    link:
      to: folk
      text: >-
        The cords are kept in repair by {target}, who come to look every {morning|third day|time it goes off}.
  land-tar-pit:
    kind: hazard
    terrain: [land]
    name: "The Black {Mirror|Larder}"
    text: >-
      Dust and litter disguise the edge of a **tar pit**, in which { a mule|a wild pig|a tax-gatherer} is stuck and
      complaining. Anyone who wades in sinks a foot a turn, and needs three on a rope to get out.
    link:
      to: beasts
      text: >-
        The cries bring {target} in {1d4+1} turns, and they know the {firm places|way round|trick of waiting}.
  land-spore-bed:
    kind: hazard
    terrain: [land]
    name: "The {Puffing|Laughing} Ground"
    text: >-
      Leathery **puffballs** as big as heads cover an acre, and burst at a touch. The skeletons among them are all
      {holding their sides|in dancing attitudes|neatly undressed}, and one has a satchel stamped with {an emblem}.
    secret: >-
      Breathing the dust means a save vs poison or {1d4+1} hours of helpless merriment. A wet cloth is proof against
      it, and the satchel holds {a document}.
  land-crack:
    kind: delay
    terrain: [land]
    name: "The Long {Crack|Split}"
    text: >-
      A **fissure** twelve feet wide runs out of sight in both directions, and going round takes {1d4+1} hours. A
      plank lies on the far side, where { a goat|a sulking child|a one-eyed pedlar} is sitting on it.
  land-ant-column:
    kind: delay
    terrain: [land]
    name: "The Endless {Column|March}"
    text: >-
      A river of **biting ants**, ten yards wide, takes {1d4+2} hours to pass. They are carrying off somebody's camp
      piece by piece, and { a map|a string of pearls|a sealed letter} is just going by in the middle.
    link:
      to: folk
      text: >-
        The camp belonged to {target}, some of whom are following the column {with brooms|in their underclothes|and
        arguing}.
  land-circling:
    kind: delay
    terrain: [land]
    name: "The {Same|Familiar} Rock"
    text: >-
      Whichever way they set out, walkers come back to this **split rock** within the hour. It is covered with tally
      marks and failed suggestions, of which only "{walk backwards|shut your eyes|ask it nicely}" has not been
      crossed out.
    secret: >-
      The suggestion works, or the place tires of the joke after {1d4+2} hours. Anyone who chips off a piece can
      always find the way back here.
  land-procession:
    kind: delay
    terrain: [land]
    name: "The Slowest {Funeral|Procession}"
    text: >-
      A **procession** of veiled mourners crosses the way at one step a breath, and to cut through it is a deadly
      insult. Waiting takes {1d4+1} hours, but anyone who {takes a turn at the bier|can weep on demand|brings a
      drum} may cross as family.
  land-thorn-belt:
    kind: delay
    terrain: [land]
    name: "The {Wait-Awhile|Tailor's} Thorns"
    text: >-
      A belt of **hooked thorn** takes {1d4+1} hours to cut through, and is hung with scraps of everyone who
      hurried. A low tunnel runs under it, just wide enough to crawl, with {coarse hair|a dropped purse|one boot} at
      the mouth.
    link:
      to: beasts
      text: >-
        The tunnel was made by {target}, and one is {asleep in it|coming the other way|stuck in it} on 2-in-6.
  land-cordon:
    kind: delay
    terrain: [land]
    name: "The {Cordon|Smoking} Line"
    text: >-
      Two **wardens** with a rope and a brazier insist on smoking all travellers against {ailment}. It takes {1d4+1}
      hours and earns a certificate, and they have had no orders, pay or relief for { a year|three years|longer than
      they can agree on}.
    secret: >-
      The outbreak ended long ago, as the {elder|younger|fatter} warden knows from a hidden letter. The certificate
      still impresses gatekeepers, for +1 on reactions.
  land-balking:
    kind: delay
    terrain: [land]
    name: "The {Balking|Shying} Place"
    text: >-
      No animal will cross this **strip of ground**, which looks like any other. Blindfolding and dragging them
      takes {1d4+1} hours, and the edge is heaped with {goods} that earlier carriers gave up on.
    secret: >-
      A {horse-breaker|butcher|lion} lies buried beneath, in a shallow grave with {a valuable}. Moving the bones
      ends the trouble here and starts it wherever they are put.
  land-caltrops:
    kind: delay
    terrain: [land]
    name: "The Sown {Ground|Retreat}"
    text: >-
      A fleeing army sowed this ground with **caltrops**, and sweeping a way through takes {1d4+1} hours. Hurrying
      lames a walker or mount on 2-in-6, and a child with wooden soles offers to lead the way for { a knife|a
      story|a lift to anywhere}.
  land-fog-bank:
    kind: delay
    terrain: [land]
    name: "The {Standing|Resident} Fog"
    text: >-
      A bank of **fog** sits here in all weathers, so thick that crossing it takes {1d4+1} hours on a rope. Voices
      inside ask {the way out|who is king now|to hold the rope too}, and most of them sound harmless.
    secret: >-
      One more comes out than went in: {a trade} who entered {2d4x10} years ago, thinks that it was this morning,
      and has an urgent errand.
