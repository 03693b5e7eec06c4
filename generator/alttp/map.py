"""The logic, and what can be read off it: locations, areas, and the region on each side of a door."""

from pathlib import Path

from moonpearl.generator.alttp.choices import CHOICES
from moonpearl.generator.alttp.doors import DARK_SANCTUARY, is_mouth, unshuffled
from moonpearl.generator.logic import Logic
from moonpearl.generator.settings.schema import words_of
from moonpearl.model.alttp import CATALOG

FOLDER = Path(__file__).with_name("logic")
FILES = ("light_world", "dark_world", "caves", "big_bomb", "light_dungeons", "dark_dungeons", "passages")
MEDALLIONS = ("Bombos", "Ether", "Quake")
SEALS = {"mire": "Mire", "turtle_rock": "Turtle Rock"}
DRAIN_STAYS_OPEN = "Drain stays open"
TURTLE_KEYS_WORK = "Turtle Rock keys work"
TURTLE_BACK_SHUT = "Turtle Rock back is shut"
TOKENS = (
    *(f"{dungeon} wants {medallion}" for dungeon in SEALS.values() for medallion in MEDALLIONS),
    *(DRAIN_STAYS_OPEN, TURTLE_KEYS_WORK, TURTLE_BACK_SHUT),
)
_SETTINGS_READ = (
    "world",
    "goal",
    "swords",
    "placement",
    "accessibility",
    "dungeon_items",
    "item_pool",
    "item_functionality",
    "tower_crystals",
    "ganon_crystals",
    "triforce_pieces_required",
)
FACTS = words_of(CHOICES, _SETTINGS_READ) | {"pyramid_open": ()}
FORMS = {"link": {"link": True}, "bunny": {"link": False}}
START = ("Save Menu", "link")

LOGIC = Logic(
    [FOLDER / f"{name}.yaml" for name in FILES],
    FOLDER / "helpers.yaml",
    items=[*CATALOG.item_classes, *TOKENS],
    facts=FACTS,
    forms=FORMS,
)

_REGIONS = LOGIC.regions.values()
AREAS = {location: str(region.area) for region in _REGIONS for location in region.names("locations")}
LOCATIONS = tuple(AREAS)
PRIZE_SPOTS = frozenset(location for location in LOCATIONS if location.endswith(" - Prize"))
EVENTS = tuple(dict.fromkeys(event for region in _REGIONS for event in region.names("events")))

DOOR_REGIONS = {door: region.name for region in _REGIONS if region.becomes for door in region.names("doors")}
"""The overworld region in front of each door."""

_MOUTHS = {door: region.name for region in _REGIONS for door in region.names("doors") if is_mouth(door)}
_ALIASES = {"Inverted Big Bomb Shop": "Big Bomb Shop", DARK_SANCTUARY: "Dark Sanctuary"}
INTERIOR_REGIONS = {
    interior: region
    for interior in (*unshuffled(False).values(), *unshuffled(True).values())
    if (region := _MOUTHS.get(interior) or _ALIASES.get(interior, interior)) in LOGIC.regions
}
"""The region behind each interior's name. An empty room has none."""


def is_dark(door: str) -> bool:
    return LOGIC.regions[DOOR_REGIONS[door]].becomes == LOGIC.regions["East Dark World"].becomes
