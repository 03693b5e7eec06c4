"""A table's draws, written out as whole-number weights for each case of the draws that they read.

Rolls and odds both read these rows and nothing else, so they cannot disagree about what a table means.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from math import lcm, prod

from moonpearl.generator.tables.draws import MOST_CELLS, MOST_STEPS, NO_VALUE, Chances, Draw, TooLarge, Value
from moonpearl.model.errors import BadInput

MOST_KEYS = 1000
_MOST_BITS = 12_000  # Of a denominator. Python prints no longer number.


@dataclass(frozen=True)
class Variable:
    name: str
    place: str
    draw: Draw
    parents: tuple[str, ...]
    rows: Mapping[tuple[Value, ...], Mapping[Value, int]]
    """For each case of the parents' values, each value's weight. Every row adds up to `total`."""
    total: int
    values: tuple[Value, ...]
    """Those with a weight in some row."""
    named: tuple[Value, ...]
    """Those, and the values that the table names with a weight of zero."""

    @property
    def can_fail(self) -> bool:
        return any(NO_VALUE in row for row in self.rows.values())


def too_large(place: str, name: str) -> BadInput:
    return BadInput(
        f"{place}: at {name} the table is too large to solve exactly, with a limit of {MOST_CELLS:,} cases. "
        "Narrow its ranges, simplify its weights, or let it depend on fewer draws."
    )


class Network:
    def __init__(self) -> None:
        self.variables: dict[str, Variable] = {}
        """Each comes after those that it reads."""
        self._cells = 0
        self._steps = 0
        self._bits = 0

    def add(self, name: str, place: str, draw: Draw) -> Variable:
        if len(self.variables) >= MOST_KEYS:
            raise BadInput(f"{place}: at {name} the table passes the limit of {MOST_KEYS:,} keys. Shorten it.")
        parents = tuple(dict.fromkeys(draw.reads()))
        try:
            chances = self._cases(draw, parents)
            total = self._common_denominator(chances)
        except TooLarge:
            raise too_large(place, name) from None
        rows = {
            case: {value: chance.numerator * total // chance.denominator for value, chance in row.items() if chance}
            for case, row in chances.items()
        }
        named = dict.fromkeys(value for row in chances.values() for value in row if value != NO_VALUE)
        weighted = {value for row in rows.values() for value in row}
        values = tuple(value for value in named if value in weighted)
        self.variables[name] = Variable(name, place, draw, parents, rows, total, values, tuple(named))
        return self.variables[name]

    def _cases(self, draw: Draw, parents: tuple[str, ...]) -> dict[tuple[Value, ...], Chances]:
        domains = [self.variables[parent].values for parent in parents]
        count = prod(map(len, domains))
        if self._cells + count > MOST_CELLS or self._steps + count * draw.steps > MOST_STEPS:
            raise TooLarge
        cases = {}
        for case in product(*domains):
            cases[case] = draw.chances(dict(zip(parents, case, strict=True)))
            self._cells += max(len(cases[case]), len(case))
            self._steps += len(cases[case]) * draw.steps
            if self._cells > MOST_CELLS or self._steps > MOST_STEPS:
                raise TooLarge
        return cases

    def _common_denominator(self, cases: Mapping[tuple[Value, ...], Chances]) -> int:
        total = 1
        for denominator in {chance.denominator for row in cases.values() for chance in row.values()}:
            total = lcm(total, denominator)
            if self._bits + total.bit_length() > _MOST_BITS:
                raise TooLarge
        self._bits += total.bit_length()
        return total
