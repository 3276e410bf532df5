# Graves, tombs and battlefields for any ground.
features:
  land-bell-graves:
    kind: graveyard
    terrain: [land]
    name: "The {Wakeful|Careful|Doubtful} Dead"
    text: >-
      Each of these {2d6+4} raised **tombs** has a little bell on a cord that runs inside, {in case of mistakes|at
      the heirs' expense|by order of a nervous duke}, and {a trade} is paid to listen. One bell is ringing
      {steadily|feebly|in dance time}, and its tomb is {the oldest|the smallest|chained shut} and bears the name of
      {a trade}.
    secret: >-
      Lifting the lid takes two people and reveals {a rat tangled in the cord|a tomb-robber, shut in by partners|a
      skeleton that only wants the date}, along with {a valuable}.
  land-duellists:
    kind: graveyard
    terrain: [land]
    name: "The {Drawn|Even} Match"
    text: >-
      Two **graves** lie ten paces apart, each with {a weapon} for a marker. Both epitaphs claim victory in a duel
      over {the loan|the theft|the colour} of {a garment}, and each has been corrected in the other's handwriting.
    secret: >-
      Both ghosts rise at dusk and demand an umpire, the last, {a trade}, having {fainted|taken a bribe|declared a
      draw|run away}. The winner tells where the stake of {2d6x10} gp and {a trinket} is hidden; the loser
      {sulks|follows, arguing, for a week|demands a rematch by proxy}.
  land-ready-grave:
    kind: graveyard
    terrain: [land]
    name: "{person}'s Reservation"
    text: >-
      A handsome **tomb** crowned with {an emblem} stands open and swept, its inscription complete but for {the
      date|the cause of death|one rhyme}. The owner, a healthy {trade}, is lying in it to try the fit, and would like
      {an honest opinion|a rehearsal with mourners|help with the last rhyme}.
    secret: >-
      The date is already chalked under the lid, and is {next week|tomorrow|the owner's birthday|the next feast day},
      with "{a fall|mushrooms|in the bath|a hunting mishap}" beside it. The hand is that of the owner's {kin}, who
      has been so helpful with the arrangements.
  land-paymaster:
    kind: graveyard
    terrain: [land]
    name: "The Unpaid {Company|Hundred|Levy}"
    text: >-
      Rows of **helmets** on stakes mark where the company of the {emblem} died of {thirst|fever|bad orders}. Every
      helmet has a pay tally wired to it, and the stake at the end, labelled for the paymaster, has {no grave|an
      empty grave|a noose} beneath and {a garment} on top.
    secret: >-
      Dropping a coin in each of the {3d10+20} helmets earns one service: in the payer's next losing fight, unseen
      {drums|boots|bugles} {force the enemy to check morale|draw off half the enemy|cover a clean retreat|rally every
      hireling}.
  land-jar-burials:
    kind: graveyard
    terrain: [land]
    name: "The {Jar|Urn} People"
    text: >-
      The dead here sit in tall **clay jars**, each with a hole at ear height so that they can be told {the news|the
      gossip|how their heirs are doing} by a visiting {trade}. A board lists questions that they want answered,
      chiefly about {the price of {goods}|who won|the wedding of a certain {trade}}.
    secret: >-
      True news earns a whispered fact about {the nearest lair|tomorrow's weather|one carried object}, from a voice
      that {bargains|rambles|flirts|asks for a drink first}. A lie cracks a jar, and the skeleton of {a trade} climbs
      out to argue.
  land-pack-animal-graves:
    kind: graveyard
    terrain: [land]
    name: "The Porters' {Rest|Ground}"
    text: >-
      {Carriers|Smugglers|Army drivers} bury their **pack animals** here, under headstones far better than they give
      each other. A living {mule|donkey|ox} stands by the newest, still loaded with {goods}, and kicks anyone who
      goes straight for the straps.
    link:
      to: settlement
      text: >-
        The load is labelled for {a trade} in {target}, who will give the animal to whoever delivers it.
  land-five-graves:
    kind: graveyard
    terrain: [land]
    name: "The {Previous|Earlier} Party"
    text: >-
      Four **graves** lie in a row, marked with a sword, a holy sign, a lockpick and {a pointed hat|a cooking pot|a
      broken {instrument}|{a tool}}. Each is worse dug than the last, and a fifth body sits against a pack, clutching
      {a document}.
    secret: >-
      The pack holds {2d6x10} gp and a diary that blames {the stew|a hired {trade}|a ring that nobody could take
      off}. Whoever spends the money without {burying its owner|telling the owner's {kin}|finishing the diary}
      {sleeps badly|loses at every game|hears a fifth set of footsteps|finds earth in their food} until they do.
    link:
      to: dungeon
      text: >-
        A map in the dead hand shows the first rooms of {target}, with one {door|stair|statue} circled three times.
  land-face-down:
    kind: graveyard
    terrain: [land]
    name: "The {Turned|Backward} Stones"
    text: >-
      Every **gravestone** in this plot has been laid on its face and weighted with {rocks|chain|an anvil}, by order
      of {an official}. One has lately been turned over, and bears a cheerful verse about {a trade} who never forgot
      a name.
    secret: >-
      Reading a name aloud calls its owner, who walks a mile behind the reader, wanting {a kiss|a borrowed {tool}
      returned|to swap places|a last taste of {food}}. Turning the stone down again ends it, if {a trinket} is left
      underneath.
  land-sky-platforms:
    kind: graveyard
    terrain: [land]
    name: "The {Airy|High} Beds"
    text: >-
      The dead lie on **platforms** set about with gifts of {food}, left for {the birds|the wind|the moon to
      collect}. One platform has collapsed, and an elderly {trade}, forbidden to touch a relative, offers {a trinket}
      and a meal for help in putting things back.
    secret: >-
      The fallen bones belong to two people, as anyone can tell from the {three thigh bones|second jaw|spare hand|two
      left feet}, and one of them was {a trade}. The extra one, with {a weapon} still between its ribs, was hidden
      here by the mourner, who watches to see if anybody counts.
  land-split-king:
    kind: graveyard
    terrain: [land]
    name: "A {Quarter|Fifth|Share} of {person}"
    text: >-
      A small, very strong **tomb** holds the {1=left hand|head|right foot} of {a tyrant|a sorcerer|a famous dancer},
      whose other parts are buried far apart. Something inside is {1=scratching|humming|kicking}, and the mortar on
      that side has begun to fall out faster than a hired {trade} can patch it.
    secret: >-
      A day's masonry makes it safe, and earns {a valuable} from the {official} who answers for it. If let out, it
      sets off to find the rest and then the {official} who ordered the cutting, still wearing {1=a ring|a circlet|an
      anklet} worth {2d4x100} gp.
  land-plague-bowl:
    kind: graveyard
    terrain: [land]
    name: "The Vinegar {Stone|Bowl}"
    text: >-
      A ring of whitewashed stones surrounds the **common grave** of travellers who halted here rather than carry
      {ailment} home. A hollowed boulder holds {their last letters|their wills|messages for somebody's {kin}}, sealed
      in wax, with {2d6+3} gp for the postage.
    link:
      to: settlement
      text: >-
        One letter is for {a kin} in {target}, who has always believed that the writer ran off with the savings.
  land-wrong-grave:
    kind: graveyard
    terrain: [land]
    name: "{1=person}'s Grave"
    text: >-
      A tidy **grave** bears the name {1=person} and a warm tribute from {an official}. Beside it sits {a trade} of
      that very name, who has lost {a house|a spouse|a pension} by being dead and wants witnesses while it is opened.
    secret: >-
      The coffin holds {sand|a stranger in stolen boots|an older copy of the mourner}, along with {a
      trinket}. The mason's bill, tucked under the lid, was paid by the mourner's {kin}.
  land-toll-tomb:
    kind: graveyard
    terrain: [land]
    name: "The Miser's {Vault|Box}"
    text: >-
      An iron **tomb** has a coin slot and a notice offering {advice|prophecies|legal opinions} from a deceased
      {official} at one gold piece a question. The voice inside is {hoarse|brisk|tearful}, and steers every subject
      round to {thrift|an ungrateful {kin}|the cost of {goods}}.
    secret: >-
      The adviser is a living {trade}, who crawls in by a loose plate at the back and has made {2d6x5} gp. The advice
      is mostly sound, except that it always ends with a tip to invest in {goods}.
  land-nameless-rows:
    kind: graveyard
    terrain: [land]
    name: "The {Blank|Waiting} Stones"
    text: >-
      Thirty **blank headstones** stand over people {found dead in this country|killed in one stampede|left behind by
      an army}, each with a belonging wired to it by a dutiful {trade}. A ledger in a box invites names, and promises
      {a blessing|a night's safe sleep|a gift of {goods}} for every true one.
    secret: >-
      The {trinket} on the end stone is known to {a hireling|the next traveller met|the next innkeeper met}, who has
      been sending money to its owner for years. A certain {official} has been collecting it, and spending it on
      {drink}.
  land-standing-dead:
    kind: graveyard
    terrain: [land]
    name: "The Upright {Guard|Household|Jury}"
    text: >-
      Twelve dead stand in **stone niches**, facing outward, armed with {spears|ladles|staves} and dressed in what is
      left of {colour} livery. A thirteenth niche is empty, {dry|freshly swept|cushioned} and just the right size for
      sheltering in, with {a garment} left on its hook.
    secret: >-
      Whoever spends a night in it keeps perfect watch and wakes rested, with {the password of a fallen house|the
      plan of a lost cellar|an old marching song|a dead friend's name} in mind and {a trinket} in one hand. After a
      second night they must save vs {spells|paralysis|death} or refuse to leave their post until {relieved by a
      friend|dismissed in a loud voice|paid a coin|carried off bodily}.
  land-pyre-ready:
    kind: graveyard
    terrain: [land]
    name: "The Unlit {Pyre|Farewell}"
    text: >-
      A **pyre** stands ready, with a dead {trade} on top in good clothes. The only mourner has {lost the
      flint|forgotten the words|sworn never to do this person a favour}, and has been sitting here since yesterday,
      working through the funeral {food}.
    secret: >-
      The deceased is breathing, very slightly, having taken a drug in some {drink} to escape {creditors|a
      marriage|the army}. The mourner was meant to swap the body for a sack of {goods}, and is thinking it over.
  land-boot-graves:
    kind: graveyard
    terrain: [land]
    name: "The {Boot|Sandal} Yard"
    text: >-
      Each **grave** here has its owner's footwear set on top, free to any {walker in need|pilgrim|runaway} who
      leaves their own and a little {food}. The best pair, of {colour} leather, is nearly new and stands on the grave
      of {a trade}.
    concealed: "by someone who follows a line of bare footprints back to where they start"
    secret: >-
      That pair adds a mile to each day's march, but bears steadily towards {the dead owner's {kin}|the dead owner's
      killer|the nearest {drink}} whenever the party is lost.
  land-under-slab:
    kind: graveyard
    terrain: [land]
    name: "{house}'s Rest"
    text: >-
      A low **vault** with {an emblem} over the door holds six coffins and {a bench for visitors|a card table|a shelf
      of books}. Five are dusty, while the sixth has {a pillow airing on it|a plate of {food} beside it|muddy boots
      beneath it} and a bolt on the inside.
    concealed: "by someone who notices that one flat stone rings hollow"
    secret: >-
      The sleeper is a living {official}, in hiding after being caught {crime}, who pays {2d6x5} gp for food and
      news.
  land-two-armies:
    kind: graveyard
    terrain: [land]
    name: "The {Sorted|Mingled} Dead"
    text: >-
      Two **bone heaps** stand under the badges of the {emblem} and its old enemy. A clerk sent by {an official} to
      divide the fallen correctly has {1d6+2} skulls left over, and needs {a priest|a casting vote|someone who can
      ask them}.
    secret: >-
      The spare skulls belong to the {generals|envoys|paymasters} of both sides, killed together by their own troops
      over a shortage of {drink}. One has a tooth of {gemstone}, and the clerk has been told to lose them.
  land-infant-giant:
    kind: graveyard
    terrain: [land]
    name: "The {Little|Youngest} One"
    text: >-
      A **grave** fourteen feet long is edged with {boulders|millstones|cartwheels|church bells} and marked, in huge
      clumsy letters, "aged {two|three|eleven months|nearly four}". On it lies a {rattle|doll|spinning top} the size
      of a barrel, bound in {metal}, and the offerings are fresh.
    secret: >-
      The toy would fetch {2d4x50} gp from {a showman|a temple|a rich {trade}}, and takes {four people|two mules|a
      sledge} to shift. The mother walks a hundred miles with a wagonload of {food} each {new moon|quarter day|tenth
      day}, and remembers the smell of thieves and of those who tidy.
