# Slopes, springs, marvels and people in the hills.
features:
  hills-limestone:
    kind: terrain
    terrain: [hills]
    name: "The {Cracked|Giant's} Pavement"
    text: >-
      A hilltop of bare **limestone** is split into slabs by cracks a yard deep, where {ferns|snails|snakes} and
      lost things collect. Running breaks an ankle on 1-in-6, and a herder is fishing in one crack for {a lamb|a
      wedding ring|whatever took the first hook}.
    secret: >-
      One crack widens below into a chamber, where {a lame goblin|a blind white fox|a lost child} has furnished a
      home from what falls in. It will swap things, but never give them.
  hills-hidden-combe:
    kind: terrain
    terrain: [hills]
    name: "The {Untaxed|Forgotten} Combe"
    text: >-
      A fold in the hills hides a **green valley** with three fat farms that {appear on no roll|have never been
      taxed|are thought to have burnt down}. The people are lavish hosts, and very anxious to know whether their
      guests {can write|work for anyone|have told anybody where they are}.
    concealed: "by someone who follows a stray goat behind a rock"
    secret: >-
      Guests who swear silence leave with {food} and a refuge for life. Those who will not are {got drunk and carted
      ten miles|pressed to marry in|followed}.
  hills-needle:
    kind: terrain
    terrain: [hills]
    name: "The {Bride's|Devil's} Needle"
    tall: 120
    text: >-
      A **rock spire** stands off from the hillside, with {a twelve-foot|a ten-foot|a fifteen-foot} gap between its top
      and the cliff. Those who jump across add a stone to a small pile, beside {a valuable} left by someone who did
      not care to jump back with it.
    secret: >-
      The landing on the cliff side is undercut, and breaks on 2-in-6. A ring bolt under the pile shows how the
      {famous first jumper|local champion|saint} really did it.
  hills-petrifying-well:
    kind: water
    terrain: [hills]
    name: "The {Stony|Crusting} Drip"
    text: >-
      A **dripping ledge** coats anything hung under it in stone within {a month|a season|a week}. Among the hats
      and toys hangs {a sealed letter|a key|a full-sized bailiff}, put there by somebody who wanted it kept safe
      but useless, and a hammer would undo that.
  hills-ebbing-well:
    kind: water
    terrain: [hills]
    name: "The {Ebbing|Breathing} Well"
    text: >-
      A hillside **spring** fills and drains every quarter of an hour, with {a sigh|a belch|a sound like a name}.
      At the ebb a low passage shows, with {a candle end|a carved step|a dry boot} some way in, and nobody knows
      how long it is.
    concealed: "by someone who rests long enough to hear the hillside sigh"
    secret: >-
      It is a ten-minute crawl to a dry chamber, where {a trade} has hidden {2d6x20} gp. After rain the ebb lasts
      only {five|eight|nine} minutes.
  hills-veil-fall:
    kind: water
    terrain: [hills]
    name: "The {Upward|Blown} Fall"
    tall: 90
    text: >-
      A thin **waterfall** drops from a crag, and {in any wind|at every gust|each afternoon} blows back over the
      top. A ledge behind it holds a row of {jars|boots|skulls}, and a washerwoman at the foot pays for the return
      of whatever has gone up.
    link:
      to: folk
      text: >-
        Her lost washing is being worn by {target}, who believe that it is sent by {a god|an admirer|their dead}.
  hills-scree:
    kind: hazard
    terrain: [hills]
    name: "The {Running|Hissing} Slope"
    text: >-
      A long **scree** offers a way down in {two minutes|one long slide|a few breaths} instead of two hours. It ends
      out of sight, and of the grooves left by earlier sliders, those on the {left|right} have footprints leading on
      from them and the others have {crows|a wreath|nothing}.
    secret: >-
      The safe side has changed since the last storm, as a rolled stone will show. The wrong one ends in a 20-foot
      drop, on to {a valuable} and its owner.
  hills-rams:
    kind: hazard
    terrain: [hills]
    name: "The {Ledge|Butting} Lord"
    text: >-
      The only ledge round this hill is held by a **{wild ram|one-horned billy goat|runaway prize ram}**, who knocks
      travellers into a thorn brake for 1d6 damage. He charges anything {red|shiny|that bends over}, and years of
      dropped baggage lie in the thorns below.
    secret: >-
      The baggage includes {a valuable} and {a document}. He lets pass anyone who goes on all fours, and he can be
      led off a cliff with a mirror.
  hills-stacked-rocks:
    kind: hazard
    terrain: [hills]
    name: "The {Propped|Ready} Boulders"
    text: >-
      A row of **boulders** stands above {a defile|the only campsite|a narrow track}, each held by one wooden prop,
      with a rope joining them all. The ambushers have long gone, the props are rotten, and {a goat|a porcupine|a
      bored child} is working at the rope.
    link:
      to: folk
      text: >-
        The trap was built by {target}, who still expect {an army|a tax-gatherer|a certain giant} and will want it
        reset.
  hills-false-crests:
    kind: delay
    terrain: [hills]
    name: "The {Seven|Lying} Summits"
    text: >-
      Each **crest** of this hill reveals another, and the {climb|crossing|pull to the top} takes {1d4+1} hours
      longer than it looks. A bench stands on every one, with a more insulting inscription, and on the fifth sits {a
      traveller} who has given up and is selling gear.
  hills-landslip:
    kind: delay
    terrain: [hills]
    name: "The {Fresh|Opened} Scar"
    text: >-
      Half a hillside has **slipped** across the way, and crossing {the mud|the rubble|the tangle of roots} takes
      {1d4+1} hours. High in the raw face it has exposed {a bricked arch|the end of a ship|a ribcage of great
      size}, which the next rain will bury again.
    link:
      to: dungeon
      text: >-
        Behind it runs a forgotten way into {target}, {half full of mud|too low to stand in|barred from this side}.
  hills-rope-bridge:
    kind: delay
    terrain: [hills]
    name: "The {Annual|Grass} Bridge"
    text: >-
      The **grass bridge** over a ravine has been cut down {for its renewal|in a quarrel|after a bad omen}, and
      going round takes {1d4+2} hours. The weavers could finish sooner if somebody would {carry the first line
      over|shoot a cord across|replace their tester}.
  hills-uphill:
    kind: wonder
    terrain: [hills]
    name: "The {Contrary|Backward} Hill"
    text: >-
      On this slope things roll **uphill**, and the summit is heaped with {everything round|every ball and
      barrel|every wheel and egg} that was ever dropped nearby. Among the {turnips|cartwheels|skulls} is a crystal
      ball, and taking anything away is like climbing with it.
    secret: >-
      The ball shows only what is downhill of it, and is worth {2d4x100} gp. Whatever attracts the rest is buried at
      the summit, and is {hungry|lonely|perfectly round}.
  hills-breathing-hill:
    kind: wonder
    terrain: [hills]
    name: "The {Warm|Snoring} Hill"
    text: >-
      This **hill** rises and falls by a foot, about once a minute, and herders {bed their flocks|dry their
      washing|lay their sick} on it for the warmth. A well-digger has just arrived with a contract, and they are
      collecting money to have {the contract|the spot|the digger} changed.
    secret: >-
      The sleeper turns over if pricked, wrecking everything within a mile. The digger knows, and is paid by {an
      alchemist who wants the blood|a rival valley|a prophet in need of a success}.
  hills-hill-door:
    kind: wonder
    terrain: [hills]
    name: "The {Lit|Raised} Hill"
    text: >-
      A green **knoll** stands open on red pillars, with {a feast|a wedding|a wake} going on underneath. A
      doorkeeper invites everyone in, and a grey-haired person outside, holding {a cold dinner|a baby's shoe|two
      horses}, asks them to tell the fiddler that it is time to go.
    concealed: "by someone who walks round the knoll three times"
    secret: >-
      Each turn inside is a day outside. A knife stuck in the threshold keeps the times level, and the hosts release
      the fiddler for {a new tune|a riddle|a substitute}.
  hills-whistlers:
    kind: person
    terrain: [hills]
    name: "The {Hilltop|Far} Gossips"
    text: >-
      Two **herders** on opposite hills converse in {whistles|horn calls|yodels}, and have never met. The nearer
      will send any message ten miles in a minute, in return for someone going over to find out whether the other is
      {handsome|married|as old as they sound}.
    link:
      to: settlement
      text: >-
        The chain of herders reaches {target}, and everything sent along it is sold to {an official} there.
  hills-dowser:
    kind: person
    terrain: [hills]
    name: "The {Dragged|Unwilling} Dowser"
    text: >-
      A **dowser** is being hauled across the hillside by a forked stick, and has been since
      {breakfast|yesterday|the coast}. It has never pulled like this before, and {half|a third|first pick} of
      whatever it is goes to anyone who will hold on to the dowser's belt.
    link:
      to: dungeon
      text: >-
        The stick is making for {target}, and for one particular {well|chest|tooth} deep inside.
