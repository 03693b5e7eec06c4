"""The logic, and what can be read off it: locations, areas, and the region on each side of a door."""

from pathlib import Path
from typing import get_args

from moonpearl.generator.alttp import facts
from moonpearl.generator.alttp.doors import DARK_SANCTUARY, is_mouth, unshuffled
from moonpearl.generator.logic import Logic
from moonpearl.model.alttp import CATALOG
from moonpearl.model.alttp.rolls import Medallion

FOLDER = Path(__file__).with_name("logic")
FILES = ("light_world", "dark_world", "caves", "big_bomb", "light_dungeons", "dark_dungeons", "passages", "revival")
FORMS = {"link": {"link": True}, "bunny": {"link": False}}
MEDALLIONS: tuple[Medallion, ...] = get_args(Medallion)
SEALS = {"mire": "Mire", "turtle_rock": "Turtle Rock"}
START = ("Save Menu", "link")
LOGIC = Logic(
    [FOLDER / f"{name}.yaml" for name in FILES],
    FOLDER / "helpers.yaml",
    items=CATALOG.item_classes,
    facts=facts.FACTS,
    switches=facts.SWITCHES,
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
