# Graves, monuments and shrines, in desert and badlands.
features:
  dry-sitting-dead:
    kind: graveyard
    terrain: [dry]
    name: "The {Seated|Sociable} Dead"
    text: >-
      Dried **ancestors** sit in rows along a rock shelf, dressed in {their best|wedding clothes|armour}. Visitors
      are expected to greet them and {tell them the news|brush them down|share a meal}. One has {fallen on its
      face|been given a new hat|a gap beside it, with a cushion}, and another holds out an empty cup.
    secret: >-
      Whoever fills the cup dreams of {the nearest water|tomorrow's danger|where that ancestor hid 100 gp}. Their
      jewellery is worth {2d6x10} gp, and {all the heads turn|a dry hand closes|the nearest one tuts} when it is
      touched.
  dry-almost-there:
    kind: graveyard
    terrain: [dry]
    name: "The {Nearly|Last Mile} Graves"
    text: >-
      A dozen **graves** hold {travellers who|pilgrims who|soldiers who|dealers in {goods} who} died of thirst here,
      each buried by {the next to come along|the occupant of the next|the same careful hand}. Every marker has {an
      arrow|a pointing bone|a carved hand} showing {which way its owner meant to try|a way that its owner had
      searched|where its owner swore there was water}. {Between them they|The last is dated this year, and they|Some
      have been corrected, and they} point in all directions except {north|uphill|towards a dull grey rock}.
    secret: >-
      There is a covered well {2d4x100} yards that way, {good for twenty drinkers a day|with a rope but no
      bucket|with the bones of {a trade} ten paces short of it}. Its lid {is hard to see|is under an inch of
      grit|looks like any other slab|rings when trodden on}, and {a pot of paint|a signboard|a flag} has been left
      inside by someone who meant to mark it.
  dry-bird-tower:
    kind: graveyard
    terrain: [dry]
    name: "The {Vultures'|Open} Tower"
    text: >-
      The dead are laid on top of this {round|whitewashed|leaning} **tower** for the birds. Two bearers stand at the
      bottom with a body, arguing, because {the ladder is gone|the birds refuse to come|it has just sneezed}. They
      would pay {2d6} gp for {practical help|a ruling|someone else to go up}.
    secret: >-
      The deceased, {a trade}, was given {poison|a sleeping draught} by an heir. The bearers know who {brought the
      last meal|hurried the funeral|paid them double}.
    tall: 45
  dry-beast-cemetery:
    kind: graveyard
    terrain: [dry]
    name: "The {Mules'|Carriers'} Rest"
    text: >-
      Caravan drivers bury their best **beasts** here, under {stones|verses|little domes} far finer than they get
      themselves. Each is hung with {a harness bell|a bell and a nosebag|a bell and blue beads}. A live mule stands
      at one grave and {will not be led away|has a full load on|has been there for days}, though it might follow the
      bell.
    secret: >-
      With that bell on the lead animal, the mule follows for life and {smells water a mile off|never bolts|kicks
      liars}.
  dry-army-line:
    kind: graveyard
    terrain: [dry]
    name: "The {Marching|Thirsty} Column"
    text: >-
      An **army** sent to {collect a tax|fetch a bride|arrest a prophet|seize a well} lies where it dropped, {in
      column|still roped together|in order of rank}, over a mile of ground. It threw away its
      {shields|tents|helmets} first, then its loot, {then its clothes|then its wounded|then its officers|then its
      boots}. The loot {is in the middle stretch|is mostly temple plate|is mixed up with mule bones|has been trodden
      into the dust}, {2d6x20} gp for a day's search, and {the standard|a ragged standard|a gilt standard} still
      stands at the front.
    secret: >-
      Looters wake to find the column lying {around their camp|a mile nearer|in their tracks}, and {their waterskins
      empty|their names on its muster roll|a place left in the ranks}. Pouring {a gallon of water|a skin of wine|a
      cupful for each company} at the standard {buys the army's consent|lays the army to rest|makes the loot a
      gift|earns a dry cheer, and leave to dig}.
  dry-jar-burials:
    kind: graveyard
    terrain: [dry]
    name: "The {Potted|Jar} Field"
    text: >-
      Wind has uncovered hundreds of tall **burial jars**, each with {a face|a trade sign|a pair of eyes} painted
      on the lid. They {hum when it blows|stand in family groups|all lean one way}. One is {a modern water
      jar|knocking|painted with a face that someone in the party knows}, and its seal is soft.
    secret: >-
      It is a smuggler's cache of {goods}, worth {2d6x10} gp, guarded by {a live snake|a live and furious
      accomplice|a spring blade (1d6 damage)}.
  dry-ground-figure:
    kind: monument
    terrain: [dry]
    name: "The {Long|Scraped} Heron"
    text: >-
      Paths of {cleared stones|white pebbles|trodden clay} run dead straight and turn for no reason. From a height
      they make a **vast bird**, with one foot {pointing at a low mound|unfinished|holding a key}. Walking the whole
      outline takes {1d3+1} hours, and is said to {bring rain|cure barrenness and bring rain|call clouds}.
    secret: >-
      It brings {a ten-minute shower|a heavy dew|one fat cloud}, once a year. Under the foot is buried {a vessel}
      worth {2d6x20} gp.
    concealed: "by someone who looks down from a height, or maps the paths"
  dry-name-rock:
    kind: monument
    terrain: [dry]
    name: "The {Register|Callers'} Rock"
    text: >-
      Every traveller for centuries has {cut|painted|scratched} a **name** on this rock, with a date and a
      destination. Those who came back have {underlined|ringed|added a notch to} theirs. {A chisel|A nail|A
      worn-down dagger} hangs on a chain. The latest entry, {person}, is {1d4+1} weeks old and adds {"follow if not
      back"|"tell nobody"|"owes me a mule"}.
    link:
      to: dungeon
      text: >-
        The last {1d4+2} names that give {target} as their destination {are none of them underlined|have no mark of
        return|are all in one family}.
  dry-great-ear:
    kind: monument
    terrain: [dry]
    name: "The {Listening|Buried} King"
    text: >-
      Only the **ear** and cheek of a fallen {colossus|stone queen|idol} {show above the ground|show above a drift
      of gravel|have been dug clear|rise from the dust, with a ladder against them}. People come to whisper grievances into it,
      and leave {a trinket}. The ear hole {is wide enough to crawl down|smells faintly of {food}|has a curtain just
      inside|lets out an occasional sneeze}, and the stone round it is {worn smooth|slightly warm|marked by a rope}.
    secret: >-
      {A blackmailer|A spy|A playwright} lives in the head, with {a month's water and a notebook|a hammock and a
      notebook|a bad cough and a notebook|a trained rat and a notebook}. It holds {2d6} secrets, including that of
      {a official} guilty of {crime}.
  dry-shadow-needle:
    kind: monument
    terrain: [dry]
    name: "The {Hour|Pointing} Needle"
    text: >-
      {A red|A black|A glassy} **obelisk** stands in a ring of numbered flagstones, among {broken spades|abandoned
      claim stakes|heaps of sifted spoil}, put up by {a miser|a royal astronomer|a retired bandit|a tax farmer}. Its
      inscription says to dig for {a ransom|a dowry|an army's pay|the builder's savings} where the shadow falls at
      {the king's dinner time|the hour of regret|midnight}, and eleven of the twelve stones have been dug up
      already. The twelfth is under {a boulder|a hornets' nest|the tent of {a trade}|the grave of {a trade}}.
    secret: >-
      There is {nothing|only the note of a disappointed {trade}|only a broken {tool}|only {a trinket}} under the
      twelfth. The capstone, which casts the shadow's tip, is solid {electrum|silver} under {its paint|a skin of
      plaster|a crust of droppings}, {held by one pin|leaded in place|too heavy for one climber} and worth {2d4x100}
      gp.
    tall: 80
  dry-half-way-post:
    kind: monument
    terrain: [dry]
    name: "The {Halfway|No-Return} Stone"
    text: >-
      A **pillar** announces the middle of the waste, and advises anyone with less than half their water to
      {pray|turn round anyway|read the other side}. Around it lies everything that people decided here they could do
      without, including {a instrument}, an anvil and {a garment}.
    secret: >-
      The pillar has been moved {2d4} miles by {a dealer who collects the leavings|a guide who charges by the day|{a
      trade} who wanted the shade|a surveyor hiding an error}. An hour's search finds {a valuable}.
  dry-last-tree:
    kind: monument
    terrain: [dry]
    name: "The {Only|Last} Tree"
    text: >-
      One **thorn tree** grows here, {the only one for days|planted by {a trade}|older than any map|on a saint's
      grave}, fenced and hung with {ribbons|empty flasks|baby shoes}. Every passer-by gives it {a cup of water|a
      spadeful of dung|the last of the tea}, and {takes one thorn for luck|ties on a message|may then sleep in its
      shade}. A branch has just been {sawn off|broken by a wagon|burnt}, and {the culprit's tracks are plain|the
      culprit has dropped {a trinket}|the sap is still running|the wound could still be bound}.
    link:
      to: folk
      text: >-
        The tree is dear to {target}, who are {an hour|half a day} away and will blame whoever they find beside it.
  dry-cup-shrine:
    kind: shrine
    terrain: [dry]
    name: "The {Brimming|Stranger's} Cup"
    text: >-
      {In a niche|Under a ledge|On a heap of empty flasks|Behind a broken grating}, a figure of {saint} holds out a
      **stone cup** with {a mouthful of water|a finger of rain|a spoonful of dew} in it. The words
      {beneath|scratched there by {a trade}|stitched on {a garment} below} say {"for one who needs it more"|"take or
      give"|"somebody left this for you"}. It can be drunk or topped up, and {a lizard|a small bird|a thin dog} is
      watching to see which.
    secret: >-
      Whoever {adds water|fills it to the brim|gives the watcher a drink} finds their own skin {holds one more
      drink|fills a quarter full|drips towards the nearest well}, the next time it is empty. A drinker who {leaves
      {a trinket}|says thanks aloud|has no water left} {suffers nothing at all|is refreshed for a whole day|dreams
      of who came next}.
  dry-rain-drums:
    kind: shrine
    terrain: [dry]
    name: "The {Rain|Thunder} Debt"
    text: >-
      A mud **shrine** to a rain god has been put in chains by its worshippers, and the idol {stood on its
      head|turned to the wall|put on trial and laid flat}. A notice lists {2d6+3} years of {unanswered
      prayers|wasted goats|broken promises}. The idol's painted eyes seem to appeal to visitors, and the padlock is
      {cheap|enormous|wet}.
    secret: >-
      Setting it upright brings a cloudburst within the hour, and {floods every gully|hatches a plague of
      frogs|melts the shrine}. The worshippers arrive next day, {overjoyed|furious at the leniency|wanting it done
      weekly}.
  dry-shade-chapel:
    kind: shrine
    terrain: [dry]
    name: "The {Parasol|Shade} Chapel"
    text: >-
      This **shrine** is only {a roof|a carpet|an old sail} on four posts, and its god is the shadow. Worshippers
      {shuffle round to stay in it|oil the ground where it lies|mourn it every dusk}. The keeper lends blessed
      parasols against a deposit of {5 gp|a secret|one boot}, and asks for help in replacing a post without
      {waking|spilling|creasing} the god.
  dry-snake-altar:
    kind: shrine
    terrain: [dry]
    name: "The {Shedding|Cast-Skin} Altar"
    text: >-
      Hundreds of **snakeskins** are pinned round {a low altar|a stone serpent|a split boulder} with a tunnel
      through it. Pilgrims crawl through naked to leave behind {a disease|a bad name|an oath}, and abandon their
      old clothes. The tunnel is twenty feet long and {by no means empty|full of rustling|bent in the middle}.
    secret: >-
      The snakes bite only those who {hurry|carry iron|turn back} (save vs poison). The rite works once, and {a
      valuable} lies forgotten among the clothes.
  dry-sand-picture:
    kind: shrine
    terrain: [dry]
    name: "The {Poured|Unfinished} Picture"
    text: >-
      In a windless hollow, {a monk|a one-armed monk|a monk with a cold} is finishing a **picture in coloured
      sand** after {2d6} years. It is a map of the country round, exact to {the boulder|the bush|the party's own
      tracks}. The monk needs a pinch of {colour} to complete it, and will then sweep it away.
    link:
      to: dungeon
      text: >-
        A turn's study shows {target}, with {a second entrance|a tiny figure waving|a warning sign} beside it.
  dry-mirror-shrine:
    kind: shrine
    terrain: [dry]
    name: "The {Sun's|Burning} Kitchen"
    text: >-
      A bowl of **bronze mirrors**, {made from captured shields|given by repentant beauties|each engraved with an
      eye}, focuses daylight on an altar, where {offerings|written sins|pinches of incense} burst into flame.
      Pilgrims also use it for {cooking|sealing wounds|trying witnesses}, and pay by {polishing one mirror|leaving
      {a trinket}|sweeping up the ash}. Some {1d4+1} mirrors have been knocked askew by {goats|a thief|a gale|a
      rival sect}, so that by day a spot of fierce heat wanders over {the steps|the offering box|the only shade}.
    secret: >-
      Realigning them (1d4 damage without gloves) melts a wax plug in the altar, freeing {a gemstone} worth {2d4x25}
      gp.
