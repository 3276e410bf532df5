# Ways into what lies under a city.
features:
  dungeon-party-wall:
    kind: dungeon
    theme: tomb
    terrain: [city]
    name: "The {Baker's|Cooper's} Extension"
    text: >-
      A shopkeeper enlarging a cellar has broken into a **catacomb**, and now charges {a penny a look|for
      sketches|couples by the hour}. For 5 gp visitors may {go past the rope|keep what they find|borrow a lantern
      and go on}. {2d4} have done so, and their {hats|dogs|spouses} are still waiting in the shop.
    secret: >-
      The shopkeeper has been selling {grave rings|shroud linen|very old wine} from the first chamber, and each
      morning finds a bill for it on the counter.
  dungeon-bath-temple:
    kind: dungeon
    theme: temple
    terrain: [city]
    name: "The {Old|Lower} Baths"
    text: >-
      When the public baths were drained {for repair|to find a ring|after a drowning}, a **stair** was found in the
      deep end, leading to a temple older than the city. The owner wants it {cleared by market day|kept from the
      priests|measured for a steam room}, and offers {2d4x25} gp and free bathing for life.
  dungeon-sealed-house:
    kind: dungeon
    theme: laboratory
    terrain: [city]
    name: "Number {Nine|Thirteen|Forty}, Bricked Up"
    text: >-
      The watch bricked up this **alchemist's house** years ago, yet its chimney still smokes {colour}. The
      neighbours complain of {warm cellars|talking rats|spoons going soft}. They have raised {2d6x10} gp {between
      them|by a raffle|out of the burial club}, and one has a coal hole that connects.
    secret: >-
      The neighbour with the coal hole has been passing in {food} and receiving small ingots, and will {bolt the
      hatch behind the party|warn whoever is inside|beg them to spare the cook}.
  dungeon-old-citadel:
    kind: dungeon
    theme: fort
    terrain: [city]
    name: "The {Under|Buried} Barbican"
    text: >-
      The street has risen over the old **citadel**, whose topmost battlements now serve as {a kerb|market stalls|a
      bench for beggars}. A child has dropped {a trinket} down an arrow slit and had it handed back. The city offers
      {2d4x25} gp for {a survey|stopping the drumming|the old charter}, and lends the key to a grating.
    link:
      to: folk
      text: >-
        An old sally tunnel is known to {target}, who use it to {shop|steal|visit a friend} inside the walls.
