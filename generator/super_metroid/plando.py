"""Links that the player has chosen."""

from moonpearl.generator.super_metroid.doors import door_pool, face_each_other, links_to_move, vanilla_links
from moonpearl.generator.super_metroid.options import Setup
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS


def pins_of(settings: Settings) -> dict[str, str]:
    """Return each planned link from both of its ends."""
    planned: dict[str, str] = settings.get("plando_entrances", {})
    return {partner: door for door, partner in planned.items()} | planned


def _name(door: str) -> str:
    return f"{door} ({ROOMS[DOORS[door].room].name}, {DOORS[door].name})"


def check_pins(setup: Setup, settings: Settings) -> None:
    if not (pins := pins_of(settings)):
        return
    pool = door_pool(setup)
    for door, partner in settings.get("plando_entrances", {}).items():
        if fixed := next((end for end in (door, partner) if end not in pool), None):
            fault = f"{_name(fixed)} does not move with doors: {setup.doors}. Choose another door, or shuffle more"
        elif not face_each_other(door, partner):
            fault = f"{_name(door)} does not face {_name(partner)}. Join left to right, up to down, elevators together"
        elif pins[partner] != door:
            fault = f"{_name(partner)} is joined to two doors. A link works both ways, so take one line out"
        else:
            continue
        raise BadInput(f"plando_entrances: {fault}.")
    broken = len({*pins, *(vanilla_links(setup.portals)[door] for door in pins)}) // 2
    if broken > links_to_move(setup):
        raise BadInput(f"plando_entrances moves {broken} links, more than door_percent allows. Raise door_percent.")
