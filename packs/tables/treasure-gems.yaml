# Gems by their worth in gp, and jewellery.
tables:
  gem-10: [
    agate, rock crystal, malachite, obsidian, haematite, tiger's-eye, jet bead, river pearl,
  ]
  gem-50: [
    bloodstone, carnelian, moonstone, citrine, jasper, zircon, sard, chrysoprase,
  ]
  gem-100: [
    amethyst, garnet, tourmaline, spinel, pearl, amber drop, turquoise, jade bead,
  ]
  gem-500: [
    aquamarine, peridot, black pearl, golden beryl, violet garnet, white opal, blue spinel, pink pearl,
  ]
  gem-1000: [
    emerald, sapphire, diamond, fire opal, black opal, jacinth, star sapphire, yellow diamond,
  ]
  jewellery:
    - "{a gold|a silver|a platinum} ring set with {a gemstone}"
    - "a signet ring bearing {a emblem}"
    - "{a gold|a silver} torc with {wolf|ram|snake}-head ends"
    - "a brooch shaped like {a bird}"
    - "a necklace of {amber|coral|jet} and gold"
    - "a pair of {pearl|ruby|opal|sapphire} earrings"
    - "{a gold|a silver} circlet of {ivy|oak|laurel} leaves"
    - "a locket holding {a portrait|grey hair|a milk tooth}"
    - "a gold armlet enamelled in {blue|red|green|white}"
    - "a chain of office, one link {cut|bent|replaced}"
    - "a hatpin topped with {a gemstone}"
    - "a bracelet of linked golden {fish|bees|hands}"
    - "an anklet of tiny {gold|silver} bells"
    - "a cameo of a {scowling king|veiled queen|sleeping child}"
    - "a belt of {silver|gilt|electrum} plaques"
    - "a child's coronet, {dented|bloodstained|never worn}"
    - "{a gold|a silver} nose ring with {a gemstone}"
    - "a mourning ring engraved \"{person}\""
    - "a pendant of {saint} in gold"
    - "a comb of ivory and {gold|pearl|garnet}"
    - "a cloak clasp shaped like two {hounds|swans|wrestlers}"
    - "a rope of {grey|pink|black} pearls"
    - "{a gold|a silver} thumb ring for an archer"
    - "a poison ring with a hinged {garnet|opal|emerald}"
    - "a collar of {jade|lapis|turquoise} plates"
    - "a tiara set with {moonstones|garnets|pearls}"
    - "a golden {bird} on a chain"
    - "a wedding ring of the {house} family"
    - "a serpent armlet with {ruby|emerald|topaz} eyes"
    - "a set of {gold|pearl|crystal} buttons"
    - "{a silver|a gold} half-mask edged with pearls"
    - "a hairnet of gold wire and {pearls|garnets}"
    - "a jewelled {dog|cat|monkey} collar"
    - "a reliquary pendant holding a saint's {tooth|eyelash|fingernail}"
    - "a buckle showing {a emblem} in gold"
    - "a pair of {gilt|silver} spurs"
    - "a prayer string of {amber|coral|crystal} beads"
    - "{a gold|a silver} pomander smelling of {cloves|roses|camphor}"
    - "{a gold|a silver|an electrum} ring made for a giant"
    - "a medal for {valour|archery|loyalty}, in gold"
    - "an eyepatch sewn with {seed pearls|garnets}"
    - "a set of gold false teeth"
    - "{a gold|a jade} ear cuff shaped like a dragon"
    - "a puzzle ring in three golds"
    - "a bangle of {ivory|jade|ebony} banded with gold"
    - "a diadem of silver {stars|moons|thorns}"
    - "a breast chain hung with {gold coins|tiny keys}"
    - "{a wolf's|a bear's|a shark's} tooth set in gold and rubies"
    - "a garter buckled with {a gemstone}"
    - "{a gold|a silver} beard ring cut with runes"
    - "a scarab of {lapis|carnelian|jade} in gold"
    - "a golden fingernail guard, {three|four} inches long"
    - "a lover's token, half a gold {heart|coin|key}"
    - "a choker of velvet and {diamonds|opals|jet}"
    - "a bishop's ring with {a gemstone}"
    - "a turban pin with {a gemstone}"
    - "a pectoral of gold {wings|suns|lions}"
    - "{a beetle|a spider|a moth} in amber, mounted in gold"
    - "a toe ring set with {a gemstone}"
    - "a silver chatelaine with {five|seven} gold keys"
    - "a guild badge shaped like a golden {hammer|shuttle|trowel}"
    - "a miniature {sword|shield|helm} in gold and enamel"
    - "a bridal crown hung with {pearls|silver leaves}"
    - "a sundial ring of {gold|electrum}"
    - "a pair of golden {shackles|shoe buckles|cuffs}"
    - "a headband of {gold|electrum} coins"
    - "a skull ring with {ruby|jet|opal} eyes"
    - "a gold whistle on {a pearl|a coral} lanyard"
    - "a filigree cage holding {a gemstone}"
    - "an arm ring of twisted {gold|silver|electrum}"
