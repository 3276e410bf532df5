# What beasts mean to the folk nearby, and maps found in hoards.
tables:
  link-prey:
    - "The {monster} {~has|have} killed {1d4+1} of {target}, who offer {a valuable} for an end to it."
    - "The {monster} {~is|are} fed on {scraps|captives|spoiled meat} by {target}, who value a guard that asks no pay."
    - "Among {target}, nobody is counted grown until they have {touched|stolen from|slept beside} the {monster} here."
    - "The {monster} {~is|are} sacred to {target}, who {fine|hunt|adopt} anyone who does {~it|them} harm."
    - >-
      Hunters from {target} come every {1d6+2} days to try for the {monster}, and {resent competition|want someone
      for bait|will hire beaters|secretly hope to fail}.
    - >-
      The {monster} {~raids|raid} the stores of {target}, who have been blaming {each other|a ghost|passing
      travellers}.
    - >-
      Wrongdoers among {target} are left here for the {monster}, and one is {tied up now|due tomorrow|still alive
      nearby}.
    - >-
      The {monster} escaped from {target}, who will pay {2d4x20} gp to have {~it|them} back alive before {a buyer
      calls|their leader notices|a sacrifice falls due|the next pit fight}.
    - >-
      The {monster} carried off {a valuable} along with its wearer, and {target} want {the thing|the bones|both}
      back.
    - >-
      Omens are read from the movements of the {monster} by {target}, who will {go to war|leave|make a sacrifice} if
      {~it vanishes|they vanish}.
    - "The {monster} {~keeps|keep} {target} from their best {water|hunting|salt}, and they are getting desperate."
    - "A plan is afoot among {target} to drive the {monster} onto their enemies with {fire|drums|bait}."
    - "Leavings of the {monster} are gathered by {target} for {medicine|dye|poison}, and fetch {2d6} gp a sack."
    - >-
      The {monster} {~has|have} learned to follow {target} for their {leavings|wounded|pack animals}, and
      {~trails|trail} other parties too.
    - >-
      Strangers who ask {target} the way are sent here to the {monster}, and their {gear is|boots are|coins are}
      collected later.
    - >-
      One of {target} has been trapped near the {monster} for {1d4+1} days, and a rescue would earn {a guide|safe
      passage|an unwanted betrothal|the hatred of the next in line}.
    - >-
      The leader of {target} was {maimed|shamed|widowed} by the {monster}, and will give {2d4x25} gp to be in at the
      kill.
    - >-
      A chest of {goods} has been hidden here by {target}, who trust the
      {monster} to keep thieves off, and {now cannot get it back|check it weekly|have marked every piece}.
    - "The {monster} {~shuns|shun} {a grease|a whistle|a smoke} made by {target}, who sell it for {2d6} gp."
    - "Traps set for the {monster} by {target} lie all round: 1-in-6 to blunder into {a snare|a net|a baited hook}."
    - >-
      The {monster} {~is|are} thought by {target} to be {an ancestor's doing|a judgement|a wizard's spies}, and
      offerings pile up nearby.
    - >-
      Whoever rids {target} of the {monster} is promised {the leadership|a marriage|a seat at every feast}, wanted
      or not.
    - >-
      The {monster} {~was|were} driven from an older haunt by {target}, and {~attacks|attack} anything that
      {smells|sounds|dresses} like them.
    - "Wagers are laid by {target} on how long {captives|goats|champions} last against the {monster}."
    - >-
      One of {target} slips away to {feed|watch|sing to} the {monster}, and would betray the rest to protect
      {~it|them}.
    - >-
      The {monster} {~has|have} been at the dead of {target}, who want {a guard for the next funeral|the remains
      gathered|revenge}.
    - "Poisoned {meat|bait|water} left for the {monster} by {target} is killing everything else."
    - >-
      The noise of the {monster} warns {target} of strangers, and {a scout comes|two spies come|an armed band
      comes} within the hour.
    - "A trophy from the {monster} is the price of {an audience|safe passage|a captive's freedom} among {target}."
    - "The {monster} {~gets|get} the blame for {thefts|killings|vanished travellers} that are the work of {target}."
    - >-
      Attempts by {target} to tame the {monster} have cost {1d4+1} lives, and they {would hire anyone who claims the
      skill|now send captives to try|want their harness back|believe that it is nearly working}.
    - >-
      Messengers of {target} go a day out of their way to avoid the {monster}, and would pay {2d4x10} gp for {an
      escort|a safe route|a parcel run through}.
    - >-
      A sickness among {target} can be cured, they think, only with {a scraping|a fresh piece|the bedding} of the
      {monster}.
    - "The {monster} {~bears|bear} the {paint|brand|broken weapons} of {target}, who claim sole right to the kill."
    - >-
      Twice {target} have moved house because of the {monster}, and they will {pay|fight|beg} rather than move
      again.
    - >-
      A barrier built by {target} to keep off the {monster} is failing, and they need {timber|labour|a decoy} within
      {1d6+1} days.
    - "The {monster} {~comes|come} to a certain {horn call|drumbeat|smell}, as {target} know and use in war."
    - >-
      A champion of {target} claims to have destroyed the {monster}, and will pay {2d4x10} gp to have it quietly
      made true.
    - "A buyer has offered {target} {2d4x50} gp for the {monster}, and they are short of {nets|nerve|a cage}."
    - "The {monster} {~is|are} all that keeps {target} from {raiding this way|settling here|reaching an old tomb}."
  link-map:
    - "A map on {hide|a shirt|birch bark} shows the way to {target}, with one word: \"{Tomorrow|Never|Mine}\"."
    - >-
      Scratched inside {a vessel} are directions to {target}, and {a count of its guards|a plea for rescue|the best
      hour to call|a warning not to eat there}.
    - >-
      A dead {trade} left a diary here, whose last page gives the route to {target} and {names a false guide|lists
      what to bring next time|begs the reader to pay a debt there|apologises to those left behind}.
    - "A key is tied to a label that reads \"{target}, {second door|under the step|ask for nobody}\"."
    - "The lining of {a garment} is embroidered with a plan of the approach to {target}."
    - "One coin is filed flat and engraved with {a emblem} and the way to {target}."
    - >-
      A letter promises {a kin} that {the rest of the money|the proof of the marriage|the stolen seal|the only
      antidote} is at {target}, {under a flat stone|in a dead man's boot|with someone who expects a password}.
    - >-
      A child's drawing shows {target}, the way there, and {a smiling monster|a heap of yellow|someone waving from
      a hole}.
    - >-
      A knotted cord gives {the distances|the halts on the way|the turnings on the way} to {target}, as any
      {sailor|surveyor|drover} can tell.
    - "Rolled inside {a instrument} is a song whose verses are the landmarks on the way to {target}."
    - >-
      A receipt records {2d6} loads of {goods} delivered to {target}, with the carter's directions and a note to
      {knock twice|take payment first|stay on the cart|never go again}.
    - >-
      On the back of {a document} someone has sketched the way to {target}, marking {a place to hide|where the mule
      died|a lookout to avoid|where to dig}.
    - "A strip of tattooed skin, {tanned|pickled|framed}, shows the route to {target}."
    - >-
      A needle in {a vessel} of oil always swings towards {target}, and {trembles within a mile of it|sinks when
      someone dies there|spins when anyone there is awake}.
    - "A reward notice offers {2d4x25} gp for {a trade} last seen at {target} and wanted for {crime}."
    - >-
      A wax tablet lists supplies for {1d6+2} people going to {target}, with bearings, and {return rations for
      one|twice as many sacks as people|a coffin|a cage|a present for the host}.
    - "The hollow haft of {a tool} holds a chart with {target} ringed in {red|soot|blood}."
    - >-
      A will leaves "all that I hid at {target}" to {a kin}, and says {how to get there|whom not to take along|that
      it must be fed|that half is owed elsewhere}.
    - >-
      A painted {plate|fan|shield} shows {target} so exactly that the skyline would lead a traveller there, and
      includes {a hidden way in|a figure burying something|a sentry's perch|the painter, running}.
    - >-
      A pilgrim's guide to the shrines of {saint} has {target} added in the margin, {and then struck out|with a
      warning to go armed|as a place to sleep free|with the price of admission|beside a list of those who stayed}.
    - "Half a map, cut in a zigzag, shows {target} and the words \"{bring rope|not by night|trust the second one}\"."
    - "A gaming board is really a map, with {a gemstone} chip marking {target}."
    - "An invitation, {gilt-edged|bloodstained|a century old}, gives directions to {target}."
    - "A confession to {crime} names {target} as the hiding place, and tells the way."
    - >-
      {A belt|A playing card|A tin plate|A glove} is punched with holes that, laid on a map, mark {the safe
      camps|the buried stores|the places of ambush|the graves of a party} between here and {target}.
    - "A surveyor's notebook fixes {target} by three bearings, and ends in the middle of {a word|a sum|a prayer}."
    - >-
      A ransom note asks for {2d4x50} gp to be left at {target}, and encloses a map and {a lock of hair|a finger
      ring|the captive's complaints about the food|a second note lowering the price}.
    - "A shell, held to the ear, whispers the way to {target} in the voice of {a child|an old soldier|the listener}."
    - >-
      Orders under the seal of {a official} send six soldiers to {target} to {make an arrest|deliver a bribe|burn
      some papers|fetch a child}, by a route marked in pinpricks.
    - >-
      A clay model of {target} has the way there pressed into its base, with {a thumbprint|a cross|a tooth} at one
      spot.
