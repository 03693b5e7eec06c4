# Facts of a form: `child`, `adult`, and the hour that one can bring here, `day` or `night`.
# The other facts and the switches are settings, or are explained in ../facts.py.

trick(name): name in allowed_tricks
shortcut(dungeon): dungeon in open_shortcuts

# Gear that only one age can use
kokiri_sword: child and KokiriSword
slingshot: child and Slingshot
boomerang: child and Boomerang
has_sticks: StickDrop or BuyDekuStick1
sticks: child and has_sticks
deku_shield: child and (BuyDekuShield or DekuShieldDrop)
bow: adult and Bow
hookshot: adult and ProgressiveHookshot
longshot: adult and has(ProgressiveHookshot, 2)
hammer: adult and MegatonHammer
iron_boots: adult and IronBoots
hover_boots: adult and HoverBoots
mirror_shield: adult and MirrorShield
goron_tunic: adult and (GoronTunic or BuyGoronTunic)
zora_tunic: adult and (ZoraTunic or BuyZoraTunic)
silver_gauntlets: adult and has(ProgressiveStrengthUpgrade, 2)
golden_gauntlets: adult and has(ProgressiveStrengthUpgrade, 3)
fire_arrows: bow and FireArrows and MagicMeter
light_arrows: bow and LightArrows and MagicMeter

# Gear for both ages
bombs: BombBag
bracelet: ProgressiveStrengthUpgrade
silver_scale: ProgressiveScale
gold_scale: has(ProgressiveScale, 2)
adult_wallet: ProgressiveWallet
nuts: NutDrop or BuyDekuNut5 or BuyDekuNut10
dins_fire: DinsFire and MagicMeter
nayrus_love: NayrusLove and MagicMeter
farores_wind: FaroresWind and MagicMeter
lens: LensOfTruth and MagicMeter
lens_or(name): lens or trick(name)
dives: silver_scale or iron_boots
dives_deep: gold_scale or iron_boots
# A shield found in a chest can burn or be eaten, so only one that can be had again counts.
reflects_nuts: deku_shield or (adult and BuyHylianShield)
shield: reflects_nuts or mirror_shield

# Bombchus refill from drops once found, or else only from the shop, which wants a Bomb Bag.
may_buy_bombchus: (Bombchus or Bombchus5 or Bombchus10 or Bombchus20) if free_bombchu_drops else BombBag
bombchus: may_buy_bombchus and (free_bombchu_drops or BuyBombchu5 or BuyBombchu10 or BuyBombchu20)
explosives: bombs or (free_bombchu_drops and bombchus)
breaks_boulders: explosives or hammer
breaks_mud_walls: breaks_boulders or bracelet
# An item under a boulder or in red ice can be hooked through it.
hooks_through: boomerang and trick('logic_boomerang_boulders')

# Fighting
sword: adult or KokiriSword
blade: sword or sticks
shoots: slingshot or bow
retrieves: boomerang or hookshot
ranged: shoots or retrieves or explosives
fire: dins_fire or fire_arrows
carries_flame: fire or sticks
kills_wolfos: blade or slingshot or dins_fire
kills_lizalfos: blade or slingshot or bombs
kills_skulltula: kills_wolfos or boomerang or explosives
passes_skulltula: kills_skulltula or nuts
kills_freezard: adult or explosives or dins_fire
kills_dead_hand: sword or (sticks and trick('logic_child_deadhand'))
stuns: nuts or boomerang
stuns_scrub: passes_skulltula or deku_shield
cuts_grass: blade or boomerang or explosives
harvests_sticks: sword or boomerang
harvests_nuts: kills_wolfos or explosives
high_hive: retrieves or (bombchus and trick('logic_beehives_bombchus'))
low_hive: high_hive or bombs

# Damage. A bonk is a roll into a wall, a tree or a crate.
one_hit: damage_multiplier == 'ohko'
heavy_damage: damage_multiplier in ('quadruple', 'ohko')
fatal_bonks: deadly_bonks == 'ohko'
fairy: Fairy or BuyFairysSpirit
endures_a_hit: not one_hit or nayrus_love
survives_a_hit: endures_a_hit or fairy
# In the heat, a fairy that revives Link from a one-hit death only lets the timer kill him again.
fairy_in_heat: fairy and (goron_tunic or not one_hit)
bonks: not fatal_bonks or fairy or nayrus_love
breaks_crate: bonks or breaks_boulders
breaks_hot_crate: not fatal_bonks or fairy_in_heat or nayrus_love or breaks_boulders
# No spell or explosive can be used in town.
breaks_town_crate: not fatal_bonks or fairy
bears_heat: goron_tunic or trick('logic_fewer_tunic_requirements')
holds_breath: zora_tunic or trick('logic_fewer_tunic_requirements')
walks_underwater: iron_boots and holds_breath

# Bottles. One that holds the letter or a Big Poe counts once it has been emptied. A second letter comes empty.
bottle: >
  Bottle or BottleWithMilk or BottleWithRedPotion or BottleWithGreenPotion or BottleWithBluePotion
  or BottleWithFairy or BottleWithFish or BottleWithBlueFire or BottleWithBugs or BottleWithPoe
  or LetterDelivered or BigPoeSold or has(RutosLetter, 2)
takes_potion: bottle or shuffle_scrubs != 'off'
blue_fire: BlueFire or BuyBlueFire or (blue_fire_arrows and bow and BlueFireArrows and MagicMeter)
bugs: child and (Bugs or BuyBottleBug)
soil_skulltula: bugs and kills_skulltula
# A fairy matters only where one blow can kill.
wants_fairy: (heavy_damage or fatal_bonks) and bottle
stone_fairy: wants_fairy and (lullaby or eponas_song or song_of_time)
sunlit_stone_fairy: stone_fairy or (wants_fairy and suns_song)
butterfly_fairy: wants_fairy and sticks
sprout_fairy: wants_fairy and child and bean_planted and song_of_storms

# Shops. Rupees are unlimited, but the wallet must hold the price.
can_buy(shelf): >
  (shelf not in shelves_over_99 or adult_wallet) and (shelf not in shelves_over_200 or has(ProgressiveWallet, 2))
  and (shelf not in shelves_over_500 or has(ProgressiveWallet, 3)) and (shelf not in shelves_for_bottles or bottle)
  and (shelf not in shelves_for_adults or adult) and (shelf not in shelves_of_bombchus or may_buy_bombchus)

# Songs
has_notes(song): >
  (song not in songs_with_a or OcarinaAButton) and (song not in songs_with_up or OcarinaCUpButton)
  and (song not in songs_with_down or OcarinaCDownButton) and (song not in songs_with_left or OcarinaCLeftButton)
  and (song not in songs_with_right or OcarinaCRightButton)
plays(item, song): Ocarina and item and (not shuffle_individual_ocarina_notes or has_notes(song))
notes(amount): >
  Ocarina and (not shuffle_individual_ocarina_notes or total(amount, HasA, HasUp, HasDown, HasLeft, HasRight))
frog_notes: >
  not shuffle_individual_ocarina_notes
  or (OcarinaAButton and OcarinaCDownButton and OcarinaCLeftButton and OcarinaCRightButton)
lullaby: plays(ZeldasLullaby, 'Zeldas Lullaby')
eponas_song: plays(EponasSong, 'Eponas Song')
sarias_song: plays(SariasSong, 'Sarias Song')
suns_song: plays(SunsSong, 'Suns Song')
song_of_time: plays(SongOfTime, 'Song of Time')
song_of_storms: plays(SongOfStorms, 'Song of Storms')
scarecrow_song: notes(2) and (free_scarecrow or ScarecrowSong)
scarecrow: hookshot and scarecrow_song
far_scarecrow: longshot and scarecrow_song
rides_epona: adult and eponas_song and (no_epona_race or EponaWon)
bean_planted: plant_beans or (child and total(10, MagicBean, 10 * BuyMagicBean, 10 * MagicBeanPack))
rides_bean: adult and here(bean_planted)

# Time of day. The Sun's Song lets one through a door, but the hour that it sets is not counted on beyond it.
by_day: not timed or day or suns_song
by_night: not timed or night or suns_song
at_dusk: not timed or night
opens_by_day: not night and by_day
opens_by_night: not day and by_night
night_skulltula: suns_song if logic_no_night_tokens_without_suns_song else by_night
carries_hour: timed and farores_wind
was_in(region): at(region, child) if child else at(region, adult)

# Grottos
senses_grotto: StoneOfAgony or trick('logic_grottos_without_agony')
bomb_grotto: breaks_boulders and senses_grotto
storm_grotto: song_of_storms and senses_grotto

# Gossip stones
stone: child or hints != 'mask'
reads_stones: MaskOfTruth if hints == 'mask' else (StoneOfAgony or hints != 'agony')

# The story
leaves_forest: adult or open_forest != 'closed' or GohmaBeaten
past_mido: adult or open_forest == 'open' or MidoSatisfied
wakes_talon: WeirdEgg or Chicken
talon_went_home: skips_zelda or at('Hyrule Castle Grounds', child and wakes_talon)
carpenters_free: >
  gerudo_fortress == 'open' or (CarpenterOneFree and (gerudo_fortress == 'fast'
  or (CarpenterTwoFree and CarpenterThreeFree and CarpenterFourFree)))
stuns_guards: GerudoMembershipCard or bow or hookshot
passes_kitchen: stuns_guards or trick('logic_gerudo_kitchen')
king_zora_moved: LetterDelivered or zora_fountain == 'open' or (adult and zora_fountain == 'adult')

# Places
clears_watchtower: slingshot or bombchus or (blade and trick('logic_kakariko_tower_gs'))
crosses_quicksand: hover_boots or longshot or trick('logic_wasteland_crossing')
crosses_to_river_pillar: child or hover_boots or rides_bean or trick('logic_zora_river_lower')
# A boulder covers the trail's soil.
trail_bean_planted: bean_planted and (plant_beans or explosives or bracelet)
quick_way_up: >
  breaks_boulders or AdultGoronStopped or plant_beans or (hover_boots and trick('logic_dmt_climb_hovers'))
  or (trick('logic_biggoron_bolero') and not warp_songs and plays(BoleroOfFire, 'Bolero of Fire')
  and at('DMC Central Local', hookshot or hover_boots or bean_planted))

# Goals
# A second copy of a reward or a button adds nothing, so counts go by the events of start.yaml.
stones(amount): total(amount, HasEmerald, HasRuby, HasSapphire)
medallions(amount): total(amount, HasForest, HasFire, HasWater, HasShadow, HasSpirit, HasLight)
rewards(amount): >
  total(amount, HasEmerald, HasRuby, HasSapphire, HasForest, HasFire, HasWater, HasShadow, HasSpirit, HasLight)
all_stones: KokiriEmerald and GoronRuby and ZoraSapphire
tokens(amount): has(GoldSkulltulaToken, amount)
hearts(amount): total(4 * (amount - 3), PieceOfHeart, PieceOfHeartTreasureChestGame, 4 * HeartContainer)
meets(condition, stone_count, medallion_count, reward_count, token_count, heart_count): >
  (condition == 'stones' and stones(stone_count))
  or (condition == 'medallions' and medallions(medallion_count))
  or (condition == 'dungeons' and rewards(reward_count))
  or (condition == 'tokens' and tokens(token_count)) or (condition == 'hearts' and hearts(heart_count))
rainbow_bridge: >
  bridge == 'open' or (bridge == 'vanilla' and ShadowMedallion and SpiritMedallion and LightArrows)
  or meets(bridge, bridge_stones, bridge_medallions, bridge_rewards, bridge_tokens, bridge_hearts)
zelda_appears: >
  (lacs_condition == 'vanilla' and ShadowMedallion and SpiritMedallion)
  or meets(lacs_condition, lacs_stones, lacs_medallions, lacs_rewards, lacs_tokens, lacs_hearts)
triforce_whole: triforce_hunt and has(TriforcePiece, triforce_goal_per_world)
sages_give_key: >
  triforce_whole if triforce_hunt else
  (shuffle_ganon_bosskey not in ('stones', 'medallions', 'dungeons', 'tokens', 'hearts')
  or meets(shuffle_ganon_bosskey, ganon_bosskey_stones, ganon_bosskey_medallions, ganon_bosskey_rewards,
  ganon_bosskey_tokens, ganon_bosskey_hearts))
# Under `reachable_locations: goals`, a seed is sound only if all of each thing that a goal counts can be had.
every_goal: >
  ('stones' not in counted_in_full or all_stones) and ('medallions' not in counted_in_full or medallions(6))
  and ('tokens' not in counted_in_full or tokens(100)) and ('hearts' not in counted_in_full or hearts(hearts_in_all))
  and ('pieces' not in counted_in_full or has(TriforcePiece, triforce_count_per_world))
trial_done(trial, passed): trial not in active_trials or passed
barrier_down: >
  trial_done('Forest', ForestTrialPassed) and trial_done('Fire', FireTrialPassed)
  and trial_done('Water', WaterTrialPassed) and trial_done('Shadow', ShadowTrialPassed)
  and trial_done('Spirit', SpiritTrialPassed) and trial_done('Light', LightTrialPassed)

# Small keys: enough for the worst order of opening doors. A ring or a pouch holds a whole set.
whole_set(amount, single, bundle): total(amount, single, 10 * bundle)
forest_keys(amount): whole_set(amount, SmallKeyForestTemple, SmallKeyRingForestTemple)
fire_keys(amount): whole_set(amount, SmallKeyFireTemple, SmallKeyRingFireTemple)
water_keys(amount): whole_set(amount, SmallKeyWaterTemple, SmallKeyRingWaterTemple)
shadow_keys(amount): whole_set(amount, SmallKeyShadowTemple, SmallKeyRingShadowTemple)
spirit_keys(amount): whole_set(amount, SmallKeySpiritTemple, SmallKeyRingSpiritTemple)
well_keys(amount): whole_set(amount, SmallKeyBottomOfTheWell, SmallKeyRingBottomOfTheWell)
training_keys(amount): whole_set(amount, SmallKeyGerudoTrainingGround, SmallKeyRingGerudoTrainingGround)
castle_keys(amount): whole_set(amount, SmallKeyGanonsCastle, SmallKeyRingGanonsCastle)
cell_keys(amount): whole_set(amount, SmallKeyThievesHideout, SmallKeyRingThievesHideout)
game_keys(amount): whole_set(amount, SmallKeyTreasureChestGame, SmallKeyRingTreasureChestGame)
boss_key(key, ring): key or (keyring_give_bk and ring)
game_room(number): game_keys(number) and (shuffle_tcgkeys != 'vanilla' or lens)

# Silver rupees
staircase_rupees: whole_set(5, SilverRupeeDodongosCavernStaircase, SilverRupeePouchDodongosCavernStaircase)
ice_scythe_rupees: whole_set(5, SilverRupeeIceCavernSpinningScythe, SilverRupeePouchIceCavernSpinningScythe)
ice_block_rupees: whole_set(5, SilverRupeeIceCavernPushBlock, SilverRupeePouchIceCavernPushBlock)
well_rupees: whole_set(5, SilverRupeeBottomOfTheWellBasement, SilverRupeePouchBottomOfTheWellBasement)
scythe_rupees: whole_set(5, SilverRupeeShadowTempleScytheShortcut, SilverRupeePouchShadowTempleScytheShortcut)
blade_rupees: whole_set(10, SilverRupeeShadowTempleInvisibleBlades, SilverRupeePouchShadowTempleInvisibleBlades)
pit_rupees: whole_set(5, SilverRupeeShadowTempleHugePit, SilverRupeePouchShadowTempleHugePit)
spike_rupees(amount): >
  whole_set(amount, SilverRupeeShadowTempleInvisibleSpikes, SilverRupeePouchShadowTempleInvisibleSpikes)
slope_rupees: whole_set(5, SilverRupeeGerudoTrainingGroundSlopes, SilverRupeePouchGerudoTrainingGroundSlopes)
lava_rupees(amount): whole_set(amount, SilverRupeeGerudoTrainingGroundLava, SilverRupeePouchGerudoTrainingGroundLava)
pool_rupees(amount): whole_set(amount, SilverRupeeGerudoTrainingGroundWater, SilverRupeePouchGerudoTrainingGroundWater)
torch_rupees: whole_set(5, SilverRupeeSpiritTempleChildEarlyTorches, SilverRupeePouchSpiritTempleChildEarlyTorches)
halfpipe_rupees: whole_set(5, SilverRupeeSpiritTempleAdultBoulders, SilverRupeePouchSpiritTempleAdultBoulders)
sun_block_rupees: whole_set(5, SilverRupeeSpiritTempleSunBlock, SilverRupeePouchSpiritTempleSunBlock)
lobby_rupees: whole_set(5, SilverRupeeSpiritTempleLobbyAndLowerAdult, SilverRupeePouchSpiritTempleLobbyAndLowerAdult)
climb_rupees: whole_set(5, SilverRupeeSpiritTempleAdultClimb, SilverRupeePouchSpiritTempleAdultClimb)
forest_trial_rupees: whole_set(5, SilverRupeeGanonsCastleForestTrial, SilverRupeePouchGanonsCastleForestTrial)
fire_trial_rupees: whole_set(5, SilverRupeeGanonsCastleFireTrial, SilverRupeePouchGanonsCastleFireTrial)
water_trial_rupees: whole_set(5, SilverRupeeGanonsCastleWaterTrial, SilverRupeePouchGanonsCastleWaterTrial)
shadow_trial_rupees: whole_set(5, SilverRupeeGanonsCastleShadowTrial, SilverRupeePouchGanonsCastleShadowTrial)
spirit_trial_rupees: whole_set(5, SilverRupeeGanonsCastleSpiritTrial, SilverRupeePouchGanonsCastleSpiritTrial)
light_trial_rupees: whole_set(5, SilverRupeeGanonsCastleLightTrial, SilverRupeePouchGanonsCastleLightTrial)

# The Spirit Temple's middle has a door on each age's side. With few keys nobody knows which was opened,
# so the player must be able to do the job as either age.
spirit_child_is_in: child and spirit_keys(5)
spirit_adult_is_in: adult and (spirit_keys(3) or shortcut('Spirit Temple'))
spirit_adult_reaches_climb: spirit_adult_is_in or (adult and free_bombchu_drops and spirit_keys(2))
spirit_someone_is_in: explosives or (free_bombchu_drops and spirit_keys(2))
spirit_open_to_all: spirit_keys(3) or shortcut('Spirit Temple') or spirit_someone_is_in
spirit_climb_switch: >
  explosives or ((Slingshot or Boomerang) and (Bow or ProgressiveHookshot))
  or (ranged and (spirit_child_is_in or spirit_adult_reaches_climb))
spirit_sun_by_stick: has_sticks and (sun_block_rupees or trick('logic_spirit_sun_chest_no_rupees'))
spirit_sun_by_arrow: Bow and ((FireArrows and MagicMeter) or (sun_block_rupees and trick('logic_spirit_sun_chest_bow')))
spirit_map_by_arrow: Bow and ((FireArrows and MagicMeter) or trick('logic_spirit_map_chest'))
spirit_leaps_from_hand: HoverBoots or trick('logic_spirit_lobby_jump')
