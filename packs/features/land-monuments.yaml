# Statues, markers and memorials that may stand on any ground.
features:
  land-pointing-statue:
    kind: monument
    terrain: [land]
    name: "The Pointing {1=Queen|Judge|Child}"
    text: >-
      A stone **{1=queen|judge|child}** points at the horizon, with {a garment} hung over the outstretched arm. The
      ground in that direction is pitted with {treasure-seekers' holes|abandoned trenches|half-dug shafts}, each
      shallower than the last, and {a trade} is starting another.
    secret: >-
      Scrapes on the plinth show that it has been turned, and the broken {tool} that did it is still underneath.
      Three people can heave it back, and thirty paces along the true line lies {a valuable} worth {2d4x50} gp.
  land-treaty-table:
    kind: monument
    terrain: [land]
    name: "The {Cold|Long|Empty} Table"
    text: >-
      A **stone table** is laid with stone dishes for the signing of a peace over {the trade in {goods}|stolen
      {livestock}|a jilted prince}. Any two who eat at it together are unable to {strike|deceive|rob} each other
      {until the next new moon|for a year and a day|until one names the old quarrel|while both keep a crumb}, and two
      quarrelling {drovers|heirs|captains|priests} are being dragged here by friends.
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
      A sixty-foot **{1=king|admiral|prophet}** is finished from the feet to the neck, {an emblem} on its breast,
      above which sits a rough block. The masons' {ladders|chains|iron pegs} remain, and a notice offers the face to
      whoever will pay the arrears, in coin or in {goods}.
    secret: >-
      The offer holds. Anyone whose likeness is carved there, a month's work, is {hailed as royalty|dunned for old
      debts|asked for blessings} by one stranger in six, starting with {a trade}.
  land-coward-column:
    kind: monument
    terrain: [land]
    name: "{person}'s Column"
    tall: 40
    text: >-
      A **column** raised by public subscription records, in great detail, how a captain {ran from a goose|sold the
      army's boots|slept through a siege|surrendered to a lone {trade}|swapped a fortress for {goods}}. The captain's
      descendants have chalked an offer of {a valuable} for {its toppling|proof that it lies|a kinder inscription}.
    secret: >-
      The column is hollow, and holds the subscribers' surplus of {2d6x20} gp, along with {a document}. It also holds
      a letter from {an official}, proving that the captain {acted on orders|took the blame for a prince|did
      something far worse}.
  land-measure-wall:
    kind: monument
    terrain: [land]
    name: "The True {1=Ell|Bushel|Pound}"
    text: >-
      A slab holds the bronze **standard {1=ell|bushel|pound}** of a vanished kingdom, stamped with {an emblem} and
      fixed on a chain. Traders still come to settle quarrels by it, and two dealers in {goods} are waiting for
      somebody impartial to do the measuring.
    secret: >-
      Bright file marks, rubbed over with {soot|wax|mud|boot black}, show that the standard was altered lately to
      favour {the buyer|the seller|the tax office}. The {louder|older|politer} dealer has the file, and pays {2d6x5}
      gp and {a trinket} for silence.
  land-dog-statue:
    kind: monument
    terrain: [land]
    name: "The Faithful {1=Hound|Mule|Gander}"
    text: >-
      A bronze **{1=hound|mule|gander}** with {a trinket} hung round its neck sits facing the way that its owner
      went, its head rubbed bright by passing hands. The plinth asks anyone who meets {a trade} called {person} to
      say that it is still waiting.
    secret: >-
      If told kindly that its owner {is dead|is not coming|has married abroad|has forgotten it}, it climbs down and
      follows the speaker for {1d4+1} days, {raising the alarm at night|sniffing out water|shoving them clear of
      pits}.
  land-world-centre:
    kind: monument
    terrain: [land]
    name: "The World's {Navel|Middle|Hub}"
    text: >-
      A **stud** of {metal} in a paved circle marks the exact centre of the world, according to {a dead emperor|a
      college of surveyors|a very sure {trade}}. A rival stud lies forty feet off, and {a traveller} wants a ruling.
    secret: >-
      The true spot is midway between them, under {an anthill|a loose flag|the traveller's bedroll} and a buried
      {trinket}. Anyone who stands on it {barefoot|on one leg|with eyes shut|at noon} knows the exact direction of
      one {place|person|lost thing|enemy} that they name.
  land-law-pillar:
    kind: monument
    terrain: [land]
    name: "The {Ninety|Forty|Twelve} Laws"
    text: >-
      A black **pillar** topped with {an emblem} lists the laws of {a realm that nobody remembers|a conquering army|a
      child emperor}, with a slot beneath for fines. The only line still sharp forbids {whistling|wearing
      hats|carrying iron|pointing|eating {food}|dealing in {goods}} within sight of it, on pain of one gold piece.
    secret: >-
      Offenders who leave unpaid {hiccup|limp|squint} until they return, as {a trade} now hurrying back can confirm.
      The fine box, behind a mortared block at the back, holds {3d6x10} gp and {a trinket} that somebody hoped would
      do.
  land-giant-chair:
    kind: monument
    terrain: [land]
    name: "The {Giant's|Regent's|Widow's} Seat"
    text: >-
      A **chair** of {fitted stones|welded shields|huge bones} stands twelve feet high, with toeholds worn up one leg
      and {a garment} left on the seat. Whoever sits in it can be heard for a mile, and feels a strong wish to {give
      orders|confess something|sing|name their price|denounce their {kin}|put a tax on {goods}}.
    link:
      to: folk
      text: >-
        By old custom {target} must hear out whoever speaks from the chair, though they may {heckle|charge for their
        time|answer at equal length}.
  land-chained-sword:
    kind: monument
    terrain: [land]
    name: "The Arrested {1=Sword|Axe|Spear}"
    text: >-
      A rusty **{1=sword|axe|spear}** hangs in a cage on a post, above the record of its trial for {killing its
      owner|starting a war|wounding a bishop}. The sentence passed by the {official} ran out last year, but somebody
      must {sign for it|stand surety for it|swear to find it honest work}.
    secret: >-
      Once released, it scours up as a +1 weapon that {hums near gaolers|weeps rust at hangings|will not be sheathed
      indoors|rattles at a lie} and must be shown yearly to {an official}. It reoffends on an attack roll of 1,
      striking at {the nearest friend|the richest person present|any priest in reach|its wielder's foot}, and
      afterwards {sulks for a day|gleams innocently|tries to hide}.
  land-height-post:
    kind: monument
    terrain: [land]
    name: "The Recruiting {Post|Stone|Gate}"
    text: >-
      An iron **bar** is set between two uprights at the height of a tall soldier, under a carved {emblem}. The
      inscription promises {boots|a pension|a farm} and a daily ration of {drink} to all whose heads touch it, and a
      pair of footprints shows where to stand.
    secret: >-
      Whoever touches it is enlisted in a company that bore the {colour} {emblem} and was wiped out {2d4x10} years
      ago. A dead sergeant calls at midnight with {1d6+1} gp in back pay, a regulation {garment} and orders to {stand
      one watch|find a deserter's grave|carry the colours a mile}.
  land-kneeling-row:
    kind: monument
    terrain: [land]
    name: "The Kneeling {1=Lords|Debtors|Generals}"
    text: >-
      Nine stone **{1=lords|debtors|generals}** kneel before an empty pedestal, each holding out a dish engraved with
      {an emblem}. The dishes contain {grit|dead beetles|bird droppings}, one has {a trinket} in it too, and the
      pedestal has three steps and a pair of shallow hollows for the feet.
    secret: >-
      If someone stands there an hour {without smiling|with arms folded|making a speech|in a hat of any kind}, each
      dish yields {1d4+1} gp and a mouthful of {drink}. On a second attempt the statues {stand up|hold out their
      hands for repayment|turn their backs for good}, as {a trade} who tried it will not admit.
  land-apology-stone:
    kind: monument
    terrain: [land]
    name: "{house}'s Apology"
    text: >-
      A long **wall** carries an apology to somebody's {kin}, in letters {a foot high|filled with lead|that shrink as
      they go}. It breaks off at the word "but", where a chisel lies beside {a trinket} and a note asking the finder
      to {finish it gracefully|strike out the last word|deliver it aloud}.
    secret: >-
      The wronged party, now {a trade}, comes every evening to see whether it is finished. A good ending earns {a
      valuable}; a bad one starts the quarrel about {the farm|the funeral|the parrot} all over again.
  land-echo-arch:
    kind: monument
    terrain: [land]
    name: "The Victor's {Arch|Gate}"
    tall: 45
    text: >-
      A **triumphal arch** stands by itself, carved with captives and cartloads of {goods}. Anyone who walks through
      hears a crowd {cheering|jeering|weeping} and is pelted with the ghosts of {flowers|coins|turnips|cobbles}, and
      the worn ground shows that most people prefer to go round.
    secret: >-
      Those who pass under it carrying {a wounded friend|a captured banner|an enemy's weapon}, as the carved victor
      does, {give their hirelings +1 morale|get +1 on reactions from soldiers|are offered the best seat
      everywhere|cannot be made afraid} for a week.
  land-sundial:
    kind: monument
    terrain: [land]
    name: "The {Late|Stubborn|Idle} Dial"
    text: >-
      A **sundial** thirty feet across has {jobs|penances|commandments} carved round its rim in place of hours, and
      {an emblem} on its pointer. Its shadow, even by night, rests on "{mend something|feed a stranger|pay what you
      owe|bury the dead|share your {food}|write to your {kin}}", and will not move until someone obeys.
    secret: >-
      When the job is done the shadow moves on, and the slab that it leaves tips up to offer {a trinket} and {2d6}
      gp in wages.
  land-surveyors-cairn:
    kind: monument
    terrain: [land]
    name: "The Last {Survey|Benchmark|Station}"
    text: >-
      A neat **cairn** holds {a vessel} in which every passing surveyor has left {a sketch|a map|a page of bearings}.
      The latest is unfinished, and asks the finder to {pace out the next mile|name three landmarks|correct the north
      arrow} and claim a fee from the writer's {kin}.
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
      Two **platforms** face each other a bowshot apart, built for the trading of {hostages|spies|royal brides}
      between the houses of the {emblem} and the {bird}. On one sits {a traveller}, duly released {two days|a week|a
      month} ago, who will not step down until somebody walks across from the other side.
  land-mask-pole:
    kind: monument
    terrain: [land]
    name: "The Pole of {Faces|Masks}"
    text: >-
      A tall **pole** is hung with {clay|leather|tin} masks, each left by someone who came here to stop being who
      they were, the latest {a trade}. The rule, scratched at the foot, is to leave {a name|a debt|a secret|a lock of
      hair} and take a face, {without choosing|without looking back|before dark|telling nobody}.
    secret: >-
      One mask has {a document} folded behind it. Its owner was wanted for {crime}, and whoever wears the mask is
      taken for them.
  land-eclipse-stones:
    kind: monument
    terrain: [land]
    name: "The Reckoning {Stones|Ring}"
    text: >-
      A ring of **numbered stones** has {a heavy ball|an iron tortoise|a gilded skull} that {a trade} moves one place
      each day. It is now {1d6+2} places from a stone marked with {a black sun|a skull|a crown|a wave}, and the
      keeper's note offers {food} to a stand-in.
    secret: >-
      The count is three days slow, because the keeper {was laid up with|was nursing a neighbour through|went to find
      a cure for} {ailment}. Scratches under the stones show the error, and anyone who corrects it can foretell {an
      eclipse|an earthquake|a ruler's death|a great flood|a comet} to the hour, for which {an official} would pay
      {2d4x25} gp.
  land-cooks-obelisk:
    kind: monument
    terrain: [land]
    name: "The Cook's {Needle|Obelisk}"
    tall: 35
    text: >-
      An **obelisk** honours the {trade} turned cook who kept an army alive here through a year of
      {siege|retreat|mutiny}. The recipe runs up one face, but the part dealing with {boots|saddles|candles} is
      thirty feet up and {a traveller} wants it read out.
    secret: >-
      The whole recipe works: once a week, {1d4+2} people can dine on spare gear, which tastes of {food}. The last
      line warns against {seconds|adding salt|asking what it is|serving it cold}, on pain of {ailment}.
