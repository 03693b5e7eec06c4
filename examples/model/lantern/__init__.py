"""Lantern Keep, a made-up game of nine chests: the names and numbers that every layer shares."""

from moonpearl.model.catalog import Catalog, ItemClass

ITEMS: dict[str, ItemClass] = {
    "Lantern": "progression",
    "Rope": "progression",
    "Key": "progression",
    "Apple": "useful",
    "Coin": "filler",
}
LOCATIONS = (
    *("Porch", "Garden", "Well"),
    *("Cellar Shelf", "Cellar Crate"),
    *("Attic Trunk", "Attic Beam"),
    *("Hall Table", "Hall Vault"),
)
DOORS = {"West Door": "Cellar", "East Door": "Attic", "North Door": "Hall"}
"""Each with the room that it leads to before any shuffle."""
SIGNPOST = "Signpost"

CATALOG = Catalog(
    game="lantern",
    title="Lantern Keep",
    network_name="Lantern Keep",
    item_ids={item: number for number, item in enumerate(ITEMS, 1)},
    location_ids={location: number for number, location in enumerate(LOCATIONS, 1)},
    item_classes=ITEMS,
)
