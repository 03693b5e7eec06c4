"""Where the routines of hooks.s and their data stand, and the engine's pointers that lead to them."""

from collections.abc import Sequence
from importlib.resources import files

from construct import Bytes, GreedyBytes, Int16ul, Int32ul

from moonpearl.rom_layouts.golden_sun import ram
from moonpearl.rom_layouts.golden_sun.tables import BUS, ended_by
from moonpearl.rom_layouts.table import RomTable, Writes

CODE = RomTable("routines", 0xFFF200, GreedyBytes, room=0x100)
STAMP = RomTable("stamp", 0xFFF300, Bytes(4))
STARTING_ITEMS = RomTable("starting items", 0xFFF304, ended_by(0, Int16ul), room=0x3C)
FLAGS_OF_PLAY = RomTable("flags of play", 0xFFF340, ended_by(0, Int16ul), room=0x2C0)
MAP_LOAD_POINTER = RomTable("map load hook", 0x100006C, Int32ul)
NEW_PARTY_POINTER = RomTable("new party hook", 0x1000878, Int32ul)

_THUMB = 1
_MAP_LOAD, _NEW_PARTY = 0, 2


def hook_writes(rom_name: bytes, starting_codes: Sequence[int]) -> Writes:
    writes: Writes = {
        CODE: bytes.fromhex((files(__package__) / "hooks.hex").read_text("ascii")).ljust(CODE.size, b"\0"),
        STAMP: ram.stamp_of(rom_name),
        STARTING_ITEMS: [*starting_codes, 0],
        FLAGS_OF_PLAY: [*ram.FLAGS_OF_PLAY, 0],
        MAP_LOAD_POINTER: BUS + CODE.offset + _MAP_LOAD + _THUMB,
    }
    if starting_codes:
        writes[NEW_PARTY_POINTER] = BUS + CODE.offset + _NEW_PARTY + _THUMB
    return writes
