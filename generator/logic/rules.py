"""The rule tree. `met` reads it directly for the plain search; the circuit compiles it for the fast one."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple, Protocol, Union

Facts = Mapping[str, Any]
Words = Mapping[str, Collection[str]]
"""For each fact or switch, the words that it may be or hold. A number or a boolean has none."""
Value = Callable[[Facts], Any]
Rule = Union["Fact", "Has", "Total", "AllOf", "AnyOf", "Branch", "At"]


class Viewpoint(Protocol):
    """A player standing in one region in one form."""

    @property
    def facts(self) -> Facts: ...

    @property
    def held(self) -> Mapping[str, int]: ...

    @property
    def lacks(self) -> list[str]:
        """Where a rule that fails notes the items and regions that it looked for."""

    def elsewhere(self, region: str | None) -> "list[Any]":
        """Return a viewpoint for each form in which the player has reached `region`, or this one."""


class Fact(NamedTuple):
    value: Value
    reads: frozenset[str]
    """The facts and switches that `value` looks at."""

    def met(self, view: Viewpoint) -> bool:
        return bool(self.value(view.facts))


class Has(NamedTuple):
    item: str

    def met(self, view: Viewpoint) -> bool:
        if self.item in view.held:
            return True
        view.lacks.append(self.item)
        return False


class Total(NamedTuple):
    amount: Value
    weights: tuple[tuple[str, int], ...]
    reads: frozenset[str]

    def met(self, view: Viewpoint) -> bool:
        held, total = view.held, 0
        for item, weight in self.weights:
            total += held.get(item, 0) * weight
            view.lacks.append(item)
        return bool(total >= self.amount(view.facts))


class AllOf(NamedTuple):
    parts: tuple[Rule, ...]

    def met(self, view: Viewpoint) -> bool:
        for part in self.parts:  # noqa: SIM110  # A generator here would double the time of `verify`.
            if not part.met(view):
                return False
        return True


class AnyOf(NamedTuple):
    parts: tuple[Rule, ...]

    def met(self, view: Viewpoint) -> bool:
        for part in self.parts:  # noqa: SIM110
            if part.met(view):
                return True
        return False


class Branch(NamedTuple):
    condition: Value
    then: Rule
    otherwise: Rule
    reads: frozenset[str]

    def met(self, view: Viewpoint) -> bool:
        return (self.then if self.condition(view.facts) else self.otherwise).met(view)


class At(NamedTuple):
    region: str | None
    """None stands for the region that the rule is written in."""
    rule: Rule

    def met(self, view: Viewpoint) -> bool:
        return any(self.rule.met(other) for other in view.elsewhere(self.region))


OPEN = AllOf(())
NEVER = AnyOf(())
