# Lairs of gargoyles and manticores.
lairs:
  gargoyle:
    names:
      - "{leader}'s {Perch|Vigil|Roost}"
      - "The {Leering|Spouting|Patient} {Chapter|Gallery}"
      - "The Uncounted Carvings"
    signs:
      - "claw marks in stone, with grit in them"
      - { text: "a statue's plinth, with a clean patch on top", terrain: [land] }
      - "a carcass, mauled for fun and not eaten"
      - "a horn of grey stone, snapped off and bleeding sand"
      - "a grinding of wings, like a millstone overhead"
      - { text: "a helmet, dropped so far that it has buried itself", terrain: [land] }
    dens:
      - text: >-
          The gargoyles perch along a lone **wall**, all that is left of {a cathedral|an abbey|a palace|a guildhall},
          among {real carvings|headless saints|pigeons' bones}. A mason's {ladder|scaffold} still leans against it,
          {rotten|sawn half through}.
        terrain: [land]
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
          weathercock|its lantern} still attached.
        terrain: [water]
      - text: >-
          The gargoyles line the parapet of a broken **{bridge|aqueduct|city gate}**, spaced as evenly as if a mason
          had set them. {Some plinths are empty|Two figures have wet mouths|There are fresh claw marks between them},
          and the only way past is {directly underneath|along the top|through an arch heaped with bones}.
        terrain: [land]
      - text: >-
          The gargoyles hang head down in the vault of a gutted **{chapter house|mausoleum|treasury}**, among carved
          {bats|angels|vines}. The floor is {starred where things have been dropped|deep in stone chips|a mosaic,
          picked out to the last eye}, and every sound {comes back twice|brings down dust|carries to the top}.
        terrain: [land]
      - >-
        The gargoyles cluster on the head and shoulders of a half-sunk **colossus**, like {flies|a crown|a growth of
        warts}. They have clawed its face into {a leer|their own likeness|a skull}, and go in and out by {one ear|the
        mouth|an eye}.
    situations:
      - text: >-
          The **church** that they were carved for {fell down|was burnt|was quarried for its stone}, and they want
          another. They have carried off {2d4} masons, and {drop one from a height|break a finger|withhold all food}
          whenever {the work is slow|a wall is out of true|it rains on them}.
      - text: >-
          They move only when **unwatched**, and are a little nearer each time that anyone looks round. The bodies
          here all {have their wounds in the back|lie with their heads turned|died within a step of shelter}.
        secret: >-
          A party that {keeps them all in view|uses mirrors|walks back to back} can pass right through. The gargoyles
          have trained {a crow|a beggar|a dog} to make a sudden noise behind.
        terrain: [land]
      - text: >-
          They were set to guard a **door**, and still do, though it now lies {flat on the ground|under rubble|in
          two halves}. They would be free if someone {opened it|gave the password|carried it off}.
        secret: >-
          The door still opens where it lies, on {a stair|a lit room|a treasury}. Lifting the whole door shows only bare
          ground.
        terrain: [land]
      - text: >-
          They hate the sound of **bells**, and have torn the tongue from every one {for twenty miles|in three
          parishes|that they could find, down to the sheep's}. The clappers lie here in a heap, and {a sexton|an
          abbess|a bell-founder} offers {1d4x50} gp for one of silver.
        secret: >-
          A consecrated bell, rung within earshot, {holds them rigid for as long as it sounds|drops them out of the
          air|cracks them for 1d6 damage a stroke}.
      - text: >-
          They get themselves **sold** as ornaments through a crooked dealer, and fly home after a week with {the
          silver|the lead off the roof|the owner's secrets}. The dealer needs carters who {ask no questions|look
          honest|will take the blame}.
        terrain: [land]
      - text: >-
          They are **weathering**, and {leader} has lost most of {a face|a wing|both horns}. A sculptor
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
          Ordinary weapons cannot hurt them, and they {bare their chests|kneel with their necks out|chalk targets on
          themselves|lend out a sledgehammer} to let people **try**. Each visitor gets {three free blows|one free
          swing|a count of twenty} before the gargoyles strike back.
        secret: >-
          One of them has {a fresh chip|a missing ear|a new crack}, and hangs back. At the first blow from anything
          magical they {scatter|shriek for mercy|all turn on the wielder|take to the air and stay there}.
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
          One of them is an ordinary **statue**, and the rest {have not realised|are in awe of it|consult it daily}.
          They think it very wise, and do whatever its silence seems to {advise|command|demand}.
        secret: >-
          A hidden speaker could give it a voice, and they would obey at least {three orders|one order|until it was
          seen to chip}.
      - text: >-
          In wet weather they are fixed to their posts, spouting **rain**, and {cannot move or speak|can move only
          their eyes|gargle threats at whoever walks by}. They know it, and hunt most savagely {just before a
          storm|under gathering cloud}.
        secret: >-
          Water poured steadily from {a bucket|a skin|a helmet} over a gargoyle's head holds it {just as fast|until
          the last drop|for a round after the flow stops}.
      - text: >-
          They are **carving** more of their kind, and each takes a living model, who must die. A
          {pedlar|novice|soldier} is tied before a block that lacks only {the face|the eyes|one hand}, and {leader}
          works at it with a claw.
        secret: >-
          The carving wakes when the model dies. If it is {smashed|given a kind face|marked with a holy sign}
          first, they lose heart and {scatter for a week|turn on their chief|go still until the new moon}.
      - text: >-
          They drop **stones** on whatever passes, from far above bowshot, and keep score in {teeth|scratches on a
          skull|buttons}. Each stone {whistles for a round as it falls|is carved with a grinning face|is the head of
          a statue}, and does 2d6 damage unless a save vs breath is made. They come down only to {claim a kill|settle
          a disputed hit|fetch more}.
      - text: >-
          One of them was carved as an **angel**, and the rest have chained it to the roost and {broken its
          wings|daubed it with filth|clawed off half its face}. It calls down to travellers that it will {show the
          way to the hoard|warn of each attack|fight beside them} if it is freed.
        secret: >-
          It is {as good as it looks|the worst of them, and was chained for that|truthful, but dies if it leaves the
          roost}. The chain yields to {a crowbar|holy water|a magic blade}.
      - text: >-
          They have stolen the only **blade** in the district that can hurt them, and have wedged it {at the very top
          of the roost|in the mouth of a real carving|under the place where {leader} sits}. Its owner, a
          {knight|priest|shepherd} with both legs broken, has been left below to look at it, and will give it to
          whoever gets it down.
        secret: >-
          It is a sword +1, and {hums|glows|grows cold} when a statue within thirty feet is alive.
        terrain: [land]
  manticore:
    names: ["{leader}'s {Table|Larder|Welcome}", "The {Smiling|Fluting|Courteous} Death", "{Quill|Spike|Grin} Den"]
    signs:
      - "an iron-hard spike, driven through a shield"
      - "a heap of clothes and buckles, with no bones at all"
      - "lion's prints, following a line of human ones"
      - "a tune like a flute's, which stops when anyone stops to listen"
      - "six spikes in the ground, in a group no wider than a hand"
      - "a set of human tooth marks, three rows deep"
    dens:
      - >-
        The den is a **cave** with a low wall in front, just high enough to hide all of a manticore but its
        {kindly|bearded|smiling} face.
      - >-
        The den is a ruined **{toll-house|hermitage|watchtower}**, {its door and shutters bristling with spikes|with
        its roof torn open from above|where a lamp is still set in the window}. {A skeleton|An empty coat|A dented
        shield} is pinned to {the gatepost|the lintel|the wall, ten feet up}.
      - >-
        The den is a **ledge** commanding a defile, with the ranges marked out by {skulls|cairns|spiked helmets}.
      - >-
        The den is a **hollow** among boulders, carpeted with the {hats|boots|buckles} of people eaten whole.
      - >-
        The den is a rock-cut **tomb** with a porch, whose carved {mourners|kings|lions} have been used for target
        practice. The approach is {a straight stair|a causeway sixty yards long|a slope of loose stones}, with no
        cover but {a dropped shield|a dead mule|a fallen column} halfway along.
      - >-
        The den is a **cleft** behind a fence of old spikes, on which are hung {scalps|gloves|empty
        helmets|travellers' purses}. The one gap is {at the height of a crawl|overlooked by a ledge|floored with more
        spikes, under dust}.
      - >-
        The den is the upper floor of a gutted **{inn|mill|shrine}**, where a face at the window might be taken for
        {the keeper's|a hermit's|a prisoner's}. The stair has been {torn out|greased with fat|left invitingly whole},
        and the room below is full of {luggage|saddles|walking staves}.
      - >-
        The den is a shelf under a great **overhang**, which throws a voice {half a mile|to the wrong side of the
        approach|into a listener's very ear}. The ground below is {stuck with spikes like stubble|strewn with belts
        and buckles|crossed by one shallow gully}.
    situations:
      - text: >-
          {leader} shows only a face over a rock, and asks travellers for help with **{a trapped leg|a heavy basket|a
          sick wife}**. The voice is like {a flute|a choirboy's|a soft trumpet}, and {there are too many teeth|no
          hands ever appear|the smile goes back too far}.
      - text: >-
          {leader} has a tail full of **spikes**, yet {is unwilling to use them|only rattles them|lets even a lone
          traveller pass}. The beast offers {conversation|a truce|to trade}, and keeps its tail in shadow.
        secret: >-
          Every spike was spent on {a troop of horse|a rival|a scarecrow at dusk}, and new ones take a week. These
          are old ones, stuck in with {mud|resin|dried blood}, and they drop out if it {is startled|leaps|lashes its
          tail}.
      - text: >-
          {leader} follows parties at a distance and eats the **last** in line, one a day. The beast is open about
          this, and will discuss the marching order.
      - text: >-
          {leader} means to taste every kind of **flesh**, and has never tried {halfling|elf|a really old wizard}.
          Those who are of a kind already tasted may buy their lives by bringing one.
      - text: >-
          {leader} has the face of a missing **{king|judge|abbot}**, and some of the memories. {Old retainers|Old
          friends|Two grown sons} bring {food|petitions|clean linen}, and {are divided on whether this is the man
          they knew|will fight anyone who calls it a monster|are nerving themselves to kill it}.
        secret: >-
          The beast takes the face of whoever it last ate whole, and {enjoys the deference|has come to believe in
          this one|is fed without hunting}. To keep the face, it now {eats its victims piecemeal|leaves every
          head|buries one hand from each meal}.
      - text: >-
          {leader} fights in other people's **wars**, for {one prisoner a day|a prisoner after every skirmish|three
          prisoners a week}. The last employer is {2d6} prisoners in arrears, and the beast will take them from
          passers-by unless someone leads it to his door.
      - text: >-
          {leader} challenges archers to a **match**, at a hundred and eighty feet. The targets are {apples on
          heads|captives|the contestants themselves}, and a winner may ask for one life.
        secret: >-
          The beast always pulls to the left, from an old wound, but will not cheat.
      - text: >-
          {leader} has a **spear** broken off in the jaw, and can swallow nothing but blood. The beast pins
          travellers down with spikes, and lets them choose between drawing the spearhead and feeding it.
      - text: >-
          {leader} sells **safe-conducts**, in the form of a spike through the hat, for {a sheep|a mule|news of
          fatter travellers}. They are honoured until {sunset|the beast is hungry|the hat comes off}.
      - text: >-
          {leader} has nailed a **{courier|knight|pilgrim}** to the ground by the clothes, without a scratch, and
          lies watching from cover. The victim has been told to call for help, and {does so, weeping|shouts at
          everyone to keep away|has refused for two days}.
        secret: >-
          The beast has {six|twelve} spikes left, and will spend them on {whoever looks like a healer|the horses|the
          first to turn back}. It cannot see into {a ditch on the left|smoke|the low sun}.
      - text: >-
          {leader} keeps a blind **{harper|nun|shepherd}**, who believes that the sweet voice belongs to {a kindly
          hermit|a noble in exile|a fellow outcast}. The beast brings food and listens for hours. Visitors are let
          alone while they keep up the pretence, and {the tail hangs over them as they talk|are warned of this in a
          whisper|are first shown the bones of one who did not}.
      - text: >-
          {leader} has eaten all but one of a **{patrol|caravan|wedding party}**, and has promised to come for that one
          at the new moon. The survivor has {built a hut of shields|dug a pit and roofed it|walked for days, and been
          herded back}, and offers {a captain's pay|a farm|a life's service} to anyone who will stand the night.
        secret: >-
          The beast always {lands to gloat first|comes from downwind|sings as it comes}.
      - text: >-
          {leader} is old, and has worn all three rows of **teeth** to stumps. The beast keeps {1d4+1} captives to
          {cut up|boil|pound} its meat, each lamed with a spike through the foot. They know what the meat is, and
          {one has stopped minding|have hidden a cleaver|have been told that the next traveller will take the place
          of one of them}.
      - text: >-
          The manticores hunt in **chorus**, one singing ahead of the prey while another {closes in behind|takes the
          high ground|picks off the mules}. {leader} gives the note for each volley. Travellers hear {a lullaby|a
          hymn|a marching song} learned from earlier meals, and the spikes come at the end of the verse.
        secret: >-
          Anyone who {sings a false note loudly|starts the next verse early|blows a horn} throws them off the beat, and
          the volley is at -4.
        many: true
