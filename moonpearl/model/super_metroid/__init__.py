"""Super Metroid's names and ids."""

from moonpearl.model.catalog import Catalog, ItemClass
from moonpearl.model.super_metroid.zebes import ROOMS, SPOTS, Spot

SHORT_NAMES = {
    "ETank": "Energy Tank",
    "Missile": "Missile",
    "Super": "Super Missile",
    "PowerBomb": "Power Bomb",
    "Bombs": "Bomb",
    "Charge": "Charge Beam",
    "Ice": "Ice Beam",
    "HiJump": "Hi-Jump Boots",
    "SpeedBooster": "Speed Booster",
    "Wave": "Wave Beam",
    "Spazer": "Spazer",
    "SpringBall": "Spring Ball",
    "Varia": "Varia Suit",
    "Gravity": "Gravity Suit",
    "XRayScope": "X-Ray Scope",
    "Plasma": "Plasma Beam",
    "Grapple": "Grappling Beam",
    "SpaceJump": "Space Jump",
    "ScrewAttack": "Screw Attack",
    "Morph": "Morph Ball",
    "ReserveTank": "Reserve Tank",
}
"""What the room rules, the community's data and release 0.1 call each item. The full names are Archipelago's."""
ITEMS = tuple(SHORT_NAMES.values())
"""In the order of the game's own item PLMs."""
AMMUNITION = ("Missile", "Super Missile", "Power Bomb")
TANKS = ("Energy Tank", "Reserve Tank")
UPGRADES = tuple(item for item in ITEMS if item not in (*AMMUNITION, *TANKS))
# The community's randomizers count the first as minor and the second as major.
_TRADED = ("Energy Tank (Hi-Jump Boots)", "Right Super, Wrecked Ship")
MAJOR_SPOTS = tuple(name for name, spot in SPOTS.items() if (spot.vanilla in AMMUNITION) == (name in _TRADED))

_CLASSES: dict[str, ItemClass] = {"X-Ray Scope": "useful", "Reserve Tank": "useful"}
_SEED_WORDS = """Geemer Ripper Atomic Powamp Sciser Namihe Puromi Alcoon Beetom Owtch Zebbo Zeela Holtz Viola
Waver Rinka Boyon Choot Kago Skree Covern Evir Tatori Oum Puyo Yard Zoa Fune Gamet Geruta Sova Bull"""


def _location_groups() -> dict[str, list[str]]:
    groups = {"Majors": list(MAJOR_SPOTS), "Minors": [name for name in SPOTS if name not in MAJOR_SPOTS]}
    for name, spot in SPOTS.items():
        for place in dict.fromkeys((ROOMS[spot.room].area, ROOMS[spot.room].district)):
            groups.setdefault(place, []).append(name)
    return groups


def _place(spot: Spot) -> str:
    room = ROOMS[spot.room]
    return room.name if room.area in room.name else f"{room.name} in {room.area}"


CATALOG = Catalog(
    game="super_metroid",
    title="Super Metroid",
    roms=("Super Metroid (Japan, USA)",),
    network_name="Super Metroid",
    item_ids={item: 83000 + index for index, item in enumerate(ITEMS)},
    location_ids={name: 82000 + spot.bit for name, spot in SPOTS.items()},
    item_classes={item: _CLASSES.get(item, "progression") for item in ITEMS},
    icons=tuple(_SEED_WORDS.split()),
    icons_shown=4,
    item_groups={
        "Beams": ("Charge Beam", "Ice Beam", "Wave Beam", "Spazer", "Plasma Beam"),
        "Suits": ("Varia Suit", "Gravity Suit"),
        "Movement": ("Hi-Jump Boots", "Space Jump", "Speed Booster", "Spring Ball", "Grappling Beam", "Screw Attack"),
        "Ammo": AMMUNITION,
        "Tanks": TANKS,
        "Upgrades": UPGRADES,
    },
    location_groups=_location_groups(),
    other_names={
        **{short: item for short, item in SHORT_NAMES.items() if short != item},
        "Missiles": "Missile",
        "Supers": "Super Missile",
        "Super Missiles": "Super Missile",
        "Power Bombs": "Power Bomb",
        "PB": "Power Bomb",
        "E-Tank": "Energy Tank",
        "Reserve": "Reserve Tank",
        "XRay": "X-Ray Scope",
        "High Jump": "Hi-Jump Boots",
        "Screw": "Screw Attack",
        "Speed": "Speed Booster",
    },
    spoken_places={name: _place(spot) for name, spot in SPOTS.items()},
    former_item_names={short: item for short, item in SHORT_NAMES.items() if short != item},
    former_settings=("homing_saves",),
)
