"""Loads the map and sets it up for one world."""

import copy
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from moonpearl.generator.data_files import read_data
from moonpearl.generator.logic import Logic, Setup
from moonpearl.generator.oot import places, pool
from moonpearl.generator.oot.hints.always import hinted_first
from moonpearl.generator.oot.items import TRADE_ITEMS
from moonpearl.generator.oot.options import OPTIONS
from moonpearl.generator.settings.schema import words_of
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.oot.tables import ITEMS, LOCATIONS, TRIALS
from moonpearl.model.seed import Settings

START = "Start"
READING_CONDITION = "Reading Condition"
"""A spot that comes into reach with whatever makes gossip stones speak."""
AGES = ("child", "adult")

_FOLDER = Path(__file__).with_name("logic")
_LATE_TRADE = "Trade Starts After Granny"
_FORMS = {
    "_".join(filter(None, (age, hour))): {name: name in (age, hour) for name in (*AGES, "day", "night")}
    for hour in ("", "day", "night")
    for age in AGES
}
_COUNTS = ("stones", "medallions", "rewards", "tokens")
_SETTINGS_READ = (
    *("starting_age", "open_forest", "open_kakariko", "open_door_of_time", "zora_fountain", "gerudo_fortress"),
    *("triforce_hunt", "triforce_goal_per_world", "bridge", "shuffle_ganon_bosskey", "lacs_condition"),
    *(f"{prefix}_{count}" for prefix in ("bridge", "ganon_bosskey", "lacs") for count in _COUNTS),
    *("allowed_tricks", "logic_no_night_tokens_without_suns_song", "damage_multiplier", "free_bombchu_drops"),
    *("big_poe_count", "hints", "free_scarecrow", "no_epona_race", "shuffle_scrubs", "shuffle_expensive_merchants"),
)
_DERIVED = ("timed", "any_entrance_shuffled", "dungeons_shuffled", "trade_items_keep", "keys_roam", "hinted_first")


def _dispelled(trial: str) -> str:
    return f"{trial} Trial Dispelled"


@cache
def _stock() -> dict[str, str]:
    return read_data(_FOLDER / "stock.yaml", dict[str, str])


@cache
def full_logic() -> Logic:
    """Return the map with all six forms."""
    originals = (place.vanilla for place in LOCATIONS.values() if place.vanilla)
    return Logic(
        [_FOLDER / "start.yaml", *sorted(_FOLDER.glob("*/*.yaml"))],
        _FOLDER / "helpers.yaml",
        items=[*ITEMS, *originals, *_stock().values(), *map(_dispelled, TRIALS), _LATE_TRADE],
        facts=words_of(OPTIONS, _SETTINGS_READ) | dict.fromkeys(_DERIVED, ()) | {"hinted_first": LOCATIONS},
        forms=_FORMS,
    )


@cache
def untimed_logic() -> Logic:
    """Return the map with a form for each age alone, which is a third of the work where any hour can be had."""
    logic = copy.copy(full_logic())
    logic.forms = {age: _FORMS[age] for age in AGES}
    logic.regions = {
        name: region if name == START else region._replace(becomes={}) for name, region in logic.regions.items()
    }
    return logic


def is_timed(settings: Settings) -> bool:
    return pool.trade_items_keep(settings) or bool(settings["spawn_positions"])


def logic_for(settings: Settings) -> Logic:
    return full_logic() if is_timed(settings) else untimed_logic()


def facts_of(settings: Settings) -> dict[str, Any]:
    dungeons = settings["shuffle_dungeon_entrances"] != "off"
    others = any(settings[name] for name in ("shuffle_grotto_entrances", "owl_drops", "warp_songs"))
    return {
        **{name: settings[name] for name in _SETTINGS_READ},
        "timed": is_timed(settings),
        "any_entrance_shuffled": is_timed(settings) or dungeons or others,
        "dungeons_shuffled": dungeons,
        "trade_items_keep": pool.trade_items_keep(settings),
        "keys_roam": settings["shuffle_smallkeys"] not in ("dungeon", "vanilla"),
        "hinted_first": hinted_first(settings),
    }


@cache
def destination(entrance: str) -> str:
    """Return the region where an entrance leads in the original game."""
    return entrance.partition(" -> ")[2]


@cache
def door_regions() -> dict[str, str]:
    """Return the region in which each door stands."""
    return {door: name for name, region in full_logic().regions.items() for door in region.names("doors")}


@cache
def _blue_warps() -> dict[str, str]:
    """Return, for the way out of each dungeon that has a boss, that boss's blue warp."""
    regions = full_logic().regions
    doors = {kind: dict[str | None, str]() for kind in ("Dungeon", "BlueWarp")}
    for door, region in door_regions().items():
        entrance = ENTRANCES[door]
        if entrance.kind == "BlueWarp" or (entrance.kind == "Dungeon" and not entrance.inward):
            doors[entrance.kind][regions[region].area] = door
    return {doors["Dungeon"][dungeon]: warp for dungeon, warp in doors["BlueWarp"].items()}


def doors_of(entrances: Mapping[str, str], moved: Iterable[str] = ()) -> dict[str, str]:
    """Return the region behind each door. Those in `moved` that `entrances` leaves out lead nowhere."""
    unknown = set(moved).difference(entrances)
    links = {door: entrances.get(door, door) for door in door_regions() if door not in unknown}
    # A blue warp leads out of whichever entrance the dungeon stands behind, to that entrance's warp pad if any.
    for way_out, warp in _blue_warps().items():
        if way_out in links:
            links[warp] = _blue_warps().get(links[way_out], links[way_out])
        else:
            del links[warp]
    return {door: destination(target) for door, target in links.items()}


def setup_of(settings: Settings, doors: Mapping[str, str], trials: Iterable[str], trade_item: str) -> Setup:
    held = pool.held_at_start(settings) + [_dispelled(trial) for trial in TRIALS if trial not in trials]
    if TRADE_ITEMS.index(trade_item) >= TRADE_ITEMS.index("Odd Potion"):
        held.append(_LATE_TRADE)
    return Setup(
        facts=facts_of(settings),
        start=(START, settings["starting_age"]),
        doors=doors,
        start_items=held,
        grants=places.unshuffled(settings) | _stock(),
    )


@cache
def _named_areas() -> dict[str, str]:
    """Return the regions that keep their area wherever they stand: outdoors, dungeons and the Temple of Time."""
    return {name: region.area for name, region in full_logic().regions.items() if region.area}


@cache
def _areas_outside() -> dict[str, str]:
    """Return the area in which each door into a building, grotto or dungeon stands."""
    return {
        door: _named_areas()[region]
        for door, region in door_regions().items()
        if ENTRANCES[door].inward and ENTRANCES[door].reverse and ENTRANCES[door].kind != "Overworld"
    }


def region_areas(entrances: Mapping[str, str]) -> dict[str, str]:
    """Return the area of each region that an entrance can lead to. Indoors, it is the area outside the door.

    A tracker knows only some entrances. What none of them leads to keeps its original area.
    """
    outside = _areas_outside()
    original = {destination(door): area for door, area in outside.items()}
    moved = {destination(entrances[door]): area for door, area in outside.items() if door in entrances}
    return original | moved | _named_areas()


@cache
def location_regions() -> dict[str, str]:
    return {location: name for name, region in full_logic().regions.items() for location in region.names("locations")}
