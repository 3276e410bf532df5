# Lairs of golems and living statues.
lairs:
  amber-golem:
    names:
      - "The {Amber|Honey|Yellow} {Lion|Tiger|Cat}"
      - "{house}'s Tracker"
      - "The Warm Cat"
    signs:
      - "a great cat's prints, running dead straight for miles"
      - "a golden chip with a fly in it"
      - "claw marks in stone, with yellow dust in them"
      - "a whiff of warm resin, and hair that stands on end"
    dens:
      - >-
        It crouches on a **plinth** before a fallen palace, and the light through its body shows {a key|a swarm of
        trapped bees|a human heart}.
      - >-
        It lies across the door of a **tomb**, in a hollow worn by {its pacing|centuries of rain|its turning round
        before lying down}.
    situations:
      - text: >-
          It was set to track one **thief**, who is dead, and has moved on to the descendants. It has killed {2d6} of
          them, and sniffs all comers for the blood.
        secret: >-
          It wants only the stolen {signet ring|reliquary|coronet}, which the family still has, and stops for good if
          this is laid between its paws.
      - text: >-
          It finds anyone whose **belongings** are put in its mouth, and kills them. Someone has just left {a glove|a
          slipper|a child's cap} between its jaws, and it is beginning to stir.
        secret: >-
          The owner lives {2d6} miles off, and a jealous cousin did this. The golem sets out in one turn, after the
          owner of whatever is then in its mouth.
  bone-golem:
    names:
      - "The {Four-Armed|Wired|Rattling} {Porter|Fencer|Sentry}"
      - "{house}'s Remains"
      - "The Sum of Its Parts"
    signs:
      - "footprints from two different people, left and right"
      - "a twist of copper wire and a knuckle"
      - "a post with four cuts in it, all made at once"
      - "a rattle that keeps time like marching"
    dens:
      - >-
        It stands in the door of an **ossuary**, among the bones left over, and holds {four swords|four spades|a
        lantern and three axes}.
      - "It paces a ruined **fencing school**, round a floor marked with {circles|old blood|the names of the dead}."
    situations:
      - text: >-
          It is made from four famous **duellists**, and each arm is engraved with its owner's name. It
          {salutes|stamps twice|bows} before it attacks, and has never been beaten.
        secret: >-
          The arms still hate each other. Praising one by name sets them fighting among themselves for 1d4 rounds.
      - text: >-
          One of its four arms is a relic of **{saint}**, and will not strike. A temple offers {1d4x100} gp for that
          arm, unbroken.
        secret: "The holy arm will help anyone who prays aloud, by grabbing one of the other three."
  bronze-golem:
    names:
      - "The {Brazen|Burning|Tarnished} {Warden|Smith|Giant}"
      - "{house}'s Masterpiece"
      - "The Walking Furnace"
    signs:
      - "huge footprints, baked hard"
      - "a splash of bronze, still too hot to touch"
      - "a boulder with the scorched print of a great hand"
      - "a slow clanging, and a shimmer of heat above it"
    dens:
      - >-
        It stands in a ruined **foundry**, beside the mould that it came from and {a second, unopened|its maker's
        ashes|a hill of charcoal}.
      - >-
        It walks the **boundary** of a vanished kingdom, and rests at a gate where {the stones have melted|birds warm
        themselves|nothing else is left}.
    situations:
      - text: >-
          It carries an **anvil**, hammers at it whenever it halts, and will forge whatever is laid there. It does
          not distinguish between {a bar of iron|a sword|a lump of ore} and the hand that holds it.
      - text: >-
          It throws rocks at anyone who does not show the **flag** of a country long gone. It limps, and
          {fire|smoke|bright metal} leaks from one heel.
        secret: >-
          A plug in that heel can be drawn with a combined Strength of 25, and the golem bleeds out in three rounds.
          The flag can be copied from old coins.
  wood-golem:
    names:
      - "The {Wooden|Jointed|Whittled} {Child|Servant|Man}"
      - "{house}'s Puppet"
      - "Old Splinters"
    signs:
      - "small square footprints and a little sawdust"
      - "a dropped peg, worn smooth"
      - "a smear of old paint, at the height of a child's shoulder"
      - "a creak and a clack, like a rocking chair out walking"
    dens:
      - >-
        It keeps a dead carpenter's **workshop**, with every tool in place and {the stove bricked up|a half-made
        sister on the bench|the carpenter in a chair}.
      - >-
        It stands in an overgrown **garden**, dressed as a scarecrow, with {ivy up one leg|a nest in its chest|a new
        hat}.
    situations:
      - text: >-
          It still lays a **table** for its maker, and forces any visitor to sit down to it. The meal is
          {sawdust|painted wood|forty years old}, and the golem waits to see the plate cleared.
      - text: >-
          It is riddled with **woodworm**, and steals {chair legs|spear shafts|tent pegs} to mend itself. It would
          serve anyone who brought turpentine.
        secret: >-
          Its orders are on a paper in its head, which unscrews. There is room at the bottom for one more line.
  crystal-living-statue:
    names:
      - "The {Glass|Clear|Ringing} {Court|Watch|Vigil}"
      - "{house}'s Glasswork"
      - "The Rainbow Post"
    signs:
      - "a rainbow, moving over the ground with no cloud near"
      - "a splinter of crystal shaped like a fingernail"
      - "a chime like a tapped glass, at the pace of footsteps"
      - "sharp-edged footprints, glittering with grit"
    dens:
      - >-
        The post is a **grotto** of quartz, where a figure is hard to tell from {the walls|its reflections|the air}.
      - >-
        The post is a roofless **shrine**, which at noon is filled with {rainbows|burning spots of light|a thin
        ringing}.
    situations:
      - text: >-
          {~The statue clouds|The statues cloud} over when a **lie** is told, and {~attacks|attack} anyone who tells
          three. People bring {contracts|suitors|suspects} here, and choose their words.
      - text: >-
          {~The statue guards|The statues guard} a **child's** tomb, and will let in anyone who {brings a toy|sings a
          lullaby|brings a light}. All others are walked firmly backwards.
        secret: >-
          A sustained high note stuns crystal for a round. The tomb holds only toys, among them {a clockwork
          songbird|a silver ship|an ivory horse} worth 400 gp.
  iron-living-statue:
    names:
      - "The {Iron|Rusty|Grim} {Guard|Watch|Post}"
      - "{house}'s Ironwork"
      - "The Sword-Eater's Post"
    signs:
      - "deep, flat footprints, stained with rust"
      - "a sword hilt with no blade, snapped off short"
      - "a slow screech, like a gate that needs oil"
      - "a stone crushed flat, with rust in the cracks"
    dens:
      - >-
        The post is a **gateway** with no wall, where the ground is {red with rust|littered with hilts|worn into two
        pits}.
      - >-
        The post is a buried **armoury**, whose racks are empty and whose door is {off its hinges|a foot thick|held
        shut from inside}.
    situations:
      - text: >-
          {~The statue bristles|The statues bristle} with the **weapons** of earlier visitors, stuck fast. One is {a
          famous sword|a silver axe|a family heirloom}, and its owner offers {1d4x50} gp to have it back.
      - text: >-
          {~The statue has|The statues have} **rusted** almost solid, and can only creak. A jar of oil stands just
          out of reach, and {an iron finger points to it|iron eyes are fixed on it|a scratched warning says to leave
          it be}.
        secret: >-
          Once oiled, a statue obeys its benefactor for one day, and then goes back to its first order, which is to
          let nobody leave.
  rock-living-statue:
    names:
      - "The {Smouldering|Molten|Angry} Watch"
      - "{house}'s Penance"
      - "The Hot Seat"
    signs:
      - "gobbets of fresh lava, far from any volcano"
      - "a heavy footprint with a glazed rim"
      - "a hare, caught in mid-leap under a crust of stone"
      - "a whiff of sulphur, and flakes of warm black rock"
    dens:
      - >-
        The post is a **shrine** cut in black rock, warm as an oven and strewn with {scorched offerings|melted
        coins|cinders}.
      - >-
        The post is an **avenue** of crude statues, and living rock can be told from dead by {the steam that rises
        from it|its lack of lichen|a glow at the fingertips}.
    situations:
      - text: >-
          {~The statue points|The statues point} a **finger** at whoever speaks first, and {~squirts|squirt} molten
          rock from it. Earlier visitors stand about under crusts of stone, {their mouths open|one with a finger to
          its lips|their packs still on}.
      - text: >-
          {~The statue is|The statues are} **cooling**, and will let anyone by who brings {coal|oil|a fire spell}.
          Behind {~it|them}, steps go down to a passage that ends in a plug of glowing rock.
        secret: >-
          The plug is still soft enough to dig, and closes a vault holding {1d4x500} gp. In a year it will have set
          for ever.
