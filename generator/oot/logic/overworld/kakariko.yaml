Kakariko Village:
  area: Kakariko Village
  becomes: &time_stands
    {child: child, child_day: child and day, child_night: child and night,
     adult: adult, adult_day: adult and day, adult_night: adult and night}
  locations:
    Sheik in Kakariko: adult and ForestMedallion and FireMedallion and WaterMedallion
    Kak Anju as Child: child and by_day and (breaks_crate or chicken_count < 7)
    Kak Anju as Adult: adult and by_day
    Kak Anju Trade Pocket Cucco: adult and by_day and TalonWoken
    Kak Man on Roof: >
      hookshot or (trick('logic_man_on_roof') and (adult or by_day or clears_watchtower))
    Kak GS Tree: child and night_skulltula and bonks
    Kak GS House Under Construction: child and night_skulltula
    Kak GS Skulltula House: child and night_skulltula
    Kak GS Near Gate Guard: child and night_skulltula
    Kak GS Watchtower: child and night_skulltula and clears_watchtower
    Kak Near {Guards House, Potion Shop, Impas House} Pot {1..3}: child
    Kak Child Construction Wonderitem: child
    Kak Child Crate {1..5}: child and breaks_crate
    Kak Adult Crate {1..8}: adult and breaks_crate
    Kak Adult Arrows Crate: adult and breaks_crate
  events:
    Kakariko Gate Open: child and ZeldasLetter
    Bugs: bottle
  exits:
    Kak Behind Gate: adult or KakarikoGateOpen
    Kak Impas Ledge: opens_by_day if child else trick('logic_visible_collisions')
    Kak Impas Rooftop: hookshot or (hover_boots and trick('logic_kakariko_rooftop_gs'))
    Kak Backyard: adult or opens_by_day or (trick('logic_man_on_roof') and clears_watchtower)
  doors:
    Kakariko Village -> Hyrule Field: open
    Kakariko Village -> Graveyard: open
    Kakariko Village -> Kak Carpenter Boss House: open
    Kakariko Village -> Kak House of Skulltula: open
    Kakariko Village -> Kak Impas House: open
    Kakariko Village -> Kak Windmill: open
    Kakariko Village -> Kak Bazaar: adult and opens_by_day
    Kakariko Village -> Kak Shooting Gallery: adult and opens_by_day
    Kakariko Village -> Kak Potion Shop Front: child or opens_by_day
    Kakariko Village -> Kak Redead Grotto: bomb_grotto
    Kakariko Village -> Bottom of the Well: WellDrained and (child or dungeons_shuffled)

Kak Behind Gate:
  area: Kakariko Village
  exits:
    Kakariko Village: adult or KakarikoGateOpen or trick('logic_visible_collisions')
  doors:
    Kak Behind Gate -> Death Mountain: open

Kak Impas Rooftop:
  area: Kakariko Village
  locations:
    Kak GS Above Impas House: adult and night_skulltula
  exits:
    Kak Impas Ledge: open

Kak Impas Ledge:
  area: Kakariko Village
  exits:
    Kakariko Village: open
  doors:
    Kak Impas Ledge -> Kak Impas House Back: open

Kak Backyard:
  area: Kakariko Village
  becomes: *time_stands
  locations:
    Kak Near Odd Medicine Building Pot {1..2}: child
    Kak Adult {Red Rupee Crate, Backyard Crate 1, Backyard Crate 2, Backyard Crate 3}: adult and breaks_crate
  exits:
    Kakariko Village: open
  doors:
    Kak Backyard -> Kak Open Grotto: open
    Kak Backyard -> Kak Odd Medicine Building: adult
    Kak Backyard -> Kak Potion Shop Back: adult and opens_by_day

Kak Carpenter Boss House:
  events:
    Talon Woken: adult and (PocketEgg or PocketCucco)
  doors:
    Kak Carpenter Boss House -> Kakariko Village: open

Kak House of Skulltula:
  locations:
    Kak 10 Gold Skulltula Reward: tokens(10)
    Kak 20 Gold Skulltula Reward: tokens(20)
    Kak 30 Gold Skulltula Reward: tokens(30)
    Kak 40 Gold Skulltula Reward: tokens(40)
    Kak 50 Gold Skulltula Reward: tokens(50)
  doors:
    Kak House of Skulltula -> Kakariko Village: open

Kak Impas House:
  locations:
    Kak Impas House Cow: eponas_song
    Kak Impas House Wonderitem: open
  doors:
    Kak Impas House -> Kakariko Village: open

Kak Impas House Back:
  locations:
    Kak Impas House Freestanding PoH: open
    Kak Impas House Cow: eponas_song
  doors:
    Kak Impas House Back -> Kak Impas Ledge: open

Kak Windmill:
  locations:
    Song from Windmill: adult and Ocarina
    Kak Windmill Freestanding PoH: boomerang or WindmillLoftReached or (adult and trick('logic_windmill_poh'))
  events:
    Well Drained: child and song_of_storms
  doors:
    Kak Windmill -> Kakariko Village: open

Kak Shooting Gallery:
  locations:
    Kak Shooting Gallery Reward: bow
  doors:
    Kak Shooting Gallery -> Kakariko Village: open

Kak Odd Medicine Building:
  locations:
    Kak Granny Trade Odd Mushroom: MushroomDelivered
    Kak Granny Buy Blue Potion: adult_wallet and (MushroomDelivered or trade_starts_after_granny)
  events:
    Mushroom Delivered: adult and (OddMushroom if trade_items_keep else FreshMushroom)
  doors:
    Kak Odd Medicine Building -> Kak Backyard: open

Graveyard:
  area: Graveyard
  becomes: *time_stands
  locations:
    Graveyard Freestanding PoH Crate: (rides_bean or longshot) and breaks_crate
    Graveyard Freestanding PoH: >
      ((rides_bean or longshot) and breaks_crate) or (boomerang and trick('logic_graveyard_poh'))
    Graveyard Dampe Gravedigging Tour: child and at_dusk
    Graveyard GS Wall: boomerang and night_skulltula
    Graveyard GS Bean Patch: soil_skulltula
  events:
    Bugs: bottle
    Fairy: sprout_fairy or (butterfly_fairy and by_day)
  doors:
    Graveyard -> Kakariko Village: open
    Graveyard -> Graveyard Shield Grave: adult or opens_by_night
    Graveyard -> Graveyard Heart Piece Grave: adult or opens_by_night
    Graveyard -> Graveyard Royal Familys Tomb: lullaby
    Graveyard -> Graveyard Dampes Grave: adult
    Graveyard -> Graveyard Dampes House: adult or at_dusk

Graveyard Warp Pad Region:
  area: Graveyard
  locations:
    Graveyard Gossip Stone: stone
  events:
    Fairy: stone_fairy
  exits:
    Graveyard: open
  doors:
    Graveyard Warp Pad Region -> Shadow Temple Entryway: >
      dins_fire or (fire_arrows and trick('logic_shadow_fire_arrow_entry'))

Graveyard Dampes House:
  locations:
    Dampe Diary Hint: adult
  doors:
    Graveyard Dampes House -> Graveyard: open

Graveyard Shield Grave:
  locations:
    Graveyard Shield Grave Chest: open
  events:
    Fairy: wants_fairy and breaks_boulders
  doors:
    Graveyard Shield Grave -> Graveyard: open

Graveyard Heart Piece Grave:
  locations:
    Graveyard Heart Piece Grave Chest: suns_song
  doors:
    Graveyard Heart Piece Grave -> Graveyard: open

Graveyard Royal Familys Tomb:
  locations:
    Graveyard Royal Familys Tomb Chest: fire
    Song from Royal Familys Tomb: blade or ranged
  doors:
    Graveyard Royal Familys Tomb -> Graveyard: open

Graveyard Dampes Grave:
  locations:
    Graveyard Dampe Race Hookshot Chest: open
    Graveyard Dampe Race Freestanding PoH: adult or trick('logic_child_dampe_race_poh')
    Graveyard Dampe Race Rupee {1..8}: open
    Graveyard Dampe Race Wonderitem {1..15}: open
    Graveyard Dampe Pot {1..6}: open
  events:
    Windmill Loft Reached: adult and song_of_time
    Nut Drop: open
  exits:
    Kak Windmill: adult and song_of_time
  doors:
    Graveyard Dampes Grave -> Graveyard: open
