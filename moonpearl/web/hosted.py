"""The room that the page is hosting."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.seed import Seed
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.multiworld.room import Room
from moonpearl.multiworld.rules import Rules
from moonpearl.rooms.hosting import HostedRoom, Listening, host_room
from moonpearl.web.feed import Feed
from moonpearl.web.guards import HOST
from moonpearl.web.remedies import worded


class Host:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.hosted: HostedRoom | None = None
        self.is_public = False
        self.secret_slots: set[int] = set()
        """Worlds whose number of checks would tell which shuffles were rolled."""
        self.feed = Feed(changed)
        self.trouble = ""
        """Why the last room closed by itself."""
        self._changed = changed
        self._serving: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()

    @property
    def room(self) -> Room:
        return self._open().room

    @property
    def own_link(self) -> JoinLink:
        """The way in from this machine, since many routers do not lead back inside."""
        hosted = self._open()
        return replace(hosted.link, scheme="ws", host=HOST, port=hosted.port, path="")

    def _open(self) -> HostedRoom:
        if self.hosted is None:
            raise BadInput("No room is open. Open one first.")
        return self.hosted

    async def start(self, seed: Seed, room_file: Path, listening: Listening, rules: Rules) -> None:
        async with self._turn:
            if self.hosted is not None:
                raise BadInput("A room is open already. Close it first.")
            stack = AsyncExitStack()
            self.hosted = await stack.enter_async_context(host_room(seed, room_file, listening, rules))
            self.is_public, self.trouble = listening.public, ""
            self.secret_slots = {world.slot for world in seed.worlds if world.secret_settings}
            self.feed.clear()
            self.hosted.room.listeners.append(self.feed.add)
            self._serving = asyncio.create_task(self._serve(self.hosted, stack))

    async def _serve(self, hosted: HostedRoom, stack: AsyncExitStack) -> None:
        try:
            async with stack:
                await hosted.wait()
        except CheckFailed as failure:
            self.trouble = worded(failure.message)
        finally:
            self.hosted = None
            self._changed()

    async def stop(self) -> None:
        if self.hosted is not None and self._serving is not None:
            self.hosted.room.close()
            await asyncio.shield(self._serving)
