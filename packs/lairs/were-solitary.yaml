# Lairs of werebears, weretigers and devil swine.
lairs:
  werebear:
    names:
      - "{leader}'s {Hives|Steading|Peace}"
      - "{Honey|Bruin|Shaggy} {Hall|Garth|Lodge}"
      - "The Big House"
    signs:
      - "bear tracks that stop at a pair of boots"
      - "a poacher's trap, crushed into a ball"
      - "a beehive, robbed and then carefully mended"
    dens:
      - >-
        The **log hall** has a door nine feet high, and stands among {beehives|berry bushes|ponies that do the
        housework}.
      - >-
        The **cave** is swept and shelved, with one enormous bed and {rows of jam|a tiny harp|a well-clawed pillar}.
      - >-
        The home is a **hermitage**, with a chapel in front and a {pit|wallow|scratching tree} behind; callers
        are set to {splitting logs|tending the hives|gutting fish|mending the door again} before they get
        {supper|advice|a bed}.
      - >-
        The **smokehouse** and cabin stand within a thorn hedge, whose gate is hung with {goblin helmets|broken
        traps|a bell for the lost}.
    situations:
      - text: >-
          {leader} shelters {any traveller|anyone who asks nicely|all but hunters}, on one condition: nobody goes
          **outside** between dusk and dawn. Guests hear {snuffling|dancing|screams, some way off}.
      - text: >-
          {leader} must soon **sleep** for {three months|a hundred days|a whole season}, and wants a house-sitter.
          The duties are to feed {the bees|an orphan|a prisoner in the cellar}, and on no account to wake the owner.
        secret: "{Enemies|Fur-trappers|Some goblins with a grudge} know the date, and will come in the second week."
      - text: >-
          {leader} spent years as a **dancing bear**, and still cannot help it when {an instrument} plays. The
          showman is coming this way, and the werebear wants {him warned off|the other bears freed|not to kill him}.
      - text: >-
          {leader} has been staying a **bear** for longer and longer, and is {losing words|forgetting friends|no
          longer sure which is the disguise}. A friend leaves {letters|a kettle|boots} out as reminders, and asks
          visitors to come and talk.
      - text: >-
          {leader} dislikes **crowds**, and will receive only {two visitors|one visitor|three visitors} at a time.
          {A good story, cut off at the right place,|A pot of jam|An offer to chop wood} gets two more let in.
      - text: >-
          {leader} searches all packs for **furs**, and gives each {a funeral|a name and a grave|a long, sad
          sniff}. The owners must dig, and are then sent off with {wool blankets|honey cakes|a bruise}.
      - text: >-
          {leader} woke with {blood to the elbows|a torn hat in one fist|a mouthful of cloth}, and a **pedlar** is
          missing. The werebear has put on chains, and asks strangers to find out the truth.
        secret: >-
          The blood is that of {an ogre|two robbers|a wolf}, from whom the pedlar was saved. The pedlar is {up a
          tree|on top of a rock|in a chimney}, and will not come down.
      - text: >-
          {leader} brews a **mead** that heals 1d6 hit points a cup, and trades it {only for work|only for songs|for
          news of other bears}. Someone has been stealing the {queens|combs|barrels}, and leaving small, booted
          tracks.
      - text: >-
          {Sick people|Lepers|The old and dying} come to beg for the **bite**, since it cures everything else.
          {leader} always refuses, and wants help with {a dying child's father|a persistent duke|a conscience}.
      - text: >-
          {leader} keeps the **peace** for five miles round, by flattening whoever {draws first|raises a
          voice|spills blood}. Hunted people camp here, and their hunters camp beside them, {being provoking|pulling
          faces|waiting for the winter sleep}.
  weretiger:
    names:
      - "{leader}'s {Couch|Preserve|Leisure}"
      - "The {Striped|Velvet|Amber} {House|Pavilion}"
      - "The Long Afternoon"
    signs:
      - "a great cat's print, with the mark of a ring on one toe"
      - "a silk sash, hung on a branch beside a kill"
      - "claw marks on a post, at the height of a raised hand"
    dens:
      - >-
        The home is a silk **pavilion** full of cushions, all of them {shredded|covered in hairs|placed in the sun}.
      - >-
        The lair is a ruined **bath-house**, with one pool kept clean and {a fish pond|a high shelf|a gnawed couch}
        beside it; {{a garment}|a fine robe|a pair of slippers} is laid ready {at the door|on the steps|for a
        guest}.
      - >-
        The **hunting lodge** is hung with the weapons of famous hunters, each with {a date|a lock of hair|a mark
        out of ten}.
      - >-
        The **cave** is dry and scented, with rugs from far away and {no cooking fire|a very large comb|bones pushed
        under them}; a guest is offered {the place furthest from the door|a bath|a cup of {drink}|the clothes of
        {a trade} who has no more need of them}.
    situations:
      - text: >-
          {leader} hires out as a **guide** to tiger-hunters, and has {never had a complaint|a fine collection of
          their hats|always come back alone}. The present client is {a duke|a colonel|a bride's father}, and wants
          more beaters.
      - text: >-
          {leader} is **curious**, and will let anyone go who can {show something new|do a card trick|explain a
          machine}. Closed boxes are irresistible, and so is {string|a mirror|a moving spot of light}.
      - text: >-
          {leader} is an exiled **{prince|ambassador|poet}** from a hot country, and is always cold. News of home,
          or {spices|a stove|the right kind of tea}, buys a season's friendship.
        secret: "Assassins from home have arrived, with silver, and are posing as {carpet-sellers|pilgrims|cooks}."
      - text: >-
          {leader} leaves **presents** outside the tents of people who {seem interesting|look underfed|cannot hunt}.
          So far these have been {half a deer|a live goblin|a tax-gatherer's head}, and some response is expected.
      - text: >-
          {leader} gives each guest {a fine dinner|a hot bath|a choice of weapons} and a night's **start**. Those
          who {double back|stay for breakfast|hunt their host instead} are so refreshing that they are spared.
      - text: >-
          {leader} killed a **hermit**, and has kept up the hermitage {out of guilt|for the quiet|on a promise to
          the dying man}. Pilgrims find the new saint {sleek|short with them|wonderful at meditation}.
        secret: >-
          The vow against meat is in its {third|ninth|eleventh} month, and the next plump pilgrim may be too much.
      - text: >-
          {leader} has a **cub** who cannot yet control the change, and needs a tutor with {quick reflexes|thick
          sleeves|no fear of heights}. The pay is {1d4x50} gp a month, and all bandages.
      - text: >-
          {leader} loathes **wererats**, and pays in {rubies|silk|hunting lessons} for their addresses. Visitors who
          {twitch|have pointed faces|carry cheese} are held down and smelt.
      - text: >-
          {leader} cannot decide whether to let travellers **pass**, and changes that decision each time they reach
          the boundary. Only those who {plainly want to stay|sit down and unpack|ignore their host} are put out.
      - text: >-
          {leader}'s mate is now a **rug** in the house of {an official}. The weretiger wants it {brought
          home|stolen|bought at any price}, and would rather not be tempted to go in person.
        secret: >-
          The rug is alive, after a fashion, and would heal if {the silver tacks were drawn|laid in moonlight|its
          glass eyes were taken out}.
  devil-swine:
    names:
      - "{leader}'s {Table|Good Cheer|Larder}"
      - "The {Jolly|Fat|Generous} Host"
      - "Crackling Hall"
    signs:
      - "a hog's prints, far too deep, going round and round a camp"
      - "a napkin, and a human finger bone sucked clean"
    dens:
      - >-
        The home is a prosperous **farmhouse**, with reinforced chairs and {a huge smokehouse|no livestock|servants
        who never stop smiling}.
      - "The lair is a wayside **cookshop**, famous for its {pies|sausages|brawn}, with a wallow behind the kitchen."
    situations:
      - text: >-
          {leader} is a stout and delightful **host**, whose guests never want to leave. They are all putting on
          weight, and there is one fewer each {week|feast day|new moon}.
        secret: "They are charmed. The host cannot change shape by day, and so never quarrels before sunset."
      - text: >-
          {leader} runs a **charity** for {orphans|old soldiers|stranded travellers}, and pays 10 gp for each one
          brought in. The accounts are kept in pounds and ounces.
        secret: >-
          A charmed {official} signs the inspections. Away from the house for a week, that witness would remember
          everything.
