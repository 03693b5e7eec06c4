"""The room that the page is hosting."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.seed import Seed
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.multiworld.room import Room
from moonpearl.multiworld.rules import RuleChanges
from moonpearl.rooms.hosting import HostedRoom, host_room
from moonpearl.rooms.listening import Listening
from moonpearl.web.feed import Feed
from moonpearl.web.remedies import worded


class Host:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.hosted: HostedRoom | None = None
        self.feed = Feed(changed)
        self.trouble = ""
        """Why the last room closed by itself."""
        self._changed = changed
        self._serving: asyncio.Task[None] | None = None
        self._lock = asyncio.Lock()

    @property
    def room(self) -> Room:
        return self._open().room

    def link_from_here(self, racer: str) -> JoinLink:
        """Return the way in from this machine, since many routers do not lead back inside."""
        hosted = self._open()
        link = hosted.links.own(hosted.room.slot_named(racer).number) if racer else hosted.link
        if hosted.endpoint.certificate:
            return link
        return replace(link, scheme="ws", host=hosted.endpoint.local_host, port=hosted.port, path="")

    def _open(self) -> HostedRoom:
        if self.hosted is None:
            raise BadInput("No room is open. Open one first.")
        return self.hosted

    async def start(
        self, seed: Seed, room_file: Path, listening: Listening, rules: RuleChanges, racers: Sequence[str]
    ) -> None:
        async with self._lock:
            if self.hosted is not None:
                raise BadInput("A room is open already. Close it first.")
            stack = AsyncExitStack()
            self.hosted = await stack.enter_async_context(host_room(seed, room_file, listening, rules, racers))
            self.trouble = ""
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
