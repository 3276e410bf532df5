# How swimmers look, behave and fight.
bestiary:
  crocodile:
    text: "A drifting log with nostrils."
    tactics: "It snaps at drinkers and waders, and is clumsy ashore."
    abilities: [frenzy]
  large-crocodile:
    text: "A twenty-foot reptile, green with weed."
    tactics: "It follows canoes, and takes whoever falls in."
    abilities: [frenzy]
  giant-crocodile:
    text: "A ridged back like a sandbank, fifty feet long."
    tactics: "It takes cattle whole, and bites through boats."
    abilities: [frenzy, wrecker]
  giant-crab:
    text: "A crab as wide as a cart, crusted with limpets."
    tactics: "It rises from the sand, and snips at whatever moves."
  giant-leech:
    text: "A glistening, black tube as long as an arm span."
    tactics: "It homes on ripples, and fastens below the waterline."
    abilities: [sucks-blood]
  giant-bass:
    text: "A shy, bronze fish as long as a skiff."
    tactics: "It snaps only at small swimmers, or when nixies call."
  giant-catfish:
    text: "A chalk-white fish of fifteen feet, with lashing whiskers."
    tactics: "It lies in the mud, and attacks what touches bottom."
  giant-piranha:
    text: "A five-foot, green-black fish with an underslung jaw."
    tactics: "Up to eight tear at one swimmer."
    abilities: [frenzy]
    called: [piranhas]
  giant-rockfish:
    text: "A lumpy boulder under water, with a sulky mouth."
    tactics: "It keeps still, and waits to be taken for a stone."
    abilities: [stealth, poison, spines]
  giant-sturgeon:
    text: "A thirty-foot fish in rows of bony plates."
    tactics: "It cruises deep channels, and sucks in swimmers."
    abilities: [swallow-fish]
  freshwater-termite:
    text: "A yard-long, pale grub that swims by squirting."
    tactics: "They cling under hulls and chew, and spray if prised off."
    abilities: [termite-spray, ink, wrecker]
    stats: { attacks: bite 1d4 or spray }
  saltwater-termite:
    text: "A five-foot, shrimp-like borer with a bellows belly."
    tactics: "They follow ships, and are first known by the leak."
    abilities: [termite-spray, ink, wrecker]
    stats: { attacks: bite 1d6 or spray }
  swamp-termite:
    text: "A foot-long, brown borer with a hard head."
    tactics: "They riddle punts and stilts, and bite only when cornered."
    abilities: [termite-spray, ink, wrecker]
    stats: { attacks: bite 1d3 or spray }
  bull-shark:
    text: "A blunt, brown shark that swims far up rivers."
    tactics: "It rams first, and bites the stunned."
    abilities: [ram, frenzy]
    stats: { attacks: bite 2d4 or ram }
  mako-shark:
    text: "A slim, blue shark, very fast."
    tactics: "It ignores swimmers, and then for no reason does not."
    abilities: [frenzy]
    called: [shark, sharks]
  great-white-shark:
    text: "A thirty-foot shark, grey above and white below."
    tactics: "It strikes from beneath, at swimmers or small boats."
    abilities: [frenzy]
  giant-octopus:
    text: "A bag of shifting colours, with eight long arms."
    tactics: "It reaches from a crevice or over a gunwale, and flees if it loses arms."
    abilities: [tentacles, ink]
  giant-squid:
    text: "A red torpedo with eyes like shields and ten arms."
    tactics: "It rises by night, grips a boat, and picks off the crew."
    abilities: [long-arms, tentacles, ink, wrecker]
    stats: { attacks: "8 arms 1d4 + constriction, 2 long arms 1d4 + constriction, beak 1d10" }
  killer-whale:
    text: "A black and white whale with a tall fin."
    tactics: "The pod washes prey off ice and rafts."
    abilities: [swallow-small]
  narwhal:
    text: "A dappled whale with one long, precious, spiral tusk."
    tactics: "It is clever and aloof, and spears only those who hunt it."
  sperm-whale:
    text: "A square-headed whale of sixty feet, scarred by squid."
    tactics: "It sounds when struck, and comes up under the ship."
    abilities: [swallow-great, wrecker]
    stats: { attacks: bite 3d20 }
  sea-serpent:
    text: "A thirty-foot, many-finned snake with a horse's head."
    tactics: "It lunges twenty feet from the water, or loops round a boat."
    abilities: [wrecker, long-neck]
    stats: { attacks: bite 2d6 }
  sea-snake:
    text: "A banded, paddle-tailed snake."
    tactics: "Its nip is often not felt until too late."
    abilities: [lingering-poison]
    stats: { attacks: bite 1d2 + poison }
  barracuda:
    text: "A long, silver fish with a jutting jaw."
    tactics: "It darts at anything that glitters."
  giant-crayfish:
    text: "A mud-brown lobster as long as a boat."
    tactics: "It lunges from under a bank, and backs away with its catch."
    abilities: [surprise, holds]
  giant-electric-eel:
    text: "A slate-coloured eel as thick as a barrel."
    tactics: "It stuns all about it, and eats the smallest."
    abilities: [shock]
  giant-gar:
    text: "A twenty-foot fish with a beak full of needles."
    tactics: "It drifts like a log, and slashes sideways."
    abilities: [swallow]
  giant-man-o-war:
    text: "A clear, violet float, trailing yards of thread."
    tactics: "It only drifts. Swimmers meet the threads before they see it."
    abilities: [paralysis]
    stats: { attacks: threads 1d10 + paralysis }
  giant-moray-eel:
    text: "A mottled eel with a gaping head like a horse's."
    tactics: "It shoots from its hole, and does not come all the way out."
    abilities: [surprise]
    called: [giant eel, giant eels]
  giant-pike:
    text: "A green, duck-snouted fish of fourteen feet."
    tactics: "It hangs in the reeds, and takes waders in one rush."
    abilities: [stealth]
  giant-sea-turtle:
    text: "A barnacled turtle as broad as a barge."
    tactics: "It is placid, but overturns boats that prick it."
    abilities: [wrecker]
    stats: { ac: 2 }
  giant-seahorse:
    text: "An upright, ridged fish as tall as a horse."
    tactics: "It clings to weed, and butts only when trapped."
    stats: { attacks: head-butt 1d4+1 }
  giant-snapping-turtle:
    text: "A mossy boulder with a hooked beak."
    tactics: "It lies on the bottom, and its neck is longer than anyone expects."
    abilities: [stealth]
    stats: { ac: 0 }
  giant-water-beetle:
    text: "A glossy, black oval, six feet long, with oars for legs."
    tactics: "It rows up from below, and attacks every ripple."
  giant-water-spider:
    text: "A great spider, silvered with trapped air."
    tactics: "It drags prey down to its bubble, where they can still breathe."
    abilities: [poison, holds]
  leviathan:
    text: "A whale like a reef, hung with old harpoons."
    tactics: "It gulps whole shoals, and boats along with them."
    abilities: [swallow-great, wrecker]
  sea-lion:
    text: "A lion's head and paws on a fish's tail."
    tactics: "The pride defends its rocks, and mauls boats that land."
    stats: { ac: 5 }
  walrus:
    text: "A whiskered heap of blubber with two long tusks."
    tactics: "It is slow ashore, but hooks boats that come near its calves."
    abilities: [wrecker]
    stats: { attacks: "2 flippers 1d6, tusks 2d12" }
  weed-eel:
    text: "One frond in a bed of waving weed."
    tactics: "The whole bed bites at once when a swimmer is in the midst."
    abilities: [hidden, poison]
    stats: { attacks: bite 1d2 + poison }
