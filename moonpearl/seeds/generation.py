"""From players' requests to a verified seed."""

import os
from collections.abc import Sequence

from msgspec import Struct

from moonpearl.games import generator_of
from moonpearl.generator.diagnosis import diagnose
from moonpearl.generator.multiverse import Multiverse
from moonpearl.generator.pipeline import Entrant, Unfinishable, make_seed
from moonpearl.generator.settings.request import Request, resolve
from moonpearl.generator.shared_settings import list_notices
from moonpearl.model.errors import BadInput
from moonpearl.model.names import check_names
from moonpearl.model.progress import Progress, no_progress
from moonpearl.model.remedies import LeaveOut
from moonpearl.model.seed import Seed, check_world_count
from moonpearl.model.streams import Stream
from moonpearl.seeds.pearls import as_race

LARGEST_NUMBER = 10**30
_SECRET_BYTES = 32


class Generated(Struct, frozen=True):
    seed: Seed
    notices: list[str]
    """Settings that were changed on the way, and other things that the players should know."""
    multiverse: Multiverse


def _secret_number() -> int:
    return int.from_bytes(os.urandom(_SECRET_BYTES))


def fresh_number() -> int:
    return _secret_number() % 10**10


def refuse_race_number(number: int | None) -> None:
    if number is not None:
        raise BadInput(
            "A race draws its own secret number, or anyone could rebuild it.", LeaveOut("number"), field="number"
        )


def settings_stream(number: int, slot: int) -> Stream:
    return Stream("seed", str(number), slot, "settings")


def default_name(slot: int) -> str:
    return f"Player{slot}"


def _names(requests: Sequence[Request]) -> list[str]:
    names = [request.name or default_name(slot) for slot, request in enumerate(requests, 1)]
    check_names(names)
    return names


def generate_seed(
    requests: Sequence[Request], number: int | None = None, *, race: bool = False, progress: Progress | None = None
) -> Generated:
    """Make one world for each request. The same requests and number give the same seed."""
    check_world_count(len(requests))
    if race:
        refuse_race_number(number)
    if number is None:
        number = _secret_number() if race else fresh_number()
    elif not 0 <= number <= LARGEST_NUMBER:
        raise BadInput("A seed number is a whole number from 0 to 10^30. Choose one in that range.")
    requests = [request.drawn(settings_stream(number, slot)) for slot, request in enumerate(requests, 1)]
    entrants, notices = [], []
    for slot, (name, request) in enumerate(zip(_names(requests), requests, strict=True), 1):
        game, who = generator_of(request.game), f"{name}: " if len(requests) > 1 else ""
        try:
            settings, changes = resolve(request, game, settings_stream(number, slot))
        except BadInput as error:
            raise error.about(who) from None
        entrants.append(Entrant(name, game, settings, request.secret))
        notices += [who + change for change in changes]
    try:
        seed, multiverse = make_seed(entrants, number, race, progress or no_progress)
    except Unfinishable as error:
        entrant = entrants[error.slot - 1]
        raise BadInput(f"For {entrant.name}, {diagnose(entrant, error)}") from error
    for world in seed.worlds:
        who = f"{world.name}: " if len(requests) > 1 else ""
        if not world.secret_settings:
            notices += [who + each for each in list_notices(world, multiverse.puzzles[world.slot], len(requests))]
    return Generated(as_race(seed) if race else seed, notices, multiverse)
