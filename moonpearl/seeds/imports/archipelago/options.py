"""The kinds of option in Archipelago, and how each reads what a player wrote."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from moonpearl.generator.settings.values import matching
from moonpearl.model.errors import BadInput, suggestion
from moonpearl.seeds.imports.data import any_of, as_number, shown, word
from moonpearl.seeds.imports.ruleset import Changes, Odds, Reading, Rule

_RANDOM = re.compile(r"random(?:_range)?(?:_(low|middle|high))?(?:_([0-9]{1,6})_([0-9]{1,6}))?")


@dataclass(frozen=True)
class Toggle:
    default: bool = False

    def read(self, key: str, written: object) -> object:
        value = word(written)
        return Odds.evenly((False, True)) if value == "random" else value not in (False, "none", "null")


@dataclass(frozen=True)
class Choice:
    """`values` are in Archipelago's order, with a star before the default."""

    values: str
    other_names: Mapping[object, str] = field(default_factory=dict)
    takes_text: bool = False
    """Any other text is a plando."""

    @property
    def default(self) -> str:
        return next((value[1:] for value in self.values.split() if value[0] == "*"), "random")

    def read(self, key: str, written: object) -> object:
        values, value = self.values.replace("*", "").split(), word(written)
        if value == "random":
            return Odds.evenly(values)
        if isinstance(value, str | bool) and (found := self.other_names.get(value) or matching(shown(value), values)):
            return found
        if self.takes_text:
            return shown(written)
        raise BadInput(
            f"{key} cannot be {shown(written)!r}.{suggestion(shown(written), values)} It takes {', '.join(values)}."
        )


@dataclass(frozen=True)
class Range:
    lowest: int
    highest: int
    default: int
    names: Mapping[str, int] = field(default_factory=dict)

    def read(self, key: str, written: object) -> object:
        value = word(written)
        if isinstance(value, bool):
            return self.default if value else self.lowest
        names = {"default": self.default, "low": self.lowest, "high": self.highest, **self.names}
        if not (match := _RANDOM.fullmatch(str(value))):
            return as_number(names.get(str(value), value), key, self.lowest, self.highest)
        ends = match.group(2, 3) if match[2] else (self.lowest, self.highest)
        low, high = sorted(as_number(end, key, self.lowest, self.highest) for end in ends)
        peaks = {"low": Fraction(low), "middle": Fraction(low + high, 2), "high": Fraction(high)}
        return _triangle(low, high, peaks[match[1]]) if match[1] and low < high else any_of(low, high)


def _triangle(low: int, high: int, peak: Fraction) -> Odds:
    """The chances of a triangular draw that is then rounded to a whole number."""

    def below(point: Fraction) -> Fraction:
        if point <= low or point >= high:
            return Fraction(point >= high)
        if point <= peak:
            return (point - low) ** 2 / ((high - low) * (peak - low))
        return 1 - (high - point) ** 2 / ((high - low) * (high - peak))

    half = Fraction(1, 2)
    return Odds([(number, below(number + half) - below(number - half)) for number in range(low, high + 1)])


@dataclass(frozen=True)
class Text:
    default: str

    def read(self, key: str, written: object) -> object:
        return word(written)


@dataclass(frozen=True)
class Whole:
    """A list, map or text that is taken as it stands, and never drawn from."""

    default: object = None


Option = Toggle | Choice | Range | Text | Whole

ACCESSIBILITY = Choice("full minimal *items", {"none": "minimal", "locations": "full"})
FULL_OR_MINIMAL = Choice("*full minimal", {"none": "minimal", "locations": "full", "items": "full"})


@dataclass(frozen=True)
class GameOptions:
    """What Archipelago 0.5.1 offers for one of our games, and what that means here."""

    game: str
    options: Mapping[str, Option]
    rules: Mapping[str, Rule]
    """Each under the option that it is mainly about."""
    cosmetic: re.Pattern[str]


def chosen(key: str) -> str:
    """Name the value that says whether the player set this option, or left it as the template has it."""
    return f"{key} was chosen"


def usual(key: str, default: object, harmless: Sequence[object], difference: str) -> Rule:
    """Return the rule for an option whose default we lack. Left as the template has it, it is told and not refused."""

    def rule(read: Reading) -> Changes:
        value = read(key)
        if value in harmless:
            return {}
        if value == default and not read(chosen(key)):
            return read.note(f"Archipelago's default `{key}: {shown(value)}` does not carry over: {difference}.")
        return read.refuse(key, difference)

    return rule
