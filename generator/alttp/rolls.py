"""Draws a world's random choices besides items and entrances: medallions, bottles, and Retro's shops and caves."""

import msgspec

from moonpearl.generator.alttp.doors import DOORS, Links
from moonpearl.generator.alttp.items import BOTTLES, SWORD, cave_has_sword, item_pool
from moonpearl.generator.alttp.map import INTERIOR_REGIONS, MEDALLIONS
from moonpearl.model.alttp.rolls import Medallions, Rolls, Shops, TakeAny, Ware
from moonpearl.model.seed import Settings, World
from moonpearl.model.streams import Stream


def rolls_of(world: World) -> Rolls:
    return msgspec.convert(world.rolls, Rolls)


_LIGHT_STOCK = (("Red Potion", 150), ("Small Heart", 10), ("Bombs (10)", 50))
_DARK_STOCK = (("Red Potion", 150), ("Blue Shield", 50), ("Bombs (10)", 50))
_COMMON_SHOPS = {
    "Cave Shop (Dark Death Mountain)": _LIGHT_STOCK,
    "Dark Lake Hylia Shop": _DARK_STOCK,
    "Dark World Lumberjack Shop": _DARK_STOCK,
    "Village of Outcasts Shop": _DARK_STOCK,
    "Dark World Potion Shop": _DARK_STOCK,
    "Light World Death Mountain Shop": _LIGHT_STOCK,
    "Kakariko Shop": _LIGHT_STOCK,
    "Cave Shop (Lake Hylia)": _LIGHT_STOCK,
}
_KEY = ("Small Key (Universal)", 100)
_AFTER_THE_ARROW = (*_DARK_STOCK, ("Green Potion", 75), ("Blue Potion", 200), ("Small Heart", 10), _KEY)
_TAKE_ANY_ROOMS = ((0x58, 0x112), (0x60, 0x10F), (0x46, 0x11F))
_WORTH_KEEPING = ("Capacity Upgrade", "Tavern (Front)", "Archery Game", "Dark Sanctuary Hint")

SPARE_CAVES = tuple(cave for cave in DOORS.caves.values() if cave not in (*INTERIOR_REGIONS, *_WORTH_KEEPING))
"""Interiors that a take-any cave can replace without taking anything from the player."""


def _original_shops() -> Shops:
    shops: Shops = {name: [Ware(*ware) for ware in stock] for name, stock in _COMMON_SHOPS.items()}
    return shops | {
        "Red Shield Shop": [Ware("Red Shield", 500), Ware("Bee", 10), Ware("Arrows (10)", 30)],
        "Potion Shop": [Ware("Red Potion", 120), Ware("Green Potion", 60), Ware("Blue Potion", 160)],
        "Capacity Upgrade": [Ware("Bomb Upgrade (+5)", 100, 7), Ware("Arrow Upgrade (+5)", 100, 7), None],
    }


def _stock_for_retro(shops: Shops, stream: Stream) -> None:
    shops["Red Shield Shop"][2] = Ware("Single Arrow", 80, 1, *stream.choice(_AFTER_THE_ARROW))
    for name in stream.sample(_COMMON_SHOPS, 5):
        key_slot, arrow_slot = stream.sample(range(3), 2)
        shops[name][key_slot] = Ware(*_KEY)
        shops[name][arrow_slot] = Ware("Single Arrow", 80, 1, *_COMMON_SHOPS[name][arrow_slot])


def add_take_any_caves(rolls: Rolls, settings: Settings, entrances: Links, stream: Stream) -> None:
    planned = settings["plando_entrances"]
    doors = stream.sample((door for door, cave in entrances.items() if cave in SPARE_CAVES and door not in planned), 5)
    for number, door in enumerate(doors):
        if number:
            name, room = f"Take-Any #{number}", stream.choice(_TAKE_ANY_ROOMS)
            rolls.shops[name] = [Ware("Blue Potion", 0), Ware("Boss Heart Container", 0), None]
        else:
            name, room = "Old Man Sword Cave", _TAKE_ANY_ROOMS[0]
            rolls.shops[name] = [Ware(SWORD if cave_has_sword(settings) else "Rupees (300)", 0), None, None]
        rolls.take_any[name] = TakeAny(door, *room)


def start_inventory(settings: Settings) -> list[str]:
    return [SWORD] * (settings["swords"] == "assured") + list(settings["starting_items"])


def pieces_required(settings: Settings) -> int:
    return int(settings["triforce_pieces_required"]) if settings["goal"] == "triforce_hunt" else 0


def roll(settings: Settings, stream: Stream) -> Rolls:
    shops = _original_shops()
    if settings["world"] == "retro":
        _stock_for_retro(shops, stream)
    elif settings["world"] == "inverted":
        shops["Dark Lake Hylia Shop"][0] = Ware("Blue Potion", 160)
    # A fairy in a bottle is a second life, which the harder pools do not give.
    contents = BOTTLES if settings["item_pool"] == "normal" else BOTTLES[:-1]
    bottles = [item for item in settings["plando_items"].values() if item in BOTTLES]
    bottles += [stream.choice(contents) for _ in range(4)]
    return Rolls(
        medallions=msgspec.convert(
            {"mire": stream.choice(MEDALLIONS), "turtle_rock": stream.choice(MEDALLIONS)}, Medallions
        ),
        shops=shops,
        start_inventory=start_inventory(settings),
        triforce_pieces_required=pieces_required(settings),
        bottles=bottles[: item_pool(settings)["Bottle"]],
    )
