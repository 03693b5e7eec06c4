"""One world's input to the fill and the verifier: its locations, its item pool and where each item may go."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct, field

from moonpearl.generator.search import Search

Promise = Literal["locations", "items", "beatable"]


class Puzzle(Struct, kw_only=True):
    locations: Sequence[str]
    """Exactly the keys of the world's `placements`, in the spoiler's order."""
    pool: list[str]
    """One item for each location that is not in `fixed`."""
    progression: Collection[str]
    """The items that the logic reads under these settings."""
    search: Callable[[], Search]
    """Starts the fast search, with the starting items held and `collect` not yet called."""
    second_search: Callable[[], Search]
    """Starts the plain search that `verify` trusts. It shares no compiled rules with the fast one."""
    areas: Mapping[str, str]
    """The area of each location, as hints and the tracker name it."""
    promise: Promise = "locations"
    """Beyond the goal: every location can be reached, every progression item, or nothing more."""
    max_needed: Mapping[str, int] = field(default_factory=dict)
    """For progression with copies to spare, the most that the logic can use. The rest are placed as filler is."""
    expendable: frozenset[str] = frozenset()
    """Of those, the ones whose spare copies are as good as junk. They may lie at excluded locations, and count for
    nothing there."""
    fixed: dict[str, str] = field(default_factory=dict)
    """Locations that hold a given item of the player's own."""
    alike: Mapping[str, str] = field(default_factory=dict)
    """Items that count as another when the pool is checked, such as bottles with any contents."""
    allowed_locations: dict[str, frozenset[str]] = field(default_factory=dict)
    """Items that stay in their own world, among these locations. Those with the fewest are placed first."""
    allowed_items: dict[str, frozenset[str]] = field(default_factory=dict)
    """Locations that take nothing but these items of the player's own."""
    barred: dict[str, frozenset[str]] = field(default_factory=dict)
    """For an item of the player's own, the locations of this world that never hold it."""
    non_local: frozenset[str] = frozenset()
    """Items that must lie in another world."""
    excluded: frozenset[str] = frozenset()
    """Locations that hold nothing that anybody needs."""
    priority: frozenset[str] = frozenset()
    """Locations that hold somebody's progression."""
    local_spots: frozenset[str] = frozenset()
    """Locations that cannot hold another player's item."""
    watched: Collection[tuple[str, str]] = ()
    """The (location, item) pairs whose `holding` token some rule reads."""
    min_open_locations: int = 0
    """Where the start is narrow: the player's own items go first until this many empty locations are in reach."""
    prices: Mapping[str, int] = field(default_factory=dict)
    route: Callable[[Sequence[str], str], list[str]] | None = None
    """Given the items in the order found and a location, describes the way there, one line a step."""

    def split(self, items: Iterable[str]) -> tuple[list[str], list[str]]:
        """Return the items that the logic counts on, and the others."""
        needed, spare, allowance = [], [], dict(self.max_needed)
        for item in items:
            if item in self.progression and allowance.get(item, 1) > 0:
                needed.append(item)
                if item in allowance:
                    allowance[item] -= 1
            else:
                spare.append(item)
        return needed, spare

    def twin_in(self, pool: Iterable[str], item: str) -> str | None:
        """Return an item of `pool` that counts as this one."""
        kind = self.alike.get(item, item)
        return next((each for each in pool if self.alike.get(each, each) == kind), None)

    def is_needed_at(self, location: str, item: str, owner: "Puzzle") -> bool:
        """Whether the logic counts on an item of `owner` that lies at a location of this world."""
        return item in owner.progression and not (item in owner.expendable and location in self.excluded)

    def _lists_close(self, location: str, item: str, owner: "Puzzle") -> bool:
        if item not in owner.progression:
            return location in self.priority
        return location in self.excluded and item not in owner.expendable

    def takes_own(self, location: str, item: str) -> bool:
        """Whether a location of this world may hold this item of its own player."""
        return not (
            (item in self.allowed_locations and location not in self.allowed_locations[item])
            or (location in self.allowed_items and item not in self.allowed_items[location])
            or location in self.barred.get(item, ())
            or item in self.non_local
            or self._lists_close(location, item, self)
        )

    def takes_foreign(self, location: str, item: str, owner: "Puzzle") -> bool:
        """Whether a location of this world may hold an item of the player whose puzzle is `owner`."""
        return not (
            item in owner.allowed_locations
            or location in self.allowed_items
            or location in self.local_spots
            or self._lists_close(location, item, owner)
        )
