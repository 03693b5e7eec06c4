"""Proves a stored seed, and rebuilds its searches."""

from msgspec.structs import replace

from moonpearl.games import generator_of
from moonpearl.generator.game import DeadEnd, Game
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.settings.common import complete
from moonpearl.generator.shared_settings import puzzle_of
from moonpearl.generator.verify import faults_of
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Run
from moonpearl.model.seed import Seed, World


def with_all_settings(world: World) -> World:
    """A world that an earlier release stored lacks the settings that have been added since."""
    return replace(world, settings=complete(generator_of(world.game), world.settings))


def _completed(seed: Seed) -> tuple[list[World], dict[int, Game]]:
    return list(map(with_all_settings, seed.worlds)), {world.slot: generator_of(world.game) for world in seed.worlds}


def verify_seed(seed: Seed) -> list[str]:
    """Return a sentence for each fault that the second search finds. A sound seed has none."""
    return faults_of(*_completed(seed))


def unproved_players(seed: Seed) -> list[str]:
    worlds, games = _completed(seed)
    return [world.name for world in worlds if not games[world.slot].is_proved(world.settings)]


def multiverse_of(seed: Seed) -> Multiverse:
    worlds, games = _completed(seed)
    try:
        for world in worlds:
            for fault in games[world.slot].layout_faults(world):
                raise DeadEnd(fault)
        catalogs = {slot: game.catalog for slot, game in games.items()}
        return Multiverse(worlds, catalogs, {w.slot: puzzle_of(games[w.slot], w, len(worlds)) for w in worlds})
    except DeadEnd as error:
        raise BadInput(f"This seed is damaged: {error}.", Run("verify", when="To list its faults")) from error
