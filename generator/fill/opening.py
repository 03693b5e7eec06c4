"""Widens a narrow start. Assumed fill works backwards, and mostly ends with no place left for the first items."""

from moonpearl.generator.fill.board import Board
from moonpearl.generator.multiverse import holding_tokens
from moonpearl.generator.sweep import Sweep
from moonpearl.model.seed import Placement
from moonpearl.model.streams import Stream

_TRIES = 4


def _chain(board: Board, slot: int, pool: list[str], stream: Stream) -> dict[str, str] | None:
    """Draw items, each of which opens something from a location in reach. Return None if that leads nowhere."""
    puzzle, placed = board.puzzles[slot], board.placed[slot]
    sweep = Sweep({slot: puzzle.search()}, board.loot, {slot: holding_tokens(puzzle, slot, placed)}).finish()
    left, chain = puzzle.split(pool)[0], dict[str, str]()
    usable = [name for name in puzzle.locations if name not in placed and name not in puzzle.excluded]
    while True:
        reached = sweep.reached[slot]
        empty = [name for name in usable if name in reached and name not in chain]
        # A location that is kept for the player's own items may take too few kinds to be of use.
        if sum(name not in puzzle.local_spots for name in empty) >= puzzle.min_open_locations:
            return chain
        for item in stream.shuffled(dict.fromkeys(left)):
            if spots := [name for name in empty if puzzle.takes_own(name, item)]:
                trial = sweep.copy(board.loot)
                trial.inbox = {slot: [item]}
                if trial.finish().reached[slot] > reached:
                    sweep, chain[stream.choice(spots)] = trial, item
                    left.remove(item)
                    break
        else:
            return None


def open_start(board: Board, slot: int, pool: list[str], stream: Stream) -> bool:
    """Move items from `pool` to the first locations until `min_open_locations` are in reach, or return False."""
    for _ in range(_TRIES):
        if (chain := _chain(board, slot, pool, stream)) is not None:
            for location, item in chain.items():
                pool.remove(item)
                board.put((slot, location), Placement(item, slot))
            return True
    return False
