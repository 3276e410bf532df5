# B/X-style figures are the ones that packs are written in, so these two convert little.
systems:
  bx:
    line: ["AC {ac}", "HD {hd}", "hp {rolled}", "Att {attacks}", "THAC0 {thac0}", "MV {speeds}", "SV {saves}", "ML {morale}"]
    key: >-
      Armour class descends. MV is feet a turn. Saves run death or poison, wands, paralysis or petrify, breath, spells.
      One who is stunned, frozen or helpless cannot act. Damage that equals a monster's hit points falls as it is wounded. Spells are those of your own rule book.
    danger: [levels 1–2, levels 3–4, levels 5–7, levels 8–10, level 11 or an army]
    keepsRewards: true
    # Every system starts from these two lists.
    rulings:
      hazards: >-
        A snare, blade, rockfall or other peril catches all within {10 feet}, once. They {save vs breath} to dodge it,
        or {save vs poison} if it is a fume, poison or venom. It does {1d6 damage}; or {3d6 damage} if it is as heavy as a horse, or is said to maim; or {6d6 damage} if it is a boulder or a roof, or is said to kill.
      falls: A fall does {1d6 damage} for each {10 feet}. A pit or roof is {10 feet}, a wall or tree {30 feet}, and a cliff {60 feet}.
      bad footing: >-
        Cords, chains, ice, mud, shoves, leaps and fights on a narrow way call for a {save vs paralysis}. Whoever fails goes over any edge, or is down, and has {−2 to hit} until a round is spent in rising.
        Such ground halves speed, except for those who live there.
      held: >-
        A net, vine, bog or grip holds whoever fails a {save vs paralysis}. They cannot move or cast, and have {−4 to hit}. They may
        save again each round in place of acting, or a friend frees them in a round.
      fire and smoke: >-
        Flame, acid or scalding does {1d6 damage} a round, until a round is spent in getting clear. Fire spreads {10 feet} a round through
        what is dry. In smoke or fumes, {save vs poison} each round or spend that round in coughing.
      water: >-
        In deep water, those in metal armour sink, and all but its natives have {−2 to hit}. Anyone without air lasts 6 rounds,
        and must then {save vs death} each round or die.
      unseen foes: >-
        Attacks by the blind, in darkness or fog, or on the unseen, have {−4 to hit}. A foe that is hidden or disguised surprises on 1–4 on a d6, and
        shows where it is by striking. Monsters see in their own lairs; ordinary people need light.
      cover: Attacks on those behind a wall, in thickets or on a height have {−2 to hit}.
      ailments: The drunk, sick or lame have {−2 to hit}. Sleepers wake if shaken or hurt, and lose a round in doing so.
      how long: >-
        Whatever has no time given lasts for 1d6 rounds if it stuns, frightens or blinds, for a day if it sickens, and otherwise until the fight ends.
        An entry's own words come before any ruling.
      contests: >-
        In a bout, race or match, each rolls a d6 plus level or hit dice, and the first to win two rounds wins. Against a stated Strength or other
        ability, each rolls a d20 plus that ability.
      casters: A monster casts at a level equal to its hit dice, and anyone else who has no level at the fifth.
      powers: >-
        Using a power takes the place of a monster's attacks, unless it follows from a blow or is listed beside them with no "or". One with no limit may be used every round.
        If such a one works on all who see, hear or come near, it takes no time and spares allies, and one save settles it for the fight, unless it says "each round".
      help: >-
        Whatever is summoned, woken or let loose acts in the next round. Help comes in 1d4 rounds from the same site, in 1d6 turns from the same hex,
        and in 1d6 hours from any other. A lair sends half of its number.
      sizes and numbers: >-
        A den, hollow, pool or other place is {30 feet} across, and open ground takes 10 minutes to cross. Marsh and ford are {3 feet} deep, a river or pool {10 feet}, and a lake or the sea {30 feet} where anything
        lairs or lies. A ledge or nest is {30 feet} up. Creatures that are not counted are 1d6, or 3d6 if they are a crowd.
      weaknesses: >-
        A foe whose weakness is used against it, be it sunlight, cold, a dread or a lure, loses a round, and then has {−2 to hit} while that lasts.
        One that is cramped, chained or burdened cannot fly or charge, and moves at half speed. To be hurt is to take any damage.
      odd leaders: >-
        One who is changed in shape keeps their hit points, saves and wits, takes the rest from the nearest stand-in, and casts no spell without hands and speech.
        One who is old, maimed or a child has half the hit points. Any other oddity changes no figure.
      odd creatures: >-
        One that is made of fire, frost, acid or the like is not harmed by it, and its blows add {1d6 damage} of that kind. One of smoke or shadow is harmed only by magic
        and magic weapons. A tool or other odd weapon counts as the nearest true one.
      other magic: >-
        A curse, charm or glamour reaches {60 feet}, takes the place of an attack, and allows a {save vs spells}. It lasts for a day, or until
        its source is destroyed. One that only brings weakness or bad luck gives {−2 to hit}.
      reach: >-
        Blows reach {5 feet}, or {10 feet} for polearms and huge creatures. Thrown things carry {30 feet}, a giant's rocks {200 feet},
        slings and bows {150 feet}, and a gaze or voice {60 feet}. Foes who are come upon indoors are {30 feet} away. A pace is {3 feet}.
      other attacks: >-
        Where an entry has a creature throw, shoot or wield something that its figures lack, that takes the place of its attacks, and does what its best blow does.
        A danger that comes at intervals is due in 1d6 rounds on a 1-in-6, and otherwise not during the fight.
      breaking things: A rope or net is cut by {4 damage}, a door or idol broken by {20 damage}, and a gate or chain by {40 damage}. No blow misses them.
      boats: >-
        A boat breaks like a door, and a ship like three gates. When something as big as a horse rams or grips a boat, in place of an attack, all aboard must
        {save vs paralysis} or go overboard. A holed hull sinks in 10 minutes unless it is plugged.
      magic arms: >-
        Figures leave out magic items. Leaders use those after their names, but nobody uses a hoard. A magic weapon takes the place of a plain one, with its own kind's die:
        add its plus to the rolls to hit and for damage. The pluses of one armour, one shield and one ring each better the printed AC by as much, and a ring's also saves.
      anything else: >-
        A trick, item or mishap that has no effect given does one of three things. If it deceives or hinders, its victims must {save vs spells} or lose their next action.
        If it shields, hides or doubles its user, the next attack on them is wasted. If it carries people off, or the place gives way, they have one round to get clear, and then fall {30 feet}.
    items:
      any potion: It takes a round to drink, and lasts for an hour.
      any wand or scroll: It takes a round to use. One that is named for a spell casts that, as a sixth-level magic-user would.
      any other item: >-
        It takes a round to use, unless it is always at work or answers what a foe does, which takes no time. Unless it says otherwise, it works once a day,
        reaches {60 feet}, lasts for 10 minutes, moves whatever it moves {30 feet} a round, and allows the unwilling a {save vs spells}.
      animal control: 2d6 animals within {60 feet} must {save vs spells} or obey, while the user does nothing else.
      plant control: Plants within {60 feet} bend, part or hold as told. Plant monsters may {save vs spells}.
      undead control: 2d6 undead within {60 feet} must {save vs spells} or obey.
      fire resistance: Plain fire does no harm, and other fire half.
      invisibility: The user is unseen until they attack or cast.
      potion of delusion: It does nothing, but its drinker is sure that it works.
      potion of flying: Its drinker flies at twice walking speed.
      potion of gaseous form: Its drinker is a mist that drifts at a walk, cannot attack, and is harmed only by magic.
      potion of giant strength: Blows do double damage, and rocks can be thrown {200 feet} for {3d6 damage}.
      potion of growth: Its drinker is twice as tall, and blows do double damage.
      potion of heroism: Its drinker has {+2 to hit}, and {10 hp} more, which are lost first.
      potion of levitation: Its drinker rises or sinks {20 feet} a round.
      potion of mind reading: Its drinker hears the thoughts of one creature within {60 feet}.
      potion of shrinking: Its drinker is six inches tall, is unseen while still, and can harm nothing larger than a rat.
      potion of speed: Its drinker moves twice as far, and attacks twice as often.
      potion of treasure finding: Its drinker knows the way to the greatest hoard within {360 feet}.
      potion of water breathing: Its drinker breathes water as well as air.
      ring of water walking: Its wearer crosses water as firm ground.
      scroll of protection: For an hour, what it names can neither enter nor leave a circle of {10 feet} round the reader. Striking out of the circle ends it.
      rod of cancellation: To touch an item that a foe holds takes a hit on {AC 9}.
      staff of striking: A hit does the damage shown, for a charge. It counts as a magic weapon.
      staff of withering: It strikes as a staff. For a charge, a hit also ages its victim, who has {−2 to hit} for the rest of the fight.
      wands of detection: For a charge, whatever it is named for glows for a round, within {60 feet}.
      wand of cold: A {60-foot} cone, {30 feet} wide, does {6d6 cold damage}, {save vs wands} for half.
      wand of fear: All in a {60-foot} cone, {30 feet} wide, must {save vs wands} or flee for 30 rounds.
      wand of fire balls: All within {20 feet} of a spot within {240 feet} take {6d6 fire damage}, {save vs wands} for half.
      wand of illusion: It makes a silent scene within {60 feet}, while its user attends. Whoever tests it may {save vs spells}.
      wand of light: One thing within {60 feet} shines like a torch for an hour.
      wand of lightning bolts: A {60-foot} line does {6d6 lightning damage}, {save vs wands} for half.
      wand of magic missiles: One foe within {150 feet} takes {1d6+1 damage}, with no save.
      wand of negation: It stops one wand, staff or spell within {60 feet} for a round.
      wand of paralysis: All in a {60-foot} cone, {30 feet} wide, must {save vs wands} or be helpless for an hour.
      wand of polymorph: One within {60 feet} must {save vs wands} or change shape until it is dispelled.
      wand of sleep: One within {60 feet} must {save vs wands} or sleep until shaken.
      wand of webs: All within {10 feet} of a spot within {60 feet} must {save vs wands} or be held.
  ascending:
    like: bx
    figures:
      ac: { from: { ac: -1 }, plus: 19 }
      bonus: { from: { thac0: -1 }, plus: 19, signed: true }
    line: ["AC {ac}", "HD {hd}", "hp {rolled}", "Att {attacks}", "AB {bonus}", "MV {speeds}", "SV {saves}", "ML {morale}"]
    key: >-
      Armour class ascends from 10, and AB is the attack bonus. MV is feet a turn. Saves run death or poison, wands, paralysis or petrify, breath, spells.
      One who is stunned, frozen or helpless cannot act. Damage that equals a monster's hit points falls as it is wounded. Spells are those of your own rule book.
    measures:
      ac: { times: -1, plus: 19, text: "AC {n}" }
