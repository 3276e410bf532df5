# Ways into tombs, and reasons to go in.
features:
  dungeon-late-guest:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {house} Vault"
    text: >-
      Steps lead down to the **bronze door** of a tomb, with a knocker shaped like {a hand|a skull|a boar}. A fresh
      black-edged card says that the family is at home to {creditors|suitors|musicians} and asks callers to bring
      {wine|candles|fresh flowers}.
    secret: >-
      Those who knock and bring the gift {pass the door safely|are let in and announced by name|find the door open
      and a lamp waiting}. Forcing the door drops {a slab|a rack of spikes|a load of rubble} for 2d6 damage (save vs
      paralysis).
  dungeon-kneeling-mound:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {Kneeling|Bowed} Door"
    text: >-
      The only way into this **burial mound** is a passage three feet high, built so that all must enter {on their
      knees|bowing|with both hands on the ground}. A rope leads in, tied outside to {a pickaxe driven into the
      ground|a stake|the doorpost}, and every so often it {twitches|goes slack|is tugged three times}.
    link:
      to: settlement
      text: >-
        In {target}, {a trade} offers {1d4x50} gp for news of the {brother|daughter|husband} who went in on that
        rope.
  dungeon-nine-locks:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The Tomb of Locks"
    text: >-
      A **stone door** in a low outcrop carries nine padlocks, {each from a different century|each by a different
      smith|each bigger than the last}, and eight hang open. The inscription calls the occupant {a tyrant who was
      executed three times|a queen who would not stay buried|a light sleeper}, and lists {a valuable} among the
      grave goods.
    secret: >-
      The ninth key is {under the threshold|in a crack above the door|sealed in the lintel with lead}. The other
      eight locks were picked through the door crack from within, with {a wire|a finger bone|a long fingernail}.
  dungeon-paupers-king:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {Beggar|Barefoot} King's Rest"
    text: >-
      A heap of **discarded shoes** half hides {a stair|a ramp|a shaft with footholds} cut into the ground. The
      lintel says that the king buried below receives only the barefoot, and that each may carry away {one
      handful|what fits in the mouth|one thing not made of gold}.
    secret: >-
      The dead do not pursue those who obey. The first passage is strewn with {glass|thorns|caltrops}.
  dungeon-sunk-hearse:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The Halted Funeral"
    text: >-
      A **hearse** and its six {horses|oxen|hounds} stand turned to stone at the top of a ramp into the earth. The
      coffin aboard is still wood. A plate on the lid offers {2d4x50} gp, payable below, to whoever carries it {to
      its niche|to lie by its spouse|down without speaking}.
    secret: >-
      The coffin takes four bearers, and its occupant {shifts about|whispers directions|grows heavier on every
      stair}. Anyone who opens the lid must save vs paralysis or turn to stone.
  dungeon-regiment:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The Last Muster"
    text: >-
      Rows of **rusted helmets** on stakes lead to a doorway in {a bank|a mound|a heap of shields}. A regiment's
      roll is cut beside it, with every name struck through except {1=the drummer's|the paymaster's|the colonel's}.
      From below comes {1=a slow drum|the chink of coins being counted|a voice giving orders}.
    link:
      to: folk
      text: >-
        Every year {target} leave {meat|bread and salt|a live goat} at the door, so that the dead regiment will not
        come out to forage.
  dungeon-architect:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The Mason's {Share|Revenge}"
    text: >-
      A grand **mausoleum** has a false door on each of its four sides, all scarred by {picks|fire|a battering ram}.
      Round the base runs a carved procession of mourners, in which one small workman with {a trowel|a mallet|a
      plumb line} {faces the wrong way|is winking|points at his own foot}. The slab below him rocks.
    secret: >-
      The slab is the builders' {way out|spoil chute|privy shaft}. Scratched beneath it is a claim for {3d6x10} gp
      in wages, and a warning to {keep left|touch nothing painted|distrust the handrail}.
  dungeon-tower-burial:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {Upright|Standing} Grave"
    text: >-
      A windowless **pillar tomb** stands seventy feet high, and a stair inside goes far below ground. The nests
      round its only hatch, at the top, are woven with {gold thread|strips of shroud|silver wire}. The rungs up are
      {rusted thin|greased|missing in two places}.
    tall: 70
  dungeon-physician:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {Physician's|Healer's} Court"
    text: >-
      Stone **benches** line a sunken court before the tomb of a physician, who was buried with the only cure for
      {leprosy|the wasting sickness|the grey fever}. Among the waiting skeletons, {a mother|a soldier|a shepherd}
      with a sick child offers {2d6x5} gp to anyone who will go in.
  dungeon-fresh-plaster:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {Mended|Patched} Barrow"
    text: >-
      The robbers' hole in this **barrow** has been bricked up from the inside, and {the mortar is still soft|a
      trowel can be heard scraping|one brick has been left out to see through}. Outside lie {2d4} bedrolls, a cold
      cooking pot and a sack holding {one gold sandal|a jawbone set with garnets|half of a crown}.
    secret: >-
      The thing in the sack is worth {2d6x10} gp. Whoever keeps it wakes each morning inside a ring of bricks, one
      course higher every time, until it is returned.
  dungeon-moved-in:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {Lodgers'|Rented} Sepulchre"
    text: >-
      Washing hangs across the porch of a rock-cut **tomb**, where {a family of refugees|a troupe of tumblers|an old
      sergeant's family} has set up house in the first chamber. The dead were quiet neighbours until lately, when
      {knocking began behind the inner door|the youngest child made a friend down there|the dog went in and came back
      wrong}. The living offer {food} and a bed for help.
