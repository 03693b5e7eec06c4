items:
  Slingshot: {icon: sling, colour: brown}
  Bombs: {icon: bomb, colour: blue, items: [Bomb Bag]}
  Bow: {icon: bow, colour: brown}
  Fire Arrows: {icon: arrow, colour: red}
  Light Arrows: {icon: arrow, colour: orange}
  Din's Fire: {icon: flame, colour: red, items: [Dins Fire]}
  Farore's Wind: {icon: wind, colour: green, items: [Farores Wind]}
  Nayru's Love: {icon: gem, colour: blue, items: [Nayrus Love]}
  Ocarina: {icon: ocarina, colour: blue}
  Bombchus: {icon: bomb, colour: pink, items: [Bombchus*]}
  Hookshot: {icon: hook, colour: blue, items: [Progressive Hookshot], counts: true}
  Boomerang: {icon: boomerang, colour: orange}
  Lens: {icon: lens, colour: pink, items: [Lens of Truth]}
  Hammer: {icon: hammer, items: [Megaton Hammer]}
  Bottle: {icon: bottle, colour: blue, items: [Bottle*]}
  Ruto's Letter: {icon: letter, colour: blue, items: [Rutos Letter]}
  Kokiri Sword: {icon: sword, colour: green}
  Mirror Shield: {icon: shield, colour: red}
  Goron Tunic: {icon: tunic, colour: red}
  Zora Tunic: {icon: tunic, colour: blue}
  Iron Boots: {icon: boot}
  Hover Boots: {icon: boot, colour: orange}
  Strength: {icon: glove, colour: orange, items: [Progressive Strength Upgrade], counts: true}
  Scale: {icon: drop, colour: blue, items: [Progressive Scale], counts: true}
  Wallet: {icon: bag, colour: brown, items: [Progressive Wallet], counts: true}
  Magic: {icon: drop, colour: green, items: [Magic Meter]}
  Gerudo Card: {icon: letter, colour: orange, items: [Gerudo Membership Card]}
  Tokens: {icon: star, colour: orange, items: [Gold Skulltula Token], counts: true}
  Lullaby: {icon: note, items: [Zeldas Lullaby]}
  Epona's: {icon: note, colour: brown, items: [Eponas Song]}
  Saria's: {icon: note, colour: green, items: [Sarias Song]}
  Sun's: {icon: note, colour: orange, items: [Suns Song]}
  Time: {icon: note, colour: blue, items: [Song of Time]}
  Storms: {icon: note, items: [Song of Storms]}
  Minuet: {icon: notes, colour: green, items: [Minuet of Forest]}
  Bolero: {icon: notes, colour: red, items: [Bolero of Fire]}
  Serenade: {icon: notes, colour: blue, items: [Serenade of Water]}
  Requiem: {icon: notes, colour: brown, items: [Requiem of Spirit]}
  Nocturne: {icon: notes, colour: pink, items: [Nocturne of Shadow]}
  Prelude: {icon: notes, colour: orange, items: [Prelude of Light]}
  Emerald: {icon: gem, colour: green, items: [Kokiri Emerald]}
  Ruby: {icon: gem, colour: red, items: [Goron Ruby]}
  Sapphire: {icon: gem, colour: blue, items: [Zora Sapphire]}
  Forest: {icon: medal, colour: green, items: [Forest Medallion]}
  Fire: {icon: medal, colour: red, items: [Fire Medallion]}
  Water: {icon: medal, colour: blue, items: [Water Medallion]}
  Spirit: {icon: medal, colour: brown, items: [Spirit Medallion]}
  Shadow: {icon: medal, colour: pink, items: [Shadow Medallion]}
  Light: {icon: medal, colour: orange, items: [Light Medallion]}
  Ice Arrows: {icon: arrow, colour: blue, items: [Ice Arrows, Blue Fire Arrows], optional: true}
  Buttons: {icon: note, colour: blue, items: [Ocarina A*, Ocarina C*], counts: true, optional: true}
  Silver Rupees: {icon: gem, items: [Silver Rupee*], counts: true, optional: true}
  Triforce: {icon: triangle, colour: orange, items: [Triforce Piece], counts: true, optional: true}

maps:
  Hyrule:
    rows:
      - [Desert Colossus, Hyrule Castle, Outside Ganon's Castle, Death Mountain Crater, Goron City]
      - [Haunted Wasteland, Market, Temple of Time, Death Mountain Trail, Zora's Fountain]
      - [Gerudo's Fortress, ., Kakariko Village, Graveyard, Zora's Domain]
      - [Gerudo Valley, Hyrule Field, ., ., Zora's River]
      - [Lake Hylia, Lon Lon Ranch, Kokiri Forest, Lost Woods, Sacred Forest Meadow]
    roads:
      - [Desert Colossus, Haunted Wasteland, Gerudo's Fortress, Gerudo Valley, Hyrule Field, Zora's River, Zora's Domain, Zora's Fountain]
      - [Outside Ganon's Castle, Hyrule Castle, Market, Hyrule Field, Lon Lon Ranch]
      - [Market, Temple of Time]
      - [Lake Hylia, Hyrule Field, Kokiri Forest, Lost Woods, Sacred Forest Meadow]
      - [Hyrule Field, Kakariko Village, Death Mountain Trail, Death Mountain Crater, Goron City, Death Mountain Trail]
      - [Kakariko Village, Graveyard]
  Dungeons:
    rows:
      - [Deku Tree, Dodongo's Cavern, Jabu Jabu's Belly, Bottom of the Well]
      - [Forest Temple, Fire Temple, Water Temple, Ice Cavern]
      - [Shadow Temple, Spirit Temple, Gerudo Training Ground, Ganon's Castle]

holds:
  Kokiri Forest: [KF]
  Lost Woods: [LW, Deku Theater]
  Sacred Forest Meadow: [SFM]
  Hyrule Field: [HF]
  Lon Lon Ranch: [LLR]
  Lake Hylia: [LH]
  Hyrule Castle: [Castle Grounds, HC]
  Outside Ganon's Castle: [OGC]
  Kakariko Village: [Kak]
  Death Mountain Trail: [DMT]
  Death Mountain Crater: [DMC]
  Goron City: [GC]
  Zora's River: [ZR]
  Zora's Domain: [ZD]
  Zora's Fountain: [ZF]
  Gerudo Valley: [GV]
  Gerudo's Fortress: [Thieves' Hideout, GF, Hideout]
  Desert Colossus: [Colossus]
  Jabu Jabu's Belly: [Jabu]
