items:
  Lash: {icon: hook, colour: brown, items: [Lash Pebble]}
  Pound: {icon: hammer, colour: red, items: [Pound Cube]}
  Scoop: {icon: shovel, colour: green, items: [Scoop Gem]}
  Tremor: {icon: bolt, colour: brown, items: [Tremor Bit]}
  Cyclone: {icon: wind, colour: green, items: [Cyclone Chip]}
  Whirlwind: {icon: wind, colour: pink}
  Growth: {icon: leaf, colour: green}
  Frost: {icon: snow, colour: blue, items: [Frost Jewel]}
  Douse: {icon: drop, colour: blue, items: [Douse Drop]}
  Parch: {icon: drop, colour: orange}
  Sand: {icon: wave, colour: brown}
  Reveal: {icon: lens, colour: pink}
  Mind Read: {icon: book, colour: pink}
  Burst: {icon: bomb, colour: red, items: [Burst Brooch]}
  Blaze: {icon: flame, colour: red}
  Grind: {icon: medal, colour: brown, items: [Grindstone]}
  Hover: {icon: boot, colour: green, items: [Hover Jade]}
  Lift: {icon: glove, colour: green, items: [Lifting Gem]}
  Carry: {icon: glove, colour: brown, items: [Carry Stone]}
  Force: {icon: glove, colour: red, items: [Orb of Force]}
  Teleport: {icon: star, colour: pink, items: [Teleport Lapis]}
  Black Crystal: {icon: gem}
  Piers: {icon: suit, colour: blue}
  Prongs: {icon: trident, colour: brown, items: [Left Prong, Center Prong, Right Prong], counts: true}
  Trident: {icon: trident, colour: blue}
  Shaman's Rod: {icon: rod, colour: pink}
  Magma Ball: {icon: orb, colour: red}
  Mars Star: {icon: star, colour: red}
  Dancing Idol: {icon: pendant, colour: brown}
  Aquarius Stone: {icon: gem, colour: blue}
  Sea God's Tear: {icon: drop, colour: green}
  Ruin Key: {icon: key, colour: brown}
  Red Key: {icon: key, colour: red}
  Blue Key: {icon: key, colour: blue}
  Healing Fungus: {icon: mushroom, colour: green}
  Trades: {icon: bag, colour: orange, items: [Pretty Stone, Red Cloth, Milk, Li'l Turtle], counts: true}

maps:
  Eastern Sea:
    rows:
      - [., Angara, ., Treasure Isle, Izumo]
      - [Gondowan Cliffs, Idejima, Daila, Lemuria, Apojii Islands]
      - [Naribwe, Madra, Dehkan Plateau, Alhafra, Eastern Islets]
      - [Kibombo, Osenia Cliffs, Yampi Desert, Air's Rock, Yallam]
      - [., Tundaria, Mikasalla, Garoh, Taopo Swamp]
    roads:
      - [Idejima, Daila, Dehkan Plateau, Madra, Gondowan Cliffs, Naribwe, Kibombo]
      - [Madra, Osenia Cliffs, Yampi Desert, Alhafra]
      - [Yampi Desert, Mikasalla, Garoh, Air's Rock]
      - [Yallam, Taopo Swamp]
  Western Sea:
    rows:
      - [., Prox, Mars Lighthouse, .]
      - [Shaman Village, Hesperia Settlement, Angara Cavern, Loho]
      - [Jupiter Lighthouse, Contigo, Anemos Inner Sanctum, Magma Rock]
      - [SW Atteka Islet, Atteka Inlet, Atteka Cavern, Gondowan Settlement]
    roads:
      - [Prox, Mars Lighthouse]
      - [Jupiter Lighthouse, Contigo, Atteka Inlet]
      - [Contigo, Anemos Inner Sanctum]

holds:
  Angara: [Champa, Ankohl Ruins]
  Izumo: [Gaia Rock]
  Daila: [Kandorean Temple, Shrine of the Sea God]
  Madra: [Indra Cavern, Lemurian Ship]
  Apojii Islands: [Aqua Rock]
  Kibombo: [Gabomba]
  Mikasalla: [Osenia Cavern]
  Shaman Village: [Trial Road]
  Eastern Islets: [E Tundaria Islet, N Osenia Islet, SE Angara Islet, W Indra Islet, Sea of Time Islet, Islet Cave]
