default:
  about: Every chest shuffled, with hints and no skips.
  settings: {}
short:
  about: Only key items, Psynergy and summons shuffled, and the ship from the start.
  settings: {item_shuffle: key_items, ship: from_start}
everything:
  about: Hidden items shuffled too, and what each class learns.
  settings: {item_shuffle: all_items, class_psynergy: group}
quick:
  about: For one evening. Scenes skipped, fewer and richer battles, and Djinn shuffled.
  settings:
    {ship: door_unlocked, djinn_shuffle: true, skip_cutscenes: true, encounter_rate: half, experience_boost: 4, coin_boost: 4}
