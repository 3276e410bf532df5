# Names for leaders and lone creatures, by their kind.
tables:
  name-goblin: [
    Azzik, Bazzle, Bilge, Blatter, Blik, Bogrit, Brack, Brizzik, Brogget, Chag, Chitter, Clag, Crannik, Crimp,
    Dagget, Dob, Dreg, Drib, Druk, Durrik, Ekkit, Fidge, Fleck, Flinch, Gak, Gammy, Garble, Gizzet, Glim, Gnash,
    Gnurl, Gollop, Grask, Gribbet, Gritch, Grizzik, Grutch, Hask, Hek, Hizzle, Hobnail, Hurk, Itch, Izzik, Jag,
    Jeek, Jib, Kazzik, Kib, Klag, Klitter, Knurl, Krab, Krik, Krizzet, Lickpot, Lugget, Lurk, Luzzik, Mag, Mawk, Mip,
    Mizzle, Morrik, Mung, Murk, Nag, Narrik, Nettle, Nubbik, Nurgit, Ogget, Ogrit, Orrik, Ozzle, Pask, Pilk, Pockle,
    Prig, Pritch, Quag, Quib, Ragget, Rattik, Rizk, Ruk, Runk, Scab, Scrag, Scritch, Skab, Skarrit, Skeech, Skiv,
    Skurl, Slub, Smeech, Snaffle, Snarrik, Snib, Snick, Spindle, Sprag, Stig, Tagget, Tatter, Thrip, Titch, Tizzik,
    Trug, Ugget, Urk, Uzzle, Vazzet, Vetch, Vik, Vrig, Wheezle, Wizzit, Wort, Wrack, Yagget, Yammer, Yark, Yerk,
    Yip, Zagget, Zeb, Zirk, Zubbik,
  ]
  name-orc: [
    Agruk, Arzha, Barzuk, Bazrok, Bolgra, Borzha, Brakka, Brazga, Brugga, Burrak, Chagra, Dagra, Dargul, Dhurga,
    Dorgath, Dozgar, Drazha, Drogga, Drukk, Durrok, Durzag, Garzha, Gharrok, Ghorza, Ghurn, Gorrum, Gozrak, Grazha,
    Grutha, Gurrag, Harzug, Hazga, Hazrak, Hokka, Horgra, Hrakka, Hruzga, Hurgan, Jorrag, Jurza, Kaggra, Karguz,
    Kazrug, Kharzug, Korzha, Krazga, Krosh, Kuldrak, Kurzha, Lagra, Lorzug, Lozhka, Lurga, Luzrak, Maggrak, Marzuk,
    Maurzha, Mazgra, Mogrash, Morzag, Murzha, Muzra, Narzog, Narzha, Nazrok, Nokkar, Norgra, Nuzga, Ogrash, Okhra,
    Orgrash, Orzha, Ozgar, Ozrak, Parzug, Purgash, Raggur, Razgra, Rhogga, Rokhar, Rudrak, Rukha, Ruzgal, Sharrok,
    Shurka, Skarn, Skorza, Skulga, Snurl, Sugrak, Targra, Tarzug, Thazga, Thurza, Torgul, Torzha, Tugrash, Uggra,
    Ugrel, Ukmar, Ulgrat, Urrok, Urzha, Uzgra, Varguk, Varzha, Vashka, Vogrash, Vorzha, Vrokk, Vurrak, Wazgra,
    Worrag, Wurza, Yagrok, Yazga, Yorzha, Yurgan, Zagra, Zarrug, Zhagra, Zhurn, Zogrash, Zulka, Zurrak,
  ]
  name-dwarf: [
    Aldrum, Arngrim, Asdrun, Askell, Balvar, Bardra, Bergrun, Bersi, Bolda, Borgny, Brandrum, Brodrum, Brokka,
    Brunmar, Brunna, Dagrun, Dagvar, Dolgar, Dolrun, Dorna, Drumna, Durnhild, Durrek, Dvarra, Eddrun, Eirvar, Eldrim,
    Eldrun, Embla, Eskil, Falgrim, Farrek, Ferrun, Finnrun, Fjolda, Frodrek, Fundra, Galdrun, Garrum, Geirna, Gerda,
    Gormund, Grimna, Grodda, Grundi, Gudra, Gunnrek, Hadrun, Haldrek, Hallvar, Hamrek, Harnod, Hedrek, Helgrim,
    Herdis, Hildur, Holmgar, Hrodny, Hrolda, Ildrun, Ingrum, Ingvra, Jarnhild, Jodrek, Jorra, Jotmar, Kadrum,
    Kalvor, Karsna, Keldrin, Ketil, Kolbrun, Kordrek, Korrum, Kragna, Lodrin, Lodvar, Lofna, Magrun, Maldrek,
    Marnok, Modra, Mordis, Nadrun, Njalda, Norgrim, Oddrek, Odrun, Olgrim, Ormhild, Osdrum, Ragna, Rannveig, Regna,
    Rodrum, Runvar, Saldrek, Sigrun, Skadra, Skorri, Snorra, Solgrim, Stavrun, Steinar, Stenna, Stolgar, Sunvar,
    Tholda, Thordrum, Thrudda, Tolgrim, Tordis, Torhild, Torvi, Uldrek, Ulfrun, Undrek, Unnvar, Valdra, Vardrum,
    Vedrun, Vigdis, Volgrim, Vondrek, Yngra, Yrdis,
  ]
  name-elf: [
    Aelwen, Aeveth, Ailune, Althiel, Aluvane, Alvaeth, Amrael, Anwyl, Arieth, Aurevin, Avarel, Belaeth, Briael,
    Caelith, Caerune, Celaeth, Ceriane, Cirwen, Corieth, Cyrith, Daelith, Daeriel, Dathiel, Deriane, Eilaeth,
    Eirael, Elowen, Elvaine, Emrael, Enlael, Enneth, Eriune, Esliel, Essarel, Evaine, Faelis, Faerith, Felune,
    Fenneth, Fioraeth, Gaelira, Galaeth, Gwenael, Haelune, Halaeth, Hesriel, Ialune, Iaveth, Idrael, Ilsaeth,
    Ilvaen, Irieth, Isaure, Issaune, Ithrael, Ivrael, Jessaeth, Kaelune, Kaerith, Kelviane, Laerith, Laevune,
    Leriath, Lethiane, Lioveth, Liraun, Lissael, Lorieth, Luthael, Maelune, Maerith, Melvaine, Merieth, Miravel,
    Mirieth, Naelune, Neriel, Nessael, Nimael, Nioveth, Nythiel, Olaeth, Oriane, Orlaine, Orrowen, Ovael, Oviel,
    Paelith, Perriane, Phaelune, Quellian, Raelis, Raveth, Rhiannel, Rilvaen, Ruael, Saelith, Saerune, Selvaeth,
    Selwe, Serevin, Silvaeth, Sioriel, Sorael, Sylvaeth, Taelis, Taerune, Tavaeth, Teluin, Thaliane, Tirvaine, Tiriath,
    Uleth, Ulvaine, Vaelune, Vaerith, Velaeth, Veriane, Vioriel, Virrel, Wenael, Wyliel, Yllaen, Yrieth, Ysaeth,
    Ysvaine, Zaelith, Zevaine,
  ]
  name-halfling: [
    Abby, Acorn, Alby, Bannock, Barley, Barlow, Barm, Bessy, Biddy, Bilberry, Bobbin, Borage, Bracken, Bramble,
    Bunty, Burdy, Button, Caraway, Chervil, Chive, Clover, Cobb, Cobnut, Colly, Comfrey, Cress, Crumpet, Dabney,
    Damson, Dandy, Dickon, Dilly, Dimity, Dob, Dorry, Dumpling, Ebby, Endive, Emmy, Farley, Fennel, Fern, Figgy,
    Filbert, Fubsy, Gherkin, Gilly, Goosey, Gorse, Haddy, Hattie, Hazel, Hetty, Hob, Hodge, Honey, Hopkin, Ivy,
    Jessy, Jinny, Jolly, Junket, Kester, Kitty, Lanty, Lentil, Linnet, Lolly, Lovage, Mabby, Madder, Mallow,
    Marjoram, Maslin, Medlar, Midge, Millet, Minty, Moppet, Nan, Nettie, Nib, Nolly, Nubbin, Oatie, Orrie, Parsley,
    Peasecod, Peasey, Penny, Perry, Pickle, Plum, Podge, Poll, Posset, Quince, Radish, Rennet, Robin, Rolly, Rusk,
    Russet, Saffy, Sal, Sedge, Sorrel, Sprout, Tabby, Tamsy, Tansy, Teasel, Thrupp, Tibby, Toddy, Tolly, Tuffet,
    Tuppence, Umble, Vetchy, Wat, Wheatie, Wicket, Wilkin, Willa, Winnie, Winnow, Woodruff, Yarrow,
  ]
  name-giant: [
    Aldgrom, Arnvog, Aurmund, Balgrum, Baugrim, Bellow, Bergvald, Bolthra, Borrog, Boulder, Brangald, Brodda,
    Brogmar, Brumhild, Burgrid, Dagmog, Dolgrud, Dorgrum, Drangar, Drumgald, Drummel, Dunmog, Durmog, Eldgrum,
    Ergrid, Ettrig, Fargrum, Fellgar, Fjorgrum, Frodmog, Galdrog, Gamla, Geirmog, Gorm, Gormhild, Gorrow, Grauda,
    Grimvald, Grolmund, Gruda, Gullrog, Gundrog, Hagbarth, Haldrum, Hallgerd, Harrog, Haugra, Heldra, Holgrom,
    Hrodmog, Hrumm, Hulgrid, Hulm, Humbrel, Isgrum, Jarngrid, Jolmog, Jorgrum, Kaldmog, Karrag, Kolgrim, Kormag,
    Kraggar, Krumma, Kulgrid, Ladgrum, Lodda, Logmar, Lumm, Maldrog, Maldgrum, Maul, Morvog, Morgrid, Mugrum,
    Mundrog, Naudra, Nolgrum, Norrag, Odmog, Ogmund, Olgra, Orgrid, Ormgald, Orrum, Rangrim, Raudgrim, Rogmund,
    Rumble, Rumbold, Rundra, Skaldrog, Skelgrum, Skorgrid, Skrogg, Slab, Snaudra, Stangrum, Stomm, Storvald, Sturla,
    Sulmog, Thaugrim, Thorga, Thorvog, Thrudmog, Thrumbel, Tolmund, Torgrid, Torrog, Ulvmog, Ulgrom, Umbrag, Ungrid,
    Urdmog, Urmgald, Vagrum, Valmog, Vargrid, Vaudra, Volgrum, Vorrum, Wolmog, Wumbold, Yrgrum, Yrsa,
  ]
  name-dragon: [
    Aldrazh, Arrovyx, Ashkaroth, Aurrask, Avarrix, Azhmerax, Azzorvyx, Balzhorix, Belthrax, Borrazhir, Braxavar,
    Brazhul, Caldrith, Caurnyx, Chaldrazh, Cindrovar, Corvazh, Cresthane, Cyrrovane, Dazhmir, Dolmarax, Dorrathyx,
    Drazhira, Drevash, Ebrathax, Ekhazar, Eldrovax, Embrys, Essarrath, Fazhreth, Ferrazhul, Fulgrith, Fyrrovane,
    Galzareth, Gaurrith, Ghessavar, Ghorrax, Gildrath, Gorvazh, Halcyrax, Hazhrael, Hessarith, Hethrovax, Horrazhul,
    Hurrazhir, Ignivar, Ildrazh, Irrathys, Ishkavar, Issendral, Ixxareth, Jazhrak, Jorravyx, Kalderax, Kazhreth,
    Kelvorrax, Kessendrax, Khorvath, Kyrrazh, Lazurith, Lethravar, Lothrax, Lurrathyx, Malgrith, Mazhoreth,
    Melkhavar, Mordrazh, Murrovax, Myrrhax, Naurrith, Nazhira, Nethrax, Nezhravar, Nyssovax, Obrathyx, Olthrazh,
    Ormazhir, Orrovane, Orzhavane, Oskarrith, Ossyrax, Pazhreth, Phorravax, Pyrrhash, Qazhreth, Quorrath, Rauthyx,
    Rezhovar, Rhazmir, Rhessarax, Ruvanax, Saarvex, Sazhorrath, Scaldrith, Skarrovyn, Skelthrax, Sorrovane,
    Sulphrane, Syzhrael, Szarrath, Tarnyx, Tarrazhir, Tazhrael, Thauvrax, Thessarax, Torzhavane, Tyrrovax, Ulthrazh,
    Ulzareth, Umbrazh, Urrovyx, Vaelgrith, Vashkareth, Verdrax, Vezhrath, Volgarrix, Vorrazh, Wrazhmir, Wyrrath,
    Xarrith, Xaurrith, Xezhavar, Yrrovax, Yzmerax, Zaurreth, Zhalgor, Zhessovar, Zyrrath,
  ]
  name-fey: [
    Agrimony, Alderling, Ashkey, Aspen, Avens, Bedstraw, Betony, Bindweed, Birchen, Bittersweet, Blackthorn,
    Bogbean, Briony, Brooklime, Bugloss, Burnet, Burr, Campion, Catkin, Celandine, Charlock, Cinquefoil, Cleavers,
    Coltsfoot, Cranesbill, Crowfoot, Cuckoospit, Dapple, Darnel, Dewberry, Dewlap, Dittany, Dodder, Duskwing, Dwale,
    Elderblow, Evenfall, Eyebright, Fernseed, Feverfew, Figwort, Fleabane, Foxfire, Frogbit, Fumitory, Glimmer,
    Gloaming, Goldcrest, Goosegrass, Gossamer, Greyling, Harebell, Hartstongue, Hawkbit, Hemlock, Henbane,
    Hoarfrost, Hornbeam, Hush, Inkcap, Ivytod, Kexy, Kingcup, Lacewing, Ladysmock, Larkspur, Ling, Loosestrife,
    Madder, Mayfly, Maythorn, Meadowsweet, Melilot, Milkwort, Mistle, Moonwort, Moschatel, Mullein, Navelwort,
    Nettlecap, Nightjar, Nightshade, Ninebark, Oakapple, Orpine, Osier, Owlet, Pellitory, Pennywort, Pimpernel,
    Pignut, Puffball, Quicken, Quillwort, Ragwort, Ramson, Redshank, Restharrow, Rowanberry, Rushlight, Sallow,
    Samphire, Sanicle, Saxifrage, Selfheal, Silverweed, Sloe, Speedwell, Spurge, Stitchwort, Stonecrop, Sundew,
    Tansywink, Tare, Thistlewick, Thrift, Toadflax, Tormentil, Trefoil, Twayblade, Umbel, Vervain, Whin,
    Whistledrop, Whitebeam, Willowherb, Windflower, Wintergreen, Wisp, Withy, Woodbine, Wormwood, Yewberry,
  ]
  name-reptile: [
    Ahzik, Akkash, Arkhiss, Ashkith, Azkith, Bazzeth, Chakka, Chessk, Chirrsk, Chizza, Dakkess, Dizzeth, Drassa, Dressk,
    Ekhassa, Ekkith, Erssik, Essith, Ezzuth, Fessk, Gassith, Gessk, Gharss, Grissk, Hakkess, Hakkith, Hassuk,
    Hessik, Hissur, Hozzk, Hrassa, Ikkess, Ikthass, Irrsha, Isska, Issuth, Ixxa, Izzath, Jassik, Jessk, Kaskh,
    Kassith, Kessuth, Khassa, Khizzik, Korssa, Krassa, Kressh, Krizzik, Lakkess, Lassuk, Lessith, Lissk, Makkish,
    Messuth, Mirssk, Mokkess, Nakkith, Nassak, Nessuk, Nisska, Okkith, Orrsk, Osshu, Ossika, Pessk, Qassik, Quessa,
    Rakkess, Rasskh, Rhissa, Rikkash, Russik, Sahk, Sakkith, Sessuk, Sezzik, Shakka, Shessk, Sissuk, Sirrkha, Skessa,
    Sorrsk, Ssarka, Sskarr, Ssul, Szikka, Takkesh, Tessuk, Thazzik, Thessk, Thruss, Tikkesh, Tissk, Tlassa, Tlekka,
    Tsarrik, Tzikka, Ukkess, Ukthiss, Urssa, Usshk, Vakkith, Vassik, Vessha, Vezzik, Vozzith, Vrissk, Wezzeth, Wessik,
    Xakkith, Xassa, Xessa, Xiss, Xochk, Yarssk, Yassur, Yezzik, Yikkith, Yssik, Zakkess, Zassa, Zessik, Zhissa,
    Zithk, Zokkith, Zusska,
  ]
  name-sea: [
    Aluun, Aumar, Avolu, Belluun, Brael, Brinna, Brinnow, Byssa, Caluu, Coralu, Corrow, Cowrie, Cullow, Cuuva,
    Dellow, Delmar, Dorrow, Druuna, Dulse, Ebba, Ebbrin, Eddua, Eluu, Elvuun, Faluu, Fathom, Finnow, Fluvar, Gaumar,
    Gullan, Gullua, Halmuu, Haluun, Halyu, Hovra, Illua, Ilumar, Iruun, Ishmay, Issel, Jolua, Kaumar, Kelluun,
    Kelpa, Korrua, Kruul, Lagan, Laumer, Laver, Limpet, Lirrow, Lorrel, Luuma, Luvael, Maelu, Maruu, Meruun, Morrua,
    Murex, Murrel, Muuren, Nacre, Naluu, Neap, Neddow, Nerrin, Nerruun, Nuura, Ollua, Omruun, Ondry, Oolu, Oraum,
    Ormer, Orrael, Orruu, Pelagy, Pelluun, Phaelu, Raumel, Rill, Rilluun, Roake, Ruuva, Salla, Saumar, Scaur, Selka,
    Selluu, Shaluun, Shoal, Sillow, Siluu, Skerry, Sorrua, Spindrift, Sulmar, Surra, Swale, Tangle, Taumel, Tessuun,
    Thalla, Thuura, Tuuli, Ullua, Ulmarra, Umbrua, Unduu, Uurel, Vaumar, Velella, Velluun, Vool, Voruu, Wauna,
    Welluun, Whelk, Wrack, Yaumer, Yrrua, Yuulo, Zaluu, Zosta, Zuuren,
  ]
  name-undead: [
    Adalgund, Agilmar, Aldemar, Alderune, Amalric, Ambrosine, Ansfrida, Ansgard, Arnegund, Audomar, Aurelin,
    Baldemund, Balthild, Berengar, Bertrada, Brunwald, Cadwalla, Casimira, Celestrin, Childemar, Clothar, Corvin,
    Crispian, Cunimund, Dagomar, Dietlind, Domitra, Drogomar, Drusille, Eadmund, Eberwin, Edelgund, Emmeran,
    Engelram, Erchamund, Ermengild, Eudoxa, Eustrace, Faramund, Fastrada, Folcmar, Fredegild, Fredolin, Gailamir,
    Gaudry, Gersvind, Giselmar, Gisulf, Godelieve, Godomar, Grimoald, Gundrada, Hademund, Hadrewin, Helmtrud,
    Herlinde, Hermenild, Hildegrim, Hildemar, Honorine, Hunerid, Ildefons, Ingomar, Irmengild, Isambard, Isentrud,
    Jovita, Jordane, Kunigund, Lambrecht, Landeric, Leodegar, Leutgard, Liudmar, Lothaire, Ludmila, Luthgard,
    Madelgard, Malvine, Marcovefa, Maurelle, Meginhard, Merovy, Mordrane, Nicasia, Nithard, Norbrand, Nantild,
    Odalric, Odovald, Orsolin, Ortrude, Osmunda, Otgiva, Othmar, Pelagia, Perpetua, Plectrude, Quirin, Radegund,
    Ragnemund, Ratbold, Reinbald, Richild, Rotrude, Rothaid, Severine, Sigebald, Sigismar, Sisenand, Sunnegild,
    Swanhild, Tassilo, Theodric, Thessalind, Theudelind, Thrasamund, Ulfhild, Ulpian, Ursmar, Uthelmar, Valdrada,
    Valerand, Vigilia, Vulmar, Waldemund, Walpurga, Wendelmar, Wisigard, Ysembert, Zenobe,
  ]
  name-beast: [
    Amber-Eye, Arrakh, Ash-Mane, Ash-Heel, Bahrum, Barrow, Bitter-Tooth, Black Frost, Blackguard, Blackflank,
    Bonecracker, Brand, Brass-Throat, Brindle, Brokefang, Burnt-Ear, Cinders, Cold-Eye, Crag, Crookjaw, Dawn-Caller,
    Deep-Voice, Dhurran, Dirge, Drought, Dun-Brow, Dunmane, Dusk, Dustfoot, Ember, Fetch, Flint, Frostjaw, Gaunt,
    Gloam, Glutton, Goldeye, Grey-Muzzle, Grimjaw, Gristle, Grizzle, Half-Tail, Hallow, Hangman, Harrow, Harrukh,
    Hoarmane, Hob-Lame, Hollow-Flank, Hush, Ironjaw, Ironside, Jag-Tooth, Judge, Keen, Kheshar, Knell, Lame-Foot,
    Last-Born, Lean-Shank, Long-Memory, Longshanks, Mangle, Marrukh, Misery, Moon-Eye, Night-Walker, Nightcough,
    Nine-Scars, Notch, Old Ember, Old Gnaw, Old Hunger, Old Patience, Old Scar, Old Silence, Old Sorrow, Old Tithe,
    Old Vigil, One-Eye, Orrhan, Pale-Throat, Pale-Brow, Quickfoot, Rackribs, Ravel, Red Muzzle, Red-Flank, Rhaum, Rime,
    Ruin, Rumbler, Russet, Sable, Scar-Brow, Sexton, Shade, Sharp-Ear, Shaurrag, Silver-Throat, Slate, Sleepless,
    Slowfoot, Smoke, Softfoot, Sorrel, Split-Ear, Stern, Stone-Eye, Storm-Voice, Swift, Tatterhide, Tawny, Thorn,
    Three-Toes, Thunder, Torn-Flank, Twice-Speared, Tyrant, Umber, Urrhal, Velvet, Vesper, Wakeful, Warden,
    White-Brow, Wide-Jaw, Whet-Claw, Winter, Wrath, Yellow-Eye, Yellow-Mane,
  ]
  # For creatures whose lairs call them "he" or "she".
  name-giantess: [
    Bolthra, Brodda, Brumhild, Burgrid, Ergrid, Gamla, Gormhild, Grauda, Gruda, Haugra, Heldra, Hulgrid, Jarngrid,
    Krumma, Kulgrid, Morgrid, Naudra, Olgra, Rundra, Skorgrid, Snaudra, Thorga, Vargrid, Vaudra,
  ]
  name-dead-lady: [
    Adalgund, Ambrosine, Ansfrida, Arnegund, Balthild, Bertrada, Casimira, Edelgund, Fastrada, Godelieve, Gundrada,
    Herlinde, Honorine, Isentrud, Kunigund, Malvine, Nicasia, Osmunda, Pelagia, Radegund, Richild, Severine,
    Valdrada, Vigilia,
  ]
  name-dead-lord: [
    Agilmar, Aldemar, Amalric, Audomar, Baldemund, Berengar, Childemar, Cunimund, Eberwin, Emmeran, Engelram,
    Folcmar, Gisulf, Godomar, Grimoald, Ingomar, Landeric, Leodegar, Meginhard, Odalric, Othmar, Sigebald, Tassilo,
    Ursmar,
  ]
