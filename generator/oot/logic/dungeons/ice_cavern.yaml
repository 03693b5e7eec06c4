Inside Ice Cavern:
  area: Ice Cavern
  becomes: {child: child, adult: adult}
  locations:
    Ice Cavern Frozen Blue Rupee: blue_fire or hooks_through or trick('logic_ice_frozen_rupee')
  exits:
    Ice Cavern Blade Room: here(kills_freezard)

Ice Cavern Blade Room:
  area: Ice Cavern
  locations:
    Ice Cavern GS Spinning Scythe Room: retrieves
    Ice Cavern Hall Pot {1..2}: open
    Ice Cavern Spinning Scythe {Pot 1, Pot 2, Pot 3, Flying Pot}: open
    Ice Cavern Spinning Scythe Silver Rupee {Icicles, Center Left, Center Back, Center Right}: open
    Ice Cavern Spinning Scythe Silver Rupee Ledge: adult
  exits:
    Ice Cavern Blue Flame: adult and ice_scythe_rupees
    Ice Cavern Past Red Ice: here(blue_fire)

Ice Cavern Blue Flame:
  area: Ice Cavern
  locations:
    Ice Cavern Map Chest: blue_fire
    Ice Cavern Map Room Recovery Heart {1..3}: open
    Ice Cavern Frozen Pot: blue_fire or trick('logic_ice_frozen_pot')
  events:
    Blue Fire: bottle

Ice Cavern Past Red Ice:
  area: Ice Cavern
  locations:
    Ice Cavern {Compass Chest, Freestanding PoH}: open
    Ice Cavern GS Heart Piece Room: retrieves
    Ice Cavern GS Push Block Room: retrieves or (hover_boots and trick('logic_ice_block_gs'))
    Ice Cavern Push Block Room Red Rupee {1..3}: boomerang or song_of_time
    Ice Cavern Push Block Silver Rupee {Back Left, Back Center, Front Left, Front Center, Red Ice}: open
  exits:
    Ice Cavern Wolfos Door: ice_block_rupees

Ice Cavern Wolfos Door:
  area: Ice Cavern
  locations:
    Ice Cavern Near End Pot {1..2}: open
    Ice Cavern Iron Boots Chest: kills_wolfos
    Sheik in Ice Cavern: kills_wolfos
