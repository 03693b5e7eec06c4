# The adult enters without a key. The child needs two, and with fewer than all seven may have been shut out, so the
# shared middle asks for what either age could do.
Inside Spirit Temple MQ:
  area: Spirit Temple
  becomes: {child: child, adult: adult}
  locations:
    Spirit Temple MQ Entrance Front Left Chest: open
    Spirit Temple MQ Entrance Front Right Chest: lobby_rupees
    Spirit Temple MQ Entrance Back Left Chest: shoots and here(breaks_boulders)
    Spirit Temple MQ Entrance Back Right Chest: shoots or retrieves or bombchus
    Spirit Temple MQ Lobby Pot {1..4}: open
    Spirit Temple MQ Lobby and Lower Adult Silver Rupee {Left, Right} Boulder: breaks_boulders
  exits:
    Spirit Temple MQ Child Wing: child
    Spirit Temple MQ Adult Side: longshot and (shortcut('Spirit Temple') or (bombchus and silver_gauntlets))

Spirit Temple MQ Child Wing:
  area: Spirit Temple
  locations:
    Spirit Temple MQ Child Hammer Switch Chest: SpiritRustedSwitchHit
    Spirit Temple MQ Map Chest: blade or bombs
    Spirit Temple MQ Child Torch Slugs Room Pot: open
    Spirit Temple MQ Child Recovery Heart {1..2}: slingshot or boomerang
  exits:
    Spirit Temple MQ Child Loop: bombchus and slingshot
    Spirit Temple MQ Statue: spirit_keys(2) and (bombchus or (SpiritRustedSwitchHit and trick('logic_rusted_switches')))

Spirit Temple MQ Child Loop:
  area: Spirit Temple
  locations:
    Spirit Temple MQ Child 3 Gibdo Room Pot {1..2}: blade or (bombs and dins_fire)
    Spirit Temple MQ Child Stalfos Fight Pot {1..4}: blade
    Spirit Temple MQ Map Room Enemy Chest: blade and dins_fire
    Spirit Temple MQ Silver Block Hallway Chest: spirit_keys(7) and (dins_fire or SpiritFrozenEyeThawed)
  events:
    Fairy: wants_fairy and blade

Spirit Temple MQ Adult Side:
  area: Spirit Temple
  locations:
    Spirit Temple MQ Child Climb South Chest: explosives and spirit_keys(7)
    Spirit Temple MQ Statue Room Lullaby Chest: lullaby and breaks_crate
    Spirit Temple MQ Statue Room Invisible Chest: lens_or('logic_lens_spirit_mq')
  events:
    Spirit Rusted Switch Hit: hammer and spirit_keys(7)
    Spirit Frozen Eye Thawed: fire_arrows or (bow and song_of_time and trick('logic_spirit_mq_frozen_eye'))
  exits:
    Spirit Temple MQ Statue: open
    Spirit Temple MQ Lower Halls: mirror_shield and (fire_arrows or (dins_fire and trick('logic_spirit_mq_lower_adult')))
    Spirit Temple MQ Beamos: spirit_keys(5)
    Spirit Temple Before Boss: shortcut('Spirit Temple')

Spirit Temple MQ Statue:
  area: Spirit Temple
  locations:
    Spirit Temple MQ Child Climb North Chest: explosives and spirit_keys(6)
    Spirit Temple MQ Child Climb Pot: spirit_keys(6)
    Spirit Temple MQ Compass Chest: bow or (slingshot and (Bow or spirit_keys(7)))
    Spirit Temple MQ Central Chamber Floor Pot {1..3}: open
    Spirit Temple MQ Central Chamber {Flying Pot Floor, Flying Pot Stairs, Small Wooden Crate}: open
    Spirit Temple MQ Central Chamber Crate {1..2}: breaks_crate
    Spirit Temple MQ Central Chamber {Flying Pot Top Left, Top Left Pot (Left)}: >
      song_of_time or (adult and spirit_leaps_from_hand)
    Spirit Temple MQ Central Chamber Top Left Pot (Right): >
      song_of_time or (adult and spirit_leaps_from_hand)
      or (boomerang and blade and (spirit_keys(7) or spirit_leaps_from_hand))
  exits:
    Spirit Temple MQ Sun Block: adult or song_of_time or trick('logic_spirit_mq_sun_block_sot')

Spirit Temple MQ Sun Block:
  area: Spirit Temple
  locations:
    Spirit Temple MQ Sun Block Room {Chest, Pot 1, Pot 2}: open
    Spirit Temple MQ GS Sun Block Room: adult or (boomerang and trick('logic_spirit_mq_sun_block_gs'))
    Spirit Temple Silver Gauntlets Chest: spirit_keys(7) or SpiritEitherHandOpen
  events:
    # With four keys, one hand or the other can be reached, and the Longshot crosses between them.
    Spirit Either Hand Open: >
      spirit_keys(4) and song_of_time and (explosives or nuts) and lens_or('logic_lens_spirit_mq')
  exits:
    Desert Colossus: spirit_keys(7) or (adult and SpiritEitherHandOpen)

Spirit Temple MQ Lower Halls:
  area: Spirit Temple
  locations:
    Spirit Temple MQ Leever Room Chest: open
    Spirit Temple MQ GS Leever Room: open
    Spirit Temple MQ Below 4 Wallmasters Pot {1..2}: open
    Spirit Temple MQ Lobby and Lower Adult Silver Rupee {Near Door, Behind Water Jet}: open
    Spirit Temple MQ Lobby and Lower Adult Silver Rupee Water Jet: >
      hammer or (lobby_rupees and trick('logic_spirit_mq_water_rupee'))
    Spirit Temple MQ {Symphony Room Chest, GS Symphony Room}: >
      spirit_keys(7) and hammer and lullaby and eponas_song and suns_song and song_of_time and song_of_storms

Spirit Temple MQ Beamos:
  area: Spirit Temple
  locations:
    Spirit Temple MQ Beamos Room Chest: explosives
  exits:
    Spirit Temple MQ Dinolfos: song_of_time and (explosives or nuts)
    Spirit Temple MQ Sliding Wall: spirit_keys(6)

Spirit Temple MQ Dinolfos:
  area: Spirit Temple
  locations:
    Spirit Temple MQ Beamos Room Small Wooden Crate: open
    Spirit Temple MQ Chest Switch {Chest, Sword Wonderitem}: open
    Spirit Temple MQ Chest Switch Hammer Wonderitem: hammer
    Spirit Temple MQ Boss Key Chest: mirror_shield
    Spirit Temple Mirror Shield Chest: lens_or('logic_lens_spirit_mq')

Spirit Temple MQ Sliding Wall:
  area: Spirit Temple
  locations:
    Spirit Temple MQ Shifting Wall Pot {1..2}: open
    Spirit Temple MQ Adult Climb Silver Rupee {1..5}: open
    Spirit Temple MQ After Shifting Wall Room Pot {1..2}: climb_rupees
    Spirit Temple MQ GS Nine Thrones Room {West, North}: climb_rupees and spirit_keys(7)
  exits:
    Spirit Temple MQ Mirrors: climb_rupees and lullaby

Spirit Temple MQ Mirrors:
  area: Spirit Temple
  locations:
    Spirit Temple MQ Big Mirror Pot {1..4}: open
    Spirit Temple MQ Big Mirror Crate {1..4}: breaks_crate
    Spirit Temple MQ Mirror Puzzle Invisible Chest: hammer and lens_or('logic_lens_spirit_mq')
  exits:
    Spirit Temple Before Boss: hammer and mirror_shield
