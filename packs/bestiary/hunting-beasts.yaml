# How hunting beasts look, behave and fight.
bestiary:
  black-bear:
    text: "A small, glossy bear with a tan muzzle."
    tactics: "It raids packs for food, and fights only for cubs."
    abilities: [hug]
  cave-bear:
    text: "A dome-headed bear that rears fifteen feet high."
    tactics: "It sees poorly, follows blood by nose, and craves meat."
    abilities: [hug, tracker]
  grizzly-bear:
    text: "A hump-shouldered bear with silver-tipped fur."
    tactics: "It stands to look, then charges without more warning."
    abilities: [hug]
    called: [bear, bears]
  polar-bear:
    text: "A long-necked, yellow-white bear with huge paws."
    tactics: "It stalks people as it would seals, by ice or water."
    abilities: [hug]
  dire-wolf:
    text: "A wolf as tall as a pony, with a heavy jaw."
    tactics: "The pack cuts out one victim, and holds off the rest."
  wolf:
    text: "A lean, grey hunter with yellow eyes."
    tactics: "The pack tests and tires its prey, and gives up if it loses a few."
  lion:
    text: "A tawny great cat, the male darkly maned."
    tactics: "Some show themselves, to drive prey on to the others."
  mountain-lion:
    text: "A small-headed, sandy cat with a heavy tail."
    tactics: "It follows for miles, and drops on whoever lags."
  panther:
    text: "A sleek, black cat, very fast over a short way."
    tactics: "It springs from a bough, and drags its kill back up."
    called: [jaguar, leopard]
  tiger:
    text: "A great, striped cat that vanishes in long grass."
    tactics: "It attacks from behind, and withdraws if faced."
    abilities: [stealth]
  sabre-toothed-tiger:
    text: "A bob-tailed, bear-shouldered cat with foot-long fangs."
    tactics: "It picks the largest prey, and will not give up a kill."
  giant-ferret:
    text: "A ferret three feet long, quick and musky."
    tactics: "It pours down any hole, and bites hands that follow."
  giant-weasel:
    text: "A nine-foot ribbon of rich brown fur and teeth."
    tactics: "It follows the wounded, fastens on and sucks."
    abilities: [sucks-blood, tracker]
    stats: { attacks: bite 2d4 + blood drain }
  giant-shrew:
    text: "A twitching, near-blind ball of grey fur as big as a dog."
    tactics: "It is always starving, and leaps for the head."
    abilities: [shrew-fury, echoes]
  giant-rat:
    text: "A scabby rat three feet long, with orange teeth."
    tactics: "They keep to shadows, and swarm over the fallen."
    abilities: [disease, fears-fire]
  rat:
    text: "A common rat, in a carpet of others."
    tactics: "They flee unless starved or summoned, and then climb legs."
    abilities: [rat-swarm, disease, fears-fire]
    everyday: true
  rock-baboon:
    text: "A big, maned baboon that carries a bone for a club."
    tactics: "The troop screams and shows its teeth, and mobs any who stay."
  white-ape:
    text: "A gorilla bleached by life in caves."
    tactics: "It threatens first, then throws stones, then rushes."
    stats: { attacks: 2 claws 1d4 or thrown rock 1d6 (out to twenty paces) }
  baboon:
    text: "A dog-faced monkey with long fangs."
    tactics: "The troop steals food, and the males cover its retreat."
  badger:
    text: "A low, grey digger with a striped face."
    tactics: "It backs into its sett, and bites whatever follows."
    abilities: [burrow]
    everyday: true
  giant-badger:
    text: "A badger as big as a bear cub grown old."
    tactics: "It digs into stores, and never gives ground."
    abilities: [burrow]
  carnivorous-ape:
    text: "A long-fanged ape with a cunning look."
    tactics: "They drop from the branches, and carry off one victim."
    abilities: [holds]
  giant-ape:
    text: "An ape as tall as the trees."
    tactics: "It beats its chest, smashes what stings it, and keeps what it likes."
  gorilla:
    text: "A black, silver-backed ape with mild eyes."
    tactics: "It makes a great show, and spares any who crouch."
  hyena:
    text: "A spotted, slope-backed scavenger that whoops."
    tactics: "The clan circles a camp, and darts in at sleepers."
  giant-hyena:
    text: "A hyena as tall as a pony, with bone-cracking jaws."
    tactics: "They drive other hunters from a kill, people too."
  jackal:
    text: "A slight, sandy dog with big ears."
    tactics: "It follows for scraps, and bites only the helpless."
    everyday: true
  giant-jackal:
    text: "A gaunt, black-backed jackal as big as a calf."
    tactics: "They dig up graves, and trail the sick."
  prehistoric-lion:
    text: "A huge, maneless lion, faintly spotted."
    tactics: "The pride lies up by a ford, and takes the biggest beast."
  wild-cat:
    text: "A thick-tailed tabby with flat ears."
    tactics: "It spits, rakes and is gone."
    stats: { attacks: "2 claws 1d2, bite 1d2" }
  wild-dog:
    text: "A rangy, blotched dog, one of a pack."
    tactics: "They run prey in relays, and shy from thrown stones."
    called: [feral dogs, hunting dogs, hounds, wolfhounds, mastiffs]
  wolverine:
    text: "A squat, dark, bearish weasel."
    tactics: "It fouls what it cannot eat, and attacks things five times its size."
    abilities: [musk]
  giant-wolverine:
    text: "A wolverine as big as a bear, and worse tempered."
    tactics: "It breaks into cabins, and fights until dead."
    abilities: [musk]
