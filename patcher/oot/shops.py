"""Writes what shops and scrubs sell, and at what price."""

import re
from collections.abc import Iterator
from typing import Any

from moonpearl.model.errors import BadInput
from moonpearl.model.oot.tables import LOCATIONS, STOCK
from moonpearl.model.seed import Placement, World
from moonpearl.patcher.game import expect_same
from moonpearl.rom_layouts.oot import messages, shops
from moonpearl.rom_layouts.table import Image, RomTable

_SCRUB_KINDS = ("Scrub", "GrottoScrub")
_PRICE = re.compile(rb"(?<![0-9])[0-9]+(?= Rupees)")
_STOCK_NAMES = {stock.number: name for name, stock in STOCK.items()}


def deal_prices(world: World) -> dict[str, int]:
    """Return the price on each shelf that holds a shuffled item, in the engine's order. Masks are free."""
    sold = (name for name, placed in world.placements.items() if placed.item not in STOCK)
    return {name: world.placements[name].price or 0 for name in shops.deal_numbers(sold)}


def scrub_prices(world: World) -> dict[int, int]:
    """Return the rolled price of each type of scrub."""
    prices: dict[int, int] = {}
    for name, placed in world.placements.items():
        if placed.price is None or name in shops.SHELVES:
            continue
        location = LOCATIONS[name]
        if location.kind not in _SCRUB_KINDS or prices.setdefault(location.key.flag, placed.price) != placed.price:
            raise BadInput(f"{name} cannot cost {placed.price}: only shelves have prices, and each type of scrub one.")
    return prices


def _shop_tables(image: Image, world: World) -> Iterator[tuple[str, RomTable, Any]]:
    """Yield each number that shops and scrubs have, with a name for it and its table."""
    for name, placed in world.placements.items():
        if placed.item in STOCK:
            yield name, shops.SHELVES[name], STOCK[placed.item].number
    for number, (name, price) in enumerate(deal_prices(world).items()):
        yield name, shops.SHELVES[name], shops.FIRST_DEAL + number
        yield f"the price of {name}", shops.deal_price(image, number), price
    for scrub, price in scrub_prices(world).items():
        yield f"the price of scrub {scrub:#x}", shops.scrub_price(scrub), price


def write_shops(image: bytearray, world: World) -> None:
    for _, table, value in _shop_tables(image, world):
        table.write(image, value)
    prices = scrub_prices(world)
    talk = messages.read_messages(image) if prices else {}
    numbers = {shops.SCRUB_MESSAGES[scrub]: price for scrub, price in prices.items()}
    messages.write_messages(image, {each: _PRICE.sub(b"%d" % price, talk[each]) for each, price in numbers.items()})


def check_shops(what: str, image: Image, world: World) -> None:
    numbers = list(_shop_tables(image, world))
    found = {name: table.read(image) for name, table, _ in numbers}
    expect_same(what, {name: value for name, _, value in numbers}, found)


def read_price(image: Image, name: str, scrubs_are_priced: bool) -> int | None:
    location = LOCATIONS[name]
    if location.kind == "Shop":
        return int(shops.deal_price(image, shops.SHELVES[name].read(image) - shops.FIRST_DEAL).read(image))
    is_priced = scrubs_are_priced and location.kind in _SCRUB_KINDS
    return int(shops.scrub_price(location.key.flag).read(image)) if is_priced else None


def read_stock(image: Image, slot: int) -> dict[str, Placement]:
    wares = {name: shelf.read(image) for name, shelf in shops.SHELVES.items() if LOCATIONS[name].kind == "Shop"}
    return {name: Placement(_STOCK_NAMES[ware], slot) for name, ware in wares.items() if ware in _STOCK_NAMES}
