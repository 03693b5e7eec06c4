"""Ocarina of Time's names, network ids and item classes."""

from moonpearl.model.catalog import Catalog
from moonpearl.model.oot.names import ITEM_GROUPS, LOCATION_GROUPS, OTHER_NAMES
from moonpearl.model.oot.tables import ITEMS, LOCATIONS, STOCK, Key

# A network id is made from the engine's own number, so adding a row moves no other id.
_FIRST_ITEM_ID = 66_000
_FIRST_LOCATION_ID = 0x6700_0000
# The keys of later rows are longer, and not unique. Their ids count the rows.
_ROWS_WITH_SHORT_KEYS = 450
_FIRST_COUNTED_ID = 0x6800_0000
_BLUE_FIRE_ARROWS = {"Blue Fire Arrows": _FIRST_ITEM_ID + 1000}
"""To the engine they are the Ice Arrows, which a setting changes."""


def _location_id(row: int, key: Key) -> int:
    return _FIRST_LOCATION_ID + int.from_bytes(bytes(key)) if row < _ROWS_WITH_SHORT_KEYS else _FIRST_COUNTED_ID + row


CATALOG = Catalog(
    game="oot",
    title="Ocarina of Time",
    roms=("Ocarina of Time (NTSC 1.0, USA or Japan)",),
    # Archipelago's own "Ocarina of Time" numbers its locations differently, and trackers rely on those numbers.
    network_name="Ocarina of Time (Moonpearl)",
    item_ids={name: _FIRST_ITEM_ID + item.id for name, item in ITEMS.items()} | _BLUE_FIRE_ARROWS,
    location_ids={name: _location_id(row, place.key) for row, (name, place) in enumerate(LOCATIONS.items())},
    item_classes={name: item.item_class for name, item in ITEMS.items()} | dict.fromkeys(STOCK, "filler"),
    item_groups=ITEM_GROUPS,
    location_groups=LOCATION_GROUPS,
    other_names=OTHER_NAMES,
    # The presets of OoT Randomizer carry their own short names under this key.
    former_settings=("aliases",),
    icons=(
        "Deku Stick",
        "Deku Nut",
        "Bow",
        "Slingshot",
        "Fairy Ocarina",
        "Bombchu",
        "Longshot",
        "Boomerang",
        "Lens of Truth",
        "Beans",
        "Megaton Hammer",
        "Bottled Fish",
        "Bottled Milk",
        "Mask of Truth",
        "SOLD OUT",
        "Cucco",
        "Mushroom",
        "Saw",
        "Frog",
        "Master Sword",
        "Mirror Shield",
        "Kokiri Tunic",
        "Hover Boots",
        "Silver Gauntlets",
        "Gold Scale",
        "Stone of Agony",
        "Skull Token",
        "Heart Container",
        "Boss Key",
        "Compass",
        "Map",
        "Big Magic",
    ),
)
