# `steps` are dealt in order, and one without a count until it runs out. Then kinds are drawn by `weights`.
# The figures of the mixes without `classic_lists` are those of OoT Randomizer 8.2 (MIT). mix.py explains the keys.
balanced:
  classic_lists: true
  steps:
    - {kind: trial}
    - {kind: always}
    - {kind: entrance_always}
  weights:
    woth: {weight: 3.5}
    foolish: {weight: 2}
    item: {weight: 5}
    song: {weight: 1}
    minigame: {weight: 0.5}
    overworld: {weight: 2}
    dungeon: {weight: 1.5}
    entrance: {weight: 3}
    random: {weight: 6}
    junk: {weight: 3}

useless:
  classic_lists: true
  weights:
    junk: {weight: 9}

strong:
  classic_lists: true
  steps:
    - {kind: trial}
    - {kind: always, copies: 2}
    - {kind: entrance_always, copies: 2}
  weights:
    woth: {weight: 3, copies: 2}
    foolish: {weight: 3}
    item: {weight: 1}
    song: {weight: 0.33}
    minigame: {weight: 0.33}
    overworld: {weight: 0.66}
    dungeon: {weight: 0.66}
    entrance: {weight: 1}
    random: {weight: 2}

very_strong:
  classic_lists: true
  steps:
    - {kind: trial}
    - {kind: always, copies: 2}
    - {kind: entrance_always, copies: 2}
  weights:
    woth: {weight: 3, copies: 2}
    foolish: {weight: 3}
    item: {weight: 1}
    song: {weight: 0.5}
    minigame: {weight: 0.5}
    overworld: {weight: 1.5}
    dungeon: {weight: 1.5}
    entrance: {weight: 2}

tournament:
  classic_lists: true
  steps:
    - {kind: trial, copies: 2}
    - {kind: always, copies: 2}
    - {kind: entrance_always, copies: 2}
    - {kind: woth, count: 5, copies: 2}
    - {kind: foolish, count: 3, copies: 2}
    - {kind: entrance, count: 4, copies: 2}
    - {kind: sometimes, copies: 2}
    - {kind: random, copies: 2}
  added:
    always: [Deku Theater Skull Mask]

tournament_s8:
  steps:
    - {kind: always, copies: 2}
    - {kind: goal, count: 5, copies: 2}
    - {kind: foolish, count: 3}
    - {kind: song, count: 1}
    - {kind: dual, count: 2, copies: 2}
    - {kind: sometimes, count: 6, copies: 2}
  added: &racing_added
    always: [Sheik in Kakariko, Deku Theater Skull Mask]
  removed: &racing_removed
    sometimes:
      [Song from Royal Familys Tomb, Sheik in Forest, Sheik at Temple, Sheik in Crater, Sheik in Ice Cavern,
       Sheik at Colossus, GF HBA 1500 Points, GC Maze Left Chest, GV Chest, HC Great Fairy Reward,
       OGC Great Fairy Reward, Water Temple River Chest, Gerudo Training Ground Maze Path Final Chest,
       Spirit Temple Silver Gauntlets Chest, Spirit Temple Mirror Shield Chest]
    dual: [Graveyard Dampe Race Rewards, Graveyard Royal Family Tomb Contents, Ice Cavern Final Room]
  removed_items:
    goal: [Zeldas Lullaby]
  first_stones: &by_the_temple
    foolish: [ToT Gossip Stone (Left), ToT Gossip Stone (Left-Center), ToT Gossip Stone (Right-Center)]
    song: [ToT Gossip Stone (Right)]
  barred_stones:
    always: &temple
      [ToT Gossip Stone (Left), ToT Gossip Stone (Left-Center), ToT Gossip Stone (Right-Center),
       ToT Gossip Stone (Right)]
    goal: *temple

weekly:
  steps:
    - {kind: always, copies: 2}
    - {kind: named_item, copies: 2}
    - {kind: woth, count: 5, copies: 2}
    - {kind: foolish, count: 3}
    - {kind: song, count: 1}
    - {kind: dual, count: 2, copies: 2}
    - {kind: sometimes, count: 5, copies: 2}
  added: *racing_added
  removed: *racing_removed
  removed_items:
    woth: [Zeldas Lullaby]
  first_stones: *by_the_temple
  barred_stones: {always: *temple, named_item: *temple, woth: *temple}
  junk_stones: &far_grottos [HC Storms Grotto Gossip Stone, HF Cow Grotto Gossip Stone]

league:
  steps:
    - {kind: always, copies: 2}
    - {kind: entrance_always, copies: 2}
    - {kind: trial, copies: 2}
    - {kind: goal, count: 6, copies: 2}
    - {kind: foolish, count: 3, copies: 2}
    - {kind: dual, count: 2, copies: 2}
    - {kind: sometimes, copies: 2}
  added:
    always: [Deku Theater Skull Mask, Sheik in Kakariko, DMC Deku Scrub]
  removed:
    sometimes:
      [Song from Royal Familys Tomb, Sheik in Forest, Sheik at Temple, Sheik in Crater, Sheik in Ice Cavern,
       Sheik at Colossus, LH Sun, LH Lab Dive, HC Great Fairy Reward, OGC Great Fairy Reward,
       Kak 20 Gold Skulltula Reward, GF HBA 1500 Points, GC Maze Left Chest, GC Pot Freestanding PoH, GV Chest,
       Graveyard Royal Familys Tomb Chest, Water Temple Boss Key Chest, Water Temple River Chest,
       Gerudo Training Ground Maze Path Final Chest, Spirit Temple Silver Gauntlets Chest,
       Spirit Temple Mirror Shield Chest, Shadow Temple Freestanding Key, Ice Cavern Iron Boots Chest,
       Ganons Castle Shadow Trial Golden Gauntlets Chest]
    dual:
      [GV Pieces of Heart Ledges, Graveyard Dampe Race Rewards, Fire Temple Lower Loop, ZR Frogs Rewards,
       Deku Theater Rewards, Bottom of the Well Dead Hand Room, Spirit Temple Child Lower, Spirit Temple Child Top,
       Spirit Temple Adult Lower, Shadow Temple Invisible Blades Chests, Shadow Temple Spike Walls Room,
       Ganons Castle Spirit Trial Chests, Dodongos Cavern Upper Business Scrubs]
  removed_items:
    goal: [Zeldas Lullaby, Nocturne of Shadow]

scrubs:
  steps:
    - {kind: dual_always, copies: 2}
    - {kind: always, copies: 2}
    - {kind: trial, copies: 2}
    - {kind: foolish, count: 3}
    - {kind: goal, count: 4, copies: 2}
    - {kind: item, count: 1}
    - {kind: sometimes, copies: 2}
  quotas: {foolish: 0}
  added:
    always: [Deku Theater Skull Mask]
    dual_always: [Castle Fairy Checks, Ice Cavern Final Room]
  removed:
    foolish: [Hyrule Castle]
    always: [OGC Great Fairy Reward, Sheik at Temple, Sheik in Kakariko, Song from Ocarina of Time]
    dual_always: [ZR Frogs Rewards, Deku Theater Rewards]
    sometimes:
      [Song from Ocarina of Time, Song from Royal Familys Tomb, Sheik in Forest, Sheik at Temple, Sheik in Crater,
       Sheik in Ice Cavern, Sheik in Kakariko, Sheik at Colossus]
  removed_items:
    goal: [Zeldas Lullaby, Nocturne of Shadow]
  first_stones: {foolish: *temple, item: *temple}
  barred_stones: {trial: *temple, always: *temple, dual_always: *temple, goal: *temple}
  junk_stones: *far_grottos

coop:
  steps:
    - {kind: dual_always, copies: 2}
    - {kind: always, copies: 2}
    - {kind: entrance_always, copies: 2}
    - {kind: trial, copies: 2}
    - {kind: named_item}
    - {kind: dual, count: 1, copies: 2}
    - {kind: sometimes, copies: 2}
  added:
    always: [Deku Theater Skull Mask, Sheik in Kakariko, Kak 30 Gold Skulltula Reward, DMC Deku Scrub]
  removed:
    dual_always: [Deku Theater Rewards, ZR Frogs Rewards]
    dual:
      [Deku Theater Rewards, ZR Frogs Rewards, LH Adult Bean Destination Checks, GV Pieces of Heart Ledges,
       Graveyard Dampe Race Rewards, Graveyard Royal Family Tomb Contents, Dodongos Cavern Upper Business Scrubs,
       Fire Temple Lower Loop, Water Temple North Basement Checks, Spirit Temple Child Top, Spirit Temple Adult Lower,
       Shadow Temple Invisible Blades Chests, Shadow Temple Spike Walls Room, Shadow Temple Single Pot Room,
       Bottom of the Well Inner Rooms GS, Ganons Castle Spirit Trial Chests]
    sometimes:
      [Kak Anju as Child, Graveyard Royal Familys Tomb Chest, Song from Royal Familys Tomb, Sheik in Forest,
       Sheik in Crater, Ice Cavern Iron Boots Chest, GF HBA 1500 Points]
  added_items:
    named_item: [Light Arrows]
  junk_stones:
    [HF Cow Grotto Gossip Stone, HC Storms Grotto Gossip Stone, HF Near Market Grotto Gossip Stone,
     HF Southeast Grotto Gossip Stone, HF Open Grotto Gossip Stone, Kak Open Grotto Gossip Stone,
     ZR Open Grotto Gossip Stone, KF Storms Grotto Gossip Stone, LW Near Shortcuts Grotto Gossip Stone,
     DMT Storms Grotto Gossip Stone, DMC Upper Grotto Gossip Stone]

ddr:
  steps:
    - {kind: always, copies: 2}
    - {kind: trial}
    - {kind: goal, count: 1, copies: 2}
  weights:
    woth: {weight: 3, copies: 2}
    foolish: {weight: 3}
    entrance: {weight: 1}
    random: {weight: 2}
    item: {weight: 1}
    song: {weight: 0.33}
    overworld: {weight: 0.66}
    dungeon: {weight: 0.66}
  removed_items:
    woth:
      [Zeldas Lullaby, Rutos Letter, Goron Tunic, Zora Tunic, Progressive Strength Upgrade, Minuet of Forest,
       Bolero of Fire, Serenade of Water, Nocturne of Shadow, Requiem of Spirit, Prelude of Light]
    foolish: [Bow, Bomb Bag, Magic Meter]
  usual_goals: false
  goal_stages: &magic
    - {name: magic, priority: 90, goals: [{name: Magic, path: "path of #magic#", items: {Magic Meter: 2}}]}

very_strong_magic:
  steps:
    - {kind: always, copies: 2}
    - {kind: entrance_always, copies: 2}
    - {kind: trial}
    - {kind: goal, count: 1, copies: 2}
  weights:
    woth: {weight: 3, copies: 2}
    foolish: {weight: 3}
    entrance: {weight: 2}
    item: {weight: 1}
    song: {weight: 0.5}
    overworld: {weight: 1.5}
    dungeon: {weight: 1.5}
  quotas: &no_limit {woth: 40, foolish: 40}
  usual_goals: false
  goal_stages: *magic

mw_path:
  steps:
    - {kind: always, copies: 2}
    - {kind: trial, copies: 2}
    - {kind: entrance, count: 2, copies: 2}
    - {kind: goal, count: 7, copies: 2}
    - {kind: sometimes, copies: 2}
  quotas: *no_limit
  added: &multiworld_added
    always: [Sheik in Kakariko, Song from Ocarina of Time, Deku Theater Skull Mask, DMC Deku Scrub]
    sometimes: [Deku Tree GS Basement Back Room, Water Temple GS River, Spirit Temple GS Hall After Sun Block Room]
  removed: &multiworld_removed
    sometimes:
      [Song from Royal Familys Tomb, Sheik in Forest, Sheik at Temple, Sheik in Crater, Sheik at Colossus,
       Graveyard Royal Familys Tomb Chest, Ganons Castle Shadow Trial Golden Gauntlets Chest]
  removed_items:
    goal: [Zeldas Lullaby]
  pairs_up: true

mw_woth:
  steps:
    - {kind: always, copies: 2}
    - {kind: trial, copies: 2}
    - {kind: entrance, count: 2, copies: 2}
    - {kind: woth, count: 7, copies: 2}
    - {kind: sometimes, copies: 2}
  quotas: *no_limit
  added: *multiworld_added
  removed: *multiworld_removed
  removed_items:
    woth: [Zeldas Lullaby]
  pairs_up: true

bingo:
  steps:
    - {kind: always}
    - {kind: entrance_always, copies: 2}
    - {kind: trial}
    - {kind: named_item, copies: 2}

important_checks:
  steps:
    - {kind: goal, count: 6}
    - {kind: important_check, count: 34}
    - {kind: sometimes}
  removed_items:
    goal: [Zeldas Lullaby]

chaos:
  steps: &each_once
    - {kind: dual_always}
    - {kind: always}
    - {kind: entrance_always}
    - {kind: trial}
  weights:
    woth: {weight: 1}
    goal: {weight: 1}
    foolish: {weight: 1}
    item: {weight: 1}
    named_item: {weight: 1}
    sometimes: {weight: 1}
    dual: {weight: 1}
    song: {weight: 1}
    overworld: {weight: 1}
    dungeon: {weight: 1}
    entrance: {weight: 1}
    important_check: {weight: 1}
    random: {weight: 1}
    junk: {weight: 1}
  quotas: *no_limit

chaos_no_goal:
  steps: *each_once
  weights:
    woth: {weight: 1}
    foolish: {weight: 1}
    item: {weight: 1}
    named_item: {weight: 1}
    sometimes: {weight: 1}
    dual: {weight: 1}
    song: {weight: 1}
    overworld: {weight: 1}
    dungeon: {weight: 1}
    entrance: {weight: 1}
    important_check: {weight: 1}
    random: {weight: 1}
    junk: {weight: 1}
  quotas: *no_limit
