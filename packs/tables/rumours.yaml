# What locals say about places nearby, true and false.
tables:
  rumour-lair:
    - "There are {monster} at {target}. My {brother|sister|cousin|neighbour} saw them, and came straight home."
    - "I had it from {a trade} that {monster} have settled at {target}."
    - "Go to {target} if you want {monster}. I have seen {the tracks|the place|them} myself, and once was enough."
    - "You could not pay me to take {a cart|a flock|my children} past {target}, not with {monster} there."
    - "There are {monster} at {target}, whatever the {official} tells you."
    - >-
      We tell the children that the {monster} at {target} will get them if they {lie|wander off|stay out late}. The
      place is real, mind.
    - "A scout drew me a map before {riding on|the fever took her|he vanished}. It has {monster} marked at {target}."
    - "{A traveller} came through, talking of {monster} at {target}."
    - "If you are going by {target}, {pay me first|leave me your boots|make a will}. There are {monster}."
    - "I lay hidden {a whole night|half a day|for hours} near {target}, and watched {monster} come and go."
    - "My {son|daughter|brother|apprentice} went to see the {monster} at {target}, and is {1d6+1} days overdue."
    - "The priest has preached {twice|for a month|till hoarse} on the {monster} at {target}."
    - >-
      There are {monster} at {target}. {Nobody here knows how many|We have doubled the watch|We no longer go that
      way}.
    - "I went to {target} after strayed {livestock}, saw {monster}, and came home empty-handed."
    - >-
      That is a drawing of the {monster} at {target}. {A trapper made it|I did it from memory|It was found in a dead
      man's boot}.
    - "We wrote to the {sheriff|bishop|overlord|garrison} about the {monster} at {target}. We have had no answer."
    - "I dropped {my pack|a good axe|a month's takings} near {target}, and the {monster} are welcome to it."
    - "Carriers go {half a day|miles|a long way} round to keep clear of {target}. It is because of the {monster}."
    - "Buy me {a drink|supper|another} and I will tell you where the {monster} are. Oh, very well: {target}."
    - >-
      The children have a rhyme about {monster} at {target}. I went to look, and {it is right|every word is true|now
      I will not have it sung}.
    - "We found {a trade} dying outside, who spoke of {monster} at {target}."
    - >-
      The {monster} at {target} were not there in my {father's|mother's|grandfather's} day. Something drove them
      this way.
    - "If it is {monster} you are after, try {target}. {Go by daylight|Go quietly|Do not go alone}."
    - "My {dog|mule|goose} will not face towards {target}. That will be the {monster}."
    - "I sell charms against {monster}, {1d4+1} silver each. You will want one for {target}."
    - >-
      The last lot who asked about the {monster} at {target} left {a mule|a dog|a trunk} here, and never came back
      for it.
    - "Keep it from my {mother|wife|husband|father}, who frets, but there are {monster} at {target}."
    - "I have seen {monster} once in my life, at {target}, from {behind a rock|a long way off|much too close}."
    - "Some fool of {a trade} means to go and count the {monster} at {target}."
    - >-
      Mark {target} on your map, and write "{monster}" by it. {I have seen them|It may save your life|Then go
      round}.
    - "I was courting near {target} when we saw the {monster}. {We married anyway|That ended it|I ran the faster}."
    - "It is no secret that {monster} live at {target}. It is just {bad luck|bad for trade|thought unwise} to say so."
    - "The {official} calls the {monster} at {target} somebody else's business."
    - "I followed some tracks as far as {target}, hoping for {venison|a stray|a short cut}. It was {monster}."
    - "A prisoner in for {crime} swore that there were {monster} at {target}, and for once it was the truth."
    - >-
      When I cannot sleep I think of the {monster} at {target}, and {check the bar|count the children|listen to the
      dogs}.
    - "We sent {two|three|four} of our own to look at {target}. One came back, and said that there are {monster}."
    - "A stranger was paying {silver|gold|well} for word of {monster}. I sent him to {target}, where they are."
    - >-
      Hunters found the leavings of {monster} {a week ago|last month|twice this year}, and the trail led to
      {target}.
    - "Call me a liar about {the fish|my age|the war}, but there are {monster} at {target}."
  rumour-hoard:
    - "There is treasure at {target}. If I had {two good knees|no children|a sword} I would not be telling you."
    - "{A trade} saw the glint of it at {target}, and had the sense to keep walking."
    - >-
      My {brother|sister|father|partner} went to {target} for the treasure. It is still there, and I have had no
      word since.
    - "What is lying at {target} would settle my {bar bill|debts|daughter's dowry}, I know that."
    - "The {official} has been asking who would own treasure found at {target}. Now why would that be?"
    - "A dowser's rod {bent double|leapt|hummed} when it was pointed at {target}. That means riches."
    - "Wealth goes into {target} and does not come out. Ask any {carter|pedlar|drover}."
    - "{A traveller} was trying to hire mules for {target}, to go out empty and come back full."
    - "I will say this once, for {a drink|a tenth|nothing, as I like your face}: there is a hoard at {target}."
    - >-
      Someone crawled back from {target} with a fistful of treasure, and {died before saying more|swore that there
      was far more|would never go again}.
    - >-
      A thief facing {the rope|the branding iron|the galleys} offered the judge the hoard at {target}. The judge has
      been hiring guards ever since.
    - >-
      The moneylender will advance {rope|rations|ten gold} to anyone bound for {target}, and is no fool about
      treasure.
    - "I have {a sack|a barrow|a list of purchases} ready for the day that someone clears {target}."
    - "My {father|mother|uncle|old captain} talked of the loot at {target} to the very last breath."
    - >-
      There is something worth stealing at {target}. I speak as {a retired professional|an honest trader|one who
      tried}.
    - "The priest says that the riches at {target} are {a snare|a test|owed to the temple}, so they exist."
    - "Two strangers fought here over how to split the hoard at {target}. We buried {one|both|what we could find}."
    - "If you come back from {target} with the treasure, remember who {told you|gave you credit|wished you well}."
    - >-
      Another company has heard of the hoard at {target}. They {are buying mules|leave within the week|lack only a
      guide}.
    - "Nobody gets rich {digging|weaving|keeping goats}. The money is at {target}."
  rumour-feature:
    - "You should see {target} while you are here. My {father|mother|brother|aunt} talks of it still."
    - "{A traveller} went a day out of the way for {target}, and did not grudge it."
    - "I have been to {target} {once|twice}, and nobody believes what I saw. Go and bear me out."
    - "If I were {younger|braver|not on duty} I would have another look at {target}."
    - "{A trade} came back from {target} very thoughtful."
    - "There is more to {target} than I could make out, but I had {no weapon|no time|the children with me}."
    - "Ask three people about {target} and you will get {four answers|a fight|no work done}. Go yourself."
    - >-
      We were told to keep away from {target}, and nobody would say why. {I mean to find out|I think the priest
      knows|I never dared ask twice}.
    - "A scholar paid me {2d6} silver just to point towards {target}."
    - >-
      I have always meant to go to {target}. Bring me a true account, and I will {stand you supper|pay a silver
      piece|mend your gear for nothing}.
    - >-
      My {brother|daughter|partner} set out for {target} {1d6+1} days ago. If you go that way, ask after {a red
      cloak|a grey mule|a lame dog}.
    - "The last guest in your bed left a map with {target} {ringed in red|marked with a cross|pricked with a pin}."
    - "The {official} says that there is nothing at {target}, and says it rather often."
    - >-
      Two riders came through asking about {target}. They {paid in foreign gold|would give no names|have not come
      back}.
    - "If you are making a map, do not leave off {target}. The last {surveyor|fool|one} did."
    - >-
      A minstrel sang us a song about {target}. I remember only {the tune|that it had a warning in it|that it ended
      badly}.
    - "Go by {target}, and keep {your eyes open|your hands in your pockets|a note of what you see}."
    - "I would give {a week's pay|my best knife|a good deal} to know the story behind {target}."
    - >-
      A pedlar who had been by {target} {sold up the next day|would talk of nothing else|went straight to the
      priest}.
    - "People like you always end up at {target}. You may as well go {first|rested|prepared}."
    - "I pass near {target} when I am out after {strays|herbs|firewood}, and have never dared stop."
    - "The priest and the {trade} have not spoken since they argued about {target}."
    - "I found {a dropped pack|a saddled horse|a dead campfire} on the way to {target}, and no sign of the owner."
    - "A {wizard|scholar|priest} who lodged here would pay {2d4x5} gp for a true account of {target}."
    - "A stranger asked the way to {target} last month, and had {a spade|a list|a very old map}."
    - "When I had {the fever|the ague|lain sick a week} I dreamt of {target} every night. Somebody should look."
    - "My {father|mother|uncle|aunt} died trying to tell me something about {target}."
    - >-
      There is {target}, of course. We {do not speak of it to strangers|leave it alone|have our own reasons for
      staying away}.
    - "I have walked this country for {2d6+10} years, and {target} is the one thing in it that I cannot account for."
    - "The surveyor's map makes much of {target}, with {red ink|a pointing hand|a note that has been scraped out}."
    - "Take {a lantern|a rope|a friend} and have a proper look at {target}."
    - >-
      The {reeve|priest|steward} sent someone to look at {target}, and {burnt the report|has not slept well
      since|will not say what was found}.
    - "A painter stayed here {1d4+1} weeks, went out to {target} again and again, and burnt every sketch."
    - >-
      The young people dare each other to visit {target}, and come back {quiet|boasting|with tales that do not
      agree}.
    - "I could guide you to {target} for {1d4+1} silver, or you could just go. It is worth it either way."
    - "My {dog|mule|goat} once ran off to {target}, and would not come away until I dragged it."
    - >-
      A soldier told me that {target} was the one thing worth remembering from a whole {campaign|year's march|tour
      of the border}.
    - >-
      Whatever you have heard about {target}, it is not the half of it. See for yourself, and {go armed|take your
      time|look twice}.
    - "Somebody has been {buying up|stealing|burning} every map that shows {target}."
    - "If you pass {target}, stop. I did not, and have regretted it for {2d6} years."
  rumour-false:
    - text: "A king lies at {target} in a coffin of solid {gold|silver|amber}."
      secret: "The teller sells {spades|crowbars|mules}."
    - text: "Water from {target} cures {ailment} overnight."
      secret: "The teller suffers from it, and needs to hope."
    - text: "Whatever guarded {target} died last {month|week|year}, and the place is wide open."
      secret: "The teller wants someone else to find out."
    - text: "An army's pay chest was left at {target}, with {2d4x1000} gp in it."
      secret: "A deserter made it up to get credit at the inn."
    - text: "The heir of the {house} family is held at {target}, and the reward is a manor."
      secret: "It is the plot of a puppet play, half remembered."
    - text: "You can pick {garnets|opals|pearls} off the ground at {target}."
      secret: "The teller owns a worthless claim on the way."
    - text: "Anyone who sleeps at {target} wakes {ten years younger|knowing a spell|able to talk to birds}."
      secret: "Thieves spread the tale. They like their victims asleep and far from help."
    - text: "A sword stands at {target}, waiting for someone {left-handed|pure of heart|of just your height}."
      secret: "The teller says this to everyone who buys a round."
    - text: "A hermit at {target} turns {lead|tin|pebbles} to gold for anyone polite."
      secret: "A swindler waits on the way there, with gilded samples to sell."
    - text: "There is a tunnel at {target} that comes out in {the royal treasury|another country|a wizard's pantry}."
      secret: "A smuggler made it up, to explain some foreign goods."
    - text: "Wear {colour} at {target} and nothing there will touch you."
      secret: "The teller marks victims that way for robbers."
    - text: "A dragon's egg lies unguarded at {target}, and a wizard would give {2d4x500} gp."
      secret: "Someone saw a round stone from a long way off."
    - text: "The bones of {saint} are at {target}, and the temple will pay anything."
      secret: "The priest wants pilgrims passing through."
    - text: "A fair is held at {target} each full moon, where {years|memories|spells} are bought and sold."
      secret: "It covers the teller's monthly visits to a lover."
    - text: "The famous robber {person} buried everything at {target}, under a flat stone."
      secret: "The robber spread the tale, and buried it elsewhere."
    - text: "{A goose|A goat|A fish} at {target} answers any three questions."
      secret: "The locals tell this to all newcomers, and lay bets."
    - text: "There is a cellar of hundred-year-old {brandy|wine|mead} at {target}."
      secret: "The teller dreamt it and cannot let it go."
    - text: "A wizard has died at {target} and left {books|a tower|a flying carpet} to the first comer."
      secret: "The locals want armed strangers to move along."
    - text: "The crown pays {2d4x100} gp to anyone who plants a flag at {target}."
      secret: "A lord spread the tale, to get the place scouted for nothing."
    - text: "A ship full of {silk|spices|silver} lies at {target}, dropped there by a whirlwind."
      secret: "A ballad says so, for the sake of a rhyme."
    - text: "Say \"{person} sent me\" at {target} and you will be treated like royalty."
      secret: "The teller bears adventurers a grudge."
    - text: "Iron left overnight at {target} is {silver|enchanted|rustproof} by morning."
      secret: "The teller's cousin steals whatever is left there."
    - text: "The dead can be spoken with at {target}, if you bring {bread and wine|meat and salt|a week's food}."
      secret: "A hungry outlaw started it."
    - text: "A sleeping {prince|princess|queen} lies at {target}, with a fortune for the waker."
      secret: "A nurse's tale has had a local name put in."
    - text: "A vein of {silver|gold|copper} as thick as your arm shows at {target}."
      secret: "A prospector is drawing rivals off a real find."
    - text: "A herd of {white horses|golden-fleeced sheep|tame elephants} runs ownerless at {target}."
      secret: "The teller is paid by the day as a guide."
    - text: >-
        The last party to visit {target} came out so rich that they {bought a town|left half behind|shod their mules
        with silver}.
      secret: "They never came out, and the teller has their luggage."
    - text: "A door at {target} opens once in a hundred years, and that is in {1d6+2} days."
      secret: "An almanac has a misprint."
    - text: "A smith at {target} makes armour that no {arrow|tooth|fire} can pass, and charges only news."
      secret: "A braggart had to account for a stolen breastplate."
    - text: "Every curse is lifted from those who walk three times round {target}."
      secret: "A healer says it to be rid of hopeless cases."
    - text: "The tax-gatherers hide their takings at {target}, with {one old guard|no guard|only a dog}."
      secret: "The tax-gatherers say so, to see who goes."
    - text: "A ring of invisibility was dropped at {target}, and only needs {feeling for|a rake|a bag of flour}."
      secret: "The teller wants the party away while their rooms are searched."
    - text: "{A lonely|A dying|A repentant} giant at {target} gives gold to anyone who will listen."
      secret: "The tale is meant to explain money that the teller stole."
    - text: "A map of every hoard in the land is carved at {target}."
      secret: "A scholar mistranslated the word for \"drain\"."
    - text: "A tree at {target} bears {silver pears|fruit that heals wounds|a key every year}."
      secret: "The tree is only a picture on an inn sign."
    - text: "The lost regalia are at {target}, and whoever finds them may name the next {monarch|duke|bishop}."
      secret: "A spy is testing how fast gossip travels."
    - text: "A company is hiring at {target}, at {2d6} gp a day with no fighting."
      secret: "A press gang watches the way there."
    - text: "A fallen star lies at {target}, enough for {three|six|a dozen} magic swords."
      secret: "A star was seen to fall, but a hundred miles further off."
    - text: >-
        My {son|daughter|brother|sister} is at {target} with a fortune, and would reward anyone bringing word from
        home.
      secret: "The teller cannot accept a death."
    - text: "Dice that have lain at {target} never lose."
      secret: "A cheat needed an explanation in a hurry."
    - text: "A bottle at {target} holds a spirit with {one wish|two wishes} left."
      secret: "The teller sells a worthless charm for binding it."
    - text: "There is a back way into {target}, marked with {a emblem}, that leads straight to the gold."
      secret: "The teller sells the same map to everyone."
    - text: "Monks at {target} raise the dead for {nothing|a vow|a year's service}."
      secret: "The tale was told to comfort an orphan."
    - text: "A merchant prince is stranded at {target}, offering {2d4x100} gp for an escort home."
      secret: "It comes from a swindler's begging letter."
    - text: "The walls at {target} are {gilded|set with jewels|solid salt} under the dirt."
      secret: "A traveller saw the place at sunset."
    - text: "Everything at {target} sleeps like the dead on {holy days|the new moon|the day after rain}."
      secret: "The one person who tried it was lucky."
    - text: "A library is sealed up at {target}, with a spell on every {page|shelf}."
      secret: "A bookseller made it up to give some forgeries a history."
    - text: "The {official} goes secretly to {target} with full bags and comes back with empty ones."
      secret: "A rival for the office is spreading it."
    - text: "Whoever holds {target} for a week owns it by law, with {a title|a pension|the tolls for ten miles}."
      secret: "That law was repealed, as the teller well knows."
    - text: "A bell of pure {silver|gold|electrum} lies at {target}, too heavy for those who found it."
      secret: "The teller hires out oxen."
