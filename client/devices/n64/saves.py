"""The PC's copies of SummerCart64 saves. A game booted over USB has no SD card file, so these are its only home."""

import time
import zlib
from pathlib import Path

from moonpearl.model.files import read_limited, write_whole
from moonpearl.model.folders import data_folder
from moonpearl.rom_layouts.n64_agent import SaveType

HEADER_SIZE = 0x40
SAVE_SIZES: dict[SaveType, int] = {
    "none": 0,
    "eeprom4k": 0x200,
    "eeprom16k": 0x800,
    "sram256k": 0x8000,
    "sram768k": 0x18000,
    "sram1m": 0x20000,
    "flashram": 0x20000,
}
LARGEST_SAVE = max(SAVE_SIZES.values())

_STAMP_AT = 0x1C
_CHECKSUMS = slice(0x10, 0x18)
_BACKUPS_KEPT = 30


def saves_folder() -> Path:
    return data_folder() / "saves"


def stamped(rom: bytes, save_name: str | None) -> bytes:
    """Put the name of the ROM's save into unused header bytes, so that the cart can say whose save it holds.

    The header's own checksums will not do: they cover one mebibyte, in which two seeds may be alike.
    """
    stamp = zlib.crc32(save_name.encode() if save_name else rom) or 1
    return b"".join([rom[:_STAMP_AT], stamp.to_bytes(4), memoryview(rom)[_STAMP_AT + 4 :]])


def unstamped(header: bytes) -> bytes:
    """For a ROM that the cart's menu has started: whatever it has in those bytes is no stamp."""
    return header[:_STAMP_AT] + bytes(4) + header[_STAMP_AT + 4 :]


def save_path(header: bytes) -> Path | None:
    """Where the save of the ROM with this header lives, or None if `upload` did not send that ROM."""
    stamp = header[_STAMP_AT : _STAMP_AT + 4]
    return saves_folder() / f"{stamp.hex()}.sav" if any(stamp) else None


def stored_save(header: bytes) -> bytes | None:
    path = save_path(header)
    return read_limited(path, LARGEST_SAVE, "save") if path and path.exists() else None


def store_save(header: bytes, save: bytes) -> Path:
    """Keep a save, and move the one that it replaces to the backups. A stranger's ROM gets only a backup."""
    path = save_path(header)
    if path is None:
        return _back_up(f"rom-{header[_CHECKSUMS].hex()}", save)
    before = stored_save(header)
    if before != save:
        if before is not None:
            _back_up(path.stem, before)
        write_whole(path, save, force=True)
    return path


def _back_up(name: str, save: bytes) -> Path:
    folder = saves_folder() / "backups"
    path = folder / f"{name}-{time.strftime('%Y%m%d-%H%M%S', time.gmtime())}-{zlib.crc32(save):08x}.sav"
    write_whole(path, save, force=True)
    older = sorted(other for other in folder.glob(f"{name}-*.sav") if other != path)
    for expired in older[: 1 - _BACKUPS_KEPT]:
        expired.unlink(missing_ok=True)
    return path
