"""Ties the parts of Ocarina of Time's generator together."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from moonpearl.generator.game import Game
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import drawing, places
from moonpearl.generator.oot.entrances.checks import entrance_faults
from moonpearl.generator.oot.hints.proof import hint_faults
from moonpearl.generator.oot.hints.stones import write_hints
from moonpearl.generator.oot.options import HEADINGS, OPTIONS, UNSUPPORTED
from moonpearl.generator.oot.puzzle import puzzle_of, skipped_locations
from moonpearl.generator.oot.rolls import rolls_of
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
    headings = HEADINGS
    unsupported = UNSUPPORTED
    presets = Path(__file__).with_name("presets.yaml")
    movable_entrances = (tuple(ENTRANCES), tuple(ENTRANCES))

    def is_proved(self, settings: Settings) -> bool:
        return bool(settings["logic_rules"] != "none")

    def settle(self, settings: Settings) -> list[str]:
        return settle(settings)

    def lay_out(self, world: World, stream: Stream) -> None:
        drawing.lay_out(world, stream)

    def puzzle(self, world: World) -> Puzzle:
        return puzzle_of(world)

    def arrange(self, world: World, multiverse: Multiverse) -> None:
        if skipped := skipped_locations(world, multiverse.puzzles[world.slot].areas):
            world.rolls["skipped_locations"] = skipped

    def write_hints(self, world: World, multiverse: Multiverse, stream: Stream) -> None:
        write_hints(world, multiverse, stream)

    def describe_rolls(self, world: World) -> list[tuple[str, str]]:
        rolls = rolls_of(world)
        rows = {
            "Master Quest dungeons": ", ".join(rolls.mq_dungeons),
            "Completed dungeons": ", ".join(rolls.empty_dungeons),
            "Given at the start": ", ".join(rolls.skipped_locations),
            "Password": " ".join(rolls.password),
            **{song: " ".join(melody) for song, melody in rolls.songs.items()},
        }
        return [("Trials", ", ".join(rolls.trials) or "none"), *((name, text) for name, text in rows.items() if text)]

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
            or drawing.roll_faults(world.settings, rolls)
            or entrance_faults(world.settings, rolls, world.entrances)
        )

    def faults(self, world: World, multiverse: Multiverse) -> Iterable[str]:
        puzzle = multiverse.puzzles[world.slot]
        if sorted(rolls_of(world).skipped_locations) != sorted(skipped_locations(world, puzzle.areas)):
            yield "rolls.skipped_locations does not fit the settings and placements"
        for location, placed in world.placements.items():
            if placed.price != puzzle.prices.get(location):
                yield f"{location} does not cost what the rolls say"
        yield from hint_faults(world, multiverse)
