"""Looks and sounds, and the `.zspr` file that holds a player sprite."""

from construct import Const, Enum, Int8ul, Int16ul, Int32ul, Struct

from moonpearl.rom_layouts.alttp.common import block, byte
from moonpearl.rom_layouts.table import RomTable

HEART_BEEP = RomTable("heart beep", 0x180033, Enum(Int8ul, normal=0x20, off=0x00, quarter=0x80, half=0x40, double=0x10))
HUD_HEART_COLORS = tuple(
    RomTable("heart colour", offset, Enum(Int8ul, red=0x24, blue=0x2C, green=0x3C, yellow=0x28))
    for offset in range(0x6FA1E, 0x6FA31, 2)
)
HEART_COLORS = (
    *HUD_HEART_COLORS,
    RomTable("file screen's heart colour", 0x65561, Enum(Int8ul, red=0x05, blue=0x0D, green=0x19, yellow=0x09)),
)
MENU_SPEED = RomTable(
    "menu speed", 0x180048, Enum(Int8ul, normal=0x08, half=0x04, double=0x10, triple=0x18, quadruple=0x20, instant=0xE8)
)
MENU_SOUNDS = {byte("menu sound", 0x6DD9A): 0x11, byte("menu sound", 0x6DF2A): 0x12, byte("menu sound", 0x6E0E9): 0x12}
INSTANT_MENU_SOUND = 0x20
QUICK_SWAP = byte("quick swap", 0x18004B)
MUSIC_OFF = {
    byte("music switch", 0x18021A): 1,
    byte("music volume", 0xCFE18): 0,
    byte("music volume", 0xCFEC1): 0,
    block("music player", 0xD0000, 2): b"\x00\x00",
    block("music player", 0xD00E7, 2): b"\xc4\x58",
}
REDUCED_FLASHING = {
    byte("Agahnim's and Vitreous's lightning", 0x17E07): 0x06,
    block("flash of the whole screen", 0x17EAB, 6): bytes.fromhex("d003a9402960"),
    byte("lightning in the rain", 0x123FE): 0x72,
    block("lightning on Dark Death Mountain", 0x3FA7B, 2): bytes.fromhex("8031"),
    byte("Ganon's Tower's glow", 0x3FAB6): 0x80,
    byte("Ganon's Tower's glow", 0x3FAC2): 0x80,
}
"""The bytes are those of ArchipelagoMW/Archipelago (MIT)."""

DUNGEON_PALETTES = tuple(RomTable("dungeon palette", 0xDD734 + 180 * number, Int16ul[90]) for number in range(20))
_GRASS = (0x5FEA9, 0x5FEB3, 0x67F94, 0x67FB4, 0x67FBE, 0x67FC6, 0x67FE6, 0x67FF0)
OVERWORLD_PALETTES = (
    RomTable("overworld palettes", 0xDE604, Int16ul[14 * 7 + 6 * 35 + 20 * 21]),
    *(RomTable("colour of the grass", offset, Int16ul[1]) for offset in _GRASS),
)

# The engine keeps a second copy of each part, for changing sprites during play.
SPRITE_PIXELS = (block("sprite", 0x80000, 0x7000), block("sprite's copy", 0x300000, 0x7000))
MAIL_COLORS = (block("mail colours", 0xDD308, 0x78), block("mail colours' copy", 0x307000, 0x78))
GLOVE_COLORS = (block("glove colours", 0xDEDF5, 4), block("glove colours' copy", 0x307078, 4))

ZSPR_HEADER = Struct(
    Const(b"ZSPR"),
    "version" / Int8ul,
    "checksums" / Int16ul[2],
    "pixels_at" / Int32ul,
    "pixels_size" / Int16ul,
    "colors_at" / Int32ul,
    "colors_size" / Int16ul,
    "kind" / Int16ul,
)
