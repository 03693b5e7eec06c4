# The switches here are cows in the walls, which only the slingshot sets off.
Inside Jabu Jabus Belly MQ:
  area: Jabu Jabu's Belly
  becomes: {child: child, adult: adult}
  locations:
    Jabu Jabus Belly MQ Map Chest: breaks_boulders
    Jabu Jabus Belly MQ First Room Side Chest: slingshot
    Jabu Jabus Belly MQ Entryway {Left, Right} Cow Wonderitem: slingshot
    Jabu Jabus Belly MQ First Room Pot {1..2}: open
  events:
    Nut Drop: open
  exits:
    Jabu Jabus Belly MQ Lift: here(slingshot) or shortcut('Jabu Jabus Belly')

Jabu Jabus Belly MQ Lift:
  area: Jabu Jabu's Belly
  locations:
    Jabu Jabus Belly MQ Second Room Lower Chest: open
    Jabu Jabus Belly MQ Second Room Upper Chest: here(slingshot) and at('Jabu Jabus Belly MQ Upper Ledge')
    Jabu Jabus Belly MQ Compass Chest: >
      (child or dives or trick('logic_jabu_alcove_jump_dive'))
      and (shoots or hookshot or bombchus or (boomerang and trick('logic_jabu_mq_rang_jump')))
    Jabu Jabus Belly MQ Recovery Heart {1..2}: open
    Jabu Jabus Belly MQ Elevator Room Pot {1..2}: open
    Jabu Jabus Belly MQ Underwater Green Rupee 1: dives_deep or boomerang
    Jabu Jabus Belly MQ Underwater Green Rupee 2: dives or boomerang
    Jabu Jabus Belly MQ Underwater Green Rupee 3: open
    Jabu Jabus Belly MQ Elevator Room Cow Wonderitem: slingshot
  exits:
    Jabu Jabus Belly MQ Gullet: here(child or dives or trick('logic_jabu_alcove_jump_dive'))
    Jabu Jabus Belly MQ Upper Ledge: >
      hookshot or hover_boots or at('Jabu Jabus Belly MQ Past Big Octo') or shortcut('Jabu Jabus Belly')

Jabu Jabus Belly MQ Gullet:
  area: Jabu Jabu's Belly
  locations:
    Jabu Jabus Belly MQ Basement Near {Vines, Switches} Chest: slingshot
    Jabu Jabus Belly MQ Basement {Left, Right} Cow Wonderitem {1..3}: slingshot
    Jabu Jabus Belly MQ Boomerang Room Small Chest: open
    Jabu Jabus Belly MQ Boomerang Room Pot {1..2}: open
    Jabu Jabus Belly MQ Boomerang Chest: kills_lizalfos
    Jabu Jabus Belly MQ GS Boomerang Chest Room: >
      (kills_skulltula and song_of_time) or (boomerang and trick('logic_jabu_mq_sot_gs'))
  exits:
    Jabu Jabus Belly MQ Tentacles: slingshot and boomerang and explosives
    Jabu Jabus Belly MQ Invisible Enemies: at('Jabu Jabus Belly MQ Tentacles') or shortcut('Jabu Jabus Belly')

Jabu Jabus Belly MQ Invisible Enemies:
  area: Jabu Jabu's Belly
  locations:
    # The adult can cross or burn the web. Otherwise the enemies must die, which lowers the platforms.
    Jabu Jabus Belly MQ GS Invisible Enemies Room: >
      (hookshot and hover_boots) or (fire_arrows and (longshot or (hookshot and iron_boots)))
      or (JabuPlatformsDown and (boomerang or (hookshot and iron_boots)))
  events:
    Jabu Platforms Down: >
      ((shoots or longshot) and lens_or('logic_lens_jabu_mq'))
      or (hookshot and iron_boots and trick('logic_lens_jabu_mq'))

Jabu Jabus Belly MQ Tentacles:
  area: Jabu Jabu's Belly
  locations:
    Jabu Jabus Belly MQ Falling Like Like Room Chest: open
    Jabu Jabus Belly MQ Falling Like Like Room Pot {1..2}: open
    Jabu Jabus Belly MQ Falling Like-Like Room {Left Cow, Right Cow, Explosives} Wonderitem {1..3}: open
    Jabu Jabus Belly MQ Hallway Small Crate {1..2}: open
    Jabu Jabus Belly MQ GS Tailpasaran Room: carries_flame
  exits:
    Jabu Jabus Belly MQ Past Big Octo: carries_flame and blade

Jabu Jabus Belly MQ Past Big Octo:
  area: Jabu Jabu's Belly
  locations:
    Jabu Jabus Belly MQ Cow: eponas_song
    Jabu Jabus Belly MQ {After Big Octo, Wiggler Platforms} Cow Wonderitem: open
    Jabu Jabus Belly MQ Small Crate Near Cow {1..2}: open

Jabu Jabus Belly MQ Upper Ledge:
  area: Jabu Jabu's Belly
  exits:
    Jabu Jabus Belly MQ Vine Room: at('Jabu Jabus Belly MQ Tentacles') or shortcut('Jabu Jabus Belly')

Jabu Jabus Belly MQ Vine Room:
  area: Jabu Jabu's Belly
  locations:
    Jabu Jabus Belly MQ Near Boss Chest: slingshot
    Jabu Jabus Belly MQ Before Boss Right Cow Wonderitem {1..2}: slingshot
    Jabu Jabus Belly MQ Before Boss Left Cow Wonderitem: slingshot
    Jabu Jabus Belly MQ GS Near Boss: boomerang or (hookshot and trick('logic_jabu_near_boss_ranged'))
    Jabu Jabus Belly MQ Near Boss Pot: open
  events:
    Fairy: wants_fairy
  exits:
    Jabu Jabus Belly Before Boss: here(slingshot) or shortcut('Jabu Jabus Belly')
