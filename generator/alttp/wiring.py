"""Turns a world's entrances and rolls into the logic's setup."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from moonpearl.generator.alttp.doors import DARK_SANCTUARY, Links, coupled_exits, unshuffled
from moonpearl.generator.alttp.facts import facts_of
from moonpearl.generator.alttp.items import EVERY_ITEM
from moonpearl.generator.alttp.map import DOOR_REGIONS, INTERIOR_REGIONS, LOGIC, START
from moonpearl.generator.alttp.passages import PASSAGES, unsure_doors
from moonpearl.generator.logic import Setup
from moonpearl.generator.logic.fast import FastSearch
from moonpearl.model.alttp import PRIZES
from moonpearl.model.alttp.rolls import Rolls
from moonpearl.model.seed import Settings

_DRAINED_BY_THE_DAM = {"Dam": "Dam", "Swamp Palace": "Swamp Palace Exit"}
_WARES = {"Small Key (Universal)": "Keys", "Single Arrow": "Arrows"}


def door_wiring(entrances: Mapping[str, str], exits: Mapping[str, str]) -> dict[str, str]:
    wiring = {mouth: DOOR_REGIONS[door] for mouth, door in exits.items()}
    for door, interior in entrances.items():
        if region := INTERIOR_REGIONS.get(interior):
            wiring[door] = region
            if region == "Big Bomb Shop":
                wiring[f"Carry from {DOOR_REGIONS[door]}"] = "Pyramid Crack"
            elif interior == DARK_SANCTUARY:
                wiring["Leave the Dark Sanctuary"] = DOOR_REGIONS[door]
    return wiring


def bare_setup(settings: Settings, rolls: Rolls) -> Setup:
    """Return the setup of a world none of whose doors leads anywhere yet."""
    shops = {
        f"{_WARES[item]} at {shop}": _WARES[item]
        for shop, stock in rolls.shops.items()
        for ware in filter(None, stock)
        for item in (ware.item, ware.then)
        if item in _WARES
    }
    return Setup(
        facts=facts_of(settings, rolls), start=START, doors=shops | PASSAGES, start_items=rolls.start_inventory
    )


def layout_of(settings: Settings, entrances: Links, exits: Links) -> tuple[Links, Links]:
    """Return every door that leads somewhere, and every exit."""
    if settings["entrances"] != "none":
        return entrances, exits
    original = unshuffled(settings["world"] == "inverted")
    return original | entrances, coupled_exits(original)


@lru_cache(maxsize=4)
def _turtle_rock_doors(
    facts: tuple[tuple[str, object], ...], doors: tuple[tuple[str, str], ...], start_items: tuple[str, ...]
) -> tuple[bool, bool]:
    """Return whether the front is reached without a prize, and the back with them, through none of its key doors."""
    search = LOGIC.search(Setup(facts=dict(facts), start=START, doors=dict(doors), start_items=start_items))
    search.collect(EVERY_ITEM)
    front_open = search.in_region("Turtle Rock Entrance")
    search.collect(PRIZES)
    return front_open, search.in_region("Turtle Rock Eye Bridge")


class Wired:
    """A whole world's setup, with what its layout means for Turtle Rock."""

    def __init__(self, settings: Settings, entrances: Links, exits: Links, rolls: Rolls) -> None:
        entrances, exits = layout_of(settings, entrances, exits)
        setup = bare_setup(settings, rolls)
        doors = {**setup.doors, **door_wiring(entrances, exits)}
        if settings["entrances"] in ("crossed", "insanity"):
            doors |= {
                door: f"Unsure in {doors[door]}" for door in unsure_doors(entrances, settings["world"] == "inverted")
            }
        drain_moved = any(entrances.get(door, own) != own for door, own in _DRAINED_BY_THE_DAM.items())
        setup = replace(setup, doors=doors, facts={**setup.facts, "drain_stays_open": drain_moved})

        # Link holds every medallion in this search, so worlds that rolled different ones can share its answer.
        facts = {**setup.facts, "turtle_keys_work": False, "mire_medallion": "Ether", "turtle_rock_medallion": "Quake"}
        self.turtle_front_open, back_open = _turtle_rock_doors(
            tuple(facts.items()), tuple(doors.items()), tuple(setup.start_items)
        )
        # A door that the tracker has not seen yet may be the back door.
        every_door_known = len(entrances) == len(unshuffled(False))
        back_shut = every_door_known and not back_open
        self.setup = replace(setup, facts={**setup.facts, "turtle_back_shut": back_shut})
        self.search: FastSearch = LOGIC.search(self.setup)
