# Lairs and haunts of giant lizards, snakes and frogs from other books.
lairs:
  cave-lizard:
    names:
      - "The {Pale|Clinging} Gallery"
      - "{Dropjaw|Slough} Deep"
    signs:
      - "claw marks that cross a rock ceiling"
      - "a sheet of white skin, hanging from an overhang"
    dens:
      - "The lair is a **cave** with an inviting dry floor, a ready-laid fire and {a very high roof|several packs}."
      - >-
        The lair is a **mine** shaft, whose ladders are whole and whose walls are {scratched|smeared} all the way
        up.
    situations:
      - text: >-
          The {monster} will hang above the **entrance**, and take only those going out. A party of
          {miners|pilgrims} has noticed this, and has been inside for a week, living on {candles|boot leather}.
        secret: >-
          The trapped party calls cheerfully to newcomers to come in, reckoning that a fed lizard will let the rest
          go.
      - text: >-
          A strange **saddle** shows that {~the lizard|one lizard} was ridden up from far below. The rider's legs
          are still in the stirrups, with a {map|message} in one boot.
        secret: "The paper names this place as the way up for an army, and gives a date {2d6} weeks from now."
      - text: >-
          The {monster} will strike at **warmth**, being nearly blind. An old prospector gets by, plastered in cold
          clay, and sells {a bucketful|hot stones to throw} for {2d6} gp.
  fire-lizard:
    names:
      - "The {Cinder|Smoking|Slag} Bed"
      - "{False Dragon|Clinker} Hearth"
    signs:
      - "a belly track baked hard as tile"
      - "a shed red scale, still too hot to lift"
    dens:
      - "The lair is a volcanic **vent**, crusted yellow, with puddles of {melted coin|glass|lead} on the floor."
      - "The lair is an abandoned **foundry**, where the great furnace {glows|smokes} without any fuel."
    situations:
      - text: >-
          A priest collects **tribute** for the "dragon", and reports its demands, which now include {a bride|a
          tenth of all wages}. Nobody else has heard a word spoken in the lair.
        secret: >-
          The priest keeps the {monster} here with weekly sacks of sulphur, and has no other power over {~it|them}.
      - text: >-
          {~The lizard has|The lizards have} slept for **decades**, and a camp of {smiths|charcoal burners} has
          grown up to use the heat. The snoring stopped yesterday.
        secret: >-
          A fire lizard wakes hungry for metal. A trail of iron, laid at once, would lead {~it|them all} away
          from the camp.
      - text: >-
          An **egg** in the lair is worth {1d4x500} gp, but dies if it cools below red heat. The last thieves' iron
          barrow stands outside, beside their shadows on the rock.
  giant-adder:
    names:
      - "{Zigzag|Hagworm} Mound"
      - "The {Basking|Hissing} Ground"
    signs:
      - "a cast skin with a zigzag as wide as a belt"
      - "a ewe, swollen and black"
    dens:
      - "The haunt is a sunny **bank** of bracken, where a fallen {wall|cross} keeps warm until dusk."
      - "The haunt is a hollow **barrow**, whose entrance is polished smooth and strewn with {cast skins|fleeces}."
    situations:
      - text: >-
          The {monster} will creep to **sleepers** for warmth. A {shepherd|pedlar} has lain rigid for hours under a
          heaving blanket, and is whispering for help.
        secret: "A fire-warmed stone laid close by draws the snake out in a turn. Any pull on the blanket is fatal."
      - text: >-
          The **heralds** of two armies are to meet here under truce, where one drawn sword means war. They offer
          {2d6x10} gp to have the ground cleared of snakes {quietly|by tomorrow}.
        secret: "One herald wants a sword drawn, chose the place on purpose, and has another snake in a basket."
      - text: >-
          A **healer** milks the venom for a heart physic, and has grown too slow. Patients will die within {a
          week|a month} unless someone else will hold the snake's head.
  giant-boa:
    names:
      - "The {Hanging|Patient} Coil"
      - "{Coil|Longswallow} Water"
    signs:
      - "a smooth trough through the mud, a yard wide"
      - "a bundle of crushed armour, coughed up clean"
    dens:
      - "The haunt is a **ford** under low branches, one of which is {thicker than the rest|wet, and patterned}."
      - "The haunt is a drowned **colonnade**, where one pillar seems {carved in a spiral|to be breathing}."
    situations:
      - text: >-
          A gorged snake lies helpless, with a **shape** in it. Two families have come with knives, one missing a
          son and the other a daughter, and neither can bear to look.
        secret: >-
          The shape is a pig. The missing pair have eloped, leaving torn clothes to be found, and are hiding close
          by.
      - text: >-
          A **fallen trunk** makes the only bridge over a deep channel, and some days there are two. A
          {fisher|child} charges a coin to say which is the snake.
        secret: "The guide lies to anyone who haggles, and afterwards searches what the snake coughs up."
      - text: >-
          {~The boa|One boa} was a temple's **sacred** snake until it outgrew its keepers, and still expects to be
          carried in procession. It climbs lovingly onto anyone wearing {yellow|bells|a garland}.
  giant-cobra:
    names:
      - "The {Hooded|Swaying} King"
      - "{Spittle|Blindman's} Ground"
    signs:
      - "dried venom on a rock, at the height of the eyes"
      - "a blind antelope, walking in circles"
    dens:
      - "The haunt is a **termite hill**, ringed with saucers of {sour milk|blood} pushed forward on long sticks."
      - "The haunt is a ruined **throne room**, where cast skins lie over {the steps|the floor} like carpets."
    situations:
      - text: >-
          A cobra once spread its hood over a sleeping **beggar**, who is therefore hailed as king. Rivals demand
          that it be done again, {tomorrow|before witnesses}.
        secret: "The first time was staged with a stuffed skin. The beggar does not know, and is quite confident."
      - text: >-
          A **charmer** has held a cobra swaying for {six|ten} hours, and dares not stop. The charmer's eyes plead,
          and the tune is getting slower.
        secret: "The snake follows the pipe's movement and hears nothing. Anyone can take over, with a stick."
      - text: >-
          The {monster} will spit at anything that **glints** like an eye. {Two|Three|Five} blinded travellers are
          huddled close by, and offer {their mule|all their money} to anyone who will lead them home.
  giant-frog:
    names:
      - "The {Booming|Gulping} Mere"
      - "{Spawn|Longtongue} Shallows"
    signs:
      - "a clot of spawn, each egg as big as a fist"
      - "a dog's lead, ending at the water"
    dens:
      - "The frogs lie in a weedy **pool**, with only their eyes showing, like {bubbles|floating apples} in rows."
      - "The frogs crowd a sunken **barge**, and their chorus shakes {the rust from its chains|its loose planks}."
    situations:
      - text: >-
          The frogs swallow anything small that **moves**. A party of {halflings|children} has been standing
          perfectly still on a sandbar since yesterday.
        secret: >-
          A rag on a fishing line draws every tongue at once. One frog already holds somebody, alive for another
          turn.
      - text: >-
          The chorus falls **silent** around anything that walks, and smugglers use it as a sentry. Lately a patch
          of silence has been moving about with {nothing|no living thing} in it.
        secret: >-
          A drowned smuggler is walking, in search of the partners who held him under. The partners will pay
          {2d6x10} gp for guards.
      - text: >-
          A deluded **{lady|lord}** believes that one frog is a lost betrothed, and pays to have the frogs brought,
          singly, to be kissed. Several servants have been eaten.
  giant-lizard:
    names:
      - "The {Flicking|Scuttling} Terraces"
      - "{Droptail|Sunstone} Walk"
    signs:
      - "a tail as long as a man, still twitching"
      - "claw marks either side of a dragged line"
    dens:
      - "The lizards bask on a fallen **colossus**, and shelter in its {mouth|hollow chest} when the sun goes."
      - "The lizards haunt a ruined **tower of the dead**, and are {fat|hung with scraps of shroud}."
    situations:
      - text: >-
          Starving {outcasts|runaway slaves|deserters} live on the lizards' dropped **tails**, and take one each
          week. Now the lizards have lost their fear, and have carried off {two|three} of the band.
        secret: >-
          The band's chief has been tethering the weakest out at night as lizard food, to make the tails grow back
          faster.
      - text: >-
          Burglars are training a lizard to climb walls with a **rope**. It has hauled their chief, who was tied to
          the other end, to the top of a {rock pillar|dead tree}, and will not come down.
        secret: "It comes down for a raw egg. The chief pays for a rescue with a plan of the house of {an official}."
      - text: >-
          The lizards dig up anything **buried** within a day. A nervous stranger has tried {three|four} times now,
          and offers {2d4x10} gp for help in getting rid of a long, heavy parcel.
        secret: "The parcel is the stranger's partner, poisoned. The dead one's kin are a day behind, with a dog."
  giant-monitor-lizard:
    names:
      - "The {Drooling|Patient} Ground"
      - "{Forktongue|Carrion} Delve"
    signs:
      - "ropes of red slaver on the ground"
      - "a buffalo, dead of one small festering bite"
    dens:
      - "The lair is a **burrow** as wide as a gateway, breathing out {flies|a stench of old meat}."
      - "The lair is a gutted **granary**, its floor heaped into a nest mound of {rotting thatch|earth and harness}."
    situations:
      - text: >-
          The {monster} can taste a **wound** from five miles off. A column of {injured soldiers|flogged convicts}
          must pass this way, and its officer wants a decoy.
        secret: "The officer has already picked one, and is having that person's bandages loosened each night."
      - text: >-
          The wreck of a whole camp has been raked into the **nest**, along with its {strongbox|silver altar}. The
          eggs are due, and the young come out hungry and climbing.
        secret: "The young roll in dung so that the adults will not eat them. The same works for people."
      - text: >-
          A penal **colony** relied on the {monster} to stop escapes. The guards have been eaten, and the last {2d4}
          convicts, on a wall, offer {a buried haul|a year's service} for rescue.
  poisonous-giant-toad:
    names:
      - "The {Weeping|Warty} Water"
      - "{Paddock|Bitterwater} Hole"
    signs:
      - "a dead fox with froth on its jaws"
      - "a wet patch on a log, ringed with dead flies"
    dens:
      - "The haunt is a rotten **stump** beside a pool, where everything that drank lies {belly up|where it fell}."
      - "The haunt is a mossy **well head**, among boulders of which {one blinks|one is breathing}."
    situations:
      - text: >-
          **Visionaries** come to lick the {monster}, and about half get up again. One of those has seen {a
          murder|the party's deaths}, and insists on giving details.
        secret: "The vision is accurate as to place and wrong as to person. A second lick would show the rest."
      - text: >-
          A **jewel** is said to grow in the head of such a toad. Seekers lie dead all around, with full purses, and
          {knives|tongs} in their swollen hands.
        secret: "The tale is spread by {a trade}, who comes weekly in thick gloves to collect the purses."
      - text: >-
          {~The toad is|The toads are} about to spawn in a **spring** that travellers rely on. Killing {~it|one}
          there would poison the water for a year, so carriers offer {2d4x10} gp to have {~the creature|them all}
          moved alive within {1d4+1} days.
