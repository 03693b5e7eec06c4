"""Makes many seeds of the same settings, and resumes where it was stopped."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from moonpearl.generator.settings.request import Request
from moonpearl.model.errors import BadInput, MoonpearlError
from moonpearl.model.files import MIB, exclusive_folder, read_limited, write_whole
from moonpearl.model.progress import Progress, no_progress
from moonpearl.model.remedies import Change, LeaveOut, Overwrite
from moonpearl.model.storage import JSON_ERRORS, read_sealed
from moonpearl.model.version import VERSION
from moonpearl.seeds.generation import LARGEST_NUMBER, fresh_number, generate_seed, refuse_race_number
from moonpearl.seeds.seed_folder import (
    Contents,
    check_folder,
    contents_of,
    refuse_file,
    refuse_shared_key,
    write_contents,
)
from moonpearl.seeds.stored_seeds import SEALED_FILE, seed_in
from moonpearl.seeds.workers import on_cores

MOST_SEEDS = 1_000_000
_MANIFEST = "batch.json"

COMMITMENTS = "commitments.txt"

Made = tuple[int, Contents, list[str]]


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


def _make(requests: Sequence[Request], playthrough: bool, race: bool, number: int) -> Made:
    """A race's number only names its folder."""
    try:
        generated = generate_seed(requests, None if race else number, race=race)
    except MoonpearlError as error:
        raise error.about(f"Seed {number}: ") from None
    return number, contents_of(generated, playthrough), generated.notices


def _fingerprint(requests: Sequence[Request], playthrough: bool, race: bool) -> str:
    """Hash what decides the seeds, and not how it was written down or where."""
    digest = hashlib.sha256(repr((VERSION, playthrough, race)).encode())
    for request in (each for player in requests for each in player.alternatives):
        variables = request.table.network.variables.values() if request.table else ()
        draws = [(variable.name, variable.parents, variable.rows) for variable in variables]
        plain = replace(request, choices=dict(sorted(request.choices.items())), table=None)
        digest.update(repr((plain, draws)).encode())
    digest.update(repr([[weight for _, weight in player.one_of] for player in requests]).encode())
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
        for path in [folder / _MANIFEST, folder / COMMITMENTS, *stale]:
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


def _write_commitments(folder: Path, numbers: range) -> None:
    sealed = {number: read_sealed(folder / str(number) / SEALED_FILE) for number in numbers}
    lines = [f"{number} {race.id} {race.commitment}\n" for number, race in sealed.items()]
    write_whole(folder / COMMITMENTS, "".join(lines).encode(), force=True)


def _numbers(count: int, first: int | None, earlier: _Manifest | None, race: bool) -> range:
    if race:
        refuse_race_number(first)
        first = 1
    elif first is None:
        first = int(earlier.first) if earlier else fresh_number()
    if not 0 <= first <= LARGEST_NUMBER + 1 - count:
        raise BadInput("Every seed number of a batch must be from 0 to 10^30.", Change("number"), field="number")
    return range(first, first + count)


def generate_batch(
    requests: Sequence[Request],
    folder: Path,
    count: int,
    first: int | None = None,
    *,
    race: bool = False,
    keys: Path | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    force: bool = False,
    playthrough: bool = False,
    progress: Progress = no_progress,
) -> Batch:
    """Write `folder/<number>/` for `count` consecutive numbers, keeping those that the same batch wrote before.

    Races are numbered from 1. Their keys go into the folder `keys`, or else the user's data folder.
    """
    if not 1 <= count <= MOST_SEEDS:
        raise BadInput(f"A batch has 1 to {MOST_SEEDS:,} seeds.", Change("count"), field="count")
    if race and scheduler is not None:
        raise BadInput("A race is not made on a cluster, where others could read it.", LeaveOut("scheduler"))
    refuse_file(folder)
    refuse_shared_key(keys, folder)
    with exclusive_folder(folder):
        settings = _fingerprint(requests, playthrough, race)
        earlier = None if force else _read_manifest(folder / _MANIFEST)
        if earlier and earlier.settings != settings:
            cause = f"{folder} holds a batch with other settings or of another release."
            raise BadInput(cause, "choose another folder", Overwrite())
        numbers = _numbers(count, first, earlier, race)
        stale = [] if earlier else _other_seeds(folder, force)
        missing = [number for number in numbers if not (earlier and seed_in(folder / str(number)))]

        notices: set[str] = set()
        progress("Making seeds", 0, len(missing))
        with _spread(partial(_make, requests, playthrough, race), missing, jobs, scheduler) as results:
            for done, (number, contents, changes) in enumerate(results, 1):
                # Not before a seed is in hand, so that settings which give none cost the earlier batch nothing.
                if done == 1 and not earlier:
                    _begin(folder, _Manifest(str(numbers[0]), settings), stale)
                own, key = folder / str(number), keys and keys / f"{number}-{contents.seed_id}.key"
                write_contents(contents, own, check_folder(own, force=True), key)
                notices.update(changes)
                progress("Making seeds", done, len(missing))
        if race:
            _write_commitments(folder, numbers)
    return Batch(numbers, len(missing), sorted(notices))
