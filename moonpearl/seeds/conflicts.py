"""Forced settings as a form applies them: the choice made last stands, and what it clashes with gives way."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass

from moonpearl.generator.game import Game
from moonpearl.generator.settings.choices import Choices, base_choices, settle
from moonpearl.generator.settings.values import Weighted, spelled
from moonpearl.model.errors import BadInput
from moonpearl.model.seed import Settings


@dataclass(frozen=True)
class Resolution:
    changes: Settings
    notices: list[str]
    clash: str | None
    """What `generate` would refuse the outcome for."""


def forced(game: Game, settings: Settings) -> Settings:
    """Return the settings as `generate` would use them, or raise BadInput."""
    settled = deepcopy(settings)
    settle(game, settled)
    return settled


def _forced_despite_clashes(game: Game, settings: Settings) -> Settings:
    settled = deepcopy(settings)
    with suppress(BadInput):
        settle(game, settled)
    return settled


def _giving_way(game: Game, settings: Settings, chosen: str) -> Settings:
    """Put back to their defaults as few settings as let the chosen one stand, if any do."""

    def stands(trial: Settings) -> bool:
        return bool(_forced_despite_clashes(game, trial)[chosen] == settings[chosen])

    kept = {**base_choices(game, None), chosen: settings[chosen]}
    if stands(settings) or not stands(kept):
        return settings
    for name, value in settings.items():
        if kept[name] != value and stands(trial := kept | {name: value}):
            kept = trial
    return kept


def resolve_conflicts(game: Game, choices: Choices, chosen: str, label: Callable[[str], str]) -> Resolution:
    """`choices` has every setting, and `chosen` has just changed. `label` words a name as the form does."""
    drawn = [name for name, choice in choices.items() if isinstance(choice, Weighted)]
    if chosen in drawn:
        return Resolution({}, [], None)
    defaults = base_choices(game, None)
    settings = {**choices, **{name: defaults[name] for name in drawn}}
    outcome = _forced_despite_clashes(game, _giving_way(game, settings, chosen))
    # Beside a draw that is yet to be made, only what the chosen setting itself brings about is certain.
    before = _forced_despite_clashes(game, settings | {chosen: defaults[chosen]}) if drawn else settings
    changes = {
        name: value
        for name, value in outcome.items()
        if value not in (settings[name], before[name]) and name not in drawn
    }
    notices = []
    for name, value in changes.items():
        was, now, cause = (label(spelled(each)) for each in (settings[name], value, settings[chosen]))
        notices.append(
            f"With your other settings, {label(name)} cannot be {was}, so it is {now}."
            if name == chosen
            else f"Setting {label(chosen)} to {cause} changed {label(name)} from {was} to {now}."
        )
    try:
        forced(game, outcome)
    except BadInput as error:
        return Resolution(changes, notices, None if drawn else str(error))
    return Resolution(changes, notices, None)
