"""Bounded reads, and writes that land whole or not at all."""

import errno
import os
import re
import shutil
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import Overwrite

MIB = 1 << 20

_STAGING_NAME = re.compile(r"\.[0-9a-f]{12}\.partial")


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


def _cannot_write(path: Path, error: OSError) -> BadInput:
    is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    remedy = "The disk is full. Make space, and try again." if is_full else "Choose a folder that you can write to."
    return BadInput(f"Cannot write {path}: {error.strerror}. {remedy}")


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Raises BlockingIOError or FileExistsError if another has the lock. It ends with the process."""
    if sys.platform == "win32":
        descriptor = os.open(folder / ".lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
    else:
        descriptor = os.open(folder, os.O_RDONLY)
    try:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


def remove_abandoned(folder: Path) -> None:
    """Remove what killed commands were writing in a folder. A living command holds a lock on its own."""
    for path in folder.glob(".*.partial"):
        if _STAGING_NAME.fullmatch(path.name):
            with suppress(OSError):
                if path.is_file():
                    path.unlink()
                    continue
                with _locked(path):
                    shutil.rmtree(path, ignore_errors=True)
                path.rmdir()


@contextmanager
def _staging_in(folder: Path) -> Iterator[Path]:
    """Give a path that is free, on the same disk as `folder`. Whatever is left there goes when the block ends."""
    with ExitStack() as stack:
        while True:
            staging = folder / f".{os.urandom(6).hex()}.partial"
            stack.callback(shutil.rmtree, staging, ignore_errors=True)
            staging.mkdir(parents=True)
            # Before it is locked, another command may take it for abandoned.
            with suppress(BlockingIOError, FileExistsError, FileNotFoundError):
                stack.enter_context(_locked(staging))
                if staging.exists():
                    break
        yield staging / "new"


@contextmanager
def exclusive_folder(folder: Path) -> Iterator[None]:
    """Be the only command that writes seeds into a folder. A folder that was made for nothing is removed again."""
    with ExitStack() as stack:
        try:
            missing = [path for path in (folder, *folder.parents) if not path.exists()]
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(_locked(folder))
        except (BlockingIOError, FileExistsError) as error:
            raise BadInput(f"Another command is writing in {folder}. Wait for it, or choose another folder.") from error
        except OSError as error:
            raise _cannot_write(folder, error) from error
        remove_abandoned(folder)
        try:
            yield
        except BaseException:
            stack.close()
            with suppress(OSError):
                for path in missing:
                    path.rmdir()
            raise


def write_whole(path: Path, data: bytes, *, force: bool = False, private: bool = False) -> None:
    """Write beside `path` and rename into place. A private file can be read by its owner alone."""
    refuse_existing(path, force)
    try:
        remove_abandoned(path.parent)
        with _staging_in(path.parent) as staged:
            staged.touch(0o600 if private else 0o666)
            staged.write_bytes(data)
            refuse_existing(path, force)
            staged.replace(path)
    except OSError as error:
        raise _cannot_write(path, error) from error


def link_whole(path: Path, source: Path) -> None:
    """Give a file a second name. On another disk, or one with no links such as a cart's card, that is a copy."""
    try:
        with _staging_in(path.parent) as staged:
            try:
                staged.hardlink_to(source)
            except OSError:
                shutil.copyfile(source, staged)
            staged.replace(path)
    except OSError as error:
        raise _cannot_write(path, error) from error


def _finish_despite_interrupts(steps: Iterable[Callable[[], object]]) -> None:
    """Put Ctrl-C off until the last step is done. A step must bear being taken twice."""
    waiting, interrupt = deque(steps), None
    while waiting:
        try:
            while waiting:
                waiting[0]()
                waiting.popleft()
        except KeyboardInterrupt as caught:
            interrupt = caught
    if interrupt:
        raise interrupt


def _move(source: Path, target: Path) -> None:
    if source.exists():
        source.replace(target)


def write_together(folder: Path, files: Mapping[str, bytes], stale: Iterable[Path] = ()) -> None:
    """Write every file in full before any appears in `folder`. The `stale` files go once all are there."""
    is_new = not folder.exists()
    try:
        if not is_new:
            remove_abandoned(folder)
        with _staging_in(folder.parent if is_new else folder) as staged:
            staged.mkdir()
            for name, data in files.items():
                (staged / name).write_bytes(data)
            if is_new:
                staged.rename(folder)
                return
            # Where letter case does not count, a stale file may be the one that a new file replaces.
            replaced = {(folder / name).stat().st_ino for name in files if (folder / name).exists()}
            left_over = [path for path in stale if path.stat().st_ino not in replaced]
            moves = [partial(_move, staged / name, folder / name) for name in files]
            _finish_despite_interrupts([*moves, *(partial(path.unlink, missing_ok=True) for path in left_over)])
    except OSError as error:
        raise _cannot_write(folder, error) from error
