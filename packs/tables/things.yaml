# Slot words for things that can be carried.
tables:
  trinket: [
    bone comb, tin whistle, brass thimble, wooden spoon, clay pipe, glass bead, rag doll, horn button, pewter badge,
    copper ring, loaded die, lock of hair, milk tooth, bent key, spinning top, lead soldier, prayer cord,
    pressed flower, holed coin, darning egg, baby's shoe, dog collar, chess pawn, seashell, tin locket, hair ribbon,
    bootlace charm, pilgrim's token, wax seal, reed pen, hare's foot, belt buckle, shaving mirror, snuff tin,
    toy boat, wooden horse, goat bell, fish hook, pincushion, eyepatch, wooden tooth, glass eye, marble,
    knucklebone, playing card, tally stick, love knot, straw doll, clay lamp, candle stub, tinderbox, nutmeg,
    ear-scoop, hatpin, bead bracelet, iron nail bent into a ring, wishbone, tin medal, teething ring, rattle,
    finger puppet, embroidered handkerchief, bag of seeds, lump of beeswax, arrowhead, shark's tooth,
    painted pebble, egg cup, salt spoon, corkscrew, toothpick, bookmark, spectacle case, brass weight, door knob,
    paper fan, paper crown, bridle boss, cloak pin, sleeve button, garter, needle case, ball of red thread,
    stick of chalk, slate pencil, pocket sundial, jaw harp, bird whistle, carved acorn, clay saint, wooden egg,
    knitted purse, plaited bracelet, mourning band, wedding favour, gaming counter, tavern token, pawn ticket,
    beggar's badge, bath token, cake of soap, scent bottle, pot of rouge, false moustache, wooden cup, cracked lens,
    lodestone chip, fossil snail, boar's tusk, peacock feather, copper earring, toe ring, brass padlock,
    tiny horseshoe, puzzle ring, string of dried beans, pipe tamper, leather ball, chipped cameo, shoehorn,
    tin star, bottle stopper,
  ]
  valuable: [
    silver chalice, gold signet ring, ivory comb, jade seal, pearl necklace, amber rosary, enamelled locket,
    jewelled dagger, silver mirror, gilt psalter, crystal decanter, gold torc, ruby earring, ivory chess set,
    silver astrolabe, bolt of silk, ermine cape, gold reliquary, coral brooch, ebony casket, silver censer,
    garnet bracelet, gilded spur, chain of office, opal pendant, silver ingot, gold thimble, lapis bowl,
    porcelain vase, miniature portrait, illuminated bestiary, silver-mounted horn, sapphire ring, jewelled belt,
    gold death mask, alabaster lamp, silver flute, box of saffron, flask of rose oil, lump of ambergris,
    narwhal tusk, cloth-of-gold sash, bishop's ring, silver salt cellar, gold coronet, jet mourning ring,
    onyx cameo, silver candlestick, emerald hatpin, ivory fan, gilt hand bell, clockwork songbird, crystal lens,
    gold toothpick, silver inkstand, painted icon, bronze statuette, jade monkey, tortoiseshell box,
    pearl-handled razor, silver christening cup, gold armlet, turquoise collar, diamond stud, silver trumpet,
    jewelled hawk's hood, ivory crozier head, gilded ostrich egg, silk tapestry, star chart on silver,
    gold snuffbox, amethyst goblet, silver bridle, agate bowl, lacquered writing case, string of black pearls,
    gold nugget, silver hand, mother-of-pearl lute, sable muff, moonstone circlet, gold medal, electrum mask,
    silver ewer, jewelled slipper, brass spyglass, ivory drinking horn, gilt tourney helm, silver sandglass,
    topaz buckle, gold key, lace altar cloth, silver ship model, jewelled book cover, cinnabar box, gold pomander,
    rock-crystal skull, silver ladle, peacock-feather cloak, golden apple,
  ]
  tool: [
    spade, pickaxe, mallet, chisel, saw, crowbar, sickle, awl, file, trowel, adze, hatchet, auger, rake, pitchfork,
    boathook, ladle, sledgehammer, plumb line, whetstone, shovel, hoe, billhook, drawknife, grappling hook, scythe,
    hand drill, sieve, poker, cleaver,
  ]
  weapon: [
    sword, spear, dagger, mace, battle axe, crossbow, longbow, sling, war hammer, halberd, club, flail, javelin,
    short sword, lance, pike, cutlass, quarterstaff, hand axe, trident, sabre, boar spear, harpoon, morning star,
    short bow, two-handed sword,
  ]
  instrument: [
    fiddle, lute, harp, drum, flute, horn, trumpet, tambourine, hurdy-gurdy, bagpipe, shawm, dulcimer, zither, lyre,
    fife, handbell, gong, recorder, psaltery, bugle, reed pipe, kettledrum, ocarina, mandolin, rebec,
  ]
  garment: [
    cloak, hood, shawl, apron, glove, boot, hat, tabard, nightshirt, wedding dress, surcoat, scarf, veil, stocking,
    jerkin, doublet, habit, sash, smock, bonnet, petticoat, riding coat, gown, slipper, cap, waistcoat, cassock,
    shirt,
  ]
  vessel: [
    jug, casket, urn, jar, flask, keg, kettle, cauldron, bucket, bottle, pitcher, crock, basin, bowl, tankard,
    chest, coffer, pot, churn, cask, flagon, goblet, amphora, pail, tub, canister,
  ]
  document: [
    letter of credit, deed to a mill, will with two names struck out, marriage contract,
    pardon with the name left blank, warrant for an arrest, bill of sale for a horse, map of a silver mine,
    confession to a murder, love letter, ransom note, list of informers, ship's manifest, recipe for an antidote,
    page from a spell book, tax roll, safe-conduct, licence to beg, charter for a market, apprentice's indenture,
    family tree, plan of a castle, diary of a siege, sermon against dancing, ballad about a hanging,
    receipt for a coffin, letter of introduction, writ of banishment, gambler's note of debt,
    treaty with a torn seal, muster roll, horoscope of a prince, ledger of bribes, prayer for the drowned,
    challenge to a duel, petition against a toll, chart of a reef, cipher key, inventory of a tomb,
    letter disowning a son, captain's commission, lease on a tavern, record of a secret birth, physician's bill,
    reward notice, draft of a play, pilgrim's certificate, order to retreat, list of poisons, survey of a boundary,
    contract for a killing, deed of manumission, pedigree of a hound, letter from a prisoner,
    share in a trading voyage, drawing of a lock, account of a miracle, summons to court,
    guest list for a coronation, dying knight's last letter,
  ]
  goods: [
    salted herring, candles, wool, lamp oil, salt, pepper, nails, rope, linen, hides, soap, pottery, glassware,
    iron bars, copper wire, tin plates, parchment, ink, dye, beeswax, honey, raisins, olive oil, vinegar, wine,
    brandy, flour, barley, rice, dried beans, cheeses, hams, tallow, pitch, charcoal, planks, barrel staves,
    horseshoes, arrows, bowstrings, spearheads, shields, boots, blankets, sailcloth, silk, lace, ribbons, buttons,
    needles, knives, cooking pots, roof tiles, lime, alum, sulphur, incense, cinnamon, ginger, tea, tobacco, sugar,
    almonds, dried figs, furs, feathers, carpets, saddles, harness, fish hooks, nets, baskets, mirrors, combs,
    playing cards, prayer books, medicines, seed corn, whetstones, lanterns,
  ]
  food: [
    hard cheese, black bread, smoked sausage, dried fish, pickled eggs, honey cakes, ship's biscuit, salt pork,
    onions, porridge, dumplings, lentil stew, flatbread, raisins, dried apples, bacon, pease pudding, mutton pie,
    gingerbread, pickled cabbage, roast goat, bean soup, oatcakes, candied peel, garlic, blood pudding, boiled eggs,
    seed cake, pancakes, salt beef,
  ]
  drink: [
    ale, small beer, cider, mead, red wine, sour wine, plum brandy, rum, gin, buttermilk, black tea, mint tea,
    barley water, perry, stout, spiced wine, ginger beer, goat's milk, raisin wine, rice wine, cherry cordial,
    broth, coffee, whey, aniseed spirit,
  ]
  livestock: [
    goats, sheep, pigs, hens, geese, ducks, mules, donkeys, ponies, oxen, cattle, calves, lambs, piglets, horses,
    pigeons, rabbits, heifers, rams, bullocks,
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
    white gold, wrought iron, cast iron, blued steel, green bronze, beaten copper, tarnished silver, gilt bronze,
    tinned iron, star iron, platinum,
  ]
  gemstone: [
    agate, amethyst, garnet, opal, pearl, ruby, sapphire, emerald, diamond, topaz, moonstone, bloodstone, carnelian,
    turquoise, beryl, peridot, zircon, spinel, tourmaline, aquamarine, citrine, jacinth, sunstone, cat's-eye,
    black pearl,
  ]
  colour: [
    red, blue, green, yellow, black, white, grey, brown, purple, orange, crimson, scarlet, russet, ochre, indigo,
    violet, pink, saffron, tawny, sky-blue, sea-green, blood-red, bone-white, slate-grey, rust-red,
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
    { text: snow bunting, climate: [cold] },
    { text: gull, terrain: [water] },
    { text: tern, terrain: [water] },
    { text: cormorant, terrain: [water] },
  ]
  emblem: [
    heron, broken wheel, boar's head, crescent moon, open hand, key, tower, wheatsheaf, anchor, bee, serpent, stag,
    black sun, ladder, bell, candle, eye, fish, crown, hammer, thistle, hare, owl, gauntlet, horseshoe, comet,
    lantern, ram, rose, scorpion, spindle, swan, toad, wolf, portcullis, cup, arrow, knot, crab, sickle,
  ]
