# How lairs keep watch.
tables:
  guard-post:
    - "two sentries with {a horn|a gong|a drum}, changed at {dusk|noon|dawn}"
    - "three lookouts who {dice|bicker|doze} until an elder comes by"
    - "one sentry in plain view and {two|three} more hidden"
    - "a pair who circle the lair every {turn|hour}, {singing|in silence}"
    - "four guards who demand {a password|a gift|all weapons}"
    - "youngsters on watch, eager to {prove themselves|take a prisoner|draw first blood}"
    - "an old veteran who {never sleeps|hears everything|smells strangers}, and a runner"
    - "two sentries roped together so that neither can {desert|be taken quietly}"
    - "pickets who call to each other every {minute|turn}"
    - "{three|four|five} guards on punishment duty, {hungry|sulking|ready to talk}"
    - "a ring of dummies, with {one real sentry|two real sentries} among them"
    - { text: "a lookout who signals with {a mirror|a rag on a pole|bird calls}", terrain: [land, city] }
    - "two guards from rival families, each watching the other"
    - "a sentry who must keep {drumming|chanting|ringing a bell}, so silence is the alarm"
    - "{four|six} guards, half of them asleep at any time"
    - { text: "a captive made to keep watch, promised {freedom|food} for each warning", tone: [heroic, eerie, grim] }
    - "a patrol of {three|five} that always takes the same route"
    - "hidden watchers who let strangers in, then block the way out"
    - "two champions who challenge comers to {wrestle|fight to first blood|name their business}"
    - "a toll-taker with {two|four} guards, asking {{1d4+1} gp} a head"
    - "sentries chosen by lot, who {swap|sell|shirk} their turns"
    - { text: "a lookout chained to the post, with {a rattle|a conch|a whistle}", tone: [heroic, eerie, grim] }
    - text: "three guards behind {a barricade|a screen of hides}, with {slings|javelins} to hand ({1d4 damage}, {60 feet})"
      terrain: [land, city]
    - "an outer picket that {flees|hides|shrieks} and an inner one that fights"
    - "the leader's {heir|favourite|rival} and three followers"
    - "two sentries, inspected {hourly|without warning} by a feared sergeant"
    - "a blind sentry who hears everything, with {two|three} children as runners"
    - "guards who {throw stones|throw things} first ({1d4 damage}, {30 feet}) and challenge afterwards"
    - "a watch that is doubled {at night|at meals|while the leader sleeps}"
    - { text: "a sentry disguised as {a corpse|a rock|a heap of rubbish}", terrain: [land, city] }
    - "{two|three} scouts who shadow strangers and send word ahead"
    - "four guards who count everyone in and out on {a knotted cord|a tally stick}"
    - "elders who sit {gossiping|mending gear} at the way in and miss nothing"
    - "a single huge doorkeeper, {slow of thought|never known to take a bribe|open to flattery}"
    - "paired sentries back to back, relieved every {two|four} hours"
    - { text: "the wounded and lame, posted with {horns|pans to beat}", terrain: [land, city] }
    - "sentries who sniff each comer for the band's own {grease|smoke|dye}"
    - { text: "a lookout on a high perch, with {a horn|a sling} and no quick way down", terrain: [land, city] }
    - { text: "{five|six} guards who all run to any noise together", tone: [whimsical, heroic] }
    - "a watch that changes at {dawn|dusk|midnight}, leaving the way open for one turn"
  guard-alarm:
    - { text: "a tripwire hung with {pans|bones|bells}: 2-in-6 to spoil surprise", terrain: [land, city] }
    - { text: "a covered pit: 2-in-6 to fall for {1d6 damage}", terrain: [land, city] }
    - text: "a {tethered dog|caged crow|tethered goat} that makes a din at strangers within {60 feet}"
      terrain: [land, city]
    - { text: "a deadfall of {stones|timber}: {save vs petrify} or take {1d10 damage}", terrain: [land, city] }
    - { text: "a snare: {save vs paralysis} or hang by one ankle until cut down", terrain: [land, city] }
    - text: "scattered {shells|potsherds|dry husks} that crunch: no surprise unless swept aside"
      terrain: [land, city]
    - { text: "a cocked crossbow on a cord: attacks as 2 HD for {1d6 damage}", terrain: [land, city] }
    - { text: "hidden spikes: 2-in-6 for {1d4 damage} and half speed for a day", terrain: [land, city] }
    - text: "a pot of {bright dye|stinking oil} overhead: whoever it drenches can surprise nobody for a week"
      terrain: [land, city]
    - { text: "raked {ash|sand|dust} that shows every footprint, checked each hour", terrain: [land, city] }
    - { text: "a weighted net: {save vs paralysis} or be held 1d4 rounds", terrain: [land, city] }
    - { text: "a tripwire that drops a nest of {wasps|biting ants}: {−2 to hit} for a turn", terrain: [land, city] }
    - { text: "a false entrance that collapses: {1d6 damage} and a great noise", terrain: [land, city] }
    - { text: "a sprung stake at knee height: 2-in-6 for {1d6 damage}", terrain: [land, city] }
    - { text: "a greased slab: {save vs paralysis} or slide into the lair, prone", terrain: [land, city] }
    - { text: "a drugged barb on the only handhold: {save vs poison} or sleep for 1d6 turns", terrain: [land, city] }
    - { text: "a purse tied to a bell: lifting it ends all surprise", terrain: [land, city] }
    - { text: "a dummy at the way in, which draws the first volley on 4-in-6", terrain: [land, city] }
    - { text: "a bag of lime overhead: {save vs breath} or be blind 1d4 rounds", terrain: [land, city] }
    - { text: "a jaw trap under rubbish: 2-in-6 for {1d6 damage}, and held until two prise it open", terrain: [land, city] }
    - { text: "a plank that tips: 2-in-6 to drop ten feet, loudly", terrain: [land, city] }
    - { text: "a captive {pedlar|pilgrim|hunter} who shouts a warning unless promised rescue", terrain: [land, city] }
    - { text: "a tame {crow|hawk|raven} that screams at strangers, so the lair is surprised only on a 1", terrain: [land, city] }
    - "a skull enchanted to {shout|laugh|sing} when anyone passes within {30 feet}"
    - "a hair-fine line across the way in: 3-in-6 that a tug warns those inside"
    - "a charm of knotted hair: {save vs spells} or cry out on passing it"
    - "a frightened servant on watch, whose silence costs {{2d6} gp}"
    - { text: "a painted eye: {save vs spells} or announce your own name aloud", tone: [whimsical, heroic, eerie] }
    - "{a trinket}, left as bait: it shrieks when picked up, spoiling surprise"
    - "a bladder of foul gas, burst by a cord: all within {10 feet} must {save vs poison} or retch, with {−2 to hit}, for 1d4 rounds"
    - "barbed hooks strung at head height: 2-in-6 for {1d4 damage}"
    - "a cord that drops a barrier behind intruders: one turn to clear"
    - { text: "a sunken line strung with {shells|bells}: 4-in-6 to betray a boat", terrain: [water, wetland] }
    - { text: "stakes under the surface: 2-in-6 to hole a boat", terrain: [water, wetland] }
    - { text: "a drifting net that fouls oars and swimmers for 1d4 rounds", terrain: [water, wetland] }
    - { text: "roosting birds, fed on scraps, that rise at strangers: no surprise", terrain: [water, wetland] }
    - { text: "a tame {eel|otter} that darts home with a warning on 4-in-6", terrain: [water, wetland] }
    - text: >-
        a baited float on a weighted line: whoever grabs it must {save vs paralysis} or be dragged under for 1d4 rounds
      terrain: [water]
    - { text: "offal spread to draw biting fish: swimmers take {1 damage} a round", terrain: [water] }
    - { text: "a moored log that swings across: {save vs paralysis} or go overboard", terrain: [water] }
  # For the clever who cannot tie a knot.
  guard-handless:
    - text: "a bed of {dry twigs|loose shale|old bones} across the approach: no surprise unless it is cleared"
      terrain: [land]
    - text: "a {crow|jay|starling} that has the run of the place, and screams at strangers within {60 feet}"
      terrain: [land, city]
    - { text: "a false way in, whose floor gives way: 2-in-6 to fall for {1d6 damage}, loudly", terrain: [land, city] }
    - text: "a boulder left on the point of balance: {save vs petrify} or take {1d10 damage}"
      terrain: [highland, dry, moor]
    - text: "a dead tree, undermined so that a touch fells it: {save vs petrify} or take {1d10 damage}"
      terrain: [wooded]
    - text: "a nest of {wasps|biting ants}, left in peace beside the only path: {−2 to hit} for a turn"
      terrain: [land]
      climate: [temperate, tropical, arid]
    - text: "a colony of {rats|mice|voles} that bolts inside at the first footfall, so the lair is surprised only on a 1"
      terrain: [land, city]
    - text: "a belt of smoothed {ash|sand|dust} that shows every footprint, looked over each hour"
      terrain: [land, city]
    - text: "a {hermit|beggar|runaway} who is allowed to live close by in return for shouting"
      terrain: [land, city]
    - { text: "a half-wild dog that hangs about the place, and barks unless it is fed at once", terrain: [land, city] }
    - { text: "a path that only looks firm: 2-in-6 to sink to the waist, with a splash", terrain: [wetland] }
    - text: "frogs that all fall silent when a stranger comes within {60 feet}"
      terrain: [wetland, jungle]
      climate: [temperate, tropical]
    - text: "an approach so bare that anyone who comes by day is seen a turn ahead"
      terrain: [open, dry, mountains, water]
    - "{a trinket}, left in plain view as bait: whoever stops for it can surprise nobody"
    - { text: "a carcass beside the way in, whose {flies|crows} rise in a cloud when anyone passes", terrain: [land] }
    - { text: "roosting birds that rise at strangers: no surprise", terrain: [water, wetland] }
    - { text: "a shoal of small fish that flees homeward from any keel, so the lair is surprised only on a 1", terrain: [water] }
    - { text: "wreckage pushed into the channel: 2-in-6 to hole a boat, with a great noise", terrain: [water] }
    - { text: "a raft of weed that fouls oars and swimmers for 1d4 rounds", terrain: [water] }
    - { text: "a castaway on a rock, who is spared for as long as every boat is announced", terrain: [water] }
