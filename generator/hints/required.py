"""Finds which of many items cannot be done without, at far less than one playthrough for each."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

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
    for slot, items in returned.items():
        sweep.pick_up(slot, filter(sweep.reached[slot].__contains__, items))
    return sweep


def required_among(multiverse: Multiverse, spots: Iterable[Spot], succeeds: Callable[[Sweep], bool]) -> set[Spot]:
    """Return the spots without whose own item a sweep fails. `succeeds` plays on until it knows.

    All the items are held back at once, then each half is given back in turn, so the items share their playthroughs.
    """
    candidates = [spot for spot in dict.fromkeys(spots) if spot[1] in multiverse.loot[spot[0]]]
    stack, required = [(multiverse.sweep(candidates), candidates)] if candidates else [], set[Spot]()
    while stack:
        sweep, held_back = stack.pop()
        if succeeds(sweep):
            continue
        if len(held_back) == 1:
            required.update(held_back)
            continue
        # An item that is out of reach can only matter after one that is in reach has been given back.
        held_back.sort(key=lambda spot: spot[1] not in sweep.reached[spot[0]])
        early, late = held_back[: len(held_back) // 2], held_back[len(held_back) // 2 :]
        for_early = _give_back(sweep.copy(sweep.loot), late, multiverse)
        stack += (_give_back(sweep, early, multiverse), late), (for_early, early)
    return required


class Restrained(NamedTuple):
    locked_away: list[Spot]
    won_without_spare: bool


def play_restrained(
    multiverse: Multiverse, keys: Mapping[Spot, Collection[Collection[Spot]]], spare: Collection[Spot] = ()
) -> Restrained:
    """Play as one who takes an item only after reaching all of any one of its keys, and a `spare` one last of all.

    This ends with all that any player reaches, so it is kept as the multiverse's whole playthrough.
    """
    waiting = {spot: keys.get(spot, [()]) for spot in (*keys, *spare)}
    sweep = multiverse.sweep(waiting)

    def play_on(without: Collection[Spot]) -> None:
        while True:
            reached = sweep.finish().reached
            opened = [
                spot
                for spot, its_keys in waiting.items()
                if spot not in without and any(all(name in reached[slot] for slot, name in key) for key in its_keys)
            ]
            if not opened:
                return
            _give_back(sweep, opened, multiverse)
            for spot in opened:
                del waiting[spot]

    play_on(without=set(spare))
    won = sweep.wins()
    play_on(without=())
    multiverse.played_out = _give_back(sweep, waiting, multiverse).finish()
    return Restrained(list(waiting), won)
