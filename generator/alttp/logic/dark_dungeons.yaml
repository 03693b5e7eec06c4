Palace of Darkness:
  area: Palace of Darkness
  locations: {Palace of Darkness - Shooter Room: link}
  exits:
    Darkness Arena: link and keys(SmallKeyPalaceOfDarkness, 1)
    Darkness Ledge: link and arrows and clear_room
  doors: {Palace of Darkness Exit: open}
Darkness Ledge:
  area: Palace of Darkness
  locations: {Palace of Darkness - Map Chest: open, Palace of Darkness - The Arena - Ledge: open}
  exits: {Darkness Arena: Hammer}
Darkness Arena:
  area: Palace of Darkness
  locations:
    Palace of Darkness - The Arena - Bridge: open
    Palace of Darkness - Stalfos Basement: open
    Palace of Darkness - Big Key Chest: >
      keys(SmallKeyPalaceOfDarkness, 6) or (keys(SmallKeyPalaceOfDarkness, 3)
      and locks_itself('Palace of Darkness - Big Key Chest', SmallKeyPalaceOfDarkness))
    Palace of Darkness - Boss: &helmasaur >
      keys(SmallKeyPalaceOfDarkness, 6) and BigKeyPalaceOfDarkness and light and arrows and Hammer
      and beat(palace_of_darkness_boss, beat_helmasaur)
    Palace of Darkness - Prize: *helmasaur
  exits:
    Darkness North: keys(SmallKeyPalaceOfDarkness, 4)
Darkness North:
  area: Palace of Darkness
  locations:
    Palace of Darkness - Compass Chest: open
    Palace of Darkness - Dark Basement - Left: light
    Palace of Darkness - Dark Basement - Right: light
    Palace of Darkness - Harmless Hellway: >
      keys(SmallKeyPalaceOfDarkness, 6) or (keys(SmallKeyPalaceOfDarkness, 4)
      and locks_itself('Palace of Darkness - Harmless Hellway', SmallKeyPalaceOfDarkness))
  exits:
    Darkness Maze: light and keys(SmallKeyPalaceOfDarkness, 6)
Darkness Maze:
  area: Palace of Darkness
  locations:
    Palace of Darkness - Dark Maze - Top: open
    Palace of Darkness - Dark Maze - Bottom: open
    Palace of Darkness - Big Chest: BigKeyPalaceOfDarkness

Swamp Palace:
  # Unless the dam or the palace has moved, the water comes back as soon as Link walks away from the dam.
  exits: {Swamp First Room: swim and Floodgate and (MagicMirror or drain_stays_open) and clear_room}
  doors: {Swamp Palace Exit: open}
Swamp First Room:
  area: Swamp Palace
  locations:
    Swamp Palace - Entrance: open
    Swamp Palace - Map Chest: keys(SmallKeySwampPalace, 1)
  exits:
    Swamp Hub: Hammer and keys(SmallKeySwampPalace, 1)
Swamp Hub:
  area: Swamp Palace
  locations:
    Swamp Palace - Compass Chest: open
    Swamp Palace - West Chest: open
    Swamp Palace - Big Key Chest: open
    Swamp Palace - Big Chest: BigKeySwampPalace or locks_itself('Swamp Palace - Big Chest', BigKeySwampPalace)
  exits: {Swamp North: Hookshot}
Swamp North:
  area: Swamp Palace
  locations:
    Swamp Palace - Flooded Room - Left: open
    Swamp Palace - Flooded Room - Right: open
    Swamp Palace - Waterfall Room: open
    Swamp Palace - Boss: &arrghus beat(swamp_palace_boss, beat_arrghus)
    Swamp Palace - Prize: *arrghus

Skull Woods First Section:
  area: Skull Woods
  locations: {Skull Woods - Map Chest: link}
  exits: {Revived in Skull Woods First Section: revive}
  doors:
    Skull Woods First Section > Skull Woods First Section (Right): keys(SmallKeySkullWoods, 1)
    Skull Woods First Section > Skull Woods First Section (Left): keys(SmallKeySkullWoods, 2)
    Skull Woods First Section > Skull Woods First Section (Top): never
    Skull Woods First Section Exit: open
Skull Woods First Section (Right):
  area: Skull Woods
  locations: {Skull Woods - Pinball Room: link}
  doors:
    Skull Woods First Section (Right) > Skull Woods First Section: link and keys(SmallKeySkullWoods, 1)
Skull Woods First Section (Left):
  area: Skull Woods
  locations: {Skull Woods - Compass Chest: link, Skull Woods - Pot Prison: link}
  doors:
    Skull Woods First Section (Left) > Skull Woods First Section (Right): link
    Skull Woods First Section (Left) > Skull Woods First Section: link and keys(SmallKeySkullWoods, 2)
Skull Woods First Section (Top):
  area: Skull Woods
  locations:
    Skull Woods - Big Chest: link and (BigKeySkullWoods or locks_itself('Skull Woods - Big Chest', BigKeySkullWoods))
  doors:
    Skull Woods First Section (Top) > Skull Woods First Section: link
Skull Woods Second Section (Drop):
  doors:
    Skull Woods Second Section (Drop) > Skull Woods Second Section: link
Skull Woods Second Section:
  area: Skull Woods
  locations: {Skull Woods - Big Key Chest: link}
  exits: {Revived in Skull Woods Second Section: revive}
  doors: {Skull Woods Second Section Exit (East): open, Skull Woods Second Section Exit (West): open}
Skull Woods Final Section:
  area: Skull Woods
  locations:
    Skull Woods - Bridge Room: link
    Skull Woods - Boss: &mothula >
      link and keys(SmallKeySkullWoods, 3) and FireRod and (sword or swordless) and clear_room
      and beat(skull_woods_boss, beat_mothula)
    Skull Woods - Prize: *mothula
  doors: {Skull Woods Final Section Exit: open}

Thieves Town:
  area: Thieves Town
  locations:
    Thieves' Town - Map Chest: link
    Thieves' Town - Ambush Chest: link
    Thieves' Town - Compass Chest: link
    Thieves' Town - Big Key Chest: link
  exits: {Thieves Town Back: link and BigKeyThievesTown and clear_room}
  doors: {Thieves Town Exit: open}
Thieves Town Back:
  area: Thieves Town
  locations:
    Thieves' Town - Blind's Cell: open
    Thieves' Town - Attic: keys(SmallKeyThievesTown, 1)
    Thieves' Town - Big Chest: >
      Hammer and (keys(SmallKeyThievesTown, 1) or locks_itself("Thieves' Town - Big Chest", SmallKeyThievesTown))
    Thieves' Town - Boss: &blind keys(SmallKeyThievesTown, 1) and beat(thieves_town_boss, beat_blind)
    Thieves' Town - Prize: *blind

Ice Palace:
  exits:
    Ice Palace Depths: link and melt_ice and clear_room
    Revived in Ice Palace: revive
  doors: {Ice Palace Exit: open}
Ice Palace Depths:
  area: Ice Palace
  locations:
    Ice Palace - Compass Chest: open
    Ice Palace - Freezor Chest: open
    Ice Palace - Iced T Room: open
    Ice Palace - Big Chest: BigKeyIcePalace
    Ice Palace - Boss: &kholdstare >
      lift and Hammer and BigKeyIcePalace and beat_ice_palace_boss
      and (keys(SmallKeyIcePalace, 2) or (CaneOfSomaria and keys(SmallKeyIcePalace, 1) and not basic))
    Ice Palace - Prize: *kholdstare
  exits:
    # With the big key on this side, no small key can have been spent beyond its door.
    Ice Palace East: >
      Hookshot or (not basic and (can_take_a_hit or spike_guard) and keys(SmallKeyIcePalace, 1) and (
      holds('Ice Palace - Spike Room', BigKeyIcePalace)
      or holds('Ice Palace - Map Chest', BigKeyIcePalace) or holds('Ice Palace - Big Key Chest', BigKeyIcePalace)))
Ice Palace East:
  area: Ice Palace
  locations:
    Ice Palace - Spike Room: open
    Ice Palace - Map Chest: lift and Hammer
    Ice Palace - Big Key Chest: lift and Hammer

Misery Mire:
  exits:
    Mire Hub: >
      (hook or (dash and not basic)) and clear_room and (melee or arrows or FireRod or IceRod or CaneOfSomaria)
  doors: {Misery Mire Exit: open}
Mire Hub:
  area: Misery Mire
  locations:
    Misery Mire - Bridge Chest: open
    Misery Mire - Spike Chest: spike_guard or (fourth_heart and not basic)
    Misery Mire - Map Chest: keys(SmallKeyMiseryMire, 1) or BigKeyMiseryMire
    Misery Mire - Main Lobby: keys(SmallKeyMiseryMire, 1) or (BigKeyMiseryMire and not universal_keys)
    Misery Mire - Big Chest: BigKeyMiseryMire
    Misery Mire - Boss: &vitreous BigKeyMiseryMire and CaneOfSomaria and light and beat(misery_mire_boss, beat_vitreous)
    Misery Mire - Prize: *vitreous
  exits:
    Mire West: >
      keys(SmallKeyMiseryMire, 3) or (keys(SmallKeyMiseryMire, 2) and (
      holds('Misery Mire - Compass Chest', BigKeyMiseryMire) or holds('Misery Mire - Big Key Chest', BigKeyMiseryMire)))
Mire West:
  area: Misery Mire
  locations: {Misery Mire - Compass Chest: fire, Misery Mire - Big Key Chest: fire}

# Turtle Rock takes more keys when its back door can be entered, as the key doors can then be opened in any order.
# `turtle_keys_work` is off in the search that finds this out.
Turtle Rock Entrance:
  doors:
    Turtle Rock Entrance > Turtle Rock Hub: link and CaneOfSomaria
    Turtle Rock Exit (Front): link
Turtle Rock Hub:
  area: Turtle Rock
  locations:
    Turtle Rock - Compass Chest: link and CaneOfSomaria
    Turtle Rock - Roller Room - Left: link and CaneOfSomaria and FireRod
    Turtle Rock - Roller Room - Right: link and CaneOfSomaria and FireRod
  doors:
    Turtle Rock Hub > Turtle Rock Entrance: CaneOfSomaria
    Turtle Rock Hub > Turtle Rock Chain Chomps: turtle_keys(1, 2) and (not enemies_tougher or (link and melee))
Turtle Rock Chain Chomps:
  area: Turtle Rock
  locations: {Turtle Rock - Chain Chomps: link}
  doors:
    Turtle Rock Chain Chomps > Turtle Rock Pipes: turtle_keys(2, 3) and clear_room
    Turtle Rock Chain Chomps > Turtle Rock Hub: >
      turtle_keys(4, 4) or (turtle_keys(2, 4) and (holds('Turtle Rock - Compass Chest', BigKeyTurtleRock)
      or holds('Turtle Rock - Roller Room - Left', BigKeyTurtleRock)
      or holds('Turtle Rock - Roller Room - Right', BigKeyTurtleRock)))
Turtle Rock Pipes:
  area: Turtle Rock
  locations:
    Turtle Rock - Big Key Chest: >
      link and clear_room and (turtle_keys(4, 4) or locks_itself('Turtle Rock - Big Key Chest', SmallKeyTurtleRock)
      or (turtle_keys(2, 4) and holds('Turtle Rock - Big Key Chest', BigKeyTurtleRock)))
  doors:
    Turtle Rock Pipes > Turtle Rock Chain Chomps: link and clear_room
    Turtle Rock Pipes > Turtle Rock Crystaroller: link and BigKeyTurtleRock and clear_room
    Turtle Rock Ledge Exit (West): link and clear_room
Turtle Rock Big Chest Room:
  area: Turtle Rock
  locations: {Turtle Rock - Big Chest: link and BigKeyTurtleRock and (CaneOfSomaria or Hookshot)}
  doors:
    Turtle Rock Big Chest Room > Turtle Rock Pipes: link and (CaneOfSomaria or Hookshot)
    Turtle Rock Ledge Exit (East): link
Turtle Rock Crystaroller:
  area: Turtle Rock
  locations: {Turtle Rock - Crystaroller Room: link}
  doors:
    Turtle Rock Crystaroller > Turtle Rock Pipes: open
    Turtle Rock Crystaroller > Turtle Rock Dark Room: turtle_keys(3, 3)
Turtle Rock Dark Room:
  doors:
    Turtle Rock Dark Room > Turtle Rock Crystaroller: light and CaneOfSomaria
    Turtle Rock Dark Room > Turtle Rock Eye Bridge: light and CaneOfSomaria
Turtle Rock Eye Bridge:
  area: Turtle Rock
  locations:
    Turtle Rock - Eye Bridge - Top Right: &lasers link and (spike_guard or mirror_shield)
    Turtle Rock - Eye Bridge - Top Left: *lasers
    Turtle Rock - Eye Bridge - Bottom Right: *lasers
    Turtle Rock - Eye Bridge - Bottom Left: *lasers
    Turtle Rock - Boss: &trinexx >
      link and keys(SmallKeyTurtleRock, 4) and BigKeyTurtleRock and CaneOfSomaria
      and beat(turtle_rock_boss, beat_trinexx)
    Turtle Rock - Prize: *trinexx
  doors:
    Turtle Rock Eye Bridge > Turtle Rock Dark Room: link
    Turtle Rock Isolated Ledge Exit: link

Ganons Tower:
  area: Ganons Tower
  locations:
    Ganons Tower - Bob's Torch: dash
    Ganons Tower - Hope Room - Left: link
    Ganons Tower - Hope Room - Right: link
    Ganons Tower - Tile Room: link and CaneOfSomaria
  exits:
    Revived in Ganons Tower: revive
    Tower West: hook and Hammer
    Tower Map Room: pound and (Hookshot or (PegasusBoots and not basic))
    Tower Compass Room: link and CaneOfSomaria and FireRod and keys(SmallKeyGanonsTower, 3) and clear_room
    Tower Upstairs: >
      link and BigKeyGanonsTower and arrows and fire and clear_room and beat(ganons_tower_middle_boss, beat_lanmolas)
  doors: {Ganons Tower Exit: open, Inverted Ganons Tower Exit: open}
Tower Map Room:
  area: Ganons Tower
  locations:
    Ganons Tower - Map Chest: >
      keys(SmallKeyGanonsTower, 4) or (keys(SmallKeyGanonsTower, 3) and (
      holds('Ganons Tower - Map Chest', BigKeyGanonsTower)
      or locks_itself('Ganons Tower - Map Chest', SmallKeyGanonsTower)))
Tower West:
  area: Ganons Tower
  locations:
    Ganons Tower - DMs Room - Top Left: open
    Ganons Tower - DMs Room - Top Right: open
    Ganons Tower - DMs Room - Bottom Left: open
    Ganons Tower - DMs Room - Bottom Right: open
    Ganons Tower - Firesnake Room: >
      keys(SmallKeyGanonsTower, 3) or (keys(SmallKeyGanonsTower, 2)
      and (tower_key_in_randomizer_room or holds('Ganons Tower - Firesnake Room', SmallKeyGanonsTower)))
    Ganons Tower - Randomizer Room - Top Left: &randomizer >
      keys(SmallKeyGanonsTower, 4) or (keys(SmallKeyGanonsTower, 3) and tower_key_in_randomizer_room)
    Ganons Tower - Randomizer Room - Top Right: *randomizer
    Ganons Tower - Randomizer Room - Bottom Left: *randomizer
    Ganons Tower - Randomizer Room - Bottom Right: *randomizer
  exits:
    Tower Basement: keys(SmallKeyGanonsTower, 3)
Tower Compass Room:
  area: Ganons Tower
  locations:
    Ganons Tower - Compass Room - Top Left: &compass keys(SmallKeyGanonsTower, 4) or tower_key_in_compass_room
    Ganons Tower - Compass Room - Top Right: *compass
    Ganons Tower - Compass Room - Bottom Left: *compass
    Ganons Tower - Compass Room - Bottom Right: *compass
  exits: {Tower Basement: open}
Tower Basement:
  area: Ganons Tower
  locations:
    Ganons Tower - Bob's Chest: open
    Ganons Tower - Big Key Room - Left: &bottom beat(ganons_tower_bottom_boss, beat_armos)
    Ganons Tower - Big Key Room - Right: *bottom
    Ganons Tower - Big Key Chest: *bottom
    Ganons Tower - Big Chest: BigKeyGanonsTower
Tower Upstairs:
  area: Ganons Tower
  locations:
    Ganons Tower - Mini Helmasaur Room - Left: open
    Ganons Tower - Mini Helmasaur Room - Right: open
    Ganons Tower - Pre-Moldorm Chest: keys(SmallKeyGanonsTower, 3)
  exits:
    Tower Top: keys(SmallKeyGanonsTower, 4) and beat(ganons_tower_top_boss, beat_moldorm) and Hookshot
Tower Top:
  area: Ganons Tower
  locations: {Ganons Tower - Validation Chest: open}
  events: {Agahnim 2: beat_agahnim}
