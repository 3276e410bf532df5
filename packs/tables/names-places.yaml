# Names of settlements and rivers.
tables:
  settlement-first: [
    Abb, Ack, Ald, Arn, Alv, Amber, An, Aven, Ard, Ash, Ask, Ast, Ayl, Bab, Bad, Bag, Bal, Bam, Ban, Barn, Bark,
    Bas, Bat, Beck, Bex, Bel, Ben, Ber, Bick, Bil, Bin, Birk, Black, Blax, Blen, Bod, Bol, Bos, Brack, Brad, Bram,
    Bran, Bray, Brid, Brig, Brin, Brock, Brom, Buck, Bul, Burl, Cad, Cal, Cam, Can, Car, Cat, Chad, Chal, Char, Ched,
    Chel, Chil, Clax, Clay, Cob, Cod, Colm, Cop, Cor, Cos, Cran, Cress, Crom, Crow, Cul, Dag, Dal, Dan, Dar, Ded,
    Din, Der, Did, Dod, Dor, Dul, Dray, Dud, Dun, Dur, East, Eb, Eck, Ed, Eg, El, Elm, Emb, Ep, Er, Ever, Fair, Fal,
    Far, Farn, Fel, Fen, Fern, Fin, Flax, Flit, Fol, Fox, Frod, Frin, Ful, Gad, Gam, Gib, Ged, Gil, Gis, Glas, God,
    Gold, Gor, Gos, Graf, Gran, Gres, Grim, Gun, Had, Hag, Hals, Han, Har, Hart, Has, Hat, Haw, Hax, Hazel, Hed, Hel,
    Hem, Hen, Hep, Hex, Hin, Hod, Hul, Hux, Horn, Hox, Huck, Hun, Ib, Ick, Il, Ild, Iv, Ip, Ir, Kel, Kem, Ken, Ket,
    Kil, Kim, Kin, Kit, Knap, Lac, Lam, Lang, Lark, Lav, Lax, Led, Lil, Lin, Lock, Lod, Long, Lox, Lud, Lul, Lyd,
    Mad, Mal, Map, Marl, Mat, May, Med, Mer, Mick, Mil, Mod, Mol, Mor, Mun, Nar, Nether, Nes, New, Nor, Nun, Oak,
    Ock, Od, Ol, Or, Os, Ot, Over, Ox, Pad, Pal, Pat, Pax, Peck, Pel, Pen, Pick, Pil, Pol, Pot, Pres, Quar, Quen,
    Rad, Ram, Ran, Raven, Red, Ren, Rib, Rip, Rox, Rod, Rom, Ros, Rud, Rush, Sal, Sand, Sax, Scar, Sed, Sel, Shel,
    Shep, Sib, Sil, Skel, Snel, Somer, Spal, Stan, Stap, Stock, Sud, Swin, Tad, Tal, Tar, Tat, Thack, Thorn, Thur,
    Tib, Til, Tod, Tol, Tor, Tun, Twy, Uck, Ul, Ux, Wad, Wal, War, Wed, Wen, West, Whit, Wig, Wil, Win, Wis, Wit,
    Wool, Wot, Wrax, Yar, Yel,
  ]
  settlement-last: [
    toft, ton, ham, by, wick, worth, stead, thorpe, bury, ley, acre, cote, stow, combe, dene, don, royd, well, hall,
    garth, thwaite, holt, hurst, croft, gate, cross, haigh, church, minster, stoke, stone, mote, stall, tree,
    barrow, borough, chester, caster, ington, ingham, erby, leigh, sett, shaw, mead, mark, wold, hope,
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
    The Long Sister, The Slow Mother, The Grey Aunt, The Old Thief,
  ]
