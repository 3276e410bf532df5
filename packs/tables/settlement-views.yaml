# What is seen on arriving at a settlement of any size.
tables:
  settlement-view:
    - >-
      A **stockade** of {sharpened logs|old ship's timbers|mismatched doors} rings the houses. The gatekeeper wants
      {a copper a head|news before names|a look in every sack}.
    - >-
      Every door is painted **{colour}**, save one. That house's owner {sits outside with a cudgel|has not been
      spoken to for a year|is selling up cheaply}.
    - >-
      The outer houses stand on **stilts**, with {pigs|looms|coffins} kept underneath. Ladders are drawn up {at the
      sight of armour|until a stranger calls out a name|by anyone who owes money}.
    - >-
      A half-built **temple** to {saint} dwarfs the roofs. Visitors are asked to {carry one stone up|pay for a
      tile|pray for the masons who fell}.
    - >-
      The place smells of **{tanning|smoked fish|boiling soap|malt}** from a long way off. The people no longer
      notice, and {take offence at held noses|say that it keeps off plague|think that strangers smell odd}.
    - >-
      A **gallows** stands at the way in, {newly roped|with crows along the beam|built for six}. A notice on it
      offers {2d4x10} gp for {a trade} wanted for {murder|arson|poisoning a well|coining}.
    - >-
      The houses are built into the ribs of a ruined **{fortress|palace|arena}**. Carved {kings|lions|wrestlers}
      hold up the washing lines, and a guide offers the tour for a copper.
    - >-
      A **chalk line** runs through the middle of the place, and nobody steps over it. Each side has its own
      {well|baker|shrine}, and {beckons to newcomers|warns you about the other|counts who goes where}.
    - >-
      **Geese** are penned all round the edge of the place, and scream at any stranger. Since {the last raid|a child
      was taken|the watchman vanished}, the noise brings people out with spears.
    - >-
      Half the roofs are **new**, and the rest are scorched. Anyone carrying {a torch|a pipe|lamp oil} is {followed
      by a child with a bucket|fined a silver piece|asked to leave it outside}.
    - >-
      A huge **{bell|gong|drum}** hangs in the open, with a mallet on a chain. Whoever strikes it {gets a hearing
      from the ruler|must feed all who come|is taken to be reporting a death}.
    - >-
      The houses turn **blank walls** outward and are entered from the roof. Goods go up by {basket|donkey hoist|a
      chain of children}, for {a copper a load|a share|a look inside}.
    - >-
      A **statue** of the founder stands at the centre, lacking its {head|sword arm|horse}. Newcomers are expected
      to {bow to it|leave it a drink|hear the reason at length}.
    - >-
      Strings of **{bones|bottles|tin scraps}** hang between the eaves and clatter. They are there to keep off {the
      dead|bad dreams|something that walks on the roofs}, and no one sleeps where a string has broken.
    - >-
      The **graveyard** is better built than the houses. A row of fresh graves is kept open for {travellers|the next
      raid|a company that is overdue}.
    - >-
      Pens of **{livestock}** take up more room than the people do. Some of the stock has just got out, and {a
      silver piece a head is offered|strangers are being blamed|nobody will own up to the damage}.
    - >-
      The way in winds in a **spiral** between the houses, to {confuse the dead|slow down raiders|follow a saint's
      last walk}. Cutting across the yards is fined 1 sp.
    - >-
      A **ditch** has been dug three-quarters of the way round. The diggers {have found bones in armour|have struck
      something hollow|offer a meal for an hour's help}.
    - >-
      **Pigeon lofts** top the roofs. A message can be sent for {1d4+1} sp, and {is read by the loft-keeper
      first|arrives two times in three|is answered within the week}.
    - >-
      Wet **{blue|red|yellow|green|purple} cloth** hangs on frames all round the houses. The dyers have arms to
      match, and {pay well for rare lichens|want guards for the next load|chase off anyone dusty}.
    - >-
      A **wall** meant for a much larger place encloses houses, gardens and waste. Empty plots are free to anyone
      who will {stand a watch|marry locally|clear the vaults beneath}.
    - >-
      The **stocks** at the way in hold {a trade}, put there for {crime}. The prisoner {swears that it was
      another|begs you to take word to a friend|offers a secret for a drink}.
    - >-
      Every lintel bears a carved **{emblem}**. Strangers are {sold a small one to wear|asked to touch it on
      entering|watched to see whether they flinch}.
    - >-
      A **market** has spread over the way in, so that all must pass between the stalls. The loudest trader sells
      {goods}, and {pays a copper for news|is hiring guards|means to flee tonight}.
    - >-
      The buildings **lean** on one another, propped with {tree trunks|huge ribs|stone pillars}. Signs forbid
      {dancing|galloping|slamming doors}.
    - >-
      A **watchtower** of lashed poles sways above the roofs. The lookout {calls down the number of your
      weapons|asks what you passed on the way|never turns from one point on the horizon}.
    - >-
      Heaps of **{slag|old bones|broken pots}** stand higher than the houses. Children pick them over, and offer you
      {a trinket} for a copper.
    - >-
      A **betrothal feast** has been going on for {1d4+1} days. Strangers are {seized as lucky guests|asked which
      side they are on|begged to bring it to an end}.
    - >-
      **Black rags** hang from every latch for a dead {priest|magistrate|landlord|captain}. Business is done {in
      whispers|through back windows|with ill-hidden cheer}.
    - >-
      The **well** is roofed, locked and guarded day and night, since {a poisoning|it last ran dry|something climbed
      out}. A bucket costs {a copper|a piece of news|a turn at the windlass}.
    - >-
      Weapons must be left in a **shed** at the way in, in return for {a wooden tag|half a playing card|a chalk
      mark}. The shed is {very full|poorly locked|kept by a child}.
    - >-
      **Beehives** are set into the house walls. The bees are told all news, so arrivals must {give their names to a
      hive|speak softly|say who has died lately}.
    - >-
      The houses are banked over with **earth**, so that only the chimneys show. A shout from below warns you that
      you are {on somebody's roof|blocking the smoke|standing in the beans}.
    - >-
      Two **towers** face each other across the roofs, raised by feuding families. The {house} tower is the taller,
      and the other side is {hiring swords|buying pitch|said to be tunnelling}.
    - >-
      A line of old **shields** is nailed up at the way in. Each was left by a company that {never came back for
      it|could not pay its bill|tried to take the place}, and there is a spare nail.
    - >-
      Sacred **goats** have the run of the place, all with the same {torn ear|crooked horn|white blaze}. They pick
      one visitor to follow, which is thought {lucky|a sign of guilt|to foretell a death}.
    - >-
      A **painted board** at the way in lists the local laws. The newest forbids {whistling after dark|opening a
      door to the dead|digging deeper than a spade|asking after the missing}.
    - >-
      The street is paved with old **{gravestones|altar slabs|tomb lids}**. One bears {a curse on whoever moved
      it|part of a map|your leader's family name}, and people step round it.
    - >-
      **Smoke** from {kilns|forges|curing sheds} lies over the roofs. Everyone coughs, and a stall sells {wet
      scarves|a useless syrup|eggs cooked in the ashes}.
    - >-
      Tents and **carts** crowd round the houses, full of people who fled {a war|a plague|a landlord}. They offer
      {work for food|heirlooms for very little|to guide you anywhere else}.
    - >-
      A ship's **hull**, dragged here by the founders, serves as the meeting hall. Visitors must {ask leave to come
      aboard|salute the figurehead|swear never to say where it came from}.
    - >-
      **Militia** drill at the way in with {rakes|one real pike between them|the weapons of their dead}. Their
      sergeant {begs a word of advice|asks if you have seen smoke|offers 1 gp a day for a teacher}.
    - >-
      Every window has **iron bars**, and {some of them are bent|all of them are new|the chimneys have them too}.
      People glance up as they talk, and warn you to be indoors before the thing with wings comes at dusk.
    - >-
      The houses are hung with **masks**, one for each person who has died there. A carver {studies your face|is at
      work on three small ones|has already begun one like yours}.
    - >-
      A **toll bar** blocks the way in, though it is easy to walk round. Those who pay the copper are {counted as
      guests under the law|given a ribbon and better prices|warned whom not to trust}.
    - >-
      **Cats** sit along every wall, and have right of way. Harming one costs {2d6} gp, since they {ended a
      plague|can smell the undead|are thought to be the founders}.
    - >-
      A great **chain** runs round the whole place at knee height. It is said to {hold the ground together|keep out
      spirits|mark where debts cannot be collected}, and must be stepped over left foot first.
    - >-
      A **bathhouse** stands at the way in, and no stranger passes unwashed. The attendants are looking for {plague
      spots|bite marks|a certain tattoo}.
    - >-
      A **ball game** is raging through the streets, with {half the place on each side|bones already broken|a
      boundary at stake}. The ball lands at your feet.
    - >-
      The **granary** is built like a fortress, in memory of a famine. A guard at its door {buys any food at a good
      price|counts the new mouths|pays a copper a rat}.
    - >-
      **Scaffolding** covers a house that has sunk to its eaves. The owner {still lives in the loft|wants someone to
      fetch a strongbox|is charging to look}.
    - >-
      Each house flies a **flag** for anyone who is away. Many are {black|faded to rags|for one lost company}, and
      people come out to ask if you have news.
    - >-
      An **auction** is under way in the street, of all that a missing {trade} owned. The next lot is {a locked
      chest|a bundle of maps|a mule that knows the way somewhere}.
    - >-
      The place is very **clean**, and sweepers follow you in. Dropping anything costs {a copper|an hour with a
      broom|the thing dropped}.
    - >-
      A giant's **{helmet|boot|skull}** serves as a sentry box. The sentry tells how it was won, {and how many
      died|for the price of a drink|and adds that the giant's kin have sworn to fetch it}.
    - >-
      **Ropes** run from house to house at waist height, for use in {storms|the dark}. Nobody knows who tied the
      {red|knotted|frayed} one, and those who follow it do not come back.
    - "A **queue** stretches from one low door, where {a trade} is said to cure {ailment}. Places in it are for sale."
    - >-
      **Children** meet you well outside and ask {your names|your business|to hold a sword}. One runs ahead, and by
      the time you arrive everyone knows your number and your arms.
    - >-
      The walls are daubed with **portraits** of people wanted for {murder|arson|horse theft|robbing a shrine}. One
      looks {a little|uncomfortably|very much} like your leader.
    - >-
      Someone is practising the **{instrument}**, badly, and can be heard everywhere. A collection has reached {2d6}
      gp for whoever can {stop it|teach the player|find the player}.
