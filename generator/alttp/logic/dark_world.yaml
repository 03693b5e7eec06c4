East Dark World:
  area: Dark World
  becomes: &dark {link: MoonPearl or inverted, bunny: not inverted}
  locations: {Pyramid: open}
  exits:
    South Dark World: pound
    Northeast Dark World: lift or pound or swim
    Dark Lake Hylia: swim
    Castle Ledge: mirror_to_light
    Hammer Peg Area: clip
    Dark Lake Hylia Ledge: clip
    Light World: inverted and lift and Hammer and MoonPearl
  doors:
    Pyramid Hole: Agahnim2 or pyramid_open
    Pyramid Fairy: BigBombDelivered
    Palace of Darkness: link
    Palace of Darkness Hint: open
    Dark Lake Hylia Fairy: open
    East Dark World Hint: open

Pyramid Ledge:
  becomes: *dark
  exits: {East Dark World: open}
  doors: {Pyramid Entrance: open}

Northeast Dark World:
  becomes: *dark
  exits:
    East Dark World: lift or pound or clip
    West Dark World: hook
    Dark Lake Hylia: fake_swim
    Catfish Pool: glove
  doors: {Dark World Potion Shop: open}

Catfish Pool:
  area: Dark World
  becomes: *dark
  locations: {Catfish: link}
  exits: {Northeast Dark World: glove or inverted or clip}

West Dark World:
  area: Dark World
  becomes: *dark
  events:
    # In Inverted the frog must also be led to the Light World, by a portal or past a mirror spot.
    Frog: (lift_dark and (MoonPearl or Agahnim1)) or past_a_mirror_spot if inverted else lift_dark
  exits:
    South Dark World: open
    Skull Woods Front: open
    Red Shield Shop Yard: open
    Dark Shop Lawn: pound
    Hammer Peg Area: lift_dark
    Bumper Cave Gate: lift or clip
    Bumper Cave Ledge: clip
    West Dark Mountain: clip
    East Dark World: fake_swim and not inverted
    Northeast Dark World: fake_swim and inverted
    Graveyard Ledge: link and mirror_to_light
    Kings Grave Area: link and mirror_to_light
    Light World: inverted and MoonPearl and (lift_dark or (lift and Hammer))
    # The Dark Sanctuary start always leads here, so no other take-off point adds anything.
    Dark Skies: inverted and fly
  doors:
    Dark World Lumberjack Shop: open
    Fortune Teller (Dark): open
    Dark Sanctuary Hint: open
    Inverted Dark Sanctuary: open
    Chest Game: open
    C-Shaped House: open
    Brewery: link
    Thieves Town: link

Dark Skies:
  exits:
    Dark Summit: open
    Northeast Dark World: open
    East Dark World: open
    South Dark World: open
    Dark Lake Hylia Ledge: open
    Dark Desert: open

Red Shield Shop Yard:
  becomes: *dark
  exits: {West Dark World: open}
  doors: {Red Shield Shop: open}

Dark Shop Lawn:
  becomes: *dark
  exits: {West Dark World: pound}
  doors: {Dark World Shop: open}

Hammer Peg Area:
  becomes: *dark
  events: {Dark Blacksmith Ruins: MissingSmith}
  exits: {West Dark World: lift_dark, Bat Cave Ledge: mirror_to_light}
  doors: {Dark World Hammer Peg Cave: pound}

Bumper Cave Gate:
  becomes: *dark
  exits: {West Dark World: open, Death Mountain Gate: mirror_to_light}
  doors: {Bumper Cave (Bottom): open}

Bumper Cave Ledge:
  area: Dark World
  becomes: *dark
  locations: {Bumper Cave Ledge: open}
  exits: {West Dark World: open, Death Mountain Return Ledge: mirror_to_light}
  doors: {Bumper Cave (Top): open}

Skull Woods Front:
  becomes: *dark
  doors:
    Skull Woods First Section Door: open
    Skull Woods Second Section Door (East): open
    Skull Woods First Section Hole (East): open
    Skull Woods First Section Hole (West): open
    Skull Woods First Section Hole (North): link

Skull Woods Back:
  becomes: *dark
  doors:
    Skull Woods Second Section Door (West): open
    Skull Woods Second Section Hole: link
    Skull Woods Final Section: link and FireRod

South Dark World:
  area: Dark World
  becomes: *dark
  locations: {Stumpy: link, Digging Game: link}
  exits:
    West Dark World: lift_dark
    East Dark World: pound
    Dark Lake Hylia: swim
    Dark Desert: clip
    Ice Palace Island: clip and Flippers and not inverted
    Maze Race Ledge: mirror_to_light
    Cave 45 Ledge: mirror_to_light
    Bombos Tablet Ledge: mirror_to_light
    Light World: inverted and (Agahnim1 or (lift and Hammer and MoonPearl))
  doors:
    Archery Game: open
    Bonk Fairy (Dark): dash
    Big Bomb Shop: open
    Inverted Links House: open
    Hype Cave: link
    Swamp Palace: open
    Dark Lake Hylia Shop: open

Dark Lake Hylia:
  becomes: *dark
  exits:
    East Dark World: open
    Dark Lake Hylia Ledge: Flippers or not minor_glitches
    Ice Palace Island: inverted
    Lake Hylia Island: mirror_to_light and (Flippers or not minor_glitches)

Ice Palace Island:
  becomes: *dark
  exits:
    Dark Lake Hylia: swim and inverted
    Lake Hylia Central Island: lift_dark if inverted else MagicMirror
  doors: {Ice Palace: open}

Dark Lake Hylia Ledge:
  becomes: *dark
  exits: {Dark Lake Hylia: fake_swim}
  doors:
    Dark Lake Hylia Ledge Fairy: link
    Dark Lake Hylia Ledge Hint: open
    Dark Lake Hylia Ledge Spike Cave: lift

Dark Desert:
  becomes: *dark
  exits:
    Desert Palace Stairs: mirror_to_light
    Desert Ledge: mirror_to_light
    Desert Back Door: mirror_to_light
    Checkerboard Ledge: mirror_to_light
    Desert East Stairs: mirror_clip
  doors:
    Misery Mire: link and break_seal(mire_medallion)
    Mire Shed: open
    Dark Desert Fairy: open
    Dark Desert Hint: open

West Dark Mountain:
  becomes: *dark
  exits:
    Spectacle Rock: mirror_to_light
    Dark Summit: inverted or clip
    West Death Mountain: inverted
    West Dark World: mirror_clip or (clip and not inverted)
    East Dark Mountain: mirror_clip
    East Dark World: mirror_clip and PegasusBoots
  doors: {Spike Cave: open, Dark Death Mountain Fairy: open}

Dark Summit:
  becomes: *dark
  exits:
    West Dark Mountain: open
    East Dark Mountain: open
    East Summit: mirror_to_light
    Turtle Rock Roof: inverted or clip
    Catfish Pool: clip
    Turtle Rock Ledge: mirror_clip or (clip and (Hookshot or sword))
  doors:
    Ganons Tower: crystals(tower_crystals) or clip
    Inverted Agahnims Tower: open
    Superbunny Cave (Top): open
    Hookshot Cave: lift
    Turtle Rock: link and at('Turtle Rock Roof') and break_seal(turtle_rock_medallion)

Turtle Rock Roof:
  becomes: *dark
  exits: {Dark Summit: open, East Summit: inverted and lift_dark and Hammer and MoonPearl}

Dark Floating Island:
  becomes: *dark
  exits: {Dark Summit: open, Floating Island: mirror_to_light}
  doors: {Hookshot Cave Back Entrance: open}

Turtle Rock Ledge:
  becomes: *dark
  exits: {Spiral Cave Ledge: mirror_to_light, Mimic Cave Ledge: mirror_to_light}
  doors: {Dark Death Mountain Ledge (West): open, Dark Death Mountain Ledge (East): open}

Turtle Rock Balcony:
  becomes: *dark
  exits: {Fairy Ascension Ledge: mirror_to_light}
  doors: {Turtle Rock Isolated Ledge Entrance: open}

East Dark Mountain:
  becomes: *dark
  exits:
    Fairy Ascension Plateau: link and mirror_to_light
    East Death Mountain: lift_dark and inverted
    Dark Floating Island: clip
  doors: {Superbunny Cave (Bottom): open, Cave Shop (Dark Death Mountain): open}
