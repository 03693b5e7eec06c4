spots: [
  telepathic_tile_eastern_palace, telepathic_tile_desert_bonk_torch_room, telepathic_tile_tower_of_hera_entrance,
  telepathic_tile_tower_of_hera_floor_4, telepathic_tile_castle_tower, telepathic_tile_spectacle_rock,
  telepathic_tile_palace_of_darkness, telepathic_tile_swamp_entrance, telepathic_tile_thieves_town_upstairs,
  telepathic_tile_ice_entrance, telepathic_tile_ice_stalfos_knights_room, telepathic_tile_ice_large_room,
  telepathic_tile_misery_mire, telepathic_tile_turtle_rock, telepathic_tile_south_east_darkworld_cave]

plan:
  steps: [{kind: location, count: 5}, {kind: item, count: 8}, {kind: junk}]

# Each takes long to reach, and has little else near it.
far_locations:
  - Spike Cave
  - Purple Chest
  - Mimic Cave
  - Sahasrahla
  - Ice Palace - Big Chest
  - Swamp Palace - West Chest
  - Spring Ball
  - Plasma Beam
  - X-Ray Scope
  - Energy Tank, Waterway
  - Reserve Tank, Wrecked Ship
  - Energy Tank, Ridley
  - Super Missile (Crateria)

engravings:
  mastersword_pedestal_translated: Master Sword Pedestal
  tablet_ether_book: Ether Tablet
  tablet_bombos_book: Bombos Tablet

junk:
  - Every portal saves both of your games.
  - The fortune teller by the lake has moved a long way off.
  - A bounty hunter is never lost while she can pause and think of her ship.
  - No sword has ever opened a red door.
  - The Chozo never built anything in Kakariko.
