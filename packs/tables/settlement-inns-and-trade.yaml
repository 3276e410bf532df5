# What sets a settlement's inn apart, and what its market sells and wants.
tables:
  settlement-inn:
    - "Beds are {hammocks|old coffins|shelves with doors} at {1d4+1} sp, and the house is known for its **{food}**."
    - >-
      A bed costs {1d4+1} sp, or nothing to anyone who can beat the landlord at
      **{arm-wrestling|draughts|staring}**.
    - >-
      The **stew** has been on the fire for {3d10} years, and a bowl costs 3 cp and {something for the pot|a turn at
      stirring|a compliment}.
    - "There is one enormous **bed**, at 1 sp a place, and tonight's company includes {a traveller}."
    - >-
      Rooms are {1d4+2} sp, and a tame **{bird}** {steals spoons|repeats what guests say in their sleep|picks who is
      served first}.
    - >-
      The **haunted** room is only 2 cp, since its ghost {counts aloud|takes the blankets|wants to talk about
      drains}.
    - >-
      Guests pay {1d4+1} sp and must leave **boots** at the door, where they are {cleaned|often swapped|studied by a
      nosy potboy}.
    - "The landlord, a retired **{trade}**, charges {1d4+1} sp and takes a coin off for news of the old trade."
    - "A **hot bath** costs 2 sp, or 1 sp {second-hand|with an audience|shared with the laundry}."
    - >-
      A wall of **notes** left by travellers is free to read, and adding one costs {1d4+1} cp; the newest seeks
      someone to {errand}.
    - >-
      The house **{drink}** is 4 cp a mug, and whoever finishes {five|seven|nine} sleeps free, usually where they
      fall.
    - "Rooms are {1d6+4} sp, with **iron doors** and {no windows|a crossbow over each bed|a rope for leaving by}."
    - "The **stable** is far better than the rooms, and costs more: {1d4+3} sp for a horse and 1 sp for its rider."
    - >-
      Supper is 2 sp and eaten in **silence**, with a fine of 1 cp a word that goes to {the cook|the poor|the last
      to speak}.
    - >-
      A stuffed **{bear|crocodile|two-headed calf}** has the best seat, and it is customary to buy it a drink (3
      cp).
    - >-
      The inn is run by **children**, who charge {1d4+1} sp and say that their parents are {just out|asleep|not to
      be disturbed}.
    - >-
      A bed is 2 sp, and a **story** that the landlord has not heard earns {breakfast|a second blanket|a look at the
      private map}.
    - "The **cellar** is let at 5 cp a head to those who do not mind {knocking|damp|the bricked-up arch}."
    - "Two **landlords**, once married, run one half each, and undercut each other from {1d4+2} sp down."
    - "The nightly **{rat race|cockroach derby|snail match}** takes bets from 1 cp, and a bed is {1d4+1} sp."
    - >-
      Rooms cost {1d4+2} sp, and a **strongroom** keeps valuables for 1 gp a month, guarded by {a mastiff|an
      adder|the landlord's mother}.
    - >-
      A resident **{trade}** has owed for the best room since last year, and the landlord offers a free week (worth
      2 gp) for an eviction.
    - "Guests are **weighed** on arriving and leaving, and pay 1 sp for each pound gained on the {food}."
    - >-
      The floor **slopes** so badly that beds at the top cost 4 sp and those at the bottom, where {spills|dropped
      coins|sleepers} collect, 1 sp.
    - "A bed is {1d4+1} sp, and a blind **{instrument}** player names each guest's homeland by the footstep."
    - "The inn was **{a gaol|a chapel|a mint}**, and keeps the fittings, at {1d4+1} sp a night."
    - "Unclaimed **luggage** is sold unopened at {1d4+1} gp a piece, and beds are 2 sp, paid in advance."
    - >-
      **{A weapon}** is stuck in the roof beam, and a try at pulling it out costs 1 sp, with the jar going to the
      winner.
    - "The cook pays in **free board** (worth 5 sp a day) for any {egg|meat|spice} never yet served here."
    - "Beds are 3 sp, and the **walls** are so thin that the room next to the {official} costs 6."
    - "Everyone is woken at dawn for **{hymns|exercises|a head count}**, unless they pay 2 sp on top of the usual 2."
    - "**Hirelings** wait on a bench by the door at {1d4+2} sp a day, the keenest being {a traveller}."
    - "The **tabletop** is carved with a map that guests keep adding to, and a rubbing costs {1d4+1} sp."
    - "The landlord takes no coin, only **{goods}** or chores, to the worth of about 3 sp a night."
    - >-
      A bed costs 2 sp, and the **fleas** are so famous that {a ballad is sold about them|a night without
      scratching wins 1 gp|guests are issued with a mallet}.
    - >-
      The house keeps a **truce**, enforced by a huge {cook|potboy|grandmother}, and hunted people gladly pay 1 gp a
      night.
    - >-
      Rooms are {1d4+1} sp, and a place is always laid for a missing **{kin}**, whom guests are asked to look out
      for.
    - >-
      The **roof** is let for sleeping at 5 cp, with a view of {every back door|the ruler's bedroom|all who come and
      go}.
    - >-
      A **barber** works in the taproom, offering a shave, a tooth drawn and {a wound stitched|the gossip|a new
      hair colour} for 3 sp.
    - >-
      Dinner is 3 sp, and whoever finds the **bean** in it {rules the room till midnight|pays for the table|must
      sing}.
    - >-
      The sheets are **silk** and the plates silver, all marked with the {house} arms, at 2 gp a night and no
      questions.
    - "A **goat** has the run of the rooms (2 sp), and has eaten {a will|a treasure map|a bishop's hat} in its time."
    - "The landlord **waters** the {drink} openly, and sells it in three strengths at 1, 3 and 6 cp."
    - >-
      For 5 sp a guest may sleep in the bed where a famous **{outlaw|saint|poet}** died, and search it like everyone
      else.
    - >-
      Adventurers pay {1d4+2} sp and must lodge a **will**, in which the house {expects a mention|has done
      well|takes a tenth}.
    - >-
      A bed is 2 sp, and the **dice** game in the corner has run for {2d6} years, with {a mill|a title|a betrothal}
      now in the pot.
    - >-
      Packed **rations** of {food} cost 4 gp a week, and each parcel has {a proverb|a small charm|a plea for
      rescue, as a joke,} inside.
    - >-
      The **fire** has never gone out, and guests pay 1 sp and {a log|an hour's watch over it|an oath to defend
      it}.
    - "Each room (3 sp) is painted as a different **{hell|sea voyage|battle}** by a lodger who pays in murals."
    - >-
      The landlord forgets no **face**, and for {1d4+1} gp will say who has passed through and {with whom|which way
      they went|what they carried}.
  settlement-trade:
    - "The market sells **{goods}** at half price, and pays double for {fresh meat|good steel|medicines}."
    - "A glut has made **{food}** almost free, while {salt|lamp oil|rope} fetches three times the usual."
    - >-
      **{Livestock}** go for two-thirds of the usual price, and {a trade} pays well for {hides|horn|teeth} of
      monsters.
    - "A bankrupt's stock of **{goods}** is going cheap, and the creditors pay {2d4x10} gp for news of the bankrupt."
    - "The smiths sell **{spears|axes|arrowheads}** at a quarter off, and pay by weight for scrap {metal}."
    - "**{Drink}** is cheaper than clean water, and {books|maps|songs} from elsewhere fetch double."
    - >-
      Dead adventurers' **gear** sells at half price, {uncleaned|with the names still on|sizes various}, and holy
      water fetches double.
    - "**Mules** are cheap and {ill-tempered|elderly|stolen}, and a sound horse fetches half as much again."
    - "Every household makes **{baskets|candles|buttons}** and sells them for next to nothing, but all want {goods}."
    - "The temple sells **holy water** at 15 gp, and pays well for {incense|relics|bones to bury decently}."
    - "**Rations** of {food} are half price, and a collector pays {2d4x10} gp for any live {snake|bat|giant insect}."
    - "A wrecked caravan's **{goods}** can be had cheaply after dark, and guards are hired at double pay."
    - "Nobody has **coin**, so {goods} can be had by barter at half value for {tools|weapons|cloth}."
    - >-
      **Leather** armour is a third off and smells of {fish|goat|smoke}, and the tanner pays 20 gp for any unusual
      hide.
    - >-
      A jeweller sells flawed **{gemstone}** rings for 15 gp, and buys old {coins|seals|grave goods} at a fifth
      over.
    - "**Torches** and oil are half price, and the chandler pays well for {beeswax|monster fat|anything that glows}."
    - "**Porters** hire for half the usual wage, and anyone who can {write|set a bone|shoe a horse} can name a fee."
    - >-
      A herbalist sells a remedy for **{ailment}** at 1 gp, and pays {2d6} gp a dose for {venom|rare fungus|troll's
      blood}.
    - >-
      Second-hand **{tents|saddles|shields}** are piled high and cheap, and a fashion for {feathers|fur|shells} has
      tripled their price.
    - "Trained **{dogs|hawks|ferrets}** cost half the usual, and the breeder pays {2d4x25} gp for wild eggs or cubs."
    - "The guild dumps **{goods}** at cost to ruin a newcomer, who will pay double for an escort out."
    - "Doubtful **maps** sell for 1 gp, and the copyist pays {2d6} gp a hex for true ones."
    - "**Bows** are a quarter off, and the bowyer pays well for {horn|sinew|giant feathers}."
    - "**Pots** of every size cost coppers, and the potters pay 10 gp a pound for {blue|red|green} pigment."
    - >-
      A pawnshop is clearing unredeemed **{tools|instruments|wedding clothes}** at a third of their worth, and buys
      silver at full price.
    - "**Salt** is cheap by the sack, and {fruit|timber|wine} sells for double to the first who brings it."
    - "**Blankets** and cloaks are half price, all in {colour}, and any other dye is worth its weight in silver."
    - >-
      An army contractor sells condemned **{biscuit|boots|helmets}** for a song, and pays a third over for
      {livestock}.
    - "**Charms** against {drowning|wolves|the evil eye} cost 1 sp, and their maker pays 100 gp for one that works."
    - "**Carts** and barrows are cheap, and the wright pays well for {iron tyres|seasoned timber|axle grease}."
    - >-
      The locksmith sells **locks** at half price, and buys {old keys|sprung traps|thieves' tools} at {1d4+1} gp
      each.
    - "**Honey** and wax are plentiful, and a coming {wedding|funeral|feast} has tripled the price of {drink}."
    - >-
      A scribe sells scraped **parchment** cheaply, with {old writing showing through|a few holes|a smell of tombs},
      and pays well for inscriptions.
    - "**Nets**, hooks and line cost half, and {needles|knives|nails} are so scarce that they pass as money."
    - >-
      **Silvered** {daggers|arrows|spearheads} are a third off since the scare ended, and people now pay well for
      {garlic|mirrors|cold iron}.
    - >-
      A mason sells **{whetstones|sling stones|headstones}** for very little, and pays {2d4x10} gp for any carved
      head from a ruin.
    - >-
      Untaxed **{goods}** can be had at half price by asking for "{person}", who also buys jewellery without
      questions.
    - >-
      **Cheeses** as hard as wood sell for 2 sp and keep for years, and {pepper|sugar|tea} fetches four times its
      cost.
    - >-
      A money-changer sells **foreign coin** at a tenth under its weight, and pays a tenth over for gems, {being
      about to flee|for a bride's dowry|and will not say why}.
    - >-
      **Ladders**, poles and spikes are cheap, left from a failed {siege|mine|cathedral}, and {goods} will sell at
      double.
