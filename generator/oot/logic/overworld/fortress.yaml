Gerudo Fortress:
  area: Gerudo's Fortress
  locations:
    GF HBA {1000, 1500} Points: GerudoMembershipCard and rides_epona and bow and by_day
    GF GS Archery Range: GerudoMembershipCard and hookshot and night_skulltula
    GF Sign Wonderitem Near HBA: GerudoMembershipCard and hookshot
    GF Sign Wonderitem Near Entrance: hookshot
    GF Crate {1..6}: breaks_crate
    GF HBA Crate {1..13}: breaks_crate and (child or GerudoMembershipCard)
  events:
    Fortress Gate Open: adult and GerudoMembershipCard
  exits:
    GF Entrances Behind Crates: open
    GF Outside Gate: FortressGateOpen
    GF Roof Entrance Cluster: hover_boots or trick('logic_gf_jump')
    GF Kitchen Roof Access: GerudoMembershipCard and longshot
    GF Break Room Entrance: hookshot
  doors:
    Gerudo Fortress -> GV Fortress Side: open
    Gerudo Fortress -> Gerudo Training Ground Lobby: adult and GerudoMembershipCard
    Gerudo Fortress -> Hideout 1 Torch Jail: open
    Gerudo Fortress -> Hideout 2 Torches Jail: open
    Gerudo Fortress -> Hideout 4 Torches Jail: open
    Gerudo Fortress -> Hideout Kitchen Hallway: open

GF Entrances Behind Crates:
  area: Gerudo's Fortress
  exits:
    Gerudo Fortress: open
    GF Roof Entrance Cluster: longshot
  doors:
    GF Entrances Behind Crates -> GF Storms Grotto: adult and storm_grotto
    GF Entrances Behind Crates -> Hideout 1 Torch Jail: open
    GF Entrances Behind Crates -> Hideout Kitchen Hallway: open

GF Roof Entrance Cluster:
  area: Gerudo's Fortress
  exits:
    GF Entrances Behind Crates: open
    GF Kitchen Roof Access: adult and trick('logic_gf_jump')
  doors:
    GF Roof Entrance Cluster -> Hideout 2 Torches Jail: open
    GF Roof Entrance Cluster -> Hideout 4 Torches Jail: open
    GF Roof Entrance Cluster -> Hideout Kitchen Front: open

GF Kitchen Roof Access:
  area: Gerudo's Fortress
  locations:
    GF GS Top Floor: adult and night_skulltula
  exits:
    GF 3 Torches Jail Exterior: open
    GF Highest Roof: hover_boots or scarecrow or longshot
    GF Break Room Entrance: adult and trick('logic_gf_break_room_jump')
  doors:
    GF Kitchen Roof Access -> Hideout Kitchen Rear: open

GF 3 Torches Jail Exterior:
  area: Gerudo's Fortress
  locations:
    GF GS Top Floor: longshot and night_skulltula
  exits:
    GF Roof Entrance Cluster: open
  doors:
    GF 3 Torches Jail Exterior -> Hideout 3 Torches Jail: open

GF Highest Roof:
  area: Gerudo's Fortress
  locations:
    GF Chest: open
  exits:
    GF Kitchen Roof Access: open
    GF Break Room Entrance: open

GF Break Room Entrance:
  area: Gerudo's Fortress
  exits:
    Gerudo Fortress: open
  doors:
    GF Break Room Entrance -> Hideout Break Room: open

GF Balcony:
  area: Gerudo's Fortress
  locations:
    GF Above Jail Crate: adult and breaks_crate
  exits:
    Gerudo Fortress: open
    GF Highest Roof: longshot
    GF Break Room Entrance: endures_a_hit
  doors:
    GF Balcony -> Hideout Hall to Balcony: open

# A game saved anywhere in the hideout goes on in the first cell. A key fits any cell, so each asks for all four.
Hideout 1 Torch Jail:
  area: Thieves' Hideout
  locations:
    Hideout 1 Torch Jail Gerudo Key: sword
    Hideout Gerudo Membership Card: carpenters_free
    Hideout 1 Torch Jail Pot {1..3}: open
    Hideout 1 Torch Jail Crate: breaks_crate
    Hideout 1 Torch Jail Wonderitem {1..2}: bow
  events:
    Carpenter One Free: sword and cell_keys(1 if gerudo_fortress == 'fast' else 4)
  doors:
    Hideout 1 Torch Jail -> Gerudo Fortress: open
    Hideout 1 Torch Jail -> GF Entrances Behind Crates: open

Hideout 2 Torches Jail:
  area: Thieves' Hideout
  locations:
    Hideout 2 Torches Jail Gerudo Key: sword
    Hideout 2 Torch Jail Pot {1..3}: open
    Hideout 2 Torch Jail In Cell Pot {1..4}: open
    Hideout 2 Torch Jail Crate {1..2}: breaks_crate
    Hideout 2 Torch Jail Wonderitem {1..2}: bow
  events:
    Carpenter Two Free: sword and cell_keys(4)
  exits: &save_and_reset
    Hideout 1 Torch Jail: open
  doors:
    Hideout 2 Torches Jail -> Gerudo Fortress: open
    Hideout 2 Torches Jail -> GF Roof Entrance Cluster: open

Hideout 3 Torches Jail:
  area: Thieves' Hideout
  locations:
    Hideout 3 Torches Jail Gerudo Key: sword
    Hideout 3 Torch Jail Crate: breaks_crate
    Hideout 3 Torch Jail Wonderitem {1..2}: bow
  events:
    Carpenter Three Free: sword and cell_keys(4)
  exits: *save_and_reset
  doors:
    Hideout 3 Torches Jail -> GF 3 Torches Jail Exterior: open

Hideout 4 Torches Jail:
  area: Thieves' Hideout
  locations:
    Hideout 4 Torches Jail Gerudo Key: sword
    Hideout 4 Torch Jail Pot {1..2}: open
    Hideout 4 Torch Jail Wonderitem {1..2}: bow
  events:
    Carpenter Four Free: sword and cell_keys(4)
  exits: *save_and_reset
  doors:
    Hideout 4 Torches Jail -> Gerudo Fortress: open
    Hideout 4 Torches Jail -> GF Roof Entrance Cluster: open

Hideout Kitchen Hallway:
  area: Thieves' Hideout
  locations:
    Hideout Near Kitchen Crate {2..5}: breaks_crate
    Hideout Near Kitchen Crate 1: breaks_crate and passes_kitchen
    Hideout Kitchen Pot {1..2}: passes_kitchen
    Hideout Kitchen Wonderitem: bow
    Hideout Kitchen Stove Wonderitem: passes_kitchen and (endures_a_hit or goron_tunic)
  exits:
    Hideout 1 Torch Jail: open
    Hideout Kitchen Front: passes_kitchen
    Hideout Kitchen Rear: passes_kitchen
  doors:
    Hideout Kitchen Hallway -> Gerudo Fortress: open
    Hideout Kitchen Hallway -> GF Entrances Behind Crates: open

# The kitchen's two ramps face each other above the guards.
Hideout Kitchen Front:
  area: Thieves' Hideout
  locations: &pots_from_a_ramp
    Hideout Kitchen Pot {1..2}: boomerang
  exits:
    Hideout 1 Torch Jail: open
    Hideout Kitchen Hallway: passes_kitchen
    Hideout Kitchen Rear: hover_boots
  doors:
    Hideout Kitchen Front -> GF Roof Entrance Cluster: open

Hideout Kitchen Rear:
  area: Thieves' Hideout
  locations: *pots_from_a_ramp
  exits:
    Hideout 1 Torch Jail: open
    Hideout Kitchen Hallway: passes_kitchen
    Hideout Kitchen Front: hover_boots
  doors:
    Hideout Kitchen Rear -> GF Kitchen Roof Access: open

Hideout Break Room:
  area: Thieves' Hideout
  locations:
    Hideout Break Room Hallway Crate {1..2}: breaks_crate
    Hideout Break Room Crate {1..2}: breaks_crate and (stuns_guards or (child and blade))
    Hideout Break Room Pot {1..2}: stuns_guards or (boomerang and blade)
    Hideout Break Room Wonderitem: bow
  exits:
    Hideout 1 Torch Jail: open
    Hideout Hall to Balcony: hookshot
  doors:
    Hideout Break Room -> GF Break Room Entrance: open

Hideout Hall to Balcony:
  area: Thieves' Hideout
  locations:
    Hideout Break Room Hall to Balcony Wonderitem: bow
  exits:
    Hideout 1 Torch Jail: open
    Hideout Break Room: hookshot
  doors:
    Hideout Hall to Balcony -> GF Balcony: open
