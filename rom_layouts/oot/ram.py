"""Where the running game keeps what the client needs. Offsets count from 0x80000000."""

from construct import Int16ub, Int32ub, Padding, Struct

from moonpearl.rom_layouts.oot import scenes, tables
from moonpearl.rom_layouts.table import RomTable

START = 0x80000000


def offset_of(table: RomTable) -> int:
    """Return where a table of the engine's own file lies in memory."""
    return tables.in_memory(table.offset) - START


SAVE = 0x11A5D0
SAVE_SIZE = 0x1354
"""What a saved game holds. The fields of `PLAY_STATE` follow it."""
SAVE_MARK_AT, SAVE_MARK = SAVE + 0x1C, b"ZELDAZ"
ENTRANCE = SAVE
RECEIVED = SAVE + 0x90
SCENE_FLAGS = SAVE + 0xD4
SCENE_FLAGS_SIZE = 0x1C
SCENE_COUNT = scenes.SCENE_COUNT
COPIED_FLAGS = {"chests": 0x00, "switches": 0x04, "collected": 0x0C}
"""Where each of `LIVE_FLAGS` goes among a scene's saved flags."""
FLAGS = range(SAVE + 0xB0, SAVE + 0xF34)
"""Covers every flag in the save that a location sets."""
TRIFORCE_PIECES = SCENE_FLAGS + 0x48 * SCENE_FLAGS_SIZE + 0x10
SAVE_SIGNATURE = SCENE_FLAGS + 0x64 * SCENE_FLAGS_SIZE + 0x10
"""A word that neither the game nor the engine uses. It says which seed and player began the save."""
WON = SCENE_FLAGS + 0x63 * SCENE_FLAGS_SIZE + 0x10
"""Another unused word, which `goal.s` sets."""
POE_POINTS = SAVE + 0xEBC

PLAY_STATE_AT = SAVE + SAVE_SIZE
PLAY_STATE = Struct("file" / Int32ub, Padding(4), "mode" / Int32ub, "layer" / Int32ub)
MODE = PLAY_STATE_AT + 8
PLAYING, TITLE_SCREEN, FILE_SCREEN, CREDITS = range(4)
FILES = 3
"""The title screen plays a save of its own, with many flags set, under a file number past these."""
ENDING_ENTRANCE, ENDING_LAYER = 0x6B, 6
"""The cutscene in the Chamber of the Sages, to which only Ganon's defeat leads."""

LOGO_STATE = 0x11F200
STARTING = (0, 0x802C5880)
MEMORY_SIZE = 0x318

GAME_STATE_AT, PLAY_MAIN = 0x1C84A4, 0x8009CAC8
"""Points to the function that runs each frame. Only while that is this one do the fields below mean anything."""
SCENE_STATE_AT = 0x1C8538
SCENE_STATE = Struct("running" / Int32ub, "frames" / Int32ub, Padding(4), "scene" / Int16ub)
FRAMES = SCENE_STATE_AT + 4
SCENE = SCENE_STATE_AT + 13
LIVE_FLAGS_AT = 0x1CA1C8
LIVE_FLAGS = Struct("switches" / Int32ub, Padding(12), "chests" / Int32ub, Padding(8), "collected" / Int32ub)
PAUSE_STATE = 0x1D8DD5
SHOPS = frozenset([*range(0x2C, 0x34), 0x42, 0x4B])
"""The engine takes no item in these scenes."""

_COOP = offset_of(tables.COOP_VERSION)
INCOMING_PLAYER = _COOP + 6
INCOMING_ITEM = _COOP + 8
OUTGOING_PLAYER_BYTE = _COOP + 0x13
OUTGOING_KEY = _COOP + 0xC1C
OUTGOING_QUEUE_LENGTH = 8

EXTRA_SAVE = 0x43E868
"""The engine's addition to a saved game."""
EXTRA_SAVE_SIZE = 0x58
REWARDS_TAKEN = EXTRA_SAVE + 0x16
PENDING_KEY = EXTRA_SAVE + 0x20
"""The first of the items that the engine is about to hand to Link."""

HEAP_FLAGS_POINTER = 0x42A1C8
"""Points to the flags of pots, crates and the like, which the engine saves with the game."""
HEAP = range(0x80400000, 0x80800000)


def saved_flags_at(scene: int, field: str) -> int:
    return SCENE_FLAGS + scene * SCENE_FLAGS_SIZE + COPIED_FLAGS[field]
