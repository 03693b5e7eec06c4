"""What the logic's rules read, besides items: some settings as they are, and what follows from settings and rolls."""

from collections.abc import Collection, Mapping
from typing import Any

from moonpearl.generator.oot import pool, shops
from moonpearl.generator.oot.items import win_conditions
from moonpearl.generator.oot.options import OPTIONS
from moonpearl.generator.oot.places import AREA_OF, SHELVES
from moonpearl.generator.oot.rolls import Rolls
from moonpearl.generator.settings.schema import words_of
from moonpearl.model.oot.starting import MOST_HEARTS, skips_zelda, starting_items
from moonpearl.model.oot.tables import BOSS_DUNGEONS, MELODIES, SONGS, TRADE_ITEMS, TRIALS
from moonpearl.model.seed import Settings

_NOTES = {"a": "A", "up": "^", "down": "v", "left": "<", "right": ">"}
_NIGHT = ("sunset", "evening", "midnight", "witching-hour")
_ROLLED_SETTINGS = ("starting_age", "big_poe_count", "chicken_count")
"""Settings that are often drawn for each seed, and so are switches."""

DERIVED_FACTS: dict[str, Collection[str]] = {
    "timed": (),
    "any_entrance_shuffled": (),
    "dungeons_shuffled": (),
    "trade_items_keep": (),
    "keys_leave_dungeons": (),
    "skips_zelda": (),
    "counted_in_full": ("stones", "medallions", "tokens", "hearts", "pieces"),
    "hearts_in_all": (),
}
SWITCHES: dict[str, Collection[str]] = {
    **words_of(OPTIONS, _ROLLED_SETTINGS),
    "open_shortcuts": BOSS_DUNGEONS,
    "active_trials": TRIALS,
    "dodongo_floor_is_open": (),
    "trade_starts_after_granny": (),
    "starts_at_night": (),
    "waits_for_hints": (),
    **{f"songs_with_{note}": SONGS for note in _NOTES},
    **{f"shelves_over_{most}": SHELVES for most in (99, 200, 500)},
    **dict.fromkeys(("shelves_for_bottles", "shelves_for_adults", "shelves_of_bombchus"), SHELVES),
}


def is_timed(settings: Settings) -> bool:
    """Whether the logic must follow the time of day, as a door that opens at one hour may lead on to another's.

    Spawns alone do not ask for that: each age can get to where time passes, and a saved game keeps the hour.
    """
    return bool(settings["shuffle_interior_entrances"] != "off" or settings["shuffle_overworld_entrances"])


def _any_entrance_shuffled(settings: Settings) -> bool:
    others = ("shuffle_dungeon_entrances", "shuffle_bosses", "shuffle_grotto_entrances", "owl_drops", "warp_songs")
    moved = (settings[name] not in (False, "off") for name in (*others, "shuffle_gerudo_valley_river_exit"))
    return bool(is_timed(settings) or settings["spawn_positions"] or any(moved))


def _counted_in_full(settings: Settings) -> list[str]:
    if settings["reachable_locations"] != "goals":
        return []
    if settings["triforce_hunt"]:
        return ["pieces"]
    conditions = set(win_conditions(settings).values())
    if "dungeons" in conditions:
        conditions |= {"stones", "medallions"}
    return [kind for kind in DERIVED_FACTS["counted_in_full"] if kind in conditions]


def _trade_starts_after_granny(settings: Settings, rolls: Rolls) -> bool:
    first = next(iter([*rolls.trade_items, *(item for item in starting_items(settings) if item in TRADE_ITEMS)]), None)
    return not settings["adult_trade_shuffle"] and first in TRADE_ITEMS[TRADE_ITEMS.index("Odd Potion") :]


def facts_of(settings: Settings, rolls: Rolls, dodongos_area: str = AREA_OF["Dodongos Cavern"]) -> Mapping[str, Any]:
    """Return every fact and switch. King Dodongo's floor opens with the shortcuts of the dungeon that he is in."""
    melodies, counted = rolls.songs or MELODIES, _counted_in_full(settings)
    return {
        **settings,
        "allowed_tricks": dict.fromkeys(settings["allowed_tricks"]),
        "timed": is_timed(settings),
        "any_entrance_shuffled": _any_entrance_shuffled(settings),
        "dungeons_shuffled": settings["shuffle_dungeon_entrances"] != "off",
        "trade_items_keep": pool.trade_items_keep(settings),
        "keys_leave_dungeons": settings["shuffle_smallkeys"] not in ("dungeon", "vanilla"),
        "skips_zelda": skips_zelda(settings),
        "counted_in_full": counted,
        "hearts_in_all": min(pool.hearts_in_all(settings, rolls), MOST_HEARTS) if "hearts" in counted else 0,
        "open_shortcuts": settings["dungeon_shortcuts"],
        "active_trials": rolls.trials,
        "dodongo_floor_is_open": any(AREA_OF[name] == dodongos_area for name in settings["dungeon_shortcuts"]),
        "trade_starts_after_granny": _trade_starts_after_granny(settings, rolls),
        "starts_at_night": settings["starting_tod"] in _NIGHT,
        "waits_for_hints": True,
        **{f"songs_with_{note}": {song for song in SONGS if key in melodies[song]} for note, key in _NOTES.items()},
        **shops.shelf_switches(settings, rolls),
    }
