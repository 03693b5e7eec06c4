"""Finds and opens the seed at a path: a seed's file, or the folder that holds it."""

from pathlib import Path

from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import LeaveOut
from moonpearl.model.seed import Seed
from moonpearl.model.storage import read_seed

SEED_FILE = "seed.json"
SEALED_FILE = "seed.sealed"


def seed_in(folder: Path) -> Path | None:
    return next((folder / name for name in (SEED_FILE, SEALED_FILE) if (folder / name).is_file()), None)


def seed_file(path: Path) -> Path:
    if not path.is_dir():
        return path
    if found := seed_in(path):
        return found
    raise BadInput(f"{path} holds no {SEED_FILE}. Choose the folder of one seed.")


def open_stored_seed(path: Path, key: Path | None = None) -> Seed:
    """A sealed seed opens with `key`, or else with the key that `generate` kept on this machine."""
    file = seed_file(path)
    if key and file.name == SEED_FILE:
        # A race's folder holds both files once it has been unsealed.
        if not (path.is_dir() and (file := path / SEALED_FILE).is_file()):
            raise BadInput(f"{path} is not a sealed race, so it has no key.", LeaveOut("key"), field="key")
    elif key is None and file.name != SEALED_FILE:
        return read_seed(file)
    from moonpearl.seeds.races import open_seed

    return open_seed(file, key)
