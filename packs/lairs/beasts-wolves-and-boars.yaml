# Lairs of wolves, dire wolves and boars.
lairs:
  boar:
    names: ["{Tusker's|Bristle|Sow} {Wallow|Bed|Bottom}", "The {Rooted|Churned} {Acre|Ground}", "{person}'s Last Hunt"]
    signs:
      - "turf ploughed up in long, ragged strips"
      - "dried mud and black bristles rubbed on a {trunk|post|stone} at hip height"
      - "split hoofprints and a rank, sweetish smell"
    dens:
      - >-
        The den is a **thicket** of thorn, tunnelled at waist height, round a wallow of {black|red|grey} mud.
      - >-
        The den is a heap of torn {reeds|ferns|grass} in the ruin of a **pigsty**, whose gate still hangs shut.
      - >-
        The den lies in the pit of an **uprooted tree**, half full of {warm slurry|trampled leaves|cracked shells}.
        The roots have brought up {a skull|a boundary stone|a length of chain}.
      - >-
        The den is an overgrown **garden**, where the {sundial|well head|statue} has been rubbed smooth and every
        bed dug over.
    situations:
      - text: >-
          {~The boar carries|The oldest boar carries} {1d4+1} broken **spearheads** in its hide, and charges at the
          sound of {a horn|a dog|hoofbeats}.
        secret: >-
          One head is silver and bears the {emblem} of the {house} family, who have vowed {1d4x100} gp for the
          tusks.
      - text: >-
          Rooting has turned up an old **burial**. Ribs, {beads|potsherds|green bronze rings} and a jawbone lie
          scattered through the mud, and more appears daily.
        secret: >-
          An hour's digging finds {a valuable} worth {2d6x20} gp. The sound of digging brings the {monster} to see
          what is good.
      - text: >-
          A heap of fallen {fruit|grain|roots} has fermented, and keeps the {monster} **drunk** for much of the day:
          asleep, affectionate or murderous by turns.
      - text: >-
          A **truffle-hunter** named {person} follows the {monster} at a distance, and wants someone to {make a
          noise|run past|wave a cloak} at the moment of each find.
        secret: >-
          A day's work yields {2d6x5} gp in truffles. The hunter will swear that they are worth a tenth of that.
      - text: >-
          A tame **sow** with a {red|blue|yellow} ribbon in her ear has run off to live with the {monster}. She is
          all that her owner has, and {2d6} sp is offered for bringing her out unhurt.
      - text: >-
          A young noble has been up a dead **tree** since the hunt went wrong, and offers {1d4x25} gp for {rescue|a
          fresh spear|the kill and the credit}.
        secret: >-
          The noble has no money, but does have {a doting and powerful aunt|a boat|the key of a town gate}, and
          never forgets a kindness or an insult.
      - text: >-
          Striped **piglets** run out to greet strangers and tug at {bootlaces|cloak hems|pack straps}. One squeal
          from any of them brings a charge.
      - text: >-
          The **mud** here closes wounds. Gashed {deer|dogs|foxes} creep in to roll whenever it is left unguarded,
          and leave in a hurry.
        secret: >-
          An hour's soak heals 1d4 hit points, once a week. The bather smells like a rival boar for {1d4+1} days.
      - text: >-
          {~The boar has|One boar has} a {cooking pot|bucket|helmet} jammed over its **snout**, and can neither eat
          nor gore. The banging carries for half a mile.
        secret: >-
          Freed, it stands still for a moment, then trots after its rescuer for {1d6+1} days and charges whoever
          threatens them.
      - text: >-
          {Hunters|Poachers|Hungry soldiers|A lord's foresters} have dug **pits** all round the den and covered them
          well. The {monster} can smell every one, and the hoofprints weave between them.
        secret: >-
          Anyone who leaves the prints falls in on 2-in-6 (1d6 damage), and finds {stakes|a foot of water|a
          snake|sides too slick to climb}. One pit already holds {a hunter|a hound|one of the diggers}.
      - text: >-
          Somebody has been feeding the {monster}, and any **sack** is greeted with delight. Boots, buckles and
          {human teeth|hanks of hair|finger bones} lie trodden into the mud.
        secret: >-
          A signet among the buckles belonged to {a official}. The murderer comes again in {1d6+1} nights, with a
          barrow.
      - text: >-
          {~The boar whets its|The boars whet their} tusks on a **boundary stone**, and {~has|have} shoved it
          {ten|forty|ninety} yards. Two {surveyors|heirs|bailiffs|abbots} want it put back in different places, and
          each has brought {a map|a witness|a bribe}.
  wolf:
    names: ["{Howling|Grey|Gnawbone} {Den|Hollow|Earth}", "The {Long|Lean|Hungry} {Watch|Kennel}", "{person}'s Fold"]
    signs:
      - "big paw prints in single file, each set in the last"
      - "droppings full of {deer hair|wool|splintered bone}"
      - "one howl, answered from two other sides"
    dens:
      - >-
        The den is dug under a **rock shelf**, with a lookout mound worn bare and {antlers|ribs|chewed sticks}
        strewn about.
      - >-
        The pack lies up in a ruined **sheepfold**, whose one gap is {snagged with grey fur|paved with bones|half
        blocked by a hurdle}.
      - >-
        The den runs in among the roots of a **dead tree**, by {two|three|five} holes and a patch of trampled earth.
      - >-
        The den is the crawlway of a robbed **barrow**, its doorstone {greasy from passing flanks|scored by
        claws|fallen outward}.
    situations:
      - text: >-
          A **child** of about {six|eight|ten} runs with the pack on all fours, and steals {knives|bread|shoes} from
          camps on its behalf.
        secret: >-
          A token on the child's neck bears the {emblem} of the {house} family. One relative would pay for a return,
          another for silence.
      - text: >-
          The pack's old leader has a **trap** on one foreleg, and drags the chain. The others bring it
          {hares|mice|stolen boots} and let nobody near.
        secret: >-
          Whoever opens the trap is never hunted by this pack, and hears a warning howl before any night attack in
          this hex.
      - text: >-
          The wolves have learned that armed people leave **corpses** behind them. They follow any such party for
          {1d4+1} days, a bowshot back, and close in on anyone left wounded.
      - text: >-
          A runaway **hound** in a {spiked|velvet|brass} collar leads the pack, and has taught it about latches,
          snares and the range of a bow.
        secret: >-
          It still obeys its name, which is on the collar: {person}. The owner, who used to beat it, offers {1d4x25}
          gp for its return.
      - text: >-
          A **wolf-catcher** lies hidden downwind with a sack of poisoned {mutton|tripe|sausage}, and offers 5 gp a
          head for help in laying it.
        secret: >-
          The catcher always spares the breeding pair, so as to keep the work. The shepherds who pay the bounty
          would give {2d6} gp to know that.
      - text: >-
          **Ravens** lead the pack to prey and take a share. They gather noisily over any traveller who {limps|lags
          behind|leads a mule}.
        secret: >-
          The birds can be bought. Fed for two days, they lead the wolves elsewhere, and lead the party to
          {game|water|a dead pedlar's pack}.
      - text: >-
          The wolves answer any **music**, and come to sit in a ring round the player. {A traveller} has been
          playing {a fiddle|a flute|a reed pipe|the bagpipes} for hours, afraid to stop.
      - text: >-
          One wolf has been driven out and haunts the edge of the ground, **foaming** and snapping at {stones|its
          own legs|nothing}. The pack gives it a wide berth.
        secret: >-
          {It is mad, and its bite brings fever unless a save vs poison is made|It has only a bone wedged across its
          palate, and is grateful to lose it}.
      - text: >-
          The cubs' favourite toy is a leather **satchel**, which they drag in and out of the den.
          {Coins|Seals|Scraps of paper} fall from it now and then.
        secret: >-
          Still inside are {3d6} gp and {a document}. The cubs will swap it for {a glove|a sausage|anything that
          squeaks}.
      - text: >-
          A **hermit** named {person} preaches to the pack daily and believes that it has given up meat. Visitors
          are begged to {sleep among the wolves|leave their weapons behind|come and be introduced}.
        secret: >-
          The wolves spare the hermit, who once nursed their leader. They spare nobody else after dark.
      - text: >-
          Game has failed and the wolves are all ribs. They send one out to **play** with travellers'
          {dogs|ponies|children} and draw them off to the rest.
      - text: >-
          The pack will not pass a cord hung with {red|white|yellow} **rags**, and someone has fenced it in with a
          mile of the stuff, leaving one gap.
        secret: >-
          Archers are due at the gap in {1d3+1} days. Thirty feet of the cord, strung round a camp, keeps off any
          common wolf.
  dire-wolf:
    names: ["{Marrow|Great Jaw|Blackpelt} {Den|Hollow|Hold}", "The {Cracked Bones|Deep Howl|Long Hunger}"]
    signs:
      - "a paw print that a spread hand does not cover"
      - "the thigh bone of {an ox|a horse|an elk}, bitten through"
      - "a howl so low that it sets the horses shaking"
    dens:
      - >-
        The den is a wide, low **cave**, floored ankle-deep with the cracked bones of {elk|horses|cattle}, so that
        {nobody can enter quietly|the only firm footing is along one wall}.
      - >-
        The pack holds the gatehouse of a fallen **fort**, and has gnawed the {doors|portcullis winch|stair rail} to
        splinters. {A murder hole overhead is still usable|The guardroom is still locked|One rope holds up the
        grating}.
      - >-
        The den is a trench dug beneath a **fallen monolith**, with {a horse's skull|half a saddle|a cart wheel}
        dropped at the entrance. {There is a second way out behind|The stone rocks overhead|Only one person can
        crawl in at a time}.
    situations:
      - text: >-
          The wolves wear scraps of goblin **harness**. They ate their riders, and still flatten their ears at {a
          whip crack|a drum|a shrill voice}.
        secret: >-
          They lie down at the goblin word for supper. One saddle pouch holds {4d6} ep and a sketch of a raid.
      - text: >-
          The pack takes a **toll** of one beast from every party, and {lets the rest go by|escorts the rest to the
          edge of its ground|takes two from any that fights|counts a halfling as a beast}. Drovers tether {an old
          ewe|a lame mule|a sick calf} in advance.
      - text: >-
          A **trainer** named {person} will pay {1d4x100} gp for an unweaned cub, and has brought {a nanny goat|a
          padded suit|a fast horse} to help.
        secret: >-
          The mother follows a stolen cub for any distance. The trainer knows it, and plans to leave by another way.
      - text: >-
          Two rivals contest the **leadership**, and each tries to outdo the other by pulling down bigger prey. The
          last attempt was {a wagon team|a mounted courier|a knight}.
        secret: >-
          The remains lie a bowshot off, with {3d6x5} gp scattered among them. Wound either rival and the other
          turns on it.
      - text: >-
          The oldest wolf is **blind**, and is led about by a young one. It sniffs each traveller in turn, and the
          pack falls on any who {wears wolfskin|has wolf's blood on a blade|has ever hurt one of them}.
      - text: >-
          The wolves have run {a trade} into a **cleft** too narrow for their shoulders, and take turns to dig. They
          have about a {foot|yard} to go.
        secret: >-
          The prisoner carries a dead cub in a sack, for the bounty. Given the body, the pack goes away to howl.
      - text: >-
          A great iron **collar** and ten feet of chain hang from the leader's neck. It was once baited in a pit,
          and goes first for anyone who {cheers|claps|carries a whip}.
      - text: >-
          The pack buries its leavings for later. **Hooves** and {boots|antlers|mailed hands} stick up from the
          ground all round, and every cache is watched.
        secret: >-
          One holds a dead {courier|paymaster|pilgrim} with {2d6x10} gp. Digging takes two turns, and fresh meat
          left in its place is accepted.
