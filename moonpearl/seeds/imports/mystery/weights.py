"""Mystery weights, with their subweights worked out."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from moonpearl.model.errors import BadInput
from moonpearl.model.text import loose
from moonpearl.seeds.imports.data import any_of, as_map, as_number, weighted, word
from moonpearl.seeds.imports.ruleset import Odds, Program, Reading, Ruleset

Weights = dict[str, Any]

_MOST_SETS = 200


def loosened(data: object, what: str) -> Weights:
    return {loose(key): value for key, value in as_map(data, what).items()}


def _resolved(weights: Weights, path: str, chance: Fraction) -> Iterator[tuple[str, Weights, Fraction]]:
    """Yield every way down through the subweights, each of which replaces whole keys of those above it."""
    parts = {name: loosened(part, name) for name, part in as_map(weights.get("subweights"), "subweights").items()}
    if not parts:
        yield path, weights, chance
        return
    chances = weighted({name: part.get("chance") for name, part in parts.items()}, "subweights")
    total = sum(amount for _, amount in chances)
    for name, amount in chances:
        below = weights | {"subweights": None} | loosened(parts[name].get("weights"), name)
        yield from _resolved(below, f"{path}, {name}" if path else name, chance * amount / total)


def by_weight(given: object, key: str) -> object:
    if not isinstance(given, dict):
        return word(given)
    return Odds([(word(value), amount) for value, amount in weighted(given, key)]) if given else None


def ends_of(given: object, key: str) -> tuple[int, int]:
    numbers = [as_number(each, key, -36000, 36000) for each in (given if isinstance(given, list) else [given or 0])]
    if len(numbers) not in (1, 2):
        raise BadInput(f"{key} takes a number, or the two ends of a range.")
    return min(numbers), max(numbers)


def in_range(given: object, key: str) -> object:
    return None if given is None else any_of(*ends_of(given, key))


class Sets:
    """The sets of weights of which one is drawn first."""

    def __init__(self, ruleset: Ruleset, document: Weights) -> None:
        self.ruleset = ruleset
        self.all: dict[str, Weights] = {}
        chances = []
        for name, weights, chance in _resolved(document, "", Fraction(1)):
            self.all[name] = weights
            chances.append((name, chance))
            if len(chances) > _MOST_SETS:
                raise BadInput(f"subweights passes the limit of {_MOST_SETS} sets of weights.")
        ruleset.give("subweights", Odds(chances))

    def define(self, name: str, program: Program) -> str:
        """Define a draw whose name may be in use."""
        return self.ruleset.define(f"{name}#{len(self.ruleset.draws)}", program)

    @staticmethod
    def _at(weights: Any, path: tuple[str, ...]) -> Any:
        for key in path:
            weights = loosened(weights, f"what holds {key}").get(key)
        return weights

    def at(self, read: Reading, *path: str) -> Any:
        """Return what the set that was drawn has at a path of keys in lower case, or None."""
        return self._at(self.all[read("subweights")], path)

    def keys_at(self, *path: str) -> dict[str, str]:
        """Return the keys that any set has under a path, by their lower case."""
        return {loose(key): key for weights in self.all.values() for key in as_map(self._at(weights, path), path[-1])}

    def draw(self, *path: str, how: Callable[[Any, str], object] = by_weight) -> str:
        return self.define(path[-1], lambda read: how(self.at(read, *path), path[-1]))
