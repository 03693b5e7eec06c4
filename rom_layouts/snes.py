"""What SNES cartridges share: the header, the checksum and the copier's header."""

from construct import Bytes, Int8ul, Int16ul, Struct

from moonpearl.rom_layouts.table import Image, RomTable

_HEADER = Struct(
    "title" / Bytes(21),
    "map_mode" / Int8ul,
    "chips" / Int8ul,
    "rom_size" / Int8ul,
    "save_size" / Int8ul,
    "region" / Int8ul,
    "maker" / Int8ul,
    "version" / Int8ul,
    "complement" / Int16ul,
    "checksum" / Int16ul,
)
LOROM_HEADER = RomTable("header fields", 0x7FC0, _HEADER)
EXHIROM_HEADER = RomTable("header fields", 0x40FFC0, _HEADER)
COPIER_HEADER_SIZE = 0x200


def without_copier_header(data: bytes) -> bytes:
    return data[COPIER_HEADER_SIZE:] if len(data) % 0x400 == COPIER_HEADER_SIZE else data


def realigned(data: bytes, title: bytes) -> bytes:
    """A cut file's size no longer shows that it has a copier header, but the place of its game's title does."""
    return data[COPIER_HEADER_SIZE:] if data.startswith(title, LOROM_HEADER.offset + COPIER_HEADER_SIZE) else data


def lorom_offset(bus_address: int) -> int:
    return (bus_address & 0x7F0000) >> 1 | bus_address & 0x7FFF


def checksum(image: Image) -> int:
    """Sum the bytes as a console sees them: a part beyond the largest power of two repeats to fill the next."""
    whole = 1 << len(image).bit_length() - 1
    rest = image[whole:]
    return (sum(image[:whole]) + (sum(rest) * (whole // len(rest)) if rest else 0)) & 0xFFFF


def write_checksum(image: bytearray, header: RomTable = LOROM_HEADER) -> None:
    # A checksum and its complement always add the same to the sum.
    fields = header.read(image)
    header.write(image, {**fields, "complement": 0xFFFF, "checksum": 0})
    total = checksum(image)
    header.write(image, {**fields, "complement": total ^ 0xFFFF, "checksum": total})
