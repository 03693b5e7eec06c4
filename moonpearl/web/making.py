"""Makes a seed in a process of its own, so that it can be cancelled and never holds up a room or a game."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from moonpearl.generator.settings.request import Request
from moonpearl.model.progress import Progress
from moonpearl.seeds.making import SeedOrder, make_seed
from moonpearl.seeds.player_names import named
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.workers import in_own_process
from moonpearl.web import library

Players = Sequence[tuple[str, Sequence[str]]]
"""The text of each one's settings file, and the notices that its import gave."""


def _request(text: str, notices: Sequence[str]) -> Request:
    (request,) = load_requests([text], numbered=False)
    one_of = tuple((replace(each, notices=tuple(notices)), weight) for each, weight in request.one_of)
    return replace(request, notices=tuple(notices), one_of=one_of)


def _make(players: Players, number: int | None, race: bool, permalink: str | None, progress: Progress) -> str:
    requests = named([_request(text, notices) for text, notices in players])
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
