"""Proves items required by searching one world at a time, so that the cost grows in step with the worlds.

Give a player every item of theirs that lies in other worlds. What they still cannot reach without some item, they
cannot reach in the real seed either. If that is their goal, the item is required. If it is the location of a required
item, the same follows. This finds no item that is required only because its other copies lie behind it in other worlds.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property

from moonpearl.generator.multiverse import Multiverse, holding_tokens
from moonpearl.generator.search import Search
from moonpearl.generator.sweep import Spot, Sweep

Links = dict[Spot, Spot | None]
"""For each required item, the location that its owner cannot reach without it, or None for their goal."""


class Chains:
    def __init__(self, multiverse: Multiverse) -> None:
        self._multiverse = multiverse

    def _items_of(self, owner: int) -> list[Spot]:
        return [spot for spot in self._multiverse.spots_of(owner) if spot[1] in self._multiverse.loot[spot[0]]]

    def _given(self, sweep: Sweep, owner: int, spots: Iterable[Spot]) -> Sweep:
        loot = dict(sweep.loot[owner])
        twin = sweep.copy({owner: loot})
        for spot in spots:
            placed = self._multiverse.at(spot)
            if spot[0] == owner and spot[1] not in sweep.reached[owner]:
                loot[spot[1]] = placed
            else:
                twin.inbox.setdefault(owner, []).append(placed.item)
        return twin.finish()

    def _losses(self, owner: int, search: Search, spots: Collection[Spot]) -> Iterator[tuple[Spot, list[Spot | None]]]:
        """Yield what the owner loses without each of `spots`. Halves are given back in turn, to share the searches."""
        multiverse = self._multiverse
        wanted = multiverse.loot[owner].keys()

        def split(sweep: Sweep, held_back: Sequence[Spot]) -> Iterator[tuple[Spot, list[Spot | None]]]:
            won, missed = sweep.searches[owner].won, wanted - sweep.reached[owner]
            if won and not missed:
                return
            if len(held_back) == 1:
                yield held_back[0], [(owner, location) for location in sorted(missed)] + [None] * (not won)
                return
            early, late = held_back[: len(held_back) // 2], held_back[len(held_back) // 2 :]
            yield from split(self._given(sweep, owner, late), early)
            yield from split(self._given(sweep, owner, early), late)

        tokens = holding_tokens(multiverse.puzzles[owner], owner, multiverse.worlds[owner].placements)
        start = Sweep({owner: search}, {owner: {}}, {owner: tokens})
        others = (spot for spot in self._items_of(owner) if spot not in spots)
        return split(self._given(start, owner, others), list(spots)) if spots else iter(())

    @cached_property
    def _keys(self) -> dict[Spot | None, list[Spot]]:
        """The items without which each location, or somebody's goal, is lost."""
        keys = defaultdict[Spot | None, list[Spot]](list)
        for owner, puzzle in self._multiverse.puzzles.items():
            # Copies that lie in other worlds are all alike here, so one is tried for them all.
            alike = defaultdict[Spot | str, list[Spot]](list)
            for spot in self._items_of(owner):
                alike[spot if spot[0] == owner else self._multiverse.at(spot).item].append(spot)
            copies = {spots[0]: spots for spots in alike.values()}
            for spot, losses in self._losses(owner, puzzle.search(), copies):
                for loss in losses:
                    keys[loss] += copies[spot]
        return keys

    def leading_to(self, ends: Iterable[Spot | None]) -> Links:
        """Return the shortest chain from each item to one of `ends`: locations in reach, or None for every goal."""
        links: Links = {}
        queue = list(ends)
        for loss in queue:
            for spot in self._keys.get(loss, ()):
                if spot not in links:
                    links[spot] = loss
                    queue.append(spot)
        return links

    def confirmed(self, spots: Iterable[Spot], links: Links, ends: Collection[Spot | None]) -> set[Spot]:
        """Return the spots whose whole chain holds under the multiverse's own search, which may be the plain one."""
        chains = {spot: _chain(spot, links, ends) for spot in spots if spot in links}
        by_owner: defaultdict[int, dict[Spot, None]] = defaultdict(dict)
        for chain in chains.values():
            for spot in chain:
                by_owner[self._multiverse.at(spot).owner][spot] = None
        searches = self._multiverse.sweep().searches if chains else {}
        sound = {
            spot
            for owner, asked in by_owner.items()
            for spot, losses in self._losses(owner, searches[owner], asked)
            if links[spot] in losses
        }
        return {spot for spot, chain in chains.items() if sound.issuperset(chain)}


def _chain(spot: Spot, links: Links, ends: Collection[Spot | None]) -> list[Spot]:
    chain = [spot]
    while (following := links[chain[-1]]) is not None and following not in ends:
        chain.append(following)
    return chain
