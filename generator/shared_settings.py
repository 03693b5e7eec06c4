"""Applies the settings that every game has to a game's own puzzle."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from moonpearl.generator.game import DeadEnd, Game
from moonpearl.generator.puzzle import Puzzle
from moonpearl.model.errors import BadInput
from moonpearl.model.matching import some_of
from moonpearl.model.seed import World


class _OpenSearch:
    """The search of a world without logic."""

    won = True

    def __init__(self, locations: Iterable[str]) -> None:
        self._unreported = list(locations)

    def collect(self, items: Iterable[str]) -> list[str]:
        found, self._unreported = self._unreported, []
        return found

    def copy(self) -> "_OpenSearch":
        return _OpenSearch(self._unreported)


def _without_logic(puzzle: Puzzle) -> Puzzle:
    def search() -> _OpenSearch:
        return _OpenSearch(puzzle.locations)

    # Nothing is known to be reachable here, so no other player may depend on this world.
    everywhere = frozenset(puzzle.locations)
    return replace(puzzle, progression=(), search=search, second_search=search, excluded=everywhere, watched=())


def _with_plando(puzzle: Puzzle, plando: dict[str, str]) -> Puzzle:
    pool, fixed, unmatched = puzzle.pool.copy(), puzzle.fixed.copy(), []
    for location, item in plando.items():
        if fixed.get(location) == item:
            continue
        if location in fixed or location not in puzzle.locations:
            raise DeadEnd(f"{location} is not shuffled under these settings")
        if not puzzle.takes_own(location, item):
            raise DeadEnd(f"these settings do not let {location} hold {item}")
        fixed[location] = item
        if item in pool:
            pool.remove(item)
        else:
            unmatched.append(item)
    # Only now, or an item that was merely drawn in another form could take a copy that a later line names.
    for item in unmatched:
        if not (twin := puzzle.twin_in(pool, item)):
            raise DeadEnd(f"the item pool has no {item} left")
        pool.remove(twin)
    return replace(puzzle, pool=pool, fixed=fixed)


def _with_location_lists(puzzle: Puzzle, world: World) -> Puzzle:
    """A list may name a group, so a location that these settings do not shuffle is passed over, with a notice."""
    shuffled = frozenset(puzzle.locations) - puzzle.fixed.keys()
    excluded = shuffled.intersection(world.settings.get("excluded_locations", ()))
    priority = shuffled.intersection(world.settings.get("priority_locations", ()))
    if clash := sorted(priority & puzzle.excluded):
        raise BadInput(
            f"{world.name}'s priority_locations has {clash[0]}, where the other settings allow no progression. "
            "Take it off that list."
        )
    return replace(puzzle, excluded=puzzle.excluded | excluded, priority=puzzle.priority | priority)


def _with_item_lists(puzzle: Puzzle, world: World) -> Puzzle:
    local = dict.fromkeys(world.settings.get("local_items", ()), frozenset(puzzle.locations))
    non_local = frozenset(world.settings.get("non_local_items", ()))
    movable = set(puzzle.pool) - puzzle.allowed_locations.keys()
    if stuck := sorted(non_local.intersection([*puzzle.pool, *puzzle.fixed.values()]) - movable):
        raise BadInput(
            f"{world.name}'s non_local_items has {stuck[0]}, which the other settings keep in their own world. "
            "These settings clash, so take it off that list or shuffle it."
        )
    return replace(puzzle, allowed_locations=local | puzzle.allowed_locations, non_local=non_local)


def puzzle_of(game: Game, world: World, players: int) -> Puzzle:
    puzzle, settings = game.puzzle(world), world.settings
    if not game.is_proved(settings):
        puzzle = _without_logic(puzzle)
    puzzle = _with_location_lists(puzzle, world)
    if plando := settings.get("plando_items"):
        puzzle = _with_plando(puzzle, plando)
    return _with_item_lists(puzzle, world) if players > 1 else puzzle


def list_notices(world: World, puzzle: Puzzle, players: int) -> Iterator[str]:
    """Say where a list of items or locations cannot be followed in full."""
    settings = world.settings
    unshuffled = {name: item for name, item in puzzle.fixed.items() if name not in settings["plando_items"]}
    shuffled = set(puzzle.locations) - unshuffled.keys()
    for setting in ("excluded_locations", "priority_locations"):
        if left := [name for name in settings[setting] if name not in shuffled]:
            yield f"{setting} has no effect on {some_of(left)}, which these settings do not shuffle."
    if absent := [name for name in settings["start_location_hints"] if name not in world.placements]:
        yield f"start_location_hints has no effect on {some_of(absent)}, which these settings do not shuffle."
    items = {*puzzle.pool, *puzzle.fixed.values()}
    for setting in ("start_hints", "local_items", "non_local_items") if players > 1 else ("start_hints",):
        if absent := [item for item in settings[setting] if item not in items]:
            yield f"{setting} has no effect on {some_of(absent)}, which these settings leave out of the item pool."
    for setting in ("local_items", "non_local_items") if players > 1 else ():
        if kept := [item for item in settings[setting] if item in unshuffled.values()]:
            yield f"{setting} moves no unshuffled copy of {some_of(kept)}: those stay where the original game has them."
