"""The newest lines of a room's feed."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import count

from moonpearl.multiworld.protocol.names import Line

_LINES_KEPT = 200


class Feed:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._lines: deque[tuple[int, Line]] = deque(maxlen=_LINES_KEPT)
        self._numbers = count()

    def add(self, line: Line) -> None:
        self._lines.append((next(self._numbers), line))
        self._changed()

    def clear(self) -> None:
        self._lines.clear()

    def __iter__(self) -> Iterator[tuple[int, Line]]:
        """Each line comes with a number that stays its own, so that the browser leaves the old ones alone."""
        return iter(self._lines)
