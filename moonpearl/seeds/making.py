"""From settings or a permalink to a seed, for every front."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from moonpearl.generator.settings.request import Request
from moonpearl.model.files import exclusive_folder
from moonpearl.model.progress import Progress, no_progress
from moonpearl.seeds import permalinks
from moonpearl.seeds.generation import Generated, generate_seed
from moonpearl.seeds.seed_folder import Written, check_folder, contents_of, refuse_file, write_contents


class SeedOrder(Struct, frozen=True):
    """Either `requests`, one for each world, or a `permalink`."""

    requests: Sequence[Request] = ()
    number: int | None = None
    race: bool = False
    permalink: str | None = None

    @property
    def first_game(self) -> str:
        return self.requests[0].game if self.permalink is None else permalinks.first_game(self.permalink)


def make_seed(order: SeedOrder, progress: Progress | None = None) -> Generated:
    if order.permalink is not None:
        return permalinks.rebuild(order.permalink, progress)
    return generate_seed(order.requests, order.number, race=order.race, progress=progress)


def make_seed_folder(
    order: SeedOrder,
    folder: Path,
    *,
    force: bool = False,
    playthrough: bool = False,
    key: Path | None = None,
    progress: Progress = no_progress,
) -> tuple[Generated, Written]:
    """The folder is checked and taken before the long work begins."""
    refuse_file(folder)
    with exclusive_folder(folder):
        check_folder(folder, force, key)
        generated = make_seed(order, progress)
        progress("Writing spoilers", 0, 0)
        contents = contents_of(generated, playthrough)
        # A room may have been opened here in the meantime.
        return generated, write_contents(contents, folder, check_folder(folder, force, key), key)
