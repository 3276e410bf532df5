# Waters, trades, marvels and people in a city.
features:
  city-wine-fountain:
    kind: water
    terrain: [city]
    name: "The {Coronation|Hopeful} Fountain"
    text: >-
      This **fountain** ran with wine once, for {a coronation|a victory|a royal birth}, and a few old people still
      wait by it with jugs. This morning it ran faintly pink, and they want someone to follow the pipe back before
      {the rest of the ward|the excise|it stops}.
    secret: >-
      The pipe passes under {a vintner's cracked vat|a dye works|a private torture chamber}, whose owner would pay
      {2d6x10} gp to have the leak kept quiet.
  city-bad-pump:
    kind: water
    terrain: [city]
    name: "The {Sweet|Favourite} Pump"
    text: >-
      People cross the city for the water of this **pump**, which has {a sparkle and a taste|a name for curing
      gout|a pleasant sweetness}. A physician with a map of recent deaths wants its handle stolen, and offers
      {2d6x5} gp; the {water-sellers|neighbours|undertakers} guard it in shifts.
    secret: >-
      The physician is right: the well runs under {a graveyard|a tannery|a ghoul's larder}. Drinkers save vs poison
      or sicken for a week, and a lantern lowered on a string shows why.
  city-cistern:
    kind: water
    terrain: [city]
    name: "The {Pillared|Drowned} Hall"
    text: >-
      Householders here {fish|angle for eels|set lines} through holes in their cellar floors, into a forgotten
      **cistern** with three hundred columns. There is a boat, and someone has been taking the bait and leaving {old
      coins|thank-you notes|larger hooks} in its place.
    concealed: "by someone who asks where the fresh fish comes from"
    link:
      to: dungeon
      text: >-
        A channel at the dark end runs to {target}, with {a foot|six inches|a nose length} of headroom.
  city-wash-steps:
    kind: water
    terrain: [city]
    name: "The {Laundry|Beating} Steps"
    text: >-
      Fifty **washerwomen** work at a stone tank, and know from {the sheets|the stains|the pockets} everything that
      happens in the city. They answer one question for each hour spent wringing, and are curious themselves about a
      shirt with {seven knife holes|three sleeves|a map on the tail}.
    secret: >-
      The shirt comes weekly from the house of {an official}, always in the same state. The laundress who asked
      about it has {vanished|become rich|been given the shirt to wear}.
  city-step-well:
    kind: water
    terrain: [city]
    climate: [tropical, arid]
    name: "The {Deep|Thousand-Step} Well"
    text: >-
      A **stepped well** descends nine storeys, and the ward takes its ease on the cool landings in order of
      {rank|age|wealth}. Drought has uncovered a tenth, with {a door|a seated statue|a laid table}, and nobody can
      agree who is grand enough to go first.
  city-ice-fair:
    kind: hazard
    terrain: [city]
    climate: [cold]
    name: "The {Frost|Ice} Market"
    text: >-
      A **market** stands on a frozen reservoir, where {no ground rent can be charged|the guilds have no
      say|gambling is legal}. The stallholders have been adding {ovens|upper floors|an ox roast}, and the child paid
      to listen to the ice is trying to get somebody's attention.
  city-wind-towers:
    kind: resource
    terrain: [city]
    climate: [arid]
    name: "The {Wind|Cool} Towers"
    tall: 60
    value: 2d6x10
    text: >-
      Tall **wind-catchers** chill a vault where ice can be made in the driest heat. The works are for sale cheaply,
      since a neighbour has built {a wall|a pigeon loft|a tannery} just upwind and wants {2d4x50} gp to take it
      down.
  city-dust-heap:
    kind: resource
    terrain: [city]
    name: "The Golden {Dustheap|Midden}"
    tall: 50
    value: 2d6x10
    text: >-
      A **rubbish heap** taller than the houses is sifted for rags, bones and {spoons|cinders|lost coins}, and makes
      its owner rich. The lease is up for auction, and the sifters want a front to bid for them, since they know
      that {a will|a crown jewel|a saint's finger} is in there.
    secret: >-
      It lies in the layer from {2d6+5} years ago, a week's digging in. The rival bidder is the {lawyer|maid|heir}
      who threw it away, and will burn the heap rather than lose.
  city-sweepings:
    kind: resource
    terrain: [city]
    name: "The Goldsmiths' {Gutter|Dust}"
    value: 2d6x20
    text: >-
      The mud of this **lane** is rich with the {filings|polishings|floor washings} of forty goldsmiths, and nobody
      has thought to pan it but one old sweeper. The sweeper needs a partner to bid for the {paving|drain|cleaning}
      contract without looking eager.
  city-saltpetre:
    kind: resource
    terrain: [city]
    name: "The {Fullers'|Penny} Tubs"
    value: 2d6x10
    text: >-
      Public **tubs** on every corner of this ward are emptied daily and sold to the {tanners|fullers|dyers}. The
      round is vacant, its last holder having been {drowned in the stock|ennobled|run off by a rival}, and comes
      with a cart and a key to every back gate.
    link:
      to: folk
      text: >-
        One regular buyer acts for {target}, who are making {leather armour|something that explodes|dye for a false
        banner} in quantity.
  city-swift-nests:
    kind: resource
    terrain: [city]
    name: "The {Swifts'|Shuttered} Mansion"
    value: 3d6x10
    text: >-
      A grand **mansion** has been given over to swifts, whose nests sell to {cooks|physicians|foreign envoys} for
      their weight in silver. Pickers work sixty feet up the stairwell, and the owner suspects {the butler|a
      neighbour with a flute|the birds} of taking the best elsewhere.
  city-dead-letters:
    kind: resource
    terrain: [city]
    name: "The Dead {Letters|Post}"
    value: 1d6x10
    text: >-
      A **warehouse** holds ninety years of {undelivered letters|misdirected letters and parcels|letters seized by a
      censor}, and anyone may keep the fee on those they deliver. Its one remaining clerk recommends starting with
      the one that {ticks|is addressed to the party|has come back eleven times, bloodier}.
    link:
      to: settlement
      text: >-
        One fat packet for {a trade} in {target} holds {a legacy|a pardon|a confession}, {2d10+5} years late.
  city-wandering-lane:
    kind: wonder
    terrain: [city]
    name: "{Sometimes|Maybe} Lane"
    text: >-
      This **lane** is found between different streets each day, and its residents have given up {having
      jobs|expecting letters|giving directions}. They know where it will be tomorrow by {the cat|their corns|the
      smell}, and for a fee will let someone wait in it until it opens somewhere guarded.
    concealed: "by someone who takes the same wrong turning twice"
  city-pawnshop:
    kind: wonder
    terrain: [city]
    name: "The {Odd|Fourth} Pledge"
    text: >-
      A **pawnshop** lends on things such as {a singing voice|a good night's sleep|a knack with dogs}, a birthday
      or a head for heights, and keeps them in jars. Unredeemed pledges are for sale, and a grey, flat person
      outside begs for {2d6x5} gp to get back {a sense of humour|a childhood|a name}.
    secret: >-
      The labels were mixed in a spring clean, so that a buyer gets the wrong thing on 2-in-6. The broker's own
      {conscience|youth|death} is on the top shelf, not for sale.
  city-model-city:
    kind: wonder
    terrain: [city]
    name: "The {Little|Surveyor's} City"
    text: >-
      {A guildhall|The fire watch|An insurers' club} keeps a **model** of the city in which tiny lights show every
      fire that is burning. Its watchman has noticed one that moves about {under the palace|inside the wall|through
      the sewers} each night, and cannot get anyone to care.
    secret: >-
      It is a young fire salamander, escaped from {a glassblower|a bathhouse|an ambassador's luggage} and looking
      for somewhere to nest. It will reach the oil market in {1d4+2} days.
  city-whisper-arch:
    kind: wonder
    terrain: [city]
    name: "The {Whispering|Telltale} Corner"
    text: >-
      One **corner** of {an arcade|a fish market|a public privy} catches every word spoken in some other room,
      nobody knows where. A beggar rents out the spot by the minute, and the voices are now planning {a poisoning|a
      surprise party|a run on a bank} for tomorrow.
    link:
      to: folk
      text: >-
        One of the voices speaks for {target}, and can be known again by its {lisp|whistling tooth|habit of saying
        "quite so"}.
  city-statue-citizen:
    kind: wonder
    terrain: [city]
    name: "The {Freed|Ratepaying} Golem"
    text: >-
      A **clay porter**, freed in its maker's will, {keeps a shop|runs a school|sells flowers} and pays its taxes.
      The word on its forehead is wearing away, and it needs someone trustworthy with a steady hand, since one slip
      would spell {death|rage|turnip}.
    secret: >-
      It can read, and has chosen a slightly different word. It passes this off as the old one, and the change will
      let it {sleep|lie|grow old}.
  city-false-witness:
    kind: person
    terrain: [city]
    name: "The Witnesses' {Bench|Steps}"
    text: >-
      Professional **witnesses** sit outside the court with straws in their shoes, ready to have seen anything for
      {1d6+1} gp. One has really seen {a murder|a kidnapping|treason} for the first time, cannot get believed, and
      is being followed.
    secret: >-
      The follower is the culprit's servant, who wants to confess and needs {an escort|a drink|a priest}. The
      culprit is the judge who will hear the case.
  city-knocker-up:
    kind: person
    terrain: [city]
    name: "The {Waker's|Dawn} Round"
    text: >-
      A **waker** taps on bedroom windows with {a stick, from a ladder|a knuckle, from stilts|a mirror on a pole},
      and so sees into all of them. Laid up with {ailment}, the waker needs a stand-in, and says on no account to
      wake number nine, whatever it {offers|looks like|has written on the glass}.
    secret: >-
      The sleeper there is dreaming {the street|the waker|a well-loved child} into being, and the neighbours pay to
      keep it so. Builders start next door in {1d4+1} days.
  city-beggar-king:
    kind: person
    terrain: [city]
    name: "The Beggars' {Registrar|Assessor}"
    text: >-
      A **clerk** {in a barrel|under a bridge|in a broken sedan chair} licenses the city's beggars, and allots the
      pitches and the ailments. Having looked the party over, the clerk offers them {a good corner|a group rate|a
      fine for trading unlicensed}, and will sell a day's watch on any door for 5 gp.
    link:
      to: folk
      text: >-
        The beggars have seen {target} enter the city by {a drain|a laundry cart|the front gate, in hats}, and know
        whom they visit.
  city-fencing-master:
    kind: person
    terrain: [city]
    name: "The {Unbeaten|Secret} Thrust"
    text: >-
      A **fencing teacher** sells one unstoppable stroke for {2d4x25} gp, under an oath of secrecy. Two pupils have
      now challenged each other, and the teacher will pay anyone who can prevent the duel by
      {kidnap|flattery|getting them arrested}.
    secret: >-
      The stroke is worthless, and works only because nobody dares to fight its owners. Both pupils have guessed,
      and each privately offers {2d6x5} gp for {a real lesson|a stand-in|a doctor's note}.
  city-rat-catcher:
    kind: person
    terrain: [city]
    name: "The {Unpaid|Piping} Catcher"
    text: >-
      A **rat-catcher** sits outside {the treasury|the mayor's house|the bakers' hall} with an unpaid bill and forty
      sacks that squirm. The sacks will be opened at noon tomorrow, and the neighbours want someone to {get the bill
      paid|steal the sacks|suggest a different address}.
  city-double:
    kind: person
    terrain: [city]
    name: "The {Spare|Official} Prince"
    text: >-
      A great person's **double** is drinking alone, having been dismissed for {getting fat|being better
      liked|ageing too slowly}. The double still has the clothes and the walk, and will be anyone's distinguished
      friend for 10 gp a day.
    secret: >-
      This is the real one, and the double has kept the job. The only proof is known to an old {nurse|horse|gaoler},
      who is to be sent away in {1d4+1} days.
  city-link-child:
    kind: person
    terrain: [city]
    name: "The {Lantern|Link} Brigade"
    text: >-
      A gang of **children** with {torches|lanterns|a ball of string} will guide anyone anywhere in the city for a
      copper. Their captain, aged ten, has lost three of them on the same {stair|bridge|errand}, each time with the
      same customer, and has saved {2d6+3} gp to hire adults.
    link:
      to: dungeon
      text: >-
        The customer takes them to {target}, to {crawl through a gap|carry lights|try on a small crown}, and they
        are still alive.
  city-masterpiece:
    kind: person
    terrain: [city]
    name: "{person}'s Masterpiece"
    text: >-
      An ageing **apprentice** has failed the locksmiths' test eleven times, because {the masters want no rivals|of
      an old insult|the fee is worth having}. The twelfth piece is a strongroom, and the apprentice will pay
      {2d6x10} gp to have {a famous thief|the examiners|the party} shut in it overnight.
    secret: >-
      There is a way out, behind {the third hinge|the maker's plate|the drain}, since the apprentice is too kind to
      leave none. Reporting it ruins a life; keeping quiet earns a skeleton key.
  city-taster:
    kind: person
    terrain: [city]
    name: "The {Hungry|Retired} Taster"
    text: >-
      A **food-taster** has swallowed so much poison as to need a little daily, and has lost the post. The taster
      can name any venom at a sip, and will work for {spiders|bad mushrooms|a reference} and the chance of a really
      new one.
