"""From a `.pearl` or a patch and the player's ROM to a playable file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from moonpearl import games
from moonpearl.games import catalog_of, patcher_of
from moonpearl.model.errors import BadInput
from moonpearl.model.files import read_limited, refuse_existing, write_whole
from moonpearl.model.progress import Progress, no_progress
from moonpearl.model.remedies import LeaveOut
from moonpearl.model.seed import Pearl, Seed
from moonpearl.model.storage import decode_pearl
from moonpearl.patcher.delta import Delta, ShareManifest, decode_delta, encode_share
from moonpearl.patcher.game import Job, Patcher
from moonpearl.patcher.options import Value, resolve_options
from moonpearl.patcher.remembered import locate_roms
from moonpearl.patcher.roms import LARGEST_ROM, ZIP_MAGIC, find_roms
from moonpearl.seeds.pearls import pearls_of


def read_patchable(path: Path) -> Pearl | Delta:
    """Read a `.pearl`, a share patch or an Archipelago patch, whatever its name."""
    data = read_limited(path, LARGEST_ROM, ".pearl file or patch")
    if data.startswith(ZIP_MAGIC):
        return decode_delta(data, str(path))
    try:
        return decode_pearl(data, str(path))
    except BadInput as error:
        if path.suffix.lower() == ".pearl" or not isinstance(error.__cause__, msgspec.DecodeError):
            raise
        # Most often the ROM or the whole seed, and a fresh copy of that would not help.
        raise BadInput(
            f"{path} is not a .pearl file or a patch. Pass the .pearl with your name, and your ROM."
        ) from error


def identify_roms(game: str, paths: Sequence[Path]) -> list[bytes]:
    """Return the game's source ROMs. Those among `paths` are remembered, and the others are recalled."""
    return locate_roms(patcher_of(game).sources, paths)


def default_name(pearl: Pearl, blank: bool = False) -> str:
    """Name a file for its seed and player, because a new seed under an old name erases the old save."""
    return f"{pearl.seed_id}-{pearl.world.name}{'-blank' if blank else ''}{patcher_of(pearl.world.game).suffix}"


def icon_names(game: str, seed_id: str) -> list[str]:
    return catalog_of(game).icons_of(seed_id)


def refuse_replacing(source: Path, *outputs: Path | None) -> None:
    if source.resolve() in [path.resolve() for path in outputs if path]:
        raise BadInput(f"{source} is the input, which is never replaced. Choose another name.")


def patch_world(
    pearl: Pearl,
    roms: Sequence[bytes],
    out: Path,
    *,
    options: Mapping[str, Value] | None = None,
    engine: Sequence[Path] = (),
    share: Path | None = None,
    force: bool = False,
    progress: Progress = no_progress,
) -> None:
    """Write the playable ROM, and a share patch of it if asked. With no `roms`, write a blank image."""
    patcher = patcher_of(pearl.world.game)
    job = Job(pearl, roms, resolve_options(patcher.options, options or {}), engine, progress)
    if job.blank and (engine or share):
        raise BadInput(
            "A blank image has no engine and cannot be shared.",
            LeaveOut("engine" if engine else "share"),
            LeaveOut("blank"),
        )
    _check_output(patcher, out, force)
    if share:
        if share.resolve() == out.resolve():
            raise BadInput(f"The ROM and the share patch cannot both be {out}. Choose another name for one.")
        _check_output(patcher, share, force)
    image = patcher.build(job)
    if share:
        progress("Making the share patch", 0, 0)
        write_whole(share, encode_share(pearl.world.game, pearl.seed_id, roms, image), force=force)
    write_whole(out, image, force=force)


def patch_first_game(
    seed: Seed, roms: Sequence[bytes], folder: Path, *, engine: Sequence[Path], force: bool, progress: Progress
) -> list[Path]:
    """Write a ROM in `folder` for each world that is of the first world's game."""
    worlds = [pearl for pearl in pearls_of(seed) if pearl.world.game == seed.worlds[0].game]
    for pearl in worlds:
        patch_world(pearl, roms, folder / default_name(pearl), engine=engine, force=force, progress=progress)
    return [folder / default_name(pearl) for pearl in worlds]


def game_of(delta: Delta) -> str:
    if isinstance(delta.manifest, ShareManifest):
        return delta.manifest.game
    for game in games.GAMES:
        if catalog_of(game).network_name == delta.manifest.game:
            return game
    raise BadInput(f"{delta.source} is for {delta.manifest.game[:40]!r}, which Moonpearl cannot patch.")


def apply_delta(delta: Delta, roms: Sequence[bytes], out: Path, *, force: bool = False) -> None:
    _check_output(patcher_of(game_of(delta)), out, force)
    write_whole(out, delta.apply(roms), force=force)


def _check_output(patcher: Patcher, out: Path, force: bool) -> None:
    if out.is_dir():
        raise BadInput(f"{out} is a folder. Name the file to write, as in {out / ('game' + patcher.suffix)}.")
    if out.is_file() and _holds_source(patcher, out):
        raise BadInput(f"{out} is your original ROM, which is never replaced. Choose another name.")
    refuse_existing(out, force)


def _holds_source(patcher: Patcher, path: Path) -> bool:
    try:
        return bool(find_roms(patcher.sources, [path]))
    except BadInput:
        return False
