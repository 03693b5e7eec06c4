"""A core's picture as a PNG file."""

import struct
import zlib

from moonpearl.playtest.libretro import Picture

# For each pixel format: its struct code, then the shift and the width of red, green and blue.
_FORMATS = (
    ("H", ((10, 5), (5, 5), (0, 5))),
    ("I", ((16, 8), (8, 8), (0, 8))),
    ("H", ((11, 5), (5, 6), (0, 5))),
)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_of(picture: Picture) -> bytes:
    code, channels = _FORMATS[picture.pixel_format]
    rows = bytearray()
    for row in range(picture.height):
        pixels = struct.unpack_from(f"={picture.width}{code}", picture.data, row * picture.pitch)
        rows.append(0)  # No filter.
        rows += bytes((pixel >> shift) % (1 << bits) << (8 - bits) for pixel in pixels for shift, bits in channels)
    header = struct.pack(">IIBBBBB", picture.width, picture.height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + _chunk(b"IHDR", header) + _chunk(b"IDAT", zlib.compress(rows)) + _chunk(b"IEND", b"")
