"""Finds which of many items cannot be done without, at far less than one playthrough for each."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence

from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.sweep import Spot, Sweep
from moonpearl.model.seed import Placement


def _give_back(sweep: Sweep, spots: Iterable[Spot], multiverse: Multiverse) -> Sweep:
    """Let a sweep pick up the items at `spots` again. Its copies share its loot, so that is replaced, not changed."""
    returned: dict[int, dict[str, Placement]] = {}
    for slot, location in spots:
        if placed := multiverse.loot[slot].get(location):
            returned.setdefault(slot, {})[location] = placed
    sweep.loot = {**sweep.loot, **{slot: {**sweep.loot[slot], **items} for slot, items in returned.items()}}
    sweep.pick_up({slot: filter(sweep.reached[slot].__contains__, items) for slot, items in returned.items()})
    return sweep


def required_among(multiverse: Multiverse, spots: Iterable[Spot], succeeds: Callable[[Sweep], bool]) -> set[Spot]:
    """Return the spots without whose own item a sweep fails. `succeeds` plays on until it knows.

    All the items are held back at once, then each half is given back in turn, so the items share their playthroughs.
    """

    def search(sweep: Sweep, held_back: Sequence[Spot]) -> Iterator[Spot]:
        if succeeds(sweep):
            return
        # An item that is out of reach can only matter after one that is in reach has been given back.
        ordered = sorted(held_back, key=lambda spot: spot[1] not in sweep.reached[spot[0]])
        if len(ordered) == 1:
            yield ordered[0]
            return
        early, late = ordered[: len(ordered) // 2], ordered[len(ordered) // 2 :]
        yield from search(_give_back(sweep.copy(sweep.loot), late, multiverse), early)
        yield from search(_give_back(sweep, early, multiverse), late)

    candidates = [spot for spot in dict.fromkeys(spots) if spot[1] in multiverse.loot[spot[0]]]
    return set(search(multiverse.sweep(candidates), candidates)) if candidates else set()


def locked_away(multiverse: Multiverse, keys: Mapping[Spot, Collection[Collection[Spot]]]) -> list[Spot]:
    """Return the spots left shut for a player who takes an item only after reaching all of any one of its keys."""
    sweep, shut = multiverse.sweep(keys), list(keys)
    while shut:
        reached = sweep.finish().reached
        opened = {spot for spot in shut if any(all(name in reached[slot] for slot, name in key) for key in keys[spot])}
        if not opened:
            break
        _give_back(sweep, filter(opened.__contains__, shut), multiverse)
        shut = [spot for spot in shut if spot not in opened]
    return shut
