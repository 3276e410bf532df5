# The star that the sky turned on has fallen, and everything near it is slowly turning to face it.
premises:
  facing-star:
    name: "The Facing"
    tone: [eerie, heroic, grim]
    words:
      realm: "the {Turning|Wry|Heedful} {Country|Lands}"
      fallen: "the {Sky-Wrights|Plumb-Line Kings|Night Surveyors}"
      stake: "the {Nail|Pivot|Steadfast} Star"
      watcher: "{person} the Sleepless"
    text: >-
      A star fell on {realm} last year. The flowers turned to face it, then the herds, then the houses. People wake with
      their heads towards it, however they lay down.
    detail: >-
      {Stake} is the one on which the sky turned, and it draws the regard of everything. Each week in the realm, {save
      vs spells} or turn a little: after three failures one cannot face away, and after six one stands and looks. A
      mirror worn before the eyes prevents it. The star must be put back, or the sky will start to wheel round this
      spot.
    scene: >-
      A carter in {town} is walking backwards, weeping, since he can no longer turn his face from one point of the
      horizon. His daughter set off that way at dawn, at a steady walk. He gives the party his only mirror, and begs
      them to catch her.
    history:
      - ago: "Two thousand years ago"
        text: >-
          The stars used to wander, and there were no seasons. {Fallen} forged {stake} and drove it into the top of the
          night.
        hex: "{Plumb|Hammer} Rise"
        site:
          kind: ruin
          name: "The Star Forge"
          text: >-
            An **anvil** as big as a house stands in a ring of fused ground. Its horn has bent like a beak, to point
            across country.
          detail: >-
            The horn points to {stake-site}. A frieze shows the star being handled by blindfolded smiths, with tongs,
            and fixed with a cotter pin as long as a forearm. The tongs are here, and need two people.
          secret: >-
            Scale from the forging lies under the anvil. A flake thrown down makes every creature near look at it for a
            round; there are {2d4}.
      - ago: "Forty years ago"
        text: >-
          {Watcher} found that a chain still hung from the star, too fine to see by day, and published where it touched
          the ground.
        hex: "{Watcher's|Wakeful} Knoll"
        site:
          kind: monument
          name: "The Chain's Foot"
          text: >-
            Miles of fine silver **chain** lie in a heap round a ring-bolt, beside a stone chair tilted at the sky.
          detail: >-
            The astronomer sits in the chair, looking at the gap, and has not turned at all: one cannot, while watching
            the place where the star should be. Somebody came and meddled with the chain last year, but it was not a
            moment to look down.
          secret: >-
            The astronomer did hear them, and would know the voice of {culprit-leader}. The chain bears any weight.
      - ago: "Last {autumn|midsummer}"
        text: "The star came down without a sound. Those who ran to see it are still there."
        hex: "{Combed|Bowing} Ground"
        site:
          kind: graveyard
          name: "The Turned Graves"
          text: >-
            The **graves** of a burial ground have swung round in the earth like boats, leaving curved furrows. In the
            oldest row the dead have sat up.
          detail: >-
            They do nothing but look. The turning has brought up goods worth {{2d6x20} gp}, and these can be taken
            freely from behind. Anyone who blocks their view is torn at until they move.
          secret: "This is true of all who have turned, living or dead. A screen on poles will lead them anywhere."
    stake:
      hex: "{Bright|Thousand Backs} Hollow"
      site:
        kind: dungeon
        theme: cave
        name: "The Bright Pit"
        text: >-
          Rings of motionless **people**, beasts and leaning trees surround a glassy shaft. White light comes up it.
          From here one sees only backs.
        detail: >-
          {Stake} lies at the bottom, as big as a calf and as light as a loaf. Every tunnel has twisted to point at it.
          Those who see it bare must {save vs spells} each round or stay. Covering it enrages every watcher in the
          realm.
        secret: "Its cotter pin is gone, kept by {culprit}. Without that it will fall again in a year."
        dungeon:
          size: 1d5+9
          rooms:
            last:
              name: "Bottom of the Pit"
              text: "**Light** fills the cave. Thin people sit round it, not blinking."
              detail: "{Stake} lies in the middle. Those who look must {save vs spells} each round or stay."
              shows: [pit]
powers:
  front-rank:
    premise: facing-star
    role: claimant
    name: "the {Star-Gazers|Attentive}"
    monster: [acolyte, berserker, normal-human]
    leader: "{name-woman} the Unblinking"
    text: >-
      Pilgrims who walk sideways are clearing everything that stands between the star and those who wish to see it.
    detail: >-
      They are happy, and it is real. {Leader} was a drudge whom nobody looked at, and now stands just in front of the
      light at every sermon. She has a child to wet her eyes.
    sign: "an eye with the lid painted out"
    wants: "A clear line of sight from every doorstep in {realm}."
    fears: "Being stood behind. They cannot turn to fight."
    offer: >-
      Safe passage through the watchers, and the pick of the goods that converts leave, for each wall or grove thrown
      down.
    rivalry: "They say that {rival} are in the way, and have marked their dwelling for levelling."
    guilt: >-
      {Leader} prayed to the star for thirty years and thought it cruel that it should be so far off. She and her first
      disciples wound it down by its chain. She wears the pin through her hair, and would give it up if the star itself
      seemed to ask.
    tell:
      text: "A broken **windlass** lies in the scrub, with prayers carved along its handles."
      detail: >-
        They all say "come nearer". The grips are worn to the hands of a small woman with two fingers missing, like
        {leader}.
    seat:
      name: "The Terraces"
      text: >-
        Curved **benches** of rubble rise in tiers, all facing one way. Carriers go crabwise along the rows with spoons
        and buckets.
      detail: >-
        They feed and wash those who have stopped moving, with great tenderness, and promote the devout a row at a time.
        {Leader} hears petitions over her shoulder. The treasury is at the back.
      secret: "So is everything else that they would rather not think about, including the bodies from row one."
    outpost:
      name: "The Cutting"
      text: >-
        A straight **notch** has been hacked through everything here, and a thread of white light runs along it. Figures
        with picks work sideways.
      detail: >-
        They have reached a house with a bedridden man in it, and have given him until morning. They would accept its
        being moved.
    clock:
      - at: town
        rumour: "They've been sighting along sticks in {town}. If there's chalk on your wall, find lodgings."
        text: "{Power} breach {town} on the starward side."
        after: >-
          The light falls down the main street at night, and those who live there save twice a week. They want
          sailcloth, and someone to defend it.
      - at: wild
        rumour: "Go round {place} after dark. They're putting up something shiny."
        text: "{Power} raise a great mirror at {place}, to send the light further."
        after: >-
          A caravan has stopped in the beam, with its beasts dying in harness. The mirror could be broken, or aimed.
      - at: stake
        rumour: "You'll not get near {stake-site} now without kneeling."
        text: "{Power} seize the rim of {stake-site}, and widen it."
        after: "Hoods and mirrors are taken at the gate. The spoil baskets go in and out unsearched."
      - at: town
        rumour: "There's to be a procession in {town}, with a piece of it in a box. Be elsewhere, or be blind."
        text: "{Power} unveil a splinter of the star in the market of {town}."
        after: >-
          A third of the people stand round it. The rest will give {500 gp} to have it removed without a massacre.
  hindwalkers:
    premise: facing-star
    role: keeper
    name: "the {Hindwalkers|Averted}"
    monster: [dwarf, normal-human, bandit]
    leader: "Warden {person}"
    text: "People in iron collars go about backwards, steering by hand mirrors. They hood anyone who has begun to turn."
    detail: >-
      They descend from the smiths of {fallen}, and have kept the drill without the reasons. {Leader} does everything by
      the manual, whose last page is missing and whose last surviving words are "failing this, the eyes".
    sign: "a footprint with the heel in front"
    wants: "The star buried, and nobody left who is looking at it."
    fears: "That the manual is wrong."
    offer: "A collar and mirror each, which stop the turning but give {−1 to hit}, for carrying earth to {stake-site}."
    rivalry: "They have measured the necks of {rival}, found them two degrees out, and condemned the lot."
    guilt: >-
      The manual says that the pin must be drawn and greased every thousand years. {Leader} was the first Warden to
      notice, and did it. The pin is in a box at {seat}, beautifully greased, and the Warden has not found the page that
      allows for admitting it.
    tell:
      text: "A **grease pot** lies in a small crater of its own, with a brush and a very long rope ladder."
      detail: >-
        A work ticket is tied to the handle, dated the night of the fall: "Pin, one, removed for care." It is signed by
        {leader}.
    seat:
      name: "The Blind Side"
      text: >-
        A **fort** has one blank wall, three times as high as the rest. It stands on rollers, and gangs with levers are
        inching it round.
      detail: >-
        They turn it back every morning. {3d6} hooded people are strapped to boards in the yard, facing away, and
        screaming to be turned over. Some are getting better.
      secret: "It takes forty days, and they give up and use the needle at thirty."
    outpost:
      name: "The Neck Gauge"
      text: >-
        A wooden **frame** stands over the path, with a plumb line and a brass dial. Its attendants have their backs to
        all comers.
      detail: >-
        They spin each traveller blindfold and see where the nose settles. A girl has just failed, and her father is
        trying to pass the party a purse.
    clock:
      - at: town
        rumour: "Loosen your neck before you go into {town}. They're measuring everyone."
        text: "{Power} collar the people of {town}."
        after: >-
          Nobody can look down or round, and thieves are thriving. Those who failed the gauge are locked in a cellar,
          and their kin want them out.
      - at: wild
        rumour: "They're taking anyone with two arms to carry baskets at {place}."
        text: "{Power} raise a bank at {place} with forced labour."
        after: >-
          Its shadow is the one safe camp in the district. It is turning too, and will fall on the labourers' huts
          unless they are moved.
      - at: stake
        rumour: "Stay indoors the day they reach {stake-site} with that lid."
        text: "{Power} drag a lid half over {stake-site}."
        after: "The watchers on the dark side have gone mad, and roam in packs. The lid could be hauled either way."
      - at: town
        rumour: "The barbers of {town} have been sent for, and told to bring their finest needles."
        text: "{Power} order the blinding of everyone in {town} who has turned."
        after: "It goes a street a week. The blinded still face the star; showing one to {leader} would halt it."
  true-north:
    premise: facing-star
    role: profiteer
    name: "the {Lost Pilots|Sure Guides}"
    monster: [bandit, nomad, brigand]
    leader: "Pilot {name-man}"
    text: >-
      Since the star fell, nobody can steer by night. A company of guides has a new way of finding the road, and charges
      for it.
    detail: >-
      They carry a turned captive in a litter, who always points to the star. {Leader} has sold these to fleets and
      caravans in five countries, gives each a pet name, and reckons that one lasts eight months.
    sign: "a live beetle tethered on a card"
    wants: "A compass on every ship in the world, and the only farm."
    fears: "One steady light in the sky."
    offer: "A guide who is never lost, and {60 gp} for each person brought in at the third stage of turning."
    rivalry: "They led a party belonging to {rival} into the light on purpose, and have them in stock."
    guilt: >-
      {Leader} starved as a guide while any fool could look up and find the way. He hauled the star down with sixty
      oxen, and the living compasses were a stroke of luck. He uses the pin as a tent peg, and would sell it for a
      pension.
    tell:
      text: >-
        The **skeletons** of sixty oxen lie in one straight line, still yoked, with a scrap of silver chain at the end.
      detail: "They are scorched on the hind side. Every yoke has the brand of {leader}."
    seat:
      name: "The Litter Yard"
      text: >-
        Rows of curtained **litters** hang on swivels from a long beam. They all point the same way, and swing back when
        the wind moves them.
      detail: >-
        They ripen captives by a slit in the wall, then pad and crate them. Buyers from abroad are entertained in the
        big tent. {2d6} of the stock can still talk.
      secret: "The order book gives the ship or caravan of everyone ever sold."
    outpost:
      name: "The Guides' Stand"
      text: >-
        A **post** bristles with signboards, which have all twisted to point one way. Idlers in good boots sit under it.
      detail: "They ask {5 gp} a day. Those who refuse find false fires lit ahead of them. Their litter coughs."
    clock:
      - at: wild
        rumour: "The cairns have all gone from {place}. Take a ball of string, or take a guide."
        text: "{Power} pull down every waymark round {place}."
        after: >-
          Travellers there are lost twice as often. A wedding party has been going round for a week, and will pay to be
          led out.
      - at: town
        rumour: "If you've a stiff neck in {town}, don't let your landlord see."
        text: "{Power} buy the debts of {town}, and call them in from those who have begun to turn."
        after: "Twenty have been carried off to {seat}. Their families have raised {150 gp}, as a ransom or a fee."
      - at: rival
        rumour: "Nothing's got through to {place} for days. The carters keep ending up in a bog."
        text: "{Power} lead all supplies astray from {rival}."
        after: "{Place} is starving. Six loaded carts stand abandoned a few miles off, for whoever can find them."
      - at: seat
        rumour: "There are foreign soldiers at {seat}, asking how many could be had by spring."
        text: "{Power} sign with a foreign admiral for five hundred compasses."
        after: "His marines guard {seat} and raid for stock. He has not been told that they wear out."
threads:
  star-sling:
    premise: facing-star
    name: "How It Was Put Up"
    text: "Somebody once got the star into the sky. What did they do it with?"
    rumour: "That long ridge at {site} isn't a ridge. It's been coming round since the fall, and it creaks."
    secret: >-
      The engine of {fallen} is still wound, and has turned to aim at the star. Levered back, it will throw the star
      home. Somebody must ride up with it to set the pin, and there is only a chain to come down by, if they think to
      bring it.
    site:
      kind: dungeon
      theme: laboratory
      name: "The Long Arm"
      text: >-
        A **beam** a quarter of a mile long has shrugged off its turf. One end holds a cup with a seat in it. A door
        stands open under the pivot.
      detail: >-
        The gears are below, among what has nested in them. Three brakes must be freed, and then forty people or ten
        oxen can aim it. It has one throw left.
      secret: >-
        The last rider's diary is under the seat, dropped from a great height. It is cold up there, and nobody ages, and
        she would like to be relieved.
      dungeon:
        size: 1d5+9
        rooms:
          brake:
            name: "First Brake"
            text: "An iron **shoe** grips a shaft as thick as a tree."
            detail: "Freeing it takes oil and a turn."
            shows: [wheel]
          band:
            name: "Second Brake"
            text: "A bronze **band** is clamped round a drum."
            detail: "It needs a combined Strength of 30, and the din brings a wandering check."
            shows: [wheel]
          last:
            name: "Third Brake"
            text: "The great **gears** are held by one wedge, with a nest built round it."
            detail: "Whoever knocks it out must {save vs paralysis} or take {2d6 damage}. The arm can then be aimed."
            shows: [wheel]
    clues:
      - in: town
        text: "A **child** is skipping to a rhyme about a long arm, a cup, and a lady who never came down."
        detail: "Sung through, its verses are directions to {site}. The last is about remembering the pin."
      - text: "A bronze **cog** as tall as a door has worked up out of the ground, and ticks once an hour."
        detail: >-
          Its shaft runs underground to {site}. The rim is marked with the stars, and one notch says "home".
      - text: >-
          A **herdsman** is looking for his hut, which he says has gone a hundred yards sideways and forty feet up.
        detail: "He built it on the ridge at {site}. He can show the door that opened underneath."
      - text: "A great curved **scrape** crosses the country, as if a gate had been swung over it."
        detail: "It is part of a circle, and anyone who paces it can tell that the centre is {site}."
  one-facing-away:
    premise: facing-star
    name: "The One Who Faces Away"
    text: "Everything in the country faces the star, but for one flock of birds. What are they looking at?"
    rumour: "The geese at {site} have their tails to it. They just stare straight up, and they won't eat."
    secret: >-
      The star also plugged a hole. Something has put its eye to the other side, and is working the edges wider; the
      birds noticed first. It withdraws for a month whenever it is hurt, and can be reached through its reflection.
    site:
      kind: water
      name: "The Upward Pool"
      text: >-
        Hundreds of **geese** stand round a black pool with their bills to the sky. The water shows stars at noon, and a
        gap among them.
      detail: >-
        The gap has an eyelid. At midnight a finger comes through the reflection and feels round the bank: it fights as
        a rock python, and is thicker each week. Whoever has met that eye never turns to the star, and never sleeps
        well.
      secret: "It sheds a nail if driven off. This would serve in place of the star's pin."
    clues:
      - in: town
        text: "A **fowler** has a goose that stands with its back to the star, and charges a penny to see it."
        detail: "He netted it at {site}. He went by day, and something had been flattening the reeds in a circle."
      - text: >-
          An **ox** lies in the open, dropped from a height. One side is printed with fine curved ridges, each as wide
          as a furrow.
        detail: "It is a fingerprint. The ox's brand belongs to a herd that waters at {site}."
      - text: "A **pilgrim** is walking straight away from the star, with ease, under a wide hat tied down tightly."
        detail: "She drank at {site} and was cured. She will not take off the hat, or be out of doors at midnight."
      - text: "A **page** of star measurements is weighted under a stone, with one figure underlined each night."
        detail: >-
          It is the width of the gap, which has doubled. A note says: "Best seen by reflection, at {site}. I think it
          saw me too."
  turning-hill:
    premise: facing-star
    name: "The Hill That Is Late"
    text: "One hill has only now begun to turn, a little every night. What has it got to turn with?"
    rumour: "There's an ear come up at {site}. You could drive a cart into it."
    secret: >-
      A giant was laid face down here by {fallen}, because whatever she looks at catches fire. She is rolling over in
      her sleep to see the star, and {town} lies in the line of sight. Woken, she can be reasoned with.
    site:
      kind: hazard
      name: "The Shoulder"
      text: >-
        A **hill** has tilted, spilling its soil in long slides. An ear stands out of one side. Under the brow, the
        ground is smoking.
      detail: >-
        Her eye clears the earth in {1d4+2} months. Anyone who climbs into the ear may wake her. She agreed to lie here
        for a thousand years, and it has been two. She will turn back for a proper blindfold, or for one look at
        something beautiful.
      secret: >-
        She worked the bellows when the star was made, and could melt it with a glance. That would end the turning, and
        the seasons.
    clues:
      - in: town
        text: >-
          **Cups** creep along every shelf here at the same hour each night, and one wall has a scorch mark like a
          rising sun.
        detail: "The mark grows nightly. Sighted back through a knot-hole, it comes from {site}."
      - text: "A **rope** as thick as a wrist lies across the country, tapering, and red at the root."
        detail: "It is a hair, and is being slowly drawn in towards {site}."
      - text: "A family of **miners** is camped on its handcart, with no eyebrows."
        detail: "They broke into a wet, round chamber under {site}, and it moved. They will sell a map for a meal."
      - text: "A fallen **pillar** shows a huge woman lying down, and small people tucking turf over her."
        detail: >-
          It reads: "At {site}, by her own consent. Face down. To be woken and thanked after one thousand years."
