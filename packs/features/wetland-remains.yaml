# Empty dwellings, ruins and wrecks, in swamp and marsh.
features:
  wetland-reed-hall:
    kind: dwelling
    terrain: [wetland]
    name: "The {Woven|Guest} Hall"
    text: >-
      An arched **hall** built all of reeds stands on its own floating island, {empty and dry|smelling of smoke|with
      mats laid for twenty}. It sinks {an inch a week|a hand a month|a little with every guest} unless fresh reed
      is laid. Sickles hang by the door, with a request for {ten bundles|an hour's cutting} from each guest, and the
      floor is already damp.
    secret: >-
      Guests who do their share find the loose mat that covers {food} and a pole boat. Those who do not wake in
      {1d4+2} inches of water.
  wetland-stilt-house:
    kind: dwelling
    terrain: [wetland]
    name: "The {Long-Legged|Wading} House"
    text: >-
      A **cottage** stands on twenty-foot stilts, {with no ladder|swaying|its ladder burnt}. Its owner's own stilts
      {lean by the door|hang from the gable|lie across the porch}, up there. Smoke-cured {eels|ducks|frogs} hang
      under the eaves, and a cat looks down and cries to be {fed|fetched|admired}.
    secret: >-
      The owner is {dead in bed|dead in a rocking chair|dead at the table}, with {4d6} gp and a map of the firm
      ground that prevents getting lost in this hex. One leg of the house is {rotten|sawn half through|hollow with
      ants}, and snaps on 2-in-6 if climbed.
  wetland-storeyed-house:
    kind: dwelling
    terrain: [wetland]
    name: "The {Seventh|Topmost} Storey"
    text: >-
      This **house** has been sinking for generations, and each added {a floor|a grander floor|a cheaper floor} on
      top. The family has {finally gone|run out of bricks|moved to a boat}. A trapdoor leads down through older and
      wetter rooms, {1d3+2} of them still holding air, to where great-grandmother's {clock|loom|music box} can be
      heard working.
    secret: >-
      It is worth {2d6x20} gp. Opening any {shutter|cupboard|outside door} on the way down fills that floor with mud
      in three rounds.
  wetland-witch-to-let:
    kind: dwelling
    terrain: [wetland]
    name: "The {Herbwife's|Crooked} Hut"
    text: >-
      A **herbwife's hut** stands shut, with a note saying "back soon, do not touch the {jars|broom|toad}". The note
      is {years old|furred with mould|pinned over an older one}. Callers have kept leaving payment and requests, and
      the step now holds {3d6} gp and pleas about {ailment}.
    secret: >-
      She is {a toad under the step|the heron on the roof|the fern by the door}, by an accident, and can point out
      the jar that will undo it. She pays with {1d3+1} healing draughts and {never refers to it again|a wart cure|a
      threat about gossip}.
  wetland-fowlers-hide:
    kind: dwelling
    terrain: [wetland]
    name: "The {Fowler's|Sunken} Tub"
    text: >-
      Under a lid of turf is a dry, tarred **room** sunk to its eaves in the bog, with {a stove|a bunk|a shelf of
      decoys} and slits on all sides. It {sleeps three|leaks at one seam|rises and falls with the water}. The log on
      the shelf records ducks for many pages, and then {lights|people walking on the water|the same stranger, nearer
      each day}.
    link:
      to: folk
      text: >-
        The last pages note the comings and goings of {target}, with {numbers|hours|sketches}.
    concealed: "by someone who steps on the lid and hears it boom"
  wetland-toll-ferry:
    kind: dwelling
    terrain: [wetland]
    name: "The {Ferry|Halfway} Inn"
    text: >-
      An **inn** stands beside a channel that silted up long ago, its ferry {sitting in the grass|still on its
      rope|planted with leeks}. {Beds are made|The cellar is dry|The fire is laid} and the roof is good. A hailing
      bell hangs on the far side, and rings {at midnight|in fog|whenever anyone takes off their boots}.
    secret: >-
      Dragging the ferry across and back takes an hour and {ends the ringing|quiets the bell for a year|brings a
      sigh from the empty seat}. It is heavier coming back, and {2d6} {old gold coins|wet gold pieces|gold teeth}
      are left on the seat.
  wetland-drain-mill:
    kind: ruin
    terrain: [wetland]
    name: "The {Drainer's|Last} Windmill"
    text: >-
      A **drainage mill** leans over the flood that beat it, with {two sails left|its cap askew|its sails in rags}.
      {A day's repair|New canvas|A cog carved to fit} would set it turning, and lay bare a field in {1d4+1} days.
      The tops of {a coach|a chapel|some beehives} show in that field now.
    secret: >-
      The drained ground yields {a valuable} and {3d6x10} gp.
    link:
      to: folk
      text: >-
        The mill was wrecked by {target}, who {like the water where it is|took it for a giant|wanted the nails}.
    tall: 60
  wetland-sunk-colonnade:
    kind: ruin
    terrain: [wetland]
    name: "The {Stepping|Sunken} Capitals"
    text: >-
      The carved tops of twenty **columns** make stepping stones across a black pool, {a long stride apart|slick
      with weed|each with a turtle on it}. They lead to a pediment with a dry ledge and {a bronze shield|a stone
      owl with bright eyes|a heron's nest full of rings}. One column is {not quite in line|cleaner than the
      rest|ringed with ripples}.
    secret: >-
      That one {tips|sinks|is a floating fake} (save vs paralysis or fall in, among the leeches). The prize at the
      end is worth {2d6x15} gp.
  wetland-old-trackway:
    kind: ruin
    terrain: [wetland]
    name: "The {Hurdle|Under} Way"
    text: >-
      A **trackway** of {pegged planks|woven hurdles|split logs}, black with age, runs just beneath the surface. It
      gives {firm going for a mile|safe footing to mules|a saving of two hours}, {in single file|if somebody feels
      ahead with a pole|at the price of wet boots and leeches}. Every hundred paces stands a wooden figure with {a
      hole for offerings|one arm pointing|its face freshly greased}, and at the ninth the planks have been taken up
      on purpose.
    secret: >-
      The gap is ten feet wide and {very deep|full of stakes|hidden by duckweed}. Those who made offerings notice it
      in time; the bottom holds {2d6x10} gp {in bronze|in amber|in arm rings} from those who did not.
    concealed: "by someone who probes the mud in a straight line"
  wetland-great-sluice:
    kind: ruin
    terrain: [wetland]
    name: "The {Adventurers'|Great} Sluice"
    text: >-
      A stone **sluice gate** as big as a castle's stands with {equal water on both sides|the water on the wrong
      side|the channel running round it}. {Shareholders' names|Fat cattle and wheatsheaves|Boasts} are carved all
      over it. Its gearing holds {2d6x10} gp of bronze, and the keeper's room has {a strongbox|a model of the
      promised farms|a noose and an unsent report}.
    link:
      to: settlement
      text: >-
        Shares in the scheme are still traded in {target}, and would {treble|collapse} on any first-hand news.
  wetland-garden-ruin:
    kind: ruin
    terrain: [wetland]
    name: "The {Wading|Drowned} Garden"
    text: >-
      Marble **statues** stand up to their {chests|chins|waists} in the swamp, along the avenues of a lost garden.
      Each {points to|beckons to|stares at} the next. The last points {straight down|at its own ear|back at the
      visitor}, and has been used as a scratching post by something tall.
    secret: >-
      Its head {lifts off|unscrews|is hinged}. Inside are love letters that would embarrass the {house} family, and
      {a gemstone} worth {2d4x25} gp.
  wetland-rebel-camp:
    kind: ruin
    terrain: [wetland]
    name: "The {Outlaws'|Last} Stockade"
    text: >-
      A rotted **stockade** on a low island marks where {rebels|heretics|runaway serfs} held out for {2d4} years.
      The besiegers' causeway {stops thirty feet short|has sunk in the middle|aims at the wrong island}. Armour
      shows in the mud all along its end, and the rebels' {drum|banner|cooking pot} still hangs over the gate.
    secret: >-
      The mud yields a usable {helmet or sword|spearhead or shield boss|mail sleeve or dagger} each hour. Showing
      the thing from the gate wins {a meal and a guide|a hiding place|a tearful song} from any marsh-dweller.
  wetland-king-baggage:
    kind: wreck
    terrain: [wetland]
    name: "The {King's|Lost} Baggage"
    text: >-
      The roofs of five **wagons** show in a line, {each deeper than the one before|still chained together|with
      herons on them}. The nearest holds {bed linen|tent pegs|the royal chamber pots}. The farthest has iron bands
      and a crest, and lies across forty feet of mud that {will not bear a dog|bubbles|has a ladder sinking in it}.
    secret: >-
      The crested wagon is a decoy full of {stones|sand|old horseshoes}. The plate, worth {2d6x50} gp, is in the
      nearest, underneath, where {the steward|a laundress|the king himself} hid it.
  wetland-dredger:
    kind: wreck
    terrain: [wetland]
    name: "The {Iron|Mud} Heron"
    text: >-
      A huge **dredging engine** stands rusting on its barge, with one bucket {raised and dripping|swinging|full of
      nesting ducks}. {Two people|A mule|Three children} on the treadwheel could bring up a load every turn. The
      last load is still in the bucket, and includes {a jawbone|a crown-shaped lump|a door knocker}.
    secret: >-
      Each load holds {2d6} gp {in oddments|in old coin|in pewter} on 2-in-6. On the {fifth|seventh|ninth} the chain
      snaps, for 2d6 damage to anyone on deck.
  wetland-show-boat:
    kind: wreck
    terrain: [wetland]
    name: "The {Gilded|Pleasure} Barge"
    text: >-
      A **pleasure barge** lies far from any channel, with {reeds growing through the dance floor|its lanterns still
      hung|a swan's head at the prow}. Its mechanical band plays {a few bars|half a jig|a fanfare} when the deck
      tilts. The gaming table is still set, with {3d6x5} gp staked and {four hands of cards face down|the dice still
      in the cup|one chair pulled out}.
    secret: >-
      Taking the stakes {starts the band, loudly, for an hour|locks the saloon doors|makes the barge settle a yard}.
      Playing a hand instead wins them fairly on 3-in-6, and otherwise costs {a tooth|a year's luck at
      cards|whatever is in the left pocket}.
  wetland-mired-engine:
    kind: wreck
    terrain: [wetland]
    name: "The {Mired|Stranded} Trebuchet"
    text: >-
      A great **siege engine** has sunk to its axles, {still cocked|cocked and loaded|wound tight and creaking}.
      {Birds nest|A goat sleeps|Rainwater stands} in the sling. It would throw a barrel, or a volunteer, {2d4x50}
      yards over the worst of the bog, and the trigger rope {is badly frayed|trails across the path|is being chewed
      by a rat}.
    tall: 40
  wetland-tinker-punt:
    kind: wreck
    terrain: [wetland]
    name: "The {Jangling|Tinker's} Punt"
    text: >-
      A **punt** hung with pans is wedged in the reeds, {clanking in the wind|its brazier still warm|with a dog
      aboard}. Its pole stands {upright in the mud|snapped off|with a hat on it} fifty yards back. The stock is
      worth {2d6x5} gp, and a ledger lists {repairs that are paid for and awaiting return|pledges held|customers who
      must never be visited again}, with names.
    secret: >-
      The tinker is {alive, on a tussock beyond the pole|at the foot of the pole|starting a new life, and watching
      from the reeds}.
    link:
      to: folk
      text: >-
        One mended {kettle|helmet|cradle} belongs to {target}, who will be civil to whoever brings it.
