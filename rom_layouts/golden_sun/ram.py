"""The save's flags and the engine's mailbox, as offsets into external work RAM.

From the client of cjmang/Archipelago (MIT), and the engine's own receiving routine.
"""

from construct import Int16ul, Padding, Struct

from moonpearl.model.golden_sun.tables import CARRIED, DJINN_FLAGS, LOCATIONS

FLAGS, FLAGS_SIZE = 0x40, 0x200
MAP = 0x428
LAST_MENU_MAP = 1
"""Maps up to this one are the title screen and the file menu."""
GOAL_FLAG = 0x778

RECEIVED, MAILBOX = 0xA72, 0xA96
DELIVERY = Struct("received" / Int16ul, Padding(MAILBOX - RECEIVED - 2), "mailbox" / Int16ul)
"""From `RECEIVED` on. The engine grants what is in the mailbox, counts it, and then empties the mailbox."""
SAVE_END = MAILBOX + 2
"""The game saves more than this, but nothing else that concerns us."""

FLAG_OF = {name: CARRIED.get(name, location.flag) for name, location in LOCATIONS.items()} | DJINN_FLAGS


def is_set(flags: bytes | bytearray, flag: int) -> bool:
    return bool(flags[flag >> 3] >> (flag & 7) & 1)


def set_flag(memory: bytearray, flag: int) -> None:
    memory[FLAGS + (flag >> 3)] |= 1 << (flag & 7)
