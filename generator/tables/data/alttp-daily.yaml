# The weights are facts from `daily_weights` in alttpr.com's public configuration (sporchia, MIT, commit 219fcafd).
# Each `when` is one of the game's forced settings, so that the odds are those of the finished seed.
about: The weights of alttpr.com's Daily Challenge.
game: alttp

world: {standard: 20, open: 45, inverted: 25, retro: 10}
entrances: {none: 92, simple: 2, restricted: 2, full: 2, crossed: 1, insanity: 1}
goal: {ganon: 30, fast_ganon: 40, all_dungeons: 10, pedestal: 10, triforce_hunt: 10}
tower_crystals: &crystals {0: 5, 1: 5, 2: 5, 3: 5, 4: 5, 5: 5, 6: 5, 7: 50, 0..7: 15}
ganon_crystals: {when: {goal: all_dungeons}, then: 7, else: *crystals}
placement: {when: {entrances: none}, then: {basic: 60, advanced: 40}, else: advanced}
dungeon_items:
  when: {entrances: none}
  then: {standard: 60, mc: 10, mcs: 10, full: 20}
  else: {standard: 80, full: 20}
accessibility: {items: 60, locations: 10, beatable: 30}
swords: {randomized: 70, assured: 10, vanilla: 10, swordless: 10}
item_pool: {normal: 70, hard: 20, expert: 10}
item_functionality: {normal: 70, hard: 20, expert: 10}
hints: {true: 50, false: 50}
# The site also gives 4 in 100 to major glitches, which are left out.
logic:
  when: {entrances: none}
  then: {no_glitches: 88, overworld_glitches: 7, none: 1}
  else: {no_glitches: 95, none: 1}
boss_shuffle: {none: 80, simple: 5, full: 5, random: 10}
enemy_shuffle: {none: 90, shuffled: 7, random: 3}
enemy_damage: {default: 93, shuffled: 5, random: 2}
enemy_health: {default: 92, easy: 2, hard: 5, expert: 1}
