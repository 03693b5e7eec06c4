"""For the fast search: an inventory as an integer mask, and each rule as a table of its costs by that mask."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from moonpearl.generator.super_metroid.costs import MAX_NEEDED, Cost, cheapest, price, skill_of
from moonpearl.generator.super_metroid.rules import AllOf, Group, Has, Rule, Spend

Costs = tuple[Cost, ...]
FREE: Costs = ((0, 0),)
"""Every table gives this very object, so that it can be told by identity."""


class _Bits(dict[Has, int]):
    def __missing__(self, token: Has) -> int:
        self[token] = bit = 1 << len(self)
        return bit


BITS = _Bits()
_VARIA, _GRAVITY, _MEDIUM, _HARD = (BITS[Has(name)] for name in ("Varia Suit", "Gravity Suit", "medium", "hard"))


class RuleCosts(dict[int, Costs]):
    """One rule's costs, worked out once for each combination of the bits that it reads."""

    __slots__ = ("mask",)
    mask: int


class _Held(RuleCosts):
    __slots__ = ()

    def __init__(self, token: Has) -> None:
        self.mask = BITS[token]
        self.update({0: (), self.mask: FREE})


class _Spent(RuleCosts):
    __slots__ = ("_spend",)

    def __init__(self, spend: Spend) -> None:
        self._spend = spend
        self.mask = 0 if spend.kind == "pbs" else _VARIA | _GRAVITY | _MEDIUM | _HARD

    def __missing__(self, held: int) -> Costs:
        skill = skill_of(bool(held & _MEDIUM), bool(held & _HARD))
        cost = price(self._spend, bool(held & _VARIA), bool(held & _GRAVITY), skill)
        self[held] = costs = (cost,) if any(cost) else FREE
        return costs


class _Group(RuleCosts):
    __slots__ = ("parts",)

    def __init__(self, *parts: RuleCosts) -> None:
        self.parts, self.mask = parts, 0
        for part in parts:
            self.mask |= part.mask


class AllCosts(_Group):
    __slots__ = ()

    def __missing__(self, held: int) -> Costs:
        costs = FREE
        for part in self.parts:
            if (more := part[held & part.mask]) is FREE:
                continue
            if not more or costs is FREE:
                costs = more
            elif len(costs) == len(more) == 1:
                costs = ((costs[0][0] + more[0][0], costs[0][1] + more[0][1]),)
            else:
                costs = cheapest([(e + energy, p + bombs) for e, p in costs for energy, bombs in more])
            if not costs:
                break
        self[held] = costs
        return costs


class AnyCosts(_Group):
    __slots__ = ()

    def __missing__(self, held: int) -> Costs:
        costs: Costs = ()
        for part in self.parts:
            if (more := part[held & part.mask]) is FREE:
                costs = FREE
                break
            if more:
                costs = cheapest(costs + more) if costs else more
        self[held] = costs
        return costs


@lru_cache(maxsize=8192, typed=True)
def costs_table(rule: Rule) -> RuleCosts:
    if isinstance(rule, Group):
        return (AllCosts if isinstance(rule, AllOf) else AnyCosts)(*map(costs_table, rule.parts))
    if isinstance(rule, Spend):
        return _Spent(rule)
    assert isinstance(rule, Has)
    return _Held(rule)


def one_after_the_other(first: RuleCosts, second: RuleCosts) -> RuleCosts:
    before = first.parts if isinstance(first, AllCosts) else (first,)
    after = second.parts if isinstance(second, AllCosts) else (second,)
    # A free move has no parts, and the other's table has its answers already.
    return AllCosts(*before, *after) if before and after else second if after else first


def mask_of(names: Iterable[str], held: int = 0) -> int:
    for name in names:
        for bit in _bits_for(name):
            if not held & bit:
                held |= bit
                break
    return held


@lru_cache(maxsize=4096)
def _bits_for(name: str) -> tuple[int, ...]:
    return tuple(BITS[Has(name, copies + 1)] for copies in range(MAX_NEEDED.get(name, 1)))


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit
