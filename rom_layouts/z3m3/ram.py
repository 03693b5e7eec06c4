"""Z3M3's cartridge RAM, by offset. Work RAM is that of whichever game is running. From the engine's source (MIT)."""

from enum import IntEnum

from moonpearl.rom_layouts.alttp import ram as zelda
from moonpearl.rom_layouts.super_metroid import ram as metroid
from moonpearl.rom_layouts.super_metroid.tables import ITEM_ROW
from moonpearl.rom_layouts.z3m3.hyrule import LOCATIONS

ZELDA_SAVE = 0x0000
METROID_SAVE = 0x2010
METROID_ITEM_BITS = METROID_SAVE + metroid.ITEM_BITS - metroid.SAVED
RUNNING = 0x33FE
MOTHER_BRAIN_BEATEN = 0x3402
GANON_BEATEN = 0x3506
SAMUS_WHILE_AWAY = 0x3900
"""While Link plays, the start of her save, with what he has found for her."""
LINK_WHILE_AWAY = 0x3B00
"""While Samus plays, the page of his save from 0x300."""
QUEUES = 0x4000

ROOM, ROOM_FLAGS = 0x00A0, 0x0402
"""In Zelda's work RAM."""
_ROOMS = 0x128

_IN_HYRULE = 0x8000
ZELDA_PLACES = {name: _IN_HYRULE | location.row * ITEM_ROW.sizeof() for name, location in LOCATIONS.items()}
"""How the outbox names each of Hyrule's locations."""


class Running(IntEnum):
    ZELDA = 0x00
    CREDITS = 0x11
    METROID = 0xFF


def emptied_in_hyrule(save: bytes) -> list[str]:
    return [name for name in LOCATIONS if save[zelda.FLAGS[name].offset] & zelda.FLAGS[name].mask]


def with_room_flags(save: bytes, room: int, flags: int) -> bytes:
    """Return the save with the chests, keys and heart that the game would store for this room."""
    if room >= _ROOMS:
        return save
    word = int.from_bytes(save[2 * room : 2 * room + 2], "little") | flags >> 4 & 0x0FF0
    return save[: 2 * room] + word.to_bytes(2, "little") + save[2 * room + 2 :]
