# The draws of the `ootmm` table, for the settings that our Ocarina of Time has, in OoT Randomizer's names.
about: OoTMM's random settings, for Ocarina of Time alone.
game: oot

triforce_hunt: {false: 10, true: 3}
triforce_count_per_world: {when: {triforce_hunt: true}, then: 2..50}
triforce_goal_per_world: {when: {triforce_hunt: true}, then: {range: [1, triforce_count_per_world]}}
reachable_locations: {all: 2, beatable: 1}
item_pool_value: {balanced: 10, plentiful: 2, scarce: 2, minimal: 1}

shuffle_ocarinas: {true: 7, false: 3}
shuffle_song_items: {song: 6, any: 4}
shuffle_gerudo_card: &coin {true: 1, false: 1}
_egg: *coin
shuffle_child_trade: {when: {_egg: true}, then: [Weird Egg], else: []}
shuffle_expensive_merchants: *coin
shuffle_frog_song_rupees: *coin
shuffle_scrubs: {regular: 1, off: 1}
shuffle_cows: *coin
tokens:
  group: {off: 1, on: 1, alone: 2}
  members:
    tokensanity: {off: off, on: all, alone: {off: 5, dungeons: 3, overworld: 3, all: 2}}

shuffle_mapcompass: {dungeon: 10, keysanity: 7, startwith: 7, remove: 5}
shuffle_smallkeys: &keys {dungeon: 5, keysanity: 4, remove: 2}
shuffle_hideoutkeys:
  when: {gerudo_fortress: open}
  then: vanilla
  else:
    follow: shuffle_smallkeys
    chance: 1/2
    as: {dungeon: fortress, remove: fortress}
    else: {fortress: 10, keysanity: 7}
shuffle_bosskeys: *keys
shuffle_ganon_bosskey:
  when: {triforce_hunt: true}
  then: remove
  else: {follow: shuffle_bosskeys, chance: 1/2, else: {remove: 10, vanilla: 5, keysanity: 7, dungeon: 5}}

shuffle_silver_rupees: {vanilla: 3, dungeon: 10, anywhere: 7}
# Two of OoTMM's four equal ways with Bombchus exist here: as in the original game, and with the first pack as their bag.
free_bombchu_drops: *coin
