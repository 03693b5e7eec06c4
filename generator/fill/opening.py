"""Widens a narrow start. Assumed fill works backwards, and mostly ends with no place left for the first items."""

from moonpearl.generator.fill.board import Board
from moonpearl.generator.multiverse import holding_tokens
from moonpearl.generator.sweep import Sweep
from moonpearl.model.seed import Placement
from moonpearl.model.streams import Stream

_TRIES = 4


def _chain(board: Board, slot: int, pool: list[str], stream: Stream) -> dict[str, str]:
    """Draw items, each of which opens something from a location in reach. Return none if that leads nowhere."""
    puzzle, placed = board.puzzles[slot], board.placed[slot]
    sweep = Sweep({slot: puzzle.search()}, board.loot, {slot: holding_tokens(puzzle, slot, placed)}).finish()
    left, chain = puzzle.split(pool)[0], dict[str, str]()
    usable = [name for name in puzzle.locations if name not in placed and name not in puzzle.excluded]
    while True:
        reached = sweep.reached[slot]
        empty = [name for name in usable if name in reached and name not in chain]
        if len(empty) >= puzzle.min_open_locations:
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
            return {}


def open_start(board: Board, slot: int, pool: list[str], stream: Stream) -> None:
    """Move items from `pool` to the first locations until `min_open_locations` are in reach, if any draw gets there."""
    for _ in range(_TRIES):
        if chain := _chain(board, slot, pool, stream):
            for location, item in chain.items():
                pool.remove(item)
                board.put((slot, location), Placement(item, slot))
            return
