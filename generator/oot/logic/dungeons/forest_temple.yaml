Inside Forest Temple:
  area: Forest Temple
  becomes: {child: child, adult: adult}
  locations:
    Forest Temple First Room Chest: open
    Forest Temple GS First Room: >
      shoots or retrieves or bombchus or dins_fire or (adult and bombs)
      or ((blade or bombs) and trick('logic_forest_first_gs'))
  exits:
    Forest Temple Poe Hall: passes_skulltula

Forest Temple Poe Hall:
  area: Forest Temple
  locations:
    Forest Temple First Stalfos Chest: sword
    Forest Temple GS Lobby: retrieves
    Forest Temple Center Room {Left, Right} Pot {1..3}: open
    Forest Temple Lower Stalfos Pot {1..2}: open
  events:
    Fairy: wants_fairy
  exits:
    Forest Temple West Garden: child or song_of_time
    Forest Temple East Garden: shoots
    Forest Temple Block Maze: forest_keys(1)
    # The lift rises once all four Poes are shot.
    Forest Temple Cellar: >
      (at('Forest Temple Portraits', bow) and at('Forest Temple Falling Ceiling', bow)) or shortcut('Forest Temple')

Forest Temple West Garden:
  area: Forest Temple
  locations:
    Forest Temple GS Level Island Courtyard: longshot
    Forest Temple Courtyard Recovery Heart {1..2}: boomerang and trick('logic_forest_courtyard_hearts')
  events: &babas
    Stick Drop: harvests_sticks
    Nut Drop: harvests_nuts
  exits:
    Forest Temple East Garden: gold_scale
    # The child must put out the Blue Bubble's flame before striking it.
    Forest Temple Balconies: here(adult or explosives or ((stuns or deku_shield) and (blade or slingshot)))

Forest Temple East Garden:
  area: Forest Temple
  locations:
    Forest Temple Raised Island Courtyard Chest: >
      hookshot or (hover_boots and at('Forest Temple Balconies') and trick('logic_forest_outdoors_ledge'))
    Forest Temple GS Raised Island Courtyard: hookshot or (boomerang and trick('logic_forest_outdoor_east_gs'))
  events: *babas
  exits:
    Forest Temple West Garden: dives_deep
    Forest Temple Balconies: longshot or (hookshot and trick('logic_forest_vines'))

Forest Temple Balconies:
  area: Forest Temple
  locations:
    Forest Temple {Map, Well} Chest: open
    Forest Temple Well Recovery Heart {1..2}: open
  exits:
    Forest Temple West Garden: open
    Forest Temple East Garden: open
    Forest Temple Falling Ceiling: hover_boots and scarecrow and trick('logic_forest_door_frame')

Forest Temple Block Maze:
  area: Forest Temple
  locations:
    Forest Temple Eye Switch Chest: bracelet and shoots
    Forest Temple Boss Key Chest: bracelet and bow and forest_keys(2)
  exits:
    Forest Temple West Ledge: >
      hover_boots or (bracelet and ((bow and forest_keys(2)) or (blade and trick('logic_forest_outside_backdoor'))))
    Forest Temple Portraits: adult and bracelet and forest_keys(3)

Forest Temple West Ledge:
  area: Forest Temple
  locations:
    Forest Temple Floormaster Chest: open
    Forest Temple GS Level Island Courtyard: retrieves
    Forest Temple Courtyard Recovery Heart {1..2}: open
  exits:
    Forest Temple West Garden: open

Forest Temple Portraits:
  area: Forest Temple
  locations:
    Forest Temple Bow Chest: open
    Forest Temple {Red, Blue} Poe Chest: bow
    Forest Temple Upper Stalfos Pot {1..4}: open
    Forest Temple Blue Poe Room Pot {1..3}: open
    Forest Temple Frozen Eye Switch Room Pot {1..2}: forest_keys(5)
  exits:
    Forest Temple Falling Ceiling: forest_keys(5) and (bow or dins_fire)

Forest Temple Falling Ceiling:
  area: Forest Temple
  locations:
    Forest Temple {Falling Ceiling Room, Raised Island Courtyard} Chest: open
    Forest Temple GS Raised Island Courtyard: bow or dins_fire or explosives
    Forest Temple Green Poe Room Pot {1..2}: open
  exits:
    Forest Temple East Garden: open

Forest Temple Cellar:
  area: Forest Temple
  locations:
    Forest Temple Basement Chest: open
    Forest Temple GS Basement: retrieves
  exits:
    Forest Temple Before Boss: open
