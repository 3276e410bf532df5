# Marvels and enchanted places for any ground.
features:
  land-stopped-battle:
    kind: wonder
    terrain: [land]
    name: "The {Stopped|Held} Moment"
    text: >-
      Inside a ring of dust, an **ambush** hangs motionless, with the arrows in the air. One is a foot from the throat
      of {a crowned girl|an old wizard|a nurse holding a child}. At the centre, {1=an hourglass|a spinning top|a
      goblet} has stopped in mid-fall.
    secret: >-
      Living things that enter stop too, but poles and ropes work. Touching the {1=hourglass|top|goblet} restarts it
      all, with {2d4+2} {assassins|rebels|royal guards} a century out of their time. They fight as veterans.
  land-night-patch:
    kind: wonder
    terrain: [land]
    name: "The {Leftover|Standing} Night"
    text: >-
      A **column of night**, a hundred yards across, stands here at all hours with stars at the top of it. Tents show
      dimly inside, among {moths|bats|white flowers}.
    detail: >-
      They belong to {1d4+1} pale, courteous people, who ask visitors {the time|to stay for supper|to carry a closed
      box for them}.
    secret: >-
      The campers are {ghouls|wights|vampires}, who dare not leave the dark. Each *light* spell cast inside halves the
      column, and they will bargain to prevent that.
    tall: 300
  land-fallen-star:
    kind: wonder
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Fallen|Stranded} Star"
    text: "A **star** the size of a lamb lies in a scorched hollow, {whimpering|singing faintly|calling to the others}."
    detail: >-
      It is dimmer every night. It begs to be carried to {a high place|a great fire|open water}, and promises that its
      bearers will never be lost again. It burns through anything but {iron|wet clay|raw hide}. Any wizard would pay
      {{2d4x100} gp} for it.
  land-far-arch:
    kind: wonder
    terrain: [land]
    name: "The {Far|Roped} Arch"
    text: >-
      A free-standing **arch** frames another country, where {it is snowing on a harbour|red dunes run down to a
      city|rain is falling on an orchard}. A rope is tied to one pillar and runs through, under the words "no way back
      without it". Someone on the far side is {tugging it weakly|sawing at it|hauling in the slack}.
    detail: "The place is a thousand miles off."
  land-hidden-heart:
    kind: wonder
    terrain: [land]
    name: "The {Beating|Throbbing} Slab"
    text: >-
      The ground pulses round a stone **slab**, slowly and steadily. About it lie {the bones of watchdogs|three sprung
      traps|the husks of great scorpions}.
    detail: >-
      In a crystal casket under the slab, a living heart beats by itself. It is as big as {1=a loaf|a calf's head|a
      fist}, and speeds up when the casket is touched. Its guards are all spent, and nothing else protects it.
    secret: >-
      Its owner, {1=a sorcerer|a giant|a tyrant}, cannot die while it beats, and arrives {1d4+1} days after it is
      touched, ready to promise anything.
    concealed: "by a sleeper who feels a pulse in the ground"
  land-chained-whirlwind:
    kind: wonder
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Tethered|Captive} Whirlwind"
    text: >-
      A **whirlwind** turns on one spot, held by a {silver chain|hair rope|copper wire} staked to the ground.
      Everything that it ever caught goes round inside, including {a door|a saddle|a skeleton} and a flashing cloud of
      coins. It leans towards visitors and howls something like "{please|the stake|let go}".
    secret: >-
      Freed, it drops {{3d6x20} gp} over half a mile. It then {carries its rescuers a day's march|comes once when
      whistled for|flattens everything near, for {2d6 damage}}.
    tall: 150
  land-age-ground:
    kind: wonder
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Hasty|Quick} Acre"
    text: >-
      Within a ring of grey stones, **plants** sprout, flower and rot while one watches. A {mouse|beetle|lizard} that
      runs in is dust before it is half way over. In the middle lies {a gold crown|a jewelled sword hilt|a diamond
      collar}, beside a white-bearded skeleton in {a page's tunic|an apprentice's apron|a child's boots}.
    secret: >-
      Each round inside costs five years, and the middle is two rounds in. Ropes rot at once, but chain lasts. The
      treasure fetches {{2d6x100} gp}.
  land-small-kingdom:
    kind: wonder
    terrain: [land]
    tone: [whimsical]
    name: "The {Least|Ankle-High} Kingdom"
    text: >-
      A living **city** covers a patch the size of a barn floor, with people like grains of rice. {A toad|A scorpion|A
      rat} is working through the outskirts, where no boot can follow without crushing a street. The crops have been
      mown into a plea for help, and an offer of {a nutshell full of lock-pickers|a spy who rides a fly|surgeons who
      can walk into a wound}.
    concealed: "by someone who feels a volley of tiny arrows in the ankle"
  land-plain-light:
    kind: wonder
    terrain: [land]
    name: "The {Plain|Naked} Light"
    text: >-
      A shaft of **white light** falls here from no sun. In it, {a rusty nail|a walking stick|a tin cup} left by some
      traveller blazes with gold. Two people stand at the edge, one tugging at the other's sleeve.
    detail: >-
      The light shows things as they are. A {merchant|pilgrim|bride} is begging a companion of many years to step in,
      and the companion keeps making excuses.
    secret: >-
      The companion is {a doppelganger, and truly fond|dead, and does not know it|a werewolf}. The light also ends
      disguises and shows curses.
  land-sky-chain:
    kind: wonder
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Hanging|Let-Down} Chain"
    text: >-
      A **chain** hangs from the empty sky to within a yard of the ground, with links as long as a forearm. From a
      hook on the end hangs {a gold cup|a roast ox|a fine sword}.
    detail: "This is bait. It {sways a little|is jigged now and then|drifts after passers-by}."
    secret: >-
      Anyone who pulls on the bait is hoisted thirty feet a round. If the chain is first made fast to something huge,
      {the hook snaps off, bait and all|a giant's rod falls an hour later|a voice above begins to bargain}.
  land-grief-salt:
    kind: wonder
    terrain: [land]
    name: "The {Weeping|Mourning} Woman"
    text: >-
      A **rock** shaped like a crouching woman weeps without stopping, and has built up a terrace of {salt|white
      crystal|clear glass}. Keepsakes are crusted into the steps.
    detail: >-
      People come to leave a sorrow with her, and walk away unable to remember {the face|the name|the voice} of the
      one they mourned.
    secret: >-
      One sip of her tears gives a stranger's grief entire, along with {where the body lies|who was to blame|where the
      dowry was hidden}.
  land-unfinished-beasts:
    kind: wonder
    terrain: [land]
    name: "The {Unfinished|Leftover} Beasts"
    text: >-
      In a bank of wet clay lie {1d4+1} half-made **animals**. They bear thumbprints as wide as shields, and they are
      breathing. The nearest, something like {a horse with a heron's neck|a six-legged hound|a feathered ox}, lacks
      only {eyes|a mouth|one leg}, and turns its head after footsteps.
    detail: "They were never finished at the making of the world."
    secret: >-
      A day's modelling and a name complete that one, as a loyal beast (3 HD, {AC 6}, {1d8 damage}, MV 150’, ML 10). It {pines for a mate|has its
      finisher's temper|softens in rain}.
  land-ghost-sea:
    kind: wonder
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Remembered|Old} Sea"
    text: >-
      The ghost of a **sea** lies over this ground. Pale {fish|jellyfish|eels} drift past at head height, sounds come
      slowly, and hair floats. Ninety feet up hangs the hull of a ship, with {its anchor dangling|a lamp alight|a
      ladder over the side}.
    detail: "The water can be breathed, and swum in."
    secret: >-
      The ship holds {{2d6x50} gp} in real pearls. Blood draws a ghostly {hunter|swimmer|coil} that fights as a sea serpent, and anyone
      who swims past the sea's edge falls.
  land-early-tracks:
    kind: wonder
    terrain: [land]
    name: "The {Dusty|Trodden} Patch"
    text: >-
      The party's own **footprints** already lead out across this patch of {grey dust|soft clay|fine ash}. Half way
      across they {bunch back to back|scatter at a run|turn to face the rear}, and one set ends in a drag mark.
    detail: "Prints appear here a few minutes before the feet that make them."
    link:
      to: animals
      text: >-
        The other prints, just now appearing, are those of {target}. A party that {steps out of its own tracks|walks
        backwards|waits at the edge} cheats the forecast and gains surprise.
  land-dragon-slough:
    kind: wonder
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Cast|Empty} Dragon"
    text: >-
      The **cast skin** of a dragon stands whole among the rocks, sixty feet long and clear as horn, down to the
      eyelids. It is split along the {back|belly|jaw}.
    detail: >-
      Its owner outgrew it, and left by the split. It is light enough for four to carry, and {roars when the wind
      enters|glows if a lamp is put inside|looks alive at fifty paces}.
    link:
      to: folk
      text: "The sight of it would send {target} {running from their home|out with tribute|into hiding for a day}."
  land-swap-stones:
    kind: wonder
    terrain: [land]
    tone: [whimsical]
    name: "The {Humming|Facing} Seats"
    text: >-
      Two **stone seats** face each other, humming. On one sits a {1=goat|dog|mule}, which has scratched "help" in the
      dirt. A {2=wizard|warrior|priest} is some way off on all fours, {1=eating a bush|rolling in something|kicking at
      flies}.
    detail: "The one on all fours is very hard to catch."
    secret: >-
      Any two creatures that sit at once exchange minds. The {2=wizard|warrior|priest} pays {{2d4x50} gp} to be put
      back, and as much again for silence.
  land-frozen-fire:
    kind: wonder
    terrain: [land]
    name: "The {Frozen|Standing} Fire"
    text: >-
      A **blaze** forty feet high stands perfectly still, glossy as glass and giving off little warmth. Inside it can
      be seen {a stake and a bound figure|a burning library|a hall with its table laid}. Broken tongues of flame lie
      round the base, {glowing like lamps|sharp as flints|ticking faintly}.
    secret: >-
      A shard gives candlelight for ever, or bursts like burning oil if thrown. Each one snapped off has a 1-in-6
      chance to set the whole fire going again, for {3d6 damage} within {10 feet}.
  land-thread-field:
    kind: wonder
    terrain: [land]
    tone: [heroic, eerie]
    name: "The {Humming|Spun} Threads"
    text: >-
      Thousands of **threads** run out of the ground and up into the air, humming, each as fine as hair. One leans
      towards each visitor. Some are frayed, and {a pair of shears|a bone knife|a razor} lies where someone dropped
      it, beside a body with {no mark on it|a cut thread in its fist|a look of great surprise}.
    secret: >-
      Knotting two people's threads lets them share hit points, and die together. Cutting any thread kills the cutter.
    concealed: "by someone who has been within one hit point of death"
  land-buried-face:
    kind: wonder
    terrain: [land]
    name: "The {Sleeping|Buried} Face"
    text: >-
      A **face** fifty feet long lies level with the ground, asleep, its breath stirring the dust. Shapes as thin as
      smoke walk about nearby: {towers on legs|a drowned army|herds of burning horses}. A hermit sits by the ear,
      {singing|telling stories|chanting} hoarsely.
    detail: "The shapes are whatever it is dreaming just now. The hermit begs to be relieved for one night."
    secret: >-
      If the sound stops for a turn, the dreams turn solid, and fight as 1d6 ogres until it starts again. The hermit pays with {a dreamed ruby that lasts a month|a
      sleeping draught|something overheard from the lips}.
  land-endless-column:
    kind: wonder
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Marching|Endless} Column"
    text: >-
      A **column of soldiers**, grey and soundless, marches out of one rock and into another a hundred yards off. It
      has no end. Some wear armour not seen for ages, and the {officers|drummers|standard-bearers} glance at the
      living as if counting. There are gaps in the ranks.
    secret: >-
      These are all who ever died in battle. Anyone who marches with them may question {a dead comrade|a slain enemy|a
      famous captain} for three rounds, then must {{save vs spells}|drop every weapon|be dragged clear} to get out.
  land-perching-tree:
    kind: wonder
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Perching|Wayfarers'} Tree"
    text: >-
      A **stone tree** is covered with birds of every land, resting {hawk beside finch|in order of size|with their
      heads all one way}.
    detail: >-
      Anyone who stands under it understands their talk, which is of {armies on the move|fires seen from above|what is
      lying dead, and where}. Any bird will carry a message to any living person, in return for {a lock of hair|a
      day's bread|a vow never to eat eggs}.
  land-great-egg:
    kind: wonder
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Warm|Great} Egg"
    text: >-
      An **egg** as tall as a door stands in a ring of fires, tended by one keeper, who is {old and lame|a child of
      ten|down with fever}. Something inside it is tapping.
    detail: >-
      One family has kept the fires burning for generations, and the last of them begs for {1d4+1} more days' fuel.
      The {roc|dragon|griffon} inside will follow the first person that it sees, and eat a sheep a day.
    aftermath:
      days: 5
      text: >-
        An **egg** as tall as a door stands silent in a ring of cold ashes. Its keeper sits with an ear to the shell.
      detail: >-
        The fires that one family fed for generations went out days short of the hatching. The chick still lives,
        barely, and a month of great heat would bring it out.
