"""Says which setting stands in the way when a world cannot be finished."""

from bisect import bisect_left
from functools import cache

from msgspec.structs import replace

from moonpearl.generator.pipeline import Entrant, Unfinishable, place_items
from moonpearl.generator.settings.common import options_of
from moonpearl.generator.settings.schema import default_of
from moonpearl.model.errors import BadInput
from moonpearl.model.progress import no_progress
from moonpearl.model.seed import Settings

_PLANDO = ("plando_entrances", "plando_items")
_LISTS = ("local_items", "non_local_items", "excluded_locations", "priority_locations")
_LAYOUTS_PER_TRIAL = 8


def _fault(entrant: Entrant, settings: Settings) -> Unfinishable | BadInput | None:
    try:
        entrant.game.settle(settings)
        place_items([replace(entrant, settings=settings)], 0, no_progress)
    except (Unfinishable, BadInput) as error:
        return error
    return None


def _with_pins(settings: Settings, pins: list[tuple[str, str, str]]) -> Settings:
    kept = {name: {key: value for setting, key, value in pins if setting == name} for name in _PLANDO}
    return {name: kept.get(name, value) for name, value in settings.items()}


def _blocking_line(entrant: Entrant, settings: Settings) -> str | None:
    pins = [(name, key, value) for name in _PLANDO for key, value in settings.get(name, {}).items()]

    @cache
    def fault_with(count: int) -> Exception | None:
        return _fault(entrant, _with_pins(settings, pins[:count]))

    if not pins or not fault_with(len(pins)) or fault_with(0):
        return None
    count = bisect_left(range(len(pins) + 1), True, key=lambda count: bool(fault_with(count)))
    name, key, value = pins[count - 1]
    return (
        f"the plando cannot be finished. In {name}, `{key}: {value}` blocks it: {fault_with(count)}. "
        "Change or remove that line."
    )


def _clashing(entrant: Entrant, settings: Settings) -> list[str]:
    """Put back the defaults of all that the failure does not need. Failures are slow, so many go back at once."""
    entrant = replace(entrant, layouts_tried=_LAYOUTS_PER_TRIAL)
    defaults = {option.name: default_of(option) for option in options_of(entrant.game)}
    changed = [name for name, value in settings.items() if value != defaults[name]]
    groups, clashing = [changed] if changed else [], []
    while groups:
        group = groups.pop()
        plainer = {**settings, **{name: defaults[name] for name in group}}
        if isinstance(fault := _fault(entrant, dict(plainer)), Unfinishable):
            settings = plainer
        elif len(group) > 1:
            groups += group[len(group) // 2 :], group[: len(group) // 2]
        elif not fault:
            clashing += group
    return clashing or changed


def diagnose(entrant: Entrant, cause: Unfinishable) -> str:
    """Try the world alone with less asked of it, to find what must give."""
    settings: Settings = entrant.settings | {"plando_other_worlds": {}}
    if entrant.secret_settings:
        return "these random settings cannot be finished. Fix fewer settings, or try another seed number."
    if cause.explained:
        return str(cause)
    # Without the lists first: alone, a world may fail for a list that its partners would help it meet.
    if line := _blocking_line(entrant, settings | {name: [] for name in _LISTS}):
        return line
    if not _fault(entrant, dict(settings)):
        shared = [name for name in (*_LISTS, *_PLANDO, "plando_other_worlds") if entrant.settings.get(name)]
        remedy = f"Ask less of {' and '.join(shared)}" if shared else "Try another seed number"
        return f"the world cannot be finished: {cause}. {remedy}."
    if any(settings[name] for name in _LISTS) and (line := _blocking_line(entrant, settings)):
        return line
    clashing = ", ".join(_clashing(entrant, settings))
    return f"the world cannot be finished: {cause}. These settings clash, so change one: {clashing}."
