"""Each dungeon's own items, and where the settings let them lie."""

from collections import Counter
from itertools import repeat

from moonpearl.generator.alttp.map import AREAS, LOCATIONS, PRIZE_SPOTS
from moonpearl.model.alttp.rulesets import DUNGEON_ITEM_SETTINGS, has_universal_keys, shuffled_dungeon_items
from moonpearl.model.seed import Settings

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
"""Each with its number of small keys, and which of a big key, a map and a compass it has."""
DUNGEON_ITEMS = Counter(
    f"{kind} ({name})" for name, (keys, others) in DUNGEONS.items() for kind in (*repeat("Small Key", keys), *others)
)
_LOCATIONS_IN = {name: frozenset(spot for spot in LOCATIONS if AREAS[spot] == name) - PRIZE_SPOTS for name in DUNGEONS}
_BOSS_DROPS = frozenset(location for location in LOCATIONS if location.endswith(" - Boss"))


def dungeon_item_locations(settings: Settings) -> dict[str, frozenset[str]]:
    shuffled = shuffled_dungeon_items(settings)
    kept = [kind for kind in DUNGEON_ITEM_SETTINGS.values() if kind not in shuffled]
    allowed = {f"{kind} ({dungeon})": locations for dungeon, locations in _LOCATIONS_IN.items() for kind in kept}
    if settings["world"] == "standard":
        allowed["Small Key (Hyrule Castle)"] = _LOCATIONS_IN["Hyrule Castle"]
    return allowed


def barred_locations(settings: Settings, turtle_front_open: bool) -> dict[str, frozenset[str]]:
    barred = {} if settings["bosses_hold_dungeon_items"] else dict.fromkeys(DUNGEON_ITEMS, _BOSS_DROPS)
    if "Small Key" in shuffled_dungeon_items(settings) or has_universal_keys(settings):
        return barred
    # Small keys that cannot leave the dungeon need these chests.
    for_small_keys = {"Big Key (Swamp Palace)": ["Swamp Palace - Entrance"]}
    if not turtle_front_open:
        for_small_keys["Big Key (Turtle Rock)"] = ["Turtle Rock - Big Key Chest", "Turtle Rock - Chain Chomps"]
    return barred | {key: barred.get(key, frozenset()).union(chests) for key, chests in for_small_keys.items()}
