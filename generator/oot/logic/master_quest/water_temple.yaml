Inside Water Temple MQ:
  area: Water Temple
  becomes: {child: child, adult: adult}
  locations:
    Water Temple MQ Boss Hallway Hookshot Wonderitem {1..2}: longshot
  events:
    Fairy: wants_fairy and longshot
  exits:
    Water Temple MQ Depths: walks_underwater
    Water Temple MQ Dark Link: >
      water_keys(1) and (longshot or (hookshot and hover_boots and trick('logic_water_mq_dark_link')))
    Water Temple Before Boss: longshot

Water Temple MQ Depths:
  area: Water Temple
  locations:
    Water Temple MQ Map {Chest, Chest Hookshot Wonderitem}: hookshot and fire
    Water Temple MQ L1 Torch Pot {1..2}: hookshot or lullaby
    Water Temple MQ Lizalfos Hallway Pot {1..3}: hookshot or lullaby
    # Under water a crate can only be rolled into.
    Water Temple MQ Lizalfos Hallway Hall Crate {1..3}: bonks or (lullaby and breaks_crate)
    Water Temple MQ Lizalfos Hallway Room Crate {1..5}: bonks or (lullaby and breaks_crate)
    Water Temple MQ Central Pillar Upper Crate {1..2}: breaks_crate
    Water Temple MQ {Lizalfos Hallway, Longshot Chest} Hookshot Wonderitem: hookshot
    Water Temple MQ Storage Room Pot {1..3}: hookshot
    Water Temple MQ Storage Room Small Wooden Crate {1..4}: hookshot
    Water Temple MQ Storage Room Crate {1..7}: hookshot and breaks_crate
  exits:
    Water Temple MQ Under Tower: >
      zora_tunic and ((song_of_time and dins_fire) or (fire_arrows and trick('logic_water_mq_central_pillar')))
    Water Temple MQ Drained: lullaby

Water Temple MQ Under Tower:
  area: Water Temple
  locations:
    Water Temple MQ Central Pillar Chest: hookshot
    Water Temple MQ Below Central Pillar Hookshot Wonderitem: hookshot
    Water Temple MQ Central Pillar Lower Crate {1..14}: bonks

Water Temple MQ Drained:
  area: Water Temple
  locations:
    Water Temple MQ Compass Chest: bow or dins_fire or at('Inside Water Temple MQ', sticks)
    Water Temple MQ Compass Chest Hookshot Wonderitem: hookshot and (bow or dins_fire)
    Water Temple MQ Longshot Chest: hookshot
    Water Temple MQ GS Lizalfos Hallway: dins_fire
    Water Temple MQ Lizalfos Hallway Gate Pot {1..2}: dins_fire
    Water Temple MQ Lizalfos Hallway Gate Crate {1..2}: dins_fire and breaks_crate
  exits:
    Water Temple MQ Geyser Room: hookshot

Water Temple MQ Geyser Room:
  area: Water Temple
  locations:
    Water Temple MQ Before Upper Water Switch {Pot 1, Pot 2, Pot 3, Lower Small Crate}: open
    Water Temple MQ Before Upper Water Switch Lower Crate {1..6}: breaks_crate
    Water Temple MQ Upper Water Switch Hookshot Wonderitem: open
    Water Temple MQ GS Before Upper Water Switch: longshot
    Water Temple MQ Before Upper Water Switch Upper Small Crate: longshot
    Water Temple MQ Before Upper Water Switch Upper Crate {1..2}: longshot and breaks_crate

Water Temple MQ Dark Link:
  area: Water Temple
  locations:
    Water Temple MQ Hookshot Waterfall {Left, Right} Hookshot Wonderitem {1..3}: open
    Water Temple MQ Before Dark Link Lower Pot {1..3}: open
    Water Temple MQ {Before Dark Link Top, Room After Dark Link, River} Pot {1..2}: open
    Water Temple MQ After Dark Link Hookshot Wonderitem: open
    Water Temple MQ GS River: open
    Water Temple MQ Dragon Statue Near Door Crate {1..2}: breaks_crate
    Water Temple MQ Dragon Statue Eyes Hookshot Wonderitem {1..2}: walks_underwater
  events:
    Nut Drop: open
    Fairy: wants_fairy
  exits:
    Water Temple MQ Behind Dragon: holds_breath and (dives or trick('logic_water_dragon_jump_dive'))

Water Temple MQ Behind Dragon:
  area: Water Temple
  locations:
    Water Temple MQ Dragon Statue By Torches Crate {1..2}: breaks_crate
    Water Temple MQ Dragon Statue By Torches Small Wooden Crate {1..3}: open
    Water Temple MQ Dragon Statue Crates Hookshot Wonderitem: open
    Water Temple MQ Dragon Statue Submerged Crate {1..4}: (iron_boots and bonks) or (dives and bombchus)
  exits:
    Water Temple MQ Boss Key Room: fire

Water Temple MQ Boss Key Room:
  area: Water Temple
  locations:
    Water Temple MQ Boss Key Chest: dins_fire
    Water Temple MQ Boss Key Chest Room Pot: open
    Water Temple MQ Boss Key Chest Room Upper Crate: breaks_crate
    Water Temple MQ Boss Key Chest Room Lower Crate {1..4}: breaks_crate
  exits:
    Water Temple MQ Gates Opened: iron_boots and dins_fire

Water Temple MQ Gates Opened:
  area: Water Temple
  locations:
    Water Temple MQ Triple Wall Torch Submerged Crate {1..6}: bonks or bombchus
  exits:
    Water Temple MQ South Wing: fire_arrows and (scarecrow or hover_boots)
    Water Temple MQ North Wing: longshot or (hover_boots and trick('logic_water_north_basement'))

Water Temple MQ South Wing:
  area: Water Temple
  locations:
    Water Temple MQ GS Triple Wall Torch: open
    Water Temple MQ Triple Wall Torch Pot {1..4}: open
    Water Temple MQ Triple Wall Torch Hookshot/Bow Wonderitem: open
    Water Temple MQ Triple Wall Torch Behind Gate Crate {1..3}: breaks_crate

Water Temple MQ North Wing:
  area: Water Temple
  locations:
    Water Temple MQ Freestanding Key Area Front Crate {1..2}: breaks_crate
    Water Temple MQ Freestanding Key Area Submerged Crate {1..6}: bonks or bombchus
  exits:
    Water Temple MQ Key Room: >
      scarecrow or hover_boots or trick('logic_water_north_basement_ledge_jump')
      or (water_keys(2) and trick('logic_water_mq_locked_gs'))
    Water Temple MQ Dodongos: trick('logic_water_mq_locked_gs')

Water Temple MQ Key Room:
  area: Water Temple
  locations:
    Water Temple MQ Freestanding Key: breaks_crate
    Water Temple MQ Freestanding Key Room Crate {1..5}: breaks_crate
    Water Temple MQ Freestanding Key Room Pot {1..2}: open
    Water Temple MQ Freestanding Key Hookshot Wonderitem: open
  exits:
    Water Temple MQ Dodongos: water_keys(2)

Water Temple MQ Dodongos:
  area: Water Temple
  locations:
    Water Temple MQ GS Freestanding Key Area: open
    Water Temple MQ {Dodongo Room Pot, 3 Water Spouts Proximity Wonderitem} {1..2}: open
    Water Temple MQ Dodongo Room Lower Crate {1..3}: breaks_crate
    Water Temple MQ Dodongo Room {Upper, Hall} Crate: breaks_crate
    Water Temple MQ Freestanding Key Area Behind Gate Crate {1..4}: breaks_crate
