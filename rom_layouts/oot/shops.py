"""The shops' rooms."""

from collections.abc import Iterator

from construct import Array, Int8ub, Int16ub, Int32ub

from moonpearl.rom_layouts.table import Image, RomTable

_OBJECT_COUNT_AT = 0x29
_OBJECT_LISTS = {
    0x2587000: 0x2596600,
    0x28E4000: 0x28EBA40,
    0x2D33000: 0x2D37340,
    0x2D5B000: 0x2D5FB40,
    0x2D83000: 0x2D8D500,
    0x2DB0000: 0x2DB4E40,
    0x2DD8000: 0x2DDEA40,
    0x340A000: 0x3417400,
}
"""By the start of the room."""
_SECOND_BAZAAR = RomTable("shop rooms", 0x28E3078, Int32ub)
"""The engine copies the bazaar's room, so that the Market's has a stock of its own."""
_LIST_IN_BAZAAR = 0x7A40


def object_lists(image: Image) -> Iterator[RomTable]:
    """Yield each shop's list of the models that it loads."""
    bazaar = _SECOND_BAZAAR.read(image)
    for room, start in (_OBJECT_LISTS | {bazaar: bazaar + _LIST_IN_BAZAAR}).items():
        count = RomTable("shop rooms", room + _OBJECT_COUNT_AT, Int8ub).read(image)
        yield RomTable("shop models", start, Array(count, Int16ub))
