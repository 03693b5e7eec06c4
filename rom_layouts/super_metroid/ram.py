"""Where the running game and its engine keep what a client needs.

The addresses are from the snesrev/sm decompilation and the sources of both engines (MIT).
"""

from enum import IntEnum

from construct import Int16ul, Padding, Struct

from moonpearl.model.super_metroid.zebes import SPOTS
from moonpearl.rom_layouts.super_metroid.tables import ITEM_ROW

# Offsets from $7E0000.
FRAME_COUNTER = 0x05B8
GAME_STATE = 0x0998
ELEVATOR = 0x0E18
BOSS_BACKGROUND_PENDING = 0x0E1E
INVINCIBLE = 0x18A8
SAFE_FRAMES_ON_ARRIVAL = 128
EVENTS = 0xD820
STATUES_GREY, TOURIAN_OPEN, ESCAPING = 0x03C0, 0x0400, 0x4000
BOSS_FLAGS = {"Kraid": 0xD829, "Ridley": 0xD82A, "Phantoon": 0xD82B, "Draygon": 0xD82C}
"""Each is the lowest bit of its area's byte."""
SAVED = 0xD7C0
SAVED_SIZE = 0x65C
BOSS_TOKENS = 0xD832
ITEM_BITS = 0xD870
OPENED_DOORS = 0xD8B0
ITEM_BITS_SIZE = 0x14
TAKEN_IN_SAVE = 0xD8AE
"""The last word of the item bits. No item has one of them, and a new file clears them."""


class GameState(IntEnum):
    PLAYING = 0x08
    LAST_OF_PAUSE = 0x12
    DYING = 0x13
    GAME_OVER = 0x1A
    RESERVE_TANKS = 0x1B
    LEAVING_ZEBES = 0x26
    CREDITS = 0x27


PLAYING = frozenset({*range(GameState.PLAYING, GameState.LAST_OF_PAUSE + 1), GameState.RESERVE_TANKS})
DYING = frozenset(range(GameState.DYING, GameState.GAME_OVER + 1))
ENDING = frozenset({GameState.LEAVING_ZEBES, GameState.CREDITS})

STANDALONE_QUEUES = 0x2000
"""In cartridge RAM. The offsets below count from here, or from Z3M3's own base."""
INBOX_ROW = Struct("sender" / Int16ul, "item" / Int16ul)
INBOX_ROWS = 384
INBOX_TAKEN = 0x600
INBOX_WRITTEN = 0x602
INBOX_TAKEN_AT_SAVE = 0x604
OUTBOX_READ = 0x680
OUTBOX_WRITTEN = 0x682
WON = 0x690
HAS_WON = 0x574E
NAME = 0x6B0
OUTBOX = 0x700
OUTBOX_ROW = Struct("owner" / Int16ul, "item" / Int16ul, "place" / Int16ul, Padding(2))
"""`place` is the offset of the location's row in the item table."""
OUTBOX_ROWS = 0x1900 // OUTBOX_ROW.sizeof()
"""As many as the bank holds."""
PLACES = {name: spot.bit * ITEM_ROW.sizeof() for name, spot in SPOTS.items()}


def emptied_locations(item_bits: bytes) -> list[str]:
    bits = int.from_bytes(item_bits, "little")
    return [name for name, spot in SPOTS.items() if bits >> spot.bit & 1]
