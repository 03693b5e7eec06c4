"""The folder of one seed: the seed or its seal, the spoilers and the players' files."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from moonpearl.model.errors import BadInput
from moonpearl.model.files import exclusive_folder, write_together, write_whole
from moonpearl.model.remedies import Change, Overwrite
from moonpearl.model.seed import Seed
from moonpearl.model.storage import encode_pearl, encode_seed
from moonpearl.seeds.generation import Generated
from moonpearl.seeds.instructions import how_to_join
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.spoilers import spoiler_files
from moonpearl.seeds.stored_seeds import SEALED_FILE, SEED_FILE

BUNDLE = "players.zip"
_OUTPUTS = (SEED_FILE, SEALED_FILE, "spoiler.txt", "spoiler.html", BUNDLE, "*.pearl")


class Contents(Struct, frozen=True):
    """A seed's folder, before it is written."""

    seed_id: str
    files: dict[str, bytes]
    """The seed's own file is last, because a folder counts as finished once it has that."""
    key: bytes | None = None
    commitment: str | None = None


class Written(Struct, frozen=True):
    files: list[Path]
    key: Path | None = None
    commitment: str | None = None


def refuse_file(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file, not a folder.", Change("out"), field="out")


def refuse_shared_key(key: Path | None, folder: Path) -> None:
    if key and key.resolve().is_relative_to(folder.resolve()):
        cause = f"The race key {key} would lie in {folder}, which you share, and must be outside it."
        raise BadInput(cause, Change("key"), field="key")


def check_folder(folder: Path, force: bool, key: Path | None = None) -> list[Path]:
    """Refuse a folder that must not be written to, and return the earlier seed's files that would go."""
    refuse_file(folder)
    for room in folder.glob("*.sqlite"):
        raise BadInput(f"{folder} holds a room, {room.name}, and a room's seed is never replaced. Use another folder.")
    earlier = [path for pattern in _OUTPUTS for path in sorted(folder.glob(pattern))]
    if earlier and not force:
        raise BadInput(f"{earlier[0]} already exists.", "choose another folder", Overwrite())
    refuse_shared_key(key, folder)
    if key and key.exists():
        raise BadInput(f"{key} already exists, and may be another race's only key.", Change("key"), field="key")
    return earlier


def _player_files(seed: Seed) -> dict[str, bytes]:
    files = {f"{pearl.world.name}.pearl": encode_pearl(pearl) for pearl in pearls_of(seed)}
    # A bundle would hand each racer every rival's world.
    if len(seed.worlds) > 1 and not seed.race:
        from moonpearl.model.zips import zipped

        files[BUNDLE] = zipped({"how-to-join.txt": how_to_join(seed).encode(), **files})
    return files


def contents_of(generated: Generated, playthrough: bool = False) -> Contents:
    seed = generated.seed
    secrets = spoiler_files(seed, generated.multiverse, playthrough) | {SEED_FILE: encode_seed(seed)}
    if not seed.race:
        return Contents(seed.id, _player_files(seed) | secrets)
    from moonpearl.seeds.races import seal

    sealed, key, commitment = seal(seed.id, secrets)
    return Contents(seed.id, _player_files(seed) | {SEALED_FILE: sealed}, key, commitment)


def _holds(folder: Path, contents: Contents) -> bool:
    sealed = folder / SEALED_FILE
    return sealed.is_file() and sealed.read_bytes() == contents.files[SEALED_FILE]


def write_contents(contents: Contents, folder: Path, stale: Sequence[Path], key: Path | None = None) -> Written:
    """The caller has the folder to itself. A race's key goes to `key` or the user's data folder."""
    paths = [folder / name for name in contents.files]
    if contents.key is None:
        write_together(folder, contents.files, stale)
        return Written(paths)
    from moonpearl.model.folders import race_key_path

    key = key or race_key_path(contents.seed_id)
    refuse_shared_key(key, folder)
    if key.exists():
        raise BadInput(f"{key} already exists, and may be another race's only key.", Change("key"), field="key")
    # The key comes first, since a sealed seed is lost without it. Without its seed, it would only block a retry.
    write_whole(key, contents.key, private=True)
    try:
        write_together(folder, contents.files, stale)
    except BaseException:
        if not _holds(folder, contents):
            key.unlink()
        raise
    return Written(paths, key, contents.commitment)


def write_seed(
    generated: Generated, folder: Path, *, force: bool = False, playthrough: bool = False, key: Path | None = None
) -> Written:
    refuse_file(folder)
    with exclusive_folder(folder):
        stale = check_folder(folder, force, key)
        return write_contents(contents_of(generated, playthrough), folder, stale, key)
