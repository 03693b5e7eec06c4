"""A Link to the Past: names, network ids and item classes."""

import json
from pathlib import Path

from moonpearl.model.alttp.groups import OTHER_NAMES, item_groups, location_groups
from moonpearl.model.alttp.spoken import spoken_item, spoken_location
from moonpearl.model.catalog import Catalog, ItemClass

_IDS = json.loads(Path(__file__).with_name("ids.json").read_bytes())

PRIZES = ("Green Pendant", "Blue Pendant", "Red Pendant", *(f"Crystal {number}" for number in range(1, 8)))
_PRIZE_CLASSES: dict[str, ItemClass] = dict.fromkeys(PRIZES, "progression")
_ITEM_CLASSES = {name: kind for name, (_, kind) in _IDS["items"].items()} | _PRIZE_CLASSES
_PRIZE_SPOTS = [name.removesuffix("Boss") + "Prize" for name in _IDS["locations"] if name.endswith(" - Boss")]
# The mushroom is an item and a location, and "the Mushroom" serves for both.
_SPOKEN_NAMES = {name: spoken_location(name) for name in (*_IDS["locations"], *_PRIZE_SPOTS)} | {
    name: spoken_item(name) for name in _ITEM_CLASSES
}
_ICONS = (
    "Bow, Boomerang, Hookshot, Bomb, Mushroom, Powder, Rod, Pendant, Bombos, Ether, Quake, Lamp, Hammer, Shovel, "
    "Flute, Bug Net, Book, Bottle, Potion, Cane, Cape, Mirror, Boots, Gloves, Flippers, Pearl, Shield, Tunic, Heart, "
    "Map, Compass, Key"
)

CATALOG = Catalog(
    game="alttp",
    title="A Link to the Past",
    roms=("A Link to the Past (Zelda no Densetsu, Japan 1.0)",),
    network_name="A Link to the Past",
    item_ids={name: number for name, (number, _) in _IDS["items"].items()},
    location_ids=_IDS["locations"],
    item_classes=_ITEM_CLASSES,
    icons=tuple(_ICONS.split(", ")),
    item_groups=item_groups(_ITEM_CLASSES),
    location_groups=location_groups(_IDS["locations"]),
    other_names=OTHER_NAMES,
    spoken_names=_SPOKEN_NAMES,
)
