"""Changes one player's settings in a stored seed. No item or door moves, so the id and the room stay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from moonpearl.games import generator_of, patcher_of
from moonpearl.generator.hints.at_start import start_hints
from moonpearl.generator.settings.choices import settle
from moonpearl.generator.settings.common import complete
from moonpearl.generator.settings.reference import as_yaml
from moonpearl.generator.settings.values import Weighted
from moonpearl.model.errors import BadInput
from moonpearl.model.files import exclusive_folder, write_together
from moonpearl.model.seed import Seed, Settings, World
from moonpearl.model.storage import read_seed
from moonpearl.model.streams import Stream
from moonpearl.seeds.generation import Generated
from moonpearl.seeds.pearls import world_named
from moonpearl.seeds.seed_folder import contents_of
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.stored_seeds import SEALED_FILE, SEED_FILE, seed_file
from moonpearl.seeds.verification import multiverse_of, verify_seed

_MOVES_ITEMS = "That would move items or doors, so it takes a new seed."
_RACE = "A race is never amended, since its commitment covers every setting."


@dataclass(frozen=True)
class Amended:
    player: str
    changes: list[str]
    pearl: Path


def _new_settings(world: World, overrides: Sequence[str], label_of: Callable[[str], str]) -> Settings:
    game = generator_of(world.game)
    (request,) = load_requests(game=world.game, overrides=overrides, label_of=label_of)
    if request.name or request.preset or any(isinstance(value, Weighted) for value in request.choices.values()):
        raise BadInput("Give each setting one value. A name, a preset or weights take a new seed.", field="overrides")
    settings = complete(game, world.settings) | dict(request.choices)
    settle(game, settings)
    return settings


def _with_settings(seed: Seed, slot: int, settings: Settings) -> Generated:
    seed = replace(seed, amended=True, worlds=list(seed.worlds))
    seed.worlds[slot - 1] = replace(seed.worlds[slot - 1], settings=settings, hints=[], texts=[], start_hints=[])
    try:
        multiverse = multiverse_of(seed)
    except BadInput as error:
        raise BadInput(_MOVES_ITEMS, field="overrides") from error
    world = seed.worlds[slot - 1] = multiverse.worlds[slot]
    locations = multiverse.puzzles[slot].locations
    if world.placements.keys() != set(locations) or not multiverse.sweep().wins():
        raise BadInput(_MOVES_ITEMS, field="overrides")
    generator_of(world.game).write_hints(world, multiverse, Stream("seed", seed.number, slot, "hints"))
    world.start_hints = start_hints(world, multiverse)
    # The faults themselves would say where items lie.
    if verify_seed(seed):
        raise BadInput(_MOVES_ITEMS, field="overrides")
    return Generated(seed, [], multiverse)


def _refuse_idle(before: World, after: World, changed: Sequence[str]) -> None:
    read = patcher_of(before.game).settings_read
    says_the_same = (before.hints, before.texts, before.start_hints) == (after.hints, after.texts, after.start_hints)
    if read is not None and says_the_same and not any(name in read for name in changed):
        raise BadInput(f"{', '.join(changed)} only guided where items were put. {_MOVES_ITEMS}", field="overrides")


def amend_seed(
    path: Path, player: str | None, overrides: Sequence[str], label_of: Callable[[str], str] = str
) -> Amended:
    """Rewrite the seed's folder. Only this player's `.pearl` changes, and the result is verified first."""
    file = seed_file(path)
    if file.name == SEALED_FILE:
        raise BadInput(_RACE)
    with exclusive_folder(file.parent):
        seed = read_seed(file)
        if seed.race:
            raise BadInput(_RACE)
        world = world_named(seed, player)
        old, new = complete(generator_of(world.game), world.settings), _new_settings(world, overrides, label_of)
        changed = [name for name in new if new[name] != old[name]]
        if not changed:
            raise BadInput(f"{world.name}'s settings are like that already.", field="overrides")
        amended = _with_settings(seed, world.slot, new)
        _refuse_idle(world, amended.seed.worlds[world.slot - 1], changed)
        files = contents_of(amended).files
        files[file.name] = files.pop(SEED_FILE)
        write_together(file.parent, files)
    changes = [f"{name} was {as_yaml(old[name])}, and is {as_yaml(new[name])}." for name in changed]
    return Amended(world.name, [] if world.secret_settings else changes, file.parent / f"{world.name}.pearl")
