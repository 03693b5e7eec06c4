"""Assumed fill: each item goes where its owner can get with only the items that are still unplaced."""

from collections.abc import Mapping, Sequence
from functools import partial

from moonpearl.generator.fill.board import Board, draw_for
from moonpearl.generator.fill.capacity import Capacity
from moonpearl.generator.game import DeadEnd
from moonpearl.generator.multiverse import holding_tokens
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.search import Search, holding
from moonpearl.generator.sweep import Spot, Sweep
from moonpearl.model.seed import Placement
from moonpearl.model.streams import Stream

_ITEMS_PER_CHECKPOINT = 4
_MOST_PER_SWEEP = 4
_ITEMS_KEPT_PER_TAKEN = 8


class Stuck(DeadEnd):
    def __init__(self, placement: Placement, closed: Sequence[Spot]) -> None:
        """`closed` are the empty locations that would have served, had the item been allowed there."""
        super().__init__(f"no location is left for {placement.item}")
        self.placement, self.closed = placement, closed


class _UnplacedItems:
    """A player's unplaced items. They leave from the end, so searches of what is left can be made beforehand."""

    def __init__(self, puzzle: Puzzle, kept: Sequence[str], items: Sequence[str]) -> None:
        self.items = list(items)
        search = puzzle.search()
        self._reached = search.collect(kept)
        self._checkpoints = [(search, len(self._reached))]
        for end in range(_ITEMS_PER_CHECKPOINT, len(items) + 1, _ITEMS_PER_CHECKPOINT):
            search = search.copy()
            self._reached += search.collect(items[end - _ITEMS_PER_CHECKPOINT : end])
            self._checkpoints.append((search, len(self._reached)))

    def take(self, down_to: int) -> list[str]:
        """Remove the next items, if there are more than so many."""
        return [self.items.pop() for _ in range(len(self.items) - down_to)]

    def assume(self) -> tuple[Search, set[str], list[str]]:
        """Return a search, what it has reached, and the items of the hand that it has yet to collect."""
        index = len(self.items) // _ITEMS_PER_CHECKPOINT
        del self._checkpoints[index + 1 :]
        search, reached = self._checkpoints[index]
        return search.copy(), set(self._reached[:reached]), self.items[index * _ITEMS_PER_CHECKPOINT :]


def _sweep(board: Board, hands: Mapping[int, _UnplacedItems], tokens: Mapping[int, list[str]]) -> Sweep:
    searches, reached, inbox = {}, {}, {}
    for slot, hand in hands.items():
        searches[slot], reached[slot], items = hand.assume()
        inbox[slot] = items + tokens[slot]
    sweep = Sweep(searches, board.loot, inbox, reached)
    for slot, loot in board.loot.items():
        sweep.pick_up(slot, filter(reached[slot].__contains__, loot))
    return sweep


def _can_be_lost(board: Board, sweep: Sweep, owner: int) -> bool:
    """Whether a player who asks only for a win has it already, and holds up nobody else."""
    return (
        board.puzzles[owner].promise == "beatable"
        and sweep.searches[owner].won
        and all(placed.owner == owner or name in sweep.reached[owner] for name, placed in board.loot[owner].items())
    )


def _is_watched(board: Board, spot: Spot, placement: Placement) -> bool:
    slot, location = spot
    return slot == placement.owner and (location, placement.item) in board.puzzles[slot].watched


def _suits(
    board: Board, sweep: Sweep, capacity: Capacity | None, may_lose: bool, placement: Placement, spot: Spot
) -> bool:
    slot, location = spot
    if board.is_excluded(spot) or not board.fits(spot, placement):
        return False
    if capacity and not capacity.allows(spot, placement):
        return False
    if sweep.reaches(slot, location) or (may_lose and _can_be_lost(board, sweep, placement.owner)):
        return True
    if _is_watched(board, spot, placement):
        return location in sweep.searches[slot].copy().collect([holding(location, placement.item)])
    return False


def place_progression(
    board: Board,
    items: Mapping[int, Sequence[str]],
    tiers: Sequence[list[Spot]],
    stream: Stream,
    kept: Mapping[int, Sequence[str]] | None = None,
    capacity: Capacity | None = None,
) -> None:
    """Place each slot's `items`, last first, each in the first of the `tiers` of spots that can take it.

    `kept` items stay assumed throughout. While any are kept, an item goes out of reach only if it has no other place,
    as they may yet need the locations that it opens. One sweep serves a few items of every world, each placed within
    reach of a player who has none of them, so the cost grows in step with the number of worlds.
    """
    hands = {
        slot: _UnplacedItems(board.puzzles[slot], kept[slot] if kept else (), items[slot]) for slot in board.puzzles
    }
    tokens = {slot: holding_tokens(puzzle, slot, board.placed[slot]) for slot, puzzle in board.puzzles.items()}
    per_sweep = _MOST_PER_SWEEP if len(hands) > 1 else 1
    while most := max(len(hand.items) for hand in hands.values()):
        # The last items go singly, as each of them opens much. A short hand waits, and costs no search while it does.
        left = most - min(per_sweep, 1 + most // _ITEMS_KEPT_PER_TAKEN)
        batch = [Placement(item, slot) for slot, hand in hands.items() for item in hand.take(left)]
        sweep = _sweep(board, hands, tokens)
        chosen = []
        for placement in stream.shuffled(batch):
            suits = partial(_suits, board, sweep, capacity, not kept, placement)
            spot = draw_for(board, placement, tiers, suits, stream)
            if not spot and kept and board.puzzles[placement.owner].promise == "beatable":
                suits = partial(_suits, board, sweep, capacity, True, placement)
                spot = draw_for(board, placement, tiers, suits, stream)
            if not spot:
                raise Stuck(placement, [spot for spots in tiers for spot in spots if sweep.reaches(*spot)])
            if capacity:
                capacity.take(spot, placement)
            chosen.append((spot, placement))
        # Only now, or the unfinished sweep would pick up the items that it must do without.
        for spot, placement in chosen:
            board.put(spot, placement)
            if _is_watched(board, spot, placement):
                tokens[spot[0]].append(holding(spot[1], placement.item))
