"""Where Lantern Keep keeps things, in its ROM and in work RAM."""

from construct import Bytes, Enum, Flag, Int8ul, Int16ul, PascalString, Struct
from moonpearl.model.lantern import CATALOG, DOORS, LOCATIONS

from moonpearl.model.identity import ROM_NAME_SIZE
from moonpearl.rom_layouts.table import RomTable

ROM_SIZE = 0x400
SIGNATURE = b"LANTERN KEEP"
PARCEL = "Parcel"
"""Stands in for an item of another game."""

_ITEM = Enum(Int8ul, **{PARCEL: 0, **CATALOG.item_ids})
_ROOM = Enum(Int8ul, **{room: number for number, room in enumerate(DOORS.values())})

HEADER = RomTable("header fields", 0, Struct("signature" / Bytes(12), "name" / Bytes(ROM_NAME_SIZE), "race" / Flag))
CHESTS = RomTable("chests", 0x40, Struct("item" / _ITEM, "owner" / Int8ul)[len(LOCATIONS)])
ROOMS = RomTable("doors", 0x80, _ROOM[len(DOORS)])
SIGN = RomTable("sign text", 0x100, PascalString(Int8ul, "utf-8"), room=0x100)

STATE = Struct(
    "playing" / Flag,
    "won" / Flag,
    "opened" / Flag[len(LOCATIONS)],
    "received" / Int16ul,
    "mailbox" / Int8ul,
)
"""At the start of work RAM, and saved whole. The game takes the item in `mailbox`, counts it, and empties the box."""
PLAYING, RECEIVED, MAILBOX = 0, STATE.sizeof() - 3, STATE.sizeof() - 1
