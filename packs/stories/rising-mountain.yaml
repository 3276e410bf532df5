# The mountain is a migratory animal, and is about to get up, with a town's living on its back.
premises:
  rising-mountain:
    name: The Mountain Is Leaving
    tone: [whimsical, heroic]
    terrain: [hills, mountains]
    words:
      realm: "the {Leeward|Trembling|Uneasy} {Country|Uplands}"
      fallen: "the {First Riders|Saddle Kings}"
      stake: "the {Homing|Steering} Stone"
      peak: "Old {Steadfast|Stay-Put|Abiding}"
    text: >-
      The mountain called {peak} has opened an eye. It is a migratory animal, and has been resting. The mines, springs
      and pastures of {town} are all on its back, its limbs run under half of {realm}, and it has begun to stretch.
    detail: >-
      It was not due to wake for a thousand years, and somebody roused it. It steers by {stake}, deep in its ear at
      {stake-site}. Whoever turns that can send it anywhere, or round in a circle to lie down. At present it points
      through {town}.
    scene: >-
      The street in {town} tilts by a hand's breadth, and every loose barrel starts downhill, towards the school. A
      miner runs past, crying that the lower gallery has swallowed, and that his shift was in it.
    history:
      - ago: Four thousand years ago
        text: >-
          {Peak} walked in from the north with {fallen} on its back, turned round three times, and lay down on somebody.
        hex: "{Landing|Journey's End} Rise"
        site:
          kind: ruin
          name: The Edge of the Last Town
          text: >-
            Half a **street** sticks out from under a wall of rock. A stone sign on the last house offers rooms with a
            mountain view.
          detail: >-
            When the mountain breathes in, a gap opens for ten minutes, and one can crawl to a flattened treasury. Each
            trip yields {{2d6x20} gp}, and takes {2d6} minutes.
          secret: >-
            A mural shows that the mountain stepped carefully over one house. The owner kept mice, and it is still
            afraid of them.
      - ago: Two hundred years ago
        text: >-
          Miners found a warm vein of {copper|silver} that grew back. {Town} was founded on it, and nobody liked to ask.
        hex: "{Lucky Strike|Red Vein} Ground"
        site:
          kind: resource
          name: The Tender Seam
          text: >-
            A rock **face** is streaked with bright ore, and scabbed over with old workings. It is as warm as a cow. The
            whole slope twitches when a bird lands.
          detail: >-
            A day's digging yields {{2d4x10} gp}, with one chance in three of being scratched at, for {4d6 damage}. The
            old miners always rubbed the place with fat first.
          secret: >-
            There is a spot just above that it cannot reach. Raked hard, it makes the whole mountain lie still for a
            day, with one foot thumping.
      - ago: Last spring
        text: "A pool where people had bathed for generations drew back its bank, looked at them, and blinked."
        hex: "{Eyelid|Blinking} {Tarn|Hollow}"
        site:
          kind: wonder
          name: The Eye
          text: >-
            A round **pool**, a hundred paces across, has a black centre that follows the visitor. The reeds along its
            upper bank are all the same length, and curl.
          detail: >-
            It understands pictures, if they are forty feet high. A rowing boat is stuck in one corner, and it would be
            grateful to have that out. It blinks hourly, for {6d6 damage}.
          secret: "It keeps glancing at {town}, anxiously, and then south."
    stake:
      hex: "{Earhole|Listening} Crag"
      site:
        kind: dungeon
        theme: cave
        name: The Ear
        text: >-
          A tall, pointed **crag** has a cave at its foot, fringed with grey bristles. It swivels towards any noise.
        detail: >-
          {Stake} floats in a pool in the inmost chamber, and takes three people to turn. A shout anywhere inside makes
          the mountain shake its head, and floors become walls.
        secret: >-
          Lifted out, it always points to the bearer's true home. Without it the mountain will follow whoever has it,
          like a duckling.
        dungeon:
          size: 1d5+9
          rooms:
            last:
              name: "Inmost Chamber"
              text: "A great **stone** floats in a still pool."
              detail: "It is {stake}. After a shout, all must {save vs paralysis} or fall for {2d6 damage}."
              shows: [water]
powers:
  mountain-holdfasts:
    premise: rising-mountain
    role: keeper
    name: "the {Holdfasts|Tetherers}"
    monster: [dwarf, bandit, normal-human]
    leader: "Pit-Captain {name-woman}"
    text: "The miners and herders mean to keep the mountain where it is. They have a great deal of rope."
    detail: >-
      {Leader} has been hitting the mountain for thirty years, and does not see that its being alive makes any
      difference. She has a plan for each leg.
    sign: a tent peg as long as a man
    wants: "The mountain tied, drugged or lamed, in that order."
    fears: "That the vein would stop growing if it died, and that she will have to find out."
    offer: >-
      A share in the mine, worth {{2d4x10} gp} a month, for getting a rope round something that nobody else will go
      near.
    rivalry: "They have requisitioned all the rope of {rival}, including some that was in use."
    guilt: >-
      {Leader} drove a new shaft past the mark that the old miners left, and struck a nerve. Her drill is still in it,
      and she has boarded up the gallery. If it were drawn, the mountain would yawn and think again about getting up.
    tell:
      text: "A miner's **helmet** is embedded in a tree, miles from any mine. It arrived from above."
      detail: >-
        It was blown out of a shaft on the day the eye opened. Tucked in the band is an order to "go on past the red
        mark", signed by {leader}.
    seat:
      name: The Rope Walk
      text: >-
        A **shed** half a mile long is paying out a cable as thick as a cart. Everyone working there has a shaved head.
      detail: >-
        They have used all the hemp and hair in the district, and look at visitors' beards. {Leader} has a model, with
        the tendons marked.
      secret: >-
        The cables are anchored to the foundations of {town}, as the heaviest thing available. Nobody has thought this
        through.
    outpost:
      name: The Near Hind Peg
      text: >-
        A **cable** runs from an iron stake to a long ridge, round it, and back. People sit on the stake to add weight.
      detail: >-
        The ridge is a toe. It flexes at dusk, and they need {1d6+1} more sitters, at {5 gp} a night. The last lot were
        found in the next hex.
    clock:
      - at: town
        rumour: "Get your hair cut before you go into {town}, and you can at least sell it."
        text: "{Power} seize every rope, net and bedcord in {town}."
        after: "No well can be drawn from. The party's rope is contraband, and worth {20 gp} to a mother with a bucket."
      - at: wild
        rumour: "They're brewing poppy at {place}, in a pond. They've found a nostril."
        text: "{Power} dose the mountain at {place}, and it sneezes."
        after: >-
          The drug lies over the hex as a fog: {save vs poison} or sleep for a day. The dosing party is in there, and
          scavengers have worked out how to hold their breath.
      - at: rival
        rumour: "The only place to put the big stake is right in the middle of {place}. They're sorry."
        text: "{Power} run a cable through {place}."
        after: >-
          It hums, and saws through a wall a week. It makes a road straight in for anyone with a head for heights, and
          {rival} want it cut.
      - at: outpost
        rumour: "They've forged a saw at {place} that takes forty men. They've stopped talking about rope."
        text: "{Power} start cutting a tendon at {place}."
        after: >-
          The springs run red, and the groaning stops all sleep in {realm}. The job will take two months. The sawyers
          hate it, and would stop for any fair excuse.
  berth-agents:
    premise: rising-mountain
    role: profiteer
    name: "the {Southern|Overland} Passage Agents"
    monster: [bandit, halfling, normal-human]
    leader: "Purser {name-man}"
    text: "They are selling places on the mountain, for the voyage to a warm country where fruit falls into the mouth."
    detail: >-
      {Leader} wears a braided cap and describes the south so well that he weeps. He has never been. His own luggage is
      packed, and is not on the mountain.
    sign: "a luggage label, with a picture of a palm tree"
    wants: "Every plot sold, and a punctual departure."
    fears: "A delay long enough for someone to come back from the south."
    offer: "A summit cabin and {{2d4x50} gp}, for cutting any rope."
    rivalry: "They have sold the home of {rival} three times, as a view."
    guilt: >-
      {Leader} bought the worthless upper slopes, and then had a horn built that makes the call of a mountain going
      south. It is blown every dawn, too low for people to hear. If it stops for a month the mountain will doze off, and
      blown backwards it means "false alarm".
    tell:
      text: >-
        A **horn** sixty feet long lies under nets in a gully. Pebbles dance in front of it, and the blowers have
        bleeding ears.
      detail: "They are paid weekly, in berths, by {leader}. They began the day before the eye opened."
    seat:
      name: The Booking Hall
      text: >-
        A bright **pavilion** is painted with fruit and bathers. A gangplank leads from it to an ordinary hillside.
        Families sit on their trunks.
      detail: >-
        They serve drinks with leaves in. {Leader} takes farms in payment, and so owns much of what will be left. The
        strongbox holds {{2d6x100} gp}.
      secret: >-
        A traveller's book under his pillow shows the route. Four hundred miles of it are along the bottom of the sea.
    outpost:
      name: Steerage
      text: >-
        Rows of **hammocks** are pegged to the underside of an overhang. People lie in them with their bundles, looking
        hopeful.
      detail: >-
        These are the cheap places, and will be the sole of a foot. The stewards know, and keep passengers from talking
        to anyone who has studied the shape.
    clock:
      - at: town
        rumour: "The smith's booked, and both bakers. If you want anything done in {town}, get it done this week."
        text: "{Power} sign up the best tradespeople of {town}."
        after: >-
          Half the shops are shut. Their owners camp on the slopes, and would come down for proof of where the thing is
          going.
      - at: wild
        rumour: "They're piling up hot rocks at {place}, just in front of its nose. It's to encourage it."
        text: "{Power} lay a bait of sulphur at {place}, and the mountain shifts its chin."
        after: >-
          A hamlet now stands on a slope like a roof. Its people are holding on, and their beasts must be lowered one by
          one.
      - at: rival
        rumour: "They've been painting a big white line to show it the way, and it goes through {place}."
        text: "{Power} mark out the route across {place}."
        after: >-
          The eye follows the line with interest. {Rival} offer {{2d4x50} gp} to have it repainted by night, and do not
          mind through whom.
      - at: seat
        rumour: "It's all aboard at {place}, and they're pulling up the plank. My {kin} only went to wave."
        text: "{Power} close the slopes, with nine hundred people on them."
        after: >-
          Nobody may disembark, and meals are extra. Notes come down wrapped round stones, asking for a guide who knows
          the goat paths.
  mountain-fleas:
    premise: rising-mountain
    role: claimant
    name: "the {Old Passengers|Inside Folk}"
    monster: [kobold, troglodyte, goblin]
    leader: "Pilot {name-goblin}"
    text: >-
      Small grey people have lived inside the mountain since before it came. They regard the last four thousand years as
      a halt, and humans as something it has picked up.
    detail: >-
      {Leader} is the hundred and sixtieth Pilot, and the first with anything to do. The family's instructions have been
      handed down by mouth, and are now mostly a song about soup.
    sign: "a small stone seat, with a strap"
    wants: "To get under way, with the mountain properly groomed of towns."
    fears: "Having to admit to not knowing how it is stopped."
    offer: "A gem worth {100 gp}, from the gizzard, for each mine closed; and a safe road through the inside."
    rivalry: "They class {rival} as a kind of tick, and have a treatment."
    guilt: >-
      {Leader} could not face dying as one more Pilot who never went anywhere, and lit the waking-fire under its tail.
      The others think that it woke in its own time. The fire is still fed in secret, and needs only to be put out.
    tell:
      text: >-
        **Smoke** leaks from a crack at the end of a long, tapering ridge. Small footprints go in loaded and come out
        light.
      detail: >-
        They are all one person's. A ceremonial cap has been hung on a spike, to keep it clean, and belongs to {leader}.
    seat:
      name: The Wheelhouse
      text: >-
        A row of round **windows** has been knocked out of a cliff from inside. Small faces look out of them, all the
        same way. One has a wheel.
      detail: >-
        The wheel is not connected to anything. They have been strapped in since spring, and are getting tired of packed
        lunches. {Leader} will talk for hours to anyone who has travelled.
      secret: >-
        The soup song is a true set of directions for making it lie down, if "bowl" is read as "ear" and "stir" as
        "turn".
    outpost:
      name: The Grooming Station
      text: >-
        A gang of small figures is dragging a **comb**, forty feet wide, down a slope. It has fences and a privy caught
        in it.
      detail: >-
        They are working towards a farm, and will get there in {1d6+1} days. They leave anything that can be shown to be
        good for the mountain, and are easily blinded with long words.
    clock:
      - at: wild
        rumour: "They say all loose articles at {place} must be stowed. They were looking at the houses."
        text: "{Power} clear {place} for departure."
        after: >-
          Everything movable has been taken underground and labelled, including {2d6} people. It can be claimed with a
          ticket, and they are easy to forge.
      - at: town
        rumour: "The water's running thin in {town}. Somebody inside is turning things off."
        text: "{Power} shut off the springs of {town}, to save them for the journey."
        after: "The sluices are a mile in, up the conduit. The town offers {300 gp} to anyone narrow enough."
      - at: rival
        rumour: "They're going to try one leg, just to see if it works. It's the one under {place}."
        text: "{Power} get the mountain to raise a knee, with {place} on it."
        after: "It is now {300 feet} up, and tilted. {Rival} are lowering money in a bucket for food and ladders."
      - at: stake
        rumour: "There's a lot of little voices at {place}, counting backwards. They've started from a very big number."
        text: "{Power} bring the mountain up on to its elbows."
        after: >-
          Rocks fall on every road, and {town} has no sun until noon. There is a way in underneath now, among things
          that have not seen daylight for four thousand years.
threads:
  mountains-egg:
    premise: rising-mountain
    name: Why It Stopped Here
    text: "Mountains do not break their journey for nothing. Why did this one lie down?"
    rumour: "There's a round hill at {site} that's started ticking. The goats won't sit on it."
    secret: >-
      It stopped to lay. The egg rolled away in a landslip, and the mountain thinks that the dome in {town} is it, and
      means to go and pick that up. Brought the real one, it would sit another century. Hatched here, the foothill would
      stay with whoever it first saw, and has a vein of its own.
    site:
      kind: wonder
      name: The Round Hill
      text: >-
        A smooth, speckled **boulder** as big as a temple lies in a hollow, with a hermit's hut on top. Something inside
        is knocking.
      detail: >-
        It can be rolled by forty people, with care on the slopes, or hatched by three days of bonfire. The hermit has
        been answering the knocks for years, takes them for a god, and will not get off.
      secret: "The calf is the size of a barn, playful, and will need feeding with a quarry."
    clues:
      - in: town
        text: >-
          The **dome** of the meeting hall is smooth and speckled. Every night a warm wind from the mountain blows on
          it, gently.
        detail: "The builder's heirs say that he copied the shape from a rock at {site}."
      - text: "A **flake** of stone lies here, curved like a boat, and lined with something like wet silk."
        detail: "It is eggshell, and fresh. It was flung from {site}."
      - text: "A smooth old **groove**, as wide as a street, runs down from the heights and away across country."
        detail: "Something round rolled here long ago. It stopped at {site}."
      - text: "A **disciple** is carrying a slate covered with dots, and looks troubled."
        detail: >-
          They are the sayings of the god at {site}. After forty years' work he has decoded one, and it is "Mama".
  rest-of-the-range:
    premise: rising-mountain
    name: The Rest of the Flock
    text: "There are more peaks on the northern skyline than there used to be."
    rumour: >-
      The mapmaker at {site} has torn up six maps this month. She'll pay anyone who can hold a pole and not scream.
    secret: >-
      The whole range is migrating, and is coming to collect the straggler. If it is still tied or asleep when they
      arrive, forty mountains will walk through {realm} to nudge it. They would go round if it called to say that it
      would follow later, or if the marker that they steer by were moved.
    site:
      kind: monument
      name: The Great Cairn
      text: >-
        A **cairn** of boulders, each as big as a house, stands alone. The top one is red, and has been rubbed smooth. A
        tent is pitched beside it, among torn paper.
      detail: >-
        Mountains leave these to mark the way. The red stone takes twenty oxen to shift, and the range will go wherever
        it is put. The mapmaker has three routes, each through somebody: a marsh people, a holy city, and the estate of
        her former husband.
      secret: >-
        A fourth route is empty, but means hauling the stone past {stake-site}, where the mountain will hear it go and
        try to follow.
    clues:
      - in: town
        text: >-
          An old **painting** of the view hangs in the inn. It has three peaks in it, and the window beside it has
          eleven.
        detail: "A mapmaker saw this, dropped her drink, and left for {site}. Her bill is unpaid."
      - text: "A family of **refugees** is resting, with an eagle and some very confused ibex."
        detail: >-
          Their valley got up and walked off. They overtook it a week ago, and say that it is heading straight for
          {site}.
      - text: "A **puddle** shivers, once a minute, in rings. A child is timing it."
        detail: "They are footsteps, a long way off. She is paid a copper a day to take the count to {site}."
      - text: "An ancient **rock drawing** shows a line of triangles with legs, walking towards a red dot."
        detail: "Under their feet are many small figures, drawn flat. The dot is on a heap like the one at {site}."
  last-driver:
    premise: rising-mountain
    name: The One Who Got Off
    text: "{Fallen} rode the mountain here and made it lie down. How?"
    rumour: >-
      There's a tomb at {site} with a door that says "Wake me when it moves". Nobody's liked to.
    secret: >-
      The last driver had herself preserved against this day. She knows the words for "stay", "mind your feet" and
      "shake off the loose ore", but has breath for only one, and must be carried into {stake-site} to say it. She wants
      to go home on it, and will try to say "walk on".
    site:
      kind: dungeon
      theme: tomb
      name: The Driver's Rest
      text: >-
        A **tomb** is built in the shape of a saddle. A bronze hook, thirty feet long, leans against it. There is a bell
        pull by the door.
      detail: >-
        The driver is a mummy, and talks by signs to save her breath. Her household was buried with her, and thinks that
        she should not be disturbed. She is light, and fits in a pack.
      secret: >-
        She would settle for a promise that her bones will be carried south. Given that, she writes down all three
        words, though a living throat needs a horn and a week's practice.
      dungeon:
        size: 1d5+9
        level: 2
        rooms:
          household:
            name: "Household"
            text: "**Servants** stand across the way, with fingers to their lips."
            shows: [beds]
            occupants:
              monster: skeleton
              number: 8
              text: "They are the servants, and attack whoever makes a noise."
          last:
            name: "Driver's Bed"
            text: "A small **mummy** sits up, with a goad across her knees."
            detail: "She harms nobody, and signs that she has been expecting this."
            shows: [tomb]
    clues:
      - in: town
        text: >-
          The herders here have a **call** for bringing in goats, handed down from nobody knows when. Lately, when they
          use it, the ground sits.
        detail: "It is half of a word. Their saying is that the rest is buried at {site}."
      - text: "A bronze **buckle**, as big as a gate, sticks out of the ground on a strap of stone."
        detail: >-
          It is engraved: "If found straying, apply to the driver, {site}."
      - text: "A **grave-robber** is sitting very still, with white hair and a clay tablet."
        detail: >-
          He broke into {site}. The occupant sat up, pointed at the mountain, raised her eyebrows, and gave him this
          note for whoever is in charge.
      - text: "A **wire** runs along the ground from a cleft in the rock, and jerks whenever the mountain stirs."
        detail: "It was laid to ring a bell at {site}, and has been cut. Beside the cut lies {culprit-sign}."
