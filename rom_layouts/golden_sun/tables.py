"""The tables of the game and of its engine. Bytes of unknown meaning are fields too, so that they are kept."""

from typing import Any

from construct import (
    Bytes,
    Const,
    Construct,
    Flag,
    GreedyBytes,
    Int8ul,
    Int16ul,
    Int32ul,
    RepeatUntil,
    Struct,
)

from moonpearl.model.golden_sun.tables import LOCATIONS, Row
from moonpearl.model.identity import ROM_NAME_SIZE
from moonpearl.rom_layouts.table import RomTable

BUS = 0x08000000
"""Where the console sees the ROM's first byte."""
RETAIL_SIZE = 0x1000000
PATCHED_SIZE = 0x1007910

TITLE = RomTable("title", 0xA0, Bytes(18))
OUR_TITLE = b"GOLDEN_SUN_BAGFE01"
SEED = RomTable("seed", 0xFFF000, Struct("name" / Bytes(ROM_NAME_SIZE), "race" / Flag, "hints" / Flag))
OWNERS = RomTable("owners", 0xFFF040, Int8ul[len(LOCATIONS)])
"""Whose item each location's token stands for, or 0 where it holds no token. The engine has no such table."""

TREASURES_START, TREASURES_END = 0xF2204, 0xF2E98
MAP_HEADER = 0x4000
"""The mark of the four bytes that stand before each map's treasures."""
TREASURE = Struct("type" / Int16ul, "object" / Int16ul, "flag" / Int16ul, "contents" / Int16ul)
SPECIAL_SLOT = Struct("contents" / Int16ul)


def treasure_at(row: Row) -> RomTable:
    return RomTable("treasures", row.offset, SPECIAL_SLOT if row.is_special else TREASURE)


def _ended_by(last: int, element: "Construct[Any, Any]") -> "Construct[Any, Any]":
    return RepeatUntil(lambda value, _values, _context: value == last, element)


START_FLAGS = RomTable("start flags", 0xF4280, _ended_by(0, Int16ul), room=64)

PARTY_SLOTS = RomTable("party members", 0xFA0180, Int16ul[7])
"""Who joins in each one's place. Felix has no slot."""

ABILITY = Struct(
    "target" / Int8ul,
    "kind" / Int8ul,
    "element" / Int8ul,
    "effect" / Int8ul,
    "presentation" / Bytes(4),
    "range" / Int8ul,
    "cost" / Int8ul,
    "power" / Int16ul,
)
ABILITIES = RomTable("abilities", 0xB7C14, ABILITY[734])
PSYNERGY_IDS = (*range(3, 208), *range(580, 637))
DJINN_IDS = range(300, 380)
SUMMON_IDS = range(380, 413)

CLASS_SLOTS = 16
CLASSES_PER_LINE = 10
CLASS = Struct(
    "family" / Bytes(4),
    "element_levels" / Bytes(4),
    "stat_factors" / Bytes(6),
    "unused" / Bytes(2),
    "psynergy" / Struct("ability" / Int16ul, "level" / Int8ul, "unused" / Int8ul)[CLASS_SLOTS],
    "rest" / Bytes(4),
)
CLASSES = RomTable("classes", 0xC15F4, CLASS[244])

WEAPON = 1
ARMOUR = (2, 3, 4, 5, 8, 9)
ITEM = Struct(
    "price" / Int16ul,
    "type" / Int8ul,
    "flags" / Int8ul,
    "wearers" / Int8ul,
    "presentation" / Bytes(3),
    "attack" / Int8ul,
    "attack_high" / Int8ul,
    "defence" / Int8ul,
    "effects" / Bytes(33),
)
ITEMS = RomTable("items", 0xB2364, ITEM[461])

CHARACTER_NAMES = ("Isaac", "Garet", "Ivan", "Mia", "Felix", "Jenna", "Sheba", "Piers")
STATS = ("hp", "pp", "attack", "defence", "agility", "luck")
CHARACTER = Struct(
    # Each stat has six points of growth, from level 1 to level 99.
    *(stat / (Int8ul if stat == "luck" else Int16ul)[6] for stat in STATS),
    "element_levels" / Bytes(4),
    "level" / Int8ul,
    "rest" / Bytes(0xB4 - 71),
)
CHARACTERS = RomTable("characters", 0xC0F9C, CHARACTER[8])

DJINN_PER_ELEMENT = 18
DJINN_MAP = RomTable("Djinn", 0xFA0000, Struct("index" / Int8ul, "element" / Int8ul)[DJINN_PER_ELEMENT][4])
DJINN_STATS = RomTable("Djinn stats", 0xC6BB4, Struct("bonuses" / Int8ul[6], "rest" / Bytes(6))[20][4])
SUMMONS = RomTable("summons", 0xC1510, Struct("djinn" / Int8ul[4], "rest" / Bytes(4))[29])

RETAIL_ICON_COUNT = 0x104
END_OF_ICONS = 0xFFFFFFFF
RETAIL_ICONS = RomTable("icons", 0x54A14, _ended_by(END_OF_ICONS, Int32ul), room=4 * (RETAIL_ICON_COUNT + 1))
ICONS = RomTable("icons", 0xFFAA00, Int32ul[RETAIL_ICON_COUNT + 3])
ICON_PICTURES = RomTable("icon pictures", 0xFFB000, GreedyBytes, room=0x1000)
ICON_OF_CONTENTS = RomTable("stand-in icons", 0x100311C, Struct("contents" / Int16ul, "icon" / Int16ul)[3])
ICON_LIST_POINTERS = tuple(RomTable("icon pointers", offset, Int32ul) for offset in (0x3D4E0, 0x3DA74))
ICON_LIST_END = RomTable("icon pointers", 0x3D4DC, Int32ul)

_ALWAYS = Const(b"\xff\xff")
_PLACE = Struct(Const(bytes(2)), "whole" / Int16ul)
VILLAGER = Struct(
    "sprite" / Int16ul,
    _ALWAYS,
    "idle_script" / Const(1, Int32ul),
    "x" / _PLACE,
    "height" / _PLACE,
    "y" / _PLACE,
    "faces_south" / Const(0x4000, Int16ul),
    "flags" / Const(1, Int16ul),
)
"""A row of a map's list of people."""
CONVERSATION = Struct("trigger" / Int32ul, "person" / Int16ul, _ALWAYS, "line" / Int32ul)
"""A row of a map's list of events."""
TALK, MIND_READ = 0, 0x8D15
