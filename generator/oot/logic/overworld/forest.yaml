Kokiri Forest:
  area: Kokiri Forest
  locations:
    KF Kokiri Sword Chest: child
    KF GS Know It All House: >
      child and kills_skulltula and night_skulltula and (leaves_forest or suns_song or starts_at_night)
    KF GS Bean Patch: soil_skulltula
    KF GS House of Twins: >
      night_skulltula and (hookshot or (hover_boots and trick('logic_adult_kokiri_gs_hovers'))
      or (adult and trick('logic_adult_kokiri_gs_nothing')))
    KF Gossip Stone: stone
    KF Grass Near {Ramp, Midos} Green Rupee {1..2}: child
    KF {Behind Midos Blue Rupee, End of Bridge Blue Rupee, Boulder Maze Blue Rupee 1, Boulder Maze Blue Rupee 2}: child
    KF Top of Sarias Recovery Heart {1..3}: child
    KF Child {Stepping Stones, Water} Wonderitem: child
    KF Child Training Wonderitem {1..3}: child
    KF Child Maze Grass Wonderitem {1..2}: child
    KF Child Sign Wonderitem: child and blade
    KF Bean Platform Green Rupee {1..6}: rides_bean or hover_boots
    KF Bean Platform Red Rupee: rides_bean or hover_boots
  events:
    Mido Satisfied: kokiri_sword and deku_shield
    Fairy: stone_fairy or sprout_fairy
  exits:
    KF Outside Deku Tree: past_mido
  doors:
    Kokiri Forest -> KF Links House: open
    Kokiri Forest -> KF Midos House: open
    Kokiri Forest -> KF Sarias House: open
    Kokiri Forest -> KF House of Twins: open
    Kokiri Forest -> KF Know It All House: open
    Kokiri Forest -> KF Kokiri Shop: open
    Kokiri Forest -> KF Storms Grotto: storm_grotto
    Kokiri Forest -> Lost Woods: open
    Kokiri Forest -> LW Bridge From Forest: leaves_forest

KF Outside Deku Tree:
  area: Kokiri Forest
  locations:
    KF Deku Tree Gossip Stone (Left): stone
    KF Deku Tree Gossip Stone (Right): stone
  events:
    Mido Satisfied: kokiri_sword and deku_shield
    # The adult's Deku Babas are gone once the Forest Temple is cleared, which shuffled entrances can bring early.
    Stick Drop: kokiri_sword or boomerang or (adult and not any_entrance_shuffled)
    Nut Drop: adult and not any_entrance_shuffled
  exits:
    Kokiri Forest: past_mido
  doors:
    KF Outside Deku Tree -> Deku Tree Lobby: child or (dungeons_shuffled and (open_forest == 'open' or MidoSatisfied))

KF Links House:
  locations:
    KF Links House Cow: adult and eponas_song and ObstacleCourseWon
    KF Links House Pot: open
  doors:
    KF Links House -> Kokiri Forest: open

KF Midos House:
  locations:
    KF Midos Top Left Chest: open
    KF Midos Top Right Chest: open
    KF Midos Bottom Left Chest: open
    KF Midos Bottom Right Chest: open
  doors:
    KF Midos House -> Kokiri Forest: open

KF Sarias House:
  locations:
    KF Sarias House Recovery Heart {1..4}: open
  doors:
    KF Sarias House -> Kokiri Forest: open

KF House of Twins:
  locations:
    KF House of Twins Pot {1..2}: open
  doors:
    KF House of Twins -> Kokiri Forest: open

KF Know It All House:
  locations:
    KF Know it All House Pot {1..2}: open
  doors:
    KF Know It All House -> Kokiri Forest: open

Lost Woods:
  area: Lost Woods
  locations:
    LW Skull Kid: child and sarias_song
    LW Ocarina Memory Game: child and notes(5)
    LW Target in Woods: slingshot
    LW Deku Scrub Near Bridge: child and stuns_scrub
    LW Trade Cojiro: adult and Cojiro
    LW Trade Odd Potion: adult and OddPotion
    LW GS Bean Patch Near Bridge: soil_skulltula
    LW Gossip Stone: stone
    LW Underwater Green Rupee {1..7}: child and (silver_scale or boomerang)
    LW Underwater Shortcut Green Rupee: child and (silver_scale or boomerang)
    LW Near Ocarina Game Wonderitem {1..3}: child
  events:
    Fresh Mushroom: adult and Cojiro
    Bugs: child and cuts_grass and bottle
    Fairy: stone_fairy or sprout_fairy
  exits:
    LW Forest Exit: open
    LW Beyond Mido: child or sarias_song or trick('logic_mido_backflip')
    LW Bridge: hover_boots or longshot or rides_bean or (adult and trick('logic_lost_woods_bridge'))
  doors:
    Lost Woods -> GC Woods Warp: open
    Lost Woods -> Zora River: leaves_forest and dives
    Lost Woods -> LW Near Shortcuts Grotto: here(breaks_boulders)

LW Beyond Mido:
  area: Lost Woods
  locations:
    LW Deku Scrub Near Deku Theater Left: child and stuns_scrub
    LW Deku Scrub Near Deku Theater Right: child and stuns_scrub
    LW GS Above Theater: >
      night_skulltula and (rides_bean
      or (hookshot and (longshot or bow or bombchus or dins_fire) and trick('logic_lost_woods_gs_bean')))
    # A business scrub's nut, sent back with the shield, also kills this one.
    LW GS Bean Patch Near Theater: >
      soil_skulltula or (shuffle_scrubs == 'off' and deku_shield and bugs)
    LW Under Boulder Blue Rupee: breaks_boulders or hooks_through
  events:
    Fairy: butterfly_fairy
  exits:
    LW Forest Exit: open
    Lost Woods: child or sarias_song
  doors:
    LW Beyond Mido -> SFM Entryway: open
    LW Beyond Mido -> Deku Theater: open
    LW Beyond Mido -> LW Scrubs Grotto: here(breaks_boulders)

LW Forest Exit:
  area: Lost Woods
  doors:
    LW Forest Exit -> Kokiri Forest: open

LW Bridge From Forest:
  area: Lost Woods
  locations:
    LW Gift from Saria: open
  exits:
    LW Bridge: open

LW Bridge:
  area: Lost Woods
  exits:
    Lost Woods: longshot
  doors:
    LW Bridge -> Kokiri Forest: open
    LW Bridge -> Hyrule Field: open

SFM Entryway:
  area: Sacred Forest Meadow
  locations:
    SFM Near Lost Woods Wonderitem: open
  exits:
    Sacred Forest Meadow: kills_wolfos
  doors:
    SFM Entryway -> LW Beyond Mido: open
    SFM Entryway -> SFM Wolfos Grotto: bomb_grotto

Sacred Forest Meadow:
  area: Sacred Forest Meadow
  locations:
    Song from Saria: child and MetZelda
    Sheik in Forest: adult
    SFM GS: hookshot and night_skulltula
    SFM Maze Gossip Stone (Lower): stone
    SFM Maze Gossip Stone (Upper): stone
    SFM Saria Gossip Stone: stone
    SFM Maze Wonderitem {1..5}: open
  events:
    Fairy: stone_fairy
  exits:
    SFM Entryway: open
    SFM Forest Temple Entrance Ledge: hookshot
  doors:
    Sacred Forest Meadow -> SFM Fairy Grotto: open
    Sacred Forest Meadow -> SFM Storms Grotto: storm_grotto

SFM Forest Temple Entrance Ledge:
  area: Sacred Forest Meadow
  exits:
    Sacred Forest Meadow: open
  doors:
    SFM Forest Temple Entrance Ledge -> Forest Temple Lobby: open
