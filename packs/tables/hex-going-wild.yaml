# The second sentence read aloud (sound, smell, footing, forage, camping) in forest, wetland, water or city.
tables:
  hex-going:
    - text: "The walking is easy, though {dry twigs|scolding birds|rustling litter} will announce you."
      terrain: [light-forest]
    - text: "Dead wood lies ready for the fire, and burns {sweetly|with much spitting|with a thick, telltale smoke}."
      terrain: [light-forest]
    - text: >-
        The air smells of {resin|leaf mould|fox|bruised bark}, and {a woodpecker drums|doves mutter|branches rub}
        somewhere ahead.
      terrain: [light-forest]
    - text: "Game trails run everywhere, fresh with the prints of {deer|wild pigs|something with pads}."
      terrain: [light-forest]
    - text: >-
        A forager can fill a hat with {nuts|fungi|grubs|edible roots} in {an hour|the time it takes to pitch
        camp|half a day}.
      terrain: [light-forest]
    - text: >-
        Any glade would do for a camp, with {grazing|soft ground|a clear field of view} and {cover close by for a
        stalker|ants|dead limbs overhead}.
      terrain: [light-forest]
    - text: "Riders can keep a trot, if they watch for {low boughs|stump holes|trailing thorns}."
      terrain: [light-forest]
    - text: "{Straight saplings|Strips of bark|Springy boughs} are to hand for {a shelter|a litter|snares}."
      terrain: [light-forest]
    - text: >-
        {Small birds|Squirrels|Flies} follow you from tree to tree, {hoping for crumbs|making a great fuss|and leave
        all at once}.
      terrain: [light-forest]
    - text: >-
        The soft ground {shows every track|muffles hooves|is scuffed where beasts have lain}, and smells of
        {mushrooms|musk|old leaves}.
      terrain: [light-forest]
    - text: >-
        Deep litter {swallows every footfall|hides holes between the roots|slides on the slopes}, and voices drop
        without anyone meaning it.
      terrain: [heavy-forest]
    - text: >-
        You go {over one trunk and under the next|sideways, packs in hand|bent double}, and {horses must be
        led|spears catch on everything|no line stays straight}.
      terrain: [heavy-forest]
    - { text: "The air is close and smells of {rot|resin|fungus|boar}.", terrain: [heavy-forest] }
    - text: >-
        There is wood enough for an army, but it is {rotten through|hard as horn|full of beetles}, and smoke {hangs
        under the boughs|stings the eyes|clings to everything}.
      terrain: [heavy-forest]
    - text: >-
        Trunks {groan|knock together|tick with borers}, and now and then a limb comes down {far off|close
        behind|with no warning}.
      terrain: [heavy-forest]
    - text: >-
        A camp must be {hacked out|wedged between roots|strung along a fallen trunk}, and a sentry can see {five
        paces|nothing|only trunks}.
      terrain: [heavy-forest]
    - text: >-
        {Fungi|Nuts|Fat white grubs} are plentiful, and {most are wholesome|the pigs want them too|all taste of
        mould}.
      terrain: [heavy-forest]
    - { text: "{Webs|Dead twigs|Thorny trailers} catch the face of whoever goes first.", terrain: [heavy-forest] }
    - { text: "You hear game {crash away|breathing|stamp a warning} but never see it.", terrain: [heavy-forest] }
    - text: >-
        A blaze cut on a trunk {weeps red sap|shows white|smells of pepper}, and is out of sight in {ten|twenty}
        paces.
      terrain: [heavy-forest]
    - text: >-
        Every yard must be cut, and the stems {bleed a burning sap|shower you with ants|blunt a blade in an hour}.
      terrain: [jungle]
    - text: >-
        {Insects|Frogs|Monkeys} keep up such a din that {orders must be shouted|their sudden silences are worse|you
        would not hear a charge}.
      terrain: [jungle]
    - text: >-
        The air smells of {rotten fruit|wet earth|carrion flowers}, and {leather grows mould|iron rusts|bowstrings
        slacken} within a day.
      terrain: [jungle]
    - text: >-
        {Leeches|Ticks|Biting ants} drop from the leaves and find their way {into boots|under armour|down collars}.
      terrain: [jungle]
    - text: "Only a fool sleeps on the ground, which belongs to {centipedes|marching ants|small, quick snakes}."
      terrain: [jungle]
    - text: >-
        There is {fruit|honey|meat} in plenty, all of it {eighty feet up|guarded by stings|hard to tell from the
        poisonous kind}.
      terrain: [jungle]
    - text: >-
        {Red clay|Wet roots|Rotting leaves} can throw you at any step, and the nearest handhold {has spines|is
        alive|comes away}.
      terrain: [jungle]
    - text: >-
        Nothing will burn but {resin|the heart of dead palms|old termite nests}, and the smoke brings {moths|relief
        from flies|hoots from above}.
      terrain: [jungle]
    - text: "Cut vines give {a mouthful of clean water|good rope|a milk that blisters}, as you soon learn."
      terrain: [jungle]
    - text: "Pig tunnels offer a quicker way, to those who will {crawl|risk the pigs|leave the mules}."
      terrain: [jungle]
    - text: >-
        The mud {takes you to the thigh|pulls off boots|closes without a mark}, and lets out a stink of {bad
        eggs|old cabbage|dead fish}.
      terrain: [swamp]
    - text: "You wade by feel, over {sunken logs|tangled roots|things that move}, with a pole to find the holes."
      terrain: [swamp]
    - text: >-
        The only dry beds are {in the forks of trees|on heaps of cut brush|on root mounds}, shared with
        {spiders|rats|beetles}.
      terrain: [swamp]
    - text: "{Eels|Crayfish|Mudfish} are easily caught, and taste {of mud|better than they look|faintly of tar}."
      terrain: [swamp]
    - text: >-
        Something {plops|belches|slides into the water} {ahead of you|behind you|on either hand} every minute or so.
      terrain: [swamp]
    - { text: "Each halt is spent {picking off leeches|emptying boots|drying bowstrings}.", terrain: [swamp] }
    - text: "Fallen trunks serve as bridges, though {the bark slips off|one in three is rotten|they roll}."
      terrain: [swamp]
    - text: >-
        A fire needs {a platform of mud|wood cut from high up|an hour's coaxing}, and gives more smoke than heat.
      terrain: [swamp]
    - text: >-
        Bubbles {follow your steps|burst with a smell of tombs|rise in long rows}, and {your tracks fill at
        once|stirred silt shows your path for hours}.
      terrain: [swamp]
    - text: >-
        A flat boat would help, if you could {drag it over the snags|find a channel|bear to carry it half the time}.
      terrain: [swamp]
    - text: >-
        The ground {quakes|squelches|floats}, and anyone who stands still {sinks to the shin|is soon in a
        puddle|starts to tilt}.
      terrain: [marsh]
    - text: "Stems {rattle|hiss|creak} on all sides, and would hide {an army|a boat|a stalker} at five paces."
      terrain: [marsh]
    - text: >-
        {Wildfowl|Eels|Starchy roots} can be had in plenty by anyone willing to {get soaked|lie still in the
        mud|grope for them}.
      terrain: [marsh]
    - text: "A bed must be built of {cut reeds|turves|bundled rushes}, and is wet through before you wake."
      terrain: [marsh]
    - text: "Birds go up {shrieking|in clouds|one after another} and mark your progress for anyone watching."
      terrain: [marsh]
    - { text: "The air smells of {salt mud|mint|marsh gas}, and everything you eat tastes of it.", terrain: [marsh] }
    - text: >-
        Every creek is {just too wide to jump|deeper than it looks|lined with sucking clay}, and there is always
        another.
      terrain: [marsh]
    - text: >-
        Sedge {cuts bare hands|trips the weary|hides the water's edge}, and pack animals {flounder|must be hauled
        out hourly|refuse to lead}.
      terrain: [marsh]
    - text: >-
        There is no wood, and {dry reed|dead sedge|matted drift} burns {in a flash|with black smoke|only when
        twisted tight}.
      terrain: [marsh]
    - text: "Firm ground is marked by {a darker rush|old nests|animal droppings}, once you learn to look."
      terrain: [marsh]
    - text: >-
        Sound carries far over the water: {a bird's cry|a splash|the knock of your own oars} seems to come from
        everywhere.
      terrain: [lake]
    - text: "A trailed line takes {small bony fish|something that breaks it|a fat, sluggish fish} within the hour."
      terrain: [lake]
    - text: "The water tastes of {iron|peat|stone|weed}, and is {much colder|oddly warmer} an arm's length down."
      terrain: [lake]
    - text: >-
        {Weed wraps the oars|Sunken timber bumps the hull|A slow drift pulls you off line} unless someone keeps
        watch.
      terrain: [lake]
    - text: >-
        An anchor {sinks in soft ooze|drags over stones|comes up with a load of weed}, so sleep is taken in turns.
      terrain: [lake]
    - text: >-
        The air smells of {fish|wet stone|rotting weed}, and {flies|spiders on threads|small moths} come aboard from
        nowhere.
      terrain: [lake]
    - text: >-
        The sounding line gives {two fathoms and then twenty|the same depth for miles|a different answer at every
        cast}.
      terrain: [lake]
    - text: >-
        Small waves {slap|chuckle|tap} under the bow, and your wake {lasts for a mile|sets the birds bobbing|draws
        curious fish}.
      terrain: [lake]
    - { text: "Scraps thrown over bring up {a swirl of fry|one large mouth|eels} at once.", terrain: [lake] }
    - text: >-
        A swimmer would find the water {numbing|thick with weed|full of nibbling fish} and the bottom {out of
        reach|soft as porridge|sharp with shells}.
      terrain: [lake]
    - text: >-
        The hull {groans|ticks|thumps} at every swell, and the bilge {needs an hour's bailing|smells of old
        cheese|slops over the boards}.
      terrain: [ocean]
    - { text: "Salt {stiffens every rope|gets into every cut|crusts on lips and blades}.", terrain: [ocean] }
    - text: >-
        A hook baited with {rag|pork rind|a bit of tin} brings up {a fish at every cast|squid|only heads, the rest
        bitten off}.
      terrain: [ocean]
    - text: >-
        The lead finds {no bottom|grey sand|broken shell|black ooze}, and the line {streams sideways|comes up
        cold|comes up frayed}.
      terrain: [ocean]
    - text: "A current sets you {steadily off course|along faster than you look to be going|back one mile in four}."
      terrain: [ocean]
    - text: >-
        Through the planks comes {the song of whales|a crackle like frying|a slow knocking}, loudest to those lying
        down.
      terrain: [ocean]
    - text: >-
        The roll {spills every cup|shifts the cargo|empties landsmen's stomachs}, and sleepers must {wedge
        themselves in|be lashed down}.
      terrain: [ocean]
    - text: >-
        {A tired bird|A stranded squid|A small crab} turns up on board, and is {thought lucky|eyed for the
        pot|given a name}.
      terrain: [ocean]
    - text: >-
        The air smells of {weed|fish oil|tar and nothing else}, and the drinking water has begun to taste of the
        cask.
      terrain: [ocean]
    - text: "{Barnacles|Trailing weed|Sucking fish} gather on the hull and take the edge off your speed."
      terrain: [ocean]
    - text: >-
        The streets smell of {frying|drains|hot iron|wet dye}, and {bells|hammers|quarrels} sound from behind the
        walls.
      terrain: [city]
    - text: >-
        Underfoot are {slick cobbles|planks over mud|broken tiles}, and {slops|pigeon dirt|loose slates} may come
        from above.
      terrain: [city]
    - text: >-
        A bed costs {a few coppers, shared|a silver piece, with a bolt|nothing, in a doorway}, and
        {fleas|snoring|questions} come with it.
      terrain: [city]
    - text: "{Children|Beggars|Touts} fall in beside you, offering {directions|lodgings|to mind your animals}."
      terrain: [city]
    - text: "{Hot pies|Skewers of something|Boiled dumplings} can be bought through a hatch for a copper."
      terrain: [city]
    - text: >-
        {Handcarts|Loose pigs|Builders' ladders} block the lanes, and every short cut ends {in a yard|at a locked
        gate|where it began}.
      terrain: [city]
    - text: >-
        Shutters {open a crack|close|creak} as you pass, and {a whistle|a dog's bark|a knocking on pipes} runs
        ahead of you.
      terrain: [city]
    - text: >-
        The walls are thick with {bills|chalked insults|old soot}, and the street names {change at every corner|have
        been painted out|are known only to locals}.
      terrain: [city]
    - { text: "Purses are best kept {inside the shirt|in a closed fist|nearly empty} here.", terrain: [city] }
    - text: "The middens would feed {a pig|a careful beggar|a great many rats}, and firewood is sold by the stick."
      terrain: [city]
