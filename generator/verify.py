"""Proves a seed from its worlds alone, with the plain search."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from moonpearl.generator.game import DeadEnd, Game
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.puzzle import Puzzle
from moonpearl.generator.shared_settings import puzzle_of
from moonpearl.model.seed import Claim, World

Fault = tuple[int, str]


def _shape_faults(world: World, puzzle: Puzzle) -> Iterator[str]:
    yield from (f"{location} holds no item" for location in puzzle.locations if location not in world.placements)
    yield from (f"there is no location {name}" for name in sorted(world.placements.keys() - set(puzzle.locations)))


def _pool_faults(multiverse: Multiverse) -> Iterator[Fault]:
    for slot, puzzle in multiverse.puzzles.items():
        placed = [multiverse.at(spot).item for spot in multiverse.spots_of(slot)]
        expected = Counter(puzzle.alike.get(item, item) for item in (*puzzle.pool, *puzzle.fixed.values()))
        found = Counter(puzzle.alike.get(item, item) for item in placed)
        for item in sorted(expected | found):
            if expected[item] != found[item]:
                yield slot, f"the item pool has {expected[item]} of {item}, but {found[item]} are placed"


def _placement_faults(multiverse: Multiverse) -> Iterator[Fault]:
    for slot, puzzle in multiverse.puzzles.items():
        for location, placed in multiverse.worlds[slot].placements.items():
            if location in puzzle.fixed:
                allowed = (placed.item, placed.owner) == (puzzle.fixed[location], slot)
            elif placed.owner == slot:
                allowed = puzzle.takes_own(location, placed.item)
            else:
                allowed = puzzle.takes_foreign(location, placed.item, multiverse.puzzles[placed.owner])
            if not allowed:
                yield slot, f"{location} may not hold {placed.item}"


def _reach_faults(multiverse: Multiverse) -> Iterator[Fault]:
    sweep = multiverse.played_out
    for slot, puzzle in multiverse.puzzles.items():
        won = sweep.searches[slot].won
        if not won:
            yield slot, "the goal cannot be reached"
        for location, placed in multiverse.worlds[slot].placements.items():
            if location not in sweep.reached[slot]:
                owner = multiverse.puzzles[placed.owner]
                wanted = owner.promise != "beatable" and placed.item in owner.progression
                wanted = wanted and placed.item not in owner.max_needed
                if wanted or not won or puzzle.promise == "locations":
                    yield slot, f"{location} ({placed.item}) cannot be reached"


def _is_true(claim: Claim, slot: int, multiverse: Multiverse) -> bool:
    world = multiverse.worlds.get(claim.world or slot)
    if world is None or not all(_is_true(further, slot, multiverse) for further in claim.also):
        return False
    if claim.entrance is not None and (
        claim.entrance not in world.entrances
        or (claim.target is not None and world.entrances[claim.entrance] != claim.target)
    ):
        return False
    areas = multiverse.puzzles[world.slot].areas
    if claim.location is None:
        # An item with no location is said to lie somewhere in the area.
        return (
            claim.item is None
            or claim.area is None
            or any(
                (placed.item, placed.owner, areas[location]) == (claim.item, claim.owner or slot, claim.area)
                for location, placed in world.placements.items()
            )
        )
    placed = world.placements.get(claim.location)
    return (
        placed is not None
        and claim.area in (None, areas[claim.location])
        and (claim.item is None or (claim.item, claim.owner or slot) == (placed.item, placed.owner))
    )


def _hint_faults(multiverse: Multiverse) -> Iterator[Fault]:
    for slot, world in multiverse.worlds.items():
        hints = [*world.hints, *world.texts]
        for spot, count in Counter(hint.spot for hint in hints).items():
            if count > 1:
                yield slot, f"{count} hints stand at {spot}"
        for hint in (*hints, *world.start_hints):
            if not _is_true(hint.claim, slot, multiverse):
                yield slot, f"the hint at {hint.spot} is false: {hint.text}"


def _faults(worlds: Sequence[World], games: Mapping[int, Game], draft: Multiverse | None) -> list[Fault]:
    # Each stage trusts the one before: no puzzle can be built on a layout with unknown names.
    faults = [(world.slot, fault) for world in worlds for fault in games[world.slot].layout_faults(world)]
    puzzles = {}
    for world in worlds if not faults else ():
        try:
            puzzles[world.slot] = puzzle = puzzle_of(games[world.slot], world, len(worlds))
            faults += [(world.slot, fault) for fault in _shape_faults(world, puzzle)]
        except DeadEnd as error:
            faults.append((world.slot, str(error)))
    if faults:
        return faults
    catalogs = {slot: game.catalog for slot, game in games.items()}
    multiverse = Multiverse(worlds, catalogs, puzzles, plain=True, draft=draft)
    faults = [*_pool_faults(multiverse), *_placement_faults(multiverse)]
    false_hints = list(_hint_faults(multiverse))
    # The games' own proofs come before that of reach, as one of them may play the seed through for both.
    sound = () if faults or false_hints else worlds
    own = [(world.slot, fault) for world in sound for fault in games[world.slot].faults(world, multiverse)]
    return [*faults, *_reach_faults(multiverse), *false_hints] or own


def faults_of(worlds: Sequence[World], games: Mapping[int, Game], draft: Multiverse | None = None) -> list[str]:
    """Return a sentence for each fault. The worlds' settings must be complete."""
    faults = _faults(worlds, games, draft)
    return [f"{worlds[slot - 1].name}: {fault}" if len(worlds) > 1 else fault for slot, fault in faults]
