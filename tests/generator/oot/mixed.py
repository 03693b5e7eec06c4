"""Settings drawn from all that are offered."""

from moonpearl.generator.oot import GAME
from moonpearl.generator.oot.items import STARTING_LIMITS
from moonpearl.generator.settings.common import complete
from moonpearl.generator.settings.schema import Choice, Names, Number, Toggle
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
_LEFT_ALONE = ("logic_rules", "randomize_settings", "plando_trials")
_FEW = {
    "disabled_locations": 40,
    "item_hints": 4,
    "starting_equipment": 3,
    "starting_inventory": 3,
    "starting_songs": 2,
}
_HIGHEST = 100


def _value(option, stream):
    match option:
        case Choice():
            return stream.choice(option.values)
        case Toggle():
            return bool(stream.below(2))
        case Number():
            return stream.between(option.lowest, min(option.highest, _HIGHEST))
        case Names():
            count = stream.between(0, _FEW.get(option.name, len(option.valid)))
            return sorted(stream.sample(sorted(option.valid), count))
    return None


def mixed_settings(number):
    """Every value of a setting is as likely as the next. Settings that are refused at once are drawn again."""
    stream = Stream("wide settings", number)
    while True:
        drawn = {option.name: _value(option, stream) for option in GAME.options if option.name not in _LEFT_ALONE}
        drawn["starting_items"] = dict.fromkeys(stream.sample(STARTING_LIMITS, stream.below(3)), 1)
        settings = complete(GAME, {name: value for name, value in drawn.items() if value is not None})
        try:
            GAME.settle(settings)
        except BadInput:
            continue
        return settings
