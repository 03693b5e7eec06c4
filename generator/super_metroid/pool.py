"""Zebes' items, and the settings that say where they may lie."""

from collections import Counter
from dataclasses import replace

from moonpearl.generator.puzzle import Puzzle
from moonpearl.model.seed import Settings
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


def with_split(puzzle: Puzzle) -> Puzzle:
    """Keep upgrades and tanks to the major locations. Missiles fill those that they leave."""
    majors = frozenset(MAJOR_SPOTS)
    minors = frozenset(SPOTS) - majors
    is_short = sum(item not in AMMUNITION for item in puzzle.pool) + len(puzzle.fixed) < len(majors)
    barred = dict.fromkeys((*UPGRADES, *TANKS), minors)
    barred |= {item: majors for item in AMMUNITION if not (is_short and item == "Missile")}
    return replace(
        puzzle,
        barred={item: spots | puzzle.barred.get(item, frozenset()) for item, spots in barred.items()},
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
