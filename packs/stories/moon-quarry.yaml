# A piece of the moon has come down and is being quarried. Until the moon is full again, the month cannot end.
premises:
  moon-quarry:
    name: The Long Month
    tone: [whimsical, heroic, eerie]
    words:
      realm: "the {Gibbous|Moonlit|Silvered} {Country|Marches}"
      fallen: "the {Climbing|Upstairs} Kings"
      stake: "the {Mooring|Silver} Pin"
      month: "{Lambing|Thatching|Long Grass}"
    text: >-
      A piece of the moon lies in {realm}, and is being sold by the cartload. The rest cannot come to the full without
      it, so here the month of {month} has lasted two hundred days. No wages fall due, no crop ripens, and no child is
      born.
    detail: >-
      Nobody admits to bringing it down. Moonstone shines, and pulls upward at moonrise. The piece is held down by
      {stake}, at {stake-site}. If that is drawn, every chip goes home, with whatever has been built of it. Half of
      {town} has been.
    scene: >-
      At moonrise a new house in {town} tears off its footings, and hangs from one clothes line with the family inside.
      The line will hold for five rounds. The builder, who swore that it was common stone, is edging out of the crowd.
    history:
      - ago: Two thousand years ago
        text: "{Fallen} built a stair to the moon, and were asked to leave. They had been carving their names."
        hex: "{Stairfoot|Bottom Rung} Rise"
        site:
          kind: ruin
          name: The Bottom Steps
          text: >-
            A **stair** as wide as a street climbs three hundred steps and stops. At the top is a gate, with a notice on
            the far side.
          detail: >-
            At midnight a basket comes down on a very long string, for trade: a cold lamp that never fails, for an onion
            or anything else with a smell.
          secret: >-
            The rest of the stair is still there by moonlight, for those who carry no iron. It is nine nights' climb,
            and there are no landings for the days.
      - ago: Two hundred nights ago
        text: >-
          On the eve of the full, a piece broke from the left side of the moon and came down slowly, like a plate
          through water.
        hex: "{Skid|Moonfall} Reach"
        site:
          kind: terrain
          name: The Bounce
          text: >-
            A shallow **crater** is lined with white dust. Goats are crossing it in leaps of thirty feet. One has not
            come down.
          detail: >-
            Everything here weighs a sixth. A pouch of the dust does the same for one person for a turn, and fetches
            {20 gp}. At moonrise, loose things drift up.
          secret: >-
            The goatherd is ninety feet overhead, holding a bush, and has been living on what is thrown to him. He
            watched the piece fall, and saw signs of {culprit} before anyone could have known.
      - ago: A hundred and fifty nights ago
        text: "It was found that a house of moonstone needs no candles. Nobody had yet noticed the date."
        hex: "{White|First Cut} Quarry"
        site:
          kind: resource
          name: The White Face
          text: >-
            A curved **cliff** of shining stone lies on the land, cut into steps and hung with ladders. Blocks float at
            the ends of ropes. The workers wear smoked goggles.
          detail: >-
            A block fetches {50 gp}, and will lift a person from moonrise to moonset. Each stroke of a pick is followed,
            a moment later, by a small sound from the sky.
          secret: >-
            The piece is a third gone. At half, what is left will no longer fit, and the month will be permanent.
    stake:
      hex: "{Tether|Anchor} Ground"
      site:
        kind: dungeon
        theme: mine
        name: The Anchor Shaft
        text: >-
          A **chain** as thick as a tree comes across country and goes down a shaft. At moonrise it lifts, tightens and
          sings.
        detail: >-
          {Stake} holds the last link, at the bottom. It can be drawn only while the moon is down and the chain slack.
          The deeper galleries are dug in moonstone spoil, and their floors are overhead half the time.
        secret: >-
          The pin nails anything to the spot, for good: a ship, a season, a person's age. Two hundred days of births and
          debts will fall due on the night that it is drawn.
        dungeon:
          size: 1d10+16
          floors: 2
          rooms:
            last:
              name: "Anchorage"
              text: "A **chain** with links like cartwheels comes down through the roof."
              detail: "{Stake} holds the last link. Drawing it takes four people a turn, while the chain is slack."
              shows: [wheel]
powers:
  moonstone-company:
    premise: moon-quarry
    role: profiteer
    name: "the {Moonstone|Bright Stone} Adventurers"
    monster: [dwarf, bandit, gnome, normal-human]
    leader: "Overseer {name-woman}"
    text: "They own the quarry and employ half the country. They pay handsomely, at the end of the month."
    detail: >-
      {Leader} has not been in the dark since the fall, and has stopped sleeping. She is full of ideas. She has been
      looking at the rest of the moon with a measuring rod.
    sign: "a stick of glowing chalk, tied to a weight"
    wants: "To sell the whole piece, and then get another."
    fears: "The first of next month."
    offer: "{200 gp} a month each, as guards; or, if pressed, a block of stone apiece now."
    rivalry: "They have given {rival} a fine moonstone floor, free, and so have their vote on drawing the pin."
    guilt: >-
      {Leader} found the moon lying in a still pool, and took a crowbar to the reflection. She keeps the pool under a
      tarpaulin. The piece will not stay up until its reflection has been put back too, and that is in her bath.
    tell:
      text: >-
        A small **pool** is fenced and sheeted over. Under the sheet, at any hour, floats the moon, with tool marks on
        its broken edge.
      detail: "A crowbar lies on the bottom, shining. It is stamped with the name of {leader}."
    seat:
      name: The Bright Office
      text: >-
        A white **mansion** glares so that it can hardly be looked at. It is roped to the ground at the corners. Moths
        lie round it in drifts.
      detail: >-
        They wear goggles indoors, and are blind without them for a turn. {Leader} does business at a run. The unpaid
        wages, {{2d6x200} gp}, are in the cellar as ballast.
      secret: "Four ropes hold the house, and the cellar is not attached."
    outpost:
      name: The Tethering Yard
      text: >-
        Dozens of white **blocks** float on ropes above a fenced yard. A boy goes among them on stilts, with a feather
        duster.
      detail: >-
        Cargoes leave at moonrise, towed by one donkey. They are short of hands, as three have been carried off by not
        letting go. A stowaway on a block is never looked for.
    clock:
      - at: town
        rumour: "They're giving away stone in {town} to anyone who'll build the nursery with it."
        text: "{Power} reface the temple and the sick-house of {town} in moonstone."
        after: >-
          There is no night there, and tempers are going. Both buildings lift an inch at moonrise. A mason will swap the
          blocks back, if guarded.
      - at: wild
        rumour: "The diggers are meeting at {place} to ask what day it is. I'd take a stick."
        text: "{Power} break a strike at {place}, by tying the leaders to blocks."
        after: >-
          {2d4} hang at {100 feet}, and come down only at moonset, under guard. Their mates have a ladder and no plan.
      - at: rival
        rumour: "They're dumping the dust at {place}. My {kin} sneezed there and went over a wall."
        text: "{Power} tip their spoil round {place}."
        after: "Arrows fly wild and walls can be jumped. {Rival} will pay for lead boots, and thieves are gathering."
      - at: seat
        rumour: >-
          They're building a crossbow at {place} as long as a street, and it doesn't point at anything on the ground.
        text: "{Power} put a harpoon into the moon, and start winding."
        after: >-
          It is larger every night, and sleepers rise to the ceiling. The cable can be cut, but whoever does it had
          better choose which side to stand.
  half-changed:
    premise: moon-quarry
    role: victim
    name: "the {Half-Wolves|Half-Turned}"
    monster: [werewolf, gnoll, wereboar, goblin]
    leader: "{name-man} the Schoolmaster"
    text: >-
      Everyone with a certain private trouble had just begun to change when the moon stuck. It has been a surprise to
      see who.
    detail: >-
      {Leader} has a muzzle, one paw and spectacles. He has felt as if about to sneeze for two hundred days. He chairs
      the meetings, and sometimes eats the minutes.
    sign: a glove with the fingertips burst
    wants: "One full moon, to get it over with, and a strong door between them and their families."
    fears: "What two hundred days of it, saved up, will be like."
    offer: >-
      Noses that can follow anything, for the return of any moonstone, and for a promise to chain them when the time
      comes.
    rivalry: "{Rival} have been buying silver, and have been seen throwing a stick in a marked manner."
    guilt: >-
      {Leader} got up a choir to howl the moon down, so that it should never be full again. They meant to do it at the
      new moon, but he had the date wrong. The same song, sung backwards by the same voices, would lift it, and two of
      them are in gaol.
    tell:
      text: "Music **stands** are set in a ring on a rise, all facing up. Every stone near them is cracked."
      detail: >-
        The parts are for forty howlers, and headed "Come Down". They are marked in red, like homework, by {leader}.
    seat:
      name: The Quarantine
      text: >-
        A **camp** of respectable tents has been pitched well away from anywhere. The people wear veils and mittens.
        There are a great many holes.
      detail: >-
        They are desperately polite, and check morale at the sight of anything running. {Leader} offers visitors a
        chair, turns round three times and sits.
      secret: "They have buried {3d6} blocks of moonstone, and cannot help showing where if asked in an excited voice."
    outpost:
      name: The Collection Point
      text: >-
        A **table** by the way has a box on it and a sign, "Give Back the Moon". Those behind it have their hoods up,
        and their hoods have ears.
      detail: >-
        They can smell moonstone, and ask for it nicely, once. A bite from one in this state passes on only the eyebrows
        and the appetite.
    clock:
      - at: wild
        rumour: "Don't travel with the stone carts through {place}. Something's been chasing them, and it's caught one."
        text: "{Power} begin pulling down stone convoys at {place}."
        after: >-
          Loose blocks bob overhead, one with a driver on it. They have not hurt anyone yet, and would like to be
          stopped before they do.
      - at: town
        rumour: "They're coming home to {town}, ears and all. They say they've as much right as anyone."
        text: "{Power} move back in with their families in {town}."
        after: >-
          The baker and the {official} are among them. A silversmith is raising a mob, and both sides ask the party to
          stand in the street.
      - at: rival
        rumour: "They've smelt moonstone at {place}, and they've started to dig."
        text: "{Power} undermine {place}."
        after: "Six burrows lead inside, and floors give way. {Rival} offer {50 gp} a tail, attached or otherwise."
      - at: seat
        rumour: "They've stuck all their stone together at {place}, in a ball. They think it might be round enough."
        text: "{Power} raise a small full moon of their own over {place}."
        after: >-
          Within six miles of it they change entirely, and stay so. It is on a string, and the wind is taking it towards
          {town}.
  moon-polishers:
    premise: moon-quarry
    role: claimant
    name: "the {Polishers|Lamp-Trimmers}"
    monster: [sprite, gargoyle, pixie]
    leader: "the {Second|Acting} Lamplighter"
    text: >-
      The people who keep the moon bright came down with the piece. They are pale and thin, find everything here very
      heavy, and want every crumb back.
    detail: >-
      {Leader} lies on a litter, pinned by the weight of a hat. It has watched {realm} every night for centuries, and
      knows what everyone did.
    sign: "a soft grey cloth, smelling of nothing"
    wants: "The piece complete and aloft before the Sun hears of it."
    fears: "The inspection at the next eclipse."
    offer: "Any one thing that was ever done out of doors at night, with names, for each cartload returned."
    rivalry: "They know what {rival} did on a certain night, and are telling one person a day."
    guilt: >-
      {Leader} rubbed at one spot for six hundred years, and went through. It has let the ground folk take the blame.
      The piece will only fall again unless it is glued, and the glue must be signed for, with the cause of the damage.
    tell:
      text: >-
        A **shard** of moonstone lies here, worn as thin as an eggshell. A polishing cloth is stuck through a hole in
        it.
      detail: "The break began at the hole, from above. The cloth has a laundry mark: {leader}."
    seat:
      name: The Fallen Scaffold
      text: >-
        A tangle of silver **ladders** lies across the ground, with buckets. Long pale figures are draped over the
        rungs, breathing hard.
      detail: >-
        By day they can barely crawl. At moonrise they are as quick as swifts. {Leader} keeps a plan of the piece, with
        every missing block and its present address.
      secret: "They have never smelt anything before, and will neglect any duty for a fried onion."
    outpost:
      name: The Sieving Ground
      text: >-
        An acre of **ground** has been sieved, swept and polished until it shows the stars. Thin people are working
        outward from the edge.
      detail: >-
        It is as slippery as ice. They search travellers for dust, and polish what they find: armour so treated dazzles
        for a day, so that foes have {−1 to hit}, and is visible for miles.
    clock:
      - at: town
        rumour: >-
          Somebody's been writing on the walls of {town} in shiny letters. It's all true, and they've only got to the
          second street.
        text: "{Power} begin publishing the night-time doings of {town}, until its stone is returned."
        after: >-
          Three marriages and the council have collapsed. The {official} offers {300 gp} to have them stopped before the
          fifth street.
      - at: wild
        rumour: "Anything white goes missing at {place}. They've had my washing, my goose and my gran."
        text: "{Power} make up the lost weight with whatever is pale at {place}."
        after: "Salt, bones and {2d4} white-haired people are stacked for shipment, and have been given a first coat."
      - at: rival
        rumour: "There's no moonlight at {place} any more. It stops at the fence."
        text: "{Power} cut off the light to {place}, for arrears."
        after: >-
          No flame there shines more than a yard. Things that like the dark are moving in, and {rival} want them out.
      - at: town
        rumour: "They're tying silver cords to the chimneys in {town}. They say it's quicker than sorting it."
        text: "{Power} rig {town} to be taken up whole."
        after: >-
          One house a night is hauled to {200 feet} and left there, ready. The people let down baskets. The cords can be
          paid out gently, from the top.
threads:
  ladies-in-waiting:
    premise: moon-quarry
    name: The Ladies in Waiting
    text: "Every woman who was due in {month} is still due. They have left town in a body, and taken tools."
    rumour: >-
      They're all out at {site}, sixty of them, and they've been asking about the guard on the chain. I wouldn't get in
      the way.
    secret: >-
      The mothers mean to draw {stake} themselves, and have tunnelled most of the way. They do not much care who is
      indoors at the time. All sixty will give birth within the hour, underground, with one midwife. Given ten more
      midwives, they would wait a week for {town} to be cleared.
    site:
      kind: dwelling
      name: The Lying-In
      text: >-
        A ring of **tents** stands round a very wide tunnel. Women walk slowly to and fro, each with one hand in the
        small of her back and a pick in the other.
      detail: >-
        Their captain, {name-woman}, is sixteen months gone and past argument. The tunnel comes out near the bottom of
        {stake-site}, and they will let it be used by anyone who swears to do the job.
      secret: "The babies have begun to talk. They can hear through rock, and give good warning of what is ahead."
    clues:
      - in: town
        text: "A row of **husbands** sits outside the inn, each with a cradle that he has had time to carve all over."
        detail: "They have been told to stay out of it. They leave pickles at {site} every third day."
      - text: >-
          A broad **track** crosses the country, made by many people with flat feet. There is a resting place every
          hundred paces.
        detail: >-
          It leads to {site}. A dropped list reads: "Towels, hot water, pit props."
      - text: >-
          A **midwife** is asleep against a rock, with her sleeves rolled up. She has been ready for two hundred days.
        detail: "She is out looking for others of her trade, and has found none. She must be back at {site} by dark."
      - text: "A **guard** is hiding in a bush, without his trousers or his keys."
        detail: >-
          He was sat on until he drew a plan of the shaft. They went off towards {site}, and he has never been so
          frightened.
  stray-tide:
    premise: moon-quarry
    name: The Tide That Came Inland
    text: "People far from any coast have been finding seaweed on the fence, twice a day."
    rumour: "There's a ship at {site}. Go at six and you can walk to it. Go at noon and you'd better swim."
    secret: >-
      A tide has followed the piece inland, and the rest are coming behind it. In a season they will put {realm} under
      nine feet of sea, twice daily. This one will follow a cartload of moonstone anywhere, and the others will follow
      it: home, or to anyone whom the party dislikes.
    site:
      kind: wreck
      name: The Inland Ship
      text: >-
        A fishing **boat** lies on her side among the bushes, with her anchor out. Near by stands a hill of green water,
        forty feet high, with fish in it.
      detail: >-
        The water goes round the hex every twelve hours, and takes the boat along. The skipper has named it, and it
        comes when she whistles. She will lend it, and a hold with {300 gp} of pearls, for a tow to the sea.
      secret: "There is a shark in it, which has learnt to reach out."
    clues:
      - in: town
        text: "A **hawker** is selling live crabs, which nobody here knows how to open."
        detail: "He picks them off the bushes at {site}, and is careful about the time."
      - text: "A line of **wrack** and shells runs across dry country, with a rabbit in a rock pool."
        detail: "It is a tidemark, and curves round {site}. Each day's is a little further out."
      - text: "A **mermaid** is being pushed along in a barrow, by a boy. She has a bailiff's staff."
        detail: >-
          She has come about a missing tide, and says that the others are getting restless. It was last seen near
          {site}.
      - text: "A corked **bottle** is lodged high in a tree."
        detail: >-
          The note says: "Forty days out, becalmed at {site}, attacked by goats. Send a pilot."
  moons-ear:
    premise: moon-quarry
    name: Which Piece It Is
    text: "The face in the moon looks lopsided, and has taken to turning its other side when people speak."
    rumour: >-
      There's a curly sort of cave at {site}. My {kin} said something about the moon in there, and it went behind a
      cloud.
    secret: >-
      The piece is the moon's ear, and its inmost part has been carted here as waste. The moon hears whatever is said
      inside. It is vain, hurt, and thinking of leaving altogether. Talked round, it would turn its good side and be
      full for one night, ending the month without the pin being drawn.
    site:
      kind: dungeon
      theme: cave
      name: The Whorl
      text: >-
        A shining **boulder** as big as a temple lies on its side. An opening winds into it, smooth and folded. There is
        a good deal of wax.
      detail: >-
        The way spirals in to a drum, a hammer and an anvil. The moon answers by its expression, so someone must stay
        outside to watch. It has heard every poem, and wants to be told something new.
      secret: >-
        One month is all that it can manage, and it will want a better compliment for the next. It heard
        {culprit-leader} just before the break, and will scowl at the name.
      dungeon:
        size: 1d4+4
        entrances: 1
        rooms:
          last:
            name: "Drum"
            text: "A **skin** twenty feet across closes the cave, behind a hammer and an anvil of bone."
            detail: "Whatever is said here, the moon hears."
            shows: [altar]
    clues:
      - in: town
        text: "A **chandler** has a new line of candles, which burn silver and make the ears pop."
        detail: "She digs the wax at {site}, and has wondered about it."
      - text: "A **stargazer** has drawn the moon before and after, and is holding the side of his own head."
        detail: "He has worked out what is missing. The middle of it, he says, was hauled to {site} as unsaleable."
      - text: "A gold **hoop** as wide as a pond lies in the grass, with a hook on it."
        detail: >-
          It is an earring, of very thin leaf, worth {200 gp}. The furrow that it was dragged along leads to {site}.
      - text: "A **poet** is sitting in a patch of darkness that follows him about."
        detail: >-
          He sheltered at {site}, and happened to say that he preferred the stars. He has had no moonlight since.
