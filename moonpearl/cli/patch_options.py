"""A game's patch options as flags: `heart_beep` is `--heart-beep VALUE`, and a switch takes no value."""

from collections.abc import Sequence
from pathlib import Path

from moonpearl.cli.wording import flag_of
from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.text import loose
from moonpearl.patcher.options import Option, Value

_MOST_SHOWN = 12
"""A wrong value is answered with the whole list."""


def usage_of(option: Option) -> str:
    shown = option.choices if len(option.choices) <= _MOST_SHOWN else (*option.choices[:3], "...")
    values = {"choice": f" [{'|'.join(shown)}]", "switch": "", "file": " FILE", "folder": " DIR"}
    return flag_of(option.name) + values[option.kind]


def _option_of(options: Sequence[Option], flag: str) -> Option:
    for option in options:
        if option.name == loose(flag.lstrip("-")):
            return option
    flags = [flag_of(option.name) for option in options]
    known = f"{suggestion(flag, flags)} Its options are {', '.join(flags)}." if flags else " It has none of its own."
    raise BadInput(f"This game has no patch option {flag[:40]}.{known}")


def split_arguments(options: Sequence[Option], arguments: Sequence[str]) -> tuple[list[Path], dict[str, Value]]:
    """Sort what is left of a command line into paths and the game's own options."""
    paths: list[Path] = []
    given: dict[str, Value] = {}
    rest = iter(arguments)
    for argument in rest:
        if not argument.startswith("-"):
            paths.append(Path(argument))
            continue
        flag, has_value, attached = argument.partition("=")
        option = _option_of(options, flag)
        value = attached if has_value else True if option.kind == "switch" else next(rest, None)
        if value is None:
            raise BadInput(f"{flag_of(option.name)} needs a value: {', '.join(option.choices) or f'a {option.kind}'}.")
        given[option.name] = value
    return paths, given
