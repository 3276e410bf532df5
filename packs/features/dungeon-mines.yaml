# Ways into mines, and reasons to go in.
features:
  dungeon-strike-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The {Idle|Downed-Tools} Pit"
    text: >-
      Picks are stacked at the head of a **mine shaft**, under {a black flag|a row of dead men's caps|an effigy of the
      owner}. The miners sit about with folded arms.
    detail: >-
      They will not go down because of {the knocking|the extra man on each shift|the wall that breathes}. The owner's
      agent offers {{2d4x25} gp} for a quiet end to it.
    secret: >-
      The trouble began when the agent broke into a walled-up gallery and took {2=a valuable}. {Its dead owner|The thing
      walled up there|Its guardian} wants it back.
    dungeon:
      size: 1d5+9
      level: 2
      rooms:
        1:
          name: "Pit Bottom"
          text: "**Lamps** and dinners lie where they were dropped. Three slow knocks come from below."
          shows: [wheel]
        last:
          name: "Walled Gallery"
          text: "Behind a broken **wall** is a niche, with a clean mark in its dust."
          detail: >-
            What waits here wants only {2=a valuable}, which the agent has in his coat. Given that, it builds up the
            wall again from inside.
          shows: [rubble, altar]
          occupants:
            monster: wight
            number: 1
            text: "It knocks, holds out a hand, and attacks only if struck."
  dungeon-pony-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Last|Faithful} Shift"
    text: >-
      A blind **pit pony** walks out of an abandoned mine, tips a cart of {ore|slag|carved stone} on a great heap, and
      walks back in. It is {well groomed|newly shod|wearing a fresh ribbon}.
    detail: >-
      The latest load includes {a boot|a note asking what year it is|a nugget like a hen's egg}, and there is room to
      ride in the cart.
    link:
      to: folk
      text: >-
        The heap is quietly picked over by {target}, who do not want anyone {stopping the pony|asking who loads
        it|staking a claim}.
    dungeon:
      size: 1d5+9
      rooms:
        1:
          name: "Tramway"
          text: "**Rails** run inward, bright with use."
          detail: >-
            The pony passes every two hours. Nothing here attacks it, or anyone in its cart, and it goes to the deepest
            room.
          shows: [wheel]
        last:
          name: "Loading Place"
          text: "One very old **miner** is filling a cart, beside a tidy stall."
          detail: >-
            He was told to keep on until relieved, sixty years ago. He will leave, and share his nuggets, if someone
            says the words and the pony comes too.
          shows: [rubble, beds]
  dungeon-salted-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    tone: [whimsical, heroic]
    name: "{house}'s {Hope|Certainty}"
    text: >-
      A freshly painted **mine entrance** bears a sign offering shares at {10 gp}. A pale figure in a good coat hovers
      beside it.
    detail: >-
      This is the promoter, who says that it was a sham until the diggers broke into {older galleries|someone else's
      workings|a hall full of rusted picks}. They have not come out, and there is {{2d6x10} gp} for a rescue.
    dungeon:
      size: 1d5+9
      rooms:
        1:
          name: "Show Gallery"
          text: "The walls sparkle with **gilt paint**. At the end is a hole, with cold air behind it."
          shows: [rubble]
        diggers:
          name: "Diggers' Refuge"
          text: "Four **diggers** sit on top of a pillar of rock, out of reach of something."
          detail: "They know where the real ore is, and have resigned."
          shows: [pillars]
        last:
          name: "True Lode"
          text: "Rusted **picks** stand in a vein of real silver."
          detail: "It would yield {{2d4x50} gp} a month, and belongs by law to the shareholders."
          shows: [rubble]
  dungeon-tally-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Tally|Token} Board"
    text: >-
      At a ruined pithead hangs a board of **brass tokens**, with {2d4+1} hooks empty. One token lies {on the step|at
      the lip of the shaft|half out of the soil}.
    detail: >-
      Each miner took one on going below. The mine {caved in|flooded|caught fire} {3d6+20} years ago. The loose token
      is one of the missing, has only just come up, and is still warm.
    secret: >-
      Anyone who carries a token below is taken for {a workmate|the foreman|the relief shift} by the dead. Each
      missing one returned to its hook is worth {{1d4x25} gp} in back pay, found in {the wages box|a dead man's
      cap|the finder's boot}.
    dungeon:
      size: 1d10+16
      floors: 2
      rooms:
        1:
          name: "Lamp Room"
          text: >-
            A **wages box** is bolted under a board of rules. A dead miner's hand lies on the sill, reaching outward.
          shows: [chest]
        last:
          name: "Cut-Off Gallery"
          text: "The lost **shift** is digging upward, each with a brass token at the neck."
          detail: >-
            There is one for each empty hook but the last. They give up their tokens to anyone who says that the shift
            is over.
          shows: [rubble]
          occupants:
            monster: zombie
            number: 4
            text: "They are the shift, and fight only if a token is snatched."
  dungeon-convict-mine:
    kind: dungeon
    theme: mine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Sentence|Long Stretch}"
    text: >-
      An iron grille seals a **penal mine**, whose guardhouse has long been {empty|roofless|burnt out}. Fresh ore has
      been pushed out through a hatch, with a slate asking for {news of a pardon|smaller shackles, for the
      children|more prisoners}. The key hangs on a nail, just out of reach from inside.
    detail: "There have been no guards for {3d6+40} years."
    dungeon:
      size: 1d11+29
      entrances: 1
      rooms:
        1:
          name: "Hatch"
          text: "A **weighing table** stands inside the grille, with the day's quota chalked up."
          detail: "A child on watch runs to tell the elders."
          shows: [bars, table]
        village:
          name: "The Lines"
          text: "Forty **people** live in side stalls, and wear shackles as jewellery."
          detail: "They are the convicts' grandchildren. They give food, beds and a guide to anyone who seems official."
          shows: [beds]
        last:
          name: "Elders' Stope"
          text: "Three **elders** keep the sentence book, and all the ore above the quota."
          detail: "The longest term ran out long ago, but none of them can read. They give half the hoard for a pardon."
          shows: [table, chest]
  dungeon-silent-birds:
    kind: dungeon
    theme: mine
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The Silent {Finches|Linnets}"
    text: >-
      Forty **birdcages** hang at the mouth of a sloping tunnel, their birds {alive and fed|sleek and watchful|all
      facing the dark} but perfectly silent. A notice says to take one, to run if it sings, and to bring it back. Lumps
      of {2=silver ore|raw turquoise|rough opal} lie where the last miners dropped them.
    secret: >-
      A bird sings a round before its bearer meets bad air, an ambush or anything dead that walks. Whoever fails to
      bring one back {is struck dumb for a month|wakes in its cage, feathered, until a friend opens it|is followed by
      its song, and never surprises a foe again}.
    dungeon:
      size: 1d5+9
      rooms:
        1:
          name: "Cage Rack"
          text: "A sack of **seed** hangs by a tally of the cages lent. Three have never come back."
          shows: [shelves]
        air:
          name: "Low Gallery"
          text: "Three **miners** lie as if asleep, and three live birds sit in their cages."
          secret: >-
            The air is bad. It can be crossed on one breath, but whoever lingers must {save vs poison} each round or
            faint. Flames burn low, and any bird sings.
          shows: [trap]
        last:
          name: "Bright Face"
          text: "A seam of {2=silver ore|raw turquoise|rough opal} is half dug out, beside full baskets."
          detail: "Every bird sings at the door."
          shows: [rubble]
          occupants:
            monster: zombie
            number: 3
            text: "They are miners, lying under the baskets, and rise when one is lifted."
  dungeon-chimney-mine:
    kind: dungeon
    theme: mine
    terrain: [highland, dry, moor]
    name: "The {Smelter's|Cold} Chimney"
    text: "A tall **chimney** stands over a collapsed mine. {Rungs run|A chain runs|Footholds run} up the outside."
    detail: >-
      It is now the only way in, and can be climbed down the inside too. The soot in the flue glitters with {silver|gold
      dust|tin}, and bears the marks of {2=small hands|something wide going down|long claws}.
    tall: 90
    link:
      to: dungeon
      text: >-
        The deepest gallery was being driven towards {target}, and a plan of {its entrance|one of its traps} hangs in
        the overseer's niche.
      inside: "One wall sounds hollow. A day's digging would meet the deepest gallery of {target}."
    dungeon:
      size: 1d5+9
      entrances: 1
      floors: 2
      rooms:
        1:
          name: "Furnace Floor"
          text: "The flue ends in a cold **furnace**, deep in glittering soot."
          detail: >-
            A sack of it is worth {20 gp}. The marks of {2=small hands|something wide going down|long claws} lead on.
          shows: [fire]
        last:
          name: "Deepest Gallery"
          text: "An unfinished **tunnel** ends by the overseer's niche, where his plans hang over his strongbox."
          shows: [chest, shelves]
  dungeon-barrel-shaft:
    kind: dungeon
    theme: mine
    terrain: [wetland]
    name: "The {Caulked|Barrel} Shaft"
    text: >-
      A **shaft** lined like a barrel goes down through the bog, its rim {a hand above the water|patched with
      shields|ringed with sandbags}. A mallet and {a tub of pitch|a bag of rags|some wedges} lie beside it.
    detail: >-
      It reaches dry rock. The diggers were after {2=silver|a sunken treasury|black amber}. One stave is weeping.
    secret: >-
      Unless it is caulked, the stave bursts {1d6+2} hours after anyone climbs down, and the shaft begins to fill.
    dungeon:
      size: 1d4+4
      entrances: 1
      rooms:
        1:
          name: "Sump"
          text: "**Water** ticks down the staves into a bucket."
          detail: "If the stave bursts, this room fills in an hour, and the next each hour after."
          shows: [water]
        last:
          name: "Diggers' Prize"
          text: "The last yard of rock has been broken through, to {2=silver|a sunken treasury|black amber}."
          detail: "The diggers lie here, killed by each other."
          shows: [rubble, chest]
  dungeon-red-vein:
    kind: dungeon
    theme: mine
    terrain: [land]
    tone: [whimsical, eerie, grim]
    name: "The {Red|Warm} Vein"
    text: >-
      The rails of this **mine** run into a hill that steams a little. The spoil heap is {horn|something like
      toenail|coarse hair and grit}, and the ore is clots of garnet. A foreman sits alone at the entrance.
    detail: >-
      The hill is slightly warm. The miners left when the deepest gallery {bled|flinched|began to pulse}. Their
      foreman offers half shares in a full cart, worth {{2d4x100} gp}, abandoned at the face.
    secret: >-
      Each use of a pick below brings a tremor on 2-in-6. {Strong drink|Poppy juice|Cold water} poured on the rock
      prevents it.
    dungeon:
      size: 1d5+9
      rooms:
        1:
          name: "Warm Adit"
          text: "The **walls** are ribbed, and give a little."
          detail: "A tremor deals {1d6 damage} to all ({save vs petrify} to dodge)."
        last:
          name: "The Face"
          text: "A full **cart** stands by a wall that beats slowly. A pick is still stuck in it."
          detail: "The cart takes three to push, and squeals."
          secret: "Drawing out the pick and dressing the wound ends the tremors for good."
          shows: [wheel]
  dungeon-air-pipe:
    kind: dungeon
    theme: mine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Tapping|Breathing} Pipe"
    text: >-
      Families crowd round an **iron pipe** in the ground, pouring broth down it and listening to the taps that come
      back.
    detail: >-
      Below are {1d6+2} miners, trapped by a fall. Digging will take a month, and the {water is rising|air is
      failing|pipe is slowly being crushed}. The only other way is through the old workings, walled up after {a
      massacre|something ate a shift|the dead were stored there}. The families have pooled {{2d6x10} gp}.
    secret: "The miners tap out that there is one more of them than there was, and they cannot tell which."
    aftermath:
      days: 7
      text: "Wreaths hang on an **iron pipe** in the ground. Something is still tapping on it, patiently."
      detail: >-
        The families have stopped sending broth, since the taps now give every miner's name in turn. They will pay {50
        gp} for the bodies, by way of the walled-up workings.
      secret: "The one who was extra is the only one left."
      rooms:
        last:
          text: >-
            An hour's digging opens a pocket where one **miner** sits at the foot of the pipe, among the bodies of the
            rest.
          detail: "It has no calluses, and has the same face as one of the dead."
    dungeon:
      size: 1d10+16
      entrances: 1
      rooms:
        1:
          name: "Old Workings"
          text: "The **wall** has been broken down from outside. It was three courses thick."
          detail: "Tapping can be heard from here, and grows louder towards the deepest room."
          shows: [rubble]
        last:
          name: "Trapped Shift"
          text: >-
            An hour's digging opens a pocket where the **miners** sit round the foot of the pipe, not looking at one
            another.
          detail: "Each can name all the others. The extra one has no calluses, and has not touched the broth."
          shows: [rubble, water]
          occupants:
            monster: doppelganger
            number: 1
            text: "It wants only to be rescued."
  dungeon-dug-from-below:
    kind: dungeon
    theme: mine
    terrain: [land]
    tone: [whimsical, heroic, eerie]
    name: "The {Neat|Spoilless} Shaft"
    text: >-
      This neat **mine shaft** has no spoil heap, and tubs of {turf|birds' nests|dead leaves and feathers} stand round
      it. A pair of scales has been left at the rim, with {a raw ruby|a bar of unknown metal|a heap of gold dust} in one
      pan and a drawing of {2=a cow|the moon|a child} in the other.
    detail: >-
      The shaft was dug from below. Its makers have been quarrying the surface, and the tubs are ready to go down.
    dungeon:
      size: 1d11+29
      level: 2
      rooms:
        1:
          name: "Top of the Works"
          text: "A **hoist** is rigged the wrong way up, and signs point to \"the deep sky\"."
          shows: [wheel]
        farm:
          name: "Specimen Gallery"
          text: "Turf, nests and leaves are laid out on **shelves**, wrongly labelled."
          shows: [shelves]
        last:
          name: "Assay Hall"
          text: "Pale **miners** in smoked goggles weigh a daisy against a ruby."
          detail: >-
            They pay a gem for any new surface thing, and still want {2=a cow|the moon|a child}. They cannot see why
            not.
          shows: [table]
          occupants:
            monster: gnome
            number: 8
            text: "They are the miners, and are delighted to see anyone."
  dungeon-lodestone-pit:
    kind: dungeon
    theme: mine
    terrain: [land]
    tone: [whimsical, heroic]
    name: "The {Campers'|Wanderers'} Adit"
    text: "A dozen weary travellers are camped at the mouth of this **mine**, on ground trodden into looping paths."
    detail: >-
      It is a lodestone mine, and they are lost. Each has walked away several times, and come round to it again. {A
      priest|A courier|A bridegroom} among them has collected {{2d4x10} gp} for anyone who will go down and break the
      mother stone.
    secret: >-
      Whoever leaves carrying iron circles back on 3-in-6. The only one who got clear was {a barefoot pilgrim|a naked
      madman|a robbed pedlar}, as the others recall. Pilots would give {{2d4x50} gp} for the broken stone.
    dungeon:
      size: 1d5+9
      rooms:
        1:
          name: "Adit"
          text: "**Nails** and buckles cling to the walls, all pointing inward."
          detail: "They point the way to the mother stone."
        last:
          name: "Mother Stone"
          text: "A black **boulder** bristles with picks, swords and armoured dead."
          detail: >-
            Anyone in iron must {save vs paralysis} or be stuck to it. It breaks after an hour of stone hammers, or fire
            and cold water.
          shows: [rubble]
  dungeon-salt-men:
    kind: dungeon
    theme: mine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Salted|Kept} Shift"
    text: >-
      A dead **miner** in the clothes of three centuries ago, perfectly kept by salt, has been propped by a tunnel
      mouth. His face shows {terror|delight|the print of a hand}.
    detail: >-
      His pockets are full of {1=amber|gold beads|uncut sapphires}, which no salt mine yields. The finder, who carried
      him out, wants partners to trace where he had been.
    secret: >-
      The {1=amber is|beads are|sapphires are} worth {{2d4x20} gp}. If he gets wet he revives for a turn, and {begs to
      have the tunnel walled up before the court follows him|runs back inside|warns against moving the parasols}.
    dungeon:
      size: 1d5+9
      rooms:
        1:
          name: "White Tunnel"
          text: "The walls are **salt**, with one man-shaped hollow."
          detail: "The way to the deepest room is marked by dropped {1=amber|beads|sapphires}, {5 gp} in each room."
        last:
          name: "Salt Queen's Room"
          text: "A **court** from before any history sits perfectly kept, hung with {1=amber|gold beads|sapphires}."
          detail: >-
            The roof drips on a stone parasol over each courtier. This room's treasure is shared equally among them.
          secret: >-
            Taking a courtier's jewels tips its parasol on 3-in-6, unless a second person holds that. A wet courtier
            revives for a turn, and attacks whoever has them.
          shows: [throne]
          occupants:
            monster: zombie
            number: 5
            text: "These are the courtiers, who are still while dry."
  dungeon-coiners-level:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The {Glittering|Penny} Level"
    text: >-
      The rubble below this worked-out **mine** glitters with misstruck coins, all bearing {a king with two left
      ears|next year's date|the face of a queen not yet crowned}. Someone lies at the entrance, {badly clawed|with
      both legs broken|coughing grey dust}.
    detail: >-
      This is a coiner, who says that the gang dug too far for a hiding place. The dies are still below, and {the
      crown|a rebel lord|the thieves' guild} would pay {{2d4x50} gp} for them.
    dungeon:
      size: 1d5+9
      level: 2
      rooms:
        1:
          name: "Lookout"
          text: "A **stool** is overturned by a bell on a string. Blood leads inward."
        mint:
          name: "Mint"
          text: "An **anvil** and a crucible stand among pewter blanks."
          detail: "The dies are gone. The last of the gang ran deeper with them."
          shows: [fire, table]
        last:
          name: "Too Far"
          text: "The new digging breaks into a **burrow**, where a dead coiner clutches a bag."
          detail: "It holds the dies."
          shows: [rubble]
  dungeon-dwarf-homecoming:
    kind: dungeon
    theme: mine
    terrain: [land]
    tone: [heroic, eerie, grim]
    name: "The {Homeward|Last} Delving"
    text: "A dying **dwarf** lies in a handcart before a mine door, gazing up at it."
    detail: >-
      The dwarf was exiled from here {2d6x10} years ago. The clan has since {perished|fled|stopped answering}. The
      dwarf asks to be wheeled down to {the family's seam|a mother's anvil|the hall where sentence was passed}, and
      will point out every trap and secret door, but has only {1d4+2} hours to live.
    aftermath:
      days: 1
      text: "A dead **dwarf** lies in a handcart before a mine door, with open eyes."
      detail: >-
        A note in one fist asks that the body be taken down to the hall where sentence of exile was passed. On its back,
        the first trap is marked.
      rooms:
        last:
          text: "An **anvil** stands before a judge's seat, under a bright seam."
          detail: >-
            A pardon is cut in the wall, dated a year after the exile. The guardians stand aside for the dwarf's body,
            and let each bearer take one handful of the hoard.
    dungeon:
      size: 1d11+29
      rooms:
        1:
          name: "Clan Door"
          text: "A list of **names** has one chiselled out. A ramp runs beside every stair."
          shows: [steps]
        last:
          name: "Hall of Sentence"
          text: "An **anvil** stands before a judge's seat, under a bright seam."
          detail: >-
            A pardon is cut in the wall, dated a year after the exile. Brought here alive, the dwarf names the party
            heirs, and the hoard's guardians stand aside.
          shows: [throne, altar]
          occupants:
            monster: crystal-living-statue
            number: 2
            text: "They are the guardians, and attack whoever touches the hoard."
  dungeon-quicksilver-sump:
    kind: dungeon
    theme: mine
    terrain: [land]
    name: "The {Trembling|Mirror} Mine"
    text: >-
      Beads of **quicksilver** roll out of a red tunnel, gather into {a hand|a face|a small running figure}, and roll
      back in. The miners' huts stand empty.
    detail: >-
      They hold {loose teeth|letters too shaky to read|mirrors, all smashed}. Forty full flasks, worth {25 gp} each,
      were left on the lowest level.
    secret: >-
      Every hour below, {save vs poison} or shake ({−1 to hit} for a day). The silver shape {2=copies whoever
      leads|points out the safe way|is trying to warn visitors off}.
    dungeon:
      size: 1d5+9
      floors: 2
      rooms:
        1:
          name: "Red Tunnel"
          text: "**Beads** of quicksilver gather into a small figure, which goes ahead."
          detail: "It {2=copies whoever leads|points out the safe way|is trying to warn visitors off}."
        last:
          name: "Lowest Level"
          text: "Forty iron **flasks** stand round a pool like a mirror."
          detail: "Each weighs as much as a suit of mail."
          secret: >-
            The miners lie under the surface. Anyone who looks for long must {save vs spells} or step in ({2d6 poison
            damage}).
          shows: [water, jars]
