# Jobs offered in settlements, and the aims and signs of factions.
tables:
  settlement-job:
    - "{A trade} offers {2d4x20} gp for the return of {a kin}, last seen heading for {target}."
    - "The elders will pay {2d4x50} gp to have {target} emptied, {half in advance|on proof|in instalments}."
    - "{A official} wants a true report of what lives at {target}, and pays {2d4x10} gp."
    - >-
      A widow wants {a trinket} fetched from a body at {target}, and offers {free lodging for life|her savings of 12
      gp|her late husband's sword}.
    - "The temple of {saint} promises free healing to whoever brings back its {valuable} from {target}."
    - "A scholar wants an escort to {target} and {an hour|a night|three days} there, at 5 gp a day each."
    - "A merchant lost a load of {goods} near {target}, and will give a third to whoever recovers it."
    - "An apothecary pays {2d4x10} gp for a jar of {droppings|scrapings|mould} from {target}."
    - >-
      A young noble will pay {2d4x25} gp to be taken to {target} and {given the credit|painted there|brought back
      with a small scar}.
    - "There is {2d4x20} gp on the head of {a trade} wanted for {crime}, who fled towards {target}."
    - "Some children dared each other to go to {target}, and {one is|two are|only the dog is} back."
    - "A drover offers {2d6} gp a head for {livestock} that strayed towards {target}."
    - >-
      The last party hired to clear {target} took {2d4x25} gp in advance, and the elders want {them|it|an
      explanation} back.
    - "A dying {trade} wants to be buried at {target}, and leaves {a valuable} to the bearers."
    - >-
      The yearly offering of {food} must be left at {target}, and the usual bearer {has broken a leg|has not
      returned|has read the records}.
    - "A map-maker pays {2d4x10} gp for a plan of {target}, with {paces counted|every way in|the smells noted}."
    - "The innkeeper offers {a month's board|a barrel|50 gp} for a trophy from {target} to hang over the fire."
    - >-
      A moneylender wants proof that a debtor died at {target}, and pays {2d4x10} gp for {the signet|the head|a
      sworn account}.
    - >-
      A suitor must bring a token from {target} to win a hand, and will pay {2d4x10} gp for {a
      substitute|company|lessons}.
    - "The watch wants {a warning bell|a tripwire|a beacon} set up within sight of {target}, for {2d4x10} gp."
    - "{A trade} dropped {a document} while fleeing from {target}, and pays {2d4x20} gp to have it back unread."
    - "A showman offers {2d4x50} gp for anything from {target} that {can be caged|will draw a crowd|does tricks}."
    - >-
      A priest wants {holy water sprinkled|a prayer read|a bell rung} at {target}, and needs guards for the {1d4+1}
      turns that it takes.
    - "A prospector thinks that there is {metal} at {target}, and offers a tenth share for samples."
    - >-
      A prisoner will be hanged in {1d6+3} days unless {a witness|a bloodied coat|the real weapon} is brought from
      {target}.
    - "Someone here has been carrying supplies to {target}, and {a official} pays {2d4x20} gp to learn who."
    - >-
      A caravan master wants whatever is at {target} kept busy for {a day|a night|three hours}, and pays {2d4x25}
      gp.
    - "A veteran left {a banner|a comrade|a hand} at {target}, and offers {a weapon} of fine make for its return."
    - "A sleepwalking {trade} sets out for {target} every night, and the family will pay {2d4x10} gp to learn why."
    - "The {house} family holds the deed to {target}, and pays {2d4x50} gp for vacant possession."
    - "A tax-gatherer must {assess|serve notice on|count heads at} {target}, and is hiring guards at 3 gp a day."
    - "Two neighbours have bet {2d4x20} gp on what is at {target}, and will give a quarter to whoever settles it."
    - "A healer needs {a root|a fungus|a clay} found only near {target}, within {1d6+3} days."
    - "A smith will make {a weapon} free for whoever brings back the {anvil|apprentice|strongbox} lost at {target}."
    - >-
      A hermit who lived near {target} has stopped coming in for {salt|bread|letters}, and a friend offers {2d6} gp
      for news.
    - >-
      A knight's horse has come back from {target} alone, with {a note|a key|a stranger's boot} tied to the saddle,
      and the squire is hiring.
    - >-
      The militia will march on {target} in {1d6+2} days, and their families offer {2d4x25} gp to anyone who gets
      there first.
    - "A repentant thief wants {a valuable} put back at {target}, and pays {2d4x10} gp."
    - "A mason will pay {2d4x25} gp to have the way into {target} {walled up|measured|brought down}, and lends tools."
    - "A seer says that {a trade} here must spend a night at {target} or bring ruin on all, and guards are wanted."
    - "A pedlar offers {2d4x10} gp for a safe way past {target}, marked with {paint|stakes|rags}."
    - "A wizard's servant pays {2d4x20} gp to have a sealed {vessel} left at {target}, and advises running."
    - >-
      A grieving {trade} means to attack {target} alone, and the neighbours have raised {2d6x5} gp for anyone who
      will go too.
    - >-
      A courier vanished near {target} with {the soldiers' pay|a pardon|everyone's letters}, and the finder gets
      {2d4x20} gp.
    - >-
      A hunter's best {hound|hawk|apprentice} went into {target}, and the hunter will guide for a month in return
      for a rescue.
    - >-
      A painter offers {2d4x10} gp to be got within sketching distance of {target} {at dawn|by moonlight|at feeding
      time}.
    - >-
      The elders want to know whether {target} can be bought off with {goods}, and pay {2d4x10} gp for the
      experiment.
    - >-
      A stranger who staggered in from {target} repeats only "{person}", and {a official} will pay {2d4x10} gp for
      the story.
    - >-
      An heir cannot inherit without the {ring|seal|skull} of {a kin} who died at {target}, and offers a tenth of
      {2d4x500} gp.
    - "A cook has heard that {eggs|honey|mushrooms} can be had near {target}, and pays {2d6} gp a basket."
  faction-aim:
    - "It wants a toll on every load of {goods} that crosses its country."
    - "It means to crown {a child|a captive scribe|an empty helmet} and rule in that name."
    - "It is gathering {2d4x500} gp to ransom its founder from {a wizard|a bishop|a foreign gaol}."
    - "It wants every {map|boundary stone|signpost} in the region destroyed."
    - "It seeks the {three|five|seven} pieces of a broken {weapon}, and has two."
    - "It wants a treaty, sealed by {a official}, that grants its members their land for ever."
    - "It is storing {food} against a famine that it intends to cause."
    - "It hunts {a trade} who betrayed it, and pays for any news."
    - "It means to wake something that sleeps underground, and needs {bells|blood|a great many drums}."
    - "It wants all {iron|salt|fresh water} in the region to pass through its hands."
    - "It is digging for the tomb of {saint}, in order to {rob it|ask a question|hold the bones to ransom}."
    - "It wants adventurers {licensed|taxed|stuffed}, and keeps a list."
    - >-
      It plans one great raid, on the night of {an eclipse|a royal wedding|the next comet}, and is counting
      ladders.
    - "It wants to be left alone, and {kills|bribes|detains} all who might report it."
    - "It is buying {weapons|mules|boats} for a march to a homeland that none of its members has seen."
    - "It means to put its own creature in place of {a official}, and is training the double."
    - "It wants revenge on the {house} family, down to {the servants|the dogs|the name on the tombs}."
    - "It frees {slaves|caged beasts|debtors}, and presses them into its ranks."
    - "It wants a market of its own, where {stolen goods|captives|curses} can be sold under truce."
    - "It is collecting {teeth|true names|keys}, and believes that ten thousand will make it invincible."
    - "It keeps something shut in, and takes {livestock} from everyone to feed it."
    - "It wants a wizard of its own, and steals {books|clever children|anyone in a robe}."
    - "It means to flood the region with false {coin|relics|news} and buy what is left."
    - "It wants every {temple bell|hunting horn|dog} silenced within a week's march."
    - "It seeks a cure for the {palsy|wasting|madness} that is killing its leaders, and hides the need."
    - "It is building {a tower|a ship|a siege engine} from a drawing, and kidnaps anyone with a trade."
    - >-
      It wants its dead brought home from {a battlefield|a collector's cabinet|the gibbets}, and will trade or kill
      for them.
    - "It sells protection from {a dragon|a plague|a horde} that it has invented."
    - "It means to open an old {mine|canal|gate}, and needs {2d6x10} more labourers, willing or not."
    - "It wants two realms at war, and forges {letters|atrocities|omens} to that end."
    - "It awaits an heir marked with {a emblem}, and inspects all travellers."
    - "It wants one law for all its members, and is looking for {a judge|someone who can write|a hangman}."
    - "It owes {2d4x1000} gp to a lender who frightens it, and robs to meet the interest."
    - "It means to drive out all who {plough|fell trees|keep sheep}, beginning with warnings."
    - "It wants a hostage from every people in the region, and has {1d6+2} so far."
    - "It is breeding {war dogs|giant rats|a plague}, and needs somewhere to try the result."
    - "It wants its {idol|ancestor|talking skull} acknowledged as a god, and pays for converts."
    - "It aims to hold every {ford|well|height} in the region before anyone sees the pattern."
    - "It wants the pay that it was promised for a war {2d6} years ago, with interest."
    - "It smuggles {goods} and wants the duty kept high."
    - "It seeks {a valuable} that gives the right to command it, so as to destroy the thing."
    - "It means to hire itself to the highest bidder, and is staging {raids|parades|rescues} to raise the price."
    - "It wants a pardon for every member, and is collecting {hostages|secrets|good deeds} to trade."
    - >-
      It is trying to fulfil a prophecy line by line, and next needs {a white calf|a burning tower|a stranger to
      refuse a crown}.
    - "It wants all magic {handed over|thrown down one pit|taxed at a fifth}, and searches baggage."
    - "It means to kill a certain {dragon|giant|sea serpent}, and is gathering bait."
    - "It wants the old {tongue|calendar|gods} restored, and punishes those who use the new."
    - >-
      It exists to stop its members fighting each other, and needs a common enemy by {spring|the next moot|the new
      moon}.
    - "It wants to marry its leader into the {house} family, and is amassing a dowry."
    - "It is mapping every {cellar|cave|drain} in the region for a patron whom it has never met."
  faction-sign:
    - "{a emblem} daubed in {colour}"
    - "{a emblem} branded on the {wrist|neck|heel}"
    - "{a colour} rag tied round the left {arm|knee|ear}"
    - "a coin with {a square hole|two notches|the face scratched out}"
    - "{a bird} feather dipped in {tar|gilt|red wax}"
    - "a cord with {three|five|seven} knots"
    - "{a blackened|a filed|a gilded} front tooth"
    - "a handprint with the {thumb|little finger|middle finger} missing"
    - "a ring of {bent nail|plaited hair|black bone}"
    - "{a spoon|a key|a horseshoe} worn round the neck"
    - "a whistle of {two falling notes|three short notes|one long note}"
    - "three {stones|skulls|sticks} stacked beside the way"
    - "a notch cut in the {left ear|shield rim|boot heel}"
    - "a stripe of {ash|ochre|blue clay} down the nose"
    - "{a emblem} drawn upside down"
    - "a small bell with {no clapper|a wooden clapper}"
    - "a doll of {straw|wax|rag} with no face"
    - "a broken {arrow|oar|comb} bound with {colour} thread"
    - "one {glove|sleeve|boot} dyed {colour}"
    - "a dried {toad|bat|eel} nailed up by the door"
    - "an eye tattooed on the {palm|eyelid|nape}"
    - "a circle of {chalk|soot|salt} with a gap in it"
    - "a necklace of {fish bones|snail shells|old buttons}"
    - "a greeting made with {crossed wrists|a covered eye|two taps on the teeth}"
    - "a shaved {eyebrow|stripe|crown}"
    - "a tally stick stained {colour}"
    - "a mask of {bark|sacking|tin}, worn on the back of the head"
    - "a thorn stuck through the {collar|hat|earlobe}"
    - "a pennant cut from {a shroud|a wedding dress|an enemy's shirt}"
    - "a lump of {amber|coal|lead} carried in the cheek"
