"""Super Metroid, for the generator."""

from collections.abc import Iterable
from pathlib import Path
from types import MappingProxyType

from moonpearl.generator.game import Game
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.starting_items import start_with
from moonpearl.generator.super_metroid import layout, proof, puzzles
from moonpearl.generator.super_metroid.costs import MAX_NEEDED
from moonpearl.generator.super_metroid.doors import movable_doors
from moonpearl.generator.super_metroid.options import OPTIONS, OTHER_NAMES, setup_of
from moonpearl.generator.super_metroid.plando import check_pins
from moonpearl.generator.super_metroid.pool import MORPH, draw_spare_majors, pool_of
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings, World
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid import CATALOG, ITEMS
from moonpearl.model.super_metroid.zebes import SPOTS


def settle_zebes(settings: Settings, portals: bool) -> list[str]:
    for name, idle in (("door_percent", 100), ("elevators", False)):
        if settings["doors"] == "none" and settings[name] != idle:
            raise BadInput(f"{name} does nothing with doors: none. Set doors to areas or rooms.")
    if both := [name for name in settings["techniques_on"] if name in settings["techniques_off"]]:
        raise BadInput(f"techniques_on and techniques_off both list {', '.join(both)}. Keep each in one of them.")
    setup = setup_of(settings, portals)
    check_pins(setup, settings)
    if setup.energy_tanks < MAX_NEEDED["Energy Tank"] and (fault := layout.unreachable_in_original_map(setup)):
        raise BadInput(
            f"With energy_tanks: {setup.energy_tanks} and energy_margin: {setup.energy_margin}, {fault}. "
            "Raise the first or lower the second."
        )
    if MORPH in setup.starting_items and settings["morph_location"] != "randomized":
        notice = f"starting_items has the Morph Ball, so morph_location changes from {settings['morph_location']}."
        settings["morph_location"] = "randomized"
        return [notice]
    return []


class SuperMetroid(Game):
    catalog = CATALOG
    locations = tuple(SPOTS)
    options = OPTIONS
    other_names = MappingProxyType(OTHER_NAMES)
    startable = ITEMS
    presets = Path(__file__).with_name("presets.yaml")
    movable_entrances = (movable_doors(False), movable_doors(False))

    def settle(self, settings: Settings) -> list[str]:
        start_with(pool_of(settings), settings, "Missile")
        return settle_zebes(settings, portals=False)

    def lay_out(self, world: World, stream: Stream) -> None:
        layout.lay_out(world, stream)
        if world.settings["item_split"] == "major_minor":
            world.rolls["spare_majors"] = draw_spare_majors(world.settings, stream.fork("majors"))

    def puzzle(self, world: World) -> Puzzle:
        return puzzles.puzzle_of(world)

    def layout_faults(self, world: World) -> Iterable[str]:
        return proof.layout_faults(world)

    def describe_rolls(self, world: World) -> list[tuple[str, str]]:
        return puzzles.describe_rolls(world)

    def describe_entrances(self, world: World) -> list[tuple[str, str]]:
        return puzzles.describe_entrances(world)

    def map_of(self, world: World) -> list[tuple[str, str]]:
        return puzzles.map_of(world)


GAME = SuperMetroid()
