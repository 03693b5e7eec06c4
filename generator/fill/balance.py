"""Progression balancing: a player who falls behind gets one of their items moved to where somebody already is.

Moving an item earlier closes nothing, so every promise that held before still holds.
"""

from collections.abc import Mapping
from functools import partial

from moonpearl.generator.fill.board import Board, draw_spot
from moonpearl.generator.multiverse import holding_tokens
from moonpearl.generator.sweep import Spot, Sweep
from moonpearl.model.streams import Stream


def _movable(board: Board, spot: Spot) -> bool:
    slot, location = spot
    puzzle, placed = board.puzzles[slot], board.placed[slot].get(location)
    return not (
        placed is None
        or location in puzzle.fixed
        or spot in board.pinned
        or location in puzzle.allowed_items
        or placed.item in board.puzzles[placed.owner].allowed_locations
        or (location, placed.item) in puzzle.watched
    )


def _can_trade(board: Board, late: Spot, early: Spot) -> bool:
    wanted, filler = board.placed[late[0]][late[1]], board.placed[early[0]][early[1]]
    return not board.is_excluded(early) and board.fits(early, wanted) and board.fits(late, filler)


def _most_useful(board: Board, sweep: Sweep, slot: int, ahead: list[Spot]) -> Spot | None:
    """Choose an item to bring forward, unless the player's next items open something anyway."""
    search = sweep.searches[slot].copy()
    if search.collect(sweep.inbox.get(slot, ())) or not ahead:
        return None
    return next((spot for spot in ahead if search.copy().collect([board.placed[spot[0]][spot[1]].item])), ahead[0])


def balance(board: Board, percents: Mapping[int, int], stream: Stream) -> None:
    """Help each slot whose share of open locations is under its percentage of the leading quarter's share."""
    puzzles = board.puzzles
    ahead: dict[int, list[Spot]] = {slot: [] for slot in puzzles}
    for spot in stream.shuffled((slot, name) for slot, loot in board.loot.items() for name in loot):
        if _movable(board, spot):
            ahead[board.placed[spot[0]][spot[1]].owner].append(spot)
    sweep = Sweep(
        {slot: puzzle.search() for slot, puzzle in puzzles.items()},
        board.loot,
        {slot: holding_tokens(puzzle, slot, board.placed[slot]) for slot, puzzle in puzzles.items()},
    )
    spare: list[Spot] = []
    while sweep.inbox:
        sphere = [(slot, name) for slot, names in sweep.step().items() for name in names]
        spare += [spot for spot in sphere if spot[1] not in board.loot[spot[0]] and _movable(board, spot)]
        shares = {slot: len(sweep.reached[slot]) / len(puzzle.locations) for slot, puzzle in puzzles.items()}
        leading = sorted(shares.values())[len(shares) * 3 // 4]
        for slot, share in shares.items():
            if share * 100 >= leading * percents[slot]:
                continue
            ahead[slot] = [spot for spot in ahead[slot] if spot[1] not in sweep.reached[spot[0]]]
            late = _most_useful(board, sweep, slot, ahead[slot])
            if late and (early := draw_spot(spare, partial(_can_trade, board, late), stream)):
                wanted, filler = board.placed[late[0]][late[1]], board.placed[early[0]][early[1]]
                board.put(early, wanted)
                board.put(late, filler)
                ahead[slot].remove(late)
                sweep.pick_up(early[0], [early[1]])
