# Lairs of hobgoblins, gnolls, bugbears and thouls.
lairs:
  hobgoblin:
    names:
      - "The {clan} {Legion|Cohort|Garrison}"
      - "{leader}'s Command"
      - "Outpost {Nine|Twelve|Forty}"
    signs:
      - "nailed boot prints, all of one pattern and in step"
      - "a numbered marker post, tarred against the weather"
      - "a broken cane and a bloodstained whipping frame"
    dens:
      - >-
        Their square **fort** has four gates, numbered huts and {a parade ground|a punishment pole|whitewashed
        stones}.
      - >-
        They have dug a **bunker** under an old {barrow|granary|shrine}, with loopholes at ankle height covering
        {the only level approach|a line of pits|a decoy heap of {goods}}, and {a flue|a drain|a sally port} at the
        back.
      - >-
        They garrison a ruined **gatehouse** that has no wall, and keep it {spotless|locked|manned in three
        watches}.
      - >-
        Their black **tents** stand behind a ditch and {stakes|caltrops|a row of crucified scarecrows}, measured to
        the inch; callers must {state their business in ten words|surrender their boots|wait for the duty
        officer|pay a levy of {goods}}.
    situations:
      - text: >-
          They have **annexed** this hex, and issue passes at {2d6} gp. A pass needs {two stamps|a sponsor|a
          portrait}, and the office is open for one hour, at midnight.
        secret: >-
          Any order in the right form is obeyed without question. Blank forms are kept in {the clerk's boot|an
          unlocked chest|the latrine}.
      - text: >-
          They are building a straight **road** from nowhere towards a human city, with captive labour. It advances
          {ten|thirty|fifty} yards a day, and is really very good.
      - text: >-
          One in ten of them is to be **executed** for a retreat, and the lots are drawn. The condemned may redeem
          themselves by {taking a monster's head|finding substitutes|dying usefully}, and want advice.
        secret: >-
          It was {leader} who ran first. The standard-bearer saw, and has drawn a short straw in three lotteries
          running.
      - text: >-
          An **inspector** is expected, and the muster roll shows twice their real strength. {leader} will pay
          {1d4+1} gp a head for anyone who will stand in the back rank in a helmet.
      - text: >-
          They treat prisoners correctly and **exchange** them by a printed tariff. They hold {an official}, and
          want {their drummer|a captured standard|forty pairs of boots} in return.
        secret: "The prisoner has been giving them lessons in the town's defences, in return for a better cell."
      - text: >-
          {leader} wishes to study human **tactics**, and invites parties to a mock battle with blunted arms.
          Winners are {paid 100 gp|saluted|asked to do it again, slowly}.
        secret: "Every trick shown is written down and drilled. It will not work on any hobgoblin again."
      - text: >-
          Their **pay** has not come for a year, and the sergeants have formed a committee. They would sell {the
          armoury|the officers|the whole post} to a serious buyer.
      - text: >-
          They have orders to **hold** this place to the last, and no idea why. They would let a scholar look at the
          {hatch|inscription|humming stone} in the cellar, under escort.
        secret: >-
          The orders are {2d4x10} years old, and concern keeping something in. The last line has been lost to a
          mouse.
      - text: >-
          They take one **child** in five from those they conquer, and raise them as soldiers. A parent has followed
          them here with {a ransom|a kitchen knife|a toy}, and needs help.
        secret: "The child is now a corporal, and proud of it, and will report any approach."
      - text: >-
          They keep **thouls** as officers' bodyguards, or claim to, and nobody can tell which. Any soldier who is
          {limping|eating alone|smiling} is given a wide berth by the rest.
  gnoll:
    names:
      - "The {clan} pack"
      - "{leader}'s {Laughers|Leavings|Feast}"
      - "{Cackle|Marrow|Carrion} {Camp|Yard}"
    signs:
      - "long clawed prints, and chalk-white droppings"
      - "bones cracked to splinters, even the skull"
      - "far-off laughter that goes on too long"
    dens:
      - "They sprawl in a stolen **{farmstead|chapel|mill}**, burning it a piece at a time to save fetching wood."
      - "Their **camp** is a ring of hide windbreaks round a midden, loud with {flies|crows|quarrelling}."
      - "They have enlarged some other creature's **burrows**, and hung its {skin|skull|young} over the entrance."
      - "They lie up in a plundered **graveyard**, using the {slabs for beds|coffins for troughs|vault as a larder}."
    situations:
      - text: >-
          They are too idle to work, and their **slaves** now run everything, including the armoury. The slaves want
          {a signal|a guide|somewhere to go} before they act.
        secret: "The head slave likes being in charge, and has betrayed {two|three|four} risings already."
      - text: >-
          They spare anyone who makes them **laugh**, really laugh, which is hard to tell from the usual noise. They
          like {falls|impressions of the dying|puns, oddly}.
      - text: >-
          They follow a larger **monster** and live on its leavings. It has grown {old|lame|choosy}, so they have
          started driving travellers towards it.
      - text: >-
          {leader} eats the **hearts** of enemies to gain their gifts, and now wants to be able to {read|sing|do
          magic}. Visitors are asked about their accomplishments.
        secret: >-
          A captive has survived by teaching the skill on the sly and crediting {sheep's|pigs'|dogs'} hearts. The
          next lesson is beyond the captive's knowledge.
      - text: >-
          They demand **tribute** with terrible threats, and will take a tenth of it rather than get up. They are
          dangerous only {after dark|when hungry|if someone runs}.
      - text: >-
          The old **matriarch** has died, and her daughters must each bring a kill to the funeral. The youngest and
          smallest would like to buy one, {quietly|still warm|the bigger the better}.
        secret: >-
          If she wins she will remember her friends. Her sisters have each decided that the party would make a good
          entry.
      - text: >-
          They can smell **sickness** a month before it shows, and trail those who have it. They have begun
          following {one of the party|the party's mule|a passing bishop}, politely.
        secret: >-
          They are right. For a side of meat they will say what it is, and which herb the ones that got away ate.
      - text: >-
          They sell **captives** by weight, and fatten them first. The present stock includes {a trade} who is
          eating heroically so as to be too dear to buy.
      - text: >-
          They wear the **clothes** of those they have eaten, and mimic their manners. One has {a judge's wig|a
          bridal veil|a nun's habit} that somebody is searching for.
        secret: "Its owner is alive in the larder pit, being kept to coach the performance."
      - text: >-
          They have eaten something **cursed**, and cannot stop laughing even to sleep. Several have died of it, and
          {leader}, in tears, offers {slaves|service|anything} for a cure.
  bugbear:
    names:
      - "The {clan} {creepers|gang}"
      - "{leader}'s {Hush|Sack|Larder}"
      - "{Tiptoe|Bogey|Whisper} Hollow"
    signs:
      - "a huge footprint, wrapped in rag, just behind your own"
      - "coarse hair caught seven feet up"
      - "a bell with its clapper stolen"
    dens:
      - "Their **den** is a pit floored with {fleeces|moss|stolen quilts}, where nothing makes a sound."
      - >-
        They live in an empty **{cottage|school|hunting lodge}**, and keep it looking as though kind people had just
        stepped out.
      - "Their **cave** is hung with sacks, some of which {move|drip|ask the time}."
      - text: >-
          They roost in a **thicket** so dense that it is night inside, entered on all fours past {strung bones|a
          doll|a sleeping sentry}.
        terrain: [wooded]
    situations:
      - text: >-
          They play a game of creeping into camps and **{plaiting the sentry's hair|swapping everyone's
          boots|chalking throats}**. On the third night the game has a different ending.
        secret: >-
          Anyone who creeps into their den and does the same has won, and is owed a forfeit by the whole gang.
      - text: >-
          They **steal** people to order, unharmed, at {1d4x100} gp a sack. They have one in stock that was never
          collected, and would let it go cheap.
        secret: >-
          It is {an official}, or rather the wrong one. The customer is still waiting, and the order is in the
          customer's own handwriting.
      - text: >-
          {leader} has developed a **{wheeze|clicking knee|hiccup}** and can no longer sneak. The chief will pay for
          a cure before the others draw conclusions.
      - text: >-
          They think that **fear** improves the meat, and spend days on it, with {tapping|whispers|small gifts}.
          Travellers who stay cheerful are thrown back as unripe.
      - text: >-
          They bully a few **goblins** into doing all the work. The goblins have been sewing {bells|dried
          peas|squeakers} into their masters' gear, and want someone to attack on a given night.
      - text: >-
          They have carried off a **child** who is not in the least afraid, and now gives the orders. They would
          like it taken home, but it {will not go|bites|knows where they hide}.
        secret: "The child has good reason not to go home, and the bugbears, if told it, would like to visit."
      - text: >-
          They teach **stealth** to any thief who can find them. The fee is {an ear|a year's takings|a cheese a
          day}, and the final test is leaving.
      - text: >-
          They collect **heads**, and believe that these keep watch for them. They post no other guard, and want
          {an elf's, for the ears|a dwarf's, for the dark|a fresh one for the back door}.
        secret: "One head really does cry out. It was {a trade}, and will keep quiet for a promise of burial."
  thoul:
    names:
      - "The {clan} {cousins|litter}"
      - "{leader}'s {Cold Hands|Leftovers}"
      - "{Numb|Stitch|Clammy} Hole"
    signs:
      - "soldiers' boot prints, with the toenails worn through"
      - "a severed finger, slowly crawling home"
      - "a rabbit, alive and unhurt, that cannot move"
    dens:
      - >-
        The den is an abandoned hobgoblin **outpost**, where the {drill bell|cook fire|flag} is still attended to,
        badly.
      - "The den is a dry **ossuary**, with {bunks|a dining table|a cradle} made from what was to hand."
      - "The den is a **dugout** behind a hide curtain, smelling of {wet dog|old graves|liniment}."
      - >-
        The den is the cellar of a dead wizard's **tower**, among {labelled jars|broken vats|charts of family
        trees}, one shelf of which {swings aside|is kept dusted|holds something still alive|is about to fall}.
    situations:
      - text: >-
          {leader} passes for a friendly hobgoblin, and insists on **shaking hands**. Those who decline are offered
          {a hug|a wrestling match|help with their packs}.
      - text: >-
          {leader} was turned out of a hobgoblin king's **guard** for {eating on duty|paralysing the
          queen|smelling}, and pines for someone to protect. The post would be for life.
        secret: >-
          The thoul is wholly loyal, and shows it by paralysing its employer at any sign of danger and hiding the
          body.
      - text: >-
          Paralysed guests are propped round a **table** and talked to, and touched again when they stir. The
          {monster} {~is|are} lonely, and only the dull ones get eaten.
      - text: >-
          A **surgeon** lodges here, using {leader}'s touch to still the patients. The work is excellent and costs
          {2d4x10} gp, and the thoul gets whatever is taken off.
        secret: "The thoul has been urging amputation in more and more cases, and the surgeon is afraid to disagree."
      - text: >-
          {leader} wants to know whether a thoul is **alive** or dead, and stops clerics to ask. Being turned, or
          not turned, causes equal distress.
      - text: >-
          {leader} earns coppers by being **stabbed** for bets, and heals by morning. The manager, {a trade}, keeps
          the money and has been advertising {a beheading|a burning|a mincing}.
        secret: >-
          The thoul does not know that this would be final. It would be grateful to be told, and then very angry.
      - text: >-
          {leader} keeps a list of **relations**, and sends gifts to trolls, ghouls and hobgoblins alike. None has
          ever replied, and a messenger is wanted to ask why.
      - text: >-
          The {monster} {~lies|lie} among old **corpses** with arrows stuck in, waiting for looters. The bait is {a
          gold tooth|a good pair of boots|a purse half out}.
        secret: "The wounds keep closing and pushing the arrows out. Anyone who watches for a turn sees one drop."
