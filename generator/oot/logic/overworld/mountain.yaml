Death Mountain:
  area: Death Mountain Trail
  becomes: &time_passes
    {child: child, child_day: child, child_night: child, adult: adult, adult_day: adult, adult_night: adult}
  locations:
    DMT Chest: breaks_boulders or (child and bracelet and trick('logic_dmt_bombable'))
    DMT Freestanding PoH: survives_a_hit or hover_boots or (adult and here(trail_bean_planted))
    DMT GS Near Kak: breaks_boulders
    DMT GS Bean Patch: soil_skulltula and (explosives or bracelet or (boomerang and trick('logic_dmt_soil_gs')))
    DMT GS Above Dodongos Cavern: night_skulltula and (hammer or (adult and trick('logic_trail_gs_lower')))
    DMT Rock Red Rupee: child and (here(breaks_boulders) or hooks_through)
    DMT Rock Blue Rupee: child and (explosives or hooks_through)
  events:
    Fairy: sprout_fairy and (explosives or bracelet)
  exits:
    Save or Warp: open
    Death Mountain Summit: >
      here(breaks_boulders) or (rides_bean and (bracelet or plant_beans))
      or (hover_boots and trick('logic_dmt_climb_hovers'))
  doors:
    Death Mountain -> Kak Behind Gate: open
    Death Mountain -> Goron City: open
    Death Mountain -> Dodongos Cavern Beginning: adult or explosives or bracelet
    Death Mountain -> DMT Storms Grotto: storm_grotto

Death Mountain Summit:
  area: Death Mountain Trail
  becomes: *time_passes
  locations:
    DMT Biggoron: adult and ClaimCheck
    DMT Trade Broken Sword: adult and BrokenSword
    # Against the clock one cannot warp, so the way up must be open on foot.
    DMT Trade Eyedrops: >
      adult and (Eyedrops if trade_items_keep else FreshEyedrops and quick_way_up)
    DMT GS Falling Rocks Path: night_skulltula and (hammer or (adult and trick('logic_trail_gs_upper')))
    DMT Gossip Stone: stone
  events:
    Bugs: child and bottle
    Fairy: sunlit_stone_fairy
  exits:
    Save or Warp: open
    Death Mountain: open
  doors:
    Death Mountain Summit -> DMC Upper Local: open
    Death Mountain Summit -> DMT Cow Grotto: here(breaks_boulders)
    Death Mountain Summit -> DMT Great Fairy Fountain: here(breaks_boulders)
    DMT Owl Flight -> Kak Impas Rooftop: child

DMT Great Fairy Fountain:
  locations:
    DMT Great Fairy Reward: lullaby
  doors:
    DMT Great Fairy Fountain -> Death Mountain Summit: open

Goron City:
  area: Goron City
  locations:
    GC Maze Left Chest: >
      hammer or silver_gauntlets or (hover_boots and explosives and trick('logic_goron_city_leftmost'))
    GC Maze Center Chest: breaks_boulders or silver_gauntlets
    GC Maze Right Chest: breaks_boulders or silver_gauntlets
    GC Rolling Goron as Child: child and (explosives or (bracelet and trick('logic_child_rolling_with_strength')))
    GC Rolling Goron as Adult: AdultGoronStopped
    GC Medigoron: adult and adult_wallet and breaks_mud_walls
    GC GS Boulder Maze: child and explosives
    GC GS Center Platform: adult
    GC Maze Gossip Stone: stone and (breaks_boulders or silver_gauntlets)
    GC Medigoron Gossip Stone: stone and breaks_mud_walls
    GC Lower Staircase Pot {1..2}: open
    GC Upper Staircase Pot {1..3}: open
    GC Medigoron Pot: breaks_mud_walls
    GC Boulder Maze Crate: breaks_crate and (breaks_boulders or silver_gauntlets)
  events:
    Goron Torches Lit: child and dins_fire
    Woods Shortcut Open: breaks_mud_walls or dins_fire or bow or GoronTorchesLit
    Adult Goron Stopped: adult and (bracelet or explosives or bow or (dins_fire and trick('logic_link_goron_dins')))
    Stick Drop: child
    Bugs: bottle and (breaks_boulders or silver_gauntlets)
    Fairy: stone_fairy and breaks_mud_walls
  exits:
    GC Woods Warp: WoodsShortcutOpen
    GC Darunias Chamber: AdultGoronStopped if adult else lullaby
    GC Grotto Platform: >
      (adult and song_of_time and (not heavy_damage or goron_tunic or longshot or nayrus_love))
      or (hookshot and (nayrus_love or (goron_tunic and not one_hit)
      or (not heavy_damage and trick('logic_goron_grotto'))))
    GC Spinning Pot: >
      child and GoronTorchesLit and (bombs or (bracelet and trick('logic_goron_city_pot_with_strength'))
      or (bombchus and trick('logic_goron_city_pot')))
  doors:
    Goron City -> Death Mountain: open
    Goron City -> GC Shop: AdultGoronStopped if adult else (explosives or bracelet or GoronTorchesLit)

GC Spinning Pot:
  area: Goron City
  locations:
    GC Pot Freestanding PoH: open
    GC Spinning Pot {Bomb, Rupee} Drop {1..3}: open
    GC Spinning Pot PoH Drop Rupee {1..2}: open

GC Woods Warp:
  area: Goron City
  events:
    Woods Shortcut Open: breaks_boulders or dins_fire
  exits:
    Goron City: WoodsShortcutOpen and leaves_forest
  doors:
    GC Woods Warp -> Lost Woods: open

GC Darunias Chamber:
  area: Goron City
  locations:
    GC Darunias Joy: child and sarias_song
    GC Darunia Pot {1..3}: open
  events:
    Goron Torches Lit: sticks
  exits:
    Goron City: open
  doors:
    GC Darunias Chamber -> DMC Lower Local: adult

GC Grotto Platform:
  area: Goron City
  exits:
    Goron City: >
      not heavy_damage or (goron_tunic and not one_hit) or nayrus_love or (longshot and song_of_time)
  doors:
    GC Grotto Platform -> GC Grotto: open

# In the crater the heat timer starts at each doorway. "Local" is a spot reached with the timer full, and "Nearby"
# the same spot with only enough left to get out.
DMC Upper Local:
  area: Death Mountain Crater
  locations:
    DMC Wall Freestanding PoH: open
    DMC GS Crate: child and kills_skulltula and breaks_hot_crate
    DMC Gossip Stone: stone and explosives
  events:
    Fairy: stone_fairy and explosives
  exits:
    DMC Upper Nearby: open
    DMC Foot of Ladder: open
    DMC Scarecrow Pillar: not heavy_damage or fairy_in_heat or nayrus_love
    DMC Central Nearby: goron_tunic and longshot and (not heavy_damage or nayrus_love)

DMC Scarecrow Pillar:
  area: Death Mountain Crater
  locations:
    DMC Adult Green Rupee {1..6}: adult
    DMC Adult Red Rupee: adult

DMC Upper Nearby:
  area: Death Mountain Crater
  exits:
    DMC Upper Local: goron_tunic
  doors:
    DMC Upper Nearby -> Death Mountain Summit: open
    DMC Upper Nearby -> DMC Upper Grotto: here(breaks_boulders)

DMC Foot of Ladder:
  area: Death Mountain Crater
  locations:
    DMC Deku Scrub: child and stuns_scrub
  exits:
    DMC Upper Nearby: adult
    DMC Lower Nearby: >
      hover_boots or (adult and at('DMC Lower Nearby', hammer)) or (hammer and trick('logic_crater_boulder_jumpslash'))
      or ((hammer or goron_tunic) and trick('logic_crater_boulder_skip'))

DMC Lower Local:
  area: Death Mountain Crater
  exits:
    DMC Lower Nearby: open
    DMC Foot of Ladder: open
    DMC Central Nearby: hover_boots or hookshot or (goron_tunic and shield and trick('logic_crater_bolero_jump'))
    DMC Fire Temple Entrance: (hover_boots or hookshot) and bears_heat

DMC Lower Nearby:
  area: Death Mountain Crater
  locations:
    # The child's pots are empty, and so hold an item only when empty pots are shuffled.
    DMC Near GC Pot {1..4}: adult or shuffle_empty_pots
  exits:
    DMC Lower Local: goron_tunic
  doors:
    DMC Lower Nearby -> GC Darunias Chamber: open
    DMC Lower Nearby -> DMC Great Fairy Fountain: hammer
    DMC Lower Nearby -> DMC Hammer Grotto: hammer

DMC Central Local:
  area: Death Mountain Crater
  locations:
    DMC GS Bean Patch: soil_skulltula
    DMC Child Red Rupee {1..2}: child
    DMC Child Blue Rupee {1..6}: child
  events:
    Crater Bean Planted: bean_planted
    Fairy: sprout_fairy
  exits:
    DMC Central Nearby: open
    DMC Lower Nearby: hover_boots or hookshot or (adult and CraterBeanPlanted)
    DMC Upper Nearby: adult and CraterBeanPlanted
    DMC Scarecrow Pillar: far_scarecrow
    DMC Fire Temple Entrance: bears_heat if adult else dungeons_shuffled

DMC Central Nearby:
  area: Death Mountain Crater
  locations:
    Sheik in Crater: adult
    DMC Volcano Freestanding PoH: rides_bean or (hover_boots and trick('logic_crater_bean_poh_with_hovers'))
  exits:
    DMC Central Local: goron_tunic

DMC Fire Temple Entrance:
  area: Death Mountain Crater
  exits:
    DMC Central Nearby: goron_tunic
  doors:
    DMC Fire Temple Entrance -> Fire Temple Lower: open

DMC Great Fairy Fountain:
  locations:
    DMC Great Fairy Reward: lullaby
  doors:
    DMC Great Fairy Fountain -> DMC Lower Local: open
