"""Stands in for the circuit of a world that has none, by searching each inventory that one lost item leaves."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from moonpearl.generator.search import Search


def places_in(mask: int) -> Iterator[int]:
    while mask:
        place = mask.bit_length() - 1
        mask ^= 1 << place
        yield place


class _Result(NamedTuple):
    inventory: int
    search: Search
    reached: int


class Replays:
    """An inventory has a bit for each of `items`, and what it reaches one for each of `ends`, where None is the goal.

    A mask has a bit for each item that may be lost, as in `Dependence`.
    """

    def __init__(self, search: Search, held: Iterable[str], items: Sequence[str], ends: Sequence[str | None]) -> None:
        """`items` names an item once for each copy that counts."""
        self._items, self._bits = items, {end: 1 << place for place, end in enumerate(ends)}
        self._start = self._played(_Result(0, search, 0), 0, held)
        self._results = {0: self._start}
        self._groups = [(self._start, -1)]
        """Each inventory that a loss leaves, with the mask of such losses."""
        self.reached = self._start.reached
        """What is in reach when nothing is lost."""

    def _played(self, before: _Result, inventory: int, items: Iterable[str]) -> _Result:
        search = before.search.copy()
        found = sum(filter(None, map(self._bits.get, search.collect(items))))
        return _Result(inventory, search, before.reached | found | (self._bits[None] if search.won else 0))

    def _result(self, inventory: int, known: Iterable[_Result]) -> _Result:
        """Search on from the largest part of an inventory that is known."""
        if inventory not in self._results:
            parts = [each for each in known if not each.inventory & ~inventory]
            part = max(parts, key=lambda each: each.reached.bit_count(), default=self._start)
            items = map(self._items.__getitem__, places_in(inventory & ~part.inventory))
            self._results[inventory] = self._played(part, inventory, items)
        return self._results[inventory]

    def reach(self, inventory: int) -> int:
        return self._result(inventory, reversed(self._results.values())).reached

    def update(self, masks: Iterable[int]) -> int:
        """Take the items' masks, which have shrunk, and return the ends whose masks shrink with them."""
        by_mask: dict[int, int] = {}
        for place, mask in enumerate(masks):
            by_mask[mask] = by_mask.get(mask, 0) | 1 << place
        by_mask.pop(-1, None)
        groups = [(by_mask.pop(0, 0), -1)]
        for mask, items in by_mask.items():
            groups = [
                *((inventory | items, rest) for inventory, losses in groups if (rest := losses & ~mask)),
                *((inventory, both) for inventory, losses in groups if (both := losses & mask)),
            ]
        before, self._groups, changed = self._groups, [], 0
        known = [result for result, _ in before]
        whole = self._result(groups[0][0], known)
        self.reached = whole.reached
        for inventory, losses in reversed(groups):
            enough = (each for each in known if each.reached == whole.reached and not each.inventory & ~inventory)
            known.append(result := next(enough, None) or self._result(inventory, known))
            self._groups.append((result, losses))
            for earlier, its_losses in before:
                if losses & its_losses:
                    changed |= result.reached & ~earlier.reached
        return changed

    def mask_at(self, end: int) -> int:
        return sum(losses for result, losses in self._groups if not result.reached >> end & 1)

    def blockers(self, end: int, lost: Sequence[int]) -> Iterator[int]:
        """Of some parts of the whole inventory that are lost together, yield a few that keep an end shut.

        The first are preferred.
        """
        inventory, groups = (1 << len(self._items)) - 1 - sum(lost), [lost] if lost else []
        while groups:
            group = groups.pop()
            if not self.reach(inventory + sum(group)) >> end & 1:
                inventory += sum(group)
            elif len(group) == 1:
                yield group[0]
            else:
                groups += group[: len(group) // 2], group[len(group) // 2 :]
