"""Applies the settings that every game has to a game's own puzzle."""

from collections.abc import Iterable
from dataclasses import replace

from moonpearl.generator.game import DeadEnd, Game
from moonpearl.generator.puzzle import Puzzle
from moonpearl.model.errors import BadInput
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
    pool, fixed = puzzle.pool.copy(), puzzle.fixed.copy()
    for location, item in plando.items():
        if fixed.get(location) == item:
            continue
        if location in fixed or location not in puzzle.locations:
            raise DeadEnd(f"{location} is not shuffled under these settings")
        if item not in pool:
            raise DeadEnd(f"the item pool has no {item} left")
        if not puzzle.takes_own(location, item):
            raise DeadEnd(f"these settings do not let {location} hold {item}")
        pool.remove(item)
        fixed[location] = item
    return replace(puzzle, pool=pool, fixed=fixed)


def puzzle_of(game: Game, world: World, players: int) -> Puzzle:
    puzzle, settings = game.puzzle(world), world.settings
    if not game.is_proved(settings):
        puzzle = _without_logic(puzzle)
    if plando := settings.get("plando_items"):
        puzzle = _with_plando(puzzle, plando)
    if players > 1:
        local = dict.fromkeys(settings.get("local_items", ()), frozenset(puzzle.locations))
        non_local = frozenset(settings.get("non_local_items", ()))
        movable = set(puzzle.pool) - puzzle.allowed_locations.keys()
        if stuck := sorted(non_local.intersection([*puzzle.pool, *puzzle.fixed.values()]) - movable):
            raise BadInput(
                f"{world.name}'s non_local_items has {stuck[0]}, which the other settings keep in their own world. "
                "These settings clash, so take it off that list or shuffle it."
            )
        puzzle = replace(puzzle, allowed_locations=local | puzzle.allowed_locations, non_local=non_local)
    return puzzle
