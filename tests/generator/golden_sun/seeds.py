from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests


def generate(number=1, players=1, **settings):
    overrides = [f"{name}={value}" for name, value in settings.items()]
    return generate_seed(load_requests(game="golden_sun", overrides=overrides, players=players), number)


def mixed(number, *others):
    """A seed whose first world is Ann's, of this game."""
    files = ["{game: golden_sun, name: Ann}", *others]
    return generate_seed(load_requests(files), number)
