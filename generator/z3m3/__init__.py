"""Z3M3: Super Metroid and A Link to the Past, joined by four portals."""

from collections.abc import Iterator
from pathlib import Path
from types import MappingProxyType

from moonpearl.generator import alttp, super_metroid
from moonpearl.generator.alttp.items import SWORD
from moonpearl.generator.alttp.map import MEDALLIONS, SEALS
from moonpearl.generator.game import DeadEnd, Game
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.settings.schema import Choice, Toggle
from moonpearl.generator.super_metroid import layout, proof, puzzles
from moonpearl.generator.super_metroid.doors import movable_doors
from moonpearl.generator.super_metroid.options import OTHER_NAMES, zebes_options
from moonpearl.generator.z3m3.hints import engravings, hint_faults, tile_hints
from moonpearl.generator.z3m3.hyrule import PORTAL_DOORS, STARTABLE
from moonpearl.generator.z3m3.puzzle import early_sword_spots, puzzle_of
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings, World
from moonpearl.model.streams import Stream
from moonpearl.model.super_metroid import ITEMS
from moonpearl.model.super_metroid.keycards import KEYCARDS
from moonpearl.model.z3m3 import CATALOG
from moonpearl.model.z3m3.rolls import early_sword_of, medallions_of

_OPTIONS = (
    *zebes_options(super_packs=16),
    Choice(
        "goal",
        "What wins besides Mother Brain. Fast Ganon needs no tower; all dungeons includes Zebes' four bosses.",
        ("ganon", "fast_ganon", "all_dungeons"),
        other_names={
            "defeatboth": "ganon",
            "fastganondefeatmotherbrain": "fast_ganon",
            "alldungeonsdefeatmotherbrain": "all_dungeons",
        },
    ),
    Choice(
        "sword_location",
        "Where the first sword is: anywhere, somewhere that needs no item, or with Link's uncle.",
        ("randomized", "early", "uncle"),
    ),
    Choice(
        "key_shuffle",
        "Keysanity lets Hyrule's keys, maps and compasses lie anywhere, and locks doors of Zebes with 16 keycards.",
        ("none", "keysanity"),
    ),
    Toggle("hints", "Hyrule's telepathic tiles give hints about both worlds.", default=True),
    *(option for option in alttp.GAME.options if option.name in ("tower_crystals", "ganon_crystals")),
)
_ZELDA_ONLY = {option.name for option in alttp.GAME.options} - {option.name for option in _OPTIONS}


class Z3M3(Game):
    catalog = CATALOG
    locations = (*alttp.GAME.locations, *super_metroid.GAME.locations)
    options = _OPTIONS
    other_names = MappingProxyType(
        {
            **OTHER_NAMES,
            "open_tower": "tower_crystals",
            "ganon_vulnerable": "ganon_crystals",
            "keysanity": "key_shuffle",
        }
    )
    stored_defaults = MappingProxyType({"hints": False})
    startable = (*STARTABLE, *ITEMS, *KEYCARDS)
    never_shuffled = alttp.GAME.never_shuffled
    presets = Path(__file__).with_name("presets.yaml")
    movable_entrances = (movable_doors(True), movable_doors(True))
    unsupported = MappingProxyType(
        dict.fromkeys(sorted(_ZELDA_ONLY), "Z3M3's Hyrule is always the plain open world, and only alttp has it")
    )

    def settle(self, settings: Settings) -> list[str]:
        cards = [item for item in settings["starting_items"] if item in KEYCARDS]
        if cards and settings["key_shuffle"] != "keysanity":
            raise BadInput(f"starting_items has the {cards[0]}, which opens nothing. Set key_shuffle to keysanity.")
        notices = super_metroid.settle_zebes(settings, portals=True)
        if SWORD in settings["starting_items"] and settings["sword_location"] != "randomized":
            notices.append(f"starting_items has a sword, so sword_location changes from {settings['sword_location']}.")
            settings["sword_location"] = "randomized"
        if settings["goal"] == "all_dungeons" and settings["ganon_crystals"] != 7:
            notices.append(f"goal: all_dungeons changes ganon_crystals from {settings['ganon_crystals']} to 7.")
            settings["ganon_crystals"] = 7
        return notices

    def lay_out(self, world: World, stream: Stream) -> None:
        layout.lay_out(world, stream.fork("doors"), portals=True)
        seals = stream.fork("medallions")
        world.rolls["medallions"] = {dungeon: seals.choice(MEDALLIONS) for dungeon in SEALS}
        if world.settings["sword_location"] == "early":
            if not (spots := early_sword_spots(world)):
                raise DeadEnd("excluded_locations and plando_items leave no early location for the sword")
            world.rolls["early_sword"] = stream.fork("sword").choice(spots)

    def puzzle(self, world: World) -> Puzzle:
        return puzzle_of(world)

    def layout_faults(self, world: World) -> list[str]:
        faults = proof.layout_faults(world, portals=True)
        try:
            medallions_of(world)
        except BadInput as error:
            faults.append(str(error))
        is_early = world.settings["sword_location"] == "early"
        if is_early and not faults and early_sword_of(world) not in early_sword_spots(world):
            faults.append("the early sword's location needs an item")
        return faults

    def write_hints(self, world: World, multiverse: Multiverse, stream: Stream) -> None:
        world.hints = tile_hints(world, multiverse, stream) if world.settings["hints"] else []
        world.texts = engravings(world, multiverse)

    def faults(self, world: World, multiverse: Multiverse) -> Iterator[str]:
        return hint_faults(world)

    def describe_rolls(self, world: World) -> list[tuple[str, str]]:
        medallions = medallions_of(world)
        seals = [("Misery Mire medallion", medallions.mire), ("Turtle Rock medallion", medallions.turtle_rock)]
        return [*seals, *puzzles.describe_rolls(world)]

    def describe_entrances(self, world: World) -> list[tuple[str, str]]:
        return [*PORTAL_DOORS.items(), *puzzles.describe_entrances(world)]

    def map_of(self, world: World) -> list[tuple[str, str]]:
        return [*puzzles.map_of(world, portals=True), *PORTAL_DOORS.items()]


GAME = Z3M3()
