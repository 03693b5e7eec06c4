spots: [
  telepathic_tile_eastern_palace, telepathic_tile_desert_bonk_torch_room, telepathic_tile_tower_of_hera_entrance,
  telepathic_tile_tower_of_hera_floor_4, telepathic_tile_castle_tower, telepathic_tile_spectacle_rock,
  telepathic_tile_palace_of_darkness, telepathic_tile_swamp_entrance, telepathic_tile_thieves_town_upstairs,
  telepathic_tile_ice_entrance, telepathic_tile_ice_stalfos_knights_room, telepathic_tile_ice_large_room,
  telepathic_tile_misery_mire, telepathic_tile_turtle_rock, telepathic_tile_south_east_darkworld_cave,
  dark_palace_tree_dude, dark_sanctuary_hint_0, dark_sanctuary_hint_1, dark_sanctuary_hint_2, dark_sanctuary_yes]

plans:
  none:
    steps: [{kind: location, count: 5}, {kind: item, count: 8}, {kind: junk}]
  simple: &dungeons_apart
    steps:
      - {kind: dungeon door, count: 1}
      - {kind: awkward door, count: 2}
      - {kind: door, count: 4}
      - {kind: location, count: 3}
      - {kind: item, count: 5}
      - {kind: junk}
  restricted: *dungeons_apart
  full: &mixed
    steps:
      - {kind: awkward door, count: 4}
      - {kind: door, count: 4}
      - {kind: location, count: 3}
      - {kind: item, count: 5}
      - {kind: junk}
  crossed: *mixed
  insanity: *mixed

# Doors that take many items, or a long way, to try.
awkward_dungeon_doors: [
  Turtle Rock, Misery Mire, Ice Palace, Skull Woods Final Section, Ganons Tower, Inverted Ganons Tower]
awkward_doors: [Death Mountain Return Cave (West), Mimic Cave, Dark World Hammer Peg Cave, Pyramid Fairy]
# Doors that are mostly come out of, and are worth a hint only when exits are shuffled too.
way_out_doors: [
  Desert Palace Entrance (East), Turtle Rock Isolated Ledge Entrance, Bumper Cave (Top), Hookshot Cave Back Entrance]

awkward_locations:
  - [Spike Cave]
  - [Sahasrahla]
  - [Purple Chest]
  - [Magic Bat]
  - [Eastern Palace - Big Key Chest]
  - [Tower of Hera - Big Key Chest]
  - [Swamp Palace - West Chest, Swamp Palace - Big Key Chest]
  - [Thieves' Town - Big Chest]
  - [Ice Palace - Big Chest]
  - [Misery Mire - Compass Chest, Misery Mire - Big Key Chest]
  - [Ganons Tower - Big Chest]
awkward_unshuffled_locations: [[Graveyard Cave], [Mimic Cave]]

# Anyone may say these.
junk:
  - The pots were like that when I got here.
  - I had a hint for you, but it rolled under the rug.
  - Somewhere a cucco is keeping count.
  - Have you tried the chest you are sure is empty?
  - The last place you look will be the last place you look.
  - I am told the mountain is lovely when the rocks stop.
  - Bunnies make good listeners and poor swordsmen.
  - It is a long walk back. Do take a bottle.
  - No news is the only news I have.
  - I heard a fine rumour yesterday. It has since moved on.
  - Whoever locks these doors must be very tired.
  - Mind the grass. It has been cut four times today.
  - My cousin swears by the other route. He is still lost.
  - A map is only a list of places you have not been yet.
  - If a wall looks too tidy, be rude to it.
  - Ask me again when I have thought of something.
  - Moblins are all right once you get to know them. Nobody has.
  - The fairies would like their jars washed.
  - Rupees do not grow on trees. Try the bushes.
  - You are doing better than the last one who came by.
# Only a tile says these.
tile_junk:
  - This tile is on its lunch break.
  - You have reached a tile. Nobody can take your call.
  - A wise hero reads the wall. A wiser one watches the floor for holes.
  - Please do not lean on the tile.
