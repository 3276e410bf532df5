# Dungeon rooms in a fort.
tables:
  entrance-fort:
    - name: "Gate Passage"
      text: "**Holes** pierce the roof of a passage scarred by {fire|axes|something's claws}."
      secret: "A cauldron of {sand|lime|stones} is still balanced above, on a tripwire (1d8 damage)."
    - name: "Stuck Portcullis"
      text: >-
        The **portcullis** has stopped two feet from the ground, resting on {a shield|a barrel|a suit of armour,
        occupied}.
      secret: "Anyone in metal armour dislodges the prop on 1-in-6 (2d6 damage)."
    - name: "Guardroom"
      text: >-
        A **duty roster** hangs over a cold brazier. One name has had every night watch for {a month|a year|nine
        years}.
      secret: >-
        The password, "{turnip|long live the duke|mother}", is written on the back, and old wards here still heed
        it.
    - name: "The Breach"
      text: >-
        A **ram** with an iron {boar's|goat's|bull's} head lies in the hole that it made. The rubble has been
        stacked into a second wall, also broken.
    - name: "Drawbridge Pit"
      text: >-
        A **bridge** of grey planks spans a pit of stakes, where {a horse's bones|a siege ladder|a herald's tabard}
        can be seen.
      secret: "It pivots under more than two people (2d6 damage). The locking bar lies in plain view on the far side."
    - name: "Sally Port"
      text: >-
        A narrow iron **door** stands ajar, unforced, with its key in the lock and {a purse|thirty coins|a candle}
        on the step.
    - name: "Muster Yard"
      text: >-
        **Footprints** are painted on the flags in ranks. The colours of the {house} company hang {in rags|upside
        down|at half mast}.
    - name: "Parley Room"
      text: >-
        A table is split by an iron **grille**. Terms of surrender lie on it, with {one word|a rude drawing|a list
        of counter-demands} in reply.
  room-fort:
    - name: "Armoury"
      text: "The **racks** are empty but for {2d6} spears and {a weapon} chained to the wall."
      secret: "It is fine work, worth {2d4x10} gp. The chain also runs to an alarm bell."
    - name: "Barracks"
      text: "Three-tier **bunks** are carved with names and {sweethearts|days to serve|opinions of the cook}."
      secret: "A turn's search of the straw finds {2d6} gp and {a trinket}."
    - name: "Mess Hall"
      text: "Tables have been overturned into a **barricade**, facing {inward|the kitchen|the fireplace}."
    - name: "Kitchen"
      text: >-
        The last **menus** are chalked on the wall, going from beef to horse to {rat|harness|"the sergeant's idea"}.
    - name: "Map Room"
      text: >-
        A **sand table** shows the country round, with lead soldiers closing in from {all sides|below|one unlikely
        direction}.
      secret: "A pin marks the nearest other ruin or lair, correctly."
    - name: "Cistern"
      text: "Steps go down to black **water**, with {a bucket|a helmet|a dead rat} afloat."
      secret: >-
        It was poisoned in the siege (save or be sick for a day). The poisoner's fee, {2d6x10} gp, lies on the
        bottom with the poisoner.
    - name: "Cells"
      text: "Four **cells** stand open, and a fifth has been {bricked up|furnished richly|locked with three locks}."
      secret: "Inside are the bones of a hostage of the {house} family, with a signet worth {2d4x20} gp to them."
    - name: "Ballista Loft"
      text: >-
        A **ballista** has been dragged round to cover the room, and is {still wound|hung with washing|painted with
        teeth}.
      secret: "A cord at shin height fires it: attacks as 4 HD for 3d6 damage."
    - name: "Surgeon's Room"
      text: "A scrubbed **table** stands by a tub of {arrowheads|sawdust|left boots}."
      secret: "A locked case holds {1d4+1} dressings that heal 1d3 hp each, and a flask of brandy."
    - name: "Chapel"
      text: "**Shields** of the fallen hang round a field altar to {saint}. One has been turned to the wall."
      secret: "It is a coward's, and its bearer may always flee a fight without a parting blow."
    - name: "Paymaster's Office"
      text: "An iron **chest** is bolted to the floor, beneath a list of stoppages for {lost buttons|candles|burial}."
      secret: "The lock has a needle (save vs poison or die), green at the tip. Inside are only notes of debt."
    - name: "Drill Hall"
      text: >-
        Wooden **dummies** stand on pivots, holding {clubs|flails|sacks of sand}, and painted as
        {orcs|officers|tax-gatherers}.
      secret: >-
        The floor still drives them. Crossing means 1d3 attacks as 1 HD for 1d4 each, unless one marches in step.
    - name: "Countermine"
      text: >-
        A rough **pit** is dug in the floor, with {a drum and dried peas|bowls of water|hanging bells} set round it
        to betray digging. They are trembling.
    - name: "Oil Store"
      text: "**Jars** stand in rows, and the floor is slick with what has leaked."
      secret: "A dropped flame does 2d6 damage a round to all here. There are {2d6} flasks' worth still sound."
    - name: "Pigeon Loft"
      text: "Rows of **nest boxes** hold small bones. One skeleton has a message on its leg."
      secret: >-
        It reads "{Relief is not coming|Hold one more day|The bearer of the next order is a traitor}", and was never
        opened.
    - name: "Commander's Room"
      text: >-
        A camp bed stands beside a grand one, never slept in. A **letter** to {a kin} has been begun
        {six|nine|twenty} times.
    - name: "Latrine"
      text: "A stone bench has **eight holes**, and verses about the {captain|cook|enemy} above each."
      secret: "A cord under the last seat holds a bag with {3d6} gp and loaded dice."
    - name: "Trophy Hall"
      text: >-
        Captured **banners** and {a giant's|a wyvern's|an ogre's} skull hang here, each with a date. The last
        bracket is labelled but empty.
    - name: "Killing Ground"
      text: >-
        The passage doubles back between **arrow slits**, and the floor is painted with {ranges|numbers|a target}.
      secret: "Fixed crossbows fire when the middle flag is trodden: 1d4 attacks as 1 HD, for 1d6 each."
    - name: "Stables"
      text: "The **mangers** are gnawed through. One saddle remains, with {a emblem} on it and its girth half cut."
    - name: "Quartermaster's Store"
      text: "**Crates** marked \"{arrows|biscuit|boots}\" are stacked to the roof."
      secret: >-
        All but the front row hold stones. The quartermaster's profit, {2d4x25} gp, is in the one marked "lice
        powder".
    - name: "Signal Room"
      text: >-
        A board explains the **horn calls**, and the horn hangs by it. The call for {retreat|dinner|treachery} has
        been much thumbed.
      secret: "\"Stand down\", well blown, makes any undead soldiers here halt for a turn."
    - name: "Court Martial"
      text: >-
        Three chairs face a stool. A **sword** lies on the table, pointing at {the stool|the middle chair|whoever
        came in last}.
    - name: "Winch Room"
      text: >-
        A great **chain** runs from a drum into the floor, held by a lever marked "{Do not|Last resort|Ask first}".
      secret: "It drops a grating across the way that the party came. Winding it up takes three noisy turns."
    - name: "Families' Corner"
      text: "Blankets on strings make small **rooms**, with {a cradle|a hopscotch grid|a toy fort} among them."
    - name: "Forge"
      text: >-
        The smith was turning **{spoons|bells|candlesticks}** into arrowheads, and stopped halfway through the heap.
      secret: "{2d6} of the heads are silver."
    - name: "Straw Garrison"
      text: >-
        **Dummies** in helmets are propped at the loopholes, with strings to move their arms. All the strings lead
        to one {chair|bed|skeleton}.
    - name: "Traitor's Nook"
      text: >-
        A **lantern** with a shutter stands in a loophole, by a stool and {apple cores|a prayer book|a page of
        flashes and meanings}.
      secret: "Behind a stone are {2d6x10} gp in enemy coin and a promise of safety, not kept."
    - name: "Officers' Cellar"
      text: >-
        **Bottles** fill one wall, each tagged with an owner's name and struck through in turn. One remains, marked
        "{For the last of us|For victory|Not yet}".
      secret: "It acts as a potion of heroism, if the dead are toasted."
    - name: "Oubliette"
      text: >-
        An iron **grate** in the floor covers a bottle-shaped pit, with {writing|a game board|a ladder} scratched
        all over its walls.
      secret: "The hinges have rusted through, and it drops anyone who steps on it (2d6 damage)."
    - name: "Sick Bay"
      text: "Twenty **pallets** lie behind a line of {lime|tar|vinegar bowls}. Good boots stand at the foot of each."
      secret: "Anyone who takes from here must save vs poison or fall ill with fever in {1d4+1} days."
    - name: "Shot Store"
      text: >-
        Stone **balls** are stacked in a pyramid, chalked with {greetings to the enemy|names|scores}. A wedge holds
        the bottom row.
      secret: "Knocking it out sweeps the room for 2d6 damage (save vs paralysis)."
  goal-fort:
    - name: "Last Stand"
      text: >-
        The **garrison** lies in a ring round the pay chests, facing outward. The standard is still upright in {a
        dead hand|a barrel|a crack in the floor}.
      secret: "Those who salute it, or carry it out, go in peace. Others hear marching behind them for a week."
    - name: "War Chest"
      text: >-
        An iron **vault** has three keyholes, labelled for the captain, the chaplain and the
        {cook|paymaster|drummer}.
      secret: "Only the third is real. The others loose darts (1d4 damage, and save vs poison or sleep)."
    - name: "Great Hall"
      text: >-
        The **commander** sits at the head of the table in full armour, with the keys and the treasure set out ready
        for a surrender that nobody came to take.
    - name: "Plunder Room"
      text: >-
        The **loot** of a whole province is heaped here, still tagged with {the towns that it came from|each
        soldier's share|lot numbers}.
    - name: "Fired Keep"
      text: >-
        The treasure is stacked on a **pyre** of furniture, soaked in {oil|pitch|brandy}, so that no enemy should
        have it.
      secret: >-
        A flint striker is wired to the largest chest. Moving it lights the heap: 2d6 damage a round, and papers
        burn first.
    - name: "Ransom Room"
      text: >-
        A comfortable **cell** holds a ransom, paid in full, and the prisoner, who was {never told|already
        dead|unwilling to leave}.
    - name: "Hidden Court"
      text: >-
        A small **throne** and a nursery's worth of furniture show whom the fort was really guarding. The regalia
        are {child-sized|packed for flight|half melted down}.
      secret: "A record of birth under the cushion would upset a living dynasty."
    - name: "Mutineers' Share-Out"
      text: >-
        The treasure lies in equal **heaps** on blankets, with a skeleton by each and {a knife|a cup|a crossbow
        bolt} in or near every one.
    - name: "Siege Bank"
      text: >-
        **Deposit boxes** line the walls, where the whole district left its goods for safety. The clerk's book is
        {up to date|burnt|full of crossings-out}.
      secret: "One box in six has a spring blade (1d6 damage). The book marks them with a dot."
    - name: "Engine Room"
      text: >-
        A huge unfinished **{catapult|iron tortoise|mechanical knight}** fills the room, with the money for its
        completion beside it.
      secret: "The chest is its counterweight. Lifting it frees the arm, for 3d6 damage."
