# The two halves of a hex's name. No word appears in two of these tables.
tables:
  hex-first: [
    Abbot's, Adder, Alms, Amber, Anchorite, Anvil, Apostle, Archer's, Arrow, Ashlar, Augur's, Bailiff's, Baker's,
    Bald, Ballad, Bandit, Banner, Barber's, Bargain, Baron's, Bastard's, Battle, Beacon, Beadle's, Beggar's, Bell,
    Bellman's, Bishop's, Bitter, Black, Bleak, Blessed, Blind, Blood, Blue, Bodkin, Bone, Bonfire, Borrowed, Bounty,
    Brass, Brazen, Bride's, Bright, Brimstone, Broad, Broken, Bronze, Brother's, Buckle, Burnt, Butcher's, Buzzard,
    Candle, Canon's, Captain's, Carrion, Castaway, Cat's, Chain, Chalice, Chancel, Changeling, Chantry, Chapman's,
    Charity, Charter, Cinder, Clerk's, Cowl, Cloven, Cobbler's, Coffin, Comet, Cooper's, Copper, Corpse, Countess,
    Courier's, Coward's, Cradle, Carmine, Crone's, Crooked, Crow, Crown, Cruel, Crusader's, Crutch, Cuckoo, Curfew,
    Cursed, Cutler's, Cutpurse, Dagger, Damsel's, Dancer's, Dark, Daughter's, Dawn, Deacon's, Deadly, Deaf, Debtor's,
    Deserter's, Devil's, Dice, Dirge, Distant, Dog's, Dole, Dolorous, Doomed, Doubter's, Dowager's, Dowry, Dragon's,
    Dread, Dreamer's, Drover's, Drum, Drunkard's, Duke's, Dun, Dusk, Dwarf's, Dyer's, Eagle, Earl's, Echo, Elder,
    Ember, Empress, Empty, Envoy's, Errant, Evening, Exile's, Fable, Fair, Faithful, Ferret, Fallen, "False",
    Famine, Farewell, Farthing, Fasting, Father's, Feast, Feather, Felon's, Fetter, Fever, Fickle, Fiddler's, Fife,
    First, Flagon, Fletcher's, Flint, Folly, Fool's, Forfeit, Forgotten, Forlorn, Forsworn, Fortune, Foul,
    Foundling, Fowler's, Friar's, Friendless, Funeral, Gallows, Gambler's, Gaoler's, Garland, Garnet, Gaunt,
    Gauntlet, Gentle, Ghost, Giant's, Gibbet, Gilded, Glass, Glimmer, Gloaming, Glover's, Glutton's, Goblet, Golden,
    Goodwife's, Gossip's, Grace, Grandam's, Grave, Great, Greedy, Grey, Grief, Grim, Groat, Grudge, Guest's, Guilty,
    Hag's, Halberd, Halfpenny, Halfway, Hallow, Hobnail, Hangman's, Harper's, Harrier, Hatchet, Haunted, Hawk,
    Hazard, Headless, Heathen, Heir's, Helmet, Herald's, Heretic's, Hermit's, Hidden, Hindmost, Holy, Homeward,
    Honest, Honey, Hood, Hope, Horn, Hostage, Hound, Howling, Hungry, Hunter's, Hush, Hymn, Idle, Idol, Imp's,
    Indigo, Ink, Iron, Ivory, Jackal, Jackdaw, Jade, Jealous, Jester's, Jet, Jilted, Journey, Judge's, Juggler's,
    Justice, Keeper's, Kestrel, Kettle, Key, Kindly, King's, Kinsman's, Kite, Knave's, Knell, Knife, Knight's,
    Knuckle, Lady's, Lament, Lamp, Lance, Lattice, Lark, Last, Laughing, Lawless, Lazy, Leaden, Lean, Leper's,
    Liar's, Little, Locket, Lonesome, Long, Lord's, Lost, Lover's, Luckless, Lucky, Lullaby, Lute, Madman's, Magpie,
    Maiden, Mantle, Marshal's, Martyr's, Mask, Mason's, Matins, Meagre, Merchant's, Mercy, Merry, Midnight,
    Midwife's, Miller's, Minstrel's, Miracle, Mirthless, Mischief, Miser's, Mitre, Mocking, Monk's, Moon, Morning,
    Morrow, Moth, Mother's, Mourner's, Mummer's, Murder, Murmur, Mute, Mutiny, Nail, Nodding, Narrow, Needle,
    Nether, Nightjar, Ninepenny, Noon, Novice, Nun's, Oath, Ochre, Odd, Ogre's, Ancient, Omen, Opal, Oracle, Orphan's,
    Outcast, Outlaw's, Owl, Pagan, Painted, Pale, Palmer's, Pardon, Parson's, Parting, Patient, Pauper's, Peace,
    Pearl, Pedlar's, Penance, Penny, Peril, Perjurer's, Pewter, Phantom, Pilgrim's, Piper's, Plague, Plunder,
    Poacher's, Poet's, Poison, Poor, Potter's, Prayer, Pretender's, Priest's, Prince's, Prior's, Prodigal, Promise,
    Prophet's, Proud, Psalm, Purse, Quarrel, Queen's, Quiet, Quill, Quiver, Ragged, Ransom, Rascal's, Rat's, Rattle,
    Raven, Rebel's, Reckoning, Red, Reeve's, Regent's, Relic, Remorse, Requiem, Restless, Ribbon, Riddle, Ring,
    Rival's, Robber's, Rogue's, Rope, Rosary, Royal, Ruby, Rueful, Rumour, Runaway, Russet, Rust, Sabbath, Sable,
    Saffron, Saint's, Scarlet, Sceptre, Scholar's, Scold's, Scribe's, Secret, Sentry, Sergeant's, Serpent, Seventh,
    Sexton's, Shameful, Shepherd's, Shield, Shilling, Shroud, Sickle, Sighing, Soundless, Silver, Sinner's, Sister's,
    Skull, Sleeper's, Slow, Smoke, Smuggler's, Soldier's, Sorrow, Sparrow, Spear, Spindle, Spinster's, Spite, Spur,
    Squire's, Star, Starveling, Steward's, Stolen, Stranger's, Stray, Sullen, Sunder, Swallow, Sword, Tailor's,
    Tallow, Tanner's, Tattered, Tawny, Thief's, Thimble, Thirsty, Thrall's, Thunder, Tinder, Tinker's, Tithe, Toll,
    Torch, Traitor's, Treaty, Tribute, Troth, Truant, Truce, Trumpet, Twilight, Twisted, Tyrant's, Umber, Unlucky,
    Usurer's, Vagrant, Vanity, Veiled, Vesper, Vigil, Viper, Vixen, Vow, Wager, Wailing, Wanderer's, Warden's,
    Warlock's, Watcher's, Wayward, Weary, Weaver's, Wedding, Weeping, Whisper, Whistler's, White, Wicked, Widow's,
    Wilful, Witch's, Wizard's, Woe, Wolf, Wraith, Wyrm, Yellow, Yeoman's, Yearning, Zealot's,
  ]
  hex-last-plains: [
    Plain, Flats, Sweep, Level, Range, Steppe, Prairie, Expanse, Grass, Sward, Lea, Run, Ride, Veldt, Reaches,
    Stretch, Miles, Grazing, Gallop, Horizon, Verge, Grassland, March, Bounds,
  ]
  hex-last-farmland: [
    Acres, Fields, Furlong, Furrow, Croft, Fallow, Garth, Tilth, Hide, Glebe, Pasture, Meadow, Paddock, Stubble,
    Holding, Grange, Strips, Headland, Tillage, Harvest, Hedges, Balk, Close, Farms,
  ]
  hex-last-desert: [
    Sands, Dunes, Waste, Pan, Erg, Barrens, Dust, Drift, Glare, Scorch, Desolation, Basin, Gravels, Scour, Mirage,
    Hardpan, Salts, Sink, Scrub, Void, Crust, Drought, Playa, Grit,
  ]
  hex-last-hills: [
    Edge, Knoll, Downs, Hill, Rise, Brow, Wold, Combe, Valley, Ridge, Hummocks, Slopes, Bank, Knap, Howe, Tump,
    Shoulder, Saddle, Vale, Heights, Uplands, Folds, Barrow, Crest,
  ]
  hex-last-badlands: [
    Breaks, Arroyo, Gullies, Mesa, Butte, Coulee, Scarp, Ravine, Chasm, Chimneys, Maze, Rubble, Shards, Clefts, Gorge,
    Draw, Scars, Stacks, Teeth, Ribs, Rift, Cuts, Bluffs, Tangle,
  ]
  hex-last-moor: [
    Moor, Heath, Tor, Fell, Ling, Rigg, Common, Peat, Whin, Furze, Gorse, Bent, Tops, Muir, Hassocks, Cairns, Brae,
    Clough, Moorland, Stones, Bracken, Turf, Wilds, Heather,
  ]
  hex-last-light-forest: [
    Copse, Grove, Glade, Spinney, Chase, Coppice, Shaw, Holt, Hurst, Park, Glades, Clearing, Dell, Dingle, Woods,
    Stand, Bower, Covert, Ridings, Hanger, Saplings, Arbour, Walk, Groves,
  ]
  hex-last-heavy-forest: [
    Forest, Weald, Wood, Timber, Thicket, Wildwood, Shade, Gloom, Boughs, Woodland, Roots, Deadfall, Boles, Murk,
    Eaves, Frith, Brake, Fastness, Stumps, Windfall, Underwood, Greenwood, Pillars, Hollows,
  ]
  hex-last-mountains: [
    Peak, Crag, Pass, Spire, Pike, Col, Summit, Scree, Cliffs, Massif, Tooth, Fang, Notch, Pinnacle, Buttress,
    Corrie, Wall, Stair, Precipice, Mount, Ledges, Spine, Gap, Cornice,
  ]
  hex-last-jungle: [
    Jungle, Canopy, Vines, Creepers, Fronds, Ferns, Green, Snarl, Lianas, Undergrowth, Overgrowth, Orchids, Leaves,
    Coils, Palms, Wilderness, Thorns, Canes, Depths, Brakes, Knot, Rot, Verdure, Tendrils,
  ]
  hex-last-swamp: [
    Swamp, Mire, Slough, Morass, Bayou, Carr, Quag, Sump, Ooze, Wallow, Backwater, Sloughs, Sludge, Drowning, Snags,
    Quagmire, Sinks, Muck, Soak, Swale, Mires, Bog, Seep, Welter,
  ]
  hex-last-marsh: [
    Marsh, Fen, Reeds, Sedge, Rushes, Levels, Washes, Saltings, Moss, Plash, Reedbeds, Slakes, Mudflats, Osiers,
    Tussocks, Pools, Lode, Wade, Shallows, Eyots, Ings, Creeks, Dykes, Meres,
  ]
  hex-last-lake: [
    Mere, Water, Lake, Tarn, Loch, Pool, Reach, Flood, Waters, Strait, Ripple, Lough, Stillness, Bowl, Inlet, Arm,
    Bight, Bay, Narrows, Fishery, Calm, Eddy, Shimmer, Lagoon,
  ]
  hex-last-ocean: [
    Sea, Deep, Main, Swell, Sound, Gulf, Roads, Race, Tide, Billows, Fathoms, Trench, Offing, Passage, Brine,
    Current, Rollers, Surge, Breakers, Channel, Soundings, Waves, Foam, Wake,
  ]
  hex-last-city: [
    Ward, Quarter, Gate, Market, Row, Square, Street, Lanes, Alleys, Court, Cross, Circus, Parade, Rents, Tenements,
    Yards, Steps, Arcade, Precinct, Liberty, Borough, Roofs, Walls, Exchange,
  ]
