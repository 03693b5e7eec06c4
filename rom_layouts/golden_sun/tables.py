"""The tables of the game and of its engine. Bytes of unknown meaning are fields too, so that they are kept."""

from typing import Any

from construct import (
    Bytes,
    Const,
    Construct,
    Default,
    Flag,
    GreedyBytes,
    GreedyRange,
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
SEED = RomTable(
    "seed",
    0xFFF000,
    Struct("name" / Bytes(ROM_NAME_SIZE), "race" / Flag, "hints" / Flag, "stamps_saves" / Flag, "characters" / Flag),
)
OWNERS = RomTable("owners", 0xFFF040, Int8ul[len(LOCATIONS)])
"""Whose item each location's token stands for, or 0 where it holds no token. The engine has no such table."""

TREASURES_START, TREASURES_END = 0xF2204, 0xF2E98
MAP_HEADER = 0x4000
"""The mark of the four bytes that stand before each map's treasures."""
TREASURE = Struct("type" / Int16ul, "object" / Int16ul, "flag" / Int16ul, "contents" / Int16ul)
SPECIAL_SLOT = Struct("contents" / Int16ul)


def treasure_at(row: Row) -> RomTable:
    return RomTable("treasures", row.offset, SPECIAL_SLOT if row.is_special else TREASURE)


def ended_by(last: int, element: "Construct[Any, Any]") -> "Construct[Any, Any]":
    return RepeatUntil(lambda value, _values, _context: value == last, element)


START_FLAGS = RomTable("start flags", 0xF4280, ended_by(0, Int16ul), room=192)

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
ACCESSORIES = (5, 8, 9)
ARMOUR = (2, 3, 4, *ACCESSORIES)
ITEM = Struct(
    "price" / Int16ul,
    "type" / Int8ul,
    "flags" / Int8ul,
    "wearers" / Int8ul,
    "presentation" / Bytes(3),
    "attack" / Int8ul,
    "attack_high" / Int8ul,
    "defence" / Int8ul,
    "unleash_rate" / Int8ul,
    "use_type" / Int8ul,
    "unused" / Int8ul,
    "unleash" / Int16ul,
    "element" / Bytes(8),
    "equip_effects" / Bytes(16),
    "use_ability" / Int16ul,
    "rest" / Bytes(2),
)
ITEMS = RomTable("items", 0xB2364, ITEM[461])

STATS = ("hp", "pp", "attack", "defence", "agility", "luck")
CHARACTER = Struct(
    "before" / Bytes(0x50),
    # Each stat has six points of growth, from level 1 to level 99.
    *(stat / (Int8ul if stat == "luck" else Int16ul)[6] for stat in STATS),
    "element_levels" / Bytes(4),
    "level" / Int8ul,
    "rest" / Bytes(29),
)
CHARACTERS = RomTable("characters", 0xC0F4C, CHARACTER[8])

DJINN_PER_ELEMENT = 18
DJINN_MAP = RomTable("Djinn", 0xFA0000, Struct("index" / Int8ul, "element" / Int8ul)[DJINN_PER_ELEMENT][4])
DJINN_STATS = RomTable("Djinn stats", 0xC6BB4, Struct("bonuses" / Int8ul[6], "rest" / Bytes(6))[20][4])
SUMMONS = RomTable("summons", 0xC150C, Struct("before" / Bytes(4), "djinn" / Int8ul[4])[29])
SUMMON_ABILITIES = (
    (380, 388, 396, 406),
    (381, 389, 397, 407),
    (382, 390, 398, 408),
    (383, 391, 399, 409),
    (384, 400, 410, 392, 401, 385, 411, 393, 402, 394, 412, 386, 404),
)
"""The ability of each summon, in the table's order: those of one to four Djinn by element, then the tablets'."""
DAEDALUS, DAEDALUS_MISSILE = 402, 403
DAEDALUS_ELEMENT = RomTable("Daedalus' missile", 0x11D828, Int8ul)

ENEMY = Struct(
    "stats" / Bytes(51),
    "coins" / Int16ul,
    "drop" / Int16ul,
    "drop_rate" / Int8ul,
    "unused" / Int8ul,
    "experience" / Int16ul,
    "rest" / Bytes(17),
)
ENEMIES = RomTable("enemies", 0xB9E8B, ENEMY[379])
ENEMY_ELEMENTS = RomTable(
    "enemies' elements",
    0xC6684,
    Struct("levels" / Bytes(8), "elements" / Struct("power" / Int16ul, "resistance" / Int16ul)[4])[48],
)
HALVED_ENCOUNTERS = {0xCA0B8: b"\x78"}

RETAIL_ICON_COUNT = 0x104
END_OF_ICONS = 0xFFFFFFFF
RETAIL_ICONS = RomTable("icons", 0x54A14, ended_by(END_OF_ICONS, Int32ul), room=4 * (RETAIL_ICON_COUNT + 1))
ICONS = RomTable("icons", 0xFFAA00, GreedyRange(Int32ul), room=0x600)
ICON_PICTURES = RomTable("icon pictures", 0xFFB000, GreedyBytes, room=0x1000)
ICON_OF_CONTENTS = RomTable(
    "stand-in icons", 0x100311C, GreedyRange(Struct("contents" / Int16ul, "icon" / Int16ul)), room=44
)
ICON_LIST_POINTERS = tuple(RomTable("icon pointers", offset, Int32ul) for offset in (0x3D4E0, 0x3DA74))
ICON_LIST_END = RomTable("icon pointers", 0x3D4DC, Int32ul)

NO_FLAG = 0xFFFF
_PLACE = Struct(Const(bytes(2)), "whole" / Int16ul)
VILLAGER = Struct(
    "sprite" / Int16ul,
    "hidden_by" / Default(Int16ul, NO_FLAG),
    "idle_script" / Const(1, Int32ul),
    "x" / _PLACE,
    "height" / _PLACE,
    "y" / _PLACE,
    "faces_south" / Const(0x4000, Int16ul),
    "flags" / Int16ul,
)
"""A row of a map's list of people."""
CONVERSATION = Struct(
    "trigger" / Int32ul, "person" / Int16ul, "hidden_by" / Default(Int16ul, NO_FLAG), "line" / Int32ul
)
"""A row of a map's list of events. `line` may be the address of a script."""
TALK, MIND_READ = 0, 0x8D15
