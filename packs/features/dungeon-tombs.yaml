# Ways into tombs, and reasons to go in.
features:
  dungeon-late-guest:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {house} Vault"
    text: >-
      Steps lead down to a **bronze door** with a knocker shaped like {a hand|a skull|a pig} and a slot for
      letters. A card in the slot, quite fresh, says that the family is at home to {creditors|suitors|musicians} and
      asks callers to bring {drink}.
    secret: >-
      Those who knock and bring the gift {pass the door safely|are announced by name|find a lit lamp waiting}.
      Forcing it drops {a slab|a rack of spikes|a load of gravel} for 2d6 damage (save vs paralysis).
  dungeon-kneeling-mound:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {Kneeling|Bowed} Door"
    text: >-
      The only way into this **burial mound** is a passage three feet high, built so that all must enter {on their
      knees|bowing|with both hands on the ground}. A rope leads in, tied outside to {a pickaxe|a saddle|an empty
      boot}, and every so often it {twitches|goes slack|is drawn in a little}.
    link:
      to: settlement
      text: >-
        In {target}, {a trade} offers {1d4x50} gp for news of the relative who took that rope.
  dungeon-nine-locks:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The Tomb of Locks"
    text: >-
      A **stone door** in a low outcrop carries nine padlocks, {each from a different century|each by a different
      smith|each bigger than the last}, and eight hang open. The inscription calls the occupant {a beloved
      tyrant|the inventor of a tax|a very light sleeper} and lists {a valuable} among the grave goods.
    secret: >-
      The ninth key is {under the threshold|in the carved mouth above the door|inside the first padlock}. The other
      eight were opened from within, by {a wire|a finger bone|something that left tooth marks}.
  dungeon-paupers-king:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {Beggar|Barefoot} King's Rest"
    text: >-
      A heap of **discarded shoes** half hides {a stair|a ramp|a shaft with footholds} cut into the ground. The
      lintel says that the king below receives only {the barefoot|the hungry|those in debt}, and that each may carry
      away {one handful|what fits in the mouth|one thing not made of gold}.
  dungeon-sunk-hearse:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The Halted Funeral"
    text: >-
      A **stone hearse** with six stone {horses|oxen|hounds} stands at the top of a ramp into the earth. The real
      coffin is still aboard, and the lid offers {2d4x50} gp, payable below, to whoever carries it {to its niche|to
      its spouse|down without speaking}.
    secret: >-
      The coffin takes four bearers and holds {a second coffin|bricks and an apology|a skeleton with its fingers
      crossed}. The fee is {under the first slab on which it is set down|in a dish at the bottom|pushed out through
      the lid}.
  dungeon-regiment:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The Last Muster"
    text: >-
      Rows of **rusted helmets** on stakes lead to a doorway in {a bank|a mound|a heap of shields}. A roll of names
      is cut beside it, all struck through except {the drummer's|the paymaster's|the colonel's}, and from below
      comes {a slow drum|a voice counting|the sound of boots being brushed}.
    link:
      to: folk
      text: >-
        Every year {target} leave {food} at the door, so that the regiment will not come out to forage.
  dungeon-architect:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The Mason's {Share|Revenge}"
    text: >-
      A grand **mausoleum** has a false door on each of its four sides, all scarred by {picks|fire|a battering ram}.
      Round the base runs a carved procession in which one small workman, carrying {a tool}, {faces the wrong way|is
      winking|points at his own foot}, above a slab that rocks.
    secret: >-
      The slab is the builders' {way out|spoil chute|privy shaft}. Scratched beneath it is a claim for {3d6x10} gp
      in wages, and a warning to {keep left|touch nothing painted|distrust the handrail}.
  dungeon-tower-burial:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {Upright|Standing} Grave"
    text: >-
      A windowless **pillar tomb** stands seventy feet high, with {iron rungs|a spiral of pegs|a hanging chain} to a
      hatch at the top and a stair inside going far below ground. Birds have worked {gold thread|strips of
      shroud|small finger rings} into their nests, and the rungs are {rusted thin|greased|missing in two places}.
    tall: 70
  dungeon-physician:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The Doctor's Waiting Room"
    text: >-
      Stone **benches** line a sunken court before the tomb of a physician, said to be buried with the cure for
      {ailment}. One place is taken by {a traveller}, who has waited {1d4+1} days to be called and would pay 50 gp
      for someone to go in and ask.
  dungeon-fresh-plaster:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {Mended|Patched} Barrow"
    text: >-
      The robbers' hole in this **barrow** has been bricked up from the inside, and {the mortar is still soft|a
      trowel lies on the step|one brick has been left out to see through}. Outside lie {2d4} bedrolls, a cold pot of
      {food} and a sack holding {one gold sandal|a jawbone set with garnets|the left half of a crown}.
    secret: >-
      The thing in the sack is worth {2d6x10} gp. Each night that it stays above ground, one brick {turns up in the
      carrier's pack|is laid beside the carrier's head|falls near the carrier from a clear sky}.
  dungeon-moved-in:
    kind: dungeon
    theme: tomb
    terrain: [land]
    name: "The {Lodgers'|Rented} Sepulchre"
    text: >-
      Washing hangs across the porch of a rock-cut **tomb**, where {a family|a troupe of tumblers|a retired
      sergeant's household} has set up house in the first chamber. They get on well with the occupants, but lately
      {the knocking has changed|the youngest has a new friend|the rent has gone up}. They offer {food} and a bed to
      anyone who will go down and speak to them.
