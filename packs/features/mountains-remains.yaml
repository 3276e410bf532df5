# Empty dwellings, ruins and wrecks, in mountains and hills.
features:
  mountains-hospice:
    kind: dwelling
    terrain: [mountains]
    name: "The {Last|Dogs'} Hospice"
    text: >-
      The monks of this **hospice** {are all dead|have all left|lie in a row in the chapel}, but their big dogs
      carry on. They drag in any traveller who lies down, willing or not, and {stand over the bed|lie on top of
      them|lick them awake hourly}. The stores hold {drink} and {2d6} days of meal, in a bin that the dogs cannot
      open.
    secret: >-
      Feeding them earns {a guide across the hex|a pup|a keg of brandy}. They also lead the way to the last monk,
      in a gully, with the keys and {a valuable}.
  mountains-summer-hut:
    kind: dwelling
    terrain: [highland]
    name: "The {Cheese|Herders'} Hut"
    text: >-
      A turf-roofed **herders' hut** is {chained down against the wind|built under a boulder|dug into the slope}.
      Inside are {2d6} hard cheeses, and a life-sized straw doll sitting at the table with {its own bowl|a pipe in
      its mouth|a hand of cards}. A note asks guests to {serve it first|wish it good night|on no account give it a
      name}.
    secret: >-
      If slighted, the doll is found {in someone's bed|on the roof|holding the cheese knife} at dawn, and the door
      is tied shut. If humoured, it {keeps a perfect watch|has breakfast ready|darns everyone's socks}.
  mountains-chained-house:
    kind: dwelling
    terrain: [highland]
    name: "The {Overhanging|Brink} House"
    text: >-
      The cliff has worn back under this **stone house** until half of it {hangs over nothing|rests on one beam|juts
      out like a shelf}. The kitchen is {safe and dry|stacked with rocks|roped to a tree}. In the far bedroom, {a
      valuable} stands on the washstand, and the floor dips when anyone passes the middle of the hall.
    secret: >-
      The house {tips|slides|breaks in two} if more weight is beyond the middle than behind it. {Friends sitting|A
      mule standing|Ten sacks of stones} in the kitchen make it safe, and the prize is worth {2d6x20} gp.
  mountains-star-hut:
    kind: dwelling
    terrain: [highland]
    name: "The {Stargazer's|Comet} Hut"
    text: >-
      A round **hut** on a summit has a slot in its roof and {a couch|a barber's chair|a hammock} beneath. The
      tenant's tables predict {a comet|an eclipse|a falling star, landing here} for {1d6+1} nights from now. A note
      says {"gone to warn them"|"back after the end"|"do not move the couch"}, and a brass instrument is still on
      its stand.
    secret: >-
      The instrument is worth {2d4x25} gp. The sum contains a slip, which an hour's checking reveals; the true date
      is {tonight|tomorrow|a century off}.
    link:
      to: settlement
      text: >-
        The stargazer is locked up in {target} for {causing alarm|heresy|an unpaid bar bill}.
  mountains-bandit-kitchen:
    kind: dwelling
    terrain: [highland]
    name: "The {Robber's|Captain's} Retirement"
    text: >-
      A **cave** has been fitted with a front door, glass windows and {a stolen throne|a chandelier|a four-poster
      bed}. {Dust lies on everything|Slippers wait by the hearth|Bats hang from the hatstand}. Wanted posters for
      one person, at rising prices, paper the walls, and the {highest|earliest|least flattering} is hung in a frame,
      slightly crooked.
    secret: >-
      Behind the frame is a hole with {3d6x20} gp in it, and a spring needle (save vs poison or {sleep for a
      day|lose the use of a hand for a week|turn bright blue}).
    concealed: "by someone who sees window glass catch the light"
  mountains-terrace-farm:
    kind: dwelling
    terrain: [highland]
    name: "The {Hundred|Stair} Fields"
    text: >-
      Tiny **terraces** climb to an empty farmhouse, their soil all carried up {by basket|in hats|by one donkey}.
      {Beans|Peas|Onions} still seed themselves, enough for {2d6} meals. Tethers for {the children|the hens|the
      reapers} hang by the door, {1d4+2} of them, and one runs over the edge and is taut.
    secret: >-
      On the end is {a bucket of savings, 60 gp|a ham, hung out of reach of mice|a rope ladder to a hidden room}.
      The tether is nearly worn through, and {snaps if jerked|must be drawn up hand over hand|will not bear a
      climber}.
  mountains-toll-tower:
    kind: dwelling
    terrain: [highland]
    name: "The {Toll-Keeper's|Gap} Lodge"
    text: >-
      An empty **toll house** straddles a gap, with a gate at each end and {a good fireplace|a murder hole|a very
      large ledger}. Whoever sleeps here is by law the keeper, says a plaque, and may charge {a penny a leg|a tenth
      of all cheese|what they dare}. The keeper's duties are {on the back|in tiny letters|behind the door}.
    secret: >-
      They include {feeding all comers|holding the gap against invasion|the debts of the last keeper}. {An
      inspector|A creditor|The last keeper} calls in {1d4+1} days.
  mountains-beacon-chain:
    kind: ruin
    terrain: [highland]
    name: "The {Ready|Ninth} Beacon"
    text: >-
      A broken **beacon tower** still has its iron basket, filled with {dry wood|tar barrels|pine knots} under a
      slate lid. Another can just be seen on {a far peak|the skyline|a crag to the north}. The orders say to light
      it only for {invasion|a royal birth|dragons}, and it is the only fuel for miles.
    secret: >-
      The far beacon answers {within a turn|at once|after an hour}, and others beyond it. Someone has been waiting a
      very long time, and {2d6} {aged soldiers|grandchildren of the garrison|armed shepherds} arrive in two days.
    link:
      to: settlement
      text: >-
        If it is lit, the people of {target} {bar their gates|flee|start a holiday}, and later ask who did it.
    tall: 40
  mountains-half-bridge:
    kind: ruin
    terrain: [highland]
    name: "The {Quarrel|Two Masons'} Bridge"
    text: >-
      Two halves of a **stone bridge** reach out over a gorge and miss each other by {1d4+6} feet sideways. Each has
      a plaque {blaming the other mason|giving the correct measurements|dedicated to harmony}. A plank has been laid
      across the difference, and is {cracked|not fixed at either end|being sat on by a vulture}.
  mountains-cliff-cloister:
    kind: ruin
    terrain: [mountains]
    name: "The {Windlass|Net} Cloister"
    text: >-
      A roofless **monastery** crowns a rock pillar, reached only by {a net|a barrel|a loop} on a rope. The rope
      was replaced, says a sign, {whenever it broke|when heaven willed|in the year of the comet}. The counterweight
      still hangs ready, and from below {a bell|a gilded weathercock|a shelf of books} can be seen through a gap.
    secret: >-
      The rope bears {1d4+2} more trips. The place yields {2d6x25} gp in salvage, and the monks' private staircase,
      which comes out {behind a bush|in a tomb|ten feet from the bottom of the rope}.
    tall: 250
  mountains-glazed-fort:
    kind: ruin
    terrain: [highland]
    name: "The {Melted|Glazed} Rampart"
    text: >-
      The walls of this **hill fort** have {run like wax|slumped like dough|boiled} and set again. One gateway is
      untouched, in the outline of {a person with raised arms|a round shield|a kneeling child}. {Something|A small
      disc|Something on a chain} is embedded in the glassy stone there, and would take {1d4+1} hours to chip free.
    secret: >-
      It is {a metal} amulet that gives +2 on saves against fire. Whatever melted the fort {remembers it|left a claw
      in the wall|was aiming at it}.
  mountains-wall-to-nowhere:
    kind: ruin
    terrain: [highland]
    name: "The {Long|Needless} Wall"
    text: >-
      A **wall** twelve feet high runs along the crest, with {the same empty country|identical sheep|nothing worth
      having} on both sides. Its one door is {locked|bolted on both sides|painted shut}. Messages have been pushed
      under it from the other side, asking {whether the war is over|for the key|what it is like over there}, and the
      latest is quite fresh.
    secret: >-
      The writer is {a trade} who has never thought of climbing, and who knows every spring and cave on that side.
  mountains-ore-way:
    kind: ruin
    terrain: [highland]
    name: "The {Bucket|Flying} Road"
    text: >-
      A line of **pylons** carries a rusty cable down the mountainside, with {ore buckets|iron tubs|coal skips}
      still hanging from it. One would take {two riders|one rider and a mule|three at a squeeze} and save {1d3+1}
      hours. As it goes down another must come up, and that one appears to hold {a heap of ore|a passenger|a large
      nest}.
    secret: >-
      The buckets pass within arm's reach at the midpoint, {for one round|with a clang|and stick there for a turn}.
      In the other lies {a valuable}, under {rubble|a skeleton's arm|an angry eagle}.
  mountains-ice-house:
    kind: ruin
    terrain: [mountains]
    name: "The {Snow|Emperor's} Pits"
    text: >-
      Domed **stone pits** once stored ice for {a palace|a fishmongers' guild|a fever hospital}, and the deepest is
      still cold. {A ladder|A slide|A chain} goes down thirty feet. Someone is using it as a larder, and has hung
      up {2d4} carcasses, each labelled with a date, and one {empty hook with tomorrow's|long bundle in a cloak}.
    link:
      to: folk
      text: >-
        The larder belongs to {target}, who {count it daily|would trade meat for salt|are saving up for a wedding}.
  mountains-peak-ship:
    kind: wreck
    terrain: [mountains]
    name: "The {High|Stranded} Ark"
    text: >-
      A **ship** is wedged {between two crags|in a gully|on a pinnacle}, thousands of feet above any water. It is
      fitted with {stalls of every size|perches and pens|labelled mangers}. The timber is sound and burns well, but
      one stall is still bolted, and has {fresh straw|a full water trough|been kicked nearly through}.
    secret: >-
      Inside is {an egg as tall as a child|a pair of small, unheard-of animals|a stowaway's skeleton with a pet
      tortoise}. {A collector|A temple|A travelling show} would pay {2d4x50} gp for what is living.
  mountains-wing-maker:
    kind: wreck
    terrain: [highland]
    name: "{person}'s {Third|Best} Attempt"
    text: >-
      A pair of **cloth wings**, thirty feet across, hangs from a crag with the harness {unbuckled|snapped|still
      holding one boot}. {A day's sewing|A pot of glue|Two cloaks and a tent pole} would mend them. The notebook
      tied to the frame says that they carry one light person {1d4+1} miles, always downhill, and pull to the
      {left|right}.
    secret: >-
      Landing needs a save vs paralysis, or {it does 2d6 damage|an ankle breaks|the wings are wrecked for good}. The
      notebook's last page, {stuck to the cover|blown into a bush|used to wrap a lunch}, explains how and gives +4.
  mountains-fallen-coach:
    kind: wreck
    terrain: [highland]
    name: "The {Bishop's|Envoy's} Short Cut"
    text: >-
      {A gilded|A black|A mail} **coach** is lodged in a tree that grows from a cliff, forty feet below the edge. It
      sways when {birds land on it|the wind gusts|anyone coughs}. A trunk is still strapped behind, and {a gloved
      hand|a lapdog's lead|a sealed dispatch case} hangs from the window.
    secret: >-
      The trunk holds {3d6x20} gp and {a document}. The tree bears one person, or one person and the trunk for
      {1d4+1} rounds.
  mountains-war-beast:
    kind: wreck
    terrain: [highland]
    name: "The {Invader's|General's} Baggage"
    text: >-
      The bones of a **war elephant** block a gully, in full armour, with {the little castle still on its back|its
      howdah upright|a tent of hide still over its ribs}. It makes {a dry shelter for three|a fine ambush post|a
      hoarse noise in the wind}, and {a trade} has lately camped in it. The tusks are worth {2d4x50} gp, weigh as
      much as a man each, and are {holding up the boulder above|carved with a curse|already half sawn}.
  mountains-great-horn:
    kind: wreck
    terrain: [highland]
    name: "The {Dropped|Long} Horn"
    text: >-
      A bronze **horn** twenty feet long lies where its bearers dropped it, pointing {across the valley|at the
      sky|into a cleft}. It needs {two people's breath|a nest cleared out of it|a smith's bellows}. Words round the
      mouthpiece promise that help will come, and someone has scratched beneath them {"eventually"|"not worth
      it"|"they charge"}.
    link:
      to: folk
      text: >-
        A blast binds {target}, by an old oath, to come and {do one service|fight one fight|carry the blower home},
        which they resent.
