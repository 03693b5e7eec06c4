"""Zebes' items, and the settings that say where they may lie."""

from collections import Counter
from collections.abc import Collection

from msgspec.structs import replace

from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.starting_items import start_with
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid import AMMUNITION, MAJOR_SPOTS, TANKS, UPGRADES
from moonpearl.model.super_metroid.zebes import SPOTS

MORPH, MORPH_SPOT = "Morph Ball", "Morphing Ball"
_COUNTS = {
    "Energy Tank": "energy_tanks",
    "Reserve Tank": "reserve_tanks",
    "Super Missile": "super_packs",
    "Power Bomb": "power_bomb_packs",
}


def pool_of(settings: Settings) -> list[str]:
    counts = Counter(UPGRADES) + Counter({item: settings[name] for item, name in _COUNTS.items()})
    counts["Missile"] = len(SPOTS) - counts.total()
    return list(counts.elements())


def draw_spare_majors(settings: Settings, stream: Stream) -> list[str]:
    """Return the major locations that hold ammunition, because the pool has too few upgrades and tanks for all."""
    pool, planned = start_with(pool_of(settings), settings, "Missile"), settings["plando_items"]
    count = len(MAJOR_SPOTS) - sum(item not in AMMUNITION for item in pool)

    def reluctance(spot: str) -> int:
        if spot in planned:
            return 0 if planned[spot] in AMMUNITION else 4
        if spot == MORPH_SPOT or spot in settings["priority_locations"]:
            return 3
        return 1 if spot in settings["excluded_locations"] else 2

    return sorted(sorted(stream.shuffled(MAJOR_SPOTS), key=reluctance)[:count])


def with_split(puzzle: Puzzle, spare_majors: Collection[str]) -> Puzzle:
    """Keep upgrades and tanks to the major locations, and ammunition to the player's own minor ones."""
    minors = frozenset(SPOTS).difference(MAJOR_SPOTS).union(spare_majors)
    return replace(
        puzzle,
        allowed_locations=puzzle.allowed_locations | dict.fromkeys(AMMUNITION, minors),
        barred={item: minors | puzzle.barred.get(item, frozenset()) for item in (*UPGRADES, *TANKS)},
        local_spots=puzzle.local_spots | minors,
    )


def with_item_at(puzzle: Puzzle, item: str, location: str) -> Puzzle:
    pool = list(puzzle.pool)
    pool.remove(item)
    return replace(puzzle, pool=pool, fixed=puzzle.fixed | {location: item})


def with_item_early(puzzle: Puzzle, item: str) -> Puzzle:
    """Keep an item to the player's own locations that need nothing."""
    early = frozenset(puzzle.search().collect([])).intersection(puzzle.locations)
    return replace(puzzle, allowed_locations=puzzle.allowed_locations | {item: early})


def with_morph_placed(puzzle: Puzzle, settings: Settings) -> Puzzle:
    if settings["morph_location"] == "original":
        return with_item_at(puzzle, MORPH, MORPH_SPOT)
    return with_item_early(puzzle, MORPH) if settings["morph_location"] == "early" else puzzle
