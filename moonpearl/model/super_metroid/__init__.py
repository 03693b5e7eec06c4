"""Super Metroid's names and ids."""

from moonpearl.model.catalog import Catalog, ItemClass
from moonpearl.model.super_metroid.zebes import SPOTS

ITEMS = (
    "ETank",
    "Missile",
    "Super",
    "PowerBomb",
    "Bombs",
    "Charge",
    "Ice",
    "HiJump",
    "SpeedBooster",
    "Wave",
    "Spazer",
    "SpringBall",
    "Varia",
    "Gravity",
    "XRayScope",
    "Plasma",
    "Grapple",
    "SpaceJump",
    "ScrewAttack",
    "Morph",
    "ReserveTank",
)
"""In the order of the game's own item PLMs."""

_CLASSES: dict[str, ItemClass] = {"XRayScope": "useful", "ReserveTank": "useful"}

CATALOG = Catalog(
    game="super_metroid",
    title="Super Metroid",
    network_name="Super Metroid",
    item_ids={item: 83000 + index for index, item in enumerate(ITEMS)},
    location_ids={name: 82000 + spot.bit for name, spot in SPOTS.items()},
    item_classes={item: _CLASSES.get(item, "progression") for item in ITEMS},
)
