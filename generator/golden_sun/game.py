"""Joins the settings, the pool, the rules and the hints."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from moonpearl.generator.game import Game
from moonpearl.generator.golden_sun.hints import hint_faults, write_hints
from moonpearl.generator.golden_sun.options import OPTIONS
from moonpearl.generator.golden_sun.pool import pool_for
from moonpearl.generator.golden_sun.rules import PROGRESSION, logic, setup_for
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.puzzle import Puzzle
from moonpearl.model.golden_sun import CATALOG
from moonpearl.model.golden_sun.tables import LOCATIONS, MIMICS
from moonpearl.model.seed import Placement, Settings, World
from moonpearl.model.streams import Stream

_AREAS = {name: location.area for name, location in LOCATIONS.items()}


class GoldenSun(Game):
    catalog = CATALOG
    locations = tuple(LOCATIONS)
    options = OPTIONS
    presets = Path(__file__).with_name("presets.yaml")

    def settle(self, settings: Settings) -> list[str]:
        if settings["major_minor"] and settings["item_shuffle"] in ("vanilla", "key_items"):
            settings["major_minor"] = False
            return [f"major_minor was true and is now false: {settings['item_shuffle']} shuffles no minor items."]
        return []

    def lay_out(self, world: World, stream: Stream) -> None:
        """The map never changes, and the ROM's own tables are rolled when it is patched."""

    def layout_faults(self, world: World) -> Iterable[str]:
        return [f"there is no entrance {name}" for name in (*world.entrances, *world.exits)]

    def puzzle(self, world: World) -> Puzzle:
        setup, pool = setup_for(world.settings), pool_for(world.settings["item_shuffle"], world.settings["major_minor"])
        return Puzzle(
            locations=self.locations,
            pool=list(pool.shuffled),
            fixed=dict(pool.fixed),
            allowed_locations=dict(pool.allowed_locations),
            allowed_items=dict(pool.allowed_items),
            barred=dict(pool.barred),
            progression=frozenset(PROGRESSION),
            search=partial(logic().search, setup),
            second_search=partial(logic().walk, setup),
            route=partial(logic().route, setup),
            areas=_AREAS,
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

    def faults(self, world: World, multiverse: Multiverse) -> Iterable[str]:
        return hint_faults(world, multiverse)
