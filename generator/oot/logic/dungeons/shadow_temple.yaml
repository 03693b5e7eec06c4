# With the shortcut the temple can be walked from both ends, so the early doors ask for more keys.
Inside Shadow Temple:
  area: Shadow Temple
  becomes: {child: child, adult: adult}
  exits:
    Shadow Temple Whispering Maze: lens_or('logic_lens_shadow') and (hookshot or hover_boots)

Shadow Temple Whispering Maze:
  area: Shadow Temple
  locations:
    Shadow Temple {Map, Hover Boots} Chest: open
    Shadow Temple {Whispering Walls Front, Map Chest Room} Pot {1..2}: open
    Shadow Temple Whispering Walls Left Pot {1..3}: open
    Shadow Temple Whispering Walls {Flying, Near Dead Hand} Pot: open
  events:
    Nut Drop: open
  exits:
    Shadow Temple Crossroads: hover_boots

Shadow Temple Crossroads:
  area: Shadow Temple
  locations:
    Shadow Temple Compass Chest: open
    Shadow Temple Early Silver Rupee Chest: scythe_rupees
    Shadow Temple Scythe Shortcut Silver Rupee {Center Left, Center Right, Ledge, Back Alcove, Left Alcove}: open
  exits:
    Shadow Temple Chasm: >
      explosives and (shadow_keys(5) or (shadow_keys(4) and lens_or('logic_lens_shadow_platform'))
      if shortcut('Shadow Temple') else shadow_keys(1))
    Shadow Temple Dock: shortcut('Shadow Temple')

Shadow Temple Chasm:
  area: Shadow Temple
  locations:
    Shadow Temple Invisible Blades {Visible, Invisible} Chest: open
    Shadow Temple GS Invisible Blades Room: open
    Shadow Temple Invisible Blades Recovery Heart {1..2}: song_of_time
    Shadow Temple Huge Pit Silver Rupee {Left, Right, Center, Center Front, Center Back}: open
  exits:
    Shadow Temple Falling Spikes: pit_rupees
    Shadow Temple Spike Floor: shadow_keys(2) and lens_or('logic_lens_shadow_platform')

Shadow Temple Falling Spikes:
  area: Shadow Temple
  locations:
    Shadow Temple Falling Spikes Lower {Chest, Pot 1, Pot 2}: open
    Shadow Temple Falling Spikes {Upper Chest, Switch Chest, Upper Pot 1, Upper Pot 2}: >
      bracelet or trick('logic_shadow_umbrella')
    Shadow Temple GS Falling Spikes Room: hookshot or trick('logic_shadow_umbrella_gs')

Shadow Temple Spike Floor:
  area: Shadow Temple
  locations:
    Shadow Temple Invisible Spikes {Chest, Silver Rupee Center}: open
    Shadow Temple Invisible Spikes Silver Rupee {Left, Right, Ledge, Near Ledge}: hookshot
    Shadow Temple GS Single Giant Pot: spike_rupees(5)
    Shadow Temple Freestanding Key: >
      spike_rupees(5) and (bombs or bracelet or (bombchus and trick('logic_shadow_freestanding_key')))
  exits:
    Shadow Temple Chasm: lens_or('logic_lens_shadow_platform')
    Shadow Temple Fans: hookshot and shadow_keys(3)

Shadow Temple Fans:
  area: Shadow Temple
  locations:
    Shadow Temple {Wind Hint, After Wind Enemy} Chest: open
    Shadow Temple After Wind Hidden Chest: explosives
    Shadow Temple After Wind {Pot, Flying Pot} {1..2}: open
  exits:
    Shadow Temple Spike Floor: hookshot
    Shadow Temple Dock: shadow_keys(4)

Shadow Temple Dock:
  area: Shadow Temple
  locations:
    Shadow Temple GS Near Ship: longshot
    Shadow Temple Before Boat Recovery Heart {1..2}: far_scarecrow
  exits:
    Shadow Temple Fans: shadow_keys(4)
    Shadow Temple Far Shore: lullaby

Shadow Temple Far Shore:
  area: Shadow Temple
  locations:
    Shadow Temple Invisible Floormaster Chest: open
    Shadow Temple {Spike Walls Left, Boss Key} Chest: dins_fire
    Shadow Temple GS Triple Giant Pot: open
    Shadow Temple {After Boat, Invisible Floormaster} Pot {1..2}: open
    Shadow Temple Spike Walls Pot: open
    Shadow Temple 3 Spinning Pots Wonderitem: bow
    Shadow Temple 3 Spinning Pots Rupee {1..9}: bombs or bracelet or (bombchus and trick('logic_shadow_triple_pots'))
    Shadow Temple After Boat Upper Recovery Heart {1..2}: far_scarecrow
    Shadow Temple After Boat Lower Recovery Heart: far_scarecrow
  exits:
    # The statue falls across the river, or the scarecrow stands on its far side.
    Shadow Temple Across River: >
      bow or far_scarecrow or shortcut('Shadow Temple') or (bombchus and trick('logic_shadow_statue'))

Shadow Temple Across River:
  area: Shadow Temple
  locations:
    Shadow Temple Near Boss Pot {1..2}: open
    Shadow Temple After Boat Lower Recovery Heart: song_of_time
    Shadow Temple After Boat Upper Recovery Heart {1..2}: song_of_time and scarecrow
  exits:
    Shadow Temple Before Boss: shadow_keys(5)
