"""Makes a seed in a process of its own, so that it can be cancelled and never holds up a room or a game."""

import asyncio
import multiprocessing
import signal
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from moonpearl.model.errors import BadInput, MoonpearlError
from moonpearl.model.progress import Progress
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.permalinks import rebuild
from moonpearl.seeds.settings import load_requests
from moonpearl.web import library


@dataclass(frozen=True)
class Order:
    players: tuple[tuple[str, str | None], ...] = ()
    """The text of each one's settings file, and the table that rolls the rest, if any."""
    number: int | None = None
    race: bool = False
    permalink: str | None = None


@dataclass(frozen=True)
class Made:
    seed_id: str
    notices: list[str]


def _make(order: Order, progress: Progress) -> Made:
    if order.permalink is None:
        requests = [load_requests([text], random_settings=table)[0] for text, table in order.players]
        generated = generate_seed(requests, order.number, race=order.race, progress=progress)
    else:
        generated = rebuild(order.permalink, progress)
    progress("Writing spoilers", 0, 0)
    library.keep_generated(generated)
    return Made(generated.seed.id, generated.notices)


def _work(order: Order, pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BrokenPipeError):
        try:
            pipe.send(_make(order, lambda *step: pipe.send(step)))
        except MoonpearlError as error:
            pipe.send(error)


async def make_seed(order: Order, progress: Progress) -> Made:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(order, theirs), daemon=True)

    def listen() -> Made:
        with ours, suppress(EOFError):
            while isinstance(message := ours.recv(), tuple):
                progress(*message)
            if isinstance(message, Made):
                return message
            raise message
        raise BadInput("The generator stopped without a seed. It may have run out of memory: try fewer players.")

    progress("Starting", 0, 0)
    with theirs:
        process.start()
    try:
        return await asyncio.to_thread(listen)
    finally:
        process.kill()
        process.join()
