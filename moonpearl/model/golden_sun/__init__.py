"""Golden Sun: The Lost Age: names, network ids and item classes."""

from moonpearl.model.catalog import Catalog
from moonpearl.model.golden_sun.names import ITEM_GROUPS, LOCATION_GROUPS, OTHER_NAMES, SPOKEN_NAMES
from moonpearl.model.golden_sun.tables import ITEMS, LOCATIONS

_SIGNS = (
    "Herb, Nut, Vial, Potion, Elixir, Apple, Cookie, Mint, Bone, Corn, Milk, Bread, Pepper, Medal, Feather, Bomb, "
    "Sword, Axe, Mace, Staff, Shield, Helm, Ring, Boots, Robe, Crown, Star, Key, Stone, Turtle, Trident, Idol"
)

CATALOG = Catalog(
    game="golden_sun",
    title="Golden Sun: The Lost Age",
    roms=("Golden Sun: The Lost Age (USA, Europe)",),
    network_name="Golden Sun The Lost Age",
    item_ids={name: item.code for name, item in ITEMS.items()},
    location_ids={name: location.rows[0].offset for name, location in LOCATIONS.items()},
    item_classes={name: item.item_class for name, item in ITEMS.items()},
    icons=tuple(_SIGNS.split(", ")),
    item_groups=ITEM_GROUPS,
    location_groups=LOCATION_GROUPS,
    other_names=OTHER_NAMES,
    spoken_names=SPOKEN_NAMES,
)
