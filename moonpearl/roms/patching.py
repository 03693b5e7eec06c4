"""From a `.pearl` or a patch and the player's ROM to a playable file, for every front."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from moonpearl import games
from moonpearl.games import catalog_of, patcher_of
from moonpearl.model.errors import BadInput
from moonpearl.model.files import link_whole, read_limited, refuse_existing, write_whole
from moonpearl.model.progress import Progress, no_progress
from moonpearl.model.remedies import LeaveOut
from moonpearl.model.seed import Pearl, Seed
from moonpearl.model.storage import decode_pearl
from moonpearl.model.text import loose
from moonpearl.patcher import bps, msu
from moonpearl.patcher.delta import ArchipelagoManifest, Delta, ShareManifest, decode_delta, encode_share
from moonpearl.patcher.game import Job, Patcher
from moonpearl.patcher.options import Value, resolve_options
from moonpearl.patcher.remembered import locate_roms
from moonpearl.patcher.roms import LARGEST_ROM, ZIP_MAGIC, find_roms, read_images
from moonpearl.seeds.pearls import pearls_of

Patchable = Pearl | Delta


@dataclass(frozen=True, kw_only=True)
class PatchRequest:
    world: Patchable
    source: Path | None = None
    """The file that `world` was read from, which no output may replace."""
    roms: Sequence[Path] = ()
    """A ROM that is left out is looked for where it last was."""
    out: Path | None = None
    """By default, a file in `folder` that is named for the seed and the player."""
    folder: Path = Path()
    blank: bool = False
    options: Mapping[str, Value] = field(default_factory=dict)
    engine: Sequence[Path] = ()
    share: Path | None = None
    """Also write a patch of the result: BPS if the name ends in `.bps`."""
    page: Path | None = None
    """Also write a seed page, which patches in a browser."""
    commitment: str | None = None
    """A race's, for the page to show. By default, that of the sealed seed beside `source`."""
    force: bool = False


@dataclass(frozen=True)
class Patched:
    path: Path
    icons: list[str]
    briefing: list[str]
    """What the player must know before starting."""


def decode_patchable(data: bytes, source: str) -> Patchable:
    """Read a `.pearl`, a share patch or an Archipelago patch, whatever its name."""
    if data.startswith((ZIP_MAGIC, bps.MAGIC)):
        return decode_delta(data, source)
    try:
        return decode_pearl(data, source)
    except BadInput as error:
        if source.lower().endswith(".pearl") or not isinstance(error.__cause__, msgspec.DecodeError):
            raise
        # Most often the ROM or the whole seed, and a fresh copy of that would not help.
        raise BadInput(
            f"{source} is not a .pearl file or a patch. Start with the .pearl that has your name."
        ) from error


def read_patchable(path: Path) -> Patchable:
    return decode_patchable(read_limited(path, LARGEST_ROM, ".pearl file or patch"), str(path))


def identify_roms(game: str, paths: Sequence[Path]) -> list[bytes]:
    """Return the game's source ROMs. Those among `paths` are remembered, and the others are recalled."""
    return locate_roms(patcher_of(game).sources, paths)


def game_of(world: Patchable) -> str | None:
    """None for a BPS patch from another tool, which names no game."""
    if isinstance(world, Pearl):
        return world.world.game
    if not isinstance(world.manifest, ArchipelagoManifest):
        return world.manifest.game if world.manifest else None
    for game in games.GAMES:
        if catalog_of(game).network_name == world.manifest.game:
            return game
    raise BadInput(f"{world.source} is for {world.manifest.game[:40]!r}, which Moonpearl cannot patch.")


def seed_id_of(world: Patchable) -> str | None:
    if isinstance(world, Pearl):
        return world.seed_id
    return world.manifest.seed_id if isinstance(world.manifest, ShareManifest) else None


def default_name(world: Patchable, blank: bool = False) -> str:
    """Name a file for its seed and player, because a new seed under an old name erases the old save."""
    game = game_of(world)
    suffix = patcher_of(game).suffix if game else ".rom"
    if isinstance(world, Pearl):
        return f"{world.seed_id}-{world.world.name}{'-blank' if blank else ''}{suffix}"
    return Path(world.source).stem + suffix


def icons_of(world: Patchable) -> list[str]:
    game, seed_id = game_of(world), seed_id_of(world)
    return catalog_of(game).icons_of(seed_id) if game and seed_id else []


def briefing_of(world: Patchable) -> list[str]:
    game = game_of(world)
    lines = list(patcher_of(game).briefing) if game else []
    if isinstance(world, Pearl):
        lines += [f"Hint: {hint.text}" for hint in world.world.start_hints]
    elif isinstance(world.manifest, ArchipelagoManifest) and world.manifest.server:
        lines.insert(0, f"It is {world.manifest.player_name}'s game in the room at {world.manifest.server}.")
    return lines


def job_for(
    pearl: Pearl,
    roms: Sequence[bytes],
    options: Mapping[str, Value],
    engine: Sequence[Path] = (),
    progress: Progress = no_progress,
) -> Job:
    declared = patcher_of(pearl.world.game).options
    values = resolve_options(declared, options)
    for option in declared:
        if pearl.race and option.changes_speed and values[option.name] != option.default:
            cause = f"The option {option.name} changes how fast the game plays, so a race does not allow it."
            raise BadInput(cause, LeaveOut(option.name), field=option.name)
    return Job(pearl, roms, values, engine, progress)


def patch(request: PatchRequest, progress: Progress = no_progress) -> Patched:
    """Every output is checked before the work begins, and built before any is written."""
    world = request.world
    if isinstance(world, Pearl):
        files = _from_pearl(world, request, progress)
    else:
        progress("Applying the patch", 0, 0)
        files = _from_delta(world, request)
    rom = next(iter(files))
    pack = next((value for name, value in request.options.items() if loose(name) == msu.MSU_PACK.name), None)
    tracks = msu.names_for(Path(str(pack)), rom, request.force) if pack else {}
    for path, data in files.items():
        write_whole(path, data, force=request.force)
    for name, track in tracks.items():
        link_whole(name, track)
    return Patched(rom, icons_of(world), briefing_of(world))


def _from_pearl(pearl: Pearl, request: PatchRequest, progress: Progress) -> dict[Path, bytes]:
    game = pearl.world.game
    if request.blank and request.roms:
        raise BadInput("A blank image takes the place of the ROM. Give one or the other.", field="blank")
    for name in ("engine", "share", "page"):
        if request.blank and getattr(request, name):
            raise BadInput("A blank image has no engine and cannot be shared.", LeaveOut(name), LeaveOut("blank"))
    out = request.out or request.folder / default_name(pearl, request.blank)
    _check_outputs(patcher_of(game), request, out)
    commitment = None
    if request.page:
        from moonpearl.roms import seed_page

        seed_page.check_possible(game)
        commitment = seed_page.commitment_for(pearl, request.commitment, request.source)
    progress("Identifying the ROM", 0, 0)
    roms = [] if request.blank else identify_roms(game, request.roms)
    job = job_for(pearl, roms, request.options, request.engine, progress)
    files = {out: patcher_of(game).build(job)}
    if request.share:
        progress("Making the share patch", 0, 0)
        as_bps = request.share.suffix.lower() == ".bps"
        files[request.share] = encode_share(game, pearl.seed_id, roms, files[out], as_bps=as_bps)
    if request.page:
        files[request.page] = seed_page.page_of(job, default_name(pearl), briefing_of(pearl), commitment).encode()
    return files


def _from_delta(delta: Delta, request: PatchRequest) -> dict[Path, bytes]:
    for name in ("blank", "engine", "share", "page", *request.options):
        if name in request.options or getattr(request, name):
            cause = f"{delta.source} holds a finished ROM, which cannot be changed or shared again."
            raise BadInput(cause, LeaveOut(name), "patch from the .pearl", field=name)
    game, name = game_of(delta), default_name(delta)
    if game:
        roms = identify_roms(game, request.roms)
    else:
        roms, suffix = _source_of_foreign(delta, request.roms)
        name = Path(name).stem + suffix
    out = request.out or request.folder / name
    _check_outputs(patcher_of(game) if game else None, request, out)
    return {out: delta.apply(roms)}


def _source_of_foreign(delta: Delta, paths: Sequence[Path]) -> tuple[list[bytes], str]:
    """Return the ROM that a BPS patch fits, and the ending for its result. It may be of any game."""
    patchers = [patcher_of(game) for game in games.GAMES]
    for path in paths:
        for _, data in read_images(path):
            for patcher in patchers:
                for source in patcher.sources:
                    if delta.fits([cleaned := source.clean(data)]):
                        return [cleaned], patcher.suffix if source.matches(cleaned) else path.suffix
            if delta.fits([data]):
                return [data], path.suffix
    for patcher in [] if paths else patchers:
        try:
            roms = locate_roms(patcher.sources, ())
        except BadInput:
            continue
        if delta.fits(roms):
            return roms, patcher.suffix
    raise BadInput(f"{delta.source} was made from another ROM. Give the one that its maker names.", field="rom")


def patch_first_game(
    seed: Seed, roms: Sequence[Path], folder: Path, *, engine: Sequence[Path], force: bool, progress: Progress
) -> list[Patched]:
    """Write a ROM in `folder` for each world that is of the first world's game."""
    return [
        patch(PatchRequest(world=pearl, roms=roms, folder=folder, engine=engine, force=force), progress)
        for pearl in pearls_of(seed)
        if pearl.world.game == seed.worlds[0].game
    ]


def _check_outputs(patcher: Patcher | None, request: PatchRequest, out: Path) -> None:
    outputs = [path for path in (out, request.share, request.page) if path]
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise BadInput("The ROM, the share patch and the page cannot both be one file. Choose another name for one.")
    for path in outputs:
        if request.source and path.resolve() == request.source.resolve():
            raise BadInput(f"{request.source} is the input, which is never replaced. Choose another name.")
        if path.is_dir():
            example = path / f"game{patcher.suffix if patcher else ''}"
            raise BadInput(f"{path} is a folder. Name the file to write, as in {example}.")
        if path.resolve() in map(Path.resolve, request.roms) or (patcher and _holds_source(patcher, path)):
            raise BadInput(f"{path} is your original ROM, which is never replaced. Choose another name.")
        refuse_existing(path, request.force)


def _holds_source(patcher: Patcher, path: Path) -> bool:
    try:
        return path.is_file() and bool(find_roms(patcher.sources, [path]))
    except BadInput:
        return False
