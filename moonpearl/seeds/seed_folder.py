"""The folder that `generate` writes."""

from dataclasses import dataclass
from pathlib import Path

from moonpearl.model.errors import BadInput
from moonpearl.model.files import write_together, write_whole
from moonpearl.model.remedies import Change, Overwrite
from moonpearl.model.seed import Seed
from moonpearl.model.storage import encode_pearl, encode_seed
from moonpearl.model.zips import zipped
from moonpearl.seeds.generation import Generated
from moonpearl.seeds.pearls import pearls_of
from moonpearl.seeds.spoilers import spoiler_files
from moonpearl.seeds.stored_seeds import SEALED_FILE, SEED_FILE

_OUTPUTS = (SEED_FILE, SEALED_FILE, "spoiler.txt", "spoiler.html", "players.zip", "*.pearl")
_HOW_TO_JOIN = Path(__file__).with_name("how-to-join.txt")


@dataclass(frozen=True)
class Written:
    files: list[Path]
    key: Path | None = None
    commitment: str | None = None


def check_folder(folder: Path, force: bool, key: Path | None = None) -> list[Path]:
    """Refuse a folder that must not be written to, and return the earlier seed's files that would go."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file, not a folder.", Change("out"), field="out")
    if room := next(folder.glob("*.sqlite"), None):
        raise BadInput(f"{folder} holds a room, {room.name}, and a room's seed is never replaced. Use another folder.")
    earlier = [path for pattern in _OUTPUTS for path in sorted(folder.glob(pattern))]
    if earlier and not force:
        raise BadInput(f"{earlier[0]} already exists.", "choose another folder", Overwrite())
    if key and key.resolve().is_relative_to(folder.resolve()):
        raise BadInput(
            f"The race key {key} would lie in {folder}, which you share, and must be outside it.",
            Change("key"),
            field="key",
        )
    return earlier


def _player_files(seed: Seed) -> dict[str, bytes]:
    files = {f"{pearl.world.name}.pearl": encode_pearl(pearl) for pearl in pearls_of(seed)}
    if len(seed.worlds) > 1:
        files["players.zip"] = zipped(
            {"how-to-join.txt": _HOW_TO_JOIN.read_text("utf-8").format(id=seed.id).encode(), **files}
        )
    return files


def _secret_files(generated: Generated, playthrough: bool) -> dict[str, bytes]:
    return {
        SEED_FILE: encode_seed(generated.seed),
        **spoiler_files(generated.seed, generated.multiverse, playthrough),
    }


def seed_files(generated: Generated, playthrough: bool = False) -> dict[str, bytes]:
    return _secret_files(generated, playthrough) | _player_files(generated.seed)


def _default_key(seed: Seed) -> Path:
    from moonpearl.model.folders import race_key_path

    return race_key_path(seed.id)


def _sealed_files(generated: Generated, playthrough: bool, key: Path) -> tuple[dict[str, bytes], str]:
    from moonpearl.seeds.races import seal

    sealed, key_file, commitment = seal(generated.seed.id, _secret_files(generated, playthrough))
    # Before anything else, and never over another key: a sealed seed is lost without it.
    if key.exists():
        raise BadInput(f"{key} already exists, and may be another race's only key.", Change("key"), field="key")
    write_whole(key, key_file, private=True)
    return {SEALED_FILE: sealed} | _player_files(generated.seed), commitment


def write_seed(
    generated: Generated, folder: Path, *, force: bool = False, playthrough: bool = False, key: Path | None = None
) -> Written:
    """Write the seed, the spoilers and the players' files. A race's key goes to `key` or the user's data folder."""
    key = (key or _default_key(generated.seed)) if generated.seed.race else None
    earlier = check_folder(folder, force, key)
    files, commitment = (
        _sealed_files(generated, playthrough, key) if key else (seed_files(generated, playthrough), None)
    )
    write_together(folder, files, earlier)
    return Written([folder / name for name in files], key, commitment)
