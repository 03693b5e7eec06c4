"""Walks the scenes and rooms, to find their exits and their holes in the ground."""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from typing import Any

from construct import Array, Int8ub, Int16ub, Int24ub, Int32ub, Padding, RepeatUntil, Struct

from moonpearl.rom_layouts.table import Image, RomTable

SCENE_COUNT = 0x65
SCENES = RomTable("scenes", 0xB71440, Array(SCENE_COUNT, Struct("start" / Int32ub, Padding(0x10))))
GROTTO_ACTOR = 0x009B
ACTOR = Struct("id" / Int16ub, Padding(13), "content" / Int8ub)
HOLE = Struct("destination" / Int16ub, "type" / Int8ub)
_HOLE_IN_ACTOR = 12
ROOM = Struct("start" / Int32ub, Padding(4))
_POINTER = Struct(Padding(1), "offset" / Int24ub)
_OTHER_HEADERS = 3
_LONGEST_HEADER = 0x200
_MOST_EXITS = 0x400

# Both lead out by the index of Ganon's Castle's exit, and must not follow it.
_CASTLE_COURTYARDS = (0x45, 0x46)


class Command(IntEnum):
    ACTORS = 0x01
    ROOMS = 0x04
    LIGHTS = 0x0F
    EXITS = 0x13
    END = 0x14
    OTHER_HEADERS = 0x18


HEADER = RepeatUntil(
    lambda command, *_: command["code"] == Command.END,
    Struct("code" / Int8ub, "count" / Int8ub, Padding(3), "offset" / Int24ub),
)


def halfword(address: int) -> RomTable:
    return RomTable("entrances", address, Int16ub)


def hole(address: int) -> RomTable:
    return RomTable("grottos", address, HOLE)


def _list(image: Image, at: int, count: int, layout: Any) -> Any:
    return RomTable("scene contents", at, Array(count, layout)).read(image)


def _headers(image: Image, start: int) -> Iterator[dict[int, Any]]:
    """Yield the commands of a scene or room by their code, for each age and time of day that has its own."""

    def header(offset: int) -> dict[int, Any]:
        commands = RomTable("scene headers", start + offset, HEADER, room=_LONGEST_HEADER).read(image)
        return {command.code: command for command in commands}

    first = header(0)
    yield first
    if others := first.get(Command.OTHER_HEADERS):
        pointers = _list(image, start + others.offset, _OTHER_HEADERS, _POINTER)
        yield from (header(pointer.offset) for pointer in pointers if pointer.offset)


def _scenes(image: Image) -> Iterator[tuple[int, int]]:
    return ((scene, entry.start) for scene, entry in enumerate(SCENES.read(image)) if entry.start)


def exit_slots(image: Image) -> dict[int, list[int]]:
    """Return the addresses at which each entrance index stands in a scene's list of exits."""
    slots = defaultdict(list)
    for scene, start in _scenes(image):
        for header in () if scene in _CASTLE_COURTYARDS else _headers(image, start):
            exits, lights = header.get(Command.EXITS), header.get(Command.LIGHTS)
            if not (exits and lights and exits.offset and exits.offset < lights.offset):
                continue
            # The list has no count. The lights follow it, after a zero if they need aligning.
            count = min((lights.offset - exits.offset) // 2, _MOST_EXITS)
            indices = _list(image, start + exits.offset, count, Int16ub)
            for at, index in enumerate(indices if any(indices[-1:]) else indices[:-1]):
                slots[index].append(start + exits.offset + 2 * at)
    return dict(slots)


def grotto_holes(image: Image) -> dict[tuple[int, int], list[int]]:
    """Return the address of `HOLE` in the actors that lead into each grotto, by scene and content."""
    holes = defaultdict(list)
    for scene, start in _scenes(image):
        lists = [header[Command.ROOMS] for header in _headers(image, start) if Command.ROOMS in header]
        rooms = {room.start for each in lists for room in _list(image, start + each.offset, each.count, ROOM)}
        for room in sorted(rooms):
            for actors in filter(None, (header.get(Command.ACTORS) for header in _headers(image, room))):
                first = room + actors.offset
                for at, actor in enumerate(_list(image, first, actors.count, ACTOR)):
                    if actor.id == GROTTO_ACTOR:
                        holes[scene, actor.content].append(first + at * ACTOR.sizeof() + _HOLE_IN_ACTOR)
    return dict(holes)
