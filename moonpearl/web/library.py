"""Where the web page keeps seeds, worlds and ROMs. A browser hands over a file's bytes, never its path."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from moonpearl.games import patcher_of
from moonpearl.model.errors import BadInput
from moonpearl.model.files import read_limited, write_whole
from moonpearl.model.folders import data_folder, race_key_path
from moonpearl.model.identity import SEED_ID
from moonpearl.model.seed import Pearl, Seed
from moonpearl.model.storage import decode_pearl, encode_pearl, read_pearl, read_sealed
from moonpearl.patcher.delta import Delta
from moonpearl.patcher.roms import LARGEST_ROM, ZIP_MAGIC, find_roms, unzip
from moonpearl.roms.patching import identify_roms, read_patchable, seed_id_of
from moonpearl.rooms.hosting import ROOM_FILE
from moonpearl.seeds.generation import Generated
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.seed_folder import write_seed
from moonpearl.seeds.stored_seeds import SEALED_FILE, SEED_FILE, open_stored_seed, seed_in

_NOTICES = ".notices.txt"


def _files(folder: str) -> dict[str, Path]:
    """Return a folder's files by name, newest first. Names from the page are only ever looked up in this."""
    return {path.name: path for path in _newest_first((data_folder() / folder).glob("[!.]*"))}


def _newest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: (-path.stat().st_mtime, path.name))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def seed_folder(seed_id: str) -> Path:
    if not SEED_ID.fullmatch(seed_id):
        raise BadInput("Choose a seed, or make one first.")
    return data_folder() / "seeds" / seed_id


def kept_seeds() -> list[Path]:
    """Return each seed's file, newest first. Its folder is named for its id."""
    return _newest_first(filter(None, map(seed_in, _files("seeds").values())))


def keep_generated(generated: Generated) -> None:
    """A seed that is there already stays as it is, since a room may depend on it."""
    folder = seed_folder(generated.seed.id)
    if seed_in(folder) is None:
        write_seed(generated, folder)
        write_whole(folder / _NOTICES, "\n".join(generated.notices).encode(), force=True)
    else:
        _refuse_namesake(generated.seed)


def notices_of(seed_id: str) -> list[str]:
    """Return what making the seed had to say."""
    path = seed_folder(seed_id) / _NOTICES
    return path.read_text("utf-8", errors="replace").splitlines() if path.is_file() else []


def _refuse_namesake(seed: Seed) -> None:
    if kept_seed(seed.id).worlds != seed.worlds:
        raise BadInput(f"{seed_folder(seed.id)} holds a different seed with the same id. Move that folder away first.")


def keep_seed_file(path: Path, key: Path | None = None) -> str:
    """Copy in a `seed.json`, or a sealed seed and its key, and return the seed's id."""
    seed = open_stored_seed(path, key)
    folder = seed_folder(seed.id)
    if key and not race_key_path(seed.id).exists():
        write_whole(race_key_path(seed.id), key.read_bytes(), private=True)
    if seed_in(folder) is None:
        is_sealed = key is not None or path.name == SEALED_FILE
        write_whole(folder / (SEALED_FILE if is_sealed else SEED_FILE), path.read_bytes())
    else:
        _refuse_namesake(seed)
    return seed.id


def kept_seed(seed_id: str) -> Seed:
    path = seed_in(seed_folder(seed_id))
    if path is None:
        raise BadInput(f"The seed {seed_id} is not in {seed_folder(seed_id)}. Load its file again.")
    return open_stored_seed(path)


def world_name(seed_id: str, slot: int) -> str:
    return f"{seed_id}-{slot}.pearl"


def keep_world(world: Pearl | Delta) -> str:
    """Keep a player's own `.pearl` or patch, and return its name in `kept_worlds`."""
    if isinstance(world, Pearl):
        name, data = world_name(world.seed_id, world.world.slot), encode_pearl(world)
    else:
        data = Path(world.source).read_bytes()
        name = f"{seed_id_of(world) or _digest(data)[:8]}-{Path(world.source).stem.lstrip('.')}.patch"
    write_whole(data_folder() / "worlds" / name, data, force=True)
    return name


def kept_worlds() -> dict[str, Path]:
    return _files("worlds")


def kept_world(name: str) -> Pearl | Delta:
    if name not in (worlds := kept_worlds()):
        raise BadInput("That world is not here. Choose its .pearl file again.")
    return read_patchable(worlds[name])


def pearls_in_bundle(path: Path) -> list[Pearl]:
    """Return the worlds in a zip of the players' files, or nothing for any other file."""
    data = read_limited(path, LARGEST_ROM, ".pearl file or patch")
    members = unzip(data, str(path)) if data.startswith(ZIP_MAGIC) else ()
    return [decode_pearl(body, name) for name, body in members if name.lower().endswith(".pearl")]


def pearls_beside(seed_id: str) -> list[Pearl]:
    """Return the worlds of a seed that was made here. Unlike the seed, they need no key."""
    return sorted(map(read_pearl, seed_folder(seed_id).glob("*.pearl")), key=lambda pearl: pearl.world.slot)


def commitment_of(seed_id: str | None) -> str | None:
    sealed = seed_folder(seed_id) / SEALED_FILE if seed_id else None
    return read_sealed(sealed).commitment if sealed and sealed.is_file() else None


def room_file(seed_id: str) -> Path:
    return seed_folder(seed_id) / ROOM_FILE


def pearl_in_seed(seed_id: str, slot: int) -> Pearl:
    for pearl in pearls_beside(seed_id) or pearls_of(kept_seed(seed_id)):
        if pearl.world.slot == slot:
            return pearl
    raise BadInput(f"The seed {seed_id} has no player {slot}. Choose one of its players.")


def keep_roms(game: str, paths: Sequence[Path]) -> None:
    """Like `identify_roms`, for files that will not stay where they are: it remembers copies of them."""
    copies = []
    for found in find_roms(patcher_of(game).sources, paths).values():
        copies.append(data_folder() / "roms" / f"{_digest(found.data)}.rom")
        write_whole(copies[-1], found.data, force=True)
    # It remembers these before it misses a game's other ROM, which may come later.
    with suppress(BadInput):
        identify_roms(game, copies)


def patched_path(name: str) -> Path:
    return data_folder() / "patched" / name
