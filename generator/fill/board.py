"""The placements made so far."""

from collections.abc import Callable, Iterable, Mapping

from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.sweep import Spot
from moonpearl.model.seed import Placement
from moonpearl.model.streams import Stream


class Board:
    def __init__(self, puzzles: Mapping[int, Puzzle], placed: Mapping[int, Mapping[str, Placement]]) -> None:
        self.puzzles = puzzles
        self.placed: dict[int, dict[str, Placement]] = {slot: {} for slot in puzzles}
        self.loot: dict[int, dict[str, Placement]] = {slot: {} for slot in puzzles}
        """The progression among `placed`."""
        self.pinned: set[Spot] = set()
        """Where a plando has put another player's item."""
        for slot in puzzles:
            for location, placement in placed[slot].items():
                self.put((slot, location), placement)

    def put(self, spot: Spot, placement: Placement) -> None:
        slot, location = spot
        self.placed[slot][location] = placement
        if self.puzzles[slot].is_needed_at(location, placement.item, self.puzzles[placement.owner]):
            self.loot[slot][location] = placement
        else:
            self.loot[slot].pop(location, None)

    def fits(self, spot: Spot, placement: Placement) -> bool:
        slot, location = spot
        if slot == placement.owner:
            return self.puzzles[slot].takes_own(location, placement.item)
        return self.puzzles[slot].takes_foreign(location, placement.item, self.puzzles[placement.owner])

    def is_excluded(self, spot: Spot) -> bool:
        return spot[1] in self.puzzles[spot[0]].excluded

    def empty(self) -> list[Spot]:
        return [
            (slot, location)
            for slot, puzzle in self.puzzles.items()
            for location in puzzle.locations
            if location not in self.placed[slot]
        ]

    def empty_by_priority(self) -> tuple[list[Spot], list[Spot]]:
        """Return the empty priority locations, and the other empty ones."""
        priority, others = list[Spot](), list[Spot]()
        for spot in self.empty():
            (priority if spot[1] in self.puzzles[spot[0]].priority else others).append(spot)
        return priority, others


def draw_for(
    board: Board, placement: Placement, tiers: Iterable[list[Spot]], suits: Callable[[Spot], bool], stream: Stream
) -> Spot | None:
    """Remove and return a spot that suits, from the first tier that has one."""
    allowed = board.puzzles[placement.owner].allowed_locations.get(placement.item)
    for spots in tiers:
        # A dungeon's key would try a whole world's locations to find one of its own.
        few = spots if allowed is None else [spot for spot in spots if spot[1] in allowed]
        if spot := draw_spot(few, suits, stream):
            if few is not spots:
                spots.remove(spot)
            return spot
    return None


def draw_spot(spots: list[Spot], suits: Callable[[Spot], bool], stream: Stream) -> Spot | None:
    """Remove and return a spot that suits, each as likely as the next, testing as few as chance allows."""
    for untried in range(len(spots), 0, -1):
        index = stream.below(untried)
        spot = spots[index]
        spots[index], spots[untried - 1] = spots[untried - 1], spot
        if suits(spot):
            spots[untried - 1] = spots[-1]
            spots.pop()
            return spot
    return None
