Gerudo Valley:
  area: Gerudo Valley
  becomes: &time_passes
    {child: child, child_day: child, child_night: child, adult: adult, adult_day: adult, adult_night: adult}
  locations:
    GV Adult {Upper, Lower} Waterfall Wonderitem: adult
    GV GS Small Bridge: boomerang and night_skulltula
  events:
    Bugs: child and bottle
  exits:
    Save or Warp: open
    GV River: open
    GV Grotto Ledge: open
    GV Crate Ledge: child or longshot
    GV Fortress Side: adult and (rides_epona or longshot or carpenters_free)
  doors:
    Gerudo Valley -> Hyrule Field: open

GV River:
  area: Gerudo Valley
  becomes: *time_passes
  locations:
    GV Waterfall Freestanding PoH: open
    GV Cow: child and eponas_song
    GV GS Bean Patch: soil_skulltula
    GV Gossip Stone: stone
    GV Crate Near Cow: child and breaks_crate
  events:
    Fairy: sunlit_stone_fairy or sprout_fairy
  exits:
    GV Lower Stream: open

GV Lower Stream:
  area: Gerudo Valley
  exits:
    Save or Warp: open
  doors:
    GV Lower Stream -> Lake Hylia: open

GV Crate Ledge:
  area: Gerudo Valley
  locations:
    GV {Crate Freestanding PoH, Freestanding PoH Crate}: breaks_crate

GV Grotto Ledge:
  area: Gerudo Valley
  becomes: *time_passes
  exits:
    GV Lower Stream: open
    GV Crate Ledge: longshot
  doors:
    GV Grotto Ledge -> GV Octorok Grotto: silver_gauntlets

GV Fortress Side:
  area: Gerudo Valley
  becomes: *time_passes
  locations:
    GV Chest: hammer
    GV Trade Poachers Saw: adult and PoachersSaw
    GV GS Behind Tent: hookshot and night_skulltula
    GV GS Pillar: hookshot and night_skulltula
  exits:
    GV River: open
    # The landing hurts, and a fairy spent on it is not there for a fatal roll into the crate.
    GV Crate Ledge: >
      hover_boots and trick('logic_valley_crate_hovers')
      and (endures_a_hit or (fairy and (breaks_boulders or not fatal_bonks)))
    Gerudo Valley: child or rides_epona or longshot or carpenters_free
  doors:
    GV Fortress Side -> Gerudo Fortress: open
    GV Fortress Side -> GV Carpenter Tent: adult
    GV Fortress Side -> GV Storms Grotto: adult and storm_grotto

GV Carpenter Tent:
  doors:
    GV Carpenter Tent -> GV Fortress Side: open

GF Outside Gate:
  area: Gerudo's Fortress
  exits:
    Gerudo Fortress: adult or FortressGateOpen
  doors:
    GF Outside Gate -> Wasteland Near Fortress: open

Wasteland Near Fortress:
  area: Haunted Wasteland
  locations:
    Wasteland Crate Before Quicksand: breaks_crate
  exits:
    Haunted Wasteland: crosses_quicksand
  doors:
    Wasteland Near Fortress -> GF Outside Gate: open

Haunted Wasteland:
  area: Haunted Wasteland
  locations:
    Wasteland Chest: fire
    Wasteland Bombchu Salesman: adult_wallet and blade and (shuffle_expensive_merchants or not free_bombchu_drops or bombchus)
    Wasteland GS: retrieves
    Wasteland Near GS Pot {1..4}: open
    Wasteland Crate After Quicksand {1..3}: breaks_crate
  events:
    Nut Drop: open
    Fairy: wants_fairy
  exits:
    Wasteland Near Fortress: crosses_quicksand
    Wasteland Last Flags: lens_or('logic_lens_wasteland')

Wasteland Last Flags:
  area: Haunted Wasteland
  locations:
    Wasteland Crate Near Colossus: breaks_crate
  exits:
    Haunted Wasteland: open
    Wasteland Near Colossus: open

Wasteland Near Colossus:
  area: Haunted Wasteland
  exits:
    Wasteland Last Flags: trick('logic_reverse_wasteland')
  doors:
    Wasteland Near Colossus -> Desert Colossus: open

Desert Colossus:
  area: Desert Colossus
  becomes: *time_passes
  locations:
    Colossus Freestanding PoH: rides_bean
    Colossus GS Bean Patch: soil_skulltula
    Colossus GS Tree: hookshot and night_skulltula
    Colossus GS Hill: (rides_bean or longshot or (hookshot and trick('logic_colossus_gs'))) and night_skulltula
    Colossus Gossip Stone: stone
    Colossus Tree Wonderitem {1, 2, 4, 5}: shoots
    Colossus Tree Wonderitem 3 Child: slingshot
  events:
    Bugs: bottle
    Fairy: sunlit_stone_fairy or (wants_fairy and song_of_storms)
  exits:
    Save or Warp: open
  doors:
    Desert Colossus -> Wasteland Near Colossus: open
    Desert Colossus -> Spirit Temple Lobby: open
    Desert Colossus -> Colossus Great Fairy Fountain: explosives
    Desert Colossus -> Colossus Grotto: silver_gauntlets

Desert Colossus From Spirit Lobby:
  area: Desert Colossus
  locations:
    Sheik at Colossus: open
  exits:
    Desert Colossus: open

Colossus Great Fairy Fountain:
  locations:
    Colossus Great Fairy Reward: lullaby
  doors:
    Colossus Great Fairy Fountain -> Desert Colossus: open
