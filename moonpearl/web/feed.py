"""The newest lines of a room's feed."""

from collections import deque
from collections.abc import Callable, Iterator
from heapq import merge
from itertools import count

from moonpearl.multiworld.protocol.names import Line

_LINES_KEPT = 200


class Feed:
    """Items are counted apart, so that no flood of them pushes out chat or a notice."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._items: deque[tuple[int, Line]] = deque(maxlen=_LINES_KEPT)
        self._others: deque[tuple[int, Line]] = deque(maxlen=_LINES_KEPT)
        self._numbers = count()

    def add(self, line: Line) -> None:
        if not line.bulk:
            (self._items if line.kind == "ItemSend" else self._others).append((next(self._numbers), line))
        self._changed()

    def clear(self) -> None:
        self._items.clear()
        self._others.clear()

    def __iter__(self) -> Iterator[tuple[int, Line]]:
        """Each line comes with a number that stays its own, so that the browser leaves the old ones alone."""
        return iter(merge(self._items, self._others))
