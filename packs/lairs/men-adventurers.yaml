# Camps of rival adventuring parties.
lairs:
  expert-adventurers:
    names:
      - "The Company of the {Emblem}"
      - "{leader}'s {Irregulars|Old Hands|Survivors}"
      - "The {Second|Third|Last} {house} Expedition"
      - "The Equal Shares"
    signs:
      - "a cold camp ringed with tripwire and little bells"
      - "chalk arrows, iron spikes and an empty potion bottle"
      - "a heap of copper coins, thrown away as not worth carrying"
    dens:
      - >-
        Their **camp** has one way in, a watch rota, and {a trophy head|a decoy tent|a mule's armour} on show;
        callers are met by {a cocked crossbow|a contract to sign|a hired {trade}|an offer to buy their {food}}.
      - text: >-
          They have cleared a **{tomb|gatehouse|cellar}** and moved in, leaving the traps {set|labelled|turned to
          face outwards}, and {have not opened the last door|sell the old tenant's {goods}|are disputing the best
          bed|charge for tours}.
        terrain: [land]
      - text: "Their tents stand inside a ring of **{salt|caltrops|scorched earth}**, with the horses kept saddled."
        terrain: [land]
      - text: >-
          They keep a **depot** of rope, oil and biscuit under a cairn marked {PLAGUE|NOTHING HERE|with a false
          epitaph}, and guard it with {a trip wire|a false bottom|a bored {trade}|a glyph that shrieks|a bear trap}.
        terrain: [land]
      - text: >-
          They have walled a **hollow** with emptied chests, and posted {a charmed ogre|a talking skull|a very old
          linkboy} at the gap to {ask for a password|turn away salesmen|take a toll of {food}|announce visitors by
          name|say that they are out}.
        terrain: [land]
    situations:
      - text: >-
          They carry a comrade who has been turned to **stone**, and are {tired of the weight|sorry about the
          nose|out of mules}. They offer {1d4x100} gp for {a cure|haulage to a city|a decent niche}, to be paid
          {half in advance|by the comrade's {kin}|out of the comrade's share|when they next have it}.
        secret: >-
          The statue is wearing the only {key|map|ring} that matters to them. Once it is off, they {have no further
          plans for|mean to sell|intend to sink} the comrade.
      - text: >-
          They are hiring **porters** at ten times the usual wage, paid {on return|to survivors|at the far end}.
          They ask each applicant's {weight|next of kin|running speed}.
        secret: >-
          The door they have found needs {a living hand left in it|someone to stay behind|four people to stand on
          trapdoors}. Their last porters' {packs|boots|unsent letters} are still in the baggage.
      - text: >-
          They have been deadlocked for {2d4} days over who gets one magic **{sword|cloak|ring}**, and will accept a
          stranger's ruling. The losers will {remember it|appeal with knives|want the judge's own gear instead}.
        secret: >-
          It is cursed, and makes all who see it {want it|sure that they earned it|suspect their friends}. The
          party's {mule-driver|cook|blind sage} has noticed and cannot get a hearing.
      - text: >-
          They have come back from a delve with **one more member** than they took in. Everyone remembers everyone,
          and they want an outsider to {ask the questions|stand watch|hold the weapons while they find out}.
        secret: >-
          The extra is a doppelganger, which {has grown fond of them|is waiting for the share-out|no longer knows
          it}. The {company charter|receipt for the mules|will that they all made} has one signature too few.
      - text: >-
          They sell **maps** of places they have already emptied, at {1d4x50} gp, and are frank about {the traps|the
          smell|everything but that}.
        secret: >-
          One map shows a door that they never opened, because {the thief was dead|it was warm|something knocked}.
          They would like to {hear how it goes|be far away that day|follow at a distance}.
      - text: >-
          They hold a **warrant** for a band of about the party's number, with {poor likenesses|the faces rained
          on|the names left blank}. The reward is {2d4x100} gp, and they are {not fussy|open to a better
          offer|sticklers for proof}.
      - text: >-
          This is their **last expedition**, as were the previous {four|two|eleven}. {leader} has {bad knees|a
          cough|a grandchild}, and would trade hard-won advice for someone young to go in first.
      - text: >-
          Something beat them badly, and they sit among their bandages blaming the {thief|cleric|map}. They will
          sell what they learned for **{healing|horses|strong drink}**.
        secret: >-
          They left one of their own alive down there, and {spiked the door|cut the rope|took the lamp}. The
          youngest will confess it {if got alone|when drunk|to any cleric}.
      - text: >-
          A **geas** drives them to {errand}, and every attempt has gone absurdly wrong. They are wasting away, and
          beg for {fresh ideas|a scholar of loopholes|someone to do it while they watch}.
      - text: >-
          They travel with a hired **chronicler**, and buy other people's deeds at {1d4x100} gp apiece. The seller
          must swear never to {tell the story again|contradict the book|revisit the scene}.
        secret: >-
          They have not fought {in years|since their real leader died|anything larger than a goose}. They have just
          been engaged to kill {a dragon|a vampire|a giant} on the strength of the book, and are desperate.
      - text: >-
          They let others clear {a ruin|a tomb|a monster's den}, then meet them coming out. They are friendly to
          anyone **outward bound**, and press {spare rope|directions|a hot meal} on them.
        secret: >-
          One gift is {marked for a locating spell|scented for their hound|a charm that lets them listen}. They will
          be waiting, rested, and will leave {the copper|a tenth|boots and water}.
      - text: >-
          Their leader's **body** lies packed in {salt|charcoal|snow from a wand}, with {1d4+1} days left in which
          it can be raised. They will buy, borrow or take {anything faster than what they have|fresh horses|any
          means of flying}.
        secret: >-
          {leader}, who commands meanwhile, has been causing the delays, and has {spent the dead one's share|married
          the widow in secret|a murder to hide}.
      - text: >-
          One of them has been turned into a **{goat|goose|toad}**, and still has a vote. They seek {the wizard
          responsible|a cheap cure|the other half of the scroll}, and take offence at jokes.
        secret: >-
          They have had the wrong animal since a mix-up at {a market|a ferry|an inn}. Its decisions have been
          {excellent|no worse|making them rich}.
      - text: >-
          They have **claimed** every ruin within a day's travel, and marked each with {an emblem}. Others may dig
          under licence, for {a fifth|a third|first pick} of the finds.
  basic-adventurers:
    names:
      - "The {Dauntless|Invincible|Deathless} {Blades|Fellows|Company}"
      - "{leader}'s Hopefuls"
      - "The Friends of the {Emblem}"
    signs:
      - "a line of small holes where someone has prodded with a pole"
      - "a badly drawn map, torn up and stamped on"
      - "a fresh grave with a very new helmet on it"
    dens:
      - "Their one **tent** is new, too small, and pitched {on an anthill|in a hollow that floods|inside out}."
      - >-
        They shelter behind a **barricade** of their own baggage, with {a mule|a war dog|a terrified linkboy} on
        watch.
      - "Their **camp** can be seen for miles, thanks to {a huge fire|a home-sewn banner|their drying laundry}."
      - "They have taken over a ruined **{hut|shrine|lookout}**, and searched every inch of it for secret doors."
    situations:
      - text: >-
          They spent everything on a **treasure map** and cannot make it fit the country. They offer {a full
          share|their mule|a turn with the good sword} to a better navigator.
        secret: >-
          The map is genuine, but {drawn in a mirror|a century older than the landmarks|has south at the top}. The
          seller is following to see if they survive.
      - text: >-
          They have been about to enter their first **dungeon** for {2d6} days. Each morning they find that they
          need more {rope|oil|practice}.
      - text: >-
          They are the heirs and **replacements** of a party that has lost every founder. They want help finding the
          bodies, mainly for the {plate mail|spell book|deposit on the mule}.
        secret: >-
          One founder is alive, and has {joined the monsters|opened a shop with the funds|been following them, too
          ashamed to speak}.
      - text: >-
          They have found one real **{gemstone}**, and nobody has slept since. They take every stranger for a thief,
          and have {buried it six times|swallowed it by turns|written wills}.
        secret: >-
          It is glass. The party's thief {swapped it the first night|knows and cannot bear to say|has already sold
          the real one twice}.
      - text: >-
          They have captured a single **{kobold|goblin|skeleton}** and cannot agree on what is right to do with it.
          Meanwhile it has been given a name and a share of the chores.
      - text: >-
          Their village pooled its savings to arm them against {an ogre|a werewolf|a wicked bailiff}. They know
          that they will lose, and want to **subcontract** for {3d6} gp and a cheese.
      - text: >-
          They have heard of the **party**, inaccurately, and copy their {dress|war cries|marching order}. They mean
          to tag along whether asked or not.
        secret: >-
          They have also been using the party's names, and have left {debts|a betrothal|a challenge to a duel} in
          the last three towns.
      - text: >-
          They are out of food, and have voted narrowly to try **robbery**. They begin with an apology and {a
          speech|the only spell they have|a warning shot that hits the mule}.
        secret: >-
          One is the runaway child of {an official}, who would pay {1d4x100} gp for a safe return and no scandal.
