"""All the worlds of a seed, with the questions that hints, spoilers and the verifier ask of them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from moonpearl.generator.playthrough import prune
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.search import holding
from moonpearl.generator.sweep import Spot, Sweep, depths_in
from moonpearl.model.catalog import Catalog
from moonpearl.model.seed import Placement, World

MOST_WORLDS_PRUNED = 5
"""Above this, a playthrough is worked out only on request."""


def holding_tokens(puzzle: Puzzle, slot: int, placements: Mapping[str, Placement]) -> list[str]:
    return [
        holding(location, item)
        for location, item in puzzle.watched
        if (placed := placements.get(location)) and placed.item == item and placed.owner == slot
    ]


class Multiverse:
    def __init__(
        self,
        worlds: Sequence[World],
        catalogs: Mapping[int, Catalog],
        puzzles: Mapping[int, Puzzle],
        *,
        plain: bool = False,
        draft: "Multiverse | None" = None,
    ) -> None:
        """With `plain`, every answer comes from the second search, though the generator's `draft` may propose one."""
        self.worlds = {world.slot: world for world in worlds}
        self.catalogs, self.puzzles, self.plain, self.draft = catalogs, puzzles, plain, draft
        self.locks: dict[Spot, list[Spot]] = {}
        """For each hinted item, the hint spots that must be readable without it. The hint engine fills this."""

    def with_puzzles(self, puzzles: Mapping[int, Puzzle]) -> "Multiverse":
        """Return the same worlds under other rules."""
        return Multiverse(list(self.worlds.values()), self.catalogs, puzzles, plain=self.plain)

    def at(self, spot: Spot) -> Placement:
        return self.worlds[spot[0]].placements[spot[1]]

    def is_progression(self, placed: Placement) -> bool:
        return placed.item in self.puzzles[placed.owner].progression

    def spots_of(self, owner: int) -> list[Spot]:
        """Return where a player's items lie, in any world."""
        return self._spots_by_owner[owner]

    @cached_property
    def _spots_by_owner(self) -> dict[int, list[Spot]]:
        spots: dict[int, list[Spot]] = {slot: [] for slot in self.worlds}
        for slot, world in self.worlds.items():
            for location, placed in world.placements.items():
                spots[placed.owner].append((slot, location))
        return spots

    @cached_property
    def loot(self) -> dict[int, dict[str, Placement]]:
        """The progression that lies in each world."""
        return {
            slot: {
                location: placed
                for location, placed in world.placements.items()
                if self.puzzles[slot].is_needed_at(location, placed.item, self.puzzles[placed.owner])
            }
            for slot, world in self.worlds.items()
        }

    def sweep(self, without: Iterable[Spot] = (), *, locked: bool = False) -> Sweep:
        """Start a playthrough that leaves the items at `without` where they lie, and if `locked` honours `locks`."""
        loot = dict(self.loot)
        for slot, location in without:
            if loot[slot] is self.loot[slot]:
                loot[slot] = loot[slot].copy()
            loot[slot].pop(location, None)
        return Sweep(
            {slot: puzzle.second_search() if self.plain else puzzle.search() for slot, puzzle in self.puzzles.items()},
            loot,
            {slot: holding_tokens(puzzle, slot, self.worlds[slot].placements) for slot, puzzle in self.puzzles.items()},
            locks=self.locks if locked else None,
        )

    @cached_property
    def played_out(self) -> Sweep:
        """A sweep that has gone as far as it can. A proof that ends with one may set this, and save another."""
        return self.sweep().finish()

    @cached_property
    def spheres(self) -> list[list[Spot]]:
        """Every reachable location and hint spot, in rounds of picking up all that is in reach."""
        return self.sweep().spheres()

    @cached_property
    def depths(self) -> dict[Spot, int]:
        """The index of each reachable spot's sphere."""
        return depths_in(self.spheres)

    @cached_property
    def playthrough(self) -> list[list[Spot]]:
        """Spheres of items that win every world, none of them spare. Its cost grows with the square of the worlds."""
        return prune(self.sweep())
