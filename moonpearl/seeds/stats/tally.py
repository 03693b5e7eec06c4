"""Adds up the worlds of one game. Only the depths are kept for each world, so a large batch takes little memory."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from moonpearl.seeds.stats.measures import Depth, Measured


@dataclass
class Place:
    """Each count is of worlds."""

    worlds: int = 0
    progression: int = 0
    playthrough: int = 0
    reached: int = 0
    sphere_sum: int = 0
    items: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By the item's game and name."""


@dataclass
class Tally:
    depths: dict[tuple[str, int, str], Depth] = field(default_factory=dict)
    """By folder, slot and player."""
    places: defaultdict[tuple[str, str], Place] = field(default_factory=lambda: defaultdict(Place))
    """By area and location."""
    visits: Counter[str] = field(default_factory=Counter)
    """For each area, the worlds in which the playthrough takes an item from it."""
    hints: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """For each kind: its `hints`, those of each use, and of those that lead the `timed` and the `in_time`."""

    @property
    def worlds(self) -> int:
        return len(self.depths)

    @property
    def all_hints(self) -> Counter[str]:
        return sum(self.hints.values(), Counter())

    def add(self, world: Measured) -> None:
        self.depths[world.folder, world.slot, world.player] = world.depth
        for find in world.finds:
            place = self.places[find.area, find.location]
            place.worlds += 1
            place.progression += find.progression
            place.playthrough += find.playthrough
            place.reached += find.sphere is not None
            place.sphere_sum += find.sphere or 0
            place.items[find.item_game, find.item] += 1
        self.visits.update({find.area for find in world.finds if find.playthrough})
        for kind, use, in_time in world.hints:
            self.hints[kind].update({"hints": 1, use: 1, "timed": in_time is not None, "in_time": in_time is True})
