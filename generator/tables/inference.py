"""Exact probabilities by variable elimination, in whole numbers until the last division."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from operator import itemgetter

from moonpearl.generator.tables.draws import MOST_CELLS, Condition, Value
from moonpearl.generator.tables.network import Network, Variable, too_large

Case = tuple[Value, ...]

_MOST_WORK = 10 * MOST_CELLS


def _picker(columns: Sequence[int]) -> Callable[[Case], Case]:
    if len(columns) > 1:
        return itemgetter(*columns)
    # With one index, itemgetter would give a value rather than a case.
    return itemgetter(slice(columns[0], columns[0] + 1) if columns else slice(0))


@dataclass(frozen=True, eq=False)
class _Factor:
    keys: tuple[str, ...]
    weights: dict[Case, int]

    def summed_to(self, keys: Sequence[str]) -> "_Factor":
        pick = _picker([self.keys.index(key) for key in keys])
        sums: dict[Case, int] = defaultdict(int)
        for case, weight in self.weights.items():
            sums[pick(case)] += weight
        return _Factor(tuple(keys), sums)


class Multiplier:
    """Multiplies factors, and refuses before the work passes its limits. Questions that share one share those."""

    def __init__(self) -> None:
        self._work = 0

    def product(self, factors: Sequence[_Factor], blamed: Variable) -> _Factor:
        result = _Factor((), {(): 1})
        for factor in sorted(factors, key=lambda factor: len(factor.weights)):
            result = self._times(result, factor, blamed)
        return result

    def _times(self, left: _Factor, right: _Factor, blamed: Variable) -> _Factor:
        shared = [column for column, key in enumerate(right.keys) if key in left.keys]
        added = [column for column, key in enumerate(right.keys) if key not in left.keys]
        pick_shared, pick_added = _picker(shared), _picker(added)
        by_shared = defaultdict(list)
        for case, weight in right.weights.items():
            by_shared[pick_shared(case)].append((pick_added(case), weight))
        pick_left = _picker([left.keys.index(right.keys[column]) for column in shared])
        matches = [by_shared[pick_left(case)] for case in left.weights]
        size = sum(map(len, matches))
        self._work += size + len(right.weights)
        if size > MOST_CELLS or self._work > _MOST_WORK:
            raise too_large(blamed.place, blamed.name)
        return _Factor(
            (*left.keys, *(right.keys[column] for column in added)),
            {
                case + rest: weight * other
                for (case, weight), match in zip(left.weights.items(), matches, strict=True)
                for rest, other in match
            },
        )


def _with_ancestors(network: Network, keys: Sequence[str]) -> list[Variable]:
    """No other draw can change the answer, because its rows sum to one."""
    wanted = set(keys)
    found = []
    for variable in reversed(network.variables.values()):
        if variable.name in wanted:
            wanted.update(variable.parents)
            found.append(variable)
    return found


def _factor(variable: Variable, conditions: Sequence[Condition]) -> _Factor:
    own = [condition for condition in conditions if condition.key == variable.name]
    ruled_out = {value for value in variable.values if not all(condition.accepts(value) for condition in own)}
    return _Factor(
        (*variable.parents, variable.name),
        {
            (*case, value): weight
            for case, row in variable.rows.items()
            for value, weight in row.items()
            if value not in ruled_out
        },
    )


def joint(
    network: Network,
    keys: Sequence[str],
    conditions: Sequence[Condition] = (),
    out_of: Fraction = Fraction(1),
    multiplier: Multiplier | None = None,
) -> dict[Case, Fraction]:
    """Return the chance that `keys` take each case of values and every condition holds, divided by `out_of`.

    A case that cannot happen is left out.
    """
    variables = _with_ancestors(network, [*keys, *(condition.key for condition in conditions)])
    if not variables:
        return {(): 1 / out_of}
    factors = dict.fromkeys(_factor(variable, conditions) for variable in variables)
    touching: dict[str, list[_Factor]] = defaultdict(list)
    for factor in factors:
        for key in factor.keys:
            touching[key].append(factor)

    def cost(key: str) -> int:
        joined = {other for factor in touching[key] for other in factor.keys}
        return prod(len(network.variables[other].values) for other in joined)

    multiplier = multiplier or Multiplier()
    costs = {variable.name: cost(variable.name) for variable in variables if variable.name not in keys}
    while costs:
        cheapest = min(costs, key=costs.__getitem__)
        del costs[cheapest]
        used = touching.pop(cheapest)
        merged = multiplier.product(used, network.variables[cheapest])
        merged = merged.summed_to([key for key in merged.keys if key != cheapest])
        for factor in used:
            del factors[factor]
        factors[merged] = None
        for key in merged.keys:
            touching[key] = [merged, *(factor for factor in touching[key] if factor in factors)]
            if key in costs:
                costs[key] = cost(key)
    total = prod(variable.total for variable in variables) * out_of.numerator
    result = multiplier.product(list(factors), variables[0]).summed_to(keys)
    chances = {weight: Fraction(weight * out_of.denominator, total) for weight in set(result.weights.values())}
    return {case: chances[weight] for case, weight in result.weights.items()}


def probability(network: Network, conditions: Sequence[Condition]) -> Fraction:
    return joint(network, (), conditions).get((), Fraction(0))
