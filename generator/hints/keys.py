"""Searches one world without some of its player's items, and with the others. Many such searches share their work."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from moonpearl.generator.multiverse import Multiverse, holding_tokens
from moonpearl.generator.search import Search
from moonpearl.generator.sweep import Spot

Reached = set[str | None]
"""Locations, and None for the goal."""


def reach_without(
    search: Search, slot: int, items: Collection[Spot], groups: Sequence[frozenset[Spot]], multiverse: Multiverse
) -> Iterator[tuple[frozenset[Spot], Reached]]:
    """Yield what a new search reaches with `items` less each group.

    Halves of the groups are given back in turn, so it is quickest if those that shut off the most come first.
    """

    def split(
        search: Search, reached: Reached, held_back: Iterable[Spot], groups: Sequence[frozenset[Spot]]
    ) -> Iterator[tuple[frozenset[Spot], Reached]]:
        kept = frozenset[Spot]().union(*groups)
        reached = reached.union(search.collect(multiverse.at(spot).item for spot in held_back if spot not in kept))
        if len(groups) == 1:
            yield groups[0], reached | {None} if search.won else reached
            return
        held_back = [spot for spot in held_back if spot in kept]
        yield from split(search.copy(), reached, held_back, groups[: len(groups) // 2])
        yield from split(search, reached, held_back, groups[len(groups) // 2 :])

    if groups:
        tokens = holding_tokens(multiverse.puzzles[slot], slot, multiverse.worlds[slot].placements)
        yield from split(search, set(search.collect(tokens)), items, groups)


def keys_of(slot: int, items: Sequence[Spot], multiverse: Multiverse) -> dict[str | None, list[Spot]]:
    """Return, for the goal and each location with progression, the items of which it needs every one."""
    copies: dict[str, list[Spot]] = {}
    for spot in items:
        copies.setdefault(multiverse.at(spot).item, []).append(spot)
    keys: dict[str | None, list[Spot]] = {end: [] for end in (None, *multiverse.loot[slot])}
    # Copies are all alike here, so one is tried for them all.
    groups = [frozenset(spots[:1]) for spots in copies.values()]
    for (spot,), reached in reach_without(multiverse.puzzles[slot].search(), slot, items, groups, multiverse):
        for end in keys.keys() - reached:
            keys[end] += copies[multiverse.at(spot).item]
    return keys
