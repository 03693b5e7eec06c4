"""The client's loop: find the device, recognise the game, and keep it in step with its room."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from moonpearl.client.adapter import Adapter, Rom
from moonpearl.client.devices.device import DeviceLost, OutOfReach
from moonpearl.client.devices.link import Link
from moonpearl.client.notebook import Notebook
from moonpearl.client.room_link import RoomLink
from moonpearl.client.status import LinkState, Status
from moonpearl.client.sync import Sync
from moonpearl.model.errors import BadInput
from moonpearl.model.identity import parse_rom_name
from moonpearl.model.remedies import Give, LeaveOut
from moonpearl.multiworld.protocol.links import JoinLink
from moonpearl.multiworld.protocol.names import Line

POLL_SECONDS = 0.125
RETRY_SECONDS = 0.25
_HURRIED_POLL_SECONDS = 0.017
"""Just over a frame, since a check is believed only once two different frames show it."""
_POLLS_WHEN_IDLE = 3
_RETRIES_BETWEEN_SEARCHES = 4
_NO_ROOM = LinkState(True, "None. A solo seed needs none.", (Give("link", when="For a multiworld"),))


class Session:
    """Await `run`, and cancel it to stop. Everything here belongs to that event loop."""

    def __init__(
        self,
        device: Link,
        adapters: Sequence[Adapter],
        notebook: Notebook,
        link: JoinLink | None = None,
        *,
        death_link: bool = False,
        poll_seconds: float = POLL_SECONDS,
        retry_seconds: float | None = None,
    ) -> None:
        """Without `link`, each ROM joins the room that it was last in, if any. By default, retries follow the polls."""
        self.status = Status()
        self.line_listeners: list[Callable[[Line], None]] = []
        self.status_listeners: list[Callable[[Status], None]] = []
        self.is_hurried = False
        """Poll every frame, for someone who is watching the status."""
        self._poll_seconds = poll_seconds
        self._device = device
        self._adapters = adapters
        self._notebook = notebook
        self._link = link
        self._death_link = death_link
        self._retry_seconds = retry_seconds or poll_seconds * RETRY_SECONDS / POLL_SECONDS
        self._sync: Sync | None = None
        self._room_task: asyncio.Task[None] | None = None
        self._location_names: dict[int, str] = {}
        self._item_names: dict[int, str] = {}

    def say(self, text: str) -> None:
        """Chat, or give a command such as `!hint Hookshot`. The answer comes as lines."""
        if self._sync is None or self._sync.room is None:
            raise BadInput("There is no room to say that in.")
        self._sync.room.say(text)

    def refresh_players(self) -> None:
        """Ask the room for `status.players`."""
        if self._sync is not None and self._sync.room is not None:
            self._sync.room.ask_for_players()

    async def run(self) -> None:
        """Ends only with BadInput (a wrong password) or CheckFailed (game and room disagree)."""
        try:
            while True:
                device = await self._poll()
                if self._room_task is not None and self._room_task.done():
                    self._room_task.result()
                self._publish(device)
                await asyncio.sleep(self._pause(device))
        finally:
            try:
                await self._leave_room()
            finally:
                await self._device.close()

    def _pause(self, device: LinkState) -> float:
        if not device.up:
            return self._retry_seconds * _RETRIES_BETWEEN_SEARCHES
        if self.is_hurried:
            return _HURRIED_POLL_SECONDS
        return self._poll_seconds * (1 if self._sync and self._sync.busy else _POLLS_WHEN_IDLE)

    async def _poll(self) -> LinkState:
        try:
            await self._device.connect()
            state = LinkState(True, self._device.name)
            if sync := await self._recognise():
                await sync.poll(self._device)
                return state
            await self._device.look_afresh()
        except DeviceLost as error:
            state = LinkState(False, error.cause, error.remedies)
        if self._sync is not None:
            self._sync.lose_sight()
        return state

    async def _recognise(self) -> Sync | None:
        current = self._sync
        for adapter in sorted(self._adapters, key=lambda adapter: current is None or adapter is not current.adapter):
            rom = None
            if adapter.console == self._device.console:
                with suppress(OutOfReach):
                    rom = await adapter.identify(self._device)
            if rom is not None:
                if current is None or (current.adapter, current.rom) != (adapter, rom):
                    await self._leave_room()
                    self._begin(adapter, rom)
                return self._sync
        return None

    def _begin(self, adapter: Adapter, rom: Rom) -> None:
        if self._death_link and not adapter.has_death_link:
            raise BadInput(f"{adapter.catalog.title} has no DeathLink.", LeaveOut("death_link"), field="death_link")
        remembered = self._notebook.read(rom.name).link
        link = self._link or (JoinLink.parse(remembered) if remembered else None)
        room = None
        if link is not None:
            room = RoomLink(
                link,
                rom.name,
                adapter.catalog.network_name,
                death_link=self._death_link or rom.death_link,
                on_line=self._emit,
                retry_seconds=self._retry_seconds,
            )
            self._room_task = asyncio.create_task(room.run())
        self._sync = Sync(adapter, rom, self._notebook, room)
        self._location_names = {number: name for name, number in adapter.catalog.location_ids.items()}
        self._item_names = {number: name for name, number in adapter.catalog.item_ids.items()}

    async def _leave_room(self) -> None:
        task, self._room_task = self._room_task, None
        if task is not None:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    def _emit(self, line: Line) -> None:
        for listener in self.line_listeners:
            listener(line)

    def _publish(self, device: LinkState) -> None:
        status = Status(device) if self._sync is None else self._describe(device, self._sync)
        if status != self.status:
            self.status = status
            for listener in self.status_listeners:
                listener(status)

    def _describe(self, device: LinkState, sync: Sync) -> Status:
        catalog, room, shown = sync.adapter.catalog, sync.room, sync.shown
        seed_id, slot = parse_rom_name(sync.rom.name) or (None, None)
        status = Status(device, _NO_ROOM, catalog.game, catalog.title, seed_id, slot, playing=sync.playing)
        count = shown.received if shown else 0
        received = tuple(self._item_names.get(item, f"item {item}") for item in sync.known_items[:count])
        status = replace(
            status, in_room=room is not None, paused=sync.paused, received=received, unnamed=count - len(received)
        )
        checks = shown.checks if shown else frozenset()
        if room is None or not room.slot:
            checked = frozenset(self._location_names[check] for check in checks if check in self._location_names)
            status = replace(status, room=room.state if room else _NO_ROOM)
        else:
            names = room.names
            checked = frozenset(names.location(check, room.slot) for check in checks & room.locations)
            status = replace(
                status,
                room=room.state,
                slot=slot or room.slot,
                hint_points=room.hint_points,
                hint_price=room.hint_price,
                player=names.player(room.slot),
                locations=len(room.locations),
                received=tuple(names.item(item.item, room.slot) for item in room.items[:count]),
                waiting=max(0, len(room.items) - count) if shown else 0,
                hints=tuple(map(names.hint, room.hints)),
                players=tuple(room.players),
            )
        if shown is None:
            return status
        return replace(
            status, checked=checked, local_checks=shown.local_checks, local_items=shown.local_items, goal=shown.goal
        )
