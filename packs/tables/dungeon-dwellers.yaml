# Who lives in a dungeon. The lists of monsters are by id, and each is rolled only at a level that it suits.
tables:
  dungeon-lurkers-tomb:
    [
      skeleton, zombie, giant-rat, giant-centipede, crab-spider, ghoul, shadow, wight, wraith, mummy, spectre,
      gargoyle, black-widow, carcass-crawler, bone-golem, vampire,
    ]
  dungeon-lurkers-temple:
    [
      skeleton, zombie, spitting-cobra, giant-bat, pit-viper, shadow, wood-golem, crystal-living-statue, gargoyle,
      harpy, rock-python, iron-living-statue, mummy, hellhound, rock-living-statue, medusa, amber-golem,
    ]
  dungeon-lurkers-cave:
    [
      giant-centipede, giant-bat, stirge, giant-shrew, cave-locust, crab-spider, giant-gecko, grey-ooze,
      carcass-crawler, white-ape, rhagodessa, owl-bear, cave-bear, caecilia, troll, basilisk,
    ]
  dungeon-lurkers-mine:
    [
      giant-rat, fire-beetle, giant-centipede, giant-ferret, oil-beetle, zombie, tiger-beetle, grey-ooze, driver-ant,
      rust-monster, giant-scorpion, rock-living-statue, caecilia, troll, earth-elemental,
    ]
  dungeon-lurkers-fort:
    [
      giant-rat, skeleton, stirge, zombie, crab-spider, ghoul, giant-weasel, wight, ogre, gargoyle, wraith,
      rust-monster, minotaur, troll, spectre, bone-golem,
    ]
  dungeon-lurkers-laboratory:
    [
      giant-rat, fire-beetle, stirge, wood-golem, oil-beetle, shadow, grey-ooze, crystal-living-statue, tarantella,
      iron-living-statue, owl-bear, cockatrice, warp-beast, invisible-stalker, bone-golem, amber-golem,
    ]
  dungeon-intruders:
    [
      bandit, goblin, kobold, orc, acolyte, dwarf, berserker, hobgoblin, gnoll, lizard-man, bugbear, wererat, ogre,
      doppelganger, werewolf, minotaur, troll,
    ]
  # For a dungeon with one way in. They have been there all along, or have come up from below.
  dungeon-natives:
    [
      kobold, goblin, gnome, troglodyte, ghoul, thoul, wererat, wight, gargoyle, doppelganger, minotaur, troll,
    ]
  # {target} is another band in the same dungeon.
  dungeon-want:
    - text: "They want {target} gone, and dare not try it alone."
      detail: "They will lend two fighters, and claim first pick of the spoils."
    - text: "They want what is in the deepest room, and have lost three trying."
      detail: "They will show the way for a half share, and mean to take it all."
    - text: "They want one of their own back, whom {target} keep tied up beside their leader."
      detail: "The captive is too weak to fight. They pay with safe passage and {{2d6x10} gp}."
    - text: "They want to leave, but believe that the ways out are watched."
      detail: "For an escort to open air they tell of every trap on this floor."
    - text: "They want a truce with {target}, over a killing at a water hole, and need a stranger to carry the offer."
      detail: >-
        The messenger gets {{2d4x10} gp}. The others will agree for {50 gp} in blood money, which nobody has thought
        of.
    - text: "They want food, and have begun drawing lots."
      detail: "Each day's rations buys one true answer about these rooms."
    - text: "They want nothing here disturbed, since they hold it holy."
      detail: "Visitors who go with bound weapons are guided. Looters are hunted."
    - text: "They want their leader replaced, and none will strike first."
      detail: "Whoever wins a fair challenge commands them until the next daylight."
    - text: "They want a cure for the fever that has half of them at {−1 to hit}."
      detail: "Any healing earns a guarded place to sleep, and a plan of this floor."
    - text: "They want tolls: {10 gp} a head, each way."
      detail: "Those who pay get a token, which {target} take as a declaration of war."
    - text: "They want to know what {target} are planning, and fear the worst."
      detail: "A spy is shown the nearest secret door, or failing that is paid {{2d6x10} gp}."
    - text: "They want the wandering things killed, which take one of them each night."
      detail: "They pay {{2d4x5} gp} a head, and will serve as bait."
    - text: "They want iron, oil and rope, to fortify what they hold."
      detail: "They pay three times the price, while their treasure lasts."
    - text: "They want {target} blamed for a theft of their own, and ask strangers to plant the proof."
      detail: "It is a ring worth {{2d4x10} gp}, and they promise as much again."
    - text: "They want back their drum, which {target} beat every night to mock them."
      detail: "It is kept by the other leader. For it they open their rooms to the party, as a safe place to sleep."
    - text: "They want to move into the rooms of {target}, which are drier."
      detail: "They will attack at any hour that the party names, if it makes a din somewhere else."
    - text: "They want news of the world, having hidden here from a war that is over."
      detail: "Shown any proof of the peace, they march out, and leave half their treasure as too heavy."
    - text: "They want a spell-caster, to read a scroll that they have carried for a year."
      detail: "It is a laundry list. They pay {{2d4x10} gp} for good news, and attack the bearer of bad."
    - text: "They want {target} to believe that they are fifty strong."
      detail: "They pay {{2d4x10} gp} to anyone who will go there and say so, looking frightened."
    - text: "They want strong drink, and will talk of nothing else."
      detail: "A cask buys a guide to the door of the deepest room, and leaves the rest asleep for six hours."
  # How the leader of a band, who is {leader}, behaves and meets strangers.
  dungeon-leader:
    - "{leader} is hoarse and weary, and has strangers sit down and say their business."
    - "{leader} boasts without stopping, and spares anyone who seems impressed."
    - "{leader} speaks only through an underling, who softens the threats."
    - "{leader} is new to command, and agrees with whoever spoke last."
    - "{leader} is elaborately polite, and has strangers surrounded while the talk goes on."
    - "{leader} trusts nobody, and deals only after an exchange of hostages."
    - "{leader} reads omens in dropped bones, and casts them before every answer."
    - "{leader} takes the party for reinforcements, and is angry that they are late."
    - "{leader} laughs at everything, and strikes without warning if laughed at."
    - "{leader} haggles for the love of it, and despises anyone who takes a first offer."
    - "{leader} has a toothache, and will be the friend for life of whoever ends it."
    - "{leader} talks only to the largest stranger, and first wants a bout of wrestling."
    - "{leader} is old and nearly blind, hides it well, and knows people by their voices."
    - "{leader} keeps every promise to the letter, and words each with great care."
    - "{leader} whispers, from fear of the deepest room, and has noisy strangers gagged."
    - "{leader} wants a present before any talk, and wears all the earlier ones."
  dungeon-band-doing:
    - "They are dicing for {a boot|a candle end|the next watch}, with their weapons stacked out of reach."
    - "They are on watch behind a barricade, and challenge before they attack."
    - "They are arguing over a plan of this floor, which is wrong."
    - "They lie still, with their backs to the way in, and do not stir at soft footsteps."
    - "They are binding one another's wounds, and are all at half the hit points listed."
    - "They are sounding the walls with hammers, and hear nothing else."
    - "They are sharing out a thin meal, and counting each other's mouthfuls."
    - "They are accusing each other of cowardice, and lack a judge."
    - "They are rigging a cord and some pans across a doorway."
    - "They are laying out one of their dead, and will not fight until it is done."
    - "They are sharpening everything, and expect an attack from the other side."
    - "They are hauling a heavy block towards a doorway, to stop it up."
    - "They are cooking something that one of them has just recognised."
    - "They are practising a war cry, in whispers."
    - "They are counting their treasure, and have reached two different sums."
    - "They are mending boots, and are all barefoot."
    - "They are listening at the wall, with their backs to the room."
    - "They are teaching a rat to fetch, and it bolts towards any newcomer."
    - "They are wrestling for the dry corner."
    - "They are packing to leave, and unpacking again, in the course of an argument."
    - "They are painting their sign over someone else's."
    - "They are telling ghost stories, and must check morale if surprised."
  dungeon-waiting:
    - "{~It lies|They lie} quite still under dust until someone comes within ten feet."
    - >-
      {~It follows|They follow} a track worn round the room, and a quiet party could slip past behind {~it|them}.
    - "{~It has|They have} not seen light for years, and {~shrinks|shrink} from it for a round."
    - "{~It is|They are} scraping at the wall, which covers the sound of footsteps."
    - "{~It waits|They wait} beside the doorway, where a shadow gives {~it|them} away."
    - "{~It rests|They rest} in the far corner, stirring on 2-in-6 at each noise."
    - >-
      {~It turns|They turn} towards whoever carries {the most food|the brightest light|the most iron}, ignoring the
      rest.
    - "{~It holds|They hold} the middle of the room, and will not follow anyone out of it."
    - "{~It is|They are} worrying at an old bone, and would go after a new one."
    - "{~It is|They are} slow with long cold, and {~acts|act} last for three rounds."
