# Lairs of gargoyles and manticores.
lairs:
  gargoyle:
    names:
      - "{leader}'s {Parapet|Cornice|Gutter}"
      - "The {Leering|Spouting|Patient} {Chapter|Gallery}"
      - "The Uncounted Carvings"
    signs:
      - "claw marks in stone, with grit in them"
      - "a statue's plinth, with a clean patch on top"
      - "a carcass, mauled for fun and not eaten"
    dens:
      - >-
        They perch along a lone **wall**, all that is left of a cathedral, among {real carvings|headless
        saints|pigeons' bones}, and a mason's {ladder|scaffold|hoist} {still leans against it|has been pushed
        over|has been sawn half through}.
      - text: >-
          They squat on the roofs of a **cemetery**, one to each tomb, and {change places nightly|all face the
          gate|have mossy backs}; the one tomb without a sitter {stands open|is new|has a dish of {food} on
          it|belongs to {a official}, still living}.
        terrain: [land]
      - text: >-
          They roost in a **mason's yard**, among unfinished work marked {SOLD|REJECTED|DO NOT UNCRATE} and a
          half-carved {saint|tomb|likeness of {a official}} that {they are finishing themselves|they have
          defaced|hides the way to the cellar}.
        terrain: [land]
      - text: >-
          They cling under an **overhang**, where the wind has carved a hundred shapes {just like them|like
          screaming faces|to hide among}.
        terrain: [highland, dry]
      - text: >-
          They ring the top of a doorless **tower**, and spout {rainwater|gravel|abuse} on anyone below who {looks
          up|knocks|wears a hat|asks about the {trade} shut inside}.
        terrain: [land]
      - text: >-
          They crouch on a drowned **spire**, which stands out of the water with {its bell|its weathercock|a wreck}
          still attached, and {ring for help that they do not need|show a false light|take a toll of {goods}|drop
          slates on boats}.
        terrain: [water]
    situations:
      - text: >-
          Their **cathedral** {fell down|was burnt|was pulled down for the stone}, and they want another. They have
          kidnapped {2d4} masons, and stolen {a spire|a rose window|a bishop} to be going on with.
      - text: >-
          They play a game of moving only when **unwatched**, and {keep strictly to the rules|sulk if accused of
          cheating|have never been caught}. A party that {never all looks away|carries a mirror|walks back to back}
          can walk right through.
        secret: >-
          They have a confederate, {a crow|a beggar|a very small gargoyle}, whose job is to make a sudden noise
          behind.
      - text: >-
          They were set to guard a **door**, and still do, though it now lies {flat on the ground|under rubble|in
          two halves}. They would be free if someone {opened it|gave the password|carried it off}.
        secret: "It still opens, on {a stair|a lit room|a treasury} that is not there when the door is lifted."
      - text: >-
          They hate **pigeons** beyond reason, and pay a bounty in {roof lead|stolen rings|old coins}. Anyone who
          {scrubs them clean|brings a hawk|fits them with spikes} may ask a favour.
      - text: >-
          They **sell** themselves as ornaments through a crooked dealer, and fly home after a week with {the
          silver|the lead off the roof|the owner's secrets}. The dealer needs carters who {ask no questions|look
          honest|will take the blame}.
      - text: >-
          They are **weathering**, and {leader} has lost most of {a face|a wing|both horns and a nose}. A sculptor
          is wanted, and will be dropped from a height if the result is {handsome|a good likeness|cherubic}.
      - text: >-
          They listened to **sermons** for {three centuries|four hundred years, through glass|an age, from outside},
          and have got them muddled. Travellers are examined on {sin|tithes|the roof fund}, and the wrong answers
          are the orthodox ones.
      - text: >-
          Each was carved as a **caricature** of a real person, and they want to {meet|punish|be acknowledged by}
          the originals' heirs. One looks {remarkably|insultingly|exactly} like a member of the party.
        secret: "It regards that person as family, and will follow, protect and {embarrass|imitate|steal for} them."
      - text: >-
          Ordinary weapons cannot hurt them, and they like to let people **try**. Each visitor gets {three free
          blows|one free swing|a count of twenty}, and then it is their turn.
        secret: >-
          One has {a fresh chip|a missing ear|a new crack}, and hangs back. They scatter at the first blow from
          anything magical.
      - text: >-
          They **repeat** whatever was said beneath their old roof, {in the original voices|all night long|with
          gestures}. Someone has sent {an assassin|a wizard|a man with a sledgehammer} to stop one particular
          conversation.
        secret: >-
          It is {an official} arranging a death. They perform it on request, for {a live rat|a compliment|a bucket
          of rainwater}.
      - text: >-
          They carry people up to high **places** and leave them there, {to see what they do|as ornaments|and forget
          them}. {A trade} has been on a pinnacle for {1d4+1} days.
      - text: >-
          One of them is an ordinary **statue**, and the rest {have not realised|are in awe of it|have made it
          chief}. They think it very wise, and do whatever its silence seems to {advise|forbid|threaten}.
        secret: >-
          A hidden speaker could give it a voice, and they would obey at least {three orders|one order|until it was
          seen to chip}.
      - text: >-
          They cannot speak with their **mouths** full of rain, and in wet weather are fixed to their posts,
          spouting. They know this, and are worst {just before a storm|under gathering cloud|in a long drought}.
  manticore:
    names:
      - "{leader}'s {Table|Pincushion|Welcome}"
      - "The {Smiling|Fluting|Courteous} Death"
      - "{Quill|Spike|Grin} Ledge"
    signs:
      - "an iron-hard spike, driven through a shield"
      - "a heap of clothes and buckles, with no bones at all"
      - "lion's prints, following a line of human ones"
    dens:
      - >-
        The den is a **cave** with a low wall in front, over which only a {kindly|bearded|smiling} face shows,
        calling out to passers-by for {help with a bad leg|the time of day|a little {food}|someone to read a
        letter}.
      - >-
        The den is a ruined **{toll-house|hermitage|watchtower}**, its door and shutters bristling with spikes;
        {a trade} is pinned to the gatepost by {the hat|both sleeves|a pack strap}, {alive|long dead}.
      - >-
        The den is a **ledge** commanding a defile, with the ranges marked out by {skulls|cairns|spiked helmets} and
        {a trade} {pinned to a cart at the farthest|lying at the nearest|sheltering behind a rock between two of
        them}.
      - >-
        The den is a **hollow** among boulders, carpeted with the {hats|boots|wigs} of people eaten whole, among
        which {{a trinket}|a document|a purse} has been {coughed up|put by as bait}.
    situations:
      - text: >-
          {leader} shows only a face over a rock, and asks travellers for help with **{a trapped leg|a heavy
          basket|a sick wife}**. The voice is like a flute, and there are too many teeth.
      - text: >-
          {leader} has shot off every **spike**, and they take a week to grow. Until then the beast is all for
          {conversation|a truce|philosophy}, and keeps its tail out of sight.
        secret: "It has gathered up some old ones and stuck them in with mud. They drop out if it is startled."
      - text: >-
          {leader} follows parties at a distance and eats the **last** in line, one a day. The beast is open about
          this, and will discuss the marching order.
      - text: >-
          {leader} is a **gourmet**, and has never tried {halfling|elf|a really old wizard}. Those who are of a kind
          already tasted may buy their lives with an introduction.
      - text: >-
          {leader} has the face of a missing **{king|judge|abbot}**, and some of the memories. Old retainers bring
          food, and are divided on whether this is their master.
        secret: >-
          It takes the face of whoever it last ate whole. It has been dieting to keep this one, and the perquisites.
      - text: >-
          {leader} hires out as **artillery**, for one prisoner a day. The last employer has fallen behind, and the
          beast would like {a letter written|a new post|directions to his house}.
      - text: >-
          {leader} challenges archers to a **match**, at a hundred and eighty feet. The targets are {apples on
          heads|captives|each other}, and a winner may ask for one life.
        secret: "The beast always pulls to the left, from an old wound, and sulks rather than cheats."
      - text: >-
          {leader} has **toothache** in all three rows, and can only suck things. The beast is living on
          {eggs|broth|honey} extorted from travellers, and keeps a list of those who smirked.
      - text: >-
          {leader} sells **safe-conducts**, in the form of a spike through the hat, for {a sheep|a good joke|a
          mule's hind leg|news of fatter travellers|a load of {food}}. They are honoured until {sunset|the beast is
          hungry|the hat comes off}.
