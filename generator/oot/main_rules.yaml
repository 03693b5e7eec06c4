# What `randomize_settings` draws. Each entry of a list is as likely as the next.
triforce_hunt: &either [false, true]
bridge: [random]
trials_random: [true]
shuffle_ganon_bosskey: [remove, remove, dungeon, vanilla, keysanity, keysanity, on_lacs]
shuffle_dungeon_rewards: [vanilla, reward, dungeon, regional, overworld, any_dungeon, anywhere]
shuffle_bosskeys: &keys [remove, vanilla, dungeon, regional, overworld, any_dungeon, keysanity]
shuffle_smallkeys: *keys
shuffle_hideoutkeys: [vanilla, fortress, regional, overworld, any_dungeon, keysanity]
shuffle_tcgkeys: [remove, vanilla, regional, overworld, any_dungeon, keysanity]
shuffle_silver_rupees: [remove, vanilla, dungeon, regional, overworld, any_dungeon, anywhere]
shuffle_mapcompass: [remove, startwith, vanilla, dungeon, regional, overworld, any_dungeon, keysanity]
enhance_map_compass: *either
open_forest: [open, closed_deku, closed]
open_kakariko: [open, zelda, closed]
open_door_of_time: *either
zora_fountain: [closed, adult, open]
gerudo_fortress: [normal, fast, open]
starting_age: [random]
shuffle_interior_entrances: &entrances ["off", "off", simple, all]
shuffle_dungeon_entrances: *entrances
shuffle_bosses: ["off", limited, full]
shuffle_hideout_entrances: *either
shuffle_grotto_entrances: *either
shuffle_overworld_entrances: *either
shuffle_gerudo_valley_river_exit: *either
owl_drops: *either
warp_songs: *either
spawn_positions: [[], [child], [adult], [child, adult]]
free_bombchu_drops: *either
one_item_per_dungeon: *either
shuffle_song_items: [song, song, dungeon, any]
shopsanity: ["off", "off", "off", "off", "off", "off", "0", "1", "2", "3", "4", random]
shuffle_scrubs: ["off", low]
tokensanity: &where ["off", dungeons, overworld, all]
shuffle_freestanding_items: *where
shuffle_pots: *where
shuffle_crates: *where
shuffle_cows: *either
shuffle_beehives: *either
shuffle_wonderitems: *either
shuffle_kokiri_sword: *either
shuffle_ocarinas: *either
shuffle_gerudo_card: *either
shuffle_beans: *either
shuffle_expensive_merchants: *either
shuffle_frog_song_rupees: *either
shuffle_individual_ocarina_notes: *either
shuffle_loach_reward: ["off", vanilla, easy]
