Save Menu:
  events:
    Victory: (Triforce and goal != 'pedestal') or (Ganon and goal in ('ganon', 'fast_ganon', 'all_dungeons'))
  exits:
    Links House: escaped
    Sanctuary: escaped and not inverted
    Hyrule Castle Secret Entrance: standard
    Old Man House: OldManRescued
    Dark Sanctuary: inverted
    Castle Ledge: mirror_to_dark and Agahnim1

Light World:
  area: Light World
  becomes: &light {link: MoonPearl or not inverted, bunny: inverted}
  locations:
    Mushroom: link
    Bottle Merchant: open
    Flute Spot: link and Shovel
    Sunken Treasure: Floodgate
    Purple Chest: DarkBlacksmithRuins
    Hobo: fake_swim
    Master Sword Pedestal: pendants
  events:
    Pedestal Pulled: pendants
    Victory: >
      pendants if goal == 'pedestal' else never if goal != 'triforce_hunt'
      else link and triforce_pieces_required > 0 and has(TriforcePiece, triforce_pieces_required)
  exits:
    Bush Covered Lawn: link
    Bomb Hut Yard: link
    Potion Shop Area: link
    Zora Approach: fake_swim
    Kings Grave Area: lift_dark
    Graveyard Ledge: link and inverted
    Bat Cave Ledge: pound or clip
    Castle Courtyard: MagicMirror or inverted
    Desert Palace Stairs: BookOfMudora
    Checkerboard Ledge: inverted or clip
    Cave 45 Ledge: inverted or clip
    Bombos Tablet Ledge: inverted or clip
    Lake Hylia Central Island: fake_swim
    Lake Hylia Island: (fake_swim and inverted) or clip
    Death Mountain Gate: lift or clip
    Death Mountain Return Ledge: clip
    Desert Ledge: clip
    Desert Back Door: clip
    West Death Mountain: (fly and not inverted) or clip
    East Dark World: MagicMirror if inverted else Agahnim1 or (lift and Hammer and MoonPearl)
    South Dark World: MagicMirror if inverted else lift and Hammer and MoonPearl
    West Dark World: MagicMirror if inverted else MoonPearl and (lift_dark or (lift and Hammer))
    Dark Desert: MagicMirror if inverted else (fly or clip) and lift_dark
    Hammer Peg Area: mirror_to_dark
    Dark Lake Hylia Ledge: mirror_to_dark
    Skull Woods Back: mirror_to_dark
  doors:
    # The woods and Kakariko
    Lost Woods Gamble: open
    Lost Woods Hideout Drop: link
    Lost Woods Hideout Stump: open
    Lumberjack House: open
    Lumberjack Tree Tree: dash and Agahnim1
    Lumberjack Tree Cave: open
    Fortune Teller (Light): open
    Blinds Hideout: open
    Kakariko Well Drop: open
    Kakariko Well Cave: open
    Elder House (East): open
    Elder House (West): open
    Snitch Lady (East): open
    Snitch Lady (West): open
    Chicken House: open
    Sick Kids House: open
    Kakariko Shop: open
    Tavern North: open
    Tavern (Front): open
    Blacksmiths Hut: open
    Bat Cave Cave: open
    Library: open
    Kakariko Gamble Game: open
    Two Brothers House (East): open
    # The middle of the map
    Bonk Rock Cave: dash
    Sanctuary: open
    Sanctuary Grave: lift
    North Fairy Cave Drop: link
    North Fairy Cave: open
    Hyrule Castle Secret Entrance Drop: link
    Inverted Pyramid Entrance: open
    Links House: open
    Inverted Big Bomb Shop: open
    Bonk Fairy (Light): dash
    # The east and south
    Sahasrahlas Hut: open
    Eastern Palace: open
    Lake Hylia Fairy: open
    Long Fairy Cave: open
    Aginahs Cave: open
    Desert Fairy: open
    50 Rupee Cave: lift
    Dam: open
    Light Hype Fairy: link
    Mini Moldorm Cave: link
    Lake Hylia Fortune Teller: open
    Cave Shop (Lake Hylia): open
    Ice Rod Cave: link
    Good Bee Cave: open
    20 Rupee Cave: lift

Bush Covered Lawn:
  becomes: *light
  exits: {Light World: link, Dark Shop Lawn: mirror_to_dark}
  doors: {Bush Covered House: open}

Bomb Hut Yard:
  becomes: *light
  exits: {Light World: link, West Dark World: mirror_to_dark}
  doors: {Light World Bomb Hut: link}

Bat Cave Ledge:
  becomes: *light
  doors: {Bat Cave Drop: open}

Maze Race Ledge:
  area: Light World
  becomes: *light
  locations: {Maze Race: link}
  exits: {West Dark World: mirror_to_dark}
  doors: {Two Brothers House (West): open}

Kings Grave Area:
  becomes: *light
  exits: {Light World: lift_dark}
  doors: {Kings Grave: dash}

Graveyard Ledge:
  becomes: *light
  exits: {Light World: link and inverted, West Dark World: mirror_to_dark}
  doors: {Graveyard Cave: open}

Potion Shop Area:
  becomes: *light
  exits: {Light World: link, Zora Approach: lift, Northeast Dark World: mirror_to_dark}
  doors: {Potion Shop: open}

Zora Approach:
  area: Light World
  becomes: *light
  locations:
    King Zora: fake_swim or lift
    Zora's Ledge: swim or clip
  exits:
    Light World: fake_swim
    Potion Shop Area: lift
    Waterfall Shallows: swim or water_walk
    Catfish Pool: mirror_to_dark

Waterfall Shallows:
  becomes: *light
  exits: {Zora Approach: swim}
  doors: {Waterfall of Wishing: Flippers or inverted or water_walk}

Castle Courtyard:
  becomes: *light
  exits: {Castle Garden: link, Light World: inverted}
  doors: {Hyrule Castle Entrance (South): open}

Castle Garden:
  becomes: *light
  exits: {Castle Courtyard: link}
  doors: {Hyrule Castle Secret Entrance Stairs: open}

Castle Ledge:
  becomes: *light
  exits: {Castle Courtyard: open}
  doors:
    Hyrule Castle Entrance (West): open
    Hyrule Castle Entrance (East): open
    Agahnims Tower: Cape or Agahnim1 or (Hammer if swordless else master_sword)
    Inverted Ganons Tower: crystals(tower_crystals)
    Inverted Pyramid Hole: Agahnim2 or pyramid_open

Desert Palace Stairs:
  becomes: *light
  exits: {Dark Desert: mirror_to_dark}
  doors: {Desert Palace Entrance (South): open}

Desert Ledge:
  area: Light World
  becomes: *light
  locations: {Desert Ledge: open}
  exits: {Desert Back Door: lift, Light World: inverted}
  doors: {Desert Palace Entrance (West): open}

Desert Back Door:
  becomes: *light
  exits: {Desert Ledge: lift, Dark Desert: mirror_to_dark}
  doors: {Desert Palace Entrance (North): open}

Desert East Stairs:
  becomes: *light
  exits: {Light World: open}
  doors: {Desert Palace Entrance (East): open}

Checkerboard Ledge:
  becomes: *light
  exits: {Light World: inverted}
  doors: {Checkerboard Cave: lift}

Cave 45 Ledge:
  becomes: *light
  exits: {Light World: inverted}
  doors: {Cave 45: open}

Bombos Tablet Ledge:
  area: Light World
  becomes: *light
  locations: {Bombos Tablet: read_tablet}

Lake Hylia Island:
  area: Light World
  becomes: *light
  locations: {Lake Hylia Island: link}

Lake Hylia Central Island:
  becomes: *light
  exits: {Ice Palace Island: MagicMirror if inverted else lift_dark}
  doors: {Capacity Upgrade: open}

Death Mountain Gate:
  becomes: *light
  exits: {Light World: open, Bumper Cave Gate: mirror_to_dark}
  doors: {Old Man Cave (West): open}

Death Mountain Return Ledge:
  becomes: *light
  exits: {Light World: open, Bumper Cave Ledge: mirror_to_dark}
  doors: {Death Mountain Return Cave (West): open}

West Death Mountain:
  becomes: *light
  exits:
    East Death Mountain: hook
    West Dark Mountain: MagicMirror or not inverted
    West Summit: clip
    East Summit: clip
    Light World: clip or (overworld_glitches and mirror_to_dark and PegasusBoots)
    Kings Grave Area: clip
    Graveyard Ledge: clip
    Castle Ledge: clip and mirror_to_dark
  doors:
    Old Man Cave (East): open
    Old Man House (Bottom): open
    Old Man House (Top): open
    Death Mountain Return Cave (East): open
    Spectacle Rock Cave: open
    Spectacle Rock Cave Peak: open
    Spectacle Rock Cave (Bottom): open

Spectacle Rock:
  area: Death Mountain
  becomes: *light
  locations: {Spectacle Rock: open}
  exits: {West Summit: open}

West Summit:
  area: Death Mountain
  becomes: *light
  locations: {Ether Tablet: read_tablet}
  exits:
    West Death Mountain: open
    East Summit: pound
    Spectacle Rock: inverted or clip
    Dark Summit: mirror_to_dark
  doors: {Tower of Hera: open}

East Summit:
  becomes: *light
  exits:
    West Summit: pound
    East Death Mountain: open
    Spiral Cave Ledge: open
    Fairy Ascension Ledge: open
    Mimic Cave Ledge: inverted
    Floating Island: inverted or clip
    Turtle Rock Roof: (lift_dark or clip) and Hammer and not inverted
    Dark Summit: mirror_to_dark
    Dark Floating Island: mirror_to_dark
  doors: {Paradox Cave (Top): open}

Floating Island:
  area: Death Mountain
  becomes: *light
  locations: {Floating Island: link}

Spiral Cave Ledge:
  becomes: *light
  exits: {East Death Mountain: open, Turtle Rock Ledge: mirror_to_dark}
  doors: {Spiral Cave: open}

Mimic Cave Ledge:
  becomes: *light
  exits: {East Death Mountain: inverted, Turtle Rock Ledge: mirror_to_dark}
  doors: {Mimic Cave: open}

Fairy Ascension Ledge:
  becomes: *light
  exits: {Fairy Ascension Plateau: open, Turtle Rock Balcony: mirror_to_dark}
  doors: {Fairy Ascension Cave (Top): open}

Fairy Ascension Plateau:
  becomes: *light
  exits: {East Death Mountain: open}
  doors: {Fairy Ascension Cave (Bottom): open}

East Death Mountain:
  becomes: *light
  exits:
    West Death Mountain: hook
    Fairy Ascension Plateau: lift_dark
    East Dark Mountain: MagicMirror if inverted else lift_dark
  doors:
    Paradox Cave (Bottom): open
    Paradox Cave (Middle): open
    Spiral Cave (Bottom): open
    Hookshot Fairy: open
