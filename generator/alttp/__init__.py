"""A Link to the Past."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from moonpearl.generator.alttp.bosses import boss_faults
from moonpearl.generator.alttp.choices import CHOICES, HEADINGS, OTHER_NAMES, UNSUPPORTED
from moonpearl.generator.alttp.doors import unshuffled
from moonpearl.generator.alttp.hints import hint_faults, tile_hints
from moonpearl.generator.alttp.items import BOTTLES, BOW, STARTABLE, start_inventory
from moonpearl.generator.alttp.layout import shuffle_entrances, twins_in_order
from moonpearl.generator.alttp.layout_check import layout_faults
from moonpearl.generator.alttp.map import LOCATIONS, PRIZE_SPOTS
from moonpearl.generator.alttp.options import settle
from moonpearl.generator.alttp.puzzle import puzzle_of
from moonpearl.generator.alttp.rolls import add_take_any_caves, pieces_required, roll, rolls_of
from moonpearl.generator.alttp.texts import own_spots, seed_texts
from moonpearl.generator.alttp.wiring import layout_of
from moonpearl.generator.game import Game
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.puzzle import Puzzle
from moonpearl.model.alttp import CATALOG
from moonpearl.model.alttp.rulesets import has_rupee_bow, has_universal_keys
from moonpearl.model.seed import Settings, World
from moonpearl.model.streams import Stream


class ALinkToThePast(Game):
    catalog = CATALOG
    locations = LOCATIONS
    options = CHOICES
    headings = HEADINGS
    other_names = OTHER_NAMES
    unsupported = UNSUPPORTED
    startable = STARTABLE
    never_shuffled = PRIZE_SPOTS
    presets = Path(__file__).with_name("presets.yaml")
    movable_entrances = (
        list(unshuffled(False) | unshuffled(True)),
        list(dict.fromkeys([*unshuffled(False).values(), *unshuffled(True).values()])),
    )

    def is_proved(self, settings: Settings) -> bool:
        return bool(settings["logic"] != "none")

    def settle(self, settings: Settings) -> list[str]:
        return settle(settings)

    def lay_out(self, world: World, stream: Stream) -> None:
        settings = world.settings
        rolls = roll(settings, stream.fork("rolls"))
        if settings["entrances"] != "none":
            world.entrances, world.exits = shuffle_entrances(settings, rolls, stream.fork("entrances"))
        if settings["world"] == "retro":
            entrances, _ = layout_of(settings, world.entrances, world.exits)
            add_take_any_caves(rolls, settings, entrances, stream.fork("caves"))
            world.entrances |= {cave.door: name for name, cave in rolls.take_any.items()}
        if settings["entrances"] != "none":
            world.entrances |= twins_in_order(world.entrances, settings["plando_entrances"])
        world.rolls = msgspec.to_builtins(rolls)

    def puzzle(self, world: World) -> Puzzle:
        return puzzle_of(world)

    def arrange(self, world: World, multiverse: Multiverse) -> None:
        at_home = [location for slot, location in own_spots(world, multiverse, BOW) if slot == world.slot]
        world.rolls["alt_bow_location"] = at_home[-1] if at_home else None

    def write_hints(self, world: World, multiverse: Multiverse, stream: Stream) -> None:
        world.hints = tile_hints(world, multiverse, stream) if world.settings["hints"] else []
        world.texts = seed_texts(world, multiverse)

    def describe_rolls(self, world: World) -> list[tuple[str, str]]:
        rolls = rolls_of(world)
        rows: list[tuple[str, str]] = [
            ("Misery Mire medallion", rolls.medallions.mire),
            ("Turtle Rock medallion", rolls.medallions.turtle_rock),
        ]
        caves = [(name, f"behind {cave.door}") for name, cave in rolls.take_any.items()]
        shops = [(name, ", ".join(ware.item for ware in stock if ware)) for name, stock in rolls.shops.items()]
        rows += [(f"{arena} boss", boss) for arena, boss in rolls.bosses.items()]
        return [*rows, *caves, *(shops if has_universal_keys(world.settings) or has_rupee_bow(world.settings) else ())]

    def layout_faults(self, world: World) -> Iterator[str]:
        settings = world.settings
        try:
            rolls = rolls_of(world)
        except msgspec.ValidationError as error:
            yield f"the rolls are damaged: {error}"
            return
        yield from layout_faults(settings, world.entrances, world.exits, rolls)
        yield from boss_faults(settings["boss_shuffle"], rolls.bosses)
        if sorted(rolls.start_inventory) != sorted(start_inventory(settings)):
            yield "the starting items are not those of the settings"
        if rolls.triforce_pieces_required != pieces_required(settings):
            yield "the number of Triforce pieces required is not that of the settings"
        if not set(rolls.bottles) <= set(BOTTLES):
            yield "a rolled bottle is not a bottle"

    def faults(self, world: World, multiverse: Multiverse) -> Iterator[str]:
        return hint_faults(world)


GAME = ALinkToThePast()
