# Archipelago's items, locations and groups that have another name here, or other members.
# An entry is one of our names, one of our groups, or a pattern with `*`.
alttp:
  items:
    Bows: [Bows, Progressive Bow (Alt)]
    Upgrades: ["* Upgrade (*)"]
    Potions: ["* Potion", "Bottle (* Potion)"]
  locations:
    Hyrule Castle: [Hyrule Castle, Sewers - *]
    Ganons Tower Climb:
      [Ganons Tower - Mini Helmasaur Room - *, Ganons Tower - Pre-Moldorm Chest, Ganons Tower - Validation Chest]

oot:
  items:
    Rupee (Treasure Chest Game): [Rupee (Treasure Chest Game) (1)]
    Adult Trade Item: [Adult Trade Items]
    Keys: [Small Key (*), Small Key Ring (*), Boss Key (*)]
  locations:
    Death Mountain Crater: [Death Mountain Crater, Sheik in Crater]
    Desert Colossus:
      [Desert Colossus, Sheik at Colossus, Spirit Temple Mirror Shield Chest, Spirit Temple Silver Gauntlets Chest]
    Graveyard: [Graveyard, Song from Royal Familys Tomb]
    Hyrule Castle: [Hyrule Castle, Market 10 Big Poes, Song from Impa]
    Hyrule Field: [Hyrule Field, Song from Ocarina of Time]
    Ice Cavern: [Ice Cavern, Sheik in Ice Cavern]
    Kakariko Village: [Kakariko Village, Sheik in Kakariko, Song from Windmill]
    Lon Lon Ranch: [Lon Lon Ranch, Song from Malon]
    Lost Woods: [Lost Woods, Deku Theater *]
    Sacred Forest Meadow: [Sacred Forest Meadow, Sheik in Forest, Song from Saria]
    Temple of Time: [Temple of Time, Sheik at Temple]
    Deku Scrub Upgrades: [HF Deku Scrub Grotto, LW Deku Scrub Grotto Front, LW Deku Scrub Near Bridge]
    Fairies: ["* Great Fairy Reward"]
    Flying Pots: ["* Flying Pot*"]
    Ganon's Tower: [Ganons Tower *]
    Grottos: ["*Grotto", "*Grotto [!F]*", "*Grotto Front*", Deku Theater *]
    Minigames:
      [GF HBA * Points, Graveyard Dampe Race Freestanding PoH, KF Links House Cow, Kak Anju as Child,
       "* Shooting Gallery Reward", LH Adult Fishing, LH Child Fishing, LLR Talons Chickens, LW Ocarina Memory Game,
       Market Bombchu Bowling * Prize, Market Treasure Chest Game Reward, ZD Diving Minigame, ZR Frogs *Song*,
       ZR Frogs Zeldas Lullaby, ZR Frogs in the Rain]
    Need Spiritual Stones: [Deku Theater Mask of Truth, HF Ocarina of Time Item, Song from Ocarina of Time]
    Skulltula House: ["Kak ?0 Gold Skulltula Reward"]
    Skulltulas: [Gold Skulltulas]
    Small Crates: ["* Small Wooden Crate*"]
    Songs: [Song Spots]

z3m3:
  items:
    ProgressiveTunic: [Progressive Mail]
    HeartContainerRefill: [Sanctuary Heart Container]
    CardCrateriaL1: [Crateria L1 Card]
    CardCrateriaL2: [Crateria L2 Card]
    CardCrateriaBoss: [Crateria Boss Card]
    CardBrinstarL1: [Brinstar L1 Card]
    CardBrinstarL2: [Brinstar L2 Card]
    CardBrinstarBoss: [Brinstar Boss Card]
    CardNorfairL1: [Norfair L1 Card]
    CardNorfairL2: [Norfair L2 Card]
    CardNorfairBoss: [Norfair Boss Card]
    CardMaridiaL1: [Maridia L1 Card]
    CardMaridiaL2: [Maridia L2 Card]
    CardMaridiaBoss: [Maridia Boss Card]
    CardWreckedShipL1: [Wrecked Ship L1 Card]
    CardWreckedShipBoss: [Wrecked Ship Boss Card]
    CardLowerNorfairL1: [Lower Norfair L1 Card]
    CardLowerNorfairBoss: [Lower Norfair Boss Card]
  locations:
    Castle Tower - Foyer: [Castle Tower - Room 03]
    Eastern Palace - Armos Knights: [Eastern Palace - Boss]
    Desert Palace - Lanmolas: [Desert Palace - Boss]
    Tower of Hera - Moldorm: [Tower of Hera - Boss]
    Palace of Darkness - Helmasaur King: [Palace of Darkness - Boss]
    Swamp Palace - Arrghus: [Swamp Palace - Boss]
    Skull Woods - Mothula: [Skull Woods - Boss]
    Thieves' Town - Blind: [Thieves' Town - Boss]
    Ice Palace - Kholdstare: [Ice Palace - Boss]
    Misery Mire - Vitreous: [Misery Mire - Boss]
    Turtle Rock - Trinexx: [Turtle Rock - Boss]
    South of Grove: [Cave 45]
    Missile (Grappling Beam): [Missile (Grapple Beam)]
    Grappling Beam: [Grapple Beam]
