"""Builds a world's `Puzzle`, and describes its doors and rolls for the spoiler."""

from functools import partial

from msgspec.structs import replace

from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.starting_items import start_with
from moonpearl.generator.super_metroid.costs import MAX_NEEDED, PROGRESSION
from moonpearl.generator.super_metroid.doors import ESCAPE_HATCH
from moonpearl.generator.super_metroid.interiors import SHIP, room_of
from moonpearl.generator.super_metroid.layout import layout_of, logic_of
from moonpearl.generator.super_metroid.pool import pool_of, with_morph_placed, with_split
from moonpearl.generator.super_metroid.walk import Walk, route
from moonpearl.model.seed import World
from moonpearl.model.super_metroid.rolls import rolls_of
from moonpearl.model.super_metroid.zebes import DOORS, PORTALS, ROOMS, SPOTS, door_name

_MIN_OPEN_LOCATIONS = 4


def zebes_puzzle(world: World, portals: bool) -> Puzzle:
    """Return Zebes with its whole pool, before any setting says where an item lies."""
    avoided = rolls_of(world).avoided_paths
    graph, search = logic_of(layout_of(world, portals), tuple(avoided))
    never_required = frozenset(search.never_required()).intersection(SPOTS)
    progression = [*PROGRESSION, *dict.fromkeys(card for _, card in graph.setup.keycards)]
    return Puzzle(
        locations=list(SPOTS),
        pool=pool_of(world.settings),
        progression=frozenset(progression),
        max_needed=MAX_NEEDED,
        expendable=frozenset(MAX_NEEDED) - {"Energy Tank"},
        search=search.copy,
        second_search=partial(Walk, graph),
        areas={name: ROOMS[spot.room].district for name, spot in SPOTS.items()},
        # Nobody else may have to wait for these.
        local_spots=never_required,
        barred={item: never_required for item in progression if item not in MAX_NEEDED},
        min_open_locations=_MIN_OPEN_LOCATIONS,
        watched=graph.watched,
        route=partial(route, graph),
    )


def puzzle_of(world: World) -> Puzzle:
    settings, puzzle = world.settings, zebes_puzzle(world, portals=False)
    puzzle = with_morph_placed(replace(puzzle, pool=start_with(puzzle.pool, settings, "Missile")), settings)
    return with_split(puzzle, rolls_of(world).spare_majors) if settings["item_split"] == "major_minor" else puzzle


def map_of(world: World, portals: bool = False) -> list[tuple[str, str]]:
    """Return each pair of rooms that a door joins, the ship's room first. Doors that are no way in are left out."""
    shut = {ESCAPE_HATCH, *(door for door, cap in rolls_of(world).caps.items() if cap == "sealed")}
    pairs = (sorted(map(room_of, link)) for link in layout_of(world, portals).links if shut.isdisjoint(link))
    ordered = sorted(
        {(first, second) for first, second in pairs if first != second}, key=lambda p: (room_of(SHIP) not in p, p)
    )
    edges = [(ROOMS[first].name, ROOMS[second].name) for first, second in ordered]
    edges = [edge[::-1] if edge[1] == ROOMS[room_of(SHIP)].name else edge for edge in edges]
    return edges + [(ROOMS[room_of(portal.door)].name, portal.name) for portal in PORTALS if portals]


def describe_entrances(world: World) -> list[tuple[str, str]]:
    return [
        (door_name(door), door_name(partner))
        for door, partner in world.entrances.items()
        if door in DOORS and DOORS[door].facing in ("right", "down")
    ]


def describe_rolls(world: World) -> list[tuple[str, str]]:
    rolls = rolls_of(world)
    lists = {
        "One-way paths that are never required": [room_of(path) for path in rolls.avoided_paths],
        "Green gates taken out": rolls.open_gates,
    }
    rows = [(title, ", ".join(ROOMS[room].name for room in dict.fromkeys(ids))) for title, ids in lists.items() if ids]
    return rows + [(door_name(door), cap) for door, cap in rolls.caps.items()]
