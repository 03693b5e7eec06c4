"""Shops, take-any caves and what they sell."""

from typing import NamedTuple

from construct import (
    BitsInteger,
    BitStruct,
    Const,
    Flag,
    FocusedSeq,
    GreedyRange,
    Int8ul,
    Int16ul,
    NoneOf,
    Padding,
    RepeatUntil,
    Struct,
)

from moonpearl.rom_layouts.alttp.common import byte
from moonpearl.rom_layouts.table import RomTable

LAST_SHOP = 0xFF
NO_ITEM = 0xFF


class Shop(NamedTuple):
    save_index: int
    keeper: int
    room: int | None = None
    """A take-any cave's room is rolled."""


SHOPS = {
    "Cave Shop (Dark Death Mountain)": Shop(0, 0xC1, 0x112),
    "Red Shield Shop": Shop(3, 0xC1, 0x110),
    "Dark Lake Hylia Shop": Shop(6, 0xC1, 0x10F),
    "Dark World Lumberjack Shop": Shop(9, 0xC1, 0x10F),
    "Village of Outcasts Shop": Shop(12, 0xC1, 0x10F),
    "Dark World Potion Shop": Shop(15, 0xC1, 0x10F),
    "Light World Death Mountain Shop": Shop(18, 0xA0, 0x0FF),
    "Kakariko Shop": Shop(21, 0xA0, 0x11F),
    "Cave Shop (Lake Hylia)": Shop(24, 0xA0, 0x112),
    "Potion Shop": Shop(27, 0xA0, 0x109),
    "Capacity Upgrade": Shop(30, 0x04, 0x115),
    "Old Man Sword Cave": Shop(33, 0xE2),
    **{f"Take-Any #{number}": Shop(33 + number, 0xE3) for number in range(1, 5)},
}

_SHOP = Struct(
    "id" / Int8ul,
    "room" / Int16ul,
    "door" / Int8ul,
    Padding(1),
    "kind" / BitStruct("take_any" / Flag, "any_door" / Flag, Padding(1), "upgrades" / Flag, "count" / BitsInteger(4)),
    "keeper" / Int8ul,
    "save_index" / Int8ul,
)
_WARE = Struct(
    "shop" / Int8ul,
    "item" / NoneOf(Int8ul, [NO_ITEM]),
    "price" / Int16ul,
    "max" / Int8ul,
    "then" / Int8ul,
    "then_price" / Int16ul,
    "owner" / Int8ul,
)
SHOP_ROWS = RomTable("shops", 0x184800, RepeatUntil(lambda row, rows, _: row["id"] == LAST_SHOP, _SHOP), room=0x100)
STOCK = RomTable("stock", 0x184900, FocusedSeq("wares", "wares" / GreedyRange(_WARE), Const(b"\xff" * 8)), room=0x700)

ARROW_SLOTS = RomTable("arrow slots", 0x186540, RepeatUntil(lambda slot, slots, _: slot == 0xFF, Int8ul), room=0x20)
"""In Retro, buying one arrow takes it off every shelf listed here."""


def arrow_mask(save_slot: int) -> RomTable:
    return byte("arrow mask", 0x186500 + save_slot)


def counts_as_check(save_slot: int) -> RomTable:
    return byte("counted purchase", 0x186560 + save_slot)
