"""Choices made at patch time. They never change the seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.text import loose

Value = str | bool | Path | None
_SWITCH_WORDS = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


@dataclass(frozen=True)
class Option:
    """`heart_beep` is `--heart-beep VALUE` on the command line. A switch takes no value and is off unless given."""

    name: str
    help: str
    choices: tuple[str, ...] = ()
    """The first is the default."""
    kind: Literal["choice", "switch", "file"] = "choice"

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def usage(self) -> str:
        value = {"choice": f" [{'|'.join(self.choices)}]", "switch": "", "file": " FILE"}
        return self.flag + value[self.kind]

    @property
    def default(self) -> Value:
        return self.choices[0] if self.kind == "choice" else False if self.kind == "switch" else None

    def parse(self, given: str | bool | Path) -> Value:
        if self.kind == "file":
            return Path(str(given))
        words: Mapping[str, Value] = _SWITCH_WORDS if self.kind == "switch" else {loose(c): c for c in self.choices}
        if loose(str(given)) not in words:
            raise BadInput(f"{self.flag} cannot be {str(given)[:40]!r}. Choose from {', '.join(words)}.")
        return words[loose(str(given))]


def find_option(options: Sequence[Option], name: str) -> Option:
    for option in options:
        if option.name == loose(name.lstrip("-")):
            return option
    flags = [option.flag for option in options]
    flag = "--" + name.lstrip("-").replace("_", "-")[:40]
    known = f"{suggestion(flag, flags)} Its options are {', '.join(flags)}." if flags else " It has none of its own."
    raise BadInput(f"This game has no patch option {flag}.{known}")


def resolve_options(options: Sequence[Option], given: Mapping[str, Value]) -> dict[str, Value]:
    """Return a value for every option, and refuse any that the game lacks."""
    values = {option.name: option.default for option in options}
    for name, value in given.items():
        option = find_option(options, name)
        if value is not None:
            values[option.name] = option.parse(value)
    return values


def split_arguments(options: Sequence[Option], arguments: Sequence[str]) -> tuple[list[Path], dict[str, Value]]:
    """Sort what is left of a command line into paths and the game's own options."""
    paths: list[Path] = []
    given: dict[str, Value] = {}
    rest = iter(arguments)
    for argument in rest:
        if not argument.startswith("-"):
            paths.append(Path(argument))
            continue
        name, has_value, attached = argument.partition("=")
        option = find_option(options, name)
        given[option.name] = attached if has_value else True if option.kind == "switch" else next(rest, None)
        if given[option.name] is None:
            raise BadInput(f"{option.flag} needs a value: {', '.join(option.choices) or 'a file'}.")
    return paths, given
