"""Seeds for the tests, made once for each request."""

import json
from functools import cache

from moonpearl.games import generator_of
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.oot import GAME, hyrule
from moonpearl.generator.pipeline import Entrant, place_items
from moonpearl.generator.settings.common import complete
from moonpearl.generator.verify import faults_of
from moonpearl.model.streams import Stream

OPEN = {"open_forest": "open", "open_door_of_time": True, "open_kakariko": "open"}
HUNT = {"triforce_hunt": True, "triforce_count_per_world": 12, "triforce_goal_per_world": 2}


def settled(**changes):
    settings = complete(GAME, changes)
    GAME.settle(settings)
    return settings


def search_under(settings, rolls, entrances=None, doors=None):
    """Return a search of the map with nothing placed."""
    entrances = entrances or {}
    doors = hyrule.doors_of(entrances, rolls.mq_dungeons) if doors is None else doors
    return hyrule.logic_for(settings, rolls).search(hyrule.setup_of(settings, rolls, entrances, doors))


@cache
def _placed(changes, number, players):
    entrants = [Entrant(f"P{slot}", GAME, settled(**json.loads(changes))) for slot in range(1, players + 1)]
    return place_items(entrants, number, lambda *_: None)


def placed(number=1, players=1, **changes):
    """Return a seed with its items placed and no hints, which the caller may change."""
    original = _placed(json.dumps(OPEN | changes, sort_keys=True), number, players)
    worlds = [
        type(world)(*(_copied(getattr(world, name)) for name in world.__struct_fields__))
        for world in original.worlds.values()
    ]
    return Multiverse(worlds, original.catalogs, original.puzzles)


def _copied(value):
    return value.copy() if isinstance(value, dict | list) else value


def deal(multiverse, number=1, **changes):
    """Write every world's hints under changed hint settings, and return the first world's."""
    multiverse.locks.clear()
    for world in multiverse.worlds.values():
        world.settings |= changes
        GAME.write_hints(world, multiverse, Stream("test hints", number, world.slot))
    return multiverse.worlds[1].hints


def only(*kinds, copies=1):
    """Return the setting for a mix that deals these kinds in turn until each runs out."""
    return {"custom_hint_dist": {"steps": [{"kind": kind, "copies": copies} for kind in kinds]}}


def of_kind(hints, kind):
    return [hint for hint in hints if hint.kind == kind]


def faults(multiverse):
    return faults_of(
        list(multiverse.worlds.values()), {slot: generator_of(world.game) for slot, world in multiverse.worlds.items()}
    )


def is_required(multiverse, spot):
    """Play the whole seed without the very copy that lies at `spot`. The hints' shortcuts must agree with this."""
    return spot[1] in multiverse.loot[spot[0]] and not multiverse.sweep([spot]).wins()
