"""The save's flags and the engine's mailbox, as offsets into external work RAM.

From the client of cjmang/Archipelago (MIT), and the engine's own receiving routine.
"""

import hashlib

from construct import Int16ul, Padding, Struct

from moonpearl.model.golden_sun.tables import CARRIED, DJINN_FLAGS, FIRST_COMPANION, LOCATIONS

FLAGS, FLAGS_SIZE = 0x40, 0x200
MAP = 0x428
LAST_MENU_MAP = 1
"""Maps up to this one are the title screen and the file menu."""
GOAL_FLAG = 0x778

RECEIVED, MAILBOX = 0xA72, 0xA96
DELIVERY = Struct("received" / Int16ul, Padding(MAILBOX - RECEIVED - 2), "mailbox" / Int16ul)
"""From `RECEIVED` on. The engine grants what is in the mailbox, counts it, and then empties the mailbox."""
PARTY, CHARACTER_SIZE = 0x520, 0x14C
_FELIX = PARTY + 4 * CHARACTER_SIZE
FELIX_PSYNERGY, FELIX_ITEMS = (_FELIX + 0x58, 128), (_FELIX + 0xD8, 30)
"""Offsets and sizes. A Psynergy takes four bytes, and an item two, of which the low nine bits name it."""
STAMP = (RECEIVED + CHARACTER_SIZE, RECEIVED + 2 * CHARACTER_SIZE)
"""Two bytes each of the seed's stamp. They are padding in Jenna's and Sheba's records, as `RECEIVED` is in Felix's."""
SAVE_END = STAMP[-1] + 2
"""The game saves more than this, but nothing else that concerns us."""

FLAG_OF = {name: CARRIED.get(name, location.flag) for name, location in LOCATIONS.items()} | DJINN_FLAGS
FLAGS_OF_PLAY = [place.flag for name, place in LOCATIONS.items() if name not in CARRIED and name != FIRST_COMPANION]
"""While none of these is set and nothing has been received, a save belongs to no seed yet."""


def stamp_of(rom_name: bytes) -> bytes:
    return hashlib.sha256(rom_name).digest()[:4]


def djinni_flag(element: int, index: int) -> int:
    return 0x30 + 20 * (element & 3) + index


def is_set(flags: bytes | bytearray, flag: int) -> bool:
    return bool(flags[flag >> 3] >> (flag & 7) & 1)


def set_flag(memory: bytearray, flag: int) -> None:
    memory[FLAGS + (flag >> 3)] |= 1 << (flag & 7)
