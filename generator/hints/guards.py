"""Finds where a hint can stand so that it can be read before the item that it points at is taken."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot, depths_in

MOST_WORLDS_REPLAYED = 10
"""Up to here, the whole seed may be played again for any hint. That cost grows with the square of the worlds."""
_MOST_WORLDS_ALWAYS_REPLAYED = 2
"""With more, a spot that comes no later than the item is taken if there is one."""

_ROUNDS: WeakKeyDictionary[Multiverse, dict[Spot, int]] = WeakKeyDictionary()


def is_large(multiverse: Multiverse) -> bool:
    return len(multiverse.worlds) > MOST_WORLDS_REPLAYED


def _rounds(multiverse: Multiverse) -> dict[Spot, int]:
    """Return the round in which each spot is reached, in one playthrough that honours the locks."""
    if multiverse not in _ROUNDS:
        _ROUNDS[multiverse] = (
            depths_in(multiverse.sweep(locked=True).spheres()) if multiverse.locks else multiverse.depths
        )
    return _ROUNDS[multiverse]


def _no_later(
    item: Spot, slot: int, spots: Sequence[str], reading: Sequence[str], multiverse: Multiverse
) -> str | None:
    """A spot that is reached no later than the item leaves the shared playthrough as it is."""
    rounds = _rounds(multiverse)
    deadline = rounds.get(item) if item[1] in multiverse.loot[item[0]] else None

    def is_in_time(spot: str) -> bool:
        return (slot, spot) in rounds and (deadline is None or rounds[slot, spot] <= deadline)

    return next(filter(is_in_time, spots), None) if all(map(is_in_time, reading)) else None


def _without(item: Spot, slot: int, spots: Sequence[str], reading: Sequence[str], multiverse: Multiverse) -> str | None:
    # Earlier hinted items wait for their own hints here, so that two hints never lock each other.
    sweep = multiverse.sweep([item], locked=True)
    if not all(sweep.reaches(slot, spot) for spot in reading):
        return None
    return next((spot for spot in spots if sweep.reaches(slot, spot)), None)


def guard(
    item: Spot, slot: int, spots: Sequence[str], reading: Sequence[str], multiverse: Multiverse, *, insist: bool
) -> str | None:
    """Return the first of a world's `spots` that can be read without `item`, and lock the item behind it.

    A large seed is played again only to `insist` on a hint that no early spot can take.
    """
    is_small = len(multiverse.worlds) <= _MOST_WORLDS_ALWAYS_REPLAYED
    spot = None if is_small else _no_later(item, slot, spots, reading, multiverse)
    if (
        spot is None
        and (insist or not is_large(multiverse))
        and (spot := _without(item, slot, spots, reading, multiverse))
    ):
        _ROUNDS.pop(multiverse, None)
    if spot:
        multiverse.locks.setdefault(item, []).extend((slot, name) for name in (spot, *reading))
    return spot
