"""The tables that lead from a door to an interior, and from an interior's exit back outside."""

from functools import cache
from typing import NamedTuple

from construct import Int8ul, Int16ul, Padding, Struct

from moonpearl.rom_layouts.alttp.common import byte, load
from moonpearl.rom_layouts.table import RomTable

_DOOR_TABLE = 0xDBB73
_EXIT_COLUMNS = {
    "area": (0x15B8C, Int8ul),
    "vram": (0x15BDB, Int16ul),
    "scroll_y": (0x15C79, Int16ul),
    "scroll_x": (0x15D17, Int16ul),
    "link_y": (0x15DB5, Int16ul),
    "link_x": (0x15E53, Int16ul),
    "camera_y": (0x15EF1, Int16ul),
    "camera_x": (0x15F8F, Int16ul),
    "unknown_1": (0x1602D, Int8ul),
    "unknown_2": (0x1607C, Int8ul),
    "door_1": (0x160CB, Int16ul),
    "door_2": (0x16169, Int16ul),
}


class Door(NamedTuple):
    cells: tuple[RomTable, ...]
    """Each holds the entrance id. A wide hole has several."""
    number: int | None
    """Counted from 1, as shops and spawn points name a door. A hole has none."""
    outside: dict[str, int]
    """Where Link stands after coming out, by column, and the `room` behind the door in the original game."""
    only: str | None
    """`normal` or `inverted`, for a door that has another name on the other map."""


_DATA = load("entrances")

_ALL_DOORS = {
    name: Door(tuple(byte(name, int(offset, 16)) for offset in row["hole"]), None, {}, row.get("only"))
    if "hole" in row
    else Door(
        (byte(name, _DOOR_TABLE + row["index"]),),
        row["index"] + 1,
        dict(zip(("room", *_EXIT_COLUMNS), row["outside"], strict=True)),
        row.get("only"),
    )
    for name, row in _DATA["doors"].items()
}
ENTRANCE_IDS: dict[str, int] = _DATA["entrance_ids"]
"""By interior. Some share an id, such as the healing fairies, and are one room to the game."""
EXIT_ROWS = {
    name: {
        column: RomTable(f"{name} {column}", start + row * layout.sizeof(), layout)
        for column, (start, layout) in _EXIT_COLUMNS.items()
    }
    for name, row in _DATA["exit_rows"].items()
}

# Inverted's second starting place is a one-door cave, so the engine must be told what is outside it.
CHAPEL_HAS_EXIT = byte("chapel exit switch", 0x180241)
CHAPEL_DOOR = byte("chapel door", 0x180248)
CHAPEL_POSITION = RomTable(
    "chapel exit position",
    0x180250,
    Struct(
        "room" / Int16ul,
        "area" / Int8ul,
        "vram" / Int16ul,
        "scroll_y" / Int16ul,
        "scroll_x" / Int16ul,
        "link_y" / Int16ul,
        "link_x" / Int16ul,
        "camera_y" / Int16ul,
        "camera_x" / Int16ul,
    ),
)
CHAPEL_SCROLL = RomTable("chapel exit scroll", 0x180262, Struct("unknown_1" / Int8ul, "unknown_2" / Int8ul, Padding(1)))


@cache
def doors(inverted: bool) -> dict[str, Door]:
    other_map = "normal" if inverted else "inverted"
    return {name: door for name, door in _ALL_DOORS.items() if door.only != other_map}


def interior_exists(name: str, inverted: bool) -> bool:
    """Four interiors go by `Inverted ...` on the inverted map."""
    if name.startswith("Inverted "):
        return inverted
    renamed = name == "Dark Sanctuary Hint" or f"Inverted {name}" in ENTRANCE_IDS
    return not (inverted and renamed)
