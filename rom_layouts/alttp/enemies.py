"""What each kind of sprite needs in order to be drawn, and which kinds can stand in for one another.

Ids are from spannerisms/jpdasm, and the numbers of the sheets were checked against Ijwu/Enemizer.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Enemy(NamedTuple):
    name: str
    sheets: Mapping[int, tuple[int, ...]]
    """For each of the four slots that it is drawn from, the sheets that will do."""
    plain: bool = True
    """It walks on the floor, dies to any sword and to the hammer, and leaves nothing alive behind."""
    indoors: bool = True


_SOLDIER, _EITHER_WORLD = {1: (73,)}, {1: (73, 13)}
_ARMOURED, _ARCHER = {0: (70,), 1: (73,)}, {0: (72,), 1: (73,)}

ENEMIES = {
    0x00: Enemy("Raven", {3: (17, 25)}, plain=False, indoors=False),
    0x01: Enemy("Vulture", {2: (18,)}, plain=False, indoors=False),
    0x08: Enemy("Octorok", {2: (12, 24)}),
    0x0A: Enemy("Four-way Octorok", {2: (12,)}),
    0x0D: Enemy("Buzzblob", {3: (17,)}, plain=False),
    0x0E: Enemy("Snapdragon", {0: (22,), 2: (23,)}),
    0x11: Enemy("Hinox", {0: (22,)}),
    0x12: Enemy("Moblin", {2: (23,)}),
    0x13: Enemy("Mini Helmasaur", {1: (30,)}),
    0x18: Enemy("Mini Moldorm", {1: (30,)}),
    0x19: Enemy("Poe", {3: (14, 21)}, plain=False, indoors=False),
    0x20: Enemy("Sluggula", {2: (37,)}),
    0x22: Enemy("Ropa", {0: (22,)}),
    0x23: Enemy("Red Bari", {0: (31,)}, plain=False),
    0x24: Enemy("Blue Bari", {0: (31,)}, plain=False),
    0x26: Enemy("Hardhat Beetle", {1: (30,)}),
    0x27: Enemy("Deadrock", {3: (16,)}, plain=False, indoors=False),
    0x41: Enemy("Blue Soldier", _EITHER_WORLD),
    0x42: Enemy("Green Soldier", _SOLDIER),
    0x43: Enemy("Red Spear Soldier", _EITHER_WORLD),
    0x44: Enemy("Charging Soldier", _ARMOURED),
    0x45: Enemy("Charging Spear Soldier", _EITHER_WORLD),
    0x46: Enemy("Archer", _ARCHER),
    0x47: Enemy("Hidden Archer", _ARCHER, plain=False, indoors=False),
    0x48: Enemy("Javelin Soldier", _ARMOURED),
    0x49: Enemy("Hidden Javelin Soldier", _ARMOURED, plain=False, indoors=False),
    0x4A: Enemy("Bomb Soldier", _ARMOURED),
    0x4B: Enemy("Recruit", {1: (73,), 2: (19,)}),
    0x4C: Enemy("Geldman", {2: (18,)}, plain=False, indoors=False),
    0x4E: Enemy("Popo", {1: (44,)}),
    0x4F: Enemy("Second Popo", {1: (44,)}),
    0x51: Enemy("Armos", {3: (16,)}, plain=False, indoors=False),
    0x58: Enemy("Crab", {2: (12,)}),
    0x6A: Enemy("Ball and Chain Soldier", _ARMOURED),
    0x6D: Enemy("Rat", {2: (28, 36)}),
    0x6E: Enemy("Rope", {2: (28, 36)}),
    0x6F: Enemy("Keese", {2: (28, 36)}, plain=False),
    0x71: Enemy("Leever", {0: (47,)}, plain=False),
    0x86: Enemy("Kodongo", {2: (42,)}, plain=False),
    0x8B: Enemy("Gibdo", {2: (35,)}),
    0x8E: Enemy("Terrorpin", {2: (42,)}, plain=False),
    0x99: Enemy("Pengator", {2: (38,)}),
    0x9B: Enemy("Wizzrobe", {2: (37, 41)}, plain=False),
    0xA5: Enemy("Blue Zazak", {2: (40,)}),
    0xA6: Enemy("Red Zazak", {2: (40,)}),
    0xA7: Enemy("Stalfos", {0: (31,)}),
    0xA8: Enemy("Green Zirro", {3: (27,)}, plain=False, indoors=False),
    0xA9: Enemy("Blue Zirro", {3: (27,)}, plain=False, indoors=False),
    0xAA: Enemy("Pikit", {3: (27,)}, plain=False, indoors=False),
    0xC9: Enemy("Tektite", {3: (16,)}, plain=False, indoors=False),
    0xD0: Enemy("Lynel", {3: (20,)}, plain=False, indoors=False),
}

_BY_SLOTS = {
    (): (0x33, 0x3B, 0xAC, 0xAE, 0xAF, 0xB0, 0xB1, 0xBA, 0xC5, 0xC6, 0xD1, 0xD2, 0xD3, 0xD4, *range(0xD8, 0xE6), 0xEB),
    (0,): (0x5B, 0x5C, 0x63, 0x64, 0x66, 0x67, 0x68, 0x69, 0x7C, 0x7E, 0x7F, 0x80, 0x85, 0xC4),
    (1,): (0x61, 0x8F, 0x91, 0x9C, 0x9D),
    (2,): (0x0F, 0x55, 0x5D, 0x5E, 0x5F, 0x60, 0x81, 0x9A, 0xA1, 0xC3, 0xC7, 0xCA, 0xF2),
    (3,): (
        0x04,
        0x06,
        0x0B,
        0x15,
        0x17,
        0x1C,
        0x1E,
        0x21,
        0x3E,
        0x4D,
        0x7D,
        0x82,
        0x8A,
        0x93,
        *range(0x95, 0x99),
        0xCF,
    ),
    (1, 2): (0x83, 0x84),
    (2, 3): (0x56,),
}
SLOTS_OF_OTHERS = {kind: slots for slots, kinds in _BY_SLOTS.items() for kind in kinds}
"""Sprites that stay as they are, with the slots that they are drawn from. Any that is not listed may use all four."""
SHEETS_OF_SCENERY = (39, 82, 83)
"""Somaria's platforms and crumbling floors are drawn from these, and are in no list."""
SPARE_SETS = (*range(0x30, 0x40), *range(0x6C, 0x7D))
FIRST_ITEM = 0xD8
"""No sprite from here on hurts Link."""

CLEAR_TAGS = frozenset((*range(0x01, 0x0B), 0x26, *range(0x29, 0x33), 0x3D, 0x3F))
"""A room with one of these opens a shutter, shows a chest or frees a block once its enemies are dead."""
SHUTTER_TAGS = range(0x01, 0x0B)
ESCAPE_ROOMS = frozenset(bytes.fromhex("01 02 11 12 21 22 32 41 42 50 51 52 55 60 61 62 70 71 72 80 81 82"))
ESCAPE_ENEMIES = (0x1B, *range(0x3F, 0x4C), 0x6A, 0x6D, 0x6E, 0x6F)
"""The soldiers with their arrows, and what lives in the sewers."""
