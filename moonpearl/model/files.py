"""Bounded reads, and writes that land whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Overwrite

MIB = 1 << 20


def read_limited(path: Path, limit: int, what: str) -> bytes:
    """Read a file of at most `limit` bytes. `what` names its kind in errors, as in "settings file"."""
    try:
        with path.open("rb") as file:
            # A pipe reports no size, so the read is bounded as well.
            size = os.fstat(file.fileno()).st_size
            data = b"" if size > limit else file.read((size or limit) + 1)
    except OSError as error:
        raise BadInput(f"Cannot read the {what} {path}: {error.strerror}. Check the path.") from error
    if max(size, len(data)) > limit:
        most = f"{limit / MIB:g} MiB" if limit >= MIB else f"{limit / 1024:g} KiB"
        raise BadInput(f"{path} is larger than {most}, the limit for a {what}. Is it the right file?")
    return data


def refuse_existing(path: Path, force: bool) -> None:
    if not force and path.exists():
        raise BadInput(f"{path} already exists.", "choose another name", Overwrite())


def write_whole(path: Path, data: bytes, *, force: bool = False, private: bool = False) -> None:
    """Write beside `path` and rename into place. A private file can be read by its owner alone."""
    refuse_existing(path, force)
    partial = path.parent / f".{os.urandom(6).hex()}.partial"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.touch(0o600 if private else 0o666, exist_ok=False)
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}. Choose a folder that you can write to.") from error


def write_together(folder: Path, files: Mapping[str, bytes], stale: Iterable[Path] = ()) -> None:
    """Write every file in full before any appears in `folder`. The `stale` files go at that same moment."""
    is_new = not folder.exists()
    staging = (folder.parent if is_new else folder) / f".{os.urandom(6).hex()}.partial"
    try:
        try:
            staging.mkdir(parents=True)
            for name, data in files.items():
                (staging / name).write_bytes(data)
            if is_new:
                staging.rename(folder)
                return
            for path in stale:
                path.unlink(missing_ok=True)
            for name in files:
                (staging / name).replace(folder / name)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    except OSError as error:
        raise BadInput(f"Cannot write to {folder}: {error.strerror}. Choose a folder that you can write to.") from error
