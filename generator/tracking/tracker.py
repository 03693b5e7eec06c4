"""Runs a game's own search over what the player knows."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from moonpearl.generator.game import Game
from moonpearl.generator.search import holding
from moonpearl.generator.tracking.rules import Knowledge, TrackerRules
from moonpearl.model.seed import World


@runtime_checkable
class _KnowsDoors(Protocol):
    def can_pass(self, door: str) -> bool: ...


@dataclass(frozen=True)
class Reach:
    locations: frozenset[str] = frozenset()
    maybe: frozenset[str] = frozenset()
    """Locations that hang on something unseen, such as a roll, or where a dungeon's own key lies."""
    doors: frozenset[str] = frozenset()
    maybe_doors: frozenset[str] = frozenset()
    goal: bool = False


class Tracker:
    """Make one for each state of knowledge. Asking it is cheap."""

    def __init__(self, game: Game, rules: TrackerRules, known: Knowledge) -> None:
        self.known = known
        self._guesses = rules.guesses(known)
        self._puzzles = [
            game.puzzle(
                World(1, "", game.catalog.game, known.settings, {}, guess.entrances, guess.exits, [], guess.rolls)
            )
            for guess in self._guesses
        ]
        first = self._puzzles[0]
        self._pool = Counter(first.pool)
        checks = (location for location in first.locations if rules.is_check(location, self._guesses[0].rolls))
        self.areas = {location: first.areas[location] for location in checks} | dict(rules.side_checks)

    def reach(self, items: Sequence[str], found: Mapping[str, str | None], doors: Collection[str] = ()) -> Reach:
        """`found` has each emptied location with the item that it held, or None for another player's."""
        certain, is_won = set(self.areas), True
        possible: set[str] = set()
        passable: list[frozenset[str]] = []
        unfound = self._pool - Counter(items)
        for puzzle, guess in zip(self._puzzles, self._guesses, strict=True):
            search = puzzle.search()
            seen = [holding(location, item) for location, item in puzzle.watched if found.get(location) == item]
            reached = search.collect([*items, *guess.items, *seen])
            certain.intersection_update(reached)
            passable.append(frozenset(filter(search.can_pass, doors) if isinstance(search, _KnowsDoors) else ()))
            is_won &= search.won
            hoped = [holding(place, item) for place, item in puzzle.watched if place not in found and unfound[item]]
            possible.update(reached, search.collect(hoped))
        open_doors, any_open = frozenset.intersection(*passable), frozenset.union(*passable)
        return Reach(frozenset(certain), frozenset(possible - certain), open_doors, any_open - open_doors, is_won)
