"""Shops and scrubs: which shelves hold shuffled items, what those cost, and what the other shelves sell."""

from collections import Counter
from collections.abc import Mapping

from moonpearl.generator.game import DeadEnd
from moonpearl.generator.logic.fast import FastSearch
from moonpearl.generator.oot.places import PLACES, SHELVES
from moonpearl.generator.oot.rolls import HIGHEST_SCRUB_PRICE, Rolls
from moonpearl.model.oot.tables import LOCATIONS, STOCK
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream

_DEAL_ORDER = "7586"
"""A shop's deals stand on its left shelves, which fill in this order."""
SHOPS = {
    shop: [f"{shop} Item {at}" for at in _DEAL_ORDER] for shop in (name.partition(" Item ")[0] for name in SHELVES)
}
SCRUBS = {name: place.key.flag for name, place in LOCATIONS.items() if place.kind.endswith("Scrub")}
"""Each scrub with its kind. The game keeps one price for a kind."""
_HIGHEST_PRICES = {
    "affordable": 10,
    "random": 295,
    "random_starting": 95,
    "random_adult": 200,
    "random_giant": 500,
    "random_tycoon": 995,
}
_PRICE_STEP = 5
_TUNICS = ("Buy Goron Tunic", "Buy Zora Tunic")
_IN_BOTTLES = ("Potion", "Blue Fire", "Bug", "Fish", "Poe", "Fairy")
_STAPLES = Counter(
    f"Buy {ware}"
    for wares in (
        ("Deku Shield", "Hylian Shield", "Goron Tunic", "Zora Tunic", "Deku Seeds (30)", "Deku Nut (10)"),
        ("Green Potion", "Red Potion for 30 Rupees", "Blue Fire", "Fairy's Spirit", "Bottle Bug", "Fish"),
        ("Arrows (30)", "Arrows (50)", "Bombchu (5)", "Bombchu (20)", "Bombs (10)", "Bombs (20)"),
        ("Bombs (5) for 25 Rupees", "Bombs (5) for 35 Rupees"),
        2 * ("Deku Nut (5)", "Deku Stick (1)", "Arrows (10)", "Bombchu (10)"),
    )
    for ware in wares
)
"""What some shop sells in every seed."""


def _price(mode: str, stream: Stream) -> int:
    if mode == "affordable":
        return _HIGHEST_PRICES[mode]
    if mode == "random":
        # The second lowest of four draws, which favours prices near 100.
        return sorted(stream.below(60) for _ in range(4))[1] * _PRICE_STEP
    return stream.between(0, _HIGHEST_PRICES[mode] // _PRICE_STEP) * _PRICE_STEP


def draw_deals(settings: Settings, stream: Stream) -> dict[str, int]:
    if settings["shopsanity"] == "off":
        return {}
    deals, planned, prices = dict[str, int](), settings["plando_items"], settings["plando_prices"]
    for shelves in SHOPS.values():
        if settings["shopsanity"] == "random":
            dealt = {*prices, *(shelf for shelf in shelves if shelf in planned and planned[shelf] not in STOCK)}
            wanted = [at for at, shelf in enumerate(shelves, 1) if shelf in dealt]
            stocked = [at for at, shelf in enumerate(shelves) if planned.get(shelf) in STOCK]
            fewest = max(wanted, default=0)
            count = stream.between(fewest, max(fewest, min(stocked, default=len(shelves))))
        else:
            count = int(settings["shopsanity"])
        deals |= {shelf: prices.get(shelf, _price(settings["shopsanity_prices"], stream)) for shelf in shelves[:count]}
    return deals


def dearest_deals(settings: Settings) -> dict[str, int]:
    """Return every shelf that may hold a deal, at the most that one may cost."""
    mode: str = settings["shopsanity"]
    count = int({"off": 0, "random": len(_DEAL_ORDER)}.get(mode, mode))
    price = _HIGHEST_PRICES[settings["shopsanity_prices"]]
    return {shelf: price for shelves in SHOPS.values() for shelf in shelves[:count]}


def draw_scrub_prices(settings: Settings, rolls: Rolls, stream: Stream) -> dict[str, int]:
    if settings["shuffle_scrubs"] != "random":
        return {}
    # The lower of two draws, so that a price averages a third of the highest.
    prices = {
        kind: min(stream.below(HIGHEST_SCRUB_PRICE), stream.below(HIGHEST_SCRUB_PRICE)) for kind in SCRUBS.values()
    }
    prices |= {SCRUBS[name]: price for name, price in settings["plando_prices"].items() if name in SCRUBS}
    return {name: prices[kind] for name, kind in SCRUBS.items() if LOCATIONS[name].exists(rolls.mq_dungeons)}


def shelf_switches(settings: Settings, rolls: Rolls) -> dict[str, set[str]]:
    """Return what each shelf asks of a buyer, as the logic's switches."""
    stock = {shelf: PLACES[shelf] for shelf in SHELVES} if settings["shopsanity"] == "off" else rolls.stock
    prices = {shelf: STOCK[item].price for shelf, item in stock.items()} | rolls.deals
    return {
        **{f"shelves_over_{most}": {name for name in prices if prices[name] > most} for most in (99, 200, 500)},
        "shelves_for_bottles": {shelf for shelf, item in stock.items() if any(word in item for word in _IN_BOTTLES)},
        "shelves_for_adults": {shelf for shelf, item in stock.items() if item in _TUNICS},
        "shelves_of_bombchus": {shelf for shelf, item in stock.items() if "Bombchu" in item},
    }


def stock_for(settings: Settings, rolls: Rolls, stream: Stream) -> list[str]:
    """Return what the shelves without a deal sell, in no order and without what a plando has placed."""
    if settings["shopsanity"] == "off":
        return []
    planned = Counter(_planned_stock(settings, rolls).values())
    others = Counter(PLACES[shelf] for shelf in SHELVES) - (_STAPLES | planned)
    stock = [*stream.shuffled((_STAPLES - planned).elements()), *stream.shuffled(others.elements())]
    return stock[: len(SHELVES) - len(rolls.deals) - planned.total()]


def _planned_stock(settings: Settings, rolls: Rolls) -> dict[str, str]:
    planned = settings["plando_items"]
    return {shelf: planned[shelf] for shelf in SHELVES if planned.get(shelf) in STOCK and shelf not in rolls.deals}


def _shopping_trip(search: FastSearch, reached: set[str], held: list[str], stock: Mapping[str, str]) -> FastSearch:
    """Go on from a search with more goods held, and buy whatever comes into reach. `reached` grows."""
    search = search.copy()
    bought = [*held, *(item for shelf, item in stock.items() if shelf in reached)]
    while found := search.collect(bought):
        reached.update(found)
        bought = [stock[name] for name in found if name in stock]
    return search


def shelve(
    settings: Settings,
    rolls: Rolls,
    search: FastSearch,
    adult_forms: list[str],
    regions: Mapping[str, str],
    stream: Stream,
) -> dict[str, str]:
    """Put each ware where a player with the whole pool can buy it without having it.

    `search` holds that pool, and has not collected yet.
    """
    stock, wares = _planned_stock(settings, rolls), stock_for(settings, rolls, stream)
    free = stream.shuffled(shelf for shelf in SHELVES if shelf not in rolls.deals and shelf not in stock)
    open_at_once = set(search.collect(()))
    needed = stream.shuffled(dict.fromkeys(filter(search.reads, wares)))
    while needed:
        ware, reached = needed.pop(), open_at_once.copy()
        trip = _shopping_trip(search, reached, needed, stock)
        shelves = [shelf for shelf in free if shelf in reached]
        if ware in _TUNICS:
            shelves = [shelf for shelf in shelves if any(trip.in_region(regions[shelf], form) for form in adult_forms)]
        if not shelves:
            raise DeadEnd(f"no shop in reach is left for {ware}")
        stock[shelves[0]] = ware
        free.remove(shelves[0])
        wares.remove(ware)
    # A further tunic must not stand where only the child can shop either.
    trip = _shopping_trip(search, open_at_once, [], stock)
    free.sort(key=lambda shelf: not any(trip.in_region(regions[shelf], form) for form in adult_forms))
    tunics = [ware for ware in wares if ware in _TUNICS]
    others = stream.shuffled(ware for ware in wares if ware not in _TUNICS)
    stock |= zip(free, [*tunics, *others], strict=True)
    return {shelf: stock[shelf] for shelf in SHELVES if shelf in stock}


def shops_fit(settings: Settings, rolls: Rolls) -> dict[str, bool]:
    """Say for each roll of shops and scrubs whether these settings could have drawn it."""
    mode = settings["shopsanity"]
    counts = {"off": [0], "random": range(len(_DEAL_ORDER) + 1)}.get(mode) or [int(mode)]
    dealt = [[shelf for shelf in shelves if shelf in rolls.deals] for shelves in SHOPS.values()]
    scrubs = [name for name in SCRUBS if LOCATIONS[name].exists(rolls.mq_dungeons)]
    return {
        "deals": sum(map(len, dealt)) == len(rolls.deals)
        and all(
            len(its) in counts and its == all_[: len(its)] for its, all_ in zip(dealt, SHOPS.values(), strict=True)
        ),
        "stock": rolls.stock.keys() == (set() if mode == "off" else set(SHELVES) - rolls.deals.keys())
        and set(rolls.stock.values()) <= STOCK.keys(),
        "scrub_prices": rolls.scrub_prices.keys() == set(scrubs if settings["shuffle_scrubs"] == "random" else ()),
    }
