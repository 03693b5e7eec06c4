from functools import cache

from moonpearl.generator.game import DeadEnd
from moonpearl.generator.pipeline import Entrant, make_seed
from moonpearl.generator.settings.common import complete
from moonpearl.generator.super_metroid import GAME
from moonpearl.generator.super_metroid.layout import lay_out
from moonpearl.model.seed import World
from moonpearl.model.streams import Stream


def make_world(number, game=GAME, **settings):
    entrant = Entrant("Ann", game, complete(game, settings))
    return make_seed([entrant], number, False, lambda *_: None)[0].worlds[0]


_made_once = cache(make_world)


def shared_world(doors, skill="basic"):
    """A finished world that tests only read."""
    return _made_once(1, doors=doors, skill=skill, elevators=doors == "rooms")


def laid_out(number, portals=False, **settings):
    for attempt in range(20):
        world = World(1, "Ann", "super_metroid", complete(GAME, settings))
        try:
            lay_out(world, Stream(number, attempt), portals)
        except DeadEnd:
            continue
        return world
    raise AssertionError("no layout")
