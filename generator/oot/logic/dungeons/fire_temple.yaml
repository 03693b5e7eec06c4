# The temple has eight locked doors. Seven lie in a row, on the way up. The eighth, to the boss key's loop, stands
# behind a statue in the first room, and a key spent there is missing from the row. So the row's nth door asks for
# n + 1 keys, and the eighth for all. Unless keys can leave their dungeon, the engine unlocks the eighth and the
# logic grants its key.
Inside Fire Temple:
  area: Fire Temple
  becomes: {child: child, adult: adult}
  exits:
    Fire Temple Behind Statue: hammer
    Fire Temple Hot Rooms: bears_heat

Fire Temple Behind Statue:
  area: Fire Temple
  exits:
    Fire Temple Boss Key Loop: fire_keys(8) if keys_leave_dungeons else open

Fire Temple Boss Key Loop:
  area: Fire Temple
  locations:
    Fire Temple {Flare Dancer, Boss Key} Chest: open
    Fire Temple GS Boss Key Loop: open

# Both rooms beside the entrance hall run the heat timer.
Fire Temple Hot Rooms:
  area: Fire Temple
  locations:
    Fire Temple Near Boss Chest: open
  exits:
    Fire Temple Pot Ledge: hookshot or hover_boots
    Fire Temple Boss Gap: adult
    Fire Temple Lava Lake: fire_keys(2)

Fire Temple Pot Ledge:
  area: Fire Temple
  locations:
    Fire Temple Near Boss Pot {1..4}: open
  events:
    Fairy: wants_fairy

Fire Temple Boss Gap:
  area: Fire Temple
  exits:
    Fire Temple Before Boss: >
      FirePillarDropped or shortcut('Fire Temple') or hover_boots or trick('logic_fire_boss_door_jump')

Fire Temple Lava Lake:
  area: Fire Temple
  locations:
    Fire Temple Big Lava Room Lower Open Door Chest: open
    Fire Temple Big Lava Room Pot {1..3}: open
  exits:
    Fire Temple Lake Ledges: adult
    # From here on, the heat lasts too long to go without the tunic.
    Fire Temple Fire Geyser: goron_tunic and fire_keys(3)

Fire Temple Lake Ledges:
  area: Fire Temple
  locations:
    Fire Temple Big Lava Room Blocked Door Chest: explosives
    Fire Temple GS Song of Time Room: song_of_time or trick('logic_fire_song_of_time')

Fire Temple Fire Geyser:
  area: Fire Temple
  locations:
    Fire Temple Elevator Room Recovery Heart {1..3}: open
  exits:
    Fire Temple Slug Shaft: fire_keys(4)

Fire Temple Slug Shaft:
  area: Fire Temple
  events:
    Fire Shaft Block Pushed: bracelet or trick('logic_fire_strength')
  exits:
    # A crystal switch far below puts out the flames on the fence.
    Fire Temple Boulder Maze: FireShaftBlockPushed and ranged

Fire Temple Boulder Maze:
  area: Fire Temple
  locations:
    Fire Temple Boulder Maze {Lower, Side Room} Chest: open
    Fire Temple GS Boulder Maze: explosives
  exits:
    Fire Temple Narrow Bridge: fire_keys(5)

Fire Temple Narrow Bridge:
  area: Fire Temple
  locations:
    Fire Temple Map Chest: bow
    Fire Temple Narrow Path Room Recovery Heart {1..3}: open
  exits:
    Fire Temple Chasing Flame: fire_keys(6)

# This room opens the map's cell from behind, and leads on top of the maze.
Fire Temple Chasing Flame:
  area: Fire Temple
  locations:
    Fire Temple {Map, Boulder Maze Upper} Chest: open
    Fire Temple Moving Fire Room Recovery Heart {1..3}: open
    Fire Temple Boulder Maze Shortcut Chest: explosives
  exits:
    Fire Temple East Tower: scarecrow or (longshot and trick('logic_fire_scarecrow'))
    Fire Temple Flame Maze: fire_keys(7)

Fire Temple East Tower:
  area: Fire Temple
  locations:
    Fire Temple Scarecrow Chest: open
    Fire Temple GS Scarecrow {Climb, Top}: open

Fire Temple Flame Maze:
  area: Fire Temple
  locations:
    Fire Temple Compass Chest: open
    Fire Temple Flame Maze Left Side Pot {1..4}: open
  events:
    # Hovering to the pillar and hammering it in leaves a way past the last locked door.
    Fire Maze Bypassed: hammer and hover_boots
  exits:
    Fire Temple Summit: FireMazeBypassed or fire_keys(8) or trick('logic_fire_flame_maze')

Fire Temple Summit:
  area: Fire Temple
  locations:
    Fire Temple Flame Maze Right Side Pot {1..4}: open
    Fire Temple Megaton Hammer Chest: explosives
  exits:
    Fire Temple Way Down: hammer

Fire Temple Way Down:
  area: Fire Temple
  locations:
    Fire Temple Hammer Staircase Small Wooden Crate {1..2}: open
    # The song moves the block that covers the cell's switch, and the block is also a step up to it.
    Fire Temple Highest Goron Chest: >
      song_of_time or (trick('logic_rusted_switches') and (explosives or hover_boots))
  events:
    Fire Pillar Dropped: explosives or song_of_time
