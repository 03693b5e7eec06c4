ZR Front:
  area: Zora's River
  becomes: &time_passes
    {child: child, child_day: child, child_night: child, adult: adult, adult_day: adult, adult_night: adult}
  locations:
    ZR GS Tree: child and kills_skulltula and bonks
    ZR Child Front River Wonderitem {1..4}: child
  exits:
    Save or Warp: open
    Zora River: adult or explosives
  doors:
    ZR Front -> Hyrule Field: open

Zora River:
  area: Zora's River
  becomes: *time_passes
  locations:
    ZR Magic Bean Salesman: child
    ZR Near Open Grotto Freestanding PoH: crosses_to_river_pillar
    ZR Near Domain Freestanding PoH: child or hover_boots or trick('logic_zora_river_upper')
    ZR Frogs in the Rain: child and song_of_storms
    ZR Frogs Zeldas Lullaby: child and lullaby
    ZR Frogs Eponas Song: child and eponas_song
    ZR Frogs Sarias Song: child and sarias_song
    ZR Frogs Suns Song: child and suns_song
    ZR Frogs Song of Time: child and song_of_time
    ZR Frogs Ocarina Game: >
      child and frog_notes
      and lullaby and eponas_song and sarias_song and suns_song and song_of_time and song_of_storms
    ZR GS Ladder: child and kills_skulltula and night_skulltula
    ZR GS Near Raised Grottos: hookshot and night_skulltula
    ZR GS Above Bridge: hookshot and night_skulltula
    ZR Near Grottos Gossip Stone: stone
    ZR Near Domain Gossip Stone: stone
    ZR Child River Wonderitem {1..27}: child
    ZR Waterfall Red Rupee {1..4}: iron_boots or (adult and trick('logic_zora_river_rupees'))
  events:
    Bugs: bottle and cuts_grass and crosses_to_river_pillar
    Fairy: sunlit_stone_fairy or sprout_fairy or butterfly_fairy
  exits:
    Save or Warp: open
    ZR Front: open
    ZR Behind Waterfall: >
      lullaby or (trick('logic_zora_with_cucco') if child else hover_boots and trick('logic_zora_with_hovers'))
  doors:
    Zora River -> LW Underwater Entrance: dives
    Zora River -> ZR Open Grotto: open
    Zora River -> ZR Fairy Grotto: here(breaks_boulders)
    Zora River -> ZR Storms Grotto: storm_grotto

LW Underwater Entrance:
  area: Lost Woods
  locations:
    LW Underwater Shortcut Green Rupee: child
  exits:
    Lost Woods: open

ZR Behind Waterfall:
  area: Zora's River
  exits:
    Zora River: open
  doors:
    ZR Behind Waterfall -> Zoras Domain: open

Zoras Domain:
  area: Zora's Domain
  locations:
    ZD Diving Minigame: child
    ZD Chest: sticks
    ZD King Zora Thawed: adult and blue_fire
    ZD Trade Prescription: FreshFrog
    ZD GS Frozen Waterfall: adult and night_skulltula and (hookshot or bow or MagicMeter or trick('logic_domain_gs'))
    ZD Gossip Stone: stone
    ZD Pot {1..5}: open
    ZD In Front of King Zora Beehive {1..2}: child and high_hive
  events:
    Letter Delivered: child and RutosLetter and zora_fountain != 'open'
    # A frog or eyedrops that spoil turn back into the prescription.
    Fresh Frog: adult and blue_fire and (Prescription or (not trade_items_keep and (EyeballFrog or Eyedrops)))
    Fish: child and bottle
    Stick Drop: child
    Nut Drop: open
    Fairy: stone_fairy
  exits:
    ZD Behind King Zora: king_zora_moved or (adult and trick('logic_king_zora_skip'))
  doors:
    Zoras Domain -> ZR Behind Waterfall: open
    Zoras Domain -> Lake Hylia: child and silver_scale
    Zoras Domain -> ZD Shop: child or blue_fire
    Zoras Domain -> ZD Storms Grotto: storm_grotto

ZD Behind King Zora:
  area: Zora's Domain
  locations:
    ZD Behind King Zora Beehive: child and high_hive
  exits:
    Zoras Domain: king_zora_moved
  doors:
    ZD Behind King Zora -> Zoras Fountain: open

Zoras Fountain:
  area: Zora's Fountain
  locations:
    ZF Iceberg Freestanding PoH: adult
    ZF Bottom Freestanding PoH: walks_underwater
    ZF GS Tree: child and bonks
    ZF GS Above the Log: boomerang and night_skulltula
    ZF GS Hidden Cave: silver_gauntlets and breaks_boulders and hookshot and night_skulltula
    ZF Fairy Gossip Stone: stone
    ZF Jabu Gossip Stone: stone
    ZF Bottom Green Rupee {1..18}: walks_underwater
    ZF Near Jabu Pot {1..4}: child
    ZF Hidden Cave Pot {1..3}: silver_gauntlets and breaks_boulders
  events:
    Fairy: stone_fairy or (butterfly_fairy and by_day)
  exits:
    ZF Ice Ledge: adult
  doors:
    Zoras Fountain -> ZD Behind King Zora: open
    Zoras Fountain -> ZF Great Fairy Fountain: explosives
    Zoras Fountain -> Jabu Jabus Belly Beginning: child and (Fish or BuyFish)

ZF Ice Ledge:
  area: Zora's Fountain
  exits:
    Zoras Fountain: open
  doors:
    ZF Ice Ledge -> Ice Cavern Beginning: open

ZF Great Fairy Fountain:
  locations:
    ZF Great Fairy Reward: lullaby
  doors:
    ZF Great Fairy Fountain -> Zoras Fountain: open

Lake Hylia:
  area: Lake Hylia
  becomes: *time_passes
  locations:
    LH Underwater Item: child and silver_scale
    LH Sun: bow and (MorphaBeaten or far_scarecrow)
    LH Freestanding PoH: scarecrow or rides_bean
    LH GS Bean Patch: soil_skulltula
    LH GS Lab Wall: child and night_skulltula and (boomerang or (blade and trick('logic_lab_wall_gs')))
    LH GS Small Island: child and kills_skulltula and night_skulltula
    LH GS Tree: longshot and night_skulltula
    LH Lab Gossip Stone: stone
    LH Gossip Stone (Southeast): stone
    LH Gossip Stone (Southwest): stone
    LH Underwater Green Rupee {1..2}: child and silver_scale
    LH Underwater Near Shore Green Rupee: child
  events:
    Scarecrow Song: adult and here(child and notes(2))
    Bugs: child and cuts_grass and bottle
    Fairy: sunlit_stone_fairy or sprout_fairy or butterfly_fairy
  exits:
    Save or Warp: open
    LH Fishing Island: child or MorphaBeaten or scarecrow or rides_bean
  doors:
    Lake Hylia -> Hyrule Field: open
    Lake Hylia -> Zoras Domain: child and silver_scale
    Lake Hylia -> LH Lab: open
    Lake Hylia -> LH Grotto: open
    Lake Hylia -> Water Temple Lobby: >
      hookshot and (iron_boots or (gold_scale and (longshot or trick('logic_water_hookshot_entry'))))
    LH Owl Flight -> Hyrule Field: child

LH Fishing Island:
  area: Lake Hylia
  exits:
    Lake Hylia: open
  doors:
    LH Fishing Island -> LH Fishing Hole: open

LH Fishing Hole:
  locations:
    LH Child Fishing: child
    LH Adult Fishing: adult
    LH Loach Fishing: open
  doors:
    LH Fishing Hole -> LH Fishing Island: open

LH Lab:
  locations:
    LH Lab Dive: gold_scale or (iron_boots and hookshot and trick('logic_lab_diving'))
    LH Lab Dive Red Rupee {1..3}: dives_deep
    LH Trade Eyeball Frog: FreshEyedrops
    LH GS Lab Crate: >
      iron_boots and hookshot and (breaks_town_crate or (nayrus_love and shuffle_interior_entrances == 'off'))
  events:
    Fresh Eyedrops: adult and (EyeballFrog if trade_items_keep else FreshFrog)
  doors:
    LH Lab -> Lake Hylia: open
