items:
  Sword: {icon: sword, colour: blue, items: [Progressive Sword], counts: true,
    levels: {Fighter Sword: 1, Master Sword: 2, Tempered Sword: 3, Golden Sword: 4}}
  Bow: {icon: bow, colour: brown, items: [Bow, Progressive Bow*], levels: {Silver Bow: 2}}
  Boomerang: {icon: boomerang, colour: blue, items: [Blue Boomerang, Red Boomerang]}
  Hookshot: {icon: hook, colour: red}
  Mushroom: {icon: mushroom, colour: red}
  Powder: {icon: bag, colour: green, items: [Magic Powder]}
  Fire Rod: {icon: rod, colour: red}
  Ice Rod: {icon: rod, colour: blue}
  Bombos: {icon: flame, colour: orange}
  Ether: {icon: snow, colour: blue}
  Quake: {icon: bolt, colour: green}
  Lamp: {icon: lamp, colour: orange}
  Hammer: {icon: hammer, colour: brown}
  Shovel: {icon: shovel, colour: brown}
  Flute: {icon: ocarina, colour: blue, items: [Flute, Activated Flute]}
  Net: {icon: net, colour: green, items: [Bug Catching Net]}
  Book: {icon: book, colour: green, items: [Book of Mudora]}
  Bottle: {icon: bottle, colour: blue, items: [Bottle*]}
  Somaria: {icon: cane, colour: red, items: [Cane of Somaria]}
  Byrna: {icon: cane, colour: blue, items: [Cane of Byrna]}
  Cape: {icon: tunic, colour: red}
  Mirror: {icon: lens, colour: blue, items: [Magic Mirror]}
  Boots: {icon: boot, colour: red, items: [Pegasus Boots]}
  Glove: {icon: glove, colour: orange, items: [Progressive Glove], levels: {Power Glove: 1, Titans Mitts: 2}, counts: true}
  Flippers: {icon: wave, colour: blue}
  Pearl: {icon: orb, colour: pink, items: [Moon Pearl]}
  Shield: {icon: shield, colour: blue, items: [Progressive Shield], levels: {Blue Shield: 1, Red Shield: 2, Mirror Shield: 3}}
  Mail: {icon: tunic, colour: green, items: [Progressive Mail], levels: {Blue Mail: 1, Red Mail: 2}}
  Half Magic: {icon: drop, colour: green, items: [Magic Upgrade*]}
  Green Pendant: {icon: pendant, colour: green}
  Other Pendants: {icon: pendant, colour: red, items: [Blue Pendant, Red Pendant], counts: true}
  Crystals: {icon: gem, colour: blue, items: [Crystal *], counts: true}
  Silvers: {icon: arrow, items: [Silver Arrows], optional: true}
  Triforce: {icon: triangle, colour: orange, items: [Triforce Piece], counts: true, optional: true}

maps:
  Light World:
    rows:
      - [Lost Woods, West Mountain, East Mountain, Zora's River]
      - [Kakariko, Sanctuary Hill, Graveyard, Witch's Hut]
      - [South of Kakariko, Haunted Grove, Castle Grounds, Eastern Ruins]
      - [Desert of Mystery, Great Swamp, Central Field, Lake Hylia]
    roads:
      - [Lost Woods, Kakariko, South of Kakariko, Haunted Grove, Great Swamp, Desert of Mystery]
      - [East Mountain, West Mountain, Sanctuary Hill, Graveyard, Witch's Hut, Zora's River]
      - [Kakariko, Sanctuary Hill]
      - [Graveyard, Castle Grounds, Central Field, Lake Hylia, Eastern Ruins, Witch's Hut]
      - [Great Swamp, Central Field]
  Dark World:
    rows:
      - [Skeleton Forest, Dark West Mountain, Dark East Mountain, Lake of Ill Omen]
      - [Village of Outcasts, Dark Chapel, ., Dark Witch's Hut]
      - [Digging Field, Dark Grove, Pyramid of Power, Dark Ruins]
      - [Swamp of Evil, Dark Swamp, Bomb Shop Field, Ice Lake]
    roads:
      - [Skeleton Forest, Village of Outcasts, Digging Field, Dark Grove, Dark Swamp, Bomb Shop Field, Ice Lake]
      - [Village of Outcasts, Dark Chapel, Dark Witch's Hut, Lake of Ill Omen]
      - [Dark Witch's Hut, Dark Ruins, Pyramid of Power, Bomb Shop Field]
      - [Dark West Mountain, Dark East Mountain]
  Dungeons:
    rows:
      - [Hyrule Castle, Eastern Palace, Desert Palace, Tower of Hera]
      - [Agahnims Tower, Palace of Darkness, Swamp Palace, Skull Woods]
      - [Thieves Town, Ice Palace, Misery Mire, Turtle Rock]
      - [Ganons Tower, ., ., .]

split: [Light World, Death Mountain, Dark World]
split_unless_shuffled: [Light World caves, Death Mountain caves, Dark World caves]
doors_by_name: true
holds:
  Lost Woods: [Mushroom, Master Sword Pedestal, Lumberjack]
  West Mountain: [Spectacle Rock, Ether Tablet, Old Man, Death Mountain Return]
  East Mountain: [Floating Island, Spiral Cave, Mimic Cave, Paradox Cave, Fairy Ascension, Hookshot Fairy]
  Zora's River: [King Zora, Zora's Ledge, Waterfall]
  Kakariko: [Bottle Merchant, Blind's Hideout, Chicken House, Sick Kid, Blacksmith, Magic Bat, Bat Cave, Bush Covered House,
    Elder House, Fortune Teller (Light), Light World Bomb Hut, Snitch Lady, Tavern]
  Sanctuary Hill: [Bonk Rock Cave, Sanctuary]
  Graveyard: [King's Tomb, Kings Grave, North Fairy Cave, Sanctuary Grave]
  Witch's Hut: [Potion Shop]
  South of Kakariko: [Maze Race, Library, Two Brothers House, Kakariko Gamble Game]
  Haunted Grove: [Flute Spot, Cave 45]
  Castle Grounds: [Link's Uncle, Secret Passage, Hyrule Castle Entrance, Hyrule Castle Secret, Inverted Ganons Tower,
    Inverted Pyramid]
  Eastern Ruins: [Sahasrahla, Lake Hylia Fairy, Long Fairy Cave]
  Desert of Mystery: [Desert Ledge, Bombos Tablet, Aginah's Cave, Checkerboard Cave, Desert Palace Entrance, Desert Fairy,
    50 Rupee Cave, Purple Chest]
  Great Swamp: [Sunken Treasure, Floodgate Chest, Dam, Light Hype Fairy]
  Central Field: [Link's House, Bonk Fairy (Light), Inverted Big Bomb Shop]
  Lake Hylia: [Hobo, Ice Rod Cave, Mini Moldorm Cave, 20 Rupee Cave, Good Bee Cave, Capacity Upgrade, Cave Shop (Lake Hylia)]
  Skeleton Forest: [Skull Woods Fi, Skull Woods Second, Dark World Lumberjack Shop]
  Dark West Mountain: [Spike Cave, Dark Death Mountain Fairy, Inverted Agahnims Tower]
  Dark East Mountain: [Superbunny Cave, Hookshot Cave, Cave Shop (Dark Death Mountain), Dark Death Mountain Ledge,
    Turtle Rock Isolated]
  Lake of Ill Omen: [Catfish]
  Village of Outcasts: [Brewery, C-Shaped House, Chest Game, Peg Cave, Dark World Hammer Peg Cave, Dark World Shop,
    Fortune Teller (Dark), Red Shield Shop]
  Dark Chapel: [Bumper Cave, Dark Sanctuary Hint, Inverted Dark Sanctuary]
  Dark Witch's Hut: [Dark World Potion Shop]
  Digging Field: [Digging Game, Archery Game]
  Dark Grove: [Stumpy]
  Pyramid of Power: [Pyramid]
  Dark Ruins: [Palace of Darkness Hint, East Dark World Hint, Dark Lake Hylia Fairy]
  Swamp of Evil: [Mire Shed, Dark Desert]
  Dark Swamp: [Hype Cave]
  Bomb Shop Field: [Big Bomb Shop, Bonk Fairy (Dark), Inverted Links House]
  Ice Lake: [Dark Lake Hylia]
