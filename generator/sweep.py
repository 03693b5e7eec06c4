"""Plays every world at once: reach locations, hand their items to their owners, and repeat."""

from collections.abc import Iterable, Mapping

from moonpearl.generator.search import Search
from moonpearl.model.seed import Placement

Spot = tuple[int, str]
"""A slot, and a location or hint spot in its world."""
Loot = Mapping[int, Mapping[str, Placement]]


def depths_in(spheres: Iterable[Iterable[Spot]]) -> dict[Spot, int]:
    return {spot: depth for depth, sphere in enumerate(spheres) for spot in sphere}


class Sweep:
    def __init__(
        self,
        searches: dict[int, Search],
        loot: Loot,
        inbox: dict[int, list[str]],
        reached: dict[int, set[str]] | None = None,
        locks: Mapping[Spot, Iterable[Spot]] | None = None,
    ) -> None:
        """`inbox` has the items that each slot collects first. A locked item waits until its hint spots are reached."""
        self.searches, self.loot, self.inbox = searches, loot, inbox
        self.reached = reached or {slot: set() for slot in searches}
        self._locks = locks
        self._parked: list[Spot] = []

    def copy(self, loot: Loot) -> "Sweep":
        """Return a sweep that goes on from here among other loot."""
        twin = Sweep(
            {slot: search.copy() for slot, search in self.searches.items()},
            loot,
            {slot: items.copy() for slot, items in self.inbox.items()},
            {slot: spots.copy() for slot, spots in self.reached.items()},
            self._locks,
        )
        twin._parked = self._parked.copy()
        return twin

    def step(self) -> dict[int, list[str]]:
        """Collect what waits in the inbox, and return the sphere that it opens."""
        sphere = {slot: self.searches[slot].collect(self.inbox.pop(slot)) for slot in list(self.inbox)}
        for slot, locations in sphere.items():
            self.reached[slot].update(locations)
        for slot, locations in (self._unlocked(sphere, self._locks) if self._locks else sphere).items():
            self.pick_up(slot, locations)
        return sphere

    def spheres(self) -> list[list[Spot]]:
        """Play to the end, in rounds of picking up all that is in reach."""
        spheres = []
        while self.inbox:
            if sphere := [(slot, location) for slot, locations in self.step().items() for location in locations]:
                spheres.append(sphere)
        return spheres

    def _hurry(self) -> None:
        """Play a round in which each world hands on its finds at once. That ends as spheres do, in fewer searches."""
        if self._locks:
            # Each play goes through every parked item, which is too dear once for each world.
            self.step()
        else:
            for slot in list(self.inbox):
                if locations := self.searches[slot].collect(self.inbox.pop(slot)):
                    self.reached[slot].update(locations)
                    self.pick_up(slot, locations)

    def pick_up(self, slot: int, locations: Iterable[str]) -> None:
        inbox = self.inbox
        for placed in filter(None, map(self.loot[slot].get, locations)):
            if placed.owner in inbox:
                inbox[placed.owner].append(placed.item)
            else:
                inbox[placed.owner] = [placed.item]

    def _unlocked(self, sphere: dict[int, list[str]], locks: Mapping[Spot, Iterable[Spot]]) -> dict[int, list[str]]:
        waiting = [*self._parked, *((slot, location) for slot, locations in sphere.items() for location in locations)]
        self._parked = []
        free: dict[int, list[str]] = {}
        for spot in waiting:
            if all(name in self.reached[slot] for slot, name in locks.get(spot, ())):
                free.setdefault(spot[0], []).append(spot[1])
            else:
                self._parked.append(spot)
        return free

    def finish(self) -> "Sweep":
        while self.inbox:
            self._hurry()
        return self

    def reaches(self, slot: int, location: str) -> bool:
        """Play on only as far as the answer needs."""
        reached = self.reached[slot]
        while location not in reached and self.inbox:
            self._hurry()
        return location in reached

    def wins(self, slots: Iterable[int] | None = None) -> bool:
        """Play on until these slots, or all, have won or nothing more opens."""
        for slot in self.searches if slots is None else slots:
            search = self.searches[slot]
            while not search.won:
                if not self.inbox:
                    return False
                self._hurry()
        return True
