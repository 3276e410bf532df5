# Lairs of pixies, sprites and nixies.
lairs:
  pixie:
    names:
      - "{leader}'s {Ring|Revel|Rout}"
      - "The {Thistledown|Burr|Moth|Nettle} Court"
      - "The Unseen {Neighbours|Gentry}"
    signs:
      - "bootlaces found knotted together"
      - "giggling, always from just behind"
      - "a thimble-sized cup, still wet with wine"
    dens:
      - >-
        Their **court** is a ring of pale toadstools, and seems quite empty apart from {a floating cup|tiny
        music|the feeling of being pinched}; whoever steps in {loses a bootlace|is announced by a rude name|is put
        on trial|must dance|owes a forfeit of {food}}.
      - "They live in a dead giant's **{helmet|boot|skull}**, fitted with nine floors and a ballroom."
      - >-
        Their **town** hangs in a thorn bush, and passes for {old nests|cocoons|rags tied for luck} until the lamps are lit. Its gate is {a stolen buckle|a mouse's skull|{a trinket}}, where a toll of
        {crumbs|eyelashes|gossip} is taken.
      - >-
        They have taken over a tumbledown **{dovecote|shrine|well-house}**, and furnished it with everything lost
        for miles around, including {{a trinket}|{a tool}|a document} that {a trade} is still looking for.
    situations:
      - text: >-
          They lead travellers in **circles**, and {keep score|lay bets|sell tickets}. The record is
          {three|nine|sixteen} days, and the party looks promising.
        secret: >-
          {Wearing a coat inside out|Walking backwards|Carrying bread in a shoe} breaks the game. So does asking to
          see the scoreboard, which flatters them into showing themselves.
      - text: >-
          They borrow **horses** by night, and return them lathered, with {plaited manes|numbers on their rumps|a
          taste for wine}. The big race is in {1d4+1} days, and they would pay in {dew|real gold|luck} for a proper
          loan.
      - text: >-
          They have convinced {a trade} that they are the voice of **{conscience|a god|a dead aunt}**. The poor soul
          has given away everything and is now {building a tower|preaching to frogs|digging for a holy spoon}.
      - text: >-
          {A collector|A hedge-wizard|A spoilt child} has their **queen** in a jar, pinned with iron. They cannot
          touch it, and offer {a night's invisibility|a hundred small daggers|never to bother the party again}.
        secret: >-
          {leader} has enjoyed being regent, and will try to see that the rescue {fails narrowly|takes years|is
          blamed on mortals}.
      - text: >-
          They are at **war** with a nest of {wasps|shrews|starlings}, with banners and heavy losses. A big ally
          could end it in a minute, and {ruin all the epics|never be forgiven|be knighted with a pin}.
      - text: >-
          They **swap** things in travellers' packs for others of {equal weight|the same weight and colour|just the
          same heft}, and think it honest trade. The last party left with {a hedgehog|a pound of teeth|someone's
          will} in place of a purse.
        secret: "Among their stock is {a valuable}, which weighs about as much as a cheese."
      - text: >-
          They take grave offence at being **thanked**, and are {very helpful|relentlessly kind|always fishing for
          it}. Travellers wake to {mended boots|breakfast|a shaved mule}, and must find something else to say.
      - text: >-
          One of them has become **visible**, and is dying of shame {under a cup|in a boot|behind a leaf}. The
          others want a cure, or failing that {a very small mask|everyone blinded|a home for the invalid}.
        secret: >-
          It told the plain truth once, by accident. One really fine lie, believed by {a mortal|a priest|a child},
          will put it right.
      - text: >-
          They need a mortal to **judge** which of three pixies is {loveliest|best dressed|the finest dancer}. All
          three are invisible, and all have {daggers|brothers|offered bribes}.
      - text: >-
          They take **names** as toll, and leave the owner answering to {Turnip|Mistress Wobble|a whistle}. A name
          can be won back {at riddles|at dice|by guessing a pixie's}, though not always the same one.
        secret: >-
          One name in their store belongs to {a missing heir|a wanted murderer|a lost bridegroom}, and whoever
          bears it is recognised by the whole family.
      - text: >-
          They have kept a **fiddler** playing for {one dance|one reel|a single wedding} since {2d4x10} years ago.
          The fiddler mouths "help" between tunes, and they would accept {a substitute|a better player|a music
          box}.
        secret: >-
          The dance ends if {a string breaks|the tune is played backwards|a cock crows}. The fiddler will age all
          at once unless carried out without {touching the ground|looking back|letting go of the fiddle}.
      - text: >-
          They pay in **gold** for {milk|gossip|baby teeth}, most generously. It turns to {leaves|beetles|acorn
          cups} at the next sunrise, and they suggest spending it quickly.
      - text: >-
          They are holding a **funeral** for a {bee|wren|mouse}, and require passers-by to attend. Anyone who laughs
          is {followed for a month|made chief mourner|put in the grave too}.
      - text: >-
          They have sworn to protect a lost **child**, and do it by tormenting all who come near, including {the
          search party|the mother|anyone bringing food}. The child is {hungry|cold|sick of berries} and they do not
          see why.
  sprite:
    names:
      - "{leader}'s {Swarm|Assize|Frolic}"
      - "The {Dandelion|Midge|Cobweb} Parliament"
      - "The Little {Grudges|Mischiefs}"
    signs:
      - "milk turned sour in a sealed flask"
      - "a green wing, no bigger than a thumbnail"
      - "every buckle undone, though nobody touched them"
    dens:
      - >-
        They nest in an old **{beehive|lantern|scarecrow}**, with a sentry on top armed with a pin who demands {a
        password|a riddle|a crumb of {food}|that everyone kneel to be seen properly}.
      - >-
        Their **bower** is woven from cobweb and {horsehair|stolen ribbon|bowstrings}, at just the height of a face;
        whoever breaks it must {mend it|give a lock of hair|sneeze till dusk|carry them all to a new site}.
      - "They live behind the face of a fallen **statue**, and fly in and out by the {nostrils|ears|mouth}."
      - >-
        Their **village** is a bank of huge flowers, which close {at dusk|at a cross word|on fingers}, and are
        watered from {{a vessel}|a thimble|a boot} {borrowed from|stolen from|left by} {a trade}.
    situations:
      - text: >-
          It takes five of them to lay a **curse**, and they can {never agree on one|only ever muster four|seldom
          keep a quorum}. Travellers are made to wait while {donkey's ears|hiccups|squeaking boots} are debated, and
          may address the meeting.
      - text: >-
          They are **curious** about everything, and {take it apart to see|have no notion of harm|never put anything
          back}. They have lately done {a clock|a crossbow|a wagon}, and want to know what is inside a wizard.
      - text: >-
          They cursed a proud **knight** to {bray when speaking|walk backwards|attract moths}, and have forgotten
          how to undo it. The knight {has camped here|waits here, fuming,|is doing their chores} until they
          remember.
        secret: >-
          They remember perfectly. It ends when the knight {laughs at it|apologises to a servant|says please}.
      - text: >-
          They sell **curses** for {honey|ribbons|cream}, delivered anywhere within a week's flight. Nothing fatal
          is offered, but {falling breeches|a lost voice|sneezing} can be timed to the minute.
        secret: >-
          They have just accepted an order against one of the party, and will say from whom {for double|for a
          kiss|if it would be funnier}.
      - text: >-
          They have gone **solemn**, since a joke of theirs {killed somebody|ended a marriage and a life|sent a
          rider over a cliff}. They sit in rows, and want to be {punished|forgiven|told what a widow is}.
      - text: >-
          Their curses have begun to come out as **blessings**, and they are {mortified|losing all respect|blaming
          each other}. Invalids are arriving and being insolent on purpose.
        secret: >-
          They have been drinking from a leaking flask of holy water, dropped by {a pilgrim|a bishop|a
          vampire-hunter}. It has a week to run.
      - text: >-
          They demand a **toll** of {one joke|one riddle with a rude answer|one funny story}, and have heard them
          all. Old ones are punished with {a tail|green teeth|a voice like a duck} until sundown.
      - text: >-
          They have seen something **terrible** coming, and nobody believes them {because of all the other
          times|since the false dragon|after last week}. They swear to it by {their wings|the moon|a mouse},
          giggling from nerves.
        secret: "It is true: {a warband|a wildfire|a dragon} is {1d4+1} days away."
      - text: >-
          They have adopted an **ogre**, and curse anyone who {is unkind to it|runs from it|refuses it dinner}. It
          is exactly as nasty as other ogres, and wears {a daisy chain|ribbons|a smug look}.
      - text: >-
          They are moving **house**, and want to ride in somebody's {hat|beard|pack} for three days. They will repay
          the favour by cursing whomever their host {seems to dislike|bargains with|is rude to}.
  nixie:
    names:
      - "{leader}'s {Pool|Mere|Deep}"
      - "The {Lily|Cress|Ripple} Court"
      - "The Year-and-a-Day House"
    signs:
      - "a pair of boots, set side by side at the water's edge"
      - "small wet handprints on everything left out overnight"
    dens:
      - >-
        Their **hall** is woven from living weed, under clear water that is {far deeper than it looks|always
        warm|guarded by a huge bass}.
      - "They live in a sunken **{mill|ferry|chapel}**, whose windows glow green after dark."
      - >-
        Their **grotto** lies beneath a raft of lilies, with {a ladder|a flight of steps|a bell rope} going down
        for the staff.
    situations:
      - text: >-
          They take servants for a **year**, and the present one's time is nearly up. They are looking over
          travellers for someone who can {cook|dance|mend a roof}.
        secret: >-
          The servant does not want to go back to {a spouse|a debt|the gallows}, and will sabotage any replacement.
      - text: >-
          They keep every **sword** that has been thrown into their water, and are sick of them. Anyone may have one
          who takes the {oath|feud|kingdom} that goes with it.
      - text: >-
          Someone is soaking **{flax|hides|dyed wool}** in their water, and they are all ill. They are too few on
          their feet to work a charm, and must for once ask nicely.
      - text: >-
          They have charmed a **tax-gatherer**, who has put their affairs in order and found that travellers owe
          {2d6} gp each. Payment is made by dropping it in.
        secret: >-
          The official's satchel lies on the bottom, holding the only record of a whole district's arrears. Many
          would pay to have it stay there.
      - text: >-
          They want to see **fire** close up, and will trade {pearls|water-breathing for a day|a drowned man's map}
          for a way of keeping one alight below.
