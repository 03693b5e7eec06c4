"""Shops and scrubs: their shelves, prices and rooms."""

from collections.abc import Iterable, Iterator

from construct import Array, Int8ub, Int16ub, Int32ub

from moonpearl.rom_layouts.oot import text
from moonpearl.rom_layouts.oot.messages import BUY, Speaker
from moonpearl.rom_layouts.table import Image, RomTable

_SHOPS = {
    **{"KF Shop": 0, "Kak Bazaar": 5, "Market Bazaar": 4, "GC Shop": 8, "ZD Shop": 7, "Kak Potion Shop": 1},
    **{"Market Potion Shop": 3, "Market Bombchu Shop": 2, "Market Mask Shop": 10},
}
"""The game's number for each, in the order in which the engine numbers their deals."""
SHELVES = {
    f"{shop} Item {shelf + 1}": RomTable("shelves", 0xC71ED0 + 0x40 * number + 8 * shelf, Int16ub)
    for shop, number in _SHOPS.items()
    for shelf in range(8)
}
"""Each holds the number of a ware."""
FIRST_DEAL = 0x32
"""Wares from this number on are shuffled items, which are sold once."""
WARES_FILE = RomTable("actor files", 0xB5E510, Int32ub)
"""The engine moves the file that lists the wares, to make room for the deals."""
ORIGINAL_WARES_FILE = 0xC004E0
_FIRST_PRICE_AT, _WARE_SIZE = 0x1DF4, 0x20
_SHOP_BOX = 0x03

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


def deal_numbers(shuffled: Iterable[str]) -> dict[str, int]:
    """Number those of the shuffled locations that are shelves."""
    shelves = SHELVES.keys() & shuffled
    return {name: number for number, name in enumerate(name for name in SHELVES if name in shelves)}


def deal_price(image: Image, number: int) -> RomTable:
    return RomTable("prices", WARES_FILE.read(image) + _FIRST_PRICE_AT + _WARE_SIZE * (FIRST_DEAL + number), Int16ub)


def deal_speakers(number: int) -> tuple[Speaker, Speaker]:
    """Return a deal's description, and the question whether to buy it."""
    return Speaker(0x8100 + 2 * number, _SHOP_BOX, text.STAY_OPEN), Speaker(0x8101 + 2 * number, _SHOP_BOX, BUY)


def object_lists(image: Image) -> Iterator[RomTable]:
    """Yield each shop's list of the models that it loads."""
    bazaar = _SECOND_BAZAAR.read(image)
    for room, start in (_OBJECT_LISTS | {bazaar: bazaar + _LIST_IN_BAZAAR}).items():
        count = RomTable("shop rooms", room + _OBJECT_COUNT_AT, Int8ub).read(image)
        yield RomTable("shop models", start, Array(count, Int16ub))


SCRUB_MESSAGES = {
    **{0x30: 0x10A0, 0x31: 0x10A1, 0x3E: 0x10A2, 0x33: 0x10CA, 0x34: 0x10CB, 0x37: 0x10CC},
    **{0x38: 0x10CD, 0x39: 0x10CE, 0x3A: 0x10CF, 0x77: 0x10DC, 0x79: 0x10DD},
}
"""The sales talk of each type of Business Scrub, by the original item that keys its locations, in the game's order."""


def scrub_price(original_item: int) -> RomTable:
    return RomTable("scrub prices", 0xDF8684 + 16 * list(SCRUB_MESSAGES).index(original_item), Int16ub)
