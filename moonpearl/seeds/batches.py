"""Makes many seeds of the same settings, and resumes where it was stopped."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec

from moonpearl.generator.settings.request import Request
from moonpearl.model.errors import BadInput, MoonpearlError
from moonpearl.model.files import MIB, read_limited, write_together, write_whole
from moonpearl.model.progress import Progress, no_progress
from moonpearl.model.remedies import Change, Overwrite
from moonpearl.model.storage import JSON_ERRORS
from moonpearl.model.version import VERSION
from moonpearl.seeds.generation import LARGEST_NUMBER, fresh_number, generate_seed
from moonpearl.seeds.seed_folder import check_folder, seed_files
from moonpearl.seeds.stored_seeds import SEED_FILE
from moonpearl.seeds.workers import on_cores

MOST_SEEDS = 1_000_000
_MANIFEST = "batch.json"

Made = tuple[int, dict[str, bytes], list[str]]


class _Manifest(msgspec.Struct):
    first: Annotated[str, msgspec.Meta(pattern=r"^[0-9]{1,31}$")]
    settings: str
    """A hash of the version and the requests, so that a folder never mixes two batches."""


@dataclass(frozen=True)
class Batch:
    numbers: range
    made: int
    """How many of them were not there already."""
    notices: list[str]


def _make(requests: Sequence[Request], playthrough: bool, number: int) -> Made:
    try:
        generated = generate_seed(requests, number)
    except MoonpearlError as error:
        raise error.about(f"Seed {number}: ") from None
    files = seed_files(generated, playthrough)
    # A folder counts as finished once it has this file, so it lands last.
    files[SEED_FILE] = files.pop(SEED_FILE)
    return number, files, generated.notices


def _fingerprint(requests: Sequence[Request], playthrough: bool) -> str:
    """Hash what decides the seeds, and not how it was written down or where."""
    digest = hashlib.sha256(repr((VERSION, playthrough)).encode())
    for request in requests:
        variables = request.table.network.variables.values() if request.table else ()
        draws = [(variable.name, variable.parents, variable.rows) for variable in variables]
        plain = replace(request, choices=dict(sorted(request.choices.items())), table=None)
        digest.update(repr((plain, draws)).encode())
    return digest.hexdigest()


def _read_manifest(path: Path) -> _Manifest | None:
    if not path.exists():
        return None
    try:
        return msgspec.json.decode(read_limited(path, MIB, "batch file"), type=_Manifest)
    except JSON_ERRORS as error:
        raise BadInput(f"{path} is damaged.", "choose another folder", Overwrite()) from error


def _other_seeds(folder: Path, force: bool) -> list[Path]:
    """Return the generated files in every numbered folder, which a new batch would later take for its own."""
    numbered = sorted(path for path in folder.glob("[0-9]*") if path.name.isdecimal() and path.is_dir())
    return [file for path in numbered for file in check_folder(path, force)]


def _begin(folder: Path, manifest: _Manifest, stale: Sequence[Path]) -> None:
    try:
        for path in [folder / _MANIFEST, *stale]:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot replace {error.filename}: {error.strerror}. Choose another folder.") from error
    for emptied in {path.parent for path in stale}:
        with suppress(OSError):  # It holds other files too, and those stay.
            emptied.rmdir()
    write_whole(folder / _MANIFEST, msgspec.json.encode(manifest) + b"\n")


def _spread(
    make: Callable[[int], Made], numbers: Sequence[int], jobs: int | None, scheduler: str | None
) -> AbstractContextManager[Iterator[Made]]:
    if scheduler is None or not numbers:
        return on_cores(make, numbers, jobs)
    from moonpearl.seeds.cluster import on_cluster

    return on_cluster(make, numbers, scheduler)


def generate_batch(
    requests: Sequence[Request],
    folder: Path,
    count: int,
    first: int | None = None,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    force: bool = False,
    playthrough: bool = False,
    progress: Progress | None = None,
) -> Batch:
    """Write `folder/<number>/` for `count` consecutive numbers, keeping those that the same batch wrote before."""
    if not 1 <= count <= MOST_SEEDS:
        raise BadInput(f"A batch has 1 to {MOST_SEEDS:,} seeds.", Change("count"), field="count")
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file, not a folder.", Change("out"), field="out")
    settings = _fingerprint(requests, playthrough)
    earlier = None if force else _read_manifest(folder / _MANIFEST)
    if earlier and earlier.settings != settings:
        raise BadInput(
            f"{folder} holds a batch with other settings or of another release.", "choose another folder", Overwrite()
        )
    if first is None:
        first = int(earlier.first) if earlier else fresh_number()
    if not 0 <= first <= LARGEST_NUMBER + 1 - count:
        raise BadInput("Every seed number of a batch must be from 0 to 10^30.", Change("number"), field="number")
    numbers = range(first, first + count)
    stale = [] if earlier else _other_seeds(folder, force)
    missing = [number for number in numbers if not (earlier and (folder / str(number) / SEED_FILE).is_file())]

    notices: dict[str, None] = {}
    report = progress or no_progress
    report("Making seeds", 0, len(missing))
    with _spread(partial(_make, requests, playthrough), missing, jobs, scheduler) as results:
        for done, (number, files, changes) in enumerate(results, 1):
            # Not before a seed is in hand, so that settings which give none cost the earlier batch nothing.
            if done == 1 and not earlier:
                _begin(folder, _Manifest(str(first), settings), stale)
            write_together(folder / str(number), files, check_folder(folder / str(number), force=True))
            notices |= dict.fromkeys(changes)
            report("Making seeds", done, len(missing))
    return Batch(numbers, len(missing), sorted(notices))
