weekly:
  about: A race of about three hours, with an open world, no trials, common tricks and the Tournament hints.
  notice: The weekly preset is in the manner of the community's weekly races, not any one season's exact rules.
  settings:
    open_forest: closed_deku
    open_kakariko: open
    open_door_of_time: true
    gerudo_fortress: fast
    bridge: medallions
    trials: 0
    shuffle_ganon_bosskey: remove
    shuffle_mapcompass: startwith
    free_bombchu_drops: false
    big_poe_count: 1
    junk_ice_traps: "off"
    adult_trade_start: [Prescription, Eyeball Frog, Eyedrops, Claim Check]
    disabled_locations: [Deku Theater Mask of Truth]
    starting_items: {Deku Shield: 1, Ocarina: 1}
    start_with_consumables: true
    no_escape_sequence: true
    no_guard_stealth: true
    no_epona_race: true
    skip_some_minigame_phases: true
    free_scarecrow: true
    fast_bunny_hood: true
    correct_chest_appearances: textures
    hint_dist: tournament
    allowed_tricks:
      - logic_grottos_without_agony
      - logic_fewer_tunic_requirements
      - logic_man_on_roof
      - logic_windmill_poh
      - logic_crater_bean_poh_with_hovers
      - logic_dc_jump
      - logic_forest_vines
      - logic_rusted_switches
      - logic_child_deadhand
      - logic_lens_botw
      - logic_lens_castle
      - logic_lens_gtg
      - logic_lens_shadow
      - logic_lens_shadow_platform
      - logic_lens_bongo
      - logic_lens_spirit

entrances:
  about: Every kind of entrance shuffled, in an open world.
  settings:
    open_forest: open
    open_kakariko: open
    open_door_of_time: true
    gerudo_fortress: fast
    shuffle_dungeon_entrances: simple
    shuffle_interior_entrances: all
    shuffle_grotto_entrances: true
    shuffle_overworld_entrances: true
    owl_drops: true
    warp_songs: true
    spawn_positions: [child, adult]

# The presets of OoT Randomizer 8.2 (MIT).
easy:
  about: For a first seed, with a short game, no tricks and many hints.
  other_names: [Easy Mode]
  settings:
    user_message: Easy Mode
    trials: 0
    shuffle_ganon_bosskey: remove
    shuffle_mapcompass: startwith
    open_kakariko: open
    open_door_of_time: true
    gerudo_fortress: fast
    free_bombchu_drops: false
    shuffle_kokiri_sword: false
    logic_no_night_tokens_without_suns_song: true
    disabled_locations:
      [Deku Theater Mask of Truth, Kak 40 Gold Skulltula Reward, Kak 50 Gold Skulltula Reward, GF HBA 1500 Points]
    starting_inventory: [zeldas_letter]
    start_with_consumables: true
    start_with_rupees: true
    skip_reward_from_rauru: true
    no_escape_sequence: true
    no_guard_stealth: true
    no_epona_race: true
    skip_some_minigame_phases: true
    free_scarecrow: true
    fast_bunny_hood: true
    chicken_count: 1
    big_poe_count: 1
    hint_dist: very_strong
    misc_hints:
      [altar, dampe_diary, ganondorf, warp_songs_and_owls, 10_skulltulas, 20_skulltulas, 30_skulltulas, 40_skulltulas,
       50_skulltulas, frogs2]
    ice_trap_appearance: junk_only
    adult_trade_start: [Prescription, Eyeball Frog, Eyedrops, Claim Check]

tournament:
  about: The rules of the eighth tournament season.
  other_names: [S8 Tournament, s8]
  notice: "The tournament hints follow release 5.1 of OoT Randomizer. For those of season 8, set hint_dist: tournament_s8."
  settings:
    user_message: S8 Tournament
    bridge: vanilla
    trials: 0
    shuffle_ganon_bosskey: medallions
    shuffle_mapcompass: startwith
    open_forest: closed_deku
    open_kakariko: open
    open_door_of_time: true
    gerudo_fortress: fast
    starting_age: random
    spawn_positions: [child]
    free_bombchu_drops: false
    disabled_locations: [Deku Theater Mask of Truth]
    allowed_tricks:
      [logic_child_deadhand, logic_crater_bean_poh_with_hovers, logic_dc_jump, logic_fewer_tunic_requirements,
       logic_forest_vines, logic_grottos_without_agony, logic_lens_bongo, logic_lens_botw, logic_lens_castle,
       logic_lens_gtg, logic_lens_shadow, logic_lens_shadow_platform, logic_lens_spirit, logic_man_on_roof,
       logic_rusted_switches, logic_windmill_poh]
    starting_equipment: [deku_shield]
    starting_inventory: [ocarina, zeldas_letter]
    start_with_consumables: true
    skip_reward_from_rauru: true
    no_escape_sequence: true
    no_guard_stealth: true
    no_epona_race: true
    skip_some_minigame_phases: true
    fast_bunny_hood: true
    chicken_count: 3
    big_poe_count: 1
    correct_chest_appearances: both
    correct_potcrate_appearances: "off"
    potcrate_textures_specific: []
    hint_dist: tournament
    misc_hints: [altar, ganondorf, warp_songs_and_owls, 30_skulltulas, 40_skulltulas, 50_skulltulas]
    blue_fire_arrows: true
    junk_ice_traps: "off"
    ice_trap_appearance: anything
    adult_trade_start: [Prescription, Eyeball Frog, Eyedrops, Claim Check]

standard_weekly:
  about: The weekly race's rules of September 2024.
  other_names: [Standard Weekly (2024-09-21), Standard Weekly (Latest)]
  settings:
    user_message: Standard Weekly (2024-09-21)
    bridge: vanilla
    trials: 0
    shuffle_ganon_bosskey: medallions
    shuffle_mapcompass: startwith
    open_forest: closed_deku
    open_kakariko: open
    open_door_of_time: true
    gerudo_fortress: fast
    starting_age: random
    spawn_positions: [child]
    free_bombchu_drops: false
    disabled_locations: [Deku Theater Mask of Truth]
    allowed_tricks:
      [logic_child_deadhand, logic_crater_bean_poh_with_hovers, logic_dc_jump, logic_fewer_tunic_requirements,
       logic_forest_vines, logic_grottos_without_agony, logic_lens_bongo, logic_lens_botw, logic_lens_castle,
       logic_lens_gtg, logic_lens_shadow, logic_lens_shadow_platform, logic_lens_spirit, logic_man_on_roof,
       logic_rusted_switches, logic_visible_collisions, logic_windmill_poh]
    starting_equipment: [deku_shield]
    starting_inventory: [ocarina, zeldas_letter]
    start_with_consumables: true
    skip_reward_from_rauru: true
    no_escape_sequence: true
    no_guard_stealth: true
    no_epona_race: true
    skip_some_minigame_phases: true
    fast_bunny_hood: true
    chicken_count: 3
    big_poe_count: 1
    ruto_already_f1_jabu: true
    correct_chest_appearances: both
    correct_potcrate_appearances: textures_content
    hint_dist: weekly
    misc_hints: [altar, ganondorf, warp_songs_and_owls, 30_skulltulas, 40_skulltulas, 50_skulltulas]
    blue_fire_arrows: true
    junk_ice_traps: "off"
    ice_trap_appearance: junk_only
    adult_trade_start: [Prescription, Eyeball Frog, Eyedrops, Claim Check]

ddr:
  about: The DDR weekly, with an open forest and a few harder tricks.
  other_names: [DDR Weekly (2023-06-12), ddrweekly]
  settings:
    user_message: DDR Season 2
    bridge: dungeons
    bridge_rewards: 3
    trials: 0
    shuffle_ganon_bosskey: medallions
    shuffle_mapcompass: startwith
    open_forest: open
    open_door_of_time: true
    gerudo_fortress: fast
    free_bombchu_drops: false
    disabled_locations: [Deku Theater Mask of Truth]
    allowed_tricks:
      [logic_child_deadhand, logic_crater_bean_poh_with_hovers, logic_dc_jump, logic_deku_b1_skip,
       logic_fewer_tunic_requirements, logic_fire_boss_door_jump, logic_forest_vines,
       logic_goron_city_pot_with_strength, logic_grottos_without_agony, logic_lens_bongo, logic_lens_botw,
       logic_lens_castle, logic_lens_gtg, logic_lens_shadow, logic_lens_shadow_platform, logic_lens_spirit,
       logic_lens_wasteland, logic_man_on_roof, logic_mido_backflip, logic_reverse_wasteland, logic_rusted_switches,
       logic_wasteland_crossing, logic_windmill_poh]
    starting_inventory: [zeldas_letter]
    skip_reward_from_rauru: true
    no_escape_sequence: true
    no_guard_stealth: true
    no_epona_race: true
    skip_some_minigame_phases: true
    useful_cutscenes: true
    big_poe_count: 1
    hint_dist: ddr
    misc_hints:
      [altar, dampe_diary, ganondorf, warp_songs_and_owls, 10_skulltulas, 20_skulltulas, 30_skulltulas, 40_skulltulas,
       50_skulltulas]
    ice_trap_appearance: junk_only
    adult_trade_start: [Prescription, Eyeball Frog, Eyedrops, Claim Check]

scrub:
  about: The tournament for newer racers, with three dungeons already completed.
  other_names: [Scrub Tournament]
  settings:
    user_message: Scrub Tournament
    bridge: dungeons
    trials: 0
    shuffle_ganon_bosskey: remove
    shuffle_mapcompass: startwith
    enhance_map_compass: true
    open_forest: closed_deku
    open_kakariko: open
    open_door_of_time: true
    gerudo_fortress: fast
    starting_age: random
    empty_dungeons_mode: count
    empty_dungeons_count: 3
    spawn_positions: [child, adult]
    free_bombchu_drops: false
    disabled_locations:
      [Deku Theater Mask of Truth, Kak 40 Gold Skulltula Reward, Kak 50 Gold Skulltula Reward, GF HBA 1500 Points]
    allowed_tricks:
      [logic_child_deadhand, logic_crater_bean_poh_with_hovers, logic_dc_jump, logic_fewer_tunic_requirements,
       logic_forest_vines, logic_grottos_without_agony, logic_lens_botw, logic_lens_castle, logic_lens_gtg,
       logic_lens_shadow, logic_lens_spirit, logic_man_on_roof, logic_rusted_switches, logic_windmill_poh]
    starting_equipment: [deku_shield]
    starting_songs: [prelude]
    starting_inventory: [ocarina, lens, zeldas_letter]
    start_with_consumables: true
    start_with_rupees: true
    starting_hearts: 4
    skip_reward_from_rauru: true
    no_escape_sequence: true
    no_guard_stealth: true
    no_epona_race: true
    skip_some_minigame_phases: true
    free_scarecrow: true
    fast_bunny_hood: true
    chicken_count: 3
    big_poe_count: 1
    ruto_already_f1_jabu: true
    correct_chest_appearances: textures
    hint_dist: scrubs
    misc_hints: [ganondorf, 20_skulltulas, 30_skulltulas, warp_songs_and_owls]
    junk_ice_traps: "off"
    ice_trap_appearance: junk_only
    adult_trade_start: [Claim Check]

multiworld:
  about: The fourth multiworld tournament, for a team of three.
  other_names: [Multiworld Tournament Season 4, mw, mw_s4]
  quantity: 3
  settings:
    user_message: Multiworld Tournament Season 4
    triforce_goal_per_world: 25
    bridge_rewards: 7
    trials: 0
    shuffle_ganon_bosskey: medallions
    shuffle_mapcompass: startwith
    enhance_map_compass: true
    open_forest: open
    open_kakariko: open
    open_door_of_time: true
    gerudo_fortress: fast
    starting_age: adult
    free_bombchu_drops: false
    shopsanity: "4"
    shuffle_scrubs: low
    disabled_locations: [Deku Theater Mask of Truth, Kak 40 Gold Skulltula Reward, Kak 50 Gold Skulltula Reward]
    allowed_tricks:
      [logic_child_deadhand, logic_crater_bean_poh_with_hovers, logic_dc_jump, logic_dc_scarecrow_gs,
       logic_deku_b1_webs_with_bow, logic_fewer_tunic_requirements, logic_forest_vines, logic_grottos_without_agony,
       logic_lens_bongo, logic_lens_botw, logic_lens_castle, logic_lens_gtg, logic_lens_shadow,
       logic_lens_shadow_platform, logic_lens_spirit, logic_man_on_roof, logic_rusted_switches,
       logic_visible_collisions, logic_windmill_poh]
    starting_inventory: [ocarina, farores_wind, lens, zeldas_letter]
    start_with_consumables: true
    start_with_rupees: true
    skip_reward_from_rauru: true
    no_escape_sequence: true
    no_guard_stealth: true
    no_epona_race: true
    skip_some_minigame_phases: true
    free_scarecrow: true
    fast_bunny_hood: true
    chicken_count: 3
    big_poe_count: 1
    ruto_already_f1_jabu: true
    correct_chest_appearances: textures
    correct_potcrate_appearances: textures_content
    key_appearance_match_dungeon: true
    hint_dist: mw_path
    misc_hints: [altar, ganondorf, warp_songs_and_owls, 20_skulltulas, 30_skulltulas, unique_merchants, frogs2]
    blue_fire_arrows: true
    junk_ice_traps: "off"
    ice_trap_appearance: junk_only
    adult_trade_start: [Claim Check]

hell:
  about: Everything shuffled, every trick expected, one hit to die and no hints.
  other_names: [Hell Mode]
  settings:
    user_message: Hell Mode
    triforce_count_per_world: 100
    triforce_goal_per_world: 100
    bridge: dungeons
    shuffle_ganon_bosskey: tokens
    shuffle_dungeon_rewards: anywhere
    shuffle_bosskeys: keysanity
    shuffle_smallkeys: keysanity
    shuffle_hideoutkeys: keysanity
    shuffle_tcgkeys: keysanity
    shuffle_silver_rupees: anywhere
    shuffle_mapcompass: remove
    enhance_map_compass: true
    open_forest: closed_deku
    starting_age: random
    mq_dungeons_mode: random
    mq_dungeons_count: 6
    shuffle_interior_entrances: all
    shuffle_hideout_entrances: true
    shuffle_grotto_entrances: true
    shuffle_dungeon_entrances: all
    shuffle_bosses: full
    shuffle_overworld_entrances: true
    shuffle_gerudo_valley_river_exit: true
    owl_drops: true
    warp_songs: true
    spawn_positions: [child, adult]
    shuffle_song_items: any
    shopsanity: "0"
    shopsanity_prices: random_tycoon
    tokensanity: all
    shuffle_scrubs: random
    shuffle_child_trade:
      [Weird Egg, Chicken, Zeldas Letter, Keaton Mask, Skull Mask, Spooky Mask, Bunny Hood, Goron Mask, Zora Mask,
       Gerudo Mask, Mask of Truth]
    shuffle_freestanding_items: all
    shuffle_pots: all
    shuffle_crates: all
    shuffle_cows: true
    shuffle_beehives: true
    shuffle_wonderitems: true
    shuffle_ocarinas: true
    shuffle_gerudo_card: true
    shuffle_beans: true
    shuffle_expensive_merchants: true
    shuffle_frog_song_rupees: true
    shuffle_individual_ocarina_notes: true
    shuffle_loach_reward: vanilla
    allowed_tricks: [all]
    fast_chests: false
    ocarina_songs: all
    invisible_chests: true
    correct_potcrate_appearances: "off"
    clearer_hints: false
    hints: none
    hint_dist: useless
    misc_hints: []
    text_shuffle: complete
    damage_multiplier: ohko
    deadly_bonks: ohko
    no_collectible_hearts: true
    starting_tod: random
    item_pool_value: minimal
    junk_ice_traps: onslaught
    ice_trap_appearance: anything
    adult_trade_shuffle: true

bingo:
  about: For a bingo card, with an open bridge and hints that name items.
  other_names: [Bingo]
  settings:
    user_message: Bingo
    bridge: open
    open_forest: open
    open_door_of_time: true
    free_bombchu_drops: false
    disabled_locations:
      [Deku Theater Mask of Truth, ZR Frogs Ocarina Game, Kak 40 Gold Skulltula Reward, Kak 50 Gold Skulltula Reward]
    allowed_tricks:
      [logic_grottos_without_agony, logic_lens_bongo, logic_lens_botw, logic_lens_castle, logic_lens_gtg,
       logic_lens_shadow, logic_lens_shadow_platform, logic_lens_spirit]
    skip_reward_from_rauru: true
    no_escape_sequence: true
    skip_some_minigame_phases: true
    big_poe_count: 1
    hint_dist: bingo
    ice_trap_appearance: junk_only
    adult_trade_start: [Prescription, Eyeball Frog, Eyedrops, Claim Check]

league:
  about: The rules of the league's seventh season.
  other_names: [League S7, league_s7]
  settings:
    user_message: OoTR League S7
    reachable_locations: beatable
    bridge_medallions: 5
    trials: 0
    shuffle_ganon_bosskey: medallions
    shuffle_mapcompass: startwith
    open_forest: closed_deku
    open_kakariko: open
    open_door_of_time: true
    gerudo_fortress: fast
    starting_age: random
    spawn_positions: [child, adult]
    free_bombchu_drops: false
    shuffle_scrubs: low
    disabled_locations:
      [Deku Theater Mask of Truth, Song from Impa, Dodongos Cavern Deku Scrub Lobby,
       Dodongos Cavern Deku Scrub Near Bomb Bag Right, Dodongos Cavern Deku Scrub Near Bomb Bag Left,
       Dodongos Cavern Deku Scrub Side Room Near Dodongos, Jabu Jabus Belly Deku Scrub,
       Ganons Castle Deku Scrub Center-Left, Ganons Castle Deku Scrub Center-Right, Ganons Castle Deku Scrub Right,
       Ganons Castle Deku Scrub Left]
    allowed_tricks:
      [logic_child_deadhand, logic_crater_bean_poh_with_hovers, logic_dc_jump, logic_fewer_tunic_requirements,
       logic_forest_vines, logic_grottos_without_agony, logic_lens_bongo, logic_lens_botw, logic_lens_castle,
       logic_lens_gtg, logic_lens_shadow, logic_lens_shadow_platform, logic_lens_spirit, logic_man_on_roof,
       logic_rusted_switches, logic_windmill_poh]
    starting_equipment: [deku_shield]
    starting_songs: [prelude]
    starting_inventory: [ocarina, lens, farores_wind, zeldas_letter]
    start_with_consumables: true
    start_with_rupees: true
    skip_reward_from_rauru: true
    no_escape_sequence: true
    no_guard_stealth: true
    no_epona_race: true
    skip_some_minigame_phases: true
    fast_bunny_hood: true
    plant_beans: true
    chicken_count: 3
    big_poe_count: 1
    ruto_already_f1_jabu: true
    correct_chest_appearances: both
    correct_potcrate_appearances: textures_content
    hint_dist: league
    misc_hints: [altar, ganondorf, warp_songs_and_owls, 30_skulltulas, 40_skulltulas, 50_skulltulas]
    blue_fire_arrows: true
    junk_ice_traps: "off"
    ice_trap_appearance: junk_only
    adult_trade_start: [Prescription, Eyeball Frog, Eyedrops, Claim Check]

coop:
  about: The third co-op tournament, with shuffled dungeons and shops.
  other_names: [Co-Op Tournament Season 3, co-op, co-op_s3]
  settings:
    user_message: Co-Op Tournament Season 3
    bridge: dungeons
    bridge_rewards: 4
    trials: 0
    shuffle_ganon_bosskey: medallions
    shuffle_mapcompass: startwith
    open_forest: open
    open_kakariko: open
    open_door_of_time: true
    gerudo_fortress: fast
    dungeon_shortcuts_choice: choice
    dungeon_shortcuts: [Jabu Jabus Belly, Forest Temple, Shadow Temple]
    starting_age: adult
    shuffle_dungeon_entrances: simple
    spawn_positions: [child]
    free_bombchu_drops: false
    shopsanity: "4"
    shuffle_scrubs: low
    disabled_locations: [Deku Theater Mask of Truth, Kak 40 Gold Skulltula Reward, Kak 50 Gold Skulltula Reward]
    allowed_tricks:
      [logic_child_deadhand, logic_crater_bean_poh_with_hovers, logic_dc_jump, logic_dc_scarecrow_gs,
       logic_fewer_tunic_requirements, logic_forest_vines, logic_grottos_without_agony, logic_lens_bongo,
       logic_lens_botw, logic_lens_castle, logic_lens_gtg, logic_lens_shadow, logic_lens_shadow_platform,
       logic_lens_spirit, logic_man_on_roof, logic_rusted_switches, logic_windmill_poh]
    starting_inventory: [ocarina, farores_wind, lens, zeldas_letter]
    start_with_consumables: true
    start_with_rupees: true
    skip_reward_from_rauru: true
    no_escape_sequence: true
    no_guard_stealth: true
    no_epona_race: true
    skip_some_minigame_phases: true
    free_scarecrow: true
    fast_bunny_hood: true
    chicken_count: 3
    big_poe_count: 1
    easier_fire_arrow_entry: true
    fae_torch_count: 5
    hint_dist: coop
    blue_fire_arrows: true
    junk_ice_traps: "off"
    ice_trap_appearance: junk_only
    adult_trade_start: [Prescription, Eyeball Frog, Eyedrops, Claim Check]

no_logic:
  about: Items go anywhere, and winning may take glitches.
  other_names: [No Logic Weekly, nl]
  settings:
    user_message: No Logic Weekly
    logic_rules: none
    bridge: dungeons
    bridge_rewards: 4
    trials: 0
    shuffle_ganon_bosskey: dungeons
    ganon_bosskey_rewards: 7
    shuffle_bosskeys: regional
    shuffle_smallkeys: keysanity
    shuffle_hideoutkeys: keysanity
    shuffle_mapcompass: startwith
    open_forest: open
    open_kakariko: open
    open_door_of_time: true
    zora_fountain: open
    gerudo_fortress: fast
    starting_age: random
    shuffle_dungeon_entrances: all
    shuffle_song_items: any
    shopsanity: "4"
    shuffle_scrubs: low
    shuffle_cows: true
    shuffle_ocarinas: true
    shuffle_gerudo_card: true
    shuffle_beans: true
    shuffle_expensive_merchants: true
    shuffle_frog_song_rupees: true
    starting_inventory: [zeldas_letter]
    start_with_rupees: true
    skip_reward_from_rauru: true
    no_escape_sequence: true
    no_guard_stealth: true
    no_epona_race: true
    skip_some_minigame_phases: true
    complete_mask_quest: true
    useful_cutscenes: true
    chicken_count_random: true
    chicken_count: 2
    big_poe_count: 1
    fae_torch_count: 2
    correct_chest_appearances: textures
    minor_items_as_major_chest: [bombchus, shields, capacity]
    key_appearance_match_dungeon: true
    hint_dist: very_strong_magic
    misc_hints:
      [altar, dampe_diary, ganondorf, warp_songs_and_owls, 10_skulltulas, 20_skulltulas, 30_skulltulas, 40_skulltulas,
       50_skulltulas, frogs2, mask_shop, unique_merchants]
    blue_fire_arrows: true
    ice_trap_appearance: junk_only
    adult_trade_start: [Prescription, Eyeball Frog, Eyedrops, Claim Check]
