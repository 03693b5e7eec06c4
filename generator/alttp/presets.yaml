default:
  about: Open world, no entrance shuffle, seven crystals and Ganon.
  settings: {}
beginner:
  about: The original opening, a sword in hand, every location reachable, and no niche knowledge needed.
  settings: {world: standard, placement: basic, swords: assured, accessibility: locations}
crosskeys:
  about: Crossed entrances and every dungeon item shuffled, with Fast Ganon.
  settings: {entrances: crossed, goal: fast_ganon, dungeon_items: full, accessibility: items}
overworld_glitches:
  about: Fast Ganon with overworld glitches in logic, and the boots from the start.
  settings: {logic: overworld_glitches, goal: fast_ganon, accessibility: locations}
nightmare:
  about: Inverted, Insanity, swordless, expert items, random bosses and enemies, and no hints.
  settings:
    world: inverted
    entrances: insanity
    dungeon_items: full
    accessibility: beatable
    swords: swordless
    item_pool: expert
    item_functionality: expert
    boss_shuffle: random
    enemy_shuffle: random
    enemy_damage: random
    enemy_health: expert
    hints: false
