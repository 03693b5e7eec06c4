"""Deals clues onto hint spots."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from moonpearl.generator.hints.guards import guard
from moonpearl.generator.hints.plan import Plan, Step
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot
from moonpearl.model.seed import Claim, Hint
from moonpearl.model.streams import Stream


@dataclass(frozen=True)
class Clue:
    text: str
    claim: Claim = Claim()  # noqa: RUF009  # Claims are frozen.
    subjects: tuple[Hashable, ...] = ()
    """What the clue is about. Nothing is the subject of two clues."""
    covers: tuple[Hashable, ...] = ()
    """What no later clue may have as its subject, though an earlier one may."""
    guards: Spot | None = None
    """The item here must not be needed to read one of the clue's copies."""
    quota: str | None = None
    is_owed: bool = False
    """Players count on the clue, so it is worth a slow search for a spot."""


class _Dealer:
    def __init__(
        self,
        plan: Plan,
        sources: Mapping[str, Iterable[Clue]],
        spots: list[str],
        reading: Sequence[str],
        slot: int,
        multiverse: Multiverse,
    ) -> None:
        self._sources = {kind: iter(clues) for kind, clues in sources.items()}
        self._quotas = Counter(plan.quotas)
        self._reading, self._slot, self._multiverse = reading, slot, multiverse
        self._spoken_of: set[Hashable] = set()
        self.free = spots
        self.hints: list[Hint] = []

    def _first_spot(self, clue: Clue) -> str | None:
        if clue.guards is None:
            return self.free[-1]
        return guard(clue.guards, self._slot, self.free[::-1], self._reading, self._multiverse, insist=clue.is_owed)

    def deal(self, kind: str, copies: int) -> bool:
        """Deal the next usable clue of a kind, and say whether there was one.

        Players count copies, so a clue is dealt with all of them or not at all.
        """
        for clue in self._sources.get(kind, ()) if len(self.free) >= copies else ():
            if self._spoken_of.intersection(clue.subjects) or (clue.quota and self._quotas[clue.quota] <= 0):
                continue
            if first := self._first_spot(clue):
                self.free.remove(first)
                spots = [first, *(self.free.pop() for _ in range(copies - 1))]
                self.hints += [Hint(spot, kind, clue.text, clue.claim) for spot in spots]
                self._spoken_of.update(clue.subjects, clue.covers)
                if clue.quota:
                    self._quotas[clue.quota] -= 1
                return True
        return False

    def follow(self, steps: Iterable[Step]) -> None:
        for step in steps:
            for _ in range(len(self.free) if step.count is None else step.count):
                if not self.deal(step.kind, step.copies):
                    break


def deal_hints(
    plan: Plan,
    sources: Mapping[str, Iterable[Clue]],
    spots: Iterable[str],
    slot: int,
    multiverse: Multiverse,
    stream: Stream,
    reading: Sequence[str] = (),
) -> list[Hint]:
    """Return hints in the order dealt. A source yields its clues in random order, and is read only as far as needed.

    No hint can be read before the spots in `reading` are reached.
    """
    dealer = _Dealer(plan, sources, stream.shuffled(spots), reading, slot, multiverse)
    dealer.follow(plan.steps)
    weights = {kind: share.weight for kind, share in plan.weights.items() if share.weight}
    while dealer.free and weights:
        kind = stream.weighted(weights)
        if not dealer.deal(kind, plan.weights[kind].copies):
            del weights[kind]
    dealer.follow(plan.last)
    return dealer.hints
