"""Sound inputs to damage: for each game, a seed that uses much of the format."""

import pytest

from moonpearl.games import GAMES
from moonpearl.seeds.pearls import pearls_of
from tests.support.seeds import generated

_SETTINGS = {
    "alttp": ("entrances=crossed", "world=retro", "goal=triforce_hunt"),
    "oot": ("shuffle_dungeon_entrances=simple", "shuffle_scrubs=random", "trials=3", "starting_items=Bow"),
    "golden_sun": ("class_psynergy=group",),
    "super_metroid": ("doors=areas",),
    "z3m3": ("doors=areas",),
}

every_game = pytest.mark.parametrize("game", GAMES)


def seed_of(game):
    return generated(*_SETTINGS[game], game=game).seed


def pearl_of(game):
    return pearls_of(seed_of(game))[0]
