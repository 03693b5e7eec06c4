"""The tables of Z3M3's Zelda side, whose engine is a fork of its own.

The addresses, rows and constant bytes here and in `locations.json` are from SMZ3Randomizer and its engine (MIT).
"""

import json
from importlib.resources import files
from typing import NamedTuple

from construct import Int16ul

from moonpearl.rom_layouts import snes
from moonpearl.rom_layouts.alttp import items, switches, text
from moonpearl.rom_layouts.alttp.common import block, byte
from moonpearl.rom_layouts.super_metroid import ram as metroid
from moonpearl.rom_layouts.super_metroid.assembly import Hook
from moonpearl.rom_layouts.table import RomTable, Writes
from moonpearl.rom_layouts.z3m3.cartridge import COMBO, in_hyrule, metroid_offset, zelda_offset

FIRST_ROW = 256
"""Of the item table, whose earlier rows are Zebes'."""


class Location(NamedTuple):
    cell: RomTable
    """Where the game looks for the item, and finds the number of a row of the item table."""
    row: int
    """Counted from `FIRST_ROW`. None has the code of a prize or a refill, which the engine does not look up."""
    dungeon: str | None


LOCATIONS = {
    name: Location(byte(name, zelda_offset(snes.lorom_offset(int(address, 16)))), row, items.LOCATIONS[name].dungeon)
    for name, (row, address) in json.loads((files(__package__) / "locations.json").read_bytes()).items()
}
HERA_CAGE_SPRITE = in_hyrule(items.HERA_CAGE_SPRITE)

_MENU_ORDER = (
    "Eastern Palace",
    "Desert Palace",
    "Tower of Hera",
    "Palace of Darkness",
    "Swamp Palace",
    "Skull Woods",
    "Thieves' Town",
    "Ice Palace",
    "Misery Mire",
    "Turtle Rock",
)
_MENU_ICONS = {"Crystal 5": 0x11, "Crystal 6": 0x11, "Green Pendant": 0x12, "Blue Pendant": 0x13, "Red Pendant": 0x14}
_BLUE_CRYSTAL_ICON = 0x10

PRIZE_SLOTS = {
    name: items.PrizeSlot(
        (*map(in_hyrule, slot.cells), byte(name, 0x405100 + _MENU_ORDER.index(name.removesuffix(" - Prize")))),
        tuple(map(in_hyrule, slot.music)),
    )
    for name, slot in items.PRIZE_SLOTS.items()
}
"""Each has a seventh byte, for the prize's icon in the menu."""
PRIZE_BYTES = {
    name: cells + bytes([_MENU_ICONS.get(name, _BLUE_CRYSTAL_ICON)]) for name, cells in items.PRIZE_BYTES.items()
}

MEDALLIONS = {dungeon: in_hyrule(table) for dungeon, table in switches.MEDALLIONS.items()}
EMBLEM_POINTERS = {dungeon: tuple(map(in_hyrule, cells)) for dungeon, cells in switches.EMBLEM_POINTERS.items()}
EMBLEMS = {
    "mire": {"Bombos": (0x51, 0x00, 0x00), "Ether": (0x13, 0x9F, 0xF1), "Quake": (0x51, 0x08, 0x00)},
    "turtle_rock": {"Bombos": (0x51, 0x10, 0x00), "Ether": (0x51, 0x18, 0x00), "Quake": (0x14, 0xEF, 0xC4)},
}

GANON_RULE = in_hyrule(switches.GANON_RULE)
PYRAMID_OPEN = in_hyrule(switches.PYRAMID_OPEN)
TOWER_CRYSTALS = in_hyrule(switches.TOWER_CRYSTALS)
GANON_CRYSTALS = in_hyrule(switches.GANON_CRYSTALS)
RANDOM_NUMBERS = block("random numbers", 0x420000, 1024)
"""The first four also choose the words on the options screen."""

MESSAGES = in_hyrule(text.message_table(395, 405))
"""The engine's own table stops ten short of the messages that its code asks for."""

TOURIAN_BOSSES = RomTable("bosses that open Tourian", 0x347200, Int16ul)
SAMUS_AT_START = RomTable("Samus's starting items", 0x326100, Int16ul[6])
"""Upgrades, beams, energy, Missiles, Super Missiles and Power Bombs. The engine sets these over a new file's."""
KEYSANITY: Writes = {
    RomTable("keycards on the pause screen", 0x347006, Int16ul): 1,
    byte("prizes on the map need the dungeon's map", 0x40003B): 1,
    byte("keys, maps and compasses in the menu", 0x400045): 0x0F,
    byte("messages that name a key's dungeon", 0x40016A): 1,
}
NO_MUSIC = byte("music off", 0x40021A)
MARK_WON_IN_HYRULE = Hook(
    0xB7FE49,
    f"""
    REP #$20  ; Link enters the Triforce's room after Mother Brain has fallen.
    LDA #${metroid.HAS_WON:04X}
    STA ${COMBO.queues + metroid.WON:06X}
    SEP #$20
    LDA #$19
    STA $10
    RTL
    """,
)

_BOSS_TOKENS = {
    0x82FD36: ("8000010038406980", 0x15),
    0x82FE26: ("8000020034426981", 0x16),
    0x82FE76: ("8000040034446982", 0x17),
    0x82FDD6: ("8000080032466983", 0x18),
}
"""Kraid, Phantoon, Draygon and Ridley: each one's row of the reward table, and its icon on the map."""

CONSTANTS: Writes = {
    byte("save and quit in a boss's room", 0x400042): 1,
    block("bosses' rewards", 0x326000, 32): bytes.fromhex("".join(row for row, _ in _BOSS_TOKENS.values())),
    **{byte("boss's icon", metroid_offset(address)): icon for address, (_, icon) in _BOSS_TOKENS.items()},
}
