# Ways into caves, and reasons to go in.
features:
  dungeon-breathing-hole:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {Breathing|Sighing} Hole"
    text: >-
      A **cleft** in a rocky hummock draws air in for {an hour and lets it out for an hour|a turn and lets it out
      in one gust|half the day and lets it out for the rest}. The outward breath smells of {baking|wet dog|lamp
      oil}, and has just delivered {a scrap of map|a hat|a page of someone's diary} on to the threshold.
    secret: >-
      {Torches blow out|Hats and maps are snatched|Grit blinds the leader} in the entrance on 3-in-6. While the cave
      breathes in, whatever lives there {smells visitors coming|hears every word said outside} and cannot be
      surprised.
  dungeon-fresh-sink:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {New|Sudden} Pit"
    text: >-
      The ground has lately **fallen in**, taking {a pedlar's cart|a pedlar's covered wagon|a pedlar's handcart} with
      it. The cart stands upright thirty feet down, at the mouth of a passage, and its load of {goods} has been
      {carried off inside|neatly sorted|paid for, in a heap of odd coins}. The pedlar {wants a rope|wants the
      account book most|is selling tickets}.
  dungeon-hand-cave:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The Cave of {Hands|Palms}"
    text: >-
      {Red|White|Ochre} **handprints** cover a rock overhang, and continue down a tunnel as far as light reaches.
      {A pot|A skull|A shell} of wet paint stands at the entrance. Those going in are all left hands; the few
      coming out {are right hands|lack a finger|are much smaller}.
    secret: >-
      Anyone who leaves a print can always {find the way back to it|feel who else touches it|hear what is said
      beside it}. Anyone who does not is {followed by a patting sound|tripped at the first drop|pinched awake all
      night}.
  dungeon-string-cave:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {Threaded|Clew} Mouth"
    text: >-
      Dozens of **strings** are tied to {a post|an iron ring|a skeleton's ankle} outside a low cave, and all run
      inside. Most are {rotten or slack|cut short|knotted with messages}. One is new, {colour} and taut, and if
      plucked it {plucks back twice|rings a distant bell|is reeled in hard}.
    link:
      to: settlement
      text: >-
        The new string was bought in {target} by {a trade}, whose family offers {2d4x10} gp for what is on the other
        end.
  dungeon-bat-smoke:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {Living|Evening} Smoke"
    text: >-
      A **column of bats** wheels at all hours over a shaft in the rock, as though something below {will not let
      them roost|keeps waking them|has taken their place}. {An old ladder|A greasy rope|A notched pole} goes down.
      The droppings round the rim glitter with {flecks of gold|tiny glass beads|bits of chain mail}.
    tall: 200
  dungeon-cheese-cave:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {Cold|Ripening} Larder"
    text: >-
      A stout door closes a **cave** once used for storing {food}. The owner sits outside on a barrel, having heard
      the back wall fall in and {chewing|singing|a polite cough} begin. There is {2d4x10} gp for whoever brings out
      {the stock|the prize exhibit|an explanation}.
    secret: >-
      The owner broke the wall on purpose, following a vein of {silver|copper|tin}, and has already lost {a
      partner|two hired hands|a dog} beyond it.
  dungeon-root-door:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {Fox's|Vixen's} Back Door"
    text: >-
      Behind a boulder, a **burrow** widens after ten feet into a cavern with {a floor worn smooth|steps cut in
      it|a painted roof}. The fox that uses it has dragged out {a gauntlet|a gilded rib|a purse} and {a trinket}.
      Anyone in armour must {dig for an hour|be greased and pulled|widen it noisily} or strip.
    concealed: "by someone who follows a fox with something bright in its mouth"
  dungeon-swallowed-stream:
    kind: dungeon
    theme: cave
    terrain: [highland, forest, moor]
    name: "The {Swallow|Gulp}"
    text: >-
      A brook runs into a **cave** at the foot of a crag and {does not come out|is heard falling a long way|comes
      out red}. There is {a foot|a hand's breadth|just a nose's worth} of air above the water. A rusty sluice could
      turn the flow aside for {1d4+2} hours, and someone has chalked on it {"worth it"|"we needed seven"|"leave this
      SHUT"}.
  dungeon-sand-throat:
    kind: dungeon
    theme: cave
    terrain: [dry]
    name: "The {Hourglass|Pouring} Cave"
    text: >-
      Sand pours without stopping into a **funnel** in the rock, and {never fills it|sometimes coughs it back|stops
      when anyone speaks}. {A chain|A leather chute|A knotted turban} is pegged beside the fall. Travellers have
      heard {running water|a market|their own names} from below, and an empty saddle lies by the peg with {a weapon}
      across it.
