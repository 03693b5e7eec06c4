"""Super Metroid, for the generator."""

from collections.abc import Iterable
from pathlib import Path

from moonpearl.generator.game import Game
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.super_metroid import layout, proof, puzzles
from moonpearl.generator.super_metroid.doors import movable_doors
from moonpearl.generator.super_metroid.options import OPTIONS, setup_of
from moonpearl.generator.super_metroid.plando import check_pins
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings, World
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid import CATALOG
from moonpearl.model.super_metroid.zebes import SPOTS


def refuse_clashes(settings: Settings, portals: bool) -> None:
    for name, idle in (("door_percent", 100), ("elevators", False)):
        if settings["doors"] == "none" and settings[name] != idle:
            raise BadInput(f"{name} does nothing with doors: none. Set doors to areas or rooms.")
    check_pins(setup_of(settings, portals), settings)


class SuperMetroid(Game):
    catalog = CATALOG
    locations = tuple(SPOTS)
    options = OPTIONS
    presets = Path(__file__).with_name("presets.yaml")
    movable_entrances = (movable_doors(False), movable_doors(False))

    def settle(self, settings: Settings) -> list[str]:
        refuse_clashes(settings, portals=False)
        return []

    def lay_out(self, world: World, stream: Stream) -> None:
        layout.lay_out(world, stream)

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
