# Things worth working on any ground.
features:
  land-ochre:
    kind: resource
    terrain: [land]
    name: "The {Paint|Ochre} Pits"
    value: 2d6x10
    text: >-
      Bands of {red and yellow|purple|blood-red} **ochre** show in the sides of a shallow pit, where {a trade} will
      swap {a trinket} for help with the digging. Every digger has left a handprint on the rock, and the newest has
      {six fingers|claws|a warning scratched beneath it} and {a tool} lying below.
    link:
      to: folk
      text: >-
        The pit supplies {target} with their {war paint|wedding paint|grave paint}, and they will trade before they
        will share.
  land-whetstone:
    kind: resource
    terrain: [land]
    name: "The {Honing|Keen} Ledge"
    value: 2d6x10
    text: >-
      A ledge of fine **whetstone** is grooved by generations of {passing blades|soldiers' swords|reapers' sickles},
      and {a weapon} lies on it, honed away to a sliver. An hour's work here gives +1 damage on the next hit, and
      blocks could be swapped for {goods} if {the wasps|an old soldier's ghost|a squatter with a very sharp knife}
      could be shifted.
    secret: >-
      One groove is a yard wide and quite fresh, and beside it lie a giant's {toothpick|button|bootlace|thumb
      bandage} and the remains of several {livestock}. Its maker comes every {new moon|ninth day|feast day} to
      sharpen an axe, and pays in {goods} for someone to pour the water.
  land-salted-claim:
    kind: resource
    terrain: [land]
    name: "{person}'s Bonanza"
    value: 1d6x10
    text: >-
      A **prospector** will part with this trench for only {2d4x25} gp, owing to {a bad back|a religious vow|a dying
      {kin}|a bout of {ailment}}. Flecks of gold shine in the spoil, and buyers may borrow {a tool} and try their
      luck {at the near end|where the peg is|for ten minutes only}.
    secret: >-
      The gold was filed from {a ring|a stolen chalice|a foreign coin|a false tooth}, the rest of which is in the
      seller's {boot|bedroll|stewpot|hat}. The grey
      muck being thrown aside is good {fuller's earth|pipe clay|polishing grit}, worth more than the asking price, as
      a watching {trade} knows and the seller does not.
  land-bat-cleft:
    kind: resource
    terrain: [land]
    name: "The {Reeking|Squeaking} Cleft"
    value: 3d6x10
    text: >-
      Centuries of **bat dung** fill a rock cleft, and {growers|tanners|dyers} will trade {goods} for it by the sack.
      Diggers must save vs poison or {be sick|go half blind|lose their voice} for a day, and the handle of {a
      shovel|a sword|a sedan chair|a frying pan} sticks out of the heap.
    secret: >-
      The rest of it is underneath, with its owner, {a trade}, and {2d6x10} gp. A naked flame in the back of the
      cleft sets off the fumes for {1d6|2d6|3d6} damage, and {brings out every bat|drops the roof|opens a second
      chamber|showers dung on all within forty feet}.
  land-lodestone:
    kind: resource
    terrain: [land]
    name: "The {Clinging|Greedy} Rocks"
    value: 2d6x20
    text: >-
      Black **lodestones** lie about in furry coats of rust, and {a pilot|a conjuror|a quack doctor} has left a
      standing offer of {goods} for all that can be carried. The largest holds {a helmet|a cauldron|a ring of keys|a
      locked cash box} so tightly that it needs a combined Strength of 30 to pull it off, and {a trade} has given up
      trying.
    secret: >-
      Anyone who carries the ore finds their {lockpicks|arrowheads|needles|buckles|fish-hooks} {clumped
      together|pointing north|rusted through|creeping out of the pack} within a day. Wrapping it in {raw
      fleece|garlic skins|lead foil} prevents this, as {a traveller} will explain for a meal.
  land-dragon-bones:
    kind: resource
    terrain: [land]
    name: "The {Physic|Giant} Bones"
    value: 3d6x10
    text: >-
      Enormous **stone bones** weather out of the ground, and apothecaries buy them ground up as a cure for
      {ailment}. A scholar camped inside the ribs begs for {1d4+1} weeks to draw them first, and a dealer with a
      hammer is hiring, and pays in {goods}.
    secret: >-
      Among the ribs, under {a garment}, is a clutch of stone eggs, one of them warm. The {scholar|dealer|dealer's
      cook} has been sleeping on it, and it will hatch within the month into something that {follows the first face
      it sees|eats only iron|doubles in size weekly|cries all night}.
  land-fever-herb:
    kind: resource
    terrain: [land]
    name: "The {Bitter|Grey} Cure"
    value: 2d6x10
    text: >-
      A low grey **herb** grows thickly here, and a tea of it allows a second save against {fever|snakebite|bad
      water}, according to {a trade} who is filling a sack. Half the patch has been torn up by the roots to be sold
      for {ailment}, and a stake begs pickers to take leaves only.
    link:
      to: settlement
      text: >-
        A healer in {target} is running out, and blames {a rival|soldiers|a perfumer} for the damage.
  land-battle-scrap:
    kind: resource
    terrain: [land]
    name: "The Iron {Harvest|Crop}"
    value: 2d4x10
    text: >-
      Two armies fought here over a tax on {goods}, and left so many **arrowheads** and buckles that a rake fills a
      sack in an hour. The gleaners' rule is to leave anything with {a name on it|a bone in it|a shine to it}, and {a
      trade} keeps an eye on the pile of those.
    secret: >-
      The pile includes {a valuable}. Whoever takes it dreams the owner's last hour nightly, and learns {who
      ran|where the pay was buried|who really gave the order} by the third night, which {an official} would prefer
      forgotten.
  land-gem-ants:
    kind: resource
    terrain: [land]
    name: "The {Jewellers'|Glittering} Mounds"
    value: 2d6x20
    text: >-
      Ants here bring up chips of **{gemstone}** and leave them on their mounds. Sweeping up is slow and painful,
      while digging for the source would end the supply, and {a trade} has just arrived with six shovels.
    concealed: "by someone who lies down and sees the anthills glitter"
  land-dye-bugs:
    kind: resource
    terrain: [land]
    name: "The Crimson {Scale|Crust}"
    value: 3d6x10
    text: >-
      The scrub is crusted with tiny **insects** that crush to a dye fit for princes, and {a trade} is furtively
      scraping them into {a vessel}. It marks pickers to the elbow for a month, and a notice reserves the colour to
      {the crown|the temple|the house of {house}} on pain of {losing the hands|a year in the vats|a fine of 100
      gp|being dyed all over}.
    link:
      to: settlement
      text: >-
        The gatekeepers of {target} check every visitor's fingers, though {a dyer|a glover|a priest} there buys
        after dark.
  land-old-bricks:
    kind: resource
    terrain: [land]
    name: "The Emperor's {Bricks|Order}"
    value: 2d6x10
    text: >-
      A million good **bricks**, each stamped with {an emblem}, stand in stacks, delivered for {a palace|a prison|a
      tower to the moon} that was never begun. The watchman, third of that family in the post, will release them to
      anyone who {signs for the lot|pays the back wages|looks like an architect} and brings {drink}.
    secret: >-
      The stacks are hollow, as three generations of watchmen have been taking bricks from the inside to swap for
      {goods}. Climbing one brings it down on 3-in-6, and reveals {the family savings|a still|a comfortable parlour},
      and the watchman's {kin} fast asleep.
  land-mineral-water:
    kind: resource
    terrain: [land]
    name: "The {Fizzing|Nasty} Spring"
    value: 2d6x10
    text: >-
      A **mineral spring** tastes so foul that {a trade} has a standing order for it at {1d4+1} gp a bottle. Crates
      of empties stand ready, labelled as a cure for {ailment}, beside the grave of {the proprietor|the best
      customer|a doubter}.
    secret: >-
      It does no good at all, even mixed with {drink}, but it {strips rust|kills lice|lifts ink from parchment}
      overnight. Tightly corked bottles burst on 1-in-6 for each day of jolting,
      {bleaching|staining|rotting|scenting} whatever {cloth|leather|paper|food} is packed with them.
