# A grotto has no area of its own: it lies in the area of the hole that leads to it.

# Nine grottos are alike: a chest, a stone, grass and a puddle.
KF Storms Grotto:
  locations:
    KF Storms Grotto Chest: open
    KF Storms Grotto Gossip Stone: stone
    KF Storms Grotto Beehive {1..2}: low_hive
  events: &wildlife
    Bugs: bottle and cuts_grass
    Fish: bottle
    Fairy: sunlit_stone_fairy or butterfly_fairy
  doors:
    KF Storms Grotto -> Kokiri Forest: open

LW Near Shortcuts Grotto:
  locations:
    LW Near Shortcuts Grotto Chest: open
    LW Near Shortcuts Grotto Gossip Stone: stone
    LW Near Shortcuts Grotto Beehive {1..2}: low_hive
  events: *wildlife
  doors:
    LW Near Shortcuts Grotto -> Lost Woods: open

HF Open Grotto:
  locations:
    HF Open Grotto Chest: open
    HF Open Grotto Gossip Stone: stone
    HF Open Grotto Beehive {1..2}: low_hive
  events: *wildlife
  doors:
    HF Open Grotto -> Hyrule Field: open

HF Southeast Grotto:
  locations:
    HF Southeast Grotto Chest: open
    HF Southeast Grotto Gossip Stone: stone
    HF Southeast Grotto Beehive {1..2}: low_hive
  events: *wildlife
  doors:
    HF Southeast Grotto -> Hyrule Field: open

HF Near Market Grotto:
  locations:
    HF Near Market Grotto Chest: open
    HF Near Market Grotto Gossip Stone: stone
    HF Near Market Grotto Beehive {1..2}: low_hive
  events: *wildlife
  doors:
    HF Near Market Grotto -> Hyrule Field: open

Kak Open Grotto:
  locations:
    Kak Open Grotto Chest: open
    Kak Open Grotto Gossip Stone: stone
    Kak Open Grotto Beehive {1..2}: low_hive
  events: *wildlife
  doors:
    Kak Open Grotto -> Kak Backyard: open

DMT Storms Grotto:
  locations:
    DMT Storms Grotto Chest: open
    DMT Storms Grotto Gossip Stone: stone
    DMT Storms Grotto Beehive {1..2}: low_hive
  events: *wildlife
  doors:
    DMT Storms Grotto -> Death Mountain: open

DMC Upper Grotto:
  locations:
    DMC Upper Grotto Chest: open
    DMC Upper Grotto Gossip Stone: stone
    DMC Upper Grotto Beehive {1..2}: low_hive
  events: *wildlife
  doors:
    DMC Upper Grotto -> DMC Upper Local: open

ZR Open Grotto:
  locations:
    ZR Open Grotto Chest: open
    ZR Open Grotto Gossip Stone: stone
    ZR Open Grotto Beehive {1..2}: low_hive
  events: *wildlife
  doors:
    ZR Open Grotto -> Zora River: open

# Fairy fountains
SFM Fairy Grotto:
  events:
    Fairy: wants_fairy
  doors:
    SFM Fairy Grotto -> Sacred Forest Meadow: open

HF Fairy Grotto:
  events:
    Fairy: wants_fairy
  doors:
    HF Fairy Grotto -> Hyrule Field: open

ZR Fairy Grotto:
  events:
    Fairy: wants_fairy
  doors:
    ZR Fairy Grotto -> Zora River: open

ZD Storms Grotto:
  events:
    Fairy: wants_fairy
  doors:
    ZD Storms Grotto -> Zoras Domain: open

GF Storms Grotto:
  events:
    Fairy: wants_fairy
  doors:
    GF Storms Grotto -> GF Entrances Behind Crates: open

# Business scrubs
LW Scrubs Grotto:
  locations:
    LW Deku Scrub Grotto Front: stuns_scrub
    LW Deku Scrub Grotto Rear: stuns_scrub
    LW Scrubs Grotto Beehive: high_hive
  doors:
    LW Scrubs Grotto -> LW Beyond Mido: open

SFM Storms Grotto:
  locations:
    SFM Deku Scrub Grotto Front: stuns_scrub and takes_potion
    SFM Deku Scrub Grotto Rear: stuns_scrub and takes_potion
    SFM Storms Grotto Beehive: high_hive
  doors:
    SFM Storms Grotto -> Sacred Forest Meadow: open

HF Inside Fence Grotto:
  locations:
    HF Deku Scrub Grotto: stuns_scrub
    HF Inside Fence Grotto Beehive: low_hive
  doors:
    HF Inside Fence Grotto -> Hyrule Field: open

LLR Grotto:
  locations:
    LLR Deku Scrub Grotto Left: stuns_scrub
    LLR Deku Scrub Grotto Center: stuns_scrub
    LLR Deku Scrub Grotto Right: stuns_scrub
    LLR Grotto Beehive: high_hive
  doors:
    LLR Grotto -> Lon Lon Ranch: open

GC Grotto:
  locations:
    GC Deku Scrub Grotto Left: stuns_scrub
    GC Deku Scrub Grotto Center: stuns_scrub
    GC Deku Scrub Grotto Right: stuns_scrub
    GC Grotto Beehive: high_hive
  doors:
    GC Grotto -> GC Grotto Platform: open

DMC Hammer Grotto:
  locations:
    DMC Deku Scrub Grotto Left: stuns_scrub
    DMC Deku Scrub Grotto Center: stuns_scrub
    DMC Deku Scrub Grotto Right: stuns_scrub
    DMC Hammer Grotto Beehive: high_hive
  doors:
    DMC Hammer Grotto -> DMC Lower Local: open

ZR Storms Grotto:
  locations:
    ZR Deku Scrub Grotto Front: stuns_scrub and takes_potion
    ZR Deku Scrub Grotto Rear: stuns_scrub and takes_potion
    ZR Storms Grotto Beehive: high_hive
  doors:
    ZR Storms Grotto -> Zora River: open

LH Grotto:
  locations:
    LH Deku Scrub Grotto Left: stuns_scrub
    LH Deku Scrub Grotto Center: stuns_scrub
    LH Deku Scrub Grotto Right: stuns_scrub
    LH Grotto Beehive: high_hive
  doors:
    LH Grotto -> Lake Hylia: open

GV Storms Grotto:
  locations:
    GV Deku Scrub Grotto Front: stuns_scrub and takes_potion
    GV Deku Scrub Grotto Rear: stuns_scrub and takes_potion
    GV Storms Grotto Beehive: high_hive
  doors:
    GV Storms Grotto -> GV Fortress Side: open

Colossus Grotto:
  locations:
    Colossus Deku Scrub Grotto Front: stuns_scrub and takes_potion
    Colossus Deku Scrub Grotto Rear: stuns_scrub and takes_potion
    Colossus Grotto Beehive: high_hive
  doors:
    Colossus Grotto -> Desert Colossus: open

# One of a kind
Deku Theater:
  locations:
    Deku Theater Skull Mask: child and SkullMask
    Deku Theater Mask of Truth: child and MaskOfTruth
  doors:
    Deku Theater -> LW Beyond Mido: open

SFM Wolfos Grotto:
  locations:
    SFM Wolfos Grotto Chest: kills_wolfos
  doors:
    SFM Wolfos Grotto -> SFM Entryway: open

HF Cow Grotto:
  locations:
    HF Cow Grotto Cow: fire and eponas_song
    HF GS Cow Grotto: fire and retrieves
    HF Cow Grotto Gossip Stone: fire and stone
    HF Cow Grotto Pot {1..2}: fire
  events:
    Bugs: fire and bottle and cuts_grass
    Nut Drop: fire
    Fairy: fire and sunlit_stone_fairy
  doors:
    HF Cow Grotto -> Hyrule Field: open

HF Near Kak Grotto:
  locations:
    HF GS Near Kak Grotto: retrieves
  doors:
    HF Near Kak Grotto -> Hyrule Field: open

HF Tektite Grotto:
  locations:
    HF Tektite Grotto Freestanding PoH: dives_deep
  doors:
    HF Tektite Grotto -> Hyrule Field: open

HC Storms Grotto:
  locations:
    HC GS Storms Grotto: (breaks_boulders and retrieves) or (boomerang and trick('logic_castle_storms_gs'))
    HC Storms Grotto Gossip Stone: breaks_boulders and stone
    HC Storms Grotto Pot {1..4}: breaks_boulders
  events:
    Bugs: breaks_boulders and bottle
    Nut Drop: breaks_boulders
    Fairy: breaks_boulders and sunlit_stone_fairy
  doors:
    HC Storms Grotto -> Castle Grounds: open

Kak Redead Grotto:
  locations:
    Kak Redead Grotto Chest: blade or dins_fire
  doors:
    Kak Redead Grotto -> Kakariko Village: open

DMT Cow Grotto:
  locations:
    DMT Cow Grotto Cow: eponas_song
    DMT Cow Grotto Green Rupee {1..6}: open
    DMT Cow Grotto Red Rupee: open
    DMT Cow Grotto Recovery Heart {1..4}: open
    DMT Cow Grotto Beehive: low_hive
  doors:
    DMT Cow Grotto -> Death Mountain Summit: open

GV Octorok Grotto:
  locations:
    GV Octorok Grotto Green Rupee {1..4}: open
    GV Octorok Grotto Blue Rupee {1..3}: open
    GV Octorok Grotto Red Rupee: open
  doors:
    GV Octorok Grotto -> GV Grotto Ledge: open
