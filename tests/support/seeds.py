"""Seeds for tests, made once in a process."""

from functools import cache

from moonpearl.model.storage import decode_seed, encode_seed
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests


@cache
def generated(*settings, game="alttp", players=None, number=1):
    return generate_seed(load_requests(game=game, overrides=settings, players=players), number)


def fresh(*settings, **how):
    """Return a copy that the test may change."""
    return decode_seed(encode_seed(generated(*settings, **how).seed), "seed")


def where(world, item):
    return next(location for location, placed in world.placements.items() if placed.item == item)


def swap(world, first, second):
    world.placements[first], world.placements[second] = world.placements[second], world.placements[first]
