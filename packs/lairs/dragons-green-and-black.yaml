# Lairs of green and black dragons.
lairs:
  green-dragon:
    names:
      - "{leader}'s {Bower|Parlour|Confidence}"
      - "{Verdigris|Wormwood|Hemlock} {Hollow|Court|Den}"
      - "The {Bleached|Coughing|Yellow} Hall"
    signs:
      - "small birds lying dead in a row, quite unmarked"
      - "a sharp reek that stings the eyes and greens brass"
      - "a patch where everything is bleached bone-white"
      - "a green scale, thin and veined like a leaf"
    dens:
      - >-
        The lair is a sunken **cave** where yellow fog lies {ankle|waist|chin}-deep and nothing buzzes or sings,
        hiding {a pit|a floor of loose bones|trip chains|the body of {a trade}|spilt {goods}}.
      - text: "Living **trees** have been plaited into a hall, and hung inside with {cages|masks|bleached banners}."
        terrain: [wooded]
      - text: >-
          The lair is a ruined **{theatre|manor|college}** under a copper roof, every hinge and handle furred with
          green; visitors are received {on the main stair|in the cellar|from behind a curtain|by a coughing
          {trade}}.
        terrain: [land]
      - text: >-
          The lair lies at the heart of a **maze** of {thorn|earth banks|tumbled walls}, whose signposts all lie
          except {the smallest|those in red|the ones corrected by {a trade}|the one that says GO BACK}.
        terrain: [land]
      - text: >-
          A **sinkhole** drops to the lair, with {a rope ladder|a handrail|a sign saying WELCOME} thoughtfully
          provided, and at the bottom {a visitors' book|a table laid with {food}|a rack for weapons|a row of empty
          boots} is waiting.
        terrain: [land]
      - text: >-
          The lair is an **islet** of dead white trees, where the fog {never lifts|smells of lye|rots sailcloth in a
          day}.
        terrain: [water]
    situations:
      - text: >-
          {leader} trades in **secrets**, one for one, and can {taste a stale one|smell a false one|tell who else
          has heard it}. Those with nothing to offer are sent to {read a bishop's letters|befriend a widow|listen at
          a door}.
        secret: >-
          Every secret sold is true but for one detail, altered to start {a feud|a lawsuit|a war}. The dragon
          follows the results {like a serial|on a wall map|and bets on them}.
      - text: >-
          {leader} takes one member of each party aside and makes an **offer** {for the rest|for the leader's
          head|for the others' weaknesses}. Then the next is taken aside, and so on until supper.
        secret: >-
          The dragon eats only those who {accept|haggle|accept and then tell nobody}. It regards this as a public
          service, and tells the survivors {everything|nothing|the wrong names}.
      - text: >-
          {leader} has raised {a stolen|a shipwrecked|a purchased} **child** as a dragon. Now {1d6+11} years old,
          it {hisses|hoards spoons|jumps off things}, and is asking why its wings are late.
        secret: >-
          The child is heir to the {house} estates, and is being kept until of age to sign things. The dragon has,
          annoyingly, {come to love it|lost the heart for the plan|been outwitted by it twice}.
      - text: >-
          {leader} claims to be a **prince** under a curse, which can be lifted by {a kiss|a gift of all one
          owns|stepping unarmed into the mouth}. The story {is very affecting|comes with documents|changes with each
          telling}.
      - text: >-
          {leader} writes **letters** under the name of {a lonely widow|a banker|a holy hermit}, and has
          correspondents in six courts. A new secretary is needed, the last having {coughed|read too much|corrected
          the spelling}.
        secret: >-
          One correspondent has proposed {marriage|a visit|treason} and is on the way. The dragon needs someone to
          {play the part|furnish a house quickly|head the visitor off}.
      - text: >-
          {leader} keeps a **hamlet** of captives as a hobby, arranging their {marriages and
          quarrels|elections|rises and ruins}. It lacks {a smith|a villain|a handsome stranger}, and visitors are
          looked over for the part.
      - text: >-
          {leader} breathes on guests {a very little|while they sleep|by way of greeting}, then mentions the
          **antidote**. It is to be had on their return with {a certain book|a rival's egg|a named person}.
        secret: >-
          There is no poison and the antidote is {pond water|cold tea|the actual poison}. The cough clears by itself
          {in a week|in three days|after one good sweat}.
      - text: >-
          {leader} has sworn never to tell a **lie**, and is very proud of {how little difference it makes|the ruin
          done with the truth|never having been understood}. Each visitor may ask {one question|three
          questions|anything, at a finger apiece}.
      - text: >-
          {leader} asks **riddles**, and {eats|enslaves|takes an ear from} those who fail. The stock has run low,
          and a new one buys {a life|a day's start|an honest answer}.
        secret: >-
          The dragon is bad at riddles, and has a captive {trade} behind a curtain who whispers the answers and
          would love to whisper a wrong one.
      - text: >-
          {leader} pretends to be **dying**, and has invited {several enemies|three greedy nephews|the heads of
          rival guilds} to hear the will. They are camped about, watching each other, and hiring
          {guards|poisoners|mourners}.
        secret: >-
          Each has been told privately that {the last one living|whoever brings the best gift|whoever unmasks a
          poisoner} inherits. The dragon has done this {twice|five times|every century} before.
      - text: >-
          {leader} cultivates **poisons** and is {vain of the collection|short of test subjects|one bloom short of
          the full set}. Rare cuttings are paid for with {antidotes|a tour|advice on dosage}, and refusing
          refreshments gives offence.
      - text: >-
          {leader} hires adventurers, {through an agent|by tavern notice|in the guise of a wronged widow}, to
          **rob** this very lair. They arrive well equipped, one party a month, with {a false map|a useless
          charm|the wrong password}.
        secret: "The go-between, {a trade}, has not been paid lately and will sell the true way in for {1d4x50} gp."
      - text: >-
          {leader} can do any **voice** once heard, and calls to travellers as {their lost friends|a crying
          child|their own rearguard}. Good new voices are sometimes {let go|kept in a cage|paid for}.
      - text: >-
          {leader} has a heavy **cold** and cannot raise more than {a whiff|a wheeze|a green bubble}. The dragon is
          all charm at present, and asks after {mustard|a physician|the party's plans}.
        secret: >-
          For {2d6} days the breath does only 1d6 damage, but each sneeze sets it off. The dragon will remember who
          {took advantage|brought a remedy|laughed}.
      - text: >-
          A **saint** once bound {leader} to harm nobody who is {barefoot|singing|carrying bread}. The dragon works
          hard to {talk|tease|bribe} visitors out of that condition without saying why.
      - text: >-
          {leader} lends **money** to {young heirs|struggling temples|newly made judges} and never asks for it back,
          only for small favours. The present need is for someone to collect {a key|a vote|a christening
          invitation}.
        secret: >-
          The favours add up. In {1d4+1} years the dragon will legally own {the whole district|a royal ward|every
          mill and bridge}, as a chart in the lair shows.
      - text: >-
          {leader} plays **chess** with living captives, and taken pieces are {eaten|gassed|made to play for the
          other side}. The opponent, {a trade}, has been avoiding every exchange for {2d6} days.
        secret: >-
          There is a mate {in three|in two|in five}, at the cost of one pawn. The pawn is the opponent's {kin}, and
          a substitute would be allowed.
      - text: >-
          {leader} offers to **guide** the lost, and is {delightful company|full of local history|most concerned
          about their blisters}. The route passes whichever {ogres|tomb|rival} the dragon would like softened up.
      - text: >-
          {leader} was once outwitted by a **halfling**, and questions all travellers about one with {red hair|nine
          toes|a stammer}. {Any halfling|Anyone short|Any relative} will do to be going on with.
        secret: >-
          The halfling never left, and has lived for {2d6} years in {a crevice of the lair|the roof above the bed|a
          suit of the dragon's trophy armour}, on scraps, knowing all its habits.
      - text: >-
          {leader} has **repented**, wears {a huge rosary|a sailcloth hair shirt|ashes} and begs for a priest to
          hear the confession. It must be heard {alone|unarmoured|very close up}.
        secret: >-
          This time it is sincere, though {the last four|the other nine|all the earlier ones} were not. The
          confession takes three days and locates {1d4+1} lost treasures.
  black-dragon:
    names:
      - "{leader}'s {Sump|Larder|Wallow}"
      - "{Vitriol|Pickle|Tar|Gall} {Hole|Pit|Sink}"
      - "The {Pitted|Sour|Weeping} Vault"
    signs:
      - "stones pitted like cheese, and still fizzing"
      - "a mail shirt eaten away to lace"
      - "a sour smell, and bones gone soft as leather"
      - "a black scale, slick with something that blisters skin"
    dens:
      - >-
        The lair is a dripping **cave**, etched out by spittle, where the puddles {smoke|eat boot leather|have
        turned green} and the only dry path is {marked with skulls|a ledge a foot wide|paved with shields|laid with
        bales of {goods}}.
      - text: >-
          The lair is a flooded **{crypt|cistern|mine}**, entered by a dive of {ten|thirty|fifty} feet through black
          water.
        terrain: [land]
      - text: >-
          A **lodge** of rotten trunks and {punts|coffins|roof beams} rises from the mire, with its door underwater.
        terrain: [wetland]
      - text: >-
          The lair is an old **{tannery|dye-works|brewery}**, whose vats have been put back into use for {softening
          armour|pickling {livestock}|cleaning coins|steeping prisoners|bathing}.
        terrain: [land]
      - text: >-
          The lair is a **burrow** behind a tar seep, crossed by stepping stones of which {one|every third|the last}
          floats, and {a mule|a cart of {goods}|an armoured knight|the hat of {a trade}} is sinking beside them.
        terrain: [land]
      - text: >-
          The lair is a drowned **{belfry|keep|mill}**, its top storey just clear of water in which nothing swims.
        terrain: [water]
    situations:
      - text: >-
          {leader} likes meat **pickled**, and keeps captives for a month on a diet of {onions|vinegar|juniper}
          first. The present batch has {2d6} days to go, and {knows it|is fasting|thinks the host generous}.
        secret: >-
          One captive has loosened the grating, but will not leave without {a sister in another pit|revenge|the
          recipe}.
      - text: >-
          {leader} hates anything **beautiful**, and takes a toll by spoiling it. Travellers must give up {their
          best garment|their finest weapon|one handsome face} to be spat on.
      - text: >-
          {leader} is the runt of a famous **brood**, and is {touchy about it|left out of all the ballads|not
          invited to anything}. Anyone who trembles convincingly may pass, and is asked to {spread the word|put it
          in writing|tell a certain sister}.
      - text: >-
          {leader}'s **teeth** are rotting in their own acid. The dragon wants {one drawn|a set made in gold|a
          barrel of poppy juice}, and has dissolved two barbers already.
        secret: >-
          A drawn tooth weeps acid for a year, enough to open {one lock a day|one set of bars a week|any seal
          without a mark}. A mouthful of {chalk|lime|wood ash} stops the breath for an hour.
      - text: >-
          {leader} **disposes** of things {for a fee|for a live ox|by appointment}, and asks no questions. Masked
          servants come from far off with {bodies|wills|cursed heirlooms}, and dislike being seen.
        secret: >-
          The dragon dissolves nothing. It keeps every item, labelled, and is about to start {writing to the
          customers|an auction|sending back samples}.
      - text: >-
          {leader} lies submerged for days with only the **nostrils** showing, and {a lantern|a purse|a doll} set
          out as bait. Those who spot the trick are {grudgingly let by|asked what gave it away|chased only a
          little}.
      - text: >-
          {leader} remembers the **kingdom** that stood here, {having ruined it|having poisoned it|having eaten its
          last king}, and likes to give tours. Guests are expected to {admire the damage|play the royal family|guess
          how each one died}.
        secret: >-
          {One door|One chest|One tomb} has resisted the acid for centuries. The tour always ends there, in the hope
          that a guest has the {blood|key|wit} to open it.
      - text: >-
          {leader} **fouls** {one well|one fishery|one holy spring} a month, and sells the name of the next for
          {1d4x50} gp. For double, the buyer may {choose it|have it spared|pick the day}.
      - text: >-
          {leader} takes one **hand** from every thief and {lets the rest go|sends the rest home|makes the rest say
          thank you}. Several such people lurk about, with {hooks|a plan|a grudge apiece}, looking for someone who
          can work a crossbow.
        secret: >-
          One of them {scouts|recruits victims|spies on the others} for the dragon, having been promised the hand
          back. It is kept in a jar, and still {moves|wears the ring|feels pain}.
      - text: >-
          {leader} **etches** copper plates with great delicacy, and wants them {printed and admired|shown in a
          city|reviewed honestly}. All of them show {drownings|the same dead knight|views of mud}.
        secret: >-
          One plate shows, in the background, {the way into a lost tomb|a living lord doing murder|the dragon's own
          back door}. Prints fetch {50 gp|20 gp from collectors|100 gp from the right blackmailer}.
      - text: >-
          {leader} swallowed a **{bell|talking sword|holy relic}** that will not dissolve, and can no longer creep
          up on anything. The dragon is starving, and {open to suggestions|would let a small person go down on a
          rope|wants an emetic by the barrel}.
      - text: >-
          {leader} gives captives a **night's start** and hunts them {for sport|by smell|to work up an appetite}.
          Each may take one item, and those who last until {dawn|noon|the third day} are free.
        secret: >-
          The dragon never searches {its own lair|the pit that they started from|anything that smells of its own
          dung}. The only survivor, {a trade}, scratched this on the wall of the holding pit.
      - text: >-
          {leader} is afraid of **{thunder|geese|the open sky}**, and kills anyone who finds out. The dragon is
          always asking travellers, casually, whether they have {heard any rumours|noticed anything funny|been
          talking to a certain pedlar}.
      - text: >-
          {leader} is worshipped by a few wretched **eel-eaters**, and {despises them|cannot get rid of them|has
          never learned their names}. They bring {frogs|their teeth|strangers}, and take each new cruelty as a sign
          of favour.
        secret: >-
          Their priest has been dosing the offerings with {nightshade|ground glass|quicksilver} for years. The
          dragon is {at half hit points|too weak to fly|losing its sight} and does not know why.
      - text: >-
          {leader} has **chained** a rusted knight to a post, and keeps the old enemy alive {out of spite|to
          gloat|for the sake of one withheld apology}. They {have bickered|have traded insults|have refought one
          battle} for {2d4x5} years.
        secret: >-
          Each is all that the other has. If rescued, the knight will {pine|go back|warn the dragon}, but knows
          where one scale is missing.
      - text: >-
          {leader} has lost an **eye** to {a heron|an arrow|a sibling}, and wants a gem of the right size to fill
          the hole. Visitors are {kept on the good side|made to turn out their gems|asked whether it shows}.
      - text: >-
          {leader} lays **eggs** and abandons them, or so a collector believes, who waits at a safe distance with
          {a padded cart|six porters|a buyer's letter} and offers 500 gp each.
        secret: >-
          The eggs are bladders of acid, made for {a joke|this very collector|a rival who steals eggs}. They burst
          after {an hour|a day|the first jolt} for 3d6 damage.
      - text: >-
          {leader} will let anyone pass who does something really **mean** to a companion. The dragon is a
          connoisseur, and can tell when it {has been agreed beforehand|is not meant|is forgiven too quickly}.
      - text: >-
          Acid has eaten away the **floor** beneath {leader}'s bed, and {the lair groans at night|the walls have
          begun to lean|things keep rolling to the middle}. The dragon wants {a mason|a dwarf|an honest opinion},
          and will not hear of moving.
        secret: >-
          One pillar holds it all. A dozen blows with a sledge would drop the bed sixty feet into {a cavern|deep
          water|somebody's tomb}.
      - text: >-
          {leader} covets whatever a visitor seems to **value** most, and {wants nothing else|destroys it in front
          of them|will fight for nothing less}. Those in the know arrive weeping over {a turnip|an old boot|a
          wooden spoon}.
