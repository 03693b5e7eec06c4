"""Items, locations and gossip stones. Names and numbers are those of OoT Randomizer 8.2 (MIT)."""

from collections.abc import Collection
from typing import NamedTuple, cast

from moonpearl.model.catalog import ItemClass
from moonpearl.model.sheets import rows_beside


class Item(NamedTuple):
    id: int
    """The engine's "get item" number."""
    item_class: ItemClass


class Stock(NamedTuple):
    """Something that a shop sells again and again. It never leaves its world."""

    number: int
    price: int


class Key(NamedTuple):
    """What the engine looks a location up by. The two forms of a dungeon can use the same one."""

    scene: int
    type: int
    flag: int


class Location(NamedTuple):
    kind: str
    key: Key
    vanilla: str | None
    dungeon: str | None
    quest: str
    """`original` or `mq` if only that form of the dungeon has the location, and otherwise empty."""

    def exists(self, mq_dungeons: Collection[str]) -> bool:
        return not self.quest or (self.quest == "mq") == (self.dungeon in mq_dungeons)


class Stone(NamedTuple):
    message: int
    plando_name: str


BOSS_DUNGEONS = (
    "Deku Tree",
    "Dodongos Cavern",
    "Jabu Jabus Belly",
    "Forest Temple",
    "Fire Temple",
    "Water Temple",
    "Shadow Temple",
    "Spirit Temple",
)
DUNGEONS = (*BOSS_DUNGEONS, "Bottom of the Well", "Ice Cavern", "Gerudo Training Ground", "Ganons Castle")
"""As settings and items spell them. Patched ROMs refer to them by their place in this order."""
_DUNGEON_BY_FIRST_WORDS = {" ".join(name.split()[:2]): name for name in DUNGEONS} | {"Ganons Tower": "Ganons Castle"}

ITEMS = {
    name: Item(int(number, 16), cast("ItemClass", kind)) for name, number, kind in rows_beside(__file__, "items.csv")
}
STOCK = {name: Stock(int(number, 16), int(price)) for name, number, price in rows_beside(__file__, "stock.csv")}
LOCATIONS = {
    name: Location(
        kind,
        Key(int(scene, 16), int(key_type), int(flag, 16)),
        vanilla or None,
        _DUNGEON_BY_FIRST_WORDS.get(" ".join(name.split()[:2])),
        quest,
    )
    for name, kind, scene, key_type, flag, vanilla, quest in rows_beside(__file__, "locations.csv")
}
"""Patched ROMs and network ids refer to locations by their place in this order, so new ones go at the end."""
NEVER_SHUFFLED = ("Market Bombchu Bowling Bombchus", "Market Bombchu Bowling Bomb")
STONES = {
    name: Stone(int(message, 16), plando_name) for name, message, plando_name in rows_beside(__file__, "stones.csv")
}


def item_names(blue_fire_arrows: bool) -> dict[int, str]:
    """Return each item by its number. A setting says which of two kinds of arrow has one of them."""
    absent = "Ice Arrows" if blue_fire_arrows else "Blue Fire Arrows"
    return {item.id: name for name, item in ITEMS.items() if name != absent}


TRIALS = ("Forest", "Fire", "Water", "Spirit", "Shadow", "Light")
TRIFORCE_PIECE = "Triforce Piece"
TOKEN = "Gold Skulltula Token"
TRADE_ITEMS = (
    "Pocket Egg",
    "Pocket Cucco",
    "Cojiro",
    "Odd Mushroom",
    "Odd Potion",
    "Poachers Saw",
    "Broken Sword",
    "Prescription",
    "Eyeball Frog",
    "Eyedrops",
    "Claim Check",
)
"""The adult's, in the order in which they are traded."""
CHILD_TRADE_ITEMS = (
    "Weird Egg",
    "Chicken",
    "Zeldas Letter",
    "Keaton Mask",
    "Skull Mask",
    "Spooky Mask",
    "Bunny Hood",
    "Goron Mask",
    "Zora Mask",
    "Gerudo Mask",
    "Mask of Truth",
)
SPIRITUAL_STONES = ("Kokiri Emerald", "Goron Ruby", "Zora Sapphire")
MEDALLIONS = tuple(f"{trial} Medallion" for trial in TRIALS)
REWARDS = (*SPIRITUAL_STONES, *MEDALLIONS)
OCARINA_BUTTONS = "Av><^"
MELODIES = {
    "Zeldas Lullaby": "<^><^>",
    "Eponas Song": "^<>^<>",
    "Sarias Song": "v><v><",
    "Suns Song": ">v^>v^",
    "Song of Time": ">Av>Av",
    "Song of Storms": "Av^Av^",
    "Minuet of Forest": "A^<><>",
    "Bolero of Fire": "vAvA>v>v",
    "Serenade of Water": "Av>><",
    "Requiem of Spirit": "AvA>vA",
    "Nocturne of Shadow": "<>>A<>v",
    "Prelude of Light": "^>^><^",
}
"""Each song's buttons in the original game. The last six are the warp songs."""
SONGS = tuple(MELODIES)
