"""The kinds of draw. Each gives the exact chance of every value, once the draws that it reads are known."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NewType

from moonpearl.generator.settings.values import Scalar, spelled, whole_number

Value = NewType("Value", str)
"""A setting's value as JSON text, so that lists can be keys and `true` differs from `1`."""

Chances = Mapping[Value, Fraction]
Known = Mapping[str, Value]

UNSET = Value("null")
NO_VALUE = Value("")
"""What an empty range gives. A table loads only if this has no chance."""

MOST_CELLS = 200_000
MOST_STEPS = 3 * MOST_CELLS
"""In working out the cells. Each takes as many as its draw has `steps`."""


class TooLarge(Exception):
    """A range has more values than any table may."""


def encoded(value: object) -> Value:
    return Value(json.dumps(value))


def written(value: Value) -> str:
    """Write a value as a person types it."""
    if value == UNSET:
        return "unset"
    return spelled(json.loads(value)) if value.startswith('"') else value


def evenly(values: tuple[Scalar, ...] | range) -> Chances:
    if len(values) > MOST_CELLS:
        raise TooLarge
    return dict.fromkeys(map(encoded, values), Fraction(1, len(values)))


def blended(parts: Iterable[tuple[Chances, Fraction]]) -> Chances:
    """Choose among the parts by weight. Values of weight zero stay, as names that a question may use."""
    blend: dict[Value, Fraction] = {}
    total = Fraction(0)
    work = 0
    for chances, weight in parts:
        total += weight
        work += len(chances)
        if work > MOST_CELLS:
            raise TooLarge
        for value, chance in chances.items():
            blend[value] = blend.get(value, 0) + chance * weight
    return {value: weight / total for value, weight in blend.items()} if total else {}


@dataclass(frozen=True)
class Condition:
    """That one key has one of some values or, if negated, none of them."""

    key: str
    values: frozenset[Value]
    ranges: tuple[range, ...] = ()
    negated: bool = False

    def accepts(self, value: Value) -> bool:
        number = whole_number(value) if self.ranges else None
        found = value in self.values or (number is not None and any(number in span for span in self.ranges))
        return found != self.negated


@dataclass(frozen=True)
class Weights:
    fixed: Chances
    steps = 1

    def reads(self) -> list[str]:
        return []

    def chances(self, known: Known) -> Chances:
        return self.fixed


@dataclass(frozen=True)
class End:
    """One end of a range: a number, or an earlier draw plus that number."""

    key: str | None
    offset: int

    def at(self, known: Known) -> int | None:
        start = 0 if self.key is None else whole_number(known[self.key])
        return None if start is None else start + self.offset


@dataclass(frozen=True)
class Between:
    lowest: End
    highest: End
    steps = 1

    def reads(self) -> list[str]:
        return [end.key for end in (self.lowest, self.highest) if end.key is not None]

    def chances(self, known: Known) -> Chances:
        lowest, highest = self.lowest.at(known), self.highest.at(known)
        if lowest is None or highest is None or lowest > highest:
            return {NO_VALUE: Fraction(1)}
        return evenly(range(lowest, highest + 1))


@dataclass(frozen=True)
class Follow:
    key: str
    renames: Mapping[Value, Value]
    chance: Fraction
    otherwise: "Draw"

    @cached_property
    def steps(self) -> int:
        return 1 + self.otherwise.steps

    def reads(self) -> list[str]:
        return [self.key, *self.otherwise.reads()]

    def chances(self, known: Known) -> Chances:
        copy = {self.renames.get(known[self.key], known[self.key]): Fraction(1)}
        fresh = self.otherwise.chances(known)
        if len(fresh) * self.steps > MOST_STEPS:
            raise TooLarge
        return blended([(fresh, 1 - self.chance), (copy, self.chance)])


Case = tuple[tuple[Condition, ...], "Draw"]


@dataclass(frozen=True)
class When:
    """The draw of the first case whose conditions all hold."""

    cases: tuple[Case, ...]
    otherwise: "Draw"

    @cached_property
    def steps(self) -> int:
        tests = sum(max(len(condition.ranges), 1) for conditions, _ in self.cases for condition in conditions)
        return tests + max([self.otherwise.steps, *(draw.steps for _, draw in self.cases)])

    def reads(self) -> list[str]:
        keys = [key for conditions, draw in self.cases for key in (*(each.key for each in conditions), *draw.reads())]
        return [*keys, *self.otherwise.reads()]

    def chances(self, known: Known) -> Chances:
        for conditions, draw in self.cases:
            if all(condition.accepts(known[condition.key]) for condition in conditions):
                return draw.chances(known)
        return self.otherwise.chances(known)


Draw = Weights | Between | Follow | When


def always(value: Value) -> Weights:
    return Weights({value: Fraction(1)})
