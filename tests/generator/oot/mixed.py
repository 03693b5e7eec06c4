"""Settings drawn from all that are offered. Every third has every entrance shuffled."""

from moonpearl.generator.oot import GAME
from moonpearl.generator.oot.items import STARTING_LIMITS
from moonpearl.generator.oot.options.rules import TRICKS
from moonpearl.generator.oot.places import EXCLUDABLE
from moonpearl.generator.settings.common import complete
from moonpearl.generator.settings.schema import Choice, Number, Toggle
from moonpearl.model.errors import BadInput
from moonpearl.model.streams import Stream

ALL_ENTRANCES = {
    "shuffle_dungeon_entrances": "simple",
    "shuffle_interior_entrances": "all",
    "shuffle_grotto_entrances": True,
    "shuffle_overworld_entrances": True,
    "owl_drops": True,
    "warp_songs": True,
    "spawn_positions": ["child", "adult"],
}


def _draw(number, stream):
    changes = {}
    for option in GAME.options:
        if stream.below(2) or option.name in ALL_ENTRANCES or option.name.endswith("_per_world"):
            continue
        match option:
            case Choice():
                changes[option.name] = stream.choice(option.values)
            case Toggle():
                changes[option.name] = stream.choice([False, True])
            case Number():
                changes[option.name] = stream.between(option.lowest, option.highest)
    changes["allowed_tricks"] = stream.sample(TRICKS, stream.choice([0, 0, 5, len(TRICKS)]))
    changes["starting_items"] = dict.fromkeys(stream.sample(STARTING_LIMITS, stream.choice([0, 0, 1, 4])), 1)
    changes["disabled_locations"] = stream.sample(EXCLUDABLE, stream.choice([0, 0, 6]))
    if number % 3 == 0:
        changes |= ALL_ENTRANCES
    elif number % 3 == 1:
        changes |= {name: value for name, value in ALL_ENTRANCES.items() if stream.below(3) == 0}
        changes |= {"shuffle_interior_entrances": "simple"} if stream.below(4) == 0 else {}
    return complete(GAME, changes)


def mixed_settings(number):
    stream = Stream("mixed oot settings", number)
    while True:
        settings = _draw(number, stream)
        try:
            GAME.settle(settings)
        except BadInput:
            continue
        return settings
