"""The lists of sprites that each room and area starts with, and the sets of graphics that they are drawn from.

Addresses are from spannerisms/jpdasm.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from construct import Int8ul, Int16ul

from moonpearl.model.errors import BadInput
from moonpearl.rom_layouts.alttp.common import block, byte
from moonpearl.rom_layouts.table import Image, RomTable, Writes

ROOM_COUNT = 0x128
_BANK = 0x40000
"""Added to a list's pointer, this gives its offset."""
_END = 0xFF
_LONGEST_LIST = 64

ROOM_LIST_POINTERS = RomTable("rooms' sprite pointers", 0x4D62E, Int16ul[ROOM_COUNT])
_ROOM_LISTS = range(ROOM_LIST_POINTERS.offset + ROOM_LIST_POINTERS.size, 0x4EC9D)
"""It begins with the pointers of rooms that do not exist."""
HERA_BASEMENT = 0x87
"""Its list holds the cage's item, which has a fixed address, so that list never moves."""

GRAPHICS_SETS = RomTable("sets of sprite graphics", 0x5B97, Int8ul[4][0x7D])
"""Four sheets each. A sheet of 0 leaves the one that was loaded before."""
FIRST_ROOM_SET = 0x40
"""A room's header counts sets from this one, and wraps round at 256."""

HEALTH = RomTable("enemies' health", 0x6B173, Int8ul[0xF3])
CONTACT = RomTable("enemies' damage classes", 0x6B266, Int8ul[0xF3])
"""The low four bits are a row of `DAMAGE`."""
DAMAGE = RomTable("damage by class and mail", 0x3742D, Int8ul[3][10])


class Sprite(NamedTuple):
    """In a room, the top bits of `y` are the layer and a variant, and those of `x` more of the variant."""

    y: int
    x: int
    kind: int

    @property
    def is_key(self) -> bool:
        """It says that the sprite before it drops a key."""
        return self.y >= 0xFD

    @property
    def is_spawner(self) -> bool:
        """In a room. It is unseen, and `kind` counts in a series of its own."""
        return self.x >= 0xE0 and not self.is_key


class RoomSprites(NamedTuple):
    layered: int
    sprites: tuple[Sprite, ...]

    def encode(self) -> bytes:
        return bytes([self.layered, *(value for sprite in self.sprites for value in sprite), _END])


class AreaList(NamedTuple):
    offset: int
    sprites: tuple[Sprite, ...]
    sets: tuple[RomTable, ...]
    """The cell that names the set of graphics, for each area and stage of the game that uses this list."""

    def writes(self, kinds: Sequence[int]) -> Writes:
        return {byte("area's enemy", self.offset + 3 * index + 2): kind for index, kind in enumerate(kinds)}


def _read_list(image: Image, offset: int) -> tuple[Sprite, ...]:
    sprites: list[Sprite] = []
    for start in range(offset, offset + 3 * _LONGEST_LIST, 3):
        if image[start] == _END:
            return tuple(sprites)
        sprites.append(Sprite(*image[start : start + 3]))
    raise BadInput("The image's lists of sprites are damaged. Patch the ROM again.")


def read_rooms(image: Image) -> dict[int, RoomSprites]:
    offsets = [_BANK + pointer for pointer in ROOM_LIST_POINTERS.read(image)]
    return {room: RoomSprites(image[at], _read_list(image, at + 1)) for room, at in enumerate(offsets)}


def room_writes(image: Image, rooms: Mapping[int, RoomSprites]) -> Writes:
    """Pack every room's list anew. Rooms with equal lists share one, which makes room for those that have grown."""
    pinned = _BANK + ROOM_LIST_POINTERS.read(image)[HERA_BASEMENT]
    offsets = {rooms[HERA_BASEMENT].encode(): pinned}
    free = [range(_ROOM_LISTS.start, pinned), range(pinned + len(rooms[HERA_BASEMENT].encode()), _ROOM_LISTS.stop)]
    lists = dict.fromkeys(room.encode() for room in rooms.values())
    for data in sorted((data for data in lists if data not in offsets), key=len, reverse=True):
        index = max(range(len(free)), key=lambda index: len(free[index]))
        if len(data) > len(free[index]):
            raise BadInput("This world's bosses need more room than the game has. Please report this.")
        offsets[data], free[index] = free[index].start, free[index][len(data) :]
    writes: Writes = {block("room's sprites", offset, len(data)): data for data, offset in offsets.items()}
    return writes | {ROOM_LIST_POINTERS: [offsets[room.encode()] - _BANK for room in rooms.values()]}


_AREA_STAGES = ((0x4C901, 0x7A81), (0x4CA21, 0x7AC1))
"""The pointers and the Light World's sets, before and after Agahnim's fall. The rain has lists of its own."""
_DARK_WORLD_SETS = 0x7B01
_AREA_COUNT, _FIRST_DARK_AREA = 0x80, 0x40


def read_areas(image: Image) -> list[AreaList]:
    users: dict[int, list[RomTable]] = {}
    for pointers, light_sets in _AREA_STAGES:
        for area, pointer in enumerate(RomTable("areas' sprite pointers", pointers, Int16ul[_AREA_COUNT]).read(image)):
            cell = light_sets + area if area < _FIRST_DARK_AREA else _DARK_WORLD_SETS + area - _FIRST_DARK_AREA
            users.setdefault(_BANK + pointer, []).append(byte("area's set of graphics", cell))
    return [AreaList(at, _read_list(image, at), tuple(dict.fromkeys(sets))) for at, sets in users.items()]


def write_empty_lists(image: bytearray) -> None:
    """Give a blank image no sprite but the one in Hera's cage."""
    empty, cage = 0x4EC9B, 0x4E3B8
    image[empty : empty + 2] = RoomSprites(0, ()).encode()
    image[cage : cage + 5] = RoomSprites(0, (Sprite(0x1A, 0x08, 0xE4),)).encode()
    ROOM_LIST_POINTERS.write(image, [(cage if room == HERA_BASEMENT else empty) - _BANK for room in range(ROOM_COUNT)])
    no_sprites = 0x4CB41
    image[no_sprites] = _END
    for pointers, _ in _AREA_STAGES:
        RomTable("areas' sprite pointers", pointers, Int16ul[_AREA_COUNT]).write(
            image, [no_sprites - _BANK] * _AREA_COUNT
        )
