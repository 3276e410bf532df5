# Burial grounds and lone graves for any ground.
features:
  land-caged-graves:
    kind: graveyard
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Caged|Barred} Graves"
    text: >-
      Each of these {2d4+4} graves is covered by an **iron cage**, and the older bars are {gnawed bright|bent
      inward|scored by claws}. A smith is hurrying to fit another over a fresh grave.
    detail: >-
      It is {a wife's|a son's|a friend's}, and the work cannot be finished before the ghouls come at midnight. The
      apprentice has {run off|broken an arm|been bitten}. A mail shirt is offered for one night's guard.
  land-mothers-grave:
    kind: graveyard
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Tended|Cradle} Grave"
    text: >-
      A living **baby** lies in a hollow on a young woman's grave, clean, plump and wrapped in {a strip of shroud|a
      burial veil|a dead woman's shawl}. No tracks come or go.
    detail: "The earth beside it is loose, and anyone who listens hears a {lullaby|slow breathing|soft knocking} below."
    secret: >-
      The mother rises nightly to feed the child, and is failing. She follows whoever takes it until it {has a
      nurse|is given a name|reaches her own people}, and attacks anyone who harms it, as a wight.
    concealed: "by someone who stops to listen for a child crying"
  land-retainers-ring:
    kind: graveyard
    terrain: [land]
    name: "The {Household|Attended} Tomb"
    text: >-
      A prince's **tomb** is ringed by the graves of his servants, each marked with a tool of the office. The grave of
      the {1=cupbearer|harper|groom} is open and empty. A voice in the tomb calls, over and over, for {1=wine|music|a
      horse}.
    detail: "The servants were killed to attend him, but that grave was never used."
    secret: >-
      Anyone who supplies the want is paid with {a gold armlet|a jade cup|a ruby ring} ({{2d4x50} gp}), and must {save
      vs spells} or lie down in the empty place.
  land-sword-grave:
    kind: graveyard
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Sword's|Steel} Grave"
    text: >-
      A narrow **grave** has full honours and a long epitaph, all for a sword. It {saved its owner eleven times|never
      struck first|served five generations}, and was buried "because it asked". A {duellist|young heir|one-armed
      captain} stands over it with a spade, unable to begin.
    secret: >-
      The sword is +2 and speaks. It is sick of killing, and will {strike only to subdue|fight only the unliving|cry a
      warning to every victim}.
  land-lantern-of-dead:
    kind: graveyard
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The Lantern of the {Dead|Lost}"
    text: >-
      A hollow **stone column** rises among sunken graves, with a lamp room at the top. The lamp is out, and its
      keeper lies at the foot with {a broken hip|a fever|both hands burnt}, pleading for someone to climb up with oil.
      The earth on {the nearest|the smallest|the oldest} graves is cracking.
    secret: >-
      The dead take the lamp for daylight, and lie still. If it stays out, at midnight {3d6} zombies rise and {set off
      for their old homes|make for the nearest fire|come for the keeper}.
    tall: 45
  land-chain-gang:
    kind: graveyard
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Linked|Convicts'} Graves"
    text: "One **chain** runs in and out of twelve graves. It ends at a thirteenth shackle, filed through."
    detail: >-
      Nobody troubled to unlock the convicts, who died {hauling stone|of thirst|on the march}. When the chain is
      pulled, something {pulls back|taps along the links|moans in twelve voices}.
    link:
      to: settlement
      text: >-
        The thirteenth {took all the water|informed on the rest|swore to come back with help}, and lives in {target}.
        The twelve will trade a buried haul of {{2d6x50} gp} for a reunion.
  land-honey-coffin:
    kind: graveyard
    terrain: [land]
    name: "The {Sweet|Amber} Coffin"
    text: >-
      A cracked **stone coffin** is leaking honey, and the face of a {general|priest|princess} shows through it,
      perfectly fresh. The lid promises {{2d4x100} gp} to those who carry it home without taking any.
    detail: >-
      The body was packed in honey for a journey that ended here. {Ants|Wasps|Flies} that feed on the leak mend when
      crushed, and a spoonful heals {1d6 damage}.
  land-upright-rider:
    kind: graveyard
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Mounted|Ready} Dead"
    text: >-
      Weather has uncovered a **horse and rider**, buried upright and at the gallop. The earth has worn away as far as
      the {saddle|girth|stirrups}, and the lance is level. The bridle is hung with {gold discs|turquoises|silver
      coins}, and a line of smaller bumps in the ground stretches away on both sides.
    secret: >-
      The bridle fetches {{2d6x50} gp}. Pulling on it signals the charge to {2d4+2} mounted skeletons, who {ride
      straight ahead for a mile|wheel and come back once|follow whoever holds it}.
  land-death-masks:
    kind: graveyard
    terrain: [land]
    name: "The {Wax|Plaster|Shelved} Ancestors"
    text: "A **family vault** stands open, and {2d6+8} death masks look out from its shelves, each above its urn."
    detail: >-
      Straps have been fitted to them, and are greasy with use. The labels name {1=a locksmith|a physician|an
      interpreter}, a poet, and many more, but one says only "{not this one|never after dark|we are sorry}".
    secret: >-
      A mask lends its wearer the dead person's craft for a day. The {1=locksmith's|physician's|interpreter's} is
      safe, but the one with the warning does not come off without *remove curse*.
  land-five-wives:
    kind: graveyard
    terrain: [land]
    tone: [eerie, grim]
    name: "{house}'s {Brides|Sorrows}"
    text: >-
      Five matching **tombs** bear the names of five wives of one man. A mason is finishing a sixth, and is plainly
      unhappy about it.
    detail: >-
      All five were heiresses, and all were carried off by {a fall|a chill|a wasting sickness} in the first year. The
      sixth tomb {was paid for in advance|was ordered before the wedding|has the name already cut}.
    link:
      to: settlement
      text: >-
        The sixth wife is alive in {target}. Any of the tombs, if opened, gives proof of {poison|strangling|burial
        alive}.
  land-strangers-burial:
    kind: graveyard
    terrain: [land]
    name: "The {Decent|Stranger's} Burial"
    text: >-
      Six **graves** here are {round|dug like burrows|roofed with shields}, and each has {a dead hare|a bowl of
      teeth|a boot full of water} set on it with evident care. Six purses hang untouched from a stick.
    detail: "These are travellers, buried by someone who did not know the custom."
    link:
      to: folk
      text: >-
        This was the work of {target}, who {found them dying|killed them in a fair fight|had them as guests}, and will
        befriend anyone who leaves the {{2d6x10} gp} alone.
  land-urn-tower:
    kind: graveyard
    terrain: [land]
    name: "The {Thousand|Stacked} Urns"
    text: >-
      A **tower of niches** holds thousands of urns, of clay at the bottom and silver at the top. A
      {widow|notary|novice} stands at its foot with one more.
    detail: >-
      These are the ashes of a whole city, the poor below and the great above. The visitor offers {{2d4x10} gp} to
      have the urn set in the highest row. The ladders are {rotten|burnt|gone}, and {1=a shadow with no
      owner|something with leather wings|a grey hand} moves among the upper niches. It fights as a
      {1=shadow|gargoyle|wight}.
    tall: 50
  land-floating-coffins:
    kind: graveyard
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Tethered|Rising} Dead"
    text: >-
      **Coffins** float {ten|twenty|thirty} feet above a graveyard, straining at chains, and several chains lie slack
      and empty. The lowest has {a staff strapped to its lid|a great book tied to its side|a ringed hand hanging out}.
    detail: >-
      These are the dead of a college of wizards, who will not stay down, and any book of theirs holds spells. The
      lowest coffin is held by one rusted link. A climber's weight might part it, with nothing overhead but sky.
  land-sin-loaves:
    kind: graveyard
    terrain: [land]
    tone: [eerie, grim]
    name: "The {Laden|Eater's} Table"
    text: >-
      On each of these **table tombs** sit a loaf and a gold coin. No bird has touched the bread. The smallest tomb
      has {a hundred|two hundred|three hundred} coins, and its loaf is {black|wet|still warm}.
    detail: "The money is the wage for any stranger who will eat the dead person's sins."
    secret: >-
      Most loaves bring one bad dream. Whoever eats the best-paid one is known on sight, by every {priest|dog|child},
      as a {poisoner|kin-slayer|betrayer of guests}, until absolved.
  land-false-cemetery:
    kind: graveyard
    terrain: [land]
    name: "The {Resting|Sleeping} Regiment"
    text: "Forty **soldiers' graves** stand in tidy rows under plain wooden markers, all with the same date."
    detail: >-
      The names, on a second reading, include {1=Long Ash and Short Ash|Goodyew and Flaxstring|Ringcoat and Steelcap}
      several times over. The mounds are {too short|too narrow|too small} for bodies, and one has been probed with a
      rod.
    secret: >-
      Rebels buried {1=spears|bows|mail and helmets} here in grease, enough for forty. They will be back {within the
      week|at the new moon|tonight}, and leave no witnesses.
    aftermath:
      days: 30
      text: "Forty **soldiers' graves** lie open in tidy rows, with greasy rags blowing between them."
      detail: >-
        They held no bodies, but arms, which rebels have dug up. One grave was missed, and holds the muster roll, for
        which either side would pay {200 gp}.
  land-grave-of-guide:
    kind: graveyard
    terrain: [land]
    name: "The {Guide's|Pathfinder's} Grave"
    text: "A **cairn** is hung with {bootlaces|heels of bread|twists of salt}, and a worn staff leans against it."
    detail: >-
      It covers a famous guide, killed by {snakebite|a falling stone|a client} while leading a party home. Passers-by
      leave an offering, and say aloud where they are bound.
    secret: >-
      After an offering, a figure walks far ahead of the party for {1d4+1} days, and they cannot get lost. If the
      staff is taken, the figure leads them to {the nearest lair|the lost party's bones|a sheer drop}.
  land-lead-coffin:
    kind: graveyard
    terrain: [land]
    tone: [eerie, grim]
    culture: [lowland]
    name: "The {Lead|Sealed} Bishop"
    text: >-
      Robbers have dragged a **lead coffin** half out of its grave, and cut one corner. It is swollen like a bladder,
      and {hisses|drips|bubbles} at the cut. Two robbers lie beside it, covered in {black blisters|red spots|grey
      mould}, and a jewelled crozier sticks out of the hole.
    secret: >-
      The crozier fetches {{2d4x100} gp}, and carries plague until {boiled|passed through fire|soaked in vinegar}.
  land-reaching-graves:
    kind: graveyard
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Parted|Reaching} Lovers"
    text: >-
      A wall divides this **burial ground** in two. One grave on each side has crept out of its row, leaving a furrow,
      and the two now press against the same stones. An old {gravedigger|priest|kinsman} stands over them with
      {ropes|a mule|grappling hooks}.
    detail: >-
      The ground is shared between two {faiths|feuding families|nations}, and the old one has come to drag the graves
      back again.
    secret: >-
      If the wall is breached, a flower opens there by morning that {breaks any charm|ends one quarrel|wakes any
      sleeper}. Both sides will want to know who did it.
  land-beast-slayer-pit:
    kind: graveyard
    terrain: [land]
    name: "The {Shared|Tangled} Grave"
    text: >-
      The bones of a hero and a {1=manticore|wyvern|chimera} lie in one open **pit**. They are still locked together,
      with a bright {spear|sword|axe} wedged in the beast and its {1=tail spikes|barbed tail|horns} in the hero. The
      mourners' offerings stop well short of the edge.
    detail: "Nobody could part them for burial."
    secret: >-
      The weapon is +1, and is all that keeps the beast dead. Once it is drawn, the beast's skeleton gets up (5 HD, {AC 7}, {2d6 damage}, MV 120’, ML 12).
    concealed: "by someone who follows a line of weathered offering cups"
  land-builders-tomb:
    kind: graveyard
    terrain: [land]
    name: "The {Architect's|Builder's} Rest"
    text: >-
      A small, perfect **tomb** bears a builder's square and plumb line, and is covered all over with carved
      {1=vines|knots|waves}.
    detail: >-
      It holds a builder of royal tombs, who was {blinded|strangled|walled up} to keep their secrets, and the carving
      is by the apprentices. Seen from close by, the pattern is made of tiny corridors, stairs and pits.
    concealed: "by someone who notices one squared corner in a heap of rocks"
    link:
      to: dungeon
      text: >-
        A rubbing of the {north face|lid|doorpost} gives a plan of {target}, with {the traps|one secret door|the
        builder's own way out} marked by a {1=leaf|loop|fish}.
      inside: "The mark from {target} is cut on one stone, which swings on the builder's own way out."
  land-unburied-king:
    kind: graveyard
    terrain: [land]
    name: "The {Refused|Unburied} King"
    text: >-
      A crowned **corpse** lies on the bare ground among a dozen empty graves. A grey-haired {man|woman|soldier} is
      starting another hole.
    detail: >-
      Each grave has thrown the corpse out. It does not rot, and no beast will touch it. The digger, the king's
      {servant|own child|bodyguard}, no longer remembers any other life.
    secret: >-
      The earth will take the king once {someone whom he wronged forgives him|the crown is given to a beggar|a
      stranger hears all his crimes}. The digger then gives up the royal seal, good for {{2d4x100} gp}.
