"""Where each location's item, its owner and each dungeon's prize are stored."""

from typing import NamedTuple

from construct import Int16ul

from moonpearl.rom_layouts.alttp.common import byte, load
from moonpearl.rom_layouts.table import RomTable


class Location(NamedTuple):
    item: RomTable
    owner: RomTable
    """0 for the player's own item. For any other number the game shows the item and grants nothing."""
    dungeon: str | None


class PrizeSlot(NamedTuple):
    cells: tuple[RomTable, ...]
    """One for each of a prize's six bytes."""
    music: tuple[RomTable, ...]


_DATA = load("items")

LOCATIONS = {
    name: Location(byte(name, int(row["item"], 16)), byte(f"{name} owner", int(row["owner"], 16)), row.get("dungeon"))
    for name, row in _DATA["locations"].items()
}
PRIZE_SLOTS = {
    name: PrizeSlot(
        tuple(byte(name, int(offset, 16)) for offset in row["addresses"]),
        tuple(byte(f"{name} music", int(offset, 16)) for offset in row["music"]),
    )
    for name, row in _DATA["prize_slots"].items()
}
PRIZE_BYTES = {name: bytes.fromhex(text) for name, text in _DATA["prizes"].items()}

GENERIC_CODES = {"Small Key": 0x24, "Big Key": 0x32, "Map": 0x33, "Compass": 0x25}
"""These give the item of whichever dungeon Link is in."""

CASTLE_ITEM_BITS = RomTable("castle's dungeon bits", 0x1060C9, Int16ul[2])
"""What a generic map sets when it is found in the sewers, and in the castle."""

PENDANT_MUSIC = 0x11
CRYSTAL_MUSIC = 0x16
TOWER_MUSIC = byte("Ganon's Tower music", 0x155C9)

HERA_CAGE_SPRITE = byte("Hera's cage sprite", 0x4E3BB)
KEY_SPRITE = 0xE4
ITEM_SPRITE = 0xEB

DUNGEON_BITS = {
    "Hyrule Castle": 0xC000,
    "Eastern Palace": 0x2000,
    "Desert Palace": 0x1000,
    "Agahnims Tower": 0x0800,
    "Swamp Palace": 0x0400,
    "Palace of Darkness": 0x0200,
    "Misery Mire": 0x0100,
    "Skull Woods": 0x0080,
    "Ice Palace": 0x0040,
    "Tower of Hera": 0x0020,
    "Thieves Town": 0x0010,
    "Turtle Rock": 0x0008,
    "Ganons Tower": 0x0004,
}
"""In the words for maps, compasses and big keys. The castle has two: the sewers count as a dungeon."""
