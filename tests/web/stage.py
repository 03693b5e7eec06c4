"""The real server, and simulated consoles behind a stand-in for RetroArch, each on a loopback port of its own."""

import asyncio
import threading
from concurrent.futures import Future
from contextlib import contextmanager

from moonpearl.games import adapter_of
from moonpearl.seeds.pearls import pearls_of
from moonpearl.web import library
from moonpearl.web.app_state import AppState
from moonpearl.web.server import open_page
from tests.support.fakes.servers import FakeRetroArch


@contextmanager
def in_background(make_context, first=None):
    """Keep an async context open on a loop of its own, and give its value. `first` is awaited with that value."""
    opened = Future()

    async def hold():
        closing = asyncio.Event()
        async with make_context() as value:
            if first:
                await first(value)
            opened.set_result((value, asyncio.get_running_loop(), closing))
            await closing.wait()

    thread = threading.Thread(target=lambda: asyncio.run(hold()), daemon=True)
    thread.start()
    value, loop, closing = opened.result(60)
    try:
        yield value
    finally:
        loop.call_soon_threadsafe(closing.set)
        thread.join(60)


def serving():
    return in_background(lambda: open_page(AppState()))


@contextmanager
def console(pearl):
    """Run the world's game at 60 frames a second. It has the `uri` of its emulator."""
    game = adapter_of(pearl.world.game).simulate(pearl)
    game.is_paused, stopping = False, threading.Event()

    def run():
        while not stopping.wait(1 / 60):
            if not game.is_paused:
                game.frame()

    thread = threading.Thread(target=run, daemon=True)
    with FakeRetroArch(game.device) as emulator:
        game.uri, game.emulator = emulator.uri, emulator
        thread.start()
        try:
            yield game
        finally:
            stopping.set()
            thread.join()


def kept(generated):
    """Put a seed where the page keeps those that it makes, and return its players' pearls."""
    library.keep_generated(generated)
    return pearls_of(generated.seed)
