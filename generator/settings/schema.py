"""What a game's settings are. Files, flags, templates and the web form are all read through these."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy

from msgspec import Struct


class Choice(Struct, frozen=True):
    """One of a few values. The first is the default."""

    name: str
    help: str
    values: tuple[str | int | bool, ...]
    refused: Mapping[str, str] = {}
    """Values that players know from elsewhere, each with the reason why it is not offered."""
    other_names: Mapping[str, str | int | bool] = {}
    """What else the community calls a value, each with the value."""
    is_settled_later: bool = False
    """A refused value is let through to the game's `settle`, which may replace it and must otherwise refuse it."""

    @property
    def default(self) -> str | int | bool:
        return self.values[0]


class Toggle(Struct, frozen=True):
    name: str
    help: str
    default: bool = False


class Number(Struct, frozen=True):
    name: str
    help: str
    default: int
    lowest: int
    highest: int


class Names(Struct, frozen=True):
    """A list of items, locations or other names. It is a JSON list in a seed."""

    name: str
    help: str
    valid: Collection[str]
    default: tuple[str, ...] = ()
    repeats: bool = False
    groups: Mapping[str, Sequence[str]] = {}
    """Names that stand for several of the valid ones. A seed stores the members."""


class Counts(Struct, frozen=True):
    """A map from names to numbers."""

    name: str
    help: str
    valid: Collection[str]
    highest: int = 999
    lowest: int = 1
    """With 1, a count of zero leaves its name out. With 0, zero is kept."""


class Pairs(Struct, frozen=True):
    """A map from names to names, as in a plando."""

    name: str
    help: str
    keys: Collection[str]
    values: Collection[str]


class Document(Struct, frozen=True):
    """Nested data that the game checks against `shape`, a msgspec type.

    Unless it is `verbatim`, its keys and words arrive in lower case, with underscores between their parts.
    """

    name: str
    help: str
    shape: object
    verbatim: bool = False
    default: object = None


Option = Choice | Toggle | Number | Names | Counts | Pairs | Document


def default_of(option: Option) -> object:
    match option:
        case Names():
            return list(option.default)
        case Counts() | Pairs():
            return {}
        case Document():
            return copy(option.default)
    return option.default


def words_of(options: Iterable[Option], names: Iterable[str]) -> dict[str, Collection[str]]:
    """Return the words that each named setting may be or hold, against which rules are checked as they load."""
    by_name = {option.name: option for option in options}
    words: dict[str, Collection[str]] = {}
    for name in names:
        match by_name[name]:
            case Choice(values=values):
                words[name] = [value for value in values if isinstance(value, str)]
            case Names(valid=valid) | Counts(valid=valid):
                words[name] = valid
            case _:
                words[name] = ()
    return words
