"""Cuts a playthrough down to the items that it cannot do without."""

from itertools import pairwise

from moonpearl.generator.sweep import Spot, Sweep
from moonpearl.model.seed import Placement


def _item_spheres(sweep: Sweep, keep: list[Sweep] | None = None) -> list[list[Spot]]:
    """Play until all have won. `keep` receives the state in which each sphere has just been reached."""
    spheres = []
    while sweep.inbox:
        sphere = sweep.step()
        if all(search.won for search in sweep.searches.values()):
            break
        spheres.append([(slot, name) for slot, names in sphere.items() for name in names if name in sweep.loot[slot]])
        if keep is not None:
            keep.append(sweep.copy(sweep.loot))
    return spheres


def prune(start: Sweep) -> list[list[Spot]]:
    states: list[Sweep] = []
    spheres = _item_spheres(start.copy(start.loot), states)
    kept: dict[int, dict[str, Placement]] = {slot: {} for slot in start.loot}
    for slot, location in (spot for sphere in spheres for spot in sphere):
        kept[slot][location] = start.loot[slot][location]
    # Latest first, so that each trial can resume from the state of its own sphere.
    for sphere, state in zip(reversed(spheres), reversed(states), strict=True):
        found: dict[int, list[str]] = {}
        for slot, location in sphere:
            found.setdefault(slot, []).append(location)
        state.inbox = {}
        for slot, location in sphere:
            placed = kept[slot].pop(location)
            trial = state.copy(kept)
            for finder, locations in found.items():
                trial.pick_up(finder, locations)
            if not trial.wins():
                kept[slot][location] = placed
    return [sphere for sphere in _item_spheres(start.copy(kept)) if sphere]


def openers(start: Sweep, spheres: list[list[Spot]]) -> list[tuple[Spot, Spot]]:
    """Return (key, spot) where `spot` would not be in its sphere without the item at `key` in the sphere before."""
    searches, links = start.searches, []
    for slot, items in start.inbox.items():
        searches[slot].collect(items)
    for sphere, following in pairwise(spheres):
        by_owner: dict[int, list[tuple[Spot, str]]] = {}
        for slot, location in sphere:
            placed = start.loot[slot][location]
            by_owner.setdefault(placed.owner, []).append(((slot, location), placed.item))
        for owner, found in by_owner.items():
            wanted = [spot for spot in following if spot[0] == owner]
            for key, _ in found:
                without = set(searches[owner].copy().collect(item for spot, item in found if spot != key))
                links += [(key, spot) for spot in wanted if spot[1] not in without]
            searches[owner].collect(item for _, item in found)
    return links
