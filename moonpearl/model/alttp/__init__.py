"""A Link to the Past: names, network ids and item classes."""

import json
from importlib.resources import files

from moonpearl.model.catalog import Catalog, ItemClass

_IDS = json.loads(files(__name__).joinpath("ids.json").read_bytes())

PRIZES = ("Green Pendant", "Blue Pendant", "Red Pendant", *(f"Crystal {number}" for number in range(1, 8)))
_PRIZE_CLASSES: dict[str, ItemClass] = dict.fromkeys(PRIZES, "progression")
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
    item_classes={name: kind for name, (_, kind) in _IDS["items"].items()} | _PRIZE_CLASSES,
    icons=tuple(_ICONS.split(", ")),
)
