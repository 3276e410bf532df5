# A wizard's will leaves everything to whoever finishes the Work. The Work has got out, and is looking for parts.
premises:
  loose-work:
    name: Whoever Finishes the Work
    tone: [whimsical, heroic, eerie]
    words:
      realm: "the {Entailed|Bequeathed|Residual} {Country|Estate}"
      fallen: "the {College|Academy} of {Ends|First Drafts}"
      stake: "the Last {Peg|Rivet}"
      wizard: "{name-man} the {Thorough|Dilatory|Nearly Ready}"
    text: >-
      The wizard {wizard} owned all {realm}, and has left it to "whoever finishes the Work". Nobody knows what the Work
      is for. It is as big as a barn, it got out on the night of the funeral, and it is helping itself to parts.
    detail: >-
      It takes hinges, bells, a good singer's voice, the warmth from an oven. Whoever fits {stake}, which lies at
      {stake-site}, says what the Work is for, and it will do that for ever. The will is equally satisfied by killing
      it (12 HD, {AC 3}, {3d6 damage}, MV 90’, ML 12), and each hit that it lands takes something.
    scene: >-
      The roof of the inn at {town} lifts off, and a jointed arm takes the singer's voice in the middle of a verse. It
      comes back, feeling about for something else: the best blade in the party. The singer is writing {40 gp} on a
      slate.
    history:
      - ago: Three hundred years ago
        text: "{Fallen} completed a great work, for sweeping floors. There is no trace of the college, or of its hill."
        hex: "{Finished|Scholars'} Ground"
        site:
          kind: hazard
          name: The Clean Place
          text: "A mile of bare **rock** shines like a plate. Far out on it, something low and quick goes to and fro."
          detail: >-
            It removes anything that is on the floor, for {3d6 damage} a round. Whoever is on stilts, a stool or a rug
            counts as furniture. The college's gold is in a neat heap at the centre, {{2d6x100} gp}.
          secret: >-
            Its last peg is cut with the words that it was given: "Get rid of all this." It is a lesson in drafting.
      - ago: Seventy years ago
        text: >-
          {Wizard} began a small job, and said that it would be ready in a week. He bought {realm} for somewhere to put
          things.
        hex: "{Tinkering|Offcut} {Rise|Reach}"
        site:
          kind: resource
          name: The Offcuts
          text: >-
            A **tip** spills down a slope: brass knees, glass lungs, left wings, and a great many handles. Some of it is
            twitching.
          detail: >-
            An hour's search finds a part that works alone, such as an eye that blinks at lies or a foot that keeps
            walking north. One search in three finds a hand, which finds the searcher, for {1d6 damage}.
          secret: >-
            The Work comes here to rummage on moonless nights, and stands still for anyone who offers to reach an
            awkward place.
      - ago: Last winter
        text: "{Wizard} died with a tool in his hand. While the will was being read, somebody unchained the Work."
        hex: "{Burst|Breakout} Field"
        site:
          kind: ruin
          name: The Long Shed
          text: >-
            A great **shed** has a hole in one end, of a shape that is hard to describe. Tracks lead out: two feet, a
            wheel, a hoof and something that hops.
          detail: >-
            The chains were unlocked. The will is nailed to the door, and anyone who signs below it is a claimant, whom
            the other {3d10} may lawfully waylay.
          secret: >-
            A blanket and a night lamp lie in the corner. The Work is afraid of the dark, and will go towards any
            lantern.
    stake:
      hex: "Wizard's {Acre|End}"
      site:
        kind: dungeon
        theme: laboratory
        name: The Unfinished Tower
        text: >-
          A **tower** in scaffolding stops at the third floor. A bucket hangs half way up, and the door has been painted
          as far as the handle.
        detail: >-
          No room is complete, and the traps lack a part each, though seldom the sharp one. {Stake} is on the lowest
          workbench, holding down a shopping list.
        secret: >-
          The socket is on top of the Work, and the climb takes four rounds. It takes its purpose from the next words
          spoken, including "look out".
        dungeon:
          size: 1d5+9
          floors: 2
          rooms:
            last:
              name: "Lowest Workbench"
              text: "Half-made **things** cover a bench, round a shopping list."
              detail: "{Stake} is holding the list down."
              shows: [table, wheel]
powers:
  passed-over-prentices:
    premise: loose-work
    role: claimant
    name: "the {Old|Perpetual} Apprentices"
    monster: [medium, normal-human, bandit]
    leader: "Prefect {name-woman}"
    text: >-
      The wizard never finished teaching anybody. His apprentices are grey-haired, know the first half of many spells,
      and hunt the Work with nets.
    detail: >-
      {Leader} is sixty-eight, and has held the other end of things since she was nine. She can start a fire ball, and
      has views on what the world owes her.
    sign: a scorch mark in the shape of half a circle
    wants: "To finish the Work, as an engine for making people listen."
    fears: "That some passer-by will do it in an afternoon."
    offer: "Half of any spell, and a tenth of the estate, for holding the Work still for one minute."
    rivalry: "They have cast the first half of something on {rival}, and are as curious as anyone."
    guilt: >-
      {Leader} slipped out of the reading to finish the Work first, and unchained it to get at the back. She put in one
      part, her own ambition, and it has wanted more ever since. It would stop taking things if she reached in and took
      that back.
    tell:
      text: >-
        A child's **apron**, let out many times, hangs torn from a high branch. There is a padlock key in the pocket.
      detail: >-
        The key fits the Work's chains. The wearer was carried this far holding on, and the name tape says "{leader}".
    seat:
      name: The Junior Common Room
      text: >-
        A **dormitory** of small beds stands under half a roof. Elderly people in short gowns are mending an enormous
        net. One of them is a frog from the waist down.
      detail: >-
        They still keep lights-out, and raid their own larder. {Leader} has mapped the Work's wanderings, and can say
        where it will be tomorrow.
      secret: >-
        The second halves of their spells are in a book on a shelf that they were told not to touch. It is here, and
        they never have.
    outpost:
      name: The Baited Pit
      text: "A **pit** as big as a barn is covered with a few twigs. Over it dangles a very fine hinge."
      detail: >-
        They have caught {2d4} travellers and a cow, and cannot do the part of the levitation that comes down. They
        offer {50 gp} for a better bait.
    clock:
      - at: wild
        rumour: "They're going to try the big binding at {place}. They've got nearly all the words."
        text: "{Power} cast half a binding on {place}."
        after: >-
          Everyone there is stuck to the ground by the left foot. Boots can be left behind, but {2d6} herders were
          barefoot.
      - at: town
        rumour: "{Power} are asking round {town} who has the best eyes, and the best hands. It's not for a prize."
        text: "{Power} stake out the finest craftsman in {town} as bait."
        after: >-
          The Work has taken his skill, and comes nightly to see who else there is. The skill is in a drawer in its left
          side.
      - at: rival
        rumour: "Keep clear of {place}. They mean to drive the thing that way, with gongs."
        text: "{Power} stampede the Work through {place}."
        after: >-
          The walls are breached, and it has gone off wearing the strongroom. {Rival} offer half the contents for the
          rest.
      - at: seat
        rumour: >-
          They've drawn a circle at {place} as big as a field. They say they'll look up how to close it afterwards.
        text: "{Power} summon half a demon to advise them."
        after: >-
          It is the lower half, and runs about {realm} kicking in roofs. The upper half, at {place} by voice only, will
          pay handsomely to be joined up or sent home.
  wizards-executors:
    premise: loose-work
    role: profiteer
    name: "the {Executors|Joint Trustees}"
    monster: [gargoyle, bandit]
    leader: "Notary {person}"
    text: >-
      They manage the estate until there is an heir, and take their expenses out of it. Everyone in {realm} is their
      tenant.
    detail: >-
      {Leader} charges for conversation by a sand-glass, and speaks slowly. No estate in the firm's care has ever been
      wound up while there was any left.
    sign: "a length of pink tape, sealed at both ends"
    wants: "The Work neither finished nor harmed, for about forty years."
    fears: "An heir, who could ask to see the accounts."
    offer: "{5 gp} a day each, for as long as it lasts, to follow the Work about and protect it from claimants."
    rivalry: "They have written to {rival} eleven times, and are about to seize goods for the cost of the letters."
    guilt: >-
      The Work was one peg from done, and the estate would have been settled by supper. {Leader} unlocked it and showed
      it a catalogue of parts. That is waste of the assets: proved before any judge, it ends the trust and makes the
      firm pay for everything taken.
    tell:
      text: "An ironmonger's **catalogue** lies in a huge footprint, worn soft with handling. Many items are ringed."
      detail: >-
        A bill is tucked inside: "To attending the Work by night, and releasing same, {6 gp}." {Leader} could not bear
        to leave it uncharged.
    seat:
      name: The Estate Office
      text: >-
        A **mansion** has a lot number on every brick. Hunched figures sit along the gutters with ledgers. Delivery of a
        very large sofa is being taken.
      detail: >-
        They admit callers by appointment, and bill them for the wait. {Leader} holds the deeds of every house in
        {realm}, and the only list of what the Work has taken and where on it each thing is.
      secret: "The will lets any three tenants demand the accounts. That page is being used to level the desk."
    outpost:
      name: The Damage Desk
      text: >-
        A **desk** stands at the edge of a trail of wreckage. A line of people waits, holding what is left of things.
      detail: >-
        Those who report a loss are found to have supplied materials without a licence, and fined {10 gp}. The cash box
        is chained to the desk, and the desk to nothing.
    clock:
      - at: town
        rumour: "Rents in {town} are to be paid twice, until it's known who to."
        text: "{Power} double the rents of {town}."
        after: >-
          {2d6} families are in the street. They would swear that any stranger was the wizard's long-lost child, and
          have a birthmark ready.
      - at: wild
        rumour: "They're putting up notices at {place}. It's to be a sanctuary, and it isn't for us."
        text: "{Power} reserve {place} for the Work to graze in."
        after: >-
          The inhabitants are listed as spares, and may not leave. One has already lost her sense of direction to it,
          and another his knees.
      - at: rival
        rumour: "{Power} have found a paper that says {place} was only lent."
        text: "{Power} serve notice on {rival}, and tape up {place}."
        after: >-
          The tape burns for {1d6 damage} unless cut by a lawyer, or someone in a convincing hat. Those inside will pay
          for either.
      - at: town
        rumour: "There's a foreign gentleman pacing out {town}. He says he only wants it for the stone."
        text: "{Power} sell {town} for salvage, to cover their fees."
        after: >-
          The wreckers take down a street a week. The sale is void if the {{2d4x500} gp} fails to reach {seat}, and it
          travels on one mule.
  missing-parts:
    premise: loose-work
    role: victim
    name: "the {Contributors|Incomplete}"
    monster: [normal-human, bandit]
    leader: "{name-man} the Smith"
    text: "The Work has taken something from each of these people, and they follow it about with hammers."
    detail: >-
      {Leader} lost his temper to it, and can see it glowing up there behind a grille. He proposes the most frightful
      violence in a mild, pleasant voice.
    sign: >-
      a notice beginning "Lost", with a drawing of something hard to draw
    wants: "To break the Work up and share out the pieces, before it is finished and they are fixed for good."
    fears: "Getting the wrong ones back."
    offer: "First pick of whatever is unclaimed: it has a fine baritone, a head for heights and somebody's youth."
    rivalry: "They believe that {rival} have been buying their parts, and have recognised a laugh."
    guilt: >-
      {Leader} came to the shed with a bill seventy years unpaid, and unlocked the chains to take them back. Then he
      kicked the Work, and it took his temper, which is what drives it. It would be gentle without, but he likes himself
      better now, and so does his wife.
    tell:
      text: >-
        A heap of great **chains** has been hidden under brushwood, neatly coiled. The padlock was opened with its
        maker's own key.
      detail: "With them is a bill for the same chains, and a boot with the toe stove in. Both belong to {leader}."
    seat:
      name: The Lost Property
      text: >-
        A **camp** stands round a half-built battering ram. One of the workers has no shadow, one has no colour, and one
        keeps floating off and being hauled down.
      detail: >-
        They get by through lending: one has the group's courage today, another its sense. {Leader} makes strangers
        welcome and asks what they could spare.
      secret: "The woman who lost her fear has been inside the Work twice, and knows a hatch."
    outpost:
      name: The Lookout
      text: "A **platform** on poles is hung with gongs. The person on top is facing the wrong way."
      detail: >-
        They have one good memory and one sense of urgency between them, seldom in the same person. They know where the
        Work will pass tonight, and will remember for anyone who lends them a night's sleep.
    clock:
      - at: town
        rumour: "Hide your tools if you're in {town}. {Power} say the thing can't grow if there's nothing to take."
        text: "{Power} smash every hinge, wheel and bell in {town}."
        after: "Nothing shuts or rolls. The Work, finding no hardware, has started on the people."
      - at: wild
        rumour: "They're stacking brushwood at {place}, a mile of it, and they've not asked which way the wind blows."
        text: "{Power} fire {place} to trap the Work, and miss."
        after: "It still smoulders. The Work dropped {1d6+1} parts as it ran, in jars, and the heat is cracking them."
      - at: outpost
        rumour: "Don't stop at {place}. They've found out how it's done, and they've got a sort of spoon."
        text: "{Power} begin taking replacements from travellers at {place}."
        after: >-
          Sleepers must {save vs spells} or lose a language, a skill or a name. The spoon works both ways, and there is
          only one.
      - at: rival
        rumour: "The ram's finished, and they've heard that the thing is hiding at {place}. It isn't."
        text: "{Power} lay siege to {place}."
        after: >-
          They lack the doubt to stop. It belongs to their captain, is somewhere on the Work, and {rival} offer
          {{2d4x100} gp} for it.
threads:
  first-customer:
    premise: loose-work
    name: The Original Order
    text: "Wizards do not begin things for nothing. Who ordered the Work?"
    rumour: "There's an old body at {site} who asks every pedlar if it's ready yet."
    secret: >-
      A girl of six paid the wizard a copper to get her kite out of a tree. Everything since has been refinement. If the
      Work is led here and fetches it down, it is finished, and harmless, and she can sign for it. Whoever she thanks is
      the heir.
    site:
      kind: dwelling
      name: The House by the Tall Tree
      text: >-
        A **hut** stands under a dead tree of tremendous height. Near the top is a speck of red. An old woman sits
        below, holding a string.
      detail: >-
        She has the receipt, and has turned down two suitors and a ladder. The Work avoids the place out of
        embarrassment, and would have to be coaxed.
      secret: "Anyone who climbs up and gets the kite makes the Work unfinishable. It will know."
    clues:
      - in: town
        text: "The wizard's first **account book** is being used to wrap cheese. Page one has a single entry."
        detail: >-
          "Received, {1 cp}, of a young person at {site}. Say a week."
      - text: "A cast-off **arm**, forty feet long, lies in the grass. It ends in a soft little pair of tongs."
        detail: >-
          It is stamped "Mark 9: too short". A tag says that it was tried at {site}.
      - text: "The **tracks** of the Work come up to a line here, shuffle, and go away. They have done so many times."
        detail: "All the approaches point at {site}. At one it has left some flowers, with the flower bed."
      - text: >-
          A retired **surveyor** is eating lunch. He worked for the wizard for thirty years, and measured only one
          thing.
        detail: "It was a tree at {site}. It kept growing, and each time they had to begin again."
  works-own-work:
    premise: loose-work
    name: What the Work Is Making
    text: "Not everything that the Work takes is built into it. Where do the small things go?"
    rumour: "It went by me at dusk towards {site}, carrying a pair of slippers, ever so carefully."
    secret: >-
      The Work is building the wizard. It has his slippers, his cough and someone else's kind eyes, and lacks only a
      living heart, which it will take next. Told by the copy that it has done well, it would lie down and be climbed. A
      person behind the copy could say so.
    site:
      kind: dungeon
      theme: cave
      name: The Nest
      text: >-
        A **burrow** as wide as a barn has been given eleven doors, one behind another. From far inside comes an old
        man's cough, always the same.
      detail: >-
        The Work is out from dawn to dusk. At the bottom a figure sits in an armchair, made of the best of everybody.
        Taking it apart would cure {3d10} people and enrage its maker.
      secret: >-
        The copy says one thing, "Not quite right yet", which is all that the Work ever heard him say.
      dungeon:
        size: 1d4+4
        rooms:
          last:
            name: "Armchair"
            text: "A handsome **figure** sits in a chair, and no two parts of it match."
            detail: "Each part is labelled with its owner. Taking it apart needs an hour. Resisting, it fights as a bone golem."
            shows: [throne]
    clues:
      - in: town
        text: >-
          A **widow** has been robbed of her way of saying "hm". She had it from forty years as the wizard's cook.
        detail: "She heard it again last week, going by {site}, and it gave her a turn."
      - text: >-
          A life-sized **head** of wax and wire lies in a ditch, with six more. Each is a better likeness of the same
          old man.
        detail: "They were thrown away in a temper, from the direction of {site}."
      - text: "A **deer** stands unhurt and puzzled, with a little brass door in its chest."
        detail: "Its heart has been taken out, tried and put back. The tracks of the Work go on to {site}."
      - text: "A **list** has been gouged in a rock, by something that has only watched writing."
        detail: >-
          It has pictures of slippers, a beard and a heart, the first two crossed off. Below is a fair drawing of
          {site}.
  wizards-creditor:
    premise: loose-work
    name: The Other Side of the Will
    text: >-
      The will leaves "everything". A stranger has been asking whether people have thought about that.
    rumour: >-
      There's a person at {site} who's been sitting on a trunk since the funeral. The grass has died, but he's very
      civil.
    secret: >-
      The wizard borrowed his last fifty years from a devil, against the soul of "the owner of this estate". He left the
      Work unfinished so that there should never be a next one. The heir will be collected, unless the heir has no soul:
      the Work itself would do, or a firm.
    site:
      kind: person
      name: The Gentleman's Trunk
      text: >-
        A neat **traveller** sits on an iron trunk, in a ring of scorched ground. He has a small cake ready, with
        "Congratulations" on it.
      detail: >-
        He wishes the party every success, and will tell them for nothing where the Work is today. He cannot lie, and
        hopes not to be asked what he is waiting for.
      secret: "He has one year to collect, or the debt lapses. The bond is in the trunk, and he stands up for ladies."
    clues:
      - in: town
        text: "The wizard's **cat** has taken a room at the inn, and is drinking its legacy."
        detail: >-
          It could have claimed the lot, and laughs when asked why not. "Go and see who's at {site}," it says.
      - text: "A row of neat **hoofprints**, two-legged, is burnt into the ground."
        detail: "They come out of a crack, pause to brush something off, and go to {site}."
      - text: "A **claimant** is walking out of the country as fast as she can, scrubbing ink off her fingers."
        detail: "She stopped at {site} to share her lunch, and the man there measured her for something."
      - text: "A scorched **page** is blowing about. It is the second sheet of a loan, and is warm."
        detail: >-
          It pledges "the owner for the time being, entire", to be handed over at {site}.
