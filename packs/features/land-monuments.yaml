# Statues, markers and memorials that may stand on any ground.
features:
  land-pointing-statue:
    kind: monument
    terrain: [land]
    name: "The Pointing {1=Queen|Judge|Child}"
    text: >-
      A stone **{1=queen|judge|child}** points into the distance, above the words "{here lies my fortune|thirty
      paces|dig, and be content}". The ground in that direction is pitted with {treasure-seekers' holes|abandoned
      trenches|half-dug shafts}, and {a trade} is starting another.
    secret: >-
      Scrapes on the plinth show that the statue has been turned. Three people can heave it back, and thirty paces
      along the true line {a valuable} worth {2d4x50} gp lies buried.
  land-treaty-table:
    kind: monument
    terrain: [land]
    name: "The {Cold|Long|Empty} Table"
    text: >-
      A **stone table** is laid with stone dishes, in memory of a peace that ended a war over {salt|stolen
      {livestock}|a jilted prince}. Any two who eat at it together are unable to {strike|deceive|rob} each other
      {until the next new moon|for a year and a day|until one names the old quarrel}. Two feuding
      {drovers|heirs|captains|priests} are being dragged to it by their friends.
    link:
      to: folk
      text: >-
        Envoys from {target} wait here each full moon, hoping to settle a quarrel about {stolen tools|a hostage|an
        unpaid ransom}.
  land-unfinished-colossus:
    kind: monument
    terrain: [land]
    name: "The Half-Made {1=King|Admiral|Prophet}"
    tall: 60
    text: >-
      A sixty-foot **{1=king|admiral|prophet}** is finished from the feet to the neck, above which sits a rough
      block. The masons' {ladders|chains|iron pegs} remain, and a notice offers the face to whoever will pay their
      arrears of {2d4x100} gp.
    secret: >-
      The offer holds, and the carving takes a month. Anyone whose likeness is put there is {1=hailed as
      royalty|begged for a berth|asked for blessings} by one stranger in six, and hunted by the old
      {1=king|admiral|prophet}'s enemies.
  land-coward-column:
    kind: monument
    terrain: [land]
    name: "{person}'s Column"
    tall: 40
    text: >-
      A **column** raised by public subscription records, in great detail, how a captain {ran from a goose|sold the
      army's boots|slept through a siege|surrendered to a lone {trade}|left the wounded behind}. The captain's
      descendants have chalked up an offer of {2d6x10} gp for {its toppling|proof that it lies}.
    secret: >-
      The column is hollow, and a loose block at the back hides the subscribers' surplus of {2d6x20} gp. With it is a
      sealed letter, proving that the captain {acted on orders|took the blame for a prince|did something far worse}.
  land-measure-wall:
    kind: monument
    terrain: [land]
    name: "The True {1=Ell|Bushel|Pound}"
    text: >-
      The bronze **standard {1=ell|bushel|pound}** of a vanished kingdom is chained to a slab and stamped with {an
      emblem}. Traders still come to settle quarrels by it, and two dealers in {1=linen|barley|pepper} are waiting
      for somebody impartial to do the {1=measuring|measuring|weighing}.
    secret: >-
      Bright file marks, rubbed over with {soot|wax|mud}, show that the standard has lately been made smaller. The
      {louder|older|politer} dealer, who is selling, has the file, and pays {2d6x5} gp for silence.
  land-dog-statue:
    kind: monument
    terrain: [land]
    name: "The Faithful {1=Hound|Mule|Gander}"
    text: >-
      A bronze **{1=hound|mule|gander}** gazes down the way that its owner went, its head rubbed bright by passing
      hands. The plinth asks anyone who meets {a trade} called {person} to say that it is still waiting.
    secret: >-
      If told kindly that its owner {is dead|is not coming|has released it}, the statue climbs down and follows the
      speaker for {1d4+1} days, {raising the alarm at night|finding water|shoving them clear of pits}. Then it lies
      down for good.
  land-world-centre:
    kind: monument
    terrain: [land]
    name: "The World's {Navel|Middle|Hub}"
    text: >-
      A **stud** of {brass|bronze|black iron|lead} in a paved circle marks the exact centre of the world, according
      to {a dead emperor|a college of surveyors|a prophet}. A rival stud lies forty feet off. {A traveller} has come
      a thousand miles to stand on the true one, and wants a ruling.
    secret: >-
      The true spot is midway between them, under {an anthill|a loose flagstone|the traveller's bedroll}. Anyone who
      stands on it {barefoot|at midnight|with eyes shut|at noon} knows the exact direction of one {place|person|lost
      thing|enemy} that they name.
  land-law-pillar:
    kind: monument
    terrain: [land]
    name: "The {Ninety|Forty|Twelve} Laws"
    text: >-
      A black **pillar** topped with {an emblem} lists the laws of {a realm that nobody remembers|a conquering army|a
      child emperor}, with a slot beneath for fines. The only line still sharp forbids {speaking aloud|covering the
      head|carrying iron|riding|wearing shoes} within sight of it, on pain of one gold piece.
    secret: >-
      Offenders who leave without paying {go lame|lose their voices|cannot sleep} until they return and pay. The fine
      box, behind a mortared block at the back, holds {3d6x10} gp; robbing it brings the same penalty.
  land-giant-chair:
    kind: monument
    terrain: [land]
    name: "The {Giant's|Regent's|Widow's} Seat"
    text: >-
      A **chair** of {fitted stones|welded shields|huge bones} stands twelve feet high, with toeholds worn up one
      leg. Whoever sits in it can be heard for a mile, and feels a strong wish to {give orders|confess something|pass
      sentence on a companion|declare war|denounce an old friend}.
    link:
      to: folk
      text: >-
        By old custom {target} must come and hear out whoever speaks from the chair, {and may not strike until the
        speech is done|though they kill those who waste their time|and must answer one question truly}.
  land-chained-sword:
    kind: monument
    terrain: [land]
    name: "The Arrested {1=Sword|Axe|Spear}"
    text: >-
      A rusty **{1=sword|axe|spear}** hangs in a cage on a post, above the record of its trial for {killing its
      owner|starting a war|wounding a bishop}. Its sentence ran out last year, but the lock opens only for somebody
      who will {sign for it in blood|stand surety for it|swear to find it honest work}.
    secret: >-
      Scoured, it is a +1 weapon that {hums near gaolers|weeps rust at hangings|will not be left indoors|rattles at a
      lie}. It offends again on an attack roll of 1, striking at {the nearest friend|the richest person present|any
      priest in reach|its wielder's foot}.
  land-height-post:
    kind: monument
    terrain: [land]
    name: "The Recruiting {Post|Stone|Gate}"
    text: >-
      An iron **bar** is set between two uprights at the height of a tall soldier, under a carved {1=emblem}. The
      inscription promises {boots|a pension|a farm} and a daily ration of {ale|rum|wine} to all whose heads touch it,
      and two worn footprints show where to stand.
    secret: >-
      Whoever measures up is enlisted in the company of the {1=emblem}, which was wiped out {2d4x10} years ago. A
      dead sergeant calls at midnight with {1d6+1} gp in pay and orders to {stand one watch with the fallen|find a
      deserter's grave|carry the colours home}. Refusal is desertion.
  land-kneeling-row:
    kind: monument
    terrain: [land]
    name: "The Kneeling {1=Lords|Debtors|Generals}"
    text: >-
      Nine stone **{1=lords|debtors|generals}** kneel before an empty pedestal, each holding out a dish as if in
      tribute. The dishes contain only {grit|dead beetles|bird droppings}. The pedestal has three steps, and a pair
      of shallow hollows for the feet.
    secret: >-
      If someone stands there for an hour {without speaking|with a drawn sword|wearing any kind of crown}, each dish
      fills with {2d6} gp. If the same person tries again, the statues {rise and drag the tyrant down|follow, hands
      out, until repaid|turn their backs for good}.
  land-apology-stone:
    kind: monument
    terrain: [land]
    name: "{house}'s Apology"
    text: >-
      A long **wall** carries an apology to somebody's {kin}, in letters {a foot high|filled with lead|that shrink as
      they go}. It breaks off at the word "but", beside the carver's grave. A chisel lies ready, with a note asking
      the finder to {finish it gracefully|say what the carver could not|put it right}.
    secret: >-
      The wronged party comes every evening to see whether it is finished. Any kind ending, or just striking out the
      last word, earns {a valuable} and the story of the quarrel over {the farm|the funeral|the child}.
  land-echo-arch:
    kind: monument
    terrain: [land]
    name: "The Victor's {Arch|Gate}"
    tall: 45
    text: >-
      A **triumphal arch** stands by itself, carved with a victor who carries {1=a wounded friend|a captured
      banner|an enemy's sword}. Anyone who walks through hears a crowd {2=cheering|jeering|weeping} and is pelted
      with the ghosts of {2=flowers|cobbles|funeral wreaths}. The worn ground shows that most people go round.
    secret: >-
      Anyone who passes under it carrying {1=a wounded friend|a captured banner|an enemy's sword} {gives their
      hirelings +1 morale|gets +1 on reactions from soldiers|cannot be made afraid} for a week.
  land-sundial:
    kind: monument
    terrain: [land]
    name: "The {Late|Stubborn|Idle} Dial"
    text: >-
      A **sundial** thirty feet across has {duties|penances|commandments} carved round its rim in place of hours. Its
      shadow, even by night, rests on "{mend something|feed a stranger|pay what you owe|bury the dead|confess a
      lie|forgive a wrong}", and will not move until someone obeys.
    secret: >-
      When the deed is done the shadow moves on, and the slab that it leaves tips up to offer {{3d6} gp in old coin|a
      potion of healing|{a valuable}}. The dial pays each person only once.
  land-surveyors-cairn:
    kind: monument
    terrain: [land]
    name: "The Last {Survey|Benchmark|Station}"
    text: >-
      A neat **cairn** holds {a lead tube|a sealed jar|a copper box} in which every passing surveyor has left {a
      sketch|a map|a page of bearings}. The latest is {bloodstained|unfinished|in a shaking hand}, and asks the
      finder to carry it to the writer's {kin}, who will pay {2d6x5} gp.
    link:
      to: dungeon
      text: >-
        The oldest sheet shows the way into {target}, with the note "{take a longer rope|do not knock|we were
        five}".
  land-hostage-stones:
    kind: monument
    terrain: [land]
    name: "The {Exchange|Ransom} Stones"
    text: >-
      Two **platforms** face each other a bowshot apart, built for the exchange of {hostages|spies|prisoners} between
      two warring houses. On one sits {an old knight|a child of ten|a hooded prisoner}, brought here {two days|a
      week|a month} ago and bound by oath not to step down until someone crosses from the other side. The escort has
      gone home.
    secret: >-
      Nobody is coming, for the other side's captive {died in the cells|has changed sides|escaped last year}. Anyone
      at all may make the crossing, but is then claimed as a hostage.
  land-mask-pole:
    kind: monument
    terrain: [land]
    name: "The Pole of {Faces|Masks}"
    text: >-
      A tall **pole** is hung with {clay|leather|tin} masks, each left by someone who came here to stop being who
      they were. The rule, scratched at the foot, is to leave {a name|a debt|a secret|a lock of hair} and take a
      face, {without choosing|without looking back|telling nobody}.
    secret: >-
      Whoever wears a mask is taken by everyone for the person who left it. The one nearest to hand belonged to {a
      trade} who is wanted for {crime}.
  land-eclipse-stones:
    kind: monument
    terrain: [land]
    name: "The Reckoning {Stones|Ring}"
    text: >-
      Round a ring of **numbered stones**, {a heavy ball|an iron tortoise|a gilded skull} is moved one place each day
      by an old keeper. It is now {1d4+4} places from a stone marked with {1=a black sun|a cracked tower|a fallen
      crown|a hairy star}. The keeper's sight is failing, and help with the count would be welcome.
    secret: >-
      The count is three days slow, as scratches under the stones show. Anyone who corrects it can foretell {1=an
      eclipse|an earthquake|a ruler's death|a comet} to the hour, for which any court would pay {2d4x25} gp.
  land-cooks-obelisk:
    kind: monument
    terrain: [land]
    name: "The Cook's {Needle|Obelisk}"
    tall: 35
    text: >-
      An **obelisk** honours the cook who kept an army alive here through a year of {siege|blockade|famine}. The
      recipe runs up one face, but the part dealing with {boots|saddles|belts} is thirty feet up. {A traveller},
      three days without food, begs to have it read out.
    secret: >-
      The recipe works: once a week, {1d4+2} people can dine on spare leather, which tastes of {food}. The last line
      warns against {second helpings|adding salt|serving it cold}, on pain of {colic|the flux|night terrors}.
