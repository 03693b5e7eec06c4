"""Searches one world without some of its player's items, and with the others. Many such searches share their work."""

from collections.abc import Collection, Iterator, Sequence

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
    tokens = holding_tokens(multiverse.puzzles[slot], slot, multiverse.worlds[slot].placements)
    stack = [(search, Reached(search.collect(tokens)), items, groups)] if groups else []
    while stack:
        search, reached, held_back, groups = stack.pop()
        kept = frozenset[Spot]().union(*groups)
        reached = reached.union(search.collect(multiverse.at(spot).item for spot in held_back if spot not in kept))
        if len(groups) == 1:
            yield groups[0], reached | {None} if search.won else reached
            continue
        held_back, half = [spot for spot in held_back if spot in kept], len(groups) // 2
        stack += (search, reached, held_back, groups[half:]), (search.copy(), reached, held_back, groups[:half])
