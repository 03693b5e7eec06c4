"""The small circuit against the circuit that it comes from, on the games' own maps."""

import pytest

from moonpearl.games import generator_of
from moonpearl.generator.shared_settings import puzzle_of
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("alttp", []),
        ("alttp", ["world=inverted", "entrances=insanity", "dungeon_items=full"]),
        ("alttp", ["world=retro", "entrances=crossed", "starting_items=Hookshot"]),
        ("oot", []),
        ("oot", ["shuffle_interior_entrances=all", "shuffle_overworld_entrances=on", "starting_age=adult"]),
        ("golden_sun", ["djinn_shuffle=on"]),
    ],
)
def test_the_quick_search_reaches_what_the_plain_one_does(game, settings):
    world = generate_seed(load_requests(game=game, overrides=settings), 3).seed.worlds[0]
    puzzle = puzzle_of(generator_of(game), world, 1)
    items = [placed.item for placed in world.placements.values() if placed.item in puzzle.progression]
    for turn in range(4):
        quick, plain, order = puzzle.search(), puzzle.second_search(), Stream("order", turn).shuffled(items)
        for start in range(0, len(order), 4):
            batch = order[start : start + 4]
            assert (sorted(quick.collect(batch)), quick.won) == (sorted(plain.collect(batch)), plain.won)
        assert quick.won
