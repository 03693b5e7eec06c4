"""Widens a narrow start. Assumed fill works backwards, and mostly ends with no place left for the first items."""

from typing import NamedTuple

from moonpearl.generator.fill.board import Board
from moonpearl.generator.game import DeadEnd
from moonpearl.generator.multiverse import holding_tokens
from moonpearl.generator.sweep import Sweep
from moonpearl.model.seed import Placement
from moonpearl.model.streams import Stream

_TRIES = 4


class _Step(NamedTuple):
    merit: tuple[bool, bool]
    """Whether it leaves as many locations that take any item, and whether it opens something."""
    item: str
    spot: str
    sweep: Sweep


def _chain(board: Board, slot: int, pool: list[str], stream: Stream) -> tuple[dict[str, str], bool]:
    """Draw items, each of which opens something from a location in reach. Say whether enough are open in the end."""
    puzzle, placed = board.puzzles[slot], board.placed[slot]
    sweep = Sweep({slot: puzzle.search()}, board.loot, {slot: holding_tokens(puzzle, slot, placed)}).finish()
    left, chain = puzzle.split(pool)[0], dict[str, str]()
    usable = [name for name in puzzle.locations if name not in placed and name not in puzzle.excluded]
    restricted = set(puzzle.allowed_locations)
    while True:
        reached = sweep.reached[slot]
        empty = [name for name in usable if name in reached and name not in chain]
        # A location that is kept for the player's own items may take too few kinds to be of use.
        if sum(name not in puzzle.local_spots for name in empty) >= puzzle.min_open_locations:
            return chain, True
        homes = {
            item: puzzle.allowed_locations[item].difference(placed, chain) for item in restricted.intersection(left)
        }
        last_home_of = {min(spots): item for item, spots in sorted(homes.items()) if len(spots) == 1}
        steps = []
        for item in stream.shuffled(dict.fromkeys(left)):
            if spots := [
                name for name in empty if puzzle.takes_own(name, item) and last_home_of.get(name, item) == item
            ]:
                trial, spot = sweep.copy(board.loot), stream.choice(spots)
                trial.inbox = {slot: [item]}
                opened, cost = trial.finish().reached[slot] - reached, spot not in puzzle.local_spots
                if opened or not cost:
                    gain = len(opened - puzzle.local_spots) - cost
                    steps.append(_Step((gain >= 0, bool(opened)), item, spot, trial))
                    if all(steps[-1].merit):
                        break
        if not steps:
            return chain, False
        _, item, spot, sweep = max(steps, key=lambda step: step.merit)
        chain[spot] = item
        left.remove(item)


def _refuse_shut_start(board: Board, slot: int, pool: list[str]) -> None:
    """Raise `DeadEnd` if all the items that could come from other worlds would open no empty location."""
    puzzle, placed = board.puzzles[slot], board.placed[slot]
    inbox = [item for item in puzzle.split(pool)[0] if item not in puzzle.allowed_locations]
    sweep = Sweep({slot: puzzle.search()}, board.loot, {slot: inbox + holding_tokens(puzzle, slot, placed)}).finish()
    if sweep.reached[slot] <= placed.keys() and not sweep.wins():
        raise DeadEnd("the first locations hold nothing that opens another")


def open_start(board: Board, slot: int, pool: list[str], stream: Stream) -> None:
    """Move items from `pool` to the first locations until `min_open_locations` are in reach.

    If no draw gets there, the last one stands: another world may hold the item that it lacks.
    """
    chain, is_open = dict[str, str](), True
    for _ in range(_TRIES if board.puzzles[slot].min_open_locations else 0):
        chain, is_open = _chain(board, slot, pool, stream)
        if is_open:
            break
    if not (chain or is_open):
        _refuse_shut_start(board, slot, pool)
    for location, item in chain.items():
        pool.remove(item)
        board.put((slot, location), Placement(item, slot))
