# Homes of dwarves, gnomes, elves and halflings.
lairs:
  dwarf:
    names:
      - "{leader}'s {Delving|Hold|Claim}"
      - "The {Deep|Third|Patient} {Shaft|Anvil|Seam}"
      - "The {Copper|Flint|Tin}beard Company"
    signs:
      - "a test pit, squared off and neatly refilled"
      - "short, heavy boot prints and a barrow rut"
      - "a claim mark chiselled into a stone"
    dens:
      - >-
        Their **hold** shows only as a stone door, {without a handle|carved with a list of those not welcome|warm to
        the touch}.
      - >-
        They work a **mine** with a fortified headframe, and a spoil heap {raked into terraces|sorted by
        colour|shaped like an ancestor}, and are short of {pit props|candles|{food}|anyone who can swim}.
      - "They live beneath their **smeltery**, whose chimney is carved as {a king smoking|a dragon|a raised fist}."
      - >-
        They have reopened one hall of an old **stronghold**, and walled off the rest with {iron|fresh masonry|their
        own tombs}.
    situations:
      - text: >-
          They keep a book of **debts**, and look up every visitor's family. Someone's ancestor still owes for {an
          axe|a gate|a round of drinks}, with {2d4x10} years' interest.
        secret: >-
          The book records what the dwarves owe as well. They will not mention it unless asked, and one entry is
          large.
      - text: >-
          They have broken into a **cavern** that is on no plan, and bricked it up again. They want outsiders to
          look, since no dwarf could be asked to {lie about it|see that|go twice}.
        secret: >-
          It holds {dwarf work better than their own|their founder's tomb, empty|the other side of the same wall,
          being bricked up by someone}.
      - text: >-
          The **seam** ran out years ago, and nobody has told {leader}. They buy ore secretly and bury it each
          night, and need a discreet supplier.
      - text: >-
          A shift of {2d4} miners is trapped behind a **fall**, and tapping. The only other way in is through {a
          flooded sump|a goblin warren|a tomb that no dwarf may enter}, and the air will last two days.
      - text: >-
          Their **brewer** has died without passing on the recipe, and work has stopped. They will give {a suit of
          mail|a year's smithing|a share in the mine} for anything close.
        secret: >-
          The missing ingredient is {a cave mould|goblin spit|bought from elves}, which is why the brewer never
          told. It is in a diary under the mash tun.
      - text: >-
          They have been forging one **{axe|bell|hinge}** for {2d4x10} years, and it lacks only quenching in
          {dragon's blood|a glacier's heart|a king's bathwater}. They will lend it to whoever is going that way.
      - text: >-
          A lord has refused to pay for a **castle**, and they mean to take it back, stone by stone. They want
          someone to keep him away from home for a week.
        secret: >-
          They left a keystone that brings down the gate at one blow, and will sell its position for the amount of
          the bill.
      - text: >-
          One of them has been **shaved** for {cowardice|bad welding|{crime}}, and may not be spoken to until it
          grows. The outcast begs travellers to carry messages across the room.
      - text: >-
          They are on **strike** against their own king, who is the only one still digging. Both sides want a
          message taken to the other, with the swearing left in.
      - text: >-
          They mend arms at fair prices, but destroy any **shoddy** work on sight and charge for it. They take
          special note of anything {elf-made|from a tomb|with a maker's mark filed off}.
        secret: >-
          One of the party's weapons was made here for a dwarf who never came home. They will want to know where it
          was found.
  gnome:
    names:
      - "{leader}'s {Burrows|Workshop|Diggings}"
      - "{Garnet|Thimble|Cog|Badger} {Bank|Under|End}"
      - "The {Long-Nose|Whistling} Cousins"
    signs:
      - "a tiny brass screw and a dottle of pipe ash"
      - "a molehill with a periscope in it"
      - "small boot prints alongside a badger's"
    dens:
      - >-
        Their **burrows** run under a green bank, with {speaking tubes|round skylights|smoking molehills} among the
        tussocks.
      - >-
        They live in a **gem mine**, worked by {a treadmill of badgers|a wind pump|clockwork that needs constant
        kicking}.
      - >-
        Their door is in a **boulder**, which turns on a pivot when {tickled|asked nicely|a counterweight of
        visitors stands on the mat}.
      - >-
        Their **village** is built in the galleries of an old quarry, and linked by {baskets on wires|slides|very
        small bridges}.
    situations:
      - text: >-
          They have built a **digging engine**, and it has left without them. It can be heard underground, heading
          for {a town|a lake bed|the dwarves} at a mile a week.
        secret: >-
          The inventor is still aboard, with a week of pies. The brake is a red lever, which was fitted on the
          outside.
      - text: >-
          They **cut gems** for a tenth of the value, and add half as much again. They also tell the owner, unasked,
          {where it was stolen|who died for it|which ones are glass}.
      - text: >-
          **Kobolds** have stolen their {master key|prize badger|grandmother}, and they are planning a revenge so
          elaborate that it needs four tall people and a goose.
      - text: >-
          They play **jokes** on every visitor for three days, and judge character by the response. Good sports get
          {a garnet|a guide|a useful warning}, and the rest get a fourth day.
        secret: >-
          A visitor who gets one back on {leader} is made an honorary uncle or aunt, with a claim on every gnome
          alive.
      - text: >-
          They have found a **gem** too large to get out of the mine, and cannot bear to cut it. They charge 1 gp to
          look, and some who look {will not leave|see a face|hear it tick}.
        secret: >-
          It is an egg, and the warmth of all those lamps and faces has brought it within {2d6} weeks of hatching.
      - text: >-
          Their **badgers** bring them all the news for miles, from a low point of view. They sell it for
          {cheese|tobacco|small springs}, and know every hole in the hex.
      - text: >-
          A human has been kidnapping gnomes to stand in a **garden**, under a holding spell. They want a rescue,
          and cannot discuss it without shaking.
        secret: >-
          The garden belongs to {an official}, who bought them in good faith as pottery. The dealer has an order for
          twelve more.
      - text: >-
          They are governed by a **machine** that drops coloured balls, and it has said "{war|move house|marry the
          next visitor}" three times running. They would like a second opinion.
        secret: "A mouse is nesting in it. The last forty years of wise rule were also the mouse's family."
      - text: >-
          They sell **devices**, such as {a self-lighting lantern|a folding ladder|a crossbow for corners}, at 50
          gp. Each works five times in six, and they want a report on the sixth.
      - text: >-
          They have sworn off **gold**, after an incident, and ask visitors to keep theirs covered. The sight of one
          coin sets the older ones {trembling|humming|reaching for picks}.
  elf:
    names:
      - "{leader}'s {Company|Revel|Long Evening}"
      - "The {Silver|Late|Unhurried} {Court|Guests|Watch}"
      - "The House of the {Emblem}"
    signs:
      - "a ring of pressed grass, and no footprints leading to it"
      - "a grey-fletched arrow, placed as a polite warning"
      - "a tune that you find you have been humming for an hour"
    dens:
      - >-
        Their **pavilions** are the colour of the air, and are usually found by {walking into a rope|the smell of
        baking|invitation}.
      - >-
        They live in a **ruin** that they remember new, and still use {the missing stairs|the old room names|the
        door, though the walls are gone}.
      - >-
        Their **hall** is inside a green mound, which stands open {at dusk|to those who walk round it backwards|when
        someone is singing}.
      - text: >-
          Their **houses** are grown in the treetops, with {no rails|lamps full of moths|one ladder, kept for
          guests}.
        terrain: [wooded]
    situations:
      - text: >-
          They are waiting for a human **friend** who said "back soon", {2d4x20} years ago. They have kept supper,
          and ask travellers to take a message.
        secret: >-
          The friend's grandchild, {a trade}, has the same face. The elves would not notice the difference, and have
          a great gift ready.
      - text: >-
          They invite travellers to one night's **dancing**, and mean no harm by it. Guests leave healed of every
          wound, and {a week|a month|a season} later than they think.
        secret: >-
          Anyone who {keeps hold of iron|refuses the second cup|sits out the last dance} loses only the night.
      - text: >-
          They are hunting a man who felled a certain **tree**, and will not accept that he died long ago. They have
          an arrow with his name on it, and {his heirs|his town|his chair} will do.
      - text: >-
          {leader} is **dying**, which none of them has seen before. They ask mortals, shyly, how it is done, and
          what the others should {say|wear|do afterwards}.
        secret: >-
          It is no natural end, but a splinter of cold iron, put there by {a jealous pupil|an old lover|{leader}'s
          own hand}. A surgeon could find it.
      - text: >-
          They have been rehearsing one **song** for sixty years, and need a mortal voice for the cracked note. The
          singer is paid with {a cloak|a spell|a true prophecy}, and never enjoys other music again.
      - text: >-
          They guard a **border** of a kingdom that is no longer there, and require visitors to be blindfolded
          across it. It is {forty feet|a mile|one step} wide.
        secret: >-
          The kingdom is there. Anyone who peeps sees it, and must save vs spells or spend every spare coin trying
          to get back.
      - text: >-
          They are leaving for ever, and selling what they cannot carry for **{memories|songs|a promise to water
          something}**. They have been about to leave for a century.
      - text: >-
          They took a human **baby** to raise, and it has grown old in what seems to them a moment. It wants to see
          {a town|its mother's grave|another wrinkled face}, and needs an escort.
        secret: >-
          The old foundling knows {1d4+1} spells that no human has been taught, and has no idea that they are
          valuable.
      - text: >-
          They are at feud with other elves over a line of **verse**, and exchange one arrow a decade. It is their
          turn, and they would like it delivered by hand.
      - text: >-
          They **remember** every ruin hereabouts when it was lived in, and will describe the rooms for {a new
          joke|a pot of honey|a day's gossip}. They are vague about what has moved in since.
  halfling:
    names:
      - "{Butter|Pippin|Crumpet|Bramble} {Bottom|End|Bank}"
      - "{leader}'s {Acre|Parish}"
      - "Much {Dozing|Supping|Pottering}"
    signs:
      - "small bare footprints, and an apple core every hundred yards"
      - "a stile with an extra, lower step"
    dens:
      - >-
        Their **turf cottages** cluster round a bakehouse, behind a hedge that is {clipped into hens|thicker than it
        looks|full of slingers}.
      - >-
        They live in a ring of old **wagons**, long since sunk to the axles and planted with
        {beans|marrows|hollyhocks}.
      - "They have divided one human **farmhouse** into four storeys and {eleven|nineteen|thirty} households."
    situations:
      - text: >-
          The yearly **{marrow|pie|cheese} show** is near, and no local judge would live through it. A stranger is
          wanted, and the bribes have already started arriving.
        secret: "Last year's judge is under the winning vegetable bed. Everybody knows, and thinks it was fair."
      - text: >-
          They pay **protection** to a gang of big folk, in pies. They would like it stopped, without
          {unpleasantness|anybody knowing|missing lunch}.
        secret: >-
          They have been adding a little {foxglove|lead|poppy} for months. The gang is at half strength and the
          halflings are merely impatient.
      - text: >-
          One of them went on an **adventure** and came back rich and odd. The family will pay {2d4x10} gp to have
          the embarrassment taken on another.
      - text: >-
          They feed all travellers, and ask only for the **washing-up**. They also find out everything about them,
          and pass it to {cousins in every town|the sheriff|whoever comes next}.
      - text: >-
          An **inheritance** of {twelve spoons|one pear tree|a damp pantry} has split the place into armed camps. A
          neutral party is needed to carry the will across the green.
        secret: >-
          There is a later will, baked into a keepsake loaf, which leaves it all to {a trade} who was once polite.
      - text: >-
          They seem to have no **defences**, and robbers keep coming to try them. The {pigs|roses|scarecrows} are
          the finest for miles, and second-hand boots are always for sale.
