# The inn, shrine and store that every settlement has. {leader} is the keeper. An inn's name is its settlement's.
tables:
  place-inn:
    - text: "Its door has been widened for carts and never narrowed again, and hens walk in and out."
      detail: "{leader}, vast and soft-voiced, remembers what every guest ate last time, and nothing that they said."
      wants: >-
        the guest in the end room out; the rent is paid by the year and nobody has seen the face. {30 gp} to whoever
        manages it
      secret: >-
        The guest died in the spring. The pot-boy eats the dinners, and pays the rent from {200 gp} under the boards.
    - text: "A row of packs hangs under the eaves, each with a name and a date on a tag."
      detail: "{leader} stores the baggage of those who go into the wild, and sells it after a year and a day."
      wants: "word of the owners of three packs whose year is nearly up, at {10 gp} each"
      secret: >-
        One pack holds {a valuable} worth {{2d4x50} gp}. Its owner came back last month, under another name, and dares
        not claim it.
    - text: "Half of it is new timber and half is black from a fire, with a sheet hung between."
      detail: "{leader} serves with both hands bandaged, and will allow no candle in a bedroom."
      wants: "to know who barred the door from outside that night. Reward: free lodging for life to whoever finds out"
      secret: >-
        The cook did, to trap a guest who had come to collect an old debt. The guest got out, and is coming back.
    - text: "A lamp burns on a tall pole over the yard, by day as well as by night."
      detail: "{leader} looks up whenever the door opens, and is always a little disappointed."
      wants: "news of a daughter who left with treasure-seekers {1d4+2} years ago, wearing {a colour} scarf"
      secret: "She lives near {target}, lame and ashamed, and comes at night to look at the lamp."
    - text: "Every bench outside is taken by old people, who fall silent to watch strangers arrive."
      detail: "{leader} won the house at dice last winter, cannot cook, and asks the guests how things are done."
      wants: "the old cook back, who walked out with the recipes and the only key to the cellar"
      secret: "The last owner lost on purpose: a loan of {400 gp} goes with the house, and falls due in a month."
    - text: "The shutters are painted with the names of far-off ports, several of them misspelt."
      detail: "{leader} has never been ten miles from the door, and gives a free supper for any true traveller's tale."
      wants: "to be taken on one real journey, somewhere with a view, and brought home alive; {50 gp} is saved for it"
      secret: "The tales are all written down. An hour with the book gives a true fact about any one place nearby."
    - text: "It is the cleanest house in the place, and a trough for washing stands across the doorway."
      detail: "{leader}, once an army surgeon's mate, inspects each guest's tongue and eyes before giving out a bed."
      wants: "the midden moved from beside the well, by persuasion, bribery or night work. Reward: {20 gp}"
      secret: >-
        Three guests have died of the same fever this year. {leader} buried them quietly, and has begun to shiver.
        Whoever drinks from the well must {save vs poison} or lie sick for 2d6 days.
    - text: "A tree grows up through the middle of the roof, and washing hangs from the branches."
      detail: >-
        {leader} runs the house at a shout, with the help of nine nephews and nieces who all answer to one nickname.
      wants: "the eldest taken on as a torchbearer and frightened just enough to come home and stay"
      secret: "The children listen at every door, and sell what they hear at {1 sp} an item to all comers."
    - text: "Its walls are a yard thick, and the old arrow slits have been stuffed with rags."
      detail: "{leader} keeps a loaded crossbow among the jugs, and seats strangers with their backs to the door."
      wants: "a few armed guests in the house on the next dark of the moon, and will lodge them free without saying why"
      secret: >-
        {leader} gave up a robber band to justice ten years ago. The last four bandits have just been let out, and are
        camped near {target}.
  place-shrine:
    - name: "The Shrine of {saint}"
      text: "Crutches and small clay hands and feet cover the walls, up to the roof."
      detail: >-
        {leader}, brisk and short-sighted, calls everyone "child" and keeps count of the cures on a slate.
      wants: >-
        the relic back, a knucklebone lent to a sick pedlar who recovered and ran towards {target}. Reward: a year's
        free healing for it
      secret: "The cures have gone on just the same without it, and {leader} cannot sleep for wondering why."
    - name: "The House of the Unlit Lamp"
      text: "A great bronze lamp hangs over the altar, trimmed and filled, with a wick that has never been burnt."
      detail: >-
        {leader} is the ninth keeper sworn to light it when the place is in mortal danger, and was not told how to
        judge.
      wants: "someone to go and look at the worst thing nearby, and say honestly whether it is time"
      secret: "Lit, it calls the eight dead keepers to fight for one night, as wights. It works once."
      tone: [heroic, eerie, grim]
    - name: "The Strangers' Rest"
      text: "A low shrine stands among graves, most of them marked only with a date and a height."
      detail: "{leader} buries whoever is found on the roads, and measures new arrivals by eye, out of habit."
      wants: "a name for the last one, who had {a trinket} and very good boots; the boots go to the finder"
      secret: "The dead traveller was a courier. A letter of credit for {300 gp} is in the left heel."
    - name: "The Oath Stone"
      text: "A roof on four posts shelters a boulder, worn into a hollow by right hands."
      detail: "{leader} witnesses every bargain in the place, writes nothing down, and has never been wrong."
      wants: "an oath-breaker fetched back from the next settlement to hear the oath recited. Reward: {25 gp}"
      secret: >-
        {leader}'s memory is going. Someone has noticed, and is "reminding" the priest of debts.
    - name: "The Little Sanctuary"
      text: >-
        A chain is stretched round this shrine at knee height. Someone has set up a bed and a cooking pot inside it.
      detail: >-
        {leader} has sheltered a fugitive accused of {crime} for {2d6+3} months, and has come to loathe the humming.
      wants: "the fugitive cleared, or smuggled far away. Reward: free healing either way"
      secret: "The fugitive is innocent, can prove it, and has never been so well fed."
    - name: "The Open Hand"
      text: "A queue with bowls waits beside an idol from which all the gilding has been scraped."
      detail: >-
        {leader}, gaunt and cheerful, has sold everything but the altar to feed the poor, and asks the price of the
        party's boots.
      wants: "{100 gp} or a cartload of food before an inspector of the order comes, in {2d6} days"
      secret: >-
        The idol's eyes are glass. The sapphires, worth {600 gp}, are pawned for {60 gp}, and the ticket is nearly
        out.
    - name: "The Two Doors"
      text: "One small shrine has two entrances, painted different colours, and a line down the floor."
      detail: >-
        {leader} serves two rival gods on alternate days, since the other priest died, and changes hats to do it.
      wants: "a second priest, of either faith; any cleric who preaches once is healed free"
      secret: "Offerings left on the line vanish overnight. Something under the floor has begun to answer the prayers."
      tone: [whimsical, eerie]
    - name: "The Shrine of the First Comers"
      text: "A cart stands on the altar step, very old, with its wheels bound in ribbon."
      detail: "{leader}, who is nineteen, inherited the office last month and reads the rites from notes."
      wants: "an escort to the founders' first camp, near {target}, where each new priest must spend a night"
      secret: >-
        The founders left a promise there, cut in stone, to give the land back after two hundred years. This is the
        last.
    - name: "The Listening House"
      text: "Worshippers kneel one at a time at a hole in the wall, and come away looking lighter."
      detail: "{leader} sits on the other side, knows every sin in the place, and is deaf to gossip."
      wants: "a certain person stopped from going out alone with a certain other next market day, and may not say why"
      secret: >-
        A murder has been confessed in advance. The hole is also a flue, and the baker next door hears everything.
      tone: [heroic, eerie, grim]
  place-store:
    - name: "{leader}'s Sundries"
      text: "Goods hang so thickly from the rafters that customers go in bent double."
      detail: "{leader} knows where everything is, and fetches it down with a hook without looking."
      wants: "an overdue load of {goods} found on the road. Reward: a tenth of it, worth {40 gp}, to the finder"
      secret: "The carter sold it, and is hiding in the loft of this very shop."
    - name: "The Second Chance"
      text: "Lanterns, packs and helmets are laid out on trestles, all used and carefully cleaned."
      detail: "{leader} tells how each thing's last owner died, as a guide to its use."
      wants: "first refusal on the party's effects, in writing, for {5 gp} a head paid now"
      secret: "Some stock has been sold four times. A cousin follows each party at a day's distance, with a mule."
    - name: "The Honest Weight"
      text: "A huge pair of scales fills the porch, under a board that invites anyone to test them."
      detail: "{leader} was once pilloried for short measure, and now throws in a little extra, resentfully."
      wants: "proof that the official who tested the old weights had filed them first. Reward: {40 gp}"
      secret: "The official had. The weights were short already, but by less."
    - name: "The Common Store"
      text: "A barn on stone feet has three locks on its door, and a hatch for trade."
      detail: "{leader} keeps it for all the households, and must enter every nail in a book."
      wants: "to learn how a sack a week is leaving a locked barn, before the yearly count. Reward: {25 gp}"
      secret: >-
        It goes through an auger hole in the floor, to feed a family that was declared dead of plague and told to stay
        away.
    - name: "The Stopped Wagon"
      text: "A pedlar's wagon has sunk to its axles here, and has since grown a porch and a chimney."
      detail: "{leader} has been leaving tomorrow for {2d6+8} years, and calls every price a closing-down offer."
      wants: "a parcel delivered at last, to the next settlement. Reward: {15 gp}, and apologies to be conveyed"
      secret: "It holds a ring and a proposal. The one it is meant for has never married."
    - name: "{leader} and Daughters"
      text: "Three young women are loading, counting and arguing under a freshly painted sign."
      detail: "{leader} sits by the till and is consulted about nothing."
      wants: "one bold stroke of trade to show them all: {80 gp} to stake a party, for a fifth of what it finds"
      secret: "The money is the youngest's dowry, and she counts it every ten days."
    - name: "The Tally House"
      text: "Bundles of notched sticks hang over the counter, one for every household."
      detail: "{leader} gives credit to anyone, smiling, and is greeted very politely in the street."
      wants: >-
        a debt of {60 gp} collected from a trapper who has moved out to {target}. Reward: a third to the collectors
      secret: "The notches grow at night, with a small knife. The trapper kept the matching halves."
    - name: "The Night Counter"
      text: "This shop keeps its shutters closed, and serves by candlelight through a hatch."
      detail: "{leader}, pale and obliging, says that daylight brings on headaches."
      wants: >-
        {goods} carried to a flat rock near {target} and left there, with no waiting about. Reward: {20 gp} a trip
      secret: >-
        The best customers are ten goblins, who pay in very old coin. The trade is all that keeps them from raiding.
    - name: "The Last Shop"
      text: "A board lists things that travellers forget, with a tally of deaths beside each. Rope is winning."
      detail: "{leader} goes through customers' packs unasked, tutting."
      wants: "a new sort of lamp oil tried in a real cave, and a report. Reward: six flasks free"
      secret: "It burns twice as long, and smells like roast meat to anything within {120 feet}."
