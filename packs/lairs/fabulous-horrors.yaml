# Lairs of medusas, owl bears, hellhounds and doppelgangers.
lairs:
  medusa:
    names:
      - "{leader}'s {Gallery|Veil|Salon}"
      - "The House Without Mirrors"
      - "The {Admirers'|Suitors'|Silent} Walk"
    signs:
      - "a tiny shed snakeskin, caught in a comb"
      - "a stone bird, lying where it fell"
      - "a puddle, carefully filled in with earth"
    dens:
      - >-
        The **villa** is well kept, with every bright surface {sanded dull|painted over|draped} and a great many
        statues.
      - >-
        The **cave** is divided by a curtain, with a chair for visitors on one side and {a bell|a blindfold|a stone
        visitor} beside it; callers come {to have dead pets preserved|to be read to|to sell {goods}|for advice
        on poisons}.
      - >-
        The home is a ruined **temple**, its roof held up by figures in {armour|modern dress|attitudes of surprise}.
      - >-
        The **cottage** stands in a walled garden, and a sign at the gate says {PLEASE SHOUT|EYES DOWN|NO HEROES};
        {a trade} who could not read stands just inside, {hat in hand|holding a parcel|hung with washing}.
    situations:
      - text: >-
          {leader} lives veiled, with a **blind** spouse who {knows nothing|thinks the hissing is a kettle|praises
          the lovely garden figures}. A healer is coming to cure the blindness, and the medusa wants the visit
          {prevented|delayed|explained}.
        secret: >-
          The spouse has known for years, having hands, and is {dreading the cure|plotting to miss the
          appointment|afraid to say so} just as much.
      - text: >-
          {leader} has never seen a **portrait** of {that famous face|the face under the veil|the snakes at their
          best}, and will pay {1d4x100} gp for one. The artist may work by {touch|mirror|description}.
      - text: >-
          {leader} poses as a veiled **{widow|nun|leper}** in need of an escort, and picks the best-looking guard
          for the collection. The hood {moves when there is no wind|hisses at dogs|is fed a mouse at bedtime}.
      - text: >-
          {leader} offers a painless **end** to the dying, and arranges them {nobly|in family groups|facing the
          view}. Families pay 50 gp, and one has brought {a grandfather|an heiress|a twin} who seems perfectly
          well.
        secret: >-
          The medusa has scruples, and would like someone to {ask a few questions|look into the will|taste the
          invalid's broth} before the sitting.
      - text: >-
          {leader} turned a **lover** to stone {by accident|in a quarrel|on waking suddenly}, and has spent {2d6}
          years seeking a cure. A scroll has come at last, and someone else must read it.
        secret: >-
          The lover had {a dagger drawn|a sack and a sickle|a wedding ring} behind the back, now hidden by ivy. The
          medusa has never looked.
      - text: >-
          {leader}'s **snakes** are sickening, and {hang limp|have begun biting each other|are falling out}. A
          healer willing to work by feel may have {any statue|a vial of venom|one enemy looked at}.
      - text: >-
          {leader} is tired of **heroes**, and has a rack of their {polished shields|mirrors|last words, written
          down}. Anyone who comes just to talk gets {wine|all the gossip of three centuries|a warning before the
          veil slips}.
        secret: >-
          One king sends them all, to be rid of {his daughter's suitors|his creditors|popular captains}. The medusa
          would like to call on him.
      - text: >-
          {leader} sells **statues** through {an agent|a blind carter|a respectable abbey}, and takes commissions.
          The current order is for {a dwarf|a group of five|a cleric at prayer}, and is overdue.
      - text: >-
          {leader} guards a **prisoner** too dangerous to keep any other way, and looks at it afresh {each
          morning|every hour|at dusk and dawn}. The medusa's sight is failing, and the statue has moved {a
          finger|an inch|its eyes}.
      - text: >-
          {leader} was cursed in a **temple**, {unjustly|for another's sin|for refusing him}, and wants only to go
          back and look at the high priest. {A closed litter and four bearers|A pilgrim's pass and an escort|A
          large crate and a carter} are needed.
        secret: "The curse would end if the priest confessed. It would become permanent if he were turned to stone."
  owl-bear:
    names:
      - "{Hoot|Pellet|Hugger's} {Hollow|Den}"
      - "The Screeching Wood"
      - "{house}'s Last Hunt"
    signs:
      - "a pellet as big as a loaf, with a buckle in it"
      - "claw marks ten feet up, and a tuft of feathered fur"
    dens:
      - "The den is a huge hollow **trunk**, lined with {down|wool|shredded cloaks} and reeking of old meat."
      - "The den is a **cave** with a heap of pellets outside, in which {rings|teeth|arrowheads} glint."
    situations:
      - text: >-
          {~It hunts|They hunt} by **ear**, and can hear a heartbeat at twenty feet. A {bell|music box|bleating kid}
          left elsewhere is worth more than any armour.
      - text: >-
          {~It has|One has} been robbed of its **egg**, and broods a helmet instead. It hugs anyone small and round,
          with {love|terrible force|no intention of letting go}.
        secret: "The egg is with {a trade}, who is keeping it warm in bed and has two days left to regret it."
      - text: >-
          {~It is|They are} mobbed by **crows** all day, and can be tracked by the noise. When the crows fall
          silent, it is dusk and too late.
  hellhound:
    names:
      - "The {Cinder|Brimstone|Black} Kennel"
      - "{leader}'s Hunt"
      - "The Warm Doorstep"
    signs:
      - "paw prints burnt into the rock"
      - "a buried bone, still smoking"
    dens:
      - >-
        Their **kennel** is a hot cave, with iron rings in the wall and a bowl marked {with a rune|with a crown|GOOD
        BOY}.
      - >-
        They lie round a smoking **shaft**, like dogs at a door, on a bed of {cinders|melted chain|charred
        slippers}.
    situations:
      - text: >-
          They have been sent to fetch one **soul**, and have lost the scent. They sniff every traveller, and will
          settle for {a relative|a similar sinner|directions}.
        secret: >-
          Their quarry is {a trade}, who has been hiding in a holy place for {2d6} years and would pay anything for
          a false trail.
      - text: >-
          Their **master** went below and told them to stay, a century ago. They would follow anyone who {is
          fireproof|knows the word|throws a burning stick}.
  doppelganger:
    names:
      - "The {Familiar|Friendly|Second} Faces"
      - "{leader}'s Wardrobe"
      - "The House of Old Friends"
    signs:
      - "footprints that change size in mid-stride"
      - "a stripped body whose face you saw alive yesterday"
    dens:
      - >-
        The home is a snug **cottage** with a great many clothes, in all sizes, and {one mirror to each
        wall|labelled wigs|a deep lime pit}.
      - >-
        The lair is a wayside **shelter**, whose host always {looks like somebody's cousin|has just stepped
        out|knows the guests' home town}.
    situations:
      - text: >-
          {leader} has been {a trade} for so long as to forget the truth, and is troubled by **dreams**. Visitors
          are asked whether their faces ever {slip|itch|come off on the pillow}.
      - text: >-
          {leader} hires out as a **double**, for {duels|weddings|prison terms}, at 100 gp a day. The client must
          first spend a week being studied.
        secret: "Clients whose lives turn out to be pleasant do not get them back. Three are in the cellar."
      - text: >-
          {leader} takes the shape of the **dead** for those who miss them, at {2d6} gp an hour. It knows things
          that only the dead could know, and will not say how.
