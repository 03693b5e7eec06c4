"""Counts items against locations: to refuse at once what cannot fit, and to keep room for what must leave its world."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from moonpearl.generator.fill.board import Board
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.sweep import Spot
from moonpearl.model.matching import some_of
from moonpearl.model.seed import Placement


def _is_shared(board: Board, spot: Spot) -> bool:
    """Whether the location can hold another player's item."""
    puzzle = board.puzzles[spot[0]]
    return spot[1] not in puzzle.local_spots and spot[1] not in puzzle.allowed_items


class Capacity:
    """Follows a fill, and forbids a placement after which the other items could no longer all be placed."""

    def __init__(self, board: Board, unplaced: Mapping[int, Sequence[str]], spots: Sequence[Spot]) -> None:
        self._board = board
        self.shared = Counter(spot[0] for spot in spots if _is_shared(board, spot))
        """For each world, its empty locations that take anyone's item."""
        self.own_only = Counter(spot[0] for spot in spots if not _is_shared(board, spot))
        self.leaving = Counter(slot for slot, items in unplaced.items() for item in items if self._leaves(slot, item))
        """For each player, their unplaced items that must go to another world."""
        self.free = Counter({slot: len(items) - self.leaving[slot] for slot, items in unplaced.items()})
        self._all_shared = self.shared.total()
        self._can_bind = len(unplaced) > 1 and bool(self.leaving or self.own_only)

    def _leaves(self, slot: int, item: str) -> bool:
        return item in self._board.puzzles[slot].non_local

    def room_abroad(self, slot: int) -> int:
        return self._all_shared - self.shared[slot]

    def allows(self, spot: Spot, placement: Placement) -> bool:
        if not (self._can_bind and _is_shared(self._board, spot)):
            return True
        owner, leaves = placement.owner, self._leaves(placement.owner, placement.item)
        if not leaves and self.free[owner] <= self.own_only[owner]:
            return False
        return all(
            slot == spot[0] or (leaves and slot == owner) or count < self.room_abroad(slot)
            for slot, count in self.leaving.items()
            if count
        )

    def take(self, spot: Spot, placement: Placement) -> None:
        if not self._can_bind:
            return
        is_shared = _is_shared(self._board, spot)
        (self.shared if is_shared else self.own_only)[spot[0]] -= 1
        (self.leaving if self._leaves(placement.owner, placement.item) else self.free)[placement.owner] -= 1
        self._all_shared -= is_shared


def local_shortage(puzzle: Puzzle, excluded: Collection[str], priority: Collection[str]) -> str | None:
    """Say which of a player's listed locations leave too few for the items that must stay among them."""
    restricted = [item for item in puzzle.pool if item in puzzle.allowed_locations]
    needed, spare = puzzle.split(restricted)
    lists = {
        "excluded_locations": (set(excluded), needed),
        "priority_locations": (set(priority), [item for item in spare if item not in puzzle.progression]),
    }
    for allowed in sorted({puzzle.allowed_locations[item] for item in restricted}, key=lambda s: (len(s), sorted(s))):
        empty = sorted(allowed.intersection(puzzle.locations) - puzzle.fixed.keys())
        for setting, (named, items) in lists.items():
            inside = [item for item in items if puzzle.allowed_locations[item] <= allowed]
            closed = [location for location in empty if location in named]
            if closed and len(inside) > len(empty) - len(closed):
                return (
                    f"{setting} has {some_of(closed)}. That leaves room for {len(empty) - len(closed)} of the "
                    f"{len(inside)} items that must lie there ({some_of(sorted(set(inside)))}). List fewer locations, "
                    "or let those items go further."
                )
    return None


def shortages(
    board: Board, unplaced: Mapping[int, Sequence[str]], names: Mapping[int, str]
) -> Iterator[tuple[int, str]]:
    """Yield each player whose lists cannot be met by any fill, with the reason."""
    spots, puzzles = board.empty(), board.puzzles
    capacity = Capacity(board, unplaced, spots)
    for slot, puzzle in puzzles.items():
        if capacity.leaving[slot] > capacity.room_abroad(slot):
            items = some_of(sorted(puzzle.non_local.intersection(unplaced[slot])))
            partners = some_of([name for other, name in names.items() if other != slot])
            reason = (
                f"non_local_items sends {capacity.leaving[slot]} items away ({items}), and the other worlds "
                f"({partners}) have room for {capacity.room_abroad(slot)}. List fewer items, or shuffle more there."
            )
            yield slot, reason
        if capacity.free[slot] < capacity.own_only[slot]:
            own = some_of([spot[1] for spot in spots if spot[0] == slot and not _is_shared(board, spot)])
            reason = (
                f"non_local_items leaves too few items at home. {own} cannot hold another player's, "
                f"so list {capacity.own_only[slot] - capacity.free[slot]} fewer."
            )
            yield slot, reason
    yield from _shortages_by_class(board, unplaced, spots)


def _shortages_by_class(
    board: Board, unplaced: Mapping[int, Sequence[str]], spots: Sequence[Spot]
) -> Iterator[tuple[int, str]]:
    puzzles = board.puzzles
    priority = Counter(slot for slot, location in spots if location in puzzles[slot].priority)
    excluded = Counter(slot for slot, location in spots if location in puzzles[slot].excluded)
    if not (priority or excluded):
        return
    needed = progression = 0
    for slot, items in unplaced.items():
        counted, spare = puzzles[slot].split(items)
        needed += len(counted)
        progression += len(counted) + sum(
            item in puzzles[slot].progression and item not in puzzles[slot].expendable for item in spare
        )
    if priority.total() > needed:
        yield (
            priority.most_common(1)[0][0],
            (
                f"priority_locations leaves {priority.total()} locations to fill in all, and there are {needed} "
                "progression items for them. List fewer locations."
            ),
        )
    if excluded and len(spots) - excluded.total() < progression:
        yield (
            excluded.most_common(1)[0][0],
            (
                f"excluded_locations, with what the other settings exclude, leaves {len(spots) - excluded.total()} "
                f"locations in all for {progression} progression items. Exclude fewer locations."
            ),
        )
