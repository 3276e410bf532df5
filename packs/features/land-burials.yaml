# Burial grounds and lone graves for any ground.
features:
  land-caged-graves:
    kind: graveyard
    terrain: [land]
    name: "The {Caged|Barred} Graves"
    text: >-
      Each of these {2d4+4} graves is covered by an **iron cage**, and the older bars are {gnawed bright|bent
      inward|scored by claws}. A smith is fitting another over {a wife's|a son's|a friend's} fresh grave, and cannot
      finish before the ghouls come at midnight. The apprentice has {run off|broken an arm|been bitten}. A mail
      shirt is offered for one night's guard.
  land-mothers-grave:
    kind: graveyard
    terrain: [land]
    name: "The {Nursing|Tended} Grave"
    text: >-
      A living **baby** lies in a hollow on a young woman's grave, clean, plump and wrapped in {a strip of shroud|a
      burial veil|a dead woman's shawl}. No tracks come or go. The earth beside it is loose, and a {lullaby|slow
      breathing|soft knocking} can be heard below.
    concealed: "by someone who stops to listen for a child crying"
    secret: >-
      The mother rises nightly to feed the child, and is failing. She follows whoever takes it until it {has a
      nurse|is given a name|reaches her own people}, and kills anyone who harms it.
  land-retainers-ring:
    kind: graveyard
    terrain: [land]
    name: "The {Household|Attended} Tomb"
    text: >-
      A prince's **tomb** is ringed by the graves of those killed to serve him, each marked with a tool of the
      office. The grave of the {1=cupbearer|harper|groom} is open and was never used. A voice in the tomb calls,
      over and over, for {1=wine|music|a horse}.
    secret: >-
      Anyone who supplies the want is paid with {a gold armlet|a jade cup|a ruby ring} ({2d4x50} gp), and must save
      vs spells or lie down in the empty place.
  land-sword-grave:
    kind: graveyard
    terrain: [land]
    name: "The {Sword's|Steel} Grave"
    text: >-
      A narrow **grave** has full honours and a long epitaph, all for a sword. It {saved its owner eleven
      times|never struck first|served five generations}, and was buried "because it asked". A {duellist|young
      heir|one-armed captain} stands over it with a spade, unable to begin.
    secret: >-
      The sword is +2 and speaks. It is sick of killing, and will {strike only to subdue|fight only the unliving|cry
      a warning to every victim}.
  land-lantern-of-dead:
    kind: graveyard
    terrain: [land]
    name: "The Lantern of the {Dead|Lost}"
    tall: 45
    text: >-
      A hollow **stone column** rises among sunken graves, with a lamp room at the top. The lamp is out, and its
      keeper lies at the foot with {a broken hip|a fever|both hands burnt}, pleading for someone to climb up with oil.
      The earth on {the nearest|the smallest|the oldest} graves is cracking.
    secret: >-
      The dead take the lamp for daylight, and lie still. If it stays out, at midnight {3d6} zombies rise and {set
      off for their old homes|make for the nearest fire|come for the keeper}.
  land-chain-gang:
    kind: graveyard
    terrain: [land]
    name: "The {Linked|Convicts'} Graves"
    text: >-
      One **chain** runs in and out of twelve graves, since nobody troubled to unlock the convicts who died {hauling
      stone|of thirst|on the march}. It ends at a thirteenth shackle, filed through. When it is pulled, something
      {pulls back|taps along the links|moans in twelve voices}.
    link:
      to: settlement
      text: >-
        The thirteenth {took all the water|informed on the rest|swore to come back with help}, and lives in {target}.
        The twelve will trade a buried haul of {2d6x50} gp for a reunion.
  land-honey-coffin:
    kind: graveyard
    terrain: [land]
    name: "The {Sweet|Amber} Coffin"
    text: >-
      A cracked **stone coffin** is leaking honey, in which a {general|bishop|princess} was packed for a journey home
      that ended here. The face shows through it, perfectly fresh. {Ants|Wasps|Flies} that feed on the leak mend when
      crushed, and a spoonful heals 1d6 damage. The lid promises {2d4x100} gp to those who finish the journey without
      taking any.
  land-upright-rider:
    kind: graveyard
    terrain: [land]
    name: "The {Mounted|Ready} Dead"
    text: >-
      Weather has uncovered a **horse and rider**, buried upright and at the gallop. The earth has worn away as far
      as the {saddle|girth|stirrups}, and the lance is level. The bridle is hung with {gold discs|turquoises|silver
      coins}, and a line of smaller bumps in the ground stretches away on both sides.
    secret: >-
      The bridle fetches {2d6x50} gp. Pulling on it signals the charge to {2d4+2} skeleton riders, who {ride
      straight ahead for a mile|wheel and come back once|follow whoever holds it}.
  land-death-masks:
    kind: graveyard
    terrain: [land]
    name: "The {Wax|Plaster|Borrowed} Ancestors"
    text: >-
      The shelves of an open **family vault** hold {2d6+8} death masks, each above its urn. Straps have been fitted
      to them, and are greasy with use. The labels name {1=a locksmith|a physician|an interpreter}, a poet, and many
      more, but one says only "{not this one|never after dark|we are sorry}".
    secret: >-
      A mask lends its wearer the dead person's craft for a day. The {1=locksmith's|physician's|interpreter's} is
      safe, but the one with the warning does not come off without *remove curse*.
  land-five-wives:
    kind: graveyard
    terrain: [land]
    name: "{house}'s {Brides|Sorrows}"
    text: >-
      Five matching **tombs** hold the five wives of one man, all heiresses, and all carried off by {a fall|a chill|a
      wasting sickness} in the first year. A mason is finishing a sixth tomb, {paid for in advance|ordered before the
      wedding|with the name already cut}, and is plainly unhappy about it.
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
      Six travellers have been buried here by someone who did not know the custom. The **graves** are {round|dug like
      burrows|roofed with the travellers' own shields}, and each has {a dead hare|a bowl of teeth|a boot full of
      water} set on it with evident care. Their purses hang untouched from a stick.
    link:
      to: folk
      text: >-
        This was the work of {target}, who {found them dying|killed them in a fair fight|had them as guests}, and
        will befriend anyone who leaves the {2d6x10} gp alone.
  land-urn-tower:
    kind: graveyard
    terrain: [land]
    name: "The {Thousand|Stacked} Urns"
    tall: 50
    text: >-
      A **tower of niches** holds the ashes of a whole city, the poor in clay at the bottom and the great in silver
      at the top. A {widow|notary|novice} offers {2d4x10} gp to have one more urn set in the highest row. The
      ladders are {rotten|burnt|gone}, and {a shadow with no owner|something with leather wings|a grey hand} moves
      among the upper niches.
  land-floating-coffins:
    kind: graveyard
    terrain: [land]
    name: "The {Tethered|Rising} Dead"
    text: >-
      The dead of a college of wizards will not stay down. Their **coffins** float {ten|twenty|thirty} feet up,
      straining at chains, and several chains lie slack and empty. The lowest has {a staff strapped to its lid|a
      spell book tied to its side|a ringed hand hanging out}, and is held by one rusted link. A climber's weight
      might part it, with nothing overhead but sky.
  land-sin-loaves:
    kind: graveyard
    terrain: [land]
    name: "The {Laden|Eater's} Table"
    text: >-
      On each of these **table tombs** sit a loaf and a gold coin, the wage for any stranger who will eat the dead
      person's sins. No bird has touched the bread. The smallest tomb has {a hundred|two hundred|three hundred}
      coins, and its loaf is {black|wet|still warm}.
    secret: >-
      Most loaves bring one bad dream. Whoever eats the best-paid one is known on sight, by every {priest|dog|child},
      as a {poisoner|kin-slayer|betrayer of guests}, until absolved.
  land-false-cemetery:
    kind: graveyard
    terrain: [land]
    name: "The {Resting|Sleeping} Regiment"
    text: >-
      Forty **soldiers' graves** stand in tidy rows, all with the same date. The names, on a second reading, include
      {1=Long Ash and Short Ash|Goodyew and Flaxstring|Ringcoat and Steelcap} several times over. The mounds are
      {too short|too narrow|too small} for bodies, and one has been probed with a rod.
    secret: >-
      Rebels buried {1=spears|bows|mail and helmets} here in grease, enough for forty. They will be back {within the
      week|at the new moon|tonight}, and leave no witnesses.
  land-grave-of-guide:
    kind: graveyard
    terrain: [land]
    name: "The {Guide's|Pathfinder's} Grave"
    text: >-
      A **cairn** covers a famous guide, killed by {snakebite|a falling stone|a client} while leading a party home.
      Passers-by leave {bootlaces|a heel of bread|a pinch of salt} and say aloud where they are bound. A worn staff
      leans against the cairn.
    secret: >-
      After an offering, a figure walks far ahead of the party for {1d4+1} days, and they cannot get lost. If the
      staff is taken, the figure leads them to {the nearest lair|the lost party's bones|a sheer drop}.
  land-lead-coffin:
    kind: graveyard
    terrain: [land]
    name: "The {Lead|Sealed} Bishop"
    text: >-
      Robbers have dragged a **lead coffin** half out of its grave, and cut one corner. It is swollen like a bladder,
      and {hisses|drips|bubbles} at the cut. Two robbers lie beside it, covered in {black blisters|red spots|grey
      mould}, and a jewelled crozier sticks out of the hole.
    secret: >-
      The crozier fetches {2d4x100} gp, and carries plague until {boiled|passed through fire|soaked in vinegar}.
  land-reaching-graves:
    kind: graveyard
    terrain: [land]
    name: "The {Parted|Reaching} Lovers"
    text: >-
      A wall divides this **burial ground** between two {faiths|feuding families|nations}. One grave on each side has
      crept out of its row, leaving a furrow, and the two now press against the same stones. An old
      {sexton|nun|kinsman} has come with {ropes|a mule|grappling hooks} to drag them back again.
    secret: >-
      If the wall is breached, a flower opens there by morning that {breaks any charm|ends one quarrel|wakes any
      sleeper}. Both sides will want to know who did it.
  land-beast-slayer-pit:
    kind: graveyard
    terrain: [land]
    name: "The {Shared|Tangled} Grave"
    text: >-
      A hero and a {1=manticore|wyvern|chimera} lie in one open **pit**, since nobody could part them. The
      bones are still locked together, with a bright {spear|sword|axe} wedged in the beast and its {1=tail
      spikes|barbed tail|horns} in the hero. The mourners' offerings stop well short of the edge.
    concealed: "by someone who follows a line of weathered offering cups"
    secret: >-
      The weapon is +1, and is all that keeps the beast dead. Once it is drawn, the beast's skeleton fights with 5
      HD.
  land-builders-tomb:
    kind: graveyard
    terrain: [land]
    name: "The {Architect's|Builder's} Rest"
    text: >-
      A small, perfect **tomb** holds a builder of royal tombs, who was {blinded|strangled|walled up} to keep their
      secrets. Apprentices have covered it with carved {1=vines|knots|waves}. Seen from close by, the pattern is made
      of tiny corridors, stairs and pits.
    concealed: "by someone who notices one squared corner in a heap of rocks"
    link:
      to: dungeon
      text: >-
        A rubbing of the {north face|lid|doorpost} gives a plan of {target}, with {the traps|one secret door|the
        builder's own way out} marked by a {1=leaf|loop|fish}.
  land-unburied-king:
    kind: graveyard
    terrain: [land]
    name: "The {Refused|Unburied} King"
    text: >-
      A crowned **corpse** lies on the bare ground among a dozen empty graves, each of which has thrown it out. It
      does not rot, and no beast will touch it. A grey-haired {servant|daughter|bodyguard} is starting another hole,
      and no longer remembers any other life.
    secret: >-
      The earth will take the king once {someone whom he wronged forgives him|the crown is given to a beggar|a
      stranger hears all his crimes}. The digger then gives up the royal seal, good for {2d4x100} gp.
