Hyrule Castle:
  area: Hyrule Castle
  locations:
    Hyrule Castle - Map Chest: link
    # Outside the escape, a guard's key can be wasted on the sewer door.
    Hyrule Castle - Boomerang Chest: &basement link and (standard or (keys(SmallKeyHyruleCastle, 1) and clear_room))
    Hyrule Castle - Zelda's Chest: *basement
  exits: {Revived in Hyrule Castle: revive}
  doors:
    Hyrule Castle > Dark Sewers: sewer_light
    Hyrule Castle Exit (South): open
    Hyrule Castle Exit (West): escaped
    Hyrule Castle Exit (East): escaped
Dark Sewers:
  area: Hyrule Castle
  locations: {Sewers - Dark Cross: link and sewer_light}
  doors:
    Dark Sewers > Sewers: >
      ((standard and universal_keys) or keys(SmallKeyHyruleCastle, 1))
      and (standard or not enemies_tougher or (link and melee))
Sewer Drop:
  doors: {Sewer Drop > Sewers: open}
Sewers:
  area: Hyrule Castle
  locations:
    Sewers - Secret Room - Left: link
    Sewers - Secret Room - Middle: link
    Sewers - Secret Room - Right: link
  doors:
    Sewers > Sanctuary: link
    Sewers > Dark Sewers: link and sewer_light and keys(SmallKeyHyruleCastle, 1)
Sanctuary:
  area: Hyrule Castle
  locations: {Sanctuary: link}
  doors: {Sanctuary Exit: open}

Eastern Palace:
  area: Eastern Palace
  locations:
    Eastern Palace - Cannonball Chest: link
    Eastern Palace - Map Chest: link
    Eastern Palace - Compass Chest: link and clear_room
    Eastern Palace - Big Chest: link and BigKeyEasternPalace and clear_room
    Eastern Palace - Big Key Chest: link and light and clear_room
    Eastern Palace - Boss: &armos >
      link and BigKeyEasternPalace and light and arrows and clear_room and beat(eastern_palace_boss, beat_armos)
    Eastern Palace - Prize: *armos
  exits: {Revived in Eastern Palace: revive}
  doors: {Eastern Palace Exit: open}

Desert Palace Lobby:
  exits: {Revived in Desert Palace Lobby: revive}
  doors: {Desert Palace Lobby > Desert Palace Halls: link, Desert Palace Exit (South): link}
Desert Palace Halls:
  area: Desert Palace
  locations:
    Desert Palace - Map Chest: link
    Desert Palace - Torch: dash
    Desert Palace - Big Chest: link and BigKeyDesertPalace
    Desert Palace - Compass Chest: link and clear_room and keys(SmallKeyDesertPalace, 1)
    Desert Palace - Big Key Chest: link and clear_room and keys(SmallKeyDesertPalace, 1)
  exits: {Revived in Desert Palace Halls: revive}
  doors:
    Desert Palace Halls > Desert Palace Lobby: open
    Desert Palace Exit (West): open
    Desert Palace Exit (East): open
Desert Palace North:
  exits:
    Revived in Desert Palace North: revive
    Desert Palace Boss Room: >
      link and keys(SmallKeyDesertPalace, 1) and BigKeyDesertPalace and fire and clear_room
      and beat(desert_palace_boss, beat_lanmolas)
  doors: {Desert Palace Exit (North): open}
Desert Palace Boss Room:
  area: Desert Palace
  locations:
    Desert Palace - Boss: open
    Desert Palace - Prize: keys_anywhere or at('Desert Palace Halls')

Tower of Hera:
  area: Tower of Hera
  locations:
    Tower of Hera - Basement Cage: link
    Tower of Hera - Map Chest: link
    Tower of Hera - Big Key Chest: >
      link and fire
      and (keys(SmallKeyTowerOfHera, 1) or locks_itself('Tower of Hera - Big Key Chest', SmallKeyTowerOfHera))
  exits:
    Tower of Hera Upstairs: link and BigKeyTowerOfHera and clear_room
    Revived in Tower of Hera: revive and MagicMirror and sword
  doors: {Tower of Hera Exit: open}
Tower of Hera Upstairs:
  area: Tower of Hera
  locations:
    Tower of Hera - Compass Chest: open
    Tower of Hera - Big Chest: open
    Tower of Hera - Boss: &moldorm beat(tower_of_hera_boss, beat_moldorm)
    Tower of Hera - Prize: *moldorm

Castle Tower:
  area: Agahnims Tower
  locations:
    Castle Tower - Room 03: link and beat_guards
    Castle Tower - Dark Maze: link and beat_guards and light and keys(SmallKeyAgahnimsTower, 1)
  events:
    Agahnim 1: >
      link and light and keys(SmallKeyAgahnimsTower, 2) and clear_room and beat_agahnim
      and (Hammer or FireRod or arrows or CaneOfSomaria if swordless else sword)
  doors: {Agahnims Tower Exit: open, Inverted Agahnims Tower Exit: open}
