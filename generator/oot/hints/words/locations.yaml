# The groups here are the classic lists, which follow OoT Randomizer 5.1 (MIT). The words are ours.
# A location's sentence is finished by its item.
locations:
  Deku Theater Mask of Truth: {says: "Wearing the #Mask of Truth# in the forest theater earns"}
  ZR Frogs Ocarina Game: {says: "The frogs' #last concert# is paid with"}

  Song from Ocarina of Time: {says: "Picking up the #Ocarina of Time# comes with", groups: [song, sometimes]}
  Song from Royal Familys Tomb: {says: "The inscription in the #royal tomb# teaches", groups: [song, sometimes]}
  Sheik in Forest: {says: "#Sheik in the meadow# teaches", groups: [song, sometimes]}
  Sheik at Temple: {says: "#Sheik in the Temple of Time# teaches", groups: [song, sometimes]}
  Sheik in Crater: {says: "#Sheik in the crater# teaches", groups: [song, sometimes]}
  Sheik in Ice Cavern: {says: "#Sheik in the Ice Cavern# teaches", groups: [song, sometimes]}
  Sheik in Kakariko: {says: "#Sheik in burning Kakariko# teaches", groups: [song, sometimes]}
  Sheik at Colossus: {says: "#Sheik in the desert# teaches", groups: [song, sometimes]}

  LH Child Fishing: {says: "A #child's big catch# wins", groups: [minigame]}
  LH Adult Fishing: {says: "An #adult's big catch# wins", groups: [minigame]}
  Market Shooting Gallery Reward: {says: "The #child's shooting gallery# gives", groups: [minigame]}
  Kak Shooting Gallery Reward: {says: "The #adult's shooting gallery# gives", groups: [minigame, sometimes]}
  Market Bombchu Bowling First Prize: {says: "#Bombchu Bowling's first prize# is", groups: [minigame]}
  Market Bombchu Bowling Second Prize: {says: "#Bombchu Bowling's second prize# is", groups: [minigame]}
  Market Treasure Chest Game Reward: {says: "The #Treasure Chest Game# ends with", groups: [minigame, sometimes]}
  GF HBA 1500 Points: {says: "#1500 points on horseback# win", groups: [minigame, sometimes]}
  KF Links House Cow: {says: "The #cow won from Malon# gives", groups: [minigame, sometimes]}

  Market 10 Big Poes: {says: "The #Poe collector# pays with", groups: &outdoors [overworld, sometimes]}
  Deku Theater Skull Mask: {says: "Wearing the #Skull Mask# in the forest theater earns", groups: *outdoors}
  HF Ocarina of Time Item: {says: "#Zelda throws# into the moat", groups: *outdoors}
  DMT Biggoron: {says: "#Biggoron# trades the Claim Check for", groups: *outdoors}
  Kak 50 Gold Skulltula Reward: {says: "#50 skulltula tokens# earn", groups: *outdoors}
  Kak 40 Gold Skulltula Reward: {says: "#40 skulltula tokens# earn", groups: *outdoors}
  Kak 30 Gold Skulltula Reward: {says: "#30 skulltula tokens# earn", groups: *outdoors}
  Kak 20 Gold Skulltula Reward: {says: "#20 skulltula tokens# earn", groups: *outdoors}
  Kak Anju as Child: {says: "Rounding up #Anju's cuccos# earns", groups: [sometimes]}
  GC Darunias Joy: {says: "Making #Darunia dance# earns", groups: *outdoors}
  LW Skull Kid: {says: "The #lone Skull Kid# thanks a musician with", groups: *outdoors}
  LH Sun: {says: "An #arrow into the sunrise# brings down", groups: *outdoors}
  Graveyard Heart Piece Grave Chest: {says: "The #Sun's Song in a ReDead's grave# reveals", groups: *outdoors}
  GC Maze Left Chest: {says: "The #left chest of the Goron maze# holds", groups: *outdoors}
  GV Chest: {says: "The #red rocks of Gerudo Valley# hide", groups: *outdoors}
  HC GS Storms Grotto: {says: "The #skulltula in the castle's grotto# guards", groups: *outdoors}
  HF GS Cow Grotto: {says: "The #skulltula in the webbed cow grotto# guards", groups: *outdoors}
  ZF GS Hidden Cave: {says: "The #skulltula in the cave at Zora's Fountain# guards", groups: *outdoors}
  Wasteland Chest: {says: "The #torches under the wasteland# reveal", groups: *outdoors}
  Wasteland GS: {says: "The #skulltula under the wasteland# guards", groups: *outdoors}
  Graveyard Royal Familys Tomb Chest: {says: "The #torches in the royal tomb# reveal", groups: *outdoors}
  ZF Bottom Freestanding PoH: {says: "On the #bed of Zora's Fountain# lies", groups: *outdoors}
  GC Pot Freestanding PoH: {says: "The #spinning Goron pot# throws out", groups: *outdoors}
  ZD King Zora Thawed: {says: "#King Zora#, once thawed, gives", groups: *outdoors}
  DMC Deku Scrub: {says: "The #scrub by the crater's ladder# sells", groups: *outdoors}

  Jabu Jabus Belly Boomerang Chest: {says: "The #Stingers in Jabu Jabu# guard", groups: [sometimes]}
  Forest Temple Floormaster Chest: {says: "The #Forest Temple's Floormaster# guards", groups: &deep [dungeon, sometimes]}
  Fire Temple Scarecrow Chest: {says: "The #Fire Temple's scarecrow# leads to", groups: *deep}
  Fire Temple Megaton Hammer Chest: {says: "The #top of the Fire Temple# holds", groups: *deep}
  Water Temple River Chest: {says: "The #Water Temple's river# leads to", groups: *deep}
  Water Temple Boss Key Chest: {says: "The #Water Temple's gilded chest# holds", groups: *deep}
  Gerudo Training Ground Underwater Silver Rupee Chest: {says: "The #Training Ground's sunken rupees# reveal", groups: *deep}
  Gerudo Training Ground Maze Path Final Chest: {says: "The #Training Ground's last prize# is", groups: *deep}
  Bottom of the Well Lens of Truth Chest: {says: "The #well's grasping ghoul# guards", groups: *deep}
  Spirit Temple Silver Gauntlets Chest: {says: "The #Colossus's right hand#, on the child's side, holds", groups: *deep}
  Spirit Temple Mirror Shield Chest: {says: "The #Colossus's left hand#, on the adult's side, holds", groups: *deep}
  Shadow Temple Invisible Floormaster Chest: {says: "The #Shadow Temple's unseen Floormaster# guards", groups: *deep}

  Deku Tree MQ After Spinning Log Chest: {says: "Past the #Deku Tree's spiked log#, a song uncovers", groups: *deep}
  Deku Tree MQ GS Basement Graves Room: {says: "The #skulltula over the Deku Tree's graves# guards", groups: *deep}
  Jabu Jabus Belly MQ GS Invisible Enemies Room: {says: "The #skulltula among Jabu Jabu's unseen foes# guards", groups: *deep}
  Fire Temple MQ Chest On Fire: {says: "The #Fire Temple's burning chest# holds", groups: *deep}
  Fire Temple MQ GS Above Flame Maze: {says: "The #skulltula above the Fire Temple's flame maze# guards", groups: *deep}
  Water Temple MQ Boss Key Chest: {says: "The #Water Temple's boss key chest# holds", groups: *deep}
  Water Temple MQ Freestanding Key: {says: "A #crate in the Water Temple's north basement# hides", groups: *deep}
  Water Temple MQ GS Freestanding Key Area: {says: "The #skulltula in the Water Temple's north basement# guards", groups: *deep}
  Gerudo Training Ground MQ Underwater Silver Rupee Chest: {says: "The #Training Ground's sunken rupees# reveal", groups: *deep}
  Gerudo Training Ground MQ Ice Arrows Chest: {says: "The #Training Ground's last prize# is", groups: *deep}
  Bottom of the Well MQ Compass Chest: {says: "Beating #the well's Dead Hand# earns", groups: *deep}
  Spirit Temple MQ Child Hammer Switch Chest: {says: "A #hammer on the child's side of the Spirit Temple# brings down", groups: *deep}
  Spirit Temple MQ Symphony Room Chest: {says: "#Five songs in the Spirit Temple# lead to", groups: *deep}
  Spirit Temple MQ GS Symphony Room: {says: "The #skulltula behind the Spirit Temple's five songs# guards", groups: *deep}
  Shadow Temple MQ Bomb Flower Chest: {says: "The #Shadow Temple's bomb flower room# holds", groups: *deep}

  # These are in no classic list.
  LH Loach Fishing: {says: "Landing the #Hyrule Loach# wins"}
  LH Lab Dive: {says: "Touching the #bottom of the laboratory's pool# earns"}
  LW Target in Woods: {says: "Three #bullseyes in the Lost Woods# win"}
  ZR Frogs in the Rain: {says: "Playing the #Song of Storms to the frogs# earns"}
  GV Cow: {says: "The #cow at the foot of Gerudo Valley# gives"}
  HF Cow Grotto Cow: {says: "The #cow in the webbed grotto# gives"}
  DMC GS Crate: {says: "The #skulltula in the crater's crate# guards"}
  HC Great Fairy Reward: {says: "The #Great Fairy by Hyrule Castle# grants"}
  OGC Great Fairy Reward: {says: "The #Great Fairy by Ganon's Castle# grants"}
  Deku Tree GS Basement Back Room: {says: "The #skulltula behind the Deku Tree's weak wall# guards"}
  Dodongos Cavern MQ GS Song of Time Block Room: {says: "The #skulltula under the cavern's blue blocks# guards"}
  Jabu Jabus Belly MQ Cow: {says: "The #cow that Jabu Jabu swallowed whole# gives"}
  Fire Temple MQ GS Skull On Fire: {says: "The #skulltula in the Fire Temple's ring of flame# guards"}
  Water Temple Central Pillar Chest: {says: "#Under the Water Temple's pillar# lies"}
  Water Temple MQ Central Pillar Chest: {says: "#Under the Water Temple's pillar# lies"}
  Water Temple GS Behind Gate: {says: "The #skulltula behind the Water Temple's low gate# guards"}
  Water Temple GS River: {says: "The #skulltula over the Water Temple's river# guards"}
  Water Temple MQ GS Triple Wall Torch: {says: "The #skulltula past the Water Temple's three wall torches# guards"}
  Spirit Temple GS Hall After Sun Block Room: {says: "The #skulltula before the child's Iron Knuckle# guards"}
  Shadow Temple Freestanding Key: {says: "The #Shadow Temple's lone skull pot# hides"}
  Shadow Temple MQ Stalfos Room Chest: {says: "The #Shadow Temple's Stalfos# guard"}
  Ice Cavern Iron Boots Chest: {says: "The #last fight in the Ice Cavern# earns"}
  Ice Cavern MQ Iron Boots Chest: {says: "The #last fight in the Ice Cavern# earns"}
  Ganons Castle Shadow Trial Golden Gauntlets Chest: {says: "The #far chest of the Shadow Trial# holds"}
  Ganons Castle MQ Shadow Trial Eye Switch Chest: {says: "The #eye at the end of the Shadow Trial# reveals"}
