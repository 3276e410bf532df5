# What is seen on arriving at a settlement of any size.
tables:
  settlement-view:
    - >-
      A **stockade** of {sharpened logs|old ship's timbers|mismatched doors} rings the houses. The gatekeeper wants
      {a copper a head|news before names|a look in every sack}.
    - >-
      Every door is painted **{colour}**, save one. Its owner {sits outside with a cudgel|has not been spoken to for
      a year|is selling up cheaply}.
    - >-
      The houses stand on **stilts**, with {pigs|looms|coffins} kept underneath. Ladders are drawn up {at the sight
      of armour|until a stranger calls out a name|by anyone who owes money}.
    - >-
      A half-built **temple** to {saint} dwarfs the roofs. Visitors are asked to {carry one stone up|pay for a
      tile|settle an argument about the plans}.
    - >-
      The place smells of **{tanning|smoked fish|boiling soap|malt}** from a long way off. The people no longer
      notice, and {take offence at held noses|say that it keeps off plague|think that strangers smell odd}.
    - >-
      A **gallows** stands at the way in, used for {drying nets|a children's swing|weighing sacks}. A notice on it
      offers {2d4x10} gp for {a trade} wanted for {crime}.
    - >-
      The houses are built into the ribs of a ruined **{fortress|palace|arena}**. Carved {kings|lions|wrestlers}
      hold up the washing lines, and a guide offers the tour for a copper.
    - >-
      A **chalk line** runs down the middle of the street, and nobody steps over it. Each side has its own
      {well|baker|shrine} and {beckons to newcomers|warns you about the other|counts who goes where}.
    - >-
      **Geese** patrol the street in place of a watch. They can be bought off with {bread|a song|nothing at all},
      and the locals {lay bets on strangers|sell sticks|look on proudly}.
    - >-
      Half the roofs are **new**, and the rest are scorched. Anyone carrying {a torch|a pipe|lamp oil} is {followed
      by a child with a bucket|fined a silver piece|asked to leave it outside}.
    - >-
      A huge **{bell|gong|drum}** hangs in the open, with a mallet on a chain. Whoever strikes it {gets a
      hearing|must feed all who come|is taken to be reporting a death}.
    - >-
      The houses turn **blank walls** outward and are entered from the roof. Goods go up by {basket|donkey hoist|a
      chain of children}, for {a copper a load|a share|a look inside}.
    - >-
      A **statue** of the founder stands at the centre, lacking its {head|sword arm|horse}. Newcomers are expected
      to {bow to it|leave it a drink|hear why at length}.
    - >-
      Strings of **{bones|bottles|tin scraps}** hang between the eaves and clatter. They are there to keep off {the
      dead|bad dreams|tax-gatherers}, and a pedlar sells a pocket size.
    - >-
      The **graveyard** is better built than the houses. Its keeper meets arrivals with {a measuring cord|a price
      list|a question about next of kin}.
    - >-
      Pens of **{livestock}** take up more room than the people do. Some have just got out, and {a silver piece is
      offered for each|strangers are being blamed|nobody will admit to owning them}.
    - >-
      The one street winds in a **spiral** to the meeting house. Cutting across the yards is {fined|thought to bring
      bad luck|a way of proposing marriage}.
    - >-
      A **ditch** has been dug three-quarters of the way round. The diggers {are on strike|have struck something
      hollow|offer a meal for an hour's help}.
    - >-
      **Pigeon lofts** top every roof. A message can be sent for {1d4+1} sp, and {will be read by the whole street
      first|arrives two times in three|must rhyme, by custom}.
    - >-
      Washed **{colour} cloth** hangs on frames all round the houses. The dyers have arms to match, and {shake hands
      with everyone|pay for stale urine|chase off anyone dusty}.
    - >-
      A **wall** meant for a much larger place encloses houses, gardens and waste. Empty plots are free to anyone
      who will {stand a watch|marry locally|clear out the cellar}.
    - >-
      The **stocks** by the gate hold {a trade}, put there for {crime}. The prisoner {calls out a fair guide to the
      inns|begs for a scratched nose|offers a secret for a drink}.
    - >-
      Every lintel bears a carved **{emblem}**. Strangers are {sold a small one to wear|asked to touch it on
      entering|watched to see whether they flinch}.
    - >-
      A **market** has spread over the way in, so that all must pass between the stalls. The loudest sells {goods},
      and {will not take no|is being undercut next door|is shutting for good}.
    - >-
      The buildings **lean** on one another, propped with {masts|whale ribs|stone pillars}. Signs forbid
      {dancing|galloping|slamming doors}.
    - >-
      A **watchtower** of lashed poles sways above the roofs. The lookout bawls down {a description of each
      arrival|a guess at your business|a request for something to eat}.
    - >-
      Heaps of **{slag|oyster shells|broken pots}** stand higher than the houses. Children pick them over, and offer
      you {a trinket} for a copper.
    - >-
      A **wedding** has been going on for {1d4+1} days. Strangers are {seized as lucky guests|asked which side they
      are on|begged to bring it to an end}.
    - >-
      **Black rags** hang from every latch for a dead {official}. Business is done {in whispers|through back
      windows|with ill-hidden cheer}.
    - >-
      The **well** is roofed, locked and better guarded than the gate. A bucket costs {a copper|a piece of news|a
      turn at the windlass}.
    - >-
      Weapons must be left in a **shed** at the gate, in return for {a wooden tag|half a playing card|a chalk
      mark}. The shed is {very full|poorly locked|kept by a child}.
    - >-
      **Beehives** are set into the house walls. The bees are told all news, so arrivals must {give their names to a
      hive|speak softly|say who has died lately}.
    - >-
      The houses are dug **into the ground**, with only chimneys showing. A shout from below warns you that you are
      {on somebody's roof|blocking the smoke|standing in the beans}.
    - >-
      Two **towers** face each other across the roofs, each being built higher. The {house} family is ahead, and its
      rival {is hiring|has run out of stone|is studying the foundations}.
    - >-
      A line of old **shields** is nailed along the gate. Each was left by a company that {never came back for
      it|could not pay its bill|tried to take the place}, and there is a spare nail.
    - >-
      **Dogs** lie in every doorway, all with the same {torn ear|curled tail|yellow eyes}. They pick one visitor to
      follow, which is thought {lucky|a sign of guilt|to settle who pays}.
    - >-
      A **painted board** lists the local laws, in ever smaller letters. The newest forbids {whistling|beards|paying
      in foreign coin|asking about the one before}.
    - >-
      The street is paved with old **{gravestones|millstones|roof tiles}**. A scholar on hands and knees asks you
      {to lift your foot|for help turning one over|to hold the end of a tape}.
    - >-
      **Smoke** from {kilns|forges|curing sheds} lies over the roofs. Everyone coughs, and a stall sells {wet
      scarves|a useless syrup|eggs cooked in the ashes}.
    - >-
      Tents and **carts** crowd round the houses, full of people who fled {a war|a plague|a landlord}. They offer
      {work for food|heirlooms for very little|to guide you anywhere else}.
    - >-
      A beached **hull**, hauled here for a wager, serves as the meeting hall. The ruler is still called captain,
      and visitors must {ask leave to come aboard|salute the figurehead|sign on for their stay}.
    - >-
      **Militia** drill at the way in with {rakes|one real pike between them|great seriousness}. Their sergeant
      {begs a word of advice|challenges the biggest newcomer|asks you to play the enemy}.
    - >-
      Every window has **iron bars**, fitted on the {inside|upper floors only|same day, by the look of them}. The
      smith is the only one who looks well fed.
    - >-
      The houses are hung with **masks**, one for each person who has died there. A carver {studies your face|offers
      a discount in advance|asks for help with a likeness}.
    - >-
      A **toll bar** blocks the way in, though it is easy to walk round. Those who pay the copper are {cheered|given
      a ribbon and better prices|told which bed to avoid}.
    - >-
      **Cats** sit along every wall, and have right of way. Harming one costs {2d6} gp, and one has just {got into
      your baggage|lain down before your feet|been sick on your boot}.
    - >-
      A great **chain** runs round the whole place at knee height. It is said to {hold the ground together|keep out
      spirits|mark where debts cannot be collected}, and must be stepped over left foot first.
    - >-
      The **bathhouse** stands outside the gate, and nobody enters unwashed. Meanwhile the attendants {boil your
      clothes|count your scars|price your gear}.
    - >-
      A **ball game** is raging through the streets, with {forty a side|no visible rules|a cheese for a ball}. It
      lands at your feet.
    - >-
      The **granary** is a fortress and the houses are huts. A clerk at its door {buys any food at a good
      price|counts the new mouths|pays a copper a rat}.
    - >-
      **Scaffolding** covers a house that has sunk to its eaves. The owner {still lives upstairs|wants someone to
      fetch a strongbox|is charging to look}.
    - >-
      Each house flies a **flag** showing its trade, or its grievance. The largest shows {a emblem} and belongs to
      {a trade} who will gladly explain.
    - >-
      An **auction** is under way in the street, of all that a missing {trade} owned. The next lot is {a locked
      chest|a bundle of maps|a mule that knows the way somewhere}.
    - >-
      The place is very **clean**, and sweepers follow you in. Dropping anything costs {a copper|an hour with a
      broom|the thing dropped}.
    - >-
      A giant's **{helmet|boot|skull}** serves as the gatehouse. The porter tells how it was won, {differently each
      time|for a drink|and hopes that the family never calls}.
    - >-
      **Ropes** run from house to house at waist height, for use in {fog|dust storms|the dark}. Locals ask you never
      to follow the {red|knotted|frayed} one.
    - "A **queue** stretches from one low door, where {a trade} is said to cure {ailment}. Places in it are for sale."
    - >-
      **Children** meet you well outside and ask {riddles|your business|to hold a sword}. By the time you arrive,
      everyone knows the answers.
    - >-
      The walls are daubed with **portraits** of people wanted for {crime}. One looks a little like {your leader|the
      gatekeeper|the painter}.
    - >-
      Someone is practising the **{instrument}**, badly, and can be heard everywhere. A collection has reached {2d6}
      gp for whoever can {stop it|teach the player|find the player}.
