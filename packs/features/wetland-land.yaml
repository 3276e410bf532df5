# Water, ground and resources, in swamp and marsh.
features:
  wetland-pig-island:
    kind: terrain
    terrain: [wetland]
    name: "{Old Sow|Runaway} Holm"
    text: >-
      A low **island** has been rooted bare by pigs that swam here from {a wreck|a burnt farm|a drover's raft}. They
      know every firm path, and one will lead the way for {apples|beer|a good scratch}. The old sow wears {a
      bracelet|a key ring|a scrap of mail} jammed on one tusk.
    link:
      to: folk
      text: >-
        The herd is claimed by {target}, who have {never caught one|sworn to eat the sow|put a price on each ear}.
  wetland-sweet-barrel:
    kind: water
    terrain: [wetland]
    name: "The {Sunk|Sweet} Barrel"
    text: >-
      A bottomless **barrel** has been sunk in the mire over a spring, and holds {the only clean water|one fat trout
      and the only clean water|the sweetest water} for miles. Its rim stands {an inch|a finger|barely a straw's
      width} above the filth. One hoop has {rusted through|been stolen|slipped}, and anyone who leans on the edge
      will spoil the water for {1d4+1} days.
    link:
      to: folk
      text: >-
        The barrel was set by {target}, who leave {an eel|dry firewood|a safe-conduct token} for anyone who mends it.
  wetland-tea-pool:
    kind: water
    terrain: [wetland]
    name: "The {Tanner's|Brown} Pool"
    text: >-
      This pool is as brown as strong **tea**, and {nothing rots in it|nothing spoils in it|no insect will touch it}.
      The water {keeps sweet for a year in a cask|cleans wounds|dyes the teeth}. Strings run down from pegs round the
      edge, to things that people are storing, mostly {hams|hides|cheeses}. One string takes two to haul.
    secret: >-
      On the heavy string is {a trade}, dead {2d6} years and perfectly preserved, with {a dagger|an eel spear|a reed
      hook} still in the wound. The peg has {the killer's mark on it|a guild's stamp on it|been renewed this year}.
  wetland-clear-eye:
    kind: water
    terrain: [wetland]
    name: "The {Cold|Clear} Eye"
    text: >-
      A round pool of perfectly **clear water** opens in the murk, with {sand dancing|white sand boiling|silver sand
      churning} at the bottom. It looks waist deep and is {really thirty feet|really twenty feet|deeper than any
      pole}. {1=A silver cup|A gilt helmet|A bronze bowl} lies on the sand, rising and falling with the spring.
    secret: >-
      The sand is only held up by the current, and a diver who stands on it {sinks|is swallowed to the neck|is rolled
      under} (save vs paralysis). {Hooked from above|Netted|Raised by a roped diver}, the {1=cup|helmet|bowl} fetches
      {2d6x10} gp.
  wetland-hidden-channel:
    kind: water
    terrain: [wetland]
    name: "The {Eelers'|Back} Lane"
    text: >-
      Behind a screen of reeds runs a straight, deep **channel**, {cut by hand|lined with old doors|marked with
      corks}. Taking it saves {1d4+1} hours. A punt is moored here, with a slate giving the hire as {a penny|one
      eel|a candle} and asking that it be left at the other end.
    secret: >-
      Under the boards is {brandy|lace|tobacco} worth {2d6x10} gp. Smugglers use honest strangers to move it, and are
      waiting at the far end to {see whether it has been touched|tip them a coin|offer regular work}.
    concealed: "by someone who notices that one clump of reeds is growing in a tub"
  wetland-warm-mud:
    kind: water
    terrain: [wetland]
    name: "The {Wallow|Plopping Bath}"
    text: >-
      Warm {grey|blue|black} **mud** bubbles beside a clean pool. A coat of it keeps off biting flies for a day and
      eases {gout|lumbago|the itch}. Several pairs of eyes are already sticking out of it, and {one set of clothes
      lies|a magistrate's robes lie|a sword and boots lie} on the bank.
    secret: >-
      One pair belongs to a bather, who has not dared move for {1d4+1} hours. The rest belong to {giant toads|huge
      salamanders|snapping turtles}, which bite for 1d6 damage but will follow thrown meat.
  wetland-red-moss:
    kind: water
    terrain: [wetland]
    name: "The {Wringing|Surgeon's} Moss"
    text: >-
      Deep cushions of **red moss** hold clean water, {a pint to the armful|cold and sour|enough to wring into a
      helmet}. Dried, the moss dresses wounds, {healing 1 extra hit point a day|stopping any bleeding|keeping off
      rot}. A strip has been freshly torn up, and a trail of used, bloody wads leads off {towards a thicket|in a
      circle|to the edge of a pool}.
    secret: >-
      At the trail's end lies {a trade}, shot for carrying {a list of informers|a contract for a killing|a ledger of
      bribes}. The wound will kill in {1d4+1} hours unless it is tended.
  wetland-dry-holm:
    kind: terrain
    terrain: [wetland]
    name: "The {Dry|Crowded} Acre"
    text: >-
      One **hummock** of firm, dry ground rises from the wet, and everything for miles comes here to {sleep|dry
      off|give birth}. {Hares lie beside foxes|Frogs sit on snakes|Ducks doze against a wildcat}. There is room for a
      camp if the party {lights no fire|shifts a large snake|does not mind being leaned on}, and the animals all
      leave together at any sign of danger.
    secret: >-
      Campers who keep the peace {cannot be surprised|wake warm and unbitten|are led to clean water at dawn}. The
      burrows have turned up {old coins|amber beads|bronze pins}, and an hour's search finds {3d6} gp worth.
  wetland-quaking-lawn:
    kind: terrain
    terrain: [wetland]
    name: "The {Quaking|Trembling} Lawn"
    text: >-
      A smooth green **lawn** floats on deep water, and every step sends {a wave|a shudder|a slow ripple} across
      it. Walkers are safe, but {hooves go through|a fight would tear it|anyone who stands still sinks}. Holes have
      been cut for fishing, and at one of them a line is {jerking|paying out steadily|being pulled in from below,
      hand over hand}.
    link:
      to: beasts
      text: >-
        Any tread on the mat is felt by {target}, which arrive in {1d4+1} turns.
  wetland-dead-wood:
    kind: terrain
    terrain: [wetland]
    name: "The {Silver|Drowned} Wood"
    text: >-
      A **drowned forest** stands in black water, {barkless and white|hung with grey moss|full of herons' nests}. The
      trunks are dry tinder above and can be pushed over by hand, to make {a bridge|a raft|a barricade} or a great
      deal of noise. One trunk has {a door in it|a ladder nailed to it|a single green branch}.
    secret: >-
      That trunk is hollow and holds an outlaw's kit: a dry bed, {a longbow|a crossbow|a short sword} and {3d6x5} gp.
      The tree is {as ready to fall as the others|rigged to fall on intruders|held up by one rope}.
  wetland-reed-tunnels:
    kind: terrain
    terrain: [wetland]
    name: "The {Whispering|Tall} Reeds"
    text: >-
      **Reeds** three times a man's height close overhead, threaded by tunnels that {otters|wild pigs|small boats}
      have made. Sight ends at five feet, but {whispers carry|a cough carries|the chink of coin carries} a hundred
      yards. Somewhere near, two voices are discussing {where to sink a body|how many are in the party|whether to
      shoot}.
    secret: >-
      The speakers are {poachers|deserters|escaped convicts}, badly frightened, and would pay {2d6} gp to be left
      alone. Fire in these reeds {outruns a horse|clears a square mile|drives out everything living}.
  wetland-shell-mound:
    kind: terrain
    terrain: [wetland]
    name: "The {Shell|White} Mound"
    text: >-
      A white **hill of shells**, left by a thousand years of feasts, gives {dry footing and a view|a safe hearth|a
      landmark in any fog}. It {crunches|clatters|rattles} too loudly for anything to creep up. One side has slumped,
      showing {hearths, one above another|a row of skulls|a canoe}, and the top layer is from last night.
    link:
      to: folk
      text: >-
        By custom {target} eat here every {1d4+2} days, and must {feed|adopt|swap news with} anyone they find
        sitting down.
  wetland-bog-iron:
    kind: resource
    terrain: [wetland]
    name: "The {Rusty|Rainbow} Ditches"
    text: >-
      {An oily sheen|A rust stain|An orange scum} on the water marks lumps of **bog iron**, found by prodding with a
      pole. {A day's work|A day with a rake|A day's wading} raises {2d6} gp worth. A prodder's pole stands upright in
      one spot, where it has struck something {hollow|round and smooth|that rings}.
    secret: >-
      The pole has found an iron cauldron, four feet down, holding {2d4} bent swords and {a gold torc|an electrum
      mask|a silver-mounted horn}. Raising it takes {1d3+1} hours, with {three people|a hoist|a mule}.
    value: 2d6x10
  wetland-leech-pond:
    kind: resource
    terrain: [wetland]
    name: "The {Physicians'|Paddling} Pond"
    text: >-
      The striped **leeches** of this pond are the kind that {doctors|barbers|weather prophets} want, at 1 gp a dozen.
      The method is to {wade in bare-legged|sit in it up to the neck|dangle both arms}, at 1 hit point a dozen. A very
      pale gatherer wants to retire, and offers to sell {the rights|the jars|an old horse that the leeches like}.
    value: 2d6x10
  wetland-peat-bank:
    kind: resource
    terrain: [wetland]
    name: "The {Black|Cutters'} Bank"
    text: >-
      Stacks of cut **peat** stand drying along a trench, {the only good fuel|the only windbreak|the only dry seat}
      for miles. The cutters {left in mid-row|ran without their coats|have put up a rough cross}. Their last spade
      stroke uncovered {a leathery hand holding reins|a horse's bridled head|a carved yoke}, and the spade is still
      there.
    secret: >-
      Two hours' digging frees a whole {chariot|wagon|sledge} and its driver, with fittings worth
      {2d6x20} gp. The trench wall {slumps|lets in the water|gives off choking gas} on 2-in-6.
    value: 2d4x10
  wetland-eel-run:
    kind: resource
    terrain: [wetland]
    name: "The {Rent|Silver} Run"
    text: >-
      So many **eels** pass through this neck of water that {a basket fills in a minute|the surface seems
      plaited|they cross the land beside it}. A post lists who may fish on which day, and today belongs to {a dead
      abbot|"the Drowned"|"the Old One"}, whose basket is set and enormous.
    secret: >-
      The great basket is emptied from below at dusk. Whoever has fished out of turn {finds every eel turned to
      mud|is pulled under at the next ford|is followed by wet footsteps until the catch is returned}.
    link:
      to: settlement
      text: >-
        The rents of {target} are paid in these eels, and the {reeve|bailiff|steward} there would reward news of
        poachers.
    value: 3d6x10
  wetland-plume-roost:
    kind: resource
    terrain: [wetland]
    name: "The {Plume|Milliners'} Roost"
    text: >-
      White **egrets** roost here in hundreds, and {their plumes|their breeding plumes|the long crest feathers} fetch
      1 gp each. Gleaning finds {2d6} a day; {shooting|netting|a night with clubs} would yield two hundred, once. A
      warden in a hide has {a crossbow|a bad fever|been dead for some time}, and a hat dealer is waiting in a punt
      with a full purse.
    value: 3d6x10
  wetland-black-oak:
    kind: resource
    terrain: [wetland]
    name: "The {Ebony|Buried} Trunks"
    text: >-
      Huge **black trunks** lie just under the peat, hard as horn, and {carvers|fiddle makers|bishops' joiners} pay
      {2d4x5} gp for a length. They {all fell the same way|all bear axe marks|are all scorched on one side}. One has
      been hollowed into a boat, and needs only {bailing|a plug|its dead passenger lifted out} to float again.
    concealed: "by someone who stubs a pole on one, or sees where the dew dries first"
    value: 3d6x10
  wetland-thatch-beds:
    kind: resource
    terrain: [wetland]
    name: "The {Thatchers'|Golden} Beds"
    text: >-
      The best **thatching reed** in the country grows here, and {2d6x10} bundles {stand cut and tied|wait for a
      boat that has not come|lean in stooks}. Twenty make {a raft for four|a dry hut|a causeway over any one
      channel}, good for {1d3+1} days. One bundle is thicker than the rest, and has {boots|been tied with a
      belt|just sneezed}.
    secret: >-
      Inside is {a trade}, wanted for {crime} and hoping to be delivered somewhere as roofing.
    value: 2d4x10
  wetland-sour-berries:
    kind: resource
    terrain: [wetland]
    name: "The {Red|Floating} Harvest"
    text: >-
      Tart **bog berries** cover a floating mat, and {keep all year in the cold water|cure scurvy|stain like blood}.
      An hour's picking feeds a person for {1d3+1} days. The best lie where the mat is thinnest, around {a full
      basket|a bonnet|a pair of mud boards} and a hole that has nearly closed.
    value: 2d4x10
  wetland-toadstones:
    kind: resource
    terrain: [wetland]
    name: "The {Toadstone|Red Rag} Bank"
    value: 3d6x10
    text: >-
      The warty **toads** of this bank spit up a polished stone when set on red cloth, and jewellers buy the stones
      for rings. The bigger the toad, the better the stone. A gatherer has dyed a whole sail, and wants {three|four}
      strong helpers to get a toad the size of a cow on to it.
    secret: >-
      Its stone is worth {2d4x50} gp, and crumbles if the toad is killed. The toad follows anyone who wears red, and
      swallows whoever it catches.
