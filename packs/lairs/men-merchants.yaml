# Haunts of merchants, traders and nobles.
lairs:
  merchant:
    names:
      - "The {house} {Venture|Company|Consignment}"
      - "{leader} and Partners"
      - "The {Salt|Pepper|Amber|Wool|Indigo} Factors"
      - "{leader}'s Last Venture"
    signs:
      - "a dribbled trail of {salt|barley|peppercorns|dye} from a split sack"
      - "a lead bale-seal stamped with {an emblem}"
      - "packing straw and a broken crate, stencilled with a far-off port"
    dens:
      - >-
        They stop at the same **mark** on every trip, and hang out {a pair of scales|a striped flag|a lamp} to show
        they are trading, today mostly in {goods}.
      - text: >-
          They draw their **wagons** into a ring on old fire-scars, with {mastiffs|geese|hired crossbows} in the
          gaps and their {goods} {in the middle|chained to the axles|under the sleeping drivers}.
        terrain: [land]
      - text: >-
          Their halt is a ruined **{inn|customs post|wool hall}**, where generations of carriers have scratched
          {prices|warnings|debts} on the walls, the latest about {{goods}|{a official}|{a trade} who is not to be
          trusted}.
        terrain: [land]
      - text: >-
          They camp behind a wall of their own **bales**, under an awning of {patched silk|sailcloth|striped felt},
          and are anxious to be rid of their {goods} before {the price falls|the owner catches up|the damp
          spreads|the next toll}.
        terrain: [land]
      - text: >-
          Their broad **cog** rides at anchor here, {low in the water|with washing in the rigging|with false gunwale
          shields painted on}.
        terrain: [water]
      - text: >-
          Their **trading galley** lies to a buoy, with {boarding nets rigged|crates lashed three deep|a shop
          counter let into its side}, selling {goods} to {any boat that hails|one customer at a time|those who come
          unarmed}.
        terrain: [water]
    situations:
      - text: >-
          They bought a great quantity of **{goods}** on a false tip, and will swap it for nearly anything. {leader}
          would also pay to {meet the tipster again|have the tipster followed|see the same tip passed to a rival}.
      - text: >-
          Their guards have **struck** for {double pay|better food|a dead comrade's wages}, and sit on the cargo.
          Both sides ask newcomers to {take their part|carry terms|stand the night watch meanwhile}.
        secret: >-
          The guards' spokesman is paid by a rival house to hold them up for {1d4+2} more days, and carries its
          {letter|token|new-minted coin}.
      - text: >-
          Something is taking one **crate** a night, {from under guard|without breaking a seal|and the dogs never
          bark}. {leader} offers {1d4x50} gp for the thief, and suspects {the cook|a ghost|everyone}.
        secret: >-
          The junior partner is dumping them, because they hold only {sand|bricks|sawdust} and the real goods were
          sold long ago.
      - text: >-
          {leader} will pay well for a **map** of anywhere the party has been, and extra for {safe
          water|lairs|places with no toll}. False maps are {remembered|reported to every guild|returned by large
          men}.
      - text: >-
          They carry a sealed **{coffin|cask|cabinet}** for a client who pays triple. It must be {kept dark|sung to
          daily|kept level}, and they want someone else to see to that.
        secret: >-
          It holds {a drugged heir|a wight, bound with silver wire|a spy with a supply of biscuit}. There are
          {fresh scratches round the lid|air holes under the label|new nails among the old}.
      - text: >-
          The senior partner {has died|has run off|is raving with fever}, and the **contract** is void unless signed
          in person. {leader} needs someone of about the right {height|age|girth} for one afternoon.
        secret: >-
          The other party to the contract {knew the deceased well|arranged the death|is owed a duel}, and will be
          very surprised.
      - text: >-
          They are racing a rival house to market with the year's first **{pepper|wine|indigo}**. A short cut is
          worth {1d4x100} gp to them, and so is {a delay to the rival|a rumour of plague ahead of the rival|the
          loss of the rival's guide}.
      - text: >-
          They sell **relics** of {saint}, each with {a certificate|a bishop's seal|a money-back promise}. So far
          this trip they have sold {three skulls|nineteen fingers|a gallon of tears}.
        secret: >-
          One piece in the bargain tray is real: {a tooth|a sandal strap|a bent spoon} that gives +1 to turn
          undead. {Flies will not settle on it|It is always warm|Dogs bow to it}.
      - text: >-
          They are **lost**, and {leader} {will not admit it|blames the stars|calls it a new route}. The clerks
          quietly offer {2d4x10} gp to anyone who can {drop a hint|correct the chart|pose as an expected guide}
          without giving offence.
      - text: >-
          {leader} lends **money** to adventurers at {a fifth|a third|half} again, and asks only for {a lock of
          hair|a true name|a thumbprint in blood} as security.
        secret: >-
          Bad debts are sold to {a wizard|a night hag|a guild of assassins}, together with the security. Collection
          begins {a week|a month|one night} after the due date.
      - text: >-
          They have been turned away from three markets for fear of **{plague|pox|spotted fever}**. They trade by
          {basket and pole|shouting|coins dropped in vinegar}, at desperate prices.
        secret: >-
          The sickness is only {a rash from their own dye|flea bites|a rival's slander}, as any healer who dares go
          close can tell.
      - text: >-
          They buy **monster parts**, and post a list: {eggs|venom|teeth} at {1d4x50} gp, live young by arrangement.
          They ask no questions and offer {no help|the loan of a net|a bonus for no burns}.
        secret: >-
          They already have something alive under a tarpaulin, and its {mother|mate|pack} is {1d4+1} days behind
          them.
      - text: >-
          The two **partners** have not spoken since a quarrel over {a wedding|two coppers|whose name goes first}.
          Each runs half the stock, and will {undercut|slander|outbid} the other out of spite.
      - text: >-
          Their declared cargo is **{goods}**, yet they have twice the guards it needs. They are keen to hire a
          respectable stranger to {talk to officials|sign the manifest|travel in front}.
        secret: >-
          Underneath are {sword blades for a rebellion|coining dies|banned books}. Whoever's name is on the papers
          will {hang for it|lose a hand for it|be outlawed}.
      - text: >-
          They have been robbed of everything but the **ledgers**. {leader} will sell the right to the stolen goods
          for {2d6x10} gp, with {a description of the thieves|a button torn from a thief|a sworn list}.
        secret: >-
          There was no robbery. The goods are {sunk under a marker|cached a day back|with a cousin}, and the buyer
          is wanted as a witness for the insurers.
      - text: >-
          {leader}'s heir is along to learn the trade, and wants only to be an **adventurer**. There is {1d4x50} gp
          for anyone who can {frighten|bore|exhaust} the idea away.
      - text: >-
          They trade with someone they have never seen, leaving **{salt|needles|mirrors}** at a set spot and finding
          {pearls|furs|raw silver} next day. Last time the goods were {left untouched|thrown about|replaced by a
          dead bird}.
        secret: >-
          {leader} {gave short weight|passed off damaged stock|hid and watched}. The unseen customers want it made
          good, and have taken {a clerk|the best scales|a child's shadow} as a pledge.
      - text: >-
          They carry a **bride** to a match made by letter, along with {her eleven aunts|her own tombstone|a very
          large harp}. They forfeit the fee if she is {late|seen unveiled|in tears on arrival}.
        secret: >-
          She {ran off|eloped with a guard|joined a nunnery} days ago. Her {maid|brother|tutor} is under the veil,
          and getting anxious about how far this will go.
      - text: >-
          {leader} never haggles before **dinner**, and sets prices by the guest's {manners|appetite|conversation}.
          Those who {praise the {food}|bring fresh news|lose gracefully at draughts} pay a quarter less.
      - text: >-
          They pay high for {anything old|anything from a tomb|anything easily carried}, in bright **new coin**, and
          are in a hurry to be off. Small {gems|idols|rings} suit them best.
        secret: >-
          The coins are gilded {lead|copper|tin}, as a knife shows. Passing them carries {a branding|the loss of a
          hand|a year in the mines}.
  trader:
    names:
      - "{leader}'s {Post|Pack Train|Swap}"
      - "The {house} Pedlars"
      - "The {Kettle|Needle|Pelt} Traders"
    signs:
      - "mule droppings and a lost {thimble|fish-hook|glass bead}"
      - "a tally stick, snapped, with a debt still on it"
    dens:
      - "They trade from a **booth** of hides, hung all over with {kettles|pelts|snares and sieves}."
      - "Their pitch is a **lean-to** with a plank counter, and {a mule|a grandmother|a stuffed bear} minding it."
    situations:
      - text: >-
          They take no coin, only **swaps**, and began the year with one {trinket}. They are now after {a horse|a
          suit of mail|a boat}.
      - text: >-
          They sell second-hand **adventuring gear** at half price, some of it {scorched|chewed|still damp}. They
          also give directions to promising ruins.
        secret: >-
          They follow their customers at a day's distance and collect the gear again. One {shield|lantern|helmet}
          has been sold six times.
      - text: >-
          A partner went off to trade {needles|salt|knives} with unknown customers {1d4+2} days ago. The **mule**
          has come back alone, with payment in its bags.
        secret: >-
          The payment is far too much for the goods. The customers believe that they have bought the partner, and
          {are delighted|want another|will not give refunds}.
      - text: >-
          They know what every creature for miles will take as a **gift**, and sell the knowledge at {2d6} gp a
          name. The gifts themselves {cost extra|are always in stock|must be ordered}.
  noble:
    names:
      - "The {house} {Hunt|Progress|Household}"
      - "{leader}'s Retinue"
      - "The Court of {leader} in Exile"
    signs:
      - "the prints of fine horses, and a dropped {glove|hawk's bell|scent bottle}"
      - "the remains of a picnic, including the napkins"
    dens:
      - >-
        Their **pavilions** are of {colour} silk, with carpets laid over the dirt and {a bath|a harp|a four-post
        bed} carried in.
      - >-
        They occupy a family **hunting lodge**, full of {antlers|portraits|buckets under leaks} and short of
        servants, so that any caller is asked to {carve|beat for game|see to the roof|make a fourth at cards}.
      - >-
        Their **camp** is pitched strictly by rank, so that {the tutor|the chaplain|the poor cousin} sleeps beside
        the horses, and visitors are placed by {their boots|their grandparents|their accents|what they bring}.
    situations:
      - text: >-
          {leader} has sworn not to go home without the head of a **{wyvern|griffon|basilisk}**. The household,
          {1d4+1} years out, would pay for any head that might pass.
      - text: >-
          They are in **exile** for {backing the wrong heir|a poem|{crime}}, and keep up full ceremony on a diet of
          {food}. Titles are for sale.
        secret: >-
          The sentence was lifted a year ago. The steward {burned the letter|is selling off the estate|has a
          sweetheart here}, and dreads visitors with news.
      - text: >-
          Two cousins have come out to fight a **duel** over {a spaniel|a seat at dinner|an inheritance}. Each needs
          a second, and the rules {allow a substitute|make the seconds fight too|let the seconds choose the
          weapons|give the loser's horse to the seconds}.
        secret: >-
          Both are terrified. Either will pay {1d4x100} gp for an honourable interruption, such as {a kidnapping|a
          monster|a bad omen}.
      - text: >-
          {leader} holds a **charter** to all the land in sight, and fines trespassers for {poaching|gathering
          fuel|wearing spurs}. Service is accepted in place of coin.
        secret: >-
          The charter is sound, but describes somewhere else. The surveyor {held the map upside down|was
          bribed|liked the view} and is hoping nobody checks.
      - text: >-
          They are playing at being **{shepherds|outlaws|hermits}**, in satin, and want real adventurers to supper.
          They have posted no guards, as it would spoil the effect.
      - text: >-
          They escort a **child heir** to a guardian, and are in no hurry. The child asks every stranger {how much a
          murder costs|the way home|to taste the soup first}.
        secret: >-
          {leader} inherits if the child dies on the journey, and has chosen {this campsite|a vicious pony|the party
          as scapegoats} with care.
