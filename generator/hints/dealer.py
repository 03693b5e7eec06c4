"""Deals clues onto hint spots."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from types import MappingProxyType

from msgspec import Struct

from moonpearl.generator.hints.guards import guard
from moonpearl.generator.hints.plan import Plan, Step
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot
from moonpearl.model.seed import Claim, Hint
from moonpearl.model.streams import Stream

SpotsByKind = Mapping[str, Sequence[str]]


class Clue(Struct, frozen=True):
    text: str
    claim: Claim = Claim()
    subjects: tuple[Hashable, ...] = ()
    """What the clue is about. Nothing is the subject of two clues."""
    covers: tuple[Hashable, ...] = ()
    """What no later clue may have as its subject, though an earlier one may."""
    guards: Spot | None = None
    """The item here must not be needed to read one of the clue's copies."""
    also_guards: Spot | None = None
    """The same, for the second item of a clue about two."""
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
        first_spots: SpotsByKind,
        barred_spots: SpotsByKind,
    ) -> None:
        self._first_spots, self._barred_spots = first_spots, barred_spots
        self._sources = {kind: iter(clues) for kind, clues in sources.items()}
        self._quotas = Counter(plan.quotas)
        self._reading, self._slot, self._multiverse = reading, slot, multiverse
        self._spoken_of: set[Hashable] = set()
        self.free = spots
        self.hints: list[Hint] = []

    def _spots_for(self, kind: str) -> list[str]:
        first = [spot for spot in self._first_spots.get(kind, ()) if spot in self.free]
        taken = {*first, *self._barred_spots.get(kind, ())}
        return [*first, *(spot for spot in reversed(self.free) if spot not in taken)]

    def _first_spot(self, clue: Clue, spots: list[str]) -> str | None:
        for item in filter(None, (clue.guards, clue.also_guards)):
            spot = guard(item, self._slot, spots, self._reading, self._multiverse, insist=clue.is_owed)
            if spot is None:
                return None
            spots = [spot]
        return spots[0]

    def deal(self, kind: str, copies: int) -> bool:
        """Deal the next usable clue of a kind, and say whether there was one.

        Players count copies, so a clue is dealt with all of them or not at all.
        """
        spots = self._spots_for(kind)
        for clue in self._sources.get(kind, ()) if len(spots) >= copies else ():
            if self._spoken_of.intersection(clue.subjects) or (clue.quota and self._quotas[clue.quota] <= 0):
                continue
            if first := self._first_spot(clue, spots):
                for spot in [first, *(spot for spot in spots if spot != first)][:copies]:
                    self.free.remove(spot)
                    self.hints.append(Hint(spot, kind, clue.text, clue.claim))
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
    *,
    first_spots: SpotsByKind = MappingProxyType({}),
    barred_spots: SpotsByKind = MappingProxyType({}),
) -> list[Hint]:
    """Return hints in the order dealt. A source yields its clues in random order, and is read only as far as needed.

    No hint can be read before the spots in `reading` are reached. A kind takes its `first_spots` before any others,
    and never its `barred_spots`.
    """
    dealer = _Dealer(plan, sources, stream.shuffled(spots), reading, slot, multiverse, first_spots, barred_spots)
    dealer.follow(plan.steps)
    weights = {kind: share.weight for kind, share in plan.weights.items() if share.weight}
    while dealer.free and weights:
        kind = stream.weighted(weights)
        if not dealer.deal(kind, plan.weights[kind].copies):
            del weights[kind]
    dealer.follow(plan.last)
    return dealer.hints
