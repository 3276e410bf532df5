# Graves, monuments and shrines, in jungle.
features:
  jungle-tree-graves:
    kind: graveyard
    terrain: [jungle]
    name: "The {Nursing|Cradle} Trees"
    text: >-
      The dead are sealed into **living trunks** here, behind {little bark doors|plugs of moss|woven shutters} that
      heal over. The trees are hung with fruit, {which kin may eat|with faint faces on it|and with toys}. One door
      has been {forced|left ajar|opened from inside}, and a sign asks strangers to {sing as they pass|take only
      windfalls|report any damage}.
    link:
      to: folk
      text: >-
        These are the forebears of {target}, who count anyone who has eaten the fruit as {a cousin|a cannibal|owing
        a funeral gift}.
  jungle-ivory-hollow:
    kind: graveyard
    terrain: [jungle]
    name: "The {Tuskers'|Ivory} Hollow"
    text: >-
      **Elephant bones** fill {a misty hollow|a dry streambed|a ring of trees}, with tusks worth {2d6x50} gp among
      them. Each skull has {fresh leaves|green branches|leaves and a ripe fruit} laid on it. The ground is printed
      with living feet, and at the entrance lies {a flattened hunter|a cart, thrown into a tree|a neat pile of
      broken spears}.
    secret: >-
      The herd visits every {1d4+1} days and {tracks stolen ivory by smell|never forgets a thief|flattens any camp
      it finds}. It allows one tusk to anyone seen {laying leaves|weeping|driving off other hunters}.
    concealed: "by someone who trails an old elephant for a day"
  jungle-fever-row:
    kind: graveyard
    terrain: [jungle]
    name: "The {Dwindling|Explorers'} Row"
    text: >-
      Eleven **graves** stand in a line, each marker {worse carved|shallower|more briefly worded} than the last. The
      twelfth is open, with its digger lying in it and {a spade on top|a hat over the face|a sheet pulled up
      neatly}. A tin on a stick holds {2d6} gp for filling in, and a journal for delivery to {a publisher|a
      spouse|a hated rival}.
    secret: >-
      The journal shows that they fell sick in order of {drinking from one flask|handling one idol|annoying the
      cook}. The cause is {still in the grave|in the tin|buried with the first of them}.
  jungle-glow-graves:
    kind: graveyard
    terrain: [jungle]
    name: "The {Lantern|Shining} Beds"
    text: >-
      {Pale|Green|Blue} **fungus** glows on a score of low mounds, each patch in the exact shape of the person
      beneath. A piece {gives candlelight|marks a trail|lures moths and fish} for {1d4+1} days. One shape {has its
      hands tied|is twice the size of the rest|has turned over since the last look}, and wears a dark ring where
      nothing grows.
    secret: >-
      The ring marks {a silver collar|a copper crown|a slave's gilded neck ring}, worth {2d6x10} gp, two feet down.
      Diggers must save vs poison or {glow faintly themselves|cough spores|dream the dead one's life} for a week.
  jungle-stone-head:
    kind: monument
    terrain: [jungle]
    name: "The {Frowning|Sunken} Head"
    text: >-
      A **stone head** {taller than a man|with a bird's nest in one ear|with a broken crown|with a pained
      expression} sits up to {its chin|its lower lip|its moustache} in leaf mould. Its lips are worn where people
      have poured in {drink}. {A tree is slowly tipping it over|A creeper is prising off its nose|Ants are
      undermining it}, and an inscription makes large promises to whoever {keeps it upright|clears its
      view|scratches its left ear}.
    secret: >-
      After {1d3+1} hours' {work on its behalf|honest work|work and a polite word|work and a drink poured in}, it
      {opens its mouth|sneezes|yawns}. On the tongue is {a gemstone} worth {2d4x25} gp.
  jungle-stone-balls:
    kind: monument
    terrain: [jungle]
    name: "The {Giants'|Perfect} Marbles"
    text: >-
      Perfect **stone spheres**, {from fist-sized to ten feet high|ringed with scratched lines|each a different
      colour|polished like eggs}, lie about {the forest floor|a sunken court|the roots of great trees}. Each has a
      socket to sit in, and all are home but one, which is {as tall as a child|bound in creeper|cracked across|home
      to a wasps' nest} and {has rolled|has been levered|has been pushed by a root} {2d4x10} yards downhill. The
      empty socket {hums|is warm|has a keyhole in it}.
    secret: >-
      They map {the heavens|the moons of somewhere else|a royal family}, as {marks on the sockets show|can be seen
      from a treetop|a stargazer would guess}. Rolling the stray back {takes four people an hour|takes levers and
      half a day|needs a mule and a ramp}, and opens the largest, which holds {a gold sun|a crystal globe|a silver
      moon} worth {2d4x100} gp.
  jungle-date-pillar:
    kind: monument
    terrain: [jungle]
    name: "The {Counting|Calendar} Stone"
    text: >-
      A carved **pillar** counts the days, with {a stone peg|a jade peg|a bone peg} that is moved down one hole
      each dawn. Only {2d6+1} holes remain. The picture at the bottom is under the mud, and the peg's keeper, {a
      child|a very old man|a trained monkey}, does not know what it shows.
    secret: >-
      An hour's digging shows {a feast|a flood|a figure moving the peg back to the top}. The keeper has never
      thought about what to do afterwards, and {would like to come along|begs to be told|needs someone to share the
      last morning}.
  jungle-claim-post:
    kind: monument
    terrain: [jungle]
    name: "The {Seven|Many} Flags"
    text: >-
      Seven {explorers|captains|missionaries} have each nailed a **plaque** to the same tree, claiming the forest
      for a different crown. An eighth notice, in bark, {thanks them for the nails|claims their countries in
      return|corrects their spelling}. The newest plaque promises {2d4x25} gp to whoever {reports it at
      court|removes the others|finds the rest of the expedition}.
  jungle-cat-altar:
    kind: shrine
    terrain: [jungle]
    name: "The {Spotted|Hunter's} Seat"
    text: >-
      A stone **throne** shaped like a great cat {stands in a glade|stands among gnawed bones|is wedged between
      buttress roots|faces a row of kneeling stones}, with {real fur caught in its cracks|claw marks down one
      arm|its lap worn smooth}. Hunters leave {the first cut of every kill|their first arrow|a bowl of blood and a
      haunch}, and {back away bowing|never whistle here|ask it for permission by name}. The seat is warm, the last
      offering is {half eaten|still bleeding|a pair of boots}, and {the birds have stopped calling|the pack animals
      will come no nearer|something coughs in the leaves|a wet paw print is filling with water}.
    secret: >-
      Those who leave meat are shadowed by {a leopard|a black panther|an old, lame tiger}, and {cannot be surprised
      in this hex|find a fresh kill each morning|are let alone by other beasts in this hex}. Anyone who {sits on the
      throne|takes the offering|chips the stone} is {shadowed for another reason|challenged for it at dusk|brought a
      dead deer, and expected to eat}.
  jungle-rain-frog:
    kind: shrine
    terrain: [jungle]
    name: "The {Umbrella|Dry} God"
    text: >-
      A squat **idol** sits under {a leaf roof|a gilt parasol|a turtle shell}, on the only dry ground in the
      forest. No rain falls within ten feet of it while it is kept {amused|flattered and amused|from boredom}.
      Visitors have left {rattles|rude carvings|a book of riddles}, and its expression is beginning to turn.
    secret: >-
      A new joke or trick buys a dry night, and {a dry march next day|a loud stone chuckle|dry bowstrings for a
      week}. An old one brings {a private downpour|a rain of small frogs|thunder directly overhead} for {1d4+1}
      hours.
  jungle-leaf-offering:
    kind: shrine
    terrain: [jungle]
    name: "The {Ants'|Smallest} Temple"
    text: >-
      Lines of **ants** carry {petals|petals and beetle wings|petals and grains of gold} up the steps of a knee-high
      temple and lay them before a tiny golden idol. They {stand aside for visitors|nip anyone who keeps a hat
      on|carry off any crumb as tribute}, and have {worn a groove in the stone|an order of precedence|tiny guards at
      the door}. The idol is worth {2d6x10} gp, and a fallen {branch|nut|boot} is blocking the main procession.
    secret: >-
      Clearing the way earns {freedom from all biting insects|a trail of ants to the nearest food|a nip of warning
      before any ambush} for {1d4+1} weeks. A thief gets {the opposite|ants in every meal|no sleep}, for as long as
      the idol is kept.
    concealed: "by someone who follows the ants carrying petals"
