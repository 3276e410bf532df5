# What sets a settlement's inn apart, and what its market sells and wants.
tables:
  settlement-inn:
    - >-
      Beds are {hammocks|straw pallets|shelves with doors} at {1d4+1} sp, and the house is known for its
      **{dumplings|smoked sausage|mutton pie|honey cakes|bean soup}**.
    - >-
      A bed costs {1d4+1} sp, or nothing to anyone who can beat the landlord at
      **{arm-wrestling|draughts|staring}**.
    - >-
      The **stew** has been on the fire for {3d10} years, and a bowl costs 3 cp and {something for the pot|a turn at
      stirring|an armful of fuel}.
    - "There is one enormous **bed**, at 1 sp a place, and tonight's company includes {a traveller}."
    - >-
      Rooms are {1d4+2} sp, and a tame **{raven|crow|starling}** {steals spoons|repeats what guests say in their
      sleep|picks who is served first}.
    - >-
      The **haunted** room is only 2 cp, since its ghost {stands over the bed|weeps until dawn|whispers the name of
      its killer}.
    - >-
      Guests pay {1d4+1} sp and must leave **boots** at the door, where the potboy {greases them|reads the mud on
      them and sells what he learns|mends them for a copper}.
    - >-
      The landlord, a retired **{soldier|sailor|burglar|pedlar|tomb robber}**, charges {1d4+1} sp and takes a coin
      off for news of the old trade.
    - "A **hot bath** costs 2 sp, or 1 sp {second-hand|with an audience|shared with the laundry}."
    - >-
      A wall of **notes** left by travellers is free to read, and adding one costs {1d4+1} cp. The newest offers
      {2d6} gp to anyone who will {errand}.
    - >-
      The house **{ale|cider|mead|plum brandy}** is 4 cp a mug, and whoever finishes {five|seven|nine} sleeps free,
      usually where they fall.
    - "Rooms are {1d6+4} sp, with **iron doors** and {no windows|a crossbow over each bed|a rope for leaving by}."
    - "The **stable** is far better than the rooms, and costs more: {1d4+3} sp for a horse and 1 sp for its rider."
    - >-
      Supper is 2 sp and eaten in **silence**, so that the landlord can listen for {the alarm bell|hoofbeats|a lost
      child's knock}.
    - >-
      A stuffed **{bear|crocodile|two-headed calf}** has the best seat, and no local will talk to a stranger who has
      not bought it a drink (3 cp).
    - >-
      The inn is run by **children**, who charge {1d4+1} sp and say that their parents are {just out|asleep|not to
      be disturbed}.
    - >-
      A bed is 2 sp, and a traveller's **tale** that the landlord has not heard earns {breakfast|a second blanket|a
      look at a dead guest's map}.
    - >-
      The **cellar** is let at 5 cp a head to those who do not mind {the knocking in the walls|damp|the bricked-up
      arch}.
    - "Two **landlords**, once married, run one half each, and undercut each other from {1d4+2} sp down."
    - "The nightly **{rat race|cockroach derby|snail match}** takes bets from 1 cp, and a bed is {1d4+1} sp."
    - >-
      Rooms cost {1d4+2} sp, and a **strongroom** keeps valuables for 1 gp a month, guarded by {a mastiff|an
      adder|the landlord's mother}.
    - >-
      A **{duellist|sorcerer|one-eyed mercenary}** has held the best room unpaid since last year. Beds are 3 sp, or
      free for a month to whoever gets the lodger out.
    - >-
      Beds are {1d4+1} sp. Every guest must {touch silver|taste salt|stand before a mirror} at the **door**, because
      of something that was let in last year.
    - >-
      The floor **slopes** so badly that beds at the top cost 4 sp and those at the bottom, where {spills|dropped
      coins|sleepers} collect, 1 sp.
    - "A bed is {1d4+1} sp, and a blind **{fiddler|harper|piper}** names each guest's homeland by the footstep."
    - >-
      The inn was once **{a gaol|a chapel|a mint}**. Beds are {1d4+1} sp, and the landlord offers a week free to
      whoever can open its old vault.
    - "Unclaimed **luggage** is sold unopened at {1d4+1} gp a piece, and beds are 2 sp, paid in advance."
    - >-
      **{A sword|An axe|A spear}** is sunk in the roof beam. A try at drawing it costs 1 sp, and Strength 18 wins it
      and the {2d6} gp in the jar.
    - "The cook pays in **free board** (worth 5 sp a day) for any {egg|meat|spice} never yet served here."
    - >-
      Beds are 3 sp, and the **walls** are so thin that the room beside the one where {merchants bargain|officers
      drink|smugglers meet} costs 6.
    - >-
      Beds are 2 sp. The doors are **barred** from dusk to dawn, and stay shut {whoever knocks|however familiar the
      voice|even to screams}.
    - "**Hirelings** wait on a bench by the door at {1d4+2} sp a day, the keenest being {a traveller}."
    - "The **tabletop** is carved with a map that guests keep adding to, and a rubbing costs {1d4+1} sp."
    - >-
      The landlord takes no coin, only **{salt|candles|lamp oil|game}** or chores, to the worth of about 3 sp a
      night.
    - >-
      A bed costs 2 sp, and the **fleas** are so famous that {a ballad is sold about them|a night without
      scratching wins 1 gp|guests are issued with a mallet}.
    - >-
      The house keeps a **truce**, enforced by a huge {cook|potboy|grandmother}, and hunted people gladly pay 1 gp a
      night.
    - >-
      Rooms are {1d4+1} sp, and a place is always laid for the landlord's missing **{son|daughter|brother|sister}**,
      whom guests are asked to look out for.
    - >-
      The **roof** is let for sleeping at 5 cp, with a view of {every back door|the ruler's bedroom|all who come and
      go}.
    - >-
      A **barber** works in the taproom, offering a shave and {a wound stitched|all the gossip|a new hair colour}
      for 3 sp.
    - >-
      Dinner is 3 sp, and whoever finds the **bean** in it {rules the room till midnight|pays for the table|must
      sing}.
    - >-
      The sheets are **silk** and the plates silver, all marked with the {house} arms, at 2 gp a night and no
      questions.
    - >-
      Rooms are 2 sp. One is kept **locked**, paid for ten years ahead by a guest who {has not been seen since|comes
      only at the new moon|left something breathing in it}.
    - "The landlord **waters** the {ale|wine|brandy} openly, and sells it in three strengths at 1, 3 and 6 cp."
    - >-
      For 5 sp a guest may sleep in the bed where a famous **{outlaw|saint|poet}** died, and search for the
      {map|letter|ring} said to be hidden in the room.
    - >-
      Adventurers pay {1d4+2} sp and must lodge a **will**, leaving the house a tenth. The landlord {has a chest
      full|keeps the dead ones' maps|can say where each party was bound}.
    - >-
      A bed is 2 sp, and the **dice** game in the corner has run for {2d6} years, with {a mill|a title|a betrothal}
      now in the pot.
    - >-
      Beds are 2 sp, and the cook packs a week's **rations** of {hard cheese|smoked sausage|oatcakes|salt pork} for
      4 gp, with {a prayer|a small charm|a stub of candle} in each parcel.
    - >-
      The **fire** has never gone out, and guests pay 1 sp and {a log|an hour's watch over it|an oath to defend
      it}.
    - >-
      Each room (3 sp) is painted as a different **{ruin|cavern|battlefield}** by a lodger who claims to have seen
      them all.
    - >-
      The landlord forgets no **face**, and for {1d4+1} gp will say who has passed through and {with whom|which way
      they went|what they carried}.
  settlement-trade:
    - >-
      Traders sell **{wool|hides|pottery|rope|linen}** at half price, and pay double for {fresh meat|good
      steel|medicines}.
    - >-
      A glut has made **{onions|hard cheese|dried fish|bacon}** almost free, while {salt|lamp oil|rope} fetches
      three times the usual.
    - >-
      **{Livestock}** go for two-thirds of the usual price, and {a collector|a charm-maker|an apothecary} pays well
      for the {hides|horns|teeth} of monsters.
    - "A bankrupt's stock of **{goods}** is going cheap, and the creditors pay {2d4x10} gp for news of the bankrupt."
    - "A smith sells **{spears|axes|arrowheads}** at a quarter off, and pays well for scrap {iron|bronze|copper}."
    - "**{Ale|Cider|Sour wine}** is cheaper than clean water, and {books|maps|songs} from elsewhere fetch double."
    - >-
      Dead adventurers' **gear** sells at half price, {uncleaned|with the names still on|holes and all}, and holy
      water fetches double.
    - >-
      **Mules** are cheap and {ill-tempered|elderly|probably stolen}, and a sound horse fetches half as much again
      as usual.
    - >-
      Many households make **{baskets|candles|buttons}** and sell them for next to nothing, but pay double for
      {salt|needles|cooking pots|knives}.
    - "A priest sells **holy water** at 15 gp, and pays well for {incense|relics|bones to bury decently}."
    - >-
      **Rations** of {dried fish|salt beef|oatcakes|hard biscuit} are half price, and a collector pays {2d4x10} gp
      for any live {snake|bat|giant insect}.
    - >-
      A plundered caravan's **{spices|carpets|wine|furs}** can be had cheaply after dark, and guards are hired at
      double pay.
    - >-
      **Coin** is scarce, and {tools|weapons|bolts of cloth} fetch twice their worth if bartered for
      {food|hides|lodging}.
    - >-
      **Leather** armour is a third off and smells of {fish|goat|smoke}, and the tanner pays 20 gp for any unusual
      hide.
    - >-
      A jeweller sells flawed **{gemstone}** rings for 15 gp, and pays a fifth over the usual for old
      {coins|seals|grave goods}.
    - "**Torches** and oil are half price, and the chandler pays well for {beeswax|monster fat|anything that glows}."
    - "**Porters** hire for half the usual wage, and anyone who can {write|set a bone|shoe a horse} can name a fee."
    - >-
      A herbalist sells a remedy for **{ailment}** at 1 gp, and pays {2d6} gp a dose for {venom|rare fungus|troll's
      blood}.
    - >-
      Second-hand **{tents|saddles|shields}** are piled high and cheap, while {feathers|furs|shells} are in fashion
      and fetch triple.
    - >-
      Trained **{dogs|hawks|ferrets}** cost half the usual, and the breeder pays {2d4x25} gp for a monster's eggs or
      cubs.
    - >-
      An established trader is selling **{goods}** at a loss to ruin a newcomer, who will pay double for an escort
      out.
    - "Doubtful **maps** sell for 1 gp, and the copyist pays {2d6} gp a hex for true ones."
    - "**Bows** are a quarter off, and the bowyer pays well for {horn|sinew|giant feathers}."
    - "**Pots** of every size cost coppers, and the potters pay 10 gp a pound for {blue|red|green} pigment."
    - >-
      A pawnshop is clearing unredeemed **{tools|instruments|wedding clothes}** at a third of their worth, and buys
      silver at full price.
    - "**Salt** is cheap by the sack, and {fruit|timber|wine} sells for double to the first who brings it."
    - >-
      **Blankets** and cloaks are half price, all in {grey|brown|russet|ochre}, and any bright dye is worth its
      weight in silver.
    - >-
      An army contractor sells condemned **{biscuit|boots|helmets}** for a song, and pays a third over the usual for
      {mules|horses|salt meat}.
    - "**Charms** against {drowning|wolves|the evil eye} cost 1 sp, and their maker pays 100 gp for one that works."
    - "**Carts** and barrows are cheap, and the wright pays well for {iron tyres|seasoned timber|axle grease}."
    - >-
      The locksmith sells **locks** at half price, and buys {old keys|sprung traps|broken lockpicks} at {1d4+1} gp
      each.
    - >-
      **Honey** and wax are plentiful, and a coming {wedding|funeral|feast} has tripled the price of
      {wine|ale|spices}.
    - >-
      A scribe sells scraped **parchment** cheaply, with {old writing showing through|a few holes|a smell of tombs},
      and pays well for inscriptions.
    - "**Nets**, snares and cord cost half, and {needles|knives|nails} are so scarce that they pass as money."
    - >-
      **Silvered** {daggers|arrows|spearheads} are a third off now that a werewolf has been killed, but talk of a
      vampire has tripled the price of {garlic|mirrors|holy water}.
    - >-
      A mason sells **{whetstones|sling stones|headstones}** for very little, and pays {2d4x10} gp for any carved
      head from a ruin.
    - >-
      Untaxed **{brandy|salt|silk|tobacco}** can be had at half price by asking for "{person}", who also buys
      jewellery without questions.
    - >-
      **Cheeses** as hard as wood sell for 2 sp and keep for years, and {pepper|sugar|tea} fetches four times its
      cost.
    - >-
      A money-changer pays a tenth over the usual for **gems**, {being about to flee|to make up a dowry|to meet a
      ransom}, and sells foreign coin cheaply.
    - >-
      **Ladders**, poles and spikes are cheap, left from a failed {siege|mine|cathedral}, and {lamp
      oil|boots|blankets|flour} will sell at double.
