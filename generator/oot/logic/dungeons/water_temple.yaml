Inside Water Temple:
  area: Water Temple
  becomes: {child: child, adult: adult}
  locations:
    Water Temple Main Room L2 Pot {1..2}: boomerang or (dives_deep and holds_breath and (shoots or hookshot))
    Water Temple Near Boss Pot {1..2}: longshot
  events:
    Water Can Be Raised: hookshot or hover_boots or bow or (carries_flame and ranged)
    # Once the adult has drained the temple, the child can walk in it too.
    Child Enters Water Temple: child
    Child Brings Sticks: sticks
    Fairy: wants_fairy and longshot
  exits:
    Water Temple Depths: >
      holds_breath and (iron_boots or (longshot and trick('logic_water_temple_torch_longshot')))
    Water Temple Waterfall: WaterCanBeRaised and water_keys(4)
    Water Temple Before Boss: longshot

Water Temple Depths:
  area: Water Temple
  locations:
    Water Temple Map Chest: WaterCanBeRaised
  exits:
    Water Temple Drained: lullaby
    Water Temple Floor: lullaby or iron_boots

Water Temple Floor:
  area: Water Temple
  locations:
    Water Temple Compass Chest: hookshot
    Water Temple Near Compass Pot {1..3}: hookshot
    Water Temple L1 Torch Pot {1..2}: hookshot or lullaby
  exits:
    Water Temple North Wing: water_keys(4) and (longshot or (hover_boots and trick('logic_water_north_basement')))

Water Temple Drained:
  area: Water Temple
  locations:
    Water Temple Main Room L2 Pot {1..2}: open
    Water Temple Torches Chest: bow or dins_fire or (ChildBringsSticks and KokiriSword and MagicMeter)
    Water Temple Cracked Wall Chest: >
      explosives and WaterCanBeRaised
      and (trick('logic_water_cracked_wall_nothing') or (hover_boots and trick('logic_water_cracked_wall_hovers')))
    # Farore's Wind, set in the tower, brings one back inside it when the water is high.
    Water Temple GS Central Pillar: >
      trick('logic_water_central_gs_fw') and farores_wind and ChildEntersWaterTemple and Boomerang
      and WaterCanBeRaised and (ChildBringsSticks or dins_fire or water_keys(5))
  exits:
    Water Temple Tower: bow or dins_fire or water_keys(5)
    Water Temple Half Full: bow or dins_fire or ChildBringsSticks or (hookshot and water_keys(5))
    Water Temple South Wing: explosives and dives and (hookshot or hover_boots)
    Water Temple Timed Gate: bracelet and bow and (hover_boots or longshot or trick('logic_water_central_bow'))
    Water Temple West Wing: bracelet

Water Temple Tower:
  area: Water Temple
  locations:
    Water Temple Central Pillar Chest: zora_tunic and iron_boots and hookshot
    Water Temple GS Central Pillar: >
      longshot or (hookshot and ((farores_wind and trick('logic_water_central_gs_fw'))
      or (iron_boots and (bow or dins_fire) and trick('logic_water_central_gs_irons'))))

Water Temple Half Full:
  area: Water Temple
  locations:
    Water Temple Cracked Wall Chest: explosives
  exits:
    Water Temple Timed Gate: ChildEntersWaterTemple and Slingshot and bracelet and trick('logic_water_central_bow')

Water Temple South Wing:
  area: Water Temple
  locations:
    Water Temple GS Behind Gate: open
    Water Temple Behind Gate Pot {1..4}: open

Water Temple Timed Gate:
  area: Water Temple
  locations:
    Water Temple Central Bow Target Chest: open
    Water Temple Central Bow Target Pot {1..2}: open

Water Temple West Wing:
  area: Water Temple
  locations:
    # The switch is in the dragon's mouth, under water.
    Water Temple Dragon Chest: >
      (iron_boots and hookshot) or (dives and (bow or hookshot or bombchus) and trick('logic_water_dragon_adult'))
      or (ChildEntersWaterTemple and silver_scale and (Slingshot or Boomerang or bombchus)
      and trick('logic_water_dragon_child'))

Water Temple North Wing:
  area: Water Temple
  locations:
    Water Temple GS Near Boss Key Chest: open
    Water Temple North Basement Block Puzzle Pot {1..2}: open
  events:
    Water Block Room Solved: hover_boots or (explosives and bracelet) or trick('logic_water_north_basement_ledge_jump')
  exits:
    Water Temple Boss Key Room: >
      water_keys(5) and WaterBlockRoomSolved and (iron_boots or trick('logic_water_bk_jump_dive'))

Water Temple Boss Key Room:
  area: Water Temple
  locations:
    Water Temple Boss Key Chest: open
    Water Temple Boss Key Pot {1..2}: open
  events:
    Fairy: wants_fairy

Water Temple Waterfall:
  area: Water Temple
  locations:
    Water Temple GS Falling Platform Room: >
      longshot or (hookshot and trick('logic_water_falling_platform_gs_hookshot'))
      or (boomerang and trick('logic_water_falling_platform_gs_boomerang'))
  exits:
    Water Temple Dark Link: hookshot and water_keys(5)

Water Temple Dark Link:
  area: Water Temple
  locations:
    Water Temple Longshot Chest: open
    Water Temple Like Like Pot {1..2}: open
  exits:
    Water Temple River: song_of_time

Water Temple River:
  area: Water Temple
  locations:
    Water Temple River Chest: bow
    Water Temple River Recovery Heart {1..4}: open
    Water Temple River Pot {1..2}: open
    Water Temple GS River: walks_underwater or (longshot and (bow or bombchus) and trick('logic_water_river_gs'))
    Water Temple Dragon Chest: >
      bow and holds_breath
      and (iron_boots or trick('logic_water_dragon_jump_dive') or trick('logic_water_dragon_adult'))
  events:
    Fairy: wants_fairy
