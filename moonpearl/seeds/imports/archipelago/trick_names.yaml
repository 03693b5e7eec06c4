# The names under which players list tricks in Archipelago 0.5.1 (MIT), by their first words. Ours start with `logic_`.
"":
  visible_collisions: Pass Through Visible One-Way Collisions
  grottos_without_agony: Hidden Grottos without Stone of Agony
  fewer_tunic_requirements: Fewer Tunic Requirements
  beehives_bombchus: Beehives with Bombchus
  rusted_switches: Hammer Rusted Switches Through Walls
  adult_kokiri_gs_hovers: Adult Kokiri Forest GS with Hover Boots
  lost_woods_bridge: Jump onto the Lost Woods Bridge as Adult with Nothing
  mido_backflip: Backflip over Mido as Adult
  lost_woods_gs_bean: Lost Woods Adult GS without Bean
  castle_storms_gs: Hyrule Castle Storms Grotto GS with Just Boomerang
  man_on_roof: Man on Roof without Hookshot
  kakariko_tower_gs: Kakariko Tower GS with Jump Slash
  kakariko_rooftop_gs: Kakariko Rooftop GS with Hover Boots
  windmill_poh: Windmill PoH as Adult with Nothing
  graveyard_poh: Graveyard Freestanding PoH with Boomerang
  child_dampe_race_poh: Second Dampe Race as Child
  biggoron_bolero: Deliver Eye Drops with Bolero of Fire
  child_rolling_with_strength: Rolling Goron (Hot Rodder Goron) as Child with Strength
  link_goron_dins: Stop Link the Goron with Din's Fire
  crater_bean_poh_with_hovers: Crater's Bean PoH with Hover Boots
  king_zora_skip: Skip King Zora as Adult with Nothing
  lab_wall_gs: Lake Hylia Lab Wall GS with Jump Slash
  lab_diving: Lake Hylia Lab Dive without Gold Scale
  valley_crate_hovers: Gerudo Valley Crate PoH as Adult with Hover Boots
  gerudo_kitchen: Thieves' Hideout Kitchen with No Additional Items
  gf_jump: Gerudo's Fortress Ledge Jumps
  wasteland_crossing: Wasteland Crossing without Hover Boots or Longshot
  lens_wasteland: Lensless Wasteland
  reverse_wasteland: Reverse Wasteland
  colossus_gs: Colossus Hill GS with Hookshot
  child_deadhand: Child Dead Hand without Kokiri Sword
  forest_well_swim: Swim Through Forest Temple MQ Well with Hookshot
  forest_mq_block_puzzle: Skip Forest Temple MQ Block Puzzle with Bombchu
  gtg_fake_wall: Reach Gerudo Training Ground Fake Wall Ledge with Hover Boots
  lens_castle: Ganon's Castle without Lens of Truth
  lens_castle_mq: Ganon's Castle MQ without Lens of Truth
  spirit_trial_hookshot: Spirit Trial without Hookshot
  fire_trial_mq: Fire Trial MQ with Hookshot
  shadow_trial_mq: Shadow Trial MQ Torch with Bow
  light_trial_mq: Light Trial MQ without Hookshot
Death Mountain:
  dmt_soil_gs: Trail Soil GS without Destroying Boulder
  dmt_bombable: Trail Chest with Strength
  dmt_climb_hovers: Trail Climb with Hover Boots
  trail_gs_upper: Trail Upper Red Rock GS without Hammer
  crater_bolero_jump: Crater Jump to Bolero
  crater_boulder_jumpslash: Crater Upper to Lower with Hammer
  crater_boulder_skip: Crater Upper to Lower Boulder Skip
Goron City:
  goron_city_pot: Spinning Pot PoH with Bombchu
  goron_city_pot_with_strength: Spinning Pot PoH with Strength
  goron_city_leftmost: Maze Left Chest with Hover Boots
  goron_grotto: Grotto with Hookshot While Taking Damage
Zora's:
  zora_river_lower: River Lower Freestanding PoH as Adult with Nothing
  zora_river_upper: River Upper Freestanding PoH as Adult with Nothing
  zora_river_rupees: River Rupees with Jump Dive
  zora_with_cucco: Domain Entry with Cucco
  zora_with_hovers: Domain Entry with Hover Boots
  domain_gs: Domain GS with No Additional Items
Deku Tree:
  deku_basement_gs: Basement Vines GS with Jump Slash
  deku_b1_skip: Basement without Slingshot
  deku_b1_webs_with_bow: Basement Web to Gohma with Bow
  deku_mq_compass_gs: MQ Compass Room GS Boulders with Just Hammer
  deku_mq_log: MQ Roll Under the Spiked Log
Dodongo's Cavern:
  dc_scarecrow_gs: Scarecrow GS with Armos Statue
  dc_vines_gs: Vines GS from Below with Longshot
  dc_staircase: Staircase with Bow
  dc_slingshot_skip: Child Slingshot Skips
  dc_scrub_room: Two Scrub Room with Strength
  dc_jump: Spike Trap Room Jump without Hover Boots
  dc_hammer_floor: Smash the Boss Lobby Floor
  dc_mq_child_bombs: MQ Early Bomb Bag Area as Child
  dc_mq_eyes_child: MQ Light the Eyes with Strength as Child
  dc_mq_eyes_adult: MQ Light the Eyes with Strength as Adult
Jabu:
  jabu_alcove_jump_dive: Underwater Alcove as Adult with Jump Dive
  jabu_boss_hover: Near Boss Room with Hover Boots
  jabu_near_boss_ranged: Near Boss Ceiling Switch/GS without Boomerang or Explosives
  jabu_near_boss_explosives: Near Boss Ceiling Switch with Explosives
  lens_jabu_mq: MQ without Lens of Truth
  jabu_mq_rang_jump: MQ Compass Chest with Boomerang
  jabu_mq_sot_gs: MQ Song of Time Block GS with Boomerang
Bottom of the Well:
  lens_botw: without Lens of Truth
  botw_basement: Map Chest with Strength & Sticks
  botw_mq_pits: MQ Jump Over the Pits
  botw_mq_dead_hand_key: MQ Dead Hand Freestanding Key with Boomerang
Forest Temple:
  forest_first_gs: First Room GS with Difficult-to-Use Weapons
  forest_outdoor_east_gs: East Courtyard GS with Boomerang
  forest_vines: East Courtyard Vines with Hookshot
  forest_outdoors_ledge: NE Outdoors Ledge with Hover Boots
  forest_door_frame: East Courtyard Door Frame with Hover Boots
  forest_outside_backdoor: Outside Backdoor with Jump Slash
  forest_mq_hallway_switch_jumpslash: MQ Twisted Hallway Switch with Jump Slash
  forest_mq_hallway_switch_boomerang: MQ Twisted Hallway Switch with Boomerang
Fire Temple:
  fire_boss_door_jump: Boss Door without Hover Boots or Pillar
  fire_song_of_time: Song of Time Room GS without Song of Time
  fire_strength: Climb without Strength
  fire_scarecrow: East Tower without Scarecrow's Song
  fire_flame_maze: Flame Wall Maze Skip
  fire_mq_near_boss: MQ Chest Near Boss without Breaking Crate
  fire_mq_blocked_chest: MQ Big Lava Room Blocked Door without Hookshot
  fire_mq_bk_chest: MQ Boss Key Chest without Bow
  fire_mq_climb: MQ Climb without Fire Source
  fire_mq_maze_side_room: MQ Lizalfos Maze Side Room without Box
  fire_mq_maze_hovers: MQ Lower to Upper Lizalfos Maze with Hover Boots
  fire_mq_maze_jump: MQ Lower to Upper Lizalfos Maze with Precise Jump
  fire_mq_above_maze_gs: MQ Above Flame Wall Maze GS from Below with Longshot
  fire_mq_flame_maze: MQ Flame Wall Maze Skip
Water Temple:
  water_hookshot_entry: Entry without Iron Boots using Hookshot
  water_temple_torch_longshot: Torch Longshot
  water_cracked_wall_hovers: Cracked Wall with Hover Boots
  water_cracked_wall_nothing: Cracked Wall with No Additional Items
  water_north_basement: Boss Key Region with Hover Boots
  water_north_basement_ledge_jump: North Basement Ledge with Precise Jump
  water_bk_jump_dive: Boss Key Jump Dive
  water_central_gs_fw: Central Pillar GS with Farore's Wind
  water_central_gs_irons: Central Pillar GS with Iron Boots
  water_central_bow: Central Bow Target without Longshot or Hover Boots
  water_falling_platform_gs_hookshot: Falling Platform Room GS with Hookshot
  water_falling_platform_gs_boomerang: Falling Platform Room GS with Boomerang
  water_river_gs: River GS without Iron Boots
  water_dragon_jump_dive: Dragon Statue Jump Dive
  water_dragon_adult: Dragon Statue Switch from Above the Water as Adult
  water_dragon_child: Dragon Statue Switch from Above the Water as Child
  water_mq_central_pillar: MQ Central Pillar with Fire Arrows
  water_mq_locked_gs: MQ North Basement GS without Small Key
Shadow Temple:
  shadow_fire_arrow_entry: Entry with Fire Arrows
  lens_shadow: Stationary Objects without Lens of Truth
  lens_shadow_platform: Invisible Moving Platform without Lens of Truth
  lens_bongo: Bongo Bongo without Lens of Truth
  shadow_umbrella: Stone Umbrella Skip
  shadow_umbrella_gs: Falling Spikes GS with Hover Boots
  shadow_freestanding_key: Freestanding Key with Bombchu
  shadow_statue: River Statue with Bombchu
  shadow_bongo: Bongo Bongo without projectiles
  lens_shadow_mq: MQ Stationary Objects without Lens of Truth
  lens_shadow_mq_invisible_blades: MQ Invisible Blades Silver Rupees without Lens of Truth
  lens_shadow_mq_platform: MQ Invisible Moving Platform without Lens of Truth
  lens_shadow_mq_dead_hand: MQ 2nd Dead Hand without Lens of Truth
  shadow_mq_gap: MQ Truth Spinner Gap with Longshot
  shadow_mq_invisible_blades: MQ Invisible Blades without Song of Time
  shadow_mq_huge_pit: MQ Lower Huge Pit without Fire Source
  shadow_mq_windy_walkway: MQ Windy Walkway Reverse without Hover Boots
Spirit Temple:
  lens_spirit: without Lens of Truth
  spirit_child_bombchu: Child Side Bridge with Bombchu
  spirit_lobby_gs: Main Room GS with Boomerang
  spirit_lower_adult_switch: Lower Adult Switch with Bombs
  spirit_lobby_jump: Main Room Jump from Hands to Upper Ledges
  spirit_platform_hookshot: Main Room Hookshot to Boss Platform
  spirit_map_chest: Map Chest with Bow
  spirit_sun_chest_bow: Sun Block Room Chest with Bow
  spirit_wall: Shifting Wall with No Additional Items
  lens_spirit_mq: MQ without Lens of Truth
  spirit_mq_sun_block_sot: MQ Sun Block Room as Child without Song of Time
  spirit_mq_sun_block_gs: MQ Sun Block Room GS with Boomerang
  spirit_mq_lower_adult: MQ Lower Adult without Fire Arrows
  spirit_mq_frozen_eye: MQ Frozen Eye Switch without Fire
Ice Cavern:
  ice_block_gs: Block Room GS with Hover Boots
  ice_mq_red_ice_gs: MQ Red Ice GS without Song of Time
  ice_mq_scarecrow: MQ Scarecrow GS with No Additional Items
Gerudo Training Ground:
  lens_gtg: without Lens of Truth
  gtg_without_hookshot: Left Side Silver Rupees without Hookshot
  lens_gtg_mq: MQ without Lens of Truth
  gtg_mq_with_hookshot: MQ Left Side Silver Rupees with Hookshot
