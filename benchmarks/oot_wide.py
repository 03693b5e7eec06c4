"""Random settings for Ocarina of Time that touch every option which changes the logic or the fill."""

from moonpearl.generator.oot import GAME
from moonpearl.generator.settings.choices import base_choices, settle
from moonpearl.generator.settings.schema import Choice, Names, Number, Option, Toggle
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream

_LEFT_ALONE = ("logic_rules", "randomize_settings", "create_spoiler", "item_hints", "plando_trials")
_FEW = {"disabled_locations": 40, "starting_equipment": 3, "starting_inventory": 3, "starting_songs": 2}
_HIGHEST = 100


def _value(option: Option, stream: Stream) -> object:
    match option:
        case Choice():
            return stream.choice(option.values)
        case Toggle():
            return bool(stream.below(2))
        case Number():
            return stream.between(option.lowest, min(option.highest, _HIGHEST))
        case Names():
            return sorted(
                stream.sample(sorted(option.valid), stream.between(0, _FEW.get(option.name, len(option.valid))))
            )
    return None


def wide_settings(number: int) -> tuple[Settings, list[str]]:
    """Return settings that are not refused, and the reasons for which earlier draws were."""
    stream, refusals = Stream("wide settings", number), []
    while True:
        drawn = {option.name: _value(option, stream) for option in GAME.options if option.name not in _LEFT_ALONE}
        settings = {**base_choices(GAME, None), **{name: value for name, value in drawn.items() if value is not None}}
        try:
            settle(GAME, settings)
        except BadInput as error:
            refusals.append(str(error))
        else:
            return settings, refusals
