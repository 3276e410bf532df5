# Shrines, graves and monuments under the trees.
features:
  forest-axe-shrine:
    kind: shrine
    terrain: [forest]
    name: "The Asking {Stump|Block}"
    text: >-
      {Woodcutters|Shipwrights|Carpenters} lay their **axes** on this stump overnight to ask leave to fell. An axe
      found with its edge turned means no, and a contractor with {a ship|a gallows|a temple roof} to build has had
      {1d6+3} refusals and wants a go-between.
    secret: >-
      The wood objects only to one marked tree, which holds {its mother|a sleeping owl-god|a hanged friend}. It says
      so in the dreams of anyone who sleeps on the stump.
  forest-antler-altar:
    kind: shrine
    terrain: [forest]
    name: "The {Antler|Horned} Altar"
    text: >-
      An **altar** of stacked antlers stands in a glade, and hunters leave it {the first cut of every kill|their
      first arrow|a drop of their own blood}. A {white|three-legged|collared} hind is lying against it with an arrow
      in her, and horns are sounding not far off.
    link:
      to: folk
      text: >-
        The hunters are {target}, who need the hind for {a wedding gift|a cure|a debt} and will bargain.
  forest-swallowed-saint:
    kind: shrine
    terrain: [forest]
    name: "The {Swallowed|Barked} Saint"
    text: >-
      A trunk has grown round an image of {saint} until only the **face** shows, {looking resigned|weeping sap|with
      bark closing over the mouth|worn pale by kisses}. {Two pilgrims|Two sisters|Two monks|A husband and wife} have
      come, one with a chisel to free the saint and one with a cudgel to protect the tree, and both ask the party
      {to judge|for a hand|to hold their coats}.
    secret: >-
      The tree is holding the image together, and the image is holding {a demon|a swarm|a plague} inside the tree,
      as {a worn inscription|a lead tag among the roots|the pilgrims' own hymn} explains. A first tap of the chisel
      {is answered from within|draws blood|makes the face frown|brings down every leaf|is answered by a whisper of
      thanks}.
  forest-coin-log:
    kind: shrine
    terrain: [forest]
    name: "The {Penny|Scaled} Log"
    text: >-
      {A fallen trunk|A great stump|A leaning trunk|A dead tree shaped like a crone} is armoured with **coins**,
      each hammered in to be rid of {an illness|a fever|some private complaint}. A thief has prised out a hatful and
      now sits beside it with {ailment} and much else, too weak to put them back.
    secret: >-
      Each coin replaced needs a save vs poison, on pain of {ailment}, unless handled with {tongs|gloves|leaves}.
      The cured thief knows a way into {a treasury|a gaol|a bishop's bedroom} and {will share it|will draw a
      plan|wants a third of the haul|will lead the way, coughing}.
  forest-green-nave:
    kind: shrine
    terrain: [forest]
    name: "The {Living|Planted} Minster"
    tall: 90
    text: >-
      Trees have been planted and bent to form a **cathedral**, {spire and all|with rooks for a choir|with a hedge
      for a rood screen}, which will be finished in {eighty years|two more lifetimes|time for a prophesied wedding}.
      Its one gardener-priest needs a climber to tie in the {north vault|spire|great window}, and pays in blessings
      and {food}.
  forest-no-iron:
    kind: shrine
    terrain: [forest]
    name: "The {Bare|Ironless} Grove"
    text: >-
      A rope of {plaited bark|knotted hair|strung teeth} encloses a **grove** where no iron may go, and a heap of
      weapons rusts at the entrance. Wounds heal twice as fast inside, and {a traveller} kindly offers to mind
      everybody's things.
    secret: >-
      The minder is honest. The thief is {a trained jay|a root, very slowly|the previous patient}, and has a cache
      of {1d4+2} good blades twenty paces off.
  forest-doll-tree:
    kind: shrine
    terrain: [forest]
    name: "The {Nursery|Cradle} Tree"
    text: >-
      Hundreds of tiny **cradles** hang from one tree, left by {those who want a child|childless couples|anxious
      grandmothers}. One of them is crying, and holds a real infant with {moss for hair|a tail|a purse and a label},
      although there is nobody else in sight.
    link:
      to: settlement
      text: >-
        The cradle was hung by {a trade} from {target}, who asked {2d6+10} years ago and has stopped hoping.
  forest-owl-oracle:
    kind: shrine
    terrain: [forest]
    name: "The {Knothole|Whispering} Confessor"
    text: >-
      People whisper their {secrets|sins|true opinions} into a **knothole** here and stop it with wax. The tree is
      now dying and the wax is falling out, and a scribe with {a ladder|an ear trumpet|a list of rich families}
      offers {2d6x5} gp for protection while listening.
    concealed: "by someone who follows the sound of muttering"
  forest-name-trees:
    kind: graveyard
    terrain: [forest]
    name: "The Family {Grove|Trees}"
    text: >-
      Each tree in this **grove** {was planted on a grave|grew from a coffin|stands over a member of one family},
      and bears the name and something of the {temper|figure|bad habits}. Two have been strangling each other for
      years, and {a descendant with a saw|{a trade} with a saw|an heir with a hired axeman} wants to know which to
      cut, {aunt or uncle|judge or poet|first wife or second}.
    secret: >-
      The two are {not fighting but embracing|holding each other up|one tree, and always were|not fighting but
      dancing, very slowly}, as {their joined roots show|a little digging shows|anyone who climbs them can see}.
      Felling either {kills both|topples the other on the sawyer|blights the whole grove}, and uncovers {love
      letters in a jar|a second will|a third, unlisted skeleton}.
  forest-log-coffins:
    kind: graveyard
    terrain: [forest]
    name: "The {Hanging|Slung} Dead"
    text: >-
      **Log coffins** hang from the boughs {on chains|in family bunches|at heights set by rank}, knocking together
      in the wind. One has come down and split, and its occupant has dragged itself a few yards towards {the tree|a
      dropped keepsake|another coffin} and lies with one arm out.
    secret: >-
      It moves only when unwatched, and means no harm. Helped to its goal and hoisted again, it lets fall {a
      valuable} by way of a tip.
  forest-ambush-bones:
    kind: graveyard
    terrain: [forest]
    name: "The Lost {Legion|Column}"
    text: >-
      Armoured **bones** lie {in marching order|back to back in pairs|all facing outward} for half a mile, {with
      saplings growing through them|each with an arrow in the back|with their boots all gone|under a century of
      leaves}. They thicken round a mound where {the standard|the pay chest|the king's crown|the regimental relic}
      was last seen, and a foreign {widow|general|schoolmaster} offers {2d4x50} gp for its recovery.
    link:
      to: folk
      text: >-
        The standard is kept by {target}, who use it as {a god|a roasting spit|a coat stand}.
  forest-hound-yard:
    kind: graveyard
    terrain: [forest]
    name: "The Hounds' {Acre|Rest}"
    text: >-
      Small **headstones** record {a lord's|a bishop's|a dowager's|a judge's} hounds, with their
      {virtues|pedigrees|kills} at length, and one at the end says only "a beater". That grave has been dug at from
      {above|below|both sides}, and something unseen {pants and presses against visitors' legs|whines beside it|tugs
      visitors towards it by the sleeve|drops a stick at visitors' feet}.
    secret: >-
      The ghost hounds {loved the beater|were reared by the beater|were fed in secret by the beater|will not leave
      the beater}, who was shot {by mistake|for a bet|for knowing too much}. Whoever carves the name, {person},
      found {on a whistle|on {a trinket}} in the grave, has them {for one chase|as guards for a week|to track one
      enemy}.
  forest-leaf-children:
    kind: graveyard
    terrain: [forest]
    name: "The {Leaf|Covered} Bed"
    text: >-
      Birds come all day to lay **{leaves|moss|feathers}** on two small mounds, as they have for years. Beside them
      lie a rotted basket and a note from an uncle, telling the bearers to {wait here|walk until dark|be good} until
      he returns.
    concealed: "by someone who watches where the birds are carrying leaves"
    link:
      to: settlement
      text: >-
        The uncle inherited, and is a respected {trade} in {target}; birds {never sing near him|foul his door
        daily|follow him in silence}.
  forest-mushroom-graves:
    kind: graveyard
    terrain: [forest]
    name: "The {Fruiting|Soft} Graves"
    text: >-
      Pale **mushrooms** grow in the exact shapes of seven people {lying down|holding hands|curled up asleep}. A
      gatherer sells them at 5 gp each, claiming that a meal of them gives one of the dead person's
      {memories|skills|grudges} for a day, and needs a taster for the seventh.
    secret: >-
      The claim is true. The seventh was {a locksmith|a spy|a surgeon}, and was murdered by the gatherer, as the
      taster will shortly remember.
  forest-woodcutter-grave:
    kind: graveyard
    terrain: [forest]
    name: "{person}'s Last Tree"
    text: >-
      A **skeleton** lies pinned under a great trunk, with {an axe|a flask|a whistle} just out of reach. It had time
      to carve a long will on the bark, leaving {a mule|a cottage|a buried crock} to whoever {tells the
      family|finishes the job|kicks the tree}.
    secret: >-
      The stump shows two sets of axe cuts, the second made from behind. The will's last line, on the underside,
      names the {partner|brother|landlord} who shouted no warning.
  forest-royal-tree:
    kind: monument
    terrain: [forest]
    name: "The King's {Perch|Hiding}"
    text: >-
      A railing surrounds the **tree** in which a king once hid, {dressed as a milkmaid|for nine days|with one
      cheese}, from {his enemies|his bride|a boar}. {A rival tree with a rival railing|A rival tree with a better
      plaque|A rival stump with a tea stall} stands thirty yards off, and the two custodians offer {2d6+3} gp for
      {evidence|sabotage|a testimonial}.
    secret: >-
      Neither is right. The king is still in a third, hollow tree, where he stuck, along with {a valuable} and the
      great seal.
  forest-carved-trunk:
    kind: monument
    terrain: [forest]
    name: "The {Ancestor|Story} Pole"
    tall: 60
    text: >-
      A standing trunk is **carved** from root to tip with a people's {history|list of wars|account of its wrongs},
      read upward. The carver died at the last scene, and the mallet hangs there beside a roughed-out group with
      {the party's number|familiar hats|their hands up}.
    link:
      to: folk
      text: >-
        The history is that of {target}, who treat anyone able to recite it as {kin|a spy|a judge}.
  forest-lovers-bark:
    kind: monument
    terrain: [forest]
    name: "The {Sweethearts'|Initial} Tree"
    text: >-
      One smooth **trunk** {is cut all over|is cut as high as a rider can reach|beside a mossy seat is cut all over}
      with {paired names|hearts and names|vows}. The name {person} appears {2d4+3} times with different partners,
      each struck through and dated, and the newest pairing is {so fresh that the sap is running|with a rich
      {trade}|still only chalked|dated tomorrow}.
    secret: >-
      Each date is that of {a funeral|a drowning|a will being read|a sudden fever}, as {any sexton|any notary|the
      partners' families} could confirm. The couple are picnicking {ten minutes away|beside a steep drop|within
      earshot} to mark {their betrothal|a new will|a legacy}, and the {wine|pie|honey cake} has not been touched
      yet.
  forest-forest-law:
    kind: monument
    terrain: [forest]
    name: "The Verderer's {Hoop|Gauge}"
    text: >-
      An iron **hoop** hangs from a court stone, and any dog too big to pass through it must be
      {lamed|forfeited|sent to the royal kennels} by forest law. A child is trying to push a large, willing
      {mastiff|wolfhound|bear cub} through before the keeper comes back.
    secret: >-
      The hoop is hinged, and opens wider for anyone who {finds the slot and puts in a coin|presses the crown
      stamped on it|draws a pin under the moss|warms it with a torch}. The keeper collects on {market days|the way
      home|behalf of the judge} and denies everything.
  forest-ship-tree:
    kind: monument
    terrain: [forest]
    name: "The {Admiral's|Promised} Mast"
    tall: 120
    text: >-
      The tallest **tree** for miles bears {a navy's brand|an admiral's seal|a shipyard's number|a band of tar} and
      a plate reserving it for {a flagship|a royal barge|a fleet long since sunk}. {An old sailor, posted here to
      guard it as a sapling|A press-ganged clerk, who has never seen the sea|The third generation of its guards},
      has rigged it with a crow's nest and trades the view for {news of the fleet|grog|a salute}.
  forest-green-face:
    kind: monument
    terrain: [forest]
    name: "The {Leafy|Spewing} Mask"
    text: >-
      A stone **face** ten feet high has {living vines|thorny briars|a mass of roots} pouring from its mouth. Its
      eyes roll pleadingly at anyone with a blade, and a morning's pruning would let it say whatever it has been
      trying to say since {the last reign|its temple fell|the flood}.
    secret: >-
      It has a warning, now {2d4x10} years out of date, and will then answer one question about the wood. The cut
      vines {creep after the pruner|make good rope|root in packs}.
