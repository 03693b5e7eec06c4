Hyrule Field:
  area: Hyrule Field
  becomes: &time_passes
    {child: child, child_day: child, child_night: child, adult: adult, adult_day: adult, adult_night: adult}
  locations:
    HF Ocarina of Time Item: child and all_stones
    Song from Ocarina of Time: child and all_stones
    HF Child Above Drawbridge Wonderitem {1..3}: child
  events:
    Big Poes Hunted: rides_epona and bow and bottle
  exits:
    Save or Warp: open
  doors:
    Hyrule Field -> LW Bridge: open
    Hyrule Field -> Lake Hylia: open
    Hyrule Field -> Gerudo Valley: open
    Hyrule Field -> Market Entrance: open
    Hyrule Field -> Kakariko Village: open
    Hyrule Field -> ZR Front: open
    Hyrule Field -> Lon Lon Ranch: open
    Hyrule Field -> HF Open Grotto: open
    Hyrule Field -> HF Southeast Grotto: here(breaks_boulders)
    Hyrule Field -> HF Near Market Grotto: here(breaks_boulders)
    Hyrule Field -> HF Fairy Grotto: here(breaks_boulders)
    Hyrule Field -> HF Inside Fence Grotto: bomb_grotto
    Hyrule Field -> HF Near Kak Grotto: bomb_grotto
    Hyrule Field -> HF Tektite Grotto: bomb_grotto
    Hyrule Field -> HF Cow Grotto: bomb_grotto and (child or hammer)

Lon Lon Ranch:
  area: Lon Lon Ranch
  becomes: &time_stands
    {child: child, child_day: child and day, child_night: child and night,
     adult: adult, adult_day: adult and day, adult_night: adult and night}
  locations:
    Song from Malon: child and Ocarina and by_day and talon_went_home
    LLR GS Tree: child and bonks
    LLR GS Rain Shed: child and night_skulltula
    LLR GS House Window: boomerang and night_skulltula
    LLR GS Back Wall: boomerang and night_skulltula
    LLR Front Pot {1..4}: child
    LLR Rain Shed Pot {1..3}: child
    LLR Child Crate: child and breaks_crate
    LLR Epona Hurdle Wonderitem {1..2}: rides_epona
  events:
    Epona Won: adult and eponas_song and by_day
    Obstacle Course Won: adult and eponas_song and by_day
  doors:
    Lon Lon Ranch -> Hyrule Field: open
    Lon Lon Ranch -> LLR Talons House: adult or opens_by_day
    Lon Lon Ranch -> LLR Stables: open
    Lon Lon Ranch -> LLR Tower: open
    Lon Lon Ranch -> LLR Grotto: child

LLR Talons House:
  locations:
    LLR Talons Chickens: child and by_day and talon_went_home
    LLR Talons House Pot {1..3}: open
  doors:
    LLR Talons House -> Lon Lon Ranch: open

LLR Stables:
  locations:
    LLR Stables Left Cow: eponas_song
    LLR Stables Right Cow: eponas_song
  doors:
    LLR Stables -> Lon Lon Ranch: open

LLR Tower:
  locations:
    LLR Freestanding PoH: child
    LLR Tower Left Cow: eponas_song
    LLR Tower Right Cow: eponas_song
  doors:
    LLR Tower -> Lon Lon Ranch: open

Market Entrance:
  area: Market
  becomes: *time_stands
  doors:
    Market Entrance -> Hyrule Field: adult or opens_by_day
    Market Entrance -> Market: open
    Market Entrance -> Market Guard House: open

Market:
  area: Market
  becomes: *time_stands
  locations:
    Market Day Crate {1..4}: child and by_day and breaks_town_crate
    Market Night {Red Rupee Crate, Green Rupee Crate 1, Green Rupee Crate 2, Green Rupee Crate 3}: >
      child and by_night and breaks_town_crate
    Market Daytime Balcony Wonderitem {1..5}: child and by_day
    Market Night Balcony Wonderitem {1..2}: child and by_night
  exits:
    Market Back Alley: child
  doors:
    Market -> Market Entrance: open
    Market -> ToT Entrance: open
    Market -> Castle Grounds: open
    Market -> Market Bombchu Bowling: child
    Market -> Market Bazaar: child and opens_by_day
    Market -> Market Mask Shop: child and opens_by_day
    Market -> Market Potion Shop: child and opens_by_day
    Market -> Market Shooting Gallery: child and opens_by_day
    Market -> Market Treasure Chest Game: child and opens_by_night

Market Back Alley:
  area: Market
  becomes: *time_stands
  locations:
    Market Lost Dog: child and by_night
    Market Dog Lady House Crate: breaks_town_crate
  exits:
    Market: open
  doors:
    Market Back Alley -> Market Bombchu Shop: opens_by_night
    Market Back Alley -> Market Man in Green House: opens_by_night

Market Man in Green House:
  locations:
    Market Man in Green House Pot {1..3}: open
  doors:
    Market Man in Green House -> Market Back Alley: open

Market Guard House:
  locations:
    Market 10 Big Poes: adult and (BigPoesHunted or has(BottleWithBigPoe, big_poe_count))
    Market GS Guard House: child and breaks_crate
    Market Guard House Child Crate {1..4}: child and breaks_crate
    Market Guard House Child Pot {1..44}: child
    Market Guard House Adult Pot {1..11}: adult
  events:
    Big Poe Sold: adult and BottleWithBigPoe
  doors:
    Market Guard House -> Market Entrance: open

Market Shooting Gallery:
  locations:
    Market Shooting Gallery Reward: child
  doors:
    Market Shooting Gallery -> Market: open

Market Bombchu Bowling:
  locations:
    Market Bombchu Bowling First Prize: explosives
    Market Bombchu Bowling Second Prize: explosives
    Market Bombchu Bowling Bomb: explosives
    Market Bombchu Bowling Bombchus: may_buy_bombchus
  doors:
    Market Bombchu Bowling -> Market: open

Market Treasure Chest Game:
  locations:
    Market Treasure Chest Game Salesman: open
    Market Treasure Chest Game Room 1 {Bottom, Top}: game_room(1)
    Market Treasure Chest Game Room 2 {Bottom, Top}: game_room(2)
    Market Treasure Chest Game Room 3 {Bottom, Top}: game_room(3)
    Market Treasure Chest Game Room 4 {Bottom, Top}: game_room(4)
    Market Treasure Chest Game Room 5 {Bottom, Top}: game_room(5)
    Market Treasure Chest Game Reward: game_keys(6)
  doors:
    Market Treasure Chest Game -> Market: open

ToT Entrance:
  area: Market
  locations:
    ToT Gossip Stone (Left): stone
    ToT Gossip Stone (Left-Center): stone
    ToT Gossip Stone (Right-Center): stone
    ToT Gossip Stone (Right): stone
  events:
    Fairy: sunlit_stone_fairy if adult else stone_fairy
  doors:
    ToT Entrance -> Market: open
    ToT Entrance -> Temple of Time: open

Temple of Time:
  area: Temple of Time
  locations:
    ToT Light Arrows Cutscene: adult and zelda_appears
    ToT Child Altar Hint: child
    ToT Adult Altar Hint: adult
  exits:
    Master Sword Chamber: open_door_of_time or song_of_time
  doors:
    Temple of Time -> ToT Entrance: open

Master Sword Chamber:
  area: Temple of Time
  locations:
    Sheik at Temple: adult and ForestMedallion
    Master Sword Pedestal: open
  events:
    Master Sword Drawn: open
  exits:
    Chamber of Sages: open

Chamber of Sages:
  area: Temple of Time
  locations:
    ToT Reward from Rauru: open

# One doorway leads to either castle, by age.
Castle Grounds:
  area: Castle Grounds
  exits:
    Hyrule Castle Grounds: child
    Ganons Castle Grounds: adult
  doors:
    Castle Grounds -> Market: child or at_dusk

Hyrule Castle Grounds:
  area: Hyrule Castle
  becomes: *time_passes
  locations:
    HC Malon Egg: open
    HC GS Tree: kills_skulltula and bonks
    HC Malon Gossip Stone: stone
    HC Rock Wall Gossip Stone: stone
    HC Castle Moat Wonderitem {1..10}: open
    HC Castle Torch Wonderitem {1..2}: slingshot
    HC Zeldas Courtyard Mario Wonderitem: wakes_talon and slingshot
  events:
    Bugs: bottle
    Fairy: sunlit_stone_fairy or butterfly_fairy
  exits:
    Save or Warp: open
    Castle Grounds: open
    Audience with Zelda: wakes_talon
  doors:
    Hyrule Castle Grounds -> HC Great Fairy Fountain: explosives
    Hyrule Castle Grounds -> HC Storms Grotto: storm_grotto

Audience with Zelda:
  area: Hyrule Castle
  locations:
    HC Zeldas Letter: open
    Song from Impa: open
  events:
    Met Zelda: open

HC Great Fairy Fountain:
  locations:
    HC Great Fairy Reward: lullaby
  doors:
    HC Great Fairy Fountain -> Castle Grounds: open

# Standing here sets the clock to night.
Ganons Castle Grounds:
  area: Outside Ganon's Castle
  becomes: {adult: open, adult_night: open}
  locations:
    OGC GS: open
  exits:
    Save or Warp: open
    Castle Grounds: open
  doors:
    Ganons Castle Grounds -> Ganons Castle Lobby: rainbow_bridge and at_dusk
    Ganons Castle Grounds -> OGC Great Fairy Fountain: golden_gauntlets and at_dusk

# The bridge can be raised only from its other end.
Castle Grounds From Ganons Castle:
  area: Outside Ganon's Castle
  exits:
    Ganons Castle Grounds: adult and bridge == 'open'

OGC Great Fairy Fountain:
  locations:
    OGC Great Fairy Reward: lullaby
  doors:
    OGC Great Fairy Fountain -> Castle Grounds: open
