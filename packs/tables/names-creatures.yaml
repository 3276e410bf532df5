# Names for leaders and lone creatures, by their kind.
tables:
  name-goblin: [
    Snib, Grizzik, Nabbit, Skeech, Mizzle, Yark, Pockle, Gribbet, Snaffle, Krik, Wheezle, Dob, Nix-Nax, Scritch,
    Blatter, Fleck, Gammy, Hurk, Izzik, Jeek, Kib, Lugget, Mung, Nurgit, Ozzle, Pilk, Quib, Rattik, Skab, Tizzik,
    Urk, Vetch, Wizzit, Yip, Zeb, Brack, Chitter, Dreg, Eek, Fidge, Gnash, Hobnail, Itch, Jib, Klink, Lickpot, Mip,
    Nettle, Ogget, Prig, Runk, Smeech, Titch, Uzzle, Vik, Wort, Yammer, Zog-Zog, Spindle, Crimp, Gollop, Snick,
    Tatter, Grubbin,
  ]
  name-orc: [
    Brugga, Dorgath, Ghurn, Hrakka, Karguz, Morzag, Ogrash, Rukha, Skarn, Thokk, Urzha, Varguk, Yazga, Zhurn,
    Bolgra, Drukk, Garzha, Hurgan, Krosh, Lurga, Mauga, Nargul, Orzha, Purgash, Raggur, Shurka, Torgul, Uggra,
    Vrokk, Wurza, Yurgan, Zagra, Barzuk, Dagra, Gorrum, Hazrak, Kurzha, Lothk, Muzra, Nokkar, Ozgar, Rhogga, Snurl,
    Tarzug, Ukmar, Vashka, Worrag, Zulka, Brakka, Durzag, Grutha, Hokka, Kazrug, Marrok, Narzha, Rudrak, Skulga,
    Thurza, Ulgrat, Vorga, Ghazza, Drogga,
  ]
  name-dwarf: [
    Aldrum, Bardra, Brokka, Brunmar, Dagrun, Dolgar, Dorna, Durnhild, Eldrim, Embla, Falgrim, Ferrun, Garrum, Gerda,
    Grundi, Gudra, Haldrek, Harnod, Helgrim, Hildur, Ingrum, Jorra, Jotmar, Kaldra, Keldrin, Korrum, Kragna, Lodrin,
    Magrun, Marnok, Modra, Norgrim, Odrun, Orsik, Ragna, Rurik, Sigrun, Skorri, Snorra, Stenna, Thrudda, Tolgrim,
    Torvi, Ulfrun, Undrek, Valdra, Vigdis, Vondrek, Yngra, Bersi, Dvarra, Eskil, Fundra, Grimna, Hrolda, Ketil,
    Olgrim, Runvar, Steinar, Tordis, Brandrum, Askell,
  ]
  name-elf: [
    Aelwen, Aeveth, Althiel, Anwyl, Caelith, Ceriane, Daeriel, Delune, Eirael, Elowen, Enneth, Faelis, Fenneth,
    Gaelira, Halaeth, Ialune, Ilvaen, Irieth, Isaure, Kaelune, Laerith, Lethiane, Liraun, Lissael, Maelune, Merieth,
    Miravel, Naeris, Nimael, Nythiel, Oriane, Orrowen, Paelith, Quellian, Raelis, Rhiannel, Saelith, Serevin,
    Silune, Sorael, Taelis, Thessaly, Tirael, Uleth, Vaelune, Veriane, Wyliel, Yllaen, Ysaeth, Zephiel, Avarel,
    Cyrith, Evaine, Ithrael, Lorieth, Neriel, Ovael, Selwe, Teluin, Virrel, Aurevin, Essarel,
  ]
  name-halfling: [
    Abby, Barlow, Bobbin, Bramble, Bunty, Clover, Cobb, Comfrey, Crumpet, Dabney, Dilly, Dob, Dumpling, Eggbert,
    Fennel, Figgy, Filbert, Gammon, Goosey, Hattie, Hob, Hopkin, Ivy, Jolly, Junket, Kipper, Lardy, Lovage, Mallow,
    Marjoram, Midge, Moppet, Muffin, Nib, Nubbin, Oatie, Parsley, Peasey, Pickle, Podge, Posset, Quince, Radish,
    Rolly, Rusk, Saffy, Sprout, Tansy, Teasel, Tibby, Toffle, Tuppence, Umble, Vetchy, Wicket, Wilkin, Winnow,
    Yarrow, Barm, Curdie, Dimity, Medlar,
  ]
  name-giant: [
    Aldgrom, Baugrim, Borrog, Brumhild, Dunmog, Drummel, Ettrig, Fargrum, Gorm, Grondel, Gullrog, Hagbarth, Hrumm,
    Humbrel, Jorgrum, Karrag, Kolgrim, Lumm, Maugrom, Mordda, Norrag, Ogmund, Orrum, Rumbold, Skrogg, Stomm,
    Thrumbel, Torrog, Ulgrom, Umbrag, Vorrum, Wumbold, Yrsa, Brodda, Dorgrum, Gamla, Gruda, Hallgerd, Hulm, Krumma,
    Lodda, Mugrum, Olgra, Rangrim, Sturla, Thorga, Urdda, Vagrum, Bellow, Boulder, Clod, Dunder, Galumph, Hummock,
    Lummox, Maul, Rumble, Slab, Thud, Trundle, Wallop, Gorrow,
  ]
  name-dragon: [
    Aurrask, Azhmerax, Balgorath, Brazhul, Caldrith, Cindrovar, Corvazh, Drazhira, Ebrathax, Embrys, Ferrovax,
    Fulgrith, Galzareth, Ghorrax, Halcyrax, Hessarith, Ignivar, Irrathys, Issendral, Jazhrak, Kalderax, Khorvath,
    Lazurith, Lothrax, Malgrith, Mordrazh, Myrrhax, Nazhira, Nethrax, Obrathyx, Orrovane, Ossyrax, Pyrrhash,
    Quorrath, Rhazmir, Ruvanax, Saarvex, Scaldrith, Sulphrane, Szarrath, Tazhrael, Thessarax, Tyrrovax, Ulzareth,
    Umbrazh, Vaelgrith, Verdrax, Vorrazh, Wyrrath, Xarrith, Yzmerax, Zhalgor, Zyrrath, Avarrix, Cresthane, Dolmarax,
    Gildrath, Hoarvex, Kessendrax, Ormazhir, Skarrovyn, Tarnyx,
  ]
  name-fey: [
    Thistlewick, Dewlap, Mothwing, Pipkin, Burr, Catkin, Sloe, Tansywink, Gossamer, Nettlecap, Hipsy, Quillwort,
    Fernseed, Dapple, Eyebright, Foxfire, Glimmer, Harebell, Inkcap, Jinglet, Kexy, Ladysmock, Midgewater,
    Never-Mind, Oakapple, Pennywort, Quicken, Rushlight, Speedwell, Tormentil, Umbel, Vervain, Whin, Yesterday,
    Bindweed, Cuckoospit, Dodder, Elderblow, Fumitory, Goosegrass, Hush, Ivytod, Larkspur, Mayfly, Nightjar, Owlet,
    Puffball, Ragwort, Sundew, Teasle, Twayblade, Wisp, Woodbine, Almost, By-and-By, Half-Past, Lickety, Noonshade,
    Sixpence, Tomorrow, Whistledrop, Willowherb,
  ]
  name-reptile: [
    Ssarka, Hessik, Izzath, Kressh, Sithra, Thessk, Vassik, Xiss, Yssik, Zassa, Asshka, Chakka, Dressk, Essith,
    Gharss, Hassuk, Isska, Jassik, Kaskh, Lissk, Messuth, Nassak, Osshu, Quessa, Rasskh, Sessuk, Tlassa, Usshk,
    Vessha, Wassik, Xochk, Yassur, Zithk, Akkash, Chiss, Drassa, Ekkith, Gessk, Hrassa, Ikkess, Khassa, Lassuk,
    Mokkess, Nisska, Orrsk, Rikkash, Shessk, Sskarr, Tikkass, Thruss, Ukkess, Vrissk, Xassa, Yikkith, Zusska, Sahk,
    Tessuk, Krassa, Issuth, Hakkess, Ssul, Tzikka,
  ]
  name-sea: [
    Aluun, Baleena, Brinna, Coralu, Cullow, Delmar, Dulse, Ebbrin, Eluu, Fathom, Finnow, Gullan, Halyu, Hulloo,
    Ilumar, Ishmay, Kelpa, Kruul, Lagan, Limpet, Lorrel, Luuma, Maruu, Merrow, Murrel, Nacre, Neap, Nerrin, Oolu,
    Ormer, Orruu, Pelagy, Quahog, Rill, Roake, Salla, Scaur, Selka, Shoal, Siluu, Skerry, Spindrift, Sulu, Surra,
    Tangle, Thalla, Tuuli, Ullua, Undry, Velella, Vool, Wrack, Whelk, Yuulo, Zosta, Anemo, Byssa, Cowrie, Dorrow,
    Laver, Murex, Ondry,
  ]
  name-undead: [
    Aldemar, Ambrosine, Ansgard, Balthild, Berengar, Casimira, Corvin, Crispian, Drusille, Eadmund, Ermengild,
    Eudoxa, Faramund, Fredolin, Gaudry, Gisulf, Godelieve, Hadrewin, Hildemar, Honorine, Ildefons, Isambard,
    Jocasta, Kunigund, Leodegar, Lothaire, Ludmila, Malvine, Maurelle, Merovy, Nicasia, Norbrand, Odalric, Ortrude,
    Osmunda, Pelagia, Perpetua, Quirin, Radegund, Reinbald, Rosmerta, Sigebald, Severine, Theodric, Thessalind,
    Ulpian, Ursmar, Valerand, Vigilia, Walpurga, Wendelmar, Ysembert, Zenobe, Aurelin, Clothar, Dagomar, Emmeran,
    Gundrada, Hermenild, Landeric, Othmar, Sunnegild,
  ]
  name-beast: [
    Old Scar, One-Eye, Widowmaker, Greyback, Split-Ear, Long Tom, Black Meg, Old Hunger, Half-Tail, Brokefang,
    Red Muzzle, Mother Grumble, Slowfoot, Three-Toes, Whitesock, Gaffer, Duchess, Bailiff, Sexton, Old Patience,
    Nightcough, Tatterhide, Bonecracker, Gulp, Grandfather, Big Annie, Crookjaw, Dainty, Glutton, Hob-Lame,
    Ironside, Jack Sorrow, Knuckles, Lady Grey, Mangle, Notch, Old Tithe, Pale Peg, Quiet Ned, Rackribs, Snaggle,
    Thunder, Ugly Bet, Velvet, Wheezer, Yellow-Eye, Blackguard, Cinders, Dread Nan, Old Gnaw, Fetch, Gristle,
    Hangman, Inkspot, Judge, Longshanks, Misery, Nuisance, Parson, Rumbler, Stump, Tyrant,
  ]
