"""Places what never leaves its world. No other world has a say in it, so a world that fails is retried alone."""

from collections.abc import Sequence

from moonpearl.generator.fill.assumed import Stuck, place_progression
from moonpearl.generator.fill.board import Board
from moonpearl.generator.fill.filler import place_anywhere
from moonpearl.generator.fill.opening import open_start
from moonpearl.generator.game import DeadEnd
from moonpearl.generator.multiverse import holding_tokens
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.sweep import Spot, Sweep
from moonpearl.model.seed import Placement
from moonpearl.model.streams import Stream


def _fixed(puzzle: Puzzle, slot: int) -> Board:
    return Board({slot: puzzle}, {slot: {name: Placement(item, slot) for name, item in puzzle.fixed.items()}})


def check_open(puzzle: Puzzle, slot: int) -> None:
    """Raise `DeadEnd` unless the whole pool keeps the world's promise."""
    board = _fixed(puzzle, slot)
    inbox = [*puzzle.split(puzzle.pool)[0], *holding_tokens(puzzle, slot, board.placed[slot])]
    sweep = Sweep({slot: puzzle.search()}, board.loot, {slot: inbox}).finish()
    promised = {"locations": puzzle.locations, "items": board.loot[slot], "beatable": ()}[puzzle.promise]
    for location in promised:
        if location not in sweep.reached[slot]:
            raise DeadEnd(f"{location} cannot be reached")
    if not sweep.wins():
        raise DeadEnd("the goal cannot be reached")


def _fill_from_allowed(board: Board, slot: int, location: str, pool: list[str], stream: Stream) -> None:
    puzzle = board.puzzles[slot]
    for item in dict.fromkeys(stream.shuffled(item for item in pool if puzzle.takes_own(location, item))):
        pool.remove(item)
        try:
            if item in puzzle.progression:
                place_progression(board, {slot: [item]}, [[(slot, location)]], stream, {slot: puzzle.split(pool)[0]})
            else:
                board.put((slot, location), Placement(item, slot))
        except Stuck:
            pool.append(item)
        else:
            return
    raise DeadEnd(f"no item is left that {location} can hold")


def _most_restricted_last(puzzle: Puzzle, items: Sequence[str], stream: Stream) -> list[str]:
    """Return the items with the fewest allowed locations last, as they are placed first."""
    return sorted(stream.shuffled(items), key=lambda item: -len(puzzle.allowed_locations[item]))


def _crowded(puzzle: Puzzle, priority: list[Spot], others: list[Spot], items: Sequence[str]) -> list[Spot]:
    """Return the priority locations among which some restricted items must lie, for want of others."""
    crowded = set[str]()
    for allowed in {puzzle.allowed_locations[item] for item in items} if priority else ():
        inside = sum(puzzle.allowed_locations[item] <= allowed for item in items)
        if inside > sum(spot[1] in allowed for spot in others):
            crowded |= allowed
    return [spot for spot in priority if spot[1] in crowded]


def _left_to_the_restricted(puzzle: Puzzle, spots: list[Spot], free: Sequence[str]) -> list[Spot]:
    """Return the spots that take no other player's item, if the unrestricted items are too few to fill them."""
    own = [spot for spot in spots if spot[1] in puzzle.local_spots]
    takers = sum(any(puzzle.takes_own(location, item) for _, location in own) for item in free) if own else 0
    return own if takers < len(own) else []


def fill_local(puzzle: Puzzle, slot: int, stream: Stream) -> tuple[dict[str, Placement], list[str]]:
    """Return the placements made and the items left over."""
    board, pool = _fixed(puzzle, slot), list(puzzle.pool)
    open_start(board, slot, pool, stream)
    free = [item for item in pool if item not in puzzle.allowed_locations]
    restricted = _most_restricted_last(puzzle, [item for item in pool if item in puzzle.allowed_locations], stream)
    priority, spots = board.empty_by_priority()
    needed, spare = puzzle.split(restricted)
    # A key would meet the letter of a priority location and not the wish, so those come last. The exception is a
    # dungeon so full that its map would then have no place.
    crowded = _crowded(puzzle, priority, spots, restricted)
    tiers = [crowded, spots, [spot for spot in priority if spot not in crowded]]
    place_progression(board, {slot: needed}, tiers, stream, {slot: puzzle.split(free)[0]})
    first = _left_to_the_restricted(puzzle, spots, free)
    tiers = [first, [spot for spot in spots if spot not in first], crowded, tiers[-1]]
    place_anywhere(board, [Placement(item, slot) for item in reversed(spare)], tiers, stream)
    for location in puzzle.allowed_items:
        if location not in board.placed[slot]:
            _fill_from_allowed(board, slot, location, free, stream)
    if restricted:
        # They may have taken the first locations again.
        open_start(board, slot, free, stream)
    return board.placed[slot], free
