"""Which doors may move, and what colour each cap has once they have."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache

from moonpearl.generator.super_metroid.interiors import load_interiors, room_of
from moonpearl.generator.super_metroid.options import Setup
from moonpearl.generator.super_metroid.rules import Has
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid.rolls import Cap
from moonpearl.model.super_metroid.zebes import DOORS, PORTALS, ROOMS

Links = Mapping[str, str]
"""Where each door leads. A door that is left out leads nowhere."""

OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}
BOSS_ROOMS = frozenset({19, 57, 84, 122, 142, 150, 158, 185, 193})
GATE_ROOMS = (75, 121, 131, 153, 176, 200)
"""Rooms that a green gate makes one-way."""
SAVE_ROOMS = tuple(room.id for room in ROOMS.values() if "save" in room.stations)
DOOR_COUNTS = Counter(door.room for door in DOORS.values())

GUARDS: Mapping[str, Cap] = {
    # Oasis, the Maridia Tube and the Ice Beam Gate Room drop Samus where only a bomb is sure to get her out.
    "197:1": "yellow",
    "198:3": "yellow",
    "172:1": "yellow",
    "110:2": "yellow",
    # No weapon gets her off the ledge under the Fish Tank's top right door.
    "174:3": "sealed",
    "173:3": "sealed",
}

ESCAPE_HATCH = "11:2"
"""The Climb's door to Tourian, which opens only from behind."""

_STATUES_ROOM = 27
_ESCAPE = (ESCAPE_HATCH, "11:1", "10:4")
# The Toilet Bowl, Pants Room and Shaktool have door code of their own; the others are two halves of one place.
_ROOMS_KEPT = frozenset({321, 322, 222, 60})
_DOORS_KEPT = ("44:7", "220:2")
_COLOURS = ("red", "green", "yellow")


@cache
def _keeps_its_cap(door: str) -> bool:
    rooms = {room_of(door), room_of(DOORS[door].partner)}
    return any(room in BOSS_ROOMS or room == _STATUES_ROOM or ROOMS[room].area == "Tourian" for room in rooms)


@cache
def vanilla_links(portals: bool) -> Links:
    gone = {room for portal in PORTALS for room in portal.replaces} if portals else set()
    return {key: door.partner for key, door in DOORS.items() if not gone & {door.room, room_of(door.partner)}}


@lru_cache(maxsize=32)
def door_pool(setup: Setup) -> tuple[str, ...]:
    """Return both ends of every link that these settings may move."""
    kept = {*_ESCAPE, *_DOORS_KEPT, *GUARDS, *(portal.door for portal in PORTALS if setup.portals)}

    def moves(key: str, partner: str) -> bool:
        door, other = DOORS[key], DOORS[partner]
        return not (
            door.kind not in (("door", "elevator") if setup.elevators else ("door",))
            or _keeps_its_cap(key)
            or kept & {key, partner}
            or _ROOMS_KEPT & {door.room, other.room}
            or (setup.doors == "areas" and ROOMS[door.room].district == ROOMS[other.room].district)
        )

    return tuple(key for key, partner in vanilla_links(setup.portals).items() if setup.shuffled and moves(key, partner))


def movable_doors(portals: bool) -> tuple[str, ...]:
    return door_pool(Setup(doors="rooms", elevators=True, portals=portals))


def links_to_move(setup: Setup) -> int:
    return max(2, round(len(door_pool(setup)) // 2 * setup.door_percent / 100))


def face_each_other(door: str, partner: str) -> bool:
    return (DOORS[door].kind, OPPOSITE[DOORS[door].facing]) == (DOORS[partner].kind, DOORS[partner].facing)


def links_of(setup: Setup, entrances: Links) -> dict[str, str]:
    pool = set(door_pool(setup))
    links = {door: partner for door, partner in vanilla_links(setup.portals).items() if door not in pool}
    return links | {door: entrances[door] for door in door_pool(setup) if door in entrances}


def dead_end_doors(setup: Setup, links: Links) -> set[str]:
    """Return the doors that are the only way into whatever lies behind them, as seen from the ship."""
    ship = 8
    ways: dict[int, list[tuple[str, str, int]]] = {room: [] for room in ROOMS}
    for door, partner in links.items():
        ways[room_of(door)].append((door, partner, room_of(partner)))
    for portal in PORTALS if setup.portals else ():
        ways[room_of(portal.door)].append((portal.name, portal.name, ship))
        ways[ship].append((portal.name, portal.name, room_of(portal.door)))
    order, lowest, found = {ship: 0}, {ship: 0}, set()
    stack = [(ship, "", "", iter(ways[ship]))]
    while stack:
        room, outer, inner, untried = stack[-1]
        for door, partner, beyond in untried:
            if beyond not in order:
                order[beyond] = lowest[beyond] = len(order)
                stack.append((beyond, door, partner, iter(ways[beyond])))
                break
            if door != inner:
                lowest[room] = min(lowest[room], order[beyond])
        else:
            stack.pop()
            if stack:
                before = stack[-1][0]
                lowest[before] = min(lowest[before], lowest[room])
                if lowest[room] > order[before]:
                    found.add(outer)
    return found


def _may_stay(door: str, partner: str) -> bool:
    """Whether a cap is fair in front of a dead end: a colour, or a boss's flag on a single room."""
    if DOORS[door].cap != "grey":
        return True
    flags = (Has("Kraid"), Has("Phantoon"), Has("Draygon"))
    # The Attic's doors also wait for Phantoon, but then shut Samus in with its enemies.
    return load_interiors().locks[door] in flags and room_of(door) != 160 and DOOR_COUNTS[room_of(partner)] == 1


def cap_choices(setup: Setup, links: Links) -> dict[tuple[str, str], list[tuple[str, str]]]:
    """Return, for each link with a cap that the shuffle decides, the pairs of caps that cannot shut a player out.

    Caps are only recoloured or taken away, so two sides share a colour only where both have a cap to begin with.
    """
    dead_ends, choices = dead_end_doors(setup, links), {}
    for door, partner in links.items():
        caps: tuple[str, str] = DOORS[door].cap, DOORS[partner].cap
        leads = door in dead_ends or (partner not in dead_ends and door < partner)
        if caps == ("blue", "blue") or not leads or _keeps_its_cap(door) or GUARDS.keys() & {door, partner}:
            continue
        if door in dead_ends:
            pairs = [(caps[0] if _may_stay(door, partner) else "blue", "blue")]
        else:
            pairs = [(cap, cap) for cap in caps if cap in _COLOURS and "blue" not in caps]
        choices[door, partner] = pairs or [("blue", "blue")]
    return choices


def fixed_caps(setup: Setup) -> dict[str, Cap]:
    caps = dict(GUARDS) if setup.shuffled else {}
    for portal in PORTALS if setup.portals else ():
        if DOORS[portal.door].cap != "blue":
            caps[portal.door] = "blue"
    return caps


def draw_caps(setup: Setup, links: Links, stream: Stream) -> dict[str, Cap]:
    caps = fixed_caps(setup)
    known: dict[str, Cap] = {"blue": "blue", "red": "red", "green": "green", "yellow": "yellow"}
    for ends, pairs in cap_choices(setup, links).items() if setup.shuffled else ():
        for door, cap in zip(ends, stream.choice(pairs), strict=True):
            if cap != DOORS[door].cap:
                caps[door] = known[cap]
    return caps
