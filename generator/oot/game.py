"""Ties the parts of Ocarina of Time's generator together."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from moonpearl.generator.game import Game
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import places, pool
from moonpearl.generator.oot.entrances.checks import entrance_faults
from moonpearl.generator.oot.entrances.layout import draw_entrances
from moonpearl.generator.oot.hints.proof import hint_faults
from moonpearl.generator.oot.hints.stones import write_hints
from moonpearl.generator.oot.options import OPTIONS, UNSUPPORTED
from moonpearl.generator.oot.puzzle import puzzle_of, rolls_of
from moonpearl.generator.oot.settle import settle, settle_faults
from moonpearl.generator.puzzle import Puzzle
from moonpearl.model.oot import CATALOG
from moonpearl.model.oot.entrances import ENTRANCES
from moonpearl.model.seed import Settings, World
from moonpearl.model.streams import Stream


class OcarinaOfTime(Game):
    catalog = CATALOG
    locations = tuple(places.PLACES)
    options = OPTIONS
    unsupported = UNSUPPORTED
    presets = Path(__file__).with_name("presets.yaml")
    movable_entrances = (tuple(ENTRANCES), tuple(ENTRANCES))

    def settle(self, settings: Settings) -> list[str]:
        return settle(settings)

    def lay_out(self, world: World, stream: Stream) -> None:
        rolls = pool.draw_rolls(world.settings, stream.fork("rolls"))
        world.settings = world.settings | {"trials": len(rolls.trials)}
        world.rolls = msgspec.to_builtins(rolls)
        world.entrances = draw_entrances(world.settings, rolls, stream.fork("entrances"))

    def puzzle(self, world: World) -> Puzzle:
        return puzzle_of(world)

    def write_hints(self, world: World, multiverse: Multiverse, stream: Stream) -> None:
        write_hints(world, multiverse, stream)

    def describe_rolls(self, world: World) -> list[tuple[str, str]]:
        return [("Trials", ", ".join(world.rolls["trials"]) or "none")]

    def describe_entrances(self, world: World) -> list[tuple[str, str]]:
        """Leave out the way back from each dungeon, house and grotto."""
        return [
            (source, target)
            for source, target in world.entrances.items()
            if ENTRANCES[source].inward or ENTRANCES[source].kind == "Overworld"
        ]

    def layout_faults(self, world: World) -> Iterable[str]:
        try:
            rolls = rolls_of(world)
        except msgspec.ValidationError as error:
            return [f"the rolls cannot be read: {error}"]
        return (
            settle_faults(world.settings)
            or pool.roll_faults(world.settings, rolls)
            or entrance_faults(world.settings, world.entrances)
        )

    def faults(self, world: World, multiverse: Multiverse) -> Iterable[str]:
        return hint_faults(world, multiverse)
