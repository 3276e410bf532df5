# Names of settlements and rivers.
tables:
  settlement-first: [
    Abb, Ack, Ald, Arrow, Al, Amber, An, Apple, Ard, Ash, Ask, Ast, Ayl, Bab, Bad, Bag, Bal, Bam, Ban, Bar, Bark,
    Bas, Bat, Beck, Bed, Bel, Ben, Ber, Bick, Bil, Bin, Birk, Black, Blax, Blen, Bod, Bol, Bos, Brack, Brad, Bram,
    Bran, Bray, Brid, Brig, Brin, Brock, Brom, Buck, Bul, Bur, Cad, Cal, Cam, Can, Car, Cat, Chad, Chal, Char, Ched,
    Chel, Chil, Clax, Clay, Cob, Cod, Col, Cop, Cor, Cot, Cran, Cress, Crom, Crow, Cul, Dag, Dal, Dan, Dar, Ded,
    Den, Der, Did, Dod, Dor, Dow, Dray, Dud, Dun, Dur, East, Eb, Eck, Ed, Eg, El, Elm, Em, Ep, Er, Ever, Fair, Fal,
    Far, Faw, Fel, Fen, Fern, Fin, Flax, Flit, Fol, Fox, Fram, Frin, Ful, Gad, Gal, Gar, Ged, Gil, Gis, Glas, God,
    Gold, Gor, Gos, Graf, Gran, Gray, Grim, Gun, Had, Hag, Hal, Han, Har, Hart, Has, Hat, Haw, Hax, Hazel, Hed, Hel,
    Hem, Hen, Hep, Hex, Hin, Hob, Hol, Hop, Horn, Hox, Huck, Hun, Ib, Ick, Il, Ing, Ink, Ip, Ir, Kel, Kem, Ken, Ket,
    Kil, Kim, Kin, Kirk, Knap, Lac, Lam, Lang, Lark, Lav, Lax, Led, Lil, Lin, Lock, Lod, Long, Lox, Lud, Lul, Lyd,
    Mad, Mal, Map, Mar, Mat, May, Mel, Mer, Mick, Mil, Min, Mol, Mor, Mun, Nar, Nether, Nettle, New, Nor, Nun, Oak,
    Ock, Od, Ol, Or, Os, Ot, Over, Ox, Pad, Pal, Par, Pax, Peck, Pel, Pen, Pick, Pil, Pol, Pot, Pres, Quar, Quen,
    Rad, Ram, Ran, Raven, Red, Ren, Rib, Rip, Rock, Rod, Rom, Ros, Rud, Rush, Sal, Sand, Sax, Scar, Sed, Sel, Shel,
    Shep, Sib, Sil, Skel, Snel, Somer, Spal, Stan, Stap, Stock, Sud, Swin, Tad, Tal, Tar, Tat, Thack, Thorn, Thur,
    Tib, Til, Tod, Tol, Tor, Tun, Twy, Uck, Ul, Up, Wad, Wal, War, Wel, Wen, West, Whit, Wick, Wil, Win, Wis, Wit,
    Wool, Wor, Wrax, Yar, Yel,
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
