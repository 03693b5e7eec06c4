"""Draws a world's random choices besides items and entrances: medallions, bottles, and Retro's shops and caves."""

import msgspec

from moonpearl.generator.alttp.bosses import shuffle_bosses
from moonpearl.generator.alttp.doors import DOORS, Links
from moonpearl.generator.alttp.items import BOTTLES, GEAR, SWORD, cave_has_sword, item_pool, start_inventory
from moonpearl.generator.alttp.map import INTERIOR_REGIONS, MEDALLIONS
from moonpearl.model.alttp.rolls import Medallion, Medallions, Rolls, Shops, TakeAny, Ware
from moonpearl.model.alttp.rulesets import has_rupee_bow, has_universal_keys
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
_AFTER_THE_ARROW = (*_DARK_STOCK, ("Green Potion", 75), ("Blue Potion", 200), ("Small Heart", 10))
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


def _stock_keys_and_arrows(shops: Shops, keys: bool, arrows: bool, stream: Stream) -> None:
    if arrows:
        afterwards = stream.choice((*_AFTER_THE_ARROW, _KEY) if keys else _AFTER_THE_ARROW)
        shops["Red Shield Shop"][2] = Ware("Single Arrow", 80, 1, *afterwards)
    for name in stream.sample(_COMMON_SHOPS, 5):
        key_slot, arrow_slot = stream.sample(range(3), 2)
        if keys:
            shops[name][key_slot] = Ware(*_KEY)
        if arrows:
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


def pieces_required(settings: Settings) -> int:
    has_pieces = settings["goal"] == "triforce_hunt" and settings["triforce_pieces_available"]
    return int(settings["triforce_pieces_required"]) if has_pieces else 0


def usable_medallions(settings: Settings) -> list[Medallion]:
    """Return those that a seal may ask for: any that Link can get, or all three if he can get none."""
    counts, start = settings["item_counts"], settings["starting_items"]
    return [medallion for medallion in MEDALLIONS if counts.get(medallion, 1) or medallion in start] or [*MEDALLIONS]


def roll_shops(settings: Settings, stream: Stream) -> Shops:
    shops = _original_shops()
    keys, arrows = has_universal_keys(settings), has_rupee_bow(settings)
    if keys or arrows:
        _stock_keys_and_arrows(shops, keys, arrows, stream)
    if settings["world"] == "inverted":
        # The logic counts on this potion, so it takes a shelf that holds neither a key nor the quiver.
        stock = shops["Dark Lake Hylia Shop"]
        usual = next(shelf for shelf, ware in enumerate(stock) if ware == Ware(*_DARK_STOCK[shelf]))
        stock[usual] = Ware("Blue Potion", 160)
    return shops


def roll(settings: Settings, stream: Stream) -> Rolls:
    shops, medallions = roll_shops(settings, stream), usable_medallions(settings)
    # A fairy in a bottle is a second life, which the harder pools do not give.
    contents = BOTTLES if settings["item_pool"] == "normal" else BOTTLES[:-1]
    bottles = [item for item in settings["plando_items"].values() if item in BOTTLES]
    hidden_bottles = item_pool(settings)["Bottle"]
    bottles += [stream.choice(contents) for _ in range(max(hidden_bottles, GEAR["Bottle"]))]
    return Rolls(
        medallions=Medallions(stream.choice(medallions), stream.choice(medallions)),
        shops=shops,
        start_inventory=start_inventory(settings),
        triforce_pieces_required=pieces_required(settings),
        bottles=bottles[:hidden_bottles],
        bosses=shuffle_bosses(settings["boss_shuffle"], stream.fork("bosses")),
    )
