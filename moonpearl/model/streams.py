"""Random streams that give the same draws in every release, on every machine and Python version."""

import hashlib
import json
import struct
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, count
from typing import TypeVar

T = TypeVar("T")

_BLOCK = struct.Struct("<128Q")


def _words(key: bytes) -> Iterator[int]:
    for block in count():
        yield from _BLOCK.unpack(hashlib.shake_256(key + block.to_bytes(8, "little")).digest(_BLOCK.size))


class Stream:
    """Draws from SHAKE-256 of a list of labels. Stored `.pearl` files depend on every method staying as it is."""

    def __init__(self, *labels: str | int) -> None:
        self._labels = labels
        self._words = _words(json.dumps(labels).encode())

    def fork(self, *labels: str | int) -> "Stream":
        """Return an independent stream, the same whatever has been drawn from this one."""
        return Stream(*self._labels, *labels)

    def below(self, limit: int) -> int:
        return next(self._words) * limit >> 64

    def between(self, lowest: int, highest: int) -> int:
        return lowest + self.below(highest - lowest + 1)

    def fraction(self) -> float:
        return (next(self._words) >> 11) / (1 << 53)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: Mapping[T, float]) -> T:
        totals = list(accumulate(weights.values()))
        return list(weights)[bisect_right(totals, self.fraction() * totals[-1])]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        """Return the options in random order. They must come in a fixed order, so never from a set."""
        words = self._words
        return sorted(options, key=lambda _: next(words))

    def sample(self, options: Iterable[T], amount: int) -> list[T]:
        return self.shuffled(options)[:amount]

    def bytes(self, length: int) -> bytes:
        return b"".join(next(self._words).to_bytes(8, "little") for _ in range((length + 7) // 8))[:length]
