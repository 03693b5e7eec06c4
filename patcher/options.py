"""Choices made at patch time. They never change the seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from moonpearl.model.errors import BadInput, suggestion
from moonpearl.model.remedies import Change
from moonpearl.model.text import loose

Value = str | bool | Path | None
_SWITCH_WORDS = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


@dataclass(frozen=True)
class Option:
    """A switch is off unless given."""

    name: str
    help: str
    choices: tuple[str, ...] = ()
    """The first is the default."""
    kind: Literal["choice", "switch", "file", "folder"] = "choice"
    changes_speed: bool = False
    """It changes how fast the game can be played, so a race allows only its default."""

    @property
    def default(self) -> Value:
        return self.choices[0] if self.kind == "choice" else False if self.kind == "switch" else None

    def parse(self, given: str | bool | Path) -> Value:
        if self.kind in ("file", "folder"):
            return Path(str(given))
        words: Mapping[str, Value] = _SWITCH_WORDS if self.kind == "switch" else {loose(c): c for c in self.choices}
        if loose(str(given)) not in words:
            raise BadInput(
                f"The option {self.name} cannot be {str(given)[:40]!r}.",
                Change(self.name, tuple(words)),
                field=self.name,
            )
        return words[loose(str(given))]


def find_option(options: Sequence[Option], name: str) -> Option:
    for option in options:
        if option.name == loose(name.lstrip("-")):
            return option
    names = [option.name for option in options]
    known = f"{suggestion(name, names)} Its options are {', '.join(names)}." if names else " It has none of its own."
    raise BadInput(f"This game has no patch option {name[:40]}.{known}")


def resolve_options(options: Sequence[Option], given: Mapping[str, Value]) -> dict[str, Value]:
    """Return a value for every option, and refuse any that the game lacks."""
    values = {option.name: option.default for option in options}
    for name, value in given.items():
        option = find_option(options, name)
        if value is not None:
            values[option.name] = option.parse(value)
    return values
