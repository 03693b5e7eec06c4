"""For `verify`: the promises that a layout makes before any item is placed."""

from collections.abc import Iterator, Mapping

from moonpearl.generator.super_metroid.doors import (
    GATE_ROOMS,
    Links,
    cap_choices,
    door_pool,
    face_each_other,
    fixed_caps,
    links_to_move,
)
from moonpearl.generator.super_metroid.interiors import room_of
from moonpearl.generator.super_metroid.layout import avoided_paths, layout_of
from moonpearl.generator.super_metroid.options import Setup, setup_of
from moonpearl.generator.super_metroid.plando import pins_of
from moonpearl.generator.super_metroid.shuffle import crowded_hubs
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import World
from moonpearl.model.super_metroid.rolls import rolls_of
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS


def _link_faults(setup: Setup, entrances: Links) -> Iterator[str]:
    pool = dict.fromkeys(door_pool(setup))
    yield from (f"door {door} leads nowhere" for door in pool if door not in entrances)
    for door, partner in entrances.items():
        if door not in pool or partner not in pool:
            yield f"these settings do not join {door[:40]} to {partner[:40]}"
        elif entrances.get(partner) != door:
            yield f"door {door} leads to {partner}, which does not lead back"
        elif not face_each_other(door, partner):
            yield f"doors {door} and {partner} do not face each other"
    moved = sum(entrances.get(door) != DOORS[door].partner for door in pool) // 2
    if moved > links_to_move(setup):
        yield f"{moved} links are moved, which is more than door_percent allows"


def _cap_faults(setup: Setup, links: Links, caps: Mapping[str, str]) -> Iterator[str]:
    choices, fixed = cap_choices(setup, links) if setup.shuffled else {}, fixed_caps(setup)
    for (door, partner), pairs in choices.items():
        found = caps.get(door, DOORS[door].cap), caps.get(partner, DOORS[partner].cap)
        if found not in pairs:
            yield f"doors {door} and {partner} may not be {found[0]} and {found[1]}"
    for door in sorted((caps.keys() | fixed.keys()) - {door for ends in choices for door in ends}):
        if caps.get(door) != fixed.get(door):
            yield f"door {door} must be {fixed.get(door, DOORS[door].cap)}"


def layout_faults(world: World, portals: bool = False) -> list[str]:
    setup = setup_of(world.settings, portals)
    faults = list(_link_faults(setup, world.entrances))
    faults += [
        f"door {door} does not lead to {partner}, as plando_entrances asks"
        for door, partner in pins_of(world.settings).items()
        if world.entrances.get(door) != partner
    ]
    if world.exits:
        faults.append("Zebes has no exits apart from its entrances")
    try:
        rolls = rolls_of(world)
    except BadInput as error:
        return [*faults, str(error)]
    if faults:
        return faults
    layout = layout_of(world, portals)
    links = dict(layout.links)
    faults += _cap_faults(setup, links, rolls.caps)
    if rolls.open_gates != (list(GATE_ROOMS) if setup.shuffled else []):
        faults.append("the green gates taken out are not those that the settings ask for")
    faults += [f"{ROOMS[room].name} is the hub of two save stations" for room in crowded_hubs(links)]
    faults += [
        f"the one-way path {path} in {ROOMS[room_of(path)].name} has no fair way back"
        for path in avoided_paths(layout)
        if path not in rolls.avoided_paths
    ]
    return faults + [
        f"{path[:40]} is no one-way path" for path in rolls.avoided_paths if path not in avoided_paths(layout)
    ]
