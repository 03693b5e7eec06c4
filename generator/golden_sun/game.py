"""Joins the settings, the pool, the rules and the hints."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from types import MappingProxyType

from moonpearl.generator.game import Game
from moonpearl.generator.golden_sun.hints import hint_faults, write_hints
from moonpearl.generator.golden_sun.options import HEADINGS, OPTIONS
from moonpearl.generator.golden_sun.pool import Pool, pool_for
from moonpearl.generator.golden_sun.rules import PROGRESSION, logic, setup_for
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.starting_items import start_with, starting_items
from moonpearl.model.errors import BadInput
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.names import SUPERBOSS_LOCATIONS, pack_of
from moonpearl.model.golden_sun.rolls import djinn_of
from moonpearl.model.golden_sun.tables import (
    CARRIED,
    DJINN_FLAGS,
    FIRST_COMPANION,
    ITEMS,
    LOCATIONS,
    MIMICS,
    locations_with,
)
from moonpearl.model.seed import Placement, Settings, World
from moonpearl.model.streams import Stream

_AREAS = {name: location.area for name, location in LOCATIONS.items()}
_PACKS = {name: pack_of(name) for name in CARRIED}
# Felix has room for this much beside what he may start with anyway.
_MOST_STARTING_PSYNERGY, _MOST_STARTING_THINGS = 10, 8
_IN_PLACE_OF_A_STARTING_ITEM = "Tear Stone"
"""It is major, as all that can be started with is."""


def _pool(settings: Settings) -> Pool:
    return pool_for(settings["item_shuffle"], settings["major_minor"], settings["character_shuffle"])


def _check_starting_items(settings: Settings) -> None:
    held = starting_items(settings)
    psynergy = sum(ITEMS[item].is_psynergy for item in held)
    if psynergy > _MOST_STARTING_PSYNERGY or len(held) - psynergy > _MOST_STARTING_THINGS:
        raise BadInput(
            f"starting_items has {psynergy} Psynergy and {len(held) - psynergy} other items, and Felix has room for "
            f"{_MOST_STARTING_PSYNERGY} and {_MOST_STARTING_THINGS}. Start with fewer."
        )
    start_with(_pool(settings).shuffled, settings, _IN_PLACE_OF_A_STARTING_ITEM)


class GoldenSun(Game):
    catalog = CATALOG
    locations = tuple(LOCATIONS)
    options = OPTIONS
    headings = HEADINGS
    startable = tuple(
        name for name, item in ITEMS.items() if item.tier != "minor" and not (item.is_summon or item.is_character)
    )
    never_shuffled = (FIRST_COMPANION,)
    stored_defaults = MappingProxyType({"require_superbosses": True})
    other_names = MappingProxyType(
        {
            "shuffle_djinn": "djinn_shuffle",
            "shuffle_characters": "character_shuffle",
            "cutscene_skip": "skip_cutscenes",
            "scale_exp": "experience_boost",
            "scale_coins": "coin_boost",
            "lemurian_ship": "ship",
            "major_minor_split": "major_minor",
        }
    )
    presets = Path(__file__).with_name("presets.yaml")

    def settle(self, settings: Settings) -> list[str]:
        notices = []
        if settings["character_shuffle"] and settings["item_shuffle"] == "vanilla":
            settings["character_shuffle"] = False
            notices.append("character_shuffle was true and is now false: vanilla shuffles no items.")
        if settings["major_minor"] and settings["item_shuffle"] in ("vanilla", "key_items"):
            settings["major_minor"] = False
            notices.append(
                f"major_minor was true and is now false: {settings['item_shuffle']} shuffles no minor items."
            )
        _check_starting_items(settings)
        return notices

    def lay_out(self, world: World, stream: Stream) -> None:
        """The map never changes, and the ROM's own tables are rolled when it is patched."""
        if world.settings["djinn_shuffle"]:
            world.rolls = {"djinn": dict(zip(DJINN_FLAGS, stream.shuffled(DJINN_FLAGS), strict=True))}

    def layout_faults(self, world: World) -> Iterator[str]:
        yield from (f"there is no entrance {name}" for name in (*world.entrances, *world.exits))
        if ("djinn" in world.rolls) != world.settings["djinn_shuffle"]:
            yield "the Djinn do not match djinn_shuffle"
        try:
            djinn_of(world)
        except BadInput:
            yield "the Djinn are not each in one place"

    def describe_rolls(self, world: World) -> list[tuple[str, str]]:
        return [(f"In the place of {place}", djinni) for place, djinni in world.rolls.get("djinn", {}).items()]

    def puzzle(self, world: World) -> Puzzle:
        settings = world.settings
        setup, pool = setup_for(settings), _pool(settings)
        locations = locations_with(settings["character_shuffle"])
        areas = _AREAS | _PACKS if settings["character_shuffle"] else _AREAS
        return Puzzle(
            locations=locations,
            pool=start_with(pool.shuffled, settings, _IN_PLACE_OF_A_STARTING_ITEM),
            fixed=dict(pool.fixed),
            allowed_locations=dict(pool.allowed_locations),
            allowed_items=dict(pool.allowed_items),
            barred=dict(pool.barred),
            excluded=frozenset(() if settings["require_superbosses"] else SUPERBOSS_LOCATIONS),
            progression=frozenset(PROGRESSION),
            search=logic().search(setup).small(),
            second_search=partial(logic().walk, setup),
            route=partial(logic().route, setup),
            areas={location: areas[location] for location in locations},
        )

    def arrange(self, world: World, multiverse: Multiverse) -> None:
        """Put weaker mimics where the party comes sooner."""
        fixed = multiverse.puzzles[world.slot].fixed
        lairs = {
            name: placed.item
            for name, placed in world.placements.items()
            if placed.item in MIMICS and placed.owner == world.slot and name not in fixed
        }
        by_depth = sorted(lairs, key=lambda name: multiverse.depths[world.slot, name])
        for name, mimic in zip(by_depth, sorted(lairs.values(), key=MIMICS.index), strict=True):
            world.placements[name] = Placement(mimic, world.slot)

    def write_hints(self, world: World, multiverse: Multiverse, stream: Stream) -> None:
        if world.settings["hints"]:
            write_hints(world, multiverse, stream)

    def faults(self, world: World, multiverse: Multiverse) -> Iterator[str]:
        return hint_faults(world, multiverse)
