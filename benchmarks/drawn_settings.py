"""Settings drawn at random from all that a game offers."""

from moonpearl.games import generator_of
from moonpearl.generator.alttp import GAME as ALTTP
from moonpearl.generator.alttp.items import GEAR, LEVELS, STARTABLE
from moonpearl.generator.game import Game
from moonpearl.generator.settings.common import options_of
from moonpearl.generator.settings.request import Request, resolve
from moonpearl.generator.settings.schema import Choice, Names, Number, Toggle
from moonpearl.model.alttp.rulesets import HIGHEST_LIMITS
from moonpearl.model.errors import BadInput
from moonpearl.model.streams import Stream
from tests.generator.oot.mixed import mixed_settings

_UNKNOWN_TO_THE_REFERENCE = (
    "maps",
    "compasses",
    "small_keys",
    "big_keys",
    "universal_keys",
    "rupee_bow",
    "dark_rooms_need_lamp",
)
_COUNTED = (
    *GEAR,
    *(level for levels in LEVELS.values() for level in levels),
    "Piece of Heart",
    "Boss Heart Container",
    "Sanctuary Heart Container",
    "Rupoor",
    "Big Key (Eastern Palace)",
    "Small Key (Palace of Darkness)",
    "Map (Ice Palace)",
)


def _custom_pool(stream: Stream) -> dict[str, object]:
    caps = stream.sample(HIGHEST_LIMITS._fields, stream.below(3))
    return {
        "item_counts": {item: stream.below(4) for item in stream.sample(_COUNTED, stream.below(4))},
        "item_limits": {cap: stream.between(0, getattr(HIGHEST_LIMITS, cap)) for cap in caps},
        "starting_items": stream.sample(STARTABLE, stream.below(4)),
    }


def _alttp(stream: Stream, reference: bool) -> dict[str, object]:
    choices: dict[str, object] = {}
    for option in ALTTP.options:
        if isinstance(option, Choice):
            choices[option.name] = stream.choice(
                [value for value in option.values if option.name != "logic" or value != "none"]
            )
        elif isinstance(option, Toggle):
            choices[option.name] = bool(stream.below(2))
    # An entrance shuffle turns glitches and Crowd Control off, so half of the seeds go without.
    if stream.below(2):
        choices["entrances"] = "none"
    if choices["goal"] == "triforce_hunt":
        choices["triforce_pieces_available"] = available = stream.between(1, 110)
        choices["triforce_pieces_required"] = stream.between(1, available)
    if not reference:
        return choices | (_custom_pool(stream) if stream.below(2) else {})
    choices["item_pool"] = stream.choice(("normal", "hard", "expert"))
    return {name: value for name, value in choices.items() if name not in _UNKNOWN_TO_THE_REFERENCE}


def _any_option(game: Game, stream: Stream) -> dict[str, object]:
    choices: dict[str, object] = {}
    for option in options_of(game):
        if isinstance(option, Choice):
            choices[option.name] = stream.choice(option.values)
        elif isinstance(option, Toggle):
            choices[option.name] = bool(stream.below(2))
        elif isinstance(option, Number) and stream.below(2):
            choices[option.name] = stream.between(option.lowest, option.highest)
        elif isinstance(option, Names) and not stream.below(3):
            choices[option.name] = stream.sample(sorted(option.valid), stream.between(1, 6))
    return choices


def drawn_request(name: str, number: int, reference: bool = False) -> Request:
    """Settings that clash at once are drawn again. With `reference`, only those that the game's judge knows."""
    if name == "oot":
        return Request(None, name, mixed_settings(number))
    game, stream = generator_of(name), Stream("sweep", number)
    for _ in range(10_000):
        request = Request(None, name, _alttp(stream, reference) if name == "alttp" else _any_option(game, stream))
        try:
            settings, _ = resolve(request, game, stream)
        except BadInput:
            continue
        if game.is_proved(settings):
            return request
    raise SystemExit(f"{name} refuses every draw")
