"""The shuffled doors on the way to a location."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import NamedTuple, Protocol, runtime_checkable

from moonpearl.games import generator_of, tracker_rules_of
from moonpearl.generator.game import DeadEnd
from moonpearl.generator.multiverse import holding_tokens
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.search import Search
from moonpearl.generator.shared_settings import puzzle_of
from moonpearl.model.seed import Seed, World
from moonpearl.seeds.verification import with_all_settings


@runtime_checkable
class _RemembersDoors(Protocol):
    def doors_to(self, location: str) -> list[str]: ...


class Passage(NamedTuple):
    door: str
    target: str

    def __str__(self) -> str:
        return f"{self.door} > {self.target}"


class DoorGuide:
    """Walks one world with the items that it is given, and names the way that first led to each place."""

    def __init__(self, world: World, puzzle: Puzzle) -> None:
        self._world, self._puzzle = world, puzzle
        self._doors = tracker_rules_of(self._world.game).doors(self._world.settings)
        self._targets = self._world.entrances | self._world.exits
        self._unseen_items = holding_tokens(puzzle, world.slot, world.placements)

    @cached_property
    def _search(self) -> Search:
        return self._puzzle.second_search()

    def give(self, items: Iterable[str]) -> None:
        self._unseen_items += items

    def doors_to(self, location: str) -> list[Passage]:
        if not self._doors or not isinstance(self._search, _RemembersDoors):
            return []
        self._search.collect(self._unseen_items)
        self._unseen_items = []
        steps = []
        for key in self._search.doors_to(location):
            door, target = self._doors.get(key), self._targets.get(key)
            if door and target and target in door.leads and target != door.usual:
                steps.append(Passage(door.side.name, door.leads[target].name))
            elif target and not door and key in self._world.exits and target in self._doors:
                steps.append(Passage(key, target))
        return steps


def entrance_finder(seed: Seed, slot: int) -> Callable[[str], str]:
    """Return a function that names the last shuffled door before a location, for a player who has everything."""
    world = with_all_settings(seed.worlds[slot - 1])
    try:
        guide = DoorGuide(world, puzzle_of(generator_of(world.game), world, len(seed.worlds)))
    except DeadEnd:
        return lambda location: ""
    guide.give(placed.item for each in seed.worlds for placed in each.placements.values() if placed.owner == slot)

    @cache
    def entrance_to(location: str) -> str:
        return next((step.door for step in reversed(guide.doors_to(location)) if step.door not in world.exits), "")

    return entrance_to
