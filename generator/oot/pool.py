"""The item pool: what the settings decide, and the bottles, trade item and junk that each seed draws."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct

from moonpearl.generator.oot import items, places
from moonpearl.generator.oot.items import BOTTLES, GANONS_KEY, GERUDO_CARD, TRADE_ITEMS, dungeon_rule
from moonpearl.generator.oot.options import ROAMING
from moonpearl.model.oot.tables import LOCATIONS, TRIALS, TRIFORCE_PIECE
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream

ICE_TRAP = "Ice Trap"
_JUNK_WEIGHTS = {
    **{"Bombs (5)": 8, "Bombs (10)": 2, "Arrows (5)": 8, "Arrows (10)": 2, "Deku Nuts (5)": 5, "Deku Stick (1)": 5},
    **{"Deku Seeds (30)": 5, "Rupees (5)": 10, "Rupees (20)": 4, "Rupees (50)": 1},
}
JUNK = (*_JUNK_WEIGHTS, "Recovery Heart", "Bombs (20)", "Arrows (30)", ICE_TRAP)
"""What gives way to added items."""
_STANDS_FOR = {
    "Buy Deku Shield": "Deku Shield",
    "Buy Deku Nut (5)": "Deku Nuts (5)",
    "Buy Deku Stick (1)": "Deku Stick (1)",
    "Buy Bombs (5) for 35 Rupees": "Bombs (5)",
    "Buy Red Potion for 30 Rupees": "Recovery Heart",
    "Buy Green Potion": "Rupees (5)",
    "Buy Arrows (30)": "Arrows (30)",
    "Buy Deku Seeds (30)": "Deku Seeds (30)",
    "Buy Magic Bean": "Magic Bean Pack",
}
_DRAWN_INSTEAD = ("Milk", "Blue Potion", "Rutos Letter", *BOTTLES, *TRADE_ITEMS)
_BOTTLE_SLOTS = 4
_UPGRADES = ("Bow", "Slingshot", "Bomb Bag")
_CAPACITIES = ("Deku Stick Capacity", "Deku Nut Capacity")
_SPARSE = {"Bombchus (5)": 1, "Bombchus (20)": 0, "Magic Meter": 1, "Double Defense": 0, "Heart Container": 0}
_MOST = {
    "balanced": {},
    "plentiful": {"Piece of Heart": 3},
    "scarce": _SPARSE | {"Bombchus (10)": 2} | dict.fromkeys(_UPGRADES, 2) | dict.fromkeys(_CAPACITIES, 1),
    "minimal": _SPARSE
    | dict.fromkeys(_UPGRADES, 1)
    | dict.fromkeys(("Bombchus (10)", "Piece of Heart", *_CAPACITIES), 0),
}
_HIGHEST_PRICE = 99
"""So that no scrub needs a larger wallet."""


class Rolls(Struct, forbid_unknown_fields=True, omit_defaults=True):
    trials: list[str]
    bottles: list[str]
    trade_items: list[str]
    junk: dict[str, Annotated[int, Meta(ge=1, le=len(LOCATIONS))]]
    scrub_prices: dict[str, Annotated[int, Meta(ge=0, le=_HIGHEST_PRICE)]] = {}


def _is_plentiful(settings: Settings) -> bool:
    return bool(settings["item_pool_value"] == "plentiful")


def _letters(settings: Settings) -> int:
    return 0 if settings["zora_fountain"] == "open" else 1 + _is_plentiful(settings)


def _bottles(settings: Settings) -> int:
    return int(_BOTTLE_SLOTS - _letters(settings) - settings["starting_items"].get("Bottle", 0))


def trade_items_keep(settings: Settings) -> bool:
    """Whether the engine stops timed trade items from spoiling, as it does once doors move."""
    return bool(settings["shuffle_interior_entrances"] != "off" or settings["shuffle_overworld_entrances"])


def trade_starts(settings: Settings) -> list[str]:
    """Return the items that the trade may start with. The engine's logic is stuck with a mushroom that can spoil."""
    starts = [item for item in TRADE_ITEMS if item in settings["adult_trade_start"]]
    return [item for item in starts if item != "Odd Mushroom" or trade_items_keep(settings)]


def _originals(settings: Settings) -> list[str]:
    originals = (places.PLACES[location] for location in places.shuffled(settings))
    return [_STANDS_FOR.get(item, item) for item in originals if item not in _DRAWN_INSTEAD]


def _spares(pool: Counter[str], settings: Settings) -> list[str]:
    """Return what a plentiful pool adds."""
    optional = ["Kokiri Sword", "Ocarina", "Magic Bean Pack", GERUDO_CARD]
    optional += items.SONGS if settings["shuffle_song_items"] == "any" else ()
    keys = [item for item in pool if " Key " in item and dungeon_rule(item, settings) in ROAMING]
    hearts = ["Heart Container"] * 8
    return [*items.EQUIPMENT, *_CAPACITIES, *hearts, *keys, *(item for item in optional if pool[item])]


def _settled(settings: Settings) -> list[str]:
    """Return the part of the pool that every seed with these settings has."""
    pool = Counter(
        item
        for item in _originals(settings)
        if item not in JUNK and dungeon_rule(item, settings) in (None, "dungeon", *ROAMING)
    )
    if settings["gerudo_fortress"] == "open" and settings["shuffle_gerudo_card"]:
        pool[GERUDO_CARD] = 1
    for item, most in _MOST[settings["item_pool_value"]].items():
        pool[item] = min(pool[item], most)
    if _is_plentiful(settings):
        pool.update(_spares(pool, settings))
    pool["Rutos Letter"] = _letters(settings)
    pool[TRIFORCE_PIECE] = settings["triforce_count_per_world"] * settings["triforce_hunt"]
    return list((pool - Counter(settings["starting_items"])).elements())


def room_for_junk(settings: Settings) -> int:
    """Return how many locations are left over, which is negative if the items do not fit."""
    spots = len(places.shuffled(settings)) - len(places.fixed(settings))
    return spots - len(_settled(settings)) - max(_bottles(settings), 0) - 1 - _is_plentiful(settings)


def _draw_junk(settings: Settings, stream: Stream) -> dict[str, int]:
    traps, room = settings["junk_ice_traps"], room_for_junk(settings)
    weights = {ICE_TRAP: 1} if traps in ("mayhem", "onslaught") else _JUNK_WEIGHTS | {ICE_TRAP: 10 * (traps == "on")}
    kept = {"off": JUNK[:-1], "onslaught": (ICE_TRAP,)}.get(traps, JUNK)
    junk = stream.sample((item for item in _originals(settings) if item in kept), room)
    junk += [stream.weighted(weights) for _ in range(room - len(junk))]
    return dict(sorted(Counter(junk).items()))


def _scrubs(settings: Settings) -> dict[str, int]:
    """Return the scrubs whose price is drawn, each with its kind. The game keeps one price for a kind."""
    if settings["shuffle_scrubs"] != "random":
        return {}
    return {name: place.key.flag for name, place in LOCATIONS.items() if place.kind.endswith("Scrub")}


def draw_rolls(settings: Settings, stream: Stream) -> Rolls:
    trials = stream.sample(TRIALS, stream.between(0, len(TRIALS)) if settings["trials_random"] else settings["trials"])
    scrubs = _scrubs(settings)
    # The lower of two draws, so that a price averages a third of the highest.
    prices = {kind: min(stream.below(_HIGHEST_PRICE), stream.below(_HIGHEST_PRICE)) for kind in scrubs.values()}
    return Rolls(
        trials=[trial for trial in TRIALS if trial in trials],
        bottles=[stream.choice(BOTTLES) for _ in range(_bottles(settings))],
        trade_items=[stream.choice(trade_starts(settings))] * (1 + _is_plentiful(settings)),
        junk=_draw_junk(settings, stream),
        scrub_prices={name: prices[kind] for name, kind in scrubs.items()},
    )


def roll_faults(settings: Settings, rolls: Rolls) -> list[str]:
    sound = {
        "trials": len({*rolls.trials} & {*TRIALS}) == len(rolls.trials) == settings["trials"],
        "bottles": len(rolls.bottles) == max(_bottles(settings), 0) and {*rolls.bottles} <= {*BOTTLES},
        "trade_items": len(rolls.trade_items) == 1 + _is_plentiful(settings)
        and {*rolls.trade_items} <= {*trade_starts(settings)},
        "junk": sum(rolls.junk.values()) == room_for_junk(settings) and rolls.junk.keys() <= {*JUNK},
        "scrub_prices": rolls.scrub_prices.keys() == _scrubs(settings).keys(),
    }
    return [f"rolls.{name} does not fit the settings" for name, fits in sound.items() if not fits]


def item_pool(settings: Settings, rolls: Rolls) -> list[str]:
    return [*_settled(settings), *rolls.bottles, *rolls.trade_items, *Counter(rolls.junk).elements()]


def held_at_start(settings: Settings) -> list[str]:
    """Return the starting items, with the keys of doors that the engine unlocks."""
    held = list(Counter(settings["starting_items"]).elements())
    held += [item for item in places.PLACES.values() if dungeon_rule(item, settings) == "remove"]
    if settings["triforce_hunt"]:
        held.remove(GANONS_KEY)
    if settings["shuffle_smallkeys"] in ("dungeon", "vanilla"):
        held.append("Small Key (Fire Temple)")
    if settings["gerudo_fortress"] == "open" and not settings["shuffle_gerudo_card"]:
        held.append(GERUDO_CARD)
    return held
