"""What a layout must allow whatever the items, so that no player is ever stranded."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from moonpearl.generator.logic import Logic, Setup
from moonpearl.generator.oot import hyrule
from moonpearl.generator.oot.entrances.pools import ONE_AGE_DOORS, ONE_WAY_KINDS, SPAWNS, of_kind, one_way_sources
from moonpearl.generator.oot.facts import facts_of, is_timed
from moonpearl.generator.oot.hyrule import AGES, destination
from moonpearl.generator.oot.rolls import Rolls
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.seed import Settings

GATE = "Kakariko Gate Open"
BOTH_AGES = ("Master Sword Drawn",)

Stands = Callable[[str, str], bool]
"""Whether the player can get to a region in a form."""


class Fault(NamedTuple):
    text: str
    entrances: tuple[str, ...] = ()
    """Entrances that are to blame, where that is known."""
    missed: tuple[str, str] | None = None
    """A region and a form that are out of reach."""


@lru_cache(maxsize=4)
def bare_logic(with_mq: bool, timed: bool = True) -> Logic:
    """Return the map with nothing to pick up or set off."""
    whole = hyrule.whole_logic(with_mq)
    forms = whole.forms if timed else {age: whole.forms[age] for age in AGES}
    regions = {
        name: region._replace(
            ways=[way for way in region.ways if way.kind in ("exits", "doors")],
            becomes=region.becomes if timed or name == hyrule.START else {},
        )
        for name, region in whole.regions.items()
    }
    return whole.variant(regions, forms)


def bare_setup(settings: Settings, rolls: Rolls, doors: Mapping[str, str]) -> Setup:
    return Setup(
        facts={**facts_of(settings, rolls), "timed": True},
        start=(hyrule.START, settings["starting_age"]),
        doors=doors,
        start_items=[GATE] if settings["open_kakariko"] == "open" else [],
    )


def may_strand(settings: Settings) -> bool:
    """Whether a layout must be searched without items."""
    return is_timed(settings) or bool(settings["spawn_positions"])


def _roams(settings: Settings) -> bool:
    special = settings["shuffle_interior_entrances"] == "all"
    return bool(special or settings["shuffle_overworld_entrances"] or settings["spawn_positions"])


def start_faults(settings: Settings, stands: Stands) -> Iterator[Fault]:
    """Judge a search without items, made before the Master Sword is drawn."""
    age = settings["starting_age"]
    if _roams(settings) and not any(_there(stands, town, age) for town in ("Kokiri Forest", "Kakariko Village")):
        text = "without items there is no way to Kokiri Forest or Kakariko"
        yield Fault(text, missed=("Kakariko Village", age))


def _there(stands: Stands, region: str, age: str) -> bool:
    return any(stands(region, form) for form in (age, f"{age}_day", f"{age}_night"))


def itemless_visits(settings: Settings) -> list[tuple[str, str]]:
    """Return the buildings that an age must be able to walk to: to change back, and to empty bottles of Big Poes."""
    visits = [("Temple of Time", age) for age in AGES if age != settings["starting_age"] and _roams(settings)]
    if settings["shuffle_interior_entrances"] != "off" or settings["shuffle_overworld_entrances"]:
        visits.append(("Market Guard House", "adult"))
    return visits


def time_travel_faults(settings: Settings, stands: Stands) -> Iterator[Fault]:
    """Judge a search without items, made once both ages can be played."""
    for age in AGES if _roams(settings) else ():
        if not stands("Save or Warp", f"{age}_day"):
            yield Fault(f"without items the {age} cannot get to where time passes", missed=("Hyrule Field", age))
    for region, age in itemless_visits(settings):
        if not _there(stands, region, age):
            yield Fault(f"without items the {age} cannot get to {region}", missed=(region, age))


@cache
def _rooms_before(room: str, by_child: bool) -> frozenset[str]:
    """Return the rooms from which one can walk to this one without passing a door, even out of logic."""
    exits = [
        (name, way.name)
        for name, region in hyrule.whole_logic().regions.items()
        for way in region.ways
        if way.kind == "exits" and not (by_child and way.text == "hookshot")
    ]
    rooms = [room]
    for each in rooms:
        rooms += {source for source, target in exits if target == each}.difference(rooms)
    return frozenset(rooms)


def passage_faults(entrances: Mapping[str, str]) -> Iterator[Fault]:
    """What lies behind a door for one age may have other ways in only for that age."""
    for door, age in ONE_AGE_DOORS.items():
        rooms = _rooms_before(destination(entrances.get(door, door)), by_child=age == "adult")
        for other in hyrule.door_regions():
            is_two_way = ENTRANCES[other].reverse is not None
            if is_two_way and destination(entrances.get(other, other)) in rooms and ONE_AGE_DOORS.get(other) != age:
                yield Fault(f"{other} lets the wrong age out of {door}", (other, door))


def landing_faults(settings: Settings, entrances: Mapping[str, str]) -> Iterator[Fault]:
    landings = {source: destination(entrances.get(source, source)) for source in of_kind(*ONE_WAY_KINDS)}
    for door, age in ONE_AGE_DOORS.items():
        inside = destination(entrances.get(door, door))
        for source, region in landings.items():
            if region == inside and source != SPAWNS[age]:
                yield Fault(f"{source} lets the wrong age out of {door}", (source, door))
    areas, taken = hyrule.region_areas(entrances), dict[tuple[str, str], str]()
    for source in one_way_sources(settings):
        area = areas[landings[source]]
        if (other := taken.setdefault((ENTRANCES[source].kind, area), source)) != source:
            yield Fault(f"{source} and {other} both land in {area}", (source, other))
