"""Remembers which items a seed cannot do without, so that its worlds share the proofs."""

from collections.abc import Collection, Iterable
from functools import cached_property

from moonpearl.generator.hints.chains import Chains, Links
from moonpearl.generator.hints.required import required_among
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot, Sweep

_FEWEST_WORLDS_CHAINED = 5
"""With fewer, playing the whole seed is quicker than looking for chains first."""


class Needs:
    def __init__(
        self,
        multiverse: Multiverse,
        targets: Collection[Spot] | None = None,
        *,
        spare: int = 0,
        chains: Chains | None = None,
    ) -> None:
        """An item is needed if somebody cannot win without that very copy.

        With `targets`, it is needed if more than `spare` of them are then out of reach.
        """
        self._multiverse, self._targets, self._spare = multiverse, targets, spare
        self._ends: Collection[Spot | None] = [None] if targets is None else dict.fromkeys(targets)
        self._chains = chains or Chains(multiverse)
        self._answers: dict[Spot, bool] = {}

    def _succeeds(self, sweep: Sweep) -> bool:
        if self._targets is None:
            return sweep.wins()
        return sum(not sweep.reaches(*target) for target in self._targets) <= self._spare

    @cached_property
    def evident(self) -> Links:
        """Most of the needed items, found without playing the whole seed."""
        return {} if self._spare else self._chains.leading_to(self._ends)

    def among(self, spots: Iterable[Spot]) -> list[Spot]:
        """Return exactly those of the spots whose items are needed. One call for many costs less than many calls."""
        spots = list(spots)
        new = [spot for spot in spots if spot not in self._answers]
        needed: set[Spot] = set()
        if new and len(self._multiverse.worlds) >= _FEWEST_WORLDS_CHAINED:
            needed = self._chains.confirmed(new, self.evident, self._ends)
        needed |= required_among(self._multiverse, (spot for spot in new if spot not in needed), self._succeeds)
        self._answers |= {spot: spot in needed for spot in new}
        return [spot for spot in spots if self._answers[spot]]
