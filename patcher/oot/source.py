"""The player's ROM: which one it is, and its decompressed form."""

import contextlib
import hashlib

from moonpearl.model.errors import BadInput
from moonpearl.model.files import read_limited, write_whole
from moonpearl.model.folders import cache_folder
from moonpearl.model.oot import CATALOG
from moonpearl.patcher.roms import SourceRom
from moonpearl.rom_layouts.oot import container

_HEADER_SIZE = 0x40
_GAME_CODES = (b"CZL", b"NZL")
_LATER_RELEASES = {1: "version 1.1", 2: "version 1.2", 15: "a GameCube or Master Quest release"}


def _has_header(rom: bytes) -> bool:
    return len(rom) >= _HEADER_SIZE and rom.startswith(container.MAGIC)


def is_this_game(rom: bytes) -> bool:
    """Of any release, patched or not."""
    return _has_header(rom) and container.LABEL.read(rom).game in _GAME_CODES


def _describe(rom: bytes) -> str | None:
    if not _has_header(rom):
        return None
    label = container.LABEL.read(rom)
    if not is_this_game(rom):
        return f"another Nintendo 64 game, {label.title.decode('ascii', 'replace').strip(chr(0) + ' ')!r}"
    if label.region == b"P":
        return "a PAL (European) release of Ocarina of Time"
    if label.revision:
        return f"{_LATER_RELEASES.get(label.revision, f'revision {label.revision}')} of Ocarina of Time"
    if len(rom) < container.CARTRIDGE_SIZE:
        return f"Ocarina of Time cut short: it has {len(rom):,} of {container.CARTRIDGE_SIZE:,} bytes"
    if len(rom) > container.CARTRIDGE_SIZE:
        return f"a decompressed or enlarged copy of Ocarina of Time 1.0 ({len(rom):,} bytes)"
    return "Ocarina of Time 1.0, but changed: a hack, an already randomized ROM or a bad dump"


NTSC_1_0 = SourceRom(
    CATALOG.roms[0],
    ("5bd1fe107bf8106b2ab6650abecd54d6", "9f04c8e68534b870f707c247fa4b50fc"),
    container.big_endian,
    _describe,
)


def _short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def decompressed(rom: bytes) -> bytes:
    """The cached copy is named for the ROM's hash and its own, so a damaged one is noticed and made again."""
    folder, rom_hash = cache_folder() / "oot", _short_hash(rom)
    for path in folder.glob(f"{rom_hash}-*.z64"):
        with contextlib.suppress(BadInput):
            image = read_limited(path, container.LARGEST_IMAGE, "decompressed ROM")
            if path.stem == f"{rom_hash}-{_short_hash(image)}":
                return image
    image = bytes(container.decompress(rom))
    # A cache that cannot be written costs only time.
    with contextlib.suppress(BadInput):
        write_whole(folder / f"{rom_hash}-{_short_hash(image)}.z64", image, force=True)
    return image
