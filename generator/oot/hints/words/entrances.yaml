classic_entrances:
  - Desert Colossus -> Colossus Grotto
  - GV Grotto Ledge -> GV Octorok Grotto
  - GC Grotto Platform -> GC Grotto
  - GF Entrances Behind Crates -> GF Storms Grotto
  - Zoras Domain -> ZD Storms Grotto
  - Hyrule Castle Grounds -> HC Storms Grotto
  - Desert Colossus -> Colossus Great Fairy Fountain
  - Ganons Castle Grounds -> OGC Great Fairy Fountain
  - DMC Lower Nearby -> DMC Great Fairy Fountain
  - Zoras Fountain -> ZF Great Fairy Fountain
  - GV Fortress Side -> GV Carpenter Tent
  - Graveyard Warp Pad Region -> Shadow Temple Entryway
  - Lake Hylia -> Water Temple Lobby
  - SFM Forest Temple Entrance Ledge -> Forest Temple Lobby
  - Gerudo Fortress -> Gerudo Training Ground Lobby
  - ZF Ice Ledge -> Ice Cavern Beginning
  - Zoras Fountain -> Jabu Jabus Belly Beginning

entrances:
  Desert Colossus -> Colossus Grotto: "The hole under the #desert's silver rock#"
  GV Grotto Ledge -> GV Octorok Grotto: "The hole under #Gerudo Valley's silver rock#"
  GC Grotto Platform -> GC Grotto: "The hole past #Goron City's lava#"
  GF Entrances Behind Crates -> GF Storms Grotto: "A #storm at Gerudo's Fortress#"
  Zoras Domain -> ZD Storms Grotto: "A #storm in Zora's Domain#"
  Hyrule Castle Grounds -> HC Storms Grotto: "A #storm at Hyrule Castle#"
  Desert Colossus -> Colossus Great Fairy Fountain: "The #cracked wall in the desert#"
  Ganons Castle Grounds -> OGC Great Fairy Fountain: "The cave behind the #pillar by Ganon's Castle#"
  DMC Lower Nearby -> DMC Great Fairy Fountain: "The cave behind the #crater's red boulders#"
  Zoras Fountain -> ZF Great Fairy Fountain: "The #weak wall at Zora's Fountain#"
  GV Fortress Side -> GV Carpenter Tent: "The #tent in Gerudo Valley#"
  Graveyard Warp Pad Region -> Shadow Temple Entryway: "The door of #torches behind the Graveyard#"
  Lake Hylia -> Water Temple Lobby: "The #gate under Lake Hylia#"
  SFM Forest Temple Entrance Ledge -> Forest Temple Lobby: "The #ledge above the Sacred Forest Meadow#"
  Gerudo Fortress -> Gerudo Training Ground Lobby: "The #Gerudo's paid gate#"
  ZF Ice Ledge -> Ice Cavern Beginning: "The cave past the #ice floes#"
  Zoras Fountain -> Jabu Jabus Belly Beginning: "#Jabu Jabu's mouth#"
  GV Fortress Side -> GV Storms Grotto: "A #storm in Gerudo Valley#"
  Kakariko Village -> Bottom of the Well: "#Kakariko's well#, once drained,"
  Ganons Castle Grounds -> Ganons Castle Lobby: "The gate past the #rainbow bridge#"

# What lies behind a shuffled door, by the region it opens on. A dungeon is called by its area.
interiors:
  Link's House: [KF Links House]
  Mido's House: [KF Midos House]
  Saria's House: [KF Sarias House]
  the House of Twins: [KF House of Twins]
  the Know-It-All Brothers' House: [KF Know It All House]
  the Kokiri Shop: [KF Kokiri Shop]
  the Lakeside Laboratory: [LH Lab]
  the Fishing Pond: [LH Fishing Hole]
  the Carpenters' Tent: [GV Carpenter Tent]
  the Poe collector's guard house: [Market Guard House]
  the Happy Mask Shop: [Market Mask Shop]
  Bombchu Bowling: [Market Bombchu Bowling]
  the Market's Potion Shop: [Market Potion Shop]
  the Treasure Chest Game: [Market Treasure Chest Game]
  the Bombchu Shop: [Market Bombchu Shop]
  the back alley house: [Market Man in Green House]
  the Carpenter Boss's House: [Kak Carpenter Boss House]
  the House of Skulltula: [Kak House of Skulltula]
  Impa's House: [Kak Impas House]
  the cow's cage in Impa's House: [Kak Impas House Back]
  Granny's Potion Shop: [Kak Odd Medicine Building]
  Dampe's Hut: [Graveyard Dampes House]
  the Goron Shop: [GC Shop]
  the Zora Shop: [ZD Shop]
  Talon's House: [LLR Talons House]
  the ranch's stable: [LLR Stables]
  the ranch's tower: [LLR Tower]
  a Bazaar: [Market Bazaar, Kak Bazaar]
  the Slingshot Gallery: [Market Shooting Gallery]
  the Archery Gallery: [Kak Shooting Gallery]
  the Temple of Time: [Temple of Time]
  the Windmill: [Kak Windmill]
  Kakariko's Potion Shop: [Kak Potion Shop Front, Kak Potion Shop Back]
  a Great Fairy:
    [Colossus Great Fairy Fountain, HC Great Fairy Fountain, OGC Great Fairy Fountain, DMC Great Fairy Fountain,
     DMT Great Fairy Fountain, ZF Great Fairy Fountain]
  a grotto with a chest and a stone:
    [KF Storms Grotto, LW Near Shortcuts Grotto, HF Open Grotto, HF Southeast Grotto, HF Near Market Grotto,
     Kak Open Grotto, DMT Storms Grotto, DMC Upper Grotto, ZR Open Grotto]
  a spring of small fairies: [SFM Fairy Grotto, HF Fairy Grotto, ZR Fairy Grotto, ZD Storms Grotto, GF Storms Grotto]
  a lone business scrub: [HF Inside Fence Grotto]
  two business scrubs: [SFM Storms Grotto, ZR Storms Grotto, GV Storms Grotto, Colossus Grotto]
  two business scrubs, one with an upgrade: [LW Scrubs Grotto]
  three business scrubs: [LLR Grotto, GC Grotto, DMC Hammer Grotto, LH Grotto]
  the forest theater: [Deku Theater]
  two Wolfos: [SFM Wolfos Grotto]
  a cow behind webs: [HF Cow Grotto]
  a cow among rupees: [DMT Cow Grotto]
  a skulltula high on a wall: [HF Near Kak Grotto]
  a skulltula behind mud walls: [HC Storms Grotto]
  a Tektite's deep pool: [HF Tektite Grotto]
  two ReDeads: [Kak Redead Grotto]
  an Octorok's pool: [GV Octorok Grotto]
  the grave with a chest and a fountain: [Graveyard Shield Grave]
  the grave with one ReDead: [Graveyard Heart Piece Grave]
  the royal tomb: [Graveyard Royal Familys Tomb]
  Dampe's race: [Graveyard Dampes Grave]
