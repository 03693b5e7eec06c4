"""Writes what each location holds, and reads it back."""

from typing import NamedTuple

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.tables import (
    CHEST,
    FIRST_MIMIC,
    FIRST_PSYNERGY,
    FIRST_SUMMON,
    ITEMS,
    LOCATIONS,
    MIMIC_CHEST,
    TABLET,
    Location,
    Row,
    locations_with,
)
from moonpearl.model.seed import Pearl, Placement
from moonpearl.rom_layouts.golden_sun.tables import OWNERS, SEED, treasure_at
from moonpearl.rom_layouts.table import Image


class StandIn(NamedTuple):
    code: int
    name: str


STAND_INS = {
    "useful": StandIn(0xA00, "Another player's useful item"),
    "progression": StandIn(0xA0A, "Another player's progression item"),
    "filler": StandIn(0xA0B, "Another player's filler item"),
}

_CODES = {**CATALOG.item_ids, **{stand_in.name: stand_in.code for stand_in in STAND_INS.values()}}
_NAMES = {code: name for name, code in _CODES.items()}


def shown_placements(pearl: Pearl) -> dict[str, Placement]:
    """Return the placements as the ROM can hold them."""
    world, shown = pearl.world, {}
    for name in sorted(world.placements.keys() ^ set(locations_with(world.settings.get("character_shuffle", False)))):
        raise BadInput(
            f"The world is damaged: its locations differ from the game's at {name[:80]!r}. Get a fresh copy."
        )
    for name, placed in world.placements.items():
        if placed.owner == world.slot:
            if placed.item not in ITEMS:
                raise BadInput(f"{CATALOG.title} has no item {placed.item[:80]!r}. Get a fresh copy of the world.")
            shown[name] = Placement(placed.item, placed.owner)
        else:
            kind = pearl.foreign_classes.get(name) or CATALOG.item_classes.get(placed.item, "progression")
            shown[name] = Placement(STAND_INS["filler" if kind == "trap" else kind].name, placed.owner)
    return shown


def original_fields(location: Location, row: Row) -> dict[str, int]:
    """Return what a row holds in the retail ROM, or a special slot in the engine."""
    item = ITEMS[location.vanilla]
    contents = item.held_as or item.code
    if row.is_special:
        return {"contents": contents}
    contents -= {MIMIC_CHEST: FIRST_MIMIC, TABLET: FIRST_SUMMON}.get(row.type, 0)
    return {"type": row.type, "flag": location.flag, "contents": contents}


def _fields(name: str, row: Row, item: str) -> dict[str, int]:
    code = _CODES[item]
    is_container = row.type in (CHEST, MIMIC_CHEST, TABLET) and not row.is_special
    if item in ITEMS and ITEMS[item].is_mimic:
        if not is_container:
            raise BadInput(f"{name} is not a chest, so it cannot be a mimic. Get a fresh copy of the world.")
        return {"type": MIMIC_CHEST, "contents": code - FIRST_MIMIC}
    if is_container:
        return {"type": TABLET if FIRST_PSYNERGY <= code <= 0xFFF else CHEST, "contents": code}
    return {"contents": code}


def write_treasures(image: bytearray, pearl: Pearl) -> None:
    shown = shown_placements(pearl)
    OWNERS.write(
        image, [shown[name].owner if name in shown and shown[name].item not in ITEMS else 0 for name in LOCATIONS]
    )
    for name, placed in shown.items():
        for row in LOCATIONS[name].rows:
            table = treasure_at(row)
            found, expected = table.read(image), original_fields(LOCATIONS[name], row)
            if any(found[field] != value for field, value in expected.items()):
                raise CheckFailed(
                    f"The ROM's entry for {name} at {row.offset:#x} is not what the seed was made for, "
                    "so nothing was written. Please report this."
                )
            table.write(image, {**found, **_fields(name, row, placed.item)})


def read_treasures(image: Image, slot: int) -> dict[str, Placement]:
    placements = {}
    owners = dict(zip(LOCATIONS, OWNERS.read(image), strict=True))
    for name in locations_with(SEED.read(image).characters):
        rows = [treasure_at(row).read(image) for row in LOCATIONS[name].rows]
        codes = dict.fromkeys(row.contents + (FIRST_MIMIC if row.get("type") == MIMIC_CHEST else 0) for row in rows)
        item = " or ".join(_NAMES.get(code, f"Unknown contents {code:#x}") for code in codes)
        placements[name] = Placement(item, slot if item in ITEMS else owners[name] or slot)
    return placements
