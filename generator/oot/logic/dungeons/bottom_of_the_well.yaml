Inside Bottom of the Well:
  area: Bottom of the Well
  becomes: {child: child, adult: adult}
  exits:
    Well Moat: child and passes_skulltula

Well Moat:
  area: Bottom of the Well
  locations:
    Bottom of the Well Front Center Bombable Chest: explosives
    Bottom of the Well {Freestanding Key, Coffin Recovery Heart 1}: carries_flame
    Bottom of the Well Coffin Recovery Heart 2: open
    Bottom of the Well Underwater {Left, Front} Chest: lullaby
    Bottom of the Well Underwater Pot: lullaby or slingshot or boomerang or bombchus
    Bottom of the Well Invisible Chest: lullaby and lens_or('logic_lens_botw')
    Bottom of the Well Lens of Truth Chest: lullaby and kills_dead_hand
    # Bomb flowers grow behind boards in the basement, and a pit in the locked rooms drops one beside them.
    Bottom of the Well Map Chest: >
      explosives or (bracelet and (dins_fire or at('Well Locked Rooms') or (sticks and trick('logic_botw_basement'))))
    Bottom of the Well Near Entrance Pot {1..2}: open
    Bottom of the Well Basement Pot {1..12}: open
    Bottom of the Well Left Side Pot {1..3}: well_rupees or lens_or('logic_lens_botw')
    Bottom of the Well Basement Silver Rupee Wood Beam {Front, Back}: open
    Bottom of the Well Basement Silver Rupee Ladders {Bottom, Middle, Top}: open
  events:
    Stick Drop: open
    Nut Drop: open
  exits:
    Well Behind False Walls: lens_or('logic_lens_botw')

Well Behind False Walls:
  area: Bottom of the Well
  locations:
    Bottom of the Well {Front Left Fake Wall, Right Bottom Fake Wall, Compass, Center Skulltula} Chest: open
    Bottom of the Well Back Left Bombable Chest: explosives
    Bottom of the Well Center Room Pit Fall Blue Rupee {1..5}: open
  exits:
    Well Locked Rooms: well_keys(3)

Well Locked Rooms:
  area: Bottom of the Well
  locations:
    Bottom of the Well {Fire Keese Chest, Fire Keese Pot, Like Like Chest}: open
    Bottom of the Well West Inner Room Flying Pot {1..3}: open
    Bottom of the Well GS {West Inner Room, East Inner Room, Like Like Cage}: boomerang
