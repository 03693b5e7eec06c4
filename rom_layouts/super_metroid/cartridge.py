"""Where Super Metroid and its engine lie in an image. Z3M3 has the same tables at other offsets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from construct import Bytes, Construct, Int16ul

from moonpearl.model.super_metroid import ITEMS
from moonpearl.model.super_metroid.zebes import ROOMS, SPOTS
from moonpearl.rom_layouts import snes
from moonpearl.rom_layouts.super_metroid import tables
from moonpearl.rom_layouts.table import RomTable


def pointer_to(original_offset: int) -> int:
    """Return the 16-bit pointer by which the game names what the original ROM has at this offset."""
    return original_offset & 0x7FFF | 0x8000


@lru_cache
def _size_of(layout: "Construct[Any, Any]") -> int:
    """`construct` takes as long to measure a record as to parse it, and a patch reads ten thousand."""
    return layout.sizeof()


@dataclass(frozen=True, eq=False)
class Cartridge:
    size: int
    header: RomTable
    offset_of: Callable[[int], int]
    """From an address on the original game's bus."""
    rooms: Mapping[int, int]
    """The pointer to each room's header."""
    spots: Mapping[str, int]
    """The pointer to each location's PLM."""
    item_codes: Mapping[str, int]
    opened_caps: frozenset[int]
    """The bits of the caps that the engine opens in a new game."""
    item_table: int
    name_table: int
    seed_block: RomTable
    queue_switch: RomTable
    queues: int
    """Their address on the bus."""
    queues_in_save: int
    lost_doors: frozenset[str]
    """Those that lead to another game, or lie in rooms that the image does not have."""
    seed_words: RomTable
    """Four bytes that choose the words on the options screen."""

    def at(self, name: str, address: int, layout: "Construct[Any, Any]") -> RomTable:
        return RomTable(name, self.offset_of(address), layout, _size_of(layout))

    def in_rooms(self, name: str, pointer: int, layout: "Construct[Any, Any]") -> RomTable:
        return self.at(name, tables.ROOM_BANK << 16 | pointer, layout)

    def door(self, original_offset: int) -> RomTable:
        return self.at("doors", tables.DOOR_BANK << 16 | pointer_to(original_offset), tables.DOOR)

    def item_row(self, row: int) -> RomTable:
        return RomTable("items", self.item_table + row * tables.ITEM_ROW.sizeof(), tables.ITEM_ROW)

    def name_row(self, slot: int) -> RomTable:
        return RomTable("players' names", self.name_table + slot * tables.NAME_ROW.sizeof(), tables.NAME_ROW)


STANDALONE = Cartridge(
    size=4 << 20,
    header=snes.LOROM_HEADER,
    offset_of=snes.lorom_offset,
    rooms={room.id: pointer_to(room.address) for room in ROOMS.values()},
    spots={name: pointer_to(spot.address) for name, spot in SPOTS.items()},
    item_codes={item: code for code, item in enumerate(ITEMS)},
    opened_caps=frozenset({0x10, 0x32}),
    item_table=0x1C6000,
    name_table=0x1C5000,
    seed_block=RomTable("seed data", 0x1C4F00, tables.SEED_BLOCK),
    queue_switch=RomTable("multiworld switch", 0x277F00, Int16ul),
    queues=0x702000,
    queues_in_save=0x2000,
    lost_doors=frozenset(),
    seed_words=RomTable("seed's words", 0x2FFF00, Bytes(4)),
)
