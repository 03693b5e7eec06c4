# Which locations, pairs and entrances are worth a hint follows OoT Randomizer 8.2 (MIT). The words are ours.
groups:
  song:
    [Song from Ocarina of Time, Song from Royal Familys Tomb, Sheik in Forest, Sheik at Temple, Sheik in Crater,
     Sheik in Ice Cavern, Sheik in Kakariko, Sheik at Colossus]
  overworld:
    [Deku Theater Mask of Truth, Deku Theater Skull Mask, DMC Deku Scrub, DMC GS Crate, DMT Biggoron, GC Darunias Joy,
     GC Maze Left Chest, GC Pot Freestanding PoH, GF HBA 1500 Points, Graveyard Heart Piece Grave Chest,
     Graveyard Royal Familys Tomb Chest, GV Chest, GV Cow, HC Great Fairy Reward, HC GS Storms Grotto,
     HF Cow Grotto Cow, HF GS Cow Grotto, HF Ocarina of Time Item, Kak 20 Gold Skulltula Reward,
     Kak 30 Gold Skulltula Reward, Kak 40 Gold Skulltula Reward, Kak 50 Gold Skulltula Reward, Kak Anju as Child,
     LH Lab Dive, LH Sun, LW Skull Kid, LW Target in Woods, Market 10 Big Poes, Market Treasure Chest Game Reward,
     OGC Great Fairy Reward, Wasteland Chest, Wasteland GS, ZD King Zora Thawed, ZF Bottom Freestanding PoH,
     ZF GS Hidden Cave, ZR Frogs in the Rain, ZR Frogs Ocarina Game]
  dungeon:
    [Deku Tree MQ After Spinning Log Chest, Deku Tree MQ GS Basement Graves Room,
     Dodongos Cavern MQ GS Song of Time Block Room, Fire Temple Megaton Hammer Chest, Fire Temple MQ Chest On Fire,
     Fire Temple MQ GS Skull On Fire, Fire Temple Scarecrow Chest, Ganons Castle MQ Shadow Trial Eye Switch Chest,
     Ganons Castle Shadow Trial Golden Gauntlets Chest, Gerudo Training Ground Maze Path Final Chest,
     Gerudo Training Ground MQ Ice Arrows Chest, Gerudo Training Ground MQ Underwater Silver Rupee Chest,
     Gerudo Training Ground Underwater Silver Rupee Chest, Ice Cavern Iron Boots Chest, Ice Cavern MQ Iron Boots Chest,
     Jabu Jabus Belly Boomerang Chest, Jabu Jabus Belly MQ Cow, Jabu Jabus Belly MQ GS Invisible Enemies Room,
     Shadow Temple Freestanding Key, Shadow Temple MQ Bomb Flower Chest, Shadow Temple MQ Stalfos Room Chest,
     Spirit Temple Mirror Shield Chest, Spirit Temple MQ Child Hammer Switch Chest, Spirit Temple MQ GS Symphony Room,
     Spirit Temple MQ Symphony Room Chest, Spirit Temple Silver Gauntlets Chest, Water Temple Boss Key Chest,
     Water Temple Central Pillar Chest, Water Temple GS Behind Gate, Water Temple MQ Central Pillar Chest,
     Water Temple MQ Freestanding Key, Water Temple MQ GS Freestanding Key Area, Water Temple MQ GS Triple Wall Torch,
     Water Temple River Chest]
  entrance:
    - Desert Colossus -> Colossus Great Fairy Fountain
    - Desert Colossus -> Colossus Grotto
    - Ganons Castle Grounds -> Ganons Castle Lobby
    - Ganons Castle Grounds -> OGC Great Fairy Fountain
    - GC Grotto Platform -> GC Grotto
    - Gerudo Fortress -> Gerudo Training Ground Lobby
    - GF Entrances Behind Crates -> GF Storms Grotto
    - Graveyard Warp Pad Region -> Shadow Temple Entryway
    - GV Fortress Side -> GV Carpenter Tent
    - GV Fortress Side -> GV Storms Grotto
    - GV Grotto Ledge -> GV Octorok Grotto
    - Hyrule Castle Grounds -> HC Storms Grotto
    - Kakariko Village -> Bottom of the Well
    - Lake Hylia -> Water Temple Lobby
    - Zoras Domain -> ZD Storms Grotto
    - Zoras Fountain -> Jabu Jabus Belly Beginning
    - Zoras Fountain -> ZF Great Fairy Fountain

# A pair's sentence is finished by its two items, in the order of `at`.
pairs:
  Deku Theater Rewards:
    says: "The #Skull Mask and the Mask of Truth# in the forest theater earn"
    at: [Deku Theater Skull Mask, Deku Theater Mask of Truth]
  HF Ocarina of Time Retrieval:
    says: "#Zelda's throw and its song# give"
    at: [HF Ocarina of Time Item, Song from Ocarina of Time]
  HF Valley Grotto:
    says: "The #cow and the skulltula in the webbed grotto# give"
    at: [HF Cow Grotto Cow, HF GS Cow Grotto]
  Market Bombchu Bowling Rewards:
    says: "#Bombchu Bowling's two prizes# are"
    at: [Market Bombchu Bowling First Prize, Market Bombchu Bowling Second Prize]
  ZR Frogs Rewards:
    says: "The #frogs' storm and last concert# are paid with"
    at: [ZR Frogs in the Rain, ZR Frogs Ocarina Game]
  ZD Child Checks:
    says: "The #diving game and the torches of Zora's Domain# give"
    at: [ZD Diving Minigame, ZD Chest]
  LH Lake Lab Pool:
    says: "The #dive and the sunken crate in the laboratory# give"
    at: [LH Lab Dive, LH GS Lab Crate]
  LH Adult Bean Destination Checks:
    says: "The #laboratory's roof and an adult's big catch# give"
    at: [LH Freestanding PoH, LH Adult Fishing]
  GV Pieces of Heart Ledges:
    says: "The #crate and the waterfall in Gerudo Valley# hide"
    at: [GV Crate Freestanding PoH, GV Waterfall Freestanding PoH]
  GF Horseback Archery Rewards:
    says: "#1000 and 1500 points on horseback# win"
    at: [GF HBA 1000 Points, GF HBA 1500 Points]
  Colossus Nighttime GS:
    says: "The #skulltulas on the desert's palm and hill# guard"
    at: [Colossus GS Tree, Colossus GS Hill]
  Graveyard Dampe Race Rewards:
    says: "#Dampe's two races# win"
    at: [Graveyard Dampe Race Hookshot Chest, Graveyard Dampe Race Freestanding PoH]
  Graveyard Royal Family Tomb Contents:
    says: "The #torches and the inscription in the royal tomb# give"
    at: [Graveyard Royal Familys Tomb Chest, Song from Royal Familys Tomb]
  DMC Child Upper Checks:
    says: "The #crate and the scrub at the top of the crater# give a child"
    at: [DMC GS Crate, DMC Deku Scrub]
  Haunted Wasteland Checks:
    says: "The #torches and the skulltula under the wasteland# give"
    at: [Wasteland Chest, Wasteland GS]
  Castle Fairy Checks:
    says: "The #Great Fairies by the two castles# grant"
    at: [HC Great Fairy Reward, OGC Great Fairy Reward]
  King Zora Items:
    says: "#King Zora#, thawed and then shown the Prescription, gives"
    at: [ZD King Zora Thawed, ZD Trade Prescription]
  Deku Tree MQ Basement GS:
    says: "The #two skulltulas deep in the Deku Tree# guard"
    at: [Deku Tree MQ GS Basement Graves Room, Deku Tree MQ GS Basement Back Room]
  Dodongos Cavern Upper Business Scrubs:
    says: "The #two scrubs upstairs in Dodongo's Cavern# sell"
    at: [Dodongos Cavern Deku Scrub Near Bomb Bag Left, Dodongos Cavern Deku Scrub Near Bomb Bag Right]
  Dodongos Cavern MQ Larvae Room:
    says: "The #chest and the skulltula among the cavern's larvae# hold"
    at: [Dodongos Cavern MQ Larvae Room Chest, Dodongos Cavern MQ GS Larvae Room]
  Fire Temple Lower Loop:
    says: "The #two chests behind the Fire Temple's hammer statue# hold"
    at: [Fire Temple Flare Dancer Chest, Fire Temple Boss Key Chest]
  Fire Temple MQ Lower Loop:
    says: "The #two chests of the Fire Temple's lower loop# hold"
    at: [Fire Temple MQ Megaton Hammer Chest, Fire Temple MQ Map Chest]
  Water Temple River Loop Chests:
    says: "#Dark Link and the river after him# guard"
    at: [Water Temple Longshot Chest, Water Temple River Chest]
  Water Temple River Checks:
    says: "The #skulltula and the chest of the Water Temple's river# hold"
    at: [Water Temple GS River, Water Temple River Chest]
  Water Temple North Basement Checks:
    says: "The #skulltula and the chest in the Water Temple's north basement# hold"
    at: [Water Temple GS Near Boss Key Chest, Water Temple Boss Key Chest]
  Water Temple MQ North Basement Checks:
    says: "The #crate and the skulltula in the Water Temple's north basement# hold"
    at: [Water Temple MQ Freestanding Key, Water Temple MQ GS Freestanding Key Area]
  Water Temple MQ Lower Checks:
    says: "The #Water Temple's boss key chest and north crate# hold"
    at: [Water Temple MQ Boss Key Chest, Water Temple MQ Freestanding Key]
  Spirit Temple Colossus Hands:
    says: "The #child's and the adult's hand of the Colossus# hold"
    at: [Spirit Temple Silver Gauntlets Chest, Spirit Temple Mirror Shield Chest]
  Spirit Temple Child Lower:
    says: "The #child's first two chests in the Spirit Temple# hold"
    at: [Spirit Temple Child Bridge Chest, Spirit Temple Child Early Torches Chest]
  Spirit Temple Child Top:
    says: "The #sun block room and the skulltula after it# hold"
    at: [Spirit Temple Sun Block Room Chest, Spirit Temple GS Hall After Sun Block Room]
  Spirit Temple Adult Lower:
    says: "The #two chests by the adult's entrance to the Spirit Temple# hold"
    at: [Spirit Temple Early Adult Right Chest, Spirit Temple Compass Chest]
  Spirit Temple MQ Child Top:
    says: "The #chest and the skulltula in the sun block room# hold"
    at: [Spirit Temple MQ Sun Block Room Chest, Spirit Temple MQ GS Sun Block Room]
  Spirit Temple MQ Symphony Room:
    says: "The #chest and the skulltula behind the Spirit Temple's five songs# hold"
    at: [Spirit Temple MQ Symphony Room Chest, Spirit Temple MQ GS Symphony Room]
  Spirit Temple MQ Throne Room GS:
    says: "The #two skulltulas among the Spirit Temple's thrones# guard"
    at: [Spirit Temple MQ GS Nine Thrones Room West, Spirit Temple MQ GS Nine Thrones Room North]
  Shadow Temple Invisible Blades Chests:
    says: "The #two chests by the Shadow Temple's unseen blades# hold"
    at: [Shadow Temple Invisible Blades Visible Chest, Shadow Temple Invisible Blades Invisible Chest]
  Shadow Temple Single Pot Room:
    says: "The #Shadow Temple's lone skull pot and its skulltula# hold"
    at: [Shadow Temple Freestanding Key, Shadow Temple GS Single Giant Pot]
  Shadow Temple Spike Walls Room:
    says: "The #two chests behind the Shadow Temple's spiked walls# hold"
    at: [Shadow Temple Spike Walls Left Chest, Shadow Temple Boss Key Chest]
  Shadow Temple MQ Upper Checks:
    says: "The #two chests in the Shadow Temple's first halls# hold"
    at: [Shadow Temple MQ Compass Chest, Shadow Temple MQ Hover Boots Chest]
  Shadow Temple MQ Invisible Blades Chests:
    says: "The #two chests by the Shadow Temple's unseen blades# hold"
    at: [Shadow Temple MQ Invisible Blades Visible Chest, Shadow Temple MQ Invisible Blades Invisible Chest]
  Shadow Temple MQ Spike Walls Room:
    says: "The #two chests behind the Shadow Temple's spiked walls# hold"
    at: [Shadow Temple MQ Spike Walls Left Chest, Shadow Temple MQ Boss Key Chest]
  Bottom of the Well Inner Rooms GS:
    says: "The #two skulltulas behind the well's locked doors# guard"
    at: [Bottom of the Well GS West Inner Room, Bottom of the Well GS East Inner Room]
  Bottom of the Well Dead Hand Room:
    says: "The #two chests in the well's Dead Hand room# hold"
    at: [Bottom of the Well Lens of Truth Chest, Bottom of the Well Invisible Chest]
  Bottom of the Well MQ Dead Hand Room:
    says: "The #chest and the rubble in the well's Dead Hand room# hold"
    at: [Bottom of the Well MQ Compass Chest, Bottom of the Well MQ Dead Hand Freestanding Key]
  Bottom of the Well MQ Basement:
    says: "The #skulltula and the chest under the well# hold"
    at: [Bottom of the Well MQ GS Basement, Bottom of the Well MQ Lens of Truth Chest]
  Ice Cavern Final Room:
    says: "The #last fight in the Ice Cavern, and Sheik after it,# give"
    at: [Ice Cavern Iron Boots Chest, Sheik in Ice Cavern]
  Ice Cavern MQ Final Room:
    says: "The #last fight in the Ice Cavern, and Sheik after it,# give"
    at: [Ice Cavern MQ Iron Boots Chest, Sheik in Ice Cavern]
  Ganons Castle Spirit Trial Chests:
    says: "The #two chests of the Spirit Trial# hold"
    at: [Ganons Castle Spirit Trial Crystal Switch Chest, Ganons Castle Spirit Trial Invisible Chest]
  Queen Gohma Rewards:
    says: "Beating #Gohma# earns"
    at: [Deku Tree Queen Gohma Heart, Queen Gohma]
  King Dodongo Rewards:
    says: "Beating #King Dodongo# earns"
    at: [Dodongos Cavern King Dodongo Heart, King Dodongo]
  Barinade Rewards:
    says: "Beating #Barinade# earns"
    at: [Jabu Jabus Belly Barinade Heart, Barinade]
  Phantom Ganon Rewards:
    says: "Beating #Phantom Ganon# earns"
    at: [Forest Temple Phantom Ganon Heart, Phantom Ganon]
  Volvagia Rewards:
    says: "Beating #Volvagia# earns"
    at: [Fire Temple Volvagia Heart, Volvagia]
  Morpha Rewards:
    says: "Beating #Morpha# earns"
    at: [Water Temple Morpha Heart, Morpha]
  Bongo Bongo Rewards:
    says: "Beating #Bongo Bongo# earns"
    at: [Shadow Temple Bongo Bongo Heart, Bongo Bongo]
  Twinrova Rewards:
    says: "Beating #Twinrova# earns"
    at: [Spirit Temple Twinrova Heart, Twinrova]
