"""The tables that differ between seeds. Addresses are from the engine's `symbols.json`."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, NamedTuple

from construct import (
    Array,
    Bytes,
    Const,
    Flag,
    Int8sb,
    Int8ub,
    Int16ub,
    Int32ub,
    PaddedString,
    Padding,
    Struct,
)

from moonpearl.model.errors import BadInput
from moonpearl.model.identity import ROM_NAME_SIZE
from moonpearl.model.oot.tables import DUNGEONS, LOCATIONS, SPIRITUAL_STONES, Key
from moonpearl.rom_layouts.oot.text import NAME_SIZE
from moonpearl.rom_layouts.table import Image, RomTable

PAYLOAD = range(0x3480000, 0x3508370)
"""The engine's own file, which stays in memory from the start."""
PAYLOAD_IN_MEMORY = 0x80400000


def in_memory(offset: int) -> int:
    return offset - PAYLOAD.start + PAYLOAD_IN_MEMORY


COOP_POINTER = RomTable("engine pointers", 0x3480000, Int32ub)
COOP_VERSION = RomTable("engine versions", 0x3480020, Int32ub)
KNOWN_COOP_VERSION = 7
PLAYER = RomTable("player numbers", 0x3480024, Int8ub)
REPORT_OWN_ITEMS = RomTable("engine switches", 0x348002A, Flag)
PLAYER_NAMES = RomTable("players' names", 0x3480034, Array(256, Bytes(NAME_SIZE)))
ICONS = RomTable("hash icons", 0x3480834, Array(5, Int8ub))
WORLD_LINE = RomTable("file screen lines", 0x3481770, PaddedString(16, "ascii"))
TIME_LINE = RomTable("file screen lines", 0x3481780, PaddedString(36, "ascii"))
NEW_SAVE = RomTable(
    "starting values", 0x34817A4, Array(256, Struct("offset" / Int16ub, "replaces" / Flag, "value" / Int8ub))
)
"""Bytes that the engine sets in a new save. An empty entry ends the list."""
FILE_SCREEN_NOTES = RomTable("file screen lines", 0x3481DC7, Struct("spoiler" / Flag, "plando" / Flag))
"""Whether the file screen says "Spoiler available" and "Plandomizer"."""
TRIFORCE_GOAL = RomTable("Triforce settings", 0x3481E50, Struct("hunt" / Int16ub, "pieces" / Int16ub))
HOLD_TO_TARGET = RomTable("default options", 0xB71E6D, Flag)
BLUE_FIRE_ARROWS, MELTS_RED_ICE = RomTable("arrows", 0xC230C1, Int8ub), 0x29
GROTTO_LOADS = RomTable("grottos", 0x348477C, Array(33, Struct("entrance" / Int16ub, "content" / Int8ub, Padding(1))))
GROTTO_EXITS_AT = 0x3484800

FRAME_HOOK = RomTable("frame hooks", 0x3482EB0, Int32ub)
"""An instruction that calls `FRAME_WORK`, once a frame."""
FRAME_WORK = 0x8041B154


def call_to(address: int) -> int:
    return 0x0C000000 | address >> 2 & 0x3FFFFFF


# The override table is far longer than a world needs, and the engine reads nothing past its first empty entry.
# Its tail holds our stamp and routines.
_OVERRIDES_AT = 0x34ABDD8
_OVERRIDES_END = _OVERRIDES_AT + 35_200
CART_ROUTINE = RomTable("flash cart routines", _OVERRIDES_END - 0x1000, Bytes(0x1000))

STAMP_MAGIC = b"Moonpearl"
STAMP_FORMAT = 2
FIRST_BITS_SIZE, LOCATION_BITS_SIZE, ENTRANCE_BITS_SIZE = 64, 304, 40
STAMP = RomTable(
    "seed details",
    CART_ROUTINE.offset - 0x100,
    Struct(
        Const(STAMP_MAGIC),
        "format" / Int8ub,
        "name" / Bytes(ROM_NAME_SIZE),
        "race" / Flag,
        "players" / Int8ub,
        "rolled_prices" / Flag,
        "poe_points" / Int16ub,
        "locations" / Bytes(FIRST_BITS_SIZE),
        "entrances" / Bytes(ENTRANCE_BITS_SIZE),
    ),
)
"""Tells the client which game this is. The two sets of bits say what is shuffled, and nothing of how."""
GOAL_ROUTINE = RomTable("goal routines", STAMP.offset - 0x100, Bytes(0x100))
MOST_GIVEN = 18
"""Rauru's and Impa's gifts, and a reward and a song for each completed dungeon."""
STAMP_EXTENSION = RomTable(
    "seed details",
    GOAL_ROUTINE.offset - 0x200,
    Struct(
        "locations" / Bytes(LOCATION_BITS_SIZE - FIRST_BITS_SIZE),
        "mq_dungeons" / Bytes(2),
        "has_stock" / Flag,
        "given" / Array(MOST_GIVEN, Int16ub),
    ),
)
"""What the stamp has no room for. In a ROM of format 1 it is all zeros."""


def shuffled_locations(stamp: Any, extension: Any) -> list[str]:
    """Return those that hold an item to be found, and so not a shop's lasting stock."""
    return from_bits(LOCATIONS, stamp.locations + extension.locations)


def given_locations(extension: Any) -> list[str]:
    """Return those whose items a new save has. Their rows count from 1."""
    names = list(LOCATIONS)
    return [names[row - 1] for row in extension.given if 0 < row <= len(names)]


def mq_dungeons(extension: Any) -> list[str]:
    return from_bits(DUNGEONS, extension.mq_dungeons)


def to_bits(names: Iterable[str], chosen: Collection[str], size: int) -> bytes:
    return sum(1 << at for at, name in enumerate(names) if name in chosen).to_bytes(size, "little")


def from_bits(names: Iterable[str], bits: bytes) -> list[str]:
    number = int.from_bytes(bits, "little")
    return [name for at, name in enumerate(names) if number >> at & 1]


class Override(NamedTuple):
    item: int
    player: int
    model: int = 0
    """What an Ice Trap looks like."""


KEY = Struct("scene" / Int8ub, "type" / Int8ub, Padding(2), "flag" / Int32ub)
OVERRIDE = Struct(*KEY.subcons, "item" / Int16ub, "player" / Int8ub, Padding(1), "model" / Int16ub, Padding(2))
_OVERRIDE_SIZE = OVERRIDE.sizeof()
OVERRIDES = RomTable("item placements", _OVERRIDES_AT, Bytes(STAMP_EXTENSION.offset - _OVERRIDES_AT))


def read_overrides(image: Image) -> dict[Key, Override]:
    table, overrides = OVERRIDES.read(image), {}
    for at in range(0, len(table) - _OVERRIDE_SIZE + 1, _OVERRIDE_SIZE):
        entry = OVERRIDE.parse(table[at : at + _OVERRIDE_SIZE])
        if not any(key := Key(entry.scene, entry.type, entry.flag)):
            break
        overrides[key] = Override(entry.item, entry.player, entry.model)
    return overrides


def write_overrides(image: bytearray, overrides: Mapping[Key, Override]) -> None:
    """The game searches by bisection, so the entries are sorted."""
    table = b"".join(OVERRIDE.build(key._asdict() | value._asdict()) for key, value in sorted(overrides.items()))
    if len(table) + _OVERRIDE_SIZE > OVERRIDES.size:
        raise BadInput(f"This world has {len(overrides):,} locations, more than the game has room for.")
    OVERRIDES.write(image, table.ljust(OVERRIDES.size, b"\0"))


_ITEM_ROW = Struct(
    "base_item" / Int8ub,
    "action" / Int8ub,
    "message" / Int16ub,
    "object" / Int16ub,
    "graphic" / Int8ub,
    "chest" / Int8ub,
    "upgrade" / Int32ub,
    "effect" / Int32ub,
    "arguments" / Bytes(4),
    "collectible" / Int8sb,
    Padding(3),
    "other_message" / Int32ub,
)


def item_row(item: int) -> RomTable:
    """How an item looks, what it says and what it does."""
    return RomTable("items", 0x34A783C + item * _ITEM_ROW.sizeof(), _ITEM_ROW)


_MEDALLIONS_IN_MENU = ("Light", "Forest", "Fire", "Water", "Shadow", "Spirit")
_REWARDS_IN_MENU = (*SPIRITUAL_STONES, *(f"{name} Medallion" for name in _MEDALLIONS_IN_MENU))
_AREA_SIZE = 23


def reward_place(reward: str) -> tuple[RomTable, RomTable]:
    """Return where the pause menu keeps a reward's area, and its world."""
    row = _REWARDS_IN_MENU.index(reward)
    area = RomTable("rewards' areas", 0x3481E5C + row * _AREA_SIZE, PaddedString(_AREA_SIZE, "ascii"))
    return area, RomTable("rewards' worlds", 0x3481DDD + row, Int8ub)
