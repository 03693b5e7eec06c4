"""Ocarina of Time's names, network ids and item classes."""

from moonpearl.model.catalog import Catalog
from moonpearl.model.oot.tables import ITEMS, LOCATIONS

# A network id is made from the engine's own number, so adding a row moves no other id.
_FIRST_ITEM_ID = 66_000
_FIRST_LOCATION_ID = 0x6700_0000

CATALOG = Catalog(
    game="oot",
    title="Ocarina of Time",
    roms=("Ocarina of Time (NTSC 1.0, USA or Japan)",),
    # Archipelago's own "Ocarina of Time" numbers its locations differently, and trackers rely on those numbers.
    network_name="Ocarina of Time (Moonpearl)",
    item_ids={name: _FIRST_ITEM_ID + item.id for name, item in ITEMS.items()},
    location_ids={name: _FIRST_LOCATION_ID + int.from_bytes(bytes(place.key)) for name, place in LOCATIONS.items()},
    item_classes={name: item.item_class for name, item in ITEMS.items()},
    icons=(
        *("Deku Stick", "Deku Nut", "Bow", "Slingshot", "Fairy Ocarina", "Bombchu", "Longshot", "Boomerang"),
        *("Lens of Truth", "Beans", "Megaton Hammer", "Bottled Fish", "Bottled Milk", "Mask of Truth", "SOLD OUT"),
        *("Cucco", "Mushroom", "Saw", "Frog", "Master Sword", "Mirror Shield", "Kokiri Tunic", "Hover Boots"),
        *("Silver Gauntlets", "Gold Scale", "Stone of Agony", "Skull Token", "Heart Container", "Boss Key"),
        *("Compass", "Map", "Big Magic"),
    ),
)
