# Lairs of the speaking peoples and powers of the water, from other books.
lairs:
  crabman:
    names:
      - "{leader}'s {Pots|Midden|Moult}"
      - "The {Clacking|Sidelong} Strand"
    signs:
      - "rows of pointed prints, going sideways"
      - "an empty shell in the shape of a man"
    dens:
      - "The colony lives in **burrows** in a half-drowned bank, each stopped with {a ship's hatch|a shield}."
      - "The colony fills a stranded **hulk**, with cast shells stood along the rail as {sentries|ancestors}."
    situations:
      - text: >-
          The colony is about to **moult**, and people come every year to eat the crabmen while they are soft.
          {leader} offers {pearls|salvage} for three nights' guard.
        secret: "The eaters are ordinary fisherfolk, with children, who have never been told that the crabs can talk."
      - text: >-
          The crabmen set **pots** for people, baited with {silver|a cask of wine}, and eat the catch. Children are
          thrown back, as too small.
        secret: >-
          {leader} would stop if people gave up potting crabs. One cut string of crab pots, delivered, opens talks.
      - text: >-
          The crabmen pick the **drowned** clean and keep the bones in order, as a courtesy. They sell each set back
          for {silver|iron}, and have just now the bones of {a lost admiral|a missing heir|a bishop}, rings and all.
  hippocampus:
    names:
      - "{leader}'s {Pasture|Gallop}"
      - "The {White|Foaming} Manes"
    signs:
      - "a whinny from open water"
      - "a bridle of plaited weed, bitten through"
    dens:
      - "The herd grazes a sunken **meadow**, where {a chariot|a paved racecourse} shows through the weed."
      - "The herd shelters by a drowned **statue** of a horse, and leaves {shells|lost oars} at its feet."
    situations:
      - text: >-
          The herd has kept a **castaway** afloat for days, taking turns, and is exhausted. {leader} asks any boat
          to take the burden, and will not say how the castaway came to be in the water.
        secret: >-
          The castaway was thrown overboard with good reason, {having the plague|having murdered the captain}. The
          herd could not let anyone drown.
      - text: >-
          A foal has been netted to {turn a **mill**|draw a **pleasure barge**} for some lord. {leader} will carry
          rescuers anywhere, and until the foal is back the herd cuts every net.
        secret: "The foal has been well fed and likes the work. It will scream for the guards."
      - text: >-
          The herd races every **vessel** that it meets, crowding close to turn it away from {a hidden reef|a
          whirlpool|a sunken wreck}. Crews who shoot at them are left to hold their course.
  kraken:
    names:
      - "{leader}'s {Tithe|Reach|Anchorage}"
      - "The {Inky|Shipless} Deep"
    signs:
      - "a ring-shaped scar a yard across, on a floating hull"
      - "a mile of sea stained black"
    dens:
      - "The lair is a **trench**, along which the masts of sunken ships are {planted in rows|woven into a fence}."
      - "The lair is a drowned **caldera**, with one air-filled cave where {lamps burn|people are heard singing}."
    situations:
      - text: >-
          {leader} keeps a **village** of castaways on a rock, and breeds them. They worship it, and row out to beg
          ships for {brides|children|a priest}, while it waits below for the answer.
        secret: >-
          One old woman remembers the world. She has a boat hidden, and knows the hour at which the kraken sleeps.
      - text: >-
          {leader} takes one **life** from each ship, and lets the crew choose. A dead sailor, worn on a tentacle
          like a glove, comes aboard to {give the terms|hear the name}.
        secret: >-
          The kraken is studying how people choose. A ship where everyone volunteers puzzles it so much that it
          takes nobody.
      - text: >-
          {leader} has an old **anchor** rusting in one eye, and offers {a sunken fleet's position|a year without
          wrecks} to divers who will draw it. Its flinch has killed the last {three|five} who tried.
  locathah:
    names:
      - "{leader}'s {Shoal|Reef|Weirs}"
      - "The {Hookless|Sunken} Hold"
    signs:
      - "a net cut to pieces and neatly knotted into a warning"
      - "a bone spear, floating upright"
    dens:
      - "The shoal lives in a hollowed **reef**, whose doors are guarded by {tethered eels|stinging jellies}."
      - "The shoal camps in a **kelp** forest, under a canopy of captured {nets|sails|lobster pots}."
    situations:
      - text: >-
          The shoal's **eggs** were dredged up and sold as a delicacy. {leader} holds a crew in an air pocket, as
          hostages, and the air will last {1d3+1} days.
        secret: >-
          Most of the eggs have been eaten. One barrel is left, at the house of {an official}, and is hatching.
      - text: >-
          The locathah are **fleeing** something in the deep, and ask to travel in a ship's shadow. They will pay in
          {pearls|pilotage}, and will not say what is after them.
        secret: >-
          The pursuer follows an idol that their priest is carrying. The priest will try to hide the idol in the
          ship's bilge.
      - text: >-
          Every elder bears a **hook** scar, and strangers must take one through the lip to be heard. Those who do
          are {guided|fed} and warned of storms for life.
  nereid:
    names:
      - "{leader}'s {Shawl|Kiss|Looking Glass}"
      - "The {Standing|Glassy} Wave"
    signs:
      - "a wave that keeps its shape too long"
      - "a drowned man, smiling"
    dens:
      - "The lair is a **grotto** awash, where the water stands in the shapes of {chairs|past guests|horses}."
      - "The lair is a ring of **calm**, under which the drowned sit {at table|in pairs} on white sand."
    situations:
      - text: >-
          {leader}'s **shawl** holds her life, and {a trade} has stolen it. She must wreck whatever boats she is
          told to, and weeps as she warns each one.
        secret: >-
          The thief wears the shawl under a shirt. It must come back unburnt and untorn, and she feels every tug.
      - text: >-
          {leader} cannot understand why those she **kisses** stop moving, and keeps trying. She asks travellers to
          look at the latest, a young {fisherman|sailor}, and say what is wrong.
        secret: "The latest can be revived within a turn. If she is made to understand, her grief raises a storm."
      - text: >-
          {leader} shapes the water into the **faces** of those drowned here, and lets them speak for a minute. The
          fee is {a lock of hair|a breath}, taken under water.
  sahuagin:
    names:
      - "{leader}'s {Barony|Feeding|Red Tide}"
      - "The {Toothed|Moonless} Reef"
    signs:
      - "a ship adrift, with wet prints and no crew"
      - "sharks swimming in file"
    dens:
      - >-
        The hold is a sunken **fortress**, with cages on long chains that {just reach the air|rise and fall with the
        tide}.
      - "The hold is cut into a **sea cliff**, far down, beneath a drift of {gnawed oars|ships' bells}."
    situations:
      - text: >-
          The sahuagin have seized a **lightship** and moved it so that it leads ships on to rocks. They hold the
          keeper's {children|wife} in a cage below, so the false light is very well tended.
        secret: "The keeper blinks a warning in an old pilots' code, and has marked the cage's position with a float."
      - text: >-
          {leader} has hatched an heir who looks **human**, and by law must eat it, but quietly offers {safe
          passage|a prize ship} to have it fostered ashore.
        secret: >-
          Such children are born on purpose, as spies. In about twelve years this one will lower a harbour's chain
          for a raid.
      - text: >-
          The sahuagin raid at the dark of the **moon**, in {1d6+1} days, and spare any ship that trails a bleeding
          captive. Some captains now buy convicts for the purpose.
  sea-hag:
    names:
      - "{leader}'s {Wash|Dowry|Stewpot}"
      - "The {Scummed|Unlooked-At} Rock"
    signs:
      - "a mat of grey hair, floating, yards across"
      - "fish dead of fright, with their eyes burst"
    dens:
      - "The lair is a **cave** awash with scum, and hung with {defaced figureheads|smashed mirrors}."
      - "The lair is an upturned **wreck**, its trapped air foul with {boiling fat|rotting weed}."
    situations:
      - text: >-
          {leader} sells **winds** knotted in drowned men's hair, three to a cord. The price is the buyer's {good
          looks|singing voice|memory of home}.
        secret: "The third knot always sinks the ship, and she follows each customer at a distance to collect."
      - text: >-
          {leader} has a blind **husband**, a wrecked {fisherman|harper}, who thinks her lovely. She will kill
          anyone who tells him otherwise, and grant much to those who play along.
        secret: "He has always known, by touch. He asks visitors privately for news of his real wife."
      - text: >-
          {leader} washes the **shirts** of those about to drown, and one of the shirts belongs to a member of the
          party. She will give it back in exchange for someone else's, {stolen|freely given}, and that person drowns
          instead.
  triton:
    names:
      - "{leader}'s {Watch|Muster|March}"
      - "The {Conch|Sounding} Gate"
    signs:
      - "a horn note rising through the hull"
      - "a boundary buoy of pearl shell, newly moored"
    dens:
      - "The garrison holds a **tower** of shell on the brink of an abyss, with most {stalls|bunks} empty."
      - "The garrison camps on a **seamount**, round a great war conch {bound with gold|chained to the rock}."
    situations:
      - text: >-
          The tritons are losing a **war** in the deep that nobody ashore has heard of. {leader} stops ships and
          takes all their {iron|spears and arrows}, leaving a carved shell as a pledge.
        secret: >-
          Unaided, the line will break in {2d6} weeks. Given help it may hold, and then every pledge is redeemed in
          pearls.
      - text: >-
          A dropped **anchor** killed {leader}'s child, and the ship is held fast for trial. The crew need an
          advocate who can {hold a long breath|speak for them below}.
        secret: "The law accepts the anchor itself as the culprit, if anyone thinks to accuse it."
      - text: >-
          The tritons escort a sealed **coffin** that must never touch land or bottom. They have carried it for
          {ninety|three hundred} years, and ask to rest it on deck overnight.
        secret: >-
          Inside is a drowned sorcerer, who goes free at the touch of earth or stone. All night he whispers to the
          watch to {run the ship aground|bring up a ballast stone}.
  water-naga:
    names:
      - "{leader}'s {Depth|Deposit|Still Water}"
      - "The {Emerald|Listening} Water"
    signs:
      - "a green scale, turning slowly on the surface"
      - "a face under the boat, keeping pace"
    dens:
      - "The lair is a drowned **stair**, going down to a door between {stone serpents|lamps that still burn}."
      - "The lair is a sunken **temple**, whose roof lies a yard under, strewn with {coins|clay tablets}."
    situations:
      - text: >-
          {leader} keeps whatever is **thrown** into the lake, and knows why each thing was thrown. A
          {knife|weighted sack} is for sale, with its story.
        secret: "The thrower is now {an official}, and has a boat out with poison enough for the whole lake."
      - text: >-
          {leader} holds back the **rain** until a stolen egg is returned. The shores are cracking, and people have
          begun drowning {goats|children, chosen by lot,} to no effect.
        secret: "The egg lies in the font of the very priest who orders the drownings."
      - text: >-
          {leader} lends **water-breathing** to anyone who asks, and takes their air-breathing as a pledge. Several
          defaulters live below, and {knock|scratch} on passing keels to beg for their ransom.
