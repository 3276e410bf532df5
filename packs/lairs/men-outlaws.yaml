# Lairs of bandits and brigands.
lairs:
  bandit:
    names:
      - "{leader}'s {Band|Cutthroats}"
      - "The {Ragged|Barefoot|Honest|Hungry|Whistling} {Cousins|Company|Lads}"
      - "The {house} Gang"
      - "{Cutpurse|Gallows|Magpie|Halfpenny} Rest"
    signs:
      - "cut purse strings and {a bone comb|a rag doll|a pilgrim's token}, trodden into the ground"
      - "boot prints of many sizes, some made walking backwards"
      - "a lookout's nest littered with {nutshells|whittled pegs|chicken bones}"
      - "an emptied pack, its lining slit from end to end"
    dens:
      - >-
        They camp under **stolen {awnings|wagon covers|tapestries|sails}**, with {a dog|a goose|a half-tame wolf}
        tethered outside as watchman.
      - text: "Home is a roofless **{shrine|granary|toll-house}**, patched with wagon covers, its door walled up."
        detail: "The ruin is entered by {a ladder|the cellar|a hole behind the hearth}."
        terrain: [land]
      - guise: "a lonely dwelling"
        text: >-
          A **{1=hermitage|pest-house|drovers' shelter}** stands here, with {washing on the line|an alms bowl at the
          door|a few graves outside}.
        detail: >-
          The {1=hermitage|pest-house|shelter} is the bandits' hideout, and {the dog is too well fed|there are too
          many boots|every window is a loophole|nobody there has the right calluses}.
        terrain: [land]
      - text: "Their **platforms** are built high in the trees, with no ladder in sight."
        detail: >-
          The bandits sleep on the platforms, which are reached by {knotted ropes|a hollow trunk|a counterweighted
          basket}.
        terrain: [wooded]
      - text: "Smoke from their **cave** seeps out of a rock face, with no opening to be seen."
        detail: >-
          The cave has one mouth behind {a painted sheet|a false rockfall|a heap of thorn}, and a second that only
          they know.
        terrain: [highland, dry]
      - text: >-
          They live on {three|five|seven} **barges** lashed together and draped with {nets|cut reeds|rotten
          sailcloth}.
        terrain: [wetland]
    situations:
      - detail: >-
          They kidnapped {a trade} whose family will not pay. The **hostage** now {does the cooking|plans the
          raids|settles all quarrels}, and the price has fallen to {{2d6} gp}.
        secret: "The hostage has no wish to go home, being wanted there for {crime}, and will betray any rescuer."
        tone: [whimsical, heroic]
      - detail: >-
          {leader} takes {a tenth|one boot|the best hat} from every traveller and gives a **receipt**. Anyone who
          shows it is {left alone|fed|escorted} for a month.
        secret: >-
          Nobody in the band can read. Any paper with {a blob of wax|a thumbprint|an inked {emblem}} on it passes as
          well.
        tone: [whimsical]
      - detail: >-
          They have stolen a whole load of **{goods}**, and dare not show themselves at market. They offer {half the
          takings|a guide for a month|a mule and their friendship} to an honest face who will sell it.
        secret: >-
          Every package is marked inside with {an emblem}. The owner has {hired trackers|warned every market|posted a
          {200 gp} reward}.
      - guise: "{~a fellow traveller|fellow travellers}"
        text: "Some **{1=pilgrims|mourners|surveyors}** call out, and ask to join the party for safety."
        detail: >-
          They are the bandits, dressed up. Their {boots are too good|prayers are all wrong|accents keep slipping}.
        secret: >-
          They strike on the second night, when {leader} {starts a certain song|passes round a flask|volunteers for
          the last watch}.
      - detail: >-
          These are tenants turned out by {a steward|a temple|a new landlord}. They rob only {the mounted|the well
          fed|those in livery}, and keep count towards the {{1d6x100} gp} of **back rent**.
        secret: >-
          They passed the sum {long ago|last year|with their first robbery}. {leader} {likes the life|has gambled it
          away|is paid to keep them out here} and falsifies the tally.
      - detail: >-
          {leader} is dying of {a rotten tooth|an arrow wound|a snake bite}, and the band is stopping travellers to
          ask for a **healer**. A healer who fails will {be hanged|lose a hand|share the grave}.
        secret: >-
          The second in command keeps fouling the dressings, and will offer a healer {{50 gp}|a horse|safe passage} to
          fail.
        stays: true
        aftermath:
          days: 14
          detail: >-
            {leader} has lived through a festering **hurt**, but is feeble, and the second in command gives the
            orders. The chief suspects that the dressings were fouled, and offers {100 gp} for proof.
        tone: [heroic, eerie, grim]
      - text: "A **rope** is stretched down the middle of the place."
        detail: >-
          The band has split over {a stolen kiss|the sharing of a ransom|a killing}. Each half keeps to its side, and
          courts outsiders to {tip the balance|carry terms across|strike first, by night}.
      - detail: >-
          They hold a locked **strongbox** that has already cost them {1=their best thief|two fingers|a hand}. Any
          prisoner who can open it {goes free|gets a tenth|is made lieutenant}.
        secret: >-
          A needle guards the catch {1=({save vs poison})|({save vs poison} or lose a finger)|({save vs poison} or
          lose the hand)}. Inside are {the deed to a mill|a blank pardon|a list of informers} and {{2d6x10} gp}.
      - detail: >-
          {leader} {longs to be in|is jealous of a rival's fame in|has been slandered in} a **ballad**. Victims are
          robbed with bows and speeches, and get {half|their horses|their weapons} back if they can make a good verse
          about the robbery.
        tone: [whimsical]
      - detail: >-
          A **pardon** is on offer to whichever of them brings in {leader}. Everyone knows, nobody sleeps, and
          {leader} wants to hire {a bodyguard|a food taster|a double} from outside.
        secret: >-
          The pardon was forged by {leader} {as a test|to flush out a traitor|as an excuse for a purge}. Its seal was
          made with {a button|a coin|a ring that {leader} wears}, as a close look shows.
        tone: [heroic, eerie, grim]
      - guise: "{~an unknown beast|unknown beasts}"
        text: >-
          {1=A tall, shaggy shape stalks about in the distance|A dreadful roaring rises and falls|Huge clawed
          footprints cross the way}.
        detail: >-
          The bandits fake a **monster** with {1=stilts and a hide|a bull-roarer|carved wooden feet}, then gather up
          whatever travellers drop in running.
        secret: >-
          Something has begun {1=copying their walk|answering at night|leaving bigger prints beside theirs}. {Two of
          them have vanished|It leaves gifts of carrion|It has followed them home}, and they would welcome armed
          company. It fights as an owl bear.
      - text: "A baby is crying somewhere."
        detail: >-
          The bandits are raising the **baby**, which they found in a stolen {basket|cradle|linen chest}. Their latest
          robberies have been for {milk|clean cloth|toys}.
        secret: >-
          A token {sewn into the swaddling|hidden in the rattle|tied round one ankle} names the heir of the {house}
          family. {An uncle|A steward|A stepmother} paid for the child to be lost.
        tone: [whimsical, heroic]
      - guise: "{~a guide|guides}"
        text: "Some weathered locals hail travellers, and offer themselves as **guides**."
        detail: >-
          They are the bandits. They charge {{1d4+1} gp} a day, and know {every yard of the country|all the safe
          water|where the monsters sleep}. The route always passes {a narrow place|a cousin's camp|a spot where packs
          must be put down}.
        secret: >-
          Clients who have {shared their food|tended a blister|asked after the guide's family} get a muttered warning
          before the ambush.
      - detail: >-
          Since robbing a priest of {saint} they have been plagued by {boils|bad dreams|snapped bowstrings}. They want
          someone to take the **{chalice|reliquary|censer}** back, and dare not go themselves.
        secret: >-
          {leader} has kept back the {lid|saint's medal from its side|jewel from its base}, and the curse will pass to
          whoever returns it incomplete.
      - detail: >-
          Captives may **dice** {for their belongings|for their boots and weapons|against the band's own loot}, one
          item at a throw. {leader} cannot refuse a wager and has already lost {a horse|a gold chain|a fine sword}.
        secret: >-
          The dice are {loaded|shaved|swapped from a sleeve}, and {leader} loses only to raise the stakes. The band
          does not know, and has been cheated of {its shares|its rations} the same way for years.
      - detail: >-
          They are {burnt-out farmers|ruined weavers|runaway apprentices}, new to robbery and **starving**. They have
          {one blanket|one cooking pot|a single helmet} between them, and would follow anyone who fed them.
        tone: [heroic, eerie, grim]
      - detail: >-
          They rob **messengers** and keep the letters, which are {read aloud after supper|acted out with
          voices|answered, if they seem sad}. The whole band is anxious to learn how {a courtship|a lawsuit|a long
          illness} turned out.
        secret: >-
          One letter, dismissed as dull, gives the day and route of {a tax convoy|a dowry|an army's pay} in a simple
          cipher.
        tone: [whimsical]
      - detail: >-
          They are rehearsing a **gaol-break** on a floor plan marked out with string, to free {leader}'s {kin}. They
          still lack {a lock-picker|a convincing priest|someone to be arrested}.
        secret: >-
          The prisoner {turned informer weeks ago|was hanged last month|is now the gaoler's sweetheart}. One of the
          band knows and is {afraid to say|paid to keep quiet|hoping to lead when it fails}.
        tone: [whimsical, heroic]
      - guise: "a robbed traveller"
        text: "Someone lies **tied up** by the way, {groaning|calling for a priest|promising a reward}."
        detail: >-
          This is one of the bandits. Rescuers are led to "the robbers' camp" by way of {a pit ({1d6 damage})|a net
          ({save vs paralysis} or be held 1d4 rounds)|a dead end}.
        secret: >-
          The bait is sick of {the ants|the real bruises|a half share} and will change sides for a kind word and {10
          gp}.
      - detail: >-
          They hanged the last traveller who fought back, and carry the **{head|boots|rope}** to show the next. Those
          who hand over {their coin|their boots|their provisions} at once are not touched.
        tone: [eerie, grim]
  brigand:
    names:
      - "{leader}'s {Free Company|Lances|Reavers}"
      - "The {Unpaid|Broken|Tattered|Masterless} {Banner|Company|Troop}"
      - "Fort {Arrears|Plunder|No-Quarter|Gallows}"
      - "The {house} Irregulars"
    signs:
      - "shod hoofprints in column of twos, with flankers"
      - "cook fires in straight rows, and a properly dug latrine"
      - "a hanged man wearing a placard that reads {DESERTER|THIEF|SLEPT ON WATCH}"
      - "a torn surcoat with its badge unpicked"
      - "a farm cart, stripped and burnt, with a receipt nailed to it"
      - "a trumpet, far off, sounding the change of watch"
    dens:
      - >-
        Their **camp** is {laid out by the drill book|ditched and staked like a legion's|pitched in streets, troop by
        troop}, with {a gallows|a whipping post|a captured banner} at the centre.
      - text: >-
          They hold a **stockade** of {wagon beds|charred beams|rubble and stakes}, with a ditch on three sides and a
          midden on the fourth.
        detail: >-
          On the midden side of the stockade {the timber is rotten|no sentry will stand|a prisoner empties the slops
          at dusk|the rubbish would hide a climber}.
        terrain: [land]
      - text: "They have seized a **{mansion|monastery|watchtower}**, and its front steps are deep in horse dung."
        detail: "The horses are stabled in the {hall|shrine|kitchen}."
        terrain: [land]
      - text: >-
          A dry-stone **wall** closes off their {quarry|gorge|spur of rock}, with {boulders|barrels of pitch|logs}
          poised above the gate.
        detail: "The load above the gate does {2d6 damage} ({save vs paralysis} to dodge)."
        terrain: [highland, dry]
      - text: >-
          Their {huts|tents|hovels} fill an overgrown **{ring fort|cattle pound|moated farmyard}**, its one gap closed
          by {a sledge piled with thorn|a stolen temple door|chained carts}.
        terrain: [wooded, open]
      - text: >-
          They have built a **fort on piles**, its only landing covered by {1=crossbows|a catapult|a cauldron of pitch}.
        detail: "A hit from the {1=crossbows does {1d6 damage}|catapult does {3d6 damage}|pitch does {2d6 damage}}."
        terrain: [wetland]
      - text: >-
          They have dug in round a **{tall tomb|beacon tower|lone chimney}**, and keep a lookout at the top with {a
          flag|a horn|a mirror}.
        detail: >-
          The horse lines lie {outside the ditch|behind a screen of hurdles|next to the hay}, guarded by {boys|the
          sick list|one old trooper}.
      - text: "They occupy the **siege works** round a fortress that has long since fallen."
        detail: >-
          The brigands live in the {saps|catapult pits|covered trenches}. The approaches to the works are set with
          {caltrops|wolf pits|sharpened stakes} ({save vs paralysis} or {1d4 damage}), and the safe lane is {marked
          with rags|known only to the sentries|shown by the horse dung}.
      - text: >-
          They are quartered in a burnt-out **hamlet**, with the lanes barricaded by {carts|benches|looms and
          bedsteads}.
        detail: >-
          The officers have the hamlet's one roofed house, and prisoners are kept in {a dry well|the bakehouse|the
          pound}. {A cellar|A drain|A dry ditch} runs under the barricade.
    situations:
      - detail: >-
          They are soldiers owed {1d4+1} years' **back pay**, and are collecting it from {everyone they meet|anyone
          with a horse|whoever looks like a taxpayer}. Each victim gets a note to present to {the treasury|their old
          general|the {house} family}.
        secret: >-
          The pay was sent. {leader} {buried it|lost it at cards|spent it on a title}, and the company clerk has kept
          the proof.
      - detail: >-
          {leader} has been **crowned** with {a gilded helmet|a circlet of spurs|a priest's stolen hat}, and wants
          recognition. Visitors who claim to be ambassadors are feasted, and all others are {taxed|conscripted|made to
          kneel for a day}.
        tone: [whimsical, heroic]
      - text: "A half-built **{catapult|ram|siege tower}** stands among wood shavings."
        detail: >-
          They mean it to take a town that once shut its gates on them. Anyone caught is {made to twist rope|set to
          hauling timber|used to test it}.
        secret: >-
          The captive engineer has built it to {collapse|catch fire|run backwards} at first use, and badly needs to be
          gone by then.
      - detail: >-
          They keep **hostages** from {three|five|seven} good families, each wearing a tag with a price and a date.
          They need a neutral party to {carry the demands|fetch the money|swear that all are alive}.
        secret: >-
          One hostage {has died|has escaped|has joined the band}, and {a trade} of about the same height is being
          coached as a stand-in.
        tone: [heroic, eerie, grim]
      - text: "A drummer is crying for recruits."
        detail: >-
          The brigands are **recruiting**, at {{1d4+1} gp} a week and {a share|a dead man's boots|first pick of the
          horses}. The test is to {last a minute against the sergeant|steal the colours|flog the last recruit}, and
          nobody may decline it.
      - text: "Many sentries stand at their posts, and a hoarse voice warns everyone off."
        detail: >-
          **Flux** has laid most of the brigands flat, and the sentries are {straw dummies|propped-up
          corpses|prisoners in helmets}.
        secret: >-
          The cause is {a carcass in the water butt|mouldy meal|the cook, whose farm they burned}. Only {one in
          three|one in five|the sergeant's own squad} can stand to fight.
      - detail: >-
          Two rival {heirs|priests|merchants} have each paid them to kill the other. {leader} means to collect twice
          and wants **{two convincing heads|a forger|respectable witnesses}**.
        tone: [whimsical, heroic, grim]
      - detail: >-
          They carry their dead captain about in a barrel of {brine|honey|brandy}. {leader} puts {every question|each
          plan of attack|the fate of prisoners} to the **barrel** and reports the answer.
        secret: >-
          The captain was {stabbed from behind|strangled|shot with a company bolt}. {Anyone|A child|Any surgeon} could
          see it, so {leader} lets nobody lift the lid.
        tone: [whimsical, eerie, grim]
      - detail: >-
          They believe that the **war** is still on, and question all comers about {the front|the old king's
          health|the enemy's strength}. Wrong answers mean {a trial for spying|a week in irons|instant enlistment}.
        secret: >-
          {leader} has had the order to disband for {2d4} years, and keeps it {in a boot|under the saddle|sewn into
          the colours}.
      - text: "Ragged people are **digging** under guard, among dozens of holes."
        detail: >-
          These {2d6+4} captives are seeking a war chest, on the {word of a dying quartermaster|word of a
          dowser|strength of a tattooed map}. The brigands always need more {diggers|spades and lamp oil|pit props}.
        secret: >-
          The captives have found no chest, but have {an escape tunnel|a pitfall for the guards|a way into the
          armoury} nearly done. They need {a diversion|one more night|a sentry silenced}.
      - >-
        They sell **protection** in the form of {a painted token|a tin badge|a knotted cord}, for {{2d4x10} gp}. They
        honour it, and will ride out to {avenge|rescue|recover the goods of} anyone who wears it. All others are {fair
        game|stripped to the shirt|offered it again at double, after a beating}.
      - detail: >-
          Their horses are dying of {glanders|the staggers|bad fodder}, and they will take any **mount** they see. For
          a cure they would {pay almost any fee|free any prisoner|burn out the healer's worst enemy}.
        tone: [heroic, eerie, grim]
      - detail: >-
          {leader} is to be **married**, and the company is stealing the feast {item by item|from passing
          travellers|in a great hurry}. They still need {a priest|musicians|guests of quality}.
        secret: >-
          The betrothed, {a trade}, agreed only to get within reach, and has {a knife|nightshade|a garrotte} ready for
          the night.
      - detail: >-
          They **elect** their captain {every month|after each defeat|before each raid}, and {leader} is behind. Votes
          are bought with {brandy|boots|promises of plunder}, and by company law even guests and prisoners have one.
        secret: >-
          The rival has privately promised to {kill the prisoners|march on a town|sell the wounded}. The party's votes
          would decide it.
        tone: [whimsical, heroic]
      - detail: >-
          They burned a house of {saint} with {the people|the sick|their own wounded} inside. Now they keep **fires**
          lit all night and shoot at anything {in a hood|that sings|in white}.
        secret: >-
          One novice lived, and is killing a sentry a week while working in the camp as {a groom|a pot-washer|the
          surgeon's help}.
        tone: [eerie, grim]
      - detail: >-
          They hold a monthly **market** of {plunder|stolen horses|dead men's armour} under truce, at half the usual
          prices. Peace lasts until {the horn blows|sunset|the ale runs out}, and not a moment longer.
        secret: >-
          Buyers who show gold are marked with {chalk on the back|a free ribbon|a notch in the horseshoe} and
          followed.
      - detail: >-
          {leader} wants to {retire|go home to a dying mother|die in a bed}, and seeks a go-between to buy a
          **pardon**. The offer is {{2d4x100} gp} and {the names of every fence|the return of a stolen relic|a new
          roof for a temple}.
        secret: >-
          The pardon is to cover {one person|the officers only|nobody but the captain and a lover}. The sealed letter
          gives the company's {passwords|sentry posts|next camp} as well.
        tone: [heroic, eerie, grim]
      - guise: "{~a liveried soldier|liveried soldiers}"
        text: "Soldiers ride about in the livery of the **{house} family**."
        detail: >-
          They are brigands, and make sure that one witness survives every {burning|raid|hanging} to say whose livery
          it was.
        secret: >-
          {A rival house|The family's own heir|A moneylender} pays them to do it. {leader} keeps the contract in {a
          saddlebag|a prayer book|a wooden leg} as insurance.
        tone: [heroic, eerie, grim]
      - detail: >-
          Prisoners are made to fight in a **ring**, armed with {stakes|flails|one knife between two}, while the
          company bets. Three wins earn freedom and {a horse|a place in the company|one friend's life}.
        tone: [grim]
      - detail: >-
          An officer sent to hunt them down is now their **prisoner**, and drills them daily out of
          {boredom|professional shame|fear}. They are getting {dangerously good|fit to take a town|bolder every week}.
        secret: >-
          The officer has taught them one deliberate flaw: at {three horn blasts|a cry of "Colours!"|a dipped flag}
          they all fall back to the centre.
        tone: [whimsical, heroic]
      - text: "A **farmer** hangs by the wrists in plain view."
        detail: >-
          The brigands are asking where {1=the seed corn|the daughters|the village silver} went. They will start on
          {the son|the grandmother|the neighbours} at dusk. {leader} is weary of it, and would sell the whole family
          for {{2d6x10} gp}.
        secret: >-
          The farmer {1=does not know|is hiding them, with twenty others, in a cave|has already told the sergeant, who
          wants it all}.
        tone: [grim]
      - detail: >-
          They are to ambush a **pay convoy** in {1d4+1} days, and hold every traveller until then, so that no word
          gets out. The guests are {fed well|hobbled like horses|made to dig the pits}, and can see the whole plan
          laid out in {sand|pebbles|crusts on a drumhead}.
        secret: >-
          The convoy is bait, with {crossbowmen under the covers|lancers a mile behind|a wizard as carter}. One of the
          guests knows this, and that everyone found in the camp is to be hanged.
        tone: [heroic, eerie, grim]
      - >-
        Their **wives** and children have followed them for {2d4} years, and have had enough. The women offer to {wet
        the bowstrings|drug the ale|loose the horses} for anyone who can promise them {land|a pardon for the
        boys|passage home}. Their one condition is that nobody is hanged but {leader}.
      - guise: "{~a soldier|soldiers}"
        text: >-
          Riders come up under a friendly banner, and call that they are {a lord's patrol|a temple's guard|an escort}.
        detail: >-
          They are brigands. They have changed **sides** so often that they carry {five|six|seven} banners, and show
          whichever a traveller will trust. They fall in before and behind.
        secret: >-
          Their {horses carry a dozen different brands|surcoats have mended holes over the heart|priest does not know
          the blessing}. The signal to strike is {an offer of wine|a remark on the weather|{leader} taking off a
          glove}.
