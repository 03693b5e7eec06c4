"""Z3M3: Super Metroid and A Link to the Past, joined by four portals."""

from collections.abc import Iterator
from pathlib import Path
from types import MappingProxyType

from moonpearl.generator import alttp, super_metroid
from moonpearl.generator.alttp.map import MEDALLIONS, SEALS
from moonpearl.generator.game import Game
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.settings.schema import Choice
from moonpearl.generator.super_metroid import layout, proof, puzzles
from moonpearl.generator.super_metroid.doors import movable_doors
from moonpearl.generator.z3m3.hyrule import PORTAL_DOORS
from moonpearl.generator.z3m3.puzzle import puzzle_of
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings, World
from moonpearl.model.streams import Stream
from moonpearl.model.z3m3 import CATALOG
from moonpearl.model.z3m3.rolls import medallions_of

_OPTIONS = (
    *super_metroid.GAME.options,
    Choice(
        "goal",
        "What wins besides Mother Brain. Fast Ganon needs no tower; all dungeons includes Zebes' four bosses.",
        ("ganon", "fast_ganon", "all_dungeons"),
    ),
    *(option for option in alttp.GAME.options if option.name in ("tower_crystals", "ganon_crystals")),
)
_ZELDA_ONLY = {option.name for option in alttp.GAME.options} - {option.name for option in _OPTIONS}


class Z3M3(Game):
    catalog = CATALOG
    locations = (*alttp.GAME.locations, *super_metroid.GAME.locations)
    options = _OPTIONS
    presets = Path(__file__).with_name("presets.yaml")
    movable_entrances = (movable_doors(True), movable_doors(True))
    unsupported = MappingProxyType(
        dict.fromkeys(sorted(_ZELDA_ONLY), "Z3M3's Hyrule is always the plain open world, and only alttp has it")
    )

    def settle(self, settings: Settings) -> list[str]:
        super_metroid.refuse_clashes(settings, portals=True)
        notices = []
        if settings["goal"] == "all_dungeons" and settings["ganon_crystals"] != 7:
            notices.append(f"goal: all_dungeons changes ganon_crystals from {settings['ganon_crystals']} to 7.")
            settings["ganon_crystals"] = 7
        return notices

    def lay_out(self, world: World, stream: Stream) -> None:
        layout.lay_out(world, stream.fork("doors"), portals=True)
        seals = stream.fork("medallions")
        world.rolls["medallions"] = {dungeon: seals.choice(MEDALLIONS) for dungeon in SEALS}

    def puzzle(self, world: World) -> Puzzle:
        return puzzle_of(world)

    def layout_faults(self, world: World) -> Iterator[str]:
        yield from proof.layout_faults(world, portals=True)
        try:
            medallions_of(world)
        except BadInput as error:
            yield str(error)

    def describe_rolls(self, world: World) -> list[tuple[str, str]]:
        medallions = medallions_of(world)
        seals = [("Misery Mire medallion", medallions.mire), ("Turtle Rock medallion", medallions.turtle_rock)]
        return [*seals, *puzzles.describe_rolls(world)]

    def describe_entrances(self, world: World) -> list[tuple[str, str]]:
        return [*PORTAL_DOORS.items(), *puzzles.describe_entrances(world)]

    def map_of(self, world: World) -> list[tuple[str, str]]:
        return [*puzzles.map_of(world, portals=True), *PORTAL_DOORS.items()]


GAME = Z3M3()
