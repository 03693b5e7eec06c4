"""Places the items that a plando sends to other worlds."""

from collections.abc import Mapping

from moonpearl.generator.fill.board import Board
from moonpearl.generator.game import DeadEnd
from moonpearl.generator.multiverse import holding_tokens
from moonpearl.generator.sweep import Spot, Sweep
from moonpearl.model.seed import Placement


class Misplaced(DeadEnd):
    def __init__(self, spot: Spot, placement: Placement, why: str) -> None:
        super().__init__(
            f"plando_other_worlds has `{spot[1]}: {placement.item}`, and {why}. Change or remove that line."
        )
        self.slot = placement.owner


def place_abroad(board: Board, pins: Mapping[Spot, Placement], unplaced: Mapping[int, list[str]]) -> None:
    """Move each pinned item from `unplaced` to the board."""
    unmatched = []
    for spot, placement in pins.items():
        slot, location = spot
        if location not in board.puzzles[slot].locations or location in board.placed[slot]:
            raise Misplaced(spot, placement, "that location is not open to other players' items")
        if not board.fits(spot, placement):
            raise Misplaced(spot, placement, "the two players' settings do not allow that")
        board.put(spot, placement)
        board.pinned.add(spot)
        if placement.item in unplaced[placement.owner]:
            unplaced[placement.owner].remove(placement.item)
        else:
            unmatched.append(spot)
    for spot in unmatched:
        owner = pins[spot].owner
        if not (twin := board.puzzles[owner].twin_in(unplaced[owner], pins[spot].item)):
            raise Misplaced(spot, pins[spot], "the item pool has none left")
        unplaced[owner].remove(twin)
    if pins:
        _check_reach(board, pins, unplaced)


def _check_reach(board: Board, pins: Mapping[Spot, Placement], unplaced: Mapping[int, list[str]]) -> None:
    puzzles = board.puzzles
    inbox = {slot: [*unplaced[slot], *holding_tokens(puzzles[slot], slot, board.placed[slot])] for slot in puzzles}
    sweep = Sweep({slot: puzzle.search() for slot, puzzle in puzzles.items()}, board.loot, inbox).finish()
    for (slot, location), placement in pins.items():
        if location in board.loot[slot] and location not in sweep.reached[slot]:
            is_promised = puzzles[slot].promise == "locations" or puzzles[placement.owner].promise != "beatable"
            if is_promised or not sweep.wins():
                raise Misplaced((slot, location), placement, "nobody can then get there")
