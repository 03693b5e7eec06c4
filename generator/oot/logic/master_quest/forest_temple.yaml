Inside Forest Temple MQ:
  area: Forest Temple
  becomes: {child: child, adult: adult}
  locations:
    Forest Temple MQ First Room Chest: kills_wolfos or stuns or bombs
    Forest Temple MQ GS First Hallway: retrieves
  exits:
    Forest Temple MQ Poe Hall: passes_skulltula and forest_keys(1)

Forest Temple MQ Poe Hall:
  area: Forest Temple
  locations:
    Forest Temple MQ Center Room {Left, Right} Pot {1..3}: open
  exits:
    Forest Temple MQ Wolfos Room: child or song_of_time
    Forest Temple MQ West Garden: shoots
    Forest Temple MQ East Garden: shoots
    Forest Temple MQ Block Maze: here(sword)
    Forest Temple MQ Cellar: >
      (at('Forest Temple MQ Portraits', bow) and at('Forest Temple MQ Falling Ceiling', bow) and forest_keys(6))
      or shortcut('Forest Temple')

Forest Temple MQ Wolfos Room:
  area: Forest Temple
  locations:
    Forest Temple MQ Wolfos Chest: kills_wolfos
    Forest Temple MQ Wolfos Room Pot {1..2}: open
  events:
    Fairy: wants_fairy

Forest Temple MQ Block Maze:
  area: Forest Temple
  locations:
    Forest Temple MQ GS Block Push Room: open
  events:
    # A crystal switch behind glass raises the targets that lead to the west ledge's door.
    Forest Glass Switch Hit: >
      at('Forest Temple MQ West Ledge') or (boomerang and trick('logic_forest_mq_hallway_switch_boomerang'))
      or (trick('logic_forest_mq_hallway_switch_jumpslash') and (hover_boots or ((adult or sticks)
      and ((bracelet and (adult or slingshot))
      or (bombchus and (bracelet or hookshot) and trick('logic_forest_mq_block_puzzle'))))))
  exits:
    Forest Temple MQ Maze Top: (adult and bracelet) or (hookshot and bombchus and trick('logic_forest_mq_block_puzzle'))
    Forest Temple MQ West Ledge: >
      ForestGlassSwitchHit
      and (hookshot or hover_boots or (bracelet and blade and trick('logic_forest_outside_backdoor')))

Forest Temple MQ Maze Top:
  area: Forest Temple
  locations:
    Forest Temple MQ Boss Key Chest: forest_keys(3)
  exits:
    Forest Temple MQ West Garden: forest_keys(2)
    Forest Temple MQ West Ledge: forest_keys(3)
    Forest Temple MQ Portraits: forest_keys(4)

Forest Temple MQ West Ledge:
  area: Forest Temple
  locations:
    Forest Temple MQ Redead Chest: open
    Forest Temple MQ Courtyard Recovery Heart {1..3}: open
  exits:
    Forest Temple MQ West Garden: open

Forest Temple MQ West Garden:
  area: Forest Temple
  locations:
    Forest Temple MQ GS Level Island Courtyard: open
    Forest Temple MQ Courtyard Recovery Heart {1..3}: boomerang and trick('logic_forest_courtyard_hearts')
  exits:
    Forest Temple MQ East Garden: dives_deep or longshot or (hookshot and trick('logic_forest_well_swim'))
    Forest Temple MQ Balconies: fire_arrows

Forest Temple MQ East Garden:
  area: Forest Temple
  locations:
    # An eye switch drains the well.
    Forest Temple MQ Well Chest: shoots
    Forest Temple MQ Well Recovery Heart {1..3}: shoots or iron_boots
    Forest Temple MQ GS Well: shoots or (iron_boots and hookshot)
    Forest Temple MQ GS Raised Island Courtyard: >
      retrieves or (fire_arrows and (song_of_time or (hover_boots and trick('logic_forest_door_frame'))))
  events:
    Stick Drop: harvests_sticks
    Nut Drop: harvests_nuts
  exits:
    Forest Temple MQ Balconies: longshot or (hookshot and (song_of_time or hover_boots or trick('logic_forest_vines')))
    Forest Temple MQ Island: longshot

Forest Temple MQ Balconies:
  area: Forest Temple
  locations:
    Forest Temple MQ Raised Island Courtyard Upper Chest: open
  exits:
    Forest Temple MQ East Garden: open
    Forest Temple MQ Island: hover_boots and trick('logic_forest_outdoors_ledge')

Forest Temple MQ Island:
  area: Forest Temple
  locations:
    Forest Temple MQ Raised Island Courtyard Lower Chest: open
  exits:
    Forest Temple MQ East Garden: open
    Forest Temple MQ Falling Ceiling: song_of_time

Forest Temple MQ Portraits:
  area: Forest Temple
  locations:
    Forest Temple MQ Bow Chest: open
    Forest Temple MQ {Map, Compass} Chest: bow
    Forest Temple MQ Upper Stalfos Pot {1..4}: open
    Forest Temple MQ Blue Poe Room Pot {1..3}: open
    Forest Temple MQ Frozen Eye Switch Room Small Wooden Crate {1..3}: forest_keys(6)
  exits:
    Forest Temple MQ Falling Ceiling: forest_keys(5) and (bow or dins_fire)

Forest Temple MQ Falling Ceiling:
  area: Forest Temple
  locations:
    Forest Temple MQ Falling Ceiling Room Chest: open
    Forest Temple MQ Green Poe Room Pot {1..2}: forest_keys(6)
  exits:
    Forest Temple MQ Island: open

Forest Temple MQ Cellar:
  area: Forest Temple
  locations:
    Forest Temple MQ Basement Chest: open
    Forest Temple MQ Basement Pot {1..4}: open
  exits:
    Forest Temple Before Boss: open
