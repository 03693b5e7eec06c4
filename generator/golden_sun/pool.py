"""Which items are shuffled, and where each may go."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from moonpearl.model.golden_sun.tables import (
    CARRIED,
    CHARACTERS,
    CHEST,
    EMPTY,
    FIRST_COMPANION,
    ITEMS,
    LOCATIONS,
    MIMICS,
    TABLET,
    Location,
    locations_with,
)

_FIRST_GAME_EQUIPMENT = {"Treasure Isle - Empty 8": "Cleric's Ring", "Treasure Isle - Empty 10": "Elven Shirt"}
_AQUA_HYDRA_CHEST = "Lemurian Ship - Mist Potion"
_CHEST_ONLY = (EMPTY, *MIMICS)


class Pool(NamedTuple):
    """The fields mean what those of a `Puzzle` do."""

    shuffled: tuple[str, ...]
    fixed: Mapping[str, str]
    allowed_locations: Mapping[str, frozenset[str]]
    allowed_items: Mapping[str, frozenset[str]]
    barred: Mapping[str, frozenset[str]]


def _is_shuffled(location: Location, item_shuffle: str) -> bool:
    if location.vanilla in CHARACTERS:
        return True
    if item_shuffle == "key_items":
        return ITEMS[location.vanilla].tier == "key"
    return item_shuffle == "all_items" or (item_shuffle == "all_chests" and not location.hidden)


def _can_hold(location: str, item: str) -> bool:
    rows = LOCATIONS[location].rows
    if item in _CHEST_ONLY:
        is_chest = all(row.type in (CHEST, TABLET) and not row.is_special for row in rows)
        return is_chest and (item == EMPTY or location != _AQUA_HYDRA_CHEST)
    if ITEMS[item].is_coins:
        return not any(row.is_special for row in rows)
    return location not in CARRIED


@cache
def never_holds(item: str) -> frozenset[str]:
    """Return the locations at which the engine cannot hand out one of the player's own items."""
    if item in _CHEST_ONLY or ITEMS[item].is_coins or ITEMS[item].is_summon or item in CHARACTERS:
        return frozenset(location for location in LOCATIONS if not _can_hold(location, item))
    return frozenset()


@cache
def pool_for(item_shuffle: str, major_minor: bool, character_shuffle: bool) -> Pool:
    added = _FIRST_GAME_EQUIPMENT if major_minor else {}
    original = {name: added.get(name, LOCATIONS[name].vanilla) for name in locations_with(character_shuffle)}
    shuffled = {name: item for name, item in original.items() if _is_shuffled(LOCATIONS[name], item_shuffle)}
    minor = {name: item for name, item in shuffled.items() if major_minor and ITEMS[item].tier == "minor"}
    # Nobody can be sent an empty chest, and a mimic is a chest too. Minor locations hold nothing of another player's.
    restricted = [item for item in shuffled.values() if item in _CHEST_ONLY or item in minor.values()]
    companion = {FIRST_COMPANION: frozenset(CHARACTERS)} if character_shuffle else {}
    return Pool(
        shuffled=tuple(shuffled.values()),
        fixed={name: item for name, item in original.items() if name not in shuffled},
        allowed_locations={item: frozenset(minor or shuffled) - never_holds(item) for item in restricted},
        allowed_items=dict.fromkeys(minor, frozenset(minor.values())) | companion,
        barred={item: never_holds(item) for item in shuffled.values() if never_holds(item)},
    )
