"""The game's own records, and the tables that the engine adds.

The formats are those of the snesrev/sm decompilation (MIT) and of SMZ3Randomizer (MIT). `screens.json` has, by room
and node, the screen on which each door lies, from InsaneFirebat/sm_disassembly (0BSD).
"""

import json
from importlib.resources import files

from construct import Bytes, BytesInteger, Int8ul, Int16ul, Int24ul, Int32ul, Padding, Struct

from moonpearl.model.identity import ROM_NAME_SIZE

DOOR_BANK = 0x83
ROOM_BANK = 0x8F

ROOM_HEADER = Struct("index" / Int8ul, "area" / Int8ul, "geometry" / Bytes(7), "doors" / Int16ul)
STATE = Struct(
    "level" / Int24ul,
    "tileset" / Int8ul,
    "music_set" / Int8ul,
    "track" / Int8ul,
    "contents" / Bytes(14),
    "plms" / Int16ul,
    "background" / Int16ul,
    "setup" / Int16ul,
)
DOOR = Struct(
    "room" / Int16ul,
    "flags" / Int8ul,
    "direction" / Int8ul,
    "cap_x" / Int8ul,
    "cap_y" / Int8ul,
    "screen_x" / Int8ul,
    "screen_y" / Int8ul,
    "distance" / Int16ul,
    "code" / Int16ul,
)
MOVED = 0x20
"""Our own flag, which the game ignores."""
AREA_CHANGE = 0x40
ELEVATOR = 0x80
CLOSES_CAP = 4
TRAVEL = {"left": 0, "right": 1, "up": 2, "down": 3}
"""The direction in the record that arrives at a door, by the way that the door faces."""
SCREENS: dict[str, tuple[int, int]] = {
    f"{room}:{node}": (x, y)
    for room, nodes in json.loads((files(__package__) / "screens.json").read_bytes()).items()
    for node, (x, y) in nodes.items()
}

PLM = Struct("type" / Int16ul, "x" / Int8ul, "y" / Int8ul, "argument" / Int16ul)
PLM_SIZE = PLM.sizeof()
NOTHING_PLM = 0xB63F
"""Put at x = y = 0, it deletes itself and changes nothing that the player meets."""
GATE_PLMS = (0xC82A, 0xC836)
CAP_PLMS = {"sealed": 0xC842, "yellow": 0xC85A, "green": 0xC872, "red": 0xC88A}
EYE_DOOR_PLMS = (0xDB48, 0xDB4C, 0xDB52, 0xDB56, 0xDB5A, 0xDB60)
TORIZO_CAP_PLM = 0xBAF4
CAP_STEPS = {"right": 0, "left": 6, "down": 12, "up": 18}
GREY_CONDITION = 0x7C00
NEVER_OPENS = 0x9000
FIRST_UNUSED_CAP_BIT = 0xB0
FIRST_ITEM_PLM = 0xEED7
ITEM_STYLE_STEP = 0x54
TABLE_ITEM_PLM = 0xEFE0
"""The engine's own PLM, which looks its item up in the item table."""
STYLES = ("visible", "chozo", "hidden")

STATION_LISTS = 0x80C4B5
FIRST_STATION = 0x80C4C5
"""Crateria's first, which is the ship."""
AREAS_OF_ZEBES = 6
STATION = Struct("room" / Int16ul, "door" / Int16ul, "position" / Bytes(10))

KEYED_BY_DOOR = (
    *(0x838060, 0x8385E0, 0x838650, 0x8386D0, 0x83876A, 0x83883C),
    *(0x8FB76C, 0x8FB777, 0x8FB782, 0x8FB78D),
    *(0x8FB7B0, 0x8FB7BB, 0x8FB7C6, 0x8FB7D1, 0x8FB7DC, 0x8FB7E7, 0x8FB7F4, 0x8FB7FF),
)
"""Words that choose the level of lava or acid, or a piece of sky, by the record that Samus came through."""
SPARE_ROOM_DATA = range(0xEE00, 0xF600)
"""Neither the game nor either engine uses this part of the room bank."""

ITEM_ROW = Struct("foreign" / Int16ul, "item" / Int16ul, "owner" / Int16ul, Padding(2))
NAME_LENGTH = 12
NAME_ROW = Struct("name" / Bytes(NAME_LENGTH), Padding(4))
SEED_BLOCK = Struct(
    "slot" / Int16ul,
    "flags" / Int16ul,
    "number" / Int32ul,
    Padding(8),
    "name" / Bytes(ROM_NAME_SIZE),
    "pool" / BytesInteger(0x40 - ROM_NAME_SIZE, swapped=True),
)
"""`pool` is ours: a bit for each of the original game's links that took part in the shuffle, moved or not."""
RACE = 0x8000
MULTIWORLD = 0x1000
