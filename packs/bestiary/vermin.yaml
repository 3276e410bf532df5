# How vermin look, behave and fight.
bestiary:
  black-widow:
    text: "A glossy, six-foot spider with a red hourglass."
    tactics: "It waits at the edge of its web for a tug."
    abilities: [slow-poison, webs]
  crab-spider:
    text: "A flat, five-foot spider that matches the wall."
    tactics: "It spins no web, but drops on the last to pass."
    abilities: [stealth, cling, lingering-poison]
  tarantella:
    text: "A hairy, seven-foot spider with banded legs."
    tactics: "It bites once, and waits for the dancers to drop."
    abilities: [dancing-poison]
  rhagodessa:
    text: "A horse-sized, yellow-headed thing like a spider, mostly jaws."
    tactics: "It runs prey down by night, and holds it with sticky forelegs."
    abilities: [grab, cling]
    stats: { attacks: "sucker (grab only), bite 2d8" }
  giant-scorpion:
    text: "A scorpion as big as a pony, tail arched."
    tactics: "It attacks on sight, gripping and then stinging."
    abilities: [poison, pincers]
  driver-ant:
    text: "A black ant six feet long, one of a column."
    tactics: "They eat all in their path, and once roused will cross fire."
    abilities: [relentless]
  fire-beetle:
    text: "A dog-sized beetle with three red lamps."
    tactics: "It grubs about peaceably, and nips hard if handled."
    abilities: [glows]
  oil-beetle:
    text: "A yard-long, blue-black burrower with a swollen belly."
    tactics: "It squirts whoever attacks, then digs in."
    abilities: [oil-spray, burrow]
    stats: { attacks: "bite 1d6, spray" }
  tiger-beetle:
    text: "A striped, long-legged beetle with scythes for jaws."
    tactics: "It sprints at prey, stops to look, and sprints again."
  killer-bee:
    text: "A foot-long bee, whose hive holds healing honey."
    tactics: "They attack all within ten paces of the hive."
    abilities: [poison, bee-sting]
  robber-fly:
    text: "A yard-long fly, striped like a bee."
    tactics: "It waits in shade, and pounces on passers-by."
    abilities: [stealth, leap, poisonproof]
  insect-swarm:
    text: "A humming cloud, or a stain that crawls."
    tactics: "It follows warmth, and is lost by diving under water."
    abilities: [insect-swarm]
    called: [hornets, wasps]
    stats: { attacks: swarm }
  giant-centipede:
    text: "A foot of red legs, quick in the damp."
    tactics: "It bites what reaches into its crack."
    abilities: [sickening-poison]
    stats: { attacks: bite (poison only) }
  cave-locust:
    text: "A stone-grey grasshopper a yard long."
    tactics: "It leaps in panic, as often at a party as away."
    abilities: [surprise, shriek, locust-spit, poisonproof]
    stats: { attacks: bite 1d2 or jump 1d4 or spit }
  grey-ooze:
    text: "A patch of wet stone that is slightly too smooth."
    tactics: "It lies in the way, and strikes like a snake."
    abilities: [stealth, ooze-acid]
    stats: { attacks: touch 2d8 + acid }
  yellow-mould:
    text: "A soft, mustard-coloured fur over everything."
    tactics: "It does nothing at all until it is touched."
    abilities: [spores]
    stats: { ac: 9, attacks: spores }
  giant-ant:
    text: "A red ant as big as a dog."
    tactics: "Workers ignore a party until one is hurt, and then all come."
  giant-bombardier-beetle:
    text: "A blue and orange beetle as big as a sheep."
    tactics: "It turns its back, and goes off with a bang."
    abilities: [acid-cloud]
  giant-boring-beetle:
    text: "A nine-foot, brown beetle, dusted with sawdust."
    tactics: "They farm mould in dead trunks, and defend it as one."
  giant-bumblebee:
    text: "A furry bee as big as a bull, droning like an organ."
    tactics: "It blunders by in peace, but stings again and again at its nest."
    abilities: [poison]
  giant-death-watch-beetle:
    text: "A great, drab beetle that glues rubbish to its back."
    tactics: "It lies as a heap of litter, and ticks."
    abilities: [ticking, stealth]
  giant-honeybee:
    text: "A golden bee as big as a dog."
    tactics: "It guards the hive with its life. Smoke makes it drowsy."
    abilities: [poison]
  giant-horsefly:
    text: "A pony-sized fly with rainbow eyes."
    tactics: "It settles on a mount or rider, and saws."
    abilities: [sucks-blood]
    stats: { attacks: bite 2d6 + blood drain }
  giant-rhinoceros-beetle:
    text: "A black, polished beetle as big as a hut, with one great horn."
    tactics: "It shoves through anything in its way."
  giant-slug:
    text: "A grey slug as long as a barn, on a road of slime."
    tactics: "It spits, and then flows slowly over what is left. It shuns salt."
    abilities: [acid-spit, bluntproof]
  giant-spider:
    text: "A bloated, grey spider as wide as a cart."
    tactics: "It webs a path, and drops on those who struggle."
    abilities: [poison, webs, cling]
  giant-stag-beetle:
    text: "A ten-foot, chestnut beetle with antlers for jaws."
    tactics: "It strips crops, and gores whoever interferes."
  giant-tick:
    text: "A flat, leathery thing as big as a shield."
    tactics: "It drops from a bough at the scent of breath."
    abilities: [sucks-blood, fever]
    stats: { attacks: bite 1d4 + blood drain + disease }
  giant-wasp:
    text: "A man-sized wasp with a thread of a waist."
    tactics: "It stings one victim, and flies off with it for the grubs. Its wings burn easily."
    abilities: [poison, flammable]
  phase-spider:
    text: "A white and blue spider that flickers in and out of sight."
    tactics: "It appears behind a victim, bites and is gone."
    abilities: [phase, poison, webs]
