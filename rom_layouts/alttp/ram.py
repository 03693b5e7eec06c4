"""Where the running engine keeps what a client needs. Offsets count from $7E0000 unless they say otherwise.

The addresses, and each location's flag in `save_flags.json`, are from Archipelago and MultiWorld-Utilities (MIT).
"""

import json
from enum import IntEnum
from importlib.resources import files
from typing import NamedTuple

from construct import Int8ul, Int16ul, Struct

NAME_IN_ROM = 0x7FC0
NAME_IN_CARTRIDGE_RAM = 0x2000
"""Copied from the ROM late in the boot. In an Archipelago ROM a byte of options follows."""
DEATH_LINK_OPTION = 0x01

MODE = 0x10
SUBMODE = 0x11
HELD_STILL = 0x2E4
FRAME_COUNTER = 0x1A
PENDING_DAMAGE = 0x373
INVULNERABLE = 0x37B
SAVE = 0xF000
SAVE_SIZE = 0x500

# Offsets within the save.
ROOM_FLAGS_END = 0x250
HEALTH = 0x36D
GOAL = 0x443
MAILBOX_AT = 0x4D0
ROOM_REPORT_AT = 0x4D4

MAILBOX = Struct("received" / Int16ul, "item" / Int8ul, "sender" / Int8ul)
"""The client fills it while `item` is 0. The engine grants the item and clears `item` alone."""
ROOM_REPORT = Struct("room" / Int16ul, "flags" / Int8ul)
"""The last indoor pickup, as bits 4 to 11 of the room's word, which itself may not change until Link leaves."""


class Mode(IntEnum):
    INDOORS = 0x07
    OUTDOORS = 0x09
    SPECIAL_AREA = 0x0B
    DYING = 0x12
    TRIFORCE_ROOM = 0x19
    CREDITS = 0x1A


PLAYING = frozenset({Mode.INDOORS, Mode.OUTDOORS, Mode.SPECIAL_AREA})
ENDING = frozenset({Mode.TRIFORCE_ROOM, Mode.CREDITS})


class Flag(NamedTuple):
    offset: int
    mask: int
    location_id: int
    """Archipelago's ROMs also have key drops and shop slots, which our own catalog leaves out."""


FLAGS: dict[str, Flag] = {
    name: Flag(*flag) for name, flag in json.loads((files(__package__) / "save_flags.json").read_bytes()).items()
}

PRIZE_FLAGS = {
    "Green Pendant": (0x374, 0x04),
    "Blue Pendant": (0x374, 0x02),
    "Red Pendant": (0x374, 0x01),
    **{f"Crystal {number}": (0x37A, mask) for number, mask in enumerate((0x02, 0x10, 0x40, 0x20, 0x04, 0x01, 0x08), 1)},
}
"""Each with its offset in the save, and its bit."""


def emptied_locations(save: bytes) -> list[str]:
    flags = bytearray(save)
    report = ROOM_REPORT.parse(save[ROOM_REPORT_AT:])
    if 2 * report.room < ROOM_FLAGS_END:
        flags[2 * report.room] |= report.flags << 4 & 0xFF
        flags[2 * report.room + 1] |= report.flags >> 4
    return [name for name, (offset, mask, _) in FLAGS.items() if flags[offset] & mask]


def prizes_held(save: bytes) -> frozenset[str]:
    """A prize's location has no flag, and Link can take the boss's item and leave the prize."""
    return frozenset(name for name, (offset, mask) in PRIZE_FLAGS.items() if save[offset] & mask)
