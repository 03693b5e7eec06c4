Inside Fire Temple MQ:
  area: Fire Temple
  becomes: {child: child, adult: adult}
  locations:
    Fire Temple MQ Map Room Side Chest: kills_lizalfos or dins_fire
    Fire Temple MQ First Room Pot {1..2}: open
  exits:
    Fire Temple MQ Stalfos Loop: sword and fire_keys(5)
    Fire Temple MQ Past Flame Wall: adult or trick('logic_fire_mq_child_flame')

Fire Temple MQ Stalfos Loop:
  area: Fire Temple
  locations:
    Fire Temple MQ Iron Knuckle Room Pot {1..8}: open
    Fire Temple MQ Megaton Hammer Chest: hookshot or (adult and breaks_boulders)
    Fire Temple MQ Map Chest: hammer
  events:
    Fairy: wants_fairy

Fire Temple MQ Past Flame Wall:
  area: Fire Temple
  exits:
    Fire Temple MQ Crate Room: bears_heat and fire
    Fire Temple MQ Lava Lake: bears_heat and hammer

Fire Temple MQ Crate Room:
  area: Fire Temple
  locations:
    Fire Temple MQ Near Boss Left Crate {1..2}: breaks_hot_crate
    Fire Temple MQ Near Boss Chest: bow and fire and trick('logic_fire_mq_near_boss')
  exits:
    Fire Temple MQ Crate Ledge: hookshot or hover_boots
    Fire Temple Before Boss: adult and (shortcut('Fire Temple') or hover_boots or trick('logic_fire_boss_door_jump'))

Fire Temple MQ Crate Ledge:
  area: Fire Temple
  locations:
    Fire Temple MQ Near Boss Pot {1..2}: open
    Fire Temple MQ Near Boss Right {Lower Crate 1, Lower Crate 2, Mid Crate, Upper Crate}: breaks_hot_crate
    # One torch is in a crate. Din's Fire reaches it there, but the others must then be lit across the lava in time.
    Fire Temple MQ Near Boss Chest: >
      (fire_arrows and breaks_hot_crate)
      or (dins_fire and (bow or longshot or hover_boots or goron_tunic or not heavy_damage))

Fire Temple MQ Lava Lake:
  area: Fire Temple
  locations:
    Fire Temple MQ GS Big Lava Room Open Door: open
    Fire Temple MQ Big Lava Room {Left, Alcove} Pot: open
    Fire Temple MQ Big Lava Room Right Pot: hookshot or trick('logic_fire_mq_blocked_chest')
    Fire Temple MQ Big Lava Room Blocked Door Chest: >
      fire and explosives and (hookshot or trick('logic_fire_mq_blocked_chest'))
  exits:
    Fire Temple MQ Boss Key Door: fire and (bow or trick('logic_fire_mq_bk_chest'))
    Fire Temple MQ Fire Geyser: goron_tunic and fire_keys(2)

Fire Temple MQ Boss Key Door:
  area: Fire Temple
  locations:
    Fire Temple MQ Boss Key Chest: hookshot
    Fire Temple MQ Boss Key Chest Room Pot {1..2}: hookshot
    Fire Temple MQ Boss Key Hookshot Wonderitem: hookshot
    Fire Temple MQ Boss Key Arrow Wonderitem: hookshot and bow
  events:
    Fairy: wants_fairy and (hookshot or trick('logic_fire_song_of_time'))

Fire Temple MQ Fire Geyser:
  area: Fire Temple
  locations:
    Fire Temple MQ Elevator Room Recovery Heart {1..3}: open
    Fire Temple MQ Shortcut Room Hammer Wonderitem {1..3}: open
  exits:
    Fire Temple MQ Lizalfos Maze: fire or (hover_boots and trick('logic_fire_mq_climb'))

Fire Temple MQ Lizalfos Maze:
  area: Fire Temple
  locations:
    Fire Temple MQ Lizalfos Maze Lower Chest: open
    Fire Temple MQ Lower Lizalfos Maze Crate {1..3}: open
    Fire Temple MQ Maze Face On Wall Hookshot Wonderitem: hookshot
    # Its switch must be held down by a small crate from on top of the maze.
    Fire Temple MQ Lizalfos Maze Side Room Chest: >
      explosives and (at('Fire Temple MQ Maze Top') or trick('logic_fire_mq_maze_side_room'))
  events:
    Fire Maze Targets Raised: explosives or trick('logic_rusted_switches')
  exits:
    Fire Temple MQ Maze Top: >
      (hookshot and FireMazeTargetsRaised) or trick('logic_fire_mq_maze_jump')
      or (hover_boots and trick('logic_fire_mq_maze_hovers'))

Fire Temple MQ Maze Top:
  area: Fire Temple
  locations:
    Fire Temple MQ Lizalfos Maze Upper Chest: open
    Fire Temple MQ Upper Lizalfos Maze Crate {1..3}: open
    Fire Temple MQ Upper Lizalfos Maze Small Wooden Crate {1..2}: open
    Fire Temple MQ Compass Chest: explosives
    Fire Temple MQ Shortcut Crate {1..6}: explosives
  exits:
    Fire Temple MQ East Tower: >
      (FireMazeTargetsRaised and (longshot or (hookshot and song_of_time)))
      or (longshot and trick('logic_fire_scarecrow'))
    Fire Temple MQ High Torch: fire_keys(3)

Fire Temple MQ East Tower:
  area: Fire Temple
  locations:
    Fire Temple MQ GS Skull On Fire: open
    Fire Temple MQ Elevator Above Maze Hookshot Wonderitem {1..4}: open
  events:
    Fairy: wants_fairy
  exits:
    Fire Temple MQ Narrow Bridge: not heavy_damage or fairy or nayrus_love

Fire Temple MQ Narrow Bridge:
  area: Fire Temple
  locations:
    Fire Temple MQ Narrow Path Room Pot {1..3}: open
  events:
    Fairy: wants_fairy

Fire Temple MQ High Torch:
  area: Fire Temple
  locations:
    Fire Temple MQ Shoot Torch On Wall Room {Pot, Left Crate, Right Crate} {1..2}: open
    Fire Temple MQ Shoot Torch On Wall Room Center Crate: open
    Fire Temple MQ Shoot Torch On Wall Room Small Wooden Crate {1..5}: open
    Fire Temple MQ Shoot Torch on Wall Room Hookshot Wonderitem: hookshot
  exits:
    Fire Temple MQ Narrow Bridge: open
    Fire Temple MQ Flame Maze: fire_arrows or (bow and hookshot)

# The pillar can be hammered down from here, into the room before the boss.
Fire Temple MQ Flame Maze:
  area: Fire Temple
  locations:
    Fire Temple MQ Flame Maze Left Pot {1..2}: open
    Fire Temple MQ GS Flame Maze Center: explosives
    Fire Temple MQ GS Above Flame Maze: longshot and trick('logic_fire_mq_above_maze_gs')
  exits:
    Fire Temple MQ Crate Room: open
    Fire Temple Before Boss: open
    Fire Temple MQ Flame Maze Side: song_of_time or hover_boots or trick('logic_fire_mq_flame_maze')
    Fire Temple MQ Summit: hookshot or trick('logic_fire_mq_flame_maze')

Fire Temple MQ Flame Maze Side:
  area: Fire Temple
  locations:
    Fire Temple MQ GS Flame Maze Side Room: open
    Fire Temple MQ Flame Maze Right Pot {1..2}: open

Fire Temple MQ Summit:
  area: Fire Temple
  locations:
    Fire Temple MQ Freestanding Key: open
    Fire Temple MQ Flame Maze Right Upper Pot {1..2}: open
    Fire Temple MQ {Flame Maze, After Upper Flare Dancer} Hookshot Wonderitem: hookshot
    Fire Temple MQ Chest On Fire: fire_keys(4)
    Fire Temple MQ Hammer Steps Hookshot Wonderitem: hookshot and fire_keys(5)
    Fire Temple MQ GS Above Flame Maze: hookshot and fire_keys(5)
