# Lairs of gargoyles and manticores.
lairs:
  gargoyle:
    names:
      - "{leader}'s {Perch|Vigil|Roost}"
      - "The {Leering|Spouting|Patient} {Chapter|Gallery}"
      - "The Uncounted Carvings"
    signs:
      - "claw marks in stone, with grit in them"
      - "a statue's plinth, with a clean patch on top"
      - "a carcass, mauled for fun and not eaten"
    dens:
      - >-
        The gargoyles perch along a lone **wall**, all that is left of a cathedral, among {real carvings|headless
        saints|pigeons' bones}. A mason's {ladder|scaffold} still leans against it, {rotten|sawn half through}.
      - text: >-
          The gargoyles squat on the roofs of a **cemetery**, one to each tomb, and {change places nightly|all face
          the gate|have mossy backs}.
        terrain: [land]
      - text: >-
          The gargoyles roost in a deserted **mason's yard**, among half-carved {saints|tombs|devils} and {crates
          never collected|blocks green with moss|toppled scaffolding}.
        terrain: [land]
      - text: >-
          The gargoyles cling under an **overhang**, where the wind has carved a hundred shapes {just like them|like
          screaming faces|to hide among}.
        terrain: [highland, dry]
      - text: >-
          The gargoyles ring the top of a doorless **tower**, and spit {rainwater|gravel|curses} on anyone who
          stands below.
        terrain: [land]
      - text: >-
          The gargoyles crouch on a drowned **spire**, which stands out of the water with {its bell|its
          weathercock|a wreck} still attached.
        terrain: [water]
    situations:
      - text: >-
          The **church** that they were carved for {fell down|was burnt|was quarried for its stone}, and they want
          another. They have carried off {2d4} masons, and drop one from a height whenever the work is slow.
      - text: >-
          They move only when **unwatched**, and are a little nearer each time that anyone looks round. The bodies
          here all have their wounds in the back.
        secret: >-
          A party that {keeps them all in view|uses mirrors|walks back to back} can pass right through. They have
          trained {a crow|a beggar|a dog} to make a sudden noise behind.
      - text: >-
          They were set to guard a **door**, and still do, though it now lies {flat on the ground|under rubble|in
          two halves}. They would be free if someone {opened it|gave the password|carried it off}.
        secret: >-
          The door still opens, on {a stair|a lit room|a treasury} that is not there when the door is lifted.
      - text: >-
          They hate the sound of **bells**, and have torn the tongue from every one for twenty miles. The clappers
          lie here in a heap, and {a sexton|an abbess|a bell-founder} offers {1d4x50} gp for one of silver.
        secret: >-
          A consecrated bell, rung within earshot, holds them rigid for as long as it sounds.
      - text: >-
          They have themselves **sold** as ornaments through a crooked dealer, and fly home after a week with {the
          silver|the lead off the roof|the owner's secrets}. The dealer needs carters who {ask no questions|look
          honest|will take the blame}.
      - text: >-
          They are **weathering**, and {leader} has lost most of {a face|a wing|both horns and a nose}. A sculptor
          is wanted, and will be paid in {stolen plate|church gold|gems}, or dropped from a height if the work
          displeases.
      - text: >-
          They overheard **sermons** for {three|four|five} centuries, and remember only the punishments. Travellers
          are tried for {sloth|pride|gluttony|greed}, and sentence is carried out on the spot.
        secret: >-
          They must spare anyone who {claims sanctuary|quotes a text on mercy|is already doing penance}.
      - text: >-
          Each was carved as a **caricature** of a real person, and they want to {meet|punish|be acknowledged by}
          the originals' heirs. One looks {remarkably|insultingly|exactly} like a member of the party.
        secret: >-
          That gargoyle regards the person as family, and will follow, protect and {embarrass|imitate|steal for}
          them.
      - text: >-
          Ordinary weapons cannot hurt them, and they like to let people **try**. Each visitor gets {three free
          blows|one free swing|a count of twenty} before the gargoyles strike back.
        secret: >-
          One of them has {a fresh chip|a missing ear|a new crack}, and hangs back. They scatter at the first blow
          from anything magical.
      - text: >-
          They **repeat** whatever was said beneath their old roof, {in the original voices|all night long|with
          gestures}. Someone has sent {an assassin|a wizard|a man with a sledgehammer} to stop them repeating one
          conversation.
        secret: >-
          In that conversation {an official} arranges a murder. They perform it on request, for {a live rat|a
          compliment|a bucket of rainwater}.
      - text: >-
          They carry people up to high **places** and leave them there, {to watch them starve|as ornaments|to bet on
          when they will jump}. {A trade} has been clinging to the top of the roost for {1d4+1} days.
      - text: >-
          One of them is an ordinary **statue**, and the rest {have not realised|are in awe of it|have made it
          chief}. They think it very wise, and do whatever its silence seems to {advise|command|demand}.
        secret: >-
          A hidden speaker could give it a voice, and they would obey at least {three orders|one order|until it was
          seen to chip}.
      - text: >-
          In wet weather they are fixed to their posts, spouting **rain**, and cannot move or speak. They know it,
          and hunt most savagely {just before a storm|under gathering cloud}.
        secret: >-
          Water poured steadily over a gargoyle's head holds it just as fast.
  manticore:
    names: ["{leader}'s {Table|Larder|Welcome}", "The {Smiling|Fluting|Courteous} Death", "{Quill|Spike|Grin} Den"]
    signs:
      - "an iron-hard spike, driven through a shield"
      - "a heap of clothes and buckles, with no bones at all"
      - "lion's prints, following a line of human ones"
    dens:
      - >-
        The den is a **cave** with a low wall in front, just high enough to hide all of a manticore but its
        {kindly|bearded|smiling} face.
      - >-
        The den is a ruined **{toll-house|hermitage|watchtower}**, its door and shutters bristling with spikes. {A
        skeleton|An empty coat|A dented shield} is pinned to the gatepost.
      - >-
        The den is a **ledge** commanding a defile, with the ranges marked out by {skulls|cairns|spiked helmets}.
      - >-
        The den is a **hollow** among boulders, carpeted with the {hats|boots|buckles} of people eaten whole.
    situations:
      - text: >-
          {leader} shows only a face over a rock, and asks travellers for help with **{a trapped leg|a heavy
          basket|a sick wife}**. The voice is like a flute, and there are too many teeth.
      - text: >-
          {leader} has a tail full of **spikes**, yet is unwilling to use them. The beast offers {conversation|a
          truce|to trade}, and keeps its tail in shadow.
        secret: >-
          Every spike has been shot off, and new ones take a week. These are old ones, stuck in with mud. They drop
          out if it is startled.
      - text: >-
          {leader} follows parties at a distance and eats the **last** in line, one a day. The beast is open about
          this, and will discuss the marching order.
      - text: >-
          {leader} means to taste every kind of **flesh**, and has never tried {halfling|elf|a really old wizard}.
          Those who are of a kind already tasted may buy their lives by bringing one.
      - text: >-
          {leader} has the face of a missing **{king|judge|abbot}**, and some of the memories. Old retainers bring
          food, and are divided on whether this is their master.
        secret: >-
          The beast takes the face of whoever it last ate whole. It has eaten its victims piecemeal ever since, to
          keep this one.
      - text: >-
          {leader} fights in other people's **wars**, for one prisoner a day. The last employer is {2d6} prisoners
          in arrears, and the beast will take them from passers-by unless someone leads it to his door.
      - text: >-
          {leader} challenges archers to a **match**, at a hundred and eighty feet. The targets are {apples on
          heads|captives|each other}, and a winner may ask for one life.
        secret: >-
          The beast always pulls to the left, from an old wound, but will not cheat.
      - text: >-
          {leader} has a **spear** broken off in the jaw, and can swallow nothing but blood. The beast pins
          travellers down with spikes, and lets them choose between drawing the spearhead and feeding it.
      - text: >-
          {leader} sells **safe-conducts**, in the form of a spike through the hat, for {a sheep|a mule|news of
          fatter travellers}. They are honoured until {sunset|the beast is hungry|the hat comes off}.
