"""The bosses' rooms. From spannerisms/jpdasm."""

from typing import NamedTuple


class ArenaRoom(NamedTuple):
    room: int
    x: int
    y: int
    """The corner of the screen on which the fight takes place, in pixels from the room's."""


ARENA_ROOMS = {
    "Eastern Palace": ArenaRoom(0xC8, 0x100, 0x100),
    "Desert Palace": ArenaRoom(0x33, 0, 0x100),
    "Tower of Hera": ArenaRoom(0x07, 0x80, 0x60),
    "Palace of Darkness": ArenaRoom(0x5A, 0x100, 0x100),
    "Swamp Palace": ArenaRoom(0x06, 0, 0x100),
    "Skull Woods": ArenaRoom(0x29, 0x100, 0x100),
    "Thieves Town": ArenaRoom(0xAC, 0x100, 0x100),
    "Ice Palace": ArenaRoom(0xDE, 0x100, 0),
    "Misery Mire": ArenaRoom(0x90, 0, 0x100),
    "Turtle Rock": ArenaRoom(0xA4, 0, 0x100),
    "Ganons Tower Bottom": ArenaRoom(0x1C, 0x100, 0x100),
    "Ganons Tower Middle": ArenaRoom(0x6C, 0, 0x100),
    "Ganons Tower Top": ArenaRoom(0x4D, 0x80, 0x60),
}
