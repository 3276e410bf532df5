# Names of settlements, regions, rivers, roads, inns and factions.
tables:
  settlement-first: [
    Abb, Ack, Ald, Alder, Al, Amber, An, Apple, Ard, Ash, Ask, Ast, Ayl, Bab, Bad, Bag, Bal, Bam, Ban, Bar, Bark,
    Bas, Bat, Beck, Bed, Bel, Ben, Ber, Bick, Bil, Bin, Birk, Black, Blax, Blen, Bod, Bol, Bos, Brack, Brad, Bram,
    Bran, Bray, Brid, Brig, Brin, Brock, Brom, Buck, Bul, Bur, Cad, Cal, Cam, Can, Car, Cat, Chad, Chal, Char, Ched,
    Chel, Chil, Clax, Clay, Cob, Cod, Col, Cop, Cor, Cot, Cran, Cress, Crom, Crow, Cul, Dag, Dal, Dan, Dar, Ded,
    Den, Der, Did, Dil, Dod, Dor, Dow, Dray, Dud, Dun, Dur, East, Eb, Eck, Ed, Eg, El, Elm, Em, Ep, Er, Ever, Fair,
    Fal, Far, Faw, Fel, Fen, Fern, Fin, Flax, Flit, Fol, Fox, Fram, Frin, Ful, Gad, Gal, Gar, Ged, Gil, Gis, Glas,
    God, Gold, Gor, Gos, Graf, Gran, Gray, Grim, Gun, Had, Hag, Hal, Han, Har, Hart, Has, Hat, Haw, Hax, Hazel, Hed,
    Hel, Hem, Hen, Hep, Hex, Hin, Hob, Hol, Hop, Horn, Hox, Huck, Hun, Ib, Ick, Il, Ing, Ink, Ip, Ir, Kel, Kem, Ken,
    Ket, Kil, Kim, Kin, Kirk, Knap, Lac, Lam, Lang, Lark, Lav, Lax, Led, Lil, Lin, Lock, Lod, Long, Lox, Lud, Lul,
    Lyd, Mad, Mal, Map, Mar, Mat, May, Mel, Mer, Mick, Mil, Min, Mol, Mor, Mun, Nar, Nether, Nettle, New, Nor, Nun,
    Oak, Ock, Od, Ol, Or, Os, Ot, Over, Ox, Pad, Pal, Par, Pax, Peck, Pel, Pen, Pick, Pil, Pol, Pot, Pres, Quar,
    Quen, Rad, Ram, Ran, Raven, Red, Ren, Rib, Rip, Rock, Rod, Rom, Ros, Rud, Rush, Sal, Sand, Sax, Scar, Sed, Sel,
    Shel, Shep, Sib, Sil, Skel, Snel, Somer, Spal, Stan, Stap, Stock, Sud, Swin, Tad, Tal, Tar, Tat, Thack, Thorn,
    Thur, Tib, Til, Tod, Tol, Tor, Tun, Twy, Uck, Ul, Up, Wad, Wal, War, Wel, Wen, West, Whit, Wick, Wil, Win, Wis,
    Wit, Wool, Wor, Wrax, Yar, Yel,
  ]
  settlement-last: [
    row, ton, ham, by, wick, worth, stead, thorpe, bury, ley, field, cote, stow, combe, den, don, low, well, hall,
    garth, thwaite, holt, hurst, croft, gate, cross, market, church, minster, stoke, stone, wall, ward, fold,
    barrow, borough, chester, caster, ington, ingham, erby, ow, sett, shaw, side, mark, wold, hope,
  ]
  river-name: [
    The Sallow, The Amble, The Arrant, The Blithe, The Brawl, The Brindle, The Cadder, The Callow, The Chatter,
    The Churl, The Cinder, The Coll, The Dawdle, The Dimmel, The Dorrow, The Dunnel, The Eddle, The Elver,
    The Emmer, The Fallow, The Fennet, The Fleam, The Gabble, The Garrow, The Glaive, The Glimmer, The Harl,
    The Hasty, The Hebble, The Hush, The Idler, The Irrel, The Ister, The Jessop, The Kell, The Kindle, The Lathe,
    The Laver, The Lissom, The Lull, The Marl, The Mell, The Mizzen, The Murrain, The Nadder, The Nimble, The Ombre,
    The Orrel, The Otter, The Pell, The Prattle, The Quill, The Quarrel, The Raddle, The Rune, The Sarn, The Scald,
    The Skirl, The Sloe, The Sorrel, The Tarry, The Teal, The Thrum, The Tolly, The Ull, The Umber, The Varrow,
    The Vesper, The Wend, The Whin, The Winnow, The Wrangle, The Yarl, The Yeld, The Blackwend, The Redlode,
    The Long Sister, The Slow Mother, The Grey Lady, The Old Thief,
  ]
  region-name:
    - { text: "The {house} Plain", terrain: [plains] }
    - { text: "The {Colour} Steppe", terrain: [plains] }
    - { text: "The {clan} Range", terrain: [plains] }
    - { text: "The Plain of {saint}", terrain: [plains] }
    - { text: "{person}'s Ride", terrain: [plains] }
    - { text: "The {Wide|Long|Whistling|Unfenced} Grass", terrain: [plains] }
    - { text: "The {house} Grazings", terrain: [plains] }
    - { text: "The Sea of {Grass|Larks|Seed|Stalks}", terrain: [plains] }
    - { text: "The {Drover's|Horse|Herald's} Miles", terrain: [plains] }
    - { text: "The {hex-first} Prairie", terrain: [plains] }
    - { text: "The {clan} Flats", terrain: [plains] }
    - { text: "The {house} March", terrain: [plains, farmland, moor, hills] }
    - { text: "The {house} Hundred", terrain: [farmland] }
    - { text: "The Vale of {saint}", terrain: [farmland] }
    - { text: "The {house} Estates", terrain: [farmland] }
    - { text: "The {Fat|Patient|Tithed|Golden} Acres", terrain: [farmland] }
    - { text: "{person}'s Portion", terrain: [farmland] }
    - { text: "The {Queen's|Abbot's|Widow's} Granary", terrain: [farmland] }
    - { text: "The {house} Dowry", terrain: [farmland] }
    - { text: "The {hex-first} Shire", terrain: [farmland] }
    - { text: "The {Seven|Nine|Twelve} Parishes", terrain: [farmland] }
    - { text: "The Glebe of {saint}", terrain: [farmland] }
    - { text: "The {house} Ploughlands", terrain: [farmland] }
    - { text: "The {Colour} Desert", terrain: [desert] }
    - { text: "The {clan} Sands", terrain: [desert] }
    - { text: "The Anvil of {saint}", terrain: [desert] }
    - { text: "{person}'s Thirst", terrain: [desert] }
    - { text: "The {Great|Lesser|Singing|Walking} Dunes", terrain: [desert] }
    - { text: "The Sea of {Dust|Glass|Salt|Bones}", terrain: [desert] }
    - { text: "The {Forty|Twenty|Nine} Dry Days", terrain: [desert] }
    - { text: "The {hex-first} Desert", terrain: [desert] }
    - { text: "The {Unwatered|Unmapped|Unforgiving} Quarter", terrain: [desert] }
    - { text: "The {house} Waste", terrain: [desert, badlands] }
    - { text: "The Penance of {saint}", terrain: [desert, badlands] }
    - { text: "The {clan} Barrens", terrain: [desert, badlands, moor] }
    - { text: "The {house} Downs", terrain: [hills] }
    - { text: "The {Colour} Hills", terrain: [hills] }
    - { text: "The {clan} Hills", terrain: [hills] }
    - { text: "The {Sleeping|Kneeling|Huddled} {Sisters|Oxen|Kings}", terrain: [hills] }
    - { text: "The Knees of {saint}", terrain: [hills] }
    - { text: "{person}'s Wolds", terrain: [hills] }
    - { text: "The {hex-first} Hills", terrain: [hills] }
    - { text: "The {Hundred|Thousand|Forty} Humps", terrain: [hills] }
    - { text: "The {Tin|Copper|Lead|Chalk} Country", terrain: [hills] }
    - { text: "The {house} Uplands", terrain: [hills, moor] }
    - { text: "The {clan} Highlands", terrain: [hills, mountains] }
    - { text: "The {clan} Breaks", terrain: [badlands] }
    - { text: "The {Colour} Canyons", terrain: [badlands] }
    - { text: "The {Devil's|Giant's|Ogre's} {Ploughing|Kitchen|Washboard}", terrain: [badlands] }
    - { text: "{person}'s Mistake", terrain: [badlands] }
    - { text: "The {Flayed|Cracked|Gnawed} Country", terrain: [badlands] }
    - { text: "The {house} Scars", terrain: [badlands] }
    - { text: "The {hex-first} Badlands", terrain: [badlands] }
    - { text: "The {Thousand|Blind|Crooked} Gullies", terrain: [badlands] }
    - { text: "The Wounds of {saint}", terrain: [badlands] }
    - { text: "{house} Moor", terrain: [moor] }
    - { text: "The {Colour} Heath", terrain: [moor] }
    - { text: "The {clan} Fells", terrain: [moor] }
    - { text: "The Bed of {saint}", terrain: [moor] }
    - { text: "{person}'s Common", terrain: [moor] }
    - { text: "The {Bare|Whistling|Houseless} Tops", terrain: [moor] }
    - { text: "The {hex-first} Moors", terrain: [moor] }
    - { text: "The {Long|High|Sodden} Ling", terrain: [moor] }
    - { text: "The {Curlew|Plover|Raven} Country", terrain: [moor] }
    - { text: "The {house} Weald", terrain: [forest] }
    - { text: "The {Colour} Forest", terrain: [forest] }
    - { text: "The Forest of {saint}", terrain: [forest] }
    - { text: "The {clan} Woods", terrain: [forest] }
    - { text: "{person}'s Wood", terrain: [forest] }
    - { text: "The {hex-first} Forest", terrain: [forest] }
    - { text: "The {King's|Queen's|Outlaw's} Timber", terrain: [forest] }
    - { text: "The {house} Chase", terrain: [light-forest] }
    - { text: "The {Dappled|Open|Singing} Woods", terrain: [light-forest] }
    - { text: "The {Hundred|Seven|Scattered} Groves", terrain: [light-forest] }
    - { text: "The Walks of {saint}", terrain: [light-forest] }
    - { text: "The {house} Coppices", terrain: [light-forest] }
    - { text: "The {Unfelled|Sunless|Axeless} Wood", terrain: [heavy-forest] }
    - { text: "The {clan} Wildwood", terrain: [heavy-forest] }
    - { text: "The {Long|Green|Old} Night", terrain: [heavy-forest] }
    - { text: "The {house} Deepwood", terrain: [heavy-forest] }
    - { text: "{person}'s Vanishing", terrain: [heavy-forest, jungle] }
    - { text: "The {house} Range", terrain: [mountains] }
    - { text: "The {Colour} Mountains", terrain: [mountains] }
    - { text: "The {clan} Peaks", terrain: [mountains] }
    - { text: "The {Giant's|Dragon's|Hag's} {Teeth|Spine|Knuckles}", terrain: [mountains] }
    - { text: "The Ladder of {saint}", terrain: [mountains] }
    - { text: "{person}'s Wall", terrain: [mountains] }
    - { text: "The {Seven|Nine|Five} {Judges|Widows|Crowns}", terrain: [mountains] }
    - { text: "The {hex-first} Mountains", terrain: [mountains] }
    - { text: "The {Thunder|Cloud|Star} Rafters", terrain: [mountains] }
    - { text: "The {Iron|Silver|Broken} Horns", terrain: [mountains] }
    - { text: "The {house} Massif", terrain: [mountains] }
    - { text: "The {clan} Jungle", terrain: [jungle] }
    - { text: "The Green {Maw|Hush|Labyrinth|Flood}", terrain: [jungle] }
    - { text: "The {house} Concession", terrain: [jungle] }
    - { text: "The Garden of {saint}", terrain: [jungle] }
    - { text: "The {Dripping|Screaming|Steaming} Forest", terrain: [jungle] }
    - { text: "The {hex-first} Jungle", terrain: [jungle] }
    - { text: "The {Fever|Orchid|Serpent} Country", terrain: [jungle] }
    - { text: "The {Colour} Canopy", terrain: [jungle] }
    - { text: "The {Thousand|Strangling|Hanging} Vines", terrain: [jungle] }
    - { text: "The {Swallowed|Overgrown|Uncounted} Provinces", terrain: [jungle] }
    - { text: "The {clan} Tangles", terrain: [jungle] }
    - { text: "The {house} Levels", terrain: [wetland] }
    - { text: "The {Colour} Mire", terrain: [wetland] }
    - { text: "The {clan} Bogs", terrain: [wetland] }
    - { text: "The Bath of {saint}", terrain: [wetland] }
    - { text: "{person}'s Wade", terrain: [wetland] }
    - { text: "The {Drowned|Sunken|Sodden} Hundred", terrain: [wetland] }
    - { text: "The {Eel|Leech|Heron} Country", terrain: [wetland] }
    - { text: "The {house} Swamp", terrain: [swamp] }
    - { text: "The {hex-first} Swamps", terrain: [swamp] }
    - { text: "The {Great|Stinking|Sleeping} Morass", terrain: [swamp] }
    - { text: "The {Wading|Rotting|Bearded} Woods", terrain: [swamp] }
    - { text: "The {clan} Sloughs", terrain: [swamp] }
    - { text: "The {house} Fens", terrain: [marsh] }
    - { text: "The {hex-first} Marshes", terrain: [marsh] }
    - { text: "The Sea of {Reeds|Sedge|Rushes}", terrain: [marsh] }
    - { text: "The {Whispering|Shifting|Piping} Washes", terrain: [marsh] }
    - { text: "The {clan} Marshes", terrain: [marsh] }
    - { text: "Lake {house}", terrain: [lake] }
    - { text: "Lake {person}", terrain: [lake] }
    - { text: "{house} Water", terrain: [lake] }
    - { text: "The {Colour} Mere", terrain: [lake] }
    - { text: "The Mirror of {saint}", terrain: [lake] }
    - { text: "The Font of {saint}", terrain: [lake] }
    - { text: "{person}'s Tears", terrain: [lake] }
    - { text: "The {hex-first} Lake", terrain: [lake] }
    - { text: "The {Giant's|Queen's|Moon's} {Cup|Basin|Eye}", terrain: [lake] }
    - { text: "The {Sweet|Still|Bottomless} Water", terrain: [lake] }
    - { text: "The {clan} Lake", terrain: [lake] }
    - { text: "Loch {house}", terrain: [lake] }
    - { text: "The {Colour} Sea", terrain: [ocean] }
    - { text: "The Gulf of {saint}", terrain: [ocean] }
    - { text: "The {house} Main", terrain: [ocean] }
    - { text: "{person}'s Deep", terrain: [ocean] }
    - { text: "The Sea of {Widows|Masts|Bells|Farewells}", terrain: [ocean] }
    - { text: "The {hex-first} Sea", terrain: [ocean] }
    - { text: "The {Whale|Gull|Shark} Pastures", terrain: [ocean] }
    - { text: "The {Sullen|Sleepless|Unsounded} Ocean", terrain: [ocean] }
    - { text: "The {house} Passage", terrain: [ocean] }
    - { text: "The {clan} Waters", terrain: [ocean] }
    - { text: "The {Outer|Long|Great} Swell", terrain: [ocean] }
    - { text: "The Sea of {saint}", terrain: [ocean] }
    - { text: "The City of {saint}", terrain: [city] }
    - { text: "The {house} Wards", terrain: [city] }
    - { text: "The {Colour} City", terrain: [city] }
    - { text: "{person}'s Town", terrain: [city] }
    - { text: "The {Seven|Nine|Twelve} Boroughs", terrain: [city] }
    - { text: "The Liberty of {saint}", terrain: [city] }
    - { text: "The {hex-first} City", terrain: [city] }
    - { text: "The City of {Bells|Stairs|Lamps|Keys}", terrain: [city] }
    - { text: "The {house} Rents", terrain: [city] }
    - { text: "The {Thousand|Crowded|Smoking} Roofs", terrain: [city] }
    - { text: "Great {settlement-first}{settlement-last}", terrain: [city] }
    - { text: "Old {settlement-first}{settlement-last}", terrain: [city] }
  road-name:
    - "The {house} Road"
    - "The {house} Turnpike"
    - "The {Colour} Road"
    - "The Way of {saint}"
    - "{person}'s Way"
    - "{person}'s Shortcut"
    - "The {Salt|Tin|Wool|Amber} Road"
    - "The {King's|Queen's|Regent's} Highway"
    - "The {Pilgrims'|Penitents'|Palmers'} Way"
    - "The {Drovers'|Carters'|Pedlars'} Road"
    - "The Old {Post|Army|Tribute} Road"
    - "The {Long|Slow|Crooked} Mile"
    - "The {Corpse|Coffin|Mourners'} Road"
    - "The {Bride's|Widow's|Heir's} Progress"
    - "The {Tithe|Toll|Tax} Road"
    - "The {hex-first} Road"
    - "The {hex-first} Way"
    - "The {clan} Trail"
    - "The {Mule|Ox|Donkey} Track"
    - "The {Beggar's|Debtor's|Exile's} Walk"
    - "The {Iron|Copper|Silver} Way"
    - "The {Bishop's|Abbot's|Prior's} Ride"
    - "The {Convicts'|Soldiers'|Masons'} Road"
    - "The {Seven|Nine|Twelve} Tolls"
    - "The {Pepper|Honey|Wine} Road"
    - "The {house} Causeway"
    - "The {house} Retreat"
    - "The Steps of {saint}"
    - "The {Herald's|Courier's|Envoy's} Run"
    - "The {Broken|Mended|Unfinished} Road"
    - "The {Lantern|Candle|Beacon} Way"
    - "The {Smugglers'|Thieves'|Poachers'} Trod"
    - "The {Straight|Blind|Weary} Street"
    - "The {Giant's|Devil's|Witch's} Ribbon"
    - "The Great {Market|Fair|Caravan} Road"
    - "The {Blister|Bootleather|Hobnail} Way"
    - "The {Treaty|Truce|Ransom} Road"
    - "The {Bell|Drum|Trumpet} Road"
    - "{person}'s Folly"
    - "The {Coronation|Jubilee|Victory} Road"
  inn-name:
    - "The {Colour} {Lion|Boar|Hart|Bull}"
    - "The {Colour} {Kettle|Door|Lantern|Boot}"
    - "The {house} Arms"
    - "The {Bird} and {Bell|Bottle|Key|Crown}"
    - "The {Three|Five|Seven} {Tuns|Spoons|Candles|Keys}"
    - "The {Drunken|Sober|Sleeping} {Bishop|Judge|Sentry}"
    - "The {Jolly|Honest|Weeping} {Hangman|Tinker|Lawyer}"
    - "{person}'s Rest"
    - "{person}'s Tap"
    - "The {King's|Queen's|Ogre's} {Head|Elbow|Thumb}"
    - "The {Cat|Dog|Goat} and {Ladder|Bucket|Bellows}"
    - "The {Broken|Mended|Borrowed} {Oar|Wheel|Crown}"
    - "The {Last|First|Second} {Chance|Penny|Helping}"
    - "The {Pilgrim's|Drover's|Soldier's} {Return|Boot|Ease}"
    - "The Slipper of {saint}"
    - "The {Silver|Copper|Tin} {Ladle|Whistle|Moon}"
    - "The {Dancing|Limping|Laughing} {Bear|Mule|Goose}"
    - "The {Bird} in Hand"
    - "The {Hungry|Thirsty|Patient} {Ghost|Giant|Monk}"
    - "The {Hammer|Needle|Sickle} and {Thumb|Star|Anchor}"
    - "The {Full|Empty|Bottomless} {Jug|Purse|Pot}"
    - "The {Widow's|Miller's|Parson's} {Wink|Pig|Hat}"
    - "The Old {Mint|Gaol|Toll House|Chapel}"
    - "The {Fox|Wolf|Weasel} in {Boots|Orders|Mourning}"
    - "The {Two|Four|Nine} {Sisters|Liars|Fiddlers}"
    - "The {Rising|Setting|Winking} {Sun|Moon|Star}"
    - "The {Headless|Legless|Toothless} {Knight|Dragon|Piper}"
    - "The {Loaf|Cheese|Onion} and {Dagger|Flagon|Candle}"
    - "The {hex-first} Inn"
    - "The {hex-first} Tavern"
    - "The Sign of the {Eel|Comet|Glove|Snail}"
    - "The {Fat|Thin|Bald} {Friar|Hen|Baron}"
    - "The {Crossed|Bent|Rusty} {Pikes|Spoons|Keys}"
    - "The {Quiet|Merry|Wandering} {Wife|Husband|Widower}"
    - "The {Golden|Wooden|Leaden} {Leg|Fleece|Egg}"
    - "The Hole in the {Wall|Roof|Bucket}"
    - "The {Ram|Cock|Toad} and {Trumpet|Mitre|Slipper}"
    - "The {Halfway|Wayside|Journey's End} House"
    - "Mother {house}'s"
    - "Old {person}'s"
    - "The {Spotted|Striped|Shaven} {Cow|Dog|Pony}"
    - "The {Blind|Deaf|Lucky} {Archer|Beggar|Pilot}"
    - "The {Barrel|Basket|Bag} of {Nails|Eels|Bones}"
    - "The {Upturned|Leaking|Singing} {Boat|Helmet|Kettle}"
    - "The {Bishop|Devil|Tailor} at {Dice|Prayer|Bay}"
    - "The {Short|Long|Fair} Measure"
    - "The {Bed|Board|Bench} and {Bolster|Bottle|Biscuit}"
    - "The {Wyvern's|Griffin's|Dragon's} {Egg|Tail|Breakfast}"
    - "The {Bird}'s Nest"
    - "The {Pig|Hare|Donkey} in {Armour|Clover|Chains}"
    - "The {Paid|Forgotten|Final} Reckoning"
    - "The {Cobbler's|Cooper's|Mason's} Arms"
    - "The {Open|Helping|Iron} Hand"
    - "The {Cracked|Stolen|Silent} Bell"
    - "The {Crown|Mitre|Helmet} and {Cushion|Cabbage|Feather}"
    - "The {Tipsy|Learned|Reluctant} {Pig|Mermaid|Bride}"
    - "The World's {End|Navel|Wonder}"
    - "The {Warm|Dry|Clean} {Welcome|Blanket|Plate}"
    - "The Bowl of {saint}"
    - "The {house} Cellars"
  faction-name:
    - "The {Colour} Hand"
    - "The {Colour} League"
    - "The {Colour} Banner"
    - "The {clan} Pact"
    - "The {clan} Host"
    - "The {house} Compact"
    - "The {house} Conspiracy"
    - "The Friends of {person}"
    - "The Heirs of {person}"
    - "The Debtors of {saint}"
    - "The League of the {Broken|Borrowed|Buried} {Crown|Key|Spear}"
    - "The {Three|Five|Seven} {Fires|Knives|Oaths}"
    - "The {Salt|Blood|Ash} Covenant"
    - "The {Long|Low|Round} Supper"
    - "The {Iron|Tin|Bone} Ring"
    - "The {Midnight|Moonless|Dawn} Moot"
    - "The Company of the {Ladder|Lantern|Noose}"
    - "The {Unpaid|Unbidden|Unburied}"
    - "The {Hungry|Patient|Quiet} Brethren"
    - "The {Bird} Parliament"
    - "The {Bird}'s Children"
    - "The {hex-first} Alliance"
    - "The {hex-first} Accord"
    - "The Sworn of the {Pot|Stone|Drum}"
    - "The {Old|New|Second} Grievance"
    - "The {Toll|Tithe|Tribute} Takers"
    - "The {Knotted|Cut|Red} Cord"
    - "The Common {Purse|Kettle|Cause}"
    - "The {Left|Open|Mailed} Fist"
    - "The {Nine|Twelve|Forty} Shares"
    - "The {Smoke|Drum|Whistle} Talkers"
    - "The {Crooked|Hollow|Paper} Crown"
    - "The Order of the {Toad|Moth|Jackal}"
    - "The {Wolf|Rat|Adder} Truce"
    - "The {Outer|Under|Back} Kingdom"
    - "The {Ragged|Barefoot|Masked} Court"
    - "The Keepers of the {Tally|Grudge|Ember}"
    - "The {Bread|Meat|Water} Oath"
    - "The {Last|Free|Lost} Companies"
    - "The {Thorn|Nail|Tooth} Wreath"
    - "The {Evicted|Outlawed|Disinherited}"
    - "The {house} Remnant"
    - "The Hounds of {person}"
    - "The {Split|Bitten|Clipped} Coin"
    - "The {Black|White|Brass} Tally"
    - "The {Shared|Empty|Stolen} Cup"
    - "The {Night|Dusk|Shadow} Market"
    - "The {Horn|Bell|Gong} Muster"
    - "The Neighbours of {person}"
    - "The {Six|Eight|Ten} Chiefs"
    - "The {Burnt|Torn|Unsigned} Treaty"
    - "The {Sleepless|Unblinking|Distant} Watch"
    - "The {Marrow|Gristle|Crust} Guild"
    - "The {clan} Marriage"
    - "The {Rising|Waning|Horned} Moon"
    - "The Circle of {Spears|Skulls|Stools}"
    - "The {Honest|Gentle|Civil} Robbers"
    - "The {Chain|Rope|Net} Makers"
    - "The {Great|Little|Slow} Revenge"
    - "The {Colour} Feather"
