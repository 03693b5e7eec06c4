"""Changes of a few bytes to the game's code and to the standalone engine's, by bus address."""

from moonpearl.rom_layouts.super_metroid import ram, tables

_NOP, _BCS, _BRA = b"\xea", b"\xb0", b"\x80"


def _long(address: int) -> bytes:
    return address.to_bytes(3, "little")


ENTERED_FROM_BEHIND = {0xA48A92: _NOP * 4, 0xA5EADA: _NOP * 3}
"""Crocomire and Spore Spawn hold the camera where their usual doors are. From MapRandomizer (MIT)."""
WITHOUT_DEMOS = {0x8B9F2C: _BRA + b"\x0a"}
"""The title screen's demos load their rooms by door record, so with shuffled doors they would play inside walls."""

_LOAD_STATION_AND_MAP = tables.ROOM_BANK << 16 | tables.SPARE_ROOM_DATA.stop
MAP_AFTER_LOADING = {
    0x82805C: _long(_LOAD_STATION_AND_MAP),
    # JSL to the station's loader, JML to the map's.
    _LOAD_STATION_AND_MAP: b"\x22" + _long(0x80C437) + b"\x5c" + _long(0x80858C),
}
"""The game fetches the explored map of the area that was saved in, which a save that loads at the ship would then
store as Crateria's."""

_ENGINE_START = 0xB880E3
_START = 0xB88200
_COPY_NAME = b"".join(
    (
        b"\x22" + _long(_ENGINE_START),  # JSL to the engine's own start
        b"\x48\xda\x08\xc2\x30",  # PHA, PHX, PHP, REP #$30
        b"\xa2\x14\x00",  # LDX #20
        b"\xbf" + _long(0x80FFC0),  # LDA title,X
        b"\x9f" + _long(0x700000 + ram.STANDALONE_QUEUES + ram.NAME),  # STA name,X
        b"\xca\xca\x10\xf4",  # DEX, DEX, BPL to the LDA
        b"\x28\xfa\x68\x6b",  # PLP, PLX, PLA, RTL
    )
)

STANDALONE = {
    # The Pit Room and the elevator beyond it are always as they are once Zebes is awake.
    0x8FE656: _NOP * 2,
    # Some emulator cores show cartridge RAM and no ROM, so the ROM's name is copied there at each boot.
    0xB8800B: _long(_START),
    _START: _COPY_NAME,
    # The engine has one count of items taken for all three files, and a new game inherits it. Ours is in the file.
    **dict.fromkeys((0xB88191, 0xB881AD, 0xB881B2), _long(0x7E0000 + ram.TAKEN_IN_SAVE)),
    # A file that is ahead of the queue waits for it.
    0xB88198: _BCS,
}
QUEUE_STAMPS = (0xB880EE, 0xB88110)
"""The engine clears its queues unless they bear this word. Each seed has its own, so no other seed's items stay."""
SEED_WORDS = 0xDFFF00
"""Four bytes that choose the words on the file screen."""
