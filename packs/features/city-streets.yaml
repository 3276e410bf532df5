# Streets, wards, hazards and hold-ups in a city.
features:
  city-roof-ward:
    kind: terrain
    terrain: [city]
    name: "The {Upper|Plank} Ward"
    text: >-
      A whole **neighbourhood** has been built on the roofs, joined by planks, where {the law of the streets|the
      hearth tax|the curfew} is held not to reach. Its people have not touched ground for years, and pay well to
      have {a parcel|a midwife|a coffin} brought up.
    secret: >-
      The planks are drawn in at a whistle, stranding any pursuer. The ward's real trade is {lead
      stripping|listening at chimneys|hiding heirs}, and couriers who prove discreet are offered some.
  city-foreign-street:
    kind: terrain
    terrain: [city]
    name: "The {Ceded|Foreign} Street"
    text: >-
      {By an old treaty|Through a lost bet|As part of a dowry} this one **street** belongs to a distant kingdom,
      with its own coin, calendar and hangman. It is a crime here to {wear green|carry a stick|eat before noon}, and
      a fugitive on the boundary line is being pulled both ways.
    secret: >-
      The kingdom fell {2d4+2} years ago, and the ambassador has told nobody. The fugitive is {its last courier|its
      rightful queen|a creditor} and has the news in writing.
  city-commons:
    kind: terrain
    terrain: [city]
    name: "The {Walled|Last} Field"
    text: >-
      One **farm** survives among the tenements, because its owner {will not sell|cannot be bought|chases off
      buyers}. Builders have tried {bribes|rats|a false ghost} and are now hiring, while the farmer offers {food}
      and a hayloft to anyone who will sit up with a pitchfork.
    secret: >-
      The farmer cannot sell, having buried {three earlier buyers|a plague cart|a stolen bell} in the middle of it,
      and would love a way out.
  city-under-street:
    kind: terrain
    terrain: [city]
    name: "The {Buried|Lower} Parade"
    text: >-
      When the city {raised its streets|built its new market|paved over a flood}, this **row of shops** was roofed
      over and forgotten. It runs for three hundred yards under the traffic, and one shop is still open, selling
      {poisons|other people's keys|hats long out of fashion} by candlelight.
    concealed: "by someone who looks down a grating and sees a shop sign"
    link:
      to: dungeon
      text: >-
        A door at the far end leads by {drains|cellars|a dry culvert} all the way to {target}.
  city-debtors-liberty:
    kind: terrain
    terrain: [city]
    name: "The {Debtors'|Chalked} Liberty"
    text: >-
      No one can be arrested for debt inside this **chalk line**, and some {very grand people|former
      ministers|famous beauties} live in its six alleys. Bailiffs stand all along the edge, and a ruined
      {count|banker|poet} offers {a valuable} to be got to a wedding and back.
  city-burnt-ward:
    kind: terrain
    terrain: [city]
    name: "The {Burnt|Black} Ward"
    text: >-
      Ten streets of **charred shells** are pegged out with string by {people who claim to have lived there|rival
      heirs|speculators}. One house stands untouched in the middle, and its owner, {a trade}, needs an escort to go
      shopping.
    secret: >-
      The owner is innocent, and merely kept the gutters wet. The fire was set by {an official}, whose agents have
      been buying the plots since the day before it.
  city-lean-houses:
    kind: hazard
    terrain: [city]
    name: "The {Kissing|Propped} Houses"
    text: >-
      Two **tenements** lean together over a lane, held apart by a single {beam|ship's mast|stone saint} that both
      landlords claim. One has sent men with a saw, and the {2d10+20} tenants are collecting
      {pennies|furniture|bricks} to hire someone to stop them.
    secret: >-
      Without the prop both houses fall within the hour. The two landlords are {the same person|secretly married|in
      league}, as the handwriting on the notices shows, and want the site cleared.
  city-slops:
    kind: hazard
    terrain: [city]
    name: "{Slop|Bucket} Alley"
    text: >-
      The quickest way across the ward runs under the windows of two **{feuding families|rival schools|warring
      laundries}**, who throw things at each other all day. Passers-by are hit on 3-in-6, and lately it has gone
      from slops to {crockery|roof tiles|live crabs}, for 1d4 damage.
    secret: >-
      Two of the young people are in love, and wrap notes round what they throw. They will pay {2d6+3} gp to recover
      one that hit {a priest|the wrong aunt|a passing dog}.
  city-press-tavern:
    kind: hazard
    terrain: [city]
    name: "The {Free|Generous} Tap"
    text: >-
      A **tavern** gives {strangers|country folk|anyone with good shoulders} their first three drinks for nothing,
      and seats them all on the same bench. The floor beneath it has hinges, and the regulars keep their feet up and
      take bets on {the tall one|how long|the splash}.
    link:
      to: folk
      text: >-
        Those who drop are sold to {target}, at {2d6+5} gp a head, as {rowers|diggers|wedding guests}.
  city-alchemists-drain:
    kind: hazard
    terrain: [city]
    name: "The Alchemists' {Gutter|Drain}"
    text: >-
      The waste of nine laboratories meets in one **gutter**, which {smokes and changes colour|runs uphill|mutters}.
      The rats that drink there {float|glow|hold meetings}, and a child has dropped {a trinket} in and is rolling up
      a sleeve.
    secret: >-
      Touching it means a save vs poison or {1d4+1} days of {transparent skin|walking on the ceiling|a second
      voice}. Bottled at the right moment, it is a potion of healing on 1-in-6.
  city-gargoyles:
    kind: hazard
    terrain: [city]
    name: "The {Shedding|Crumbling} Spire"
    tall: 120
    text: >-
      A neglected **spire** drops a piece of carving into the square about once a day, for 2d6 damage. It has so far
      hit only {moneylenders|perjurers|people called by one name}, and the wardens want a climber to find out
      whether anyone is aiming.
    secret: >-
      A sacked {mason|bell-ringer|clerk} lives up there with a list. There are {1d4+2} names left on it, and all of
      them deserve something.
  city-pigs:
    kind: hazard
    terrain: [city]
    name: "The {Saint's|Privileged} Pigs"
    text: >-
      Huge **belled pigs** belonging to {a hospital|an orphanage|a leper house} have the right of way here, and it
      is a flogging to strike one. They have learned to rob shoppers, and the leader has just swallowed {a purse|a
      signet ring|a summons} whose owner is frantic.
    secret: >-
      The gate porter trains them, and sieves the sty each morning. The takings, {3d6x10} gp, go to {the inmates|the
      dice|buying more pigs}.
  city-jam:
    kind: delay
    terrain: [city]
    name: "The {Great|Nine-Day} Standstill"
    text: >-
      Two **carriages** met in this lane {1d6+2} days ago, and neither noble will back up. Stalls have opened along
      the queue, getting round takes {1d4+1} hours, and both coachmen would pay for {a ruling on precedence|a small
      fire|a way to reverse at once}.
    secret: >-
      One carriage has been empty since the first night, its owner being in the other. The servants know, and are
      paid {a crown a day|in promises|by both spouses} to keep up the quarrel.
  city-permit-office:
    kind: delay
    terrain: [city]
    name: "The {Seven|Nine} Windows"
    text: >-
      Strangers crossing this ward need a **pass**, which takes {1d4+2} hours and a visit to every window. A person
      who has queued so long as to live here sells {places|the right answers|yesterday's stamp}, and dreams of
      reaching the last one.
    secret: >-
      The last window has been unstaffed for years, and its stamp lies within reach. Anything stamped with it is
      obeyed by {gatekeepers|gaolers|tax clerks} without being read.
  city-guild-parade:
    kind: delay
    terrain: [city]
    name: "The {1=Bakers'|Hatters'|Coopers'} Triumph"
    text: >-
      The **{1=bakers|hatters|coopers}** are parading behind {1=a loaf|a hat|a barrel} the size of a house, and the
      street is shut for {1d4+1} hours. Only those in costume may cross, and a marshal is short of {two devils|a
      dragon's legs|someone to be pelted}.
    link:
      to: folk
      text: >-
        Hidden inside the great model are some of {target}, being smuggled past the watch to {see the sights|rob the
        mint|rescue a cousin}.
  city-chains:
    kind: delay
    terrain: [city]
    name: "The Curfew {Chains|Bars}"
    text: >-
      Every street in this ward has a **chain** across it, and every chain a keeper with a separate fee and {a life
      story|a password|a form to sign}. Crossing takes {1d4+1} hours, unless one travels with {a corpse|a
      doctor|the night-soil cart}, for which they are all dropped at once.
  city-barricade:
    kind: delay
    terrain: [city]
    name: "The {Bread|Candle|Window} Riot"
    text: >-
      A **barricade** of furniture blocks the way, and the detour takes {1d4+1} hours. Rioters and watch have faced
      each other so long that they share meals, and both want a go-between to carry {terms|a love letter|back a
      wardrobe}.
  city-spite-house:
    kind: dwelling
    terrain: [city]
    name: "{house}'s Spite"
    text: >-
      An empty **house** five feet wide and five floors high was built purely to block a brother's
      {view|light|carriage gate}. The will leaves it to anyone who will live there and {practise the trumpet|boil
      cabbage|wave at him} daily, and the brother pays people not to.
    secret: >-
      The brother is lonely, and misses the feud. A tenant who is rude with real spirit is {left his fortune|asked
      to dinner|sued, affectionately} within the month.
  city-sealed-house:
    kind: dwelling
    terrain: [city]
    name: "The {Crossed|Shut} House"
    text: >-
      A rich **town house** has been sealed since {a plague|a fever|a pox} thirty years ago. A neighbour still puts
      food in its basket each day, and it is still hauled up, but this week it came down with {a key|a request for
      baby clothes|a bill}.
    secret: >-
      The family recovered at once, and found that they liked the quiet. They now need {a suitor|a dentist|a
      banker} brought in without the street knowing, and pay in old gold.
  city-wizard-let:
    kind: dwelling
    terrain: [city]
    name: "The {Unlettable|Bargain} Tower"
    tall: 70
    text: >-
      A dead wizard's **tower** is to let at one gold piece a year, and no tenant has {lasted a week|stayed for
      breakfast|come out the same height}. The agent waits outside with the key, and mentions that the
      {stairs|mirrors|cupboards} take some getting used to.
    secret: >-
      The house is trying to carry out its last order, which was to {get rid of the guests|keep the master warm|find
      the cat}. Anyone wearing the hat in the hall can cancel it.
  city-between-room:
    kind: dwelling
    terrain: [city]
    name: "The {Missing|Thirteenth} Number"
    text: >-
      Between two houses is a **furnished room** that neither knows about, {with spyholes into both|warmed by both
      chimneys|with a hatch into each larder}. Its tenant has gone, leaving {2d6+3} notebooks, a cold supper and a
      half-finished letter of {blackmail|warning|proposal} to the people on the left.
    concealed: "by someone who counts the windows from the street"
  city-gate-room:
    kind: dwelling
    terrain: [city]
    name: "The Hangman's {Lodging|Perk}"
    text: >-
      A snug **cottage** on the wall stands empty, with {a garden|a full larder|a canary}, a bed and a good coat on
      the hook. Neighbours are very keen for visitors to try the coat on, and {a clerk|a priest|a small crowd} is
      waiting just round the corner.
    secret: >-
      Whoever wears it is the city's executioner for a year, at {2d6+5} gp a month. The first client, due tomorrow,
      is {innocent|the last executioner|very popular}.
  city-bridge-barge:
    kind: wreck
    terrain: [city]
    name: "The {Wedged|Corked} Wagon"
    text: >-
      A **wagon** of {goods} has been jammed in an archway so long that a family lives in it and charges people to
      climb through. The owner has at last won a lawsuit to remove it, but it now holds up the
      {arch|courthouse|house above}.
  city-fallen-crane:
    kind: wreck
    terrain: [city]
    name: "The {Toppled|Masons'} Crane"
    text: >-
      A **treadwheel crane** lies across three roofs, with a marble {bishop|general|horse} still swinging from it
      over a bedroom. The masons are on strike, and the invalid in the bed offers {2d6x10} gp and declines to be
      moved.
  city-street-ship:
    kind: wreck
    terrain: [city]
    name: "{person}'s Ark"
    tall: 45
    text: >-
      A full-sized **ship** fills a back yard, built against {a flood|a second deluge|a great wave} that was due
      last year. The builder has lost heart and will sell for {2d4x50} gp, buyer to collect, with {livestock} and
      provisions included.
    link:
      to: dungeon
      text: >-
        The timbers were taken from {target}, where they had been {holding a door shut|propping a roof|part of a
        cage}.
  city-fire-engine:
    kind: wreck
    terrain: [city]
    name: "The {Rival|Smashed} Pumps"
    text: >-
      Two **fire pumps** lie wrecked where their companies collided, and the crews are fighting over {who was
      first|the fee|a stolen bucket}. The fire is getting on quietly two doors down, and its owner offers {2d6x5} gp
      for {the ledgers|a parrot|a lodger} on the top floor.
    secret: >-
      One company lit the fire, to be sure of the fee. Their captain's {sleeve smells of oil|bill is already
      written|ladder was there beforehand}, which the other company would pay {2d6x5} gp to know.
