# Slot words for things that can be carried.
tables:
  trinket: [
    bone comb, tin whistle, brass thimble, wooden spoon, clay pipe, glass bead, rag doll, horn button, pewter badge,
    copper ring, loaded die, lock of hair, wolf's tooth, bent key, spinning top, lead seal, prayer cord, tin brooch,
    holed coin, spindle whorl, baby's shoe, dog collar, chess pawn, seashell, tin locket, hair ribbon,
    knotted charm, pilgrim's token, wax seal, reed pen, hare's foot, belt buckle, small bronze mirror, horn box,
    toy boat, wooden horse, goat bell, fish hook, bone needle, bronze bracelet, antler toggle, amber bead, bone die,
    knucklebone, jet bead, tally stick, love knot, straw doll, clay lamp, brass seal, tinderbox, brass key,
    iron buckle, bone hairpin, bead bracelet, iron ring, lead amulet, tin medal, bone ring, child's rattle,
    clay figurine, embroidered handkerchief, glass marble, copper brooch, arrowhead, shark's tooth, painted pebble,
    horn cup, pewter spoon, small knife, hawk's bell, string of prayer beads, leather bracelet, brass weight,
    rusty spur, wooden comb, copper armlet, bridle boss, cloak pin, brass button, woven wristband, needle case,
    braid of red thread, flint knife, bronze stylus, pocket sundial, jaw harp, bird whistle, carved acorn,
    clay saint, carved hare, knitted mitten, plaited bracelet, mourning band, wedding favour, bone counter,
    foreign coin, bronze pin, beggar's badge, shell necklace, soapstone charm, scent bottle, enamel button,
    pewter ring, wooden cup, piece of quartz, lodestone chip, holed stone, boar's tusk, eagle's claw,
    copper earring, copper anklet, brass padlock, tiny horseshoe, puzzle ring, string of clay beads, bone flute,
    hunter's whistle, chipped cameo, horn spoon, tin pendant, harness bell,
  ]
  valuable: [
    silver chalice, gold signet ring, ivory comb, jade seal, pearl necklace, amber rosary, enamelled locket,
    jewelled dagger, silver mirror, gilt psalter, crystal cup, gold torc, ruby earring, ivory chess set,
    silver astrolabe, gold needle case, garnet diadem, gold reliquary, coral brooch, ebony casket, silver censer,
    garnet bracelet, gilded spur, chain of office, opal pendant, silver ingot, gold buckle, lapis bowl, silver dish,
    miniature portrait, jade dice cup, silver-mounted horn, sapphire ring, jewelled belt, gold death mask,
    alabaster lamp, silver flute, gold spice box, flask of rose oil, lump of ambergris, carved ivory hare,
    cloth-of-gold sash, bishop's ring, silver salt cellar, gold coronet, jet mourning ring, onyx cameo,
    silver candlestick, emerald brooch, ivory fan, gilt handbell, gilt bird, beryl ring, gold cloak pin,
    silver inkstand, painted icon, bronze statuette, jade figurine, tortoiseshell box, pearl-handled knife,
    silver wedding cup, gold armlet, turquoise collar, diamond ring, silver trumpet, jewelled hawk's hood,
    ivory crozier head, gilt drinking bowl, gold hairpin, silver medallion, gold locket, amethyst goblet,
    silver bridle, agate bowl, lacquered writing case, string of black pearls, gold nugget, silver arm ring,
    mother-of-pearl box, sapphire pin, moonstone circlet, gold medal, electrum mask, silver ewer, jewelled clasp,
    silver-hilted knife, ivory drinking horn, gilt helmet crest, silver sandglass, topaz buckle, gold key,
    gilt altar cup, silver lamp, jewelled book cover, cinnabar box, gold pomander, rock-crystal pendant,
    silver ladle, amber necklace, gold chain,
  ]
  tool: [
    spade, pickaxe, mallet, chisel, saw, crowbar, sickle, awl, file, trowel, adze, hatchet, auger, rake, pitchfork,
    boathook, sledgehammer, pair of shears, whetstone, shovel, hoe, billhook, drawknife, grappling hook, scythe,
    mattock, pair of tongs, wood axe, cleaver, hammer,
  ]
  weapon: [
    sword, spear, dagger, mace, battle axe, crossbow, longbow, sling, war hammer, halberd, club, flail, javelin,
    short sword, falchion, war pick, cutlass, quarterstaff, hand axe, trident, sabre, boar spear, harpoon, morning star,
    short bow, two-handed sword,
  ]
  instrument: [
    fiddle, lute, harp, drum, flute, horn, trumpet, tambourine, hurdy-gurdy, bagpipe, shawm, dulcimer, zither, lyre,
    fife, viol, sackbut, recorder, psaltery, bugle, reed pipe, tabor, bone flute, cittern, rebec,
  ]
  garment: [
    cloak, hood, shawl, apron, sheepskin coat, leather cap, hat, tabard, tunic, mantle, surcoat, scarf, veil, cape,
    jerkin, doublet, habit, sash, smock, headscarf, kirtle, riding coat, gown, robe, cap, coat, cassock, shirt,
  ]
  vessel: [
    jug, casket, urn, jar, flask, keg, kettle, cauldron, bucket, bottle, pitcher, crock, basin, bowl, tankard,
    chest, coffer, pot, pan, cask, flagon, goblet, amphora, pail, tub, ewer,
  ]
  document: [
    letter of credit, deed to a mill, will with two names struck out, marriage contract,
    pardon with the name left blank, warrant for an arrest, bill of sale for a horse, map of a silver mine,
    confession to a murder, love letter, ransom note, list of informers, ship's manifest, recipe for an antidote,
    page from a spell book, tax roll, safe-conduct, licence to bear arms, charter for a market,
    apprentice's indenture, family tree, plan of a castle, diary of a siege, heretic's sermon,
    ballad about a hanging, grant of land, letter of introduction, writ of banishment, gambler's note of debt,
    treaty with a torn seal, muster roll, horoscope of a prince, ledger of bribes, prayer for the drowned,
    challenge to a duel, petition against a toll, chart of a reef, cipher key, inventory of a tomb,
    letter disowning a son, captain's commission, lease on a tavern, record of a secret birth,
    letter under a royal seal, reward notice, spy's report, pilgrim's certificate, order to retreat,
    list of poisons, survey of a boundary, contract for a killing, deed of manumission, oath of fealty,
    letter from a prisoner, share in a trading voyage, drawing of a lock, account of a miracle, summons to court,
    list of conspirators, dying knight's last letter,
  ]
  goods: [
    salted herring, candles, wool, lamp oil, salt, pepper, nails, rope, linen, hides, soap, pottery, glassware,
    iron bars, copper wire, tin plates, parchment, ink, dye, beeswax, honey, raisins, olive oil, vinegar, wine,
    brandy, flour, barley, rice, dried beans, cheeses, hams, tallow, pitch, charcoal, planks, barrel staves,
    horseshoes, arrows, bowstrings, spearheads, shields, boots, blankets, sailcloth, silk, lace, flax, cloth,
    needles, knives, cooking pots, roof tiles, lime, alum, sulphur, incense, cinnamon, ginger, wheat, oats, sugar,
    almonds, dried figs, furs, fleeces, carpets, saddles, harness, fish hooks, nets, baskets, copper pans,
    axe heads, leather, medicines, seed corn, whetstones, lanterns,
  ]
  food: [
    hard cheese, black bread, smoked sausage, dried fish, smoked eel, honey cakes, ship's biscuit, salt pork,
    onions, porridge, dumplings, lentil stew, flatbread, raisins, dried apples, bacon, pease pudding, mutton pie,
    cold mutton, pickled cabbage, roast goat, bean soup, oatcakes, dried figs, barley bread, blood pudding,
    boiled eggs, seed cake, roast fowl, salt beef,
  ]
  drink: [
    ale, small beer, cider, mead, red wine, sour wine, plum brandy, brown ale, strong beer, buttermilk, barley beer,
    watered wine, perry, dark beer, spiced wine, white wine, goat's milk, raisin wine, rice wine, cherry wine,
    apple brandy, honey wine, aniseed spirit,
  ]
  livestock: [
    goats, sheep, pigs, hens, geese, ducks, mules, donkeys, ponies, oxen, cattle, calves, lambs, piglets, horses,
    ewes, colts, heifers, rams, bullocks,
    { text: camels, climate: [arid] },
    { text: fat-tailed sheep, climate: [arid] },
    { text: water buffalo, climate: [tropical] },
    { text: peafowl, climate: [tropical] },
    { text: reindeer, climate: [cold] },
    { text: yaks, climate: [cold] },
    { text: guinea fowl, climate: [tropical, arid] },
  ]
  metal: [
    iron, copper, tin, lead, bronze, brass, silver, gold, pewter, steel, electrum, black iron, bell metal, red gold,
    wrought iron, blued steel, green bronze, beaten copper, tarnished silver, gilt bronze, star iron,
  ]
  gemstone: [
    agate, amethyst, garnet, opal, pearl, ruby, sapphire, emerald, diamond, topaz, moonstone, bloodstone, carnelian,
    turquoise, beryl, peridot, zircon, spinel, tourmaline, aquamarine, citrine, jacinth, sunstone, cat's-eye,
    black pearl,
  ]
  colour: [
    red, blue, green, yellow, black, white, grey, brown, purple, orange, crimson, scarlet, russet, ochre, indigo,
    violet, vermilion, saffron, tawny, sky-blue, moss-green, blood-red, bone-white, slate-grey, rust-red,
  ]
  bird: [
    crow, raven, hawk, owl, dove, sparrow, swallow, falcon, kite, finch, heron, crane, goose, duck, eagle, starling,
    swift, plover, wagtail, lark,
    { text: magpie, climate: [temperate, cold] },
    { text: jackdaw, climate: [temperate, cold] },
    { text: wren, climate: [temperate, cold] },
    { text: parrot, climate: [tropical] },
    { text: hornbill, climate: [tropical] },
    { text: vulture, climate: [tropical, arid] },
    { text: ibis, climate: [tropical, arid] },
    { text: hoopoe, climate: [tropical, arid] },
    { text: ptarmigan, climate: [cold] },
    { text: gull, terrain: [water] },
    { text: tern, terrain: [water] },
    { text: cormorant, terrain: [water] },
  ]
  emblem: [
    heron, broken wheel, boar's head, crescent moon, open hand, key, tower, wheatsheaf, anchor, bee, serpent, stag,
    rayed sun, ladder, bell, candle, eye, fish, crown, hammer, thistle, hare, owl, gauntlet, horseshoe, comet,
    lantern, ram, rose, scorpion, spindle, swan, toad, wolf, portcullis, cup, arrow, knot, crab, sickle,
  ]
  # Emblems, as they stand in a name.
  device: [
    Heron, Broken Wheel, Boar's Head, Crescent Moon, Open Hand, Key, Tower, Wheatsheaf, Anchor, Bee, Serpent, Stag,
    Rayed Sun, Ladder, Bell, Candle, Open Eye, Pike, Crown, Hammer, Thistle, Hare, Owl, Gauntlet, Comet, Lantern, Ram,
    Rose, Scorpion, Spindle, Swan, White Hound, Portcullis, Cup, Red Arrow, Knot, Sickle, Three Nails, Split Shield,
  ]
