"""Writes a world's gossip stones and other texts."""

from msgspec.structs import replace

from moonpearl.generator.hints.dealer import deal_hints
from moonpearl.generator.hints.plan import Plan, Step
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot.hints.clues import Clues
from moonpearl.generator.oot.hints.subjects import Subjects
from moonpearl.generator.oot.hints.texts import reward_areas, texts_of
from moonpearl.generator.oot.hyrule import READING_CONDITION
from moonpearl.model.oot.tables import STONES
from moonpearl.model.seed import World
from moonpearl.model.streams import Stream


def write_hints(world: World, multiverse: Multiverse, stream: Stream) -> None:
    world.texts = texts_of(world, multiverse)
    if areas := reward_areas(world, multiverse):
        world.rolls["reward_areas"] = {reward: list(place) for reward, place in areas.items()}
    if world.settings["hints"] == "none":
        return
    subjects = Subjects(world, multiverse)
    mix, clues = subjects.mix, Clues(world, subjects, multiverse, stream).by_kind()
    leaders = {stone: group[0] for group in mix.stone_groups for stone in group}
    dealt = [stone for stone in STONES if leaders.get(stone, stone) == stone and stone not in mix.junk_stones]
    hints = deal_hints(
        mix,
        clues,
        dealt,
        world.slot,
        multiverse,
        stream.fork("deal"),
        reading=[READING_CONDITION],
        first_spots=mix.first_stones,
        barred_spots=mix.barred_stones,
    )
    by_spot = {hint.spot: hint for hint in hints}
    hints += [
        replace(by_spot[leader], spot=stone)
        for stone, leader in leaders.items()
        if stone not in by_spot and leader in by_spot and stone not in mix.junk_stones
    ]
    left = sorted(STONES.keys() - {hint.spot for hint in hints})
    hints += deal_hints(Plan([Step("junk")]), clues, left, world.slot, multiverse, stream.fork("junk stones"))
    names = {"woth": "path_of_gold" if world.settings["triforce_hunt"] else "woth", "named_item": "named-item"}
    world.hints = [replace(hint, kind=names.get(hint.kind, hint.kind)) for hint in hints]
