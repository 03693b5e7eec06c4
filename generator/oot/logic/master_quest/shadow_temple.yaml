# With the shortcut the temple can be walked from both ends. A side room of the chasm then asks for every key, unless
# it could be reached from either end.
Inside Shadow Temple MQ:
  area: Shadow Temple
  becomes: {child: child, adult: adult}
  exits:
    Shadow Temple MQ Truth Spinner: lens_or('logic_lens_shadow_mq') and (hookshot or hover_boots)

Shadow Temple MQ Truth Spinner:
  area: Shadow Temple
  locations:
    Shadow Temple MQ Truth Spinner Small Wooden Crate {1..4}: open
  exits:
    Shadow Temple MQ Whispering Maze: explosives and shadow_keys(6)
    Shadow Temple MQ Crossroads: >
      hover_boots or fire_arrows or shortcut('Shadow Temple') or (longshot and trick('logic_shadow_mq_gap'))

Shadow Temple MQ Whispering Maze:
  area: Shadow Temple
  locations:
    Shadow Temple MQ Compass Chest: open
    Shadow Temple MQ {Whispering Walls, Compass Room, Whispering Walls Before Time Block Flying} Pot {1..2}: open
    Shadow Temple MQ Whispering Walls After Time Block Flying Pot {1..2}: song_of_time
    Shadow Temple MQ Hover Boots Chest: song_of_time and bow

Shadow Temple MQ Crossroads:
  area: Shadow Temple
  locations:
    Shadow Temple MQ {Early Gibdos, Near Ship Invisible} Chest: open
    Shadow Temple MQ Map Chest: scythe_rupees
    Shadow Temple MQ Scythe Shortcut Silver Rupee {Center Left, Center Right, Ledge, Back Alcove, Left Alcove}: open
  exits:
    Shadow Temple MQ Chasm Top: explosives and shadow_keys(5 if shortcut('Shadow Temple') else 2)
    Shadow Temple MQ Dock: shortcut('Shadow Temple')

Shadow Temple MQ Chasm Top:
  area: Shadow Temple
  exits:
    Shadow Temple MQ Blades: >
      (hover_boots and lens_or('logic_lens_shadow_mq_platform')) or shadow_keys(6) or not shortcut('Shadow Temple')
    Shadow Temple MQ Chasm Floor: fire or trick('logic_shadow_mq_huge_pit')

Shadow Temple MQ Blades:
  area: Shadow Temple
  locations:
    Shadow Temple MQ Invisible Blades {Visible, Invisible} Chest: blade_rupees
    Shadow Temple MQ Invisible Blades Silver Rupee Back {Left, Right}: open
    Shadow Temple MQ Invisible Blades Silver Rupee {1, 2, 3, 4, 5, 6, Like Like}: >
      nayrus_love or lens_or('logic_lens_shadow_mq_invisible_blades')
    Shadow Temple MQ Invisible Blades {Recovery Heart 1, Recovery Heart 2, Silver Rupee Song of Time Block}: >
      song_of_time or (not one_hit and trick('logic_shadow_mq_invisible_blades'))

Shadow Temple MQ Chasm Floor:
  area: Shadow Temple
  events:
    Shadow Platform Ridden: hover_boots and lens_or('logic_lens_shadow_mq_platform')
  exits:
    Shadow Temple MQ Chasm Top: longshot
    Shadow Temple MQ Falling Spikes: >
      (ShadowPlatformRidden and (fire or trick('logic_shadow_mq_huge_pit'))) or shadow_keys(6)
      or not shortcut('Shadow Temple')
    Shadow Temple MQ Spike Floor: ShadowPlatformRidden and shadow_keys(3)

Shadow Temple MQ Falling Spikes:
  area: Shadow Temple
  locations:
    Shadow Temple MQ Huge Pit Silver Rupee {Center Front, Center Back, Right}: open
    Shadow Temple MQ Huge Pit Silver Rupee Ceiling {Upper, Lower}: longshot
    Shadow Temple MQ Beamos Silver Rupees Chest: pit_rupees
    Shadow Temple MQ Falling Spikes Lower {Chest, Pot 1, Pot 2}: open
    Shadow Temple MQ Falling Spikes {Upper Chest, Switch Chest, Upper Pot 1, Upper Pot 2}: >
      bracelet or (hover_boots and trick('logic_shadow_umbrella'))
    Shadow Temple MQ GS Falling Spikes Room: hookshot or (hover_boots and trick('logic_shadow_umbrella_gs'))

Shadow Temple MQ Spike Floor:
  area: Shadow Temple
  locations:
    Shadow Temple MQ Invisible Spikes Chest: open
    Shadow Temple MQ Invisible Spikes Silver Rupee Center {Front, Right}: open
    Shadow Temple MQ Invisible Spikes Silver Rupee {Left, Right} Hookshot Target: hookshot
    Shadow Temple MQ Invisible Spikes Silver Rupee {Back Right, Ledge, Near Ledge}: hookshot
    Shadow Temple MQ Invisible Spikes Silver Rupee Ceiling {Front, Middle, Back}: hookshot
    Shadow Temple MQ Stalfos Room Chest: spike_rupees(10)
  exits:
    Shadow Temple MQ Chasm Floor: hover_boots and lens_or('logic_lens_shadow_mq_platform')
    Shadow Temple MQ Fans: hookshot and shadow_keys(4)

Shadow Temple MQ Fans:
  area: Shadow Temple
  locations:
    Shadow Temple MQ Wind Hint Chest: open
    Shadow Temple MQ GS Wind Hint Room: hookshot
  exits:
    Shadow Temple MQ Spike Floor: hookshot
    Shadow Temple MQ Gibdos: open

Shadow Temple MQ Gibdos:
  area: Shadow Temple
  locations:
    Shadow Temple MQ After Wind Enemy Chest: open
    Shadow Temple MQ After Wind Hidden Chest: explosives
    Shadow Temple MQ GS After Wind: open
    Shadow Temple MQ After Wind {Pot, Flying Pot} {1..2}: open
  events:
    Nut Drop: open
  exits:
    Shadow Temple MQ Fans: hover_boots or trick('logic_shadow_mq_windy_walkway')
    Shadow Temple MQ Dock: shadow_keys(5)

Shadow Temple MQ Dock:
  area: Shadow Temple
  locations:
    Shadow Temple MQ Before Boat Recovery Heart {1..2}: far_scarecrow
  exits:
    Shadow Temple MQ Gibdos: shadow_keys(5)
    Shadow Temple MQ Far Shore: lullaby

Shadow Temple MQ Far Shore:
  area: Shadow Temple
  locations:
    Shadow Temple MQ After Boat Pot {1..2}: open
    Shadow Temple MQ GS After Ship: >
      hookshot or ((ranged or dins_fire or shield) and trick('logic_shadow_mq_after_boat_gs'))
  exits:
    Shadow Temple MQ Across River: bow or shortcut('Shadow Temple') or (bombchus and trick('logic_shadow_statue'))

Shadow Temple MQ Across River:
  area: Shadow Temple
  locations:
    Shadow Temple MQ After Boat Lower Recovery Heart: open
    Shadow Temple MQ Near Boss Pot {1..2}: open
    Shadow Temple MQ GS Near Boss: hover_boots and (ranged or dins_fire)
  exits:
    Shadow Temple MQ Invisible Maze: song_of_time and bow and longshot
    Shadow Temple Before Boss: hover_boots

Shadow Temple MQ Invisible Maze:
  area: Shadow Temple
  locations:
    Shadow Temple MQ Freestanding Key: open
    Shadow Temple MQ {After Boat Upper Recovery Heart, Bomb Flower Room Pot} {1..2}: open
    Shadow Temple MQ Bomb Flower Chest: lens_or('logic_lens_shadow_mq_dead_hand')
    Shadow Temple MQ 3 Spinning Pots Wonderitem: open
    Shadow Temple MQ 3 Spinning Pots Rupee {1..9}: bombs or bracelet or (bombchus and trick('logic_shadow_triple_pots'))
    Shadow Temple MQ Spike Walls Pot: shadow_keys(6)
    Shadow Temple MQ {Spike Walls Left, Boss Key} Chest: shadow_keys(6) and dins_fire
