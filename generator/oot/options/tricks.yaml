# What each trick asks of the player. The names are OoT Randomizer's.
logic_visible_collisions: Pass through fences, boulders and walls that block from one side only.
logic_grottos_without_agony: Open hidden grottos without the Stone of Agony to find them.
logic_fewer_tunic_requirements: Race the heat or breath timer through most of the Fire and Water Temples and other short stretches.
logic_beehives_bombchus: Break high beehives with a bombchu.
logic_boomerang_boulders: Pull items out from under boulders and red ice with the Boomerang.
logic_rusted_switches: Hammer rusted switches and boulders through the wall or block that covers them.
logic_adult_kokiri_gs_hovers: Reach the adult's skulltula on the House of Twins with Hover Boots.
logic_adult_kokiri_gs_nothing: Reach the adult's skulltula on the House of Twins by jumping alone.
logic_lost_woods_bridge: Jump onto the Lost Woods bridge as an adult, with no Longshot, Hover Boots or bean.
logic_mido_backflip: Backflip over Mido as an adult, without Saria's Song.
logic_lost_woods_gs_bean: Take the skulltula above the forest theater from the ground, with no bean plant.
logic_castle_storms_gs: Throw the Boomerang around the mud wall in the castle's grotto, for its skulltula.
logic_man_on_roof: Jump from the watchtower to the man on the Kakariko roof, without the Hookshot.
logic_kakariko_tower_gs: Kill the watchtower's skulltula with a jump slash off the top.
logic_windmill_poh: Jump from the windmill's turning platform to its heart piece, as an adult.
logic_kakariko_rooftop_gs: Cross Kakariko's roofs with Hover Boots to the skulltula on Impa's House.
logic_graveyard_poh: Take the heart piece out of the Graveyard's crate with the Boomerang.
logic_child_dampe_race_poh: Finish Dampe's race in under a minute as a child.
logic_shadow_fire_arrow_entry: Light all the torches at the Shadow Temple's door with Fire Arrows.
logic_dmt_soil_gs: Take the trail's soil skulltula with bugs and the Boomerang, leaving the boulder in place.
logic_dmt_bombable: Carry a bomb flower to the trail's weak wall, as a child.
logic_trail_gs_lower: Kill the skulltula under the trail's lower red rock without the hammer, and jump to its token.
logic_dmt_climb_hovers: Pass the boulders on the way up Death Mountain with Hover Boots.
logic_trail_gs_upper: Kill the skulltula under the trail's upper red rock without the hammer, and jump to its token.
logic_biggoron_bolero: Bring the Eyedrops to Biggoron in time by warping to the crater.
logic_goron_city_pot: Stop the spinning Goron pot with a bombchu.
logic_goron_city_pot_with_strength: Stop the spinning Goron pot with a bomb flower.
logic_child_rolling_with_strength: Stop the big rolling Goron with a bomb flower, as a child.
logic_link_goron_dins: Stop the small rolling Goron with Din's Fire, as an adult.
logic_goron_city_leftmost: Cross the top of the Goron maze with Hover Boots to its left chest.
logic_goron_grotto: Run through Goron City's lava, taking damage, until the Hookshot reaches the grotto.
logic_crater_bean_poh_with_hovers: Reach the heart piece on the crater's volcano with Hover Boots.
logic_crater_bolero_jump: Jump over the crater's broken bridge to the warp pad, using a shield drop.
logic_crater_boulder_jumpslash: Break the boulder between the upper and lower crater with a hammer jump slash.
logic_crater_boulder_skip: Get from the upper to the lower crater by jumping past the boulder.
logic_zora_river_lower: Jump to the lower heart piece of Zora's River, as an adult.
logic_zora_river_upper: Jump to the upper heart piece of Zora's River, as an adult.
logic_zora_with_cucco: Fly behind the waterfall into Zora's Domain with a cucco.
logic_zora_with_hovers: Get behind the waterfall into Zora's Domain with Hover Boots.
logic_zora_river_rupees: Dive from a height for the rupees under the waterfall of Zora's River.
logic_king_zora_skip: Jump past King Zora to the fountain, as an adult.
logic_domain_gs: Take the skulltula by the frozen waterfall with only a sword and a jump.
logic_lab_wall_gs: Take the skulltula on the laboratory's wall with a jump slash.
logic_lab_diving: Touch the bottom of the laboratory's pool with Iron Boots and the Hookshot, for the Gold Scale's prize.
logic_water_hookshot_entry: Open and enter the Water Temple with the Gold Scale and Hookshot, without Iron Boots.
logic_valley_crate_hovers: Reach Gerudo Valley's crate from above with Hover Boots, taking the fall.
logic_gerudo_kitchen: Slip past the guards in the hideout's kitchen with nothing to stun them.
logic_gf_jump: Jump between the roofs of Gerudo's Fortress, without going through the kitchen.
logic_gf_break_room_jump: Jump to the door of the fortress's break room, as an adult.
logic_wasteland_crossing: Backwalk over the wasteland's quicksand, without Hover Boots or the Longshot.
logic_lens_wasteland: Cross the wasteland from memory, without its guide.
logic_reverse_wasteland: Cross the wasteland from the Colossus's side.
logic_colossus_gs: Take the skulltula on the desert's hill with the Hookshot.
logic_deku_basement_gs: Kill the skulltula on the Deku Tree's basement vines with a jump slash.
logic_deku_b1_skip: Jump to the upper ledge of the Deku Tree's basement, skipping the rooms that need the Slingshot.
logic_deku_b1_webs_with_bow: Burn the web above Gohma with an arrow shot through a torch.
logic_deku_mq_compass_gs: In the Master Quest Deku Tree, hammer the compass room's boulders from the vines.
logic_deku_mq_log: In the Master Quest Deku Tree, roll under the spiked log without a shield.
logic_dc_scarecrow_gs: Reach the scarecrow's skulltula in Dodongo's Cavern by jumping from an Armos statue.
logic_dc_vines_gs: Take the skulltula above the cavern's staircase from below, with the Longshot.
logic_dc_staircase: Lower the cavern's staircase by shooting two bomb flowers in quick turn.
logic_dc_slingshot_skip: Pass the cavern's flame platforms as a child, without the Slingshot.
logic_dc_scrub_room: Carry a bomb flower to the wall of the cavern's two scrubs, as an adult.
logic_dc_jump: Jump across the cavern's spike trap room as an adult, without Hover Boots.
logic_dc_chu_eyes: Light the giant dodongo's eyes from the floor with bombchus.
logic_dc_hammer_floor: Break the floor above King Dodongo with the hammer.
logic_dc_mq_child_bombs: In the Master Quest cavern, jump slash to the Bomb Bag's ledge as a child, taking damage.
logic_dc_mq_eyes_adult: In the Master Quest cavern, light the eyes with bomb flowers, as an adult.
logic_dc_mq_eyes_child: In the Master Quest cavern, light the eyes with bomb flowers, as a child.
logic_jabu_alcove_jump_dive: Dive from a jump into Jabu Jabu's underwater alcove, without a scale or Iron Boots.
logic_jabu_boss_hover: Carry a crate to the switch before Barinade with Hover Boots.
logic_jabu_near_boss_ranged: Hit the ceiling switch or skulltula before Barinade with the Slingshot, Bow or Longshot.
logic_jabu_near_boss_explosives: Hit the ceiling switch before Barinade with an explosive.
logic_lens_jabu_mq: Do Master Quest Jabu Jabu without the Lens of Truth.
logic_jabu_mq_rang_jump: In Master Quest Jabu Jabu, hit the cow for the compass chest with the Boomerang.
logic_jabu_mq_sot_gs: In Master Quest Jabu Jabu, take the skulltula under the Song of Time block with the Boomerang.
logic_lens_botw: Do the Bottom of the Well without the Lens of Truth.
logic_child_deadhand: Beat Dead Hand with Deku Sticks.
logic_botw_basement: Reach the well's map chest by lighting bomb flowers with a stick and throwing one.
logic_botw_mq_pits: In the Master Quest well, sidehop and backflip over the pits, without explosives.
logic_botw_mq_dead_hand_key: In the Master Quest well, pull the key out of Dead Hand's rubble with the Boomerang.
logic_forest_first_gs: Kill the Forest Temple's first skulltula with a sword, sticks or a bomb.
logic_forest_courtyard_hearts: Take the hearts in the Forest Temple's west courtyard with the Boomerang.
logic_forest_outdoor_east_gs: Take the skulltula in the Forest Temple's east courtyard with the Boomerang.
logic_forest_vines: Reach the vines of the Forest Temple's east courtyard with the short Hookshot.
logic_forest_outdoors_ledge: Drop from the Forest Temple's balcony to the courtyard's island with Hover Boots.
logic_forest_door_frame: Land on the door frame in the Forest Temple's east courtyard with Hover Boots.
logic_forest_outside_backdoor: Jump slash from the Forest Temple's block room to the courtyard's upper ledge.
logic_forest_well_swim: In the Master Quest Forest Temple, hook the well's vines and swim through without draining it.
logic_forest_mq_block_puzzle: In the Master Quest Forest Temple, hit the block room's switch with a bombchu.
logic_forest_mq_hallway_switch_jumpslash: In the Master Quest Forest Temple, jump slash the hallway's switch through its glass block.
logic_forest_mq_hallway_switch_boomerang: In the Master Quest Forest Temple, hit the hallway's switch with the Boomerang.
logic_fire_boss_door_jump: Jump to the Fire Temple's boss door without the pillar or Hover Boots.
logic_fire_song_of_time: Jump to the Fire Temple's upper side room without moving the Song of Time block.
logic_fire_strength: Jump past the block in the Fire Temple's climb, without pushing it.
logic_fire_scarecrow: Hook the lift to the Fire Temple's east tower with the Longshot, without the scarecrow.
logic_fire_flame_maze: Slip through the edge of a wall of flame in the Fire Temple's maze, saving a key.
logic_fire_mq_child_flame: In the Master Quest Fire Temple, get through the first wall of flame as a child.
logic_fire_mq_near_boss: In the Master Quest Fire Temple, light the torch near the boss through its crate.
logic_fire_mq_blocked_chest: In the Master Quest Fire Temple, reach the lava room's blocked door without the Hookshot.
logic_fire_mq_bk_chest: In the Master Quest Fire Temple, light the torches for the boss key with Din's Fire alone.
logic_fire_mq_climb: In the Master Quest Fire Temple, hover around the flames to the climb, with no source of fire.
logic_fire_mq_maze_side_room: In the Master Quest Fire Temple, run from the switch to the maze's side room without a crate.
logic_fire_mq_maze_hovers: In the Master Quest Fire Temple, get on top of the Lizalfos maze with Hover Boots.
logic_fire_mq_maze_jump: In the Master Quest Fire Temple, get on top of the Lizalfos maze by jumping from a crate.
logic_fire_mq_above_maze_gs: In the Master Quest Fire Temple, take the skulltula above the flame maze from below, with the Longshot.
logic_fire_mq_flame_maze: In the Master Quest Fire Temple, slip through the edge of a wall of flame in the maze.
logic_water_temple_torch_longshot: Pull yourself down to the Water Temple's lowest torches with the Longshot, without Iron Boots.
logic_water_cracked_wall_hovers: Reach the Water Temple's cracked wall with Hover Boots, without the middle water level.
logic_water_cracked_wall_nothing: Reach the Water Temple's cracked wall by jumping, without the middle water level.
logic_water_north_basement: Cross the spikes in the Water Temple's north basement with Hover Boots.
logic_water_north_basement_ledge_jump: Jump to the ledge in the Water Temple's north basement, without moving the block.
logic_water_bk_jump_dive: Dive from a jump towards the Water Temple's boss key, without Iron Boots.
logic_water_central_gs_fw: Take the skulltula in the Water Temple's pillar by returning with Farore's Wind once the water is high.
logic_water_central_gs_irons: Take the skulltula in the Water Temple's pillar by entering with Iron Boots while the water is high.
logic_water_central_bow: Run through the gate of the Water Temple's eye switch, without the Longshot or Hover Boots.
logic_water_falling_platform_gs_hookshot: Take the skulltula by the Water Temple's falling platforms with the short Hookshot.
logic_water_falling_platform_gs_boomerang: Take the skulltula by the Water Temple's falling platforms with the Boomerang.
logic_water_river_gs: Take the skulltula over the Water Temple's river with the Longshot, without Iron Boots.
logic_water_dragon_jump_dive: Dive into the dragon statue's tunnel by jumping from the river's end.
logic_water_dragon_adult: Hit the dragon statue's switch from dry land and swim through in time, as an adult.
logic_water_dragon_child: Hit the dragon statue's switch from dry land and swim through in time, as a child.
logic_water_morpha: Beat Morpha without the Hookshot.
logic_water_mq_central_pillar: In the Master Quest Water Temple, light the pillar's torches with Fire Arrows.
logic_water_mq_dark_link: In the Master Quest Water Temple, get to Dark Link with the short Hookshot.
logic_water_mq_locked_gs: In the Master Quest Water Temple, reach the north basement's skulltula without its key.
logic_lens_shadow: Find the Shadow Temple's false walls and unseen floors without the Lens of Truth.
logic_lens_shadow_platform: Ride the Shadow Temple's unseen moving platform without the Lens of Truth.
logic_lens_bongo: Beat Bongo Bongo without the Lens of Truth.
logic_shadow_umbrella: Get above the Shadow Temple's falling spikes with Hover Boots, without pulling the block.
logic_shadow_umbrella_gs: Take the skulltula by the Shadow Temple's falling spikes with Hover Boots.
logic_shadow_freestanding_key: Break the Shadow Temple's lone skull pot with a bombchu.
logic_shadow_statue: Topple the statue at the end of the Shadow Temple's river with a bombchu.
logic_shadow_triple_pots: Break the Shadow Temple's three turning pots with bombchus.
logic_shadow_bongo: Beat Bongo Bongo with a sword alone.
logic_lens_shadow_mq: Find the Master Quest Shadow Temple's false walls and unseen floors without the Lens of Truth.
logic_lens_shadow_mq_invisible_blades: In the Master Quest Shadow Temple, gather the rupees among the unseen blades without the Lens of Truth.
logic_lens_shadow_mq_platform: In the Master Quest Shadow Temple, ride the unseen moving platform without the Lens of Truth.
logic_lens_shadow_mq_dead_hand: In the Master Quest Shadow Temple, bomb out the second Dead Hand without the Lens of Truth.
logic_shadow_mq_gap: In the Master Quest Shadow Temple, cross the first gap with the Longshot and a jump slash.
logic_shadow_mq_invisible_blades: In the Master Quest Shadow Temple, reach the blade room's high rupee by a hit from the Like Like or a blade.
logic_shadow_mq_huge_pit: In the Master Quest Shadow Temple, jump down into the huge pit without melting the eye switch.
logic_shadow_mq_windy_walkway: In the Master Quest Shadow Temple, go back along the windy walkway without Hover Boots.
logic_shadow_mq_after_boat_gs: In the Master Quest Shadow Temple, take the skulltula past the boat without the Hookshot.
logic_lens_spirit: Do the Spirit Temple without the Lens of Truth.
logic_spirit_child_bombchu: Lower the bridge on the Spirit Temple's child side with a bombchu.
logic_spirit_fence_gs: Take the skulltula on the Spirit Temple's fence through the mesh.
logic_spirit_lobby_gs: Take the skulltula in the Spirit Temple's statue room with the Boomerang.
logic_spirit_lower_adult_switch: Hit the ceiling switch on the Spirit Temple's adult side with a bomb.
logic_spirit_lobby_jump: Jump from the statue's hands to the Spirit Temple's upper ledges, as an adult.
logic_spirit_platform_hookshot: Hook the hanging platform in the Spirit Temple's statue room, without lowering it first.
logic_spirit_adult_side_hovers: Get up to the adult's side of the Spirit Temple's statue room with Hover Boots.
logic_spirit_map_chest: Light the torches for the Spirit Temple's map with arrows shot through a flame.
logic_spirit_sun_chest_bow: Light the torches in the Spirit Temple's sun block room with arrows shot through a flame.
logic_spirit_sun_chest_no_rupees: Carry a flame on a stick from the statue room to the Spirit Temple's sun block room.
logic_spirit_wall: Climb the Spirit Temple's sliding wall without clearing its enemies.
logic_lens_spirit_mq: Do the Master Quest Spirit Temple without the Lens of Truth.
logic_spirit_mq_sun_block_sot: In the Master Quest Spirit Temple, throw a crate onto the switch as a child, without the Song of Time.
logic_spirit_mq_sun_block_gs: In the Master Quest Spirit Temple, take the sun block room's skulltula with the Boomerang.
logic_spirit_mq_lower_adult: In the Master Quest Spirit Temple, light the lower adult torches with Din's Fire and the Bow.
logic_spirit_mq_frozen_eye: In the Master Quest Spirit Temple, shoot the frozen eye past its ice.
logic_spirit_mq_water_rupee: In the Master Quest Spirit Temple, take the rupee in the water jet without the hammer.
logic_ice_frozen_rupee: Touch the Ice Cavern's frozen rupee without melting its ice.
logic_ice_frozen_pot: Break the Ice Cavern's frozen pot and take its item without melting the ice.
logic_ice_block_gs: Take the skulltula in the Ice Cavern's block room with Hover Boots.
logic_ice_mq_red_ice_gs: In the Master Quest Ice Cavern, melt the skulltula's red ice without the Song of Time blocks.
logic_ice_mq_scarecrow: In the Master Quest Ice Cavern, jump to the scarecrow's skulltula.
logic_lens_gtg: Do the Training Ground without the Lens of Truth.
logic_gtg_underwater_highest: Dive for the Training Ground's highest sunken rupee with the Gold Scale.
logic_gtg_without_hookshot: Let a Wallmaster lift you into the Training Ground's ceiling rupee, without the Hookshot.
logic_gtg_flame_wall: Slip through the wall of flame in the Training Ground's boulder room.
logic_gtg_fake_wall: Reach the ledge behind the Training Ground's false wall with Hover Boots.
logic_lens_gtg_mq: Do the Master Quest Training Ground without the Lens of Truth.
logic_gtg_mq_with_hookshot: In the Master Quest Training Ground, reach the ceiling rupee with the short Hookshot.
logic_gtg_mq_eye_statue_jumpslash: In the Master Quest Training Ground, hit the eye statue room's switch with a jump slash.
logic_gtg_eye_statue_wonderitem: Jump slash onto the Training Ground's eye statue, for its hidden item.
logic_gtg_mq_maze_right: In the Master Quest Training Ground, cross from the maze to the Dinolfos room with the short Hookshot.
logic_lens_castle: Do Ganon's Castle without the Lens of Truth.
logic_fire_trial_slug_rupee: Reach the silver rupee by the Fire Trial's Torch Slug, as a child.
logic_spirit_trial_hookshot: Jump from an Armos to the Spirit Trial's ceiling rupee, without the Hookshot.
logic_lens_castle_mq: Do Master Quest Ganon's Castle, but for its Shadow Trial, without the Lens of Truth.
logic_lens_shadow_trial_mq: Do the Master Quest Shadow Trial without the Lens of Truth.
logic_fire_trial_mq: Finish the Master Quest Fire Trial with the short Hookshot.
logic_shadow_trial_mq: Light the Master Quest Shadow Trial's torch with an arrow shot through a flame.
logic_light_trial_mq: Jump through the Master Quest Light Trial's wall of flame, without the Hookshot.
