"""Places the items that open nothing."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from moonpearl.generator.fill.assumed import Stuck
from moonpearl.generator.fill.board import Board, draw_for, draw_spot
from moonpearl.generator.fill.capacity import Capacity
from moonpearl.generator.sweep import Spot
from moonpearl.model.catalog import Catalog
from moonpearl.model.seed import Placement
from moonpearl.model.streams import Stream


def place_anywhere(board: Board, placements: Iterable[Placement], tiers: Sequence[list[Spot]], stream: Stream) -> None:
    for placement in placements:
        if not (spot := draw_for(board, placement, tiers, partial(board.fits, placement=placement), stream)):
            raise Stuck(placement, board.empty())
        board.put(spot, placement)


def _has_room(board: Board, capacity: Capacity, placement: Placement, spot: Spot) -> bool:
    return board.fits(spot, placement) and capacity.allows(spot, placement)


def _freedom(board: Board, placement: Placement) -> tuple[bool, bool, int]:
    """Sorts first the items that the fewest locations take."""
    puzzle, item = board.puzzles[placement.owner], placement.item
    is_choosy = item in puzzle.progression and item not in puzzle.expendable
    return not is_choosy, item not in puzzle.non_local, -len(puzzle.barred.get(item, ()))


def _swap_in(board: Board, placement: Placement, spots: list[Spot], movable: list[Spot], stream: Stream) -> Spot:
    """Give an item that fits no empty spot the place of one that does. Return the spot that was empty."""
    for other in stream.shuffled(movable):
        if board.fits(other, placement):
            displaced = board.placed[other[0]][other[1]]
            if spot := draw_spot(spots, partial(board.fits, placement=displaced), stream):
                board.put(spot, displaced)
                board.put(other, placement)
                return spot
    raise Stuck(placement, spots)


def _fill_priority(board: Board, left: list[Placement], spots: list[Spot], capacity: Capacity) -> None:
    """Give the priority locations that are still empty the spare copies of progression, which alone they take."""
    for spot in [spot for spot in spots if spot[1] in board.puzzles[spot[0]].priority]:
        if not (placed := next((each for each in left if _has_room(board, capacity, each, spot)), None)):
            raise Stuck(left[0], [spot])
        left.remove(placed)
        spots.remove(spot)
        board.put(spot, placed)
        capacity.take(spot, placed)


def place_filler(
    board: Board,
    items: Mapping[int, Sequence[str]],
    spots: list[Spot],
    catalogs: Mapping[int, Catalog],
    capacity: Capacity,
    stream: Stream,
) -> None:
    movable = spots.copy()
    left = stream.shuffled(Placement(item, slot) for slot, names in items.items() for item in names)
    _fill_priority(board, left, spots, capacity)
    # Excluded locations, and those that take only their own player's items, get junk before any is spread.
    junk: dict[int, list[Placement]] = {slot: [] for slot in items}
    rest: list[Placement] = []
    for placement in left:
        is_junk = catalogs[placement.owner].item_classes[placement.item] in ("filler", "trap")
        is_junk = is_junk or placement.item in board.puzzles[placement.owner].expendable
        (junk[placement.owner] if is_junk else rest).append(placement)
    plain = []
    for spot in stream.shuffled(spots):
        slot, location = spot
        puzzle, own = board.puzzles[slot], junk[slot]
        wants_junk = location in puzzle.excluded or (len(items) > 1 and location in puzzle.local_spots)
        if wants_junk and (placed := next((each for each in own if _has_room(board, capacity, each, spot)), None)):
            own.remove(placed)
            board.put(spot, placed)
            capacity.take(spot, placed)
        else:
            plain.append(spot)
    rest += [placement for own in junk.values() for placement in own]
    rest.sort(key=partial(_freedom, board))
    for placement in rest:
        if found := draw_spot(plain, partial(_has_room, board, capacity, placement), stream):
            board.put(found, placement)
        else:
            filled = [spot for spot in movable if spot[1] in board.placed[spot[0]]]
            found = _swap_in(board, placement, plain, filled, stream)
        capacity.take(found, placement)
