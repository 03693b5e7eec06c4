"""The engine's settings, and the game's own constants that settings change."""

from construct import Const, Enum, FlagsEnum, FocusedSeq, Int8ul, Int16ul, Int32sl, Mapping, Struct

from moonpearl.rom_layouts.alttp.common import block, byte, load, word
from moonpearl.rom_layouts.table import RomTable, Writes

_PATCHES = load("patches")


def constant_patch(name: str) -> Writes:
    """Return one of the named sets of bytes in `data/patches.json`."""
    runs = {int(offset, 16): bytes.fromhex(text) for offset, text in _PATCHES[name].items()}
    return {block(name.replace("_", " "), offset, len(run)): run for offset, run in runs.items()}


def _switch(name: str, offset: int, off: str = "00", on: str = "01") -> RomTable:
    forms = {False: bytes.fromhex(off), True: bytes.fromhex(on)}
    return RomTable(name, offset, Mapping(block(name, offset, len(forms[True])).layout, forms))


# Identity
ROM_NAME = block("ROM name", 0x7FC0, 21)
ICONS = RomTable("file-select icons", 0x180215, Int8ul[5])
RACE = _switch("race mark", 0x180213, off="0001", on="0100")
ENTRANCES_SHUFFLED = _switch("game type", 0x180211, off="04", on="06")

# World state
OPEN_START = _switch("open start", 0x180032)
SEWER_LIGHT = _switch("light cones", 0x180038, off="000000", on="010000")
INVERTED = _switch("inverted world", 0x18004A)
INVERTED_EFFECTS = (
    _switch("castle tower's lock", 0x180169, on="02"),
    _switch("portal direction", 0x2AF79, off="d0", on="f0"),
    _switch("mirror direction", 0x3A943, off="d0", on="f0"),
    _switch("mirror portal's side", 0x3A96D, off="f0", on="d0"),
)
UNIVERSAL_KEYS = _switch("universal keys", 0x180172)
RUPEE_BOW_EFFECTS = (
    _switch("rupee bow", 0x180175),
    _switch("wooden arrow's cost", 0x180176, on="0a"),
    _switch("silver arrow's cost", 0x180178, on="32"),
    _switch("one quiver", 0x18637E),
    _switch("arrows under pots", 0x301FC, off="e1", on="da"),
    _switch("arrows for the fish", 0x30052, off="e2", on="db"),
    _switch("thief's arrows", 0xECB4E, off="af77f37e", on="a900eaea"),
    _switch("Pikit's arrows", 0xF0D96, off="af77f37e", on="a900eaea"),
    _switch("chest game's arrows", 0xEDA5, off="4344", on="3541"),
)
ESCAPE_AMMUNITION = RomTable("escape ammunition", 0x18004E, Enum(Int8ul, none=0, arrows=1, bombs=2, magic=4))
ENDLESS_AMMUNITION = RomTable("endless escape ammunition", 0x18004D, ESCAPE_AMMUNITION.layout)
ESCAPE_RUPEES = word("escape rupees", 0x180183)
ESCAPE_REFILLS = RomTable("escape refills", 0x180185, Struct("magic" / Int8ul, "bombs" / Int8ul, "arrows" / Int8ul)[3])
"""On coming back to life at the uncle, the cell and the throne."""
CHECK_COUNT = byte("check count", 0x187010)
CREDITS_DIGITS = {
    RomTable("credits digits' tops", 0x118C46, Int8ul[3]): 0x53,
    RomTable("credits digits' bottoms", 0x118C64, Int8ul[3]): 0x79,
}
"""Each with the tile for zero."""

# Entrances
RESPAWN_AT_PYRAMID = _switch("respawn at the pyramid", 0x180171)
CASTLE_SIDES_SHUT_IN_RAIN = _switch("castle's side doors", 0x18008A)
SWAMP_STAYS_DRAINED = _switch("swamp drain", 0x18003D)
POWDER_AT_ONCE = _switch("witch's wait", 0x2F539, off="adbf0af04f", on="eaeaeaeaea")
SMITH_USES_CONNECTORS = _switch("smith in connectors", 0x18004C)
TURTLE_ROCK_WALLS_OPEN = tuple(_switch("Turtle Rock's walls", at, off="2a", on="0e") for at in (0xFED31, 0xFEE41))

# Glitches
SWAMP_REFILLS = _switch("swamp water fix", 0x1800A1)
WORLD_FIXES = (_switch("fake Dark World fix", 0x1800A2), _switch("Agahnim's world fix", 0x1800A3))
GLITCH_WARNING = RomTable("glitch warning", 0x180212, Enum(Int8ul, overworld_glitches=0x40, none=0x60))

# The timer
TIMER = RomTable(
    "timer",
    0x180190,
    Mapping(
        block("timer", 0x180190, 3).layout,
        {"none": b"\0\0\0", "stopwatch": b"\2\1\0", "countdown": b"\1\1\0", "countdown_ohko": b"\1\2\1"},
    ),
)
"""Which way it runs, what happens at zero, and whether a clock starts it again."""
CLOCK_FRAMES = RomTable("red, blue and green clocks", 0x180200, Int32sl[3])
COUNTDOWN_FRAMES = RomTable("countdown", 0x18020C, Int32sl)

# Goal
NO_BAD_LUCK = _switch("no blue balls or extra warps", 0x180086)
GANON_RULE = RomTable(
    "Ganon's rule", 0x18003E, Enum(Int8ul, never=1, all_dungeons=2, crystals_and_agahnim=3, crystals=4)
)
TOWER_CRYSTALS = byte("tower crystals", 0x18005E)
GANON_CRYSTALS = byte("Ganon's crystals", 0x18005F)
PYRAMID_OPEN = _switch("open pyramid", 0x18008B)
TOWER_OPEN = _switch("open tower", 0x18008C)
PIECES_REQUIRED = RomTable("pieces required", 0x180165, FocusedSeq("count", Const(b"\x0e\x28"), "count" / Int8ul))
"""After the Triforce piece's icon."""
HAND_IN_PIECES = _switch("hand in pieces", 0x180194)

_MEDALLION = Enum(Int8ul, Bombos=0, Ether=1, Quake=2)
MEDALLIONS = {
    "mire": RomTable("Mire's medallion", 0x180022, _MEDALLION),
    "turtle_rock": RomTable("Turtle Rock's medallion", 0x180023, _MEDALLION),
}
EMBLEM_POINTERS = {
    "mire": tuple(byte("Mire's emblem", offset) for offset in (0x4FF2, 0x50D1, 0x51B0)),
    "turtle_rock": tuple(byte("Turtle Rock's emblem", offset) for offset in (0x5020, 0x50FF, 0x51DE)),
}
"""The bank, high and low byte of the graphics' address."""
EMBLEMS = {
    ("mire", "Bombos"): (0x31, 0x80, 0),
    ("mire", "Quake"): (0x31, 0x88, 0),
    ("turtle_rock", "Bombos"): (0x31, 0x90, 0),
    ("turtle_rock", "Ether"): (0x31, 0x98, 0),
}
"""The original game's medallions keep their own graphics."""

# Items
SWORDLESS_EFFECTS = (
    _switch("hammer hurts Ganon", 0x18003F),
    _switch("open curtains", 0x180040),
    _switch("medallions without a sword", 0x180041),
    _switch("hammer opens tablets", 0x180044),
)
POTION_HEALTH = byte("potion health", 0x180084)
POTION_MAGIC = byte("potion magic", 0x180085)
STUN_ITEMS = RomTable("stun items", 0x180180, FlagsEnum(Int8ul, boomerang=1, hookshot=2))
SILVERS_ONLY_ON_GANON = _switch("silver arrows", 0x180181, off="0001", on="0100")
WEAKER_ITEM_EFFECTS = (
    _switch("Byrna's guard", 0x18004F, off="01", on="00"),
    _switch("catching fairies", 0x34FD6, off="f0", on="80"),
    _switch("powder's drop", 0x36DD0, off="e3", on="d8"),
    _switch("cape's cost", 0x3ADA7, off="040810", on="020408"),
)
BYRNA_COST = RomTable("Byrna's cost", 0x45C42, Int8ul[3])
RUPOOR_COST = word("Rupoor's cost", 0x180036)

_LIMIT = Struct("limit" / Int8ul, "then" / Int8ul)
PROGRESSIVE_LIMITS = RomTable(
    "progressive limits",
    0x180090,
    Struct("swords" / _LIMIT, "shields" / _LIMIT, "mail" / _LIMIT, "bottles" / _LIMIT, "bows" / _LIMIT),
)
_SUBSTITUTE = Struct("item" / Int8ul, "limit" / Int8ul, "then" / Int8ul, Const(b"\xff"))
SUBSTITUTES = RomTable("item substitutes", 0x184000, FocusedSeq("rows", "rows" / _SUBSTITUTE[6], Const(b"\xff" * 4)))

PICKUP_TEXTS = RomTable(
    "pickup texts", 0x18016A, FlagsEnum(Int8ul, small_keys=1, compasses=2, maps=4, big_keys=8, elsewhere=0x10)
)
MENU_ROWS = RomTable("menu rows", 0x180045, FlagsEnum(Int8ul, small_keys=1, big_keys=2, maps=4, compasses=8))
MAPS_SHOW_PRIZES = _switch("maps show prizes", 0x18003B)
DUNGEON_COUNTERS = RomTable("dungeon counters", 0x18003C, Enum(Int8ul, never=0, with_compass=1, always=2))
MAP_REVEALS = RomTable("map reveals", 0x18017A, Struct("sahasrahla" / Int16ul, "bomb_shop" / Int16ul))

# A new file
SAVE_START = 0x340
"""The offset in a save at which the starting equipment lands."""
STARTING_EQUIPMENT = block("starting equipment", 0x183000, 0x4F)
FILE_SCREEN_EQUIPMENT = block("file screen's equipment", 0x271A6, 60)
STARTING_SWORD = byte("starting sword", 0x180043)
NO_SWORD_EVER = 0xFF
CAPACITIES = RomTable("starting capacities", 0x180034, Struct("bombs" / Int8ul, "arrows" / Int8ul))
STARTING_RUPEES = word("starting rupees", 0x180046)

# Chance
RANDOM_NUMBERS = block("random numbers", 0x178000, 1024)
DROP_PACKS = block("drop packs", 0x37A78, 56)
SINGLE_DROPS = (
    *(byte("tree pull", offset) for offset in (0xEFBD4, 0xEFBD5, 0xEFBD6)),
    byte("crab's first drop", 0x329C8),
    byte("crab's last drop", 0x329C4),
    byte("stun drop", 0x37993),
    byte("fish's drop", 0xE82CC),
)
DIG_DROPS = block("dig drops", 0x180100, 64)
DIGS_TO_PRIZE = (byte("digs to the prize", 0x180020), byte("digs to the prize", 0xEFD95))
FOUNTAIN_BOTTLES = (byte("waterfall's bottle", 0x348FF), byte("pyramid's bottle", 0x3493B))
