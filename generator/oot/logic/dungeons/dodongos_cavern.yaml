Inside Dodongos Cavern:
  area: Dodongo's Cavern
  becomes: {child: child, adult: adult}
  exits:
    Dodongos Cavern Hall: here(breaks_mud_walls) or shortcut('Dodongos Cavern')

Dodongos Cavern Hall:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern Map Chest: breaks_mud_walls
    Dodongos Cavern Deku Scrub Lobby: stuns_scrub or bracelet
    Dodongos Cavern Gossip Stone: stone and here(breaks_mud_walls)
  events:
    Fairy: sunlit_stone_fairy and breaks_mud_walls
  exits:
    Dodongos Cavern East Wing: adult or explosives or bracelet
    Dodongos Cavern Stairs: CavernTorchesLit
    Dodongos Cavern Bridge: at('Dodongos Cavern Bridge')
    Dodongos Cavern Skull: shortcut('Dodongos Cavern') or (bombchus and trick('logic_dc_chu_eyes'))

Dodongos Cavern East Wing:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern GS Side Room Near Lower Lizalfos: blade or ranged
    Dodongos Cavern GS Scarecrow: scarecrow or longshot or (kills_skulltula and trick('logic_dc_scarecrow_gs'))
    Dodongos Cavern Right Side Pot {1..6}: open
    Dodongos Cavern Lower Lizalfos Pot {1..4}: open
    Dodongos Cavern Lower Lizalfos Hidden Recovery Heart: open
  exits:
    Dodongos Cavern Torches: kills_lizalfos

Dodongos Cavern Torches:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern Deku Scrub Side Room Near Dodongos: breaks_mud_walls
    Dodongos Cavern Torch Room Pot {1..4}: open
  events:
    Cavern Torches Lit: adult or sticks or dins_fire

Dodongos Cavern Stairs:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern Compass Chest: breaks_mud_walls
    Dodongos Cavern GS Vines Above Stairs: longshot and trick('logic_dc_vines_gs')
  exits:
    Dodongos Cavern Upstairs: explosives or bracelet or dins_fire or (bow and trick('logic_dc_staircase'))

Dodongos Cavern Upstairs:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern GS Vines Above Stairs: open
    Dodongos Cavern Bomb Flower Platform Chest: open
    Dodongos Cavern Deku Scrub Near Bomb Bag {Left, Right}: >
      breaks_boulders or (adult and bracelet and trick('logic_dc_scrub_room'))
    Dodongos Cavern Staircase Pot {1..4}: open
    Dodongos Cavern Blade Room Behind Block Recovery Heart: open
    Dodongos Cavern Blade Room Pot {1..2}: boomerang or at('Dodongos Cavern Bridge')
  exits:
    Dodongos Cavern First Eye: here(breaks_mud_walls)
    Dodongos Cavern Bridge: hover_boots or longshot or (adult and trick('logic_dc_jump'))

Dodongos Cavern First Eye:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern Single Eye Switch Room Pot {1..2}: open
  exits:
    Dodongos Cavern Upper Lizalfos: shoots or (child and trick('logic_dc_slingshot_skip'))

Dodongos Cavern Upper Lizalfos:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern Lizalfos Upper Recovery Heart {1..2}: open
  exits:
    Dodongos Cavern First Eye: open
    Dodongos Cavern Bridge: kills_lizalfos

Dodongos Cavern Bridge:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern Bomb Bag Chest: open
    Dodongos Cavern End of Bridge Chest: breaks_boulders
    Dodongos Cavern GS Alcove Above Stairs: retrieves
    Dodongos Cavern Double Eye Switch Room Pot {1..2}: open
  exits:
    Dodongos Cavern Upper Lizalfos: open
    Dodongos Cavern Skull: explosives

Dodongos Cavern Skull:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern GS Back Room: breaks_boulders
    Dodongos Cavern Last Block Pot {1..4}: open
  events:
    Fairy: wants_fairy
  exits:
    Dodongos Cavern Mouth: open
