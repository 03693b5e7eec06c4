"""Says which player's list of items or locations kept a fill from finishing."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from moonpearl.generator.fill.assumed import Stuck
from moonpearl.generator.puzzle import Puzzle
from moonpearl.model.matching import some_of
from moonpearl.model.seed import World


class Clash(NamedTuple):
    slot: int
    setting: str
    reason: str


def _clashes(stuck: Stuck, worlds: Mapping[int, World], puzzles: Mapping[int, Puzzle]) -> Iterator[Clash]:
    """Yield the lists that closed a location to the item, the likeliest cause first."""
    item, owner = stuck.placement.item, stuck.placement.owner
    allowed = puzzles[owner].allowed_locations.get(item)
    closed: dict[int, set[str]] = {}
    for slot, location in stuck.closed:
        if allowed is None or (slot == owner and location in allowed):
            closed.setdefault(slot, set()).add(location)
    if item in puzzles[owner].non_local and owner in closed:
        others = some_of([world.name for slot, world in worlds.items() if slot != owner] or ["the others"])
        reason = f"non_local_items has {item}, and no location in reach is left for it with {others}"
        yield Clash(owner, "non_local_items", f"{reason}. Take it off that list.")
    for slot, locations in sorted(closed.items()):
        settings, what = worlds[slot].settings, item if slot == owner else f"{worlds[owner].name}'s {item}"
        if named := sorted(locations.intersection(settings["priority_locations"])):
            reason = f"priority_locations has {some_of(named)}, for which no progression item is left"
            yield Clash(slot, "priority_locations", f"{reason}. List fewer locations.")
        if named := sorted(locations.intersection(settings["excluded_locations"])):
            reason = f"excluded_locations has {some_of(named)}, and no other location in reach is left for {what}"
            yield Clash(slot, "excluded_locations", f"{reason}. Exclude fewer locations.")
    if item in worlds[owner].settings["local_items"]:
        yield Clash(owner, "local_items", f"local_items has {item}, and no location is left for it. List fewer items.")
    for slot in worlds:
        if puzzles[slot].non_local and closed.keys() - {slot}:
            reason = f"non_local_items needs the last locations that {worlds[owner].name}'s {item} could have had"
            yield Clash(slot, "non_local_items", f"{reason}. List fewer items.")


class Blame:
    """Collects the failures of many tries. One alone may be bad luck."""

    def __init__(self) -> None:
        self._tries = 0
        self._counts = Counter[tuple[int, str]]()
        self._latest: dict[tuple[int, str], Clash] = {}

    def add(self, failure: Exception, worlds: Mapping[int, World], puzzles: Mapping[int, Puzzle]) -> None:
        self._tries += 1
        if isinstance(failure, Stuck) and (clash := next(_clashes(failure, worlds, puzzles), None)):
            self._counts[clash[:2]] += 1
            self._latest[clash[:2]] = clash

    def clash(self) -> Clash | None:
        """Return the list that was most often in the way, if lists were in most of the tries."""
        return self._latest[self._counts.most_common(1)[0][0]] if 2 * self._counts.total() > self._tries else None
