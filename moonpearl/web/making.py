"""Makes a seed in a process of its own, so that it can be cancelled and never holds up a room or a game."""

from functools import partial

from moonpearl.model.progress import Progress
from moonpearl.seeds.making import SeedOrder, make_seed
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.workers import in_own_process
from moonpearl.web import library

Players = tuple[tuple[str, str | None], ...]
"""The text of each one's settings file, and the table that rolls the rest, if any."""


def _make(players: Players, number: int | None, race: bool, permalink: str | None, progress: Progress) -> str:
    requests = [load_requests([text], random_settings=table)[0] for text, table in players]
    generated = make_seed(SeedOrder(requests, number, race, permalink), progress)
    progress("Writing spoilers", 0, 0)
    library.keep_generated(generated)
    return generated.seed.id


async def make_and_keep(
    progress: Progress,
    players: Players = (),
    number: int | None = None,
    race: bool = False,
    permalink: str | None = None,
) -> str:
    """Return the id of the seed, which is then in the library."""
    progress("Starting", 0, 0)
    return await in_own_process(partial(_make, players, number, race, permalink), progress)
