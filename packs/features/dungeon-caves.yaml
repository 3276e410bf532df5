# Ways into caves, and reasons to go in.
features:
  dungeon-breathing-hole:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {Breathing|Sighing} Hole"
    text: >-
      A **cleft** in a rocky hummock draws air in for {a turn|an hour|half the day}, and then lets it out for as
      long. The outward breath smells of {carrion|wet fur|lamp oil}, and has just laid {a scrap of map|a bloodied
      cap|a page of someone's diary} on the threshold.
    secret: >-
      Torches blow out in the entrance on 3-in-6. While the cave breathes in, whatever lives there {smells visitors
      coming|hears every word said outside} and cannot be surprised.
  dungeon-fresh-sink:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {New|Sudden} Pit"
    text: >-
      The ground has lately **fallen in**, taking a pedlar's cart with it. The cart stands thirty feet down at the
      mouth of a passage, and its load of {goods} has been {carried off inside|torn open and strewn about|replaced by
      a heap of old coins}. The pedlar offers {2d6x5} gp to recover {the cash box|the mule|a missing son}.
  dungeon-hand-cave:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The Cave of {Hands|Palms}"
    text: >-
      {Red|White|Ochre} **handprints** cover a rock overhang, and continue down a tunnel. {A pot|A skull|A shell} of
      wet paint stands at the entrance. Most of the hands point inward, and the few that point out {are smeared with
      haste|lack a finger|are all children's}.
    secret: >-
      Anyone who leaves a print can always {find the way back to it|feel when another passes it|hear what is said
      beside it}. Other visitors are {followed by the patter of hands|pushed at the first drop|gripped by the ankle
      in the first fight}.
  dungeon-string-cave:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {Threaded|Clew} Mouth"
    text: >-
      Dozens of **strings** are tied to {a post|an iron ring|a skeleton's ankle} outside a low cave, and all run
      inside. Most are {rotten|cut short|slack}. One is new and taut, and if it is plucked, {something plucks back
      twice|a bell rings far within|it is hauled on hard}.
    link:
      to: settlement
      text: >-
        The new string was bought in {target} by {a trade}, whose family offers {2d4x10} gp for a rescue or a body.
  dungeon-bat-smoke:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {Living|Evening} Smoke"
    text: >-
      A **column of bats** wheels at all hours over a shaft in the rock. They are {starving|dropping with
      weariness|shrill with fright}, but none will go back in to roost. {An old ladder|A greasy rope|A notched pole}
      leads down, and the droppings round the rim glitter with {flecks of gold|silver dust|chips of garnet}.
    tall: 200
  dungeon-cheese-cave:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {Cold|Ripening} Larder"
    text: >-
      A stout door closes a **cave** used for storing {cheeses|hams|wine}. The owner sits outside with {a crossbow|an
      axe|a pitchfork}, having heard the back wall fall in and {chewing|singing|heavy breathing} begin. There is
      {2d4x10} gp for saving the stock.
    secret: >-
      The owner broke the wall on purpose, following a vein of {silver|copper|tin}, and has already lost {a
      partner|two hired hands|a son} beyond it.
  dungeon-root-door:
    kind: dungeon
    theme: cave
    terrain: [land]
    name: "The {Fox's|Vixen's} Back Door"
    text: >-
      Behind a boulder, a **burrow** widens after ten feet into a cavern with {a floor worn smooth|steps cut in it|a
      painted roof}. The fox that uses it has dragged out {a gauntlet|a gilded rib|a purse} and {a trinket}. Anyone
      in armour must take it off, or spend a noisy hour digging.
    concealed: "by someone who follows a fox with something bright in its mouth"
  dungeon-swallowed-stream:
    kind: dungeon
    theme: cave
    terrain: [highland, forest, moor]
    name: "The {Swallow|Gulp}"
    text: >-
      A brook runs into a **cave** at the foot of a crag, and {is heard falling a long way|sucks in whatever
      floats|booms in some great hall beyond}. There is {a foot|a hand's breadth|barely an inch} of air above the
      water. A rusty sluice could divert it for {1d4+2} hours, and is chalked "{worth it|not long enough|two of us
      still inside}".
  dungeon-sand-throat:
    kind: dungeon
    theme: cave
    terrain: [dry]
    name: "The {Hourglass|Pouring} Cave"
    text: >-
      Sand pours without stopping into a **funnel** in the rock, and never fills it. {A chain|A knotted rope|A line
      of tied turbans} hangs down beside the fall. From below comes the sound of {running water|a crowded market|a
      voice calling for light}.
