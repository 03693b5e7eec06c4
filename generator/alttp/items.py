"""The item pool, and where each item may lie."""

from collections import Counter

from moonpearl.generator.alttp.map import AREAS, LOCATIONS, PRIZE_SPOTS
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings

SWORD = "Progressive Sword"
BOW = "Progressive Bow"
BOTTLES = (
    *("Bottle", "Bottle (Red Potion)", "Bottle (Green Potion)", "Bottle (Blue Potion)"),
    *("Bottle (Bee)", "Bottle (Good Bee)", "Bottle (Fairy)"),
)
GEAR = Counter(
    {SWORD: 4, "Progressive Shield": 3, "Progressive Mail": 2, BOW: 2, "Progressive Glove": 2, "Bottle": 4}
    | dict.fromkeys(
        (
            *("Blue Boomerang", "Red Boomerang", "Hookshot", "Mushroom", "Magic Powder", "Fire Rod", "Ice Rod"),
            *("Bombos", "Ether", "Quake", "Lamp", "Hammer", "Shovel", "Flute", "Bug Catching Net", "Book of Mudora"),
            *("Cane of Somaria", "Cane of Byrna", "Cape", "Magic Mirror", "Pegasus Boots", "Flippers", "Moon Pearl"),
            "Magic Upgrade (1/2)",
        ),
        1,
    )
)
_HEARTS = Counter({"Boss Heart Container": 10, "Sanctuary Heart Container": 1, "Piece of Heart": 24})
_RESERVE = Counter({"Rupees (300)": 5, "Rupees (100)": 1, "Bombs (10)": 1, "Single Arrow": 1})
_SPARE = Counter(
    {"Rupee (1)": 2, "Rupees (5)": 4, "Rupees (20)": 28, "Bombs (3)": 16, "Arrows (10)": 12, "Rupees (50)": 7}
)

# Each dungeon's small keys, and which of a big key, a map and a compass it has.
_FULL_SET = ("Big Key", "Map", "Compass")
DUNGEONS: dict[str, tuple[int, tuple[str, ...]]] = {
    "Hyrule Castle": (1, ("Map",)),
    "Eastern Palace": (0, _FULL_SET),
    "Desert Palace": (1, _FULL_SET),
    "Tower of Hera": (1, _FULL_SET),
    "Agahnims Tower": (2, ()),
    "Palace of Darkness": (6, _FULL_SET),
    "Swamp Palace": (1, _FULL_SET),
    "Skull Woods": (3, _FULL_SET),
    "Thieves Town": (1, _FULL_SET),
    "Ice Palace": (2, _FULL_SET),
    "Misery Mire": (3, _FULL_SET),
    "Turtle Rock": (4, _FULL_SET),
    "Ganons Tower": (4, _FULL_SET),
}
_DUNGEON_ITEMS = Counter(
    f"{kind} ({dungeon})" for dungeon, (keys, others) in DUNGEONS.items() for kind in ["Small Key"] * keys + [*others]
)
_ROOMS = {name: frozenset(spot for spot in LOCATIONS if AREAS[spot] == name) - PRIZE_SPOTS for name in DUNGEONS}
_KEPT_HOME = {
    "standard": ("Map", "Compass", "Small Key", "Big Key"),
    "mc": ("Small Key", "Big Key"),
    "mcs": ("Big Key",),
}
_UNIVERSAL_KEYS = 19

# The engine does not count a starting shield, so the next one found would be the first again.
STARTABLE = tuple(item for item in (*GEAR, *_HEARTS, *_DUNGEON_ITEMS) if item != "Progressive Shield")
EVERY_ITEM = tuple((GEAR + _DUNGEON_ITEMS + Counter(["Sanctuary Heart Container"])).elements())
"""All that can open anything, apart from prizes and Triforce pieces."""


def fixed_items(settings: Settings) -> dict[str, str]:
    fixed = {}
    if settings["swords"] == "vanilla":
        fixed = dict.fromkeys(("Link's Uncle", "Master Sword Pedestal", "Blacksmith", "Pyramid Fairy - Left"), SWORD)
    return fixed | ({"Master Sword Pedestal": "Triforce"} if settings["goal"] == "pedestal" else {})


def _trade(pool: Counter[str], item: str, count: int, instead: str = "Rupees (20)") -> None:
    pool[item] -= count
    pool[instead] += count


def cave_has_sword(settings: Settings) -> bool:
    """Whether Retro's old man has a sword to give. The logic never counts on it."""
    return settings["swords"] in ("randomized", "assured") and _starting_swords(settings) < GEAR[SWORD]


def _starting_swords(settings: Settings) -> int:
    return int(settings["starting_items"].count(SWORD) + (settings["swords"] == "assured"))


def item_pool(settings: Settings) -> Counter[str]:
    """Return the items for every location but the prize spots and the fixed ones. Every bottle is a plain one."""
    pool, swords = GEAR + _HEARTS + _RESERVE + _SPARE + _DUNGEON_ITEMS, settings["swords"]
    if swords == "swordless":
        _trade(pool, SWORD, pool[SWORD])
    elif swords == "assured":
        _trade(pool, SWORD, 1, "Rupees (50)")
    elif swords == "vanilla":
        del pool[SWORD]
    if settings["goal"] == "pedestal" and swords != "vanilla":
        pool["Rupees (20)"] -= 1
    if settings["goal"] == "triforce_hunt":
        for item in list(_SPARE.elements())[: settings["triforce_pieces_available"]]:
            _trade(pool, item, 1, "Triforce Piece")
    if settings["world"] == "retro":
        for item in ("Single Arrow", "Arrows (10)"):
            _trade(pool, item, pool[item], "Rupees (5)")
        for item in [item for item in pool if item.startswith("Small Key")]:
            _trade(pool, item, pool[item])
        _trade(pool, "Rupees (20)", _UNIVERSAL_KEYS, "Small Key (Universal)")
        _trade(pool, SWORD, cave_has_sword(settings))
    for item, count in Counter(settings["starting_items"]).items():
        if count > pool[item]:
            raise BadInput(
                f"starting_items has {count} of {item}, but with world: {settings['world']} and swords: {swords} the "
                f"item pool has {pool[item]}. Start with fewer, or change those settings."
            )
        _trade(pool, item, count)
    return +pool


def dungeon_item_locations(settings: Settings) -> dict[str, frozenset[str]]:
    kept = _KEPT_HOME.get(settings["dungeon_items"], ())
    allowed = {f"{kind} ({dungeon})": rooms for dungeon, rooms in _ROOMS.items() for kind in kept}
    if settings["world"] == "standard":
        allowed["Small Key (Hyrule Castle)"] = _ROOMS["Hyrule Castle"]
    return allowed
