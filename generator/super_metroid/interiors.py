"""What can be done inside each room, read from the room files.

A node is named `room:place`. The place is the number of a door or an item, a junction in lower case, or an event.
"""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, field

from moonpearl.generator.data_files import DataFile, read_data
from moonpearl.generator.super_metroid.rules import OPEN, AnyOf, Parser, Rule, RuleError, Runway, assuming, leaves
from moonpearl.generator.super_metroid.techniques import TECHNIQUES
from moonpearl.model.super_metroid.zebes import DOORS, ROOMS, SPOTS

SHIP = "8:ship"
VICTORY = "Victory"
COMPLETE = "Complete"
"""Held once the game can be won and no item is left that would open anything."""
EVENTS = (
    "SporeSpawn",
    "Kraid",
    "Crocomire",
    "Phantoon",
    "Botwoon",
    "Draygon",
    "GoldenTorizo",
    "Ridley",
    "Tube",
    "Shaktool",
    "AcidStatue",
    "Statues",
    VICTORY,
)
TOURIAN_FACTS = tuple(f"tourian_at_{bosses}" for bosses in range(5))
FACTS = ("medium", "hard", "gates_open", *TOURIAN_FACTS, *TECHNIQUES)

_FOLDER = Path(__file__).parent


class Carry(NamedTuple):
    """A move that starts next door."""

    target: str
    runway: Runway
    rule: Rule


class Interiors(Struct):
    paths: dict[tuple[str, str], Rule] = field(default_factory=dict)
    arrivals: dict[str, str] = field(default_factory=dict)
    """Where Samus lands, for the doors at which she cannot simply turn round."""
    locks: dict[str, Rule] = field(default_factory=dict)
    """What opens each grey door."""
    carries: dict[str, list[Carry]] = field(default_factory=dict)
    seen: dict[str, str] = field(default_factory=dict)
    """Items in plain view of a node from which they are a one-way trip for some inventories."""
    nets: list[str] = field(default_factory=list)
    """The nodes where missed moves land."""

    def add_path(self, source: str, target: str, rule: Rule) -> None:
        if source != target:
            earlier = self.paths.get((source, target))
            self.paths[source, target] = rule if earlier is None else AnyOf(earlier, rule)

    def join(self, nodes: list[str]) -> None:
        for node in nodes[1:]:
            self.add_path(nodes[0], node, OPEN)
            self.add_path(node, nodes[0], OPEN)

    def arrival(self, door: str) -> str:
        return self.arrivals.get(door, door)


@lru_cache(maxsize=4096)
def room_of(node: str) -> int:
    return int(node.partition(":")[0])


def _read_line(interiors: Interiors, parser: Parser, room: int, key: str, text: str) -> None:
    def nodes(places: str) -> list[str]:
        return [f"{room}:{place}" for place in places.replace(",", " ").split()]

    word, _, ends = key.rpartition(" ")
    if key == "free":
        interiors.join(nodes(text))
    elif word in ("arrive", "seen"):
        (interiors.arrivals if word == "arrive" else interiors.seen)[f"{room}:{ends}"] = f"{room}:{text}"
    elif word == "lock":
        interiors.locks[f"{room}:{ends}"] = parser.parse(text, room)
    elif word in ("", "carry") and (">" in ends) != ("-" in ends):
        rule = parser.parse(text, room)
        interiors.nets += nodes(" ".join(call.partition(")")[0] for call in text.split("net(")[1:]))
        sources, targets = ends.replace("-", ">").split(">")
        for source in nodes(sources):
            for target in nodes(targets):
                if word:
                    (runway,) = (leaf for leaf in leaves(rule) if isinstance(leaf, Runway))
                    interiors.carries.setdefault(source, []).append(Carry(target, runway, assuming(rule, [runway])))
                    continue
                interiors.add_path(source, target, rule)
                if "-" in ends:
                    interiors.add_path(target, source, rule)
    else:
        raise RuleError(f"{key!r} is not understood")


def parse_rooms(
    rooms: Mapping[str, str | Mapping[str, str]],
    helpers: Mapping[str, str],
    place: Callable[..., str] = lambda *keys: "",
) -> Interiors:
    """`place` gives an error's opening words for a room, or for a room and one of its keys."""
    parser, interiors = Parser((*EVENTS, COMPLETE, *FACTS), helpers), Interiors()
    ids = {room.name: room.id for room in ROOMS.values()}
    fixtures: dict[int, list[str]] = {}
    for node in (*DOORS, *(spot.key for spot in SPOTS.values())):
        fixtures.setdefault(room_of(node), []).append(node)
    for name, lines in rooms.items():
        if name not in ids or (isinstance(lines, str) and lines != "open"):
            raise RuleError(f"{place(name)}{name} is not a room with rules")
        room = ids[name]
        if isinstance(lines, str):
            stations = [f"{room}:energy"] if "energy" in ROOMS[room].stations else []
            interiors.join(fixtures[room] + stations)
            continue
        for key, text in lines.items():
            try:
                _read_line(interiors, parser, room, key, text)
            except RuleError as error:
                raise RuleError(f"{place(name, key)}{name}, {key}: {error}") from error
    return interiors


@cache
def load_interiors() -> Interiors:
    rooms: dict[str, str | dict[str, str]] = {}
    files: dict[str, DataFile] = {}
    for file in map(DataFile.read, sorted((_FOLDER / "rooms").glob("*.yaml"))):
        for name, lines in file.content(dict[str, str | dict[str, str]]).items():
            if name in rooms:
                raise RuleError(f"{file.place(name)}: {name} is also in {files[name].place(name)}")
            rooms[name], files[name] = lines, file
    helpers = read_data(_FOLDER / "helpers.yaml", dict[str, str])
    return parse_rooms(rooms, helpers, lambda room, *keys: f"{files[room].place(room, *keys)}: ")
