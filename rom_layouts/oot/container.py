"""The cartridge image: byte order, header, file table, Yaz0 compression and checksum."""

from array import array
from collections.abc import Mapping
from typing import NamedTuple

import crunch64
import ipl3checksum
from construct import Bytes, GreedyRange, Int8ub, Int32ub, Sequence, Struct

from moonpearl.model.errors import BadInput
from moonpearl.model.files import MIB
from moonpearl.rom_layouts.table import Image, RomTable

MAGIC = bytes.fromhex("80371240")
CARTRIDGE_SIZE = 32 * MIB
LARGEST_IMAGE = 64 * MIB
CHECKED_SIZE = 0x101000
"""How much of the image the boot code sums."""

CHECKSUM = RomTable("checksums", 0x10, Bytes(8))
LABEL = RomTable(
    "header fields", 0x20, Struct("title" / Bytes(0x1B), "game" / Bytes(3), "region" / Bytes(1), "revision" / Int8ub)
)

FILE_TABLE_AT = 0x7430
_FILE_TABLE_INDEX = 2
_ENTRY = Sequence(Int32ub, Int32ub, Int32ub, Int32ub)
_ENTRY_SIZE = _ENTRY.sizeof()
_MOST_FILES = 2048
_ABSENT = 0xFFFFFFFF
_ALIGNMENT = 16
_WORD_TYPES = {bytes.fromhex("37804012"): "H", bytes.fromhex("40123780"): "I"}

STAYS_STORED = frozenset([*range(10), *range(15, 27), *range(942, 1005, 2), *range(1497, 1526)])
"""The game reads these files in pieces, which it cannot do once they are compressed."""


class File(NamedTuple):
    start: int
    end: int
    """`start` and `end` are offsets in the decompressed image."""
    rom_start: int
    rom_end: int
    """0 if the file is stored as it is."""

    @property
    def present(self) -> bool:
        return self.start != self.end and self.rom_start != _ABSENT


def big_endian(data: bytes) -> bytes:
    """Put a .v64 or .n64 dump in .z64 order. Anything else comes back as it is."""
    if data[:4] not in _WORD_TYPES:
        return data
    words = array(_WORD_TYPES[data[:4]], data[: len(data) & ~3])
    words.byteswap()
    return words.tobytes()


def _damaged(what: str) -> BadInput:
    return BadInput(f"The ROM is damaged: {what}. Start again from a fresh copy.")


def _file_table(count: int) -> RomTable:
    return RomTable("files", FILE_TABLE_AT, GreedyRange(_ENTRY), room=count * _ENTRY_SIZE)


def read_files(rom: Image) -> list[File]:
    first = _file_table(_FILE_TABLE_INDEX + 1).read(rom)
    start, end, _, _ = first[_FILE_TABLE_INDEX] if len(first) > _FILE_TABLE_INDEX else (0, 0, 0, 0)
    count = (end - start) // _ENTRY_SIZE
    if start != FILE_TABLE_AT or not _FILE_TABLE_INDEX < count <= _MOST_FILES or end > len(rom):
        raise _damaged("it has no file table")
    files = [File(*entry) for entry in _file_table(count).read(rom)]
    sizes = [file.end - file.start for file in files if file.present]
    if min(sizes) < 0 or max(sum(sizes), *(file.end for file in files)) > LARGEST_IMAGE:
        raise _damaged("its file table lists more than a cartridge holds")
    return files


def write_files(image: bytearray, files: list[File]) -> None:
    _file_table(len(files)).write(image, files)


def packed_bytes(rom: Image, file: File) -> bytes:
    """Return the file as the cartridge holds it."""
    end = file.rom_end or file.rom_start + file.end - file.start
    if end > len(rom):
        raise _damaged("it is cut short")
    return bytes(rom[file.rom_start : end])


def read_file(rom: Image, file: File) -> bytes:
    data = packed_bytes(rom, file)
    if not file.rom_end:
        return data
    if not data.startswith(b"Yaz0" + (file.end - file.start).to_bytes(4)):
        raise _damaged(f"the file at {file.rom_start:#x} is not what its table says")
    try:
        return crunch64.yaz0.decompress(data)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # The library's panic at bad data is not an Exception.
        raise _damaged(f"the file at {file.rom_start:#x} cannot be decompressed") from error


def compress_file(data: bytes) -> bytes:
    return crunch64.yaz0.compress(data)


def decompress(rom: Image) -> bytearray:
    """Return the image with each file at its own offset. It ends with the last file."""
    files = read_files(rom)
    image = bytearray(max(CHECKED_SIZE, *(file.end for file in files)))
    for file in files:
        if file.present:
            image[file.start : file.end] = read_file(rom, file)
    write_files(image, [file._replace(rom_start=file.start, rom_end=0) if file.present else file for file in files])
    write_checksum(image)
    return image


def readable(rom: Image) -> Image:
    """Return the ROM itself if every file is at its own offset already, and otherwise decompress it."""
    in_place = all((file.rom_start, file.rom_end) == (file.start, 0) for file in read_files(rom) if file.present)
    return rom if in_place else decompress(rom)


def assemble(image: Image, compressed: Mapping[int, bytes]) -> bytes:
    """Pack a decompressed image. Files whose index is in `compressed` take those bytes, and the rest are stored."""
    files = read_files(image)
    rom = bytearray(image[: files[_FILE_TABLE_INDEX].end])
    for index, file in enumerate(files):
        if index > _FILE_TABLE_INDEX and file.present:
            start = len(rom)
            rom += compressed.get(index) or image[file.start : file.end]
            rom += bytes(-len(rom) % _ALIGNMENT)
            files[index] = file._replace(rom_start=start, rom_end=len(rom) if index in compressed else 0)
    rom += bytes(max(CARTRIDGE_SIZE - len(rom), -len(rom) % MIB))
    write_files(rom, files)
    write_checksum(rom)
    return bytes(rom)


def checksum(image: Image) -> bytes:
    # The boot chip is named, because a blank image has no boot code to tell it from.
    first, second = ipl3checksum.CICKind.CIC_X105.calculateChecksum(bytes(image[:CHECKED_SIZE]))
    return first.to_bytes(4) + second.to_bytes(4)


def write_checksum(image: bytearray) -> None:
    CHECKSUM.write(image, checksum(image))
