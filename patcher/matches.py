"""Finds what a patched ROM shares with its source, even where that has moved, in time that grows with their size."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SHORTEST = 4
_SMALLEST_BLOCK = 8
_MOST_BLOCKS = 1 << 19
_PADDING = re.compile(rb"(.)\1{31,}+", re.DOTALL)


class Match(NamedTuple):
    at: int
    source_at: int
    size: int


def _common_size(source: bytes, source_at: int, target: bytes, at: int) -> int:
    size, step, most = 0, _SHORTEST, min(len(source) - source_at, len(target) - at)
    while step:
        end = size + step
        if end <= most and source[source_at + size : source_at + end] == target[at + size : at + end]:
            size, step = end, step * 2
        else:
            step //= 2
    return size


def matches(source: bytes, target: bytes) -> Iterator[Match]:
    """Yield them in the target's order. What has moved is found if it covers one of the source's blocks."""
    block = max(_SMALLEST_BLOCK, len(source) // _MOST_BLOCKS)
    blocks = {source[start : start + block]: start for start in reversed(range(0, len(source), block))}
    at = matched_until = shift = 0
    while at < len(target):
        start = target[at : at + _SHORTEST]
        if not source.startswith(start, at) and (padding := _PADDING.match(target, at)):
            at = padding.end()
            continue
        # A table with a few changed bytes goes on where its last match ended.
        guesses = {at, at + shift, blocks.get(target[at : at + block], at)}
        found = [
            (_common_size(source, guess, target, at), guess) for guess in guesses if source.startswith(start, guess)
        ]
        if not found:
            at += 1
            continue
        size, source_at = max(found)
        end, shift = at + size, source_at - at
        while at > matched_until and at + shift > 0 and source[at + shift - 1] == target[at - 1]:
            at -= 1
        yield Match(at, at + shift, end - at)
        at = matched_until = end
