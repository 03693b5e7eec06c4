"""Lets worlds that differ only in their spawns share one small circuit, which takes a third of a seed's time to make.

The map gets a way from each shuffled spawn to every place where it may land. Each way has a token, which a world holds.
"""

from functools import lru_cache

from msgspec.structs import replace

from moonpearl.generator.logic import Logic, Setup
from moonpearl.generator.logic.fast import FastSearch
from moonpearl.generator.logic.regions import Way
from moonpearl.generator.logic.rules import AllOf, Has
from moonpearl.generator.oot.entrances.pools import SPAWNS, landings
from moonpearl.generator.oot.hyrule import destination, door_regions


def _token(spawn: str, region: str) -> str:
    return f"{spawn} lands in {region}"


@lru_cache(maxsize=4)
def _with_every_landing(logic: Logic, spawns: tuple[str, ...]) -> Logic:
    region = logic.regions[door_regions()[spawns[0]]]
    ways = [
        Way("exits", landing, AllOf((way.rule, Has(_token(way.name, landing)))), way.text)
        for way in region.ways
        if way.name in spawns
        for landing in dict.fromkeys(map(destination, landings(way.name)))
    ]
    return logic.variant(logic.regions | {region.name: region._replace(ways=region.ways + ways)}, logic.forms)


def shared_search(logic: Logic, setup: Setup, moved: list[str]) -> FastSearch:
    """Return a world's search. `moved` has its shuffled entrances."""
    spawns = tuple(door for door in moved if door in SPAWNS.values())
    are_usual = all(setup.doors.get(spawn, "") in map(destination, landings(spawn)) for spawn in spawns)
    if not spawns or len(spawns) < len(moved) or not are_usual:
        return logic.search(setup)
    doors = {door: region for door, region in setup.doors.items() if door not in spawns}
    tokens = [_token(spawn, setup.doors[spawn]) for spawn in spawns]
    shared = replace(setup, doors=doors, start_items=[*setup.start_items, *tokens])
    return _with_every_landing(logic, spawns).search(shared)
