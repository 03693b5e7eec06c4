"""The state of the running page, which every tab of the browser shares."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from moonpearl.web.hosted import Host
from moonpearl.web.make_form import MakeForm
from moonpearl.web.player import Player


class AppState:
    def __init__(self) -> None:
        self.form = MakeForm.read()
        self.last_patched: object = None
        """The world and the options of the ROM that was last built."""
        self.player = Player(self.changed)
        self.host = Host(self.changed)
        self.quitting = asyncio.Event()
        self._watchers: dict[asyncio.Event, bool] = {}

    def changed(self) -> None:
        for watcher in self._watchers:
            watcher.set()

    @contextmanager
    def watching(self, closely: bool) -> Iterator[asyncio.Event]:
        """Give an event that is set now and at each change. While anyone watches `closely`, the game is read often."""
        event = asyncio.Event()
        event.set()
        self._watchers[event] = closely
        self.player.hurry(any(self._watchers.values()))
        try:
            yield event
        finally:
            del self._watchers[event]
            self.player.hurry(any(self._watchers.values()))

    async def close(self) -> None:
        await self.player.stop()
        await self.host.stop()
