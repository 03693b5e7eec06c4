"""What one player asks for, and the draw that turns it into a world's settings."""

from copy import deepcopy
from fractions import Fraction
from typing import TYPE_CHECKING

from msgspec import Struct, field

from moonpearl.generator.game import Game
from moonpearl.generator.settings.choices import Choices, base_choices, presets_of, settle
from moonpearl.generator.settings.values import Weighted
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings
from moonpearl.model.streams import Stream

if TYPE_CHECKING:
    from moonpearl.generator.tables.table import Table

_MOST_DRAWS = 200


class Request(Struct, frozen=True):
    name: str | None
    game: str
    choices: Choices = field(default_factory=dict)
    secret: bool = False
    """No notice or error may show a value that was drawn."""
    preset: str | None = None
    table: "Table | None" = None
    """It overrides the preset, and `choices` override it."""
    notices: tuple[str, ...] = ()
    """Where the request differs from the other tool's file that it was read from."""
    one_of: tuple[tuple["Request", Fraction], ...] = ()
    """Whole requests with their weights. One is drawn in place of this one, which is a copy of the first."""

    @property
    def alternatives(self) -> list["Request"]:
        return [request for request, _ in self.one_of] or [self]

    def drawn(self, stream: Stream) -> "Request":
        if not self.one_of:
            return self
        weights = {index: float(weight) for index, (_, weight) in enumerate(self.one_of)}
        return self.one_of[stream.fork("one of").weighted(weights)][0]


def _drawn(choice: Weighted, stream: Stream) -> object:
    index = stream.weighted({index: float(weight) for index, (_, weight) in enumerate(choice.spans)})
    return stream.choice(choice.spans[index][0])


def _draw_all(choices: Choices, stream: Stream) -> Settings:
    # A stream for each setting keeps one setting's weights from changing another's draw.
    return {
        name: _drawn(choice, stream.fork(name)) if isinstance(choice, Weighted) else deepcopy(choice)
        for name, choice in choices.items()
    }


def resolve(request: Request, game: Game, stream: Stream) -> tuple[Settings, list[str]]:
    """Return every setting, resolved, and the notices for the player. A draw whose values clash is made again."""
    notice = presets_of(game)[request.preset].notice if request.preset else ""
    choices = {**base_choices(game, request.preset), **request.choices}
    draw = _roll if request.secret or request.table else _resolve_openly
    settings, notices = draw(request, game, choices, stream)
    return settings, [*request.notices, *filter(None, [notice]), *notices]


def _resolve_openly(request: Request, game: Game, choices: Choices, stream: Stream) -> tuple[Settings, list[str]]:
    is_random = any(isinstance(choice, Weighted) for choice in choices.values())
    clash = ""
    for attempt in range(_MOST_DRAWS if is_random else 1):
        settings = _draw_all(choices, stream.fork(attempt))
        try:
            forced = settle(game, settings)
        except BadInput as error:
            clash = str(error)
        else:
            return settings, [f"The weights were drawn again after a clash: {clash}", *forced] if clash else forced
    raise BadInput(clash)


def _roll(request: Request, game: Game, choices: Choices, stream: Stream) -> tuple[Settings, list[str]]:
    """For a secret request, what this says depends on the request alone, never on the roll."""
    table = request.table.with_choices(choices, request.choices) if request.table else None
    own = {name: choice for name, choice in request.choices.items() if not isinstance(choice, Weighted)}
    overridden = [name for name in request.table.settings if name in request.choices] if request.table else []
    notices = [f"Your own settings decide these, so the table does not: {', '.join(overridden)}."] if overridden else []
    for attempt in range(_MOST_DRAWS):
        settings = _draw_all(choices, stream.fork(attempt))
        if table:
            settings |= next(table.rolls(stream.fork("table", attempt), 1))
        try:
            forced = settle(game, settings)
        except BadInput:
            continue
        # The player cannot be told that a roll overrode what they set, so it must not.
        if all(settings[name] == value for name, value in own.items()):
            return settings, notices if request.secret else [*notices, *forced]
    raise BadInput(
        f"None of {_MOST_DRAWS} rolls fits your own settings. {_why_alone(game, request.preset, own)}"
        "Set fewer of them, or change the table."
    )


def _why_alone(game: Game, preset: str | None, own: Choices) -> str:
    """Say what the player's own settings run into with nothing rolled, which reveals nothing."""
    try:
        reasons = settle(game, _draw_all({**base_choices(game, preset), **own}, Stream("example")))
    except BadInput as error:
        reasons = [str(error)]
    return "".join(f"{reason} " for reason in reasons)
