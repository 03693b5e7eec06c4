"""Each room's header and the objects that it is built from. Addresses are from spannerisms/jpdasm."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from construct import Int16ul, Int24ul

from moonpearl.model.errors import BadInput
from moonpearl.rom_layouts.alttp.common import block, byte
from moonpearl.rom_layouts.alttp.sprites import ROOM_COUNT
from moonpearl.rom_layouts.table import Image, RomTable, Writes

_HEADER_POINTERS = RomTable("room header pointers", 0x271E2, Int16ul[ROOM_COUNT])
_HEADER_BANK = byte("room headers' bank", 0xB5E7)
_HEADER_SIZE = 14
_OBJECT_POINTERS = 0xF8000
_END_OF_LAYER, _START_OF_DOORS = b"\xff\xff", b"\xf0\xff"
_LONGEST_ROOM = 0x1000

# The engine leaves this bank empty.
FREE_CODE = 0x1B0000
_FREE_HEADERS = 0x1B0100
_FREE_OBJECTS = 0x1B2000


def bus_address(offset: int) -> int:
    return offset >> 15 << 16 | 0x8000 | offset & 0x7FFF


def _offset(address: int) -> int:
    return (address >> 16 & 0x7F) << 15 | address & 0x7FFF


class Header(NamedTuple):
    layers: int
    """How the lower layer is drawn and walked on."""
    palette: int
    tiles: int
    sprite_set: int
    effect: int
    tag_1: int
    tag_2: int
    """The tags say what opens the room's shutters or shows its chests."""
    stairs: bytes

    def encode(self) -> bytes:
        return bytes(
            [self.layers, self.palette, self.tiles, self.sprite_set, self.effect, self.tag_1, self.tag_2, *self.stairs]
        )


def read_headers(image: Image) -> list[Header]:
    bank = _HEADER_BANK.read(image) << 16
    offsets = [_offset(bank | pointer) for pointer in _HEADER_POINTERS.read(image)]
    return [Header._make([*image[at : at + 7], bytes(image[at + 7 : at + _HEADER_SIZE])]) for at in offsets]


def header_writes(headers: Sequence[Header]) -> Writes:
    """The original headers overlap and are shared between rooms, so each room gets a copy of its own."""
    data = b"".join(header.encode() for header in headers)
    first = bus_address(_FREE_HEADERS)
    return {
        block("room headers", _FREE_HEADERS, len(data)): data,
        _HEADER_POINTERS: [(first & 0xFFFF) + _HEADER_SIZE * room for room in range(ROOM_COUNT)],
        _HEADER_BANK: first >> 16,
    }


class Objects(NamedTuple):
    floors: int
    """The lower layer's floor in the high four bits, and the upper's in the low."""
    layout: int
    upper: tuple[bytes, ...]
    lower: tuple[bytes, ...]
    last: tuple[bytes, ...]
    """Drawn on the upper layer after all others. Each object is three bytes."""
    doors: bytes

    def encode(self) -> bytes:
        layers = _END_OF_LAYER.join(b"".join(layer) for layer in (self.upper, self.lower, self.last))
        return bytes([self.floors, self.layout]) + layers + _START_OF_DOORS + self.doors + _END_OF_LAYER


def _pointer(room: int) -> RomTable:
    return RomTable("room's objects' pointer", _OBJECT_POINTERS + 3 * room, Int24ul)


def read_objects(image: Image, room: int) -> Objects:
    start = _offset(_pointer(room).read(image))
    data, at = bytes(image[start : start + _LONGEST_ROOM]), 2
    layers: list[list[bytes]] = [[]]
    while at < len(data) and data[at : at + 2] != _START_OF_DOORS:
        if data[at : at + 2] == _END_OF_LAYER:
            layers.append([])
            at += 2
        else:
            layers[-1].append(data[at : at + 3])
            at += 3
    end = next((end for end in range(at + 2, len(data), 2) if data[end : end + 2] == _END_OF_LAYER), None)
    if len(layers) != 3 or end is None:
        raise BadInput("The image's rooms are damaged. Patch the ROM again.")
    upper, lower, last = map(tuple, layers)
    return Objects(data[0], data[1], upper, lower, last, data[at + 2 : end])


def object_writes(rooms: Mapping[int, Objects]) -> Writes:
    writes: Writes = {}
    offset = _FREE_OBJECTS
    for room, objects in rooms.items():
        data = objects.encode()
        writes |= {block("room's objects", offset, len(data)): data, _pointer(room): bus_address(offset)}
        offset += len(data)
    return writes


def write_empty_rooms(image: bytearray) -> None:
    """Give a blank image rooms with nothing in them."""
    offset, empty = 0xF8780, Objects(0, 0, (), (), (), b"").encode()
    image[offset : offset + len(empty)] = empty
    for room in range(ROOM_COUNT):
        _pointer(room).write(image, bus_address(offset))
