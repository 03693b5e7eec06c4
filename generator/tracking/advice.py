"""Finds a location that a stuck player can reach, or wait for, and that brings their goal nearer."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from moonpearl.generator.multiverse import Multiverse, holding_tokens
from moonpearl.generator.sweep import Spot, Sweep
from moonpearl.model.seed import Placement


@dataclass(frozen=True)
class Outlook:
    can_win: bool
    lead: Spot | None = None
    """None if nothing more is needed, or if nothing would do."""


def sweep_so_far(
    multiverse: Multiverse, done: Collection[Spot], unseen: Collection[Spot], gifts: Mapping[int, Sequence[str]]
) -> Sweep:
    inbox = {
        slot: [*gifts.get(slot, ()), *holding_tokens(puzzle, slot, multiverse.worlds[slot].placements)]
        for slot, puzzle in multiverse.puzzles.items()
    }
    assumed: dict[int, dict[str, Placement]] = {slot: {} for slot in inbox}
    for slot, loot in multiverse.loot.items():
        for location, placed in loot.items():
            if (slot, location) in done:
                inbox[placed.owner].append(placed.item)
            elif (slot, location) in unseen:
                assumed[slot][location] = placed
    return Sweep({slot: puzzle.search() for slot, puzzle in multiverse.puzzles.items()}, assumed, inbox).finish()


def look_ahead(
    multiverse: Multiverse,
    asker: int,
    done: Collection[Spot],
    unseen: Collection[Spot] = (),
    gifts: Mapping[int, Sequence[str]] | None = None,
) -> Outlook:
    """Nobody can tell whether the `unseen` spots are done, so they count as done once they are in reach."""
    now = sweep_so_far(multiverse, done, unseen, gifts or {})
    if now.searches[asker].won:
        return Outlook(True)
    left = {
        slot: {location: placed for location, placed in loot.items() if (slot, location) not in done}
        for slot, loot in multiverse.loot.items()
    }
    at_hand = [
        (slot, location)
        for slot, loot in left.items()
        for location in loot
        if location in now.reached[slot] and (slot, location) not in unseen
    ]

    def wins_with(spots: Sequence[Spot]) -> bool:
        sweep = now.copy(left)
        for slot, location in spots:
            sweep.pick_up(slot, [location])
        return sweep.wins([asker])

    # The last spot of the shortest winning prefix is one that the others in that prefix cannot make up for.
    own = [spot for spot in at_hand if spot[0] == asker]
    order = own if wins_with(own) else [*(spot for spot in at_hand if spot[0] != asker), *own]
    last = bisect_left(range(len(order)), True, key=lambda index: wins_with(order[: index + 1]))
    return Outlook(True, order[last]) if last < len(order) else Outlook(False)
