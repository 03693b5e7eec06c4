"""The suite that every game passes. A game in `GAMES` is tested here with no more than its line in `SHUFFLED`."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from moonpearl.generator.multiverse import Multiverse
from moonpearl.model.seed import Seed
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.seed_folder import write_seed
from moonpearl.seeds.settings import load_requests
from tests.support.example_game import EVERY_GAME, example_added

SHUFFLED = {
    "alttp": ["entrances=crossed"],
    "oot": ["shuffle_interior_entrances=simple", "shuffle_dungeon_entrances=simple", "open_forest=open"],
    "golden_sun": ["item_shuffle=all_items"],
    "super_metroid": ["doors=areas"],
    "z3m3": ["doors=areas"],
    "lantern": ["doors=shuffled"],
}
"""Settings that move a game's entrances, if it has any to move."""


@dataclass(frozen=True)
class Made:
    flags: list[str]
    folder: Path
    seed: Seed
    multiverse: Multiverse

    @property
    def world(self):
        return self.seed.worlds[0]


@pytest.fixture(autouse=True)
def with_the_example():
    with example_added():
        yield


@pytest.fixture(scope="session", params=EVERY_GAME)
def game(request):
    return request.param


@pytest.fixture(scope="session")
def made(game, tmp_path_factory):
    """Seed number 1 of the game with its `SHUFFLED` settings, and its folder. No test changes either."""
    with example_added():
        generated = generate_seed(load_requests(game=game, overrides=SHUFFLED[game]), 1)
        write_seed(generated, folder := tmp_path_factory.mktemp(game))
    flags = ["--game", game, *(f"--set={setting}" for setting in SHUFFLED[game])]
    return Made(flags, folder, generated.seed, generated.multiverse)
