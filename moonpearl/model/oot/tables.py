"""Items, locations and gossip stones. Names and numbers are those of OoT Randomizer 8.2 (MIT)."""

from typing import NamedTuple, cast

from moonpearl.model.catalog import ItemClass
from moonpearl.model.sheets import rows_beside


class Item(NamedTuple):
    id: int
    """The engine's "get item" number."""
    item_class: ItemClass


class Key(NamedTuple):
    """What the engine looks a location up by."""

    scene: int
    type: int
    flag: int


class Location(NamedTuple):
    kind: str
    key: Key
    vanilla: str | None


class Stone(NamedTuple):
    message: int
    plando_name: str


ITEMS = {
    name: Item(int(number, 16), cast("ItemClass", kind)) for name, number, kind in rows_beside(__file__, "items.csv")
}
LOCATIONS = {
    name: Location(kind, Key(int(scene, 16), int(key_type), int(flag, 16)), vanilla or None)
    for name, kind, scene, key_type, flag, vanilla in rows_beside(__file__, "locations.csv")
}
"""Patched ROMs refer to locations by their place in this order, so new ones go at the end."""
STONES = {
    name: Stone(int(message, 16), plando_name) for name, message, plando_name in rows_beside(__file__, "stones.csv")
}

TRIALS = ("Forest", "Fire", "Water", "Spirit", "Shadow", "Light")
TRIFORCE_PIECE = "Triforce Piece"
TRADE_ITEMS = (
    *("Pocket Egg", "Pocket Cucco", "Cojiro", "Odd Mushroom", "Odd Potion", "Poachers Saw", "Broken Sword"),
    *("Prescription", "Eyeball Frog", "Eyedrops", "Claim Check"),
)
"""The adult's, in the order in which they are traded."""
