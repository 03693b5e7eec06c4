"""Deals every pool at random, then re-deals a few entrances at a time until the game finds no fault."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from moonpearl.generator.entrances.pool import Layout, Pool
from moonpearl.generator.game import DeadEnd
from moonpearl.model.streams import Stream

_DEALS_TRIED = 50


class Verdict(NamedTuple):
    faults: int
    """Zero for a sound layout. A re-deal is kept unless it raises this."""
    suspects: Sequence[str] = ()
    """Sources worth moving, in a fixed order. With none, any source is tried."""


class _Deal:
    def __init__(self, pool: Pool, sources: Sequence[str], targets: Sequence[str], stream: Stream) -> None:
        self._pool = pool
        self._sources = dict.fromkeys(stream.shuffled(sources))
        self._targets = dict.fromkeys(stream.shuffled(targets))
        self._stream = stream
        self.layout: Layout = {}

    def _join(self, source: str, target: str) -> bool:
        """Put a target behind a source, and the rest of its group behind others of the same side."""
        pool = self._pool
        if not pool.fits(source, target):
            return False
        links = {source: target}
        for mate in pool.group_of.get(target, ()):
            if mate != target:
                side = pool.side[source]
                free = [s for s in self._sources if pool.side[s] == side and s not in links and pool.fits(s, mate)]
                if not free:
                    return False
                links[self._stream.choice(free)] = mate
        for each, its_target in links.items():
            del self._sources[each], self._targets[its_target]
        self.layout |= links
        return True

    def _from_any(self, pairs: Iterator[tuple[str, str]]) -> bool:
        return any(self._join(source, target) for source, target in pairs)

    def _shuffled_sources(self) -> list[str]:
        return self._stream.shuffled(self._sources)

    def complete(self) -> bool:
        """Deal the most constrained first. This is greedy, so it can fail where another try would not."""
        pool, sources, targets = self._pool, self._sources, self._targets
        all_used = len(targets) == len(sources)
        for source in sorted((s for s in sources if s in pool.choices), key=lambda s: len(pool.choices[s])):
            if source in sources and not self._from_any((source, t) for t in self._stream.shuffled(targets)):
                return False
        choosy = [target for target in targets if target in pool.places or target in pool.group_of]
        choosy.sort(key=lambda t: (len(pool.places.get(t, pool.sources)), -len(pool.group_of.get(t, ()))))
        for target in choosy if all_used else ():
            if target in targets and not self._from_any((s, target) for s in self._shuffled_sources()):
                return False
        # The earlier steps took targets from the front, so what is left is no longer in a fair order.
        self._targets = targets = dict.fromkeys(self._stream.shuffled(targets))
        for source in list(sources):
            if source in sources and not self._from_any((source, target) for target in targets):
                return False
        return True


def _deal(pool: Pool, sources: Sequence[str], targets: Sequence[str], stream: Stream) -> Layout | None:
    deal = _Deal(pool, sources, targets, stream)
    return deal.layout if deal.complete() else None


def _redeal(pool: Pool, layout: Layout, suspect: str, stream: Stream) -> Layout | None:
    """Deal a suspect afresh, with a few other sources and whatever is tied to them."""
    source_of = {layout[source]: source for source in pool.sources}
    picked = [layout[suspect], *(stream.choice(pool.targets) for _ in range(stream.between(1, 2)))]
    targets = list(dict.fromkeys(mate for target in picked for mate in pool.group_of.get(target, (target,))))
    for _ in range(3):
        changes = _deal(pool, [source_of[target] for target in targets if target in source_of], targets, stream)
        if changes and changes[suspect] != layout[suspect]:
            return changes
    return None


def shuffle(
    pools: Sequence[Pool], judge: Callable[[Mapping[str, str]], Verdict], stream: Stream, patience: int = 300
) -> Layout:
    """Return a layout without faults, or raise `DeadEnd` after `patience` re-deals in a row that gain nothing."""
    layout: Layout = {}
    for pool in pools:
        deals = (_deal(pool, pool.sources, pool.targets, stream) for _ in range(_DEALS_TRIED))
        if (dealt := next((deal for deal in deals if deal is not None), None)) is None:
            raise DeadEnd(f"the {pool.name} cannot all be placed")
        layout |= dealt
    pool_of = {source: pool for pool in pools if len(pool.targets) > 1 for source in pool.sources}
    verdict, wasted = judge(layout), 0
    while verdict.faults:
        wasted += 1
        if wasted > patience or not pool_of:
            raise DeadEnd("no entrance layout lets the player everywhere")
        suspect = stream.choice([source for source in verdict.suspects if source in pool_of] or list(pool_of))
        if changes := _redeal(pool_of[suspect], layout, suspect, stream):
            trial = judge(layout | changes)
            if trial.faults <= verdict.faults:
                wasted *= trial.faults == verdict.faults
                layout, verdict = layout | changes, trial
    return layout
