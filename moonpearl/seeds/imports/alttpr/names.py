"""alttpr.com's names for items and locations, and its usual item pool (sporchia/alttp_vt_randomizer, MIT)."""

import re

_DUNGEONS = {
    "H2": "Hyrule Castle",
    "H1": "Hyrule Castle",
    "P1": "Eastern Palace",
    "P2": "Desert Palace",
    "P3": "Tower of Hera",
    "A1": "Agahnims Tower",
    "D1": "Palace of Darkness",
    "D2": "Swamp Palace",
    "D3": "Skull Woods",
    "D4": "Thieves Town",
    "D5": "Ice Palace",
    "D6": "Misery Mire",
    "D7": "Turtle Rock",
    "A2": "Ganons Tower",
}
_SMALL_KEYS = {
    "H2": 1,
    "P2": 1,
    "P3": 1,
    "A1": 2,
    "D1": 6,
    "D2": 1,
    "D3": 3,
    "D4": 1,
    "D5": 2,
    "D6": 3,
    "D7": 4,
    "A2": 4,
}
_WITH_A_BOSS = [code for code in _DUNGEONS if code not in ("H1", "H2", "A1")]
_KINDS = {"Key": "Small Key", "BigKey": "Big Key", "Map": "Map", "Compass": "Compass"}
BOTTLES = {
    "Bottle": "Bottle",
    **{f"BottleWith{colour}Potion": f"Bottle ({colour} Potion)" for colour in ("Red", "Green", "Blue")},
    "BottleWithBee": "Bottle (Bee)",
    "BottleWithGoldBee": "Bottle (Good Bee)",
    "BottleWithFairy": "Bottle (Fairy)",
}
"""In the order in which the customizer numbers them, from 1."""

_ITEMS = {
    **BOTTLES,
    **{f"{kind}{code}": f"{ours} ({name})" for kind, ours in _KINDS.items() for code, name in _DUNGEONS.items()},
    **{f"{kind}Upgrade{more}": f"{kind} Upgrade (+{more})" for kind in ("Bomb", "Arrow") for more in (5, 10)},
    **{f"Crystal{number}": f"Crystal {number}" for number in range(1, 8)},
    **dict.fromkeys(("L1Sword", "L1SwordAndShield"), "Fighter Sword"),
    **dict.fromkeys(("Bow", "BowAndArrows"), "Bow"),
    **dict.fromkeys(("TwentyRupees", "TwentyRupees2"), "Rupees (20)"),
    "BottleWithRandom": "Bottle",
    "L2Sword": "Master Sword",
    "L3Sword": "Tempered Sword",
    "L4Sword": "Golden Sword",
    "ProgressiveArmor": "Progressive Mail",
    "TitansMitt": "Titans Mitts",
    "BowAndSilverArrows": "Silver Bow",
    "SilverArrowUpgrade": "Silver Arrows",
    "Boomerang": "Blue Boomerang",
    "Powder": "Magic Powder",
    "OcarinaInactive": "Flute",
    "OcarinaActive": "Activated Flute",
    "BookOfMudora": "Book of Mudora",
    "CaneOfSomaria": "Cane of Somaria",
    "CaneOfByrna": "Cane of Byrna",
    "HalfMagic": "Magic Upgrade (1/2)",
    "QuarterMagic": "Magic Upgrade (1/4)",
    "PieceOfHeart": "Piece of Heart",
    "HeartContainer": "Sanctuary Heart Container",
    "Heart": "Small Heart",
    "SmallMagic": "Magic Jar",
    "Arrow": "Single Arrow",
    "TenArrows": "Arrows (10)",
    "Bomb": "Single Bomb",
    "ThreeBombs": "Bombs (3)",
    "TenBombs": "Bombs (10)",
    "OneRupee": "Rupee (1)",
    "FiveRupees": "Rupees (5)",
    "FiftyRupees": "Rupees (50)",
    "OneHundredRupees": "Rupees (100)",
    "ThreeHundredRupees": "Rupees (300)",
    "KeyGK": "Small Key (Universal)",
    "PendantOfCourage": "Green Pendant",
    "PendantOfPower": "Blue Pendant",
    "PendantOfWisdom": "Red Pendant",
}
_ITEMS_IN_ANY_CASE = {name.lower(): ours for name, ours in _ITEMS.items()}
_ONE_OF_EACH = (
    "Boomerang RedBoomerang Hookshot Mushroom Powder FireRod IceRod Bombos Ether Quake Lamp Hammer Shovel "
    "OcarinaInactive BugCatchingNet BookOfMudora CaneOfSomaria CaneOfByrna Cape MagicMirror PegasusBoots Flippers "
    "MoonPearl HalfMagic HeartContainer MapH2"
)
GEAR = {
    **dict.fromkeys(_ONE_OF_EACH.split(), 1),
    **{f"{kind}{code}": 1 for kind in ("BigKey", "Map", "Compass") for code in _WITH_A_BOSS},
    **{f"Key{code}": count for code, count in _SMALL_KEYS.items()},
    **{"ProgressiveSword": 4, "ProgressiveShield": 3, "ProgressiveArmor": 2, "ProgressiveGlove": 2},
    **{"ProgressiveBow": 2, "BottleWithRandom": 4, "BossHeartContainer": 10, "PieceOfHeart": 24},
}
JUNK = {
    **{"Arrow": 1, "TenArrows": 12, "ThreeBombs": 16, "TenBombs": 1, "OneRupee": 2, "FiveRupees": 4},
    **{"TwentyRupees": 28, "FiftyRupees": 7, "OneHundredRupees": 1, "ThreeHundredRupees": 5},
}
USUAL_POOL = GEAR | JUNK

LOCATIONS = {
    "Pegasus Rocks": "Bonk Rock Cave",
    "Hammer Pegs": "Peg Cave",
    "Mini Moldorm Cave - NPC": "Mini Moldorm Cave - Generous Guy",
    "Hype Cave - NPC": "Hype Cave - Generous Guy",
    "Hyrule Castle - Zelda's Cell": "Hyrule Castle - Zelda's Chest",
    "Graveyard Ledge": "Graveyard Cave",
    "Bumper Cave": "Bumper Cave Ledge",
    "Ganon's Tower - Moldorm Chest": "Ganons Tower - Validation Chest",
}


def item_name(theirs: object) -> str:
    """A placed item ends in its world's number, as in `Hookshot:1`."""
    name = str(theirs).partition(":")[0]
    return _ITEMS_IN_ANY_CASE.get(name.lower()) or re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
