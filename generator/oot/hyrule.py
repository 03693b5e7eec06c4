"""Loads the map and sets it up for one world."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path

from moonpearl.generator.logic import Logic, Setup
from moonpearl.generator.logic.regions import Region, Way
from moonpearl.generator.logic.rules import AllOf, Has
from moonpearl.generator.oot import facts, places, pool
from moonpearl.generator.oot.hints.always import hinted_first
from moonpearl.generator.oot.options import OPTIONS
from moonpearl.generator.oot.rolls import Rolls
from moonpearl.generator.settings.schema import words_of
from moonpearl.model.oot.entrances import ENTRANCES, blue_warps
from moonpearl.model.oot.tables import DUNGEONS, ITEMS, LOCATIONS, STOCK
from moonpearl.model.seed import Settings

START = "Start"
READING_CONDITION = "Reading Condition"
"""A spot that comes into reach with whatever makes gossip stones speak."""
AGES = ("child", "adult")

_FOLDER = Path(__file__).with_name("logic")
_FORMS = {
    "_".join(filter(None, (age, hour))): {name: name in (age, hour) for name in (*AGES, "day", "night")}
    for hour in ("", "day", "night")
    for age in AGES
}
_HINT_READ = Has("Hints Read")


def _files(with_mq: bool) -> list[Path]:
    folders = ["overworld", "dungeons", "master_quest"] if with_mq else ["overworld", "dungeons"]
    return [_FOLDER / "start.yaml", *(path for name in folders for path in sorted((_FOLDER / name).glob("*.yaml")))]


def whole_logic(with_mq: bool = False) -> Logic:
    """Return the map with every location, in all six forms."""
    # A cache tells a default from the same value given, and would parse the map for each.
    return _parsed(with_mq)


@cache
def _parsed(with_mq: bool) -> Logic:
    files, helpers = _files(with_mq), _FOLDER / "helpers.yaml"
    text = re.sub(r"#.*", "", "".join(path.read_text("utf-8") for path in (*files, helpers)))
    words = set(re.findall(r"\w+", text)) - facts.SWITCHES.keys()
    originals = (place.vanilla for place in LOCATIONS.values() if place.vanilla)
    return Logic(
        files,
        helpers,
        items=[*ITEMS, *originals, *STOCK],
        facts=words_of(OPTIONS, [option.name for option in OPTIONS if option.name in words]) | facts.DERIVED_FACTS,
        forms=_FORMS,
        switches=facts.SWITCHES,
    )


@lru_cache(maxsize=8)
def _variant(with_mq: bool, timed: bool, left_out: frozenset[str], after_hints: frozenset[str]) -> Logic:
    """Return a smaller map. One form for each age is a third of the work, and does where any hour can be had."""
    whole = whole_logic(with_mq)

    def adapted(way: Way) -> Way:
        is_hinted = way.kind == "locations" and way.name in after_hints
        return way._replace(rule=AllOf((way.rule, _HINT_READ))) if is_hinted else way

    def narrowed(region: Region) -> Region:
        ways = [adapted(way) for way in region.ways if way.kind != "locations" or way.name not in left_out]
        return region._replace(ways=ways, becomes=region.becomes if timed or region.name == START else {})

    forms = _FORMS if timed else {age: _FORMS[age] for age in AGES}
    return whole.variant({name: narrowed(region) for name, region in whole.regions.items()}, forms)


def has_mq(settings: Settings, rolls: Rolls) -> bool:
    """A batch whose seeds may have Master Quest dungeons keeps to one map."""
    return bool(rolls.mq_dungeons) or settings["mq_dungeons_mode"] == "random"


def logic_for(settings: Settings, rolls: Rolls, *, with_unshuffled: bool = False) -> Logic:
    """Return the map for a world. It leaves out the pots, crates and the like that are not shuffled, unless asked."""
    shuffled = places.places_of(settings).shuffled
    left_out = frozenset[str]() if with_unshuffled else _minor_locations().difference(shuffled)
    return _variant(has_mq(settings, rolls), facts.is_timed(settings), left_out, frozenset(hinted_first(settings)))


@cache
def _minor_locations() -> frozenset[str]:
    return frozenset(name for name, place in LOCATIONS.items() if place.kind in places.MINOR_KINDS)


@cache
def destination(entrance: str) -> str:
    """Return the region where an entrance leads in the original game."""
    return entrance.partition(" -> ")[2]


@cache
def door_regions() -> dict[str, str]:
    """Return the region in which each entrance stands."""
    regions = whole_logic().regions.items()
    return {door: name for name, region in regions for door in region.names("doors") if door in ENTRANCES}


@cache
def _original_links() -> dict[str, str]:
    return {door: door for door in door_regions() if ENTRANCES[door].kind != "BlueWarp"}


def doors_of(entrances: Mapping[str, str], mq_dungeons: Collection[str], moved: Iterable[str] = ()) -> dict[str, str]:
    """Return the region behind each door. Those in `moved` that `entrances` leaves out lead nowhere."""
    links = _original_links() | {door: target for door, target in entrances.items() if door in _original_links()}
    for unknown in set(moved).difference(entrances):
        links.pop(unknown, None)
    links |= blue_warps(links)
    doors = dict(zip(links, map(destination, links.values()), strict=True))
    return doors | {
        f"Into {name}": f"Inside {name} MQ" if name in mq_dungeons else f"Inside {name}" for name in DUNGEONS
    }


def setup_of(settings: Settings, rolls: Rolls, entrances: Mapping[str, str], doors: Mapping[str, str]) -> Setup:
    granted = places.places_of(settings).granted
    if not has_mq(settings, rolls):
        granted = {name: item for name, item in granted.items() if LOCATIONS[name].quest != "mq"}
    return Setup(
        facts=facts.facts_of(settings, rolls, region_areas(entrances)["King Dodongo Boss Room"]),
        start=(START, settings["starting_age"]),
        doors=doors,
        start_items=pool.held_at_start(settings, rolls),
        grants=granted,
    )


@cache
def _named_areas(with_mq: bool) -> dict[str, str]:
    """Return the regions that keep their area wherever they stand: outdoors, dungeons and the Temple of Time."""
    return {name: region.area for name, region in whole_logic(with_mq).regions.items() if region.area}


@cache
def _areas_outside() -> dict[str, str]:
    """Return the area in which each door into a building, grotto, dungeon or boss's room stands."""
    return {
        door: _named_areas(False)[region]
        for door, region in door_regions().items()
        if ENTRANCES[door].inward and ENTRANCES[door].reverse and ENTRANCES[door].kind != "Overworld"
    }


@cache
def _inner_rooms() -> dict[str, str]:
    """Return each region that has no area and no entrance of its own, with the region by which one comes in."""
    regions, entered = whole_logic().regions, dict.fromkeys(map(destination, _areas_outside()))
    rooms: dict[str, str] = {}
    for first in entered:
        queue = [] if regions[first].area else [first]
        for name in queue:
            inner = [each for each in regions[name].names("exits") if not regions[each].area and each not in entered]
            queue += [each for each in inner if each not in rooms]
            rooms |= dict.fromkeys(inner, first)
    return rooms


def first_room(region: str) -> str:
    return _inner_rooms().get(region, region)


def region_areas(entrances: Mapping[str, str], with_mq: bool = False) -> dict[str, str]:
    """Return the area of each region. Indoors, it is the area outside the door.

    A tracker knows only some entrances. What none of them leads to keeps its original area.
    """
    outside = _areas_outside()
    areas = {destination(door): area for door, area in outside.items()}
    areas |= {destination(entrances[door]): area for door, area in outside.items() if door in entrances}
    return areas | {room: areas[first] for room, first in _inner_rooms().items()} | _named_areas(with_mq)


@cache
def location_regions(with_mq: bool = False) -> dict[str, str]:
    regions = whole_logic(with_mq).regions.items()
    return {location: name for name, region in regions for location in region.names("locations")}


def location_areas(settings: Settings, rolls: Rolls, entrances: Mapping[str, str]) -> dict[str, str]:
    """Return the area of each location of a world."""
    with_mq = has_mq(settings, rolls)
    areas, regions = region_areas(entrances, with_mq), location_regions(with_mq)
    return {location: areas[regions[location]] for location in places.shuffled(settings, rolls.mq_dungeons)}
