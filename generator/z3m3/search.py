"""Two searches that tell each other which portals they reach."""

from collections.abc import Collection, Iterable, Sequence

from moonpearl.generator.search import Search
from moonpearl.generator.super_metroid.graph import way_in
from moonpearl.generator.super_metroid.search import RoundTripSearch
from moonpearl.generator.super_metroid.walk import Walk
from moonpearl.generator.z3m3.hyrule import BOW_STEPS, PORTAL_DOORS

CROSSINGS = frozenset((*PORTAL_DOORS, *map(way_in, PORTAL_DOORS)))
"""What one side reports as a location and the other collects as an item."""


class JoinedSearch:
    """Link needs no proof of a way back: a reset puts Samus at her ship, two free rooms from the Light World."""

    def __init__(self, zebes: Search, hyrule: Search, for_zebes: Collection[str], held: Sequence[str] = ()) -> None:
        """`held` are Link's starting items."""
        self._uncollected = held
        self._zebes, self._hyrule, self._for_zebes = zebes, hyrule, for_zebes

    def explore(self, items: Iterable[str]) -> tuple[list[str], list[str]]:
        """Return the locations that came into reach, and the crossings."""
        locations: list[str] = []
        crossings: list[str] = []
        news, self._uncollected = [*self._uncollected, *items], ()
        while True:
            found = self._zebes.collect([item for item in news if item in self._for_zebes])
            found += self._hyrule.collect(news)
            locations += [name for name in found if name not in CROSSINGS and name not in BOW_STEPS]
            if not (news := [name for name in found if name in CROSSINGS]):
                return locations, crossings
            crossings += news

    def collect(self, items: Iterable[str]) -> list[str]:
        return self.explore(items)[0]

    def copy(self) -> "JoinedSearch":
        return JoinedSearch(self._zebes.copy(), self._hyrule.copy(), self._for_zebes, self._uncollected)

    @property
    def won(self) -> bool:
        return self._zebes.won and self._hyrule.won

    def doors_to(self, location: str) -> list[str]:
        """Return Samus's doors on the way to a location of Zebes. Only the plain search knows."""
        return self._zebes.doors_to(location) if isinstance(self._zebes, Walk) else []

    def can_pass(self, door: str) -> bool:
        """Whether Samus can get to a door, open it and get home. Only the fast search knows."""
        return isinstance(self._zebes, RoundTripSearch) and self._zebes.can_pass(door)
