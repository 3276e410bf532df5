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
        The lair is a sunken **cave** where yellow fog lies {ankle|waist|chin}-deep and nothing buzzes or sings. The
        fog hides {a pit|a floor of loose bones|trip chains}.
      - text: >-
          Living **trees** have been plaited into a hall, and hung inside with {cages|masks|bleached banners}.
        terrain: [wooded]
      - text: >-
          The lair is a ruined **{theatre|manor|college}** under a copper roof, every hinge and handle furred with
          green. Visitors are received {on the main stair|in the cellar|from behind a rotting curtain}.
        terrain: [land]
      - text: >-
          The lair lies at the heart of a **maze** of {thorn|earth banks|tumbled walls}, where the dead ends are
          {full of yellow fog|heaped with bones|scratched with farewells}.
        terrain: [land]
      - text: >-
          A **sinkhole** drops to the lair, with {a rope ladder|a handrail|a stair} kept in good repair. At the
          bottom stands {a laid table|a rack for weapons|a row of empty boots}.
        terrain: [land]
      - text: >-
          The lair is an **islet** of dead white trees, where the fog {never lifts|smells of lye|rots sailcloth in a
          day}.
        terrain: [water]
    situations:
      - text: >-
          {leader} trades in **secrets**, one for one, and can {taste a stale one|smell a false one|tell when the
          best is held back}. Those with nothing to offer are sent to {read a bishop's letters|befriend a
          widow|listen at a door}.
        secret: >-
          Every secret sold is true but for one detail, altered to start {a feud|a lawsuit|a war}. The dragon
          follows the results {through paid spies|on a great map|for generations}.
      - text: >-
          {leader} takes one member of each party aside and makes an **offer** {for the lives of the rest|for a
          companion's head|for the others' weaknesses}. Then the next is taken aside, and nobody is told what the
          others said.
        secret: >-
          The dragon eats only those who {accept|haggle|accept and then tell nobody}. It then tells the survivors
          {everything|nothing|the wrong names}.
      - text: >-
          {leader} has raised {a stolen|a shipwrecked|a purchased} **child** as a dragon. Now {1d6+11} years old,
          the child {hisses at strangers|sleeps on coins|eats meat raw}, and has begun to ask when the wings will
          come.
        secret: >-
          The child is heir to the {house} estates, and is being kept until of age to sign things. The dragon has
          {come to love the child|lost the heart for the plan|already killed the other heirs}.
      - text: >-
          {leader} claims to be a **prince** under a curse, which can be lifted by {a kiss|a gift of all one
          owns|stepping unarmed into the mouth}. The dragon weeps as it tells the tale, and shows {a signet|a
          portrait|a small crown} as proof.
        secret: >-
          There was such a prince, and the dragon ate him. His family would pay {1d4x100} gp for the keepsake.
      - text: >-
          {leader} writes **letters** under the name of {a rich widow|an exiled duchess|a holy hermit}, and has
          correspondents in six courts. A new secretary is needed, the last having {choked|read too much|tried to
          add a warning}.
        secret: >-
          One correspondent has proposed {a meeting|an alliance|treason} and is on the way. The dragon needs someone
          to {play the part|furnish a house quickly|head the visitor off}.
      - text: >-
          {leader} keeps {2d6+3} **captives** in a mock household, and sets them against each other with
          {whispers|favours|short rations}. Each has been promised freedom for informing, and any rescue will be
          betrayed.
      - text: >-
          {leader} breathes on guests {a very little|while they sleep|by way of greeting}, and tells them that the
          cough will kill in a month. The **antidote** is theirs when they return with {a certain book|a rival's
          egg|a named person}.
        secret: >-
          The dose is harmless, and the antidote is {pond water|coloured vinegar|the true poison}. The cough clears
          by itself {in a week|in three days|after one good sweat}.
      - text: >-
          {leader} has sworn never to tell a **lie**, and is very proud of {how little difference it makes|the ruin
          done with the truth|never having been understood}. Each visitor may ask {one question|three questions|any
          number of questions, at a finger apiece}.
      - text: >-
          {leader} asks **riddles**, and {eats|enslaves|takes an ear from} those who fail. The stock has run low,
          and a new one buys {a life|a day's start|an honest answer}.
        secret: >-
          The dragon is bad at riddles, and has a captive {trade} behind a curtain to whisper the answers. The
          captive will whisper a wrong one for a promise of rescue.
      - text: >-
          {leader} pretends to be **dying**, and has invited {several old enemies|three rival barons|the heads of
          rival guilds} to hear the will. They are camped about, watching each other, and hiring
          {guards|poisoners|mourners}.
        secret: >-
          Each has been told privately that {the last one living|whoever brings the best gift|whoever unmasks a
          poisoner} inherits. The dragon has done this {twice|five times} before.
      - text: >-
          {leader} cultivates **poisons** and is {vain of the collection|short of test subjects|one bloom short of
          the full set}. Rare cuttings are paid for with {antidotes|a phial of the best|a name from the list of
          buyers}. Every guest is offered a cup, and refusing gives offence.
      - text: >-
          Parties of adventurers come monthly to **rob** {leader}, well equipped and very sure of {their map|their
          charm against poison|their password}. None has gone home, and the next is looking for recruits.
        secret: >-
          The dragon itself hires them, for their gear. Its go-between, {a trade}, has not been paid lately and will
          sell the true way in for {1d4x50} gp.
      - text: >-
          {leader} can do any **voice** once heard, and calls to travellers as {their lost friends|a crying
          child|their own rearguard}. At night it goes through the last words of everyone that it has eaten.
      - text: >-
          {leader} is all **courtesy**, keeps well back in the shadows and speaks in a whisper. The dragon offers
          {gifts|free passage|old secrets} to be left in peace, and asks after {a physician|healing herbs|the
          party's plans}.
        secret: >-
          A spear has pierced its lung, and for {2d6} days its breath does only 1d6 damage. It will remember who
          {took advantage|brought a remedy|guessed}.
      - text: >-
          {leader} keeps well away from any visitor who is {1=barefoot|singing|carrying bread}, and sweetly urges
          such people to {1=put on boots|save their voices|sit down and eat}. A **saint's** handprint is burnt into
          its brow.
        secret: >-
          The saint bound the dragon to harm nobody who is {1=barefoot|singing|carrying bread}.
      - text: >-
          {leader} lends **money** to {young heirs|struggling temples|newly made judges} and never asks for it back,
          only for small favours. The present need is for someone to collect {a key|a seal|a lock of a child's
          hair}.
        secret: >-
          The favours add up. In {1d4+1} years the dragon will legally own {the whole district|a royal ward|every
          mill and bridge}, as a chart in the lair shows.
      - text: >-
          {leader} plays **chess** with living captives, and taken pieces are {eaten|gassed|made to play for the
          other side}. The opponent, {a trade}, has put off the next move for {2d6} days.
        secret: >-
          There is a mate {in three|in two|in five}, at the cost of one pawn. The pawn is the opponent's {kin}, and
          a substitute would be allowed.
      - text: >-
          {leader} offers to **guide** the lost, and is {delightful company|full of old stories|tender with the
          wounded}. The dragon asks only that they walk in front.
        secret: >-
          The route leads through {an ogres' camp|a trapped tomb|a rival's hunting ground}, which the dragon wants
          cleared.
      - text: >-
          {leader} was once outwitted by a **halfling**, and questions all travellers about one with {red hair|nine
          toes|a stammer}. Any other halfling is kept as a hostage until that one is found.
        secret: >-
          The halfling never left, and has lived for {2d6} years in {a crevice of the lair|a hole under the hoard|a
          suit of trophy armour}, on scraps, and knows all the dragon's habits.
      - text: >-
          {leader} has **repented**, {lies in ashes|has fasted to the bone|has torn out its own horns}, and begs for
          a priest to hear the confession. It must be heard {alone|unarmoured|very close up}.
        secret: >-
          This time it is sincere, though {the last four|the other nine|all the earlier ones} were not. The
          confession takes three days and locates {1d4+1} lost treasures.
  black-dragon:
    names:
      - "{leader}'s {Sump|Larder|Wallow}"
      - "{Vitriol|Canker|Tar|Gall} {Hole|Pit|Sink}"
      - "The {Pitted|Sour|Weeping} Vault"
    signs:
      - "stones pitted like cheese, and still fizzing"
      - "a mail shirt eaten away to lace"
      - "a sour smell, and bones gone soft as leather"
      - "a black scale, slick with something that blisters skin"
    dens:
      - >-
        The lair is a dripping **cave**, etched out by spittle, where the puddles {smoke|eat boot leather|have
        turned green}. The only dry path is {marked with skulls|a ledge a foot wide|paved with shields}.
      - text: >-
          The lair is a flooded **{crypt|cistern|mine}**, entered by a dive of {ten|thirty|fifty} feet through black
          water.
        terrain: [land]
      - text: >-
          A **lodge** of rotten trunks and {punts|coffins|roof beams} rises from the mire, with its door underwater.
        terrain: [wetland]
      - text: >-
          The lair is an old **{tannery|dye-works|brewery}**, whose vats have been put back into use for {softening
          armour|steeping carcasses|cleaning coins|stripping bones}.
        terrain: [land]
      - text: >-
          The lair is a **burrow** behind a tar seep, crossed by stepping stones of which {one|every third|the last}
          floats. {A mule|A cart|An armoured knight} is sinking beside them.
        terrain: [land]
      - text: >-
          The lair is a drowned **{belfry|keep|mill}**, its top storey just clear of water in which nothing swims.
        terrain: [water]
    situations:
      - text: >-
          {leader} likes meat **pickled**, and keeps captives chest-deep in a pit of {brine|vinegar|bog water} for a
          month first. The present batch has {2d6} days to go, and can be heard {praying|calling|singing} through
          the grating.
        secret: >-
          One captive has loosened the grating, but will not leave without {a sister in another pit|revenge|the
          others, who cannot walk}.
      - text: >-
          {leader} hates anything **beautiful**, and takes a toll by spoiling it. Travellers must give up {their
          best garment|their finest weapon|one handsome face} to be spat on.
      - text: >-
          {leader} is the runt of a famous **brood**, and kills anyone who seems unafraid. Those who
          {grovel|tremble|beg} may pass, once they have sworn to {spread the tale of its cruelty|bring it a
          singer|carry its defiance to a greater sister}.
      - text: >-
          {leader}'s **teeth** are rotting in their own acid. The dragon wants {one drawn|a set made in gold|a
          barrel of poppy juice}, and has dissolved two barbers already.
        secret: >-
          A drawn tooth weeps acid for a year, enough to open {one lock a day|one set of bars a week|any seal
          without a mark}. A mouthful of {chalk|lime|wood ash} stops the breath for an hour.
      - text: >-
          {leader} **dissolves** things {for a fee|for a live ox|for a secret}, and asks no questions. Masked
          servants come from far off with {bodies|wills|bloody clothes}, and will kill to avoid being known.
        secret: >-
          In truth the dragon destroys nothing. It keeps every item, and now wants a messenger to {name its price to
          the owners|show one to a judge|take a sample to a duke}.
      - text: >-
          {leader} lies for days in a black pool by the lair, with only the **nostrils** showing, and {a lantern|a
          purse|a doll} set out as bait. Nothing else lives in that water.
        secret: >-
          The dragon surprises on 4-in-6 anyone who reaches for the bait. It cannot hear while its head is under.
      - text: >-
          {leader} remembers the **kingdom** that stood here, {having drowned it|having poisoned it|having eaten its
          last king}, and leads guests through the relics. They must {admire the ruin|wear the dead king's
          robes|guess how each prince died}.
        secret: >-
          {One door|One chest|One tomb} has resisted the acid for centuries. The tour always ends there, in the hope
          that a guest has the {blood|key|wit} to open it.
      - text: >-
          {leader} **fouls** {one well|one fishery|one holy spring} a month, and sells the name of the next for
          {1d4x50} gp. For double, the buyer may {choose it|have it spared|pick the day}.
      - text: >-
          {leader} takes one **hand** from every thief and {lets the rest go|sends the rest home|makes the rest say
          thank you}. Several of the maimed lurk about, with a stolen {siege crossbow|longbow|ballista} that none of
          them can draw.
        secret: >-
          One of them {scouts|recruits victims|spies on the others} for the dragon, having been promised the hand
          back. It is kept in a jar, and still {moves|wears the ring|feels pain}.
      - text: >-
          {leader} **etches** copper plates with great delicacy, and wants them {printed|hung in a temple|sent to
          the families}. Each shows the last moment of one of its victims.
        secret: >-
          One plate shows, in the background, {the way into a lost tomb|a living lord doing murder|the dragon's own
          back door}. Prints fetch {20|50|100} gp each.
      - text: >-
          {leader} has swallowed a {**bell** that tolls|**sword** that screams|**relic** that sings} and will not
          dissolve, and can no longer creep up on anything. The starving dragon {will pay a small person to go down
          on a rope|offers half its next hoard for a cure|now attacks anything too slow to run}.
      - text: >-
          {leader} gives captives a **night's start** and hunts them {for sport|by smell|to work up an appetite}.
          Each may take one item, and those who last until {dawn|noon|the third day} are free.
        secret: >-
          The dragon never searches {its own lair|the pit that they started from|anything that smells of its own
          dung}. The only survivor, {a trade}, came back and scratched this on the wall of the holding pit.
      - text: >-
          {leader} kills anyone who has seen it during a **storm**. The dragon questions all travellers about a
          {pedlar|goose-girl|deserter} who got away, and about what that person has been saying.
        secret: >-
          The dragon is terrified of thunder. {A great drum|A sheet of beaten copper|Any loud blast} makes it check
          morale.
      - text: >-
          {leader} is worshipped by a few wretched **eel-eaters**, and {despises them|cannot get rid of them|has
          never learned their names}. They bring {their catch|their own teeth|bound strangers}, and take each new
          cruelty as a sign of favour.
        secret: >-
          Their priest has been dosing the offerings with {nightshade|ground glass|quicksilver} for years. The
          dragon is {at half hit points|too weak to fly|losing its sight} and does not know why.
      - text: >-
          {leader} has **chained** a knight to a post, and keeps the old enemy alive {out of spite|to gloat|for the
          sake of one withheld apology}. They {have bickered|have traded insults|have refought one battle} for
          {2d4x5} years.
        secret: >-
          Each is all that the other has. The knight knows where one scale is missing, but if rescued will {pine|go
          back|warn the dragon}.
      - text: >-
          {leader} has lost an **eye** to {a lance|an arrow|a sibling}, and wants a gem of the right size to fill
          the hole. Visitors are {kept on the good side|made to turn out their gems|maimed in the same eye if they
          stare}.
      - text: >-
          Three black **eggs** lie unguarded just outside {leader}'s lair. A collector waits at a safe distance with
          {a padded cart|six porters|a strongbox}, and offers 500 gp for each.
        secret: >-
          The eggs are bladders of acid, made for {a joke|this very collector|a rival who steals eggs}. They burst
          after {an hour|a day|the first jolt} for 3d6 damage.
      - text: >-
          {leader} will let anyone pass who does a real **injury** to a companion. The dragon watches closely, and
          can tell when it {has been agreed beforehand|is not meant|is forgiven too quickly}.
      - text: >-
          Acid has eaten away the **floor** beneath {leader}'s bed, and {the lair groans at night|the walls have
          begun to lean|cracks run out from it}. The dragon will not move, and seizes any {mason|dwarf|miner} who
          passes, to shore it up.
        secret: >-
          One pillar holds it all. A dozen blows with a sledge would drop the bed sixty feet into {a cavern|deep
          water|somebody's tomb}.
      - text: >-
          {leader} covets whatever a visitor seems to **value** most, and {wants nothing else|destroys it in front
          of them|will fight for nothing less}. Those in the know arrive weeping over {a turnip|an old boot|a wooden
          spoon}.
