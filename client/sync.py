"""Keeps one recognised game and its room in step."""

import time
from dataclasses import replace

from msgspec import structs

from moonpearl.client.adapter import Adapter, Delivery, Rom, Snapshot
from moonpearl.client.devices.device import Device
from moonpearl.client.notebook import Notebook
from moonpearl.client.room_link import RoomLink
from moonpearl.model.errors import CheckFailed

_PAUSED_SECONDS = 0.5
_DYING_SECONDS = 5.0
"""A death this soon after we dealt one is ours, and is not passed on."""


def agreed(earlier: Snapshot | None, later: Snapshot | None) -> Snapshot | None:
    """Return what two polls in a row both show, of a game that ran in between.

    A check cannot be undone, and one poll alone may be torn, or read from what another game left in memory.
    """
    if earlier is None or later is None or (later.clock is not None and later.clock == earlier.clock):
        return None
    return replace(
        later,
        checks=earlier.checks & later.checks,
        local_checks=earlier.local_checks & later.local_checks,
        local_items=earlier.local_items & later.local_items,
        goal=earlier.goal and later.goal,
    )


class Sync:
    def __init__(self, adapter: Adapter, rom: Rom, notebook: Notebook, room: RoomLink | None) -> None:
        self.adapter = adapter
        self.rom = rom
        self.room = room
        self.shown: Snapshot | None = None
        """The last state that was believed."""
        self.playing = False
        self.paused = False
        self.busy = False
        """Whether the last poll left a change to confirm or an item to deliver."""
        self._notebook = notebook
        self._note = notebook.read(rom.name)
        self._previous: Snapshot | None = None
        self._last_moved = time.monotonic()
        self._dying = False
        self._killed_at = -_DYING_SECONDS

    @property
    def known_items(self) -> tuple[int, ...]:
        """The room's list, or without the room as much of it as this machine has noted."""
        if self.room is not None and self.room.slot:
            return tuple(item.item for item in self.room.items)
        return self._note.items

    def lose_sight(self) -> None:
        self._previous = None
        self.playing = self.paused = self.busy = False

    async def poll(self, device: Device) -> None:
        """Raises DeviceLost, or CheckFailed if going on would lose or double an item."""
        room = self.room
        if room is not None and room.state.up and self._note.link != str(room.link):
            self._remember(link=str(room.link))
        earlier, self._previous = self._previous, await self.adapter.snapshot(device, self.rom)
        snapshot = agreed(earlier, self._previous)
        self.playing = snapshot is not None
        if snapshot is not None or earlier is None or self._previous is None:
            self._last_moved = time.monotonic()
        self.paused = time.monotonic() - self._last_moved > _PAUSED_SECONDS
        self.busy = (latest := self._previous) is not None and (
            earlier is None
            or latest != replace(earlier, clock=latest.clock)
            or (room is not None and latest.received < len(room.items))
        )
        if snapshot is None or earlier is None:
            return
        # A game that is dying shows no flags.
        if not (snapshot.dying or earlier.dying):
            self.shown = snapshot
        if room is None:
            return
        if room.state.up:
            self._compare_lists(room, min(earlier.received, snapshot.received))
        room.report(snapshot.checks, snapshot.goal)
        if room.state.up:
            await self._serve_game(device, room, snapshot, steady=earlier.received == snapshot.received)
        await self._link_deaths(device, room, snapshot)

    async def _serve_game(self, device: Device, room: RoomLink, snapshot: Snapshot, *, steady: bool) -> None:
        stored = frozenset(room.checked | (snapshot.checks - room.locations))
        await self.adapter.acknowledge(device, self.rom, stored)
        index = snapshot.received
        if len(self._note.items) < index <= len(room.items):
            # Another machine delivered these. The tracker needs them while the room is down.
            self._compare_lists(room, index)
            self._remember(items=self.known_items)
        if steady and snapshot.can_receive and index < len(room.items):
            # The room may have changed while the device was being served.
            self._compare_lists(room, index)
            listed = tuple(item.item for item in room.items)
            if self._note.items[: index + 1] != listed[: index + 1]:
                self._remember(items=listed)
            item = room.items[index]
            await self.adapter.deliver(device, self.rom, Delivery(index, item.item, item.player, room.slot))

    def _compare_lists(self, room: RoomLink, received: int) -> None:
        remedy = (
            "The host has begun the room afresh or restored an old copy, or this save was played in another room. "
            "Going on would lose or double items. Ask the host to serve the original room file, or start a new save."
        )
        if received > len(room.items):
            raise CheckFailed(
                f"The game has received {received} items, but the room has sent only {len(room.items)}. {remedy}"
            )
        for index, (given, listed) in enumerate(zip(self._note.items[:received], room.items, strict=False)):
            if given != listed.item:
                was, now = room.names.item(given, room.slot), room.names.item(listed.item, room.slot)
                raise CheckFailed(
                    f"The room's list has changed: item {index + 1} was {was} and is now {now}. {remedy} "
                    f"To play on regardless, delete {self._notebook.path(self.rom.name)}."
                )

    async def _link_deaths(self, device: Device, room: RoomLink, snapshot: Snapshot) -> None:
        if snapshot.dying:
            room.death_pending = False
            if not self._dying and time.monotonic() - self._killed_at >= _DYING_SECONDS:
                room.send_death()
        elif room.death_pending and await self.adapter.kill(device, self.rom):
            room.death_pending = False
            self._killed_at = time.monotonic()
        self._dying = snapshot.dying

    def _remember(self, **changes: object) -> None:
        self._note = structs.replace(self._note, **changes)
        self._notebook.write(self.rom.name, self._note)
