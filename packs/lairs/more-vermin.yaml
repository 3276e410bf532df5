# Lairs and haunts of giant insects, spiders and slugs from other books.
lairs:
  giant-ant:
    names:
      - "The {Red|Seething|Tireless} City"
      - "{Pismire|Gleaners'} Nest"
    signs:
      - "a bare path a foot wide, dead straight"
      - "a skeleton, cleaned overnight and still in its boots"
    dens:
      - "The nest is a **mound** as high as a barn, thatched with {twigs|arrows|finger bones}."
      - "The nest fills a buried **villa**, whose mosaic is being carried out {piece by piece|and sorted by colour}."
    situations:
      - text: >-
          Giant ants will carry anything that smells of dead ant to the **midden**, however it struggles. A
          {tinker|soldier} who killed one has been put back there eleven times.
        secret: "The midden holds all the metal that the nest has ever dug up. Washing in vinegar ends the treatment."
      - text: >-
          A **fungus** in the nest drives those it infects to climb, clamp on and sprout. A {woodcutter|goatherd} is
          clamped to the top of a {tree|pole}, with a stalk growing from the neck.
        secret: "The stalk bursts in {1d4+1} days, and the wind sets towards settled land. Fire is the only cure."
      - text: >-
          The {monster} will **milk** and guard any creature that gives sweetness. A pedlar of {honey|sugared plums}
          is being kept below, tenderly, and has almost run out.
  giant-bombardier-beetle:
    names:
      - "The {Banging|Scalded} Glade"
      - "{Thunder|Reek} Bottom"
    signs:
      - "bark blistered in a fan, at knee height"
      - "a distant bang, and a smell like burnt vinegar"
    dens:
      - "The beetles feed in a heap of **carrion** and leaves, under trees {bleached|stripped} on one side."
      - "The beetles shelter in a fallen **trunk**, which booms like a drum and leaks {red|yellow} fumes."
    situations:
      - text: >-
          One startled beetle sets off all the **rest**. A deaf {charcoal burner|child} walks among them unharmed,
          and will carry things through for a price.
        secret: >-
          The beetles fire only at what comes from behind or above. Anyone who crawls, and keeps in front of them,
          is safe.
      - text: >-
          An **alchemist** wants both glands from one beetle, in separate jars, for {1d4x50} gp. The previous
          collector is spread over a nearby tree.
        secret: >-
          Mixed, the glands burst for 3d6 damage. The alchemist means them for the bedchamber of {an official}.
      - text: >-
          The beetles have heaped up the dead of a **skirmish** to lay their eggs in. Someone near the bottom is
          {groaning|calling a name}, and each cry draws a volley.
  giant-boring-beetle:
    names:
      - "The {Hollow|Riddled} Timbers"
      - "{Sawdust|Mouldgarden} Hall"
    signs:
      - "a drift of sawdust, knee-deep"
      - "a round hole in a trunk, wide enough to crawl into"
    dens:
      - "The nest runs through a huge dead **tree**, whose galleries glow with {yellow|blue} mould."
      - "The nest has hollowed a timber **fort**, which looks sound and is now {thin as paper|held up by paint}."
    situations:
      - text: >-
          The beetles grow **mould** on corpses, and the mould has begun to think. It has had them gnaw {"MORE"|"WHO
          AM I"} into the wood, in a dead scribe's hand.
        secret: "The mould knows whatever its corpses knew, and will trade answers for a body with an education."
      - text: >-
          Every great **tree** here is hollow, and a shout could bring one down. A {hunting party|band of pilgrims}
          is on the way, blowing horns.
        secret: >-
          A forester has sold the timber as sound, and would welcome an accident to the buyer, who is in that
          company.
      - text: >-
          One of the beetles' **moulds** closes wounds overnight, and a hurt outlaw has crawled in to lie on it. The
          outlaw is healed, rooted, and asking for {a knife|news}.
  giant-bumblebee:
    names:
      - "The {Droning|Velvet} Bank"
      - "{Bumble|Waxpot} Hollow"
    signs:
      - "foxgloves flattened as if by a rolling barrel"
      - "a tuft of yellow fur, heavy with pollen"
    dens:
      - "The nest is in an old **bear's den**, stuffed with moss and {fleeces|stolen thatch}."
      - "The nest fills a **tomb**, where wax pots stand in rows on {the coffins|the effigy's chest}."
    situations:
      - text: >-
          The bees have been working a field of **poppies**, and their honey brings a sleep of days. Several thieves
          lie in the nest, being gradually {waxed over|built upon}.
        secret: "The thieves are all alive. The one at the back has been there {2d6} years, and has not aged."
      - text: >-
          A false **queen** has killed the true one, and the workers have turned savage. They attack anything
          {red|blue|yellow}, and a {fruit-grower|beekeeper} offers {2d4x10} gp to have the nest put right.
        secret: "One true grub survives in a sealed cell. Kept warm against a human body, it hatches in a week."
      - text: >-
          On cold mornings the bees lie **grounded**, and raise one leg in warning. A {child|hermit} goes round
          reviving them with syrup, and wants help with the pails. Helpers are never stung afterwards, even in the
          nest.
  giant-death-watch-beetle:
    names:
      - "The {Ticking|Counting} Wood"
      - "{Last Hour|Knell} Hollow"
    signs:
      - "a slow ticking, felt in the breastbone"
      - "a stag dead in mid-stride, unmarked"
    dens:
      - "The lair is the roof of a ruined **chapel**, above pews full of {dead pigeons|seated skeletons}."
      - "The lair is a hollow **oak**, ringed with {dead birds|fallen antlers|drifts of wood dust}."
    situations:
      - text: >-
          The beetle's **ticking** draws a listener's heart into step, and then both stop. The old and ill are
          brought here to die, and one, {a trade}, is begging to be taken home.
        secret: >-
          A drum beaten out of time protects all who hear it. The heirs who brought the sufferer have cut the
          drumskin.
      - text: >-
          The beetle answers any **tapping**, taking it for a mate. A {cooper|coffin maker} has set up shop within
          earshot, and wonders why the apprentices keep dying.
        secret: "The beetle comes a little nearer each night. Someone with two sticks could lead it anywhere at all."
      - text: >-
          A {knight|friar} sits resting against a **woodpile**, with a fine sword across the knees, and nods
          slightly when hailed.
        secret: >-
          The woodpile is the beetle, which glues bark and dead victims to its back as a disguise. The sword is
          worth {1d4x50} gp, and is glued on too.
  giant-honeybee:
    names:
      - "The {Golden|Humming|Dripping} Keep"
      - "{Waxen|Swarm} Hall"
    signs:
      - "a flake of wax as big as a plate"
      - "a dead bear, swollen to twice its size"
    dens:
      - "The hive fills a **bell tower**, and honey runs down {the stair|the walls} in hot weather."
      - "The hive hangs in the bare ribs of some **huge beast**, with combs like {sails|cathedral doors}."
    situations:
      - text: >-
          The bees' **keeper** has died, and nobody has told them. They are searching further each day, tearing at
          {shutters|thatch|tents}, and the family is afraid to break the news.
        secret: >-
          The keeper was poisoned by a {son|niece|neighbour}, who will not go near the bees. They settle only when
          told by the one responsible.
      - text: >-
          Intruders too big to remove are sealed in **wax**. A missing {prince|bishop} stands in the entrance,
          perfectly kept, and is wanted for a funeral.
        secret: >-
          The wax has also kept the dagger in the back, with its owner's crest. Smoke gives three turns to work.
      - text: >-
          The hive will **swarm** in {1d4+1} days, and scouts have been seen measuring {a church|a great hall|an
          orphanage} some miles off. The swarm can be turned by smearing stolen comb in some better hollow.
  giant-horsefly:
    names:
      - "The {Whining|Bloody} Meadow"
      - "{Cleg|Gadfly} Ground"
    signs:
      - "a horse, drained, with one wound like a sword cut"
      - "a drone that stops suddenly, close behind"
    dens:
      - "The haunt is a trampled **watering place**, ringed with the hides of {cattle|horses} stretched over bones."
      - "The haunt is a ruined **stable**, whose midden heaves with maggots as long as {an arm|a dog}."
    situations:
      - text: >-
          The {monster} will take **mounts** first, and riders only afterwards. A dealer at the edge of the ground
          buys saddles cheaply, and sells {boots|walking staves} dear.
        secret: >-
          The dealer's own beasts are painted in stripes, and are never touched. The paint is hidden under blankets.
      - text: >-
          A maddened **warhorse** has been circling for days, dragging its rider. The {dispatches|ransom} on the
          saddle can be had by anyone who gets there between feeds.
        secret: "A horsefly cannot see what stands in shade or smoke, and always lands a round before it bites."
      - text: >-
          A harsh **court** stakes out debtors here, an hour for each gold piece owed. Today's, {a trade}, owes
          {1d4+2} gp, and the bailiff accepts payment from anyone.
  giant-rhinoceros-beetle:
    names:
      - "The {Horned|Black} Lists"
      - "{Ramhorn|Treetoss} Clearing"
    signs:
      - "a tree thrown across the path, roots and all"
      - "a furrow between two rows of stab marks"
    dens:
      - "The haunt is a grove of bleeding **palms**, reeking of fermented sap and littered with {horns|wing cases}."
      - "The haunt is a rotting **temple** of teak, with grubs the size of {calves|canoes} in its beams."
    situations:
      - text: >-
          The {monster} will charge anything with a **point** raised, and throw it over the trees. A column of
          {pikemen|pilgrims with parasols} is about to find this out.
        secret: >-
          Their leader takes no advice from strangers, but would have every point lowered for a passing funeral.
      - text: >-
          A dead king's **howdah** is riveted to {~the beetle's|one beetle's} shell, with the king inside. Whoever
          rides beside him for {a day|a mile} has a claim to the throne.
        secret: "The beetle is steered with a sap-soaked rag on a pole. The present regent has had the shell greased."
      - text: >-
          The {monster} will fly at **lamps** after dark, with the weight of a loaded wagon. A vengeful
          {chief|outlaw} offers {2d6x10} gp to have a lantern hung on an enemy's gate.
  giant-slug:
    names:
      - "The {Silver|Glistening} Road"
      - "{Slime|Rasp} Hollow"
    signs:
      - "a shining trail as wide as a cart road"
      - "a suit of mail, dissolved to the waist"
    dens:
      - >-
        The haunt is a dripping **undercroft**, rasped clean of {its moss|its paintings|its dead} and glazed with
        slime.
      - "The haunt is a ring of rotten **trunks**, roped together with dried slime in which {birds|bats} are stuck."
    situations:
      - text: >-
          The slug's **trail** looks by moonlight like a paved road, and holds like glue. A {carter|bride} has been
          stuck since last night, and the slug follows its own track.
        secret: "The slug comes round again in {1d4+2} hours. Ash or sand frees one foot a turn."
      - text: >-
          A **salt** merchant is stranded inside a ring of his own stock, and rain is coming. He still wants
          {full|double} price for any that rescuers use.
        secret: "A sackful does 4d6 damage. Only the top sacks are salt; the rest is sand, as he well knows."
      - text: >-
          The slug can pour itself through any **gap** a foot wide, and sleeps by day in a sealed {strongroom|tomb}.
          Its acid has nearly eaten through the hinges of a door that no thief could force.
  giant-spider:
    names:
      - "The {Shrouded|Grey|Hanging} Wood"
      - "{Widow's|Cradle} Walk"
    signs:
      - "a strand as thick as a bowstring, humming"
      - "a bundle overhead, with spurs"
    dens:
      - "The web fills a **clearing** from ground to treetop, hung with {deer|owls|long bundles} turning slowly."
      - "The web roofs a dead **hamlet**, and every {door|chimney} has become the mouth of a funnel."
    situations:
      - text: >-
          One hanging **bundle** calls down directions, telling travellers which strands are safe. Its occupant has
          hung there {1d4+1} days, and asks only to be cut down.
        secret: "The directions are good. The speaker is full of eggs, due tomorrow, and does not know."
      - text: >-
          A **harper** has learned to pluck the web like a courting male, and walks in to rob the dead. The harper
          has broken {a finger|a wrist}, and needs a pupil.
        secret: "The tune gives three turns of safety. At its end the female expects to eat the performer."
      - text: >-
          The **egg sacs** are ripe, and the young will sail on the next dry wind, towards {farmland|the nearest
          roofs}. Fire would stop them, but some bundles are still kicking.
  giant-stag-beetle:
    names:
      - "The {Antlered|Wrestling} Ground"
      - "{Pincer|Blackhorn} Lists"
    signs:
      - "a gatepost nipped in two"
      - "a pair of black antlers, hinged"
    dens:
      - >-
        The beetles gather at a huge split **oak**, black with sap and ringed with {severed heads of their
        kind|crushed hurdles}.
      - "The beetles haunt a ruined **cider mill**, drunk on {windfalls|the leaking vats} and quarrelsome."
    situations:
      - text: >-
          The beetles have stripped a year's **crop**, and the tenants will be evicted. The lord forbids harming the
          beetles, since he likes to {bet on their fights|hunt them himself}.
        secret: >-
          The beetles follow the smell of treacle and ale. A trail could be laid to the lord's own orchard in a
          night.
      - text: >-
          A beetle's severed **head** has kept its grip on a {woodcutter|squire} for two days, and tightens when
          touched. The living beetles will come at dusk, drawn by the blood.
        secret: >-
          Stroking the feathered feelers opens the jaws at once. Prising at them does 1d10 damage to the prisoner.
      - text: >-
          The males attack anything with **horns**, including helmets. A {knight|champion} who has vowed never to
          take off a horned helm has been tossed into a treetop for the second time, and asks for an escort.
  giant-tick:
    names:
      - "The {Waiting|Bloodless} Brake"
      - "{Dropfall|Greybag} Walk"
    signs:
      - "a deer like an empty bag"
      - "grey things like wineskins, hanging with their legs spread"
    dens:
      - "The ticks wait along a **game trail**, in growth that arches overhead and {rustles|leans} towards breath."
      - "The ticks infest an empty **sheepfold**, and have lain in its {thatch|walls} for years without a meal."
    situations:
      - text: >-
          A very pale **traveller** stumbles along with what seems a heavy pack, and asks the way. The traveller
          has no memory of {owning a pack|the last three days}.
        secret: >-
          The pack is a tick. Pulling leaves the head in, and a fever. A hot blade or strong spirits makes it let
          go.
      - text: >-
          A **physician** gathers gorged ticks, and sells the blood to rich invalids. Paupers are paid {1d6+1} sp to
          walk through, and a fresh batch is just setting off.
        secret: "One tick fed on something unholy. The invalid who had it is much better, and now avoids the sun."
      - text: >-
          The ticks drop on the first warm **breath** to pass, and ignore the rest. A guide who drives {goats|dogs}
          ahead for the purpose has none left, and politely lets clients go first.
  giant-wasp:
    names:
      - "The {Paper|Rasping} Palace"
      - "{Sting|Greycomb} Hang"
    signs:
      - "timber scraped white in long strips"
      - "a calf, alive and rigid, dropped from a height"
    dens:
      - "The nest is a grey paper **globe**, as big as a barn, engulfing {a dead tree|a windmill}."
      - "The nest fills a ruined **library**, and scraps of {scripture|law|spells} can be read in its walls."
    situations:
      - text: >-
          Stung **captives** lie in the cells, awake, each with an egg. One is {a trade} whose family offers
          everything, and the eggs hatch in {1d4+1} days.
        secret: "The nest burns in moments, captives and all. A neighbour is on the way with torches, meaning well."
      - text: >-
          The wasps have pulped a **charter** that proves a people free, and it is legible, in strips, by the
          queen's cell. A lawyer wants it {copied|cut out}.
        secret: "The wasps do not fly in the cold hour before dawn. The lawyer is paid by both sides."
      - text: >-
          The **queen** is dead, and the workers are idle, drunk on {rotten fruit|a wrecked load of wine} and
          stinging for nothing. They will all die within a month, but a {midwife|physician} must get past today, and
          offers {3d6} gp for an escort.
  phase-spider:
    names:
      - "The {Flickering|Absent} Web"
      - "{Halfway|Blink} Corner"
    signs:
      - "a line of eight-legged tracks with long gaps in it"
      - "a strand of web that passes through solid rock"
    dens:
      - "The lair is an empty **hollow**, where {leaves|bones|drops of dew} hang in the air on nothing."
      - "The lair is a doorless **vault**, seen through a crack, with {bundles|a pack mule} half sunk in its walls."
    situations:
      - text: >-
          The spider keeps its **larder** just outside the world. {A trade} hangs there, faint and grey but in plain
          view, mouthing, and hands pass straight through.
        secret: "Anyone gripping the spider when it shifts goes along. Its cut silk, held in the fist, leads back."
      - text: >-
          The spider has followed one **traveller** for weeks, appearing for a moment each night a little closer.
          The traveller has not slept, and offers {2d6x10} gp for {watchers|a ring of spears}.
        secret: "The spider is guarding its egg sac, which is lodged, out of phase, inside the traveller's chest."
      - text: >-
          A **burglar** wants enough silk for a glove that will reach through {locks|strongbox lids}. The fee is
          {1d4x100} gp. The first glove worked, but the hand inside it has not come back.
